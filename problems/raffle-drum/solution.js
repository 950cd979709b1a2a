// Swap and pop. An array with no gaps lets a roll be an index, and a hash map finds the index of a
// ticket. The order is free, so the last ticket can fill the gap that a removal leaves.
// O(1) average time for each call; O(n) space.

class Drum {
  constructor() {
    this.tickets = [];
    this.indexOf = new Map();
  }

  insert(ticket) {
    if (this.indexOf.has(ticket)) {
      return false;
    }
    this.indexOf.set(ticket, this.tickets.length);
    this.tickets.push(ticket);
    return true;
  }

  remove(ticket) {
    const index = this.indexOf.get(ticket);
    if (index === undefined) {
      return false;
    }
    const last = this.tickets.at(-1);
    this.tickets[index] = last;
    this.tickets.pop();
    // In this order, because last may be ticket itself.
    this.indexOf.set(last, index);
    this.indexOf.delete(ticket);
    return true;
  }

  draw(roll) {
    return this.tickets[roll];
  }
}
