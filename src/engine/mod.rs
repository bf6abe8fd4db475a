//! The computer opponent. It uses only the rules library's public API and `std`, so `tools/tune` can include it.

pub mod eval;
mod external;
mod handicap;
mod level;
mod opponent;
mod random;
mod review;
pub mod score;
mod search;
#[cfg(test)]
mod tests;

pub use external::{External, ExternalError};
pub use level::Level;
pub use opponent::{decide, hint};
pub use random::fresh_seed;
pub use review::{Mistake, review};
pub use search::{Engine, Limits, Report, Task, TimeLeft};
