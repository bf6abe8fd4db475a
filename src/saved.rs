//! `shakhy games` and `shakhy export`. They only read, so they work beside a running server.

use std::io::{self, BufWriter, Write};

use jiff::{Timestamp, tz::TimeZone};
use shakhy_rules::Color;

use crate::{
    command::{Globals, Status},
    store::{Cursor, Record, Store},
    table::{self, Denial, Table},
    text::{self, Lang},
};

/// How many games are in memory at a time.
const PAGE: u32 = 500;

#[derive(clap::Args)]
pub struct GamesArgs {
    #[arg(long)]
    json: bool,
}

#[derive(clap::Args)]
pub struct ExportArgs {
    #[arg(value_name = "ID")]
    ids: Vec<String>,
}

fn open(globals: &Globals) -> anyhow::Result<Store> {
    Store::open(&globals.data_dir()?).map_err(|error| error.told(globals.lang))
}

/// Lists the games, the latest change first.
pub fn games(args: GamesArgs, globals: &Globals) -> anyhow::Result<Status> {
    let (lang, store, zone) = (globals.lang, open(globals)?, TimeZone::system());
    let mut out = BufWriter::new(io::stdout().lock());
    let mut cursor = None;
    loop {
        let records = store.games(cursor.unwrap_or(Cursor::START), PAGE).map_err(|error| error.told(lang))?;
        let Some(last) = records.last() else { break };
        cursor = Some(Cursor::after(last));
        for record in &records {
            let line = if args.json {
                serde_json::to_string(&table::summary(lang, record))?
            } else {
                row(lang, record, &zone)
            };
            writeln!(out, "{line}")?;
        }
    }
    out.flush()?;
    if cursor.is_none() && !args.json {
        eprintln!("{}", say!(lang, "games-none"));
    }
    Ok(Status::Fine)
}

fn row(lang: Lang, record: &Record, zone: &TimeZone) -> String {
    let standing = &record.standing;
    let changed = zone.to_datetime(Timestamp::from_millisecond(standing.updated_at).unwrap_or_default());
    let [white, black] = Color::ALL.map(|side| table::player_label(lang, record, side));
    let result = standing.outcome.map_or("*", |outcome| outcome.result());
    let players = say!(lang, "games-row", white = white, black = black, moves = standing.plies.div_ceil(2));
    format!("{}  {}  {result:7}  {players}", record.id, changed.strftime("%Y-%m-%d %H:%M"))
}

/// Prints the games that are named, or all from the oldest on. One that cannot be read never costs the next.
pub fn export(args: ExportArgs, globals: &Globals) -> anyhow::Result<Status> {
    let (lang, store) = (globals.lang, open(globals)?);
    let mut out = BufWriter::new(io::stdout().lock());
    let mut status = Status::Fine;
    let mut print = |id: &str| match Table::open(&store, id) {
        Ok(table) => out.write_all(table.pgn().as_bytes()),
        Err(denial) => {
            eprintln!("shakhy: {}: {}", text::excerpt(id, 40), denial.refused(lang).message);
            status = status.max(if matches!(denial, Denial::NotFound) { Status::Refused } else { Status::Failed });
            Ok(())
        }
    };
    args.ids.iter().try_for_each(|id| print(id))?;
    let mut after = args.ids.is_empty().then_some(0);
    while let Some(key) = after {
        let records = store.games_made_after(key, PAGE).map_err(|error| error.told(lang))?;
        records.iter().try_for_each(|record| print(&record.id))?;
        after = records.last().map(|last| last.key);
    }
    out.flush()?;
    Ok(status)
}
