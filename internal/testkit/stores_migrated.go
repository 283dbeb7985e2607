package testkit

import (
	"os"
	"path/filepath"
	"sync"
	"testing"

	"pagewalk/internal/app"
	"pagewalk/internal/testkit/pgtest"
)

// Making the tables is much of a short test's time, so each test binary does it once for each layout.
var (
	embeddedTemplate  folderTemplate
	postgresTemplates = map[Layout]*pgtest.Template{Postgres: {}, EventStore: {}}
)

// MigratedStores is Stores, for stores that have their tables already, and no events.
func (l Layout) MigratedStores(t testing.TB) app.Stores {
	t.Helper()
	template := postgresTemplates[l]
	if template == nil {
		stores := l.Stores(t)
		embeddedTemplate.copyTo(t, stores.Data)
		return stores
	}
	return l.around(t, template.URL(t, func(address string) { migrate(t, l.around(t, address)) }))
}

func migrate(t testing.TB, stores app.Stores) {
	t.Helper()
	a, err := app.Open(t.Context(), app.Options{Stores: stores, Create: true})
	Must(t, err)
	Must(t, a.Close())
}

// folderTemplate holds the databases of an embedded store. It leaves out the key, so each copy gets its own.
type folderTemplate struct {
	mu    sync.Mutex
	files map[string][]byte
}

func (f *folderTemplate) copyTo(t testing.TB, dir string) {
	t.Helper()
	for name, data := range f.read(t) {
		Must(t, os.WriteFile(filepath.Join(dir, name), data, 0o600))
	}
}

func (f *folderTemplate) read(t testing.TB) map[string][]byte {
	t.Helper()
	f.mu.Lock()
	defer f.mu.Unlock()
	if f.files != nil {
		return f.files
	}
	dir := t.TempDir()
	migrate(t, app.Stores{Data: dir})
	files := map[string][]byte{}
	for _, name := range []string{"pagewalk.db", "search.db"} {
		data, err := os.ReadFile(filepath.Join(dir, name))
		Must(t, err)
		files[name] = data
	}
	f.files = files
	return files
}
