class Solution {
    static int[] solve(int[] prices) {
        int[] waits = new int[prices.length], open = new int[prices.length];
        int count = 0;
        for (int day = 0; day < prices.length; day++) {
            while (count > 0 && prices[open[count - 1]] < prices[day]) {
                int earlier = open[--count];
                waits[earlier] = day - earlier;
            }
            open[count++] = day;
        }
        return waits;
    }
}
