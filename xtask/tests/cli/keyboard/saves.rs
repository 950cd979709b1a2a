//! Which saves run the samples.

use std::time::Duration;

use super::player::Player;
use super::{ATTEMPT, events, started};
use crate::support::{SUM, Sandbox, installed};

/// Long enough for a save to be noticed, if it is going to be.
const A_WHILE: Duration = Duration::from_millis(600);
const READS_HELPER: &str = "import sys\nfrom helper import total\n\
    print(total(map(int, sys.stdin.read().split())))\n";

fn started_in_python(attempt: &str) -> Sandbox {
    let sandbox = Sandbox::whole_problem();
    sandbox.xtask("practice start sum --lang python --blank").exits(0);
    sandbox.write("practice/sum/attempt-1.py", attempt);
    sandbox
}

#[test]
fn a_saved_helper_runs_the_samples_even_before_the_first_run() {
    if installed("python3") {
        let sandbox = started_in_python(READS_HELPER);
        sandbox.write("practice/sum/helper.py", "total = min");
        let mut player = Player::open(&sandbox);
        player.sees("attempt-1.py");
        sandbox.write("practice/sum/helper.py", "total = sum");
        player.sees("samples: ok");
        sandbox.write("practice/sum/helper.py", "total = max");
        player.sees("samples: wrong answer");
        sandbox.remove("practice/sum/helper.py");
        player.sees("samples: runtime error");
        sandbox.write("practice/sum/helper.py", "total = sum");
        player.sees("samples: ok");
    }
}

#[test]
fn a_file_in_another_folder_is_followed_once_a_run_has_read_it() {
    let sandbox = started();
    sandbox.write("step.rs", "i32::wrapping_add");
    sandbox.write(ATTEMPT, SUM.replace("a + b", "include!(\"../../step.rs\")(a, b)"));
    let mut player = Player::open(&sandbox);
    player.sees(ATTEMPT).press("t").sees("samples: ok");
    sandbox.write("step.rs", "i32::wrapping_sub");
    player.sees("samples: wrong answer");
}

#[test]
fn a_saved_case_runs_the_samples_but_starts_no_paused_clock() {
    if installed("python3") {
        let sandbox = started_in_python("print(3)");
        let mut player = Player::open(&sandbox);
        player.sees("attempt-1.py");
        sandbox.write("problems/sum/sample-1.out", "4\n");
        player.sees("samples: wrong answer").press("z").sees("paused");
        sandbox.write("problems/sum/sample-1.out", "3\n");
        std::thread::sleep(A_WHILE);
        assert!(events(&sandbox).ends_with("pause"), "{}", events(&sandbox));
    }
}

#[test]
fn what_the_runner_writes_beside_the_attempt_is_no_save() {
    if installed("python3") {
        let sandbox = started_in_python("input()\nraise ValueError");
        std::fs::remove_file(sandbox.root.join("practice/sum/statement.md")).unwrap();
        let mut player = Player::open(&sandbox);
        player.sees("sum · 400 ms");
        std::thread::sleep(A_WHILE);
        assert_eq!(events(&sandbox), "start");
        player.press("s").sees("submit: runtime error");
        std::thread::sleep(A_WHILE);
        player.sees("submit: runtime error");
    }
}
