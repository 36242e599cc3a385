openapi: 3.0.3
info:
  title: Reprise
  version: 0.1.0
  description: |
    Watch flows, and find, repair and replay their dead letters.

    Every call needs a login. `x-role` names the least role, held for all flows or for the flow in the path;
    `admin` includes `operator`, which includes `viewer`. POSTs are sent as `application/json`, also with no body.
    Errors are RFC 9457 problem details. Times are ISO 8601 instants. A field with no value is left out, and an unknown
    one is refused. A flow that the caller may not see is 404. A request is at most 64 KiB, or 24 MiB for a replay.
servers:
  - url: .
    description: The directory of this document, `/reprise/api` in reprise.ear.
security:
  - basic: []

paths:
  /me:
    get:
      summary: The caller, and their role in each flow that they may see
      operationId: getCaller
      responses:
        "200": {description: The caller, content: {application/json: {schema: {$ref: "#/components/schemas/Caller"}}}}
        default: {$ref: "#/components/responses/Problem"}

  /flows:
    get:
      summary: The flows that the caller may see
      description: Answers while the store or the broker is down, without the figures that cannot be read.
      operationId: listFlows
      x-role: viewer
      responses:
        "200":
          description: The flows, by name
          content: {application/json: {schema: {type: array, items: {$ref: "#/components/schemas/Flow"}}}}
        default: {$ref: "#/components/responses/Problem"}
  /flows/{flow}:
    parameters: [$ref: "#/components/parameters/flow"]
    get:
      summary: One flow
      operationId: getFlow
      x-role: viewer
      responses:
        "200": {$ref: "#/components/responses/Flow"}
        default: {$ref: "#/components/responses/Problem"}
  /flows/{flow}/pause:
    parameters: [$ref: "#/components/parameters/flow"]
    post:
      summary: Pause the flow, on every node and across restarts
      operationId: pause
      x-role: operator
      requestBody:
        content:
          application/json:
            schema:
              type: object
              properties:
                reason: {$ref: "#/components/schemas/Reason"}
                until: {type: string, format: date-time, description: When the flow resumes by itself.}
      responses:
        "200": {$ref: "#/components/responses/Flow"}
        default: {$ref: "#/components/responses/Problem"}
  /flows/{flow}/resume:
    parameters: [$ref: "#/components/parameters/flow"]
    post:
      summary: Lift a pause, or try again the message that stopped the flow
      operationId: resume
      x-role: operator
      requestBody: {$ref: "#/components/requestBodies/Reason"}
      responses:
        "200": {$ref: "#/components/responses/Flow"}
        default: {$ref: "#/components/responses/Problem"}
  /flows/{flow}/skip:
    parameters: [$ref: "#/components/parameters/flow"]
    post:
      summary: Dead-letter the message that stopped the flow, and resume
      description: 409 unless the flow is stopped.
      operationId: skip
      x-role: operator
      requestBody: {$ref: "#/components/requestBodies/Reason"}
      responses:
        "200": {$ref: "#/components/responses/Flow"}
        default: {$ref: "#/components/responses/Problem"}
  /flows/{flow}/hand-back:
    parameters: [$ref: "#/components/parameters/flow"]
    post:
      summary: Hand every message back to the broker, before Reprise is removed
      description: |
        Returns waiting and held messages to the main queue in key order and open dead letters to the DLQ, and lifts any
        pause. It runs in the background, and the flow's `reason` says when it is done. `resume` takes the flow back.
      operationId: handBack
      x-role: admin
      requestBody: {$ref: "#/components/requestBodies/Reason"}
      responses:
        "202":
          description: How many messages of each kind there were at the start
          content:
            application/json:
              schema:
                type: object
                properties: {waiting: {type: integer}, held: {type: integer}, deadLetters: {type: integer}}
        default: {$ref: "#/components/responses/Problem"}

  /flows/{flow}/dead-letters:
    parameters: [$ref: "#/components/parameters/flow"]
    get:
      summary: Search dead letters, newest first
      description: With `limit=0` this gives the count to confirm before a job or an erasure.
      operationId: searchDeadLetters
      x-role: viewer
      parameters:
        - $ref: "#/components/parameters/filter"
        - $ref: "#/components/parameters/offset"
        - $ref: "#/components/parameters/limit"
      responses:
        "200":
          description: One page
          content:
            application/json:
              schema:
                type: object
                properties:
                  total: {type: integer}
                  items: {type: array, items: {$ref: "#/components/schemas/DeadLetter"}}
        default: {$ref: "#/components/responses/Problem"}
  /flows/{flow}/causes:
    parameters: [$ref: "#/components/parameters/flow"]
    get:
      summary: Dead letters grouped by cause, largest group first
      operationId: listCauses
      x-role: viewer
      parameters:
        - $ref: "#/components/parameters/filter"
        - $ref: "#/components/parameters/limit"
      responses:
        "200":
          description: The largest groups
          content: {application/json: {schema: {type: array, items: {$ref: "#/components/schemas/Cause"}}}}
        default: {$ref: "#/components/responses/Problem"}
  /flows/{flow}/history:
    parameters: [$ref: "#/components/parameters/flow"]
    get:
      summary: Dead letters over time, of any status
      operationId: getHistory
      x-role: viewer
      parameters:
        - name: stepSeconds
          in: query
          description: The width of each of the 60 steps. The last step holds the present.
          schema: {type: integer, minimum: 1, maximum: 86400, default: 60}
      responses:
        "200":
          description: 60 steps, oldest first, empty ones included
          content:
            application/json:
              schema:
                type: array
                items:
                  type: object
                  properties: {at: {type: string, format: date-time, description: The step's start.}, count: {type: integer}}
        default: {$ref: "#/components/responses/Problem"}
  /flows/{flow}/export:
    parameters: [$ref: "#/components/parameters/flow"]
    get:
      summary: Export the dead letters that match, with their bodies
      description: Audited.
      operationId: exportDeadLetters
      x-role: viewer
      parameters:
        - $ref: "#/components/parameters/filter"
        - $ref: "#/components/parameters/format"
        - $ref: "#/components/parameters/reason"
      responses:
        "200": {$ref: "#/components/responses/Export"}
        default: {$ref: "#/components/responses/Problem"}
  /flows/{flow}/dead-letters/{id}:
    parameters: [$ref: "#/components/parameters/flow", $ref: "#/components/parameters/id"]
    get:
      summary: One dead letter, of any status
      operationId: getDeadLetter
      x-role: viewer
      responses:
        "200":
          description: The dead letter
          content: {application/json: {schema: {$ref: "#/components/schemas/DeadLetterDetail"}}}
        default: {$ref: "#/components/responses/Problem"}
  /flows/{flow}/dead-letters/{id}/body:
    parameters: [$ref: "#/components/parameters/flow", $ref: "#/components/parameters/id"]
    get:
      summary: Download the whole body
      description: Audited.
      operationId: downloadBody
      x-role: viewer
      parameters:
        - {name: original, in: query, description: The body before its first edit., schema: {type: boolean, default: false}}
        - $ref: "#/components/parameters/reason"
      responses:
        "200":
          description: The body as an attachment; text is UTF-8
          content: {application/octet-stream: {schema: {type: string, format: binary}}}
        default: {$ref: "#/components/responses/Problem"}
  /flows/{flow}/dead-letters/{id}/replay:
    parameters: [$ref: "#/components/parameters/flow", $ref: "#/components/parameters/id"]
    post:
      summary: Send the message again, with a fresh retry count
      description: 409 if it is not open. If it fails again, the same id is open again.
      operationId: replay
      x-role: operator
      requestBody:
        content:
          application/json:
            schema:
              type: object
              properties:
                body: {type: string, description: A new body for a text or bytes message. The original is kept.}
                reason: {$ref: "#/components/schemas/Reason"}
      responses:
        "200": {$ref: "#/components/responses/DeadLetter"}
        default: {$ref: "#/components/responses/Problem"}
  /flows/{flow}/dead-letters/{id}/discard:
    parameters: [$ref: "#/components/parameters/flow", $ref: "#/components/parameters/id"]
    post:
      summary: Archive the dead letter
      description: 409 if it is not open.
      operationId: discard
      x-role: operator
      requestBody: {$ref: "#/components/requestBodies/Reason"}
      responses:
        "200": {$ref: "#/components/responses/DeadLetter"}
        default: {$ref: "#/components/responses/Problem"}
  /flows/{flow}/dead-letters/{id}/restore:
    parameters: [$ref: "#/components/parameters/flow", $ref: "#/components/parameters/id"]
    post:
      summary: Open a discarded dead letter again
      description: 409 if it is not discarded.
      operationId: restore
      x-role: operator
      requestBody: {$ref: "#/components/requestBodies/Reason"}
      responses:
        "200": {$ref: "#/components/responses/DeadLetter"}
        default: {$ref: "#/components/responses/Problem"}
  /flows/{flow}/dead-letters/{id}/notes:
    parameters: [$ref: "#/components/parameters/flow", $ref: "#/components/parameters/id"]
    post:
      summary: Add a note
      operationId: addNote
      x-role: operator
      requestBody:
        required: true
        content:
          application/json:
            schema: {type: object, required: [text], properties: {text: {type: string, minLength: 1, maxLength: 4000}}}
      responses:
        "204": {description: Added}
        default: {$ref: "#/components/responses/Problem"}
  /flows/{flow}/erase:
    parameters: [$ref: "#/components/parameters/flow"]
    post:
      summary: Erase for good the dead letters that match, of any status
      description: Removes bodies, originals, headers, traces and notes. The audit entry holds no content, not even the search.
      operationId: erase
      x-role: admin
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              description: Exactly one of `id`, `key` and `q`.
              properties:
                id: {type: string}
                key: {type: string}
                q: {type: string, minLength: 2}
                reason: {$ref: "#/components/schemas/Reason"}
      responses:
        "200":
          description: What was erased, and the matches that could not be
          content:
            application/json:
              schema:
                type: object
                properties: {erased: {type: integer}, stillQueued: {type: integer}, stillHeld: {type: integer}}
        default: {$ref: "#/components/responses/Problem"}

  /flows/{flow}/tiers/{tier}:
    parameters: [$ref: "#/components/parameters/flow", $ref: "#/components/parameters/tier"]
    get:
      summary: What waits in a tier, first due first
      operationId: listWaiting
      x-role: viewer
      parameters: [$ref: "#/components/parameters/limit"]
      responses:
        "200": {$ref: "#/components/responses/Messages"}
        default: {$ref: "#/components/responses/Problem"}
  /flows/{flow}/tiers/{tier}/retry:
    parameters: [$ref: "#/components/parameters/flow", $ref: "#/components/parameters/tier"]
    post:
      summary: Retry now all that waits in the tier
      operationId: retryNow
      x-role: operator
      requestBody: {$ref: "#/components/requestBodies/Reason"}
      responses:
        "204": {description: The messages are on their way}
        default: {$ref: "#/components/responses/Problem"}

  /flows/{flow}/jobs:
    parameters: [$ref: "#/components/parameters/flow"]
    get:
      summary: The latest jobs, newest first
      operationId: listJobs
      x-role: viewer
      parameters: [$ref: "#/components/parameters/limit"]
      responses:
        "200":
          description: The jobs
          content: {application/json: {schema: {type: array, items: {$ref: "#/components/schemas/Job"}}}}
        default: {$ref: "#/components/responses/Problem"}
    post:
      summary: Replay, discard or restore in bulk
      description: |
        Freezes the oldest `count` matches and works through them, oldest first, so dead letters that arrive after the
        count was confirmed are left alone. `restore` selects discarded dead letters and the others open ones, whatever
        the filter's `status`. 409 if nothing matches.
      operationId: startJob
      x-role: operator
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [action, count]
              properties:
                action: {$ref: "#/components/schemas/JobAction"}
                filter: {$ref: "#/components/schemas/Filter"}
                count: {type: integer, minimum: 1, description: The confirmed `total` of a search with this filter.}
                ratePerSecond: {type: integer, minimum: 1, description: No limit if left out.}
                reason: {$ref: "#/components/schemas/Reason"}
      responses:
        "201": {$ref: "#/components/responses/Job"}
        default: {$ref: "#/components/responses/Problem"}
  /flows/{flow}/jobs/{id}:
    parameters: [$ref: "#/components/parameters/flow", $ref: "#/components/parameters/id"]
    get:
      summary: A job's progress
      operationId: getJob
      x-role: viewer
      responses:
        "200": {$ref: "#/components/responses/Job"}
        default: {$ref: "#/components/responses/Problem"}
  /flows/{flow}/jobs/{id}/cancel:
    parameters: [$ref: "#/components/parameters/flow", $ref: "#/components/parameters/id"]
    post:
      summary: Cancel a job; what it has done stays done
      description: 409 if it is not running.
      operationId: cancelJob
      x-role: operator
      requestBody: {$ref: "#/components/requestBodies/Reason"}
      responses:
        "200": {$ref: "#/components/responses/Job"}
        default: {$ref: "#/components/responses/Problem"}
  /flows/{flow}/jobs/{id}/outcomes:
    parameters: [$ref: "#/components/parameters/flow", $ref: "#/components/parameters/id"]
    get:
      summary: Each message's outcome, in the job's order
      operationId: listOutcomes
      x-role: viewer
      parameters:
        - {name: outcome, in: query, schema: {$ref: "#/components/schemas/Outcome"}}
        - $ref: "#/components/parameters/offset"
        - $ref: "#/components/parameters/limit"
      responses:
        "200":
          description: One page
          content:
            application/json:
              schema:
                type: object
                properties:
                  total: {type: integer}
                  items:
                    type: array
                    items:
                      type: object
                      properties:
                        id: {type: string}
                        key: {type: string}
                        outcome: {$ref: "#/components/schemas/Outcome"}
                        detail: {type: string}
        default: {$ref: "#/components/responses/Problem"}

  /flows/{flow}/held-keys:
    parameters: [$ref: "#/components/parameters/flow"]
    get:
      summary: The held keys of an ordered flow, longest held first
      operationId: listHeldKeys
      x-role: viewer
      parameters:
        - {name: key, in: query, description: This key only., schema: {type: string}}
        - $ref: "#/components/parameters/offset"
        - $ref: "#/components/parameters/limit"
      responses:
        "200":
          description: One page
          content:
            application/json:
              schema:
                type: object
                properties:
                  total: {type: integer}
                  items: {type: array, items: {$ref: "#/components/schemas/HeldKey"}}
        default: {$ref: "#/components/responses/Problem"}
  /flows/{flow}/held-keys/line:
    parameters: [$ref: "#/components/parameters/flow"]
    get:
      summary: The messages held behind a key's blocker, in the order of their release
      operationId: getLine
      x-role: viewer
      parameters:
        - {name: key, in: query, required: true, schema: {type: string}}
        - $ref: "#/components/parameters/offset"
        - $ref: "#/components/parameters/limit"
      responses:
        "200": {$ref: "#/components/responses/Messages"}
        default: {$ref: "#/components/responses/Problem"}

  /flows/{flow}/audit:
    parameters: [$ref: "#/components/parameters/flow"]
    get:
      summary: The audit trail, newest first
      operationId: listAudit
      x-role: viewer
      parameters:
        - $ref: "#/components/parameters/offset"
        - $ref: "#/components/parameters/limit"
      responses:
        "200":
          description: One page
          content:
            application/json:
              schema:
                type: object
                properties:
                  total: {type: integer}
                  items: {type: array, items: {$ref: "#/components/schemas/AuditEntry"}}
        default: {$ref: "#/components/responses/Problem"}
  /flows/{flow}/audit/export:
    parameters: [$ref: "#/components/parameters/flow"]
    get:
      summary: Export the audit trail
      description: Audited.
      operationId: exportAudit
      x-role: viewer
      parameters: [$ref: "#/components/parameters/format", $ref: "#/components/parameters/reason"]
      responses:
        "200": {$ref: "#/components/responses/Export"}
        default: {$ref: "#/components/responses/Problem"}

components:
  securitySchemes:
    basic: {type: http, scheme: basic}

  parameters:
    flow: {name: flow, in: path, required: true, schema: {type: string}}
    id: {name: id, in: path, required: true, schema: {type: string}}
    tier: {name: tier, in: path, required: true, example: 5m, schema: {type: string}}
    offset: {name: offset, in: query, schema: {type: integer, minimum: 0, default: 0}}
    limit: {name: limit, in: query, schema: {type: integer, minimum: 0, maximum: 1000, default: 50}}
    format: {name: format, in: query, schema: {type: string, enum: [jsonl, csv], default: jsonl}}
    reason: {name: reason, in: query, schema: {$ref: "#/components/schemas/Reason"}}
    filter:
      name: filter
      in: query
      description: Each field is a query parameter of its own, as in `?q=ORD-12345&status=all`.
      style: form
      explode: true
      schema: {$ref: "#/components/schemas/Filter"}

  requestBodies:
    Reason:
      content: {application/json: {schema: {type: object, properties: {reason: {$ref: "#/components/schemas/Reason"}}}}}

  responses:
    Flow:
      description: The flow
      content: {application/json: {schema: {$ref: "#/components/schemas/Flow"}}}
    DeadLetter:
      description: The dead letter, with its new status
      content: {application/json: {schema: {$ref: "#/components/schemas/DeadLetter"}}}
    Job:
      description: The job
      content: {application/json: {schema: {$ref: "#/components/schemas/Job"}}}
    Messages:
      description: The messages asked for, and how many there are in all
      content:
        application/json:
          schema:
            type: object
            properties:
              total: {type: integer}
              items: {type: array, items: {$ref: "#/components/schemas/Message"}}
    Export:
      description: An attachment, with one record a line or row
      content:
        application/x-ndjson: {schema: {type: string}}
        text/csv: {schema: {type: string}}
    Problem:
      description: 400 bad input, 401 no login, 403 no right, 404 unknown, 409 wrong state, 413 too large, 415 not JSON, 503 store or broker down
      content:
        application/problem+json:
          schema:
            type: object
            properties: {type: {type: string}, title: {type: string}, status: {type: integer}, detail: {type: string}}

  schemas:
    Reason: {type: string, maxLength: 500, description: "Why, for the audit trail."}
    Caller:
      type: object
      required: [name, flows]
      properties:
        name: {type: string}
        flows:
          type: object
          example: {orders: operator}
          additionalProperties: {type: string, enum: [viewer, operator, admin]}
    Flow:
      type: object
      required: [name, state, mode, queues]
      properties:
        name: {type: string}
        state: {type: string, enum: [running, paused, stopped, stalled]}
        reason: {type: string, description: Why it is not running.}
        blockerId: {type: string, description: The message that stopped the flow.}
        pausedUntil: {type: string, format: date-time}
        mode: {type: string, enum: [retry, ordered, dead-letter, stop]}
        queues:
          type: array
          description: In the order of a message's way.
          items: {$ref: "#/components/schemas/Queue"}
        openDeadLetters: {type: integer}
        heldKeys: {type: integer}
        heldMessages: {type: integer}
        counters:
          type: object
          description: Outcomes on the answering node. Two readings with the same `since` give a rate.
          properties:
            since: {type: string, format: date-time}
            succeeded: {type: integer}
            retried: {type: integer}
            deadLettered: {type: integer}
        unverified:
          type: array
          description: A sentence for each broker setting that could not be read.
          items: {type: string}
        refusedSettings:
          type: array
          description: A sentence for each bad setting, while the last good ones stay in force.
          items: {type: string}
    Queue:
      type: object
      required: [role, name]
      properties:
        role: {type: string, enum: [main, keyed, tier, dlq, unreadable]}
        name: {type: string}
        tier: {type: string, example: 5m}
        delayMillis: {type: integer}
        depth: {type: integer}
        oldestAgeMillis: {type: integer}
    Filter:
      type: object
      description: All the given fields must match.
      properties:
        q: {type: string, maxLength: 500, description: "An id, or text in the key, reason or body."}
        id: {type: string}
        key: {type: string}
        cause: {type: string, description: The `cause` of a group.}
        from: {type: string, format: date-time, description: Dead-lettered at or after.}
        to: {type: string, format: date-time, description: Dead-lettered before.}
        status: {type: string, enum: [open, replayed, discarded, returned, all], default: open}
    Cause:
      type: object
      required: [cause, label, count]
      properties:
        cause: {type: string, description: An opaque name to filter by.}
        label: {type: string, description: "What the group has in common, readable, without the parts that differ by message."}
        count: {type: integer}
        firstAt: {type: string, format: date-time}
        lastAt: {type: string, format: date-time}
    DeadLetter:
      type: object
      required: [id, reason, cause, status, deadAt]
      properties:
        id: {type: string, description: "The message's stable `reprise_id`, with `~2`, `~3` and so on for further open copies."}
        key: {type: string}
        reason: {type: string}
        cause: {type: string}
        exception: {type: string, description: The class name.}
        status: {type: string, enum: [open, replayed, discarded, returned], description: "`returned`: handed back to the DLQ."}
        retryCount: {type: integer}
        replays: {type: integer}
        deadAt: {type: string, format: date-time}
    DeadLetterDetail:
      allOf:
        - $ref: "#/components/schemas/DeadLetter"
        - type: object
          required: [body, headers, attempts, notes, actions]
          properties:
            body: {$ref: "#/components/schemas/Body"}
            originalBody: {$ref: "#/components/schemas/Body"}
            headers:
              type: object
              description: Headers and properties, as text.
              additionalProperties: {type: string}
            trace: {type: string}
            sentAt: {type: string, format: date-time}
            attempts:
              type: array
              description: The failed attempts, oldest first.
              items:
                type: object
                required: [at]
                properties: {at: {type: string, format: date-time}, reason: {type: string}}
            notes:
              type: array
              items:
                type: object
                properties: {at: {type: string, format: date-time}, user: {type: string}, text: {type: string}}
            actions:
              type: array
              description: What was done to this message, oldest first, without `target` and `detail`.
              items: {$ref: "#/components/schemas/AuditEntry"}
    Body:
      type: object
      required: [type, size]
      properties:
        type: {type: string, enum: [text, bytes, map, stream, object, none]}
        size: {type: integer, description: In bytes.}
        text: {type: string, description: "The exact text, with any byte-order mark, of a text or valid UTF-8 bytes body of up to 1 MiB."}
    Message:
      type: object
      required: [id]
      properties:
        id: {type: string}
        key: {type: string}
        since: {type: string, format: date-time, description: When it failed or was held.}
        retryCount: {type: integer, description: In a tier only.}
        reason: {type: string, description: In a tier only.}
        dueAt: {type: string, format: date-time, description: In a tier only.}
    HeldKey:
      type: object
      required: [key, blockerId, blockerState, held, since]
      properties:
        key: {type: string}
        blockerId: {type: string}
        blockerState: {type: string, enum: [retrying, dead], description: "`dead` if the blocker is an open dead letter."}
        held: {type: integer, description: The length of the line behind the blocker.}
        since: {type: string, format: date-time}
    JobAction: {type: string, enum: [replay, discard, restore]}
    Outcome:
      type: string
      enum: [pending, done, skipped, error, failedAgain]
      description: "`skipped`: someone else got there first. `error`: the action itself failed. `failedAgain`: replayed, and the listener failed again."
    Job:
      type: object
      required: [id, action, state, total, outcomes, user, startedAt]
      properties:
        id: {type: string}
        action: {$ref: "#/components/schemas/JobAction"}
        state: {type: string, enum: [running, finished, cancelled, halted], description: "`halted`: it stopped by itself."}
        detail: {type: string, description: Why it halted or waits.}
        cause: {type: string, description: "The filter's cause, if it had one."}
        total: {type: integer}
        outcomes:
          type: object
          description: A count for each outcome. They add up to `total`.
          additionalProperties: {type: integer}
        ratePerSecond: {type: integer}
        user: {type: string}
        reason: {type: string}
        startedAt: {type: string, format: date-time}
        endedAt: {type: string, format: date-time}
    AuditEntry:
      type: object
      required: [at, user, action]
      properties:
        at: {type: string, format: date-time}
        user: {type: string}
        action: {type: string, example: replay}
        target: {type: string, description: "The id of the dead letter or job, or the tier."}
        detail: {type: string}
        reason: {type: string}
