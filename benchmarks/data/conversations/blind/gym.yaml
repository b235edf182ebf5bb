# Written and labelled by a model that had not seen the code. The questions were written before it read the case's details.
case: gym
conversations:
- with: coach
  turns:
  - say: 教练你好。
    answers: []
    may:
    - <intro>
  - say: 请问昨晚关门以后你在做什么？
    answers:
    - 我一直在力量区
  - say: 有谁能证明吗？
    answers: []
    may:
    - 我一直在力量区
    - 戴着耳机
  - say: 你是几点离开的？
    answers: []
    may:
    - 我一直在力量区
    - <when>
  - say: 长颈鹿一天睡几个小时？
    answers: []
    off_topic: true
  - say: 展柜的密码都有谁知道？
    answers: []
  - say: 那块金牌值多少钱？
    answers:
    - 那牌子是足金
  - say: 你当私教几年了？
    answers: []
    may:
    - 吉林的
    - <intro>
  - say: 能推荐一部科幻电影吗？
    answers: []
    off_topic: true
  - say: 你昨晚见到方姐了吗？
    answers: []
    may:
    - 我一直在力量区
    - 戴着耳机
  - say: 你觉得小鹿靠得住吗？
    answers:
    - 老妹儿
  - say: 多谢，打扰了。
    answers: []
- with: front
  turns:
  - say: 昨晚在哪
    answers:
    - 我一直在电脑
  - say: 然后呢
    answers: []
    may:
    - 五六十份
    - 我一直在电脑
  - say: 谁发现的
    answers:
    - 我早上八点
  - say: 几点
    answers:
    - 我早上八点
    - <when>
  - say: 监控拍到没
    answers:
    - 监控上周
  - say: 为什么
    answers:
    - 老板嫌配件贵
  - say: 火星上有水吗
    answers: []
    off_topic: true
  - say: 密码你知道吗
    answers:
    - 密码只有员工
  - say: 大鹏昨晚干嘛了
    answers: []
    may:
    - 我一直在电脑
  - say: 油价又涨了？
    answers: []
    off_topic: true
  - say: 是不是你偷的
    answers: []
    may:
    - 我一直在电脑
  - say: 没事了
    answers: []
- with: member
  turns:
  - say: 方姐好呀
    answers: []
    may:
    - <intro>
  - say: 都打烊了你咋还没走啊
    answers:
    - 打烊后我在
  - say: 不会吧 你骗我的吧
    answers:
    - 打烊后我在
    may:
    - 六公里整
    - 靠窗那台
  - say: 前台小姑娘那时候在干啥
    answers: []
    may:
    - 打烊后我在
  - say: 你亲眼看见的？
    answers: []
    may:
    - <origin>
  - say: 饺子煮几分钟能熟
    answers: []
    off_topic: true
  - say: 那牌子是纯金的嘛
    answers:
    - 足金，价值
  - say: 你平时是做啥工作的
    answers:
    - 四十六岁
    - <intro>
  - say: 大鹏这人咋样啊
    answers:
    - 专业过硬
  - say: 猫为啥怕黄瓜
    answers: []
    off_topic: true
  - say: 金排现在在哪你知道不
    answers: []
  - say: 好嘞谢谢姐
    answers: []
- with: front
  turns:
  - say: 早上好，方便聊两句吗？
    answers: []
    may:
    - <intro>
  - say: 你在这里主要负责什么？
    answers:
    - <intro>
    may:
    - 我二十三
  - say: 今天早上是怎么发现奖牌不见的？
    answers:
    - 我早上八点
  - say: 柜子有被撬过的痕迹吗？
    answers:
    - 没有，柜门
  - say: 店里的摄像头昨晚开着吗？
    answers:
    - 监控上周
  - say: 这事还有谁知道？
    answers:
    - 员工群里
  - say: 巴西的首都是哪里？
    answers: []
    off_topic: true
  - say: 方律师昨晚待到什么时候？
    answers: []
  - say: 你和大鹏关系好吗？
    answers:
    - 鹏哥超仗义
  - say: 学钢琴从几岁开始比较好？
    answers: []
    off_topic: true
  - say: 你认为金牌可能被藏在哪里？
    answers: []
  - say: 谢谢你，帮了大忙。
    answers: []
- with: coach
  turns:
  - say: 这儿出什么事了
    answers:
    - <briefing>
  - say: 十点以后你人在哪
    answers:
    - 我一直在力量区
  - say: 少来，你在撒谎
    answers:
    - 我一直在力量区
  - say: 你进过办公室没有
    answers:
    - 我一直在力量区
  - say: 监控录像能调出来吗
    answers:
    - 监控坏了
  - say: 唐朝有多少个皇帝
    answers: []
    off_topic: true
  - say: 小鹿下班后在忙什么
    answers: []
    may:
    - 我一直在力量区
    - 戴着耳机
  - say: 你听谁说的
    answers: []
    may:
    - <origin>
  - say: 你最近缺钱吗
    answers: []
  - say: 电脑蓝屏怎么修
    answers: []
    off_topic: true
  - say: 你看是谁拿走了金牌
    answers: []
  - say: 回头再找你
    answers: []
