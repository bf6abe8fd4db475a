use std::{error::Error, fmt};

use crate::types::{Bitboard, Color};

coded_enum! {
    /// What is wrong with a FEN or a [`Setup`](super::Setup).
    pub enum Flaw {
        /// The FEN has fewer than four fields or more than six.
        FieldCount = "field_count",
        /// The board does not have eight ranks.
        RankCount = "rank_count",
        /// A rank does not have eight squares.
        RankLength = "rank_length",
        /// The board holds a character that is neither a piece nor a count of empty squares.
        PieceLetter = "piece_letter",
        /// The side to move is neither `w` nor `b`.
        TurnField = "turn_field",
        /// The castling field cannot be read.
        CastlingField = "castling_field",
        /// The en passant field is neither a square nor `-`.
        EnPassantField = "en_passant_field",
        /// A move counter is no number from 0 to 999,999.
        CounterField = "counter_field",
        /// A side has no king.
        MissingKing = "missing_king",
        /// A side has several kings.
        TooManyKings = "too_many_kings",
        /// A pawn stands on the first or last rank.
        PawnOnEndRank = "pawn_on_end_rank",
        /// The side that is not to move is in check.
        OppositeCheck = "opposite_check",
        /// A side has more pawns or promoted pieces than eight pawns allow.
        TooMuchMaterial = "too_much_material",
        /// A castling right lacks its king and rook at home.
        CastlingRights = "castling_rights",
        /// The en passant square has no double step behind it.
        EnPassantSquare = "en_passant_square",
        /// No move could have given this check.
        ImpossibleCheck = "impossible_check",
    }
}

/// A FEN or a [`Setup`](super::Setup) that is no position: the flaw, and where it lies.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct InvalidPosition {
    flaw: Flaw,
    color: Option<Color>,
    squares: Bitboard,
    text: String,
}

impl InvalidPosition {
    pub(crate) fn on_board(flaw: Flaw, color: Color, squares: Bitboard) -> InvalidPosition {
        InvalidPosition { flaw, color: Some(color), squares, text: String::new() }
    }

    pub(crate) fn in_text(flaw: Flaw, text: &str) -> InvalidPosition {
        InvalidPosition { flaw, color: None, squares: Bitboard::EMPTY, text: text.chars().take(100).collect() }
    }

    /// What is wrong.
    pub fn flaw(&self) -> Flaw {
        self.flaw
    }

    /// The side whose king, pawns, pieces or rights it is about; none for text that cannot be read.
    pub fn color(&self) -> Option<Color> {
        self.color
    }

    /// The squares to point at.
    pub fn squares(&self) -> Bitboard {
        self.squares
    }

    /// The part of the FEN that cannot be read, cut to 100 characters; empty for a flaw on the board.
    pub fn text(&self) -> &str {
        &self.text
    }
}

impl fmt::Display for InvalidPosition {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "invalid position: {}", self.flaw)?;
        if !self.text.is_empty() {
            write!(f, " in {:?}", self.text)?;
        }
        self.squares.into_iter().try_for_each(|square| write!(f, " {square}"))
    }
}

impl Error for InvalidPosition {}
