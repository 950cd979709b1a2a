//! Go attempts that are only a function, or a struct with methods.

use std::process::Command;

use crate::support::{Said, Sandbox, installed};

const TODO: &str = "\tpanic(\"TODO\")\n";

fn starter(sandbox: &Sandbox, slug: &str) -> String {
    let started = sandbox.xtask(&format!("practice start {slug} --lang go --json"));
    sandbox.read(started.exits(0).json()["file"].as_str().unwrap())
}

/// The starter, with these bodies in order.
fn filled(sandbox: &Sandbox, slug: &str, bodies: &[&str]) -> String {
    let mut text = starter(sandbox, slug);
    assert_eq!(text.matches("TODO").count(), bodies.len(), "{text}");
    for body in bodies {
        text = text.replacen(TODO, &format!("{body}\n"), 1);
    }
    text
}

fn judge(sandbox: &Sandbox, arguments: &str, text: &str) -> Said {
    sandbox.write("mine.go", text);
    sandbox.xtask(&format!("test {arguments} --solution mine.go --time-limit-ms 20000"))
}

const REVERSE_BLOCKS: &str = "
    rest := train
    for i := 0; i < block; i++ {
        if rest == nil { return train }
        rest = rest.Next
    }
    front := solve(rest, block)
    for train != rest { train.Next, front, train = front, train, train.Next }
    return front";

const BEST_LINE: &str = "
    best := int64(root.Val)
    var down func(*TreeNode) int64
    down = func(node *TreeNode) int64 {
        if node == nil { return 0 }
        left, right, own := down(node.Left), down(node.Right), int64(node.Val)
        if left+own+right > best { best = left + own + right }
        if right > left { left = right }
        if left+own < 0 { return 0 }
        return left + own
    }
    down(root)
    return best";

const SPREAD: &str = "
    var queue [][3]int
    var cover Cover
    for r, row := range chart {
        for c, tile := range row {
            if tile == TileLifeboat { queue = append(queue, [3]int{r, c, 0}) }
            if tile == TileWater { cover.CutOff++ }
        }
    }
    for ; len(queue) > 0; queue = queue[1:] {
        cover.LongestWait = queue[0][2]
        for _, step := range [][2]int{{0, 1}, {1, 0}, {0, -1}, {-1, 0}} {
            r, c := queue[0][0]+step[0], queue[0][1]+step[1]
            if r >= 0 && r < len(chart) && c >= 0 && c < len(chart[0]) && chart[r][c] == TileWater {
                chart[r][c] = TileLand
                cover.CutOff--
                queue = append(queue, [3]int{r, c, queue[0][2] + 1})
            }
        }
    }
    return cover";

const MERGE: &str = "
    sort.Slice(ropes, func(i, j int) bool { return ropes[i].Low < ropes[j].Low })
    var merged []Span
    for _, rope := range ropes {
        if last := len(merged) - 1; last < 0 || merged[last].High < rope.Low {
            merged = append(merged, rope)
        } else if merged[last].High < rope.High {
            merged[last].High = rope.High
        }
    }
    return merged";

const CARD_BOX: [&str; 3] = [
    "return &CardBox{room: capacity, shelf: map[int]int{}, used: map[int]int{}}",
    "shelf, has := c.shelf[book]
    if !has { return nil }
    c.Put(book, shelf)
    return &shelf",
    "c.now++
    c.shelf[book], c.used[book] = shelf, c.now
    if len(c.shelf) <= c.room { return }
    for other, used := range c.used {
        if used < c.used[book] { book = other }
    }
    delete(c.shelf, book)
    delete(c.used, book)",
];

#[test]
fn filled_starters_pass() {
    if !installed("go") {
        return;
    }
    let slugs = ["wagon-blocks", "heritage-line", "lifeboat-cover", "fixed-ropes", "desk-cards"];
    let sandbox = Sandbox::for_small_inputs(&slugs);
    let fields = "room, now int\nshelf, used map[int]int";
    let texts = [
        filled(&sandbox, slugs[0], &[REVERSE_BLOCKS]),
        filled(&sandbox, slugs[1], &[BEST_LINE]),
        filled(&sandbox, slugs[2], &[SPREAD]),
        filled(&sandbox, slugs[3], &[MERGE]).replacen("main\n", "main\nimport \"sort\"\n", 1),
        filled(&sandbox, slugs[4], &CARD_BOX).replace("// Your fields go here.", fields),
    ];
    let chain: String = (2..=100_000).map(|child| format!("1 {child} 0\n")).collect();
    sandbox.case("problems/heritage-line/deep", format!("100000\n{chain}1 0 0\n"), "100000\n");
    for (slug, text) in slugs.iter().zip(texts) {
        judge(&sandbox, slug, &text).exits(0);
    }
}

#[test]
fn starters_are_as_gofmt_has_them() {
    let slugs = ["salvage-fleet", "deli-boxes", "desk-cards", "crowded-harbour", "beer-walk"];
    let sandbox = Sandbox::for_small_inputs(&slugs);
    let starters = slugs.map(|slug| starter(&sandbox, slug));
    insta::with_settings!({snapshot_path => "expected", prepend_module_to_snapshot => false}, {
        insta::assert_snapshot!("go-starters", starters.join("\n"));
    });
    if installed("gofmt") {
        for text in starters {
            assert_eq!(Said::given(&mut Command::new("gofmt"), &text).exits(0).stdout, text);
        }
    }
}

/// A file with no `ListNode` of its own. The body starts on line 4.
fn shunting(body: &str) -> String {
    format!(
        "package main\nimport \"fmt\"\nfunc solve(train *ListNode, block int) *ListNode {{\n\
         {body}\n}}\nvar _ = fmt.Sprint\n"
    )
}

