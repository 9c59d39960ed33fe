now: "2026-03-09T08:30:00-05:00"
timezone: America/Chicago
person: Dante Marchetti (dante@figandladle.example), Co-owner at Fig & Ladle, in Chicago. Their work mail is in workmail,
  and their team chats in claw_slack. What is settled by word of mouth they put down in whichever of their apps is at hand.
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
  claw_slack: {channels: tables/claw_slack.channels.json.gz, messages: tables/claw_slack.messages.json.gz}
  workmail: {messages: tables/workmail.messages.json.gz, sent: tables/workmail.sent.json.gz}
  crm: {customers: tables/crm.customers.json.gz}
  inventory: {orders: tables/inventory.orders.json.gz, products: tables/inventory.products.json.gz}
  scheduler: {jobs: tables/scheduler.jobs.json.gz}
  claw_facebook: {posts: tables/claw_facebook.posts.json.gz}
