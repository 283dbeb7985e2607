package erase

import (
	"reflect"
	"slices"
	"testing"

	"pagewalk/domain/source"
	"pagewalk/schemas"
)

func holdsReason(t reflect.Type) bool {
	switch t.Kind() {
	case reflect.Pointer, reflect.Slice, reflect.Map:
		return holdsReason(t.Elem())
	case reflect.Struct:
		holds := func(f reflect.StructField) bool { return f.IsExported() && holdsReason(f.Type) }
		return t == reflect.TypeFor[source.Reason]() || slices.ContainsFunc(reflect.VisibleFields(t), holds)
	default:
		return false
	}
}

func TestEveryEventThatCanNameAQuoteIsSearchedForIt(t *testing.T) {
	want := schemas.SourceEvents.NamesWhere(func(event source.Event) bool { return holdsReason(reflect.TypeOf(event)) })
	if !slices.Contains(want, "ScanStopped") || !slices.Equal(failureNames, want) {
		t.Errorf("reasonOf knows %v, but %v hold a Reason", failureNames, want)
	}
}
