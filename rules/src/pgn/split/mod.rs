//! Deciding, line by line, where one game ends and the next begins. No move is read here.

mod lines;
mod plain;
mod tags;
#[cfg(test)]
mod tests;

use std::ops::Range;

use super::{
    Limit,
    header::PlainTags,
    prose::{ends_with_result, label_len, opens_game, starts_first_move},
    scan::{after_last_result, find, find_in_moves, results, skip_gaps, skip_wrapping, trim_end, wrapping_len},
    tag::continues_tag,
};
use lines::{PossibleTitle, Step, is_labelled_game};
pub(super) use plain::plain_game;
use tags::{Seen, starts_with_tag};

/// How far the splitter reads past a likely end of a game before it settles on that end: no comment closes later.
const LOOKAHEAD: u64 = Limit::Comment.most() as u64;

/// A place in the input.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Location {
    pub(super) offset: u64,
    /// The lines before this one.
    pub(super) line: u64,
    /// The characters before it on its line.
    pub(super) column: u64,
}

impl Location {
    /// The place after `passed`, which holds no line end.
    pub(super) fn after(self, passed: &[u8]) -> Location {
        let characters = std::str::from_utf8(passed).map_or(passed.len(), |text| text.chars().count());
        Location { offset: self.offset + passed.len() as u64, column: self.column + characters as u64, ..self }
    }
}

/// What was learnt about a game's text while its end was sought.
#[derive(Clone, Copy, Debug)]
pub(super) struct Layout {
    /// The lines of prose above the game.
    pub(super) title_lines: u64,
    /// Words stand before the game on its first line.
    pub(super) has_label: bool,
    pub(super) repeats_tag: bool,
    /// No game comes before it in the input.
    pub(super) is_first: bool,
    /// Only the start of the text was kept.
    pub(super) is_too_large: bool,
    /// It counts the input's bytes, and so holds only while they are the text.
    pub(super) plain_tags: Option<PlainTags>,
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
    has_label: bool,
    may_be_title: Option<PossibleTitle>,
    is_first: bool,
    tags: Seen,
    has_tags: bool,
    repeats_tag: bool,
    blank_lines_in_tags: u32,
    /// The game starts with a FEN that is in no tag.
    has_position_line: bool,
    has_content: bool,
    in_comment: bool,
    /// A line too long for one piece goes on, and its rest does not matter.
    skips_line: bool,
    after_blank: bool,
    after_open_bracket: bool,
    /// The last line ended in a comment, and with something like a result.
    comment_had_result: bool,
    /// Lines of moves so far, those that only go on without a number aside.
    move_lines: u64,
    /// Where the next game starts, if one follows before more of this one: at a blank line or at prose.
    next_start: Option<Location>,
    /// That is prose right under the result, which stays with this game if a blank line follows.
    is_postscript: bool,
    /// A line in a comment that looks like a game's start. It is one, unless the comment turns out to be closed.
    doubt: Option<Location>,
    /// There are tags in that comment.
    doubt_has_tags: bool,
}

impl Splitter {
    /// The splitter for the first game of an input.
    pub(super) fn first() -> Splitter {
        Splitter { is_first: true, ..Splitter::default() }
    }

    /// Whether anything but blank lines has been seen.
    pub(super) fn has_content(&self) -> bool {
        self.has_content
    }

    pub(super) fn layout(&self, start: Location) -> Layout {
        let Splitter { has_label, repeats_tag, is_first, .. } = *self;
        let title_lines = self.title_end.map_or(0, |line| line - start.line);
        Layout { title_lines, has_label, repeats_tag, is_first, is_too_large: false, plain_tags: None }
    }

    /// Whether the game could end here with nothing missing.
    pub(super) fn is_complete(&self) -> bool {
        self.part == Part::Ended && !self.in_comment
    }

    /// The earliest place already passed where the next game may yet turn out to start.
    pub(super) fn likely_end(&self) -> Option<Location> {
        self.next_start.or(self.doubt)
    }

    /// Where the next game starts, if the input ends now and there is one.
    pub(super) fn finish(&self) -> Option<Location> {
        self.doubt.and(self.likely_end())
    }

    /// Takes the next line, or a piece of a very long one, and gives the start of the next game once that is known.
    #[inline]
    pub(super) fn feed(&mut self, line: &[u8], here: Location) -> Option<Location> {
        if let Some(end) = self.likely_end().filter(|end| here.offset - end.offset > LOOKAHEAD) {
            return Some(end);
        }
        if self.skips_line && here.column > 0 {
            return None;
        }
        self.skips_line = false;
        let indent = skip_gaps(line, 0);
        let first = if self.in_comment { indent } else { skip_wrapping(line, indent) };
        if first == line.len() {
            // No title stands in wrapping of its own.
            self.may_be_title.take_if(|_| matches!(line[indent..], [_, b'/' | b'`', ..]));
            self.blank_line(here);
            return None;
        }
        // What a forum wraps stands apart, as if after a blank line.
        self.after_blank |= first > indent && matches!(line[indent..], [b'[' | b'<', b'p' | b'P', ..]);
        self.has_content = true;
        let next = if self.in_comment && self.is_start_in_comment(&line[first..], here) {
            self.likely_end()
        } else {
            self.scan(line, first, here)
        };
        self.after_blank = false;
        next
    }

