// Top k with a min-heap. The heap holds only the winning bids, so its top is the lowest of them.
// A bid that drops out can never win again. A running total gives the takings.
// O(log k) time for a bid, with k lots, and O(1) for the takings; O(k) space.

package main

import "container/heap"

type Auction struct {
	lots    int
	winning minHeap
	total   int64
}

func NewAuction(lots int) *Auction {
	return &Auction{lots: lots}
}

func (a *Auction) Bid(amount int) *int {
	heap.Push(&a.winning, amount)
	a.total += int64(amount)
	if len(a.winning) > a.lots {
		a.total -= int64(heap.Pop(&a.winning).(int))
	}
	if len(a.winning) < a.lots {
		return nil
	}
	lowest := a.winning[0]
	return &lowest
}

func (a *Auction) Takings() int64 {
	return a.total
}

type minHeap []int

func (h minHeap) Len() int           { return len(h) }
func (h minHeap) Less(i, j int) bool { return h[i] < h[j] }
func (h minHeap) Swap(i, j int)      { h[i], h[j] = h[j], h[i] }
func (h *minHeap) Push(item any)     { *h = append(*h, item.(int)) }

func (h *minHeap) Pop() any {
	last := (*h)[len(*h)-1]
	*h = (*h)[:len(*h)-1]
	return last
}
