//! Gradient descent with Kingma and Ba's Adam.

use std::thread;

use fastrand::Rng;

use crate::{
    model::{LARGEST, Model, Scratch, hand_written_terms},
    sample::{self, Game, Sample},
};

const BATCH: usize = 2_048;
/// The first step's size: for the layers, and in centipawns for the terms.
const RATE: f32 = 0.004;
const TERM_RATE: f32 = 0.2;
/// With a million positions, how hard the layers' weights are pulled towards 0 and towards those of adjacent squares,
/// and the terms' towards the hand-written ones. More positions loosen all three.
const DECAY: f32 = 0.12;
const SMOOTHING: f32 = 2.5;
const TERM_PULL: f32 = 0.000_004;
/// The unseen games' targets always have this λ, so that their error compares one fit with another.
const UNSEEN_LAMBDA: f32 = 0.9;

pub struct Settings {
    /// The number of sums for each side.
    pub hidden: usize,
    pub epochs: usize,
    pub lambda: f32,
    /// Multiplies the pulls.
    pub pull: f32,
}

/// The running means of each weight's slope and of its square.
struct Adam(Vec<f32>, Vec<f32>);

impl Adam {
    fn new(weights: usize) -> Adam {
        Adam(vec![0.0; weights], vec![0.0; weights])
    }

    /// Takes a step against `slopes`, and leaves them at 0.
    fn step(&mut self, weights: &mut [f32], slopes: &mut [f32], rate: f32) {
        for ((weight, slope), (mean, square)) in weights.iter_mut().zip(slopes).zip(self.0.iter_mut().zip(&mut self.1))
        {
            // The tiny addend keeps an unused weight's means out of the denormal numbers, which are slow.
            let slope = std::mem::take(slope) + 1e-14;
            *mean = 0.9 * *mean + 0.1 * slope;
            *square = 0.999 * *square + 0.001 * slope * slope;
            *weight -= rate * *mean / (square.sqrt() + 1e-7);
        }
    }
}

fn total_error(model: &Model, samples: &[Sample], mut gradient: Option<&mut Model>) -> f64 {
    let mut scratch = Scratch::default();
    samples.iter().map(|sample| f64::from(model.error(sample, &mut scratch, gradient.as_deref_mut()))).sum()
}

fn mean_error(model: &Model, samples: &[Sample]) -> f64 {
    total_error(model, samples, None) / samples.len() as f64
}

/// Fits a network to `games` on two threads, and prints its error on them and on the `unseen`.
pub fn network(games: &[Game], unseen: &[Game], settings: &Settings) -> Model {
    let samples_of =
        |games: &[Game], lambda| games.iter().flat_map(|game| sample::of_game(game, lambda)).collect::<Vec<_>>();
    let (mut random, hand_written) = (Rng::with_seed(1), hand_written_terms());
    let (mut model, mut gradient) = (Model::untrained(settings.hidden, &mut random), Model::zero(settings.hidden));
    let mut helpers_gradient = Model::zero(settings.hidden);
    let (mut for_layers, mut for_terms) = (Adam::new(model.layers().len()), Adam::new(2 * model.terms.len()));
    let (mut samples, unseen) = (samples_of(games, settings.lambda), samples_of(unseen, UNSEEN_LAMBDA));
    let (count, pull) = (samples.len(), settings.pull * 1e6 / samples.len() as f32);
    let (before, mut done) = (mean_error(&model, &unseen), 0);
    eprintln!("{count} positions, and {} unseen with an error of {before:.6}", unseen.len());
    for epoch in 1..=settings.epochs {
        let mut error = 0.0;
        // A game's positions share their noise, so the further apart they come, the less of it is learnt.
        random.shuffle(&mut samples);
        for batch in samples.chunks(BATCH) {
            let (ours, helpers) = batch.split_at(batch.len() / 2);
            error += thread::scope(|scope| {
                let helper = scope.spawn(|| total_error(&model, helpers, Some(&mut helpers_gradient)));
                total_error(&model, ours, Some(&mut gradient)) + helper.join().expect("it has told why it failed")
            });
            gradient.take_from(&mut helpers_gradient);
            done += batch.len();
            let cooled = 1.0 - done as f32 / (settings.epochs * count) as f32;
            let pace = cooled * (1.0 - 0.999_f32.powf(done as f32 / BATCH as f32)).sqrt();

            let strayed = model.terms.as_flattened().iter().zip(hand_written.as_flattened());
            for (slope, (weight, first)) in gradient.terms.as_flattened_mut().iter_mut().zip(strayed) {
                *slope += pull * TERM_PULL * (weight - first);
            }
            for_terms.step(model.terms.as_flattened_mut(), gradient.terms.as_flattened_mut(), pace * TERM_RATE);
            for_layers.step(model.layers(), gradient.layers(), pace * RATE);
            let kept = 1.0 - (cooled * RATE * pull * DECAY).min(0.1);
            model.layers().iter_mut().for_each(|weight| *weight = (*weight * kept).clamp(-LARGEST, LARGEST));
            model.smooth((cooled * RATE * pull * SMOOTHING).min(0.1));
        }
        let (seen, after) = (error / count as f64, mean_error(&model, &unseen));
        eprintln!(
            "epoch {epoch}: error {seen:.6}, and {after:.6} on the unseen ({:+.2}%)",
            100.0 * (after / before - 1.0)
        );
    }
    model
}
