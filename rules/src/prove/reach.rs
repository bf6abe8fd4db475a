//! Where each man can ever stand: a fixed point over regions, after Ambrona's mobility algorithm.
//!
//! A man is named by the square that it starts on. Once a pass changes nothing, this holds in every position of every
//! line that ends in the winner's mate: each man on the board is in its region, and each man that is not `taken` is on
//! the board. The proof is by induction over the moves, so nothing is valid before that last pass.

use super::{Meter, final_moves::FinalMoves};
use crate::{
    attacks,
    position::Position,
    types::{Bitboard, Color, Piece, Role, Square},
};

/// A man that roams more widely than this is not worth trying as a cage.
const WIDEST_CAGE: u32 = 4;

/// The lines that one part of a case split is about.
#[derive(Clone, Copy, Default)]
pub(super) struct Case {
    /// Men that are captured before they have moved, and so are gone by the time of the mate.
    pub(super) doomed: Bitboard,
    /// Men that are not captured before they have moved.
    pub(super) spared: Bitboard,
}

/// A pawn may promote, after which regions say nothing.
pub(super) struct Promotes;

#[cfg_attr(test, derive(Clone))]
pub(super) struct Reach<'a> {
    pub(super) start: &'a Position,
    pub(super) winner: Color,
    pub(super) case: Case,
    /// Whether the winner has one man besides the king, whose capture would end all hope.
    pub(super) has_last_man: bool,
    pub(super) regions: [Bitboard; 64],
    /// The men whose regions hold more than one square.
    pub(super) moved: Bitboard,
    /// The men that may be captured.
    pub(super) taken: Bitboard,
    /// The loser's pawns that may promote. They count as men that can stand anywhere.
    pub(super) promoted: Bitboard,
    /// The men that were found to be capturable before they were found to move: those to split cases on.
    pub(super) fallen: Bitboard,
    /// Those of them that the earliest pass found.
    pub(super) first_fallen: Bitboard,
    /// For each side, where its men other than the king may stand.
    pub(super) presence: [Bitboard; 2],
    /// For each side, where it may capture.
    strikes: [Bitboard; 2],
}

impl<'a> Reach<'a> {
    pub(super) fn new(start: &'a Position, winner: Color, case: Case) -> Reach<'a> {
        let presence = Color::ALL.map(|color| start.side(color) & !start.all(Role::King));
        Reach {
            start,
            winner,
            case,
            has_last_man: !presence[winner.index()].several(),
            regions: std::array::from_fn(|index| Bitboard(1 << index)),
            moved: Bitboard::EMPTY,
            taken: Bitboard::EMPTY,
            promoted: Bitboard::EMPTY,
            first_fallen: Bitboard::EMPTY,
            fallen: Bitboard::EMPTY,
            presence,
            strikes: [Bitboard::EMPTY; 2],
        }
    }

    /// Grows the regions until they hold.
    pub(super) fn settle(&mut self, meter: &mut Meter) -> Result<(), Promotes> {
        loop {
            meter.spend(self.start.occupied().count().into());
            let mut grew = false;
            for role in Role::ALL {
                for color in Color::ALL {
                    for man in self.start.pieces(color, role) & !self.case.doomed {
                        grew |= self.grow(man, Piece { color, role }, meter)?;
                    }
                }
            }
            if !(self.mark_captures() | grew) {
                return Ok(());
            }
        }
    }

    pub(super) fn region(&self, man: Square) -> Bitboard {
        self.regions[man.index()]
    }

    pub(super) fn king_region(&self, color: Color) -> Bitboard {
        self.region(self.start.king(color))
    }

    /// The men that neither move nor fall.
    pub(super) fn fixed(&self) -> Bitboard {
        self.start.occupied() & !self.moved & !self.taken
    }

    /// The men of a side, with their kinds.
    pub(super) fn men(&self, color: Color, among: Bitboard) -> impl Iterator<Item = (Square, Piece)> + use<'a> {
        let start = self.start;
        (start.side(color) & among)
            .into_iter()
            .filter_map(move |man| Some((man, Piece { color, role: start.role_at(man)? })))
    }

    /// Where any man may stand but the king of `color`, which does not shield the squares behind it.
    pub(super) fn obstacles_to_attacks_on(&self, color: Color) -> Bitboard {
        self.presence[0] | self.presence[1] | self.king_region(!color)
    }

