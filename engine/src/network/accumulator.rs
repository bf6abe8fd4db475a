//! The network's sums for each ply of the line being searched, each made from the one before.

use shakhy_rules::{Bitboard, Color, Move, Piece, Position, Role, Square};

use super::{INPUTS, Network, Perspective};
use crate::{
    board::victim_index,
    machine::{Block, with_best_cpu},
    score::MAX_PLY,
};

/// What sets a ply's position apart from the one before.
#[derive(Clone, Copy)]
enum Change {
    Pass,
    Move {
        legal: Move,
        captured: Option<Role>,
    },
    /// A new root, or a move too rare to need a quick way.
    Other,
}

/// The sums of the board that one perspective was last built for. The next board is seldom far from it.
#[derive(Clone)]
struct Snapshot {
    pieces: [[Bitboard; 6]; 2],
    sums: Vec<Block>,
}

pub struct Accumulators {
    network: &'static Network,
    /// By ply, and then by side.
    sums: Vec<Block>,
    /// What has yet to be applied at each ply. Many positions are left before they are evaluated.
    pending: [Option<Change>; MAX_PLY + 1],
    /// By side, and by whether it sees the board mirrored.
    snapshots: [[Snapshot; 2]; 2],
}

impl Accumulators {
    pub fn new(network: &'static Network) -> Accumulators {
        let empty = Snapshot { pieces: [[Bitboard::EMPTY; 6]; 2], sums: network.row(INPUTS).to_vec() };
        Accumulators {
            network,
            sums: empty.sums.repeat(2 * (MAX_PLY + 1)),
            pending: [Some(Change::Other); MAX_PLY + 1],
            snapshots: std::array::from_fn(|_| [empty.clone(), empty.clone()]),
        }
    }

    /// Ply 0 is another position from now on.
    pub fn start_search(&mut self) {
        self.pending[0] = Some(Change::Other);
    }

    /// Notes that a move, or with none a pass, is played from `position` at `ply`.
    #[inline]
    pub fn play(&mut self, position: &Position, legal: Option<Move>, ply: usize) {
        self.update(position, ply);
        self.pending[ply + 1] = Some(match legal {
            None => Change::Pass,
            Some(legal) if legal.castling().is_some() || legal.is_en_passant() => Change::Other,
            Some(legal) => Change::Move {
                legal,
                captured: Role::ALL[..Role::King.index()].get(victim_index(position, legal)).copied(),
            },
        });
    }

    /// The network's output for `position`, which stands at `ply`, in centipawns for the side to move.
    #[inline]
    pub fn evaluate(&mut self, position: &Position, ply: usize) -> i32 {
        self.update(position, ply);
        let width = self.network.width;
        let sums = |side: Color| &self.sums[(2 * ply + side.index()) * width..][..width];
        self.network.output(position, sums(position.turn()), sums(!position.turn()))
    }

    #[inline]
    fn update(&mut self, position: &Position, ply: usize) {
        if let Some(change) = self.pending[ply].take() {
            with_best_cpu(
                #[inline(always)]
                || {
                    self.apply(change, position, ply, Color::White);
                    self.apply(change, position, ply, Color::Black);
                },
            );
        }
    }

    #[inline(always)]
    fn apply(&mut self, change: Change, position: &Position, ply: usize, side: Color) {
        let (network, perspective, mover) =
            (self.network, Perspective::new(side, position.king(side)), !position.turn());
        let width = network.width;
        let (earlier, later) = self.sums.split_at_mut((2 * ply + side.index()) * width);
        let (before, sums) = (|| &earlier[earlier.len() - 2 * width..][..width], &mut later[..width]);
        let row = |color, role, square| network.row(perspective.input(Piece { color, role }, square));
        match change {
            Change::Pass => sums.copy_from_slice(before()),
            Change::Move { legal, captured } if side != mover || !mirrors(legal) => {
                let left = row(mover, legal.role(), legal.from());
                let arrived = row(mover, legal.promotion().unwrap_or(legal.role()), legal.to());
                let before = before();
                if let Some(role) = captured {
                    let taken = row(!mover, role, legal.to());
                    for at in 0..width {
                        sums[at] = before[at].plus(&arrived[at]).minus(&left[at]).minus(&taken[at]);
                    }
                } else {
                    for at in 0..width {
                        sums[at] = before[at].plus(&arrived[at]).minus(&left[at]);
                    }
                }
            }
            _ => {
                let snapshot = &mut self.snapshots[side.index()][usize::from(perspective.is_mirrored)];
                snapshot.catch_up(position, row);
                sums.copy_from_slice(&snapshot.sums);
            }
        }
    }
}

