//! Shapes, extreme inputs, and how short a counterexample `submit` shows.

use crate::support::{SUM, Sandbox, installed, sum_but};

/// The problem `sum`, whose reference has a parser, with this body for a `testgen` generator.
fn sum_with_testgen(body: &str) -> Sandbox {
    let sandbox = Sandbox::with_problems(&[]);
    sandbox.problem("sum", &sum_but("text.is_empty()", "std::process::exit(1)"));
    let manifest = sandbox.read("crates/sum/Cargo.toml");
    let dependency = "[dependencies]\ntestgen = { path = \"../testgen\" }\n";
    sandbox.write("crates/sum/Cargo.toml", manifest + dependency);
    let generator = format!("fn main() {{ testgen::run(|gen| {{ {body} }}) }}");
    sandbox.write("crates/sum/src/bin/sum-gen.rs", generator);
    sandbox.write("problems/sum/problem.toml", "time_limit_ms = 400\n");
    let statement = "# Sum\n\n```input\n1 2\n```\n\n```output\n3\n```\n";
    sandbox.write("problems/sum/statement.md", statement);
    sandbox
}

/// Submits a wrong attempt, and gives the input that it is shown.
#[track_caller]
fn counterexample(sandbox: &Sandbox, slug: &str) -> String {
    sandbox.xtask("practice submit").exits(1).says("wrong answer").says("the smallest found");
    sandbox.read(&format!("practice/{slug}/last-failure.in"))
}

#[test]
fn the_eighth_shape_is_made_at_the_largest_size() {
    let sandbox = sum_with_testgen(
        "let shape = gen.shape(&[1, 2, 3, 4, 5, 6, 7, 8]);
         let count = gen.length(1, 5, 500);
         gen.line(vec![shape; count]);",
    );
    let slip = sum_but("text.len() == 1000 && text.contains('8')", "print!(\"1\")");
    sandbox.write("crates/sum/src/bin/sum-brute.rs", &slip);
    sandbox.xtask("practice start sum").exits(0);
    sandbox.write("practice/sum/attempt-1.rs", &slip);
    for command in ["check sum", "bench sum", "practice submit"] {
        sandbox.xtask(command).exits(1).says("generated/seed-8-size-100");
    }
}

#[test]
fn a_failure_that_needs_a_middle_size_is_shown_at_that_size() {
    let sandbox =
        sum_with_testgen("let count = gen.length(1, 5, 200_000); gen.line(vec![1; count]);");
    sandbox.xtask("practice start sum").exits(0);
    sandbox.write("practice/sum/attempt-1.rs", sum_but("text.len() >= 2 * 256", "print!(\"1\")"));
    // Of the hidden tests, the first that fails has thousands of numbers.
    assert!(counterexample(&sandbox, "sum").len() < 2 * 300);
}

#[test]
fn an_extreme_input_is_a_find_for_stress_and_a_note_for_check() {
    let sandbox = sum_with_testgen(
        "let (count, most) = (gen.length(1, 5, 500), gen.scale(1, 9, 1_000_000));
         gen.line(vec![most; count]);",
    );
    let slip = sum_but("text == \"1000000\\n\"", "print!(\"1\")");
    sandbox.write("crates/sum/src/bin/sum-brute.rs", slip);
    let found = sandbox.xtask("stress sum --runs 100 --json").exits(1).json();
    let example = &found["counterexample"];
    assert_eq!(example["input"], "1000000\n");
    let again =
        format!("stress sum --seed {} --size {} --runs 1", example["seed"], example["size"]);
    assert_eq!(&sandbox.xtask(&format!("{again} --json")).json()["counterexample"], example);
    sandbox.xtask("check sum").exits(0).says("note: sum-brute: wrong answer on an extreme input");
}

#[test]
fn an_extreme_input_that_is_long_illegal_or_slow_does_no_harm() {
    // A count from `scale`, a value that the parser ties to the count, and one to count up to.
    let sandbox = sum_with_testgen(
        "let (count, tied) = (gen.scale(1, 5, 2000), gen.scale(1, 5, 777));
         let far = gen.scale(1, 5, 99_999);
         gen.line([vec![0; count], vec![tied, far]].concat());",
    );
    let is_illegal = "text.is_empty() || (text.len() < 50 && text.contains(\"777\"))";
    sandbox.write("crates/sum/src/main.rs", sum_but(is_illegal, "std::process::exit(1)"));
    sandbox
        .write("crates/sum/src/bin/sum-brute.rs", sum_but("text.contains(\"99999\")", "loop {}"));
    sandbox.edit("problems/sum/problem.toml", "\n", "\ntoo_slow = [\"brute\"]\n");
    sandbox.xtask("check sum").exits(0).never_says("extreme");
    sandbox.xtask("stress sum --runs 100").exits(0);
    sandbox.xtask("practice start sum").exits(0);
    sandbox.write("practice/sum/attempt-1.rs", sum_but(is_illegal, "panic!()"));
    sandbox.xtask("practice submit").exits(0);
}

