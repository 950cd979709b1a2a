// Makes values from words. driver.rs writes the description of each type.

/** Every node that `readNodes` has made. */
const givenNodes = [];

/** Returns a function that reads one value of `type`. `nodes` has the node classes by name. */
function readerOf(type, from, nodes) {
  switch (type.is) {
    case "boolean":
      return () => from.integer() !== 0;
    case "integer":
      return () => from.integer();
    case "float":
      return () => from.float();
    case "character":
      return () => String.fromCodePoint(from.integer());
    case "string":
      return () => from.text();
    case "array": {
      const readItem = readerOf(type.item, from, nodes);
      return () => readArray(from.integer(), readItem);
    }
    case "option": {
      const readItem = readerOf(type.item, from, nodes);
      return () => (from.integer() === 0 ? null : readItem());
    }
    case "record":
      return objectReader([], type.fields, from, nodes);
    case "name":
      return () => type.names[from.integer()];
    case "union": {
      const readers = type.variants.map(({ name, fields }) =>
        objectReader([`kind: "${name}"`], fields, from, nodes),
      );
      return () => readers[from.integer()]();
    }
    case "list":
      return () => readList(from, nodes.ListNode);
    case "tree":
      return () => readTree(from, nodes.TreeNode);
    case "nodes":
      return () => readNodes(type, from, nodes[type.name]);
  }
}

function readArray(length, readItem) {
  const items = new Array(length);
  for (let index = 0; index < length; index++) items[index] = readItem();
  return items;
}

/** Compiles an object literal, which is several times as fast as setting each field by name. */
function objectReader(fixed, fields, from, nodes) {
  const readers = fields.map((field) => readerOf(field.type, from, nodes));
  const names = fields.map((_, index) => `read${index}`);
  const entries = fields.map((field, index) => `${field.name}: ${names[index]}()`);
  return new Function(...names, `return () => ({ ${[...fixed, ...entries]} })`)(...readers);
}

function readList(from, ListNode) {
  let head = null;
  let last = null;
  for (let left = from.integer(); left > 0; left--) {
    const node = new ListNode(from.integer(), null);
    if (last === null) head = node;
    else last.next = node;
    last = node;
  }
  return head;
}

function readTree(from, TreeNode) {
  const count = from.integer();
  if (count === 0) return null;
  const nodes = new Array(count);
  const children = new Uint8Array(count);
  for (let index = 0; index < count; index++) {
    nodes[index] = new TreeNode(from.integer(), null, null);
    children[index] = from.integer();
  }
  for (let index = 0, next = 1; next < count; index++) {
    if (children[index] & 1) nodes[index].left = nodes[next++];
    if (children[index] & 2) nodes[index].right = nodes[next++];
  }
  return nodes[0];
}

function readNodes({ fields, isList }, from, Node) {
  const nodes = readArray(from.integer(), () => new Node(from.integer()));
  const readTarget = () => {
    const number = from.integer();
    return number === 0 ? null : nodes[number - 1];
  };
  for (const node of nodes) {
    const targets = readArray(from.integer(), readTarget);
    fields.forEach((field, index) => (node[field] = isList ? targets : targets[index]));
    givenNodes.push(node);
  }
  return nodes[0] ?? null;
}

module.exports = { givenNodes, readerOf };
