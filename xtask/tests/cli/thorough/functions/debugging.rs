//! `practice debug` in the languages besides Rust.

use super::messages::sum_as_function;
use crate::support::{Said, installed};

#[test]
fn pythons_breakpoint_takes_commands_and_is_passed_over_in_judging() {
    if !installed("python3") {
        return;
    }
    let sandbox = sum_as_function();
    sandbox.xtask("practice start sum --lang python").exits(0);
    let function = "def solve(numbers):\n    breakpoint()\n    return [sum(numbers)]\n";
    let program = "numbers = list(map(int, input().split()))\nbreakpoint()\nprint(sum(numbers))\n";
    for (text, result) in [(function, "returned   [3]"), (program, "(Pdb) 3\n")] {
        sandbox.write("practice/sum/attempt-1.py", text);
        let debug = |commands| Said::given(&mut sandbox.command("practice debug"), commands);
        let said = debug("p numbers[::-1]\nwhere\ncontinue\n");
        said.exits(0).says("[2, 1]").says(result).never_says("whetstone_");
        debug("quit\n").exits(0).never_says("BdbQuit").never_says(result);
        sandbox.xtask("practice test").exits(0).never_says("Pdb");
    }
}

#[test]
fn the_files_in_a_debuggers_command_are_there_afterwards() {
    let sandbox = sum_as_function();
    for (language, tool) in [("cpp", "g++"), ("java", "javac"), ("js", "node"), ("go", "go")] {
        if !installed(tool) {
            continue;
        }
        sandbox.xtask(&format!("practice start sum --lang {language}")).exits(0);
        let said = sandbox.xtask("practice debug");
        said.exits(1).says("TODO").says("The same under a debugger:");
        let command = shlex::split(said.stdout.lines().last().unwrap()).unwrap();
        let root = sandbox.root.to_str().unwrap();
        let words = command.iter().flat_map(|word| word.split(':'));
        let paths: Vec<&str> = words.filter(|word| word.starts_with(root)).collect();
        assert!(paths.len() >= 3, "the build, the arguments and the results: {command:?}");
        for path in paths {
            assert!(std::path::Path::new(path).exists(), "{path} of {command:?}");
        }
        sandbox.xtask("practice drop").exits(0);
    }
}

#[test]
#[cfg(target_os = "linux")]
fn a_cpp_index_out_of_range_stops_a_test_a_submit_and_a_debug_run() {
    if !installed("g++") {
        return;
    }
    let sandbox = sum_as_function();
    sandbox.xtask("practice start sum --lang cpp").exits(0);
    // The element past the end is a zero, so the sum would be right.
    let body = "numbers.push_back(0); numbers.pop_back(); unsigned sum = 0; \
                for (size_t i = 0; i <= numbers.size(); ++i) sum += numbers[i]; return {sum};";
    sandbox.edit("practice/sum/attempt-1.cpp", "throw logic_error(\"TODO\");", body);
    for command in ["practice test", "practice submit", "practice debug"] {
        sandbox.xtask(command).exits(1).says("__n < this->size()");
    }
}
