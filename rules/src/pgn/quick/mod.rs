//! A fast path for the plain SAN that fills archives. It never refuses: what it does not take is read the general way.

mod numbers;
mod scanner;
#[cfg(test)]
mod tests;
mod words;

use super::{progress::Progress, visitor::Visitor};
use crate::{
    machine::{Avx2, with_avx2},
    movegen::plain_move,
    position::Position,
    types::{CastlingSide, Color, Move},
};
use scanner::{Scanner, Written};
use words::Word;

/// Plays numbers, moves and comments from `at` for as long as they are plain, but at most `most` plies, and gives the
/// place where it stopped.
#[inline(never)]
pub(super) fn run<V: Visitor>(
    text: &str,
    start: usize,
    progress: &mut Progress,
    visitor: &mut V,
    most: usize,
) -> usize {
    if !matches!(text.as_bytes()[start..], [b'0'..=b'{', _, _, _, _, _, _, _, ..]) {
        return start;
    }
    // No ply is shorter than three bytes, so a shorter text keeps the limit with no counting.
    let text = &text[..text.floor_char_boundary(start + 3 * most)];
    let ply_of = |position: &Position| 2 * position.move_number() as usize + position.turn().index();
    let first_ply = ply_of(&progress.position);
    let end = with_avx2(
        #[inline(always)]
        |avx2| {
            let (mut position, number) = (progress.position, progress.number());
            let mut scanner = Scanner { avx2, text, rest: &text.as_bytes()[start..], number };
            let mut player = Player { avx2, before: &mut progress.before, visitor, left: scanner.rest.len() };
            play(&mut scanner, &mut player, &mut position);
            progress.position = position;
            text.len() - player.left
        },
    );
    let plies = ply_of(&progress.position) - first_ply;
    progress.plies += plies;
    if V::KEEPS_POSITIONS && plies > 0 {
        progress.before = visitor.previous();
    }
    end
}

/// Each ply is scanned before the last one is played, so that the processor can work on both at once. One copy of the
/// code for each side spares it all branches on the colour.
#[inline(always)]
fn play<V: Visitor>(scanner: &mut Scanner, player: &mut Player<V>, position: &mut Position) -> Option<()> {
    if position.turn() == Color::Black {
        player.play(position, Color::Black, &scanner.next(Color::Black))?;
    }
    let mut white = scanner.next(Color::White);
    loop {
        let black = scanner.next(Color::Black);
        player.play(position, Color::White, &white)?;
        white = scanner.next(Color::White);
        player.play(position, Color::Black, &black)?;
    }
}

struct Player<'a, V> {
    avx2: Option<Avx2>,
    before: &'a mut Option<Position>,
    visitor: &'a mut V,
    /// How many bytes follow the last ply that was played.
    left: usize,
}

impl<V: Visitor> Player<'_, V> {
    #[inline(always)]
    fn play(&mut self, position: &mut Position, us: Color, written: &Written) -> Option<()> {
        // Nothing here branches on the kind of move, which cannot be predicted.
        let (legal, nag) =
            if let Some(from) = position.only_origin(self.avx2, us, written.role, written.to, written.origins) {
                let legal = plain_move(written.role, from, written.to);
                if V::PLAYS_VARIATIONS && !V::KEEPS_POSITIONS {
                    *self.before = Some(*position);
                }
                position.make_plain(self.avx2, us, legal);
                (legal, None)
            } else {
                play_rare(position, written.word, self.before)?
            };
        self.left = written.left;
        if let Some(comment) = written.comment {
            self.visitor.comment(comment);
        }
        self.visitor.ply(Some(legal), position);
        if let Some(nag) = nag {
            self.visitor.nag(nag);
        }
        Some(())
    }
}

/// Plays castling, a promotion or a move with a glyph such as `?!`, and gives that glyph's NAG too.
#[cold]
#[inline(never)]
fn play_rare(position: &mut Position, word: Word, before: &mut Option<Position>) -> Option<(Move, Option<u8>)> {
    let (us, (word, nag)) = (position.turn(), word.without_glyph());
    let legal = if word == const { Word::of(b"O-O") } {
        position.legal_castling(CastlingSide::Short)?
    } else if word == const { Word::of(b"O-O-O") } {
        position.legal_castling(CastlingSide::Long)?
    } else {
        let (word, promotion) = word.without_promotion();
        let (front, to) = word.front_and_goal()?;
        let from = position.only_origin(None, us, front.role, to, front.origins(to))?;
        position.move_between(front.role, from, to, promotion)?
    };
    *before = Some(*position);
    position.make(us, legal);
    Some((legal, nag))
}
