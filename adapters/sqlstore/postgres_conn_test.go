package sqlstore

import (
	"context"
	"net"
	"testing"
)

// trustingConn stands in for lib/pq when that has not noticed the end of a context.
type trustingConn struct{ pqConn }

func (trustingConn) IsValid() bool { return true }

func TestAConnectionWhoseContextEndedAtTheLastMomentIsNotUsedAgain(t *testing.T) {
	t.Parallel()
	socket, server := net.Pipe()
	defer server.Close()
	c := &conn{pqConn: trustingConn{}, dialer: &dialer{socket: socket}}

	ctx, cancel := context.WithCancel(t.Context())
	c.watch(ctx)()
	cancel()
	if !c.IsValid() {
		t.Error("a context that ended after its query took the connection away")
	}

	ctx, cancel = context.WithCancel(t.Context())
	stop := c.watch(ctx)
	cancel()
	stop()
	if c.IsValid() {
		t.Error("the connection goes back to the pool, though it is being closed")
	}
}
