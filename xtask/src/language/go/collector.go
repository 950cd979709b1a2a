//go:build ignore

// Built into a solution by Go 1.19 and later. When live data nears GOMEMLIMIT, the collector
// runs without pause and the program gets nowhere. This raises GOMEMLIMIT then, so that the
// program goes on to its end or to the real limit.
package main

import (
	whetstoneRuntime "runtime"
	whetstoneDebug "runtime/debug"
)

type whetstoneMarker struct{ before whetstoneRuntime.MemStats }

var _ = whetstoneAwaitCollection(&whetstoneMarker{})

// The marker is garbage, so its finalizer runs after the next collection.
func whetstoneAwaitCollection(marker *whetstoneMarker) struct{} {
	whetstoneRuntime.SetFinalizer(marker, whetstoneAfterCollection)
	return struct{}{}
}

func whetstoneAfterCollection(marker *whetstoneMarker) {
	var now whetstoneRuntime.MemStats
	whetstoneRuntime.ReadMemStats(&now)
	limit := whetstoneDebug.SetMemoryLimit(-1)
	collections := int64(now.NumGC - marker.before.NumGC)
	allocated := int64(now.TotalAlloc - marker.before.TotalAlloc)
	isFull := int64(now.Sys-now.HeapReleased) > limit/4*3
	if isFull && allocated < collections*(limit/32) {
		whetstoneDebug.SetMemoryLimit(limit + limit/16)
	}
	marker.before = now
	whetstoneAwaitCollection(marker)
}
