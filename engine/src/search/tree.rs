//! The state of one thread's search, and what every kind of node does with it.

use std::sync::atomic::Ordering::Relaxed;

use shakhy_rules::{Move, Position, Role};

use super::{
    history::{Arrival, History, Traits},
    order::{Lists, Picker},
    table::{Bound, Finding},
    thread::{Shared, ThreadData},
};
use crate::{
    eval::{Evaluator, HAND_WRITTEN, LIMIT},
    handicap::Handicap,
    network::Accumulators,
    score::{MAX_PLY, is_mate},
};

const NODES_BETWEEN_CHECKS: u64 = 512;
const FIFTY_MOVES: u32 = 100;
pub const POSITIONS_RECALLED: usize = FIFTY_MOVES as usize + 1;

/// Only scores strictly between the two need be exact.
#[derive(Clone, Copy)]
pub struct Window {
    pub alpha: i32,
    pub beta: i32,
}

impl Window {
    /// Asks only whether the score reaches `beta`.
    #[inline]
    pub fn at(beta: i32) -> Window {
        Window { alpha: beta - 1, beta }
    }

    /// The same question for the opponent.
    #[inline]
    pub fn flipped(self) -> Window {
        Window { alpha: -self.beta, beta: -self.alpha }
    }
}

/// What belongs to one ply of the line being searched.
#[derive(Default)]
pub struct Frame {
    /// The move being searched from here; none for a null move.
    pub played: Option<Move>,
    arrival: Option<Arrival>,
    /// How many plies back a repetition could lie.
    reversible: usize,
    /// The corrected evaluation; none in check.
    pub eval: Option<i32>,
    /// The quiet move that last refuted a position at this ply.
    pub killer: Option<Move>,
    /// The move left out to see whether any other will do.
    pub excluded: Option<Move>,
    pub double_extensions: u8,
    pub cutoffs: u32,
    pub line: Vec<Move>,
    /// The second is for the search without `excluded`, which interrupts the first.
    lists: [Lists; 2],
}

impl Frame {
    fn clear(&mut self) {
        (self.played, self.arrival, self.eval, self.killer, self.excluded) = (None, None, None, None, None);
        (self.double_extensions, self.cutoffs) = (0, 0);
        self.line.clear();
    }

    #[inline]
    pub fn lists(&mut self) -> &mut Lists {
        &mut self.lists[usize::from(self.excluded.is_some())]
    }
}

/// A position's static evaluation.
#[derive(Clone, Copy)]
pub struct Estimate {
    /// As the table keeps it.
    pub raw: i32,
    pub corrected: i32,
    /// The table's score instead, where that is known to be nearer the truth.
    pub informed: i32,
}

pub struct Tree<'a> {
    pub shared: &'a Shared<'a>,
    pub history: &'a mut History,
    evaluator: &'a mut Evaluator,
    /// None where the hand-written evaluation stands alone.
    accumulators: Option<&'a mut Accumulators>,
    handicap: Option<Handicap>,
    pub frames: &'a mut [Frame],
    /// The moves allowed at the root, and the nodes spent on each.
    pub choices: Vec<(Move, u64)>,
    /// The moves that begin this iteration's better lines, and so are left out at the root.
    pub taken: Vec<Move>,
    /// The move to try first while the root has only some of its moves. What is found then stays out of the table.
    pub partial_root: Option<Move>,
    pub root_depth: i32,
    /// The score of the root's best line.
    pub root_score: i32,
    pub nodes: u64,
    pub node_limit: u64,
    pub deepest: usize,
    pub is_stopped: bool,
    /// The keys of the game's positions that could still recur, then those of the line being searched.
    keys: Vec<u64>,
    root_index: usize,
    is_helper: bool,
}

