from tests.scripted import call, calls


def reference_actions(task):
    """Its reference solution as a model's messages: a call to each, and a reply at the end of each wake."""
    actions = []
    for wake in range(1, len(task.wakes) + 1):
        steps = [step for step in task.reference if step.wake == wake and step.say is None]
        actions += [calls(call(s.call or "answer_submit", **(s.with_ if s.call else s.answer))) for s in steps]
        actions.append("That is all.")
    return actions
