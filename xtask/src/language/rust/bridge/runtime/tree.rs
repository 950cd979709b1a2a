// A tree is written level by level. Appended to wire.rs, with `TreeNode` imported.

type Node = std::rc::Rc<std::cell::RefCell<TreeNode>>;

/// Brent's cycle detection on each path: `mark` is its node at the last power of two.
fn find_fault(root: &Node) -> Option<&'static str> {
    let mut steps = vec![(root.clone(), std::ptr::null(), 1_u32)];
    for _ in 0..5_000_000 {
        let (handle, mut mark, depth) = steps.pop()?;
        if Node::as_ptr(&handle) == mark {
            return Some("a tree with a cycle");
        }
        if depth.is_power_of_two() {
            mark = Node::as_ptr(&handle);
        }
        let node = handle.borrow();
        steps.extend(node.left.iter().chain(&node.right).map(|it| (it.clone(), mark, depth + 1)));
    }
    steps.pop().map(|_| "a tree of over 5,000,000 nodes")
}

impl Encode for Option<Node> {
    fn encode(&self, out: &mut Writer) {
        if let Some(fault) = self.as_ref().and_then(find_fault) {
            out.invalid = Some(fault);
            return;
        }
        let mut nodes: Vec<Node> = self.iter().cloned().collect();
        let mut words: Vec<(i32, i32)> = Vec::new();
        while let Some(handle) = nodes.get(words.len()).cloned() {
            let node = handle.borrow();
            words.push((node.val, node.left.is_some() as i32 + 2 * node.right.is_some() as i32));
            nodes.extend(node.left.iter().chain(&node.right).cloned());
        }
        words.encode(out);
    }
}

impl Decode for Option<Node> {
    fn decode(from: &mut Reader) -> Self {
        let (mut root, mut gaps) = (None, std::collections::VecDeque::<(Node, bool)>::new());
        for _ in 0..from.word() {
            let node =
                Node::new(TreeNode { val: i32::decode(from), left: None, right: None }.into());
            match gaps.pop_front() {
                Some((parent, true)) => parent.borrow_mut().left = Some(node.clone()),
                Some((parent, false)) => parent.borrow_mut().right = Some(node.clone()),
                None => root = Some(node.clone()),
            }
            let children = from.word();
            if children & 1 != 0 {
                gaps.push_back((node.clone(), true));
            }
            if children & 2 != 0 {
                gaps.push_back((node, false));
            }
        }
        root
    }
}
