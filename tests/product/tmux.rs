//! The full-screen game in a real terminal. These tests need tmux, so only `.ci/run` asks for them.

use std::{
    process::Command,
    thread::sleep,
    time::{Duration, Instant},
};

use crate::server::wait_until;

struct Tmux(tempfile::TempDir);

impl Tmux {
    /// Runs the game in a shell that then shows its exit status and whether the terminal echoes again. The shell
    /// outlives its window, so closing that sends the game no signal.
    fn playing(options: &str) -> Tmux {
        let tmux = Tmux(tempfile::tempdir().unwrap());
        let (program, folder) = (env!("CARGO_BIN_EXE_shakhy"), tmux.0.path().display());
        let game = format!("sh -c 'echo $$ > {folder}/pid; exec {program} play --data {folder} {options}'");
        let script =
            format!("trap : HUP; {game}; echo status $?; stty -a | grep -o -- '-\\?icanon' | sed 's/^/mode /'; cat");
        tmux.run(&["new-session", "-d", "-x", "80", "-y", "24", &script]);
        tmux.wait_for("a    b    c");
        tmux
    }

    fn run(&self, arguments: &[&str]) -> String {
        let mut tmux = Command::new("tmux");
        let output =
            tmux.args(["-u", "-f", "/dev/null", "-S"]).arg(self.0.path().join("socket")).args(arguments).output();
        String::from_utf8(output.unwrap().stdout).unwrap()
    }

    fn enter(&self, words: &str) {
        words.split(' ').for_each(|word| drop(self.run(&["send-keys", word, "Enter"])));
    }

    fn wait_for(&self, text: &str) {
        let began = Instant::now();
        while !self.run(&["capture-pane", "-p"]).contains(text) {
            assert!(began.elapsed() < Duration::from_secs(60), "no {text:?} in\n{}", self.run(&["capture-pane", "-p"]));
            sleep(Duration::from_millis(50));
        }
    }

    fn signal(&self, name: &str) {
        let pid = std::fs::read_to_string(self.0.path().join("pid")).unwrap();
        assert!(Command::new("sh").args(["-c", &format!("kill -{name} {pid}")]).status().unwrap().success());
    }

    fn assert_restored(&self) {
        self.wait_for("status 0\nmode icanon");
        assert_eq!(self.run(&["display", "-p", "#{alternate_on} #{mouse_any_flag} #{cursor_flag}"]), "0 0 1\n");
    }
}

impl Drop for Tmux {
    fn drop(&mut self) {
        self.run(&["kill-server"]);
    }
}

#[test]
#[ignore = "needs tmux"]
fn a_game_is_played_to_mate_in_both_languages() {
    for (lang, illegal, reason, moves, mate, quit) in [
        ("en", "Bc4", "the pawn on e2 is in the way", "e4 e5 Bc4 Nc6 Qh5 Nf6 Qxf7", "Checkmate!", "q"),
        ("uk", "Сс4", "на шляху стоїть пішак на e2", "е4 е5 Сс4 Кс6 Фh5 Кf6 Ф:f7", "Мат!", "й"),
    ] {
        let tmux = Tmux::playing(&format!("--lang {lang} --clock 30+3"));
        tmux.enter(illegal);
        tmux.wait_for(reason);
        tmux.run(&["resize-window", "-x", "8", "-y", "2"]);
        tmux.enter(moves);
        tmux.run(&["resize-window", "-x", "100", "-y", "34"]);
        tmux.wait_for(mate);
        tmux.enter(quit);
        tmux.assert_restored();
    }
}

#[test]
#[ignore = "needs tmux"]
fn a_signal_gives_the_terminal_back() {
    for signal in ["TERM", "INT", "HUP"] {
        let tmux = Tmux::playing("--lang en");
        tmux.signal(signal);
        tmux.assert_restored();
    }
}

#[test]
#[ignore = "needs tmux"]
fn a_burst_of_input_is_read_to_its_end_and_half_an_escape_sequence_stops_no_clock() {
    let tmux = Tmux::playing("--lang en --clock 0.01");
    tmux.run(&["send-keys", "-l", &("\x1b[<35;5;5M".repeat(150) + "e4\r\x1b[")]);
    tmux.wait_for("Black ran out of time");
    tmux.signal("TERM");
    tmux.assert_restored();
}

#[test]
#[ignore = "needs tmux"]
fn closing_the_window_stops_the_clock_and_lets_go_of_the_game() {
    let tmux = Tmux::playing("--lang en --clock 30");
    tmux.enter("e4");
    tmux.wait_for("29:5");
    tmux.run(&["kill-server"]);
    let resume = || crate::program::run(&["play", "--resume", "--data", tmux.0.path().to_str().unwrap()], "time");
    let resumed = wait_until(|| Some(resume()).filter(|resumed| resumed.status == 0));
    assert!(resumed.stdout.contains("White has 30:00, and Black 29:"), "{}", resumed.stdout);
}
