use std::fs;

use crate::program::run;

#[test]
fn judge_saves_the_position_with_the_attacker_of_a_refused_move() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("pin.svg");
    let judged = run(&["judge", "d4 e6 Nc3 Bb4 Ne4", "--svg", path.to_str().unwrap(), "--flip"], "");
    assert_eq!(judged.status, 1);
    assert!(judged.stdout.contains("is pinned"));
    let svg = fs::read_to_string(path).unwrap();
    assert!(svg.contains("<title>rnbqk1nr/pppp1ppp/4p3/8/1b1P4/2N5/PPP1PPPP/R1BQKBNR w KQkq - 2 3</title>"));
    // From b4 towards e1, with Black at the bottom.
    assert!(svg.contains("translate(310.5 175.5) rotate(-135.0)"), "{svg}");
}

#[test]
fn judge_names_the_file_that_it_cannot_write() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("missing").join("start.svg");
    let judged = run(&["judge", "--svg", path.to_str().unwrap()], "");
    assert_eq!(judged.status, 2);
    assert!(judged.stderr.contains("Cannot write the diagram") && judged.stderr.contains("start.svg"));
}

#[test]
fn a_position_that_cannot_arise_leaves_no_file() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("none.svg");
    assert_eq!(run(&["judge", "--fen", "8/8/8/8/8/8/8/8 w - -", "--svg", path.to_str().unwrap()], "").status, 1);
    assert!(!path.exists());
}
