package console

import (
	"net/url"
	"slices"

	"pagewalk/domain/organization"
)

// shownModelsKey is the hidden field that holds what the Models page showed when it was opened.
const shownModelsKey = "shown"

// modelParts are the fields of that page which belong together: a key is for one URL, and prefixes for one model.
var modelParts = [][]string{
	{"language"},
	{"embedding.url", "embedding.model", "embedding.key", "embedding.forget", "embedding.query_prefix", "embedding.document_prefix"},
	{"chat.url", "chat.model", "chat.key", "chat.forget"},
	{"enhanced_sync"},
}

// savedModels returns a project's settings as the page's form sends them, without the keys.
func savedModels(org organization.Organization, projectID string) url.Values {
	m := org.Models[projectID]
	saved := url.Values{
		"language":                  {string(org.Language(projectID))},
		"embedding.url":             {m.Embedding.URL},
		"embedding.model":           {m.Embedding.Model},
		"embedding.query_prefix":    {m.Embedding.QueryPrefix},
		"embedding.document_prefix": {m.Embedding.DocumentPrefix},
		"chat.url":                  {m.Chat.URL},
		"chat.model":                {m.Chat.Model},
	}
	if m.EnhancedSync {
		saved.Set("enhanced_sync", "true")
	}
	return saved
}

// takeUntouchedModels gives each part that was left as it was shown the values that it has
// now, so that a save does not undo what someone else has saved meanwhile.
func (f *form) takeUntouchedModels(saved url.Values) {
	shown, err := url.ParseQuery(f.Get(shownModelsKey))
	if err != nil || len(shown) == 0 {
		return
	}
	isTouched := func(key string) bool { return f.Get(key) != shown.Get(key) }
	for _, keys := range modelParts {
		if slices.ContainsFunc(keys, isTouched) {
			continue
		}
		for _, key := range keys {
			f.Set(key, saved.Get(key))
			shown.Set(key, saved.Get(key))
		}
	}
	f.Set(shownModelsKey, shown.Encode()) // A refused save shows this form again.
}
