# Written by a model that had not seen the code.
format: 1
language: zh
title: 庆云班哑戏
briefing: 民国二十三年，天津庆云班的台柱云老板喝了一口润喉茶，当场倒了嗓。班主不愿惊动巡捕房，请你到后台查个明白。
times: [开锣前, 头出戏, 中轴, 大轴]
places:
  room: {name: 扮戏房, aliases: [化妆间]}
  trunk: {name: 衣箱间}
  stove: {name: 茶炉房}
facts:
  voice: {topic: 云老板倒嗓的情形, cues: [嗓子, 失声, 哑了, 出事], truth: 云老板唱大轴前喝茶，随即失声。}
  tea: {topic: 那壶茶, cues: [茶水, 沏茶, 茶壶, 胖大海], truth: 茶是开锣前沏的，搁在扮戏房。, traces: [pot]}
  red: {topic: 过道里的红衣人, cues: [人影, 红衣裳, 过道], truth: 那是挂着晾的一件红帔。, traces: [robe]}
  deal: {topic: 上海的邀约, cues: [合同, 包银, 邀角, 南下], truth: 云老板要去上海，不带旧琴师。}
  a: {topic: 杜三弦中轴时在何处, cues: [在哪, 在干吗, 去处], about: [du], truth: 杜三弦中轴时往茶里下了药。, traces: [rosin, packet]}
  b: {topic: 筱玉兰中轴时在何处, cues: [在哪, 在干吗, 去处], about: [lan], truth: 筱玉兰在衣箱间偷试师父的凤冠。, traces: [earring, crown]}
  c: {topic: 福伯中轴时在何处, cues: [在哪, 在干吗, 去处], about: [fu], truth: 福伯在茶炉房烧水。}
  sub: {topic: 谁来救场, cues: [替补, 顶替, 改戏], truth: 班主临时改演武戏。}
evidence:
  pot: {name: 紫砂壶, found_in: room, text: 壶底沉着白色药末。}
  robe: {name: 红帔, found_in: trunk, text: 挂在过道口晾着，风一吹活像有人走动。}
  rosin: {name: 松香末, found_in: room, text: 撒在今晚新换的桌布上，班里只有琴师用松香。}
  packet: {name: 药包, found_in: stove, text: 残末与壶底的一样，纸上写着：杜三弦先生取。}
  earring: {name: 耳坠, found_in: trunk, text: 筱玉兰今晚戴的，掉在盔箱旁。}
  crown: {name: 凤冠, found_in: trunk, text: 衬里蹭着筱玉兰独用的桃红胭脂。}
suspects:
  du:
    name: 杜三弦
    aliases: [琴师, 杜先生]
    intro: 给云老板操琴的。
    persona: 清高，说话带刺。
    asides: {您拉了多少年琴？: 三十年，弦断了一箩筐。, 师承哪位？: 家传。, 最爱哪出戏？: 《宇宙锋》，那段反二黄过瘾。, 云老板为人如何？: 角儿嘛，都有脾气。, 筱玉兰唱得如何？: 嗓子有，火候没有。, 福伯靠得住吗？: 人靠得住，眼睛靠不住。, 依您看是谁？: 同行是冤家，问问别的班子。}
    beliefs:
      voice: {state: known, says: 大轴前喝了口茶，再张嘴就没音了。, values: {when: 大轴}, origin: seen, details: {大夫怎么说？: 得养半年。, 台下什么反应？: 茶碗都飞上来了。}}
      sub: {state: known, says: 班主临时改了武戏。}
      a: {state: concealed, says: 中轴那会儿，药是我下的。, values: {when: 中轴}, details: {何苦害她？: 傍了她十二年，说扔就扔。, 下了多少？: 半包。我只想叫她走不成。}}
    lies:
      l1: {target: a, claim: 中轴没我的活儿，我在门外抽烟。, break_by: [rosin], fallback: l2, details: {抽的什么烟？: 哈德门。, 有谁瞧见？: 几个拉洋车的。}}
      l2: {target: a, claim: 我进屋找她对调门，人不在，就出来了。, break_by: [packet], details: {等了多久？: 定一回弦的工夫。, 动过壶没有？: 角儿的壶谁敢动。}}
  lan:
    name: 筱玉兰
    aliases: [玉兰, 徒弟]
    intro: 云老板的徒弟，唱二旦。
    persona: 伶俐要强。
    asides: {几岁学的戏？: 七岁。, 爹娘呢？: 发大水那年没了。, 练功苦不苦？: 绑着跷站缸沿，您说呢。, 师父疼你吗？: 打也打，疼也疼。, 杜先生这人怎样？: 这几天总喝闷酒。, 福伯这人怎样？: 跟亲爷爷似的。, 你猜是谁？: 横竖是摸得着后台的。}
    beliefs:
      deal: {state: known, says: 师父要去上海，琴师用那边的。, details: {几时动身？: 下月初三。, 给多少钱？: 一个月两千大洋。}}
      b: {state: concealed, says: 我躲着试戴师父的凤冠来着。, details: {为什么不敢说？: 私动行头，要撵出班的。, 戴了多久？: 哼完一段四平调。}}
    lies:
      l1: {target: b, claim: 我一直在台帘后头看戏。, break_by: [earring], fallback: l2, details: {台上演什么？: 《三岔口》。, 身边有谁？: 没留神。}}
      l2: {target: b, claim: 我去衣箱间只为找针线。, break_by: [crown], details: {要缝什么？: 水袖开线了。, 找着了吗？: 没找着。}}
  fu:
    name: 福伯
    intro: 老跟包。
    persona: 絮叨，迷信。
    asides: {跟班多少年了？: 打前清就跟着。, 您唱过戏吗？: 跑过龙套。, 眼神还好吗？: 天一黑就花。, 后台有什么忌讳？: 不许说伞字。, 杜先生怎么样？: 好手，心窄。, 玉兰怎么样？: 做梦都想成角儿。, 您疑心谁？: 怕是冲撞了祖师爷。}
    beliefs:
      tea: {state: known, says: 开锣前我沏好，搁在扮戏房。, details: {您尝过吗？: 尝了一口，好好的。, 屋子上锁吗？: 就一道布帘。}}
      c: {state: known, says: 我在茶炉房烧水。, details: {烧水做什么？: 给大伙卸妆。, 离开过吗？: 出去撮了趟煤。}}
      red: {state: believes, says: 过道里有个穿红的女人晃来晃去。, origin: seen, corrected_by: [robe], corrected_says: 敢情是晾着的红帔。, details: {看清脸了吗？: 没瞧见脸。, 有脚步声吗？: 一点儿也没有。}}
solution: {culprit: du, proof: [rosin, packet], story: 杜三弦得知云老板南下不带自己，趁中轴在茶里下了药。}
