# Written by a model that had not seen the code.
format: 1
language: zh
title: 答辩前夜
briefing: 答辩前夜，研究生林悦存数据的硬盘从实验室消失了。你是学院辅导员，要在中午前问清楚。
places:
  lab: {name: 实验室}
  hall: {name: 走廊}
  desk: {name: 门卫室}
facts:
  found: {topic: 谁发现硬盘不见了, cues: [发现, 丢失, 早上, 不见], truth: 林悦早上七点发现抽屉空了。}
  data: {topic: 硬盘里有什么, cues: [数据, 内容, 备份, 文件], truth: 里面是全组的原始数据。}
  door: {topic: 实验室怎么进, cues: [门禁, 刷卡, 权限], truth: 进门要刷本人的卡。}
  light: {topic: 半夜的亮光是什么, cues: [灯, 亮着, 窗户], truth: 是培养箱的定时灯。, traces: [timer]}
  a: {topic: 周凯昨晚在哪, cues: [在哪, 干什么, 行踪], about: [zhou], truth: 周凯23:10拿走硬盘。, traces: [log, disk]}
  b: {topic: 许曼昨晚在哪, cues: [在哪, 干什么, 行踪], about: [xu], truth: 许曼在会议室参加公司面试。, traces: [cup, mail]}
  c: {topic: 王师傅昨晚在哪, cues: [在哪, 值班, 行踪], about: [wang], truth: 王师傅在门卫室值班。}
  row: {topic: 组里有没有矛盾, cues: [吵架, 过节, 关系], truth: 林悦说周凯的结果重复不出来。}
evidence:
  timer: {name: 定时器, found_in: lab, text: 培养箱的灯每天凌晨两点自动亮起。}
  log: {name: 门禁记录, found_in: desk, text: 23:10周凯刷卡进入实验室。}
  disk: {name: 硬盘, found_in: hall, text: 锁在周凯的指纹储物柜里，贴着林悦的名字。}
  cup: {name: 奶茶杯, found_in: hall, text: 许曼的外卖，昨晚十点送到本楼。}
  mail: {name: 面试通知, found_in: lab, text: 许曼，视频面试定于22:30。}
  memo: {name: 组会纪要, found_in: lab, text: 答辩后将核查全组原始数据。}
suspects:
  zhou:
    name: 周凯
    aliases: [师兄]
    intro: 博士五年级。
    persona: 疲惫而客气。
    asides: {你研究什么？: 水稻抗旱。, 毕业后想去哪？: 找个高校。, 导师对你好吗？: 一个月见一回。, 有什么爱好？: 以前打球。, 你觉得许曼怎么样？: 心思不在科研上。, 你跟王师傅熟吗？: 点头之交。, 你怀疑谁？: 也许是她自己放忘了。}
    beliefs:
      data: {state: known, says: 全组的原始数据都在里面。, details: {有备份吗？: 服务器坏了，没有。, 有密码吗？: 没设。}}
      door: {state: known, says: 得刷自己的卡。}
      a: {state: concealed, says: 23:10我进去把硬盘拿走了。, values: {when: "23:10"}, details: {为什么这么做？: 我改过一张图，怕查。, 删了没有？: 没下得去手。}}
    lies:
      l1: {target: a, claim: 我一晚上都在宿舍。, break_by: [log], fallback: l2, details: {在宿舍做什么？: 改论文。, 室友在吗？: 他回家了。}}
      l2: {target: a, claim: 我只是回去取充电器。, break_by: [disk], details: {待了多久？: 两分钟。, 开过抽屉吗？: 没开过。}}
  xu:
    name: 许曼
    intro: 研二学生。
    persona: 语速快，爱吐槽。
    asides: {你为什么读研？: 我妈让的。, 老家哪里？: 长沙。, 补助多少？: 一个月八百。, 林悦人怎么样？: 较真，但人好。, 周凯人怎么样？: 延毕快把他逼疯了。, 王师傅人怎么样？: 老帮我收快递。, 你觉得是谁？: 肯定是懂行的。}
    beliefs:
      found: {state: known, says: 林悦早上七点发现抽屉空了。, details: {她什么反应？: 蹲在地上哭。, 抽屉锁了吗？: 从来不锁。}}
      row: {state: known, says: 林悦说师兄的结果重复不出来。, origin: seen, details: {哪天说的？: 上周组会。, 他怎么回应？: 脸都白了。}}
      b: {state: concealed, says: 我在会议室面试一家公司。, details: {为什么瞒着？: 导师不准实习。, 通过了吗？: 还在等消息。}}
    lies:
      l1: {target: b, claim: 我在校外看电影。, break_by: [cup], fallback: l2, details: {什么片子？: 一个喜剧。, 跟谁去的？: 自己。}}
      l2: {target: b, claim: 好吧，我在楼里背单词。, break_by: [mail], details: {准备什么考试？: 六级。, 背到几点？: 十一点吧。}}
  wang:
    name: 王师傅
    aliases: [门卫, 保安]
    intro: 实验楼门卫。
    persona: 热心，唠叨。
    asides: {干这行多久了？: 八年。, 夜班累吗？: 有收音机就不累。, 孩子多大了？: 上高三。, 以前丢过东西吗？: 净丢雨伞。, 周凯平时怎样？: 总是最后一个走。, 许曼平时怎样？: 嘴甜。, 您怀疑谁？: 不好冤枉孩子。}
    beliefs:
      c: {state: known, says: 我在门卫室值班。, details: {有外人来吗？: 就一个送外卖的。, 监控呢？: 坏了半个月。}}
      light: {state: believes, says: 两点有人在实验室开了灯。, origin: seen, corrected_by: [timer], corrected_says: 嗐，是培养箱的定时灯。, details: {光是什么颜色？: 紫莹莹的。, 上去看了吗？: 没上去。}}
solution: {culprit: zhou, proof: [log, disk], story: 周凯怕改图的事败露，藏起了存着原始数据的硬盘。}
