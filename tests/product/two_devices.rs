//! Invitations, presence, consent and clocks.

use serde_json::{Value, json};

use crate::server::{Game, Server, wait_until};

fn hour_clock() -> Value {
    json!({"clock": {"initial_ms": 3_600_000, "increment_ms": 0}})
}

#[test]
fn an_invitation_works_once_and_takes_the_seat_from_its_creator() {
    let (server, guest) = Server::with_guest();
    let game = guest.new_game(json!({}));
    let invitations = game.path("/invitations");
    assert_eq!(guest.post(&invitations, json!({"side": "black"})).refusal(), "401 no_token");
    assert_eq!(guest.post_as(&game.white, &invitations, json!({"side": "black"})).refusal(), "403 forbidden");
    let join = game.invite(&game.black, "black");
    assert_eq!(game.invite(&game.black, "black"), join);
    assert_eq!(guest.get(&join).ok()["id"], game.id);
    let view = game.view();
    assert!(view["players"]["black"]["invited"] == true && !view.to_string().contains(&join[join.len() - 9..]));

    let request = json!({"name": " Оля ", "key": "sixteen-letters-or-more"});
    let joined = guest.post(&join, request.clone()).ok();
    assert_eq!(joined["seats"]["white"], Value::Null);
    assert_eq!(guest.post(&join, request).ok(), joined, "the answer may have been lost");
    for latecomer in [json!({}), json!({"key": "sixteen-other-letters"})] {
        assert_eq!(guest.post(&join, latecomer).refusal(), "404 not_found");
    }
    assert_eq!(guest.get(&join).refusal(), "404 not_found");

    let server = server.restart();
    let game = game.at(&server);
    game.play("e4");
    assert_eq!(game.try_move("e5").refusal(), "403 forbidden");
    let game = Game { black: joined["seats"]["black"].as_str().unwrap().to_owned(), ..game };
    let view = game.play("e5");
    assert_eq!((&view["mode"], &view["players"]["black"]["name"]), (&json!("two_devices"), &json!("Оля")));

    // The device is lost, and the host, who has no token, hands the seat out again.
    let code = server.post(&game.path("/invitations"), json!({"side": "black"})).ok()["code"].clone();
    let code = code.as_str().unwrap();
    let again = server.post(&format!("/api/invitations/{}%20{}", &code[..3], &code[3..]), json!({})).ok();
    assert_eq!(game.act(&game.black, "resign").refusal(), "403 forbidden");
    let view = game.act(again["seats"]["black"].as_str().unwrap(), "resign").ok();
    assert_eq!(view["players"]["black"]["name"], "Оля");
}

#[test]
fn the_host_finds_its_own_seats_again_and_no_others() {
    let (server, guest) = Server::with_guest();
    let seats = |client: &crate::server::Client, game: &Game, query: &str| {
        client.get(&game.path(&format!("/seats{query}"))).ok()["seats"].clone()
    };
    let none = json!({"white": null, "black": null});
    let (own, shared, foreign) =
        (server.new_game(json!({})), server.two_device_game(json!({})), guest.new_game(json!({})));
    assert_eq!(seats(&server, &own, ""), json!({"white": own.white, "black": own.black}));
    assert_eq!(seats(&server, &shared, ""), none);
    assert_eq!(seats(&server, &shared, "?reclaim=true"), json!({"white": shared.white, "black": null}));
    assert_eq!(seats(&server, &foreign, "?reclaim=true"), none);
    assert_eq!(seats(&guest, &own, "?reclaim=true"), none);
    let bearer = format!("Bearer old,{}", shared.black);
    let shown = guest.send("GET", &shared.path("/seats"), &[("authorization", &bearer)], "").ok();
    assert_eq!(shown["seats"], json!({"white": null, "black": shared.black}));
}

#[test]
fn a_player_is_present_while_a_socket_shows_their_token() {
    let server = Server::start();
    let game = server.two_device_game(json!({}));
    let (mut watcher, mut player) = (game.watch(), game.watch());
    watcher.say(json!({"tokens": ["guess"]}));
    player.say(json!({"tokens": [game.black]}));
    let view = watcher.until(|view| view["players"]["black"]["present"] == true);
    assert_eq!(view["players"]["white"]["present"], false);
    drop(player);
    watcher.until(|view| view["players"]["black"]["present"] == false);
    watcher.say("no JSON");
    assert_eq!(watcher.close_code(), 1007);
}

