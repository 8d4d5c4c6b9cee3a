// Package cfntest tests CDK stacks: with snapshots of their templates, and with assertions on the errors
// and warnings of synthesis. It works for any construct, generated or stock.
//
// Like all of CDK, it must not be used from parallel tests. Run them with CDK_VALIDATION=false to skip CDK's own
// template validator, which takes seconds to start.
package cfntest

import (
	"encoding/json"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/aws/aws-cdk-go/awscdk/v2"
	"github.com/aws/constructs-go/constructs/v10"
)

// Result is what synthesis made of one stack.
type Result struct {
	// Template is the stack's template as decoded JSON, without what differs between machines and CDK
	// releases: the CDKMetadata resource, and the metadata on paths and assets.
	Template map[string]any
	// Errors and Warnings are those of the stack and its nested stacks, in the order of the construct tree.
	Errors, Warnings []Message
}

// Message is one error or warning.
type Message struct {
	Path string // of the construct
	Rule string // the id that cfn.Waive takes, if the message has one
	Text string
}

func (m Message) String() string {
	if m.Rule == "" {
		return m.Path + ": " + m.Text
	}
	return fmt.Sprintf("%s: %s [%s]", m.Path, m.Text, m.Rule)
}

// Synth synthesizes the stack's app, anew on each call. Errors on constructs do not fail the test; they
// are in the result. Anything else that stops synthesis does.
func Synth(t testing.TB, stack awscdk.Stack) *Result {
	t.Helper()
	root, ok := stack.Node().Root().(awscdk.Stage)
	if !ok {
		t.Fatalf("cfntest: the stack %s is not in an app", *stack.Node().Path())
		return &Result{}
	}
	failure := synthesize(root)
	result := &Result{}
	result.collect(stack)
	// With @aws-cdk/core:annotationsInValidationReport CDK throws on the errors that it otherwise passes
	// over, after it has written the templates.
	if failure != nil && !isReportOfErrors(failure, root) {
		t.Fatalf("cfntest: synthesis failed: %v%s", failure, list(result.Errors))
		return result
	}
	data, err := os.ReadFile(filepath.Join(*awscdk.Stage_Of(stack).Outdir(), *stack.TemplateFile()))
	if err == nil {
		err = json.Unmarshal(data, &result.Template)
	}
	if err != nil {
		t.Fatalf("cfntest: cannot read the template of %s: %v", *stack.Node().Path(), err)
	}
	stabilize(result.Template)
	return result
}

func synthesize(root awscdk.Stage) (failure any) {
	defer func() { failure = recover() }()
	root.Synth(&awscdk.StageSynthesisOptions{Force: new(true)})
	return nil
}

// isReportOfErrors reports whether CDK threw only because constructs carry errors.
func isReportOfErrors(failure any, root awscdk.Stage) bool {
	var report struct {
		PluginReports []struct{ PluginName, Conclusion string }
	}
	data, err := os.ReadFile(filepath.Join(*root.Outdir(), "validation-report.json"))
	if err != nil || json.Unmarshal(data, &report) != nil || !strings.Contains(fmt.Sprint(failure), "validation-report.json") {
		return false
	}
	for _, plugin := range report.PluginReports {
		if plugin.Conclusion == "failure" && !strings.Contains(plugin.PluginName, "Annotation") {
			return false
		}
	}
	return true
}

var ruleSuffix = regexp.MustCompile(`(?s)^(.*) (?:\(Annotation::([^ ]+)\)|\[ack: (?:Annotation::)?([^ ]+)\])$`)

func (r *Result) collect(scope constructs.IConstruct) {
	for _, construct := range *scope.Node().FindAll("") {
		node := construct.Node()
		for _, entry := range *node.Metadata() {
			into, ok := map[string]*[]Message{"aws:cdk:error": &r.Errors, "aws:cdk:warning": &r.Warnings}[*entry.Type]
			if !ok {
				continue
			}
			message := Message{Path: *node.Path(), Text: fmt.Sprint(entry.Data)}
			if match := ruleSuffix.FindStringSubmatch(message.Text); match != nil {
				message.Text, message.Rule = match[1], match[2]+match[3]
			}
			*into = append(*into, message)
		}
	}
}

func stabilize(template map[string]any) {
	prune := func(parent map[string]any, key string, unwanted func(string, any) bool) {
		if object, ok := parent[key].(map[string]any); ok && len(object) > 0 {
			if maps.DeleteFunc(object, unwanted); len(object) == 0 {
				delete(parent, key)
			}
		}
	}
	prune(template, "Conditions", func(name string, _ any) bool { return name == "CDKMetadataAvailable" })
	prune(template, "Resources", func(_ string, value any) bool {
		resource, _ := value.(map[string]any)
		prune(resource, "Metadata", func(key string, _ any) bool { return key == "aws:cdk:path" || strings.HasPrefix(key, "aws:asset:") })
		return resource["Type"] == "AWS::CDK::Metadata"
	})
}

// Resources returns the template's entries of one type, by logical id.
func (r *Result) Resources(typeName string) map[string]map[string]any {
	found := map[string]map[string]any{}
	resources, _ := r.Template["Resources"].(map[string]any)
	for id, value := range resources {
		if resource, _ := value.(map[string]any); resource["Type"] == typeName {
			found[id] = resource
		}
	}
	return found
}

// Properties returns the properties of the one resource of a type. It fails the test unless there is
// exactly one.
func (r *Result) Properties(t testing.TB, typeName string) map[string]any {
	t.Helper()
	resources := slices.Collect(maps.Values(r.Resources(typeName)))
	if len(resources) != 1 {
		t.Fatalf("cfntest: the template has %d resources of type %s, want 1", len(resources), typeName)
		return nil
	}
	properties, _ := resources[0]["Properties"].(map[string]any)
	return properties
}

// WantError fails the test unless one error contains all the fragments. They are looked for in its
// [Message.String], so they can name the construct and the rule too.
func (r *Result) WantError(t testing.TB, fragments ...string) {
	t.Helper()
	r.want(t, "error", r.Errors, fragments)
}

// WantWarning is like [Result.WantError], for warnings.
func (r *Result) WantWarning(t testing.TB, fragments ...string) {
	t.Helper()
	r.want(t, "warning", r.Warnings, fragments)
}

func (r *Result) want(t testing.TB, level string, messages []Message, fragments []string) {
	t.Helper()
	for _, message := range messages {
		if !slices.ContainsFunc(fragments, func(fragment string) bool { return !strings.Contains(message.String(), fragment) }) {
			return
		}
	}
	t.Errorf("cfntest: no %s contains %q\nerrors:%s\nwarnings:%s", level, fragments, list(r.Errors), list(r.Warnings))
}

// WantNoErrors fails the test if there is an error.
func (r *Result) WantNoErrors(t testing.TB) {
	t.Helper()
	if len(r.Errors) > 0 {
		t.Errorf("cfntest: synthesis reported errors:%s", list(r.Errors))
	}
}

// WantClean fails the test if there is an error or a warning.
func (r *Result) WantClean(t testing.TB) {
	t.Helper()
	r.WantNoErrors(t)
	if len(r.Warnings) > 0 {
		t.Errorf("cfntest: synthesis reported warnings:%s", list(r.Warnings))
	}
}

func list(messages []Message) string {
	var lines strings.Builder
	for _, message := range messages {
		lines.WriteString("\n  " + message.String())
	}
	return lines.String()
}
