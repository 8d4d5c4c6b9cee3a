// Package cfniam makes grants for generated code. It is apart from cfnimpl so that only the services
// which need awsiam compile it.
package cfniam

import (
	"github.com/aws/aws-cdk-go/awscdk/v2/awsiam"
	"github.com/aws/jsii-runtime-go"
)

// Grant allows grantee the actions on the ARN, in the grantee's own policy.
func Grant(grantee awsiam.IGrantable, arn string, actions []string) awsiam.Grant {
	return awsiam.Grant_AddToPrincipal(&awsiam.GrantOnPrincipalOptions{
		Grantee: grantee, Actions: jsii.Strings(actions...), ResourceArns: jsii.Strings(arn),
	})
}
