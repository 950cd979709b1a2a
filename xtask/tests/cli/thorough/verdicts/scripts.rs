//! Python and JavaScript: the snapshot, the runtime's limits and the user's variables.

use std::process::Command;

use crate::support::{Running, Said, Sandbox, installed};

/// Two cases whose answer is 3, and these files.
fn sandbox_with(files: &[(&str, &str)]) -> Sandbox {
    let sandbox = Sandbox::empty();
    sandbox.case("cases/1", "1 2\n", "3\n");
    sandbox.case("cases/2", "2 1\n", "3\n");
    for (path, text) in files {
        sandbox.write(path, text);
    }
    sandbox
}

/// `arguments` begins with the solution.
fn test(sandbox: &Sandbox, arguments: &str) -> Command {
    let flags = "--cases cases -j 1 --time-limit-ms 30000";
    let mut command = sandbox.command(&format!("test {flags} --solution {arguments}"));
    command.env("HERE", &sandbox.root);
    command
}

#[track_caller]
fn expect(verdict: &str, file: &str, text: &str, memory_mb: u32) -> Said {
    let sandbox = sandbox_with(&[(file, text)]);
    let arguments = format!("{file} --case 1 --json --memory-limit-mb {memory_mb}");
    let said = Said::by(&mut test(&sandbox, &arguments));
    assert_eq!(said.column("verdict"), [verdict], "at {memory_mb} MiB:\n{text}\n{}", said.stdout);
    said
}

#[test]
fn python_runs_its_snapshot_whatever_is_saved_meanwhile() {
    if !installed("python3") {
        return;
    }
    let main = "import multiprocessing, os, sys
def three(_):
    import helper
    from package import inner
    return helper.ONE + inner.TWO
if __name__ == '__main__':
    here = os.environ['HERE']
    assert sys.argv == [__file__] == [os.path.join(here, 'a.py')]
    for name in ['a.py', 'package/two.py']:
        open(os.path.join(here, name), 'w').write('def tidy(')
    if os.path.exists(os.path.join(here, 'helper.py')):
        os.remove(os.path.join(here, 'helper.py'))
    with multiprocessing.get_context('spawn').Pool(1) as pool:
        print(pool.map_async(three, [0]).get(20)[0])
";
    let sandbox = sandbox_with(&[
        ("a.py", main),
        ("helper.py", "ONE = 1"),
        ("package/__init__.py", ""),
        ("package/inner.py", "from .two import TWO"),
        ("package/two.py", "TWO = 2"),
    ]);
    Said::by(&mut test(&sandbox, "a.py")).exits(0);
}

#[test]
fn a_python_traceback_quotes_the_snapshot_and_no_launcher() {
    if installed("python3") {
        let main = "import token\nopen(__file__, 'w').write('saved\\n' * 9)\nprint(1 // 0)";
        let sandbox = sandbox_with(&[("a.py", main), ("token.py", "")]);
        let said = Said::by(&mut test(&sandbox, "a.py"));
        said.exits(1).says("a.py\", line 3").says("print(1 // 0)").never_says("main.py");
    }
}

#[test]
fn python_neither_reads_nor_writes_a_pycache() {
    if !installed("python3") {
        return;
    }
    for main in ["import n\nprint(n.N)", "print(__import__('n').N)"] {
        let sandbox = sandbox_with(&[("a.py", main), ("n.py", "N = 4")]);
        let compile = ["-m", "compileall", "-q", "--invalidation-mode=unchecked-hash", "n.py"];
        Said::by(Command::new("python3").args(compile).current_dir(&sandbox.root)).exits(0);
        sandbox.write("n.py", "N = 3");
        let before = sandbox.snapshot("");
        Said::by(&mut test(&sandbox, "a.py")).exits(0);
        assert_eq!(sandbox.snapshot(""), before);
    }
}

