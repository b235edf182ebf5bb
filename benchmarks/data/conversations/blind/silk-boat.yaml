# Written and labelled by a model that had not seen the code. The questions were written before it read the case's details.
case: silk-boat
conversations:
- with: agent
  turns:
  - say: 沈管事，幸会。
    answers: []
    may:
    - <intro>
  - say: 您在绸庄做了多久了？
    answers:
    - 在下湖州人，十二岁进绸庄扫地，熬了二十六年才穿上长衫。
    may:
    - <intro>
  - say: 请问昨天夜里您在什么地方？
    answers:
    - 在下晕船，一夜躺着没起身。
  - say: 可有人能证实？
    answers:
    - 在下独住，无人可证。
  - say: 今早点货时是什么情形？
    answers:
    - 天亮我们三人一同点货，独少那一匹。
    may:
    - 一百二十匹。
  - say: 您知道长颈鹿一天睡几个小时吗？
    answers: []
    off_topic: true
  - say: 这匹云锦是哪里织的，要送给谁？
    answers:
    - 那是知府大人订的，值三百两。
  - say: 它值多少钱？
    answers:
    - 那是知府大人订的，值三百两。
    - <amount>
  - say: 您觉得鲁老大靠得住吗？
    answers:
    - 掌舵是把好手，嗓门若小些就更好了。
    may:
    - 同船共渡，在下不好背后议论船家。
  - say: 请问电脑怎么重装系统？
    answers: []
    off_topic: true
  - say: 您认为云锦如今在哪儿？
    answers: []
  - say: 多谢，叨扰了。
    answers: []
- with: captain
  turns:
  - say: 昨夜你在哪
    answers:
    - 老子在船头守了一整夜。
  - say: 一整夜？
    answers:
    - 老子在船头守了一整夜。
    may:
    - 有烧酒，冷个屁。
    - <when>
  - say: 为啥停在枫桥
    answers:
    - 是沈管事非要在枫桥过夜。
    - 说头晕，受不得夜航。
  - say: 谁的主意
    answers:
    - 是沈管事非要在枫桥过夜。
    may:
    - 说头晕，受不得夜航。
  - say: 比特币还会涨吗
    answers: []
    off_topic: true
  - say: 听到水声没
    answers: []
  - say: 什么时辰
    answers: []
  - say: 沈管事夜里干什么了
    answers: []
  - say: 你怎么知道的
    answers: []
    may:
    - <origin>
  - say: 一光年有多长
    answers: []
    off_topic: true
  - say: 你没说实话
    answers: []
    may:
    - 老子在船头守了一整夜。
  - say: 云锦藏哪了
    answers: []
- with: cook
  turns:
  - say: 姑娘你好呀
    answers: []
    may:
    - <intro>
  - say: 你哪里人 咋上船烧饭了
    answers:
    - 我是太湖边采菱长大的，十九啦，前年发大水才上船讨生活。
    may:
    - <intro>
  - say: 昨晚上你干啥呢
    answers:
    - 我洗完碗就睡了，一觉到天亮。
  - say: 有人看见你不
    answers: []
    may:
    - 我洗完碗就睡了，一觉到天亮。
    - 灶边的草席上。
  - say: 半夜水里是不是扑通一声
    answers:
    - 夜里扑通一声，准是贼跳河跑了。
  - say: 那是啥东西啊
    answers:
    - 夜里扑通一声，准是贼跳河跑了。
  - say: 你喜欢周杰伦吗
    answers: []
    off_topic: true
  - say: 鲁老大晚上在哪呢
    answers:
    - 老大夜里不在船上，今早他褂子里掉出这个。
  - say: 沈管事这人咋样
    answers:
    - 讲究得很，筷子都要烫两遍。
  - say: 恐龙咋灭绝的
    answers: []
    off_topic: true
  - say: 你觉的是谁偷的
    answers: []
    may:
    - 夜里扑通一声，准是贼跳河跑了。
  - say: 好嘞谢谢啊
    answers: []
- with: captain
  turns:
  - say: 船家，辛苦了。
    answers: []
    may:
    - <intro>
  - say: 你跑船多少年了？
    answers:
    - 老子生在船上，四十八年了，睡不晃的床反倒睡不着。
    may:
    - 三十年，我爹传下来的。
    - <intro>
  - say: 早上是谁先发现少了货的？
    answers:
    - 天亮一块儿点的货，数了三遍都少一匹。
  - say: 货舱平时上锁吗？
    answers: []
    may:
    - 好好的。
  - say: 奥运会几年办一次？
    answers: []
    off_topic: true
  - say: 你知道那匹锦是什么来头吗？
    answers: []
  - say: 夜里有没有别的船靠过来？
    answers:
    - 连只鸭子都没有。
  - say: 阿菱昨晚在做什么？
    answers: []
  - say: 这姑娘人怎么样？
    answers:
    - 好丫头，撑起篙来顶个后生。
  - say: 披萨是哪国人发明的？
    answers: []
    off_topic: true
  - say: 你是不是欠了别人的钱？
    answers: []
  - say: 行，先问到这里。
    answers: []
- with: agent
  turns:
  - say: 你是干什么的
    answers:
    - <intro>
    - 在下湖州人，十二岁进绸庄扫地，熬了二十六年才穿上长衫。
  - say: 昨晚去过货舱吗
    answers:
    - 在下晕船，一夜躺着没起身。
  - say: 少来，押货的能不去看货？
    answers:
    - 在下晕船，一夜躺着没起身。
    may:
    - 在下独住，无人可证。
  - say: 船怎么不接着走
    answers: []
  - say: 夜里有什么响动吗
    answers: []
  - say: 南极有多冷
    answers: []
    off_topic: true
  - say: 阿菱那丫头昨晚在哪
    answers: []
  - say: 你亲眼见的？
    answers: []
    may:
    - <origin>
  - say: 货丢了谁来赔
    answers:
    - 照契约，是船家赔。
  - say: 为什么
    answers: []
    may:
    - 照契约，是船家赔。
  - say: 教我两句英语
    answers: []
    off_topic: true
  - say: 鲁老大半夜下过船没有
    answers:
    - 同船共渡，在下不好背后议论船家。
