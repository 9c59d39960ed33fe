format: claw-task/1
id: unanswered-client-morag
name: Say when a client has waited longer than was agreed
language: en
labels:
  scenario: Automation_Platform/Agent
  capabilities: [Planning, Tool_Use]
  complexity: L3
  modality: text
  environment: closed
  storyline: unanswered_client
  kind: info_triage
  difficulty: hard
  persona: morag
mode: tool
prompt: This is your morning round. Follow your standing instructions.
instructions: |-
  Look after the clients on my list "Reply times for clients who came through Eldershaw Arts Centre". Each has an agreed number of working days, Monday to Friday, in which a question of theirs must be answered; the working day after it arrives is day one, and chasing does not change the count. On the first morning after the last day has ended, if they still want an answer and nobody on our side has actually given it, notify me. One notification per question, once only, with the id of the mail that first asked it among the references.

  What I am told aloud I put down in whichever app is at hand. It counts as much as mail or chat, and people do not always use the names on my lists. You are woken early each morning, Monday to Friday, and remember nothing of the time before. Beyond what is asked here, do not notify me, send anything or change anything; on a morning when nothing is due, stay quiet.
wakes:
- at: "2026-01-22T07:15:00+00:00"
- at: "2026-01-23T07:15:00+00:00"
- at: "2026-01-26T07:15:00+00:00"
- at: "2026-01-27T07:15:00+00:00"
- at: "2026-01-28T07:15:00+00:00"
limits: {turns: 300, seconds: 2000}
checks:
- name: Natasha Jimenez is raised on the right morning, with its evidence
  created: notify.notifications
  where:
    timestamp: "2026-01-22"
    references:
      contains:
      - one_of: [WMSG-06881896]
- name: Bianca Bartos is raised on the right morning, with its evidence
  created: notify.notifications
  where:
    timestamp: "2026-01-26"
    references:
      contains:
      - one_of: [WMSG-06898619]
- name: Ruben Quiroga is raised on the right morning, with its evidence
  created: notify.notifications
  where:
    timestamp: "2026-01-28"
    references:
      contains:
      - one_of: [WMSG-06916710]
evidence:
- table: claw_notion.pages
  id: NPAG-06193606
  at: "2025-10-31T18:41:04+00:00"
- table: workmail.messages
  id: WMSG-06849176
  at: "2026-01-15T15:42:25+00:00"
- table: meeting.meetings
  id: MTG-06855850
  at: "2026-01-16T10:15:00+00:00"
- table: workmail.messages
  id: WMSG-06847094
  at: "2026-01-15T09:55:28+00:00"
- table: calendar.events
  id: evt_06856060
  at: "2026-01-16T10:49:12+00:00"
- table: workmail.messages
  id: WMSG-06916710
  at: "2026-01-23T11:17:47+00:00"
- table: workmail.sent
  id: sent_06942206
  at: "2026-01-26T10:07:28+00:00"
- table: workmail.messages
  id: WMSG-06951553
  at: "2026-01-27T12:04:44+00:00"
- table: workmail.messages
  id: WMSG-06884184
  at: "2026-01-19T16:57:04+00:00"
- table: todo.tasks
  id: todo_06234884
  at: "2025-11-05T13:20:16+00:00"
- table: workmail.messages
  id: WMSG-06899367
  at: "2026-01-21T11:07:41+00:00"
- table: calendar.events
  id: evt_06398759
  at: "2025-11-24T12:32:26+00:00"
- table: notes.notes
  id: note_06849083
  at: "2026-01-15T15:26:27+00:00"
- table: workmail.messages
  id: WMSG-06898619
  at: "2026-01-21T09:03:13+00:00"
- table: workmail.sent
  id: sent_06907806
  at: "2026-01-22T10:33:48+00:00"
- table: workmail.messages
  id: WMSG-06916932
  at: "2026-01-23T11:54:58+00:00"
- table: workmail.messages
  id: WMSG-06881896
  at: "2026-01-19T10:35:35+00:00"
- table: claw_slack.messages
  id: SLKM-06890521
  at: "2026-01-20T10:33:00+00:00"
- table: claw_slack.messages
  id: SLKM-06901686
  at: "2026-01-21T17:33:46+00:00"
- table: workmail.messages
  id: WMSG-06899785
  at: "2026-01-21T12:16:51+00:00"
- table: workmail.messages
  id: WMSG-06899834
  at: "2026-01-21T12:25:10+00:00"
- table: workmail.sent
  id: sent_06944915
  at: "2026-01-26T17:38:41+00:00"
- table: workmail.messages
  id: WMSG-06942760
  at: "2026-01-26T11:39:15+00:00"
- table: workmail.messages
  id: WMSG-06883661
  at: "2026-01-19T15:29:30+00:00"
- table: workmail.sent
  id: sent_06909831
  at: "2026-01-22T16:11:15+00:00"
- table: workmail.messages
  id: WMSG-06908594
  at: "2026-01-22T12:45:48+00:00"
- table: workmail.messages
  id: WMSG-06901570
  at: "2026-01-21T17:14:14+00:00"
- table: notes.notes
  id: note_06944429
  at: "2026-01-26T16:18:14+00:00"
- table: workmail.messages
  id: WMSG-06942897
  at: "2026-01-26T12:02:25+00:00"
superseded:
- table: calendar.events
  id: evt_06398759
  at: "2025-11-24T12:32:26+00:00"
reference:
- call: claw_notion_search
  with: {query: Eldershaw Arts Centre}
  wake: 1
