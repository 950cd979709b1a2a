// Kadane's algorithm. Keep the best routine that ends at the current figure. Start again when
// its score is 0 or less: a start that adds 0 only makes the routine longer.
// O(n) time; O(1) space.

/**
 * One or more figures that follow each other, with no gaps.
 * @typedef {Object} Routine
 * @property {number} score The sum of their marks.
 * @property {number} figures The number of figures.
 */

function solve(marks) {
  let best = { score: marks[0], figures: 1 };
  let score = 0;
  let figures = 0;
  for (const mark of marks) {
    if (score <= 0) {
      score = 0;
      figures = 0;
    }
    score += mark;
    figures++;
    if (score > best.score || (score === best.score && figures < best.figures)) {
      best = { score, figures };
    }
  }
  return best;
}
