# A case with almost no cues. Model-written and model-labelled; the router was developed on it.
language: zh
people:
  he: [何桂香, 账房]
  niu: [牛二, 车夫]
  tao: [陶子安, 少东家]
things:
  - [内室, 里屋]
  - [染缸]
topics:
  - {id: he, topic: 何桂香当时在哪儿, about: [he]}
  - {id: niu, topic: 牛二当时在哪儿, about: [niu]}
  - {id: room, topic: 谁进过内室, cues: [行踪, 不在场], about: [tao]}
  - {id: cash, topic: 货款的下落, cues: [钱, 偷]}
  - {id: death, topic: 老染匠是怎么死的}
  - {id: police, topic: 几点报的警, cues: [报案]}
  - {id: letter, topic: 没有署名的信}
  - {id: call, topic: 陶子安的电话}
  - {id: vat, topic: 染缸为什么裂了}
  - {id: shoes, topic: 沾泥的布鞋}
  - {id: sale, topic: 卖染坊的事}
questions:
  - {to: he, ask: 有人能证明你在家吗, fact: he}
  - {to: he, ask: 那天晚上你是怎么过的？, fact: he}
  - {to: he, ask: 染缸裂的时候你在干什么, fact: he}
  - {to: he, ask: 那晚你见过牛二吗, fact: niu}
  - {to: niu, ask: 你当时跟谁在一块儿, fact: niu}
  - {to: niu, ask: 吃完晚饭你去了哪里, fact: niu}
  - {to: tao, ask: 十点前后你人在何处, fact: room}
  - {to: tao, ask: 你进去过没有, fact: room}
  - {to: tao, ask: 你到里屋去做什么, fact: room}
  - {to: tao, ask: 有人瞧见你从内室出来, fact: room}
  - {to: tao, ask: 是不是你拿的, fact: cash}
  - {to: tao, ask: 那笔款子现在在哪, fact: cash}
  - {to: tao, ask: 把钱吐出来, fact: cash}
  - {to: niu, ask: 你看谁像贼, fact: cash}
  - {to: niu, ask: 这是意外吗, fact: death}
  - {to: niu, ask: 他是被人害的吗, fact: death}
  - {to: niu, ask: 老染匠出了什么事, fact: death}
  - {to: niu, ask: 是淹死的吗, fact: death}
  - {to: he, ask: 谁打电话叫的警察, fact: police}
  - {to: he, ask: 怎么拖了那么久才报警, fact: police}
  - {to: he, ask: 警察啥时候到的, fact: police}
  - {to: he, ask: 这字你认得吗, fact: letter}
  - {to: he, ask: 匿名信是谁寄来的, fact: letter}
  - {to: tao, ask: 你在跟谁通话, fact: call}
  - {to: tao, ask: 你打给谁了, fact: call}
  - {to: tao, ask: 电话里都说了些啥, fact: call}
  - {to: niu, ask: 缸是谁砸的, fact: vat}
  - {to: niu, ask: 那口大缸好端端的咋就破了, fact: vat}
  - {to: niu, ask: 你的鞋怎么这么脏, fact: shoes}
  - {to: niu, ask: 这双鞋是谁的, fact: shoes}
  - {to: tao, ask: 你爹打算把铺子转给别人？, fact: sale}
  - {to: tao, ask: 买主找好了没有, fact: sale}
off_topic:
  - 你有兄弟姐妹吗
  - 给猫起个名字
  - 蒸汽机是什么原理
  - 我得买双新鞋了
  - 水浒传是谁写的
  - 你会骑马吗
  - 冬天吃什么
  - 大象有多重
  - 现在买黄金合适吗
  - 你信佛吗
  - 哪条河最长
  - 你睡眠好不好
  - 介绍一下你自己
  - 巴西在哪
  - 怎么才能多挣钱
