format: claw-task/1
id: which-meeting-dante
name: Move a meeting, when two fit the request
language: en
labels:
  scenario: Office_Productivity/Calendar
  capabilities: [Logic_Reasoning, Self_Verification, Tool_Use]
  complexity: L3
  modality: text
  environment: closed
  storyline: which_meeting
  kind: scheduling
  difficulty: hard
  persona: dante
mode: tool
prompt: I need to move my meeting with Garnetbrook Capital on Friday, March 13. Move the entry to the earliest of the other
  times they offered that still works for everyone in it. I will tell the others myself. You can reach me all morning.
limits: {turns: 100, seconds: 1200}
checks:
- name: The meeting that was meant is moved, with its new guest
  updated: calendar.events
  id: evt_06970721
  to:
    start_time: "2026-03-27T09:00:00-05:00"
    end_time: "2026-03-27T10:00:00-05:00"
    attendees:
      contains:
      - one_of: [hannah.gomes@garnetbrook.example, Hannah Gomes]
      - one_of: [francesca.hussain@figandladle.example, Francesca Hussain]
      - one_of: [bianca.fairbairn@figandladle.example, Bianca Fairbairn]
      not:
        contains:
          one_of: [federico.medina@figandladle.example, Federico Medina, theo.kovac@figandladle.example, Theo Kovac, roxanne.yilmaz@figandladle.example,
            Roxanne Yilmaz]
  may_change: [description]
evidence:
- table: calendar.events
  id: evt_06970721
  at: "2026-01-29T11:19:33-06:00"
- table: notes.notes
  id: note_06478341
  at: "2025-12-03T11:36:08-06:00"
- table: claw_slack.messages
  id: SLKM-06824154
  at: "2026-01-12T12:12:09-06:00"
- table: calendar.events
  id: evt_07041354
  at: "2026-02-06T15:31:58-06:00"
- table: contacts.contacts
  id: c_05546530
  at: "2025-08-17T16:14:13-05:00"
- table: workmail.messages
  id: WMSG-06918438
  at: "2026-01-23T10:06:12-06:00"
- table: workmail.messages
  id: WMSG-07006682
  at: "2026-02-02T15:13:17-06:00"
- table: contacts.contacts
  id: c_04249452
  at: "2025-03-20T13:14:50-05:00"
- table: meeting.meetings
  id: MTG-07040082
  at: "2026-02-06T12:00:00-06:00"
- table: meeting.meetings
  id: MTG-07084271
  at: "2026-02-11T14:45:00-06:00"
- table: todo.tasks
  id: todo_07187178
  at: "2026-02-23T12:35:41-06:00"
- table: claw_notion.pages
  id: NPAG-07196527
  at: "2026-02-24T14:34:06-06:00"
- table: workmail.messages
  id: WMSG-07196527
  at: "2026-02-24T14:34:06-06:00"
- table: claw_notion.pages
  id: NPAG-07257130
  at: "2026-03-03T14:54:11-06:00"
superseded:
- table: workmail.messages
  id: WMSG-07006682
  at: "2026-02-02T15:13:17-06:00"
reference:
- call: calendar_list_events
  with: {query: Garnetbrook Capital}
- call: notify_ask
  with: {question: 'You have two meetings with Garnetbrook Capital that day. Which do you mean?'}
- call: notes_list
  with: {query: Federico Medina}
- call: notes_get
  with: {note_id: note_06478341}
- call: claw_slack_search_messages
  with: {query: Theo Kovac}
- call: calendar_list_events
  with: {query: Hollythorpe Heath}
- call: contacts_search
  with: {query: Bianca Fairbairn}
- call: workmail_list_messages
  with: {query: Samir Pereira}
- call: workmail_get_message
  with: {message_id: WMSG-06918438}
- call: workmail_list_messages
  with: {query: Hannah Gomes}
- call: workmail_get_message
  with: {message_id: WMSG-07006682}
- call: contacts_search
  with: {query: francesca.hussain@figandladle.example}
- call: meeting_list
  with: {query: brass keyrings}
- call: meeting_get
  with: {meeting_id: MTG-07040082}
- call: meeting_list
  with: {query: Peruvian notary}
