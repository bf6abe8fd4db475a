//! The engine's network in floating point, with the slopes of its error.

use std::array::from_fn;

use fastrand::Rng;
use shakhy_engine::insides::{
    eval::{self, WEIGHTS, endgame, terms::WEIGHT_COUNT},
    network::{CENTIPAWNS, INPUTS, LANES, OUTPUT_UNIT, OUTPUTS, Perspective, SUM_UNIT, output_for},
};
use shakhy_rules::{Color, Piece, Position, Role};

use crate::{
    sample::{Sample, expected_score},
    terms::{Counts, Pair},
};

type Block = [f32; LANES];

/// The layers' weights stay within this, so that the output's fit `i8` and a board's sums fit `i16`.
pub const LARGEST: f32 = 127.0 / OUTPUT_UNIT as f32;

/// All the weights, or a number for each of them, in the order of the network's file.
pub struct Model {
    /// In blocks.
    width: usize,
    /// The last block begins with the output's biases.
    layers: Vec<Block>,
    /// In centipawns.
    pub terms: Vec<Pair>,
}

/// Room to work in, kept from one sample to the next.
#[derive(Default)]
pub struct Scratch {
    counts: Counts,
    /// The rows of the side to move, and of the other.
    rows: [Vec<usize>; 2],
    sums: Vec<Block>,
}

pub fn hand_written_terms() -> Vec<Pair> {
    WEIGHTS.iter().map(|weight| [weight.0 as f32, weight.1 as f32]).collect()
}

impl Model {
    pub fn zero(hidden: usize) -> Model {
        let width = hidden / LANES;
        let layers = vec![[0.0; LANES]; (INPUTS + 1 + 2 * OUTPUTS) * width + 1];
        Model { width, layers, terms: vec![[0.0; 2]; WEIGHT_COUNT] }
    }

    /// It says what the hand-written evaluation says, since its output's weights are 0.
    pub fn untrained(hidden: usize, random: &mut Rng) -> Model {
        let mut model = Model { terms: hand_written_terms(), ..Model::zero(hidden) };
        let (rows, rest) = model.layers().split_at_mut(INPUTS * hidden);
        rows.fill_with(|| (random.f32() - 0.5) / 10.0);
        rest[..hidden].fill(0.2);
        model
    }

    pub fn layers(&mut self) -> &mut [f32] {
        self.layers.as_flattened_mut()
    }

    /// Adds the numbers of `other`, and leaves those at 0.
    pub fn take_from(&mut self, other: &mut Model) {
        let take = |(ours, theirs): (&mut f32, &mut f32)| *ours += std::mem::take(theirs);
        self.layers().iter_mut().zip(other.layers()).for_each(take);
        self.terms.as_flattened_mut().iter_mut().zip(other.terms.as_flattened_mut()).for_each(take);
    }

    /// Moves a piece's weights for adjacent squares towards each other, by this share of their difference.
    pub fn smooth(&mut self, share: f32) {
        let (width, rows) = (self.width, &mut self.layers);
        for input in 0..INPUTS {
            for (step, fits) in [(1, input % 8 < 7), (8, input % 64 < 56)] {
                for here in (input * width..).take(if fits { width } else { 0 }) {
                    let shift: Block = from_fn(|lane| share * (rows[here + step * width][lane] - rows[here][lane]));
                    add(&mut rows[here], &shift);
                    add(&mut rows[here + step * width], &shift.map(|by| -by));
                }
            }
        }
    }

    /// The file that `Network::from_bytes` reads.
    pub fn to_bytes(&self) -> Vec<u8> {
        let (rows, rest) = self.layers.as_flattened().split_at((INPUTS + 1) * self.width * LANES);
        let (output_rows, biases) = rest.split_at(rest.len() - LANES);
        let (biases, terms) = (&biases[..OUTPUTS], self.terms.as_flattened());
        [(rows, SUM_UNIT), (output_rows, OUTPUT_UNIT), (biases, CENTIPAWNS as i16), (terms, 1)]
            .into_iter()
            .flat_map(|(part, unit)| part.iter().map(move |weight| (weight * f32::from(unit)).round() as i16))
            .flat_map(i16::to_le_bytes)
            .collect()
    }

    fn output_row(&self, position: &Position) -> usize {
        (INPUTS + 1 + 2 * output_for(position)) * self.width
    }

    /// The layers' output for the side to move.
    fn forward(&self, position: &Position, scratch: &mut Scratch) -> f32 {
        let perspectives = [position.turn(), !position.turn()].map(|side| Perspective::new(side, position.king(side)));
        scratch.rows.iter_mut().for_each(|rows| drop(rows.splice(.., [INPUTS * self.width])));
        for piece in Color::ALL.into_iter().flat_map(|color| Role::ALL.map(|role| Piece { color, role })) {
            for square in position.pieces(piece.color, piece.role) {
                for (rows, perspective) in scratch.rows.iter_mut().zip(perspectives) {
                    rows.push(perspective.input(piece, square) * self.width);
                }
            }
        }
        let mut products = [0.0; LANES];
        scratch.sums.clear();
        for (index, weights) in self.layers[self.output_row(position)..][..2 * self.width].iter().enumerate() {
            let (mut sum, at) = ([0.0; LANES], index % self.width);
            scratch.rows[index / self.width].iter().for_each(|row| add(&mut sum, &self.layers[row + at]));
            add(&mut products, &from_fn(|lane| sum[lane].clamp(0.0, 1.0).powi(2) * weights[lane]));
            scratch.sums.push(sum);
        }
        products.iter().sum::<f32>() + self.layers[self.layers.len() - 1][output_for(position)]
    }

