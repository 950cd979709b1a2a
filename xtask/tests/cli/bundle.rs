//! `bundle`.

use crate::support::{SUM, Sandbox};

#[test]
fn bundles_pass_their_cases_and_hold_only_what_they_use() {
    let sandbox = Sandbox::with_problems(&["beer-walk", "boy-jump", "cube-roll"]);
    for (slug, solver, used, unused) in [
        ("beer-walk", "beer-walk", "mod input", "UnionFind"),
        ("beer-walk", "union-find", "mod union_find", "Grid"),
        ("boy-jump", "brute", "mod grid", "mod checker"),
        ("cube-roll", "cube-roll", "mod cube_roll", "#[test]"),
    ] {
        let said = sandbox.xtask(&format!("bundle {slug} --solver {solver}"));
        sandbox.write("paste.rs", &said.exits(0).says(used).never_says(unused).stdout);
        // With no slug, the file has no library to lean on.
        sandbox.xtask(&format!("test --solution paste.rs --cases problems/{slug}")).exits(0);
    }
    sandbox.xtask("test boy-jump --solution crates/boy-jump/src/main.rs").exits(0);
}

#[test]
fn modules_are_written_out_and_literals_are_left_alone() {
    let sandbox = Sandbox::with_problems(&[]);
    sandbox.xtask("new odd").exits(0);
    sandbox.write("crates/odd/src/main.rs", "mod say;\nfn main() { say::it() }\n");
    sandbox.write(
        "crates/odd/src/say.rs",
        "use kit::*;\npub fn it() { print_lines([odd::text()]) }\n",
    );
    sandbox.write(
        "crates/odd/src/lib.rs",
        "const TEXT: &str = \"kit::Grid {\n\n\ncrate::x\";\npub fn text() -> &'static str { crate::TEXT }\n",
    );
    sandbox.case("problems/odd/1", "", "kit::Grid {\n\n\ncrate::x\n");
    sandbox.write("paste.rs", &sandbox.xtask("bundle odd").exits(0).stdout);
    sandbox.xtask("test --solution paste.rs --cases problems/odd").exits(0);
}

#[test]
fn what_a_judge_could_not_compile_is_not_printed() {
    let sandbox = Sandbox::workspace();
    sandbox.edit(
        "crates/sum/Cargo.toml",
        "\"2021\"",
        "\"2024\"\n[dependencies]\nitertools = \"0.14\"",
    );
    sandbox.xtask("bundle sum").exits(0);
    sandbox.write("crates/sum/src/main.rs", format!("use itertools::Itertools;\n{SUM}"));
    assert_eq!(
        sandbox.xtask("bundle sum").exits(2).says("`itertools`, a crate from outside").stdout,
        ""
    );
    sandbox.write("crates/sum/src/main.rs", "fn main() { if let Some(_) = Some(1) && true {} }");
    assert_eq!(sandbox.xtask("bundle sum").exits(1).says("2024").stdout, "");
}

#[test]
fn a_solver_that_does_not_parse_is_a_compile_error_on_its_own_line() {
    let sandbox = Sandbox::with_problems(&["beer-walk"]);
    let tests = "/// Tests.\n#[cfg(test)]\nmod tests {\n}\n";
    for mistake in ["let x = 1 2;", "let x = (1];", "let x: u8 = \"1\";"] {
        sandbox
            .write("mine.rs", format!("{tests}fn main() {{\n{mistake}\nkit::spaced([1]);\n}}\n"));
        let said = sandbox.xtask("test beer-walk --solution mine.rs");
        said.exits(1).says("compile error").says("mine.rs:6:").never_says("`kit`");
    }
}

#[test]
fn a_library_is_found_inside_a_macro() {
    let sandbox = Sandbox::with_problems(&["beer-walk"]);
    sandbox.write("crates/beer-walk/src/main.rs", "fn main() { print!(\"{}\", kit::spaced([1])) }");
    sandbox.xtask("bundle beer-walk").exits(0).says("mod output").never_says("mod grid");
}
