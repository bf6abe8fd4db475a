//! The buffer of moves, which is not filled with zeros first.

use std::{
    fmt,
    mem::MaybeUninit,
    ops::{Deref, DerefMut},
};

use crate::types::Move;

/// Well above the 271 legal moves of the busiest composed position known.
const CAPACITY: usize = 384;

/// The legal moves of a position, held without allocation. It works as a slice of [`Move`].
#[derive(Clone)]
pub struct MoveList {
    len: usize,
    moves: [MaybeUninit<Move>; CAPACITY],
}

impl MoveList {
    #[inline(always)]
    pub(crate) fn new() -> MoveList {
        MoveList { len: 0, moves: [const { MaybeUninit::uninit() }; CAPACITY] }
    }

    /// A list that is filled where the caller wants it. One that is made first and then filled is copied whole.
    #[inline(always)]
    pub(crate) fn filled_by(fill: impl FnOnce(&mut MoveList)) -> MoveList {
        #[inline(never)]
        fn write(list: &mut MaybeUninit<MoveList>, fill: impl FnOnce(&mut MoveList)) {
            fill(list.write(MoveList::new()));
        }
        let mut list = MaybeUninit::uninit();
        write(&mut list, fill);
        // SAFETY: `write` has initialised it.
        unsafe { list.assume_init() }
    }

    #[inline(always)]
    pub(crate) fn clear(&mut self) {
        self.len = 0;
    }

    #[inline(always)]
    pub(crate) fn extend(&mut self, moves: impl Iterator<Item = Move>) {
        let mut len = self.len;
        for legal in moves {
            self.moves[len].write(legal);
            len += 1;
        }
        self.len = len;
    }
}

impl Deref for MoveList {
    type Target = [Move];

    #[inline]
    fn deref(&self) -> &[Move] {
        // SAFETY: `extend` has written the first `len` moves.
        unsafe { std::slice::from_raw_parts(self.moves.as_ptr().cast(), self.len) }
    }
}

impl DerefMut for MoveList {
    #[inline]
    fn deref_mut(&mut self) -> &mut [Move] {
        // SAFETY: as in `deref`.
        unsafe { std::slice::from_raw_parts_mut(self.moves.as_mut_ptr().cast(), self.len) }
    }
}

impl<'a> IntoIterator for &'a MoveList {
    type Item = Move;
    type IntoIter = std::iter::Copied<std::slice::Iter<'a, Move>>;

    #[inline]
    fn into_iter(self) -> Self::IntoIter {
        self.iter().copied()
    }
}

impl fmt::Debug for MoveList {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_list().entries(self).finish()
    }
}
