//! Attacks the static proof: edits positions that it proves, and where it still says no, looks for a mate without it.

use std::collections::HashSet;

use fastrand::Rng;

use super::{
    Budget, CanMate, Meter, blockade, hunt, lacks_material,
    reach::{Case, Reach},
    search,
};
use crate::{
    attacks,
    position::{Position, Setup},
    types::{Bitboard, Color, Piece, Role, Square},
};

/// Positions in which White cannot mate, for the different rules of the proof.
const SEEDS: [(&str, &str); 9] = [
    ("a wall", "8/3k4/8/1p1p1p1p/1P1P1P1P/8/5K2/8 w - -"),
    ("a wall with bishops", "2b5/5k2/8/1p1p1p1p/1P1P1P1P/4B3/5K2/8 w - -"),
    ("pawns that keep their files", "6k1/1p1p1p1p/1P1P1P1P/3p4/8/8/3P4/4K3 w - -"),
    ("bishops that only shuffle", "6k1/8/8/8/1p1p1p1p/1P1P1P1P/B1B1B3/1B1B2K1 w - -"),
    ("a king that can only be stalemated", "8/6p1/5pPk/5P2/5P1p/7P/3K4/8 b - -"),
    ("a king shut in its corner", "7k/6pP/6P1/8/8/8/3K4/8 w - -"),
    ("a last man that must not fall", "8/8/8/7k/8/6p1/6Pp/5b1K b - -"),
    ("a pawn that cages a queen", "5q2/5p2/8/8/1k6/6p1/6Pp/7K b - -"),
    ("a buried rook", "4b2B/8/2k5/8/p1p1p1p1/P1P1PpP1/b4P1K/6BR b - -"),
];

/// How many nodes the search without the proof gets.
const ATTACK: Budget = Budget::nodes(6_000);

const WALK_PLIES: u32 = 80;

#[derive(Debug, Default)]
struct Tally {
    edits: u32,
    /// Static proofs that were attacked, and those among them that the search then confirmed in full.
    proofs: u32,
    confirmed: u32,
    /// Random walks that were held against the regions.
    walks: u32,
    /// Mating lines that were replayed.
    lines: u32,
}

fn is_proved(position: &Position, winner: Color) -> bool {
    blockade::prove(position, winner, true, &mut Meter::new(Budget::default())).is_ok()
}

/// Shifts, adds or removes a man, or passes the turn.
fn edit(setup: &mut Setup, random: &mut Rng) {
    let men: Vec<Square> = Bitboard::ALL.into_iter().filter(|square| setup.board[square.index()].is_some()).collect();
    let man = men[random.usize(..men.len())];
    let near: Vec<Square> = attacks::king(man).into_iter().collect();
    let near = near[random.usize(..near.len())].index();
    let roles = [Role::Pawn, Role::Pawn, Role::Pawn, Role::Bishop, Role::Bishop, Role::Knight, Role::Rook, Role::Queen];
    let newcomer = Some(Piece { color: Color::ALL[random.usize(..2)], role: roles[random.usize(..roles.len())] });
    match random.u8(..8) {
        0 | 1 => setup.board.swap(man.index(), near),
        2 => setup.board.swap(man.index(), random.usize(..64)),
        3 => setup.board[near] = newcomer,
        4 => setup.board[random.usize(..64)] = newcomer,
        5 | 6 => setup.board[man.index()] = None,
        _ => setup.turn = !setup.turn,
    }
}

/// The position with the colours swapped, or else mirrored from left to right. It has no rights.
fn reflected(position: &Position, swaps_colors: bool) -> Position {
    let original = Setup::from(position);
    let mut setup = Setup { turn: if swaps_colors { !original.turn } else { original.turn }, ..Setup::default() };
    for (index, piece) in original.board.into_iter().enumerate() {
        if swaps_colors {
            setup.board[index ^ 56] = piece.map(|piece| Piece { color: !piece.color, ..piece });
        } else {
            setup.board[index ^ 7] = piece;
        }
    }
    setup.composed_position().unwrap()
}

/// Replays a mating line. No position on it may be proved hopeless.
fn check_line(start: &Position, winner: Color, line: &[crate::Move]) {
    let mut position = *start;
    for &legal in line {
        assert!(!is_proved(&position, winner) && !lacks_material(&position, winner), "{winner} mates from {position}");
        position = position.play(legal).unwrap();
    }
    assert!(position.is_checkmate() && position.turn() != winner, "{start}: {line:?} is no mate by {winner}");
}

/// Checks the answer for a position, and that its reflections get the same one.
fn check_answers(position: &Position, winner: Color, tally: &mut Tally) {
    let images = [(*position, winner), (reflected(position, true), !winner), (reflected(position, false), winner)];
    let verdicts: HashSet<bool> = (images.iter())
        .filter_map(|(image, winner)| match image.can_mate(*winner, ATTACK) {
            CanMate::Yes(line) => {
                check_line(image, *winner, &line);
                tally.lines += 1;
                Some(true)
            }
            CanMate::No(_) => Some(false),
            CanMate::Unknown => None,
        })
        .collect();
    assert!(verdicts.len() <= 1, "{position}: the answer for {winner} changes in a mirror");
}

