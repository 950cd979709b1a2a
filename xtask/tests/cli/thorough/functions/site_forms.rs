//! Code as an interview site's editor takes it, on problems that were made from its signatures.

use crate::support::{Said, Sandbox, TYPESCRIPT, installed};

/// A workspace with four problems: a name with an acronym, a list that is changed in place, trees
/// that may share nodes, and a class.
pub fn workspace() -> Sandbox {
    let sandbox = Sandbox::for_small_inputs(&[]);
    let add = |slug: &str, signature: &str, call: &str, result: &str| {
        Said::by(sandbox.command(&format!("new {slug} --signature")).arg(signature)).exits(0);
        let mut add = sandbox.command(&format!("add {slug} --name sample-1 --call"));
        Said::by(add.args([call, "--returns", result])).exits(0);
    };
    let rows = "impl Solution { pub fn sort_by_id(rows: Vec<Vec<char>>) -> Vec<Vec<char>> {} }";
    add("rows", rows, r#"[["b","a"],["c"]]"#, r#"[["a","b"],["c"]]"#);
    add("flip", "fn flip_all(nums: &mut Vec<i32>)", "[1,2]", "[2,1]");
    add("twins", "fn make_twins(n: i32) -> Option<Rc<RefCell<TreeNode>>>", "5", "[0,5,5]");
    let class =
        "impl Tally { fn new(start: i32) -> Self {} fn add_all(&self, nums: Vec<i32>) -> i32 {} }";
    add("tally", class, "Tally(1), addAll([2,3]), addAll([4])", "[null,6,10]");
    sandbox
}

#[track_caller]
pub fn judge(sandbox: &Sandbox, slug: &str, extension: &str, code: &str) -> Said {
    sandbox.write(&format!("a.{extension}"), code);
    sandbox.xtask(&format!("test {slug} --solution a.{extension}"))
}

/// Each text is an answer to the problem that its first line names. In `twins`, the line with
/// `LOOP` in it makes a cycle.
fn accepts(tool: &str, extension: &str, answers: &[&str]) {
    if !installed(tool) {
        return;
    }
    let sandbox = workspace();
    for answer in answers {
        let (slug, code) = answer.split_once('\n').unwrap();
        let said = judge(&sandbox, slug, extension, code);
        assert_eq!(said.code, Some(0), "{code}\n{}{}", said.stdout, said.stderr);
        if code.contains("LOOP") {
            let with_cycle = code.replace("// LOOP ", "").replace("# LOOP ", "");
            judge(&sandbox, slug, extension, &with_cycle).exits(1).says("a tree with a cycle");
        }
    }
}

#[test]
fn python() {
    accepts(
        "python3",
        "py",
        &[
            "rows\nclass Solution:\n    def sortByID(self, rows: List[List[str]]):\n        return [nsmallest(9, deque(row)) for row in rows]",
            // The function of the site's name is only a helper here.
            "rows\ndef sort_by_id(row):\n    return sorted(row)\ndef solve(rows):\n    return [sort_by_id(row) for row in rows]",
            "rows\nclass Solution:\n    def solve(self, rows):\n        return sorted(rows)\n    def sortById(self, rows):\n        return list(map(self.solve, rows))",
            "flip\ndef flip_all(nums):\n    nums.reverse()",
            "twins\nclass Solution:\n    def makeTwins(self, n) -> Optional[TreeNode]:\n        leaf = TreeNode(n)\n        # LOOP leaf.right = leaf\n        return TreeNode(0, leaf, leaf)",
            "tally\nclass Tally:\n    def __init__(self, start):\n        self.sum = start\n    def addAll(self, nums):\n        self.sum += sum(nums)\n        return self.sum",
            "tally\nclass Tally:\n    def __init__(self, start):\n        self.sum = start\n    def add_all(self, nums):\n        self.sum += sum(nums)\n        return self.sum",
        ],
    );
}

#[test]
fn java() {
    accepts("javac", "java", &[
        "rows\nclass Solution { public List<List<Character>> sortByID(List<List<Character>> rows) {
            return rows.stream().map(row -> row.stream().sorted().collect(Collectors.toList())).toList(); } }",
        "rows\nclass Solution { List<char[]> solve(ArrayList<char[]> rows) { rows.forEach(Arrays::sort); return rows; } }",
        "rows\nclass Solution { List<Character>[] sort_by_id(List<Character>[] rows) { for (var row : rows) row.sort(null); return rows; } }",
        "flip\nclass Solution { public void flipAll(List<Integer> nums) { Collections.reverse(nums); } }",
        "twins\nclass Solution { public TreeNode makeTwins(int n) { TreeNode leaf = new Pair<>(0, new TreeNode(n)).getValue();
            // LOOP leaf.right = leaf;
            return new TreeNode(0, leaf, leaf); } }",
        "tally\nclass Tally { int sum; Tally(int start) { sum = start; } int add_all(List<Integer> nums) { for (int n : nums) sum += n; return sum; } }",
    ]);
}

#[test]
fn cpp() {
    accepts("g++", "cpp", &[
        "rows\nclass Solution { public: vector<vector<char>> sortByID(vector<vector<char>>& rows) {
            for (auto& row : rows) sort(row.begin(), row.end()); return rows; } };",
        "flip\nvoid flip_all(vector<int>& nums) { reverse(nums.begin(), nums.end()); }",
        "twins\nclass Solution { public: TreeNode* makeTwins(int n) { auto leaf = new TreeNode(n);
            // LOOP leaf->right = leaf;
            return new TreeNode(0, leaf, leaf); } };",
        "tally\nclass Tally { int sum; public: Tally(int start) : sum(start) {}
            int addAll(vector<int>& nums) { return sum = accumulate(nums.begin(), nums.end(), sum); } };",
    ]);
}

