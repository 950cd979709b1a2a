//! C and C++: all that a build reads, the user's flags, and what a crash is called.

use std::process::Command;

use crate::support::{Said, Sandbox, installed};

const PRINT_N: &str = "\n#include <stdio.h>\nint main(void) { printf(\"%d\\n\", N); }\n";

/// `file` begins with `head`, and is right if that makes `N` 3.
fn printing_n(file: &str, head: &str) -> Sandbox {
    let sandbox = Sandbox::empty();
    sandbox.case("cases/1", "1 2\n", "3\n");
    sandbox.write(file, format!("{head}{PRINT_N}"));
    sandbox
}

fn judge(sandbox: &Sandbox, file: &str, env: &[(&str, &str)]) -> Said {
    let mut command = sandbox.command("test --cases cases --time-limit-ms 20000 --solution");
    Said::by(command.arg(file).envs(env.iter().copied()))
}

fn run(sandbox: &Sandbox, program: &str, arguments: &str) {
    let mut command = Command::new(program);
    Said::by(command.args(arguments.split(' ')).current_dir(&sandbox.root)).exits(0);
}

#[test]
fn a_header_on_the_include_path_is_changed_and_then_hidden() {
    if !installed("g++") {
        return;
    }
    let sandbox = printing_n("src/a.cpp", "#include <my/n#$ 1.h>");
    let test = || judge(&sandbox, "src/a.cpp", &[("CPLUS_INCLUDE_PATH", "first:second")]);
    sandbox.write("first/my/other.h", "");
    sandbox.write("second/my/n#$ 1.h", "#define N 3");
    test().exits(0);
    sandbox.write("second/my/n#$ 1.h", "#define N 4");
    test().exits(1).says("+ 4");
    sandbox.write("first/my/n#$ 1.h", "#define N 5");
    test().exits(1).says("+ 5");
}

#[test]
fn a_header_that_was_looked_for_in_vain_arrives() {
    if !installed("gcc") {
        return;
    }
    let head = "#if __has_include(\"../lib/n.h\")\n#define N 4\n#else\n#define N 3\n#endif";
    let sandbox = printing_n("src/a.c", head);
    sandbox.write("lib/other.h", "");
    judge(&sandbox, "src/a.c", &[]).exits(0);
    sandbox.write("lib/n.h", "");
    judge(&sandbox, "src/a.c", &[]).exits(1).says("+ 4");
}

#[test]
fn a_precompiled_header_arrives_and_is_made_again() {
    if !installed("gcc") {
        return;
    }
    let sandbox = printing_n("a.c", "#include <my/n.h>");
    let test = || judge(&sandbox, "a.c", &[("CPPFLAGS", "-Ilib")]);
    sandbox.write("lib/my/n.h", "#define N 3");
    test().exits(0);
    for n in [4, 5] {
        sandbox.write("pre.h", format!("#define N {n}"));
        run(&sandbox, "gcc", "-O2 -DONLINE_JUDGE pre.h -o lib/my/n.h.gch");
        test().exits(1).says(&format!("+ {n}"));
    }
}

#[test]
fn a_library_is_changed_and_then_hidden() {
    if !installed("gcc") {
        return;
    }
    let sandbox = printing_n("src/a.c", "extern int N;");
    let env = [("LDFLAGS", "-Lfirst"), ("LIBRARY_PATH", "second"), ("LDLIBS", "-ln")];
    for (folder, n, code) in [("second", 3, 0), ("second", 4, 1), ("first", 3, 0)] {
        sandbox.write(&format!("{folder}/n.c"), format!("int N = {n};"));
        run(&sandbox, "gcc", &format!("-c {folder}/n.c -o {folder}/n.o"));
        run(&sandbox, "ar", &format!("rc {folder}/libn.a {folder}/n.o"));
        judge(&sandbox, "src/a.c", &env).exits(code);
    }
}

#[test]
fn the_users_flags_win_and_a_bad_one_is_no_verdict() {
    if !installed("g++") {
        return;
    }
    let sandbox = printing_n("a.cpp", "#define N (__cplusplus > 201703 ? 3 : 17)");
    judge(&sandbox, "a.cpp", &[]).exits(0);
    judge(&sandbox, "a.cpp", &[("CXXFLAGS", "-std=c++17 -Wall -Werror")]).exits(1).says("+ 17");
    judge(&sandbox, "a.cpp", &[("CXXFLAGS", "-fno-such")]).exits(2).says("-fno-such");
}

#[test]
fn a_build_is_reused_while_nothing_changes() {
    if !installed("gcc") {
        return;
    }
    let sandbox = printing_n("a.c", "");
    sandbox.write("cc.sh", "echo \"$*\" >> log/calls; exec gcc -DN=3 \"$@\"");
    sandbox.write("log/calls", "");
    for _ in 0..2 {
        judge(&sandbox, "a.c", &[("CC", "sh cc.sh")]).exits(0);
    }
    assert_eq!(sandbox.read("log/calls").matches("-MD").count(), 1);
}

