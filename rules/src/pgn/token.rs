//! The words and signs of movetext, in every spelling.

use std::ops::Range;

use super::{
    GameResult,
    scan::{find, gap_len, is_invisible, line_end, result_at, skip_gaps},
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Token {
    /// Spaces, or a sign that says nothing: a dot, a check mark, `e.p.`.
    Gap,
    /// A move number; none if it is absurdly long.
    Number {
        value: Option<u32>,
        has_dot: bool,
    },
    /// Whatever may be a move.
    Word,
    NullMove,
    Nag(u8),
    Comment {
        inside: Range<usize>,
        holds_brace: bool,
    },
    UnclosedComment,
    StrayBrace,
    Open,
    Close,
    Result(GameResult),
    End,
}

/// Signs and their NAGs: the longer before the shorter that they start with, and a NAG's printed sign before its
/// other spellings. `-` stands for any dash.
#[rustfmt::skip]
pub(super) const GLYPHS: [(&str, u8); 37] = [
    ("!!", 3), ("??", 4), ("!?", 5), ("?!", 6), ("!", 1), ("?", 2), ("‼", 3), ("⁇", 4), ("⁉", 5), ("⁈", 6), ("□", 7),
    ("=∞", 44), ("=/∞", 44), ("∞=", 44), ("∞", 13), ("⩲", 14), ("+/=", 14), ("+=", 14), ("⩱", 15), ("=/+", 15),
    ("=+", 15), ("=", 10), ("±", 16), ("+/-", 16), ("∓", 17), ("-/+", 17), ("+--", 20), ("+-", 18), ("-+", 19),
    ("⨀", 22), ("⟳", 32), ("↑", 36), ("→", 40), ("⇆", 132), ("⨁", 138), ("∆", 140), ("⌓", 142),
];

/// The token that starts at `start`, and where it ends.
#[inline(always)]
pub(super) fn token_at(text: &str, start: usize) -> (Token, usize) {
    let bytes = text.as_bytes();
    match bytes.get(start) {
        None => (Token::End, start),
        Some(b'{') => {
            let brace = find(bytes, start + 1, *b"{}");
            let holds_brace = bytes.get(brace) == Some(&b'{');
            let close = if holds_brace { find(bytes, brace, *b"}") } else { brace };
            if close == bytes.len() {
                return (Token::UnclosedComment, start + 1);
            }
            (Token::Comment { inside: start + 1..close, holds_brace }, close + 1)
        }
        Some(b' ' | b'\n' | b'\r') => (Token::Gap, skip_gaps(bytes, start + 1)),
        Some(_) => rare_token_at(text, start),
    }
}

fn rare_token_at(text: &str, start: usize) -> (Token, usize) {
    let (bytes, rest) = (text.as_bytes(), &text[start..]);
    let starts_line = || bytes[..start].iter().rev().find(|byte| byte.is_ascii() && !b" \t".contains(byte));
    let (token, len) = match bytes[start] {
        b'(' => (Token::Open, 1),
        b')' => (Token::Close, 1),
        b'}' => (Token::StrayBrace, 1),
        b'.' | b',' => (Token::Gap, 1),
        b';' => return line_comment(bytes, start),
        b'%' if matches!(starts_line(), None | Some(b'\n' | b'\r')) => return line_comment(bytes, start),
        b'a'..=b'h' | b'A'..=b'Y' => word(rest),
        _ if gap_len(rest.as_bytes()) > 0 => return (Token::Gap, skip_gaps(bytes, start)),
        _ if rest.starts_with('…') => (Token::Gap, '…'.len_utf8()),
        _ => result_at(rest.as_bytes())
            .map(|(result, len)| (Token::Result(result), len))
            .or_else(|| nag(rest))
            .or_else(|| number(rest))
            .or_else(|| null_move(rest))
            .or_else(|| sign(rest))
            .unwrap_or_else(|| word(rest)),
    };
    (token, start + len)
}

fn line_comment(bytes: &[u8], start: usize) -> (Token, usize) {
    let end = line_end(bytes, start);
    (Token::Comment { inside: start + 1..end, holds_brace: false }, end)
}

fn is_dash(letter: char) -> bool {
    matches!(letter, '-' | '‐'..='―' | '−')
}

fn digits_len(text: &str) -> usize {
    text.bytes().take_while(u8::is_ascii_digit).count()
}

fn nag(text: &str) -> Option<(Token, usize)> {
    let digits = text.strip_prefix('$')?;
    let len = digits_len(digits);
    Some((Token::Nag(digits[..len].parse().ok()?), len + 1))
}

fn number(text: &str) -> Option<(Token, usize)> {
    let (digits, rest) = text.split_at(digits_len(text));
    let has_dot = rest.trim_start_matches(|letter| letter == ' ' || is_invisible(letter)).starts_with(['.', '…']);
    let is_number = has_dot || !digits.starts_with('0') && !rest.starts_with(|letter| is_dash(letter) || letter == '/');
    let is_castling = digits.len() > 1 && digits.bytes().all(|digit| digit == b'0');
    (!digits.is_empty() && is_number && !is_castling)
        .then(|| (Token::Number { value: digits.parse().ok(), has_dot }, digits.len()))
}

/// The length of `pattern` at the start of `text`, if it is there.
fn prefix_len(text: &str, pattern: &str) -> Option<usize> {
    let mut letters = text.chars();
    let fits = |wanted| letters.next().is_some_and(|letter| letter == wanted || wanted == '-' && is_dash(letter));
    pattern.chars().all(fits).then(|| text.len() - letters.as_str().len())
}

fn null_move(text: &str) -> Option<(Token, usize)> {
    let len = ["--", "Z0", "z0", "0000", "@@@@"].into_iter().find_map(|spelling| prefix_len(text, spelling))?;
    let goes_on = text[len..].starts_with(|letter: char| letter.is_alphanumeric() || is_dash(letter));
    (!goes_on).then_some((Token::NullMove, len))
}

/// A glyph or a check mark.
fn sign(text: &str) -> Option<(Token, usize)> {
    let first = text.chars().next().filter(|first| !first.is_alphanumeric())?;
    let glyph = GLYPHS.iter().find_map(|&(glyph, nag)| Some((Token::Nag(nag), prefix_len(text, glyph)?)));
    glyph.or_else(|| "+#†‡".contains(first).then_some((Token::Gap, first.len_utf8())))
}

fn word(text: &str) -> (Token, usize) {
    let word = &text[..word_len(text)];
    // Glyphs at the end are tokens of their own, but the check marks before them stay with the move.
    let body = word.trim_end_matches(|letter: char| !letter.is_alphanumeric() && !")×:♔♕♖♗♘♚♛♜♝♞".contains(letter));
    if matches!(body, "e.p" | "ep" | "е.р") {
        return (Token::Gap, body.len());
    }
    if let Some(spaced) = ["e. p.", "e.\u{a0}p."].into_iter().find(|spaced| text.starts_with(spaced)) {
        return (Token::Gap, spaced.len());
    }
    let (mut len, mut at) = (body.len(), body.len());
    while at < word.len() {
        match sign(&word[at..]) {
            Some((Token::Gap, mark)) if len == at => (len, at) = (len + mark, at + mark),
            Some((_, glyph)) => at += glyph,
            None if let Some(rest) = word[at..].strip_prefix(|letter| letter == '.' || is_invisible(letter)) => {
                at = word.len() - rest.len();
            }
            None => return (Token::Word, word.len()),
        }
    }
    (Token::Word, if len == 0 { word.len() } else { len })
}

fn word_len(text: &str) -> usize {
    let mut previous = ' ';
    for (at, letter) in text.char_indices() {
        let ends = match letter {
            '(' if matches!(previous, '1' | '8' | '=') => {
                // `e8(Q)` is a promotion, and `Qe8(Qd8)` a move with a variation.
                let mut inside = text[at + 1..].char_indices().filter(|&(_, letter)| !is_invisible(letter)).take(3);
                match inside.find(|&(_, letter)| letter == ')' || letter.is_ascii() && !letter.is_ascii_alphabetic()) {
                    Some((len @ 1.., ')')) => return at + len + 2,
                    _ => true,
                }
            }
            '{' | '}' | '(' | ')' | ';' | '$' | ',' | '*' | '\u{1a}' => true,
            '0'..='9' | '½' => matches!(previous, '+' | '#' | '!' | '?'),
            _ => letter.is_whitespace(),
        };
        if ends && at > 0 {
            return at;
        }
        if !is_invisible(letter) {
            previous = letter;
        }
    }
    text.len()
}

/// Whether a word breaks off in the middle, as `O-O-` and `e2-` do.
pub(super) fn is_cut_short(word: &str) -> bool {
    word.ends_with(is_dash)
}
