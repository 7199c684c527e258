// Package model gives types to the parts of a configuration that rules and functions read.
// The schema defines the fields; each struct here keeps the value that it was read from, and so its place in a file.
package model

import (
	"reflect"
	"strings"

	"github.com/proofleaf/proofleaf/internal/data"
	"github.com/proofleaf/proofleaf/internal/finding"
)

// Written is the value that a struct was read from. Where the author left it out, it is an empty map at its parent's place.
type Written struct {
	Value *data.Value `json:"-"`
}

// At returns the place of a field or, if that is absent, of what holds it.
func (w Written) At(steps ...string) finding.Position {
	return w.Value.Position(strings.Join(append([]string{""}, steps...), "/"))
}

// Has reports whether the author wrote a field.
func (w Written) Has(name string) bool { return w.Value.Get(name) != nil }

// A Configuration describes an agent.
type Configuration struct {
	Written
	Name           string  `json:"name"`
	ID             string  `json:"id"`
	NamespacedName string  `json:"namespaced_name"`
	Aliases        []Alias `json:"aliases"`
	Runtime        string  `json:"runtime"`
	Provider       struct {
		Name string `json:"name"`
	} `json:"provider"`
	Model struct {
		Provider string `json:"provider"`
	} `json:"model"`
	Alignments []Claim `json:"alignments"`
	Regulation []Claim `json:"regulation"`

	Instructions []Block  `json:"instructions"`
	Template     Template `json:"template"`
	Skills       []Skill  `json:"skills"`
	Trust        struct {
		Written
		UntrustedChannels []string `json:"untrusted_channels"`
	} `json:"trust"`

	ToolAccess    string   `json:"tool_access"`
	ToolCatalogue string   `json:"tool_catalogue"`
	Tools         []Tool   `json:"tools"`
	DeniedTools   []string `json:"denied_tools"`
	Servers       []Server `json:"servers"`

	Constraints []Constraint `json:"constraints"`
	Oversight   struct {
		Gates []Gate `json:"gates"`
	} `json:"oversight"`
	Ownership struct {
		Written
		Owner    Party `json:"owner"`
		Deployer Party `json:"deployer"`
	} `json:"ownership"`
}

// An Alias is another name of the agent.
type Alias struct {
	Written
	Label  string `json:"label"`
	Stable bool   `json:"stable"`
}

// A Claim says whether the provider claims to conform to a standard or a law.
type Claim struct {
	Written
	ClaimsConformance bool   `json:"claims_conformance"`
	Evidence          string `json:"evidence"`
}

// A Block is a part of the instructions.
type Block struct {
	Written
	ID          string    `json:"id"`
	Role        string    `json:"role"`
	Authority   Authority `json:"authority"`
	Overridable bool      `json:"overridable"`
	Text        string    `json:"text"`
}

// A Template says how arguments enter the instructions.
type Template struct {
	Engine    string     `json:"engine"`
	Arguments []Argument `json:"arguments"`
}

// An Argument is a value that a template takes.
type Argument struct {
	Written
	Name     string `json:"name"`
	Required *bool  `json:"required"`
}

// A Skill is the binding of a skill package.
type Skill struct {
	Written
	Name   string   `json:"name"`
	Digest string   `json:"digest"`
	Grants []string `json:"grants"`
}

// A Server offers tools.
type Server struct {
	Written
	Name    string   `json:"name"`
	URL     string   `json:"url"`
	Command []string `json:"command"`
	Scopes  []Scope  `json:"scopes"`
}

// A Scope is an authorisation that a server is asked for.
type Scope struct {
	Written
	Name          string `json:"name"`
	Justification string `json:"justification"`
}

// A Constraint is a rule on behaviour.
type Constraint struct {
	Written
	EnforcedBy   string `json:"enforced_by"`
	ResidualRisk string `json:"residual_risk"`
}

// A Gate makes actions wait for a person.
type Gate struct {
	Written
	Tools           []string `json:"tools"`
	CanDeny         bool     `json:"can_deny"`
	SeesWholeInputs bool     `json:"sees_whole_inputs"`
}

// A Party is a person or a team that answers for the agent.
type Party struct {
	Role string `json:"role"`
	Name string `json:"name"`
}

// Read gives types to a value that is valid under the configuration schema.
func Read(v *data.Value) *Configuration {
	c := new(Configuration)
	_ = v.Decode(c) // the schema has checked every type
	attach(reflect.ValueOf(c).Elem(), v, v.At)
	return c
}

// attach fills in each Written.
func attach(typed reflect.Value, v *data.Value, parent finding.Position) {
	switch typed.Kind() {
	case reflect.Slice:
		for i := range typed.Len() {
			attach(typed.Index(i), v.Items[i], parent)
		}
	case reflect.Struct:
		if v == nil {
			v = data.NewMap(parent)
		}
		for field, value := range typed.Fields() {
			if field.Anonymous {
				value.Set(reflect.ValueOf(Written{v}))
			} else {
				attach(value, v.Get(field.Tag.Get("json")), v.At)
			}
		}
	}
}
