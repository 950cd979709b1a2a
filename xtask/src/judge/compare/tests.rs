use super::Comparison::{self, Exact, Lines, Tokens};
use super::Tolerance;
use super::diff::{Diff, Row};

const TOKENS: Comparison = Tokens { tolerance: None, ignore_case: false };
const ROUGHLY: Comparison =
    Tokens { tolerance: Some(Tolerance { absolute: 1e-6, relative: 1e-6 }), ignore_case: false };

#[test]
fn each_mode_forgives_what_it_says_and_no_more() {
    let table = [
        (Lines, "1\n2\n", "1 \t\r\n2\n\n \n", true),
        (Lines, "1\n", "1", true),
        (Lines, "", "\n\n", true),
        (Lines, "1\n", "\n1\n", false),
        (Lines, "1\n", " 1\n", false),
        (Lines, "1 2\n", "1  2\n", false),
        (Lines, "1\n\n2\n", "1\n2\n", false),
        (Lines, "1\n", "1\n\n\n0", false),
        (Lines, "1\n", "", false),
        (TOKENS, "1 2\n", "\n 1\n2", true),
        (TOKENS, "1 2\n", "1\n", false),
        (TOKENS, "1 2\n", "1 2 3\n", false),
        (TOKENS, "2", "2.0", false),
        (TOKENS, "9007199254740993", "9007199254740992", false),
        (ROUGHLY, "2", "2.000000", true),
        (ROUGHLY, "0", "-1e-7", true),
        (ROUGHLY, "0.5", "0.500001", true),
        (ROUGHLY, "0.5", "0.500002", false),
        (ROUGHLY, "1000000", "1000000.9", true),
        (ROUGHLY, "1000000", "1000001.1", false),
        (ROUGHLY, "1", "nan", false),
        (ROUGHLY, "1e308", "inf", false),
        (ROUGHLY, "1e999", "2e999", false),
        (ROUGHLY, "yes 1", "Yes 1", false),
        (Exact, "1\n", "1", false),
        (Exact, "1\n", "1\r\n", false),
    ];
    for (mode, expected, actual, same) in table {
        let mismatch = mode.mismatch(expected.as_bytes(), actual.as_bytes());
        assert_eq!(mismatch.is_none(), same, "{mode:?}: {expected:?} against {actual:?}");
    }
}

#[test]
fn invalid_bytes_are_told_apart() {
    for mode in [Lines, TOKENS, ROUGHLY, Exact] {
        assert!(mode.mismatch(b"\xFE\n", b"\xFF\n").is_some());
    }
}

fn drawn(mode: Comparison, expected: &str, actual: &str) -> Vec<String> {
    let diff = Diff::between(mode, expected.as_bytes(), actual.as_bytes()).expect("they differ");
    let draw = |row| match row {
        Row::Line { tag, line, text } => format!("{line}{tag}{text}"),
        Row::Cut(mark) => mark,
    };
    diff.rows.into_iter().map(draw).collect()
}

#[test]
fn stray_lines_hide_neither_the_expected_line_nor_the_answer() {
    let debug = "x\n".repeat(100);
    let (start, cut) = (["1+x", "2+x", "3+x", "4+x"], "… 96 printed lines left out");
    for mode in [Lines, TOKENS, Exact] {
        let right = drawn(mode, "3\n", &format!("{debug}3\n"));
        assert_eq!(right, [&start[..], &[cut, "1 3"]].concat());
        let wrong = drawn(mode, "3\n", &format!("{debug}4\n"));
        assert_eq!(wrong, [&["1-3"], &start[..], &[cut, "101+4"]].concat());
    }

    let expected: String = (1..=60).map(|n| format!("{n}\n")).collect();
    let chatty = expected.replace('\n', "\nx\n").replace("40\n", "forty\n");
    let rows = drawn(Lines, &expected, &chatty);
    assert!(rows.contains(&"40-40".into()) && rows.contains(&"79+forty".into()), "{rows:?}");

    let rows = drawn(Lines, &expected, &expected.replace('\n', "0\n"));
    assert_eq!(rows[..2], ["1-1", "1+10"]);
    assert_eq!(rows[10..], ["… 55 expected lines left out", "… 55 printed lines left out"]);
}

