//go:build ignore

// Go has `min` and `max` since 1.21. These stand in for them, if a solution needs them before that.
package main

type whetstoneOrdered interface {
	~int | ~int8 | ~int16 | ~int32 | ~int64 | ~uint | ~uint8 | ~uint16 | ~uint32 | ~uint64 |
		~float32 | ~float64 | ~string
}

func whetstoneMin[T whetstoneOrdered](least T, others ...T) T {
	for _, other := range others {
		if other < least {
			least = other
		}
	}
	return least
}

func whetstoneMax[T whetstoneOrdered](most T, others ...T) T {
	for _, other := range others {
		if other > most {
			most = other
		}
	}
	return most
}
