package monitor

import (
	"context"
	"strconv"
	"strings"
	"time"

	"github.com/jmoiron/sqlx"

	"pagewalk/domain/eventlog"
	"pagewalk/domain/failure"
	"pagewalk/domain/numbers"
	"pagewalk/domain/source"
	"pagewalk/internal/sharedsql"
	"pagewalk/projections/internal/runner"
	"pagewalk/projections/internal/tables"
)

// Summary is a source as a list shows it.
type Summary struct {
	ID, Organization, Name, ProjectID string
	// Monitor is nil when it cannot be trusted, and Parked then says why.
	Monitor *source.Monitor
	Parked  string
}

// summaries reads sources with whatever has parked their stream or their organization's.
func (q *Queries) summaries(ctx context.Context, where string, args ...any) ([]Summary, error) {
	var rows []struct {
		ID, Organization, Name, Quote, Parked string
		ProjectID                             string `db:"project_id"`
		Monitor                               tables.JSON[source.Monitor]
	}
	sourceStream := eventlog.SourceStream("")
	organizationStream := eventlog.OrganizationStream("")
	streams := runner.StreamsView(Name)
	err := q.reader().List(ctx, &rows, `select s.id, s.organization, s.name, s.project_id, s.monitor,
		coalesce((select data from `+sharedsql.Notes+` n where batch = s.quote), '') as quote,
		coalesce((select parked from `+streams+` m where stream = ? || s.id and parked <> ''),
			(select parked from `+streams+` m where stream = ? || s.organization and parked <> ''),
			(select parked from `+runner.StreamsView(q.RecordsProjector)+` r where stream = ? || s.id), '') as parked
		from sources s where not s.deleted and `+where, append([]any{sourceStream, organizationStream, sourceStream}, args...)...)
	if err != nil {
		return nil, err
	}
	list := make([]Summary, len(rows))
	for i, row := range rows {
		list[i] = Summary{ID: row.ID, Organization: row.Organization, Name: row.Name, ProjectID: row.ProjectID, Parked: row.Parked}
		if row.Parked == "" {
			list[i].Monitor, err = q.withLiveDetails(ctx, row.Monitor.V, row.Quote)
			if err != nil {
				return nil, err
			}
			*list[i].Monitor = q.StoreHealth.Annotate(*list[i].Monitor)
		}
	}
	return list, nil
}

// withLiveDetails adds what the log does not hold: the time, the words quoted
// from the API, and how many documents are being processed.
func (q *Queries) withLiveDetails(ctx context.Context, m source.Monitor, quote string) (*source.Monitor, error) {
	m = m.At(q.Now())
	if m.Reason != nil {
		m.Reason.Message = failure.Quoting(m.Reason.Message, quote)
	}
	if m.Processing.Queued == 0 || m.Processing.Held {
		return &m, nil
	}
	inProgress, err := q.InProgress(ctx, m.ID)
	m.Processing.Processing = min(inProgress.Len(), m.Processing.Queued)
	m.Processing.Queued -= m.Processing.Processing
	return &m, err
}

// InProgress returns the documents of a source that some process is working on.
func (q *Queries) InProgress(ctx context.Context, sourceID string) (set numbers.Set, err error) {
	note, err := q.Leases.Note(ctx, source.ProcessingLease(sourceID), q.Now())
	if err == nil {
		err = set.UnmarshalText([]byte(note))
	}
	return set, err
}

// IsBeingIndexed reports whether some process is about to put documents of a source into the search index.
func (q *Queries) IsBeingIndexed(ctx context.Context, sourceID string) (bool, error) {
	for _, name := range []string{source.ProcessingLease(sourceID), source.IndexingLease(sourceID)} {
		note, err := q.Leases.Note(ctx, name, q.Now())
		if note != "" || err != nil {
			return true, err
		}
	}
	return false, nil
}

// Sources returns up to limit of an organization's sources, by name, after the given name.
func (q *Queries) Sources(ctx context.Context, organization, after string, limit int) ([]Summary, error) {
	return q.summaries(ctx, `s.organization = ? and s.name > ? order by s.name limit ?`, organization, after, limit)
}

// EverSources returns the ID and name of every source that an organization has had, by name.
func (q *Queries) EverSources(ctx context.Context, organization string) (list []Summary, err error) {
	err = q.reader().List(ctx, &list, `select id, name from sources where organization = ? order by name, created_at`, organization)
	return list, err
}

// AllSources returns the sources of every organization, for the operator.
func (q *Queries) AllSources(ctx context.Context) ([]Summary, error) {
	return q.summaries(ctx, `true order by s.organization, s.name`)
}

// Monitor returns a source's monitor as it stands.
func (q *Queries) Monitor(ctx context.Context, organization, sourceID string) (source.Monitor, error) {
	list, err := q.summaries(ctx, `s.organization = ? and s.id = ?`, organization, sourceID)
	switch {
	case err != nil:
		return source.Monitor{}, err
	case len(list) == 0:
		return source.Monitor{}, source.ErrNotFound
	case list[0].Monitor == nil:
		return source.Monitor{}, runner.SourceParked(list[0].Parked)
	default:
		return *list[0].Monitor, nil
	}
}

// Find returns the ID of the source that has the given ID, or else that name. A deleted
// source keeps its history, so it is found too, if no other has taken its name.
func (q *Queries) Find(ctx context.Context, organization, idOrName string) (id string, err error) {
	name := strings.TrimSpace(idOrName)
	// With both conditions in one query, the database would read all of the organization's sources.
	found, err := q.reader().Get(ctx, &id, `select id from sources where organization = ? and id = ?`, organization, name)
	if err == nil && !found {
		found, err = q.reader().Get(ctx, &id, `select id from sources where organization = ? and name = ?
			order by deleted, created_at desc limit 1`, organization, name)
	}
	if err == nil && !found {
		err = source.ErrNotFound.Saying("There is no source " + strconv.Quote(name) + ".")
	}
	return id, err
}

// Owns refuses a source that is not the organization's. It may be deleted.
func (q *Queries) Owns(ctx context.Context, organization, sourceID string) error {
	found, err := q.reader().Get(ctx, new(int), `select 1 from sources where organization = ? and id = ?`, organization, sourceID)
	if err == nil && !found {
		return source.ErrNotFound
	}
	return err
}

// Source returns a source's state, and when it was created. It refuses a parked
// source, whose stored settings may not be the current ones.
func (q *Queries) Source(ctx context.Context, organization, sourceID string) (source.Source, time.Time, error) {
	var row sourceRow
	found, err := q.reader().Get(ctx, &row,
		`select state, created_at, sets_at from sources where organization = ? and id = ? and not deleted`, organization, sourceID)
	if err == nil && !found {
		err = source.ErrNotFound
	}
	if err == nil && row.SetsAt != "" {
		// The row is read again, so that it and its sets are of one moment.
		err = q.DB.Read(ctx, func(tx *sqlx.Tx) error { return row.read(ctx, tables.Live(tx), q.Sets, sourceID) })
	}
	if err == nil {
		err = q.refuseParked(ctx, sourceID)
	}
	return row.State.V, time.UnixMilli(row.CreatedAt).UTC(), err
}
