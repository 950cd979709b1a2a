//! Time, memory, output, crashes and stray processes.

#![cfg(unix)]

use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::process::Command;

use crate::support::{Running, Said, Sandbox, eventually};

fn one_case() -> Sandbox {
    let sandbox = Sandbox::empty();
    sandbox.case("cases/1", "1\n", "1\n");
    sandbox
}

#[track_caller]
fn earns(behaviour: &str, flags: &str, verdict: &str) -> Said {
    let said = one_case().puppet(behaviour, &format!("--json {flags}"));
    assert_eq!(said.column("verdict"), [verdict], "{behaviour}: {}", said.stderr);
    said.exits(i32::from(verdict != "AC"));
    said
}

fn figure(said: &Said, field: &str) -> f64 {
    said.json()["results"][0][field].as_f64().unwrap()
}

#[test]
fn the_right_output_does_not_excuse_a_crash_or_an_overrun() {
    earns("exit", "", "RE").says("exit code 3");
    earns("abort", "", "RE").says("SIGABRT");
    earns("answer-then-spin", "--time-limit-ms 100", "TLE");
    earns("work", "--time-limit-ms 1", "TLE");
}

#[test]
fn a_loop_a_sleep_and_a_wait_all_time_out() {
    earns("spin", "--time-limit-ms 100", "TLE").says("100 ms of CPU time");
    earns("sleep", "--time-limit-ms 100", "TLE").says("slept or waited");
    earns("wait-for-more", "--time-limit-ms 100", "TLE");
    earns("endless-noise", "--time-limit-ms 100", "TLE");
}

#[test]
fn time_is_cpu_time() {
    let said = earns("nap", "--time-limit-ms 200", "AC");
    assert!(figure(&said, "wall_ms") >= 500.0);
}

#[test]
fn a_crowded_machine_fails_nobody() {
    let sandbox = Sandbox::empty();
    (0..64).for_each(|n| sandbox.case(&format!("cases/{n}"), "1\n", "1\n"));
    sandbox.puppet("work", "-j 64 --time-limit-ms 600").exits(0).says("64 passed");
}

#[test]
fn endless_printing_is_stopped_at_any_pace() {
    earns("flood", "", "OLE").says("64 MiB");
    earns("drip", "--time-limit-ms 500", "OLE");
}

#[test]
fn standard_error_changes_no_verdict_and_its_end_is_shown() {
    earns("noisy", "", "AC");
    let sandbox = one_case();
    sandbox.write("cases/1.out", "2\n");
    assert!(sandbox.puppet("noisy", "").exits(1).says("last words").stdout.len() < 2000);
}

#[test]
fn a_solver_may_ignore_its_input_or_talk_first() {
    let (sandbox, long) = (Sandbox::empty(), "1\n".repeat(2 << 20));
    sandbox.case("cases/1", &long, "1\n");
    sandbox.puppet("deaf", "").exits(0);
    sandbox.case("cases/1", &long, &long);
    sandbox.puppet("talk-first", "").exits(0);
}

#[test]
fn memory_is_resident_memory() {
    earns("deep", "", "AC");
    earns("big-thread", "--memory-limit-mb 32", "AC");
    earns("untouched", "--memory-limit-mb 32", "AC");
    earns("touch-40", "--memory-limit-mb 38", "MLE");
    let peak = figure(&earns("touch-40", "--memory-limit-mb 48", "AC"), "memory_kib") / 1024.0;
    assert!((40.0..46.0).contains(&peak), "{peak} MiB");
}

#[test]
fn the_runners_own_size_is_not_charged_to_the_solver() {
    let sandbox = Sandbox::empty();
    sandbox.case("cases/1", "1\n".repeat(25 << 20), "1\n");
    let peak = figure(sandbox.puppet("deaf", "--json").exits(0), "memory_kib");
    assert!(peak < 4096.0, "{peak} KiB");
}

#[test]
fn endless_allocation_is_stopped() {
    earns("hog", "--memory-limit-mb 64", "MLE");
    earns("absurd", "", "MLE").says("an allocation failed");
    if cfg!(target_os = "linux") {
        earns("hog-in-child", "--memory-limit-mb 64", "MLE");
    }
}

#[test]
fn a_crash_says_what_and_where() {
    earns("panic", "", "RE").says("the bottom fell out").says("puppet.rs:").never_says("BACKTRACE");
    earns("bottomless", "--memory-limit-mb 64", "RE").says("overflow");
}

#[track_caller]
fn assert_all_die(sandbox: &Sandbox) {
    for pid in std::fs::read_to_string(sandbox.root.join("pids")).unwrap().split(' ') {
        eventually("a process to die", || {
            let state = Said::by(Command::new("ps").args(["-o", "stat=", "-p", pid])).stdout;
            state.trim().is_empty() || state.trim().starts_with('Z')
        });
    }
}

#[test]
fn a_child_that_holds_the_pipe_is_killed_and_not_waited_for() {
    let sandbox = one_case();
    sandbox.puppet("orphan", "").exits(0);
    assert_all_die(&sandbox);
}

#[test]
#[expect(unsafe_code, reason = "std cannot reset a signal")]
fn nothing_outlives_the_runner() {
    for signal in [libc::SIGINT, libc::SIGTERM, libc::SIGKILL] {
        let (sandbox, tmp) = (one_case(), Sandbox::empty());
        let mut command = sandbox.puppet_command("family", "--time-limit-ms 600000");
        command.env("TMPDIR", &tmp.root);
        // A shell starts its background jobs with SIGINT ignored, and the runner would inherit that.
        // SAFETY: `signal` may be called between fork and exec.
        unsafe {
            command.pre_exec(|| {
                libc::signal(libc::SIGINT, libc::SIG_DFL);
                Ok(())
            });
        }
        let mut runner = Running::start(command);
        eventually("the solver to start", || sandbox.has("pids"));
        assert!(tmp.root.read_dir().unwrap().next().is_some(), "there is no scratch folder");

        let pid = runner.child.id().to_string();
        Said::by(Command::new("kill").args([format!("-{signal}"), pid])).exits(0);
        eventually(&format!("signal {signal} to end the runner"), || {
            runner.child.try_wait().unwrap().is_some()
        });
        assert_eq!(runner.child.wait().unwrap().signal(), Some(signal));
        assert_all_die(&sandbox);
        eventually("the scratch folder to go", || tmp.root.read_dir().unwrap().next().is_none());
    }
}
