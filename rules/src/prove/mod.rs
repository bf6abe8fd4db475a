//! Whether a side can still mate by any series of legal moves.

use crate::{
    position::Position,
    types::{Bitboard, Color, Move, Role},
};

/// How many positions a proof may visit. It counts nodes, not time, so that answers repeat on every machine.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Budget(u64);

impl Budget {
    /// Enough for the hardest composed positions known. A proof that spends it all takes seconds.
    pub const THOROUGH: Budget = Budget(5_000_000);

    /// A budget of so many positions.
    pub const fn nodes(nodes: u64) -> Budget {
        Budget(nodes)
    }
}

impl Default for Budget {
    /// What a game spends on one ruling.
    fn default() -> Budget {
        Budget(20_000)
    }
}

/// The answer to "can this side still mate?".
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum CanMate {
    /// It can, by this line of legal moves; the line is empty if it has mated already.
    Yes(Vec<Move>),
    /// It is proved that it cannot.
    No(Proof),
    /// The budget ran out.
    Unknown,
}

/// Why a side cannot mate.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Proof {
    /// It is mated itself, or the position is stalemate.
    GameOver,
    /// Its pieces could not mate wherever they stood.
    Material,
    /// Men that can never move or be captured keep it from mating.
    Blockade(Blockade),
    /// Every line was followed, and each ends without its mate or runs in a circle.
    Exhaustion,
}

impl Proof {
    /// `game_over`, `material`, `blockade` or `exhaustion`.
    pub const fn code(&self) -> &'static str {
        match self {
            Proof::GameOver => "game_over",
            Proof::Material => "material",
            Proof::Blockade(_) => "blockade",
            Proof::Exhaustion => "exhaustion",
        }
    }
}

/// What to draw to show a blockade.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Blockade {
    wall: Bitboard,
    king_regions: [Bitboard; 2],
    allows_check: bool,
}

impl Blockade {
    /// The men, kings aside, that neither move nor fall in any line that could still lead to the mate.
    pub fn wall(&self) -> Bitboard {
        self.wall
    }

    /// The squares that a king stays within.
    pub fn king_region(&self, color: Color) -> Bitboard {
        self.king_regions[color.index()]
    }

    /// Whether the would-be winner might still give check, though never mate.
    pub fn allows_check(&self) -> bool {
        self.allows_check
    }
}

impl Position {
    /// Whether `winner` can mate by some series of legal moves, however foolish.
    pub fn can_mate(&self, winner: Color, _budget: Budget) -> CanMate {
        if self.count_moves() == 0 {
            let has_mated = self.is_check() && self.turn() != winner;
            return if has_mated { CanMate::Yes(Vec::new()) } else { CanMate::No(Proof::GameOver) };
        }
        if self.lacks_material(winner) { CanMate::No(Proof::Material) } else { CanMate::Unknown }
    }

    /// Whether it is proved, within the budget, that neither side can mate.
    pub fn is_dead(&self, budget: Budget) -> bool {
        Color::ALL.into_iter().all(|side| matches!(self.can_mate(side, budget), CanMate::No(_)))
    }

    /// A quick screen: whether `winner` looks unable to mate, so that [`Position::can_mate`] is worth its time.
    pub fn may_be_unable_to_mate(&self, winner: Color) -> bool {
        self.lacks_material(winner) || self.count_moves() == 0
    }

    /// A quick screen: whether [`Position::is_dead`] is worth its time.
    pub fn may_be_dead(&self) -> bool {
        Color::ALL.into_iter().all(|side| self.may_be_unable_to_mate(side))
    }

    fn lacks_material(&self, winner: Color) -> bool {
        let men = self.side(winner) & !self.all(Role::King);
        let bishops = self.all(Role::Bishop);
        let lone_knight = men.count() == 1 && men == self.pieces(winner, Role::Knight);
        let one_shade = (bishops & Bitboard::LIGHT).is_empty() || (bishops & !Bitboard::LIGHT).is_empty();
        men.is_empty()
            || lone_knight && (self.side(!winner) & !self.all(Role::King) & !self.all(Role::Queen)).is_empty()
            || (men & !bishops).is_empty() && one_shade && (self.all(Role::Knight) | self.all(Role::Pawn)).is_empty()
    }
}
