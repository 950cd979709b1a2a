// Min stack. What lies under an item cannot change while it is there, so each item stores the
// index of the weakest item at or below it. On a tie, the item nearer to the top wins.
// O(1) amortised time for each call; O(n) space.

/**
 * A garment's rating, and how many garments lie on top of it.
 * @typedef {Object} Garment
 * @property {number} rating
 * @property {number} above
 */

class Pile {
  constructor() {
    this.ratings = [];
    this.weakestAt = [];
  }

  put(rating) {
    let index = this.ratings.length;
    if (index > 0 && this.ratings[this.weakestAt.at(-1)] < rating) {
      index = this.weakestAt.at(-1);
    }
    this.ratings.push(rating);
    this.weakestAt.push(index);
  }

  take() {
    if (this.ratings.length === 0) {
      return null;
    }
    this.weakestAt.pop();
    return this.ratings.pop();
  }

  weakest() {
    if (this.ratings.length === 0) {
      return null;
    }
    const index = this.weakestAt.at(-1);
    return { rating: this.ratings[index], above: this.ratings.length - 1 - index };
  }
}
