//! The JSON that the commands and the server exchange with their callers.

mod can_mate;
mod ruling;

pub use can_mate::{CanMateReport, Verdict};
pub use ruling::{Deed, Refused, Ruling, sorted};
