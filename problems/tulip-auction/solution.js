// Top k with a min-heap. The heap holds only the winning bids, so its top is the lowest of them.
// A bid that drops out can never win again. A running total gives the takings.
// O(log k) time for a bid, with k lots, and O(1) for the takings; O(k) space.

class Auction {
  constructor(lots) {
    this.lots = lots;
    this.winning = new MinHeap();
    this.total = 0;
  }

  bid(amount) {
    this.winning.push(amount);
    this.total += amount;
    if (this.winning.size > this.lots) {
      this.total -= this.winning.pop();
    }
    return this.winning.size < this.lots ? null : this.winning.peek();
  }

  takings() {
    return this.total;
  }
}

// JavaScript has no heap of its own.
class MinHeap {
  items = [];

  get size() {
    return this.items.length;
  }

  peek() {
    return this.items[0];
  }

  push(item) {
    const items = this.items;
    let child = items.length;
    items.push(item);
    while (child > 0) {
      const parent = (child - 1) >> 1;
      if (items[parent] <= items[child]) break;
      [items[parent], items[child]] = [items[child], items[parent]];
      child = parent;
    }
  }

  pop() {
    const items = this.items;
    const top = items[0];
    items[0] = items[items.length - 1];
    items.pop();
    let parent = 0;
    while (2 * parent + 1 < items.length) {
      let child = 2 * parent + 1;
      if (child + 1 < items.length && items[child + 1] < items[child]) child++;
      if (items[parent] <= items[child]) break;
      [items[parent], items[child]] = [items[child], items[parent]];
      parent = child;
    }
    return top;
  }
}
