"""The shop's catalogue, and what the person has bought from it."""

from datetime import timedelta

from gen.happening import routine
from gen.phone.apps import Apps
from gen.phone.noise.records import past_days
from gen.scene import Scene
from gen.text import Text

# A category, and its goods as "name: description: about how many dollars".
SHELVES = (
    Text(
        en="Kitchen//Frying pan: Cast iron, 26 cm: 32//Chef's knife: 20 cm blade: 45//Chopping board: Bamboo: 16//"
        "Kettle: 1.7 litres: 35//Storage jars: Glass, set of 4: 19//Tea towels: Cotton, pack of 3: 11//"
        "Kitchen scale: Digital: 15//Lunch box: Leakproof: 13//Colander: Steel: 12",
        zh="厨房//煎锅: 铸铁，26厘米: 32//菜刀: 不锈钢: 30//砧板: 楠竹: 12//电热水壶: 1.7升: 25//密封罐: 玻璃，4只装: 10//"
        "抹布: 纯棉，3条装: 4//厨房秤: 电子: 9//饭盒: 防漏: 9//沥水篮: 不锈钢: 6",
    ),
    Text(
        en="Home//Bath towel: Cotton, grey: 18//Pillow: Medium firm: 26//Doormat: Coir: 15//Light bulbs: Warm white, pack of 4: 10//"
        "Coat hangers: Wooden, pack of 10: 14//Laundry basket: Folds flat: 20//Wall clock: Silent: 22//"
        "Picture frame: Oak, A4: 13//Plant pot: Terracotta: 9",
        zh="家居//浴巾: 纯棉，灰色: 12//枕头: 软硬适中: 22//门垫: 防滑: 7//灯泡: 暖白，4只装: 7//衣架: 实木，10只装: 9//"
        "脏衣篮: 可折叠: 8//挂钟: 静音: 15//相框: 橡木，A4: 8//花盆: 红陶: 5",
    ),
    Text(
        en="Electronics//Charging cable: USB-C, 2 m: 9//Power bank: 10,000 mAh: 28//Earbuds: Wireless: 49//Mouse: Quiet buttons: 19//"
        "Batteries: AA, pack of 12: 8//Memory card: 128 GB: 17//Extension lead: 4 sockets: 14//Phone stand: Aluminium: 12",
        zh="数码//充电线: USB-C，2米: 5//充电宝: 10000毫安时: 20//蓝牙耳机: 入耳式: 40//鼠标: 静音按键: 13//"
        "电池: 5号，12节: 5//存储卡: 128GB: 15//插线板: 4孔位: 9//手机支架: 铝合金: 6",
    ),
    Text(
        en="Outdoors//Umbrella: Folding: 17//Water bottle: Steel, 750 ml: 19//Head torch: Rechargeable: 24//Daypack: 18 litres: 39//"
        "Bike lock: With two keys: 27//Walking socks: Wool, 2 pairs: 16//Picnic rug: Waterproof back: 25//Sun hat: Wide brim: 18",
        zh="户外//雨伞: 三折: 10//水壶: 不锈钢，750毫升: 14//头灯: 可充电: 16//双肩包: 18升: 30//车锁: 配两把钥匙: 10//"
        "徒步袜: 羊毛，2双: 11//野餐垫: 防潮: 13//遮阳帽: 宽檐: 10",
    ),
    Text(
        en="Stationery//Notebook: A5, dotted: 9//Gel pens: Black, pack of 6: 7//Sticky notes: 6 pads: 5//Scissors: 21 cm: 8//"
        "Parcel tape: 3 rolls: 6//Envelopes: Pack of 50: 6//Desk tray: Two tiers: 15//Pencils: HB, box of 12: 5",
        zh="文具//笔记本: A5，点阵: 5//中性笔: 黑色，6支: 3//便利贴: 6本: 3//剪刀: 21厘米: 4//封箱胶带: 3卷: 4//"
        "信封: 50只: 3//文件架: 双层: 7//铅笔: HB，12支: 3",
    ),
    Text(
        en="Personal care//Toothbrushes: Soft, pack of 4: 7//Hand cream: Unscented: 6//Sunscreen: SPF 50: 12//Plasters: Box of 40: 4//"
        "Shampoo: 400 ml: 8//Soap: Olive oil, 3 bars: 7//Nail clippers: Steel: 5//Sleep mask: Padded: 10",
        zh="个护//牙刷: 软毛，4支: 5//护手霜: 无香: 6//防晒霜: SPF50: 15//创可贴: 40片: 3//洗发水: 400毫升: 9//"
        "香皂: 3块装: 4//指甲刀: 不锈钢: 3//眼罩: 遮光: 6",
    ),
)
_ORDERS, _DELIVERED_WITHIN_DAYS = 10, 7


@routine()
def shop(s: Scene) -> None:
    apps, products = Apps(s), []
    for shelf in SHELVES:
        category, *goods = s.phrase(shelf).split("//")
        for name, description, dollars in (each.split(": ") for each in goods):
            price = s.amount(int(dollars) * 0.9, int(dollars) * 1.1, 0.1)
            products.append(
                apps.product(name, category, price, description, **{"stock_count": 0} if s.chance(0.05) else {})
            )
    past = past_days(s)
    for product in s.some(products, _ORDERS):
        day = s.pick(past) - timedelta(days=_DELIVERED_WITHIN_DAYS)
        apps.order(s.during(day, 19, 23), product, s.pick([1, 1, 1, 2]), "cancelled" if s.chance(0.1) else "delivered")
