//! Recognising gaps, wrapping and results in bytes. Games are told apart before their encoding is known, so this reads
//! UTF-8 and the single-byte encodings alike.

use super::GameResult;
use crate::notation::characters::is_invisible;

/// The first eight bytes as a number, the first one lowest.
#[inline(always)]
pub(super) fn first_eight(bytes: &[u8]) -> Option<u64> {
    bytes.first_chunk().copied().map(u64::from_le_bytes)
}

/// The place of the first wanted byte at or after `from`, or else the length.
#[inline(always)]
pub(super) fn find<const N: usize>(bytes: &[u8], from: usize, wanted: [u8; N]) -> usize {
    const BLOCK: usize = crate::machine::BLOCK;
    let Some((before, last)) = bytes.split_last_chunk() else {
        return (from..bytes.len()).find(|&at| wanted.contains(&bytes[at])).unwrap_or(bytes.len());
    };
    let mut at = from;
    while at < before.len()
        && let Some(block) = bytes[at..].first_chunk()
    {
        let hits = crate::machine::places_of(block, wanted);
        if hits != 0 {
            return at + hits.trailing_zeros() as usize;
        }
        at += BLOCK;
    }
    let at = at.min(bytes.len());
    let hits = crate::machine::places_of(last, wanted) | 1 << BLOCK;
    at + (hits >> (at - before.len())).trailing_zeros() as usize
}

/// The place of the first `{`, `;` or `[` at or after `from`, or of a `1.` that starts a word; or else the length.
#[inline(always)]
pub(super) fn find_in_moves(bytes: &[u8], mut from: usize) -> usize {
    use crate::machine::{BLOCK, places_of};
    let is_wanted = |at: usize| match bytes[at - 1..] {
        [_, b'{' | b';' | b'[', ..] => true,
        [before, b'1', b'.', ..] => !before.is_ascii_alphanumeric() && !b"(-".contains(&before),
        _ => false,
    };
    let Some(last) = bytes.len().checked_sub(BLOCK + 1) else {
        return (from..bytes.len()).find(|&at| is_wanted(at)).unwrap_or(bytes.len());
    };
    while from < bytes.len() - 1 {
        // The last block overlaps the one before it.
        let start = from.min(last);
        let Some((block, next)) = bytes[start..].first_chunk().zip(bytes[start + 1..].first_chunk()) else { break };
        let mut hits = (places_of(block, *b"{;[") | places_of(block, *b"1") & places_of(next, *b".")) >> (from - start);
        while hits != 0 {
            let at = from + hits.trailing_zeros() as usize;
            if is_wanted(at) {
                return at;
            }
            hits &= hits - 1;
        }
        from = start + BLOCK;
    }
    if from < bytes.len() && is_wanted(from) { from } else { bytes.len() }
}

#[inline(always)]
pub(super) fn line_end(bytes: &[u8], from: usize) -> usize {
    find(bytes, from, *b"\n\r")
}

/// Where the next line starts, given where this one ends.
#[inline(always)]
pub(super) fn next_line(bytes: &[u8], end: usize) -> usize {
    bytes.len().min(end + 1 + usize::from(bytes[end..].starts_with(b"\r\n")))
}

/// The length of the space or invisible character at the start, or 0.
#[inline(always)]
pub(super) fn gap_len(bytes: &[u8]) -> usize {
    match bytes {
        [b'!'..=b'~', ..] => 0,
        // 0x1a ends a DOS file; 0xa0 and 0x9a are the no-break spaces of Windows and KOI8.
        [b' ' | b'\t'..=b'\r' | 0x1a | 0xa0 | 0x9a, ..] => 1,
        [0xc2..=0xef, ..] => wide_gap_len(bytes),
        _ => 0,
    }
}

#[inline(never)]
fn wide_gap_len(bytes: &[u8]) -> usize {
    first_char(bytes).filter(|&first| first.is_whitespace() || is_invisible(first)).map_or(0, char::len_utf8)
}

/// The character at the start, if it is UTF-8.
pub(super) fn first_char(bytes: &[u8]) -> Option<char> {
    bytes[..bytes.len().min(4)].utf8_chunks().next()?.valid().chars().next()
}

pub(super) fn last_char(bytes: &[u8]) -> Option<char> {
    let last = bytes[bytes.len().saturating_sub(4)..].utf8_chunks().last()?;
    last.valid().chars().next_back().filter(|_| last.invalid().is_empty())
}

