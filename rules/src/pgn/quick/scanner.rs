//! Reading a ply's comment, number and move, with no look at the position.

use std::hint::cold_path;

use super::{numbers::number_len, words::Word};
use crate::{
    machine::Avx2,
    pgn::{
        Limit,
        scan::{find, first_eight},
    },
    types::{Bitboard, Color, Role, Square},
};

/// What the text says of one ply.
pub(super) struct Written<'a> {
    /// It stands before the move.
    pub(super) comment: Option<&'a str>,
    pub(super) word: Word,
    pub(super) role: Role,
    pub(super) to: Square,
    /// None unless the word is plain SAN.
    pub(super) origins: Bitboard,
    /// How many bytes follow it.
    pub(super) left: usize,
}

pub(super) struct Scanner<'a> {
    pub(super) avx2: Option<Avx2>,
    pub(super) text: &'a str,
    /// What is left of the text.
    pub(super) rest: &'a [u8],
    /// The number of the next ply's move.
    pub(super) number: u32,
}

impl<'a> Scanner<'a> {
    #[inline(always)]
    pub(super) fn next(&mut self, us: Color) -> Written<'a> {
        let (comment, word) = self.comment_and_word(us).unwrap_or((None, const { Word::of(b"") }));
        self.number = self.number.wrapping_add(us as u32);
        let mut written = Written {
            comment,
            word,
            role: Role::Pawn,
            to: Square::A1,
            origins: Bitboard::EMPTY,
            left: self.rest.len(),
        };
        if let Some((front, to)) = word.front_and_goal()
            && !front.promotions.contains(to)
        {
            (written.role, written.to, written.origins) = (front.role, to, front.origins(to));
        }
        written
    }

    #[inline(always)]
    fn comment_and_word(&mut self, us: Color) -> Option<(Option<&'a str>, Word)> {
        let (mut eight, mut comment) = (first_eight(self.rest)?, None);
        if eight as u8 == b'{' {
            let (open, close) = (self.text.len() - self.rest.len(), comment_end(self.avx2, self.rest)?);
            let [b'}', b' ', after @ ..] = self.rest.get(close..)? else { return None };
            // Indexing would leave its checks behind where the visitor ignores comments.
            (comment, self.rest) = (self.text.get(open + 1..open + close), after);
            eight = first_eight(after)?;
        }
        if eight as u8 <= b'9' {
            self.rest = &self.rest[number_len(eight, self.number, us)? & 7..];
            eight = first_eight(self.rest)?;
        }
        let (word, len) = Word::at_start_of(eight)?;
        self.rest = &self.rest[len..];
        Some((comment, word))
    }
}

/// The place of the next brace after the `{` with which `bytes` start, unless the comment is too long.
#[inline(always)]
fn comment_end(avx2: Option<Avx2>, bytes: &[u8]) -> Option<usize> {
    #[inline(never)]
    fn far_end(bytes: &[u8]) -> Option<usize> {
        Some(find(bytes, 1, *b"{}")).filter(|&close| close <= Limit::Comment.most())
    }
    if let Some(avx2) = avx2
        && let Some(block) = bytes.get(1..).and_then(<[u8]>::first_chunk::<32>)
        && let braces @ 1.. = avx2.places_of(block, *b"{}") as u32
    {
        return Some(1 + braces.trailing_zeros() as usize);
    }
    if avx2.is_some() {
        cold_path();
    }
    far_end(bytes)
}
