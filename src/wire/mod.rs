//! The JSON that the commands and the server exchange with their callers.

mod can_mate;

pub use can_mate::{CanMateReport, Verdict};
