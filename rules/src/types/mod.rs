//! The plain values that everything else is made of.

mod bitboard;
mod moves;
mod piece;
mod refusal;
mod square;

pub use bitboard::{Bitboard, Squares};
pub(crate) use moves::MoveKind;
pub use moves::{CastlingSide, Move};
pub use piece::{Color, Piece, Role};
pub use refusal::{Reason, Refusal};
pub use square::Square;