#[inline(always)]
pub(super) fn skip_gaps(bytes: &[u8], mut at: usize) -> usize {
    while let len @ 1.. = gap_len(&bytes[at..]) {
        at += len;
    }
    at
}

#[inline]
pub(super) fn trim_end(mut bytes: &[u8]) -> &[u8] {
    while !matches!(bytes.last(), Some(b'!'..=b'~')) {
        let is_gap = |&len: &usize| len <= bytes.len() && gap_len(&bytes[bytes.len() - len..]) == len;
        let Some(len) = [3, 2, 1].into_iter().find(is_gap) else { break };
        bytes = &bytes[..bytes.len() - len];
    }
    bytes
}

/// The length of the markup at the start that forums and Markdown put around a game, or 0.
#[inline(always)]
pub(super) fn wrapping_len(bytes: &[u8]) -> usize {
    match bytes {
        [b'[' | b'<' | b'`' | b'~' | b'*' | b'-' | b'=' | b'_', ..] => markup_len(bytes).unwrap_or(0),
        _ => 0,
    }
}

fn markup_len(bytes: &[u8]) -> Option<usize> {
    let letters = |from: usize| bytes[from..].iter().take(16).take_while(|byte| byte.is_ascii_alphabetic()).count();
    let run = bytes
        .iter()
        .take(if b"[<".contains(&bytes[0]) { 1 } else { usize::MAX })
        .take_while(|&&byte| byte == bytes[0])
        .count();
    match (bytes[0], run) {
        (b'`' | b'~', 3..) => {
            let language = run + letters(run);
            Some(if matches!(bytes[language..], [] | [b' ' | b'\n' | b'\r', ..]) { language } else { run })
        }
        (b'`', _) | (b'*', 2..) | (b'-' | b'=' | b'_', 3..) => Some(run),
        (open @ (b'[' | b'<'), _) => {
            let name = 1 + usize::from(bytes.get(1) == Some(&b'/'));
            let (name, rest) = bytes[name..].split_at(letters(name));
            let is = |known: &str| name.eq_ignore_ascii_case(known.as_bytes());
            let close = if open == b'[' { b']' } else { b'>' };
            let options = match rest {
                [first, ..] if *first == close && ["pgn", "fen", "code", "pre", "b", "i"].into_iter().any(is) => 0,
                [b' ' | b'=', ..] if is("pgn") => find(&rest[..rest.len().min(256)], 0, [close, b'\n', b'\r']),
                _ => return None,
            };
            (rest.get(options) == Some(&close)).then(|| bytes.len() - rest.len() + options + 1)
        }
        _ => None,
    }
}

/// Passes over gaps and wrapping.
#[inline(always)]
pub(super) fn skip_wrapping(bytes: &[u8], mut at: usize) -> usize {
    loop {
        at = skip_gaps(bytes, at);
        match bytes[at..] {
            // Nearly every `[` opens a tag.
            [b'[', b'A'..=b'Z', _, _, b'A'..=b'Z' | b'a'..=b'z', b'A'..=b'Z' | b'a'..=b'z' | b' ', ..] => return at,
            // A bullet.
            [b'*', b' ', b'1', b'.', ..] if matches!(bytes[..at], [] | [.., b'\n' | b'\r']) => at += 1,
            // The mark of a quotation in a letter or a forum.
            [b'>', b' ' | b'\n' | b'\r', ..] | [b'>'] => at += 1,
            _ => match wrapping_len(&bytes[at..]) {
                0 => return at,
                len => at += len,
            },
        }
    }
}

fn dash_len(bytes: &[u8]) -> Option<usize> {
    match bytes {
        [b'-' | b':' | 0x96 | 0x97, ..] => Some(1),
        [0xe2, 0x80, 0x90..=0x95, ..] | [0xe2, 0x88, 0x92, ..] => Some(3),
        _ => None,
    }
}

/// One side's score in half points, and its length.
fn points(bytes: &[u8]) -> Option<(u8, usize)> {
    match bytes {
        [b'1', b'/', b'2', ..] | [b'0', b'.' | b',', b'5', ..] => Some((1, 3)),
        [0xc2, 0xbd, ..] => Some((1, 2)),
        [0xbd, ..] => Some((1, 1)),
        [b'1', ..] => Some((2, 1)),
        [b'0', ..] => Some((0, 1)),
        _ => None,
    }
}

