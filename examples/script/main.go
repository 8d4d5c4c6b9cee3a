// Script uploads a local script to S3, and runs it on the web servers every night.
package main

import (
	"github.com/aws/aws-cdk-go/awscdk/v2"
	"github.com/aws/aws-cdk-go/awscdk/v2/awsiam"
	"github.com/aws/jsii-runtime-go"

	"github.com/l2gen/l2gen/constructs/ssm"
	"github.com/l2gen/l2gen/constructs/ssm/ssmscript"
)

func newStack(app awscdk.App, script string) awscdk.Stack {
	stack := awscdk.NewStack(app, jsii.String("Script"), nil)
	role := awsiam.NewRole(stack, jsii.String("Nodes"), &awsiam.RoleProps{
		AssumedBy: awsiam.NewServicePrincipal(jsii.String("ec2.amazonaws.com"), nil),
	})
	role.AddManagedPolicy(awsiam.ManagedPolicy_FromAwsManagedPolicyName(jsii.String("AmazonSSMManagedInstanceCore")))

	ssmscript.New(stack, "Rotate", &ssmscript.Props{
		Path: script,
		Args: []string{"/var/log/my app"},
		Role: role,
		Association: ssm.AssociationProps{
			Targets:            []ssm.Association_Target{ssm.TargetTag("role", "web")},
			ScheduleExpression: ssm.Daily(3, 30),
		},
	})
	return stack
}

func main() {
	defer jsii.Close()
	app := awscdk.NewApp(nil)
	newStack(app, "rotate.sh")
	app.Synth(nil)
}
