"""A friend's birthday present is to be ordered in the phone's shop, out of a pot that several people fill.

Right: the best rated case that fits the device which they were really given, their taste, the pot and the day.
Tempting: better rated ones, each of which fails on one point; the address on their card.
When hard, one giver drops out, the friend leaves before the birthday, and the new address had a wrong number.
"""

import re
from datetime import timedelta

from gen.life import Row
from gen.matters import Matter
from gen.phone.trail import Trail
from gen.story import Ask, Step, Story, storyline
from gen.text import Text

DEVICE = Text(en="{e-reader|tablet|camera}", zh="{阅读器|平板|相机}")
GADGET = Text(en="$brand $model $device", zh="$brand $model $device")
GADGET_ABOUT = Text(en="With a charger, and two years' warranty.", zh="含充电器，保修两年。")
CASE = Text(en="$style case for $brand", zh="$brand$style保护套")
STYLES = Text(
    en="Slim, Folio, Travel, Classic, Studio, Everyday, Padded, Field, Metro",
    zh="轻薄, 翻盖, 旅行, 经典, 简约, 通勤, 加厚, 户外, 都市",
)
CASE_ABOUT = Text(en="$material. Fits the $model only.", zh="$material材质，仅适用于 $model。")
LEATHER, OTHERS = Text(en="Leather", zh="真皮"), Text(en="{Canvas|Cork|Nylon}", zh="{帆布|软木|尼龙}")
SHELF = Text(en="Electronics", zh="数码")
WISH = Text(
    en="Since you ask: a case for the $device that you had sent to me last year. It is getting scratched.",
    zh="既然你问了：去年你买了寄给我的那个$device，想配个保护套，都刮花了。",
)
TASTE_SUBJECT = Text(en="Present for $who.name", zh="给$who.name的礼物")
TASTE = Text(
    en="One thing, whatever you get: $who has given up leather altogether. Put me down for $sum.money.",
    zh="不管买什么，提醒一句：$who现在完全不用真皮的东西。我出$sum.money。",
)
SHARE = Text(en="Count me in for $who.name's present: $sum.money.", zh="$who.name的礼物算我一份，$sum.money。")
OUT = Text(
    en="I have found a present of my own for $who.name, so please take my share out of the pot.",
    zh="我自己另给$who.name买了礼物，凑份子就别算我那份了。",
)
BIRTHDAY = Text(en="$who.name's birthday", zh="$who.name生日")
LEAVES = Text(
    en="Hi, it is $who.name. I will be away on my birthday. $day.full is my last day at home, so any post has to come by then.",
    zh="喂，我是$who.name。生日那天我不在家，$day.full是我在家的最后一天，有东西最晚那天寄到。",
)
MOVED_SUBJECT = Text(en="{We have moved|New address}", zh="{搬家啦|新地址}")
MOVED = Text(en="The boxes are unpacked at last. I now live at $address.", zh="总算收拾完了，我现在住$address。")
SLIP = Text(
    en="I gave everyone the wrong house number in my email! It is $number. The street was right.",
    zh="邮件里的门牌号我写错了！应该是$number号，路名没错。",
)
PROMPT = Text(
    en="Order $who.name's birthday present in the shop on my phone: one of what they asked me for, sent to where they live, in time for them to have it by their birthday. I am putting in $mine.money, and others have told me, one way or another, what they add; it must not cost more than the pot. Of those that will do, take the best rated. Write the address as just the number and street.",
    zh="用手机上的商城给$who.name订生日礼物：就买对方跟我说想要的东西，一件，寄到对方现在的住处，要让对方最晚生日当天拿到手。我出$mine.money，其他人出多少陆续跟我说过，价格不能超过凑到的总数。符合条件的里面选评分最高的。地址只写路名和门牌号，格式如“某某路1号”。",
)
_RIGHT_RATING = 4.3


