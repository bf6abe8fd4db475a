//! `shakhy review`: the mistakes of each game in files, explained.

use std::{
    io::{self, Write},
    num::NonZero,
    path::PathBuf,
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering},
    },
};

use encoding_rs::Encoding;
use indicatif::{ProgressBar, ProgressStyle};
use serde::Serialize;
use shakhy_app::{
    archive::{self, Checked, Entry},
    present::{
        self,
        text::{self, Lang, Voice, excerpt},
        wire::{self, RefusedInText},
    },
};
use shakhy_engine::{self as engine, Review};
use shakhy_rules::{
    Move, Position,
    pgn::{GameResult, Score, Scrutiny},
};

use crate::cli::{
    command::{Globals, Status},
    explain::headline,
    input::{self, Batch, BatchSize, Inputs, Progress, diagnostic, pipeline},
    output::Output,
};

#[derive(clap::Args)]
pub struct Args {
    #[arg(required = true, value_name = "FILE")]
    files: Vec<PathBuf>,
    #[arg(long)]
    json: bool,
    #[arg(long, value_name = "FILE")]
    output: Option<PathBuf>,
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=256))]
    threads: Option<u16>,
    #[arg(long, value_name = "NAME", value_parser = archive::encoding_named)]
    encoding: Option<&'static Encoding>,
}

/// A line of `--json`.
#[derive(Serialize)]
struct Report<'a> {
    file: &'a str,
    #[serde(skip_serializing_if = "Option::is_none")]
    member: Option<&'a str>,
    game: u64,
    white: Option<String>,
    black: Option<String>,
    /// How many plies were reviewed.
    plies: usize,
    mistakes: Vec<Mistake>,
    refused: Option<RefusedInText>,
    findings: Vec<wire::Noted>,
}

#[derive(Serialize)]
struct Mistake {
    ply: usize,
    #[serde(flatten)]
    explanation: wire::Explanation,
}

/// What a batch of games adds to each stream.
#[derive(Default)]
struct Done {
    reports: Vec<u8>,
    pgn: String,
    games: u64,
    bad: u64,
    complaint: Option<String>,
}

struct Reviewer<'a> {
    lang: Lang,
    args: &'a Args,
    is_stopped: &'a AtomicBool,
    bar: &'a ProgressBar,
}

pub fn run(args: Args, globals: &Globals) -> anyhow::Result<Status> {
    let (lang, files, is_stopped) = (globals.lang, input::list(&args.files), Arc::new(AtomicBool::new(false)));
    let mut output = args.output.as_deref().map(|path| Output::create(lang, path, &files, &is_stopped)).transpose()?;
    let is_stdout_taken = output.as_ref().is_some_and(Output::is_stdout);
    // Reading runs far ahead of reviewing, so the bytes read would tell nothing.
    let unshown = Progress::new(lang, &files);
    let mut inputs = Inputs::new(files, args.encoding, &unshown, BatchSize::of(1));
    let bar = ProgressBar::new_spinner().with_style(ProgressStyle::default_spinner());
    let reviewer = Reviewer { lang, args: &args, is_stopped: &is_stopped, bar: &bar };

    let (mut games, mut bad, mut status) = (0, 0, Status::Fine);
    let deliver = |done: Done| {
        (games, bad) = (games + done.games, bad + done.bad);
        output.iter_mut().try_for_each(|output| output.write(done.pgn.as_bytes()))?;
        Ok(bar.suspend(|| {
            if is_stdout_taken {
                io::stderr().write_all(&done.reports)
            } else {
                io::stdout().write_all(&done.reports)
            }?;
            status = status.max(if done.complaint.is_some() { Status::Failed } else { Status::Fine });
            done.complaint.map_or(Ok(()), |complaint| writeln!(io::stderr(), "shakhy: {complaint}"))
        })?)
    };
    let cores = || std::thread::available_parallelism().map_or(1, NonZero::get);
    let threads = args.threads.map_or_else(cores, usize::from);
    let ran = pipeline::run(threads, &is_stopped, || inputs.next_batch(), |batch| reviewer.batch(batch), deliver);
    bar.finish_and_clear();
    ran?;
    // A mistyped input must not empty the output of an earlier run.
    if let Some(output) = output.filter(|_| games > bad || is_stopped.load(Ordering::Relaxed)) {
        output.finish(games - bad)?.iter().for_each(|written| eprintln!("{written}"));
    }
    Ok(status.max(if bad > 0 { Status::Refused } else { Status::Fine }))
}

