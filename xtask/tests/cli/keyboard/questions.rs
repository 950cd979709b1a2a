//! The questions of the keyboard mode, and the keys that steer the plan.

use super::player::Player;
use super::{ATTEMPT, ESCAPE, events, started};
use crate::questions::{NOTES, SETTINGS};
use crate::support::{SUM, Sandbox, sum_but};

/// Presses the number of the choice with this text.
fn choose(player: &mut Player, text: &str) {
    let screen = player.sees(text).screen().contents();
    let line = screen.lines().rfind(|line| line.trim_end().ends_with(&format!("  {text}")));
    player.press(&line.unwrap().trim()[..1]);
}

#[test]
fn the_first_run_asks_for_experience_and_the_date() {
    let sandbox = Sandbox::workspace();
    let mut player = Player::open(&sandbox);
    player.sees("Which language").press("2").sees("How well").press("3");
    player.sees("interview's date").press("soon\r").sees("give a day").press("\x1521\r");
    player.sees("The interview is in 21 days");
    sandbox.xtask("practice plan --minutes 90").says("level 6");
    player.sees("Today: 90 min").press("P").sees("What do you want").press("245\r");
    player.sees("Today: 45 min").press("lx").sees("skipped").press("x").sees("sum is back");
}

#[test]
fn a_solve_asks_for_the_complexity_and_a_recall_for_the_idea() {
    let sandbox = started();
    sandbox.write("problems/sum/problem.toml", format!("{SETTINGS}like = [\"3Sum\"]"));
    sandbox.write("problems/sum/notes.md", NOTES);
    sandbox.write(ATTEMPT, sum_but("text.contains('-')", "return;"));
    let mut player = Player::open(&sandbox);
    player.sees(ATTEMPT).press("l/three-sum").sees("three-sum").sees("1 of 1").press("\rp");
    player.press("hy").sees("1 hint").press("h").sees("There are no more");
    player.press("s").sees("1 failed submit").press("t").sees("your tests: wrong answer");
    sandbox.write(ATTEMPT, SUM);
    player.sees("samples: ok").press("s").sees("your solution's time").sees_no("One pass");
    choose(&mut player, "O(n²)");
    player.sees("its space").press(ESCAPE).sees("you said O(n²)").sees("And the mean?");
    player.press("F").sees("Divide.").press("lR").sees("Which technique");
    choose(&mut player, "math");
    player.sees("a good solution");
    choose(&mut player, "O(n)");
    player.sees("Right: the time").sees("Keep one total");
    assert!(events(&sandbox).ends_with("submit complexity recall"));
}
