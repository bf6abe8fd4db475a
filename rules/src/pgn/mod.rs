//! Reading, checking and writing games in Portable Game Notation.

mod score;
mod write;

pub use score::{GameResult, Line, Ply, Score};