/// Whether a king crosses the middle of the board, and so turns its side's view round.
#[inline(always)]
fn mirrors(legal: Move) -> bool {
    legal.role() == Role::King && (legal.from().file() < 4) != (legal.to().file() < 4)
}

impl Snapshot {
    #[inline(always)]
    fn catch_up<'a>(&mut self, position: &Position, row: impl Fn(Color, Role, Square) -> &'a [Block]) {
        for color in Color::ALL {
            for role in Role::ALL {
                let now = position.pieces(color, role);
                let then = std::mem::replace(&mut self.pieces[color.index()][role.index()], now);
                for square in now ^ then {
                    for (sums, weights) in self.sums.iter_mut().zip(row(color, role, square)) {
                        *sums = if now.contains(square) { sums.plus(weights) } else { sums.minus(weights) };
                    }
                }
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::eval::terms::WEIGHT_COUNT;
    use crate::network::{CENTIPAWNS, LANES, OUTPUT_UNIT, OUTPUTS, SUM_UNIT, output_for};

    const HIDDEN: usize = 2 * LANES;

    /// The network's definition, straight from the numbers of its file.
    fn defined(numbers: &[i16], position: &Position) -> i32 {
        let (output, mut total) = (output_for(position), 0);
        for (half, side) in [position.turn(), !position.turn()].into_iter().enumerate() {
            let input =
                |square| Perspective::new(side, position.king(side)).input(position.piece_at(square).unwrap(), square);
            let inputs: Vec<usize> = position.occupied().into_iter().map(input).chain([INPUTS]).collect();
            for lane in 0..HIDDEN {
                let sum: i32 = inputs.iter().map(|input| i32::from(numbers[input * HIDDEN + lane])).sum();
                let weight = numbers[(INPUTS + 1 + 2 * output + half) * HIDDEN + lane];
                total += sum.clamp(0, SUM_UNIT.into()).pow(2) * i32::from(weight);
            }
        }
        let bias = i32::from(numbers[(INPUTS + 1 + 2 * OUTPUTS) * HIDDEN + output]);
        total / i32::from(SUM_UNIT) * CENTIPAWNS / (i32::from(SUM_UNIT) * i32::from(OUTPUT_UNIT)) + bias
    }

    #[test]
    fn sums_kept_move_by_move_equal_those_made_afresh() {
        let mut random = fastrand::Rng::with_seed(1);
        let count = (INPUTS + 1 + 2 * OUTPUTS) * HIDDEN + OUTPUTS + 2 * WEIGHT_COUNT;
        let numbers: Vec<i16> = (0..count).map(|_| random.i16(-60..=60)).collect();
        let bytes: Vec<u8> = numbers.iter().flat_map(|number| number.to_le_bytes()).collect();
        assert!(Network::from_bytes(&bytes[2..]).is_none() && Network::from_bytes(&bytes[..8]).is_none());
        let mut accumulators = Accumulators::new(Box::leak(Box::new(Network::from_bytes(&bytes).unwrap())));
        let mut rare = [0; 4];
        for game in 0..40 {
            let busy = "r3k2r/1P1p1pP1/8/2P1P3/3p1p2/8/1pP1P1p1/R3K2R w KQkq - 0 1".parse().unwrap();
            let mut line = vec![if game % 2 == 0 { busy } else { Position::chess960(random.u16(..960)).unwrap() }];
            accumulators.start_search();
            for _ in 0..200 {
                // As a search does, it goes back now and then, and leaves some positions unevaluated.
                line.truncate(if random.u8(..8) == 0 { random.usize(1..=line.len()) } else { MAX_PLY });
                let (ply, position) = (line.len() - 1, line[line.len() - 1]);
                if random.bool() {
                    assert_eq!(accumulators.evaluate(&position, ply), defined(&numbers, &position), "{position}");
                }
                let legal = random.choice(position.legal_moves().iter().copied()).filter(|_| random.u8(..16) > 0);
                let Some(next) = legal.map_or(position.pass(), |legal| position.play(legal).ok()) else { continue };
                accumulators.play(&position, legal, ply);
                line.push(next);
                if let Some(legal) = legal {
                    let kinds = [
                        legal.castling().is_some(),
                        legal.is_en_passant(),
                        legal.promotion().is_some(),
                        mirrors(legal),
                    ];
                    rare = std::array::from_fn(|kind| rare[kind] + u32::from(kinds[kind]));
                }
            }
        }
        assert!(rare.iter().all(|&times| times >= 3), "{rare:?}");
    }
}
