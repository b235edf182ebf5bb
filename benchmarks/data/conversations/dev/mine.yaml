# Written and labelled by a model that had not seen the code. The questions were written before it read the case's details.
case: mine
conversations:
  - with: ma
    turns:
      - {say: "老马，坐，保卫科了解点情况", answers: []}
      - {say: "一共丢了多少钱", answers: ["八千元，下午刚取回来。"]}
      - {say: "谁去取的", answers: [], may: ["你们科长。"]}
      - {say: "都有谁知道钱在柜里", answers: []}
      - {say: "保险柜是被撬开的吗", answers: ["柜子没坏，是拿钥匙开的。"]}
      - {say: "钥匙几把，都在谁手里", answers: ["我和出纳。"]}
      - {say: "昨晚你在什么地方", answers: ["我在礼堂看电影，一直到散场。"]}
      - {say: "跟谁坐一块儿", answers: ["黑，没看清。"]}
      - {say: "你在矿上多少年了", answers: ["六二年。"]}
      - {say: "赵铁柱表现怎么样", answers: ["纪律性差。"]}
      - {say: "怎么减肥最快", answers: [], off_topic: true}
      - {say: "谢谢你的配合", answers: []}
  - with: zhao
    turns:
      - {say: "你叫什么，哪个队的", answers: ["<intro>"]}
      - {say: "昨儿晚上你干啥了", answers: ["我在宿舍蒙头睡觉。"]}
      - {say: "屋里还有别人吗", answers: ["上夜班了。"]}
      - {say: "几点睡的", answers: [], may: ["脑袋疼。"]}
      - {say: "礼堂昨晚演的啥", answers: ["礼堂放《少林寺》，坐办公室的都去。"]}
      - {say: "你咋没去", answers: [], may: ["脑袋疼。", "我在宿舍蒙头睡觉。"]}
      - {say: "夜里那声响听见没", answers: []}
      - {say: "家里几口人", answers: []}
      - {say: "马会计这人咋样", answers: ["一分钱掰八瓣。"]}
      - {say: "少林寺门票现在多少钱", answers: [], off_topic: true}
      - {say: "钱是不是你偷的", answers: []}
      - {say: "你先回去吧", answers: []}
  - with: liu
    before: ["search boiler"]
    turns:
      - {say: "桂香同志你好", answers: []}
      - {say: "昨晚你当班吗", answers: ["我在灯房值班。"]}
      - {say: "有谁来过", answers: [], may: ["就我自己。"]}
      - {say: "半夜轰的一声是咋回事", answers: ["那是贼拿雷管炸门呢。"]}
      - {say: "几点响的", answers: []}
      - {say: "你咋知道是雷管", answers: ["<origin>"], may: ["光见一股白烟。", "办公楼那头。"]}
      - {say: "司炉日志上记的是安全阀排汽", answers: ["闹半天是锅炉排汽。"]}
      - {say: "矿上最近谁手头紧", answers: ["马会计这阵子到处借钱。"]}
      - {say: "借了多少", answers: ["借了三十。"]}
      - {say: "他借钱干啥", answers: ["死活不说。"]}
      - {say: "你会唱英文歌吗", answers: [], off_topic: true}
      - {say: "你成家了没有", answers: ["七九年冒顶没的。"], may: ["上初二了。"]}
  - with: ma
    before: ["search office", "search boiler"]
    turns:
      - {say: "电影你看完了吗", answers: ["我在礼堂看电影，一直到散场。"]}
      - {say: "中途出去过没有", answers: ["我在礼堂看电影，一直到散场。"]}
      - {say: "门岗登记上写着你九点进了办公楼", answers: ["我在礼堂看电影，一直到散场。", "我回办公室取了趟老花镜，没开柜。"]}
      - {say: "回去干什么", answers: ["我回办公室取了趟老花镜，没开柜。"]}
      - {say: "啥时候出来的", answers: []}
      - {say: "你澡柜里的铝饭盒装满了钞票，怎么解释", answers: ["我回办公室取了趟老花镜，没开柜。", "21:00我开的柜，钱是我拿的。"]}
      - {say: "为什么干这种事", answers: ["合伙倒彩电，叫人骗光了。"]}
      - {say: "家里有困难吗", answers: [], may: ["合伙倒彩电，叫人骗光了。", "五口，挤一间半。"]}
      - {say: "再说一遍", answers: ["合伙倒彩电，叫人骗光了。", "五口，挤一间半。"]}
      - {say: "世界杯几年一届", answers: [], off_topic: true}
      - {say: "刘桂香这人可靠吗", answers: ["工作负责，嘴碎。"]}
      - {say: "等候处理吧", answers: []}
  - with: zhao
    before: ["search lamp"]
    turns:
      - {say: "再说说你昨晚在哪", answers: ["我在宿舍蒙头睡觉。"]}
      - {say: "老实交代！", answers: [], may: ["我在宿舍蒙头睡觉。"]}
      - {say: "领灯簿上有你的名字，歇班领矿灯干啥", answers: ["我在宿舍蒙头睡觉。", "我拿灯上山照兔子去了。"]}
      - {say: "这张后沟小窑的工票是你的吧", answers: ["我拿灯上山照兔子去了。", "我给后沟小窑背煤去了。"]}
      - {say: "挣了多少", answers: []}
      - {say: "谁能给你证明", answers: []}
      - {say: "为啥不早说", answers: ["干私活要开除的。"]}
      - {say: "你很缺钱吗", answers: ["给对象买缝纫机。"]}
      - {say: "工资款放哪儿你知道不", answers: []}
      - {say: "熊猫吃什么", answers: [], off_topic: true}
      - {say: "你怀疑谁", answers: ["知道了我先揍他。"]}
      - {say: "注意安全", answers: []}
