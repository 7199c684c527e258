package authority

import (
	"strconv"
	"strings"
	"time"
)

// A Period is an ISO 8601 duration, such as P10Y or P90D, that a schema has validated.
type Period string

// After returns the time at which the period ends, if it starts at t.
func (p Period) After(t time.Time) time.Time {
	date, clock, _ := strings.Cut(strings.TrimPrefix(string(p), "P"), "T")
	t = t.AddDate(count(date, "Y"), count(date, "M"), 7*count(date, "W")+count(date, "D"))
	return time.Unix(t.Unix()+int64(3600*count(clock, "H")+60*count(clock, "M")+count(clock, "S")), 0).UTC()
}

// Shorter reports whether p ends before other does.
func (p Period) Shorter(other Period) bool {
	start := time.Unix(0, 0).UTC()
	return p.After(start).Before(other.After(start))
}

// count returns the number that stands before a unit.
func count(s, unit string) int {
	before, _, found := strings.Cut(s, unit)
	if !found {
		return 0
	}
	n, _ := strconv.ParseInt(before[strings.LastIndexAny(before, "YMWDH")+1:], 10, 32) // too large a number gives the largest
	return int(n)
}
