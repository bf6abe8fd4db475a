//! Recognising gaps, results and tags in bytes. Games are told apart before their encoding is known, so this reads
//! UTF-8 and the single-byte encodings alike.

use std::ops::Range;

use super::GameResult;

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
        [0xc2, 0xa0 | 0xad | 0x85, ..] => 2,
        [0xe2, 0x80, 0x80..=0x8f | 0xa8..=0xaf, ..]
        | [0xe2, 0x81, 0x9f | 0xa0, ..]
        | [0xe3, 0x80, 0x80, ..]
        | [0xef, 0xbb, 0xbf, ..] => 3,
        _ => 0,
    }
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

/// A character that takes no room, and so does not part words.
pub(super) fn is_invisible(letter: char) -> bool {
    matches!(letter, '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2060}' | '\u{feff}')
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
pub(super) fn result_at(bytes: &[u8]) -> Option<(GameResult, usize)> {
    if bytes.first() == Some(&b'*') {
        return Some((GameResult::Unknown, 1));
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
        [] | [_] | [.., b'*'] => true,
        [.., 0xc0..=0xff, 0xbd] => false,
        [.., before, _] => !before.is_ascii_alphanumeric() && !b"-/$".contains(&before),
    }
}

/// Where the first result in the text ends that is followed by what is `wanted`, gaps included.
pub(super) fn after_result(bytes: &[u8], wanted: impl Fn(&[u8]) -> bool) -> Option<usize> {
    (0..bytes.len())
        .filter(|&start| matches!(bytes[start], b'*' | b'0' | b'1' | 0xc2 | 0xbd) && may_start_result(bytes, start))
        .filter_map(|start| Some(skip_gaps(bytes, start + result_at(&bytes[start..])?.1)))
        .find(|&next| wanted(&bytes[next..]))
}

/// Where the parts of a tag lie.
pub(super) struct TagParts {
    pub(super) name: Range<usize>,
    /// Without its quotes, but with its escapes.
    pub(super) value: Range<usize>,
    pub(super) end: usize,
}

/// The tag whose `[` stands at `open`.
#[inline(always)]
pub(super) fn tag_at(bytes: &[u8], open: usize) -> Option<TagParts> {
    let name_end = find(bytes, open + 1, *b" \"\n\r");
    if bytes[name_end..].starts_with(b" \"")
        && bytes[open + 1].is_ascii_alphabetic()
        && bytes[name_end - 1].is_ascii_alphanumeric()
    {
        let quote = find(bytes, name_end + 2, *b"\"\\\n\r");
        if let [b'"', b']', b'\n' | b'\r', ..] = bytes[quote..] {
            return Some(TagParts { name: open + 1..name_end, value: name_end + 2..quote, end: quote + 2 });
        }
    }
    loose_tag_at(bytes, open)
}

/// A tag with stray spaces, with quotes in its value or a word processor's around it, or with more on its line.
fn loose_tag_at(bytes: &[u8], open: usize) -> Option<TagParts> {
    // A lone 0xa0 or 0x9a may be the second half of a letter.
    let is_name_end = |rest: &[u8]| matches!(rest, [] | [b' ' | b'\t' | b'"' | b'[' | b']', ..]) || gap_len(rest) > 1;
    let near = &bytes[..bytes.len().min(open + 256)];
    let near = &near[..line_end(near, open)];
    let name_start = skip_gaps(near, open + 1);
    let name_end = (name_start..=near.len()).find(|&at| is_name_end(&near[at..]))?;
    // In the wrong encoding a no-break space is a letter, and must not turn a known name into an unknown one.
    if let [b'A'..=b'Z', .., last @ 0x80..=0xff] = near[name_start..name_end]
        && gap_len(&[last]) == 0
        && near.get(name_end) == Some(&b'"')
    {
        return None;
    }
    let quote = skip_gaps(near, name_end);
    let quote_len = quote_len(&near[quote..]).filter(|_| name_start < name_end && near[name_start] != b'%')?;
    let value_start = quote + quote_len;
    let (value_end, end) = value_end(bytes, value_start, quote_len)?;
    Some(TagParts { name: name_start..name_end, value: value_start..value_end, end })
}

fn quote_len(bytes: &[u8]) -> Option<usize> {
    match bytes {
        [b'"', ..] => Some(1),
        [0xc2, 0xab | 0xbb, ..] => Some(2),
        [0xe2, 0x80, 0x9c..=0x9e, ..] => Some(3),
        _ => None,
    }
}

/// Where the value ends, and where the tag does. `opening` is the length of the opening quote.
fn value_end(bytes: &[u8], start: usize, opening: usize) -> Option<(usize, usize)> {
    let mut fallback = None;
    let (mut bracket, mut counted, mut quotes) = (start, start, 0);
    loop {
        bracket = find(bytes, bracket, *b"]\n\r");
        if bytes.get(bracket) != Some(&b']') {
            return fallback;
        }
        let quoted = bytes[start..bracket].trim_ascii_end();
        bracket += 1;
        let is_quote = |&len: &usize| len <= quoted.len() && quote_len(&quoted[quoted.len() - len..]) == Some(len);
        let closing = match quoted.last() {
            Some(b'"') => Some(1),
            _ => [3, 2].into_iter().find(is_quote).filter(|_| opening > 1),
        };
        let Some(closing) = closing else { continue };
        let value = &quoted[..quoted.len() - closing];
        let ends = Some((start + value.len(), bracket));
        let is_escaped = value.iter().rev().take_while(|&&byte| byte == b'\\').count() % 2 == 1;
        // In `"Cup ["Spring"] 2024"` the quote before the first bracket closes an inner one.
        quotes += bytes[counted - 1..bracket].windows(2).filter(|pair| pair[0] != b'\\' && pair[1] == b'"').count();
        counted = bracket;
        let closes_inner = opening == 1 && quotes.is_multiple_of(2);
        let next = skip_gaps(bytes, bracket);
        match bytes.get(next).filter(|_| line_end(&bytes[..next], bracket) == next) {
            None => return ends,
            Some(b'[') if !is_escaped => return ends,
            Some(b'{' | b';' | b'*' | b'0'..=b'9') if !is_escaped && !closes_inner => return ends,
            _ => fallback = ends,
        }
    }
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
