//! The file that `practice start` hands out.

use super::transcript::Transcript;
use crate::support::Sandbox;

/// Starts an attempt, and adds its file to the transcript.
fn start(transcript: &mut Transcript, sandbox: &Sandbox, arguments: &str) {
    let document = sandbox.xtask(&format!("practice start {arguments} --json")).exits(0).json();
    let file = sandbox.root.join(document["file"].as_str().unwrap());
    transcript.comment(&format!("After `practice start {arguments}`."));
    transcript.cat(file.strip_prefix(&sandbox.root).unwrap().to_str().unwrap());
}

#[test]
fn typed() {
    // A slice, a struct, a tree, a list, a grid and a design.
    let slugs =
        ["till-roll", "beer-walk", "pear-picking", "wagon-blocks", "boy-jump", "desk-cards"];
    let sandbox = Sandbox::for_small_inputs(&slugs);
    let mut transcript = Transcript::new(&sandbox);
    for slug in slugs {
        start(&mut transcript, &sandbox, slug);
    }
    transcript.assert_matches("starters-typed");
}

#[test]
fn blank() {
    let sandbox = Sandbox::for_small_inputs(&["till-roll"]);
    let mut transcript = Transcript::new(&sandbox);
    start(&mut transcript, &sandbox, "till-roll --blank");
    for language in ["python", "cpp", "c", "java", "javascript", "go"] {
        start(&mut transcript, &sandbox, &format!("till-roll --lang {language} --blank"));
    }
    transcript.assert_matches("starters-blank");
}
