persona_id: terrence
persona_name: Terrence Baptiste
language: en
role: IT lead at a managed services firm
company: Switchgrass Networks (a firm of 45 people)
industry: information technology
seniority: senior
traits: [wants a ticket for everything, writes the rollback plan first, has a dry sense of humor]
daily_responsibilities: [triage the queue, check the backup jobs, approve the changes, review the alerts]
primary_services: [workmail, claw_slack, helpdesk]
secondary_services: [inventory, scheduler, crm, config]
authority:
  can_approve: [standard changes, hardware up to 5000 dollars]
  cannot_approve: [multi-year licenses, hiring, security exceptions]
business_context:
  time_window: 2025-03-24 ~ 2025-08-12
  work_schedule: Monday to Friday, 9:00-18:00
  active_issues: [the backlog is hiding real issues, our restores are untested, on-call is wearing people down]
life:
  organization: Switchgrass Networks
  title: IT Operations Lead
  email: terrence@switchgrassnet.example
  timezone: America/Denver
  currency: USD
  city: Denver
  vocabulary:
    project: [
      Laptop refresh, Single sign-on, Backup overhaul, Wireless upgrade, Mail migration, Rack consolidation,
      Self-service portal, Phishing drills,
      ]
    topic: [
      the patch cycle, the on-call rotation, the ticket backlog, the license counts, the firewall rules, cloud spend,
      the password policy, disaster recovery, alert noise, asset tagging, the change freeze, admin rights,
      storage growth, the service levels, remote access, vendor support, log retention, device encryption,
      offboarding, network segmentation, the printer fleet, the compliance audit, the escalation path,
      the warranty coverage, the documentation gaps,
      ]
    deliverable: [
      the network diagram, the incident review, the change request, the asset report, the runbook, the rollback plan,
      the uptime report, the license audit, the capacity forecast, the access review, the hardware quote,
      the migration checklist, the patch report, the recovery plan, the onboarding guide, the rack layout,
      the service catalog, the vulnerability summary, the on-call schedule, the statement of work,
      ]
    project_work:
      - Laptop refresh=asset tagging/device encryption/the warranty coverage/admin rights/the patch cycle/the asset report/the hardware quote/the onboarding guide/the migration checklist
      - Single sign-on=the password policy/offboarding/admin rights/remote access/the license counts/the access review/the rollback plan/the change request/the license audit
      - Backup overhaul=disaster recovery/storage growth/log retention/cloud spend/alert noise/the recovery plan/the runbook/the capacity forecast/the hardware quote
      - Wireless upgrade=network segmentation/the firewall rules/the change freeze/vendor support/remote access/the network diagram/the hardware quote/the change request/the rollback plan
      - Mail migration=the license counts/the change freeze/log retention/remote access/cloud spend/the migration checklist/the rollback plan/the license audit/the onboarding guide
      - Rack consolidation=storage growth/the warranty coverage/the change freeze/disaster recovery/network segmentation/the rack layout/the network diagram/the capacity forecast/the change request
      - Self-service portal=the ticket backlog/the service levels/the escalation path/the documentation gaps/the password policy/the service catalog/the onboarding guide/the statement of work/the runbook
      - Phishing drills=the password policy/the compliance audit/the escalation path/admin rights/alert noise/the incident review/the vulnerability summary/the onboarding guide/the access review
    chore: [
      triage the queue, check the backup jobs, approve the changes, review the alerts, image the new laptops,
      renew the certificates, patch the test servers, close the stale tickets, label the cables, update the runbooks,
      disable the old accounts, test a restore, count the spares, return the dead drives, review the firewall logs,
      update the switch firmware, tune the monitors, wipe the retired laptops, call the carrier,
      reconcile the licenses,
      ]
    concern: [
      the backlog is hiding real issues, our restores are untested, on-call is wearing people down,
      too many people have admin rights, the core switch has no spare, cloud costs are drifting,
      the documentation is stale, old servers are out of support, alerts are being ignored,
      clients skip the ticket queue, one engineer knows the whole network, storage is filling up,
      ]
    problem: [
      a certificate has expired, the backup job is failing silently, a disk is degraded, the tunnel keeps dropping,
      the patch broke printing, a DNS record is stale, the address pool is full, a switch port is flapping,
      the license server is down, the mail filter is too strict, the battery backup is beeping,
      a laptop has no asset tag, the sync is duplicating contacts, the log volume is full,
      the docks need new firmware, the guest network is slow, the server clock has drifted,
      a shared mailbox has no owner, the cooling unit is dripping, the script ran twice,
      ]
    supply: [
      patch cables, docking stations, solid-state drives, access points, security keys, monitors, headsets,
      power strips, memory modules, laptop chargers, rack shelves, asset tags, webcams, fiber transceivers,
      toner cartridges, keyboards,
      ]
    price: [
      patch cables=4, docking stations=170, solid-state drives=95, access points=210, security keys=45, monitors=190,
      headsets=65, power strips=22, memory modules=70, laptop chargers=45, rack shelves=40, asset tags=0.4,
      webcams=60, fiber transceivers=35, toner cartridges=85, keyboards=30,
      ]
    place: [
      the small conference room, the operations room, the training room, the break room, the server room,
      the build room, the parts cage, the lobby,
      ]
    system: [
      the ticketing system, the monitoring console, the identity portal, the backup console, the device manager,
      the password vault,
      ]
    metric: [uptime, first response time, ticket volume, patch compliance, resolution time, cloud spend]
    skill: [
      incident command, network automation, cloud architecture, service management, identity management, scripting,
      ]
    hobby: [climbing, jazz band, trail running club, board game night]
    job_title: [
      Systems Engineer, Support Technician, Network Engineer, Security Analyst, Service Coordinator, Cloud Engineer,
      ]
    boss_title: [Director of Operations, Chief Technology Officer]
    client_title: [Office Manager, Practice Administrator, Controller]
    vendor_title: [Channel Manager, Solutions Engineer, Renewals Specialist]
    client_kind: [Dental, Legal, Credit Union, Engineering]
    vendor_kind: [Hardware, IT Distribution, Computer Supply, Technology, Systems]
