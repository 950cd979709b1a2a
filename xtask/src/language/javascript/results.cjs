// Makes words from what a solution returned, or says why it is no value of its type.

const { givenNodes } = require("./arguments.cjs");

/** Thrown for a value of the wrong type. `place` is its path in the result, such as `[2].x`. */
class BadResult {
  constructor(what) {
    this.what = what;
    this.place = "";
  }

  /** The text that follows "returned". `argument` names the parameter, if the value is one. */
  phrase(argument) {
    if (argument) return `with \`${argument}${this.place}\` left as ${this.what}`;
    return this.place ? `a result whose \`${this.place}\` is ${this.what}` : this.what;
  }
}

function within(place, error) {
  if (error instanceof BadResult) error.place = place + error.place;
  return error;
}

function describe(value) {
  if (typeof value === "string") {
    return value.length > 40 ? "a long string" : `the string ${JSON.stringify(value)}`;
  }
  if (typeof value === "bigint") return `${value}n`;
  if (typeof value === "function") return "a function";
  if (!isObject(value)) return String(value);
  if (isArray(value)) return `an array of length ${value.length}`;
  const name = value.constructor?.name ?? "Object";
  if (name === "Object") return `an object {${Object.keys(value).slice(0, 6).join(", ")}}`;
  return `${/^[AEIO]/.test(name) ? "an" : "a"} ${name}`;
}

const mismatch = (value, wanted) => new BadResult(`${describe(value)}, where ${wanted} was expected`);
const isNull = (value) => value === null || value === undefined;
const isObject = (value) => typeof value === "object" && value !== null;
const isArray = (value) => Array.isArray(value) || (ArrayBuffer.isView(value) && "length" in value);
const isNode = (value) => isObject(value) && "val" in value;

/** Returns a function that writes one value of `type`. */
function writerOf(type, to) {
  switch (type.is) {
    case "boolean":
      return (value) => {
        if (typeof value !== "boolean") throw mismatch(value, "a boolean");
        to.integer(value ? 1 : 0);
      };
    case "integer":
      return (value) => writeInteger(value, to);
    case "float":
      return (value) => {
        if (typeof value !== "number" && typeof value !== "bigint") {
          throw mismatch(value, "a number");
        }
        to.float(Number(value));
      };
    case "character":
      return (value) => {
        const code = typeof value === "string" ? value.codePointAt(0) : undefined;
        if (code === undefined || value.length !== (code > 0xffff ? 2 : 1)) {
          throw mismatch(value, "a string of one character");
        }
        to.integer(code);
      };
    case "string":
      return (value) => {
        if (typeof value !== "string") throw mismatch(value, "a string");
        to.text(value);
      };
    case "array":
      return arrayWriter(type, to);
    case "option": {
      const writeItem = writerOf(type.item, to);
      return (value) => {
        to.integer(isNull(value) ? 0 : 1);
        if (!isNull(value)) writeItem(value);
      };
    }
    case "record":
      return recordWriter(type, to);
    case "name":
      return (value) => {
        const index = type.names.indexOf(value);
        if (index < 0) throw mismatch(value, oneOf(type.names));
        to.integer(index);
      };
    case "union":
      return unionWriter(type, to);
    case "list":
      return (value) => writeList(value, to);
    case "tree":
      return (value) => writeTree(value, to);
    case "nodes":
      return (value) => writeNodes(type, value, to);
  }
}

function oneOf(names) {
  return `one of ${names.map((name) => `"${name}"`).join(", ")}`;
}

function writeInteger(value, to) {
  if (Number.isSafeInteger(value)) {
    to.integer(value);
  } else if (typeof value === "bigint") {
    if (BigInt.asIntN(64, value) !== value) throw new BadResult(`${value}n, which is too large`);
    to.bigInteger(value);
  } else if (Number.isInteger(value)) {
    throw new BadResult(`${value}, which is not a safe integer: beyond 2^53 a number loses digits`);
  } else {
    throw mismatch(value, "an integer");
  }
}

function arrayWriter(type, to) {
  const writeItem = writerOf(type.item, to);
  return (value) => {
    const items = type.item.is === "character" && typeof value === "string" ? [...value] : value;
    if (!isArray(items)) throw mismatch(value, `an array (${type.spelling})`);
    to.integer(items.length);
    let index = 0;
    try {
      for (; index < items.length; index++) writeItem(items[index]);
    } catch (error) {
      throw within(`[${index}]`, error);
    }
  };
}

/** Returns a writer that takes fields by name from an object, or in order from an array. */
function fieldsWriter(fields, to) {
  const writers = fields.map((field) => writerOf(field.type, to));
  return (value) => {
    const inOrder = isArray(value);
    let index = 0;
    try {
      for (; index < fields.length; index++) {
        writers[index](inOrder ? value[index] : value[fields[index].name]);
      }
    } catch (error) {
      throw within(inOrder ? `[${index}]` : `.${fields[index].name}`, error);
    }
  };
}

