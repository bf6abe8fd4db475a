//! Playing through a record. There is one walk; what is kept of it is up to a [`Keeper`].

use std::ops::Range;

use super::{
    Fault, Finding, GameResult, Limit, Problem, Record, Repair, Syntax,
    header::Header,
    keeper::Keeper,
    quick,
    scan::{line_end, result_at_end, skip_gaps},
    token::{Token, is_cut_short, token_at},
};
use crate::{
    position::Position,
    types::{Color, Move, Reason, Refusal},
};

/// More illegal variations than this in one game become comments without a finding each.
const MOST_FINDINGS: usize = 20;

/// What a walk through a record found.
#[derive(Default)]
pub(super) struct Replayed {
    pub(super) start: Option<Position>,
    /// The position after the main line's last good move.
    pub(super) end: Option<Position>,
    pub(super) plies: usize,
    pub(super) result: GameResult,
    pub(super) fault: Option<Fault>,
    pub(super) findings: Vec<Finding>,
}

pub(super) fn replay<K: Keeper>(record: &Record, keeper: &mut K) -> Replayed {
    let mut walk = Walk { record, text: record.text(), at: 0, plies: 0, result: None, found: Replayed::default() };
    let mut header = Header::default();
    walk.found.fault = walk.game(&mut header, keeper).err();
    let in_moves = walk.result.or_else(|| walk.found.fault.as_ref().and(result_at_end(walk.text.as_bytes())));
    let in_moves = in_moves.filter(|_| !record.is_too_large);
    let in_tag = header.result(record).unwrap_or_else(|value| {
        keeper.comment(&format!("Result: {value}"));
        walk.repaired(Repair::OddResult, header.result.clone().unwrap_or_default());
        None
    });
    if let (Some(tag), Some(movetext)) = (in_tag, in_moves)
        && tag != movetext
    {
        walk.found.findings.push(Finding::ResultsDiffer { tag, movetext });
    }
    walk.found.result = in_tag.filter(|&tag| tag != GameResult::Unknown).or(in_moves).unwrap_or_default();
    walk.found
}

struct Walk<'a> {
    record: &'a Record,
    text: &'a str,
    at: usize,
    /// The plies of all lines so far.
    plies: usize,
    result: Option<GameResult>,
    found: Replayed,
}

/// Where a line has got to.
#[derive(Clone, Copy)]
pub(super) struct Progress {
    pub(super) position: Position,
    /// The position before the line's last move, if it has one and variations are played.
    pub(super) before: Option<Position>,
    /// The plies since the game's start.
    pub(super) plies: usize,
}

impl Progress {
    fn at(position: Position, plies: usize) -> Progress {
        Progress { position, before: None, plies }
    }
}

/// Why a line cannot go on.
struct Stop {
    problem: Problem,
    range: Range<usize>,
}

impl Stop {
    fn malformed(syntax: Syntax, at: usize) -> Stop {
        Stop { problem: Problem::Malformed(syntax), range: at..at + 1 }
    }

    fn too_large(limit: Limit, at: usize) -> Stop {
        Stop { problem: Problem::TooLarge(limit), range: at..at }
    }

    /// Whether the whole game is bad even if this happens in a variation.
    fn is_fatal(&self) -> bool {
        matches!(
            self.problem,
            Problem::TooLarge(_) | Problem::Malformed(Syntax::UnclosedComment | Syntax::UnclosedVariation)
        )
    }
}

