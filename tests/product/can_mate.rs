use serde_json::{Value, json};
use shakhy_rules::Position;

use crate::program::run;

const WALL: &str = "8/8/1k6/p1p1p1p1/P1P1P1P1/8/4K3/8 w - - 0 1";

fn answers(arguments: &[&str], input: &str) -> (i32, Vec<Value>) {
    let run = run(&[&["can-mate", "--json"], arguments].concat(), input);
    (run.status, run.stdout.lines().map(|line| serde_json::from_str(line).unwrap()).collect())
}

#[test]
fn a_blockade_comes_with_its_wall_and_the_kings_regions() {
    let (status, answers) = answers(&[WALL], "");
    let white = &answers[0]["white"];
    assert_eq!((status, &answers[0]["dead"]), (0, &json!("yes")));
    assert_eq!((&white["can_mate"], &white["proof"]), (&json!("no"), &json!("blockade")));
    assert_eq!(white["wall"], json!(["a4", "a5", "c4", "c5", "e4", "e5", "g4", "g5"]));
    assert_eq!(white["king_regions"]["white"].as_array().unwrap().len(), 24);
    assert!(white["king_regions"]["black"].as_array().unwrap().contains(&json!("h8")));
}

#[test]
fn every_line_ends_in_that_sides_mate() {
    let fens = [
        "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1",
        "8/8/3k4/5n2/8/2B5/4K3/8 b - - 0 1",
        "8/5p2/3k4/8/8/2P5/4K3/8 w - - 0 1",
        "1r2k1r1/8/8/8/8/8/8/1R2K1R1 w GBgb - 0 1",
    ];
    let (_, answers) = answers(&[], &fens.join("\n"));
    assert_eq!(answers.len(), fens.len());
    for (fen, answer) in fens.iter().zip(answers) {
        assert_eq!(answer["dead"], "no");
        for side in ["white", "black"] {
            let mut position: Position = fen.parse().unwrap();
            for text in answer[side]["line"].as_array().unwrap() {
                position = position.play(position.read_move(text.as_str().unwrap()).unwrap()).unwrap();
            }
            assert!(position.is_checkmate() && position.turn().code() != side, "{answer}");
        }
    }
}

#[test]
fn a_spent_budget_is_unknown() {
    let (status, answers) = answers(&["--budget", "1", "8/8/3k4/5n2/8/2B5/4K3/8 b - - 0 1"], "");
    assert_eq!(
        (status, &answers[0]["dead"], &answers[0]["white"]["can_mate"]),
        (0, &json!("unknown"), &json!("unknown"))
    );
}

#[test]
fn a_bad_line_is_refused_and_the_run_goes_on() {
    let (status, answers) = answers(&[], &format!("nonsense\n8/8/8/8/8/8/8/K7 w - -\n{WALL}\n"));
    assert_eq!(status, 1);
    assert!(answers[..2].iter().all(|answer| answer["refused"]["reason"] == "invalid_position"));
    assert_eq!(answers[2]["dead"], "yes");
}

#[test]
fn composers_may_bring_any_material_and_false_rights() {
    let (status, answers) = answers(&["7k/8/8/8/8/NNNNNNNN/NNNNNNNN/K7 w KQ - 0 1"], "");
    assert_eq!((status, &answers[0]["white"]["can_mate"]), (0, &json!("yes")));
    assert_eq!(answers[0]["black"]["proof"], "material");
}

#[test]
fn people_get_the_wall_marked_and_lines_in_their_notation() {
    let wall = run(&[&["can-mate"], WALL.split(' ').collect::<Vec<_>>().as_slice()].concat(), "").stdout;
    assert!(wall.contains("[♙]") && wall.contains("The position is dead"), "{wall}");
    let mate = run(&["--lang", "uk", "can-mate", "7k/8/6K1/8/8/8/8/R7 w - - 0 40"], "").stdout;
    assert!(mate.contains("40. Тa8") && mate.contains("Самим лише королем чорні"), "{mate}");
}
