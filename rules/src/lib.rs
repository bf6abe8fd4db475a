#![doc = include_str!("../README.md")]

#[macro_use]
mod coded;

pub mod attacks;
mod clock;
mod explain;
mod game;
mod machine;
mod movegen;
mod notation;
pub mod pgn;
mod position;
mod prove;
mod types;

pub use clock::Clock;
pub use game::{Action, Draws, Ending, Event, Game, Outcome};
pub use machine::MoveList;
pub use notation::{Attempt, Notation};
pub use position::{Flaw, InvalidPosition, Position, Setup};
pub use prove::{Blockade, Budget, CanMate, Proof};
pub use types::{Bitboard, CastlingSide, Color, Move, Piece, Reason, Refusal, Role, Square, Squares};
