// Package tool finds the programs and files that tests use.
package tool

import (
	"context"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync"
)

var (
	mu    sync.Mutex
	paths = map[string]string{}
)

// Root returns the checkout's folder.
var Root = sync.OnceValue(func() string { return filepath.Dir(output("go", "env", "GOMOD")) })

// Path returns a program of hack/tool, which builds or fetches it if need be.
func Path(name string) string {
	mu.Lock()
	defer mu.Unlock()
	if paths[name] == "" {
		paths[name] = output(filepath.Join(Root(), "hack", "tool"), name)
	}
	return paths[name]
}

// ModuleDir returns where a module of go.mod is unpacked.
func ModuleDir(module string) string {
	output("go", "mod", "download", module)
	return output("go", "list", "-m", "-f", "{{.Dir}}", module)
}

func output(name string, args ...string) string {
	command := exec.CommandContext(context.Background(), name, args...)
	command.Stderr = os.Stderr
	out, err := command.Output()
	if err != nil {
		panic(fmt.Sprintf("%s: %v", command, err))
	}
	return strings.TrimSpace(string(out))
}
