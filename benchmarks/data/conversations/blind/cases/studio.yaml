format: 1
title: 三号棚的存储卡
language: zh
briefing: 广告拍了一上午，午休回来，相机里的存储卡没了。客户傍晚就要看片，棚里只有三个人。
places:
  set: {name: 拍摄区, text: 白背景纸垂到地上，三脚架立在正中。}
  makeup: {name: 化妆间, text: 镜子一圈灯泡，空气里全是发胶味。}
  desk: {name: 前台, text: 快递堆成小山，电脑没锁屏。}
  locker: {name: 储物间, needs: [model/camera], text: 三格铁皮柜，各贴着名字。}
facts:
  camera: {topic: 安琪午休时的行踪, cues: [你在哪, 行踪, 不在场证明], truth: 安琪12:40打开了相机的卡槽。, about: [model], traces: [heel, nail]}
  gig: {topic: 老崔午休时的行踪, cues: [你在哪, 行踪, 不在场证明], truth: 老崔把棚里的灯私租给隔壁剧组。, about: [gaffer], traces: [gate, receipt]}
  interview: {topic: 豆豆午休时的行踪, cues: [你在哪, 行踪, 不在场证明], truth: 豆豆在楼梯间参加视频面试。, about: [assistant], traces: [order, invite]}
  found: {topic: 发现的经过, cues: [谁发现, 不见了], truth: 豆豆13:30开机时发现没有卡。}
  backup: {topic: 照片的备份, cues: [拷贝, 硬盘], truth: 自动备份失败了。, traces: [error]}
  quarrel: {topic: 上午的拍摄, cues: [吵架, 顺利], truth: 客户临时换了服装，安琪和客户吵了一架。}
  door: {topic: 外人进出, cues: [访客, 陌生人], truth: 中午没有外人进棚。}
  theft: {topic: 存储卡的下落, cues: [偷, 拿走, 藏], truth: 安琪把卡藏进了粉饼盒。, traces: [compact]}
evidence:
  heel: {name: 高跟鞋印, aliases: [鞋印], found_in: set, text: 午休前刚换的背景纸上，一串细跟印通向三脚架。}
  nail: {name: 银色甲片, aliases: [甲片], found_in: set, text: 夹在卡槽盖里，和安琪手上的是一套。}
  gate: {name: 门禁记录, found_in: desk, text: 老崔中午刷开过货运门，四十分钟后才回来。}
  receipt: {name: 租金收据, aliases: [收据], given_with: assistant/gig, text: 今收到四号棚租灯费六百元，落款是崔。}
  order: {name: 外卖单, found_in: desk, text: 咖啡是骑手送到楼下的，备注写着下单人不方便接电话。}
  invite: {name: 面试通知, found_in: makeup, text: 打印给豆豆的，今天中午视频面试，背面记满了考官的问题。}
  error: {name: 报错截图, found_in: desk, text: 磁盘已满，今日备份零个文件。}
  compact: {name: 粉饼盒, found_in: locker, text: 在安琪的柜子里，粉扑下压着那张存储卡。}
