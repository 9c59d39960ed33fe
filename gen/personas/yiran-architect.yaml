persona_id: yiran
persona_name: 沈亦然
language: zh
role: 项目负责人
company: 青禾设计
industry: landscape architecture
seniority: senior
traits: [sketches before she writes, protects her mornings, distrusts round numbers in a quote]
primary_services: [workmail, claw_feishu, crm]
secondary_services: [inventory, claw_obsidian]
authority:
  can_approve: [purchases up to 2000 euros, changes to a planting plan]
  cannot_approve: [contracts, hiring, changes to a fee]
business_context:
  time_window: 2026-01-12 ~ 2026-05-14
