// Loads a solution that is only a function or a class, and makes the calls of a file on it.
// It is started as `driver.cjs ARGUMENTS RESULTS`; driver.rs writes plan.json.

const fs = require("fs");

const { readerOf } = require("./arguments.cjs");
const { isModule, main, texts } = require("./launcher.cjs");
const plan = require("./plan.json");
const { Unfit, writerOf } = require("./results.cjs");
const { Reader, Writer } = require("./wire.cjs");

/** With more arguments than this, all but the first prints are gathered before they are written. */
const SMALL_BYTES = 1 << 14;
const PRINTS_UNBUFFERED = 100;

const [argumentsPath, resultsPath] = process.argv.slice(2);
const from = new Reader(argumentsPath);
const to = new Writer(resultsPath);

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
  const report = typeof error?.stack === "string" ? error.stack : require("util").inspect(error);
  const isOurs = (line) =>
    /^\s+at /.test(line) &&
    (/[( ]node:/.test(line) || (line.includes(__dirname) && !line.includes(main)));
  const lines = report.split("\n").filter((line) => !isOurs(line));
  process.stderr.write(`${failingLine(lines)}${lines.join("\n")}\n`);
  process.exit(1);
}

function failingLine(stack) {
  for (const frame of stack) {
    const match = /^\s+at (?:.*? \()?(.+):(\d+):(\d+)\)?$/.exec(frame);
    if (!match) continue;
    const [, place, line, column] = match;
    const file = place.startsWith("file:") ? require("url").fileURLToPath(place) : place;
    const code = texts[file]?.split("\n")[line - 1];
    if (code === undefined) continue;
    return `${file}:${line}\n${code}\n${code.slice(0, column - 1).replace(/[^\t]/g, " ")}^\n\n`;
  }
  return "";
}

/** A declaration in the solution's file hides the global of the same name. */
function supplyTypes() {
  for (const [name, source] of Object.entries(plan.supplied)) {
    const value = new Function(`${source}\nreturn ${name};`)();
    Object.defineProperty(globalThis, name, { value, writable: true, configurable: true });
  }
}

/** What the solution declares, or else exports, under that name. */
function find(name, exported) {
  const declared = globalThis.__whetstone?.[name];
  return declared ?? exported?.[name] ?? exported?.default?.[name] ?? exported?.default ?? exported;
}

function requireFunction(value, method) {
  if (typeof value === "function") return;
  process.stderr.write(`${main} has no ${method.header}, which is what the tests call\n`);
  process.exit(1);
}

/** Only a remark, since a function that ignores an argument may still be right. */
function remarkOnParameters(target, method) {
  const wanted = method.parameters.length;
  if (target.length === wanted) return;
  const hasOptional = /^[^)]*(=|\.\.\.)/.test(String(target));
  if (target.length < wanted && hasOptional) return;
  process.stderr.write(`the signature has to be ${method.header}\n`);
}

/** A function that reads the arguments of one call. */
function argumentsReader(method, nodes) {
  const readers = method.parameters.map((parameter) => readerOf(parameter.type, from, nodes));
  const values = readers.map(() => null);
  return () => {
    for (let index = 0; index < readers.length; index++) {
      const isRepeated = method.parameters[index].canRepeat && from.integer() === 0;
      if (!isRepeated) values[index] = readers[index]();
    }
    return values;
  };
}

/** A function that writes what one call came to, and tells whether that was fit. */
function outputsWriter(method) {
  const outputs = method.outputs.map((output) => ({ ...output, write: writerOf(output.type, to) }));
  return (result, values) => {
    to.integer(0);
    for (let index = 0; index < outputs.length; index++) {
      const { changed, position, write } = outputs[index];
      try {
        write(changed ? values[position] : result);
      } catch (error) {
        if (!(error instanceof Unfit)) throw error;
        to.dropResult();
        to.integer(1);
        to.text(error.phrase(changed));
        return false;
      }
    }
    return true;
  };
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

function makeCalls(exported) {
  const entry = find(plan.entry, exported);
  requireFunction(entry, plan.methods[0]);
  const targets = plan.methods.map(({ name }, index) => (index ? entry.prototype?.[name] : entry));
  targets.forEach((target, index) => target && remarkOnParameters(target, plan.methods[index]));
  breakIn(targets.filter(Boolean));

  const nodes = { ListNode: find("ListNode"), TreeNode: find("TreeNode") };
  const readers = plan.methods.map((method) => argumentsReader(method, nodes));
  const writers = plan.methods.map(outputsWriter);
  const count = from.integer();
  let object;
  for (let call = 0; call < count; call++) {
    const index = plan.isClass ? from.integer() : 0;
    const values = readers[index]();
    let result;
    if (!plan.isClass) {
      result = entry(...values);
    } else if (index === 0) {
      object = new entry(...values);
    } else {
      // The class's own method comes first, since a field such as `size` may hide it.
      const target = targets[index] ?? object[plan.methods[index].name];
      requireFunction(target, plan.methods[index]);
      result = target.apply(object, values);
    }
    const isFit = writers[index](result, values);
    to.keepResult();
    if (!isFit) return;
    if (call < plan.callsFlushed) to.flush();
  }
}

process.on("uncaughtException", crash);
process.on("exit", () => to.flush());
if (fs.fstatSync(from.file).size > SMALL_BYTES && !plan.forDebugger) bufferPrints();
supplyTypes();
if (isModule) {
  import(require("url").pathToFileURL(main)).then(makeCalls).catch(crash);
} else {
  makeCalls(require(main));
}
