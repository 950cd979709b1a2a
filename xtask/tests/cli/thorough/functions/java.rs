//! Java attempts that are only a function, or a class.

use crate::support::{Said, Sandbox, installed};

/// A sandbox with these problems, and only the first sample of each: a JVM is slow to start.
fn sandbox(slugs: &[&str]) -> Sandbox {
    let sandbox = Sandbox::for_small_inputs(slugs);
    for slug in slugs {
        let dir = format!("problems/{slug}");
        for entry in std::fs::read_dir(sandbox.root.join(&dir)).unwrap() {
            let name = entry.unwrap().file_name().into_string().unwrap();
            if (name.ends_with(".in") || name.ends_with(".out")) && !name.starts_with("sample-1.") {
                sandbox.remove(&format!("{dir}/{name}"));
            }
        }
    }
    sandbox
}

fn starter(sandbox: &Sandbox, slug: &str) -> String {
    let mut command = sandbox.command(&format!("practice start {slug} --lang java"));
    Said::by(command.env("XTASK_PRACTICE_DIR", sandbox.root.join("attempts"))).exits(0);
    sandbox.read(&format!("attempts/{slug}/attempt-1.java"))
}

/// `starter`, with the next of the `bodies` in place of each line that is left to write.
fn filled(starter: &str, bodies: &[&str]) -> String {
    assert_eq!(starter.matches("TODO").count(), bodies.len());
    let mut bodies = bodies.iter();
    let mut text = String::new();
    for line in starter.lines() {
        text += if line.contains("TODO") { bodies.next().unwrap() } else { line };
        text += "\n";
    }
    text
}

fn judge(sandbox: &Sandbox, slug: &str, source: &str) -> Said {
    sandbox.write("my-try.java", source);
    sandbox.xtask(&format!("test {slug} --solution my-try.java"))
}

const WAGONS: &str = "
    ListNode rest = train;
    for (int i = 0; i < block; i++, rest = rest.next) if (rest == null) return train;
    ListNode front = solve(rest, block);
    while (train != rest) {
        ListNode next = train.next;
        train.next = front;
        front = train;
        train = next;
    }
    return front;";

const PEARS: &str = "
    List<int[]> picked = new ArrayList<>();
    List<TreeNode> tier = root == null ? List.of() : List.of(root);
    while (!tier.isEmpty()) {
        List<TreeNode> next = new ArrayList<>();
        for (TreeNode node : tier) {
            if (node.left != null) next.add(node.left);
            if (node.right != null) next.add(node.right);
        }
        if (picked.size() % 2 == 1) Collections.reverse(tier);
        picked.add(tier.stream().mapToInt(node -> node.val).toArray());
        tier = next;
    }
    return picked.toArray(new int[0][]);";

const LIFEBOATS: &str = "
    Deque<int[]> queue = new ArrayDeque<>();
    int water = 0, longest = 0;
    for (int row = 0; row < chart.length; row++) {
        for (int column = 0; column < chart[0].length; column++) {
            if (chart[row][column] == Tile.LIFEBOAT) queue.add(new int[] {row, column, 0});
            if (chart[row][column] == Tile.WATER) water++;
        }
    }
    while (!queue.isEmpty()) {
        int[] at = queue.remove();
        longest = at[2];
        for (int[] step : new int[][] {{0, 1}, {1, 0}, {0, -1}, {-1, 0}}) {
            int row = at[0] + step[0], column = at[1] + step[1];
            if (row < 0 || column < 0 || row == chart.length || column == chart[0].length) continue;
            if (chart[row][column] != Tile.WATER) continue;
            chart[row][column] = Tile.LAND;
            water--;
            queue.add(new int[] {row, column, longest + 1});
        }
    }
    return new Cover(longest, water);";

const CARDS: [&str; 3] = [
    "this.capacity = capacity;",
    "return cards.get(book);",
    "cards.put(book, shelf);
     if (cards.size() > capacity) cards.remove(cards.keySet().iterator().next());",
];

const ROPES: &str = include_str!("../../../../examples/speed/drivers/fixed-ropes.function.java");

#[test]
fn filled_starters_pass() {
    if !installed("javac") {
        return;
    }
    let functions =
        [("wagon-blocks", WAGONS), ("pear-picking", PEARS), ("lifeboat-cover", LIFEBOATS)];
    let sandbox = sandbox(&["wagon-blocks", "pear-picking", "lifeboat-cover", "desk-cards"]);
    let loads = "7 ".repeat(200_000);
    sandbox.write("problems/wagon-blocks/deep.in", format!("200000 1\n{loads}\n"));
    sandbox.write("problems/wagon-blocks/deep.out", loads);
    for (slug, body) in functions {
        judge(&sandbox, slug, &filled(&starter(&sandbox, slug), &[body])).exits(0);
    }
    let fields = "class CardBox {
        int capacity;
        Map<Integer, Integer> cards = new LinkedHashMap<>(16, 0.75f, true);";
    let class = starter(&sandbox, "desk-cards").replace("class CardBox {", fields);
    judge(&sandbox, "desk-cards", &filled(&class, &CARDS)).exits(0);
}

