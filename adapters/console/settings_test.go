package console

import (
	"net/http"
	"net/url"
	"strings"
	"testing"

	"pagewalk/commands"
	"pagewalk/domain/organization"
	"pagewalk/internal/testkit"
)

// says fails the test unless the page that a request gets has the text.
func (s site) says(token, line, body, text string) {
	s.T.Helper()
	if page := s.want(http.StatusOK, token, line, body).Body.String(); !strings.Contains(page, text) {
		s.T.Errorf("%s lacks %q:\n%s", line, text, page)
	}
}

func TestModelsAreSavedAndPutToUse(t *testing.T) {
	s := siteOn(testkit.NewWorld(t))
	models := testkit.NewModels(t)
	file := testkit.NewList(t, testkit.Records(3)).File("Tickets")
	s.Sync(file)
	token := s.token(s.Admin, organization.RoleAdmin)
	form := url.Values{"do": {"configure"}, "project": {"default"}}
	for _, kind := range []string{"embedding", "chat"} {
		form[kind+".url"] = []string{models.URL}
		form[kind+".model"] = []string{"test-" + kind}
		form[kind+".key"] = []string{testkit.ModelKey}
	}
	s.want(303, token, "POST /settings/models", form.Encode())
	form.Set("embedding.key", "") // As the page sends it the next time.
	s.want(303, token, "POST /settings/models", form.Encode())
	s.says(token, "GET /settings/models", "", "at most 60 credits")
	s.want(303, token, "POST /settings/models", "do=reembed&project=default")
	s.Settle()
	s.says(token, "GET /documents?q=body", "", "words and meaning")
	s.says(token, "GET /documents?q=automobile", "", ">By meaning<")
	s.says(token, "GET /settings/usage", "", ">120</td>")

	models.Intercept(func(w http.ResponseWriter, _ []string) bool {
		_, _ = w.Write([]byte(`{"choices": [{"message": {"role": "assistant", "content": "author.name"}}]}`))
		return true
	})
	f := newForm(url.Values{
		"auth.type": {"none"}, "step": {"3"}, "do": {"describe"}, "description": {"who wrote it"}, "sample": {`{"author": {"name": "Ada"}}`},
	})
	f.load(testkit.Define(t, file))
	s.says(token, "POST /connect", f.Encode(), "<pre>&#34;Ada&#34;</pre>")
}

func TestAModelsKeyIsForgottenOnlyWhenAskedFor(t *testing.T) {
	s := siteOn(testkit.NewWorld(t))
	models := testkit.NewModels(t)
	token := s.token(s.Admin, organization.RoleAdmin)
	both := commands.ModelChange{Embedding: models.Endpoint("test-a"), Chat: models.Endpoint("test-chat")}
	testkit.Must(t, s.Commands.ConfigureProject(t.Context(), s.Admin, "default", both))
	// save sends the page as it opens, with one box ticked. It returns whether each model then has a key.
	save := func(status int, ticked string) []bool {
		org, err := s.Queries.Organization(t.Context(), s.Admin.Organization)
		testkit.Must(t, err)
		project, err := org.Project("default")
		testkit.Must(t, err)
		form := savedModels(org, project.ID)
		form.Set(shownModelsKey, form.Encode())
		form.Set("do", "configure")
		form.Set("project", project.ID)
		form.Set(ticked, "true")
		s.want(status, token, "POST /settings/models", form.Encode())
		org, err = s.Queries.Organization(t.Context(), s.Admin.Organization)
		testkit.Must(t, err)
		return []bool{org.Models[project.ID].Embedding.Credentials != "", org.Models[project.ID].Chat.Credentials != ""}
	}

	testkit.Equal(t, "keys after a save of another part", save(303, "enhanced_sync"), []bool{true, true})
	testkit.Equal(t, "keys after forgetting the chat model's", save(200, "chat.forget"), []bool{true, false})
}

func TestAnOwnerManagesTheOrganization(t *testing.T) {
	s := siteOn(testkit.NewWorld(t))
	_, m := s.Sync(testkit.NewList(t, testkit.Records(60)).File("Tickets"))
	token := s.token(s.Admin, organization.RoleOwner)
	org := func() organization.Organization {
		o, err := s.Queries.Organization(t.Context(), s.Admin.Organization)
		testkit.Must(t, err)
		return o
	}
	testkit.Must(t, s.Commands.SetTerms(t.Context(), s.Admin, commands.Terms{Grant: new(int64(100)), RechargeCap: new(int64(1000))}))
	s.want(422, token, "POST /settings/usage", "threshold=1.5&amount=500")
	s.want(303, token, "POST /settings/usage", "threshold=50&amount=500")
	testkit.Equal(t, "auto-recharge", org().Recharge, organization.Recharge{Threshold: 50, Amount: 500})

	s.says(token, "POST /settings/members", "do=invite&name=Mia&role=member", `id="issued"`)
	mia, _ := org().MemberNamed("Mia")
	s.want(303, token, "POST /settings/members", "do=role&role=admin&id="+mia.ID)
	mia, _ = org().MemberNamed("Mia")
	testkit.Equal(t, "the role", mia.Role, organization.RoleAdmin)
	s.want(303, token, "POST /settings/members", "do=remove&id="+mia.ID)
	testkit.Equal(t, "the members", len(org().Members), 1)

	for _, kind := range eventKinds {
		s.want(200, token, "GET "+sourcePath(m.ID)+"/history?type="+url.QueryEscape(kind.Value), "")
	}
	s.want(303, token, "POST "+sourcePath(m.ID), "do=delete")
	s.want(404, token, "GET "+sourcePath(m.ID), "")
}

func TestTheReviewOffersTheOneActionThatFits(t *testing.T) {
	s := siteOn(testkit.NewWorld(t))
	id := s.Create(testkit.NewList(t, testkit.Records(3)).File("Tickets"))
	token := s.token(s.Admin, organization.RoleAdmin)
	review := sourcePath(id) + "/review"
	testkit.Must(t, s.Commands.SetTerms(t.Context(), s.Admin, commands.Terms{Allowance: new(0)}))
	s.says(token, "GET "+review, "", ">Approve Without Adding<")
	s.want(409, token, "POST "+review, "do=approve&edition=99")
	s.want(303, token, "POST "+review, "do=approve&edition=1")
	testkit.Must(t, s.Commands.SetTerms(t.Context(), s.Admin, commands.Terms{NoAllowance: true}))
	s.says(token, "GET "+review, "", ">Sync New Records<")
	s.want(303, token, "POST "+review, "do=start&edition=1")
	s.Settle()
	s.says(token, "GET "+review, "", ">View Sync<")
	testkit.Equal(t, "the documents", s.Monitor(id).Checks.Tracked, 3)
}
