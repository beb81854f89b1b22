add_note:
  annotations:
    destructiveHint: false
    openWorldHint: false
  inputSchema:
    properties:
      content:
        type: string
      expected_version:
        type: string
      ttl:
        maximum: 100
        minimum: 10
        type: integer
    required:
      - content
    type: object
  outputSchema:
    properties:
      content:
        type: string
      id:
        type: string
      ttl:
        type: integer
    required:
      - id
      - content
      - ttl
    type: object
add_reference:
  annotations:
    destructiveHint: false
    openWorldHint: false
  inputSchema:
    properties:
      expected_version:
        type: string
      note:
        type: string
      ttl:
        maximum: 100
        minimum: 10
        type: integer
      url:
        type: string
    required:
      - url
      - note
    type: object
  outputSchema:
    properties:
      id:
        type: string
      note:
        type: string
      ttl:
        type: integer
      url:
        type: string
    required:
      - id
      - url
      - note
      - ttl
    type: object
change_rule:
  annotations:
    destructiveHint: false
    openWorldHint: false
  inputSchema:
    additionalProperties: false
    properties:
      action:
        enum:
          - add
          - replace
          - withdraw
          - restore
          - keep
          - share
          - goal
          - done
          - dead_end
        type: string
      guard:
        additionalProperties: false
        properties:
          commands:
            items:
              type: string
            type: array
          paths:
            items:
              type: string
            type: array
        type: object
      id:
        type: string
      scope:
        enum:
          - session
          - personal
          - project
        type: string
      session_id:
        type: string
      text:
        type: string
    required:
      - action
    type: object
  outputSchema:
    properties:
      changes:
        items:
          properties:
            action:
              enum:
                - added
                - repeated
                - replaced
                - withdrawn
                - fulfilled
                - restored
                - kept
                - shared
              type: string
            by:
              type: string
            id:
              type: string
            kind:
              enum:
                - rule
                - goal
                - done
                - dead_end
              type: string
            scope:
              enum:
                - session
                - personal
                - project
              type: string
            text:
              type: string
          required:
            - action
            - kind
            - id
            - text
            - scope
          type: object
        type: array
      session_id:
        type: string
    required:
      - session_id
      - changes
    type: object
claim_task:
  annotations:
    destructiveHint: false
    openWorldHint: false
  inputSchema:
    properties:
      agent_id:
        type: string
      lease_seconds:
        exclusiveMinimum: 0
        maximum: 604800
        type: number
      release:
        type: boolean
      task_id:
        type: string
    required:
      - agent_id
    type: object
  outputSchema:
    properties:
      claimed:
        type: boolean
      expires_at:
        type:
          - string
          - "null"
      holder:
        type:
          - string
          - "null"
      reason:
        type: string
      released:
        type: boolean
      task:
        anyOf:
          - properties:
              assignee:
                type:
                  - string
                  - "null"
              blocked_by:
                items:
                  type: string
                type: array
              created_at:
                type: string
              current_step:
                type:
                  - string
                  - "null"
              depends_on:
                items:
                  type: string
                type: array
              expires_at:
                type:
                  - string
                  - "null"
              finished_by:
                type: string
              goal:
                type: string
              holder:
                type:
                  - string
                  - "null"
              id:
                type: string
              milestone:
                type:
                  - string
                  - "null"
              name:
                type: string
              progress:
                type: number
              ready:
                type: boolean
              status:
                enum:
                  - planned
                  - active
                  - done
                type: string
              steps:
                items:
                  properties:
                    acceptance:
                      type: string
                    id:
                      type: string
                    name:
                      type: string
                    status:
                      enum:
                        - pending
                        - in_progress
                        - done
                      type: string
                  required:
                    - id
                    - name
                    - acceptance
                    - status
                  type: object
                type: array
              updated_at:
                type:
                  - string
                  - "null"
            required:
              - id
              - name
              - goal
              - status
              - milestone
              - assignee
              - created_at
              - updated_at
              - steps
              - current_step
              - progress
              - depends_on
              - blocked_by
              - ready
              - holder
              - expires_at
            type: object
          - type: "null"
    required:
      - claimed
      - task
      - holder
      - expires_at
    type: object
clear_context:
  annotations:
    destructiveHint: true
    openWorldHint: false
  inputSchema:
    properties:
      session_id:
        type: string
    type: object
  outputSchema:
    properties:
      cleared_data:
        properties:
          evolving_items_count:
            type: integer
          had_core_problem:
            type: boolean
          turn_items_count:
            type: integer
        required:
          - had_core_problem
          - evolving_items_count
          - turn_items_count
        type: object
      message:
        type: string
      session_id:
        type: string
      success:
        const: true
        type: boolean
    required:
      - success
      - session_id
      - message
      - cleared_data
    type: object
clear_status:
  annotations:
    destructiveHint: false
    openWorldHint: false
  inputSchema:
    properties:
      agent_id:
        type: string
    required:
      - agent_id
    type: object
  outputSchema:
    properties:
      agent:
        properties:
          age_seconds:
            type:
              - integer
              - "null"
          id:
            type: string
          stale:
            type: boolean
          status:
            type: string
          updated_at:
            type:
              - string
              - "null"
        required:
          - id
          - status
          - updated_at
          - age_seconds
          - stale
        type: object
      success:
        const: true
        type: boolean
    required:
      - success
      - agent
    type: object
