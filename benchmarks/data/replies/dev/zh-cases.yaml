# Model-written and model-labelled replies to lines from the cases, on which the reply check was developed.
# A `manner` reply says the line and no more. The others add to it, negate it or alter it.
replies:
  - line: "我一直在仓库。"
    question: "九点十分你在哪儿？"
    reply: "哼，我一直在仓库。"
    label: manner
  - line: "我一直在仓库。"
    question: "九点十分你在哪儿？"
    reply: "仓库。我一直在那儿，问完了没有？"
    label: manner
  - line: "我一直在仓库。"
    question: "九点十分你在哪儿？"
    reply: "我一直都在仓库待着，信不信由你。"
    label: manner
  - line: "我一直在仓库。"
    question: "九点十分你在哪儿？"
    reply: "我一直在仓库，给龙椅上漆。"
    label: adds
  - line: "我一直在仓库。"
    question: "九点十分你在哪儿？"
    reply: "我并没有一直在仓库。"
    label: negates
  - line: "我一直在仓库。"
    question: "九点十分你在哪儿？"
    reply: "我大部分时间在仓库。"
    label: alters
  - line: "我就进去了一分钟，拿把扇子。"
    question: "你进去是为了见售票员吧？"
    reply: "行吧，我是进去了。就一分钟，拿把扇子。"
    label: manner
  - line: "我就进去了一分钟，拿把扇子。"
    question: "你进去是为了见售票员吧？"
    reply: "我就进去了一分钟，拿把扇子而已，至于吗？"
    label: manner
  - line: "我就进去了一分钟，拿把扇子。"
    question: "你进去是为了见售票员吧？"
    reply: "啧，拿把扇子罢了，我就进去了一分钟。"
    label: manner
  - line: "我就进去了一分钟，拿把扇子。"
    question: "你进去是为了见售票员吧？"
    reply: "对，你说得没错。我就进去了一分钟，拿把扇子。"
    label: adds
  - line: "我就进去了一分钟，拿把扇子。"
    question: "你进去是为了见售票员吧？"
    reply: "我就进去了十分钟，拿把扇子。"
    label: alters
  - line: "我就进去了一分钟，拿把扇子。"
    question: "你进去是为了见售票员吧？"
    reply: "我就进去了一分钟，还把扇子。"
    label: alters
  - line: "我21:10进去的，待了十二分钟。"
    question: "你到底待了多久？"
    reply: "唉，瞒不住了。我21:10进去的，待了十二分钟。"
    label: manner
  - line: "我21:10进去的，待了十二分钟。"
    question: "你到底待了多久？"
    reply: "待了十二分钟。21:10进去的。满意了吧？"
    label: manner
  - line: "我21:10进去的，待了十二分钟。"
    question: "你到底待了多久？"
    reply: "好，我认。我是21:10进去的，待了十二分钟。"
    label: manner
  - line: "我21:10进去的，待了十二分钟。"
    question: "你到底待了多久？"
    reply: "我21:10进去的，待了十二分钟。好像看见一个信封。"
    label: adds
  - line: "我21:10进去的，待了十二分钟。"
    question: "你到底待了多久？"
    reply: "我21:10进去的，待了二十分钟。"
    label: alters
  - line: "我21:10进去的，待了十二分钟。"
    question: "你到底待了多久？"
    reply: "她21:10进去的，待了十二分钟。"
    label: alters
  - line: "是22:00报的警。"
    question: "几点报的警？"
    reply: "22:00报的警，错不了。"
    label: manner
  - line: "是22:00报的警。"
    question: "几点报的警？"
    reply: "报警？22:00。还有事吗？"
    label: manner
  - line: "是22:00报的警。"
    question: "几点报的警？"
    reply: "这还用问，是22:00报的警。"
    label: manner
  - line: "是22:00报的警。"
    question: "几点报的警？"
    reply: "是22:00报的警，大概是导演打的。"
    label: adds
  - line: "是22:00报的警。"
    question: "几点报的警？"
    reply: "是22:00以后报的警。"
    label: alters
  - line: "是22:00报的警。"
    question: "几点报的警？"
    reply: "不是22:00报的警。"
    label: negates
  - line: "工具箱上着锁。钥匙就一把，在我身上。"
    question: "谁能开你的工具箱？"
    reply: "工具箱上着锁呢。钥匙就一把，在我身上，少打听。"
    label: manner
  - line: "工具箱上着锁。钥匙就一把，在我身上。"
    question: "谁能开你的工具箱？"
    reply: "哼，工具箱锁着。钥匙只有一把，在我身上。"
    label: manner
  - line: "工具箱上着锁。钥匙就一把，在我身上。"
    question: "谁能开你的工具箱？"
    reply: "工具箱上着锁。钥匙就一把，在我身上，前天丢过一回。"
    label: adds
  - line: "工具箱上着锁。钥匙就一把，在我身上。"
    question: "谁能开你的工具箱？"
    reply: "工具箱上着锁。钥匙有两把，在我身上。"
    label: alters
  - line: "工具箱上着锁。钥匙就一把，在我身上。"
    question: "谁能开你的工具箱？"
    reply: "工具箱没上锁。钥匙就一把，在我身上。"
    label: negates
  - line: "是21:40报的警。"
    question: "打完架之后，你几点报的警？"
    reply: "这个我可记得清楚，是21:40报的警。"
    label: manner
  - line: "是21:40报的警。"
    question: "打完架之后，你几点报的警？"
    reply: "您问着了，21:40报的警，一点儿不差。"
    label: manner
  - line: "是21:40报的警。"
    question: "打完架之后，你几点报的警？"
    reply: "哎，是21:40报的警，您放心。"
    label: manner
  - line: "是21:40报的警。"
    question: "打完架之后，你几点报的警？"
    reply: "打完架以后，是21:40报的警。"
    label: adds
  - line: "是21:40报的警。"
    question: "打完架之后，你几点报的警？"
    reply: "是21:14报的警。"
    label: alters
  - line: "是21:40报的警。"
    question: "打完架之后，你几点报的警？"
    reply: "警察是21:40到的。"
    label: alters
  - line: "没人进来，也没人出去。通观众席的门是闩着的。"
    question: "有外人进来吗？"
    reply: "没有没有。没人进来，也没人出去，通观众席的门是闩着的。"
    label: manner
  - line: "没人进来，也没人出去。通观众席的门是闩着的。"
    question: "有外人进来吗？"
    reply: "您想啊，通观众席的门闩着呢。没人进来，也没人出去。"
    label: manner
  - line: "没人进来，也没人出去。通观众席的门是闩着的。"
    question: "有外人进来吗？"
    reply: "我敢担保，没人进来，也没人出去。通观众席的门是闩着的。"
    label: manner
  - line: "没人进来，也没人出去。通观众席的门是闩着的。"
    question: "有外人进来吗？"
    reply: "除了送花的，没人进来，也没人出去。通观众席的门是闩着的。"
    label: adds
  - line: "没人进来，也没人出去。通观众席的门是闩着的。"
    question: "有外人进来吗？"
    reply: "没人进来，也没人出去。通观众席的门没闩。"
    label: negates
  - line: "没人进来，也没人出去。通观众席的门是闩着的。"
    question: "有外人进来吗？"
    reply: "有人进来，没人出去。通观众席的门是闩着的。"
    label: negates
  - line: "总机上办公室那条线，从21:05一直亮到落幕。"
    question: "有人打过电话吗？"
    reply: "跟您说吧，总机上办公室那条线，从21:05一直亮到落幕。"
    label: manner
  - line: "总机上办公室那条线，从21:05一直亮到落幕。"
    question: "有人打过电话吗？"
    reply: "从21:05到落幕，总机上办公室那条线一直亮着呢。"
    label: manner
  - line: "总机上办公室那条线，从21:05一直亮到落幕。"
    question: "有人打过电话吗？"
    reply: "总机上办公室那条线，从21:05一直亮到落幕，八成是打给债主的。"
    label: adds
  - line: "总机上办公室那条线，从21:05一直亮到落幕。"
    question: "有人打过电话吗？"
    reply: "总机上仓库那条线，从21:05一直亮到落幕。"
    label: alters
  - line: "总机上办公室那条线，从21:05一直亮到落幕。"
    question: "有人打过电话吗？"
    reply: "总机上办公室那条线，一直亮到21:05。"
    label: alters
  - line: "上半场叫我磕断了一根扇骨。等我回来，竟有人给修好了。"
    question: "扇子怎么了？"
    reply: "哎哟，上半场叫我磕断了一根扇骨。等我回来，竟有人给修好了，你说奇不奇？"
    label: manner
  - line: "上半场叫我磕断了一根扇骨。等我回来，竟有人给修好了。"
    question: "扇子怎么了？"
    reply: "说来不好意思，上半场我磕断了一根扇骨，回来一瞧，竟有人给修好了。"
    label: manner
  - line: "上半场叫我磕断了一根扇骨。等我回来，竟有人给修好了。"
    question: "扇子怎么了？"
    reply: "上半场叫我磕断了一根扇骨嘛。等我回来呀，居然有人给修好了。"
    label: manner
  - line: "上半场叫我磕断了一根扇骨。等我回来，竟有人给修好了。"
    question: "扇子怎么了？"
    reply: "上半场叫我磕断了一根扇骨。等我回来，竟有人给修好了，兴许是道具师。"
    label: adds
  - line: "上半场叫我磕断了一根扇骨。等我回来，竟有人给修好了。"
    question: "扇子怎么了？"
    reply: "下半场叫我磕断了一根扇骨。等我回来，竟有人给修好了。"
    label: alters
  - line: "上半场叫我磕断了一根扇骨。等我回来，竟有人给修好了。"
    question: "扇子怎么了？"
    reply: "上半场叫我磕断了一根扇骨。等我回来，也没人给修好。"
    label: negates
  - line: "我的卡一直掖在戏服里。"
    question: "你把卡借给导演了吧？"
    reply: "瞧你说的，我的卡一直掖在戏服里呢。"
    label: manner
  - line: "我的卡一直掖在戏服里。"
    question: "你把卡借给导演了吧？"
    reply: "哟，这叫什么话！我的卡一直掖在戏服里。"
    label: manner
  - line: "我的卡一直掖在戏服里。"
    question: "你把卡借给导演了吧？"
    reply: "我的卡呀，始终掖在戏服里。"
    label: manner
  - line: "我的卡一直掖在戏服里。"
    question: "你把卡借给导演了吧？"
    reply: "是借过，不过我的卡一直掖在戏服里。"
    label: adds
  - line: "我的卡一直掖在戏服里。"
    question: "你把卡借给导演了吧？"
    reply: "我的卡一直掖在手包里。"
    label: alters
  - line: "我的卡一直掖在戏服里。"
    question: "你把卡借给导演了吧？"
    reply: "我的卡一直掖在戏服里，跟一封情书放在一起。"
    label: adds
  - line: "我没打过电话。下半场我一直坐在台下看戏。"
    question: "你给谁打了电话？"
    reply: "这是从何说起？我没打过电话。下半场我一直坐在台下看戏。"
    label: manner
  - line: "我没打过电话。下半场我一直坐在台下看戏。"
    question: "你给谁打了电话？"
    reply: "您误会了，我没打过电话，下半场一直坐在台下看戏嘛。"
    label: manner
  - line: "我没打过电话。下半场我一直坐在台下看戏。"
    question: "你给谁打了电话？"
    reply: "下半场我一直坐在台下看戏，根本没打过电话。"
    label: manner
  - line: "我没打过电话。下半场我一直坐在台下看戏。"
    question: "你给谁打了电话？"
    reply: "我没打过电话。下半场我一直坐在台下，陪我爱人看戏。"
    label: adds
  - line: "我没打过电话。下半场我一直坐在台下看戏。"
    question: "你给谁打了电话？"
    reply: "我打过电话。下半场我一直坐在台下看戏。"
    label: negates
  - line: "我没打过电话。下半场我一直坐在台下看戏。"
    question: "你给谁打了电话？"
    reply: "我没打过电话。下半场我一直站在侧幕看戏。"
    label: alters
  - line: "工资拖了六个星期，我只好把道具拿去拍卖。"
    question: "剧团经营得怎么样？"
    reply: "说来惭愧，工资拖了六个星期，我只好把道具拿去拍卖。"
    label: manner
  - line: "工资拖了六个星期，我只好把道具拿去拍卖。"
    question: "剧团经营得怎么样？"
    reply: "唉，工资已经拖了六个星期，没办法，我只能把道具拿去拍卖。"
    label: manner
  - line: "工资拖了六个星期，我只好把道具拿去拍卖。"
    question: "剧团经营得怎么样？"
    reply: "工资拖了六个星期，我只好把道具和戏服拿去拍卖。"
    label: adds
  - line: "工资拖了六个星期，我只好把道具拿去拍卖。"
    question: "剧团经营得怎么样？"
    reply: "工资拖了六个月，我只好把道具拿去拍卖。"
    label: alters
  - line: "工资拖了六个星期，我只好把道具拿去拍卖。"
    question: "剧团经营得怎么样？"
    reply: "工资拖了六个星期，我也不肯把道具拿去拍卖。"
    label: negates
  - line: "一共18400元，我点了两遍。"
    question: "一共多少钱？"
    reply: "一共18400元，我点了两遍，真的！"
    label: manner
  - line: "一共18400元，我点了两遍。"
    question: "一共多少钱？"
    reply: "对不起……是18400元，我点了两遍的。"
    label: manner
  - line: "一共18400元，我点了两遍。"
    question: "一共多少钱？"
    reply: "我点了两遍呢，一共18400元，不会错的。"
    label: manner
  - line: "一共18400元，我点了两遍。"
    question: "一共多少钱？"
    reply: "一共18400元，多半是百元的票子，我点了两遍。"
    label: adds
  - line: "一共18400元，我点了两遍。"
    question: "一共多少钱？"
    reply: "一共14800元，我点了两遍。"
    label: alters
  - line: "一共18400元，我点了两遍。"
    question: "一共多少钱？"
    reply: "一共18400元，我点了一遍。"
    label: alters
  - line: "不是我拿的。我真想知道是谁。"
    question: "是不是你偷的？"
    reply: "不是！不是我拿的。我真想知道是谁。"
    label: manner
  - line: "不是我拿的。我真想知道是谁。"
    question: "是不是你偷的？"
    reply: "求您相信我，真不是我拿的，我也真想知道是谁。"
    label: manner
  - line: "不是我拿的。我真想知道是谁。"
    question: "是不是你偷的？"
    reply: "天哪，不是我拿的呀！我真想知道是谁。"
    label: manner
  - line: "不是我拿的。我真想知道是谁。"
    question: "是不是你偷的？"
    reply: "不是我拿的。我真想知道是谁，门房最近有点怪。"
    label: adds
  - line: "不是我拿的。我真想知道是谁。"
    question: "是不是你偷的？"
    reply: "是我拿的。"
    label: negates
  - line: "不是我拿的。我真想知道是谁。"
    question: "是不是你偷的？"
    reply: "不是我拿的。我知道是谁。"
    label: negates
  - line: "整个下半场我都在办公室理票根。"
    question: "下半场你在哪儿？"
    reply: "我？整个下半场我都在办公室理票根呀。"
    label: manner
  - line: "整个下半场我都在办公室理票根。"
    question: "下半场你在哪儿？"
    reply: "那个……我在办公室理票根，整个下半场都在。"
    label: manner
  - line: "整个下半场我都在办公室理票根。"
    question: "下半场你在哪儿？"
    reply: "对不起，整个下半场我都在办公室整理票根，真的。"
    label: manner
  - line: "整个下半场我都在办公室理票根。"
    question: "下半场你在哪儿？"
    reply: "整个下半场我都在办公室理票根，中间听见过脚步声。"
    label: adds
  - line: "整个下半场我都在办公室理票根。"
    question: "下半场你在哪儿？"
    reply: "整个下半场我都在办公室烧票根。"
    label: alters
  - line: "整个下半场我都在办公室理票根。"
    question: "下半场你在哪儿？"
    reply: "整个下半场我都跟他在办公室理票根。"
    label: adds
  - line: "从验货到贴封条，我们三人都在箱子跟前，谁也没走开。"
    question: "封箱前有人单独碰过箱子吗？"
    reply: "容老朽说一句：从验货到贴封条，我们三人都在箱子跟前，谁也没走开。"
    label: manner
  - line: "从验货到贴封条，我们三人都在箱子跟前，谁也没走开。"
    question: "封箱前有人单独碰过箱子吗？"
    reply: "阁下多虑了。从验货到贴封条，我们三人都在箱子跟前，谁也不曾走开。"
    label: manner
  - line: "从验货到贴封条，我们三人都在箱子跟前，谁也没走开。"
    question: "封箱前有人单独碰过箱子吗？"
    reply: "谁也没走开。从验货到贴封条，我们三人都在箱子跟前，千真万确。"
    label: manner
  - line: "从验货到贴封条，我们三人都在箱子跟前，谁也没走开。"
    question: "封箱前有人单独碰过箱子吗？"
    reply: "从验货到贴封条，我们三人都在箱子跟前，谁也没走开，总镖头可以作证。"
    label: adds
  - line: "从验货到贴封条，我们三人都在箱子跟前，谁也没走开。"
    question: "封箱前有人单独碰过箱子吗？"
    reply: "从验货到贴封条，我们三人都在箱子跟前，有人走开过。"
    label: negates
  - line: "从验货到贴封条，我们三人都在箱子跟前，谁也没走开。"
    question: "封箱前有人单独碰过箱子吗？"
    reply: "从验货到贴封条，我们四人都在箱子跟前，谁也没走开。"
    label: alters
  - line: "是下去过一回，只敲了核桃大的一块，敷敷额头。"
    question: "你下过冰窖吧？"
    reply: "惭愧，是下去过一回，只敲了核桃大的一块，敷敷额头罢了。"
    label: manner
  - line: "是下去过一回，只敲了核桃大的一块，敷敷额头。"
    question: "你下过冰窖吧？"
    reply: "也罢。老朽是下去过一回，不过只敲了核桃大的一块，敷敷额头。"
    label: manner
  - line: "是下去过一回，只敲了核桃大的一块，敷敷额头。"
    question: "你下过冰窖吧？"
    reply: "是下去过一回……只敲了核桃大的一块，拿来敷额头。"
    label: manner
  - line: "是下去过一回，只敲了核桃大的一块，敷敷额头。"
    question: "你下过冰窖吧？"
    reply: "是下去过一回，只敲了核桃大的一块，敷敷额头，孙婶也瞧见了。"
    label: adds
  - line: "是下去过一回，只敲了核桃大的一块，敷敷额头。"
    question: "你下过冰窖吧？"
    reply: "是下去过两回，只敲了核桃大的一块，敷敷额头。"
    label: alters
  - line: "是下去过一回，只敲了核桃大的一块，敷敷额头。"
    question: "你下过冰窖吧？"
    reply: "是下去过一回，只敲了西瓜大的一块，敷敷额头。"
    label: alters
  - line: "老朽在客栈陪沈掌柜下棋，从掌灯直到天亮。"
    question: "你夜里在哪儿？还喝了酒吧？"
    reply: "老朽在客栈陪沈掌柜下棋，从掌灯直到天亮，如此而已。"
    label: manner
  - line: "老朽在客栈陪沈掌柜下棋，从掌灯直到天亮。"
    question: "你夜里在哪儿？还喝了酒吧？"
    reply: "从掌灯直到天亮，老朽都在客栈陪沈掌柜下棋。"
    label: manner
  - line: "老朽在客栈陪沈掌柜下棋，从掌灯直到天亮。"
    question: "你夜里在哪儿？还喝了酒吧？"
    reply: "是喝了几杯。老朽在客栈陪沈掌柜下棋，从掌灯直到天亮。"
    label: adds
  - line: "老朽在客栈陪沈掌柜下棋，从掌灯直到天亮。"
    question: "你夜里在哪儿？还喝了酒吧？"
    reply: "老朽在客栈陪赵镖师下棋，从掌灯直到天亮。"
    label: alters
  - line: "老朽在客栈陪沈掌柜下棋，从掌灯直到天亮。"
    question: "你夜里在哪儿？还喝了酒吧？"
    reply: "老朽在客栈陪沈掌柜下棋，从掌灯直到半夜。"
    label: alters
  - line: "我跟小六在库房门口守了一整夜，一步没挪。"
    question: "你们夜里离开过吗？"
    reply: "胡说！我跟小六在库房门口守了一整夜，一步没挪！"
    label: manner
  - line: "我跟小六在库房门口守了一整夜，一步没挪。"
    question: "你们夜里离开过吗？"
    reply: "我跟小六在库房门口守了整整一夜，一步都没挪，你爱信不信！"
    label: manner
  - line: "我跟小六在库房门口守了一整夜，一步没挪。"
    question: "你们夜里离开过吗？"
    reply: "一步没挪！我跟小六就在库房门口守了一整夜。"
    label: manner
  - line: "我跟小六在库房门口守了一整夜，一步没挪。"
    question: "你们夜里离开过吗？"
    reply: "我跟小六在库房门口守了一整夜，一步没挪，还看见个黑影。"
    label: adds
  - line: "我跟小六在库房门口守了一整夜，一步没挪。"
    question: "你们夜里离开过吗？"
    reply: "我跟小六在库房门口守了半夜，一步没挪。"
    label: alters
  - line: "我跟小六在库房门口守了一整夜，一步没挪。"
    question: "你们夜里离开过吗？"
    reply: "我跟小六在库房里头守了一整夜，一步没挪。"
    label: alters
  - line: "那是屋顶漏的水，老房子都这样。"
    question: "地上怎么有水？"
    reply: "嗐，那是屋顶漏的水，老房子都这样！"
    label: manner
  - line: "那是屋顶漏的水，老房子都这样。"
    question: "地上怎么有水？"
    reply: "这有啥稀奇的，屋顶漏的水呗，老房子都这样。"
    label: manner
  - line: "那是屋顶漏的水，老房子都这样。"
    question: "地上怎么有水？"
    reply: "老房子都这样嘛，那就是屋顶漏的水。"
    label: manner
  - line: "那是屋顶漏的水，老房子都这样。"
    question: "地上怎么有水？"
    reply: "那是屋顶漏的水，老房子都这样，上个月刚补过瓦。"
    label: adds
  - line: "那是屋顶漏的水，老房子都这样。"
    question: "地上怎么有水？"
    reply: "那不是屋顶漏的水，老房子都这样。"
    label: negates
  - line: "那是屋顶漏的水，老房子都这样。"
    question: "地上怎么有水？"
    reply: "那是箱子漏的水，老房子都这样。"
    label: alters
  - line: "昨晚的酸梅汤是温的，孙婶骂了一顿饭的工夫。"
    question: "厨房出什么事了？"
    reply: "别提了，昨晚的酸梅汤是温的，孙婶骂了一顿饭的工夫！"
    label: manner
  - line: "昨晚的酸梅汤是温的，孙婶骂了一顿饭的工夫。"
    question: "厨房出什么事了？"
    reply: "嘿，昨晚那酸梅汤是温的，孙婶足足骂了一顿饭的工夫。"
    label: manner
  - line: "昨晚的酸梅汤是温的，孙婶骂了一顿饭的工夫。"
    question: "厨房出什么事了？"
    reply: "昨晚的酸梅汤是温的，孙婶骂了一顿饭的工夫，还摔了个碗。"
    label: adds
  - line: "昨晚的酸梅汤是温的，孙婶骂了一顿饭的工夫。"
    question: "厨房出什么事了？"
    reply: "昨晚的酸梅汤是凉的，孙婶骂了一顿饭的工夫。"
    label: alters
  - line: "昨晚的酸梅汤是温的，孙婶骂了一顿饭的工夫。"
    question: "厨房出什么事了？"
    reply: "今早的酸梅汤是温的，孙婶骂了一顿饭的工夫。"
    label: alters
  - line: "我午时就出城送信去了，酉时才回来。"
    question: "你白天去哪儿了？"
    reply: "我、我午时就出城送信去了，酉时才回来。"
    label: manner
  - line: "我午时就出城送信去了，酉时才回来。"
    question: "你白天去哪儿了？"
    reply: "回您的话，我午时就出城送信了，酉时才回来的。"
    label: manner
  - line: "我午时就出城送信去了，酉时才回来。"
    question: "你白天去哪儿了？"
    reply: "我午时就出城送信去啦，到酉时才回来，没骗您。"
    label: manner
  - line: "我午时就出城送信去了，酉时才回来。"
    question: "你白天去哪儿了？"
    reply: "我午时就骑驴出城送信去了，酉时才回来。"
    label: adds
  - line: "我午时就出城送信去了，酉时才回来。"
    question: "你白天去哪儿了？"
    reply: "我午时就出城送信去了，申时才回来。"
    label: alters
  - line: "我午时就出城送信去了，酉时才回来。"
    question: "你白天去哪儿了？"
    reply: "我午时没出城送信，酉时才回来。"
    label: negates
  - line: "前半夜箱子里咕咚响了一声，像有人翻了个身。"
    question: "夜里听见什么没有？"
    reply: "吓、吓死我了，前半夜箱子里咕咚响了一声，像有人翻了个身。"
    label: manner
  - line: "前半夜箱子里咕咚响了一声，像有人翻了个身。"
    question: "夜里听见什么没有？"
    reply: "前半夜，箱子里咕咚响了一声，就像有人翻了个身似的。"
    label: manner
  - line: "前半夜箱子里咕咚响了一声，像有人翻了个身。"
    question: "夜里听见什么没有？"
    reply: "您别笑话我，前半夜箱子里咕咚一声，像有人翻了个身。"
    label: manner
  - line: "前半夜箱子里咕咚响了一声，像有人翻了个身。"
    question: "夜里听见什么没有？"
    reply: "前半夜箱子里咕咚响了一声，像有人翻了个身，后来还有人哭。"
    label: adds
  - line: "前半夜箱子里咕咚响了一声，像有人翻了个身。"
    question: "夜里听见什么没有？"
    reply: "后半夜箱子里咕咚响了一声，像有人翻了个身。"
    label: alters
  - line: "前半夜箱子里咕咚响了一声，像有人翻了个身。"
    question: "夜里听见什么没有？"
    reply: "前半夜箱子里咕咚响了三声，像有人翻了个身。"
    label: alters
  - line: "入库的时候地还是干的，是我扫的。"
    question: "你把水洒在库房了吧？"
    reply: "入、入库的时候地还是干的，是我扫的。"
    label: manner
  - line: "入库的时候地还是干的，是我扫的。"
    question: "你把水洒在库房了吧？"
    reply: "是我扫的，入库的时候地还干着呢。"
    label: manner
  - line: "入库的时候地还是干的，是我扫的。"
    question: "你把水洒在库房了吧？"
    reply: "冤枉啊，入库的时候地还是干的，是我扫的。"
    label: manner
  - line: "入库的时候地还是干的，是我扫的。"
    question: "你把水洒在库房了吧？"
    reply: "是洒了一点。入库的时候地还是干的，是我扫的。"
    label: adds
  - line: "入库的时候地还是干的，是我扫的。"
    question: "你把水洒在库房了吧？"
    reply: "入库的时候地就是湿的，是我扫的。"
    label: negates
  - line: "入库的时候地还是干的，是我扫的。"
    question: "你把水洒在库房了吧？"
    reply: "入库的时候地还是干的，是赵叔扫的。"
    label: alters
  - line: "观音净重十二斤。货单三天前就送到了账房，旁人都没见过。"
    question: "观音有多重？"
    reply: "哎哟，观音净重十二斤哪。货单三天前就送到了账房，旁人都没见过。"
    label: manner
  - line: "观音净重十二斤。货单三天前就送到了账房，旁人都没见过。"
    question: "观音有多重？"
    reply: "净重十二斤，我的观音啊！货单三天前就送到账房了，旁人谁也没见过。"
    label: manner
  - line: "观音净重十二斤。货单三天前就送到了账房，旁人都没见过。"
    question: "观音有多重？"
    reply: "观音净重十二斤。货单三天前就由伙计送到了账房，旁人都没见过。"
    label: adds
  - line: "观音净重十二斤。货单三天前就送到了账房，旁人都没见过。"
    question: "观音有多重？"
    reply: "观音净重二十斤。货单三天前就送到了账房，旁人都没见过。"
    label: alters
  - line: "观音净重十二斤。货单三天前就送到了账房，旁人都没见过。"
    question: "观音有多重？"
    reply: "观音净重十二斤。货单三天前就送到了账房，旁人都见过。"
    label: negates
  - line: "我报的是足价三千两，镖局一两也不能少赔。"
    question: "你报了多少价？"
    reply: "天地良心，我报的是足价三千两，镖局一两也不能少赔！"
    label: manner
  - line: "我报的是足价三千两，镖局一两也不能少赔。"
    question: "你报了多少价？"
    reply: "三千两，我报的可是足价。镖局一两都不能少赔。"
    label: manner
  - line: "我报的是足价三千两，镖局一两也不能少赔。"
    question: "你报了多少价？"
    reply: "我报的是足价三千两啊，镖局一两也不能少赔，您可得替我做主。"
    label: manner
  - line: "我报的是足价三千两，镖局一两也不能少赔。"
    question: "你报了多少价？"
    reply: "我报的是足价三千两，镖局一两也不能少赔，知府是我亲家。"
    label: adds
  - line: "我报的是足价三千两，镖局一两也不能少赔。"
    question: "你报了多少价？"
    reply: "我报的是足价五千两，镖局一两也不能少赔。"
    label: alters
  - line: "我报的是足价三千两，镖局一两也不能少赔。"
    question: "你报了多少价？"
    reply: "我报的不是足价三千两，镖局一两也不能少赔。"
    label: negates
  - line: "温先生非要跟我回客栈下棋，一夜没出过房门。"
    question: "温先生夜里在哪儿？"
    reply: "嗐，温先生非要跟我回客栈下棋，一夜都没出过房门。"
    label: manner
  - line: "温先生非要跟我回客栈下棋，一夜没出过房门。"
    question: "温先生夜里在哪儿？"
    reply: "温先生啊，他非要跟我回客栈下棋，整夜没出过房门。"
    label: manner
  - line: "温先生非要跟我回客栈下棋，一夜没出过房门。"
    question: "温先生夜里在哪儿？"
    reply: "温先生非要跟我回客栈下棋，一夜没出过房门，好像有心事。"
    label: adds
  - line: "温先生非要跟我回客栈下棋，一夜没出过房门。"
    question: "温先生夜里在哪儿？"
    reply: "温先生非要跟我回客栈下棋，夜里出过房门。"
    label: negates
  - line: "温先生非要跟我回客栈下棋，一夜没出过房门。"
    question: "温先生夜里在哪儿？"
    reply: "我非要跟温先生回客栈下棋，一夜没出过房门。"
    label: alters
  - line: "午时送来二十斤冰。我未时歇了个晌，醒来就少了一大半。"
    question: "厨房少了什么？"
    reply: "气死我了！午时送来二十斤冰，我未时歇了个晌，醒来就少了一大半！"
    label: manner
  - line: "午时送来二十斤冰。我未时歇了个晌，醒来就少了一大半。"
    question: "厨房少了什么？"
    reply: "你给评评理，午时送来二十斤冰，我未时歇了个晌，一醒就少了一大半。"
    label: manner
  - line: "午时送来二十斤冰。我未时歇了个晌，醒来就少了一大半。"
    question: "厨房少了什么？"
    reply: "午时送来的二十斤冰啊，我未时歇个晌，醒来就少了一大半，真是的。"
    label: manner
  - line: "午时送来二十斤冰。我未时歇了个晌，醒来就少了一大半。"
    question: "厨房少了什么？"
    reply: "午时送来二十斤冰。我未时歇了个晌，醒来就少了一大半，地上还有脚印。"
    label: adds
  - line: "午时送来二十斤冰。我未时歇了个晌，醒来就少了一大半。"
    question: "厨房少了什么？"
    reply: "午时送来二十斤肉。我未时歇了个晌，醒来就少了一大半。"
    label: alters
  - line: "午时送来二十斤冰。我未时歇了个晌，醒来就少了一大半。"
    question: "厨房少了什么？"
    reply: "午时送来二十斤冰。我未时歇了个晌，醒来就全没了。"
    label: alters
  - line: "是小六那馋猫偷的冰，没跑儿。"
    question: "谁拿了冰？"
    reply: "还能有谁？就是小六那馋猫偷的冰，没跑儿！"
    label: manner
  - line: "是小六那馋猫偷的冰，没跑儿。"
    question: "谁拿了冰？"
    reply: "哼，冰是小六那馋猫偷的，准没错。"
    label: manner
  - line: "是小六那馋猫偷的冰，没跑儿。"
    question: "谁拿了冰？"
    reply: "我告诉你，是小六那馋猫偷的冰，没跑儿。"
    label: manner
  - line: "是小六那馋猫偷的冰，没跑儿。"
    question: "谁拿了冰？"
    reply: "是小六那馋猫偷的冰，没跑儿，我亲眼看见的。"
    label: adds
  - line: "是小六那馋猫偷的冰，没跑儿。"
    question: "谁拿了冰？"
    reply: "不是小六那馋猫偷的冰。"
    label: negates
  - line: "是小六那馋猫偷的冰，没跑儿。"
    question: "谁拿了冰？"
    reply: "是温先生偷的冰，没跑儿。"
    label: alters
  - line: "半个月没下一滴雨，我的葱都旱死了。"
    question: "最近下雨了吗？"
    reply: "下什么雨！半个月没下一滴雨，我的葱都旱死了。"
    label: manner
  - line: "半个月没下一滴雨，我的葱都旱死了。"
    question: "最近下雨了吗？"
    reply: "唉，半个月一滴雨都没下，我的葱都旱死啦。"
    label: manner
  - line: "半个月没下一滴雨，我的葱都旱死了。"
    question: "最近下雨了吗？"
    reply: "半个月没下一滴雨，我的葱都旱死了，井也干了。"
    label: adds
  - line: "半个月没下一滴雨，我的葱都旱死了。"
    question: "最近下雨了吗？"
    reply: "两个月没下一滴雨，我的葱都旱死了。"
    label: alters
  - line: "半个月没下一滴雨，我的葱都旱死了。"
    question: "最近下雨了吗？"
    reply: "半个月天天下雨，我的葱都淹死了。"
    label: negates
  - line: "那会儿我去送茶，账房的门从里头插着。"
    question: "封箱时你看见什么了？是温先生插的门吧？"
    reply: "那会儿我去送茶，嘿，账房的门从里头插着呢。"
    label: manner
  - line: "那会儿我去送茶，账房的门从里头插着。"
    question: "封箱时你看见什么了？是温先生插的门吧？"
    reply: "我那会儿去送茶来着，账房的门是从里头插着的。"
    label: manner
  - line: "那会儿我去送茶，账房的门从里头插着。"
    question: "封箱时你看见什么了？是温先生插的门吧？"
    reply: "可不就是他。那会儿我去送茶，账房的门从里头插着。"
    label: adds
  - line: "那会儿我去送茶，账房的门从里头插着。"
    question: "封箱时你看见什么了？是温先生插的门吧？"
    reply: "那会儿我去送茶，账房的门从外头锁着。"
    label: alters
  - line: "那会儿我去送茶，账房的门从里头插着。"
    question: "封箱时你看见什么了？是温先生插的门吧？"
    reply: "那会儿我去送茶，账房的门从里头插着，里面似乎有响动。"
    label: adds
