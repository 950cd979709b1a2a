// Backtracking with a start index. Sort the piles from longest to shortest, and never go back to
// an earlier pile: each filling then appears once, and in the right order.
// O((n + gap) * P) time for n piles and P partial fillings; O(n + gap) space besides the answer.
import java.util.*;

/**
 * A pile of stones that are all alike.
 *
 * @param length The length of each stone.
 * @param stock The number of stones.
 */
record Pile(int length, int stock) {}

class Solution {
    public int[][] solve(Pile[] piles, int gap) {
        Arrays.sort(piles, Comparator.comparingInt(Pile::length).reversed());
        int[] stock = Arrays.stream(piles).mapToInt(Pile::stock).toArray();
        List<int[]> fillings = new ArrayList<>();
        extend(piles, stock, 0, gap, new ArrayList<>(), fillings);
        return fillings.toArray(new int[0][]);
    }

    private void extend(Pile[] piles, int[] stock, int start, int rest,
            List<Integer> row, List<int[]> fillings) {
        if (rest == 0) {
            fillings.add(row.stream().mapToInt(Integer::intValue).toArray());
            return;
        }
        for (int i = start; i < piles.length; i++) {
            int length = piles[i].length();
            if (length > rest || stock[i] == 0) continue;
            stock[i]--;
            row.add(length);
            // Not i + 1: the same pile may be used again.
            extend(piles, stock, i, rest - length, row, fillings);
            row.remove(row.size() - 1);
            stock[i]++;
        }
    }
}
