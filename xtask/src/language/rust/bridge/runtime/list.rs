// A linked list is a list of values. Appended to wire.rs, with `ListNode` imported.

impl Encode for Option<Box<ListNode>> {
    fn encode(&self, out: &mut Writer) {
        let nodes = std::iter::successors(self.as_deref(), |node| node.next.as_deref());
        nodes.map(|node| node.val).collect::<Vec<i32>>().encode(out);
    }
}

impl Decode for Option<Box<ListNode>> {
    fn decode(from: &mut Reader) -> Self {
        let mut head = None;
        let mut end = &mut head;
        for _ in 0..from.word() {
            end = &mut end.insert(Box::new(ListNode { val: i32::decode(from), next: None })).next;
        }
        head
    }
}
