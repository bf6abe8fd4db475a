//! A fast path for the games that fill archives, which looks at 64 bytes at a time. It finds the end that the
//! [`Splitter`](super::Splitter) would, and leaves to that whatever is not plain.

use std::ops::Range;

use super::tags::bit_of;
use crate::{
    machine::{Avx2, with_avx2},
    pgn::{
        Limit,
        header::{PlainTags, may_matter},
        tag::plain_tag_at,
    },
};

const BLOCK: usize = 64;

/// A game of plain tags, a blank line, plain lines of moves and a result, between blank lines and before another game.
pub(in crate::pgn) struct PlainGame {
    pub(in crate::pgn) text: Range<usize>,
    /// The lines before its start, and before its end.
    pub(in crate::pgn) lines: Range<u64>,
    /// None if one besides the result matters to the rules.
    pub(in crate::pgn) tags: Option<PlainTags>,
}

/// `bytes` start a line.
pub(in crate::pgn) fn plain_game(bytes: &[u8]) -> Option<PlainGame> {
    // So the game is within its limit and the tags' places fit their type.
    let bytes = &bytes[..bytes.len().min(u16::MAX.into())];
    with_avx2(
        #[inline(always)]
        |avx2| {
            let (avx2, mut lines) = (avx2?, Lines { rest: bytes, passed: 0 });
            lines.pass_blank()?;
            let (game, first_line) = (lines.rest, lines.passed);
            let tags = lines.pass_tags(avx2)?;
            lines.pass_end()?;
            lines.pass_moves(avx2)?;
            let (text, last_line) = (bytes.len() - game.len()..bytes.len() - lines.rest.len(), lines.passed);
            lines.pass_end()?;
            lines.pass_blank()?;
            Some(PlainGame { text, lines: first_line..last_line, tags })
        },
    )
}

struct Lines<'a> {
    rest: &'a [u8],
    passed: u64,
}

impl Lines<'_> {
    #[inline(always)]
    fn pass_end(&mut self) -> Option<()> {
        let ([b'\n', rest @ ..] | [b'\r', b'\n', rest @ ..]) = self.rest else { return None };
        (self.rest, self.passed) = (rest, self.passed + 1);
        Some(())
    }

    /// Passes over any empty lines, which must lead to a game's first tag.
    #[inline(always)]
    fn pass_blank(&mut self) -> Option<()> {
        while self.pass_end().is_some() {}
        self.rest.starts_with(b"[Event ").then_some(())
    }

    #[inline(always)]
    fn pass_tags(&mut self, avx2: Avx2) -> Option<Option<PlainTags>> {
        let (game, first_line) = (self.rest, self.passed);
        let (mut seen, mut result, mut matters, mut end) = (0, None, false, 0);
        while let Some(block @ [b'[', b'A'..=b'Z', ..]) = self.rest.first_chunk::<BLOCK>() {
            let (name_end, len) = match short_tag(avx2, block) {
                Some(parts) => parts,
                None => long_tag(self.rest)?,
            };
            let (bit, start) = (bit_of(block), game.len() - self.rest.len());
            if seen & bit != 0 {
                return None;
            }
            match may_matter(block[1], name_end - 1) {
                true if block.starts_with(b"[Result ") => result = Some([start + name_end + 2, start + len - 2]),
                true => matters = true,
                false => {}
            }
            (seen, end, self.rest) = (seen | bit, start + len, self.rest.get(len..)?);
            self.pass_end()?;
        }
        let count = (self.passed - first_line) as usize;
        let tags =
            PlainTags { count: count as u16, result: result.map(|ends| ends.map(|at| at as u16)), end: end as u16 };
        Some((!matters && count <= Limit::Tags.most()).then_some(tags))
    }

    /// Passes over the lines of moves up to the one with the result.
    #[inline(always)]
    fn pass_moves(&mut self, avx2: Avx2) -> Option<()> {
        let moves = self.rest;
        if !matches!(moves, [b'1', b'.', b' ', b'a'..=b'h' | b'N', _, b' ' | b'3', ..]) {
            return None;
        }
        let (mut at, mut in_comment) = (1, false);
        loop {
            let window = moves.get(at - 1..)?.first_chunk::<{ BLOCK + 2 }>()?;
            let (before, block, after) =
                (window.first_chunk()?, window[1..].first_chunk()?, window.last_chunk::<BLOCK>()?);
            let (opens, closes) = (avx2.places_of::<BLOCK, 1>(block, *b"{"), avx2.places_of(block, *b"}"));
            // Where the braces take turns, the difference has the bits from each `{` up to its `}`.
            let comments = closes.wrapping_sub(opens).wrapping_sub(u64::from(in_comment));
            let edges = comments ^ (comments << 1 | u64::from(in_comment));
            let unpaired = edges ^ (opens | closes) | opens & !comments;
            let first_numbers =
                avx2.places_of(block, *b"1") & avx2.places_of(after, *b".") & !avx2.places_within(before, b'0'..=b'9');
            let mut stops = (avx2.places_of(block, *b";[") | first_numbers) & !comments
                | avx2.places_of(block, *b"\n\r")
                | unpaired;
            while stops != 0 {
                let index = stops.trailing_zeros() as usize;
                stops &= stops - 1;
                let (text, rest) = moves.split_at_checked(at + index)?;
                match rest {
                    _ if (comments | unpaired) >> index & 1 != 0 => return None,
                    [b'\n' | b'\r', ..] if rest.len() < self.rest.len() => {
                        self.rest = rest;
                        self.pass_end()?;
                        if !self.rest.first()?.is_ascii_alphanumeric() {
                            return ends_with_plain_result(text).then_some(());
                        }
                        ends_with_plain_move(text).then_some(())?;
                    }
                    // The second half of a line's end.
                    [b'\n', ..] => {}
                    [b'1', b'.', b'.', ..] if text.ends_with(b"} ") => {}
                    _ => return None,
                }
            }
            (at, in_comment) = (at + BLOCK, comments >> 63 != 0);
        }
    }
}

