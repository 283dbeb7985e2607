package testkit

import (
	"cmp"
	"encoding/base64"
	"os"
	"testing"

	"pagewalk/internal/app"
	"pagewalk/internal/testkit/esdbtest"
	"pagewalk/internal/testkit/pgtest"
)

// Layout is one of the three ways to keep Pagewalk's state.
type Layout string

// The layouts. EventStore has a real Postgres and the test double of EventStoreDB.
const (
	Embedded   Layout = "embedded"
	Postgres   Layout = "postgres"
	EventStore Layout = "eventstore"
)

// ChosenLayout returns the layout that PAGEWALK_TEST_LAYOUT names, or Embedded.
func ChosenLayout() Layout { return cmp.Or(Layout(os.Getenv("PAGEWALK_TEST_LAYOUT")), Embedded) }

// Stores returns the flags of new, empty stores in the chosen layout, which last as long as the test.
func Stores(t testing.TB) app.Stores {
	t.Helper()
	return ChosenLayout().Stores(t)
}

// Stores returns the flags of new, empty stores in this layout.
func (l Layout) Stores(t testing.TB) app.Stores {
	t.Helper()
	if l == Embedded {
		return app.Stores{Data: t.TempDir()}
	}
	if l != Postgres && l != EventStore {
		t.Fatalf("PAGEWALK_TEST_LAYOUT is %q; want %s, %s or %s", l, Embedded, Postgres, EventStore)
	}
	return l.around(t, pgtest.URL(t))
}

// around returns the flags of a shared layout that has the given database.
func (l Layout) around(t testing.TB, database string) app.Stores {
	t.Helper()
	key := base64.StdEncoding.EncodeToString([]byte("a key for tests, of just 32 byte"))
	stores := app.Stores{Data: t.TempDir(), Database: database, SecretKey: key}
	if l == EventStore {
		stores.EventStore = esdbtest.Start(t).URL
	}
	return stores
}
