//! Plant Labels: does every label have only smaller ones to its left, and larger to its right?

use std::cell::RefCell;
use std::rc::Rc;

use kit::{Input, Parsed, TreeNode};

type Tree = Option<Rc<RefCell<TreeNode>>>;

/// `solve` gets the root of one garden, or `None` if it is empty. A node's `val` is its label.
/// It returns whether the garden is well labelled.
pub fn run(solve: fn(Tree) -> bool) {
    kit::with_large_stack(|| {
        let answers = kit::read(parse).into_iter().map(solve);
        kit::print_lines(answers.map(|well_labelled| if well_labelled { "yes" } else { "no" }));
    });
}

fn parse(input: &mut Input) -> Parsed<Vec<Tree>> {
    let count = input.number("the number of gardens", 1..=100)?;
    let mut nodes_left = 150_000;
    let mut gardens = Vec::new();
    for _ in 0..count {
        let garden = kit::read_tree(input, 0..=nodes_left, i32::MIN..=i32::MAX)?;
        nodes_left -= size(&garden);
        gardens.push(garden);
    }
    Ok(gardens)
}

fn size(tree: &Tree) -> usize {
    tree.as_ref().map_or(0, |node| 1 + size(&node.borrow().left) + size(&node.borrow().right))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn refuses_bad_input() {
        for (text, message) in [
            ("1\n150001", "line 2: expected the number of nodes (0 to 150000), found `150001`"),
            (
                "2\n2\n5 0 2\n6 0 0\n149999",
                "line 5: expected the number of nodes (0 to 149998), found `149999`",
            ),
        ] {
            assert_eq!(Input::parse_all(text.as_bytes(), parse).unwrap_err().to_string(), message);
        }
    }
}
