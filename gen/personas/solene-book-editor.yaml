persona_id: solene
persona_name: Solene Marchadier
language: en
role: production editor at a publisher of illustrated books in English
company: Marginalia Rhone (a publisher with 21 staff)
industry: book publishing
seniority: mid
traits: [spots a double space across a room, gentle with authors, pads no schedule she cannot defend]
daily_responsibilities: [collate the corrections, check the proofs, chase the authors, update the schedules]
primary_services: [workmail, claw_slack, crm]
secondary_services: [claw_zotero, claw_obsidian, claw_linkedin]
authority:
  can_approve: [proof corrections, freelance fees up to 1500 euros]
  cannot_approve: [print runs, author contracts, publication dates]
business_context:
  time_window: 2026-07-15 ~ 2026-11-16
  work_schedule: Monday to Friday, 9:00-18:00
  active_issues: [authors deliver late, paper prices keep rising, too many titles land together]
life:
  organization: Marginalia Rhone
  title: Production Editor
  email: solene@marginaliarhone.example
  timezone: Europe/Paris
  currency: EUR
  city: Lyon
  vocabulary:
    project: [
      River atlas, Bread encyclopedia, Pocket botany series, Backlist ebooks, Alpine huts guide, Typeface history,
      Children's science list, House style revision,
      ]
    topic: [
      the print run, the paper stock, the cover design, the picture permissions, the page count,
      the translation quality, indexing, the co-editions, the proof rounds, the binding options, the reprints,
      the freelance rates, the colour matching, the jacket copy, the shipping times, the author corrections,
      metadata, the trim size, ebook accessibility, the book fair, the review copies, the map artwork, the returns,
      the unit costs, the font licences,
      ]
    deliverable: [
      the page proof, the cover mock-up, the print specification, the production schedule, the style sheet,
      the permissions log, the index draft, the printer's quote, the flatplan, the blurb, the costing sheet,
      the picture list, the edited manuscript, the sales sheet, the catalogue entry, the imprint page,
      the sample chapter, the corrections list, the reprint order, the translator's brief,
      ]
    project_work:
      - River atlas=the map artwork/the trim size/the colour matching/the paper stock/the picture permissions/the flatplan/the page proof/the printer's quote/the picture list
      - Bread encyclopedia=indexing/the page count/the co-editions/the picture permissions/the binding options/the index draft/the edited manuscript/the costing sheet/the sample chapter
      - Pocket botany series=the trim size/the binding options/the unit costs/the cover design/the print run/the print specification/the cover mock-up/the costing sheet/the sales sheet
      - Backlist ebooks=ebook accessibility/metadata/the font licences/the colour matching/the freelance rates/the production schedule/the corrections list/the imprint page/the catalogue entry
      - Alpine huts guide=the map artwork/the translation quality/the author corrections/the jacket copy/the paper stock/the translator's brief/the page proof/the picture list/the blurb
      - Typeface history=the font licences/the picture permissions/the paper stock/the proof rounds/the review copies/the permissions log/the flatplan/the page proof/the print specification
      - Children's science list=the co-editions/the book fair/the cover design/the translation quality/the shipping times/the sales sheet/the sample chapter/the catalogue entry/the cover mock-up
      - House style revision=the freelance rates/the proof rounds/the author corrections/indexing/metadata/the style sheet/the corrections list/the translator's brief/the edited manuscript
    chore: [
      collate the corrections, check the proofs, chase the authors, update the schedules, brief the typesetter,
      clear the picture rights, request print quotes, check the captions, upload the print files,
      assign the book numbers, send the author copies, review the index, measure the spine, test the ebook,
      approve the colour proofs, book a proofreader, archive the final files, check the barcodes,
      update the metadata, shelve the file copies,
      ]
    concern: [
      authors deliver late, paper prices keep rising, too many titles land together, picture fees are over budget,
      proofreading is being squeezed, our best freelancers are busy, the print runs are too hopeful,
      the printer has no spare slots, late changes bring new errors, the backlist files are incomplete,
      the translation reads stiffly, a co-edition partner will pull out,
      ]
    problem: [
      the spine is too narrow, an image is low resolution, the captions are swapped, a font is not embedded,
      the index is off by a page, the barcode will not scan, the paper is discontinued,
      a permission covers print only, the cover prints too dark, a section is bound upside down,
      the map has no scale, the author edited an old draft, the accents have dropped out, the text overruns the page,
      the cartons arrived crushed, the contents page is wrong, the laminate is peeling, a photo credit is missing,
      the bleed is too small, the footnotes have renumbered,
      ]
    supply: [
      padded envelopes, paper samples, binding dummies, red pens, proof folders, book cartons, colour swatches,
      bookmarks, catalogues, display stands, toner cartridges, barcode stickers, ribbon markers, slipcases,
      page flags, archive drives,
      ]
    price: [
      padded envelopes=0.45, paper samples=2, binding dummies=28, red pens=1.1, proof folders=1.5, book cartons=1.2,
      colour swatches=35, bookmarks=0.1, catalogues=2.4, display stands=32, toner cartridges=85,
      barcode stickers=0.03, ribbon markers=0.2, slipcases=4.5, page flags=0.03, archive drives=110,
      ]
    place: [
      the editorial office, the top-floor kitchen, the design studio, the reading room, the proofing room,
      the book room, the courtyard, the post room,
      ]
    system: [
      the title database, the printer's portal, the picture library, the rights system, the layout server,
      the distributor's site,
      ]
    metric: [unit cost, on-time rate, correction count, reprint rate, freelance spend, sell-through]
    skill: [colour management, copyright, accessible publishing, typography, print buying, indexing]
    hobby: [fencing, letterpress class, swing dancing, film club]
    job_title: [Commissioning Editor, Book Designer, Picture Researcher, Rights Manager, Publicist, Editorial Assistant]
    boss_title: [Publisher, Editorial Director]
    client_title: [Book Buyer, Rights Director, Shop Manager]
    vendor_title: [Print Account Manager, Prepress Lead, Paper Consultant]
    client_kind: [Books, Editions, Museum Shop, Distribution]
    vendor_kind: [Print Services, Book Services, Print Supplies, Publishing Services, Trade Supplies]
    phone: ["06 39 98 {0|1|2|3|4|5|6|7|8|9}{0|1|2|3|4|5|6|7|8|9} {0|1|2|3|4|5|6|7|8|9}{0|1|2|3|4|5|6|7|8|9}"]
