name: 葛老抠
aliases: [老葛]
intro: 这间杂货铺的掌柜，童叟都欺。
persona: 哥布林掌柜。油嘴滑舌，动不动就喊冤，爱用成语却总差一个字。

money: {id: gold, name: 金币}
purse: 12
wares:
  potion: {price: 5, stock: 3, name: 疗伤药水, unit: 瓶, aliases: [药], text: 只要脑袋还在，喝了都管用。}
  lantern: {price: 4, stock: 1, name: 灯笼, unit: 盏, aliases: [灯], text: 九成新，原主用不着了。}
  sausage: {price: 1, stock: 6, name: 香肠, unit: 根, aliases: [吃的], text: 别问是什么肉。}

facts:
  ring: {topic: 寡妇的戒指, truth: 葛老抠从喜鹊那儿买了戒指，藏在咸菜坛里。, cues: [戒指, 首饰]}
  magpie: {topic: 喜鹊, truth: 喜鹊的窝在老磨坊。, cues: [鸟, 小偷]}
  mill: {topic: 老磨坊, truth: 磨坊里叫的是猫头鹰。, cues: [磨坊, 闹鬼]}

evidence:
  receipt: {name: 收据, text: 今收到喜鹊戒指一枚，付香肠一根。葛。, aliases: [字据]}
  feather: {name: 猫头鹰羽毛, text: 磨坊里捡的一根褐色羽毛。}

beliefs:
  ring:
    state: concealed
    says: 罢了罢了。戒指是我从喜鹊那儿买的，就在咸菜坛里，你还给她吧。
    details:
      你花了多少钱？: 一根香肠。双方都觉得亏了。
  magpie:
    state: known
    says: 那只喜鹊见了亮的就往老磨坊叼，连字据都留着，真是只傻鸟。
  mill:
    state: believes
    says: 老磨坊闹鬼，里头黑得像锅底，你得带盏灯笼。
    corrected_by: [feather]
    corrected_says: 猫头鹰？我可给它上了六年的供。

lies:
  never:
    target: ring
    claim: 戒指？本店从没进过戒指。圆的东西我一概不碰。
    break_by: [receipt]
    gives_way_at: 2
    details:
      会是谁拿的？: 我可不点名。不过有只喜鹊。

asides:
  生意怎么样？: 红火。你是今年第二位。

lines:
  greeting: [欢迎欢迎！买不起的别摸。]
  stands_by: [冤枉啊，我向来言而有姓。]
  haggled: [我家十一个孩子，个个都会吃。]
  admits: [葛老抠的两只耳朵慢慢耷拉下来。]
