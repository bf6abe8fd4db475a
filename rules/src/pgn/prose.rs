//! Telling prose from moves by the look of a line, before its encoding or its position is known.

use super::scan::{find, result_at, result_at_end, skip_gaps};

/// How much of a line is looked at to tell prose from moves.
const MOST_WEIGHED: usize = 512;

/// As in `Ruy Lopez: 1. e4 e5 2. Nf3 Nc6 3. Bb5`.
const MOST_MOVES_IN_TITLE: usize = 8;

/// The usual spellings are tried first, for speed.
#[inline]
pub(super) fn ends_with_result(text: &[u8]) -> bool {
    text.ends_with(b" 1-0") || text.ends_with(b" 0-1") || text.ends_with(b" 1/2-1/2") || result_at_end(text).is_some()
}

pub(super) fn is_bare_result(line: &[u8]) -> bool {
    result_at(line).is_some_and(|(_, len)| skip_gaps(line, len) == line.len())
}

/// Whether the line starts with White's first move.
#[inline]
pub(super) fn starts_first_move(line: &[u8]) -> bool {
    line.starts_with(b"1.") && !matches!(line[skip_gaps(line, 2)..], [b'.' | 0x85, ..] | [0xe2, 0x80, 0xa6, ..])
}

/// Whether the text starts with `1.` and a move, unlike the first item of a list.
pub(super) fn opens_game(text: &[u8]) -> bool {
    let first_move = || words(&text[skip_gaps(text, 2)..]).next();
    starts_first_move(text) && first_move().is_none_or(is_move)
}

/// Whether the text starts with a move number that no game without tags starts with.
pub(super) fn continues_game(text: &[u8]) -> bool {
    is_numbered(text) && !starts_first_move(text)
}

/// A date such as 09.03.2024 is no move number.
fn is_numbered(text: &[u8]) -> bool {
    let digits = text.iter().take_while(|byte| byte.is_ascii_digit()).count();
    matches!(digits, 1..=3)
        && text[digits..].starts_with(b".")
        && !matches!(text[digits..], [b'.', b'0'..=b'9', b'0'..=b'9', ..])
}

/// The words among the first bytes of the text, up to a comment or a tag.
fn words(text: &[u8]) -> impl Iterator<Item = &[u8]> {
    let text = &text[..text.len().min(MOST_WEIGHED)];
    let mut rest = &text[..find(text, 0, *b"{;[")];
    let is_utf8 = std::str::from_utf8(rest).err().is_none_or(|error| error.error_len().is_none());
    std::iter::from_fn(move || {
        rest = &rest[skip_gaps(rest, 0)..];
        let is_space = |&at: &usize| match rest[at..] {
            [b' ' | b'\t', ..] | [0xc2, 0xa0, ..] | [0xe2, 0x80, 0x80..=0x8a | 0xaf, ..] => true,
            [0xa0 | 0x9a, ..] => !is_utf8,
            _ => false,
        };
        rest.split_off(..(0..rest.len()).find(is_space).unwrap_or(rest.len())).filter(|word| !word.is_empty())
    })
}

pub(super) fn names_square(text: &[u8]) -> bool {
    text.windows(2).any(|pair| matches!(pair, [b'a'..=b'h' | 0x80.., b'1'..=b'8']))
}

fn is_move(word: &[u8]) -> bool {
    word.len() <= 24 && names_square(word)
}

fn is_prose(word: &[u8]) -> bool {
    let letters = match std::str::from_utf8(word) {
        Ok(word) => word.chars().filter(|letter| letter.is_alphabetic()).count(),
        Err(_) => word.iter().filter(|byte| byte.is_ascii_alphabetic() || !byte.is_ascii()).count(),
    };
    letters >= 3 && !word.iter().any(|byte| byte.is_ascii_digit() || *byte == b'-')
}

/// Whether a line above a game is prose, and not the moves of a game without tags.
pub(super) fn is_title(line: &[u8]) -> bool {
    let count = |is_counted: fn(&[u8]) -> bool| words(line).filter(|word| is_counted(word)).count();
    let (moves, prose) = (count(is_move), count(is_prose));
    let is_finished = moves > 0 && ends_with_result(line);
    let names_opening = words(line).next().is_some_and(is_prose) && moves <= MOST_MOVES_IN_TITLE && !is_finished;
    let is_movetext = is_numbered(line) && (prose == 0 || is_finished);
    names_opening || !(moves > prose || is_movetext || is_bare_result(line))
}
