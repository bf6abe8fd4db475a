//! Everything that users read, rendered from the Fluent messages in `locales/`.

#[macro_use]
mod catalog;
pub mod proof;

pub use catalog::Lang;
