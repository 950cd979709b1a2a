//! `--solution` in each language, with the real compilers.

use crate::support::{Said, Sandbox, installed};

/// `source` adds two numbers, one of them by recursion. It is judged as it is saved by a
/// Windows editor, with the sum broken, and with the syntax broken.
fn judges(file: &str, source: &str) {
    let sandbox = Sandbox::empty();
    sandbox.case("cases/small", "1 2\n", "3\n");
    sandbox.case("cases/deep", "1000000 2\n", "1000002\n");
    let path = format!("my code/{file}");
    let test = || {
        Said::by(
            sandbox
                .command("test --cases cases --time-limit-ms 20000 --json --solution")
                .arg(&path),
        )
    };

    let windows = format!("\u{feff}{}", source.replace('\n', "\r\n"));
    for saved in [windows.encode_utf16().flat_map(u16::to_le_bytes).collect(), windows.into_bytes()]
    {
        sandbox.write(&path, saved);
        let before = sandbox.snapshot("");
        assert_eq!(test().exits(0).column("solver"), [file, file]);
        assert_eq!(sandbox.snapshot(""), before, "nothing is written beside the file");
    }
    sandbox.write(&path, source.replace("+ b", "- b"));
    assert_eq!(test().exits(1).column("verdict"), ["WA", "WA"]);
    sandbox.write(&path, source.replace("+ b", "+ ) b"));
    assert_eq!(test().exits(1).says(file).column("verdict"), ["CE"]);
}

#[test]
fn rust() {
    judges(
        "-my sum.v2.rs",
        r#"fn up(n: u32) -> u32 { if n == 0 { 0 } else { std::hint::black_box(up(n - 1)) + 1 } }
fn main() {
    let text = std::io::read_to_string(std::io::stdin()).unwrap();
    let (a, b) = text.trim().split_once(' ').unwrap();
    println!("{}", up(a.parse().unwrap()) as i32 + b.parse::<i32>().unwrap());
}"#,
    );
}

#[test]
fn python() {
    let source = "import sys\nsys.setrecursionlimit(10**7)\ndef up(n):\n    return n and up(n - 1) + 1\n\
                  a, b = map(int, input().split())\nprint(up(a) + b)\n";
    if installed("python3") {
        judges("sum.PY", &source.replace("up(a) + b", "up(a // 10) + a - a // 10 + b"));
    }
}

#[test]
fn python_keeps_its_buffer_whatever_the_shell_says() {
    if installed("python3") {
        let sandbox = Sandbox::empty();
        sandbox.write("a.py", "import sys\nprint(sys.stdout.write_through)\n");
        sandbox.case("cases/1", "", "False\n");
        let mut command = sandbox.command("test --solution a.py --cases cases");
        Said::by(command.env("PYTHONUNBUFFERED", "1")).exits(0);
    }
}

const C: &str = r#"#include <stdio.h>
int up(int n) { volatile int one = 1; return n ? up(n - 1) + one : 0; }
int main(void) { int a, b; scanf("%d %d", &a, &b); printf("%d\n", up(a) + b); }"#;

#[test]
fn c() {
    if installed("gcc") {
        judges("@sum.c", C);
    }
}

#[test]
fn cpp() {
    if installed("g++") {
        judges("sum.CPP", &format!("#include <vector>\n{C}"));
    }
}

#[test]
fn java_with_a_class_of_any_name() {
    let source = "package judge;\nimport java.util.*;\nclass Helper {}\npublic class Adder {
        static int up(int n) { return n == 0 ? 0 : up(n - 1) + 1; }
        public static void main(String[] args) {
            Scanner in = new Scanner(System.in);
            int a = in.nextInt(), b = in.nextInt();
            System.out.println(up(a) + b);
        }
    }";
    if installed("javac") {
        judges("my-sum.java", source);
    }
}

#[test]
fn javascript() {
    let source = "const up = (n) => n && up(n - 1) + 1;
        const [a, b] = require('fs').readFileSync(0, 'utf8').split(' ').map(Number);
        console.log(up(a) + b);";
    if installed("node") {
        judges("sum.js", source);
    }
}

#[test]
fn go() {
    let source = "package main\nimport \"fmt\"\nfunc up(n int) int { if n == 0 { return 0 }; return up(n-1) + 1 }\n\
                  func main() { var a, b int; fmt.Scan(&a, &b); fmt.Println(up(a) + b) }\n";
    if installed("go") {
        judges("sum_test.go", source);
    }
}

#[test]
fn a_build_is_kept_until_the_source_or_its_header_changes() {
    if !installed("gcc") {
        return;
    }
    let sandbox = Sandbox::workspace();
    let source = "#include <stdio.h>\n#include \"n.h\"\nint main(void) { printf(\"%d\", N); }";
    sandbox.write("n.h", "#define N 3");
    let builds = || std::fs::read_dir(sandbox.root.join("target/xtask/solutions")).unwrap().count();
    for _ in 0..2 {
        sandbox.write("a.c", source);
        sandbox.xtask("test sum --case sample --solution a.c").exits(0);
        assert_eq!(builds(), 1);
    }
    sandbox.write("n.h", "#define N 4");
    sandbox.xtask("test sum --case sample --solution a.c").exits(1).says("+ 4");
}

#[test]
fn a_missing_compiler_or_an_unknown_file_says_what_to_do() {
    let sandbox = Sandbox::empty();
    sandbox.case("cases/1", "", "");
    sandbox.write("a.go", "");
    sandbox.write("a.kt", "");
    let mut command = sandbox.command("test --cases cases --solution a.go");
    Said::by(command.env("PATH", &sandbox.root)).exits(2).says("install Go");
    sandbox.xtask("test --cases cases --solution a.kt").exits(2).says("neither executable nor");
}
