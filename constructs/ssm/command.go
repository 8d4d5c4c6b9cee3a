package ssm

import (
	"maps"
	"time"

	"github.com/l2gen/l2gen/constructs/cfn"
)

// CommandDocument is the content of a Command document of schema 2.2, for [DocumentProps].Content. It gives
// the same template, and so the same name, as the equivalent YAML.
type CommandDocument struct {
	_ [0]func()

	Description string
	Parameters  map[string]CommandParameter
	Steps       []Step
}

// ToJSON is how the runtime reads the document.
func (d CommandDocument) ToJSON() any {
	content := map[string]any{"schemaVersion": "2.2", "mainSteps": append([]Step{}, d.Steps...)}
	put(content, "description", d.Description)
	if len(d.Parameters) > 0 {
		content["parameters"] = d.Parameters
	}
	return content
}

// CommandParameter declares a parameter, to which steps refer as {{ name }}.
type CommandParameter struct {
	_ [0]func()

	// Type is String if it is left out.
	Type        CommandParameterType `json:"type"`
	Description string               `json:"description,omitzero"`
	// Default is JSON of the parameter's type. Without one, the parameter is required; "" is one.
	Default        any              `json:"default,omitzero"`
	AllowedValues  []string         `json:"allowedValues,omitzero"`
	AllowedPattern string           `json:"allowedPattern,omitzero"`
	MinChars       cfn.Value[int64] `json:"minChars,omitzero"`
	MaxChars       cfn.Value[int64] `json:"maxChars,omitzero"`
	MinItems       cfn.Value[int64] `json:"minItems,omitzero"`
	MaxItems       cfn.Value[int64] `json:"maxItems,omitzero"`
	// FromEnvironment hands a String to scripts as the variable SSM_<name>, so that it is never read as code.
	// It needs agent 3.3.2746.0.
	FromEnvironment bool `json:"-"`
}

// ToJSON is how the runtime reads the parameter.
func (p CommandParameter) ToJSON() any {
	type fields CommandParameter
	declaration := struct {
		fields
		Interpolation string `json:"interpolationType,omitzero"`
	}{fields: fields(p)}
	if p.Type == "" {
		declaration.Type = CommandParameterType_STRING
	}
	if p.FromEnvironment {
		declaration.Interpolation = "ENV_VAR"
	}
	return declaration
}

// CommandParameterType is the type of a document's parameter.
type CommandParameterType string

// The types that an association can pass to a Command document.
//
//nolint:revive // Constants are named as in generated code.
const (
	CommandParameterType_STRING      CommandParameterType = "String"
	CommandParameterType_STRING_LIST CommandParameterType = "StringList"
	CommandParameterType_STRING_MAP  CommandParameterType = "StringMap"
)

// Step is one step of a [CommandDocument].
type Step struct {
	_ [0]func()

	// Name holds letters, digits and _.
	Name   string
	Action Action
	// Precondition skips the step where it does not hold.
	Precondition Precondition
	// ExitOnFailure stops the document if the step fails. Otherwise later steps still run.
	ExitOnFailure bool
	// ExitOnSuccess stops the document if the step succeeds.
	ExitOnSuccess bool
	// Finally runs the step, which must be the last, even after an exit.
	Finally bool
}

// ToJSON is how the runtime reads the step.
func (s Step) ToJSON() any {
	step, inputs := map[string]any{}, map[string]any{}
	put(step, "name", s.Name)
	if s.Action != nil {
		put(step, "action", s.Action.describe(inputs))
	}
	if s.ExitOnFailure {
		inputs["onFailure"] = "exit"
	}
	if s.ExitOnSuccess {
		inputs["onSuccess"] = "exit"
	}
	put(inputs, "finallyStep", s.Finally)
	if len(inputs) > 0 {
		step["inputs"] = inputs
	}
	if s.Precondition != (Precondition{}) {
		step["precondition"] = map[string]any{"StringEquals": []string{s.Precondition.left, s.Precondition.right}}
	}
	return step
}

func put[T comparable](object map[string]any, key string, value T) {
	if value != *new(T) {
		object[key] = value
	}
}