#[test]
fn submit_hunts_for_a_shorter_input_and_all_that_follows_uses_it() {
    // No small hidden test has the last number 77.
    let sandbox = Sandbox::whole_problem();
    sandbox.edit(
        "crates/sum/src/bin/sum-gen.rs",
        "println!();",
        "println!(\"{}\", if args[0] > 500 || args[1] == 100 { 77 } else { 0 });",
    );
    sandbox.xtask("practice start sum").exits(0);
    sandbox.write("practice/sum/attempt-1.rs", sum_but("text.contains(\"77\")", "print!(\"1\")"));
    let input = counterexample(&sandbox, "sum");
    assert!(input.len() < 50 && input.ends_with("77\n"), "{input}");
    let said = sandbox.xtask("practice submit --json");
    said.exits(1).says("practice test practice/sum/last-failure.in").never_says("size-100");
    sandbox.xtask("practice test practice/sum/last-failure.in").exits(1);
    sandbox.write("practice/sum/attempt-1.rs", SUM);
    sandbox.xtask("practice test practice/sum/last-failure.in").exits(0);
}

const ROPES_BY_ONE_KEY: &str = r#"
const [count, ...marks] = require("fs").readFileSync(0, "utf8").trim().split(/\s+/).map(Number);
const keys = [];
for (let i = 0; i < count; i++) keys.push(marks[2 * i] * 2 ** 30 + marks[2 * i + 1]);
keys.sort((a, b) => a - b);
const stretches = [];
for (const key of keys) {
  const [low, high, last] = [Math.floor(key / 2 ** 30), key % 2 ** 30, stretches.at(-1)];
  if (last && low <= last[1]) last[1] = Math.max(last[1], high);
  else stretches.push([low, high]);
}
console.log([stretches.length, ...stretches.map((it) => it.join(" "))].join("\n"));
"#;

#[test]
fn a_javascript_sort_key_past_2_to_the_53_is_shown_on_a_short_input() {
    if !installed("node") {
        return;
    }
    let sandbox = Sandbox::with_problems(&["fixed-ropes"]);
    sandbox.xtask("practice start fixed-ropes --lang javascript").exits(0);
    sandbox.write("practice/fixed-ropes/attempt-1.js", ROPES_BY_ONE_KEY);
    let input = counterexample(&sandbox, "fixed-ropes");
    assert!(input.len() <= 200, "{} bytes", input.len());
}

const MAIL_BY_INT_COMPARATOR: &str = r#"
#include <bits/stdc++.h>
using namespace std;
using Arrival = pair<long long, int>;
int main() {
    int islands, count;
    scanf("%d %d", &islands, &count);
    vector<vector<array<long long, 3>>> routes(islands + 1);
    for (long long from, to, period, crossing; count--;) {
        scanf("%lld %lld %lld %lld", &from, &to, &period, &crossing);
        routes[from].push_back({to, period, crossing});
    }
    auto later = [](Arrival a, Arrival b) { return (int)a.first > (int)b.first; };
    priority_queue<Arrival, vector<Arrival>, decltype(later)> waiting(later);
    vector<long long> earliest(islands + 1, -1);
    waiting.push({0, 1});
    while (!waiting.empty()) {
        auto [minute, island] = waiting.top();
        waiting.pop();
        if (earliest[island] >= 0) continue;
        earliest[island] = minute;
        for (auto [to, period, crossing] : routes[island])
            waiting.push({(minute + period - 1) / period * period + crossing, to});
    }
    for (int island = 1; island <= islands; island++) printf("%lld\n", earliest[island]);
}
"#;

#[test]
fn an_int_comparator_is_shown_on_a_short_input() {
    if !installed("c++") {
        return;
    }
    let sandbox = Sandbox::with_problems(&["morning-mail"]);
    sandbox.xtask("practice start morning-mail --lang cpp").exits(0);
    sandbox.write("practice/morning-mail/attempt-1.cpp", MAIL_BY_INT_COMPARATOR);
    let input = counterexample(&sandbox, "morning-mail");
    assert!(input.len() <= 200, "{} bytes", input.len());
}
