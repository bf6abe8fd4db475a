//! Tests of the public API. They share one binary, because linking is slow.

mod move_text;
mod oracle;
mod positions;
mod procedure;
mod prover;