#[test]
fn python_is_the_same_in_any_shell() {
    if !installed("python3") {
        return;
    }
    let main = "import sys, warnings, mine
warnings.warn('harmless')
print('é', file=sys.stderr)
if __debug__ and not sys.flags.hash_randomization and not sys.flags.dev_mode:
    print(mine.N)";
    let sandbox = sandbox_with(&[("code/a.py", main), ("lib/mine.py", "N = 3")]);
    let mut command = test(&sandbox, "code/a.py");
    for name in ["OPTIMIZE", "DEVMODE", "INSPECT", "SAFEPATH", "HASHSEED"] {
        command.env(format!("PYTHON{name}"), "1");
    }
    command.envs([("PYTHONWARNINGS", "error"), ("PYTHONIOENCODING", "utf-16")]);
    Said::by(command.env("PYTHONMALLOC", "none").env("PYTHONPATH", "lib")).exits(0);
}

#[cfg(unix)]
#[test]
fn python_is_the_users_own_or_the_first_that_works() {
    use std::os::unix::fs::{PermissionsExt, symlink};
    if !installed("python3") {
        return;
    }
    let sandbox = sandbox_with(&[
        ("a.py", "import mine\nprint(mine.N)"),
        ("bin/python3", "#!/bin/sh\necho 'Python was not found' >&2; exit 49"),
    ]);
    let venv = ["-m", "venv", "--without-pip", "venv"];
    Said::by(Command::new("python3").args(venv).current_dir(&sandbox.root)).exits(0);
    let python = sandbox.root.join("venv/bin/python");
    let lib = std::fs::read_dir(sandbox.root.join("venv/lib")).unwrap().next().unwrap().unwrap();
    std::fs::write(lib.path().join("site-packages/mine.py"), "N = 3").unwrap();
    Said::by(&mut test(&sandbox, "a.py")).exits(1).says("No module named 'mine'");
    Said::by(test(&sandbox, "a.py").env("PYTHON", "venv/bin/python")).exits(0);

    let bin = sandbox.root.join("bin");
    std::fs::set_permissions(bin.join("python3"), PermissionsExt::from_mode(0o755)).unwrap();
    symlink(dunce::canonicalize(&python).unwrap(), bin.join("python")).unwrap();
    sandbox.write("mine.py", "N = 3");
    Said::by(test(&sandbox, "a.py").env("PATH", bin)).exits(0);
}

#[test]
fn a_python_thread_that_dies_is_a_failure() {
    if installed("python3") {
        let main = "import threading\nprint(3)\nthreading.Thread(target=lambda: [][0]).start()";
        expect("RE", "a.py", main, 256).says("IndexError");
        expect("AC", "a.py", &main.replace("[][0]", "exit()"), 256);
    }
}

#[test]
fn endless_recursion_in_python_is_not_a_lack_of_memory() {
    if installed("python3") {
        let endless = "import sys\nsys.setrecursionlimit(10**9)\ndef f(n): return f(n + 1)\nf(0)";
        expect("RE", "a.py", endless, 64).says("RecursionError");
        expect("MLE", "a.py", "text = 'a' * (100 << 20)\nprint(3)", 64);
    }
}

#[test]
fn bad_syntax_in_a_local_module_is_a_compile_error_and_its_save_is_watched() {
    for (tool, main, text, module, broken, mended) in [
        ("python3", "a.py", "import n", "n.py", "\nprint(3))", "print(3)"),
        ("node", "a.js", "require('./n')", "n.js", "\nconsole.log(3))", "console.log(3)"),
        ("node", "a.mjs", "import './n.mjs'", "n.mjs", "\nconsole.log(3))", "console.log(3)"),
    ] {
        if installed(tool) {
            let sandbox = sandbox_with(&[(main, text), (module, broken)]);
            let said = Said::by(&mut test(&sandbox, &format!("{main} --json")));
            assert_eq!(said.says(module).says("SyntaxError").column("verdict"), ["CE"]);
            let watch = Running::start(test(&sandbox, &format!("{main} --watch")));
            watch.until("Watching");
            sandbox.write(module, mended);
            watch.until("2 passed");
        }
    }
}

