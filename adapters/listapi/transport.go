package listapi

import (
	"context"
	"errors"
	"io"
	"net"
	"net/http"
	"net/http/httptrace"
	"net/url"
	"sync/atomic"
	"syscall"
	"time"

	"pagewalk/domain/auth"
	"pagewalk/domain/failure"
	"pagewalk/domain/settings"
)

const (
	maxHeaderBytes = 1 << 20
	// maxTransports bounds the pools kept for different CAs and client certificates.
	maxTransports = 64
)

var (
	errDropped = errors.New("the connection was dropped")
	errProxy   = errors.New("the proxy failed")
)

// trip is a round tripper for one request, which it sends at most once. Being
// no http.Client, it never follows a redirect.
type trip struct {
	client   *Client
	identity tlsIdentity
	proxy    *url.URL
	sent     atomic.Bool
	// certificateAsked says that the server asked for a client certificate while this request connected.
	certificateAsked atomic.Bool
}

type tripKey struct{}

func (c *Client) newTrip(s settings.Request, creds auth.Credentials) *trip {
	return &trip{client: c, identity: tlsIdentity{caPEM: s.CAPEM, certPEM: creds.CertPEM, keyPEM: creds.KeyPEM}}
}

// RoundTrip implements http.RoundTripper.
func (t *trip) RoundTrip(request *http.Request) (*http.Response, error) {
	ctx := context.WithValue(request.Context(), tripKey{}, t)
	if err := t.chooseProxy(ctx, request.URL); err != nil {
		return nil, err
	}
	request = request.Clone(httptrace.WithClientTrace(ctx, &httptrace.ClientTrace{WroteHeaders: func() { t.sent.Store(true) }}))
	if request.Header.Get("User-Agent") == "" {
		request.Header.Set("User-Agent", t.client.options.UserAgent)
	}
	return t.client.transport(t.identity).RoundTrip(request)
}

// chooseProxy checks the target of a proxied request here, since the address
// dialled will be the proxy's. A name that does not resolve is not sent.
func (t *trip) chooseProxy(ctx context.Context, target *url.URL) (err error) {
	t.proxy, err = t.client.proxy(target)
	if err != nil {
		return errProxy
	}
	guard := t.client.options.Guard
	if t.proxy == nil || guard == nil {
		return nil
	}
	addresses, err := t.client.lookup(ctx, "ip", target.Hostname())
	for _, address := range addresses {
		err = errors.Join(err, guard.check(address))
	}
	return err
}

// dropped reports whether err is a connection that was made and then lost.
func (t *trip) dropped(ctx context.Context, err error) bool {
	if _, judged := errors.AsType[*failure.Failure](err); judged || ctx.Err() != nil {
		return false
	}
	return t.sent.Load() || errors.Is(err, io.EOF) || errors.Is(err, syscall.ECONNRESET)
}

// proxyOnce is asked before each try that a transport makes. That makes it the
// one place to stop net/http from silently sending a GET again when a reused
// connection drops, which would escape max_rps and could skip a page.
func proxyOnce(request *http.Request) (*url.URL, error) {
	t, ok := request.Context().Value(tripKey{}).(*trip)
	if !ok || t.sent.Load() {
		return nil, errDropped
	}
	return t.proxy, nil
}

func (c *Client) dial(ctx context.Context, network, address string) (net.Conn, error) {
	var dialer net.Dialer
	// The proxy is the operator's choice, and may be private.
	t, ok := ctx.Value(tripKey{}).(*trip)
	if toProxy := ok && t.proxy != nil; c.options.Guard != nil && !toProxy {
		dialer.Control = c.options.Guard.control
	}
	// A transport lets a dial outlive its request.
	dialer.Timeout = requestTimeout
	return dialer.DialContext(ctx, network, address)
}

// readBufferBytes spares system calls, since the decoders ask for 4 KiB at a time. In BenchmarkReadBuffer
// a page of 150 KiB takes about 7% less processor time. Each source that hangs keeps one such buffer.
const readBufferBytes = 32 << 10

func (c *Client) transport(identity tlsIdentity) *http.Transport {
	c.mu.Lock()
	defer c.mu.Unlock()
	if transport := c.transports[identity]; transport != nil {
		return transport
	}
	if len(c.transports) >= maxTransports {
		for _, transport := range c.transports {
			transport.CloseIdleConnections()
		}
		clear(c.transports)
	}
	c.transports[identity] = &http.Transport{
		Proxy:                  proxyOnce,
		OnProxyConnectResponse: checkTunnel,
		DialContext:            c.dial,
		TLSClientConfig:        identity.config(),
		TLSHandshakeTimeout:    requestTimeout,
		ForceAttemptHTTP2:      true,
		HTTP2:                  &http.HTTP2Config{SendPingTimeout: 30 * time.Second},
		DisableCompression:     true,
		MaxIdleConns:           256,
		MaxIdleConnsPerHost:    32,
		IdleConnTimeout:        90 * time.Second,
		MaxResponseHeaderBytes: maxHeaderBytes,
		ReadBufferSize:         readBufferBytes,
	}
	return c.transports[identity]
}

func checkTunnel(_ context.Context, _ *url.URL, _ *http.Request, response *http.Response) error {
	if response.StatusCode != http.StatusOK {
		return errProxy
	}
	return nil
}
