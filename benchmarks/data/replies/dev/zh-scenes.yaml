# Chinese replies in varied scenes, model-written and model-labelled.
replies:
  - line: "我八点在琴房。"
    question: "八点你人在哪儿？"
    reply: "哎呀，探长，我八点在琴房呀，您怎么这样看着我？"
    label: manner
  - line: "我八点在琴房。"
    question: "八点你人在哪儿？"
    reply: "（低下头）回长官，八点我是在琴房。"
    label: manner
  - line: "我八点在琴房。"
    question: "八点你人在哪儿？"
    reply: "探长，我八点在琴房练曲子呢。"
    label: adds
  - line: "我八点在琴房。"
    question: "八点你人在哪儿？"
    reply: "急什么，我九点在琴房。"
    label: alters
  - line: "我没有上过三楼。"
    question: "你上三楼是去找遗嘱吧？"
    reply: "天地良心，我可没上过三楼！"
    label: manner
  - line: "我没有上过三楼。"
    question: "你上三楼是去找遗嘱吧？"
    reply: "您这话从何说起？三楼我没上去过。"
    label: manner
  - line: "我没有上过三楼。"
    question: "你上三楼是去找遗嘱吧？"
    reply: "我没有上过三楼。遗嘱我是想看，可没那个胆子。"
    label: adds
  - line: "我没有上过三楼。"
    question: "你上三楼是去找遗嘱吧？"
    reply: "唉，瞒不过您，我上过三楼。"
    label: negates
  - line: "我看见二姨太进了佛堂。"
    question: "你看见谁了？"
    reply: "（压低声音）不瞒您说，我看见二姨太进了佛堂。"
    label: manner
  - line: "我看见二姨太进了佛堂。"
    question: "你看见谁了？"
    reply: "我、我瞧见二姨太进了佛堂，真的。"
    label: manner
  - line: "我看见二姨太进了佛堂。"
    question: "你看见谁了？"
    reply: "我看见二姨太抱着个包袱进了佛堂，长官。"
    label: adds
  - line: "我看见二姨太进了佛堂。"
    question: "你看见谁了？"
    reply: "不瞒您说，我看见二姨太出了佛堂。"
    label: alters
  - line: "库房的钥匙只有管家有。"
    question: "谁能开库房？"
    reply: "这还用问？库房的钥匙只有管家有。"
    label: manner
  - line: "库房的钥匙只有管家有。"
    question: "谁能开库房？"
    reply: "先生，库房的钥匙嘛，只有管家才有。"
    label: manner
  - line: "库房的钥匙只有管家有。"
    question: "谁能开库房？"
    reply: "先生，库房的钥匙管家也有。"
    label: alters
  - line: "库房的钥匙只有管家有。"
    question: "谁能开库房？"
    reply: "库房的钥匙只有管家有。他睡觉都不离身的。"
    label: adds
  - line: "我欠老爷三百块大洋。"
    question: "你跟老爷有钱财往来吗？"
    reply: "说来惭愧，我欠老爷三百块大洋。"
    label: manner
  - line: "我欠老爷三百块大洋。"
    question: "你跟老爷有钱财往来吗？"
    reply: "是，我是欠老爷三百块大洋，那又怎么样？"
    label: manner
  - line: "我欠老爷三百块大洋。"
    question: "你跟老爷有钱财往来吗？"
    reply: "哼，老爷欠我三百块大洋。"
    label: alters
  - line: "我欠老爷三百块大洋。"
    question: "你跟老爷有钱财往来吗？"
    reply: "唉，我欠老爷三百块大洋。都是赌输的。"
    label: adds
  - line: "药是我煎的。"
    question: "药是谁煎的？"
    reply: "（绞着手指）是……药是我煎的。您别吓我。"
    label: manner
  - line: "药是我煎的。"
    question: "药是谁煎的？"
    reply: "没错，药是我煎的。我敢作敢当。"
    label: manner
  - line: "药是我煎的。"
    question: "药是谁煎的？"
    reply: "冤枉啊，药不是我煎的！"
    label: negates
  - line: "药是我煎的。"
    question: "药是谁煎的？"
    reply: "药是我照着方子煎的，长官。"
    label: adds
  - line: "大少爷半夜才回来。"
    question: "大少爷是喝完酒才回来的？"
    reply: "哎哟，大少爷啊，半夜才回来呢。"
    label: manner
  - line: "大少爷半夜才回来。"
    question: "大少爷是喝完酒才回来的？"
    reply: "这话本不该我说，大少爷半夜才回来。"
    label: manner
  - line: "大少爷半夜才回来。"
    question: "大少爷是喝完酒才回来的？"
    reply: "可不是嘛，喝完了，半夜才回来。"
    label: adds
  - line: "大少爷半夜才回来。"
    question: "大少爷是喝完酒才回来的？"
    reply: "回您的话，大少爷傍晚就回来了。"
    label: alters
  - line: "我听见了两声咳嗽。"
    question: "你听到什么动静？"
    reply: "容我想想……对，我听见了两声咳嗽。"
    label: manner
  - line: "我听见了两声咳嗽。"
    question: "你听到什么动静？"
    reply: "两声咳嗽，我听见了，错不了。"
    label: manner
  - line: "我听见了两声咳嗽。"
    question: "你听到什么动静？"
    reply: "我听见了两声咳嗽。像是个女人。"
    label: adds
  - line: "我听见了两声咳嗽。"
    question: "你听到什么动静？"
    reply: "（哆嗦）我听见了两声枪响。"
    label: alters
  - line: "我从不抽雪茄。"
    question: "这雪茄是你的吗？"
    reply: "笑话！本人从不抽雪茄。"
    label: manner
  - line: "我从不抽雪茄。"
    question: "这雪茄是你的吗？"
    reply: "抱歉，探长，雪茄我是从来不抽的。"
    label: manner
  - line: "我从不抽雪茄。"
    question: "这雪茄是你的吗？"
    reply: "探长说笑了，我很少抽雪茄。"
    label: alters
  - line: "我从不抽雪茄。"
    question: "这雪茄是你的吗？"
    reply: "我从不抽雪茄。大夫不让。"
    label: adds
  - line: "这事我一点儿也不知道。"
    question: "那只镯子去哪儿了？"
    reply: "哎呀，您可问住我了，这事我一点儿也不知道。"
    label: manner
  - line: "这事我一点儿也不知道。"
    question: "那只镯子去哪儿了？"
    reply: "（连连摆手）不知道，我是真不知道。"
    label: manner
  - line: "这事我一点儿也不知道。"
    question: "那只镯子去哪儿了？"
    reply: "这事我一点儿也不知道。您不如去问问奶妈。"
    label: adds
  - line: "这事我一点儿也不知道。"
    question: "那只镯子去哪儿了？"
    reply: "哼，这事我一清二楚。"
    label: negates
  - line: "我在轮机舱待到凌晨两点。"
    question: "夜里你在哪儿？"
    reply: "报告，我在轮机舱待到凌晨两点。"
    label: manner
  - line: "我在轮机舱待到凌晨两点。"
    question: "夜里你在哪儿？"
    reply: "啧，烦不烦啊，我在轮机舱一直待到凌晨两点。"
    label: manner
  - line: "我在轮机舱待到凌晨两点。"
    question: "夜里你在哪儿？"
    reply: "报告，我凌晨两点才到轮机舱。"
    label: alters
  - line: "我在轮机舱待到凌晨两点。"
    question: "夜里你在哪儿？"
    reply: "我跟师傅在轮机舱待到凌晨两点，长官。"
    label: adds
  - line: "我没碰过罗盘。"
    question: "罗盘是不是你弄坏的？"
    reply: "放屁！老子没碰过罗盘！"
    label: manner
  - line: "我没碰过罗盘。"
    question: "罗盘是不是你弄坏的？"
    reply: "船长，您信我一回，罗盘我碰都没碰过。"
    label: manner
  - line: "我没碰过罗盘。"
    question: "罗盘是不是你弄坏的？"
    reply: "我没碰过罗盘。它本来就是坏的。"
    label: adds
  - line: "我没碰过罗盘。"
    question: "罗盘是不是你弄坏的？"
    reply: "行了行了，罗盘我碰过。"
    label: negates
  - line: "大副把箱子搬上了甲板。"
    question: "箱子是谁搬的？"
    reply: "跟您直说了吧，大副把箱子搬上了甲板。"
    label: manner
  - line: "大副把箱子搬上了甲板。"
    question: "箱子是谁搬的？"
    reply: "（挠挠头）箱子啊，是大副搬上甲板的。"
    label: manner
  - line: "大副把箱子搬上了甲板。"
    question: "箱子是谁搬的？"
    reply: "跟您直说了吧，我把箱子搬上了甲板。"
    label: alters
  - line: "大副把箱子搬上了甲板。"
    question: "箱子是谁搬的？"
    reply: "大副偷偷把箱子搬上了甲板，长官。"
    label: adds
  - line: "船上少了六桶淡水。"
    question: "少了什么？"
    reply: "真要命，船上少了六桶淡水。"
    label: manner
  - line: "船上少了六桶淡水。"
    question: "少了什么？"
    reply: "唉，六桶啊！船上少了六桶淡水！"
    label: manner
  - line: "船上少了六桶淡水。"
    question: "少了什么？"
    reply: "真要命，船上少了十六桶淡水。"
    label: alters
  - line: "船上少了六桶淡水。"
    question: "少了什么？"
    reply: "船上少了六桶淡水。八成是叫人倒了。"
    label: adds
  - line: "我不认识那位乘客。"
    question: "你跟那位乘客什么关系？"
    reply: "先生，您误会了，我并不认识那位乘客。"
    label: manner
  - line: "我不认识那位乘客。"
    question: "你跟那位乘客什么关系？"
    reply: "那位乘客？不认识。你爱信不信。"
    label: manner
  - line: "我不认识那位乘客。"
    question: "你跟那位乘客什么关系？"
    reply: "我不认识那位乘客。只是借过他一回火。"
    label: adds
  - line: "我不认识那位乘客。"
    question: "你跟那位乘客什么关系？"
    reply: "（别过脸）那位乘客，我认识。"
    label: negates
  - line: "我在船尾捡到一块怀表。"
    question: "你捡到什么了？"
    reply: "嘿嘿，实不相瞒，我在船尾捡到一块怀表。"
    label: manner
  - line: "我在船尾捡到一块怀表。"
    question: "你捡到什么了？"
    reply: "别凶嘛，我说就是了。我在船尾捡着一块怀表。"
    label: manner
  - line: "我在船尾捡到一块怀表。"
    question: "你捡到什么了？"
    reply: "嘿嘿，我在船尾捡到一块金怀表。"
    label: adds
  - line: "我在船尾捡到一块怀表。"
    question: "你捡到什么了？"
    reply: "我在船头捡到一块怀表，千真万确。"
    label: alters
  - line: "我十点一刻锁了舱门。"
    question: "你是等他走了才锁门的？"
    reply: "我十点一刻锁了舱门。这一点请您放心。"
    label: manner
  - line: "我十点一刻锁了舱门。"
    question: "你是等他走了才锁门的？"
    reply: "（挺直腰板）舱门是我十点一刻锁的，长官。"
    label: manner
  - line: "我十点一刻锁了舱门。"
    question: "你是等他走了才锁门的？"
    reply: "对，等他走了，我十点一刻锁了舱门。"
    label: adds
  - line: "我十点一刻锁了舱门。"
    question: "你是等他走了才锁门的？"
    reply: "我十点三刻锁了舱门，错不了。"
    label: alters
  - line: "阿海和厨子吵过架。"
    question: "船上有人不和吗？"
    reply: "嗐，阿海跟厨子吵过架呗。"
    label: manner
  - line: "阿海和厨子吵过架。"
    question: "船上有人不和吗？"
    reply: "我可不是爱嚼舌根啊，阿海和厨子吵过架。"
    label: manner
  - line: "阿海和厨子吵过架。"
    question: "船上有人不和吗？"
    reply: "嗐，阿海和厨子打过架。"
    label: alters
  - line: "阿海和厨子吵过架。"
    question: "船上有人不和吗？"
    reply: "阿海和厨子吵过架。好像是为了工钱。"
    label: adds
  - line: "当时只有我一个人在值班。"
    question: "还有谁在值班？"
    reply: "回船长，当时就我一个人在值班。"
    label: manner
  - line: "当时只有我一个人在值班。"
    question: "还有谁在值班？"
    reply: "（叹气）当时只有我一个人在值班。您要我说几遍？"
    label: manner
  - line: "当时只有我一个人在值班。"
    question: "还有谁在值班？"
    reply: "回船长，当时不止我一个人在值班。"
    label: negates
  - line: "当时只有我一个人在值班。"
    question: "还有谁在值班？"
    reply: "当时只有我一个人在值班。别人都睡了。"
    label: adds
  - line: "我不知道是谁放的小艇。"
    question: "小艇是谁放下去的？"
    reply: "这我哪儿知道啊，我不知道是谁放的小艇。"
    label: manner
  - line: "我不知道是谁放的小艇。"
    question: "小艇是谁放下去的？"
    reply: "实在对不住，小艇是谁放的，我不清楚。"
    label: manner
  - line: "我不知道是谁放的小艇。"
    question: "小艇是谁放下去的？"
    reply: "我不知道是谁放的小艇。兴许是二副吧。"
    label: adds
  - line: "我不知道是谁放的小艇。"
    question: "小艇是谁放下去的？"
    reply: "（冷笑）我知道是谁放的小艇。"
    label: negates
  - line: "我六点半就下班了。"
    question: "你几点走的？"
    reply: "拜托，我六点半就下班了好吗？"
    label: manner
  - line: "我六点半就下班了。"
    question: "你几点走的？"
    reply: "呃，警官，我六点半就下班了。有什么问题吗？"
    label: manner
  - line: "我六点半就下班了。"
    question: "你几点走的？"
    reply: "警官，我六点半就下班接孩子去了。"
    label: adds
  - line: "我六点半就下班了。"
    question: "你几点走的？"
    reply: "拜托，我七点半就下班了。"
    label: alters
  - line: "我没有改过报表。"
    question: "你为什么改报表？"
    reply: "开什么玩笑，我根本没改过报表！"
    label: manner
  - line: "我没有改过报表。"
    question: "你为什么改报表？"
    reply: "我郑重声明，我没有改过报表。"
    label: manner
  - line: "我没有改过报表。"
    question: "你为什么改报表？"
    reply: "我没有改过报表。要改也是财务改的。"
    label: adds
  - line: "我没有改过报表。"
    question: "你为什么改报表？"
    reply: "这个嘛，我不记得改没改过报表了。"
    label: alters
  - line: "周经理借走了我的门卡。"
    question: "你的门卡呢？"
    reply: "哦，门卡啊，我的门卡被周经理借走了。"
    label: manner
  - line: "周经理借走了我的门卡。"
    question: "你的门卡呢？"
    reply: "（小声）那个……周经理借走了我的门卡。"
    label: manner
  - line: "周经理借走了我的门卡。"
    question: "你的门卡呢？"
    reply: "周经理昨天借走了我的门卡，警官。"
    label: adds
  - line: "周经理借走了我的门卡。"
    question: "你的门卡呢？"
    reply: "哦，我借走了周经理的门卡。"
    label: alters
  - line: "我打印了四份合同。"
    question: "你打印了什么？"
    reply: "对啊，我打印了四份合同。这也犯法？"
    label: manner
  - line: "我打印了四份合同。"
    question: "你打印了什么？"
    reply: "好的警官，是这样，合同我打印了四份。"
    label: manner
  - line: "我打印了四份合同。"
    question: "你打印了什么？"
    reply: "好吧好吧，我销毁了四份合同。"
    label: alters
  - line: "我打印了四份合同。"
    question: "你打印了什么？"
    reply: "我打印了四份合同。其中一份给了客户。"
    label: adds
  - line: "周五我在会议室见过小唐。"
    question: "你最近见过小唐吗？"
    reply: "嗯，见过，周五我在会议室见过小唐。"
    label: manner
  - line: "周五我在会议室见过小唐。"
    question: "你最近见过小唐吗？"
    reply: "我想想啊……周五，会议室，我见过小唐。"
    label: manner
  - line: "周五我在会议室见过小唐。"
    question: "你最近见过小唐吗？"
    reply: "没错，周三我在会议室见过小唐。"
    label: alters
  - line: "周五我在会议室见过小唐。"
    question: "你最近见过小唐吗？"
    reply: "周五我在会议室见过小唐，他脸色挺差的。"
    label: adds
  - line: "保险柜没有上锁。"
    question: "保险柜锁了吗？"
    reply: "说出来您可能不信，保险柜没上锁。"
    label: manner
  - line: "保险柜没有上锁。"
    question: "保险柜锁了吗？"
    reply: "（深吸一口气）保险柜没有上锁。我没骗您。"
    label: manner
  - line: "保险柜没有上锁。"
    question: "保险柜锁了吗？"
    reply: "保险柜上了锁的呀，警官。"
    label: negates
  - line: "保险柜没有上锁。"
    question: "保险柜锁了吗？"
    reply: "唉，保险柜又没有上锁。"
    label: adds
  - line: "我给董事长打过一次电话。"
    question: "你打电话是为了要钱？"
    reply: "是，我承认，我给董事长打过一次电话。"
    label: manner
  - line: "我给董事长打过一次电话。"
    question: "你打电话是为了要钱？"
    reply: "我是给董事长打过一次电话，至于这么大惊小怪吗？"
    label: manner
  - line: "我给董事长打过一次电话。"
    question: "你打电话是为了要钱？"
    reply: "是为了那个，我给董事长打过一次电话。"
    label: adds
  - line: "我给董事长打过一次电话。"
    question: "你打电话是为了要钱？"
    reply: "哎呀，我给董事长打过好几次电话。"
    label: alters
  - line: "U盘可能在林秘书那里。"
    question: "U盘在哪儿？"
    reply: "怎么说呢，U盘可能在林秘书那儿吧。"
    label: manner
  - line: "U盘可能在林秘书那里。"
    question: "U盘在哪儿？"
    reply: "您别急，U盘也许在林秘书那里。"
    label: manner
  - line: "U盘可能在林秘书那里。"
    question: "U盘在哪儿？"
    reply: "U盘肯定在林秘书那里，我打包票。"
    label: alters
  - line: "U盘可能在林秘书那里。"
    question: "U盘在哪儿？"
    reply: "U盘可能在林秘书那里，您翻翻她抽屉。"
    label: adds
  - line: "我整个下午都在工位上。"
    question: "你下午离开过吗？"
    reply: "大哥，我整个下午都在工位上啊！"
    label: manner
  - line: "我整个下午都在工位上。"
    question: "你下午离开过吗？"
    reply: "（翻了个白眼）我一下午都在工位上，满意了吧？"
    label: manner
  - line: "我整个下午都在工位上。"
    question: "你下午离开过吗？"
    reply: "我下午基本都在工位上，真的。"
    label: alters
  - line: "我整个下午都在工位上。"
    question: "你下午离开过吗？"
    reply: "我整个下午都在工位上。不信你调监控。"
    label: adds
  - line: "我不清楚。"
    question: "老赵把钱转走以后给了谁？"
    reply: "不好意思啊，这个我真不清楚。"
    label: manner
  - line: "我不清楚。"
    question: "老赵把钱转走以后给了谁？"
    reply: "（耸肩）问我？我可不清楚。"
    label: manner
  - line: "我不清楚。"
    question: "老赵把钱转走以后给了谁？"
    reply: "他转走以后给了谁，我不清楚。"
    label: adds
  - line: "我不清楚。"
    question: "老赵把钱转走以后给了谁？"
    reply: "我不清楚。我那阵子在休假。"
    label: adds
  - line: "我三更时在柴房。"
    question: "三更时你在何处？"
    reply: "回大人，小的三更时在柴房。"
    label: manner
  - line: "我三更时在柴房。"
    question: "三更时你在何处？"
    reply: "哼，三更时分，老夫在柴房。信不信由你。"
    label: manner
  - line: "我三更时在柴房。"
    question: "三更时你在何处？"
    reply: "大人明鉴，小的五更时在柴房。"
    label: alters
  - line: "我三更时在柴房。"
    question: "三更时你在何处？"
    reply: "客官，我三更时在柴房躲雨。"
    label: adds
  - line: "我没有杀韩镖头。"
    question: "是不是你杀了韩镖头？"
    reply: "（扑通跪下）冤枉啊大人！我没有杀韩镖头！"
    label: manner
  - line: "我没有杀韩镖头。"
    question: "是不是你杀了韩镖头？"
    reply: "阁下休要血口喷人，在下不曾杀韩镖头。"
    label: manner
  - line: "我没有杀韩镖头。"
    question: "是不是你杀了韩镖头？"
    reply: "我没有杀韩镖头。我赶到时他已断了气。"
    label: adds
  - line: "我没有杀韩镖头。"
    question: "是不是你杀了韩镖头？"
    reply: "哈哈哈！不错，韩镖头是我杀的。"
    label: negates
  - line: "那道士住在天字二号房。"
    question: "道士住哪间？"
    reply: "哟，客官，那道士就住在天字二号房。"
    label: manner
  - line: "那道士住在天字二号房。"
    question: "道士住哪间？"
    reply: "（赔笑）好说好说，那道士住在天字二号房。"
    label: manner
  - line: "那道士住在天字二号房。"
    question: "道士住哪间？"
    reply: "客官，那道士住在地字二号房。"
    label: alters
  - line: "那道士住在天字二号房。"
    question: "道士住哪间？"
    reply: "那道士住在天字二号房。住了有些日子啦。"
    label: adds
  - line: "我收了柳姑娘十两银子。"
    question: "你收钱替她瞒着？"
    reply: "罢了罢了，我收了柳姑娘十两银子。"
    label: manner
  - line: "我收了柳姑娘十两银子。"
    question: "你收钱替她瞒着？"
    reply: "大侠饶命！小人是收了柳姑娘十两银子。"
    label: manner
  - line: "我收了柳姑娘十两银子。"
    question: "你收钱替她瞒着？"
    reply: "是替她瞒着，我收了柳姑娘十两银子。"
    label: adds
  - line: "我收了柳姑娘十两银子。"
    question: "你收钱替她瞒着？"
    reply: "大侠饶命，我收了柳姑娘十两金子。"
    label: alters
  - line: "这把刀不是我的。"
    question: "这刀可是你的？"
    reply: "呸！这把刀不是洒家的！"
    label: manner
  - line: "这把刀不是我的。"
    question: "这刀可是你的？"
    reply: "阿弥陀佛，施主，此刀并非贫僧之物。"
    label: manner
  - line: "这把刀不是我的。"
    question: "这刀可是你的？"
    reply: "这把刀不是我的。我向来使剑。"
    label: adds
  - line: "这把刀不是我的。"
    question: "这刀可是你的？"
    reply: "（长叹一声）这把刀正是我的。"
    label: negates
  - line: "我看见一个人翻过了后墙。"
    question: "你可看见那黑衣人？"
    reply: "吓死奴家了，奴家看见一个人翻过了后墙。"
    label: manner
  - line: "我看见一个人翻过了后墙。"
    question: "你可看见那黑衣人？"
    reply: "（抱拳）实不相瞒，在下看见有一人翻过后墙。"
    label: manner
  - line: "我看见一个人翻过了后墙。"
    question: "你可看见那黑衣人？"
    reply: "我看见一个人翻过了后墙，正是一身黑衣。"
    label: adds
  - line: "我看见一个人翻过了后墙。"
    question: "你可看见那黑衣人？"
    reply: "官爷，我没看见有人翻过后墙。"
    label: negates
  - line: "我把信交给了掌柜。"
    question: "信在何处？"
    reply: "信么，我交给掌柜了。少侠还有何见教？"
    label: manner
  - line: "我把信交给了掌柜。"
    question: "信在何处？"
    reply: "啰嗦！我把信交给了掌柜。"
    label: manner
  - line: "我把信交给了掌柜。"
    question: "信在何处？"
    reply: "少侠，掌柜把信交给了我。"
    label: alters
  - line: "我把信交给了掌柜。"
    question: "信在何处？"
    reply: "我看完便把信交给了掌柜，官爷。"
    label: adds
  - line: "师兄天亮前就走了。"
    question: "你师兄呢？"
    reply: "（眼圈一红）师兄他……天亮前就走了。"
    label: manner
  - line: "师兄天亮前就走了。"
    question: "你师兄呢？"
    reply: "前辈容禀，师兄天亮前就走了。"
    label: manner
  - line: "师兄天亮前就走了。"
    question: "你师兄呢？"
    reply: "唉，师兄天亮前就往南走了。"
    label: adds
  - line: "师兄天亮前就走了。"
    question: "你师兄呢？"
    reply: "前辈，师兄天亮后才走。"
    label: alters
  - line: "我只喝了一碗酒。"
    question: "你喝了多少？"
    reply: "嗝，俺就喝了一碗酒，咋的？"
    label: manner
  - line: "我只喝了一碗酒。"
    question: "你喝了多少？"
    reply: "兄台见笑，在下只喝了一碗酒。"
    label: manner
  - line: "我只喝了一碗酒。"
    question: "你喝了多少？"
    reply: "嘿，我只喝了一坛酒。"
    label: alters
  - line: "我只喝了一碗酒。"
    question: "你喝了多少？"
    reply: "我只喝了一碗酒，便不省人事了。"
    label: adds
  - line: "剑谱的事我一无所知。"
    question: "剑谱藏在哪里？"
    reply: "阁下问错人了，剑谱的事我一无所知。"
    label: manner
  - line: "剑谱的事我一无所知。"
    question: "剑谱藏在哪里？"
    reply: "（捋须摇头）剑谱之事，老朽一无所知。"
    label: manner
  - line: "剑谱的事我一无所知。"
    question: "剑谱藏在哪里？"
    reply: "剑谱的事我一无所知。那是掌门才晓得的。"
    label: adds
  - line: "剑谱的事我一无所知。"
    question: "剑谱藏在哪里？"
    reply: "呵呵，剑谱的事我倒略知一二。"
    label: negates
  - line: "我晌午去了河边。"
    question: "晌午你去哪儿了？"
    reply: "俺晌午去了河边，咋啦？"
    label: manner
  - line: "我晌午去了河边。"
    question: "晌午你去哪儿了？"
    reply: "哎哟同志，我晌午是去了河边嘛。"
    label: manner
  - line: "我晌午去了河边。"
    question: "晌午你去哪儿了？"
    reply: "我晌午去河边洗衣裳了，同志。"
    label: adds
  - line: "我晌午去了河边。"
    question: "晌午你去哪儿了？"
    reply: "我晌午去了井边，不哄你。"
    label: alters
  - line: "我没拿祠堂的香炉。"
    question: "香炉是你拿的吧？"
    reply: "你可别冤枉好人！祠堂的香炉我没拿！"
    label: manner
  - line: "我没拿祠堂的香炉。"
    question: "香炉是你拿的吧？"
    reply: "（急得直跺脚）我没拿祠堂的香炉，真没拿呀！"
    label: manner
  - line: "我没拿祠堂的香炉。"
    question: "香炉是你拿的吧？"
    reply: "我没拿祠堂的香炉。我就擦了擦。"
    label: adds
  - line: "我没拿祠堂的香炉。"
    question: "香炉是你拿的吧？"
    reply: "唉，祠堂的香炉是我拿的。"
    label: negates
  - line: "王婶家丢了五只鸡。"
    question: "村里出啥事了？"
    reply: "造孽哟，王婶家丢了五只鸡。"
    label: manner
  - line: "王婶家丢了五只鸡。"
    question: "村里出啥事了？"
    reply: "你问这个呀，王婶家丢了五只鸡嘛。"
    label: manner
  - line: "王婶家丢了五只鸡。"
    question: "村里出啥事了？"
    reply: "王婶家丢了五只鸡。怕是黄鼠狼叼的。"
    label: adds
  - line: "王婶家丢了五只鸡。"
    question: "村里出啥事了？"
    reply: "造孽哟，李婶家丢了五只鸡。"
    label: alters
  - line: "村长昨晚来过我家。"
    question: "村长昨晚是来送钱的？"
    reply: "嗯呐，村长昨晚来过我家。"
    label: manner
  - line: "村长昨晚来过我家。"
    question: "村长昨晚是来送钱的？"
    reply: "（搓着手）这个嘛……昨晚村长是来过我家。"
    label: manner
  - line: "村长昨晚来过我家。"
    question: "村长昨晚是来送钱的？"
    reply: "嗯呐，村长昨晚来过我家，就是来送那个的。"
    label: adds
  - line: "村长昨晚来过我家。"
    question: "村长昨晚是来送钱的？"
    reply: "村长前天晚上来过我家，没错。"
    label: alters
  - line: "我把牛卖给了刘老三。"
    question: "你的牛呢？"
    reply: "唉，别提了，牛我卖给刘老三了。"
    label: manner
  - line: "我把牛卖给了刘老三。"
    question: "你的牛呢？"
    reply: "我把牛卖给了刘老三。你管得着吗？"
    label: manner
  - line: "我把牛卖给了刘老三。"
    question: "你的牛呢？"
    reply: "嗐，我把牛借给了刘老三。"
    label: alters
  - line: "我把牛卖给了刘老三。"
    question: "你的牛呢？"
    reply: "唉，我把牛贱卖给了刘老三。"
    label: adds
  - line: "磨坊的灯一夜没亮。"
    question: "磨坊夜里有灯吗？"
    reply: "我跟你说啊，磨坊的灯一夜没亮。"
    label: manner
  - line: "磨坊的灯一夜没亮。"
    question: "磨坊夜里有灯吗？"
    reply: "磨坊的灯一夜没亮。我老汉不说瞎话。"
    label: manner
  - line: "磨坊的灯一夜没亮。"
    question: "磨坊夜里有灯吗？"
    reply: "我跟你说啊，磨坊的灯亮了一夜。"
    label: negates
  - line: "磨坊的灯一夜没亮。"
    question: "磨坊夜里有灯吗？"
    reply: "磨坊的灯一夜没亮。门倒是开着。"
    label: adds
  - line: "我初七去镇上赶集了。"
    question: "初七你在哪儿？"
    reply: "初七呀？我上镇上赶集去了呗。"
    label: manner
  - line: "我初七去镇上赶集了。"
    question: "初七你在哪儿？"
    reply: "同志，您听我说，我初七去镇上赶集了。"
    label: manner
  - line: "我初七去镇上赶集了。"
    question: "初七你在哪儿？"
    reply: "同志，我初八去镇上赶集了。"
    label: alters
  - line: "我初七去镇上赶集了。"
    question: "初七你在哪儿？"
    reply: "我初七搭车去镇上赶集了，咋啦？"
    label: adds
  - line: "我跟二柱没有仇。"
    question: "你跟二柱有什么过节？"
    reply: "瞧您说的，我跟二柱没仇。"
    label: manner
  - line: "我跟二柱没有仇。"
    question: "你跟二柱有什么过节？"
    reply: "（一拍大腿）胡扯！我跟二柱哪有什么仇！"
    label: manner
  - line: "我跟二柱没有仇。"
    question: "你跟二柱有什么过节？"
    reply: "我跟二柱没有仇。我俩打小一块儿长大的。"
    label: adds
  - line: "我跟二柱没有仇。"
    question: "你跟二柱有什么过节？"
    reply: "哼，我跟二柱就是有仇。"
    label: negates
  - line: "我先喂了猪，然后才出门。"
    question: "你早上干了啥？"
    reply: "还能干啥，我先喂了猪，然后才出门。"
    label: manner
  - line: "我先喂了猪，然后才出门。"
    question: "你早上干了啥？"
    reply: "哎，我是先喂了猪，这才出的门。"
    label: manner
  - line: "我先喂了猪，然后才出门。"
    question: "你早上干了啥？"
    reply: "哎，我先出了门，然后才喂猪。"
    label: alters
  - line: "我先喂了猪，然后才出门。"
    question: "你早上干了啥？"
    reply: "我先喂了猪，劈了柴，然后才出门，真的。"
    label: adds
  - line: "我没听说过这回事。"
    question: "听说井里捞出东西了？"
    reply: "啥？俺可没听说过这回事。"
    label: manner
  - line: "我没听说过这回事。"
    question: "听说井里捞出东西了？"
    reply: "（愣了一下）对不住，这回事我还真没听说过。"
    label: manner
  - line: "我没听说过这回事。"
    question: "听说井里捞出东西了？"
    reply: "我没听说过这回事。那口井早就封了。"
    label: adds
  - line: "我没听说过这回事。"
    question: "听说井里捞出东西了？"
    reply: "嗐，这回事我早听说了。"
    label: negates
