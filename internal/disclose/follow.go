package disclose

import (
	"path"
	"slices"

	"github.com/proofleaf/proofleaf/internal/schema"
)

// follows gives, for a field that repeats or names what another holds, that other field of a configuration.
// What a policy withholds of the one, it withholds of the other.
var follows = map[string]string{
	"configuration:/oversight/gates/*/tools":           "/tools/*/name",
	"configuration:/denied_tools":                      "/tools/*/name",
	"configuration:/tools/*/server":                    "/servers/*/name",
	"configuration:/tools/*/prefix":                    "/servers/*/name",
	"configuration:/tools/*/input_digest":              "/tools/*/input_schema",
	"configuration:/tools/*/output_digest":             "/tools/*/output_schema",
	"configuration:/card/security_requirements":        "/card/security_schemes",
	"configuration:/provenance/authors/*/on_behalf_of": "/provenance/authors/*/id",
	"proposal:/suites":                                 "/suites/*/name",
}

// follow narrows a place as the policy narrows the field that it repeats, or one that holds that field. It never widens.
func (r *redactor) follow(at *place) {
	if len(r.policy.Fields) == 0 && len(r.audience.Withhold.Fields) == 0 {
		return
	}
	for source := follows[r.source.Schema.Name+":"+at.field.Path]; len(source) > 1; source = path.Dir(source) {
		for _, key := range []string{source, "configuration:" + source} {
			at.floor, at.cut = max(at.floor, r.policy.Fields[key]), at.cut || slices.Contains(r.audience.Withhold.Fields, key)
		}
	}
}

// isLayer reports whether a field is what an overlay or a variant sets. Its parts are defined as the configuration's own,
// so nothing but the layer's place keeps them from those who read these.
func isLayer(f *schema.Field) bool { return f.Path == "/overlays/*/set" || f.Path == "/variants/*/set" }
