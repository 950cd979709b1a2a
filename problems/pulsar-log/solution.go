// K-way merge with a min-heap. The heap holds only the next pulse of each pulsar: take the
// earliest, and put in the one that follows it.
// O((k + m) log k) time for k pulsars and m entries; O(k) space besides the result.

package main

import "container/heap"

// A source of pulses, at `First` and then after every `Period`, for ever.
type Pulsar struct {
	First  int64
	Period int64
}

// One entry of the log, which is in order of time, and then of pulsar.
type Pulse struct {
	Time int64
	// An index into the pulsars, counted from 0.
	Pulsar int
}

type pulseHeap []Pulse

func (h pulseHeap) Len() int      { return len(h) }
func (h pulseHeap) Swap(i, j int) { h[i], h[j] = h[j], h[i] }
func (h *pulseHeap) Push(x any)   { *h = append(*h, x.(Pulse)) }

func (h pulseHeap) Less(i, j int) bool {
	if h[i].Time != h[j].Time {
		return h[i].Time < h[j].Time
	}
	return h[i].Pulsar < h[j].Pulsar
}

func (h *pulseHeap) Pop() any {
	last := (*h)[len(*h)-1]
	*h = (*h)[:len(*h)-1]
	return last
}

func solve(pulsars []Pulsar, entries int) []Pulse {
	next := make(pulseHeap, len(pulsars))
	for i, pulsar := range pulsars {
		next[i] = Pulse{Time: pulsar.First, Pulsar: i}
	}
	heap.Init(&next)
	log := make([]Pulse, entries)
	for i := range log {
		log[i] = next[0]
		next[0].Time += pulsars[next[0].Pulsar].Period
		heap.Fix(&next, 0)
	}
	return log
}