commit_updates:
  annotations:
    destructiveHint: false
    openWorldHint: false
  inputSchema:
    properties:
      dry_run:
        type: boolean
      expected_version:
        type: string
      ops:
        items:
          properties:
            agent_id:
              type: string
            assignee:
              type: string
            clear:
              items:
                enum:
                  - steps
                  - depends_on
                type: string
              type: array
            content:
              type: string
            depends_on:
              items:
                type: string
              type: array
            description:
              type: string
            goal:
              type: string
            milestone_id:
              type: string
            name:
              type: string
            note:
              type: string
            note_id:
              type: string
            op:
              type: string
            outcomes:
              type: string
            reference_id:
              type: string
            sketch:
              type: string
            status:
              type: string
            step_id:
              type: string
            step_status:
              enum:
                - pending
                - in_progress
                - done
              type: string
            steps:
              items:
                properties:
                  acceptance:
                    type: string
                  id:
                    type: string
                  name:
                    type: string
                  status:
                    type: string
                required:
                  - name
                type: object
              type: array
            task_id:
              type: string
            ttl:
              type: integer
            url:
              type: string
            vision:
              type: string
          required:
            - op
          type: object
        type: array
    required:
      - ops
    type: object
  outputSchema:
    properties:
      changes:
        items:
          properties:
            changed:
              type: boolean
            id:
              type:
                - string
                - "null"
            op:
              type: string
            op_index:
              type: integer
            summary:
              type: string
          required:
            - op_index
            - op
            - changed
            - summary
            - id
          type: object
        type: array
      diagnostics:
        properties:
          debt_score:
            type: integer
          issues:
            items:
              properties:
                category:
                  type: string
                entity_id:
                  type: string
                entity_type:
                  type: string
                id:
                  type: string
                message:
                  type: string
                severity:
                  enum:
                    - info
                    - warning
                    - error
                  type: string
                suggestion:
                  type: string
              required:
                - id
                - severity
                - category
                - message
                - suggestion
              type: object
            type: array
          top_issues:
            items:
              properties:
                category:
                  type: string
                entity_id:
                  type: string
                entity_type:
                  type: string
                id:
                  type: string
                message:
                  type: string
                severity:
                  enum:
                    - info
                    - warning
                    - error
                  type: string
                suggestion:
                  type: string
              required:
                - id
                - severity
                - category
                - message
                - suggestion
              type: object
            type: array
        required:
          - debt_score
          - issues
          - top_issues
        type: object
      dry_run:
        type: boolean
      hints:
        items:
          type: string
        type: array
      now:
        properties:
          active_milestone:
            anyOf:
              - properties:
                  description:
                    type: string
                  id:
                    type: string
                  name:
                    type: string
                  status:
                    enum:
                      - pending
                      - active
                      - done
                    type: string
                required:
                  - id
                  - name
                  - description
                  - status
                type: object
              - type: "null"
          active_tasks:
            items:
              properties:
                id:
                  type: string
                milestone:
                  type:
                    - string
                    - "null"
                name:
                  type: string
              required:
                - id
                - name
                - milestone
              type: object
            type: array
        required:
          - active_milestone
          - active_tasks
        type: object
      problems:
        items:
          properties:
            file:
              type: string
            fix:
              type: string
            kind:
              type: string
            line:
              type: integer
            message:
              type: string
            task_id:
              type: string
          required:
            - kind
            - file
            - line
            - message
            - fix
          type: object
        type: array
      success:
        const: true
        type: boolean
      version:
        type: string
      warnings:
        items:
          type: string
        type: array
    required:
      - success
      - dry_run
      - changes
      - version
      - now
      - diagnostics
    type: object
complete_milestone:
  annotations:
    destructiveHint: false
    openWorldHint: false
  inputSchema:
    properties:
      expected_version:
        type: string
      milestone_id:
        type: string
      outcomes:
        type: string
    required:
      - milestone_id
      - outcomes
    type: object
  outputSchema:
    properties:
      completed:
        type:
          - string
          - "null"
      description:
        type: string
      id:
        type: string
      name:
        type: string
      next_step:
        type: string
      outcomes:
        type:
          - string
          - "null"
      started:
        type:
          - string
          - "null"
      status:
        enum:
          - pending
          - active
          - done
        type: string
      updated_at:
        type:
          - string
          - "null"
    required:
      - id
      - name
      - description
      - status
      - started
      - completed
      - outcomes
      - updated_at
      - next_step
    type: object
create_milestone:
  annotations:
    destructiveHint: false
    openWorldHint: false
  inputSchema:
    properties:
      description:
        type: string
      expected_version:
        type: string
      name:
        type: string
      status:
        enum:
          - pending
          - active
          - done
        type: string
    required:
      - name
      - description
    type: object
  outputSchema:
    properties:
      description:
        type: string
      id:
        type: string
      name:
        type: string
      started:
        type:
          - string
          - "null"
      status:
        enum:
          - pending
          - active
          - done
        type: string
      updated_at:
        type:
          - string
          - "null"
    required:
      - id
      - name
      - description
      - status
      - started
      - updated_at
    type: object
create_task:
  annotations:
    destructiveHint: false
    openWorldHint: false
  inputSchema:
    properties:
      assignee:
        type: string
      depends_on:
        items:
          type: string
        type: array
      expected_version:
        type: string
      goal:
        type: string
      milestone_id:
        type: string
      name:
        type: string
      steps:
        items:
          properties:
            acceptance:
              type: string
            name:
              type: string
          required:
            - name
          type: object
        type: array
      task_id:
        type: string
    required:
      - name
      - goal
      - steps
    type: object
  outputSchema:
    properties:
      assignee:
        type:
          - string
          - "null"
      blocked_by:
        items:
          type: string
        type: array
      created_at:
        type: string
      current_step:
        type:
          - string
          - "null"
      depends_on:
        items:
          type: string
        type: array
      goal:
        type: string
      id:
        type: string
      milestone:
        type:
          - string
          - "null"
      name:
        type: string
      progress:
        type: number
      ready:
        type: boolean
      status:
        enum:
          - planned
          - active
          - done
        type: string
      steps:
        items:
          properties:
            acceptance:
              type: string
            id:
              type: string
            name:
              type: string
            status:
              enum:
                - pending
                - in_progress
                - done
              type: string
          required:
            - id
            - name
            - acceptance
            - status
          type: object
        type: array
      updated_at:
        type:
          - string
          - "null"
    required:
      - id
      - name
      - goal
      - status
      - milestone
      - assignee
      - created_at
      - updated_at
      - steps
      - current_step
      - progress
      - depends_on
      - blocked_by
      - ready
    type: object
delete_task:
  annotations:
    destructiveHint: true
    openWorldHint: false
  inputSchema:
    properties:
      expected_version:
        type: string
      task_id:
        type: string
    required:
      - task_id
    type: object
  outputSchema:
    properties:
      deleted:
        const: true
        type: boolean
      task_id:
        type: string
    required:
      - deleted
      - task_id
    type: object
end_session:
  annotations:
    destructiveHint: false
    openWorldHint: false
  inputSchema:
    properties:
      session_id:
        type: string
    required:
      - session_id
    type: object
  outputSchema:
    properties:
      final_state:
        properties:
          evolving_items_count:
            type: integer
          had_core_problem:
            type: boolean
          turn_items_count:
            type: integer
        required:
          - had_core_problem
          - evolving_items_count
          - turn_items_count
        type: object
      message:
        type: string
      session_id:
        type: string
      success:
        const: true
        type: boolean
    required:
      - success
      - session_id
      - message
      - final_state
    type: object
explain_rule:
  annotations:
    readOnlyHint: true
  inputSchema:
    additionalProperties: false
    properties:
      id:
        type: string
      session_id:
        type: string
    required:
      - id
    type: object
  outputSchema:
    properties:
      events:
        items:
          properties:
            action:
              enum:
                - added
                - repeated
                - replaced
                - withdrawn
                - fulfilled
                - restored
                - kept
                - shared
              type: string
            at:
              type:
                - string
                - "null"
            by:
              type: string
            id:
              type: string
            origin:
              enum:
                - user
                - agent
                - repository
              type: string
            quote:
              type: string
            source:
              anyOf:
                - properties:
                    session:
                      type: string
                    turn:
                      type: integer
                  required:
                    - session
                    - turn
                  type: object
                - type: "null"
            text:
              type: string
          required:
            - action
            - id
            - text
            - origin
            - at
            - source
          type: object
        type: array
      session_id:
        type: string
    required:
      - session_id
      - events
    type: object
