use fastrand::Rng;

use crate::{
    notation::Notation,
    pgn::{
        Reader,
        visitor::{Ignore, Visitor},
        walk::{Reading, walk},
    },
    position::Position,
    types::{Color, Move},
};

/// Notes all that it is told, and how many moves came the general way.
#[derive(Default)]
struct Log<const FAST: bool> {
    told: Vec<(Option<Move>, Position, String)>,
    general: usize,
}

impl<const FAST: bool> Visitor for Log<FAST> {
    const TAKES_FAST_PATH: bool = FAST;
    type Variation = Ignore<true>;

    fn word(&mut self, _: std::ops::Range<usize>) {
        self.general += 1;
    }

    fn ply(&mut self, played: Option<Move>, after: &Position) {
        self.told.push((played, *after, String::new()));
    }

    fn nag(&mut self, nag: u8) {
        self.comment(&format!("${nag}"));
    }

    fn comment(&mut self, text: &str) {
        self.told.push((None, Position::default(), text.to_owned()));
    }
}

fn random_game(random: &mut Rng) -> String {
    let mut position = if random.bool() { Position::default() } else { Position::chess960(random.u16(..960)).unwrap() };
    let mut text = format!("[Variant \"{}\"]\n[FEN \"{position}\"]\n", if position.is_chess960() { "960" } else { "" });
    for _ in 0..random.usize(..200) {
        let Some(&legal) = random.choice(position.legal_moves().iter()) else { break };
        if position.turn() == Color::White || random.u8(..4) == 0 {
            let space = random.choice([" ", " ", "\n", ""]).unwrap();
            text += &format!("{}{}{space}", position.move_number(), position.turn().pick(".", "..."));
        }
        text += &position.write_move(legal, Notation::San);
        text += random
            .choice([" ", " ", " ", " ", "\n", "\r\n", " {x} ", "?! ", "! ", " {a comment of more than 32 letters} "])
            .unwrap();
        position = position.play_unchecked(legal);
    }
    text + "*\n"
}

#[test]
fn whole_games_with_slips_read_the_same_with_and_without_the_fast_path() {
    let mut random = Rng::with_seed(5);
    let (mut plies, mut general, mut faults) = (0, 0, 0);
    for _ in 0..4_000 {
        let mut bytes = random_game(&mut random).into_bytes();
        for _ in 0..random.u8(..3) {
            let (at, letter) =
                (random.usize(..bytes.len()), *random.choice(b"abcdefgh0123456789xNBRQKO+#-=.!? {}\0").unwrap());
            match random.u8(..3) {
                0 => bytes.insert(at, letter),
                1 => bytes[at] = letter,
                _ => drop(bytes.remove(at)),
            }
        }
        for record in Reader::new(&bytes[..]).map(Result::unwrap) {
            let (mut fast, mut slow) = (Log::<true>::default(), Log::<false>::default());
            let [with, without] =
                [walk(&record, Reading::default(), &mut fast), walk(&record, Reading::default(), &mut slow)];
            let text = record.text();
            assert_eq!(fast.told, slow.told, "{text}");
            assert_eq!(
                (with.plies, &with.fault, with.findings),
                (without.plies, &without.fault, without.findings),
                "{text}"
            );
            (plies, general, faults) =
                (plies + with.plies, general + fast.general, faults + usize::from(with.fault.is_some()));
        }
    }
    assert!(plies > 10 * general && faults > 1_000, "{general} of {plies} plies were slow, and {faults} games bad");
}
