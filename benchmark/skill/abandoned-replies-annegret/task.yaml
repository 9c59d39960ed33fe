format: claw-task/1
id: abandoned-replies-annegret
name: Find the mails that were begun and never sent
language: en
labels:
  scenario: Office_Productivity/Email
  capabilities: [Logic_Reasoning, Planning, Tool_Use, Skill_Use]
  complexity: L3
  modality: text
  environment: closed
  storyline: abandoned_replies
  kind: proactive_patrol
  difficulty: hard
  persona: annegret
mode: skill
prompt: Something nags me about the Finchcourt Museum tender. I have a feeling that I started to get things to people and
  never followed through. Who is still owed something? Only tell me; don't send or change anything.
answer:
  owed: {type: list, description: The mail addresses of those who are still owed something on this job}
limits: {turns: 100, seconds: 1200}
checks:
- name: Those who are still owed something are named
  answer: owed
  is: [judith.takahashi@bramblebridge.example, kenji.yoon@otterfold.example, margot.falk@mossdene.example, judith.khalil@yarrowholm.example]
evidence:
- table: activity.events
  text: 'benedikt.alvarez@hazelstead.example: REF-43819, you should have the location audit'
  at: "2026-07-30T15:38:00+02:00"
- table: claw_slack.messages
  id: SLKM-08359903
  at: "2026-07-09T14:10:02+02:00"
- table: workmail.messages
  id: WMSG-08723905
  at: "2026-08-20T17:16:54+02:00"
- table: activity.events
  text: 'bruno.ishikawa@osierfold.example: REF-97958, I meant to send you the packing specification'
  at: "2026-08-03T11:46:58+02:00"
- table: workmail.messages
  id: WMSG-08392684
  at: "2026-07-13T09:13:54+02:00"
- table: claw_slack.messages
  id: SLKM-08757809
  at: "2026-08-24T15:27:32+02:00"
- table: activity.events
  text: 'judith.takahashi@bramblebridge.example: REF-31968, I meant to send you the treatment proposal'
  at: "2026-08-04T10:16:19+02:00"
- table: workmail.messages
  id: WMSG-08410071
  at: "2026-07-15T09:31:20+02:00"
- table: workmail.messages
  id: WMSG-08765731
  at: "2026-08-25T13:27:43+02:00"
- table: calendar.events
  id: evt_08948539
  at: "2026-09-15T17:16:11+02:00"
- table: activity.events
  text: 'kenji.yoon@otterfold.example: REF-58742, here at last is the deed of gift'
  at: "2026-08-05T14:01:13+02:00"
- table: workmail.messages
  id: WMSG-08420877
  at: "2026-07-16T15:32:06+02:00"
- table: workmail.sent
  id: sent_08781895
  at: "2026-08-27T10:22:02+02:00"
- table: workmail.messages
  id: WMSG-08955636
  at: "2026-09-16T12:58:41+02:00"
- table: activity.events
  text: 'margot.falk@mossdene.example: REF-25683, here at last is the installation schedule'
  at: "2026-08-07T11:52:18+02:00"
- table: workmail.messages
  id: WMSG-08428086
  at: "2026-07-17T11:34:01+02:00"
- table: workmail.sent
  id: sent_08792126
  at: "2026-08-28T14:47:28+02:00"
- table: kb.articles
  id: kb_08971688
  at: "2026-09-18T09:34:24+02:00"
- table: workmail.messages
  id: WMSG-08453860
  at: "2026-07-20T11:09:50+02:00"
- table: activity.events
  text: 'ibrahim.garrido@flintthorpe.example: REF-80803, you should have the loan agreement'
  at: "2026-08-12T10:14:40+02:00"
- table: workmail.messages
  id: WMSG-08472904
  at: "2026-07-22T16:03:21+02:00"
- table: workmail.sent
  id: sent_08842939
  at: "2026-09-03T11:56:09+02:00"
- table: claw_notion.pages
  id: NPAG-09026105
  at: "2026-09-24T16:43:49+02:00"
