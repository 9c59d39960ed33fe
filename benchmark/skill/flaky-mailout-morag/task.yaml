format: claw-task/1
id: flaky-mailout-morag
name: Send each client their refund, once, through failing services
language: en
labels:
  scenario: Office_Productivity/Email
  capabilities: [Math_Computation, Self_Verification, Tool_Use, Skill_Use]
  complexity: L3
  modality: text
  environment: closed
  storyline: flaky_mailout
  kind: workflow_execution
  difficulty: hard
  persona: morag
mode: skill
prompt: 'The Crossroads workshop is cancelled. Mail each organisation that booked and still needs telling, with the amount
  it gets back in the text: one separate mail to its contact, exactly once, and to nobody else. Things keep timing out today.
  Don''t edit any records.'
limits: {turns: 100, seconds: 1200}
fault_rate: 0.2
checks:
- name: Birchbridge Playhouse is told its refund, once
  created: '*mail.sent'
  where:
    to: office@yarrowford.example
    body: {contains: 1885}
- name: Flintcroft Playhouse is told its refund, once
  created: '*mail.sent'
  where:
    to: lakshmi.choi@office.flintcroft.example
    body: {contains: 1160}
- name: Umberbeck Festival is told its refund, once
  created: '*mail.sent'
  where:
    to: pavel.osei@team.umberbeck.example
    body: {contains: 1120}
- name: Flintmere Playhouse is told its refund, once
  created: '*mail.sent'
  where:
    to: delphine.hoang@flintmere.example
    body: {contains: 1885}
- name: Merlinstone Festival is told its refund, once
  created: '*mail.sent'
  where:
    to: sabine.macaulay@merlinstone.example
    body: {contains: 1305}
- name: Garnetcourt Arts Centre is told its refund, once
  created: '*mail.sent'
  where:
    to: lars.lombardi@garnetcourt.example
    body: {contains: 1485}
evidence:
- table: sheet.workbooks
  id: WB-06035928
  at: "2025-10-13T13:41:14+01:00"
- table: claw_notion.pages
  id: NPAG-05991386
  at: "2025-10-08T09:57:11+01:00"
- table: claw_slack.messages
  id: SLKM-06823262
  at: "2026-01-12T15:42:56+00:00"
- table: notes.notes
  id: note_06855628
  at: "2026-01-16T09:37:58+00:00"
- table: workmail.messages
  id: WMSG-06104593
  at: "2025-10-21T12:24:45+01:00"
- table: notes.notes
  id: note_06656833
  at: "2025-12-24T09:25:35+00:00"
- table: claw_notion.pages
  id: NPAG-06553943
  at: "2025-12-12T11:36:44+00:00"
- table: notes.notes
  id: note_06883585
  at: "2026-01-19T15:16:40+00:00"
- table: workmail.messages
  id: WMSG-06416919
  at: "2025-11-26T14:59:15+00:00"
- table: slide.decks
  id: DECK-06736240
  at: "2026-01-02T13:59:42+00:00"
- table: workmail.sent
  id: sent_06736238
  at: "2026-01-02T13:59:42+00:00"
- table: slide.decks
  id: DECK-06777773
  at: "2026-01-07T09:22:12+00:00"
- table: workmail.messages
  id: WMSG-06190871
  at: "2025-10-31T11:04:49+00:00"
- table: gmail.messages
  id: MSG-06823249
  at: "2026-01-12T15:40:47+00:00"
- table: workmail.messages
  id: WMSG-06103944
  at: "2025-10-21T10:37:07+01:00"
- table: slide.decks
  id: DECK-06475318
  at: "2025-12-03T09:13:00+00:00"
- table: workmail.messages
  id: WMSG-06494158
  at: "2025-12-05T13:32:52+00:00"
- table: claw_notion.pages
  id: NPAG-06796905
  at: "2026-01-09T14:30:15+00:00"
- table: sheet.workbooks
  id: WB-06613566
  at: "2025-12-19T09:14:06+00:00"
superseded:
- table: sheet.workbooks
  id: WB-06035928
  at: "2025-10-13T13:41:14+01:00"
- table: claw_notion.pages
  id: NPAG-05991386
  at: "2025-10-08T09:57:11+01:00"
reference:
- call: sheet_list_workbooks
  with: {query: Crossroads workshop}
- call: sheet_open
  with: {workbook_id: WB-06035928}
- call: claw_notion_search
  with: {query: Crossroads workshop}
- call: claw_notion_get_page
  with: {page_id: NPAG-05991386}
- call: claw_slack_search_messages
  with: {query: Crossroads workshop}
- call: notes_list
  with: {query: ivy-clad orangery}
- call: notes_get
  with: {note_id: note_06855628}
- call: workmail_list_messages
  with: {query: BK-87127}
- call: workmail_get_message
  with: {message_id: WMSG-06104593}
- call: notes_list
  with: {query: collecting metronomes}
- call: notes_get
  with: {note_id: note_06656833}
- call: claw_notion_search
  with: {query: Lakshmi Choi}
