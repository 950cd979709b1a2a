//! Attempts in JavaScript that are only a function or a class.

use crate::support::{Said, Sandbox, installed};

const SHUNT: &str = "let after = train;
for (let i = 0; i < block; i++, after = after.next) if (after === null) return train;
let front = solve(after, block);
for (let node = train; node !== after; ) [node.next, front, node] = [front, node, node.next];
return front;";

const PICK: &str = "const tiers = [];
(function visit(node, depth) {
  if (node === null) return;
  (tiers[depth] ??= []).push(node.val);
  visit(node.left, depth + 1);
  visit(node.right, depth + 1);
})(root, 0);
return tiers.map((tier, depth) => (depth % 2 ? tier.reverse() : Int32Array.from(tier)));";

const COVER: &str = "const queue = [];
chart.forEach((row, r) => row.forEach((it, c) => it === Tile.Lifeboat && queue.push([r, c, 0])));
for (const [r, c, wait] of queue) {
  for (const [y, x] of [[r + 1, c], [r - 1, c], [r, c + 1], [r, c - 1]]) {
    if (chart[y]?.[x] !== Tile.Water) continue;
    chart[y][x] = Tile.Land;
    queue.push([y, x, wait + 1]);
  }
}
const cutOff = chart.flat().filter((it) => it === Tile.Water).length;
return { longestWait: queue.at(-1)[2], cutOff };";

const MERGE: &str = "const stretches = [];
for (const rope of ropes.sort((a, b) => a.low - b.low)) {
  const last = stretches.at(-1);
  if (last && rope.low <= last.high) last.high = Math.max(last.high, rope.high);
  else stretches.push(rope);
}
return stretches;";

const CARDS: [&str; 3] = [
    "this.capacity = capacity; this.cards = new Map();",
    "const shelf = this.cards.get(book);
    if (shelf !== undefined) this.put(book, shelf);
    return shelf;",
    "this.cards.delete(book);
    this.cards.set(book, shelf);
    if (this.cards.size > this.capacity) this.cards.delete(this.cards.keys().next().value);",
];

fn starter(sandbox: &Sandbox, slug: &str) -> String {
    let started = sandbox.xtask(&format!("practice start {slug} --lang js --json")).exits(0).json();
    sandbox.read(started["file"].as_str().unwrap())
}

fn judge(sandbox: &Sandbox, arguments: &str, file: &str, text: &str) -> Said {
    sandbox.write(file, text);
    sandbox.xtask(&format!("test {arguments} --solution {file}"))
}

#[test]
fn a_starter_that_is_filled_in_passes() {
    if !installed("node") {
        return;
    }
    let solutions: [(&str, &[&str]); 5] = [
        ("wagon-blocks", &[SHUNT]),
        ("pear-picking", &[PICK]),
        ("lifeboat-cover", &[COVER]),
        ("fixed-ropes", &[MERGE]),
        ("desk-cards", &CARDS),
    ];
    let sandbox = Sandbox::for_small_inputs(&solutions.map(|(slug, _)| slug));
    for (slug, bodies) in solutions {
        let mut text = starter(&sandbox, slug);
        for body in bodies {
            text = text.replacen("throw new Error(\"TODO\");", body, 1);
        }
        judge(&sandbox, slug, "mine.js", &text).exits(0);
    }
    let nested = "function solve(root) { return [[1], [2, '3']]; }";
    judge(&sandbox, "pear-picking --case sample-1", "mine.js", nested)
        .exits(1)
        .says("`[1][1]` is the string \"3\", where an integer was expected");
    let no_get = "class CardBox { constructor(capacity) {} put(book, shelf) {} }";
    judge(&sandbox, "desk-cards", "mine.js", no_get).exits(1).says("has no `get(book)`");
}

#[test]
fn starters_show_their_types() {
    let slugs = ["beer-walk", "boy-jump", "deli-boxes", "wagon-blocks", "desk-cards"];
    let sandbox = Sandbox::for_small_inputs(&slugs);
    let starters = slugs.map(|slug| format!("// {slug}\n{}", starter(&sandbox, slug)));
    insta::with_settings!({ snapshot_path => "expected", prepend_module_to_snapshot => false, omit_expression => true }, {
        insta::assert_snapshot!("starters-javascript", starters.join("\n"));
    });
}

#[test]
fn a_function_is_found_in_every_form_and_its_failures_explain_themselves() {
    if !installed("node") {
        return;
    }
    let sandbox = Sandbox::for_small_inputs(&["wagon-blocks"]);
    let run = |file: &str, text: &str| judge(&sandbox, "wagon-blocks --case sample-1", file, text);
    let with_body = |body: &str| run("a.js", &format!("function solve(train, block) {{\n{body}}}"));

    for (file, start, end) in [
        ("a.js", "const solve = (train, block) =>", "console.log(solve(new ListNode(1), 1));"),
        ("a.cjs", "var solve = function (train, block)", "if (require.main === module) throw 1;"),
        ("a.cjs", "exports.solve = function solve(train, block)", ""),
        ("a.mjs", "function solve(train, block)", "// no last newline"),
        ("a.mjs", "export default function solve(train, block)", ""),
    ] {
        run(file, &format!("{start} {{ {SHUNT} }}\n{end}")).exits(0);
    }
    let answer = sandbox.read("problems/wagon-blocks/sample-1.out");
    let read = "process.stdin.resume()";
    let program = format!("const solve = () => {answer:?};\n{read};\nconsole.log(solve());");
    run("a.js", &program).exits(0);
    run("a.js", "function shunt(train, block) {}").exits(1).says("has no function `solve`");

    for (body, complaint) in [
        ("return [1, 2];", "an array of length 2, where a ListNode or null was expected"),
        ("train.next.next = train; return train;", "a list with a cycle"),
        ("return new ListNode(2 ** 53);", "9007199254740992, which is not a safe integer"),
        ("return new ListNode(1.5);", "1.5, where an integer was expected"),
        ("return { val: null };", "null, where an integer was expected"),
        ("return new ListNode(2n ** 40n);", "1099511627776, where a number is from"),
    ] {
        with_body(body).exits(1).says("wrong answer").says(complaint);
    }

    with_body("console.log('block', 6 * 7);\nreturn train.nothing.val;")
        .exits(1)
        .says("block 42")
        .says("a.js:3")
        .says("return train.nothing.val;")
        .never_says(".cjs")
        .never_says("node:");
    with_body("console.log('block', 6 * 7); for (;;);").exits(1).says("block 42");
    with_body("return (;").exits(1).says("a.js:2").never_says("whetstone");
    run("a.js", "const solve = (train) => train;")
        .exits(1)
        .says("the signature has to be `function solve(train, block)`");
}
