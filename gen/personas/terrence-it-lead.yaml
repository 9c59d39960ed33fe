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
    place: [
      the server room, the build room, the operations room, the small conference room, the break room,
      the parts cage, the training room, the lobby,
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
    vendor_kind: [Hardware, Telecom, Computer Supply, Cabling, Systems]