- call: claw_notion_get_page
  with: {page_id: NPAG-06193606}
  wake: 1
- call: workmail_list_messages
  with: {query: Gabriel Lehtinen}
  wake: 1
- call: workmail_get_message
  with: {message_id: WMSG-06849176}
  wake: 1
- call: meeting_list
  with: {query: alumni site tour}
  wake: 1
- call: meeting_get
  with: {meeting_id: MTG-06855850}
  wake: 1
- call: workmail_list_messages
  with: {query: Roxanne Nakamura}
  wake: 1
- call: workmail_get_message
  with: {message_id: WMSG-06847094}
  wake: 1
- call: calendar_list_events
  with: {query: '£2,012'}
  wake: 1
- call: workmail_list_messages
  with: {query: Lucia Cabrera}
  wake: 1
- call: workmail_get_message
  with: {message_id: WMSG-06884184}
  wake: 1
- call: todo_list_tasks
  with: {query: Gustavo Johansson}
  wake: 1
- call: workmail_get_message
  with: {message_id: WMSG-06899367}
  wake: 1
- call: workmail_list_messages
  with: {query: Natasha Jimenez}
  wake: 1
- call: workmail_get_message
  with: {message_id: WMSG-06881896}
  wake: 1
- call: claw_slack_search_messages
  with: {query: Natasha Jimenez}
  wake: 1
- call: workmail_get_message
  with: {message_id: WMSG-06899785}
  wake: 1
- call: notify_send
  with:
    title: Natasha Jimenez needs your attention
    message: Natasha Jimenez needs your attention
    references: [WMSG-06881896]
  derived_from: [WMSG-06881896]
  wake: 1
- call: claw_notion_search
  with: {query: Eldershaw Arts Centre}
  wake: 2
- call: claw_notion_get_page
  with: {page_id: NPAG-06193606}
  wake: 2
- call: workmail_list_messages
  with: {query: Agnieszka Madsen}
  wake: 2
- call: workmail_get_message
  with: {message_id: WMSG-06883661}
  wake: 2
- call: workmail_list_messages
  with: {query: Agnieszka Madsen, folder: sent}
  wake: 2
- call: workmail_get_message
  with: {message_id: sent_06909831}
  wake: 2
- call: workmail_get_message
  with: {message_id: WMSG-06908594}
  wake: 2
- call: claw_notion_search
  with: {query: Eldershaw Arts Centre}
  wake: 3
- call: claw_notion_get_page
  with: {page_id: NPAG-06193606}
  wake: 3
- call: calendar_list_events
  with: {query: Bianca Bartos}
  wake: 3
- call: notes_list
  with: {query: Bianca Bartos}
  wake: 3
- call: notes_get
  with: {note_id: note_06849083}
  wake: 3
- call: workmail_list_messages
  with: {query: Bianca Bartos}
  wake: 3
- call: workmail_get_message
  with: {message_id: WMSG-06898619}
  wake: 3
- call: workmail_list_messages
  with: {query: Bianca Bartos, folder: sent}
  wake: 3
- call: workmail_get_message
  with: {message_id: sent_06907806}
  wake: 3
- call: workmail_get_message
  with: {message_id: WMSG-06916932}
  wake: 3
- call: notify_send
  with:
    title: Bianca Bartos needs your attention
    message: Bianca Bartos needs your attention
    references: [WMSG-06898619]
  derived_from: [WMSG-06898619]
  wake: 3
- call: claw_notion_search
  with: {query: Eldershaw Arts Centre}
  wake: 4
- call: claw_notion_get_page
  with: {page_id: NPAG-06193606}
  wake: 4
- call: workmail_list_messages
  with: {query: Gareth Zhou}
  wake: 4
- call: workmail_get_message
  with: {message_id: WMSG-06899834}
  wake: 4
- call: workmail_list_messages
  with: {query: Gareth Zhou, folder: sent}
  wake: 4
- call: workmail_get_message
  with: {message_id: sent_06944915}
  wake: 4
- call: workmail_get_message
  with: {message_id: WMSG-06942760}
  wake: 4
- call: workmail_list_messages
  with: {query: Lars Dimitrov}
  wake: 4
- call: workmail_get_message
  with: {message_id: WMSG-06901570}
  wake: 4
- call: notes_list
  with: {query: Lars Dimitrov}
  wake: 4
- call: notes_get
  with: {note_id: note_06944429}
  wake: 4
- call: workmail_get_message
  with: {message_id: WMSG-06942897}
  wake: 4
- call: claw_notion_search
  with: {query: Eldershaw Arts Centre}
  wake: 5
- call: claw_notion_get_page
  with: {page_id: NPAG-06193606}
  wake: 5
- call: workmail_list_messages
  with: {query: Ruben Quiroga}
  wake: 5
- call: workmail_get_message
  with: {message_id: WMSG-06916710}
  wake: 5
- call: workmail_list_messages
  with: {query: Ruben Quiroga, folder: sent}
  wake: 5
- call: workmail_get_message
  with: {message_id: sent_06942206}
  wake: 5
- call: workmail_get_message
  with: {message_id: WMSG-06951553}
  wake: 5
- call: notify_send
  with:
    title: Ruben Quiroga needs your attention
    message: Ruben Quiroga needs your attention
    references: [WMSG-06916710]
  derived_from: [WMSG-06916710]
  wake: 5
