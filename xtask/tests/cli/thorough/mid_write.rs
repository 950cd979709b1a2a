//! Kills that are sure to land in the middle of a write.
//!
//! Under a limit on file size, the kernel writes up to the limit and then ends the process with
//! SIGXFSZ. As with SIGKILL, nothing is tidied up.

#![cfg(unix)]

use std::os::unix::process::{CommandExt, ExitStatusExt};

use crate::support::{SUM, Sandbox, sum_but};

const HISTORY: &str = "practice/history.jsonl";
/// More than cargo writes when it has nothing to build.
const MIB: usize = 1 << 20;

/// Kills the command once it has filled a file to `length` bytes, and proves that this left
/// a torn file below `dir`. Returns what that file holds.
#[track_caller]
#[expect(unsafe_code, reason = "std cannot set a limit")]
fn kill_in_mid_write(sandbox: &Sandbox, arguments: &str, dir: &str, length: usize) -> String {
    let before = sandbox.snapshot(dir);
    let mut command = sandbox.command(arguments);
    let no_core = libc::rlimit { rlim_cur: 0, rlim_max: 0 };
    // A soft limit holds for the runner, and is lifted for the programs that it starts.
    let size = libc::rlimit { rlim_cur: length as libc::rlim_t, rlim_max: libc::RLIM_INFINITY };
    // SAFETY: these are bare system calls, which may be made between fork and exec.
    unsafe {
        command.pre_exec(move || {
            libc::signal(libc::SIGXFSZ, libc::SIG_DFL);
            libc::setrlimit(libc::RLIMIT_CORE, &no_core);
            libc::setrlimit(libc::RLIMIT_FSIZE, &size);
            Ok(())
        });
    }
    let output = command.output().unwrap();
    assert_eq!(output.status.signal(), Some(libc::SIGXFSZ), "it was not killed: {output:?}");

    for (name, bytes) in sandbox.snapshot(dir) {
        if bytes.len() == length && before.get(&name) != Some(&bytes) {
            return String::from_utf8(bytes).unwrap();
        }
    }
    panic!("the kill left no torn file below {dir:?}");
}

#[test]
fn new_leaves_no_half_problem() {
    let sandbox = Sandbox::workspace();
    let torn = kill_in_mid_write(&sandbox, "new fresh", "", 10);
    sandbox.xtask("test").exits(0).says("2 passed");
    sandbox.xtask("new fresh").exits(0);
    let settings = sandbox.read("problems/fresh/problem.toml");
    assert!(settings.starts_with(&torn) && settings.contains("draft = true"), "{settings}");
}

#[test]
fn new_leaves_no_half_crate() {
    let sandbox = Sandbox::workspace();
    // With the problem's folder whole, the first file to be written is the crate's.
    sandbox.xtask("new fresh").exits(0);
    let whole = sandbox.snapshot("crates/fresh");
    sandbox.remove("crates/fresh");

    let torn = kill_in_mid_write(&sandbox, "new fresh", "", 10);
    assert!(whole.values().any(|file| file.starts_with(torn.as_bytes())), "{torn}");
    assert!(!sandbox.has("crates/fresh"));
    sandbox.xtask("test").exits(0).says("2 passed");
    sandbox.xtask("new fresh").exits(0);
    assert_eq!(sandbox.snapshot("crates/fresh"), whole);
}

#[test]
fn import_leaves_no_half_case() {
    let sandbox = Sandbox::workspace();
    // The first is torn in its input, and the second in its answer.
    for (name, input, answer, length, torn) in
        [("a", "10 20 30\n", "60\n", 5, "10 20"), ("b", "7\n", "7    \n", 3, "7  ")]
    {
        sandbox.case(&format!("from-{name}/{name}"), input, answer);
        let import = format!("import sum from-{name}");
        let cases = sandbox.xtask("test --json").exits(0).column("case");

        assert_eq!(kill_in_mid_write(&sandbox, &import, "problems/sum", length), torn);
        assert_eq!(sandbox.xtask("test --json").exits(0).column("case"), cases);
        sandbox.xtask(&import).exits(0).says("added 1 case");
        assert_eq!(sandbox.read(&format!("problems/sum/{name}.in")), input);
        assert_eq!(sandbox.read(&format!("problems/sum/{name}.out")), answer);
    }
}

#[test]
fn submit_leaves_no_half_hidden_test() {
    let sandbox = Sandbox::whole_problem();
    // The answers to the largest inputs start with blanks, so a torn one has lost its number.
    let padding = "print!(\"{}\", \" \".repeat(1 << 20))";
    let solver = sum_but("text.len() > 199", padding);
    sandbox.write("crates/sum/src/main.rs", &solver);
    sandbox.xtask("practice start").exits(0);
    sandbox.write("practice/sum/attempt-1.rs", &solver);
    let submit = || sandbox.xtask("practice submit --json").exits(0).column("case");
    let cases = submit();

    sandbox.remove("target/xtask/generated");
    let torn = kill_in_mid_write(&sandbox, "practice submit", "target/xtask/generated", MIB);
    assert!(torn.trim().is_empty());
    assert_eq!(submit(), cases);
}

#[test]
fn submit_tears_only_its_own_record() {
    let sandbox = Sandbox::workspace();
    sandbox.xtask("practice start").exits(0);
    sandbox.write("practice/sum/attempt-1.rs", SUM.replace("a + b", "a + b.abs()"));
    sandbox.xtask("practice submit").exits(1);
    // A blank line brings the history to within 20 bytes of the limit.
    let mut history = sandbox.read(HISTORY);
    history += &" ".repeat(MIB - 21 - history.len());
    history += "\n";
    sandbox.write(HISTORY, &history);

    let torn = kill_in_mid_write(&sandbox, "practice submit", "practice", MIB);
    assert!(torn.starts_with(&(history + "{\"version\":1,")));
    sandbox.write("practice/sum/attempt-1.rs", SUM);
    sandbox.xtask("practice submit").exits(0).says("with 1 failed submit").says("damaged");
    assert!(sandbox.read(HISTORY).starts_with(&(torn + "\n{")));
}
