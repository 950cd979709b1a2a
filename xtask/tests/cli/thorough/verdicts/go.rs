//! Go: modules, settings, and a runtime fitted to the memory limit.

use std::process::Command;

use crate::support::{Said, Sandbox, installed};

fn sandbox() -> Sandbox {
    let sandbox = Sandbox::empty();
    sandbox.case("cases/1", "1 2\n", "3\n");
    sandbox
}

/// A program that prints `value`, with `rest` after its first import.
fn printing(value: &str, rest: &str) -> String {
    format!("package main\nimport \"fmt\"\n{rest}\nfunc main() {{ fmt.Println({value}) }}\n")
}

fn command(sandbox: &Sandbox, rest: &str) -> Command {
    let mut command =
        sandbox.command(&format!("test --cases cases --time-limit-ms 20000 --solution {rest}"));
    command.env("GOPROXY", "off").env("GOENV", sandbox.root.join("settings/env"));
    command
}

fn judge(sandbox: &Sandbox, rest: &str) -> Said {
    Said::by(&mut command(sandbox, rest))
}

#[test]
fn a_package_of_the_module_is_changed_and_added_to() {
    if !installed("go") {
        return;
    }
    let sandbox = sandbox();
    sandbox.write("m/go.mod", "module mine\ngo 1.18\n");
    sandbox.write("m/lib/n.go", "package lib\nvar N = 3\n");
    sandbox.write("m/cmd/_a_windows.GO", printing("lib.N", "import \"mine/lib\""));
    let test = || judge(&sandbox, "m/cmd/_a_windows.GO");
    test().exits(0);
    sandbox.edit("m/lib/n.go", "3", "4");
    test().exits(1).says("+ 4");
    sandbox.write("m/lib/more.go", "package lib\nfunc init() { N++ }\n");
    test().exits(1).says("+ 5");
    sandbox.edit("m/go.mod", "mine", "other");
    test().exits(1).says("_a_windows.GO:3").never_says("whetstone-");
}

#[test]
fn an_embedded_file_is_changed() {
    if !installed("go") {
        return;
    }
    let sandbox = sandbox();
    sandbox.write("a.go", printing("n", "import _ \"embed\"\n//go:embed n.txt\nvar n string"));
    sandbox.write("n.txt", "3");
    judge(&sandbox, "a.go").exits(0);
    sandbox.write("n.txt", "4");
    judge(&sandbox, "a.go").exits(1).says("+ 4");
}

#[test]
fn a_c_header_is_changed() {
    if !installed("go") || !installed("gcc") {
        return;
    }
    let sandbox = sandbox();
    sandbox.write("a.go", printing("C.N", "// #include \"lib/n.h\"\nimport \"C\""));
    let test = || Said::by(command(&sandbox, "a.go").env("CGO_ENABLED", "1"));
    sandbox.write("lib/n.h", "#define N 3\n");
    test().exits(0);
    sandbox.write("lib/n.h", "#define N 4\n");
    test().exits(1).says("+ 4");
}

#[test]
fn settings_shape_the_build_but_not_its_platform() {
    if !installed("go") {
        return;
    }
    let sandbox = sandbox();
    sandbox.write("go.mod", "module mine\ngo 1.18\n");
    sandbox.write("lib/a.go", "//go:build ONLINE_JUDGE && !four\n\npackage lib\nconst N = 3\n");
    sandbox.write("lib/b.go", "//go:build ONLINE_JUDGE && four\n\npackage lib\nconst N = 4\n");
    sandbox.write("a.go", printing("lib.N", "import \"mine/lib\""));
    Said::by(command(&sandbox, "a.go").env("GOOS", "plan9").env("GOARCH", "arm")).exits(0);
    Said::by(command(&sandbox, "a.go").env("GOFLAGS", "-tags=four")).exits(1).says("+ 4");
    judge(&sandbox, "a.go").exits(0);
    sandbox.write("settings/env", "GOFLAGS=-tags=four\n");
    judge(&sandbox, "a.go").exits(1).says("+ 4");
}

#[test]
fn garbage_does_not_count_in_any_shell() {
    if !installed("go") {
        return;
    }
    let sandbox = sandbox();
    let churn = "import \"os\"
        func churn() int {
            live := make([][]byte, 170)
            for round := 0; round < 700; round++ {
                block := make([]byte, 1<<20)
                for at := 0; at < len(block); at += 4096 { block[at] = 1 }
                live[round%len(live)] = block
            }
            return len(os.Getenv(\"ONLINE_JUDGE\")) - int(live[0][0])
        }";
    sandbox.write("a.go", printing("churn()", churn));
    Said::by(command(&sandbox, "a.go").env("GOGC", "off").env("GOMEMLIMIT", "8GiB")).exits(0);
}

#[test]
fn endless_recursion_is_a_stack_overflow_at_any_limit() {
    if !installed("go") {
        return;
    }
    let sandbox = sandbox();
    let rest = "func debug(n int) int { return debug(n+1) + 1 }\nvar os = debug(0)";
    sandbox.write("a.go", printing("os", rest));
    for limit in [64, 100, 256] {
        let said = judge(&sandbox, &format!("a.go --memory-limit-mb {limit} --json"));
        assert_eq!(said.exits(1).says("stack overflow").column("verdict"), ["RE"]);
    }
    judge(&sandbox, "a.go").says("a.go:").never_says("runtime.").never_says("fp=0x");
    let beside_data = "import \"bytes\"\nvar data = bytes.Repeat([]byte{1}, 80<<20)
func down(n int) int { return down(n+1) + int(data[0]) }";
    sandbox.write("a.go", printing("down(0)", beside_data));
    assert_eq!(judge(&sandbox, "a.go --json").says("stack overflow").column("verdict"), ["RE"]);
}

#[test]
fn a_panic_names_the_users_line() {
    if !installed("go") {
        return;
    }
    let sandbox = sandbox();
    sandbox.write("src/a.go", printing("none[3]", "var none []int"));
    judge(&sandbox, "src/a.go").exits(1).says("src/a.go:4").never_says("whetstone-");
}

#[test]
fn a_long_list_passes_among_garbage_and_an_endless_one_runs_out_of_memory() {
    if !installed("go") {
        return;
    }
    let sandbox = sandbox();
    let grow = "type node struct { next *node; data [5]int }
        var garbage []byte
        func grow() int {
            var list *node
            for size := 0; size < 42<<20; size += 48 { list = &node{next: list} }
            for size := 0; size < 300<<20; size += 1000 { garbage = make([]byte, 1000) }
            return 3 + list.data[0]
        }";
    sandbox.write("a.go", printing("grow()", grow));
    judge(&sandbox, "a.go --memory-limit-mb 64").exits(0);
    sandbox.edit("a.go", "size < 42<<20", "true");
    assert_eq!(judge(&sandbox, "a.go --memory-limit-mb 64 --json").column("verdict"), ["MLE"]);
}
