//! Graphs, random pointers and lists with a cycle, from a site's signature to a verdict.

use crate::support::{Said, Sandbox, TYPESCRIPT, installed};

const GRAPH: &str = "def cloneGraph(self, node: Optional['Node']) -> Optional['Node']:";
const GRAPH_PAGE: &str = "Input: adjList = [[3,2],[1,3],[1,2]]\nOutput: [[3,2],[1,3],[1,2]]\n
Input: adjList = [[]]\nOutput: [[]]\n\nInput: adjList = []\nOutput: []\n";

const RANDOM: &str = "/* class Node { int val; Node next; Node random; } */
class Solution { public Node twin(Node head) {} }";
const RANDOM_PAGE: &str = "Input: head = [[7,null],[7,2],[1,0]]\nOutput: [[7,null],[7,2],[1,0]]\n";

const CYCLE: &str = "def enterCycle(self, head: Optional[ListNode]) -> Optional[ListNode]:";
const CYCLE_PAGE: &str = "Input: head = [3,2,0], pos = 1\nOutput: [2,0], pos = 0\n
Input: head = [3,2], pos = -1\nOutput: [2]\n";

/// A language's tool and name, and bodies in it: a copy of a graph, a copy of a list with random
/// pointers, and the second node of a list. With `SHARED` true, a copy has an original's node.
const BODIES: [(&str, &str, [&str; 3]); 7] = [
    ("rustc", "rust", [
        "if SHARED { node.clone() } else { kit::to_graph(&kit::from_graph(node).unwrap()) }",
        "let copy = kit::to_random_list(&kit::from_random_list(head).unwrap());
        if SHARED { copy.as_ref()?.borrow_mut().next = head.as_ref()?.borrow().next.clone(); }
        copy",
        "let next = head?.borrow().next.clone(); next",
    ]),
    ("python3", "python", [
        "def copy(old, made={}):
            if old not in made:
                made[old] = Node(old.val)
                made[old].neighbors = old.neighbors if 'SHARED' == 'true' else [copy(it) for it in old.neighbors[::-1]]
            return made[old]
        return node and copy(node)",
        "def copy(old, made={None: None}):
            if old not in made:
                made[old] = new = Node(old.val)
                new.next, new.random = copy(old.next), old.random if 'SHARED' == 'true' else copy(old.random)
            return made[old]
        return copy(head)",
        "return head.next",
    ]),
    ("javac", "java", [
        "if (node == null || made.containsKey(node)) return made.get(node);
        Node copy = new Node(node.val); made.put(node, copy);
        for (Node it : node.neighbors) copy.neighbors.add(SHARED ? it : cloneGraph(it));
        return copy; } Map<Node, Node> made = new HashMap<>(); {",
        "if (head == null || made.containsKey(head)) return made.get(head);
        Node copy = new Node(head.val); made.put(head, copy);
        copy.next = twin(head.next); copy.random = SHARED ? head.random : twin(head.random);
        return copy; } Map<Node, Node> made = new HashMap<>(); {",
        "return head.next;",
    ]),
    ("g++", "cpp", [
        "static map<Node*, Node*> made; if (!node || made.count(node)) return made[node];
        Node* copy = made[node] = new Node(node->val);
        for (Node* it : node->neighbors) copy->neighbors.push_back(SHARED ? it : cloneGraph(it));
        return copy;",
        "static map<Node*, Node*> made; if (!head || made.count(head)) return made[head];
        Node* copy = made[head] = new Node(head->val);
        copy->next = twin(head->next); copy->random = SHARED ? head->random : twin(head->random);
        return copy;",
        "return head->next;",
    ]),
    ("node", "javascript", SCRIPT),
    (TYPESCRIPT, "typescript", SCRIPT),
    ("go", "go", [
        "if node == nil || made[node] != nil { return made[node] }
        made[node] = &Node{Val: node.Val}
        for _, it := range node.Neighbors { if !SHARED { it = cloneGraph(it) }; made[node].Neighbors = append(made[node].Neighbors, it) }
        return made[node] }; var made = map[*Node]*Node{}; func _() {",
        "if head == nil || made[head] != nil { return made[head] }
        twins := &Node{Val: head.Val, Random: head.Random}; made[head] = twins
        twins.Next = twin(head.Next); if !SHARED { twins.Random = twin(head.Random) }
        return twins }; var made = map[*Node]*Node{}; func _() {",
        "return head.Next",
    ]),
];

const SCRIPT: [&str; 3] = [
    "const made = new Map([[null, null]]);
    const copy = (old) => {
      if (!made.has(old)) made.set(old, new _Node(old.val)).get(old).neighbors = SHARED ? old.neighbors : old.neighbors.map(copy);
      return made.get(old);
    };
    return copy(node);",
    "const made = new Map([[null, null]]);
    const copy = (old) => {
      if (!made.has(old)) Object.assign(made.set(old, new Node(old.val)).get(old), { next: copy(old.next), random: SHARED ? old.random : copy(old.random) });
      return made.get(old);
    };
    return copy(head);",
    "return head.next;",
];

fn new(sandbox: &Sandbox, arguments: &str, signature: &str) -> Said {
    Said::by(sandbox.command(&format!("new {arguments} --signature")).arg(signature))
}

fn made(arguments: &str, signature: &str, page: &str) -> Sandbox {
    let sandbox = Sandbox::for_small_inputs(&[]);
    new(&sandbox, &format!("nodes {arguments}"), signature).exits(0);
    Said::given(&mut sandbox.command("import nodes -"), page).exits(0);
    sandbox
}

