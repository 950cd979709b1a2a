//! Java is built as `javac` builds it, and run as a judge runs it.

use std::process::Command;

use crate::support::{Said, Sandbox, installed};

/// One case, whose answer is 3. None if there is no JDK.
fn sandbox() -> Option<Sandbox> {
    if !installed("javac") {
        return None;
    }
    let sandbox = Sandbox::empty();
    sandbox.case("cases/sum", "1 2\n", "3\n");
    Some(sandbox)
}

fn test(sandbox: &Sandbox, arguments: &str) -> Command {
    let flags = "--cases cases --time-limit-ms 20000 --json";
    let mut command = sandbox.command(&format!("test {flags} --solution {arguments}"));
    command.env_remove("CLASSPATH").env_remove("JAVA_FLAGS");
    command
}

fn verdicts(command: &mut Command) -> String {
    Said::by(command).column("verdict").join(" ")
}

fn printing(value: &str) -> String {
    format!(
        "class Main {{ public static void main(String[] a) {{ System.out.println({value}); }} }}"
    )
}

fn library(package: &str, class: &str, value: &str) -> String {
    format!(
        "package {package}; public class {class} {{ public static int get() {{ return {value}; }} }}"
    )
}

fn jdk_tool(sandbox: &Sandbox, line: &str) {
    let words: Vec<&str> = line.split(' ').collect();
    let mut command = Command::new(words[0]);
    Said::by(command.args(&words[1..]).current_dir(&sandbox.root).env("LC_ALL", "C.UTF-8"))
        .exits(0);
}

#[test]
fn the_sources_around_a_file_are_built_with_it() {
    let Some(sandbox) = sandbox() else { return };
    sandbox
        .write("src/app/a.java", format!("package app; {}", printing("One.get() + lib.Two.get()")));
    sandbox.write("src/app/Main.java", format!("package app; {}", printing("0")));
    sandbox.write("src/app/Broken.java", "class {");
    sandbox.write("src/app/One.java", library("app", "One", "1"));
    sandbox.write("src/app/One.class", "stale");
    sandbox.write("src/lib/Two.java", library("lib", "Two", "2"));
    let judge = || test(&sandbox, "src/app/a.java");
    assert_eq!(verdicts(&mut judge()), "AC");
    sandbox.edit("src/lib/Two.java", "return 2", "return 5");
    assert_eq!(verdicts(&mut judge()), "WA");
    sandbox.edit("src/lib/Two.java", "return 5", "return )");
    Said::by(&mut judge()).exits(1).says("Two.java:1").never_says("[loading");
}

#[test]
fn a_new_file_hides_a_class_only_if_it_holds_one() {
    let Some(sandbox) = sandbox() else { return };
    sandbox.write("a.java", format!("import java.util.*; {}", printing("new Stack().size() + 3")));
    assert_eq!(verdicts(&mut test(&sandbox, "a.java")), "AC");
    sandbox.write("Stack.java", "class Stack { int size() { return 1; } }");
    assert_eq!(verdicts(&mut test(&sandbox, "a.java")), "WA");
    sandbox.write("Stack.java", printing("0"));
    assert_eq!(verdicts(&mut test(&sandbox, "a.java")), "AC");
}

#[test]
fn the_class_path_is_followed_and_a_run_keeps_its_own_copy() {
    let Some(sandbox) = sandbox() else { return };
    sandbox.write("src/One.java", library("jarred", "One", "1"));
    sandbox.write("src/Two.java", library("loose", "Two", "Inner.get()"));
    sandbox.write("src/Inner.java", library("loose", "Inner", "2"));
    jdk_tool(&sandbox, "javac -d out src/One.java src/Two.java src/Inner.java");
    sandbox.write("jars/README", "");
    jdk_tool(&sandbox, "jar cf jars/one.jar -C out jarred");
    sandbox.remove("out/jarred");
    sandbox.write("code/a.java", printing("jarred.One.get() + loose.Two.get()"));
    let judge = || verdicts(test(&sandbox, "code/a.java").env("CLASSPATH", "jars/*:out"));
    assert_eq!(judge(), "AC");
    sandbox.edit("src/Inner.java", "return 2", "return 5");
    jdk_tool(&sandbox, "javac -d out src/Inner.java");
    assert_eq!(judge(), "WA");

    let remove = |path: &str| format!("new java.io.File({:?}).delete()", sandbox.root.join(path));
    let removed = format!("{} && {}", remove("jars/one.jar"), remove("out/loose/Inner.class"));
    let sum = "loose.Two.get() - 2 * jarred.One.get()";
    sandbox.write("code/a.java", printing(&format!("{removed} ? {sum} : 0")));
    assert_eq!(judge(), "AC");
    assert_eq!(judge(), "CE");
}

