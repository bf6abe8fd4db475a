use shakhy_rules::{Budget, CanMate, Color, Draws, Ending, Game, Position, Setup};

fn composed(fen: &str) -> Position {
    fen.parse::<Setup>().unwrap().composed_position().unwrap()
}

/// `yes`, `unknown` or the proof's code. A line is replayed.
fn verdict(position: &Position, winner: Color, budget: Budget) -> &'static str {
    match position.can_mate(winner, budget) {
        CanMate::Yes(line) => {
            let end = line.iter().fold(*position, |position, &legal| position.play(legal).unwrap());
            assert!(end.is_checkmate() && end.turn() != winner, "{position}: {line:?}");
            "yes"
        }
        CanMate::No(proof) => proof.code(),
        CanMate::Unknown => "unknown",
    }
}

/// A position, and the verdicts for White and for Black.
const CASES: &[(&str, &str, &str)] = &[
    // The game is over. Two bishops of one colour can mate only by a double check that no move could give.
    ("7k/6Q1/6K1/8/8/8/8/8 b - -", "yes", "game_over"),
    ("7k/5Q2/6K1/8/8/8/8/8 b - -", "game_over", "game_over"),
    ("4rkr1/4B1B1/5K2/8/8/8/8/8 b - -", "yes", "game_over"),
    // Material: what matters is whether the loser can shut in its own king.
    ("8/2k5/8/8/8/8/3K4/8 w - -", "material", "material"),
    ("8/2k5/8/8/8/5NN1/3K4/8 w - -", "yes", "material"),
    ("8/2k3q1/8/8/8/5N2/3K4/8 w - -", "material", "yes"),
    ("8/2k3r1/8/8/8/5N2/3K4/8 w - -", "yes", "yes"),
    ("8/2k3r1/8/8/8/5B2/3K4/8 w - -", "material", "yes"),
    ("8/2k3p1/8/8/8/5B2/3K4/8 w - -", "yes", "yes"),
    ("8/2k2b2/8/8/8/5B2/3K4/8 w - -", "material", "material"),
    ("8/2k3b1/8/8/8/5B2/3K4/8 w - -", "yes", "yes"),
    // The only move takes the last man.
    ("7k/6Q1/8/8/8/2K5/8/8 b - -", "exhaustion", "material"),
    // Walls, and what opens them: a bishop that can capture, and en passant.
    ("8/3k4/8/1p1p1p1p/1P1P1P1P/8/5K2/8 w - -", "blockade", "blockade"),
    ("2b5/5k2/8/1p1p1p1p/1P1P1P1P/4B3/5K2/8 w - -", "blockade", "blockade"),
    ("8/5k2/8/1p1p1p1p/1P1P1P1P/3B4/5K2/8 w - -", "yes", "yes"),
    ("8/3k4/8/1p1p1p2/1PpP1Pp1/2P3Pp/5K1P/8 b - -", "blockade", "blockade"),
    ("8/3k4/8/1p1p1p2/1PpP1Pp1/2P3Pp/5K1P/8 b - d3", "yes", "yes"),
    // In Chess960 a king and a rook that cannot move otherwise may swap places.
    ("k7/8/8/8/8/2p1p1p1/2PpP1P1/3B1KRB b - -", "blockade", "blockade"),
    ("k7/8/8/8/8/2p1p1p1/2PpP1P1/3B1KRB b G -", "yes", "yes"),
    // A king's step seems to stalemate, but it gives up the guard of h2.
    ("8/8/8/8/6p1/6Pk/7P/6K1 w - -", "yes", "yes"),
];

#[test]
fn known_positions_get_their_verdicts() {
    for &(fen, white, black) in CASES {
        let position = composed(fen);
        let verdicts = Color::ALL.map(|side| verdict(&position, side, Budget::default()));
        assert_eq!(verdicts, [white, black], "{fen}");
        assert_eq!(position.is_dead(Budget::default()), !verdicts.contains(&"yes"), "{fen}");
    }
}

#[test]
fn the_screen_picks_every_known_no() {
    for &(fen, white, black) in CASES {
        let position = composed(fen);
        assert!(white == "yes" || position.may_be_unable_to_mate(Color::White), "{fen}");
        assert!(black == "yes" || position.may_be_unable_to_mate(Color::Black), "{fen}");
        assert!(white == "yes" || black == "yes" || position.may_be_dead(), "{fen}");
    }
    assert!(!Color::ALL.into_iter().any(|side| Position::default().may_be_unable_to_mate(side)));
}

#[test]
fn a_small_budget_never_turns_an_answer_round() {
    for &(fen, white, black) in CASES {
        for nodes in [0, 1, 10, 100, 1_000] {
            for (side, expected) in Color::ALL.into_iter().zip([white, black]) {
                let verdict = verdict(&composed(fen), side, Budget::nodes(nodes));
                assert!(verdict == "unknown" || (verdict == "yes") == (expected == "yes"), "{fen}: {verdict}");
            }
        }
    }
}

#[test]
fn the_move_that_closes_a_wall_ends_the_game() {
    let mut game = Game::new(composed("8/3k4/8/1p1p1p1p/1P1P1P2/7P/5K2/8 w - -"), Draws::default());
    assert_eq!(game.outcome(), None);
    game.play("h4").unwrap();
    assert_eq!(game.outcome().map(|outcome| outcome.ending), Some(Ending::DeadPosition));
}

#[test]
fn a_games_budget_finds_a_mate_in_nearly_every_position_of_random_games() {
    let mut random = fastrand::Rng::with_seed(3);
    let mut verdicts = Vec::new();
    for _ in 0..20 {
        let mut position = Position::chess960(random.u16(..960)).unwrap();
        for _ in 0..300 {
            let Some(&legal) = random.choice(&position.legal_moves()[..]) else { break };
            position = position.play_unchecked(legal);
            if random.u8(..10) == 0 {
                verdicts.extend(Color::ALL.map(|side| verdict(&position, side, Budget::default())));
            }
        }
    }
    let count = |wanted| verdicts.iter().filter(|&&verdict| verdict == wanted).count();
    assert!(count("yes") > 800 && count("unknown") < 5, "{} yes, {} unknown", count("yes"), count("unknown"));
}
