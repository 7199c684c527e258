package publish

import (
	"bufio"
	"fmt"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"testing"
	"time"
)

const victimOut = "PUBLISH_TEST_OUT"

// TestMain lets the test binary stand in for a build that runs until it is killed.
func TestMain(m *testing.M) {
	out := os.Getenv(victimOut)
	if out == "" {
		os.Exit(m.Run())
	}
	fmt.Println("started")
	for i := 0; ; i++ {
		if err := build(out, fmt.Sprint(i), "public", []string{"owner", "auditor"}[i%2]); err != nil {
			panic(err)
		}
	}
}

func TestKilledAtAnyPoint(t *testing.T) {
	if runtime.GOOS != "linux" && runtime.GOOS != "darwin" {
		t.Skip("without an exchange, a root may be absent until the next build")
	}
	dir := sandbox(t)
	out := filepath.Join(dir, "site")
	must(t, build(out, "first", "public"))
	random := rand.New(rand.NewPCG(1, 2))
	for range 200 {
		kill(t, out, time.Duration(random.IntN(6000))*time.Microsecond)
		edition(t, filepath.Join(out, "public"))
		entries, err := os.ReadDir(out)
		must(t, err)
		for _, entry := range entries {
			edition(t, filepath.Join(out, entry.Name()))
		}
	}
	must(t, build(out, "last", "public"))
	wantNames(t, dir, "site")
	wantNames(t, out, "public")
}

func kill(t *testing.T, out string, after time.Duration) {
	t.Helper()
	victim := exec.Command(os.Args[0])
	victim.Env, victim.Stderr = append(os.Environ(), victimOut+"="+out), os.Stderr
	started, err := victim.StdoutPipe()
	must(t, err)
	must(t, victim.Start())
	_, err = bufio.NewReader(started).ReadString('\n')
	time.Sleep(after)
	must(t, victim.Process.Kill())
	if ended := victim.Wait(); err != nil || victim.ProcessState.Exited() {
		t.Fatalf("the build ended by itself: %v, %v", err, ended)
	}
}
