//! Function attempts in C++.

use crate::support::{Said, Sandbox, installed};

const BODY: &str = "throw logic_error(\"TODO\");";

fn starter(sandbox: &Sandbox, slug: &str) -> String {
    let started = sandbox.xtask(&format!("practice start {slug} --lang cpp --json"));
    sandbox.read(started.exits(0).json()["file"].as_str().unwrap())
}

/// The starter, with these bodies in order.
fn filled(sandbox: &Sandbox, slug: &str, bodies: &[&str]) -> String {
    let mut text = starter(sandbox, slug);
    for body in bodies {
        text = text.replacen(BODY, body, 1);
    }
    text
}

fn judge(sandbox: &Sandbox, arguments: &str, text: &str) -> Said {
    sandbox.write("mine.cpp", text);
    sandbox.xtask(&format!("test {arguments} --solution mine.cpp"))
}

fn example(name: &str) -> String {
    let folder = crate::support::repository().join("xtask/examples/speed/drivers");
    std::fs::read_to_string(folder.join(name)).unwrap()
}

const REVERSE_BLOCKS: &str = "ListNode* rest = train;
    for (int i = 0; i < block; ++i, rest = rest->next) if (!rest) return train;
    ListNode* head = solve(rest, block);
    while (train != rest) {
        head = new ListNode(train->val, head);
        delete std::exchange(train, train->next);
    }
    return head;";

#[test]
fn lists_and_trees_pass_and_must_be_well_formed() {
    if !installed("g++") {
        return;
    }
    let sandbox = Sandbox::for_small_inputs(&["wagon-blocks", "plant-labels"]);
    let list = starter(&sandbox, "wagon-blocks");
    judge(&sandbox, "wagon-blocks", &list.replace(BODY, REVERSE_BLOCKS)).exits(0);
    judge(&sandbox, "wagon-blocks", &list.replace(BODY, "return train->next = train;"))
        .exits(1)
        .says("a list with a cycle");

    // The driver supplies the headers and the node.
    let tree = "bool fits(TreeNode* node, long long low, long long high) {
        return !node || (low < node->val && node->val < high
            && fits(node->left, low, node->val) && fits(node->right, node->val, high));
    }
    class Solution {
    public:
        bool solve(TreeNode* root) { return fits(root, LLONG_MIN, LLONG_MAX); }
    };";
    judge(&sandbox, "plant-labels", tree).exits(0);
}

#[test]
fn grids_records_variants_and_classes_pass() {
    if !installed("g++") {
        return;
    }
    let sandbox = Sandbox::for_small_inputs(&["lifeboat-cover", "shelf-marks", "desk-cards"]);
    judge(&sandbox, "lifeboat-cover", &example("lifeboat-cover.function.cpp")).exits(0);

    let marks = "std::map<std::string, int> books;
    std::vector<int> counts;
    for (const Event& event : events) {
        if (auto* add = std::get_if<Add>(&event)) {
            for (size_t n = 1; n <= add->value.size(); ++n) ++books[add->value.substr(0, n)];
        } else {
            counts.push_back(books[std::get<Count>(event).value]);
        }
    }
    return counts;";
    judge(&sandbox, "shelf-marks", &filled(&sandbox, "shelf-marks", &[marks])).exits(0);

    let get = "if (!shelves.contains(book)) return std::nullopt;
        order.remove(book);
        order.push_back(book);
        return shelves[book];";
    let put = "shelves[book] = shelf;
        get(book);
        if (order.size() > room) { shelves.erase(order.front()); order.pop_front(); }";
    let fields = "size_t room; std::list<int> order; std::map<int, int> shelves;\npublic:";
    let class = filled(&sandbox, "desk-cards", &["room = capacity;", get, put]);
    judge(&sandbox, "desk-cards", &class.replace("public:", fields)).exits(0);
}

