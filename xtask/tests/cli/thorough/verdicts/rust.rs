//! A lone Rust file, and an attempt with the crates that the user adds.

use std::fs;

use super::crates::{cargo, layered, restore};
use crate::support::{SUM, Said, Sandbox, sum_but};

const ATTEMPT: &str = "practice/sum/attempt-1.rs";

/// [`SUM`], which adds `extra` to what it prints.
fn sum_plus(extra: &str) -> String {
    SUM.replace("\"{sum}\"", &format!("\"{{}}\", sum + {extra}"))
}

#[test]
fn an_older_copy_of_an_attempt_is_judged_and_not_the_one_that_it_replaces() {
    let sandbox = Sandbox::workspace();
    sandbox.xtask("practice start sum").exits(0);
    let starter = sandbox.read(ATTEMPT);
    sandbox.write(ATTEMPT, SUM);
    sandbox.xtask("practice test").exits(0);
    restore(&sandbox, ATTEMPT, starter);
    sandbox.xtask("practice submit").exits(1).says("not yet implemented");
}

#[test]
fn all_that_a_file_pulls_in_is_judged_as_it_is_now() {
    let sandbox = Sandbox::empty();
    sandbox.case("cases/small", "1 2\n", "3\n");
    let absolute = sandbox.root.join("far.txt");
    let main = format!(
        "mod near;\n#[path = \"../up.rs\"]\nmod up;\n\
         fn number(text: &str) -> i32 {{ text.parse().unwrap() }}\n{}",
        sum_plus(&format!(
            "near::deep::N + up::N + number(include_str!(\"a b.txt\")) \
             + number(include_str!({absolute:?})) + number(env!(\"EXTRA\"))"
        ))
    );
    sandbox.write("my code/main.rs", main);
    sandbox.write("my code/near.rs", "pub mod deep;");
    let parts = [
        ("my code/near/deep.rs", "pub const N: i32 = 0;"),
        ("up.rs", "pub const N: i32 = 0;"),
        ("my code/a b.txt", "0"),
        ("far.txt", "0"),
    ];
    for (path, text) in parts {
        sandbox.write(path, text);
    }
    let test = |extra: &str| {
        let mut command = sandbox.command("test --cases cases --solution");
        Said::by(command.arg("my code/main.rs").env("EXTRA", extra))
    };
    test("0").exits(0);
    test("1").exits(1).says("wrong answer");
    for (path, text) in parts {
        restore(&sandbox, path, text.replace('0', "1"));
        test("0").exits(1).says("wrong answer");
        restore(&sandbox, path, text);
    }
    test("0").exits(0);

    for broken in ["\npub const N: i32 = \"\";", "\npub const N: i32 = (;"] {
        sandbox.write("my code/near/deep.rs", broken);
        test("0").exits(1).says("compile error").says(" my code/near/deep.rs:2:");
    }
    sandbox.write(parts[0].0, parts[0].1);
    sandbox.remove("up.rs");
    test("0").exits(1).says("compile error").says("my code/main.rs:3:");
}

#[test]
fn a_module_may_name_a_library_whose_macro_pulls_in_a_file() {
    let sandbox = layered();
    let kit = sandbox.read("crates/kit/src/lib.rs")
        + "#[macro_export]\nmacro_rules! number { ($text:expr) => { $text.len() as i32 } }\n";
    sandbox.write("crates/kit/src/lib.rs", &kit);
    sandbox.write("mine.rs", format!("mod extra;\n{}", sum_plus("extra::N")));
    let extra = "pub const N: i32 = kit::PART + kit::number!(include_str!(\"empty.txt\"));";
    sandbox.write("extra.rs", extra);
    sandbox.write("empty.txt", "");
    sandbox.xtask("test sum --solution mine.rs").exits(0);
    restore(&sandbox, "crates/kit/src/lib.rs", kit.replace("= 0", "= 1"));
    sandbox.xtask("test sum --solution mine.rs").exits(1).says("wrong answer");
}

#[test]
fn rustflags_are_part_of_a_build() {
    let sandbox = Sandbox::workspace();
    sandbox.write("crates/sum/src/main.rs", sum_plus("cfg!(off) as i32"));
    for command in ["test", "test sum --solution crates/sum/src/main.rs"] {
        let test = |flags: &str| Said::by(sandbox.command(command).env("RUSTFLAGS", flags));
        test("").exits(0);
        test("--cfg off").exits(1).says("wrong answer");
        test("").exits(0);
        test("--no-such-flag").exits(2).says("no-such-flag").never_says("compile error");
    }
}

#[test]
fn a_panic_in_a_thread_that_main_ignores_shows_in_the_failure() {
    let sandbox = Sandbox::workspace();
    let ignored = "_ = std::thread::spawn(|| panic!(\"lost worker\")).join(); return";
    sandbox.write("crates/sum/src/main.rs", sum_but("true", ignored));
    for command in ["test", "test sum --solution crates/sum/src/main.rs"] {
        sandbox.xtask(command).exits(1).says("lost worker").says("crates/sum/src/main.rs:3:");
    }
}

