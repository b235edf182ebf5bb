# Written and labelled by a model that had not seen the code. The questions were written before it read the case's details.
case: hotpot
conversations:
  - with: luo
    turns:
      - {say: "罗经理，生意兴隆啊", answers: []}
      - {say: "说下咋个发现方子丢了的", answers: ["今早老板娘一开盒子，空的。"]}
      - {say: "几点钟的事", answers: [], may: ["今早老板娘一开盒子，空的。"]}
      - {say: "盒子钥匙谁有", answers: []}
      - {say: "昨晚关门以后你去哪了", answers: ["一打烊我就回家了。"]}
      - {say: "几点走的", answers: [], may: ["一打烊我就回家了。"]}
      - {say: "家里有人能证明不", answers: ["都睡了。"]}
      - {say: "你在店里干了几年了", answers: ["六年。"]}
      - {say: "谭大勇这人靠得住吗", answers: ["脾气比锅还烫。"]}
      - {say: "成都到重庆高铁好久", answers: [], off_topic: true}
      - {say: "对门那家店你熟不熟", answers: []}
      - {say: "好的谢了", answers: []}
  - with: tan
    turns:
      - {say: "谭师傅忙着呢", answers: []}
      - {say: "那个秘方长啥样，有几份", answers: ["就一本手抄的。"]}
      - {say: "你背得下来不", answers: ["香料都是老板娘配好给我。"]}
      - {say: "有没有人打这方子的主意", answers: ["红鼎一直想买方子。"]}
      - {say: "出多少钱", answers: ["五万。"]}
      - {say: "老板娘答应了吗", answers: ["拿扫把撵出去了。"]}
      - {say: "昨晚下班你干啥去了", answers: ["我打麻将去了。"]}
      - {say: "跟哪几个", answers: ["茶馆里凑的。"]}
      - {say: "赢了还是输了", answers: ["输了八十。"]}
      - {say: "你对罗经理有啥看法", answers: ["笑面虎。"]}
      - {say: "Python怎么装", answers: [], off_topic: true}
      - {say: "就是你偷的吧", answers: []}
  - with: zhang
    before: ["search kitchen"]
    turns:
      - {say: "嬢嬢好", answers: []}
      - {say: "你昨晚上在哪里哦", answers: ["我在后巷洗碗。"]}
      - {say: "洗到几点", answers: ["十一点。"]}
      - {say: "看到啥可疑的人没得", answers: ["后巷有个贼在踩点。"]}
      - {say: "长啥样", answers: ["高个子，戴口罩。"]}
      - {say: "你咋晓得他是贼", answers: ["<origin>"]}
      - {say: "废油回收单上写了，那是收油的工人", answers: ["哦，是收废油的嗦。"]}
      - {say: "去阁楼要从哪儿走", answers: ["只有大堂那个楼梯上得去。"]}
      - {say: "啥？再说一遍", answers: ["只有大堂那个楼梯上得去。"]}
      - {say: "您家里还有什么人", answers: []}
      - {say: "洗碗机哪个牌子好", answers: [], off_topic: true}
      - {say: "老板娘待你们怎么样", answers: []}
  - with: luo
    before: ["search bar"]
    turns:
      - {say: "打烊后你真的直接回家了？", answers: ["一打烊我就回家了。"]}
      - {say: "监控拍到你23:30上了楼梯", answers: ["一打烊我就回家了。", "我上楼只是关窗户。"]}
      - {say: "上去干什么", answers: ["我上楼只是关窗户。"], may: ["怕飘雨。"]}
      - {say: "呆了多久", answers: []}
      - {say: "动过那个盒子没有", answers: ["看都没看。"]}
      - {say: "这张五万的收条是你签的吧", answers: ["我上楼只是关窗户。", "是我23:30上去拿的方子。"]}
      - {say: "钱呢", answers: ["还房贷了。"]}
      - {say: "老板娘哪点对不起你", answers: ["许我的股份六年没给。"], may: ["能干，就是抠。"]}
      - {say: "你是不是欠了债", answers: [], may: ["还房贷了。"]}
      - {say: "月球离地球多远", answers: [], off_topic: true}
      - {say: "张嬢嬢会不会偷", answers: ["爱摆龙门阵。"], may: ["后厨人杂。"]}
      - {say: "你好自为之", answers: []}
  - with: tan
    before: ["search kitchen"]
    turns:
      - {say: "你昨晚到底在那", answers: ["我打麻将去了。"]}
      - {say: "我不信", answers: [], may: ["我打麻将去了。"]}
      - {say: "燃气记录显示你的灶烧到了零点", answers: ["我打麻将去了。", "我留下来给店里吊汤。"]}
      - {say: "快递单上的私房辣酱是咋回事", answers: ["我留下来给店里吊汤。", "我借店里的灶炒辣酱卖。"]}
      - {say: "卖多少钱一瓶", answers: [], may: ["刚够奶粉钱。"]}
      - {say: "老板娘知道吗", answers: []}
      - {say: "红鼎是什么来头", answers: ["红鼎一直想买方子。"]}
      - {say: "他们找过你没", answers: [], may: ["红鼎一直想买方子。"]}
      - {say: "你手艺跟谁学的", answers: ["我老汉。"]}
      - {say: "麻将是谁发明的", answers: [], off_topic: true}
      - {say: "你觉得谁最可疑", answers: ["对门那家。"]}
      - {say: "行了你忙吧", answers: []}
