//! A fast path for the plain SAN that fills archives. It never refuses: what it does not take is read the general way.

use crate::{
    position::Position,
    types::{Bitboard, Move, Role, Square},
};

const ONES: u64 = u64::from_le_bytes([1; 8]);

/// The piece that moves if a move starts with this byte.
const ROLES: [Option<Role>; 256] = {
    let mut roles = [None; 256];
    let mut index = 0;
    while index < 8 {
        roles[b'a' as usize + index] = Some(Role::Pawn);
        if index > 0 && index < Role::ALL.len() {
            roles[Role::ALL[index].letter() as usize] = Some(Role::ALL[index]);
        }
        index += 1;
    }
    roles
};

/// The file or rank that a byte names; no squares for any other byte.
static LINES: [Bitboard; 256] = {
    let mut lines = [Bitboard::EMPTY; 256];
    let mut index = 0;
    while index < 8 {
        lines[(b'a' + index) as usize] = Bitboard::file(index);
        lines[(b'1' + index) as usize] = Bitboard::rank(index);
        index += 1;
    }
    lines
};

#[inline(always)]
fn byte(eight: u64, index: usize) -> u8 {
    (eight >> (index * 8 & 63)) as u8
}

/// Whether a byte is the single space that usually follows a word.
#[inline(always)]
pub(super) fn is_space(byte: u8) -> bool {
    byte == b' ' || byte == b'\n'
}

/// The length of `12. ` or `12... ` at the start of eight bytes, the first of them lowest.
#[inline(always)]
pub(super) fn number(eight: u64) -> Option<usize> {
    if !matches!(byte(eight, 0), b'1'..=b'9') {
        return None;
    }
    // After the XOR a digit is below 10, and only then does adding 118 leave its top bit clear.
    let values = eight ^ (ONES * u64::from(b'0'));
    let digits = (((values.wrapping_add(ONES * 118) | values) & (ONES << 7)).trailing_zeros() / 8) as usize;
    let rest = eight.checked_shr(digits as u32 * 8)?;
    let dots = ((rest ^ (ONES * u64::from(b'.'))).trailing_zeros() / 8) as usize;
    (dots > 0).then(|| digits + dots + usize::from(is_space(byte(rest, dots))))
}

/// The legal move at the start of eight bytes, and its length with the space after it.
#[inline(always)]
pub(super) fn san(position: &Position, eight: u64) -> Option<(Move, usize)> {
    let role = ROLES[usize::from(byte(eight, 0))]?;
    // The lowest byte whose top bit survives is the first one up to a space.
    let len = ((eight.wrapping_sub(ONES * 0x21) & !eight & (ONES << 7)).trailing_zeros() / 8) as usize;
    if !(2..8).contains(&len) {
        return None;
    }
    // `+` and `#` differ in one bit.
    let goal_at = (len - usize::from(byte(eight, len - 1) | 8 == b'+')).checked_sub(2)?;
    let to = Square::new(byte(eight, goal_at).wrapping_sub(b'a'), byte(eight, goal_at + 1).wrapping_sub(b'1'))?;
    let before_goal = goal_at - usize::from(goal_at > 1 && byte(eight, goal_at - 1) == b'x');
    let origins = if role == Role::Pawn {
        // `bb4` and `bxb4` are a bishop's moves.
        let is_plain =
            before_goal == usize::from(byte(eight, 0) != byte(eight, goal_at)) && (goal_at == 0) == (before_goal == 0);
        if is_plain { LINES[usize::from(byte(eight, 0))] } else { Bitboard::EMPTY }
    } else {
        match before_goal {
            1 => Bitboard::ALL,
            2 => LINES[usize::from(byte(eight, 1))],
            _ => Bitboard::EMPTY,
        }
    };
    let legal = position.legal_origins(role, to, origins);
    let from = legal.first().filter(|_| !legal.several())?;
    Some((position.move_between(role, from, to, None)?, len + usize::from(is_space(byte(eight, len)))))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Notation;

    fn eight(text: &str) -> u64 {
        u64::from_le_bytes(*format!("{text:8}").as_bytes().first_chunk().unwrap())
    }

    #[test]
    fn numbers_end_after_their_dots() {
        for (text, len) in [("1. e4", 3), ("12.e4", 3), ("123... a", 7), ("7.\ne4", 3), ("1234567.", 8)] {
            assert_eq!(number(eight(text)), Some(len), "{text}");
        }
        for text in ["1-0", "1/2-1/2", "12 e4", "0.5-0.5", "12345678", "1:0", "e4."] {
            assert_eq!(number(eight(text)), None, "{text}");
        }
    }

    #[test]
    fn the_fast_path_agrees_with_the_general_one() {
        let mut random = fastrand::Rng::with_seed(5);
        let mut taken = 0;
        for game in 0..60 {
            let mut position =
                if game % 2 == 0 { Position::default() } else { Position::chess960(random.u16(..960)).unwrap() };
            for _ in 0..200 {
                let moves = position.legal_moves();
                for legal in &moves {
                    let text = position.write_move(legal, Notation::San);
                    if let Some((found, len)) = san(&position, eight(&text)) {
                        assert_eq!((found, len), (legal, text.len() + 1), "{text} in {position}");
                        taken += 1;
                    }
                    let mut mangled = text.into_bytes();
                    let (at, letter) =
                        (random.usize(..mangled.len()), *random.choice(b"abcdefgh12345678xNBRQK+#-=").unwrap());
                    match random.u8(..3) {
                        0 => mangled.insert(at, letter),
                        1 => mangled[at] = letter,
                        _ => drop(mangled.remove(at)),
                    }
                    let text = String::from_utf8(mangled).unwrap();
                    if let Some((found, _)) = san(&position, eight(&text)) {
                        assert_eq!(position.read_move(&text), Ok(found), "{text} in {position}");
                    }
                }
                let Some(chosen) = random.choice(moves.iter()) else { break };
                position = position.play_unchecked(*chosen);
            }
        }
        assert!(taken > 200_000, "only {taken} moves took the fast path");
    }
}