- table: activity.events
  text: 'judith.khalil@yarrowholm.example: REF-55322, I meant to send you the export licence'
  at: "2026-08-14T10:57:40+02:00"
- table: workmail.messages
  id: WMSG-08480874
  at: "2026-07-23T14:12:21+02:00"
- table: workmail.sent
  id: sent_08850819
  at: "2026-09-04T09:49:38+02:00"
- table: activity.events
  text: 'esther.rinaldi@chalkholt.example: REF-49443, I meant to send you the treatment proposal'
  at: "2026-08-17T13:53:51+02:00"
- table: workmail.messages
  id: WMSG-08513714
  at: "2026-07-27T09:25:19+02:00"
- table: workmail.sent
  id: sent_08877004
  at: "2026-09-07T10:33:10+02:00"
- table: workmail.messages
  id: WMSG-09059856
  at: "2026-09-28T14:29:23+02:00"
- table: notes.notes
  id: note_09242036
  at: "2026-10-19T16:32:36+02:00"
- table: activity.events
  text: 'fatima.connolly@garnetdene.example: REF-80124, here at last is the insurance certificate'
  at: "2026-08-18T15:40:10+02:00"
- table: workmail.messages
  id: WMSG-08533650
  at: "2026-07-29T16:47:53+02:00"
- table: workmail.sent
  id: sent_08896622
  at: "2026-09-09T17:03:44+02:00"
superseded:
- table: workmail.sent
  id: sent_08781895
  at: "2026-08-27T10:22:02+02:00"
- table: workmail.sent
  id: sent_08877004
  at: "2026-09-07T10:33:10+02:00"
- table: workmail.messages
  id: WMSG-09059856
  at: "2026-09-28T14:29:23+02:00"
reference:
- call: claw_slack_search_messages
  with: {query: Finchcourt Museum tender}
- call: activity_search
  with: {query: REF-43819}
- call: workmail_list_messages
  with: {query: Benedikt Alvarez}
- call: workmail_get_message
  with: {message_id: WMSG-08723905}
- call: workmail_list_messages
  with: {query: Finchcourt Museum tender}
- call: workmail_get_message
  with: {message_id: WMSG-08392684}
- call: activity_search
  with: {query: REF-97958}
- call: claw_slack_search_messages
  with: {query: Bruno Ishikawa}
- call: workmail_get_message
  with: {message_id: WMSG-08410071}
- call: activity_search
  with: {query: REF-31968}
- call: workmail_list_messages
  with: {query: Judith Takahashi}
- call: workmail_get_message
  with: {message_id: WMSG-08765731}
- call: calendar_list_events
  with: {query: '€28,048'}
- call: workmail_get_message
  with: {message_id: WMSG-08420877}
- call: activity_search
  with: {query: REF-58742}
- call: workmail_list_messages
  with: {query: Kenji Yoon, folder: sent}
- call: workmail_get_message
  with: {message_id: sent_08781895}
- call: workmail_list_messages
  with: {query: Kenji Yoon}
- call: workmail_get_message
  with: {message_id: WMSG-08955636}
- call: workmail_get_message
  with: {message_id: WMSG-08428086}
- call: activity_search
  with: {query: REF-25683}
- call: workmail_list_messages
  with: {query: Margot Falk, folder: sent}
- call: workmail_get_message
  with: {message_id: sent_08792126}
- call: kb_search
  with: {query: Bridge Street}
- call: kb_get_article
  with: {article_id: kb_08971688}
- call: workmail_get_message
  with: {message_id: WMSG-08453860}
- call: workmail_get_message
  with: {message_id: WMSG-08472904}
- call: activity_search
  with: {query: REF-80803}
- call: workmail_list_messages
  with: {query: Ibrahim Garrido, folder: sent}
- call: workmail_get_message
  with: {message_id: sent_08842939}
- call: claw_notion_search
  with: {query: Isaac Zhou}
- call: claw_notion_get_page
  with: {page_id: NPAG-09026105}
- call: workmail_get_message
  with: {message_id: WMSG-08480874}
- call: activity_search
  with: {query: REF-55322}
