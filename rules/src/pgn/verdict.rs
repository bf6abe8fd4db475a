//! Ruling on a game that has been read.

use std::cell::LazyCell;

use super::{
    Fault, Finding, GameResult, Record,
    replay::replay,
    visitor::{Ignore, Visitor},
    walk::Replayed,
};
use crate::{
    game::{Draws, Ending, Outcome},
    position::Position,
    prove::{Budget, CanMate},
    types::{Color, Move},
};

/// How closely [`Record::check`] looks.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Scrutiny {
    /// Only whether the game reads and its main line is legal: no outcome and no findings.
    Legality,
    /// Variations and rulings too. A proof is tried where a quick screen sees a chance of one.
    #[default]
    Rulings,
    /// As `Rulings`, but a proof is tried for every game, and with a larger budget.
    Thorough,
}

/// What checking a game found.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Verdict {
    /// What the text gives as the result: its tag's, unless that is missing or `*`.
    pub result: GameResult,
    /// The good plies of the main line.
    pub plies: usize,
    /// The position after them; none if even the start position is not known.
    pub position: Option<Position>,
    /// How that position ends a game with [claimed](Draws::Claimed) draws, if it does.
    pub outcome: Option<Outcome>,
    /// What makes the game bad, if anything does.
    pub fault: Option<Fault>,
    /// What an arbiter should look at, although it does not make the game bad.
    pub findings: Vec<Finding>,
}

impl Record {
    /// Plays the moves and rules on the game, keeping no notes. This is much faster than [`Record::replay`].
    ///
    /// ```
    /// use shakhy_rules::pgn::{Reader, Scrutiny};
    ///
    /// let record = Reader::new("1. f3 e5 2. g4 Qh4# 1-0".as_bytes()).next().unwrap()?;
    /// let verdict = record.check(Scrutiny::Rulings);
    /// assert!(verdict.fault.is_none());
    /// assert_eq!(verdict.findings[0].reason(), "wrong_result");
    /// # Ok::<(), std::io::Error>(())
    /// ```
    pub fn check(&self, scrutiny: Scrutiny) -> Verdict {
        if scrutiny == Scrutiny::Legality {
            return Verdict { findings: Vec::new(), ..Verdict::of(replay(self, &mut Ignore::<false>)) };
        }
        let mut history = History(Vec::with_capacity(256));
        let mut verdict = Verdict::of(replay(self, &mut history));
        if !history.0.is_empty() {
            Arbiter { record: self, positions: &history.0, is_thorough: scrutiny == Scrutiny::Thorough }
                .rule(&mut verdict);
        }
        verdict
    }
}

impl Verdict {
    fn of(replayed: Replayed) -> Verdict {
        let Replayed { end, plies, result, fault, findings, .. } = replayed;
        Verdict { result, plies, position: end, outcome: None, fault, findings }
    }
}

/// The main line's positions since its last null move, across which no rule of repetition or proof holds.
struct History(Vec<Position>);

impl Visitor for History {
    const KEEPS_POSITIONS: bool = true;
    type Variation = Ignore<true>;

    fn previous(&self) -> Option<Position> {
        self.0.iter().nth_back(1).copied()
    }

    fn restart(&mut self) {
        self.0.clear();
    }

    fn start(&mut self, position: &Position) {
        self.0.push(*position);
    }

    #[inline(always)]
    fn ply(&mut self, played: Option<Move>, after: &Position) {
        if played.is_none() {
            self.0.clear();
        }
        self.0.push(*after);
    }
}

struct Arbiter<'a> {
    record: &'a Record,
    positions: &'a [Position],
    is_thorough: bool,
}

