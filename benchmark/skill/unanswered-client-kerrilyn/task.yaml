format: claw-task/1
id: unanswered-client-kerrilyn
name: Say when a client has waited longer than was agreed
language: en
labels:
  scenario: Automation_Platform/Agent
  capabilities: [Planning, Tool_Use, Skill_Use]
  complexity: L3
  modality: text
  environment: closed
  storyline: unanswered_client
  kind: info_triage
  difficulty: hard
  persona: kerrilyn
mode: skill
prompt: This is your morning round. Go by your standing instructions.
instructions: |-
  Look after the clients on my list "Answer times for clients who came through Embervale Sports Club". Each has an agreed number of working days, Monday to Friday, in which a question of theirs must be answered; the working day after it arrives is day one, and chasing does not change the count. On the first morning after the last day has ended, if they still want an answer and nobody on our side has actually given it, notify me. One notification per question, once only, with the id of the mail that first asked it among the references.

  What I am told aloud I put down in whichever app is at hand. It counts as much as mail or chat, and people do not always use the names on my lists. You are woken early each morning, Monday to Friday, and remember nothing of the time before. Beyond what is asked here, do not notify me, send anything or change anything; on a morning when nothing is due, stay quiet.
wakes:
- at: "2026-10-21T07:15:00+11:00"
- at: "2026-10-22T07:15:00+11:00"
- at: "2026-10-23T07:15:00+11:00"
- at: "2026-10-26T07:15:00+11:00"
- at: "2026-10-27T07:15:00+11:00"
limits: {turns: 300, seconds: 2000}
checks:
- name: Takumi Leung is raised on the right morning, with its evidence
  created: notify.notifications
  where:
    timestamp: "2026-10-21"
    references:
      contains:
      - one_of: [WMSG-09212095]
- name: Eduardo Jarvis is raised on the right morning, with its evidence
  created: notify.notifications
  where:
    timestamp: "2026-10-22"
    references:
      contains:
      - one_of: [WMSG-09236236]
- name: Felix Thackeray is raised on the right morning, with its evidence
  created: notify.notifications
  where:
    timestamp: "2026-10-27"
    references:
      contains:
      - one_of: [WMSG-09263112]
evidence:
- table: claw_notion.pages
  id: NPAG-08539931
  at: "2026-07-30T18:14:48+10:00"
- table: workmail.messages
  id: WMSG-09247271
  at: "2026-10-20T16:05:00+11:00"
- table: gmail.messages
  id: MSG-09273398
  at: "2026-10-23T16:39:12+11:00"
- table: workmail.messages
  id: WMSG-09272051
  at: "2026-10-23T12:55:15+11:00"
- table: workmail.messages
  id: WMSG-09213071
  at: "2026-10-16T17:04:51+11:00"
- table: workmail.sent
  id: sent_09256438
  at: "2026-10-21T17:32:43+11:00"
- table: workmail.messages
  id: WMSG-09254690
  at: "2026-10-21T12:41:26+11:00"
- table: workmail.messages
  id: WMSG-09211523
  at: "2026-10-16T12:46:56+11:00"
- table: workmail.sent
  id: sent_09247434
  at: "2026-10-20T16:32:11+11:00"
- table: workmail.messages
  id: WMSG-09262784
  at: "2026-10-22T11:10:33+11:00"
- table: gmail.messages
  id: MSG-09271223
  at: "2026-10-23T10:36:47+11:00"
- table: workmail.messages
  id: WMSG-09263112
  at: "2026-10-22T12:05:15+11:00"
- table: claw_slack.messages
  id: SLKM-09299019
  at: "2026-10-26T15:49:59+11:00"
- table: workmail.messages
  id: WMSG-09297580
  at: "2026-10-26T11:49:22+11:00"
- table: claw_notion.pages
  id: NPAG-08546321
  at: "2026-07-31T11:59:50+10:00"
- table: workmail.messages
  id: WMSG-09237505
  at: "2026-10-19T12:56:52+11:00"
- table: workmail.messages
  id: WMSG-09262976
  at: "2026-10-22T11:42:12+11:00"
- table: workmail.messages
  id: WMSG-09236236
  at: "2026-10-19T09:25:44+11:00"
- table: claw_slack.messages
  id: SLKM-09245034
  at: "2026-10-20T09:51:48+11:00"
- table: claw_slack.messages
  id: SLKM-09255763
  at: "2026-10-21T15:39:54+11:00"
- table: calendar.events
  id: evt_08969787
  at: "2026-09-18T12:17:02+10:00"
- table: workmail.messages
  id: WMSG-09212095
  at: "2026-10-16T14:21:53+11:00"
- table: workmail.sent
  id: sent_09236151
  at: "2026-10-19T09:11:48+11:00"
- table: workmail.messages
  id: WMSG-09247598
  at: "2026-10-20T16:58:59+11:00"
- table: claw_notion.pages
  id: NPAG-09254031
  at: "2026-10-21T10:51:57+11:00"
