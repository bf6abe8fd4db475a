//! The slow account of why a move is not among the legal ones. It decides nothing.
//!
//! Each function checks its reasons in the order of [`Reason`], and gives none for a legal move.

use crate::{
    attacks,
    movegen::castling_ways,
    position::Position,
    types::{Bitboard, CastlingSide, Piece, Reason, Refusal, Role, Square},
};

/// A reason with the squares to blame, as the error that stops the checks.
type Checked = Result<(), (Reason, Bitboard)>;

fn refuse_if(holds: bool, reason: Reason) -> Checked {
    if holds { Err((reason, Bitboard::EMPTY)) } else { Ok(()) }
}

fn blame(squares: Bitboard, reason: Reason) -> Checked {
    if squares.any() { Err((reason, squares)) } else { Ok(()) }
}

/// Why the side to move may not castle that way.
pub(crate) fn castling(position: &Position, side: CastlingSide) -> Option<Refusal> {
    let (us, occupied) = (position.turn(), position.occupied());
    let (king, goal) = (position.king(us), side.king_goal(us));
    let mut subject = goal;
    let mut check = || -> Checked {
        let rook = position.castling_rook(us, side).ok_or((Reason::CastlingRightLost, Bitboard::EMPTY))?;
        blame(castling_ways(us, king, rook).0 & occupied, Reason::CastlingBlocked)?;
        blame(position.checkers(), Reason::CastlingOutOfCheck)?;
        let mut attackers = Bitboard::EMPTY;
        for crossed in attacks::between(king, goal) {
            let found = position.attackers(crossed, !us, occupied ^ king.bit());
            if found.any() && attackers.is_empty() {
                subject = crossed;
            }
            attackers |= found;
        }
        blame(attackers, Reason::CastlingThroughCheck)?;
        let after = occupied ^ king.bit() ^ rook.bit() | side.rook_goal(us).bit();
        blame(position.attackers(goal, !us, after), Reason::CastlingIntoCheck)
    };
    let (reason, squares) = check().err()?;
    let mut refusal = Refusal::blaming(reason, squares);
    (refusal.role, refusal.from, refusal.to, refusal.castling) =
        (Some(Role::King), Some(king), Some(subject), Some(side));
    Some(refusal)
}

/// Why the piece on `from` may not go to `to`, castling aside.
pub(crate) fn going(position: &Position, from: Square, to: Square, promotion: Option<Role>) -> Option<Refusal> {
    let piece = position.piece_at(from);
    let check = || -> Checked {
        let piece = piece.ok_or((Reason::NoPiece, Bitboard::EMPTY))?;
        refuse_if(piece.color != position.turn(), Reason::NotYourTurn)?;
        pattern(piece, from, to)?;
        blame(attacks::between(from, to) & position.occupied(), Reason::PathBlocked)?;
        blame(to.bit() & position.side(piece.color), Reason::OwnPiece)?;
        let mut captured = to.bit();
        if piece.role == Role::Pawn {
            captured = pawn_victim(position, from, to)?;
        }
        king_safety(position, piece, from, to, captured)?;
        promotion_choice(piece, to, promotion)
    };
    let (reason, squares) = check().err()?;
    let mut refusal = Refusal::blaming(reason, squares);
    (refusal.role, refusal.from, refusal.to) = (piece.map(|piece| piece.role), Some(from), Some(to));
    Some(refusal)
}

fn pattern(piece: Piece, from: Square, to: Square) -> Checked {
    let mut reach = attacks::of(piece, from, Bitboard::EMPTY);
    let mut double_step = Bitboard::EMPTY;
    if piece.role == Role::Pawn {
        let step = from.bit().forward(piece.color);
        double_step = step.forward(piece.color);
        reach |= step | double_step;
    }
    refuse_if(!reach.contains(to), Reason::WrongPattern)?;
    refuse_if(double_step.contains(to) && from.rank() != piece.color.relative_rank(1), Reason::PawnAlreadyMoved)
}

