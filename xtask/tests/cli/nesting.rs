//! Deeply nested text is either handled or refused. It never aborts the runner.

use crate::support::{SUM, Said, Sandbox};

fn nested(open: &str, middle: &str, close: &str, depth: usize) -> String {
    format!("{}{middle}{}", open.repeat(depth), close.repeat(depth))
}

#[test]
fn rust_is_judged_up_to_the_limits_and_refused_beyond_them() {
    let sandbox = Sandbox::workspace();
    let test = |expression: String| {
        sandbox.write("deep.rs", format!("\nfn f(a: i32) -> i32 {{ {expression} }}\n{SUM}"));
        sandbox.xtask("test sum --solution deep.rs")
    };
    let else_ifs = "if a > 1 && a % 7 == 2 { 1 } else ".repeat(300);
    test(format!("{else_ifs} {{ {} }}", nested("(", "1", ")", 200))).exits(0);
    test(nested("(", "1", ")", 50_000)).exits(2).says("deep.rs:2: brackets nest more than 256");
    test(nested("-", "1", "", 50_000)).exits(2).says("deep.rs:2: one expression").says("split it");
}

#[test]
fn a_signature_has_types_of_up_to_24_levels() {
    let sandbox = Sandbox::for_small_inputs(&[]);
    let new = |depth| {
        let signature = format!("fn f(a: {}) -> i32", nested("Vec<", "i32", ">", depth));
        Said::given(&mut sandbox.command("new deep --full --signature -"), &signature)
    };
    new(5000).exits(2).says("line 1 of the signature").says("flatter type");
    new(1500).exits(2).says("more than 24 levels");
    new(24).exits(2).says("more than 24 levels");
    new(23).exits(0);
    sandbox.xtask("add deep --call [] --returns 1").exits(0);
    let call = nested("[", "", "]", 20_000);
    sandbox.xtask(&format!("add deep --call {call} --returns 1")).exits(2).says("column 24");
}

#[test]
fn deep_data_files_are_refused() {
    let sandbox = Sandbox::workspace();
    sandbox.case("pkg/data/secret/1", "1\n", "1\n");
    let aliases = (1..40).map(|n| format!("a{n}: &a{n} [*a{0}, *a{0}]\n", n - 1));
    let doubling = "a0: &a0 [1]\n".to_string() + &String::from_iter(aliases);
    for yaml in [format!("keywords:\n{}x", "- ".repeat(100_000)), doubling] {
        sandbox.write("pkg/problem.yaml", yaml);
        sandbox.xtask("import fresh pkg").exits(2).says("problem.yaml:").says("more than 64 deep");
    }

    let lists = nested("[", "", "]", 100_000);
    sandbox.write("task.json", format!(r#"{{"extra":{lists},"name":{lists}}}"#));
    sandbox.xtask("import fresh task.json").exits(2).says("line 1");
    for toml in [format!("topics = {lists}"), "a.".repeat(100_000) + "a = 1"] {
        sandbox.write("problems/sum/problem.toml", toml);
        sandbox.xtask("show sum").exits(2).says("problem.toml:1");
    }
}

#[test]
fn deep_markdown_is_shown_or_refused() {
    let sandbox = Sandbox::workspace();
    let show = |open, close, depth| {
        sandbox.write("problems/sum/statement.md", nested(open, "inmost", close, depth));
        sandbox.xtask("show sum")
    };
    show("*a ", " a*", 20_000).exits(0).says("inmost");
    for open in ["> ", "- "] {
        show(open, "", 64).exits(0).says("inmost");
        show(open, "", 20_000).exits(2).says("statement.md:1: quotes and lists nest more than 64");
    }
}
