//! Problems made from a signature and pasted examples.

use crate::support::{Said, Sandbox, installed};

const PAIR: &str = "impl Solution {
    pub fn find_pair(mut weights: Vec<i32>, load: i32) -> Vec<i32> {

    }
}";

const PAIR_PAGE: &str = "\u{feff}Two parcels weigh load together, with 2*a*b to spare. Give their places in any\u{a0}order.\r
\r
Example 1:\r
\r
Input: weights =\u{a0}[4,9,6], load = 10\u{200b}\r
Output: [0, 2]\r
Explanation: 4 + 6 is 10.\r
\r
**Example 2:**\r
**Input**\r
weights = [5,\r
  5], load = 10\r
**Output**\r
[1,0]\r
Both weigh the same.\r
\r
Constraints:\r
2 <= weights.length <= 100\r
";

const TALLY: &str = "struct Tally {

}

/**
 * `&self` means the method takes an immutable reference.
 */
impl Tally {
    fn new(start: i32) -> Self {

    }

    fn add_all(&self, steps: Vec<i32>) {

    }

    fn total(&self) -> i32 {

    }
}

/**
 * It's used so:
 * let obj = Tally::new(start);
 */";

const TALLY_PAGE: &str = r#"Input
["Tally", "total", "addAll", "total", "total"]
[[5], [], [[1, 2]], [], []]
Output
[null, 5, null, 8, 8]
"#;

fn new(sandbox: &Sandbox, arguments: &str, signature: &str) -> Said {
    Said::by(sandbox.command(&format!("new {arguments} --signature")).arg(signature))
}

fn import(sandbox: &Sandbox, slug: &str, page: &str) -> Said {
    Said::given(&mut sandbox.command(&format!("import {slug} -")), page)
}

fn made(arguments: &str, signature: &str, page: &str) -> Sandbox {
    let sandbox = Sandbox::for_small_inputs(&[]);
    new(&sandbox, arguments, signature).exits(0);
    import(&sandbox, arguments.split(' ').next().unwrap(), page).exits(0);
    sandbox
}

/// Starts an attempt, and gives its file.
fn start(sandbox: &Sandbox, slug: &str, language: &str) -> String {
    let started = sandbox.xtask(&format!("practice start {slug} --lang {language} --json"));
    started.exits(0).json()["file"].as_str().unwrap().to_string()
}

fn solve(sandbox: &Sandbox, slug: &str, body: &str) {
    sandbox.edit(&format!("crates/{slug}/src/main.rs"), "todo!()", body);
}

fn with_call(sandbox: &Sandbox, arguments: &str, call: &str) -> Said {
    Said::by(sandbox.command(arguments).args(["--call", call]))
}

#[test]
fn two_commands_lead_to_practice_in_every_language() {
    let sandbox = made("pair", PAIR, PAIR_PAGE);
    assert_eq!(sandbox.read("problems/pair/sample-1.in"), "weights = [4,9,6], load = 10\n");
    assert_eq!(sandbox.read("problems/pair/sample-2.out"), "[1,0]\n");
    sandbox.xtask("show pair").says("2*a*b").says("2 <= weights.length").says("[0,2]");

    for (language, tool, body) in [
        ("rust", "rustc", "vec![weights.len() as i32 - 1, 0]"),
        ("python", "python3", "return [len(weights) - 1, 0]"),
        ("java", "javac", "return new int[] {weights.length - 1, 0};"),
        ("cpp", "g++", "return {(int) weights.size() - 1, 0};"),
        ("javascript", "node", "return [weights.length - 1, 0];"),
        ("go", "go", "return []int{len(weights) - 1, 0}"),
    ] {
        if !installed(tool) {
            continue;
        }
        let file = start(&sandbox, "pair", language);
        let starter = sandbox.read(&file);
        let todo = starter.lines().find(|line| line.to_lowercase().contains("todo")).unwrap();
        sandbox.edit(&file, todo.trim(), body);
        let submitted = sandbox.xtask("practice submit");
        submitted.exits(0).says("all 2 cases").says("only its stored cases");
    }
}

#[test]
fn a_failure_on_a_draft_shows_the_stored_answer_and_what_is_missing() {
    let sandbox = made("pair --full", PAIR, PAIR_PAGE);
    let file = start(&sandbox, "pair", "rust");
    sandbox.edit(&file, "todo!()", "vec![1, 0]");
    let call = "[4,9,6], 10";
    for said in [sandbox.xtask("practice submit"), with_call(&sandbox, "practice test", call)] {
        said.exits(1).says("weights = [4,9,6]").says("expected   [0,2]").says("returned   [1,0]");
        said.says("missing    2").says("extra      1");
    }
    with_call(&sandbox, "practice test", "[1,2], 3").exits(2).says("no reference yet");

    solve(&sandbox, "pair", "vec![0, weights.len() as i32 - 1]");
    with_call(&sandbox, "practice test", "[1,2], 3").exits(0);
    with_call(&sandbox, "practice test", "[1,2,3], 4").exits(1).says("missing    2");
    sandbox.write("whole.rs", "fn main() { println!(\"[ 1,\\n0 ]\"); }");
    let whole = sandbox.xtask("test pair --solution whole.rs");
    whole.exits(1).says("1/2").says("missing    2");
}

