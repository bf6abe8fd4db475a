//! Shakhy: chess that explains its rules. This file reads the arguments and picks the command.

#[macro_use]
mod text;

mod command;
mod perft;
mod wire;

use std::{io, path::PathBuf, process::ExitCode};

use clap::Parser;

use command::{Globals, Status};
use text::Lang;

// Help texts are the messages `help-COMMAND` and `help-COMMAND-ARGUMENT`, so nothing here has a doc comment.
#[derive(Parser)]
#[command(name = "shakhy", version)]
struct Cli {
    #[arg(long, global = true, value_name = "uk|en")]
    lang: Option<Lang>,
    #[arg(long, global = true, env = "SHAKHY_DATA", value_name = "DIR")]
    data: Option<PathBuf>,
    #[command(subcommand)]
    command: Command,
}

#[derive(clap::Subcommand)]
enum Command {
    Perft(perft::Args),
}

fn run(command: Command, globals: &Globals) -> anyhow::Result<Status> {
    match command {
        Command::Perft(args) => perft::run(args, globals),
    }
}

fn main() -> ExitCode {
    let cli = Cli::parse();
    let globals = Globals { lang: cli.lang.unwrap_or_else(Lang::of_system), data: cli.data };
    let status = run(cli.command, &globals).unwrap_or_else(|error| {
        // A reader such as `head` has seen enough.
        if error.downcast_ref::<io::Error>().is_some_and(|error| error.kind() == io::ErrorKind::BrokenPipe) {
            return Status::Fine;
        }
        eprintln!("shakhy: {error:#}");
        Status::Failed
    });
    ExitCode::from(status as u8)
}
