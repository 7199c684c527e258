package agentfile

import (
	"bytes"
	"path"
	"slices"
	"strings"

	"github.com/proofleaf/proofleaf/internal/text"
)

// A Verdict says whether a file is an agent file or, if it nearly is one, why not.
type Verdict struct {
	Is          bool
	Why, Fix    string
	AmongAgents bool // the doubt holds only if agent files lie beside it
}

// Recognise judges a file by its path and, where that is not enough, by its text. It does not parse the text,
// so that an agent file with a syntax error is reported and not passed over.
func Recognise(file string, peek func() []byte) Verdict {
	name := strings.ToLower(path.Base(file))
	switch runtime := RuntimeOf(file); {
	case IsPartial(file), slices.Contains([]string{"readme", "agents", "claude", "changelog", "contributing", "license", "skill"}, strings.Split(name, ".")[0]) &&
		path.Ext(name) == ".md" && !strings.HasSuffix(name, ".agent.md") && !hasKeys(frontmatterOf(peek()), "name", "description"):
		return Verdict{}
	case runtime == ClaudeCode:
		return recogniseSubagent(file, peek())
	case runtime == ADK:
		return Verdict{Is: strings.HasPrefix(name, "root_agent.") || looksLikeADK(peek())}
	case runtime != "":
		return Verdict{Is: true}
	}
	stem := strings.TrimSuffix(name, path.Ext(name))
	if slices.Contains([]string{".txt", ".markdown", ".mdx"}, path.Ext(name)) &&
		(slices.Contains([]string{".agent", ".prompty"}, path.Ext(strings.TrimSuffix(stem, ".md"))) || inAgents(file) && hasKeys(frontmatterOf(peek()), "name", "description")) {
		return Verdict{Why: "its name ends in " + path.Ext(name), Fix: "end the name in .md, .agent.md or .prompty, as its runtime asks"}
	}
	return Verdict{}
}

func recogniseSubagent(file string, source []byte) Verdict {
	front := frontmatterOf(source)
	name, description := hasKeys(front, "name"), hasKeys(front, "description")
	equipped := hasKeys(front, "tools") || hasKeys(front, "model") || hasKeys(front, "disallowedTools")
	certain := strings.Contains("/"+file, "/.claude/agents/")
	switch {
	case !inAgents(file) && name && description && equipped:
		return Verdict{Why: "it is not under a folder named agents", Fix: "move it there, or name it as a manifest's source"}
	case !inAgents(file):
		return Verdict{}
	case description && (name || equipped), source == nil: // reading it says why it has no text
		return Verdict{Is: true}
	case front == nil:
		likely := certain || hasKeys(source, "name", "description") || bytes.HasPrefix(bytes.TrimSpace(source), []byte("You are"))
		return Verdict{Why: "it does not start with frontmatter", Fix: "start the file with a --- line, name and description, and another --- line", AmongAgents: !likely}
	case !description && (certain || name || equipped):
		return Verdict{Why: "its frontmatter has no description", Fix: "add description:, in lower case and not indented"}
	case certain:
		return Verdict{Why: "its frontmatter has no name", Fix: "add name:, in lower case and not indented"}
	}
	return Verdict{}
}

func inAgents(file string) bool { return strings.Contains(strings.ToLower("/"+file), "/agents/") }

func looksLikeADK(source []byte) bool {
	return bytes.Contains(source, []byte("config_schemas/AgentConfig.json")) || hasKeys(source, "name", "agent_class") && bytes.Contains(source, []byte("Agent\n")) ||
		hasKeys(source, "name", "instruction", "model") || hasKeys(source, "name", "sub_agents") && bytes.Contains(source, []byte("config_path"))
}

// frontmatterOf returns the frontmatter's text, which runs to the end of the file if it is not closed.
func frontmatterOf(source []byte) []byte {
	from, to, body, err := text.SplitFrontmatter(source)
	switch {
	case err != nil:
		return source
	case body == 0:
		return nil
	}
	return source[from:to]
}

// hasKeys reports whether each key starts a line, in quotes or not.
func hasKeys(yaml []byte, keys ...string) bool {
	for line := range bytes.Lines(yaml) {
		if written, _, ok := bytes.Cut(line, []byte(":")); ok {
			written = bytes.Trim(bytes.TrimRight(written, " "), `"'`)
			keys = slices.DeleteFunc(keys, func(key string) bool { return key == string(written) })
		}
	}
	return len(keys) == 0
}
