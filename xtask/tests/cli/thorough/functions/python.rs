//! A Python attempt that is only a function or a class.

use crate::support::{Said, Sandbox, installed};

const BODY: &str = "raise NotImplementedError  # TODO";

const WAITS: &str = "def solve(prices):
    later = lambda day: [n for n, price in enumerate(prices[day:]) if price > prices[day]]
    return [(later(day) or [0])[0] for day in range(len(prices))]
";

const EVERY_TYPE: &str = r#"
#[derive(Clone, Debug)]
pub enum Shape { None, Pair(char, f64), Named { from: Option<String> } }
pub type Things = Vec<Option<(Shape, [u64; 2], bool)>>;

pub trait Store {
    fn new() -> Self;
    fn pass(&mut self, things: &[Option<(Shape, [u64; 2], bool)>]) -> Things;
    fn del(&mut self, rows: &mut Vec<Vec<char>>, pair: (i64, i64));
}

pub fn run<T: Store>() {
    let shapes = [Shape::None, Shape::Pair('é', -0.5), Shape::Named { from: Some("한글 text".into()) }];
    let mut things: Things = shapes.map(|shape| Some((shape, [0, 1 << 62], true))).into();
    things.push(None);
    let (mut store, mut rows) = (T::new(), vec![vec!['a', 'b'], vec![], vec!['c']]);
    store.del(&mut rows, (-1, 2));
    println!("{:?} {rows:?}", store.pass(&things));
}
"#;

const STORE: &str = "struct Mine;
impl store::Store for Mine {
    fn new() -> Self { Mine }
    fn pass(&mut self, things: &[Option<(store::Shape, [u64; 2], bool)>]) -> store::Things { things.to_vec() }
    fn del(&mut self, rows: &mut Vec<Vec<char>>, _: (i64, i64)) { rows.pop(); }
}
fn main() { store::run::<Mine>(); }
";

fn starter(sandbox: &Sandbox, slug: &str) -> String {
    let started = sandbox.xtask(&format!("practice start {slug} --lang python --json"));
    sandbox.read(started.exits(0).json()["file"].as_str().unwrap())
}

/// The starter, with these in place of the bodies to be written.
fn filled(sandbox: &Sandbox, slug: &str, bodies: &[&str]) -> String {
    let mut text = starter(sandbox, slug);
    let new_line = if bodies.len() == 1 { "\n    " } else { "\n        " };
    for body in bodies {
        text = text.replacen(BODY, &body.replace('\n', new_line), 1);
    }
    assert!(!text.contains("TODO"), "{text}");
    text
}

/// These problems, with no case but their first sample.
fn samples_of(slugs: &[&str]) -> Sandbox {
    let sandbox = Sandbox::with_problems(slugs);
    for slug in slugs {
        sandbox.remove(&format!("crates/{slug}/src/bin"));
        sandbox.write(&format!("problems/{slug}/problem.toml"), "");
        for name in sandbox.snapshot(&format!("problems/{slug}")).keys() {
            if (name.ends_with(".in") || name.ends_with(".out")) && !name.starts_with("sample-1.") {
                sandbox.remove(&format!("problems/{slug}/{name}"));
            }
        }
    }
    sandbox
}

fn judge(sandbox: &Sandbox, slug: &str, text: &str) -> Said {
    sandbox.write("mine.py", text);
    sandbox.xtask(&format!("test {slug} --solution mine.py"))
}

#[test]
fn filled_starters_pass() {
    if !installed("python3") {
        return;
    }
    let list = "rest = train
for _ in range(block):
    if rest is None:
        return train
    rest = rest.next
done = solve(rest, block)
for _ in range(block):
    train.next, done, train = done, train, train.next
return done";
    let tree = "tiers, tier = [], [root] if root else []
while tier:
    tiers.append([node.val for node in tier][:: -1 if len(tiers) % 2 else 1])
    tier = [child for node in tier for child in (node.left, node.right) if child]
return tiers";
    let grid = "cells = lambda kind: {(r, c) for r, row in enumerate(chart) for c, tile in enumerate(row) if tile is kind}
water, front, wait = cells(Tile.WATER), cells(Tile.LIFEBOAT), -1
while front:
    front = water & {cell for r, c in front for cell in ((r+1, c), (r-1, c), (r, c+1), (r, c-1))}
    water, wait = water - front, wait + 1
return Cover(longest_wait=wait, cut_off=len(water))";
    let records = "stretches = []
for rope in sorted(ropes):
    if stretches and rope.low <= stretches[-1][1]:
        stretches[-1][1] = max(stretches[-1][1], rope.high)
    else:
        stretches.append(list(rope))
return stretches";
    let class = [
        "self.room, self.cards = capacity, {}",
        "if book in self.cards:\n    self.put(book, self.cards[book])\nreturn self.cards.get(book)",
        "self.cards.pop(book, None)\nself.cards[book] = shelf
if len(self.cards) > self.room:\n    del self.cards[next(iter(self.cards))]",
    ];
    let solutions: [(&str, &[&str]); 5] = [
        ("wagon-blocks", &[list]),
        ("pear-picking", &[tree]),
        ("lifeboat-cover", &[grid]),
        ("fixed-ropes", &[records]),
        ("desk-cards", &class),
    ];
    let sandbox = samples_of(&solutions.map(|(slug, _)| slug));
    let loads = "7 ".repeat(200_000);
    sandbox.case("problems/wagon-blocks/deep", format!("200000 1\n{loads}\n"), &loads);
    for (slug, bodies) in solutions {
        judge(&sandbox, slug, &filled(&sandbox, slug, bodies)).exits(0);
    }

    judge(&sandbox, "desk-cards", "class CardBox:\n    def __init__(self, capacity): pass\n")
        .exits(1)
        .says("`put` is missing")
        .says("def put(self, book: int, shelf: int) -> None:");
}

