//! JavaScript, on Node.js.

mod driver;
pub mod starter;

use std::ffi::OsString;
use std::path::Path;

use anyhow::Result;

use super::function::Functions;
use super::program::DEBUG_VARIABLE;
use super::source::{Built, Source};
use super::tool::{Search, ToolPackage};
use super::{Crash, Language, Program, Toolchain, Width, debugger, script};
use crate::calls::notation::Spelling;
use crate::calls::{Method, Signature};
use crate::process::{self, Variable};
use crate::support::cache::Cache;
use crate::support::files;

const BLANK_STARTER: &str = r#"const tokens = require("fs").readFileSync(0, "utf8").split(/\s+/).filter(Boolean).values();
const next = () => tokens.next().value;

// For example: const n = Number(next());
throw new Error("read the input and print the answer");
"#;

const SCRIPTS: [(&str, &str); 3] = [
    ("typescript.cjs", include_str!("../typescript/typescript.cjs")),
    ("snapshot.cjs", include_str!("snapshot.cjs")),
    ("launcher.cjs", include_str!("launcher.cjs")),
];

const PACKAGE: ToolPackage = ToolPackage {
    name: "Node.js",
    oldest: "18",
    commands: ["apt install nodejs", "brew install node", "winget install OpenJS.NodeJS.LTS"],
};

pub struct Javascript;

impl Toolchain for Javascript {
    fn title(&self) -> &'static str {
        "JavaScript"
    }

    fn extensions(&self) -> &'static [&'static str] {
        &["js", "mjs", "cjs"]
    }

    fn build(&self, source: &Source, cache: &Cache) -> Result<Built> {
        build(source, cache, PACKAGE)
    }

    /// V8 collects garbage only as the heap nears its size, so that size has to be within the
    /// limit.
    fn runtime_flags(&self, memory_mb: u64) -> Vec<String> {
        let stack_kib = process::main_stack_bytes(memory_mb) / 1024 * 9 / 10;
        // New objects take three spaces of this size.
        let semi_space_mb = (memory_mb / 32).saturating_sub(2).clamp(1, 16);
        // The compiler and the collector need some room to work in.
        let old_space_mb = (memory_mb * 15 / 16).saturating_sub(3 * semi_space_mb + 6).max(16);
        vec![
            format!("--stack-size={stack_kib}"),
            format!("--max-semi-space-size={semi_space_mb}"),
            format!("--max-old-space-size={old_space_mb}"),
            // Without this flag, Node gives up on a heap that is four fifths full.
            "--no-detect-ineffective-gcs-near-heap-limit".into(),
            // Without this flag, dead typed arrays stay until another thread frees them.
            "--no-concurrent-array-buffer-sweeping".into(),
        ]
    }

    /// An empty program takes this much.
    fn runtime_memory_mb(&self) -> u64 {
        40
    }

    /// The stack gets no headroom, since Node stops at its end by itself.
    fn environment(&self, memory_mb: u64) -> Vec<Variable> {
        [variables(), vec![process::stack_variable(memory_mb)]].concat()
    }

    /// A full stack comes on top of the runtime and the heap.
    fn headroom_mb(&self) -> u64 {
        256
    }

    fn crash_messages(&self) -> &'static [(&'static str, Crash)] {
        &[
            ("Maximum call stack size exceeded", Crash::StackOverflow),
            ("heap out of memory", Crash::OutOfMemory),
        ]
    }

    fn blank_starter(&self) -> &'static str {
        BLANK_STARTER
    }

    fn functions(&self) -> Option<&dyn Functions> {
        Some(self)
    }

    fn is_interpreted(&self) -> bool {
        true
    }

    fn runs_batches(&self) -> bool {
        true
    }

    fn time_factor(&self) -> u32 {
        2
    }

    /// A whole program stops at its first line. The driver runs on, and stops in the function.
    fn debugger(&self, argv: &[OsString], stdin: Option<&Path>) -> Option<String> {
        let setting = match stdin {
            Some(path) => format!("{DEBUG_VARIABLE}={}", debugger::words(&[path.into()])),
            None => "NODE_INSPECT_RESUME_ON_START=1".to_string(),
        };
        let (node, arguments) = (debugger::words(&argv[..1]), debugger::words(&argv[1..]));
        Some(format!("{setting} {node} inspect {arguments}"))
    }

    fn can_trace(&self) -> bool {
        true
    }
}

impl Functions for Javascript {
    fn starter(&self, signature: &Signature) -> String {
        starter::starter(signature)
    }

    fn heading(&self, method: &Method, signature: &Signature) -> String {
        starter::header(method, signature)
    }

    fn spelling(&self) -> &'static Spelling {
        &starter::SPELLING
    }

    fn too_wide(&self) -> &'static [Width] {
        &[Width::Double]
    }
}

/// Takes a snapshot of a JavaScript or a TypeScript file, with the Node.js that `package` names.
pub fn build(source: &Source, cache: &Cache, package: ToolPackage) -> Result<Built> {
    let mut stage = script::stage(source, cache, &SCRIPTS)?;
    if let Some(signature) = &source.function {
        driver::add(&stage.dir, source, signature)?;
    }
    let mut path = source.path.clone();
    if source.language == Language::Javascript && is_module_by_another_extension(source) {
        path = stage.dir.join(files::name(&path)).with_extension("mjs");
        files::create(&path, &source.text)?;
    }
    let snapshot = stage.dir.join("snapshot.cjs");
    let node = Search {
        variable: "NODE",
        names: &["node", "nodejs"],
        probe_args: &[
            "--experimental-vm-modules",
            "--no-warnings",
            &snapshot.to_string_lossy(),
            &path.to_string_lossy(),
        ],
        package,
    }
    .find_with(&variables())?;
    // The debugger's command is pasted after this process has gone.
    if source.for_debugger && path == source.path {
        let saved = files::read(&stage.dir.join("snapshot"))?;
        stage = cache.store(&(saved, &source.function, SCRIPTS, driver::SCRIPTS), stage)?;
    }
    let arguments = if source.function.is_some() {
        vec![stage.dir.join("driver.cjs").into()]
    } else {
        vec!["--require".into(), stage.dir.join("launcher.cjs").into(), path.into()]
    };
    script::built(source, package, &node.probe_output, |interpreter| {
        Program::built(source.language, interpreter, arguments, stage)
    })
}

/// Node refuses an ES module whose extension is not in lower case, so a copy has to run.
fn is_module_by_another_extension(source: &Source) -> bool {
    let extension = files::extension(&source.path);
    if files::name(&source.path).ends_with(&extension) {
        return false;
    }
    let text = String::from_utf8_lossy(&source.text);
    extension == "mjs" || text.lines().any(|line| line.starts_with("import "))
}

fn variables() -> Vec<Variable> {
    let mut variables = script::unset_all("NODE_", &["NODE_PATH"]);
    variables.extend([
        script::search_path("NODE_PATH"),
        Variable::unset("UV_THREADPOOL_SIZE"),
        Variable::set("ONLINE_JUDGE", "true"),
    ]);
    variables
}
