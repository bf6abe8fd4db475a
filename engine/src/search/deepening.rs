//! Iterative deepening at the root: aspiration windows, several best lines, and when to stop.

use std::{cmp::Reverse, sync::atomic::Ordering::Relaxed};

use shakhy_rules::Move;

use super::{
    task::{Report, Variation},
    tree::{Tree, Window},
};
use crate::score::{Evaluation, INFINITE, MATE, MAX_PLY, is_mate};

const MAX_DEPTH: u32 = MAX_PLY as u32 - 8;

/// A line from the root, never empty, with its score for the side to move.
#[derive(Clone)]
struct Line {
    moves: Vec<Move>,
    score: i32,
}

impl Tree<'_> {
    /// The main thread's search, which alone reports and minds the limits.
    pub fn lead(mut self, mut progress: impl FnMut(&Report)) -> Report {
        let shared = self.shared;
        let (limits, allowance) = (&shared.task.limits, shared.task.limits.allowance());
        let mut lines = vec![self.first_guess()];
        let (mut completed, mut steady_iterations, mut usual_score) = (0, 0, lines[0].score);
        for depth in 1..=limits.depth.unwrap_or(u32::MAX).clamp(1, MAX_DEPTH) {
            let previous_best = lines[0].moves[0];
            self.iterate(depth, &mut lines);
            if self.is_stopped {
                break;
            }
            completed = depth;
            progress(&self.report(&lines, depth));
            // The first iteration ignores the limit on nodes, so that the move is never a blind one.
            self.node_limit = limits.nodes.unwrap_or(u64::MAX);

            let (best, score) = (lines[0].moves[0], lines[0].score);
            steady_iterations = if best == previous_best { steady_iterations + 1 } else { 0 };
            let plies_to_mate = |line: &Line| (MATE - line.score.abs()).unsigned_abs();
            let is_mate_sure = lines.iter().all(|line| is_mate(line.score) && depth >= 2 * plies_to_mate(line) + 4);
            let is_mate_wanted =
                is_mate(score) && score > 0 && Some(plies_to_mate(&lines[0]).div_ceil(2)) <= limits.mate;
            let is_time_spent = allowance.is_some_and(|allowance| {
                let aim = allowance.aim_given(steady_iterations, self.share_of_nodes(best), usual_score - score);
                shared.started.elapsed() >= aim || shared.choices.len() == 1 && depth >= 4
            });
            let is_spent = is_time_spent || limits.enough_nodes.is_some_and(|nodes| self.nodes >= nodes);
            if is_spent || is_mate_wanted || is_mate_sure && (limits.longest().is_some() || limits.depth.is_none()) {
                break;
            }
            usual_score = (2 * usual_score + score) / 3;
        }
        self.report(&lines, completed)
    }

    /// A helper's search, which goes on until the main thread has finished.
    pub fn help(mut self) {
        let mut lines = vec![self.first_guess()];
        for depth in 1..=MAX_DEPTH {
            self.iterate(depth, &mut lines);
            if self.is_stopped {
                break;
            }
        }
    }

    fn first_guess(&mut self) -> Line {
        Line { moves: vec![self.shared.choices[0]], score: self.static_score(self.shared.root, 0) }
    }

    fn report(&self, lines: &[Line], depth: u32) -> Report {
        let evaluation = |line: &Line| Evaluation::new(self.shared.root.turn(), line.score);
        let variation = |line: &Line| Variation { line: line.moves.clone(), evaluation: evaluation(line) };
        Report {
            best: lines[0].moves[0],
            line: lines[0].moves.clone(),
            evaluation: evaluation(&lines[0]),
            alternatives: lines[1..].iter().map(variation).collect(),
            depth,
            deepest: self.deepest,
            nodes: self.nodes + self.shared.helper_nodes.load(Relaxed),
            time: self.shared.started.elapsed(),
            table_full: self.shared.table.permille_full(),
        }
    }

    /// Finds the best line at `depth`, then the best without that line's move, and so on. Several lines are replaced
    /// together or not at all, so that their scores can be compared.
    fn iterate(&mut self, depth: u32, lines: &mut Vec<Line>) {
        let (choices, limits) = (self.shared.choices, &self.shared.task.limits);
        let mut found: Vec<Line> = Vec::new();
        for place in 0..=limits.alternatives.min(choices.len() - 1) {
            self.taken = found.iter().map(|line| line.moves[0]).collect();
            let is_free = |legal: &Move| !self.taken.contains(legal);
            let mut line = lines.iter().find(|line| is_free(&line.moves[0])).cloned().unwrap_or_else(|| Line {
                moves: choices.iter().copied().filter(is_free).take(1).collect(),
                score: lines[0].score,
            });
            self.partial_root = (place > 0 || !limits.only.is_empty()).then_some(line.moves[0]);
            self.aspire(depth as i32, &mut line);
            if self.is_stopped && (place > 0 || lines.len() > 1) {
                break;
            }
            found.push(line);
        }
        if found.len() >= lines.len() {
            found.sort_by_key(|line| Reverse(line.score));
            *lines = found;
        }
    }

    /// Searches the root to `depth` in a window around the last score, which widens until the score lies within.
    /// A better move is kept in `line` even if the search is stopped halfway.
    fn aspire(&mut self, depth: i32, line: &mut Line) {
        let mut margin = if depth >= 4 { 12 + line.score.abs() / 32 } else { 2 * INFINITE };
        let (mut alpha, mut beta) = (line.score - margin, line.score + margin);
        let mut reduced = depth;
        self.root_depth = depth;
        loop {
            let window = Window { alpha: alpha.max(-INFINITE), beta: beta.min(INFINITE) };
            let score = self.search::<true>(self.shared.root, window, reduced, 0, false);
            if let Some(&best) = self.frames[0].line.first() {
                *line = Line { moves: self.frames[0].line.clone(), score: self.root_score };
                self.partial_root = self.partial_root.map(|_| best);
            }
            if self.is_stopped || window.alpha < score && score < window.beta {
                return;
            }
            margin += margin / 2;
            if score <= window.alpha {
                (alpha, beta, reduced) = (score - margin, (window.alpha + window.beta + 1) / 2, depth);
            } else {
                beta = score + margin;
                reduced = if is_mate(score) { depth } else { (reduced - 1).max(depth - 3).max(1) };
            }
        }
    }
}
