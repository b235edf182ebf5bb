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
  absence:
    topic: 管家当时在哪儿
    cues: [你在哪, 行踪, 不在场证明]
    truth: 管家溜到隔壁打了几圈麻将。
    about: [steward]
    traces: [diary, slip]
  theft:
    topic: 寿桃的下落
    cues: [偷, 贼, 拿走, 吃掉]
    truth: 花匠把寿桃端回了花房。
    traces: [plate]

evidence:
  bootprint: {name: 泥脚印, aliases: [脚印], found_in: hall, text: 门槛里边有半个胶靴印。}
  glove: {name: 线手套, aliases: [手套], found_in: hall, text: 掉在托架底下，拇指上沾着豆沙。}
  note: {name: 管家的留言, aliases: [留言], found_in: porch, text: "14:30，寿桃不见，开席推迟。"}
  diary: {name: 礼簿, found_in: porch, text: 午后来的客人都是自己签的名，有一位还添了一句：门口怎么没人？}
  slip:
    name: 欠条
    given_with: gardener/absence  # 他说出这句真话时，一并交给玩家
    text: "管家的笔迹：14:10，牌桌上欠隔壁王太太五十元。"
  plate: {name: 青花盘, aliases: [盘子], found_in: shed, text: 正是盛寿桃的盘子，上面还剩半个。}

suspects:
  gardener:
    name: 花匠
    intro: 在这家侍弄了二十年花草。  # 给玩家看
    persona: 慢性子，有戒心，爱说冷话。  # 给模型看：只写腔调，不写秘密
    asides:  # 闲话：一问一答，随时可问，不算线索
      你喜欢这份活儿吗？: 还行。花不会使唤人。
      你觉得管家这人怎么样？: 什么都管，就是分不清韭菜和兰花。
    beliefs:  # 没列出的事，他就不知道
      visit:
        state: concealed
        says: 我14:00进了屋，一直走到供桌跟前。  # 最后一个谎被戳穿后，他这样承认
        values: {who: gardener, where: hall, when: "14:00"}  # 可不写；用于时间线
        details:  # 追问：这句话说出口，才问得到
          先前为什么撒谎？: 寿桃刚丢，我说我进去过？我是慢，不是傻。
          你看见什么人没有？: 就画上一个老寿星。
      alarm:
        state: believes  # 真心记错了
        says: 管家是15:00喊起来的。
        corrected_by: [note, steward/alarm]  # 证物，或用“嫌疑人/事实”表示一句真话
        corrected_says: 那就是14:30。我的表走得快。
      absence: {state: known, says: 管家从巷子里一路小跑回来，掉了这张纸。, origin: seen}
      theft: {state: concealed}  # 没有谎可戳，他就永远不说
    lies:  # 谎言一层套一层，每层都要另一条线索才戳得穿
      outside:
        target: visit
        claim: 我一直在月季地里。
        break_by: [bootprint, glove]
        fallback: doorway
        origin: done  # 用来回答“你怎么知道的？”
        details:  # 谎言的细节也是谎言，谎一破就跟着作废
          你在那儿做什么？: 剪枝，捉虫。
          有谁能作证？: 你问月季去。
      doorway: {target: visit, claim: 我只在门口探了探头。, break_by: [glove]}
    reactions:  # 见到某件证物时说的话
      plate: 你进过我的花房了。
    lines:  # 可不写；不能带任何案情
      unknown: [说不好。, 这可问住我了。]
      stands_by: [我就是这么说的。]  # 被质疑时
      no_more: [就这些。]  # 追问没有答案时
      admits: [他摘下了草帽。]
  steward:
    name: 管家
    intro: 今天的寿宴由她张罗。
    persona: 利落，厚道。
    asides:
      你喜欢这份活儿吗？: 喜欢。一天不操心，我浑身难受。
      你觉得花匠这人怎么样？: 老实人。跟花说的话，比跟人说的多。
    beliefs:
      visit: {state: known, says: 出事以前，我一下午都没进过堂屋。}
      alarm:
        state: known
        says: 我14:30发现托架空了。
        values: {who: steward, where: hall, when: "14:30"}
        origin: seen
        details:  # 真话也要有细节，不然一有细节就知道是谎
          然后你做了什么？: 喊了一嗓子，又去门廊留了言。
          有谁能作证？: 没有，屋里就我一个。
      absence:
        state: concealed
        says: 我在隔壁打麻将，快14:30才回来。
        details:
          先前为什么撒谎？: 家里不许耍钱，这规矩是我定的。
          有谁能作证？: 王太太。赢了我的钱，她忘不了。
    lies:  # 清白的人也要有两层谎，不然谁改口再骗，谁就是真凶
      greeting:
        target: absence
        claim: 我一直在大门口迎客。
        break_by: [diary, slip]
        fallback: borrowing
        origin: done
        details:
          你都迎了哪些客人？: 三姑六姨的，哪记得过来。
          有谁能作证？: 客人只顾着往里走，谁留意我呀。
      borrowing: {target: absence, claim: 我只是去隔壁借了几条板凳。, break_by: [slip]}

solution:
  culprit: gardener
  proof: [gardener/visit, plate]  # 指认时这些缺一不可
  alternatives: [[glove, plate], [bootprint, plate]]  # 举齐其中任何一组也行
  story: 14:00，花匠走进堂屋，把寿桃端回了花房。本该照应里外的管家，那时正在隔壁打麻将。  # 无论输赢，结局都会讲
  confession: “今天也是我的生日。”他说，“二十年了，没人问过。”
  epilogue: 开席时，桌上添了一副碗筷。
