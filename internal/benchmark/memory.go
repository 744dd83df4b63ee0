package main

import (
	"fmt"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"time"
)

// memoryTable samples what a batch and its verifiers hold together, for thirty rounds' time.
func (b *benchmark) memoryTable() error {
	batch := exec.Command(filepath.Join(b.work, "batch"),
		b.intoNewCorpus("--size", "9,10,14,16,20,30", "--workers", "2", "--duration", (30*b.Round).String())...)
	if err := batch.Start(); err != nil {
		return err
	}
	ended := make(chan error, 1)
	go func() { ended <- batch.Wait() }()
	for peak := 0; ; {
		select {
		case err := <-ended:
			header("All types up to 30×30", "Peak of all processes")
			row("Two workers", fmt.Sprint(peak/1024, " MiB"))
			return err
		case <-time.After(250 * time.Millisecond):
			peak = max(peak, residentKiB(batch.Process.Pid))
		}
	}
}

// residentKiB adds up a process and its children. It is 0 once they have ended.
func residentKiB(pid int) (sum int) {
	used, _ := measure("ps", "-o", "rss=", "--pid", strconv.Itoa(pid), "--ppid", strconv.Itoa(pid))
	for field := range strings.FieldsSeq(string(used.output)) {
		size, _ := strconv.Atoi(field)
		sum += size
	}
	return sum
}
