use std::cell::RefCell;
use std::rc::Rc;

use kit::{Input, ListNode, TreeNode};

type Tree = Option<Rc<RefCell<TreeNode>>>;

fn read(text: &str) -> Result<Tree, String> {
    Input::parse_all(text.as_bytes(), |input| kit::read_tree(input, 0..=9, -9..=9))
        .map_err(|error| error.to_string())
}

fn node(val: i32, left: Tree, right: Tree) -> Tree {
    Some(Rc::new(RefCell::new(TreeNode { val, left, right })))
}

#[test]
fn a_list_keeps_its_order() {
    let second = Some(Box::new(ListNode::new(2)));
    assert_eq!(kit::to_list(&[1, 2]), Some(Box::new(ListNode { val: 1, next: second })));
    assert_eq!(kit::to_list(&[]), None);
}

#[test]
fn a_long_list_is_made_and_freed_without_recursion() {
    let values: Vec<i32> = (0..1_000_000).collect();
    assert!(kit::from_list(kit::to_list(&values)) == values);
}

#[test]
fn a_tree_is_read_by_its_numbers() {
    let leaf = |val| node(val, None, None);
    let tree = node(5, node(-7, None, leaf(1)), leaf(6));
    assert_eq!(read("4\n5 3 2\n6 0 0\n-7 0 4\n1 0 0\n"), Ok(tree));
    assert_eq!(read("0"), Ok(None));
}

#[test]
fn what_is_no_tree_is_refused() {
    let taken = "expected 0, or a later node that has no parent yet";
    for (text, message) in [
        ("1\n5 1 0", format!("line 2: {taken}, found `1`")),
        ("2\n5 2 2\n6 0 0", format!("line 2: {taken}, found `2`")),
        ("2\n5 2 0\n6 1 0", format!("line 3: {taken}, found `1`")),
        ("2\n5 3 0", "line 2: expected a child's number (0 to 2), found `3`".into()),
        (
            "2\n5 0 0\n6 0 0",
            "line 3: expected node 2 to be a child of an earlier node, found `6`".into(),
        ),
    ] {
        assert_eq!(read(text), Err(message));
    }
}