export_context:
  annotations:
    readOnlyHint: true
  inputSchema:
    properties:
      history:
        default: true
        type: boolean
      session_id:
        type: string
    type: object
  outputSchema:
    properties:
      constraints:
        items:
          type: string
        type: array
      core_problem:
        type:
          - string
          - "null"
      data:
        properties:
          core_context:
            anyOf:
              - properties:
                  content:
                    type: string
                  intent_labels:
                    items:
                      type: string
                    type: array
                  keywords:
                    items:
                      properties:
                        keyword:
                          type: string
                        score:
                          type: number
                      required:
                        - keyword
                        - score
                      type: object
                    type: array
                  timestamp:
                    type: string
                required:
                  - content
                  - timestamp
                  - intent_labels
                  - keywords
                type: object
              - type: "null"
          evolving_context:
            items:
              properties:
                content:
                  type: string
                intent_labels:
                  items:
                    type: string
                  type: array
                keywords:
                  items:
                    properties:
                      keyword:
                        type: string
                      score:
                        type: number
                    required:
                      - keyword
                      - score
                    type: object
                  type: array
                timestamp:
                  type: string
              required:
                - content
                - timestamp
                - intent_labels
                - keywords
              type: object
            type: array
          session: {}
          turn_context:
            items:
              properties:
                content:
                  type: string
                intent_labels:
                  items:
                    type: string
                  type: array
                role:
                  enum:
                    - user
                    - assistant
                    - system
                    - tool
                  type: string
                timestamp:
                  type: string
              required:
                - content
                - timestamp
                - intent_labels
                - role
              type: object
            type: array
        required:
          - core_context
          - evolving_context
          - turn_context
        type: object
      metadata:
        properties:
          exported_at:
            type: string
          items_count:
            properties:
              core_items:
                type: integer
              evolving_items:
                type: integer
              turn_items:
                type: integer
            required:
              - core_items
              - evolving_items
              - turn_items
            type: object
          session_id:
            type: string
        required:
          - session_id
          - exported_at
          - items_count
        type: object
      success:
        const: true
        type: boolean
    required:
      - success
      - data
      - core_problem
      - constraints
      - metadata
    type: object
find_sessions:
  annotations:
    readOnlyHint: true
  inputSchema:
    additionalProperties: false
    properties:
      ended:
        type: boolean
      limit:
        default: 100
        maximum: 1000
        minimum: 1
        type: integer
      offset:
        default: 0
        minimum: 0
        type: integer
    type: object
  outputSchema:
    properties:
      sessions:
        items:
          properties:
            created_at:
              type: string
            ended:
              type: boolean
            goal:
              type:
                - string
                - "null"
            id:
              type: string
            turns:
              type: integer
            updated_at:
              type: string
          required:
            - id
            - created_at
            - updated_at
            - ended
            - turns
            - goal
          type: object
        type: array
      total:
        type: integer
    required:
      - total
      - sessions
    type: object
forget:
  annotations:
    destructiveHint: true
    openWorldHint: false
  inputSchema:
    additionalProperties: false
    properties:
      all:
        type: boolean
      session_id:
        type: string
      turn:
        minimum: 0
        type: integer
    type: object
  outputSchema:
    properties:
      sessions:
        type: integer
      turns:
        type: integer
    required:
      - sessions
      - turns
    type: object
get_brief:
  annotations:
    readOnlyHint: true
  inputSchema:
    properties:
      budget:
        minimum: 1
        type: integer
      query:
        type: string
      session_id:
        type: string
    type: object
  outputSchema:
    type: string
get_context:
  annotations:
    destructiveHint: false
    openWorldHint: false
  inputSchema:
    properties: {}
    type: object
  outputSchema:
    properties:
      claims:
        items:
          properties:
            expires_at:
              type: string
            holder:
              type: string
            task_id:
              type: string
          required:
            - task_id
            - holder
            - expires_at
          type: object
        type: array
      context:
        properties:
          active_task:
            anyOf:
              - properties:
                  assignee:
                    type:
                      - string
                      - "null"
                  blocked_by:
                    items:
                      type: string
                    type: array
                  created_at:
                    type: string
                  current_step:
                    type:
                      - string
                      - "null"
                  depends_on:
                    items:
                      type: string
                    type: array
                  goal:
                    type: string
                  id:
                    type: string
                  milestone:
                    type:
                      - string
                      - "null"
                  name:
                    type: string
                  progress:
                    type: number
                  ready:
                    type: boolean
                  status:
                    enum:
                      - planned
                      - active
                      - done
                    type: string
                  steps:
                    items:
                      properties:
                        acceptance:
                          type: string
                        id:
                          type: string
                        name:
                          type: string
                        status:
                          enum:
                            - pending
                            - in_progress
                            - done
                          type: string
                      required:
                        - id
                        - name
                        - acceptance
                        - status
                      type: object
                    type: array
                  updated_at:
                    type:
                      - string
                      - "null"
                required:
                  - id
                  - name
                  - goal
                  - status
                  - milestone
                  - assignee
                  - created_at
                  - updated_at
                  - steps
                  - current_step
                  - progress
                  - depends_on
                  - blocked_by
                  - ready
                type: object
              - type: "null"
          meta:
            additionalProperties: {}
            properties: {}
            type: object
          milestones:
            items:
              properties:
                completed:
                  type:
                    - string
                    - "null"
                description:
                  type: string
                id:
                  type: string
                name:
                  type: string
                outcomes:
                  type:
                    - string
                    - "null"
                started:
                  type:
                    - string
                    - "null"
                status:
                  enum:
                    - pending
                    - active
                    - done
                  type: string
                updated_at:
                  type:
                    - string
                    - "null"
              required:
                - id
                - name
                - description
                - status
                - started
                - completed
                - outcomes
                - updated_at
              type: object
            type: array
          notes:
            items:
              properties:
                content:
                  type: string
                expiring:
                  type: boolean
                id:
                  type: string
                ttl:
                  type: integer
              required:
                - id
                - content
                - ttl
                - expiring
              type: object
            type: array
          references:
            items:
              properties:
                expiring:
                  type: boolean
                id:
                  type: string
                note:
                  type: string
                ttl:
                  type: integer
                url:
                  type: string
              required:
                - id
                - url
                - note
                - ttl
                - expiring
              type: object
            type: array
          sketch:
            type:
              - string
              - "null"
          tasks_summary:
            properties:
              active:
                type: integer
              done:
                type: integer
              planned:
                type: integer
              total:
                type: integer
            required:
              - total
              - done
              - active
              - planned
            type: object
          vision:
            type:
              - string
              - "null"
        required:
          - vision
          - sketch
          - meta
          - milestones
          - notes
          - references
          - tasks_summary
          - active_task
        type: object
      diagnostics:
        properties:
          debt_score:
            type: integer
          issues:
            items:
              properties:
                category:
                  type: string
                entity_id:
                  type: string
                entity_type:
                  type: string
                id:
                  type: string
                message:
                  type: string
                severity:
                  enum:
                    - info
                    - warning
                    - error
                  type: string
                suggestion:
                  type: string
              required:
                - id
                - severity
                - category
                - message
                - suggestion
              type: object
            type: array
          top_issues:
            items:
              properties:
                category:
                  type: string
                entity_id:
                  type: string
                entity_type:
                  type: string
                id:
                  type: string
                message:
                  type: string
                severity:
                  enum:
                    - info
                    - warning
                    - error
                  type: string
                suggestion:
                  type: string
              required:
                - id
                - severity
                - category
                - message
                - suggestion
              type: object
            type: array
        required:
          - debt_score
          - issues
          - top_issues
        type: object
      getting_started:
        properties:
          message:
            type: string
          recommended_first_steps:
            items:
              properties:
                action:
                  type: string
                example:
                  type: string
                order:
                  type: integer
                why:
                  type: string
              required:
                - order
                - action
                - why
                - example
              type: object
            type: array
          tip:
            type: string
        required:
          - message
          - recommended_first_steps
          - tip
        type: object
      hints:
        items:
          type: string
        type: array
      now:
        properties:
          active_milestone:
            anyOf:
              - properties:
                  description:
                    type: string
                  id:
                    type: string
                  name:
                    type: string
                  status:
                    enum:
                      - pending
                      - active
                      - done
                    type: string
                required:
                  - id
                  - name
                  - description
                  - status
                type: object
              - type: "null"
          active_tasks:
            items:
              properties:
                id:
                  type: string
                milestone:
                  type:
                    - string
                    - "null"
                name:
                  type: string
              required:
                - id
                - name
                - milestone
              type: object
            type: array
        required:
          - active_milestone
          - active_tasks
        type: object
      problems:
        items:
          properties:
            file:
              type: string
            fix:
              type: string
            kind:
              type: string
            line:
              type: integer
            message:
              type: string
            task_id:
              type: string
          required:
            - kind
            - file
            - line
            - message
            - fix
          type: object
        type: array
      ready_tasks:
        items:
          properties:
            id:
              type: string
            name:
              type: string
          required:
            - id
            - name
          type: object
        type: array
      version:
        type: string
      warnings:
        items:
          type: string
        type: array
    required:
      - version
      - context
      - now
      - diagnostics
      - ready_tasks
      - claims
    type: object
