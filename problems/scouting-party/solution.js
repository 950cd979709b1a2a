// Backtracking over subsets. Record a party before extending it, and add members in increasing
// order: the parties then come out in dictionary order, with no sort.
// O(n * 2^n) time; O(n) space besides the answer.
function solve(isGuide, most) {
  const parties = [];
  const party = [];

  function extend(start, hasGuide) {
    if (hasGuide) parties.push([...party]);
    if (party.length === most) return;
    for (let member = start; member < isGuide.length; member++) {
      party.push(member);
      extend(member + 1, hasGuide || isGuide[member]);
      party.pop();
    }
  }

  extend(0, false);
  return parties;
}
