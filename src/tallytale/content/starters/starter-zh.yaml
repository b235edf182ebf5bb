# 这就是一个完整的世界。改一处，先用 `tallytale pack check 文件` 检查，再用 `tallytale run 文件 --years 1` 跑一年。
format: 1
title: 桂花里鸟会
language: zh
setting: 桂花里的四位街坊天天在公园遛画眉。头笼的金钩只有一只，大家见了面都客气得很。
calendar:
  periods: 24  # 一年的回合数
  months: [一月, 二月, 三月, 四月, 五月, 六月, 七月, 八月, 九月, 十月, 十一月, 十二月]
  parts: [初, 底]
money: {id: yuan, name: 块钱, label: 钱}
rules: {injury: false, upkeep: 60}  # 没有人会受伤；每三个回合花六十块过日子
ranks: [{name: 鸟友}]
attributes: {craft: {name: 手艺}, cunning: {name: 心眼}}  # 0 到 100，常人是 30
scales: {liking: {name: 好感}}  # 人对人的感情，-10 到 10
reactions: {robbed: {liking: -3}, given: {liking: 2}, cheated: {liking: -3}}

places:
  park: {name: 小树林, at: 在小树林里, log: 门卫的登记本}  # 有 log，就查得到谁来过
  teahouse: {name: 茶馆, at: 在茶馆里}
  market: {name: 花鸟市场, at: 在花鸟市场, stock: {yuan: 600}, regrows: {yuan: 300}, yields: {yuan: 140}}

# standings 是人的身份或处境。带 powers 的是职位，在任的人受理告状。
standings:
  chair:
    name: 会长的位子
    says: "{holder}是鸟会会长"
    unique: true
    begins: [succession]
    powers: {fine: 100, restitution: 300, begins: [barred], ends: [champion]}
  champion: {name: 头笼金钩, says: "{holder}的鸟挂头笼", unique: true, begins: [roll], ends: [roll, power],
    began: "{holder}赢得了头笼金钩", ended: "{holder}交出了头笼金钩"}
  barred: {name: 禁赛, says: "{holder}正在禁赛", term: 3, closes: [show], begins: [power],
    began: "{holder}被禁了赛", ended: "{holder}又能参赛了"}  # term 按月算

# 每个行动都是引擎的一种 act，说法由你来定。visit 和 rest 必须有。
actions:
  chat: {act: visit, name: 找人聊鸟}
  rest: {act: rest, name: 在长椅上打盹}
  sell: {act: gather, name: 摆摊卖鸟食, place: market, attribute: craft}
  repay: {act: honour, name: 还钱还人情}
  pinch: {act: steal, name: 摸别人的零钱包, attribute: cunning, amount: 150}
  snoop: {act: investigate, name: 掀别人的笼布, attribute: cunning}
  show:
    act: attempt  # 输赢的后果你来写，成不成看骰子
    name: 赛鸟争头笼
    place: teahouse
    attribute: craft
    chance: 25
    success: [{effect: begin, item: champion}]
    plans: [我要提着笼子上茶馆，让他们听听什么叫画眉。]  # 不接模型时，日记用这些句子
    went_well: [它一开口，满茶馆没人顾得上续水。]
    went_badly: [它憋了半天，学了一声电动车报警。]

characters:
  qian:
    name: 钱守仁
    role: 退休科长
    persona: 谈起养鸟总要讲三点。比赛时从来不掀笼布，说是鸟怕生。
    traits: [vain, sly]
    holdings: {yuan: 600}
    home: park
    attributes: {craft: 20, cunning: 45}
    standings: [{standing: champion}]
    goals: [{kind: standing, about: champion, text: 把金钩传给孙子, actions: [show]}]
    secrets:
      - text: 夺魁那天，我笼子里放的是个小音箱。  # 他自己的说法
        told: 钱守仁夺魁靠的是一个小音箱  # 别人的说法
        traces: [{text: 一个粘着鸟食的小音箱, place: park}]  # 搜得出来的东西
        known_by: [ma]
        offence: true  # 会长可以为此处罚他
  luo:
    name: 罗玉芬
    role: 退休护士
    persona: 连拿了六年第二，逢人就说自己一点也不在乎。
    traits: [diligent, curious]
    holdings: {yuan: 300}
    home: park
    attributes: {craft: 55, cunning: 35}
    relationships: {qian: {liking: -6}}
    goals: [{kind: standing, about: champion, text: 堂堂正正挂一回头笼, actions: [show, snoop]}]
  yan:
    name: 严桂英
    role: 退休教导主任
    persona: 鸟会章程倒背如流，只可惜不能再请家长。
    traits: [honest, curious]
    holdings: {yuan: 400}
    home: teahouse
    attributes: {craft: 35, cunning: 45}
    standings: [{standing: chair}]
  ma:
    name: 马小六
    role: 修手机的
    persona: 养的鸟从没叫过。教钱守仁连过一回蓝牙，从此见了他就笑。
    traits: [greedy, sly, sociable]
    holdings: {yuan: 100}
    home: park
    attributes: {craft: 25, cunning: 50}
