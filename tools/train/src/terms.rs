//! The hand-written evaluation's terms in floating point. The network has weights of its own for them.

use shakhy_engine::insides::eval::{self, ATTACK_DIVISORS, OPENING_PHASE, Tally, terms::Term};
use shakhy_rules::{Color, Position};

/// Something for the middlegame and for the endgame.
pub type Pair = [f32; 2];

/// More than one side of any game can have.
const MOST_COUNTS: usize = 512;

/// The counts that are not 0, each with its weight's index.
struct List {
    counts: [(u16, i16); MOST_COUNTS],
    len: usize,
}

impl Default for List {
    fn default() -> List {
        List { counts: [(0, 0); MOST_COUNTS], len: 0 }
    }
}

impl List {
    #[inline(always)]
    fn push(&mut self, term: Term, count: i32) {
        // Most counts are 0, but not predictably.
        self.counts[self.len % MOST_COUNTS] = (term.index() as u16, count as i16);
        self.len += usize::from(count != 0);
    }

    #[inline(always)]
    fn iter(&self) -> impl Iterator<Item = (usize, f32)> {
        self.counts[..self.len].iter().map(|&(index, count)| (index.into(), count.into()))
    }
}

/// For each side, its plain counts and those of its attack.
#[derive(Default)]
pub struct Counts([[List; 2]; 2]);

/// The slope of White's lead along the sum of each list.
pub type Slopes = [[Pair; 2]; 2];

impl Counts {
    /// Counts the terms of `position`, and gives White's lead in centipawns.
    pub fn weigh(&mut self, position: &Position, weights: &[Pair]) -> (f32, Slopes) {
        self.0.as_flattened_mut().iter_mut().for_each(|list| list.len = 0);
        let passers = eval::count_pawns(position, self);
        eval::count_pieces(position, passers, self);
        let middle = eval::phase(position) as f32 / OPENING_PHASE as f32;
        let (mut lead, mut slopes) = (0.0, Slopes::default());
        for side in Color::ALL {
            let add =
                |sum: Pair, (index, count): (usize, f32)| [0, 1].map(|half| sum[half] + weights[index][half] * count);
            let [plain, attack] = self.0[side.index()].each_ref().map(|list| list.iter().fold([0.0; 2], add));
            let shares = [middle, 1.0 - middle].map(|share| share * eval::sign(side) as f32);
            let in_middle = shares[0] * attack[0].max(0.0) / ATTACK_DIVISORS.0 as f32;
            let at_end = shares[1] * f32::from(attack[1] > 0.0) / ATTACK_DIVISORS.1 as f32;
            lead += shares[0] * plain[0] + shares[1] * plain[1] + in_middle * attack[0] + at_end * attack[1];
            slopes[side.index()] = [shares, [2.0 * in_middle, at_end]];
        }
        (lead, slopes)
    }

    /// Adds the lead's slope along each weight, times `factor`.
    pub fn add_slopes(&self, slopes: Slopes, factor: f32, gradient: &mut [Pair]) {
        for (list, slope) in self.0.as_flattened().iter().zip(slopes.as_flattened()) {
            for (index, count) in list.iter() {
                gradient[index] = [0, 1].map(|half| gradient[index][half] + factor * slope[half] * count);
            }
        }
    }
}

impl Tally for Counts {
    #[inline(always)]
    fn add(&mut self, side: Color, term: Term, count: i32) {
        self.0[side.index()][0].push(term, count);
    }

    #[inline(always)]
    fn add_attack(&mut self, side: Color, term: Term, count: i32) {
        self.0[side.index()][1].push(term, count);
    }
}
