//! `bundle`.

use crate::support::{SUM, Sandbox};

#[test]
fn bundles_pass_their_cases_and_hold_only_what_they_use() {
    let sandbox = Sandbox::for_small_inputs(&["beer-walk", "boy-jump", "cube-roll"]);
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
    let sandbox = Sandbox::for_small_inputs(&[]);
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
    let sandbox = Sandbox::for_small_inputs(&["beer-walk"]);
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
    let sandbox = Sandbox::for_small_inputs(&["beer-walk"]);
    sandbox.write("crates/beer-walk/src/main.rs", "fn main() { print!(\"{}\", kit::spaced([1])) }");
    sandbox.xtask("bundle beer-walk").exits(0).says("mod output").never_says("mod grid");
}

/// A personal library with macros, and modules that are used without being named.
const TOOLS: [(&str, &str); 9] = [
    (
        "lib.rs",
        "//! Tools.\n#![allow(unused)]\n#[macro_use]\nextern crate base;\n#[macro_use]\nmod inner;\n\
         mod macros;\nmod point;\nmod methods;\nmod show;\nmod made { negate!(crate::Point); }\n\
         #[path = \"../far/away.rs\"]\npub mod twice;\npub mod unused;\n\
         mod unused_methods { use crate::unused::Unused; impl Unused { fn never() {} } }\n\
         pub mod prelude { pub use crate::{twice, sum}; }\npub mod nest { pub mod deep; }\n\
         pub use point::Point;\npub use base as basics;\n",
    ),
    (
        "inner.rs",
        "macro_rules! negate { ($t:ty) => { impl std::ops::Neg for $t {\n\
         type Output = i32; fn neg(self) -> i32 { -self.0 } } } }\n",
    ),
    (
        "macros.rs",
        "#[macro_export]\nmacro_rules! twice { ($x:expr) => { $crate::twice::of($x) } }\n\
         #[macro_export(local_inner_macros)]\nmacro_rules! sum {\n\
         () => { 0 }; ($x:expr $(, $rest:expr)*) => { twice!($x) / 2 + sum!($($rest),*) } }\n\
         #[cfg(feature = \"local\")]\n#[macro_export]\nmacro_rules! dbg { ($x:expr) => { 0 } }\n\
         #[cfg(not(feature = \"local\"))]\n#[macro_export]\nmacro_rules! dbg { ($x:expr) => { $x } }\n\
         #[macro_export]\nmacro_rules! never { () => { $crate::unused::Unused } }\n",
    ),
    ("point.rs", "pub struct Point(pub i32);\n"),
    (
        "methods.rs",
        "use crate::Point;\n/// See:\nimpl Point { pub fn next(&self) -> i32 { self.0 + one!() } }\n",
    ),
    (
        "show.rs",
        "use std::fmt::*;\nimpl Display for crate::Point {\n\
         fn fmt(&self, f: &mut Formatter) -> Result { write!(f, \"{}\", self.0) } }\n",
    ),
    ("../far/away.rs", "pub fn of(x: i32) -> i32 { x * crate::nest::deep::TWO }\n"),
    ("nest/deep.rs", "pub const TWO: i32 = 2;\n"),
    ("unused.rs", "pub struct Unused;\n"),
];

#[test]
fn a_personal_library_is_bundled_however_it_is_used() {
    let sandbox = Sandbox::workspace();
    let needs = |name: &str| format!("[dependencies]\n{name} = {{ path = \"../{name}\" }}\n");
    for (name, rest) in [("sum", needs("tools")), ("tools", needs("base")), ("base", "".into())] {
        let manifest = format!("[package]\nname = \"{name}\"\nedition = \"2021\"\n{rest}");
        sandbox.write(&format!("crates/{name}/Cargo.toml"), manifest);
    }
    let base =
        "pub const ONE: i32 = 1;\n#[macro_export]\nmacro_rules! one { () => { $crate::ONE } }\n";
    sandbox.write("crates/base/src/lib.rs", base);
    for (file, code) in TOOLS {
        sandbox.write(&format!("crates/tools/src/{file}"), code);
    }
    sandbox.case("six/1", "", "6\n");

    let within = "mod a { pub fn six() -> i32 { twice!(t::Point(2).next()) } }";
    let renamed = format!("#[macro_use]\nextern crate tools as t;\n{within}");
    for (top, six, is_pruned) in [
        ("use tools::twice;", "twice!(twice::of(1)) + 2", true),
        ("", "tools::sum!(1, 2, 3)", true),
        ("use tools::prelude::*;", "sum!(twice!(1), 4)", true),
        ("#[macro_use]\nextern crate tools;", "dbg!(sum![2, 4])", true),
        ("extern crate tools;", "crate::tools::Point(5).next()", true),
        ("use ::tools::Point;", "Point(-Point(-6))", true),
        ("", "tools::basics::one!() + 5", true),
        (&renamed, "a::six()", false),
    ] {
        let main = format!("{top}\nfn main() {{ println!(\"{{}}\", {six}); }}\n");
        sandbox.write("crates/sum/src/main.rs", main);
        let said = sandbox.xtask("bundle sum");
        sandbox.write("paste.rs", &said.exits(0).stdout);
        assert_eq!(!said.stdout.contains("Unused"), is_pruned, "{}", said.stdout);
        sandbox.xtask("test --solution paste.rs --cases six").exits(0);
    }
}
