//! A position, and what can be read off it.

mod fault;
mod key;
mod play;
mod setup;
mod zobrist;

pub use fault::{Flaw, InvalidPosition};
pub(crate) use key::PackedPosition;
pub(crate) use play::SETS_OF;
pub use setup::Setup;

use crate::{
    attacks,
    types::{Bitboard, CastlingSide, Color, Piece, Role, Square},
};

/// A position with one king a side, no pawn on an end rank, and the waiting side not in check.
///
/// It is small and `Copy`: playing a move gives a new one. It is read from FEN with `parse` or through a [`Setup`],
/// and displayed as FEN. Equal positions have equal move counters too; see [`Position::repeats`].
///
/// ```
/// use shakhy_rules::Position;
///
/// let start = Position::default();
/// assert_eq!(start.legal_moves().len(), 20);
/// let next = start.play(start.read_move("e4")?)?;
/// assert_eq!(next.to_string(), "rnbqkbnr/pppppppp/8/8/4P3/8/PPPP1PPP/RNBQKBNR b KQkq - 0 1");
/// # Ok::<(), shakhy_rules::Refusal>(())
/// ```
#[derive(Clone, Copy)]
pub struct Position {
    /// The squares of each role, and from [`SIDES`] on those of each side.
    sets: [Bitboard; 8],
    /// The rooks that may still castle.
    castling: Bitboard,
    halfmoves: u32,
    move_number: u32,
    en_passant: EnPassant,
    turn: Color,
    chess960: bool,
}

const SIDES: usize = Role::ALL.len();

/// What the last move offers to a pawn that stands beside it.
#[derive(Clone, Copy)]
enum EnPassant {
    None,
    /// The skipped square, where the capture would expose the king. It is kept only to explain that.
    Illegal(Square),
    Legal(Square),
}

impl Default for Position {
    /// The usual starting position.
    fn default() -> Position {
        use Role::*;
        Position::starting_with([Rook, Knight, Bishop, Queen, King, Bishop, Knight, Rook], false)
    }
}

impl Position {
    /// The Chess960 starting position with this number, from 0 to 959, in Scharnagl's numbering: 518 is the usual one.
    ///
    /// ```
    /// # use shakhy_rules::Position;
    /// assert!(Position::chess960(0).unwrap().to_string().starts_with("bbqnnrkr/"));
    /// assert_eq!(Position::chess960(960), None);
    /// ```
    pub fn chess960(number: u16) -> Option<Position> {
        const KNIGHTS: [(usize, usize); 10] =
            [(0, 0), (0, 1), (0, 2), (0, 3), (1, 1), (1, 2), (1, 3), (2, 2), (2, 3), (3, 3)];
        let number = usize::from(number);
        let (first_knight, second_knight) = *KNIGHTS.get(number / 96)?;
        let bishops = [number % 4 * 2 + 1, number / 4 % 4 * 2];
        let mut free: Vec<usize> = (0..8).filter(|file| !bishops.contains(file)).collect();
        let mut rank = [Role::Bishop; 8];
        rank[free.remove(number / 16 % 6)] = Role::Queen;
        rank[free.remove(first_knight)] = Role::Knight;
        rank[free.remove(second_knight)] = Role::Knight;
        for (file, role) in free.into_iter().zip([Role::Rook, Role::King, Role::Rook]) {
            rank[file] = role;
        }
        Some(Position::starting_with(rank, true))
    }

    #[inline]
    fn starting_with(first_rank: [Role; 8], chess960: bool) -> Position {
        let mut sets = [Bitboard::EMPTY; 8];
        (sets[SIDES], sets[SIDES + 1]) = (Bitboard::rank(0) | Bitboard::rank(1), Bitboard::rank(6) | Bitboard::rank(7));
        sets[Role::Pawn.index()] = Bitboard::rank(1) | Bitboard::rank(6);
        for (file, role) in (0..).zip(first_rank) {
            sets[role.index()] |= Bitboard::file(file) & Bitboard::END_RANKS;
        }
        Position {
            sets,
            castling: sets[Role::Rook.index()],
            halfmoves: 0,
            move_number: 1,
            en_passant: EnPassant::None,
            turn: Color::White,
            chess960,
        }
    }

    /// The side to move.
    #[inline]
    pub fn turn(&self) -> Color {
        self.turn
    }

    /// Whether castling follows the rules and the notation of Chess960.
    #[inline]
    pub fn is_chess960(&self) -> bool {
        self.chess960
    }

    /// Plies since the last capture or pawn move.
    #[inline]
    pub fn halfmoves(&self) -> u32 {
        self.halfmoves
    }

    /// The number of the move being played: it starts at 1 and grows after Black's move.
    #[inline]
    pub fn move_number(&self) -> u32 {
        self.move_number
    }

