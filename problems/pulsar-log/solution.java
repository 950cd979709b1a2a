// K-way merge with a min-heap. The heap holds only the next pulse of each pulsar: take the
// earliest, and put in the one that follows it.
// O((k + m) log k) time for k pulsars and m entries; O(k) space besides the result.

import java.util.*;

/** A source of pulses, at `first` and then after every `period`, for ever. */
record Pulsar(long first, long period) {}

/**
 * One entry of the log, which is in order of time, and then of pulsar.
 *
 * @param pulsar An index into the pulsars, counted from 0.
 */
record Pulse(long time, int pulsar) {}

class Solution {
    public Pulse[] solve(Pulsar[] pulsars, int entries) {
        PriorityQueue<Pulse> heap = new PriorityQueue<>(
                Comparator.comparingLong(Pulse::time).thenComparingInt(Pulse::pulsar));
        for (int i = 0; i < pulsars.length; i++) {
            heap.add(new Pulse(pulsars[i].first(), i));
        }
        Pulse[] log = new Pulse[entries];
        for (int i = 0; i < entries; i++) {
            Pulse pulse = heap.remove();
            log[i] = pulse;
            heap.add(new Pulse(pulse.time() + pulsars[pulse.pulsar()].period(), pulse.pulsar()));
        }
        return log;
    }
}
