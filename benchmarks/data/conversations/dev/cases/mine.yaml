# Written by a model that had not seen the code.
format: 1
language: zh
title: 三号井的工资款
briefing: 一九八四年秋，红岭煤矿财务室的八千元工资款在发薪前夜被盗。你是矿保卫科干事，奉命调查。
places:
  office: {name: 财务室}
  lamp: {name: 灯房}
  boiler: {name: 锅炉房}
facts:
  cash: {topic: 工资款情况, cues: [钱, 现金, 多少, 票子, 取款], truth: 八千元下午才从银行取回。}
  safe: {topic: 保险柜情况, cues: [柜子, 密码, 钥匙, 撬], truth: 柜子是用钥匙开的。}
  bang: {topic: 夜间那声巨响, cues: [响声, 爆炸, 动静, 放炮], truth: 是锅炉排汽。, traces: [log]}
  film: {topic: 礼堂放电影, cues: [电影, 散场, 放映], truth: 当晚礼堂放《少林寺》，办公楼没人。}
  a: {topic: 马会计当晚活动, cues: [在哪, 去向, 干啥, 昨晚], about: [ma], truth: 马会计21:00开柜拿走了钱。, traces: [sign, lunch]}
  b: {topic: 赵铁柱当晚活动, cues: [在哪, 去向, 干啥, 昨晚], about: [zhao], truth: 赵铁柱去私人小窑背煤。, traces: [book, chit]}
  c: {topic: 刘桂香当晚活动, cues: [在哪, 去向, 干啥, 昨晚], about: [liu], truth: 刘桂香在灯房值班。}
  debt: {topic: 矿上谁缺钱, cues: [借钱, 欠债, 困难], truth: 马会计到处找人借钱。}
evidence:
  log: {name: 司炉日志, found_in: boiler, text: 夜间安全阀排汽一次，声响很大。}
  sign: {name: 门岗登记, found_in: office, text: 21:00马会计进办公楼。}
  lunch: {name: 铝饭盒, found_in: boiler, text: 藏在马会计上锁的澡柜里，塞满带银行封条的钞票。}
  book: {name: 领灯簿, found_in: lamp, text: 赵铁柱歇班，却在傍晚领走一盏矿灯。}
  chit: {name: 工票, found_in: lamp, text: 后沟小窑，赵铁柱背煤一整夜，工钱五元。}
  lock: {name: 柜锁, found_in: office, text: 没有撬压痕迹。}
suspects:
  ma:
    name: 马会计
    aliases: [老马, 马德福]
    intro: 财务科的老同志。
    persona: 谨慎，满口套话。
    asides: {哪年参加工作的？: 六二年。, 一个月挣多少？: 五十六块。, 家里几口人？: 五口，挤一间半。, 当过先进吗？: 连续三年。, 对赵铁柱有啥看法？: 纪律性差。, 对刘桂香有啥看法？: 工作负责，嘴碎。, 你有怀疑对象吗？: 我相信组织。}
    beliefs:
      cash: {state: known, says: 八千元，下午刚取回来。, values: {amount: 八千元}, details: {什么面额？: 全是大团结。, 谁押的车？: 你们科长。}}
      safe: {state: known, says: 柜子没坏，是拿钥匙开的。, details: {谁有钥匙？: 我和出纳。, 出纳人呢？: 住院一礼拜了。}}
      a: {state: concealed, says: 21:00我开的柜，钱是我拿的。, values: {when: "21:00"}, details: {为啥走这一步？: 合伙倒彩电，叫人骗光了。, 花了没有？: 一张没敢动。}}
    lies:
      l1: {target: a, claim: 我在礼堂看电影，一直到散场。, break_by: [sign], fallback: l2, details: {坐第几排？: 最后一排。, 旁边是谁？: 黑，没看清。}}
      l2: {target: a, claim: 我回办公室取了趟老花镜，没开柜。, break_by: [lunch], details: {眼镜搁哪了？: 算盘边上。, 走时锁门没？: 锁了两道。}}
  zhao:
    name: 赵铁柱
    aliases: [铁柱]
    intro: 采煤二队工人。
    persona: 愣，嗓门大。
    asides: {下井几年了？: 五年，顶我爹的班。, 井下怕不怕？: 怕也得下。, 有对象没？: 有，供销社的。, 食堂咋样？: 馒头能砸死狗。, 马会计人咋样？: 一分钱掰八瓣。, 刘桂香人咋样？: 热心肠。, 你看是谁干的？: 知道了我先揍他。}
    beliefs:
      film: {state: known, says: 礼堂放《少林寺》，坐办公室的都去。}
      b: {state: concealed, says: 我给后沟小窑背煤去了。, details: {为啥不早说？: 干私活要开除的。, 挣钱干啥用？: 给对象买缝纫机。}}
    lies:
      l1: {target: b, claim: 我在宿舍蒙头睡觉。, break_by: [book], fallback: l2, details: {同屋的呢？: 上夜班了。, 咋睡那么早？: 脑袋疼。}}
      l2: {target: b, claim: 我拿灯上山照兔子去了。, break_by: [chit], details: {逮着没有？: 跑了。, 哪座山？: 北坡。}}
  liu:
    name: 刘桂香
    aliases: [刘大姐]
    intro: 灯房女工。
    persona: 快人快语。
    asides: {灯房都干些啥？: 发灯，收灯，充电。, 你爱人呢？: 七九年冒顶没的。, 孩子多大？: 上初二了。, 闲了干啥？: 织毛衣。, 马会计为人咋样？: 死要面子。, 铁柱为人咋样？: 实心眼。, 你怀疑谁？: 谁知道钱到了就是谁。}
    beliefs:
      c: {state: known, says: 我在灯房值班。, details: {几点交班？: 早上六点。, 跟谁一个班？: 就我自己。}}
      debt: {state: known, says: 马会计这阵子到处借钱。, details: {找你借过吗？: 借了三十。, 他说干啥用？: 死活不说。}}
      bang: {state: believes, says: 那是贼拿雷管炸门呢。, corrected_by: [log], corrected_says: 闹半天是锅炉排汽。, details: {从哪边传来的？: 办公楼那头。, 看见火光没？: 光见一股白烟。}}
solution: {culprit: ma, proof: [sign, lunch], story: 马会计倒卖彩电被骗，趁全矿看电影时取走了工资款。}
