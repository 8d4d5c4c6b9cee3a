package main

import (
	"regexp"
	"strconv"
	"testing"

	"github.com/l2gen/l2gen/internal/testenv"
)

func TestPageIsFreshAndFewFieldsAreAny(t *testing.T) {
	page, err := render(testenv.PinnedSpec(t))
	if err != nil || page != testenv.Read(t, testenv.Path("docs", "coverage.md")) {
		t.Fatalf("run `go generate ./...` (%v)", err)
	}
	share, err := strconv.ParseFloat(regexp.MustCompile(`\(([\d.]+)%\)`).FindStringSubmatch(page)[1], 64)
	if err != nil || share > 2 {
		t.Errorf("%v%% of fields are any, and at most 2%% should be (%v)", share, err)
	}
}
