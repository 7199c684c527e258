package cli

import (
	"fmt"
	"slices"
	"strings"

	"github.com/spf13/pflag"

	"github.com/proofleaf/proofleaf/internal/audience"
	"github.com/proofleaf/proofleaf/internal/finding"
)

var shells = []string{"bash", "zsh", "fish"}

var _ = register(command{
	name: "completion", group: inspecting, order: 99, args: strings.Join(shells, "|"), maxArgs: 1,
	summary: "Print a script that completes commands and options in a shell",
	help: `Print a script that completes commands, options and their values. Add one line:

  ~/.bashrc                     eval "$(proofleaf completion bash)"
  ~/.zshrc, after compinit      eval "$(proofleaf completion zsh)"
  ~/.config/fish/config.fish    proofleaf completion fish | source`,
	setup: func(*pflag.FlagSet) action {
		return func(t *terminal, args []string) error {
			shell := append(args, "")[0]
			i := slices.Index(shells, shell)
			if i < 0 {
				return usagef("name a shell; %s", finding.Suggest(shell, shells))
			}
			_, err := fmt.Fprint(t.out, []func() string{bashCompletion, zshCompletion, fishCompletion}[i]())
			return err
		}
	},
})

// An option is a flag as a shell completes it.
type option struct {
	name, usage string
	takesValue  bool
	words       string // its values, if they are few; else it gets file names
}

func (c *command) options() []option {
	all := []option{{name: "help", usage: "explain this command"}}
	flags, _ := c.flags()
	flags.VisitAll(func(f *pflag.Flag) {
		_, usage := pflag.UnquoteUsage(f)
		o := option{name: f.Name, usage: usage, takesValue: f.NoOptDefVal == ""}
		switch choice, isChoice := f.Value.(choice); {
		case isChoice:
			o.words = strings.Join(choice.allowed, " ")
		case f.Name == "audience" && f.Value.Type() == "string":
			o.words = strings.Join(audience.Rungs, " ")
		case f.Name == "audience":
			o.words = strings.Join(audience.Rungs, " ") + " all"
		}
		if !f.Hidden {
			all = append(all, o)
		}
	})
	return all
}

// words returns the values of a command's first argument, where its usage line lists them as a|b|c.
func (c *command) words() string {
	if first, _, _ := strings.Cut(c.args, " "); first == strings.ToLower(first) {
		return strings.ReplaceAll(first, "|", " ")
	}
	return ""
}

func bashCompletion() string {
	var names, cases []string
	for _, c := range commands {
		var flags []string
		for _, o := range c.options() {
			if flags = append(flags, "--"+o.name); o.takesValue {
				cases = append(cases, fmt.Sprintf("    '%s --%s '*) words='%s' ;;", c.name, o.name, o.words))
			}
		}
		names = append(names, c.name)
		cases = append(cases, fmt.Sprintf("    '%s '*' -'*) words='%s' ;;", c.name, strings.Join(flags, " ")))
		if c.words() != "" {
			cases = append(cases, fmt.Sprintf("    '%[1]s %[1]s '*) words='%s' ;;", c.name, c.words()))
		}
	}
	return fmt.Sprintf(`_proofleaf() {
  local word=${COMP_WORDS[COMP_CWORD]} before=${COMP_WORDS[COMP_CWORD-1]} words=
  # bash splits --option=value into three words.
  if [[ $word == = ]]; then word=; elif [[ $before == = ]]; then before=${COMP_WORDS[COMP_CWORD-2]}; fi
  if ((COMP_CWORD == 1)) || [[ $before == help ]]; then
    words='%s help --help --version'
  else
    case "${COMP_WORDS[1]} $before $word" in
%s
    esac
  fi
  COMPREPLY=($(compgen -W "$words" -- "$word"))
}
complete -o default -F _proofleaf proofleaf
`, strings.Join(names, " "), strings.Join(cases, "\n"))
}

func zshCompletion() string {
	quote := func(s string) string { return "'" + strings.ReplaceAll(s, "'", `'\''`) + "'" }
	escape := strings.NewReplacer(`\`, `\\`, "[", `\[`, "]", `\]`, ":", `\:`)
	values := func(words string) string {
		if words == "" {
			return "_files"
		}
		return "(" + words + ")"
	}
	var names, cases []string
	for _, c := range commands {
		specs := []string{quote("*:argument:" + values(c.words()))}
		for _, o := range c.options() {
			spec := "*--" + o.name + "[" + escape.Replace(o.usage) + "]"
			if o.takesValue {
				spec = "*--" + o.name + "=[" + escape.Replace(o.usage) + "]:value:" + values(o.words)
			}
			specs = append(specs, quote(spec))
		}
		names = append(names, "    "+quote(c.name+":"+c.summary))
		cases = append(cases, "    "+c.name+") _arguments "+strings.Join(specs, " \\\n      ")+" ;;")
	}
	return fmt.Sprintf(`_proofleaf() {
  local -a verbs=(
%s
  )
  if ((CURRENT == 2)) || [[ $words[2] == help ]]; then
    _describe command verbs
    return
  fi
  shift words
  ((CURRENT--))
  case $words[1] in
%s
  esac
}
compdef _proofleaf proofleaf
`, strings.Join(names, "\n"), strings.Join(cases, "\n"))
}

func fishCompletion() string {
	quote := func(s string) string { return "'" + strings.NewReplacer(`\`, `\\`, "'", `\'`).Replace(s) + "'" }
	var b strings.Builder
	b.WriteString("function __proofleaf_is\n    set -l words (commandline -opc)\n    test \"$words[2]\" = $argv[1]\nend\n")
	for _, c := range commands {
		fmt.Fprintf(&b, "complete -c proofleaf -n '__proofleaf_is \"\"; or __proofleaf_is help' -f -a %s -d %s\n", c.name, quote(c.summary))
		within := "complete -c proofleaf -n '__proofleaf_is " + c.name + "'"
		if c.words() != "" {
			fmt.Fprintf(&b, "%s -f -a %s\n", within, quote(c.words()))
		}
		for _, o := range c.options() {
			value := ""
			if o.words != "" {
				value = " -x -a " + quote(o.words)
			} else if o.takesValue {
				value = " -r"
			}
			fmt.Fprintf(&b, "%s -l %s%s -d %s\n", within, o.name, value, quote(o.usage))
		}
	}
	return b.String()
}