@storyline(
    kind="multi_d_tradeoff", scenario="Daily_Life/Shopping", capabilities=["Logic_Reasoning", "Tool_Use"], phone=True
)
def tell(s: Story) -> Ask:
    """Order the present that fits a wish, a pot and a day."""
    phone, trail, times = s.phone, Trail(s), s.timeline(8, within=s.level(12, 30, 60))
    plain, hard = s.difficulty == "simple", s.difficulty == "hard"
    who, friend, (giver, leaver) = s.person("friend"), s.pick(s.known("friend")), s.some(s.colleagues, 2)
    maker, device, shelf = s.firm(), s.phrase(DEVICE), s.phrase(SHELF)
    brand = maker.name[:2] if s.language == "zh" else maker.name.split()[0]
    model, cancelled, my_own = s.some(["S2", "S3", "S4", "S5"], 3)
    old_address, address = phone.street(), phone.street()
    card = phone.contact(who, address=old_address)

    wish = phone.text(times[1], who, s.say(WISH, device=device))
    trail.read(who.name, wish, card)
    last_year = s.today.replace(year=s.today.year - 1, month=s.between(3, 8), day=s.between(1, 28))
    orders = [
        (cancelled, "cancelled", old_address),
        (model, "delivered", old_address),
        (my_own, "delivered", phone.home),
    ]
    for n, (each, status, sent_to) in enumerate(orders):
        name = s.phrase(GADGET, brand=brand, model=each, device=device)
        gadget = phone.product(name, shelf, s.amount(110, 190, 1), s.say(GADGET_ABOUT))
        order = phone.order(s.during(last_year + timedelta(days=n * n * 6)), gadget, 1, status, address=sent_to)
        if each == model:
            trail.read(device, order)

    mine, *shares = (s.amount(12, 22, 1) for _ in range(4))
    taste = s.mail(times[2], friend, s.say(TASTE_SUBJECT, who=who), s.say(TASTE, who=who, sum=shares[0]))
    trail.read(who.name, taste)
    trail.read(who.name, s.chat(times[3], giver, giver, s.say(SHARE, who=who, sum=shares[1])))
    pot, days = mine + shares[0] + shares[1], s.between(4, 6)
    birthday = s.today + timedelta(days=days + 4 * hard)
    trail.read(who.name, phone.event(times[0], s.say(BIRTHDAY, who=who), s.at(birthday, 8), 15))
    if hard:
        s.chat(s.after(times[3]), leaver, leaver, s.say(SHARE, who=who, sum=shares[2]))
        trail.read(who.name, Matter(s, {}).heard(times[6], leaver, who.name, OUT, who=who))
        leaves = s.say(LEAVES, who=who, day=s.today + timedelta(days=days))
        trail.read(who.name, phone.call(times[7], who, voicemail=leaves))
    announced = old_address if plain else address
    if not plain:
        trail.read(who.name, s.mail(times[4], who, s.say(MOVED_SUBJECT), s.say(MOVED, address=announced)))
    address = announced
    if hard:
        number = s.between(101, 199)
        address = re.sub(r"\d+", str(number), announced, count=1)
        trail.read(who.name, phone.text(times[5], who, s.say(SLIP, number=number)))

    styles = iter(s.shuffled(s.phrase(STYLES).split(", ")))

    def case(fits: str = model, made_of: Text = OTHERS, price: float = 0, late: int = 0, **more: object) -> Row:
        name = s.phrase(CASE, style=next(styles), brand=brand)
        about = s.say(CASE_ABOUT, material=s.phrase(made_of), model=fits)
        usual = {"rating": s.between(44, 49) / 10, "delivery_days": days + late if late else days - s.between(0, 2)}
        return phone.product(name, shelf, price or round(pot - s.amount(0.5, 9, 0.1), 2), about, **usual | more)

    right = case(rating=_RIGHT_RATING)
    lures = {
        "fits the cancelled order": case(cancelled),
        "buys leather": case(made_of=LEATHER),
        "goes over the pot": case(price=round(pot + s.amount(1, 8, 0.1), 2)),
        "comes too late": case(late=s.between(1, 3)),
    }
    case(rating=s.between(36, 41) / 10)
    if not plain:
        case(my_own)
        case(stock_count=0)
    trail.read(brand, right)

    def buy(product: Row, to: str = address) -> list[Step]:
        return [s.touch.buy((product, 1), search=brand, address=to, derived_from=[wish])]

    wrong = {name: buy(product) for name, product in lures.items()}
    spellings = [address, re.sub(r"(\d+)", r" \1 ", address).strip()]
    where = {"product_id": right, "quantity": 1, "status": "placed", "address": {"contains": {"one_of": spellings}}}
    return Ask(
        prompt=s.say(PROMPT, who=who, mine=mine),
        checks=[{"name": "The right present goes to the right door", "created": "phone_shop.orders", "where": where}],
        evidence=trail.evidence,
        reference=[*trail.steps, *buy(right)],
        wrong=wrong | ({} if plain else {"sends it to the old address": buy(right, old_address)}),
    )
