//! A function in Rust, judged through the problem's library.

use crate::support::{Said, Sandbox};

const TEA: &str = "crates/tea-carousel/src/main.rs";
const SCAN: &str = "fn solve(tins: &[u32], wanted: u32) -> Option<usize> {
    tins.iter().position(|&tin| tin == wanted)
}
";

/// [`SCAN`], which first does something when it is asked for tin 35: the first sample's third call.
fn scan_but(then: &str) -> String {
    SCAN.replace("tins.iter()", &format!("if wanted == 35 {{ {then} }}\n    tins.iter()"))
}

fn judge(sandbox: &Sandbox, slug: &str, case: &str, code: &str) -> Said {
    sandbox.write("mine.rs", code);
    sandbox.xtask(&format!("test {slug} --case {case} --solution mine.rs"))
}

#[test]
fn a_failure_is_laid_at_its_call() {
    let sandbox = Sandbox::for_small_inputs(&["tea-carousel"]);
    let run = |then: &str| judge(&sandbox, "tea-carousel", "sample-1", &scan_but(then));
    run("println!(\"noise\");").exits(0);
    let wrong = run("println!(\"noise\"); return Some(2);");
    wrong.exits(1).says("call 3 of 4").says("wanted = 35").says("printed    noise");
    wrong.says("expected   None").says("returned   Some(2)");
    run("panic!(\"oh\");").says("runtime error").says("call 3 of 4").says("mine.rs:2:");
    run("std::process::exit(0);").exits(1).says("call 3 of 4: it ended the program");
}

#[test]
fn a_checker_lets_other_right_results_pass() {
    let sandbox = Sandbox::for_small_inputs(&["crowded-harbour"]);
    // Highest first is right but unlike the reference in two harbours, and wrong in the third.
    let input = "4\n2 0\n3 0\n2 1\n1 2\n4 0\n";
    sandbox.case("problems/crowded-harbour/four", input, "1 2\n1 2 3\n1 2\n1 2 3 4\n");
    let code = "fn solve(ships: usize, _: &[crowded_harbour::Rule]) -> Option<Vec<usize>> {
        Some((0..ships).rev().collect())
    }";
    let said = judge(&sandbox, "crowded-harbour", "four", code);
    said.exits(1)
        .says("call 3 of 4")
        .says("rules = [Rule { before: 0, after: 1 }]")
        .says("any other right answer");

    sandbox.xtask("practice start crowded-harbour").says("Rule(before, after)");
    sandbox.write("practice/crowded-harbour/attempt-1.rs", code);
    let other_answer = sandbox.xtask("practice test --call 2,[] --returns [0,1] --save");
    other_answer.exits(0).says("ran ").says("may be right too").never_says("wrong answer");
    sandbox.xtask("practice test").says("ran   tests.txt:2").never_says("on tests.txt:2");
    assert_eq!(sandbox.xtask("practice test --json").json()["unjudged"][0], "tests.txt:2");
    sandbox.edit(
        "practice/crowded-harbour/attempt-1.rs",
        "Some((",
        "std::process::exit(0); Some((",
    );
    sandbox.xtask("practice test --call 2,[]").exits(1).says("it ended the program");
}

#[test]
fn a_tolerance_holds_for_results() {
    let sandbox = Sandbox::for_small_inputs(&["buoy-repairs"]);
    let returning = |value: &str| {
        let code = format!("fn solve(_: Vec<buoy_repairs::Buoy>) -> f64 {{ {value} }}");
        judge(&sandbox, "buoy-repairs", "sample-1", &code)
    };
    returning("3.7500001").exits(0);
    returning("3.751").exits(1).says("expected   3.75\n").says("returned   3.751");
    returning("f64::NAN").exits(1).says("wrong answer");
}

#[test]
fn a_long_value_is_cut_around_the_difference() {
    let sandbox = Sandbox::for_small_inputs(&["wagon-blocks"]);
    let loads: Vec<String> = (1..=1000).map(|load| load.to_string()).collect();
    let loads = loads.join(" ");
    sandbox.case("problems/wagon-blocks/thousand", format!("1000 1\n{loads}\n"), loads + "\n");
    let code = "type Train = Option<Box<kit::ListNode>>;
    fn solve(train: Train, _: usize) -> Train {
        let mut loads = kit::from_list(train);
        loads[500] = 7;
        kit::to_list(&loads)
    }";
    let said = judge(&sandbox, "wagon-blocks", "thousand", code);
    said.exits(1).says("first at [500]").says("[…497 more…,498,499,500,7,502").never_says(",300,");
}

