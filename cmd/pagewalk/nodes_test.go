package main

import (
	"cmp"
	"fmt"
	"net/http"
	"os"
	"path"
	"sync"
	"syscall"
	"testing"
	"time"

	"pagewalk/domain/source"
	"pagewalk/internal/testkit"
	"pagewalk/internal/testkit/apitest"
	"pagewalk/internal/testkit/esdbtest"
	"pagewalk/internal/testkit/pgtest"
)

// heldRecords make three steps, the second of which is held half way.
const heldRecords = 250

// heldList is a list that keeps every pass waiting in its middle until release.
type heldList struct {
	*testkit.List
	// waiting has an element for each request that has come to the middle.
	waiting chan struct{}
	release func()
}

func newHeldList(t *testing.T) heldList {
	released := make(chan struct{})
	l := heldList{testkit.NewList(t, testkit.Records(heldRecords)), make(chan struct{}, 1000), sync.OnceFunc(func() { close(released) })}
	t.Cleanup(l.release)
	l.Intercept(func(_ http.ResponseWriter, r *http.Request) bool {
		if r.URL.Query().Get("cursor") == "150" {
			l.waiting <- struct{}{}
			<-released
		}
		return false
	})
	return l
}

// begin starts more sources on the nodes in turn, and returns their paths once all are held.
func (l heldList) begin(t *testing.T, sources int, nodes ...*server) (paths []string) {
	t.Helper()
	earlier := len(l.waiting)
	for i := range sources {
		// Each is started on another node than the one that has just saved it.
		paths = append(paths, nodes[i%len(nodes)].Create(l.File(fmt.Sprint("Source ", earlier+i))))
		nodes[(i+1)%len(nodes)].Monitor("POST " + paths[i] + "/start")
	}
	if !apitest.Eventually(func() bool { return len(l.waiting) >= earlier+sources }) {
		t.Fatalf("only %d of %d sources came to the middle of their pass", len(l.waiting)-earlier, sources)
	}
	return paths
}

// wantEachRecordOnce waits for the sources to finish their first pass.
func (u *user) wantEachRecordOnce(node *server, paths []string) {
	u.t.Helper()
	var want []string
	for _, r := range testkit.Records(heldRecords) {
		want = append(want, r.ID+": "+r.Body)
	}
	for _, at := range paths {
		m := node.Until(at, func(m source.Monitor) bool {
			return m.Checks.LastPassFinishedAt != nil && m.Processing.Synced >= heldRecords
		})
		testkit.Equal(u.t, "pass, inspected, added and changed",
			[]int{m.Scanning.Pass, m.Scanning.Inspected, m.Scanning.Added, m.Scanning.Changed}, []int{1, heldRecords, heldRecords, 0})
		var got []string
		for _, d := range u.export(path.Base(at)) {
			got = append(got, d.RecordID+": "+d.Text)
		}
		testkit.Equal(u.t, "documents", got, want)
	}
	testkit.Equal(u.t, "results", len(u.search("r151", "--limit", "100")), len(paths))
	testkit.Equal(u.t, "credits", node.Want(http.StatusOK, "GET organization/usage", "").Get("credits_used"), fmt.Sprint(20*heldRecords*len(paths)))
	u.run(0, "rebuild", "--verify")
}

// together runs tests at once whatever -parallel is, since they mostly wait for leases to end.
func together(t *testing.T, tests map[string]func(*testing.T)) {
	t.Parallel()
	var group sync.WaitGroup
	for name, test := range tests {
		group.Go(func() { t.Run(name, test) })
	}
	group.Wait()
}

func TestNodesTakeOverFromOneThatIsKilled(t *testing.T) {
	on := func(layout testkit.Layout) func(*testing.T) {
		return func(t *testing.T) {
			u := userOn(t, layout)
			list := newHeldList(t)
			doomed := u.serve(allowLoopback)
			// Either node may take any source. So that this one has at least eight in hand, it begins alone.
			paths := list.begin(t, 8, doomed)
			survivor := u.serve(allowLoopback)
			paths = append(paths, list.begin(t, 12, doomed, survivor)...)
			testkit.Equal(t, "steps under way", len(list.waiting), 20)
			doomed.signal(syscall.SIGKILL)
			list.release()
			u.wantEachRecordOnce(survivor, paths)
			if again := len(list.waiting) - 20; again < 8 {
				t.Errorf("%d steps were taken over, want at least 8", again)
			}
		}
	}
	together(t, map[string]func(*testing.T){"postgres": on(testkit.Postgres), "eventstore": on(testkit.EventStore)})
}

// faults is what a test can do to a store.
type faults struct{ cut, mend, loseReply func() }

func TestNodesRideOutAnOutageAndALostReply(t *testing.T) {
	length, err := time.ParseDuration(cmp.Or(os.Getenv("PAGEWALK_TEST_OUTAGE"), "2s"))
	testkit.Must(t, err)
	with := func(named string, arrange func(*user, *pgtest.Proxy) faults) func(*testing.T) {
		return func(t *testing.T) {
			u := userOn(t, testkit.Postgres)
			list := newHeldList(t)
			proxy := pgtest.NewProxy(t, u.stores.Database)
			u.stores.Database = proxy.URL
			store := arrange(u, proxy)
			node := u.serve(allowLoopback)
			store.loseReply()
			paths := list.begin(t, 3, node)

			store.cut()
			over := time.After(length)
			list.release() // The steps now have pages that they cannot save.
			var asking sync.WaitGroup
			var command, ready apitest.Answer
			asking.Go(func() { command = node.Do("POST projects", `{"name": "during"}`) })
			asking.Go(func() { ready = node.Do("GET /readyz", "") })
			asking.Wait()
			testkit.Equal(t, "statuses", []int{command.Status, ready.Status}, []int{http.StatusServiceUnavailable, http.StatusServiceUnavailable})
			contains(t, ready.Body, named)
			<-over
			store.mend()
			store.loseReply()

			if !apitest.Eventually(func() bool { return node.Do("GET /readyz", "").Status == http.StatusOK }) {
				t.Fatal("the node never became ready again")
			}
			u.wantEachRecordOnce(node, paths)
			testkit.Equal(t, "sources", node.Want(http.StatusOK, "GET sources", "").Get("data.#"), "3")
			node.stop()
		}
	}
	withEventStore := func(u *user) *esdbtest.Server {
		log := esdbtest.Start(u.t)
		u.stores.EventStore = log.URL
		return log
	}
	together(t, map[string]func(*testing.T){
		"Postgres, with the events": with("Postgres", func(_ *user, proxy *pgtest.Proxy) faults {
			return faults{proxy.Down, proxy.Up, proxy.LoseNextReply}
		}),
		"Postgres, silently, beside EventStoreDB": with("Postgres", func(u *user, proxy *pgtest.Proxy) faults {
			return faults{proxy.Silence, proxy.Up, withEventStore(u).LoseNextReply}
		}),
		"EventStoreDB": with("EventStoreDB", func(u *user, _ *pgtest.Proxy) faults {
			log := withEventStore(u)
			return faults{log.Down, log.Up, log.LoseNextReply}
		}),
	})
}
