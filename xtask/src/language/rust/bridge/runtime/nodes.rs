// Nodes that may point anywhere. Appended to wire.rs.

type Link<N> = Option<std::rc::Rc<std::cell::RefCell<N>>>;

thread_local! {
    /// The addresses of the nodes that were read. These are never freed, so no new node gets one.
    static GIVEN: std::cell::RefCell<std::collections::HashSet<*const ()>> = Default::default();
    /// The address and the value of each node that was written last.
    static WRITTEN: std::cell::RefCell<Vec<(*const (), i32)>> = Default::default();
}

fn read_nodes<N>(
    from: &mut Reader,
    new: fn(i32) -> N,
    link: fn(&mut N, Vec<Link<N>>),
) -> Link<N> {
    let values = Vec::<i32>::decode(from).into_iter();
    let nodes: Vec<_> = values.map(|val| std::rc::Rc::new(std::cell::RefCell::new(new(val)))).collect();
    for node in &nodes {
        let target = |number: usize| number.checked_sub(1).map(|index| nodes[index].clone());
        let targets = Vec::<usize>::decode(from).into_iter().map(target).collect();
        link(&mut node.borrow_mut(), targets);
        GIVEN.with_borrow_mut(|given| given.insert(std::rc::Rc::into_raw(node.clone()).cast()));
    }
    nodes.first().cloned()
}

/// `describe` lists a node's links, and returns its value.
fn write_nodes<N>(out: &mut Writer, first: &Link<N>, describe: fn(&N, &mut Vec<Link<N>>) -> i32) {
    let mut nodes: Vec<_> = first.iter().cloned().collect();
    let mut numbers = std::collections::HashMap::new();
    numbers.extend(first.iter().map(|node| (std::rc::Rc::as_ptr(node), 1)));
    let (mut written, mut links, mut targets) = (Vec::new(), Vec::new(), Vec::new());
    while let Some(node) = nodes.get(written.len()).cloned() {
        written.push((std::rc::Rc::as_ptr(&node).cast(), describe(&node.borrow(), &mut targets)));
        links.push(targets.len());
        for target in targets.drain(..) {
            links.push(target.map_or(0, |target| {
                *numbers.entry(std::rc::Rc::as_ptr(&target)).or_insert_with(|| {
                    nodes.push(target);
                    nodes.len()
                })
            }));
        }
    }
    written.iter().map(|&(_, val)| val).collect::<Vec<i32>>().encode(out);
    links.into_iter().for_each(|word| out.word(word as i64));
    WRITTEN.set(written);
    // Freeing a long list would need a deep stack.
    std::mem::forget(nodes);
}

fn require_nodes(out: &mut Writer, are_new: bool) {
    let is_given = |node| GIVEN.with_borrow(|given| given.contains(&node));
    if let Some((_, val)) = WRITTEN.take().into_iter().find(|&(node, _)| is_given(node) == are_new) {
        let what = match are_new {
            true => "a copy that shares a node with its input",
            false => "with a new node in its input",
        };
        out.invalid = Some(format!("{what}: the one with the value {val}").leak());
    }
}
