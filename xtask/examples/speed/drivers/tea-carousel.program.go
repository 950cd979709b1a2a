package main

import (
	"bufio"
	"os"
	"sort"
	"strconv"
)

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
	tins, requests := make([]int, number()), number()
	for place := range tins {
		tins[place] = number()
	}
	for ; requests > 0; requests-- {
		if place := solve(tins, number()); place != nil {
			out.WriteString(strconv.Itoa(*place + 1))
		} else {
			out.WriteString("none")
		}
		out.WriteByte('\n')
	}
}
