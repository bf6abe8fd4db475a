//! Hands out a position's moves, likeliest first, and generates each kind only when it is needed.

use shakhy_rules::{Move, Position, Role};

use super::{
    exchange,
    history::{Context, History},
};
use crate::{board::is_quiet, machine::with_best_cpu};

/// Room for one ply's moves, kept between nodes to spare allocations.
#[derive(Default)]
pub struct Lists {
    waiting: Waiting,
    losing: Vec<Move>,
    pub tried: Vec<Move>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Stage {
    Remembered,
    ListCaptures,
    Captures,
    ListQuiets,
    Quiets,
}

pub struct Picker {
    stage: Stage,
    remembered: Option<Move>,
    killer: Option<Move>,
    /// None if quiet moves are not wanted, or no longer.
    quiets: Option<Context>,
    /// With this, only captures and promotions that win as much are handed out.
    least_gain: Option<i32>,
    /// The captures that lose material come last, and so many have been handed out.
    losing_given: usize,
}

impl Picker {
    /// Every legal move. `remembered` must be legal; `killer` need not be.
    pub fn all(remembered: Option<Move>, killer: Option<Move>, context: Context) -> Picker {
        Picker {
            stage: Stage::Remembered,
            remembered,
            killer,
            quiets: Some(context),
            least_gain: None,
            losing_given: 0,
        }
    }

    /// The captures and promotions whose exchange wins at least `least_gain`.
    pub fn winning(position: &Position, remembered: Option<Move>, least_gain: i32) -> Picker {
        let remembered =
            remembered.filter(|&legal| !is_quiet(position, legal) && exchange::wins(position, legal, least_gain));
        Picker {
            stage: Stage::Remembered,
            remembered,
            killer: None,
            quiets: None,
            least_gain: Some(least_gain),
            losing_given: 0,
        }
    }

    pub fn skip_quiets(&mut self) {
        self.quiets = None;
    }

    #[inline]
    pub fn next(&mut self, position: &Position, history: &History, lists: &mut Lists) -> Option<Move> {
        with_best_cpu(
            #[inline(always)]
            || self.advance(position, history, lists),
        )
    }

    #[inline(always)]
    fn advance(&mut self, position: &Position, history: &History, lists: &mut Lists) -> Option<Move> {
        if self.stage == Stage::Remembered {
            self.stage = Stage::ListCaptures;
            if self.remembered.is_some() {
                return self.remembered;
            }
        }
        if self.stage == Stage::ListCaptures {
            self.list_captures(position, history, lists);
            self.stage = Stage::Captures;
        }
        if self.stage == Stage::Captures {
            while let Some(capture) = lists.waiting.take_best() {
                if self.is_promising(position, history, capture) {
                    return Some(capture);
                }
                lists.losing.push(capture);
            }
            if self.least_gain.is_some() {
                return None;
            }
            self.stage = Stage::ListQuiets;
            self.killer = self.killer.filter(|&killer| {
                self.quiets.is_some()
                    && Some(killer) != self.remembered
                    && is_quiet(position, killer)
                    && position.is_legal(killer)
            });
            if self.killer.is_some() {
                return self.killer;
            }
        }
        if let Some(context) = &self.quiets {
            if self.stage == Stage::ListQuiets {
                self.list_quiets(position, history.quiets(context), &mut lists.waiting);
                self.stage = Stage::Quiets;
            }
            if let Some(quiet) = lists.waiting.take_best() {
                return Some(quiet);
            }
        }
        self.losing_given += 1;
        lists.losing.get(self.losing_given - 1).copied()
    }

    #[inline(always)]
    fn list_quiets(&self, position: &Position, promise: impl Fn(Move) -> i32, waiting: &mut Waiting) {
        let (mut moves, mut kept) = (position.legal_moves(), 0);
        // Every move is written and only some are counted, which spares a branch.
        for index in 0..moves.len() {
            let legal = moves[index];
            moves[kept] = legal;
            kept += usize::from(
                is_quiet(position, legal) & (Some(legal) != self.remembered) & (Some(legal) != self.killer),
            );
        }
        waiting.moves.extend_from_slice(&moves[..kept]);
        waiting.promises.resize(kept, 0);
        for (slot, &quiet) in waiting.promises.iter_mut().zip(&waiting.moves) {
            *slot = promise(quiet);
        }
    }

    #[inline(always)]
    fn list_captures(&self, position: &Position, history: &History, lists: &mut Lists) {
        lists.waiting.moves.clear();
        lists.waiting.promises.clear();
        lists.losing.clear();
        for capture in &position.captures_and_promotions() {
            if Some(capture) == self.remembered {
                continue;
            }
            if capture.promotion().is_some_and(|role| role != Role::Queen) {
                lists.losing.push(capture);
            } else {
                let promise = 16 * exchange::gain(position, capture) - capture.role().index() as i32;
                lists.waiting.moves.push(capture);
                lists.waiting.promises.push(promise + history.capture(position, capture) / 2);
            }
        }
    }

    #[inline]
    fn is_promising(&self, position: &Position, history: &History, capture: Move) -> bool {
        let least_gain = self.least_gain.unwrap_or_else(|| -20 - history.capture(position, capture) / 64);
        exchange::wins(position, capture, least_gain)
    }
}

/// Moves, and how promising each is.
#[derive(Default)]
struct Waiting {
    moves: Vec<Move>,
    promises: Vec<i32>,
}

impl Waiting {
    #[inline(always)]
    fn take_best(&mut self) -> Option<Move> {
        // With the index in the low bits, the search for the maximum has no branch to mispredict.
        let best = (self.promises.iter().zip(0..).map(|(promise, index)| promise << 9 | index).max()? & 511) as usize;
        self.promises.swap_remove(best);
        Some(self.moves.swap_remove(best))
    }
}
