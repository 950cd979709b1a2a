//! The compiler, the linker and the disk behind a Rust build, and saves in the midst of a run.

use std::fs::{self, File, Permissions};
use std::os::unix::fs::PermissionsExt;
use std::process::{Command, Stdio};
use std::time::{Duration, SystemTime};

use crate::support::{SUM, Said, Sandbox, eventually, installed, sum_but};

const MAIN: &str = "crates/sum/src/main.rs";
/// The same file, through cargo and through rustc.
const BOTH_WAYS: [&str; 2] = ["test", "test sum --solution crates/sum/src/main.rs"];

pub fn script(sandbox: &Sandbox, path: &str, body: &str) {
    sandbox.write(path, format!("#!/bin/sh\n{body}\n"));
    fs::set_permissions(sandbox.root.join(path), Permissions::from_mode(0o755)).unwrap();
}

fn true_rustc() -> String {
    let sysroot = Said::by(Command::new("rustc").arg("--print=sysroot")).stdout;
    format!("{}/bin/rustc", sysroot.trim_end())
}

/// The PATH, with the sandbox's `bin` first.
fn path_with_bin(sandbox: &Sandbox) -> String {
    format!("{}/bin:{}", sandbox.root.display(), std::env::var("PATH").unwrap())
}

#[test]
fn an_override_is_added_and_removed() {
    if !installed("rustup") {
        return;
    }
    let sandbox = Sandbox::workspace();
    sandbox.write(MAIN, sum_but("cfg!(other)", "return"));
    let in_scratch_rustup = |command: &mut Command| {
        command.current_dir(&sandbox.root).env("RUSTUP_HOME", sandbox.root.join("rustup"));
        Said::by(command.env_remove("RUSTUP_TOOLCHAIN").env_remove("RUSTC"))
    };
    let rustup = |arguments: &str| {
        in_scratch_rustup(Command::new("rustup").args(arguments.split(' '))).exits(0);
    };
    // The two give the same version, so cargo cannot tell them apart.
    for name in ["usual", "other"] {
        let body = format!("exec '{}' --cfg {name} \"$@\"", true_rustc());
        script(&sandbox, &format!("{name}/bin/rustc"), &body);
        sandbox.write(&format!("{name}/lib/empty"), "");
        rustup(&format!("toolchain link {name} {name}"));
    }
    for (change, code) in [("default usual", 0), ("override set other", 1), ("override unset", 0)] {
        rustup(change);
        for command in BOTH_WAYS {
            in_scratch_rustup(&mut sandbox.command(command))
                .exits(code)
                .never_says("compile error");
        }
    }
}

#[test]
fn a_stub_on_the_path_hides_no_compiler() {
    let sandbox = Sandbox::workspace();
    script(&sandbox, "bin/rustc", "echo 'Get it from the store' >&2; exit 9");
    for command in BOTH_WAYS {
        Said::by(sandbox.command(command).env("PATH", path_with_bin(&sandbox))).exits(0);
    }
}

#[test]
fn a_full_disk_or_a_lost_linker_is_no_compile_error() {
    let sandbox = Sandbox::workspace();
    for command in BOTH_WAYS {
        for fault in ["No space left on device", "collect2: cannot find ld"] {
            script(&sandbox, "bin/cc", &format!("echo '{fault}' >&2; exit 1"));
            let said = Said::by(sandbox.command(command).env("PATH", path_with_bin(&sandbox)));
            said.exits(2).says(fault).never_says("compile error");
        }
        let said = Said::by(sandbox.command(command).env("RUSTFLAGS", "-Clinker=lost-linker"));
        said.exits(2).says("lost-linker").never_says("compile error");
        sandbox.xtask(command).exits(0);
    }
}

#[test]
fn a_compiler_that_a_limit_on_file_size_kills_gives_no_compile_error() {
    let sandbox = Sandbox::workspace();
    script(&sandbox, "small-rustc", &format!("ulimit -f 1; exec '{}' \"$@\"", true_rustc()));
    for command in BOTH_WAYS {
        let said =
            Said::by(sandbox.command(command).env("RUSTC", sandbox.root.join("small-rustc")));
        said.exits(2).never_says("compile error");
    }
}

#[test]
fn a_symbol_that_the_code_lacks_is_a_compile_error() {
    let sandbox = Sandbox::workspace();
    sandbox.write(MAIN, "extern \"C\" { fn nowhere(); }\nfn main() { unsafe { nowhere() } }");
    for command in BOTH_WAYS {
        sandbox.xtask(command).exits(1).says("compile error").says("nowhere");
    }
}

