//! `shakhy perft`: counts move paths.

use std::io::{self, Write};

use shakhy_rules::{Position, Setup};

use crate::command::{Globals, Status};

#[derive(clap::Args)]
pub struct Args {
    #[arg(value_parser = clap::value_parser!(u8).range(..=32))]
    depth: u8,
    #[arg(long)]
    fen: Option<String>,
    #[arg(long)]
    chess960: bool,
}

pub fn run(args: Args, _globals: &Globals) -> anyhow::Result<Status> {
    let fen = args.fen.unwrap_or_else(|| Position::default().to_string());
    let position = Setup::from_fen(&fen, args.chess960)?.composed_position()?;
    let mut out = io::stdout().lock();
    let mut total = 1;
    if let Some(rest) = args.depth.checked_sub(1) {
        let mut moves = position.legal_moves();
        moves.sort_by_cached_key(ToString::to_string);
        total = 0;
        for legal in &moves {
            let paths = position.play_unchecked(legal).perft(rest);
            writeln!(out, "{legal} {paths}")?;
            total += paths;
        }
    }
    writeln!(out, "{total}")?;
    Ok(Status::Fine)
}
