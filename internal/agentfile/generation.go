package agentfile

import (
	"slices"

	"github.com/proofleaf/proofleaf/internal/data"
	"github.com/proofleaf/proofleaf/internal/schema"
)

// generation reads decoding parameters, in the spellings of every runtime, from the map at a path.
func (im *importer) generation(keys ...string) {
	under := func(key string) []string { return append(slices.Clone(keys), key) }
	for _, names := range [][]string{
		{"temperature"}, {"top_p", "topP"}, {"top_k", "topK"}, {"seed"},
		{"max_output_tokens", "maxOutputTokens", "max_completion_tokens", "max_tokens"},
	} {
		for _, name := range names {
			im.number([]string{"generation", names[0]}, under(name)...)
		}
	}
	for _, name := range []string{"stopSequences", "stop_sequences", "stop"} {
		if im.Value.Get("generation", "stop") == nil {
			im.put(takeTexts(im.rest, under(name)...), "generation", "stop")
		}
	}
}

// number moves a setting to a numeric field, if the field is free and admits it.
func (im *importer) number(field []string, keys ...string) {
	written := im.rest.Get(keys...)
	if written == nil || im.Value.Get(field...) != nil {
		return
	}
	n := written.Clone()
	if n.Is(data.String) && data.IsNumber(n.Text) {
		n.Kind = data.Number
	}
	if !im.fits(n, field...) {
		im.unread(written, keys[len(keys)-1]+" is not a number in its range", "write a plain number")
		return
	}
	take(im.rest, keys...)
	im.put(n, field...)
}

// fits reports whether the configuration schema admits a value in a field.
func (im *importer) fits(v *data.Value, field ...string) bool {
	trial := object("format", im.word(configurationFormat))
	trial.Set("name", im.word("trial"))
	put(trial, v, field...)
	return v != nil && !v.Is(data.Map) && !schema.ForFormat(configurationFormat).Validate(trial).Failed()
}
