persona_id: kerrilyn
persona_name: Kerrilyn Papas
language: en
role: principal of an independent primary school
company: Wattlebend School (a school of 380 pupils)
industry: education
seniority: executive
traits: [greets families at the gate, reads every report comment, dislikes jargon]
daily_responsibilities: [
  visit the classrooms, write the newsletter column, approve the excursions, book relief teachers,
  ]
primary_services: [workmail, claw_slack, helpdesk]
secondary_services: [scheduler, claw_facebook]
authority:
  can_approve: [excursions, purchases up to 10000 dollars]
  cannot_approve: [fee changes, capital works, the annual budget]
business_context:
  time_window: 2026-05-25 ~ 2026-10-20
  work_schedule: Monday to Friday, 9:00-18:00
  active_issues: [relief teachers are hard to find, enrolments are softening, teachers are burning out]
life:
  organization: Wattlebend School
  title: Principal
  email: kerrilyn@wattlebend.example
  timezone: Australia/Melbourne
  currency: AUD
  city: Melbourne
  vocabulary:
    project: [
      Library renewal, Phonics rollout, Kitchen garden, Shade sails, Buddy program, Reporting refresh, Music pathway,
      Safe drop-off,
      ]
    topic: [
      class sizes, yard duty, the enrolment numbers, the reading results, relief teachers, the uniform policy,
      the school camp, the parent interviews, learning support, the timetable, the canteen menu, attendance,
      the device policy, hall hire, teacher planning time, fee assistance, the behaviour framework,
      the maths curriculum, after-school care, the bus routes, fundraising, the registration review,
      the graduate teachers, the homework policy, student leadership,
      ]
    deliverable: [
      the board report, the newsletter draft, the duty roster, the enrolment forecast, the excursion plan,
      the curriculum map, the staff handbook, the emergency plan, the assessment schedule, the grant application,
      the class list, the improvement plan, the parent letter, the booklist, the maintenance register,
      the assembly running sheet, the attendance summary, the position description, the hire agreement,
      the wellbeing survey,
      ]
    project_work:
      - Library renewal=fundraising/the timetable/the device policy/the reading results/student leadership/the grant application/the booklist/the maintenance register/the board report
      - Phonics rollout=the reading results/learning support/teacher planning time/the graduate teachers/the homework policy/the assessment schedule/the curriculum map/the parent letter/the booklist
      - Kitchen garden=the canteen menu/fundraising/yard duty/student leadership/the timetable/the grant application/the duty roster/the parent letter/the newsletter draft
      - Shade sails=yard duty/fundraising/hall hire/after-school care/the registration review/the grant application/the maintenance register/the board report/the emergency plan
      - Buddy program=the behaviour framework/student leadership/yard duty/learning support/attendance/the wellbeing survey/the class list/the parent letter/the duty roster
      - Reporting refresh=the parent interviews/the reading results/teacher planning time/the maths curriculum/attendance/the assessment schedule/the parent letter/the staff handbook/the improvement plan
      - Music pathway=the timetable/fee assistance/hall hire/relief teachers/class sizes/the curriculum map/the position description/the assembly running sheet/the grant application
      - Safe drop-off=the bus routes/yard duty/after-school care/attendance/student leadership/the parent letter/the duty roster/the emergency plan/the newsletter draft
    chore: [
      visit the classrooms, write the newsletter column, approve the excursions, book relief teachers,
      ring a few parents, read the report comments, lead a school tour, sign the certificates,
      check the attendance flags, walk the grounds, prepare for assembly, review the learning plans,
      meet the student council, approve staff leave, shortlist the applicants, update the duty roster,
      thank the volunteers, check the first aid log, read the board papers, plan the fire drill,
      ]
    concern: [
      relief teachers are hard to find, enrolments are softening, teachers are burning out,
      the reading gap is widening, the buildings need more than we have, drop-off is unsafe,
      families are struggling with fees, support hours fall short, the timetable is too crowded,
      we change too much at once, parents hear things too late, our graduates need more mentoring,
      ]
    problem: [
      the hall is double-booked, the bus was never confirmed, a class has no cover, the library roof leaks,
      the bell is out of sync, some consent forms are missing, the projector has failed,
      the side gate will not latch, the readers are the wrong level, the roll was marked twice,
      the drinking taps are blocked, the laptops were not charged, the oval is waterlogged,
      a notice went to the wrong class, the copier is out of toner, the swing chain is worn,
      the canteen freezer has stopped, the timetable has a clash, the uniforms are mislabelled,
      the loudspeaker crackles,
      ]
    supply: [
      exercise books, glue sticks, readers, sun hats, whiteboard markers, student chairs, ice packs, paint pots,
      headphones, basketballs, counting blocks, laminating pouches, library labels, recorders, award ribbons,
      pencils,
      ]
    price: [
      exercise books=1.2, glue sticks=1.1, readers=7, sun hats=9, whiteboard markers=1.8, student chairs=48,
      ice packs=2.5, paint pots=1, headphones=14, basketballs=22, counting blocks=0.15, laminating pouches=0.2,
      library labels=0.08, recorders=8, award ribbons=0.6, pencils=0.25,
      ]
    place: [
      the staffroom, the front office, the library, the wellbeing room, the hall, the art room, the music room,
      the quadrangle,
      ]
    system: [
      the student records system, the parent portal, the relief booking app, the library catalogue,
      the finance system, the learning platform,
      ]
    metric: [attendance rate, enrolment, reading growth, staff retention, parent satisfaction, relief spend]
    skill: [
      instructional coaching, child safety, school finance, restorative practice, anaphylaxis response,
      literacy teaching,
      ]
    hobby: [dragon boating, netball, watercolour class, bushwalking club]
    job_title: [
      Classroom Teacher, Deputy Principal, Business Manager, Teacher Librarian, Registrar, Learning Support Lead,
      ]
    boss_title: [Board Chair, Executive Director]
    client_title: [Program Coordinator, Club Secretary, Centre Director]
    vendor_title: [Schools Consultant, Account Manager, Bookings Officer]
    client_kind: [Kindergarten, Sports Club, Dance Academy, Community Centre]
    vendor_kind: [Education, School Supplies, Classroom Resources, Educational Services, School Services]
    phone: ["(03) 5550 {0|1|2|3|4|5|6|7|8|9}{0|1|2|3|4|5|6|7|8|9}{0|1|2|3|4|5|6|7|8|9}{0|1|2|3|4|5|6|7|8|9}"]
