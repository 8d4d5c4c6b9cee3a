package ssmscript

import (
	"encoding/base64"
	"fmt"
	"regexp"
	"strings"
)

// invocation is how the script is run once it is downloaded. The commands end up in hashed names, so a
// change to them replaces users' documents and runs their scripts again.
type invocation struct {
	download    string // the name of the downloaded file
	zipped      bool
	entry       string
	interpreter string
	args        []argument
}

// argument is literal text, or the base64 in a document parameter.
type argument struct{ text, parameter string }

// shellQuote also parts braces, which SSM and CloudFormation would read as references.
func shellQuote(text string) string {
	quoted := strings.ReplaceAll(text, "'", `'\''`)
	for strings.Contains(quoted, "{{") {
		quoted = strings.ReplaceAll(quoted, "{{", "{''{")
	}
	return "'" + quoted + "'"
}

// shell returns POSIX commands, since the agent runs them with sh.
func (run invocation) shell() []string {
	lines, entry := []string{"set -e"}, shellQuote("./"+run.entry)
	if archive := shellQuote(run.download); run.zipped {
		lines = append(lines,
			"if command -v unzip >/dev/null; then unzip -q -o "+archive+" -d files; else python3 -m zipfile -e "+archive+" files; fi",
			"cd files")
	} else {
		lines = append(lines, "mv -f "+archive+" "+entry)
	}
	words := []string{"exec", entry}
	if run.interpreter != "" {
		words = []string{"exec", shellQuote(run.interpreter), entry}
	} else {
		lines = append(lines, "chmod +x "+entry)
	}
	for _, arg := range run.args {
		if arg.parameter == "" {
			words = append(words, shellQuote(arg.text))
			continue
		}
		// The dot keeps the shell from dropping newlines at the end.
		lines = append(lines, fmt.Sprintf("%s=$(printf %%s '{{ %[1]s }}' | base64 --decode && echo .)", arg.parameter))
		words = append(words, `"${`+arg.parameter+`%.}"`)
	}
	return append(lines, strings.Join(words, " "))
}

var plainASCII = regexp.MustCompile(`^[ -z|}~]*$`)

// powerShellQuote encodes braces and all but plain ASCII: PowerShell takes curly quotes for quotes, and reads
// a script in the system's code page.
func powerShellQuote(text string) string {
	if plainASCII.MatchString(text) {
		return "'" + strings.ReplaceAll(text, "'", "''") + "'"
	}
	return powerShellDecode(base64.StdEncoding.EncodeToString([]byte(text)))
}

func powerShellDecode(encoded string) string {
	return "([Text.Encoding]::UTF8.GetString([Convert]::FromBase64String('" + encoded + "')))"
}

func (run invocation) powerShell() []string {
	lines, entry := []string{"$ErrorActionPreference = 'Stop'"}, powerShellQuote("./"+run.entry)
	if archive := powerShellQuote(run.download); run.zipped {
		lines = append(lines, "Expand-Archive -LiteralPath "+archive+" -DestinationPath files -Force", "Set-Location files")
	} else {
		lines = append(lines, "Move-Item -LiteralPath "+archive+" -Destination "+entry+" -Force")
	}
	words := []string{"&", entry}
	for _, arg := range run.args {
		if arg.parameter == "" {
			words = append(words, powerShellQuote(arg.text))
		} else {
			words = append(words, powerShellDecode("{{ "+arg.parameter+" }}"))
		}
	}
	return append(lines, strings.Join(words, " "), "exit $LASTEXITCODE")
}
