package cli

import (
	"fmt"
	"io"
	"path/filepath"

	"github.com/spf13/cobra"

	"github.com/l2gen/l2gen/generator/internal/build"
	"github.com/l2gen/l2gen/generator/internal/config"
	"github.com/l2gen/l2gen/generator/internal/emit"
	"github.com/l2gen/l2gen/generator/internal/output"
	"github.com/l2gen/l2gen/internal/spec/patch"
)

func generateCommand() *cobra.Command {
	var flags settings
	var run generation
	command := &cobra.Command{
		Use:   "generate",
		Short: "Write a Go package for each service of the spec",
		Long: `Generate writes DIR/<service>/ for each selected service, or for all of them. It touches nothing
until everything has rendered, and replaces or removes only files that carry its header.`,
		Example: `  l2gen generate
  l2gen generate --spec schemas/ --out constructs --patches patches
  l2gen generate --types AWS::SQS::Queue,AWS::SNS::Topic
  l2gen generate --check`,
		Args: arguments(0),
		RunE: func(command *cobra.Command, _ []string) error {
			c, problems := flags.resolve()
			if len(c.Documents) == 0 || len(c.Services)+len(c.Types) > 0 {
				needSpec(&c, &problems)
			}
			needOut(c, &problems)
			run.config, run.stdout, run.stderr = c, command.OutOrStdout(), command.ErrOrStderr()
			loaded, err := build.Load(c)
			problems.Add(err)
			catalog, err := build.Lower(loaded.Spec)
			problems.Add(err)
			run.extra, err = build.Documents(c.Documents, loaded.Selection)
			problems.Add(err)
			problems = append(problems, loaded.StaleProblems()...)
			problems = append(problems, catalog.Clashes()...)
			if len(c.Spec) > 0 {
				problems = append(problems, loaded.Selection.Problems(loaded.Names)...)
			}
			if len(problems) > 0 {
				return problems.Err()
			}
			return run.finish(loaded, catalog)
		},
	}
	flags.withPatches(command).withSpec().withSelection().withOutput()
	command.Flags().BoolVar(&run.check, "check", false, "write nothing, and exit 1 if the folder is not up to date")
	return command
}

// generation takes a catalog to the output folder.
type generation struct {
	config         config.Config
	check          bool
	extra          output.Files // beside the catalog's, which go first
	stdout, stderr io.Writer
}

func (g *generation) finish(loaded *build.Loaded, catalog build.Catalog) error {
	warnOfPatches(g.stderr, loaded.Outcomes)
	meter := newProgress(g.stderr)
	files, err := catalog.Render(emit.Options{Descriptions: g.config.Descriptions}, meter.show)
	meter.clear()
	if err != nil {
		return err
	}
	for name, content := range g.extra {
		if files[name] == nil {
			files[name] = content
		}
	}
	if !g.check {
		unlock, err := output.Lock(g.config.Out, func() { fmt.Fprintln(g.stderr, "waiting for another l2gen to finish in", g.config.Out) })
		if err != nil {
			return err
		}
		defer unlock()
	}
	diff, err := output.Compare(g.config.Out, files, loaded.Selection.Owns)
	if err != nil {
		return err
	}
	if g.check {
		return g.reportStaleFiles(diff)
	}
	if err := diff.Apply(); err != nil {
		return err
	}
	g.summarize(catalog.Count(loaded.Spec), diff)
	return nil
}

func warnOfPatches(stderr io.Writer, outcomes []patch.Outcome) {
	for _, outcome := range outcomes {
		if p := outcome.Patch; outcome.Status == patch.Stale || outcome.Status == patch.Skipped && !p.BuiltIn {
			fmt.Fprintf(stderr, "warning: %s: patch %s is %s: %s\n", p.Place, p.Name(), outcome.Status, outcome.Detail)
		}
	}
}

func (g *generation) reportStaleFiles(diff *output.Diff) error {
	for _, change := range diff.Changes {
		state := "differs"
		if change.Old == nil {
			state = "is missing"
		} else if change.New == nil {
			state = "is no longer generated"
		}
		fmt.Fprintln(g.stdout, filepath.Join(diff.Folder, change.Path), state)
	}
	if len(diff.Changes) > 0 {
		return finding(plural(len(diff.Changes), "file") + " out of date; run `l2gen generate`")
	}
	fmt.Fprintf(g.stdout, "%s: %s up to date\n", diff.Folder, plural(diff.Unchanged, "file"))
	return nil
}

func (g *generation) summarize(counts build.Counts, diff *output.Diff) {
	written, removed := diff.Count()
	fmt.Fprintf(g.stdout, "%s: %s in %s; %s written, %d unchanged, %d removed\n", diff.Folder,
		plural(counts.Types, "resource type"), plural(counts.Packages, "package"), plural(written, "file"), diff.Unchanged, removed)
	fmt.Fprintf(g.stdout, "%s, %d of them `any`; %s with an ARN, %d without; %s, %d left out\n",
		plural(counts.Fields, "field"), counts.AnyFields, plural(counts.Arns, "type"), counts.Types-counts.Arns,
		plural(counts.Metrics, "metric"), max(0, counts.SpecMetrics-counts.Metrics))
	if counts.Patterns > 0 {
		fmt.Fprintf(g.stdout, "%s: %d translated for Go, %d on the backtracking engine, %d skipped\n",
			plural(counts.Patterns, "pattern"), counts.Translated, counts.Backtracking, len(counts.SkippedPatterns))
	}
}
