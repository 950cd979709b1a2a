// Dijkstra's algorithm. Mail can wait, so it never hurts to arrive earlier. To take a route, round
// the time up to a multiple of its period, and add the crossing.
// O(n + m log m) time for n islands and m routes; O(n + m) space.

package main

import "container/heap"

// A one-way ferry route. Islands are counted from 0.
type Route struct {
	From int
	To   int
	// A ferry leaves at every multiple of this, 0 included.
	Period int64
	// The minutes from leaving to arriving.
	Crossing int64
}

type entry struct {
	time   int64
	island int
}

type minHeap []entry

func (h minHeap) Len() int           { return len(h) }
func (h minHeap) Less(i, j int) bool { return h[i].time < h[j].time }
func (h minHeap) Swap(i, j int)      { h[i], h[j] = h[j], h[i] }
func (h *minHeap) Push(x any)        { *h = append(*h, x.(entry)) }
func (h *minHeap) Pop() any {
	last := (*h)[len(*h)-1]
	*h = (*h)[:len(*h)-1]
	return last
}

func solve(islands int, routes []Route) []*int64 {
	leaving := make([][]Route, islands)
	for _, route := range routes {
		leaving[route.From] = append(leaving[route.From], route)
	}

	earliest := make([]*int64, islands)
	earliest[0] = new(int64)
	queue := &minHeap{{time: 0, island: 0}}
	for queue.Len() > 0 {
		now := heap.Pop(queue).(entry)
		if now.time > *earliest[now.island] {
			continue // An earlier arrival replaced it.
		}
		for _, route := range leaving[now.island] {
			departure := (now.time + route.Period - 1) / route.Period * route.Period
			arrival := departure + route.Crossing
			if earliest[route.To] == nil || arrival < *earliest[route.To] {
				earliest[route.To] = &arrival
				heap.Push(queue, entry{arrival, route.To})
			}
		}
	}
	return earliest
}
