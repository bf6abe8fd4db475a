//! Counting move paths, the standard test of a generator.

use super::{count, generate};
use crate::{
    machine::{MoveList, with_best_cpu},
    position::Position,
    types::Color,
};

impl Position {
    /// The number of series of exactly `depth` legal moves. The time grows about thirtyfold with each ply.
    ///
    /// ```
    /// assert_eq!(shakhy_rules::Position::default().perft(4), 197_281);
    /// ```
    pub fn perft(&self, depth: u8) -> u64 {
        match depth {
            0 => 1,
            1 => self.count_moves() as u64,
            2 => with_best_cpu(
                #[inline(always)]
                || match self.turn() {
                    Color::White => last_two_plies(self, Color::White),
                    Color::Black => last_two_plies(self, Color::Black),
                },
            ),
            _ => self.legal_moves().iter().map(|&legal| self.play_unchecked(legal).perft(depth - 1)).sum(),
        }
    }
}

#[inline(always)]
fn last_two_plies(position: &Position, us: Color) -> u64 {
    let mut moves = MoveList::new();
    generate(position, us, true, &mut moves);
    let mut paths = 0;
    for legal in &moves {
        let mut next = *position;
        next.make(us, legal);
        paths += u64::from(count(&next, !us));
    }
    paths
}