#[test]
fn only_flags_that_are_given_on_purpose_reach_the_jvm() {
    let Some(sandbox) = sandbox() else { return };
    sandbox.case("cases/sum", "", "0.50 true UTC 한 false\n");
    let facts = r#"String.format("%.2f %s %s 한 %s", 0.5, System.getProperty("ONLINE_JUDGE"),
        java.util.TimeZone.getDefault().getID(), Main.class.desiredAssertionStatus())"#;
    sandbox.write("a.java", printing(facts));
    let mut command = test(&sandbox, "a.java");
    for name in ["JAVA_TOOL_OPTIONS", "_JAVA_OPTIONS", "JDK_JAVA_OPTIONS"] {
        command.env(name, "-ea -Duser.language=de -XX:+UseG1GC");
    }
    assert_eq!(verdicts(command.env("LC_ALL", "C").env("TZ", "Asia/Seoul")), "AC");
    assert_eq!(verdicts(command.env("JAVA_FLAGS", "-ea")), "WA");
    Said::by(command.env("JAVA_FLAGS", "-XX:+Nonsense")).exits(2).says("JAVA_FLAGS");
    Said::by(command.env("JAVA_HOME", &sandbox.root)).exits(2).says("JAVA_HOME");
}

const CHOSEN_BY_INPUT: &str = r#"import java.util.*;
public class Solution {
    static Object kept, garbage;
    static int down(int n) { return n == 0 ? 0 : down(n - 1) + 1; }
    static void act(String what, int n) {
        if (what.equals("array")) kept = new byte[n << 20];
        if (what.equals("objects")) for (int i = 0; i < (n << 20) / 24; i++) kept = new Object[] {kept};
        if (what.equals("recurse")) down(n);
        if (what.equals("throw")) throw new IllegalStateException("boom");
        if (what.equals("catch")) new IllegalStateException("caught").printStackTrace();
        for (int i = 0; i < 300_000; i++) garbage = new byte[1000];
    }
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        String where = in.next(), what = in.next();
        int n = in.nextInt();
        System.out.println(3);
        if (where.equals("main")) act(what, n);
        else new Thread(null, () -> act(what, n), "", 1 << 28).start();
    }
}"#;

fn judge_input(sandbox: &Sandbox, input: &str, limit_mb: u64) -> Said {
    sandbox.write("my-try.java", CHOSEN_BY_INPUT);
    sandbox.case("cases/sum", input, "3\n");
    Said::by(&mut test(sandbox, &format!("my-try.java --memory-limit-mb {limit_mb}")))
}

#[test]
fn two_thirds_of_the_limit_can_be_live_and_more_than_the_limit_cannot() {
    let Some(sandbox) = sandbox() else { return };
    for (input, limit_mb, verdict) in [
        ("main array 172", 256, "AC"),
        ("main array 43", 64, "AC"),
        ("main objects 43", 64, "AC"),
        ("main array 1", 65536, "AC"),
        ("main array 257", 256, "MLE"),
        ("thread objects 65", 64, "MLE"),
    ] {
        assert_eq!(judge_input(&sandbox, input, limit_mb).column("verdict"), [verdict], "{input}");
    }
}

#[test]
fn a_thread_that_dies_fails_the_run_and_says_why() {
    let Some(sandbox) = sandbox() else { return };
    for (input, limit_mb, said) in [
        ("thread throw 0", 256, "Solution.act(my-try.java:9)"),
        ("main recurse -1", 256, "StackOverflowError"),
        ("main recurse -1", 64, "StackOverflowError"),
        ("thread recurse -1", 128, "StackOverflowError"),
    ] {
        let run = judge_input(&sandbox, input, limit_mb);
        assert_eq!(run.says(said).column("verdict"), ["RE"], "{input}");
    }
    judge_input(&sandbox, "main throw 0", 256).exits(1).says("boom").never_says("Launcher");
    judge_input(&sandbox, "thread catch 0", 256).exits(0);
    judge_input(&sandbox, "thread recurse 1000000", 256).exits(0);
}
