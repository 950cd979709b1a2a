//! `check`: each rule, broken.

use crate::support::{GENERATOR, Said, Sandbox, installed, sum_but};

const REFERENCE: &str = "crates/sum/src/main.rs";
const BRUTE: &str = "crates/sum/src/bin/sum-brute.rs";
const SETTINGS: &str = "problems/sum/problem.toml";
const STATEMENT: &str = "problems/sum/statement.md";

/// `check` finds a fault with the file changed or removed. The file is then put back.
#[track_caller]
fn faults(sandbox: &Sandbox, path: &str, text: Option<String>, complaint: &str) {
    let sound = sandbox.read(path);
    text.map_or_else(|| sandbox.remove(path), |text| sandbox.write(path, text));
    sandbox.xtask("check").exits(1).says(complaint);
    sandbox.write(path, sound);
}

#[test]
fn rules_for_the_folder() {
    let sandbox = Sandbox::whole_problem();
    sandbox.xtask("check").exits(0).says("1 problem sound");
    let statement = sandbox.read(STATEMENT);
    faults(&sandbox, SETTINGS, None, "problem.toml is missing");
    faults(&sandbox, STATEMENT, None, "statement.md is missing");
    faults(&sandbox, STATEMENT, Some(statement.replace('3', "4")), "md:7: this is not the answer");
    faults(
        &sandbox,
        STATEMENT,
        Some(statement.replace('2', "4")),
        "md:3: no sample has this input",
    );
    faults(&sandbox, "problems/sum/sample-1.in", None, "it has no sample");
    faults(&sandbox, SETTINGS, Some("too_slow = [\"brut\"]".into()), "has no solver `brut`");
}

#[test]
fn rules_for_the_programs() {
    let sandbox = Sandbox::whole_problem();
    let refusing =
        |condition| Some(sum_but(condition, "eprintln!(\"line 1: no\"); std::process::exit(1)"));
    faults(&sandbox, REFERENCE, refusing("text.contains('-')"), "the parser refuses negative");
    faults(
        &sandbox,
        REFERENCE,
        refusing("text.len() > 150"),
        "`sum-gen 1 80` makes an illegal input",
    );
    faults(
        &sandbox,
        BRUTE,
        Some(sum_but("text.contains('-')", "return")),
        "wrong answer on negative",
    );
    faults(&sandbox, BRUTE, Some(sum_but("text.len() == 31", "return")), ", size 15");
    faults(&sandbox, BRUTE, Some(sum_but("text.len() > 199", "return")), "seed-1-size-100");
    faults(&sandbox, BRUTE, Some("nonsense".into()), "sum-brute does not compile");
    let fickle = GENERATOR.replace("println!()", "println!(\"{}\", std::process::id())");
    faults(&sandbox, "crates/sum/src/bin/sum-gen.rs", Some(fickle), "is not repeatable");
    faults(&sandbox, SETTINGS, Some("too_slow = [\"brute\"]".into()), "passes at SIZE 100");
}

#[test]
#[cfg(target_os = "linux")]
fn the_reference_has_to_be_quick() {
    let sandbox = Sandbox::whole_problem();
    sandbox.write(SETTINGS, "time_limit_ms = 1000");
    // It spins for 0.55 s by its own CPU clock, whatever else the machine does.
    let spin = "while std::fs::read_to_string(\"/proc/self/stat\").unwrap().split(' ').skip(13).take(2)\
                .map(|ticks| ticks.parse::<u32>().unwrap()).sum::<u32>() < 55 {}";
    let slow = sum_but("text.len() > 199 && text.starts_with('1')", spin);
    faults(&sandbox, REFERENCE, Some(slow), "not under half the time limit");
}

#[test]
fn what_a_bare_import_lacks_is_only_noted() {
    let sandbox = Sandbox::workspace();
    sandbox.case("from/1", "1\n", "1\n");
    sandbox.xtask("import fresh from").exits(0);
    sandbox.xtask("check").exits(0).says("note: it has no generator").says("skip  fresh");
    sandbox.xtask("check fresh").exits(0).says("note: its solver is still to be written");
    sandbox.xtask("check frash").exits(2).says("the nearest is `fresh`");
}

