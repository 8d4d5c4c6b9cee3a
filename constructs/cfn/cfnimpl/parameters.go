package cfnimpl

import (
	"maps"

	"github.com/l2gen/l2gen/constructs/cfn"
)

// One is a document parameter with one value, or nil if the value is unset.
func One[S ~string](value S) []string {
	if value == "" {
		return nil
	}
	return Many([]S{value})
}

// Many is a document parameter with a list of values, or nil if the list is.
func Many[S ~string](values []S) []string {
	if values == nil {
		return nil
	}
	plain := make([]string, len(values))
	for i, value := range values {
		if value != cfn.Empty {
			plain[i] = string(value)
		}
	}
	return plain
}

// Parameters joins a document's declared parameters, but for those that are nil, with the extra ones.
func Parameters(extra, declared map[string][]string) map[string][]string {
	all := map[string][]string{}
	maps.Copy(all, extra)
	for name, values := range declared {
		if values != nil {
			all[name] = values
		}
	}
	if len(all) == 0 {
		return nil
	}
	return all
}
