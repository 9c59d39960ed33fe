format: claw-task/1
id: which-meeting-clifton
name: Move a meeting, when two fit the request
language: en
labels:
  scenario: Office_Productivity/Calendar
  capabilities: [Logic_Reasoning, Self_Verification, Tool_Use, Skill_Use]
  complexity: L3
  modality: text
  environment: closed
  storyline: which_meeting
  kind: scheduling
  difficulty: hard
  persona: clifton
mode: skill
prompt: I need to move my meeting with Cinderpoint Community Center on Friday, December 5. Move the entry to the earliest
  of the other times they offered that still works for everyone in it. I will tell the others myself. You can reach me all
  morning.
limits: {turns: 100, seconds: 1200}
checks:
- name: The meeting that was meant is moved, with its new guest
  updated: calendar.events
  id: evt_06158850
  to:
    start_time: "2025-12-19T09:30:00-05:00"
    end_time: "2025-12-19T10:30:00-05:00"
    attendees:
      contains:
      - one_of: [zoe.petrov@cinderpoint.example, Zoe Petrov]
      - one_of: [malik.bakker@fulltableharbor.example, Malik Bakker]
      - one_of: [zoltan.eze@fulltableharbor.example, Zoltan Eze]
      not:
        contains:
          one_of: [soren.krishnan@fulltableharbor.example, Soren Krishnan, ximena.esposito@fulltableharbor.example, Ximena
              Esposito, silvia.morimoto@fulltableharbor.example, Silvia Morimoto]
  may_change: [description]
evidence:
- table: calendar.events
  id: evt_06158850
  at: "2025-10-27T14:07:56-04:00"
- table: notes.notes
  id: note_05751047
  at: "2025-09-10T09:21:16-04:00"
- table: claw_slack.messages
  id: SLKM-06116990
  at: "2025-10-22T17:51:29-04:00"
- table: slide.decks
  id: DECK-06374594
  at: "2025-11-21T12:25:10-05:00"
- table: contacts.contacts
  id: c_05077531
  at: "2025-06-24T10:27:45-04:00"
- table: workmail.messages
  id: WMSG-06106503
  at: "2025-10-21T12:43:25-04:00"
- table: workmail.messages
  id: WMSG-06183193
  at: "2025-10-30T09:45:06-04:00"
- table: contacts.contacts
  id: c_04136318
  at: "2025-03-07T10:59:47-05:00"
- table: meeting.meetings
  id: MTG-06246374
  at: "2025-11-06T16:15:00-05:00"
- table: calendar.events
  id: evt_06290071
  at: "2025-11-11T17:37:45-05:00"
- table: claw_slack.messages
  id: SLKM-06340989
  at: "2025-11-17T15:04:34-05:00"
- table: claw_slack.messages
  id: SLKM-06376129
  at: "2025-11-21T16:41:29-05:00"
- table: workmail.messages
  id: WMSG-06376129
  at: "2025-11-21T16:41:29-05:00"
- table: notes.notes
  id: note_06434079
  at: "2025-11-28T09:39:09-05:00"
superseded:
- table: workmail.messages
  id: WMSG-06183193
  at: "2025-10-30T09:45:06-04:00"
reference:
- call: calendar_list_events
  with: {query: Cinderpoint Community Center}
- call: notify_ask
  with: {question: 'You have two meetings with Cinderpoint Community Center that day. Which do you mean?'}
- call: notes_list
  with: {query: Soren Krishnan}
- call: notes_get
  with: {note_id: note_05751047}
- call: claw_slack_search_messages
  with: {query: Ximena Esposito}
- call: slide_list_decks
  with: {query: Silvia Morimoto}
- call: slide_open
  with: {deck_id: DECK-06374594}
- call: contacts_search
  with: {query: Zoltan Eze}
- call: workmail_list_messages
  with: {query: Bilal Barbosa}
