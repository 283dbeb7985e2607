package schemas

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"reflect"
	"slices"

	"pagewalk/domain/eventlog"
)

// ErrUnreadableEvent reports an event that is damaged, or that a later release wrote.
var ErrUnreadableEvent = errors.New("unreadable event")

// Codec turns one aggregate's events into their stored form and back.
type Codec[E any] struct {
	// byDomainType holds the formats of each event, oldest first.
	byDomainType map[reflect.Type][]*format[E]
	byStoredType map[storedType]*format[E]
}

func newCodec[E any](entries []entry[E]) Codec[E] {
	codec := Codec[E]{
		byDomainType: map[reflect.Type][]*format[E]{},
		byStoredType: map[storedType]*format[E]{},
	}
	slices.SortStableFunc(entries, func(a, b entry[E]) int { return a.version - b.version })
	for _, entry := range entries {
		f := newFormat(entry)
		codec.byDomainType[f.domainType] = append(codec.byDomainType[f.domainType], f)
		codec.byStoredType[f.storedType] = f
	}
	return codec
}

// Encode returns the stored form of an event, under the oldest version that
// holds all of it. So an older release reads whatever it can read rightly, and
// refuses the rest. It is an error if no version holds the event.
func (c Codec[E]) Encode(event E) (eventlog.Event, error) {
	f, err := c.oldestFormat(event)
	if err != nil {
		return eventlog.Event{}, err
	}
	// The format has vouched for every key and value that this writes.
	var data bytes.Buffer
	encoder := json.NewEncoder(&data)
	encoder.SetEscapeHTML(false)
	if err := encoder.Encode(event); err != nil {
		return eventlog.Event{}, fmt.Errorf("encode %s: %w", f.name, err)
	}
	return eventlog.Event{
		Type:     f.name,
		Data:     bytes.TrimSpace(data.Bytes()),
		Metadata: eventlog.Metadata{Version: f.version},
	}, nil
}

func (c Codec[E]) oldestFormat(event E) (*format[E], error) {
	formats := c.byDomainType[reflect.TypeOf(event)]
	if len(formats) == 0 {
		return nil, fmt.Errorf("%T has no stored name", event)
	}
	var err error
	for _, f := range formats {
		err = f.check(event)
		if err == nil {
			return f, nil
		}
	}
	return nil, fmt.Errorf("no stored version of %s holds this event: %w", formats[0].name, err)
}

// Decode reads stored events, and upgrades them to the domain's. An unknown
// name, version, key or enumerated value is ErrUnreadableEvent.
func (c Codec[E]) Decode(recorded ...eventlog.Recorded) ([]E, error) {
	events := make([]E, len(recorded))
	for i, r := range recorded {
		f, known := c.byStoredType[storedTypeOf(r)]
		if !known {
			return nil, fmt.Errorf("%w: revision %d of %s is %s version %d, which needs a newer Pagewalk",
				ErrUnreadableEvent, r.Revision, r.Stream, r.Type, r.Metadata.Version)
		}
		event, err := f.decode(r.Data)
		if err != nil {
			return nil, fmt.Errorf("%w: revision %d of %s is damaged or needs a newer Pagewalk: %w",
				ErrUnreadableEvent, r.Revision, r.Stream, err)
		}
		events[i] = event
	}
	return events, nil
}

// Is reports, without decoding it, whether a stored event is a known version of like's type.
func (c Codec[E]) Is(r eventlog.Recorded, like E) bool {
	f, known := c.byStoredType[storedTypeOf(r)]
	return known && f.domainType == reflect.TypeOf(like)
}

// Names lists the stored names, in alphabetical order.
func (c Codec[E]) Names() []string {
	return c.NamesWhere(func(E) bool { return true })
}

// NamesWhere is Names for the events whose zero value meets a condition.
func (c Codec[E]) NamesWhere(holds func(zero E) bool) []string {
	var names []string
	for domainType, formats := range c.byDomainType {
		zero, _ := reflect.TypeAssert[E](reflect.Zero(domainType)) // Every format is of an E.
		if holds(zero) {
			names = append(names, formats[0].name)
		}
	}
	slices.Sort(names)
	return names
}
