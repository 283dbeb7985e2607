package console

import (
	"testing"

	"pagewalk/domain/organization"
	"pagewalk/internal/testkit"
)

func TestAFurtherSourceHasAChipUnlessItIsTheChosenOne(t *testing.T) {
	s := siteOn(testkit.NewWorld(t))
	_, first := s.Sync(testkit.NewList(t, testkit.Records(1)).File("First"))
	_, second := s.Sync(testkit.NewList(t, testkit.Records(2)).File("Second"))
	token := s.token(s.Admin, organization.RoleMember)
	const downloads = "format=csv"

	for _, also := range []string{second.ID, "Second"} {
		line := "GET /documents?source=" + first.ID + "&also=" + also
		s.says(token, line, "", "3 documents")
		s.says(token, line, "", `name="also" value="`+also+`"`)
		s.neverSays(token, line, downloads)
	}

	itself := "GET /documents?source=" + second.ID + "&also=" + second.ID
	s.says(token, itself, "", "2 documents")
	s.says(token, itself, "", downloads)
	s.neverSays(token, itself, "Also: ")
}