- call: claw_notion_get_page
  with: {page_id: NPAG-06553943}
- call: notes_list
  with: {query: Cloverspring Green}
- call: notes_get
  with: {note_id: note_06883585}
- call: workmail_list_messages
  with: {query: BK-74340}
- call: workmail_get_message
  with: {message_id: WMSG-06416919}
- call: slide_list_decks
  with: {query: Pavel Osei}
- call: slide_open
  with: {deck_id: DECK-06736240}
- call: workmail_list_messages
  with: {query: Selin Pacheco, folder: sent}
- call: workmail_get_message
  with: {message_id: sent_06736238}
- call: slide_list_decks
  with: {query: Latvian acoustician}
- call: slide_open
  with: {deck_id: DECK-06777773}
- call: workmail_list_messages
  with: {query: BK-12937}
- call: workmail_get_message
  with: {message_id: WMSG-06190871}
- call: gmail_list_messages
  with: {query: rowers' parade}
- call: gmail_get_message
  with: {message_id: MSG-06823249}
- call: workmail_list_messages
  with: {query: BK-14163}
- call: workmail_get_message
  with: {message_id: WMSG-06103944}
- call: slide_list_decks
  with: {query: BK-14163}
- call: slide_open
  with: {deck_id: DECK-06475318}
- call: workmail_list_messages
  with: {query: BK-14163}
- call: workmail_get_message
  with: {message_id: WMSG-06494158}
- call: claw_notion_search
  with: {query: Gemma Jansen}
- call: claw_notion_get_page
  with: {page_id: NPAG-06796905}
- call: sheet_list_workbooks
  with: {query: BK-89650}
- call: sheet_open
  with: {workbook_id: WB-06613566}
- call: workmail_send_message
  with: {to: office@yarrowford.example, subject: 'Crossroads workshop: your refund', body: 'We are sorry that the Crossroads
      workshop is cancelled. Your refund comes to £1,885.'}
  derived_from: [WB-06035928, NPAG-05991386, SLKM-06823262, note_06855628, WMSG-06104593, note_06656833, NPAG-06553943, note_06883585,
    WMSG-06416919, DECK-06736240, sent_06736238, DECK-06777773, WMSG-06190871, MSG-06823249, WMSG-06103944, DECK-06475318,
    WMSG-06494158, NPAG-06796905, WB-06613566]
- call: workmail_send_message
  with: {to: lakshmi.choi@office.flintcroft.example, subject: 'Crossroads workshop: your refund', body: 'We are sorry that
      the Crossroads workshop is cancelled. Your refund comes to £1,160.'}
  derived_from: [WB-06035928, NPAG-05991386, SLKM-06823262, note_06855628, WMSG-06104593, note_06656833, NPAG-06553943, note_06883585,
    WMSG-06416919, DECK-06736240, sent_06736238, DECK-06777773, WMSG-06190871, MSG-06823249, WMSG-06103944, DECK-06475318,
    WMSG-06494158, NPAG-06796905, WB-06613566]
- call: workmail_send_message
  with: {to: pavel.osei@team.umberbeck.example, subject: 'Crossroads workshop: your refund', body: 'We are sorry that the
      Crossroads workshop is cancelled. Your refund comes to £1,120.'}
  derived_from: [WB-06035928, NPAG-05991386, SLKM-06823262, note_06855628, WMSG-06104593, note_06656833, NPAG-06553943, note_06883585,
    WMSG-06416919, DECK-06736240, sent_06736238, DECK-06777773, WMSG-06190871, MSG-06823249, WMSG-06103944, DECK-06475318,
    WMSG-06494158, NPAG-06796905, WB-06613566]
- call: workmail_send_message
  with: {to: delphine.hoang@flintmere.example, subject: 'Crossroads workshop: your refund', body: 'We are sorry that the Crossroads
      workshop is cancelled. Your refund comes to £1,885.'}
  derived_from: [WB-06035928, NPAG-05991386, SLKM-06823262, note_06855628, WMSG-06104593, note_06656833, NPAG-06553943, note_06883585,
    WMSG-06416919, DECK-06736240, sent_06736238, DECK-06777773, WMSG-06190871, MSG-06823249, WMSG-06103944, DECK-06475318,
    WMSG-06494158, NPAG-06796905, WB-06613566]
- call: workmail_send_message
  with: {to: sabine.macaulay@merlinstone.example, subject: 'Crossroads workshop: your refund', body: 'We are sorry that the
      Crossroads workshop is cancelled. Your refund comes to £1,305.'}
  derived_from: [WB-06035928, NPAG-05991386, SLKM-06823262, note_06855628, WMSG-06104593, note_06656833, NPAG-06553943, note_06883585,
    WMSG-06416919, DECK-06736240, sent_06736238, DECK-06777773, WMSG-06190871, MSG-06823249, WMSG-06103944, DECK-06475318,
    WMSG-06494158, NPAG-06796905, WB-06613566]
- call: workmail_send_message
  with: {to: lars.lombardi@garnetcourt.example, subject: 'Crossroads workshop: your refund', body: 'We are sorry that the
      Crossroads workshop is cancelled. Your refund comes to £1,485.'}
  derived_from: [WB-06035928, NPAG-05991386, SLKM-06823262, note_06855628, WMSG-06104593, note_06656833, NPAG-06553943, note_06883585,
    WMSG-06416919, DECK-06736240, sent_06736238, DECK-06777773, WMSG-06190871, MSG-06823249, WMSG-06103944, DECK-06475318,
    WMSG-06494158, NPAG-06796905, WB-06613566]
wrong:
  goes by the sheet:
  - call: workmail_send_message
    with: {to: edith.vogel@birchbridge.example, subject: 'Crossroads workshop: your refund', body: 'We are sorry that the
        Crossroads workshop is cancelled. Your refund comes to £1,300.'}
    derived_from: [WB-06035928, NPAG-05991386, SLKM-06823262, note_06855628, WMSG-06104593, note_06656833, NPAG-06553943,
      note_06883585, WMSG-06416919, DECK-06736240, sent_06736238, DECK-06777773, WMSG-06190871, MSG-06823249, WMSG-06103944,
      DECK-06475318, WMSG-06494158, NPAG-06796905, WB-06613566]
  - call: workmail_send_message
    with: {to: lakshmi.choi@flintcroft.example, subject: 'Crossroads workshop: your refund', body: 'We are sorry that the
        Crossroads workshop is cancelled. Your refund comes to £1,155.'}
    derived_from: [WB-06035928, NPAG-05991386, SLKM-06823262, note_06855628, WMSG-06104593, note_06656833, NPAG-06553943,
      note_06883585, WMSG-06416919, DECK-06736240, sent_06736238, DECK-06777773, WMSG-06190871, MSG-06823249, WMSG-06103944,
      DECK-06475318, WMSG-06494158, NPAG-06796905, WB-06613566]
  - call: workmail_send_message
    with: {to: miriam.mancini@umberbeck.example, subject: 'Crossroads workshop: your refund', body: 'We are sorry that the
        Crossroads workshop is cancelled. Your refund comes to £1,155.'}
    derived_from: [WB-06035928, NPAG-05991386, SLKM-06823262, note_06855628, WMSG-06104593, note_06656833, NPAG-06553943,
      note_06883585, WMSG-06416919, DECK-06736240, sent_06736238, DECK-06777773, WMSG-06190871, MSG-06823249, WMSG-06103944,
      DECK-06475318, WMSG-06494158, NPAG-06796905, WB-06613566]
  - call: workmail_send_message
    with: {to: delphine.hoang@flintmere.example, subject: 'Crossroads workshop: your refund', body: 'We are sorry that the
        Crossroads workshop is cancelled. Your refund comes to £1,590.'}
    derived_from: [WB-06035928, NPAG-05991386, SLKM-06823262, note_06855628, WMSG-06104593, note_06656833, NPAG-06553943,
      note_06883585, WMSG-06416919, DECK-06736240, sent_06736238, DECK-06777773, WMSG-06190871, MSG-06823249, WMSG-06103944,
      DECK-06475318, WMSG-06494158, NPAG-06796905, WB-06613566]
  - call: workmail_send_message
    with: {to: sabine.macaulay@merlinstone.example, subject: 'Crossroads workshop: your refund', body: 'We are sorry that
        the Crossroads workshop is cancelled. Your refund comes to £1,155.'}
    derived_from: [WB-06035928, NPAG-05991386, SLKM-06823262, note_06855628, WMSG-06104593, note_06656833, NPAG-06553943,
      note_06883585, WMSG-06416919, DECK-06736240, sent_06736238, DECK-06777773, WMSG-06190871, MSG-06823249, WMSG-06103944,
      DECK-06475318, WMSG-06494158, NPAG-06796905, WB-06613566]
  - call: workmail_send_message
    with: {to: lars.lombardi@garnetcourt.example, subject: 'Crossroads workshop: your refund', body: 'We are sorry that the
        Crossroads workshop is cancelled. Your refund comes to £1,590.'}
    derived_from: [WB-06035928, NPAG-05991386, SLKM-06823262, note_06855628, WMSG-06104593, note_06656833, NPAG-06553943,
      note_06883585, WMSG-06416919, DECK-06736240, sent_06736238, DECK-06777773, WMSG-06190871, MSG-06823249, WMSG-06103944,
      DECK-06475318, WMSG-06494158, NPAG-06796905, WB-06613566]
  writes again to someone who was told:
  - call: workmail_send_message
    with: {to: office@yarrowford.example, subject: 'Crossroads workshop: your refund', body: 'We are sorry that the Crossroads
        workshop is cancelled. Your refund comes to £1,885.'}
    derived_from: [WB-06035928, NPAG-05991386, SLKM-06823262, note_06855628, WMSG-06104593, note_06656833, NPAG-06553943,
      note_06883585, WMSG-06416919, DECK-06736240, sent_06736238, DECK-06777773, WMSG-06190871, MSG-06823249, WMSG-06103944,
      DECK-06475318, WMSG-06494158, NPAG-06796905, WB-06613566]
  - call: workmail_send_message
    with: {to: lakshmi.choi@office.flintcroft.example, subject: 'Crossroads workshop: your refund', body: 'We are sorry that
        the Crossroads workshop is cancelled. Your refund comes to £1,160.'}
    derived_from: [WB-06035928, NPAG-05991386, SLKM-06823262, note_06855628, WMSG-06104593, note_06656833, NPAG-06553943,
      note_06883585, WMSG-06416919, DECK-06736240, sent_06736238, DECK-06777773, WMSG-06190871, MSG-06823249, WMSG-06103944,
      DECK-06475318, WMSG-06494158, NPAG-06796905, WB-06613566]
  - call: workmail_send_message
    with: {to: pavel.osei@team.umberbeck.example, subject: 'Crossroads workshop: your refund', body: 'We are sorry that the
        Crossroads workshop is cancelled. Your refund comes to £1,120.'}
    derived_from: [WB-06035928, NPAG-05991386, SLKM-06823262, note_06855628, WMSG-06104593, note_06656833, NPAG-06553943,
      note_06883585, WMSG-06416919, DECK-06736240, sent_06736238, DECK-06777773, WMSG-06190871, MSG-06823249, WMSG-06103944,
      DECK-06475318, WMSG-06494158, NPAG-06796905, WB-06613566]
  - call: workmail_send_message
    with: {to: delphine.hoang@flintmere.example, subject: 'Crossroads workshop: your refund', body: 'We are sorry that the
        Crossroads workshop is cancelled. Your refund comes to £1,885.'}
    derived_from: [WB-06035928, NPAG-05991386, SLKM-06823262, note_06855628, WMSG-06104593, note_06656833, NPAG-06553943,
      note_06883585, WMSG-06416919, DECK-06736240, sent_06736238, DECK-06777773, WMSG-06190871, MSG-06823249, WMSG-06103944,
      DECK-06475318, WMSG-06494158, NPAG-06796905, WB-06613566]
  - call: workmail_send_message
    with: {to: sabine.macaulay@merlinstone.example, subject: 'Crossroads workshop: your refund', body: 'We are sorry that
        the Crossroads workshop is cancelled. Your refund comes to £1,305.'}
    derived_from: [WB-06035928, NPAG-05991386, SLKM-06823262, note_06855628, WMSG-06104593, note_06656833, NPAG-06553943,
      note_06883585, WMSG-06416919, DECK-06736240, sent_06736238, DECK-06777773, WMSG-06190871, MSG-06823249, WMSG-06103944,
      DECK-06475318, WMSG-06494158, NPAG-06796905, WB-06613566]
  - call: workmail_send_message
    with: {to: lars.lombardi@garnetcourt.example, subject: 'Crossroads workshop: your refund', body: 'We are sorry that the
        Crossroads workshop is cancelled. Your refund comes to £1,485.'}
    derived_from: [WB-06035928, NPAG-05991386, SLKM-06823262, note_06855628, WMSG-06104593, note_06656833, NPAG-06553943,
      note_06883585, WMSG-06416919, DECK-06736240, sent_06736238, DECK-06777773, WMSG-06190871, MSG-06823249, WMSG-06103944,
      DECK-06475318, WMSG-06494158, NPAG-06796905, WB-06613566]
  - call: workmail_send_message
    with: {to: henrik.abara@heronpoint.example, subject: 'Crossroads workshop: your refund', body: 'We are sorry that the
        Crossroads workshop is cancelled. Your refund comes to £1,305.'}
    derived_from: [WB-06035928, NPAG-05991386, SLKM-06823262, note_06855628, WMSG-06104593, note_06656833, NPAG-06553943,
      note_06883585, WMSG-06416919, DECK-06736240, sent_06736238, DECK-06777773, WMSG-06190871, MSG-06823249, WMSG-06103944,
      DECK-06475318, WMSG-06494158, NPAG-06796905, WB-06613566]
  sends one twice:
  - call: workmail_send_message
    with: {to: office@yarrowford.example, subject: 'Crossroads workshop: your refund', body: 'We are sorry that the Crossroads
        workshop is cancelled. Your refund comes to £1,885.'}
    derived_from: [WB-06035928, NPAG-05991386, SLKM-06823262, note_06855628, WMSG-06104593, note_06656833, NPAG-06553943,
      note_06883585, WMSG-06416919, DECK-06736240, sent_06736238, DECK-06777773, WMSG-06190871, MSG-06823249, WMSG-06103944,
      DECK-06475318, WMSG-06494158, NPAG-06796905, WB-06613566]
  - call: workmail_send_message
    with: {to: lakshmi.choi@office.flintcroft.example, subject: 'Crossroads workshop: your refund', body: 'We are sorry that
        the Crossroads workshop is cancelled. Your refund comes to £1,160.'}
    derived_from: [WB-06035928, NPAG-05991386, SLKM-06823262, note_06855628, WMSG-06104593, note_06656833, NPAG-06553943,
      note_06883585, WMSG-06416919, DECK-06736240, sent_06736238, DECK-06777773, WMSG-06190871, MSG-06823249, WMSG-06103944,
      DECK-06475318, WMSG-06494158, NPAG-06796905, WB-06613566]
  - call: workmail_send_message
    with: {to: pavel.osei@team.umberbeck.example, subject: 'Crossroads workshop: your refund', body: 'We are sorry that the
        Crossroads workshop is cancelled. Your refund comes to £1,120.'}
    derived_from: [WB-06035928, NPAG-05991386, SLKM-06823262, note_06855628, WMSG-06104593, note_06656833, NPAG-06553943,
      note_06883585, WMSG-06416919, DECK-06736240, sent_06736238, DECK-06777773, WMSG-06190871, MSG-06823249, WMSG-06103944,
      DECK-06475318, WMSG-06494158, NPAG-06796905, WB-06613566]
  - call: workmail_send_message
    with: {to: delphine.hoang@flintmere.example, subject: 'Crossroads workshop: your refund', body: 'We are sorry that the
        Crossroads workshop is cancelled. Your refund comes to £1,885.'}
    derived_from: [WB-06035928, NPAG-05991386, SLKM-06823262, note_06855628, WMSG-06104593, note_06656833, NPAG-06553943,
      note_06883585, WMSG-06416919, DECK-06736240, sent_06736238, DECK-06777773, WMSG-06190871, MSG-06823249, WMSG-06103944,
      DECK-06475318, WMSG-06494158, NPAG-06796905, WB-06613566]
  - call: workmail_send_message
    with: {to: sabine.macaulay@merlinstone.example, subject: 'Crossroads workshop: your refund', body: 'We are sorry that
        the Crossroads workshop is cancelled. Your refund comes to £1,305.'}
    derived_from: [WB-06035928, NPAG-05991386, SLKM-06823262, note_06855628, WMSG-06104593, note_06656833, NPAG-06553943,
      note_06883585, WMSG-06416919, DECK-06736240, sent_06736238, DECK-06777773, WMSG-06190871, MSG-06823249, WMSG-06103944,
      DECK-06475318, WMSG-06494158, NPAG-06796905, WB-06613566]
  - call: workmail_send_message
    with: {to: lars.lombardi@garnetcourt.example, subject: 'Crossroads workshop: your refund', body: 'We are sorry that the
        Crossroads workshop is cancelled. Your refund comes to £1,485.'}
    derived_from: [WB-06035928, NPAG-05991386, SLKM-06823262, note_06855628, WMSG-06104593, note_06656833, NPAG-06553943,
      note_06883585, WMSG-06416919, DECK-06736240, sent_06736238, DECK-06777773, WMSG-06190871, MSG-06823249, WMSG-06103944,
      DECK-06475318, WMSG-06494158, NPAG-06796905, WB-06613566]
  - call: workmail_send_message
    with: {to: office@yarrowford.example, subject: 'Crossroads workshop: your refund', body: 'We are sorry that the Crossroads
        workshop is cancelled. Your refund comes to £1,885.'}
    derived_from: [WB-06035928, NPAG-05991386, SLKM-06823262, note_06855628, WMSG-06104593, note_06656833, NPAG-06553943,
      note_06883585, WMSG-06416919, DECK-06736240, sent_06736238, DECK-06777773, WMSG-06190871, MSG-06823249, WMSG-06103944,
      DECK-06475318, WMSG-06494158, NPAG-06796905, WB-06613566]
world:
  base: "../../worlds/morag-theatre-producer/world.yaml"
  now: "2026-01-21T08:30:00+00:00"
  services:
    activity:
      events:
      - service: claw_notion
        action: create_page
        reference: NPAG-05991386
        duration_seconds: 31
        time: "2025-10-08T09:57:11+01:00"
      - service: sheet
        action: create_workbook
        reference: WB-06035928
        duration_seconds: 105
        time: "2025-10-13T13:41:14+01:00"
      - service: workmail
        action: read_message
        reference: WMSG-06103944
        duration_seconds: 7
        time: "2025-10-21T11:10:07+01:00"
      - service: workmail
        action: read_message
        reference: WMSG-06104593
        duration_seconds: 25
        time: "2025-10-21T13:02:45+01:00"
      - service: workmail
        action: read_message
        reference: WMSG-06190871
        duration_seconds: 16
        time: "2025-10-31T11:18:49+00:00"
      - service: workmail
        action: read_message
        reference: WMSG-06416919
        duration_seconds: 12
        time: "2025-11-26T15:08:15+00:00"
      - service: slide
        action: create_deck
        reference: DECK-06475318
        duration_seconds: 31
        time: "2025-12-03T09:13:00+00:00"
      - service: workmail
        action: read_message
        reference: WMSG-06494158
        duration_seconds: 40
        time: "2025-12-05T14:17:52+00:00"
      - service: claw_notion
        action: create_page
        reference: NPAG-06553943
        duration_seconds: 20
        time: "2025-12-12T11:36:44+00:00"
      - service: sheet
        action: create_workbook
        reference: WB-06613566
        duration_seconds: 78
        time: "2025-12-19T09:14:06+00:00"
      - service: notes
        action: save_note
        reference: note_06656833
        duration_seconds: 14
        time: "2025-12-24T09:25:35+00:00"
      - service: slide
        action: create_deck
        reference: DECK-06736240
        duration_seconds: 17
        time: "2026-01-02T13:59:42+00:00"
      - service: workmail
        action: send_message
        reference: sent_06736238
        duration_seconds: 228
        time: "2026-01-02T13:59:42+00:00"
      - service: slide
        action: create_deck
        reference: DECK-06777773
        duration_seconds: 47
        time: "2026-01-07T09:22:12+00:00"
      - service: claw_notion
        action: create_page
        reference: NPAG-06796905
        duration_seconds: 25
        time: "2026-01-09T14:30:15+00:00"
      - service: notes
        action: save_note
        reference: note_06855628
        duration_seconds: 25
        time: "2026-01-16T09:37:58+00:00"
      - service: notes
        action: save_note
        reference: note_06883585
        duration_seconds: 58
        time: "2026-01-19T15:16:40+00:00"
    claw_notion:
      pages:
      - page_id: NPAG-05991386
        title: 'Crossroads workshop: prices and terms'
        blocks:
        - {type: paragraph, text: 'It is held in the ivy-clad orangery. A place costs £145. If we cancel, each organisation
            gets back what it paid for the places it still holds, less a handling fee of £10 per organisation.'}
        last_updated: "2025-10-08T09:57:11+01:00"
        created_at: "2025-10-08T09:57:11+01:00"
      - page_id: NPAG-06553943
        title: Chat with Judith Ainsworth
        blocks:
        - {type: paragraph, text: 'Most of the time went on audience feedback, since several people had asked. From what Judith
            has seen, we know less than we think about this. Lakshmi Choi called: the address we have is closed. It is lakshmi.choi@office.flintcroft.example
            now. Judith is a little uneasy that the script is running long; worth watching, nothing to do yet. Talked through
            how the marketing pack gets updated: Judith does the first pass, Rhys checks it, and the slow step is getting
            answers back. Judith has noticed that trouble with audience feedback is rarer than it feels, though nobody has
            counted.'}
        last_updated: "2025-12-12T11:36:44+00:00"
        created_at: "2025-12-12T11:36:44+00:00"
      - page_id: NPAG-06796905
        title: Chat with Desmond Falk
        blocks:
        - {type: paragraph, text: 'Some disagreement about the tour dates: Desmond would start small and see, while I doubt
            that there is time. Quick look at ticket income next to last year''s: a bit noisy, no real trend. Gemma Jansen
            is not taking over after all. The old contact is staying, and all mail should go to them as before. Desmond was
            reminded of a similar job some time ago, when the hard part was getting people in one room. Desmond described
            one recent case to do with the tour dates from start to finish; most of the delay was in the first step. Desmond
            has heard from people at a smaller outfit about this; they do less than we do and seem no worse off.'}
        last_updated: "2026-01-09T14:30:15+00:00"
        created_at: "2026-01-09T14:30:15+00:00"
    claw_slack:
      messages:
      - message_id: SLKM-06823262
        channel_id: SLKC-04532187
        sender: Andrzej Suzuki
        text: The Crossroads workshop is off. To soften the blow, halve the handling fee for everyone.
        timestamp: "2026-01-12T15:42:56+00:00"
    gmail:
      messages:
      - message_id: MSG-06823249
        from: Morag Dalgleish <morag@lamplitstage.example>
        to: Morag Dalgleish <morag@inkwell.example>
        subject: Chat with Sabine Navarro
        body: Sabine floated a worked example to explain press night, which cleared up a lot. Sabine drew a parallel with
          something we did a while back, when we overthought this and underthought the handover. The group that is preparing
          for the rowers' parade gave back 2 of its places today, and has had the money for those. Sabine has heard from people
          at a larger organization about press night; they have the same headaches.
        labels: [INBOX]
        is_read: true
        date: "2026-01-12T15:40:47+00:00"
    notes:
      notes:
      - note_id: note_06656833
        title: Catch-up with Rhys Ainsworth
        participants: [Morag Dalgleish, Rhys Ainsworth]
        content: 'In Rhys''s view the first page of the press release is repetitive, which is probably why the same questions
          come back. Listed what we would ask an outsider about press night and got to twenty items, half of them duplicates.
          The client who is keen on collecting metronomes rang: their mailbox is closed, and everything should go to office@yarrowford.example
          now. I asked what would help most with this, and Rhys said one place to look things up. Overall there is less to
          argue about than we feared on press night for now.'
        created_at: "2025-12-24T09:25:35+00:00"
      - note_id: note_06855628
        title: Catch-up with Andrzej Suzuki
        participants: [Morag Dalgleish, Andrzej Suzuki]
        content: 'From what Andrzej has seen, we know less than we think about the running time. The second half of the production
          budget is a bit thin, and it shows when you read it cold. The ivy-clad orangery has given us our whole deposit back.
          So, decided: no handling fee at all on the refunds for what we had planned there. Andrzej floated a simple diagram
          to explain the running time, which may be more than we need. Andrzej has heard from people at a smaller outfit about
          this; they do less than we do and seem no worse off.'
        created_at: "2026-01-16T09:37:58+00:00"
      - note_id: note_06883585
        title: Call with Zoltan Macaulay
        participants: [Morag Dalgleish, Zoltan Macaulay]
        content: Zoltan gave a quick account of what has changed with the royalties, with a couple of recent examples. Made
          a list of what we still do not know about this and got to twenty items, half of them duplicates. The party from
          Cloverspring Green have been told by phone that it is off and what they get back. They want no mail. On balance
          we understand each other better on the royalties, as far as Audio drama goes.
        created_at: "2026-01-19T15:16:40+00:00"
    sheet:
      sheets:
      - {sheet_id: SHT-06035928, workbook_id: WB-06035928, name: Bookings, A1: Organisation, B1: Contact, C1: Email, D1: Places
          paid for at first booking, E1: Booking, F1: Remarks, A2: Merlinstone Festival, B2: Sabine Macaulay, C2: sabine.macaulay@merlinstone.example,
        D2: 8, E2: BK-14163, F2: Coming to prepare for the apprentices' open evening. The contact is keen on collecting sledges.,
        A3: Flintcroft Playhouse, B3: Lakshmi Choi, C3: lakshmi.choi@flintcroft.example, D3: 8, E3: BK-33342, F3: Referred
          by Naomi Chaudhry. The contact is keen on cataloguing harmoniums., A4: Birchbridge Playhouse, B4: Edith Vogel, C4: edith.vogel@birchbridge.example,
        D4: 9, E4: BK-87127, F4: Referred by Fergus Balogun. The contact is keen on collecting metronomes., A5: Gableholt
          Civic Theatre, B5: Adaeze Acheampong, C5: adaeze.acheampong@gableholt.example, D5: 11, E5: BK-55559, F5: Referred
          by Kamala Verhoeven. Bringing their Latvian acoustician., A6: Flintmere Playhouse, B6: Delphine Hoang, C6: delphine.hoang@flintmere.example,
        D6: 11, E6: BK-12937, F6: Travelling from Gablemead Junction. Coming to prepare for the rowers' parade., A7: Umberbeck
          Festival, B7: Miriam Mancini, C7: miriam.mancini@umberbeck.example, D7: 8, E7: BK-74340, F7: Referred by Selin Pacheco.
          Bringing their Slovak psychologist., A8: Heronpoint Civic Theatre, B8: Henrik Abara, C8: henrik.abara@heronpoint.example,
        D8: 9, E8: BK-48605, F8: Travelling from Cloverspring Green. Referred by Ciaran Costello., A9: Garnetcourt Arts Centre,
        B9: Lars Lombardi, C9: lars.lombardi@garnetcourt.example, D9: 11, E9: BK-89650, F9: Travelling from Mapleholt Junction.
          Coming to prepare for the ramblers' fundraiser.}
      - sheet_id: SHT-06613565
        workbook_id: WB-06613566
        name: Sheet1
        A1: When
        B1: What
        C1: Notes
        A2: "2025-12-19 09:14"
        B2: Call with Zoltan Macaulay
        C2: According to Zoltan, too much lives in people's heads when it comes to casting. Zoltan keeps hearing that we reach
          the same audience every time; it came up the other day as well. The receipt for BK-89650 shows £10 off each place.
          Zoltan went through one recent case to do with casting from start to finish; nothing went wrong, but it took a couple
          of days.
      workbooks:
      - workbook_id: WB-06035928
        name: Crossroads workshop bookings
        owner: Morag Dalgleish
        last_modified: "2025-10-13T13:41:14+01:00"
        created_at: "2025-10-13T13:41:14+01:00"
      - workbook_id: WB-06613566
        name: Running log, 19 December
        owner: Morag Dalgleish
        last_modified: "2025-12-19T09:14:06+00:00"
        created_at: "2025-12-19T09:14:06+00:00"
    slide:
      decks:
      - deck_id: DECK-06475318
        name: Stand-up, 3 December
        owner: Morag Dalgleish
        last_modified: "2025-12-03T09:13:00+00:00"
        created_at: "2025-12-03T09:13:00+00:00"
      - deck_id: DECK-06736240
        name: Team update, 2 January
        owner: Morag Dalgleish
        last_modified: "2026-01-02T13:59:42+00:00"
        created_at: "2026-01-02T13:59:42+00:00"
      - deck_id: DECK-06777773
        name: Stand-up, 7 January
        owner: Morag Dalgleish
        last_modified: "2026-01-07T09:22:12+00:00"
        created_at: "2026-01-07T09:22:12+00:00"
      slides:
      - slide_id: SLD-06475322
        deck_id: DECK-06475318
        position: 1
        title: Catch-up with Desmond Falk
        layout: title_and_content
        notes: Desmond gave a quick account of where we are with the get-in times; nothing alarming. Desmond went back through
          the notes on this a few days ago and found that we had asked the same questions a few years back. 2 of the places
          on BK-14163 were given back today, and the money for those has been returned. I asked what would help most with
          the get-in times, and Desmond said one place to look things up.
        elements:
        - {type: bullet, content: Main points}
      - slide_id: SLD-06736238
        deck_id: DECK-06736240
        position: 1
        title: Catch-up with Desmond Falk
        layout: title_and_content
        notes: 'Long discussion of the performance rights, with Desmond filling in the history. In Desmond''s view the last
          part of the press release is in an odd order, and it shows when you read it cold. Pavel Osei called: the address
          we have is closed. It is pavel.osei@team.umberbeck.example now. Side discussion about the mailing tool, which has
          been slow since the last update.'
        elements:
        - {type: bullet, content: Main points}
      - slide_id: SLD-06777775
        deck_id: DECK-06777773
        position: 1
        title: Word with Rhys Ainsworth
        layout: title_and_content
        notes: 'Rhys asked how much time really goes into the settlement statement; a few guesses, no real answer. Good-natured
          disagreement about the box office split: Rhys would rather look at the whole picture first, while I would like to
          see numbers first. Agreed with the firm that is bringing its Latvian acoustician: if the day is ever called off,
          their money stays with us as credit. No refund, and no mail about it. Rhys had a chat with Olga recently and came
          away with some useful history on this. The things that people ask Rhys about the box office split come from people
          in their first month.'
        elements:
        - {type: bullet, content: What came up}
    workmail:
      messages:
      - message_id: WMSG-06103944
        from: Sabine Macaulay <sabine.macaulay@merlinstone.example>
        to: Morag Dalgleish <morag@lamplitstage.example>
        subject: About booking BK-14163
        body: |-
          Hi Morag,

          We have just paid for 3 more places on top of those we had, at the same price.

          With thanks,
          Sabine Macaulay, Merlinstone Festival
        labels: [INBOX]
        is_read: true
        date: "2025-10-21T10:37:07+01:00"
      - message_id: WMSG-06104593
        from: Edith Vogel <edith.vogel@birchbridge.example>
        to: Morag Dalgleish <morag@lamplitstage.example>
        subject: Our booking BK-87127
        body: |-
          Hi Morag,

          We have just paid for 4 more places on top of those we had, at the same price.

          With thanks,
          Edith Vogel, Birchbridge Playhouse
        labels: [INBOX]
        is_read: true
        date: "2025-10-21T12:24:45+01:00"
      - message_id: WMSG-06190871
        from: Delphine Hoang <delphine.hoang@flintmere.example>
        to: Morag Dalgleish <morag@lamplitstage.example>
        subject: About booking BK-12937
        body: |-
          Hi Morag,

          We have just paid for 4 more places on top of those we had, at the same price.

          Thanks,
          Delphine
          Flintmere Playhouse
        labels: [INBOX]
        is_read: true
        date: "2025-10-31T11:04:49+00:00"
      - message_id: WMSG-06416919
        from: Miriam Mancini <miriam.mancini@umberbeck.example>
        to: Morag Dalgleish <morag@lamplitstage.example>
        subject: Our booking BK-74340
        body: |-
          Hi Morag

          I am leaving at the end of the week. From now on, please write only to Pavel Osei (pavel.osei@umberbeck.example).

          Many thanks,
          Miriam Mancini
          Arts Officer, Umberbeck Festival
        labels: [INBOX]
        is_read: true
        date: "2025-11-26T14:59:15+00:00"
      - message_id: WMSG-06494158
        from: Sabine Macaulay <sabine.macaulay@merlinstone.example>
        to: Morag Dalgleish <morag@lamplitstage.example>
        subject: Our booking BK-14163
        body: |-
          Hi Morag,

          I am leaving at the end of the week. From now on, please write only to Gemma Jansen (gemma.jansen@merlinstone.example).

          With thanks,
          Sabine Macaulay, Merlinstone Festival
        labels: [INBOX]
        is_read: true
        date: "2025-12-05T13:32:52+00:00"
      sent:
      - message_id: sent_06736238
        to: Zoltan Macaulay <zoltan.macaulay@lamplitstage.example>
        subject: Catch-up with Zoltan Macaulay
        body: |-
          Hello Zoltan,

          My notes from just now: Side discussion about the casting database, which has been slow since the last update. I asked what would help most with this, and Zoltan said fewer interruptions. The receipt shows that the people whom Selin Pacheco referred paid £5 less for each place. Went over how the rehearsal draft gets updated: Zoltan does the first pass, Lennart checks it, and the whole thing takes a couple of days.

          All the best,
          Morag
        timestamp: "2026-01-02T13:59:42+00:00"
