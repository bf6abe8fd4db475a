//! The tags, and the start position that they give.

use std::{borrow::Cow, ops::Range};

use super::{
    Fault, Finding, GameResult, Limit, Problem, Record, Repair, Syntax,
    keeper::Keeper,
    scan::{is_invisible, line_end, result_at, skip_gaps, tag_at},
    token::{Token, token_at},
};
use crate::position::{Position, Setup};

/// Something that stands before the moves.
pub(super) enum Item<'a> {
    Tag { name: &'a str, value: Range<usize> },
    BrokenTag(Range<usize>),
    Comment(Range<usize>),
}

/// The items up to the first move.
pub(super) struct Items<'a> {
    text: &'a str,
    at: usize,
}

impl<'a> Items<'a> {
    #[inline]
    pub(super) fn of(record: &'a Record) -> Items<'a> {
        Items { text: record.text(), at: record.title().len() }
    }
}

impl<'a> Iterator for Items<'a> {
    type Item = Item<'a>;

    #[inline(always)]
    fn next(&mut self) -> Option<Item<'a>> {
        let bytes = self.text.as_bytes();
        let start = skip_gaps(bytes, self.at);
        let (item, end) = match bytes.get(start)? {
            b'[' => match tag_at(bytes, start) {
                Some(tag) => (Item::Tag { name: &self.text[tag.name], value: tag.value }, tag.end),
                None => (Item::BrokenTag(start..line_end(bytes, start)), line_end(bytes, start)),
            },
            b'{' | b';' | b'%' => match token_at(self.text, start) {
                (Token::Comment { inside, holds_brace: false }, end) => (Item::Comment(inside), end),
                (Token::Comment { inside, .. }, end) if bytes[skip_gaps(bytes, end)..].starts_with(b"[") => {
                    (Item::Comment(inside), end)
                }
                _ => return None,
            },
            _ => return None,
        };
        self.at = end;
        Some(item)
    }
}

pub(super) fn unescape(value: &str) -> Cow<'_, str> {
    if !value.contains('\\') {
        return Cow::Borrowed(value);
    }
    let mut plain = String::with_capacity(value.len());
    let mut letters = value.chars().peekable();
    while let Some(letter) = letters.next() {
        plain.push(letters.next_if(|next| letter == '\\' && matches!(next, '"' | '\\')).unwrap_or(letter));
    }
    Cow::Owned(plain)
}

/// Where the values of the tags that matter to the rules lie.
#[derive(Default)]
pub(super) struct Header {
    pub(super) result: Option<Range<usize>>,
    fen: Option<Range<usize>>,
    variant: Option<Range<usize>>,
    pub(super) tags: usize,
    pub(super) moves_start: usize,
}

impl Header {
    #[inline(always)]
    pub(super) fn read(&mut self, record: &Record, keeper: &mut impl Keeper) -> Result<(), Fault> {
        let text = record.text();
        let fail = |problem, range| Err(record.fault(problem, range, None));
        let mut items = Items::of(record);
        for item in &mut items {
            let (name, value) = match item {
                Item::Tag { name, value } => (name, value),
                Item::BrokenTag(line) if line.len() > Limit::Tag.most() => {
                    return fail(Problem::TooLarge(Limit::Tag), line);
                }
                Item::BrokenTag(line) => return fail(Problem::Malformed(Syntax::BrokenTag), line),
                Item::Comment(inside) if inside.len() > Limit::Comment.most() => {
                    return fail(Problem::TooLarge(Limit::Comment), inside);
                }
                Item::Comment(inside) => {
                    keeper.comment(&text[inside]);
                    continue;
                }
            };
            self.tags += 1;
            if value.len() > Limit::Tag.most() || self.tags > Limit::Tags.most() {
                return fail(
                    Problem::TooLarge(if self.tags > Limit::Tags.most() { Limit::Tags } else { Limit::Tag }),
                    value,
                );
            }
            if name.eq_ignore_ascii_case("Result") {
                self.result.get_or_insert(value);
            } else if name.eq_ignore_ascii_case("Variant") {
                self.variant.get_or_insert(value);
            } else if name.eq_ignore_ascii_case("FEN")
                && text[self.fen.get_or_insert(value.clone()).clone()] != text[value.clone()]
            {
                return fail(Problem::Malformed(Syntax::SecondFen), value);
            }
        }
        self.moves_start = items.at;
        Ok(())
    }

    /// The result in the tag. One that is no result of PGN's, such as `+/-`, is given back as text.
    pub(super) fn result<'a>(&self, record: &'a Record) -> Result<Option<GameResult>, &'a str> {
        let Some(range) = self.result.clone() else { return Ok(None) };
        let value = &record.text()[range];
        let bytes = &value.as_bytes()[skip_gaps(value.as_bytes(), 0)..];
        match result_at(bytes) {
            Some((result, len)) if skip_gaps(bytes, len) == bytes.len() => Ok(Some(result)),
            _ if matches!(value.trim(), "" | "?" | "-") => Ok(None),
            _ => Err(value),
        }
    }

    pub(super) fn start(&self, record: &Record, findings: &mut Vec<Finding>) -> Result<Position, Fault> {
        let text = record.text();
        let chess960 = match self.variant.clone() {
            None => false,
            Some(range) => is_chess960(&text[range.clone()])
                .ok_or_else(|| record.fault(Problem::UnsupportedVariant, range, None))?,
        };
        let Some(range) = self.fen.clone().filter(|range| !text[range.clone()].trim().is_empty()) else {
            return Ok(chess960.then(|| Position::chess960(518)).flatten().unwrap_or_default());
        };
        let fen = text[range.clone()].replace(is_invisible, "");
        let position = Setup::from_fen(&fen, chess960).and_then(|mut setup| {
            if setup.drop_false_rights() {
                findings.push(Finding::Repaired(Repair::FalseRights, record.span(range.clone())));
            }
            setup.position()
        });
        position.map_err(|invalid| record.fault(Problem::InvalidPosition(invalid), range, None))
    }
}

/// None for a variant with other rules.
fn is_chess960(variant: &str) -> Option<bool> {
    let name: String = variant.chars().filter(|letter| letter.is_alphanumeric()).flat_map(char::to_lowercase).collect();
    match name.as_str() {
        "" | "standard" | "chess" | "normal" | "classical" | "fromposition" | "шахи" => Some(false),
        "chess960" | "960" | "fischerandom" | "fischerrandom" | "fischerrandomchess" | "шахи960" | "шахифішера" => {
            Some(true)
        }
        _ => None,
    }
}
