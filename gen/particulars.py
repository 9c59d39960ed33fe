"""Lesser details, in common words, by which people speak of things and of each other. Draw them with `s.fresh`."""

from gen.text import Text

OCCASION = Text(
    en="{apprentices'|pensioners'|caretakers'|founders'|cadets'|gardeners'|choristers'|rowers'} "
    "{graduation|picnic|reunion|prize-giving|barbecue|tombola|parade|ceilidh}",
    zh="{学徒|退休职工|园丁|创始人|合唱团|龙舟队|老校友|青年骑手}{结业礼|野餐会|团聚会|颁奖礼|烧烤会|义卖会|巡游|灯谜会}",
)
PIECE_OF_WORK = Text(
    en="{bilingual|tactile|illuminated|rooftop|courtyard|travelling|waterproof|fold-out} "
    "{signage|mural|noticeboard|kiosk|timeline|suggestion box|street map|photo wall}",
    zh="{双语|盲文|发光|屋顶|中庭|巡回|防水|折叠}{指示牌|壁画|公告栏|问询亭|大事记|意见箱|街区地图|照片墙}",
)
DECORATION = Text(
    en="{embroidered|embossed|gilded|stencilled|luminous|hand-painted|silver} "
    "{crest|monogram|motto|mascot|anchor|acorn|compass|swallow}",
    zh="{刺绣|压纹|烫金|镂空|夜光|手绘|银色}{徽章|花押|格言|吉祥物|船锚|橡果|罗盘|燕子}",
)
SPECIALIST = Text(
    en="{Portuguese|Finnish|Chilean|Icelandic|Maltese|Estonian|Peruvian} "
    "{statistician|cartographer|illustrator|geologist|linguist|historian|economist}",
    zh="{葡萄牙|芬兰|智利|冰岛|马耳他|爱沙尼亚|秘鲁}{统计学家|制图师|插画师|地质学家|语言学家|历史学家|经济学家}",
)
HOBBY = Text(
    en="{fencing|beekeeping|tango|bookbinding|origami|archery|juggling|glassblowing|basket weaving|accordion|"
    "falconry|woodturning|ukulele|taxidermy|stargazing|puppetry|kite making|bonsai|tap dancing|bell ringing}",
    zh="{击剑|养蜂|探戈|古籍装帧|折纸|射箭|杂耍|吹玻璃|竹编|手风琴|驯鹰|木雕|尤克里里|篆刻|观星|皮影|扎风筝|盆景|踢踏舞|快板}",
)
