//! The checker, called as the runner calls it.

use std::fs;
use std::path::Path;
use std::process::Command;

/// Three harbours: one with three orders, one with none, and one with no rules.
const INPUT: &str = "3\n3 1\n3 1\n2 2\n1 2\n2 1\n1 0\n";
const ANSWER: &str = "2 3 1\nimpossible\n1\n";

/// The checker's exit code and message. `test` names a folder of the caller's own.
fn check(test: &str, output: &str) -> (Option<i32>, String) {
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join("crowded-harbour").join(test);
    fs::create_dir_all(&folder).unwrap();
    let files = [("input", INPUT), ("output", output), ("answer", ANSWER)].map(|(name, text)| {
        fs::write(folder.join(name), text).unwrap();
        folder.join(name)
    });
    let ended = Command::new(env!("CARGO_BIN_EXE_crowded-harbour-check")).args(files).output();
    let ended = ended.unwrap();
    (ended.status.code(), String::from_utf8_lossy(&ended.stderr).trim().to_string())
}

#[test]
fn accepts_every_valid_order() {
    for order in ["2 3 1", "3 1 2", "3 2 1"] {
        let output = format!("{order}\nimpossible\n1\n");
        assert_eq!(check("right", &output), (Some(0), String::new()), "{order}");
    }
}

#[test]
fn explains_wrong_outputs() {
    for (output, message) in [
        // A repeat.
        ("3 3 1\nimpossible\n1", "line 1: expected a ship that has not left harbour 1 yet"),
        // An omission, of a ship and of a harbour.
        ("3 1\nimpossible\n1", "line 2: expected another ship of harbour 1 (1 to 3)"),
        ("3 1 2\nimpossible", "line 2: expected another ship of harbour 3 (1 to 1)"),
        // A broken rule.
        ("1 2 3\nimpossible\n1", "line 1: expected ship 3 to leave harbour 1 before ship 1"),
        // A false `impossible`.
        ("impossible\nimpossible\n1", "line 1: expected an order, as harbour 1 has one"),
        // An order where there is none.
        ("3 1 2\n1 2\n1", "line 2: expected no order for harbour 2 (impossible)"),
        // Ships counted from 0.
        ("2 0 1\nimpossible\n0", "line 1: expected another ship of harbour 1 (1 to 3)"),
        // Too much.
        ("3 1 2\nimpossible\n1 1", "line 3: expected the end of the input"),
    ] {
        let (code, said) = check("wrong", output);
        assert_eq!(code, Some(1), "{output:?}");
        assert!(said.starts_with(message), "{output:?}: {said}");
    }
}
