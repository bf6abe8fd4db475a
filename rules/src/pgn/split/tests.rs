use fastrand::Rng;

use crate::{
    machine::with_avx2,
    notation::Notation,
    pgn::{Reader, Record, Scrutiny},
    position::Position,
    types::Color,
};

/// What turns a plain game into one that needs a closer look.
#[rustfmt::skip]
const SLIPS: [&str; 40] = [
    "{", "}", "} ", ";", "[", "]", "\"", "\\", " ", "\n", "\n\n", "\r", "\t", "%", "1.", " 1. ", "1... ", " 1. e4 ", " 1-0", " 1-0 ",
    " 1-0\n", " 0-1.\n", " *", " 1/2", " ½", "```", " --- ", "(", ")", "> ", "é", "0", "O", "\n[Event \"\"]\n", "[Site \"?\"]\n",
    "[result \"0-1\"]\n", "[Variant \"960\"]\n", "[FEN \"7k/8/8/8/8/8/8/KQ6 w - - 0 1\"]\n", "\nGame two\n", "8/8/8/8/8/8/8/K1k5 w",
];

/// A game as Lichess writes it, or wrapped into lines.
fn archived_game(random: &mut Rng) -> String {
    let (has_clocks, result) = (random.bool(), random.choice(["1-0", "0-1", "1/2-1/2", "*"]).unwrap());
    let opening = "x".repeat(random.usize(..70));
    let mut text = format!("[Event \"A\"]\n[Site \"B c\"]\n[Result \"{result}\"]\n[Opening \"{opening}\"]\n\n");
    let mut position = Position::default();
    for _ in 0..random.usize(1..50) {
        let Some(&legal) = random.choice(position.legal_moves().iter()) else { break };
        let mut space = || if !has_clocks && random.u8(..12) == 0 { '\n' } else { ' ' };
        if position.turn() == Color::White || has_clocks {
            text += &format!("{}{}{}", position.move_number(), position.turn().pick(".", "..."), space());
        }
        text += &format!("{}{}", position.write_move(legal, Notation::San), space());
        text += if has_clocks { "{ [%clk 0:01:00] } " } else { "" };
        position = position.play_unchecked(legal);
    }
    text + result + "\n\n"
}

#[test]
fn archives_with_slips_read_the_same_with_and_without_the_fast_path() {
    let (mut random, mut plain, mut other) = (Rng::with_seed(1), 0, 0);
    let games = Vec::from_iter((0..300).map(|_| archived_game(&mut random)));
    for _ in 0..1_000 {
        let mut archive = Vec::new();
        for _ in 0..20 {
            let mut game = random.choice(&games).unwrap().clone().into_bytes();
            for _ in 0..random.u8(..3) {
                let from = random.usize(..game.len());
                // The ends of lines and of comments are where most can go wrong.
                let edge = game[from..].iter().position(|byte| b"\n}".contains(byte)).filter(|_| random.bool());
                let at = from + edge.map_or(0, |edge| edge + random.usize(..2));
                game.splice(at..game.len().min(at + random.usize(..2)), random.choice(SLIPS).unwrap().bytes());
            }
            let line_end = random.choice([&b"\n"[..], b"\n", b"\r\n"]).unwrap();
            archive.extend(Vec::from_iter(game.split(|&byte| byte == b'\n')).join(line_end));
        }
        let mut by_lines = Reader::new(&archive[..]);
        let read = |record: &Record| {
            let layout = super::Layout { plain_tags: None, ..record.layout };
            (record.text().to_owned(), record.line(), format!("{layout:?}"), record.check(Scrutiny::Legality))
        };
        for record in Reader::new(&archive[..]).map(Result::unwrap) {
            assert_eq!(read(&record), read(&by_lines.next_by_lines().unwrap().unwrap()));
            *if record.layout.plain_tags.is_some() { &mut plain } else { &mut other } += 1;
        }
        assert!(by_lines.next_by_lines().is_none());
    }
    assert_eq!(plain > 4_000, with_avx2(|avx2| avx2.is_some()), "{plain} games were plain, and {other} not");
}
