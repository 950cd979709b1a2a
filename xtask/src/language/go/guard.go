//go:build ignore

// Built into every Go solution. It stops endless recursion before the memory limit does.
package main

// A solution may have a `debug` of its own, so the imports go by other names.
import (
	whetstoneOS "os"
	whetstoneDebug "runtime/debug"
	whetstoneStrconv "strconv"
)

// Variables are set before any `init` runs, and this file comes before the solution.
var _ = whetstoneLimitStack()

func whetstoneLimitStack() struct{} {
	if size, _ := whetstoneStrconv.Atoi(whetstoneOS.Getenv("WHETSTONE_GO_STACK")); size > 0 {
		whetstoneDebug.SetMaxStack(size)
	}
	return struct{}{}
}