/// The result that stands at the start as a word of its own, and its length.
#[inline]
pub(super) fn result_at(bytes: &[u8]) -> Option<(GameResult, usize)> {
    match bytes {
        [b'1', b'-', b'0'] | [b'1', b'-', b'0', b'\n' | b'\r', ..] => Some((GameResult::WhiteWon, 3)),
        [b'0', b'-', b'1'] | [b'0', b'-', b'1', b'\n' | b'\r', ..] => Some((GameResult::BlackWon, 3)),
        _ => any_result_at(bytes),
    }
}

fn any_result_at(bytes: &[u8]) -> Option<(GameResult, usize)> {
    if bytes.first() == Some(&b'*') {
        return (bytes.get(1) != Some(&b'*')).then_some((GameResult::Unknown, 1));
    }
    let (white, white_len) = points(bytes)?;
    let black = || {
        let dash = skip_gaps(bytes, white_len);
        let start = skip_gaps(bytes, dash + dash_len(&bytes[dash..])?);
        points(&bytes[start..]).map(|(black, len)| (black, start + len))
    };
    let (result, len) = match (white, black()) {
        (2, Some((0, len))) => (GameResult::WhiteWon, len),
        (0, Some((2, len))) => (GameResult::BlackWon, len),
        (1, Some((1, len))) => (GameResult::Draw, len),
        (1, None) => (GameResult::Draw, white_len),
        _ => return None,
    };
    let goes_on = bytes.get(len).is_some_and(u8::is_ascii_alphanumeric) || dash_len(&bytes[len..]).is_some();
    (!goes_on).then_some((result, len))
}

/// The result with which the text ends.
#[inline]
pub(super) fn result_at_end(bytes: &[u8]) -> Option<GameResult> {
    const LONGEST: usize = 16;
    let bytes = trim_end(bytes);
    // A full stop or the end of a code span may follow it.
    let bytes = &bytes[..bytes.iter().rposition(|byte| !b".`".contains(byte)).map_or(0, |last| last + 1)];
    if !matches!(bytes, [.., b'*' | b'0' | 0xbd] | [.., b'/', b'2'] | [.., b'.' | b',', b'5'] | [.., b'1'])
        || matches!(bytes, [.., b'a'..=b'h', b'1'])
    {
        return None;
    }
    (bytes.len().saturating_sub(LONGEST)..bytes.len())
        .filter(|&start| may_start_result(bytes, start))
        .find_map(|start| result_at(&bytes[start..]).filter(|&(_, len)| start + len == bytes.len()))
        .map(|(result, _)| result)
}

/// Whether a result at `start` would be a word of its own, and not the end of a move, a NAG or a letter.
#[inline]
fn may_start_result(bytes: &[u8], start: usize) -> bool {
    match bytes[..=start] {
        [.., b'*', b'*'] => false,
        [] | [_] | [.., b'*'] => true,
        [.., 0xc0..=0xff, 0xbd] => false,
        [.., before, _] => !before.is_ascii_alphanumeric() && !b"-/$".contains(&before),
    }
}

/// Where the text goes on after the last result among its final words.
pub(super) fn after_last_result(bytes: &[u8]) -> Option<usize> {
    const LONGEST_LABEL: usize = 128;
    results(bytes, bytes.len().saturating_sub(LONGEST_LABEL)).last()
}

/// Where the text goes on after each result that starts at or after `from`.
pub(super) fn results(bytes: &[u8], from: usize) -> impl Iterator<Item = usize> {
    (from..bytes.len())
        .filter(|&start| matches!(bytes[start], b'*' | b'0' | b'1' | 0xc2 | 0xbd) && may_start_result(bytes, start))
        .filter_map(|start| Some(skip_gaps(bytes, start + result_at(&bytes[start..])?.1)))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn find_agrees_with_a_plain_search_from_every_place() {
        for len in 0..50 {
            for hit in 0..=len {
                let bytes: Vec<u8> = (0..len).map(|at| if at == hit { b'}' } else { b'a' }).collect();
                for from in 0..len + 2 {
                    assert_eq!(find(&bytes, from, *b"{}"), if from <= hit { hit } else { len }, "{len} {hit} {from}");
                }
            }
        }
    }
}
