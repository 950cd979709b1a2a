//! Values as the attempt's language writes them, and what is said of a value that does not fit.

use super::site_forms::judge;
use crate::support::{Said, Sandbox, installed};

#[test]
fn examples_are_in_the_attempts_language() {
    let sandbox = Sandbox::for_small_inputs(&["gift-voucher", "deli-boxes"]);
    let shown = [
        ("rustc", "rs", "Some(Pair { earlier: 1, later: 4 })", "Finding::Packed"),
        ("python3", "py", "Pair(earlier=1, later=4)", "Packed()"),
        ("javac", "java", "new Pair(1, 4)", "new Finding.Packed()"),
        ("g++", "cpp", "Pair{.earlier = 1, .later = 4}", "Packed{}"),
        ("node", "js", "{earlier: 1, later: 4}", "{kind: \"Packed\"}"),
        ("go", "go", "Pair{Earlier: 1, Later: 4}", "FindingPacked{}"),
    ];
    for (_, language, pair, variant) in shown.into_iter().filter(|it| installed(it.0)) {
        sandbox
            .xtask(&format!("practice start gift-voucher --lang {language}"))
            .exits(0)
            .says(pair);
        sandbox
            .xtask(&format!("practice start deli-boxes --lang {language}"))
            .exits(0)
            .says(variant);
    }
}

#[test]
fn a_failure_is_in_the_attempts_language_and_its_json_is_not() {
    if !installed("python3") {
        return;
    }
    let sandbox = Sandbox::for_small_inputs(&["gift-voucher"]);
    let said =
        judge(&sandbox, "gift-voucher", "py", "def solve(prices, voucher):\n    return None");
    said.exits(1).says("expected   Pair(earlier=").says("returned   None");
    let said = sandbox.xtask("test gift-voucher --solution a.py --case sample-1 --json");
    let message = &said.exits(1).column("message")[0];
    assert!(
        message.contains(r#"{"earlier":1,"later":4}"#) && message.contains("null"),
        "{message}"
    );

    let assigns = "def solve(prices, voucher):\n    Pair(1, 2).later = 3";
    judge(&sandbox, "gift-voucher", "py", assigns).exits(1).says("A named tuple cannot be changed");
}

#[test]
fn a_case_that_is_typed_in_a_language_is_stored_in_the_notation() {
    let sandbox = Sandbox::for_small_inputs(&[]);
    let signature = "fn first_of(items: Vec<Option<i32>>) -> Option<u32>";
    Said::by(sandbox.command("new first --signature").arg(signature)).exits(0);
    let mut add = sandbox.command("add first --name sample-1 --call");
    Said::by(add.args(["firstOf(items = [nil, Some(2)])", "--returns", "nullopt"])).exits(0);
    assert_eq!(sandbox.read("problems/first/sample-1.in"), "items = [null,2]\n");
    assert_eq!(sandbox.read("problems/first/sample-1.out"), "null\n");

    let answers = [
        ("python3", "py", "def solve(items):\n    return -1", "None"),
        ("node", "js", "const solve = (items) => -1;", "null"),
    ];
    for (_, extension, code, null) in answers.into_iter().filter(|it| installed(it.0)) {
        let said = judge(&sandbox, "first", extension, code);
        said.exits(1).says(&format!("-1, but the result is {null} when there is none"));
    }
}

#[test]
fn a_crash_keeps_the_last_lines_that_were_printed() {
    if installed("python3") {
        let code =
            "def solve(numbers):\n    for n in range(9999):\n        print('step', n)\n    1 / 0";
        let said = judge(&super::messages::sum_as_function(), "sum", "py", code);
        said.exits(1).says("step 0\n").says("9985 lines left out").says("step 9998\n");
    }
}
