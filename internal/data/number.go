package data

import (
	"math"
	"strconv"
	"strings"

	"github.com/proofleaf/proofleaf/internal/lazy"
)

// Leading zeros, hexadecimal and underscores stay text: YAML's versions disagree on what they mean.
var decimal = lazy.Regexp(`^[-+]?((0|[1-9][0-9]*)(\.[0-9]*)?|\.[0-9]+)([eE][-+]?[0-9]+)?$`)

// IsNumber reports whether s is a decimal number that every YAML and JSON reader takes alike.
func IsNumber(s string) bool {
	if s == "" || !strings.ContainsAny(s[:1], "+-.0123456789") || !decimal().MatchString(s) {
		return false
	}
	_, err := strconv.ParseFloat(s, 64)
	return err == nil
}

// Inexact reports whether v is an integer too large for RFC 8785, which would round it in silence.
func (v *Value) Inexact() bool {
	if !v.Is(Number) {
		return false
	}
	f, err := strconv.ParseFloat(v.Text, 64)
	return err != nil || math.Abs(f) > 1<<53-1
}

func jsonNumber(s string) string {
	f, _ := strconv.ParseFloat(s, 64) // the parsers admit only numbers
	return strconv.FormatFloat(f, 'f', -1, 64)
}
