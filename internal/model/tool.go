package model

import (
	"cmp"
	"slices"
	"strings"
)

// A Tool is something that the agent may call.
type Tool struct {
	Written
	Name         string      `json:"name"`
	Server       string      `json:"server"`
	Prefix       string      `json:"prefix"`
	Risk         string      `json:"risk"`
	Confirmation *bool       `json:"confirmation"`
	Annotations  Annotations `json:"annotations"`
}

// Annotations are a supplier's claims about its tool.
type Annotations struct {
	ReadOnly    *bool `json:"read_only"`
	Destructive *bool `json:"destructive"`
	Idempotent  *bool `json:"idempotent"`
	OpenWorld   *bool `json:"open_world"`
}

// Behaviour is what annotations amount to once the defaults of MCP fill their gaps.
type Behaviour struct{ ReadOnly, Destructive, Idempotent, OpenWorld bool }

// Behaviour assumes the worst of whatever is not claimed.
func (a Annotations) Behaviour() Behaviour {
	readOnly := or(a.ReadOnly, false)
	return Behaviour{readOnly, !readOnly && or(a.Destructive, true), readOnly || or(a.Idempotent, false), or(a.OpenWorld, true)}
}

func or(given *bool, otherwise bool) bool {
	if given == nil {
		return otherwise
	}
	return *given
}

// Served returns the tool's server and its name there, which a runtime may have joined into one. The name * is all of them.
func (t Tool) Served() (server, name string) {
	if rest, ok := strings.CutPrefix(t.Name, "mcp__"); ok {
		server, name, _ = strings.Cut(rest, "__")
		return cmp.Or(t.Server, server), cmp.Or(name, "*")
	}
	return t.Server, strings.TrimPrefix(t.Name, t.Server+"/")
}

// Names returns each way in which a list may refer to the tool.
func (t Tool) Names() []string {
	names := []string{t.Name, t.Prefix + t.Name}
	if server, name := t.Served(); server != "" {
		names = append(names, server+"/"+name, "mcp__"+server+"__"+name)
	}
	return names
}

// In reports whether an entry of a list covers the tool.
func (t Tool) In(entries ...string) bool {
	return slices.ContainsFunc(t.Names(), func(name string) bool { return Listed(entries, name) })
}

// Listed reports whether an entry of an allow or deny list covers all of a grant. In an entry, * stands for any text,
// Bash covers Bash(git log *), and mcp__server covers that server's tools.
func Listed(entries []string, grant string) bool {
	return slices.ContainsFunc(entries, func(entry string) bool {
		return matches(entry, grant) || matches(entry+"(*)", grant) || strings.HasPrefix(entry, "mcp__") && matches(entry+"__*", grant)
	})
}

func matches(pattern, name string) bool {
	parts := strings.Split(strings.Replace(pattern, ":*)", "*)", 1), "*") // Bash(git:*) is an older form of a prefix
	rest, ok := strings.CutPrefix(name, parts[0])
	if len(parts) == 1 {
		return pattern == name
	}
	for _, part := range parts[1 : len(parts)-1] {
		if ok {
			_, rest, ok = strings.Cut(rest, part)
		}
	}
	return ok && strings.HasSuffix(rest, parts[len(parts)-1])
}
