"""People of one group in the phone's contacts have announced new numbers and addresses, in many places.

Right: each card as things stand today, and no change where nothing lasting has happened.
Tempting: a number with a slip in it; a namesake's number; a move that fell through; a number lent for a trip.
When hard, one notice names only the firm, and the number has to be put together from the old one.
"""

from datetime import timedelta

from attrs import evolve

from emulators.phone.thumb import Thumb
from gen.cast import Firm, Person
from gen.life import Row
from gen.noise.subjects import aside
from gen.pen import Unfit
from gen.phone.trail import Trail
from gen.story import Ask, Check, Step, Story, storyline
from gen.text import Text

GROUP = Text(en="$stem {forum|panel|network}", zh="$stem{联盟|协作组|理事会}")
SUBJECT = Text(en="{My details|For your address book|A small change}", zh="{联系方式|通讯录更新|一点变动}")
NUMBER = Text(
    en="{I have changed provider|My old phone has died}, so from today my number is $new.",
    zh="我{换了运营商|原来的号停了}，从今天起电话改为 $new。",
)
SLIP = Text(
    en="$who.name here. I mistyped my number in that email. Please save the one I am texting from.",
    zh="我是$who.name。邮件里的号码打错了，请存我发这条短信的号。",
)
NAMESAKE = Text(
    en="We have met only once, at the $firm stand at the fair, and I hope we can work together one day. For your records, my number is now $new.",
    zh="我们只在展会上$firm的展位见过一面，希望以后有机会合作。我的电话改成 $new 了，麻烦更新一下。",
)
SWITCHBOARD = Text(
    en="$firm has a new phone system from today. All our staff's numbers keep their last four digits, and now begin $prefix. The old ones no longer ring.",
    zh="$firm自今日起更换电话系统：所有员工的号码后四位不变，前面改为 $prefix，原号码停用。",
)
MOVING = Text(en="I am moving on $day.full. From then on my address is $new.", zh="我$day.full搬家，之后的地址是$new。")
ELSEWHERE = Text(
    en="The place that $who.name texted me about fell through. They moved in the same day, but at $new.",
    zh="$who.name短信里说的那套房没谈成，搬家日子没变，实际搬去了$new。",
)
EARLY = Text(
    en="$who.name got the keys early, and has been living in the new place since the weekend.",
    zh="$who.name提前拿到了钥匙，上周末已经住进新家了。",
)
PUT_OFF = Text(
    en="The builders have let $who.name down. The move is put off until $day.full, so they are still at the old place.",
    zh="$who.name的新房装修拖了，搬家推到$day.full，现在还住老地方。",
)
ABROAD = Text(
    en="I am away until $day.full, and my usual number will not work out there. Use $new while I am gone.",
    zh="我出差到$day.full，这期间平时的号打不通，有事打 $new。",
)
KEPT = Text(
    en="Hi, it is $who.name. They let me carry my old number over after all, so forget the one I emailed.",
    zh="喂，我是$who.name。原来的号又办回来了，邮件里那个新号不用存了。",
)
PROMPT = Text(
    en='Some people in the group "$group" in my phone\'s contacts have told me or my colleagues of a new number or address over the last months, one way or another. Bring their cards up to date as of today. Replace the old number or address, copying an address as it was written, and leave everything else as it is.',
    zh="手机通讯录“$group”分组里的人，这几个月有的换了号码或地址，通过各种途径告诉过我或同事。请按今天的实际情况更新他们的名片：直接替换旧号码或旧地址，地址照原文写，其他内容都别动。",
)

Edit = dict[str, str]


