// Package ssmrules holds the rules of SSM that a schema cannot state. Generated code refers to it, so the
// rules hold also where the ssm package is generated into another module. Programs have no use for it.
package ssmrules

import (
	"strings"

	"github.com/l2gen/l2gen/constructs/internal/engine"
)

const (
	documentType    = "AWS::SSM::Document"
	associationType = "AWS::SSM::Association"
	windowType      = "AWS::SSM::MaintenanceWindow"
	targetType      = "AWS::SSM::MaintenanceWindowTarget"
	taskType        = "AWS::SSM::MaintenanceWindowTask"
)

// The types of document that have rules.
const (
	command    = "Command"
	policy     = "Policy"
	automation = "Automation"
	session    = "Session"
	packaged   = "Package"
	calendar   = "ChangeCalendar"
)

// The rules' ids, which docs/rules.md explains.
const (
	ruleSyntax         = "ssm-content-syntax"
	ruleFormat         = "ssm-content-format"
	ruleSize           = "ssm-content-size"
	ruleReservedName   = "ssm-reserved-name"
	ruleRetained       = "ssm-retained-document"
	ruleSchema         = "ssm-schema-version"
	ruleDeclaration    = "ssm-parameter-declaration"
	ruleReference      = "ssm-reference"
	ruleStep           = "ssm-step"
	ruleStepInput      = "ssm-step-input"
	rulePrecondition   = "ssm-precondition"
	ruleSource         = "ssm-source-info"
	ruleDocument       = "ssm-document-use"
	ruleHashedAsText   = "ssm-hashed-name-as-text"
	ruleUnknown        = "ssm-unknown-parameter"
	ruleMissing        = "ssm-missing-parameter"
	ruleValue          = "ssm-parameter-value"
	ruleTargets        = "ssm-targets"
	ruleAutomation     = "ssm-automation-target"
	ruleSchedule       = "ssm-schedule"
	ruleInventory      = "ssm-inventory"
	ruleWindow         = "ssm-window"
	ruleTaskInvocation = "ssm-task-invocation"
)

// For returns the rules of a resource type, or nil if it has none.
func For(typeName string) *engine.Rules {
	switch typeName {
	case documentType:
		return &engine.Rules{Prepare: prepareDocument, Created: orderUsersOf, Check: checkDocument}
	case associationType:
		return &engine.Rules{Created: orderAfterDocument, Check: checkAssociation}
	case windowType:
		return &engine.Rules{Check: checkWindow}
	case targetType:
		return &engine.Rules{Check: checkWindowTarget}
	case taskType:
		return &engine.Rules{Created: orderAfterDocument, Check: checkWindowTask}
	}
	return nil
}

// reporter is Errorf or Warnf.
type reporter func(rule, path, format string, args ...any)

// errorIf reports an error where AWS documents a rule, and otherwise a warning.
func errorIf(r *engine.Resource, documented bool) reporter {
	if documented {
		return r.Errorf
	}
	return r.Warnf
}

// eachString visits the strings in a tree, with or without tokens in them.
func eachString(node engine.Node, visit func(node engine.Node, text string)) {
	if text, ok := node.Value.(string); ok {
		visit(node, text)
	}
	for _, item := range node.Items() {
		eachString(item, visit)
	}
}

func hasPrefixFold(text string, prefixes ...string) bool {
	for _, prefix := range prefixes {
		if strings.HasPrefix(strings.ToLower(text), strings.ToLower(prefix)) {
			return true
		}
	}
	return false
}