#[test]
fn go() {
    accepts("go", "go", &[
        "rows\nfunc sortByID(rows [][]byte) (sorted [][]byte) {
            for _, row := range rows { sort.Slice(row, func(i, j int) bool { return row[i] < row[j] }); fmt.Println(row) }
            return rows }",
        "flip\nfunc flipAll(nums []int) { nums[0], nums[1] = max(nums[0], nums[1]), min(nums[0], nums[1]) }",
        "flip\npackage main\nfunc solve(nums *[]int) { list := struct{ a int }{bits.Len(2)}; *nums = []int{list.a, 1} }",
        "twins\nfunc makeTwins(n int) *TreeNode { leaf := &TreeNode{Val: n}
            // LOOP leaf.Right = leaf
            return &TreeNode{0, leaf, leaf} }",
        "tally\ntype Tally struct{ sum int }\nfunc Constructor(start int) Tally { return Tally{start} }
            func (this *Tally) AddAll(nums []int) int { for _, n := range nums { this.sum += n }; return this.sum }",
        "tally\ntype Tally struct{ sum int }\nfunc Constructor(start int) *Tally { return &Tally{start} }
            func (this *Tally) AddAll(nums []int) int { for _, n := range nums { this.sum += n }; return this.sum }",
    ]);
}

#[test]
fn javascript() {
    accepts("node", "js", &[
        "rows\nvar sortByID = function(rows) { return rows.map(solve); };\nconst solve = (row) => row.sort();",
        "rows\nconst sortById = (row) => row.sort();\nconst solve = (rows) => rows.map((row) => sortById(row));",
        "flip\nclass Solution { flipAll(nums) { nums.reverse(); } }",
        "twins\nvar makeTwins = function(n) { const leaf = new TreeNode(n);
            // LOOP leaf.right = leaf;
            return new TreeNode(0, leaf, leaf); };",
        "tally\nvar Tally = function(start) { this.sum = start; };
            Tally.prototype.add_all = function(nums) { for (const n of nums) this.sum += n; return this.sum; };",
    ]);
}

#[test]
fn typescript() {
    accepts(
        TYPESCRIPT,
        "ts",
        &[
            "rows\nfunction sortByID(rows: string[][]): string[][] { return rows.map((row) => row.sort()); };",
            "twins\nfunction makeTwins(n: number): TreeNode | null { return new TreeNode(0, new TreeNode(n), new TreeNode(n)); }",
        ],
    );
}

#[test]
fn rust() {
    accepts("rustc", "rs", &[
        "rows\nimpl Solution { pub fn sort_by_id(rows: Vec<Vec<char>>) -> Vec<Vec<char>> { rows.into_iter().map(Self::solve).collect() }
            fn solve(mut row: Vec<char>) -> Vec<char> { row.sort(); row } }",
        "flip\nimpl Solution { pub fn solve(nums: &mut Vec<i32>) { nums.reverse() } }",
        "twins\nimpl Solution { pub fn make_twins(n: i32) -> Option<Rc<RefCell<TreeNode>>> {
            let leaf = Rc::new(RefCell::new(TreeNode::new(n)));
            // LOOP leaf.borrow_mut().right = Some(leaf.clone());
            Some(Rc::new(RefCell::new(TreeNode { val: 0, left: Some(leaf.clone()), right: Some(leaf) }))) } }",
        "twins\nuse std::{cell::RefCell, rc::Rc};
            impl TreeNode { fn shared(self) -> Option<Rc<RefCell<Self>>> { Some(Rc::new(self.into())) } }
            impl Solution { pub fn make_twins(n: i32) -> Option<Rc<RefCell<TreeNode>>> {
            TreeNode { val: 0, left: TreeNode::new(n).shared(), right: TreeNode::new(n).shared() }.shared() } }",
        "tally\nstruct Tally(i32);\nimpl Tally { fn new(start: i32) -> Self { Tally(start) }
            fn add_all(&mut self, nums: Vec<i32>) -> i32 { self.0 += nums.iter().sum::<i32>(); self.0 } }\n/** How it is used. */",
    ]);
}

#[test]
fn a_mismatch_says_what_was_found_and_what_was_wanted() {
    let sandbox = workspace();
    let wrong = "impl Solution {\n    pub fn flip_all(nums: String) {}\n}";
    let said = judge(&sandbox, "flip", "rs", wrong);
    said.exits(1)
        .says("fn flip_all(nums: &mut Vec<i32>)")
        .says("Line 2 has:\n    pub fn flip_all(nums: String)");
    if installed("javac") {
        let wrong =
            "class Solution {\n    public String sortById(char[][] rows) { return \"\"; }\n}";
        let said = judge(&sandbox, "rows", "java", wrong);
        said.exits(1)
            .says("public char[][] sortById(")
            .says("Line 2 has:\n    public String sortById(");
        said.never_says("constructor");
        let wrong =
            "class Solution { List<String> sortById(char[][] rows) { return List.of(\"a\"); } }";
        judge(&sandbox, "rows", "java", wrong)
            .exits(1)
            .says("type String, where `char[]` was expected");
    }
}
