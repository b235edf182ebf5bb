format: 1
title: 打烊后的健身房
language: zh
briefing: 铁馆的周年赛今天开场，展柜里当奖品的金牌却不见了。昨晚十点打烊后，有三个人还没走。
places:
  lobby: {name: 大厅, text: 展柜空着，旁边是一排跑步机。}
  weights: {name: 力量区, text: 杠铃片散了一地，墙角有只垃圾桶。}
  office: {name: 办公室, text: 白板上写满了业绩指标。}
  lockers: {name: 更衣室, needs: [coach/cabinet], text: 淋浴头滴着水，员工柜在最里头。}
facts:
  cabinet: {topic: 大鹏昨晚的行踪, cues: [你在哪, 行踪, 不在场证明], truth: 大鹏22:30打开了展柜。, about: [coach], traces: [chalk, wrap]}
  stream: {topic: 小鹿昨晚的行踪, cues: [你在哪, 行踪, 不在场证明], truth: 小鹿在瑜伽室偷偷直播卖货。, about: [front], traces: [login, script]}
  snack: {topic: 方姐昨晚的行踪, cues: [你在哪, 行踪, 不在场证明], truth: 方姐躲在天台吃炸鸡。, about: [member], traces: [screen, bill]}
  found: {topic: 发现的经过, cues: [谁发现, 不见了], truth: 小鹿早上八点发现展柜空了。}
  code: {topic: 展柜的密码, cues: [锁, 钥匙], truth: 只有员工知道密码。}
  cctv: {topic: 店里的监控, cues: [摄像头, 录像], truth: 监控上周就坏了。, traces: [repair]}
  worth: {topic: 金牌的价值, cues: [值多少, 纯金], truth: 金牌是足金的，值三万。}
  theft: {topic: 金牌的下落, cues: [偷, 拿走, 藏], truth: 大鹏把金牌埋进了蛋白粉里。, traces: [tub]}
evidence:
  chalk: {name: 镁粉手印, aliases: [手印], found_in: lobby, text: 印在打烊时刚擦过的展柜上，只有大鹏的手这么大。}
  wrap: {name: 护腕, found_in: lobby, text: 夹在展柜门里侧，绣着一个鹏字。}
  login: {name: 电脑日志, found_in: office, text: 前台的电脑十点整就关机了。}
  script: {name: 直播台本, aliases: [台本], found_in: office, text: 小鹿的字：昨晚瑜伽室场，瑜伽裤卖出十一条。}
  screen: {name: 跑步机记录, found_in: lobby, text: 昨晚九点五十以后，没有一台跑步机启动过。}
  bill: {name: 炸鸡小票, aliases: [小票], found_in: weights, text: 方女士，全家桶一份，备注放天台门口，别声张。}
  repair: {name: 报修单, found_in: office, text: 监控主机上周烧坏，配件还没到。}
  tub: {name: 蛋白粉罐, aliases: [蛋白粉], found_in: lockers, text: 锁在大鹏的柜子里，粉底下埋着金牌。}
