//! From the bytes of a file to the report on each of its games. `check` and the web import share this.

mod encoding;
mod report;
mod unpack;

pub use encoding::{Checked, check, encoding_named};
pub use report::{finding_span, report};
pub use unpack::{Unreadable, unpack};
