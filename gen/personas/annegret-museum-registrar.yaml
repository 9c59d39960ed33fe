persona_id: annegret
persona_name: Annegret Sommerfeld
language: en
role: registrar who looks after a design museum's collection and loans
company: Werkhof Design Museum (a museum with 35 staff)
industry: museums
seniority: mid
traits: [exact about wording, measures twice, quietly stubborn with curators]
daily_responsibilities: [
  record the object moves, read the climate loggers, answer the loan requests, number the new accessions,
  ]
primary_services: [workmail, claw_slack, inventory]
secondary_services: [claw_zotero, claw_obsidian]
authority:
  can_approve: [object movements, packing orders up to 2500 euros]
  cannot_approve: [outgoing loans, acquisitions, insurance terms]
business_context:
  time_window: 2026-05-30 ~ 2026-10-22
  work_schedule: Monday to Friday, 9:00-18:00
  active_issues: [the depot is full, valuations are out of date, installation time is too short]
life:
  organization: Werkhof Design Museum
  title: Registrar
  email: annegret@werkhofmuseum.example
  timezone: Europe/Berlin
  currency: EUR
  city: Berlin
  vocabulary:
    project: [
      Depot relocation, Bentwood exhibition, Poster digitisation, Provenance review, Ceramics rehang, Textile survey,
      Touring lamps show, Open storage,
      ]
    topic: [
      the loan requests, the insurance values, the light levels, the crate design, the courier trips,
      the customs papers, the humidity readings, the object numbering, the image rights, storage space,
      pest monitoring, the installation order, the display cases, the new bequest, the conservation priorities,
      emergency planning, the catalogue terms, the transport quotes, mount making, gallery security,
      the unclaimed loans, the handling rules, the research visits, the label texts, deaccessioning,
      ]
    deliverable: [
      the loan agreement, the condition report, the facility report, the object list, the packing specification,
      the insurance certificate, the climate chart, the courier itinerary, the export licence, the deed of gift,
      the location audit, the installation schedule, the transport tender, the salvage plan, the photo order,
      the provenance file, the case layout, the treatment proposal, the accession register, the customs invoice,
      ]
    project_work:
      - Depot relocation=storage space/the crate design/the transport quotes/the humidity readings/the object numbering/the location audit/the transport tender/the packing specification/the object list
      - Bentwood exhibition=the loan requests/the insurance values/the installation order/the label texts/the display cases/the loan agreement/the case layout/the installation schedule/the insurance certificate
      - Poster digitisation=the image rights/the catalogue terms/the object numbering/the light levels/the handling rules/the photo order/the object list/the condition report/the accession register
      - Provenance review=the new bequest/the unclaimed loans/deaccessioning/the research visits/the catalogue terms/the provenance file/the deed of gift/the accession register/the object list
      - Ceramics rehang=the display cases/mount making/the label texts/the installation order/gallery security/the case layout/the installation schedule/the object list/the condition report
      - Textile survey=pest monitoring/the conservation priorities/the humidity readings/the light levels/the handling rules/the condition report/the treatment proposal/the climate chart/the location audit
      - Touring lamps show=the courier trips/the customs papers/the crate design/the transport quotes/the insurance values/the courier itinerary/the facility report/the export licence/the customs invoice
      - Open storage=storage space/the display cases/gallery security/the research visits/emergency planning/the location audit/the case layout/the salvage plan/the climate chart
    chore: [
      record the object moves, read the climate loggers, answer the loan requests, number the new accessions,
      check the pest traps, photograph the returns, book the art handlers, update the valuations, measure the crates,
      file the agreements, inspect the galleries, spot-check the shelves, brief the courier,
      scan the old index cards, renew the long loans, order new mounts, write to the lenders, check the light levels,
      clean up the catalogue, escort a researcher,
      ]
    concern: [
      the depot is full, valuations are out of date, installation time is too short, the plastics are degrading,
      transport costs are soaring, too many objects are uncatalogued, the climate plant is unreliable,
      we lend the same pieces too often, old gifts lack paperwork, we have too few trained handlers,
      the textiles get too much light, curators promise loans too early,
      ]
    problem: [
      a crate will not fit the lift, the humidity has spiked, two objects share a number, the veneer is lifting,
      the export licence is delayed, a case will not lock, the lender changed the terms, there are moths in a trap,
      the dimensions are wrong, a shock indicator has tripped, the plinth wobbles, an object is on the wrong shelf,
      the credit line is incomplete, the logger battery is dead, the frame glass is cracked,
      the policy excludes transit, the photos lack a scale, the truck has no tail lift, a label has come off,
      the paint is still curing,
      ]
    supply: [
      archival boxes, foam sheets, tissue rolls, nitrile gloves, object tags, silica gel packs, pest traps,
      data loggers, picture hooks, acrylic mounts, packing blankets, polyester sleeves, crate screws, dust covers,
      mount boards, shock indicators,
      ]
    price: [
      archival boxes=14, foam sheets=9, tissue rolls=28, nitrile gloves=0.15, object tags=0.3, silica gel packs=4,
      pest traps=2.5, data loggers=140, picture hooks=3, acrylic mounts=22, packing blankets=18,
      polyester sleeves=0.9, crate screws=0.1, dust covers=12, mount boards=7, shock indicators=3.5,
      ]
    place: [
      the study room, the registry office, the museum cafe, the conservation studio, the depot, the loading bay,
      the upper gallery, the photo studio,
      ]
    system: [
      the collection database, the climate monitor, the image library, the customs portal, the insurer's portal,
      the procurement portal,
      ]
    metric: [cataloguing rate, loan turnaround, location accuracy, storage occupancy, transport spend, digitised share]
    skill: [
      object handling, art law, preventive conservation, provenance research, disaster salvage, customs procedures,
      ]
    hobby: [tango class, chamber choir, bookbinding class, rowing]
    job_title: [Curator, Conservator, Art Handler, Archivist, Exhibition Designer, Photographer]
    boss_title: [Head of Collections, Museum Director]
    client_title: [Loans Officer, Exhibitions Manager, Chief Curator]
    vendor_title: [Transport Coordinator, Workshop Manager, Account Manager]
    client_kind: [Museum, Gallery, Collection, Foundation]
    vendor_kind: [Museum Services, Archival, Conservation Supplies, Exhibition Supplies, Heritage Services]
    phone: ["030 23125 {0|1|2|3|4|5|6|7|8|9}{0|1|2|3|4|5|6|7|8|9}{0|1|2|3|4|5|6|7|8|9}"]