suspects:
  coach:
    name: 大鹏
    aliases: [教练]
    intro: 店里的头牌私教。
    persona: 东北腔，热情，三句不离训练。
    asides:
      说说你自己吧？: 吉林的，以前在省队练举重，膝盖废了才出来带课，今年三十二。
      你觉得小鹿这人怎么样？: 老妹儿脑瓜快，就是手机不离手。
      你觉得方姐这人怎么样？: 是个狠人，加多少重量都不吱声。
      你卧推能推多少？: 一百六，状态好还能加点儿。
      新手该怎么练？: 先把深蹲整明白，别的都不急。
      你每天吃什么？: 鸡胸、西兰花、十个鸡蛋，吃得我都快打鸣了。
    beliefs:
      cabinet:
        state: concealed
        says: 行，22:30我把展柜打开了。
        details:
          先前为什么撒谎？: 东西没了，我说我开过，那还说得清吗？
          你打开做什么？: 挂脖子上试试，这辈子没拿过金的。
          旁边有人吗？: 没有，大厅灯都关了。
      worth:
        state: known
        says: 那牌子是足金的，值三万。
        details:
          是谁出的钱？: 老板，撑门面他可舍得了。
          金牌有多大？: 也就瓶盖大一圈。
      cctv:
        state: known
        says: 监控坏了，上礼拜的事儿。
        details:
          是怎么坏的？: 跳了回闸，主机就冒烟了。
          有人来修过吗？: 来个师傅瞅了一眼，走了。
      theft: {state: concealed}
    lies:
      lifting:
        target: cabinet
        claim: 我一直在力量区练硬拉，完事从后门走的。
        break_by: [chalk, wrap]
        fallback: leaning
        details:
          你练了几组？: 八组，一组五个。
          听见什么没有？: 戴着耳机呢，啥也听不着。
      leaning:
        target: cabinet
        claim: 我就路过扶了一把柜子，没打开。
        break_by: [wrap]
        details:
          为什么要扶柜子？: 练完腿软呗。
          那时金牌还在吗？: 在啊，锃亮。
  front:
    name: 小鹿
    aliases: [前台]
    intro: 前台，记得每个会员的名字。
    persona: 嘴甜活泼，客服腔。
    asides:
      说说你自己吧？: 我二十三，长沙人，卖过奶茶做过客服，来这儿一年半啦。
      你觉得大鹏这人怎么样？: 鹏哥超仗义，搬家都是他帮我扛的冰箱。
      你觉得方姐这人怎么样？: 气场两米八，毛巾没叠齐都要提意见。
      办一张年卡多少钱？: 两千八哦，今天办还送背包。
      你自己健身吗？: 看别人练，我就当练过啦。
      你养宠物吗？: 一只橘猫，叫哑铃。
    beliefs:
      stream:
        state: concealed
        says: 好啦，我在瑜伽室开直播卖货呢。
        details:
          先前为什么撒谎？: 店里不让搞副业，抓到就开除。
          有多少人看？: 最多的时候四十个。
          为什么要做副业？: 工资拖了三个月，大家都没领到。
      found:
        state: known
        says: 我早上八点来开灯，展柜就是空的。
        details:
          玻璃破了吗？: 没有，柜门还关着呢。
          然后你做了什么？: 给老板打电话，打了五个才接。
      code:
        state: known
        says: 密码只有员工知道，会员不知道的。
        details:
          密码换过吗？: 开业到现在都没换过。
          输错了会怎么样？: 错三次就哇哇叫。
      cctv:
        state: known
        says: 监控上周就坏啦。
        details:
          都有谁知道坏了？: 员工群里发过通知。
          为什么还不修？: 老板嫌配件贵。
    lies:
      typing:
        target: stream
        claim: 我一直在电脑上录会员资料。
        break_by: [login, script]
        fallback: mats
        details:
          录了多少份？: 五六十份吧。
          为什么不白天录？: 白天电话响个不停呀。
      mats:
        target: stream
        claim: 我记错啦，我是在擦瑜伽垫。
        break_by: [script]
        details:
          擦了多少张？: 二十张，胳膊都酸了。
          保洁不管这个吗？: 阿姨请假了嘛。
  member:
    name: 方姐
    aliases: [方女士]
    intro: 开业就办了卡的老会员，是位律师。
    persona: 严谨强势，措辞像在开庭。
    asides:
      说说你自己吧？: 四十六岁，执业二十年，专打离婚官司，有个女儿在读高中。
      你觉得大鹏这人怎么样？: 专业过硬，但数数有问题，最后三个永远数不完。
      你觉得小鹿这人怎么样？: 机灵，做前台屈才了。
      你为什么开始健身？: 体检报告上七个箭头，证据确凿。
      你一周来几次？: 五次，出差除外。
      你参加今天的比赛吗？: 报了平板支撑。我不打没把握的仗。
    beliefs:
      snack:
        state: concealed
        says: 我承认，我在天台吃了一整桶炸鸡。
        details:
          先前为什么撒谎？: 我是减脂打卡群的群主。
          你吃了多久？: 四十分钟，骨头都啃干净了。
      cctv: {state: believes, says: 监控全天开着，调出来一看便知。, corrected_by: [repair, front/cctv], corrected_says: 我更正，监控是坏的。这属于管理失职。}
      worth:
        state: known
        says: 足金，价值三万，我看过发票。
        details:
          你怎么会看到发票？: 比赛章程是我帮着审的。
          金牌上保险了吗？: 我建议过，未获采纳。
    lies:
      running:
        target: snack
        claim: 打烊后我在跑步机上加练。
        break_by: [screen, bill]
        fallback: calling
        details:
          你跑了多远？: 六公里整。
          用的哪一台？: 靠窗那台。
      calling:
        target: snack
        claim: 更正一下，我在楼道里接当事人的电话。
        break_by: [bill]
        details:
          是谁打来的？: 我有保密义务。
          能看看通话记录吗？: 请先出示手续。
solution:
  culprit: coach
  proof: [coach/cabinet, tub]
  alternatives: [[wrap, tub]]
  story: 大鹏被拖了三个月工资，知道监控坏了，便趁小鹿直播、方姐上天台，拿金牌抵了账。
  confession: “欠我三万，牌子三万。”他说，“我一分没多拿。”
