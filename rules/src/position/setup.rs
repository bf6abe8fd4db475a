//! From pieces placed at will to a position.

use super::{EnPassant, Flaw, InvalidPosition, Position, SIDES};
use crate::{
    attacks,
    types::{Bitboard, CastlingSide, Color, Piece, Role, Square},
};

/// Pieces and rights that nobody has checked yet. It is read from FEN with `parse`, and displayed as FEN.
///
/// ```
/// use shakhy_rules::{Flaw, Setup, Square};
///
/// let mut setup: Setup = "4k3/8/8/8/8/8/8/4K2R w K -".parse()?;
/// assert!(setup.position().is_ok());
/// setup.board[Square::H1.index()] = None;
/// assert_eq!(setup.position().unwrap_err().flaw(), Flaw::CastlingRights);
/// # Ok::<(), shakhy_rules::InvalidPosition>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Setup {
    /// The pieces, by [`Square::index`].
    pub board: [Option<Piece>; 64],
    /// The side to move.
    pub turn: Color,
    /// The squares of the rooks that may castle.
    pub castling: Bitboard,
    /// The square that a pawn has just skipped, whether or not it can be captured.
    pub en_passant: Option<Square>,
    /// Plies since the last capture or pawn move.
    pub halfmoves: u32,
    /// The number of the move being played, from 1.
    pub move_number: u32,
    /// Whether castling is that of Chess960. A FEN with rights given as files sets it.
    pub chess960: bool,
}

impl Default for Setup {
    /// An empty board with White to move.
    fn default() -> Setup {
        Setup {
            board: [None; 64],
            turn: Color::White,
            castling: Bitboard::EMPTY,
            en_passant: None,
            halfmoves: 0,
            move_number: 1,
            chess960: false,
        }
    }
}

impl From<&Position> for Setup {
    fn from(position: &Position) -> Setup {
        let mut board = [None; 64];
        for color in Color::ALL {
            for role in Role::ALL {
                for square in position.pieces(color, role) {
                    board[square.index()] = Some(Piece { color, role });
                }
            }
        }
        let Position { turn, castling, halfmoves, move_number, chess960, .. } = *position;
        Setup { board, turn, castling, en_passant: position.en_passant(), halfmoves, move_number, chess960 }
    }
}

impl Setup {
    /// The position, if a game may start from it; otherwise the first [`Flaw`].
    pub fn position(&self) -> Result<Position, InvalidPosition> {
        let position = self.composed_position()?;
        if let Some(color) = Color::ALL.into_iter().find(|&color| has_too_much_material(&position, color)) {
            return Err(InvalidPosition::on_board(Flaw::TooMuchMaterial, color, Bitboard::EMPTY));
        }
        if !check_can_arise(&position, self.en_passant) {
            return Err(InvalidPosition::on_board(Flaw::ImpossibleCheck, self.turn, position.checkers()));
        }
        Ok(position)
    }

    /// Like [`Setup::position`], but for composers and test suites: it allows any material and any check.
    ///
    /// ```
    /// # use shakhy_rules::Setup;
    /// let ten_queens: Setup = "7k/8/8/8/8/8/1QQQQQ2/1QQQQQK1 b - -".parse()?;
    /// assert!(ten_queens.position().is_err() && ten_queens.composed_position().is_ok());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn composed_position(&self) -> Result<Position, InvalidPosition> {
        let mut position = self.unchecked();
        let flaw = |flaw, color, squares| Err(InvalidPosition::on_board(flaw, color, squares));
        for color in Color::ALL {
            let kings = position.pieces(color, Role::King);
            if kings.count() != 1 {
                return flaw(if kings.any() { Flaw::TooManyKings } else { Flaw::MissingKing }, color, kings);
            }
        }
        for color in Color::ALL {
            let stranded = position.pieces(color, Role::Pawn) & Bitboard::END_RANKS;
            if stranded.any() {
                return flaw(Flaw::PawnOnEndRank, color, stranded);
            }
        }
        let waiting_king = position.king(!self.turn);
        if position.attackers(waiting_king, self.turn, position.occupied()).any() {
            return flaw(Flaw::OppositeCheck, !self.turn, waiting_king.bit());
        }
        if let Some(rook) = false_castling_rights(&position).first() {
            return flaw(Flaw::CastlingRights, if rook.rank() < 4 { Color::White } else { Color::Black }, rook.bit());
        }
        if let Some(skipped) = self.en_passant {
            if !double_step_fits(&position, skipped) {
                return flaw(Flaw::EnPassantSquare, !self.turn, skipped.bit());
            }
            position.offer_en_passant(skipped);
        }
        Ok(position)
    }

    /// Drops the castling rights and the en passant square that the board contradicts, and tells whether it did.
    ///
    /// ```
    /// # use shakhy_rules::Setup;
    /// let mut setup: Setup = "4k3/8/8/8/8/8/8/4K2R w KQkq -".parse()?;
    /// assert!(setup.drop_false_rights());
    /// assert_eq!(setup.position()?.to_string(), "4k3/8/8/8/8/8/8/4K2R w K - 0 1");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn drop_false_rights(&mut self) -> bool {
        let position = self.unchecked();
        let before = (self.castling, self.en_passant);
        self.castling &= !false_castling_rights(&position);
        self.en_passant = self.en_passant.filter(|&skipped| double_step_fits(&position, skipped));
        before != (self.castling, self.en_passant)
    }

    fn unchecked(&self) -> Position {
        let mut sets = [Bitboard::EMPTY; 8];
        for (square, piece) in Bitboard::ALL.into_iter().zip(self.board) {
            if let Some(piece) = piece {
                sets[piece.role.index()] |= square.bit();
                sets[SIDES + piece.color.index()] |= square.bit();
            }
        }
        let Setup { turn, castling, halfmoves, move_number, chess960, .. } = *self;
        Position {
            sets,
            castling,
            halfmoves,
            move_number: move_number.max(1),
            en_passant: EnPassant::None,
            turn,
            chess960,
        }
    }
}

