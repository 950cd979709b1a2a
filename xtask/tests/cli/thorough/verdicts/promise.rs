//! Whatever was done before, a verdict is that of a build from nothing.
//!
//! Each solution prints the sum of two digits, one in its main file and one in another. A random
//! sequence of steps changes the files and damages the caches.

use std::fs::{self, File};

use super::crates::restore;
use crate::support::{Said, Sandbox, installed};

/// In each text, `#N` stands for that file's digit.
struct Solution {
    /// The main file, and the one that it pulls in.
    files: [(&'static str, &'static str); 2],
    /// Files that never change.
    fixed: &'static [(&'static str, &'static str)],
    tool: &'static str,
    /// The verdict when the second file is gone.
    without_part: &'static str,
}

const RUST_MAIN: &str = "mod part;\nfn main() { println!(\"{}\", #N + part::PART) }\n";
const RUST_PART: &str = "pub const PART: i32 = #N;\n";
const C_MAIN: &str =
    "#include <stdio.h>\n#include \"part.h\"\nint main(void) { printf(\"%d\\n\", #N + PART); }\n";

const CRATE: Solution = Solution {
    files: [("crates/sum/src/main.rs", RUST_MAIN), ("crates/sum/src/part.rs", RUST_PART)],
    fixed: &[
        ("Cargo.toml", "[workspace]\nmembers = [\"crates/*\"]\nresolver = \"2\"\n"),
        ("crates/sum/Cargo.toml", "[package]\nname = \"sum\"\nedition = \"2021\"\n"),
    ],
    tool: "cargo",
    without_part: "CE",
};
const RUST: Solution = Solution {
    files: [("code/main.rs", RUST_MAIN), ("code/part.rs", RUST_PART)],
    fixed: &[],
    tool: "rustc",
    without_part: "CE",
};
const C: Solution = Solution {
    files: [("code/main.c", C_MAIN), ("code/part.h", "#define PART #N\n")],
    fixed: &[],
    tool: "cc",
    without_part: "CE",
};
const CPP: Solution = Solution {
    files: [("code/main.cpp", C_MAIN), ("code/part.h", "constexpr int PART = #N;\n")],
    fixed: &[],
    tool: "c++",
    without_part: "CE",
};
const GO: Solution = Solution {
    files: [
        (
            "code/main.go",
            "package main\nimport (\"fmt\"; \"mine/part\")\nfunc main() { fmt.Println(#N + part.N) }\n",
        ),
        ("code/part/part.go", "package part\nconst N = #N\n"),
    ],
    fixed: &[("code/go.mod", "module mine\n\ngo 1.18\n")],
    tool: "go",
    without_part: "CE",
};
const JAVA: Solution = Solution {
    files: [
        (
            "code/Main.java",
            "public class Main {\n  public static void main(String[] arguments) {\n    \
             System.out.println(#N + part.Part.N);\n  }\n}\n",
        ),
        ("code/part/Part.java", "package part;\npublic class Part { public static int N = #N; }\n"),
    ],
    fixed: &[],
    tool: "javac",
    without_part: "CE",
};
const PYTHON: Solution = Solution {
    files: [("code/main.py", "import part\nprint(#N + part.N)\n"), ("code/part.py", "N = #N\n")],
    fixed: &[],
    tool: "python3",
    without_part: "RE",
};
const JAVASCRIPT: Solution = Solution {
    files: [
        ("code/main.js", "console.log(#N + require('./part.js').N);\n"),
        ("code/part.js", "exports.N = #N;\n"),
    ],
    fixed: &[],
    tool: "node",
    without_part: "RE",
};

#[derive(Clone, Copy, Debug)]
enum Step {
    Edit,
    /// A copy with an old date takes the file's place.
    Restore,
    /// The second file is renamed, and gets its name back at the next step.
    Rename,
    DeleteCached,
    TruncateCached,
}

const STEPS: [Step; 5] =
    [Step::Edit, Step::Restore, Step::Rename, Step::DeleteCached, Step::TruncateCached];

/// The files, and a model of them.
struct Walk<'a> {
    solution: &'a Solution,
    sandbox: Sandbox,
    random: fastrand::Rng,
    digits: [u8; 2],
    is_renamed: bool,
}

