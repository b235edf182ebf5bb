# Written and labelled by a model that had not seen the code. The questions were written before it read the case's details.
case: pharmacy
conversations:
- with: doctor
  turns:
  - say: 顾大夫您好，打扰了。
    answers: []
    may:
    - <intro>
  - say: 请问您在这儿坐堂多少年了？
    answers:
    - <intro>
    may:
    - 老朽祖籍徽州，十四岁背汤头歌，如今六十有七，老伴走了五年了。
  - say: 昨天晚上您都在做些什么？
    answers:
    - 老朽整晚在楼上看书，不曾下楼。
  - say: 有人能替您作证吗？
    answers:
    - 孤灯一盏而已。
  - say: 今早是怎么发现人参被调包的？
    answers: []
    may:
    - <briefing>
  - say: 您知道企鹅为什么不会飞吗？
    answers: []
    off_topic: true
  - say: 库房的钥匙平时由谁保管？
    answers:
    - 钥匙两把，老朽一把，钱婶一把。
    - 拴在裤腰上，睡觉也不解。
    may:
    - 从来不曾。
  - say: 那支参能值多少银子？
    answers:
    - 赵老爷出八百大洋。
  - say: 您看小满这孩子品行如何？
    answers:
    - 鼻子灵，是块料，可惜坐不住。
  - say: 请问去巴黎要办什么签证？
    answers: []
    off_topic: true
  - say: 依您看，参会到哪里去了呢？
    answers: []
  - say: 多谢您，您先歇着。
    answers: []
- with: clerk
  turns:
  - say: 昨晚在哪
    answers:
    - 我在账房对账，门都没出。
  - say: 几点走的
    answers:
    - 灯油熬干为止。
    may:
    - 我在账房对账，门都没出。
    - <when>
  - say: 谁能证明
    answers: []
    may:
    - 我在账房对账，门都没出。
    - <origin>
  - say: 钥匙谁有
    answers: []
  - say: 世界杯谁赢了
    answers: []
    off_topic: true
  - say: 参多少钱
    answers: []
  - say: 买主是谁
    answers: []
  - say: 顾大夫昨晚干嘛了
    answers: []
    may:
    - 脉号得好，就是见了穷人不收钱，叫我怎么做账！
  - say: 你怎么知道
    answers: []
    may:
    - <origin>
  - say: 月亮离地球多远
    answers: []
    off_topic: true
  - say: 你在撒谎
    answers: []
    may:
    - 我在账房对账，门都没出。
  - say: 是不是你拿的
    answers: []
    may:
    - 我在账房对账，门都没出。
- with: boy
  turns:
  - say: 嗨 小满别紧张
    answers: []
    may:
    - <intro>
  - say: 你咋来这当学徒的啊
    answers:
    - 俺十五，家里排老四，地不够种，舅舅就把俺送来了。
    may:
    - <intro>
  - say: 昨晚上你跑哪去了
    answers:
    - 俺一直守着炉子搅梨膏。
  - say: 真的假的 一晚上都没出去？
    answers:
    - 俺一直守着炉子搅梨膏。
    may:
    - 就一只花猫。
    - 三个钟头，手不能停。
  - say: 昨天下雨了是吧
    answers:
    - 雨下了一整宿。
  - say: 啥时候停的
    answers:
    - 雨下了一整宿。
    may:
    - <when>
  - say: 你玩王者荣耀不
    answers: []
    off_topic: true
  - say: 晚上听见啥动静没
    answers: []
    may:
    - 雨下了一整宿。
  - say: 钱婶对你咋样
    answers:
    - 骂得凶，可俺的棉袄是她缝的。
  - say: 手机老是卡咋办
    answers: []
    off_topic: true
  - say: 那你昨晚看到钱婶没
    answers:
    - 钱婶昨晚出过门，今早俺扫地捡着这张纸。
  - say: 行吧谢啦
    answers: []
- with: clerk
  turns:
  - say: 钱婶，早上好啊。
    answers: []
    may:
    - <intro>
  - say: 铺子最近生意怎么样？
    answers:
    - 对街开了西药房，你说好不好？
  - say: 今天早上是谁打开匣子的？
    answers:
    - 今早七点我一开匣子，里头是根桔梗！
  - say: 当时还有谁在场？
    answers: []
    may:
    - 今早七点我一开匣子，里头是根桔梗！
  - say: 你觉得猫和狗哪个聪明？
    answers: []
    off_topic: true
  - say: 最后一次见到那支参是什么时候？
    answers: []
    may:
    - 今早七点我一开匣子，里头是根桔梗！
  - say: 小满昨天夜里在什么地方？
    answers: []
    may:
    - 一顿三碗饭，一天打两只碗。
  - say: 他会不会偷偷进过细料库？
    answers: []
    may:
    - 连道划痕都没有。
    - 一顿三碗饭，一天打两只碗。
  - say: 你家里还有什么人？
    answers:
    - 二十八守寡，靠一把算盘拉扯大两个儿子，没求过谁。
  - say: 钢琴一共有几个键？
    answers: []
    off_topic: true
  - say: 你觉得谁最可疑？
    answers: []
  - say: 好的，麻烦你了。
    answers: []
- with: doctor
  turns:
  - say: 说说你自己
    answers:
    - 老朽祖籍徽州，十四岁背汤头歌，如今六十有七，老伴走了五年了。
    may:
    - <intro>
  - say: 昨夜你进过细料库没有
    answers:
    - 老朽整晚在楼上看书，不曾下楼。
  - say: 我不信，你再好好想想
    answers:
    - 老朽整晚在楼上看书，不曾下楼。
    may:
    - 孤灯一盏而已。
  - say: 钱婶那会儿在干啥
    answers:
    - 人家的私事，老朽不便多嘴。
  - say: 你亲眼看见的？
    answers: []
    may:
    - 人家的私事，老朽不便多嘴。
    - <origin>
  - say: 火星上有水吗
    answers: []
    off_topic: true
  - say: 昨晚那场雨下了多久
    answers:
    - 雨是八点落的，十点便住了。
  - say: 桔梗和人参长得很像吗
    answers: []
  - say: 你最近缺钱吗
    answers: []
  - say: 为什么？
    answers: []
  - say: 推荐个好看的电影
    answers: []
    off_topic: true
  - say: 小满昨晚人呢
    answers: []