impl<'a> Tree<'a> {
    pub fn new(data: &'a mut ThreadData, shared: &'a Shared<'a>, is_helper: bool) -> Tree<'a> {
        let task = shared.task;
        let mut accumulators =
            shared.network.map(|network| data.accumulators.get_or_insert_with(|| Accumulators::new(network)));
        accumulators.iter_mut().for_each(|accumulators| accumulators.start_search());
        data.evaluator.set_weights(shared.network.map_or(&HAND_WRITTEN, |network| &network.terms));
        let recent = &task.positions[task.positions.len().saturating_sub(POSITIONS_RECALLED)..];
        let mut keys: Vec<u64> = recent.iter().map(Position::key).collect();
        let root_index = keys.len() - 1;
        keys.resize(root_index + MAX_PLY + 1, 0);
        let frames = &mut data.frames[..];
        frames.iter_mut().for_each(Frame::clear);
        frames[0].reversible = root_index;
        Tree {
            shared,
            history: &mut data.history,
            evaluator: &mut data.evaluator,
            accumulators,
            handicap: task.handicap,
            frames,
            choices: shared.choices.iter().map(|&choice| (choice, 0)).collect(),
            taken: Vec::new(),
            partial_root: None,
            root_depth: 0,
            root_score: 0,
            nodes: 0,
            node_limit: u64::MAX,
            deepest: 0,
            is_stopped: false,
            keys,
            root_index,
            is_helper,
        }
    }

    pub fn share_of_nodes(&self, choice: Move) -> f64 {
        let spent = self.choices.iter().find(|(legal, _)| *legal == choice).map_or(0, |&(_, nodes)| nodes);
        spent as f64 / self.nodes.max(1) as f64
    }

    /// Makes a move from `ply` and counts the node.
    #[inline]
    pub fn play(&mut self, position: &Position, legal: Move, ply: usize) -> Position {
        let next = position.play_unchecked(legal);
        (self.frames[ply].played, self.frames[ply].arrival) = (Some(legal), Some(Arrival::of(position.turn(), legal)));
        self.enter(&next, ply + 1, (self.frames[ply].reversible + 1).min(next.halfmoves() as usize));
        if let Some(accumulators) = &mut self.accumulators {
            accumulators.play(position, Some(legal), ply);
        }
        next
    }

    #[inline]
    pub fn pass(&mut self, position: &Position, ply: usize) -> Option<Position> {
        let next = position.pass()?;
        (self.frames[ply].played, self.frames[ply].arrival) = (None, None);
        self.enter(&next, ply + 1, 0);
        if let Some(accumulators) = &mut self.accumulators {
            accumulators.play(position, None, ply);
        }
        Some(next)
    }

    #[inline]
    fn enter(&mut self, position: &Position, ply: usize, reversible: usize) {
        self.keys[self.root_index + ply] = position.key();
        self.shared.table.prefetch(self.table_key(ply));
        self.frames[ply].reversible = reversible;
        self.frames[ply].double_extensions = self.frames[ply - 1].double_extensions;
        self.frames[ply].line.clear();
        self.deepest = self.deepest.max(ply);
        // A stopped search may make another move before it notices.
        if !self.is_stopped {
            self.nodes += 1;
            self.is_stopped =
                self.nodes >= self.node_limit || self.nodes.is_multiple_of(NODES_BETWEEN_CHECKS) && self.check_in();
        }
    }

    /// Tells the other threads of the last nodes, and learns whether to stop.
    #[cold]
    fn check_in(&self) -> bool {
        if self.is_helper {
            self.shared.helper_nodes.fetch_add(NODES_BETWEEN_CHECKS, Relaxed);
        }
        self.shared.must_stop()
    }

    #[inline]
    pub fn is_draw(&self, position: &Position, ply: usize) -> bool {
        let has_mating_material = (position.all(Role::Pawn) | position.all(Role::Rook) | position.all(Role::Queen))
            .any()
            || (position.all(Role::Knight) | position.all(Role::Bishop)).several();
        !has_mating_material || position.halfmoves() >= FIFTY_MOVES && !position.is_checkmate() || self.repeats(ply)
    }

    /// One repetition within the search is a draw, since either side could repeat again; the game's own need two.
    #[inline]
    fn repeats(&self, ply: usize) -> bool {
        let (here, mut times) = (self.root_index + ply, 0);
        let mut back = 4;
        while back <= self.frames[ply].reversible {
            if self.keys[here - back] == self.keys[here] {
                times += 1;
                if back < ply || times == 2 {
                    return true;
                }
            }
            back += 2;
        }
        false
    }

    /// Each handicap sees the game in its own way, so it must not share entries with another.
    #[inline]
    fn table_key(&self, ply: usize) -> u64 {
        self.keys[self.root_index + ply] ^ self.handicap.as_ref().map_or(0, |handicap| handicap.seed)
    }

    #[inline]
    pub fn probe(&self, ply: usize) -> Option<Finding> {
        self.shared.table.probe(self.table_key(ply), ply)
    }

    #[inline]
    pub fn store(&mut self, ply: usize, finding: Finding) {
        self.shared.table.store(self.table_key(ply), ply, finding);
    }

    /// The moves one, two and four plies ago.
    #[inline]
    pub fn earlier(&self, ply: usize) -> [Option<Arrival>; 3] {
        let back = |plies| self.frames[ply.checked_sub(plies)?].arrival;
        [back(1), back(2), back(4)]
    }

    #[inline]
    pub fn static_score(&mut self, position: &Position, ply: usize) -> i32 {
        let whim = self.handicap.as_ref().map_or(0, |handicap| handicap.misjudges(position));
        let learned = self.accumulators.as_mut().map_or(0, |accumulators| accumulators.evaluate(position, ply));
        self.evaluator.evaluate(position, learned) + whim
    }

    #[inline]
    pub fn estimate(&mut self, position: &Position, ply: usize, known: Option<Finding>) -> Estimate {
        let raw = known.map_or_else(|| self.static_score(position, ply), |known| known.eval);
        // A lead fades as the fiftieth move comes near, which makes the leader press on.
        let faded = raw * (256 - position.halfmoves().min(FIFTY_MOVES) as i32) / 256;
        let correction = self.history.correction(Traits::new(position, self.earlier(ply)));
        let corrected = (faded + correction).clamp(-LIMIT, LIMIT);
        if known.is_none() && self.frames[ply].excluded.is_none() {
            self.store(ply, Finding { best: None, score: 0, eval: raw, depth: 0, bound: Bound::None, was_pv: false });
        }
        let better = known.filter(|known| known.settles(corrected) && !is_mate(known.score));
        Estimate { raw, corrected, informed: better.map_or(corrected, |known| known.score) }
    }

    /// The picker's next move that the handicap does not overlook.
    #[inline]
    pub fn next_move(&mut self, picker: &mut Picker, position: &Position, ply: usize) -> Option<Move> {
        loop {
            let legal = picker.next(position, self.history, self.frames[ply].lists())?;
            let is_seen = match (ply.checked_sub(1), &self.handicap) {
                (None, _) => self.choices.iter().any(|&(choice, _)| choice == legal) && !self.taken.contains(&legal),
                (Some(last), Some(handicap)) => {
                    !handicap.overlooks(position, legal, ply, self.frames[last].played.map(Move::to))
                }
                (Some(_), None) => true,
            };
            if is_seen {
                return Some(legal);
            }
        }
    }

    /// Makes `best`, and the line that follows it, the line from `ply`.
    pub fn extend_line(&mut self, best: Move, ply: usize) {
        let (here, further) = self.frames.split_at_mut(ply + 1);
        let line = &mut here[ply].line;
        line.clear();
        line.push(best);
        line.extend_from_slice(&further[0].line);
    }
}
