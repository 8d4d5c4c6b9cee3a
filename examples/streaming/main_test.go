package main

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/aws/aws-cdk-go/awscdk/v2"

	"github.com/l2gen/l2gen/constructs/cfn/cfntest"
	"github.com/l2gen/l2gen/constructs/cfn/plan"
)

var deployed = options{subnetGroup: "blue", maxDuration: 8 * time.Hour}

func newApp(t *testing.T) awscdk.App {
	t.Helper()
	return awscdk.NewApp(&awscdk.AppProps{Outdir: new(t.TempDir()), BuiltinCloudFormationValidation: new(false)})
}

func synth(t *testing.T, o options) (folder string) {
	t.Helper()
	app := newApp(t)
	newStack(app, o)
	return *app.Synth(nil).Directory()
}

func TestSnapshot(t *testing.T) { cfntest.Snapshot(t, newStack(newApp(t), deployed)).WantClean(t) }

func TestTwentySynthsGiveTheSameBytes(t *testing.T) {
	distinct := map[string]bool{}
	for range 20 {
		template, err := os.ReadFile(filepath.Join(synth(t, deployed), "Streaming.template.json"))
		if err != nil {
			t.Fatal(err)
		}
		distinct[string(template)] = true
	}
	if len(distinct) != 1 {
		t.Errorf("got %d different templates", len(distinct))
	}
}

func TestMovingTheFleetNeedsARestart(t *testing.T) {
	before := synth(t, deployed)
	for _, restart := range []bool{false, true} {
		update, err := plan.Paths(before, synth(t, options{subnetGroup: "green", maxDuration: 12 * time.Hour, restart: restart}))
		if err != nil {
			t.Fatal(err)
		}
		if len(update.Changes) != 1 || update.Changes[0].Type != "AWS::AppStream::Fleet" || update.Changes[0].Action != plan.Update {
			t.Errorf("want only the fleet updated, got\n%s", update.Text())
		}
		if flagged := strings.Contains(update.Text(), "MaxUserDurationInSeconds, VpcConfig cannot change"); flagged == restart || update.Fails() == restart {
			t.Errorf("with restart %v, got\n%s", restart, update.Text())
		}
	}
}