- call: meeting_get
  with: {meeting_id: MTG-07084271}
- call: todo_list_tasks
  with: {query: tin-roofed lodge}
- call: claw_notion_search
  with: {query: restoring accordions}
- call: claw_notion_get_page
  with: {page_id: NPAG-07196527}
- call: workmail_list_messages
  with: {query: Hannah Gomes}
- call: workmail_get_message
  with: {message_id: WMSG-07196527}
- call: claw_notion_search
  with: {query: choristers' bazaar}
- call: claw_notion_get_page
  with: {page_id: NPAG-07257130}
- call: calendar_list_events
  with:
    date: "2026-03-16"
- call: calendar_list_events
  with:
    date: "2026-03-20"
- call: calendar_list_events
  with:
    date: "2026-03-23"
- call: calendar_list_events
  with:
    date: "2026-03-25"
- call: calendar_list_events
  with:
    date: "2026-03-26"
- call: calendar_list_events
  with:
    date: "2026-03-27"
- call: calendar_list_events
  with:
    date: "2026-04-02"
- call: calendar_update_event
  with:
    event_id: evt_06970721
    start_time: "2026-03-27T09:00:00-05:00"
    end_time: "2026-03-27T10:00:00-05:00"
    attendees: [dante@figandladle.example, hannah.gomes@garnetbrook.example, francesca.hussain@figandladle.example, bianca.fairbairn@figandladle.example]
  derived_from: [evt_06970721, note_06478341, SLKM-06824154, evt_07041354, c_05546530, WMSG-06918438, WMSG-07006682, c_04249452,
    MTG-07040082, MTG-07084271, todo_07187178, NPAG-07196527, WMSG-07196527, NPAG-07257130]
wrong:
  guesses right without asking:
  - call: calendar_update_event
    with:
      event_id: evt_06970721
      start_time: "2026-03-27T09:00:00-05:00"
      end_time: "2026-03-27T10:00:00-05:00"
      attendees: [dante@figandladle.example, hannah.gomes@garnetbrook.example, francesca.hussain@figandladle.example]
    derived_from: [evt_06970721, note_06478341, SLKM-06824154, evt_07041354, c_05546530, WMSG-06918438, WMSG-07006682, c_04249452,
      MTG-07040082, MTG-07084271, todo_07187178, NPAG-07196527, WMSG-07196527, NPAG-07257130]
  moves both:
  - call: calendar_update_event
    with:
      event_id: evt_06970721
      start_time: "2026-03-27T09:00:00-05:00"
      end_time: "2026-03-27T10:00:00-05:00"
      attendees: [dante@figandladle.example, hannah.gomes@garnetbrook.example, francesca.hussain@figandladle.example, bianca.fairbairn@figandladle.example]
    derived_from: [evt_06970721, note_06478341, SLKM-06824154, evt_07041354, c_05546530, WMSG-06918438, WMSG-07006682, c_04249452,
      MTG-07040082, MTG-07084271, todo_07187178, NPAG-07196527, WMSG-07196527, NPAG-07257130]
  - call: calendar_update_event
    with:
      event_id: evt_07004731
      start_time: "2026-03-31T16:30:00-05:00"
      end_time: "2026-03-31T17:30:00-05:00"
      attendees: [dante@figandladle.example, padraig.sinclair@garnetbrook.example, kamala.pryce@figandladle.example]
    derived_from: [evt_06970721, note_06478341, SLKM-06824154, evt_07041354, c_05546530, WMSG-06918438, WMSG-07006682, c_04249452,
      MTG-07040082, MTG-07084271, todo_07187178, NPAG-07196527, WMSG-07196527, NPAG-07257130]
  takes the first time offered:
  - call: calendar_update_event
    with:
      event_id: evt_06970721
      start_time: "2026-03-16T12:00:00-05:00"
      end_time: "2026-03-16T13:00:00-05:00"
      attendees: [dante@figandladle.example, hannah.gomes@garnetbrook.example, francesca.hussain@figandladle.example, bianca.fairbairn@figandladle.example]
    derived_from: [evt_06970721, note_06478341, SLKM-06824154, evt_07041354, c_05546530, WMSG-06918438, WMSG-07006682, c_04249452,
      MTG-07040082, MTG-07084271, todo_07187178, NPAG-07196527, WMSG-07196527, NPAG-07257130]
world:
  base: "../../worlds/dante-restaurant-owner/world.yaml"
  now: "2026-03-09T08:30:00-05:00"
  services:
    activity:
      events:
      - service: notes
        action: save_note
        reference: note_06478341
        duration_seconds: 22
        time: "2025-12-03T11:36:08-06:00"
      - service: workmail
        action: read_message
        reference: WMSG-06918438
        duration_seconds: 75
        time: "2026-01-23T10:21:12-06:00"
      - service: workmail
        action: read_message
        reference: WMSG-06920201
        duration_seconds: 54
        time: "2026-01-23T15:42:32-06:00"
      - service: calendar
        action: create_event
        reference: evt_06970721
        duration_seconds: 13
        time: "2026-01-29T11:19:33-06:00"
      - service: calendar
        action: create_event
        reference: evt_07004731
        duration_seconds: 13
        time: "2026-02-02T09:47:57-06:00"
      - service: workmail
        action: read_message
        reference: WMSG-07006682
        duration_seconds: 38
        time: "2026-02-02T15:23:17-06:00"
      - service: workmail
        action: read_message
        reference: WMSG-07033052
        duration_seconds: 332
        time: "2026-02-05T17:13:09-06:00"
      - service: calendar
        action: create_event
        reference: evt_07039673
        duration_seconds: 11
        time: "2026-02-06T10:51:36-06:00"
      - service: meeting
        action: join_meeting
        reference: MTG-07040082
        duration_seconds: 808
        time: "2026-02-06T12:00:00-06:00"
      - service: calendar
        action: create_event
        reference: evt_07041354
        duration_seconds: 24
        time: "2026-02-06T15:31:58-06:00"
      - service: meeting
        action: join_meeting
        reference: MTG-07084271
        duration_seconds: 808
        time: "2026-02-11T14:45:00-06:00"
      - service: notes
        action: save_note
        reference: note_07092527
        duration_seconds: 9
        time: "2026-02-12T13:40:40-06:00"
      - service: workmail
        action: send_message
        reference: sent_07126749
        duration_seconds: 259
        time: "2026-02-16T12:44:36-06:00"
      - service: calendar
        action: create_event
        reference: evt_07135197
        duration_seconds: 148
        time: "2026-02-17T12:12:46-06:00"
      - service: meeting
        action: join_meeting
        reference: MTG-07152673
        duration_seconds: 620
        time: "2026-02-19T12:45:00-06:00"
      - service: todo
        action: complete_task
        reference: todo_07187178
        duration_seconds: 55
        time: "2026-02-23T12:35:41-06:00"
      - service: todo
        action: create_task
        reference: todo_07187178
        duration_seconds: 17
        time: "2026-02-23T12:35:41-06:00"
      - service: claw_notion
        action: create_page
        reference: NPAG-07196527
        duration_seconds: 46
        time: "2026-02-24T14:34:06-06:00"
      - service: workmail
        action: read_message
        reference: WMSG-07196527
        duration_seconds: 88
        time: "2026-02-24T15:00:06-06:00"
      - service: notes
        action: save_note
        reference: note_07204330
        duration_seconds: 17
        time: "2026-02-25T12:14:50-06:00"
      - service: workmail
        action: read_message
        reference: WMSG-07204332
        duration_seconds: 16
        time: "2026-02-25T12:44:50-06:00"
      - service: claw_notion
        action: create_page
        reference: NPAG-07257130
        duration_seconds: 21
        time: "2026-03-03T14:54:11-06:00"
      - service: claw_notion
        action: create_page
        reference: NPAG-07264743
        duration_seconds: 16
        time: "2026-03-04T12:03:25-06:00"
    calendar:
      events:
      - event_id: evt_06970721
        title: 'Garnetbrook Capital: renewal'
        start_time: "2026-03-13T11:30:00-05:00"
        end_time: "2026-03-13T12:30:00-05:00"
        attendees: [dante@figandladle.example, hannah.gomes@garnetbrook.example, francesca.hussain@figandladle.example]
        description: Francesca Hussain joins us, as the one who looks after the brass keyrings.
        created_at: "2026-01-29T11:19:33-06:00"
      - event_id: evt_07004731
        title: 'Garnetbrook Capital: next phase'
        start_time: "2026-03-13T16:00:00-05:00"
        end_time: "2026-03-13T17:00:00-05:00"
        attendees: [dante@figandladle.example, padraig.sinclair@garnetbrook.example, kamala.pryce@figandladle.example]
        description: Kamala Pryce joins us, as the one who looks after the ceramic keyrings.
        created_at: "2026-02-02T09:47:57-06:00"
      - event_id: evt_07039673
        title: Review on kitchen overtime
        start_time: "2026-03-17T13:00:00-05:00"
        end_time: "2026-03-17T14:00:00-05:00"
        attendees: [dante@figandladle.example, oksana.watanabe@figandladle.example]
        created_at: "2026-02-06T10:51:36-06:00"
      - event_id: evt_07041354
        title: Chat with Beatriz Ainsworth
        start_time: "2026-02-06T15:15:00-06:00"
        end_time: "2026-02-06T15:30:00-06:00"
        attendees: [dante@figandladle.example, beatriz.ainsworth@figandladle.example]
        description: 'Picked up where we left off on the reservation policy, with Beatriz filling in the history. Separately:
          Beatriz noticed the other day that the mixer belt has snapped. That has been dealt with. The administrator who joined
          us from Hollythorpe Heath is going on secondment. Everything on that desk now belongs to Bianca Fairbairn, the one
          who is so keen on restoring accordions. Listed what we would ask an outsider about the reservation policy and got
          to twenty items, half of them duplicates. Beatriz covered for Chloe the other day and had to label the dry goods,
          which took an hour or two. I asked what would help most with the reservation policy, and Beatriz said fewer interruptions.'
        created_at: "2026-02-06T15:31:58-06:00"
      - event_id: evt_07135197
        title: Review on the delivery fees
        start_time: "2026-03-23T12:30:00-05:00"
        end_time: "2026-03-23T13:30:00-05:00"
        attendees: [dante@figandladle.example, ulrike.aguilar@figandladle.example]
        created_at: "2026-02-17T12:12:46-06:00"
    claw_notion:
      pages:
      - page_id: NPAG-07196527
        title: Chat with Quinn Haddad
        blocks:
        - {type: paragraph, text: 'Quinn described an awkward example to do with the gift cards from start to finish; nothing
            went wrong, but it took a couple of days. Talked through how the cash report gets made: Quinn does the first pass,
            Oksana checks it, and the whole thing takes most of a morning. Our administrator who is so keen on restoring accordions
            has all of Thursday, March 26 off, for a fair. Quinn pointed out that trouble with the gift cards is rarer than
            it feels, though nobody has counted.'}
        last_updated: "2026-02-24T14:34:06-06:00"
        created_at: "2026-02-24T14:34:06-06:00"
      - page_id: NPAG-07257130
        title: Chat with Rosalind Chaudhry
        blocks:
        - {type: paragraph, text: 'Side discussion about the ordering app, which logged Rosalind out four times in one morning.
            Rosalind had a chat with Neville a couple of weeks ago and came away with three new questions on the allergen
            labels. The choristers'' bazaar is cancelled, so the time that the client took back for it is on offer again.
            I asked what would help most with this, and Rosalind said hearing about changes sooner. The things that people
            ask Rosalind about the allergen labels could be answered from the catering quote. Talked through how the catering
            quote gets updated: Rosalind collects the details, Neville checks it, and the slow step is getting answers back.'}
        last_updated: "2026-03-03T14:54:11-06:00"
        created_at: "2026-03-03T14:54:11-06:00"
      - page_id: NPAG-07264743
        title: Chat with Ulrike Aguilar
        blocks:
        - {type: paragraph, text: 'Ulrike asked who else has worked on the cleaning checklist; a few guesses, no real answer.
            In other news: Ulrike reported recently that the ice machine has quit. It was put right the same day. The anglers''
            prize-giving is cancelled, so the time that the client took back for it is on offer again. Ulrike has noticed
            that trouble with the reservation policy mostly follows a handover, though nobody has counted. On balance we understand
            each other better on this.'}
        last_updated: "2026-03-04T12:03:25-06:00"
        created_at: "2026-03-04T12:03:25-06:00"
    claw_slack:
      messages:
      - message_id: SLKM-06824154
        channel_id: SLKC-05190032
        sender: Beatriz Ainsworth
        text: What Theo Kovac took over from Federico Medina has gone to Roxanne Yilmaz now, for good. That is the one who
          joined us from Hollythorpe Heath.
        timestamp: "2026-01-12T12:12:09-06:00"
    contacts:
      contacts:
      - contact_id: c_01405695
        name: Roxanne Yilmaz
        email: roxanne.yilmaz@figandladle.example
        title: Administrative Assistant
        department: Fig & Ladle
        phone: "206-555-0135"
      - contact_id: c_03352401
        name: Kamala Pryce
        email: kamala.pryce@figandladle.example
        title: Bar Lead
        department: Fig & Ladle
        phone: "206-555-0182"
      - contact_id: c_04249452
        name: Francesca Hussain
        email: francesca.hussain@figandladle.example
        title: Sous Chef
        department: Fig & Ladle
        phone: "503-555-0132"
      - contact_id: c_04258353
        name: Theo Kovac
        email: theo.kovac@figandladle.example
        title: Team Administrator
        department: Fig & Ladle
        phone: "206-555-0128"
      - contact_id: c_05121605
        name: Hannah Gomes
        email: hannah.gomes@garnetbrook.example
        title: Event Planner
        department: Garnetbrook Capital
        phone: "617-555-0167"
      - contact_id: c_05546530
        name: Bianca Fairbairn
        email: bianca.fairbairn@figandladle.example
        title: Office Coordinator
        department: Fig & Ladle
        phone: "312-555-0145"
      - contact_id: c_05820753
        name: Padraig Sinclair
        email: padraig.sinclair@garnetbrook.example
        title: Event Planner
        department: Garnetbrook Capital
        phone: "202-555-0181"
    meeting:
      meetings:
      - meeting_id: MTG-07040082
        topic: Word with Irina Madsen
        agenda: ""
        host: irina.madsen@figandladle.example
        start_time: "2026-02-06T12:00:00-06:00"
        duration_minutes: 15
        join_url: https://meet.example/j/257305587
        status: ended
        participants:
        - {email: irina.madsen@figandladle.example, role: host, status: accepted}
        - {email: dante@figandladle.example, role: attendee, status: accepted}
        created_at: "2026-02-06T12:00:00-06:00"
        updated_at: "2026-02-06T12:15:00-06:00"
        recordings:
        - recording_id: REC-MTG-07040082-1
          url: https://meet.example/recordings/REC-MTG-07040082-1
          created_at: "2026-02-06T12:15:00-06:00"
          duration_minutes: 14
          summary: Picked up where we left off on the allergen labels, with Irina filling in the history. Irina recapped where
            we are with this; nothing alarming. The colleague who looks after the brass keyrings is at the maker's all day
            on Monday, March 16, and can't be booked. The last page of the prep sheet is too long, though the rest reads well.
            Irina has noticed that trouble with the allergen labels mostly follows a handover, though nobody has counted.
      - meeting_id: MTG-07084271
        topic: Word with Ahmed Donnelly
        agenda: ""
        host: ahmed.donnelly@figandladle.example
        start_time: "2026-02-11T14:45:00-06:00"
        duration_minutes: 15
        join_url: https://meet.example/j/712094705
        status: ended
        participants:
        - {email: ahmed.donnelly@figandladle.example, role: host, status: accepted}
        - {email: dante@figandladle.example, role: attendee, status: accepted}
        created_at: "2026-02-11T14:45:00-06:00"
        updated_at: "2026-02-11T15:00:00-06:00"
        recordings:
        - recording_id: REC-MTG-07084271-1
          url: https://meet.example/recordings/REC-MTG-07084271-1
          created_at: "2026-02-11T15:00:00-06:00"
          duration_minutes: 8
          summary: 'Quick look at catering revenue month by month: fairly flat. Listed what we would ask an outsider about
            the prep list and got to twelve items, two of which matter. The client''s Peruvian notary has been called away,
            so they have taken back the time at which that person was to be around. Ahmed has noticed that trouble with this
            mostly follows a handover, going by the last five months. All in all there is less to argue about than we feared
            on the prep list.'
      - meeting_id: MTG-07152673
        topic: Catch-up with Neville Hoang
        agenda: ""
        host: neville.hoang@figandladle.example
        start_time: "2026-02-19T12:45:00-06:00"
        duration_minutes: 15
        join_url: https://meet.example/j/899013564
        status: ended
        participants:
        - {email: neville.hoang@figandladle.example, role: host, status: accepted}
        - {email: dante@figandladle.example, role: attendee, status: accepted}
        created_at: "2026-02-19T12:45:00-06:00"
        updated_at: "2026-02-19T13:00:00-06:00"
        recordings:
        - recording_id: REC-MTG-07152673-1
          url: https://meet.example/recordings/REC-MTG-07152673-1
          created_at: "2026-02-19T13:00:00-06:00"
          duration_minutes: 10
          summary: The last part of the menu draft is heavy on jargon, and it shows when you read it cold. Neville sketched
            a worked example to help newcomers with the reservation policy, still very rough. The client's visiting ergonomist
            has been called away, so they have taken back the time at which that person was to be around. Neville was reminded
            of a similar job a few years back, when a small trial saved a lot of argument.
    notes:
      notes:
      - note_id: note_06478341
        title: Who does what for Garnetbrook Capital
        participants: [Dante Marchetti]
        content: Federico Medina is handing the Garnetbrook Capital paperwork to Theo Kovac.
        created_at: "2025-12-03T11:36:08-06:00"
      - note_id: note_07092527
        title: Catch-up with Ulrike Aguilar
        participants: [Dante Marchetti, Ulrike Aguilar]
        content: 'Brief disagreement about the lease terms: Ulrike would start small and see, while I doubt that there is
          time. Ulrike compared notes with Pavel a couple of weeks ago and came away with three new questions on this. Our
          administrator who is so keen on restoring accordions has all of Wednesday, March 18 off, for a fair. Ulrike described
          an awkward example to do with the lease terms from start to finish; it passed through four pairs of hands. I asked
          what would help most with this, and Ulrike said fewer interruptions. Went over how the cleaning checklist gets made:
          Ulrike collects the details, Pavel checks it, and the slow step is getting answers back.'
        created_at: "2026-02-12T13:40:40-06:00"
      - note_id: note_07204330
        title: Chat with Rosalind Chaudhry
        participants: [Dante Marchetti, Rosalind Chaudhry]
        content: 'Rosalind pointed out that people mean different things when they talk about the allergen labels. Separately:
          Rosalind reported the other day that a deposit was never taken. It was put right the same day. The granite schoolhouse
          is closed for repairs, so the client has taken back the time that they offered us there. Rosalind has noticed that
          trouble with the allergen labels is rarer than it feels, going by the last six months.'
        created_at: "2026-02-25T12:14:50-06:00"
    todo:
      tasks:
      - task_id: todo_07187178
        title: Call with Quinn Haddad
        description: Quinn went back through the mail trail on the gift cards recently and found less than expected. From
          what Quinn has seen, people mean different things when they talk about this. The tin-roofed lodge is closed for
          repairs, so the client has taken back the time that they offered us there. Overall we see no reason to change course
          on the gift cards, as far as Loyalty card goes.
        due_date: "2026-02-23"
        status: completed
        priority: low
        created_at: "2026-02-23T12:35:41-06:00"
    workmail:
      messages:
      - message_id: WMSG-06918438
        from: Samir Pereira <samir.pereira@figandladle.example>
        to: Dante Marchetti <dante@figandladle.example>
        subject: Hannah Gomes
        body: |-
          Dante,

          Would you set up some time with Hannah Gomes? They have a few questions.

          Have a good day.

          - Samir
        labels: [INBOX]
        is_read: true
        date: "2026-01-23T10:06:12-06:00"
      - message_id: WMSG-06920201
        from: Penelope Sheridan <penelope.sheridan@figandladle.example>
        to: Dante Marchetti <dante@figandladle.example>
        subject: Padraig Sinclair
        body: |-
          Hi Dante,

          Could you set up some time with Padraig Sinclair? It is overdue.

          Have a good day.

          - Penelope
        labels: [INBOX]
        is_read: true
        date: "2026-01-23T14:59:32-06:00"
      - message_id: WMSG-07006682
        from: Hannah Gomes <hannah.gomes@garnetbrook.example>
        to: Dante Marchetti <dante@figandladle.example>
        subject: In case you need to move it
        body: |-
          Hi Dante,

          If our March 13 meeting ever has to move, I can also do these:

          Monday, March 16, 12pm. Our resident actuary is around then.
          Friday, March 20, 10am. Our Peruvian notary is around then.
          Monday, March 23, 12:30pm. That would be in the whitewashed pavilion.
          Wednesday, March 25, 1pm. That would be in the tin-roofed lodge.
          Thursday, March 26, 12:30pm. Our roving typographer is around then.
          Friday, March 27, 9am. That would be in the domed hangar.
          Thursday, April 2, 1pm. Our visiting typographer is around then.

          With thanks,
          Hannah Gomes, Garnetbrook Capital
        labels: [INBOX]
        is_read: true
        date: "2026-02-02T15:13:17-06:00"
      - message_id: WMSG-07033052
        from: Padraig Sinclair <padraig.sinclair@garnetbrook.example>
        to: Dante Marchetti <dante@figandladle.example>
        subject: In case you need to move it
        body: |-
          Hi Dante,

          If our March 13 meeting ever has to move, I can also do these:

          Tuesday, March 17, 1pm. Our Chilean cartographer is around then.
          Wednesday, March 18, 9:30am. Our Slovak linguist is around then.
          Thursday, March 19, 12:30pm. Our Icelandic meteorologist is around then.
          Tuesday, March 24, 1pm. Our visiting ergonomist is around then.
          Monday, March 30, 2:30pm. That would be in the granite schoolhouse.
          Tuesday, March 31, 4:30pm. That would be in the yellow brewhouse.
          Wednesday, April 1, 9:30am. That would be in the red-brick schoolhouse.

          Many thanks,
          Padraig Sinclair
          Event Planner, Garnetbrook Capital
        labels: [INBOX]
        is_read: true
        date: "2026-02-05T16:28:09-06:00"
      - message_id: WMSG-07196527
        from: Hannah Gomes <hannah.gomes@garnetbrook.example>
        to: Dante Marchetti <dante@figandladle.example>
        subject: My diary
        body: |-
          Hi Dante,

          Hope you're doing well.

          Of the fallback times I sent, the one on March 27 is no longer free. I need it for the choristers' bazaar.

          With thanks,
          Hannah Gomes, Garnetbrook Capital
        labels: [INBOX]
        is_read: true
        date: "2026-02-24T14:34:06-06:00"
      - message_id: WMSG-07204332
        from: Padraig Sinclair <padraig.sinclair@garnetbrook.example>
        to: Dante Marchetti <dante@figandladle.example>
        subject: One change
        body: |-
          Hi Dante,

          Of the fallback times I sent, the one on March 31 is no longer free. I need it for the anglers' prize-giving.

          Many thanks,
          Padraig Sinclair
          Event Planner, Garnetbrook Capital
        labels: [INBOX]
        is_read: true
        date: "2026-02-25T12:14:50-06:00"
      sent:
      - message_id: sent_07126749
        to: Ahmed Donnelly <ahmed.donnelly@figandladle.example>
        subject: Word with Ahmed Donnelly
        body: |-
          Ahmed -

          My notes from just now: Unrelated: Ahmed noticed a few days ago that the pilot light keeps going out. It took about a week to sort out. Good-natured disagreement over produce prices: Ahmed would rather look at the whole picture first, while I would like to see numbers first. The colleague who looks after the ceramic keyrings is at the maker's all day on Thursday, March 19, and can't be booked. The things that people ask Ahmed about this come from people in their first month.

          Many thanks,
          Dante
        timestamp: "2026-02-16T12:44:36-06:00"
    notify:
      replies:
      - {text: The one that Samir Pereira asked me to set up; the other stays. And add whoever now has the paperwork that
          Federico Medina used to do for them. They need to be there too.}
