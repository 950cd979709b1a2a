// Checks the syntax of a solution and the local modules that it imports, and saves them as they are
// now. This script runs in a staging folder, and prints what script.rs describes.

const fs = require("fs");
const { createRequire } = require("module");
const path = require("path");
const vm = require("vm");

const CALL = /\b(?:require|import)\s*\(\s*(["'`])([^"'`\n]+)\1\s*\)/g;
const TOP_LEVEL = /^(?:(?:const|let|var)\b[^=]*=\s*)?$/;
const WRAPPER = ["exports", "require", "module", "__filename", "__dirname"];

const texts = {};
/** The text of each TypeScript file. `texts` has it as JavaScript. */
const originals = {};
const modules = new Set();
const manifests = new Set();
let syntaxError = "";

/** Returns "module" or "commonjs", if the file's name or its package says which. */
function declaredType(file) {
  const extension = path.extname(file).toLowerCase();
  if ([".mjs", ".mts"].includes(extension)) return "module";
  if ([".cjs", ".cts"].includes(extension)) return "commonjs";
  for (let dir = path.dirname(file); ; dir = path.dirname(dir)) {
    const manifest = path.join(dir, "package.json");
    if (fs.existsSync(manifest)) {
      manifests.add(manifest);
      try {
        return JSON.parse(fs.readFileSync(manifest, "utf8")).type;
      } catch {
        return undefined; // Node says what is wrong with it when the solution runs.
      }
    }
    if (dir === path.dirname(dir)) return undefined;
  }
}

/** Returns the file's syntax error, or else the modules that its `import` statements name. */
function parse(file, text) {
  const type = declaredType(file);
  let scriptError;
  if (type !== "module") {
    try {
      vm.compileFunction(text, WRAPPER, { filename: file });
      return { imports: [] };
    } catch (error) {
      scriptError = error.stack.split("\n    at ")[0];
      if (type === "commonjs") return { error: scriptError };
    }
  }
  try {
    return { imports: new vm.SourceTextModule(text).dependencySpecifiers, isModule: true };
  } catch {
    const isModule = type === "module" || /^\s*(import|export)\b/m.test(text);
    return { error: isModule ? moduleError(file, text) : scriptError };
  }
}

/** Only `node --check` tells the line of a module's syntax error. */
function moduleError(file, text) {
  const { spawnSync } = require("child_process");
  const check = spawnSync(process.execPath, ["--input-type=module", "--check"], { input: text });
  return String(check.stderr).split("\n    at ")[0].replace("[stdin]", () => file);
}

function add(file, original, alwaysRuns) {
  let text = original;
  if (/\.[cm]?ts$/i.test(file)) {
    const stripped = require("./typescript.cjs").toJavaScript(file, original);
    if (stripped.error && alwaysRuns && !syntaxError) syntaxError = stripped.error;
    originals[file] = original;
    text = stripped.text ?? "";
  }
  texts[file] = text;
  if (file.endsWith(".json")) return;
  const { error, imports = [], isModule } = parse(file, text);
  if (isModule) modules.add(file);
  if (error && alwaysRuns && !syntaxError) syntaxError = error;
  for (const specifier of imports) follow(file, specifier, alwaysRuns);
  for (const call of text.matchAll(CALL)) {
    const before = text.slice(text.lastIndexOf("\n", call.index) + 1, call.index);
    follow(file, call[2], alwaysRuns && TOP_LEVEL.test(before));
  }
}

function follow(from, specifier, alwaysRuns) {
  let file, text;
  try {
    file = createRequire(from).resolve(specifier);
    const isInstalled = !specifier.startsWith(".") && file.split(path.sep).includes("node_modules");
    if (isInstalled || file in texts || !/\.([cm]?[jt]s|json)$/.test(file)) return;
    text = fs.readFileSync(file, "utf8");
  } catch {
    return; // Node says that it is missing, if the solution comes to need it.
  }
  add(file, text, alwaysRuns);
}

const given = process.argv[2];
const main = fs.existsSync(given) ? fs.realpathSync(given) : given;
add(main, fs.readFileSync(path.join(__dirname, "text"), "utf8"), true);
// A driver's footer is added last, so that no syntax error can point at it.
const footer = path.join(__dirname, "footer");
if (fs.existsSync(footer)) texts[main] += fs.readFileSync(footer, "utf8");
const snapshot = { given, main, texts, originals, modules: [...modules], isModule: modules.has(main) };
fs.writeFileSync(path.join(__dirname, "snapshot"), JSON.stringify(snapshot));
const read = [...Object.keys(texts).slice(1), ...manifests];
const fields = [process.execPath, process.version, syntaxError, ...read];
process.stdout.write(fields.join("\0"));
