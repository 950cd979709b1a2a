//! Starters in a site's form, the user's own header, and the way back to the site.

use super::site_forms::{judge, workspace};
use crate::support::{Sandbox, TYPESCRIPT, installed};

/// Starts an attempt, and returns the path of its file.
fn start(sandbox: &Sandbox, arguments: &str) -> String {
    let document = sandbox.xtask(&format!("practice start {arguments} --json")).exits(0).json();
    let file = document["file"].as_str().unwrap();
    file[file.rfind("practice").unwrap()..].to_string()
}

/// Each tool and language, how its starter declares `twins`, and a right body.
const ANSWERS: [(&str, &str, &str, &str); 7] = [
    (
        "rustc",
        "rs",
        "pub fn make_twins(n: i32)",
        "let leaf = Some(Rc::new(RefCell::new(TreeNode::new(n)))); Some(Rc::new(RefCell::new(TreeNode { val: 0, left: leaf.clone(), right: leaf })))",
    ),
    (
        "python3",
        "py",
        "class Solution:\n    def makeTwins(self, n: int)",
        "return TreeNode(0, TreeNode(n), TreeNode(n))",
    ),
    (
        "javac",
        "java",
        "public TreeNode makeTwins(int n)",
        "return new TreeNode(0, new TreeNode(n), new TreeNode(n));",
    ),
    (
        "g++",
        "cpp",
        "class Solution {\npublic:\n    TreeNode* makeTwins(int n)",
        "return new TreeNode(0, new TreeNode(n), new TreeNode(n));",
    ),
    (
        "node",
        "js",
        "function makeTwins(n)",
        "return new TreeNode(0, new TreeNode(n), new TreeNode(n));",
    ),
    (
        TYPESCRIPT,
        "ts",
        "function makeTwins(n: number)",
        "return new TreeNode(0, new TreeNode(n), new TreeNode(n));",
    ),
    (
        "go",
        "go",
        "func makeTwins(n int) *TreeNode",
        "return &TreeNode{0, &TreeNode{Val: n}, &TreeNode{Val: n}}",
    ),
];

#[test]
fn a_starter_has_the_sites_form_and_its_bundle_has_only_what_the_site_takes() {
    let sandbox = workspace();
    for (_, extension, heading, body) in ANSWERS.into_iter().filter(|it| installed(it.0)) {
        let file = start(&sandbox, &format!("twins --lang {extension}"));
        let starter = sandbox.read(&file);
        assert!(starter.contains(heading), "{starter}");
        let todo = starter.lines().find(|line| line.to_uppercase().contains("TODO")).unwrap();
        sandbox.edit(&file, todo.trim(), body);
        sandbox.xtask("practice test").exits(0);

        let bundle = sandbox.xtask(&format!("bundle twins --site --solution {file}"));
        bundle.exits(0).says(heading).says(body);
        for supplied in ["main", "kit", "class TreeNode", "struct", "node of", "__future__"] {
            bundle.never_says(supplied);
        }
    }
}

#[test]
fn a_rust_attempt_in_a_sites_form_becomes_the_reference_and_goes_back() {
    let sandbox = workspace();
    let file = start(&sandbox, "tally");
    sandbox.edit(&file, "Tally {}", "Tally(i32);");
    sandbox.edit(&file, "todo!()", "Tally(start)");
    sandbox.edit(&file, "todo!()", "self.0 += nums.iter().sum::<i32>(); self.0");
    sandbox.xtask("practice submit").exits(0);
    sandbox.xtask("practice keep --reference").exits(0);
    sandbox.xtask("test tally").exits(0);
    let bundle = sandbox.xtask("bundle tally --site");
    bundle.exits(0).says("impl Tally {").never_says("Adapter").never_says("main");

    let file = start(&sandbox, "flip");
    sandbox.edit(&file, "todo!()", "nums.reverse()");
    sandbox.xtask("practice submit").exits(0);
    sandbox.xtask("practice keep --reference").exits(0);
    sandbox.xtask("test flip").exits(0);
    judge(&sandbox, "flip", "rs", "fn solve(nums: &mut Vec<i32>) { nums.swap(0, 1) }").exits(0);
}

#[test]
fn a_reference_in_the_usual_form_is_rewritten_for_the_site() {
    let sandbox = workspace();
    sandbox.edit("crates/flip/src/main.rs", "todo!()", "nums.reverse()");
    let bundle = sandbox.xtask("bundle flip --site");
    bundle
        .exits(0)
        .says("pub fn flip_all(nums: &mut Vec<i32>) {\n        solve(nums)")
        .never_says("//!");
    let bundle = sandbox.xtask("bundle tally --site");
    bundle.exits(0).says("struct Tally").says("impl Tally {").never_says("Solution");

    if installed("python3") {
        sandbox.write("a.py", "def solve(nums):\n    nums.reverse()\n");
        sandbox
            .xtask("bundle flip --site --solution a.py")
            .exits(2)
            .says("the site calls `flipAll`");
    }
    // A problem from before names were kept.
    sandbox.edit("problems/flip/problem.toml", "function = \"flip_all\"\n", "");
    sandbox.xtask("bundle flip --site").exits(2).says("function = ");
    assert!(sandbox.read(&start(&sandbox, "flip")).contains("fn solve("));
}

#[test]
fn the_users_header_opens_each_new_starter_of_its_language() {
    if !installed("python3") || !installed("go") {
        return;
    }
    let sandbox = workspace();
    sandbox.write("practice/header.py", "\u{feff}# Mine\r\nimport sys\r\n");
    sandbox.write("practice/header.go", "// Mine\nfunc twice(n int) int { return 2 * n }\n");
    assert!(sandbox.read(&start(&sandbox, "flip --lang py")).starts_with("# Mine\nimport sys\n\n"));
    assert!(!sandbox.read(&start(&sandbox, "flip --lang rs")).contains("Mine"));
    for arguments in ["twins --lang py", "twins --lang go", "rows --lang go --blank"] {
        assert!(
            sandbox.read(&start(&sandbox, arguments)).lines().next().unwrap().ends_with(" Mine")
        );
        sandbox.xtask("practice test").exits(1).says("runtime error");
    }
}