// Precondition decides whether a step runs. The zero value always holds.
type Precondition struct{ left, right string }

// Platform is a node's operating system.
type Platform string

// The platforms.
//
//nolint:revive // Constants are named as in generated code.
const (
	Platform_LINUX   Platform = "Linux"
	Platform_MACOS   Platform = "MacOS"
	Platform_WINDOWS Platform = "Windows"
)

// OnPlatform holds on nodes of that platform.
func OnPlatform(platform Platform) Precondition {
	return Precondition{"platformType", string(platform)}
}

// WhenParameter holds if a document parameter has that value.
func WhenParameter(name, value string) Precondition { return Precondition{"{{ " + name + " }}", value} }

// Action is what a [Step] does: [RunShell], [RunPowerShell], [Download], [RunDocument], [ConfigurePackage] or
// [RawAction].
type Action interface {
	// describe fills in the step's inputs, and returns the name of its plugin.
	describe(inputs map[string]any) string
}

// RunShell runs lines as one shell script, on Linux or macOS.
type RunShell struct {
	_ [0]func()

	Commands []string
	// WorkingDirectory, if relative, is below the folder that [Download] writes to.
	WorkingDirectory string
	Timeout          time.Duration
}

func (a RunShell) describe(inputs map[string]any) string {
	inputs["runCommand"] = a.Commands
	put(inputs, "workingDirectory", a.WorkingDirectory)
	if a.Timeout != 0 {
		inputs["timeoutSeconds"] = cfn.Seconds(a.Timeout)
	}
	return "aws:runShellScript"
}

// RunPowerShell runs lines as one PowerShell script.
type RunPowerShell RunShell

func (a RunPowerShell) describe(inputs map[string]any) string {
	RunShell(a).describe(inputs)
	return "aws:runPowerShellScript"
}

// Download fetches files to the node. It does not unpack archives.
type Download struct {
	_ [0]func()

	// SourceType is S3, GitHub, Git, HTTP or SSMDocument.
	SourceType string
	// SourceInfo is JSON text, such as that of [S3SourceInfo] and [GitHubSourceInfo].
	SourceInfo      string
	DestinationPath string
}

func (a Download) describe(inputs map[string]any) string {
	put(inputs, "sourceType", a.SourceType)
	put(inputs, "sourceInfo", a.SourceInfo)
	put(inputs, "destinationPath", a.DestinationPath)
	return "aws:downloadContent"
}

// RunDocument runs another Command document.
type RunDocument struct {
	_ [0]func()

	// Document is a document's name, or with Local the path of a downloaded file.
	Document   string
	Local      bool
	Parameters map[string]string
}

func (a RunDocument) describe(inputs map[string]any) string {
	inputs["documentType"] = "SSMDocument"
	if a.Local {
		inputs["documentType"] = "LocalPath"
	}
	put(inputs, "documentPath", a.Document)
	inputs["documentParameters"] = a.Parameters
	return "aws:runDocument"
}

// ConfigurePackage installs or uninstalls a Distributor package.
type ConfigurePackage struct {
	_ [0]func()

	Name      string
	Version   string
	Uninstall bool
	// InPlace updates without uninstalling first, which AWS's own packages do not support.
	InPlace bool
	// Arguments has keys that start with SSM_.
	Arguments map[string]string
}

func (a ConfigurePackage) describe(inputs map[string]any) string {
	put(inputs, "name", a.Name)
	put(inputs, "version", a.Version)
	inputs["action"] = "Install"
	if a.Uninstall {
		inputs["action"] = "Uninstall"
	}
	if a.InPlace {
		inputs["installationType"] = "In-place update"
	}
	if len(a.Arguments) > 0 {
		inputs["additionalArguments"] = jsonText(a.Arguments)
	}
	return "aws:configurePackage"
}

// RawAction runs any plugin, with its inputs as free-form JSON.
type RawAction struct {
	_ [0]func()

	Plugin string // such as aws:domainJoin
	Inputs map[string]any
}

func (a RawAction) describe(inputs map[string]any) string {
	maps.Copy(inputs, a.Inputs)
	return a.Plugin
}