    fn blank_line(&mut self, here: Location) {
        if self.part == Part::Tags && !self.in_comment {
            self.blank_lines_in_tags += u32::from(!self.after_blank);
            self.tags.note_blank_line(here);
        }
        if self.is_complete() && (self.next_start.is_none() || self.is_postscript) {
            (self.next_start, self.is_postscript) = (Some(here), false);
        }
        self.after_blank = true;
    }

    fn is_start_in_comment(&mut self, line: &[u8], here: Location) -> bool {
        let is_tag = starts_with_tag(line);
        let may_lack_tags = self.comment_had_result || self.part == Part::Moves && (self.after_blank || !self.has_tags);
        if is_tag || may_lack_tags && opens_game(line) {
            self.doubt.get_or_insert(here);
        }
        self.doubt_has_tags |= is_tag;
        is_tag && self.comment_had_result
    }

    #[inline]
    fn scan(&mut self, line: &[u8], first: usize, here: Location) -> Option<Location> {
        let mut at = first;
        let mut last_text = None;
        let mut is_prose = false;
        if self.tags.open_lines > 0 {
            self.tags.open_lines = if continues_tag(line) { self.tags.open_lines - 1 } else { 0 };
            if self.tags.open_lines > 0 {
                at = skip_gaps(line, line.len().min(find(line, at, *b"]") + 1));
                self.tags.open_lines *= usize::from(!line.contains(&b']'));
            }
        }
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
            let (rest, starts_line) = (&line[at..], at == first && (here.column == 0 || self.part == Part::Preface));
            let this_place = || if at == first { here } else { here.after(&line[..at]) };
            at = match rest[0] {
                b'{' => {
                    self.in_comment = true;
                    at + 1
                }
                b';' => self.skip_line(line),
                b'%' if starts_line => self.skip_line(line),
                b'[' if self.is_tag(rest, starts_line) => {
                    if let Some(next) = self.game_of_tag(rest, this_place) {
                        return Some(next);
                    }
                    self.pass_tag(line, at)
                }
                _ if wrapping_len(rest) > 0 => skip_wrapping(line, at),
                _ => {
                    if starts_line {
                        match self.step(rest, here) {
                            Step::NextGame(next) => return Some(next),
                            Step::Skip(len) => {
                                at = skip_wrapping(line, at + len);
                                continue;
                            }
                            Step::Prose => is_prose = true,
                            Step::Moves if self.part == Part::Moves => self.may_be_title = None,
                            Step::Moves => {}
                        }
                    } else if starts_first_move(rest)
                        && let Some(start) = self.start_within(line, last_text.clone(), at)
                    {
                        return Some(self.next_start.unwrap_or_else(|| here.after(&line[..start])));
                    }
                    let text = last_run_of_moves(line, at);
                    if !is_prose {
                        self.move_lines +=
                            u64::from(last_text.is_none() && (self.move_lines == 0 || rest[0].is_ascii_digit()));
                        (self.part, self.next_start) = (Part::Moves, None);
                    }
                    last_text = Some(text.clone());
                    text.end
                }
            };
        }
        if let Some(text) = last_text.map(|text| &line[text]) {
            self.after_open_bracket = trim_end(text).ends_with(b"(");
            if (!is_prose || self.next_start.is_none()) && ends_with_result(text) {
                (self.part, self.may_be_title) = (Part::Ended, None);
            }
        }
        self.comment_had_result = self.in_comment && ends_with_result(line);
        let holds_whole_game = self.comment_had_result && self.doubt_has_tags;
        self.doubt.filter(|doubt| holds_whole_game && doubt.line < here.line).and(self.likely_end())
    }

    /// Where on this line the next game starts, if the `1.` at `at` follows a result, or a result and a label.
    #[cold]
    fn start_within(&self, line: &[u8], before: Option<Range<usize>>, at: usize) -> Option<usize> {
        let Some(before) = before else { return (self.part == Part::Ended).then_some(at) };
        if ends_with_result(&line[before.clone()]) {
            return Some(at);
        }
        let label = before.start + after_last_result(&line[before])?;
        let len = label_len(&line[label..])?;
        is_labelled_game(&line[label..], len, false).then_some(label)
    }

    fn skip_line(&mut self, line: &[u8]) -> usize {
        self.skips_line = true;
        line.len()
    }
}

/// Passes over moves from `start`, and over the plain comments between them, as each of Lichess's moves has one.
#[inline(always)]
fn last_run_of_moves(line: &[u8], mut start: usize) -> Range<usize> {
    loop {
        let end = find_in_moves(line, start + 1);
        if line.get(end) != Some(&b'{') {
            return start..end;
        }
        let close = find(line, end + 1, *b"{}");
        match line[close..] {
            [b'}', b' ', b'1', b'.', b' ' | b'A'..=b'z', ..] => return start..end,
            [b'}', b' ', b'0'..=b'9' | b'A'..=b'Z' | b'a'..=b'z', ..] => start = close + 2,
            _ => return start..end,
        }
    }
}

/// Where a game may start after a result, in a comment that is still open at the end of `line`.
fn start_in_open_comment(line: &[u8], comment: usize, here: Location) -> Option<Location> {
    let comment_text = &line[comment..];
    let next = results(comment_text, 0)
        .find(|&next| starts_with_tag(&comment_text[next..]) || opens_game(&comment_text[next..]))?;
    Some(here.after(&line[..comment + next]))
}
