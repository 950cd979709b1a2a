// Two heaps: a max-heap holds the lower half of the readings, and a min-heap holds the upper half.
// The lower half has the same size or one more, so its top is the typical reading. To keep the
// halves in order, a reading enters the half that must not grow, whose top then moves across.
// O(n log n) time; O(n) space.

function solve(readings) {
  const lower = new Heap((a, b) => a > b);
  const upper = new Heap((a, b) => a < b);
  const shown = [];
  for (const reading of readings) {
    if (lower.size === upper.size) {
      upper.push(reading);
      lower.push(upper.pop());
    } else {
      lower.push(reading);
      upper.push(lower.pop());
    }
    shown.push(lower.peek());
  }
  return shown;
}

// JavaScript has no heap of its own. `before(a, b)` is true if a must come out before b.
class Heap {
  constructor(before) {
    this.items = [];
    this.before = before;
  }

  get size() {
    return this.items.length;
  }

  peek() {
    return this.items[0];
  }

  push(item) {
    const { items, before } = this;
    let i = items.length;
    while (i > 0) {
      const parent = (i - 1) >> 1;
      if (!before(item, items[parent])) break;
      items[i] = items[parent];
      i = parent;
    }
    items[i] = item;
  }

  pop() {
    const { items, before } = this;
    const top = items[0];
    const last = items.pop();
    if (items.length === 0) return top;
    let i = 0;
    while (2 * i + 1 < items.length) {
      let child = 2 * i + 1;
      if (child + 1 < items.length && before(items[child + 1], items[child])) child++;
      if (!before(items[child], last)) break;
      items[i] = items[child];
      i = child;
    }
    items[i] = last;
    return top;
  }
}
