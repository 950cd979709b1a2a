//! What the user does to the files in the practice folder is respected.

use crate::support::{SUM, Sandbox, installed};

#[test]
fn an_attempt_whose_file_is_deleted_keeps_its_language() {
    let sandbox = Sandbox::workspace();
    sandbox.xtask("practice start sum --lang python").exits(0);
    sandbox.remove("practice/sum/attempt-1.py");
    sandbox.xtask("practice test").exits(2).says("or go on with").says("practice start sum`");
    sandbox.xtask("practice start sum").exits(0).says("attempt-1.py");

    sandbox.xtask("practice drop").exits(0);
    sandbox.remove("practice/sum/attempt-1.py");
    sandbox.xtask("practice test").exits(2).says("practice start sum --lang python`");
}

#[test]
fn the_saved_statement_is_updated_only_until_it_is_edited() {
    const SAVED: &str = "practice/sum/statement.md";
    let sandbox = Sandbox::workspace();
    let start_with = |statement: &str| {
        sandbox.write("problems/sum/statement.md", format!("# Sum\n\n{statement}\n"));
        sandbox.xtask("practice start sum").exits(0);
        sandbox.read(SAVED)
    };
    start_with("First.");
    let edited = start_with("Second.") + "My notes.\n";
    assert!(edited.contains("Second.") && !sandbox.has("practice/sum/old-statement.md"));
    sandbox.write(SAVED, &edited);
    assert_eq!(start_with("Third."), edited);

    // An earlier release stored no digest, so there is no telling whether its file was edited.
    sandbox.remove("practice/sum/.statement.md.digest");
    assert!(start_with("Fourth.").contains("Fourth."));
    assert_eq!(sandbox.read("practice/sum/old-statement.md"), edited);
}

#[test]
fn an_edited_failing_input_is_backed_up_before_the_next_replaces_it() {
    if !installed("python3") {
        return;
    }
    const INPUT: &str = "practice/sum/last-failure.in";
    const BACKUP: &str = "practice/sum/old-last-failure.in";
    let sandbox = Sandbox::workspace();
    sandbox.xtask("practice start sum --lang python").exits(0);
    sandbox.xtask("practice test problems/sum/negative.in").exits(1);
    sandbox.xtask("practice test").exits(1);
    assert!(!sandbox.has(BACKUP));

    sandbox.write(INPUT, "40 2\n");
    sandbox.xtask(&format!("practice test {INPUT}")).exits(1);
    sandbox.xtask("practice test").exits(1);
    assert_eq!([sandbox.read(INPUT), sandbox.read(BACKUP)], ["1 2\n", "40 2\n"]);
}

#[test]
fn additions_to_the_cargo_files_are_kept() {
    const MANIFEST: &str = "practice/Cargo.toml";
    const CONFIG: &str = "practice/.cargo/config.toml";
    let sandbox = Sandbox::workspace();
    sandbox.problem("other", SUM);
    sandbox.xtask("practice start sum").exits(0);
    sandbox.edit(MANIFEST, "[\"sum\"]", "[\"sum\", \"tools/*\", # Mine.\n]");
    sandbox.edit(CONFIG, "\"run\",", "\"run\", \"--release\",");
    let config = sandbox.read(CONFIG);
    sandbox.edit(CONFIG, "xtask/Cargo.toml", "moved/Cargo.toml");

    sandbox.remove("practice/sum");
    sandbox.xtask("practice start other").exits(0);
    assert!(sandbox.read(MANIFEST).contains("[\"other\", \"tools/*\", # Mine.\n]"));
    assert_eq!(sandbox.read(CONFIG), config);
}
