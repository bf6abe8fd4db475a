//! Making a move.

use super::{EnPassant, Position, SIDES};
use crate::{
    attacks,
    machine::{Avx2, clear_and_set},
    types::{Bitboard, CastlingSide, Color, Move, MoveKind, Role, Square},
};

/// For each side and role, a full board in the places of that piece's two sets, and empty ones elsewhere.
pub(crate) static SETS_OF: [[[Bitboard; 8]; 6]; 2] = {
    let (mut masks, mut index) = ([[[Bitboard::EMPTY; 8]; 6]; 2], 0);
    while index < 12 {
        let (side, role) = (index / 6, index % 6);
        (masks[side][role][role], masks[side][role][SIDES + side]) = (Bitboard::ALL, Bitboard::ALL);
        index += 1;
    }
    masks
};

impl Position {
    /// The position after one of this position's [legal moves](Position::legal_moves), which is not checked again.
    ///
    /// Any other move gives a meaningless position; [`Position::play`] refuses those.
    ///
    /// ```
    /// # use shakhy_rules::Position;
    /// let start = Position::default();
    /// let replies: usize = start.legal_moves().iter().map(|&legal| start.play_unchecked(legal).count_moves()).sum();
    /// assert_eq!(replies, 400);
    /// ```
    #[inline(always)]
    #[must_use]
    pub fn play_unchecked(&self, legal: Move) -> Position {
        let us = self.turn;
        if !matches!(legal.kind(), MoveKind::Plain | MoveKind::Promotion)
            && (legal.kind() != MoveKind::DoubleStep || self.lands_beside_pawn(us, legal))
        {
            return self.after_rare(legal);
        }
        let mut next = *self;
        next.move_piece::<true>(None, us, legal);
        next
    }

    #[inline(never)]
    fn after_rare(&self, legal: Move) -> Position {
        let mut next = *self;
        match self.turn {
            Color::White => next.make(Color::White, legal),
            Color::Black => next.make(Color::Black, legal),
        }
        next
    }

    /// The position after a null move, as analysis and engines use it; none while in check. No game allows it.
    ///
    /// ```
    /// # use shakhy_rules::{Color, Position};
    /// assert_eq!(Position::default().pass().unwrap().turn(), Color::Black);
    /// ```
    #[inline]
    pub fn pass(&self) -> Option<Position> {
        (!self.is_check()).then(|| {
            let mut next = *self;
            next.hand_over(self.turn, false);
            next
        })
    }

    /// The kind of piece that a legal move captures.
    ///
    /// ```
    /// # use shakhy_rules::{Position, Role};
    /// let position: Position = "4k3/8/8/3pP3/8/8/8/4K3 w - d6 0 2".parse()?;
    /// assert_eq!(position.captured_by(position.read_move("exd6")?), Some(Role::Pawn));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline]
    pub fn captured_by(&self, legal: Move) -> Option<Role> {
        if self.side(!self.turn).contains(legal.to()) {
            self.role_at(legal.to())
        } else {
            legal.is_en_passant().then_some(Role::Pawn)
        }
    }

    /// For a position that stays in registers. `us` is the side to move, handed in so that callers who know it get
    /// code for that side alone.
    #[inline(always)]
    pub(crate) fn make(&mut self, us: Color, legal: Move) {
        if let Some(side) = legal.castling() {
            return self.castle(us, legal.from(), side);
        }
        self.move_piece::<false>(None, us, legal);
        match legal.kind() {
            MoveKind::DoubleStep if self.lands_beside_pawn(us, legal) => {
                self.offer_en_passant(legal.from().bit().forward(us).lowest());
            }
            MoveKind::EnPassant => {
                let victim = legal.to().bit().forward(!us);
                self.sets[Role::Pawn.index()] &= !victim;
                self.sets[SIDES + (!us).index()] &= !victim;
            }
            _ => {}
        }
    }