suspects:
  model:
    name: 安琪
    aliases: [模特]
    intro: 今天的模特，入行八年。
    persona: 冷淡，客气，话短。
    asides:
      说说你自己吧？: 大连人。练过十年芭蕾，个子长过了头，就改了行。
      你觉得老崔这人怎么样？: 他打的光，不用修图。
      你觉得豆豆这人怎么样？: 只有她会问我冷不冷。
      当模特累吗？: 冬天拍泳装，夏天拍羽绒服。你说呢。
      你最爱吃什么？: 锅包肉。一年一次。
      你以后有什么打算？: 开个舞蹈班，教小孩。
    beliefs:
      camera:
        state: concealed
        says: 是，12:40我打开过相机的卡槽。
        details:
          先前为什么撒谎？: 说了，你还会问别人吗？
          你怎么会用这台相机？: 被它对着八年，看也看会了。
          有人看见你吗？: 没有。棚里是空的。
      quarrel:
        state: known
        says: 客户临时换了衣服，我跟他吵了几句。
        details:
          换成了什么衣服？: 一条几乎透明的裙子。
          最后拍了没有？: 拍了。违约金我赔不起。
      backup:
        state: known
        says: 没备份上。电脑一上午都在报错。
        details:
          你怎么没提醒他们？: 没人问我。
          电脑平时谁管？: 豆豆。她一个人干三个人的活。
      gig: {state: concealed, refusal: 他的事，你问他。}
      theft: {state: concealed}
    lies:
      resting:
        target: camera
        claim: 我在化妆间敷面膜，没出来过。
        break_by: [heel, nail]
        fallback: phone
        details:
          敷了多久？: 两张，四十分钟。
          有谁能作证？: 化妆师中午就走了。没人。
      phone:
        target: camera
        claim: 我过去找耳环，没碰相机。
        break_by: [nail]
        details:
          耳环找到了吗？: 找到了，在电线底下。
          什么样的耳环？: 珍珠的。假的。
  gaffer:
    name: 老崔
    aliases: [灯光师, 崔师傅]
    intro: 灯光师，从胶片年代干到现在。
    persona: 北京口音，贫嘴，爱摆资历。
    asides:
      说说你自己吧？: 电影厂子弟，十八岁扛灯，扛到五十五，落下一个腰椎间盘。
      你觉得安琪这人怎么样？: 敬业，站仨钟头不带哼一声的。
      你觉得豆豆这人怎么样？: 勤快孩子，就是让老板使唤傻了。
      你见过明星吗？: 多了去了，灯一关，都是普通人。
      你家里有什么人？: 一媳妇儿，一儿子，儿子正复读呢。
      你休息时干什么？: 护城河边钓鱼，钓不着也坐着。
    beliefs:
      gig:
        state: concealed
        says: 得，我把棚里两盏灯租给隔壁剧组了，中午送灯去了。
        details:
          先前为什么撒谎？: 灯是老板的，钱进了我的兜儿，您说为什么。
          钱用来干什么？: 给儿子交补习费。
          以前干过吗？: 就两回，真就两回。
      backup: {state: believes, says: 急什么，电脑里自动存着一份呢。, corrected_by: [error, assistant/backup], corrected_says: 嘿，合着一张都没存上。}
      door:
        state: known
        says: 中午没外人进来，这门没卡打不开。
        details:
          都有谁有门卡？: 我们仨，外加出差的老板。
          窗户能进人吗？: 摄影棚哪儿来的窗户啊。
    lies:
      dozing:
        target: gig
        claim: 我在器材架后头眯了一觉。
        break_by: [gate, receipt]
        fallback: smoking
        details:
          听见什么动静没有？: 我那呼噜，打雷都盖得住。
          你睡在什么上面？: 行军床，自个儿带的。
      smoking:
        target: gig
        claim: 我就出去抽了根烟。
        break_by: [receipt]
        details:
          怎么去了那么久？: 顺道看人下了盘棋。
          在哪儿抽的？: 卸货那台阶上。
  assistant:
    name: 豆豆
    aliases: [助理]
    intro: 摄影助理，毕业刚一年。
    persona: 紧张，语速快，老在道歉。
    asides:
      说说你自己吧？: 我学新闻的，老家在绵阳，现在跟三个人合租，通勤一个半小时。
      你觉得安琪这人怎么样？: 看着高冷，其实会偷偷给我带早饭。
      你觉得老崔这人怎么样？: 教了我好多！就是一个故事能讲八遍。
      你喜欢拍什么？: 菜市场，还有流浪猫。
      你工资多少？: 四千五，不好意思，说出来有点丢人。
      老板对你好吗？: 呃，他上个月记住我的名字了。
    beliefs:
      interview:
        state: concealed
        says: 对不起，我躲在楼梯间视频面试，没看着器材。
        details:
          先前为什么撒谎？: 新工作还没影，我怕旧的先没了。
          面的哪家公司？: 一家做纪录片的工作室。
      gig:
        state: known
        says: 崔师傅中午去过隔壁，这张纸是他们场务让我转交的。
        details:
          什么时候给你的？: 就刚才，在走廊上。
          老板知道吗？: 我没说，真没说。
      found:
        state: known
        says: 我13:30一开机，屏幕就提示没有卡。
        details:
          然后你做了什么？: 趴在地上找了一圈，垃圾桶都翻了。
          那张卡长什么样？: 黑色的，贴了个黄点。
      backup:
        state: known
        says: 备份失败了，照片只有卡里那一份。
        details:
          为什么会失败？: 硬盘满了，我申请过买新的，没批。
          能重拍吗？: 来不及，衣服已经寄走了。
    lies:
      coffee:
        target: interview
        claim: 我去街对面排队买咖啡了。
        break_by: [order, invite]
        fallback: mother
        details:
          买了几杯？: 三杯美式。
          排队的人多吗？: 多，都排到门外了。
      mother:
        target: interview
        claim: 其实我在跟我妈打电话。
        break_by: [invite]
        details:
          你们聊了什么？: 就，催我相亲。
          打了多久？: 半个多小时吧。
solution:
  culprit: model
  proof: [model/camera, compact]
  alternatives: [[nail, compact]]
  story: 安琪不愿那组被逼着拍的照片流出去，趁老崔送灯、豆豆面试，取走了存储卡。
  confession: “我说了三遍不拍。”她说，“没有一个人停下来。”
