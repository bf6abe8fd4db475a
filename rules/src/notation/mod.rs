//! Positions and moves as text.

mod attempt;
mod fen;
mod resolve;
mod write;

pub use attempt::Attempt;
pub use write::Notation;
