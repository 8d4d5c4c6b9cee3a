package main

import (
	"fmt"
	"strings"
	"testing"

	"github.com/aws/aws-cdk-go/awscdk/v2"

	"github.com/l2gen/l2gen/constructs/cfn/cfntest"
)

func TestSnapshot(t *testing.T) {
	result := cfntest.Snapshot(t, newStack(awscdk.NewApp(nil)))
	result.WantClean(t)
	for _, c := range []struct {
		got  any
		want string
	}{
		{result.Properties(t, "AWS::IAM::Policy"), "Action:dynamodb:PutItem Effect:Allow Resource:map[Fn::GetAtt:[Placed"},
		{result.Properties(t, "AWS::CloudWatch::Alarm"), "Dimensions:[map[Name:QueueName Value:map[Fn::GetAtt:[Incoming"},
		{result.Resources("AWS::DynamoDB::Table"), "DeletionPolicy:Retain"},
	} {
		if !strings.Contains(fmt.Sprint(c.got), c.want) {
			t.Errorf("want %s in %v", c.want, c.got)
		}
	}
}
