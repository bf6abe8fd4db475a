//! The squares that each piece attacks, from tables made at compile time.
//!
//! ```
//! use shakhy_rules::{Square, attacks};
//!
//! let attacked = attacks::rook(Square::A1, Square::A3.bit());
//! assert!(attacked.contains(Square::A3) && !attacked.contains(Square::A4));
//! ```

// Sliders use kindergarten bitboards: one multiplication gathers a line's six inner squares into an index.

use crate::types::{Bitboard, Color, Piece, Role, Square};

type Step = (i8, i8);

const FILE: Step = (0, 1);
const RANK: Step = (1, 0);
const DIAGONAL: Step = (1, 1);
const ANTIDIAGONAL: Step = (1, -1);

/// All that is looked up by one square, so that one address serves for it all.
#[derive(Clone, Copy)]
#[repr(C, align(64))]
struct Lines {
    diagonal: u64,
    antidiagonal: u64,
    file: u64,
    file_gatherer: u64,
    bishop: u64,
    rook: u64,
    knight: u64,
    king: u64,
    /// What a pawn of each side attacks.
    pawn: [u64; 2],
    along_diagonal: [u64; 64],
    along_antidiagonal: [u64; 64],
    along_file: [u64; 64],
    along_rank: [u64; 64],
    between: [u64; 64],
}

const fn ray(from: Square, (files, ranks): Step, occupied: u64) -> u64 {
    let (mut reached, mut square) = (0, from);
    while let Some(next) = square.offset(files, ranks) {
        reached |= next.bit().0;
        if reached & occupied != 0 {
            break;
        }
        square = next;
    }
    reached
}

const fn slide(from: Square, step: Step, occupied: u64) -> u64 {
    ray(from, step, occupied) | ray(from, (-step.0, -step.1), occupied)
}

/// The squares of a line that can block something: not the slider's own, nor the last.
const fn blockers(from: Square, step: Step) -> u64 {
    let end_files = if step.0 == 0 { 0 } else { Bitboard::file(0).0 | Bitboard::file(7).0 };
    let end_ranks = if step.1 == 0 { 0 } else { Bitboard::END_RANKS.0 };
    slide(from, step, 0) & !(end_files | end_ranks)
}

const fn file_gatherer(square: Square) -> u64 {
    0x0080_4020_1008_0400 >> square.file()
}

const fn gather(blockers: u64, gatherer: u64) -> usize {
    (blockers.wrapping_mul(gatherer) >> 58) as usize
}

/// Gathers any line that has one square on each file.
const ACROSS_FILES: u64 = Bitboard::file(1).0;

const fn slider_table(square: Square, step: Step) -> [u64; 64] {
    let mut table = [0; 64];
    let gatherer = if step.0 == 0 { file_gatherer(square) } else { ACROSS_FILES };
    // A rank is indexed by a shift alone, which keeps the slider's own bit.
    let own = if step.1 == 0 { square.bit().0 } else { 0 };
    let mask = blockers(square, step) | own;
    let mut subset = 0u64;
    loop {
        let slot = if step.1 == 0 { rank_slot(square, subset) } else { gather(subset, gatherer) };
        table[slot] = slide(square, step, subset);
        subset = subset.wrapping_sub(mask) & mask;
        if subset == 0 {
            return table;
        }
    }
}

const fn between_table(from: Square) -> [u64; 64] {
    let steps = [(0, 1), (1, 1), (1, 0), (1, -1), (0, -1), (-1, -1), (-1, 0), (-1, 1)];
    let mut table = [0; 64];
    let mut index = 0;
    while index < steps.len() {
        let (mut passed, mut square) = (0, from);
        while let Some(next) = square.offset(steps[index].0, steps[index].1) {
            table[next.index()] = passed;
            passed |= next.bit().0;
            square = next;
        }
        index += 1;
    }
    table
}

#[inline]
const fn rank_slot(square: Square, occupied: u64) -> usize {
    (occupied >> (square.index() & 56) >> 1 & 63) as usize
}

