use std::{error::Error, fmt};

use super::{Bitboard, CastlingSide, Color, Role, Square};

coded_enum! {
    /// Why a move or another action is refused. Where several reasons hold, the lowest is given.
    ///
    /// Each variant says what [`Refusal::squares`] holds, if anything.
    #[derive(PartialOrd, Ord)]
    pub enum Reason {
        /// The game has ended.
        GameOver = "game_over",
        /// The text is no move.
        Unreadable = "unreadable",
        /// Several legal moves fit the text: their origins.
        Ambiguous = "ambiguous",
        /// The origin is empty, or the side has no such piece there.
        NoPiece = "no_piece",
        /// The piece, the move or the claim belongs to the side that is not to move.
        NotYourTurn = "not_your_turn",
        /// The king or that rook has moved, or the rook is gone.
        CastlingRightLost = "castling_right_lost",
        /// Pieces stand in the way of castling: those pieces.
        CastlingBlocked = "castling_blocked",
        /// The king would castle out of check: the attackers.
        CastlingOutOfCheck = "castling_out_of_check",
        /// The king would cross an attacked square: the attackers.
        CastlingThroughCheck = "castling_through_check",
        /// The king would castle into check: the attackers.
        CastlingIntoCheck = "castling_into_check",
        /// The piece never moves that way.
        WrongPattern = "wrong_pattern",
        /// A double step from beyond the pawn's first square.
        PawnAlreadyMoved = "pawn_already_moved",
        /// Pieces stand between origin and goal: those pieces.
        PathBlocked = "path_blocked",
        /// The goal holds a piece of the same colour: the goal.
        OwnPiece = "own_piece",
        /// A pawn does not capture straight ahead: the goal.
        PawnBlocked = "pawn_blocked",
        /// The enemy pawn alongside did not just make a double step: that pawn.
        EnPassantUnavailable = "en_passant_unavailable",
        /// A pawn moves diagonally only to capture.
        PawnNeedsCapture = "pawn_needs_capture",
        /// The king would stand attacked: the attackers.
        KingIntoCheck = "king_into_check",
        /// The move does not answer the check: the attackers.
        StillInCheck = "still_in_check",
        /// The move would uncover the king: the attackers.
        Pinned = "pinned",
        /// A pawn reaches the last rank, and no piece is named.
        PromotionRequired = "promotion_required",
        /// A king or pawn is named for the promotion, or the move is no promotion.
        PromotionInvalid = "promotion_invalid",
        /// A draw cannot be offered or agreed before each side has moved.
        TooEarly = "too_early",
        /// The opponent has no standing offer of a draw.
        NoOffer = "no_offer",
        /// Neither the repetition rule nor the fifty-move rule holds.
        ClaimUnfounded = "claim_unfounded",
    }
}

/// A refused move or action: the reason, and what is needed to show it on a board and to put it into words.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Refusal {
    reason: Reason,
    squares: Vec<Square>,
    pub(crate) lacking: Option<Color>,
    pub(crate) role: Option<Role>,
    pub(crate) from: Option<Square>,
    pub(crate) to: Option<Square>,
    pub(crate) castling: Option<CastlingSide>,
}

impl Refusal {
    pub(crate) fn blaming(reason: Reason, squares: Bitboard) -> Refusal {
        let mut squares: Vec<Square> = squares.into_iter().collect();
        squares.sort_by_key(|square| (square.file(), square.rank()));
        Refusal { reason, squares, lacking: None, role: None, from: None, to: None, castling: None }
    }

    /// Which rule stands in the way.
    pub fn reason(&self) -> Reason {
        self.reason
    }

    /// The squares to blame, sorted by name. [`Reason`] says what they are.
    pub fn squares(&self) -> &[Square] {
        &self.squares
    }

    /// With [`Reason::NoPiece`], the side that lacks the piece. Out of turn, that is not the side to move.
    pub fn lacking_side(&self) -> Option<Color> {
        self.lacking
    }

    /// The kind of piece that was to move, if that is known.
    pub fn role(&self) -> Option<Role> {
        self.role
    }

    /// Where that piece stands, if that is known.
    pub fn origin(&self) -> Option<Square> {
        self.from
    }

    /// Where it was to go, if that is known. In castling it is the square of the king's way that the reason is about.
    pub fn goal(&self) -> Option<Square> {
        self.to
    }

    /// Which way the king was to castle, if it was.
    pub fn castling(&self) -> Option<CastlingSide> {
        self.castling
    }
}

impl From<Reason> for Refusal {
    fn from(reason: Reason) -> Refusal {
        Refusal::blaming(reason, Bitboard::EMPTY)
    }
}

impl fmt::Display for Refusal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.reason.fmt(f)?;
        self.squares.iter().try_for_each(|square| write!(f, " {square}"))
    }
}

impl Error for Refusal {}
