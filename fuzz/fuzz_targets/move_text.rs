//! Any text is a legal move or a refusal, and a move is read back from every notation.
#![no_main]

use shakhy_rules::{Notation, Position};

const STARTS: [&str; 4] = [
    "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1",
    "r3k2r/1P4P1/2n2n2/3pP3/2B3b1/2N2N2/1p4p1/R3K2R w KQkq d6 0 9",
    "1r2k1r1/8/8/8/8/8/8/1R3KR1 w GBgb - 0 1",
    "8/7k/1Q3Q2/8/1b6/1Q6/3N4/4K3 w - - 0 1",
];

// The first byte picks a position, and each line of the rest is a move from there on.
libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let Some((&start, text)) = bytes.split_first() else { return };
    let mut position: Position = STARTS[usize::from(start) % STARTS.len()].parse().unwrap();
    for line in String::from_utf8_lossy(text).lines() {
        let Ok(legal) = position.read_move(line) else { continue };
        assert!(position.legal_moves().contains(&legal), "{line} in {position}");
        assert_eq!(position.read_move(&legal.to_string()), Ok(legal));
        for notation in [Notation::San, Notation::Long, Notation::Figurine, Notation::Ukrainian] {
            assert_eq!(position.read_move(&position.write_move(legal, notation)), Ok(legal), "{line} in {position}");
        }
        position = position.play_unchecked(legal);
    }
});
