// Kadane's algorithm. Keep the best routine that ends at the current figure. Start again when
// its score is 0 or less: a start that adds 0 only makes the routine longer.
// O(n) time; O(1) space.

/**
 * One or more figures that follow each other, with no gaps.
 *
 * @param score The sum of their marks.
 * @param figures The number of figures.
 */
record Routine(long score, int figures) {}

class Solution {
    public Routine solve(long[] marks) {
        Routine best = new Routine(marks[0], 1);
        long score = 0;
        int figures = 0;
        for (long mark : marks) {
            if (score <= 0) {
                score = 0;
                figures = 0;
            }
            score += mark;
            figures++;
            if (score > best.score() || (score == best.score() && figures < best.figures())) {
                best = new Routine(score, figures);
            }
        }
        return best;
    }
}
