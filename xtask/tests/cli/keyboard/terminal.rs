//! Sizes, colours, pastes and editors, and giving the terminal back.

use std::os::unix::fs::PermissionsExt;
use std::os::unix::process::ExitStatusExt;
use std::process::Command;

use super::player::{Player, practice};
use super::{ATTEMPT, events, started};
use crate::support::{SUM, Sandbox, eventually};

#[test]
fn ctrl_c_and_signals_give_the_terminal_back_and_pause() {
    let sandbox = started();
    assert_eq!(Player::open(&sandbox).sees(ATTEMPT).press("\x03").ends().code(), Some(0));
    for signal in [libc::SIGTERM, libc::SIGHUP, libc::SIGINT] {
        let mut player = Player::open(&sandbox);
        player.sees("paused").press("z").sees("The clock is running");
        assert_eq!(player.signal(signal).ends().signal(), Some(signal));
    }
    assert_eq!(events(&sandbox), format!("start pause{}", " resume pause".repeat(3)));
}

#[test]
fn ctrl_z_gives_the_terminal_to_the_shell_and_fg_takes_it_again() {
    let sandbox = started();
    let mut shell = Command::new("sh");
    let script = "\"$0\" practice; echo at the shell; read line; fg";
    shell.args(["-mc", script, env!("CARGO_BIN_EXE_xtask")]).current_dir(&sandbox.root);
    for (name, value) in practice(&sandbox).get_envs() {
        match value {
            Some(value) => shell.env(name, value),
            None => shell.env_remove(name),
        };
    }
    let mut player = Player::start(shell);
    player.sees(ATTEMPT).press("\x1a").sees("at the shell").has_terminal_back();
    player.press("\n").sees(ATTEMPT).press("?").sees("reveal the solution");
    assert_eq!(player.press("q").ends().code(), Some(0));
}

#[test]
fn the_statement_scrolls_and_any_size_keeps_the_keys() {
    let sandbox = started();
    let story = format!("# Sum\n\n{}\n\nThe end.\n", "맥주 마시면서 걸어가기 ".repeat(150));
    sandbox.write("problems/sum/statement.md", story);
    let mut player = Player::open(&sandbox);
    player.sees("1-18 of").sees_no("The end.").press("j").sees("2-19 of");
    player.press("    ").sees("The end.").sees("[q]uit");
    player.resize(40, 10).sees("[c]ode\n[h]int").sees("[q]uit");
    player.resize(2, 2).sees_no("[q]uit");
    player.resize(200, 60).sees("sum · 400 ms").sees("The end.").sees("[t]est");
}

#[test]
fn no_color_is_honoured() {
    let sandbox = started();
    let has_colour = |command: Command| {
        let screen = Player::start(command).sees("[q]uit").screen();
        screen.cell(23, 1).unwrap().fgcolor() != vt100::Color::Default
    };
    assert!(has_colour(practice(&sandbox)));
    let mut command = practice(&sandbox);
    command.env("NO_COLOR", "1");
    assert!(!has_colour(command));
}

#[test]
fn a_paste_is_never_taken_for_keys_and_control_codes_stay_text() {
    let sandbox = started();
    let mut player = Player::open(&sandbox);
    player.sees(ATTEMPT).press("\x1b[200~dyq\x1b[201~").sees("press [i] first");
    player.press("a\x1b[200~미로 \x1b[2J\rq\x1b[201~").sees("Note: 미로 ").sees("[2J⏎q");
    player.press("\r").sees("Noted").press("o").sees("- 미로 ").sees("[2J").sees(ATTEMPT);
    assert_eq!(events(&sandbox), "start note");
}

fn with_editor(sandbox: &Sandbox, name: &str, script: &str) -> Player {
    sandbox.write(name, format!("#!/bin/sh\n{script}\n"));
    let path = sandbox.root.join(name);
    std::fs::set_permissions(&path, std::fs::Permissions::from_mode(0o755)).unwrap();
    let mut command = practice(sandbox);
    command.env("EDITOR", "false").env("VISUAL", format!("'{}' --wait", path.display()));
    Player::start(command)
}

#[test]
fn a_terminal_editor_gets_the_terminal_and_its_save_is_tested() {
    let sandbox = started();
    Player::open(&sandbox).sees(ATTEMPT).press("e").sees("set VISUAL or EDITOR");
    sandbox.write("right.rs", SUM);
    let script = "trap '' INT; echo editing; read name; cp \"$name\" \"$2\"";
    let mut player = with_editor(&sandbox, "pen", script);
    player.sees(ATTEMPT).press("e").sees("editing").has_terminal_back();
    player.press("\x03").sees("^C").press("right.rs\n").sees("samples: ok");
}

#[test]
fn a_windowed_editor_does_not_block() {
    let sandbox = started();
    let script = "echo \"$2\" > opened; while [ -e opened ]; do sleep 0.1; done; exit 3";
    let mut player = with_editor(&sandbox, "code", script);
    player.sees(ATTEMPT).press("e?").sees("reveal the solution");
    eventually("the editor", || sandbox.has("opened") && sandbox.read("opened").contains(ATTEMPT));
    sandbox.remove("opened");
    player.sees("the editor in VISUAL ended");
}

#[test]
fn a_deeply_nested_attempt_is_judged_or_refused_on_the_screen() {
    let sandbox = Sandbox::for_small_inputs(&["bun-money"]);
    sandbox.xtask("practice start bun-money").exits(0);
    let path = "practice/bun-money/attempt-1.rs";
    let starter = sandbox.read(path);
    let mut player = Player::open(&sandbox);
    player.sees("attempt-1.rs");
    for (depth, result) in [(200, "runtime error"), (5000, "brackets nest")] {
        let deep = format!("{}1{}", "(".repeat(depth), ")".repeat(depth));
        sandbox.write(path, format!("{starter}const _: i32 = {deep};\n"));
        player.sees(result);
    }
    assert_eq!(player.press("q").ends().code(), Some(0));
}
