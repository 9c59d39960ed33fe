# The lists that the simulator itself uses. Each entry is a template; see gen/text.py. After "=" comes a name's spelling.
given_name: [
  子涵=zihan, 思远=siyuan, 雨桐=yutong, 建国=jianguo, 晓峰=xiaofeng, 丽华=lihua, 文博=wenbo, 佳怡=jiayi,
  志强=zhiqiang, 若琳=ruolin, 海涛=haitao, 静雯=jingwen, 俊杰=junjie, 小满=xiaoman, 一鸣=yiming, 春梅=chunmei,
  浩然=haoran, 欣妍=xinyan, 宇轩=yuxuan, 梦琪=mengqi, 天佑=tianyou, 雅婷=yating, 明哲=mingzhe, 诗韵=shiyun,
  国栋=guodong, 秀兰=xiulan, 振华=zhenhua, 慧敏=huimin, 伟东=weidong, 淑芬=shufen, 嘉诚=jiacheng, 婉清=wanqing,
  立新=lixin, 桂英=guiying, 泽楷=zekai, 语嫣=yuyan, 永康=yongkang, 美玲=meiling, 承志=chengzhi, 晓燕=xiaoyan,
  博文=bowen, 可馨=kexin, 德胜=desheng, 玉珍=yuzhen, 瑞霖=ruilin, 芷晴=zhiqing, 家豪=jiahao, 雪莹=xueying,
  鹏飞=pengfei, 丹妮=danni, 少华=shaohua, 红霞=hongxia, 启航=qihang, 舒涵=shuhan, 学军=xuejun, 巧云=qiaoyun,
  景行=jingxing, 安琪=anqi, 兆丰=zhaofeng, 冬梅=dongmei, 书恒=shuheng, 心悦=xinyue, 广平=guangping, 彩凤=caifeng,
  睿阳=ruiyang, 依诺=yinuo, 长青=changqing, 秋萍=qiuping, 凯旋=kaixuan, 曼君=manjun, 宏斌=hongbin, 燕妮=yanni,
  锦程=jincheng, 思彤=sitong, 卫民=weimin, 素琴=suqin, 彦辰=yanchen, 乐瑶=leyao, 庆丰=qingfeng, 惠芳=huifang,
  子墨=zimo, 念慈=nianci, 世昌=shichang, 月华=yuehua, 昊天=haotian, 碧莹=biying, 建平=jianping, 爱莲=ailian,
  维钧=weijun, 晨曦=chenxi, 旭东=xudong, 雅楠=yanan, 正豪=zhenghao, 采薇=caiwei, 东升=dongsheng, 丽娟=lijuan,
  修远=xiuyuan, 沛珊=peishan, 金龙=jinlong, 文静=wenjing, 柏川=baichuan, 清妍=qingyan, 国庆=guoqing, 亚萍=yaping,
  逸凡=yifan, 若楠=ruonan, 向荣=xiangrong, 颖慧=yinghui, 绍辉=shaohui, 佩仪=peiyi, 智勇=zhiyong, 晓璐=xiaolu,
  远帆=yuanfan, 靖瑶=jingyao, 树森=shusen, 凤仪=fengyi, 冠宇=guanyu, 映雪=yingxue, 跃进=yuejin, 海燕=haiyan,
  仲达=zhongda, 慕晴=muqing, 健雄=jianxiong, 润泽=runze, 芳菲=fangfei,
  ]
