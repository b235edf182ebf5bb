# NPC 自己的用语，以及它如何听出玩家想买什么。
list.empty: 无
list.comma: ；
list.last: "{others}；还有{last}"
list.between_sentences: ""

intro: "我是{name}。"
something: 一件不相干的东西
prompt_swaps:  # 用于替嫌疑人措辞的那几段提示词
  - "正在接受侦探问话的角色 > 正在和来客交谈的游戏角色"
  - "侦探 > 来客"
asked.wares: 有什么卖的？
asked.wares.answer: （报出货物）
asked.ware: "想要或问价：{name}"

# 这些取代嫌疑人的套话。
line.self: [我？]
line.greeting: [你好啊。, 来啦。, 幸会。]
line.no_answer: [这个我帮不上你。, 你还是问点别的吧。]
line.small_talk: [这我倒没琢磨过。, 你问得可真稀奇。]
line.courtesy: [好说。, 客气了。]
line.accused: [这话可不能乱说。, 说这话得有凭据。]

line.haggled: [就这个价。, 小本生意，不还价。]
line.declined: [随你。, 那就下回吧。]
line.sold: [成交，拿好。, 钱货两清，多谢。]
line.cannot_pay: [你的钱不够。, 凑够了钱再来吧。]
line.not_sold: [这个我不卖。, 我不做这门生意。]
line.not_buying: [我只卖，不收。, 今天不收货。]

money: 金币
plural: ""
unit: 个
numbers: [一, 两, 三, 四, 五, 六, 七, 八, 九, 十]
count: "{count}{unit}"
lot: "{count}{name}"
between_lots: 加
sum: "{amount}{money}"
listed: "{lot}，单价{price}"
listed.one: "{lot}，卖{price}"
listed.more: 些别的
listing: ["我这儿有{wares}。", "眼下有{wares}。"]
bare: [都卖光了。, 货架已经空了。]
which: [你要哪样？]
how_many: [要几个？说个整数。]
quote: ["{name}{price}一{unit}，还有{count}。", "{name}每{unit}{price}，还剩{count}。"]
quote.last: ["{name}{price}，就这一{unit}。"]
only: ["只剩{lot}了。"]
sold_out: ["{name}卖完了。", "{name}没货了。"]
offer: ["{goods}，一共{price}。成交吗？", "{goods}，算你{price}。要不要？"]
settled: 这笔已经结清了。
no_offer: 这笔买卖现在不作数了。

# 玩家话里的词语，取最长的那个，照字面匹配。
cues: browse price ask order buy want another haggle sell decline yes no all two dozen for money story promise thanks filler
cue.browse: >-
  卖什么, 卖些什么, 卖点什么, 卖啥, 卖的什么, 卖的是什么, 有什么卖, 有啥卖, 有什么货, 有啥货, 有哪些货, 有什么好货, 有什么东西, 有些什么,
  有什么好东西, 都有什么, 都有啥, 还有什么货, 还剩什么, 看看货, 看货, 你的货, 商品, 价目, 买东西, 买点东西, 买点什么, 可以买, 能买什么,
  什么可买, 店里有什么, 店里有啥
cue.price: 多少钱, 几个钱, 什么价, 啥价, 怎么卖, 咋卖, 价钱, 价格, 售价, 卖多少, 卖不卖, 有货, 有卖, 卖吗, 卖么, 卖
cue.ask: 多少, 几, 有没有, 还有, 有, 剩, 还剩, 呢, 贵不贵, 贵吗
cue.order: 我要了, 给我来, 给我拿, 卖给我, 卖我, 包起来, 改成, 我买
cue.buy: 买, 购买
cue.want: 要, 想要, 需要, 来, 拿, 给我
cue.another: 再来, 再要, 再买, 再拿
cue.haggle: >-
  便宜, 打折, 打个折, 折扣, 折, 优惠, 免费, 白送, 送我, 送给我, 不要钱, 半价, 太贵, 好贵, 这么贵, 少点, 少一点, 降价, 赊, 还价, 抹个零, 记账
cue.sell: 卖给你, 卖你, 我要卖, 我想卖, 收不收, 收吗, 收购, 回收, 退货, 退钱
cue.decline: 不要, 不买, 不想要, 不想买, 不需要, 不用了, 算了, 下次, 下回, 改天, 取消
cue.yes: 好, 好的, 行, 可以, 成交, 成, 嗯, 没问题, 就这样
cue.no: 不, 不了, 不行
cue.all: 全, 全部, 所有, 都要, 全要, 包圆
cue.two: 俩, 一对
cue.dozen: 一打
cue.for: 出, 给你, 付
cue.money: 金币, 银币, 铜钱, 铜板, 银子, 块钱, 文, 元, 钱, ¥
cue.story: 谁, 为什么, 为啥, 哪来, 哪里, 哪儿, 昨天, 见过, 买过, 卖过, 买走, 什么时候, 撒谎, 骗, 真的
cue.promise: 送你, 送给, 归你, 给你, 拿去, 拿走, 随便拿, 奉送, 白给, 白拿, 成交, 一半, 不收, 请客, 付  # 只有报价才能许下的话
cue.thanks: 谢谢, 多谢
cue.filler: >-
  我, 你, 您, 你们, 的, 了, 吗, 吧, 啊, 呀, 嘛, 么, 是, 这, 那, 这个, 那个, 这些, 那些, 这儿, 这里, 它, 就, 还, 都, 也, 再, 和, 跟, 加, 想, 请,
  请问, 老板, 掌柜, 店家, 你好, 麻烦, 一下, 一点, 一些, 一共, 点, 些, 看看, 能, 今天, 现在, 东西, 每, 个, 瓶, 把, 根, 条, 件, 份, 包, 张, 只, 支,
  块, 枚, 卷, 捆, 盏, 颗, 袋, 碗, 壶, 斤, 本, 双, 副