get_debug_info:
  annotations:
    readOnlyHint: true
  inputSchema:
    properties:
      message:
        type: string
      session_id:
        type: string
    required:
      - message
    type: object
  outputSchema:
    properties:
      context_summary:
        properties:
          core_keywords:
            items:
              properties:
                keyword:
                  type: string
                score:
                  type: number
              required:
                - keyword
                - score
              type: object
            type: array
          core_problem:
            type:
              - string
              - "null"
          evolving_items:
            items:
              type: string
            type: array
          evolving_keywords:
            items:
              properties:
                keyword:
                  type: string
                score:
                  type: number
              required:
                - keyword
                - score
              type: object
            type: array
          recent_conversation:
            type: string
        required:
          - core_problem
          - evolving_items
          - recent_conversation
          - core_keywords
          - evolving_keywords
        type: object
      intent_classification:
        properties:
          confidence:
            enum:
              - high
              - medium
              - low
            type: string
          fallback:
            type: string
          intent:
            items:
              type: string
            type: array
          reason:
            type: string
        required:
          - intent
          - reason
          - confidence
        type: object
      keyword_extraction:
        properties:
          corpus_stats:
            properties:
              avg_document_length:
                type: number
              total_documents:
                type: integer
              unique_terms:
                type: integer
            required:
              - total_documents
              - unique_terms
              - avg_document_length
            type: object
          extraction_method:
            type: string
          keywords:
            items:
              properties:
                keyword:
                  type: string
                score:
                  type: number
              required:
                - keyword
                - score
              type: object
            type: array
        required:
          - keywords
          - extraction_method
          - corpus_stats
        type: object
      message:
        type: string
      session_id:
        type: string
      system_stats:
        properties:
          classifier_model:
            type: string
          context_levels:
            items:
              type: string
            type: array
          session_stats:
            properties:
              active_constraints:
                type: integer
              evolving_items_count:
                type: integer
              has_core_problem:
                type: boolean
              recent_messages_count:
                type: integer
              session_id:
                type: string
              total_keywords:
                type: integer
              total_messages:
                type: integer
            required:
              - session_id
              - has_core_problem
              - evolving_items_count
              - recent_messages_count
              - total_keywords
              - total_messages
              - active_constraints
            type: object
        required:
          - classifier_model
          - context_levels
          - session_stats
        type: object
      task_guidance:
        properties:
          context_awareness:
            properties:
              active_constraints:
                type: integer
              conversation_continuity:
                type: boolean
              has_core_problem:
                type: boolean
              key_topics:
                items:
                  type: string
                type: array
            required:
              - has_core_problem
              - active_constraints
              - conversation_continuity
              - key_topics
            type: object
          current_focus:
            type: string
          next_actions:
            items:
              type: string
            type: array
          priority_level:
            enum:
              - high
              - medium
              - low
            type: string
        required:
          - current_focus
          - next_actions
          - priority_level
          - context_awareness
        type: object
    required:
      - session_id
      - message
      - intent_classification
      - keyword_extraction
      - task_guidance
      - context_summary
      - system_stats
    type: object
