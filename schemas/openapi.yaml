openapi: 3.1.0
info:
  title: Pagewalk
  version: "1"
  description: |
    Pagewalk keeps a searchable copy of any paginated JSON API.

    A token belongs to one member of one organization. `x-role` is the least role that an operation
    takes: member, then admin, then owner. Whatever belongs to another organization is not found.

    Errors are RFC 9457 problem documents with a `code`. A query sent after a command's answer sees
    that command, on any node. Later releases may add fields and codes to answers.
servers:
  - url: /
security:
  - token: []
tags:
  - name: Sources
  - name: Review
  - name: Controls
  - name: Audit
  - name: Documents
  - name: Destinations
  - name: Projects
  - name: Members
  - name: Organization
  - name: Service

paths:
  /api/v1/sources:
    get:
      operationId: listSources
      tags: [Sources]
      summary: List the sources by name, each with its status
      x-role: member
      parameters:
        - $ref: "#/components/parameters/Cursor"
        - $ref: "#/components/parameters/Limit"
      responses:
        "200":
          description: A page of sources.
          content: {application/json: {schema: {$ref: "#/components/schemas/SourceList"}}}
        "400": {$ref: "#/components/responses/Unreadable"}
        "401": {$ref: "#/components/responses/Unauthenticated"}
        "422": {$ref: "#/components/responses/Invalid"}
        "503": {$ref: "#/components/responses/Unavailable"}
    post:
      operationId: createSource
      tags: [Sources]
      summary: Save a new source
      description: >-
        Validates it and reads the first page, which counts against the set-up budget. A failed read is
        a 422 with the reason's code.
      x-role: admin
      parameters:
        - $ref: "#/components/parameters/IdempotencyKey"
      requestBody:
        required: true
        content: {application/json: {schema: {$ref: "#/components/schemas/SourceInput"}}}
      responses:
        "201":
          description: The source, not started.
          headers: {ETag: {$ref: "#/components/headers/ETag"}, Location: {$ref: "#/components/headers/Location"}}
          content: {application/json: {schema: {$ref: "#/components/schemas/Source"}}}
        "400": {$ref: "#/components/responses/Unreadable"}
        "401": {$ref: "#/components/responses/Unauthenticated"}
        "403": {$ref: "#/components/responses/WrongRole"}
        "404": {$ref: "#/components/responses/NotFound"}
        "409": {$ref: "#/components/responses/Refused"}
        "413": {$ref: "#/components/responses/TooLarge"}
        "422": {$ref: "#/components/responses/Invalid"}
        "429": {$ref: "#/components/responses/Throttled"}
        "503": {$ref: "#/components/responses/Unavailable"}

  /api/v1/sources/{id}:
    parameters:
      - $ref: "#/components/parameters/SourceID"
    get:
      operationId: getSource
      tags: [Sources]
      summary: Get a source with its settings
      x-role: member
      responses:
        "200": {$ref: "#/components/responses/Source"}
        "400": {$ref: "#/components/responses/Unreadable"}
        "401": {$ref: "#/components/responses/Unauthenticated"}
        "404": {$ref: "#/components/responses/NotFound"}
        "422": {$ref: "#/components/responses/Invalid"}
        "503": {$ref: "#/components/responses/Unavailable"}
    put:
      operationId: updateSource
      tags: [Sources]
      summary: Replace a source's definition
      description: >-
        Needs If-Match, except for a dry run. What GET returned may be sent back. Without auth, or with
        an auth of only the saved type, the credentials stay. A change of request, pagination, since,
        records, mapping or detail makes a new version, which needs a review.
      x-role: admin
      parameters:
        - $ref: "#/components/parameters/IfMatch"
        - $ref: "#/components/parameters/DryRun"
        - $ref: "#/components/parameters/IdempotencyKey"
      requestBody:
        required: true
        content: {application/json: {schema: {$ref: "#/components/schemas/SourceInput"}}}
      responses:
        "200":
          description: The source, or with dry_run what saving would do.
          headers: {ETag: {$ref: "#/components/headers/ETag"}}
          content: {application/json: {schema: {oneOf: [{$ref: "#/components/schemas/Source"}, {$ref: "#/components/schemas/Effect"}]}}}
        "400": {$ref: "#/components/responses/Unreadable"}
        "401": {$ref: "#/components/responses/Unauthenticated"}
        "403": {$ref: "#/components/responses/WrongRole"}
        "404": {$ref: "#/components/responses/NotFound"}
        "409": {$ref: "#/components/responses/Refused"}
        "412": {$ref: "#/components/responses/Stale"}
        "413": {$ref: "#/components/responses/TooLarge"}
        "422": {$ref: "#/components/responses/Invalid"}
        "428": {$ref: "#/components/responses/IfMatchRequired"}
        "429": {$ref: "#/components/responses/Throttled"}
        "503": {$ref: "#/components/responses/Unavailable"}
    delete:
      operationId: deleteSource
      tags: [Sources]
      summary: Delete a source's documents, index and credentials
      x-role: admin
      parameters:
        - $ref: "#/components/parameters/IdempotencyKey"
      responses:
        "204":
          description: It is deleted. Its history and passes stay.
        "400": {$ref: "#/components/responses/Unreadable"}
        "401": {$ref: "#/components/responses/Unauthenticated"}
        "403": {$ref: "#/components/responses/WrongRole"}
        "404": {$ref: "#/components/responses/NotFound"}
        "413": {$ref: "#/components/responses/TooLarge"}
        "422": {$ref: "#/components/responses/Invalid"}
        "503": {$ref: "#/components/responses/Unavailable"}

  /api/v1/sources/{id}/credentials:
    parameters:
      - $ref: "#/components/parameters/SourceID"
    put:
      operationId: setCredentials
      tags: [Sources]
      summary: Replace a source's credentials
      description: >-
        They are not tried, and need no review. A stopped source stays stopped until check-now.
      x-role: admin
      parameters:
        - $ref: "#/components/parameters/IfMatch"
        - $ref: "#/components/parameters/IdempotencyKey"
      requestBody:
        required: true
        content: {application/json: {schema: {$ref: "#/components/schemas/CredentialsInput"}}}
      responses:
        "200": {$ref: "#/components/responses/Source"}
        "400": {$ref: "#/components/responses/Unreadable"}
        "401": {$ref: "#/components/responses/Unauthenticated"}
        "403": {$ref: "#/components/responses/WrongRole"}
        "404": {$ref: "#/components/responses/NotFound"}
        "412": {$ref: "#/components/responses/Stale"}
        "413": {$ref: "#/components/responses/TooLarge"}
        "422": {$ref: "#/components/responses/Invalid"}
        "503": {$ref: "#/components/responses/Unavailable"}

  /api/v1/sources/{id}/schedule:
    parameters:
      - $ref: "#/components/parameters/SourceID"
    put:
      operationId: setSchedule
      tags: [Sources]
      summary: Change a source's schedule
      description: >-
        Keys that are left out stay as they are.
      x-role: admin
      parameters:
        - $ref: "#/components/parameters/IfMatch"
        - $ref: "#/components/parameters/IdempotencyKey"
      requestBody:
        required: true
        content: {application/json: {schema: {$ref: "#/components/schemas/ScheduleInput"}}}
      responses:
        "200": {$ref: "#/components/responses/Source"}
        "400": {$ref: "#/components/responses/Unreadable"}
        "401": {$ref: "#/components/responses/Unauthenticated"}
        "403": {$ref: "#/components/responses/WrongRole"}
        "404": {$ref: "#/components/responses/NotFound"}
        "412": {$ref: "#/components/responses/Stale"}
        "413": {$ref: "#/components/responses/TooLarge"}
        "422": {$ref: "#/components/responses/Invalid"}
        "503": {$ref: "#/components/responses/Unavailable"}

  /api/v1/source-names:
    get:
      operationId: listSourceNames
      tags: [Sources]
      summary: List the ID and name of every source, deleted ones included, on one page
      description: With source, the list has only the one that a path means by that ID or name.
      x-role: member
      parameters:
        - $ref: "#/components/parameters/Source"
      responses:
        "200":
          description: The sources, by name.
          content: {application/json: {schema: {$ref: "#/components/schemas/SourceNameList"}}}
        "400": {$ref: "#/components/responses/Unreadable"}
        "401": {$ref: "#/components/responses/Unauthenticated"}
        "404": {$ref: "#/components/responses/NotFound"}
        "422": {$ref: "#/components/responses/Invalid"}
        "503": {$ref: "#/components/responses/Unavailable"}

  /api/v1/apply:
    post:
      operationId: applySource
      tags: [Sources]
      summary: Create or update the source of a file's name, and start it
      description: >-
        The body is the whole truth, so without auth the source has no credentials. A start reads one page. If that fails,
        the answer is a 422 and the source stays saved. A paused source is only approved. A repeat changes nothing.
      x-role: admin
      parameters:
        - $ref: "#/components/parameters/DryRun"
      requestBody:
        required: true
        content: {application/json: {schema: {$ref: "#/components/schemas/SourceInput"}}}
      responses:
        "200":
          description: What was done, or would be.
          content: {application/json: {schema: {$ref: "#/components/schemas/Plan"}}}
        "400": {$ref: "#/components/responses/Unreadable"}
        "401": {$ref: "#/components/responses/Unauthenticated"}
        "403": {$ref: "#/components/responses/WrongRole"}
        "404": {$ref: "#/components/responses/NotFound"}
        "409": {$ref: "#/components/responses/Refused"}
        "412": {$ref: "#/components/responses/Stale"}
        "413": {$ref: "#/components/responses/TooLarge"}
        "422": {$ref: "#/components/responses/Invalid"}
        "503": {$ref: "#/components/responses/Unavailable"}

  /api/v1/sync:
    post:
      operationId: syncFile
      tags: [Controls]
      summary: Save and approve the source of a file's name, run one pass to its end and process the documents
      description: The body is the whole truth, so without auth the source has no credentials.
      x-role: admin
      parameters:
        - $ref: "#/components/parameters/Full"
        - $ref: "#/components/parameters/AcceptMissing"
        - $ref: "#/components/parameters/RetryFailed"
        - $ref: "#/components/parameters/MaxWait"
      requestBody:
        required: true
        content: {application/json: {schema: {$ref: "#/components/schemas/SourceInput"}}}
      responses:
        "200": {$ref: "#/components/responses/Run"}
        "400": {$ref: "#/components/responses/Unreadable"}
        "401": {$ref: "#/components/responses/Unauthenticated"}
        "403": {$ref: "#/components/responses/WrongRole"}
        "404": {$ref: "#/components/responses/NotFound"}
        "409": {$ref: "#/components/responses/Refused"}
        "413": {$ref: "#/components/responses/TooLarge"}
        "422": {$ref: "#/components/responses/Invalid"}
        "429": {$ref: "#/components/responses/Throttled"}
        "503": {$ref: "#/components/responses/Unavailable"}

  /api/v1/sources/{id}/sync:
    parameters:
      - $ref: "#/components/parameters/SourceID"
    post:
      operationId: syncSource
      tags: [Controls]
      summary: Run one pass of a saved source to its end, and process the documents
      description: It starts a source that has never been approved, and ends with review_required if a later edit has not been.
      x-role: admin
      parameters:
        - $ref: "#/components/parameters/Full"
        - $ref: "#/components/parameters/AcceptMissing"
        - $ref: "#/components/parameters/RetryFailed"
        - $ref: "#/components/parameters/MaxWait"
      responses:
        "200": {$ref: "#/components/responses/Run"}
        "400": {$ref: "#/components/responses/Unreadable"}
        "401": {$ref: "#/components/responses/Unauthenticated"}
        "403": {$ref: "#/components/responses/WrongRole"}
        "404": {$ref: "#/components/responses/NotFound"}
        "409": {$ref: "#/components/responses/Refused"}
        "413": {$ref: "#/components/responses/TooLarge"}
        "422": {$ref: "#/components/responses/Invalid"}
        "429": {$ref: "#/components/responses/Throttled"}
        "503": {$ref: "#/components/responses/Unavailable"}

  /api/v1/sources/{id}/verify:
    parameters:
      - $ref: "#/components/parameters/SourceID"
    post:
      operationId: verifySource
      tags: [Audit]
      summary: Read a source's whole list, and compare it with the copy
      description: It changes nothing and charges nothing. The source's own passes wait meanwhile.
      x-role: admin
      parameters:
        - $ref: "#/components/parameters/MaxWait"
      responses:
        "200": {$ref: "#/components/responses/Run"}
        "400": {$ref: "#/components/responses/Unreadable"}
        "401": {$ref: "#/components/responses/Unauthenticated"}
        "403": {$ref: "#/components/responses/WrongRole"}
        "404": {$ref: "#/components/responses/NotFound"}
        "409": {$ref: "#/components/responses/Refused"}
        "413": {$ref: "#/components/responses/TooLarge"}
        "422": {$ref: "#/components/responses/Invalid"}
        "429": {$ref: "#/components/responses/Throttled"}
        "503": {$ref: "#/components/responses/Unavailable"}

  /api/v1/sources/{id}/review:
    parameters:
      - $ref: "#/components/parameters/SourceID"
    get:
      operationId: getReview
      tags: [Review]
      summary: Show what approving the current version means
      description: >-
        The sample is a stored document if the version is approved and has one. Otherwise, for an admin,
        it is read from the API, which counts against the set-up budget.
      x-role: member
      responses:
        "200":
          description: The review. Send its ETag with start or approve.
          headers: {ETag: {$ref: "#/components/headers/ETag"}}
          content: {application/json: {schema: {$ref: "#/components/schemas/Review"}}}
        "400": {$ref: "#/components/responses/Unreadable"}
        "401": {$ref: "#/components/responses/Unauthenticated"}
        "404": {$ref: "#/components/responses/NotFound"}
        "422": {$ref: "#/components/responses/Invalid"}
        "503": {$ref: "#/components/responses/Unavailable"}

  /api/v1/sources/{id}/start:
    parameters:
      - $ref: "#/components/parameters/SourceID"
    post:
      operationId: start
      tags: [Review]
      summary: Approve the current version and run its first step
      description: >-
        A version starts once, and a repeat returns the same sync. With no room it is approved without
        adding. If the step fails, nothing is approved, and the answer is a 422 with the reason's code.
      x-role: admin
      parameters:
        - $ref: "#/components/parameters/IfMatch"
        - $ref: "#/components/parameters/IdempotencyKey"
      responses:
        "200":
          description: The monitor. Location is the version's first pass, unless it was only approved.
          headers: {Location: {$ref: "#/components/headers/Location"}}
          content: {application/json: {schema: {$ref: "#/components/schemas/Monitor"}}}
        "400": {$ref: "#/components/responses/Unreadable"}
        "401": {$ref: "#/components/responses/Unauthenticated"}
        "403": {$ref: "#/components/responses/WrongRole"}
        "404": {$ref: "#/components/responses/NotFound"}
        "409": {$ref: "#/components/responses/Refused"}
        "412": {$ref: "#/components/responses/Stale"}
        "413": {$ref: "#/components/responses/TooLarge"}
        "422": {$ref: "#/components/responses/Invalid"}
        "503": {$ref: "#/components/responses/Unavailable"}

  /api/v1/sources/{id}/approve:
    parameters:
      - $ref: "#/components/parameters/SourceID"
    post:
      operationId: approve
      tags: [Review]
      summary: Approve the current version without adding documents
      x-role: admin
      parameters:
        - $ref: "#/components/parameters/IfMatch"
        - $ref: "#/components/parameters/IdempotencyKey"
      responses:
        "200": {$ref: "#/components/responses/Monitor"}
        "400": {$ref: "#/components/responses/Unreadable"}
        "401": {$ref: "#/components/responses/Unauthenticated"}
        "403": {$ref: "#/components/responses/WrongRole"}
        "404": {$ref: "#/components/responses/NotFound"}
        "409": {$ref: "#/components/responses/Refused"}
        "412": {$ref: "#/components/responses/Stale"}
        "413": {$ref: "#/components/responses/TooLarge"}
        "422": {$ref: "#/components/responses/Invalid"}
        "503": {$ref: "#/components/responses/Unavailable"}

  /api/v1/sources/{id}/pause:
    parameters:
      - $ref: "#/components/parameters/SourceID"
    post:
      operationId: pause
      tags: [Controls]
      summary: Stop scanning, and keep the position
      x-role: admin
      parameters:
        - $ref: "#/components/parameters/IdempotencyKey"
      responses:
        "200": {$ref: "#/components/responses/Monitor"}
        "400": {$ref: "#/components/responses/Unreadable"}
        "401": {$ref: "#/components/responses/Unauthenticated"}
        "403": {$ref: "#/components/responses/WrongRole"}
        "404": {$ref: "#/components/responses/NotFound"}
        "413": {$ref: "#/components/responses/TooLarge"}
        "422": {$ref: "#/components/responses/Invalid"}
        "503": {$ref: "#/components/responses/Unavailable"}

  /api/v1/sources/{id}/resume:
    parameters:
      - $ref: "#/components/parameters/SourceID"
    post:
      operationId: resume
      tags: [Controls]
      summary: Go on from the position
      x-role: admin
      parameters:
        - $ref: "#/components/parameters/IdempotencyKey"
      responses:
        "200": {$ref: "#/components/responses/Monitor"}
        "400": {$ref: "#/components/responses/Unreadable"}
        "401": {$ref: "#/components/responses/Unauthenticated"}
        "403": {$ref: "#/components/responses/WrongRole"}
        "404": {$ref: "#/components/responses/NotFound"}
        "409": {$ref: "#/components/responses/Refused"}
        "413": {$ref: "#/components/responses/TooLarge"}
        "422": {$ref: "#/components/responses/Invalid"}
        "503": {$ref: "#/components/responses/Unavailable"}

  /api/v1/sources/{id}/check-now:
    parameters:
      - $ref: "#/components/parameters/SourceID"
    post:
      operationId: checkNow
      tags: [Controls]
      summary: Make the source due at once, or at its retry time
      x-role: admin
      parameters:
        - $ref: "#/components/parameters/Full"
        - $ref: "#/components/parameters/IdempotencyKey"
      responses:
        "200": {$ref: "#/components/responses/Monitor"}
        "400": {$ref: "#/components/responses/Unreadable"}
        "401": {$ref: "#/components/responses/Unauthenticated"}
        "403": {$ref: "#/components/responses/WrongRole"}
        "404": {$ref: "#/components/responses/NotFound"}
        "409": {$ref: "#/components/responses/Refused"}
        "413": {$ref: "#/components/responses/TooLarge"}
        "422": {$ref: "#/components/responses/Invalid"}
        "503": {$ref: "#/components/responses/Unavailable"}

  /api/v1/sources/{id}/accept-missing:
    parameters:
      - $ref: "#/components/parameters/SourceID"
    post:
      operationId: acceptMissing
      tags: [Controls]
      summary: Accept the loss for which a pass warned too_many_missing or list_emptied
      description: >-
        The records that it missed are marked missing, and the next pass is full. With on_missing set to delete, that
        pass deletes those that it misses too. If no loss is waiting, the answer is a 409 with nothing_to_accept.
      x-role: admin
      parameters:
        - $ref: "#/components/parameters/IdempotencyKey"
      responses:
        "200": {$ref: "#/components/responses/Monitor"}
        "400": {$ref: "#/components/responses/Unreadable"}
        "401": {$ref: "#/components/responses/Unauthenticated"}
        "403": {$ref: "#/components/responses/WrongRole"}
        "404": {$ref: "#/components/responses/NotFound"}
        "409": {$ref: "#/components/responses/Refused"}
        "413": {$ref: "#/components/responses/TooLarge"}
        "422": {$ref: "#/components/responses/Invalid"}
        "503": {$ref: "#/components/responses/Unavailable"}

  /api/v1/sources/{id}/retry:
    parameters:
      - $ref: "#/components/parameters/ID"
    post:
      operationId: retry
      tags: [Controls]
      summary: End any wait or stop but the API's own rate limit
      description: After a failed start it asks for another, which runs in the background. With nothing to end, it changes nothing.
      x-role: admin
      parameters:
        - $ref: "#/components/parameters/IdempotencyKey"
      responses:
        "200": {$ref: "#/components/responses/Monitor"}
        "400": {$ref: "#/components/responses/Unreadable"}
        "401": {$ref: "#/components/responses/Unauthenticated"}
        "403": {$ref: "#/components/responses/WrongRole"}
        "404": {$ref: "#/components/responses/NotFound"}
        "409": {$ref: "#/components/responses/Refused"}
        "413": {$ref: "#/components/responses/TooLarge"}
        "422": {$ref: "#/components/responses/Invalid"}
        "503": {$ref: "#/components/responses/Unavailable"}

  /api/v1/sources/{id}/retry-failed:
    parameters:
      - $ref: "#/components/parameters/SourceID"
    post:
      operationId: retryFailed
      tags: [Controls]
      summary: Queue every failed document again
      x-role: admin
      parameters:
        - $ref: "#/components/parameters/IdempotencyKey"
      responses:
        "200": {$ref: "#/components/responses/Monitor"}
        "400": {$ref: "#/components/responses/Unreadable"}
        "401": {$ref: "#/components/responses/Unauthenticated"}
        "403": {$ref: "#/components/responses/WrongRole"}
        "404": {$ref: "#/components/responses/NotFound"}
        "409": {$ref: "#/components/responses/Refused"}
        "413": {$ref: "#/components/responses/TooLarge"}
        "422": {$ref: "#/components/responses/Invalid"}
        "503": {$ref: "#/components/responses/Unavailable"}

  /api/v1/sources/{id}/monitor:
    parameters:
      - $ref: "#/components/parameters/SourceID"
    get:
      operationId: getMonitor
      tags: [Audit]
      summary: Get the status and the three panels, now or at a past moment
      x-role: member
      parameters:
        - $ref: "#/components/parameters/At"
        - name: revision
          in: query
          description: Replay up to this entry of the history, in place of at. Entries that were saved together share their time.
          schema: {type: integer, minimum: 1}
      responses:
        "200": {$ref: "#/components/responses/Monitor"}
        "400": {$ref: "#/components/responses/Unreadable"}
        "401": {$ref: "#/components/responses/Unauthenticated"}
        "404": {$ref: "#/components/responses/NotFound"}
        "422": {$ref: "#/components/responses/Invalid"}
        "503": {$ref: "#/components/responses/Unavailable"}

  /api/v1/sources/{id}/passes:
    parameters:
      - $ref: "#/components/parameters/SourceID"
    get:
      operationId: listPasses
      tags: [Audit]
      summary: List a source's passes, newest first
      x-role: member
      parameters:
        - $ref: "#/components/parameters/Cursor"
        - $ref: "#/components/parameters/Limit"
      responses:
        "200":
          description: A page of passes.
          content: {application/json: {schema: {$ref: "#/components/schemas/PassList"}}}
        "400": {$ref: "#/components/responses/Unreadable"}
        "401": {$ref: "#/components/responses/Unauthenticated"}
        "404": {$ref: "#/components/responses/NotFound"}
        "422": {$ref: "#/components/responses/Invalid"}
        "503": {$ref: "#/components/responses/Unavailable"}

  /api/v1/sources/{id}/passes/{n}:
    parameters:
      - $ref: "#/components/parameters/SourceID"
    get:
      operationId: getPass
      tags: [Audit]
      summary: Get one pass
      x-role: member
      parameters:
        - $ref: "#/components/parameters/PassNumber"
      responses:
        "200":
          description: The pass.
          content: {application/json: {schema: {$ref: "#/components/schemas/Pass"}}}
        "400": {$ref: "#/components/responses/Unreadable"}
        "401": {$ref: "#/components/responses/Unauthenticated"}
        "404": {$ref: "#/components/responses/NotFound"}
        "422": {$ref: "#/components/responses/Invalid"}
        "503": {$ref: "#/components/responses/Unavailable"}

  /api/v1/sources/{id}/history:
    parameters:
      - $ref: "#/components/parameters/SourceID"
    get:
      operationId: listHistory
      tags: [Audit]
      summary: List a source's events
      x-role: member
      parameters:
        - $ref: "#/components/parameters/Record"
        - $ref: "#/components/parameters/EventType"
        - name: order
          in: query
          description: Which events come first. Give the same with each cursor.
          schema: {type: string, enum: [oldest, newest], default: oldest}
        - $ref: "#/components/parameters/Cursor"
        - $ref: "#/components/parameters/Limit"
      responses:
        "200":
          description: A page of events.
          content: {application/json: {schema: {$ref: "#/components/schemas/History"}}}
        "400": {$ref: "#/components/responses/Unreadable"}
        "401": {$ref: "#/components/responses/Unauthenticated"}
        "404": {$ref: "#/components/responses/NotFound"}
        "422": {$ref: "#/components/responses/Invalid"}
        "503": {$ref: "#/components/responses/Unavailable"}

  /api/v1/sign-ins:
    post:
      operationId: beginSignIn
      tags: [Sources]
      summary: Begin to sign in to a provider in a browser
      description: >-
        For credentials with an authorize_url. Send someone to the answer's url, and give the address that they come
        back to to sign-ins/complete within 15 minutes. With source, that source then gets the credentials, and without
        auth its saved ones are used. Otherwise put the answer's sign_in in the auth of a new source.
        With file in place of all three, the source of that name gets the grant, now or when it is synced or applied. Counts against the set-up budget.
      x-role: admin
      parameters:
        - $ref: "#/components/parameters/Source"
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              additionalProperties: false
              required: [redirect_url]
              properties:
                redirect_url: {description: Where the provider sends the browser back. The provider must know it., type: string}
                auth: {$ref: "source.schema.json#/$defs/auth"}
                ca_pem: {description: More certificates to trust at the token endpoint., type: string}
                file: {$ref: "#/components/schemas/SourceInput"}
      responses:
        "200":
          description: The sign-in, which waits for consent.
          content:
            application/json:
              schema:
                type: object
                additionalProperties: false
                required: [url, sign_in, expires_at]
                properties:
                  url: {description: The provider's consent page., type: string}
                  sign_in: {description: The value of auth.sign_in that uses the grant. Keep it as a secret., type: string}
                  expires_at: {type: string, format: date-time}
        "400": {$ref: "#/components/responses/Unreadable"}
        "401": {$ref: "#/components/responses/Unauthenticated"}
        "403": {$ref: "#/components/responses/WrongRole"}
        "404": {$ref: "#/components/responses/NotFound"}
        "413": {$ref: "#/components/responses/TooLarge"}
        "422": {$ref: "#/components/responses/Invalid"}
        "429": {$ref: "#/components/responses/Throttled"}
        "503": {$ref: "#/components/responses/Unavailable"}
  /api/v1/sign-ins/complete:
    post:
      operationId: completeSignIn
      tags: [Sources]
      summary: Store the grant of a sign-in
      description: >-
        Only the member who began a sign-in can complete it, and only once; otherwise the code is sign_in_unknown.
        A source that was waiting for credentials is checked at once.
      x-role: admin
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              additionalProperties: false
              required: [url]
              properties:
                url: {description: "The address that the provider sent the browser to, with its query.", type: string}
      responses:
        "200":
          description: The grant is stored.
          content:
            application/json:
              schema:
                type: object
                additionalProperties: false
                properties:
                  source_id: {description: The source that now uses it., type: string}
                  warning: {description: Why it will not last., type: string}
        "400": {$ref: "#/components/responses/Unreadable"}
        "401": {$ref: "#/components/responses/Unauthenticated"}
        "403": {$ref: "#/components/responses/WrongRole"}
        "404": {$ref: "#/components/responses/NotFound"}
        "409": {$ref: "#/components/responses/Refused"}
        "412": {$ref: "#/components/responses/Stale"}
        "413": {$ref: "#/components/responses/TooLarge"}
        "422": {$ref: "#/components/responses/Invalid"}
        "429": {$ref: "#/components/responses/Throttled"}
        "503": {$ref: "#/components/responses/Unavailable"}

  /api/v1/sources/{id}/record:
    parameters:
      - $ref: "#/components/parameters/SourceID"
    get:
      operationId: getRecord
      tags: [Documents]
      summary: Get a record's document and raw record, as they are or as they stood
      x-role: member
      parameters:
        - $ref: "#/components/parameters/RecordID"
        - $ref: "#/components/parameters/StoodAt"
      responses:
        "200":
          description: The document, with its raw record.
          content: {application/json: {schema: {$ref: "#/components/schemas/Record"}}}
        "400": {$ref: "#/components/responses/Unreadable"}
        "401": {$ref: "#/components/responses/Unauthenticated"}
        "404": {$ref: "#/components/responses/NotFound"}
        "409": {$ref: "#/components/responses/Refused"}
        "422": {$ref: "#/components/responses/Invalid"}
        "503": {$ref: "#/components/responses/Unavailable"}

  /api/v1/sources/{id}/record/diff:
    parameters:
      - $ref: "#/components/parameters/SourceID"
    get:
      operationId: diffRecord
      tags: [Documents]
      summary: Show a record's changed fields and words
      description: Without from, it gives the record's last change up to the later time.
      x-role: member
      parameters:
        - $ref: "#/components/parameters/RecordID"
        - $ref: "#/components/parameters/DiffFrom"
        - $ref: "#/components/parameters/DiffTo"
      responses:
        "200":
          description: The differences.
          content: {application/json: {schema: {$ref: "#/components/schemas/RecordDiff"}}}
        "400": {$ref: "#/components/responses/Unreadable"}
        "401": {$ref: "#/components/responses/Unauthenticated"}
        "404": {$ref: "#/components/responses/NotFound"}
        "409": {$ref: "#/components/responses/Refused"}
        "422": {$ref: "#/components/responses/Invalid"}
        "503": {$ref: "#/components/responses/Unavailable"}

  /api/v1/sources/{id}/record/timeline:
    parameters:
      - $ref: "#/components/parameters/SourceID"
    get:
      operationId: listRecordChanges
      tags: [Documents]
      summary: List a record's changes with their differences, the latest first
      description: A page ends early once it holds 4 MiB. Only a null next_cursor is the end of the list.
      x-role: member
      parameters:
        - $ref: "#/components/parameters/RecordID"
        - $ref: "#/components/parameters/Cursor"
        - $ref: "#/components/parameters/Limit"
      responses:
        "200":
          description: A page of changes.
          content: {application/json: {schema: {$ref: "#/components/schemas/Timeline"}}}
        "400": {$ref: "#/components/responses/Unreadable"}
        "401": {$ref: "#/components/responses/Unauthenticated"}
        "404": {$ref: "#/components/responses/NotFound"}
        "422": {$ref: "#/components/responses/Invalid"}
        "503": {$ref: "#/components/responses/Unavailable"}

  /api/v1/sources/{id}/diff:
    parameters:
      - $ref: "#/components/parameters/SourceID"
    get:
      operationId: diffSource
      tags: [Documents]
      summary: List the records that were added, changed and removed between two times
      description: >-
        Without from, it begins before the last pass that changed anything. A cursor holds both times, so that
        every page compares the same two moments.
      x-role: member
      parameters:
        - $ref: "#/components/parameters/DiffFrom"
        - $ref: "#/components/parameters/DiffTo"
        - $ref: "#/components/parameters/Cursor"
        - $ref: "#/components/parameters/Limit"
      responses:
        "200":
          description: A page of records.
          content: {application/json: {schema: {$ref: "#/components/schemas/SourceDiff"}}}
        "400": {$ref: "#/components/responses/Unreadable"}
        "401": {$ref: "#/components/responses/Unauthenticated"}
        "404": {$ref: "#/components/responses/NotFound"}
        "409": {$ref: "#/components/responses/Refused"}
        "422": {$ref: "#/components/responses/Invalid"}
        "503": {$ref: "#/components/responses/Unavailable"}

  /api/v1/preview:
    post:
      operationId: preview
      tags: [Sources]
      summary: Read the first page and show what would be kept
      description: >-
        Stores nothing, and counts against the set-up budget. With source, a body without credentials
        uses that source's, if the origin is the same.
      x-role: admin
      parameters:
        - $ref: "#/components/parameters/Source"
      requestBody:
        required: true
        content: {application/json: {schema: {$ref: "#/components/schemas/SourceInput"}}}
      responses:
        "200":
          description: The preview.
          content: {application/json: {schema: {$ref: "#/components/schemas/Preview"}}}
        "400": {$ref: "#/components/responses/Unreadable"}
        "401": {$ref: "#/components/responses/Unauthenticated"}
        "403": {$ref: "#/components/responses/WrongRole"}
        "404": {$ref: "#/components/responses/NotFound"}
        "413": {$ref: "#/components/responses/TooLarge"}
        "422": {$ref: "#/components/responses/Invalid"}
        "429": {$ref: "#/components/responses/Throttled"}
        "503": {$ref: "#/components/responses/Unavailable"}

  /api/v1/examples:
    get:
      operationId: listExamples
      tags: [Sources]
      summary: List the source files for well-known APIs, by name
      x-role: member
      parameters:
        - $ref: "#/components/parameters/Cursor"
        - $ref: "#/components/parameters/Limit"
      responses:
        "200":
          description: A page of examples.
          content: {application/json: {schema: {$ref: "#/components/schemas/ExampleList"}}}
        "400": {$ref: "#/components/responses/Unreadable"}
        "401": {$ref: "#/components/responses/Unauthenticated"}
        "422": {$ref: "#/components/responses/Invalid"}
        "503": {$ref: "#/components/responses/Unavailable"}

  /api/v1/detect:
    post:
      operationId: detect
      tags: [Sources]
      summary: Work out a source file from a URL or a curl command
      description: >-
        Makes up to 60 requests, which count as one against the set-up budget, and stores nothing. The server
        reads no variable, so send secrets as they are, or in variables: the answer has a ${VARIABLE} for each.
      x-role: admin
      requestBody:
        required: true
        content: {application/json: {schema: {$ref: "#/components/schemas/DetectInput"}}}
      responses:
        "200":
          description: What was found. It holds no secret.
          content: {application/json: {schema: {$ref: "#/components/schemas/Detection"}}}
        "400": {$ref: "#/components/responses/Unreadable"}
        "401": {$ref: "#/components/responses/Unauthenticated"}
        "403": {$ref: "#/components/responses/WrongRole"}
        "413": {$ref: "#/components/responses/TooLarge"}
        "422": {$ref: "#/components/responses/Invalid"}
        "429": {$ref: "#/components/responses/Throttled"}
        "503": {$ref: "#/components/responses/Unavailable"}

  /api/v1/paths/evaluate:
    post:
      operationId: evaluatePath
      tags: [Sources]
      summary: Try a path on a sample, list its paths, or find one from a description
      description: >-
        A description goes to the project's chat model with the sample's paths and types, never its values, and
        counts against the set-up budget. The path is returned only if it matches.
      x-role: admin
      requestBody:
        required: true
        content: {application/json: {schema: {$ref: "#/components/schemas/EvaluateInput"}}}
      responses:
        "200":
          description: The matches, or the paths.
          content: {application/json: {schema: {$ref: "#/components/schemas/Evaluation"}}}
        "400": {$ref: "#/components/responses/Unreadable"}
        "401": {$ref: "#/components/responses/Unauthenticated"}
        "403": {$ref: "#/components/responses/WrongRole"}
        "404": {$ref: "#/components/responses/NotFound"}
        "409": {$ref: "#/components/responses/Refused"}
        "413": {$ref: "#/components/responses/TooLarge"}
        "422": {$ref: "#/components/responses/Invalid"}
        "429": {$ref: "#/components/responses/Throttled"}
        "503": {$ref: "#/components/responses/Unavailable"}

  /api/v1/sources/{id}/forget:
    parameters:
      - $ref: "#/components/parameters/SourceID"
    post:
      operationId: forgetRecord
      tags: [Documents]
      summary: Forget a record, which erases all of its versions and leaves it out of later passes
      description: >-
        The answer comes once it is erased. Its document is a deletion in the change feed. A record that the source has
        never held is a 404 with record_not_found. Repeating the request finishes an erasure that failed.
      x-role: admin
      parameters:
        - $ref: "#/components/parameters/IdempotencyKey"
      requestBody:
        required: true
        content: {application/json: {schema: {$ref: "#/components/schemas/RecordInput"}}}
      responses:
        "204": {description: It is erased.}
        "400": {$ref: "#/components/responses/Unreadable"}
        "401": {$ref: "#/components/responses/Unauthenticated"}
        "403": {$ref: "#/components/responses/WrongRole"}
        "404": {$ref: "#/components/responses/NotFound"}
        "409": {$ref: "#/components/responses/Refused"}
        "413": {$ref: "#/components/responses/TooLarge"}
        "422": {$ref: "#/components/responses/Invalid"}
        "503": {$ref: "#/components/responses/Unavailable"}

  /api/v1/sources/{id}/undo-forget:
    parameters:
      - $ref: "#/components/parameters/SourceID"
    post:
      operationId: undoForget
      tags: [Documents]
      summary: Let passes add a forgotten record again
      description: The next pass is full. The record's past stays erased. One that is not forgotten is a 409 with not_forgotten.
      x-role: admin
      parameters:
        - $ref: "#/components/parameters/IdempotencyKey"
      requestBody:
        required: true
        content: {application/json: {schema: {$ref: "#/components/schemas/RecordInput"}}}
      responses:
        "204": {description: It is no longer forgotten.}
        "400": {$ref: "#/components/responses/Unreadable"}
        "401": {$ref: "#/components/responses/Unauthenticated"}
        "403": {$ref: "#/components/responses/WrongRole"}
        "404": {$ref: "#/components/responses/NotFound"}
        "409": {$ref: "#/components/responses/Refused"}
        "413": {$ref: "#/components/responses/TooLarge"}
        "422": {$ref: "#/components/responses/Invalid"}
        "503": {$ref: "#/components/responses/Unavailable"}

  /api/v1/sources/{id}/forgotten:
    parameters:
      - $ref: "#/components/parameters/SourceID"
    get:
      operationId: listForgotten
      tags: [Documents]
      summary: List a source's forgotten records, by ID
      x-role: member
      parameters:
        - $ref: "#/components/parameters/Cursor"
        - $ref: "#/components/parameters/Limit"
      responses:
        "200":
          description: A page of records.
          content: {application/json: {schema: {$ref: "#/components/schemas/ForgottenList"}}}
        "400": {$ref: "#/components/responses/Unreadable"}
        "401": {$ref: "#/components/responses/Unauthenticated"}
        "404": {$ref: "#/components/responses/NotFound"}
        "422": {$ref: "#/components/responses/Invalid"}
        "503": {$ref: "#/components/responses/Unavailable"}

  /api/v1/sources/{id}/export:
    parameters:
      - $ref: "#/components/parameters/SourceID"
    get:
      operationId: exportSource
      tags: [Documents]
      summary: Download all of a source's documents as one file
      description: >-
        The file is read while it is sent. If that fails midway, the connection is broken off, so a response that
        ends properly is whole.
      x-role: member
      parameters:
        - {name: format, in: query, schema: {type: string, enum: [jsonl, csv, parquet], default: jsonl}}
        - name: raw
          in: query
          description: The records as the API sent them. One that no pass has read with store.raw is left out, and counted.
          schema: {type: boolean}
        - $ref: "#/components/parameters/StoodAt"
        - $ref: "#/components/parameters/State"
        - $ref: "#/components/parameters/Tag"
        - $ref: "#/components/parameters/Missing"
        - $ref: "#/components/parameters/Unmatched"
        - name: summary
          in: query
          description: >-
            Answer with two parts, the file and then a JSON object with the source's monitor and the count without_raw.
            The second shows that the first is whole, even through a proxy that hides a broken connection.
          schema: {type: boolean}
      responses:
        "200":
          description: The file.
          headers:
            Pagewalk-Copy-State:
              description: The state of the source's copy. Unless it is whole, the file may lack records.
              schema: {type: string, enum: [unknown, partial, stale, whole]}
            Pagewalk-Without-Raw:
              description: How many documents a raw export leaves out, if any, because they have no raw record. The state is then partial.
              schema: {type: integer}
          content: {application/x-ndjson: {}, text/csv: {}, application/vnd.apache.parquet: {}, multipart/mixed: {}}
        "400": {$ref: "#/components/responses/Unreadable"}
        "401": {$ref: "#/components/responses/Unauthenticated"}
        "404": {$ref: "#/components/responses/NotFound"}
        "409": {$ref: "#/components/responses/Refused"}
        "422": {$ref: "#/components/responses/Invalid"}
        "503": {$ref: "#/components/responses/Unavailable"}

  /api/v1/documents:
    get:
      operationId: listDocuments
      tags: [Documents]
      summary: List documents by source, in the order in which they were added
      description: A page ends early once it holds 4 MiB of content. Only a null next_cursor is the end of the list.
      x-role: member
      parameters:
        - $ref: "#/components/parameters/Source"
        - $ref: "#/components/parameters/State"
        - $ref: "#/components/parameters/Tag"
        - $ref: "#/components/parameters/Missing"
        - $ref: "#/components/parameters/Unmatched"
        - $ref: "#/components/parameters/Cursor"
        - $ref: "#/components/parameters/Limit"
      responses:
        "200":
          description: A page of documents.
          headers: {Pagewalk-Parked-Sources: {$ref: "#/components/headers/ParkedSources"}}
          content: {application/json: {schema: {$ref: "#/components/schemas/DocumentList"}}}
        "400": {$ref: "#/components/responses/Unreadable"}
        "401": {$ref: "#/components/responses/Unauthenticated"}
        "404": {$ref: "#/components/responses/NotFound"}
        "422": {$ref: "#/components/responses/Invalid"}
        "503": {$ref: "#/components/responses/Unavailable"}

  /api/v1/documents/{id}:
    parameters:
      - $ref: "#/components/parameters/ID"
    get:
      operationId: getDocument
      tags: [Documents]
      summary: Get one document
      x-role: member
      responses:
        "200":
          description: The document.
          content: {application/json: {schema: {$ref: "#/components/schemas/Document"}}}
        "400": {$ref: "#/components/responses/Unreadable"}
        "401": {$ref: "#/components/responses/Unauthenticated"}
        "404": {$ref: "#/components/responses/NotFound"}
        "422": {$ref: "#/components/responses/Invalid"}
        "503": {$ref: "#/components/responses/Unavailable"}
    delete:
      operationId: deleteDocument
      tags: [Documents]
      summary: Delete a document's text, words and vectors
      x-role: admin
      parameters:
        - $ref: "#/components/parameters/IdempotencyKey"
      responses:
        "204":
          description: It is deleted. A later pass adds its record again if that is still listed and matches.
        "400": {$ref: "#/components/responses/Unreadable"}
        "401": {$ref: "#/components/responses/Unauthenticated"}
        "403": {$ref: "#/components/responses/WrongRole"}
        "404": {$ref: "#/components/responses/NotFound"}
        "413": {$ref: "#/components/responses/TooLarge"}
        "422": {$ref: "#/components/responses/Invalid"}
        "503": {$ref: "#/components/responses/Unavailable"}

  /api/v1/documents/{id}/resync:
    parameters:
      - $ref: "#/components/parameters/ID"
    post:
      operationId: resyncDocument
      tags: [Documents]
      summary: Queue a document to be processed again, at the full price
      description: It fetches the detail and the child lists. A source with neither fetches nothing, and only a check gets its new text.
      x-role: member
      parameters:
        - $ref: "#/components/parameters/IdempotencyKey"
      responses:
        "200":
          description: The document.
          content: {application/json: {schema: {$ref: "#/components/schemas/Document"}}}
        "400": {$ref: "#/components/responses/Unreadable"}
        "401": {$ref: "#/components/responses/Unauthenticated"}
        "404": {$ref: "#/components/responses/NotFound"}
        "409": {$ref: "#/components/responses/Refused"}
        "413": {$ref: "#/components/responses/TooLarge"}
        "422": {$ref: "#/components/responses/Invalid"}
        "503": {$ref: "#/components/responses/Unavailable"}

  /api/v1/documents/{id}/tags:
    parameters:
      - $ref: "#/components/parameters/ID"
    patch:
      operationId: changeTags
      tags: [Documents]
      summary: Add and remove some of a document's tags, and keep the rest
      x-role: member
      parameters:
        - $ref: "#/components/parameters/IdempotencyKey"
      requestBody:
        required: true
        content: {application/json: {schema: {$ref: "#/components/schemas/TagChanges"}}}
      responses:
        "200":
          description: The document.
          content: {application/json: {schema: {$ref: "#/components/schemas/Document"}}}
        "400": {$ref: "#/components/responses/Unreadable"}
        "401": {$ref: "#/components/responses/Unauthenticated"}
        "404": {$ref: "#/components/responses/NotFound"}
        "413": {$ref: "#/components/responses/TooLarge"}
        "422": {$ref: "#/components/responses/Invalid"}
        "503": {$ref: "#/components/responses/Unavailable"}
    put:
      operationId: tagDocument
      tags: [Documents]
      summary: Replace a document's tags, which survive refreshes
      x-role: member
      parameters:
        - $ref: "#/components/parameters/IdempotencyKey"
      requestBody:
        required: true
        content: {application/json: {schema: {$ref: "#/components/schemas/TagsInput"}}}
      responses:
        "200":
          description: The document.
          content: {application/json: {schema: {$ref: "#/components/schemas/Document"}}}
        "400": {$ref: "#/components/responses/Unreadable"}
        "401": {$ref: "#/components/responses/Unauthenticated"}
        "404": {$ref: "#/components/responses/NotFound"}
        "413": {$ref: "#/components/responses/TooLarge"}
        "422": {$ref: "#/components/responses/Invalid"}
        "503": {$ref: "#/components/responses/Unavailable"}

  /api/v1/search:
    get:
      operationId: search
      tags: [Documents]
      summary: Find documents by their words, their fields and, with an embedding model, by meaning
      description: Give q, another parameter, or both. An unknown field in where, sort or facet gets 422, which names the nearest.
      x-role: member
      parameters:
        - $ref: "#/components/parameters/Words"
        - name: match
          in: query
          description: >-
            best is recommended. It takes any word in any form, forgives typos, looks in record IDs and fields, and
            understands -word, OR and prefix*. With all, a document must hold every word as it is typed.
          schema: {type: string, enum: [all, best], default: all}
        - name: where
          in: query
          description: A condition on a field or on updated, with =, !=, <, <=, > or >=, such as priority>=2. It repeats, and all must hold.
          schema: {type: array, items: {type: string}}
        - name: sort
          in: query
          description: A field or updated, as NAME or NAME:desc. The default is the best match first, or with no words the newest.
          schema: {type: string}
        - name: facet
          in: query
          description: A field whose values are counted, or @tags, @state or @source. It repeats.
          schema: {type: array, items: {type: string}}
        - name: cursor
          in: query
          description: The next_cursor or previous_cursor of an answer to the same parameters.
          schema: {type: string}
        - $ref: "#/components/parameters/Sources"
        - $ref: "#/components/parameters/Project"
        - $ref: "#/components/parameters/State"
        - $ref: "#/components/parameters/Tag"
        - $ref: "#/components/parameters/FieldValue"
        - name: empty_field
          in: query
          description: One of mapping.fields. Only documents whose field is the empty text, since an empty field.NAME is passed over.
          schema: {type: array, items: {type: string}}
        - $ref: "#/components/parameters/Missing"
        - $ref: "#/components/parameters/Unmatched"
        - $ref: "#/components/parameters/Limit"
      responses:
        "200":
          description: The best matches, best first.
          content: {application/json: {schema: {$ref: "#/components/schemas/Results"}}}
        "400": {$ref: "#/components/responses/Unreadable"}
        "401": {$ref: "#/components/responses/Unauthenticated"}
        "404": {$ref: "#/components/responses/NotFound"}
        "422": {$ref: "#/components/responses/Invalid"}
        "503": {$ref: "#/components/responses/Unavailable"}

  /api/v1/fields:
    get:
      operationId: listFields
      tags: [Documents]
      summary: List the fields that a search can ask about, and the tags in use
      x-role: member
      parameters:
        - $ref: "#/components/parameters/Sources"
        - $ref: "#/components/parameters/Project"
      responses:
        "200":
          description: The fields and the tags.
          content: {application/json: {schema: {$ref: "#/components/schemas/Fields"}}}
        "400": {$ref: "#/components/responses/Unreadable"}
        "401": {$ref: "#/components/responses/Unauthenticated"}
        "404": {$ref: "#/components/responses/NotFound"}
        "422": {$ref: "#/components/responses/Invalid"}
        "503": {$ref: "#/components/responses/Unavailable"}

  /api/v1/changes:
    get:
      operationId: listChanges
      tags: [Documents]
      summary: Follow what happens to documents
      description: >-
        Whoever applies the changes in order ends with what export gives. A page with fewer than limit items is
        the end for now: keep its next_cursor, and ask again later. A cursor outlasts restarts and rebuilds.
        A page of large documents is streamed. If it cannot be finished, the connection is broken off: ask again.
      x-role: member
      parameters:
        - $ref: "#/components/parameters/Source"
        - $ref: "#/components/parameters/FeedCursor"
        - $ref: "#/components/parameters/Limit"
        - name: wait
          in: query
          description: How long to wait for a change if there is none yet, such as 30s. At most 2m.
          schema: {type: string}
      responses:
        "200":
          description: A page of changes.
          headers: {Pagewalk-Parked-Sources: {$ref: "#/components/headers/ParkedSources"}}
          content: {application/json: {schema: {$ref: "#/components/schemas/Changes"}}}
        "400": {$ref: "#/components/responses/Unreadable"}
        "401": {$ref: "#/components/responses/Unauthenticated"}
        "404": {$ref: "#/components/responses/NotFound"}
        "410": {$ref: "#/components/responses/Gone"}
        "422": {$ref: "#/components/responses/Invalid"}
        "503": {$ref: "#/components/responses/Unavailable"}

  /api/v1/destinations:
    get:
      operationId: listDestinations
      tags: [Destinations]
      summary: List the destinations by name, each with its lag and last error
      x-role: member
      parameters:
        - $ref: "#/components/parameters/Source"
        - $ref: "#/components/parameters/Cursor"
        - $ref: "#/components/parameters/Limit"
      responses:
        "200":
          description: A page of destinations.
          content: {application/json: {schema: {$ref: "#/components/schemas/DestinationList"}}}
        "400": {$ref: "#/components/responses/Unreadable"}
        "401": {$ref: "#/components/responses/Unauthenticated"}
        "404": {$ref: "#/components/responses/NotFound"}
        "422": {$ref: "#/components/responses/Invalid"}
        "503": {$ref: "#/components/responses/Unavailable"}
    post:
      operationId: addDestination
      tags: [Destinations]
      summary: Make a webhook or a Postgres table follow a source
      description: >-
        It gets every document, and then each change. One that cannot be reached is added all the same, with a warning.
        An address that is not public is a 422 with the code address_refused, and a table that Pagewalk did not create
        for this source is a 409 with the code table_taken.
      x-role: admin
      parameters:
        - $ref: "#/components/parameters/IdempotencyKey"
      requestBody:
        required: true
        content: {application/json: {schema: {$ref: "#/components/schemas/DestinationInput"}}}
      responses:
        "201":
          description: The destination. Only the first answer has a webhook's secret.
          headers: {Location: {$ref: "#/components/headers/Location"}}
          content: {application/json: {schema: {$ref: "#/components/schemas/Destination"}}}
        "400": {$ref: "#/components/responses/Unreadable"}
        "401": {$ref: "#/components/responses/Unauthenticated"}
        "403": {$ref: "#/components/responses/WrongRole"}
        "404": {$ref: "#/components/responses/NotFound"}
        "409": {$ref: "#/components/responses/Refused"}
        "413": {$ref: "#/components/responses/TooLarge"}
        "422": {$ref: "#/components/responses/Invalid"}
        "503": {$ref: "#/components/responses/Unavailable"}

  /api/v1/destinations/{id}:
    parameters:
      - $ref: "#/components/parameters/ID"
    get:
      operationId: getDestination
      tags: [Destinations]
      summary: Get a destination by its ID or name
      x-role: member
      responses:
        "200":
          description: The destination.
          content: {application/json: {schema: {$ref: "#/components/schemas/Destination"}}}
        "400": {$ref: "#/components/responses/Unreadable"}
        "401": {$ref: "#/components/responses/Unauthenticated"}
        "404": {$ref: "#/components/responses/NotFound"}
        "422": {$ref: "#/components/responses/Invalid"}
        "503": {$ref: "#/components/responses/Unavailable"}
    delete:
      operationId: removeDestination
      tags: [Destinations]
      summary: Stop delivering to a destination, and forget its secrets
      x-role: admin
      parameters:
        - $ref: "#/components/parameters/IdempotencyKey"
      responses:
        "204":
          description: It is removed. Its table stays as it is.
        "400": {$ref: "#/components/responses/Unreadable"}
        "401": {$ref: "#/components/responses/Unauthenticated"}
        "403": {$ref: "#/components/responses/WrongRole"}
        "404": {$ref: "#/components/responses/NotFound"}
        "409": {$ref: "#/components/responses/Refused"}
        "413": {$ref: "#/components/responses/TooLarge"}
        "422": {$ref: "#/components/responses/Invalid"}
        "503": {$ref: "#/components/responses/Unavailable"}

  /api/v1/destinations/{id}/replay:
    parameters:
      - $ref: "#/components/parameters/ID"
    post:
      operationId: replayDestination
      tags: [Destinations]
      summary: Send a destination everything again
      description: A table is emptied and filled anew.
      x-role: admin
      parameters:
        - $ref: "#/components/parameters/IdempotencyKey"
      responses:
        "200":
          description: The destination.
          content: {application/json: {schema: {$ref: "#/components/schemas/Destination"}}}
        "400": {$ref: "#/components/responses/Unreadable"}
        "401": {$ref: "#/components/responses/Unauthenticated"}
        "403": {$ref: "#/components/responses/WrongRole"}
        "404": {$ref: "#/components/responses/NotFound"}
        "409": {$ref: "#/components/responses/Refused"}
        "413": {$ref: "#/components/responses/TooLarge"}
        "422": {$ref: "#/components/responses/Invalid"}
        "503": {$ref: "#/components/responses/Unavailable"}

  /api/v1/projects:
    get:
      operationId: listProjects
      tags: [Projects]
      summary: List the projects by name
      x-role: member
      parameters:
        - $ref: "#/components/parameters/Cursor"
        - $ref: "#/components/parameters/Limit"
      responses:
        "200":
          description: A page of projects.
          content: {application/json: {schema: {$ref: "#/components/schemas/ProjectList"}}}
        "400": {$ref: "#/components/responses/Unreadable"}
        "401": {$ref: "#/components/responses/Unauthenticated"}
        "422": {$ref: "#/components/responses/Invalid"}
        "503": {$ref: "#/components/responses/Unavailable"}
    post:
      operationId: createProject
      tags: [Projects]
      summary: Add a project
      x-role: admin
      parameters:
        - $ref: "#/components/parameters/IdempotencyKey"
      requestBody:
        required: true
        content: {application/json: {schema: {$ref: "#/components/schemas/ProjectInput"}}}
      responses:
        "201":
          description: The project.
          headers: {Location: {$ref: "#/components/headers/Location"}}
          content: {application/json: {schema: {$ref: "#/components/schemas/Project"}}}
        "400": {$ref: "#/components/responses/Unreadable"}
        "401": {$ref: "#/components/responses/Unauthenticated"}
        "403": {$ref: "#/components/responses/WrongRole"}
        "409": {$ref: "#/components/responses/Refused"}
        "413": {$ref: "#/components/responses/TooLarge"}
        "422": {$ref: "#/components/responses/Invalid"}
        "503": {$ref: "#/components/responses/Unavailable"}

  /api/v1/projects/{id}:
    parameters:
      - $ref: "#/components/parameters/ID"
    get:
      operationId: getProject
      tags: [Projects]
      summary: Get a project by its ID or name
      x-role: member
      responses:
        "200": {$ref: "#/components/responses/Project"}
        "400": {$ref: "#/components/responses/Unreadable"}
        "401": {$ref: "#/components/responses/Unauthenticated"}
        "404": {$ref: "#/components/responses/NotFound"}
        "422": {$ref: "#/components/responses/Invalid"}
        "503": {$ref: "#/components/responses/Unavailable"}

  /api/v1/projects/{id}/archive:
    parameters:
      - $ref: "#/components/parameters/ID"
    post:
      operationId: archiveProject
      tags: [Projects]
      summary: Hold all scanning and processing in a project
      x-role: admin
      parameters:
        - $ref: "#/components/parameters/IdempotencyKey"
      responses:
        "200": {$ref: "#/components/responses/Project"}
        "400": {$ref: "#/components/responses/Unreadable"}
        "401": {$ref: "#/components/responses/Unauthenticated"}
        "403": {$ref: "#/components/responses/WrongRole"}
        "404": {$ref: "#/components/responses/NotFound"}
        "413": {$ref: "#/components/responses/TooLarge"}
        "422": {$ref: "#/components/responses/Invalid"}
        "503": {$ref: "#/components/responses/Unavailable"}

  /api/v1/projects/{id}/restore:
    parameters:
      - $ref: "#/components/parameters/ID"
    post:
      operationId: restoreProject
      tags: [Projects]
      summary: Let an archived project's work go on
      x-role: admin
      parameters:
        - $ref: "#/components/parameters/IdempotencyKey"
      responses:
        "200": {$ref: "#/components/responses/Project"}
        "400": {$ref: "#/components/responses/Unreadable"}
        "401": {$ref: "#/components/responses/Unauthenticated"}
        "403": {$ref: "#/components/responses/WrongRole"}
        "404": {$ref: "#/components/responses/NotFound"}
        "413": {$ref: "#/components/responses/TooLarge"}
        "422": {$ref: "#/components/responses/Invalid"}
        "503": {$ref: "#/components/responses/Unavailable"}

  /api/v1/projects/{id}/settings:
    parameters:
      - $ref: "#/components/parameters/ID"
    get:
      operationId: getProjectSettings
      tags: [Projects]
      summary: Get a project's language and models
      x-role: member
      responses:
        "200":
          description: The settings.
          content: {application/json: {schema: {$ref: "#/components/schemas/ProjectSettings"}}}
        "400": {$ref: "#/components/responses/Unreadable"}
        "401": {$ref: "#/components/responses/Unauthenticated"}
        "404": {$ref: "#/components/responses/NotFound"}
        "422": {$ref: "#/components/responses/Invalid"}
        "503": {$ref: "#/components/responses/Unavailable"}
    put:
      operationId: setProjectSettings
      tags: [Projects]
      summary: Change a project's language and models
      description: >-
        What GET returned may be sent back. Whatever is left out stays as it is, a key included. Each model that is
        given is tried with one small request, and a failure is among the `warnings`. Documents keep their vectors until a re-embedding.
      x-role: admin
      parameters:
        - $ref: "#/components/parameters/IdempotencyKey"
      requestBody:
        required: true
        content: {application/json: {schema: {$ref: "#/components/schemas/ProjectSettingsInput"}}}
      responses:
        "200":
          description: The settings, and what a re-embedding would take.
          content: {application/json: {schema: {$ref: "#/components/schemas/ProjectSettings"}}}
        "400": {$ref: "#/components/responses/Unreadable"}
        "401": {$ref: "#/components/responses/Unauthenticated"}
        "403": {$ref: "#/components/responses/WrongRole"}
        "404": {$ref: "#/components/responses/NotFound"}
        "413": {$ref: "#/components/responses/TooLarge"}
        "422": {$ref: "#/components/responses/Invalid"}
        "503": {$ref: "#/components/responses/Unavailable"}

  /api/v1/projects/{id}/reembed:
    parameters:
      - $ref: "#/components/parameters/ID"
    post:
      operationId: reembed
      tags: [Projects]
      summary: Queue the synced documents that were processed under other models
      x-role: admin
      parameters:
        - $ref: "#/components/parameters/DryRun"
        - $ref: "#/components/parameters/IdempotencyKey"
      responses:
        "200":
          description: What was queued, or with dry_run what would be.
          content: {application/json: {schema: {$ref: "#/components/schemas/Refresh"}}}
        "400": {$ref: "#/components/responses/Unreadable"}
        "401": {$ref: "#/components/responses/Unauthenticated"}
        "403": {$ref: "#/components/responses/WrongRole"}
        "404": {$ref: "#/components/responses/NotFound"}
        "409": {$ref: "#/components/responses/Refused"}
        "413": {$ref: "#/components/responses/TooLarge"}
        "422": {$ref: "#/components/responses/Invalid"}
        "503": {$ref: "#/components/responses/Unavailable"}

  /api/v1/members:
    get:
      operationId: listMembers
      tags: [Members]
      summary: List the members by name
      x-role: member
      parameters:
        - $ref: "#/components/parameters/Cursor"
        - $ref: "#/components/parameters/Limit"
      responses:
        "200":
          description: A page of members.
          content: {application/json: {schema: {$ref: "#/components/schemas/MemberList"}}}
        "400": {$ref: "#/components/responses/Unreadable"}
        "401": {$ref: "#/components/responses/Unauthenticated"}
        "422": {$ref: "#/components/responses/Invalid"}
        "503": {$ref: "#/components/responses/Unavailable"}
    post:
      operationId: addMember
      tags: [Members]
      summary: Add a member with a first token
      x-role: owner
      parameters:
        - $ref: "#/components/parameters/IdempotencyKey"
      requestBody:
        required: true
        content: {application/json: {schema: {$ref: "#/components/schemas/MemberInput"}}}
      responses:
        "201":
          description: The member. Only the first answer has its token.
          headers: {Location: {$ref: "#/components/headers/Location"}}
          content: {application/json: {schema: {$ref: "#/components/schemas/Member"}}}
        "400": {$ref: "#/components/responses/Unreadable"}
        "401": {$ref: "#/components/responses/Unauthenticated"}
        "403": {$ref: "#/components/responses/WrongRole"}
        "404": {$ref: "#/components/responses/NotFound"}
        "409": {$ref: "#/components/responses/Refused"}
        "413": {$ref: "#/components/responses/TooLarge"}
        "422": {$ref: "#/components/responses/Invalid"}
        "503": {$ref: "#/components/responses/Unavailable"}

  /api/v1/members/{id}:
    parameters:
      - $ref: "#/components/parameters/ID"
    get:
      operationId: getMember
      tags: [Members]
      summary: Get a member
      x-role: member
      responses:
        "200":
          description: The member.
          content: {application/json: {schema: {$ref: "#/components/schemas/Member"}}}
        "400": {$ref: "#/components/responses/Unreadable"}
        "401": {$ref: "#/components/responses/Unauthenticated"}
        "404": {$ref: "#/components/responses/NotFound"}
        "422": {$ref: "#/components/responses/Invalid"}
        "503": {$ref: "#/components/responses/Unavailable"}
    put:
      operationId: setRole
      tags: [Members]
      summary: Give a member another role
      x-role: owner
      parameters:
        - $ref: "#/components/parameters/IdempotencyKey"
      requestBody:
        required: true
        content: {application/json: {schema: {$ref: "#/components/schemas/RoleInput"}}}
      responses:
        "200":
          description: The member.
          content: {application/json: {schema: {$ref: "#/components/schemas/Member"}}}
        "400": {$ref: "#/components/responses/Unreadable"}
        "401": {$ref: "#/components/responses/Unauthenticated"}
        "403": {$ref: "#/components/responses/WrongRole"}
        "404": {$ref: "#/components/responses/NotFound"}
        "409": {$ref: "#/components/responses/Refused"}
        "413": {$ref: "#/components/responses/TooLarge"}
        "422": {$ref: "#/components/responses/Invalid"}
        "503": {$ref: "#/components/responses/Unavailable"}
    delete:
      operationId: removeMember
      tags: [Members]
      summary: Remove a member with its tokens
      x-role: owner
      parameters:
        - $ref: "#/components/parameters/IdempotencyKey"
      responses:
        "204":
          description: It is removed.
        "400": {$ref: "#/components/responses/Unreadable"}
        "401": {$ref: "#/components/responses/Unauthenticated"}
        "403": {$ref: "#/components/responses/WrongRole"}
        "404": {$ref: "#/components/responses/NotFound"}
        "409": {$ref: "#/components/responses/Refused"}
        "413": {$ref: "#/components/responses/TooLarge"}
        "422": {$ref: "#/components/responses/Invalid"}
        "503": {$ref: "#/components/responses/Unavailable"}

  /api/v1/members/{id}/tokens:
    parameters:
      - $ref: "#/components/parameters/ID"
    post:
      operationId: issueToken
      tags: [Members]
      summary: Give a member another token
      x-role: owner
      parameters:
        - $ref: "#/components/parameters/IdempotencyKey"
      responses:
        "201":
          description: The token, shown only this once.
          content: {application/json: {schema: {$ref: "#/components/schemas/IssuedToken"}}}
        "400": {$ref: "#/components/responses/Unreadable"}
        "401": {$ref: "#/components/responses/Unauthenticated"}
        "403": {$ref: "#/components/responses/WrongRole"}
        "404": {$ref: "#/components/responses/NotFound"}
        "409": {$ref: "#/components/responses/Refused"}
        "413": {$ref: "#/components/responses/TooLarge"}
        "422": {$ref: "#/components/responses/Invalid"}
        "503": {$ref: "#/components/responses/Unavailable"}

  /api/v1/tokens:
    get:
      operationId: listTokens
      tags: [Members]
      summary: List every member's tokens, oldest first, on one page and without their secrets
      x-role: member
      responses:
        "200":
          description: The tokens.
          content: {application/json: {schema: {$ref: "#/components/schemas/HeldTokenList"}}}
        "400": {$ref: "#/components/responses/Unreadable"}
        "401": {$ref: "#/components/responses/Unauthenticated"}
        "422": {$ref: "#/components/responses/Invalid"}
        "503": {$ref: "#/components/responses/Unavailable"}
    post:
      operationId: issueTokenByName
      tags: [Members]
      summary: Issue a token to the member with a name and a role, who is added if need be
      x-role: owner
      parameters:
        - $ref: "#/components/parameters/IdempotencyKey"
      requestBody:
        required: true
        content: {application/json: {schema: {$ref: "#/components/schemas/TokenInput"}}}
      responses:
        "201":
          description: The token, which is shown only once.
          content: {application/json: {schema: {$ref: "#/components/schemas/IssuedToken"}}}
        "400": {$ref: "#/components/responses/Unreadable"}
        "401": {$ref: "#/components/responses/Unauthenticated"}
        "403": {$ref: "#/components/responses/WrongRole"}
        "409": {$ref: "#/components/responses/Refused"}
        "413": {$ref: "#/components/responses/TooLarge"}
        "422": {$ref: "#/components/responses/Invalid"}
        "503": {$ref: "#/components/responses/Unavailable"}

  /api/v1/tokens/{id}:
    parameters:
      - $ref: "#/components/parameters/ID"
    delete:
      operationId: revokeToken
      tags: [Members]
      summary: End a token
      x-role: owner
      parameters:
        - $ref: "#/components/parameters/IdempotencyKey"
      responses:
        "204":
          description: It no longer works, on any node.
        "400": {$ref: "#/components/responses/Unreadable"}
        "401": {$ref: "#/components/responses/Unauthenticated"}
        "403": {$ref: "#/components/responses/WrongRole"}
        "404": {$ref: "#/components/responses/NotFound"}
        "413": {$ref: "#/components/responses/TooLarge"}
        "422": {$ref: "#/components/responses/Invalid"}
        "503": {$ref: "#/components/responses/Unavailable"}

  /api/v1/organization:
    get:
      operationId: getOrganization
      tags: [Organization]
      summary: Get the token's organization and member
      x-role: member
      responses:
        "200":
          description: The organization.
          content: {application/json: {schema: {$ref: "#/components/schemas/Organization"}}}
        "400": {$ref: "#/components/responses/Unreadable"}
        "401": {$ref: "#/components/responses/Unauthenticated"}
        "422": {$ref: "#/components/responses/Invalid"}
        "503": {$ref: "#/components/responses/Unavailable"}
    put:
      operationId: setOrganization
      tags: [Organization]
      summary: Set auto-recharge
      description: >-
        It needs a metered organization, and an amount within the operator's monthly cap.
      x-role: owner
      parameters:
        - $ref: "#/components/parameters/IdempotencyKey"
      requestBody:
        required: true
        content: {application/json: {schema: {$ref: "#/components/schemas/OrganizationInput"}}}
      responses:
        "200":
          description: The organization.
          content: {application/json: {schema: {$ref: "#/components/schemas/Organization"}}}
        "400": {$ref: "#/components/responses/Unreadable"}
        "401": {$ref: "#/components/responses/Unauthenticated"}
        "403": {$ref: "#/components/responses/WrongRole"}
        "409": {$ref: "#/components/responses/Refused"}
        "413": {$ref: "#/components/responses/TooLarge"}
        "422": {$ref: "#/components/responses/Invalid"}
        "503": {$ref: "#/components/responses/Unavailable"}

  /api/v1/organization/usage:
    get:
      operationId: getUsage
      tags: [Organization]
      summary: Get the documents held and the credits spent, with the ledger
      x-role: member
      parameters:
        - $ref: "#/components/parameters/From"
        - $ref: "#/components/parameters/To"
      responses:
        "200":
          description: The usage.
          content: {application/json: {schema: {$ref: "#/components/schemas/Usage"}}}
        "400": {$ref: "#/components/responses/Unreadable"}
        "401": {$ref: "#/components/responses/Unauthenticated"}
        "422": {$ref: "#/components/responses/Invalid"}
        "503": {$ref: "#/components/responses/Unavailable"}

  /healthz:
    get:
      operationId: healthz
      tags: [Service]
      summary: Say that the process is alive
      security: []
      responses:
        "200":
          description: It is.
          content: {application/json: {schema: {$ref: "#/components/schemas/Alive"}}}

  /readyz:
    get:
      operationId: readyz
      tags: [Service]
      summary: Say whether the stores answer and take writes, and the projectors keep up
      security: []
      responses:
        "200":
          description: They do.
          content: {application/json: {schema: {$ref: "#/components/schemas/Ready"}}}
        "503": {$ref: "#/components/responses/Unavailable"}

  /openapi.yaml:
    get:
      operationId: openAPI
      tags: [Service]
      summary: Get this document
      security: []
      responses:
        "200":
          description: This document, with the source file's schema in it.
          content: {application/yaml: {schema: {type: object}}}

components:
  securitySchemes:
    token: {type: http, scheme: bearer}

  parameters:
    ID: {name: id, in: path, required: true, schema: {type: string}}
    SourceID:
      name: id
      in: path
      required: true
      description: A source's ID, or else its name, percent-encoded.
      schema: {type: string}
    MaxWait:
      name: max_wait
      in: query
      description: How long to sit out rate limits without progress, or to wait for another run of the source.
      schema: {type: string, default: 2m}
    AcceptMissing:
      name: accept_missing
      in: query
      description: Make a full pass, and accept what it and the last one missed.
      schema: {type: boolean}
    RetryFailed: {name: retry_failed, in: query, description: Process the failed documents again., schema: {type: boolean}}
    PassNumber: {name: "n", in: path, required: true, schema: {type: integer, minimum: 1}}
    IdempotencyKey:
      name: Idempotency-Key
      in: header
      description: Makes a repeat of this command change nothing. The same key with another request is refused.
      schema: {type: string, maxLength: 255, pattern: "^[ -~]*$"}
    IfMatch:
      name: If-Match
      in: header
      description: The ETag that the source was last read with, or * for any.
      schema: {type: string}
    DryRun:
      name: dry_run
      in: query
      description: Say what this would do, and change nothing. No API is called.
      schema: {type: boolean}
    Full:
      name: full
      in: query
      description: Make the pass a full one. An incremental pass that is under way is given up.
      schema: {type: boolean}
    Cursor:
      name: cursor
      in: query
      description: The next_cursor of the page before.
      schema: {type: string}
    Limit:
      name: limit
      in: query
      description: The most items to return. The default is 100, or 10 for a search.
      schema: {type: integer, minimum: 1, maximum: 1000}
    At:
      name: at
      in: query
      description: Replay from the event log. No document shows as processing, and words quoted from the API are left out.
      schema: {type: string, format: date-time}
    Record:
      name: record
      in: query
      description: Only what happened to the record with this ID in the API.
      schema: {type: string}
    RecordID: {name: record, in: query, required: true, description: "The record's ID in its API.", schema: {type: string}}
    StoodAt:
      name: at
      in: query
      description: As it stood at this time. A time before what store.versions keeps is refused with not_kept.
      schema: {type: string, format: date-time}
    DiffFrom:
      name: from
      in: query
      description: The earlier time. One before what store.versions keeps is refused with not_kept.
      schema: {type: string, format: date-time}
    DiffTo: {name: to, in: query, description: The later time. The default is now., schema: {type: string, format: date-time}}
    EventType:
      name: type
      in: query
      description: Only events of these types. It repeats, or takes commas.
      schema: {type: array, items: {type: string}}
    Source:
      name: source
      in: query
      description: A source's ID or name.
      schema: {type: string}
    Sources:
      name: source
      in: query
      description: A source's ID or name. It repeats, and then all of them are meant.
      schema: {type: array, items: {type: string}}
    Project:
      name: project
      in: query
      description: A project's ID or name.
      schema: {type: string}
    State:
      name: state
      in: query
      description: Only documents in this state.
      schema: {$ref: "#/components/schemas/DocumentState"}
    Missing:
      name: missing
      in: query
      description: Only documents whose record is, or is not, missing from the list.
      schema: {type: boolean}
    Unmatched:
      name: unmatched
      in: query
      description: Only documents whose record has, or has not, stopped matching records.conditions.
      schema: {type: boolean}
    Tag:
      name: tag
      in: query
      description: Only documents with this tag. It repeats, and then they have every one.
      schema: {type: array, items: {type: string}}
    FieldValue:
      name: field.NAME
      in: query
      description: NAME is one of mapping.fields, as in field.status=open. Only documents whose field is this value, or a list that holds it.
      schema: {type: string}
    FeedCursor:
      name: cursor
      in: query
      description: A next_cursor, or the cursor of the last change that was applied. Without it the feed starts at its beginning.
      schema: {type: string}
    From:
      name: from
      in: query
      description: Begin the ledger with the day of this time or date, in UTC.
      schema: {type: string}
    To:
      name: to
      in: query
      description: End the ledger before this time or date. A day that has begun by then is given whole.
      schema: {type: string}
    Words:
      name: q
      in: query
      description: >-
        Words, in any case and with any accents. Quotes keep a phrase together. Without it, every document that the other
        parameters select is a result. An empty one finds nothing, unless there is match=best, where, sort, facet or state.
      allowEmptyValue: true
      schema: {type: string}

  headers:
    ETag: {description: "Changes with every save of the source, reviewed or not.", schema: {type: string}}
    Location: {description: A path on this server., schema: {type: string}}
    ParkedSources:
      description: Without source, the IDs of any parked sources, between commas. Their documents may be out of date.
      schema: {type: string}
    RetryAfter: {description: Seconds to wait., schema: {type: integer, minimum: 1}}

  responses:
    Source:
      description: The source.
      headers: {ETag: {$ref: "#/components/headers/ETag"}}
      content: {application/json: {schema: {$ref: "#/components/schemas/Source"}}}
    Monitor:
      description: The monitor.
      content: {application/json: {schema: {$ref: "#/components/schemas/Monitor"}}}
    Project:
      description: The project.
      content: {application/json: {schema: {$ref: "#/components/schemas/Project"}}}
    Run:
      description: >-
        A RunReport to a line, for as long as the work takes. The last line has outcome, verification or problem, and an
        answer that ends without one was cut off. The work stops when the client goes.
      content: {application/x-ndjson: {}}
    Unreadable:
      description: The path, query or body cannot be read.
      content: {application/problem+json: {schema: {$ref: "#/components/schemas/Problem"}}}
    Unauthenticated:
      description: The token is missing, unknown or revoked.
      content: {application/problem+json: {schema: {$ref: "#/components/schemas/Problem"}}}
    WrongRole:
      description: The member's role does not allow it.
      content: {application/problem+json: {schema: {$ref: "#/components/schemas/Problem"}}}
    NotFound:
      description: There is no such thing, or it is another organization's.
      content: {application/problem+json: {schema: {$ref: "#/components/schemas/Problem"}}}
    Refused:
      description: It is refused in this state.
      content: {application/problem+json: {schema: {$ref: "#/components/schemas/Problem"}}}
    Gone:
      description: The cursor is from another log or organization. Empty the copy, and begin again without a cursor.
      content: {application/problem+json: {schema: {$ref: "#/components/schemas/Problem"}}}
    Stale:
      description: The source changed since it was read.
      content: {application/problem+json: {schema: {$ref: "#/components/schemas/Problem"}}}
    TooLarge:
      description: The body is over 1 MiB.
      content: {application/problem+json: {schema: {$ref: "#/components/schemas/Problem"}}}
    Invalid:
      description: A field or parameter is invalid, or the source's API failed a check.
      headers: {Retry-After: {$ref: "#/components/headers/RetryAfter"}}
      content: {application/problem+json: {schema: {$ref: "#/components/schemas/Problem"}}}
    IfMatchRequired:
      description: If-Match is missing.
      content: {application/problem+json: {schema: {$ref: "#/components/schemas/Problem"}}}
    Throttled:
      description: The organization has made its 30 set-up requests for this minute, or has 8 runs under way.
      headers: {Retry-After: {$ref: "#/components/headers/RetryAfter"}}
      content: {application/problem+json: {schema: {$ref: "#/components/schemas/Problem"}}}
    Unavailable:
      description: A store is down or behind, or the server is stopping. A command may have been carried out, so repeat it with its Idempotency-Key.
      content: {application/problem+json: {schema: {$ref: "#/components/schemas/Problem"}}}

  # Keep the schemas last: the served document appends those of the source file to them.
  schemas:
    SourceInput:
      description: A source file. The keys that the server adds to a source are passed over.
      type: object
      additionalProperties: false
      required: [name, request, records, mapping]
      properties:
        name: {type: string, minLength: 1, maxLength: 200}
        project: {description: "The project's name.", type: string, minLength: 1, maxLength: 200}
        for_each: {$ref: "source.schema.json#/$defs/for_each"}
        request: {$ref: "source.schema.json#/$defs/request"}
        auth: {anyOf: [{$ref: "source.schema.json#/$defs/auth"}, {$ref: "#/components/schemas/AuthType"}]}
        pagination: {$ref: "source.schema.json#/$defs/pagination"}
        since: {$ref: "source.schema.json#/$defs/since"}
        records: {$ref: "source.schema.json#/$defs/records"}
        mapping: {$ref: "source.schema.json#/$defs/mapping"}
        detail: {$ref: "source.schema.json#/$defs/detail"}
        include: {$ref: "source.schema.json#/$defs/includes"}
        store: {$ref: "source.schema.json#/$defs/store"}
        schedule: {$ref: "source.schema.json#/$defs/schedule"}
        id: {description: "Passed over."}
        version: {description: "Passed over."}
        approved_version: {description: "Passed over."}
        status: {description: "Passed over."}
        label: {description: "Passed over."}
        reason: {description: "Passed over."}
        copy: {description: "Passed over."}
        created_at: {description: "Passed over."}
        warnings: {description: "Passed over."}
    Source:
      description: A source file with its defaults filled in and without its secrets, and what the server adds.
      type: object
      required:
        [name, project, request, auth, pagination, records, mapping, schedule, id, version, approved_version, status,
         label, reason, copy, created_at]
      properties:
        name: {type: string, minLength: 1, maxLength: 200}
        project: {description: "The project's name.", type: string, minLength: 1, maxLength: 200}
        for_each: {$ref: "source.schema.json#/$defs/for_each"}
        request: {$ref: "source.schema.json#/$defs/request"}
        auth: {$ref: "#/components/schemas/AuthType"}
        pagination: {$ref: "source.schema.json#/$defs/pagination"}
        since: {$ref: "source.schema.json#/$defs/since"}
        records: {$ref: "source.schema.json#/$defs/records"}
        mapping: {$ref: "source.schema.json#/$defs/mapping"}
        detail: {$ref: "source.schema.json#/$defs/detail"}
        include: {$ref: "source.schema.json#/$defs/includes"}
        store: {$ref: "source.schema.json#/$defs/store"}
        schedule: {$ref: "source.schema.json#/$defs/schedule"}
        id: {type: string}
        version: {description: "The settings version.", type: integer}
        approved_version: {type: [integer, "null"]}
        status: {description: "Null, like label, when it cannot be read.", anyOf: [{$ref: "#/components/schemas/Status"}, {type: "null"}]}
        label: {type: [string, "null"]}
        reason: {anyOf: [{$ref: "#/components/schemas/Reason"}, {type: "null"}]}
        copy: {anyOf: [{$ref: "#/components/schemas/Copy"}, {type: "null"}]}
        created_at: {type: string, format: date-time}
        warnings:
          description: What looks like a secret outside `auth`, where it is stored in clear. Absent if nothing does.
          type: array
          items:
            type: object
            required: [code, message]
            properties:
              code: {type: string, enum: [secret_in_settings]}
              message: {type: string}
    AuthType:
      description: All that is ever shown of credentials.
      type: object
      additionalProperties: false
      required: [type]
      properties:
        type: {enum: [none, bearer, basic, api_key, oauth2, login]}
    CredentialsInput:
      anyOf:
        - {$ref: "source.schema.json#/$defs/auth"}
        - {type: object, additionalProperties: false, required: [auth], properties: {auth: {$ref: "source.schema.json#/$defs/auth"}}}
    ScheduleInput:
      anyOf:
        - {$ref: "source.schema.json#/$defs/schedule"}
        - {type: object, additionalProperties: false, required: [schedule], properties: {schedule: {$ref: "source.schema.json#/$defs/schedule"}}}
    SourceSummary:
      type: object
      required: [id, name, project, status, label, reason, copy]
      properties:
        id: {type: string}
        name: {type: string}
        project: {type: string}
        status: {description: "Null, like label, when it cannot be read.", anyOf: [{$ref: "#/components/schemas/Status"}, {type: "null"}]}
        label: {type: [string, "null"]}
        reason: {anyOf: [{$ref: "#/components/schemas/Reason"}, {type: "null"}]}
        copy: {anyOf: [{$ref: "#/components/schemas/Copy"}, {type: "null"}]}
    SourceList:
      type: object
      required: [data, next_cursor]
      properties:
        data: {type: array, items: {$ref: "#/components/schemas/SourceSummary"}}
        next_cursor: {$ref: "#/components/schemas/NextCursor"}
    NextCursor: {description: Null on the last page., type: [string, "null"]}
    SourceNameList:
      type: object
      required: [data, next_cursor]
      properties:
        data:
          type: array
          items: {type: object, required: [id, name], properties: {id: {type: string}, name: {type: string}}}
        next_cursor: {$ref: "#/components/schemas/NextCursor"}
    Plan:
      type: object
      required: [action, name, project, changes, credentials_changed, refresh, additions]
      properties:
        action:
          description: start is for a source that has these settings, and has yet to be approved or started with them.
          enum: [create, update, start, keep]
        id: {description: Absent while the source has yet to be created., type: string}
        name: {type: string}
        project: {type: string}
        changes: {description: The settings and the keys of schedule that differ., type: array, items: {$ref: "#/components/schemas/Change"}}
        credentials_changed: {type: boolean}
        refresh: {$ref: "#/components/schemas/Refresh"}
        additions: {$ref: "#/components/schemas/Refresh"}
        note:
          description: Why the source is approved but not started.
          type: object
          required: [code, message]
          properties: {code: {enum: [source_paused, no_room]}, message: {type: string}}
    RunReport:
      description: It has at most one field. One with none comes every 10 seconds.
      type: object
      properties:
        source_id: {description: The source that is synced., type: string}
        replaced: {description: The settings that the sync has changed., type: array, items: {$ref: "#/components/schemas/Change"}}
        waiting_until: {description: The end of a rate limit that is sat out., type: string, format: date-time}
        outcome: {description: How the sync ended. The monitor says why., enum: [done, stopped, waiting, busy]}
        verification: {$ref: "#/components/schemas/Verification"}
        problem: {$ref: "#/components/schemas/Problem"}
    Verification:
      type: object
      required: [absent, stale, extra, read, may_pass]
      properties:
        absent: {description: Matching records that have no document., type: array, items: {type: string}}
        stale: {description: Documents that differ from their record., type: array, items: {type: string}}
        extra: {description: Documents whose record is gone or does not match., type: array, items: {type: string}}
        doubts:
          description: Why these may not be all the differences.
          type: array
          items: {type: object, required: [code, message], properties: {code: {type: string}, message: {type: string}}}
        unchecked: {description: The documents that the widest pass does not reach., type: integer}
        read: {description: The records that were read., type: integer}
        may_pass: {description: A later try may read further., type: boolean}
    Effect:
      description: What a save would do.
      type: object
      required: [review_required, changes, refresh]
      properties:
        review_required: {type: boolean}
        changes: {type: array, items: {$ref: "#/components/schemas/Change"}}
        refresh: {$ref: "#/components/schemas/Refresh"}
    Change:
      description: One setting that differs. An absent side is null.
      type: object
      required: [key, from, to]
      properties:
        key: {type: string}
        from: {}
        to: {}
    Refresh:
      description: The documents that a mapping change or a re-embedding processes again, and the most that this can cost.
      type: object
      required: [documents, max_credits]
      properties:
        documents: {type: integer}
        max_credits: {type: integer}
    Review:
      type: object
      required:
        [id, name, version, approved_version, status, label, reason, copy, connection, records, tracked, unmatched,
         notes, sample, sample_unavailable, changes, refresh, action, sync]
      properties:
        id: {type: string}
        name: {type: string}
        version: {description: "The settings version.", type: integer}
        approved_version: {type: [integer, "null"]}
        status: {description: "Null, like label, when it cannot be read.", anyOf: [{$ref: "#/components/schemas/Status"}, {type: "null"}]}
        label: {type: [string, "null"]}
        reason: {anyOf: [{$ref: "#/components/schemas/Reason"}, {type: "null"}]}
        copy: {anyOf: [{$ref: "#/components/schemas/Copy"}, {type: "null"}]}
        connection: {$ref: "#/components/schemas/Connection"}
        records: {description: "The choice of records, and the limit.", $ref: "source.schema.json#/$defs/records"}
        tracked: {description: "The documents held now.", type: integer}
        unmatched: {description: "Those of them whose record has stopped matching.", type: integer}
        notes: {type: array, items: {$ref: "#/components/schemas/ReviewNote"}}
        sample: {anyOf: [{$ref: "#/components/schemas/Sample"}, {type: "null"}]}
        sample_unavailable: {anyOf: [{$ref: "#/components/schemas/SampleUnavailable"}, {type: "null"}]}
        changes: {description: "Since the approved version.", type: array, items: {$ref: "#/components/schemas/Change"}}
        refresh: {$ref: "#/components/schemas/Refresh"}
        action: {$ref: "#/components/schemas/Action"}
        sync: {description: "The path of this version's first pass, once it is started.", type: [string, "null"]}
    ReviewNote:
      description: What becomes of documents whose record has stopped matching.
      type: object
      required: [code, message]
      properties:
        code: {enum: [unmatched_kept, unmatched_deleted]}
        message: {type: string}
    Action:
      description: POST start for start_sync and sync_new_records, POST approve for approve_without_adding, GET sync for view_sync.
      type: string
      enum: [start_sync, approve_without_adding, sync_new_records, view_sync]
    Connection:
      type: object
      required: [url, method, auth, pagination_style]
      properties:
        url: {type: string}
        method: {type: string}
        auth: {$ref: "#/components/schemas/AuthType"}
        pagination_style: {type: string}
    Sample:
      description: A document as it would be stored. An unmapped link or updated is empty.
      type: object
      required: [record_id, title, text, link, updated, fields]
      properties:
        record_id: {type: string}
        title: {type: string}
        text: {type: string}
        link: {type: string}
        updated: {type: string}
        fields: {type: [object, "null"]}
    SampleUnavailable:
      type: object
      required: [code, message]
      properties:
        code: {anyOf: [{$ref: "#/components/schemas/ReasonCode"}, {$ref: "#/components/schemas/ProblemCode"}, {const: no_matching_record}]}
        message: {type: string}
    Preview:
      type: object
      required: [sampled, matching, total, fields, sample, warnings]
      properties:
        sampled: {type: integer}
        matching: {type: integer}
        total: {description: "Null: one page cannot tell.", type: [integer, "null"]}
        fields: {type: array, items: {$ref: "#/components/schemas/Field"}}
        sample: {anyOf: [{$ref: "#/components/schemas/Sample"}, {type: "null"}]}
        warnings: {type: array, items: {$ref: "#/components/schemas/Warning"}}
    Field:
      type: object
      required: [path, types]
      properties:
        path: {type: string}
        types: {type: array, items: {type: string}}
    DetectInput:
      description: It has either url or curl.
      type: object
      additionalProperties: false
      properties:
        url: {type: string}
        method: {description: "With url. GET or POST; a body means POST.", type: string}
        body: {description: "With url. JSON text, or a form such as a=1&b=2.", type: string}
        user: {description: "With url. name:password, for basic authentication.", type: string}
        variables:
          description: The value of each ${NAME} in the request, which keeps its name in the file.
          type: object
          additionalProperties: {type: string}
        curl: {description: "A whole curl command, which is read and never run.", type: string}
        headers:
          description: 'A list of "Name: value", or values by name.'
          anyOf: [{type: array, items: {type: string}}, {type: object, additionalProperties: {type: string}}]
    ExampleList:
      type: object
      required: [data, next_cursor]
      properties:
        data: {type: array, items: {$ref: "#/components/schemas/Example"}}
        next_cursor: {$ref: "#/components/schemas/NextCursor"}
    Example:
      type: object
      required: [name, title, summary, variables, checked, file]
      properties:
        name: {type: string}
        title: {type: string}
        summary: {type: string}
        variables:
          type: array
          items:
            type: object
            required: [name, description, secret]
            properties:
              name: {type: string}
              description: {type: string}
              secret: {type: boolean}
        checked: {description: "What the file was checked against, and what is not confirmed.", type: string}
        file: {description: "The source file, in YAML, with a ${NAME} for each variable. The server expands none.", type: string}
    Detection:
      type: object
      required: [file, definition, variables, coverage, summary, findings, total, requests, sample, fields]
      properties:
        file: {description: "The source file, as YAML with comments.", type: string}
        definition: {description: "The same without auth.", $ref: "#/components/schemas/SourceInput"}
        auth: {description: "The file's auth, with a ${VARIABLE} for each secret. Fill them in before saving.", type: object}
        variables: {type: array, items: {$ref: "#/components/schemas/Variable"}}
        coverage: {description: "Only paged and whole are shown to read the whole list.", enum: [paged, whole, unproved, partial]}
        summary: {description: "The coverage in a sentence.", type: string}
        findings: {type: array, items: {$ref: "#/components/schemas/Finding"}}
        total: {description: "The API's own count.", type: [integer, "null"]}
        requests: {type: integer}
        sample: {description: "Up to 5 records.", type: array}
        fields: {type: array, items: {$ref: "#/components/schemas/Field"}}
    Variable:
      type: object
      required: [name, holds, given]
      properties:
        name: {type: string}
        holds: {description: "Which secret it stands for.", type: string}
        given: {description: "Always false from the server.", type: boolean}
    Finding:
      description: Why a key of the file has its value.
      type: object
      required: [key, proved, why]
      properties:
        key: {type: string}
        proved: {description: "False for a guess.", type: boolean}
        why: {type: string}
    EvaluateInput:
      description: With neither path nor description, the answer lists the sample's paths.
      type: object
      additionalProperties: false
      required: [sample]
      properties:
        sample: {description: "An object or a list, or the JSON text of one.", type: [object, array, string]}
        path: {description: "A dot path or a JSONPath.", type: string}
        description: {description: "The wanted value in plain words, in place of path.", type: string, maxLength: 500}
        project: {description: "The ID or name of the project whose chat model reads the description.", type: string, default: default}
    Evaluation:
      type: object
      required: [count]
      properties:
        path: {type: string}
        matches: {description: "The first 1,000, up to 1 MiB.", type: array}
        paths: {type: array, items: {$ref: "#/components/schemas/Field"}}
        count: {description: "Of all the matches, or of the paths.", type: integer}
    Monitor:
      type: object
      required: [id, name, status, label, reason, copy, scanning, processing, checks]
      properties:
        id: {type: string}
        name: {type: string}
        status: {$ref: "#/components/schemas/Status"}
        label: {type: string}
        reason: {anyOf: [{$ref: "#/components/schemas/Reason"}, {type: "null"}]}
        copy: {$ref: "#/components/schemas/Copy"}
        scanning: {$ref: "#/components/schemas/Scanning"}
        processing: {$ref: "#/components/schemas/Processing"}
        checks: {$ref: "#/components/schemas/Checks"}
    Copy:
      description: How far the documents can be trusted to equal the list.
      type: object
      required: [state, reasons, last_full_pass_at, api_total]
      properties:
        state: {$ref: "#/components/schemas/CopyState"}
        reasons: {description: "Why it is not whole.", type: array, items: {$ref: "#/components/schemas/CopyReason"}}
        last_full_pass_at: {type: [string, "null"], format: date-time}
        api_total: {description: "The API's own count in the last full pass.", type: [integer, "null"]}
    CopyState:
      description: >-
        The first of these that applies. It is unknown until a full pass has ended, partial while anything is known or
        suspected to be absent, failed or deferred, and stale when no pass has ended within schedule.max_age.
      type: string
      enum: [unknown, partial, stale, whole]
    CopyReason:
      type: object
      required: [code, message]
      properties:
        code: {anyOf: [{$ref: "#/components/schemas/CopyReasonCode"}, {$ref: "#/components/schemas/WarningCode"}, {const: store_failing}]}
        message: {type: string}
    CopyReasonCode:
      type: string
      enum:
        [no_full_pass, records_deferred, documents_failed, documents_queued, max_age_exceeded, settings_changed,
         document_deleted, content_lost, forget_undone, pass_closing, check_unfinished]
    Status:
      description: The first of these that applies.
      type: string
      enum:
        [project_archived, syncing_blocked, not_started, review_required, paused, reconnect_required, protocol_error,
         scan_stopped, waiting_to_retry, initial_import, limit_reached, syncing_changes, up_to_date]
    Scanning:
      description: The pass under way, or else the latest one.
      type: object
      required:
        [badge, pass, inspected, matching, deferred, added, changed, missing, unmatched, missing_to_accept, restarted,
         check_now_restarts, warnings, next_check_at]
      properties:
        badge: {description: "Null before the first pass.", anyOf: [{$ref: "#/components/schemas/Badge"}, {type: "null"}]}
        pass: {type: integer}
        inspected: {type: integer}
        matching: {type: integer}
        deferred: {type: integer}
        added: {type: integer}
        changed: {type: integer}
        missing: {type: integer}
        unmatched: {description: "Documents whose record has stopped matching.", type: integer}
        forgotten: {description: "Records that passes leave out on request. Absent if there are none.", type: integer}
        missing_to_accept: {description: "The missed records that accept-missing would accept.", type: integer}
        restarted: {type: boolean}
        check_now_restarts: {type: boolean}
        warnings: {type: array, items: {$ref: "#/components/schemas/Warning"}}
        next_check_at: {description: "Also the time of a retry.", type: [string, "null"], format: date-time}
        note: {$ref: "#/components/schemas/Note"}
        progress:
          description: Absent unless a pass is under way.
          type: object
          required: [pages]
          properties:
            pages: {type: integer}
            total: {description: "The API's own count of the records to read, if it gives one.", type: integer}
            seconds_left: {description: "An estimate, from that total and the pace so far.", type: integer}
        parents: {description: "One entry for each level of for_each.", type: array, items: {$ref: "#/components/schemas/LevelProgress"}}
        skipped: {description: "The parents whose list could not be read.", type: integer}
        skipped_parents: {description: "The first 100 of them.", type: array, items: {$ref: "#/components/schemas/SkippedParent"}}
    LevelProgress:
      type: object
      required: [name, done, total]
      properties:
        name: {type: string}
        done: {type: integer}
        total: {description: "The parents that have been found so far.", type: integer}
    SkippedParent:
      type: object
      required: [parent, reason]
      properties:
        parent: {description: "Each level's name and ID, such as \"org acme, repo web\".", type: string}
        reason: {type: string}
    Badge:
      type: string
      enum: [in_progress, cycle_complete, paused, waiting_to_retry, authorization_needed, incomplete, stopped]
    Note:
      description: What deferred records are waiting for.
      type: object
      required: [code, message]
      properties:
        code: {enum: [limit, allowance, not_started]}
        message: {type: string}
    Processing:
      type: object
      required: [queued, processing, synced, failed, held]
      properties:
        queued: {type: integer}
        processing: {type: integer}
        synced: {type: integer}
        failed: {type: integer}
        held: {type: boolean}
        to_refresh: {description: "Documents that are still to be built again after an edit. Absent if there are none.", type: integer}
        retry_at: {description: When delayed documents are tried again., type: string, format: date-time}
    Checks:
      type: object
      required: [limit, tracked, last_pass_finished_at, provider_credits, recurring, interval]
      properties:
        limit: {type: integer}
        tracked: {type: integer}
        last_pass_finished_at: {type: [string, "null"], format: date-time}
        provider_credits: {type: [integer, "null"]}
        recurring: {type: boolean}
        interval: {type: string}
        max_age: {description: "Absent if the schedule has none.", type: string}
    Reason:
      description: Why a source is blocked, stopped or waiting, or why Start failed.
      type: object
      required: [code, message]
      properties:
        code: {anyOf: [{$ref: "#/components/schemas/ReasonCode"}, {const: syncing_blocked}, {const: store_failing}]}
        message: {type: string}
    ReasonCode:
      type: string
      enum:
        [address_refused, api_error, credentials_refused, credentials_unreadable, detail_failed, error_reported,
         expression_failed, flag_contradicted, flag_invalid, foreign_link, insufficient_credits, model_refused_input,
         model_unavailable, network_error, page_repeated, position_expired, position_expired_twice, position_invalid,
         position_repeated, position_too_long, project_not_ready, rate_limited, record_id_missing, record_id_repeated,
         record_id_too_long, records_not_found, redirected, request_refused, response_too_large, settings_invalid,
         timeout, token_request_failed, too_many_failures, too_many_pages, unexpected_status, unreadable_response]
    Warning:
      description: Why a pass may not be a whole copy.
      type: object
      required: [code, message]
      properties:
        code: {$ref: "#/components/schemas/WarningCode"}
        message: {type: string}
    WarningCode:
      type: string
      enum:
        [total_mismatch, truncated, repeated_ids, possibly_incomplete, partial_response, unmapped_field, wrong_type,
         list_moved, list_emptied, detail_incomplete, too_many_missing, parent_skipped, ambiguous_id, always_changing, invalid_encoding]
    Pass:
      type: object
      required:
        [number, version, state, incremental, restarted, began_at, ended_at, duration_ms, end, pages, inspected,
         matching, deferred, added, changed, repeated, missing, warnings]
      properties:
        number: {type: integer}
        version: {type: integer}
        state: {enum: [unfinished, completed, abandoned]}
        incremental: {type: boolean}
        restarted: {type: boolean}
        began_at: {type: string, format: date-time}
        ended_at: {type: [string, "null"], format: date-time}
        duration_ms: {type: [integer, "null"]}
        end: {anyOf: [{$ref: "#/components/schemas/PassEnd"}, {type: "null"}]}
        pages: {type: integer}
        inspected: {type: integer}
        matching: {type: integer}
        deferred: {type: integer}
        added: {type: integer}
        changed: {type: integer}
        repeated: {type: integer}
        missing: {type: integer}
        warnings: {type: array, items: {$ref: "#/components/schemas/Warning"}}
    PassEnd:
      description: Why a pass was completed or abandoned.
      type: string
      enum:
        [single_request, no_next_position, empty_page, flag, short_page, total_reached, not_modified, response_rule,
         truncated, max_pages, last_parent,
         settings_changed, started_over, full_pass_requested, carried_value_refused, content_lost]
    PassList:
      type: object
      required: [data, next_cursor]
      properties:
        data: {type: array, items: {$ref: "#/components/schemas/Pass"}}
        next_cursor: {$ref: "#/components/schemas/NextCursor"}
    Event:
      type: object
      required: [revision, type, at, actor, summary, data]
      properties:
        revision: {type: integer}
        type: {description: "Such as SettingsChanged or PassCompleted.", type: string}
        at: {type: string, format: date-time}
        actor: {$ref: "#/components/schemas/Actor"}
        summary: {description: "A plain sentence.", type: string}
        data: {type: [object, "null"]}
    Actor:
      type: object
      required: [type, name]
      properties:
        type: {enum: [member, operator, system]}
        id: {type: string}
        name: {type: string}
    History:
      type: object
      required: [data, next_cursor]
      properties:
        data: {type: array, items: {$ref: "#/components/schemas/Event"}}
        next_cursor: {$ref: "#/components/schemas/NextCursor"}
    Document:
      type: object
      required: [id, record_id, title, text, link, updated, fields, tags, state, missing, unmatched]
      properties:
        id: {type: string}
        source_id: {description: "Always present, except in the change feed, which gives documents as export does.", type: string}
        record_id: {type: string}
        title: {type: string}
        text: {type: string}
        link: {type: [string, "null"]}
        updated: {type: [string, "null"]}
        fields: {type: object}
        tags: {type: array, items: {type: string}}
        state: {$ref: "#/components/schemas/DocumentState"}
        missing: {type: boolean}
        unmatched: {description: "Its record is listed, but has stopped matching records.conditions.", type: boolean}
        reason: {$ref: "#/components/schemas/DocumentFault"}
    Changes:
      type: object
      required: [data, next_cursor]
      properties:
        data: {type: array, items: {$ref: "#/components/schemas/DocumentChange"}}
        next_cursor: {description: "Never null.", type: string}
    DocumentChange:
      type: object
      required: [type, id, source, source_id, record_id, document, cursor]
      properties:
        type: {enum: [upsert, delete]}
        id: {description: "The document's.", type: string}
        source: {description: "The source's latest name.", type: string}
        source_id: {type: string}
        record_id: {description: "The record's ID in its API. A delete has it too.", type: string}
        document: {description: "As it is now. Null for a delete.", anyOf: [{$ref: "#/components/schemas/Document"}, {type: "null"}]}
        cursor: {description: "Goes on from this change.", type: string}
    DestinationInput:
      description: Give either webhook, or postgres and table. A SQLite file can be added only on the command line.
      type: object
      additionalProperties: false
      required: [name, source]
      properties:
        name: {$ref: "#/components/schemas/Name"}
        source: {description: "A source's ID or name.", type: string}
        webhook: {description: "The URL to post changes to. Only its scheme and host are shown again.", type: string}
        postgres: {description: "As in postgres://USER:PASSWORD@HOST:5432/DATABASE. It may name no socket and no file.", type: string}
        table: {description: "TABLE or SCHEMA.TABLE, which Pagewalk creates.", type: string}
    Destination:
      type: object
      required:
        [id, name, source, source_id, source_deleted, kind, target, state, pending, lag_seconds, last_delivered_at,
         last_error, last_error_at, created_at]
      properties:
        id: {type: string}
        name: {type: string}
        source: {description: "The source's latest name.", type: string}
        source_id: {type: string}
        source_deleted: {type: boolean}
        kind: {enum: [webhook, postgres, sqlite]}
        target: {description: "The part of its address that is no secret.", type: string}
        table: {description: "Absent for a webhook.", type: string}
        state: {enum: [up_to_date, behind, failing, source_deleted]}
        pending: {description: "The documents whose changes it has yet to take. Far behind, it is a lower bound.", type: integer}
        lag_seconds: {description: "How long the oldest of those changes has waited.", type: number}
        last_delivered_at: {type: [string, "null"], format: date-time}
        last_error: {description: "Null unless the last try failed.", type: [string, "null"]}
        last_error_at: {type: [string, "null"], format: date-time}
        created_at: {type: string, format: date-time}
        secret: {description: "Only in the answer that added a webhook: the Standard Webhooks secret of its deliveries.", type: string}
        warning: {description: "Only in the answer that added it: why it could not be reached just then.", type: string}
    DestinationList:
      type: object
      required: [data, next_cursor]
      properties:
        data: {type: array, items: {$ref: "#/components/schemas/Destination"}}
        next_cursor: {$ref: "#/components/schemas/NextCursor"}
    TagChanges:
      type: object
      additionalProperties: false
      properties:
        add: {type: array, items: {type: string}}
        remove: {type: array, items: {type: string}}
    TagsInput:
      type: object
      additionalProperties: false
      required: [tags]
      properties:
        tags: {description: "Up to 50, of 1 to 64 characters each.", type: array, items: {type: string}}
    DocumentState:
      type: string
      enum: [queued, processing, synced, failed]
    DocumentFault:
      description: Why a document failed.
      type: object
      required: [code, message]
      properties:
        code: {$ref: "#/components/schemas/DocumentFaultCode"}
        message: {type: string}
    DocumentFaultCode:
      type: string
      enum:
        [document_too_large, content_lost, detail_failed, model_refused_input]
    RecordInput:
      type: object
      required: [record_id]
      properties:
        record_id: {type: [string, number], description: "The record's ID in the API, as its document gives it."}
    ForgottenRecord:
      type: object
      required: [record_id, erased]
      properties:
        record_id: {type: string}
        erased: {type: boolean, description: False while something of it may still be stored.}
    ForgottenList:
      type: object
      required: [data, next_cursor]
      properties:
        data: {type: array, items: {$ref: "#/components/schemas/ForgottenRecord"}}
        next_cursor: {$ref: "#/components/schemas/NextCursor"}
    Record:
      type: object
      required: [id, source_id, record_id, title, text, link, updated, fields, tags, state, missing, unmatched, raw]
      properties:
        id: {type: string}
        source_id: {type: string}
        record_id: {type: string}
        title: {type: string}
        text: {type: string}
        link: {type: [string, "null"]}
        updated: {type: [string, "null"]}
        fields: {type: object}
        tags: {type: array, items: {type: string}}
        state: {$ref: "#/components/schemas/DocumentState"}
        missing: {type: boolean}
        unmatched: {type: boolean}
        reason: {$ref: "#/components/schemas/DocumentFault"}
        raw: {type: [object, array, string, number, boolean, "null"], description: "The record as its API sent it, or null if this version was stored without store.raw."}
    RecordChangeKind:
      description: A record that is marked missing counts as removed, and one that is listed again as added.
      enum: [added, changed, removed, unchanged]
    RecordDiff:
      type: object
      required: [record_id, id, from, to, change, fields, raw]
      properties:
        record_id: {type: string}
        id: {description: "The document's.", type: string}
        from: {type: string, format: date-time}
        to: {type: string, format: date-time}
        change: {$ref: "#/components/schemas/RecordChangeKind"}
        cause: {description: "Why, if this is one change: record for a change in the API, mapping for an edit of that, and others.", type: string}
        summary: {description: "The same as a sentence.", type: string}
        fields: {description: "What differs in the document.", type: array, items: {$ref: "#/components/schemas/ValueDiff"}}
        raw: {description: "What differs in the raw record. Null if a version has none.", type: [array, "null"], items: {$ref: "#/components/schemas/ValueDiff"}}
    ValueDiff:
      type: object
      required: [path]
      properties:
        path: {type: string}
        from: {type: [object, array, string, number, boolean, "null"], description: "Any JSON value. Absent if there was none."}
        to: {type: [object, array, string, number, boolean, "null"], description: "Any JSON value. Absent if there is none."}
        words:
          description: The changed words in their context, if both values are text.
          type: array
          items:
            type: object
            required: [op, text]
            properties:
              op: {enum: [same, removed, added, skipped]}
              text: {type: string}
    Timeline:
      type: object
      required: [data, next_cursor, kept_from]
      properties:
        data: {type: array, items: {$ref: "#/components/schemas/RecordDiff"}}
        next_cursor: {$ref: "#/components/schemas/NextCursor"}
        kept_from: {description: "Set if the list ends because the versions before this time are not kept.", type: [string, "null"], format: date-time}
    SourceDiff:
      type: object
      required: [data, next_cursor, from, to]
      properties:
        from: {type: string, format: date-time}
        to: {type: string, format: date-time}
        next_cursor: {$ref: "#/components/schemas/NextCursor"}
        data:
          type: array
          items:
            type: object
            required: [change, record_id, id, title, missing, fields, raw]
            properties:
              change: {$ref: "#/components/schemas/RecordChangeKind"}
              record_id: {type: string}
              id: {description: "The document's.", type: string}
              title: {type: string}
              missing: {description: "The API no longer lists it, and its document is kept.", type: boolean}
              fields: {description: "The first 50 paths of the document that differ.", type: array, items: {type: string}}
              raw: {description: "Those of the raw record.", type: array, items: {type: string}}
    DocumentList:
      type: object
      required: [data, next_cursor]
      properties:
        data: {type: array, items: {$ref: "#/components/schemas/Document"}}
        next_cursor: {$ref: "#/components/schemas/NextCursor"}
    Results:
      type: object
      required: [results, total, offset, next_cursor, previous_cursor, mode, note]
      properties:
        results: {type: array, items: {$ref: "#/components/schemas/Result"}}
        closest:
          description: With match=all, the next best by match=best, if the results are fewer than the limit.
          type: array
          items: {$ref: "#/components/schemas/Result"}
        total: {description: "The results of all pages, without closest.", type: integer}
        offset: {description: "The results before this page.", type: integer}
        next_cursor: {description: "Null on the last page.", type: [string, "null"]}
        previous_cursor: {description: "Null on the first page.", type: [string, "null"]}
        facets:
          description: The commonest values among the results of all pages, under each name that facet gave.
          type: object
          additionalProperties: {type: array, items: {$ref: "#/components/schemas/FacetValue"}}
        corrected: {description: "The words with their typos mended, if any were. With match=all it is about closest.", type: string}
        mode: {description: "hybrid if any documents were ranked by meaning too.", enum: [hybrid, full_text]}
        note: {description: "The most pressing of the notes.", anyOf: [{$ref: "#/components/schemas/SearchNote"}, {type: "null"}]}
        notes: {type: array, items: {$ref: "#/components/schemas/SearchNote"}}
    FacetValue:
      type: object
      required: [value, count]
      properties:
        value: {description: "Text, even for a number or a boolean.", type: string}
        count: {type: integer}
    Fields:
      type: object
      required: [fields, tags]
      properties:
        fields:
          description: updated, and then the mapped fields by name.
          type: array
          items:
            type: object
            required: [name, type, documents, distinct, values]
            properties:
              name: {type: string}
              type: {description: "That of most values.", enum: [number, time, boolean, text]}
              documents: {description: "How many have a value.", type: integer}
              distinct: {description: "How many different values there are.", type: integer}
              partial: {description: "There are over 200,000. distinct and values are then of the first ones met.", type: boolean}
              values: {description: "The ten commonest.", type: array, items: {$ref: "#/components/schemas/FacetValue"}}
        tags: {type: array, items: {$ref: "#/components/schemas/FacetValue"}}
    SearchNote:
      description: Why some or all of the documents were searched by their words alone or may be out of date, a field.NAME that no source has, or a facet with too many values to count.
      type: object
      required: [code, message]
      properties:
        code: {enum: [no_embedding_model, model_unavailable, not_embedded, stream_parked, unknown_field, index_upgrading, facet_partial]}
        message: {type: string}
    Result:
      type: object
      required: [id, source, source_id, record_id, title, link, snippet, score, missing, unmatched, fields, updated, tags, state, highlights, by_meaning]
      properties:
        fields: {description: "The values of mapping.fields.", type: object}
        updated: {description: "As the API writes it.", type: [string, "null"]}
        tags: {type: array, items: {type: string}}
        state: {$ref: "#/components/schemas/DocumentState"}
        highlights:
          description: The start and the end of each match in the snippet, in bytes of UTF-8.
          type: array
          items: {type: array, items: {type: integer}, minItems: 2, maxItems: 2}
        by_meaning: {description: "No word matched, and only the embedding model found it.", type: boolean}
        reason: {$ref: "#/components/schemas/DocumentFault"}
        id: {type: string}
        source: {description: "The source's name.", type: string}
        source_id: {type: string}
        record_id: {type: string}
        title: {description: "Cut after 8 KiB, and then ends with an ellipsis.", type: string}
        link: {description: "Also null if it is longer than 8 KiB.", type: [string, "null"]}
        snippet: {type: string}
        score: {type: number}
        missing: {type: boolean}
        unmatched: {type: boolean}
    Name: {type: string, minLength: 1, maxLength: 100}
    ProjectInput:
      type: object
      additionalProperties: false
      required: [name]
      properties:
        name: {$ref: "#/components/schemas/Name"}
    Project:
      type: object
      required: [id, name, archived, created_at]
      properties:
        id: {type: string}
        name: {type: string}
        archived: {type: boolean}
        created_at: {type: string, format: date-time}
    ProjectList:
      type: object
      required: [data, next_cursor]
      properties:
        data: {type: array, items: {$ref: "#/components/schemas/Project"}}
        next_cursor: {$ref: "#/components/schemas/NextCursor"}
    ProjectSettings:
      type: object
      required: [embedding, chat, enhanced_sync, language, reembed]
      properties:
        language: {description: "The language whose word forms match=best finds, such as english, or none.", type: string}
        warnings:
          description: Only in the answer to a change, if a model failed its trial request. The model is saved all the same.
          type: array
          items:
            type: object
            required: [code, message]
            properties:
              code: {enum: [model_unavailable]}
              message: {type: string}
        embedding: {anyOf: [{$ref: "#/components/schemas/Model"}, {type: "null"}]}
        chat: {anyOf: [{$ref: "#/components/schemas/Model"}, {type: "null"}]}
        enhanced_sync: {type: boolean}
        reembed: {description: "What a re-embedding would take. Null below the role admin.", anyOf: [{$ref: "#/components/schemas/Refresh"}, {type: "null"}]}
    Model:
      description: A model behind an OpenAI-compatible API.
      type: object
      required: [url, model, has_key]
      properties:
        url: {type: string}
        model: {type: string}
        has_key: {type: boolean}
        query_prefix: {type: string}
        document_prefix: {type: string}
    ProjectSettingsInput:
      type: object
      additionalProperties: false
      properties:
        embedding: {$ref: "#/components/schemas/ModelInput"}
        chat: {$ref: "#/components/schemas/ModelInput"}
        enhanced_sync: {description: "It needs a chat model.", type: boolean}
        language:
          description: >-
            One of arabic, danish, dutch, english, finnish, french, german, hungarian, italian, norwegian, portuguese,
            romanian, russian, spanish, swedish, tamil and turkish, or its code such as de, or none.
          type: string
        reembed: {description: "Passed over.", type: [object, "null"]}
        warnings: {description: "Passed over."}
    ModelInput:
      description: Null removes the model.
      type: [object, "null"]
      additionalProperties: false
      properties:
        url: {description: "It ends in /v1, or is an Azure deployment's with its api-version.", type: string}
        query_prefix: {description: "Of an embedding model. It goes before each search, exactly as it is given.", type: string}
        document_prefix: {description: "Of an embedding model. It goes before each chunk, so a change calls for a re-embedding.", type: string}
        model: {type: string}
        key: {description: "Never shown again, and does not follow a change of origin. An empty one removes it.", type: string}
        has_key: {description: "Passed over."}
    Role:
      type: string
      enum: [member, admin, owner]
    MemberInput:
      type: object
      additionalProperties: false
      required: [name, role]
      properties:
        name: {$ref: "#/components/schemas/Name"}
        role: {$ref: "#/components/schemas/Role"}
    RoleInput:
      type: object
      additionalProperties: false
      required: [role]
      properties:
        role: {$ref: "#/components/schemas/Role"}
    Member:
      type: object
      required: [id, name, role, tokens]
      properties:
        id: {type: string}
        name: {type: string}
        role: {$ref: "#/components/schemas/Role"}
        tokens: {type: array, items: {$ref: "#/components/schemas/Token"}}
        token: {description: "Only in the answer that added the member.", type: string}
    MemberList:
      type: object
      required: [data, next_cursor]
      properties:
        data: {type: array, items: {$ref: "#/components/schemas/Member"}}
        next_cursor: {$ref: "#/components/schemas/NextCursor"}
    Token:
      type: object
      required: [id, created_at]
      properties:
        id: {type: string}
        created_at: {type: string, format: date-time}
    TokenInput:
      type: object
      additionalProperties: false
      required: [role]
      properties:
        name: {description: "Who it is for. Without it, the member is named for the role.", type: string}
        role: {$ref: "#/components/schemas/Role"}
    HeldTokenList:
      type: object
      required: [data, next_cursor]
      properties:
        data:
          type: array
          items:
            type: object
            required: [id, name, role, created_at]
            properties:
              id: {type: string}
              name: {description: Its member's., type: string}
              role: {$ref: "#/components/schemas/Role"}
              created_at: {type: string, format: date-time}
        next_cursor: {$ref: "#/components/schemas/NextCursor"}
    IssuedToken:
      type: object
      required: [id, member, token]
      properties:
        id: {type: string}
        member: {type: string}
        token: {type: string}
    Organization:
      type: object
      required: [name, blocked, you, auto_recharge]
      properties:
        name: {type: string}
        blocked: {description: "The operator's reason for blocking all syncing.", type: [string, "null"]}
        you: {$ref: "#/components/schemas/Caller"}
        auto_recharge: {$ref: "#/components/schemas/AutoRecharge"}
    AutoRecharge:
      description: Whenever less than threshold would be left, amount is granted. An amount of 0 means off.
      type: object
      required: [threshold, amount]
      properties:
        threshold: {type: integer, minimum: 0}
        amount: {type: integer, minimum: 0}
        monthly_cap: {description: "Set by the operator, and passed over in a request.", type: integer}
        recharged_this_month: {description: "In the calendar month in UTC. Passed over in a request.", type: integer}
    OrganizationInput:
      type: object
      additionalProperties: false
      required: [auto_recharge]
      properties:
        auto_recharge: {$ref: "#/components/schemas/AutoRecharge"}
        name: {description: "Passed over."}
        blocked: {description: "Passed over.", type: [string, "null"]}
        you: {description: "Passed over."}
    Caller:
      type: object
      required: [id, name, role]
      properties:
        id: {type: string}
        name: {type: string}
        role: {$ref: "#/components/schemas/Role"}
    Usage:
      type: object
      required: [documents, allowance, metered, credits_granted, credits_used, credits_committed, credits_balance, ledger]
      properties:
        documents: {type: integer}
        allowance: {type: [integer, "null"]}
        metered: {type: boolean}
        credits_granted: {type: integer}
        credits_used: {type: integer}
        credits_committed: {description: "The most that the queued documents can cost.", type: integer}
        credits_balance: {description: "Null unless metered.", type: [integer, "null"]}
        ledger: {description: "Oldest first. Without from and to, its credits add up to credits_used.", type: array, items: {$ref: "#/components/schemas/LedgerRow"}}
        grants:
          description: The latest 100, newest first, whatever from and to are.
          type: array
          items:
            type: object
            required: [at, credits, auto_recharge]
            properties:
              at: {type: string, format: date-time}
              credits: {type: integer}
              auto_recharge: {description: "False for a grant by the operator.", type: boolean}
    LedgerRow:
      description: The work of one kind and price that a source had done in a day.
      type: object
      required: [day, source, source_id, result, price, documents, credits]
      properties:
        day: {description: "In UTC.", type: string, format: date}
        source: {description: "The source's latest name.", type: string}
        source_id: {type: string}
        result: {enum: [indexed, unchanged, failed]}
        price: {description: "The credits for each document.", type: integer}
        documents: {type: integer}
        credits: {type: integer}
    Alive:
      type: object
      required: [status]
      properties:
        status: {const: ok}
    Ready:
      type: object
      required: [status, projections]
      properties:
        status: {const: ready}
        projections: {type: array, items: {$ref: "#/components/schemas/Projection"}}
    Projection:
      type: object
      required: [name, lag_seconds, stalled, parked_streams]
      properties:
        name: {type: string}
        lag_seconds: {description: "The age of the oldest event that it has yet to apply.", type: number}
        stalled: {type: boolean}
        parked_streams: {type: integer}
    Alert:
      description: What --notify-url is sent.
      type: object
      required: [type, at, organization, revision, source]
      properties:
        type: {enum: [stopped, limit_reached, partial, stale, recovered]}
        at: {type: string, format: date-time}
        organization: {type: string}
        revision: {description: "With the source's ID, it identifies the alert. A stale alert is identified by at.", type: integer}
        source: {$ref: "#/components/schemas/Monitor"}
    StoreAlert:
      description: What --notify-url is sent by each node when it cannot save its work, and when it can again.
      type: object
      required: [type, at, reason]
      properties:
        type: {enum: [store_failing, store_recovered]}
        at: {type: string, format: date-time}
        reason: {description: "Null in store_recovered.", anyOf: [{$ref: "#/components/schemas/Reason"}, {type: "null"}]}
    Problem:
      type: object
      required: [title, status, code, detail]
      properties:
        title: {type: string}
        status: {type: integer}
        code: {anyOf: [{$ref: "#/components/schemas/ProblemCode"}, {$ref: "#/components/schemas/ReasonCode"}]}
        detail: {type: string}
        errors: {description: "Every invalid field or parameter.", type: array, items: {$ref: "#/components/schemas/FieldFault"}}
        projections: {description: "From /readyz.", type: array, items: {$ref: "#/components/schemas/Projection"}}
    FieldFault:
      type: object
      required: [field, message]
      properties:
        field: {type: string}
        message: {type: string}
    ProblemCode:
      type: string
      enum:
        [unreadable, token_required, token_refused, role_required, route_not_found, source_not_found, pass_not_found,
         document_not_found, project_not_found, member_not_found, token_not_found, organization_not_found,
         method_not_allowed, name_taken, last_owner, not_started, review_required, source_paused, project_archived,
         syncing_blocked, step_overtaken, token_already_issued, source_changed, body_too_large, invalid,
         sign_in_unknown, sign_in_unavailable, too_many_runs,
         unknown_event_type, idempotency_key_reused, if_match_required, setup_budget_spent, unavailable, contended,
         projections_behind, projection_stalled, stream_parked, store_unavailable, interrupted, insufficient_credits,
         destination_not_found, table_taken, tag_changes_off, address_refused, too_many_destinations, delivery_failed, destinations_off,
         raw_not_kept, too_many_columns, columns_changed, record_not_found, not_forgotten, still_erasing, too_many_forgotten,
         invalid_match, invalid_where, invalid_sort, invalid_state, unknown_field,
         not_metered, above_recharge_cap, no_chat_model, path_not_found, foreign_cursor, invalid_cursor, invalid_tag,
         not_kept, invalid_range,
         nothing_to_accept, store_failing, index_behind, index_damaged]
