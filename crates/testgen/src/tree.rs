//! Binary trees of a given shape, written as `kit::read_tree` reads them.

use std::collections::VecDeque;

use crate::Gen;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TreeShape {
    /// A chain that turns left or right at random.
    Zigzag,
    /// A chain of left children.
    LeftChain,
    /// A chain of right children.
    RightChain,
    /// Every level is filled, from the left, before the next begins.
    Complete,
    /// Grown anywhere at random, so that its depth is about log n.
    Bushy,
    /// Grown only near its tip: a long trunk with short side branches.
    Straggly,
}

/// A binary tree without values. Nodes count from 0, the root, and a child follows its parent.
pub struct Tree {
    /// The left and the right child of each node.
    children: Vec<[Option<usize>; 2]>,
}

impl Tree {
    /// The nodes from left to right: each comes between its two subtrees.
    pub fn in_order(&self) -> Vec<usize> {
        let (mut order, mut ancestors) = (Vec::new(), Vec::new());
        let mut next = (!self.children.is_empty()).then_some(0);
        loop {
            while let Some(node) = next {
                ancestors.push(node);
                next = self.children[node][0];
            }
            let Some(node) = ancestors.pop() else { return order };
            order.push(node);
            next = self.children[node][1];
        }
    }
}

impl Gen {
    /// A tree of `count` nodes.
    pub fn tree(&mut self, shape: TreeShape, count: usize) -> Tree {
        let mut children = vec![[None; 2]; count];
        // Each `(parent, side)` where a node may still hang, oldest first.
        let mut places = VecDeque::from([(0, 0), (0, 1)]);
        for node in 1..count {
            let last = places.len() - 1;
            let place = match shape {
                TreeShape::Zigzag => places.remove(self.int(last - 1..=last)),
                TreeShape::LeftChain => places.remove(last - 1),
                TreeShape::RightChain => places.pop_back(),
                TreeShape::Complete => places.pop_front(),
                TreeShape::Bushy => places.swap_remove_back(self.int(0..=last)),
                TreeShape::Straggly => places.remove(self.int(last.saturating_sub(3)..=last)),
            };
            let (parent, side) = place.expect("each node takes one place and adds two");
            children[parent][side] = Some(node);
            places.extend([(node, 0), (node, 1)]);
        }
        Tree { children }
    }

    /// Adds a tree to the input: the number of nodes, and then `value left right` for each.
    pub fn tree_lines(&mut self, tree: &Tree, values: &[i32]) {
        assert_eq!(values.len(), tree.children.len(), "one value for each node");
        self.line([values.len()]);
        for (value, children) in values.iter().zip(&tree.children) {
            let [left, right] = children.map(|child| child.map_or(0, |node| node + 1));
            self.line([format!("{value} {left} {right}")]);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::TreeShape::*;
    use super::*;

    #[test]
    fn every_shape_holds_all_nodes_and_has_its_depth() {
        for (shape, expected) in [
            (Zigzag, 1000..=1000),
            (LeftChain, 1000..=1000),
            (RightChain, 1000..=1000),
            (Complete, 10..=10),
            (Bushy, 11..=40),
            (Straggly, 200..=800),
        ] {
            let tree = Gen::new(1, 100).tree(shape, 1000);
            let mut nodes = tree.in_order();
            nodes.sort_unstable();
            assert!(nodes.into_iter().eq(0..1000), "{shape:?}");

            let mut depths = vec![1; 1000];
            for (parent, children) in tree.children.iter().enumerate() {
                for &child in children.iter().flatten() {
                    assert!(child > parent, "{shape:?}");
                    depths[child] = depths[parent] + 1;
                }
            }
            assert!(expected.contains(depths.iter().max().unwrap()), "{shape:?}");
        }
    }

    #[test]
    fn small_trees_are_ordered_and_written() {
        for (shape, values, order, text) in [
            (Bushy, &[][..], &[][..], "0\n"),
            (LeftChain, &[7, 8], &[1, 0], "2\n7 2 0\n8 0 0\n"),
            (RightChain, &[7, 8], &[0, 1], "2\n7 0 2\n8 0 0\n"),
            (Complete, &[7, 8, -9], &[1, 0, 2], "3\n7 2 3\n8 0 0\n-9 0 0\n"),
        ] {
            let mut gen = Gen::new(1, 1);
            let tree = gen.tree(shape, values.len());
            gen.tree_lines(&tree, values);
            assert_eq!((&tree.in_order()[..], &gen.text[..]), (order, text));
        }
    }
}
