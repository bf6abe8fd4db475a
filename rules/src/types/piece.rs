use std::{fmt, ops::Not};

/// One of the two sides. `!color` is the opponent.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Color {
    /// The side that moves first.
    White,
    /// The side that moves second.
    Black,
}

impl Color {
    /// White, then Black.
    pub const ALL: [Color; 2] = [Color::White, Color::Black];

    /// 0 for White and 1 for Black, to index tables.
    #[inline]
    pub const fn index(self) -> usize {
        self as usize
    }

    /// `white` or `black`.
    pub const fn code(self) -> &'static str {
        self.pick("white", "black")
    }

    /// The board's rank that is this side's `rank`, both counted from 0: rank 0 is where its king starts.
    #[inline]
    pub const fn relative_rank(self, rank: u8) -> u8 {
        self.pick(rank, rank ^ 7)
    }

    #[inline]
    pub(crate) const fn pick<T: Copy>(self, white: T, black: T) -> T {
        match self {
            Color::White => white,
            Color::Black => black,
        }
    }
}

impl Not for Color {
    type Output = Color;

    #[inline]
    fn not(self) -> Color {
        self.pick(Color::Black, Color::White)
    }
}

impl fmt::Display for Color {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.code())
    }
}

/// A kind of piece.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Role {
    /// Moves forward, captures diagonally and promotes.
    Pawn,
    /// Jumps two squares one way and one across.
    Knight,
    /// Slides on diagonals.
    Bishop,
    /// Slides on files and ranks.
    Rook,
    /// Slides on diagonals, files and ranks.
    Queen,
    /// Steps one square in any direction.
    King,
}

impl Role {
    /// Every role, from pawn to king.
    pub const ALL: [Role; 6] = [Role::Pawn, Role::Knight, Role::Bishop, Role::Rook, Role::Queen, Role::King];

    /// What a pawn may become, the strongest first.
    pub const PROMOTIONS: [Role; 4] = [Role::Queen, Role::Rook, Role::Bishop, Role::Knight];

    /// The place in [`Role::ALL`], to index tables.
    #[inline]
    pub const fn index(self) -> usize {
        self as usize
    }

    /// `pawn`, `knight`, `bishop`, `rook`, `queen` or `king`.
    pub const fn code(self) -> &'static str {
        ["pawn", "knight", "bishop", "rook", "queen", "king"][self.index()]
    }

    /// The English capital letter: one of `PNBRQK`.
    pub const fn letter(self) -> char {
        b"PNBRQK"[self.index()] as char
    }
}

/// A piece of one side. It is displayed as its letter in FEN.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Piece {
    /// Whose it is.
    pub color: Color,
    /// What it is.
    pub role: Role,
}

impl Piece {
    /// The piece with this letter in FEN: capitals are White's.
    pub fn from_letter(letter: char) -> Option<Piece> {
        let role = Role::ALL.into_iter().find(|role| role.letter() == letter.to_ascii_uppercase())?;
        let color = if letter.is_ascii_uppercase() { Color::White } else { Color::Black };
        Some(Piece { color, role })
    }

    /// The letter in FEN.
    pub const fn letter(self) -> char {
        self.color.pick(self.role.letter(), self.role.letter().to_ascii_lowercase())
    }
}

impl fmt::Display for Piece {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.letter().fmt(f)
    }
}