#[test]
fn a_source_includes_itself_and_a_header_above_it() {
    if !installed("gcc") {
        return;
    }
    let sandbox = printing_n("my code/a.c", "");
    sandbox.write("n.h", "#define N 3");
    let source = format!(
        "#ifndef AGAIN\n#define AGAIN\n#include __FILE__{PRINT_N}#else\n#include \"../n.h\"\n#endif"
    );
    // The compiler cannot read UTF-16, so it has to be the snapshot that is included.
    let utf16 =
        format!("\u{feff}{source}").encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>();
    sandbox.write("my code/a.c", utf16);
    judge(&sandbox, "my code/a.c", &[]).exits(0);

    sandbox.write("my code/a.c", "int main(void) {\n    return oops;\n}");
    judge(&sandbox, "my code/a.c", &[]).exits(1).says("my code/a.c:2:12").says("return oops;");
}

const RECURSE: &str = "int down(int n) { volatile int one = 1; return down(n + 1) / one; }
int main(void) { return down(0); }";

#[test]
fn a_stack_overflow_is_told_from_another_fault() {
    if !installed("gcc") {
        return;
    }
    let sandbox = printing_n("a.c", "");
    sandbox.write("a.c", RECURSE);
    judge(&sandbox, "a.c", &[]).exits(1).says("fatal error: stack overflow");
    sandbox.write("a.c", "int *volatile nowhere; int main(void) { return *nowhere; }");
    judge(&sandbox, "a.c", &[]).exits(1).says("SIGSEGV").never_says("fatal error");
}

#[test]
fn a_sanitizers_finding_is_a_runtime_error() {
    if !installed("gcc") {
        return;
    }
    let sandbox = printing_n("src/a.c", "#define N 3");
    let test = || judge(&sandbox, "src/a.c", &[("CFLAGS", "-g -fsanitize=address,undefined")]);
    test().exits(0);
    sandbox.write(
        "src/a.c",
        format!("volatile int big = 2147483647;\n#define N (big + 1, big * 2 + 5){PRINT_N}"),
    );
    test().exits(1).says("a.c: runtime error").says("src/a.c:4");
    sandbox.write("src/a.c", RECURSE);
    test().exits(1).says("a.c: runtime error");
}

#[test]
#[cfg(target_os = "linux")]
fn endless_recursion_beside_other_data_is_a_stack_overflow() {
    if !installed("gcc") {
        return;
    }
    let sandbox = printing_n("a.c", "");
    let fill = "for (int i = 0; i < sizeof data; i += 1024) data[i] = 1; return down(0);";
    let recurse = RECURSE.replace("return down(0);", fill);
    sandbox.write("a.c", format!("volatile char data[80 << 20];\n{recurse}"));
    judge(&sandbox, "a.c", &[]).exits(1).says("runtime error").says("stack overflow");

    // A large stack that is hardly used is not to blame.
    let hog = "#include <stdlib.h>
int main(void) {
    volatile char unused[200 << 20];
    unused[0] = 1;
    for (;;) *(volatile char *)malloc(1000) = unused[0];
}";
    sandbox.write("a.c", hog);
    let said =
        judge(&sandbox, "a.c", &[("CFLAGS", "-fno-stack-clash-protection -fno-stack-check")]);
    said.exits(1).says("memory limit exceeded").never_says("for the runtime");
}

#[test]
fn an_index_out_of_range_is_a_runtime_error_unless_the_users_flags_say_otherwise() {
    if !installed("g++") {
        return;
    }
    let head = "#include <vector>
        int last() { std::vector<int> d(4, 3); d.pop_back(); volatile int n = 3; return d[n]; }
        #define N last()";
    let sandbox = printing_n("a.cpp", head);
    let failure = judge(&sandbox, "a.cpp", &[]);
    failure.exits(1).says("runtime error");
    if cfg!(target_os = "linux") {
        failure.says("std::vector::operator[]: an index is out of range");
        judge(&sandbox, "a.cpp", &[("CXXFLAGS", "-U_GLIBCXX_ASSERTIONS")]).exits(0);
    }
}

#[test]
fn a_header_that_quotes_the_words_of_a_machine_fault_gives_a_compile_error() {
    if !installed("gcc") {
        return;
    }
    let sandbox = printing_n("a.c", "#include \"n.h\"");
    sandbox.write("n.h", "#define N 3\nint oops = ; /* file too large */");
    judge(&sandbox, "a.c", &[]).exits(1).says("compile error");
}
