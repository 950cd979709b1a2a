// Two heaps: a max-heap holds the lower half of the readings, and a min-heap holds the upper half.
// The lower half has the same size or one more, so its top is the typical reading. To keep the
// halves in order, a reading enters the half that must not grow, whose top then moves across.
// O(n log n) time; O(n) space.

package main

import "container/heap"

type minHeap []int

func (h minHeap) Len() int           { return len(h) }
func (h minHeap) Less(i, j int) bool { return h[i] < h[j] }
func (h minHeap) Swap(i, j int)      { h[i], h[j] = h[j], h[i] }
func (h *minHeap) Push(x any)        { *h = append(*h, x.(int)) }
func (h *minHeap) Pop() any {
	last := (*h)[len(*h)-1]
	*h = (*h)[:len(*h)-1]
	return last
}

func solve(readings []int) []int {
	// The lower half stores each reading with its sign changed, which makes it a max-heap.
	var lower, upper minHeap
	shown := make([]int, len(readings))
	for i, reading := range readings {
		if len(lower) == len(upper) {
			heap.Push(&upper, reading)
			heap.Push(&lower, -heap.Pop(&upper).(int))
		} else {
			heap.Push(&lower, -reading)
			heap.Push(&upper, -heap.Pop(&lower).(int))
		}
		shown[i] = -lower[0]
	}
	return shown
}
