use crate::{position::Position, types::Color};

coded_enum! {
    /// How a game ended. Where several of the first seven hold, the first is given.
    pub enum Ending {
        /// The side to move is in check and has no move.
        Checkmate = "checkmate",
        /// The side to move is not in check and has no move.
        Stalemate = "stalemate",
        /// No series of legal moves ends in mate; lack of material is one case.
        DeadPosition = "dead_position",
        /// The position stands for the fifth time.
        FivefoldRepetition = "fivefold_repetition",
        /// Each side has made 75 moves with no capture and no pawn move.
        SeventyFiveMoves = "seventy_five_moves",
        /// The position stands for the third time.
        ThreefoldRepetition = "threefold_repetition",
        /// Each side has made 50 moves with no capture and no pawn move.
        FiftyMoves = "fifty_moves",
        /// The players agreed to a draw.
        Agreement = "agreement",
        /// A player resigned. It is a draw if the opponent cannot mate.
        Resignation = "resignation",
        /// A player's time ran out. It is a draw if the opponent cannot mate.
        Timeout = "timeout",
    }
}

coded_enum! {
    /// What the third repetition and the fiftieth move do.
    #[derive(Default)]
    pub enum Draws {
        /// They end the game.
        #[default]
        Automatic = "automatic",
        /// They allow a claim, as over the board; the fifth and the seventy-fifth end the game.
        Claimed = "claimed",
    }
}

/// The end of a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Outcome {
    /// How it ended.
    pub ending: Ending,
    /// Who won; nobody in a draw.
    pub winner: Option<Color>,
}

impl Outcome {
    /// `1-0`, `0-1` or `1/2-1/2`.
    pub fn result(self) -> &'static str {
        self.winner.map_or("1/2-1/2", |winner| winner.pick("1-0", "0-1"))
    }

    pub(crate) fn draw(ending: Ending) -> Outcome {
        Outcome { ending, winner: None }
    }

    /// How `position` ends a game when it stands for the `times`-th time. `is_dead` is asked only if it matters.
    pub(crate) fn on_board(
        position: &Position,
        times: u32,
        draws: Draws,
        is_dead: impl FnOnce() -> bool,
    ) -> Option<Outcome> {
        if position.count_moves() == 0 {
            let mate = Outcome { ending: Ending::Checkmate, winner: Some(!position.turn()) };
            return Some(if position.is_check() { mate } else { Outcome::draw(Ending::Stalemate) });
        }
        let ending = if is_dead() { Some(Ending::DeadPosition) } else { draws.ending_by_count(position, times) };
        ending.map(Outcome::draw)
    }
}

impl Draws {
    /// The draw that repetition or the move counter brings unasked.
    #[inline]
    pub(crate) fn ending_by_count(self, position: &Position, times: u32) -> Option<Ending> {
        if times >= 5 {
            Some(Ending::FivefoldRepetition)
        } else if position.halfmoves() >= 150 {
            Some(Ending::SeventyFiveMoves)
        } else if self == Draws::Automatic {
            claimable(position, times).next()
        } else {
            None
        }
    }
}

/// The draws that may be claimed in `position` when it stands for the `times`-th time.
pub(super) fn claimable(position: &Position, times: u32) -> impl Iterator<Item = Ending> + use<> {
    let repetition = (times >= 3).then_some(Ending::ThreefoldRepetition);
    repetition.into_iter().chain((position.halfmoves() >= 100).then_some(Ending::FiftyMoves))
}