#[test]
fn node_runs_its_snapshot_whatever_is_saved_meanwhile() {
    if !installed("node") {
        return;
    }
    let spoil = "for (const name of ['a.js', 'n.js'])
        fs.writeFileSync(process.env.HERE + '/' + name, 'function tidy(');";
    let script = format!(
        "const fs = require('fs'), threads = require('worker_threads');\n{spoil}
        if (!threads.isMainThread) console.log(require('./n') + require('installed'));
        else if (require.main === module && process.argv[1] === __filename)
            new threads.Worker(__filename);"
    );
    let installed = ("node_modules/installed/index.js", "module.exports = 2");
    let sandbox = sandbox_with(&[("a.js", &script), ("n.js", "module.exports = 1"), installed]);
    Said::by(&mut test(&sandbox, "a.js")).exits(0);

    let module = format!(
        "import fs from 'fs'; import one from './n.js'; import two from 'installed';\n{spoil}
        if (import.meta.url.endsWith('/a.js')) console.log(one + two);"
    );
    sandbox.write("package.json", r#"{"type": "module"}"#);
    sandbox.write("a.js", &module);
    sandbox.write("n.js", "export default 1");
    Said::by(&mut test(&sandbox, "a.js")).exits(0);
}

#[test]
fn a_node_stack_trace_has_no_launcher() {
    if installed("node") {
        for (file, fs) in [("a.js", "const fs = require('fs')"), ("a.mjs", "import fs from 'fs'")] {
            let said = expect("RE", file, &format!("{fs}\nfs.readFileSync('input.txt')"), 256);
            said.says(&format!("{file}:2")).never_says("launcher");
        }
        expect("RE", "a.js", "require('./missing')", 256).never_says("launcher");
    }
}

#[test]
fn an_es_module_may_have_its_extension_in_upper_case() {
    if installed("node") {
        expect("AC", "A.MJS", "import 'fs'\nconsole.log(3)", 256);
    }
}

#[test]
fn node_is_the_same_in_any_shell() {
    if installed("node") {
        let main = "if (process.env.ONLINE_JUDGE) console.log(require('mine'))";
        let sandbox = sandbox_with(&[("a.js", main), ("lib/mine.js", "module.exports = 3")]);
        let variables = [("FORCE_COLOR", "1"), ("NODE_OPTIONS", "--bad"), ("NODE_PATH", "lib")];
        Said::by(test(&sandbox, "a.js").envs(variables)).exits(0);
        Said::by(test(&sandbox, "a.js").env("NODE", "no-such-node")).exits(2).says("NODE names");
    }
}

#[test]
fn node_is_fitted_to_the_memory_limit() {
    if !installed("node") {
        return;
    }
    // Each array takes 8 KB.
    let churn = "const live = [];
        for (let i = 0; i < 100000; i++) live[i % COUNT] = new Array(1000).fill(i);
        console.log(3)";
    expect("AC", "a.js", &churn.replace("COUNT", "21800"), 256);
    expect("MLE", "a.js", &churn.replace("COUNT", "35000"), 256);
    expect("AC", "a.js", &churn.replace("COUNT", "5400"), 64);
    for memory_mb in [64, 65536] {
        expect("AC", "a.js", "console.log(3)", memory_mb);
    }
    for memory_mb in [64, 256] {
        expect("RE", "a.js", "const f = (n) => f(n + 1) + 1; f(0)", memory_mb).says("call stack");
    }
}

#[test]
fn node_loses_no_output_when_it_exits_at_once() {
    if installed("node") {
        let main = "console.log('3\\n'.repeat(300000)); process.exit()";
        let sandbox = sandbox_with(&[("a.js", main)]);
        sandbox.case("cases/1", "", "3\n".repeat(300_000));
        Said::by(&mut test(&sandbox, "a.js --case 1")).exits(0);
    }
}

#[test]
#[cfg(unix)]
fn a_peak_is_given_with_the_runtimes_own_share() {
    if installed("node") {
        let sandbox = Sandbox::empty();
        sandbox.case("cases/1", "", "1\n");
        sandbox.write("a.js", "console.log(Buffer.alloc(150 << 20, 1)[0]);");
        let said = sandbox.xtask("test --cases cases --solution a.js --memory-limit-mb 64");
        said.exits(1).says("over the limit of 64 MiB plus 40 MiB for the runtime");
    }
}
