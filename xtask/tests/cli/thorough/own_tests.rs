//! The user's own tests: saving, predicting, and scoring them against common mistakes.

use serde_json::json;

use crate::support::{Said, Sandbox, TYPESCRIPT, installed};

const ATTEMPT: &str = "practice/gift-voucher/attempt-1.rs";
const TESTS: &str = "practice/gift-voucher/tests.txt";
const KEEPS_FIRST: &str = "first_with_price.entry(price).or_insert(item);";

fn solved() -> Sandbox {
    let sandbox = Sandbox::with_problems(&["gift-voucher", "bead-threads"]);
    sandbox.xtask("practice start gift-voucher").exits(0);
    sandbox.write(ATTEMPT, sandbox.read("crates/gift-voucher/src/main.rs"));
    sandbox
}

fn call(sandbox: &Sandbox, text: &str, flags: &str) -> Said {
    Said::by(sandbox.command(&format!("practice test {flags} --call")).arg(text))
}

#[test]
fn saved_calls_run_after_the_samples_and_a_wrong_prediction_is_told() {
    let sandbox = solved();
    let wrong = call(&sandbox, "[4,1,7], 8", "--save --returns None");
    wrong.exits(0).says("Your code is right here, but your prediction is wrong").says("earlier: 1");
    call(&sandbox, "[4,1,7],8", "--save --returns [1,2]").exits(0).never_says("prediction");
    call(&sandbox, "[4,1", "--save").exits(2).says("cannot read the call");
    assert!(sandbox.read(TESTS).ends_with("RESULT\nprices = [4,1,7], voucher = 8 -> [1,2]\n"));

    sandbox.write(TESTS, "\u{feff}# mine\r\n\r\n[5,5], 10 => None\r\n[5 10\r\n[20,5,5], 10\r\n");
    sandbox.edit(ATTEMPT, "else { continue }", "else { break }");
    let tested = sandbox.xtask("practice test --json");
    assert_eq!(tested.column("case"), ["sample-1", "sample-2", "tests.txt:3", "tests.txt:5"]);
    assert_eq!(tested.column("verdict"), ["AC", "AC", "AC", "WA"]);
    tested.exits(2).says("tests.txt:4: fix this line").says("prediction is wrong");
    tested.says("--call '[20,5,5], 10'").never_says("When you are sure");
}

#[test]
fn a_failed_hidden_case_joins_them_and_only_the_users_own_are_scored() {
    let sandbox = solved();
    sandbox.edit(ATTEMPT, "else { continue }", "else { break }");
    sandbox.xtask("practice test").exits(0);
    for _ in 0..2 {
        sandbox.xtask("practice submit").exits(1).says("it runs after the samples");
    }
    assert_eq!(sandbox.read(TESTS).matches("failed: prices = ").count(), 1);
    sandbox.xtask("practice test").exits(1).says("tests.txt:2");

    sandbox.edit(ATTEMPT, "else { break }", "else { continue }");
    let none = sandbox.xtask("practice submit --json");
    assert_eq!(none.json()["own_tests"], json!({"count": 0, "caught": 0, "mistakes": 4}));
    call(&sandbox, "[5,1], 10", "--save").exits(0);
    call(&sandbox, "[3,7], 10", "--save").exits(0);
    // A busy machine may need a second submit to finish the builds.
    let submits = std::iter::repeat_with(|| sandbox.xtask("practice submit --json"));
    let scored = submits.take(10).find(|it| !it.json()["own_tests"].is_null()).unwrap();
    assert_eq!(scored.json()["own_tests"], json!({"count": 2, "caught": 2, "mistakes": 4}));
    scored.says("the later index is kept").never_says("pairs with itself");
}

#[test]
fn a_whole_program_keeps_its_failed_case_as_a_pair_of_files() {
    let sandbox = Sandbox::whole_problem();
    sandbox.xtask("practice start sum").exits(0);
    sandbox.write("practice/sum/attempt-1.rs", "fn main() { println!(\"3\"); }");
    sandbox.xtask("practice test").exits(0);
    sandbox.xtask("practice submit").exits(1);
    sandbox.xtask("practice test").exits(1).says("wrong answer on failed/");
}

