package secret

import (
	"math"
)

// plainWords reports whether s could be a word or an identifier: it has no digit, and is mostly in one case.
func plainWords(s string) bool {
	var capitals, small int
	for i := range len(s) {
		switch {
		case isDigit(s[i]):
			return false
		case isUpper(s[i]):
			capitals++
		case isLower(s[i]):
			small++
		}
	}
	return 4*min(capitals, small) < len(s)
}

// scrambled reports whether s switches as often as random text does. Random keys switch at four places in ten,
// identifiers at one or two.
func scrambled(s string) bool {
	n := switches(s)
	return n >= minSwitches && 4*n >= len(s)
}

// switches counts the places where a letter meets a digit, or a capital follows a small letter.
func switches[T string | []byte](s T) int {
	n := 0
	for i := 1; i < len(s); i++ {
		a, b := s[i-1], s[i]
		if isDigit(a) && isLetter(b) || isLetter(a) && isDigit(b) || isLower(a) && isUpper(b) {
			n++
		}
	}
	return n
}

// entropy is the Shannon entropy of s in bits per byte.
func entropy(s string) float64 {
	var counts [256]int
	for i := range len(s) {
		counts[s[i]]++
	}
	bits := 0.0
	for _, n := range counts {
		if n > 0 {
			p := float64(n) / float64(len(s))
			bits -= p * math.Log2(p)
		}
	}
	return bits
}
