// Backtracking over letter counts. Choose a letter for each place, not a flag, so no signal
// appears twice. Trying A to Z gives alphabetical order.
// O(26 * n * s) time for n flags and s signals; O(n) space besides the answer.
function solve(flags) {
  const counts = new Map();
  for (const flag of flags) counts.set(flag, (counts.get(flag) ?? 0) + 1);
  const letters = [...counts.keys()].sort();
  const signals = [];

  function hoist(signal) {
    if (signal.length === flags.length) {
      signals.push(signal);
      return;
    }
    for (const letter of letters) {
      const count = counts.get(letter);
      if (count === 0) continue;
      counts.set(letter, count - 1);
      hoist(signal + letter);
      counts.set(letter, count);
    }
  }

  hoist("");
  return signals;
}
