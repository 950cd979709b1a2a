// Hash set, as for the longest consecutive sequence. Count a roof only from its bottom, a length
// with no slate one step longer. Then each length is counted in just one roof.
// O(n) expected time; O(n) space.

/**
 * A roof: the length of the slates in its bottom course, and its number of courses.
 * @typedef {Object} Roof
 * @property {number} bottom
 * @property {number} courses
 */

function solve(lengths, step) {
  const stock = new Set(lengths);
  let best = { bottom: 0, courses: 0 };
  for (const bottom of stock) {
    if (stock.has(bottom + step)) {
      continue;
    }
    let courses = 1;
    while (stock.has(bottom - courses * step)) {
      courses++;
    }
    if (courses > best.courses || (courses === best.courses && bottom > best.bottom)) {
      best = { bottom, courses };
    }
  }
  return best;
}