family_name: [
  王=wang, 李=li, 张=zhang, 刘=liu, 陈=chen, 杨=yang, 赵=zhao, 黄=huang, 周=zhou, 吴=wu, 徐=xu, 孙=sun, 胡=hu,
  朱=zhu, 高=gao, 林=lin, 何=he, 郭=guo, 马=ma, 罗=luo, 梁=liang, 宋=song, 郑=zheng, 谢=xie, 韩=han, 唐=tang,
  冯=feng, 于=yu, 董=dong, 萧=xiao, 程=cheng, 曹=cao, 袁=yuan, 邓=deng, 傅=fu, 沈=shen, 曾=zeng, 彭=peng, 吕=lv,
  苏=su, 卢=lu, 蒋=jiang, 蔡=cai, 贾=jia, 丁=ding, 魏=wei, 薛=xue, 叶=ye, 阎=yan, 潘=pan, 杜=du, 戴=dai, 夏=xia,
  钟=zhong, 田=tian, 任=ren, 范=fan, 方=fang, 石=shi, 姚=yao, 谭=tan, 廖=liao, 邹=zou, 熊=xiong, 金=jin, 郝=hao,
  孔=kong, 白=bai, 崔=cui, 康=kang, 邱=qiu, 秦=qin, 顾=gu, 侯=hou, 邵=shao, 孟=meng,
  ]
firm_head: [
  岚=lan, 澄=cheng, 栖=qi, 沐=mu, 砚=yan, 霁=ji, 樟=zhang, 槐=huai, 榆=yu, 杉=shan, 枫=feng, 棠=tang, 芦=lu, 荻=di,
  苇=wei, 蒲=pu, 筠=yun, 筱=xiao, 鹤=he, 鸥=ou, 翎=ling, 麟=lin, 珩=heng, 璟=jing, 琢=zhuo, 珀=po, 瑾=jin, 晗=han,
  暄=xuan, 朔=shuo, 曜=yao, 皓=hao, 湛=zhan, 淳=chun, 沁=qin, 泓=hong, 洵=xun, 漱=shu, 潼=tong, 峻=jun, 嵩=song,
  岱=dai, 岑=cen, 铎=duo, 锵=qiang, 谦=qian, 恪=ke, 慎=shen, 笃=du, 敦=dun, 绎=yi, 缃=xiang, 苍=cang, 墨=mo, 素=su,
  翠=cui, 柏=bai, 桂=gui, 芷=zhi, 茂=mao, 楠=nan, 梓=zi, 荣=rong, 澈=che,
  ]
firm_tail: [
  禾=he, 川=chuan, 辰=chen, 汀=ting, 洲=zhou, 屿=yu, 溪=xi, 浦=pu, 湾=wan, 泉=quan, 涧=jian, 原=yuan, 野=ye, 丘=qiu,
  岭=ling, 峰=feng, 谷=gu, 岩=yan, 轩=xuan, 阁=ge, 堂=tang, 坊=fang, 廊=lang, 桥=qiao, 帆=fan, 航=hang, 驰=chi,
  翔=xiang, 衡=heng, 晖=hui, 阳=yang, 星=xing, 霖=lin, 露=lu, 松=song, 竹=zhu, 穗=sui, 嘉=jia, 宁=ning, 诚=cheng,
  睿=rui, 哲=zhe, 卓=zhuo, 越=yue, 拓=tuo, 启=qi, 邦=bang, 策=ce, 澜=lan, 波=bo, 泽=ze, 森=sen,
  ]
vendor_kind: [
  办公, 物流, 印务, 科技, 商行, 供应链, 器材, 设备, 物资, 包装, 贸易, 五金, 耗材, 服务, 机电, 材料, 用品, 配送, 工贸,
  电子, 批发,
  ]
client_kind: [
  集团, 实业, 商贸, 控股, 置业, 传媒, 食品, 健康, 教育, 文旅, 能源, 制造, 零售, 酒店, 投资, 咨询, 电器, 家居, 服饰,
  研究院, 基金会,
  ]
mail_host: [youxiang.example, xinge.example, hongyan.example, feiyu.example, xinjian.example]
home_city: [杭州]
phone: [ # no local number starts with 0, so none of these can be dialled
  "{010|020|021|028}-0555-{0|1|2|3|4|5|6|7|8|9}{0|1|2|3|4|5|6|7|8|9}{0|1|2|3|4|5|6|7|8|9}{0|1|2|3|4|5|6|7|8|9}",
  ]