    /// What a man attacks wherever it stands, with its rays stopped by `obstacles`.
    pub(super) fn guarded_by(&self, man: Square, piece: Piece, obstacles: Bitboard) -> Bitboard {
        if (self.taken | self.promoted).contains(man) {
            return Bitboard::EMPTY;
        }
        let mut guarded = Bitboard::ALL;
        for from in self.region(man) {
            let own_square = if piece.role == Role::King { from.bit() } else { Bitboard::EMPTY };
            guarded &= attacks::of(piece, from, obstacles) | own_square;
            if guarded.is_empty() {
                break;
            }
        }
        guarded
    }

    /// The squares that the enemy's king can never enter.
    fn guard(&self, color: Color) -> Bitboard {
        let fixed_pawns = self.fixed() & self.start.pieces(color, Role::Pawn);
        let obstacles = self.obstacles_to_attacks_on(!color);
        let mut guarded = attacks::pawns(color, fixed_pawns);
        for (man, piece) in self.men(color, !fixed_pawns & !self.taken) {
            let obstacles = if piece.role == Role::Bishop { self.obstacles_to_bishops(color) } else { obstacles };
            guarded |= self.guarded_by(man, piece, obstacles);
        }
        guarded
    }

    /// A bishop that steps into a friendly bishop's ray carries it on, so it is no obstacle.
    fn obstacles_to_bishops(&self, color: Color) -> Bitboard {
        let others = self.start.side(color) & !self.start.all(Role::Bishop);
        others.into_iter().fold(self.presence[(!color).index()], |obstacles, man| obstacles | self.region(man))
    }

    /// Whether the side's captures can be part of a mating line.
    fn may_capture(&self, color: Color) -> bool {
        color == self.winner || !self.has_last_man
    }

    /// The squares that a side's men cannot move onto.
    fn closed_to(&self, color: Color) -> Bitboard {
        let uncapturable = self.start.side(color) | self.start.all(Role::King) | self.case.spared;
        self.fixed() & if self.may_capture(color) { uncapturable } else { Bitboard::ALL }
    }

    pub(super) fn grow(&mut self, man: Square, piece: Piece, meter: &mut Meter) -> Result<bool, Promotes> {
        let (goals, strikes) = match piece.role {
            Role::Pawn if self.promoted.contains(man) => (!self.fixed(), Bitboard::EMPTY),
            Role::Pawn => self.pawn_goals(man, piece.color),
            _ => {
                let goals = self.piece_goals(man, piece, meter);
                (goals, goals)
            }
        };
        let side = piece.color.index();
        let grew = (goals & !self.region(man) | strikes & !self.strikes[side]).any();
        if !grew {
            return Ok(false);
        }
        if piece.role == Role::Pawn && (goals & Bitboard::END_RANKS).any() {
            if self.may_capture(piece.color) {
                return Err(Promotes);
            }
            self.promoted |= man.bit();
        }
        self.regions[man.index()] |= goals;
        self.strikes[side] |= strikes;
        if self.region(man).several() {
            self.moved |= man.bit();
        }
        if piece.role != Role::King {
            self.presence[side] |= goals;
        }
        Ok(true)
    }

    fn mark_captures(&mut self) -> bool {
        let before = self.taken;
        for color in Color::ALL {
            if self.may_capture(!color) {
                let safe = self.start.all(Role::King) | self.case.spared & !self.moved;
                for man in self.start.side(color) & !self.taken & !safe {
                    if (self.region(man) & self.strikes[(!color).index()]).any() {
                        self.taken |= man.bit();
                    }
                }
            }
        }
        self.fallen |= self.taken & !before & !self.moved & !self.case.doomed;
        if self.first_fallen.is_empty() {
            self.first_fallen = self.fallen;
        }
        self.taken != before
    }

    /// Where a pawn may go, and where it may capture.
    fn pawn_goals(&self, man: Square, color: Color) -> (Bitboard, Bitboard) {
        let open = !self.fixed() & !self.beyond_reach_on_file(man, color);
        let victims = if self.may_capture(color) { self.presence[(!color).index()] } else { Bitboard::EMPTY };
        let victims = victims & !self.closed_to(color);
        if (self.region(man).forward(color) & open | attacks::pawns(color, self.region(man)) & victims).is_empty() {
            return (Bitboard::EMPTY, Bitboard::EMPTY);
        }
        let pawn = Piece { color, role: Role::Pawn };
        let final_moves = FinalMoves::of(self, man, pawn);
        let (mut goals, mut strikes) = (Bitboard::EMPTY, Bitboard::EMPTY);

        // The skipped square joins the region, which is how a capture en passant is seen.
        let skipped = (man.bit() & Bitboard::rank(color.relative_rank(1))).forward(color) & open;
        if (skipped.forward(color) & open).any() {
            goals = skipped | skipped.forward(color);
        }
        let mut frontier = self.region(man) | goals;
        while frontier.any() {
            let mut pushes = frontier.forward(color) & open;
            let mut captures = attacks::pawns(color, frontier) & victims;
            if let Some(final_moves) = &final_moves {
                let goes_on = |origins: Bitboard, to: Square| {
                    Bitboard::END_RANKS.contains(to) || origins.into_iter().any(|from| !final_moves.is_final(from, to))
                };
                pushes = pushes.into_iter().filter(|&to| goes_on(to.bit().forward(!color), to)).collect();
                let capturers = |to: Square| attacks::pawns(!color, to.bit()) & frontier;
                captures = captures.into_iter().filter(|&to| goes_on(capturers(to), to)).collect();
            }
            frontier = (pushes | captures) & !goals & !self.region(man);
            goals |= pushes | captures;
            strikes |= captures;
        }
        (goals, strikes)
    }

