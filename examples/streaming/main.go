// Streaming runs an AppStream fleet in a VPC, behind a stack with home folders and a pool of users.
package main

import (
	"maps"
	"slices"
	"time"

	"github.com/aws/aws-cdk-go/awscdk/v2"
	"github.com/aws/aws-cdk-go/awscdk/v2/awsec2"
	"github.com/aws/jsii-runtime-go"

	"github.com/l2gen/l2gen/constructs/appstream"
	"github.com/l2gen/l2gen/constructs/cfn"
)

var (
	firstNames = map[string]string{"analyst@example.com": "Analyst", "designer@example.com": "Designer", "tester@example.com": "Tester"}
	denied     = map[appstream.Stack_UserSetting_Action]bool{
		appstream.Stack_UserSetting_Action_FILE_DOWNLOAD:                  true,
		appstream.Stack_UserSetting_Action_CLIPBOARD_COPY_TO_LOCAL_DEVICE: true,
	}
)

// options are what the tests change from one deployment to the next.
type options struct {
	subnetGroup string
	maxDuration time.Duration
	restart     bool
}

func newStack(app awscdk.App, o options) awscdk.Stack {
	stack := awscdk.NewStack(app, jsii.String("Streaming"), nil)
	vpc := awsec2.NewVpc(stack, jsii.String("Vpc"), &awsec2.VpcProps{
		RestrictDefaultSecurityGroup: jsii.Bool(false),
		SubnetConfiguration: &[]*awsec2.SubnetConfiguration{
			{Name: jsii.String("blue"), SubnetType: awsec2.SubnetType_PRIVATE_ISOLATED},
			{Name: jsii.String("green"), SubnetType: awsec2.SubnetType_PRIVATE_ISOLATED},
		},
	})
	// Home folders live in S3.
	vpc.AddGatewayEndpoint(jsii.String("S3"), &awsec2.GatewayVpcEndpointOptions{Service: awsec2.GatewayVpcEndpointAwsService_S3()})
	group := awsec2.NewSecurityGroup(stack, jsii.String("Sessions"), &awsec2.SecurityGroupProps{Vpc: vpc})
	subnets := vpc.SelectSubnets(&awsec2.SubnetSelection{SubnetGroupName: &o.subnetGroup}).Subnets

	fleet := appstream.NewFleet(stack, "Fleet", &appstream.FleetProps{
		Name:                     "desktops",
		FleetType:                appstream.Fleet_FleetType_ON_DEMAND,
		InstanceType:             "stream.standard.medium",
		ImageName:                "office-image",
		ComputeCapacity:          &appstream.Fleet_ComputeCapacity{DesiredInstances: cfn.Int(2)},
		VpcConfig:                appstream.VpcConfig(subnets, group),
		MaxUserDurationInSeconds: cfn.Seconds(o.maxDuration),
	})
	fleet.StartOnCreate()
	if o.restart {
		fleet.RestartAroundUpdates()
	}

	var settings []appstream.Stack_UserSetting
	for action := range denied {
		settings = append(settings, appstream.Stack_UserSetting{Action: action, Permission: appstream.Stack_UserSetting_Permission_DISABLED})
	}
	office := appstream.NewStack(stack, "Office", &appstream.StackProps{
		Name:              "office",
		StorageConnectors: []appstream.Stack_StorageConnector{{ConnectorType: appstream.Stack_StorageConnector_ConnectorType_HOMEFOLDERS}},
		UserSettings:      settings,
	})
	office.AssociateFleet(fleet)

	// A template lists resources in order of creation, so sorting keeps its bytes the same.
	for _, email := range slices.Sorted(maps.Keys(firstNames)) {
		office.AddUser(appstream.NewUser(stack, email, &appstream.UserProps{
			UserName:           email,
			FirstName:          firstNames[email],
			AuthenticationType: appstream.User_AuthenticationType_USERPOOL,
		}))
	}
	return stack
}

func main() {
	defer jsii.Close()
	app := awscdk.NewApp(nil)
	newStack(app, options{subnetGroup: "blue", maxDuration: 8 * time.Hour, restart: true})
	app.Synth(nil)
}