#[test]
fn starters_read_as_java() {
    let slugs = ["deli-boxes", "desk-cards", "lifeboat-cover", "signal-hoists", "wagon-blocks"];
    let sandbox = sandbox(&slugs);
    let starters = slugs.map(|slug| starter(&sandbox, slug));
    let mut settings = insta::Settings::new();
    settings.set_prepend_module_to_snapshot(false);
    settings.set_omit_expression(true);
    settings.bind(|| insta::assert_snapshot!("java_starters", starters.join("\n// ----\n\n")));
}

#[test]
fn a_result_with_no_form_is_a_wrong_answer() {
    if !installed("javac") {
        return;
    }
    let sandbox = sandbox(&["wagon-blocks", "fixed-ropes"]);
    let cycle = filled(&starter(&sandbox, "wagon-blocks"), &["return train.next.next = train;"]);
    judge(&sandbox, "wagon-blocks", &cycle).exits(1).says("a list with a cycle");
    let ropes = starter(&sandbox, "fixed-ropes");
    for (body, said) in [
        ("return null;", "null, where `Span[]` was expected"),
        ("return new Span[1];", "a value with null in it, where `Span` was expected"),
        ("return new Span[] {new Span(-1, 2)};", "-1, but no number in the result can be negative"),
    ] {
        judge(&sandbox, "fixed-ropes", &filled(&ropes, &[body])).exits(1).says(said);
    }
}

#[test]
fn a_failure_shows_only_the_users_own_lines() {
    if !installed("javac") {
        return;
    }
    let sandbox = sandbox(&["fixed-ropes"]);
    let fails = |method: &str| {
        let said = judge(&sandbox, "fixed-ropes", &format!("class Solution {{\n{method}\n}}"));
        said.exits(1).never_says("Driver").never_says("Wire");
        said
    };
    fails("Span[] solve(Span[] s) { System.out.print(6 * 707);\n return new Span[-1]; }")
        .says("Solution.solve(my-try.java:3)")
        .says("4242");
    fails("int solve(int other) { return missing; }").says("my-try.java:2: error: cannot find");
    fails("int solve(Span[] ropes) { return 0; }")
        .says("Line 2 has:\n    int solve(Span[] ropes)")
        .says("public Span[] solve(Span[] ropes)");
}

#[test]
fn functions_and_programs_are_told_apart() {
    if !installed("javac") {
        return;
    }
    let sandbox = sandbox(&["fixed-ropes"]);
    let passes = |source: &str| _ = judge(&sandbox, "fixed-ropes", source).exits(0);

    // Its own package, class name, nested record, print and `main`.
    let members = "public class Wire { // System.in
        record Span(int low, int high) {}
        public static void main(String[] args) { System.out.println(\"System.in\"); }";
    let own = ROPES
        .replace("record Span(int low, int high) {}", "")
        .replace("class Solution {", members)
        .replace("Span open =", "System.out.println(ropes.length); Span open =");
    passes(&format!("package mine;\n{own}"));

    let program = include_str!("../../../../examples/speed/drivers/fixed-ropes.program.java");
    // Were it taken for a function, it could not be called.
    let program = program.replace("static Span[] solve", "private static Span[] solve");
    passes(&program);
    let helper = "class Keys { static java.io.InputStream in = System.in; }";
    sandbox.write("Keys.java", helper);
    passes(&program.replace("System.in", "Keys.in"));

    judge(&sandbox, "fixed-ropes", "class Solution { /* int solve() {} */ }")
        .exits(1)
        .says("has no function `solve`");
}

#[test]
fn a_program_has_its_own_temporary_folder_and_any_name_in_any_locale() {
    if !installed("javac") {
        return;
    }
    let sandbox = sandbox(&["fixed-ropes"]);
    sandbox.write("problems/fixed-ropes/sample-1.out", "true\n");
    let source = "import java.io.File;
        public class 풀이 {
            public static void main(String[] args) throws Exception {
                File file = File.createTempFile(\"case\", null);
                file.deleteOnExit();
                System.out.println(new File(file.getName()).exists());
            }
        }";
    sandbox.write("any.java", source);
    Said::by(sandbox.command("test fixed-ropes --solution any.java").env("LC_ALL", "C")).exits(0);
}
