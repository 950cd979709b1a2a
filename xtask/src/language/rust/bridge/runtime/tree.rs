// A tree is written level by level. Appended to wire.rs, with `TreeNode` imported.

type Node = std::rc::Rc<std::cell::RefCell<TreeNode>>;

impl Encode for Option<Node> {
    fn encode(&self, out: &mut Writer) {
        let mut nodes: Vec<Node> = self.iter().cloned().collect();
        let mut shared = std::collections::HashSet::new();
        let mut words: Vec<(i32, i32)> = Vec::new();
        while let Some(handle) = nodes.get(words.len()).cloned() {
            // A node that is not shared has three owners: its parent, `nodes` and `handle`.
            if Node::strong_count(&handle) > 3 && !shared.insert(Node::as_ptr(&handle)) {
                out.invalid = Some("a tree in which one node is reached twice");
                return;
            }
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
