//! The two views of a statement: a function's, and a whole program's.

use crate::support::Sandbox;

#[test]
fn a_function_sees_its_signature_and_the_constraints_but_no_text_format() {
    let sandbox = Sandbox::for_small_inputs(&["gift-voucher"]);
    let started = sandbox.xtask("practice start gift-voucher --lang java");
    started.exits(0).says("public Pair solve(long[] prices, long voucher)").says("return null");
    started.says("Constraints").says("new Pair(1, 4)").never_says("O(n)");
    let saved = sandbox.read("practice/gift-voucher/statement.md");
    for text in ["Input", "Output", "As text", "counted from 1", "2 5"] {
        started.never_says(text);
        assert!(!saved.contains(text), "{text}");
    }

    for command in ["show gift-voucher --program", "practice start --blank"] {
        let whole = sandbox.xtask(command);
        whole.exits(0).says("counted from 1").says("As text").says("Constraints");
        whole.never_says("solve(");
    }
    sandbox.xtask("practice lang python").exits(0);
    sandbox.xtask("show gift-voucher").says("def solve(").says("--program").says("O(n) time");
    assert_eq!(sandbox.xtask("show gift-voucher --json").json()["space"], "O(n)");
}

#[test]
fn a_statement_with_no_constraints_keeps_its_text_format() {
    let sandbox = Sandbox::with_problems(&["gift-voucher"]);
    sandbox.edit("problems/gift-voucher/statement.md", "## Constraints", "## Limits");
    let started = sandbox.xtask("practice start gift-voucher");
    started.exits(0).says("The function: solve(prices, voucher)").says("Input").says("As text");
}

#[test]
fn an_example_shows_a_tree_or_a_grid_once() {
    let sandbox = Sandbox::for_small_inputs(&["paper-mobile", "melt-ponds"]);
    sandbox.xtask("show paper-mobile").says("┌─2───┐").never_says("[2,3,4").never_says("/   \\");
    sandbox.xtask("show melt-ponds").says("1 2 0 0 3").never_says("[1,2,0");
}

#[test]
fn an_example_draws_a_shared_grid_once_and_fits_the_screen() {
    let sandbox = Sandbox::for_small_inputs(&["marching-band", "finish-clips", "bead-threads"]);
    let shown = sandbox.xtask("show marching-band");
    shown.says("solve(band = as above, called = 12) → ");
    assert_eq!(shown.stdout.matches("23 20 17 13").count(), 1);

    sandbox.edit("problems/bead-threads/statement.md", "## Input", "Or `None`.\n\n## Input");
    sandbox.xtask("show bead-threads").says("Or None.");
    for slug in ["finish-clips", "bead-threads"] {
        let shown = sandbox.xtask(&format!("show {slug}"));
        let mut code = shown.stdout.lines().filter(|line| line.starts_with("    "));
        assert!(code.all(|line| line.chars().count() <= 80), "{}", shown.stdout);
    }
}
