//! The crate's only `unsafe` code: the choice of CPU features, vector instructions, and the buffer of moves.
#![allow(unsafe_code)]

#[cfg_attr(not(target_arch = "x86_64"), path = "no_avx2.rs")]
mod avx2;
mod move_list;

use crate::types::Bitboard;
pub(crate) use avx2::Avx2;
pub use move_list::MoveList;

/// Runs `work` compiled for the bit instructions of newer x86-64 processors, where this one has them.
///
/// Only code that is inlined into `work` gains, so mark the closure and what it calls `#[inline(always)]`.
#[inline(always)]
pub(crate) fn with_best_cpu<R>(work: impl FnOnce() -> R) -> R {
    with_avx2(
        #[inline(always)]
        |_| work(),
    )
}

/// As [`with_best_cpu`], for work that has a way of its own with AVX2. Each copy of it knows which way it takes.
#[inline(always)]
pub(crate) fn with_avx2<R>(work: impl FnOnce(Option<Avx2>) -> R) -> R {
    #[cfg(target_arch = "x86_64")]
    {
        #[target_feature(enable = "popcnt,lzcnt,bmi1,bmi2,avx2")]
        fn modern<R>(work: impl FnOnce(Option<Avx2>) -> R) -> R {
            work(Some(Avx2::new()))
        }
        #[inline(never)]
        fn baseline<R>(work: impl FnOnce(Option<Avx2>) -> R) -> R {
            work(None)
        }
        static IS_MODERN: std::sync::LazyLock<bool> = std::sync::LazyLock::new(|| {
            use std::is_x86_feature_detected as has;
            has!("popcnt") && has!("lzcnt") && has!("bmi1") && has!("bmi2") && has!("avx2")
        });
        // SAFETY: the processor has every feature that `modern` enables.
        if *IS_MODERN { unsafe { modern(work) } } else { baseline(work) }
    }
    #[cfg(not(target_arch = "x86_64"))]
    work(None)
}

/// Each of the `sets` without `cleared`, and with `added` where its mask allows; two at a time.
#[inline(always)]
pub(crate) fn clear_and_set(
    mut sets: [Bitboard; 8],
    cleared: Bitboard,
    added: Bitboard,
    masks: &[Bitboard; 8],
) -> [Bitboard; 8] {
    for (pair, masks) in sets.as_chunks_mut::<2>().0.iter_mut().zip(masks.as_chunks::<2>().0) {
        #[cfg(target_arch = "x86_64")]
        // SAFETY: every x86-64 processor has SSE2, and a pair of sets is 16 plain bytes, which need no alignment here.
        unsafe {
            use std::arch::x86_64::*;
            let kept = _mm_andnot_si128(_mm_set1_epi64x(cleared.0 as i64), _mm_loadu_si128(pair.as_ptr().cast()));
            let new = _mm_and_si128(_mm_set1_epi64x(added.0 as i64), _mm_loadu_si128(masks.as_ptr().cast()));
            _mm_storeu_si128(pair.as_mut_ptr().cast(), _mm_or_si128(kept, new));
        }
        #[cfg(not(target_arch = "x86_64"))]
        for (set, &mask) in pair.iter_mut().zip(masks) {
            *set = *set & !cleared | added & mask;
        }
    }
    sets
}

/// How many bytes [`places_of`] looks at.
pub(crate) const BLOCK: usize = 16;

/// One bit for each byte of `block` that is among the `wanted`, the first byte's lowest.
#[inline(always)]
pub(crate) fn places_of<const N: usize>(block: &[u8; BLOCK], wanted: [u8; N]) -> u32 {
    #[cfg(target_arch = "x86_64")]
    // SAFETY: every x86-64 processor has SSE2, and the load, which needs no alignment, reads exactly `block`.
    unsafe {
        use std::arch::x86_64::*;
        let bytes = _mm_loadu_si128(block.as_ptr().cast());
        let mut hits = _mm_setzero_si128();
        for byte in wanted {
            hits = _mm_or_si128(hits, _mm_cmpeq_epi8(bytes, _mm_set1_epi8(byte as i8)));
        }
        _mm_movemask_epi8(hits) as u32
    }
    #[cfg(not(target_arch = "x86_64"))]
    block.iter().rev().fold(0, |hits, byte| hits << 1 | u32::from(wanted.contains(byte)))
}
