//! The neural network that corrects the hand-written evaluation: an NNUE, as Yu Nasu named the kind.
//!
//! Each side sees the board from its own end, mirrored so that its king is on the right. Every piece adds a row of
//! weights to that side's sums, so a move changes only two or three rows. The sums are clamped and squared, and the
//! output weighs them, those of the side to move first. All arithmetic is in whole numbers.

mod accumulator;
pub mod built_in;

use shakhy_rules::{Color, Piece, Position, Square};

pub use crate::machine::{LANES, SUM_UNIT};
use crate::{
    eval::{Weight, Weights, terms::WEIGHT_COUNT},
    machine::{self, Block},
};
pub use accumulator::Accumulators;

/// One for each side's role on each square.
pub const INPUTS: usize = 2 * 6 * 64;
/// The number of pieces on the board picks one of so many outputs.
pub const OUTPUTS: usize = 4;
/// What stands for 1 in the output's weights, which lie within `i8`, so that their products with a sum fit `i16`.
pub const OUTPUT_UNIT: i16 = 128;
/// An output of 1 is worth so many centipawns.
pub const CENTIPAWNS: i32 = 180;

pub struct Network {
    /// How many blocks one side's sums take.
    width: usize,
    /// A row for each input, and then one that every position has.
    rows: Vec<Block>,
    /// For each output, a row for the side to move and one for the other.
    output_rows: Vec<Block>,
    /// In centipawns.
    output_biases: [i16; OUTPUTS],
    /// The weights of the hand-written terms, which are trained together with the rest.
    pub terms: Weights,
}

impl Network {
    /// Reads the rows, the output's rows, its biases and the terms' weights, all little-endian `i16`. The length
    /// gives the width.
    pub fn from_bytes(bytes: &[u8]) -> Option<Network> {
        let (layers, terms) = bytes.split_last_chunk::<{ 4 * WEIGHT_COUNT }>()?;
        let terms: [i16; 2 * WEIGHT_COUNT] = numbers(terms);
        let terms =
            Weights::new(&std::array::from_fn(|index| Weight(terms[2 * index].into(), terms[2 * index + 1].into())));
        let (rows, biases) = layers.split_last_chunk::<{ 2 * OUTPUTS }>()?;
        let bytes_per_width = (INPUTS + 1 + 2 * OUTPUTS) * size_of::<Block>();
        let width = rows.len() / bytes_per_width;
        if width == 0 || rows.len() % bytes_per_width != 0 {
            return None;
        }
        let mut rows: Vec<Block> = rows.chunks(size_of::<Block>()).map(|bytes| Block(numbers(bytes))).collect();
        let output_rows = rows.split_off((INPUTS + 1) * width);
        Some(Network { width, rows, output_rows, output_biases: numbers(biases), terms })
    }

    #[inline(always)]
    fn row(&self, input: usize) -> &[Block] {
        &self.rows[input * self.width..][..self.width]
    }

    /// In centipawns for the side to move, from its sums and the other side's.
    #[inline]
    fn output(&self, position: &Position, ours: &[Block], theirs: &[Block]) -> i32 {
        let output = output_for(position);
        let (for_ours, for_theirs) = self.output_rows[2 * output * self.width..].split_at(self.width);
        let total = machine::weigh_squares(ours, for_ours).wrapping_add(machine::weigh_squares(theirs, for_theirs));
        let (sum_unit, output_unit) = (i32::from(SUM_UNIT), i32::from(OUTPUT_UNIT));
        total / sum_unit * CENTIPAWNS / (sum_unit * output_unit) + i32::from(self.output_biases[output])
    }
}

fn numbers<const N: usize>(bytes: &[u8]) -> [i16; N] {
    std::array::from_fn(|index| i16::from_le_bytes([bytes[2 * index], bytes[2 * index + 1]]))
}

#[inline]
pub fn output_for(position: &Position) -> usize {
    ((position.occupied().count() as usize - 1) * OUTPUTS / 32).min(OUTPUTS - 1)
}

/// How one side sees the board.
#[derive(Clone, Copy)]
pub struct Perspective {
    side: Color,
    is_mirrored: bool,
}

impl Perspective {
    #[inline(always)]
    pub fn new(side: Color, king: Square) -> Perspective {
        Perspective { side, is_mirrored: king.file() < 4 }
    }

    #[inline(always)]
    pub fn input(self, piece: Piece, square: Square) -> usize {
        let seen = square.index() ^ (56 * self.side.index()) ^ (7 * usize::from(self.is_mirrored));
        (usize::from(piece.color != self.side) * 6 + piece.role.index()) * 64 + seen
    }
}
