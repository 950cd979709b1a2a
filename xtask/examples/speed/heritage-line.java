class Solution {
    private long bestLine = Long.MIN_VALUE;

    public long solve(TreeNode root) {
        descent(root);
        return bestLine;
    }

    private long descent(TreeNode station) {
        if (station == null) return 0;
        long left = descent(station.left), right = descent(station.right);
        bestLine = Math.max(bestLine, left + station.val + right);
        return Math.max(0, station.val + Math.max(left, right));
    }
}
