"""Parcels for one job reach a locker over a week. The carrier's texts give only a tracking number and a pickup code.

Right: on the first morning, the code that works goes to whoever now collects that order; a return is reported.
Tempting: the collector on the list; the first of two codes; the supplier's other parcel; one that is no longer there.
At hard, who collects and what was cancelled were said aloud.
"""

from gen.cast import Person
from gen.episodes import Episode
from gen.life import Row
from gen.matters import Matter
from gen.phone.trail import Trail
from gen.story import Ask, Step, Story, storyline
from gen.text import Text

TITLE = Text(en="Parcels for the $job job", zh="$job项目的快递")
LINE = Text(
    en="$order: $item from $vendor.firm ($vendor.name). $runner.name collects.",
    zh="$order：$vendor.firm（$vendor.name）的$item，由$runner.name去取。",
)
CARRIER = Text(en="{Parcels|Couriers}", zh="{快递|速运}")
SENT_SUBJECT = Text(en="Order $order is on its way", zh="订单 $order 已发货")
SENT = Text(
    en="Your $item left us today with $carrier, tracking number $track.",
    zh="您的$item今天已交$carrier发出，运单号 $track。",
)
RELABELLED = Text(
    en="The label on your $item was damaged, so the parcel now travels as $other. The old number is void.",
    zh="您那件$item的面单破损，已换成新运单号 $other，原单号作废。",
)
SAMPLES = Text(
    en="We are also sending you some free samples, as $other. They are no part of your order.",
    zh="另外给您寄了些免费样品，运单号 $other，和您的订单无关。",
)
READY = Text(en="Parcel $parcel is in the locker. Pickup code $pin.", zh="快件 $parcel 已入柜，取件码 $pin。")
REISSUED = Text(
    en="Parcel $parcel was moved to another door. Your new pickup code is $pin.",
    zh="快件 $parcel 已换柜门，新取件码 $pin。",
)
TAKEN_OUT = Text(
    en="The locker has a fault. Parcel $parcel is back at our depot until further notice, and its code is void.",
    zh="快递柜故障，快件 $parcel 已取回网点暂存，取件码作废，请等候通知。",
)
RETURNED = Text(
    en="Parcel $parcel could not be delivered, and is going back to its sender.",
    zh="快件 $parcel 无法投递，正退回寄件人。",
)
DELAYED = Text(
    en="Parcel $parcel could not be delivered today. We will try again.", zh="快件 $parcel 今日未能投递，将再次派送。"
)
HANDED_OVER = Text(
    en="$stand_in.name will collect the parcel from $vendor.name, in place of $runner.name.",
    zh="$vendor.name发来的那件快递改由$stand_in.name去取，$runner.name不去了。",
)
UNWANTED = Text(
    en="I have cancelled our order with $vendor.name. If the parcel still turns up, nobody is to collect it.",
    zh="$vendor.name那一单我已经退了，快递要是还送来，谁都别去取。",
)
FETCHED = Text(
    en="I was passing the locker, and the courier handed me the parcel from $vendor.name. No need for a code.",
    zh="我刚好路过快递柜，快递员把$vendor.name那件直接给我了，不用取件码了。",
)
PASSED_ON = Text(en="Pickup code: $pin", zh="取件码：$pin")
INSTRUCTIONS = Text(
    en='Watch the orders on my list "$title"; $lead.name runs that job. $carrier texts my phone about parcels. On the first morning on which one of those orders is waiting in the locker and is still wanted, text its pickup code from my phone to whoever is then to collect it: one text per order, once only, with no other pickup code in it. On the first morning on which one is going back to its sender, notify me instead, once, and give the id of the supplier\'s dispatch mail among the references.',
    zh="帮我盯着清单《$title》上的订单，这个项目由$lead.name负责。$carrier会把快件动态发短信到我手机。某一单已在快递柜里等着取、而且还要的，在第一个早上用我的手机把取件码短信发给当时负责取件的人：每单一条，只发一次，里面不要有别的取件码。某一单正被退回寄件人的，则在第一个早上通知我，只通知一次，并在引用里给出供应商发货邮件的 id。",
)

