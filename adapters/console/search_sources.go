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
	if !v.address.has(alsoParam, s.ID) && !v.address.has(alsoParam, s.Name) {
		return false
	}
	chosen := v.Source() // This goes through every source, so it comes last.
	return chosen != nil && s.ID != chosen.ID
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
	chosen := v.Source()
	if chosen == nil {
		return nil
	}
	return slices.DeleteFunc(slices.Clone(v.Sources), func(s projections.Summary) bool {
		return s.ID == chosen.ID || v.isFurther(s)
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
