package record

import (
	"maps"
	"slices"
	"strings"

	"github.com/proofleaf/proofleaf/internal/seal"
)

// Restates says which fields of a test result repeat which of the configuration.
var Restates = map[string]string{
	"suite": "/suites/*/name", "kind": "/suites/*/kind", "suite_version": "/suites/*/version", "metrics": "/suites/*/thresholds", "model_build": "/model/id",
}

// Restating returns the fields of records that repeat some fields of a configuration, as a policy names both.
func Restating(pointers []string) (fields []string) {
	for _, pointer := range pointers {
		pointer = strings.TrimPrefix(pointer, "configuration:")
		for _, field := range slices.Sorted(maps.Keys(Restates)) {
			if seal.Overlap(Restates[field], pointer) {
				fields = append(fields, "evaluation:/"+field, "adversarial-test:/"+field)
			}
		}
	}
	return fields
}
