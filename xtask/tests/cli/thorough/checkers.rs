//! Answers that are not unique.

use crate::support::Sandbox;

/// `split`: print two numbers that add up to the input. The stored answer is another such pair.
fn split(checker: &str, settings: &str) -> Sandbox {
    let sandbox = Sandbox::for_small_inputs(&[]);
    sandbox.xtask("new split").exits(0);
    sandbox.write("problems/split/problem.toml", settings);
    sandbox.case("problems/split/ten", "10\r\n", "5 5\n");
    sandbox.write("crates/split/src/main.rs", "fn main() { println!(\"1 9\") }");
    sandbox.write("crates/split/src/bin/split-check.rs", checker);
    sandbox.write("wrong.rs", "fn main() { println!(\"1 8\") }");
    sandbox
}

#[test]
fn a_testlib_checker_decides_and_explains() {
    let checker = r#"fn main() {
        kit::check(|input| input.number("n", 0..=99), |n: u32, answer, output| {
            assert_eq!(answer, "5 5\n");
            let parts: Vec<u32> = output.numbers(2, "a part", 0..=n)?;
            output.require(parts[0] + parts[1] == n, "parts that add up")
        });
    }"#;
    let sandbox = split(checker, "");
    sandbox.xtask("test").exits(0);
    let said = sandbox.xtask("test split --solution wrong.rs");
    said.exits(1).says("output     1 8").says("checker    line 1: expected parts that add up");
    sandbox.xtask("test split --compare tokens").exits(1).says("- 5 5");
    sandbox.case("problems/split/illegal", "100\n", "5 5\n");
    sandbox.xtask("test").exits(2).says("the input is not legal").never_says("wrong answer");
}

#[test]
fn an_icpc_checker_decides_and_explains() {
    let checker = r#"fn main() {
        let args: Vec<String> = std::env::args().collect();
        assert_eq!(std::fs::read(&args[1]).unwrap(), b"10\n");
        assert_eq!(std::fs::read(&args[2]).unwrap(), b"5 5\n");
        let right = std::io::read_to_string(std::io::stdin()).unwrap() == "1 9\n";
        std::fs::write(format!("{}judgemessage.txt", args[3]), "one short").unwrap();
        std::process::exit(if right { 42 } else { 43 });
    }"#;
    let sandbox = split(checker, "checker = \"icpc\"");
    sandbox.xtask("test").exits(0);
    sandbox.xtask("test split --solution wrong.rs").exits(1).says("checker    one short");
}

#[test]
fn a_checker_that_fails_is_never_a_wrong_answer() {
    let sandbox = split("", "checker = \"icpc\"");
    for (body, complaint) in [
        ("panic!(\"oops\")", "oops"),
        ("", "exits with 42 or 43"),
        ("loop {}", "stopped at its time limit"),
        ("nonsense", "split-check does not compile"),
    ] {
        sandbox.write("crates/split/src/bin/split-check.rs", format!("fn main() {{ {body} }}"));
        let said = sandbox.xtask("test --json");
        assert!(said.exits(2).says(complaint).column("verdict").is_empty());
    }
    sandbox.remove("crates/split/src/bin/split-check.rs");
    sandbox.xtask("test").exits(2).says("names a checker");
}