    /// Pawns that keep to one file keep their order, so one cannot reach the farthest square of one ahead of it.
    fn beyond_reach_on_file(&self, man: Square, color: Color) -> Bitboard {
        let file = Bitboard::file(man.file());
        let keeps_file = |pawn: Square| (self.region(pawn) & !file).is_empty() && !self.promoted.contains(pawn);
        if !keeps_file(man) {
            return Bitboard::EMPTY;
        }
        let ahead = file & ahead_of(man, color) & self.start.all(Role::Pawn) & !self.taken;
        let farthest = |pawn: Square| color.pick(self.region(pawn).last(), self.region(pawn).first());
        ahead.into_iter().filter(|&pawn| keeps_file(pawn)).filter_map(farthest).collect()
    }

    /// Where a piece or king may go.
    fn piece_goals(&self, man: Square, piece: Piece, meter: &mut Meter) -> Bitboard {
        let mut open = !self.closed_to(piece.color) | man.bit();
        if piece.role == Role::King {
            open &= !self.guard(!piece.color);
        }
        let mut goals = steps(piece, self.region(man)) & open;
        let known = self.region(man) & self.strikes[piece.color.index()];
        if (goals & !known).is_empty() {
            return goals;
        }
        // Single steps reach all that longer moves do, so long as no single move is left out.
        loop {
            let wider = goals | steps(piece, goals) & open;
            if wider == goals {
                break;
            }
            goals = wider;
        }
        let is_cage = |other: &Square| {
            let region = self.region(*other);
            (region & (goals | man.bit())).any() && region.count() <= WIDEST_CAGE
        };
        let cages: Bitboard = (self.moved & !self.taken & !man.bit()).into_iter().filter(is_cage).collect();
        let final_moves = FinalMoves::of(self, man, piece);
        if cages.is_empty() && final_moves.is_none() {
            return goals;
        }

        meter.spend(goals.count().into());
        let walls = self.fixed() & !man.bit();
        let (mut goals, mut frontier, mut seen) = (known, self.region(man), self.region(man));
        while let Some(from) = frontier.first() {
            frontier ^= from.bit();
            for to in attacks::of(piece, from, walls) & open & !goals {
                if !self.is_caged(piece.color, from, to, cages)
                    && !final_moves.as_ref().is_some_and(|final_moves| final_moves.is_final(from, to))
                {
                    goals |= to.bit();
                }
            }
            frontier |= goals & !seen;
            seen |= goals;
        }
        goals
    }

    /// Whether one of the `cages` has nowhere to stand but in the way of this move.
    fn is_caged(&self, color: Color, from: Square, to: Square, cages: Bitboard) -> bool {
        let way = from.bit() | attacks::between(from, to);
        let uncapturable = self.start.side(color) | self.start.all(Role::King);
        cages.into_iter().any(|cage| {
            let way = if uncapturable.contains(cage) { way | to.bit() } else { way };
            (self.region(cage) & !way).is_empty()
        })
    }
}

/// The squares of the ranks in front of `square`, as `color`'s pawns go.
pub(super) fn ahead_of(square: Square, color: Color) -> Bitboard {
    let rank_start = u32::from(square.rank()) * 8;
    Bitboard(color.pick(!0xff << rank_start, (1 << rank_start) - 1))
}

/// What a piece attacks by its shortest moves from any of these squares.
pub(super) fn steps(piece: Piece, from: Bitboard) -> Bitboard {
    let beside = from.east() | from.west();
    let up_and_down = |squares: Bitboard| squares.forward(Color::White) | squares.forward(Color::Black);
    match piece.role {
        Role::Pawn => beside.forward(piece.color),
        Role::Knight => attacks::knights(from),
        Role::Bishop => up_and_down(beside),
        Role::Rook => beside | up_and_down(from),
        Role::Queen | Role::King => beside | up_and_down(from | beside),
    }
}
