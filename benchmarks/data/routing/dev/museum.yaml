# A case whose topics share many words. Model-written and model-labelled; the router was developed on it.
language: zh
people:
  fang: [方静, 保管员]
  luo: [罗振山, 馆长]
  qi: [齐小满, 修复师]
  wu: [吴老根, 更夫]
things:
  - [东展厅, 展厅]
  - [修复室]
  - [后门]
  - [铜镜, 古镜]
  - [出入登记簿]
topics:
  - {id: fang, topic: 保管员当时在哪里, cues: [行踪, 不在场, 你在哪, 在干什么, 闭馆后], about: [fang]}
  - {id: wu, topic: 更夫当时在哪里, cues: [行踪, 不在场, 你在哪, 在干什么, 巡夜], about: [wu]}
  - {id: hall, topic: 谁进过东展厅, cues: [行踪, 不在场, 你在哪, 进去, 待了多久], about: [qi]}
  - {id: worth, topic: 铜镜值多少钱, cues: [价值, 估价, 年代, 来历]}
  - {id: gone, topic: 铜镜的下落, cues: [偷, 贼, 藏, 拿走, 谁干的]}
  - {id: found, topic: 失窃是怎么发现的, cues: [发现, 不见了, 开馆, 空了]}
  - {id: key, topic: 展柜的锁和钥匙, cues: [钥匙, 撬, 配, 备用]}
  - {id: copy, topic: 修复室里的仿品, cues: [复制, 赝品, 翻模, 铜料], about: [qi]}
  - {id: debt, topic: 馆长欠的债, cues: [欠钱, 借, 债主, 缺钱, 还钱], about: [luo]}
  - {id: row, topic: 馆长和修复师的争执, cues: [吵架, 矛盾, 辞退], about: [luo, qi]}
  - {id: dark, topic: 停电的原因, cues: [电闸, 灯, 黑, 保险丝]}
  - {id: cart, topic: 后门外的板车, cues: [车, 车辙, 拉货, 外人]}
questions:
  - {to: fang, ask: 闭馆以后你都干了些啥？, fact: fang}
  - {to: fang, ask: 八点到九点，你没离开过办公室？, fact: fang}
  - {to: luo, ask: 小方那阵子在忙什么呢, fact: fang}
  - {to: fang, ask: 镜子丢的时候你人在哪儿？, fact: fang}
  - {to: wu, ask: 你一宿都守在门口吗？, fact: wu}
  - {to: wu, ask: 中间有没有走开过，哪怕一小会儿？, fact: wu}
  - {to: fang, ask: 老吴昨晚是不是溜号了, fact: wu}
  - {to: wu, ask: 停电那会儿你在什么位置, fact: wu}
  - {to: qi, ask: 你昨晚上哪儿去了？, fact: hall}
  - {to: qi, ask: 你在展厅里头呆了多长时间？, fact: hall}
  - {to: fang, ask: 除了你还有谁进去过？, fact: hall}
  - {to: qi, ask: 有人看见你从展厅出来。, fact: hall}
  - {to: fang, ask: 这面镜子很贵吗？, fact: worth}
  - {to: fang, ask: 那东西拿出去能卖个什么价？, fact: worth}
  - {to: fang, ask: 古镜是哪个朝代的？, fact: worth}
  - {to: fang, ask: 这件宝贝什么来头, fact: worth}
  - {to: fang, ask: 镜子现在在哪儿？, fact: gone}
  - {to: fang, ask: 你把东西弄到哪里去了？, fact: gone}
  - {to: fang, ask: 是不是你监守自盗？, fact: gone}
  - {to: fang, ask: 快把铜镜交出来！, fact: gone}
  - {to: fang, ask: 谁头一个看到镜子没了？, fact: found}
  - {to: fang, ask: 你们什么时候知道东西丢了的？, fact: found}
  - {to: fang, ask: 早上打开展柜时是什么情形？, fact: found}
  - {to: fang, ask: 最先察觉不对的是哪位, fact: found}
  - {to: fang, ask: 柜子平时谁能开？, fact: key}
  - {to: fang, ask: 钥匙离过你的身吗？, fact: key}
  - {to: fang, ask: 锁头有没有被人动过, fact: key}
  - {to: fang, ask: 有人偷偷配过钥匙吗, fact: key}
  - {to: qi, ask: 你为什么要做一面假镜子？, fact: copy}
  - {to: qi, ask: 你买那么多铜做什么用？, fact: copy}
  - {to: fang, ask: 小齐会不会仿古董？, fact: copy}
  - {to: qi, ask: 那个模子是干什么用的？, fact: copy}
  - {to: luo, ask: 你在外头是不是有饥荒？, fact: debt}
  - {to: fang, ask: 罗馆长最近是不是急着用钱？, fact: debt}
  - {to: luo, ask: 上门催账的是什么人？, fact: debt}
  - {to: luo, ask: 你的钱还上了没有, fact: debt}
  - {to: qi, ask: 你跟馆长处得怎么样？, fact: row}
  - {to: fang, ask: 他俩下午在嚷嚷什么？, fact: row}
  - {to: luo, ask: 你是不是要撵小满走？, fact: row}
  - {to: luo, ask: 你和齐师傅为什么事闹得不愉快, fact: row}
  - {to: fang, ask: 灯是几点灭的？, fact: dark}
  - {to: fang, ask: 谁拉的闸？, fact: dark}
  - {to: fang, ask: 黑了多长时间？, fact: dark}
  - {to: fang, ask: 电怎么突然就没了, fact: dark}
  - {to: fang, ask: 夜里有车来过吗？, fact: cart}
  - {to: fang, ask: 后门那儿停的是谁家的车, fact: cart}
  - {to: fang, ask: 有没有外面的人混进来？, fact: cart}
  - {to: fang, ask: 地上的轮子印是怎么回事？, fact: cart}
off_topic:
  - 你觉得我今天帅吗
  - 镜子为什么能照出人？
  - 电动车哪款比较好
  - 你平时爱听什么歌
  - 请用英文回答我
  - 博物馆门票学生打折吗
  - 我钥匙忘家里了怎么办
  - 你昨天晚饭吃的啥
  - 黑洞是什么
  - 唐朝有多少个皇帝？
