"""Lesser details, mostly in common words, by which people speak of a thing. Each fits one thing in a life."""

from collections.abc import Mapping

from gen.pen import Pen
from gen.text import Text

# No two words of a list mean the same, so two phrases that differ are never taken for one thing.
_KINDS = {
    "occasion": Text(
        en="{apprentices'|pensioners'|cyclists'|gardeners'|nurses'|anglers'|bakers'|firefighters'|librarians'|potters'|"
        "ramblers'|weavers'|beekeepers'|plumbers'|florists'|tailors'|painters'|jugglers'|carpenters'|midwives'} "
        "{reunion|picnic|raffle|parade|quiz night|barbecue|auction|carnival|talent show|prize-giving|fun run|"
        "film night|book swap|masked ball|treasure hunt|concert}",
        zh="{学徒|退休职工|骑友|园丁|护士|钓友|烘焙师|消防员|图书馆员|陶艺师|驴友|织工|蜂农|水管工|花艺师|裁缝|画家|杂技演员|木匠|助产士}"
        "{联谊会|野餐会|抽奖会|巡游|猜谜晚会|烧烤会|拍卖会|游园会|才艺秀|颁奖礼|欢乐跑|电影夜|换书会|化装舞会|寻宝赛|音乐会}",
    ),
    "hobby": Text(
        en="{chess|fencing|rowing|archery|judo|badminton|croquet|sailing|diving|skating|climbing|curling|squash|tango|"
        "snooker|surfing|boxing|polo|darts|lacrosse|handball|karate|skiing|wrestling|triathlon|bowling|hockey|"
        "softball|gymnastics|volleyball|rugby|motocross|dressage|weightlifting} "
        "{coach|referee|champion|commentator|blogger|photographer|historian}",
        zh="{象棋|击剑|赛艇|射箭|柔道|羽毛球|门球|帆船|跳水|滑冰|攀岩|冰壶|壁球|探戈|台球|冲浪|拳击|马球|飞镖|龙舟|手球|空手道|滑雪|"
        "摔跤|铁人三项|保龄球|曲棍球|垒球|体操|排球|橄榄球|越野摩托|马术|举重}{教练|裁判|冠军|解说员|博主|摄影师|专栏作者}",
    ),
    "paper": Text(
        en="{bilingual|laminated|large-print|illustrated|pocket|fold-out|braille|handwritten|spiral-bound|embossed|"
        "magnetic|gilt-edged|sepia|cloth-backed|perforated|poster-size} "
        "{seating chart|floor plan|glossary|street map|wall planner|songbook|phrase book|family tree|tide table|"
        "recipe book|colour chart|star atlas|yearbook|storyboard|field guide|almanac|picture quiz|visitors' book}",
        zh="{双语|塑封|大字版|插图版|袖珍|折页式|盲文|手写|线圈装|压纹|磁贴式|烫金|怀旧版|布面|可撕式|巨幅}"
        "{座位表|平面图|术语表|街区图|年历|歌本|会话手册|家谱|潮汐表|菜谱|色卡|星图|纪念册|分镜稿|图鉴|年鉴|谜语集|留言簿}",
    ),
    "building": Text(
        en="{red-brick|thatched|glass|timber|granite|whitewashed|ivy-clad|riverside|hilltop|octagonal|domed|"
        "tin-roofed|yellow|pink|walled|three-storey} "
        "{annex|pavilion|boathouse|granary|gatehouse|barn|tower|lodge|mill|chapel|stable|hangar|villa|forge|"
        "schoolhouse|orangery|brewhouse|dairy}",
        zh="{红砖|草顶|玻璃|木结构|青石|白墙|爬山虎|河畔|山顶|八角|圆顶|铁皮顶|黄墙|粉色|竹林|三层}"
        "{附楼|水榭|船屋|粮仓|门楼|厢房|塔楼|小院|磨坊|礼堂|马房|机库|洋房|铁匠铺|学堂|花房|酒坊|染坊}",
    ),
    "fault": Text(
        en="{humming|rattling|flickering|overheating|squeaking|jammed|dented|wobbly|scratched|rusty|sparking|sticky} "
        "{turnstile|shredder|laminator|ceiling fan|franking machine|coin counter|intercom|ticket barrier|"
        "water cooler|time clock|dehumidifier|vending machine|hand dryer|stairlift}",
        zh="{嗡嗡响的|哐当响的|灯乱闪的|发烫的|吱吱叫的|卡死的|磕瘪的|摇晃的|划花的|生锈的|冒火花的|发黏的}"
        "{闸机|碎纸机|塑封机|吊扇|盖章机|点钞机|对讲机|取号机|饮水机|打卡机|除湿机|售货机|烘手器|升降椅}",
    ),
    "dish": Text(
        en="{smoked|braised|grilled|steamed|curried|peppered|stuffed|deep-fried|honeyed|pickled} "
        "{trout|quail|aubergine|octopus|rabbit|mussels|goose|pumpkin|eel|venison|artichokes|crab}",
        zh="{烟熏|红烧|炭烤|清蒸|咖喱|椒盐|酱焖|香酥|蜜汁|泡椒}{鳟鱼|鹌鹑|茄子|章鱼|兔肉|青口|鹅肉|南瓜|鳗鱼|鹿肉|莲藕|螃蟹}",
    ),
}


def earmark(s: Pen, kind: str) -> str:
    """A "town", a person's "name", or a phrase of one of the kinds above, without its article."""
    if kind == "name":
        return s.person("colleague").name
    return s.town() if kind == "town" else s.fresh(_KINDS[kind])


def described(s: Pen, sentences: Mapping[str, Text], *needed: str, count: int = 3) -> tuple[str, dict[str, str]]:
    """Some of the sentences, each with a detail of its kind as $it, and those details by kind.

    Kinds that are `needed` are among them, and in no special place.
    """
    chosen = [kind for kind in sentences if kind in needed]
    chosen += s.some([kind for kind in sentences if kind not in needed], max(count - len(chosen), 0))
    marks = {kind: earmark(s, kind) for kind in sentences if kind in chosen}
    return s.join(*(s.say(sentences[kind], it=mark) for kind, mark in marks.items())), marks
