//! Streaming games out of a file of any size.

use std::io::{self, ErrorKind, Read};

use super::{
    Limit, Record,
    scan::{find, line_end, next_line},
    split::{Layout, Location, Splitter, plain_game},
};

const READ_SIZE: usize = 128 << 10;
/// A longer line is looked at in pieces. Any tag that is within its limit fits in half a piece.
const PIECE: usize = 64 << 10;
/// How much is kept of a game that is too large: enough for its tags.
const HEAD: usize = 4 << 10;

/// Splits PGN into [`Record`]s, one for each game, good or bad. It does its own buffering, and holds at most one game.
///
/// An error from the input is passed on and ends the games, but for [`ErrorKind::WouldBlock`]: after that one, ask
/// again. A game is known to be over when the next one starts, or when its result is followed by such a pause.
pub struct Reader<R> {
    input: R,
    buffer: Vec<u8>,
    filled: usize,
    /// The offset in the input of the buffer's first byte.
    base: u64,
    /// Where the present game starts.
    start: Location,
    /// Where its next line starts.
    cursor: Location,
    /// No line ends between the cursor and this offset. It spares a new search for each of many games on one line.
    searched: u64,
    splitter: Splitter,
    /// The start of the present game, once the rest is being thrown away.
    head: Option<Vec<u8>>,
    is_drained: bool,
    failure: Option<io::Error>,
}

impl<R: Read> Reader<R> {
    /// A reader of UTF-8 or any single-byte encoding; see [`Record::text`].
    pub fn new(input: R) -> Reader<R> {
        Reader {
            input,
            buffer: Vec::new(),
            filled: 0,
            base: 0,
            start: Location::default(),
            cursor: Location::default(),
            searched: 0,
            splitter: Splitter::first(),
            head: None,
            is_drained: false,
            failure: None,
        }
    }

    fn index(&self, place: Location) -> usize {
        (place.offset - self.base) as usize
    }

    /// Feeds the splitter all whole lines in the buffer, up to the start of the next game.
    fn find_next_game(&mut self) -> Option<Location> {
        let bytes = &self.buffer[..self.filled];
        let mut at = (self.cursor.offset - self.base) as usize;
        while at < bytes.len() {
            let window = &bytes[..bytes.len().min(at + PIECE)];
            let mut end = line_end(window, at.max(self.searched.saturating_sub(self.base) as usize));
            self.searched = self.base + end as u64;
            let here = self.cursor;
            // A carriage return at the end of what has been read may be half of a line end.
            let is_whole = end < window.len() && (bytes[end] == b'\n' || end + 1 < bytes.len() || self.is_drained);
            if !is_whole && end == at + PIECE {
                end = at + piece_len(&window[at..]);
            } else if !is_whole && !self.is_drained {
                break;
            }
            if let Some(next) = self.splitter.feed(&bytes[at..end], here) {
                return Some(next);
            }
            self.cursor = match is_whole {
                true => Location {
                    offset: here.offset + (next_line(bytes, end) - at) as u64,
                    line: here.line + 1,
                    column: 0,
                },
                false => here.after(&bytes[at..end]),
            };
            if !self.splitter.has_content() {
                self.start = self.cursor;
            }
            at = (self.cursor.offset - self.base) as usize;
            self.cursor = self.splitter.pass_plain_tags(&bytes[at..], self.cursor);
            at = (self.cursor.offset - self.base) as usize;
        }
        None
    }

    /// The next game, if it has not been begun, is plain, and lies whole in the buffer.
    fn take_plain_game(&mut self) -> Option<Record> {
        if self.splitter.has_content() || self.cursor.column > 0 {
            return None;
        }
        let (here, bytes) = (self.cursor, &self.buffer[self.index(self.cursor)..self.filled]);
        let game = plain_game(bytes)?;
        let place = |len, lines| Location { offset: here.offset + len as u64, line: here.line + lines, column: 0 };
        let (start, end) = (place(game.text.start, game.lines.start), place(game.text.end, game.lines.end));
        let layout = Layout { plain_tags: game.tags, ..self.splitter.layout(start) };
        let record = Record::new(bytes[game.text].to_vec(), start, layout);
        (self.start, self.cursor, self.splitter) = (end, end, Splitter::default());
        Some(record)
    }