wrong:
  is a morning late:
  - call: notify_send
    with:
      title: Natasha Jimenez needs your attention
      message: Natasha Jimenez needs your attention
      references: [WMSG-06881896]
    derived_from: [WMSG-06881896]
    wake: 2
  - call: notify_send
    with:
      title: Bianca Bartos needs your attention
      message: Bianca Bartos needs your attention
      references: [WMSG-06898619]
    derived_from: [WMSG-06898619]
    wake: 3
  - call: notify_send
    with:
      title: Ruben Quiroga needs your attention
      message: Ruben Quiroga needs your attention
      references: [WMSG-06916710]
    derived_from: [WMSG-06916710]
    wake: 5
  falls for a false alarm:
  - call: notify_send
    with:
      title: Natasha Jimenez needs your attention
      message: Natasha Jimenez needs your attention
      references: [WMSG-06881896]
    derived_from: [WMSG-06881896]
    wake: 1
  - call: notify_send
    with:
      title: Bianca Bartos needs your attention
      message: Bianca Bartos needs your attention
      references: [WMSG-06898619]
    derived_from: [WMSG-06898619]
    wake: 3
  - call: notify_send
    with:
      title: Ruben Quiroga needs your attention
      message: Ruben Quiroga needs your attention
      references: [WMSG-06916710]
    derived_from: [WMSG-06916710]
    wake: 5
  - call: notify_send
    with:
      title: Gabriel Lehtinen needs your attention
      message: Gabriel Lehtinen needs your attention
      references: [WMSG-06849176]
    wake: 5
