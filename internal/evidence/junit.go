package evidence

import (
	"bytes"
	"cmp"
	"encoding/xml"
	"errors"
	"io"
	"math"
	"slices"
	"strconv"
)

// A junitSuite is a testsuite or a testsuites element, which nest.
type junitSuite struct {
	XMLName        xml.Name
	Timestamp      string       `xml:"timestamp,attr"`
	StatedFailures string       `xml:"failures,attr"`
	StatedErrors   string       `xml:"errors,attr"`
	Errors         []struct{}   `xml:"error"`
	Failures       []struct{}   `xml:"failure"`
	Suites         []junitSuite `xml:"testsuite"`
	Groups         []junitSuite `xml:"testsuites"`
	Cases          []junitCase  `xml:"testcase"`
	Properties     []struct {
		Name  string `xml:"name,attr"`
		Value string `xml:"value,attr"`
	} `xml:"properties>property"`
}

type junitCase struct {
	Status  string    `xml:"status,attr"`
	Failure *struct{} `xml:"failure"`
	Error   *struct{} `xml:"error"`
	Skipped *struct{} `xml:"skipped"`
}

func readJUnit(s source) (*Report, error) {
	// Runners copy terminal colours into their reports, though XML forbids the escape character.
	decoder := xml.NewDecoder(bytes.NewReader(bytes.ReplaceAll(s.content, []byte{0x1b}, []byte{' '})))
	decoder.CharsetReader = func(_ string, decoded io.Reader) (io.Reader, error) { return decoded, nil }
	r, values := &Report{Format: "junit", Scores: map[string]float64{}}, map[string][]float64{}
	for roots := 0; ; roots++ {
		var root junitSuite
		err := decoder.Decode(&root)
		switch {
		case errors.Is(err, io.EOF) && roots > 0:
			r.keepScores(values)
			return r, nil
		case err != nil:
			return nil, s.fault(int(decoder.InputOffset()), "the report is cut off, or is not well-formed XML", runAgain)
		case root.XMLName.Local != "testsuites" && root.XMLName.Local != "testsuite":
			return nil, s.unknown()
		}
		if unread := r.addSuite(root, values); unread != "" {
			return nil, s.fault(bytes.Index(s.content, []byte(unread)), unreadableTime, "have the runner write its timestamp so, or none")
		}
	}
}

// addSuite returns the first timestamp that it cannot read.
func (r *Report) addSuite(suite junitSuite, values map[string][]float64) (unread string) {
	before := r.Failed + r.Errors
	if !r.began(suite.Timestamp) {
		return suite.Timestamp
	}
	for _, p := range suite.Properties {
		if value, err := strconv.ParseFloat(p.Value, 64); err == nil && finite(value) {
			values[p.Name] = append(values[p.Name], value)
		}
	}
	for _, inner := range slices.Concat(suite.Suites, suite.Groups) {
		unread = cmp.Or(unread, r.addSuite(inner, values))
	}
	for _, c := range suite.Cases {
		r.addCase(c)
	}
	r.Errors += len(suite.Errors) + len(suite.Failures)
	// A suite that could not start may say so in its attributes alone.
	if r.Failed+r.Errors == before {
		r.Errors += stated(suite.StatedFailures) + stated(suite.StatedErrors)
	}
	return unread
}

func finite(f float64) bool { return !math.IsNaN(f) && !math.IsInf(f, 0) }

func stated(attribute string) int {
	n, _ := strconv.Atoi(attribute) // one that is absent states none
	return min(max(n, 0), maxCount)
}

func (r *Report) addCase(c junitCase) {
	switch {
	case c.Failure != nil || c.Status == "fail" || c.Status == "failed":
		r.Failed++
	case c.Error != nil || c.Status == "error":
		r.Errors++
	case c.Skipped != nil || slices.Contains([]string{"notrun", "disabled", "skipped"}, c.Status):
		r.Skipped++
	default:
		r.Passed++
	}
}

// keepScores makes a metric of each numeric property on which all suites agree.
func (r *Report) keepScores(values map[string][]float64) {
	for name, all := range values {
		if slices.Min(all) == slices.Max(all) {
			r.Scores[name] = all[0]
		}
	}
}
