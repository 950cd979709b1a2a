//! `import` of a page that was copied from a judge, and signatures in Python and Java.

use serde_json::{Value, json};

use crate::support::{Said, Sandbox};

fn import(sandbox: &Sandbox, slug: &str, page: &str) -> Said {
    Said::given(&mut sandbox.command(&format!("import {slug} -")), page)
}

fn samples(sandbox: &Sandbox, slug: &str) -> Vec<String> {
    let names = (1..).map(|number| format!("problems/{slug}/sample-{number}"));
    let names = names.take_while(|name| sandbox.has(&format!("{name}.in")));
    names
        .map(|it| sandbox.read(&format!("{it}.in")) + "=> " + &sandbox.read(&format!("{it}.out")))
        .collect()
}

fn settings(sandbox: &Sandbox, slug: &str) -> Value {
    toml::from_str(&sandbox.read(&format!("problems/{slug}/problem.toml"))).unwrap()
}

fn from_signature(sandbox: &Sandbox, slug: &str, signature: &str) -> Said {
    Said::by(sandbox.command(&format!("new {slug} --signature")).arg(signature))
}

#[test]
fn each_sites_page_gives_its_samples_facts_and_statement() {
    let pages = [
        (
            "90002번\n제출\n맞힌 사람\n귤 세기 성공\n시간 제한\t메모리 제한\t제출\n0.5 초 (추가 시간 없음)\t128 MB\t31\n문제\n귤을 센다.\n\n입력\n두 수\n\n출력\n합\n\n예제 입력 1  복사\n1 2\n예제 출력 1  복사\n3\n출처\n연습 대회\n",
            json!({"title": "귤 세기", "number": "90002", "time_limit_ms": 500, "memory_limit_mb": 128}),
            "# 귤 세기\n\n귤을 센다.\n\n## 입력\n\n두 수\n\n## 출력\n\n합\n",
        ),
        (
            "귤 세기\n귤을 센다.\n입력 형식\n두 수\n입출력 예제\n예제1\n입력:\n1 2\n\n출력:\n3\n\n제한\n시간 제한: 1500ms\n메모리 제한: 80MB\n",
            json!({"title": "귤 세기", "time_limit_ms": 1500, "memory_limit_mb": 80}),
            "# 귤 세기\n\n귤을 센다.\n\n## 입력 형식\n\n두 수\n",
        ),
        (
            "B. Plums\ntime limit per test3 seconds\nmemory limit per test\n512 megabytes\ninputstandard input\noutputstandard output\nCount the plums.\nInput\nTwo numbers.\nOutput\nPrint their sum.\nExample\nInputCopy\n1 2\nOutputCopy\n3\nNote\nOne and two make three.\n",
            json!({"title": "B. Plums", "time_limit_ms": 3000, "memory_limit_mb": 512}),
            "# B. Plums\n\nCount the plums.\n\n## Input\n\nTwo numbers.\n\n## Output\n\nPrint their sum.\n",
        ),
        (
            "C - Plums  Editorial\n / \nTime Limit: 2 sec / Memory Limit: 1024 MiB\n\nScore : 300 points\n\nProblem Statement\nCount the plums.\nConstraints\n1 ≤ A ≤ 9\nSample Input 1\nCopy\n1 2\nSample Output 1\nCopy\n3\nOne and two make three.\n",
            json!({"title": "C - Plums", "time_limit_ms": 2000, "memory_limit_mb": 1024}),
            "# C - Plums\n\nCount the plums.\n\n## Constraints\n\n- 1 ≤ A ≤ 9\n",
        ),
        (
            "9001. Plums\nEasy\nTopics\nCount the plums.\n示例 1：\n输入：1 2\n输出：3\n解释：一加二。\nFollow-up: Can you use less memory?\n",
            json!({"title": "Plums", "number": "9001"}),
            "# Plums\n\nCount the plums.\n\n## Follow-up\n\nCan you use less memory?\n",
        ),
    ];
    let sandbox = Sandbox::workspace();
    for (number, (page, facts, statement)) in pages.into_iter().enumerate() {
        for (slug, page) in [
            (format!("p{number}"), page.to_string()),
            (format!("q{number}"), format!("\u{feff}{}", page.replace('\n', "\r\n"))),
        ] {
            import(&sandbox, &slug, &page).exits(0).says("sample-1   1 2\n    answer   3\n");
            assert_eq!(samples(&sandbox, &slug), ["1 2\n=> 3\n"], "{page}");
            for (key, value) in facts.as_object().unwrap() {
                assert_eq!(settings(&sandbox, &slug)[key], *value, "{page}");
            }
            assert_eq!(sandbox.read(&format!("problems/{slug}/statement.md")), statement);
        }
    }
}

