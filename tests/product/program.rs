//! Running the built program.

use std::{
    io::Write,
    process::{Command, Stdio},
};

pub struct Run {
    pub status: i32,
    pub stdout: String,
    pub stderr: String,
}

/// The program in English, with a data folder that is not the user's.
pub fn shakhy() -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_shakhy"));
    command.env("SHAKHY_DATA", concat!(env!("CARGO_TARGET_TMPDIR"), "/data"));
    command.env_remove("LANGUAGE").env("LC_ALL", "en_US.UTF-8");
    command
}

pub fn run(arguments: &[&str], input: impl AsRef<[u8]> + Send) -> Run {
    let mut child =
        shakhy().args(arguments).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    let mut stdin = child.stdin.take().unwrap();
    let output = std::thread::scope(|scope| {
        // The program may rightly exit before it has read everything.
        scope.spawn(move || stdin.write_all(input.as_ref()).ok());
        child.wait_with_output().unwrap()
    });
    Run {
        status: output.status.code().unwrap(),
        stdout: String::from_utf8(output.stdout).unwrap(),
        stderr: String::from_utf8(output.stderr).unwrap(),
    }
}