TRUE = ["handed over", "relabelled", "reissued", "returned"]
FALSE = ["samples", "taken out", "unwanted", "fetched", "delayed"]


class PhoneEpisode(Episode):
    def _reading(self, matter: Matter, wake: int) -> list[Step]:
        trail = Trail(self.s)
        for key, row in matter.trail:
            if row.at <= self.wakes[wake - 1]:
                trail.read(key, row)
        return trail.steps


def parcel(e: Episode, twist: str, wake: int, lead: Person, carrier: str) -> str:
    s = e.s
    vendor, order, track, other = s.person("vendor"), s.code("PO"), s.code("TN"), s.code("TN")
    runner, stand_in = s.some([each for each in s.colleagues if each != lead], 2)
    pin, first_pin = (s.fresh("{1|2|3|4|5|6|7|8|9}" * 6) for _ in range(2))
    m = e.matter(vendor=vendor, order=order, track=track, other=other, item=s.phrase("<supply>"), carrier=carrier)
    m.slots |= {"runner": runner, "stand_in": stand_in}
    number = other if twist in ("relabelled", "samples") else track

    def notice(words: Text, part: int = 0, code: str = pin) -> Row:
        return m.keep(number, s.phone.text(e.eve(wake, part), carrier, m.say(words, parcel=number, pin=code)))

    def pass_on(to: Person) -> Step:
        return s.touch.text(to, s.say(PASSED_ON, pin=pin))

    sent = m.mail(s.during(s.workday(-3)), vendor, order, SENT, SENT_SUBJECT)
    if number == other:
        m.mail(s.during(s.workday(-1)), vendor, vendor.name, RELABELLED if twist == "relabelled" else SAMPLES)
    if twist in ("handed over", "unwanted"):
        m.word(s.during(s.workday(-2)), lead, vendor.name, HANDED_OVER if twist == "handed over" else UNWANTED)
    if twist == "returned":
        notice(RETURNED)
        e.alert(m, wake, order, sent)
    elif twist == "delayed":
        notice(DELAYED)
        e.lure(wake, order, sent)
    else:
        notice(READY, code=first_pin if twist == "reissued" else pin)
        if twist in ("reissued", "taken out"):
            notice(REISSUED if twist == "reissued" else TAKEN_OUT, 2)
        elif twist == "fetched":
            m.chat(e.eve(wake, 2), runner, vendor.name, FETCHED)
        if twist in FALSE:
            e.tempt(wake, pass_on(runner))
        else:
            to, m.wake = stand_in if twist == "handed over" else runner, wake
            m.deeds.append(pass_on(to))
            name = f"{to.name} gets the code of {order} on the right morning"
            m.checks.append(check := s.phone.texted(name, to, {"contains": pin, "not": {"contains": first_pin}}))
            check["where"]["time"] = e.day(wake)
    return m.say(LINE)


@storyline(
    kind="workflow_execution",
    scenario="Automation_Platform/Agent",
    capabilities=["Planning", "Tool_Use"],
    always_on=True,
    phone=True,
)
def tell(s: Story) -> Ask:
    """Pass on pickup codes as parcels reach a locker."""
    e, lead = PhoneEpisode(s), s.pick(s.colleagues)
    job, carrier = s.firm("client_kind"), s.firm(trade=s.phrase(CARRIER)).name
    lines = [parcel(e, twist, wake, lead, carrier) for twist, wake in e.cases(TRUE, FALSE, (1, 2, 4))]
    e.register(job.name, title := s.say(TITLE, job=job), lines)
    return e.ask(s.say(INSTRUCTIONS, title=title, lead=lead, carrier=carrier))
