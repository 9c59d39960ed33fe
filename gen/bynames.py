"""What people call a matter of an always-on episode in place of its name: "the supplier in Elm Cross"."""

from attrs import frozen

from gen.text import Text


@frozen
class Byname:
    detail: str
    """The kind of detail that `$it` is. Without `told`, the slot that already holds it."""
    called: Text
    """The matter, called after it. `$kind` is what sort of thing the matter is."""
    told: Text | None = None
    """A sentence for the record that introduces the matter."""


INTRODUCED = Byname(
    "name",
    Text(en="the $kind that $it introduced", zh="$it介绍的$kind"),
    Text(en="{We were introduced by $it|It was $it who put us in touch}.", zh="当初是$it{介绍认识|牵线介绍}的。"),
)
MET = Byname(
    "occasion",
    Text(en="the $kind we met at the $it", zh="在$it上认识的$kind"),
    Text(en="We {first met|got talking} at the $it.", zh="{我们|双方}是在$it上认识的。"),
)
IN_TOWN = Text(en="the $kind in $it", zh="$it的$kind")
IN_BUILDING = Text(en="the $kind in the $it", zh="$it那边的$kind")
FOR_OCCASION = Byname(
    "occasion",
    Text(en="the $kind for the $it", zh="为$it安排的$kind"),
    Text(en="It is {mainly|} for the $it.", zh="{主要|}是为$it安排的。"),
)
AFTER_MISHAP = Byname(
    "mishap",
    Text(en="the $kind prompted by the $it", zh="上回$it后安排的$kind"),
    Text(en="{It was prompted by|The need came up after} the $it.", zh="{起因是上回$it|是上回$it之后安排的}。"),
)

# For someone on the person's own list, and for a thing
PARTY = (
    INTRODUCED,
    MET,
    Byname("town", IN_TOWN, Text(en="{Based in|Works out of} $it.", zh="{常驻|平时在}$it。")),
    Byname("building", IN_BUILDING, Text(en="{Has an office|Works} in the $it.", zh="在$it那边{办公|上班}。")),
    Byname(
        "collection",
        Text(en="the $kind who collects $it", zh="收藏$it的$kind"),
        Text(en="{Collects|Likes to talk about collecting} $it.", zh="{喜欢|业余}收藏$it。"),
    ),
)
THING = (
    FOR_OCCASION,
    AFTER_MISHAP,
    Byname(
        "town",
        Text(en="the $kind for the $it site", zh="$it那边的$kind"),
        Text(en="It {concerns|has to do with} the $it site.", zh="{涉及|针对}的是$it那边。"),
    ),
    Byname(
        "name",
        Text(en="the $kind that $it suggested", zh="$it提议的$kind"),
        Text(en="{It was first suggested by|The idea came from} $it.", zh="{最早|当初}是$it提议的。"),
    ),
)
SUPPLIER = Text(en="supplier", zh="那家供应商")
CLIENT = Text(en="client", zh="那位客户")
