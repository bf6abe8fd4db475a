//! The prover beside chasolver, on the two sets of positions that chasolver ships.
//!
//! `prover [--sample N]` takes every N-th position only.

use std::{hint::black_box, time::Duration};

use chasolver::Winnability;
use shakhy_bench::{cpu_time, crate_folder, interleaved};
use shakhy_rules::{Budget, CanMate, Color, Position, Setup};

/// The solvers take turns after so many questions, so that both meet the same state of the machine.
const BATCH: usize = 256;

/// Whether one side can mate, as each solver is asked it, and the set's label.
struct Question {
    position: Position,
    side: Color,
    peers_board: chess::Board,
    peers_side: chess::Color,
    can_mate: bool,
}

fn questions(file: &str, sample: usize) -> Vec<Question> {
    let text = std::fs::read_to_string(crate_folder("chasolver").join("tests").join(file)).expect("chasolver ships it");
    let lines = text.lines().filter(|line| !line.is_empty() && !line.starts_with('#')).step_by(sample);
    let both_sides = |line: &str| {
        let (labels, fen) = line.split_at(3);
        let mut setup: Setup = fen.parse().expect("a FEN");
        setup.drop_false_rights();
        let position = setup.composed_position().expect("a position");
        let peers_board = fen.parse().expect("a FEN");
        Color::ALL.map(|side| Question {
            position,
            side,
            peers_board,
            peers_side: chess::ALL_COLORS[side.index()],
            can_mate: labels.as_bytes()[side.index()] != b'-',
        })
    };
    lines.flat_map(both_sides).collect()
}

fn ours(question: &Question, budget: Budget) -> Option<bool> {
    match black_box(question.position.can_mate(question.side, budget)) {
        CanMate::Yes(_) => Some(true),
        CanMate::No(_) => Some(false),
        CanMate::Unknown => None,
    }
}

fn theirs(question: &Question) -> Option<bool> {
    let answer = black_box(chasolver::winnability(&question.peers_board, question.peers_side));
    answer.map(|answer| matches!(answer, Winnability::Winnable { .. }))
}

#[derive(Default)]
struct Score {
    time: Duration,
    wrong: usize,
    unknown: usize,
}

impl Score {
    fn add(&mut self, questions: &[Question], solve: impl Fn(&Question) -> Option<bool>) {
        let began = cpu_time();
        for question in questions {
            match solve(question) {
                Some(answer) => self.wrong += usize::from(answer != question.can_mate),
                None => self.unknown += 1,
            }
        }
        self.time += cpu_time() - began;
    }

    fn print(&self, solver: &str, questions: usize) {
        let (seconds, Score { wrong, unknown, .. }) = (self.time.as_secs_f64(), self);
        let each = seconds * 1e6 / questions as f64;
        println!("  {solver:<10} {seconds:>7.2} s {each:>9.1} µs each, {wrong} wrong, {unknown} unknown");
    }
}

/// Gives the number of our answers that are wrong or unknown.
fn compare(questions: &[Question]) -> usize {
    let (mut shakhy, mut peer) = (Score::default(), Score::default());
    for batch in questions.chunks(BATCH) {
        shakhy.add(batch, |question| ours(question, Budget::THOROUGH));
        peer.add(batch, theirs);
    }
    shakhy.print("shakhy", questions.len());
    peer.print("chasolver", questions.len());
    println!("  shakhy is {:.1} times as fast", peer.time.div_duration_f64(shakhy.time));
    shakhy.wrong + shakhy.unknown
}

fn report_game_budget(questions: &[Question]) {
    let (mut slowest, mut undecided) = (Duration::ZERO, [0; 2]);
    for question in questions {
        let began = cpu_time();
        undecided[usize::from(question.can_mate)] += usize::from(ours(question, Budget::default()).is_none());
        slowest = slowest.max(cpu_time() - began);
    }
    let [no, yes] = undecided;
    println!("  a game's budget leaves {no} no and {yes} yes undecided; its slowest answer takes {slowest:.1?}");
}

fn report_screen(questions: &[Question]) {
    let picks = |question: &&Question| question.position.may_be_unable_to_mate(question.side);
    let [seconds] = interleaved(5, [&mut || _ = black_box(questions.iter().filter(picks).count())]);
    let (yes, no): (Vec<_>, Vec<_>) = questions.iter().partition(|question| question.can_mate);
    let [caught, alarms] = [&no, &yes].map(|questions| questions.iter().copied().filter(picks).count());
    let each = seconds * 1e6 / questions.len() as f64;
    println!("  the screen picks {caught} of {} no and {alarms} of {} yes, in {each:.2} µs each", no.len(), yes.len());
}

fn main() {
    let sample = match std::env::args().skip(1).collect::<Vec<_>>().as_slice() {
        [] => 1,
        [flag, every] if flag == "--sample" => every.parse::<std::num::NonZero<usize>>().expect("a count").get(),
        _ => panic!("usage: prover [--sample N]"),
    };
    let mut failures = 0;
    for (name, file) in [("Final positions of real games", "lichess.txt"), ("The hard set", "positions.txt")] {
        let questions = questions(file, sample);
        println!("{name}: {} questions", questions.len());
        failures += compare(&questions);
        report_game_budget(&questions);
        report_screen(&questions);
    }
    assert_eq!(failures, 0, "answers that are wrong or unknown");
}
