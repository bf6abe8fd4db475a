//! What a word of plain SAN says, whatever the position.

use std::hint::select_unpredictable;

use crate::{
    pgn::token::GLYPHS,
    types::{Bitboard, Role, Square},
};

const ONES: u64 = u64::from_le_bytes([1; 8]);

/// Up to seven bytes, moved up so that the last one is the highest. They are inverted, so that the zeros below them
/// stand for 0xff, which is in no text.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Word(u64);

impl Word {
    /// The word at the start of eight bytes without the sign of a check, and its length with the space after it.
    #[inline(always)]
    pub(super) fn at_start_of(eight: u64) -> Option<(Word, usize)> {
        // The lowest byte whose top bit survives is the first one up to a space.
        let bits = (eight.wrapping_sub(ONES * 0x21) & !eight & (ONES << 7)).trailing_zeros() & 56;
        if (1u64 << b' ' | 1 << b'\n' | 1 << b'\r').wrapping_shr((eight >> bits) as u32) & 1 == 0 {
            return None;
        }
        Some((Word((!eight).wrapping_shl(bits.wrapping_neg())).without_check(), bits as usize / 8 + 1))
    }

    pub(super) const fn of(text: &[u8]) -> Word {
        match text {
            [before @ .., last] => Word::of(before).then(*last),
            [] => Word(0),
        }
    }

    const fn then(self, letter: u8) -> Word {
        Word(self.0 >> 8 | (!letter as u64) << 56)
    }

    /// What stands before the square with which it ends, and that square.
    #[inline(always)]
    pub(super) fn front_and_goal(self) -> Option<(&'static Front, Square)> {
        let rank_and_file = u32::from(!u16::from_le_bytes(*b"a1")).wrapping_sub((self.0 >> 48) as u32);
        let text = (self.0 >> 16) as u32;
        let front = &FRONTS[slot(text)];
        let is_san = rank_and_file & !0x0707 == 0 && front.text == text;
        is_san.then_some((front, Square::from_index((rank_and_file | rank_and_file >> 5) as u8)))
    }

    #[inline(always)]
    fn last_two(self) -> [u8; 2] {
        (!(self.0 >> 48) as u16).to_le_bytes()
    }

    /// What stands before any ending such as `=Q`, and that piece.
    #[inline(always)]
    pub(super) fn without_promotion(self) -> (Word, Option<Role>) {
        let role = Role::ALL.into_iter().find(|role| self.last_two() == [b'=', role.letter() as u8]);
        (if role.is_some() { Word(self.0 << 16) } else { self }, role)
    }

    /// What stands before any glyph of `!` and `?`, and the glyph's NAG.
    #[inline(always)]
    pub(super) fn without_glyph(self) -> (Word, Option<u8>) {
        let end @ [_, b'!' | b'?'] = self.last_two() else { return (self, None) };
        let glyph = GLYPHS.iter().find(|(glyph, _)| end.ends_with(glyph.as_bytes()));
        glyph.map_or((self, None), |&(glyph, nag)| (Word(self.0 << (8 * glyph.len())).without_check(), Some(nag)))
    }

    #[inline(always)]
    fn without_check(self) -> Word {
        // `+` and `#` differ in one bit.
        Word(select_unpredictable(self.last_two()[1] & !8 == b'#', self.0 << 8, self.0))
    }
}

/// What stands before a move's goal in SAN, such as `Nbx`, `ex` or nothing.
#[derive(Clone, Copy)]
#[repr(align(32))]
pub(super) struct Front {
    /// The highest four bytes of its [`Word`]. No front has four, so the lowest shows that nothing stands before it.
    text: u32,
    pub(super) role: Role,
    /// The origins that it allows off the goal's file.
    off_file: Bitboard,
    /// Where the goal's file changes that: a pawn stays on its file unless it captures.
    on_file: Bitboard,
    /// The goals on which it must promote.
    pub(super) promotions: Bitboard,
}

impl Front {
    #[inline(always)]
    pub(super) fn origins(&self, to: Square) -> Bitboard {
        self.off_file ^ (self.on_file & Bitboard::file(to.file()))
    }
}

/// The factor gives each front a slot of its own, as building the table checks.
#[inline(always)]
const fn slot(text: u32) -> usize {
    (text.wrapping_mul(0x16_5243) >> 22) as usize
}

static FRONTS: [Front; 1024] = {
    const EMPTY: Bitboard = Bitboard::EMPTY;
    // It allows no origin, whatever text meets it.
    const NONE: Front = Front { text: u32::MAX, role: Role::Pawn, off_file: EMPTY, on_file: EMPTY, promotions: EMPTY };
    const fn add(fronts: &mut [Front; 1024], word: Word, role: Role, off_file: Bitboard, on_file: Bitboard) {
        let text = (word.0 >> 32) as u32;
        assert!(fronts[slot(text)].text == NONE.text);
        let promotions = if matches!(role, Role::Pawn) { Bitboard::END_RANKS } else { EMPTY };
        fronts[slot(text)] = Front { text, role, off_file, on_file, promotions };
    }
    let mut fronts = [NONE; 1024];
    add(&mut fronts, Word::of(b""), Role::Pawn, EMPTY, Bitboard::ALL);
    let mut index = 0;
    while index < 17 * Role::ALL.len() {
        let (role, hint) = (Role::ALL[index / 17], index as u8 % 17);
        let letter = Word::of(&[role.letter() as u8]);
        let (word, origins) = match hint {
            0..8 => (letter.then(b'a' + hint), Bitboard::file(hint)),
            8..16 => (letter.then(b'1' + hint - 8), Bitboard::rank(hint - 8)),
            _ => (letter, Bitboard::ALL),
        };
        if !matches!(role, Role::Pawn) {
            add(&mut fronts, word, role, origins, EMPTY);
            add(&mut fronts, word.then(b'x'), role, origins, EMPTY);
        } else if hint < 8 {
            add(&mut fronts, Word::of(&[b'a' + hint, b'x']), role, origins, origins);
        }
        index += 1;
    }
    fronts
};
