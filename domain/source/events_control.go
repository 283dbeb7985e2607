package source

import (
	"time"

	"pagewalk/domain/auth"
	"pagewalk/domain/failure"
	"pagewalk/domain/numbers"
	"pagewalk/domain/settings"
)

// Event is a fact in a source's history. No event holds record text, words
// quoted from the API, or credentials: it names rows in other stores instead.
type Event interface {
	// evolve folds the event into the state. It never refuses.
	evolve(*Source)
}

// Reason says why a source waits or stopped.
type Reason struct {
	Code    failure.Code `json:"code"`
	Message string       `json:"message"`
	// Quote names the API's own words in the content store.
	Quote string `json:"quote,omitempty"`
}

// Created begins a source's history, at settings version 1.
type Created struct {
	ID           string            `json:"id"`
	Organization string            `json:"organization"`
	Project      string            `json:"project"` // The project's ID.
	Name         string            `json:"name"`
	Settings     settings.Settings `json:"settings"`
	Schedule     settings.Schedule `json:"schedule"`
}

// SettingsChanged makes a new settings version, which needs a review.
type SettingsChanged struct {
	Version  int               `json:"version"`
	Settings settings.Settings `json:"settings"`
	// Changes lists what differs from the version before.
	Changes []settings.Change `json:"changes"`
}

// Renamed gives the source another name.
type Renamed struct {
	Name string `json:"name"`
}

// ScheduleChanged replaces the schedule.
type ScheduleChanged struct {
	Schedule settings.Schedule `json:"schedule"`
}

// CredentialsChanged makes a row of the credential store current.
type CredentialsChanged struct {
	Credentials string    `json:"credentials,omitempty"` // Empty when they were removed.
	Type        auth.Type `json:"type"`
}

// VersionApproved lets a settings version scan and process. It adds no
// documents until SyncStarted.
type VersionApproved struct {
	Version    int       `json:"version"`
	ApprovedAt time.Time `json:"approved_at"`
}

// SyncStarted lets an approved version add documents, from the given pass on.
type SyncStarted struct {
	Version int `json:"version"`
	Pass    int `json:"pass"`
}

// StartFailed reports a first step that added and approved nothing.
type StartFailed struct {
	Version int    `json:"version"`
	Reason  Reason `json:"reason"`
	// RetryAt is when the wait that the cause asked for ends.
	RetryAt time.Time `json:"retry_at,omitzero"`
}

// Paused stops scanning and keeps the position.
type Paused struct{}

// Resumed goes on from the position.
type Resumed struct{}

// CheckRequested makes the source due, and ends any stop or wait.
type CheckRequested struct {
	DueAt time.Time `json:"due_at"`
	// Full clears the carried values.
	Full bool `json:"full,omitempty"`
}

// FullPassRequested makes the next pass a full one. Unlike CheckRequested it ends no wait.
type FullPassRequested struct{}

// Deleted is the tombstone of a source and all of its documents. If they are
// too many for one append, it names none, and DocumentsDeleted events follow.
type Deleted struct {
	Numbers numbers.Set `json:"numbers"`
}

// Fenced changes nothing. It takes a revision, so that a command that reserved
// room or a name for that revision can no longer land.
type Fenced struct{}
