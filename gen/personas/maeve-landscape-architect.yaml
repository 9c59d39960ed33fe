persona_id: maeve
persona_name: Maeve Callahan
language: en
role: senior landscape architect who runs public-space projects
company: Tern & Alder (a practice of 24 people)
industry: landscape architecture
seniority: senior
traits: [sketches before she writes, protects her mornings, distrusts round numbers in a quote]
daily_responsibilities: [
  review the planting schedules, answer the contractor's queries, sign off the timesheets, mark up the sections,
  ]
primary_services: [workmail, claw_slack, crm]
secondary_services: [inventory, claw_obsidian]
authority:
  can_approve: [purchases up to 2000 euros, changes to a planting plan]
  cannot_approve: [contracts, hiring, changes to a fee]
business_context:
  time_window: 2026-01-12 ~ 2026-05-14
  work_schedule: Monday to Friday, 9:00-18:00
  active_issues: [
    the nursery cannot keep up with us, tender deadlines are bunching up, the fee will not cover the revisions,
    ]
life:
  organization: Tern & Alder
  title: Senior Landscape Architect
  email: maeve@ternandalder.example
  timezone: Europe/Dublin
  currency: EUR
  city: Cork
  vocabulary:
    project: [
      Quayside promenade, Orchard playground, Hospice garden, Market square, Millrace greenway, Campus courtyard,
      Dune boardwalk, Library roof terrace,
      ]
    topic: [
      the planting palette, the drainage strategy, the tree survey, the paving samples, the lighting layout,
      the play equipment, the soil tests, the planning conditions, the public consultation, the maintenance regime,
      the site levels, the boundary treatment, the tender returns, the fee proposal, the meadow mix,
      the step-free route, the street furniture, the rain gardens, the root protection zones, the snag list,
      the ecology survey, cycle parking, the irrigation design, flood risk, the contractor's programme,
      ]
    deliverable: [
      the planting schedule, the concept plan, the grading plan, the bill of quantities, the design statement,
      the tree protection plan, the site visit report, the materials board, the paving detail,
      the maintenance manual, the cost plan, the tender pack, the section drawing, the visual impact study,
      the drainage layout, the setting-out drawing, the outline specification, the consultation summary,
      the habitat map, the handover certificate,
      ]
    project_work:
      - Quayside promenade=the paving samples/flood risk/the lighting layout/the street furniture/cycle parking/the paving detail/the grading plan/the materials board/the cost plan
      - Orchard playground=the play equipment/the root protection zones/the step-free route/the boundary treatment/the public consultation/the concept plan/the tree protection plan/the consultation summary/the cost plan
      - Hospice garden=the planting palette/the step-free route/the maintenance regime/the irrigation design/the boundary treatment/the planting schedule/the concept plan/the maintenance manual/the materials board
      - Market square=the paving samples/the street furniture/the public consultation/the lighting layout/the tender returns/the tender pack/the bill of quantities/the paving detail/the consultation summary
      - Millrace greenway=the ecology survey/the meadow mix/the tree survey/flood risk/cycle parking/the habitat map/the tree protection plan/the section drawing/the design statement
      - Campus courtyard=the rain gardens/the drainage strategy/the site levels/the soil tests/the contractor's programme/the drainage layout/the grading plan/the setting-out drawing/the planting schedule
      - Dune boardwalk=the ecology survey/the step-free route/the planning conditions/flood risk/the site levels/the habitat map/the visual impact study/the section drawing/the outline specification
      - Library roof terrace=the irrigation design/the drainage strategy/the planting palette/the maintenance regime/the snag list/the section drawing/the planting schedule/the drainage layout/the maintenance manual
    chore: [
      review the planting schedules, answer the contractor's queries, sign off the timesheets, mark up the sections,
      tag trees at the nursery, check the levels, label the site photos, update the drawing register,
      order stone samples, walk the snag list, render the views, measure the hedging, redline the specification,
      call the planner, print the boards, compare the tenders, log my mileage, revise the plant key,
      brief the surveyor, tidy the sample shelf,
      ]
    concern: [
      the nursery cannot keep up with us, tender deadlines are bunching up, the fee will not cover the revisions,
      the planting budget will be cut, nobody will water the new trees, the ground is too compacted,
      the planners want more parking, stone prices keep rising, the juniors get too little site time,
      the contractor is cutting corners, the drawings are drifting apart, residents feel unheard,
      ]
    problem: [
      the topsoil is full of rubble, a gas main crosses the tree pits, the wrong cultivar was delivered,
      the survey uses another datum, the ramp is too steep, the paving does not match the sample,
      the swale holds water, rabbits have stripped the whips, the kerb line has moved, the base map is out of date,
      a protected hedge is in the way, the benches lack fixings, the stakes are too short, the turf has not rooted,
      the gate opens the wrong way, the drawing was printed off scale, the outfall is blocked,
      the mulch is too shallow, a manhole is missing from the plan, the lights clash with the canopy,
      ]
    supply: [
      tree stakes, granite setts, root barriers, plant labels, marker flags, plotter rolls, soil test kits,
      foam boards, tree guards, edging strips, drainage pipes, hedging whips, survey pegs, hard hats, coir mats,
      seed packets,
      ]
    price: [
      tree stakes=3, granite setts=1.8, root barriers=45, plant labels=0.2, marker flags=0.15, plotter rolls=32,
      soil test kits=25, foam boards=6, tree guards=1.4, edging strips=16, drainage pipes=14, hedging whips=1.1,
      survey pegs=0.6, hard hats=11, coir mats=38, seed packets=3,
      ]
    place: [
      the front meeting room, the studio, the materials library, the model room, the site cabin, the plotter room,
      the nursery yard, the roof garden,
      ]
    system: [
      the drawing server, the planning portal, the tender portal, the plant database, the mapping service,
      the timesheet app,
      ]
    metric: [fee recovery, tender win rate, plant survival rate, drawing turnaround, billable time, snag count]
    skill: [
      sustainable drainage, tree risk assessment, contract administration, inclusive design, terrain modelling,
      habitat restoration,
      ]
    hobby: [sea swimming, life drawing, fiddle class, choir]
    job_title: [Landscape Architect, Graduate Designer, CAD Technician, Ecologist, Urban Designer, Studio Manager]
    boss_title: [Practice Director, Founding Partner]
    client_title: [Parks Officer, Development Manager, Estates Manager]
    vendor_title: [Nursery Manager, Specification Adviser, Account Manager]
    client_kind: [Developments, Estates, Housing Trust, Properties]
    vendor_kind: [Landscape Supplies, Site Supplies, Trade Supplies, Landscape Services, Groundworks]
    phone: [
      "020 91{0|1|2|3|4|5|6|7|8|9} {0|1|2|3|4|5|6|7|8|9}{0|1|2|3|4|5|6|7|8|9}{0|1|2|3|4|5|6|7|8|9}{0|1|2|3|4|5|6|7|8|9}",
      ]