/// [`SUM`], which says that it has begun, and waits until it may go on.
fn waiting_sum(sandbox: &Sandbox) -> String {
    let [begun, go_on] = ["begun", "go-on"].map(|name| sandbox.root.join(name));
    let wait = format!(
        "std::fs::write({begun:?}, \"\").unwrap();
         while !std::fs::exists({go_on:?}).unwrap() {{
             std::thread::sleep(std::time::Duration::from_millis(10));
         }}"
    );
    sandbox.write("problems/sum/problem.toml", "time_limit_ms = 60000\n");
    // With more cases than cores, some begin after the change.
    for number in 0..2 * std::thread::available_parallelism().unwrap().get() {
        sandbox.case(
            &format!("problems/sum/more-{number}"),
            format!("{number}\n"),
            format!("{number}\n"),
        );
    }
    sum_but("true", &wait)
}

/// Runs a command on a [`waiting_sum`], and makes `change` during its first case.
fn interrupted(sandbox: &Sandbox, arguments: &str, change: impl FnOnce()) -> Said {
    let mut command = sandbox.command(arguments);
    let child = command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    eventually("the first case", || sandbox.has("begun"));
    change();
    sandbox.write("go-on", "");
    Said::from(child.wait_with_output().unwrap())
}

#[test]
fn a_save_and_another_commands_build_change_no_submit() {
    let (sandbox, attempt) = (Sandbox::workspace(), "practice/sum/attempt-1.rs");
    sandbox.xtask("practice start sum").exits(0);
    sandbox.write(attempt, waiting_sum(&sandbox));
    let said = interrupted(&sandbox, "practice submit", || {
        sandbox.write(attempt, "fn main() {}");
        sandbox.xtask("practice test").exits(1);
    });
    said.exits(0);
}

#[test]
fn a_save_and_another_commands_build_change_no_run_of_a_crate() {
    let sandbox = Sandbox::workspace();
    sandbox.write(MAIN, waiting_sum(&sandbox));
    let said = interrupted(&sandbox, "test", || {
        sandbox.write(MAIN, SUM.replace("a + b", "a - b"));
        sandbox.xtask("test").exits(1);
    });
    said.exits(0);
}

#[test]
fn a_ready_made_program_that_is_built_anew_changes_no_run() {
    let sandbox = Sandbox::workspace();
    let build = |text: &str| {
        sandbox.write("mine.rs", text);
        Said::by(Command::new("rustc").arg("mine.rs").current_dir(&sandbox.root)).exits(0);
    };
    build(&waiting_sum(&sandbox));
    interrupted(&sandbox, "test sum --solution mine", || build("fn main() {}")).exits(0);
    sandbox.xtask("test sum --solution mine").exits(1);
}

#[test]
fn a_new_build_brings_the_cache_within_a_gigabyte() {
    let sandbox = Sandbox::workspace();
    let entries = ["solutions/000000000000000a", "generated/000000000000000b"];
    for (age, entry) in [2000, 1000].into_iter().zip(entries) {
        let dir = sandbox.root.join("target/xtask").join(entry);
        fs::create_dir_all(&dir).unwrap();
        // A file of holes takes no room.
        File::create(dir.join("large")).unwrap().set_len(600_000_000).unwrap();
        let last_used = SystemTime::now() - Duration::from_secs(age);
        File::open(dir).unwrap().set_modified(last_used).unwrap();
    }
    sandbox.xtask(BOTH_WAYS[1]).exits(0);
    assert_eq!(entries.map(|entry| sandbox.has(&format!("target/xtask/{entry}"))), [false, true]);
}

#[test]
fn cargos_settings_name_the_compiler_and_its_flags() {
    let sandbox = Sandbox::workspace();
    let solver = sum_but("!cfg!(mine)", "return");
    sandbox.write(MAIN, &solver);
    script(&sandbox, "tools/rustc", &format!("exec '{}' --cfg mine \"$@\"", true_rustc()));
    sandbox.xtask("practice start sum").exits(0);
    sandbox.write("practice/sum/attempt-1.rs", &solver);
    for (setting, code) in [
        ("rustc = 'tools/rustc'", 0),
        ("", 1),
        ("rustflags = ['--cfg', 'mine']", 0),
        ("rustflags = '--cfg other'", 1),
        ("rustc = 'tools/lost'", 2),
    ] {
        sandbox.write(".cargo/config.toml", format!("[build]\n{setting}\n"));
        for arguments in [BOTH_WAYS[0], BOTH_WAYS[1], "practice test"] {
            let mut command = sandbox.command(arguments);
            for name in ["RUSTC", "RUSTFLAGS", "CARGO_ENCODED_RUSTFLAGS"] {
                command.env_remove(name);
            }
            Said::by(&mut command).exits(code).never_says("compile error");
        }
    }
}
