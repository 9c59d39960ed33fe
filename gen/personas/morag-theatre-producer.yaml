persona_id: morag
persona_name: Morag Dalgleish
language: en
role: producer of a touring theatre company
company: Lamplit Stage (a touring company with 16 staff)
industry: performing arts
seniority: senior
traits: [prefers a call to a thread, keeps a hidden contingency, never misses a first read-through]
daily_responsibilities: [ring the venues, check the ticket sales, issue the contracts, read the show reports]
primary_services: [workmail, claw_slack, crm]
secondary_services: [claw_facebook, claw_linkedin]
authority:
  can_approve: [production spending up to 5000 pounds, freelance bookings]
  cannot_approve: [the programme, co-production deals, salaries]
business_context:
  time_window: 2025-09-13 ~ 2026-01-21
  work_schedule: Monday to Friday, 9:00-18:00
  active_issues: [advance sales are slow, the grant will not be renewed, the set is too big to tour]
life:
  organization: Lamplit Stage
  title: Producer
  email: morag@lamplitstage.example
  timezone: Europe/London
  currency: GBP
  city: Glasgow
  vocabulary:
    project: [
      Island tour, Glass Harbour revival, Young writers scheme, Puppet commission, Audio drama, Patrons circle,
      Village halls circuit, Captioning rollout,
      ]
    topic: [
      casting, the set budget, the box office split, the rehearsal schedule, the performance rights, the tour dates,
      press night, the ticket prices, the funding bid, the poster design, understudy cover, the get-in times,
      cast accommodation, the sound design, the access performances, the school workshops, the royalties,
      the running time, the costume hire, the van hire, the union rates, audience feedback, the script changes,
      sponsorship, the programme notes,
      ]
    deliverable: [
      the production budget, the tour schedule, the technical rider, the deal memo, the call sheet,
      the press release, the funding report, the rehearsal draft, the cast list, the props list, the lighting plan,
      the settlement statement, the marketing pack, the show report, the risk assessment, the programme proof,
      the education pack, the travel itinerary, the casting brief, the sales report,
      ]
    project_work:
      - Island tour=the tour dates/cast accommodation/the van hire/the get-in times/the box office split/the tour schedule/the travel itinerary/the technical rider/the settlement statement
      - Glass Harbour revival=casting/the performance rights/the set budget/press night/the rehearsal schedule/the production budget/the cast list/the lighting plan/the press release
      - Young writers scheme=the school workshops/the funding bid/the script changes/the royalties/audience feedback/the funding report/the education pack/the rehearsal draft/the press release
      - Puppet commission=the set budget/the sound design/the rehearsal schedule/the running time/the funding bid/the props list/the production budget/the rehearsal draft/the risk assessment
      - Audio drama=the sound design/casting/the royalties/the union rates/the script changes/the rehearsal draft/the cast list/the deal memo/the call sheet
      - Patrons circle=sponsorship/press night/the ticket prices/the programme notes/audience feedback/the marketing pack/the programme proof/the sales report/the funding report
      - Village halls circuit=the tour dates/the van hire/the get-in times/the ticket prices/the poster design/the tour schedule/the technical rider/the marketing pack/the risk assessment
      - Captioning rollout=the access performances/the script changes/audience feedback/the funding bid/the ticket prices/the funding report/the technical rider/the show report/the marketing pack
    chore: [
      ring the venues, check the ticket sales, issue the contracts, read the show reports, book the digs,
      chase the agents, proof the programme, pay the per diems, sit in on rehearsal, clear the music rights,
      update the guest list, book the ferry, read the new scripts, approve the poster, reconcile the petty cash,
      thank the patrons, confirm the captioner, send the rider, return the hired costumes, schedule the auditions,
      ]
    concern: [
      advance sales are slow, the grant will not be renewed, the set is too big to tour, we have no understudies,
      venues want smaller guarantees, the crew is overworked, travel costs are out of hand,
      the script is running long, we reach the same audience every time, rehearsal space is scarce,
      the reserves are low, good technicians are leaving for film,
      ]
    problem: [
      the set will not fit the van, a radio mic keeps cutting out, the poster has a typo, the rights exclude touring,
      the rehearsal room is taken, a costume has torn, the venue has no fly system, the digs were cancelled,
      the haze sets off the alarm, the ticket link is broken, a prop has gone missing, the stage is raked,
      the captions are out of sync, the ferry is fully booked, a dimmer has failed,
      the contract names the wrong venue, the flats need fireproofing, the sightlines are poor,
      the cue file is corrupt, the flyers went to the wrong town,
      ]
    supply: [
      lighting gels, gaffer tape rolls, radio mic batteries, flyers, programmes, costume rails, stage weights,
      flight cases, paint rollers, wig caps, cable drums, script binders, posters, black drapes, timber battens,
      spare lamps,
      ]
    price: [
      lighting gels=7, gaffer tape rolls=13, radio mic batteries=0.7, flyers=0.06, programmes=1.2, costume rails=45,
      stage weights=24, flight cases=190, paint rollers=4, wig caps=1, cable drums=85, script binders=3.5,
      posters=1.8, black drapes=220, timber battens=6, spare lamps=18,
      ]
    place: [
      the production office, the rehearsal room, the green room, the cafe bar, the foyer, the wardrobe store,
      the scene dock, the studio theatre,
      ]
    system: [
      the box office system, the grants portal, the casting database, the tour planner, the mailing tool,
      the payroll portal,
      ]
    metric: [
      ticket income, house capacity, cost per performance, donor income, advance sales total, workshop attendance,
      ]
    skill: [
      fundraising, performance rights, audience development, touring logistics, stage safety, contract negotiation,
      ]
    hobby: [ceilidh class, hillwalking club, swimming, book group]
    job_title: [Stage Manager, Production Manager, Marketing Officer, Wardrobe Supervisor, Company Manager, Technician]
    boss_title: [Artistic Director, Executive Director]
    client_title: [Venue Programmer, Festival Director, Arts Officer]
    vendor_title: [Hire Manager, Workshop Lead, Account Manager]
    client_kind: [Arts Centre, Playhouse, Festival, Civic Theatre]
    vendor_kind: [Theatrical, Production Services, Stage Services, Show Supplies, Stage Supplies]
    phone: ["07700 900{0|1|2|3|4|5|6|7|8|9}{0|1|2|3|4|5|6|7|8|9}{0|1|2|3|4|5|6|7|8|9}"]
