//! The limits on time and on numbers, over pipes in memory and by a clock that jumps ahead whenever all is still.

use std::{net::IpAddr, sync::Arc, time::Duration};

use axum::Router;
use shakhy_app::{
    present::{text::Lang, wire::NewGame},
    service::{App, Caller},
    store::{Check, Store},
};
use tokio::{
    io::{AsyncReadExt, AsyncWriteExt, DuplexStream, duplex},
    time::{Instant, sleep, timeout},
};

use super::{
    http::{addresses::Settings, client, listen, peer, state::ServerState},
    routes,
};
use crate::runtime::Uptime;

// No packet goes to these.
const HOST: [u8; 4] = [192, 0, 2, 1];
const GUEST: [u8; 4] = [192, 0, 2, 2];
const OTHER_GUEST: [u8; 4] = [192, 0, 2, 3];

const HEALTH: &str = "GET /api/health HTTP/1.1\r\nHost: localhost\r\n";
const PIPE_BYTES: usize = 1 << 17;
const SECOND: Duration = Duration::from_secs(1);

struct Server {
    state: Arc<ServerState>,
    router: Router,
    _folder: tempfile::TempDir,
}

struct Client(DuplexStream);

impl Server {
    fn new() -> Server {
        let folder = tempfile::tempdir().unwrap();
        let settings = Settings { lang: Lang::En, lan: true, port: 0, public_url: None };
        let app = App::new(Store::open(folder.path(), Check::IfSmall).unwrap(), Uptime::start(), None);
        let state = ServerState::new(app.into(), settings);
        Server { router: routes::router(state.clone()), state, _folder: folder }
    }

    async fn connect(&self, from: [u8; 4], sent: &str) -> Client {
        let (ours, theirs) = duplex(PIPE_BYTES);
        let peer = peer::Peer { remote: from.into(), local: HOST.into(), is_proxied: false };
        tokio::spawn(listen::serve_connection(self.state.clone(), theirs, peer, self.router.clone()));
        let mut client = Client(ours);
        client.send(sent).await;
        client
    }

    async fn post(&self, from: [u8; 4], path: &str, body: &str) -> Client {
        let length = body.len();
        self.connect(
            from,
            &format!("POST {path} HTTP/1.1\r\nHost: localhost\r\nContent-Length: {length}\r\n\r\n{body}"),
        )
        .await
    }

    /// None if the connection is closed unanswered.
    async fn health(&self, from: [u8; 4]) -> Option<u16> {
        self.connect(from, &format!("{HEALTH}\r\n")).await.status().await
    }

    async fn watch(&self) -> Client {
        let id = self.state.app.create_game(&Caller::host(Lang::En), &NewGame::default()).unwrap().id;
        let upgrade = "Connection: Upgrade\r\nUpgrade: websocket\r\nSec-WebSocket-Version: 13\r\nSec-WebSocket-Key: a";
        let request = format!("GET /api/games/{id}/live HTTP/1.1\r\nHost: localhost\r\n{upgrade}\r\n\r\n");
        let mut client = self.connect(GUEST, &request).await;
        assert_eq!(client.status().await, Some(101));
        client
    }
}

impl Client {
    /// The server may rightly have hung up.
    async fn send(&mut self, bytes: impl AsRef<[u8]>) {
        self.0.write_all(bytes.as_ref()).await.ok();
    }

    async fn status(&mut self) -> Option<u16> {
        let mut start = [0; 12];
        self.0.read_exact(&mut start).await.ok()?;
        str::from_utf8(&start[9..]).unwrap().parse().ok()
    }

    /// The seconds until the server hangs up, while nothing is read and `drip` is sent every second.
    async fn lasts(&mut self, drip: impl AsRef<[u8]>) -> u64 {
        let began = Instant::now();
        sleep(SECOND / 2).await;
        while began.elapsed() < 1000 * SECOND && self.0.write(drip.as_ref()).await.is_ok() {
            sleep(SECOND).await;
        }
        began.elapsed().as_secs()
    }
}

/// A WebSocket's frame, under a mask of zeros.
fn frame(opcode: u8, text: &str) -> Vec<u8> {
    [&[0x80 | opcode, 0x80 | text.len() as u8, 0, 0, 0, 0], text.as_bytes()].concat()
}

#[tokio::test(start_paused = true)]
async fn a_silent_slow_or_idle_client_has_thirty_seconds() {
    let server = Server::new();
    for (sent, drip, status) in [
        ("", "", None),
        (&format!("{HEALTH}Slow: "), "a", None),
        (&format!("{HEALTH}\r\n"), "", Some(200)),
        ("POST /api/games HTTP/1.1\r\nHost: localhost\r\nContent-Length: 5000\r\n\r\n{", " ", Some(400)),
        ("POST /api/backup HTTP/1.1\r\nHost: localhost\r\nContent-Length: 5000\r\n\r\n", "a", Some(403)),
    ] {
        let mut client = server.connect(GUEST, sent).await;
        assert_eq!((client.lasts(drip).await, client.status().await), (30, status), "{sent}");
    }
}

#[tokio::test(start_paused = true)]
async fn a_busy_connection_has_ten_minutes_and_one_that_never_reads_thirty_seconds_more() {
    let server = Server::new();
    assert_eq!(server.connect(GUEST, "").await.lasts(format!("{HEALTH}\r\n")).await, 600);
    let greedy = "GET /assets/v/messages/uk.json HTTP/1.1\r\nHost: localhost\r\n\r\n".repeat(100);
    assert_eq!(server.connect(GUEST, &greedy).await.lasts("").await, 630);
}

