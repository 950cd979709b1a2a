//! `kit` has its own parser and printer, so that it can be bundled. They must agree with the
//! runner's.

use std::cell::RefCell;
use std::rc::Rc;

use fastrand::Rng;
use kit::{ListNode, Notation, TreeNode};

use super::{field, int, list, method, signature};
use crate::calls::notation::write::write_compactly;
use crate::calls::notation::{self, read_calls};
use crate::calls::{Record, Type};

/// The text that a typo may insert.
const TYPOS: [&str; 14] =
    ["[", "]", "(", ")", ",", "\"", "'", "\\", "null", "-", "9", " ", "\n", "x="];

fn pick(rng: &mut Rng, choices: &[&str]) -> String {
    choices[rng.usize(..choices.len())].to_string()
}

/// Returns a random value in any accepted format. Some are out of range, or trees with an orphan
/// node.
fn random(rng: &mut Rng, ty: &Type) -> String {
    let items = |rng: &mut Rng, item: &Type, count: usize| {
        let items: Vec<String> = (0..count).map(|_| random(rng, item)).collect();
        format!("[{}]", items.join(&pick(rng, &[",", ", ", " ,\n\u{a0}"])))
    };
    let count = rng.usize(0..7);
    match ty {
        Type::Bool => pick(rng, &["true", "false", "True", "False"]),
        Type::Integer(_) => pick(rng, &["0", "7", "+3", "25", "1_0", "100", "-1", "255", "42"]),
        Type::Float => pick(rng, &["2.50000", "-0.1", "3", "1e-7", "1E21"]),
        Type::Char => pick(rng, &["'a'", "\"é\"", "'\"'", r"'\''", r#""\ud83d\ude00""#]),
        Type::Text => pick(rng, &["''", "\"a, ]b\"", r#""\t\b\f\r\n\\\/\u0001""#, "'한\t글'"]),
        Type::Option(_) if rng.u8(..3) == 0 => pick(rng, &["null", "None"]),
        Type::Option(item) => random(rng, item),
        Type::List(item) => items(rng, item, count),
        Type::Array(item, length) => items(rng, item, *length),
        Type::LinkedList => items(rng, &int("i32"), count),
        Type::Tree => items(rng, &Type::Option(Box::new(int("i32"))), count),
        Type::Record(pair) => {
            let (a, b) = (random(rng, &pair.fields[0].ty), random(rng, &pair.fields[1].ty));
            let object = format!("{{\"second\": {b}, first: {a}}}");
            pick(rng, &[&format!("({a}, {b})"), &format!("[{a},{b}]"), &object])
        }
        _ => unreachable!("kit has no {ty:?}"),
    }
}

fn add_typo(rng: &mut Rng, text: &mut String) {
    let at = text.floor_char_boundary(rng.usize(..text.len()));
    if rng.bool() {
        text.remove(at);
    } else {
        text.insert_str(at, &pick(rng, &TYPOS));
    }
}

fn agree_on<T: Notation>(ty: Type) {
    let signature =
        signature(None, vec![method("solve", &[("my_x", ty.clone()), ("n", int("u8"))])]);
    let mut accepted = 0;
    for seed in 0..1000 {
        let rng = &mut Rng::with_seed(seed);
        let form = pick(rng, &["@, 1", "@\n1\n", "my_x = @, n = 1", "n=1, myX=@", "solve(@, 1)"]);
        let mut text = form.replace('@', &random(rng, &ty));
        if rng.bool() {
            add_typo(rng, &mut text);
        }
        let ours = read_calls(&signature, &text).ok();
        let ours = ours.map(|calls| write_compactly(&ty, &calls[0].arguments[0]));
        let kits = kit::parse_call(&text, "solve(my_x, n)").and_then(|call| {
            call.try_argument::<u8>("n")?;
            Ok(kit::written(&call.try_argument::<T>("my_x")?))
        });
        accepted += usize::from(ours.is_some());
        assert_eq!(kits.ok(), ours, "seed {seed}: {text}");
    }
    assert!((200..900).contains(&accepted), "{accepted} of {ty:?}");
}

#[test]
fn kit_reads_and_writes_values_as_the_runner_does() {
    let fields = vec![field("first", "0", Type::Char), field("second", "1", list(Type::Bool))];
    let pair = Record { name: "Pair".into(), doc: String::new(), fields, path: None };
    agree_on::<i8>(int("i8"));
    agree_on::<Vec<u32>>(list(int("u32")));
    agree_on::<Vec<Vec<f64>>>(list(list(Type::Float)));
    agree_on::<Vec<Option<String>>>(list(Type::Option(Box::new(Type::Text))));
    agree_on::<Vec<u8>>(Type::Text);
    agree_on::<[u8; 2]>(Type::Array(Box::new(int("u8")), 2));
    agree_on::<(char, Vec<bool>)>(Type::Record(pair.into()));
    agree_on::<Vec<Option<Box<ListNode>>>>(list(Type::LinkedList));
    agree_on::<Option<Rc<RefCell<TreeNode>>>>(Type::Tree);
}

#[test]
fn kit_reads_the_calls_of_a_class_as_the_runner_does() {
    let methods = vec![method("new", &[("n", int("i32"))]), method("put_in", &[("n", int("i32"))])];
    let signature = signature(Some("Bag"), methods);
    for seed in 0..2000 {
        let rng = &mut Rng::with_seed(seed);
        let lists = "[\"Sack\", \"putIn\", 'put_in']\n[[1], [2], [3]]";
        let mut text = pick(rng, &[lists, "Bag(1), putIn(n = 2); put_in(3)"]);
        if seed > 10 {
            add_typo(rng, &mut text);
        }
        let ours = read_calls(&signature, &text)
            .ok()
            .map(|calls| notation::Notation::stored(signature.clone()).calls(&calls));
        let kits = kit::parse_calls(&text, &["Bag(n)", "put_in(n)"]).and_then(|calls| {
            let mut parts = Vec::new();
            for call in calls {
                parts.push(format!("{}(n = {})", call.name, call.try_argument::<i32>("n")?));
            }
            Ok(parts.join(", "))
        });
        assert_eq!(kits.ok(), ours, "seed {seed}: {text}");
    }
}