static LINES: [Lines; 64] = {
    const fn lines(square: Square) -> Lines {
        let beside = square.bit().east().0 | square.bit().west().0;
        let row = beside | square.bit().0;
        Lines {
            diagonal: blockers(square, DIAGONAL),
            antidiagonal: blockers(square, ANTIDIAGONAL),
            file: blockers(square, FILE),
            file_gatherer: file_gatherer(square),
            bishop: slide(square, DIAGONAL, 0) | slide(square, ANTIDIAGONAL, 0),
            rook: slide(square, FILE, 0) | slide(square, RANK, 0),
            knight: knights(square.bit()).0,
            king: beside | row << 8 | row >> 8,
            pawn: [beside << 8, beside >> 8],
            along_diagonal: slider_table(square, DIAGONAL),
            along_antidiagonal: slider_table(square, ANTIDIAGONAL),
            along_file: slider_table(square, FILE),
            along_rank: slider_table(square, RANK),
            between: between_table(square),
        }
    }
    let mut table = [lines(Square::A1); 64];
    let mut index = 1;
    while index < 64 {
        table[index as usize] = lines(Square::from_index(index));
        index += 1;
    }
    table
};

/// What a set of `color`'s pawns attacks.
#[inline]
pub const fn pawns(color: Color, pawns: Bitboard) -> Bitboard {
    Bitboard(pawns.east().0 | pawns.west().0).forward(color)
}

/// What one of `color`'s pawns attacks.
#[inline]
pub(crate) fn pawn(color: Color, from: Square) -> Bitboard {
    Bitboard(LINES[from.index()].pawn[color.index()])
}

/// What a knight attacks.
#[inline]
pub fn knight(from: Square) -> Bitboard {
    Bitboard(LINES[from.index()].knight)
}

/// What a set of knights attacks.
#[inline]
pub(crate) const fn knights(knights: Bitboard) -> Bitboard {
    let one_aside = knights.east().0 | knights.west().0;
    let two_aside = (knights.0 & 0x3f3f_3f3f_3f3f_3f3f) << 2 | (knights.0 & 0xfcfc_fcfc_fcfc_fcfc) >> 2;
    Bitboard(one_aside << 16 | one_aside >> 16 | two_aside << 8 | two_aside >> 8)
}

/// What a king attacks.
#[inline]
pub fn king(from: Square) -> Bitboard {
    Bitboard(LINES[from.index()].king)
}

/// What a bishop attacks, up to and including the first `occupied` square in each direction.
#[inline(always)]
pub fn bishop(from: Square, occupied: Bitboard) -> Bitboard {
    let lines = &LINES[from.index()];
    Bitboard(
        lines.along_diagonal[gather(occupied.0 & lines.diagonal, ACROSS_FILES)]
            | lines.along_antidiagonal[gather(occupied.0 & lines.antidiagonal, ACROSS_FILES)],
    )
}

/// What a rook attacks, up to and including the first `occupied` square in each direction.
#[inline(always)]
pub fn rook(from: Square, occupied: Bitboard) -> Bitboard {
    let lines = &LINES[from.index()];
    Bitboard(
        lines.along_file[gather(occupied.0 & lines.file, lines.file_gatherer)]
            | lines.along_rank[rank_slot(from, occupied.0)],
    )
}

/// What any piece attacks. For a pawn these are the two squares on which it captures.
#[inline]
pub fn of(piece: Piece, from: Square, occupied: Bitboard) -> Bitboard {
    match piece.role {
        Role::Pawn => pawns(piece.color, from.bit()),
        Role::Knight => knight(from),
        Role::Bishop => bishop(from, occupied),
        Role::Rook => rook(from, occupied),
        Role::Queen => bishop(from, occupied) | rook(from, occupied),
        Role::King => king(from),
    }
}

/// The squares strictly between two that share a file, rank or diagonal; otherwise none.
///
/// ```
/// # use shakhy_rules::{Square, attacks};
/// assert_eq!(Vec::from_iter(attacks::between(Square::A1, Square::D4)), [Square::B2, Square::C3]);
/// ```
#[inline]
pub fn between(one: Square, other: Square) -> Bitboard {
    Bitboard(LINES[one.index()].between[other.index()])
}