#[tokio::test(start_paused = true)]
async fn a_socket_stays_only_while_it_answers_and_takes_its_messages() {
    let server = Server::new();
    assert_eq!(server.watch().await.lasts(frame(0xa, "")).await, 1000, "it answers pings");
    assert_eq!(server.watch().await.lasts("").await, 60);
    let mut deaf = server.watch().await;
    deaf.send(frame(1, r#"{"tokens":[]}"#).repeat(500)).await;
    assert_eq!(deaf.lasts("").await, 31, "and a second for the farewell");
}

#[tokio::test(start_paused = true)]
async fn a_head_has_at_most_64_kib() {
    let server = Server::new();
    for (length, status) in [(64 * 1024, 200), (64 * 1024 + 1, 431)] {
        let head = format!("{HEALTH}A: {}\r\n\r\n", "a".repeat(length - HEALTH.len() - 7));
        assert_eq!(server.connect(GUEST, &head).await.status().await, Some(status));
    }
}

#[tokio::test(start_paused = true)]
async fn a_refused_body_may_be_sent_to_its_end_and_the_answer_says_that_the_connection_closes() {
    let server = Server::new();
    for (path, host, length, status, is_taken) in [
        ("/api/backup", "localhost", 2, 403, true),
        ("/api/backup", "localhost", 32 << 20, 403, true),
        ("/api/backup", "localhost", 33 << 20, 403, false),
        ("/api/games", "chess.example", 1 << 20, 403, true),
        ("/api/nothing", "localhost", 1 << 20, 404, true),
        ("/api/health", "localhost", 1 << 20, 405, true),
        ("/api/games", "localhost", 1 << 20, 413, true),
    ] {
        let head = format!("POST {path} HTTP/1.1\r\nHost: {host}\r\nContent-Length: {length}\r\n\r\n");
        let (mut client, mut answer) = (server.connect(GUEST, &head).await, String::new());
        sleep(SECOND).await;
        assert_eq!(client.0.write_all(&vec![b' '; length]).await.is_ok(), is_taken, "{head}");
        assert_eq!(client.status().await, Some(status), "{head}");
        client.0.read_to_string(&mut answer).await.unwrap();
        assert!(answer.contains("\r\nconnection: close\r\n"), "{answer}");
    }
}

#[tokio::test(start_paused = true)]
async fn a_body_that_was_read_leaves_the_connection_open_even_if_it_is_refused() {
    let server = Server::new();
    for body in ["Content-Length: 2\r\n\r\n[]", "Transfer-Encoding: chunked\r\n\r\n2\r\n[]\r\n0\r\n\r\n"] {
        let requests = format!("POST /api/games HTTP/1.1\r\nHost: localhost\r\n{body}{HEALTH}\r\n");
        let (mut client, mut answers) = (server.connect(GUEST, &requests).await, String::new());
        client.0.read_to_string(&mut answers).await.unwrap();
        assert!(answers.starts_with("HTTP/1.1 400") && answers.contains("HTTP/1.1 200"), "{answers}");
    }
}

#[tokio::test(start_paused = true)]
async fn an_address_has_512_connections_and_the_host_any_number() {
    let (server, mut open) = (Server::new(), Vec::new());
    for from in [[GUEST; 512], [HOST; 512]].concat() {
        let mut client = server.connect(from, &format!("{HEALTH}\r\n")).await;
        assert_eq!(client.status().await, Some(200));
        open.push(client);
    }
    assert_eq!(server.health(GUEST).await, None);
    assert_eq!([server.health(OTHER_GUEST).await, server.health(HOST).await], [Some(200); 2]);
    open.swap_remove(0);
    sleep(SECOND).await;
    assert_eq!(server.health(GUEST).await, Some(200));
}

#[tokio::test(start_paused = true)]
async fn requests_and_socket_messages_share_an_allowance_of_4000() {
    let server = Server::new();
    let guest = client::Client { lang: Lang::En, is_host: false, address: IpAddr::from(GUEST) };
    let mut socket = server.watch().await;
    // The allowance grows back by the real clock, so it is spent anew before each try.
    let spend_all = || (0..).take_while(|_| server.state.limits.requests.spend(guest).is_ok()).count();
    assert!(spend_all() >= 3_999);
    let mut statuses = Vec::new();
    for _ in 0..50 {
        spend_all();
        socket.send(frame(0xa, "")).await;
        statuses.extend(server.health(GUEST).await);
    }
    assert!(statuses.contains(&429), "{statuses:?}");
    let mut heard = Vec::new();
    socket.0.read_to_end(&mut heard).await.unwrap();
    assert!(heard.ends_with(&1008_u16.to_be_bytes()));
    assert_eq!([server.health(OTHER_GUEST).await, server.health(HOST).await], [Some(200); 2]);
}

#[tokio::test(start_paused = true)]
async fn forty_files_wait_for_threads_of_their_own_and_games_do_not_wait_for_them() {
    let (server, mut waiting) = (Server::new(), Vec::new());
    let busy = server.state.files.fill();
    for (path, body) in [("/api/imports", "1. e4 *"), ("/api/mend", r#"{"text": "1. e4 *"}"#)].repeat(20) {
        waiting.push(server.post(GUEST, path, body).await);
    }
    for client in &mut waiting {
        assert!(timeout(SECOND, client.status()).await.is_err());
    }
    assert_eq!(server.post(GUEST, "/api/imports", "1. e4 *").await.status().await, Some(429));
    assert_eq!(server.post(GUEST, "/api/games", "").await.status().await, Some(201));
    drop(busy);
    for client in &mut waiting {
        assert_eq!(client.status().await, Some(200));
    }
}
