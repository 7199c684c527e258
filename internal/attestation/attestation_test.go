package attestation

import (
	"bytes"
	"testing"
	"time"

	"github.com/proofleaf/proofleaf/internal/seal"
	"github.com/proofleaf/proofleaf/internal/signature"
)

func newKey(t *testing.T) signature.PrivateKey {
	t.Helper()
	key, err := signature.Generate()
	if err != nil {
		t.Fatal(err)
	}
	return key
}

func TestReleaseBindsNameVersionAndDigest(t *testing.T) {
	revision := seal.Digest{1}
	e := Release(newKey(t), "triage", "1.2.0", revision, seal.Digest{2}, time.Date(2026, 3, 1, 13, 0, 0, 5, time.FixedZone("", 3600)))
	if err := CheckRelease(e, "triage", "1.2.0", revision); err != nil {
		t.Error(err)
	}
	if !bytes.Contains(e.Payload, []byte(`"finishedOn":"2026-03-01T12:00:00Z"`)) {
		t.Errorf("the time is not in UTC seconds: %s", e.Payload)
	}
	for name, err := range map[string]error{
		"name":     CheckRelease(e, "other", "1.2.0", revision),
		"version":  CheckRelease(e, "triage", "1.2.1", revision),
		"digest":   CheckRelease(e, "triage", "1.2.0", seal.Digest{2}),
		"manifest": CheckManifest(e, nil),
	} {
		if err == nil {
			t.Errorf("it passes for another %s", name)
		}
	}
}

func TestManifestIsRepeatableAndBound(t *testing.T) {
	key := newKey(t)
	e := Manifest(key, "public", []byte("{}"))
	if !bytes.Equal(e.JSON(), Manifest(key, "public", []byte("{}")).JSON()) {
		t.Error("two signings differ")
	}
	if CheckManifest(e, []byte("{}")) != nil || CheckManifest(e, []byte("{} ")) == nil {
		t.Error("the envelope is not bound to the manifest's bytes")
	}
}

func TestSubjectHashesToTheDigest(t *testing.T) {
	name, _ := seal.NewValue("triage")
	root := seal.NewFields(seal.Field{Key: "name", Node: name}, seal.Field{Key: "files", Node: seal.NewItems(seal.NewBlob(seal.Hash{1}))})
	digest := seal.Seal(root, seal.Salt{})
	redacted := root.MapChildren(func(_ string, child *seal.Node) *seal.Node { return child.Withhold() })
	for _, tree := range []*seal.Node{root, redacted} {
		if got := seal.Digest(seal.Sum(Subject(tree))); got != digest {
			t.Errorf("got %s, want %s", got, digest)
		}
	}
}

func TestStatementWithARepeatedKey(t *testing.T) {
	e := Manifest(newKey(t), "public", []byte("{}"))
	e.Payload = bytes.Replace(e.Payload, []byte("{"), []byte(`{"subject":[],`), 1)
	if CheckManifest(e, []byte("{}")) == nil {
		t.Error("it passes, though another reader may take the first subject")
	}
}
