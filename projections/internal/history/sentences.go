package history

import (
	"cmp"
	"fmt"
	"strings"

	"pagewalk/domain/auth"
	"pagewalk/domain/settings"
	"pagewalk/domain/source"
	"pagewalk/internal/words"
)

var waitCauses = map[source.WaitCause]string{
	source.EndedByCredits:     "there may be enough credits now",
	source.EndedByAllowance:   "the allowance has room again",
	source.EndedByModels:      "the project's models were saved",
	source.EndedByCredentials: "there are new credentials",
	source.EndedOnRequest:     "a retry was asked for",
}

// sentence says what an event means, in plain words.
func sentence(event source.Event) string {
	return cmp.Or(controlSentence(event), scanSentence(event), documentSentence(event))
}

func controlSentence(event source.Event) string {
	switch e := event.(type) {
	case source.Created:
		return fmt.Sprintf("Created the source %q for %s.", e.Name, e.Settings.Origin())
	case source.SettingsChanged:
		return fmt.Sprintf("Saved settings version %d: %s.", e.Version, changes(e.Changes))
	case source.Renamed:
		return fmt.Sprintf("Renamed the source to %q.", e.Name)
	case source.ScheduleChanged:
		return "Changed the schedule: " + schedule(e.Schedule) + "."
	case source.CredentialsChanged:
		if e.Credentials == "" {
			return "Removed the credentials."
		}
		if e.Type == auth.None {
			return "Saved secret headers, parameters or a certificate."
		}
		return fmt.Sprintf("Saved new %s credentials.", e.Type)
	case source.VersionApproved:
		return fmt.Sprintf("Approved settings version %d.", e.Version)
	case source.SyncStarted:
		return fmt.Sprintf("Started the sync of version %d, with pass %d.", e.Version, e.Pass)
	case source.StartFailed:
		return fmt.Sprintf("Version %d did not start, and nothing was added. %s", e.Version, e.Reason.Message)
	case source.Paused:
		return "Paused scanning."
	case source.Resumed:
		return "Resumed scanning."
	case source.CheckRequested:
		if e.Full {
			return "Asked for a full pass."
		}
		return "Asked for a check."
	case source.FullPassRequested:
		return "Asked for the next pass to be a full one."
	case source.StartRequested:
		return fmt.Sprintf("Asked for version %d to be started.", e.Version)
	case source.WaitEnded:
		return "Ended the wait, because " + waitCauses[e.Cause] + "."
	case source.Deleted:
		if e.Numbers.IsZero() {
			return "Deleted the source."
		}
		return fmt.Sprintf("Deleted the source and its %s.", words.Count(e.Numbers.Len(), "document"))
	case source.Fenced:
		return "Released the room or the name that an unfinished command had reserved."
	default:
		return ""
	}
}

func changes(list []settings.Change) string {
	parts := make([]string, len(list))
	for i, c := range list {
		from := string(c.From)
		to := string(c.To)
		switch {
		case from == "null":
			parts[i] = fmt.Sprintf("set %s to %s", c.Key, to)
		case to == "null":
			parts[i] = fmt.Sprintf("removed %s, which was %s", c.Key, from)
		default:
			parts[i] = fmt.Sprintf("changed %s from %s to %s", c.Key, from, to)
		}
	}
	return strings.Join(parts, "; ")
}

func schedule(s settings.Schedule) string {
	text := "recurring checks off"
	if s.Recurring {
		text = "a check every " + s.Interval.String()
	}
	if s.FullEvery != 0 {
		text += ", a full pass every " + s.FullEvery.String()
	}
	if s.MaxAge != 0 {
		text += ", stale after " + s.MaxAge.String()
	}
	return text
}
