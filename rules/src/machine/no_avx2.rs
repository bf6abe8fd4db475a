//! What stands for `avx2.rs` on other kinds of processor, where no value of the type exists.

use std::ops::RangeInclusive;

use crate::{attacks::Rays, types::Bitboard};

#[derive(Clone, Copy)]
pub(crate) enum Avx2 {}

impl Avx2 {
    pub(crate) fn places_of<const LEN: usize, const N: usize>(self, _: &[u8; LEN], _: [u8; N]) -> u64 {
        match self {}
    }

    pub(crate) fn places_within(self, _: &[u8; 64], _: RangeInclusive<u8>) -> u64 {
        match self {}
    }

    pub(crate) fn clear_and_set(self, _: &mut [Bitboard; 8], _: Bitboard, _: Bitboard, _: &[Bitboard; 8]) {
        match self {}
    }

    pub(crate) fn meets_slider(self, _: &Rays, _: Bitboard, _: [Bitboard; 3], _: Bitboard) -> bool {
        match self {}
    }
}