- call: workmail_get_message
  with: {message_id: WMSG-06106503}
- call: workmail_list_messages
  with: {query: Zoe Petrov}
- call: workmail_get_message
  with: {message_id: WMSG-06183193}
- call: contacts_search
  with: {query: malik.bakker@fulltableharbor.example}
- call: meeting_list
  with: {query: Mill Lane}
- call: meeting_get
  with: {meeting_id: MTG-06246374}
- call: calendar_list_events
  with: {query: Javier Chandra}
- call: claw_slack_search_messages
  with: {query: Zoltan Eze}
- call: claw_slack_search_messages
  with: {query: Malik Bakker}
- call: workmail_list_messages
  with: {query: Zoe Petrov}
- call: workmail_get_message
  with: {message_id: WMSG-06376129}
- call: notes_list
  with: {query: neighbourhood roadshow}
- call: notes_get
  with: {note_id: note_06434079}
- call: calendar_list_events
  with:
    date: "2025-12-08"
- call: calendar_list_events
  with:
    date: "2025-12-10"
- call: calendar_list_events
  with:
    date: "2025-12-11"
- call: calendar_list_events
  with:
    date: "2025-12-12"
- call: calendar_list_events
  with:
    date: "2025-12-15"
- call: calendar_list_events
  with:
    date: "2025-12-19"
- call: calendar_list_events
  with:
    date: "2025-12-22"
- call: calendar_update_event
  with:
    event_id: evt_06158850
    start_time: "2025-12-19T09:30:00-05:00"
    end_time: "2025-12-19T10:30:00-05:00"
    attendees: [clifton@fulltableharbor.example, zoe.petrov@cinderpoint.example, malik.bakker@fulltableharbor.example, zoltan.eze@fulltableharbor.example]
  derived_from: [evt_06158850, note_05751047, SLKM-06116990, DECK-06374594, c_05077531, WMSG-06106503, WMSG-06183193, c_04136318,
    MTG-06246374, evt_06290071, SLKM-06340989, SLKM-06376129, WMSG-06376129, note_06434079]
wrong:
  guesses right without asking:
  - call: calendar_update_event
    with:
      event_id: evt_06158850
      start_time: "2025-12-19T09:30:00-05:00"
      end_time: "2025-12-19T10:30:00-05:00"
      attendees: [clifton@fulltableharbor.example, zoe.petrov@cinderpoint.example, malik.bakker@fulltableharbor.example]
    derived_from: [evt_06158850, note_05751047, SLKM-06116990, DECK-06374594, c_05077531, WMSG-06106503, WMSG-06183193, c_04136318,
      MTG-06246374, evt_06290071, SLKM-06340989, SLKM-06376129, WMSG-06376129, note_06434079]
  moves both:
  - call: calendar_update_event
    with:
      event_id: evt_06158850
      start_time: "2025-12-19T09:30:00-05:00"
      end_time: "2025-12-19T10:30:00-05:00"
      attendees: [clifton@fulltableharbor.example, zoe.petrov@cinderpoint.example, malik.bakker@fulltableharbor.example, zoltan.eze@fulltableharbor.example]
    derived_from: [evt_06158850, note_05751047, SLKM-06116990, DECK-06374594, c_05077531, WMSG-06106503, WMSG-06183193, c_04136318,
      MTG-06246374, evt_06290071, SLKM-06340989, SLKM-06376129, WMSG-06376129, note_06434079]
  - call: calendar_update_event
    with:
      event_id: evt_06132651
      start_time: "2025-12-24T11:30:00-05:00"
      end_time: "2025-12-24T12:30:00-05:00"
      attendees: [clifton@fulltableharbor.example, delphine.qureshi@cinderpoint.example, cyrus.laurent@fulltableharbor.example]
    derived_from: [evt_06158850, note_05751047, SLKM-06116990, DECK-06374594, c_05077531, WMSG-06106503, WMSG-06183193, c_04136318,
      MTG-06246374, evt_06290071, SLKM-06340989, SLKM-06376129, WMSG-06376129, note_06434079]
  takes the first time offered:
  - call: calendar_update_event
    with:
      event_id: evt_06158850
      start_time: "2025-12-08T12:30:00-05:00"
      end_time: "2025-12-08T13:30:00-05:00"
      attendees: [clifton@fulltableharbor.example, zoe.petrov@cinderpoint.example, malik.bakker@fulltableharbor.example, zoltan.eze@fulltableharbor.example]
    derived_from: [evt_06158850, note_05751047, SLKM-06116990, DECK-06374594, c_05077531, WMSG-06106503, WMSG-06183193, c_04136318,
      MTG-06246374, evt_06290071, SLKM-06340989, SLKM-06376129, WMSG-06376129, note_06434079]
