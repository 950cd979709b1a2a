//! Kills at random moments, a busy machine, and odd places to work in.

use std::process::Stdio;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::time::{Duration, Instant};

use crate::support::{SUM, Said, Sandbox};

/// Runs `command(0)` to its end, and then kills the next ones at random moments of as long a run.
/// These mostly fall between two writes; `mid_write.rs` has the kills that fall inside one.
fn kill_at_random(sandbox: &Sandbox, kills: usize, mut command: impl FnMut(usize) -> String) {
    let mut random = fastrand::Rng::with_seed(7);
    let (first, started) = (command(0), Instant::now());
    let unharmed = sandbox.xtask(&first);
    let mut whole_run = started.elapsed();
    let mut landed = 0;
    for number in 1..=kills {
        let mut command = sandbox.command(&command(number));
        let mut child = command.stdout(Stdio::null()).stderr(Stdio::null()).spawn().unwrap();
        // A kill at the very start would land before the command has done anything.
        let delay = whole_run.mul_f64(0.1 + 0.9 * random.f64());
        let started = Instant::now();
        while started.elapsed() < delay && child.try_wait().unwrap().is_none() {
            std::thread::sleep(Duration::from_micros(200));
        }
        let waited = started.elapsed();
        child.kill().unwrap();
        if child.wait().unwrap().code() == unharmed.code {
            // The first run had more to build, or was slow by chance.
            whole_run = waited;
        } else {
            landed += 1;
        }
    }
    // On Windows a kill gives exit code 1, as a failed submit does.
    assert!(3 * landed >= kills || cfg!(windows), "only {landed} of {kills} kills came in time");
}

#[test]
fn a_killed_new_leaves_a_working_workspace() {
    let sandbox = Sandbox::workspace();
    kill_at_random(&sandbox, 40, |number| format!("new p{number}"));
    sandbox.xtask("test").exits(0).says("2 passed");
    for slug in (1..=40).map(|number| format!("p{number}")) {
        if !sandbox.has(&format!("crates/{slug}")) {
            sandbox.xtask(&format!("new {slug}")).exits(0);
        }
        assert!(sandbox.has(&format!("crates/{slug}/src/main.rs")));
        assert!(sandbox.has(&format!("problems/{slug}/notes.md")));
    }
}

#[test]
fn a_killed_import_leaves_whole_cases_and_can_be_repeated() {
    let sandbox = Sandbox::workspace();
    let before = sandbox.snapshot("problems/sum");
    kill_at_random(&sandbox, 15, |batch| {
        sandbox.xtask("test --case sample-1").exits(0);
        for number in 0..10 {
            let name = format!("from-{batch}/{batch}-{number}");
            sandbox.case(&name, format!("{batch} {number}\n"), format!("{}\n", batch + number));
        }
        format!("import sum from-{batch}")
    });
    (0..=15).for_each(|batch| _ = sandbox.xtask(&format!("import sum from-{batch}")).exits(0));
    sandbox.xtask("test").exits(0).says("162 passed");
    let after = sandbox.snapshot("problems/sum");
    assert!(before.iter().all(|(name, bytes)| after[name] == *bytes));
}

#[test]
fn a_killed_submit_loses_no_record_and_spoils_no_hidden_test() {
    let sandbox = Sandbox::whole_problem();
    let attempt = "practice/sum/attempt-1.rs";
    sandbox.xtask("practice start").exits(0);
    let mut history = String::new();
    kill_at_random(&sandbox, 10, |number| {
        assert!(sandbox.read("practice/history.jsonl").starts_with(&history));
        history = sandbox.read("practice/history.jsonl");
        // Each round has to build and generate again, so that a kill can land there too.
        sandbox.write(attempt, format!("fn main() {{ println!(\"{number}\") }}"));
        if number % 2 == 1 {
            _ = std::fs::remove_dir_all(sandbox.root.join("target/xtask/generated"));
        }
        "practice submit".to_string()
    });
    sandbox.write(attempt, SUM);
    let cases =
        sandbox.xtask("practice submit --json").exits(0).never_says("warning").column("case");
    sandbox.remove("target/xtask/generated");
    assert_eq!(sandbox.xtask("practice submit --json").exits(0).column("case"), cases);
}

#[test]
#[ignore = "it keeps every core busy; .ci/full runs it"]
fn a_busy_machine_changes_no_verdict() {
    let sandbox = Sandbox::for_small_inputs(&["boy-jump"]);
    sandbox.xtask("test").exits(0);
    let done = AtomicBool::new(false);
    let failures: Vec<Said> = std::thread::scope(|scope| {
        for _ in 0..std::thread::available_parallelism().unwrap().get() {
            scope.spawn(|| {
                while !done.load(Relaxed) {
                    std::hint::spin_loop()
                }
            });
        }
        let runs = (0..200).map(|_| sandbox.xtask("test"));
        let failures = runs.filter(|said| said.code != Some(0)).collect();
        done.store(true, Relaxed);
        failures
    });
    assert!(failures.is_empty(), "{failures:?}");
}

#[test]
fn a_chosen_target_folder_takes_all_that_is_built() {
    let sandbox = Sandbox::whole_problem();
    let problems = sandbox.snapshot("problems");
    let xtask = |line| {
        let mut command = sandbox.command(line);
        Said::by(
            command.current_dir(sandbox.root.join("crates")).env("CARGO_TARGET_DIR", "../빌드 1"),
        )
    };
    xtask("practice start").exits(0);
    sandbox.write("practice/sum/attempt-1.rs", SUM);
    for command in ["test", "check", "stress sum --runs 5", "practice submit"] {
        xtask(command).exits(0);
    }
    assert!(
        sandbox.has("빌드 1/release") && !sandbox.has("target") && !sandbox.has("practice/target")
    );
    assert_eq!(sandbox.snapshot("problems"), problems, "so the folder may be read-only");
}
