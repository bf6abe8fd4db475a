//! Tests of the built program. They share one binary, because linking is slow.

mod calls;
mod can_mate;
mod check;
mod diagram;
mod judge;
mod perft;
mod play;
mod program;
mod tmux;
mod uci;
