package main

import (
	"bufio"
	"os"
	"strconv"
)

func solve(prices []int) []int {
	waits := make([]int, len(prices))
	var unsold []int
	for day, price := range prices {
		for len(unsold) > 0 && prices[unsold[len(unsold)-1]] < price {
			bought := unsold[len(unsold)-1]
			waits[bought] = day - bought
			unsold = unsold[:len(unsold)-1]
		}
		unsold = append(unsold, day)
	}
	return waits
}

var in = bufio.NewReaderSize(os.Stdin, 1<<16)

func number() int {
	value, sign := 0, 1
	letter, _ := in.ReadByte()
	for letter <= ' ' {
		letter, _ = in.ReadByte()
	}
	if letter == '-' {
		sign = -1
		letter, _ = in.ReadByte()
	}
	for ; letter >= '0'; letter, _ = in.ReadByte() {
		value = value*10 + int(letter-'0')
	}
	return sign * value
}

func main() {
	out := bufio.NewWriterSize(os.Stdout, 1<<16)
	defer out.Flush()
	prices := make([]int, number())
	for day := range prices {
		prices[day] = number()
	}
	for day, wait := range solve(prices) {
		if day > 0 {
			out.WriteByte(' ')
		}
		out.WriteString(strconv.Itoa(wait))
	}
	out.WriteByte('\n')
}
