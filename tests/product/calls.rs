//! Help, wrong calls, and what a package installs.

use crate::program::run;

fn commands() -> Vec<String> {
    let help = run(&["--help"], "").stdout;
    let listed = help.lines().skip_while(|line| *line != "Commands:").skip(1).take_while(|line| !line.is_empty());
    listed.map(|line| line.split_whitespace().next().unwrap().to_owned()).collect()
}

#[test]
fn every_command_has_help_in_both_languages() {
    let commands = commands();
    assert!(commands.contains(&"judge".to_owned()));
    for command in commands {
        for (lang, usage) in [("en", "Usage:"), ("uk", "Використання:")] {
            let help = run(&[&command, "--help", "--lang", lang], "");
            assert_eq!(help.status, 0, "{}", help.stderr);
            assert!(help.stdout.contains(usage) && !help.stdout.contains("help-"), "{}", help.stdout);
        }
    }
}

#[test]
fn a_wrong_call_is_explained_and_exits_with_2() {
    let wrong = run(&["--lang=uk", "judge", "--jsno"], "");
    assert_eq!((wrong.status, wrong.stdout.as_str()), (2, ""));
    assert!(wrong.stderr.contains("«--jsno»") && wrong.stderr.contains("на увазі --json"), "{}", wrong.stderr);
}

#[test]
fn completions_and_the_manual_cover_every_command() {
    let (script, page) = (run(&["completions", "bash"], "").stdout, run(&["man"], "").stdout);
    for command in commands() {
        assert!(script.contains(&format!("shakhy,{command})")), "{command}");
        assert!(page.replace('\\', "").contains(&format!("SHAKHY {}", command.to_uppercase())), "{command}");
    }
}
