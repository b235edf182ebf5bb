format: 1
title: 运河上的云锦
language: zh
briefing: 顺风号载着丝绸北上，昨夜泊在枫桥。天亮点货，最贵的一匹云锦不见了。船上只有三个人。
places:
  hold: {name: 货舱, text: 绸箱码得齐顶，一股樟脑气。}
  deck: {name: 甲板, text: 缆绳盘在船头，露水还没干。}
  galley: {name: 灶间, text: 一口小灶，梁上吊着咸鱼。}
  cabin: {name: 客舱, needs: [agent/crate], text: 一张窄铺，被褥叠得方正。}
facts:
  crate: {topic: 沈管事昨夜的行踪, cues: [你在哪, 行踪, 不在场证明], truth: 沈管事三更下舱，开了云锦的箱子。, about: [agent], traces: [wax, bead]}
  dice: {topic: 鲁老大昨夜的行踪, cues: [你在哪, 行踪, 不在场证明], truth: 鲁老大上岸赌钱去了。, about: [captain], traces: [boots, iou]}
  feed: {topic: 阿菱昨夜的行踪, cues: [你在哪, 行踪, 不在场证明], truth: 阿菱在尾舱给偷搭船的弟弟送饭。, about: [cook], traces: [ash, note]}
  found: {topic: 点货的经过, cues: [谁发现, 清点], truth: 天亮三人一起点货，少了一匹。}
  worth: {topic: 云锦的来历, cues: [值多少, 价钱, 货主], truth: 云锦是知府订的，值三百两。}
  moor: {topic: 停船的缘故, cues: [靠岸, 停泊], truth: 沈管事要求在枫桥过夜。}
  splash: {topic: 夜里的水声, cues: [响声, 动静, 落水], truth: 一只空水桶被风吹下了河。, traces: [bucket]}
  theft: {topic: 云锦的下落, cues: [偷, 拿走, 藏], truth: 沈管事把云锦缝进了褥子。, traces: [quilt]}
evidence:
  wax: {name: 白蜡油, aliases: [蜡油], found_in: hold, text: 新滴在舱梯上。全船只有沈管事点白蜡。}
  bead: {name: 扇坠, found_in: hold, text: 落在空箱子里，昨天晚饭时还挂在沈管事的扇子上。}
  boots: {name: 泥靴, aliases: [靴子], found_in: deck, text: 鲁老大的靴子，糊着岸上的湿黄泥。}
  iou: {name: 赌坊借据, aliases: [借据], given_with: cook/dice, text: 鲁某昨夜欠枫桥赌坊纹银五两。}
  ash: {name: 灶灰, found_in: galley, text: 还是温的，半夜有人生过火。}
  note: {name: 炭笔字条, aliases: [字条], found_in: galley, text: 压在空碗下：姐，昨夜的面真香，尾舱不冷。}
  bucket: {name: 水桶, found_in: deck, text: 漂在船舷外，绳子还拴着，风一吹就撞得水响。}
  quilt: {name: 褥子, found_in: cabin, text: 沈管事的褥子，拆开新针脚，露出金线云纹。}