function recordWriter({ fields }, to) {
  const writeFields = fieldsWriter(fields, to);
  const names = fields.map((field) => field.name);
  return (value) => {
    const fits = isArray(value)
      ? value.length === names.length
      : isObject(value) && names.some((name) => name in value);
    if (!fits) throw mismatch(value, `an object {${names.join(", ")}}`);
    writeFields(value);
  };
}

function unionWriter({ variants }, to) {
  const names = variants.map((variant) => variant.name);
  const writers = variants.map((variant) => fieldsWriter(variant.fields, to));
  return (value) => {
    if (!isObject(value) || isArray(value)) throw mismatch(value, "an object with a `kind`");
    const index = names.indexOf(value.kind);
    if (index < 0) throw within(".kind", mismatch(value.kind, oneOf(names)));
    to.integer(index);
    writers[index](value);
  };
}

function writeVal(node, shape, to) {
  try {
    writeInteger(node.val, to);
  } catch (error) {
    throw error instanceof BadResult ? new BadResult(`${shape} in which a \`val\` is ${error.what}`) : error;
  }
}

function writeList(head, to) {
  if (!isNull(head) && !isNode(head)) throw mismatch(head, "a ListNode or null");
  let count = 0;
  // A cycle comes back to the landmark, which moves on at each power of two.
  let landmark = null;
  for (let node = head; !isNull(node); node = node.next) {
    if (!isNode(node)) throw new BadResult(`a list in which a \`next\` is ${describe(node)}`);
    if (node === landmark) throw new BadResult("a list with a cycle");
    count++;
    if ((count & (count - 1)) === 0) landmark = node;
  }
  to.integer(count);
  for (let node = head; !isNull(node); node = node.next) writeVal(node, "a list", to);
}

/** Brent's cycle detection on each path: `mark` is its node at the last power of two. */
function requireFinite(root) {
  const steps = [{ node: root, mark: null, depth: 1 }];
  for (let count = 1; steps.length > 0; count++) {
    const { node, mark, depth } = steps.pop();
    if (!isNode(node)) throw new BadResult(`a tree in which a child is ${describe(node)}`);
    if (node === mark) throw new BadResult("a tree with a cycle");
    if (count > 5_000_000) throw new BadResult("a tree of over 5,000,000 nodes");
    const next = (depth & (depth - 1)) === 0 ? node : mark;
    if (!isNull(node.left)) steps.push({ node: node.left, mark: next, depth: depth + 1 });
    if (!isNull(node.right)) steps.push({ node: node.right, mark: next, depth: depth + 1 });
  }
}

function writeTree(root, to) {
  if (!isNull(root) && !isNode(root)) throw mismatch(root, "a TreeNode or null");
  const nodes = isNull(root) ? [] : [root];
  nodes.forEach(requireFinite);
  // The array grows as it is walked, level by level.
  for (const node of nodes) {
    if (!isNull(node.left)) nodes.push(node.left);
    if (!isNull(node.right)) nodes.push(node.right);
  }
  to.integer(nodes.length);
  for (const node of nodes) {
    writeVal(node, "a tree", to);
    to.integer((isNull(node.left) ? 0 : 1) + (isNull(node.right) ? 0 : 2));
  }
}

function writeNodes({ name, fields, isList, isCopy, isOriginal }, first, to) {
  if (!isNull(first) && !isNode(first)) throw mismatch(first, `a ${name} or null`);
  const numbers = new Map(isNull(first) ? [] : [[first, 1]]);
  const given = new Set(isCopy || isOriginal ? givenNodes : []);
  const links = [];
  // The map grows as it is walked, breadth-first.
  for (const node of numbers.keys()) {
    if (isOriginal && !given.has(node)) {
      throw new BadResult(`nodes that lead to a new node: the one with the value ${node.val}`);
    }
    if (isCopy && given.has(node)) {
      throw new BadResult(`a copy that shares a node with its input: the one with the value ${node.val}`);
    }
    const targets = isList ? node[fields[0]] : fields.map((field) => node[field]);
    if (!Array.isArray(targets)) throw new BadResult(`a node whose \`${fields[0]}\` is ${describe(targets)}`);
    links.push(targets.length);
    for (const target of targets) {
      if (!isNull(target) && !isNode(target)) throw new BadResult(`a node that leads to ${describe(target)}`);
      if (!isNull(target) && !numbers.has(target)) numbers.set(target, numbers.size + 1);
      links.push(numbers.get(target) ?? 0);
    }
  }
  to.integer(numbers.size);
  for (const node of numbers.keys()) writeVal(node, "a result", to);
  for (const word of links) to.integer(word);
}

module.exports = { BadResult, writerOf };