    /// What is kept of the present game, if it is too large when it reaches `end`.
    fn head_if_too_large(&mut self, end: Location) -> Option<Vec<u8>> {
        let is_too_large = end.offset - self.start.offset > Limit::Game.most() as u64;
        self.head.take().or_else(|| is_too_large.then(|| self.buffer[self.index(self.start)..][..HEAD].to_vec()))
    }

    fn take_game(&mut self, end: Location) -> Record {
        let head = self.head_if_too_large(end);
        let is_too_large = head.is_some();
        let bytes = head.unwrap_or_else(|| self.buffer[self.index(self.start)..self.index(end)].to_vec());
        let layout = Layout { is_too_large, ..self.splitter.layout(self.start) };
        let record = Record::new(bytes, self.start, layout);
        // The next game may start on an earlier line than was searched last.
        self.searched *= u64::from(end.line == self.cursor.line);
        (self.start, self.cursor, self.splitter) = (end, end, Splitter::default());
        record
    }

    fn refill(&mut self) -> io::Result<()> {
        let settled = self.splitter.likely_end().unwrap_or(self.cursor);
        self.head = self.head_if_too_large(settled);
        let unneeded = self.index(if self.head.is_some() { settled } else { self.start });
        if unneeded > 0 {
            self.buffer.copy_within(unneeded..self.filled, 0);
            self.filled -= unneeded;
            self.base += unneeded as u64;
        }
        // Small inputs are common, and get by without the whole buffer.
        let room = READ_SIZE.min(HEAD + 2 * (self.base as usize).min(READ_SIZE) + 2 * self.filled);
        if self.buffer.len() < self.filled + room {
            self.buffer.resize(self.filled + room, 0);
        }
        let count = self.input.read(&mut self.buffer[self.filled..][..room])?;
        self.filled += count;
        self.is_drained = count == 0;
        Ok(())
    }
}

/// Where to cut an overlong line so that no tag and no word is cut with it.
fn piece_len(piece: &[u8]) -> usize {
    const LONGEST_WORD: usize = 256;
    let last = |wanted: u8| piece[PIECE / 2..].iter().rposition(|&byte| byte == wanted);
    let has_bracket = find(piece, PIECE - Limit::Tag.most() - LONGEST_WORD, *b"[") < PIECE;
    has_bracket.then(|| last(b'[')).flatten().or_else(|| last(b' ')).map_or(PIECE, |at| PIECE / 2 + at)
}

impl<R: Read> Iterator for Reader<R> {
    type Item = io::Result<Record>;

    fn next(&mut self) -> Option<io::Result<Record>> {
        self.take_plain_game().map(Ok).or_else(|| self.next_by_lines())
    }
}

impl<R: Read> Reader<R> {
    pub(super) fn next_by_lines(&mut self) -> Option<io::Result<Record>> {
        loop {
            if let Some(next) = self.find_next_game() {
                return Some(Ok(self.take_game(next)));
            }
            if self.is_drained {
                // A game that an error cut short is not judged: the error says all that is known.
                let is_game =
                    if self.failure.is_some() { self.splitter.is_complete() } else { self.splitter.has_content() };
                if is_game {
                    return Some(Ok(self.take_game(self.splitter.finish().unwrap_or(self.cursor))));
                }
                self.splitter = Splitter::default();
                return self.failure.take().map(Err);
            }
            match self.refill() {
                Ok(()) => {}
                Err(error) if error.kind() == ErrorKind::Interrupted => {}
                Err(error) if error.kind() == ErrorKind::WouldBlock => {
                    return Some(if self.splitter.is_complete() {
                        Ok(self.take_game(self.cursor))
                    } else {
                        Err(error)
                    });
                }
                Err(error) => (self.failure, self.is_drained) = (Some(error), true),
            }
        }
    }
}
