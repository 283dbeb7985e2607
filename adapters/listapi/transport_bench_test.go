package listapi

import (
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"

	"pagewalk/domain/auth"
	"pagewalk/domain/paging"
	"pagewalk/domain/settings"
)

func BenchmarkReadBuffer(b *testing.B) {
	page := strings.Repeat("x", 150<<10)
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) { _, _ = io.WriteString(w, page) }))
	defer server.Close()
	for _, size := range []int{4 << 10, readBufferBytes} {
		b.Run(fmt.Sprint(size), func(b *testing.B) {
			c := New(Options{})
			c.transport(tlsIdentity{}).ReadBufferSize = size
			for b.Loop() {
				_, err := c.Fetch(b.Context(), "source", settings.Request{}, auth.Credentials{}, paging.Request{Method: http.MethodGet, URL: server.URL})
				if err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}