/// What a bishop attacks on an empty board.
#[inline]
pub(crate) fn diagonals(from: Square) -> Bitboard {
    Bitboard(LINES[from.index()].bishop)
}

/// What a rook attacks on an empty board.
#[inline]
pub(crate) fn straights(from: Square) -> Bitboard {
    Bitboard(LINES[from.index()].rook)
}

/// The ways in which a square can be attacked, side by side for vector instructions.
#[derive(Clone, Copy)]
#[repr(C, align(128))]
pub(crate) struct Rays {
    /// Towards higher squares: a diagonal, a straight line, a diagonal and a straight line.
    pub(crate) rising: [u64; 4],
    pub(crate) falling: [u64; 4],
    /// What a pawn of each side attacks.
    pub(crate) pawn: [Bitboard; 2],
    pub(crate) knight: Bitboard,
    pub(crate) king: Bitboard,
}

#[inline]
pub(crate) fn rays(from: Square) -> &'static Rays {
    static RAYS: [Rays; 64] = {
        const fn of(from: Square) -> Rays {
            let Lines { pawn, knight, king, .. } = LINES[from.index()];
            Rays {
                rising: [ray(from, (1, 1), 0), ray(from, (1, 0), 0), ray(from, (-1, 1), 0), ray(from, (0, 1), 0)],
                falling: [ray(from, (-1, -1), 0), ray(from, (-1, 0), 0), ray(from, (1, -1), 0), ray(from, (0, -1), 0)],
                pawn: [Bitboard(pawn[0]), Bitboard(pawn[1])],
                knight: Bitboard(knight),
                king: Bitboard(king),
            }
        }
        let (mut table, mut index) = ([of(Square::A1); 64], 1);
        while index < 64 {
            table[index as usize] = of(Square::from_index(index));
            index += 1;
        }
        table
    };
    &RAYS[from.index()]
}

/// The squares from which a piece could go to `to`, with or without a capture, if nothing stood in between.
#[inline]
pub(crate) fn sources(color: Color, role: Role, to: Square, is_capture: bool) -> Bitboard {
    static SOURCES: [[[[u64; 2]; 64]; 6]; 2] = {
        let mut table = [[[[0; 2]; 64]; 6]; 2];
        let mut index = 0;
        while index < 128 {
            let (to, color, back) = (index % 64, Color::ALL[index / 64], Color::ALL[1 - index / 64]);
            let Lines { bishop, rook, knight, king, .. } = LINES[to];
            let goal = Bitboard(1 << to);
            let skipped = Bitboard(goal.forward(back).0 & Bitboard::rank(color.relative_rank(2)).0);
            let pushers = goal.forward(back).0 | skipped.forward(back).0;
            let [of_pawn, of_knight, of_bishop, of_rook, of_queen, of_king] = &mut table[color.index()];
            (of_pawn[to], of_knight[to], of_king[to]) = ([pushers, pawns(back, goal).0], [knight; 2], [king; 2]);
            (of_bishop[to], of_rook[to], of_queen[to]) = ([bishop; 2], [rook; 2], [bishop | rook; 2]);
            index += 1;
        }
        table
    };
    Bitboard(SOURCES[color.index()][role.index()][to.index()][usize::from(is_capture)])
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn tables_agree_with_walking_the_rays() {
        let mut random = fastrand::Rng::with_seed(1);
        for _ in 0..2_000 {
            let occupied = random.u64(..) & random.u64(..);
            for from in Bitboard::ALL {
                let walk = |one, other| slide(from, one, occupied) | slide(from, other, occupied);
                assert_eq!(rook(from, Bitboard(occupied)).0, walk(FILE, RANK));
                assert_eq!(bishop(from, Bitboard(occupied)).0, walk(DIAGONAL, ANTIDIAGONAL));
            }
        }
    }
}
