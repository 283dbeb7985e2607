package source

import (
	"time"

	"pagewalk/domain/failure"
	"pagewalk/domain/numbers"
	"pagewalk/domain/paging"
)

// PassStarted begins a pass.
type PassStarted struct {
	Pass        int       `json:"pass"`
	Version     int       `json:"version"`
	BeganAt     time.Time `json:"began_at"`
	Incremental bool      `json:"incremental,omitempty"`
	// Carried says that From came from the previous pass.
	Carried bool            `json:"carried,omitempty"`
	From    paging.Position `json:"from,omitzero"`
}

// PageRead reports the pages of one step, or a further part of a spooled response.
type PageRead struct {
	Pass      int             `json:"pass"`
	Progress  paging.Progress `json:"progress,omitzero"`
	Inspected int             `json:"inspected"`
	Matching  int             `json:"matching"`
	// Repeated counts tracked IDs that this pass had already met.
	Repeated int `json:"repeated,omitempty"`
	// Seen holds the tracked records that were listed, new ones included.
	Seen numbers.Set `json:"seen,omitzero"`
	// Unmapped lists the mapped paths that matched in none of these records.
	Unmapped []string `json:"unmapped,omitempty"`
	// WrongType lists the condition fields that held a value of another type.
	WrongType []string `json:"wrong_type,omitempty"`
	// Spool is what remains for later steps.
	Spool           Spool  `json:"spool,omitzero"`
	ProviderCredits *int64 `json:"provider_credits,omitempty"`
	// Rejected names the note of those of these records that were new or did not match.
	Rejected string `json:"rejected,omitempty"`
	Walk     Walk   `json:"walk,omitzero"`
	// Changing lists the paths that differed in nearly all of these records, if nearly all had changed.
	Changing []string `json:"changing,omitempty"`
	// Millis is how long the pages took to read, if they were timed.
	Millis int64 `json:"millis,omitempty"`
}

// Spool names fetched records that wait in the content store.
type Spool struct {
	ID    string `json:"id"`
	Taken int    `json:"taken"`
	Size  int    `json:"size"`
}

// RecordsDeferred reports matching records that there was no room for.
type RecordsDeferred struct {
	Pass  int        `json:"pass"`
	Count int        `json:"count"`
	Limit int        `json:"limit"` // The limit in force then; it may be raised later.
	Cause DeferCause `json:"cause"`
}

// DeferCause says what left no room.
type DeferCause string

// The causes of deferral.
const (
	DeferredByLimit      DeferCause = "limit"
	DeferredByAllowance  DeferCause = "allowance"
	DeferredUntilStarted DeferCause = "not_started"
)

// PassRestarted begins the same pass again, because its position expired.
type PassRestarted struct {
	Pass   int    `json:"pass"`
	Reason Reason `json:"reason"`
}

// PassAbandoned ends a pass before the end of the list.
type PassAbandoned struct {
	Pass    int          `json:"pass"`
	Cause   AbandonCause `json:"cause"`
	EndedAt time.Time    `json:"ended_at"`
}

// AbandonCause says why a pass was given up.
type AbandonCause string

// The causes of abandoning a pass.
const (
	AbandonedForEdit     AbandonCause = "settings_changed"
	AbandonedAfterStop   AbandonCause = "started_over"
	AbandonedForFullPass AbandonCause = "full_pass_requested"
	AbandonedCarry       AbandonCause = "carried_value_refused"
	AbandonedContentLost AbandonCause = "content_lost"
)

// PassCompleted ends a pass at the end of the list, with its whole totals.
type PassCompleted struct {
	Pass       int               `json:"pass"`
	FinishedAt time.Time         `json:"finished_at"`
	End        paging.End        `json:"end"`
	Pages      int               `json:"pages"`
	Totals     Totals            `json:"totals"`
	Missing    int               `json:"missing"`
	Tracked    int               `json:"tracked"`
	Warnings   []failure.Warning `json:"warnings,omitempty"`
	// Conclusive marks a full pass that left no doubt about coverage.
	Conclusive bool `json:"conclusive,omitempty"`
	// Carry is where the next pass begins.
	Carry paging.Position `json:"carry,omitzero"`
	// RepeatsHideNothing marks an incremental pass that met records again, and yet left no doubt.
	RepeatsHideNothing bool `json:"repeats_hide_nothing,omitempty"`
}

// RetryScheduled makes the source wait.
type RetryScheduled struct {
	Reason  Reason    `json:"reason"`
	RetryAt time.Time `json:"retry_at"`
	// Failures counts the failures in a row. A wait that was asked for adds none.
	Failures int `json:"failures"`
}

// ScanStopped stops the source until someone acts.
type ScanStopped struct {
	Reason Reason `json:"reason"`
	Status Status `json:"status"`
	// StartsOver says that the next check will begin a new pass.
	StartsOver bool `json:"starts_over,omitempty"`
}
