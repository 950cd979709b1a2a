//! Finding, reading and comparing cases.

use crate::support::Sandbox;

#[test]
fn half_a_case_is_named_and_the_rest_still_judged() {
    let sandbox = Sandbox::empty();
    sandbox.case("cases/empty", "", "");
    sandbox.write("cases/lost.in", "1\n");
    sandbox.write("cases/found.ans", "1\n");
    let said = sandbox.puppet("echo", "--json");
    said.exits(2).says("lost.in has no answer").says("found.ans has no input");
    assert_eq!(said.column("verdict"), ["AC"]);
    assert_eq!(said.json()["errors"].as_array().unwrap().len(), 2);
}

#[test]
fn no_cases_is_no_pass() {
    let sandbox = Sandbox::empty();
    sandbox.puppet("echo", "").exits(2).says("cases is not a folder");
    sandbox.write("cases/readme.md", "");
    sandbox.puppet("echo", "").exits(2).says("has no cases");
    sandbox.case("cases/serpentine", "1\n", "1\n");
    sandbox.puppet("echo", "--case serpintine").exits(2).says("the nearest is `serpentine`");
}

#[test]
fn cases_come_in_natural_order_and_an_exact_name_wins() {
    let sandbox = Sandbox::empty();
    for name in ["10", "2", "1", "deep/er/x1"] {
        sandbox.case(&format!("cases/{name}"), "1\n", "1\n");
    }
    sandbox.write("cases/loud.IN", "1\n");
    sandbox.write("cases/loud.ANS", "1\n");
    let names = |flags| sandbox.puppet("echo", flags).exits(0).column("case");
    assert_eq!(names("--json -j 4"), ["1", "2", "10", "deep/er/x1", "loud"]);
    assert_eq!(names("--json --case 1"), ["1"]);
    assert_eq!(names("--json --case 0"), ["10"]);
}

#[test]
fn litter_is_ignored() {
    let sandbox = Sandbox::empty();
    sandbox.case("cases/1", "1\n", "1\n");
    for litter in
        ["1.in~", ".1.in.swp", "#1.in#", ".DS_Store", "__MACOSX/1.in", "._2.in", "1.in.bak"]
    {
        sandbox.write(&format!("cases/{litter}"), "junk");
    }
    #[cfg(unix)]
    std::os::unix::fs::symlink("nowhere", sandbox.root.join("cases/.#1.in")).unwrap();
    sandbox.puppet("echo", "").exits(0).says("1 passed");
}

#[test]
fn the_solver_gets_clean_text_unless_the_comparison_is_exact() {
    let sandbox = Sandbox::empty();
    let utf16 = |text: &str| text.encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<u8>>();
    sandbox.case("cases/crlf", "1\r\n", "[31, 0a]\r\n");
    sandbox.case("cases/bom", "\u{feff}1\n", "\u{feff}[31, 0a]\n");
    sandbox.case("cases/unended", "1", "[31, 0a]");
    sandbox.case("cases/utf16", utf16("\u{feff}1\r\n"), utf16("\u{feff}[31, 0a]\r\n"));
    sandbox.puppet("hex", "").exits(0).says("4 passed");
    sandbox.case("cases/crlf", "1\r\n", "[31, 0d, 0a]\n");
    sandbox.puppet("hex", "--compare exact --case crlf").exits(0);
}

#[test]
fn near_misses_are_wrong() {
    let sandbox = Sandbox::empty();
    let misses: [(&[u8], &[u8], &str); 8] = [
        (b"\n1\n", b"1\n", ""),
        (b" 1\n", b"1\n", ""),
        (b"1\n", b"1 2\n", "--compare tokens"),
        (b"1 2\n", b"1\n", "--compare tokens"),
        (b"nan\n", b"1\n", "--tolerance 1e9"),
        (b"inf\n", b"1\n", "--tolerance 1e9"),
        (b"a\xFE\n", b"a\xFF\n", ""),
        (b"9007199254740993\n", b"9007199254740992\n", "--compare tokens"),
    ];
    for (printed, answer, flags) in misses {
        sandbox.case("cases/1", printed, answer);
        sandbox.puppet("echo", flags).exits(1).says("wrong answer");
    }
    sandbox.case("cases/1", "2.0000001\n", "2\n");
    sandbox.puppet("echo", "--tolerance 1e-6").exits(0);
    sandbox.puppet("echo", "--tolerance 1e-6 --compare exact").exits(2);
    sandbox.puppet("echo", "--tolerance nan").exits(2);
}

#[test]
fn two_answers_that_differ_are_an_error() {
    let sandbox = Sandbox::empty();
    sandbox.case("cases/1", "1\n", "1\n");
    sandbox.write("cases/1.ans", "2\n");
    sandbox.puppet("echo", "").exits(2).says("1.ans").says("1.out");
}

#[test]
fn a_huge_file_is_refused() {
    let sandbox = Sandbox::empty();
    sandbox.case("cases/1", "", "");
    std::fs::File::create(sandbox.root.join("cases/1.in")).unwrap().set_len(257 << 20).unwrap();
    sandbox.puppet("echo", "").exits(2).says("1.in: it is over 256 MiB");
}

#[cfg(unix)]
#[test]
fn a_loop_or_a_fifo_is_named() {
    let sandbox = Sandbox::empty();
    sandbox.case("cases/1", "1\n", "1\n");
    std::os::unix::fs::symlink(".", sandbox.root.join("cases/again")).unwrap();
    assert!(
        std::process::Command::new("mkfifo")
            .arg(sandbox.root.join("cases/2.in"))
            .status()
            .unwrap()
            .success()
    );
    sandbox
        .puppet("echo", "")
        .exits(2)
        .says("cases/again")
        .says("cases/2.in is a pipe")
        .says("1 passed");
}

#[test]
fn a_large_case_is_judged_as_a_small_one_is() {
    let sandbox = Sandbox::empty();
    let text = "1234567\n".repeat(200_000);
    sandbox.case("cases/1-same", &text, &text);
    sandbox.case("cases/2-saved-on-windows", format!("\u{feff}{text}"), text.replace('\n', "\r\n"));
    sandbox.case("cases/3-last-line-differs", format!("{text}1\n"), format!("{text}2\n"));
    let said = sandbox.puppet("echo", "--json");
    assert_eq!(said.exits(1).says("line 200001").column("verdict"), ["AC", "AC", "WA"]);
    assert_eq!(sandbox.puppet("exit", "--json --case same").column("verdict"), ["RE"]);
}
