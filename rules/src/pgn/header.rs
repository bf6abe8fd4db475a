//! The tags, and the start position that they give.

use std::ops::Range;

use super::{
    Fault, Finding, GameResult, Limit, Problem, Record, Repair, Syntax,
    items::Item,
    prose::hides_moves,
    scan::{result_at, skip_gaps},
    visitor::Visitor,
};
use crate::position::{Position, Setup};

/// How the start position is taken from the tags.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) enum Assumed {
    #[default]
    AsTagged,
    /// The FEN with the other side to move.
    OtherTurn,
    /// The FEN, although `SetUp` is 0.
    FenAnyway,
}

/// The tags with which a game starts, where the splitter has found them all plain, within the limits, and of no
/// matter to the rules but for the result.
#[derive(Clone, Copy, Debug)]
pub(super) struct PlainTags {
    pub(super) count: u16,
    pub(super) result: Option<[u16; 2]>,
    pub(super) end: u16,
}

/// Whether a tag's name may be `Result`, `SetUp`, `Variant` or `FEN`, in any case.
#[inline(always)]
pub(super) fn may_matter(initial: u8, len: usize) -> bool {
    const INITIAL_BY_LENGTH: [u8; 8] = {
        let mut initials = [0; 8];
        initials["fen".len()] = b'f';
        initials["setup".len()] = b's';
        initials["result".len()] = b'r';
        initials["variant".len()] = b'v';
        initials
    };
    INITIAL_BY_LENGTH.get(len) == Some(&(initial | 0x20))
}

/// Where the values of the tags that matter to the rules lie.
#[derive(Default)]
pub(super) struct Header {
    pub(super) result: Option<Range<usize>>,
    fen: Option<Range<usize>>,
    set_up: Option<Range<usize>>,
    variant: Option<Range<usize>>,
    /// The first `;` comment that reads as moves.
    pub(super) unplayed: Option<Range<usize>>,
    pub(super) tags: usize,
    pub(super) moves_start: usize,
}

impl Header {
    #[inline(always)]
    pub(super) fn read(&mut self, record: &Record, visitor: &mut impl Visitor) -> Result<(), Fault> {
        let text = record.text();
        let fail = |problem, range| Err(record.fault(problem, range, None));
        let mut items = record.items();
        if let Some(plain) = record.layout.plain_tags.filter(|_| record.is_utf8()) {
            (self.tags, items.at) = (plain.count.into(), plain.end.into());
            self.result = plain.result.map(|[start, end]| start.into()..end.into());
        }
        for item in &mut items {
            let (name, value) = match item {
                Item::Tag { name, value } => (name, value),
                Item::BrokenTag(line) if line.len() > Limit::Tag.most() => {
                    return fail(Problem::TooLarge(Limit::Tag), line);
                }
                Item::BrokenTag(line) => return fail(Problem::Malformed(Syntax::BrokenTag), line),
                Item::Comment(inside) | Item::LineComment(inside) if inside.len() > Limit::Comment.most() => {
                    return fail(Problem::TooLarge(Limit::Comment), inside);
                }
                Item::Comment(inside) => {
                    visitor.comment(&text[inside]);
                    continue;
                }
                Item::LineComment(line) => {
                    let inside = &text[line.start + 1..line.end];
                    self.unplayed = self.unplayed.take().or(hides_moves(inside.as_bytes()).then_some(line));
                    visitor.comment(inside);
                    continue;
                }
                Item::Position { label, record, operations } => {
                    let label = text[label].trim_end_matches(|last: char| !last.is_alphanumeric());
                    visitor.comment(if label.eq_ignore_ascii_case("FEN") { "" } else { label });
                    visitor.comment(&text[operations]);
                    ("FEN", record)
                }
            };
            self.tags += 1;
            if value.len() > Limit::Tag.most() || self.tags > Limit::Tags.most() {
                return fail(
                    Problem::TooLarge(if self.tags > Limit::Tags.most() { Limit::Tags } else { Limit::Tag }),
                    value,
                );
            }
            if !may_matter(name.as_bytes()[0], name.len()) {
                continue;
            }
            if name.eq_ignore_ascii_case("Result") {
                self.result.get_or_insert(value);
            } else if name.eq_ignore_ascii_case("SetUp") {
                self.set_up.get_or_insert(value);
            } else if name.eq_ignore_ascii_case("Variant") {
                self.variant.get_or_insert(value);
            } else if name.eq_ignore_ascii_case("FEN")
                && !matches!(text[value.clone()].trim(), "" | "?")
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

    pub(super) fn has_fen(&self) -> bool {
        self.fen.is_some()
    }

    /// Whether there is a FEN that `[SetUp "0"]` says not to use.
    pub(super) fn denies_fen(&self, record: &Record) -> bool {
        self.has_fen() && self.set_up.clone().is_some_and(|value| record.text()[value].trim() == "0")
    }

    pub(super) fn start(
        &self,
        record: &Record,
        assumed: Assumed,
        visitor: &mut impl Visitor,
        findings: &mut Vec<Finding>,
    ) -> Result<Position, Fault> {
        let text = record.text();
        let mut repaired = |repair, range| findings.push(Finding::Repaired(repair, record.span(range)));
        let variant = match self.variant.clone() {
            None => Variant::Standard,
            Some(range) => Variant::named(&text[range.clone()])
                .ok_or_else(|| record.fault(Problem::UnsupportedVariant, range, None))?,
        };
        let chess960 = variant == Variant::Chess960;
        let usual = || chess960.then(|| Position::chess960(518)).flatten().unwrap_or_default();
        let Some(range) = self.fen.clone() else {
            self.variant
                .clone()
                .filter(|_| variant == Variant::Odds)
                .into_iter()
                .for_each(|name| repaired(Repair::OddsWithoutFen, name));
            return Ok(usual());
        };
        let setup = Setup::from_fen(&text[range.clone()], chess960);
        if self.denies_fen(record) && setup != Ok(Setup::from(&usual())) {
            if assumed != Assumed::FenAnyway {
                visitor.comment(&format!("FEN: {}", &text[range.clone()]));
                repaired(Repair::FenIgnored, range);
                return Ok(usual());
            }
            repaired(Repair::SetUpIgnored, range.clone());
        }
        let position = setup.and_then(|mut setup| {
            if assumed == Assumed::OtherTurn {
                (setup.turn, setup.en_passant) = (!setup.turn, None);
                repaired(Repair::TurnFromMoves, range.clone());
            }
            if setup.drop_false_rights() {
                repaired(Repair::FalseRights, range.clone());
            }
            setup.position()
        });
        position.map_err(|invalid| record.fault(Problem::InvalidPosition(invalid), range, None))
    }
}

/// The games with the rules of chess that a `Variant` tag can name.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Variant {
    Standard,
    Chess960,
    Odds,
}

impl Variant {
    fn named(value: &str) -> Option<Variant> {
        let name: String =
            value.chars().filter(|letter| letter.is_alphanumeric()).flat_map(char::to_lowercase).collect();
        Some(match name.replace("chess", "").replace("шахи", "").as_str() {
            "" | "standard" | "normal" | "classical" | "fromposition" => Variant::Standard,
            "960" | "fischerandom" | "fischerrandom" | "freestyle" | "freestyle960" | "фішера" => {
                Variant::Chess960
            }
            name if ["odds", "handicap", "фора", "форою"].iter().any(|odds| name.contains(odds)) => {
                Variant::Odds
            }
            _ => return None,
        })
    }
}