fn attack(position: &Position, winner: Color, random: &mut Rng, tally: &mut Tally) {
    let first_try = random.u32(..1_000);
    let hunted = hunt::hunt(position, winner, Bitboard::EMPTY, first_try..first_try + 2, &mut Meter::new(ATTACK));
    let answer = hunted.map_or_else(|| search::exhaust(position, winner, None, &mut Meter::new(ATTACK)), CanMate::Yes);
    assert!(!matches!(answer, CanMate::Yes(_)), "{position}: {winner} was proved unable to mate, but {answer:?}");
    tally.proofs += 1;
    tally.confirmed += u32::from(answer != CanMate::Unknown);
}

/// Checks the proof's induction itself, proved or not: random play leaves the regions only where all hope ends.
fn check_regions(start: &Position, winner: Color, random: &mut Rng, tally: &mut Tally) {
    let mut reach = Reach::new(start, winner, Case::default());
    if reach.settle(&mut Meter::new(Budget::default())).is_err() {
        return;
    }
    let is_within = |position: &Position, color: Color| {
        let men = position.side(color) & !position.all(Role::King);
        reach.king_region(color).contains(position.king(color))
            && (men & !reach.presence[color.index()]).is_empty()
            && (reach.fixed() & start.side(color) & !position.side(color)).is_empty()
            && position.side(color).count() >= (start.side(color) & !reach.taken).count()
    };
    let is_bare = |position: &Position| !position.side(winner).several();
    let is_hopeless = |position: &Position| {
        let has_mated = position.is_checkmate() && position.turn() != winner;
        is_bare(position)
            || !has_mated && position.legal_moves().iter().all(|&legal| is_bare(&position.play_unchecked(legal)))
    };
    let mut position = *start;
    for _ in 0..WALK_PLIES {
        let moves = position.legal_moves();
        let alive: Vec<Position> =
            moves.iter().map(|&legal| position.play_unchecked(legal)).filter(|next| !is_hopeless(next)).collect();
        for next in &alive {
            assert!(
                Color::ALL.into_iter().all(|color| is_within(next, color)),
                "{start} leads to {next}, for {winner}"
            );
        }
        position = random.choice(alive).unwrap_or(*start);
    }
    tally.walks += 1;
}

/// Edits that are still proved become seeds in their turn. One edit in `sampling` has its whole answer checked.
fn run(originals: &[(Position, Color)], edits: u32, sampling: u32) -> Tally {
    let (mut random, mut tally) = (Rng::with_seed(1), Tally::default());
    let mut offspring = originals.to_vec();
    while tally.edits < edits {
        let family = random.usize(..originals.len());
        let (seed, winner) = if random.u8(..4) == 0 { originals[family] } else { offspring[family] };
        let mut setup = Setup { castling: Bitboard::EMPTY, en_passant: None, ..Setup::from(&seed) };
        edit(&mut setup, &mut random);
        if random.bool() {
            edit(&mut setup, &mut random);
        }
        let Ok(position) = setup.composed_position() else { continue };
        if position.count_moves() == 0 || lacks_material(&position, winner) || position.repeats(&seed) {
            continue;
        }
        tally.edits += 1;
        check_regions(&position, winner, &mut random, &mut tally);
        if is_proved(&position, winner) {
            attack(&position, winner, &mut random, &mut tally);
            offspring[family] = (position, winner);
        }
        if tally.edits.is_multiple_of(sampling) {
            check_answers(&position, winner, &mut tally);
        }
    }
    tally
}

fn composed(fen: &str) -> Position {
    let mut setup: Setup = fen.parse().unwrap();
    setup.drop_false_rights();
    setup.composed_position().unwrap()
}

fn own_seeds() -> Vec<(Position, Color)> {
    SEEDS.iter().map(|(_, fen)| (composed(fen), Color::White)).collect()
}

#[test]
fn every_seed_is_proved_without_search() {
    let unproved: Vec<_> = SEEDS.iter().filter(|(_, fen)| !is_proved(&composed(fen), Color::White)).collect();
    assert!(unproved.is_empty(), "{unproved:?}");
}

#[test]
fn no_edit_draws_a_false_proof() {
    let tally = run(&own_seeds(), 6_000, 6);
    assert!(tally.proofs > 500 && tally.walks > 500 && tally.confirmed > 50 && tally.lines > 1_000, "{tally:?}");
}

/// `SHAKHY_SEEDS` may name a file of more seeds, one FEN to a line.
#[test]
#[ignore = "takes minutes"]
fn a_million_edits_draw_no_false_proof() {
    let mut seeds = own_seeds();
    if let Some(file) = std::env::var_os("SHAKHY_SEEDS") {
        for position in std::fs::read_to_string(file).unwrap().lines().map(composed) {
            let is_seed = |&side: &Color| !lacks_material(&position, side) && is_proved(&position, side);
            seeds.extend(Color::ALL.into_iter().filter(is_seed).map(|side| (position, side)));
        }
    }
    println!("{} seeds: {:?}", seeds.len(), run(&seeds, 1_000_000, 20));
}
