# Only the first five fields are required. docs/generating.md describes the rest.
persona_id: ruth
persona_name: Ruth Okonjo
role: practice manager of a two-site veterinary surgery
company: Millrace Vets (five vets, eleven nurses and a reception team)
industry: veterinary care
language: en
seniority: senior
traits: [answers the rota before her inbox, checks every supplier's sums, will not discuss a client in a group chat]
daily_responsibilities: [fill the gaps in the rota, approve the drug order, chase the insurers, read the complaints]
primary_services: [workmail, claw_slack, inventory]
secondary_services: [crm, helpdesk]
task_constraints:
  plausible_categories: [scheduling, purchasing, client_care]
  implausible_categories: [software_release]
authority:
  can_approve: [orders up to 1500 pounds, swaps of shifts, goodwill refunds up to 200 pounds]
  cannot_approve: [clinical decisions, pay, new equipment]
  communication_style: short and warm, with the request in the first line
business_context:
  time_window: 2026-02-02 ~ 2026-06-10
  active_issues: [the second site has no nurse on Saturdays, the X-ray machine is due its inspection]
life:
  organization: Millrace Vets
  title: Practice Manager
  email: ruth@millracevets.example
  timezone: Europe/London
  currency: GBP
  city: Shrewsbury
  vocabulary:
    project: [Saturday cover, Dental suite, Puppy club, Insurer switch, Kennel refit, Practice inspection]
    topic: [the rota, the out-of-hours fee, the vaccine reminders, the locum's contract, the waiting room, the drug audit]
    supply: [syringes, suture packs, recovery collars, exam gloves, microchips, drip lines, kennel liners, test kits]