#[test]
fn a_class_fails_at_the_call_that_went_wrong() {
    let sandbox = made("tally --full", TALLY, TALLY_PAGE);
    let file = start(&sandbox, "tally", "rust");
    for body in ["Tally {}", "", "5"] {
        sandbox.edit(&file, "todo!()", body);
    }
    let tested = sandbox.xtask("practice test");
    tested.exits(1).says("call 4 of 5").says("add_all(steps = [1,2])").says("expected   8");
    with_call(&sandbox, "practice test", "Tally(5), total()").exits(0);

    sandbox.edit("crates/tally/src/main.rs", "struct Solution {}", "struct Solution(i64);");
    let add = "self.0 += steps.iter().sum::<i32>() as i64";
    for body in ["Solution(start.into())", add, "self.0 as i32"] {
        solve(&sandbox, "tally", body);
    }
    sandbox.write("crates/tally/src/bin/tally-brute.rs", sandbox.read("crates/tally/src/main.rs"));
    sandbox.xtask("check tally").exits(0);
    let short = TALLY_PAGE.replace("8, 8", "8");
    import(&sandbox, "tally", &short).exits(2).says("input:4").says("5 results");
}

#[test]
fn each_kind_of_value_is_read_printed_and_bundled() {
    let sandbox = Sandbox::for_small_inputs(&[]);
    let nodes = "// pub struct ListNode { pub val: i32 }\n// impl ListNode { fn new(val: i32) }\n";
    let list = format!("{nodes}fn rest(head: Option<Box<ListNode>>) -> Option<Box<ListNode>>");
    let tree = "fn cut(root: &mut Option<Rc<RefCell<TreeNode>>>) {";
    let cut = "root.as_ref().unwrap().borrow_mut().right = None;";
    let words = "pub fn shout(&self, type: &str, call: char) -> (String, bool);";
    let shout = "(format!(\"{}{call}\", r#type), true)";
    let thin = "fn thin(nums: &mut Vec<i32>) -> i32 {}";
    let mean = "fn mean(rows: &[Vec<u32>]) -> f64";
    for (slug, signature, input, output, body) in [
        ("rest", list.as_str(), "head = [7]", "null", "head?.next"),
        ("cut", tree, "root = [1,2,3,null,4]", "[1,2,null,null,4,null]", cut),
        ("shout", words, "'a  Output: b'\n\"!\"", "('a  Output: b!', True)", shout),
        ("thin", thin, "nums = [3,3,8]", "2, nums = [3,8,_]", "nums.dedup(); nums.len() as i32"),
        ("mean", mean, "rows = [[1],[],[]]", "0.33333", "1.0 / rows.len() as f64"),
    ] {
        let command = &mut sandbox.command(&format!("new {slug} --full --signature -"));
        Said::given(command, signature).exits(0);
        import(&sandbox, slug, &format!("Input: {input}\nOutput: {output}")).exits(0);
        solve(&sandbox, slug, body);
        let solver = sandbox.read(&format!("crates/{slug}/src/main.rs"));
        sandbox.write(&format!("crates/{slug}/src/bin/{slug}-brute.rs"), solver);
        sandbox.xtask(&format!("test {slug}")).exits(0);
        sandbox.xtask(&format!("stress {slug} --runs 30")).exits(0);
    }
    sandbox.write("paste.rs", &sandbox.xtask("bundle cut").exits(0).stdout);
    sandbox.xtask("test cut --solution paste.rs").exits(0);

    let add = |arguments: &str, call: &str| with_call(&sandbox, &format!("add {arguments}"), call);
    add("rest", "[1, 2]").exits(0);
    assert_eq!(sandbox.read("problems/rest/case-1.out"), "[2]\n");
    add("mean --returns 0.34", "[[],[],[]]").exits(0);
    sandbox.xtask("test mean --case case-1").exits(1).says("wrong answer");
    add("mean --returns x", "[]").exits(2).says("--returns does not fit");
    add("mean --returns -1", "[[-1]]").exits(2).says("column 3: expected a number from 0");
}

