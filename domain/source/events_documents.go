package source

import (
	"time"

	"pagewalk/domain/document"
	"pagewalk/domain/numbers"
)

// Tracked is one record as a step found it.
type Tracked struct {
	Number      numbers.Number `json:"number"`
	ID          string         `json:"id"`
	Fingerprint string         `json:"fingerprint"`
}

// RecordsAdded tracks new records and queues their documents.
type RecordsAdded struct {
	Pass int `json:"pass"`
	// Content names the batch in the content store that holds their text.
	Content string    `json:"content"`
	Records []Tracked `json:"records"`
}

// RecordsChanged queues tracked records again, with new text.
type RecordsChanged struct {
	Pass    int       `json:"pass"`
	Content string    `json:"content"`
	Records []Tracked `json:"records"`
	// Mended holds those that have not changed, but whose text an earlier release made badly. They cost nothing.
	Mended numbers.Set `json:"mended,omitzero"`
}

// RecordsMissing marks tracked records that a finished full pass did not see.
type RecordsMissing struct {
	Pass    int         `json:"pass"`
	Numbers numbers.Set `json:"numbers"`
}

// RecordsFound clears that mark from records that are listed again.
type RecordsFound struct {
	Pass    int         `json:"pass"`
	Numbers numbers.Set `json:"numbers"`
}

// RecordsUnmatched marks tracked records that no longer meet the conditions.
type RecordsUnmatched struct {
	Pass    int         `json:"pass"`
	Numbers numbers.Set `json:"numbers"`
}

// RecordsMatched clears that mark from records that meet them again.
type RecordsMatched struct {
	Pass    int         `json:"pass"`
	Numbers numbers.Set `json:"numbers"`
}

// DocumentsProcessed reports pieces of processing. A piece is a record number
// and the revision that queued it, and has at most one outcome that is final.
type DocumentsProcessed struct {
	Outcomes []Outcome `json:"outcomes"`
}

// Outcome stands for all the pieces of one revision that ended the same way.
type Outcome struct {
	Numbers  numbers.Set     `json:"numbers"`
	QueuedAt int64           `json:"queued_revision"`
	Result   document.Result `json:"result"`
	Price    int             `json:"price"` // Credits for each piece.
	// Content names the batch whose text is now the searchable one.
	Content string `json:"content,omitempty"`
	// Profile names the models that its chunks were made with, if it has any.
	Profile string         `json:"profile,omitempty"`
	Fault   document.Fault `json:"fault,omitzero"`
	// Gone says that the detail answered 404 or 410, so that it is not tried again before the record changes.
	Gone bool `json:"gone,omitempty"`
	// Incomplete says that the detail, or a child list, went on past what was read.
	Incomplete bool `json:"incomplete,omitempty"`
	// AwaitsModel marks an interim outcome, which costs nothing. The text is
	// searchable by its words, and the piece stays queued for the project's models.
	AwaitsModel bool `json:"awaits_model,omitempty"`
}

// ProcessingDelayed makes queued documents wait for the API or a model.
type ProcessingDelayed struct {
	Reason  Reason    `json:"reason"`
	RetryAt time.Time `json:"retry_at"`
	// Delays counts the rounds in a row that got nowhere. A wait that was asked for adds none.
	Delays int `json:"delays"`
}

// DocumentsRequeued queues documents to be fetched and processed in full.
type DocumentsRequeued struct {
	Numbers numbers.Set  `json:"numbers"`
	Cause   RequeueCause `json:"cause"`
}

// RequeueCause says why documents were queued again.
type RequeueCause string

// The causes of queueing again.
const (
	RequeuedForResync      RequeueCause = "resync"
	RequeuedForModels      RequeueCause = "models_changed"
	RequeuedForCredentials RequeueCause = "credentials_changed"
	// RequeuedForRetry gives failed documents another try, at the price of an ordinary change.
	RequeuedForRetry RequeueCause = "retry"
	// RequeuedForRefresh has child lists read again, at the same price.
	RequeuedForRefresh RequeueCause = "refresh"
)

// DocumentTagged replaces a document's tags.
type DocumentTagged struct {
	Number numbers.Number `json:"number"`
	Tags   []string       `json:"tags"`
}

// DocumentsDeleted is the tombstone of some documents. It frees their places.
type DocumentsDeleted struct {
	Numbers numbers.Set `json:"numbers"`
	Cause   DeleteCause `json:"cause"`
}

// DeleteCause says why documents were deleted.
type DeleteCause string

// The causes of deletion.
const (
	DeletedAsMissing DeleteCause = "missing"
	DeletedOnRequest DeleteCause = "requested"
	// DeletedByAPI is for records that met records.deleted_when.
	DeletedByAPI       DeleteCause = "deleted_when"
	DeletedAsUnmatched DeleteCause = "unmatched"
	DeletedAsForgotten DeleteCause = "forgotten"
	DeletedWithSource  DeleteCause = "source_deleted"
)
