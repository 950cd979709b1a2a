// Node loads this file before the solution, and before each of its workers. Node then runs the
// user's own path as usual, but gets the text that snapshot.cjs has saved.

const fs = require("fs");
const Module = require("module");
const path = require("path");

const MODULE_WORDS = /\b(import|export|await)\b/;

const { readFileSync } = fs;
const snapshot = JSON.parse(readFileSync(path.join(__dirname, "snapshot"), "utf8"));
const { given, main, modules, originals, texts } = snapshot;
module.exports = snapshot;

// `node inspect` keeps standard input for itself. A new file takes the lowest free number.
if (process.env.XTASK_DEBUG_INPUT && process.execArgv.some((it) => it.startsWith("--inspect"))) {
  fs.closeSync(0);
  fs.openSync(process.env.XTASK_DEBUG_INPUT, "r");
}

// TypeScript that needed more than the removal of its types has moved to other lines.
if (Object.keys(originals).some((file) => texts[file].includes("//# sourceMappingURL="))) {
  process.setSourceMapsEnabled(true);
} else if (process.env.XTASK_TRACE_MS && require("worker_threads").isMainThread) {
  const code = `(${traceMainThread})(${Number(process.env.XTASK_TRACE_MS)})`;
  new (require("worker_threads").Worker)(code, { eval: true, execArgv: [] }).unref();
}

/** Runs on a thread of its own. It pauses the main thread, prints its frames, and ends it. */
function traceMainThread(milliseconds) {
  const session = new (require("inspector").Session)();
  const urls = new Map();
  session.on("Debugger.scriptParsed", ({ params }) => urls.set(params.scriptId, params.url));
  session.on("Debugger.paused", ({ params }) => {
    const place = ({ location }) => `${urls.get(location.scriptId)}:${location.lineNumber + 1}`;
    require("fs").writeSync(2, `\nTimeout (trace)\n${params.callFrames.map(place).join("\n")}\n`);
    process.kill(process.pid, "SIGKILL");
  });
  // This timer only keeps the thread alive.
  setInterval(() => {}, milliseconds);
  setTimeout(() => {
    session.connectToMainThread();
    session.post("Debugger.enable", () => session.post("Debugger.pause"));
  }, milliseconds);
}

function pathOf(place) {
  const name = String(place);
  return name.startsWith("file:///") ? require("url").fileURLToPath(name) : name;
}

/** Returns the saved text of a path or a URL, if there is one. */
function savedText(place) {
  const file = pathOf(place);
  return Object.hasOwnProperty.call(texts, file) ? texts[file] : undefined;
}

/** Answers one read only, so that this file is in no stack trace of the solution's own reads. */
function readSavedOnce(file, options) {
  const text = savedText(file);
  if (text === undefined) return readFileSync(file, options);
  fs.readFileSync = readFileSync;
  return options ? text : Buffer.from(text);
}

/** Finds a file of the snapshot even if it has gone since. */
function findSaved(request, folders) {
  if (request === given || request === main) return main;
  if (!request.startsWith(".") || !folders) return false;
  const stem = path.resolve(folders[0], request);
  return [stem, `${stem}.js`, `${stem}.json`].find((file) => file in texts) ?? false;
}

const findPath = Module._findPath;
Module._findPath = (request, folders, ...rest) => {
  const file = findPath(request, folders, ...rest) || findSaved(request, folders);
  if (file in texts) fs.readFileSync = readSavedOnce;
  return file;
};

if (Module.registerHooks) {
  Module.registerHooks({
    load(url, context, nextLoad) {
      const format = modules.includes(pathOf(url)) ? "module" : "commonjs";
      const loaded = pathOf(url) in originals ? { format, shortCircuit: true } : nextLoad(url, context);
      fs.readFileSync = readFileSync;
      return { ...loaded, source: savedText(url) ?? loaded.source };
    },
  });
} else if (snapshot.isModule || Object.values(texts).some((text) => MODULE_WORDS.test(text))) {
  // Before Node 22.15 the hooks for ES modules need a thread, which doubles the time to start.
  const { readFile } = fs.promises;
  fs.promises.readFile = async (file, options) => {
    const text = file instanceof URL && !options ? savedText(file) : undefined;
    if (text === undefined) return readFile(file, options);
    fs.readFileSync = readFileSync;
    return Buffer.from(text);
  };
}