#[test]
fn a_starter_has_to_compile_and_fail() {
    let sandbox = Sandbox::whole_problem();
    let library = "pub fn run<T: Into<i32>>(solve: fn(&str) -> T) {
        println!(\"{}\", solve(&std::io::read_to_string(std::io::stdin()).unwrap()).into());
    }";
    let solver = "fn solve(text: &str) -> i32 {
        text.split_whitespace().map(|n| n.parse::<i32>().unwrap()).sum()
    }
    fn main() { sum::run(solve); }";
    sandbox.write("crates/sum/src/lib.rs", library);
    sandbox.write(REFERENCE, solver);
    sandbox.xtask("check").exits(0);
    let total = "struct Total(i32);
    impl From<Total> for i32 { fn from(total: Total) -> i32 { total.0 } }\n";
    let returns_total = solver.replace("-> i32 {", "-> Total { Total(").replace("sum()", "sum())");
    let private_type = format!("{total}{returns_total}");
    faults(&sandbox, REFERENCE, Some(private_type), "starter does not compile");
    let solved_in_main = solver.replace(
        "run(solve)",
        "run(|t| t.split_whitespace().flat_map(str::parse::<i32>).sum::<i32>())",
    );
    faults(&sandbox, REFERENCE, Some(solved_in_main), "starter passes every case");
}

#[test]
fn stored_answers_go_through_the_checker() {
    let sandbox = Sandbox::with_problems(&["crowded-harbour"]);
    sandbox.remove("crates/crowded-harbour/src/bin/crowded-harbour-gen.rs");
    sandbox.edit("problems/crowded-harbour/problem.toml", "too_slow", "# too_slow");
    sandbox.xtask("check").exits(0).never_says("checker");
    sandbox.case("problems/crowded-harbour/short", "1\n4 0\n", "1 2\n");
    sandbox.xtask("check").exits(0).says("note: the checker rejects the answer of short");
    sandbox.write("problems/crowded-harbour/sample-1.out", "x\n");
    sandbox.xtask("check").exits(1).says("fault: the checker rejects the answer of sample-1");
}

/// The problem `sum`, as a function with a further argument, which it ignores.
fn sum_as_function(sandbox: &Sandbox, ty: &str, extra: &str) {
    let library = format!(
        "pub fn run(solve: fn(Vec<i32>, {ty}) -> i32) {{
            let text = std::io::read_to_string(std::io::stdin()).unwrap();
            let numbers: Vec<i32> = text.split_whitespace().map(|n| n.parse().unwrap()).collect();
            println!(\"{{}}\", solve(numbers, {extra}));
        }}"
    );
    sandbox.write("crates/sum/src/lib.rs", library);
    let solve =
        format!("fn solve(numbers: Vec<i32>, _extra: {ty}) -> i32 {{ numbers.iter().sum() }}");
    sandbox.write(REFERENCE, solve + "\nfn main() { sum::run(solve); }");
}

/// `check --languages`, on a machine where only Python works.
fn with_only_python(sandbox: &Sandbox, ci: &str) -> Said {
    Said::by(&mut only_python(sandbox, ci))
}

fn only_python(sandbox: &Sandbox, ci: &str) -> std::process::Command {
    let mut command = sandbox.command("check --languages");
    for variable in ["JAVA_HOME", "CXX", "NODE", "GO"] {
        command.env(variable, "no-such-tool");
    }
    command.env("CI", ci);
    command
}

