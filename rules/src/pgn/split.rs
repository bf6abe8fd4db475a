//! Deciding, line by line, where one game ends and the next begins. No move is read here.

use std::ops::Range;

use super::{
    Limit,
    prose::{continues_game, ends_with_result, is_bare_result, is_title, names_square, opens_game, starts_first_move},
    scan::{after_result, find, skip_gaps, tag_at, trim_end},
};

/// How far the splitter reads past a likely end of a game before it settles on that end: no comment closes later.
const LOOKAHEAD: u64 = Limit::Comment.most() as u64;

/// How much of what follows a `[` among the moves is searched for the end of a tag.
const FIRST_TAG: usize = 512;

/// A place in the input.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Place {
    pub(super) offset: u64,
    /// The lines before this one.
    pub(super) line: u64,
    /// The characters before it on its line.
    pub(super) column: u64,
}

impl Place {
    /// The place after `passed`, which holds no line end.
    pub(super) fn after(self, passed: &[u8]) -> Place {
        let characters = std::str::from_utf8(passed).map_or(passed.len(), |text| text.chars().count());
        Place { offset: self.offset + passed.len() as u64, column: self.column + characters as u64, ..self }
    }
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum Part {
    /// Titles and comments before the game.
    #[default]
    Preface,
    Tags,
    Moves,
    /// The last text outside comments was a result.
    Ended,
}

/// What is known of one game so far.
#[derive(Default)]
pub(super) struct Splitter {
    part: Part,
    /// The line after the last title.
    title_end: Option<u64>,
    /// The first line of the title that names a square, and so may be the start of the moves after all.
    title_with_moves: Option<u64>,
    /// The start of the first tag, to notice when it comes again.
    first_tag: Option<[u8; 7]>,
    has_event: bool,
    has_content: bool,
    in_comment: bool,
    /// A line too long for one piece goes on, and its rest does not matter.
    skips_line: bool,
    after_blank: bool,
    after_open_bracket: bool,
    /// The last line ended in a comment, and with something like a result.
    comment_had_result: bool,
    /// Lines of moves so far.
    move_lines: u64,
    /// The first blank line after the result. Comments beyond it belong to the next game, if there is one.
    gap: Option<Place>,
    /// A line in a comment that looks like a game's start. It is one, unless the comment turns out to be closed.
    doubt: Option<Place>,
    /// There are tags in that comment.
    doubt_has_tags: bool,
}

impl Splitter {
    /// Whether anything but blank lines has been seen.
    pub(super) fn has_content(&self) -> bool {
        self.has_content
    }

    pub(super) fn title_end(&self) -> Option<u64> {
        self.title_end
    }

    /// Whether the game could end here with nothing missing.
    pub(super) fn is_complete(&self) -> bool {
        self.part == Part::Ended && !self.in_comment
    }

    /// The earliest place already passed where the next game may yet turn out to start.
    pub(super) fn likely_end(&self) -> Option<Place> {
        self.gap.or(self.doubt)
    }

    /// Where the next game starts, if the input ends now and there is one.
    pub(super) fn finish(&self) -> Option<Place> {
        self.doubt.and(self.likely_end())
    }

    /// Takes the next line, or a piece of a very long one, and gives the start of the next game once that is known.
    #[inline]
    pub(super) fn feed(&mut self, line: &[u8], here: Place) -> Option<Place> {
        // Most lines are the tags after the first.
        if let [b'[', b'A'..=b'Z', .., b'"', b']'] = line
            && self.part == Part::Tags
            && !(self.in_comment || self.after_blank || line.starts_with(b"[Event "))
        {
            return None;
        }
        if let Some(end) = self.likely_end().filter(|end| here.offset - end.offset > LOOKAHEAD) {
            return Some(end);
        }
        if self.skips_line && here.column > 0 {
            return None;
        }
        self.skips_line = false;
        let first = skip_gaps(line, 0);
        if first == line.len() {
            self.after_blank = true;
            if self.is_complete() {
                self.gap.get_or_insert(here);
            }
            return None;
        }
        self.has_content = true;
        let next = if self.in_comment && self.is_start_in_comment(&line[first..], here) {
            self.likely_end()
        } else {
            self.scan(line, first, here)
        };
        self.after_blank = false;
        next
    }

    fn is_start_in_comment(&mut self, line: &[u8], here: Place) -> bool {
        let is_tag = line[0] == b'[' && tag_at(line, 0).is_some();
        let may_lack_tags =
            self.comment_had_result || self.part == Part::Moves && (self.after_blank || self.first_tag.is_none());
        if is_tag || may_lack_tags && opens_game(line) {
            self.doubt.get_or_insert(here);
        }
        self.doubt_has_tags |= is_tag;
        is_tag && self.comment_had_result
    }

