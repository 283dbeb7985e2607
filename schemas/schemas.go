// Package schemas holds Pagewalk's contracts: the stored name and shape of each
// event, the source file's schema, the HTTP API's description and the SQL
// migrations. Nothing in it is edited once released; a change is a new version.
package schemas

import "embed"

// Migrations holds a folder of SQL migrations for each database.
//
//go:embed migrations
var Migrations embed.FS

// StateVersion identifies the JSON form of the aggregates, and the way events
// fold into them. Raise it when either changes: snapshots of another version
// are ignored, and the projections that store that form rebuild themselves.
// It is never below the latest version of an event, or an older release would
// find in a snapshot what it refuses in the log.
const StateVersion = 3
