// Package process runs servers for a test, on loopback.
package process

import (
	"math/rand/v2"
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"sync"
	"testing"
)

// Ports lie below the ephemeral range. Listening on a port's twin reserves it against other test processes.
const (
	firstPort = 10000
	portCount = 10000
)

// Port returns a port that is the test's until it ends.
func Port(t testing.TB) int {
	t.Helper()
	for range portCount {
		port := firstPort + rand.IntN(portCount)
		twin, err := Listen(t, port+portCount)
		if err != nil {
			continue
		}
		if probe, err := Listen(t, port); err == nil {
			_ = probe.Close()
			return port
		}
		_ = twin.Close()
	}
	t.Fatal("no port is free")
	return 0
}

// Address returns a port's address on loopback.
func Address(port int) string { return net.JoinHostPort("127.0.0.1", strconv.Itoa(port)) }

// Listen listens on loopback until the test ends.
func Listen(t testing.TB, port int) (net.Listener, error) {
	t.Helper()
	listener, err := (&net.ListenConfig{}).Listen(t.Context(), "tcp", Address(port))
	if err == nil {
		t.Cleanup(func() { _ = listener.Close() })
	}
	return listener, err
}

// Start runs a program until stop is called or the test ends. Its output goes to the file "log" in dir.
func Start(t testing.TB, dir, program string, args ...string) (stop func(), err error) {
	t.Helper()
	log, err := os.OpenFile(filepath.Join(dir, "log"), os.O_CREATE|os.O_APPEND|os.O_WRONLY, 0o600)
	if err != nil {
		return nil, err
	}
	defer func() { _ = log.Close() }()
	command := exec.CommandContext(t.Context(), program, args...)
	command.Dir, command.Stdout, command.Stderr = dir, log, log
	if err := command.Start(); err != nil {
		return nil, err
	}
	stop = sync.OnceFunc(func() {
		_ = command.Process.Kill()
		_ = command.Wait()
	})
	t.Cleanup(stop)
	return stop, nil
}

// WriteFiles writes named files into dir.
func WriteFiles(dir string, files map[string][]byte) error {
	for name, content := range files {
		if err := os.WriteFile(filepath.Join(dir, name), content, 0o600); err != nil {
			return err
		}
	}
	return nil
}
