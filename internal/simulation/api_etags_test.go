package simulation

import (
	"crypto/sha256"
	"fmt"

	"pagewalk/domain/paging"
	"pagewalk/domain/settings"
)

const (
	notModified  = "a 304"
	movedRecords = "moved records that memos placed"
	lostMemos    = "memos that were not saved"
)

// mayAskWithETags has half of the sources send validators. It draws nothing random, so a seed plays the same either way.
func mayAskWithETags(def *settings.Definition) {
	def.Request.ETags = sha256.Sum256([]byte(def.Request.Query["v"][0]))[0]%2 == 0
}

// validated gives a page its ETag, and makes it a 304 if the request has that. The model still takes the page as served.
func (w *world) validated(r paging.Request, response paging.Response) paging.Response {
	if response.Status != 200 {
		return response
	}
	etag := fmt.Sprintf(`"%x"`, sha256.Sum256([]byte(response.Body)))
	response.Header.Set("ETag", etag)
	if r.Header.Get("If-None-Match") == etag {
		w.note(notModified)
		response.Status = 304
		response.Body = ""
	}
	return response
}
