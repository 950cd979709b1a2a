// A sliding window with no repeat in it. When the new song is already in the window, `left` jumps
// past its last index. O(n) time; O(n) space.

function solve(songs) {
  const lastIndex = new Map();
  let left = 0;
  let best = 0;
  for (const [right, song] of songs.entries()) {
    if (lastIndex.has(song)) left = Math.max(left, lastIndex.get(song) + 1);
    lastIndex.set(song, right);
    best = Math.max(best, right - left + 1);
  }
  return best;
}
