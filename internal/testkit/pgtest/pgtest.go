// Package pgtest gives tests databases on a real Postgres: the server that
// PAGEWALK_TEST_DATABASE names, or else a private cluster for each test binary.
package pgtest

import (
	"crypto/rand"
	"database/sql"
	"errors"
	"net/url"
	"os"
	"strings"
	"sync"
	"testing"

	_ "github.com/lib/pq" // The driver.
)

var errNoPostgres = errors.New("no Postgres to test on: install it, name the folder of initdb in " +
	"PAGEWALK_TEST_POSTGRES_BIN, or name a server in PAGEWALK_TEST_DATABASE")

type server struct {
	url   url.URL
	admin *sql.DB
	// isPrivate says that the cluster ends with this process, and all its databases with it.
	isPrivate bool
}

var shared = sync.OnceValues(func() (s server, err error) {
	address := os.Getenv("PAGEWALK_TEST_DATABASE")
	s.isPrivate = address == ""
	if s.isPrivate {
		address, err = startCluster()
		if err != nil {
			return s, err
		}
	}
	parsed, err := url.Parse(address)
	if err != nil {
		return s, errors.New("PAGEWALK_TEST_DATABASE is not a URL")
	}
	s.url = *parsed
	s.admin, err = sql.Open("postgres", withSSLMode(s.url))
	return s, err
})

// URL returns the address of a new, empty database that lasts as long as the
// test. options follow CREATE DATABASE. With no Postgres the test is skipped,
// or fails if CI is set.
func URL(t testing.TB, options ...string) string {
	t.Helper()
	return running(t).create(t, "template0 "+strings.Join(options, " "))
}

func running(t testing.TB) server {
	t.Helper()
	s, err := shared()
	if errors.Is(err, errNoPostgres) && os.Getenv("CI") == "" {
		t.Skip(err)
	}
	must(t, err)
	return s
}

// create returns the address of a copy of a template, which lasts as long as the test.
func (s server) create(t testing.TB, template string) string {
	t.Helper()
	name := newName()
	_, err := s.admin.Exec(`create database ` + name + ` template ` + template)
	must(t, err)
	t.Cleanup(func() {
		drop := `drop database ` + name + ` with (force)`
		if s.isPrivate {
			// Postgres sleeps for a tenth of a second if a session has yet to end.
			go s.admin.Exec(drop) //nolint:errcheck // It only frees space early.
			return
		}
		_, err := s.admin.Exec(drop)
		must(t, err)
	})
	return s.addressOf(name)
}

func newName() string { return "pagewalk_test_" + strings.ToLower(rand.Text()) }

func (s server) addressOf(database string) string {
	s.url.Path = "/" + database
	return s.url.String()
}

// Exec runs SQL on a database, as its operator would.
func Exec(t testing.TB, address, statements string) {
	t.Helper()
	parsed, err := url.Parse(address)
	must(t, err)
	db, err := sql.Open("postgres", withSSLMode(*parsed))
	must(t, err)
	defer db.Close()
	_, err = db.Exec(statements)
	must(t, err)
}

// withSSLMode gives a URL the default that Pagewalk gives it.
func withSSLMode(address url.URL) string {
	if query := address.Query(); !query.Has("sslmode") {
		query.Set("sslmode", "prefer")
		address.RawQuery = query.Encode()
	}
	return address.String()
}

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}
