# 这是一个可以直接玩的小案子。每次改一点，改完就运行
#   tallytale case check 文件名
# 键后面的冒号、列表里的逗号要用半角；正文里的标点用全角即可。
format: 1
title: 寿桃不见了
language: zh
briefing: 离开席还有一个钟头，堂屋里的大寿桃不见了。有钥匙的只有两个人。

places:  # 搜查一个地点，会读到它的 text，并找到那里的证物
  hall: {name: 堂屋, text: 红烛、寿幛，还有一只空托架。}
  porch: {name: 门廊, text: 一排挂钩，一块记事的小黑板。}
  shed:
    name: 花房
    needs: [gardener/visit]  # 花匠就这件事说了实话，这里才会出现
    text: 一股泥土味，隐约还有豆沙香。

facts:  # 真相。topic 玩家一开始就看得到，别把答案写进去。
  visit:
    topic: 谁进过堂屋
    cues: [你在哪, 行踪, 不在场证明, 进屋, 进去]  # 玩家可能用的其他说法
    truth: 花匠14:00进了堂屋。
    about: [gardener]  # 这件事关系到谁；问“你”或提到名字时用得上
    traces: [bootprint, glove]  # 这件事留下的证物
  alarm:
    topic: 几点发现的
    cues: [发觉, 不见了, 没了, 喊人]
    truth: 管家14:30发现托架空了。
    traces: [note]
  theft:
    topic: 寿桃的下落
    cues: [偷, 贼, 拿走, 吃掉]
    truth: 花匠把寿桃端回了花房。
    traces: [plate]

evidence:
  bootprint: {name: 泥脚印, aliases: [脚印], found_in: hall, text: 门槛里边有半个胶靴印。}
  glove: {name: 线手套, aliases: [手套], found_in: hall, text: 掉在托架底下，拇指上沾着豆沙。}
  note: {name: 管家的留言, aliases: [留言], found_in: porch, text: "14:30，寿桃不见，开席推迟。"}
  plate: {name: 青花盘, aliases: [盘子], found_in: shed, text: 正是盛寿桃的盘子，上面还剩半个。}

suspects:
  gardener:
    name: 花匠
    intro: 在这家侍弄了二十年花草。  # 给玩家看
    persona: 慢性子，有戒心，爱说冷话。  # 给模型看：只写腔调，不写秘密
    beliefs:  # 没列出的事，他就不知道
      visit:
        state: concealed
        says: 我14:00进了屋，一直走到供桌跟前。  # 最后一个谎被戳穿后，他这样承认
        values: {who: gardener, where: hall, when: "14:00"}  # 可不写；用于时间线
      alarm:
        state: believes  # 真心记错了
        says: 管家是15:00喊起来的。
        corrected_by: [note, steward/alarm]  # 证物，或用“嫌疑人/事实”表示一句真话
        corrected_says: 那就是14:30。我的表走得快。
      theft: {state: concealed}  # 没有谎可戳，他就永远不说
    lies:  # 谎言一层套一层，每层都要另一条线索才戳得穿
      outside: {target: visit, claim: 我一直在月季地里。, break_by: [bootprint, glove], fallback: doorway}
      doorway: {target: visit, claim: 我只在门口探了探头。, break_by: [glove]}
    lines:  # 可不写；不能带任何案情
      unknown: [说不好。, 这可问住我了。]
      admits: [他摘下了草帽。]
  steward:
    name: 管家
    intro: 今天的寿宴由她张罗。
    persona: 利落，厚道。
    beliefs:
      visit: {state: known, says: 我一直在大门口迎客，出事前没进去过。}
      alarm: {state: known, says: "我14:30发现托架空了。", values: {who: steward, where: hall, when: "14:30"}}

solution:
  culprit: gardener
  proof: [gardener/visit, plate]  # 指认时这些缺一不可
  confession: “今天也是我的生日。”他说，“二十年了，没人问过。”
  epilogue: 开席时，桌上添了一副碗筷。
