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
