// Sliding window. Count the promised shots that the window still owes. Grow it on the right,
// and shrink it from the left while it owes none.
// O(n + a) time for n shots and a actors; O(a) space.

import java.util.*;

/** A shot, which shows one actor. */
record Shot(int actor, long frames) {}

/** A run of shots, counted from 0, with both ends included. */
record Clip(int first, int last) {}

class Solution {
    public Clip solve(Shot[] shots, int[] promised) {
        int[] lacking = promised.clone(); // Below 0 when an actor has spare shots.
        int owed = Arrays.stream(promised).sum();
        Clip best = null;
        long fewest = Long.MAX_VALUE;
        long frames = 0;
        int left = 0;
        for (int right = 0; right < shots.length; right++) {
            frames += shots[right].frames();
            lacking[shots[right].actor()]--;
            if (lacking[shots[right].actor()] >= 0) owed--;
            while (owed == 0) {
                if (frames < fewest) {
                    fewest = frames;
                    best = new Clip(left, right);
                }
                frames -= shots[left].frames();
                lacking[shots[left].actor()]++;
                if (lacking[shots[left].actor()] > 0) owed++;
                left++;
            }
        }
        return best;
    }
}
