package console

import (
	"cmp"
	"context"
	"net/url"
	"strings"

	"pagewalk/commands"
	"pagewalk/domain/language"
	"pagewalk/domain/model"
	"pagewalk/domain/organization"
	"pagewalk/domain/settings"
	"pagewalk/domain/source"
)

// projectHandlers serves projects and their models.
type projectHandlers struct {
	commands projectCommands
	queries  projectQueries
}

type projectQueries interface {
	Organization(ctx context.Context, name string) (organization.Organization, error)
}

type projectCommands interface {
	CreateProject(ctx context.Context, caller commands.Caller, name string) (string, error)
	SetArchived(ctx context.Context, caller commands.Caller, project string, archived bool) error
	ConfigureProject(ctx context.Context, caller commands.Caller, projectIDOrName string, change commands.ModelChange) error
	TryModels(ctx context.Context, caller commands.Caller, projectIDOrName string, change commands.ModelChange) ([]source.Notice, error)
	Reembed(ctx context.Context, caller commands.Caller, projectIDOrName string) (source.Refresh, error)
	ReembedCost(ctx context.Context, caller commands.Caller, projectIDOrName string) (source.Refresh, error)
}

func (projectHandlers) projectsPage(context.Context, *request) (reply, error) {
	return show("projects", "Projects", nil), nil
}

func (h projectHandlers) changeProjects(ctx context.Context, r *request) (reply, error) {
	var err error
	switch action := r.form.Get("do"); action {
	case "create":
		_, err = h.commands.CreateProject(ctx, r.caller, strings.TrimSpace(r.form.Get("name")))
	case "archive", "restore":
		err = h.commands.SetArchived(ctx, r.caller, r.form.Get("project"), action == "archive")
	default:
		err = errNoAction
	}
	return redirect("/settings/projects?done=saved"), err
}

type modelsView struct {
	Project  organization.Project
	Models   model.Settings
	Language language.Language
	Outdated source.Refresh
	// Warnings tells of models that were saved just now, and failed their trial.
	Warnings []source.Notice
}

// languageChoice is the control that sets a project's language.
func languageChoice() field {
	choice := field{Kind: "choice", Key: "language", Label: "Language", Help: "Search finds other forms of a word in this language, as refunds for refund."}
	for _, name := range language.Names() {
		choice.Options = append(choice.Options, option{name, strings.ToUpper(name[:1]) + name[1:]})
	}
	return choice
}

// LanguageControl returns that control, as it is filled in.
func (f *form) LanguageControl() control { return f.control(languageChoice()) }

func (h projectHandlers) modelsPage(ctx context.Context, r *request) (reply, error) {
	return h.showModels(ctx, r, nil)
}

func (h projectHandlers) showModels(ctx context.Context, r *request, warnings []source.Notice) (reply, error) {
	project, err := r.org.Project(cmp.Or(r.form.Get("project"), settings.DefaultProject))
	if err != nil {
		return reply{}, err
	}
	data := modelsView{Project: project, Models: r.org.Models[project.ID], Language: r.org.Language(project.ID), Warnings: warnings}
	if r.form.Get("do") != "configure" {
		saved := savedModels(r.org, project.ID)
		r.form.Set(shownModelsKey, saved.Encode())
		r.form.setDefaults(saved)
	}
	if r.isAdmin() {
		data.Outdated, err = h.commands.ReembedCost(ctx, r.caller, project.ID)
		if refused, _ := problemOf(err); refused != nil {
			err = nil // A project that cannot be embedded again has nothing to offer.
		}
	}
	return show("models", "Models", data), err
}

func (h projectHandlers) changeModels(ctx context.Context, r *request) (reply, error) {
	project := r.form.Get("project")
	done := "/settings/models?project=" + url.QueryEscape(project) + "&done="
	if r.form.Get("do") == "reembed" {
		_, err := h.commands.Reembed(ctx, r.caller, project)
		return redirect(done + "reembedding"), err
	}
	chosen, _ := r.org.Project(project) // The command refuses an unknown one.
	r.form.takeUntouchedModels(savedModels(r.org, chosen.ID))
	change := commands.ModelChange{
		Embedding:    r.form.endpoint("embedding"),
		Chat:         r.form.endpoint("chat"),
		EnhancedSync: new(r.form.Get("enhanced_sync") != ""),
		Language:     r.form.given("language"),
	}
	change.Embedding.QueryPrefix = r.form.given("embedding.query_prefix")
	change.Embedding.DocumentPrefix = r.form.given("embedding.document_prefix")
	if err := h.commands.ConfigureProject(ctx, r.caller, project, change); err != nil {
		return reply{}, err
	}
	warnings, err := h.commands.TryModels(ctx, r.caller, project, change)
	if err != nil || len(warnings) == 0 {
		return redirect(done + "saved"), err
	}
	// A redirect could not carry the warnings. The page shows what is saved, and so no key.
	r.form = newForm(url.Values{"project": {project}})
	r.org, err = h.queries.Organization(ctx, r.org.Name)
	if err != nil {
		return reply{}, err
	}
	return h.showModels(ctx, r, warnings)
}

// given returns a field's value, or nil if the form has no such field.
func (f *form) given(key string) *string {
	if !f.Has(key) {
		return nil
	}
	return new(f.Get(key))
}

// endpoint leaves a saved key as it is, unless a new one was typed or it is to be forgotten.
func (f *form) endpoint(kind string) commands.EndpointChange {
	change := commands.EndpointChange{URL: new(f.Get(kind + ".url")), Model: new(f.Get(kind + ".model"))}
	if key := f.Get(kind + ".key"); key != "" || f.Get(kind+".forget") != "" {
		change.Key = &key
	}
	return change
}
