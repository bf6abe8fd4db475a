//! Reading files of games, for every command that takes them: folders, archives and pipes, in batches, with progress.

mod batches;
pub mod diagnostic;
mod files;
pub mod pipeline;
mod progress;
mod tally;

pub use batches::{Batch, BatchSize, Inputs};
pub use files::{Listed, list};
pub use progress::Progress;
pub use tally::Tally;
