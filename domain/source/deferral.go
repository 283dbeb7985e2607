package source

import (
	"fmt"

	"pagewalk/domain/settings"
)

// deferralAdvice says what would make room for deferred records.
func (s Source) deferralAdvice() string {
	switch s.DeferCause {
	case "":
		return "There is room now, and a pass is fetching them or is about to."
	case DeferredUntilStarted:
		return "This version was approved without adding. New records wait until it is started."
	case DeferredByAllowance:
		return "New records wait until the organization's allowance is raised." + s.waysToFreePlaces()
	}
	if s.Room() > 0 {
		return "The limit leaves room now, so the next pass can add new records."
	}
	if s.Settings.Records.Limit < settings.HighestLimit {
		return "New records wait until records.limit is raised." + s.waysToFreePlaces()
	}
	return "This source holds the most documents that one can. Keep fewer with records.conditions, " +
		"or share the list between several sources with request.query." + s.waysToFreePlaces()
}

// waysToFreePlaces names the keys that would delete documents whose records have left.
func (s Source) waysToFreePlaces() string {
	var ways string
	records := s.Settings.Records
	if missing := s.Documents.Missing.Len(); missing > 0 && records.OnMissing != settings.OnMissingDelete {
		ways += fmt.Sprintf(" Setting records.on_missing: delete would free the %s of records that are no longer listed.", count(missing, "place"))
	}
	if unmatched := s.Documents.Unmatched.Len(); unmatched > 0 && records.OnUnmatched != settings.OnUnmatchedDelete {
		ways += fmt.Sprintf(" Setting records.on_unmatched: delete would free the %s of records that no longer match.", count(unmatched, "place"))
	}
	return ways
}
