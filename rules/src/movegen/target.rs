//! Legal moves found backwards from their goal: what reading a written move needs, with no list made.

use crate::{
    attacks,
    position::Position,
    types::{Bitboard, Color, Move, MoveKind, Piece, Role, Square},
};

impl Position {
    /// The squares from which a `role` of the side to move can legally go to `to`, castling aside.
    #[inline(always)]
    pub(crate) fn legal_origins(&self, role: Role, to: Square, among: Bitboard) -> Bitboard {
        let (us, occupied) = (self.turn(), self.occupied());
        if self.side(us).contains(to) {
            return Bitboard::EMPTY;
        }
        let candidates = self.pieces(us, role) & among;
        if role == Role::Pawn && self.en_passant() == Some(to) {
            return candidates & self.en_passant_capturers(us, to);
        }
        let mut origins = candidates
            & if role == Role::Pawn && !occupied.contains(to) {
                pushers(us, to, occupied)
            } else {
                attacks::of(Piece { color: !us, role }, to, occupied)
            };
        let king = if role == Role::King { to } else { self.king(us) };
        for from in origins {
            if (self.attackers(king, !us, occupied ^ from.bit() | to.bit()) & !to.bit()).any() {
                origins ^= from.bit();
            }
        }
        origins
    }

    /// The move from one of the `legal_origins`; none if `promotion` is missing, needless or no piece to promote to.
    #[inline(always)]
    pub(crate) fn move_between(&self, role: Role, from: Square, to: Square, promotion: Option<Role>) -> Option<Move> {
        let promotes = role == Role::Pawn && Bitboard::END_RANKS.contains(to);
        let (lands, kind) = match promotion {
            Some(Role::Pawn | Role::King) => return None,
            Some(new) if promotes => (new, MoveKind::Promotion),
            Some(_) => return None,
            None if promotes => return None,
            None if role == Role::Pawn && self.en_passant() == Some(to) => (role, MoveKind::EnPassant),
            None if role == Role::Pawn && from.index().abs_diff(to.index()) == 16 => (role, MoveKind::DoubleStep),
            None => (role, MoveKind::Plain),
        };
        Some(Move::new(from, to, lands, kind))
    }
}

#[inline(always)]
fn pushers(us: Color, to: Square, occupied: Bitboard) -> Bitboard {
    let behind = to.bit().forward(!us);
    behind | (behind & !occupied & Bitboard::rank(us.relative_rank(2))).forward(!us)
}
