//! `practice writeup`, `notes` and `keep`.
#![cfg(unix)]

use pulldown_cmark::{Event, Parser};
use serde_json::{Value, json};

use crate::snapshots::transcript::Transcript;
use crate::support::{SUM, Sandbox};

const ATTEMPT: &str = "practice/sum/attempt-1.rs";
const HISTORY: &str = "practice/history.jsonl";
const SETTINGS: &str = "title = \"A *Sum* <b>\"\nsource = \"https://example.com/a_b\"\n\
                        level = 2\ntopics = [\"math\", \"prefix-sums\"]\n";

/// Writes a history of the first attempt at `sum`, from each record's minute and own fields.
fn write_history(sandbox: &Sandbox, records: &[(u64, Value)]) {
    let mut text = String::new();
    for (minute, fields) in records {
        let mut record = json!({"version": 1, "at": 1_767_282_400 + minute * 60,
            "day": "2026-01-01", "problem": "sum", "attempt": 1});
        record.as_object_mut().unwrap().extend(fields.as_object().unwrap().clone());
        text += &format!("{record}\n");
    }
    sandbox.write(HISTORY, text);
}

fn start(file: &str) -> (u64, Value) {
    (0, json!({"event": "start", "file": file}))
}

/// As a release that kept no copy of the code recorded it.
fn solved_with(sandbox: &Sandbox, file: &str, code: &str) {
    write_history(sandbox, &[start(file), (9, json!({"event": "submit", "verdict": "AC"}))]);
    sandbox.write(&format!("practice/{file}"), code);
}

#[test]
fn the_page_and_the_notes() {
    let sandbox = Sandbox::workspace();
    sandbox.write("problems/sum/problem.toml", SETTINGS);
    sandbox.write(ATTEMPT, "// ```\nfn main() {}\n");
    let mut transcript = Transcript::new(&sandbox);
    for command in ["writeup", "writeup sum", "writeup sun", "notes", "notes sum", "note"] {
        transcript.run(&format!("practice {command}"));
    }
    let mut records = vec![
        start("sum/attempt-1.rs"),
        (4, json!({"event": "code"})),
        (5, json!({"event": "hint"})),
        (7, json!({"event": "submit", "verdict": "WA"})),
        (8, json!({"event": "note", "text": "# mind a[i] | b_j"})),
        (9, json!({"event": "submit", "verdict": "P|E"})),
        (10, json!({"event": "pause"})),
    ];
    write_history(&sandbox, &records);
    transcript.comment("Unsolved, so with no topics.");
    transcript.run("practice writeup").never_says("math");

    let accepted = json!({"event": "submit", "verdict": "AC", "cpu_ms": 12.25, "memory_kib": 3584});
    records[6] = (15, accepted);
    write_history(&sandbox, &records);
    transcript.run("practice writeup sum").says("3.5 MiB");
    transcript.run("practice note");
    transcript.run("practice notes");

    transcript.comment("The problem and the file are gone.");
    for path in ["crates/sum", "problems/sum", ATTEMPT] {
        sandbox.remove(path);
    }
    for command in ["writeup sum", "notes sum", "keep --name mine"] {
        transcript.run(&format!("practice {command}"));
    }
    transcript.assert_matches("practice-writeup");
}

#[test]
fn a_note_reads_in_markdown_as_it_was_typed() {
    let sandbox = Sandbox::workspace();
    let notes = ["1. first", "- a", "---", "> `x` **y** [a](b) <i> &amp; \\*", "```", "2) ![a]"];
    let mut records = vec![start("sum/attempt-1.rs")];
    records.extend(notes.map(|text| (1, json!({"event": "note", "text": text}))));
    write_history(&sandbox, &records);
    let mut read = String::new();
    for event in Parser::new(&sandbox.xtask("practice writeup").exits(0).stdout) {
        match event {
            Event::Text(text) => read += &text,
            Event::End(_) => read += "\n",
            _ => {}
        }
    }
    assert!(read.contains(&format!("Notes\n{}\n", notes.join("\n"))), "{read}");
}

