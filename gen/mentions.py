"""Lesser details by which people speak of a thing: what it is for, where it is, whom it concerns."""

from collections.abc import Mapping

from gen.pen import Pen
from gen.text import Text

_PHRASES = {
    "occasion": Text(
        en="{rowers'|anglers'|bellringers'|potters'|weavers'|fencers'|archers'|ramblers'|cellists'|jugglers'|skaters'|"
        "falconers'|quilters'|divers'|curlers'|drummers'|climbers'|cavers'|puppeteers'|stargazers'|kayakers'} "
        "{gala|jubilee|picnic|pageant|banquet|reunion|parade|raffle|barbecue|bazaar|carnival|prizegiving|jamboree|"
        "auction|symposium|tournament}",
        zh="{赛艇队|钓友会|编钟社|陶艺社|织锦社|击剑队|射箭队|徒步团|提琴社|杂技团|滑冰队|观鸟会|拼布社|潜水队|冰壶队|腰鼓队|"
        "攀岩队|探洞队|木偶团|天文社|龙舟队}"
        "{联欢会|周年庆|野餐会|巡演|答谢宴|重聚会|巡游|抽奖会|烧烤会|义卖会|嘉年华|颁奖礼|游园会|拍卖会|茶话会|邀请赛}",
    ),
    "building": Text(
        en="{thatched|redbrick|timbered|whitewashed|riverside|hilltop|lakeside|sandstone|octagonal|domed|turreted|"
        "ivied|gabled|canalside|clifftop|granite|moated|vaulted} "
        "{granary|boathouse|chapel|orangery|gatehouse|tannery|malthouse|windmill|coachhouse|pavilion|foundry|"
        "schoolhouse|observatory|almshouse|armoury|manor|pumphouse|sawmill}",
        zh="{茅顶|红砖|木构|白墙|河畔|山顶|湖畔|砂岩|八角|圆顶|尖顶|青藤|灰瓦|运河|崖边|石砌|竹林|拱顶}"
        "{粮仓|船屋|礼堂|花房|门楼|染坊|酒坊|磨坊|驿站|水榭|铁铺|书院|钟楼|祠堂|戏楼|庄园|泵房|木坊}",
    ),
    "role": Text(
        en="{resident|visiting|trainee|veteran|honorary|roving|Danish|Chilean|Finnish|Maltese|Peruvian|Estonian|"
        "Icelandic|Tunisian|Latvian|Nepalese|Bolivian|Slovak} "
        "{archivist|actuary|cartographer|statistician|ergonomist|notary|linguist|economist|historian|typographer|"
        "geologist|acoustician|mediator|demographer|ethicist|meteorologist|psychologist|appraiser}",
        zh="{常驻|客座|见习|返聘|名誉|特邀|丹麦籍|智利籍|芬兰籍|希腊籍|秘鲁籍|挪威籍|冰岛籍|捷克籍|波兰籍|古巴籍|瑞典籍|埃及籍}"
        "{档案员|精算师|制图师|统计师|测绘员|公证员|速记员|经济师|史料员|排版师|勘探员|调音师|调解员|普查员|策展人|气象员|心理师|估价师}",
    ),
    "pastime": Text(
        en="{restoring|collecting|repairing|sketching|photographing|cataloguing|appraising|trading} "
        "{harmoniums|barometers|typewriters|sundials|gramophones|accordions|sextants|marionettes|tandems|jukeboxes|"
        "kaleidoscopes|weathervanes|samovars|banjos|astrolabes|metronomes|sledges|zithers|abacuses|canoes|"
        "telescopes|inkwells|carousels|mandolins}",
        zh="{修复|收藏|修理|描摹|拍摄|考证|鉴定|倒腾}"
        "{脚踏琴|气压计|打字机|日晷|留声机|手风琴|六分仪|皮影|双人车|点唱机|万花筒|风向标|铜火锅|三弦|罗盘|节拍器|雪橇|古筝|"
        "算盘|独木舟|望远镜|砚台|走马灯|鼻烟壶}",
    ),
    "wares": Text(
        en="{wicker|bamboo|walnut|pewter|enamel|cork|rattan|copper|birch|brass|acrylic|lacquered|cedar|chrome|"
        "ceramic|mahogany|marbled|teak|rosewood|bronze} "
        "{bookends|planters|trays|easels|lecterns|footstools|lanterns|doorstops|nameplates|vases|hatstands|"
        "paperweights|plaques|candlesticks|tumblers|plinths|keyrings|trivets|penholders|hourglasses}",
        zh="{柳编|竹制|胡桃木|锡制|搪瓷|软木|藤编|紫铜|桦木|黄铜|亚克力|漆面|雪松|镀铬|陶瓷|红木|云纹|柚木|檀木|青铜}"
        "{书挡|花盆|果盘|画架|讲台|脚凳|提灯|门挡|名牌|花瓶|衣帽架|镇纸|奖牌|烛台|水杯|展台|钥匙扣|隔热垫|笔筒|沙漏}",
    ),
}


def particular(s: Pen, kind: str) -> str:
    """A town, person, occasion, building, role, pastime or wares that fits nothing else in this life."""
    if kind == "person":
        return s.person("client").name
    return s.town() if kind == "town" else s.fresh(_PHRASES[kind])


def described(s: Pen, mentions: Mapping[str, Text], kind: str = "", count: int = 1) -> tuple[str, str]:
    """A detail of that kind, and `count` sentences that give it among details of other kinds, each as $it.

    If `mentions` has no such kind, any will do, so that an item with news looks like one without.
    """
    kinds = sorted(s.shuffled(mentions), key=lambda each: each != kind)[:count]
    details = [particular(s, each) for each in kinds]
    said = [s.say(mentions[each], it=detail) for each, detail in zip(kinds, details, strict=True)]
    return details[0], s.join(*s.shuffled(said))
