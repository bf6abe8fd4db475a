//! Writing standard PGN.

use std::fmt::{self, Write};

use super::{Line, Score, scan::result_at_end};
use crate::{notation::Notation, position::Position, types::Color};

const LINE_WIDTH: usize = 79;

/// The tags that every game has, before `Result`, and what stands for an unknown value.
const ROSTER: [(&str, &str); 6] =
    [("Event", "?"), ("Site", "?"), ("Date", "????.??.??"), ("Round", "?"), ("White", "?"), ("Black", "?")];

impl fmt::Display for Score {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write_tags(self, f)?;
        f.write_char('\n')?;
        let mut movetext = Movetext { out: f, written: Ok(()), width: 0, held: String::new(), joins: false };
        movetext.line(&self.main_line, self.start);
        movetext.word(self.result.code());
        movetext.finish()
    }
}

fn write_tags(score: &Score, f: &mut fmt::Formatter<'_>) -> fmt::Result {
    let is_chess960 = score.start.is_chess960();
    for (name, unknown) in ROSTER {
        write_tag(name, score.tag(name).unwrap_or(unknown), f)?;
    }
    write_tag("Result", score.result.code(), f)?;
    let mut is_written = [false; ROSTER.len()];
    for (name, value) in &score.tags {
        let is = |other: &str| name.eq_ignore_ascii_case(other);
        let is_derived = is("Result") || is("SetUp") || is("FEN") || is("Variant") && is_chess960;
        let place = ROSTER.iter().position(|(known, _)| is(known));
        match place.map(|place| std::mem::replace(&mut is_written[place], true)) {
            Some(false) => {}
            // A second `Event` would start a new game, and a second `White` would replace the first.
            Some(true) => write_tag(&format!("Other{name}"), value, f)?,
            None if is_derived => {}
            None => write_tag(name, value, f)?,
        }
    }
    if is_chess960 {
        write_tag("Variant", "Chess960", f)?;
    }
    if score.start != Position::default() || score.tag("FEN").is_some() {
        write_tag("SetUp", "1", f)?;
        write_tag("FEN", &score.start.to_string(), f)?;
    }
    Ok(())
}

fn write_tag(name: &str, value: &str, f: &mut fmt::Formatter<'_>) -> fmt::Result {
    f.write_char('[')?;
    if !name.starts_with(char::is_alphanumeric) {
        f.write_str("Tag")?;
    }
    for letter in name.chars() {
        f.write_char(if letter.is_alphanumeric() || "+#=:-".contains(letter) { letter } else { '_' })?;
    }
    f.write_str(" \"")?;
    for letter in value.chars() {
        if matches!(letter, '"' | '\\') {
            f.write_char('\\')?;
        }
        f.write_char(if letter.is_control() { ' ' } else { letter })?;
    }
    f.write_str("\"]\n")
}

/// Fills lines with words.
struct Movetext<'a> {
    out: &'a mut dyn Write,
    /// Nothing more is written after an error.
    written: fmt::Result,
    width: usize,
    /// The last word, held back since a bracket may still be added to it.
    held: String,
    /// Whether the next word joins the held one.
    joins: bool,
}

impl Movetext<'_> {
    fn line(&mut self, line: &Line, mut position: Position) {
        self.comment(&line.comment);
        let mut needs_number = true;
        for ply in &line.plies {
            if position.turn() == Color::White || needs_number {
                self.word(&format!("{}{}", position.move_number(), position.turn().pick(". ", "... ")));
                self.joins = true;
            }
            let after = ply.after(&position);
            match ply.played {
                Some(legal) if after.is_some() => self.word(&position.write_move(legal, Notation::San)),
                // Only a score made by hand has these; whoever reads it will refuse the move.
                Some(illegal) => self.word(&illegal.to_string()),
                None => self.word("--"),
            }
            for nag in &ply.nags {
                self.word(&format!("${nag}"));
            }
            self.comment(&ply.comment);
            for variation in &ply.variations {
                self.open("(");
                self.line(variation, position);
                self.close(')');
            }
            needs_number = !ply.comment.is_empty() || !ply.variations.is_empty();
            position = after.unwrap_or(position);
        }
    }

    fn comment(&mut self, comment: &str) {
        if comment.trim().is_empty() {
            return;
        }
        self.open("{");
        for paragraph in comment.split("\n\n") {
            let words = paragraph.split(|letter: char| letter == ' ' || letter.is_control());
            let mut in_command = false;
            for (index, word) in words.filter(|word| !word.is_empty()).enumerate() {
                // At the start of a line, some readers take these for a tag and an escape even within a comment.
                let is_risky = word.starts_with(['[', '%']);
                // A result, a blank line and a first move look like the start of the next game.
                let is_risky = is_risky || word.starts_with("1.") && result_at_end(self.held.as_bytes()).is_some();
                if !self.joins && (in_command || is_risky) {
                    self.held.push(' ');
                    self.joins = true;
                } else if !self.joins && index == 0 {
                    self.place_held();
                    self.written = self.written.and_then(|()| self.out.write_str("\n\n"));
                    self.width = 0;
                }
                in_command = word.starts_with("[%") && !word.ends_with(']');
                // PGN has no escape for a brace.
                if word.contains(['{', '}']) {
                    self.word(&word.replace('{', "(").replace('}', ")"));
                } else {
                    self.word(word);
                }
            }
        }
        self.close('}');
    }

    fn open(&mut self, bracket: &str) {
        self.word(bracket);
        self.joins = true;
    }

    fn close(&mut self, bracket: char) {
        self.held.push(bracket);
        self.joins = false;
    }

    fn word(&mut self, word: &str) {
        if !std::mem::take(&mut self.joins) {
            self.place_held();
        }
        self.held.push_str(word);
    }

    fn place_held(&mut self) {
        let width = self.held.chars().count();
        if self.width > 0 && width > 0 {
            let fits = self.width + 1 + width <= LINE_WIDTH;
            self.written = self.written.and_then(|()| self.out.write_char(if fits { ' ' } else { '\n' }));
            self.width = if fits { self.width + 1 } else { 0 };
        }
        self.width += width;
        self.written = self.written.and_then(|()| self.out.write_str(&self.held));
        self.held.clear();
    }

    fn finish(mut self) -> fmt::Result {
        self.place_held();
        self.written.and_then(|()| self.out.write_str("\n\n"))
    }
}
