package console

import (
	"context"
	"encoding/json"
	"iter"
	"slices"
	"strconv"
	"strings"
	"time"

	"pagewalk/domain/refusal"
	"pagewalk/domain/settings"
	"pagewalk/domain/source"
	"pagewalk/projections"
)

// historyHandlers serves a source's history, and its monitor at a past moment.
type historyHandlers struct {
	queries historyQueries
}

type historyQueries interface {
	subjectQueries
	History(ctx context.Context, org, sourceID string, filter projections.HistoryFilter) iter.Seq2[projections.Entry, error]
	MonitorAt(ctx context.Context, org, sourceID string, at time.Time) (source.Monitor, error)
	MonitorAtRevision(ctx context.Context, org, sourceID string, revision int64) (source.Monitor, time.Time, error)
}

const entriesPerPage = 50

// eventKinds groups the events that a history can be narrowed to.
var eventKinds = []option{
	{"", "Everything"},
	{"SourceCreated SettingsChanged SourceRenamed CredentialsChanged ScheduleChanged StartRequested VersionApproved SyncStarted", "Settings and reviews"},
	{"SourcePaused SourceResumed CheckRequested FullPassRequested WaitEnded", "Pauses and checks"},
	{"PassStarted WalkJudged PassClosing PassCompleted PassRestarted PassAbandoned", "Passes"},
	{"RecordsAdded RecordsChanged RecordsDeferred RecordsMissing RecordsFound RecordsUnmatched RecordsMatched MissingAccepted", "Records"},
	{"DocumentsProcessed DocumentsRequeued DocumentsDeleted DocumentTagged RecordForgotten RecordErased ForgetUndone", "Documents"},
	{strings.Join(failureTypes, " "), "Failures"},
}

// failureTypes are the events whose summaries give advice.
var failureTypes = []string{"StartFailed", "ScanStopped", "RetryScheduled", "ProcessingDelayed"}

var errNoMoment = refusal.New(refusal.Invalid, "invalid_time", "This address names no moment. Choose an entry of the history.")

type historyEntry struct {
	projections.Entry
	Changes []settings.Change
}

type historyView struct {
	subject
	Kinds   []option
	Entries []historyEntry
	More    string
}

// historyPage shows the newest entries before the revision in ?before=.
func (h historyHandlers) historyPage(ctx context.Context, r *request) (reply, error) {
	s, err := loadSubject(ctx, h.queries, r)
	if err != nil {
		return reply{}, err
	}
	data := historyView{subject: s, Kinds: eventKinds}
	before, _ := strconv.ParseInt(r.form.Get("before"), 10, 64) // Anything else is the newest page.
	filter := projections.HistoryFilter{
		Record: strings.TrimSpace(r.form.Get("record")), Types: strings.Fields(r.form.Get("type")), Before: before, NewestFirst: true,
	}
	for entry, err := range h.queries.History(ctx, r.org.Name, r.id, filter) {
		if err != nil {
			return reply{}, err
		}
		if len(data.Entries) == entriesPerPage {
			data.More = r.withQuery("before", strconv.FormatInt(data.Entries[entriesPerPage-1].Revision, 10))
			break
		}
		if slices.Contains(failureTypes, entry.Type) {
			entry.Summary = labelled(entry.Summary)
		}
		data.Entries = append(data.Entries, historyEntry{entry, changesIn(entry)})
	}
	return show("history", "History of "+s.Source.Name, data), nil
}

func changesIn(entry projections.Entry) []settings.Change {
	var changed struct{ Changes []settings.Change }
	if entry.Type != "SettingsChanged" {
		return nil
	}
	if err := json.Unmarshal(entry.Data, &changed); err != nil {
		return nil
	}
	return changed.Changes
}

// replayPage shows the monitor just after the entry in ?revision=, or at the time in ?at=.
func (h historyHandlers) replayPage(ctx context.Context, r *request) (reply, error) {
	s, err := loadSubject(ctx, h.queries, r)
	if err != nil {
		return reply{}, err
	}
	v := monitorView{subject: s, Intervals: intervals}
	v.Monitor, v.Past, err = h.replay(ctx, r)
	return show("replay", "Replay of "+s.Source.Name, v), err
}

func (h historyHandlers) replay(ctx context.Context, r *request) (source.Monitor, time.Time, error) {
	revision, err := strconv.ParseInt(r.form.Get("revision"), 10, 64)
	if err == nil {
		return h.queries.MonitorAtRevision(ctx, r.org.Name, r.id, revision)
	}
	at, err := time.Parse(time.RFC3339Nano, r.form.Get("at"))
	if err != nil {
		return source.Monitor{}, at, errNoMoment
	}
	m, err := h.queries.MonitorAt(ctx, r.org.Name, r.id, at)
	return m, at, err
}