    /// Adds the slopes of the last [`Model::forward`], times `factor`.
    fn backward(&self, position: &Position, scratch: &Scratch, factor: f32, gradient: &mut Model) {
        gradient.layers[self.layers.len() - 1][output_for(position)] += factor;
        for (index, sum) in scratch.sums.iter().enumerate() {
            let (output, at) = (self.output_row(position) + index, index % self.width);
            add(&mut gradient.layers[output], &from_fn(|lane| factor * sum[lane].clamp(0.0, 1.0).powi(2)));
            let unclamped = |lane: usize| if sum[lane] < 1.0 { sum[lane].max(0.0) } else { 0.0 };
            let back = from_fn(|lane| 2.0 * factor * unclamped(lane) * self.layers[output][lane]);
            scratch.rows[index / self.width].iter().for_each(|row| add(&mut gradient.layers[row + at], &back));
        }
    }

    /// The squared error of the expected score. Its slopes are added to `gradient`, if there is one.
    pub fn error(&self, sample: &Sample, scratch: &mut Scratch, gradient: Option<&mut Model>) -> f32 {
        let position = &sample.position;
        let (counted, slopes) = scratch.counts.weigh(position, &self.terms);
        let worth = (eval::sign(position.turn()) * CENTIPAWNS) as f32;
        let lead = counted + worth * self.forward(position, scratch);
        let leader = if lead > 0.0 { Color::White } else { Color::Black };
        let chances =
            endgame::winning_chances(position, leader, eval::phase(position)) as f32 / endgame::FULL_CHANCES as f32;
        let predicted = expected_score(lead * chances, sample.scale);
        let miss = predicted - sample.target;
        if let Some(gradient) = gradient {
            let along_lead = 2.0 * miss * predicted * (1.0 - predicted) * chances / sample.scale;
            scratch.counts.add_slopes(slopes, along_lead, &mut gradient.terms);
            self.backward(position, scratch, along_lead * worth, gradient);
        }
        miss * miss
    }
}

#[inline(always)]
fn add(sum: &mut Block, other: &Block) {
    for lane in 0..LANES {
        sum[lane] += other[lane];
    }
}

#[cfg(test)]
mod tests {
    use shakhy_engine::insides::{
        eval::Evaluator,
        network::{Accumulators, Network},
    };

    use super::*;

    const POSITIONS: [&str; 3] = [
        "r1bq1k2/1pp1npb1/p1n1p1p1/3p4/7r/PPN1P1NP/1BPP1P2/RQ2KB1R w KQ - 4 12",
        "7r/1pk1n3/p2bB1p1/2p5/P7/BP2P1p1/2PP3r/3K1RR1 b - - 6 27",
        "2K5/3P4/4nkp1/8/5P1p/8/N7/8 b - - 0 68",
    ];

    fn busy_model() -> Model {
        let mut random = Rng::with_seed(1);
        let mut model = Model::untrained(128, &mut random);
        model.layers().fill_with(|| f32::from(random.i8(-16..=16)) / 128.0);
        model.terms.as_flattened_mut().iter_mut().for_each(|weight| *weight += f32::from(random.i8(-3..=3)));
        model
    }

    #[test]
    fn the_engine_evaluates_as_the_model_does() {
        let (model, untrained) = (busy_model(), Model::untrained(64, &mut Rng::with_seed(1)));
        let network = Box::leak(Box::new(Network::from_bytes(&model.to_bytes()).unwrap()));
        let mut evaluator = Evaluator::default();
        evaluator.set_weights(&network.terms);
        for fen in POSITIONS {
            let position: Position = fen.parse().unwrap();
            let learned = Accumulators::new(network).evaluate(&position, 0);
            let for_white = eval::sign(position.turn()) * evaluator.evaluate(&position, learned);
            let sample = Sample { position, target: expected_score(for_white as f32, 180.0), scale: 180.0 };
            let miss = |model: &Model| model.error(&sample, &mut Scratch::default(), None).sqrt();
            assert!(miss(&model) < 0.004 && miss(&model) < miss(&untrained) / 3.0, "{fen}");
        }
    }

    #[test]
    fn the_slopes_are_those_of_the_error() {
        let (mut model, mut gradient) = (busy_model(), Model::zero(128));
        let sample = Sample { position: POSITIONS[0].parse().unwrap(), target: 0.05, scale: 200.0 };
        model.error(&sample, &mut Scratch::default(), Some(&mut gradient));
        type Part = fn(&mut Model) -> &mut [f32];
        for (part, step) in [(Model::layers as Part, 0.002), (|model| model.terms.as_flattened_mut(), 0.2)] {
            let slopes = part(&mut gradient).iter().copied().enumerate();
            let steep: Vec<_> = slopes.filter(|(_, slope)| slope.abs() * step > 0.000_01).collect();
            assert!(steep.len() > 30);
            for (index, slope) in steep {
                let [above, below, _] = [step, -2.0 * step, step].map(|step| {
                    part(&mut model)[index] += step;
                    model.error(&sample, &mut Scratch::default(), None)
                });
                assert!(((above - below) / (2.0 * step * slope) - 1.0).abs() < 0.05, "{index}");
            }
        }
    }
}