    /// The square on which a pawn can capture en passant, if that capture is legal.
    ///
    /// ```
    /// # use shakhy_rules::{Position, Square};
    /// let free: Position = "4k3/8/8/3pP3/8/8/8/4K3 w - d6 0 2".parse()?;
    /// let pinned: Position = "4k3/8/8/K2pP2r/8/8/8/8 w - d6 0 2".parse()?;
    /// assert_eq!((free.en_passant(), pinned.en_passant()), (Some(Square::D6), None));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline]
    pub fn en_passant(&self) -> Option<Square> {
        if let EnPassant::Legal(skipped) = self.en_passant { Some(skipped) } else { None }
    }

    /// The square that a pawn has just skipped beside an enemy pawn, even if that one may not capture.
    pub(crate) fn skipped_square(&self) -> Option<Square> {
        match self.en_passant {
            EnPassant::None => None,
            EnPassant::Illegal(skipped) | EnPassant::Legal(skipped) => Some(skipped),
        }
    }

    /// The rooks, of both sides, that keep the right to castle.
    #[inline]
    pub fn castling_rights(&self) -> Bitboard {
        self.castling
    }

    /// The rook with which `color` keeps the right to castle on that side.
    ///
    /// ```
    /// # use shakhy_rules::{CastlingSide, Color, Position, Square};
    /// assert_eq!(Position::default().castling_rook(Color::Black, CastlingSide::Long), Some(Square::A8));
    /// ```
    #[inline]
    pub fn castling_rook(&self, color: Color, side: CastlingSide) -> Option<Square> {
        let king = self.king(color);
        (self.castling & self.side(color)).into_iter().find(|&rook| CastlingSide::towards(king, rook) == side)
    }

    /// The squares with a piece on them.
    #[inline]
    pub fn occupied(&self) -> Bitboard {
        self.side(Color::White) | self.side(Color::Black)
    }

    /// The squares of one side's pieces.
    #[inline]
    pub fn side(&self, color: Color) -> Bitboard {
        self.sets[SIDES + color.index()]
    }

    /// The squares of one kind of piece, of both sides.
    #[inline]
    pub fn all(&self, role: Role) -> Bitboard {
        self.sets[role.index()]
    }

    /// The squares of one side's pieces of one kind.
    ///
    /// ```
    /// # use shakhy_rules::{Color, Position, Role, Square};
    /// let knights = Position::default().pieces(Color::White, Role::Knight);
    /// assert_eq!(Vec::from_iter(knights), [Square::B1, Square::G1]);
    /// ```
    #[inline]
    pub fn pieces(&self, color: Color, role: Role) -> Bitboard {
        self.side(color) & self.all(role)
    }

    /// The square of a side's king.
    #[inline]
    pub fn king(&self, color: Color) -> Square {
        self.pieces(color, Role::King).lowest()
    }

    /// The kind of piece on a square.
    #[inline]
    pub fn role_at(&self, square: Square) -> Option<Role> {
        Role::ALL.into_iter().find(|&role| self.all(role).contains(square))
    }

    /// The piece on a square.
    ///
    /// ```
    /// # use shakhy_rules::{Color, Position, Role, Square};
    /// let piece = Position::default().piece_at(Square::D8).unwrap();
    /// assert_eq!((piece.color, piece.role), (Color::Black, Role::Queen));
    /// ```
    #[inline]
    pub fn piece_at(&self, square: Square) -> Option<Piece> {
        let color = if self.side(Color::White).contains(square) { Color::White } else { Color::Black };
        self.role_at(square).map(|role| Piece { color, role })
    }

    /// The pieces of `by` that attack `square` if only the `occupied` squares block. A pinned piece attacks too.
    ///
    /// ```
    /// # use shakhy_rules::{Color, Position, Square};
    /// let start = Position::default();
    /// let guards = start.attackers(Square::F3, Color::White, start.occupied());
    /// assert_eq!(Vec::from_iter(guards), [Square::G1, Square::E2, Square::G2]);
    /// ```
    #[inline(always)]
    pub fn attackers(&self, square: Square, by: Color, occupied: Bitboard) -> Bitboard {
        self.side(by)
            & (attacks::sources(by, Role::Pawn, square, true) & self.all(Role::Pawn)
                | attacks::knight(square) & self.all(Role::Knight)
                | attacks::king(square) & self.all(Role::King)
                | attacks::bishop(square, occupied) & self.diagonal_sliders()
                | attacks::rook(square, occupied) & self.straight_sliders())
    }

    /// The pieces that give check to the side to move.
    ///
    /// ```
    /// # use shakhy_rules::{Position, Square};
    /// let position: Position = "4k3/8/8/1B6/8/8/8/4K3 b - - 0 1".parse()?;
    /// assert_eq!(position.checkers(), Square::B5.bit());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline]
    pub fn checkers(&self) -> Bitboard {
        self.attackers(self.king(self.turn), !self.turn, self.occupied())
    }

    /// Whether the side to move is in check.
    #[inline]
    pub fn is_check(&self) -> bool {
        self.checkers().any()
    }

    #[inline]
    pub(crate) fn diagonal_sliders(&self) -> Bitboard {
        self.all(Role::Bishop) | self.all(Role::Queen)
    }

    #[inline]
    pub(crate) fn straight_sliders(&self) -> Bitboard {
        self.all(Role::Rook) | self.all(Role::Queen)
    }
}
