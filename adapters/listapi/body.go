package listapi

import (
	"bufio"
	"cmp"
	"compress/flate"
	"compress/gzip"
	"compress/zlib"
	"context"
	"errors"
	"io"
	"mime"
	"net/http"
	"slices"
	"strings"
	"sync"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/htmlindex"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"pagewalk/domain/failure"
	"pagewalk/internal/hold"
)

const (
	// maxBodyBytes applies after decompression and conversion to UTF-8.
	maxBodyBytes = 64 << 20
	// maxRefusalBytes is how much is read of an answer that is no success.
	maxRefusalBytes = 1 << 20
	maxEncodings    = 3
)

// readBody returns a body as UTF-8 text, to be released after use. The error is
// a *failure.Failure if the body is at fault, and otherwise the connection's.
func (c *Client) readBody(ctx context.Context, response *http.Response, charset string) (string, func(), error) {
	wire := &watchedReader{from: response.Body}
	body, err := decode(wire, response.Header, charset)
	if err != nil {
		return "", hold.Nothing, bodyError(ctx, wire, err)
	}
	if response.StatusCode/100 != 2 {
		body = io.LimitReader(body, maxRefusalBytes)
	}
	text, release, err := c.readGated(ctx, body)
	if err != nil || wire.err != nil {
		release()
		return "", hold.Nothing, bodyError(ctx, wire, err)
	}
	return text, release, nil
}

// bodyError returns the cause of a failed read.
func bodyError(ctx context.Context, wire *watchedReader, err error) error {
	switch {
	case wire.err != nil:
		return wire.err
	case is[*failure.Failure](err):
		return err
	case ctx.Err() != nil:
		return ctx.Err()
	default:
		return failure.New(failure.UnreadableResponse, "The response could not be decompressed as its Content-Encoding says. "+
			"Try Accept-Encoding: identity in request.headers.")
	}
}

func decode(wire io.Reader, header http.Header, charset string) (io.Reader, error) {
	body := bufio.NewReader(wire)
	if start, _ := body.Peek(1); len(start) == 0 {
		return http.NoBody, nil // A 204 or a 304 may still name an encoding.
	}
	encodings := strings.SplitN(strings.ToLower(strings.Join(header.Values("Content-Encoding"), ",")), ",", maxEncodings)
	for _, name := range slices.Backward(encodings) {
		plain, err := decompressed(body, strings.TrimSpace(name))
		if err != nil {
			return nil, err
		}
		body = bufio.NewReader(plain)
	}
	_, declared, _ := mime.ParseMediaType(header.Get("Content-Type"))
	return inUTF8(body, cmp.Or(charset, declared["charset"])), nil
}

func decompressed(body *bufio.Reader, name string) (io.Reader, error) {
	switch name {
	case "gzip", "x-gzip":
		return gzip.NewReader(body)
	case "deflate":
		// The standard means zlib, but some servers leave off its two-byte header.
		if start, _ := body.Peek(2); len(start) == 2 && start[0]&0x0f == 8 && (int(start[0])<<8|int(start[1]))%31 == 0 {
			return zlib.NewReader(body)
		}
		return flate.NewReader(body), nil
	case "br", "zstd", "compress":
		return nil, failure.New(failure.UnreadableResponse, "The response is compressed with %s, and only gzip and deflate are read. "+
			"Remove Accept-Encoding from request.headers, or set it to gzip.", name)
	default:
		return body, nil // Servers also write "identity", "none" and even a charset here.
	}
}

// inUTF8 follows a byte order mark, or else the charset. A body with
// neither, or with a charset that nobody knows, is UTF-8.
func inUTF8(body io.Reader, charset string) io.Reader {
	declared, err := htmlindex.Get(charset)
	if err != nil || declared == unicode.UTF8 {
		declared = encoding.Nop
	}
	return transform.NewReader(body, unicode.BOMOverride(declared.NewDecoder()))
}

// block is a part of a body on its way in.
type block = [64 << 10]byte

var spareBlocks = sync.Pool{New: func() any { return new(block) }}

// readAll gathers blocks and joins them once. A growing buffer would copy a
// large body many times, and hold up to twice the limit for an endless one.
func readAll(body io.Reader) (string, error) {
	var blocks []*block
	defer func() {
		for _, p := range blocks[:min(len(blocks), largeBodyBytes/len(block{}))] {
			spareBlocks.Put(p)
		}
	}()
	size := 0
	for {
		if size == len(blocks)*len(block{}) {
			p, _ := spareBlocks.Get().(*block)
			blocks = append(blocks, p)
		}
		n, err := body.Read(blocks[len(blocks)-1][size%len(block{}):])
		size += n
		if size > maxBodyBytes {
			return "", failure.New(failure.ResponseTooLarge, "The response is larger than 64 MiB once decoded. "+
				"Ask for less with pagination.size and pagination.size_param.")
		}
		if errors.Is(err, io.EOF) {
			return join(blocks, size), nil
		}
		if err != nil {
			return "", err
		}
	}
}

func join(blocks []*block, size int) string {
	var text strings.Builder
	text.Grow(size)
	for _, p := range blocks {
		text.Write(p[:min(len(p), size-text.Len())])
	}
	return text.String()
}

// watchedReader keeps the connection's error, which a decompressor would
// report as damaged data.
type watchedReader struct {
	from io.Reader
	err  error
}

func (w *watchedReader) Read(buffer []byte) (int, error) {
	n, err := w.from.Read(buffer)
	if err != nil && !errors.Is(err, io.EOF) {
		w.err = err
	}
	return n, err
}
