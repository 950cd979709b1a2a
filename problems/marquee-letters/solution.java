// Edit distance, by dynamic programming: row[j] is the least fee to turn the first i old letters
// into the first j new ones. Each row needs only the row before it.
// O(n * m) time for n old letters and m new ones; O(m) space.

/** The cost of each job, for one letter. */
record Fees(long add, long remove, long replace) {}

class Solution {
    public long solve(String old, String new_, Fees fees) {
        int m = new_.length();
        long[] prev = new long[m + 1];
        for (int j = 1; j <= m; j++) {
            prev[j] = j * fees.add();
        }
        for (int i = 1; i <= old.length(); i++) {
            long[] row = new long[m + 1];
            row[0] = i * fees.remove();
            for (int j = 1; j <= m; j++) {
                long change = old.charAt(i - 1) == new_.charAt(j - 1) ? 0 : fees.replace();
                long addOrRemove = Math.min(row[j - 1] + fees.add(), prev[j] + fees.remove());
                row[j] = Math.min(prev[j - 1] + change, addOrRemove);
            }
            prev = row;
        }
        return prev[m];
    }
}
