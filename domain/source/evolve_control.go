package source

import (
	"pagewalk/domain/auth"
	"pagewalk/domain/failure"
)

func (e Created) evolve(s *Source) {
	s.ID = e.ID
	s.Organization = e.Organization
	s.Project = e.Project
	s.Name = e.Name
	s.Settings = e.Settings
	s.Schedule = e.Schedule
	s.AuthType = auth.None
	s.Version = 1
	s.Edition = 1
}

func (e SettingsChanged) evolve(s *Source) {
	if s.Approved == s.Version {
		approved := s.Settings
		s.ApprovedSettings = &approved
	}
	s.Version = e.Version
	s.Settings = e.Settings
	s.FailedStart = Trouble{}
	s.dropStartRequest()
	s.forgetCarried()
	if !s.Coverage.FullPassAt.IsZero() {
		s.noteGap(gapSettingsChanged)
	}
	s.Edition++
}

func (e Renamed) evolve(s *Source) {
	s.Name = e.Name
	s.Edition++
}

func (e ScheduleChanged) evolve(s *Source) {
	s.Schedule = e.Schedule
	s.Edition++
}

func (e CredentialsChanged) evolve(s *Source) {
	s.Credentials = e.Credentials
	s.AuthType = e.Type
	s.Edition++
	s.Mark++
}

func (e VersionApproved) evolve(s *Source) {
	was := s.ApprovedSettings
	hasDetails := was != nil && (was.AsksPerRecord() || s.Settings.AsksPerRecord())
	if hasDetails && !was.SameDocuments(s.Settings) {
		s.Rebuilds++
	}
	rebuildsAll := was == nil || !was.SameDocuments(s.Settings)
	if len(s.Settings.Include) > 0 && rebuildsAll {
		s.Documents.ChildrenReadAt = e.ApprovedAt
	}
	s.Documents.Outdated = s.Documents.Outdated.With(s.toRefresh(s.Settings))
	s.dropStartRequest()
	s.StartsOnResume = s.Paused
	s.Approved = e.Version
	s.ApprovedSettings = nil
	if s.Pass.Progress.End == "" {
		s.RequestedAt = e.ApprovedAt // There has been no pass, or the edit cut the last one off.
	}
	s.recover()
	s.Mark++
}

func (e SyncStarted) evolve(s *Source) {
	s.Started = e.Version
	s.SyncPass = e.Pass
	s.LastDeferred = 0
	s.DeferCause = ""
	if s.Pass.Open && s.Pass.Totals.Deferred > 0 {
		s.RequestedAt = s.Pass.Began // Only another pass can fetch those.
	}
	s.dropStartRequest()
	s.recover()
	s.Mark++
}

func (e StartFailed) evolve(s *Source) {
	s.FailedStart = Trouble{Reason: e.Reason, RetryAt: e.RetryAt}
	if !s.Coverage.FullPassAt.IsZero() { // Until then, nothing is claimed of the copy.
		s.noteFailure(e.Reason.Code)
	}
}

func (Paused) evolve(s *Source) {
	s.Paused = true
	s.dropStartRequest()
}

func (Resumed) evolve(s *Source) { s.Paused = false }

func (e CheckRequested) evolve(s *Source) {
	s.endTrouble(e.DueAt)
	if s.Delay.Reason.Code != failure.RateLimited {
		s.Delay = Trouble{}
	}
	if e.Full {
		s.forgetCarried()
	}
}

func (FullPassRequested) evolve(s *Source) { s.Coverage.FullRequested = true }

func (e Deleted) evolve(s *Source) {
	s.Deleted = true
	s.Credentials = ""
	d := s.Documents
	s.Documents = Documents{Last: d.Last, Charged: d.Charged, Leaving: d.Tracked.Without(e.Numbers)}
}

func (Fenced) evolve(*Source) {}
