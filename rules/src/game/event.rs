use super::Outcome;
use crate::{
    notation::Attempt,
    types::{Color, Move},
};

/// What a player does. A request carries an [`Attempt`]; once it is accepted, its [`Event`] carries the [`Move`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Action<M = Attempt> {
    /// Makes a move.
    Move(M),
    /// Gives up, in turn or out of it.
    Resign,
    /// Offers a draw. While the opponent's offer stands, this agrees to it.
    OfferDraw,
    /// Accepts the opponent's offer.
    AcceptDraw,
    /// Declines the opponent's offer.
    DeclineDraw,
    /// Claims a draw by repetition or fifty moves: now, or after the move given, which a good claim plays.
    ClaimDraw(Option<M>),
    /// This player's time has run out.
    Flag,
}

/// An accepted action with its ruling. Events are the whole record of a game: applying them again never rules anew.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Event {
    /// Who acted.
    pub by: Color,
    /// What they did.
    pub action: Action<Move>,
    /// How the game ended with it, if it did.
    pub outcome: Option<Outcome>,
}

impl Event {
    /// The move that this event plays, if any.
    pub fn played(&self) -> Option<Move> {
        match self.action {
            Action::Move(played) | Action::ClaimDraw(Some(played)) => Some(played),
            _ => None,
        }
    }
}
