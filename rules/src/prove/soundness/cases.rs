//! Positions for each rule of the proof and for each of its traps. White is the would-be winner in all of them.

/// Positions in which White cannot mate, for the different rules of the proof.
pub(super) const SEEDS: &[(&str, &str)] = &[
    ("a wall", "8/3k4/8/1p1p1p1p/1P1P1P1P/8/5K2/8 w - -"),
    ("a wall with bishops", "2b5/5k2/8/1p1p1p1p/1P1P1P1P/4B3/5K2/8 w - -"),
    ("pawns that keep their files", "6k1/1p1p1p1p/1P1P1P1P/3p4/8/8/3P4/4K3 w - -"),
    ("bishops that only shuffle", "6k1/8/8/8/1p1p1p1p/1P1P1P1P/B1B1B3/1B1B2K1 w - -"),
    ("a king that can only be stalemated", "8/6p1/5pPk/5P2/5P1p/7P/3K4/8 b - -"),
    ("a king shut in its corner", "7k/6pP/6P1/8/8/8/3K4/8 w - -"),
    ("a last man that must not fall", "8/8/8/7k/8/6p1/6Pp/5b1K b - -"),
    ("a pawn that cages a queen", "5q2/5p2/8/8/1k6/6p1/6Pp/7K b - -"),
    ("a buried rook", "4b2B/8/2k5/8/p1p1p1p1/P1P1PpP1/b4P1K/6BR b - -"),
    ("too few men to block the flights", "4b2B/8/2k5/8/p1p1p1p1/P1P1PpP1/b4P1K/8 b - -"),
];

/// Positions in which White can mate, though a careless proof says no.
pub(super) const TRAPS: &[(&str, &str)] = &[
    ("en passant opens the wall", "4k3/8/8/p1p1p1p1/PpPpPpPp/1P1P1P1P/8/4K3 b - a3"),
    ("Chess960 castling frees the rook", "k7/8/8/8/8/1p1p1p1p/1P1PpP1P/4B1KR w H -"),
    ("a promotion by the loser opens the wall", "4k3/8/8/p1p1p1p1/P1P1P1P1/8/7p/K7 b - -"),
    ("a wall with an unguarded pawn", "4k3/8/8/1p1p1p1p/pPpPpPpP/2P1P1P1/P7/4K3 w - -"),
    ("the mate needs a man to fall unmoved", "8/8/8/8/p7/P1K5/8/k7 w - -"),
    ("the mate needs a man to move before it falls", "8/5k2/8/1p1p1p1p/1P1P1P1P/6p1/5K2/8 w - -"),
    ("a shut-in king gets out", "7k/6p1/6P1/8/8/8/4K3/8 w - -"),
    ("the last man is a pawn", "8/8/8/8/6k1/8/6P1/7K b - -"),
    ("the last man but one is given up", "6k1/6p1/8/8/8/5Bp1/6Pp/7K b - -"),
    ("the mover gives up its guard", "7k/5Bp1/6P1/8/8/8/3K4/8 w - -"),
    ("the mover unblocks a pawn", "8/8/8/8/8/2k3p1/2P3Pp/7K b - -"),
    ("the victim's square becomes a flight", "7k/6pP/4N1P1/8/8/8/3K4/8 w - -"),
    ("the king stands elsewhere by then", "7k/6pP/6P1/8/8/6rK/8/8 w - -"),
    ("the winner's king takes the checker", "8/8/8/k7/8/6p1/6Pb/7K b - -"),
    ("a pawn's capture lifts the stalemate", "5q2/8/8/8/8/6p1/6Pp/k6K b - -"),
    ("a pawn's push lifts the stalemate", "8/8/8/8/1k6/1P4p1/6Pp/7K b - -"),
    ("a loose man lifts the stalemate", "8/8/7p/5k1B/8/6p1/6Pp/7K w - -"),
    ("no reply, by a direct check", "7k/6pP/6P1/1R6/8/8/4K3/8 w - -"),
    ("no reply, by a discovered check", "2RK3k/6pP/6P1/8/8/8/8/8 w - -"),
    ("a forced capture that leaves other men", "5B1k/6pP/6P1/8/8/8/8/5K2 w - -"),
    ("a promoted man blocks its king", "k1B5/1p6/K7/8/8/8/8/8 w - -"),
    ("the mate needs the king", "K7/8/2k5/8/8/7R/8/8 w - -"),
    ("two knights", "K7/8/2N5/1k6/8/8/N7/8 b - -"),
    ("a knight against a rook", "8/8/8/N7/8/1K6/3r4/k7 b - -"),
    ("a bishop against a pawn", "7k/5Bp1/8/8/8/2K5/8/8 b - -"),
    ("a bishop against a knight", "k3n3/8/1B6/8/7K/8/8/8 b - -"),
    ("bishops of opposite colours", "8/8/8/8/BK6/8/3b4/1k6 w - -"),
    ("a pawn that falls after it has moved", "6k1/8/8/8/8/5B2/7p/7K b - -"),
];

