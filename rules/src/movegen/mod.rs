//! The fast truth about which moves are legal.

mod generate;
mod perft;
mod target;

pub(crate) use generate::castling_ways;
use generate::{Sink, generate};
pub(crate) use target::plain_move;

use crate::{
    machine::{MoveList, with_best_cpu},
    position::Position,
    types::{Bitboard, CastlingSide, Color, Move, MoveKind, Role, Square},
};

impl Position {
    /// Every legal move, in no promised order.
    ///
    /// ```
    /// # use shakhy_rules::{Position, Role};
    /// let moves = Position::default().legal_moves();
    /// assert_eq!(moves.iter().filter(|legal| legal.role() == Role::Knight).count(), 4);
    /// ```
    #[inline]
    pub fn legal_moves(&self) -> MoveList {
        MoveList::filled_by(|moves| self.list_moves(true, moves))
    }

    /// The legal captures and promotions alone, as a quiescence search wants them.
    ///
    /// ```
    /// # use shakhy_rules::Position;
    /// let position: Position = "4k3/8/8/3p4/4P3/8/8/4K3 w - - 0 1".parse()?;
    /// assert_eq!(position.captures_and_promotions()[..], [position.read_move("exd5")?]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline]
    pub fn captures_and_promotions(&self) -> MoveList {
        MoveList::filled_by(|moves| self.list_moves(false, moves))
    }

    /// How many legal moves there are; faster than listing them.
    ///
    /// ```
    /// # use shakhy_rules::Position;
    /// assert_eq!(Position::default().count_moves(), 20);
    /// ```
    pub fn count_moves(&self) -> usize {
        with_best_cpu(
            #[inline(always)]
            || match self.turn() {
                Color::White => count(self, Color::White) as usize,
                Color::Black => count(self, Color::Black) as usize,
            },
        )
    }

    /// Whether `candidate` is one of this position's legal moves.
    ///
    /// ```
    /// # use shakhy_rules::Position;
    /// let start = Position::default();
    /// let e4 = start.read_move("e4")?;
    /// assert!(start.is_legal(e4) && !start.play(e4)?.is_legal(e4));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline]
    pub fn is_legal(&self, candidate: Move) -> bool {
        if let Some(side) = candidate.castling() {
            return self.legal_castling(side) == Some(candidate);
        }
        let (role, from, to) = (candidate.role(), candidate.from(), candidate.to());
        self.legal_origins(role, to, from.bit()).any()
            && self.move_between(role, from, to, candidate.promotion()) == Some(candidate)
    }

    /// The legal move that has exactly this [origin](Move::from), [goal](Move::to) and promotion: the way back from a
    /// move that was packed into a few bits. [`Position::resolve`] is slower, but says why there is none.
    ///
    /// ```
    /// use shakhy_rules::{Position, Square};
    ///
    /// assert!(Position::default().legal_move(Square::G1, Square::F3, None).is_some());
    /// assert!(Position::default().legal_move(Square::E1, Square::G1, None).is_none());
    /// ```
    #[inline]
    pub fn legal_move(&self, from: Square, to: Square, promotion: Option<Role>) -> Option<Move> {
        let role = self.role_at(from)?;
        if self.legal_origins(role, to, from.bit()).any() {
            return self.move_between(role, from, to, promotion);
        }
        let may_castle = role == Role::King && promotion.is_none();
        let castling = may_castle.then(|| self.legal_castling(CastlingSide::towards(from, to)))??;
        (castling.from() == from && castling.to() == to).then_some(castling)
    }

    /// Whether the side to move is in check and has no move.
    ///
    /// ```
    /// # use shakhy_rules::Position;
    /// let position: Position = "R5k1/5ppp/8/8/8/8/8/6K1 b - - 0 1".parse()?;
    /// assert!(position.is_checkmate());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline]
    pub fn is_checkmate(&self) -> bool {
        self.is_check() && self.count_moves() == 0
    }

    /// Whether the side to move is not in check and has no move.
    ///
    /// ```
    /// # use shakhy_rules::Position;
    /// let position: Position = "k7/2Q5/8/8/8/8/8/6K1 b - - 0 1".parse()?;
    /// assert!(position.is_stalemate());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline]
    pub fn is_stalemate(&self) -> bool {
        !self.is_check() && self.count_moves() == 0
    }

    /// Refills `moves`, without `quiet` with only the captures and promotions.
    pub(crate) fn list_moves(&self, quiet: bool, moves: &mut MoveList) {
        moves.clear();
        with_best_cpu(
            #[inline(always)]
            || match self.turn() {
                Color::White => generate(self, Color::White, quiet, moves),
                Color::Black => generate(self, Color::Black, quiet, moves),
            },
        );
    }
}

#[inline(always)]
fn count(position: &Position, us: Color) -> u32 {
    let mut count = Count(0);
    generate(position, us, true, &mut count);
    count.0
}

struct Count(u32);

impl Sink for Count {
    #[inline(always)]
    fn piece(&mut self, _: Role, _: Square, goals: Bitboard) {
        self.0 += goals.count();
    }

    #[inline(always)]
    fn pawns(&mut self, goals: Bitboard, _: i8, _: MoveKind) {
        self.0 += goals.count();
    }

    #[inline(always)]
    fn promotions(&mut self, goals: Bitboard, _: i8) {
        self.0 += goals.count() * Role::PROMOTIONS.len() as u32;
    }

    #[inline(always)]
    fn single(&mut self, _: Move) {
        self.0 += 1;
    }
}

impl Sink for MoveList {
    #[inline(always)]
    fn piece(&mut self, role: Role, from: Square, goals: Bitboard) {
        self.extend(goals.into_iter().map(|to| Move::new(from, to, role, MoveKind::Plain)));
    }

    #[inline(always)]
    fn pawns(&mut self, goals: Bitboard, delta: i8, kind: MoveKind) {
        self.extend(goals.into_iter().map(|to| Move::new(to.step(-delta), to, Role::Pawn, kind)));
    }

    #[inline(always)]
    fn promotions(&mut self, goals: Bitboard, delta: i8) {
        for to in goals {
            self.extend(
                Role::PROMOTIONS.into_iter().map(|role| Move::new(to.step(-delta), to, role, MoveKind::Promotion)),
            );
        }
    }

    #[inline(always)]
    fn single(&mut self, legal: Move) {
        self.extend(std::iter::once(legal));
    }
}