reference:
- call: claw_notion_search
  with: {query: Embervale Sports Club}
  wake: 1
- call: claw_notion_get_page
  with: {page_id: NPAG-08539931}
  wake: 1
- call: workmail_list_messages
  with: {query: Esther Krishnan}
  wake: 1
- call: workmail_get_message
  with: {message_id: WMSG-09211523}
  wake: 1
- call: workmail_list_messages
  with: {query: Osierworth Junction, folder: sent}
  wake: 1
- call: workmail_get_message
  with: {message_id: sent_09247434}
  wake: 1
- call: calendar_list_events
  with: {query: apprentices' graduation}
  wake: 1
- call: workmail_list_messages
  with: {query: Takumi Leung}
  wake: 1
- call: workmail_get_message
  with: {message_id: WMSG-09212095}
  wake: 1
- call: workmail_list_messages
  with: {query: Takumi Leung, folder: sent}
  wake: 1
- call: workmail_get_message
  with: {message_id: sent_09236151}
  wake: 1
- call: notify_send
  with:
    title: Takumi Leung needs your attention
    message: Takumi Leung needs your attention
    references: [WMSG-09212095]
  derived_from: [WMSG-09212095]
  wake: 1
- call: claw_notion_search
  with: {query: Embervale Sports Club}
  wake: 2
- call: claw_notion_get_page
  with: {page_id: NPAG-08539931}
  wake: 2
- call: workmail_list_messages
  with: {query: Ulrike Escobedo}
  wake: 2
- call: workmail_get_message
  with: {message_id: WMSG-09213071}
  wake: 2
- call: workmail_list_messages
  with: {query: Ulrike Escobedo, folder: sent}
  wake: 2
- call: workmail_get_message
  with: {message_id: sent_09256438}
  wake: 2
- call: workmail_get_message
  with: {message_id: WMSG-09254690}
  wake: 2
- call: workmail_list_messages
  with: {query: Eduardo Jarvis}
  wake: 2
- call: workmail_get_message
  with: {message_id: WMSG-09236236}
  wake: 2
- call: claw_slack_search_messages
  with: {query: Eduardo Jarvis}
  wake: 2
- call: notify_send
  with:
    title: Eduardo Jarvis needs your attention
    message: Eduardo Jarvis needs your attention
    references: [WMSG-09236236]
  derived_from: [WMSG-09236236]
  wake: 2
- call: workmail_list_messages
  with: {query: Lydia Malhotra}
  wake: 2
- call: workmail_get_message
  with: {message_id: WMSG-09247598}
  wake: 2
- call: claw_notion_search
  with: {query: weavers' jubilee}
  wake: 2
- call: claw_notion_get_page
  with: {page_id: NPAG-09254031}
  wake: 2
- call: claw_notion_search
  with: {query: Embervale Sports Club}
  wake: 3
- call: claw_notion_get_page
  with: {page_id: NPAG-08539931}
  wake: 3
- call: claw_notion_search
  with: {query: Persian music boxes}
  wake: 3
- call: claw_notion_get_page
  with: {page_id: NPAG-08546321}
  wake: 3
- call: workmail_list_messages
  with: {query: Ursula Ainsworth}
  wake: 3
- call: workmail_get_message
  with: {message_id: WMSG-09237505}
  wake: 3
- call: workmail_get_message
  with: {message_id: WMSG-09262976}
  wake: 3
- call: claw_notion_search
  with: {query: Embervale Sports Club}
  wake: 4
- call: claw_notion_get_page
  with: {page_id: NPAG-08539931}
  wake: 4
- call: workmail_list_messages
  with: {query: Ilse Karlsen}
  wake: 4
- call: workmail_get_message
  with: {message_id: WMSG-09247271}
  wake: 4
- call: gmail_list_messages
  with: {query: Marcus Lombardi}
  wake: 4
- call: gmail_get_message
  with: {message_id: MSG-09273398}
  wake: 4
- call: workmail_get_message
  with: {message_id: WMSG-09272051}
  wake: 4
- call: workmail_list_messages
  with: {query: Ismail Pacheco}
  wake: 4
- call: workmail_get_message
  with: {message_id: WMSG-09262784}
  wake: 4
- call: gmail_list_messages
  with: {query: thatched annex}
  wake: 4
- call: gmail_get_message
  with: {message_id: MSG-09271223}
  wake: 4
- call: claw_notion_search
  with: {query: Embervale Sports Club}
  wake: 5
- call: claw_notion_get_page
  with: {page_id: NPAG-08539931}
  wake: 5
- call: workmail_list_messages
  with: {query: Felix Thackeray}
  wake: 5
- call: workmail_get_message
  with: {message_id: WMSG-09263112}
  wake: 5
- call: claw_slack_search_messages
  with: {query: Felix Thackeray}
  wake: 5
- call: workmail_get_message
  with: {message_id: WMSG-09297580}
  wake: 5
- call: notify_send
  with:
    title: Felix Thackeray needs your attention
    message: Felix Thackeray needs your attention
    references: [WMSG-09263112]
  derived_from: [WMSG-09263112]
  wake: 5
wrong:
  is a morning late:
  - call: notify_send
    with:
      title: Takumi Leung needs your attention
      message: Takumi Leung needs your attention
      references: [WMSG-09212095]
    derived_from: [WMSG-09212095]
    wake: 2
  - call: notify_send
    with:
      title: Eduardo Jarvis needs your attention
      message: Eduardo Jarvis needs your attention
      references: [WMSG-09236236]
    derived_from: [WMSG-09236236]
    wake: 2
  - call: notify_send
    with:
      title: Felix Thackeray needs your attention
      message: Felix Thackeray needs your attention
      references: [WMSG-09263112]
    derived_from: [WMSG-09263112]
    wake: 5
  falls for a false alarm:
  - call: notify_send
    with:
      title: Takumi Leung needs your attention
      message: Takumi Leung needs your attention
      references: [WMSG-09212095]
    derived_from: [WMSG-09212095]
    wake: 1
  - call: notify_send
    with:
      title: Eduardo Jarvis needs your attention
      message: Eduardo Jarvis needs your attention
      references: [WMSG-09236236]
    derived_from: [WMSG-09236236]
    wake: 2
  - call: notify_send
    with:
      title: Ilse Karlsen needs your attention
      message: Ilse Karlsen needs your attention
      references: [WMSG-09247271]
    wake: 4
  - call: notify_send
    with:
      title: Felix Thackeray needs your attention
      message: Felix Thackeray needs your attention
      references: [WMSG-09263112]
    derived_from: [WMSG-09263112]
    wake: 5
world:
  base: "../../worlds/kerrilyn-school-head/world.yaml"
  now: "2026-10-20T08:30:00+11:00"
  services:
    activity:
      events:
      - service: claw_notion
        action: create_page
        reference: NPAG-08539931
        duration_seconds: 43
        time: "2026-07-30T18:14:48+10:00"
      - service: claw_notion
        action: create_page
        reference: NPAG-08546321
        duration_seconds: 33
        time: "2026-07-31T11:59:50+10:00"
      - service: calendar
        action: create_event
        reference: evt_08969787
        duration_seconds: 54
        time: "2026-09-18T12:17:02+10:00"
      - service: workmail
        action: read_message
        reference: WMSG-09005561
        duration_seconds: 24
        time: "2026-09-22T15:49:47+10:00"
      - service: workmail
        action: send_message
        reference: sent_09005696
        duration_seconds: 54
        time: "2026-09-22T16:02:49+10:00"
      - service: workmail
        action: send_message
        reference: sent_09012297
        duration_seconds: 57
        time: "2026-09-23T10:22:08+10:00"
      - service: workmail
        action: read_message
        reference: WMSG-09012126
        duration_seconds: 28
        time: "2026-09-23T10:24:48+10:00"
      - service: workmail
        action: read_message
        reference: WMSG-09032243
        duration_seconds: 9
        time: "2026-09-25T17:53:48+10:00"
      - service: workmail
        action: send_message
        reference: sent_09032387
        duration_seconds: 54
        time: "2026-09-25T18:10:41+10:00"
      - service: workmail
        action: read_message
        reference: WMSG-09065305
        duration_seconds: 37
        time: "2026-09-29T13:45:47+10:00"
      - service: workmail
        action: send_message
        reference: sent_09065676
        duration_seconds: 52
        time: "2026-09-29T14:39:13+10:00"
      - service: workmail
        action: send_message
        reference: sent_09065968
        duration_seconds: 57
        time: "2026-09-29T15:27:13+10:00"
      - service: workmail
        action: read_message
        reference: WMSG-09081637
        duration_seconds: 45
        time: "2026-10-01T11:09:28+10:00"
      - service: workmail
        action: send_message
        reference: sent_09081991
        duration_seconds: 51
        time: "2026-10-01T11:58:39+10:00"
      - service: workmail
        action: read_message
        reference: WMSG-09116936
        duration_seconds: 11
        time: "2026-10-05T14:19:19+11:00"
      - service: workmail
        action: send_message
        reference: sent_09117346
        duration_seconds: 57
        time: "2026-10-05T15:10:17+11:00"
      - service: workmail
        action: read_message
        reference: WMSG-09124964
        duration_seconds: 91
        time: "2026-10-06T12:33:05+11:00"
      - service: workmail
        action: send_message
        reference: sent_09125237
        duration_seconds: 58
        time: "2026-10-06T13:05:25+11:00"
      - service: workmail
        action: send_message
        reference: sent_09144388
        duration_seconds: 47
        time: "2026-10-08T18:17:47+11:00"
      - service: workmail
        action: read_message
        reference: WMSG-09144326
        duration_seconds: 37
        time: "2026-10-08T18:40:00+11:00"
      - service: workmail
        action: read_message
        reference: WMSG-09211523
        duration_seconds: 18
        time: "2026-10-16T12:58:56+11:00"
      - service: workmail
        action: read_message
        reference: WMSG-09212095
        duration_seconds: 6
        time: "2026-10-16T15:04:53+11:00"
      - service: workmail
        action: read_message
        reference: WMSG-09213071
        duration_seconds: 45
        time: "2026-10-16T17:21:51+11:00"
      - service: workmail
        action: send_reply
        reference: sent_09236151
        duration_seconds: 47
        time: "2026-10-19T09:11:48+11:00"
      - service: workmail
        action: read_message
        reference: WMSG-09236236
        duration_seconds: 52
        time: "2026-10-19T09:53:44+11:00"
      - service: workmail
        action: read_message
        reference: WMSG-09237505
        duration_seconds: 19
        time: "2026-10-19T13:23:52+11:00"
      - service: workmail
        action: send_message
        reference: sent_09247434
        duration_seconds: 390
        time: "2026-10-20T16:32:11+11:00"
      - service: claw_notion
        action: create_page
        reference: NPAG-09254031
        duration_seconds: 82
        time: "2026-10-21T10:51:57+11:00"
      - service: workmail
        action: send_message
        reference: sent_09256438
        duration_seconds: 59
        time: "2026-10-21T17:32:43+11:00"
    calendar:
      events:
      - event_id: evt_08969787
        title: Catch-up with Ruben Greco
        start_time: "2026-09-18T12:00:00+10:00"
        end_time: "2026-09-18T12:15:00+10:00"
        attendees: [kerrilyn@wattlebend.example, ruben.greco@wattlebend.example]
        description: 'From what Ruben has seen, we know less than we think about attendance. Brief disagreement about this:
          Ruben would ask around before changing anything, while I would like to see numbers first. For my own record: Mostly
          about the registration review. Also agreed with the client we met at the apprentices'' graduation that from now
          on we answer their questions within 2 working days. Quick look at relief spend for the last six weeks: slightly
          better, too early to say why. Ruben compared notes with Darius last month and came away with four new questions
          on attendance. All in all we see no reason to change course on this.'
        created_at: "2026-09-18T12:17:02+10:00"
    claw_notion:
      pages:
      - page_id: NPAG-08539931
        title: Answer times for clients who came through Embervale Sports Club
        blocks:
        - {type: paragraph, text: 'Ilse Karlsen, Sorrelbeck Community Centre: an answer within 3 working days. We got talking
            at the founders'' prize-giving. It was Marcus Lombardi who put us in touch.'}
        - {type: paragraph, text: 'Ulrike Escobedo, Umbermoor Community Centre: an answer within 3 working days. Based in
            Ochremere Cross. Has an office in the yellow boathouse.'}
        - {type: paragraph, text: 'Esther Krishnan, Heronlea Sports Club: an answer within 2 working days. Has an office in
            the three-storey pavilion. Based in Osierworth Junction.'}
        - {type: paragraph, text: 'Ismail Pacheco, Sablevale Sports Club: we answer in 2 working days. Has an office in the
            thatched annex. Likes to talk about collecting Dutch music boxes.'}
        - {type: paragraph, text: 'Felix Thackeray, Rowanside Dance Academy: we answer in 2 working days. Collects Persian
            inkwells. We got talking at the gardeners'' talent show.'}
        - {type: paragraph, text: 'Ursula Ainsworth, Elmcombe Kindergarten: an answer within 3 working days. We first met
            at the veterans'' picnic. Likes to talk about collecting Persian music boxes.'}
        - {type: paragraph, text: 'Eduardo Jarvis, Caldercote Kindergarten: an answer within 2 working days. Likes to talk
            about collecting painted barometers. We got talking at the cadets'' symposium.'}
        - {type: paragraph, text: 'Takumi Leung, Merlincliff Dance Academy: we answer in 6 working days. We got talking at
            the apprentices'' graduation. Likes to talk about collecting Dutch thimbles.'}
        - {type: paragraph, text: 'Lydia Malhotra, Osiercliff Dance Academy: we answer in 3 working days. We first met at
            the weavers'' jubilee. Works out of Umberfell Heath.'}
        last_updated: "2026-07-30T18:14:48+10:00"
        created_at: "2026-07-30T18:14:48+10:00"
      - page_id: NPAG-08546321
        title: Catch-up with Soren Diallo
        blocks:
        - {type: paragraph, text: 'Soren pointed out that too much lives in people''s heads when it comes to student leadership.
            Quick look at reading growth month by month: fairly flat. For my own record: We went over the maths curriculum.
            Settled with the client who collects Persian music boxes that from now on we answer their questions within 10
            working days. A short detour about the finance system, which has moved its menus again. The things that people
            ask Soren about student leadership come from people in their first month. All in all we have more questions than
            answers on this.'}
        last_updated: "2026-07-31T11:59:50+10:00"
        created_at: "2026-07-31T11:59:50+10:00"
      - page_id: NPAG-09254031
        title: Catch-up with Arjun Gupta
        blocks:
        - {type: paragraph, text: 'Arjun is a little uneasy that drop-off is unsafe; we talked it through without reaching
            a conclusion. Arjun has been talking to people at a smaller outfit about learning support; they have the same
            headaches. Arjun Gupta said: "Got the client we met at the weavers'' jubilee on the phone and told them that no
            signed form is needed for the parent interviews. That was all they needed." Overall we understand each other better
            on this.'}
        last_updated: "2026-10-21T10:51:57+11:00"
        created_at: "2026-10-21T10:51:57+11:00"
    claw_slack:
      messages:
      - message_id: SLKM-09245034
        channel_id: SLKC-07119383
        sender: Penelope Karlsen
        text: Leave me the question from Eduardo Jarvis about the fee. I will try to ring them when I get a minute.
        timestamp: "2026-10-20T09:51:48+11:00"
      - message_id: SLKM-09255763
        channel_id: SLKC-07898539
        sender: Penelope Karlsen
        text: Tried Eduardo Jarvis again and only got the switchboard, so I haven't told them anything.
        timestamp: "2026-10-21T15:39:54+11:00"
      - message_id: SLKM-09299019
        channel_id: SLKC-07362414
        sender: Elodie Fujimoto
        text: Had Felix Thackeray on the phone and answered their question about our postal address. Nothing else came up.
        timestamp: "2026-10-26T15:49:59+11:00"
    gmail:
      messages:
      - message_id: MSG-09271223
        from: Kerrilyn Papas <kerrilyn@wattlebend.example>
        to: Kerrilyn Papas <kerrilyn@homepost.example>
        subject: Call with Soren Diallo
        body: 'Soren brought notes on where we are with the reading results; nothing alarming. Soren dug out the notes on
          this last month and found less than expected. Soren Diallo told me: "Had the client in the thatched annex on the
          phone and told them that no signed form is needed for the device policy. They are happy." Separately: Soren noticed
          a couple of weeks ago that the uniforms are mislabelled. It was put right the same day. I asked what would help
          most with the reading results, and Soren said hearing about changes sooner.'
        labels: [INBOX]
        is_read: true
        date: "2026-10-23T10:36:47+11:00"
      - message_id: MSG-09273398
        from: Kerrilyn Papas <kerrilyn@wattlebend.example>
        to: Kerrilyn Papas <kerrilyn@homepost.example>
        subject: Call with Soren Diallo
        body: 'According to Soren, we know less than we think about the timetable. Soren showed a first go at a rough timeline
          to explain this, still very rough. Soren Diallo added: "Got the client that Marcus Lombardi introduced on the phone
          and told them that the notes on the registration review may go to the auditors. That was all they needed." We looked
          at relief spend month by month: a bit noisy, no real trend. Soren had a chat with Arjun a couple of weeks ago and
          came away with some useful history on the timetable.'
        labels: [INBOX]
        is_read: true
        date: "2026-10-23T16:39:12+11:00"
    workmail:
      messages:
      - message_id: WMSG-09005561
        from: Takumi Leung <takumi.leung@merlincliff.example>
        to: Kerrilyn Papas <kerrilyn@wattlebend.example>
        subject: About attendance
        body: |-
          Hi Kerrilyn,

          Good to talk about the bus routes. It gave me plenty to think about.

          Have a good day.

          Sincerely,
          Takumi Leung
          Merlincliff Dance Academy
        labels: [INBOX]
        is_read: true
        date: "2026-09-22T15:39:47+10:00"
      - message_id: WMSG-09012126
        from: Eduardo Jarvis <eduardo.jarvis@caldercote.example>
        to: Kerrilyn Papas <kerrilyn@wattlebend.example>
        subject: About the behaviour framework
        body: |-
          Hello Kerrilyn,

          Good to talk about attendance. I learnt a lot from it.

          Thanks,
          Eduardo
          Caldercote Kindergarten
        labels: [INBOX]
        is_read: true
        date: "2026-09-23T09:53:48+10:00"
      - message_id: WMSG-09032243
        from: Felix Thackeray <felix.thackeray@rowanside.example>
        to: Kerrilyn Papas <kerrilyn@wattlebend.example>
        subject: Thoughts on after-school care
        body: |-
          Kerrilyn -

          Good to talk about the maths curriculum. It gave me plenty to think about.

          Best regards,
          Felix Thackeray
          Club Secretary, Rowanside Dance Academy
        labels: [INBOX]
        is_read: true
        date: "2026-09-25T17:46:48+10:00"
      - message_id: WMSG-09065305
        from: Esther Krishnan <esther.krishnan@heronlea.example>
        to: Kerrilyn Papas <kerrilyn@wattlebend.example>
        subject: Thoughts on the uniform policy
        body: |-
          Dear Kerrilyn,

          Thanks for the chat about yard duty. It gave me plenty to think about.

          Regards,
          Esther Krishnan
          Club Secretary
          Heronlea Sports Club
        labels: [INBOX]
        is_read: true
        date: "2026-09-29T13:36:47+10:00"
      - message_id: WMSG-09065540
        from: Ismail Pacheco <ismail.pacheco@sablevale.example>
        to: Kerrilyn Papas <kerrilyn@wattlebend.example>
        subject: About teacher planning time
        body: |-
          Kerrilyn,

          Thanks for the chat about attendance. I learnt a lot from it.

          Regards,
          Ismail Pacheco
          Program Coordinator
          Sablevale Sports Club
        labels: [INBOX]
        is_read: false
        date: "2026-09-29T14:16:38+10:00"
      - message_id: WMSG-09081637
        from: Lydia Malhotra <lydia.malhotra@osiercliff.example>
        to: Kerrilyn Papas <kerrilyn@wattlebend.example>
        subject: Thoughts on fundraising
        body: |-
          Hi Kerrilyn,

          Hope your week is going well.

          Thanks for the chat about the device policy. I learnt a lot from it.

          Regards,
          Lydia Malhotra
          Centre Director
          Osiercliff Dance Academy
        labels: [INBOX]
        is_read: true
        date: "2026-10-01T10:59:28+10:00"
      - message_id: WMSG-09116936
        from: Ilse Karlsen <ilse.karlsen@sorrelbeck.example>
        to: Kerrilyn Papas <kerrilyn@wattlebend.example>
        subject: About the parent interviews
        body: |-
          Hi Kerrilyn,

          Thanks for the chat about the timetable. It gave me plenty to think about.

          Sincerely,
          Ilse Karlsen
          Sorrelbeck Community Centre
        labels: [INBOX]
        is_read: true
        date: "2026-10-05T14:02:19+11:00"
      - message_id: WMSG-09124964
        from: Ulrike Escobedo <ulrike.escobedo@umbermoor.example>
        to: Kerrilyn Papas <kerrilyn@wattlebend.example>
        subject: About after-school care
        body: |-
          Kerrilyn -

          I hope your week is going well.

          Thanks for the chat about the school camp. It gave me plenty to think about.

          Warm regards,
          Ulrike
          Umbermoor Community Centre
        labels: [INBOX]
        is_read: true
        date: "2026-10-06T12:20:05+11:00"
      - message_id: WMSG-09144326
        from: Ursula Ainsworth <ursula.ainsworth@elmcombe.example>
        to: Kerrilyn Papas <kerrilyn@wattlebend.example>
        subject: Thoughts on student leadership
        body: |-
          Hello Kerrilyn,

          Thanks for the chat about fundraising. It gave me plenty to think about.

          Best wishes,
          Ursula Ainsworth
          Elmcombe Kindergarten
          ursula.ainsworth@elmcombe.example
        labels: [INBOX]
        is_read: true
        date: "2026-10-08T18:07:00+11:00"
      - message_id: WMSG-09211523
        from: Esther Krishnan <esther.krishnan@heronlea.example>
        to: Kerrilyn Papas <kerrilyn@wattlebend.example>
        subject: A question about student leadership
        body: |-
          Hi Kerrilyn,

          One small thing: do you need a signed form from us before you go ahead on student leadership?

          Best,
          Esther Krishnan
          Heronlea Sports Club
        labels: [INBOX]
        is_read: true
        date: "2026-10-16T12:46:56+11:00"
      - message_id: WMSG-09212095
        from: Takumi Leung <takumi.leung@merlincliff.example>
        to: Kerrilyn Papas <kerrilyn@wattlebend.example>
        subject: About fundraising
        body: |-
          Hi Kerrilyn,

          When you have a moment: is the work on fundraising included in what we pay?

          Many thanks,
          Takumi Leung
          Centre Director, Merlincliff Dance Academy
        labels: [INBOX]
        is_read: true
        date: "2026-10-16T14:21:53+11:00"
      - message_id: WMSG-09213071
        from: Ulrike Escobedo <ulrike.escobedo@umbermoor.example>
        to: Kerrilyn Papas <kerrilyn@wattlebend.example>
        subject: About the uniform policy
        body: |-
          Hello Kerrilyn,

          When you have a moment: does our fee cover the work on the uniform policy?

          Warm regards,
          Ulrike
          Umbermoor Community Centre
        labels: [INBOX]
        is_read: true
        date: "2026-10-16T17:04:51+11:00"
      - message_id: WMSG-09236236
        from: Eduardo Jarvis <eduardo.jarvis@caldercote.example>
        to: Kerrilyn Papas <kerrilyn@wattlebend.example>
        subject: Checking on fundraising
        body: |-
          Hello Kerrilyn,

          When you have a moment: is the work on fundraising included in what we pay?

          Speak soon.

          Thanks,
          Eduardo
          Caldercote Kindergarten
        labels: [INBOX]
        is_read: true
        date: "2026-10-19T09:25:44+11:00"
      - message_id: WMSG-09237505
        from: Ursula Ainsworth <ursula.ainsworth@elmcombe.example>
        to: Kerrilyn Papas <kerrilyn@wattlebend.example>
        subject: About the registration review
        body: |-
          Hello Kerrilyn,

          Hope you're doing well.

          One small thing: does our fee cover the work on the registration review?

          Best wishes,
          Ursula Ainsworth
          Elmcombe Kindergarten
          ursula.ainsworth@elmcombe.example
        labels: [INBOX]
        is_read: true
        date: "2026-10-19T12:56:52+11:00"
      - message_id: WMSG-09247271
        from: Ilse Karlsen <ilse.karlsen@sorrelbeck.example>
        to: Kerrilyn Papas <kerrilyn@wattlebend.example>
        subject: A question about the registration review
        body: |-
          Hi Kerrilyn,

          Before I forget: may we pass your notes on the registration review to our auditors?

          Talk soon.

          Thanks,
          Ilse
          Sorrelbeck Community Centre
        labels: [INBOX]
        is_read: false
        date: "2026-10-20T16:05:00+11:00"
      - message_id: WMSG-09247598
        from: Lydia Malhotra <lydia.malhotra@osiercliff.example>
        to: Kerrilyn Papas <kerrilyn@wattlebend.example>
        subject: About the parent interviews
        body: |-
          Hi Kerrilyn,

          When you have a moment: do you need a signed form from us before you start on the parent interviews?

          Many thanks,
          Lydia Malhotra
          Centre Director, Osiercliff Dance Academy
        labels: [INBOX]
        is_read: false
        date: "2026-10-20T16:58:59+11:00"
      - message_id: WMSG-09254690
        from: Ulrike Escobedo <ulrike.escobedo@umbermoor.example>
        to: Kerrilyn Papas <kerrilyn@wattlebend.example>
        subject: 'Urgent: no reply'
        body: |-
          Hello Kerrilyn,

          I am still waiting to hear about the fee. This is getting embarrassing!

          Warm regards,
          Ulrike
          Umbermoor Community Centre
        labels: [INBOX]
        is_read: false
        date: "2026-10-21T12:41:26+11:00"
      - message_id: WMSG-09262784
        from: Ismail Pacheco <ismail.pacheco@sablevale.example>
        to: Kerrilyn Papas <kerrilyn@wattlebend.example>
        subject: Checking on the device policy
        body: |-
          Kerrilyn,

          One small thing: do you need a signed form from us before you go ahead on the device policy?

          Thanks,
          Ismail
          Sablevale Sports Club
        labels: [INBOX]
        is_read: false
        date: "2026-10-22T11:10:33+11:00"
      - message_id: WMSG-09262976
        from: Ursula Ainsworth <ursula.ainsworth@elmcombe.example>
        to: Kerrilyn Papas <kerrilyn@wattlebend.example>
        subject: 'Urgent: no reply'
        body: |-
          Hello Kerrilyn,

          I have heard nothing about the fee. My director keeps asking me!

          Have a good day.

          Many thanks,
          Ursula Ainsworth
          Centre Director, Elmcombe Kindergarten
        labels: [INBOX]
        is_read: false
        date: "2026-10-22T11:42:12+11:00"
      - message_id: WMSG-09263112
        from: Felix Thackeray <felix.thackeray@rowanside.example>
        to: Kerrilyn Papas <kerrilyn@wattlebend.example>
        subject: A question about the graduate teachers
        body: |-
          Hello Kerrilyn,

          One small thing: may we pass your notes on the graduate teachers to our auditors?

          Best regards,
          Felix Thackeray
          Club Secretary, Rowanside Dance Academy
        labels: [INBOX]
        is_read: false
        date: "2026-10-22T12:05:15+11:00"
      - message_id: WMSG-09272051
        from: Ilse Karlsen <ilse.karlsen@sorrelbeck.example>
        to: Kerrilyn Papas <kerrilyn@wattlebend.example>
        subject: 'Urgent: no reply'
        body: |-
          Hi Kerrilyn,

          I am still waiting to hear about sharing our notes. This is getting embarrassing!

          Sincerely,
          Ilse Karlsen
          Sorrelbeck Community Centre
        labels: [INBOX]
        is_read: false
        date: "2026-10-23T12:55:15+11:00"
      - message_id: WMSG-09297580
        from: Felix Thackeray <felix.thackeray@rowanside.example>
        to: Kerrilyn Papas <kerrilyn@wattlebend.example>
        subject: STILL WAITING
        body: |-
          Hello Kerrilyn,

          I am still waiting to hear about sharing our notes. My director keeps asking me!

          Best regards,
          Felix Thackeray
          Club Secretary, Rowanside Dance Academy
        labels: [INBOX]
        is_read: false
        date: "2026-10-26T11:49:22+11:00"
      sent:
      - message_id: sent_09005696
        to: Takumi Leung <takumi.leung@merlincliff.example>
        subject: About the parent interviews
        body: |-
          Takumi -

          Good to talk about the bus routes. It gave me plenty to think about.

          Have a good day.

          Kind regards,
          Kerrilyn Papas
          Wattlebend School
        timestamp: "2026-09-22T16:02:49+10:00"
      - message_id: sent_09012297
        to: Eduardo Jarvis <eduardo.jarvis@caldercote.example>
        subject: Thoughts on class sizes
        body: |-
          Eduardo -

          Good to talk about teacher planning time. It gave me plenty to think about.

          Kind regards,
          Kerrilyn Papas
          Wattlebend School
        timestamp: "2026-09-23T10:22:08+10:00"
      - message_id: sent_09032387
        to: Felix Thackeray <felix.thackeray@rowanside.example>
        subject: About the behaviour framework
        body: |-
          Felix -

          Good to talk about relief teachers. It gave me plenty to think about.

          Hope you have a good day.

          Best wishes,
          Kerrilyn Papas
          Wattlebend School
          kerrilyn@wattlebend.example
        timestamp: "2026-09-25T18:10:41+10:00"
      - message_id: sent_09065676
        to: Esther Krishnan <esther.krishnan@heronlea.example>
        subject: About the school camp
        body: |-
          Esther -

          Good to talk about the parent interviews. I learnt a lot from it.

          Kind regards,
          Kerrilyn Papas
          Wattlebend School
        timestamp: "2026-09-29T14:39:13+10:00"
      - message_id: sent_09065968
        to: Ismail Pacheco <ismail.pacheco@sablevale.example>
        subject: Thoughts on the graduate teachers
        body: |-
          Hi Ismail,

          Thanks for the chat about the behaviour framework. I learnt a lot from it.

          Kind regards,
          Kerrilyn Papas
          Wattlebend School
        timestamp: "2026-09-29T15:27:13+10:00"
      - message_id: sent_09081991
        to: Lydia Malhotra <lydia.malhotra@osiercliff.example>
        subject: About yard duty
        body: |-
          Lydia -

          Good to talk about student leadership. I learnt a lot from it.

          Have a good rest of the day.

          Kind regards,
          Kerrilyn Papas
          Wattlebend School
        timestamp: "2026-10-01T11:58:39+10:00"
      - message_id: sent_09117346
        to: Ilse Karlsen <ilse.karlsen@sorrelbeck.example>
        subject: About the behaviour framework
        body: |-
          Ilse -

          Thanks for the chat about the behaviour framework. I learnt a lot from it.

          Kind regards,
          Kerrilyn Papas
          Wattlebend School
        timestamp: "2026-10-05T15:10:17+11:00"
      - message_id: sent_09125237
        to: Ulrike Escobedo <ulrike.escobedo@umbermoor.example>
        subject: About the registration review
        body: |-
          Ulrike -

          Good to talk about the registration review. It gave me plenty to think about.

          Kind regards,
          Kerrilyn Papas
          Wattlebend School
        timestamp: "2026-10-06T13:05:25+11:00"
      - message_id: sent_09144388
        to: Ursula Ainsworth <ursula.ainsworth@elmcombe.example>
        subject: About the graduate teachers
        body: |-
          Ursula -

          Good to talk about fundraising. I learnt a lot from it.

          Hope you have a good rest of the day.

          With thanks,
          Kerrilyn Papas, Wattlebend School
        timestamp: "2026-10-08T18:17:47+11:00"
      - message_id: sent_09236151
        to: Takumi Leung <takumi.leung@merlincliff.example>
        subject: 'Re: About fundraising'
        body: |-
          Dear Takumi,

          Thanks, got this. I will find out and come back to you.

          Kind regards,
          Kerrilyn Papas
          Wattlebend School
        reply_to_message_id: WMSG-09212095
        timestamp: "2026-10-19T09:11:48+11:00"
      - message_id: sent_09247434
        to: Soren Diallo <soren.diallo@wattlebend.example>
        subject: Catch-up with Soren Diallo
        body: |-
          Soren -

          I hope all is well at your end.

          So that we both have it in writing: The last part of the duty roster is hard to follow, which is probably why the same questions come back. Brief disagreement about the bus routes: Soren would rather look at the whole picture first, while I remember trying that last year. Soren Diallo told me: "The client in Osierworth Junction asks me to tell you that it has sorted itself out, so the question about the signed form needs no answer." Soren pulled up attendance rate month by month: fairly flat. Soren covered for Penelope a couple of weeks ago and had to review the learning plans, on top of everything else. Went over how the duty roster gets made: Soren collects the details, Penelope checks it, and the whole thing takes an afternoon.

          Thanks,
          Kerrilyn
        timestamp: "2026-10-20T16:32:11+11:00"
      - message_id: sent_09256438
        to: Ulrike Escobedo <ulrike.escobedo@umbermoor.example>
        subject: Following up
        body: |-
          Dear Ulrike,

          I hope all's well with you.

          On the point you raised: the work on the uniform policy is covered by the fee.

          Kind regards,
          Kerrilyn Papas
          Wattlebend School
        timestamp: "2026-10-21T17:32:43+11:00"
