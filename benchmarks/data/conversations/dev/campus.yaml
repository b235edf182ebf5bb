# Written and labelled by a model that had not seen the code. The questions were written before it read the case's details.
case: campus
conversations:
  - with: zhou
    turns:
      - {say: "周凯，耽误你几分钟", answers: []}
      - {say: "丢的那块盘里存了些啥", answers: ["全组的原始数据都在里面。"]}
      - {say: "有备份吗", answers: ["服务器坏了，没有。"]}
      - {say: "昨天晚上你人在哪儿", answers: ["我一晚上都在宿舍。"]}
      - {say: "有人能证明吗", answers: ["他回家了。"]}
      - {say: "几点回去的", answers: [], may: ["我一晚上都在宿舍。"]}
      - {say: "实验室晚上随便进吗", answers: ["得刷自己的卡。"]}
      - {say: "你觉得林悦这人怎么样", answers: [], may: ["也许是她自己放忘了。"]}
      - {say: "食堂今天有红烧肉没", answers: [], off_topic: true}
      - {say: "你没说实话吧", answers: [], may: ["我一晚上都在宿舍。"]}
      - {say: "是不是你拿的", answers: []}
      - {say: "行，先这样", answers: []}
  - with: xu
    turns:
      - {say: "你好，先介绍下自己吧", answers: ["<intro>"]}
      - {say: "是谁最先发现东西没了的？", answers: ["林悦早上七点发现抽屉空了。"]}
      - {say: "几点？", answers: ["林悦早上七点发现抽屉空了。"]}
      - {say: "抽屉锁了没有", answers: ["从来不锁。"]}
      - {say: "你们组最近有人闹别扭吗", answers: ["林悦说师兄的结果重复不出来。"]}
      - {say: "你怎么知道的", answers: ["<origin>"], may: ["上周组会。"]}
      - {say: "再说一遍？", answers: ["<origin>"], may: ["林悦说师兄的结果重复不出来。", "上周组会。"]}
      - {say: "你昨晚干嘛去了", answers: ["我在校外看电影。"]}
      - {say: "看的什么片子，跟谁去的", answers: ["一个喜剧。", "自己。"]}
      - {say: "你跟周凯关系好吗", answers: ["延毕快把他逼疯了。"]}
      - {say: "推荐个打游戏用的固态硬盘呗", answers: [], off_topic: true}
      - {say: "谢谢配合", answers: []}
  - with: wang
    before: ["search desk"]
    turns:
      - {say: "师傅早啊", answers: []}
      - {say: "您昨儿夜里一直在岗吗", answers: ["我在门卫室值班。"]}
      - {say: "中间打过盹没", answers: [], may: ["我在门卫室值班。"]}
      - {say: "听说半夜楼里有亮光？", answers: ["两点有人在实验室开了灯。"]}
      - {say: "看清是谁了吗", answers: ["没上去。"], may: ["紫莹莹的。"]}
      - {say: "亮了多久", answers: []}
      - {say: "您在这儿干多少年了", answers: ["八年。"]}
      - {say: "周凯这学生平时咋样", answers: ["总是最后一个走。"]}
      - {say: "明天会下雨吗", answers: [], off_topic: true}
      - {say: "硬盘里是什么您知道不", answers: []}
      - {say: "到底出了什么事", answers: ["<briefing>"]}
      - {say: "辛苦您了", answers: []}
  - with: zhou
    before: ["search desk", "search hall"]
    turns:
      - {say: "说说昨晚的行踪", answers: ["我一晚上都在宿舍。"]}
      - {say: "在宿舍干什么", answers: ["改论文。"]}
      - {say: "门禁记录显示你23:10刷卡进了实验室", answers: ["我一晚上都在宿舍。", "我只是回去取充电器。"]}
      - {say: "你去那儿干吗", answers: ["我只是回去取充电器。"]}
      - {say: "待了多久", answers: ["两分钟。"]}
      - {say: "硬盘怎么会在你的指纹储物柜里？", answers: ["我只是回去取充电器。", "23:10我进去把硬盘拿走了。"]}
      - {say: "为什么要这么做", answers: ["我改过一张图，怕查。"]}
      - {say: "你毕业压力很大吧", answers: [], may: ["我改过一张图，怕查。", "找个高校。"]}
      - {say: "昨晚欧冠谁赢了", answers: [], off_topic: true}
      - {say: "许曼有没有可能拿", answers: [], may: ["心思不在科研上。"]}
      - {say: "你还有什么要说的", answers: [], may: ["没下得去手。"]}
      - {say: "好吧", answers: []}
  - with: xu
    before: ["search hall", "search lab"]
    turns:
      - {say: "昨晚你在不在学校", answers: ["我在校外看电影。"]}
      - {say: "真的假的", answers: [], may: ["我在校外看电影。"]}
      - {say: "这杯奶茶是你点的吧，十点送到本楼", answers: ["我在校外看电影。", "好吧，我在楼里背单词。"]}
      - {say: "那这份面试通知呢", answers: ["好吧，我在楼里背单词。", "我在会议室面试一家公司。"]}
      - {say: "哪家公司", answers: [], may: ["我在会议室面试一家公司。"]}
      - {say: "为啥要瞒着", answers: ["导师不准实习。"]}
      - {say: "师兄的实验是不是有问题", answers: ["林悦说师兄的结果重复不出来。"]}
      - {say: "他知道这事吗", answers: ["脸都白了。"], may: ["上周组会。"]}
      - {say: "林悦现在怎么样了", answers: ["蹲在地上哭。"]}
      - {say: "珍珠奶茶怎么煮", answers: [], off_topic: true}
      - {say: "你觉得是谁偷的", answers: ["肯定是懂行的。"]}
      - {say: "别紧张，回去吧", answers: []}