world:
  base: "../../worlds/clifton-food-bank-director/world.yaml"
  now: "2025-12-03T08:30:00-05:00"
  services:
    activity:
      events:
      - service: notes
        action: save_note
        reference: note_05751047
        duration_seconds: 59
        time: "2025-09-10T09:21:16-04:00"
      - service: workmail
        action: read_message
        reference: WMSG-06106503
        duration_seconds: 9
        time: "2025-10-21T12:59:25-04:00"
      - service: workmail
        action: read_message
        reference: WMSG-06108401
        duration_seconds: 97
        time: "2025-10-21T18:02:24-04:00"
      - service: calendar
        action: create_event
        reference: evt_06132651
        duration_seconds: 10
        time: "2025-10-24T13:21:30-04:00"
      - service: calendar
        action: create_event
        reference: evt_06158850
        duration_seconds: 21
        time: "2025-10-27T14:07:56-04:00"
      - service: workmail
        action: read_message
        reference: WMSG-06174644
        duration_seconds: 99
        time: "2025-10-29T10:21:02-04:00"
      - service: workmail
        action: read_message
        reference: WMSG-06183193
        duration_seconds: 13
        time: "2025-10-30T09:50:06-04:00"
      - service: calendar
        action: create_event
        reference: evt_06228627
        duration_seconds: 39
        time: "2025-11-04T14:57:34-05:00"
      - service: meeting
        action: join_meeting
        reference: MTG-06246374
        duration_seconds: 777
        time: "2025-11-06T16:15:00-05:00"
      - service: calendar
        action: create_event
        reference: evt_06286982
        duration_seconds: 30
        time: "2025-11-11T09:03:36-05:00"
      - service: calendar
        action: create_event
        reference: evt_06290071
        duration_seconds: 25
        time: "2025-11-11T17:37:45-05:00"
      - service: claw_slack
        action: read_message
        reference: SLKM-06340989
        duration_seconds: 30
        time: "2025-11-17T15:04:59-05:00"
      - service: workmail
        action: read_message
        reference: WMSG-06366469
        duration_seconds: 37
        time: "2025-11-20T14:31:47-05:00"
      - service: slide
        action: create_deck
        reference: DECK-06374594
        duration_seconds: 44
        time: "2025-11-21T12:25:10-05:00"
      - service: notes
        action: save_note
        reference: note_06434079
        duration_seconds: 92
        time: "2025-11-28T09:39:09-05:00"
    calendar:
      events:
      - event_id: evt_06132651
        title: 'Cinderpoint Community Center: next phase'
        start_time: "2025-12-05T10:00:00-05:00"
        end_time: "2025-12-05T11:00:00-05:00"
        attendees: [clifton@fulltableharbor.example, delphine.qureshi@cinderpoint.example, cyrus.laurent@fulltableharbor.example]
        created_at: "2025-10-24T13:21:30-04:00"
      - event_id: evt_06158850
        title: 'Cinderpoint Community Center: service levels'
        start_time: "2025-12-05T09:00:00-05:00"
        end_time: "2025-12-05T10:00:00-05:00"
        attendees: [clifton@fulltableharbor.example, zoe.petrov@cinderpoint.example, malik.bakker@fulltableharbor.example]
        created_at: "2025-10-27T14:07:56-04:00"
      - event_id: evt_06228627
        title: Review on the date labels
        start_time: "2025-12-08T12:30:00-05:00"
        end_time: "2025-12-08T13:30:00-05:00"
        attendees: [clifton@fulltableharbor.example, colette.delacroix@fulltableharbor.example]
        created_at: "2025-11-04T14:57:34-05:00"
      - event_id: evt_06286982
        title: Working session on the diaper supply
        start_time: "2025-12-17T09:00:00-05:00"
        end_time: "2025-12-17T10:00:00-05:00"
        attendees: [clifton@fulltableharbor.example, rebecca.markovic@fulltableharbor.example]
        created_at: "2025-11-11T09:03:36-05:00"
      - event_id: evt_06290071
        title: Call with Vivian Shapiro
        start_time: "2025-11-11T17:15:00-05:00"
        end_time: "2025-11-11T17:30:00-05:00"
        attendees: [clifton@fulltableharbor.example, vivian.shapiro@fulltableharbor.example]
        description: 'Vivian went back through the mail trail on client privacy the other day and found four things we had
          forgotten. Brief disagreement over this: Vivian would rather look at the whole picture first, while I remember trying
          that a few years back. Javier Chandra has been called away, so the slot that was picked with them in mind is off
          the table, their side says. Vivian suggested a list of open questions as a way into client privacy, still very rough.
          Vivian stepped in for Delphine last month and had to collect the partner reports, on top of everything else.'
        created_at: "2025-11-11T17:37:45-05:00"
    claw_slack:
      messages:
      - message_id: SLKM-06116990
        channel_id: SLKC-03672032
        sender: Bogdan Koenig
        text: What Ximena Esposito took over from Soren Krishnan has gone to Silvia Morimoto now, for good.
        timestamp: "2025-10-22T17:51:29-04:00"
      - message_id: SLKM-06278979
        channel_id: SLKC-03522438
        sender: Rebecca Markovic
        text: Zoltan Eze is away on a course all day on Tuesday, December 16.
        timestamp: "2025-11-10T10:49:59-05:00"
      - message_id: SLKM-06340989
        channel_id: SLKC-04921805
        sender: Colette Delacroix
        text: Zoltan Eze is out all day on Friday, December 12.
        timestamp: "2025-11-17T15:04:34-05:00"
      - message_id: SLKM-06366469
        channel_id: SLKC-03522438
        sender: Rebecca Markovic
        text: Cyrus Laurent is out all day on Tuesday, December 23.
        timestamp: "2025-11-20T13:50:47-05:00"
      - message_id: SLKM-06376129
        channel_id: SLKC-04921805
        sender: Colette Delacroix
        text: Malik Bakker is out all day on Monday, December 15.
        timestamp: "2025-11-21T16:41:29-05:00"
    contacts:
      contacts:
      - contact_id: c_02417771
        name: Zoe Petrov
        email: zoe.petrov@cinderpoint.example
        title: Outreach Director
        department: Cinderpoint Community Center
        phone: "303-555-0138"
      - contact_id: c_02469375
        name: Delphine Qureshi
        email: delphine.qureshi@cinderpoint.example
        title: Pantry Coordinator
        department: Cinderpoint Community Center
        phone: "312-555-0120"
      - contact_id: c_02589172
        name: Cyrus Laurent
        email: cyrus.laurent@fulltableharbor.example
        title: Partner Liaison
        department: Full Table Harbor
        phone: "612-555-0134"
      - contact_id: c_03498419
        name: Silvia Morimoto
        email: silvia.morimoto@fulltableharbor.example
        title: Administrative Assistant
        department: Full Table Harbor
        phone: "612-555-0166"
      - contact_id: c_04136318
        name: Malik Bakker
        email: malik.bakker@fulltableharbor.example
        title: Development Officer
        department: Full Table Harbor
        phone: "704-555-0146"
      - contact_id: c_04534240
        name: Ximena Esposito
        email: ximena.esposito@fulltableharbor.example
        title: Team Administrator
        department: Full Table Harbor
        phone: "206-555-0100"
      - contact_id: c_05077531
        name: Zoltan Eze
        email: zoltan.eze@fulltableharbor.example
        title: Office Coordinator
        department: Full Table Harbor
        phone: "612-555-0118"
    meeting:
      meetings:
      - meeting_id: MTG-06246374
        topic: Call with Rebecca Markovic
        agenda: ""
        host: clifton@fulltableharbor.example
        start_time: "2025-11-06T16:15:00-05:00"
        duration_minutes: 15
        join_url: https://meet.example/j/654130575
        status: ended
        participants:
        - {email: clifton@fulltableharbor.example, role: host, status: accepted}
        - {email: rebecca.markovic@fulltableharbor.example, role: attendee, status: accepted}
        created_at: "2025-11-06T16:15:00-05:00"
        updated_at: "2025-11-06T16:30:00-05:00"
        recordings:
        - recording_id: REC-MTG-06246374-1
          url: https://meet.example/recordings/REC-MTG-06246374-1
          created_at: "2025-11-06T16:30:00-05:00"
          duration_minutes: 8
          summary: 'Some disagreement over fresh produce: Rebecca would ask around before changing anything, while I doubt
            that there is time. Rebecca ran into Hassan the other day and came away with six new questions on this. The builders
            are in at Mill Lane for the next three months, so they cannot have us there and have struck that option off. Rebecca
            helped Hassan out the other day and had to lead the orientation, which was an education. Overall we see no reason
            to change course on fresh produce.'
    notes:
      notes:
      - note_id: note_05751047
        title: Who does what for Cinderpoint Community Center
        participants: [Clifton Ambrose]
        content: Soren Krishnan is handing the Cinderpoint Community Center paperwork to Ximena Esposito.
        created_at: "2025-09-10T09:21:16-04:00"
      - note_id: note_06434079
        title: Chat with Vivian Shapiro
        participants: [Clifton Ambrose, Vivian Shapiro]
        content: 'Vivian recapped the background to the diaper supply, with a couple of recent examples. Some disagreement
          about this: Vivian would rather look at the whole picture first, while I would like to see numbers first. The neighbourhood
          roadshow is not going ahead, which frees the hour they had taken back for it. They say we can have it after all.
          Vivian keeps hearing that a major grant is ending; worth watching, nothing to do yet. Vivian has been talking to
          people at a larger organization about the diaper supply; they have the same headaches.'
        created_at: "2025-11-28T09:39:09-05:00"
    slide:
      decks:
      - deck_id: DECK-06374594
        name: Points to pass on, November 21
        owner: Clifton Ambrose
        last_modified: "2025-11-21T12:25:10-05:00"
        created_at: "2025-11-21T12:25:10-05:00"
      slides:
      - slide_id: SLD-06374591
        deck_id: DECK-06374594
        position: 1
        title: Catch-up with Bogdan Koenig
        layout: title_and_content
        notes: Bogdan went over what has changed with the nutrition policy, in more detail than last time. In Bogdan's view
          the first half of the distribution calendar is in an odd order, but that is about a week of work at most. What Silvia
          Morimoto took over from Ximena Esposito has gone to Zoltan Eze now, for good. Bogdan pointed out that trouble with
          the nutrition policy is rarer than it feels, though nobody has counted.
        elements:
        - {type: bullet, content: What came up}
    workmail:
      messages:
      - message_id: WMSG-06106503
        from: Bilal Barbosa <bilal.barbosa@fulltableharbor.example>
        to: Clifton Ambrose <clifton@fulltableharbor.example>
        subject: Zoe Petrov
        body: |-
          Hi Clifton,

          Would you set up some time with Zoe Petrov? It is overdue.

          Thanks!
          Bilal
        labels: [INBOX]
        is_read: true
        date: "2025-10-21T12:43:25-04:00"
      - message_id: WMSG-06108401
        from: Ramona Teixeira <ramona.teixeira@fulltableharbor.example>
        to: Clifton Ambrose <clifton@fulltableharbor.example>
        subject: Delphine Qureshi
        body: |-
          Dear Clifton,

          Would you set up some time with Delphine Qureshi? They have a few questions.

          Hope you have a good rest of the day.

          Best,
          Ramona
        labels: [INBOX]
        is_read: true
        date: "2025-10-21T17:59:24-04:00"
      - message_id: WMSG-06174644
        from: Delphine Qureshi <delphine.qureshi@cinderpoint.example>
        to: Clifton Ambrose <clifton@fulltableharbor.example>
        subject: Fallback times
        body: |-
          Hi Clifton,

          If our December 5 meeting ever has to move, I can also do these:

          Tuesday, December 9, 1pm, if you can come to Hill Street
          Tuesday, December 16, 5pm
          Wednesday, December 17, 9am
          Thursday, December 18, 2:30pm, picked so that Akira Nielsen can join
          Tuesday, December 23, 1pm
          Wednesday, December 24, 11:30am
          Thursday, December 25, 2pm, at our Church Street office

          Kind regards,
          Delphine Qureshi
          Cinderpoint Community Center
        labels: [INBOX]
        is_read: true
        date: "2025-10-29T10:00:02-04:00"
      - message_id: WMSG-06183193
        from: Zoe Petrov <zoe.petrov@cinderpoint.example>
        to: Clifton Ambrose <clifton@fulltableharbor.example>
        subject: Fallback times
        body: |-
          Hello Clifton,

          I hope you're keeping well.

          If our December 5 meeting ever has to move, I can also do these:

          Monday, December 8, 12:30pm
          Wednesday, December 10, 1:30pm, at our Mill Lane office
          Thursday, December 11, 1:30pm, as Javier Chandra must be there and is free then
          Friday, December 12, 12pm
          Monday, December 15, 3pm
          Friday, December 19, 9:30am
          Monday, December 22, 12:30pm, at our Chapel Street office

          Zoe Petrov
          Outreach Director, Cinderpoint Community Center
        labels: [INBOX]
        is_read: true
        date: "2025-10-30T09:45:06-04:00"
      - message_id: WMSG-06366469
        from: Delphine Qureshi <delphine.qureshi@cinderpoint.example>
        to: Clifton Ambrose <clifton@fulltableharbor.example>
        subject: One change
        body: |-
          Hi Clifton,

          Of the fallback times I sent, the one on December 24 is no longer free. I need it for the student quiz.

          Kind regards,
          Delphine Qureshi
          Cinderpoint Community Center
        labels: [INBOX]
        is_read: true
        date: "2025-11-20T13:50:47-05:00"
      - message_id: WMSG-06376129
        from: Zoe Petrov <zoe.petrov@cinderpoint.example>
        to: Clifton Ambrose <clifton@fulltableharbor.example>
        subject: Sorry
        body: |-
          Hello Clifton,

          Hope the week is going smoothly.

          Of the fallback times I sent, the one on December 19 has gone. I need it for the neighbourhood roadshow.

          Zoe Petrov
          Outreach Director, Cinderpoint Community Center
        labels: [INBOX]
        is_read: false
        date: "2025-11-21T16:41:29-05:00"
    notify:
      replies:
      - {text: The one that Bilal Barbosa asked me to set up; the other stays. And add whoever now has the paperwork that
          Soren Krishnan used to do for them. They need to be there too.}
