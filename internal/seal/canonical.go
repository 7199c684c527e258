package seal

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"strconv"

	"github.com/go-json-experiment/json/jsontext"
	"github.com/gowebpki/jcs"
)

// maxValueDepth is beyond what any input may have. Sorting an object's keys moves all that lies within it.
const maxValueDepth = 128

// Canonical returns the RFC 8785 form of a value.
func Canonical(value any) ([]byte, error) {
	encoded, err := json.Marshal(value)
	if err != nil {
		return nil, err
	}
	return canonicalize(encoded)
}

// canonicalize returns the RFC 8785 form of a JSON text, in new bytes.
func canonicalize(raw []byte) ([]byte, error) {
	if isPlain(raw) {
		return bytes.Clone(raw), nil
	}
	if err := checkValue(raw); err != nil {
		return nil, err
	}
	return jcs.Transform(raw)
}

// checkValue refuses deep nesting, and a number that the library would turn into the largest there is.
func checkValue(raw []byte) error {
	for d := jsontext.NewDecoder(bytes.NewBuffer(raw), jsontext.AllowDuplicateNames(true)); d.StackDepth() <= maxValueDepth; {
		token, err := d.ReadToken()
		if errors.Is(err, io.EOF) {
			return nil
		} else if err != nil {
			return err
		}
		if token.Kind() == '0' {
			if _, err := strconv.ParseFloat(token.String(), 64); err != nil {
				return fmt.Errorf("the number %.40s is out of range", token)
			}
		}
	}
	return fmt.Errorf("a value nests deeper than %d levels", maxValueDepth)
}
