//! A run is cut off from the shell, from other runs and from the runner.

#![cfg(unix)]

use std::fs;
use std::os::unix::fs::PermissionsExt;
use std::os::unix::process::CommandExt;
use std::process::{Command, Stdio};
use std::time::Duration;

use crate::support::{Running, Said, Sandbox, eventually, installed};

/// `count` cases, each with the input `1` and this answer.
fn cases(count: usize, answer: &str) -> Sandbox {
    let sandbox = Sandbox::empty();
    for number in 0..count {
        sandbox.case(&format!("cases/{number}"), "1\n", answer);
    }
    sandbox
}

fn write_script(sandbox: &Sandbox, name: &str, body: &str) {
    sandbox.write(name, format!("#!/bin/sh\n{body}\n"));
    fs::set_permissions(sandbox.root.join(name), fs::Permissions::from_mode(0o755)).unwrap();
}

/// The command that judges a shell script, one case at a time.
fn script(sandbox: &Sandbox, body: &str) -> Command {
    write_script(sandbox, "solver", body);
    sandbox.command("test --cases cases --solution solver -j 1")
}

/// Runs `command` from a shell that has done `setup`.
fn after(setup: &str, command: &Command) -> Said {
    let mut shell = Command::new("sh");
    shell.args(["-c", &format!("{setup}; exec \"$@\""), "sh"]);
    shell.arg(command.get_program()).args(command.get_args());
    for (name, value) in command.get_envs() {
        match value {
            Some(value) => shell.env(name, value),
            None => shell.env_remove(name),
        };
    }
    Said::by(shell.current_dir(command.get_current_dir().unwrap()))
}

fn signal(name: &str, pids: &[&str]) {
    Said::by(Command::new("kill").arg(name).args(pids)).exits(0);
}

fn ps(column: &str, pid: &str) -> String {
    Said::by(Command::new("ps").args(["-o", column, "-p", pid])).stdout.trim().to_string()
}

fn puppets_pid(sandbox: &Sandbox) -> String {
    eventually("the solver to start", || sandbox.has("pids"));
    sandbox.read("pids").split(' ').next().unwrap().to_string()
}

#[test]
fn standard_output_is_a_fresh_file() {
    let sandbox = cases(3, "file\n");
    Said::by(&mut script(&sandbox, "[ -f /dev/fd/1 ] && echo file")).exits(0);
}

#[test]
fn node_loses_no_output_when_it_exits_at_once() {
    if installed("node") {
        let sandbox = cases(1, &"12345\n".repeat(100_000));
        sandbox.write("a.js", r"console.log('12345\n'.repeat(100000)); process.exit();");
        sandbox.xtask("test --cases cases --solution a.js").exits(0);
    }
}

#[test]
fn output_that_the_shell_cuts_short_is_no_verdict() {
    let sandbox = cases(1, &"1\n".repeat(100_000));
    let command = script(&sandbox, "yes 1 | head -n 100000");
    after("ulimit -f 100", &command).exits(2).says("ulimit -f");
}

#[test]
fn cases_do_not_see_each_others_files() {
    cases(4, "1\n").puppet("litter", "-j 1").exits(0).says("4 passed");
}

#[test]
fn a_solution_may_do_what_it_likes_with_its_folder() {
    for mischief in [
        "mkdir -p a/b; touch a/b/c; chmod 0 a/b; chmod 500 a .",
        "chmod 0 .",
        r#"rmdir "$PWD""#,
        r#"rmdir "$PWD"; ln -s "$KEEP" "$PWD""#,
    ] {
        let (sandbox, tmp) = (cases(3, "drwx\n"), Sandbox::empty());
        sandbox.write("keep/file", "mine");
        let mut command = script(&sandbox, &format!("ls -ld . | cut -c 1-4; ls -A; {mischief}"));
        command.env("TMPDIR", &tmp.root).env("KEEP", sandbox.root.join("keep"));
        Said::by(&mut command).exits(0).says("3 passed");
        assert!(tmp.root.read_dir().unwrap().next().is_none(), "{mischief} left something");
        assert!(sandbox.has("keep/file"));
    }
}

#[test]
fn what_affects_output_is_pinned_and_the_rest_passes_through() {
    let sandbox = cases(1, "MINE=de_DE\nTERM=dumb\nTZ=UTC\nUTF-8\n");
    let body = "env | grep -E '=de_DE|^TERM=|^TZ=' | sort; locale charmap";
    let mut command = script(&sandbox, body);
    let names = "MINE LANG LANGUAGE LC_ALL LC_NUMERIC TZ TERM COLUMNS LINES FORCE_COLOR \
                 CLICOLOR_FORCE NO_COLOR MALLOC_PERTURB_ GLIBC_TUNABLES";
    for name in names.split(' ') {
        command.env(name, "de_DE");
    }
    Said::by(&mut command).exits(0);
}

#[test]
fn the_shells_umask_and_ignored_signals_do_not_reach_a_solution() {
    let sandbox = cases(1, "0022\n");
    after("umask 077", &script(&sandbox, "umask")).exits(0);
    after("trap '' HUP QUIT", &script(&sandbox, "kill -QUIT $$; umask")).exits(1).says("killed by");
}

