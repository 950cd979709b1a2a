// Loads an attempt that is only a function or a class, and makes the calls of each input on it.
// calls/wire/mod.rs describes the command line and the files. driver.rs writes plan.json.

const fs = require("fs");

const calls = require("./calls.cjs");
const { isModule, main, originals, texts } = require("./launcher.cjs");
const plan = require("./plan.json");
const { Reader, Writer } = require("./wire.cjs");

/** With more bytes of arguments than this, all but the first prints are buffered. */
const SMALL_BYTES = 1 << 14;
const PRINTS_UNBUFFERED = 100;

const requireBesideMain = (name) => require("module").createRequire(main)(name);

function bufferPrints() {
  const write = process.stdout.write.bind(process.stdout);
  let prints = 0;
  let pending = "";
  const flush = () => {
    write(pending);
    pending = "";
  };
  process.stdout.write = (chunk) => {
    pending += typeof chunk === "string" ? chunk : Buffer.from(chunk);
    if (++prints <= PRINTS_UNBUFFERED || pending.length > 1 << 16) flush();
    return true;
  };
  const { format } = require("util");
  console.log = (...values) => void process.stdout.write(`${format(...values)}\n`);
  process.on("exit", flush);
}

/** Shows an error as Node does, but with only the solution's own frames. */
function crash(error) {
  if (error instanceof calls.MissingFunction) {
    process.stderr.write(`${main} ${error.message}\n`);
    process.exit(1);
  }
  const report = typeof error?.stack === "string" ? error.stack : require("util").inspect(error);
  const isOurs = (line) =>
    /^\s+at /.test(line) &&
    (/[( ]node:/.test(line) || (line.includes(__dirname) && !line.includes(main)));
  const lines = report.split("\n").filter((line) => !isOurs(line) && !line.startsWith(`- ${__dirname}`));
  process.stderr.write(`${failingLine(lines)}${lines.join("\n")}\n`);
  const missing = /^Cannot find (?:module|package) '(@[\w.-]+\/[\w.-]+|\w[\w.-]*)'/.exec(error?.message);
  if (missing) process.stderr.write(`If that is a package, install it: npm install ${missing[1]}\n`);
  process.exit(1);
}

function failingLine(stack) {
  for (const frame of stack) {
    const match = /^\s+at (?:.*? \()?(.+):(\d+):(\d+)\)?$/.exec(frame);
    if (!match) continue;
    const [, place, line, column] = match;
    const file = place.startsWith("file:") ? require("url").fileURLToPath(place) : place;
    const code = (originals[file] ?? texts[file])?.split("\n")[line - 1];
    if (code === undefined) continue;
    return `${file}:${line}\n${code}\n${code.slice(0, column - 1).replace(/[^\t]/g, " ")}^\n\n`;
  }
  return "";
}

/** Under a debugger, stops on the first line of each of these functions. */
function breakIn(functions) {
  if (!process.execArgv.some((flag) => flag.startsWith("--inspect"))) return;
  const session = new (require("inspector").Session)();
  session.connect();
  session.post("Debugger.enable");
  for (const target of functions) {
    globalThis.__whetstoneTarget = target;
    session.post("Runtime.evaluate", { expression: "__whetstoneTarget" }, (_, { result }) => {
      session.post("Debugger.setBreakpointOnFunctionCall", { objectId: result.objectId });
    });
  }
}

/** With no call to make, the runner only asks whether the attempt has its entry. */
function checkEntry(exported, resultsPath) {
  try {
    calls.findTargets(exported);
  } catch (error) {
    if (!(error instanceof calls.MissingFunction)) throw error;
    fs.writeFileSync(resultsPath, `${main} ${error.message}`);
  }
}

function runOneInput(argumentsPath, resultsPath) {
  const from = new Reader(argumentsPath);
  const to = new Writer(resultsPath);
  process.on("exit", () => to.flush());
  if (fs.fstatSync(from.file).size > SMALL_BYTES && !plan.forDebugger) bufferPrints();

  function run(exported) {
    const count = from.integer();
    if (count === 0) return checkEntry(exported, resultsPath);
    breakIn(calls.findTargets(exported).filter(Boolean));
    calls.makeCalls(exported, count, from, to);
  }
  calls.supplyGlobals(requireBesideMain);
  if (isModule) {
    import(require("url").pathToFileURL(main)).then(run).catch(crash);
  } else {
    run(require(main));
  }
}

/** Gives each input a new context. An ES module fails to load there, and so runs alone. */
function runBatch(paths) {
  const { newLoader } = require("./context.cjs");
  for (let index = 0; index < paths.length; index += 2) {
    const from = new Reader(paths[index]);
    const to = new Writer(paths[index + 1]);
    const load = newLoader();
    const { makeCalls, supplyGlobals } = load(require.resolve("./calls.cjs"));
    supplyGlobals(requireBesideMain);
    makeCalls(load(main), from.integer(), from, to);
    to.flush();
    fs.closeSync(from.file);
    fs.closeSync(to.file);
  }
}

/** Runs this file again on a thread, whose stack can have any size. */
function startWorker(paths, stackBytes) {
  const resourceLimits = { stackSizeMb: stackBytes / 2 ** 20 };
  const worker = new (require("worker_threads").Worker)(__filename, { argv: paths, resourceLimits });
  worker.on("exit", (code) => (process.exitCode = code));
}

/** A worker's own streams pass through the main thread, and would lose the text before a hang. */
function printDirectly() {
  for (const [name, file] of Object.entries({ stdout: 1, stderr: 2 })) {
    process[name].write = (chunk) => fs.writeSync(file, chunk) >= 0;
  }
}

process.on("uncaughtException", crash);
const paths = process.argv.slice(2);
// The launcher can trace only the main thread.
const stackBytes = process.env.XTASK_TRACE_MS ? 0 : Number(process.env.XTASK_STACK_BYTES);
if (stackBytes && require("worker_threads").isMainThread) {
  startWorker(paths, stackBytes);
} else {
  if (stackBytes) printDirectly();
  if (paths.length === 2) runOneInput(...paths);
  else runBatch(paths);
}
