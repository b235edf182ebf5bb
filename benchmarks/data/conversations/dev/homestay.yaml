# Written and labelled by a model that had not seen the code. The questions were written before it read the case's details.
case: homestay
conversations:
  - with: shen
    turns:
      - {say: "早上好，打扰了", answers: []}
      - {say: "请问您是做什么的", answers: ["<intro>"]}
      - {say: "昨天夜里你都在忙啥", answers: ["我在房里修图，没下过楼。"]}
      - {say: "修的什么照片", answers: []}
      - {say: "不是停电了吗，怎么修的", answers: ["我带了移动电源。"]}
      - {say: "会不会是外面的人溜进来偷的", answers: ["路傍晚就塌了，谁也进不来。"], may: ["让溪水淹了。"]}
      - {say: "什么时候能通", answers: ["说是下午。"]}
      - {say: "那画值多少钱你知道吗", answers: []}
      - {say: "你看阿桃这人如何", answers: ["手脚麻利。"]}
      - {say: "苹果和华为哪个手机好", answers: [], off_topic: true}
      - {say: "我看就是你偷的", answers: []}
      - {say: "回头再聊", answers: []}
  - with: tao
    turns:
      - {say: "阿桃你好呀", answers: []}
      - {say: "你最后一次见到那幅画是啥时候", answers: ["睡前还在，早上六点就没了。"]}
      - {say: "是你发现的吗", answers: ["睡前还在，早上六点就没了。", "<origin>"]}
      - {say: "茶室晚上锁门不", answers: ["不锁，客人随便用。"]}
      - {say: "你昨晚几点睡的，起过夜吗", answers: ["我十点就睡了，没起来过。"]}
      - {say: "你睡哪间屋", answers: ["厨房隔壁。"]}
      - {say: "没听清，再讲一次", answers: ["厨房隔壁。"]}
      - {say: "你在这干多久了", answers: ["开业就在。"]}
      - {say: "房东对你好不好", answers: ["好，就是有洁癖。"]}
      - {say: "讲个笑话吧", answers: [], off_topic: true}
      - {say: "顾老师人怎么样", answers: ["被子都自己叠。"]}
      - {say: "谢啦", answers: []}
  - with: gu
    before: ["search front"]
    turns:
      - {say: "顾老师，想向您请教几句", answers: []}
      - {say: "这幅画究竟价值几何？", answers: ["清代的山水，估价四十万。"]}
      - {say: "是谁画的", answers: [], may: ["清代的山水，估价四十万。"]}
      - {say: "是真迹吗", answers: ["我看是。"]}
      - {say: "昨天饭桌上大家说了些什么", answers: ["房东喝高了，把画的估价说了。"]}
      - {say: "当时都有谁在", answers: []}
      - {say: "夜里怎么突然没电了", answers: ["是有人故意拉了电闸。"]}
      - {say: "您亲眼看见的？", answers: ["我听见啪的一声。"], may: ["太黑，没敢去。", "<origin>"]}
      - {say: "供电所短信说是雷击停的电", answers: ["是雷击停电，我武断了。"]}
      - {say: "那您自己夜里在干什么", answers: ["我在房里听雨。"]}
      - {say: "我家猫老掉毛怎么办", answers: [], off_topic: true}
      - {say: "多谢您", answers: []}
  - with: shen
    before: ["search tea", "search park"]
    turns:
      - {say: "你昨晚下过楼没有", answers: ["我在房里修图，没下过楼。"]}
      - {say: "谁能作证", answers: [], may: ["我在房里修图，没下过楼。"]}
      - {say: "你的镜头盖怎么掉在茶室了", answers: ["我在房里修图，没下过楼。", "我去茶室拍闪电，走时画还在。"]}
      - {say: "你去茶室做什么", answers: ["我去茶室拍闪电，走时画还在。"]}
      - {say: "几点去的", answers: [], may: ["十来分钟。"]}
      - {say: "那时候画还在吗", answers: ["我去茶室拍闪电，走时画还在。"]}
      - {say: "你车里的三脚架包卷着那幅画，解释一下", answers: ["我去茶室拍闪电，走时画还在。", "01:00我下楼把画摘了。"]}
      - {say: "你是不是缺钱", answers: ["工作室欠了一年租。"], may: ["看年景。"]}
      - {say: "你来这儿住几天了", answers: ["三天。"]}
      - {say: "画蛇添足是什么意思", answers: [], off_topic: true}
      - {say: "你觉得顾老师可疑吗", answers: ["逮谁给谁上课。"], may: ["熟悉这房子的人吧。"]}
      - {say: "就到这吧", answers: []}
  - with: tao
    before: ["search front"]
    turns:
      - {say: "再问下你夜里在哪", answers: ["我十点就睡了，没起来过。"]}
      - {say: "你骗人", answers: [], may: ["我十点就睡了，没起来过。"]}
      - {say: "门锁记录显示你的卡半夜开过三号房", answers: ["我十点就睡了，没起来过。", "我只是去三号房看漏不漏雨。"]}
      - {say: "这条全是狗毛的浴巾又是怎么回事", answers: ["我只是去三号房看漏不漏雨。", "我把一条流浪狗藏进了三号房。"]}
      - {say: "哪来的狗", answers: [], may: ["我把一条流浪狗藏进了三号房。"]}
      - {say: "为什么不早说", answers: ["房东不许动物进屋。"]}
      - {say: "它现在在哪", answers: ["挪到柴房了。"]}
      - {say: "画是几点不见的来着", answers: ["睡前还在，早上六点就没了。"]}
      - {say: "沈一舟这个客人咋样", answers: ["房费还没结呢。"]}
      - {say: "今天股市涨了吗", answers: [], off_topic: true}
      - {say: "画是你拿的吗", answers: []}
      - {say: "放心吧没事", answers: []}
