// Patching scans a patch group every night, and runs a document of its own on the web servers.
package main

import (
	_ "embed"

	"github.com/aws/aws-cdk-go/awscdk/v2"
	"github.com/aws/jsii-runtime-go"

	"github.com/l2gen/l2gen/constructs/cfn"
	"github.com/l2gen/l2gen/constructs/ssm"
)

//go:embed setup.yaml
var setupYAML string

func newStack(app awscdk.App, setup string) awscdk.Stack {
	stack := awscdk.NewStack(app, jsii.String("Patching"), nil)
	awscdk.Tags_Of(stack).Add(jsii.String("team"), jsii.String("ops"), nil)

	ssm.NewAssociation(stack, "Scan", &ssm.AssociationProps{
		Name:               ssm.RunPatchBaselineDocumentName,
		Parameters:         ssm.RunPatchBaselineParameters{Operation: ssm.RunPatchBaselineParameters_Operation_SCAN}.Map(),
		Targets:            []ssm.Association_Target{ssm.TargetTag("PatchGroup", "web")},
		ScheduleExpression: ssm.Daily(2, 0),
	})

	document := ssm.NewDocument(stack, "Setup", &ssm.DocumentProps{
		NamePrefix:   "setup",
		DocumentType: ssm.Document_DocumentType_COMMAND,
		Content:      setup,
	})
	ssm.NewAssociation(stack, "Prepare", &ssm.AssociationProps{
		Name:       document.Ref(),
		Parameters: map[string][]string{"mode": {"fast"}},
		Targets:    []ssm.Association_Target{ssm.TargetTag("role", "web")},

		WaitForSuccessTimeoutSeconds: cfn.Int(600),
	})
	return stack
}

func main() {
	defer jsii.Close()
	app := awscdk.NewApp(nil)
	newStack(app, setupYAML)
	app.Synth(nil)
}
