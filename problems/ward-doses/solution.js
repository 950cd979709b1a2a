// Greedy scheduling with two heaps. Of the patients who are ready, treat the one with the most
// doses left. The others wait in a heap ordered by time; if nobody is ready, the clock jumps.
// O(d log n) time for d doses and n patients; O(n) space.

/**
 * A patient on the ward.
 * @typedef {Object} Patient
 * @property {number} arrival The earliest time at which the first dose may start.
 * @property {number} doses How many doses the patient needs, which is at least 1.
 */

// A binary heap. `before(a, b)` says whether a must come out before b.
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
      const parent = Math.floor((i - 1) / 2);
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

function solve(patients, rest) {
  const waiting = new Heap((a, b) => a.arrival < b.arrival);
  for (const patient of patients) {
    waiting.push(patient);
  }
  const ready = new Heap((a, b) => a > b);
  let time = 0;
  while (waiting.size > 0 || ready.size > 0) {
    if (ready.size === 0) {
      time = Math.max(time, waiting.peek().arrival);
    }
    while (waiting.size > 0 && waiting.peek().arrival <= time) {
      ready.push(waiting.pop().doses);
    }
    const doses = ready.pop() - 1;
    time++;
    if (doses > 0) {
      // A resting patient is like a new one who arrives when the rest ends.
      waiting.push({ arrival: time + rest, doses });
    }
  }
  return time;
}
