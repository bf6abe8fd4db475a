//! Matching an attempt to a position: the generator decides, and only after its "no" is the explainer asked.

use super::attempt::{Attempt, Going, Wish};
use crate::{
    explain,
    position::Position,
    types::{Bitboard, CastlingSide, Move, Reason, Refusal, Role, Square},
};

impl Position {
    /// The legal move that `text` stands for, in any notation that an [`Attempt`] reads, or why there is none.
    ///
    /// ```
    /// use shakhy_rules::{Position, Reason, Square};
    ///
    /// let refusal = Position::default().read_move("Bc4").unwrap_err();
    /// assert_eq!((refusal.reason(), refusal.squares()), (Reason::PathBlocked, &[Square::E2][..]));
    /// ```
    pub fn read_move(&self, text: &str) -> Result<Move, Refusal> {
        self.resolve(text.parse()?)
    }

    /// The legal move that `attempt` stands for, or why there is none. Of several pieces that fit, the one that comes
    /// nearest to a legal move is explained.
    pub fn resolve(&self, attempt: Attempt) -> Result<Move, Refusal> {
        match attempt.0 {
            Wish::Castle(side) => self.resolve_castling(side),
            Wish::Go(going) => self.resolve_going(going),
            Wish::PawnOrBishop(pawn) => {
                let as_bishop =
                    || self.resolve_going(Going { role: Some(Role::Bishop), origins: Bitboard::ALL, ..pawn });
                if pawn.origins.first().is_some_and(|origin| origin.file().abs_diff(pawn.to.file()) != 1) {
                    return as_bishop();
                }
                self.resolve_going(pawn).or_else(|as_pawn| {
                    as_bishop().map_err(|as_bishop| {
                        let is_nearer =
                            as_bishop.reason() > as_pawn.reason() || as_bishop.reason() == Reason::Ambiguous;
                        if is_nearer { as_bishop } else { as_pawn }
                    })
                })
            }
        }
    }

    /// The position after `candidate`, or why that move is not legal here.
    pub fn play(&self, candidate: Move) -> Result<Position, Refusal> {
        let legal = if self.is_legal(candidate) { candidate } else { self.resolve(candidate.into())? };
        Ok(self.play_unchecked(legal))
    }

    fn resolve_castling(&self, side: CastlingSide) -> Result<Move, Refusal> {
        let found = self.legal_moves().iter().copied().find(|legal| legal.castling() == Some(side));
        found.ok_or_else(|| explain::castling(self, side).unwrap_or_else(|| Reason::CastlingRightLost.into()))
    }

    fn resolve_going(&self, going: Going) -> Result<Move, Refusal> {
        let Going { origins, to, promotion, .. } = going;
        let named_origin = origins.first().filter(|_| !origins.several());
        let refusal = |reason, squares, role, from| {
            let mut refusal = Refusal::blaming(reason, squares);
            (refusal.role, refusal.from, refusal.to) = (role, from, Some(to));
            refusal
        };
        let Some(role) = going.role.or_else(|| self.role_at(named_origin?)) else {
            return Err(refusal(Reason::NoPiece, Bitboard::EMPTY, None, named_origin));
        };
        if let Some(side) = self.castling_meant(role, origins, to) {
            let castling = self.resolve_castling(side)?;
            let invalid = || refusal(Reason::PromotionInvalid, Bitboard::EMPTY, Some(role), Some(castling.from()));
            return if promotion.is_none() { Ok(castling) } else { Err(invalid()) };
        }
        let legal = self.legal_origins(role, to, origins);
        if legal.several() {
            return Err(refusal(Reason::Ambiguous, legal, Some(role), None));
        }
        if let Some(found) = legal.first().and_then(|from| self.move_between(role, from, to, promotion)) {
            return Ok(found);
        }
        // A bare origin means whatever stands there, the opponent's too; a piece's letter means one of the mover's.
        let owners = if going.role.is_none() { Bitboard::ALL } else { self.side(self.turn()) };
        (self.all(role) & origins & owners)
            .into_iter()
            .filter_map(|from| explain::going(self, from, to, promotion))
            .max_by_key(|found| (found.reason(), found.origin().map(|from| u8::MAX - from.distance(to))))
            .map_or_else(|| Err(refusal(Reason::NoPiece, Bitboard::EMPTY, going.role, named_origin)), Err)
    }

    /// The castling that a king's move asks for: onto its own rook or, in ordinary chess, two squares from home.
    fn castling_meant(&self, role: Role, origins: Bitboard, to: Square) -> Option<CastlingSide> {
        let (us, king) = (self.turn(), self.king(self.turn()));
        let home = us.relative_rank(0);
        if role != Role::King || !origins.contains(king) || king.rank() != home || to.rank() != home {
            return None;
        }
        let onto_rook = self.pieces(us, Role::Rook).contains(to);
        let is_meant = if self.is_chess960() {
            let side = CastlingSide::towards(king, to);
            let other_rook_castles = self.castling_rook(us, side).is_some_and(|rook| rook != to);
            onto_rook && !other_rook_castles
        } else {
            // `Kg1` is a king's step in SAN; only from-to notation castles this way.
            !origins.several()
                && king.file() == 4
                && (matches!(to.file(), 2 | 6) || onto_rook && matches!(to.file(), 0 | 7))
        };
        is_meant.then(|| CastlingSide::towards(king, to))
    }
}