#[test]
fn a_table_of_examples_becomes_calls() {
    let sandbox = Sandbox::for_small_inputs(&[]);
    from_signature(
        &sandbox,
        "tags",
        "class Solution { public String[] solution(String[] names, int width) { } }",
    )
    .exits(0);
    let page = "짧은 이름\n문제 설명\n고르세요.\n입출력 예\nnames\twidth\tresult\n[\"a b\", \"c\u{a0}\u{200b}\"]\t2\t[\"c\"]\n[]\t1\t[]\n입출력 예 설명\n입출력 예 #1\n하나입니다.\n";
    import(&sandbox, "tags", page).exits(0).says("left out line 8");
    let first = "names = [\"a b\", \"c\u{a0}\u{200b}\"], width = 2\n=> [\"c\"]\n";
    assert_eq!(samples(&sandbox, "tags"), [first, "names = [], width = 1\n=> []\n"]);
    assert_eq!(settings(&sandbox, "tags")["title"], "짧은 이름");
    import(&sandbox, "tags", &page.replace("[]\t1", "[]"))
        .exits(2)
        .says("input:7: this row has 2 values");
}

#[test]
fn an_answer_is_stored_whole_or_its_doubtful_lines_are_named() {
    let sandbox = Sandbox::workspace();
    for (number, (output, answer)) in [
        ("Output:\nresult\nnote\nend", "result\nnote\nend\n"),
        ("Output:***", "***\n"),
        ("**Output:** *", "*\n"),
        ("Output\nCopy", "Copy\n"),
        ("Output\n1\n\n2\n\nExplanation: it is so.", "1\n\n2\n"),
        (
            "Output\n```\n1\n\nNo more is left.\nNote\n```\nThat is all there is.",
            "1\n\nNo more is left.\nNote\n",
        ),
    ]
    .into_iter()
    .enumerate()
    {
        import(&sandbox, &format!("p{number}"), &format!("Input\n5\n{output}\n")).exits(0);
        assert_eq!(samples(&sandbox, &format!("p{number}")), [format!("5\n=> {answer}")]);
    }
    let before = sandbox.snapshot("");
    for rest in ["\nThree and four make seven.", "So the sum is\n7", "\nFooter"] {
        let page = format!("Sample Input 1\n3 4\nSample Output 1\n7\n{rest}\n");
        import(&sandbox, "fresh", &page)
            .exits(2)
            .says("cannot tell")
            .says(rest.trim().lines().next().unwrap());
    }
    import(&sandbox, "fresh", "Only a story.").exits(2).says("`Sample Input 1`").never_says("JSON");
    assert_eq!(sandbox.snapshot(""), before);
}

#[cfg(unix)]
#[test]
fn on_a_terminal_a_doubt_is_a_question() {
    use std::io::{Read, Write};
    let sandbox = Sandbox::workspace();
    sandbox.write(
        "page.txt",
        "Input\n3 4\nOutput\n7\n\nIt is seven.\nInput\n0 0\nOutput\n0\n\nIt is zero.\n",
    );
    let (mut screen, program) = crate::terminal::open_terminal(120);
    let mut command = sandbox.command("import fresh page.txt");
    command
        .stdin(program.try_clone().unwrap())
        .stdout(program.try_clone().unwrap())
        .stderr(program);
    let mut child = command.spawn().unwrap();
    drop(command);
    screen.write_all(b"n\ny\n").unwrap();
    _ = screen.read_to_end(&mut Vec::new());
    assert!(child.wait().unwrap().success());
    assert_eq!(samples(&sandbox, "fresh"), ["3 4\n=> 7\n", "0 0\n=> 0\n\nIt is zero.\n"]);
}