job_title: [
  专员, 主管, 设计师, 项目经理, 分析师, 行政专员, 财务专员, 运营专员, 助理, 组长, 工程师, 培训师, 采购专员, 会计,
  策划, 质量专员, 人事专员, 客服主管, 研究员, 高级专员, 协调员,
  ]
boss_title: [
  总监, 总经理, 副总经理, 部门经理, 合伙人, 主任, 副主任, 事业部负责人, 区域总监, 运营总监, 执行董事, 分公司经理,
  中心主任, 高级总监, 部长, 业务负责人, 常务副总, 首席运营官, 管理合伙人, 大区经理,
  ]
client_title: [
  运营经理, 采购经理, 项目经理, 行政经理, 财务经理, 总经理, 市场经理, 商务经理, 产品经理, 办公室主任, 采购主管,
  合同主管, 创始人, 品牌经理, 渠道经理, 业务主管, 后勤主管, 项目总监, 合作负责人, 店长,
  ]
vendor_title: [
  客户经理, 销售经理, 销售代表, 大客户经理, 业务员, 区域经理, 客服主管, 商务专员, 结算专员, 售后经理, 技术顾问,
  门店经理, 销售总监, 订单专员, 配送主管, 负责人, 渠道专员, 服务经理, 报价员, 业务经理,
  ]

# A persona's `life.vocabulary` replaces these with its own. Each entry must fit the sentence beside its list.
problem: [ # 结果发现<problem>。
  数字对不上, 少了一个签字, 发出去的是旧版本, 链接过期了, 会议室订重了, 扫描件缺了一页, 登记的地址是旧的,
  订单录了两遍, 改动没通知到人, 文件打不开, 货送错了门, 模板过时了, 报价没含税, 两份名单不一致, 审批一直没下来,
  名字写错了, 打印机又卡纸了, 表格只填了一半, 文件夹没有权限, 合计是手填的, 包裹到的时候破了, 编号写错了,
  漏了一个步骤, 记录没保存上, 提醒进了垃圾箱, 标签贴混了, 备用钥匙找不到了, 导出少了一列, 说明写得不清楚, 估算偏低了,
  ]
place: [ # <place>见。开会只用前四个。
  小会议室, 大会议室, 洽谈室, 项目室, 茶水间, 一楼办公室, 大堂, 培训室, 休息区, 前台, 食堂, 楼上会客室, 资料室, 中庭,
  多功能厅, 接待室, 报告厅, 阅览室, 库房, 面试间, 玻璃房, 露台, 开放办公区, 活动室, 文印室, 视频会议室, 院子里,
  楼下咖啡厅, 值班室, 展厅,
  ]
system: [ # 我登不上<system>。
  共享盘, 预约系统, 报销系统, 内网, 工资查询系统, 考勤系统, 订货平台, 档案系统, 数据看板, 培训平台, 人事系统,
  开票系统, 客户管理系统, 审批系统, 视频会议系统, 打印服务, 问卷平台, 差旅平台, 远程办公系统, 电子签平台, 供应商门户,
  资产系统, 排期工具, 官网后台, 电话系统, 访客系统, 财务软件, 备份平台, 福利平台, 合同系统,
  ]
metric: [ # 我们的<metric>上去了。
  交付周期, 单均成本, 响应时间, 差错率, 客户满意度, 积压量, 加班时长, 复购率, 准时率, 月度支出, 完成率, 出勤率,
  离职率, 毛利率, 营收, 投诉率, 备货周期, 续约率, 产出, 返工率, 差旅费, 能耗, 等待时间, 预测准确率, 转介绍率, 工作量,
  客单价, 取消率, 问卷得分, 回款率,
  ]
skill: [ # 一门<skill>课。
  急救, 谈判, 公开演讲, 表格建模, 项目管理, 公文写作, 教练技术, 时间管理, 数据合规, 消防安全, 财务基础, 面试技巧,
  冲突处理, 会议引导, 风险评估, 客户服务, 预算编制, 数据分析, 绩效面谈, 合同基础, 演示设计, 团队管理, 网络安全,
  档案管理, 带教方法, 流程梳理, 商务礼仪, 商务英语, 报告写作, 跨部门沟通,
  ]
