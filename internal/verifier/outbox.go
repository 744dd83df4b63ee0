package verifier

import (
	"bufio"
	"encoding/gob"
	"os"
	"sync"
)

// outbox holds results back for a moment, since waking the parent for each one
// costs a tenth as much as a quick proof. Writing fails only once the parent
// has gone, which the next read or the watch will notice.
type outbox struct {
	mu      sync.Mutex
	buffer  *bufio.Writer
	encoder *gob.Encoder
}

func newOutbox() *outbox {
	buffer := bufio.NewWriterSize(os.Stdout, 32<<10)
	_, _ = buffer.WriteString(greeting)
	return &outbox{buffer: buffer, encoder: gob.NewEncoder(buffer)}
}

func (o *outbox) add(answer any) {
	o.mu.Lock()
	defer o.mu.Unlock()
	_ = o.encoder.Encode(answer)
}

func (o *outbox) send() {
	o.mu.Lock()
	defer o.mu.Unlock()
	_ = o.buffer.Flush()
}
