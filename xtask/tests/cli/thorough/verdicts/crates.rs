//! A workspace's crates are judged as they are on disk, whatever cargo believes.

use std::fs::{self, File};
use std::process::Command;
use std::time::{Duration, SystemTime};

use crate::support::{SUM, Said, Sandbox};

const WRONG: &str = "fn main() { println!(\"wrong\") }\n";

/// Writes a file as `mv` leaves a copy that was saved long ago.
pub fn restore(sandbox: &Sandbox, path: &str, text: impl AsRef<[u8]>) {
    sandbox.write(path, text);
    let file = File::options().write(true).open(sandbox.root.join(path)).unwrap();
    file.set_modified(SystemTime::now() - Duration::from_secs(86_400)).unwrap();
}

pub fn cargo(sandbox: &Sandbox, dir: &str, arguments: &str) {
    let mut cargo = Command::new(env!("CARGO"));
    cargo.args(arguments.split(' ')).current_dir(sandbox.root.join(dir));
    Said::by(cargo.env_remove("CARGO_TARGET_DIR")).exits(0);
}

/// `sum` prints the sum, plus the `0` in each of [`PARTS`].
pub fn layered() -> Sandbox {
    let sandbox = Sandbox::workspace();
    sandbox.write("crates/kit/Cargo.toml", "[package]\nname = \"kit\"\nedition = \"2021\"\n");
    let manifest = sandbox.read("crates/sum/Cargo.toml");
    sandbox.write("crates/sum/Cargo.toml", manifest + "[dependencies]\nkit.path = \"../kit\"\n");
    let main = SUM.replace("\"{sum}\"", "\"{}\", sum + PART + part::PART + sum::PART + kit::PART");
    sandbox.write(PARTS[0], format!("{PART}mod part;\n{main}"));
    for path in &PARTS[1..] {
        sandbox.write(path, PART);
    }
    sandbox
}

const PART: &str = "pub const PART: i32 = 0;\n";
const PARTS: [&str; 4] = [
    "crates/sum/src/main.rs",
    "crates/sum/src/part.rs",
    "crates/sum/src/lib.rs",
    "crates/kit/src/lib.rs",
];

#[test]
fn an_older_file_takes_a_newer_ones_place() {
    let sandbox = layered();
    sandbox.xtask("test").exits(0);
    for path in PARTS {
        let right = sandbox.read(path);
        restore(&sandbox, path, right.replacen("= 0;", "= 1;", 1));
        sandbox.xtask("test").exits(1).says("wrong answer");
        restore(&sandbox, path, right);
        sandbox.xtask("test").exits(0);
    }
}

#[test]
fn a_second_file_for_one_module_is_a_compile_error() {
    let sandbox = layered();
    sandbox.xtask("test").exits(0);
    sandbox.write("crates/sum/src/part/mod.rs", PART);
    sandbox.xtask("test").exits(1).says("found at both");
    sandbox.remove(PARTS[1]);
    sandbox.xtask("test").exits(0);
    sandbox.write(PARTS[1], PART);
    sandbox.xtask("test").exits(1).says("found at both");
}

#[test]
fn an_older_folder_is_moved_in() {
    let sandbox = Sandbox::workspace();
    restore(&sandbox, "saved/main.rs", WRONG);
    sandbox.xtask("test").exits(0);
    sandbox.remove("crates/sum/src");
    fs::rename(sandbox.root.join("saved"), sandbox.root.join("crates/sum/src")).unwrap();
    sandbox.xtask("test").exits(1).says("wrong answer");
}

#[test]
fn what_plain_cargo_built_is_not_taken_on_trust() {
    let sandbox = Sandbox::workspace();
    let manifest = sandbox.read("Cargo.toml");
    sandbox.write("Cargo.toml", manifest + "[profile.release]\noverflow-checks = true\n");
    for _before_and_after_a_run in 0..2 {
        sandbox.write(PARTS[0], SUM);
        cargo(&sandbox, "", "build --release");
        restore(&sandbox, PARTS[0], WRONG);
        sandbox.xtask("test").exits(1).says("wrong answer");
    }
}

