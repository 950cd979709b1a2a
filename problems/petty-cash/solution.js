// Parsing digit by digit, with saturating arithmetic. Check the form first. Then build the size
// of the amount, and hold it at a cap just outside the range, so that it cannot overflow.
// O(L) time and O(L) space for each entry of L characters.

/**
 * The entry is well formed, and its value fits.
 * @typedef {Object} AmountReading
 * @property {"Amount"} kind
 * @property {number} pence
 */

/**
 * The entry is well formed, but its value does not fit.
 * @typedef {Object} OverflowReading
 * @property {"Overflow"} kind
 */

/**
 * The entry is not well formed.
 * @typedef {Object} UnreadableReading
 * @property {"Unreadable"} kind
 */

/**
 * What the accounts program makes of one entry.
 * @typedef {AmountReading | OverflowReading | UnreadableReading} Reading
 */

const CAP = 2 ** 31 + 1; // Out of range with either sign.

function isDigits(text) {
  return text !== "" && [...text].every((char) => char >= "0" && char <= "9");
}

function read(entry) {
  const sign = entry[0] === "-" ? -1 : 1;
  const start = entry[0] === "-" || entry[0] === "+" ? 1 : 0;
  const [pounds, fraction = "00", ...extra] = entry.slice(start).split(".");
  if (!isDigits(pounds) || !isDigits(fraction) || fraction.length > 2 || extra.length > 0) {
    return { kind: "Unreadable" };
  }
  let size = 0;
  for (const digit of pounds + fraction.padEnd(2, "0")) {
    size = Math.min(CAP, size * 10 + (digit.charCodeAt(0) - "0".charCodeAt(0)));
  }
  const pence = sign * size;
  if (pence < -(2 ** 31) || pence >= 2 ** 31) {
    return { kind: "Overflow" };
  }
  return { kind: "Amount", pence };
}

function solve(entries) {
  return entries.map(read);
}
