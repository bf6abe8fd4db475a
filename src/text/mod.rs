//! Everything that users read, rendered from the Fluent messages in `locales/`.

#[macro_use]
mod catalog;

pub use catalog::Lang;
