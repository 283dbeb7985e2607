package console

import (
	"net/url"
	"slices"
)

// searchParams are the parameters that say what is searched for. A link to another search keeps only these.
var searchParams = []string{"q", "source", alsoParam, "project", "state", "tag", "where", "from", "to", "sort"}

// searchAddress is the query of the search page, from which the addresses of related searches are made.
type searchAddress struct{ url.Values }

func (a searchAddress) has(name, value string) bool { return slices.Contains(a.Values[name], value) }

// with returns the address with other values for one parameter.
func (a searchAddress) with(name string, values ...string) string {
	query := url.Values{}
	for _, kept := range searchParams {
		query[kept] = filled(a.Values[kept])
	}
	query[name] = filled(values)
	if name == "source" {
		query.Del(alsoParam) // A link to a source leads to that one alone.
	}
	return (&url.URL{Path: "/documents", RawQuery: query.Encode()}).String()
}

func (a searchAddress) adding(name, value string) string {
	return a.with(name, append(slices.Clone(a.Values[name]), value)...)
}

func (a searchAddress) removing(name, value string) string {
	return a.with(name, slices.DeleteFunc(slices.Clone(a.Values[name]), func(other string) bool { return other == value })...)
}
