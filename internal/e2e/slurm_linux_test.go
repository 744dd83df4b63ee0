//go:build external

package e2e

import (
	"fmt"
	"net"
	"os"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
)

// A cluster of one machine. Its node claims two CPUs, and each job is granted one.
const slurmConf = `ClusterName=test
SlurmctldHost=%[1]s(127.0.0.1)
SlurmctldPort=%[3]d
SlurmdPort=%[4]d
SlurmUser=%[5]s
SlurmdUser=%[5]s
AuthInfo=socket=%[2]s/munge.socket
StateSaveLocation=%[2]s/state
SlurmdSpoolDir=%[2]s/spool
SlurmctldPidFile=%[2]s/slurmctld.pid
SlurmdPidFile=%[2]s/slurmd.pid
ProctrackType=proctrack/linuxproc
TaskPlugin=task/none
SelectType=select/cons_tres
SelectTypeParameters=CR_CPU
SlurmdParameters=config_overrides
SchedulerParameters=batch_sched_delay=0,sched_interval=1
NodeName=%[1]s NodeAddr=127.0.0.1 CPUs=2
PartitionName=all Nodes=ALL Default=YES
`

func (w *workspace) freePort() int {
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	w.must(err)
	defer listener.Close()
	return listener.Addr().(*net.TCPAddr).Port
}

func (w *workspace) daemon(name, arguments string) {
	w.sh("command -v " + name)
	cmd := w.command(fmt.Sprintf("exec %s %s >%[1]s.log 2>&1", name, arguments))
	cmd.Cancel, cmd.WaitDelay = func() error { return cmd.Process.Signal(syscall.SIGTERM) }, patience
	w.must(cmd.Start())
	w.Cleanup(func() {
		_ = cmd.Wait()
		if log, _ := os.ReadFile(filepath.Join(w.dir, name+".log")); w.Failed() {
			w.Logf("%s", log)
		}
	})
}

func TestExternalSlurmShardsEqualOneRun(t *testing.T) {
	w := newWorkspace(t)
	host, user := strings.TrimSpace(w.sh("hostname -s")), strings.TrimSpace(w.sh("id -un"))
	conf := filepath.Join(w.dir, "slurm.conf")
	w.must(os.WriteFile(conf, fmt.Appendf(nil, slurmConf, host, w.dir, w.freePort(), w.freePort(), user), 0o600))
	w.env = append(w.env, "SLURM_CONF="+conf, "GRIDPROOF_BIN="+bin)
	w.sh("mkdir state spool && mungekey --create --keyfile munge.key")
	w.daemon("munged", `--foreground --force --key-file munge.key --socket "$PWD/munge.socket" --pid-file munge.pid --seed-file munge.seed`)
	succeeds := func(script string) func() bool { return func() bool { return w.command(script).Run() == nil } }
	w.waitUntil("munged listens", succeeds("test -S munge.socket"))
	w.daemon("slurmctld", "-D")
	w.daemon("slurmd", "-D")
	w.waitUntil("the node is up", succeeds(`test "$(sinfo -h -o %T)" = idle`))

	w.sh(`"$ROOT/contrib/slurm/submit" 4 all.db --size 7,10 --seeds 1..60 && batch --db one.db --size 7,10 --seeds 1..60`)
	w.waitUntil("the jobs are done", succeeds(`sleep 0.2; test -z "$(squeue -h)"`))
	if log := w.sh("cat all.db.parts/merge.log"); !strings.Contains(log, "merged and audited") {
		t.Fatal(log)
	}
	w.sameRows("all.db", "one.db")
	if runs := w.query("all.db", "SELECT count(*) FROM runs WHERE ending = 'finished'"); runs != "4" {
		t.Errorf("%s runs were merged, want 4", runs)
	}
}
