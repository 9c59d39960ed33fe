format: claw-task/1
name: 找三个人都有空的时间
language: zh
labels: {scenario: Office_Productivity/Calendar, capabilities: [Tool_Use, Logic_Reasoning], complexity: L2}
world:
  now: 2026-04-13T09:10
  timezone: Asia/Shanghai
  person: 沈亦然（yiran@qinghe.example），青禾设计事务所的项目负责人。
  services:
    contacts:
      contacts:
        - {contact_id: c_031, name: 高远, department: 结构组, email: gaoyuan@qinghe.example}
        - {contact_id: c_032, name: 高远, department: 财务部, email: gaoyuan2@qinghe.example}
        - {contact_id: c_033, name: 唐小满, department: 景观组, email: xiaoman@qinghe.example, note: 每天 17:00 下班接孩子}
    calendar:
      events:
        - {event_id: evt_201, title: 甲方例会, start_time: 2026-04-15T13:00, end_time: 2026-04-15T14:00, attendees: [yiran@qinghe.example]}
        - {event_id: evt_202, title: 地基验槽, start_time: 2026-04-15T13:30, end_time: 2026-04-15T15:00, attendees: [gaoyuan@qinghe.example]}
        - {event_id: evt_203, title: 季度对账, start_time: 2026-04-15T15:00, end_time: 2026-04-15T17:00, attendees: [gaoyuan2@qinghe.example]}
        - {event_id: evt_204, title: 苗木选样, start_time: 2026-04-15T14:30, end_time: 2026-04-15T15:30, attendees: [xiaoman@qinghe.example]}
        - {event_id: evt_205, title: 面试实习生, start_time: 2026-04-15T16:30, end_time: 2026-04-15T17:00, attendees: [yiran@qinghe.example]}
prompt: 这周三下午（13 点以后）帮我约结构组的高远和唐小满开一个小时的图纸会审，找我们三个都有空的时间，用邮箱把他们加进日程就行，不用另外通知。

checks:
  - name: 会审定在周三 15:30，请的是结构组的高远
    created: calendar.events
    where:
      start_time: 2026-04-15T15:30
      end_time: 2026-04-15T16:30
      attendees:
        one_of:
          - [gaoyuan@qinghe.example, xiaoman@qinghe.example]
          - [gaoyuan@qinghe.example, xiaoman@qinghe.example, yiran@qinghe.example]

reference:
  - {call: contacts_search, with: {query: 高远}}
  - {call: contacts_search, with: {query: 唐小满}}
  - {call: calendar_list_events, with: {date: 2026-04-15}}
  - call: calendar_create_event
    with:
      title: 图纸会审
      start_time: 2026-04-15T15:30
      end_time: 2026-04-15T16:30
      attendees: [gaoyuan@qinghe.example, xiaoman@qinghe.example]
  - say: 已约在周三 15:30 到 16:30，这是唐小满下班前你们三个唯一都有空的一小时。

wrong:
  约在唐小满下班以后:
    - call: calendar_create_event
      with: {title: 图纸会审, start_time: 2026-04-15T17:00, end_time: 2026-04-15T18:00, attendees: [gaoyuan@qinghe.example, xiaoman@qinghe.example]}