#[test]
fn failures_show_only_the_users_own_code() {
    if !installed("go") {
        return;
    }
    let sandbox = Sandbox::for_small_inputs(&["wagon-blocks"]);
    let judge = |text: &str| judge(&sandbox, "wagon-blocks --case sample-1", text);
    judge(&shunting("train.Next.Next.Next = train.Next\nreturn train"))
        .exits(1)
        .says("a list with a cycle");
    judge(&shunting("train.Val = 1 << 40\nreturn train")).exits(1).says("1099511627776, where");
    judge(&shunting("fmt.Println(\"block\", block*111)\nreturn []*ListNode{}[block]"))
        .exits(1)
        .says("block 333")
        .says("index out of range")
        .says("mine.go:5")
        .never_says("whetstone-");
    judge(&shunting("fmt.Println(missing)\nreturn fmt.Print"))
        .says("mine.go:4:13: undefined: missing")
        .says("cannot use fmt.Print")
        .never_says("signature");
    judge(&shunting("return train").replace("block int", "block string"))
        .says("func solve(train *ListNode, block int) *ListNode")
        .never_says("whetstone-");

    // With this many wagons, printing is buffered.
    let loads = "1 ".repeat(20_000).trim_end().to_string();
    sandbox.case("problems/wagon-blocks/long", format!("20000 7\n{loads}\n"), loads + "\n");
    let crash = shunting("fmt.Printf(\"block %d\\n\", block*111)\npanic(\"stop\")");
    self::judge(&sandbox, "wagon-blocks --case long", &crash).exits(1).says("block 777");
}

#[test]
fn forms() {
    if !installed("go") {
        return;
    }
    let sandbox = Sandbox::for_small_inputs(&["wagon-blocks"]);
    let judge = |text: &str| judge(&sandbox, "wagon-blocks --case sample-1", text);
    let tried_out =
        "// Not os.Stdin.\nfunc main() { fmt.Println(\"fmt.Scan(&n)\", solve(nil, 1)) }";
    judge(&(shunting(&format!("fmt.Println(1)\n{REVERSE_BLOCKS}")) + tried_out)).exits(0);

    let whole = "package main\nimport \"fmt\"\n\
        func solve(n, k int) { fmt.Println(n*k+6, \"20 10 60 50 40 70 80\") }\n\
        func main() { var n, k int; fmt.Scan(&n, &k); solve(n, k) }\n";
    judge(whole).exits(0);
    judge("package main\n// func main() {}\ntype T int\nfunc (T) solve() {}\n")
        .says("has no function `solve`");
}

/// Its answer is the Rust debug form of all that `solve` returns and changes.
const RARE_TYPES: &str = r#"
use kit::TreeNode;
use std::{cell::RefCell, rc::Rc};

#[derive(Debug)]
pub enum Shape { Dot, Line(char, f64) }

#[derive(Debug)]
pub struct Mix {
    pub lists: Vec<Option<Vec<String>>>,
    pub shapes: Vec<Shape>,
    pub maybe: Option<Shape>,
    pub pair: (bool, Option<String>),
    pub trees: Vec<Option<Rc<RefCell<TreeNode>>>>,
}

pub fn run(solve: fn(Mix, &mut Vec<i64>, &mut [i32]) -> Mix) {
    let node = |val, left| Some(Rc::new(RefCell::new(TreeNode { val, left, right: None })));
    let mix = Mix {
        lists: vec![None, Some(vec![]), Some(vec!["".into(), "nine or é".into()])],
        shapes: vec![Shape::Dot, Shape::Line('연', -0.5)],
        maybe: None,
        pair: (true, Some("".into())),
        trees: vec![None, node(1, node(2, None))],
    };
    let (mut grown, mut fixed) = (vec![-1], [1, 2]);
    let Mix { lists, shapes, maybe, pair, trees } = solve(mix, &mut grown, &mut fixed);
    let below = trees[1].as_ref().unwrap().borrow().left.as_ref().unwrap().borrow().val;
    println!("{lists:?} {shapes:?} {maybe:?} {pair:?} {below} {grown:?} {fixed:?}");
}
"#;

const RARE_REFERENCE: &str = "
use tea_carousel::Mix;
fn solve(mix: Mix, range: &mut Vec<i64>, len: &mut [i32]) -> Mix {
    range.push(7);
    len[0] = 9;
    mix
}
fn main() { tea_carousel::run(solve); }
";

#[test]
fn types_that_no_problem_has() {
    if !installed("go") {
        return;
    }
    let sandbox = Sandbox::for_small_inputs(&["tea-carousel"]);
    sandbox.write("crates/tea-carousel/src/lib.rs", RARE_TYPES);
    sandbox.write("crates/tea-carousel/src/main.rs", RARE_REFERENCE);
    let answer = "[None, Some([]), Some([\"\", \"nine or é\"])] [Dot, Line('연', -0.5)] None \
        (true, Some(\"\")) 2 [-1, 7] [9, 2]\n";
    sandbox.case("problems/tea-carousel/rare", "\n", answer);
    let body = "*range_ = append(*range_, 7)\nlen_[0] = 9\n// More.\nreturn mix";
    let text = filled(&sandbox, "tea-carousel", &[body]);
    let with = |more| judge(&sandbox, "tea-carousel --case rare", &text.replace("// More.", more));
    with("mix.Shapes[0] = &ShapeDot{}").exits(0);
    with("mix.Shapes[0] = nil").exits(1).says("nil, where one of ShapeDot, ShapeLine was expected");
    with("mix.Trees[1].Right = mix.Trees[1]").exits(1).says("a tree with a cycle");
}
