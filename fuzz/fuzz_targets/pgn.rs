//! Any bytes give games, good or bad. All ways of reading one agree, and a good one survives being written.
#![no_main]

use shakhy_rules::pgn::{Reader, Record, Score, Scrutiny};

fn records(bytes: &[u8]) -> Vec<Record> {
    Reader::new(bytes).collect::<Result<_, _>>().unwrap()
}

fn moves(score: &Score) -> Vec<(Option<shakhy_rules::Move>, usize)> {
    score.main_line.plies.iter().map(|ply| (ply.played, ply.variations.len())).collect()
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    for record in records(bytes) {
        let quick = record.check(Scrutiny::Legality);
        let (score, fault) = record.replay_partly();
        assert_eq!((quick.fault.is_some(), quick.plies), (fault.is_some(), score.main_line.plies.len()));
        // Proofs would take all the time if every input had them.
        if bytes.len().is_multiple_of(16) {
            let ruled = record.check(Scrutiny::Rulings);
            assert_eq!((&ruled.fault, ruled.position), (&fault, quick.position));
        }
        if let Some(fault) = fault {
            assert!(record.text().get(fault.span().range.clone()).is_some());
            continue;
        }
        score.main_line.plies.iter().for_each(|ply| _ = ply.clock());
        let written = score.to_string();
        let [again] = &records(written.as_bytes())[..] else { panic!("not one game: {written}") };
        let again = again.replay().unwrap_or_else(|fault| panic!("{fault} in {written}"));
        assert_eq!((again.start, moves(&again), again.result), (score.start, moves(&score), score.result), "{written}");
    }
});