impl<'a> Walk<'a> {
    fn new(solution: &'a Solution, seed: u64) -> Self {
        let (sandbox, random) = (Sandbox::empty(), fastrand::Rng::with_seed(seed));
        let walk = Walk { solution, sandbox, random, digits: [0, 0], is_renamed: false };
        for (path, text) in solution.fixed {
            walk.sandbox.write(path, text);
        }
        for (index, (path, _)) in solution.files.iter().enumerate() {
            walk.sandbox.write(path, walk.text(index));
        }
        walk
    }

    fn text(&self, index: usize) -> String {
        self.solution.files[index].1.replace("#N", &self.digits[index].to_string())
    }

    fn take(&mut self, step: Step) {
        let part = self.sandbox.root.join(self.solution.files[1].0);
        if self.is_renamed {
            fs::rename(part.with_extension("away"), &part).unwrap();
            self.is_renamed = false;
        }
        match step {
            Step::Edit | Step::Restore => {
                // With few digits, earlier contents come back.
                let index = self.random.usize(..2);
                self.digits[index] = (self.digits[index] + self.random.u8(1..3)) % 3;
                let (path, text) = (self.solution.files[index].0, self.text(index));
                match step {
                    Step::Edit => self.sandbox.write(path, text),
                    _ => restore(&self.sandbox, path, text),
                }
            }
            Step::Rename => {
                fs::rename(&part, part.with_extension("away")).unwrap();
                self.is_renamed = true;
            }
            Step::DeleteCached | Step::TruncateCached => self.damage_caches(step),
        }
    }

    /// Damages about a third of their files.
    fn damage_caches(&mut self, step: Step) {
        for dir in ["../cache", "target"] {
            for entry in walkdir::WalkDir::new(self.sandbox.root.join(dir)).sort_by_file_name() {
                let Ok(entry) = entry else { continue };
                if !entry.file_type().is_file() || self.random.usize(..3) > 0 {
                    continue;
                }
                if let Step::DeleteCached = step {
                    fs::remove_file(entry.path()).unwrap();
                } else {
                    let file = File::options().write(true).open(entry.path()).unwrap();
                    file.set_len(file.metadata().unwrap().len() / 2).unwrap();
                }
            }
        }
    }

    /// The answer is what the model says, so a program that is out of date is wrong.
    fn judge(&self, fresh: Option<&Sandbox>) -> Said {
        self.sandbox.case(
            "problems/sum/only",
            "\n",
            format!("{}\n", self.digits[0] + self.digits[1]),
        );
        let mut command = self.sandbox.command("test --json --time-limit-ms 20000");
        if self.solution.tool != "cargo" {
            command.args(["--cases", "problems/sum", "--solution", self.solution.files[0].0]);
        }
        if let Some(fresh) = fresh {
            command.env("XDG_CACHE_HOME", &fresh.root).env("CARGO_TARGET_DIR", &fresh.root);
        }
        Said::by(&mut command)
    }
}

/// Takes each kind of step once in each round, in a random order.
fn walk(solution: &Solution, seed: u64, rounds: usize) {
    if !installed(solution.tool) {
        return;
    }
    let mut walk = Walk::new(solution, seed);
    walk.judge(None).exits(0);
    let mut taken = Vec::new();
    for _ in 0..rounds {
        let mut steps = STEPS;
        walk.random.shuffle(&mut steps);
        for step in steps {
            walk.take(step);
            taken.push(step);
            let expected = if walk.is_renamed { solution.without_part } else { "AC" };
            for said in [walk.judge(None), walk.judge(Some(&Sandbox::empty()))] {
                let story = format!("{}, seed {seed}, after {taken:?}: {said:?}", solution.tool);
                assert_ne!(said.code, Some(2), "{story}");
                assert_eq!(said.column("verdict"), [expected], "{story}");
            }
        }
    }
}

#[test]
fn a_crate() {
    walk(&CRATE, 1, 1);
}

#[test]
fn rust() {
    walk(&RUST, 2, 1);
}

#[test]
fn c() {
    walk(&C, 3, 1);
}

#[test]
fn cpp() {
    walk(&CPP, 4, 1);
}

#[test]
fn go() {
    walk(&GO, 5, 1);
}

#[test]
fn java() {
    walk(&JAVA, 6, 1);
}

#[test]
fn python() {
    walk(&PYTHON, 7, 1);
}

#[test]
fn javascript() {
    walk(&JAVASCRIPT, 8, 1);
}

#[test]
#[ignore = "takes about a minute"]
fn long_walks() {
    for solution in [CRATE, RUST, C, CPP, GO, JAVA, PYTHON, JAVASCRIPT] {
        walk(&solution, 20, 3);
    }
}
