package walk

import (
	"errors"
	"slices"
	"strings"

	"pagewalk/commands/internal/ids"
	"pagewalk/domain/failure"
	"pagewalk/domain/paging"
	"pagewalk/domain/record"
)

const (
	maxListsPerPass = 1_000_000
	// maxAttachedBytes bounds the copies of the parents that one page's records take.
	maxAttachedBytes = 64 << 20
)

// Fetch reads the next page of one list.
type Fetch func(plan *paging.Plan, pass paging.Pass) (paging.Page, error)

// Page is what one request has brought.
type Page struct {
	// Records is empty for a page of parents. Each has its whole ID, and its parents attached.
	Records []record.Record
	// OfRecords says that the request was for the list of records, and was answered with a page.
	OfRecords bool
	// Warnings are the page's own. The walk reports them once the list has ended.
	Warnings []failure.Warning
	// List is for Doubt.
	List Ref
}

// Ref stands for one list of a walk.
type Ref struct {
	key, prefix, label string
	// unscoped is a hash of its parents if any has scope: false, and otherwise empty.
	unscoped string
}

// list is how far one list has been read.
type list struct {
	Depth int
	// Parts is empty unless its window has been split. Parts[0] is then being read.
	Parts []part `json:",omitempty"`
	// VainSplits counts its parts of one unit that came back truncated and empty.
	VainSplits int `json:",omitempty"`

	Begun, Restarted, Carried, Incremental bool `json:",omitempty"`
	Progress                               paging.Progress
	// FullSize is the Size of the value that was carried over.
	FullSize int `json:",omitempty"`
	// Earlier is the value that the last pass left it, even if this one does not begin there.
	Earlier carriedValue `json:",omitzero"`
	// Counted says that it goes by page numbers or offsets, and IDs holds a hash of each ID so far.
	Counted bool `json:",omitempty"`
	IDs     chain
	// RepeatsOnOnePage counts the IDs that have come again on their own page.
	RepeatsOnOnePage int `json:",omitempty"`

	// The rest is worked out again after a resume. pageOf gives the page that each ID has come on.
	under  lineage
	ref    Ref
	plan   *paging.Plan
	pageOf map[string]int
	// queued holds a hash of each parent that has been queued, since a split or a restart lists them again.
	queued map[string]bool
}

// Next makes one request of a walk that is not done. If it passes on the error
// of fetch, the walk can be saved and tried again. After any other error it is of no use.
func (w *Walk) Next(fetch Fetch) (Page, error) {
	l := w.at.List
	if w.at.Lists >= maxListsPerPass {
		return Page{}, failure.New(failure.TooManyPages,
			"The pass did not end within 1,000,000 lists. Keep fewer parents with the conditions of for_each, or lengthen the step of its windows.")
	}
	if unfilled := w.prepare(l); unfilled != nil {
		return Page{}, w.skip(l, unfilled.Error())
	}
	halved, err := w.splitAsBefore(l)
	if err != nil {
		return Page{}, err
	}
	if halved {
		return w.Next(fetch)
	}
	if err := w.begin(l); err != nil {
		return Page{}, err
	}
	page, err := fetch(l.plan, w.passOf(l))
	cause, failed := errors.AsType[*failure.Failure](err)
	if failed {
		return Page{}, w.recoverFrom(l, cause)
	}
	if err != nil {
		return Page{}, err
	}
	result, cause := w.take(l, page)
	if cause != nil {
		return Page{}, w.locate(l, cause)
	}
	enough := w.Hasty && !w.isOfRecords(l) && len(l.queued) > 0
	if l.Progress.End != "" || enough {
		return result, w.finish(l)
	}
	return result, nil
}

func (w *Walk) isOfRecords(l *list) bool { return l.Depth == len(w.settings.ForEach) }

func (w *Walk) passOf(l *list) paging.Pass {
	return paging.Pass{Began: w.deps.Began, Incremental: l.Incremental, Progress: l.Progress, Rested: w.deps.Rested}
}

// prepare works out a list's plan. The error says why its parents do not fill its request.
func (w *Walk) prepare(l *list) (err error) {
	if l.plan != nil {
		return nil
	}
	level := w.levels[l.Depth]
	l.under = w.lineageOf(l)
	// A list is the one of the last pass only if it is asked for alike, and its parents add the same to its documents.
	identity := slices.Concat(l.under.ids, []string{level.list.Signature(l.under.parents), level.reader.DigestOfParents(l.under.parents)})
	l.ref = Ref{key: ids.Hash(strings.Join(identity, "\x00")), prefix: l.under.prefix(), label: l.under.label}
	if len(l.under.unscoped) > 0 {
		l.ref.unscoped = ids.Hash(l.ref.prefix + "\x00" + strings.Join(l.under.unscoped, "\x00"))
	}
	l.pageOf = map[string]int{}
	l.plan, err = level.list.Under(l.under.parents)
	if err == nil && w.mayHaveMemos(l) {
		l.plan = l.plan.WithMemos(l.ref.key, w.deps.MemoContext+l.under.parents.JSON().Raw)
	}
	return err
}

// mayHaveMemos leaves out a list of parents, whose text the walk needs, and one in a last window, which no later pass asks for.
func (w *Walk) mayHaveMemos(l *list) bool {
	inLastWindow := slices.ContainsFunc(w.at.Frames, func(f frame) bool { return f.Current.Window.Last })
	return w.isOfRecords(l) && !l.Restarted && !inLastWindow
}

// begin starts a list from the value that the last pass left it, if there is one.
func (w *Walk) begin(l *list) error {
	if l.Begun {
		return nil
	}
	var carried carriedValue
	if w.isOfRecords(l) {
		var err error
		carried, err = w.carried.of(l.ref.key)
		if err != nil {
			return err
		}
	}
	l.Earlier = carried
	if l.Restarted || carried.Doubt.forcesFullReading(w.deps.Began) {
		carried = carriedValue{}
	}
	pass := l.plan.Begin(w.deps.Began, carried.From)
	l.Begun = true
	l.Carried = !pass.Progress.Next.IsZero()
	l.FullSize = carried.Size
	l.Incremental = pass.Incremental
	l.Progress = pass.Progress
	return nil
}

// take adds a page to its list. With a failure it changes nothing that is saved.
func (w *Walk) take(l *list, page paging.Page) (Page, *failure.Failure) {
	if l.under.parents.Size()*len(page.Records) > maxAttachedBytes && w.isOfRecords(l) {
		return Page{}, failure.New(failure.ResponseTooLarge,
			"The page's records come to more than 64 MiB once each has its parents. Ask for less with pagination.size and pagination.size_param.")
	}
	if cause := w.checkRepeats(l, page); cause != nil {
		return Page{}, cause
	}
	result := Page{OfRecords: w.isOfRecords(l), Warnings: page.Progress.Warnings, List: l.ref}
	if result.OfRecords {
		var cause *failure.Failure
		result.Records, cause = w.underParents(l, page.Records)
		if cause != nil {
			return Page{}, cause
		}
	} else {
		w.queueParents(l, page.Records)
	}
	for _, rec := range page.Records {
		l.IDs.add(hashOf(rec.ID))
	}
	l.RepeatsOnOnePage += repeatsOn(page)
	l.Counted = l.Counted || page.Counted
	l.Progress = l.Progress.Then(page.Progress)
	return result, nil
}