    #[inline]
    fn scan(&mut self, line: &[u8], first: usize, here: Place) -> Option<Place> {
        let mut at = first;
        let mut last_text = None;
        while at < line.len() {
            if self.in_comment {
                let brace = find(line, at, *b"{}");
                if line.get(brace) == Some(&b'}') {
                    (self.in_comment, self.doubt, self.doubt_has_tags) = (false, None, false);
                } else {
                    self.doubt = self.doubt.or_else(|| start_in_open_comment(&line[..brace], at, here));
                    if brace < line.len() && self.doubt.is_some() {
                        return self.likely_end();
                    }
                }
                at = skip_gaps(line, line.len().min(brace + 1));
                continue;
            }
            let (rest, starts_line) = (&line[at..], at == first && here.column == 0);
            let this_place = || if at == first { here } else { here.after(&line[..at]) };
            at = match rest[0] {
                b'{' => {
                    self.in_comment = true;
                    at + 1
                }
                b';' => self.skip_line(line),
                b'%' if starts_line => self.skip_line(line),
                b'[' if self.is_tag(rest, starts_line) => {
                    if self.is_next_games_tag(rest) {
                        return Some(self.gap.unwrap_or_else(this_place));
                    }
                    self.part = Part::Tags;
                    if rest.ends_with(b"\"]") {
                        return None;
                    }
                    tag_at(line, at).map_or_else(|| self.skip_line(line), |tag| skip_gaps(line, tag.end))
                }
                _ if self.part == Part::Preface && at == first && is_title(rest) => {
                    self.title_end = Some(here.line + 1);
                    self.title_with_moves = self.title_with_moves.or(names_square(rest).then_some(here.line));
                    self.skip_line(line)
                }
                // The rest of a tag that was broken in two.
                _ if self.part == Part::Tags && starts_line && is_tag_end(rest) => return None,
                _ => {
                    if starts_line && self.is_next_games_text(rest)
                        || !starts_line
                            && last_text.map_or(self.part == Part::Ended, ends_with_result)
                            && starts_first_move(rest)
                    {
                        return Some(self.gap.unwrap_or_else(this_place));
                    }
                    if self.part == Part::Preface && continues_game(rest) {
                        self.title_end = self.title_with_moves.or(self.title_end);
                    }
                    (self.part, self.gap) = (Part::Moves, None);
                    // Searching all moves for a result would slow down archives, whose games all have tags.
                    let text = if self.first_tag.is_some() {
                        last_run_of_moves(line, at)
                    } else {
                        let end = find(line, at + 1, *b"{;[");
                        if let Some(next) = after_result(&line[at..end], opens_game) {
                            return Some(here.after(&line[..at + next]));
                        }
                        at..end
                    };
                    last_text = Some(&line[text.clone()]);
                    text.end
                }
            };
        }
        if let Some(text) = last_text {
            self.move_lines += 1;
            self.after_open_bracket = trim_end(text).ends_with(b"(");
            if ends_with_result(text) {
                self.part = Part::Ended;
            }
        }
        self.comment_had_result = self.in_comment && ends_with_result(line);
        let holds_whole_game = self.comment_had_result && self.doubt_has_tags;
        self.doubt.filter(|doubt| holds_whole_game && doubt.line < here.line).and(self.likely_end())
    }

    fn skip_line(&mut self, line: &[u8]) -> usize {
        self.skips_line = true;
        line.len()
    }

    /// A broken tag counts too, so that it is blamed on the game that it belongs to.
    #[inline]
    fn is_tag(&self, text: &[u8], starts_line: bool) -> bool {
        const KNOWN: [&[u8]; 7] = [b"[Event", b"[Site", b"[Date", b"[White", b"[FEN", b"[SetUp", b"[Variant"];
        let is_known = || KNOWN.iter().any(|name| text.starts_with(name) || name.starts_with(trim_end(text)));
        match self.part {
            Part::Tags => !text.starts_with(b"[%"),
            _ if starts_line && is_known() => true,
            _ => {
                tag_at(&text[..text.len().min(FIRST_TAG)], 0).is_some()
                    || self.part != Part::Moves && starts_line && text.contains(&b'"')
            }
        }
    }

    #[inline]
    fn is_next_games_tag(&mut self, tag: &[u8]) -> bool {
        let start = tag.first_chunk().copied().unwrap_or_default();
        let is_event = start == *b"[Event ";
        let had_event = self.has_event;
        self.has_event |= is_event;
        match self.part {
            Part::Preface => {
                self.first_tag = Some(start);
                false
            }
            Part::Tags => {
                is_event && had_event || self.after_blank && Some(start) == self.first_tag && start.contains(&b' ')
            }
            Part::Moves | Part::Ended => true,
        }
    }

    #[inline]
    fn is_next_games_text(&self, line: &[u8]) -> bool {
        match self.part {
            Part::Preface | Part::Tags => false,
            // A short `1. e5` right under `1. e4` is more likely Black's move with its dots left out.
            Part::Moves => {
                starts_first_move(line)
                    && !self.after_open_bracket
                    && (self.after_blank || self.move_lines > 1 || line.len() > 12)
            }
            Part::Ended => {
                let goes_on = self.gap.is_none() && continues_game(line) && !is_title(line);
                !(goes_on || line[0] == b')' || is_bare_result(line))
            }
        }
    }
}

/// Passes over moves from `start`, and over the plain comments between them, as each of Lichess's moves has one.
#[inline(always)]
fn last_run_of_moves(line: &[u8], mut start: usize) -> Range<usize> {
    loop {
        let end = find(line, start + 1, *b"{;[");
        if line.get(end) != Some(&b'{') {
            return start..end;
        }
        let close = find(line, end + 1, *b"{}");
        match line[close..] {
            [b'}', b' ', b'0'..=b'9' | b'A'..=b'Z' | b'a'..=b'z', ..] => start = close + 2,
            _ => return start..end,
        }
    }
}

/// Where a game may start after a result, in a comment that is still open at the end of `line`.
fn start_in_open_comment(line: &[u8], comment: usize, here: Place) -> Option<Place> {
    let is_tag = |rest: &[u8]| rest.starts_with(b"[") && tag_at(&rest[..rest.len().min(FIRST_TAG)], 0).is_some();
    let next = after_result(&line[comment..], |rest| is_tag(rest) || opens_game(rest))?;
    Some(here.after(&line[..comment + next]))
}

fn is_tag_end(line: &[u8]) -> bool {
    !line[0].is_ascii_digit() && trim_end(line).ends_with(b"\"]") && find(line, 0, *b"{[") == line.len()
}
