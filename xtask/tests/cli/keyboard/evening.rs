//! What the keys do, and what they leave in the history.

use super::player::Player;
use super::{ATTEMPT, ESCAPE, events, started};
use crate::support::{SUM, Sandbox, eventually, sum_but};

#[test]
fn off_a_terminal_it_prints_its_help() {
    Sandbox::workspace().xtask("practice").exits(2).says("Usage:").says("submit");
}

#[test]
fn a_first_evening_needs_no_other_command() {
    let sandbox = Sandbox::whole_problem();
    sandbox.problem("total", SUM);
    sandbox.write("problems/sum/problem.toml", "level = 1\n");
    let mut player = Player::open(&sandbox);
    player.sees("Which language").press("1").sees("How well").press("\r");
    player.sees("interview's date").press("\r").sees("Today:").sees("[t]est");
    assert!(sandbox.read("practice/settings.toml").contains("lang = \"rust\""));
    player.press("n").sees(ATTEMPT).sees("open the folder practice");
    assert!(sandbox.read("practice/sum/statement.md").contains("```input\n1 2\n```"));

    player.press("c").sees("design 0:");
    sandbox.write(ATTEMPT, sum_but("text.contains('-')", "return;"));
    player.sees("samples: ok").sees("When you are sure: [s]ubmit");
    player.press("s").sees("1 failed submit").sees("10 -20 3");
    player.press("f").sees("last failure: wrong");
    sandbox.write(ATTEMPT, SUM);
    player.sees("samples: ok").press("i4 38\r").sees("your input: ok");
    player.press("s").sees("Accepted").sees("Next review").sees("solved");
    player.press("w").sees("As Markdown");
    player.press("n").sees("practice/total/attempt-1.rs");
    assert_eq!(player.press("q").ends().code(), Some(0));
    player.sees("Paused total");
    assert_eq!(events(&sandbox), "start code test submit test test test submit start pause");
}

#[test]
fn what_costs_asks_first_and_looking_is_free() {
    let sandbox = started();
    sandbox.xtask("practice pause");
    let mut player = Player::open(&sandbox);
    player.sees("paused");
    for (key, question) in [("h", "Take a hint?"), ("r", "Reveal"), ("d", "Drop"), ("m", "mock?")] {
        player.press(key).sees(question).press("n").sees_no(question);
    }
    for (key, page) in [("?", "reveal the"), ("v", "Solved 0"), ("o", "Your notes"), ("l", "1 of")]
    {
        player.press(key).sees(page);
    }
    assert_eq!(player.press("q").ends().code(), Some(0));
    assert_eq!(events(&sandbox), "start pause");

    let mut player = Player::open(&sandbox);
    player.sees("paused").press("hy").sees("Add them up.").sees("1 hint");
    player.press("ry").sees("The reference").press("dy").sees("Dropped sum");
    assert_eq!(events(&sandbox), "start pause hint reveal drop");
}

/// An attempt that notes its process id and then sleeps.
fn sleeper(sandbox: &Sandbox) -> String {
    let path = sandbox.root.join("pid");
    let note = format!("std::fs::write({path:?}, std::process::id().to_string()).unwrap();");
    sum_but("true", &format!("{note} std::thread::sleep(std::time::Duration::from_secs(900));"))
}

fn wait_for_sleeper(sandbox: &Sandbox) -> i32 {
    eventually("the program", || sandbox.has("pid") && !sandbox.read("pid").is_empty());
    let pid = sandbox.read("pid").parse().unwrap();
    sandbox.remove("pid");
    pid
}

fn wait_for_end(pid: i32) {
    // SAFETY: `kill` takes no pointers, and signal 0 only asks whether the process exists.
    eventually("the program to be killed", || unsafe { libc::kill(pid, 0) } != 0);
}

#[test]
fn a_save_or_escape_kills_the_run_and_a_cancelled_submit_is_not_recorded() {
    let sandbox = started();
    sandbox.write("problems/sum/problem.toml", "time_limit_ms = 600000\n");
    sandbox.write("crates/sum/src/bin/sum-gen.rs", "fn main() { println!(\"100 200\"); }");
    sandbox.write(ATTEMPT, sleeper(&sandbox));
    let mut player = Player::open(&sandbox);
    player.sees(ATTEMPT).press("t");
    let pid = wait_for_sleeper(&sandbox);
    player.press("?").sees("reveal the solution");
    sandbox.write(ATTEMPT, SUM);
    wait_for_end(pid);
    player.sees("samples: ok");

    sandbox.write(ATTEMPT, sleeper(&sandbox));
    player.press("s");
    let pid = wait_for_sleeper(&sandbox);
    player.sees("Submitting").press(ESCAPE).sees("nothing was recorded");
    wait_for_end(pid);
    assert_eq!(player.press("q").ends().code(), Some(0));
    assert!(!events(&sandbox).contains("submit"));
}