hobby: [ # 我报了<hobby>。
  游泳, 合唱, 陶艺, 瑜伽, 读书会, 攀岩, 羽毛球, 网球, 夜跑, 素描, 拉丁舞, 围棋, 乐队排练, 划船, 普拉提, 木工, 排球,
  桌游, 烘焙, 射箭, 击剑, 乒乓球, 书法, 编织, 跆拳道, 摄影, 壁球, 太极, 钢琴, 骑行,
  ]
project: [ # a name
  新品上线, 办公室搬迁, 年度复盘, 官网改版, 新人培训, 渠道试点, 档案清理, 供应商评审, 客户调研, 品牌升级, 内训体系,
  降本专项, 手册修订, 开票切换, 资料电子化, 开放日, 质量审核, 老客推荐, 设备更新, 流程梳理, 定价研究, 安全整治,
  门户推广, 导师计划, 节能改造, 合同续签, 报表重构, 社区共建, 库房调整, 回访计划,
  ]
topic: [ # 我们聊了<topic>。
  预算, 排期, 招聘计划, 供应商合同, 休假顶班, 培训安排, 客户反馈, 工作交接, 团队负荷, 价目表, 审批流程, 归档办法,
  差旅费用, 风险清单, 会议安排, 工位调整, 内部审计, 工作重点, 内刊, 积压事项, 数据留存, 设备清单, 保险续保, 远程办公,
  工作范围, 质量抽查, 业务预测, 入职流程, 付款条件, 调研结果,
  ]
deliverable: [ # 请把<deliverable>发我。
  周报, 成本测算, 汇报材料, 项目计划, 会议纪要, 方案初稿, 预算表, 风险台账, 通讯录, 交接说明, 新版报价, 检查清单,
  会议议程, 时间表, 报销明细, 培训大纲, 调研小结, 订货单, 情况说明, 合同草稿, 预测表, 平面图, 岗位说明, 流程图,
  比价表, 待办清单, 进度图, 工作总结, 操作手册, 签到表,
  ]
chore: [ # 我还得<chore>。
  更新进度表, 整理发票, 填工时, 清理收件箱, 订会议室, 整理共享文件夹, 补办工牌, 校对初稿, 回几个电话, 整理笔记,
  清点办公用品, 备份电脑, 过一遍遗留事项, 扫描签字件, 更新通讯录, 催一下回复, 打印材料, 归档旧文件, 学完线上课程,
  取快递, 核对数字, 准备议程, 看新制度, 给箱子贴标签, 核对账单, 改密码, 收集反馈, 刷新看板, 销毁过期资料, 排工作计划,
  ]
concern: [ # 我担心<concern>。
  人手紧张, 预算太紧, 承诺得太多, 范围越来越大, 太依赖某一个人, 排期没有余量, 成本在悄悄上涨, 决策太慢, 记录不全,
  新人没人带, 供应商太单一, 质量在下滑, 会议太多, 积压越来越多, 大家休息不够, 设备老化, 反馈来得太晚, 重点不清楚,
  场地不够用, 交接太仓促, 客户等得太久, 制度过时了, 工作有重复, 培训一拖再拖, 预测太乐观, 小错没人发现, 回款太慢,
  流程没人负责, 顶班的人不够, 经验留不下来,
  ]
supply: [ # 又订了一批<supply>。
  打印纸, 标签纸, 台灯, 插线板, 档案盒, 白板笔, 信封, 笔记本, 文件夹, 电池, 耳机, 键盘, 显示器支架, 工牌, 挂绳, 抽纸,
  硒鼓, 收纳箱, 写字板, 便利贴, 白板纸, 灯泡, 急救包, 充电器, 快递袋, 资料袋, 办公椅, 滤芯, 湿巾, 宣传册,
  ]
