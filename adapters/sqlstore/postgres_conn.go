package sqlstore

import (
	"context"
	"database/sql/driver"
	"errors"
	"io"
	"strings"
	"time"
	"unicode/utf8"
)

// replyGrace is how long past the server's own statement_timeout a reply may take.
const replyGrace = 5 * time.Second

type pqConn interface {
	driver.Conn
	driver.ConnBeginTx
	driver.ConnPrepareContext
	driver.ExecerContext
	driver.QueryerContext
	driver.SessionResetter
	driver.Validator
}

// conn is a lib/pq connection whose every wait ends with its context or its time limit.
type conn struct {
	pqConn
	dialer *dialer
	limit  time.Duration
	// noTimeout says that the open transaction has no time limit.
	noTimeout bool
}

// setDeadline gives the next exchange with the server its deadline.
func (c *conn) setDeadline() {
	var deadline time.Time
	if c.limit > 0 && !c.noTimeout {
		deadline = time.Now().Add(c.limit + replyGrace)
	}
	_ = c.dialer.socket.SetDeadline(deadline) // If the socket is closed, the exchange says so.
}

// watch closes the socket if ctx ends before stop is called.
func (c *conn) watch(ctx context.Context) (stop func()) {
	c.setDeadline()
	return c.dialer.hangUpWith(ctx)
}

// IsValid keeps a connection out of the pool once it has been hung up, which lib/pq may not have noticed.
func (c *conn) IsValid() bool { return !c.dialer.hungUp.Load() && c.pqConn.IsValid() }

// CheckNamedValue makes every string fit a text column. Looking up an ID with
// a NUL in it then finds nothing, and no string can stall a projector.
func (c *conn) CheckNamedValue(value *driver.NamedValue) error {
	text, ok := value.Value.(string)
	if !ok {
		return driver.ErrSkip
	}
	value.Value = storable(text)
	return nil
}

func storable(text string) string {
	if !utf8.ValidString(text) {
		text = strings.ToValidUTF8(text, "\uFFFD")
	}
	return strings.ReplaceAll(text, "\x00", "\uFFFD")
}

func (c *conn) ExecContext(ctx context.Context, query string, args []driver.NamedValue) (driver.Result, error) {
	defer c.watch(ctx)()
	result, err := c.pqConn.ExecContext(ctx, query, args)
	return result, classify(ctx, err)
}

func (c *conn) PrepareContext(ctx context.Context, query string) (driver.Stmt, error) {
	defer c.watch(ctx)()
	statement, err := c.pqConn.PrepareContext(ctx, query)
	return statement, classify(ctx, err)
}

func (c *conn) QueryContext(ctx context.Context, query string, args []driver.NamedValue) (driver.Rows, error) {
	stop := c.watch(ctx)
	inner, err := c.pqConn.QueryContext(ctx, query, args)
	if err != nil {
		stop()
		return nil, classify(ctx, err)
	}
	return watchedRows{inner, ctx, stop}, nil
}

func (c *conn) BeginTx(ctx context.Context, options driver.TxOptions) (driver.Tx, error) {
	stop := c.watch(ctx)
	inner, err := c.pqConn.BeginTx(ctx, options)
	if err != nil {
		stop()
		return nil, classify(ctx, err)
	}
	c.noTimeout = ctx.Value(noTimeoutKey{}) != nil
	return watchedTx{inner, c, ctx, stop}, nil
}

// Close cannot fail: a goodbye that never arrives loses nothing.
func (c *conn) Close() error {
	_ = c.dialer.socket.SetDeadline(time.Now().Add(time.Second))
	_ = c.pqConn.Close()
	return nil
}

type watchedRows struct {
	driver.Rows
	ctx  context.Context
	stop func()
}

func (r watchedRows) Next(dest []driver.Value) error {
	err := r.Rows.Next(dest)
	if errors.Is(err, io.EOF) {
		return io.EOF
	}
	return classify(r.ctx, err)
}

func (r watchedRows) Close() error {
	defer r.stop()
	return classify(r.ctx, r.Rows.Close())
}

type watchedTx struct {
	inner driver.Tx
	conn  *conn
	ctx   context.Context
	stop  func()
}

func (t watchedTx) Commit() error { return t.end(t.inner.Commit) }

func (t watchedTx) Rollback() error {
	if t.ctx.Err() != nil {
		// A COPY may be under way, which lib/pq cannot interrupt. The server rolls back by itself.
		t.conn.dialer.hangUp()
		return driver.ErrBadConn
	}
	return t.end(t.inner.Rollback)
}

func (t watchedTx) end(how func() error) error {
	defer t.stop()
	t.conn.noTimeout = false
	t.conn.setDeadline()
	return classify(t.ctx, how())
}