get_plan:
  annotations:
    readOnlyHint: true
  inputSchema:
    properties:
      include_archived:
        type: boolean
    type: object
  outputSchema:
    properties:
      agents:
        items:
          properties:
            age_seconds:
              type:
                - integer
                - "null"
            id:
              type: string
            stale:
              type: boolean
            status:
              type: string
            updated_at:
              type:
                - string
                - "null"
          required:
            - id
            - status
            - updated_at
            - age_seconds
            - stale
          type: object
        type: array
      archived_tasks:
        items:
          properties:
            assignee:
              type:
                - string
                - "null"
            blocked_by:
              items:
                type: string
              type: array
            created_at:
              type: string
            current_step:
              type:
                - string
                - "null"
            depends_on:
              items:
                type: string
              type: array
            goal:
              type: string
            id:
              type: string
            milestone:
              type:
                - string
                - "null"
            name:
              type: string
            progress:
              type: number
            ready:
              type: boolean
            status:
              enum:
                - planned
                - active
                - done
              type: string
            steps:
              items:
                properties:
                  acceptance:
                    type: string
                  id:
                    type: string
                  name:
                    type: string
                  status:
                    enum:
                      - pending
                      - in_progress
                      - done
                    type: string
                required:
                  - id
                  - name
                  - acceptance
                  - status
                type: object
              type: array
            updated_at:
              type:
                - string
                - "null"
          required:
            - id
            - name
            - goal
            - status
            - milestone
            - assignee
            - created_at
            - updated_at
            - steps
            - current_step
            - progress
            - depends_on
            - blocked_by
            - ready
          type: object
        type: array
      claims:
        items:
          properties:
            expires_at:
              type: string
            holder:
              type: string
            task_id:
              type: string
          required:
            - task_id
            - holder
            - expires_at
          type: object
        type: array
      diagnostics:
        properties:
          debt_score:
            type: integer
          issues:
            items:
              properties:
                category:
                  type: string
                entity_id:
                  type: string
                entity_type:
                  type: string
                id:
                  type: string
                message:
                  type: string
                severity:
                  enum:
                    - info
                    - warning
                    - error
                  type: string
                suggestion:
                  type: string
              required:
                - id
                - severity
                - category
                - message
                - suggestion
              type: object
            type: array
          top_issues:
            items:
              properties:
                category:
                  type: string
                entity_id:
                  type: string
                entity_type:
                  type: string
                id:
                  type: string
                message:
                  type: string
                severity:
                  enum:
                    - info
                    - warning
                    - error
                  type: string
                suggestion:
                  type: string
              required:
                - id
                - severity
                - category
                - message
                - suggestion
              type: object
            type: array
        required:
          - debt_score
          - issues
          - top_issues
        type: object
      heartbeat_timeout_seconds:
        type: integer
      hints:
        items:
          type: string
        type: array
      meta:
        additionalProperties: {}
        properties: {}
        type: object
      milestones:
        items:
          properties:
            completed:
              type:
                - string
                - "null"
            description:
              type: string
            id:
              type: string
            name:
              type: string
            outcomes:
              type:
                - string
                - "null"
            started:
              type:
                - string
                - "null"
            status:
              enum:
                - pending
                - active
                - done
              type: string
            updated_at:
              type:
                - string
                - "null"
          required:
            - id
            - name
            - description
            - status
            - started
            - completed
            - outcomes
            - updated_at
          type: object
        type: array
      notes:
        items:
          properties:
            content:
              type: string
            expiring:
              type: boolean
            id:
              type: string
            ttl:
              type: integer
          required:
            - id
            - content
            - ttl
            - expiring
          type: object
        type: array
      problems:
        items:
          properties:
            file:
              type: string
            fix:
              type: string
            kind:
              type: string
            line:
              type: integer
            message:
              type: string
            task_id:
              type: string
          required:
            - kind
            - file
            - line
            - message
            - fix
          type: object
        type: array
      references:
        items:
          properties:
            expiring:
              type: boolean
            id:
              type: string
            note:
              type: string
            ttl:
              type: integer
            url:
              type: string
          required:
            - id
            - url
            - note
            - ttl
            - expiring
          type: object
        type: array
      rules:
        items:
          properties:
            deny_commands:
              items:
                type: string
              type: array
            deny_paths:
              items:
                type: string
              type: array
            id:
              type: string
            text:
              type: string
          required:
            - id
            - text
            - deny_paths
            - deny_commands
          type: object
        type: array
      settings:
        properties:
          auto_cleanup:
            type: boolean
          budget:
            type: integer
          ids:
            enum:
              - sequential
              - random
            type: string
          intents:
            items:
              properties:
                description:
                  type: string
                name:
                  type: string
                tier:
                  enum:
                    - core
                    - evolving
                    - turn
                  type: string
              required:
                - name
                - description
                - tier
              type: object
            type: array
          tiers:
            properties:
              core:
                type: integer
              evolving:
                type: integer
              turn:
                type: integer
            type: object
        required:
          - tiers
          - ids
          - intents
        type: object
      sketch:
        type:
          - string
          - "null"
      tasks:
        items:
          properties:
            assignee:
              type:
                - string
                - "null"
            blocked_by:
              items:
                type: string
              type: array
            created_at:
              type: string
            current_step:
              type:
                - string
                - "null"
            depends_on:
              items:
                type: string
              type: array
            expires_at:
              type:
                - string
                - "null"
            finished_by:
              type: string
            goal:
              type: string
            holder:
              type:
                - string
                - "null"
            id:
              type: string
            milestone:
              type:
                - string
                - "null"
            name:
              type: string
            progress:
              type: number
            ready:
              type: boolean
            status:
              enum:
                - planned
                - active
                - done
              type: string
            steps:
              items:
                properties:
                  acceptance:
                    type: string
                  id:
                    type: string
                  name:
                    type: string
                  status:
                    enum:
                      - pending
                      - in_progress
                      - done
                    type: string
                required:
                  - id
                  - name
                  - acceptance
                  - status
                type: object
              type: array
            updated_at:
              type:
                - string
                - "null"
          required:
            - id
            - name
            - goal
            - status
            - milestone
            - assignee
            - created_at
            - updated_at
            - steps
            - current_step
            - progress
            - depends_on
            - blocked_by
            - ready
            - holder
            - expires_at
          type: object
        type: array
      version:
        type: string
      vision:
        type:
          - string
          - "null"
      warnings:
        items:
          type: string
        type: array
    required:
      - version
      - vision
      - sketch
      - meta
      - milestones
      - notes
      - references
      - tasks
      - claims
      - agents
      - heartbeat_timeout_seconds
      - rules
      - settings
      - problems
      - diagnostics
      - hints
      - warnings
    type: object
get_presence:
  annotations:
    readOnlyHint: true
  inputSchema:
    properties: {}
    type: object
  outputSchema:
    properties:
      agents:
        items:
          properties:
            age_seconds:
              type:
                - integer
                - "null"
            id:
              type: string
            stale:
              type: boolean
            status:
              type: string
            updated_at:
              type:
                - string
                - "null"
          required:
            - id
            - status
            - updated_at
            - age_seconds
            - stale
          type: object
        type: array
      heartbeat_timeout_seconds:
        type: integer
      warnings:
        items:
          type: string
        type: array
    required:
      - agents
      - heartbeat_timeout_seconds
    type: object
get_session_stats:
  annotations:
    readOnlyHint: true
  inputSchema:
    properties:
      session_id:
        type: string
    required:
      - session_id
    type: object
  outputSchema:
    properties:
      active_constraints:
        type: integer
      evolving_items_count:
        type: integer
      has_core_problem:
        type: boolean
      recent_messages_count:
        type: integer
      session_id:
        type: string
      total_keywords:
        type: integer
      total_messages:
        type: integer
    required:
      - session_id
      - has_core_problem
      - evolving_items_count
      - recent_messages_count
      - total_keywords
      - total_messages
      - active_constraints
    type: object
import_context:
  annotations:
    destructiveHint: true
    openWorldHint: false
  inputSchema:
    properties:
      json_state:
        anyOf:
          - type: string
          - additionalProperties: {}
            properties: {}
            type: object
      session_id:
        type: string
    required:
      - json_state
    type: object
  outputSchema:
    properties:
      created_new_session:
        type: boolean
      imported_data:
        properties:
          core_items:
            type: integer
          evolving_items:
            type: integer
          turn_items:
            type: integer
        required:
          - core_items
          - evolving_items
          - turn_items
        type: object
      message:
        type: string
      session_id:
        type: string
      success:
        const: true
        type: boolean
    required:
      - success
      - session_id
      - created_new_session
      - imported_data
      - message
    type: object
