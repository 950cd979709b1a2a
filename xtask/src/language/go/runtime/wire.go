//go:build ignore

// The part of a function's driver that is the same for every problem. The runner's `calls::wire`
// describes the format. The solution is in the same package, so each name starts with "whetstone".
package main

import (
	whetstoneBufio "bufio"
	whetstoneBinary "encoding/binary"
	whetstoneFmt "fmt"
	whetstoneIO "io"
	whetstoneMath "math"
	whetstoneOS "os"
	whetstoneRuntime "runtime"
	whetstoneStrings "strings"
	whetstoneSync "sync"
)

const (
	whetstoneBlock = 1 << 16
	// With more bytes of arguments than this, what the solution prints is buffered.
	whetstoneSmallInput = 1 << 16
)

var (
	whetstoneArguments, whetstoneResults *whetstoneOS.File

	// The arguments are read a block at a time, so they hardly count towards the memory limit.
	whetstoneInput             [whetstoneBlock]byte
	whetstoneAt, whetstoneSize int

	// Results that are not yet written, and where the current call's starts among them.
	whetstoneOutput      []byte
	whetstoneResultStart int
	whetstoneCallsEnded  int

	// The buffer for what the solution prints, or nil if printing is not buffered.
	whetstonePrinted  *whetstoneBufio.Writer
	whetstonePrinting whetstoneSync.Mutex
)

func main() {
	var err error
	whetstoneArguments, err = whetstoneOS.Open(whetstoneOS.Args[1])
	whetstoneCheck(err)
	whetstoneResults, err = whetstoneOS.Create(whetstoneOS.Args[2])
	whetstoneCheck(err)
	info, err := whetstoneArguments.Stat()
	whetstoneCheck(err)
	// A debugger has to see prints as they happen, and stops at a panic only if nothing recovers.
	if !whetstoneForDebugger {
		if info.Size() > whetstoneSmallInput {
			whetstonePrinted = whetstoneBufio.NewWriterSize(whetstoneOS.Stdout, whetstoneBlock)
		}
		defer whetstoneReportPanic()
	}

	whetstoneMakeCalls()
	whetstoneFinish()
}

func whetstoneEndResult() {
	whetstoneCallsEnded++
	if whetstoneCallsEnded <= whetstoneCallsFlushed || len(whetstoneOutput) >= whetstoneBlock {
		whetstoneFlushResults()
	}
	whetstoneResultStart = len(whetstoneOutput)
}

func whetstoneCheck(err error) {
	if err != nil {
		whetstoneFmt.Fprintln(whetstoneOS.Stderr, err)
		whetstoneOS.Exit(1)
	}
}

func whetstoneFlushResults() {
	_, err := whetstoneResults.Write(whetstoneOutput)
	whetstoneCheck(err)
	whetstoneOutput = whetstoneOutput[:0]
}

func whetstoneFinish() {
	whetstoneFlushResults()
	if whetstonePrinted != nil {
		whetstonePrinted.Flush()
	}
}

// Ends the run, since the current result cannot be written. `what` completes "it returned ...".
func whetstoneRejectResult(what string) {
	whetstoneOutput = whetstoneOutput[:whetstoneResultStart]
	whetstoneWriteWord(1)
	whetstoneWriteText(what)
	whetstoneFinish()
	whetstoneOS.Exit(0)
}

func whetstoneRejectVariant(value interface{}, expected string) {
	what := "nil"
	if value != nil {
		what = "a " + whetstoneStrings.ReplaceAll(whetstoneFmt.Sprintf("%T", value), "main.", "")
	}
	whetstoneRejectResult(what + ", where one of " + expected + " was expected")
}

