//! `shakhy check`: reads archives of games, and says which are bad and why.

use std::{
    io::{self, Write},
    num::NonZero,
    path::PathBuf,
    sync::{Arc, atomic::AtomicBool},
};

use encoding_rs::Encoding;
use serde::Serialize;
use shakhy_app::{
    archive::{self, Entry, Unreadable},
    present::{
        text::Lang,
        wire::{GameReport, Suggestion},
    },
};
use shakhy_rules::pgn::Scrutiny;

use super::output::Output;
use crate::cli::{
    command::{Globals, Status},
    input::{self, Batch, BatchSize, Inputs, Progress, Tally, diagnostic, pipeline},
};

/// Few games, so that slow proofs spread over the threads.
const THOROUGH_BATCH: BatchSize = BatchSize::of(8);

#[derive(clap::Args)]
pub struct Args {
    #[arg(required = true, value_name = "FILE")]
    files: Vec<PathBuf>,
    #[arg(long)]
    json: bool,
    #[arg(long, conflicts_with = "thorough")]
    legality_only: bool,
    #[arg(long)]
    thorough: bool,
    #[arg(long)]
    strict: bool,
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=256))]
    threads: Option<u16>,
    #[arg(long, value_name = "NAME", value_parser = archive::encoding_named)]
    encoding: Option<&'static Encoding>,
    #[arg(long, value_name = "FILE")]
    output: Option<PathBuf>,
}

impl Args {
    fn scrutiny(&self) -> Scrutiny {
        match (self.legality_only, self.thorough) {
            (true, _) => Scrutiny::Legality,
            (_, true) => Scrutiny::Thorough,
            _ => Scrutiny::Rulings,
        }
    }
}

/// What a batch of games adds to each stream.
#[derive(Default)]
struct Done {
    reports: Vec<u8>,
    pgn: Vec<u8>,
    complaint: Option<String>,
    tally: Tally,
    starts_file: bool,
    /// The file has turned out to be damaged.
    spoils_file: bool,
}

pub fn run(args: Args, globals: &Globals) -> anyhow::Result<Status> {
    let lang = globals.lang;
    let files = input::list(&args.files);
    let is_stopped = Arc::new(AtomicBool::new(false));
    let mut output = args.output.as_deref().map(|path| Output::create(lang, path, &files, &is_stopped)).transpose()?;
    let is_stdout_taken = output.as_ref().is_some_and(Output::is_stdout);
    let progress = Progress::new(lang, &files);
    let size = if args.thorough { THOROUGH_BATCH } else { BatchSize::USUAL };
    let mut inputs = Inputs::new(files, args.encoding, &progress, size);
    let threads =
        args.threads.map_or_else(|| std::thread::available_parallelism().map_or(1, NonZero::get), usize::from);

    let mut tally = Tally::default();
    // The tally when the present file was opened, and the bytes of output since then.
    let (mut before_file, mut written) = (Tally::default(), 0);
    let deliver = |done: Done| {
        if done.starts_file {
            (before_file, written) = (tally.clone(), 0);
        }
        tally.add(&done.tally);
        progress.advance(tally.games);
        if let Some(output) = &mut output {
            output.write(&done.pgn)?;
            written += done.pgn.len() as u64;
            if done.spoils_file {
                output.take_back(written)?;
            }
        }
        if done.spoils_file {
            tally = Tally { unreadable_files: tally.unreadable_files, ..before_file.clone() };
        }
        if done.reports.is_empty() && done.complaint.is_none() {
            return Ok(());
        }
        progress.suspend(|| {
            print(&done.reports, is_stdout_taken)?;
            done.complaint.map_or(Ok(()), |complaint| print(format!("shakhy: {complaint}\n").as_bytes(), true))
        })
    };
    let ran =
        pipeline::run(threads, &is_stopped, || inputs.next_batch(), |batch| check_batch(lang, &args, batch), deliver);
    progress.clear();
    ran?;

    let mut summary = tally.summary(lang);
    // A mistyped input must not empty the output of an earlier run.
    if let Some(output) = output.filter(|_| tally.games > 0 || is_stopped.load(std::sync::atomic::Ordering::Relaxed)) {
        summary.extend(output.finish(tally.games - tally.bad)?.map(|written| format!(" {written}")));
    }
    print(format!("{summary}\n").as_bytes(), args.json || is_stdout_taken || tally.games == 0)?;
    Ok(tally.status(args.strict))
}

fn print(text: &[u8], to_stderr: bool) -> anyhow::Result<()> {
    if to_stderr {
        io::stderr().write_all(text)?
    } else {
        io::stdout().write_all(text)?
    }
    Ok(())
}

fn check_batch(lang: Lang, args: &Args, batch: Batch) -> anyhow::Result<Done> {
    #[derive(Serialize)]
    struct Line<'a> {
        file: &'a str,
        #[serde(skip_serializing_if = "Option::is_none")]
        member: Option<&'a str>,
        #[serde(flatten)]
        report: GameReport,
        #[serde(skip_serializing_if = "Vec::is_empty")]
        suggestions: Vec<Suggestion>,
    }
    let mut done = Done { starts_file: batch.games_before == 0, complaint: batch.complaint(lang), ..Done::default() };
    for (Entry { record, member }, game) in batch.entries.into_iter().zip(batch.games_before + 1..) {
        let checked = archive::check(record, args.encoding, args.scrutiny());
        let is_amiss = done.tally.count(&checked);
        if args.json {
            let (report, suggestions) = (archive::report(lang, &checked, game), archive::suggestions(lang, &checked));
            let line = Line { file: &batch.file, member: member.as_deref(), report, suggestions };
            serde_json::to_writer(&mut done.reports, &line)?;
            done.reports.push(b'\n');
        } else if is_amiss {
            let file = diagnostic::file_name(&batch.file, member.as_deref());
            done.reports.extend(diagnostic::describe(lang, &file, game, &checked).as_bytes());
        }
        if args.output.is_some() && checked.verdict.fault.is_none() {
            let score = checked.record.replay()?;
            // A large game's text, its tree and its new text are never held all at once.
            drop(checked);
            write!(done.pgn, "{score}")?;
        }
    }
    if let Some(error) = batch.failure {
        done.tally.unreadable_files += 1;
        done.spoils_file = Unreadable::spoils_earlier_games(&error);
    }
    Ok(done)
}
