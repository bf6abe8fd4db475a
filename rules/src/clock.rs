//! A chess clock: arithmetic on times that are handed in.

use std::time::Duration;

use crate::types::Color;

/// A clock with an increment. It never asks for the time: `now` is how long ago any fixed moment was, by a monotonic
/// clock. A [`Game`](crate::Game) hears of it only as [`Action::Flag`](crate::Action::Flag).
///
/// ```
/// use std::time::Duration;
/// use shakhy_rules::{Clock, Color};
///
/// let seconds = Duration::from_secs;
/// let mut clock = Clock::new(seconds(60), seconds(2));
/// clock.start(Color::White, seconds(0));
/// clock.finish_move(Color::White, seconds(10));
/// clock.start(Color::Black, seconds(10));
/// assert_eq!(clock.left(Color::White, seconds(15)), seconds(52));
/// assert_eq!(clock.fallen(seconds(69)), None);
/// assert_eq!(clock.fallen(seconds(70)), Some(Color::Black));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Clock {
    /// For the side whose time runs: as of the moment it started.
    left: [Duration; 2],
    increment: [Duration; 2],
    running: Option<(Color, Duration)>,
}

impl Clock {
    /// A stopped clock with the same time for both sides.
    pub fn new(initial: Duration, increment: Duration) -> Clock {
        Clock { left: [initial; 2], increment: [increment; 2], running: None }
    }

    /// Gives one side so much time, as a handicap or to restore a saved game. If its time was running, it stops.
    pub fn set_left(&mut self, side: Color, left: Duration) {
        self.left[side.index()] = left;
        self.running.take_if(|(running, _)| *running == side);
    }

    /// Gives one side an increment of its own.
    pub fn set_increment(&mut self, side: Color, increment: Duration) {
        self.increment[side.index()] = increment;
    }

    /// What each move adds to this side's time.
    pub fn increment(&self, side: Color) -> Duration {
        self.increment[side.index()]
    }

    /// The time that `side` has at `now`.
    pub fn left(&self, side: Color, now: Duration) -> Duration {
        let since = self.running.filter(|&(running, _)| running == side).map_or(now, |(_, since)| since);
        self.left[side.index()].saturating_sub(now.saturating_sub(since))
    }

    /// The side whose time runs.
    pub fn running(&self) -> Option<Color> {
        self.running.map(|(side, _)| side)
    }

    /// When the flag of the side whose time runs will fall.
    pub fn deadline(&self) -> Option<Duration> {
        self.running.map(|(side, since)| since.saturating_add(self.left[side.index()]))
    }

    /// The side that has no time left at `now`.
    pub fn fallen(&self, now: Duration) -> Option<Color> {
        Color::ALL.into_iter().find(|&side| self.left(side, now).is_zero())
    }

    /// Runs the time of `side` from `now` on, and stops the other's.
    pub fn start(&mut self, side: Color, now: Duration) {
        self.stop(now);
        self.running = Some((side, now));
    }

    /// Stops the clock.
    pub fn stop(&mut self, now: Duration) {
        self.left = Color::ALL.map(|side| self.left(side, now));
        self.running = None;
    }

    /// Stops the clock and adds the increment of `mover`, unless its time has run out. The opponent's time waits for
    /// [`start`](Self::start), so that saving the move need cost nobody time.
    pub fn finish_move(&mut self, mover: Color, now: Duration) {
        self.stop(now);
        let left = &mut self.left[mover.index()];
        if !left.is_zero() {
            *left = left.saturating_add(self.increment[mover.index()]);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const fn seconds(count: u64) -> Duration {
        Duration::from_secs(count)
    }

    #[test]
    fn a_late_move_earns_no_increment() {
        let mut clock = Clock::new(seconds(5), seconds(3));
        clock.start(Color::Black, seconds(100));
        assert_eq!(clock.deadline(), Some(seconds(105)));
        clock.finish_move(Color::Black, seconds(105));
        assert_eq!((clock.fallen(seconds(105)), clock.running()), (Some(Color::Black), None));
    }

    #[test]
    fn a_stopped_clock_loses_nothing_and_a_moment_before_the_start_costs_nothing() {
        let mut clock = Clock::new(seconds(60), seconds(0));
        clock.set_left(Color::Black, seconds(30));
        clock.set_increment(Color::Black, seconds(5));
        clock.start(Color::White, seconds(10));
        clock.stop(seconds(14));
        clock.start(Color::Black, seconds(1000));
        clock.finish_move(Color::Black, seconds(999));
        assert_eq!(Color::ALL.map(|side| clock.left(side, Duration::MAX)), [seconds(56), seconds(35)]);
    }
}
