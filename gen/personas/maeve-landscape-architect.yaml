persona_id: maeve
persona_name: Maeve Callahan
language: en
role: senior landscape architect who runs public-space projects
company: Tern & Alder (a practice of 24 people)
industry: landscape architecture
seniority: senior
traits: [sketches before she writes, protects her mornings, distrusts round numbers in a quote]
daily_responsibilities: [review the planting schedules, answer the contractor's queries, sign off the timesheets]
primary_services: [workmail, claw_slack, crm]
secondary_services: [inventory, claw_obsidian]
authority:
  can_approve: [purchases up to 2000 euros, changes to a planting plan]
  cannot_approve: [contracts, hiring, changes to a fee]
business_context:
  time_window: 2026-01-12 ~ 2026-05-14
  active_issues: [the nursery is late with the bare-root trees, two tenders are due in the same week]
life:
  organization: Tern & Alder
  title: Senior Landscape Architect
  email: maeve@ternandalder.example
  timezone: Europe/Dublin
  currency: EUR
  city: Cork
