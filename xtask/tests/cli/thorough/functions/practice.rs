//! What a candidate who writes only the function reads: the statement, calls, debugging and time.

use crate::snapshots::transcript::Transcript;
use crate::support::{Running, SUM, Said, Sandbox, installed, sum_but};

const TEA: &str = "practice/tea-carousel/attempt-1.rs";
const SCAN: &str = "fn solve(tins: &[u32], wanted: u32) -> Option<usize> {
    tins.iter().position(|&tin| tin == wanted)
}
";
/// It throws no card away.
const BOTTOMLESS_BOX: &str = "struct Desk(std::collections::HashMap<u32, u32>);
impl desk_cards::CardBox for Desk {
    fn new(_: usize) -> Self { Desk(Default::default()) }
    fn get(&mut self, book: u32) -> Option<u32> { self.0.get(&book).copied() }
    fn put(&mut self, book: u32, shelf: u32) { self.0.insert(book, shelf); }
}
";

fn call(transcript: &mut Transcript, sandbox: &Sandbox, text: &str) -> Said {
    let mut command = sandbox.command("practice test --call");
    command.arg(text);
    transcript.run_command(&format!("practice test --call '{text}'"), command)
}

#[test]
fn a_statement_shows_calls_to_a_function_and_text_to_a_program() {
    let sandbox = Sandbox::for_small_inputs(&["tea-carousel", "pear-picking"]);
    let mut transcript = Transcript::new(&sandbox);
    transcript.run("show").exits(2);
    transcript.run("show pear-picking").says("solve(").never_says("  input");
    transcript
        .run("practice start tea-carousel")
        .says("wanted = 25) → Some(4)")
        .never_says("  input");
    sandbox.xtask("show").exits(0).says("wanted = 25) → Some(4)").never_says("binary-search");
    assert_eq!(
        sandbox.xtask("show --json").json(),
        sandbox.xtask("show tea-carousel --json").json()
    );

    sandbox
        .xtask("practice start --blank")
        .says("attempt-2.rs")
        .says("  input")
        .never_says("solve(");
    sandbox.xtask("practice start --blank").says("attempt-2.rs");
    sandbox.xtask("show").says("  input").never_says("solve(");
    call(&mut transcript, &sandbox, "[1], 1").exits(2);

    sandbox.edit("crates/tea-carousel/src/lib.rs", "kit::read(parse)", "kit::gone(parse)");
    sandbox.xtask("show tea-carousel").exits(0).says("  input").never_says("solve(");
    transcript.assert_matches("function-statement");
}

#[test]
fn calls_of_ones_own_and_debugging() {
    let sandbox = Sandbox::with_problems(&["tea-carousel"]);
    let mut transcript = Transcript::new(&sandbox);
    sandbox.xtask("practice start tea-carousel").exits(0);
    transcript.comment("The attempt never looks at the first tin.");
    sandbox.write(
        TEA,
        SCAN.replace("tins.iter()", "println!(\"for {wanted}\");\ntins.iter()")
            .replace("== wanted", "== wanted && tin != tins[0]"),
    );
    sandbox.write("mine.txt", "3 2\n5 7 2\n2 9\n");
    transcript.run("practice debug").exits(0);
    call(&mut transcript, &sandbox, "tins = [5,7,2], wanted = 2").exits(0);
    call(&mut transcript, &sandbox, "[5,7,2], 5").exits(1);
    transcript.run("practice debug").says("your call (the last failure)");
    call(&mut transcript, &sandbox, "[5,x], 5").exits(2).says("column 4");
    transcript.run("practice test mine.txt").exits(0);
    transcript
        .run("practice test")
        .exits(1)
        .says("--call 'tins = [40,55,70,10,25,30], wanted = 40'");
    transcript.run("practice debug").says("for 40").never_says("for 25");
    transcript.run("practice debug sample").exits(2);
    transcript.run("practice test --json --call [5],5").exits(1);

    transcript.comment("The file is neither a function nor a program.");
    sandbox.write(TEA, "fn find() {}\n");
    transcript.run("practice submit").exits(1).never_says("compile error");
    assert_eq!(sandbox.xtask("practice test --json").column("verdict"), ["CE"]);
    transcript.assert_matches("function-calls");

    sandbox.write(TEA, SCAN);
    let watching = Running::start(sandbox.command("practice test --watch --call [5],5"));
    assert!(watching.until("Watching").contains("ok    your call"));
    sandbox.write(TEA, SCAN.replace("==", "!="));
    watching.until("FAIL");
}