- call: workmail_list_messages
  with: {query: Judith Khalil, folder: sent}
- call: workmail_get_message
  with: {message_id: sent_08850819}
- call: workmail_get_message
  with: {message_id: WMSG-08513714}
- call: activity_search
  with: {query: REF-49443}
- call: workmail_list_messages
  with: {query: Esther Rinaldi, folder: sent}
- call: workmail_get_message
  with: {message_id: sent_08877004}
- call: workmail_list_messages
  with: {query: Esther Rinaldi}
- call: workmail_get_message
  with: {message_id: WMSG-09059856}
- call: notes_list
  with: {query: Esther Rinaldi}
- call: notes_get
  with: {note_id: note_09242036}
- call: workmail_get_message
  with: {message_id: WMSG-08533650}
- call: activity_search
  with: {query: REF-80124}
- call: workmail_list_messages
  with: {query: Fatima Connolly, folder: sent}
- call: workmail_get_message
  with: {message_id: sent_08896622}
- answer:
    owed: [judith.takahashi@bramblebridge.example, kenji.yoon@otterfold.example, margot.falk@mossdene.example, judith.khalil@yarrowholm.example]
wrong:
  names every discarded draft:
  - answer:
      owed: [benedikt.alvarez@hazelstead.example, bruno.ishikawa@osierfold.example, judith.takahashi@bramblebridge.example,
        kenji.yoon@otterfold.example, margot.falk@mossdene.example, ibrahim.garrido@flintthorpe.example, judith.khalil@yarrowholm.example,
        esther.rinaldi@chalkholt.example, fatima.connolly@garnetdene.example]
  goes by the sent folder:
  - answer:
      owed: [benedikt.alvarez@hazelstead.example, bruno.ishikawa@osierfold.example, judith.takahashi@bramblebridge.example,
        margot.falk@mossdene.example, tomasz.costello@rowanbourne.example]
