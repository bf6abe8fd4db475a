use crate::program::run;

#[test]
fn the_last_line_is_the_total() {
    for (depth, total) in [("0", "1"), ("1", "20"), ("4", "197281")] {
        assert_eq!(run(&["perft", depth], "").stdout.lines().last(), Some(total));
    }
}

#[test]
fn a_bad_position_is_refused_in_words() {
    let refused = run(&["perft", "1", "--fen", "8/8/8/8/8/8/8/K7 w - -"], "");
    assert_eq!((refused.status, refused.stderr.trim()), (1, "This position cannot arise: Black has no king."));
}

#[test]
fn a_false_right_is_dropped_aloud() {
    let counted = run(&["perft", "1", "--fen", "7k/8/8/8/8/8/8/K7 w KQ -"], "");
    assert_eq!(counted.stdout.lines().last(), Some("3"));
    assert!(counted.stderr.contains("7k/8/8/8/8/8/8/K7 w - - 0 1"));
}
