package pattern

import (
	"regexp"
	"strings"
	"testing"

	"github.com/l2gen/l2gen/internal/pattern/backtrack"
)

func TestEachPatternGetsAnEngineThatReadsItRight(t *testing.T) {
	for _, c := range []struct {
		source, good, bad string
		engine            Engine
	}{
		{`b+`, "abc", "ac", Native},
		{`^[\u0041-\u005A]+\Z`, "AZ", "Az", Translated},
		{`^\\u0041\Z`, `\u0041`, "A", Translated},
		{`^[\u0020-\uD7FF\uD800\uDC00-\uDBFF\uDFFF]*$`, "a😀", "\x01", Translated},
		{`^(?!aws:)[a-z:\_]+$`, "my_key", "aws:key", Backtracking},
		{`^.{0,2048}$`, strings.Repeat("a", 2048), strings.Repeat("a", 2049), Backtracking},
	} {
		choice, err := Choose(c.source)
		if err != nil || choice.Engine != c.engine {
			t.Fatalf("%s: got %v, %v", c.source, choice, err)
		}
		matches, _ := backtrack.Compile(choice.Source)
		if c.engine != Backtracking {
			matches = regexp.MustCompile(choice.Source).MatchString
		}
		if !matches(c.good) || matches(c.bad) {
			t.Errorf("%s, run as %s, should accept only the first of %q and %q", c.source, choice.Source, c.good, c.bad)
		}
	}
	for _, source := range []string{`^[a-z]+{1,255}$`, `[a-z&&[^b]]`} {
		if _, err := Choose(source); err == nil {
			t.Errorf("%s should be skipped", source)
		}
	}
}

func TestRunawayMatchGivesUpAndAccepts(t *testing.T) {
	matches, err := backtrack.Compile(`^(?=a)(a|aa)+$`)
	if err != nil || !matches(strings.Repeat("a", 200)+"b") {
		t.Errorf("want a match by default, got the error %v", err)
	}
}
