package lower

import (
	"crypto/sha256"
	"encoding/hex"
	"go/token"
	"regexp"
	"slices"
	"strings"
)

var (
	notAlphanumeric = regexp.MustCompile(`[^A-Za-z0-9]+`)
	wordStart       = regexp.MustCompile(`([a-z])([A-Z])`)
	acronymEnd      = regexp.MustCompile(`([A-Z0-9])([A-Z][a-z]{2})`)
)

// exported turns a name from the spec into an exported identifier, changing as little as it can.
func exported(name string) string {
	name = strings.ReplaceAll(strings.ReplaceAll(name, "-", "_"), ".", "_")
	switch first := name[0]; {
	case first >= 'a' && first <= 'z':
		return strings.ToUpper(name[:1]) + name[1:]
	case first < 'A' || first > 'Z':
		return "X" + name
	}
	return name
}

// spelled keeps the letters and digits of an enum value, with _ for the rest.
func spelled(value string) string {
	switch value {
	case "":
		return "EMPTY"
	case "*":
		return "STAR"
	}
	if !notAlphanumeric.MatchString(value) {
		return value
	}
	if name := strings.Trim(notAlphanumeric.ReplaceAllString(value, "_"), "_"); name != "" {
		return name
	}
	return "X" + fingerprint(value)
}

// upperSnake spells NewVersion as NEW_VERSION.
func upperSnake(name string) string {
	if name == strings.ToUpper(name) {
		return name
	}
	return strings.ToUpper(acronymEnd.ReplaceAllString(wordStart.ReplaceAllString(name, "${1}_$2"), "${1}_$2"))
}

// FileName is the file of a resource. The suffix also keeps a name that ends in Windows from acting as
// a build constraint.
func FileName(resourceName string) string {
	name := strings.ToLower(upperSnake(resourceName))
	if name == "doc" {
		name += "_resource" // doc_gen.go holds the package comment
	}
	return name + "_gen.go"
}

// reservedPackages mean something else to the go command, or to this module.
var reservedPackages = []string{"main", "init", "internal", "vendor", "testdata", "documentation", "cfn", "con", "nul", "aux", "prn"}

var packageName = regexp.MustCompile(`^[a-z][a-z0-9]*$`)

// IsPackageName reports whether generated code can go into a package and folder of that name.
func IsPackageName(name string) bool {
	return packageName.MatchString(name) && !token.IsKeyword(name) && !slices.Contains(reservedPackages, name)
}

func fingerprint(identity string) string {
	sum := sha256.Sum256([]byte(identity))
	return strings.ToUpper(hex.EncodeToString(sum[:3]))
}

// namespace hands out identifiers. What each claimant gets depends on who else is there, never on order.
type namespace map[string]bool

// claim is one thing's wish for a name.
type claim struct {
	identity string   // unique in its group, and the source of a last-resort suffix
	choices  []string // in order of preference
	exact    bool     // the spec spells it exactly as the first choice, so it wins a tie
}

// settle names a group of equal standing, and returns the names by identity. A claim takes its first
// choice that is free and that no other claim wants at the same rank.
func (n namespace) settle(claims []claim) map[string]string {
	names := make(map[string]string, len(claims))
	for rank := 0; len(claims) > 0; rank++ {
		choice := func(c claim) string {
			if rank < len(c.choices) {
				return c.choices[rank]
			}
			return c.choices[0] + "_" + fingerprint(c.identity+strings.Repeat("\x00", rank-len(c.choices)))
		}
		wanted, wantedExactly := make(map[string]int, len(claims)), make(map[string]int, len(claims))
		for _, c := range claims {
			wanted[choice(c)]++
			if c.exact {
				wantedExactly[choice(c)]++
			}
		}
		var losers []claim
		for _, c := range claims {
			if name := choice(c); !n[name] && (wanted[name] == 1 || c.exact && wantedExactly[name] == 1) {
				names[c.identity], n[name] = name, true
			} else {
				losers = append(losers, c)
			}
		}
		claims = losers
	}
	return names
}