suspects:
  agent:
    name: 沈管事
    aliases: [管事]
    intro: 绸庄派来押货的，长衫上没有一道褶。
    persona: 圆滑周到，满口客套。
    asides:
      说说你自己吧？: 在下湖州人，十二岁进绸庄扫地，熬了二十六年才穿上长衫。
      你觉得鲁老大这人怎么样？: 掌舵是把好手，嗓门若小些就更好了。
      你觉得阿菱这人怎么样？: 伶俐，一条鱼能做出三样菜。
      怎么分辨丝绸的好坏？: 抽一根丝烧了，闻着像头发的便是真货。
      你晕船吗？: 惭愧，年年坐，年年吐。
      你成家了吗？: 内人在乡下养蚕，聚少离多。
    beliefs:
      crate:
        state: concealed
        says: 在下三更下过舱，那口箱子也是我开的。
        details:
          先前为什么撒谎？: 押货的半夜开箱，传出去不好听。
          你开箱做什么？: 怕受潮，摸一摸罢了。
          箱子怎么打开的？: 钥匙本就归在下管。
      worth:
        state: known
        says: 那是知府大人订的，值三百两。
        details:
          是什么花样？: 大红地，金线团云。
          丢了由谁来赔？: 照契约，是船家赔。
      found:
        state: known
        says: 天亮我们三人一同点货，独少那一匹。
        details:
          船上一共多少货？: 一百二十匹。
          报官了没有？: 这不是把您请来了么。
      dice: {state: concealed, refusal: 同船共渡，在下不好背后议论船家。}
      theft: {state: concealed}
    lies:
      sick:
        target: crate
        claim: 在下晕船，一夜躺着没起身。
        break_by: [wax, bead]
        fallback: ladder
        details:
          你吃药了吗？: 含了两片生姜。
          有谁能作证？: 在下独住，无人可证。
      ladder:
        target: crate
        claim: 只在舱梯上照了照，不曾走近箱子。
        break_by: [bead]
        details:
          你为什么去照？: 像是有耗子。
          你看见了什么？: 箱笼齐整，并无异样。
  captain:
    name: 鲁老大
    aliases: [船老大, 船主]
    intro: 顺风号的船主，一脸风霜。
    persona: 粗声大气，直来直去。
    asides:
      说说你自己吧？: 老子生在船上，四十八年了，睡不晃的床反倒睡不着。
      你觉得沈管事这人怎么样？: 一句话拐八个弯，比河道还绕。
      你觉得阿菱这人怎么样？: 好丫头，撑起篙来顶个后生。
      这条船多少年了？: 三十年，我爹传下来的。
      行船有什么忌讳？: 吃鱼不许翻面！
      你遇到过水匪吗？: 高邮湖上遇过一回，这道疤就是。
    beliefs:
      dice:
        state: concealed
        says: 老子上岸赌钱去了，鸡叫才回来。
        details:
          先前为什么撒谎？: 守夜的丢下船，往后谁还雇我？
          你输了多少？: 五两，他娘的。
          有谁能作证？: 赌坊看场子的刘疤眼。
      moor:
        state: known
        says: 是沈管事非要在枫桥过夜。
        details:
          他说了什么理由？: 说头晕，受不得夜航。
          本来要停在哪儿？: 本想一气赶到无锡。
      found:
        state: known
        says: 天亮一块儿点的货，数了三遍都少一匹。
        details:
          舱门坏了没有？: 好好的。
          然后你做了什么？: 抽了跳板，谁也别想下船。
    lies:
      watch:
        target: dice
        claim: 老子在船头守了一整夜。
        break_by: [boots, iou]
        fallback: rope
        details:
          夜里不冷吗？: 有烧酒，冷个屁。
          有别的船靠近吗？: 连只鸭子都没有。
      rope:
        target: dice
        claim: 就下去紧了紧缆绳，转身便回。
        break_by: [iou]
        details:
          缆绳拴在哪儿？: 岸边那棵歪脖柳上。
          绳子怎么松的？: 涨水扯的呗。
  cook:
    name: 阿菱
    aliases: [厨娘]
    intro: 船上烧饭的姑娘。
    persona: 爽脆机灵，带点水乡腔。
    asides:
      说说你自己吧？: 我是太湖边采菱长大的，十九啦，前年发大水才上船讨生活。
      你觉得沈管事这人怎么样？: 讲究得很，筷子都要烫两遍。
      你觉得鲁老大这人怎么样？: 雷声大雨点小，工钱从不短我的。
      你的拿手菜是什么？: 雪菜烧白鱼呀。
      你穿过绸子吗？: 摸都不敢摸，手粗，要勾丝的。
      你会游水吗？: 还不会走路就会啦。
    beliefs:
      feed:
        state: concealed
        says: 我弟弟躲在尾舱搭船，我半夜给他送面去了。
        details:
          先前为什么撒谎？: 他没付船钱，又赶上丢东西，我怕赖到他头上。
          你弟弟多大？: 才九岁，还没一匹绸子高。
      dice:
        state: known
        says: 老大夜里不在船上，今早他褂子里掉出这个。
        details:
          你怎么捡到的？: 给他洗衣裳，一抖就出来了。
          他常这样吗？: 逢着大码头就手痒。
      splash: {state: believes, says: 夜里扑通一声，准是贼跳河跑了。, corrected_by: [bucket], corrected_says: 哎呀，原来是水桶掉下去了。}
    lies:
      asleep:
        target: feed
        claim: 我洗完碗就睡了，一觉到天亮。
        break_by: [ash, note]
        fallback: hungry
        details:
          你睡在哪儿？: 灶边的草席上。
          晚饭做的什么？: 咸鱼蒸饭。
      hungry:
        target: feed
        claim: 我半夜饿了，煮了碗面自己吃。
        break_by: [note]
        details:
          面里放了什么？: 一撮葱花。
          你在哪儿吃的？: 就蹲在灶门口。
solution:
  culprit: agent
  proof: [agent/crate, quilt]
  alternatives: [[bead, quilt]]
  story: 沈管事知道鲁老大好赌，故意要在枫桥过夜，趁无人守船把云锦缝进褥子，想叫船家来赔。
  confession: “经我手的绸子有十万匹，”他说，“没有一尺是我的。”
