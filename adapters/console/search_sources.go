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

// isFurther reports whether a source is searched beside the chosen one, by its ID or by its name.
func (v searchView) isFurther(s projections.Summary) bool {
	chosen := v.Source()
	return chosen != nil && s.ID != chosen.ID && (v.address.has(alsoParam, s.ID) || v.address.has(alsoParam, s.Name))
}

// OnlySource returns the source if no other is searched, or nil.
func (v searchView) OnlySource() *projections.Summary {
	if slices.ContainsFunc(v.Sources, v.isFurther) {
		return nil
	}
	return v.Source()
}

// OtherSources returns those that could be searched beside the chosen ones.
func (v searchView) OtherSources() []projections.Summary {
	if v.Source() == nil {
		return nil
	}
	return slices.DeleteFunc(slices.Clone(v.Sources), func(s projections.Summary) bool {
		return s.ID == v.Source().ID || v.isFurther(s)
	})
}

// furtherSources returns a narrowing for each source that is searched beside the chosen one.
func (v searchView) furtherSources() (all []narrowing) {
	for _, s := range v.Sources {
		if !v.isFurther(s) {
			continue
		}
		given := s.ID
		if !v.address.has(alsoParam, given) {
			given = s.Name
		}
		all = append(all, narrowing{Param: alsoParam, Value: given, Label: "Also: " + s.Name, Without: v.address.removing(alsoParam, given)})
	}
	return all
}
