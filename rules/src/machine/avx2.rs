//! What AVX2 does faster than plain code can.

use std::{arch::x86_64::*, mem::transmute, ops::RangeInclusive};

use crate::{attacks::Rays, types::Bitboard};

/// Proof that the processor has AVX2.
#[derive(Clone, Copy)]
pub(crate) struct Avx2(());

impl Avx2 {
    #[inline]
    #[target_feature(enable = "avx2")]
    pub(super) fn new() -> Avx2 {
        Avx2(())
    }

    /// One bit for each byte of `block` that is among the `wanted`, the first byte's lowest.
    #[inline(always)]
    pub(crate) fn places_of<const LEN: usize, const N: usize>(self, block: &[u8; LEN], wanted: [u8; N]) -> u64 {
        let mut places = 0;
        for (index, &half) in block.as_chunks::<32>().0.iter().enumerate() {
            // SAFETY: the processor has AVX2, and any 32 bytes are a vector.
            let hits = unsafe {
                let (bytes, mut hits) = (transmute::<[u8; 32], __m256i>(half), _mm256_setzero_si256());
                for byte in wanted {
                    hits = _mm256_or_si256(hits, _mm256_cmpeq_epi8(bytes, _mm256_set1_epi8(byte as i8)));
                }
                _mm256_movemask_epi8(hits)
            };
            places |= u64::from(hits as u32) << (32 * index);
        }
        places
    }

    /// The same for the bytes within a range.
    #[inline(always)]
    pub(crate) fn places_within(self, block: &[u8; 64], wanted: RangeInclusive<u8>) -> u64 {
        let mut places = 0;
        for (index, &half) in block.as_chunks::<32>().0.iter().enumerate() {
            // SAFETY: as above.
            let hits = unsafe {
                let offsets =
                    _mm256_sub_epi8(transmute::<[u8; 32], __m256i>(half), _mm256_set1_epi8(*wanted.start() as i8));
                let capped = _mm256_min_epu8(offsets, _mm256_set1_epi8((wanted.end() - wanted.start()) as i8));
                _mm256_movemask_epi8(_mm256_cmpeq_epi8(offsets, capped))
            };
            places |= u64::from(hits as u32) << (32 * index);
        }
        places
    }

    /// As [`clear_and_set`](super::clear_and_set), four at a time.
    #[inline(always)]
    pub(crate) fn clear_and_set(
        self,
        sets: &mut [Bitboard; 8],
        cleared: Bitboard,
        added: Bitboard,
        masks: &[Bitboard; 8],
    ) {
        for (four, masks) in sets.as_chunks_mut::<4>().0.iter_mut().zip(masks.as_chunks::<4>().0) {
            // SAFETY: the processor has AVX2, and four sets are 32 plain bytes, which need no alignment here.
            unsafe {
                let kept =
                    _mm256_andnot_si256(_mm256_set1_epi64x(cleared.0 as i64), _mm256_loadu_si256(four.as_ptr().cast()));
                let new =
                    _mm256_and_si256(_mm256_set1_epi64x(added.0 as i64), _mm256_loadu_si256(masks.as_ptr().cast()));
                _mm256_storeu_si256(four.as_mut_ptr().cast(), _mm256_or_si256(kept, new));
            }
        }
    }

    /// Whether the nearest `occupied` square of some ray holds a slider that moves along it, and is `among` the given.
    /// `sliders` are the bishops, the rooks and the queens.
    #[inline(always)]
    pub(crate) fn meets_slider(self, rays: &Rays, occupied: Bitboard, sliders: [Bitboard; 3], among: Bitboard) -> bool {
        // SAFETY: the processor has AVX2, and any four numbers are a vector.
        unsafe {
            let [rising, falling] = transmute::<[[u64; 4]; 2], [__m256i; 2]>([rays.rising, rays.falling]);
            let [bishops, rooks, queens] = sliders.map(|squares| squares.0 as i64);
            let sliders =
                _mm256_or_si256(_mm256_setr_epi64x(bishops, rooks, bishops, rooks), _mm256_set1_epi64x(queens));
            let sliders = _mm256_and_si256(sliders, _mm256_set1_epi64x(among.0 as i64));
            let occupied = _mm256_set1_epi64x(occupied.0 as i64);
            let (rising, falling) = (_mm256_and_si256(rising, occupied), _mm256_and_si256(falling, occupied));
            let nearest = _mm256_and_si256(rising, _mm256_sub_epi64(_mm256_setzero_si256(), rising));
            // On a falling ray the nearest square is the highest bit, which outweighs all the others.
            let is_nearest =
                _mm256_cmpgt_epi64(_mm256_and_si256(falling, sliders), _mm256_andnot_si256(sliders, falling));
            _mm256_testz_si256(_mm256_or_si256(nearest, is_nearest), sliders) == 0
        }
    }
}