fn false_castling_rights(position: &Position) -> Bitboard {
    let mut unfounded = position.castling;
    for color in Color::ALL {
        let home = Bitboard::rank(color.relative_rank(0));
        let corners = Bitboard::file(0) | Bitboard::file(7);
        let (king_files, rook_files) =
            if position.chess960 { (Bitboard::ALL, Bitboard::ALL) } else { (Bitboard::file(4), corners) };
        let Some(king) = (position.pieces(color, Role::King) & home & king_files).first() else { continue };
        let rooks = position.castling & position.pieces(color, Role::Rook) & home & rook_files;
        for side in CastlingSide::ALL {
            let rook = rooks.into_iter().find(|&rook| CastlingSide::towards(king, rook) == side);
            unfounded &= !rook.map_or(Bitboard::EMPTY, Square::bit);
        }
    }
    unfounded
}

fn double_step_fits(position: &Position, skipped: Square) -> bool {
    let mover = !position.turn;
    skipped.rank() == mover.relative_rank(2)
        && (skipped.bit().forward(mover) & position.pieces(mover, Role::Pawn)).any()
        && ((skipped.bit() | skipped.bit().forward(!mover)) & position.occupied()).is_empty()
}

fn has_too_much_material(position: &Position, color: Color) -> bool {
    let beyond =
        |role, squares: Bitboard, at_start| (position.pieces(color, role) & squares).count().saturating_sub(at_start);
    let promoted = beyond(Role::Queen, Bitboard::ALL, 1)
        + beyond(Role::Rook, Bitboard::ALL, 2)
        + beyond(Role::Knight, Bitboard::ALL, 2)
        + beyond(Role::Bishop, Bitboard::LIGHT, 1)
        + beyond(Role::Bishop, !Bitboard::LIGHT, 1);
    position.pieces(color, Role::Pawn).count() + promoted > 8
}

/// Whether some last move could have given the check that stands.
fn check_can_arise(position: &Position, skipped: Option<Square>) -> bool {
    let (mover, king, checkers) = (!position.turn, position.king(position.turn), position.checkers());
    if checkers.is_empty() {
        return true;
    }
    // The move that emptied `vacated` and filled `filled` gave the check, unless one of the checks stood before it.
    let gives_check = |arrived: Bitboard, vacated: Bitboard, filled: Bitboard| {
        let before = position.occupied() & !filled | vacated;
        (position.attackers(king, mover, before) & !arrived).is_empty()
    };
    if let Some(skipped) = skipped {
        let pawn = skipped.bit().forward(mover);
        return gives_check(pawn, skipped.bit().forward(!mover), pawn);
    }
    // Books print a lone check by a piece without a thought for where it came from, and nothing hangs on that.
    if !checkers.several() && (checkers & position.all(Role::Pawn)).is_empty() {
        return true;
    }
    let empty = !position.occupied();
    let by_plain_move = position.side(mover).into_iter().any(|to| {
        // Whatever it captured may have shielded the king, so the goal counts as filled before too.
        origins(position, to).into_iter().any(|from| gives_check(to.bit(), from.bit(), Bitboard::EMPTY))
    });
    let by_en_passant =
        (position.pieces(mover, Role::Pawn) & Bitboard::rank(mover.relative_rank(5))).into_iter().any(|to| {
            let victim = to.bit().forward(!mover);
            let origins = attacks::pawns(!mover, to.bit()) & empty;
            (victim & empty).any()
                && origins.into_iter().any(|from| gives_check(to.bit(), from.bit() | victim, to.bit()))
        });
    let by_castling = CastlingSide::ALL.into_iter().any(|side| {
        let rook = side.rook_goal(mover);
        position.king(mover) == side.king_goal(mover) && checkers == rook.bit() & position.pieces(mover, Role::Rook)
    });
    by_plain_move || by_en_passant || by_castling
}

/// The empty squares from which the piece on `to` could have come without having attacked the enemy king already.
fn origins(position: &Position, to: Square) -> Bitboard {
    let Some(piece) = position.piece_at(to) else { return Bitboard::EMPTY };
    let (occupied, king) = (position.occupied(), position.king(!piece.color));
    let behind = to.bit().forward(!piece.color);
    let as_pawn = (behind | behind.east() | behind.west()) & !Bitboard::END_RANKS;
    let quiet_before = |piece: Piece, origins: Bitboard| -> Bitboard {
        (origins & !occupied).into_iter().filter(|&from| !attacks::of(piece, from, occupied).contains(king)).collect()
    };
    let pawn = Piece { color: piece.color, role: Role::Pawn };
    match piece.role {
        Role::Pawn => {
            let doubled = (behind & !occupied).forward(!piece.color) & Bitboard::rank(piece.color.relative_rank(1));
            quiet_before(pawn, as_pawn | doubled)
        }
        role => {
            let may_be_promoted = role != Role::King && to.rank() == piece.color.relative_rank(7);
            quiet_before(piece, attacks::of(piece, to, occupied))
                | if may_be_promoted { quiet_before(pawn, as_pawn) } else { Bitboard::EMPTY }
        }
    }
}
