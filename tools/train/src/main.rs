//! Trains the network on the engine's own games. See docs/training.md.

mod fit;
mod model;
mod sample;
mod selfplay;
mod shard;
mod terms;

use std::{
    error::Error,
    fs::{self, File},
    io::Write,
    path::{Path, PathBuf},
    process::ExitCode,
};

use pico_args::Arguments;
use shakhy_engine::{
    Engine,
    insides::network::{LANES, Network},
};

use shard::Record;

const USAGE: &str = "usage:
  train play --seed N [--nodes 150] [--games N] [--network FILE] SHARD
      Adds games to the file until it is stopped or has so many. Without a network the hand-written evaluation plays.
  train fit [--hidden 128] [--epochs 6] [--lambda 0.8] [--pull 1] NETWORK SHARD...
      Writes a network fitted to the games. One game in 50 is kept out, to show whether it generalises.";

const UNSEEN_EVERY: usize = 50;

type Outcome<T = ()> = Result<T, Box<dyn Error>>;

fn about<T>(path: &Path, result: Result<T, impl std::fmt::Display>) -> Outcome<T> {
    result.map_err(|error| format!("{}: {error}", path.display()).into())
}

/// The files that are named once the options have been taken.
fn files(arguments: Arguments) -> Outcome<Vec<PathBuf>> {
    let files: Vec<PathBuf> = arguments.finish().into_iter().map(PathBuf::from).collect();
    if files.is_empty() || files.iter().any(|file| file.to_string_lossy().starts_with("--")) {
        return Err(USAGE.into());
    }
    Ok(files)
}

fn for_each_game(shard: &Path, mut visit: impl FnMut(Record)) -> Outcome {
    let bytes = about(shard, fs::read(shard))?;
    let mut left = &bytes[..];
    while let Some(record) = about(shard, Record::read(&mut left))? {
        visit(record);
    }
    Ok(())
}

fn play(mut arguments: Arguments) -> Outcome {
    let seed = arguments.value_from_str("--seed")?;
    let nodes: u32 = arguments.opt_value_from_str("--nodes")?.unwrap_or(150);
    let games = arguments.opt_value_from_str("--games")?.unwrap_or(u32::MAX);
    let network = match arguments.opt_value_from_str::<_, PathBuf>("--network")? {
        Some(path) => Some(about(&path, Network::from_bytes(&about(&path, fs::read(&path))?).ok_or("not a network"))?),
        None => None,
    };
    let mut engine = Engine::with_network(1, network.map(|network| &*Box::leak(Box::new(network))));
    let [path] = &files(arguments)?[..] else { return Err(USAGE.into()) };
    let mut shard = about(path, File::options().append(true).create(true).open(path))?;
    about(path, shard.try_lock())?;
    // Every game has a seed of its own, so a shard that was stopped goes on as if it never had been.
    let (mut played, mut length) = (0, 0);
    let mut game = |index| selfplay::game(&mut engine, nodes.into(), seed, index);
    let mut first = None;
    for_each_game(path, |record| {
        (played, length) = (played + 1, length + record.to_bytes().len() as u64);
        first.get_or_insert(record);
    })?;
    if first.is_some_and(|first| first != game(0)) {
        return about(path, Err("its games come from another seed, network, number of nodes or search"));
    }
    about(path, shard.set_len(length))?;
    (played..games).try_for_each(|index| about(path, shard.write_all(&game(index).to_bytes())))
}

fn fit(mut arguments: Arguments) -> Outcome {
    let settings = fit::Settings {
        hidden: arguments.opt_value_from_str("--hidden")?.unwrap_or(128),
        epochs: arguments.opt_value_from_str("--epochs")?.unwrap_or(6),
        lambda: arguments.opt_value_from_str("--lambda")?.unwrap_or(0.8),
        pull: arguments.opt_value_from_str("--pull")?.unwrap_or(1.0),
    };
    if !(LANES..=640).step_by(LANES).any(|hidden| hidden == settings.hidden) || !(0.0..=1.0).contains(&settings.lambda)
    {
        return Err(format!("--hidden is a multiple of {LANES} up to 640, and --lambda lies between 0 and 1").into());
    }
    let files = files(arguments)?;
    let (network, shards) = (&files[0], &files[1..]);
    if network.extension().is_none_or(|extension| extension != "nnue") {
        return Err("the network's name comes first and ends in .nnue, so that no shard is written over".into());
    }
    let (mut games, mut unseen) = (Vec::new(), Vec::new());
    for shard in shards {
        let mut records = Vec::new();
        for_each_game(shard, |record| records.push(record))?;
        let scale = sample::odds_scale(&records);
        eprintln!("{}: {} games, in which {scale} centipawns multiply the odds by e", shard.display(), records.len());
        for (number, record) in (1..).zip(records) {
            if number % UNSEEN_EVERY == 0 { &mut unseen } else { &mut games }.push(sample::Game { record, scale });
        }
    }
    if unseen.is_empty() {
        return Err("too few games".into());
    }
    about(network, fs::write(network, fit::network(&games, &unseen, &settings).to_bytes()))
}

fn main() -> ExitCode {
    let mut arguments = Arguments::from_env();
    let outcome = match arguments.subcommand().ok().flatten().as_deref() {
        Some("play") => play(arguments),
        Some("fit") => fit(arguments),
        _ => Err(USAGE.into()),
    };
    outcome.map_or_else(
        |error| {
            eprintln!("{error}");
            ExitCode::from(2)
        },
        |()| ExitCode::SUCCESS,
    )
}