#[test]
fn damaged_hidden_tests_are_made_again() {
    let sandbox = Sandbox::whole_problem();
    sandbox.xtask("practice start sum").exits(0);
    // Only a generated input is this long.
    sandbox.write(ATTEMPT, sum_but("text.len() > 20", "return"));
    sandbox.xtask("practice submit").exits(1).says("wrong answer");
    let generated = |ending: &str| {
        let mut paths: Vec<String> =
            sandbox.snapshot("target/xtask/generated").into_keys().collect();
        paths.retain(|path| path.ends_with(ending));
        assert!(!paths.is_empty());
        paths.into_iter().map(|path| format!("target/xtask/generated/{path}"))
    };
    for ending in ["", ".in"] {
        for path in generated(ending) {
            sandbox.remove(&path);
        }
        sandbox.xtask("practice submit").exits(1).says("wrong answer");
    }
    for path in generated(".out") {
        sandbox.write(&path, "");
    }
    sandbox.write(ATTEMPT, SUM);
    sandbox.xtask("practice submit").exits(0);
}

/// `cargo add` of a crate with a feature, and whose library is not named after its package.
fn add_a_crate(sandbox: &Sandbox) {
    let manifest = "[package]\nname = \"tools-rs\"\nedition = \"2021\"\n\
                    [lib]\nname = \"tools\"\n[features]\nzero = []\n";
    sandbox.write("../tools/Cargo.toml", manifest);
    sandbox.write("../tools/src/lib.rs", "#[cfg(feature = \"zero\")]\npub const ZERO: i32 = 0;");
    cargo(sandbox, "practice/sum", "add --offline --path ../../../tools --features zero");
}

#[test]
fn an_added_crate_stays_and_works_even_after_a_move() {
    let mut sandbox = layered();
    sandbox.xtask("practice start sum").exits(0);
    add_a_crate(&sandbox);
    let solution = sum_plus("tools::ZERO + kit::PART");
    sandbox.write(ATTEMPT, &solution);
    sandbox.xtask("practice submit").exits(0);

    let moved = sandbox.root.with_file_name("moved");
    fs::rename(&sandbox.root, &moved).unwrap();
    sandbox.root = moved;
    sandbox.remove(ATTEMPT);
    sandbox.write("practice/sum/attempt-2.rs", "nonsense");
    sandbox.xtask("practice start sum").exits(0);
    sandbox.write("practice/sum/attempt-3.rs", &solution);
    sandbox.xtask("practice test").exits(0);
    cargo(&sandbox, "practice/sum", "check --offline --bin sum-attempt-3");
    restore(&sandbox, "../tools/src/lib.rs", "pub const ZERO: i32 = 1;");
    sandbox.xtask("practice test").exits(1).says("wrong answer");
}

#[test]
fn a_crate_can_be_added_in_a_folder_that_the_first_release_wrote() {
    let sandbox = Sandbox::workspace();
    sandbox.xtask("practice start sum").exits(0);
    for path in ["practice/Cargo.toml", "practice/sum/Cargo.toml"] {
        let (old, new) = (
            ". Remove this line to keep your own changes.",
            ", which updates its paths and keeps what you add.",
        );
        sandbox.edit(path, new, old);
    }
    add_a_crate(&sandbox);
    sandbox.write(ATTEMPT, sum_plus("tools::ZERO"));
    sandbox.xtask("practice test").exits(0);
}

#[test]
fn a_crate_made_in_the_practice_folder_stays_a_member() {
    let sandbox = Sandbox::workspace();
    sandbox.xtask("practice start sum").exits(0);
    cargo(&sandbox, "practice", "new --lib --vcs none mine");
    sandbox.xtask("practice test").exits(1);
    cargo(&sandbox, "practice", "check --offline --package mine");
}

#[test]
#[cfg(target_os = "linux")]
fn endless_recursion_in_a_thread_with_a_huge_stack_is_a_stack_overflow() {
    let release = std::fs::read_to_string("/proc/sys/kernel/osrelease").unwrap();
    let version: Vec<u32> = release.split(['.', '-']).map_while(|it| it.parse().ok()).collect();
    if version < vec![6, 7] {
        eprintln!("skipped: a thread's stack can be told from data only from Linux 6.7");
        return;
    }
    let sandbox = Sandbox::empty();
    sandbox.case("cases/1", "", "3\n");
    for (work, verdict) in [("down(0)", "RE"), ("vec![1; 100 << 20]", "MLE")] {
        let source = "use std::hint::black_box;
            fn down(n: u64) -> u64 { black_box(down(black_box(n + 1))) + 1 }
            fn main() {
                let thread = std::thread::Builder::new().stack_size(1 << 30);
                _ = thread.spawn(|| black_box(WORK)).unwrap().join();
            }";
        sandbox.write("a.rs", source.replace("WORK", work));
        let said = sandbox.xtask("test --cases cases --solution a.rs --memory-limit-mb 64 --json");
        assert_eq!(said.column("verdict"), [verdict]);
    }
}

#[test]
fn the_edition_is_the_one_that_fits_the_code() {
    let sandbox = Sandbox::empty();
    sandbox.case("cases/1", "", "3\n");
    let test = |body: &str| {
        sandbox.write("a.rs", format!("fn main() {{\n{body}\n}}\n"));
        sandbox.xtask("test --cases cases --solution a.rs")
    };
    // `gen` is a name only up to 2021.
    test("let gen = 3;\nlet year: u32 = \"2024\";").exits(1).says("E0308").never_says("keyword");
    let let_chain = "if let Some(n) = Some(3) && n > 0 { println!(\"{n}\") }";
    test(let_chain).exits(0);
    test(&format!("{let_chain}\nlet n: u32 = \"\";")).exits(1).says("E0308").never_says("chains");
    // This needs 2024 too, though the error under 2021 names no edition.
    test("let n: i32 = Box::<[i32]>::from([3]).into_iter().next().unwrap();\nprintln!(\"{n}\");")
        .exits(0);
}
