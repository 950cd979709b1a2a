// A new JavaScript context, with its own globals, prototypes and CommonJS modules.

const fs = require("fs");
const { createRequire } = require("module");
const path = require("path");
const vm = require("vm");

const { texts } = require("./launcher.cjs");

const WRAPPER = ["exports", "require", "module", "__filename", "__dirname"];
const { readFileSync } = fs;
const NODE_GLOBALS = Object.getOwnPropertyNames(globalThis);

function createContext() {
  const context = vm.createContext();
  const global = vm.runInContext("globalThis", context);
  const define = (name, value) =>
    Object.defineProperty(global, name, { value, writable: true, configurable: true });
  // Node makes many of its globals on first use, so they are passed on just as lazily.
  for (const name of NODE_GLOBALS.filter((name) => !(name in global))) {
    const [get, set] = [() => globalThis[name], (value) => define(name, value)];
    Object.defineProperty(global, name, { get, set, configurable: true });
  }
  define("global", global);
  define("console", console);
  return context;
}

/** Returns a function that loads a file into one new context, as `require` would. */
function newLoader() {
  const context = createContext();
  const modules = new Map();

  function load(file) {
    if (modules.has(file)) return modules.get(file).exports;
    const module = vm.runInContext("({ exports: {} })", context);
    modules.set(file, module);
    const text = texts[file] ?? readFileSync(file, "utf8");
    if (file.endsWith(".json")) {
      module.exports = vm.runInContext("JSON", context).parse(text);
      return module.exports;
    }
    const { resolve } = createRequire(file);
    const requireHere = (name) => {
      const found = resolve(name);
      return path.isAbsolute(found) ? load(found) : require(found);
    };
    const body = vm.compileFunction(text, WRAPPER, { filename: file, parsingContext: context });
    body.call(module.exports, module.exports, requireHere, module, file, path.dirname(file));
    return module.exports;
  }
  return load;
}

module.exports = { newLoader };
