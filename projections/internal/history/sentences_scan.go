package history

import (
	"cmp"
	"fmt"
	"time"

	"pagewalk/domain/paging"
	"pagewalk/domain/source"
	"pagewalk/internal/words"
)

var ends = map[paging.End]string{
	paging.EndSingleRequest: "the list is one request",
	paging.EndNoNext:        "the API gave no next page",
	paging.EndEmptyPage:     "a page was empty",
	paging.EndFlag:          "the API said that it had finished",
	paging.EndShortPage:     "a page was short",
	paging.EndTotalReached:  "the API's total was reached",
	paging.EndNotModified:   "the API reported no changes",
	paging.EndResponseRule:  "a response rule ended it",
	paging.EndTruncated:     "a response rule cut it short",
	paging.EndLastParent:    "the last parent was read",
	paging.EndMaxPages:      "max_pages cut it short",
}

var abandonCauses = map[source.AbandonCause]string{
	source.AbandonedForEdit:     "the settings changed",
	source.AbandonedAfterStop:   "its position kept failing",
	source.AbandonedForFullPass: "a full pass was asked for",
	source.AbandonedCarry:       "the API refused the carried value, so a full pass follows",
	source.AbandonedContentLost: "its position is no longer in the content store",
}

var deferCauses = map[source.DeferCause]string{
	source.DeferredByAllowance:  "the organization's allowance is used up",
	source.DeferredUntilStarted: "this version was approved without adding",
}

func scanSentence(event source.Event) string {
	switch e := event.(type) {
	case source.PassStarted:
		if e.Incremental {
			return fmt.Sprintf("Began pass %d, asking only for changes.", e.Pass)
		}
		return fmt.Sprintf("Began pass %d, a full pass.", e.Pass)
	case source.PageRead:
		read := "Read " + words.Count(e.Progress.Pages, "page")
		if e.Progress.Pages == 0 {
			read = "Went on with a large response"
		}
		return fmt.Sprintf("%s: %s, %s matching.%s", read, words.Count(e.Inspected, "record"), words.Number(e.Matching), parents(e.Walk))
	case source.RecordsDeferred:
		cause := cmp.Or(deferCauses[e.Cause], "the limit of "+words.Number(e.Limit)+" is reached")
		return fmt.Sprintf("Deferred %s: %s.", words.Count(e.Count, "matching record"), cause)
	case source.PassRestarted:
		return fmt.Sprintf("Restarted pass %d from the beginning. %s", e.Pass, e.Reason.Message)
	case source.PassAbandoned:
		return fmt.Sprintf("Gave up pass %d: %s.", e.Pass, abandonCauses[e.Cause])
	case source.WalkJudged:
		return fmt.Sprintf("Judged a part of the documents by their parents: %s not listed, %s under a doubt.",
			words.Number(e.Unlisted.Len()), words.Number(e.Doubtful.Len()))
	case source.PassClosing:
		return fmt.Sprintf("Pass %d has dealt with the documents up to number %d, and goes on.", e.Pass, e.Through)
	case source.PassCompleted:
		return completed(e)
	case source.RetryScheduled:
		return fmt.Sprintf("Waiting until %s. %s", e.RetryAt.Format(time.RFC3339), e.Reason.Message)
	case source.ScanStopped:
		return fmt.Sprintf("Stopped: %s. %s", e.Status.Label(), e.Reason.Message)
	default:
		return ""
	}
}

// parents says how far a step has come under for_each.
func parents(walk source.Walk) string {
	var text string
	if len(walk.Levels) > 0 {
		text = " Finished " + words.Parents(walk.Levels) + "."
	}
	if walk.SkippedCount > 0 {
		text += " Skipped " + words.Count(walk.SkippedCount, "parent") + "."
	}
	return text
}

func completed(e source.PassCompleted) string {
	t := e.Totals
	text := fmt.Sprintf("Finished pass %d, because %s: %s inspected, %s added, %s changed, %s missing, %s deferred.",
		e.Pass, ends[e.End], words.Number(t.Inspected), words.Number(t.Added), words.Number(t.Changed),
		words.Number(e.Missing), words.Number(t.Deferred))
	for _, warning := range e.Warnings {
		text += " Warning: " + warning.Message
	}
	return text
}
