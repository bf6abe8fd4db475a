//! When two positions are the same one (article 9.2.3).

use std::hash::{Hash, Hasher};

use super::{EnPassant, Position};
use crate::types::{Bitboard, Color, Role};

/// A position without its move counters, packed without loss.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct PackedPosition(pub(crate) [u64; 5]);

impl PackedPosition {
    #[inline]
    pub(crate) fn hash(&self) -> u64 {
        #[inline]
        fn fold(one: u64, other: u64) -> u64 {
            let product = u128::from(one) * u128::from(other);
            product as u64 ^ (product >> 64) as u64
        }
        // The constants are digits of pi, and a fixed function keeps searches repeatable.
        let [a, b, c, d, rights] = self.0;
        let left = fold(a ^ 0x243f_6a88_85a3_08d3, b ^ 0x1319_8a2e_0370_7344);
        let right = fold(c ^ 0xa409_3822_299f_31d0, d ^ 0x082e_fa98_ec4e_6c89);
        fold(left ^ 0x4528_21e6_38d0_1377, right ^ fold(rights ^ 0xbe54_66cf_34e9_0c6c, 0xc0ac_29b7_c97c_50dd))
    }
}

impl Position {
    /// Whether this is the same position as `other` for the repetition rules: the same squares, side to move,
    /// castling rights and legal en passant captures.
    ///
    /// ```
    /// # use shakhy_rules::Position;
    /// let later: Position = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 4 3".parse()?;
    /// assert!(later.repeats(&Position::default()) && later != Position::default());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline]
    pub fn repeats(&self, other: &Position) -> bool {
        self.packed() == other.packed()
    }

    /// How many times this position stands now, after the `earlier` ones of its game.
    #[inline]
    pub(crate) fn times_stood(&self, earlier: &[Position]) -> u32 {
        let since_progress = &earlier[earlier.len().saturating_sub(self.halfmoves as usize)..];
        let same_side = since_progress.iter().rev().skip(1).step_by(2);
        1 + same_side.filter(|other| other.occupied() == self.occupied() && other.repeats(self)).count() as u32
    }

    /// A hash for tables, equal for positions that [repeat](Position::repeats) each other. It is the same on every
    /// machine, but may change between versions: store [`Position::stable_key`] instead.
    #[inline]
    pub fn key(&self) -> u64 {
        self.packed().hash()
    }

    #[inline]
    pub(crate) fn packed(&self) -> PackedPosition {
        let [pawns, knights, bishops, rooks, queens, kings] = Role::ALL.map(|role| self.all(role).0);
        // Castling rights lie on the end ranks and the en passant square between them, which leaves a2 for the turn.
        let rights = self.castling.0 | self.en_passant().map_or(0, |square| square.bit().0) | (self.turn as u64) << 8;
        PackedPosition([
            self.side(Color::White).0,
            pawns | bishops | queens,
            knights | bishops | kings,
            rooks | queens | kings,
            rights,
        ])
    }

    /// The position of the same game that packs into `packed`. It keeps this one's move counters.
    #[inline]
    pub(crate) fn unpack(&self, packed: &PackedPosition) -> Position {
        let [white, a, b, c, rights] = packed.0.map(Bitboard);
        let turn_bit = Bitboard(1 << 8);
        Position {
            sets: [a & !b & !c, b & !a & !c, a & b, c & !a & !b, a & c, b & c, white, (a | b | c) ^ white],
            castling: rights & Bitboard::END_RANKS,
            en_passant: (rights & !Bitboard::END_RANKS & !turn_bit).first().map_or(EnPassant::None, EnPassant::Legal),
            turn: if (rights & turn_bit).any() { Color::Black } else { Color::White },
            ..*self
        }
    }
}

impl PartialEq for Position {
    fn eq(&self, other: &Position) -> bool {
        let extras = |position: &Position| (position.halfmoves, position.move_number, position.chess960);
        self.repeats(other) && extras(self) == extras(other)
    }
}

impl Eq for Position {}

impl Hash for Position {
    fn hash<H: Hasher>(&self, state: &mut H) {
        Hash::hash(&self.packed(), state);
    }
}
