package schemas

import (
	"crypto/sha256"
	"fmt"
	"reflect"
	"strings"
	"testing"

	"pagewalk/domain/organization"
	"pagewalk/domain/source"
)

// stateShapes holds a hash of the aggregates' fields for each StateVersion.
// The hash of a version that is not yet released may be replaced.
var stateShapes = map[int]string{
	1: "ef6b75fcc70c",
	2: "c69a5e2e29a8",
	3: "8ba6df122fc8",
}

func TestStateVersionRisesWithTheAggregatesShape(t *testing.T) {
	t.Parallel()
	sum := sha256.Sum256([]byte(shapeOf(reflect.TypeFor[source.Source]()) + shapeOf(reflect.TypeFor[organization.Organization]())))
	if got := fmt.Sprintf("%x", sum[:6]); got != stateShapes[StateVersion] {
		t.Errorf("old snapshots would be misread: raise StateVersion if it is released, and record the shape %s for it", got)
	}
}

func TestStateVersionIsNotBelowAnyEventVersion(t *testing.T) {
	t.Parallel()
	for version := range valuesByVersion {
		if version > StateVersion {
			t.Errorf("an older release would read version %d's values from a snapshot: raise StateVersion", version)
		}
	}
}

func shapeOf(t reflect.Type) string {
	switch t.Kind() {
	case reflect.Pointer, reflect.Slice, reflect.Map:
		return t.Kind().String() + " " + shapeOf(t.Elem())
	case reflect.Struct:
		var fields []string
		for field := range t.Fields() {
			if field.IsExported() {
				fields = append(fields, fmt.Sprint(field.Name, field.Tag, shapeOf(field.Type)))
			}
		}
		return "{" + strings.Join(fields, ";") + "}"
	default:
		return t.Kind().String()
	}
}
