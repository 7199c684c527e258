package record

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"reflect"
	"slices"
	"strconv"

	strict "github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"

	"github.com/proofleaf/proofleaf/internal/schema"
	"github.com/proofleaf/proofleaf/internal/seal"
	"github.com/proofleaf/proofleaf/internal/signature"
)

// fileFormat is the value of "format" in a record's file.
const fileFormat = "proofleaf/entry/v1"

// Encode returns the file of a sealed record, with a line for each field so that a pull request can be read.
func Encode(r Record) []byte {
	h := r.Head()
	signatures, _ := json.Marshal(h.Signatures) // strings and bytes always marshal
	b := fmt.Appendf(nil, "{\n  \"format\": %q,\n  \"digest\": %q,\n  \"signatures\": %s,\n  \"document\": {\"fields\":{", fileFormat, h.Digest(), signatures)
	for _, f := range h.Tree.Fields {
		b = append(f.Node.AppendJSON(fmt.Appendf(b, "\n    %q: ", f.Key)), ',')
	}
	return append(b[:len(b)-1], "\n  }}\n}\n"...)
}

// Decode reads a record's file, and checks that it is whole and has the digest that it states. It checks no signature.
func Decode(raw []byte) (Record, error) {
	var file struct {
		Format     string                `json:"format"`
		Digest     seal.Digest           `json:"digest"`
		Signatures []signature.Signature `json:"signatures"`
		Document   jsontext.Value        `json:"document"`
	}
	// A repeated or unknown key could show a reviewer other content than is replayed.
	err := strict.Unmarshal(bytes.TrimPrefix(raw, []byte("\ufeff")), &file, strict.RejectUnknownMembers(true))
	if err != nil && (file.Format == fileFormat || file.Format == "") {
		return nil, fmt.Errorf("it is not a record: %w", err)
	}
	if file.Format != fileFormat {
		return nil, fmt.Errorf("its format is %q, not %s; a newer Proofleaf may read it", file.Format, fileFormat)
	}
	tree, err := seal.ParseStored(file.Document)
	if err != nil {
		return nil, err
	}
	if tree.Digest() != file.Digest {
		return nil, errors.New("its content does not have the digest that it states, so it was edited")
	}
	return fromTree(tree, file.Signatures)
}

func fromTree(tree *seal.Node, signatures []signature.Signature) (Record, error) {
	h := Header{Format: tree.Get("format").Text(), Tree: tree, Signatures: signatures}
	s := schema.ForFormat(h.Format)
	if s == nil || kinds[s.Name] == nil {
		return nil, fmt.Errorf("%q is no kind of record; a newer Proofleaf may read it", h.Format)
	}
	if err := checkFields(s.Root, tree); err != nil {
		return nil, err
	}
	r := reflect.New(kinds[s.Name]).Interface().(Record)
	*r.Head() = h
	if err := fill(r); err != nil {
		return nil, err
	}
	if e, ok := r.(*Evidence); ok && KindOf(e) != s.Name {
		return nil, errors.New("its kind and its format disagree")
	}
	return r, nil
}

func checkFields(root *schema.Field, tree *seal.Node) error {
	for _, f := range tree.Fields {
		if root.Get(f.Key) == nil {
			return fmt.Errorf("it has the unknown field %q; a newer Proofleaf may read it", f.Key)
		}
	}
	for _, f := range root.Fields {
		if (f.Required || slices.Contains([]string{"parents", "package", "at", "recorded_at"}, f.Name)) && tree.Get(f.Name) == nil {
			return fmt.Errorf("it lacks the field %q", f.Name)
		}
	}
	if tree.Get("parents").Is(seal.Items) {
		return errors.New("its parents are not one leaf")
	}
	return nil
}

// fill sets a record's fields from its tree.
func fill(r Record) error {
	plain, whole := appendPlain(make([]byte, 0, 1024), r.Head().Tree)
	if !whole {
		// A withheld node keeps the digest and the signature, so it would drop a signed field unseen.
		return errors.New("a field that was signed has been withheld from it")
	}
	return json.Unmarshal(plain, r)
}

// appendPlain appends the JSON value that a tree stands for, with null for each blob.
func appendPlain(b []byte, n *seal.Node) (_ []byte, whole bool) {
	whole = true
	child := func(i int, key string, n *seal.Node) {
		if i > 0 {
			b = append(b, ',')
		}
		if key != "" {
			b = append(strconv.AppendQuote(b, key), ':')
		}
		var ok bool
		b, ok = appendPlain(b, n)
		whole = whole && ok
	}
	switch n.Kind {
	case seal.Value:
		return append(b, n.Value...), true
	case seal.Fields:
		b = append(b, '{')
		for i, f := range n.Fields {
			child(i, f.Key, f.Node)
		}
		return append(b, '}'), whole
	case seal.Items:
		b = append(b, '[')
		for i, item := range n.Items {
			child(i, "", item)
		}
		return append(b, ']'), whole
	}
	return append(b, "null"...), n.Kind == seal.Blob
}
