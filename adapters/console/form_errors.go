package console

import (
	"errors"
	"net/http"
	"slices"
	"strings"
	"unicode/utf8"

	"pagewalk/commands"
	"pagewalk/domain/failure"
	"pagewalk/domain/organization"
	"pagewalk/domain/refusal"
	"pagewalk/domain/settings"
)

var refusalStatuses = map[refusal.Kind]int{
	refusal.Conflict:    http.StatusConflict,
	refusal.NotFound:    http.StatusNotFound,
	refusal.Forbidden:   http.StatusForbidden,
	refusal.Stale:       http.StatusConflict,
	refusal.Invalid:     http.StatusUnprocessableEntity,
	refusal.Throttled:   http.StatusTooManyRequests,
	refusal.Unavailable: http.StatusServiceUnavailable,
}

// showError keeps an error for the page to show, if its type says that it is
// safe to show. It returns any other error.
func (f *form) showError(err error) error {
	if err == nil {
		return nil
	}
	if faults := faultsOf(err); faults != nil {
		f.faults = faults
		f.status = http.StatusUnprocessableEntity
		return nil //nolint:nilerr // The page shows it.
	}
	shown, status := problemOf(err)
	if shown == nil {
		return err
	}
	f.Problem = shown
	f.status = status
	return nil
}

// faultsOf returns the faults of an error that is about particular fields, or nil.
func faultsOf(err error) settings.Faults {
	if faults, is := errors.AsType[settings.Faults](err); is {
		return slices.Clone(faults)
	}
	if errors.Is(err, organization.ErrNameTaken) || errors.Is(err, organization.ErrInvalidName) {
		return settings.Faults{{Key: "name", Message: err.Error()}}
	}
	return nil
}

// problemOf returns an error as it is shown, and its HTTP status. The problem is
// nil if the error is not safe to show.
func problemOf(err error) (*problem, int) {
	if refused, is := errors.AsType[*refusal.Refusal](err); is {
		return &problem{refused.Code, refused.Message}, refusalStatuses[refused.Kind]
	}
	if cause, is := errors.AsType[*failure.Failure](err); is {
		return &problem{string(cause.Code), labelled(cause.Error())}, http.StatusUnprocessableEntity
	}
	if throttled, is := errors.AsType[*commands.Throttled](err); is {
		return &problem{Message: throttled.Error()}, http.StatusTooManyRequests
	}
	return nil, 0
}

// takeFaults removes and returns the faults of a key, and of the keys below it.
func (f *form) takeFaults(key string) (messages []string) {
	f.faults = slices.DeleteFunc(f.faults, func(fault settings.Fault) bool {
		if !within(fault.Key, key) {
			return false
		}
		messages = append(messages, faultSentence(key, fault))
		return true
	})
	return messages
}

// faultSentence words a fault for the field with that key, which the fault is at or below.
func faultSentence(key string, fault settings.Fault) string {
	subject := strings.TrimPrefix(strings.TrimPrefix(fault.Key, key), ".")
	if strings.HasPrefix(subject, "[") {
		subject = "An entry"
	}
	return sentence(subject, fault.Message)
}

// warn puts a warning beside a field. Unlike a fault, it holds nothing up.
func (f *form) warn(key, message string) {
	if f.warnings == nil {
		f.warnings = map[string][]string{}
	}
	if !slices.Contains(f.warnings[key], message) {
		f.warnings[key] = append(f.warnings[key], message)
	}
}

// Unplaced removes and returns the faults that no control took.
func (f *form) Unplaced() (messages []string) {
	for _, fault := range f.faults {
		messages = append(messages, settings.Faults{fault}.Error())
	}
	f.faults = nil
	return messages
}

// sentence completes a fault's message, which may be written to follow its key.
func sentence(subject, message string) string {
	first, _ := utf8.DecodeRuneInString(message)
	message = strings.TrimSuffix(message, ".") + "."
	switch {
	case first < 'a' || first > 'z':
		return message
	case subject == "":
		return "This " + message
	default:
		return subject + " " + message
	}
}
