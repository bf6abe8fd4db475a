//! The computer as a player of a [`Game`]: its moves, its answers to offers, and hints.

use std::{
    sync::atomic::{AtomicBool, Ordering},
    time::Duration,
};

use shakhy_rules::{Action, Color, Game, Move};

use super::{
    eval::{OPENING_PHASE, phase},
    level::Level,
    random::fresh_seed,
    search::{Engine, Limits, Report, Task, TimeLeft},
};

/// Even on a slow clock, nobody likes to wait longer for a machine.
const LONGEST_MOVE: Duration = Duration::from_secs(5);
const UNTIMED_MOVE: Duration = Duration::from_millis(1_500);
const HINT_TIME: Duration = Duration::from_millis(500);
const HINT_NODES: u64 = 500_000;
const DRAW_NODES: u64 = 30_000;
const SHORT_SEARCH_MEGABYTES: usize = 1;
/// In centipawns: behind by this much it takes any draw, and ahead by more it takes none.
const CLEARLY_WORSE: i32 = -100;
const SLIGHTLY_BETTER: i32 = 30;

/// The terms on which the computer thinks about one action.
#[derive(Clone, Copy)]
pub struct Thinking<'a> {
    pub clock: Option<TimeLeft>,
    /// The longest that the strongest level may think. Nodes hold the others to a few milliseconds.
    pub longest: Duration,
    /// The same seed brings the same errors and the same opening.
    pub seed: u64,
    /// Once this is set, the thinking ends with no action.
    pub cancel: &'a AtomicBool,
    /// Once this is set, the strongest level plays the best move that it has found.
    pub move_now: Option<&'a AtomicBool>,
}

impl Thinking<'_> {
    /// The usual terms: at most 5 seconds with a clock and 1.5 without, and a fresh seed.
    pub fn new(clock: Option<TimeLeft>, cancel: &AtomicBool) -> Thinking<'_> {
        let longest = if clock.is_some() { LONGEST_MOVE } else { UNTIMED_MOVE };
        Thinking { clock, longest, seed: fresh_seed(), cancel, move_now: None }
    }

    /// How long a move should take, for an engine that is told a time instead of a clock.
    pub fn move_time(&self) -> Duration {
        let allowance = Limits { clock: self.clock, ..Limits::default() }.allowance();
        allowance.map_or(self.longest, |allowance| allowance.aim.min(self.longest))
    }
}

impl Engine {
    /// What the computer, playing `side`, does now: it answers an offer of a draw, or on its turn claims a draw or
    /// moves. None if it has nothing to do, or was cancelled.
    ///
    /// Only the strongest level uses this engine's tables, and plays better if it gets the same engine for each move
    /// of a game. The others start each move afresh, as their strength was measured that way.
    pub fn decide(&mut self, game: &Game, side: Color, level: Level, thinking: &Thinking) -> Option<Action> {
        let Thinking { clock, longest, seed, cancel, move_now } = *thinking;
        if let Some(action) = settle_draw(game, side, clock, cancel) {
            return Some(action);
        }
        if !is_to_move(game, side) {
            return None;
        }
        let mut task = level.turn(game.positions(), Limits { clock, ..Limits::default() }, seed, cancel);
        let report = if level == Level::STRONGEST {
            (task.limits.time, task.stop) = (Some(longest), [cancel, move_now.unwrap_or(cancel)]);
            think(self, &task, cancel)
        } else {
            think(&mut Engine::new(SHORT_SEARCH_MEGABYTES), &task, cancel)
        };
        Some(Action::Move(report?.best.into()))
    }
}

/// A good move for the side to move; none if the game is over, or the search was stopped.
pub fn hint(game: &Game, stop: &AtomicBool) -> Option<Move> {
    if game.outcome().is_some() {
        return None;
    }
    let limits = Limits { time: Some(HINT_TIME), nodes: Some(HINT_NODES), ..Limits::default() };
    Some(think(&mut Engine::new(Engine::DEFAULT_MEGABYTES), &Task::new(game.positions(), limits, stop), stop)?.best)
}

pub fn is_to_move(game: &Game, side: Color) -> bool {
    game.outcome().is_none() && game.position().turn() == side
}

/// The answer to the opponent's offer, or a claim that `side` can make and wants to.
pub fn settle_draw(game: &Game, side: Color, clock: Option<TimeLeft>, stop: &AtomicBool) -> Option<Action> {
    let is_offered = game.draw_offer() == Some(!side);
    let may_claim = is_to_move(game, side) && !game.claims().is_empty();
    if !is_offered && !may_claim {
        return None;
    }
    let limits = Limits { nodes: Some(DRAW_NODES), clock, ..Limits::default() };
    // Without the network, a level takes the same draws however much that learns.
    let mut engine = Engine::with_network(SHORT_SEARCH_MEGABYTES, None);
    let report = think(&mut engine, &Task::new(game.positions(), limits, stop), stop)?;
    let lead = report.evaluation.centipawns_for(side);
    // A level game is played on while there is play left in it.
    let position = game.position();
    let is_played_out =
        may_claim || game.repetitions() > 1 || position.move_number() >= 30 || phase(position) <= OPENING_PHASE / 3;
    let wants_draw = lead <= if is_played_out { SLIGHTLY_BETTER } else { CLEARLY_WORSE };
    match (is_offered, wants_draw) {
        (true, true) => Some(Action::AcceptDraw),
        (true, false) => Some(Action::DeclineDraw),
        (false, true) => Some(Action::ClaimDraw(None)),
        (false, false) => None,
    }
}

fn think(engine: &mut Engine, task: &Task, cancel: &AtomicBool) -> Option<Report> {
    engine.search(task, |_| ()).filter(|_| !cancel.load(Ordering::Relaxed))
}
