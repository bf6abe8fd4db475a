//! `shakhy import`: checks the games of files as `check` does, and adds the good ones to the library.
//!
//! Each batch is one transaction, so a run that is killed leaves whole games, and running it again adds the rest.

use std::{
    io::{self, Write},
    num::NonZero,
    ops::RangeInclusive,
    path::PathBuf,
    sync::atomic::AtomicBool,
    thread,
    time::Instant,
};

use encoding_rs::Encoding;
use serde::Serialize;
use shakhy_app::{
    archive::{self, Entry, Unreadable},
    domain::{Time, library::checked_tag},
    present::{text::Lang, wire::GameReport},
    store::{NewImport, Novelty, Store},
};
use shakhy_rules::pgn::Scrutiny;

use super::{
    command::{Globals, Status},
    input::{self, Batch, BatchSize, Inputs, Progress, Tally, diagnostic, pipeline},
};
use crate::runtime::Uptime;

/// Heavier than usual, since each batch waits for the disk.
const BATCH: BatchSize = BatchSize { weight: 256 << 10, ..BatchSize::USUAL };

#[derive(clap::Args)]
pub struct Args {
    #[arg(required = true, value_name = "FILE")]
    files: Vec<PathBuf>,
    #[arg(long)]
    json: bool,
    #[arg(long)]
    tag: Option<String>,
    #[arg(long, value_name = "NAME", value_parser = archive::encoding_named)]
    encoding: Option<&'static Encoding>,
}

#[derive(Serialize)]
struct Line {
    file: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    member: Option<String>,
    #[serde(flatten)]
    report: GameReport,
    id: Option<String>,
    added: bool,
}

/// A batch that has been checked, and is yet to be saved.
#[derive(Default)]
struct Ready {
    games: Vec<NewImport>,
    /// With `--json`: each game's line, and its place among `games`.
    lines: Vec<(Line, Option<usize>)>,
    diagnostics: String,
    complaint: Option<String>,
    tally: Tally,
    starts_file: bool,
    spoils_file: bool,
}

#[derive(Clone, Default)]
struct Counts {
    tally: Tally,
    added: u64,
    known: u64,
}

struct Importer<'a> {
    store: Store,
    tag: Option<String>,
    progress: &'a Progress,
    counts: Counts,
    before_file: Counts,
    /// The keys of what each batch of the present file has added.
    added_from_file: Vec<RangeInclusive<i64>>,
}

pub fn run(args: Args, globals: &Globals) -> anyhow::Result<Status> {
    let (lang, time, files) = (globals.lang, Uptime::start(), input::list(&args.files));
    let (tag, store) = (args.tag.as_deref().map(checked_tag).transpose()?, globals.store()?);
    let progress = Progress::new(lang, &files);
    let mut inputs = Inputs::new(files, args.encoding, &progress, BATCH);
    let (counts, before_file) = Default::default();
    let mut importer = Importer { store, tag, progress: &progress, counts, before_file, added_from_file: Vec::new() };
    let ran = pipeline::run(
        thread::available_parallelism().map_or(1, NonZero::get),
        &AtomicBool::new(false),
        || inputs.next_batch(),
        |batch| Ok(prepare(lang, &args, &*time, batch)),
        |ready| importer.save(ready),
    );
    progress.clear();

    let Counts { tally, added, known } = importer.counts;
    let bare = tally.games - tally.bad - added - known;
    let sentences = [
        Some(tally.summary(lang)).filter(|summary| !summary.is_empty()),
        Some(say!(lang, "import-added", games = added)),
        (known > 0).then(|| say!(lang, "import-known", games = known)),
        (bare > 0).then(|| say!(lang, "import-bare", count = bare)),
    ];
    let summary = Vec::from_iter(sentences.into_iter().flatten()).join(" ");
    let mut out: Box<dyn Write> =
        if args.json || tally.games == 0 { Box::new(io::stderr()) } else { Box::new(io::stdout()) };
    writeln!(out, "{summary}").ok();
    ran.map(|()| tally.status(false))
}

fn prepare(lang: Lang, args: &Args, time: &dyn Time, batch: Batch) -> Ready {
    let today = time.today();
    let mut ready = Ready {
        starts_file: batch.games_before == 0,
        spoils_file: batch.failure.as_ref().is_some_and(Unreadable::spoils_earlier_games),
        complaint: batch.complaint(lang),
        ..Ready::default()
    };
    ready.tally.unreadable_files = batch.failure.is_some().into();
    for (Entry { record, member }, game) in batch.entries.into_iter().zip(batch.games_before + 1..) {
        let checked = archive::check(record, args.encoding, Scrutiny::Rulings);
        let (is_amiss, to_save) = (ready.tally.count(&checked), archive::to_import(&checked, &today));
        if args.json {
            let (file, member) = (batch.file.clone(), member.as_deref().map(str::to_owned));
            let line = Line { file, member, report: archive::report(lang, &checked, game), id: None, added: false };
            ready.lines.push((line, to_save.as_ref().map(|_| ready.games.len())));
        } else if is_amiss {
            let file = diagnostic::file_name(&batch.file, member.as_deref());
            ready.diagnostics += &diagnostic::describe(lang, &file, game, &checked);
        }
        ready.games.extend(to_save);
    }
    ready
}

impl Importer<'_> {
    fn save(&mut self, ready: Ready) -> anyhow::Result<()> {
        if ready.starts_file {
            (self.before_file, self.added_from_file) = (self.counts.clone(), Vec::new());
        }
        let began = Instant::now();
        let saved = self.store.add_imported(ready.games, self.tag.clone())?;
        // Another process can only poll for its turn to write, and must find the database free often enough.
        if self.store.is_played_in_elsewhere()? {
            thread::sleep(began.elapsed() * 2);
        }
        let new_keys = || saved.iter().filter(|game| game.novelty == Novelty::New).map(|game| game.key);
        self.added_from_file.extend(new_keys().min().zip(new_keys().max()).map(|(first, last)| first..=last));
        let known = saved.iter().filter(|game| game.novelty == Novelty::Known).count();
        self.counts.known += known as u64;
        self.counts.added += (saved.len() - known) as u64;
        self.counts.tally.add(&ready.tally);
        if ready.spoils_file {
            self.added_from_file.drain(..).try_for_each(|keys| self.store.erase_imported(keys))?;
            self.before_file.tally.unreadable_files += 1;
            self.counts = self.before_file.clone();
        }
        self.progress.advance(self.counts.tally.games);

        let mut reports = ready.diagnostics;
        for (line, place) in ready.lines {
            let saved = place.map(|place| &saved[place]).filter(|_| !ready.spoils_file);
            let (id, added) =
                (saved.map(|game| game.id.clone()), saved.is_some_and(|game| game.novelty != Novelty::Known));
            reports += &(serde_json::to_string(&Line { id, added, ..line })? + "\n");
        }
        if !reports.is_empty() || ready.complaint.is_some() {
            // The games are imported even if nobody reads the reports, as after `| head`.
            self.progress.suspend(|| {
                io::stdout().write_all(reports.as_bytes()).ok();
                ready.complaint.map(|complaint| writeln!(io::stderr(), "shakhy: {complaint}"))
            });
        }
        Ok(())
    }
}
