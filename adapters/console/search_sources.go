package console

import (
	"slices"

	"pagewalk/projections"
)

// alsoParam names a source that is searched beside the chosen one.
const alsoParam = "also"

// searchedSources returns the chosen source and those beside it. It is empty for a search of them all.
func (f *form) searchedSources() []string {
	chosen := filled([]string{f.Get("source")})
	if len(chosen) == 0 {
		return nil
	}
	return filled(slices.Concat(chosen, f.Values[alsoParam]))
}

// OtherSources returns those that could be searched beside the chosen ones.
func (v searchView) OtherSources() []projections.Summary {
	if v.Source() == nil {
		return nil
	}
	return slices.DeleteFunc(slices.Clone(v.Sources), func(s projections.Summary) bool {
		return s.ID == v.Source().ID || v.address.has(alsoParam, s.ID)
	})
}

// furtherSources returns a narrowing for each source that is searched beside the chosen one.
func (v searchView) furtherSources() (all []narrowing) {
	if v.Source() == nil {
		return nil
	}
	for _, s := range v.Sources {
		if v.address.has(alsoParam, s.ID) {
			all = append(all, narrowing{Param: alsoParam, Value: s.ID, Label: "Also: " + s.Name, Without: v.address.removing(alsoParam, s.ID)})
		}
	}
	return all
}
