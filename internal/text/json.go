package text

import (
	"encoding/json"
	"io"
)

// WriteJSON writes a value as people read it too: indented, and with <, > and & as they are.
func WriteJSON(w io.Writer, value any) error {
	encoder := json.NewEncoder(w)
	encoder.SetIndent("", "  ")
	encoder.SetEscapeHTML(false)
	return encoder.Encode(value)
}