#[test]
fn a_tree_with_a_cycle_is_a_wrong_answer() {
    let sandbox = Sandbox::for_small_inputs(&["heritage-line"]);
    let library = "pub type Tree = Option<std::rc::Rc<std::cell::RefCell<kit::TreeNode>>>;
    pub fn run(solve: fn(Tree) -> Tree) {
        let val = kit::read(|input| input.number(\"a value\", 0..=9));
        let root = solve(Some(std::rc::Rc::new(kit::TreeNode::new(val).into())));
        println!(\"{}\", root.unwrap().borrow().val);
    }";
    let same = "use heritage_line::Tree;\nfn solve(root: Tree) -> Tree { root }\n";
    sandbox.write("crates/heritage-line/src/lib.rs", library);
    sandbox.write(
        "crates/heritage-line/src/main.rs",
        format!("{same}fn main() {{ heritage_line::run(solve); }}"),
    );
    sandbox.case("problems/heritage-line/lone", "5\n", "5\n");
    let looped =
        same.replace("{ root }", "{ root.as_ref()?.borrow_mut().left = root.clone(); root }");
    judge(&sandbox, "heritage-line", "lone", &looped)
        .exits(1)
        .says("wrong answer")
        .says("a tree with a cycle");
}

#[test]
fn a_draft_is_judged_by_its_stored_answers() {
    let sandbox = Sandbox::for_small_inputs(&["tea-carousel"]);
    sandbox.edit(TEA, "let seam", "todo!();\n    let seam");
    sandbox.edit("problems/tea-carousel/problem.toml", "level", "draft = true\nlevel");
    judge(&sandbox, "tea-carousel", "sample-1", SCAN).exits(0);
    judge(&sandbox, "tea-carousel", "sample-1", &scan_but("return Some(2);"))
        .exits(1)
        .says("- none");
    sandbox.xtask("practice start tea-carousel").says("wanted = 25)\n").says("  output");
    sandbox.write("practice/tea-carousel/attempt-1.rs", SCAN);
    sandbox.xtask("practice test --call [1],1").exits(2).says("the reference has no answer");
}

#[test]
fn a_function_is_submitted_whatever_the_reference_calls_its_own() {
    let sandbox = Sandbox::with_problems(&["tea-carousel"]);
    let right = sandbox.read(TEA);
    sandbox.write(TEA, right.replace("solve", "bisect"));
    sandbox.xtask("practice start tea-carousel").exits(0).never_says("bisect");
    let attempt = "practice/tea-carousel/attempt-1.rs";
    let starter = sandbox.read(attempt);
    assert!(starter.contains("fn solve(") && !starter.contains("bisect"), "{starter}");
    sandbox.write(attempt, right);
    sandbox.xtask("practice submit").exits(0).says("Accepted");
}

#[test]
fn stress_bench_and_bundle_take_a_function() {
    let sandbox = Sandbox::with_problems(&["tea-carousel"]);
    sandbox.write("wrong.rs", SCAN.replace("== wanted", ">= wanted"));
    sandbox.xtask("stress tea-carousel --solution wrong.rs").exits(1).says("arguments  tins = [");
    let right = sandbox.read(TEA);
    sandbox.write("right.rs", right.split("fn main").next().unwrap());
    sandbox.xtask("bench tea-carousel --solution right.rs").exits(0).says("right.rs");

    sandbox.write(
        "pasted.rs",
        &sandbox.xtask("bundle tea-carousel --solution right.rs").exits(0).stdout,
    );
    sandbox.xtask("test --solution pasted.rs --cases problems/tea-carousel").exits(0);
    sandbox.xtask("bundle tea-carousel --solution mine.py").exits(2).says("only Rust");
}

#[test]
fn a_starter_shows_each_type_that_it_mentions() {
    let sandbox = Sandbox::for_small_inputs(&["cube-roll"]);
    sandbox.xtask("practice start cube-roll").exits(0);
    let starter = sandbox.read("practice/cube-roll/attempt-1.rs");
    for definition in ["pub type Cell", "pub enum Direction"] {
        assert!(starter.contains(definition), "{starter}");
    }
}

#[test]
fn a_starter_has_the_aliases_that_its_signature_needs_and_no_others() {
    let sandbox = Sandbox::for_small_inputs(&["pear-picking"]);
    let aliases = "type Node = Rc<RefCell<TreeNode>>;\ntype Tree = Option<Node>;
        type Tier = Vec<Node>;\nfn solve(root: Tree)";
    let reference = "crates/pear-picking/src/main.rs";
    sandbox.edit(reference, "fn solve(root: Option<Rc<RefCell<TreeNode>>>)", aliases);
    sandbox.xtask("practice start pear-picking").exits(0);
    assert!(!sandbox.read("practice/pear-picking/attempt-1.rs").contains("Tier"));
    sandbox.xtask("practice test").exits(1).says("runtime error").never_says("compile error");
}
