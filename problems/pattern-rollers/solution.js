// Group by a canonical key in a hash map. Two rollers are alike exactly when their smallest
// rotations are equal. O(n * k^2) time for n rollers of k letters; O(n * k) space.

function solve(rollers) {
  // A Map keeps the drawers in order of their first indices.
  const drawers = new Map();
  rollers.forEach((roller, i) => {
    const key = smallestRotation(roller);
    if (!drawers.has(key)) drawers.set(key, []);
    drawers.get(key).push(i);
  });
  return [...drawers.values()];
}

function smallestRotation(roller) {
  let smallest = roller;
  for (let cut = 1; cut < roller.length; cut++) {
    const rotation = roller.slice(cut) + roller.slice(0, cut);
    if (rotation < smallest) smallest = rotation;
  }
  return smallest;
}
