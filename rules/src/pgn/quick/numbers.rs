//! Move numbers, looked up by their bytes. The first byte of a text is the lowest of its number.

use crate::types::Color;

/// A move number as it is written for one side, with a space after it: `12. ` or `12... `.
#[derive(Clone, Copy)]
struct Number {
    text: u64,
    /// The bits that the text takes.
    mask: u64,
    len: usize,
}

/// For White and for Black, the numbers up to 511.
static NUMBERS: [[Number; 512]; 2] = {
    const fn after(letter: u8, number: Number) -> Number {
        Number { text: number.text << 8 | letter as u64, mask: number.mask << 8 | 0xff, len: number.len + 1 }
    }
    const DOT: Number = after(b'.', after(b' ', Number { text: 0, mask: 0, len: 0 }));
    let mut numbers = [[DOT; 512], [after(b'.', after(b'.', DOT)); 512]];
    let mut index = 0;
    while index < 2 * numbers[0].len() {
        let (number, mut rest) = (&mut numbers[index % 2][index / 2], index / 2);
        while rest > 0 {
            *number = after(b'0' + (rest % 10) as u8, *number);
            rest /= 10;
        }
        index += 1;
    }
    numbers
};

/// The length of the number that is `due` at the start of eight bytes, with the space after it.
#[inline(always)]
pub(super) fn number_len(eight: u64, due: u32, us: Color) -> Option<usize> {
    let number = NUMBERS[us.index()].get(due as usize)?;
    let differences = (eight ^ number.text) & number.mask;
    if differences == 0 {
        return Some(number.len);
    }
    let ends_line = eight.wrapping_shr(8 * (number.len as u32 - 1)) as u8 == b'\n';
    (differences & number.mask >> 8 == 0).then(|| number.len - usize::from(!ends_line))
}
