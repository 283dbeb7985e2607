package testkit

import (
	"time"

	"pagewalk/domain/source"
	"pagewalk/projections"
)

// patience is how long a test waits for something that should come at once.
const patience = time.Minute

// Monitor returns a source's monitor, once the projections are up to date.
func (w *World) Monitor(id string) source.Monitor {
	w.T.Helper()
	Must(w.T, w.Queries.CatchUp(w.T.Context()))
	m, err := w.Queries.Monitor(w.T.Context(), w.Admin.Organization, id)
	Must(w.T, err)
	return m
}

// Until returns a source's monitor as soon as it meets a condition.
func (w *World) Until(id string, holds func(source.Monitor) bool) source.Monitor {
	w.T.Helper()
	for deadline := time.After(patience); ; {
		changed := w.Queries.Changed()
		m := w.Monitor(id)
		if holds(m) {
			return m
		}
		select {
		case <-changed:
		case <-deadline:
			w.T.Fatalf("the monitor never met the condition; it is %+v", m)
		}
	}
}

// Export returns a source's documents.
func (w *World) Export(id string) []projections.Document {
	w.T.Helper()
	var documents []projections.Document
	for d, err := range w.Queries.Export(w.T.Context(), w.Admin.Organization, id) {
		Must(w.T, err)
		documents = append(documents, d)
	}
	return documents
}

// Search returns the record IDs that a search finds, best first.
func (w *World) Search(text string) []string {
	w.T.Helper()
	results, err := w.Queries.Search(w.T.Context(), w.Admin.Organization, projections.Search{Text: text, Limit: 1000})
	Must(w.T, err)
	var ids []string
	for _, r := range results {
		ids = append(ids, r.RecordID)
	}
	return ids
}

// History returns a source's history.
func (w *World) History(id string, filter projections.HistoryFilter) []projections.Entry {
	w.T.Helper()
	var entries []projections.Entry
	for entry, err := range w.Queries.History(w.T.Context(), w.Admin.Organization, id, filter) {
		Must(w.T, err)
		entries = append(entries, entry)
	}
	return entries
}

// Credits returns what the organization has been charged.
func (w *World) Credits() int64 {
	w.T.Helper()
	usage, err := w.Queries.Usage(w.T.Context(), w.Admin.Organization)
	Must(w.T, err)
	return usage.Used
}