/// Starts an attempt, and returns a function that tests it with a body.
fn attempt<'a>(sandbox: &'a Sandbox, language: &str) -> impl Fn(&str) -> Said + 'a {
    let started = sandbox.xtask(&format!("practice start nodes --lang {language} --json"));
    let file = started.exits(0).json()["file"].as_str().unwrap().to_string();
    let starter = sandbox.read(&file);
    move |body| {
        let stub = starter.lines().find(|it| it.to_uppercase().contains("TODO")).unwrap().trim();
        sandbox.write(&file, starter.replace(stub, body));
        sandbox.xtask("practice test")
    }
}

#[test]
fn a_copy_is_right_in_every_language_only_if_all_its_nodes_are_new() {
    for (index, (signature, page)) in
        [(GRAPH, GRAPH_PAGE), (RANDOM, RANDOM_PAGE)].iter().enumerate()
    {
        let sandbox = made("", signature, page);
        for (_, language, bodies) in BODIES.iter().filter(|it| installed(it.0)) {
            let test = attempt(&sandbox, language);
            test(&bodies[index].replace("SHARED", "false")).exits(0);
            let shared = test(&bodies[index].replace("SHARED", "true"));
            shared.exits(1).says("wrong answer").says("a copy that shares a node with its input");
        }
    }
}

#[test]
fn an_input_that_is_left_pointing_into_its_copy_is_a_wrong_answer() {
    let page = "Input: head = [[7,null],[7,null]]\nOutput: [[7,null],[7,null]]\n";
    let sandbox = made("", RANDOM, page);
    for (tool, language, body) in [
        (
            "rustc",
            "rust",
            "let copy = kit::to_random_list(&[(7, None); 2]); head.as_ref()?.borrow_mut().next = copy.as_ref()?.borrow().next.clone(); copy",
        ),
        ("python3", "python", "head.next = Node(7); return Node(7, head.next)"),
        ("javac", "java", "head.next = new Node(7); return new Node(7, head.next, null);"),
        ("g++", "cpp", "head->next = new Node(7); return new Node(7, head->next);"),
        ("node", "javascript", "head.next = new Node(7); return new Node(7, head.next);"),
        ("go", "go", "head.Next = &Node{Val: 7}; return &Node{Val: 7, Next: head.Next}"),
    ] {
        if installed(tool) {
            attempt(&sandbox, language)(body).exits(1).says("wrong answer").says("a new node");
        }
    }
}

#[test]
fn a_list_with_a_cycle_goes_to_every_language_and_back() {
    let sandbox = made("", CYCLE, CYCLE_PAGE);
    sandbox.xtask("show nodes").says("head = [3,2,0], pos = 1").says("3 → 2 → 0").says("↑───┘");
    for (_, language, bodies) in BODIES.iter().filter(|it| installed(it.0)) {
        let test = attempt(&sandbox, language);
        test(bodies[2]).exits(0);
        if *language == "rust" {
            test("head")
                .exits(1)
                .says("expected   [2,0], pos = 0")
                .says("returned   [3,2,0], pos = 1");
        }
    }
}

#[test]
fn a_copy_that_is_wrong_in_another_way_says_how() {
    if !installed("python3") {
        return;
    }
    let sandbox = made("", RANDOM, RANDOM_PAGE);
    let test = attempt(&sandbox, "python");
    test("head.next = None; return Node(7)").exits(1).says("with `head` changed");
    test("return Node(7, None, Node(7))").exits(1).says("`random` at index 0 points outside");
    test("return Node(7, Node(7, Node(1)))").exits(1).says("[[7,None],[7,None],[1,None]]");
    test("return Node(7, 5)").exits(1).says("a node that leads to 5");

    let sandbox = made("", GRAPH, GRAPH_PAGE);
    let twice = attempt(&sandbox, "python")("return node and Node(1, [Node(1)])");
    twice.exits(1).says("two nodes have the value 1");
}

#[test]
fn a_solver_and_its_generator_work_with_each_kind() {
    let kinds = [(GRAPH, GRAPH_PAGE), (RANDOM, RANDOM_PAGE), (CYCLE, CYCLE_PAGE)];
    for (index, (signature, page)) in kinds.into_iter().enumerate() {
        let sandbox = made("--full", signature, page);
        let body = |shared| BODIES[0].2[index].replace("SHARED", shared);
        sandbox.edit("crates/nodes/src/main.rs", "todo!()", &body("false"));
        sandbox.edit("crates/nodes/src/bin/nodes-brute.rs", "todo!()", &body("true"));
        let stressed = sandbox.xtask("stress nodes --runs 30");
        if signature == CYCLE {
            stressed.exits(0);
        } else {
            stressed.exits(1).says("a copy that shares a node with its input");
        }
    }
}

#[test]
fn nodes_that_cannot_be_built_are_refused() {
    let sandbox = made("", GRAPH, GRAPH_PAGE);
    new(&sandbox, "other", "def walk(self, node: Node) -> int:").exits(2).says("write `GraphNode`");
    new(&sandbox, "ring", "def walk(self, head: CycleNode) -> int:").exits(0);
    new(&sandbox, "arrows", "def walk(self, head: RandomNode) -> int:").exits(0);
    for (slug, call, complaint) in [
        ("nodes", "[[2],[3]]", "neighbours are from 1 to 2"),
        ("nodes", "[[],[1]]", "node 1 reaches every node"),
        ("ring", "[1,2], pos = 2", "an index of the list, or -1"),
        ("arrows", "[[1,1]]", "`random` is an index or null"),
    ] {
        let mut add = sandbox.command(&format!("add {slug} --returns 1 --call"));
        Said::by(add.arg(call)).exits(2).says(complaint);
    }
}
