// Parsing digit by digit, with saturating arithmetic. Check the form first. Then build the size
// of the amount, and hold it at a cap just outside the range, so that it cannot overflow.
// O(L) time and O(L) space for each entry of L characters.

package main

import (
	"math"
	"strings"
)

// What the accounts program makes of one entry.
// It is one of ReadingAmount, ReadingOverflow, ReadingUnreadable.
type Reading interface{ isReading() }

// The entry is well formed, and its value fits.
type ReadingAmount struct {
	Pence int
}

func (ReadingAmount) isReading() {}

// The entry is well formed, but its value does not fit.
type ReadingOverflow struct{}

func (ReadingOverflow) isReading() {}

// The entry is not well formed.
type ReadingUnreadable struct{}

func (ReadingUnreadable) isReading() {}

const sizeCap = 1<<31 + 1 // Out of range with either sign.

func isDigits(text string) bool {
	return text != "" && strings.Trim(text, "0123456789") == ""
}

func read(entry string) Reading {
	sign := 1
	if entry[0] == '-' {
		sign = -1
	}
	if entry[0] == '-' || entry[0] == '+' {
		entry = entry[1:]
	}
	pounds, fraction, hasPoint := strings.Cut(entry, ".")
	if !isDigits(pounds) || (hasPoint && !isDigits(fraction)) || len(fraction) > 2 {
		return ReadingUnreadable{}
	}
	fraction += strings.Repeat("0", 2-len(fraction))
	size := 0
	for _, digit := range pounds + fraction {
		size = min(sizeCap, size*10+int(digit-'0'))
	}
	pence := sign * size
	if pence < math.MinInt32 || pence > math.MaxInt32 {
		return ReadingOverflow{}
	}
	return ReadingAmount{Pence: pence}
}

func solve(entries []string) []Reading {
	readings := make([]Reading, len(entries))
	for i, entry := range entries {
		readings[i] = read(entry)
	}
	return readings
}