impl Arbiter<'_> {
    fn rule(&self, verdict: &mut Verdict) {
        let last = self.positions.len() - 1;
        let position = &self.positions[last];
        // Where the winner can mate the position is not dead, so one proof answers both questions.
        let winner = verdict.result.winner();
        let winner_cannot_mate = LazyCell::new(|| winner.is_some_and(|side| self.cannot_mate(position, side)));
        let is_dead = || (winner.is_none() || *winner_cannot_mate) && self.is_dead(last);
        verdict.outcome = Outcome::on_board(position, self.times_stood(last), Draws::Claimed, is_dead);
        let ending = verdict.outcome.map(|outcome| outcome.ending);
        let earlier = self.first_draw(matches!(ending, Some(Ending::DeadPosition | Ending::Stalemate)));
        if let Some((index, ending)) = earlier {
            let (plies, position) = (verdict.plies - (last - index), self.positions[index]);
            verdict.findings.push(Finding::PlayedAfterEnd { ending, plies, position });
        }
        if verdict.fault.is_some() || verdict.result == GameResult::Unknown {
            return;
        }
        // A win in a dead position is one by time or resignation, and gets the finding for those.
        let decisive = earlier.map(|(_, ending)| Outcome::draw(ending)).or(verdict.outcome);
        if let Some(outcome) = decisive.filter(|&outcome| verdict.result != outcome.into())
            && (outcome.ending != Ending::DeadPosition || ending == Some(Ending::Stalemate))
        {
            verdict.findings.push(Finding::WrongResult(outcome));
        }
        if let Some(winner) = winner
            && !matches!(ending, Some(Ending::Checkmate | Ending::Stalemate))
            && verdict.plies > 0
            && (ending == Some(Ending::DeadPosition) || *winner_cannot_mate)
            && !self.was_won_off_the_board()
        {
            verdict.findings.push(Finding::WinnerCannotMate(winner));
        }
    }

    fn budget(&self) -> Budget {
        if self.is_thorough { Budget::nodes(1_500_000) } else { Budget::default() }
    }

    fn is_dead(&self, index: usize) -> bool {
        let position = &self.positions[index];
        (self.is_thorough || position.may_be_dead()) && position.is_dead(self.budget())
    }

    fn cannot_mate(&self, position: &Position, side: Color) -> bool {
        (self.is_thorough || position.may_be_unable_to_mate(side))
            && matches!(position.can_mate(side, self.budget()), CanMate::No(_))
    }

    fn was_won_off_the_board(&self) -> bool {
        let excuses = ["abandoned", "rules infraction"];
        self.record
            .tag("Termination")
            .is_some_and(|how| excuses.iter().any(|excuse| how.trim().eq_ignore_ascii_case(excuse)))
    }

    /// How often a position has stood, counted only where it could be the fifth time, which takes sixteen plies.
    fn times_stood(&self, index: usize) -> u32 {
        let position = &self.positions[index];
        if position.halfmoves() < 16 { 1 } else { position.times_stood(&self.positions[..index]) }
    }

    /// The first position before the last one that drew the game.
    fn first_draw(&self, ends_dead: bool) -> Option<(usize, Ending)> {
        let last = self.positions.len() - 1;
        // The counter grows by at most one a ply, so a low one lets some positions be passed over.
        let mut next = 0;
        let mut long_quiet = std::iter::from_fn(|| {
            while let short @ 1.. = 16_u32.saturating_sub(self.positions[..last].get(next)?.halfmoves()) {
                next += short as usize;
            }
            next += 1;
            Some(next - 1)
        });
        let by_count = long_quiet.find_map(|index| {
            Some((index, Draws::Claimed.ending_by_count(&self.positions[index], self.times_stood(index))?))
        });
        let dead = (ends_dead && last > 0 && self.is_dead(last - 1))
            .then(|| (self.first_dead(last - 1), Ending::DeadPosition));
        dead.into_iter().chain(by_count).min_by_key(|&(index, _)| index)
    }

    /// A dead position stays dead, so the first one is found by halving.
    fn first_dead(&self, mut dead: usize) -> usize {
        let mut earliest = 0;
        while earliest < dead {
            let middle = earliest.midpoint(dead);
            if self.is_dead(middle) {
                dead = middle;
            } else {
                earliest = middle + 1;
            }
        }
        dead
    }
}