#[test]
fn every_type_makes_the_round_trip() {
    if !installed("python3") {
        return;
    }
    let sandbox = Sandbox::with_problems(&[]);
    sandbox.write("crates/store/Cargo.toml", "[package]\nname = \"store\"\nedition = \"2021\"\n");
    sandbox.write("crates/store/src/lib.rs", EVERY_TYPE);
    sandbox.write("crates/store/src/main.rs", STORE);
    sandbox.write("problems/store/statement.md", "# Store\n");
    let rest = "[0, 4611686018427387904], true))";
    let answer = format!(
        "[Some((None, {rest}, Some((Pair('é', -0.5), {rest}, \
         Some((Named {{ from: Some(\"한글 text\") }}, {rest}, None] [['a', 'b'], []]\n"
    );
    sandbox.case("problems/store/sample-1", "1\n", answer);

    let bodies = ["pass", "assert things[2].first.from_\nreturn things", "del rows[pair.first]"];
    let text = filled(&sandbox, "store", &bodies);
    judge(&sandbox, "store", &text).exits(0);
    judge(&sandbox, "store", &text.replace("del rows[pair.first]", "rows[0] = None"))
        .exits(1)
        .says("with `rows` changed to a list that holds None");
}

#[test]
fn a_result_of_no_use_is_explained() {
    if !installed("python3") {
        return;
    }
    let sandbox = samples_of(&["saffron-prices", "wagon-blocks", "fixed-ropes"]);
    for (slug, body, words) in [
        ("saffron-prices", "pass", "None, where a list of int was expected"),
        ("saffron-prices", "return [1, 2.5]", "a list that holds 2.5, where an int was expected"),
        ("saffron-prices", "return [-1]", "-1, but no number in the result can be negative"),
        ("saffron-prices", "return [10**5000]", "a huge number, where a number is from 0"),
        ("fixed-ropes", "return [(1, 2, 3)]", "a tuple of length 3, where a Span was expected"),
        ("fixed-ropes", "return [(1, '2')]", "a Span whose `high` is the str '2'"),
        ("wagon-blocks", "a.next.next.next = a.next; return a", "a list with a cycle"),
        ("wagon-blocks", "return [1]", "a list of length 1, where a ListNode was expected"),
        ("wagon-blocks", "return ListNode(None)", "a node whose `val` is None"),
    ] {
        judge(&sandbox, slug, &format!("def solve(a, b=0):\n    {body}\n")).exits(1).says(words);
    }
}

#[test]
fn a_crash_shows_the_users_lines_and_prints() {
    if !installed("python3") {
        return;
    }
    let sandbox = samples_of(&["saffron-prices"]);
    let judge = |text: &str| judge(&sandbox, "saffron-prices", text);
    judge("def solve(prices):\n    return prices + 1\n")
        .exits(1)
        .says("line 2, in solve")
        .says("return prices + 1")
        .never_says("whetstone_")
        .never_says("has to be");
    judge("def solve(n, prices):\n    pass\n")
        .exits(1)
        .says("def solve(prices: list[int]) -> list[int]:");
    judge("import os\ndef solve(prices):\n    print('days', len(prices))\n    os._exit(3)\n")
        .exits(1)
        .says("days 7");
    judge(&WAITS.replace("    return", "    print(prices); breakpoint()\n    return")).exits(0);
}

#[test]
fn starters() {
    let slugs = ["beer-walk", "wagon-blocks", "boy-jump", "deli-boxes", "desk-cards"];
    let sandbox = Sandbox::for_small_inputs(&slugs);
    let all = slugs.map(|slug| format!("# {slug}\n{}", starter(&sandbox, slug))).join("\n");
    let mut settings = insta::Settings::clone_current();
    settings.set_snapshot_path("expected");
    settings.set_prepend_module_to_snapshot(false);
    settings.set_omit_expression(true);
    settings.bind(|| insta::assert_snapshot!("python-starters", all));
}