#[test]
fn the_habits_of_contests_do_no_harm() {
    if !installed("g++") {
        return;
    }
    let sandbox = Sandbox::for_small_inputs(&["rehearsal-rooms"]);
    let habits = "#include <iostream>
using namespace std;
#define int long long
#define read(x) x
#define T 5
struct Word {};
int List, link, start;
void solve(int) {}
struct Rehearsal {";
    let text = example("rehearsal-rooms.function.cpp").replace("struct Rehearsal {", habits)
        + "signed main() { cin.tie(0); cout << \"cin >> n\"; } // scanf";
    for parameter in ["vector<Rehearsal>&", "vector<Rehearsal>"] {
        let text = text.replace("const std::vector<Rehearsal>&", parameter);
        judge(&sandbox, "rehearsal-rooms", &text).exits(0);
    }
}

#[test]
fn a_whole_program_stays_one() {
    if !installed("g++") {
        return;
    }
    let sandbox = Sandbox::for_small_inputs(&["rehearsal-rooms"]);
    // As a function it would pass, so only its own `main` can make it fail.
    let program = example("rehearsal-rooms.program.cpp").replace("<< solve", "<< 1000 + solve");
    judge(&sandbox, "rehearsal-rooms", &program).exits(1).says("wrong answer");

    sandbox.write("input.h", "#include <iostream>\nstd::istream& input = std::cin;\n");
    let with_header = program.replace("std::cin", "input");
    judge(&sandbox, "rehearsal-rooms", &format!("#include \"input.h\"\n{with_header}"))
        .exits(1)
        .says("wrong answer");

    judge(&sandbox, "rehearsal-rooms", "// int main() {}\nauto text = R\"(\nsolve(1)\n)\";")
        .exits(1)
        .says("has no function `solve`");
}

#[test]
fn failures_speak_of_the_users_own_lines() {
    if !installed("g++") {
        return;
    }
    let sandbox = Sandbox::for_small_inputs(&["till-roll"]);
    let attempt = |result: &str, body: &str| {
        let head = "#include <iostream>\n#include <vector>";
        let text =
            format!("{head}\n{result} solve(std::vector<long long> a, long long) {{\n{body}");
        judge(&sandbox, "till-roll --case sample-1", &text)
    };
    attempt("std::string", "return {}; }")
        .exits(1)
        .says("long long solve(const vector<long long>& amounts, long long gap);")
        .never_says("whetstone");
    attempt("int", "if (true) { return 0; }").exits(1).says("mine.cpp:4").never_says("whetstone");
    attempt("size_t", "return -1; }").exits(1).says("a number that does not fit");

    let print = "std::ios::sync_with_stdio(false); std::cout << \"got \" << \"here\";";
    let crashed = attempt("int", &format!("{print}\nreturn a.at(1000); }}"));
    crashed.exits(1).says("got here").never_says("whetstone");
    if cfg!(target_os = "linux") && installed("addr2line") {
        crashed.says("crashed at mine.cpp:5").never_says("called from");
    }
    attempt("int", &format!("{print} for (volatile int on = 1; on;) {{}} return 0; }}"))
        .exits(1)
        .says("got here");
}

#[test]
fn starters() {
    let slugs = ["boy-jump", "deli-boxes", "desk-cards", "wagon-blocks"];
    let sandbox = Sandbox::for_small_inputs(&slugs);
    let starters = slugs.map(|slug| format!("// {slug}\n{}", starter(&sandbox, slug)));
    let mut settings = insta::Settings::new();
    settings.set_snapshot_path("expected");
    settings.set_prepend_module_to_snapshot(false);
    settings.set_omit_expression(true);
    settings.bind(|| insta::assert_snapshot!("starters-cpp", starters.join("\n")));
}

/// A class with types that no problem of the catalogue has, named like those of the driver.
const RARE_TYPES: &str = r#"
use std::{cell::RefCell, rc::Rc};
use kit::{ListNode, TreeNode};

#[derive(Clone, PartialEq)]
pub struct Text { pub int: char, pub flags: Vec<bool>, pub both: Option<(f64, String)> }
#[derive(Clone, PartialEq)]
pub enum List { Text(Text), Empty }

pub trait Tree {
    fn new() -> Self;
    fn delete(&mut self, items: &mut Vec<List>, head: &mut Option<Box<ListNode>>);
    fn next(&self, roots: Vec<Option<Rc<RefCell<TreeNode>>>>) -> Vec<Option<Rc<RefCell<TreeNode>>>>;
}

pub fn run<T: Tree>() {
    let text = Text { int: 'x', flags: vec![true, false], both: Some((0.5, "né à Paris".into())) };
    let (mut items, mut head) = (vec![List::Text(text.clone()), List::Empty], None);
    let mut object = T::new();
    object.delete(&mut items, &mut head);
    let node = |val, right| Some(Rc::new(RefCell::new(TreeNode { val, left: None, right })));
    let roots = || vec![None, node(1, node(-2, None))];
    let is_swapped = items == [List::Empty, List::Text(text)];
    println!("{is_swapped} {} {}", head.map_or(0, |it| it.val), object.next(roots()) == roots());
}
"#;

#[test]
fn rare_types_and_awkward_names_work() {
    if !installed("g++") {
        return;
    }
    let sandbox = Sandbox::for_small_inputs(&["deli-boxes"]);
    sandbox.write("crates/deli-boxes/src/lib.rs", RARE_TYPES);
    sandbox.case("problems/deli-boxes/rare", "", "true 7 true\n");
    let reference = "use {kit::*, std::cell::RefCell, std::rc::Rc};
        type Roots = Vec<Option<Rc<RefCell<TreeNode>>>>;
        struct Mine;
        impl deli_boxes::Tree for Mine {
            fn new() -> Self { Mine }
            fn delete(&mut self, _: &mut Vec<deli_boxes::List>, _: &mut Option<Box<ListNode>>) {}
            fn next(&self, roots: Roots) -> Roots { roots }
        }
        fn main() { deli_boxes::run::<Mine>(); }";
    sandbox.write("crates/deli-boxes/src/main.rs", reference);

    let delete = "std::swap(items[0], items[1]); head = new ListNode(7);";
    let right = filled(&sandbox, "deli-boxes", &["", delete, "return roots;"]);
    judge(&sandbox, "deli-boxes --case rare", &right).exits(0);
    let cycle = right.replace("return roots;", "roots[1]->left = roots[1]; return roots;");
    judge(&sandbox, "deli-boxes --case rare", &cycle).exits(1).says("a tree with a cycle");
}
