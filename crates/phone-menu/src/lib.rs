//! Phone Menu: a tree written as one line of text, and read back.

use std::cell::RefCell;
use std::ops::RangeInclusive;
use std::rc::Rc;

use kit::{Input, Parsed, TreeNode};

type Tree = Option<Rc<RefCell<TreeNode>>>;

const MOST_NODES: usize = 100_000;
const CODES: RangeInclusive<i32> = -1000..=1000;

/// Turns a tree into its text, and a text into its tree. An empty tree is `#`. Any other is its
/// root's value, its left subtree's text and its right subtree's text, with commas between them.
pub trait MenuCodec {
    /// A codec, which may get many calls.
    fn new() -> Self;

    /// The text of the tree. `root` is `None` for an empty tree.
    fn serialize(&mut self, root: Option<Rc<RefCell<TreeNode>>>) -> String;

    /// The root of the tree that has this text.
    fn deserialize(&mut self, text: &str) -> Option<Rc<RefCell<TreeNode>>>;
}

enum Request {
    Serialize(Tree),
    Deserialize(String),
}

/// One codec is made, and then gets a call of `serialize` or `deserialize` for each request.
pub fn run<T: MenuCodec>() {
    kit::with_large_stack(|| {
        let requests = kit::read(parse);
        let mut codec = T::new();
        let mut lines = Vec::new();
        for request in requests {
            match request {
                Request::Serialize(root) => lines.push(codec.serialize(root)),
                Request::Deserialize(text) => lines.extend(written(codec.deserialize(&text))),
            }
        }
        kit::print_lines(lines);
    });
}

/// The number of nodes, and then a line for each, by levels. It stops early in case of a cycle.
fn written(root: Tree) -> Vec<String> {
    let mut nodes = Vec::from_iter(root);
    let mut lines = Vec::new();
    while lines.len() < nodes.len().min(MOST_NODES + 1) {
        let node = Rc::clone(&nodes[lines.len()]);
        let node = node.borrow();
        let [left, right] = [&node.left, &node.right].map(|child| {
            let Some(child) = child else { return 0 };
            nodes.push(Rc::clone(child));
            nodes.len()
        });
        lines.push(format!("{} {left} {right}", node.val));
    }
    lines.insert(0, lines.len().to_string());
    lines
}

fn parse(input: &mut Input) -> Parsed<Vec<Request>> {
    let mut nodes_left = MOST_NODES;
    let mut requests = Vec::new();
    for _ in 0..input.number("the number of calls", 1..=100)? {
        if input.one_of("a call", &["serialize", "deserialize"])? == "serialize" {
            let root = kit::read_tree(input, 0..=nodes_left, CODES)?;
            nodes_left -= size(&root);
            requests.push(Request::Serialize(root));
        } else {
            let text = input.word("a text", 1..=8 * MOST_NODES + 1, "0123456789-,#")?;
            let nodes = nodes_in(&text).ok_or_else(|| input.error("the text of a tree"))?;
            input.require(nodes <= nodes_left, &format!("at most {nodes_left} nodes"))?;
            nodes_left -= nodes;
            requests.push(Request::Deserialize(text));
        }
    }
    Ok(requests)
}

fn size(tree: &Tree) -> usize {
    tree.as_ref().map_or(0, |node| 1 + size(&node.borrow().left) + size(&node.borrow().right))
}

/// The number of values in `text`, or `None` if it is not the text of a tree.
fn nodes_in(text: &str) -> Option<usize> {
    let (mut nodes, mut gaps) = (0, 1usize);
    for item in text.split(',') {
        gaps = gaps.checked_sub(1)?;
        if item != "#" {
            item.parse().ok().filter(|code| CODES.contains(code) && code.to_string() == item)?;
            nodes += 1;
            gaps += 2;
        }
    }
    (gaps == 0).then_some(nodes)
}
