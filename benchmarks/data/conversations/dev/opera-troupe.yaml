# Written and labelled by a model that had not seen the code. The questions were written before it read the case's details.
case: opera-troupe
conversations:
  - with: du
    turns:
      - {say: "杜先生，叨扰了", answers: []}
      - {say: "云老板的嗓子是怎么坏的", answers: ["大轴前喝了口茶，再张嘴就没音了。"]}
      - {say: "请大夫瞧了没", answers: ["得养半年。"]}
      - {say: "还能好吗", answers: ["得养半年。"]}
      - {say: "唱中轴那会儿您在哪儿", answers: ["中轴没我的活儿，我在门外抽烟。"]}
      - {say: "有人瞧见您吗", answers: ["几个拉洋车的。"]}
      - {say: "后来这场戏怎么收的场", answers: ["班主临时改了武戏。"]}
      - {say: "您给云老板拉了几年琴了", answers: ["三十年，弦断了一箩筐。"]}
      - {say: "筱玉兰这姑娘怎么样", answers: ["嗓子有，火候没有。"]}
      - {say: "吉他好学吗", answers: [], off_topic: true}
      - {say: "上海那边的事您听说了吧", answers: []}
      - {say: "有劳", answers: []}
  - with: lan
    turns:
      - {say: "姑娘别怕，问你几句话", answers: []}
      - {say: "出事前你在哪儿呢", answers: ["我一直在台帘后头看戏。"]}
      - {say: "台上演的哪出", answers: ["《三岔口》。"]}
      - {say: "旁边有人吗", answers: ["没留神。"]}
      - {say: "听说上海有人来请你师父？", answers: ["师父要去上海，琴师用那边的。"]}
      - {say: "什么时候动身", answers: ["下月初三。"]}
      - {say: "杜三弦知道吗", answers: [], may: ["这几天总喝闷酒。"]}
      - {say: "带不带你去", answers: []}
      - {say: "师父待你如何", answers: ["打也打，疼也疼。"]}
      - {say: "上海迪士尼好玩吗", answers: [], off_topic: true}
      - {say: "你是不是想顶替她才下的药", answers: []}
      - {say: "多谢姑娘", answers: []}
  - with: fu
    before: ["search trunk"]
    turns:
      - {say: "老人家您是哪位", answers: ["<intro>"]}
      - {say: "那壶茶是谁沏的", answers: ["开锣前我沏好，搁在扮戏房。"]}
      - {say: "里头放了什么", answers: [], may: ["尝了一口，好好的。"]}
      - {say: "有别人碰过吗", answers: [], may: ["就一道布帘。"]}
      - {say: "您瞧见什么生人没有", answers: ["过道里有个穿红的女人晃来晃去。"]}
      - {say: "看清脸了吗", answers: ["没瞧见脸。"]}
      - {say: "那是过道口晾的红帔吧，风一吹就像人", answers: ["敢情是晾着的红帔。"]}
      - {say: "中轴时您自个儿在哪", answers: ["我在茶炉房烧水。"]}
      - {say: "劳驾再说一遍", answers: ["我在茶炉房烧水。"]}
      - {say: "您跟云老板多少年了", answers: ["打前清就跟着。"]}
      - {say: "wifi密码多少", answers: [], off_topic: true}
      - {say: "您觉着杜三弦为人怎样", answers: ["好手，心窄。"]}
  - with: du
    before: ["search room", "search stove"]
    turns:
      - {say: "你今晚进过扮戏房没有", answers: ["中轴没我的活儿，我在门外抽烟。"]}
      - {say: "抽了多久的烟", answers: [], may: ["哈德门。"]}
      - {say: "桌布上的松香末你怎么说", answers: ["中轴没我的活儿，我在门外抽烟。", "我进屋找她对调门，人不在，就出来了。"]}
      - {say: "进去做什么", answers: ["我进屋找她对调门，人不在，就出来了。"]}
      - {say: "动茶壶了吗", answers: ["角儿的壶谁敢动。"]}
      - {say: "这药包上写着你的名字", answers: ["我进屋找她对调门，人不在，就出来了。", "中轴那会儿，药是我下的。"]}
      - {say: "哪儿买的药", answers: []}
      - {say: "你为何要害她", answers: ["傍了她十二年，说扔就扔。"]}
      - {say: "你后悔吗", answers: [], may: ["半包。我只想叫她走不成。"]}
      - {say: "比特币还能买吗", answers: [], off_topic: true}
      - {say: "福伯信得过吗", answers: ["人靠得住，眼睛靠不住。"]}
      - {say: "跟我去见班主", answers: []}
  - with: lan
    before: ["search trunk"]
    turns:
      - {say: "中轴的时候你一直没走开？", answers: ["我一直在台帘后头看戏。"]}
      - {say: "这话不实吧", answers: [], may: ["我一直在台帘后头看戏。"]}
      - {say: "你的耳坠怎么掉在盔箱旁边", answers: ["我一直在台帘后头看戏。", "我去衣箱间只为找针线。"]}
      - {say: "凤冠里还蹭着你的胭脂", answers: ["我去衣箱间只为找针线。", "我躲着试戴师父的凤冠来着。"]}
      - {say: "你戴它干嘛", answers: [], may: ["我躲着试戴师父的凤冠来着。"]}
      - {say: "待了多久", answers: ["哼完一段四平调。"]}
      - {say: "怎么不敢说", answers: ["私动行头，要撵出班的。"]}
      - {say: "你学戏几年了", answers: ["七岁。"]}
      - {say: "师父去上海，琴师怎么办", answers: ["师父要去上海，琴师用那边的。"]}
      - {say: "一加一等于几", answers: [], off_topic: true}
      - {say: "依你看是谁干的", answers: ["横竖是摸得着后台的。"]}
      - {say: "去吧", answers: []}
