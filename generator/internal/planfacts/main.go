// Planfacts writes the table of update behaviour that `l2gen plan` and cfntest carry, from a spec and the
// built-in patches. Its arguments are the spec and the file to write.
package main

import (
	"log"
	"os"

	"github.com/l2gen/l2gen/generator/internal/build"
	"github.com/l2gen/l2gen/generator/internal/config"
	"github.com/l2gen/l2gen/internal/planner"
)

func main() {
	if len(os.Args) != 3 {
		log.Fatal("usage: planfacts SPEC FILE")
	}
	loaded, err := build.Load(config.Config{Spec: os.Args[1:2]})
	if err == nil {
		err = os.WriteFile(os.Args[2], []byte(planner.Table(loaded.Spec)), 0o666)
	}
	if err != nil {
		log.Fatal(err)
	}
}