// Reports a panic as Go does, but without the frames of the runtime and the driver.
func whetstoneReportPanic() {
	cause := recover()
	if cause == nil {
		return
	}
	whetstoneOutput = whetstoneOutput[:whetstoneResultStart]
	whetstoneFinish()
	whetstoneFmt.Fprintf(whetstoneOS.Stderr, "panic: %v\n\n", cause)
	var callers [32]uintptr
	frames := whetstoneRuntime.CallersFrames(callers[:whetstoneRuntime.Callers(1, callers[:])])
	for more := true; more; {
		var frame whetstoneRuntime.Frame
		frame, more = frames.Next()
		name := frame.Function
		isOurs := name == "main.main" || whetstoneStrings.HasPrefix(name, "main.whetstone")
		if !isOurs && !whetstoneStrings.HasPrefix(name, "runtime.") {
			whetstoneFmt.Fprintf(whetstoneOS.Stderr, "%s\n\t%s:%d\n", name, frame.File, frame.Line)
		}
	}
	whetstoneOS.Exit(2)
}

// Stands in for package fmt where the solution prints, since os.Stdout cannot be given a buffer.
type whetstonePrinter struct{}

func (printer whetstonePrinter) Print(values ...interface{}) (int, error) {
	return printer.write(whetstoneFmt.Sprint(values...))
}

func (printer whetstonePrinter) Println(values ...interface{}) (int, error) {
	return printer.write(whetstoneFmt.Sprintln(values...))
}

func (printer whetstonePrinter) Printf(format string, values ...interface{}) (int, error) {
	return printer.write(whetstoneFmt.Sprintf(format, values...))
}

func (whetstonePrinter) write(text string) (int, error) {
	if whetstonePrinted == nil {
		return whetstoneOS.Stdout.WriteString(text)
	}
	// Goroutines may print at once.
	whetstonePrinting.Lock()
	defer whetstonePrinting.Unlock()
	return whetstonePrinted.WriteString(text)
}

func whetstoneReadWord() int64 {
	if whetstoneAt == whetstoneSize {
		whetstoneAt = 0
		whetstoneSize, _ = whetstoneIO.ReadFull(whetstoneArguments, whetstoneInput[:])
		if whetstoneSize == 0 {
			whetstoneCheck(whetstoneIO.ErrUnexpectedEOF)
		}
	}
	whetstoneAt += 8
	return int64(whetstoneBinary.LittleEndian.Uint64(whetstoneInput[whetstoneAt-8:]))
}

func whetstoneWriteWord(word int64) {
	whetstoneOutput = append(whetstoneOutput,
		byte(word), byte(word>>8), byte(word>>16), byte(word>>24),
		byte(word>>32), byte(word>>40), byte(word>>48), byte(word>>56))
}

// Writes the length of a list, and makes room for a word of each item in one step.
func whetstoneWriteCount(count int) {
	end := len(whetstoneOutput)
	whetstoneOutput = append(whetstoneOutput, make([]byte, 8*count+8)...)[:end]
	whetstoneWriteWord(int64(count))
}

func whetstoneReadBool() bool {
	return whetstoneReadWord() != 0
}

func whetstoneWriteBool(truth bool) {
	if truth {
		whetstoneWriteWord(1)
	} else {
		whetstoneWriteWord(0)
	}
}

func whetstoneReadByte() byte {
	letter := whetstoneReadWord()
	if letter > 127 {
		whetstoneCheck(whetstoneFmt.Errorf("a `byte` cannot hold the argument %q; use `rune`", letter))
	}
	return byte(letter)
}

func whetstoneWriteByte(letter byte) {
	whetstoneWriteWord(int64(letter))
}

func whetstoneReadFloat() float64 {
	return whetstoneMath.Float64frombits(uint64(whetstoneReadWord()))
}

func whetstoneWriteFloat(number float64) {
	whetstoneWriteWord(int64(whetstoneMath.Float64bits(number)))
}

func whetstoneReadText() string {
	length := int(whetstoneReadWord())
	var text whetstoneStrings.Builder
	text.Grow(length + 7)
	for text.Len() < length {
		whetstoneReadWord()
		text.Write(whetstoneInput[whetstoneAt-8 : whetstoneAt])
	}
	return text.String()[:length]
}

func whetstoneWriteText(text string) {
	whetstoneWriteWord(int64(len(text)))
	whetstoneOutput = append(whetstoneOutput, text...)
	for len(whetstoneOutput)%8 != 0 {
		whetstoneOutput = append(whetstoneOutput, 0)
	}
}
