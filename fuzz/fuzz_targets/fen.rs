//! Any text is a position or a named flaw, and a position is read back from its own FEN.
#![no_main]

use shakhy_rules::Setup;

libfuzzer_sys::fuzz_target!(|text: &str| {
    for chess960 in [false, true] {
        let Ok(mut setup) = Setup::from_fen(text, chess960) else { continue };
        let as_given = setup.composed_position();
        let was_repaired = setup.drop_false_rights();
        assert!(!(was_repaired && as_given.is_ok()));
        let Ok(position) = setup.composed_position() else { continue };
        let again = Setup::from_fen(&position.to_string(), position.is_chess960()).unwrap();
        assert_eq!(again.composed_position(), Ok(position));
        let is_playable = setup.position().is_ok();
        let moves = position.legal_moves();
        assert_eq!(moves.len(), position.count_moves());
        for legal in &moves {
            let next = Setup::from(&position.play_unchecked(legal));
            assert!(next.composed_position().is_ok(), "{legal} in {position}");
            assert!(!is_playable || next.position().is_ok(), "{legal} in {position}");
        }
    }
});