#[test]
fn a_damaged_binary_is_built_again_and_a_whole_one_is_not() {
    let sandbox = layered();
    let name = format!("target/release/sum{}", std::env::consts::EXE_SUFFIX);
    let binary = sandbox.root.join(&name);
    sandbox.xtask("test").exits(0);
    let (right, built) =
        (fs::read(&binary).unwrap(), binary.metadata().unwrap().modified().unwrap());
    sandbox.xtask("test").exits(0);
    assert_eq!(binary.metadata().unwrap().modified().unwrap(), built);

    sandbox.write(&name, &right[..100]);
    sandbox.xtask("test").exits(0);
    sandbox.edit(PARTS[3], "0", "1");
    sandbox.xtask("test").exits(1);
    sandbox.write(&name, right);
    sandbox.xtask("test").exits(1).says("wrong answer");
}

#[test]
fn workspaces_that_share_a_target_folder_are_each_judged_by_their_own_code() {
    // The runner reads the first variable. Only cargo reads the second.
    for variable in ["CARGO_TARGET_DIR", "CARGO_BUILD_TARGET_DIR"] {
        let (right, wrong, shared) = (Sandbox::workspace(), Sandbox::workspace(), Sandbox::empty());
        wrong.write(PARTS[0], WRONG);
        let test =
            |sandbox: &Sandbox| Said::by(sandbox.command("test").env(variable, &shared.root));
        test(&right).exits(0);
        test(&wrong).exits(1).says("wrong answer");
        std::thread::scope(|scope| {
            for (sandbox, code) in [(&right, 0), (&wrong, 1)] {
                scope.spawn(move || {
                    for _ in 0..3 {
                        test(sandbox).exits(code);
                    }
                });
            }
        });
        assert!(shared.has("release"));
    }
}

#[test]
fn a_crate_that_cargo_refuses_is_named_and_the_rest_are_judged() {
    let sandbox = Sandbox::workspace();
    sandbox.problem("odd", SUM);
    sandbox.write("crates/odd/src/bin/odd-brute.rs", SUM);
    let manifest = sandbox.read("crates/odd/Cargo.toml");
    for addition in [
        "autobins = false\n[[bin]]\nname = \"odd\"\npath = \"src/main.rs\"\n",
        "[features]\nslow = []\n[[bin]]\nname = \"odd-brute\"\nrequired-features = [\"slow\"]\n",
    ] {
        sandbox.write("crates/odd/Cargo.toml", format!("{manifest}{addition}"));
        let said = sandbox.xtask("test --json");
        said.exits(2).says("odd cannot be built").says("odd-brute");
        assert_eq!(said.column("solver"), ["sum", "sum"]);
        assert_eq!(said.column("verdict"), ["AC", "AC"]);
        sandbox.xtask("test odd").exits(2).says("odd cannot be built");
        let said = sandbox.xtask("check");
        said.exits(2).says("odd cannot be built").says("sum").never_says("sum cannot be built");
    }
}

#[test]
fn a_failing_build_script_is_not_blamed_on_another_crates_error() {
    let sandbox = Sandbox::workspace();
    sandbox.write("crates/sum/src/lib.rs", "nonsense");
    sandbox.problem("odd", SUM);
    sandbox.write("crates/odd/build.rs", "fn main() { panic!(\"no luck\") }");
    let said = sandbox.xtask("test --json");
    said.exits(2).says("odd cannot be built").says("no luck");
    assert_eq!(said.column("verdict"), ["CE"]);
}

/// Makes `command` compile through a wrapper that logs each crate's name to `compiled`.
#[cfg(unix)]
fn log_compiled_crates(sandbox: &Sandbox, command: &mut Command) {
    let log = sandbox.root.join("compiled");
    let body = format!("[ \"$2\" = --crate-name ] && echo \"$3\" >> {log:?}; exec \"$@\"");
    if !sandbox.has("wrapper") {
        super::rust_tools::script(sandbox, "wrapper", &body);
    }
    sandbox.write("compiled", "");
    command.env("RUSTC_WRAPPER", sandbox.root.join("wrapper"));
}

