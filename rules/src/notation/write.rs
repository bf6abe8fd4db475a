//! Writing a move.

use crate::{
    position::Position,
    types::{Bitboard, CastlingSide, Move, Role},
};

/// A way of writing moves. For UCI, display the [`Move`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Notation {
    /// Standard algebraic, as in PGN: `Nxe5+`, `e8=Q`, `O-O`.
    San,
    /// Long algebraic: `Ng1-f3`, `e4xd5`.
    Long,
    /// Standard algebraic with figurines: `♘xe5+`.
    Figurine,
    /// Ukrainian letters and signs: `К:e5+`, `e8Ф`, `0-0`.
    Ukrainian,
}

impl Notation {
    /// How this notation names a piece; a pawn has no name.
    pub const fn name(self, role: Role) -> &'static str {
        let names = match self {
            Notation::San | Notation::Long => ["", "N", "B", "R", "Q", "K"],
            Notation::Figurine => ["", "♘", "♗", "♖", "♕", "♔"],
            Notation::Ukrainian => ["", "К", "С", "Т", "Ф", "Кр"],
        };
        names[role.index()]
    }
}

impl Position {
    /// A legal move of this position as text, with `+` for check and `#` for mate.
    ///
    /// ```
    /// use shakhy_rules::{Notation, Position};
    ///
    /// let start = Position::default();
    /// assert_eq!(start.write_move(start.read_move("g1f3")?, Notation::Ukrainian), "Кf3");
    /// # Ok::<(), shakhy_rules::Refusal>(())
    /// ```
    pub fn write_move(&self, legal: Move, notation: Notation) -> String {
        let ukrainian = notation == Notation::Ukrainian;
        let mut text = String::with_capacity(12);
        match legal.castling() {
            Some(CastlingSide::Short) => text.push_str(if ukrainian { "0-0" } else { "O-O" }),
            Some(CastlingSide::Long) => text.push_str(if ukrainian { "0-0-0" } else { "O-O-O" }),
            None => {
                let is_capture = self.captured_by(legal).is_some();
                let (with_file, with_rank) =
                    if notation == Notation::Long { (true, true) } else { self.origin_needed(legal, is_capture) };
                text.push_str(notation.name(legal.role()));
                text.extend(with_file.then(|| legal.from().file_letter()));
                text.extend(with_rank.then(|| legal.from().rank_digit()));
                if is_capture {
                    text.push(if ukrainian { ':' } else { 'x' });
                } else if notation == Notation::Long {
                    text.push('-');
                }
                text.extend([legal.to().file_letter(), legal.to().rank_digit()]);
                if let Some(role) = legal.promotion() {
                    text.extend((!ukrainian).then_some('='));
                    text.push_str(notation.name(role));
                }
            }
        }
        let next = self.play_unchecked(legal);
        if next.is_check() {
            text.push(if next.count_moves() == 0 { '#' } else { '+' });
        }
        text
    }

    /// Whether the origin's file and rank must be written to tell the move from others.
    fn origin_needed(&self, legal: Move, is_capture: bool) -> (bool, bool) {
        if legal.role() == Role::Pawn {
            return (is_capture, false);
        }
        let from = legal.from();
        let rivals = self.legal_origins(legal.role(), legal.to(), !from.bit());
        let shares_file = (rivals & Bitboard::file(from.file())).any();
        let shares_rank = (rivals & Bitboard::rank(from.rank())).any();
        (rivals.any() && (shares_rank || !shares_file), shares_file)
    }
}