#[test]
#[expect(unsafe_code, reason = "std cannot block a signal")]
fn blocked_signals_reach_neither_a_solution_nor_its_supervisor() {
    let sandbox = cases(1, "1\n");
    let mut command = script(&sandbox, "kill -TERM $$; echo 1");
    // SAFETY: both calls may be made between fork and exec, and `all` outlives them.
    unsafe {
        command.pre_exec(|| {
            let mut all: libc::sigset_t = std::mem::zeroed();
            libc::sigfillset(&mut all);
            libc::sigprocmask(libc::SIG_SETMASK, &all, std::ptr::null_mut());
            Ok(())
        });
    }
    Running::start(command).until("SIGTERM");
}

#[test]
fn a_solution_runs_to_its_end_while_the_runner_is_suspended() {
    let (sandbox, long) = (Sandbox::empty(), "1\n".repeat(1 << 20));
    sandbox.case("cases/1", &long, &long);
    let runner = Running::start(sandbox.puppet_command("cue-then-talk", "--time-limit-ms 60000"));
    let runners_pid = runner.child.id().to_string();
    puppets_pid(&sandbox);
    signal("-STOP", &[&runners_pid]);
    sandbox.write("pids.go", "");
    eventually("the solver to finish", || sandbox.has("pids.done"));
    signal("-CONT", &[&runners_pid]);
    runner.until("1 passed");
}

#[test]
fn time_in_which_everything_is_stopped_does_not_count() {
    let sandbox = cases(1, "1\n");
    let mut command = sandbox.puppet_command("cue", "--json");
    let runner = command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    let solver = puppets_pid(&sandbox);
    let everything = [&*ps("ppid=", &solver), &solver, &runner.id().to_string()];
    signal("-STOP", &everything);
    sandbox.write("pids.go", "");
    std::thread::sleep(Duration::from_secs(4));
    signal("-CONT", &everything);
    let said = Said::from(runner.wait_with_output().unwrap());
    assert!(said.exits(0).json()["results"][0]["wall_ms"].as_f64().unwrap() < 4000.0);
}

#[test]
fn memory_is_summed_over_processes() {
    let said = cases(1, "1\n").puppet("three-workers", "--memory-limit-mb 64 --json");
    assert_eq!(said.column("verdict"), ["MLE"]);
}

#[test]
#[cfg(target_os = "linux")]
fn memory_that_processes_share_counts_once() {
    cases(1, "1\n").puppet("share-40", "--memory-limit-mb 48").exits(0);
    cases(1, "1\n").puppet("spawn-40", "--memory-limit-mb 48 --time-limit-ms 20000").exits(0);
}

#[test]
#[cfg(target_os = "linux")]
fn a_process_that_leaves_its_family_is_still_counted_and_killed() {
    let sandbox = cases(1, "1\n");
    let said = sandbox.puppet("two-daemons", "--memory-limit-mb 64 --json");
    assert_eq!(said.column("verdict"), ["MLE"]);
    sandbox.puppet("leave-daemon", "").exits(0);
    assert_eq!(ps("pid=", &puppets_pid(&sandbox)), "");
}

#[test]
fn a_large_memory_limit_leaves_threads_working() {
    if installed("g++") {
        let sandbox = cases(1, "3\n");
        let source = r#"#include <pthread.h>
            #include <stdio.h>
            void *work(void *) { puts("3"); return 0; }
            int main() { pthread_t t; return pthread_create(&t, 0, work, 0) || pthread_join(t, 0); }"#;
        sandbox.write("a.cpp", source);
        sandbox.xtask("test --cases cases --solution a.cpp --memory-limit-mb 65536").exits(0);
    }
}

#[test]
fn a_compiler_speaks_english_and_may_say_a_lot() {
    let sandbox = cases(1, "3\n");
    sandbox.write("a.rs", r#"fn main() { println!("3"); }"#);
    let body = r#"[ "$LC_ALL" = "" ] && [ "$TZ" = mine ] || exit 1
        case "$*" in *.rs*) head -c 70000000 /dev/zero; sleep 1;; esac
        exec rustc "$@""#;
    write_script(&sandbox, "loud-rustc", body);
    let mut command = sandbox.command("test --cases cases --solution a.rs");
    command.env("RUSTC", sandbox.root.join("loud-rustc")).env("LC_ALL", "de_DE").env("TZ", "mine");
    Said::by(&mut command).exits(0);
}

#[test]
fn run_pins_what_a_judged_run_does_but_for_the_terminal() {
    let sandbox = Sandbox::workspace();
    let names = ["TZ", "LC_NUMERIC", "RUST_MIN_STACK", "COLUMNS", "RUST_BACKTRACE"];
    let print = format!(
        "fn main() {{ for name in {names:?} {{ print!(\"{{}},\", std::env::var(name).unwrap_or_default()) }} }}"
    );
    sandbox.write("crates/sum/src/main.rs", print);
    let values = ["Asia/Seoul", "de_DE", "9000000", "50", "1"];
    let said = Said::by(sandbox.command("run sum").envs(names.into_iter().zip(values)));
    assert_eq!(said.exits(0).stdout, "UTC,,,50,1,");
}

#[test]
fn a_flood_of_standard_error_keeps_its_start_and_its_end() {
    let sandbox = cases(1, "3\n");
    let flood =
        "exec >&2; echo first words; yes noise | head -c 200000000; echo last words; exit 1";
    let said = Said::by(script(&sandbox, flood).args(["--time-limit-ms", "20000"]));
    said.exits(1).says("first words").says("last words");
    // All but a few lines of the 200,000,023 bytes.
    said.says("… 1999999").says("bytes left out");
    assert!(said.stdout.len() < 2000);
}