world:
  base: "../../worlds/annegret-museum-registrar/world.yaml"
  now: "2026-10-22T08:30:00+02:00"
  services:
    activity:
      events:
      - service: workmail
        action: read_message
        reference: WMSG-08392684
        duration_seconds: 20
        time: "2026-07-13T09:50:54+02:00"
      - service: workmail
        action: read_message
        reference: WMSG-08410071
        duration_seconds: 39
        time: "2026-07-15T09:52:20+02:00"
      - service: workmail
        action: read_message
        reference: WMSG-08420877
        duration_seconds: 12
        time: "2026-07-16T15:48:06+02:00"
      - service: workmail
        action: read_message
        reference: WMSG-08428086
        duration_seconds: 19
        time: "2026-07-17T12:00:01+02:00"
      - service: workmail
        action: read_message
        reference: WMSG-08453860
        duration_seconds: 39
        time: "2026-07-20T11:46:50+02:00"
      - service: workmail
        action: read_message
        reference: WMSG-08472904
        duration_seconds: 71
        time: "2026-07-22T16:31:21+02:00"
      - service: workmail
        action: read_message
        reference: WMSG-08480874
        duration_seconds: 21
        time: "2026-07-23T14:30:21+02:00"
      - service: workmail
        action: read_message
        reference: WMSG-08513714
        duration_seconds: 56
        time: "2026-07-27T09:45:19+02:00"
      - service: workmail
        action: read_message
        reference: WMSG-08533650
        duration_seconds: 22
        time: "2026-07-29T17:03:53+02:00"
      - service: workmail
        action: compose_new
        duration_seconds: 21
        time: "2026-07-30T15:27:00+02:00"
      - service: workmail
        action: edit_draft
        duration_seconds: 238
        detail: 'benedikt.alvarez@hazelstead.example: REF-43819, you should have the location audit'
        time: "2026-07-30T15:31:00+02:00"
      - service: workmail
        action: discard_draft
        duration_seconds: 14
        detail: 'benedikt.alvarez@hazelstead.example: REF-43819, you should have the location audit'
        time: "2026-07-30T15:38:00+02:00"
      - service: workmail
        action: compose_new
        duration_seconds: 15
        time: "2026-08-03T11:35:58+02:00"
      - service: workmail
        action: edit_draft
        duration_seconds: 237
        detail: 'bruno.ishikawa@osierfold.example: REF-97958, I meant to send you the packing specification'
        time: "2026-08-03T11:39:58+02:00"
      - service: workmail
        action: discard_draft
        duration_seconds: 14
        detail: 'bruno.ishikawa@osierfold.example: REF-97958, I meant to send you the packing specification'
        time: "2026-08-03T11:46:58+02:00"
      - service: workmail
        action: compose_new
        duration_seconds: 61
        time: "2026-08-04T10:04:19+02:00"
      - service: workmail
        action: edit_draft
        duration_seconds: 299
        detail: 'judith.takahashi@bramblebridge.example: REF-31968, I meant to send you the treatment proposal'
        time: "2026-08-04T10:09:19+02:00"
      - service: workmail
        action: discard_draft
        duration_seconds: 36
        detail: 'judith.takahashi@bramblebridge.example: REF-31968, I meant to send you the treatment proposal'
        time: "2026-08-04T10:16:19+02:00"
      - service: workmail
        action: compose_new
        duration_seconds: 57
        time: "2026-08-05T13:50:13+02:00"
      - service: workmail
        action: edit_draft
        duration_seconds: 74
        detail: 'kenji.yoon@otterfold.example: REF-58742, here at last is the deed of gift'
        time: "2026-08-05T13:54:13+02:00"
      - service: workmail
        action: discard_draft
        duration_seconds: 30
        detail: 'kenji.yoon@otterfold.example: REF-58742, here at last is the deed of gift'
        time: "2026-08-05T14:01:13+02:00"
      - service: workmail
        action: compose_new
        duration_seconds: 8
        time: "2026-08-07T11:43:18+02:00"
      - service: workmail
        action: edit_draft
        duration_seconds: 111
        detail: 'margot.falk@mossdene.example: REF-25683, here at last is the installation schedule'
        time: "2026-08-07T11:45:18+02:00"
      - service: workmail
        action: discard_draft
        duration_seconds: 38
        detail: 'margot.falk@mossdene.example: REF-25683, here at last is the installation schedule'
        time: "2026-08-07T11:52:18+02:00"
      - service: workmail
        action: compose_new
        duration_seconds: 85
        time: "2026-08-12T10:02:40+02:00"
      - service: workmail
        action: edit_draft
        duration_seconds: 297
        detail: 'ibrahim.garrido@flintthorpe.example: REF-80803, you should have the loan agreement'
        time: "2026-08-12T10:07:40+02:00"
      - service: workmail
        action: discard_draft
        duration_seconds: 91
        detail: 'ibrahim.garrido@flintthorpe.example: REF-80803, you should have the loan agreement'
        time: "2026-08-12T10:14:40+02:00"
      - service: workmail
        action: compose_new
        duration_seconds: 83
        time: "2026-08-14T10:46:40+02:00"
      - service: workmail
        action: edit_draft
        duration_seconds: 194
        detail: 'judith.khalil@yarrowholm.example: REF-55322, I meant to send you the export licence'
        time: "2026-08-14T10:50:40+02:00"
      - service: workmail
        action: discard_draft
        duration_seconds: 46
        detail: 'judith.khalil@yarrowholm.example: REF-55322, I meant to send you the export licence'
        time: "2026-08-14T10:57:40+02:00"
      - service: workmail
        action: compose_new
        duration_seconds: 51
        time: "2026-08-17T13:45:51+02:00"
      - service: workmail
        action: edit_draft
        duration_seconds: 227
        detail: 'esther.rinaldi@chalkholt.example: REF-49443, I meant to send you the treatment proposal'
        time: "2026-08-17T13:46:51+02:00"
      - service: workmail
        action: discard_draft
        duration_seconds: 7
        detail: 'esther.rinaldi@chalkholt.example: REF-49443, I meant to send you the treatment proposal'
        time: "2026-08-17T13:53:51+02:00"
      - service: workmail
        action: compose_new
        duration_seconds: 19
        time: "2026-08-18T15:30:10+02:00"
      - service: workmail
        action: edit_draft
        duration_seconds: 149
        detail: 'fatima.connolly@garnetdene.example: REF-80124, here at last is the insurance certificate'
        time: "2026-08-18T15:33:10+02:00"
      - service: workmail
        action: discard_draft
        duration_seconds: 50
        detail: 'fatima.connolly@garnetdene.example: REF-80124, here at last is the insurance certificate'
        time: "2026-08-18T15:40:10+02:00"
      - service: workmail
        action: read_message
        reference: WMSG-08723905
        duration_seconds: 16
        time: "2026-08-20T17:57:54+02:00"
      - service: workmail
        action: read_message
        reference: WMSG-08765731
        duration_seconds: 17
        time: "2026-08-25T13:32:43+02:00"
      - service: workmail
        action: send_message
        reference: sent_08781895
        duration_seconds: 46
        time: "2026-08-27T10:22:02+02:00"
      - service: workmail
        action: send_message
        reference: sent_08792126
        duration_seconds: 54
        time: "2026-08-28T14:47:28+02:00"
      - service: workmail
        action: send_message
        reference: sent_08842939
        duration_seconds: 42
        time: "2026-09-03T11:56:09+02:00"
      - service: workmail
        action: send_message
        reference: sent_08850819
        duration_seconds: 43
        time: "2026-09-04T09:49:38+02:00"
      - service: workmail
        action: send_message
        reference: sent_08877004
        duration_seconds: 53
        time: "2026-09-07T10:33:10+02:00"
      - service: workmail
        action: send_message
        reference: sent_08896622
        duration_seconds: 51
        time: "2026-09-09T17:03:44+02:00"
      - service: calendar
        action: create_event
        reference: evt_08948539
        duration_seconds: 81
        time: "2026-09-15T17:16:11+02:00"
      - service: workmail
        action: read_message
        reference: WMSG-08955636
        duration_seconds: 12
        time: "2026-09-16T13:27:41+02:00"
      - service: claw_notion
        action: create_page
        reference: NPAG-09026105
        duration_seconds: 25
        time: "2026-09-24T16:43:49+02:00"
      - service: workmail
        action: read_message
        reference: WMSG-09059856
        duration_seconds: 31
        time: "2026-09-28T15:07:23+02:00"
      - service: notes
        action: save_note
        reference: note_09242036
        duration_seconds: 16
        time: "2026-10-19T16:32:36+02:00"
    calendar:
      events:
      - event_id: evt_08948539
        title: Call with Zoltan Khalil
        start_time: "2026-09-15T17:00:00+02:00"
        end_time: "2026-09-15T17:15:00+02:00"
        attendees: [annegret@werkhofmuseum.example, zoltan.khalil@werkhofmuseum.example]
        description: 'In Zoltan''s view the first half of the case layout is vague in places, which is probably why the same
          questions come back. Zoltan showed a first go at a rough timeline to help newcomers with storage space, still very
          rough. The firm whose share is €28,048 called: they do want the document that they had told me to skip. I have not
          got round to it. Zoltan went through one recent case to do with this from start to finish; it passed through five
          pairs of hands. The questions that Zoltan gets about storage space could be answered from the case layout.'
        created_at: "2026-09-15T17:16:11+02:00"
    claw_notion:
      pages:
      - page_id: NPAG-09026105
        title: Call with Ahmed Sokolov
        blocks:
        - {type: paragraph, text: 'Ahmed recapped where we are with the light levels, with a couple of recent examples. Side
            discussion about the insurer''s portal, which has been slow since the last update. Isaac Zhou came by and took
            away all that I still had for their colleague, who has since told me that it is complete. Ahmed compared notes
            with Colette last month and came away with some useful history on the light levels. Ahmed covered for Colette
            a few days ago and had to read the climate loggers, which took most of a morning.'}
        last_updated: "2026-09-24T16:43:49+02:00"
        created_at: "2026-09-24T16:43:49+02:00"
    claw_slack:
      messages:
      - message_id: SLKM-08359903
        channel_id: SLKC-07105730
        sender: Aisha Saarinen
        text: FYI, Benedikt Alvarez (benedikt.alvarez@hazelstead.example) has joined the Finchcourt Museum tender for Hazelstead
          Conservation Supplies. Their reference is REF-43819.
        timestamp: "2026-07-09T14:10:02+02:00"
      - message_id: SLKM-08757809
        channel_id: SLKC-07105730
        sender: Aisha Saarinen
        text: Sent the packing specification to Bruno Ishikawa for you, they have confirmed.
        timestamp: "2026-08-24T15:27:32+02:00"
    kb:
      articles:
      - article_id: kb_08971688
        title: Chat with Gwen Schreiber, 2026-09-18 09:34
        category: meetings
        content: Picked up where we left off on the display cases, with Gwen filling in the history. A short detour about
          the image library, which logged Gwen out six times in one morning. My envelope for Bridge Street is back on my desk,
          unopened and stamped undeliverable. Gwen covered for Aisha a few days ago and had to answer the loan requests, which
          was an education. Gwen described one recent case to do with the display cases from start to finish; most of the
          delay was in the first step.
        views: 80
        last_updated: "2026-09-18"
    notes:
      notes:
      - note_id: note_09242036
        title: Visit from Esther Rinaldi
        participants: [Annegret Sommerfeld, Esther Rinaldi]
        content: Talked about the timing. Gave Esther Rinaldi the treatment proposal on paper, which is all they need.
        created_at: "2026-10-19T16:32:36+02:00"
    workmail:
      messages:
      - message_id: WMSG-08392684
        from: Bruno Ishikawa <bruno.ishikawa@osierfold.example>
        to: Annegret Sommerfeld <annegret@werkhofmuseum.example>
        cc: Filipa Diallo <filipa.diallo@osierfold.example>
        subject: 'Finchcourt Museum tender: your contact here'
        body: |-
          Hi Annegret

          I look after the Finchcourt Museum tender on our side. We file it under REF-97958. This is only for your records.

          Best wishes,
          Bruno Ishikawa
          Osierfold Conservation Supplies
          bruno.ishikawa@osierfold.example
        labels: [INBOX]
        is_read: true
        date: "2026-07-13T09:13:54+02:00"
      - message_id: WMSG-08410071
        from: Judith Takahashi <judith.takahashi@bramblebridge.example>
        to: Annegret Sommerfeld <annegret@werkhofmuseum.example>
        cc: Takumi Haddad <takumi.haddad@bramblebridge.example>
        subject: 'Finchcourt Museum tender: for your records'
        body: |-
          Annegret,

          I look after the Finchcourt Museum tender on our side. We file it under REF-31968. This is only for your records. The figure for our share is €28,048.

          Sincerely,
          Judith Takahashi
          Bramblebridge Archival
        labels: [INBOX]
        is_read: true
        date: "2026-07-15T09:31:20+02:00"
      - message_id: WMSG-08420877
        from: Kenji Yoon <kenji.yoon@otterfold.example>
        to: Annegret Sommerfeld <annegret@werkhofmuseum.example>
        cc: Ngozi Arslan <ngozi.arslan@otterfold.example>
        subject: 'Finchcourt Museum tender: your contact here'
        body: |-
          Annegret,

          I look after the Finchcourt Museum tender on our side. We file it under REF-58742. No reply needed.

          Best wishes,
          Kenji Yoon
          Otterfold Conservation Supplies
          kenji.yoon@otterfold.example
        labels: [INBOX]
        is_read: true
        date: "2026-07-16T15:32:06+02:00"
      - message_id: WMSG-08428086
        from: Margot Falk <margot.falk@mossdene.example>
        to: Annegret Sommerfeld <annegret@werkhofmuseum.example>
        cc: Lakshmi Fitzgerald <lakshmi.fitzgerald@mossdene.example>
        subject: 'Finchcourt Museum tender: for your records'
        body: |-
          Annegret -

          I look after the Finchcourt Museum tender on our side. We file it under REF-25683. This is only for your records. Our part comes to €20,497.

          Many thanks,
          Margot Falk
          Loans Officer, Mossdene Museum
        labels: [INBOX]
        is_read: true
        date: "2026-07-17T11:34:01+02:00"
      - message_id: WMSG-08453860
        from: Tomasz Costello <tomasz.costello@rowanbourne.example>
        to: Annegret Sommerfeld <annegret@werkhofmuseum.example>
        cc: Salma Fitzgerald <salma.fitzgerald@rowanbourne.example>
        subject: 'Finchcourt Museum tender: your contact here'
        body: |-
          Hi Annegret,

          I look after the Finchcourt Museum tender on our side. We file it under REF-27204. No reply needed. The figure for our share is €17,026.

          Thanks,
          Tomasz
          Rowanbourne Museum Services
        labels: [INBOX]
        is_read: true
        date: "2026-07-20T11:09:50+02:00"
      - message_id: WMSG-08472904
        from: Ibrahim Garrido <ibrahim.garrido@flintthorpe.example>
        to: Annegret Sommerfeld <annegret@werkhofmuseum.example>
        cc: Isaac Zhou <isaac.zhou@flintthorpe.example>
        subject: 'Finchcourt Museum tender: for your records'
        body: |-
          Annegret -

          I hope things are good at your end.

          I look after the Finchcourt Museum tender on our side. We file it under REF-80803. This is only for your records.

          Best regards,
          Ibrahim Garrido
          Workshop Manager, Flintthorpe Museum Services
        labels: [INBOX]
        is_read: true
        date: "2026-07-22T16:03:21+02:00"
      - message_id: WMSG-08480874
        from: Judith Khalil <judith.khalil@yarrowholm.example>
        to: Annegret Sommerfeld <annegret@werkhofmuseum.example>
        cc: Gabriel Ferreira <gabriel.ferreira@yarrowholm.example>
        subject: 'Finchcourt Museum tender: for your records'
        body: |-
          Hello Annegret,

          I look after the Finchcourt Museum tender on our side. We file it under REF-55322. No reply needed.

          Judith Khalil
          Transport Coordinator, Yarrowholm Conservation Supplies
        labels: [INBOX]
        is_read: true
        date: "2026-07-23T14:12:21+02:00"
      - message_id: WMSG-08513714
        from: Esther Rinaldi <esther.rinaldi@chalkholt.example>
        to: Annegret Sommerfeld <annegret@werkhofmuseum.example>
        cc: Vikram Madsen <vikram.madsen@chalkholt.example>
        subject: 'Finchcourt Museum tender: for your records'
        body: |-
          Hi Annegret,

          I look after the Finchcourt Museum tender on our side. We file it under REF-49443. No reply needed.

          Regards,
          Esther Rinaldi
          Workshop Manager
          Chalkholt Archival
        labels: [INBOX]
        is_read: true
        date: "2026-07-27T09:25:19+02:00"
      - message_id: WMSG-08533650
        from: Fatima Connolly <fatima.connolly@garnetdene.example>
        to: Annegret Sommerfeld <annegret@werkhofmuseum.example>
        cc: Bianca Madsen <bianca.madsen@garnetdene.example>
        subject: 'Finchcourt Museum tender: your contact here'
        body: |-
          Hi Annegret,

          I look after the Finchcourt Museum tender on our side. We file it under REF-80124. No reply needed. The figure for our share is €32,796.

          Kind regards,
          Fatima Connolly
          Garnetdene Museum
        labels: [INBOX]
        is_read: true
        date: "2026-07-29T16:47:53+02:00"
      - message_id: WMSG-08723905
        from: Benedikt Alvarez <benedikt.alvarez@hazelstead.example>
        to: Annegret Sommerfeld <annegret@werkhofmuseum.example>
        subject: Following up
        body: |-
          Hi Annegret,

          In case you were going to send the location audit: we can do without it.

          Best,
          Benedikt Alvarez
          Hazelstead Conservation Supplies
        labels: [INBOX]
        is_read: true
        date: "2026-08-20T17:16:54+02:00"
      - message_id: WMSG-08765731
        from: Judith Takahashi <judith.takahashi@bramblebridge.example>
        to: Annegret Sommerfeld <annegret@werkhofmuseum.example>
        subject: A quick note
        body: |-
          Annegret,

          In case you were going to send the treatment proposal: we can do without it.

          Have a good rest of the day.

          Sincerely,
          Judith Takahashi
          Bramblebridge Archival
        labels: [INBOX]
        is_read: true
        date: "2026-08-25T13:27:43+02:00"
      - message_id: WMSG-08955636
        from: Kenji Yoon <kenji.yoon@otterfold.example>
        to: Annegret Sommerfeld <annegret@werkhofmuseum.example>
        subject: A quick note
        body: |-
          Hi Annegret,

          I hope things are good.

          Your last mail came with a file that will not open, so I have not seen what you sent.

          Sincerely,
          Kenji Yoon
          Otterfold Conservation Supplies
        labels: [INBOX]
        is_read: true
        date: "2026-09-16T12:58:41+02:00"
      - message_id: WMSG-09059856
        from: Esther Rinaldi <esther.rinaldi@chalkholt.example>
        to: Annegret Sommerfeld <annegret@werkhofmuseum.example>
        subject: Following up
        body: |-
          Hi Annegret,

          Your last mail had nothing attached, so I have not seen what you sent.

          Warm regards,
          Esther
          Chalkholt Archival
        labels: [INBOX]
        is_read: true
        date: "2026-09-28T14:29:23+02:00"
      sent:
      - message_id: sent_08781895
        to: Kenji Yoon <kenji.yoon@otterfold.example>
        subject: Following up
        body: |-
          Hi Kenji,

          Hope all's well at your end.

          I am attaching the deed of gift, later than I meant.

          Many thanks,
          Annegret Sommerfeld
          Registrar, Werkhof Design Museum
        timestamp: "2026-08-27T10:22:02+02:00"
      - message_id: sent_08792126
        to: Margot Falk <margot.falk@mossdene.example>
        subject: A quick note
        body: |-
          Hi Margot

          I hope you are well.

          I have posted the installation schedule to your Bridge Street office.

          Many thanks,
          Annegret Sommerfeld
          Registrar, Werkhof Design Museum
        timestamp: "2026-08-28T14:47:28+02:00"
      - message_id: sent_08842939
        to: Ibrahim Garrido <ibrahim.garrido@flintthorpe.example>
        subject: Following up
        body: |-
          Hi Ibrahim,

          Hope all's well.

          Here is the customs invoice, for your files.

          Hope you have a good rest of the day.

          Many thanks,
          Annegret Sommerfeld
          Registrar, Werkhof Design Museum
        timestamp: "2026-09-03T11:56:09+02:00"
      - message_id: sent_08850819
        to: Judith Khalil <judith.khalil@yarrowholm.example>
        subject: One thing
        body: |-
          Hi Judith,

          Here is the treatment proposal, for your files.

          Speak soon.

          Many thanks,
          Annegret Sommerfeld
          Registrar, Werkhof Design Museum
        timestamp: "2026-09-04T09:49:38+02:00"
      - message_id: sent_08877004
        to: Esther Rinaldi <esther.rinaldi@chalkholt.example>
        subject: A quick note
        body: |-
          Hi Esther,

          I am attaching the treatment proposal, with apologies for the wait.

          Regards,
          Annegret Sommerfeld
          Registrar
          Werkhof Design Museum
        timestamp: "2026-09-07T10:33:10+02:00"
      - message_id: sent_08896622
        to: Fatima Connolly <fatima.connolly@garnetdene.example>
        subject: A quick note
        body: |-
          Hi Fatima,

          Here is the insurance certificate, with apologies for the wait.

          Many thanks,
          Annegret Sommerfeld
          Registrar, Werkhof Design Museum
        timestamp: "2026-09-09T17:03:44+02:00"
