package main

import "sort"

func solve(tins []int, wanted int) *int {
	place := sort.Search(len(tins), func(place int) bool {
		if (tins[place] < tins[0]) != (wanted < tins[0]) {
			return tins[place] < tins[0]
		}
		return tins[place] >= wanted
	})
	if place == len(tins) || tins[place] != wanted {
		return nil
	}
	return &place
}
