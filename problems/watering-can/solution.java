// Spiral traversal with four shrinking bounds. The pots that are left always form a rectangle:
// walk one of its sides, and move that bound inwards.
// O(rows * columns) time; O(rows * columns) space.
import java.util.*;

/** `(row, column)`, counted from 0 at the top left. */
record Cell(int row, int column) {}

class Solution {
    public Cell[] solve(int[][] needs, int capacity) {
        List<Cell> refills = new ArrayList<>();
        int water = capacity;
        for (Cell pot : spiral(needs.length, needs[0].length)) {
            int need = needs[pot.row()][pot.column()];
            if (water < need) {
                refills.add(pot);
                water = capacity;
            }
            water -= need;
        }
        return refills.toArray(new Cell[0]);
    }

    private List<Cell> spiral(int rows, int columns) {
        List<Cell> order = new ArrayList<>();
        int top = 0, bottom = rows - 1, left = 0, right = columns - 1;
        while (top <= bottom && left <= right) {
            for (int c = left; c <= right; c++) order.add(new Cell(top, c));
            top++;
            for (int r = top; r <= bottom; r++) order.add(new Cell(r, right));
            right--;
            // Do not walk back along a single row or column.
            if (top > bottom || left > right) break;
            for (int c = right; c >= left; c--) order.add(new Cell(bottom, c));
            bottom--;
            for (int r = bottom; r >= top; r--) order.add(new Cell(r, left));
            left++;
        }
        return order;
    }
}
