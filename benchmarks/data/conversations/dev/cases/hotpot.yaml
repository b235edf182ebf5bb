# Written by a model that had not seen the code.
format: 1
language: zh
title: 老灶火锅的方子
briefing: 老灶火锅昨晚打烊后，阁楼上的祖传底料配方被偷了。老板娘请你来问问店里的人。
places:
  loft: {name: 阁楼}
  kitchen: {name: 后厨, aliases: [厨房]}
  bar: {name: 收银台}
facts:
  found: {topic: 案发经过, cues: [发现, 被偷, 铁盒], truth: 今早老板娘发现铁盒空了。}
  recipe: {topic: 配方, cues: [方子, 秘方, 底料, 本子, 手抄], truth: 配方只有一本手抄本。}
  rival: {topic: 对门新店, cues: [同行, 竞争, 红鼎], truth: 红鼎火锅一直想买配方。}
  man: {topic: 后巷的人, cues: [陌生人, 黑影, 可疑], truth: 那是收废油的工人。, traces: [oil]}
  a: {topic: 罗经理的去向, cues: [在哪, 打烊后, 下班], about: [luo], truth: 罗经理23:30上阁楼偷了配方。, traces: [cam, slip]}
  b: {topic: 谭大勇的去向, cues: [在哪, 打烊后, 下班], about: [tan], truth: 谭大勇在后厨炒私活。, traces: [gas, order]}
  c: {topic: 张嬢嬢的去向, cues: [在哪, 打烊后, 下班], about: [zhang], truth: 张嬢嬢在后巷洗碗。}
  stair: {topic: 上楼的路, cues: [楼梯, 钥匙, 上去], truth: 只有大堂的楼梯能上楼。}
evidence:
  oil: {name: 废油回收单, found_in: kitchen, text: 工人昨晚在后巷收油两桶，未进店。}
  cam: {name: 监控, found_in: bar, text: 23:30罗经理走上楼梯。}
  slip: {name: 收条, found_in: bar, text: 交红鼎手抄本一册，收五万。落款是罗经理。}
  gas: {name: 燃气记录, found_in: kitchen, text: 谭大勇的灶一直烧到零点。}
  order: {name: 快递单, found_in: kitchen, text: 大勇私房辣酱，三十瓶，昨夜现炒。}
  box: {name: 空铁盒, found_in: loft, text: 盒子没有撬痕。}
suspects:
  luo:
    name: 罗经理
    aliases: [罗斌]
    intro: 管大堂的。
    persona: 满脸堆笑。
    asides: {来店里多久了？: 六年。, 生意好不好？: 天天排队。, 招牌菜是啥？: 鲜毛肚。, 老板娘咋样？: 能干，就是抠。, 谭大勇咋样？: 脾气比锅还烫。, 张嬢嬢咋样？: 爱摆龙门阵。, 你怀疑哪个？: 后厨人杂。}
    beliefs:
      found: {state: known, says: 今早老板娘一开盒子，空的。, details: {报警了吗？: 她说先自己问。, 钱少了吗？: 一分没少。}}
      a: {state: concealed, says: 是我23:30上去拿的方子。, values: {when: "23:30"}, details: {为啥子要偷？: 许我的股份六年没给。, 钱在哪？: 还房贷了。}}
    lies:
      l1: {target: a, claim: 一打烊我就回家了。, break_by: [cam], fallback: l2, details: {怎么回的？: 骑电瓶车。, 家里有人吗？: 都睡了。}}
      l2: {target: a, claim: 我上楼只是关窗户。, break_by: [slip], details: {为啥关窗？: 怕飘雨。, 碰盒子没有？: 看都没看。}}
  tan:
    name: 谭大勇
    aliases: [谭师傅]
    intro: 炒料师傅。
    persona: 火爆直爽。
    asides: {手艺跟谁学的？: 我老汉。, 用的啥辣椒？: 石柱红。, 工资多少？: 七千。, 结婚了吗？: 娃儿都两个了。, 罗经理咋样？: 笑面虎。, 张嬢嬢咋样？: 勤快。, 你怀疑哪个？: 对门那家。}
    beliefs:
      recipe: {state: known, says: 就一本手抄的。, details: {你看过吗？: 香料都是老板娘配好给我。, 传了几代？: 三代。}}
      rival: {state: known, says: 红鼎一直想买方子。, details: {出多少钱？: 五万。, 老板娘答应了吗？: 拿扫把撵出去了。}}
      b: {state: concealed, says: 我借店里的灶炒辣酱卖。, details: {干了多久？: 三个月。, 赚了多少？: 刚够奶粉钱。}}
    lies:
      l1: {target: b, claim: 我打麻将去了。, break_by: [gas], fallback: l2, details: {跟谁打的？: 茶馆里凑的。, 输赢如何？: 输了八十。}}
      l2: {target: b, claim: 我留下来给店里吊汤。, break_by: [order], details: {什么汤？: 牛骨汤。, 谁安排的？: 我自己。}}
  zhang:
    name: 张嬢嬢
    intro: 洗碗工。
    persona: 话多。
    asides: {您多大年纪？: 五十八。, 住哪里？: 坡上老楼。, 爱吃火锅吗？: 闻都闻饱了。, 休息时做啥？: 跳坝坝舞。, 罗经理咋样？: 最近电话多。, 谭大勇咋样？: 顾家。, 您怀疑哪个？: 外头的人嘛。}
    beliefs:
      c: {state: known, says: 我在后巷洗碗。, details: {洗到几点？: 十一点。, 有人帮忙吗？: 就我一个。}}
      stair: {state: known, says: 只有大堂那个楼梯上得去。}
      man: {state: believes, says: 后巷有个贼在踩点。, origin: seen, corrected_by: [oil], corrected_says: 哦，是收废油的嗦。, details: {长什么样？: 高个子，戴口罩。, 带了什么？: 推个车车。}}
solution: {culprit: luo, proof: [cam, slip], story: 罗经理等不到股份，把配方卖给了对门。}