impl Reviewer<'_> {
    fn batch(&self, batch: Batch) -> anyhow::Result<Done> {
        let (lang, mut done) = (self.lang, Done { complaint: batch.complaint(self.lang), ..Done::default() });
        for (Entry { record, member }, game) in batch.entries.into_iter().zip(batch.games_before + 1..) {
            let checked = archive::check(record, self.args.encoding, Scrutiny::Rulings);
            let (mut score, _) = checked.record.replay_partly();
            let Some(review) = self.review(&score, &checked, game) else { break };
            let file = member.as_ref().map_or_else(|| batch.file.clone(), |member| format!("{}/{member}", batch.file));
            if self.args.json {
                serde_json::to_writer(
                    &mut done.reports,
                    &self.report(&batch.file, member.as_deref(), game, &checked, &review),
                )?;
                done.reports.push(b'\n');
            } else {
                done.reports.extend(self.describe(&file, game, &checked, &review).as_bytes());
            }
            done.games += 1;
            if checked.verdict.fault.is_some() {
                done.bad += 1;
            } else if self.args.output.is_some() {
                present::annotate(&mut score, &review, lang);
                done.pgn += &score.to_string();
            }
        }
        Ok(done)
    }

    /// The main line as far as it is chess: up to a fault or a null move.
    fn review(&self, score: &Score, checked: &Checked, game: u64) -> Option<Review> {
        let moves: Vec<Move> = score.main_line.plies.iter().map_while(|ply| ply.played).collect();
        let mut positions: Vec<Position> = vec![score.start];
        moves.iter().for_each(|&legal| positions.push(positions[positions.len() - 1].play_unchecked(legal)));
        let ending = checked.verdict.outcome.filter(|_| checked.verdict.plies == moves.len());
        let is_drawn = ending.is_some_and(|outcome| GameResult::from(outcome) == GameResult::Draw);
        engine::review(&positions, &moves, is_drawn, self.is_stopped, |share| {
            self.bar.set_message(say!(
                self.lang,
                "review-command-progress",
                game = game,
                percent = (share * 100.0) as u32
            ));
        })
    }

    fn report<'a>(
        &self,
        file: &'a str,
        member: Option<&'a str>,
        game: u64,
        checked: &Checked,
        review: &Review,
    ) -> Report<'a> {
        let wire::GameReport { white, black, refused, findings, .. } = archive::report(self.lang, checked, game);
        let worded = |mistake: &engine::Mistake| Mistake {
            ply: mistake.ply,
            explanation: wire::Explanation::of(self.lang, &mistake.explanation, Voice::Sides),
        };
        let (plies, mistakes) = (review.evaluations.len() - 1, review.mistakes.iter().map(worded).collect());
        Report { file, member, game, white, black, plies, mistakes, refused, findings }
    }

    fn describe(&self, file: &str, game: u64, checked: &Checked, review: &Review) -> String {
        let (lang, Checked { record, verdict, .. }) = (self.lang, checked);
        let [white, black] = ["White", "Black"].map(|side| excerpt(record.tag(side).as_deref().unwrap_or("?"), 60));
        let name = diagnostic::printable(file);
        let mut lines = vec![say!(lang, "review-command-game", file = name, game = game, white = white, black = black)];
        for engine::Mistake { explanation, .. } in &review.mistakes {
            lines.push(format!("  {}", headline(lang, explanation)));
            lines.push(format!("      {}", text::explanation(lang, explanation, Voice::Sides)));
        }
        let plies = review.evaluations.len() - 1;
        if review.mistakes.is_empty() && plies > 0 {
            lines.push(format!("  {}", say!(lang, "review-command-clean")));
        }
        if plies < verdict.plies {
            lines.push(format!("  {}", say!(lang, "review-command-null-move")));
        }
        if verdict.fault.is_some() || !verdict.findings.is_empty() || checked.lost_bytes {
            lines.push(diagnostic::describe(lang, file, game, checked).trim_end().to_owned());
        }
        lines.join("\n") + "\n\n"
    }
}
