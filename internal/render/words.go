package render

import (
	"encoding/json"
	"fmt"
	"strconv"
	"strings"

	"github.com/proofleaf/proofleaf/internal/audience"
	"github.com/proofleaf/proofleaf/internal/data"
	"github.com/proofleaf/proofleaf/internal/schema"
)

// words are the messages of one language, over the English ones.
type words struct {
	language string
	messages map[string]string
}

// eachMessage visits the texts of a message file, under keys joined with dots.
func eachMessage(prefix string, v *data.Value, visit func(key string, v *data.Value)) {
	for _, m := range v.Entries() {
		if m.Value.Is(data.Map) {
			eachMessage(prefix+m.Key+".", m.Value, visit)
		} else {
			visit(prefix+m.Key, m.Value)
		}
	}
}

// get returns a message with {0}, {1}… replaced. An unknown key comes back marked, which the tests look for.
func (w words) get(key string, args ...string) string {
	message, ok := w.messages[key]
	if !ok {
		return "⟦" + strings.Clone(key) + "⟧"
	}
	if len(args) == 0 {
		return message
	}
	var b strings.Builder
	for {
		i := strings.IndexByte(message, '{')
		if i < 0 || i+2 >= len(message) || message[i+2] != '}' || int(message[i+1]-'0') >= len(args) {
			return b.String() + message
		}
		b.WriteString(message[:i])
		b.WriteString(args[message[i+1]-'0'])
		message = message[i+3:]
	}
}

// translate is get for templates, where an unknown key is an error.
func (w words) translate(key string, args ...any) (string, error) {
	if _, ok := w.messages[key]; !ok {
		return "", fmt.Errorf("there is no message %q", key)
	}
	texts := make([]string, len(args))
	for i, arg := range args {
		texts[i] = fmt.Sprint(arg)
	}
	return w.get(key, texts...), nil
}

// count returns key.one or key.other, with n as {0}.
func (w words) count(key string, n int) string {
	if n == 1 || n == 0 && w.language == "fr" {
		return w.get(key+".one", strconv.Itoa(n))
	}
	return w.get(key+".other", strconv.Itoa(n))
}

func (w words) or(key, fallback string) string {
	if message, ok := w.messages[key]; ok {
		return message
	}
	return fallback
}

// title returns a field's label. Translations go by the English title, so one serves every schema.
func (w words) title(f *schema.Field) string {
	switch {
	case f == nil:
		return ""
	case f.Title == "":
		return f.Name
	}
	return w.or("title."+f.Title, f.Title)
}

// enum returns the word for one of a field's fixed values.
func (w words) enum(value string) string { return w.or("value."+value, value) }

// audience returns the name of a rung, or of a workspace's own audience.
func (w words) audience(name string) string {
	if _, ok := audience.ParseRung(name); ok {
		return w.enum(name)
	}
	return name
}

// forScripts returns the messages under a prefix as a JSON object.
func (w words) forScripts(prefix string) string {
	chosen := map[string]string{}
	for key, message := range w.messages {
		if rest, ok := strings.CutPrefix(key, prefix); ok {
			chosen[rest] = message
		}
	}
	encoded, _ := json.Marshal(chosen) // strings always marshal
	return string(encoded)
}
