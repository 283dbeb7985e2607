package history

import (
	"fmt"
	"strings"
	"time"

	"pagewalk/domain/document"
	"pagewalk/domain/source"
	"pagewalk/internal/words"
)

var requeueCauses = map[source.RequeueCause]string{
	source.RequeuedForResync:      "for a re-sync",
	source.RequeuedForModels:      "for the project's new models",
	source.RequeuedForCredentials: "to try the new credentials",
	source.RequeuedForRetry:       "for another try",
	source.RequeuedForRefresh:     "to read their child lists again",
}

var deleteCauses = map[source.DeleteCause]string{
	source.DeletedAsMissing:   ", missed by two full passes in a row",
	source.DeletedByAPI:       ", listed as deleted according to records.deleted_when",
	source.DeletedAsUnmatched: ", no longer matching the conditions",
	source.DeletedAsForgotten: ", to be forgotten",
	source.DeletedWithSource:  ", since the source is deleted",
}

func documentSentence(event source.Event) string {
	switch e := event.(type) {
	case source.RecordsAdded:
		return fmt.Sprintf("Added %s.", words.Count(len(e.Records), "record"))
	case source.RecordsChanged:
		if !e.Mended.IsZero() {
			return fmt.Sprintf("Queued %s, %s of them only to mend their text, at no charge.",
				words.Count(len(e.Records), "record"), words.Number(e.Mended.Len()))
		}
		return fmt.Sprintf("Queued %s.", words.Count(len(e.Records), "changed record"))
	case source.RecordsMissing:
		return fmt.Sprintf("Marked %s missing.", words.Count(e.Numbers.Len(), "record"))
	case source.RecordsFound:
		return fmt.Sprintf("Saw %s again.", words.Count(e.Numbers.Len(), "missing record"))
	case source.MissingAccepted:
		return accepted(e)
	case source.RecordsUnmatched:
		return fmt.Sprintf("Marked %s unmatched.", words.Count(e.Numbers.Len(), "record"))
	case source.RecordsMatched:
		return fmt.Sprintf("Found %s matching again.", words.Count(e.Numbers.Len(), "unmatched record"))
	case source.DocumentsProcessed:
		return processed(e)
	case source.ProcessingDelayed:
		return fmt.Sprintf("Processing waits until %s. %s", e.RetryAt.Format(time.RFC3339), e.Reason.Message)
	case source.DocumentsRequeued:
		return fmt.Sprintf("Queued %s %s.", words.Count(e.Numbers.Len(), "document"), requeueCauses[e.Cause])
	case source.DocumentTagged:
		return fmt.Sprintf("Set the tags of document %d to %q.", e.Number, e.Tags)
	case source.DocumentsDeleted:
		return fmt.Sprintf("Deleted %s%s.", words.Count(e.Numbers.Len(), "document"), deleteCauses[e.Cause])
	case source.RecordForgotten:
		return fmt.Sprintf("Forgot record %s: passes leave it out.", e.RecordID)
	case source.RecordErased:
		return fmt.Sprintf("Erased all that was stored of record %s.", e.RecordID)
	case source.ForgetUndone:
		return fmt.Sprintf("Undid the forgetting of record %s: the next pass may add it again.", e.RecordID)
	default:
		return ""
	}
}

func accepted(e source.MissingAccepted) string {
	loss := words.Count(e.Numbers.Len(), "record")
	switch {
	case e.Pass == 0:
		return fmt.Sprintf("Accepted the loss of %s.", loss)
	case e.Numbers.IsZero():
		return fmt.Sprintf("Accepted the loss of any records that pass %d misses.", e.Pass)
	default:
		return fmt.Sprintf("Accepted the loss of %s, and of any that pass %d misses.", loss, e.Pass)
	}
}

func processed(e source.DocumentsProcessed) string {
	counts := map[document.Result]int{}
	total := 0
	credits := 0
	fault := ""
	awaiting := 0
	for _, o := range e.Outcomes {
		if o.AwaitsModel {
			awaiting += o.Numbers.Len()
			continue
		}
		counts[o.Result] += o.Numbers.Len()
		total += o.Numbers.Len()
		credits += o.Price * o.Numbers.Len()
		if o.Fault.Message != "" {
			fault = " " + o.Fault.Message
		}
	}
	var parts []string
	for _, result := range []document.Result{document.ResultIndexed, document.ResultUnchanged, document.ResultFailed} {
		if counts[result] > 0 {
			parts = append(parts, words.Number(counts[result])+" "+string(result))
		}
	}
	var sentences []string
	if total > 0 || awaiting == 0 {
		sentences = append(sentences, fmt.Sprintf("Processed %s for %s: %s.%s",
			words.Count(total, "document"), words.Count(credits, "credit"), strings.Join(parts, ", "), fault))
	}
	if awaiting > 0 {
		sentences = append(sentences, fmt.Sprintf("Indexed the words of %s, ahead of the project's models.", words.Count(awaiting, "document")))
	}
	return strings.Join(sentences, " ")
}
