//! Shakhy's computer opponent: the search, the evaluation, the eight levels, hints, explanations
//! and reviews.
//!
//! It touches no file or socket, holds no words for people, and runs on `wasm32-unknown-unknown` too. It is an inner
//! part of the program, not for callers: it may change in any release.
#![doc(hidden)]

mod board;
mod eval;
mod explain;
mod handicap;
mod level;
mod machine;
mod network;
mod opponent;
mod random;
mod review;
mod score;
mod search;
pub mod tablebase;
#[cfg(test)]
mod tests;

pub use explain::{
    Advice, Cost, Explanation, Exposure, Fault, Grade, Idea, Motif, Point, Standing, Tactic, Trade, balance,
    refutation_tactics, shortest_mate, tactics, worth,
};
pub use level::Level;
pub use opponent::{Thinking, hint, is_to_move, settle_draw};
pub use random::{fresh_seed, mix};
pub use review::{Mistake, Review, Reviewer, is_drawn_on_the_board, review};
pub use score::Evaluation;
pub use search::{Engine, Limits, Report, Task, TimeLeft, Variation};

/// What the programs in `tools/` need to train the network, and the web app to fetch it.
pub mod insides {
    pub use crate::board::PackedMove;

    pub mod eval {
        pub use crate::eval::*;
    }

    pub mod network {
        pub use crate::network::*;
    }
}
