// Package bomtest checks bills of materials, in tests, against the schema that comes with the CycloneDX module.
package bomtest

import (
	"encoding/json"
	"io"
	"os"
	"os/exec"
	"path"
	"path/filepath"
	"strings"
	"sync"

	"github.com/santhosh-tekuri/jsonschema/v5"
)

var schema = sync.OnceValues(func() (*jsonschema.Schema, error) {
	dir, err := exec.Command("go", "list", "-m", "-f", "{{.Dir}}", "github.com/CycloneDX/cyclonedx-go").Output()
	if err != nil {
		return nil, err
	}
	compiler := jsonschema.NewCompiler()
	compiler.AssertFormat = true
	compiler.LoadURL = func(url string) (io.ReadCloser, error) {
		name := strings.Replace(path.Base(url), "jsf-0.82.schema", "jsf-0.82.schemax", 1) // as the module spells it
		return os.Open(filepath.Join(strings.TrimSpace(string(dir)), "schema", name))
	}
	return compiler.Compile("http://cyclonedx.org/schema/bom-1.6.schema.json")
})

// Validate says why some content is not a CycloneDX 1.6 bill.
func Validate(content []byte) error {
	compiled, err := schema()
	if err != nil {
		return err
	}
	var bill any
	if err := json.Unmarshal(content, &bill); err != nil {
		return err
	}
	return compiled.Validate(bill)
}
