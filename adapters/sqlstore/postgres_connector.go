package sqlstore

import (
	"context"
	"database/sql/driver"
	"errors"
	"net"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	"github.com/lib/pq"
)

// connector makes connections that end with their context. On its own, lib/pq
// only asks the server to cancel, and waits for ever if the network is dead.
type connector struct {
	postgresTarget
	// limit is the server's statement_timeout, or zero for none.
	limit time.Duration
	// control is nil if any address may be dialled.
	control DialControl
}

func (connector) Driver() driver.Driver { return pq.Driver{} }

func (c connector) Connect(ctx context.Context) (driver.Conn, error) {
	inner, err := pq.NewConnectorConfig(c.config)
	if err != nil {
		return nil, err
	}
	dial := &dialer{keepAlive: c.keepAlive, control: c.control}
	inner.Dialer(dial)
	defer dial.hangUpWith(ctx)()
	opened, err := inner.Connect(ctx)
	if err != nil {
		dial.hangUp()
		return nil, classify(ctx, outage{err})
	}
	dial.markConnected()
	connected := &conn{pqConn: opened.(pqConn), dialer: dial, limit: c.limit}
	if _, err := connected.ExecContext(ctx, c.setSession(), nil); err != nil {
		return nil, errors.Join(err, connected.Close())
	}
	return connected, nil
}

// setSession returns one statement that applies the URL's settings. Unlike SET, it takes a list such as a,b as it is written.
func (c connector) setSession() string {
	var calls []string
	for name, value := range c.session {
		calls = append(calls, "set_config("+pq.QuoteLiteral(name)+", "+pq.QuoteLiteral(value)+", false)")
	}
	return "select " + strings.Join(calls, ", ")
}

// dialer remembers the socket under one connection, so that it can be closed from outside.
type dialer struct {
	keepAlive net.KeepAliveConfig
	control   DialControl

	mu     sync.Mutex
	socket net.Conn
	// connected says that the connection is made, so a later dial is only to cancel a query.
	connected bool
	hungUp    atomic.Bool
}

func (d *dialer) DialContext(ctx context.Context, network, address string) (net.Conn, error) {
	// A negative KeepAlive leaves the choice to KeepAliveConfig alone.
	plain := net.Dialer{KeepAlive: -1, KeepAliveConfig: d.keepAlive, Control: d.control}
	socket, err := plain.DialContext(ctx, network, address)
	d.mu.Lock()
	defer d.mu.Unlock()
	if err == nil && !d.connected {
		if d.socket != nil {
			_ = d.socket.Close() // lib/pq leaves it open when it tries again without TLS.
		}
		d.socket = socket
	}
	return socket, err
}

func (d *dialer) Dial(network, address string) (net.Conn, error) {
	return d.DialContext(context.Background(), network, address)
}

func (d *dialer) DialTimeout(network, address string, _ time.Duration) (net.Conn, error) {
	return d.Dial(network, address) // lib/pq prefers DialContext.
}

func (d *dialer) markConnected() {
	d.mu.Lock()
	defer d.mu.Unlock()
	d.connected = true
}

// hangUpWith hangs up if ctx ends before stop is called. That has happened
// by the time stop returns, and so never meets the connection's next user.
func (d *dialer) hangUpWith(ctx context.Context) (stop func()) {
	cancel := context.AfterFunc(ctx, d.hangUp)
	return sync.OnceFunc(func() {
		if !cancel() {
			d.hangUp()
		}
	})
}

func (d *dialer) hangUp() {
	d.hungUp.Store(true)
	d.mu.Lock()
	defer d.mu.Unlock()
	if d.socket != nil {
		_ = d.socket.Close()
	}
}
