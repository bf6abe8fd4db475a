//! Legal moves found backwards from their goal: what reading a written move needs, with no list made.

use std::hint::select_unpredictable;

use super::generate::{castling_move, castling_ways};
use crate::{
    attacks,
    machine::Avx2,
    position::{Position, SETS_OF},
    types::{Bitboard, CastlingSide, Color, Move, MoveKind, Role, Square},
};

impl Position {
    /// The squares from which a `role` of the side to move can legally go to `to`, castling aside.
    #[inline(always)]
    pub(crate) fn legal_origins(&self, role: Role, to: Square, among: Bitboard) -> Bitboard {
        let us = self.turn();
        let skipped = self.en_passant().map_or(Bitboard::EMPTY, Square::bit);
        if (skipped & pawn_goal(role, to)).any() {
            return among & self.en_passant_capturers(us, to);
        }
        self.free_origins(self.possible_origins(us, role, to, among), role, to)
    }

    /// The one square of the [`legal_origins`](Position::legal_origins), if there is just one; none for en passant.
    /// `us` is the side to move, handed in so that callers who know it get code for that side alone.
    #[inline(always)]
    pub(crate) fn only_origin(
        &self,
        avx2: Option<Avx2>,
        us: Color,
        role: Role,
        to: Square,
        among: Bitboard,
    ) -> Option<Square> {
        let candidates = self.possible_origins(us, role, to, among);
        if candidates.several() {
            return self.only_free_origin(candidates, role, to);
        }
        let from = candidates.first()?;
        self.is_free_to_go(avx2, us, role, from, to).then_some(from)
    }

    /// The pieces that could make the move if nothing stood in the way and the king did not matter.
    #[inline(always)]
    fn possible_origins(&self, us: Color, role: Role, to: Square, among: Bitboard) -> Bitboard {
        if self.side(us).contains(to) {
            return Bitboard::EMPTY;
        }
        // Which piece moves next cannot be predicted, so a table takes the place of a branch on it.
        self.pieces(us, role) & among & attacks::sources(us, role, to, self.side(!us).contains(to))
    }

    #[inline(always)]
    fn free_origins(&self, candidates: Bitboard, role: Role, to: Square) -> Bitboard {
        let mut free = Bitboard::EMPTY;
        for from in candidates {
            if self.is_free_to_go(None, self.turn(), role, from, to) {
                free |= from.bit();
            }
        }
        free
    }

    #[cold]
    #[inline(never)]
    fn only_free_origin(&self, candidates: Bitboard, role: Role, to: Square) -> Option<Square> {
        Some(self.free_origins(candidates, role, to)).filter(|free| !free.several())?.first()
    }

    /// Whether nothing stands in the way of a plain move, and the king would be safe after it.
    #[inline(always)]
    fn is_free_to_go(&self, avx2: Option<Avx2>, us: Color, role: Role, from: Square, to: Square) -> bool {
        if (attacks::between(to, from) & self.occupied()).any() {
            return false;
        }
        let king = select_unpredictable(role == Role::King, to, self.king(us));
        let (rays, theirs, after) =
            (attacks::rays(king), self.side(!us) & !to.bit(), self.occupied() ^ from.bit() | to.bit());
        let near = rays.pawn[us.index()] & self.all(Role::Pawn)
            | rays.knight & self.all(Role::Knight)
            | rays.king & self.all(Role::King);
        if let Some(avx2) = avx2 {
            let sliders = [self.all(Role::Bishop), self.all(Role::Rook), self.all(Role::Queen)];
            return (near & theirs).is_empty() && !avx2.meets_slider(rays, after, sliders, theirs);
        }
        // Few enemies are ever in line with the king, so they are tried one by one.
        let in_line = near
            | attacks::diagonals(king) & self.diagonal_sliders()
            | attacks::straights(king) & self.straight_sliders();
        (in_line & theirs).into_iter().all(|enemy| (attacks::between(king, enemy) & after).any())
    }

    /// Castling on that side, if it is legal.
    #[inline(always)]
    pub(crate) fn legal_castling(&self, side: CastlingSide) -> Option<Move> {
        let (us, king) = (self.turn(), self.king(self.turn()));
        let rook = self.castling_rook(us, side)?;
        let (must_be_empty, kings_way) = castling_ways(us, king, rook);
        // In Chess960 the rook itself may be what shields the king's goal.
        let others = self.occupied() ^ king.bit() ^ rook.bit();
        let is_safe = |square| self.attackers(square, !us, others).is_empty();
        let is_legal = (must_be_empty & others).is_empty() && (kings_way | king.bit()).into_iter().all(is_safe);
        is_legal.then(|| castling_move(self, king, rook))
    }

    /// The move from one of the `legal_origins`; none if `promotion` is missing, needless or no piece to promote to.
    #[inline(always)]
    pub(crate) fn move_between(&self, role: Role, from: Square, to: Square, promotion: Option<Role>) -> Option<Move> {
        match (promotion, promotes(role, to)) {
            (None, false) if self.en_passant().is_some_and(|skipped| pawn_goal(role, to).contains(skipped)) => {
                Some(Move::new(from, to, role, MoveKind::EnPassant))
            }
            (None, false) => Some(plain_move(role, from, to)),
            (Some(Role::Pawn | Role::King), _) | (Some(_), false) | (None, true) => None,
            (Some(new), true) => Some(Move::new(from, to, new, MoveKind::Promotion)),
        }
    }
}

/// A move that is no castling, promotion or capture en passant.
#[inline(always)]
pub(crate) fn plain_move(role: Role, from: Square, to: Square) -> Move {
    let is_double_step = (role == Role::Pawn) & (from.index() ^ to.index() == 16);
    Move::new(from, to, role, select_unpredictable(is_double_step, MoveKind::DoubleStep, MoveKind::Plain))
}

#[inline(always)]
fn promotes(role: Role, to: Square) -> bool {
    (pawn_goal(role, to) & Bitboard::END_RANKS).any()
}

#[inline(always)]
fn pawn_goal(role: Role, to: Square) -> Bitboard {
    // The compiler turns a comparison here into a branch, which is mispredicted at every third move.
    SETS_OF[0][Role::Pawn.index()][role.index()] & to.bit()
}
