use super::Comparison::{self, Exact, Lines, Tokens};
use super::diff::{Diff, Row};
use super::{CountedLists, Tolerance, Values};
use crate::calls::Value;
use crate::calls::notation::{read_untyped, write_untyped};
use crate::catalogue::settings::AnyOrder;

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

fn is_same(values: Values, expected: &str, actual: &str) -> bool {
    Comparison::Values(values).mismatch(expected.as_bytes(), actual.as_bytes()).is_none()
}

#[test]
fn the_format_of_values_does_not_matter_but_a_string_does() {
    let strict = Values::default();
    assert!(is_same(strict, "[true,null,\"a b\",2.50]", "( True,\n None, 'a b', 2.5 )\n"));
    let deep = "[".repeat(100_000);
    for wrong in ["[\"a  b\",1]", "[\"a b\"]", "[\"a b\",\"1\"]", "[\"a b\",1] 2", "", &deep] {
        assert!(!is_same(strict, "[\"a b\",1]", wrong), "{wrong}");
    }
    assert!(!is_same(strict, "9007199254740993", "9007199254740992.0"));
}

#[test]
fn a_difference_of_values_is_located_in_both_texts() {
    for (expected, actual, offsets) in [
        ("1, a = [[5],[6,7]]", "1 [(5), (6, 8)]", (15, 12)),
        ("[1,2]", "[1]", (3, 2)),
        ("1, 2", "1", (3, 1)),
        ("[\"ab\"]", "[ 'ac']", (1, 2)),
    ] {
        let comparison = Comparison::Values(Values::default());
        let mismatch = comparison.mismatch(expected.as_bytes(), actual.as_bytes()).unwrap();
        assert_eq!((mismatch.expected, mismatch.actual), offsets, "{expected}");
    }
}

#[test]
fn among_values_only_floats_have_a_tolerance() {
    let tolerance = Some(Tolerance { absolute: 1e-3, relative: 1e-3 });
    let loose = Values { tolerance, any_order: AnyOrder::Outer, ..Values::default() };
    assert!(is_same(loose, "[[1.0,5],[1.0001,3]]", "[[1.0,3],[1.0001,5]]"));
    assert!(!is_same(loose, "1000000", "1000001") && !is_same(loose, "1.0", "NaN"));
    assert!(loose.difference(&[Value::Float(1.0)], &[Value::Float(f64::INFINITY)]).is_some());
}

#[test]
fn order_is_free_only_where_the_settings_allow_it() {
    let outer = Values { any_order: AnyOrder::Outer, ..Values::default() };
    let nested = Values { any_order: AnyOrder::Nested, ..outer };
    let modes = [Values::default(), outer, nested, Values { of_class: true, ..outer }];
    let verdicts = |actual| modes.map(|mode| is_same(mode, "[[1,4],[2]]", actual));
    assert_eq!(verdicts("[[2],[1,4]]"), [false, true, true, false]);
    assert_eq!(verdicts("[[4,1],[2]]"), [false, false, true, true]);
    assert_eq!(verdicts("[[2],[4,1]]"), [false, false, true, false]);
    assert_eq!(verdicts("[[1,2],[4]]"), [false; 4]);
    assert!(!is_same(outer, "[1,1,2]", "[1,2,2]"));
}

#[test]
fn a_wildcard_in_a_stored_answer_applies_to_other_answers() {
    let learn = |answers: &[&str]| Values {
        counted_lists: CountedLists::learn(answers.iter().map(|it| read_untyped(it).unwrap())),
        ..Values::default()
    };
    let counted = learn(&["1, [7]", "0, nums = [_]"]);
    for expected in ["2, nums = [1,2,_]", "2, [1,2,2]", "2, [1,2]"] {
        let verdicts = ["2, [1,2,9]", "2, [1,2]", "2, [1]", "2, [1,3,2]", "3, [1,2,9]"]
            .map(|actual| is_same(counted, expected, actual));
        assert_eq!(verdicts, [true, true, false, false, false], "{expected}");
    }
    // The result does not count the items here, so nothing tells which ones to ignore.
    assert!(!is_same(learn(&["1, [7,_]", "9, [7,_]"]), "1, [1,2]", "1, [1,3]"));
}

#[test]
fn a_call_and_a_printed_answer_get_the_same_verdict() {
    let pairs = [
        (Value::Float(1000.0), Value::Float(1000.5)),
        (Value::Float(0.0), Value::Float(0.005)),
        (Value::Integer(1000), Value::Integer(1001)),
        (Value::Text("Yes".into()), Value::Text("YES".into())),
    ];
    for (settings, verdicts) in [
        ("absolute_tolerance = 0.01", [false, true, false, false]),
        ("relative_tolerance = 0.01", [true, false, true, false]),
        ("relative_tolerance = 0.01\ncompare = 'values'", [true, false, false, false]),
        ("ignore_case = true", [false, false, false, true]),
    ] {
        let comparison = Comparison::of(&toml::from_str(settings).unwrap());
        for ((expected, actual), is_right) in pairs.clone().into_iter().zip(verdicts) {
            let texts = [&expected, &actual].map(write_untyped);
            let printed = comparison.mismatch(texts[0].as_bytes(), texts[1].as_bytes());
            let called = comparison.for_call().difference(&[expected], &[actual]);
            assert_eq!(
                [printed.is_none(), called.is_none()],
                [is_right; 2],
                "{settings} {texts:?}"
            );
        }
    }
}
