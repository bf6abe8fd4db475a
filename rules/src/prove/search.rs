//! Best-first search of every position that can arise. It finds a mate, or runs out of positions and so proves that
//! there is none. The order of the search bears only on its speed.

use super::{
    CanMate, Meter, Proof,
    estimate::{Novelty, distance_to_mate},
    hunt::hunt,
    lacks_material,
    phases::Phases,
};
use crate::{
    machine::with_best_cpu,
    position::{Identity, Position},
    types::{Bitboard, Color, Move},
};

/// The index that stands for no node.
const NONE: u32 = u32::MAX;

const PRIORITIES: usize = 512;

/// The hunt gets a try from one position in so many: once a wall is open it is much the quicker.
const HUNT_PERIOD: u32 = 256;

struct Node {
    identity: Identity,
    parent: u32,
    /// The next node in the queue with the same priority.
    next: u32,
}

struct Search<'a> {
    root: &'a Position,
    winner: Color,
    meter: &'a mut Meter,
    nodes: Vec<Node>,
    /// Open addressing: each slot holds half of a node's hash and its index.
    seen: Vec<(u32, u32)>,
    /// For each priority, the newest waiting node.
    queue: [u32; PRIORITIES],
    lowest_priority: usize,
    expanded: u32,
    phases: Option<Phases>,
    novelty: Novelty,
}

/// Decides a position in which the game is not over. With `phases` it skips the blockades that it can prove.
pub(super) fn exhaust(root: &Position, winner: Color, phases: Option<Phases>, meter: &mut Meter) -> CanMate {
    let mut search = Search {
        root,
        winner,
        meter,
        nodes: Vec::new(),
        seen: vec![(0, NONE); 1 << 8],
        queue: [NONE; PRIORITIES],
        lowest_priority: 0,
        expanded: 0,
        phases,
        novelty: Novelty::new(),
    };
    with_best_cpu(
        #[inline(always)]
        || search.run(),
    )
}

impl Search<'_> {
    #[inline(always)]
    fn run(&mut self) -> CanMate {
        self.is_new(&self.root.identity());
        self.push(self.root.identity(), NONE, 0);
        while let Some(index) = self.pop() {
            if self.meter.is_spent() || self.nodes.len() > self.meter.room {
                return CanMate::Unknown;
            }
            if let Some(finish) = self.expand(index) {
                return CanMate::Yes([self.line_to(index), finish].concat());
            }
        }
        CanMate::No(Proof::Exhaustion)
    }

    /// Queues the positions after a node's moves, or returns moves that mate from it.
    #[inline(always)]
    fn expand(&mut self, index: u32) -> Option<Vec<Move>> {
        let position = self.position(index);
        let mating_squares = match &mut self.phases {
            Some(phases) => phases.examine(&position, self.winner, self.meter)?,
            None => Bitboard::EMPTY,
        };
        self.expanded += 1;
        if self.expanded.is_multiple_of(HUNT_PERIOD) {
            let number = self.expanded / HUNT_PERIOD;
            if let Some(finish) = hunt(&position, self.winner, mating_squares, number..number + 1, self.meter) {
                return Some(finish);
            }
        }
        let moves = position.legal_moves();
        self.meter.spend(moves.len() as u64 + 1);
        for legal in &moves {
            let next = position.play_unchecked(legal);
            let identity = next.identity();
            if position.turn() == self.winner && next.is_checkmate() {
                return Some(vec![legal]);
            }
            if lacks_material(&next, self.winner) || !self.is_new(&identity) {
                continue;
            }
            let priority = distance_to_mate(&next, self.winner, mating_squares)
                + self.novelty.staleness(&next, legal, self.nodes.len());
            self.push(identity, index, priority);
        }
        None
    }

    fn position(&self, index: u32) -> Position {
        self.root.with_identity(&self.nodes[index as usize].identity)
    }

    fn line_to(&self, mut index: u32) -> Vec<Move> {
        let mut line = Vec::new();
        while index > 0 {
            let Node { identity, parent, .. } = self.nodes[index as usize];
            let before = self.position(parent);
            line.extend(
                before.legal_moves().iter().find(|&&legal| before.play_unchecked(legal).identity() == identity),
            );
            index = parent;
        }
        line.reverse();
        line
    }

    /// Whether a position has not been seen. If so it is recorded as the next node, which the caller must push.
    fn is_new(&mut self, identity: &Identity) -> bool {
        if self.nodes.len() * 2 > self.seen.len() {
            self.widen_table();
        }
        let (hash, mask) = (identity.hash() as u32, self.seen.len() - 1);
        let mut slot = hash as usize & mask;
        loop {
            match self.seen[slot] {
                (_, NONE) => break,
                (other, index) if other == hash && self.nodes[index as usize].identity == *identity => return false,
                _ => slot = (slot + 1) & mask,
            }
        }
        self.seen[slot] = (hash, self.nodes.len() as u32);
        true
    }

    fn widen_table(&mut self) {
        let mut wider = vec![(0, NONE); self.seen.len() * 2];
        let mask = wider.len() - 1;
        for &entry in self.seen.iter().filter(|entry| entry.1 != NONE) {
            let mut slot = entry.0 as usize & mask;
            while wider[slot].1 != NONE {
                slot = (slot + 1) & mask;
            }
            wider[slot] = entry;
        }
        self.seen = wider;
    }

    fn push(&mut self, identity: Identity, parent: u32, priority: u32) {
        let priority = (priority as usize).min(PRIORITIES - 1);
        let next = std::mem::replace(&mut self.queue[priority], self.nodes.len() as u32);
        self.nodes.push(Node { identity, parent, next });
        self.lowest_priority = self.lowest_priority.min(priority);
    }

    fn pop(&mut self) -> Option<u32> {
        self.lowest_priority += self.queue[self.lowest_priority..].iter().position(|&head| head != NONE)?;
        let index = self.queue[self.lowest_priority];
        self.queue[self.lowest_priority] = self.nodes[index as usize].next;
        Some(index)
    }
}
