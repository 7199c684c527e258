package main

import (
	"cmp"
	"maps"
	"os"
	"regexp"
	"strings"
)

type workflowStep struct {
	ID, If, Uses, Run string
	With, Env         map[string]string
}

type compositeAction struct {
	Inputs  map[string]struct{ Default string }
	Outputs map[string]struct{ Value string }
	Runs    struct{ Steps []workflowStep }
}

// A runner plays GitHub's for one job: it runs shell steps and our action, and only notes the steps of other actions.
type runner struct {
	folder                   // the checkout
	temp     folder          // RUNNER_TEMP
	install  bool            // build the command, instead of using the test's
	inputsOf map[string]vars // of each other action
	log      string
	failed   bool
}

type vars = map[string]string

func newRunner(checkout folder) *runner {
	r := &runner{folder: checkout, temp: newFolder(checkout.TB), inputsOf: map[string]vars{}}
	r.temp.write("path", "")
	return r
}

func (r *runner) job(recipe, name string, context vars) *runner {
	var workflow struct {
		Jobs map[string]struct{ Steps []workflowStep }
	}
	project(r.TB).decode("docs/recipes/"+recipe, &workflow)
	r.steps(workflow.Jobs[name].Steps, context)
	return r
}

func (r *runner) steps(steps []workflowStep, context vars) {
	for _, s := range steps {
		if !r.admits(s.If, context) || s.ID == "install" && !r.install {
			continue
		}
		var outputs vars
		switch name, _, _ := strings.Cut(s.Uses, "@"); name {
		case "":
			outputs = r.script(s.Run, r.expand(s.Env, context))
		case "your-org/proofleaf":
			outputs = r.action(r.expand(s.With, context))
		default:
			r.inputsOf[name] = r.expand(s.With, context)
		}
		for key, value := range outputs {
			context["steps."+s.ID+".outputs."+key] = value
		}
	}
}

func (r *runner) admits(condition string, context vars) bool {
	switch words := strings.Fields(condition); {
	case condition == "${{ !cancelled() }}":
		return true
	case r.failed || condition == "":
		return !r.failed
	default:
		return (context[words[0]] == context[words[2]]) == (words[1] == "==")
	}
}

func (r *runner) expand(values, context vars) vars {
	expanded := vars{}
	for key, value := range values {
		expanded[key] = regexp.MustCompile(`\$\{\{ \S+ \}\}`).ReplaceAllStringFunc(value, func(s string) string { return context[s[4:len(s)-3]] })
	}
	return expanded
}

func (r *runner) action(with vars) vars {
	var action compositeAction
	project(r.TB).decode("action.yml", &action)
	context, outputs := vars{}, vars{}
	for name := range with {
		if _, known := action.Inputs[name]; !known {
			r.Errorf("the action has no input %s", name)
		}
	}
	for name, input := range action.Inputs {
		context["inputs."+name] = cmp.Or(with[name], input.Default)
	}
	r.steps(action.Runs.Steps, context)
	for name, output := range action.Outputs {
		outputs[name] = output.Value
	}
	return r.expand(outputs, context)
}

func (r *runner) script(script string, env vars) vars {
	if strings.Contains(script, "${{") {
		r.Errorf("a value is pasted into the script %s", script)
	}
	r.temp.write("output", "")
	maps.Copy(env, vars{
		"RUNNER_TEMP": r.temp.dir, "GITHUB_ACTION_PATH": project(r.TB).dir, "GITHUB_RUN_ID": "1",
		"GITHUB_OUTPUT": r.temp.path("output"), "GITHUB_PATH": r.temp.path("path"), "GITHUB_STEP_SUMMARY": r.temp.path("summary"),
		"PATH": strings.ReplaceAll(r.temp.read("path"), "\n", ":") + os.Getenv("PATH"),
	})
	cmd := r.command("bash", "--noprofile", "--norc", "-eo", "pipefail", "-c", script)
	for key, value := range env {
		cmd.Env = append(cmd.Env, key+"="+value)
	}
	out, err := cmd.CombinedOutput()
	r.log, r.failed = r.log+string(out), r.failed || err != nil
	outputs := vars{}
	for line := range strings.Lines(r.temp.read("output")) {
		key, value, _ := strings.Cut(strings.TrimSpace(line), "=")
		outputs[key] = value
	}
	return outputs
}

func (r *runner) passed() *runner {
	if r.Helper(); r.failed {
		r.Fatalf("the job failed:\n%s", r.log)
	}
	return r
}
