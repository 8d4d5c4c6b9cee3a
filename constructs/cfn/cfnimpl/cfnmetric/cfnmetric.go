// Package cfnmetric makes metrics for generated code. It is apart from cfnimpl so that only the services
// which need awscloudwatch compile it.
package cfnmetric

import (
	"maps"

	"github.com/aws/aws-cdk-go/awscdk/v2/awscloudwatch"
)

// Source is a resource that metrics are published for.
type Source interface {
	Expand(template string) string
	Environment() (account, region string)
}

// New makes a metric. The dimensions are pairs of a name and a template; options may be nil.
func New(source Source, options *awscloudwatch.MetricOptions, namespace, name, statistic string, dimensions ...string) awscloudwatch.Metric {
	values := map[string]*string{}
	for i := 0; i+1 < len(dimensions); i += 2 {
		values[dimensions[i]] = new(source.Expand(dimensions[i+1]))
	}
	account, region := source.Environment()
	metric := awscloudwatch.NewMetric(&awscloudwatch.MetricProps{
		Namespace: &namespace, MetricName: &name, Statistic: &statistic, DimensionsMap: &values,
		StackAccount: &account, StackRegion: &region,
	})
	if options == nil {
		return metric
	}
	merged := *options
	if options.DimensionsMap != nil {
		// More dimensions narrow the metric; they should not lose the resource.
		maps.Copy(values, *options.DimensionsMap)
		merged.DimensionsMap = &values
	}
	return metric.With(&merged)
}
