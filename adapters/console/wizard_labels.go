package console

import (
	"fmt"
	"regexp"
	"slices"
	"strings"

	"pagewalk/domain/failure"
)

// fileWords matches what may be a key of the source file, and text in quotes, which is the user's own.
var fileWords = regexp.MustCompile(`"[^"]*"|“[^”]*”|[\w$@./-]*\w(\[\d+\][\w.]*\w)?`)

// sections are the keys that stand for a part of the page.
var sections = map[string]string{"auth": "Credentials", "for_each": "Parents"}

// withLabels rewrites a message that was written for a source file, with the wizard's
// labels in place of keys. It also returns those keys, in order.
func withLabels(message string) (rewritten string, keys []string) {
	rewritten = fileWords.ReplaceAllStringFunc(message, func(word string) string {
		key, label := labelOf(word)
		if key == "" {
			return word
		}
		keys = append(keys, key)
		return "“" + label + "”"
	})
	return rewritten, keys
}

// labelOf finds a field or a list by its key, or by a last part such as size_param. The key is empty if there is none.
func labelOf(word string) (key, label string) {
	if sections[word] != "" {
		return word, sections[word]
	}
	if !strings.ContainsAny(word, "._") {
		return "", "" // A key such as name is an ordinary word too.
	}
	isMeant := func(key string) bool {
		return key == word || !strings.Contains(word, ".") && strings.HasSuffix(key, "."+word)
	}
	for _, name := range groupNames() {
		g := groups[name]
		fields := g.fields
		if isMeant(g.list) {
			return g.list, g.label
		}
		if g.list != "" {
			fields = g.rowNamedBy(word)
		}
		i := slices.IndexFunc(fields, func(spec field) bool { return isMeant(spec.Key) })
		if i >= 0 {
			return fields[i].Key, fields[i].Title()
		}
	}
	return "", ""
}

// withControls puts the console's controls in place of the commands that a message advises.
var withControls = strings.NewReplacer(
	"`pagewalk export SOURCE --failed` says why, and `sync --retry-failed`", "A document's page says why, and Retry Failed",
	"`sync --accept-missing` or ", "",
	"`pagewalk detect`", "Detect",
	"`pagewalk verify`", "Verify",
	"`pagewalk project reembed`", "Embed Again, under Models,",
)

// labelled is withLabels for a message that may end in the API's own words, which stay as they are.
func labelled(joined string) string {
	message, quote := failure.Unquoting(joined)
	message, _ = withLabels(withControls.Replace(message))
	return failure.Quoting(message, quote)
}

// rowNamedBy returns the fields of the row that a key such as include[1].name is in, or none.
func (g group) rowNamedBy(key string) []field {
	var index int
	if _, err := fmt.Sscanf(key, g.list+"[%d]", &index); err != nil {
		return nil
	}
	return g.row(index)
}

func labelledWarnings(warnings []failure.Warning) []failure.Warning {
	warnings = slices.Clone(warnings)
	for i := range warnings {
		warnings[i].Message = labelled(warnings[i].Message)
	}
	return warnings
}

// fieldsInUse returns every field of the draft that applies, step by step.
func (f *form) fieldsInUse() (fields []field) {
	for _, name := range groupNames() {
		if f.applies(groups[name].when) {
			fields = append(fields, f.fieldsOf(groups[name])...)
		}
	}
	return slices.DeleteFunc(fields, func(spec field) bool { return spec.Kind == carried || !f.applies(spec.When) })
}

// firstCondition matches the index of a nested list's only condition, which its fields leave out.
var firstCondition = regexp.MustCompile(`(\]\.(?:when|conditions))\[0\]`)

// placeOf returns the key under which the page can show something about the first of some keys
// that it has a field for. A key such as pagination is shown at the first field below it.
func (f *form) placeOf(keys ...string) string {
	fields := f.fieldsInUse()
	for _, key := range keys {
		key = firstCondition.ReplaceAllString(key, "$1")
		isList := func(name string) bool { return groups[name].list == key && f.applies(groups[name].when) }
		hasField := slices.ContainsFunc(fields, func(spec field) bool { return within(key, spec.Key) })
		if key != "" && (hasField || slices.ContainsFunc(groupNames(), isList)) {
			return key
		}
		if mainFields[key] != "" {
			return mainFields[key]
		}
		i := slices.IndexFunc(fields, func(spec field) bool { return key != "" && within(spec.Key, key) })
		if i >= 0 {
			return fields[i].Key
		}
	}
	return ""
}

// mainFields has the field that stands for each key of the source file whose fields are in several groups.
var mainFields = map[string]string{"auth": "auth.type", "pagination": "pagination.style", "request": "request.url", "mapping": "mapping.id"}
