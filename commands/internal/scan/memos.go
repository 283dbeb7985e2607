package scan

import (
	"context"
	"errors"
	"slices"
	"strconv"

	"pagewalk/commands/internal/connection"
	"pagewalk/domain/failure"
	"pagewalk/domain/paging"
	"pagewalk/domain/record"
	"pagewalk/domain/settings"
	"pagewalk/domain/source"
)

// A page that has not changed is not parsed, and with request.etags not even sent: its memo gives the IDs
// and verdicts of its records. Those are decided on like any others, so a memo never has to agree
// with the copy. If the decision turns out to need such a record's text, the step is read again.

// errNeedsText reports that a step cannot be committed from its memos.
var errNeedsText = errors.New("a page that was recalled has a record to be stored")

// MemoStore keeps pages' memos. It is a cache, and may lose any of them at any time.
type MemoStore interface {
	// Memo returns "" if there is none.
	Memo(ctx context.Context, sourceID, key string) (string, error)
	// EachMemo visits a source's memos, in any order.
	EachMemo(ctx context.Context, sourceID string, visit func(memo string)) error
	// PutMemos replaces the memos under some keys. "" removes one.
	PutMemos(ctx context.Context, sourceID string, memos map[string]string) error
	DropMemos(ctx context.Context, sourceID string) error
}

// pageInHand is what one page has brought to a step.
type pageInHand struct {
	// listed has the IDs of its records as their list gives them. start is the index of the first among the step's.
	listed []record.Record
	start  int
	// These are as in paging.Page.
	memo     *paging.Memo
	outdated *paging.Memo
	recalled bool
}

// notePage is for a page whose records follow so many of the step's.
func (p *stepPages) notePage(page paging.Page, start int) {
	if page.Memo != nil {
		page.Memo.Progress = page.Progress // Its secrets have been masked since.
	}
	p.inHand = append(p.inHand, pageInHand{listed: page.Records, start: start, memo: page.Memo, outdated: page.OutdatedMemo, recalled: page.Recalled})
}

// useMemos lets a connection recall pages, if its pass may. It returns what the memos of any list depend on, or "".
func (s *Scanner) useMemos(ctx context.Context, src source.Source, conn *connection.Connection, isIncremental bool) (string, error) {
	if s.Memos == nil || isIncremental {
		return "", nil
	}
	isAtStart := !src.Pass.Open || src.Pass.Progress.Pages == 0
	if isAtStart && src.MustReadAfresh() {
		if err := s.Memos.DropMemos(ctx, src.ID); err != nil {
			return "", err
		}
	}
	conn.Memos = func(ctx context.Context, key string) *paging.Memo {
		if src.Started != src.Version {
			return nil // A start must not turn out to need another try.
		}
		text, _ := s.Memos.Memo(ctx, src.ID, key) // Without it the page is read as usual, and the commit reports a failing store.
		return paging.ParseMemo(key, text)
	}
	return strconv.Itoa(src.Version) + "/" + src.Credentials, nil
}

// inspectByPage is Reader.Inspect for a step in which some pages have memos.
func (p *stepPages) inspectByPage() record.Inspection {
	all := record.Inspection{Records: make([]record.Inspected, 0, len(p.records))}
	p.recalled = make([]bool, len(p.records))
	for _, page := range p.inHand {
		records := p.records[page.start : page.start+len(page.listed)]
		var own record.Inspection
		if page.recalled {
			own = page.memo.Inspection
		} else {
			own = p.reader.Inspect(records)
		}
		if page.memo != nil {
			page.memo.Inspection = own
		}
		all = all.Then(own)
		for i, rec := range records {
			all.Records[page.start+i].ID = rec.ID
			p.recalled[page.start+i] = page.recalled
		}
	}
	return all
}

func (p *stepPages) hasMemos() bool {
	return slices.ContainsFunc(p.inHand, func(page pageInHand) bool { return page.memo != nil })
}

func (p *stepPages) isRecalled(index int) bool { return p.recalled != nil && p.recalled[index] }

// needsText reports whether a decision stores a record that the step has no text of.
func (p *stepPages) needsText(decision source.Decision) bool {
	return slices.ContainsFunc(decision.Spooled, p.isRecalled) ||
		slices.ContainsFunc(decision.Writes, func(write source.Write) bool { return p.isRecalled(write.Index) })
}

// mayHaveFollowedOldLink holds if the request that failed came from a memo's header, which a 304 need not repeat.
func (p *stepPages) mayHaveFollowedOldLink(s settings.Settings) bool {
	failed := p.step.Failure != nil && p.step.Failure.Code == failure.UnexpectedStatus
	return failed && s.Request.ETags && s.Pagination.NextHeader != "" && len(p.inHand) > 0 && p.inHand[len(p.inHand)-1].recalled
}

// dropRecalled removes the memos that a step has used, so that it can be read again without them.
func (s *Scanner) dropRecalled(ctx context.Context, sourceID string, pages *stepPages) error {
	memos := map[string]string{}
	for _, page := range pages.inHand {
		if page.recalled {
			memos[page.memo.Key] = ""
		}
	}
	return s.Memos.PutMemos(ctx, sourceID, memos)
}
