package pgtest

import (
	"sync"
	"testing"
)

// Template is a database that is set up once, and copied for each test. Its zero value is ready to use.
type Template struct {
	mu   sync.Mutex
	name string
}

// URL is like the function URL, for a database that setUp has filled. setUp must close its connections.
func (p *Template) URL(t testing.TB, setUp func(address string)) string {
	t.Helper()
	s := running(t)
	if !s.isPrivate { // Nothing would remove a template from this server.
		address := URL(t)
		setUp(address)
		return address
	}
	return s.create(t, p.nameOn(t, s, setUp))
}

func (p *Template) nameOn(t testing.TB, s server, setUp func(address string)) string {
	t.Helper()
	p.mu.Lock()
	defer p.mu.Unlock()
	if p.name == "" {
		name := newName()
		_, err := s.admin.Exec(`create database ` + name + ` template template0`)
		must(t, err)
		setUp(s.addressOf(name))
		p.name = name
	}
	return p.name
}
