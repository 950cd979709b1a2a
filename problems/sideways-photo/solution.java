// A rotation is two reflections: transpose the matrix, and then reverse each row. Both only swap
// pairs of cells. O(n²) time; O(1) space.

class Solution {
    public void solve(int[][] photo) {
        int size = photo.length;
        for (int row = 0; row < size; row++) {
            for (int column = row + 1; column < size; column++) {
                int saved = photo[row][column];
                photo[row][column] = photo[column][row];
                photo[column][row] = saved;
            }
        }
        for (int[] row : photo) {
            reverse(row);
        }
    }

    private static void reverse(int[] row) {
        for (int left = 0, right = row.length - 1; left < right; left++, right--) {
            int saved = row[left];
            row[left] = row[right];
            row[right] = saved;
        }
    }
}
