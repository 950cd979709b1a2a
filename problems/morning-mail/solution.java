// Dijkstra's algorithm. Mail can wait, so it never hurts to arrive earlier. To take a route, round
// the time up to a multiple of its period, and add the crossing.
// O(n + m log m) time for n islands and m routes; O(n + m) space.

import java.util.*;

/**
 * A one-way ferry route. Islands are counted from 0.
 *
 * @param period A ferry leaves at every multiple of this, 0 included.
 * @param crossing The minutes from leaving to arriving.
 */
record Route(int from, int to, long period, long crossing) {}

class Solution {
    private record Arrival(long time, int island) {}

    public Long[] solve(int islands, Route[] routes) {
        List<List<Route>> leaving = new ArrayList<>();
        for (int i = 0; i < islands; i++) leaving.add(new ArrayList<>());
        for (Route route : routes) leaving.get(route.from()).add(route);

        Long[] earliest = new Long[islands];
        earliest[0] = 0L;
        Queue<Arrival> heap = new PriorityQueue<>(Comparator.comparingLong(Arrival::time));
        heap.add(new Arrival(0, 0));
        while (!heap.isEmpty()) {
            Arrival now = heap.poll();
            if (now.time() > earliest[now.island()]) continue; // An earlier arrival replaced it.
            for (Route route : leaving.get(now.island())) {
                long period = route.period();
                long departure = (now.time() + period - 1) / period * period;
                long arrival = departure + route.crossing();
                if (earliest[route.to()] == null || arrival < earliest[route.to()]) {
                    earliest[route.to()] = arrival;
                    heap.add(new Arrival(arrival, route.to()));
                }
            }
        }
        return earliest;
    }
}
