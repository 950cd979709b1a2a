// Greedy scheduling with two heaps. Of the patients who are ready, treat the one with the most
// doses left. The others wait in a heap ordered by time; if nobody is ready, the clock jumps.
// O(d log n) time for d doses and n patients; O(n) space.

package main

import "container/heap"

// A patient on the ward.
type Patient struct {
	// The earliest time at which the first dose may start.
	Arrival int64
	// How many doses the patient needs, which is at least 1.
	Doses int
}

type patientHeap struct {
	items  []Patient
	before func(a, b Patient) bool
}

func (h *patientHeap) Len() int           { return len(h.items) }
func (h *patientHeap) Less(i, j int) bool { return h.before(h.items[i], h.items[j]) }
func (h *patientHeap) Swap(i, j int)      { h.items[i], h.items[j] = h.items[j], h.items[i] }
func (h *patientHeap) Push(x any)         { h.items = append(h.items, x.(Patient)) }
func (h *patientHeap) Pop() any {
	last := h.items[len(h.items)-1]
	h.items = h.items[:len(h.items)-1]
	return last
}

func solve(patients []Patient, rest int64) int64 {
	waiting := &patientHeap{patients, func(a, b Patient) bool { return a.Arrival < b.Arrival }}
	heap.Init(waiting)
	ready := &patientHeap{nil, func(a, b Patient) bool { return a.Doses > b.Doses }}
	var time int64
	for waiting.Len() > 0 || ready.Len() > 0 {
		if ready.Len() == 0 {
			time = max(time, waiting.items[0].Arrival)
		}
		for waiting.Len() > 0 && waiting.items[0].Arrival <= time {
			heap.Push(ready, heap.Pop(waiting))
		}
		doses := heap.Pop(ready).(Patient).Doses - 1
		time++
		if doses > 0 {
			// A resting patient is like a new one who arrives when the rest ends.
			heap.Push(waiting, Patient{Arrival: time + rest, Doses: doses})
		}
	}
	return time
}