#[test]
fn a_number_that_a_language_cannot_hold_is_noted() {
    let sandbox = Sandbox::whole_problem();
    sum_as_function(&sandbox, "u32", "2147483647");
    sandbox.xtask("check").exits(0).never_says("has the number");
    sum_as_function(&sandbox, "i64", "-(1 << 53)");
    sandbox.xtask("check").exits(0).never_says("has the number");

    sum_as_function(&sandbox, "i64", "-(1 << 53) - 1");
    let said = sandbox.xtask("check");
    said.exits(0).says("note: a call of negative").says("has the number 9007199254740993");
    said.says("no function in javascript, typescript can");

    sum_as_function(&sandbox, "u32", "if text.len() > 199 { 2147483648 } else { 0 }");
    let said = sandbox.xtask("check");
    said.exits(0).says("note: a call of generated/seed-1-size-100").says("number 2147483648");
    said.says("no function in cpp, java").never_says("python");
    with_only_python(&sandbox, "").exits(1).says("fault: a call of generated/seed-1-size-100");
}

#[test]
fn what_keeps_a_problem_from_being_a_function_is_noted() {
    let sandbox = Sandbox::whole_problem();
    sandbox.xtask("check").exits(0).never_says("function");
    sum_as_function(&sandbox, "u128", "0");
    sandbox.xtask("check").exits(0).says("note: other languages get no function").says("u128");
    with_only_python(&sandbox, "").exits(1).says("fault: other languages get no function");

    // A driver hands over the arguments, and nothing that the library has put aside.
    sum_as_function(&sandbox, "bool", "{ READY.set(()).unwrap(); true }");
    let ready = "pub static READY: std::sync::OnceLock<()> = std::sync::OnceLock::new();\npub fn";
    sandbox.edit("crates/sum/src/lib.rs", "pub fn", ready);
    sandbox.edit(REFERENCE, "numbers.iter()", "sum::READY.get().unwrap(); numbers.iter()");
    sandbox.xtask("check").exits(0).says("note: the reference, as a function attempt: runtime");
    with_only_python(&sandbox, "").exits(1).says("fault: the reference, as a function attempt");
}

#[test]
fn a_starter_or_a_round_trip_that_goes_wrong_is_a_fault() {
    if !installed("python3") {
        return;
    }
    let sandbox = Sandbox::whole_problem();
    sum_as_function(&sandbox, "bool", "true");
    // Python runs this module as it starts, which lets it spoil the driver.
    let check_with = |spoiler: &str| {
        sandbox.write("site/sitecustomize.py", spoiler);
        let mut command = only_python(&sandbox, "");
        Said::by(command.env("PYTHONPATH", sandbox.root.join("site")))
    };
    check_with("").exits(0);
    check_with("import sys\nsys.modules['whetstone_wire'] = None\n")
        .exits(1)
        .says("the starter in python does not stop at its TODO");
    let ones_to_nines = "import struct\npack = struct.pack
struct.pack = lambda form, *words: pack(form, *[9 if word == 1 else word for word in words])\n";
    check_with(ones_to_nines).exits(1).says("attempt-1.py returned ").never_says("the starter in");
}

#[test]
fn a_missing_compiler_is_skipped_aloud_but_not_in_ci() {
    let sandbox = Sandbox::whole_problem();
    sum_as_function(&sandbox, "bool", "true");
    with_only_python(&sandbox, "").exits(0).says("skip  go (GO names no-such-tool");
    with_only_python(&sandbox, "true").exits(2).says("with CI set, go is not skipped");
}

#[test]
fn every_language_takes_types_whose_names_clash() {
    if !["python3", "javac", "g++", "node", "go"].into_iter().all(installed) {
        return;
    }
    // Each has its own `Tile`.
    let sandbox = Sandbox::with_problems(&["boy-jump", "lifeboat-cover"]);
    for slug in ["boy-jump", "lifeboat-cover"] {
        sandbox.remove(&format!("crates/{slug}/src/bin/{slug}-gen.rs"));
        sandbox.write(&format!("problems/{slug}/problem.toml"), "");
    }
    let said = sandbox.xtask("check --languages");
    said.exits(0).says("2 problems sound");
    for language in ["python", "java", "cpp", "javascript", "go"] {
        said.says(&format!("ok    the samples' values, to {language} and back"));
    }
}
