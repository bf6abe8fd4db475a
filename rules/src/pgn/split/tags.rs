//! Telling one game's tags from the next one's.

use super::{Location, Part, Splitter};
use crate::pgn::{
    scan::{find, first_eight, line_end, skip_gaps, trim_end},
    tag::{MOST_LINES, has_known_name, irregular_tag_at, tag_at},
};

/// How much of what follows a `[` among the moves is searched for the end of a tag.
const FIRST_TAG: usize = 512;

const EVENT: u8 = 1;
pub(super) const FEN: u8 = 128;

/// A bit for each tag that a game has only once, and 0 for others.
#[inline(always)]
pub(super) fn bit_of(tag: &[u8]) -> u8 {
    const STARTS: [&[u8]; 8] =
        [b"[Event ", b"[Site ", b"[Date ", b"[Round ", b"[White ", b"[Black ", b"[Result ", b"[FEN "];
    /// The factor gives each start a slot of its own, as building the table checks.
    const fn slot(eight: u64) -> usize {
        ((eight as u32).wrapping_mul(84) >> 28) as usize
    }
    /// The bytes of each start, the bits that they take, and the tag's bit.
    static KNOWN: [(u64, u64, u8); 16] = {
        let (mut known, mut index) = ([(0, 0, 0); 16], 0);
        while index < STARTS.len() {
            let (mut bytes, len) = ([0; 8], STARTS[index].len());
            bytes.split_at_mut(len).0.copy_from_slice(STARTS[index]);
            let start = u64::from_le_bytes(bytes);
            assert!(known[slot(start)].2 == 0);
            known[slot(start)] = (start, u64::MAX >> (64 - 8 * len), 1 << index);
            index += 1;
        }
        known
    };
    let eight = first_eight(tag).unwrap_or(0);
    let (start, mask, bit) = KNOWN[slot(eight)];
    std::hint::select_unpredictable(eight & mask == start, bit, 0)
}

/// The tags of one game so far, as bits.
#[derive(Default)]
pub(super) struct Seen {
    pub(super) all: u8,
    first: u8,
    /// The last blank line among the tags, and the tags above it.
    blank: Option<(Location, u8)>,
    /// A tag lacks its `]`, and may go on for so many lines.
    pub(super) open_lines: usize,
}

impl Seen {
    pub(super) fn note_blank_line(&mut self, here: Location) {
        (self.blank, self.open_lines) = (Some((here, self.all)), 0);
    }

    pub(super) fn note_position(&mut self) {
        self.all |= FEN;
    }
}

pub(super) fn starts_with_tag(text: &[u8]) -> bool {
    text.starts_with(b"[") && tag_at(&text[..text.len().min(FIRST_TAG)], 0).is_some()
}

impl Splitter {
    /// Passes over the plain tags that follow a game's first, which are most lines of an archive, and gives the start
    /// of the line after them. `bytes` start at `here`.
    #[inline(always)]
    pub(in crate::pgn) fn pass_plain_tags(&mut self, bytes: &[u8], here: Location) -> Location {
        if self.part != Part::Tags || self.in_comment || self.after_blank || self.tags.open_lines > 0 || here.column > 0
        {
            return here;
        }
        let (mut rest, mut line) = (bytes, here.line);
        while let [b'[', b'A'..=b'Z', ..] = rest
            && let (tag @ [.., b'"', b']'], after) = rest.split_at(line_end(rest, 0))
            && let [b'\n', next @ ..] | [b'\r', b'\n', next @ ..] = after
            && let bit = bit_of(tag)
            && self.tags.all & bit == 0
        {
            (self.tags.all, rest, line) = (self.tags.all | bit, next, line + 1);
        }
        Location { offset: here.offset + (bytes.len() - rest.len()) as u64, line, column: 0 }
    }

    /// A broken tag counts too, so that it is blamed on the game that it belongs to.
    #[inline]
    pub(super) fn is_tag(&self, text: &[u8], starts_line: bool) -> bool {
        match self.part {
            Part::Tags => !text.starts_with(b"[%"),
            _ if starts_line && (text.starts_with(b"[Event ") || has_known_name(text)) => true,
            _ => {
                let is_quoted = || text.get(1).is_some_and(u8::is_ascii_alphabetic) && text.contains(&b'"');
                starts_with_tag(text) || self.part != Part::Moves && starts_line && is_quoted()
            }
        }
    }

    /// Where the next game starts, if this tag is one of its own.
    #[inline]
    pub(super) fn game_of_tag(&mut self, tag: &[u8], here: impl Fn() -> Location) -> Option<Location> {
        let bit = bit_of(tag);
        if self.may_be_title.is_some() {
            self.take_moves_for_title(here().line);
        }
        match self.part {
            Part::Moves | Part::Ended => return Some(self.next_start.unwrap_or_else(here)),
            Part::Preface => self.tags.first = bit,
            Part::Tags if self.has_position_line && self.after_blank => return Some(here()),
            Part::Tags => match self.tags.blank {
                Some((blank, above)) if above & bit != 0 => return Some(blank),
                // `Event` comes first, unless a program has sorted the tags and spaced them all.
                Some((blank, _)) if bit == EVENT && self.after_blank && self.blank_lines_in_tags == 1 => {
                    return Some(blank);
                }
                _ if self.tags.all & bit & (self.tags.first | EVENT) != 0 => return Some(here()),
                _ => self.repeats_tag |= self.tags.all & bit & !FEN != 0,
            },
        }
        self.tags.all |= bit;
        (self.part, self.has_tags) = (Part::Tags, true);
        None
    }

    /// Passes over the tag at `at`, and gives the place after it.
    #[inline]
    pub(super) fn pass_tag(&mut self, line: &[u8], at: usize) -> usize {
        if line.ends_with(b"\"]") && find(line, at + 1, *b"[") == line.len() {
            return line.len();
        }
        match tag_at(line, at).or_else(|| irregular_tag_at(line, at)) {
            Some(tag) => skip_gaps(line, tag.end),
            None => {
                self.tags.open_lines = if trim_end(line).ends_with(b"]") { 0 } else { MOST_LINES };
                self.skip_line(line)
            }
        }
    }
}