#[test]
fn taking_back_and_a_rematch_need_consent() {
    let server = Server::start();
    let game =
        server.two_device_game(json!({"white": "Ann", "clock": {"initial_ms": 900_000, "black_initial_ms": 600_000}}));
    assert_eq!(game.act(&game.white, "take_back").refusal(), "422 not_now");
    game.play("e4 e5 Nf3 Nc6");
    for _ in 0..2 {
        let asked = game.act(&game.white, "take_back").ok();
        assert_eq!((&asked["plies"], &asked["request"]), (&json!(4), &json!({"by": "white", "do": "take_back"})));
    }
    assert_eq!(game.act(&game.black, "decline").ok()["request"], Value::Null);
    game.act(&game.white, "take_back").ok();
    assert_eq!(game.act(&game.black, "take_back").ok()["moves"], json!(["e2e4", "e7e5"]));
    game.act(&game.black, "take_back").ok();
    assert_eq!(game.play("d4")["request"], Value::Null);

    assert_eq!(game.act(&game.white, "rematch").refusal(), "422 not_now");
    assert_eq!(server.post_as(&game.white, &game.path("/hint"), json!({})).refusal(), "422 not_now");
    assert_eq!(server.post(&game.path("/review"), json!({})).refusal(), "422 not_now");
    game.act(&game.black, "resign").ok();
    assert_eq!(game.act(&game.black, "take_back").refusal(), "422 game_over");
    assert_eq!(game.act(&game.black, "rematch").ok()["rematch"], Value::Null);
    let id = game.act(&game.white, "rematch").ok()["rematch"].as_str().unwrap().to_owned();
    assert_eq!(game.act(&game.white, "rematch").ok()["rematch"], id);
    let next = Game { id, white: game.black.clone(), black: game.white.clone(), ..game };
    let view = next.view();
    assert_eq!((&view["players"]["black"]["name"], &view["clock"]["black_ms"]), (&json!("Ann"), &json!(900_000)));
    assert_eq!(next.play("d4 d5")["mode"], "two_devices");
}

#[test]
fn a_flag_falls_while_nobody_is_connected_or_asks() {
    let server = Server::start();
    let clock = json!({"initial_ms": 3_600_000, "increment_ms": 2_000, "black_initial_ms": 150});
    let lost = server.new_game(json!({"clock": clock}));
    let drawn = server.new_game(json!({"clock": clock, "fen": "4k3/4q3/8/8/8/8/8/K7 w - - 0 1"}));
    assert_eq!(lost.view()["clock"], json!({"white_ms": 3_600_000, "black_ms": 150, "running": null, "paused": false}));
    lost.play("e4");
    drawn.play("Kb1");
    let db = rusqlite::Connection::open(server.database()).unwrap();
    let flags = || db.query_row("SELECT count(*) FROM events WHERE kind = 'flag'", [], |row| row.get(0));
    wait_until(|| flags().ok().filter(|&count: &u32| count == 2));

    let view = lost.view();
    assert_eq!(
        (&view["result"], &view["ending"], &drawn.view()["result"]),
        (&json!("1-0"), &json!("timeout"), &json!("1/2-1/2"))
    );
    assert_eq!(view["clock"], json!({"white_ms": 3_602_000, "black_ms": 0, "running": null, "paused": false}));
    assert_eq!(lost.try_move("e5").refusal(), "422 game_over");
    let pgn = server.get(&lost.path("/pgn")).text;
    for part in [r#"[TimeControl "3600+2"]"#, r#"[BlackTimeControl "0.15+2"]"#, "Time forfeit", "e4 {[%clk 1:00:02]}"] {
        assert!(pgn.contains(part), "{pgn}");
    }
}

#[test]
fn after_an_outage_the_clock_waits_for_both_players() {
    let server = Server::start();
    let (shared, alone) = (server.two_device_game(hour_clock()), server.new_game(hour_clock()));
    alone.play("e4");
    let black_ms = shared.play("e4 e5")["clock"]["black_ms"].clone();
    wait_until(|| shared.view()["clock"]["white_ms"].as_u64().filter(|&left| left < 3_599_950));
    let server = server.restart();
    let (shared, alone) = (shared.at(&server), alone.at(&server));
    let stopped = json!({"white_ms": 3_600_000, "black_ms": black_ms, "running": null, "paused": true});
    assert_eq!(shared.view()["clock"], stopped);
    let view = shared.play("Nf3");
    assert_eq!((&view["clock"], &view["request"]), (&stopped, &json!({"by": "white", "do": "resume"})));
    assert_eq!(shared.act(&shared.black, "resume").ok()["clock"]["running"], "black");
    assert_eq!(alone.play("e5")["clock"]["running"], "white");

    assert_eq!(shared.act(&shared.black, "pause").ok()["clock"]["running"], "black");
    assert_eq!(shared.act(&shared.white, "pause").ok()["clock"]["paused"], true);
    assert_eq!(shared.play("Nc6")["clock"]["paused"], true);
    let view = shared.play("Bb5");
    assert_eq!((&view["clock"]["running"], &view["request"]), (&json!("black"), &Value::Null));
}

#[test]
fn an_invited_guest_loses_no_time_before_joining() {
    let server = Server::start();
    let game = server.new_game(hour_clock());
    let join = game.invite(&game.black, "black");
    assert_eq!(game.play("e4")["clock"]["paused"], true);
    let black = server.post(&join, json!({})).ok()["seats"]["black"].as_str().unwrap().to_owned();
    let clock = &Game { black, ..game }.play("e5")["clock"];
    assert_eq!((&clock["running"], &clock["black_ms"]), (&json!("white"), &json!(3_600_000)));
}

#[test]
fn the_host_sees_all_boards_live() {
    let server = Server::start();
    let first = server.new_game(json!({}));
    let mut boards = server.socket("/api/boards").unwrap();
    assert_eq!(boards.read()["games"][0]["id"], first.id);
    server.new_game(hour_clock()).play("d4");
    first.play("e4");
    let list = boards.until(|list| list["games"][0]["plies"] == 1);
    assert_eq!(list["games"][0]["last_move"], json!({"from": "e2", "to": "e4"}));
    assert_eq!(list["games"][1]["clock"]["running"], "black");
}
