// Makes the calls of one input on a loaded attempt. driver.rs writes plan.json.

const { readerOf } = require("./arguments.cjs");
const plan = require("./plan.json");
const { BadResult, writerOf } = require("./results.cjs");

/** Thrown when the attempt lacks a function that the tests call. */
class MissingFunction extends Error {
  constructor(method) {
    super(`has no ${method.header}, which is what the tests call`);
  }
}

/** The packages that interview sites let a solution use with no import, by the names they give. */
const PACKAGES = {
  _: "lodash",
  Queue: "@datastructures-js/queue",
  PriorityQueue: "@datastructures-js/priority-queue",
  MinPriorityQueue: "@datastructures-js/priority-queue",
  MaxPriorityQueue: "@datastructures-js/priority-queue",
};

/**
 * Defines the starter's types and the sites' packages as globals. A declaration in the attempt hides
 * its global. `load` loads a package, which happens on first use.
 */
function supplyGlobals(load) {
  const define = (name, value) =>
    Object.defineProperty(globalThis, name, { value, writable: true, configurable: true })[name];
  for (const [name, source] of Object.entries(plan.supplied)) {
    define(name, new Function(`${source}\nreturn ${name};`)());
  }
  for (const [name, from] of Object.entries(PACKAGES)) {
    const get = () => define(name, load(from)[name] ?? load(from));
    const set = (value) => void define(name, value);
    if (!(name in globalThis)) Object.defineProperty(globalThis, name, { get, set, configurable: true });
  }
}

/** Returns what the attempt declares, or else exports, under that name. */
function find(name, exported) {
  return globalThis.__whetstone?.[name] ?? exported?.[name] ?? exported?.default?.[name];
}

/** Returns the attempt's function or class. Of several functions, the others are its helpers. */
function findEntry(exported) {
  const found = plan.entries.map((name) => ({ name, target: find(name, exported) }));
  const all = found.filter(({ target }) => typeof target === "function");
  const fitting = all.filter(({ target }) => target.length === plan.methods[0].parameters.length);
  const calls = (caller, { name }) => String(caller.target).includes(`${name}(`);
  const isHelper = (it) => fitting.some((other) => other !== it && calls(other, it) && !calls(it, other));
  const best = fitting.find((it) => !isHelper(it)) ?? all[0];
  return best?.target ?? methodOfSolution(exported) ?? exported?.default ?? exported;
}

/** Each call gets a new `Solution`, as on the sites that have that class. */
function methodOfSolution(exported) {
  const Solution = find("Solution", exported);
  const name = plan.entries.find((name) => Solution?.prototype?.[name]);
  if (!name) return undefined;
  const call = (...values) => new Solution()[name](...values);
  return Object.defineProperty(call, "length", { value: Solution.prototype[name].length });
}

/** Finds a method by its name in any naming style: `addNum` or `add_num`. */
function findMethod(owner, name) {
  const plain = (text) => text.replaceAll("_", "").toLowerCase();
  const isSpelling = (own) => !own.startsWith("_") && plain(own) === plain(name);
  return owner[name] ?? owner[Object.getOwnPropertyNames(owner).find(isSpelling)];
}

/** Returns the attempt's function, or its class and then each method of that class. */
function findTargets(exported) {
  const entry = findEntry(exported);
  if (typeof entry !== "function") throw new MissingFunction(plan.methods[0]);
  return plan.methods.map(({ name }, index) => (index ? findMethod(entry.prototype ?? {}, name) : entry));
}

/** Only prints a remark, since a function that ignores an argument may still be right. */
function remarkOnParameters(target, method) {
  const wanted = method.parameters.length;
  if (target.length === wanted) return;
  const hasOptional = /^[^)]*(=|\.\.\.)/.test(String(target));
  if (target.length < wanted && hasOptional) return;
  process.stderr.write(`the signature has to be ${method.header}\n`);
}

/** Reads the arguments of one method's calls, and writes their outputs. */
class Codec {
  constructor(method, from, to, nodes) {
    this.from = from;
    this.to = to;
    this.parameters = method.parameters;
    this.readers = method.parameters.map((parameter) => readerOf(parameter.type, from, nodes));
    this.outputs = method.outputs.map((output) => ({ ...output, write: writerOf(output.type, to) }));
    this.values = this.readers.map(() => null);
    this.wasSent = this.readers.map(() => true);
  }

  readArguments() {
    const { parameters, readers, values, wasSent } = this;
    for (let index = 0; index < readers.length; index++) {
      wasSent[index] = !parameters[index].canRepeat || this.from.integer() !== 0;
      if (wasSent[index]) values[index] = readers[index]();
    }
    return values;
  }

  /** Returns false if an output is no value of its type. */
  writeOutputs(result) {
    const { outputs, to, values, wasSent } = this;
    to.integer(0);
    for (let index = 0; index < outputs.length; index++) {
      const { argument, position, write } = outputs[index];
      try {
        if (!argument) write(result);
        else if (wasSent[position]) write(values[position]);
      } catch (error) {
        if (!(error instanceof BadResult)) throw error;
        to.dropResult();
        to.integer(1);
        to.text(error.phrase(argument));
        return false;
      }
    }
    return true;
  }
}

function makeCalls(exported, count, from, to) {
  const targets = findTargets(exported);
  targets.forEach((target, index) => target && remarkOnParameters(target, plan.methods[index]));
  const entry = targets[0];
  const nodes = Object.fromEntries(plan.nodes.map((name) => [name, find(name)]));
  const codecs = plan.methods.map((method) => new Codec(method, from, to, nodes));
  let object;
  for (let call = 0; call < count; call++) {
    const index = plan.isClass ? from.integer() : 0;
    const values = codecs[index].readArguments();
    let result;
    if (!plan.isClass) {
      result = entry(...values);
    } else if (index === 0) {
      object = new entry(...values);
    } else {
      // The class's own method comes first, since a field such as `size` may hide it.
      const target = targets[index] ?? findMethod(object, plan.methods[index].name);
      if (typeof target !== "function") throw new MissingFunction(plan.methods[index]);
      result = target.apply(object, values);
    }
    const isValid = codecs[index].writeOutputs(result);
    to.keepResult();
    if (!isValid) return;
    if (call < plan.callsFlushed) to.flush();
  }
}

module.exports = { MissingFunction, findTargets, makeCalls, supplyGlobals };
