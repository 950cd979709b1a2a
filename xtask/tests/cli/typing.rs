//! Less to type: a case from the terminal, a correction, and pages that are only begun.
#![cfg(unix)]

use std::io::{Read, Write};

use crate::snapshots::transcript::Transcript;
use crate::support::{Said, Sandbox};
use crate::terminal::open_terminal;

const CTRL_D: &str = "\x04";

/// Types each reply and Ctrl-D once it is asked for. Gives the exit code and the screen.
fn typed(sandbox: &Sandbox, arguments: &str, replies: &[&str]) -> (i32, String) {
    let (mut screen, program) = open_terminal(120);
    let mut command = sandbox.command(arguments);
    command.env("NO_COLOR", "1").env("TERM", "dumb").stdin(program.try_clone().unwrap());
    let mut child = command.stdout(program.try_clone().unwrap()).stderr(program).spawn().unwrap();
    drop(command);
    let (mut shown, mut byte, mut replied) = (Vec::new(), [0], 0);
    // Linux reports the end as an error.
    while let Ok(1) = screen.read(&mut byte) {
        shown.push(byte[0]);
        if byte == *b"\n" && String::from_utf8_lossy(&shown).matches("Ctrl-D").count() > replied {
            write!(screen, "{}{CTRL_D}", replies[replied]).unwrap();
            replied += 1;
        }
    }
    (child.wait().unwrap().code().unwrap(), String::from_utf8(shown).unwrap().replace('\r', ""))
}

fn stored(sandbox: &Sandbox, name: &str) -> [String; 2] {
    ["in", "out"].map(|side| sandbox.read(&format!("problems/sum/{name}.{side}")))
}

#[test]
fn a_case_is_typed_on_a_terminal() {
    let sandbox = Sandbox::whole_problem();
    let (code, screen) = typed(&sandbox, "add sum", &["4\n\n5\n", "8\n"]);
    let asked = "The input? End it with Ctrl-D on a line of its own.\n4\n\n5\n\
                 The answer? End it with Ctrl-D on a line of its own. \
                 With none, it is the one on which the solvers agree.\n8\n\
                 Stored case-1 in problems/sum.";
    assert!(code == 0 && screen.starts_with(asked), "{screen}");
    assert_eq!(stored(&sandbox, "case-1"), ["4\n\n5\n", "8\n"]);

    assert_eq!(typed(&sandbox, "add sum --name case-1 --replace", &["", "\n"]).0, 0);
    assert_eq!(stored(&sandbox, "case-1"), ["4\n\n5\n", "9\n"]);

    let before = sandbox.snapshot("problems");
    let (code, screen) = typed(&sandbox, "add sum", &[""]);
    assert!(code == 2 && screen.contains("no input was given"), "{screen}");
    sandbox.xtask("add sum").exits(2).says("required arguments were not provided:\n  --input");
    assert_eq!(sandbox.snapshot("problems"), before);
}

#[test]
fn a_case_is_corrected_in_the_files_that_it_has() {
    let sandbox = Sandbox::whole_problem();
    let files = ["two.in", "two.out", "two.ans", "input7.txt", "output7.txt"];
    for file in files {
        sandbox.write(&format!("problems/sum/{file}"), "1\n");
    }
    sandbox.write("in.txt", "2 3\n");
    sandbox.write("bad.txt", "x\n");
    let mut expected = sandbox.snapshot("problems/sum");
    let mut transcript = Transcript::new(&sandbox);
    for flags in ["--name two", "--replace", "--name twp --replace"] {
        transcript.run(&format!("add sum --input in.txt {flags}")).exits(2);
    }
    sandbox.xtask("add sum --input bad.txt --name two --replace").exits(1);
    assert_eq!(sandbox.snapshot("problems/sum"), expected);

    for name in ["two", "7"] {
        transcript.run(&format!("add sum --input in.txt --name {name} --replace")).exits(0);
    }
    for (file, text) in files.iter().zip(["2 3\n", "5\n", "5\n", "2 3\n", "5\n"]) {
        expected.insert(file.to_string(), text.into());
    }
    assert_eq!(sandbox.snapshot("problems/sum"), expected);
    transcript.assert_matches("add-replace");
}

#[test]
fn a_statement_needs_no_examples_but_with_some_it_has_all() {
    let sandbox = Sandbox::whole_problem();
    sandbox.case("problems/sum/sample-2", "20 22\n", "42\n");
    sandbox.xtask("check sum").exits(1).says("does not show sample-2");
    sandbox.write("problems/sum/statement.md", "# Sum\n\nAdd them up.\n");
    sandbox.xtask("check sum").exits(0);
    sandbox.xtask("show sum").exits(0).says("20 22").says("42");
}

#[test]
fn reveal_skips_empty_headings() {
    let sandbox = Sandbox::workspace();
    let notes = "# Sum\n\n## Hints\n\n## Approaches\n### None\n### Fold\n```\n## code\n```\n\
                 ## Slips\n\n### Bare\n\n## Follow-up";
    sandbox.write("problems/sum/notes.md", notes);
    sandbox.xtask("practice start sum").exits(0);
    let said = sandbox.xtask("practice reveal");
    said.exits(0).says("Sum").says("Approaches").says("Fold").says("## code");
    for heading in ["Hints", "None", "Slips", "Bare", "Follow-up"] {
        said.never_says(heading);
    }
}

#[test]
fn a_typed_call_has_to_fit_the_signature() {
    let sandbox = Sandbox::for_small_inputs(&[]);
    let mut new = sandbox.command("new twice --signature");
    Said::by(new.arg("fn twice(n: i32) -> i32")).exits(0);
    let (code, screen) = typed(&sandbox, "add twice", &["n = [1]\n", "2\n"]);
    assert!(code == 2 && screen.contains("the input does not fit"), "{screen}");
    assert_eq!(typed(&sandbox, "add twice", &["4\n", "9\n"]).0, 0);
    sandbox.xtask("add twice --call 4 --returns 8 --name case-1 --replace").exits(0);
    assert_eq!(sandbox.read("problems/twice/case-1.in"), "4\n");
    assert_eq!(sandbox.read("problems/twice/case-1.out"), "8\n");

    sandbox.xtask("practice start twice").exits(0);
    sandbox.edit("practice/twice/attempt-1.rs", "todo!()", "2 * n");
    sandbox.xtask("practice submit").exits(0);
    sandbox.xtask("practice keep --reference").exits(0);
    sandbox.xtask("test twice").exits(0);
}