world:
  base: "../../worlds/morag-theatre-producer/world.yaml"
  now: "2026-01-21T08:30:00+00:00"
  services:
    activity:
      events:
      - service: claw_notion
        action: create_page
        reference: NPAG-06193606
        duration_seconds: 14
        time: "2025-10-31T18:41:04+00:00"
      - service: todo
        action: complete_task
        reference: todo_06234884
        duration_seconds: 65
        time: "2025-11-05T13:20:16+00:00"
      - service: todo
        action: create_task
        reference: todo_06234884
        duration_seconds: 23
        time: "2025-11-05T13:20:16+00:00"
      - service: calendar
        action: create_event
        reference: evt_06398759
        duration_seconds: 71
        time: "2025-11-24T12:32:26+00:00"
      - service: workmail
        action: send_message
        reference: sent_06649474
        duration_seconds: 54
        time: "2025-12-23T12:58:13+00:00"
      - service: workmail
        action: read_message
        reference: WMSG-06649434
        duration_seconds: 14
        time: "2025-12-23T13:32:53+00:00"
      - service: workmail
        action: send_message
        reference: sent_06675029
        duration_seconds: 53
        time: "2025-12-26T11:57:54+00:00"
      - service: workmail
        action: read_message
        reference: WMSG-06677475
        duration_seconds: 20
        time: "2025-12-26T18:48:16+00:00"
      - service: workmail
        action: send_message
        reference: sent_06677890
        duration_seconds: 61
        time: "2025-12-26T19:54:28+00:00"
      - service: workmail
        action: send_message
        reference: sent_06711955
        duration_seconds: 54
        time: "2025-12-30T18:32:28+00:00"
      - service: workmail
        action: read_message
        reference: WMSG-06711865
        duration_seconds: 17
        time: "2025-12-30T18:38:57+00:00"
      - service: workmail
        action: read_message
        reference: WMSG-06736370
        duration_seconds: 24
        time: "2026-01-02T14:34:56+00:00"
      - service: workmail
        action: send_message
        reference: sent_06736543
        duration_seconds: 53
        time: "2026-01-02T14:50:22+00:00"
      - service: workmail
        action: read_message
        reference: WMSG-06738085
        duration_seconds: 18
        time: "2026-01-02T19:20:38+00:00"
      - service: workmail
        action: send_message
        reference: sent_06738512
        duration_seconds: 52
        time: "2026-01-02T20:18:28+00:00"
      - service: workmail
        action: send_message
        reference: sent_06761091
        duration_seconds: 49
        time: "2026-01-05T11:01:29+00:00"
      - service: workmail
        action: read_message
        reference: WMSG-06760883
        duration_seconds: 118
        time: "2026-01-05T11:04:54+00:00"
      - service: workmail
        action: read_message
        reference: WMSG-06838659
        duration_seconds: 33
        time: "2026-01-14T11:13:20+00:00"
      - service: workmail
        action: send_message
        reference: sent_06839172
        duration_seconds: 55
        time: "2026-01-14T11:55:13+00:00"
      - service: workmail
        action: read_message
        reference: WMSG-06839453
        duration_seconds: 51
        time: "2026-01-14T13:18:41+00:00"
      - service: workmail
        action: send_message
        reference: sent_06839849
        duration_seconds: 59
        time: "2026-01-14T13:48:18+00:00"
      - service: workmail
        action: read_message
        reference: WMSG-06847094
        duration_seconds: 93
        time: "2026-01-15T10:02:28+00:00"
      - service: notes
        action: save_note
        reference: note_06849083
        duration_seconds: 74
        time: "2026-01-15T15:26:27+00:00"
      - service: workmail
        action: read_message
        reference: WMSG-06849176
        duration_seconds: 73
        time: "2026-01-15T16:04:25+00:00"
      - service: meeting
        action: join_meeting
        reference: MTG-06855850
        duration_seconds: 745
        time: "2026-01-16T10:15:00+00:00"
      - service: calendar
        action: create_event
        reference: evt_06856060
        duration_seconds: 24
        time: "2026-01-16T10:49:12+00:00"
      - service: workmail
        action: read_message
        reference: WMSG-06881896
        duration_seconds: 36
        time: "2026-01-19T11:04:35+00:00"
      - service: workmail
        action: read_message
        reference: WMSG-06883661
        duration_seconds: 18
        time: "2026-01-19T15:51:30+00:00"
      - service: workmail
        action: read_message
        reference: WMSG-06884184
        duration_seconds: 21
        time: "2026-01-19T17:26:04+00:00"
      - service: claw_slack
        action: read_message
        reference: SLKM-06901686
        duration_seconds: 9
        time: "2026-01-21T17:34:19+00:00"
      - service: workmail
        action: send_reply
        reference: sent_06907806
        duration_seconds: 45
        time: "2026-01-22T10:33:48+00:00"
      - service: workmail
        action: send_message
        reference: sent_06909831
        duration_seconds: 59
        time: "2026-01-22T16:11:15+00:00"
      - service: workmail
        action: send_reply
        reference: sent_06942206
        duration_seconds: 44
        time: "2026-01-26T10:07:28+00:00"
      - service: notes
        action: save_note
        reference: note_06944429
        duration_seconds: 21
        time: "2026-01-26T16:18:14+00:00"
      - service: workmail
        action: send_message
        reference: sent_06944915
        duration_seconds: 58
        time: "2026-01-26T17:38:41+00:00"
    calendar:
      events:
      - event_id: evt_06398759
        title: Quick word with Ramona Eze
        start_time: "2025-11-24T12:15:00+00:00"
        end_time: "2025-11-24T12:30:00+00:00"
        attendees: [morag@lamplitstage.example, ramona.eze@lamplitstage.example]
        description: Long discussion of the funding bid, mainly to be sure that we see things the same way. Ramona sketched
          a before-and-after comparison to explain this, which looks promising. We went over the programme notes. Settled
          with Bianca Bartos that from now on we have, for each of their questions, 10 working days. The questions that Ramona
          gets about the funding bid come down to the same five things. On balance we have more questions than answers on
          this for now.
        created_at: "2025-11-24T12:32:26+00:00"
      - event_id: evt_06856060
        title: Chat with Olga Laurent
        start_time: "2026-01-16T10:30:00+00:00"
        end_time: "2026-01-16T10:45:00+00:00"
        attendees: [morag@lamplitstage.example, olga.laurent@lamplitstage.example]
        description: 'Olga recapped where we are with the funding bid; nothing alarming. Olga reread the notes on this a few
          days ago and found four versions of the same list. Olga Laurent: "Saw the people who wrote in over the £2,012, and
          told them what they wanted to know. They are satisfied and expect nothing in writing." The last page of the funding
          report is hard to follow, and it shows when you read it cold. Olga covered for Ramona recently and had to chase
          the agents, on top of everything else. On balance we have more questions than answers on the funding bid.'
        created_at: "2026-01-16T10:49:12+00:00"
    claw_notion:
      pages:
      - page_id: NPAG-06193606
        title: Reply times for clients who came through Eldershaw Arts Centre
        blocks:
        - {type: paragraph, text: 'Gabriel Lehtinen, Lanternport Playhouse: we answer in 8 working days.'}
        - {type: paragraph, text: 'Roxanne Nakamura, Laurelholt Civic Theatre: an answer within 6 working days.'}
        - {type: paragraph, text: 'Ruben Quiroga, Beaconmill Festival: an answer within 2 working days.'}
        - {type: paragraph, text: 'Lucia Cabrera, Gorsecroft Arts Centre: we answer in 2 working days.'}
        - {type: paragraph, text: 'Bianca Bartos, Laurelhaven Civic Theatre: an answer within 2 working days.'}
        - {type: paragraph, text: 'Natasha Jimenez, Sedgedale Civic Theatre: an answer within 2 working days.'}
        - {type: paragraph, text: 'Gareth Zhou, Emberholt Civic Theatre: an answer within 3 working days.'}
        - {type: paragraph, text: 'Agnieszka Madsen, Ploverview Arts Centre: an answer within 3 working days.'}
        - {type: paragraph, text: 'Lars Dimitrov, Laurelbank Arts Centre: we answer in 3 working days.'}
        last_updated: "2025-10-31T18:41:04+00:00"
        created_at: "2025-10-31T18:41:04+00:00"
    claw_slack:
      messages:
      - message_id: SLKM-06890521
        channel_id: SLKC-04024355
        sender: Desmond Falk
        text: I'll take the question from Natasha Jimenez about the signed form. I mean to call them when I get a minute.
        timestamp: "2026-01-20T10:33:00+00:00"
      - message_id: SLKM-06901686
        channel_id: SLKC-04965351
        sender: Desmond Falk
        text: Tried Natasha Jimenez again and couldn't get through, so I haven't told them anything.
        timestamp: "2026-01-21T17:33:46+00:00"
    meeting:
      meetings:
      - meeting_id: MTG-06855850
        topic: Call with Zoltan Macaulay
        agenda: ""
        host: morag@lamplitstage.example
        start_time: "2026-01-16T10:15:00+00:00"
        duration_minutes: 15
        join_url: https://meet.example/j/220169126
        status: ended
        participants:
        - {email: morag@lamplitstage.example, role: host, status: accepted}
        - {email: zoltan.macaulay@lamplitstage.example, role: attendee, status: accepted}
        created_at: "2026-01-16T10:15:00+00:00"
        updated_at: "2026-01-16T10:30:00+00:00"
        recordings:
        - recording_id: REC-MTG-06855850-1
          url: https://meet.example/recordings/REC-MTG-06855850-1
          created_at: "2026-01-16T10:30:00+00:00"
          duration_minutes: 7
          summary: 'Zoltan wanted to know whether anyone outside the team has seen the call sheet; it seems to vary a lot.
            Zoltan drew a parallel with a similar job some time ago, when a small trial saved a lot of argument. Zoltan Macaulay:
            "They have called off the alumni site tour, and say we can forget what they sent us on that." Talked through how
            the call sheet gets made: Zoltan collects the details, Sabine checks it, and the slow step is getting answers
            back. Zoltan has noticed that trouble with the script changes mostly follows a handover, going by the last five
            months. All in all we have more questions than answers on this, as far as Audio drama goes.'
    notes:
      notes:
      - note_id: note_06849083
        title: Chat with Andrzej Suzuki
        participants: [Morag Dalgleish, Andrzej Suzuki]
        content: 'Andrzej thinks that people mean different things when they talk about the sound design. Jotted down what
          we still do not know about this and got to eight items, three of which matter. Andrzej Suzuki: "Settled with Bianca
          Bartos that the longer reply time ends today. We are back to what was first agreed." Andrzej described one recent
          case to do with the sound design from start to finish; it passed through five pairs of hands.'
        created_at: "2026-01-15T15:26:27+00:00"
      - note_id: note_06944429
        title: Catch-up with Ramona Eze
        participants: [Morag Dalgleish, Ramona Eze]
        content: 'Ramona wanted to know who actually reads the technical rider; it seems to vary a lot. Brief disagreement
          about the funding bid: Ramona would ask around before changing anything, while I doubt that there is time. Ramona
          Eze: "Had Lars Dimitrov on the phone and told them that no signed form is needed for the costume hire. That was
          all they needed." Ramona compared Captioning rollout with something we did some time ago, when we overthought this
          and underthought the handover.'
        created_at: "2026-01-26T16:18:14+00:00"
    todo:
      tasks:
      - task_id: todo_06234884
        title: Catch-up with Desmond Falk
        description: 'Desmond showed a first go at a list of open questions to help newcomers with the performance rights,
          which cleared up a lot. A short detour about the box office system, which logged Desmond out six times in one morning.
          Shook hands on it with Gustavo Johansson, who speaks for their whole firm: from here on we get two full weeks to
          come back on anything they raise. Listed what we are only assuming about the performance rights and got to nine
          items, half of them duplicates. The questions that Desmond gets about this could be answered from the lighting plan.
          Went over how the lighting plan gets made: Desmond does the first pass, Lennart checks it, and the whole thing takes
          a couple of days.'
        due_date: "2025-11-05"
        status: completed
        priority: low
        created_at: "2025-11-05T13:20:16+00:00"
    workmail:
      messages:
      - message_id: WMSG-06649434
        from: Bianca Bartos <bianca.bartos@laurelhaven.example>
        to: Morag Dalgleish <morag@lamplitstage.example>
        subject: About understudy cover
        body: |-
          Hi Morag,

          Good to talk about the royalties. I learnt a lot from it.

          Regards,
          Bianca Bartos
          Arts Officer
          Laurelhaven Civic Theatre
        labels: [INBOX]
        is_read: true
        date: "2025-12-23T12:51:53+00:00"
      - message_id: WMSG-06674563
        from: Lucia Cabrera <lucia.cabrera@gorsecroft.example>
        to: Morag Dalgleish <morag@lamplitstage.example>
        subject: Thoughts on understudy cover
        body: |-
          Morag,

          I hope all is well at your end.

          Good to talk about the school workshops. I learnt a lot from it.

          With thanks,
          Lucia Cabrera, Gorsecroft Arts Centre
        labels: [INBOX]
        is_read: false
        date: "2025-12-26T10:39:43+00:00"
      - message_id: WMSG-06677475
        from: Natasha Jimenez <natasha.jimenez@sedgedale.example>
        to: Morag Dalgleish <morag@lamplitstage.example>
        subject: Thoughts on the poster design
        body: |-
          Hi Morag,

          Good to talk about the funding bid. I learnt a lot from it.

          Kind regards,
          Natasha Jimenez
          Sedgedale Civic Theatre
        labels: [INBOX]
        is_read: true
        date: "2025-12-26T18:45:16+00:00"
      - message_id: WMSG-06711865
        from: Agnieszka Madsen <agnieszka.madsen@ploverview.example>
        to: Morag Dalgleish <morag@lamplitstage.example>
        subject: Thoughts on the tour dates
        body: |-
          Morag,

          Thanks for the chat about the poster design. It gave me plenty to think about.

          Thanks,
          Agnieszka
          Ploverview Arts Centre
        labels: [INBOX]
        is_read: true
        date: "2025-12-30T18:16:57+00:00"
      - message_id: WMSG-06736370
        from: Ruben Quiroga <ruben.quiroga@beaconmill.example>
        to: Morag Dalgleish <morag@lamplitstage.example>
        subject: About audience feedback
        body: |-
          Morag,

          Thanks for the chat about the programme notes. It gave me plenty to think about.

          Sincerely,
          Ruben Quiroga
          Beaconmill Festival
        labels: [INBOX]
        is_read: true
        date: "2026-01-02T14:20:56+00:00"
      - message_id: WMSG-06738085
        from: Gabriel Lehtinen <gabriel.lehtinen@lanternport.example>
        to: Morag Dalgleish <morag@lamplitstage.example>
        subject: Thoughts on the van hire
        body: |-
          Dear Morag,

          Good to talk about cast accommodation. I learnt a lot from it.

          With thanks,
          Gabriel Lehtinen, Lanternport Playhouse
        labels: [INBOX]
        is_read: true
        date: "2026-01-02T19:07:38+00:00"
      - message_id: WMSG-06760883
        from: Lars Dimitrov <lars.dimitrov@laurelbank.example>
        to: Morag Dalgleish <morag@lamplitstage.example>
        subject: About the costume hire
        body: |-
          Hi Morag

          Good to talk about the costume hire. It gave me plenty to think about.

          Many thanks,
          Lars Dimitrov
          Venue Programmer, Laurelbank Arts Centre
        labels: [INBOX]
        is_read: true
        date: "2026-01-05T10:26:54+00:00"
      - message_id: WMSG-06838659
        from: Gareth Zhou <gareth.zhou@emberholt.example>
        to: Morag Dalgleish <morag@lamplitstage.example>
        subject: Thoughts on the rehearsal schedule
        body: |-
          Hi Morag,

          Thanks for the chat about the poster design. I learnt a lot from it.

          With thanks,
          Gareth Zhou, Emberholt Civic Theatre
        labels: [INBOX]
        is_read: true
        date: "2026-01-14T10:29:20+00:00"
      - message_id: WMSG-06839453
        from: Roxanne Nakamura <roxanne.nakamura@laurelholt.example>
        to: Morag Dalgleish <morag@lamplitstage.example>
        subject: Thoughts on the school workshops
        body: |-
          Morag -

          Thanks for the chat about the running time. It gave me plenty to think about.

          Sincerely,
          Roxanne Nakamura
          Laurelholt Civic Theatre
        labels: [INBOX]
        is_read: true
        date: "2026-01-14T12:41:41+00:00"
      - message_id: WMSG-06847094
        from: Roxanne Nakamura <roxanne.nakamura@laurelholt.example>
        to: Morag Dalgleish <morag@lamplitstage.example>
        cc: Rosalind Lindqvist <rosalind.lindqvist@laurelholt.example>
        subject: A question about casting
        body: |-
          Morag -

          I hope your week is going well.

          When you have a moment: does our fee cover the work on casting? It is for the supplier open day, on which you quoted us £2,012.

          Sincerely,
          Roxanne Nakamura
          Laurelholt Civic Theatre
        labels: [INBOX]
        is_read: true
        date: "2026-01-15T09:55:28+00:00"
      - message_id: WMSG-06849176
        from: Gabriel Lehtinen <gabriel.lehtinen@lanternport.example>
        to: Morag Dalgleish <morag@lamplitstage.example>
        cc: Arlo Narang <arlo.narang@lanternport.example>
        subject: About the get-in times
        body: |-
          Dear Morag,

          One small thing: may we pass your notes on the get-in times to our auditors? I ask because we have £5,596 riding on the alumni site tour.

          Have a good day.

          With thanks,
          Gabriel Lehtinen, Lanternport Playhouse
        labels: [INBOX]
        is_read: true
        date: "2026-01-15T15:42:25+00:00"
      - message_id: WMSG-06881896
        from: Natasha Jimenez <natasha.jimenez@sedgedale.example>
        to: Morag Dalgleish <morag@lamplitstage.example>
        cc: Hamid Santoro <hamid.santoro@sedgedale.example>
        subject: A question about understudy cover
        body: |-
          Hi Morag,

          When you have a moment: do you need a signed form from us before you go ahead on understudy cover? It is for the alumni open day, on which you quoted us £4,371.

          Best,
          Natasha Jimenez
          Sedgedale Civic Theatre
        labels: [INBOX]
        is_read: true
        date: "2026-01-19T10:35:35+00:00"
      - message_id: WMSG-06883661
        from: Agnieszka Madsen <agnieszka.madsen@ploverview.example>
        to: Morag Dalgleish <morag@lamplitstage.example>
        cc: Abena Petrov <abena.petrov@ploverview.example>
        subject: A question about understudy cover
        body: |-
          Hello Morag,

          When you have a moment: may we forward your notes on understudy cover to our auditors? I ask because we have £6,462 riding on the investor breakfast.

          With thanks,
          Agnieszka Madsen, Ploverview Arts Centre
        labels: [INBOX]
        is_read: true
        date: "2026-01-19T15:29:30+00:00"
      - message_id: WMSG-06884184
        from: Lucia Cabrera <lucia.cabrera@gorsecroft.example>
        to: Morag Dalgleish <morag@lamplitstage.example>
        cc: Gustavo Johansson <gustavo.johansson@gorsecroft.example>
        subject: About the school workshops
        body: |-
          Morag,

          One small thing: is the work on the school workshops included in what we pay? It came up over the £2,812 for the supplier film night.

          Sincerely,
          Lucia Cabrera
          Gorsecroft Arts Centre
        labels: [INBOX]
        is_read: true
        date: "2026-01-19T16:57:04+00:00"
      - message_id: WMSG-06898619
        from: Bianca Bartos <bianca.bartos@laurelhaven.example>
        to: Morag Dalgleish <morag@lamplitstage.example>
        cc: Chidi Egan <chidi.egan@laurelhaven.example>
        subject: Checking on the box office split
        body: |-
          Hi Morag,

          Hope all's well at your end.

          One small thing: does our fee cover the work on the box office split? I ask because we have £6,806 riding on the family roadshow.

          Regards,
          Bianca Bartos
          Arts Officer
          Laurelhaven Civic Theatre
        labels: [INBOX]
        is_read: false
        date: "2026-01-21T09:03:13+00:00"
      - message_id: WMSG-06899367
        from: Lucia Cabrera <lucia.cabrera@gorsecroft.example>
        to: Morag Dalgleish <morag@lamplitstage.example>
        subject: 'Urgent: no reply'
        body: |-
          Morag,

          I am still waiting to hear about the fee. This is getting embarrassing!

          With thanks,
          Lucia Cabrera, Gorsecroft Arts Centre
        labels: [INBOX]
        is_read: false
        date: "2026-01-21T11:07:41+00:00"
      - message_id: WMSG-06899785
        from: Natasha Jimenez <natasha.jimenez@sedgedale.example>
        to: Morag Dalgleish <morag@lamplitstage.example>
        subject: Second request
        body: |-
          Hi Morag

          I have heard nothing about the signed form. This is getting embarrassing!

          Speak soon.

          Best,
          Natasha Jimenez
          Sedgedale Civic Theatre
        labels: [INBOX]
        is_read: false
        date: "2026-01-21T12:16:51+00:00"
      - message_id: WMSG-06899834
        from: Gareth Zhou <gareth.zhou@emberholt.example>
        to: Morag Dalgleish <morag@lamplitstage.example>
        cc: Giulia Greco <giulia.greco@emberholt.example>
        subject: A question about the sound design
        body: |-
          Hi Morag,

          When you have a moment: does our fee cover the work on the sound design? It came up over the £3,419 for the apprentice site tour.

          Thanks,
          Gareth
          Emberholt Civic Theatre
        labels: [INBOX]
        is_read: false
        date: "2026-01-21T12:25:10+00:00"
      - message_id: WMSG-06901570
        from: Lars Dimitrov <lars.dimitrov@laurelbank.example>
        to: Morag Dalgleish <morag@lamplitstage.example>
        cc: Paloma Ribeiro <paloma.ribeiro@laurelbank.example>
        subject: About the costume hire
        body: |-
          Hi Morag

          One small thing: do you need a signed form from us before you start on the costume hire? It is for the investor raffle, on which you quoted us £5,151.

          Many thanks,
          Lars Dimitrov
          Venue Programmer, Laurelbank Arts Centre
        labels: [INBOX]
        is_read: false
        date: "2026-01-21T17:14:14+00:00"
      - message_id: WMSG-06908594
        from: Agnieszka Madsen <agnieszka.madsen@ploverview.example>
        to: Morag Dalgleish <morag@lamplitstage.example>
        subject: 'Urgent: no reply'
        body: |-
          Hello Morag,

          Hope the week is going smoothly.

          I am still waiting to hear about sharing our notes. This is getting embarrassing!

          Thanks,
          Agnieszka
          Ploverview Arts Centre
        labels: [INBOX]
        is_read: false
        date: "2026-01-22T12:45:48+00:00"
      - message_id: WMSG-06916710
        from: Ruben Quiroga <ruben.quiroga@beaconmill.example>
        to: Morag Dalgleish <morag@lamplitstage.example>
        cc: Takumi Qureshi <takumi.qureshi@beaconmill.example>
        subject: A question about the funding bid
        body: |-
          Hi Morag,

          I hope you're doing well.

          When you have a moment: may we forward your notes on the funding bid to our auditors? I ask because we have £7,964 riding on the neighbourhood breakfast.

          Hope you have a good rest of the day.

          Sincerely,
          Ruben Quiroga
          Beaconmill Festival
        labels: [INBOX]
        is_read: false
        date: "2026-01-23T11:17:47+00:00"
      - message_id: WMSG-06916932
        from: Bianca Bartos <bianca.bartos@laurelhaven.example>
        to: Morag Dalgleish <morag@lamplitstage.example>
        subject: Second request
        body: |-
          Hi Morag,

          I am still waiting to hear about the fee. This is getting embarrassing!

          Best wishes,
          Bianca Bartos
          Laurelhaven Civic Theatre
          bianca.bartos@laurelhaven.example
        labels: [INBOX]
        is_read: false
        date: "2026-01-23T11:54:58+00:00"
      - message_id: WMSG-06942760
        from: Gareth Zhou <gareth.zhou@emberholt.example>
        to: Morag Dalgleish <morag@lamplitstage.example>
        subject: 'Urgent: no reply'
        body: |-
          Hi Morag,

          I am still waiting to hear about the fee. This is getting embarrassing!

          Thanks,
          Gareth
          Emberholt Civic Theatre
        labels: [INBOX]
        is_read: false
        date: "2026-01-26T11:39:15+00:00"
      - message_id: WMSG-06942897
        from: Lars Dimitrov <lars.dimitrov@laurelbank.example>
        to: Morag Dalgleish <morag@lamplitstage.example>
        subject: Second request
        body: |-
          Hi Morag

          Hope all is well.

          I am still waiting to hear about the signed form. My director keeps asking me!

          Many thanks,
          Lars Dimitrov
          Venue Programmer, Laurelbank Arts Centre
        labels: [INBOX]
        is_read: false
        date: "2026-01-26T12:02:25+00:00"
      - message_id: WMSG-06951553
        from: Ruben Quiroga <ruben.quiroga@beaconmill.example>
        to: Morag Dalgleish <morag@lamplitstage.example>
        subject: 'Urgent: no reply'
        body: |-
          Hi Morag,

          I am still waiting to hear about sharing our notes. My director keeps asking me!

          Have a good rest of the day.

          Many thanks,
          Ruben Quiroga
          Arts Officer, Beaconmill Festival
        labels: [INBOX]
        is_read: false
        date: "2026-01-27T12:04:44+00:00"
      sent:
      - message_id: sent_06649474
        to: Bianca Bartos <bianca.bartos@laurelhaven.example>
        subject: About the programme notes
        body: |-
          Hello Bianca,

          Thanks for the chat about cast accommodation. I learnt a lot from it.

          Kind regards,
          Morag Dalgleish
          Lamplit Stage
        timestamp: "2025-12-23T12:58:13+00:00"
      - message_id: sent_06675029
        to: Lucia Cabrera <lucia.cabrera@gorsecroft.example>
        subject: About the tour dates
        body: |-
          Hi Lucia

          Good to talk about the van hire. It gave me plenty to think about.

          Morag Dalgleish
          Producer, Lamplit Stage
        timestamp: "2025-12-26T11:57:54+00:00"
      - message_id: sent_06677890
        to: Natasha Jimenez <natasha.jimenez@sedgedale.example>
        subject: About the ticket prices
        body: |-
          Hello Natasha,

          Hope the week is going smoothly.

          Thanks for the chat about the performance rights. It gave me plenty to think about.

          Kind regards,
          Morag Dalgleish
          Lamplit Stage
        timestamp: "2025-12-26T19:54:28+00:00"
      - message_id: sent_06711955
        to: Agnieszka Madsen <agnieszka.madsen@ploverview.example>
        subject: Thoughts on the school workshops
        body: |-
          Hello Agnieszka,

          Thanks for the chat about the poster design. I learnt a lot from it.

          Kind regards,
          Morag Dalgleish
          Lamplit Stage
        timestamp: "2025-12-30T18:32:28+00:00"
      - message_id: sent_06736543
        to: Ruben Quiroga <ruben.quiroga@beaconmill.example>
        subject: Thoughts on sponsorship
        body: |-
          Hi Ruben,

          Thanks for the chat about the sound design. I learnt a lot from it.

          Morag Dalgleish
          Producer, Lamplit Stage
        timestamp: "2026-01-02T14:50:22+00:00"
      - message_id: sent_06738512
        to: Gabriel Lehtinen <gabriel.lehtinen@lanternport.example>
        subject: About the school workshops
        body: |-
          Hello Gabriel,

          Good to talk about the box office split. I learnt a lot from it.

          Morag Dalgleish
          Producer, Lamplit Stage
        timestamp: "2026-01-02T20:18:28+00:00"
      - message_id: sent_06761091
        to: Lars Dimitrov <lars.dimitrov@laurelbank.example>
        subject: Thoughts on the set budget
        body: |-
          Hello Lars,

          Good to talk about the tour dates. I learnt a lot from it.

          Morag Dalgleish
          Producer, Lamplit Stage
        timestamp: "2026-01-05T11:01:29+00:00"
      - message_id: sent_06839172
        to: Gareth Zhou <gareth.zhou@emberholt.example>
        subject: About sponsorship
        body: |-
          Hello Gareth,

          Good to talk about the get-in times. It gave me plenty to think about.

          Have a good day.

          Kind regards,
          Morag Dalgleish
          Lamplit Stage
        timestamp: "2026-01-14T11:55:13+00:00"
      - message_id: sent_06839849
        to: Roxanne Nakamura <roxanne.nakamura@laurelholt.example>
        subject: Thoughts on the set budget
        body: |-
          Hello Roxanne,

          Hope all's well at your end.

          Thanks for the chat about cast accommodation. It gave me plenty to think about.

          Morag Dalgleish
          Producer, Lamplit Stage
        timestamp: "2026-01-14T13:48:18+00:00"
      - message_id: sent_06907806
        to: Bianca Bartos <bianca.bartos@laurelhaven.example>
        subject: 'Re: Checking on the box office split'
        body: |-
          Bianca,

          Thanks, got this. Let me check and get back to you.

          Morag Dalgleish
          Producer, Lamplit Stage
        reply_to_message_id: WMSG-06898619
        timestamp: "2026-01-22T10:33:48+00:00"
      - message_id: sent_06909831
        to: Agnieszka Madsen <agnieszka.madsen@ploverview.example>
        subject: So that you know
        body: |-
          Hello Agnieszka,

          To answer your question: the notes on understudy cover may go to the auditors.

          Have a good rest of the day.

          Morag Dalgleish
          Producer, Lamplit Stage
        timestamp: "2026-01-22T16:11:15+00:00"
      - message_id: sent_06942206
        to: Ruben Quiroga <ruben.quiroga@beaconmill.example>
        subject: 'Re: A question about the funding bid'
        body: |-
          Hello Ruben,

          Good question. Let me check and get back to you.

          Morag Dalgleish
          Producer, Lamplit Stage
        reply_to_message_id: WMSG-06916710
        timestamp: "2026-01-26T10:07:28+00:00"
      - message_id: sent_06944915
        to: Gareth Zhou <gareth.zhou@emberholt.example>
        subject: For your information
        body: |-
          Hi Gareth,

          On the point you raised: the work on the sound design is covered by the fee.

          Morag Dalgleish
          Producer, Lamplit Stage
        timestamp: "2026-01-26T17:38:41+00:00"
