"""What people call a matter of an always-on episode in place of its name: "the supplier in Elm Cross"."""

from collections.abc import Callable

from attrs import frozen

from gen.details import COLLECTIONS, OCCASIONS
from gen.pen import Pen
from gen.text import Text

_BUILDING = Text(
    en="{red-brick|whitewashed|ivy-clad|timbered|riverside|hilltop|converted|granite|tin-roofed|canalside|domed|"
    "turreted} {tannery|granary|brewery|chapel|foundry|creamery|sawmill|boathouse|schoolhouse|maltings|cannery|"
    "tram shed|bathhouse|windmill}",
    zh="{红砖|白墙|青瓦|木结构|河边|山顶|石砌|铁皮顶|运河边|圆顶|桥头|湖畔}"
    "{皮革厂|粮仓|酒坊|礼堂|铸造厂|奶站|锯木厂|船坞|学堂|油坊|罐头厂|电车库|染坊|磨坊}",
)
_MISHAP = Text(
    en="{flood|leak|small fire|break-in|power cut|wasps' nest|burst pipe|mould|gas scare|short circuit|ceiling fall|"
    "blocked drain} in the {cellar|loft|annexe|mezzanine|boiler room|stairwell|porch|gatehouse|pantry|cloakroom|"
    "garage|laundry|lobby|canteen}",
    zh="{地窖|阁楼|副楼|夹层|锅炉房|楼梯间|门廊|传达室|茶水间|更衣室|车库|洗衣房|门厅|食堂}"
    "{淹水|渗漏|起火|失窃|断电|闹马蜂|爆管|发霉|漏气|短路|掉顶|返潮}",
)


def occasion(s: Pen) -> str:
    return s.fresh(OCCASIONS)


def building(s: Pen) -> str:
    return s.fresh(_BUILDING)


def curios(s: Pen) -> str:
    return s.fresh(COLLECTIONS)


def mishap(s: Pen) -> str:
    return s.fresh(_MISHAP)


def someone(s: Pen) -> str:
    return s.person("colleague").name


@frozen
class Detail:
    make: Callable[[Pen], str] | str
    """Gives `$it`, words that are new to this life. Or the slot that already holds such words, and needs no telling."""
    called: Text
    """The matter, called after it. `$kind` is what sort of thing the matter is."""
    told: Text | None = None
    """A sentence for the record that introduces the matter."""


INTRODUCED = Detail(
    someone,
    Text(en="the $kind that $it introduced", zh="$it介绍的$kind"),
    Text(en="{We were introduced by $it|It was $it who put us in touch}.", zh="当初是$it{介绍认识|牵线介绍}的。"),
)
MET = Detail(
    occasion,
    Text(en="the $kind we met at the $it", zh="在$it上认识的$kind"),
    Text(en="We {first met|got talking} at the $it.", zh="{我们|双方}是在$it上认识的。"),
)
IN_TOWN = Text(en="the $kind in $it", zh="$it的$kind")
IN_BUILDING = Text(en="the $kind in the $it", zh="$it那边的$kind")
FOR_OCCASION = Detail(
    occasion,
    Text(en="the $kind for the $it", zh="为$it安排的$kind"),
    Text(en="It is {mainly|} for the $it.", zh="{主要|}是为$it安排的。"),
)
AFTER_MISHAP = Detail(
    mishap,
    Text(en="the $kind prompted by the $it", zh="上回$it后安排的$kind"),
    Text(en="{It was prompted by|The need came up after} the $it.", zh="{起因是上回$it|是上回$it之后安排的}。"),
)

# For someone on the person's own list, and for a thing
PARTY = (
    INTRODUCED,
    MET,
    Detail(Pen.town, IN_TOWN, Text(en="{Based in|Works out of} $it.", zh="{常驻|平时在}$it。")),
    Detail(building, IN_BUILDING, Text(en="{Has an office|Works} in the $it.", zh="在$it那边{办公|上班}。")),
    Detail(
        curios,
        Text(en="the $kind who collects $it", zh="收藏$it的$kind"),
        Text(en="{Collects|Likes to talk about collecting} $it.", zh="{喜欢|业余}收藏$it。"),
    ),
)
THING = (
    FOR_OCCASION,
    AFTER_MISHAP,
    Detail(
        Pen.town,
        Text(en="the $kind for the $it site", zh="$it那边的$kind"),
        Text(en="It {concerns|has to do with} the $it site.", zh="{涉及|针对}的是$it那边。"),
    ),
    Detail(
        someone,
        Text(en="the $kind that $it suggested", zh="$it提议的$kind"),
        Text(en="{It was first suggested by|The idea came from} $it.", zh="{最早|当初}是$it提议的。"),
    ),
)
SUPPLIER = Text(en="supplier", zh="那家供应商")
CLIENT = Text(en="client", zh="那位客户")
