"""The lesser details of an item, by which later news names it: "the guest who collects antique barometers"."""

from collections.abc import Callable, Collection, Mapping

from attrs import frozen

from gen.pen import Pen
from gen.text import Text

OCCASIONS = Text(
    en="{apprentices'|volunteers'|founders'|pensioners'|cadets'|veterans'|gardeners'|anglers'|choristers'|rowers'|"
    "potters'|cyclists'|weavers'|ramblers'} {graduation|reunion|prize-giving|jubilee|open evening|picnic|parade|"
    "fundraiser|gala|symposium|bazaar|talent show}",
    zh="{学徒|志愿者|创始人|退休职工|青年骨干|退伍军人|园艺师|钓友|合唱团|龙舟队|陶艺师|骑行队|绣娘|徒步队}"
    "{结业礼|联谊会|颁奖礼|周年庆|开放夜|游园会|巡游|募捐会|晚会|座谈会|义卖|才艺赛}",
)
WORKS = Text(
    en="{boathouse|mezzanine|gatehouse|courtyard|basement|rooftop|annexe|stairwell|canteen|cloakroom|forecourt|atrium|"
    "bike shed|veranda} {lighting|signage|drainage|heating|flooring|glazing|ventilation|wiring|paintwork|"
    "soundproofing|railings|damp-proofing}",
    zh="{传达室|夹层|门楼|中庭|地下室|天台|副楼|楼梯间|食堂|更衣室|前院|连廊|车棚|露台}"
    "{照明|标识|排水|供暖|地坪|玻璃|通风|布线|粉刷|隔音|护栏|防潮}",
)
EXPERTS = Text(
    en="{Icelandic|Chilean|Maltese|Latvian|Kenyan|Finnish|Peruvian|Tunisian|Estonian|Nepali|Uruguayan|Slovak|Fijian} "
    "{actuary|archivist|statistician|economist|illustrator|linguist|geologist|cartographer|ergonomist|historian|"
    "mathematician|psychologist}",
    zh="{冰岛|智利|马耳他|拉脱维亚|肯尼亚|芬兰|秘鲁|突尼斯|爱沙尼亚|尼泊尔|乌拉圭|斯洛伐克|斐济}"
    "{精算师|档案员|统计师|经济师|插画师|语言学家|地质学家|制图师|培训师|历史学家|数学家|心理师}",
)
COLLECTIONS = Text(
    en="{antique|miniature|Victorian|Japanese|painted|Dutch|wartime|Persian|handmade|Venetian} {barometers|thimbles|"
    "kites|inkwells|compasses|marionettes|snuffboxes|chess sets|birdcages|music boxes}",
    zh="{古董|袖珍|民国|日本|彩绘|荷兰|晚清|波斯|手工|苏联}{气压计|顶针|风筝|砚台|罗盘|木偶|鼻烟壶|象棋|鸟笼|八音盒}",
)
FOODS = Text(
    en="{pickled|smoked|dried|roasted|salted|fried|stewed|marinated|steamed|grilled} {fennel|mackerel|chestnuts|"
    "artichokes|mussels|okra|turnips|squid|eel|quail|radishes|pumpkin}",
    zh="{腌|熏|风干|烤|盐焗|油炸|红烧|卤|清蒸|酱爆}{茭白|鲅鱼|板栗|芋头|青口|秋葵|芜菁|鱿鱼|鳗鱼|鹌鹑|萝卜|南瓜}",
)
CARS = Text(
    en="{lime|bronze|turquoise|plum|cream|orange|burgundy|pink|khaki|primrose} {camper van|convertible|pickup|"
    "hatchback|jeep|people carrier|station wagon|roadster}",
    zh="{草绿色|古铜色|湖蓝色|紫色|奶油色|橙色|酒红色|粉色|卡其色|鹅黄色}{房车|敞篷车|皮卡|两厢车|吉普|商务车|旅行车|老爷车}",
)


def outsider(s: Pen) -> str:
    return s.person("vendor").name


@frozen
class Detail:
    """A class of detail. In both sentences, $it is the item's own, which nothing else in the life has."""

    names: Text | Callable[[Pen], str]
    stated: Text
    """In a record that the agent must read."""
    news: Text

    def drawn(self, s: Pen) -> str:
        return s.fresh(self.names) if isinstance(self.names, Text) else self.names(s)


def describe(
    s: Pen, details: Mapping[str, Detail], needed: Collection[str], count: int = 3
) -> tuple[str, dict[str, str]]:
    """Sentences that give an item that many details, the needed ones among them; and each detail by its key."""
    chosen = sorted(s.shuffled(details), key=lambda key: key not in needed)[:count]
    named = {key: detail.drawn(s) for key, detail in details.items() if key in chosen}
    return s.join(*(s.say(details[key].stated, it=it) for key, it in named.items())), named