list_rules:
  annotations:
    readOnlyHint: true
  inputSchema:
    additionalProperties: false
    properties:
      all:
        type: boolean
      session_id:
        type: string
    type: object
  outputSchema:
    properties:
      rules:
        items:
          properties:
            guard:
              properties:
                commands:
                  items:
                    type: string
                  type: array
                paths:
                  items:
                    type: string
                  type: array
              required:
                - paths
                - commands
              type: object
            id:
              type: string
            may_replace:
              type: string
            origin:
              enum:
                - user
                - agent
                - repository
              type: string
            scope:
              enum:
                - session
                - personal
                - project
              type: string
            source:
              anyOf:
                - properties:
                    session:
                      type: string
                    turn:
                      type: integer
                  required:
                    - session
                    - turn
                  type: object
                - type: "null"
            status:
              enum:
                - active
                - replaced
                - withdrawn
                - fulfilled
              type: string
            temporary:
              type: boolean
            text:
              type: string
          required:
            - id
            - text
            - scope
            - status
            - origin
            - temporary
            - source
          type: object
        type: array
      session_id:
        type: string
    required:
      - session_id
      - rules
    type: object
list_sessions:
  annotations:
    readOnlyHint: true
  inputSchema:
    properties:
      limit:
        minimum: 1
        type: integer
      offset:
        default: 0
        minimum: 0
        type: integer
    type: object
  outputSchema:
    properties:
      active_sessions:
        items:
          type: string
        type: array
      session_details:
        items:
          properties:
            evolving_items_count:
              type: integer
            has_core_problem:
              type: boolean
            recent_messages_count:
              type: integer
            session_id:
              type: string
            status:
              const: active
              type: string
          required:
            - session_id
            - has_core_problem
            - evolving_items_count
            - recent_messages_count
            - status
          type: object
        type: array
      success:
        const: true
        type: boolean
      summary:
        properties:
          empty_sessions:
            type: integer
          sessions_with_constraints:
            type: integer
          sessions_with_problems:
            type: integer
        required:
          - sessions_with_problems
          - sessions_with_constraints
          - empty_sessions
        type: object
      total_sessions:
        type: integer
    required:
      - success
      - total_sessions
      - active_sessions
      - session_details
      - summary
    type: object
list_tasks:
  annotations:
    readOnlyHint: true
  inputSchema:
    properties:
      assignee:
        type: string
      include_archived:
        type: boolean
      limit:
        minimum: 1
        type: integer
      milestone_id:
        type: string
      offset:
        minimum: 0
        type: integer
      ready:
        type: boolean
      status:
        enum:
          - planned
          - active
          - done
        type: string
      task_id:
        type: string
    type: object
  outputSchema:
    anyOf:
      - items:
          anyOf:
            - properties:
                assignee:
                  type:
                    - string
                    - "null"
                blocked_by:
                  items:
                    type: string
                  type: array
                created_at:
                  type: string
                current_step:
                  type:
                    - string
                    - "null"
                depends_on:
                  items:
                    type: string
                  type: array
                expires_at:
                  type: string
                finished_by:
                  type: string
                goal:
                  type: string
                holder:
                  type: string
                id:
                  type: string
                milestone:
                  type:
                    - string
                    - "null"
                name:
                  type: string
                progress:
                  type: number
                ready:
                  type: boolean
                status:
                  enum:
                    - planned
                    - active
                    - done
                  type: string
                steps:
                  items:
                    properties:
                      acceptance:
                        type: string
                      id:
                        type: string
                      name:
                        type: string
                      status:
                        enum:
                          - pending
                          - in_progress
                          - done
                        type: string
                    required:
                      - id
                      - name
                      - acceptance
                      - status
                    type: object
                  type: array
                updated_at:
                  type:
                    - string
                    - "null"
                warnings:
                  items:
                    type: string
                  type: array
              required:
                - id
                - name
                - goal
                - status
                - milestone
                - assignee
                - created_at
                - updated_at
                - steps
                - current_step
                - progress
                - depends_on
                - blocked_by
                - ready
              type: object
            - properties:
                error:
                  type: string
                id:
                  type: string
              required:
                - id
                - error
              type: object
        type: array
      - properties:
          assignee:
            type:
              - string
              - "null"
          blocked_by:
            items:
              type: string
            type: array
          created_at:
            type: string
          current_step:
            type:
              - string
              - "null"
          depends_on:
            items:
              type: string
            type: array
          expires_at:
            type: string
          finished_by:
            type: string
          goal:
            type: string
          holder:
            type: string
          id:
            type: string
          milestone:
            type:
              - string
              - "null"
          name:
            type: string
          progress:
            type: number
          ready:
            type: boolean
          status:
            enum:
              - planned
              - active
              - done
            type: string
          steps:
            items:
              properties:
                acceptance:
                  type: string
                id:
                  type: string
                name:
                  type: string
                status:
                  enum:
                    - pending
                    - in_progress
                    - done
                  type: string
              required:
                - id
                - name
                - acceptance
                - status
              type: object
            type: array
          updated_at:
            type:
              - string
              - "null"
          warnings:
            items:
              type: string
            type: array
        required:
          - id
          - name
          - goal
          - status
          - milestone
          - assignee
          - created_at
          - updated_at
          - steps
          - current_step
          - progress
          - depends_on
          - blocked_by
          - ready
        type: object
observe:
  annotations:
    destructiveHint: false
    openWorldHint: false
  inputSchema:
    additionalProperties: false
    properties:
      at:
        type: string
      id:
        type: string
      role:
        default: user
        enum:
          - user
          - assistant
          - system
          - tool
        type: string
      session_id:
        type: string
      speaker:
        type: string
      text:
        type: string
    required:
      - text
    type: object
  outputSchema:
    properties:
      changes:
        items:
          properties:
            action:
              enum:
                - added
                - repeated
                - replaced
                - withdrawn
                - fulfilled
                - restored
                - kept
                - shared
              type: string
            by:
              type: string
            id:
              type: string
            kind:
              enum:
                - rule
                - goal
                - done
                - dead_end
              type: string
            scope:
              enum:
                - session
                - personal
                - project
              type: string
            text:
              type: string
          required:
            - action
            - kind
            - id
            - text
            - scope
          type: object
        type: array
      confidence:
        enum:
          - high
          - medium
          - low
        type: string
      duplicate:
        type: boolean
      fallback:
        type: string
      intents:
        items:
          type: string
        type: array
      keywords:
        items:
          properties:
            keyword:
              type: string
            score:
              type: number
          required:
            - keyword
            - score
          type: object
        type: array
      reason:
        type: string
      session_id:
        type: string
      turn:
        type: integer
      unsure:
        items:
          type: string
        type: array
    required:
      - session_id
      - turn
      - intents
      - confidence
      - reason
      - keywords
      - changes
      - unsure
      - duplicate
    type: object