#[test]
#[cfg(unix)]
fn only_what_changed_is_compiled_again_even_beside_a_compile_error() {
    let sandbox = layered();
    sandbox.problem("broken", "nonsense");
    let compiled = |arguments: &str, code: i32| {
        let mut command = sandbox.command(arguments);
        log_compiled_crates(&sandbox, &mut command);
        Said::by(&mut command).exits(code);
        sandbox.read("compiled")
    };
    assert!(compiled("test", 1).contains("kit"));
    assert_eq!(compiled("test", 1), "broken\n");
    sandbox.edit(PARTS[1], "0", "1");
    assert_eq!(compiled("test sum", 1), "sum\n");
    restore(&sandbox, PARTS[1], PART);
    assert!(!compiled("test sum", 0).contains("kit"));
    assert_eq!(compiled("test sum", 0), "");
}

#[test]
fn a_file_that_a_library_includes_from_outside_its_crate_is_followed() {
    let sandbox = layered();
    sandbox.write(PARTS[3], "include!(\"../../../part.rs\");");
    sandbox.write("part.rs", PART);
    sandbox.xtask("test").exits(0);
    // Cargo notices this edit, but would link it with the library as it was.
    sandbox.write(PARTS[1], format!("// Edited.\n{PART}"));
    restore(&sandbox, "part.rs", PART.replace('0', "1"));
    sandbox.xtask("test").exits(1).says("wrong answer");
}

#[test]
#[cfg(unix)]
fn cargos_new_build_layout_works_in_a_new_target_folder() {
    let toolchains = Command::new("rustup").args(["toolchain", "list"]).output();
    let toolchains = toolchains.map(|run| Said::from(run).stdout).unwrap_or_default();
    let Some(nightly) = toolchains.split_whitespace().find(|it| it.starts_with("nightly")) else {
        eprintln!("skipped: the new build layout needs a nightly toolchain");
        return;
    };
    let [cargo, rustc] = ["cargo", "rustc"].map(|tool| {
        Said::by(Command::new("rustup").args(["which", "--toolchain", nightly, tool])).stdout
    });
    let sandbox = layered();
    let test = || {
        let mut command = sandbox.command("test");
        command.env("CARGO", cargo.trim_end()).env("RUSTC", rustc.trim_end());
        command.env("CARGO_UNSTABLE_BUILD_DIR_NEW_LAYOUT", "true").env("CARGO_TARGET_DIR", "new");
        log_compiled_crates(&sandbox, &mut command);
        Said::by(&mut command)
    };
    test().exits(0);
    test().exits(0);
    assert_eq!(sandbox.read("compiled"), "");
    restore(&sandbox, PARTS[3], PART.replace('0', "1"));
    test().exits(1).says("wrong answer");
}

#[test]
fn cargos_own_error_is_shown_whatever_its_terminal_settings() {
    let sandbox = Sandbox::workspace();
    let manifest = sandbox.read("crates/sum/Cargo.toml");
    for setting in ["quiet", "verbose"] {
        sandbox.write(".cargo/config.toml", format!("[term]\n{setting} = true\n"));
        sandbox.write("crates/sum/Cargo.toml", format!("{manifest}build = \"lost.rs\"\n"));
        sandbox.xtask("test").exits(2).says("lost.rs");
        sandbox.write("crates/sum/Cargo.toml", &manifest);
        sandbox.write(PARTS[0], "nonsense");
        sandbox.xtask("test").exits(1).says("compile error");
    }
}

#[test]
fn the_target_folder_in_cargos_settings_is_used() {
    let sandbox = Sandbox::workspace();
    sandbox.write(".cargo/config.toml", "[build]\ntarget-dir = \"elsewhere\"\n");
    sandbox.xtask("test").exits(0);
    assert!(sandbox.has("elsewhere/release") && !sandbox.has("target/release"));
}
