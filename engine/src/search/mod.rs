//! Alpha-beta search, one ply deeper each time, until a limit is met.

mod deepening;
pub(crate) mod exchange;
mod history;
mod limits;
mod node;
mod order;
mod quiescence;
mod table;
mod task;
mod thread;
mod tree;

use std::{
    collections::TryReserveError,
    sync::atomic::Ordering::Relaxed,
    thread::{Builder, scope},
};

use web_time::Instant;

use crate::network::Network;
pub use limits::{Limits, TimeLeft};
use table::TranspositionTable;
pub use task::{Report, Task, Variation};
use thread::{Shared, ThreadData};
use tree::Tree;

/// The search, with what it remembers from move to move.
pub struct Engine {
    table: TranspositionTable,
    /// The main thread's, and then each helper's. They are made when they are first needed.
    threads: Vec<ThreadData>,
    thread_count: usize,
    /// It is asked at each search, since the web app may get its network late.
    network: Box<dyn Fn() -> Option<&'static Network> + Send + Sync>,
    /// Whether the table and the histories hold what was found for want of that network.
    lacked_network: bool,
}

impl Engine {
    pub const DEFAULT_MEGABYTES: usize = 16;
    /// How many of a game's last positions matter: any before them lie beyond the fifty-move rule.
    pub const POSITIONS_RECALLED: usize = tree::POSITIONS_RECALLED;

    /// An engine whose table of positions takes so many megabytes, and each of its threads about two more. It takes
    /// none of that until it first searches.
    pub fn new(megabytes: usize) -> Engine {
        Engine {
            table: TranspositionTable::new(megabytes),
            threads: Vec::new(),
            thread_count: 1,
            network: Box::new(Network::built_in),
            lacked_network: false,
        }
    }

    /// An engine with another network than the built-in one, or with none.
    pub fn with_network(megabytes: usize, network: Option<&'static Network>) -> Engine {
        Engine { network: Box::new(move || network), ..Engine::new(megabytes) }
    }

    /// Empties the table and takes its memory at once, or changes nothing if there is not that much.
    pub fn resize(&mut self, megabytes: usize) -> Result<(), TryReserveError> {
        self.table.resize(megabytes)
    }

    /// Lets searches use so many threads, or as many as the system gives. One that is limited by nodes stays on one
    /// thread, so that it repeats exactly.
    pub fn set_threads(&mut self, count: usize) {
        self.thread_count = count.max(1);
        self.threads.truncate(self.thread_count);
    }

    /// Forgets all earlier searches.
    pub fn clear(&mut self) {
        self.table.clear();
        self.threads.iter_mut().for_each(|thread| thread.history.clear());
    }

    /// Evaluations with and without a network do not compare, so one that comes late starts afresh.
    fn network(&mut self) -> Option<&'static Network> {
        let network = (self.network)();
        if self.lacked_network && network.is_some() {
            self.clear();
        }
        self.lacked_network = network.is_none();
        network
    }

    /// Searches, and tells `progress` of each depth completed. However soon it is stopped, it gives a legal move if
    /// there is one.
    pub fn search(&mut self, task: &Task, progress: impl FnMut(&Report)) -> Option<Report> {
        let (started, limits, root) = (Instant::now(), &task.limits, task.positions.last()?);
        let mut choices = root.legal_moves().to_vec();
        if choices.iter().any(|legal| limits.only.contains(legal)) {
            choices.retain(|legal| limits.only.contains(legal));
        }
        if let Some(handicap) = &task.handicap {
            handicap.narrow(task.positions, &mut choices);
        }
        if choices.is_empty() {
            return None;
        }
        let count = if limits.nodes.or(limits.enough_nodes).is_some() { 1 } else { self.thread_count };
        self.threads.resize_with(count.max(self.threads.len()), ThreadData::new);
        let uses_network = task.handicap.is_none_or(|handicap| handicap.uses_network);
        let network = uses_network.then(|| self.network()).flatten();
        self.table.start_search();
        let shared = &Shared {
            task,
            root,
            network,
            choices: &choices,
            table: &self.table,
            started,
            deadline: limits.longest().and_then(|time| started.checked_add(time)),
            is_over: false.into(),
            helper_nodes: 0.into(),
        };
        let (main, helpers) = self.threads[..count].split_first_mut()?;
        // Lazy SMP: the helpers search the same position, and help only through the table.
        Some(scope(|scope| {
            for helper in helpers {
                Builder::new().spawn_scoped(scope, move || Tree::new(helper, shared, true).help()).ok();
            }
            let report = Tree::new(main, shared, false).lead(progress);
            shared.is_over.store(true, Relaxed);
            report
        }))
    }
}

#[cfg(test)]
mod tests {
    use shakhy_rules::Position;

    use super::*;

    #[test]
    fn a_network_that_comes_late_searches_as_if_it_had_always_been_there() {
        let search = |engine: &mut Engine| {
            let limits = Limits { depth: Some(8), ..Limits::default() };
            let report = engine.search(&Task::new(&[Position::default()], limits, &false.into()), |_| ()).unwrap();
            (report.line, report.evaluation, report.nodes)
        };
        let (mut late, usual) = (Engine::with_network(1, None), search(&mut Engine::new(1)));
        assert_ne!(search(&mut late), usual);
        late.network = Box::new(Network::built_in);
        assert_eq!(search(&mut late), usual);
    }
}