/// What [`plain_tag_at`] finds for a tag whose line ends within the block: the ends of its name and of the whole.
#[inline(always)]
fn short_tag(avx2: Avx2, block: &[u8; BLOCK]) -> Option<(usize, usize)> {
    let stops = avx2.places_of(block, *b"\\\n\r");
    let (len, name_end) =
        (stops.trailing_zeros() as usize, avx2.places_of(block.first_chunk::<32>()?, *b" ").trailing_zeros() as usize);
    let quotes = avx2.places_of(block, *b"\"") & stops.wrapping_sub(1) & !stops;
    let is_plain = (name_end + 4..BLOCK).contains(&len)
        && quotes == 2 << name_end | 1 << (len - 2)
        && block[len - 1] == b']'
        && block.get(name_end.wrapping_sub(1))?.is_ascii_alphabetic();
    is_plain.then_some((name_end, len))
}

#[cold]
#[inline(never)]
fn long_tag(bytes: &[u8]) -> Option<(usize, usize)> {
    plain_tag_at(bytes, 0).filter(|tag| tag.value.len() <= Limit::Tag.most()).map(|tag| (tag.name.end, tag.end))
}

#[inline(always)]
fn ends_with_plain_result(text: &[u8]) -> bool {
    matches!(
        text,
        [.., b' ' | b'\n', b'1', b'-', b'0']
            | [.., b' ' | b'\n', b'0', b'-', b'1']
            | [.., b' ' | b'\n', b'1', b'/', b'2', b'-', b'1', b'/', b'2']
            | [.., b' ', b'*']
    )
}

/// Whether the last word is a move or its number, and so neither a result nor wrapping that could follow one.
#[inline(always)]
fn ends_with_plain_move(text: &[u8]) -> bool {
    matches!(
        text,
        [.., b'a'..=b'h', b'1'..=b'8']
            | [.., b' ', b'1'..=b'9', b'0'..=b'9', b'.']
            | [.., b' ', b'1'..=b'9', b'0'..=b'9', b'0'..=b'9', b'.']
            | [.., b' ', b'2'..=b'9', b'.']
            | [.., b'+' | b'#']
            | [.., b'-', b'O']
            | [.., b'=', b'A'..=b'Z']
    )
}
