persona_id: sanne
persona_name: Sanne Veldkamp
language: en
role: doctoral student in coastal ecology who also runs the lab's contract sampling
company: Waddenrand Institute (a university research institute)
industry: academic research
seniority: junior
traits: [keeps meticulous field notes, puts off writing introductions, says yes too easily]
daily_responsibilities: [sieve the samples, rerun the models, grade the lab reports, download the loggers]
primary_services: [stumail, claw_slack, claw_zotero]
secondary_services: [claw_obsidian, inventory]
authority:
  can_approve: [lab orders up to 500 euros, student assistants' hours]
  cannot_approve: [grant spending, paper submissions, travel abroad]
business_context:
  time_window: 2026-02-10 ~ 2026-06-16
  work_schedule: Monday to Friday, 9:00-18:00
  active_issues: [the sample size is too small, my funding will run out first, teaching eats my writing time]
life:
  organization: Waddenrand Institute
  title: Doctoral Candidate
  email: sanne@waddenrand.example
  timezone: Europe/Amsterdam
  currency: EUR
  city: Groningen
  vocabulary:
    project: [
      Seagrass transplant, Mudflat census, Salt marsh carbon, Mussel bed mapping, Thesis synthesis, Shorebird diets,
      Sensor network, Citizen sampling,
      ]
    topic: [
      the sampling design, the reviewer comments, the mixed models, the tide tables, the field permit,
      the author order, the thesis outline, the teaching load, data management, boat time, the sediment cores,
      the conference poster, the grant budget, the isotope results, lab safety, the literature review,
      the missing values, the drone imagery, the journal choice, the student projects, the control plots,
      species identification, the open access fees, the research visit, freezer space,
      ]
    deliverable: [
      the chapter draft, the sampling protocol, the conference abstract, the progress report, the rebuttal letter,
      the analysis script, the species list, the field plan, the poster draft, the data dictionary,
      the permit application, the reading list, the methods section, the figure set, the travel claim,
      the lab risk assessment, the practical handout, the grant summary, the site map, the sample register,
      ]
    project_work:
      - Seagrass transplant=the control plots/the field permit/the tide tables/boat time/the drone imagery/the field plan/the permit application/the site map/the sampling protocol
      - Mudflat census=the sampling design/species identification/the tide tables/the missing values/the student projects/the species list/the sampling protocol/the analysis script/the sample register
      - Salt marsh carbon=the sediment cores/the isotope results/the control plots/freezer space/the mixed models/the methods section/the sample register/the figure set/the chapter draft
      - Mussel bed mapping=the drone imagery/boat time/the tide tables/the field permit/the mixed models/the site map/the field plan/the analysis script/the poster draft
      - Thesis synthesis=the thesis outline/the literature review/the reviewer comments/the journal choice/the author order/the chapter draft/the reading list/the figure set/the progress report
      - Shorebird diets=the isotope results/species identification/freezer space/the sampling design/the missing values/the species list/the methods section/the conference abstract/the analysis script
      - Sensor network=data management/the missing values/boat time/the grant budget/the field permit/the data dictionary/the site map/the analysis script/the field plan
      - Citizen sampling=the sampling design/species identification/data management/the student projects/the conference poster/the sampling protocol/the practical handout/the data dictionary/the poster draft
    chore: [
      sieve the samples, rerun the models, grade the lab reports, download the loggers, label the vials,
      calibrate the probe, rinse the waders, book the boat, enter the field sheets, fix the references,
      weigh the dried cores, redraw the figures, read the new preprints, back up the raw data, defrost the freezer,
      comment my code, check the tide tables, prepare the practical, email the ranger, update my lab book,
      ]
    concern: [
      the sample size is too small, my funding will run out first, teaching eats my writing time,
      the effect is just noise, someone will publish it before us, the plots will wash away, feedback takes too long,
      the code is hard to reproduce, the freezer is unreliable, the thesis lacks a thread,
      we have too few field hands, the permit is too narrow,
      ]
    problem: [
      a logger has flooded, the model will not converge, the vial labels have smudged, the balance is drifting,
      a plot marker is gone, the coordinates are swapped, the boat engine will not start,
      the blanks are contaminated, the drying oven is booked, a field sheet is unreadable, the units are mixed,
      the drone images are blurred, the reagent has expired, a core cracked in transit,
      the script overwrites its output, the microscope lamp has blown, the cluster job timed out,
      the sieve mesh is torn, a citation is wrong, the timestamps are shifted,
      ]
    supply: [
      sample vials, pipette tips, glass filters, core liners, sieves, zip bags, temperature loggers, waders,
      petri dishes, tin capsules, marker poles, cool boxes, microscope slides, lab gloves, waterproof notebooks,
      forceps,
      ]
    price: [
      sample vials=0.4, pipette tips=0.04, glass filters=0.9, core liners=18, sieves=95, zip bags=0.08,
      temperature loggers=60, waders=85, petri dishes=0.2, tin capsules=0.15, marker poles=6, cool boxes=45,
      microscope slides=0.12, lab gloves=0.1, waterproof notebooks=14, forceps=9,
      ]
    place: [
      the doctoral office, the seminar room, the coffee corner, the library, the wet lab, the field station,
      the microscope room, the boat shed,
      ]
    system: [
      the computing cluster, the library proxy, the data repository, the submission portal, the course site,
      the instrument calendar,
      ]
    metric: [sample throughput, seedling survival, model accuracy, logger uptime, lab spend, citation count]
    skill: [Bayesian statistics, scientific writing, remote sensing, boat handling, university teaching, grant writing]
    hobby: [bouldering, korfball, cello practice, speed skating]
    job_title: [Postdoctoral Researcher, Doctoral Candidate, Lab Technician, Data Steward, Field Assistant, Lecturer]
    boss_title: [Professor, Thesis Supervisor]
    client_title: [Conservation Officer, Programme Officer, Policy Adviser]
    vendor_title: [Product Specialist, Lab Sales Adviser, Service Engineer]
    client_kind: [Nature Trust, Water Board, Foundation, Fisheries]
    vendor_kind: [Scientific, Labware, Instruments, Field Supplies, Research Supplies]
    phone: ["+44 7700 900{0|1|2|3|4|5|6|7|8|9}{0|1|2|3|4|5|6|7|8|9}{0|1|2|3|4|5|6|7|8|9}"]
