//! Tests of the built program. They share one binary, because linking is slow.

mod perft;
mod program;
