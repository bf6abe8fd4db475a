//! What the scenarios of `judge` cannot reach: events that are stored, and moves taken back.

use shakhy_rules::{Action, Budget, Color, Draws, Ending, Event, Game, Position, Reason};

#[test]
fn an_applied_event_is_not_ruled_anew() {
    let start: Position = "8/8/8/3k4/3P4/8/8/7K b - - 0 60".parse().unwrap();
    let mut game = Game::new(start, Draws::Automatic);
    let ruled = game.rule(Color::Black, Action::Move("Kxd4".parse().unwrap()), Budget::default()).unwrap();
    assert_eq!(ruled.outcome.unwrap().ending, Ending::DeadPosition);
    game.apply(Event { outcome: None, ..ruled }).unwrap();
    assert_eq!(game.result(), "*");
}

#[test]
fn an_event_of_another_game_is_refused() {
    let mut game = Game::default();
    let event = game.rule(Color::White, Action::Move("e4".parse().unwrap()), Budget::default()).unwrap();
    game.apply(event).unwrap();
    assert_eq!(game.apply(event).unwrap_err().reason(), Reason::NoPiece);
    assert_eq!(game.moves().len(), 1);
}

#[test]
fn taking_back_a_mate_reopens_the_game() {
    let mut game = Game::default();
    assert_eq!(game.take_back(), None);
    for text in ["f3", "e5", "g4", "Qh4"] {
        game.play(text).unwrap();
    }
    assert_eq!(game.play("?").unwrap_err().reason(), Reason::GameOver);
    assert_eq!(game.take_back().unwrap().to_string(), "d8h4");
    assert_eq!((game.result(), game.position().turn()), ("*", Color::Black));
}
