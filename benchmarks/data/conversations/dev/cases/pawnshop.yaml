# Written by a model that had not seen the code.
format: 1
language: zh
title: 恒裕当失璧
briefing: 光绪十二年冬，恒裕当库里的一块白玉璧夜间被盗。东家请你这位刑名师爷来查问。
times: [一更, 二更, 三更, 五更]
places:
  ku: {name: 库房}
  gui: {name: 柜台}
  yuan: {name: 后院}
facts:
  found: {topic: 失窃如何发觉, cues: [发现, 报案, 点库], truth: 五更点库，玉匣已空。}
  jade: {topic: 玉璧的来历, cues: [谁当的, 值多少, 当主], truth: 玉璧是佟府当的，当银三百两。}
  key: {topic: 库房钥匙, cues: [锁, 开门, 撬], truth: 库锁完好，钥匙归朝奉管。, traces: [lock]}
  noise: {topic: 夜里的响动, cues: [声音, 动静, 听见], truth: 猫碰落了瓦片。, traces: [tile]}
  a: {topic: 胡朝奉的行踪, cues: [在哪, 昨夜, 去过], about: [hu], truth: 胡朝奉三更进库取走玉璧。, traces: [snuff, note]}
  b: {topic: 小顺的行踪, cues: [在哪, 昨夜, 去过], about: [shun], truth: 小顺二更偷拿当衣送给母亲。, traces: [shoe, tag]}
  c: {topic: 老耿的行踪, cues: [在哪, 昨夜, 巡夜], about: [geng], truth: 老耿整夜守着前门。}
  money: {topic: 铺里的生意, cues: [账目, 亏空, 盈利], truth: 年底盘账在即。}
evidence:
  lock: {name: 铜锁, found_in: ku, text: 锁上没有撬痕。}
  tile: {name: 碎瓦, found_in: yuan, text: 瓦上粘着猫毛，墙头积雪只有猫爪印。}
  snuff: {name: 鼻烟壶, found_in: ku, text: 刻着胡字，落在昨晚封库前刚扫过的地上。}
  note: {name: 古董商字条, found_in: gui, text: 胡兄三更送来之璧已收，价银五百两。}
  shoe: {name: 湿棉鞋, found_in: yuan, text: 小顺的鞋，沾满街上的泥雪。}
  tag: {name: 衣签, found_in: gui, text: 背面写着：小顺借棉袄一件给娘，开春还。}
suspects:
  hu:
    name: 胡朝奉
    aliases: [朝奉, 老胡]
    intro: 掌眼的老先生。
    persona: 慢条斯理，爱端架子。
    asides: {你在铺里几年了？: 二十六年。, 你是哪里人？: 徽州歙县。, 家里还有谁？: 老妻和一个犬子。, 怎么辨玉的真假？: 先看沁色，再看刀工。, 你看小顺如何？: 机灵，坐不住。, 你看老耿如何？: 忠厚，耳朵不济。, 你疑心谁？: 年关近了，外贼多。}
    beliefs:
      jade: {state: known, says: 佟府当的，三百两。, details: {当期多久？: 十八个月。, 玉璧什么样？: 碗口大，刻着谷纹。}}
      key: {state: known, says: 钥匙归老朽管，锁没坏。, details: {有几把？: 只此一把。, 借给过别人吗？: 从不离身。}}
      money: {state: known, says: 眼看就要年底盘账了。}
      a: {state: concealed, says: 三更是我进库拿了玉璧。, values: {when: 三更}, origin: done, details: {为什么要拿？: 犬子欠了赌债。, 卖给谁了？: 西街的古董商。}}
    lies:
      l1: {target: a, claim: 老朽一觉睡到天亮。, break_by: [snuff], fallback: l2, details: {睡在哪屋？: 东厢房。, 谁能作证？: 老朽独宿。}}
      l2: {target: a, claim: 是进去查了查火烛，什么也没碰。, break_by: [note], details: {待了多久？: 一盏茶工夫。, 匣子还好吗？: 盖得好好的。}}
  shun:
    name: 小顺
    intro: 十六岁的学徒。
    persona: 嘴快胆小。
    asides: {你学徒几年了？: 两年半。, 平日干什么活？: 扫地，叠衣裳。, 有工钱吗？: 只管饭。, 你识字吗？: 认得几百个。, 胡朝奉待你怎样？: 戒尺打得疼。, 老耿人怎么样？: 常给我烤白薯。, 你疑心谁？: 小的不敢乱说。}
    beliefs:
      found: {state: known, says: 五更点库，匣子是空的。, values: {when: 五更}, origin: seen, details: {你告诉谁了？: 跑去喊了东家。, 还少了别的珠宝吗？: 一件不少。}}
      b: {state: concealed, says: 二更我拿了件当的棉袄给娘送去。, values: {when: 二更}, details: {你娘怎么了？: 冻得直咳嗽。, 棉袄从哪拿的？: 柜台底下，还没入库。}}
    lies:
      l1: {target: b, claim: 小的整宿没离铺盖。, break_by: [shoe], fallback: l2, details: {铺盖在哪？: 柜台后头。, 起过夜吗？: 一回也没有。}}
      l2: {target: b, claim: 就空着手出去吃了碗馄饨。, break_by: [tag], details: {哪家摊子？: 桥头那家。, 花了几文？: 四文。}}
  geng:
    name: 老耿
    intro: 守夜的更夫。
    persona: 粗声大气。
    asides: {你从前做什么？: 在绿营当兵。, 多大岁数了？: 六十一。, 你喝酒吗？: 当值不喝。, 腿怎么瘸的？: 马踩的。, 胡朝奉为人怎样？: 近来老叹气。, 小顺为人怎样？: 孝顺孩子。, 你疑心谁？: 准是飞贼。}
    beliefs:
      c: {state: known, says: 俺整夜守在前门。, details: {有人叫门吗？: 没有。, 看得见后门吗？: 隔着两进院，看不见。}}
      noise: {state: believes, says: 有人翻后墙，踩掉了瓦。, corrected_by: [tile], corrected_says: 原来是猫碰掉的瓦。, details: {看见人了吗？: 光听见响。, 响了几声？: 就一声。}}
solution: {culprit: hu, proof: [snuff, note], story: 胡朝奉为还儿子的赌债，三更开库，将玉璧卖给了古董商。}
