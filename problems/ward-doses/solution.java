// Greedy scheduling with two heaps. Of the patients who are ready, treat the one with the most
// doses left. The others wait in a heap ordered by time; if nobody is ready, the clock jumps.
// O(d log n) time for d doses and n patients; O(n) space.
import java.util.*;

/**
 * A patient on the ward.
 *
 * @param arrival The earliest time at which the first dose may start.
 * @param doses How many doses the patient needs, which is at least 1.
 */
record Patient(long arrival, int doses) {}

class Solution {
    public long solve(Patient[] patients, long rest) {
        Queue<Patient> waiting = new PriorityQueue<>(Comparator.comparingLong(Patient::arrival));
        Collections.addAll(waiting, patients);
        Queue<Integer> ready = new PriorityQueue<>(Comparator.reverseOrder());
        long time = 0;
        while (!waiting.isEmpty() || !ready.isEmpty()) {
            if (ready.isEmpty()) {
                time = Math.max(time, waiting.peek().arrival());
            }
            while (!waiting.isEmpty() && waiting.peek().arrival() <= time) {
                ready.add(waiting.poll().doses());
            }
            int doses = ready.poll() - 1;
            time++;
            if (doses > 0) {
                // A resting patient is like a new one who arrives when the rest ends.
                waiting.add(new Patient(time + rest, doses));
            }
        }
        return time;
    }
}
