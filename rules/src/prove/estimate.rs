//! The order of the exhaustive search: near to a mate first, and unlike what has been seen.

use super::reach::{ahead_of, steps};
use crate::{
    attacks,
    position::Position,
    types::{Bitboard, Color, Move, Piece, Role, Square},
};

pub(super) const CORNERS: Bitboard = Bitboard(0x8100_0000_0000_0081);

/// A rough measure of the work left. `mating_squares` is empty where the static proof could not name them.
#[inline(always)]
pub(super) fn distance_to_mate(position: &Position, winner: Color, mating_squares: Bitboard) -> u32 {
    let (king, ours, pawns) = (position.king(!winner), position.side(winner), position.all(Role::Pawn));
    let targets = [mating_squares & CORNERS, mating_squares].into_iter().find(|squares| squares.any());
    // Behind a wall the kings may never meet, and the loser's men have to fill the flights.
    let (per_step_apart, per_flight) = if mating_squares.any() { (2, 12) } else { (5, 4) };
    let mut distance = 4 * king_steps(king, targets.unwrap_or_else(|| mating_corners(position, winner)))
        + per_step_apart * u32::from(king.distance(position.king(winner)))
        + per_flight * open_flights(position, winner).count();
    if (ours & position.straight_sliders()).any() {
        return distance;
    }
    let their_pieces = position.side(!winner) & !pawns & !king.bit();
    let helpers = their_pieces | ours & position.all(Role::Knight);
    distance += helpers.into_iter().map(|helper| u32::from(helper.distance(king))).sum::<u32>();
    distance += 4 * (4 + steps_to_promote(position, winner));
    if (ours & pawns).is_empty() {
        let blockers = blockers(position, winner);
        distance += 8 * (their_pieces & !blockers).count();
        if blockers.is_empty() {
            distance += 2 * steps_to_promote(position, !winner);
        }
    }
    distance
}

/// The loser's pieces that can stand beside their king without parrying a check by the winner's minor pieces.
#[inline(always)]
pub(super) fn blockers(position: &Position, winner: Color) -> Bitboard {
    let bishops = position.pieces(winner, Role::Bishop);
    let mut blockers = position.all(Role::Knight);
    if position.pieces(winner, Role::Knight).any() {
        blockers |= position.all(Role::Bishop) | position.all(Role::Rook);
    }
    for shade in [Bitboard::LIGHT, !Bitboard::LIGHT] {
        if (bishops & shade).any() {
            blockers |= position.all(Role::Bishop) & !shade;
        }
    }
    blockers & position.side(!winner)
}

/// The corners in which the winner can mate: with bishops alone, those of their colour.
pub(super) fn mating_corners(position: &Position, winner: Color) -> Bitboard {
    let men = position.side(winner) & !position.all(Role::King);
    if (men & !position.all(Role::Bishop)).any() {
        return CORNERS;
    }
    let shades = [Bitboard::LIGHT, !Bitboard::LIGHT].into_iter().filter(|&shade| (men & shade).any());
    shades.fold(Bitboard::EMPTY, |corners, shade| corners | CORNERS & shade)
}

fn king_steps(king: Square, targets: Bitboard) -> u32 {
    let (mut reached, mut count) = (king.bit(), 0);
    while (reached & targets).is_empty() && count < 7 {
        reached |= steps(Piece { color: Color::White, role: Role::King }, reached);
        count += 1;
    }
    count
}

/// The squares next to the loser's king that it neither blocks itself nor finds attacked.
#[inline(always)]
fn open_flights(position: &Position, winner: Color) -> Bitboard {
    let (king, ours) = (position.king(!winner), position.side(winner));
    let occupied = position.occupied() ^ king.bit();
    let mut flights = attacks::king(king)
        & !position.side(!winner)
        & !attacks::king(position.king(winner))
        & !attacks::pawns(winner, ours & position.all(Role::Pawn))
        & !attacks::knights(ours & position.all(Role::Knight));
    for from in ours & position.diagonal_sliders() {
        flights &= !attacks::bishop(from, occupied);
    }
    for from in ours & position.straight_sliders() {
        flights &= !attacks::rook(from, occupied);
    }
    flights
}

fn steps_to_promote(position: &Position, color: Color) -> u32 {
    let steps = |pawn: Square| {
        let way = Bitboard::file(pawn.file()) & ahead_of(pawn, color);
        if (way & position.pieces(!color, Role::Pawn)).any() {
            7
        } else {
            7 - u32::from(color.relative_rank(pawn.rank()))
        }
    };
    position.pieces(color, Role::Pawn).into_iter().map(steps).min().unwrap_or(8)
}

/// Counts how often features of positions have come up, so that the search does not shuffle pieces for ever.
pub(super) struct Novelty {
    counts: Vec<u16>,
}

impl Novelty {
    pub(super) fn new() -> Novelty {
        Novelty { counts: vec![0; 1 << 12] }
    }

    /// Counts the position after `legal`, one of so many `nodes`, and tells how like the earlier ones it is.
    #[inline(always)]
    pub(super) fn staleness(&mut self, position: &Position, legal: Move, nodes: usize) -> u32 {
        if nodes * 2 > self.counts.len() {
            self.counts.extend_from_within(..);
        }
        let phase = phase_of(position);
        let kings = position.king(Color::White).index() << 6 | position.king(Color::Black).index();
        let arrival = 1 << 12 | (legal.lands().index() << 1 | position.turn().index()) << 6 | legal.to().index();
        4 * self.count(mix(phase, kings as u64)) + 4 * self.count(mix(phase, arrival as u64)) + 2 * self.count(phase)
    }

    /// The logarithm of how often a feature has come up, this time included.
    fn count(&mut self, feature: u64) -> u32 {
        let slot = feature as usize & (self.counts.len() - 1);
        self.counts[slot] = self.counts[slot].saturating_add(1);
        self.counts[slot].ilog2()
    }
}

/// A hash of the pawns' squares and the material.
#[inline(always)]
pub(super) fn phase_of(position: &Position) -> u64 {
    let material = Color::ALL.into_iter().fold(0, |sum, color| {
        let bishops = position.pieces(color, Role::Bishop);
        let [knights, rooks, queens] = [Role::Knight, Role::Rook, Role::Queen].map(|role| position.pieces(color, role));
        let kinds = [knights, bishops & Bitboard::LIGHT, bishops & !Bitboard::LIGHT, rooks, queens];
        kinds.into_iter().fold(sum, |sum, kind| sum << 4 ^ u64::from(kind.count()))
    });
    mix(mix(material, position.pieces(Color::White, Role::Pawn).0), position.all(Role::Pawn).0)
}

fn mix(one: u64, other: u64) -> u64 {
    let product = u128::from(one ^ other.rotate_left(23) ^ 0x243f_6a88_85a3_08d3) * 0x9e37_79b9_7f4a_7c15;
    product as u64 ^ (product >> 64) as u64
}