#[test]
fn what_does_not_fit_is_refused_and_nothing_is_written() {
    let sandbox = made("pair", PAIR, PAIR_PAGE);
    let before = [sandbox.snapshot("crates"), sandbox.snapshot("problems")];
    for (signature, complaint) in [
        ("fn f(seen: Vec<HashMap<i32, i32>>) -> i32", "`HashMap<i32, i32>` is not supported"),
        ("fn f(text: &mut String)", "`&mut String` is not supported"),
        ("fn f(n: i32)", "nothing to judge"),
        ("fn f() -> i32 {} fn g() -> i32 {}", "several functions (f, g)"),
        ("struct A;", "has no function"),
        ("fn f(n: i32 -> i32", "line 1"),
    ] {
        new(&sandbox, "other", signature).exits(2).says(complaint);
    }
    new(&sandbox, "other --any-order", "fn f() -> i32").exits(2).says("is a list");

    let good = "Input: [1,2], 3\nOutput: [0,1]\n\n";
    for (rest, complaint) in [
        ("Input: [1,\n2.5], 3\nOutput: []", "line 5, column 1: expected a whole number"),
        ("Input: [1], 3\nOutput: true", "input:5: this output does not fit"),
        ("Input: [1], 3\n", "input:4: this input has no `Output:`"),
        ("Input: [4, 9, 6], 10\nOutput: [0,1]", "sample-1 has this input with another answer"),
    ] {
        import(&sandbox, "pair", &format!("{good}{rest}")).exits(2).says(complaint);
    }
    import(&sandbox, "pair", PAIR_PAGE).exits(0).says("added 0 samples, 2 already there");
    assert!(before == [sandbox.snapshot("crates"), sandbox.snapshot("problems")]);
}

#[test]
fn another_problem_gets_its_examples_as_plain_text() {
    let sandbox = Sandbox::workspace();
    let page = "Input\nSome numbers.\nOutput\nTheir sum.\n\nSample Input 1\n4\n5 6\n\nSample Output 1\n15\n";
    import(&sandbox, "sum", page).exits(0).says("added 1 sample");
    assert_eq!(sandbox.read("problems/sum/sample-2.in"), "4\n5 6\n");
    assert_eq!(sandbox.read("problems/sum/sample-2.out"), "15\n");
    import(&sandbox, "sum", "Input 2\n8 9\nOutput 2\n17\n").exits(0);
    assert_eq!(sandbox.read("problems/sum/sample-3.in"), "8 9\n");
    with_call(&sandbox, "add sum", "1").exits(2).says("use --input");
}

#[test]
fn an_underscore_in_an_example_ignores_the_tail_of_every_answer() {
    let page = "Input: nums = [1,1,2]\nOutput: 2, nums = [1,2,_]";
    let sandbox = made("thin --full", "fn thin(nums: &mut Vec<i32>) -> i32", page);
    solve(&sandbox, "thin", "nums.dedup(); nums.len() as i32");
    let textbook = "let mut k = 0;
        for i in 0..nums.len() { if k == 0 || nums[i] != nums[k - 1] { nums[k] = nums[i]; k += 1; } }
        k as i32";
    sandbox.edit("crates/thin/src/bin/thin-brute.rs", "todo!()", textbook);
    sandbox.xtask("stress thin --runs 40").exits(0);
    with_call(&sandbox, "add thin", "[5,5,5,6]").exits(0);

    let file = start(&sandbox, "thin", "rust");
    sandbox.edit(&file, "todo!()", textbook);
    let right = sandbox.read(&file);
    for bug in ["if k > 2 { nums[0] = 0; } k as i32", "k.min(2) as i32"] {
        sandbox.write(&file, right.replace("k as i32", bug));
        let called = with_call(&sandbox, "practice test", "[7,7,8,9]");
        called.exits(1).says("expected   3, [7,8,9,_]");
        sandbox.xtask("practice submit").exits(1).says("wrong answer");
    }
    sandbox.write(&file, right);
    with_call(&sandbox, "practice test", "[7,7,8,9]").exits(0);
    sandbox
        .xtask(&format!("test thin --solution {}", file.rsplit("연습/").next().unwrap()))
        .exits(0);
    sandbox.xtask("practice submit").exits(0);
}

#[test]
fn a_library_may_reach_the_reader_of_calls_in_any_way() {
    let sandbox = made("pair", PAIR, PAIR_PAGE);
    let path = "crates/pair/src/lib.rs";
    let original = sandbox.read(path);
    for (callee, addition, code) in [
        ("read_call", "use kit::read_call;", 0),
        ("read", "use kit::{read_call as read};", 0),
        ("k::read_call", "use kit as k;", 0),
        ("read", "fn read(form: &str) -> kit::Call { kit :: read_call(form) }", 0),
        ("/* kit::read_call */ read_call", "fn read_call(_: &str) -> Own { Own }", 2),
    ] {
        sandbox.write(path, original.replace("kit::read_call", callee) + addition);
        with_call(&sandbox, "add pair --returns [0,1]", "[1,2], 3").exits(code);
    }
}