#[test]
fn commands_in_another_terminal_show_up() {
    let sandbox = started();
    sandbox.problem("total", SUM);
    let mut player = Player::open(&sandbox);
    player.sees(ATTEMPT);
    sandbox.xtask("practice hint");
    player.sees("1 hint").press("d").sees("Drop sum?");
    sandbox.xtask("practice start total");
    player.sees("practice/total/attempt-1.rs").sees("total · ").sees_no("Drop");
    player.press("n").sees("no longer applies").press("n").sees("Leave total open");
}

#[test]
fn next_leaves_an_open_attempt_only_if_told_to() {
    let sandbox = started();
    sandbox.problem("total", SUM);
    let mut player = Player::open(&sandbox);
    player.sees(ATTEMPT).press("n").sees("Leave sum open");
    player.press("y").sees("practice/total/attempt-1.rs");
    assert_eq!(events(&sandbox), "start start");
}

#[test]
fn the_list_is_searched_but_not_by_a_hidden_topic() {
    let sandbox = started();
    sandbox.problem("total", SUM);
    sandbox.write("problems/total/problem.toml", "level = 8\ntopics = [\"greedy\"]\n");
    let mut player = Player::open(&sandbox);
    player.sees(ATTEMPT).press("l").sees("2 of 2").sees("hard 8").sees_no("greedy");
    player.press("/greedy").sees("No problem fits").press("\x15tot\r").sees("1 of 2");
    player.press("v").sees("0 of 2").press("vv").sees("1 of 2 problems · hard");
    player.press("\r").sees("practice/total/attempt-1.rs");
}

#[test]
fn a_mock_has_no_help_and_its_clock_goes_on() {
    let sandbox = Sandbox::workspace();
    sandbox.problem("total", SUM);
    sandbox.write("problems/sum/problem.toml", "level = 1\ntopics = [\"math\"]\n");
    sandbox.write("problems/total/problem.toml", "level = 2\ntopics = [\"greedy\"]\n");
    sandbox.xtask("practice lang rust");
    let mut player = Player::open(&sandbox);
    player.sees("Today").press("my").sees("mock 44:").sees(ATTEMPT);
    player.press("h").sees("no help in a mock; [m]ock ends it").press("n").sees("practice/total/");
    assert_eq!(player.press("q").ends().code(), Some(0));
    player.sees("clock goes on");
    assert!(!events(&sandbox).contains("pause"));
    Player::open(&sandbox).sees(" left").press("my").sees("Scorecard: 0 of 2").sees("out of time");
}

#[test]
fn a_task_in_parts_is_taken_with_keys() {
    let sandbox = crate::parts::task();
    sandbox.xtask("practice lang rust");
    let mut player = Player::open(&sandbox);
    player.sees("Today").press("l").sees("1 of 1 problems").press("l").sees("Today");
    sandbox.problem("added", SUM);
    player.press("l").sees("2 of 2 problems").press("l").sees("Today");
    player.press("Ty").sees("mock 1:29:").sees(ATTEMPT);
    sandbox.write(ATTEMPT, SUM);
    player.sees("samples: ok").press("s").sees("That was part 1 of 3");
    player.sees("solved").press("n").sees("practice/more/").sees("mock 1:2");
    player.press("my").sees("Scorecard: 1 of 3").sees("of 90 min");
}

#[test]
fn a_statement_file_that_the_user_has_made_their_own_stays() {
    let sandbox = started();
    assert!(sandbox.read("practice/sum/statement.md").contains("Limits: 400 ms"));
    sandbox.write("practice/sum/statement.md", "mine");
    sandbox.xtask("practice start sum").exits(0);
    assert_eq!(sandbox.read("practice/sum/statement.md"), "mine");
}

#[test]
fn a_change_to_the_library_reaches_the_next_run() {
    let sandbox = started();
    sandbox.write("crates/sum/src/lib.rs", "pub const START: i32 = 0;");
    let attempt = SUM.replace("fold(0,", "fold(sum::START,");
    let mut player = Player::open(&sandbox);
    player.sees(ATTEMPT);
    // By the last of these the library is remembered, and cargo is not asked.
    for (text, summary) in
        [(&attempt, "ok"), (&attempt.replace("a + b", "a - b"), "wrong"), (&attempt, "ok")]
    {
        sandbox.write(ATTEMPT, text);
        player.sees(&format!("samples: {summary}"));
    }
    sandbox.edit("crates/sum/src/lib.rs", "= 0", "= 1");
    player.press("t").sees("samples: wrong");
}

#[test]
fn a_lesson_is_read_from_the_plan() {
    let sandbox = crate::lessons::with_lessons();
    sandbox.xtask("practice lang rust").exits(0);
    let mut player = Player::open(&sandbox);
    player.sees("st[u]dy").press("u").sees("Lessons, of").sees("Topic:");
    player.press("ma\r").sees("Count.").press("y").sees("Today:").sees_no("st[u]dy");
}