    /// Makes a move that is no castling, promotion or capture en passant, with no branch on its kind.
    #[inline(always)]
    pub(crate) fn make_plain(&mut self, avx2: Option<Avx2>, us: Color, legal: Move) {
        let pawn = (self.all(Role::Pawn) & legal.from().bit()).0;
        let beside_double_step = Bitboard(us.pick(pawn << 15 | pawn << 17, pawn >> 15 | pawn >> 17));
        let capturers = beside_double_step & Bitboard::rank(us.relative_rank(3)) & self.pieces(!us, Role::Pawn);
        self.move_piece::<true>(avx2, us, legal);
        if capturers.any() {
            self.offer_after_step(legal.from(), legal.to());
        }
    }

    #[cold]
    #[inline(never)]
    fn offer_after_step(&mut self, from: Square, to: Square) {
        if let Some(skipped) = attacks::between(from, to).first() {
            self.offer_en_passant(skipped);
        }
    }

    /// All that a usual move does. Masks in place of an index let the sets stay in registers, vector ones if `WIDE`.
    #[inline(always)]
    fn move_piece<const WIDE: bool>(&mut self, avx2: Option<Avx2>, us: Color, legal: Move) {
        let (from, to) = (legal.from().bit(), legal.to().bit());
        let is_progress = (self.side(!us) & to | self.all(Role::Pawn) & from).any();
        let lands = &SETS_OF[us.index()][legal.lands().index()];
        if let Some(avx2) = avx2 {
            avx2.clear_and_set(&mut self.sets, from | to, to, lands);
        } else if WIDE {
            self.sets = clear_and_set(self.sets, from | to, to, lands);
        } else {
            for (squares, &lands) in self.sets[..SIDES].iter_mut().zip(lands) {
                *squares = *squares & !(from | to) | to & lands;
            }
            self.sets[SIDES + us.index()] ^= from | to;
            self.sets[SIDES + (!us).index()] &= !to;
        }
        self.castling &= !(from | to | lands[Role::King.index()] & Bitboard::rank(us.relative_rank(0)));
        self.hand_over(us, is_progress);
    }

    #[inline(always)]
    fn lands_beside_pawn(&self, us: Color, legal: Move) -> bool {
        let to = legal.to().bit();
        ((to.east() | to.west()) & self.pieces(!us, Role::Pawn)).any()
    }

    #[inline(always)]
    fn castle(&mut self, us: Color, king: Square, side: CastlingSide) {
        let rights = self.castling & Bitboard::rank(us.relative_rank(0));
        let rook = if side == CastlingSide::Short { rights.last() } else { rights.first() };
        let (king, rook) = (king.bit(), rook.map_or(Bitboard::EMPTY, Square::bit));
        let (king_goal, rook_goal) = (side.king_goal(us).bit(), side.rook_goal(us).bit());
        self.sets[Role::King.index()] ^= king ^ king_goal;
        self.sets[Role::Rook.index()] ^= rook ^ rook_goal;
        self.sets[SIDES + us.index()] ^= king ^ king_goal ^ rook ^ rook_goal;
        self.castling ^= rights;
        self.hand_over(us, false);
    }

    #[inline(always)]
    fn hand_over(&mut self, us: Color, is_progress: bool) {
        self.halfmoves = std::hint::select_unpredictable(is_progress, 0, self.halfmoves.saturating_add(1));
        self.move_number = self.move_number.saturating_add(us as u32);
        self.en_passant = EnPassant::None;
        self.turn = !us;
    }

    /// Records the square that a pawn has just skipped, and whether the side to move may capture there.
    #[inline(always)]
    pub(super) fn offer_en_passant(&mut self, skipped: Square) {
        let is_legal = self.en_passant_capturers(self.turn, skipped).any();
        self.en_passant = if is_legal { EnPassant::Legal(skipped) } else { EnPassant::Illegal(skipped) };
    }

    /// The pawns of `us` that can capture on `skipped` without leaving their king attacked.
    #[inline(always)]
    pub(crate) fn en_passant_capturers(&self, us: Color, skipped: Square) -> Bitboard {
        let victim = skipped.bit().forward(!us);
        let mut capturers = attacks::pawns(!us, skipped.bit()) & self.pieces(us, Role::Pawn);
        for from in capturers {
            let occupied = self.occupied() ^ from.bit() ^ victim ^ skipped.bit();
            if (self.attackers(self.king(us), !us, occupied) & !victim).any() {
                capturers ^= from.bit();
            }
        }
        capturers
    }
}
