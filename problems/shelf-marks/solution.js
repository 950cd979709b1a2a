// Trie with counts. Each node counts the marks that pass through it, so a question is one walk
// down from the root. O(L) time for L letters in all; O(L) space.

/**
 * A book with this mark arrives.
 * @typedef {Object} AddEvent
 * @property {"Add"} kind
 * @property {string} value
 */

/**
 * A reader asks how many books have a mark that begins with this word.
 * @typedef {Object} CountEvent
 * @property {"Count"} kind
 * @property {string} value
 */

/**
 * Every word has at least one letter, and only letters from `a` to `z`.
 * @typedef {AddEvent | CountEvent} Event
 */

function solve(events) {
  const root = new TrieNode();
  const answers = [];
  for (const { kind, value } of events) {
    if (kind === "Add") add(root, value);
    else answers.push(count(root, value));
  }
  return answers;
}

class TrieNode {
  children = new Map();
  books = 0;
}

function add(node, mark) {
  for (const letter of mark) {
    if (!node.children.has(letter)) node.children.set(letter, new TrieNode());
    node = node.children.get(letter);
    node.books++;
  }
}

function count(node, prefix) {
  for (const letter of prefix) {
    node = node.children.get(letter);
    if (!node) return 0;
  }
  return node.books;
}
