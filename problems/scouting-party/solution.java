// Backtracking over subsets. Record a party before extending it, and add members in increasing
// order: the parties then come out in dictionary order, with no sort.
// O(n * 2^n) time; O(n) space besides the answer.
import java.util.*;

class Solution {
    public int[][] solve(boolean[] isGuide, int most) {
        List<int[]> parties = new ArrayList<>();
        extend(isGuide, most, 0, false, new ArrayList<>(), parties);
        return parties.toArray(new int[0][]);
    }

    private void extend(boolean[] isGuide, int most, int start, boolean hasGuide,
            List<Integer> party, List<int[]> parties) {
        if (hasGuide) parties.add(party.stream().mapToInt(Integer::intValue).toArray());
        if (party.size() == most) return;
        for (int member = start; member < isGuide.length; member++) {
            party.add(member);
            extend(isGuide, most, member + 1, hasGuide || isGuide[member], party, parties);
            party.remove(party.size() - 1);
        }
    }
}