#[test]
fn a_class_shows_its_calls_in_order() {
    let sandbox = Sandbox::for_small_inputs(&["desk-cards"]);
    let mut transcript = Transcript::new(&sandbox);
    transcript.run("practice start desk-cards");
    sandbox.write("practice/desk-cards/attempt-1.rs", BOTTOMLESS_BOX);
    call(&mut transcript, &sandbox, "CardBox(2), put(1, 4), get(1), get(2)").exits(0);
    call(&mut transcript, &sandbox, "CardBox(1), put(1, 4), put(2, 5), get(1), get(2)").exits(1);
    transcript.run("practice debug").never_says("get(book = 2)");
    transcript.assert_matches("function-class");
}

#[test]
fn a_failure_that_needs_the_earlier_calls_is_repeated_by_its_file() {
    let sandbox = Sandbox::for_small_inputs(&["tea-carousel"]);
    sandbox.xtask("practice start tea-carousel").exits(0);
    let once = "static DONE: std::sync::OnceLock<()> = std::sync::OnceLock::new();
    DONE.set(()).ok()?;
    tins.iter()";
    sandbox.write(TEA, SCAN.replace("tins.iter()", once));
    sandbox.xtask("practice test").exits(1).says("test problems/tea-carousel/sample-1.in");
    sandbox.xtask("practice debug").says("wanted = 40) → None  (expected Some(0))");
}

#[test]
fn the_last_failure_and_the_debuggers_files_last() {
    let sandbox = Sandbox::whole_problem();
    sandbox.xtask("practice start sum").says("this problem gives no function: it has no lib.rs");
    sandbox.write("practice/sum/attempt-1.rs", sum_but("text.contains('7')", "panic!(\"seven\")"));
    sandbox.xtask("practice debug negative").exits(0).says("\n-7\n");
    sandbox.xtask("practice submit").exits(1);
    sandbox.remove("target");
    let said = sandbox.xtask("practice debug");
    said.exits(1).says("(the last failure)").says("seven");
    let command = shlex::split(said.stdout.lines().last().unwrap()).unwrap();
    assert!(command.iter().any(|word| sandbox.root.join(word).is_file()), "{command:?}");
    assert!(sandbox.read("practice/sum/debug/input").contains('7'));
    assert_eq!(sandbox.read("practice/history.jsonl").matches("\"test\"").count(), 2);

    sandbox.xtask("practice drop").exits(0);
    sandbox.xtask("practice start sum").exits(0);
    sandbox.xtask("practice debug").says("on sample-1").never_says("last failure");
}

#[test]
fn a_time_out_says_what_can_be_seen() {
    let sandbox = Sandbox::with_problems(&["tea-carousel"]);
    sandbox.xtask("practice start tea-carousel").exits(0);
    sandbox.write("practice/settings.toml", "[time_factor]\nrust = 0.25\n");
    let stuck = |then: &str| {
        SCAN.replace(
            "tins.iter()",
            &format!("if tins.len() > 1000 {{ {then} loop {{}} }}\ntins.iter()"),
        )
    };
    sandbox.write(TEA, stuck(""));
    let said = sandbox.xtask("practice submit");
    said.exits(1).says("right on the small tests").says("calls, one of them with tins of ");
    said.says("better complexity").says("0.25 times the problem's").never_says("an input of");

    sandbox.write(TEA, stuck("for _ in 0..300 { println!(\"{:1000}\", 1); }"));
    let said = sandbox.xtask("practice submit");
    assert!(said.stdout.starts_with("It printed "), "{said:?}");
    said.exits(1).never_says("complexity");
}

#[test]
fn slower_languages_get_more_time() {
    if !installed("python3") {
        return;
    }
    let sandbox = Sandbox::whole_problem();
    sandbox.xtask("practice start sum --lang python").says("Python gets 1200 ms, 3 times");
    let busy = "import time\nwhile time.process_time() < 0.6: pass\nprint(input() and 3)\n";
    sandbox.write("practice/sum/attempt-1.py", busy);
    sandbox.xtask("practice test").exits(0);
    sandbox.xtask("test sum --case sample-1 --solution practice/sum/attempt-1.py").exits(1);
    sandbox.write("practice/settings.toml", "[time_factor]\npython = 1\n");
    sandbox.xtask("practice test").exits(1).says("400 ms").never_says("gets");
    for bad in ["python = 0", "python = \"3\"", "python = nan", "pyton = 2"] {
        sandbox.write("practice/settings.toml", format!("[time_factor]\njava = 2.5\n{bad}\n"));
        sandbox.xtask("practice test").exits(2).says("settings.toml:3: ");
    }
}

#[test]
fn each_result_tells_the_length_of_its_input() {
    let sandbox = Sandbox::workspace();
    sandbox.xtask("practice start sum").exits(0);
    sandbox.write("practice/sum/attempt-1.rs", SUM);
    for command in ["test sum --case sample-1", "practice test", "practice submit"] {
        let document = sandbox.xtask(&format!("{command} --json")).json();
        assert_eq!(document["results"][0]["input_bytes"], "1 2\n".len());
    }
}
