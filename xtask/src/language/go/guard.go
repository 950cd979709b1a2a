//go:build ignore

// Built into every Go solution. It stops endless recursion before the memory limit does, and on
// request shows where an endless loop is.
package main

// A solution may have a `debug` of its own, so the imports go by other names.
import (
	whetstoneOS "os"
	whetstoneRuntimeStack "runtime"
	whetstoneDebug "runtime/debug"
	whetstoneStrconv "strconv"
	whetstoneTime "time"
)

// Variables are set before any `init` runs, and this file comes before the solution.
var _, _ = whetstoneLimitStack(), whetstoneTraceLater()

func whetstoneLimitStack() struct{} {
	if size, _ := whetstoneStrconv.Atoi(whetstoneOS.Getenv("WHETSTONE_GO_STACK")); size > 0 {
		whetstoneDebug.SetMaxStack(size)
	}
	return struct{}{}
}

func whetstoneTraceLater() struct{} {
	if ms, _ := whetstoneStrconv.Atoi(whetstoneOS.Getenv("XTASK_TRACE_MS")); ms > 0 {
		whetstoneTime.AfterFunc(whetstoneTime.Duration(ms)*whetstoneTime.Millisecond, func() {
			var trace [1 << 16]byte
			length := whetstoneRuntimeStack.Stack(trace[:], true)
			_, _ = whetstoneOS.Stderr.WriteString("\nTimeout (trace)\n" + string(trace[:length]))
			whetstoneOS.Exit(1)
		})
	}
	return struct{}{}
}
