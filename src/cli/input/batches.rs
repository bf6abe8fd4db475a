//! The games of the files, in batches.

use std::{
    fs::File,
    io::{self, BufRead, Cursor, ErrorKind, Read, Seek},
    sync::mpsc::{self, Receiver, RecvTimeoutError},
    thread,
    time::Duration,
    vec,
};

use encoding_rs::Encoding;
use shakhy_app::{
    archive::{self, Entry, Games, Unreadable},
    present::text::Lang,
};

use super::{diagnostic::printable, files::Listed, pipeline::Job, progress::Progress};

/// A longer game's positions and tree may take many megabytes.
const HUGE_GAME: usize = 64 << 10;
/// What a game weighs beyond its text: its report may be longer than it is.
const GAME_WEIGHT: usize = 512;
/// A ZIP archive has its list of files at its end, so one from a pipe is copied to a temporary file first.
const LARGEST_PIPED_ZIP: u64 = 4 << 30;
/// A pipe that is silent for this long has paused, and the games so far are answered.
const PAUSE: Duration = Duration::from_millis(50);

/// A batch ends when it reaches either figure.
#[derive(Clone, Copy)]
pub struct BatchSize {
    pub games: usize,
    /// In bytes.
    pub weight: usize,
}

impl BatchSize {
    /// A heavier batch is checked some 5% slower, and a lighter one keeps the threads waiting for each other.
    pub const USUAL: BatchSize = BatchSize { games: usize::MAX, weight: 128 << 10 };

    /// At most so many games, and fewer if they are long.
    pub const fn of(games: usize) -> BatchSize {
        BatchSize { games, ..BatchSize::USUAL }
    }
}

/// Games that follow each other in one file, and perhaps the error that came after them.
pub struct Batch {
    pub file: String,
    pub games_before: u64,
    pub entries: Vec<Entry>,
    pub failure: Option<io::Error>,
    weight: usize,
}

impl Batch {
    /// Why the file was read no further, with its name.
    pub fn complaint(&self, lang: Lang) -> Option<String> {
        let error = self.failure.as_ref()?;
        let why = match error.kind() {
            ErrorKind::IsADirectory => say!(lang, "file-folder-without-games"),
            _ => Unreadable::explain(lang, error),
        };
        Some(format!("{}: {why}", printable(&self.file)))
    }
}

impl Job for Batch {
    fn size(&self) -> usize {
        self.weight
    }

    fn is_huge(&self) -> bool {
        self.entries.iter().any(|entry| entry.record.bytes().len() > HUGE_GAME)
    }
}

pub struct Inputs<'a> {
    files: vec::IntoIter<Listed>,
    /// The file being read: its name, the games taken so far, and the rest.
    open: Option<(String, u64, Games<'static>)>,
    encoding: Option<&'static Encoding>,
    progress: &'a Progress,
    size: BatchSize,
}

impl Inputs<'_> {
    pub fn new<'a>(
        files: Vec<Listed>,
        encoding: Option<&'static Encoding>,
        progress: &'a Progress,
        size: BatchSize,
    ) -> Inputs<'a> {
        Inputs { files: files.into_iter(), open: None, encoding, progress, size }
    }

    pub fn next_batch(&mut self) -> Option<Batch> {
        let (file, games_before, mut games) = match self.open.take() {
            Some(open) => open,
            None => {
                let file = self.files.next()?;
                (file.path.to_string_lossy().into_owned(), 0, self.open(file).unwrap_or_else(Games::failed))
            }
        };
        let mut batch = Batch { file, games_before, entries: Vec::new(), failure: None, weight: GAME_WEIGHT };
        while batch.weight < self.size.weight && batch.entries.len() < self.size.games {
            match games.next() {
                Some(Ok(entry)) => {
                    batch.weight += entry.record.bytes().len() + GAME_WEIGHT;
                    batch.entries.push(entry);
                }
                Some(Err(error)) if error.kind() == ErrorKind::WouldBlock => break,
                end => return Some(Batch { failure: end.and_then(Result::err), ..batch }),
            }
        }
        self.open = Some((batch.file.clone(), games_before + batch.entries.len() as u64, games));
        Some(batch)
    }

    fn open(&self, mut file: Listed) -> io::Result<Games<'static>> {
        file.failure.take().map_or(Ok(()), Err)?;
        let encoding = self.encoding;
        if file.size().is_some() {
            return Ok(Games::open(self.progress.counting(File::open(&file.path)?), encoding, u64::MAX));
        }
        let mut pipe: Box<dyn Read + Send> =
            if file.is_stdin() { Box::new(io::stdin()) } else { Box::new(File::open(&file.path)?) };
        let mut head = Vec::new();
        pipe.by_ref().take(4).read_to_end(&mut head)?;
        let (is_zip, pipe) = (archive::is_zip(&head), Cursor::new(head).chain(pipe));
        if !is_zip {
            return Ok(Games::of_text(Pipe::new(move || archive::unpack(pipe, encoding))?, encoding));
        }
        let mut copy = tempfile::tempfile()?;
        io::copy(&mut pipe.take(LARGEST_PIPED_ZIP), &mut copy)?;
        copy.rewind()?;
        Ok(Games::open(copy, encoding, u64::MAX))
    }
}

/// A stream that is read on a thread of its own, so that a pause in it shows as [`ErrorKind::WouldBlock`].
struct Pipe {
    chunks: Receiver<io::Result<Vec<u8>>>,
    chunk: Cursor<Vec<u8>>,
}

impl Pipe {
    fn new<R: Read>(open: impl FnOnce() -> io::Result<R> + Send + 'static) -> io::Result<Pipe> {
        let (sender, chunks) = mpsc::sync_channel(8);
        thread::Builder::new().spawn(move || {
            let pump = || {
                let mut input = io::BufReader::with_capacity(64 << 10, open()?);
                loop {
                    let chunk = input.fill_buf()?.to_vec();
                    input.consume(chunk.len());
                    if chunk.is_empty() || sender.send(Ok(chunk)).is_err() {
                        return Ok(());
                    }
                }
            };
            pump().or_else(|error| sender.send(Err(error))).ok();
        })?;
        Ok(Pipe { chunks, chunk: Cursor::default() })
    }
}

impl Read for Pipe {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        if self.chunk.fill_buf()?.is_empty() {
            self.chunk = match self.chunks.recv_timeout(PAUSE) {
                Ok(chunk) => Cursor::new(chunk?),
                Err(RecvTimeoutError::Timeout) => return Err(ErrorKind::WouldBlock.into()),
                Err(RecvTimeoutError::Disconnected) => return Ok(0),
            };
        }
        self.chunk.read(buffer)
    }
}