/// Lines whose last move only seems to be impossible or final.
pub(super) const ALLOWED: &[(&str, &str, &str)] = &[
    ("a captured man guards nothing", "7k/8/8/8/8/3p4/8/1B2K3 w - -", "b1d3 h8g8 e1e2"),
    ("an enemy blocks a rook's guard", "k6r/8/8/8/8/5N2/8/6K1 w - -", "f3h4 a8b7 g1h2"),
    ("its king blocks a rook's guard", "7r/7k/8/8/8/8/8/1N4K1 w - -", "g1h2"),
    ("an enemy blocks a bishop's guard", "kb6/8/8/8/8/8/4N3/6K1 w - -", "e2f4 a8b7 g1h2"),
    ("a friend blocks a bishop's guard", "kb6/8/2n5/8/8/8/8/1N4K1 b - -", "c6e5 g1h2"),
    ("the mover blocks a friend's guard", "k7/8/1K6/8/8/5N2/7B/8 w - -", "f3e5"),
    ("the pawn ahead leaves its file", "5q2/8/8/8/8/6p1/6Pp/k6K b - -", "f8f3 g2f3 g3g2"),
    ("a pawn goes round another", "1n5k/p7/1P6/8/1n6/P7/8/7K w - -", "a3b4 a7a5 b4b5 b8a6 b5a6 h8g8 a6a7"),
    ("a captured man is no cage", "1N5k/1P6/1P6/1P6/1Pn5/1P6/PP6/RB5K w - -", "a2a3 c4a3 a1a3"),
    ("an enemy cage is captured", "1N5k/1P6/1P6/1P6/1P6/rP6/1P6/RB5K b - -", "a3a4 a1a4"),
    ("a double step passes a mate", "8/6pk/5p2/7K/6PP/8/8/8 b - -", "g7g5"),
    ("a promotion mates", "k7/B1P5/1K6/8/8/8/8/8 w - -", "c7c8"),
    ("castling passes a stalemate", "5k2/3P3P/3PP2P/8/8/8/8/4K2R w K -", "e1g1"),
    ("a check on the winner is blocked", "k3r3/8/8/8/8/3B4/6PP/7K b - -", "e8e1"),
    ("a checker is captured from afar", "k5q1/8/8/8/8/7p/7P/3N2BK w - -", "d1e3 g8g2"),
    ("a capture lifts the stalemate", "kb6/p7/P7/B7/8/8/8/4K3 w - -", "a5c7"),
    ("the king may spare the last man", "8/8/8/8/BK6/8/8/1k6 w - -", "a4c2"),
    ("the last man is defended", "k7/7Q/1K6/8/8/8/8/8 w - -", "h7b7"),
    ("the last man is a knight", "6rk/6pp/8/4N3/8/8/8/K7 w - -", "e5f7"),
    ("the last man's captor has left", "6rk/6pp/4b3/4N3/8/8/8/K7 b - -", "e6h3 e5f7"),
    ("the king does not shield its flight", "6k1/5ppp/8/8/8/8/8/K3R3 w - -", "e1e8"),
];

/// Lines whose last move one of the optional rules leaves out.
pub(super) const LEFT_OUT: &[(&str, &str, &str)] = &[
    ("it mates the winner", "k5q1/8/8/8/8/7p/7P/6BK b - -", "g8g2"),
    ("it stalemates the winner", "k7/8/8/8/4q3/6p1/6Pp/7K b - -", "a8b8"),
    ("it stalemates the loser", "k7/7Q/8/1K6/8/8/8/8 w - -", "h7c7"),
    ("the king must take the last man", "6bk/7p/8/8/8/8/8/K5Q1 w - -", "g1g7"),
    ("a fixed man must take the last man", "6rk/6pp/4b3/4N3/8/8/8/K7 w - -", "e5f7"),
    ("it captures the last man", "k6r/8/8/8/8/8/7P/K7 b - -", "h8h2"),
    ("a bishop guards through another", "kb6/8/8/8/8/8/1b6/1N4K1 b - -", "b2e5 b1a3 e5b2 g1h2"),
];
