//! Whether a side can still mate by any series of legal moves.

use crate::{
    position::Position,
    types::{Bitboard, Color, Move, Role},
};

/// How many positions a proof may visit. It counts nodes, not time, so that answers repeat on every machine.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Budget(u64);

impl Budget {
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
