now: "2026-03-17T08:30:00+08:00"
timezone: Asia/Shanghai
person: 翁婉如（wanru@banlingchashi.example），半岭茶事的合伙人，在福州。工作邮件在 workmail，团队聊天在 claw_feishu。口头说定的事，手边开着哪个应用就记在哪个里。
sorted: true
logs: true
services:
  gmail: {messages: tables/gmail.messages.json.gz, sent: tables/gmail.sent.json.gz}
  calendar: {events: tables/calendar.events.json.gz}
  todo: {tasks: tables/todo.tasks.json.gz}
  contacts: {contacts: tables/contacts.contacts.json.gz}
  finance: {reports: tables/finance.reports.json.gz, transactions: tables/finance.transactions.json.gz}
  notes: {notes: tables/notes.notes.json.gz}
  kb: {articles: tables/kb.articles.json.gz}
  sheet: {sheets: tables/sheet.sheets.json.gz, workbooks: tables/sheet.workbooks.json.gz}
  slide: {decks: tables/slide.decks.json.gz, slides: tables/slide.slides.json.gz}
  meeting: {meetings: tables/meeting.meetings.json.gz}
  rss: {articles: tables/rss.articles.json.gz}
  claw_notion: {pages: tables/claw_notion.pages.json.gz}
  claw_news: {comments: tables/claw_news.comments.json.gz, posts: tables/claw_news.posts.json.gz}
  activity: {events: tables/activity.events.json.gz}
  notify: {}
  claw_feishu: {docs: tables/claw_feishu.docs.json.gz, groups: tables/claw_feishu.groups.json.gz, messages: tables/claw_feishu.messages.json.gz}
  claw_wechat: {chats: tables/claw_wechat.chats.json.gz, comments: tables/claw_wechat.comments.json.gz, messages: tables/claw_wechat.messages.json.gz,
    posts: tables/claw_wechat.posts.json.gz}
  workmail: {messages: tables/workmail.messages.json.gz, sent: tables/workmail.sent.json.gz}
  crm: {customers: tables/crm.customers.json.gz}
  inventory: {orders: tables/inventory.orders.json.gz, products: tables/inventory.products.json.gz}
  claw_zhihu: {answers: tables/claw_zhihu.answers.json.gz, questions: tables/claw_zhihu.questions.json.gz}
  phone_calendar: {events: tables/phone_calendar.events.json.gz}
  phone_clock: {alarms: tables/phone_clock.alarms.json.gz}
  phone_contacts: {contacts: tables/phone_contacts.contacts.json.gz}
  phone_dialer: {calls: tables/phone_dialer.calls.json.gz}
  phone_expenses: {accounts: tables/phone_expenses.accounts.json.gz, categories: tables/phone_expenses.categories.json.gz,
    transactions: tables/phone_expenses.transactions.json.gz}
  phone_habits: {completions: tables/phone_habits.completions.json.gz, habits: tables/phone_habits.habits.json.gz}
  phone_mail: {messages: tables/phone_mail.messages.json.gz}
  phone_messages: {messages: tables/phone_messages.messages.json.gz}
  phone_notes: {notes: tables/phone_notes.notes.json.gz}
  phone_shop: {addresses: tables/phone_shop.addresses.json.gz, orders: tables/phone_shop.orders.json.gz, products: tables/phone_shop.products.json.gz}