impl Walk<'_> {
    fn game<K: Keeper>(&mut self, header: &mut Header, keeper: &mut K) -> Result<(), Fault> {
        let (record, bytes) = (self.record, self.text.as_bytes());
        let first_line = || skip_gaps(bytes, 0)..line_end(bytes, skip_gaps(bytes, 0));
        if !record.title().is_empty() {
            keeper.comment(record.title());
        }
        let tags_read = header.read(record, keeper);
        if record.is_too_large {
            return Err(record.fault(Problem::TooLarge(Limit::Game), first_line(), None));
        }
        tags_read?;
        self.at = skip_gaps(bytes, header.moves_start);
        if header.tags == 0 && self.at == bytes.len() {
            return Err(record.fault(Problem::Malformed(Syntax::NoGame), first_line(), None));
        }
        if !record.title().is_empty() && !record.is_first {
            self.repaired(Repair::TextBetweenGames, first_line());
        }
        let start = header.start(record, &mut self.found.findings)?;
        keeper.start(&start);
        let mut progress = Progress::at(start, 0);
        let walked = self.line(&mut progress, keeper, 0);
        (self.found.start, self.found.end, self.found.plies) = (Some(start), Some(progress.position), progress.plies);
        walked.map_err(|stop| self.fault(stop, &progress))
    }

    fn fault(&self, stop: Stop, progress: &Progress) -> Fault {
        self.record.fault(stop.problem, stop.range, Some((progress.plies + 1, progress.position)))
    }

    fn repaired(&mut self, repair: Repair, range: Range<usize>) {
        self.found.findings.push(Finding::Repaired(repair, self.record.span(range)));
    }

    /// Plays a line to its end: past its `)` if it is a variation.
    fn line<K: Keeper>(&mut self, progress: &mut Progress, keeper: &mut K, depth: usize) -> Result<(), Stop> {
        let (text, open) = (self.text, self.at.saturating_sub(1));
        // Up to here, the moves are known to follow on from a comment with a `{` in it.
        let mut trusted = 0;
        let unclosed = |at| Stop::malformed(Syntax::UnclosedComment, at);
        loop {
            let plies = progress.plies;
            self.at = quick::run(text, self.at, progress, keeper, Limit::Plies.most() - self.plies);
            self.plies += progress.plies - plies;
            let start = self.at;
            let (token, end) = token_at(text, start);
            self.at = end;
            let refused = |refusal| Stop { problem: Problem::Move(refusal), range: start..end };
            match token {
                Token::Gap => {}
                Token::Comment { inside, .. } if inside.len() > Limit::Comment.most() => {
                    return Err(Stop::too_large(Limit::Comment, start));
                }
                Token::Comment { inside, holds_brace } => {
                    if holds_brace && depth == 0 && start >= trusted {
                        trusted = self.follows_on(start, progress.position).ok_or_else(|| unclosed(start))?;
                    }
                    keeper.comment(&text[inside]);
                }
                Token::Word if depth == 0 && self.is_double_forfeit(start) => return Ok(()),
                Token::Word | Token::NullMove => {
                    let read = read_move(&progress.position, &text[start..end], token == Token::NullMove);
                    let (played, after) = read.map_err(refused)?;
                    self.count_ply(start)?;
                    *progress =
                        Progress { position: after, before: Some(progress.position), plies: progress.plies + 1 };
                    keeper.ply(played, &after);
                }
                // Without a dot, only the right number is taken for a move number.
                Token::Number { value, has_dot: false } if value != Some(progress.position.move_number()) => {
                    return Err(refused(Reason::Unreadable.into()));
                }
                Token::Number { .. } => self.note_if_last(start..end),
                Token::Nag(nag) => keeper.nag(nag),
                Token::Open => self.variation(progress, keeper, depth + 1)?,
                Token::Result(result) if depth > 0 => keeper.comment(result.code()),
                Token::Result(result) => return self.after_result(result, keeper),
                Token::Close if depth > 0 => return Ok(()),
                Token::End if depth > 0 => return Err(Stop::malformed(Syntax::UnclosedVariation, open)),
                Token::End => return Ok(()),
                Token::Close | Token::StrayBrace => return Err(Stop::malformed(Syntax::StrayBracket, start)),
                Token::UnclosedComment => return Err(unclosed(start)),
            }
        }
    }

    /// Looks past a comment with a `{` in it, and gives the place where the moves have shown that they follow on from
    /// `start`. If they do not, the comment lacks its own `}` and has swallowed some.
    #[cold]
    fn follows_on(&mut self, comment: usize, start: Position) -> Option<usize> {
        let (mut position, mut at, mut depth, mut is_numbered) = (start, self.at, 0usize, false);
        loop {
            let (token, end) = token_at(self.text, at);
            match token {
                Token::Open => depth += 1,
                Token::Close => depth = depth.checked_sub(1)?,
                Token::Word | Token::NullMove if depth == 0 && !self.is_double_forfeit(at) => {
                    position = read_move(&position, &self.text[at..end], token == Token::NullMove).ok()?.1;
                    if is_numbered {
                        return Some(end);
                    }
                }
                Token::Number { value, .. } if depth == 0 => {
                    let is_blacks = self.text[end..].trim_start_matches(['.', ' ']).starts_with('…')
                        || [". ..", ".."].iter().any(|dots| self.text[end..].starts_with(dots));
                    if value != Some(position.move_number()) || is_blacks && position.turn() == Color::White {
                        return None;
                    }
                    is_numbered = true;
                }
                Token::End | Token::UnclosedComment if self.hides_move(comment, &start) => return None,
                Token::End | Token::UnclosedComment => {
                    self.repaired(Repair::BraceInComment, comment..comment + 1);
                    return Some(end);
                }
                _ => {}
            }
            at = end;
        }
    }

    /// Whether a legal move stands in a comment before its second `{`.
    fn hides_move(&self, comment: usize, position: &Position) -> bool {
        let text = self.text[comment + 1..].split('{').next().unwrap_or_default();
        text.split(|letter: char| letter.is_whitespace() || ".…".contains(letter))
            .any(|word| position.read_move(word).is_ok())
    }

    fn count_ply(&mut self, at: usize) -> Result<(), Stop> {
        self.plies += 1;
        if self.plies > Limit::Plies.most() { Err(Stop::too_large(Limit::Plies, at)) } else { Ok(()) }
    }

    /// A number with nothing after it is the mark of a file that was cut off.
    fn note_if_last(&mut self, number: Range<usize>) {
        if self.text[number.end..].chars().all(|letter| letter == '.' || letter.is_whitespace()) {
            self.repaired(Repair::NumberWithoutMove, number);
        }
    }

    /// `0-0` as the last word is a result, not castling, where the tag says so too.
    fn is_double_forfeit(&self, word: usize) -> bool {
        let is_last = self.text[word..].strip_prefix("0-0").is_some_and(|rest| rest.trim_start().is_empty());
        is_last && self.record.tag("Result").is_some_and(|tag| tag == "0-0")
    }

    /// Reads the variation whose `(` has just been passed, which replaces the last move of `parent`.
    fn variation<K: Keeper>(&mut self, parent: &Progress, keeper: &mut K, depth: usize) -> Result<(), Stop> {
        let open = self.at - 1;
        if depth > Limit::Nesting.most() {
            return Err(Stop::too_large(Limit::Nesting, open));
        }
        if !K::PLAYS_VARIATIONS {
            return self.skip_variation(open, depth);
        }
        let mut progress = parent.before.map_or(*parent, |position| Progress::at(position, parent.plies - 1));
        let mut variation = K::Variation::default();
        let walked = match parent.before {
            Some(_) => self.line(&mut progress, &mut variation, depth),
            None => Err(Stop::malformed(Syntax::VariationWithoutMove, open)),
        };
        match walked {
            Ok(()) => keeper.variation(variation),
            Err(stop) if stop.is_fatal() => return Err(stop),
            Err(stop) => {
                self.skip_variation(open, depth)?;
                keeper.comment(&self.text[open..self.at]);
                if self.found.findings.len() < MOST_FINDINGS {
                    self.found.findings.push(Finding::IllegalVariation(self.fault(stop, &progress)));
                }
            }
        }
        Ok(())
    }

    /// Passes over the rest of the variation that was opened at `open`, minding only brackets and limits.
    fn skip_variation(&mut self, open: usize, own_depth: usize) -> Result<(), Stop> {
        let mut depth = own_depth;
        while depth >= own_depth {
            let start = self.at;
            let (token, end) = token_at(self.text, start);
            self.at = end;
            match token {
                Token::Open if depth == Limit::Nesting.most() => return Err(Stop::too_large(Limit::Nesting, start)),
                Token::Open => depth += 1,
                Token::Close => depth -= 1,
                Token::Word | Token::NullMove => self.count_ply(start)?,
                Token::Comment { inside, .. } if inside.len() > Limit::Comment.most() => {
                    return Err(Stop::too_large(Limit::Comment, start));
                }
                Token::UnclosedComment => return Err(Stop::malformed(Syntax::UnclosedComment, start)),
                Token::End => return Err(Stop::malformed(Syntax::UnclosedVariation, open)),
                _ => {}
            }
        }
        Ok(())
    }

    fn after_result(&mut self, result: GameResult, keeper: &mut impl Keeper) -> Result<(), Stop> {
        self.result = Some(result);
        loop {
            let start = self.at;
            let (token, end) = token_at(self.text, start);
            self.at = end;
            match token {
                Token::End => return Ok(()),
                Token::Gap => {}
                Token::Result(again) if again == result => {}
                Token::Comment { inside, .. } => keeper.comment(&self.text[inside]),
                Token::UnclosedComment => return Err(Stop::malformed(Syntax::UnclosedComment, start)),
                _ => return Err(Stop { problem: Problem::Malformed(Syntax::TextAfterResult), range: start..end }),
            }
        }
    }
}

/// The move that a word stands for, which is none for a null move, and the position after it.
fn read_move(position: &Position, word: &str, is_null: bool) -> Result<(Option<Move>, Position), Refusal> {
    let read = if is_null {
        let in_check = || Refusal::blaming(Reason::StillInCheck, position.checkers());
        position.pass().filter(|_| !position.is_stalemate()).map(|after| (None, after)).ok_or_else(in_check)
    } else if is_cut_short(word) {
        Err(Reason::Unreadable.into())
    } else {
        position.read_move(word).map(|legal| (Some(legal), position.play_unchecked(legal)))
    };
    read.map_err(|refusal| if position.count_moves() == 0 { Reason::GameOver.into() } else { refusal })
}
