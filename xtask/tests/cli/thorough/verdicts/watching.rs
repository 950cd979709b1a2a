//! `--watch` never goes on showing a stale result.

use crate::support::{Running, SUM, Sandbox, installed};

#[test]
fn a_file_that_was_lacking_starts_a_round_and_so_does_its_next_save() {
    let sandbox = Sandbox::empty();
    sandbox.case("cases/1", "", "3\n");
    sandbox.write("a.rs", "mod mine;\nfn main() { println!(\"{}\", mine::N) }");
    let running = Running::start(sandbox.command("test --watch --solution a.rs --cases cases"));
    assert!(running.until("Watching").contains("compile error"));
    sandbox.write("mine.rs", "pub const N: u8 = 3;");
    running.until("1 passed");
    sandbox.write("mine.rs", "pub const N: u8 = 4;");
    running.until("1 + 4");
}

#[test]
#[cfg(unix)]
fn a_folder_or_a_links_target_may_be_replaced() {
    let sandbox = Sandbox::empty();
    sandbox.case("data/cases/1", "1\n", "1\n");
    std::os::unix::fs::symlink("data/cases", sandbox.root.join("cases")).unwrap();
    let running = Running::start(sandbox.puppet_command("echo", "--watch"));
    running.until("Watching");
    std::fs::rename(sandbox.root.join("data"), sandbox.root.join("old")).unwrap();
    sandbox.case("data/cases/1", "1\n", "2\n");
    running.until("1 - 2");
    sandbox.remove("data/cases");
    sandbox.case("data/cases/1", "1\n", "3\n");
    running.until("1 - 3");
    sandbox.write("data/cases/1.out", "4\n");
    running.until("1 - 4");
}

#[test]
fn a_crate_is_followed_outside_its_folder() {
    let sandbox = Sandbox::workspace();
    let main = SUM.replace("a + b", "include!(\"../../../step.rs\")(a, b)");
    sandbox.write("crates/sum/src/main.rs", main);
    sandbox.write("step.rs", "i32::wrapping_plus");
    let running = Running::start(sandbox.command("test --watch"));
    assert!(running.until("Watching").contains("compile error"));
    sandbox.write("step.rs", "i32::wrapping_add");
    running.until("2 passed");
    sandbox.write("step.rs", "i32::wrapping_sub");
    running.until("2 failed");
}

#[test]
fn practice_follows_the_problems_cases() {
    if installed("python3") {
        let sandbox = Sandbox::workspace();
        sandbox.xtask("practice start sum --lang python").exits(0);
        sandbox.write("practice/sum/attempt-1.py", "print(3)");
        let running = Running::start(sandbox.command("practice test --watch"));
        running.until("Watching");
        sandbox.write("problems/sum/sample-1.out", "4\n");
        running.until("1 - 4");
    }
}

#[test]
#[cfg(unix)]
fn redirected_output_is_no_save() {
    let sandbox = Sandbox::empty();
    sandbox.case("cases/1", "1\n", "1\n");
    let output = std::fs::File::create(sandbox.root.join("cases/said")).unwrap();
    let mut command = sandbox.puppet_command("echo", "--watch");
    let mut child = command.stdout(output.try_clone().unwrap()).stderr(output).spawn().unwrap();
    let rounds = || sandbox.read("cases/said").matches("Watching").count();
    crate::support::eventually("the first round", || rounds() > 0);
    std::thread::sleep(std::time::Duration::from_secs(1));
    child.kill().unwrap();
    child.wait().unwrap();
    assert_eq!(rounds(), 1);
}

#[test]
fn a_header_on_the_include_path_is_followed() {
    if installed("gcc") {
        let sandbox = Sandbox::empty();
        sandbox.case("cases/1", "", "3\n");
        sandbox.write("library/mine.h", "#define N \"3\"\n");
        let source = "#include <stdio.h>\n#include <mine.h>\nint main(void) { puts(N); }";
        sandbox.write("code/a.c", source);
        let mut command = sandbox.command("test --watch --solution code/a.c --cases cases");
        command.env("CPATH", "library");
        let running = Running::start(command);
        assert!(running.until("Watching").contains("1 passed"));
        sandbox.write("library/mine.h", "#define N \"4\"\n");
        running.until("1 + 4");
    }
}
