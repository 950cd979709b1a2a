package main

import "bufio"
import "fmt"
import "os"

func main() {
	in, out := bufio.NewReader(os.Stdin), bufio.NewWriter(os.Stdout)
	defer out.Flush()
	var first string
	fmt.Fscan(in, &first)
	panic("read the input and print the answer")
}