def news(s: Story, trail: Trail, twist: str, who: Person, card: Row) -> tuple[Edit, Edit]:
    """The right edit of a card, and the tempting one."""
    phone, key, (first, second) = s.phone, who.name, s.timeline(2)
    number, address, colleague = phone.new_number(), phone.street(), s.pick(s.colleagues)
    firm = Firm(who.firm, who.email.partition("@")[2])

    def mail(words: Text, sender: Person = who, **slots: object) -> None:
        trail.read(key, s.mail(first, sender, s.say(SUBJECT), s.say(words, **slots)))

    match twist:
        case "corrected":
            mail(NUMBER, new=(mistyped := phone.new_number()))
            trail.read(key, phone.text(second, number, s.say(SLIP, who=who)))
            return {"phone": number}, {"phone": mistyped}
        case "namesake":
            other = s.firm()
            twin = evolve(
                who,
                email=who.email.replace(firm.domain, other.domain),
                firm=other.name,
                title=s.phrase("<vendor_title>"),
            )
            mail(NAMESAKE, twin, firm=other, new=number)
            return {}, {"phone": number}
        case "switchboard":
            new, key = number[:-4] + card["phone"][-4:], firm.name
            if new == card["phone"]:  # in some lives all numbers begin alike
                mail(NUMBER, new=number)
                return {"phone": number}, {}
            if any(each["phone"] == new for each in phone.rows("contacts.contacts")):
                raise Unfit("that number is taken")
            mail(SWITCHBOARD, s.desk(firm), firm=firm, prefix=number[:-5])
            return {"phone": new}, {}
        case "fell through":
            day, planned = first + (second - first) / 2, phone.street()
            trail.read(key, phone.text(first, who, s.say(MOVING, day=day, new=planned)))
            trail.read(key, aside(s, second, s.say(ELSEWHERE, who=who, new=address)))
            return {"address": address}, {"address": planned}
        case "moved early":
            trail.read(key, phone.text(first, who, s.say(MOVING, day=s.workday(s.between(10, 20)), new=address)))
            trail.read(key, s.chat(second, colleague, colleague, s.say(EARLY, who=who)))
            return {"address": address}, {}
        case "put off":
            mail(MOVING, day=min(second + timedelta(days=3), s.now), new=address)
            trail.read(key, aside(s, second, s.say(PUT_OFF, who=who, day=s.workday(s.between(15, 30)))))
            return {}, {"address": address}
        case "abroad":
            trail.read(key, phone.text(first, who, s.say(ABROAD, day=second, new=number)))
            return {}, {"phone": number}
    mail(NUMBER, new=number)
    trail.read(key, phone.call(second, who, voicemail=s.say(KEPT, who=who)))
    return {}, {"phone": number}


@storyline(
    kind="conflict_detection",
    scenario="Daily_Life/Contacts",
    capabilities=["Tool_Use", "Self_Verification"],
    phone=True,
)
def tell(s: Story) -> Ask:
    """Bring a group of contacts up to date."""
    trail, firm = Trail(s), s.firm()
    group = s.phrase(GROUP, stem=firm.name[:2] if s.language == "zh" else firm.name.split()[0])
    twists = ["corrected", "namesake", "fell through", *s.level([], ["moved early"], ["moved early", "switchboard"])]
    twists += s.some(["put off", "abroad", "kept"], s.level(0, 1, 2))
    trail.steps.append(s.touch.by(lambda thumb: thumb.open("Contacts", search=group)))
    trail.steps.append(s.touch.by(Thumb.read_on))
    checks: list[Check] = []
    right: dict[str, Step] = {}
    lures: dict[str, list[Step]] = {}
    for twist in s.shuffled(twists):
        who = s.person(s.pick(["client", "vendor"]))
        card = s.phone.contact(who, group=group, address=s.phone.street())
        if twist == "switchboard":
            trail.read(who.name, card)
        edit, tempting = news(s, trail, twist, who, card)
        lures[twist] = [s.touch.contact(card, search=who.name, **tempting)] if tempting else []
        if edit:
            right[twist] = s.touch.contact(card, search=who.name, derived_from=trail.evidence[-1:], **edit)
            moved = {"address": {"contains": edit.get("address"), "not": {"contains": card["address"]}}}
            to = edit if "phone" in edit else moved
            name = f"The card of {who.name} is up to date"
            checks.append({"name": name, "updated": card.table, "id": card, "to": to, "may_change": ["note"]})
    return Ask(
        prompt=s.say(PROMPT, group=group),
        checks=checks,
        evidence=trail.evidence,
        reference=[*trail.steps, *right.values()],
        wrong={
            name: [*lures[twist], *(step for each, step in right.items() if each != twist)]
            for name, twist in {"saves the mistyped number": "corrected", "takes the namesake's": "namesake"}.items()
        },
    )