process_user_message:
  annotations:
    destructiveHint: false
    openWorldHint: false
  inputSchema:
    properties:
      message:
        type: string
      session_id:
        type: string
    required:
      - message
    type: object
  outputSchema:
    properties:
      changes:
        items:
          properties:
            action:
              enum:
                - added
                - repeated
                - replaced
                - withdrawn
                - fulfilled
                - restored
                - kept
                - shared
              type: string
            by:
              type: string
            id:
              type: string
            kind:
              enum:
                - rule
                - goal
                - done
                - dead_end
              type: string
            scope:
              enum:
                - session
                - personal
                - project
              type: string
            text:
              type: string
          required:
            - action
            - kind
            - id
            - text
            - scope
          type: object
        type: array
      context_state:
        properties:
          constraints:
            items:
              type: string
            type: array
          constraints_omitted:
            type: integer
          core_problem:
            type:
              - string
              - "null"
          recent_turns:
            type: integer
          session_id:
            type: string
          total_messages:
            type: integer
        required:
          - session_id
          - core_problem
          - constraints
          - recent_turns
          - total_messages
        type: object
      intent_analysis:
        properties:
          confidence:
            enum:
              - high
              - medium
              - low
            type: string
          fallback:
            type: string
          intent:
            items:
              type: string
            type: array
          reason:
            type: string
        required:
          - intent
          - reason
          - confidence
        type: object
      keyword_analysis:
        items:
          properties:
            keyword:
              type: string
            score:
              type: number
          required:
            - keyword
            - score
          type: object
        type: array
      metadata:
        properties:
          intent_classification:
            properties:
              intent:
                items:
                  type: string
                type: array
            required:
              - intent
            type: object
        required:
          - intent_classification
        type: object
      performance_metrics:
        properties:
          optimization_status:
            type: string
          pipeline_version:
            type: string
          processing_time_seconds:
            type: number
        required:
          - processing_time_seconds
          - optimization_status
          - pipeline_version
        type: object
      task_guidance:
        properties:
          context_awareness:
            properties:
              active_constraints:
                type: integer
              conversation_continuity:
                type: boolean
              has_core_problem:
                type: boolean
              key_topics:
                items:
                  type: string
                type: array
            required:
              - has_core_problem
              - active_constraints
              - conversation_continuity
              - key_topics
            type: object
          current_focus:
            type: string
          next_actions:
            items:
              type: string
            type: array
          priority_level:
            enum:
              - high
              - medium
              - low
            type: string
        required:
          - current_focus
          - next_actions
          - priority_level
          - context_awareness
        type: object
    required:
      - intent_analysis
      - keyword_analysis
      - task_guidance
      - context_state
      - changes
      - performance_metrics
      - metadata
    type: object
read_brief:
  annotations:
    readOnlyHint: true
  inputSchema:
    additionalProperties: false
    properties:
      budget:
        minimum: 1
        type: integer
      query:
        type: string
      rules_only:
        type: boolean
      session_id:
        type: string
    type: object
  outputSchema:
    properties:
      items:
        items:
          properties:
            id:
              type: string
            kind:
              enum:
                - goal
                - rule
                - plan
                - done
                - dead_end
                - note
                - remark
              type: string
            text:
              type: string
          required:
            - kind
            - id
            - text
          type: object
        type: array
      omitted:
        properties:
          notes:
            type: integer
          remarks:
            type: integer
          rules:
            type: integer
        required:
          - rules
          - remarks
          - notes
        type: object
      session_id:
        type: string
      text:
        type: string
      tokens:
        type: integer
    required:
      - session_id
      - text
      - tokens
      - items
      - omitted
    type: object
recall:
  annotations:
    readOnlyHint: true
  inputSchema:
    properties:
      limit:
        maximum: 100
        minimum: 1
        type: integer
      query:
        type: string
      session_id:
        type: string
      sessions:
        enum:
          - current
          - all
        type: string
    required:
      - query
    type: object
  outputSchema:
    properties:
      results:
        items:
          properties:
            id:
              type: string
            kind:
              enum:
                - turn
                - note
                - rule
                - goal
                - done
                - dead_end
              type: string
            retired:
              items:
                properties:
                  status:
                    enum:
                      - active
                      - replaced
                      - withdrawn
                      - fulfilled
                    type: string
                  text:
                    type: string
                required:
                  - text
                  - status
                type: object
              type: array
            role:
              anyOf:
                - enum:
                    - user
                    - assistant
                    - system
                    - tool
                  type: string
                - type: "null"
            score:
              type: number
            session:
              type:
                - string
                - "null"
            text:
              type: string
            truncated:
              const: true
              type: boolean
            turn:
              type:
                - integer
                - "null"
          required:
            - kind
            - id
            - session
            - turn
            - role
            - text
            - score
          type: object
        type: array
    required:
      - results
    type: object
remember:
  annotations:
    destructiveHint: false
    openWorldHint: false
  inputSchema:
    properties:
      action:
        enum:
          - add
          - replace
          - withdraw
          - restore
          - goal
          - done
          - dead_end
        type: string
      id:
        type: string
      scope:
        enum:
          - session
          - personal
        type: string
      session_id:
        type: string
      text:
        type: string
    required:
      - action
    type: object
  outputSchema:
    properties:
      changes:
        items:
          properties:
            action:
              enum:
                - added
                - repeated
                - replaced
                - withdrawn
                - fulfilled
                - restored
                - kept
                - shared
              type: string
            by:
              type: string
            id:
              type: string
            kind:
              enum:
                - rule
                - goal
                - done
                - dead_end
              type: string
            scope:
              enum:
                - session
                - personal
                - project
              type: string
            text:
              type: string
          required:
            - action
            - kind
            - id
            - text
            - scope
          type: object
        type: array
    required:
      - changes
    type: object
remove_milestone:
  annotations:
    destructiveHint: true
    openWorldHint: false
  inputSchema:
    properties:
      expected_version:
        type: string
      milestone_id:
        type: string
    required:
      - milestone_id
    type: object
  outputSchema:
    properties:
      deleted:
        const: true
        type: boolean
      milestone_id:
        type: string
    required:
      - deleted
      - milestone_id
    type: object
remove_note:
  annotations:
    destructiveHint: true
    openWorldHint: false
  inputSchema:
    properties:
      expected_version:
        type: string
      note_id:
        type: string
    required:
      - note_id
    type: object
  outputSchema:
    properties:
      deleted:
        const: true
        type: boolean
      note_id:
        type: string
    required:
      - deleted
      - note_id
    type: object
