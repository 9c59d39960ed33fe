persona_id: graca
persona_name: Graca Valadares
language: en
role: operations manager of a townhouse hotel
company: Casa Andorinha Azul (a hotel of 54 rooms)
industry: hospitality
seniority: senior
traits: [notices every crooked picture, gracious under pressure, walks the building before sitting down]
daily_responsibilities: [inspect the rooms, read the night log, check the arrivals, answer the reviews]
primary_services: [workmail, claw_slack, crm]
secondary_services: [helpdesk, inventory, scheduler]
authority:
  can_approve: [guest refunds up to 600 euros, staff rotas]
  cannot_approve: [room rates for the year, renovations, agency contracts]
business_context:
  time_window: 2025-05-11 ~ 2025-09-15
  work_schedule: Monday to Friday, 9:00-18:00
  active_issues: [we depend too much on agencies, housekeepers are hard to keep, the plumbing is showing its age]
life:
  organization: Casa Andorinha Azul
  title: Operations Manager
  email: graca@andorinhaazul.example
  timezone: Europe/Lisbon
  currency: EUR
  city: Lisbon
  vocabulary:
    project: [
      Rooftop bar, Bathroom renovation, Direct booking push, Breakfast redesign, Keyless entry, Laundry insourcing,
      Retreat packages, Water saving,
      ]
    topic: [
      the room rates, overbooking, the guest reviews, the housekeeping rota, the group bookings, the late checkouts,
      the breakfast costs, the agency commission, night cover, the noise complaints, the tourist tax,
      the airport transfers, the minibar range, lost property, the cancellation terms, linen quality,
      the fire inspection, upselling, the staff uniforms, the accessible rooms, the welcome gifts,
      the lift maintenance, the corporate rates, the luggage storage, the energy bills,
      ]
    deliverable: [
      the occupancy forecast, the rooming list, the group proposal, the housekeeping checklist, the night audit,
      the rate calendar, the review digest, the maintenance plan, the staff rota, the event order, the linen count,
      the commission statement, the welcome letter, the evacuation plan, the breakfast costing, the arrivals list,
      the service manual, the rate agreement, the utility report, the refurbishment budget,
      ]
    project_work:
      - Rooftop bar=the noise complaints/night cover/the fire inspection/upselling/the lift maintenance/the refurbishment budget/the staff rota/the evacuation plan/the event order
      - Bathroom renovation=the accessible rooms/the housekeeping rota/overbooking/the room rates/the guest reviews/the refurbishment budget/the maintenance plan/the occupancy forecast/the housekeeping checklist
      - Direct booking push=the agency commission/the room rates/the cancellation terms/the corporate rates/the guest reviews/the rate calendar/the commission statement/the rate agreement/the occupancy forecast
      - Breakfast redesign=the breakfast costs/the guest reviews/the group bookings/upselling/the staff uniforms/the breakfast costing/the review digest/the staff rota/the service manual
      - Keyless entry=night cover/the late checkouts/the fire inspection/the luggage storage/the accessible rooms/the service manual/the welcome letter/the evacuation plan/the maintenance plan
      - Laundry insourcing=linen quality/the housekeeping rota/the energy bills/the staff uniforms/lost property/the linen count/the staff rota/the utility report/the housekeeping checklist
      - Retreat packages=the group bookings/the room rates/the airport transfers/the welcome gifts/the cancellation terms/the group proposal/the rate agreement/the rooming list/the rate calendar
      - Water saving=the energy bills/linen quality/the housekeeping rota/the guest reviews/the breakfast costs/the utility report/the maintenance plan/the welcome letter/the housekeeping checklist
    chore: [
      inspect the rooms, read the night log, check the arrivals, answer the reviews, approve the refunds,
      update the rates, count the linen, brief the front desk, taste the breakfast, order the flowers,
      write the welcome cards, check the commissions, walk the fire exits, post the rota, release the unsold blocks,
      return the lost property, audit the minibars, show an agent around, test the key cards, review the repair list,
      ]
    concern: [
      we depend too much on agencies, housekeepers are hard to keep, the plumbing is showing its age,
      our review score is slipping, rooms are not ready on time, street noise is costing us guests,
      groups cancel too late, energy bills keep climbing, the night desk is alone too often,
      new hotels are undercutting us, standards vary by shift, repairs keep rooms off sale,
      ]
    problem: [
      a suite was sold twice, the lift is out of order, the hot water runs out upstairs, the key cards are failing,
      the laundry came back damp, a transfer never turned up, the rates did not sync, a room safe is locked shut,
      the air conditioning rattles, a guest was charged twice, the coffee machine is leaking,
      the rooming list is incomplete, a shower screen is cracked, the wireless is weak in the attic,
      the bread delivery is late, a suitcase was mislabelled, the cot is missing a part,
      the terrace drain is blocked, the photos show the old rooms, a smoke detector keeps chirping,
      ]
    supply: [
      bath towels, pillowcases, key cards, slippers, soap bars, coffee capsules, bathrobes, hangers, laundry bags,
      luggage tags, hair dryers, water carafes, mattress protectors, umbrellas, breakfast bowls, city maps,
      ]
    price: [
      bath towels=7, pillowcases=3, key cards=0.5, slippers=0.9, soap bars=0.25, coffee capsules=0.3, bathrobes=24,
      hangers=1.4, laundry bags=0.3, luggage tags=0.4, hair dryers=28, water carafes=6, mattress protectors=14,
      umbrellas=9, breakfast bowls=3.5, city maps=0.2,
      ]
    place: [
      the back office, the reading lounge, the breakfast room, the garden suite, the lobby, the linen room,
      the courtyard, the staff canteen,
      ]
    system: [
      the reservation system, the channel manager, the key card system, the review dashboard, the payment gateway,
      the housekeeping app,
      ]
    metric: [occupancy, average room rate, review score, direct booking share, room turnaround, cost per stay]
    skill: [revenue management, service recovery, fire safety, wine service, team leadership, sustainable hospitality]
    hobby: [padel, tile painting class, surf lessons, choir]
    job_title: [
      Front Office Lead, Head Housekeeper, Reservations Agent, Concierge, Maintenance Technician, Breakfast Chef,
      ]
    boss_title: [General Manager, Managing Owner]
    client_title: [Travel Manager, Tour Coordinator, Events Buyer]
    vendor_title: [Account Manager, Route Supervisor, Sales Representative]
    client_kind: [Travel, Tours, Events, Consulting]
    vendor_kind: [Hospitality, Amenities, Hotel Supplies, Hotel Services, Wholesale]
    phone: ["+44 7700 900{0|1|2|3|4|5|6|7|8|9}{0|1|2|3|4|5|6|7|8|9}{0|1|2|3|4|5|6|7|8|9}"]