#[test]
fn in_a_mock_a_call_is_compared_only_with_its_prediction() {
    let sandbox = Sandbox::with_problems(&["gift-voucher", "bead-threads"]);
    sandbox.xtask("practice mock").exits(0);
    sandbox.xtask("practice start gift-voucher").exits(0);
    call(&sandbox, "[1,1,1,1,9,8], 17", "").exits(1).never_says("earlier: 4");
    let reference = sandbox.read("crates/gift-voucher/src/main.rs");
    sandbox.write(ATTEMPT, reference.replace(KEEPS_FIRST, "first_with_price.insert(0, 0);"));
    let ran = call(&sandbox, "[1,1,1,1,9,8], 17", "--save");
    ran.exits(0).says("answers nothing in a mock").never_says("earlier: 4");
    sandbox.xtask("practice test").says("ran   tests.txt:2").never_says("later: 5");
    call(&sandbox, "[1,1,1,1,9,8], 17", "--returns [0,0]").exits(1).never_says("earlier: 4");
    sandbox.xtask("practice debug").never_says("earlier: 4");
    sandbox.write(TESTS, "failed: [1,1,1,1,9,8], 17\n");
    sandbox.xtask("practice test").never_says("earlier: 4");

    sandbox.write(ATTEMPT, reference.replace("else { continue }", "else { break }"));
    let failed = sandbox.xtask("practice submit");
    let again = failed.exits(1).stdout.split('\'').nth_back(1).unwrap();
    call(&sandbox, again, "").exits(1).says("wrong answer");
    sandbox.xtask("practice test").exits(1).says("wrong answer on tests.txt:2");
    call(&sandbox, "[1,1], 2", "--save").exits(0);
    sandbox.xtask("practice mock --end").says("1 test written").says("To work on: starting");
}

#[test]
fn check_proves_that_each_mistake_compiles_and_is_refused() {
    let sandbox = Sandbox::whole_problem();
    for (find, replace, code, message) in [
        ("a + b", "a - b", 0, "sound"),
        ("a + b", "b + a", 1, "mistakes.toml:3: the hidden tests accept \"Oops\""),
        ("a + b", "a +", 1, "\"Oops\" does not compile"),
        ("sum", "", 1, "`find` occurs 2 times"),
    ] {
        let entry =
            format!("[[mistake]]\nname = \"Oops\"\nfind = {find:?}\nreplace = {replace:?}\n");
        sandbox.write("problems/sum/mistakes.toml", entry);
        sandbox.xtask("check sum").exits(code).says(message);
    }
}

#[test]
fn an_endless_loop_on_a_sample_names_its_line() {
    let sandbox = Sandbox::for_small_inputs(&["gift-voucher"]);
    sandbox.edit("problems/gift-voucher/problem.toml", "level", "time_limit_ms = 500\nlevel");
    for (tool, language, code) in [
        ("python3", "python", "def solve(prices, voucher):\n    i = 0\n    while i < 1: i *= 2\n"),
        (
            "node",
            "javascript",
            "function solve(prices, voucher) {\n  let i = 0;\n  while (i < 1) i *= 2;\n}\n",
        ),
        (
            TYPESCRIPT,
            "typescript",
            "function solve(prices: number[], voucher: number) {\n  let i = 0;\n  while (i < 1) i *= 2;\n}\n",
        ),
        (
            "javac",
            "java",
            "class Solution { Pair solve(long[] prices, long voucher) {\n  int i = 0;\n  while (i < 1) i *= 2;\n  return null; } }\nrecord Pair(int earlier, int later) {}\n",
        ),
        (
            "go",
            "go",
            "func solve(prices []int64, voucher int64) *Pair {\n\ti := 0\n\tfor i < 1 { i *= 2 }\n\treturn nil\n}\ntype Pair struct{ Earlier, Later int }\n",
        ),
    ] {
        if installed(tool) {
            let started =
                sandbox.xtask(&format!("practice start gift-voucher --json --lang {language}"));
            let file = started.json()["file"].as_str().unwrap().to_string();
            sandbox.write(&file, code);
            let name = file.rsplit(['/', '\\']).next().unwrap();
            sandbox.xtask("practice test").exits(1).says(&format!("stuck at {name}:3."));
        }
    }
}