price: [ # 单价，以及量词
  打印纸=22/包, 标签纸=15/卷, 台灯=80/盏, 插线板=45/个, 档案盒=5/个, 白板笔=3/支, 信封=0.2/个, 笔记本=8/本,
  文件夹=4/个, 电池=2/节, 耳机=120/副, 键盘=90/个, 显示器支架=85/个, 工牌=4/个, 挂绳=2/根, 抽纸=3/包, 硒鼓=220/个,
  收纳箱=35/个, 写字板=8/块, 便利贴=3/本, 白板纸=30/卷, 灯泡=12/个, 急救包=95/个, 充电器=70/个, 快递袋=0.3/个,
  资料袋=1/个, 办公椅=480/把, 滤芯=110/个, 湿巾=8/包, 宣传册=3/本, 小风扇=59, 冲锋衣=329, 平底锅=139, 自行车灯=49,
  手机壳=29, 阅读灯=99, 瑜伽垫=79, 磨豆机=199, 双肩包=189, 浴室地垫=35, 随行杯=69, 花盆=25, 收纳箱=35, 靠枕=45,
  ]
project_work: # 项目涉及的 topic 和 deliverable
  - 办公室搬迁=工位调整/设备清单/排期/预算/平面图/检查清单/成本测算
  - 供应商评审=供应商合同/付款条件/价目表/质量抽查/比价表/合同草稿/新版报价

# These go around any mail, from anyone, so they state no fact, time, promise or request.
# They must suit bad news and a one-line answer too, and an empty entry leaves them out.
# A group greeting also opens a mail to a firm's own address.
general_room: [全员群]
reply_prefix: [回复：]
work_greeting: [
  $to，你好：, $to：, $to，您好：, $to你好，, $to您好，, $to，你好！, $to，您好！, 你好，$to：, 您好，$to：, $to，你好：,
  ]
private_greeting: [
  $to：, $to，, 嗨，$to：, $to你好呀，, 亲爱的$to：, 嘿，$to，, 哈喽$to，, $to好呀：,
  ]
group_greeting: [您好：, 您好！, 您好，]
team_greeting: [各位好：, 大家好！, 各位：]
work_opener:
  - "{希望|愿}{最近|近来}{一切顺利|一切都好}。"
  - "{不好意思|抱歉}{，打扰一下|打扰了}。"
  - ""
  - ""
private_opener:
  - "{希望|但愿}你{最近|这阵子}{一切都好|都挺好|过得不错}。"
  - ""
  - ""
work_closer:
  - "{有问题|有需要}{随时|欢迎随时}{沟通|联系}。"
  - ""
  - ""
  - ""
private_closer:
  - "{好了，|好啦，|}{先这样|先说到这儿|不多说了}{。|～}"
  - "{照顾好自己|注意身体|别太累}{|呀|啊}{。|！|～}"
  - ""
work_signature: [
  "谢谢！\n$who", $who, "多谢\n$who", "祝好\n$who", "辛苦了\n$who", "感谢！\n$who", ——$who, "祝顺利\n$who",
  "谢谢\n$who",
  ]
formal_signature: [
  "顺祝商祺\n$who.name\n$who.firm $who.title", "顺祝工作愉快\n$who.name\n$who.firm", "祝好\n$who.name\n$who.firm",
  "谢谢！\n$who.firm $who.name", "$who.name\n$who.firm $who.title", "顺颂时祺\n$who.name\n$who.firm",
  "祝工作顺利\n$who.name\n$who.title，$who.firm", "祝一切顺利\n$who.firm $who.name",
  "$who.firm\n$who.name\n$who.email", "感谢支持\n$who.name（$who.firm）",
  ]
private_signature: [
  $who, ——$who, "祝好\n$who", "想你的\n$who", "抱抱\n$who", "保重\n$who", "$who :)", "回见\n$who", $who～,
  "安好\n$who",
  ]