#[test]
fn a_diff_shows_what_the_eye_would_miss() {
    assert_eq!(drawn(Lines, "3\n2\n", "3\n1\n"), ["1 3", "2-2", "2+1"]);
    assert_eq!(drawn(Lines, "1 2\n", "1  2\n"), ["1-1·2", "1+1··2"]);
    assert_eq!(drawn(Lines, "1 2\n", "1\t2\n"), ["1-1·2", r"1+1\t2"]);
    assert_eq!(drawn(Lines, "1\n", "\n1\n"), ["1+(blank line)", "1 1"]);
    assert_eq!(drawn(Lines, "1\n2\n", "1\n"), ["1 1", "2-2", "2+(the output ends here)"]);
    assert_eq!(drawn(Exact, "1\n", "1"), [r"1-1\n", "1+1 (no newline)"]);
    assert_eq!(drawn(ROUGHLY, "1.0\n2.0\n", "1\n3\n"), ["1 1.0", "2-2.0", "2+3"]);
}

/// The rules as the manual states them, with no care for speed.
fn plainly_equal(mode: Comparison, expected: &str, actual: &str) -> bool {
    let normal = |text: &str| match mode {
        Lines => text.trim_end().split('\n').map(str::trim_end).collect::<Vec<_>>().join("\n"),
        Tokens { .. } => text.split_whitespace().collect::<Vec<_>>().join(" "),
        Exact => text.to_string(),
        Comparison::Values(_) => unreachable!("values have tests of their own"),
    };
    normal(expected) == normal(actual)
}

#[test]
fn on_random_texts_each_mode_follows_its_rule_and_draws_a_difference() {
    let mut random = fastrand::Rng::with_seed(1);
    let pieces = ["1", "2", "é", " ", "\t", "\n", "\n", "\r\n"];
    let mut accepted = 0;
    for _ in 0..5000 {
        let mut text: Vec<&str> =
            (0..random.usize(..8)).map(|_| random.choice(pieces).unwrap()).collect();
        let expected = text.concat();
        text.insert(random.usize(..=text.len()), random.choice(pieces).unwrap());
        if random.bool() {
            text.remove(random.usize(..text.len()));
        }
        let actual = text.concat();
        for mode in [Lines, TOKENS, Exact] {
            let diff = Diff::between(mode, expected.as_bytes(), actual.as_bytes());
            let context = format!("{mode:?}: {expected:?} against {actual:?}");
            assert_eq!(diff.is_none(), plainly_equal(mode, &expected, &actual), "{context}");
            accepted += usize::from(diff.is_none());
            let is_change = |row: &Row| matches!(row, Row::Line { tag, .. } if *tag != similar::ChangeTag::Equal);
            assert!(diff.is_none_or(|diff| diff.rows.iter().any(is_change)), "{context}");
        }
    }
    assert!((2000..13000).contains(&accepted), "both outcomes are common");
}

#[test]
fn a_tolerance_holds_at_every_magnitude() {
    let mut random = fastrand::Rng::with_seed(2);
    for _ in 0..5000 {
        let expected = (random.f64() - 0.5) * 10f64.powi(random.i32(-12..=15));
        let step = 1e-6 * expected.abs().max(1.0) * random.choice([-1.0, 1.0]).unwrap();
        for (steps, same) in [(0.99, true), (1.01, false)] {
            let texts = [format!("{expected}"), format!("{:e}", expected + steps * step)];
            let mismatch = ROUGHLY.mismatch(texts[0].as_bytes(), texts[1].as_bytes());
            assert_eq!(mismatch.is_none(), same, "{texts:?}");
        }
    }
}
