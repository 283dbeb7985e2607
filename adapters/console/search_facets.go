package console

import (
	"slices"

	"pagewalk/projections"
)

// valuesInSight is how many of a facet's values show before the rest are unfolded.
const valuesInSight = 6

// builtInFacets count what every document has. Each sets a parameter of its own, where a field adds a condition.
var builtInFacets = map[string]struct{ title, param string }{
	"@source": {"Source", "source"},
	"@state":  {"State", "state"},
	"@tags":   {"Tags", "tag"},
}

// facetNames returns all that the page counts by, in the order in which it is shown.
func (f pageFields) facetNames() []string {
	return slices.Concat([]string{"@source", "@state"}, f.counted, []string{"@tags"})
}

// facet is a list of values beside the results.
type facet struct {
	Title       string
	Shown, More []facetLink
}

// facetLink narrows the search to a value or, if that is Chosen, widens it again.
type facetLink struct {
	projections.FacetValue
	Address string
	Chosen  bool
}

// FacetLists returns the facets that have something to choose.
func (v searchView) FacetLists() []facet {
	var facets []facet
	for _, name := range v.fields.facetNames() {
		values := v.Facets[name]
		builtIn, isBuiltIn := builtInFacets[name]
		// The filters above the results already show the one source or state of them all.
		if len(values) == 0 || len(values) == 1 && isBuiltIn && name != "@tags" {
			continue
		}
		links := make([]facetLink, len(values))
		for i, value := range values {
			links[i] = v.linkTo(builtIn.param, value)
		}
		cut := min(len(links), valuesInSight)
		list := facet{Title: name, Shown: links[:cut], More: links[cut:]}
		if isBuiltIn {
			list.Title = builtIn.title
		}
		facets = append(facets, list)
	}
	return facets
}

// linkTo makes the link of a value that a parameter selects, or that a condition does if param is empty.
func (v searchView) linkTo(param string, value projections.FacetValue) facetLink {
	selector := value.Value
	if param == "" {
		param = "where"
		selector = value.Where
	}
	switch {
	case param == "source" || param == "state": // A search has only one of each.
		return facetLink{FacetValue: value, Address: v.address.with(param, selector)}
	case v.address.has(param, selector):
		return facetLink{FacetValue: value, Address: v.address.removing(param, selector), Chosen: true}
	default:
		return facetLink{FacetValue: value, Address: v.address.adding(param, selector)}
	}
}

// narrowing is a condition, a tag or a further source that the search has, with the address of the search without it.
type narrowing struct{ Param, Value, Label, Without string }

// Narrowings returns the further sources, the conditions, and then the tags.
func (v searchView) Narrowings() []narrowing {
	all := v.furtherSources()
	for _, param := range []string{"where", "tag"} {
		for _, value := range filled(v.address.Values[param]) {
			all = append(all, narrowing{Param: param, Value: value, Label: value, Without: v.address.removing(param, value)})
		}
	}
	return all
}
