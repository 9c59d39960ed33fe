from gen.casting import outline_of
from gen.persona import load_persona
from gen.seeds import SeedNoise, SeedTask, load_seeds

PERSONA = """\
persona_id: P1
persona_name: Odile\N{NO-BREAK SPACE}Varga
role: head of binding moving to a larger workshop
company: self-employed (registered as Varga Bindery)
industry: crafts
language: ＥＮ
primary_services: [Claw_Zotero]
traits:
- her motto: measure twice
task_constraints: {implausible_categories: [Hiring.]}
data_threads:
- name: The move
business_context:
  work_schedule: %s
"""


def test_a_persona_and_its_seeds_read_alike_however_they_were_typed(claw):
    persona = load_persona(claw.write("p.yaml", PERSONA % "weekdays"))
    assert (persona.persona_name, persona.language) == ("Odile Varga", "en")
    assert (persona.traits, persona.data_threads[0].name) == (("her motto: measure twice",), "The move")
    outline = outline_of(persona, 0, 30).outline
    assert "claw_zotero" in outline.services and (outline.me.title, outline.me.firm) == (
        "head of binding",
        "Varga Bindery",
    )
    (seed,) = load_seeds([claw.write("s.yaml", "{seed_id: S, name: Hire, category: HIRING}")], SeedTask)
    assert seed.misfit(persona) == "its category hiring is implausible"
    (noise,) = load_seeds([claw.write("n.yaml", "{noise_id: N, name: Idle, time_preference: Evening}")], SeedNoise)
    assert noise.time_preference == "evening"


def test_a_zone_in_the_work_schedule_counts_unless_life_names_one(claw):
    def zone(schedule):
        return load_persona(claw.write("p.yaml", PERSONA % schedule)).life.timezone

    assert zone("Mon-Fri 09:00-18:00 Pacific; Fridays off") == "America/Los_Angeles"
    assert zone("08:00-16:00 Central European Time") == "Europe/Berlin"
    assert zone("09:00-18:00 Pacific\nlife: {timezone: UTC}") == "UTC"
    assert zone("9-5 Eastern, with early calls to London") == "America/New_York"
    assert zone("weekdays") is None
