package sqlstore

import (
	"context"
	"fmt"
	"iter"
	"math"
	"strconv"
	"time"

	"pagewalk/domain/eventlog"
	"pagewalk/internal/signal"
)

const (
	// A read takes events in pages, bounded both ways.
	eventsPerPage = 1000
	bytesPerPage  = 2 << 20
	// pollEvery is how soon a subscriber learns of another process's append.
	pollEvery = 100 * time.Millisecond
)

// Log is the event log in SQL.
type Log struct {
	db       *Database
	appended signal.Broadcast
}

// NewLog returns the event log that db holds.
func NewLog(db *Database) *Log { return &Log{db: db} }

func at(position int64) eventlog.Position {
	return eventlog.Position{Commit: position, Prepare: position}
}

// Read implements eventlog.Log.
func (l *Log) Read(ctx context.Context, stream string, after int64) iter.Seq2[eventlog.Recorded, error] {
	return l.ReadRange(ctx, stream, after, math.MaxInt64)
}

// ReadRange implements eventlog.RangeReader.
func (l *Log) ReadRange(ctx context.Context, stream string, after, last int64) iter.Seq2[eventlog.Recorded, error] {
	return func(yield func(eventlog.Recorded, error) bool) {
		for revision := after; revision < last; {
			events, err := l.page(ctx, `stream = ? and revision > ? and revision <= ? order by revision`, eventsPerPage, stream, revision, last)
			if err != nil {
				yield(eventlog.Recorded{}, fmt.Errorf("read %s: %w", stream, err))
			}
			size := 0
			for _, event := range events {
				if !yield(event, nil) {
					return
				}
				revision = event.Revision
				size += len(event.Data)
			}
			if len(events) < eventsPerPage && size < bytesPerPage {
				return
			}
		}
	}
}

// Identify returns an event's ID and position, or zero values if there is no such event.
func (l *Log) Identify(ctx context.Context, stream string, revision int64) (string, eventlog.Position, error) {
	var event struct {
		ID       string
		Position int64
	}
	if _, err := get(ctx, l.db.reader, &event, `select id, position from events where stream = ? and revision = ?`, stream, revision); err != nil {
		return "", eventlog.Position{}, fmt.Errorf("read %s: %w", stream, err)
	}
	return event.ID, at(event.Position), nil
}

// Subscribe implements eventlog.Log.
func (l *Log) Subscribe(ctx context.Context, after eventlog.Position) iter.Seq2[eventlog.Batch, error] {
	return func(yield func(eventlog.Batch, error) bool) {
		for reached := after; ; {
			appended := l.appended.Next()
			events, err := l.page(ctx, `position > ? order by position`, eventsPerPage, reached.Commit)
			if err != nil {
				yield(eventlog.Batch{}, fmt.Errorf("follow the event log: %w", err))
				return
			}
			if len(events) > 0 {
				reached = events[len(events)-1].Position
				if !yield(eventlog.Batch{Events: events, Reached: reached}, nil) {
					return
				}
				continue
			}
			select {
			case <-appended:
			case <-time.After(pollEvery):
			case <-ctx.Done():
				yield(eventlog.Batch{}, ctx.Err())
				return
			}
		}
	}
}

// page reads events and lets go of the connection, so that a slow consumer holds none.
func (l *Log) page(ctx context.Context, where string, limit int, args ...any) ([]eventlog.Recorded, error) {
	query := `select position, stream, revision, id, type, metadata, data from events where ` + where + ` limit ` + strconv.Itoa(limit)
	rows, err := l.db.reader.QueryContext(ctx, l.db.reader.Rebind(query), args...)
	if err != nil {
		return nil, err
	}
	defer rows.Close()
	var events []eventlog.Recorded
	for size := 0; size < bytesPerPage && rows.Next(); {
		var e eventlog.Recorded
		var position int64
		var metadata []byte
		if err := rows.Scan(&position, &e.Stream, &e.Revision, &e.ID, &e.Type, &metadata, &e.Data); err != nil {
			return nil, err
		}
		e.Position = at(position)
		e.Metadata = eventlog.DecodeMetadata(metadata)
		events = append(events, e)
		size += len(e.Data)
	}
	if err := rows.Err(); err != nil {
		return nil, err
	}
	return events, nil
}

// Head implements eventlog.Log.
func (l *Log) Head(ctx context.Context) (eventlog.Position, error) {
	var position int64
	_, err := get(ctx, l.db.reader, &position, `select coalesce(max(position), 0) from events`)
	return at(position), err
}

// SaveSnapshot implements eventlog.Log.
func (l *Log) SaveSnapshot(ctx context.Context, stream string, data []byte) error {
	if len(data) > eventlog.MaxAppendBytes {
		return eventlog.ErrTooLarge
	}
	_, err := l.db.exec(ctx,
		`insert into snapshots (stream, data) values (?, ?) on conflict (stream) do update set data = excluded.data`,
		stream, verbatim(data))
	return err
}

// Snapshot implements eventlog.Log.
func (l *Log) Snapshot(ctx context.Context, stream string) (data []byte, err error) {
	_, err = get(ctx, l.db.reader, &data, `select data from snapshots where stream = ?`, stream)
	return data, err
}