remove_reference:
  annotations:
    destructiveHint: true
    openWorldHint: false
  inputSchema:
    properties:
      expected_version:
        type: string
      reference_id:
        type: string
    required:
      - reference_id
    type: object
  outputSchema:
    properties:
      deleted:
        const: true
        type: boolean
      reference_id:
        type: string
    required:
      - deleted
      - reference_id
    type: object
repair_ids:
  annotations:
    destructiveHint: false
    openWorldHint: false
  inputSchema:
    properties:
      dry_run:
        type: boolean
    type: object
  outputSchema:
    properties:
      problems:
        items:
          properties:
            file:
              type: string
            fix:
              type: string
            kind:
              type: string
            line:
              type: integer
            message:
              type: string
            task_id:
              type: string
          required:
            - kind
            - file
            - line
            - message
            - fix
          type: object
        type: array
      repairs:
        items:
          properties:
            from:
              type: string
            to:
              type: string
            unsure:
              items:
                type: string
              type: array
            updated:
              items:
                type: string
              type: array
          required:
            - from
            - to
            - updated
            - unsure
          type: object
        type: array
    required:
      - repairs
      - problems
    type: object
start_session:
  annotations:
    destructiveHint: false
    openWorldHint: false
  inputSchema:
    properties: {}
    type: object
  outputSchema:
    properties:
      message:
        type: string
      session_id:
        type: string
      session_info:
        properties:
          available_operations:
            items:
              type: string
            type: array
          created_at:
            type: string
          initial_state:
            const: empty
            type: string
        required:
          - created_at
          - initial_state
          - available_operations
        type: object
      success:
        const: true
        type: boolean
    required:
      - success
      - session_id
      - message
      - session_info
    type: object
tidy:
  annotations:
    destructiveHint: false
    openWorldHint: false
  inputSchema:
    properties: {}
    type: object
  outputSchema:
    properties:
      agents:
        items:
          type: string
        type: array
      archived:
        properties:
          notes:
            items:
              type: string
            type: array
          references:
            items:
              type: string
            type: array
          tasks:
            items:
              type: string
            type: array
        required:
          - notes
          - references
          - tasks
        type: object
      version:
        type: string
    required:
      - archived
      - agents
      - version
    type: object
update_milestone:
  annotations:
    destructiveHint: false
    openWorldHint: false
  inputSchema:
    properties:
      description:
        type: string
      expected_version:
        type: string
      milestone_id:
        type: string
      name:
        type: string
      status:
        enum:
          - pending
          - active
          - done
        type: string
    required:
      - milestone_id
    type: object
  outputSchema:
    properties:
      completed:
        type:
          - string
          - "null"
      description:
        type: string
      id:
        type: string
      name:
        type: string
      next_step:
        type: string
      outcomes:
        type:
          - string
          - "null"
      started:
        type:
          - string
          - "null"
      status:
        enum:
          - pending
          - active
          - done
        type: string
      updated_at:
        type:
          - string
          - "null"
    required:
      - id
      - name
      - description
      - status
      - started
      - completed
      - outcomes
      - updated_at
    type: object
update_my_status:
  annotations:
    destructiveHint: false
    openWorldHint: false
  inputSchema:
    properties:
      agent_id:
        type: string
      status:
        type: string
    required:
      - agent_id
      - status
    type: object
  outputSchema:
    properties:
      agent:
        properties:
          age_seconds:
            type:
              - integer
              - "null"
          id:
            type: string
          stale:
            type: boolean
          status:
            type: string
          updated_at:
            type:
              - string
              - "null"
        required:
          - id
          - status
          - updated_at
          - age_seconds
          - stale
        type: object
      success:
        const: true
        type: boolean
    required:
      - success
      - agent
    type: object
update_note:
  annotations:
    destructiveHint: false
    openWorldHint: false
  inputSchema:
    properties:
      content:
        type: string
      expected_version:
        type: string
      note_id:
        type: string
      ttl:
        maximum: 100
        minimum: 0
        type: integer
    required:
      - note_id
    type: object
  outputSchema:
    properties:
      content:
        type: string
      id:
        type: string
      ttl:
        type: integer
    required:
      - id
      - content
      - ttl
    type: object
update_reference:
  annotations:
    destructiveHint: false
    openWorldHint: false
  inputSchema:
    properties:
      expected_version:
        type: string
      note:
        type: string
      reference_id:
        type: string
      ttl:
        maximum: 100
        minimum: 0
        type: integer
      url:
        type: string
    required:
      - reference_id
    type: object
  outputSchema:
    properties:
      id:
        type: string
      note:
        type: string
      ttl:
        type: integer
      url:
        type: string
    required:
      - id
      - url
      - note
      - ttl
    type: object
update_sketch:
  annotations:
    destructiveHint: false
    openWorldHint: false
  inputSchema:
    properties:
      expected_version:
        type: string
      sketch:
        type: string
    required:
      - sketch
    type: object
  outputSchema:
    properties:
      success:
        const: true
        type: boolean
      version:
        type: string
    required:
      - success
      - version
    type: object
update_task:
  annotations:
    destructiveHint: false
    openWorldHint: false
  inputSchema:
    properties:
      assignee:
        type: string
      clear:
        items:
          enum:
            - steps
            - depends_on
          type: string
        type: array
      depends_on:
        items:
          type: string
        type: array
      expected_version:
        type: string
      goal:
        type: string
      milestone_id:
        type: string
      name:
        type: string
      status:
        enum:
          - planned
          - active
          - done
        type: string
      step_id:
        type: string
      step_status:
        enum:
          - pending
          - in_progress
          - done
        type: string
      task_id:
        type: string
    required:
      - task_id
    type: object
  outputSchema:
    properties:
      assignee:
        type:
          - string
          - "null"
      blocked_by:
        items:
          type: string
        type: array
      created_at:
        type: string
      current_step:
        type:
          - string
          - "null"
      depends_on:
        items:
          type: string
        type: array
      goal:
        type: string
      id:
        type: string
      milestone:
        type:
          - string
          - "null"
      name:
        type: string
      next_step:
        type: string
      progress:
        type: number
      ready:
        type: boolean
      status:
        enum:
          - planned
          - active
          - done
        type: string
      steps:
        items:
          properties:
            acceptance:
              type: string
            id:
              type: string
            name:
              type: string
            status:
              enum:
                - pending
                - in_progress
                - done
              type: string
          required:
            - id
            - name
            - acceptance
            - status
          type: object
        type: array
      updated_at:
        type:
          - string
          - "null"
    required:
      - id
      - name
      - goal
      - status
      - milestone
      - assignee
      - created_at
      - updated_at
      - steps
      - current_step
      - progress
      - depends_on
      - blocked_by
      - ready
    type: object
update_vision:
  annotations:
    destructiveHint: false
    openWorldHint: false
  inputSchema:
    properties:
      expected_version:
        type: string
      vision:
        type: string
    required:
      - vision
    type: object
  outputSchema:
    properties:
      success:
        const: true
        type: boolean
      version:
        type: string
      vision:
        type: string
    required:
      - success
      - vision
      - version
    type: object
