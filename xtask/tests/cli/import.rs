//! `import`, and the ways in which judges name their files.

use serde_json::json;

use crate::support::Sandbox;

#[test]
fn every_form_of_naming_is_paired_by_import_and_by_cases() {
    for (input, answer, name) in [
        ("x.in", "x.out", "x"),
        ("x.IN", "x.ans", "x"),
        ("input1.txt", "output1.txt", "1"),
        ("sample_input_2.TXT", "sample_output_2.TXT", "sample_2"),
        ("in/x.txt", "out/x.txt", "x"),
        ("in/cut-in.txt", "out/cut-in.txt", "cut-in"),
        ("in/x.in", "out/x.out", "x"),
        ("input/input00.txt", "output/output00.txt", "00"),
        ("tests/01", "tests/01.a", "tests/01"),
        ("x.in.1", "x.out.1", "x.1"),
        ("input.txt", "output.txt", "case"),
        ("data/sample/1.in", "data/sample/1.ans", "sample/1"),
        ("data/secret/big/1.in", "data/secret/big/1.ans", "secret/big/1"),
    ] {
        let sandbox = Sandbox::workspace();
        sandbox.write(&format!("cases/{input}"), "1 2\n");
        sandbox.write(&format!("cases/{answer}"), "1 2 \n");
        assert_eq!(sandbox.puppet("echo", "--json").exits(0).column("case"), [name]);
        sandbox.xtask("import fresh cases").exits(0).says("added 1 case");
        assert_eq!(sandbox.read(&format!("problems/fresh/{name}.in")), "1 2\n");
        assert_eq!(sandbox.read(&format!("problems/fresh/{name}.out")), "1 2 \n");
    }
}

#[test]
fn nothing_is_dropped_in_silence_or_overwritten() {
    let sandbox = Sandbox::workspace();
    sandbox.case("from/1", "1\n", "1\n");
    sandbox.write("from/photo.png", "");
    sandbox.xtask("import sum from").exits(0).says("no part of any case: from/photo.png");
    let before = sandbox.snapshot("problems");
    sandbox.xtask("import sum from").exits(0).says("added 0 cases, 1 already there");

    sandbox.case("from/1", "1\n", "2\n");
    sandbox.write("from/input7.txt", "7\n");
    let said = sandbox.xtask("import sum from");
    said.exits(2)
        .says("problems/sum/1.out exists and differs")
        .says("from/input7.txt has no answer");
    assert_eq!(sandbox.snapshot("problems"), before);
}

#[test]
fn what_holds_no_cases_makes_no_problem() {
    let sandbox = Sandbox::workspace();
    sandbox.write("tests.zip", "PK");
    sandbox.write("empty/readme.md", "");
    sandbox.write("cut.json", "{\n\"name\": ");
    sandbox.xtask("import fresh tests.zip").exits(2).says("unpack it first");
    sandbox.xtask("test sum --cases tests.zip").exits(2).says("unpack it first");
    sandbox.xtask("import fresh empty").exits(2).says("has no cases");
    sandbox.xtask("import fresh cut.json").exits(2).says("cut.json").says("line 3");
    sandbox.xtask("import fresh missing").exits(2).says("missing is not a folder");
    assert!(!sandbox.has("problems/fresh") && !sandbox.has("crates/fresh"));
}

#[test]
fn companion_json_keeps_its_title_as_text() {
    let sandbox = Sandbox::workspace();
    let title = "A \"B\"\ndraft = false \\ \u{7f} 한";
    let task = json!({
        "name": title, "url": "https://example.com/1", "timeLimit": 1500.0, "memoryLimit": 64,
        "tests": [{"input": "1 2", "output": "3\r\n"}],
    });
    sandbox.write("task.json", format!("\u{feff}{task}"));
    sandbox.xtask("import fresh task.json").exits(0);
    let stored: serde_json::Value =
        toml::from_str(&sandbox.read("problems/fresh/problem.toml")).unwrap();
    let expected = json!({
        "title": title, "source": "https://example.com/1", "time_limit_ms": 1500,
        "memory_limit_mb": 64, "draft": true,
    });
    assert_eq!(stored, expected);
    assert_eq!(sandbox.read("problems/fresh/sample-1.out"), "3\n");
}
