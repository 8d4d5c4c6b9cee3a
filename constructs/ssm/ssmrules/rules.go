// Package ssmrules holds the rules of SSM that a schema cannot state. Generated code refers to it, so the
// rules hold also where the ssm package is generated into another module. Programs have no use for it.
package ssmrules

import "github.com/l2gen/l2gen/constructs/internal/engine"

const documentType = "AWS::SSM::Document"

// For returns the rules of a resource type, or nil if it has none.
func For(typeName string) *engine.Rules {
	if typeName == documentType {
		return &engine.Rules{Prepare: prepareDocument}
	}
	return nil
}
