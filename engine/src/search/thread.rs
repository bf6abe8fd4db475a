//! What the threads of a search share, and what each keeps to itself.

use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};

use shakhy_rules::{Move, Position};
use web_time::Instant;

use super::{history::History, table::TranspositionTable, task::Task, tree::Frame};
use crate::{
    eval::Evaluator,
    network::{Accumulators, Network},
    score::MAX_PLY,
};

pub struct Shared<'a> {
    pub task: &'a Task<'a>,
    pub root: &'a Position,
    /// The moves allowed at the root; there is at least one.
    pub choices: &'a [Move],
    /// None where the hand-written evaluation stands alone.
    pub network: Option<&'static Network>,
    pub table: &'a TranspositionTable,
    pub started: Instant,
    pub deadline: Option<Instant>,
    /// Set when the main thread has finished.
    pub is_over: AtomicBool,
    /// The helpers add their nodes here now and then.
    pub helper_nodes: AtomicU64,
}

impl Shared<'_> {
    pub fn must_stop(&self) -> bool {
        self.task.stop.into_iter().chain([&self.is_over]).any(|flag| flag.load(Relaxed))
            || self.deadline.is_some_and(|end| Instant::now() >= end)
    }
}

/// What one thread remembers from move to move.
pub struct ThreadData {
    pub history: History,
    pub evaluator: Evaluator,
    /// None until a search uses the network.
    pub accumulators: Option<Accumulators>,
    /// Only their memory is kept.
    pub frames: Vec<Frame>,
}

impl ThreadData {
    pub fn new() -> ThreadData {
        ThreadData {
            history: History::new(),
            evaluator: Evaluator::default(),
            accumulators: None,
            frames: (0..MAX_PLY + 2).map(|_| Frame::default()).collect(),
        }
    }
}
