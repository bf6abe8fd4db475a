//! Tests of the built program. They share one binary, because linking is slow.

mod calls;
mod diagram;
mod judge;
mod perft;
mod program;
mod uci;
