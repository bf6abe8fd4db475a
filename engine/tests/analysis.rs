//! What analysis and a busy server ask of the search.

use std::{sync::atomic::AtomicBool, time::Duration};

use shakhy_engine::{Engine, Level, Limits, Report, Task, Thinking, Variation};
use shakhy_rules::{Action, Color, Game, Position};

static NEVER: AtomicBool = AtomicBool::new(false);
const DAY: Duration = Duration::from_secs(24 * 60 * 60);
/// White can take a queen, a rook or a knight.
const THREE_CAPTURES: &str = "6k1/5pp1/2r1q2p/1n6/3N4/6RP/5PPK/8 w - - 0 1";
const MIDDLEGAME: &str = "r1bq1k2/1pp1npb1/p1n1p1p1/3p4/7r/PPN1P1NP/1BPP1P2/RQ2KB1R w KQ - 4 12";

fn search(engine: &mut Engine, fen: &str, limits: Limits) -> Report {
    engine.search(&Task::new(&[fen.parse().unwrap()], limits, &NEVER), |_| ()).unwrap()
}

fn lines(report: &Report) -> Vec<Variation> {
    let best = Variation { line: report.line.clone(), evaluation: report.evaluation };
    [best].into_iter().chain(report.alternatives.clone()).collect()
}

fn to_depth(depth: u32) -> Limits {
    Limits { depth: Some(depth), ..Limits::default() }
}

#[test]
fn several_lines_come_best_first() {
    let report = search(&mut Engine::new(1), THREE_CAPTURES, Limits { alternatives: 2, ..to_depth(8) });
    let [best, second, third] = &lines(&report)[..] else { panic!("{report:?}") };
    assert_eq!(best.line[0].to_string(), "d4e6");
    assert!(best.evaluation.centipawns() > second.evaluation.centipawns() + 200);
    assert!(second.evaluation.centipawns() >= third.evaluation.centipawns() && second.line[0] != third.line[0]);

    let all = search(&mut Engine::new(1), "7k/8/8/8/8/8/P7/K7 w - -", Limits { alternatives: 99, ..to_depth(3) });
    let mut moves: Vec<String> = lines(&all).iter().map(|line| line.line[0].to_string()).collect();
    moves.sort();
    assert_eq!(moves, ["a1b1", "a1b2", "a2a3", "a2a4"]);
}

#[test]
fn lines_limited_by_nodes_repeat_exactly_and_share_one_depth() {
    let limits = Limits { nodes: Some(30_000), alternatives: 3, ..Limits::default() };
    let alone = search(&mut Engine::new(1), MIDDLEGAME, limits.clone());
    assert_eq!((alone.nodes, alone.alternatives.len()), (30_000, 3));

    let mut used = Engine::new(1);
    used.set_threads(3);
    search(&mut used, THREE_CAPTURES, to_depth(6));
    used.clear();
    assert_eq!(lines(&search(&mut used, MIDDLEGAME, limits)), lines(&alone));
    let whole = search(&mut Engine::new(1), MIDDLEGAME, Limits { alternatives: 3, ..to_depth(alone.depth) });
    assert_eq!(lines(&whole), lines(&alone));
}

#[test]
fn a_search_among_some_moves_does_not_mislead_a_later_one() {
    // Black's only move leads to a mate in one, which the first search is not allowed to play.
    let (before, after) = ("7k/8/6K1/8/8/8/8/R7 b - - 0 1", "6k1/8/6K1/8/8/8/8/R7 w - - 1 2");
    let only = vec![after.parse::<Position>().unwrap().read_move("Kh5").unwrap()];
    let mut engine = Engine::new(1);
    let narrow = search(&mut engine, after, Limits { only: only.clone(), ..to_depth(6) });
    assert_eq!(narrow.best, only[0]);
    assert_eq!(search(&mut engine, before, to_depth(3)).evaluation.mate(), Some((Color::White, 1)));
}

#[test]
fn several_threads_find_a_mate_and_stop() {
    let mut engine = Engine::new(1);
    engine.set_threads(4);
    let report = search(&mut engine, "r6k/6pp/7N/8/2Q5/8/8/6K1 w - -", Limits { mate: Some(2), ..Limits::default() });
    assert_eq!((report.best.to_string().as_str(), report.evaluation.mate()), ("c4g8", Some((Color::White, 2))));
}

#[test]
fn analysis_has_no_variety() {
    let (start, limits) = ([Position::default()], Limits { time: Some(DAY), ..to_depth(7) });
    let found = |seed| {
        lines(&Engine::new(1).search(&Level::STRONGEST.task(&start, limits.clone(), seed, &NEVER), |_| ()).unwrap())
    };
    assert!((1..8).all(|seed| found(seed) == found(0)));
}

#[test]
fn a_hurried_player_moves_and_a_cancelled_one_does_not() {
    let (game, set) = (Game::new(THREE_CAPTURES.parse().unwrap(), Default::default()), AtomicBool::new(true));
    let decide = |thinking| Engine::new(1).decide(&game, Color::White, Level::STRONGEST, &thinking);
    let capture = Some(Action::Move(game.position().read_move("Nxe6").unwrap().into()));
    let slow = Thinking { longest: DAY, ..Thinking::new(None, &NEVER) };
    assert_eq!(decide(Thinking { move_now: Some(&set), ..slow }), capture);
    assert_eq!(decide(Thinking { longest: Duration::ZERO, ..slow }), capture);
    assert_eq!(decide(Thinking { cancel: &set, move_now: Some(&NEVER), ..slow }), None);
}

#[test]
fn a_kept_engine_remembers() {
    // To the same depth it would save little: what it remembers makes it extend more lines.
    let mut engine = Engine::new(4);
    let [first, _, again] = [11, 15, 11].map(|depth| search(&mut engine, MIDDLEGAME, to_depth(depth)).nodes);
    assert!(again < first / 2, "{first} {again}");
}

#[test]
fn any_limit_on_nodes_is_met_exactly() {
    for nodes in (3_000..9_000).step_by(31) {
        let limits = Limits { nodes: Some(nodes), ..Limits::default() };
        assert_eq!(search(&mut Engine::new(1), MIDDLEGAME, limits).nodes, nodes);
    }
}