#[test]
fn what_was_accepted_outlives_an_edit_and_becomes_a_solver() {
    let sandbox = Sandbox::whole_problem();
    let mut transcript = Transcript::new(&sandbox);
    sandbox.xtask("practice start sum").exits(0);
    transcript.run("practice keep --name mine");
    sandbox.write(ATTEMPT, SUM);
    sandbox.xtask("practice submit").exits(0);
    sandbox.write(ATTEMPT, "// spoilt\n");
    let said = sandbox.xtask("practice writeup");
    said.exits(0).says(SUM).says("**CPU time:**").never_says("spoilt");

    let before = sandbox.snapshot("crates");
    for flags in ["", "--name gen", "--name check", "--name brute", "--name ../X", "--reference"] {
        transcript.run(&format!("practice keep {flags}")).exits(2);
    }
    assert_eq!(sandbox.snapshot("crates"), before);
    transcript.run("practice keep sum --name mine");
    assert_eq!(sandbox.read("crates/sum/src/bin/sum-mine.rs"), SUM);
    sandbox.xtask("test sum").exits(0).says("sum-mine");
    transcript.assert_matches("practice-keep");
}

#[test]
fn what_would_fail_as_a_solver_is_not_kept() {
    let sandbox = Sandbox::workspace();
    sandbox.edit("crates/sum/Cargo.toml", "2021\"", "2021\"\n[lints.rust]\nunsafe_code = \"deny\"");
    sandbox.write("practice/sum/extra.rs", "");
    let manifest =
        "[package]\nname = \"practice-sum\"\n[dependencies]\nmy-own = { path = \"x\" }\n";
    sandbox.write("practice/sum/Cargo.toml", manifest);
    let before = sandbox.snapshot("crates");
    for (file, code, complaint) in [
        ("sum/attempt-1.py", "print(3)".to_string(), "has to be in Rust"),
        ("sum/attempt-1.rs", format!("use my_own::x;\n{SUM}"), "the crate `my-own`"),
        ("sum/attempt-1.rs", format!("mod extra;\n{SUM}"), "needs practice/sum/extra.rs"),
        ("sum/attempt-1.rs", SUM.replace("a + b", "a + b.abs()"), "wrong answer on negative"),
        ("sum/attempt-1.rs", format!("unsafe fn no() {{}}\n{SUM}"), "does not compile"),
    ] {
        solved_with(&sandbox, file, &code);
        sandbox.xtask("practice keep --name mine").exits(2).says(complaint);
        assert_eq!(sandbox.snapshot("crates"), before);
    }
}

#[test]
fn a_function_becomes_the_reference_of_a_draft() {
    let sandbox = Sandbox::for_small_inputs(&[]);
    sandbox.xtask("new total --full").exits(0);
    sandbox.case("problems/total/sample-1", "2\n3 4\n", "7\n");
    sandbox.xtask("practice start total").exits(0);
    let (attempt, reference) = ("practice/total/attempt-1.rs", "crates/total/src/main.rs");
    let solve = "fn solve(numbers: &[i64]) -> i64 {\n    numbers.iter().sum()\n}\n";
    let printing = solve.replace("    numbers", "    println!(\"here\");\n    numbers");
    sandbox.write(attempt, printing);
    sandbox.remove("crates/total/src/bin/total-gen.rs");
    sandbox.xtask("practice submit").exits(0);
    sandbox.xtask("practice keep --reference").exits(2).says("prints to standard output");

    sandbox.write(attempt, format!("{solve}\n// What you are given:\n//\n// pub struct A;\n"));
    sandbox.edit(reference, "todo!", "let begun = 1;\n    todo!");
    sandbox.xtask("practice keep --reference").exits(2).says("holds more than `todo!()`");
    sandbox.edit(reference, "let begun = 1;\n    todo!", "todo!");
    let with_notes = format!("// My notes.\n{}", sandbox.read(reference));
    sandbox.write(reference, &with_notes);
    sandbox.write("practice/total/old-reference.rs", "// Older notes.\n");
    let said = sandbox.xtask("practice keep --reference");
    said.exits(0).says("as you have edited it").says("practice/total/old-reference-2.rs");
    assert_eq!(sandbox.read("practice/total/old-reference-2.rs"), with_notes);
    assert_eq!(sandbox.read("practice/total/old-reference.rs"), "// Older notes.\n");
    assert_eq!(
        sandbox.read(reference),
        format!("{solve}\nfn main() {{\n    total::run(solve);\n}}\n")
    );
    sandbox.remove("crates/total/src/bin/total-brute.rs");
    sandbox.xtask("test total").exits(0);
}
