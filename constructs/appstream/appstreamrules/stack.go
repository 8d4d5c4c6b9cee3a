package appstreamrules

import (
	"cmp"
	"maps"
	"reflect"
	"slices"

	"github.com/aws/aws-cdk-go/awscdk/v2"

	"github.com/l2gen/l2gen/constructs/internal/engine"
)

type setting struct{ action, permission string }

// defaults are the service's own, in the order in which they are sent. The list is frozen: another entry would
// change every user's template.
var defaults = []setting{
	{"CLIPBOARD_COPY_FROM_LOCAL_DEVICE", "ENABLED"},
	{"CLIPBOARD_COPY_TO_LOCAL_DEVICE", "ENABLED"},
	{"FILE_UPLOAD", "ENABLED"},
	{"FILE_DOWNLOAD", "ENABLED"},
	{"PRINTING_TO_LOCAL_DEVICE", "ENABLED"},
	{"DOMAIN_PASSWORD_SIGNIN", "ENABLED"},
	{"DOMAIN_SMART_CARD_SIGNIN", "DISABLED"},
	{"AUTO_TIME_ZONE_REDIRECTION", "DISABLED"},
}

func prepareStack(r *engine.Resource, properties engine.Object) {
	if given := r.Given().Get("UserSettings").Items(); len(given) > 0 {
		properties["UserSettings"] = completeSettings(r, given)
	}
	// The console's default is the stack's name, and whether the API has one is unknown.
	settings, _ := properties["ApplicationSettings"].(engine.Object)
	if enabled := r.Given().Get("ApplicationSettings", "Enabled"); enabled.IsSet() && !enabled.Is("false") && settings["SettingsGroup"] == nil {
		const longestGroup = 100
		group := cmp.Or(text(r.Given().Get("Name")), *awscdk.Names_UniqueId(r.Construct))
		if !engine.HasToken(group) {
			group = group[max(0, len(group)-longestGroup):]
		}
		settings["SettingsGroup"] = group
	}
}

// completeSettings orders the settings, and adds the default for each action that is not among them.
func completeSettings(r *engine.Resource, given []engine.Node) []any {
	byAction := map[string]engine.Node{}
	var unknowable []any
	for _, entry := range given {
		action, known := entry.Get("Action").Text()
		switch earlier, repeated := byAction[action]; {
		case !known:
			unknowable = append(unknowable, entry.Value)
		case !repeated:
			byAction[action] = entry
		case !reflect.DeepEqual(earlier.Value, entry.Value):
			r.Errorf(ruleUserSettings, "UserSettings", "%s conflicts with %s; keep one", entry, earlier)
		}
	}
	var complete []any
	for _, fallback := range defaults {
		if entry, ok := byAction[fallback.action]; ok {
			complete = append(complete, entry.Value)
		} else if len(unknowable) == 0 { // a token may stand for this very action
			complete = append(complete, engine.Object{"Action": fallback.action, "Permission": fallback.permission})
		}
		delete(byAction, fallback.action)
	}
	for _, newer := range slices.Sorted(maps.Keys(byAction)) {
		complete = append(complete, byAction[newer].Value)
	}
	return append(complete, unknowable...)
}

func checkStack(r *engine.Resource) {
	disabled := 0
	for _, entry := range r.Props().Get("UserSettings").Items() {
		if entry.Get("Action").Is("DOMAIN_PASSWORD_SIGNIN", "DOMAIN_SMART_CARD_SIGNIN") && entry.Get("Permission").Is("DISABLED") {
			disabled++
		}
	}
	if disabled > 1 {
		r.Errorf(ruleUserSettings, "UserSettings", "DOMAIN_PASSWORD_SIGNIN and DOMAIN_SMART_CARD_SIGNIN are both disabled; enable one")
	}
	if node := r.Props().Get("DeleteStorageConnectors"); node.IsSet() {
		r.Warnf(engine.RuleDeprecated, node.Path, "is set to %s, but AWS has deprecated it; use AttributesToDelete", node)
	}
}
