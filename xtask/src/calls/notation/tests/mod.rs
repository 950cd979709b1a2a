mod with_kit;

use std::sync::Arc;

use super::{Notation, read_calls};
use crate::calls::wire::{Arguments, write_calls};
use crate::calls::{
    Enum, Field, Integer, Method, Parameter, Passing, Record, Signature, Type, Variant,
};

fn int(name: &str) -> Type {
    Type::Integer(Integer::named(name).unwrap())
}

fn list(item: Type) -> Type {
    Type::List(Box::new(item))
}

fn field(name: &str, member: &str, ty: Type) -> Field {
    Field { name: name.into(), doc: String::new(), ty, member: member.into() }
}

fn point() -> Type {
    let fields = vec![field("x", "x", int("i32")), field("y", "y", int("i32"))];
    Type::Record(Arc::new(Record { name: "Point".into(), doc: String::new(), fields, path: None }))
}

fn event() -> Type {
    let variant = |name: &str, fields| Variant { name: name.into(), doc: String::new(), fields };
    let variants = vec![
        variant("Quit", Vec::new()),
        variant("Say", vec![field("value", "0", Type::Text)]),
        variant("Move", vec![field("to", "to", point())]),
    ];
    Type::Enum(Arc::new(Enum {
        name: "Event".into(),
        doc: String::new(),
        variants,
        path: String::new(),
    }))
}

fn method(name: &str, parameters: &[(&str, Type)]) -> Method {
    let parameter = |(name, ty): &(&str, Type)| Parameter {
        is_read_only: false,
        name: name.to_string(),
        ty: ty.clone(),
        passing: Passing::Borrowed,
        rust: String::new(),
    };
    Method {
        name: name.into(),
        doc: String::new(),
        receiver: None,
        parameters: parameters.iter().map(parameter).collect(),
        result: None,
        rust_result: String::new(),
    }
}

fn signature(class: Option<&str>, methods: Vec<Method>) -> Signature {
    Signature { class: class.map(String::from), methods, ..Signature::default() }
}

/// Parses `text`, sends it over the wire, and formats it again. On an error, returns its first
/// line.
fn reread(parameters: &[(&str, Type)], text: &str) -> String {
    let signature = signature(None, vec![method("solve", parameters)]);
    let calls = match read_calls(&signature, text) {
        Ok(calls) => calls,
        Err(error) => return error.to_string().lines().next().unwrap().to_string(),
    };
    let bytes = write_calls(&signature, &calls);
    let call = Arguments::split(&signature, &bytes).unwrap().call(0).unwrap();
    assert_eq!(call, calls[0], "{text}");
    Notation::stored(signature.clone()).arguments(&call).join(", ")
}

#[test]
fn arguments_are_read_however_people_write_them() {
    let parameters = [("nums", list(int("i32"))), ("most_trips", int("usize"))];
    for text in [
        "nums = [2,7], most_trips = 9",
        "[2, 7,], 9",
        "\u{feff}[2,7]\r\n9\r\n",
        "mostTrips\u{a0}=\u{a0}9, nums=(2, 7)",
        "solve([2,7], 9)",
    ] {
        assert_eq!(reread(&parameters, text), "nums = [2,7], most_trips = 9");
    }
}

#[test]
fn every_type_reads_back_as_it_is_written() {
    let table = [
        (Type::Bool, "True", "true"),
        (int("i64"), "-9_000_000_000", "-9000000000"),
        (Type::Float, "1e-1", "0.1"),
        (Type::Char, "'é'", r#""é""#),
        (Type::Text, r#"'it\'s "8"\n bytes'"#, r#""it's \"8\"\n bytes""#),
        (list(Type::Option(Box::new(int("u64")))), "[None,0]", "[null,0]"),
        (Type::Grid(Box::new(Type::Bool)), "[[true],[False]]", "[[true],[false]]"),
        (point(), "[1,2]", r#"{"x":1,"y":2}"#),
        (list(point()), "[{y: 2, 'x': 1}]", "[[1,2]]"),
        (
            list(event()),
            "[QUIT, {say: ''}, {Move: [[1,2]]}]",
            r#"["Quit",{"Say":""},{"Move":{"to":{"x":1,"y":2}}}]"#,
        ),
        (Type::LinkedList, "null", "[]"),
        (Type::Tree, "[1,null,2,3,null,null]", "[1,null,2,3]"),
        (Type::Tree, "[null]", "[]"),
    ];
    for (ty, typed, written) in table {
        let parameters = [("a", ty)];
        assert_eq!(reread(&parameters, typed), format!("a = {written}"));
        assert_eq!(reread(&parameters, written), format!("a = {written}"));
    }
}

#[test]
fn bad_notation_gets_its_column_and_what_was_expected() {
    let table = [
        (list(int("u32")), "[1,,2]", "column 4: expected a whole number"),
        (list(int("u32")), "a = [1 2]", "column 8: expected `,` or `]`"),
        (list(int("u32")), "[1,\n-2]", "line 2, column 1: expected a number from 0 to 4294967295"),
        (list(int("u32")), "[1,2", "column 5: expected `,` or `]`, but the text ends"),
        (int("u32"), "b = 1", "column 1: expected `a`"),
        (int("u32"), "1, 2", "column 4: expected nothing more"),
        (int("u32"), "", "column 1: expected the argument `a`, but the text ends"),
        (Type::Text, "“a”", "column 1: expected a text in straight quotes"),
        (point(), "[1]", "column 1: expected [x, y], and `y` is missing"),
        (Type::Tree, "[1,null,null,2]", "column 1: item 4 of this tree has no parent"),
    ];
    for (ty, text, message) in table {
        assert_eq!(reread(&[("a", ty)], text), message);
    }
}

#[test]
fn a_class_takes_calls_or_two_lists() {
    let methods = vec![method("new", &[]), method("put_back", &[("key", int("i32"))])];
    let signature = signature(Some("Shelf"), methods);
    for text in
        ["Shelf(), put_back(key = 4)", "new()\nputBack(4);", r#"["LRU","putBack"] [[],[4]]"#]
    {
        let calls = read_calls(&signature, text).unwrap();
        let written: Vec<String> =
            calls.iter().map(|call| Notation::stored(signature.clone()).call(call)).collect();
        assert_eq!(written, ["Shelf()", "put_back(key = 4)"]);
    }
    let error = read_calls(&signature, "put_back(4)").unwrap_err().to_string();
    assert!(error.starts_with("column 1: expected `Shelf(…)` first"), "{error}");
}

#[test]
fn no_text_makes_the_reader_panic() {
    let parameters = [("a", list(event())), ("b", Type::Tree)];
    let valid: Vec<char> =
        r#"a = ["Quit",{"Say":"é\n"},{"Move":{"to":[1,2]}}], b = [1,null,2]"#.chars().collect();
    let mut random = fastrand::Rng::with_seed(1);
    let mut refused = 0;
    for _ in 0..3000 {
        let mut text = valid.clone();
        text[random.usize(..valid.len())] = valid[random.usize(..valid.len())];
        text.truncate(random.usize(..3 * valid.len()));
        refused += usize::from(reread(&parameters, &String::from_iter(text)).starts_with("column"));
    }
    assert!(
        (1000..2900).contains(&refused),
        "both outcomes are common, and {refused} were refused"
    );
}