/// The square whose piece the pawn's move takes off the board, if any.
fn pawn_victim(position: &Position, from: Square, to: Square) -> Result<Bitboard, (Reason, Bitboard)> {
    let us = position.turn();
    let enemy_on_goal = to.bit() & position.side(!us);
    if from.file() == to.file() {
        return blame(enemy_on_goal, Reason::PawnBlocked).map(|()| Bitboard::EMPTY);
    }
    if enemy_on_goal.any() {
        return Ok(enemy_on_goal);
    }
    let alongside = to.bit().forward(!us) & position.pieces(!us, Role::Pawn) & Bitboard::rank(us.relative_rank(4));
    if position.skipped_square() == Some(to) {
        return Ok(alongside);
    }
    blame(alongside, Reason::EnPassantUnavailable)?;
    Err((Reason::PawnNeedsCapture, Bitboard::EMPTY))
}

fn king_safety(position: &Position, piece: Piece, from: Square, to: Square, captured: Bitboard) -> Checked {
    let king = if piece.role == Role::King { to } else { position.king(piece.color) };
    let after = position.occupied() & !from.bit() & !captured | to.bit();
    let attackers = position.attackers(king, !piece.color, after) & !captured;
    let reason = if piece.role == Role::King {
        Reason::KingIntoCheck
    } else if (attackers & position.checkers()).any() {
        Reason::StillInCheck
    } else {
        Reason::Pinned
    };
    blame(attackers, reason)
}

fn promotion_choice(piece: Piece, to: Square, promotion: Option<Role>) -> Checked {
    let promotes = piece.role == Role::Pawn && Bitboard::END_RANKS.contains(to);
    match promotion {
        None => refuse_if(promotes, Reason::PromotionRequired),
        Some(role) => refuse_if(!promotes || !Role::PROMOTIONS.contains(&role), Reason::PromotionInvalid),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Starts that are rich in castling, en passant, pins and promotions.
    const STARTS: [&str; 6] = [
        "r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq -",
        "8/2p5/3p4/KP5r/1R3p1k/8/4P1P1/8 w - -",
        "r3k2r/Pppp1ppp/1b3nbN/nP6/BBP1P3/q4N2/Pp1P2PP/R2Q1RK1 w kq -",
        "r3k2r/1b4bq/8/8/8/8/7B/R3K2R w KQkq -",
        "1r1k2r1/pppppppp/8/1P1P1P1P/q7/8/8/nRK3R1 b GBgb -",
        "4k3/1p1p1p2/8/K1P1P1Pr/8/8/8/6b1 b - -",
    ];

    #[test]
    fn there_is_a_reason_exactly_when_the_generator_lacks_the_move() {
        let mut random = fastrand::Rng::with_seed(2);
        let mut seen = Vec::new();
        for fen in STARTS.iter().cycle().take(60) {
            let mut position: Position = fen.parse().unwrap();
            for _ in 0..12 {
                let moves = position.legal_moves();
                for side in CastlingSide::ALL {
                    let reason = castling(&position, side).map(|refusal| refusal.reason());
                    assert_eq!(
                        reason.is_none(),
                        moves.iter().any(|legal| legal.castling() == Some(side)),
                        "{position}"
                    );
                    seen.extend(reason.filter(|reason| !seen.contains(reason)));
                }
                for (from, to) in
                    Bitboard::ALL.into_iter().flat_map(|from| Bitboard::ALL.into_iter().map(move |to| (from, to)))
                {
                    for promotion in Role::ALL.map(Some).into_iter().chain([None]) {
                        let wish = (from, to, promotion, None);
                        let is_listed = moves.iter().any(|m| (m.from(), m.to(), m.promotion(), m.castling()) == wish);
                        let reason = going(&position, from, to, promotion).map(|refusal| refusal.reason());
                        assert_eq!(reason.is_none(), is_listed, "{position}: {wish:?} {reason:?}");
                        let resolved = position.resolve(crate::Attempt::between(from, to, promotion));
                        assert_eq!(
                            resolved.is_ok_and(|found| found.castling().is_none()),
                            is_listed,
                            "{position}: {wish:?}"
                        );
                        seen.extend(reason.filter(|reason| !seen.contains(reason)));
                    }
                }
                let Some(legal) = random.choice(moves.iter()) else { break };
                position = position.play_unchecked(*legal);
            }
        }
        seen.sort();
        let of_moves =
            Reason::ALL.iter().copied().filter(|reason| (Reason::NoPiece..=Reason::PromotionInvalid).contains(reason));
        assert_eq!(seen, of_moves.collect::<Vec<_>>());
    }
}