#[test]
fn the_statement_decides_how_an_answer_is_judged() {
    let sandbox = Sandbox::for_small_inputs(&[]);
    let example =
        "Example 1:\nInput: loads = [2,1]\nOutput: [1,2]\nConstraints:\n1 <= loads.length <= 105\n";
    sandbox.write("a.rs", "fn solve(loads: Vec<i32>) -> Vec<i32> { loads }");
    let judge = |slug: &str, story: &str| {
        from_signature(&sandbox, slug, "fn tidy(loads: Vec<i32>) -> Vec<i32>").exits(0);
        let path = format!("problems/{slug}/problem.toml");
        sandbox.write(&path, sandbox.read(&path) + "[extra]\nweek = 1\n");
        let imported = import(&sandbox, slug, &format!("{story}\n{example}"));
        imported.exits(0).says("line 6, \"1 <= loads.length <= 105\" may have lost a power");
        (imported, sandbox.xtask(&format!("test {slug} --solution a.rs")))
    };
    let (_, tested) = judge("swaps", "Swap loads in any order. Return the smallest list.");
    tested.exits(1).says("right items in another order").says("`any_order = true`");
    let (imported, tested) = judge("free", "Pick loads. The order of the output does not matter.");
    imported.says("\"The order of the output does not matter.\"").says("make it `false`");
    tested.exits(0);
    let (_, tested) = judge("several", "If there are several, return any of them.");
    tested.exits(2).says("cannot be judged without a checker").says("checker.py");
    sandbox.write("problems/several/checker.rs", "fn main() {}");
    sandbox.xtask("test several --solution a.rs").exits(0);
}

#[test]
fn an_example_with_too_few_values_says_what_to_change() {
    let sandbox = Sandbox::for_small_inputs(&[]);
    from_signature(&sandbox, "pour", "fn pour(into: &mut Vec<i32>, from: &mut Vec<i32>)").exits(0);
    let said = import(&sandbox, "pour", "Input: [1], [2]\nOutput: [1,2]\n");
    said.exits(2).says("judged by `into` and then `from`").says("`&` in place of `&mut`");
}

#[test]
fn a_signature_may_be_in_python_or_java() {
    let sandbox = Sandbox::for_small_inputs(&[]);
    let signatures = [
        (
            "# class ListNode:\n#     def __init__(self, val=0):\nclass Solution:\n    def maxLIS(self, heads: List[Optional[ListNode]], wordList: list[tuple[str, bool]]) -> float | None:\n        def helper(x): pass",
            "fn(Vec<Option<Box<ListNode>>>, Vec<(String, bool)>) -> Option<f64>",
        ),
        (
            "def turn(k: int, grid: List[List[int]]) -> None:\n    \"\"\"def no(): in place\"\"\"",
            "fn(i32, &mut Vec<Vec<i32>>)",
        ),
        (
            "class Bag:\n    def __init__(self, size: int):\n    def putAll(self, items: List[int]) -> bool:",
            "fn put_all(&mut self, items: Vec<i32>) -> bool",
        ),
        (
            "/** class TreeNode { TreeNode() {} } */\nclass Solution {\n    public List<List<Long>> sums(TreeNode root, char[][] grid) { return f(1); }\n    private int f(int n) { return n; }\n}",
            "fn(Option<Rc<RefCell<TreeNode>>>, Vec<Vec<char>>) -> Vec<Vec<i64>>",
        ),
        (
            "class Bag {\n    public Bag(int size) {\n    }\n    public void put(String s) {\n    }\n    public int top() {\n    }\n}",
            "fn put(&mut self, s: String);",
        ),
    ];
    for (number, (signature, rust)) in signatures.into_iter().enumerate() {
        from_signature(&sandbox, &format!("p{number}"), signature).exits(0);
        let library = sandbox.read(&format!("crates/p{number}/src/lib.rs"));
        assert!(library.contains(rust), "{library}");
    }
    assert_eq!(settings(&sandbox, "p0")["function"], "maxLIS");
    for (signature, complaint) in [
        ("def solution(names, width):", "`names` of `solution` has no type"),
        ("def f(seen: Dict[int, int]) -> int:", "`Dict[int, int]` is not supported"),
        (
            "class Solution { public: int f(vector<int>& a) {} };",
            "in Rust, in annotated Python or in Java",
        ),
        ("func f(a []int) int {", "in Rust, in annotated Python or in Java"),
        ("var f = function(a) {", "in Rust, in annotated Python or in Java"),
    ] {
        from_signature(&sandbox, "other", signature).exits(2).says(complaint);
    }
}
