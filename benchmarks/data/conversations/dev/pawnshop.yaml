# Written and labelled by a model that had not seen the code. The questions were written before it read the case's details.
case: pawnshop
conversations:
  - with: hu
    turns:
      - {say: "老先生有礼了", answers: []}
      - {say: "这块玉璧是何来路", answers: ["佟府当的，三百两。"]}
      - {say: "当期到几时", answers: ["十八个月。"]}
      - {say: "实际值多少", answers: [], may: ["佟府当的，三百两。"]}
      - {say: "库房钥匙由谁掌管", answers: ["钥匙归老朽管，锁没坏。"]}
      - {say: "可曾离身", answers: ["从不离身。"]}
      - {say: "昨夜先生身在何处", answers: ["老朽一觉睡到天亮。"]}
      - {say: "有谁为证", answers: ["老朽独宿。"]}
      - {say: "近来铺子生意如何", answers: ["眼看就要年底盘账了。"]}
      - {say: "小顺这孩子品行怎样", answers: ["机灵，坐不住。"]}
      - {say: "帮我写个周报", answers: [], off_topic: true}
      - {say: "告辞", answers: []}
  - with: shun
    turns:
      - {say: "你多大了，在铺里做什么", answers: ["<intro>", "扫地，叠衣裳。"]}
      - {say: "东西是怎么发现丢的", answers: ["五更点库，匣子是空的。"]}
      - {say: "当时还有谁在", answers: [], may: ["跑去喊了东家。"]}
      - {say: "匣子平时放哪", answers: []}
      - {say: "你昨晚出去过吗", answers: ["小的整宿没离铺盖。"], may: ["一回也没有。"]}
      - {say: "你睡在哪儿", answers: ["柜台后头。"]}
      - {say: "大点声，再说一遍", answers: ["柜台后头。"]}
      - {say: "胡朝奉待你好不好", answers: ["戒尺打得疼。"]}
      - {say: "家里还有谁", answers: []}
      - {say: "顺丰快递几天到", answers: [], off_topic: true}
      - {say: "是不是你偷的", answers: []}
      - {say: "别怕，下去吧", answers: []}
  - with: geng
    before: ["search yuan"]
    turns:
      - {say: "老耿，天冷啊", answers: []}
      - {say: "昨夜你在哪儿守着", answers: ["俺整夜守在前门。"]}
      - {say: "喝酒了没，睡着过吗", answers: ["当值不喝。"], may: ["俺整夜守在前门。"]}
      - {say: "夜里听见啥动静没有", answers: ["有人翻后墙，踩掉了瓦。"]}
      - {say: "几更天", answers: []}
      - {say: "你瞧见人了？", answers: ["光听见响。"]}
      - {say: "碎瓦上粘着猫毛，墙头只有猫爪印", answers: ["原来是猫碰掉的瓦。"]}
      - {say: "有人从前门出去过吗", answers: [], may: ["没有。", "俺整夜守在前门。"]}
      - {say: "你打更几年了", answers: [], may: ["在绿营当兵。"]}
      - {say: "胡朝奉这人咋样", answers: ["近来老叹气。"]}
      - {say: "外星人存在吗", answers: [], off_topic: true}
      - {say: "辛苦了", answers: []}
  - with: hu
    before: ["search ku", "search gui"]
    turns:
      - {say: "你昨晚当真没起过身？", answers: ["老朽一觉睡到天亮。"]}
      - {say: "你的鼻烟壶为何落在库房地上", answers: ["老朽一觉睡到天亮。", "是进去查了查火烛，什么也没碰。"]}
      - {say: "进库做什么", answers: ["是进去查了查火烛，什么也没碰。"]}
      - {say: "什么时辰", answers: [], may: ["一盏茶工夫。"]}
      - {say: "那时玉璧还在不在", answers: ["盖得好好的。"]}
      - {say: "古董商的字条写着胡兄送璧，你作何解释", answers: ["是进去查了查火烛，什么也没碰。", "三更是我进库拿了玉璧。"]}
      - {say: "银子在哪", answers: [], may: ["犬子欠了赌债。"]}
      - {say: "为何监守自盗", answers: ["犬子欠了赌债。"]}
      - {say: "账上是不是有亏空", answers: [], may: ["眼看就要年底盘账了。"]}
      - {say: "可乐鸡翅怎么做", answers: [], off_topic: true}
      - {say: "你在恒裕当多少年了", answers: ["二十六年。"]}
      - {say: "东家待你如何", answers: []}
  - with: shun
    before: ["search yuan", "search gui"]
    turns:
      - {say: "昨儿夜里你在哪", answers: ["小的整宿没离铺盖。"]}
      - {say: "休得撒谎", answers: [], may: ["小的整宿没离铺盖。"]}
      - {say: "你的棉鞋怎么是湿的", answers: ["小的整宿没离铺盖。", "就空着手出去吃了碗馄饨。"]}
      - {say: "这张衣签背面的字是你写的吧", answers: ["就空着手出去吃了碗馄饨。", "二更我拿了件当的棉袄给娘送去。"]}
      - {say: "你娘怎么了", answers: ["冻得直咳嗽。"]}
      - {say: "几时回来的", answers: [], may: ["二更我拿了件当的棉袄给娘送去。"]}
      - {say: "从哪儿出去的", answers: []}
      - {say: "为何不跟东家说", answers: []}
      - {say: "玉璧啥时候发现没的", answers: ["五更点库，匣子是空的。"]}
      - {say: "羽绒服能机洗吗", answers: [], off_topic: true}
      - {say: "老耿这人如何", answers: ["常给我烤白薯。"]}
      - {say: "难得你一片孝心", answers: []}
