# Written and labelled by a model that had not seen the code. The questions were written before it read the case's details.
case: studio
conversations:
- with: model
  turns:
  - say: 你好，耽误你几分钟。
    answers: []
    may:
    - <intro>
  - say: 请问午休那段时间你在什么地方？
    answers:
    - 我在化妆间
  - say: 有人能替你作证吗？
    answers:
    - 化妆师中午
  - say: 上午拍得还顺利吗？
    answers:
    - 客户临时
  - say: 你知道企鹅为什么不会飞吗？
    answers: []
    off_topic: true
  - say: 你中午有没有看见豆豆？
    answers: []
    may:
    - 我在化妆间
    - 化妆师中午
  - say: 那大概是几点？
    answers: []
    may:
    - <when>
  - say: 你做模特多久了？
    answers:
    - <intro>
    may:
    - 大连人
  - say: 你跟老崔合得来吗？
    answers:
    - 他打的光
  - say: 红烧肉怎么做才不腻？
    answers: []
    off_topic: true
  - say: 你觉得那张卡现在会在哪儿？
    answers: []
  - say: 谢谢你的配合。
    answers: []
- with: gaffer
  turns:
  - say: 中午在哪
    answers:
    - 我在器材架
  - say: 一直没离开？
    answers:
    - 我在器材架
    may:
    - 我那呼噜
  - say: 谁先发现卡没的
    answers: []
    may:
    - <briefing>
  - say: 有备份吗
    answers:
    - 急什么
  - say: 明天股票涨不涨
    answers: []
    off_topic: true
  - say: 来过外人没
    answers:
    - 中午没外人
  - say: 安琪中午干嘛了
    answers: []
    may:
    - 我在器材架
    - 我那呼噜
  - say: 你怎么知道的
    answers: []
    may:
    - <origin>
  - say: 卡是你拿的吧
    answers: []
    may:
    - 我在器材架
  - say: 月亮离地球多远
    answers: []
    off_topic: true
  - say: 豆豆人咋样
    answers:
    - 勤快孩子
  - say: 行了
    answers: []
- with: assistant
  turns:
  - say: 哈喽豆豆
    answers: []
    may:
    - <intro>
  - say: 你午休跑哪去了呀
    answers:
    - 我去街对面
  - say: 真的假的 我不太信
    answers:
    - 我去街对面
    may:
    - 三杯美式
    - 多，都排
  - say: 照片没往电脑里拷一份吗
    answers:
    - 备份失败了
  - say: 为啥啊
    answers:
    - 硬盘满了
  - say: 最近有啥好玩的手游
    answers: []
    off_topic: true
  - say: 卡不见了是咋发现的
    answers:
    - 我13:30
  - say: 崔师傅中午在干啥
    answers:
    - 崔师傅中午
  - say: 你在这干的开心不
    answers: []
    may:
    - 呃，他上个月
    - 四千五
    - 我学新闻的
  - say: 世界杯谁赢了来着
    answers: []
    off_topic: true
  - say: 纯储卡到底去哪了
    answers: []
    may:
    - 我13:30
    - 趴在地上
  - say: 好吧谢啦
    answers: []
- with: gaffer
  turns:
  - say: 崔师傅，下午好。
    answers: []
    may:
    - <intro>
  - say: 先介绍一下您自己吧。
    answers:
    - 电影厂子弟
    - <intro>
  - say: 今天上午棚里有没有出什么状况？
    answers: []
    may:
    - <briefing>
  - say: 能再说详细一点吗？
    answers: []
  - say: 您午饭是在哪儿吃的？
    answers:
    - 我在器材架
  - say: 您没说实话吧？
    answers:
    - 我在器材架
  - say: 去西藏旅游几月份合适？
    answers: []
    off_topic: true
  - say: 那个小助理休息的时候去了哪里？
    answers: []
    may:
    - 我在器材架
    - 我那呼噜
  - say: 您对安琪印象如何？
    answers:
    - 敬业
  - say: 感冒了能喝咖啡吗？
    answers: []
    off_topic: true
  - say: 要是卡找不回来，片子还有别的存档吗？
    answers:
    - 急什么
  - say: 辛苦您了，再见。
    answers: []
- with: model
  turns:
  - say: 说说吧，到底出了什么事
    answers:
    - <briefing>
    may:
    - 客户临时
  - say: 你最后一次见到存储卡是什么时候
    answers: []
  - say: 中午有没有快递或者外卖的人进棚
    answers: []
    may:
    - 我在化妆间
  - say: 你确定？
    answers: []
  - say: 灯光师那会儿人呢
    answers:
    - 他的事
  - say: 秦始皇是哪年统一的
    answers: []
    off_topic: true
  - say: 你中午碰过相机没有
    answers:
    - 我在化妆间
  - say: 别装了，你根本不在那儿
    answers:
    - 我在化妆间
    may:
    - 化妆师中午
  - say: 你对今天拍的照片满意吗
    answers: []
    may:
    - 客户临时
    - 拍了。违约金
  - say: 帮我算下37乘24
    answers: []
    off_topic: true
  - say: 你怀疑谁
    answers: []
  - say: 先这样吧
    answers: []
