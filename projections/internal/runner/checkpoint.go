package runner

import (
	"context"
	"errors"
	"fmt"

	"github.com/jmoiron/sqlx"

	"pagewalk/domain/eventlog"
	"pagewalk/projections/internal/tables"
)

// ErrForeignCheckpoint refuses query tables that were built from another log.
var ErrForeignCheckpoint = errors.New("the query tables do not belong to this event log, which may have been wiped, " +
	"restored or swapped; check the store flags, and if this is the right log run `pagewalk rebuild`")

// ErrMoved reports that the checkpoint is no longer where a subscription took it to be.
var ErrMoved = errors.New("the checkpoint has been moved back")

// checkpoint is how far a set of tables has come.
type checkpoint struct {
	Version int
	Commit  int64 `db:"commit_position"`
	Prepare int64 `db:"prepare_position"`
	Anchor  tables.JSON[Anchor]
}

// Anchor is the last event that was applied. Finding it again proves that the
// log is the same one; a position alone could lie beyond a restored log's end.
type Anchor struct {
	Stream   string            `json:"stream"`
	Revision int64             `json:"revision"`
	ID       string            `json:"id"`
	Position eventlog.Position `json:"position"`
}

func (c checkpoint) position() eventlog.Position {
	return eventlog.Position{Commit: c.Commit, Prepare: c.Prepare}
}

const checkpointColumns = `version, commit_position, prepare_position, anchor`

func (p projection) checkpointName() string { return p.prefix + p.Name() }

func (p projection) checkpoint(ctx context.Context, db sqlx.ExtContext) (c checkpoint, found bool, err error) {
	found, err = p.on(db).Get(ctx, &c, `select `+checkpointColumns+` from projection_checkpoints where name = ?`, p.checkpointName())
	if err != nil {
		return c, false, fmt.Errorf("read the checkpoint of %s: %w", p.Name(), err)
	}
	return c, found, nil
}

// lockCheckpoint reads the checkpoint and keeps other writers from it until the
// transaction ends. Version 0 means that the tables have yet to be created.
func (p projection) lockCheckpoint(ctx context.Context, tx *sqlx.Tx) (c checkpoint, err error) {
	_, err = p.on(tx).Get(ctx, &c, `insert into projection_checkpoints (name, `+checkpointColumns+`) values (?, 0, 0, 0, '{}')
		on conflict (name) do update set version = projection_checkpoints.version returning `+checkpointColumns, p.checkpointName())
	return c, err
}

func (p projection) saveCheckpoint(ctx context.Context, tx *sqlx.Tx, c checkpoint) error {
	_, err := p.on(tx).Exec(ctx, `update projection_checkpoints set version = ?, commit_position = ?, prepare_position = ?, anchor = ?
		where name = ?`, c.Version, c.Commit, c.Prepare, c.Anchor, p.checkpointName())
	return err
}

func (p projection) deleteCheckpoint(ctx context.Context, tx *sqlx.Tx) error {
	_, err := p.on(tx).Exec(ctx, `delete from projection_checkpoints where name = ?`, p.checkpointName())
	return err
}

func (p projection) refuseNewer(c checkpoint) error {
	if c.Version > p.Version() {
		return fmt.Errorf("the %s tables were built by a newer Pagewalk; upgrade to use them", p.Name())
	}
	return nil
}

// Applied returns the last event in a projector's live tables, whichever process applied it.
func (r *Runner) Applied(ctx context.Context, projector Projector) (Anchor, error) {
	c, _, err := projection{Projector: projector}.checkpoint(ctx, r.deps.DB.Reader())
	return c.Anchor.V, err
}

// Resume implements Follower. It refuses a checkpoint that was made from another log.
func (p projection) Resume(ctx context.Context) (eventlog.Position, error) {
	return p.checkedPosition(ctx, p.db.Reader())
}

func (p projection) checkedPosition(ctx context.Context, db sqlx.ExtContext) (eventlog.Position, error) {
	c, _, err := p.checkpoint(ctx, db)
	if err != nil {
		return eventlog.Position{}, err
	}
	if err := c.Anchor.V.Check(ctx, p.log); err != nil {
		return eventlog.Position{}, err
	}
	return c.position(), nil
}

// Check returns ErrForeignCheckpoint unless the log has the event. Empty tables fit any log.
func (a Anchor) Check(ctx context.Context, log eventlog.Reader) error {
	if a.Stream == "" {
		return nil
	}
	id, position, err := identify(ctx, log, a.Stream, a.Revision)
	if err == nil && (id != a.ID || position != a.Position) {
		return ErrForeignCheckpoint
	}
	return err
}

// identifier is a log that can name an event without reading its data. Every request
// checks the anchors, and during an import their events are large.
type identifier interface {
	Identify(ctx context.Context, stream string, revision int64) (id string, position eventlog.Position, err error)
}

// identify returns zero values if the log has no such event.
func identify(ctx context.Context, log eventlog.Reader, stream string, revision int64) (string, eventlog.Position, error) {
	if quick, ok := log.(identifier); ok {
		return quick.Identify(ctx, stream, revision)
	}
	for event, err := range eventlog.ReadRange(ctx, log, stream, revision-1, revision) {
		return event.ID, event.Position, err
	}
	return "", eventlog.Position{}, nil
}
