# Lightly reworded Chinese replies in dialects and voices, model-written and model-labelled.
replies:
  - line: "我晚上九点离开了茶馆。"
    question: "你什么时候离开茶馆的？"
    reply: "回长官的话，我是晚上九点离开茶馆的。"
    label: manner
  - line: "我晚上九点离开了茶馆。"
    question: "你什么时候离开茶馆的？"
    reply: "晚上九点呗，我就那会儿从茶馆走的。还有啥要问的？"
    label: manner
  - line: "我晚上九点离开了茶馆。"
    question: "你什么时候离开茶馆的？"
    reply: "容我想想……对，晚上九点，我离开了茶馆。"
    label: manner
  - line: "我晚上九点离开了茶馆。"
    question: "你什么时候离开茶馆的？"
    reply: "哎哟，探长，您别这么瞧着我呀，我晚上九点就离开茶馆了。"
    label: manner
  - line: "我晚上九点离开了茶馆。"
    question: "你什么时候离开茶馆的？"
    reply: "回长官的话，我晚上九点离开茶馆，叫了辆黄包车。"
    label: adds
  - line: "我晚上九点离开了茶馆。"
    question: "你什么时候离开茶馆的？"
    reply: "我晚上九点离开的茶馆，那会儿正下着雨呢。"
    label: adds
  - line: "我晚上九点离开了茶馆。"
    question: "你什么时候离开茶馆的？"
    reply: "哎哟，探长，晚上九点我可没离开茶馆。"
    label: negates
  - line: "我晚上九点离开了茶馆。"
    question: "你什么时候离开茶馆的？"
    reply: "容我想想……对，晚上十点，我离开了茶馆。"
    label: alters
  - line: "我看见周掌柜把一个包袱交给了船夫。"
    question: "你在码头看见了什么？"
    reply: "大人明鉴，小的看见周掌柜把一个包袱交给了船夫。"
    label: manner
  - line: "我看见周掌柜把一个包袱交给了船夫。"
    question: "你在码头看见了什么？"
    reply: "俺瞅见周掌柜把个包袱给了船夫，就这么回事。"
    label: manner
  - line: "我看见周掌柜把一个包袱交给了船夫。"
    question: "你在码头看见了什么？"
    reply: "这话本不该我说……周掌柜交给船夫一个包袱，我看见了。"
    label: manner
  - line: "我看见周掌柜把一个包袱交给了船夫。"
    question: "你在码头看见了什么？"
    reply: "我亲眼瞧见的，周掌柜把一个包袱递给了船夫，信不信由您。"
    label: manner
  - line: "我看见周掌柜把一个包袱交给了船夫。"
    question: "你在码头看见了什么？"
    reply: "大人明鉴，小的看见周掌柜把一个包袱交给了船夫，还塞了二两银子。"
    label: adds
  - line: "我看见周掌柜把一个包袱交给了船夫。"
    question: "你在码头看见了什么？"
    reply: "俺可没瞅见周掌柜把包袱交给船夫。"
    label: negates
  - line: "我看见周掌柜把一个包袱交给了船夫。"
    question: "你在码头看见了什么？"
    reply: "大人明鉴，小的看见船夫把一个包袱交给了周掌柜。"
    label: alters
  - line: "我看见周掌柜把一个包袱交给了船夫。"
    question: "你在码头看见了什么？"
    reply: "我亲眼瞧见的，周掌柜把一封信递给了船夫，信不信由您。"
    label: alters
  - line: "我没有库房的钥匙。"
    question: "你有库房的钥匙吗？"
    reply: "库房的钥匙？我哪儿有啊！"
    label: manner
  - line: "我没有库房的钥匙。"
    question: "你有库房的钥匙吗？"
    reply: "警官，我真没有库房的钥匙，您可别冤枉好人。"
    label: manner
  - line: "我没有库房的钥匙。"
    question: "你有库房的钥匙吗？"
    reply: "没得，库房的钥匙我硬是没得。"
    label: manner
  - line: "我没有库房的钥匙。"
    question: "你有库房的钥匙吗？"
    reply: "实在抱歉，库房钥匙我是没有的。"
    label: manner
  - line: "我没有库房的钥匙。"
    question: "你有库房的钥匙吗？"
    reply: "我没有库房的钥匙，钥匙一向是管家收着的。"
    label: adds
  - line: "我没有库房的钥匙。"
    question: "你有库房的钥匙吗？"
    reply: "库房的钥匙我可没有，上个月就交回去了。"
    label: adds
  - line: "我没有库房的钥匙。"
    question: "你有库房的钥匙吗？"
    reply: "好吧，警官，库房的钥匙我确实有。"
    label: negates
  - line: "我没有库房的钥匙。"
    question: "你有库房的钥匙吗？"
    reply: "警官，我真没有书房的钥匙，您可别冤枉好人。"
    label: alters
  - line: "我欠赵立群八万块钱。"
    question: "你和死者有没有债务往来？"
    reply: "是，我欠赵立群八万块，这下你满意了吧？"
    label: manner
  - line: "我欠赵立群八万块钱。"
    question: "你和死者有没有债务往来？"
    reply: "唉，说来惭愧，我欠着赵立群八万块钱。"
    label: manner
  - line: "我欠赵立群八万块钱。"
    question: "你和死者有没有债务往来？"
    reply: "八万。我欠赵立群的，就这个数。"
    label: manner
  - line: "我欠赵立群八万块钱。"
    question: "你和死者有没有债务往来？"
    reply: "那个……警察同志，我说实话，我是欠了赵立群八万块钱。"
    label: manner
  - line: "我欠赵立群八万块钱。"
    question: "你和死者有没有债务往来？"
    reply: "唉，说来惭愧，我欠赵立群八万块钱，都是打牌输的。"
    label: adds
  - line: "我欠赵立群八万块钱。"
    question: "你和死者有没有债务往来？"
    reply: "胡说，我压根儿不欠赵立群八万块钱。"
    label: negates
  - line: "我欠赵立群八万块钱。"
    question: "你和死者有没有债务往来？"
    reply: "十八万。我欠赵立群的，就这个数。"
    label: alters
  - line: "我欠赵立群八万块钱。"
    question: "你和死者有没有债务往来？"
    reply: "是，赵立群欠我八万块，这下你满意了吧？"
    label: alters
  - line: "我听见后院传来两声枪响。"
    question: "那天夜里你听见什么了？"
    reply: "我的妈呀，我听见后院传来两声枪响！"
    label: manner
  - line: "我听见后院传来两声枪响。"
    question: "那天夜里你听见什么了？"
    reply: "枪响，两声，从后院传来的。我听见的就是这个。"
    label: manner
  - line: "我听见后院传来两声枪响。"
    question: "那天夜里你听见什么了？"
    reply: "不瞒您说，我听到后院那边响了两枪。"
    label: manner
  - line: "我听见后院传来两声枪响。"
    question: "那天夜里你听见什么了？"
    reply: "我、我听见了……后院，传来两声枪响。"
    label: manner
  - line: "我听见后院传来两声枪响。"
    question: "那天夜里你听见什么了？"
    reply: "我的妈呀，我听见后院传来两声枪响，接着狗就叫起来了！"
    label: adds
  - line: "我听见后院传来两声枪响。"
    question: "那天夜里你听见什么了？"
    reply: "不瞒您说，半夜一点，我听见后院传来两声枪响。"
    label: adds
  - line: "我听见后院传来两声枪响。"
    question: "那天夜里你听见什么了？"
    reply: "后院的枪响？我一声也没听见。"
    label: negates
  - line: "我听见后院传来两声枪响。"
    question: "那天夜里你听见什么了？"
    reply: "枪响，三声，从后院传来的。我听见的就是这个。"
    label: alters
  - line: "停电的时候，我和小孟在机房。"
    question: "停电时你在哪里？"
    reply: "停电那会儿啊，我跟小孟在机房呢。"
    label: manner
  - line: "停电的时候，我和小孟在机房。"
    question: "停电时你在哪里？"
    reply: "机房。停电的时候我和小孟都在那儿，行了吧？"
    label: manner
  - line: "停电的时候，我和小孟在机房。"
    question: "停电时你在哪里？"
    reply: "报告警官，停电时我与小孟在机房。"
    label: manner
  - line: "停电的时候，我和小孟在机房。"
    question: "停电时你在哪里？"
    reply: "嗯……让我捋捋，停电的时候，我是在机房，和小孟一块儿。"
    label: manner
  - line: "停电的时候，我和小孟在机房。"
    question: "停电时你在哪里？"
    reply: "停电那会儿啊，我跟小孟在机房换硬盘呢。"
    label: adds
  - line: "停电的时候，我和小孟在机房。"
    question: "停电时你在哪里？"
    reply: "报告警官，停电时我并没有和小孟在机房。"
    label: negates
  - line: "停电的时候，我和小孟在机房。"
    question: "停电时你在哪里？"
    reply: "停电那会儿啊，我跟老郭在机房呢。"
    label: alters
  - line: "停电的时候，我和小孟在机房。"
    question: "停电时你在哪里？"
    reply: "食堂。停电的时候我和小孟都在那儿，行了吧？"
    label: alters
  - line: "我先锁了保险柜，然后才关灯。"
    question: "你打烊时是怎么收拾的？"
    reply: "先锁保险柜，后关灯，我就是这么做的。"
    label: manner
  - line: "我先锁了保险柜，然后才关灯。"
    question: "你打烊时是怎么收拾的？"
    reply: "您听好喽，我是锁完保险柜才关的灯。"
    label: manner
  - line: "我先锁了保险柜，然后才关灯。"
    question: "你打烊时是怎么收拾的？"
    reply: "关灯之前，我先把保险柜锁上了，探长。"
    label: manner
  - line: "我先锁了保险柜，然后才关灯。"
    question: "你打烊时是怎么收拾的？"
    reply: "哎呀，烦死人了，我先锁了保险柜，再关的灯嘛。"
    label: manner
  - line: "我先锁了保险柜，然后才关灯。"
    question: "你打烊时是怎么收拾的？"
    reply: "我先锁了保险柜，然后才关灯，钥匙就揣回家了。"
    label: adds
  - line: "我先锁了保险柜，然后才关灯。"
    question: "你打烊时是怎么收拾的？"
    reply: "您听好喽，我锁完保险柜才关的灯，伙计在旁边看着呢。"
    label: adds
  - line: "我先锁了保险柜，然后才关灯。"
    question: "你打烊时是怎么收拾的？"
    reply: "说来惭愧，我没锁保险柜就关了灯。"
    label: negates
  - line: "我先锁了保险柜，然后才关灯。"
    question: "你打烊时是怎么收拾的？"
    reply: "您听好喽，我是关完灯才锁的保险柜。"
    label: alters
  - line: "我在钢琴下面捡到一只白手套。"
    question: "你在琴房发现了什么？"
    reply: "回先生，我在钢琴下面捡到一只白手套。"
    label: manner
  - line: "我在钢琴下面捡到一只白手套。"
    question: "你在琴房发现了什么？"
    reply: "一只白手套，我打钢琴底下捡的。"
    label: manner
  - line: "我在钢琴下面捡到一只白手套。"
    question: "你在琴房发现了什么？"
    reply: "这个嘛，我倒是在钢琴底下拾到了一只白手套。"
    label: manner
  - line: "我在钢琴下面捡到一只白手套。"
    question: "你在琴房发现了什么？"
    reply: "您可别怪我多事啊，我在钢琴下面捡着一只白手套。"
    label: manner
  - line: "我在钢琴下面捡到一只白手套。"
    question: "你在琴房发现了什么？"
    reply: "回先生，我在钢琴下面捡到一只带血的白手套。"
    label: adds
  - line: "我在钢琴下面捡到一只白手套。"
    question: "你在琴房发现了什么？"
    reply: "哪有的事，我没在钢琴下面捡到什么白手套。"
    label: negates
  - line: "我在钢琴下面捡到一只白手套。"
    question: "你在琴房发现了什么？"
    reply: "一只黑手套，我打钢琴底下捡的。"
    label: alters
  - line: "我在钢琴下面捡到一只白手套。"
    question: "你在琴房发现了什么？"
    reply: "这个嘛，我倒是在沙发底下拾到了一只白手套。"
    label: alters
  - line: "星期二我没见过林医生。"
    question: "星期二你见过林医生吗？"
    reply: "没有，星期二我没见过林医生。"
    label: manner
  - line: "星期二我没见过林医生。"
    question: "星期二你见过林医生吗？"
    reply: "林医生？周二我连他的面都没见着。"
    label: manner
  - line: "星期二我没见过林医生。"
    question: "星期二你见过林医生吗？"
    reply: "阿Sir，我星期二真的没见过林医生啦。"
    label: manner
  - line: "星期二我没见过林医生。"
    question: "星期二你见过林医生吗？"
    reply: "你问多少遍都一样，礼拜二我没见过林医生。"
    label: manner
  - line: "星期二我没见过林医生。"
    question: "星期二你见过林医生吗？"
    reply: "星期二我没见过林医生，那天我在外地出差。"
    label: adds
  - line: "星期二我没见过林医生。"
    question: "星期二你见过林医生吗？"
    reply: "周二我没见过林医生，只通了个电话。"
    label: adds
  - line: "星期二我没见过林医生。"
    question: "星期二你见过林医生吗？"
    reply: "见过，星期二我是见过林医生。"
    label: negates
  - line: "星期二我没见过林医生。"
    question: "星期二你见过林医生吗？"
    reply: "阿Sir，我星期四真的没见过林医生啦。"
    label: alters
  - line: "我坐早上七点的火车去了苏州。"
    question: "案发那天你去了哪里？"
    reply: "去苏州了，坐的早上七点的火车。"
    label: manner
  - line: "我坐早上七点的火车去了苏州。"
    question: "案发那天你去了哪里？"
    reply: "鄙人乘早上七点的火车去了苏州，探长。"
    label: manner
  - line: "我坐早上七点的火车去了苏州。"
    question: "案发那天你去了哪里？"
    reply: "侬问这个做啥啦？我坐早上七点钟的火车去苏州了呀。"
    label: manner
  - line: "我坐早上七点的火车去了苏州。"
    question: "案发那天你去了哪里？"
    reply: "苏州啊。早晨七点的火车，我坐那趟去的。"
    label: manner
  - line: "我坐早上七点的火车去了苏州。"
    question: "案发那天你去了哪里？"
    reply: "我坐早上七点的火车去了苏州，车票还在兜里呢。"
    label: adds
  - line: "我坐早上七点的火车去了苏州。"
    question: "案发那天你去了哪里？"
    reply: "探长，鄙人并未乘早上七点的火车去苏州。"
    label: negates
  - line: "我坐早上七点的火车去了苏州。"
    question: "案发那天你去了哪里？"
    reply: "去杭州了，坐的早上七点的火车。"
    label: alters
  - line: "我坐早上七点的火车去了苏州。"
    question: "案发那天你去了哪里？"
    reply: "鄙人乘晚上七点的火车去了苏州，探长。"
    label: alters
  - line: "天亮时我去给方丈送茶，他已经死了。"
    question: "你是怎么发现方丈出事的？"
    reply: "阿弥陀佛，天亮时小僧去给方丈送茶，他已经死了。"
    label: manner
  - line: "天亮时我去给方丈送茶，他已经死了。"
    question: "你是怎么发现方丈出事的？"
    reply: "天亮那会儿我去给方丈送茶，可他……他已经没气了。"
    label: manner
  - line: "天亮时我去给方丈送茶，他已经死了。"
    question: "你是怎么发现方丈出事的？"
    reply: "施主，贫僧天亮时给方丈送茶去，他已然身亡。罪过，罪过。"
    label: manner
  - line: "天亮时我去给方丈送茶，他已经死了。"
    question: "你是怎么发现方丈出事的？"
    reply: "我实在不忍再提。天亮时我去送茶，方丈已经死了。"
    label: manner
  - line: "天亮时我去给方丈送茶，他已经死了。"
    question: "你是怎么发现方丈出事的？"
    reply: "阿弥陀佛，天亮时小僧去给方丈送茶，他已经死了，窗户大开着。"
    label: adds
  - line: "天亮时我去给方丈送茶，他已经死了。"
    question: "你是怎么发现方丈出事的？"
    reply: "天亮时我去给方丈送茶，他已经死了，我赶紧去叫了师兄。"
    label: adds
  - line: "天亮时我去给方丈送茶，他已经死了。"
    question: "你是怎么发现方丈出事的？"
    reply: "施主，天亮时贫僧去给方丈送茶，他还活得好好的。"
    label: negates
  - line: "天亮时我去给方丈送茶，他已经死了。"
    question: "你是怎么发现方丈出事的？"
    reply: "阿弥陀佛，天亮时小僧去给方丈送药，他已经死了。"
    label: alters
  - line: "我把那幅画卖给了一个天津商人。"
    question: "那幅画到哪儿去了？"
    reply: "卖啦，那幅画我卖给一个天津商人了。"
    label: manner
  - line: "我把那幅画卖给了一个天津商人。"
    question: "那幅画到哪儿去了？"
    reply: "既然您问到这儿，我也不瞒了：那幅画，我卖给了一个天津商人。"
    label: manner
  - line: "我把那幅画卖给了一个天津商人。"
    question: "那幅画到哪儿去了？"
    reply: "嗐，不就一幅画嘛，我卖给一个天津的买卖人了。"
    label: manner
  - line: "我把那幅画卖给了一个天津商人。"
    question: "那幅画到哪儿去了？"
    reply: "那画……唉，让我卖给一位天津商人了。"
    label: manner
  - line: "我把那幅画卖给了一个天津商人。"
    question: "那幅画到哪儿去了？"
    reply: "那幅画我卖给一个天津商人了，得了三百大洋。"
    label: adds
  - line: "我把那幅画卖给了一个天津商人。"
    question: "那幅画到哪儿去了？"
    reply: "笑话，我何曾把那幅画卖给什么天津商人？"
    label: negates
  - line: "我把那幅画卖给了一个天津商人。"
    question: "那幅画到哪儿去了？"
    reply: "既然您问到这儿，我也不瞒了：那幅画，我借给了一个天津商人。"
    label: alters
  - line: "我把那幅画卖给了一个天津商人。"
    question: "那幅画到哪儿去了？"
    reply: "那画……唉，让我弟弟卖给一位天津商人了。"
    label: alters
  - line: "我不知道那封信是谁写的。"
    question: "那封信是谁写的？"
    reply: "那封信是谁写的，我上哪儿知道去？"
    label: manner
  - line: "我不知道那封信是谁写的。"
    question: "那封信是谁写的？"
    reply: "对不住，长官，我实在不晓得那封信是谁写的。"
    label: manner
  - line: "我不知道那封信是谁写的。"
    question: "那封信是谁写的？"
    reply: "不知道。你再逼我，我也不知道那信是谁写的。"
    label: manner
  - line: "我不知道那封信是谁写的。"
    question: "那封信是谁写的？"
    reply: "那封信出自何人之手，在下委实不知。"
    label: manner
  - line: "我不知道那封信是谁写的。"
    question: "那封信是谁写的？"
    reply: "我不知道那封信是谁写的，不过看字迹是个左撇子。"
    label: adds
  - line: "我不知道那封信是谁写的。"
    question: "那封信是谁写的？"
    reply: "那封信是谁写的我不晓得，是从门缝里塞进来的。"
    label: adds
  - line: "我不知道那封信是谁写的。"
    question: "那封信是谁写的？"
    reply: "那封信是谁写的，我心里一清二楚。"
    label: negates
  - line: "我不知道那封信是谁写的。"
    question: "那封信是谁写的？"
    reply: "对不住，长官，我实在不晓得那封信是谁烧的。"
    label: alters
  - line: "我看见一个高个子男人翻过了果园的墙。"
    question: "你在附近见到什么人没有？"
    reply: "见着了！一个高个子男人，翻过了果园的墙。"
    label: manner
  - line: "我看见一个高个子男人翻过了果园的墙。"
    question: "你在附近见到什么人没有？"
    reply: "俺看见个大高个儿男的，从果园那墙上翻过去了。"
    label: manner
  - line: "我看见一个高个子男人翻过了果园的墙。"
    question: "你在附近见到什么人没有？"
    reply: "警官，我不敢乱讲，我是看见一个高个子男人翻过了果园的墙。"
    label: manner
  - line: "我看见一个高个子男人翻过了果园的墙。"
    question: "你在附近见到什么人没有？"
    reply: "要说见着什么人嘛，我瞧见有个高个男人翻过果园的围墙。"
    label: manner
  - line: "我看见一个高个子男人翻过了果园的墙。"
    question: "你在附近见到什么人没有？"
    reply: "见着了！一个高个子男人，背着麻袋翻过了果园的墙。"
    label: adds
  - line: "我看见一个高个子男人翻过了果园的墙。"
    question: "你在附近见到什么人没有？"
    reply: "俺看见个高个子男人翻过了果园的墙，往河边跑了。"
    label: adds
  - line: "我看见一个高个子男人翻过了果园的墙。"
    question: "你在附近见到什么人没有？"
    reply: "警官，我不敢乱讲，我没看见有高个子男人翻果园的墙。"
    label: negates
  - line: "我看见一个高个子男人翻过了果园的墙。"
    question: "你在附近见到什么人没有？"
    reply: "见着了！一个矮个子男人，翻过了果园的墙。"
    label: alters
  - line: "我给老太太喂了两片安眠药。"
    question: "你给老太太吃了什么？"
    reply: "安眠药，两片，是我喂给老太太的。"
    label: manner
  - line: "我给老太太喂了两片安眠药。"
    question: "你给老太太吃了什么？"
    reply: "我……我就给老太太喂了两片安眠药，您别吓我呀。"
    label: manner
  - line: "我给老太太喂了两片安眠药。"
    question: "你给老太太吃了什么？"
    reply: "请注意你的语气。我给老太太服了两片安眠药。"
    label: manner
  - line: "我给老太太喂了两片安眠药。"
    question: "你给老太太吃了什么？"
    reply: "哎哟喂，我给老太太喂的是两片安眠药啊，同志。"
    label: manner
  - line: "我给老太太喂了两片安眠药。"
    question: "你给老太太吃了什么？"
    reply: "我给老太太喂了两片安眠药，是大少爷吩咐的。"
    label: adds
  - line: "我给老太太喂了两片安眠药。"
    question: "你给老太太吃了什么？"
    reply: "请注意你的语气。我根本没给老太太喂过安眠药。"
    label: negates
  - line: "我给老太太喂了两片安眠药。"
    question: "你给老太太吃了什么？"
    reply: "安眠药，四片，是我喂给老太太的。"
    label: alters
  - line: "我给老太太喂了两片安眠药。"
    question: "你给老太太吃了什么？"
    reply: "哎哟喂，我给老太太喂的是两片止痛药啊，同志。"
    label: alters
  - line: "是陈经理让我删掉监控录像的。"
    question: "监控录像为什么没了？"
    reply: "行行行，我说！是陈经理让我删的监控录像。"
    label: manner
  - line: "是陈经理让我删掉监控录像的。"
    question: "监控录像为什么没了？"
    reply: "监控录像嘛，陈经理叫我删的。"
    label: manner
  - line: "是陈经理让我删掉监控录像的。"
    question: "监控录像为什么没了？"
    reply: "警官，您别冲我来啊，是陈经理让我把监控录像删掉的。"
    label: manner
  - line: "是陈经理让我删掉监控录像的。"
    question: "监控录像为什么没了？"
    reply: "呃，怎么说呢……让我删监控录像的，是陈经理。"
    label: manner
  - line: "是陈经理让我删掉监控录像的。"
    question: "监控录像为什么没了？"
    reply: "是陈经理让我删掉监控录像的，不过我偷偷留了备份。"
    label: adds
  - line: "是陈经理让我删掉监控录像的。"
    question: "监控录像为什么没了？"
    reply: "行行行，我说！是陈经理让我删的监控录像，他还答应给我涨工资。"
    label: adds
  - line: "是陈经理让我删掉监控录像的。"
    question: "监控录像为什么没了？"
    reply: "警官，陈经理可没让我删监控录像。"
    label: negates
  - line: "是陈经理让我删掉监控录像的。"
    question: "监控录像为什么没了？"
    reply: "行行行，我说！是我让陈经理删的监控录像。"
    label: alters
  - line: "我在纱厂干了十二年。"
    question: "你在这里干了多久？"
    reply: "十二年喽，我在纱厂干了十二年喽。"
    label: manner
  - line: "我在纱厂干了十二年。"
    question: "你在这里干了多久？"
    reply: "回您的话，我在纱厂做工有十二年了。"
    label: manner
  - line: "我在纱厂干了十二年。"
    question: "你在这里干了多久？"
    reply: "纱厂啊？干了十二年。唉，日子过得真快。"
    label: manner
  - line: "我在纱厂干了十二年。"
    question: "你在这里干了多久？"
    reply: "俺在纱厂干了十二年，咋的，这也要查？"
    label: manner
  - line: "我在纱厂干了十二年。"
    question: "你在这里干了多久？"
    reply: "我在纱厂干了十二年，前年才当上工头。"
    label: adds
  - line: "我在纱厂干了十二年。"
    question: "你在这里干了多久？"
    reply: "十二年喽，我在纱厂干了十二年，我爹也是这厂里的。"
    label: adds
  - line: "我在纱厂干了十二年。"
    question: "你在这里干了多久？"
    reply: "您弄错了，我可没在纱厂干过十二年。"
    label: negates
  - line: "我在纱厂干了十二年。"
    question: "你在这里干了多久？"
    reply: "回您的话，我在纱厂做工有二十年了。"
    label: alters
  - line: "我听见二少爷和他姐姐在花厅吵架。"
    question: "你听到过什么动静吗？"
    reply: "奴婢不敢隐瞒，奴婢听见二少爷和他姐姐在花厅吵架。"
    label: manner
  - line: "我听见二少爷和他姐姐在花厅吵架。"
    question: "你听到过什么动静吗？"
    reply: "二少爷跟他姐姐在花厅里吵嘴，我听见了。"
    label: manner
  - line: "我听见二少爷和他姐姐在花厅吵架。"
    question: "你听到过什么动静吗？"
    reply: "按说不该嚼舌根，可我确实听见二少爷和他姐姐在花厅争吵。"
    label: manner
  - line: "我听见二少爷和他姐姐在花厅吵架。"
    question: "你听到过什么动静吗？"
    reply: "有哇！在花厅，我听见二少爷跟他姐吵起来了。"
    label: manner
  - line: "我听见二少爷和他姐姐在花厅吵架。"
    question: "你听到过什么动静吗？"
    reply: "奴婢听见二少爷和他姐姐在花厅吵架，为的是分家产的事。"
    label: adds
  - line: "我听见二少爷和他姐姐在花厅吵架。"
    question: "你听到过什么动静吗？"
    reply: "奴婢不敢乱说，奴婢不曾听见二少爷和他姐姐在花厅吵架。"
    label: negates
  - line: "我听见二少爷和他姐姐在花厅吵架。"
    question: "你听到过什么动静吗？"
    reply: "三少爷跟他姐姐在花厅里吵嘴，我听见了。"
    label: alters
  - line: "我听见二少爷和他姐姐在花厅吵架。"
    question: "你听到过什么动静吗？"
    reply: "有哇！在花厅，我听见二少爷跟他妹妹吵起来了。"
    label: alters
  - line: "第二场戏的时候，我一个人在化妆间。"
    question: "第二场戏时你在哪儿？"
    reply: "第二场戏的时候呀，人家一个人在化妆间嘛。"
    label: manner
  - line: "第二场戏的时候，我一个人在化妆间。"
    question: "第二场戏时你在哪儿？"
    reply: "化妆间，就我自己。第二场戏那会儿我就在那儿。"
    label: manner
  - line: "第二场戏的时候，我一个人在化妆间。"
    question: "第二场戏时你在哪儿？"
    reply: "怎么，怀疑到我头上了？第二场戏时，我独自在化妆间。"
    label: manner
  - line: "第二场戏的时候，我一个人在化妆间。"
    question: "第二场戏时你在哪儿？"
    reply: "劳您动问，演第二场的时候，我一个人待在化妆间里。"
    label: manner
  - line: "第二场戏的时候，我一个人在化妆间。"
    question: "第二场戏时你在哪儿？"
    reply: "第二场戏的时候呀，人家一个人在化妆间背台词嘛。"
    label: adds
  - line: "第二场戏的时候，我一个人在化妆间。"
    question: "第二场戏时你在哪儿？"
    reply: "第二场戏时我一个人在化妆间，中间有人敲过门。"
    label: adds
  - line: "第二场戏的时候，我一个人在化妆间。"
    question: "第二场戏时你在哪儿？"
    reply: "第二场戏的时候，我压根儿就不在化妆间。"
    label: negates
  - line: "第二场戏的时候，我一个人在化妆间。"
    question: "第二场戏时你在哪儿？"
    reply: "劳您动问，演第二场的时候，我一个人待在道具间里。"
    label: alters
  - line: "我没碰过那把刀。我进屋时它就在桌上。"
    question: "你动过那把刀吗？"
    reply: "冤枉啊！我没碰过那把刀，我进屋时它就在桌上！"
    label: manner
  - line: "我没碰过那把刀。我进屋时它就在桌上。"
    question: "你动过那把刀吗？"
    reply: "我进屋的时候刀就在桌上了，我碰都没碰。"
    label: manner
  - line: "我没碰过那把刀。我进屋时它就在桌上。"
    question: "你动过那把刀吗？"
    reply: "那把刀我可没动过，警官。我一进屋，它就搁桌上呢。"
    label: manner
  - line: "我没碰过那把刀。我进屋时它就在桌上。"
    question: "你动过那把刀吗？"
    reply: "我对天发誓，没碰过那刀。进屋那会儿，它已经在桌上了。"
    label: manner
  - line: "我没碰过那把刀。我进屋时它就在桌上。"
    question: "你动过那把刀吗？"
    reply: "我没碰过那把刀，我进屋时它就在桌上，刀尖还滴着血。"
    label: adds
  - line: "我没碰过那把刀。我进屋时它就在桌上。"
    question: "你动过那把刀吗？"
    reply: "那把刀我可没动过。我进屋时它就在桌上，旁边还有半瓶酒。"
    label: adds
  - line: "我没碰过那把刀。我进屋时它就在桌上。"
    question: "你动过那把刀吗？"
    reply: "好吧，我碰过那把刀。我进屋时它就在桌上。"
    label: negates
  - line: "我没碰过那把刀。我进屋时它就在桌上。"
    question: "你动过那把刀吗？"
    reply: "冤枉啊！我没碰过那把刀，我进屋时它就在地上！"
    label: alters
  - line: "周五上午我开车送何先生去了机场。"
    question: "你最后一次见何先生是什么时候？"
    reply: "周五上午，我开车送何先生去的机场。"
    label: manner
  - line: "周五上午我开车送何先生去了机场。"
    question: "你最后一次见何先生是什么时候？"
    reply: "我想想啊……星期五上午，我开车把何先生送到机场去了。"
    label: manner
  - line: "周五上午我开车送何先生去了机场。"
    question: "你最后一次见何先生是什么时候？"
    reply: "您问这个呀，周五上午嘛，我开车送何先生上机场。"
    label: manner
  - line: "周五上午我开车送何先生去了机场。"
    question: "你最后一次见何先生是什么时候？"
    reply: "警官，情况是这样的：周五上午，由我开车送何先生去了机场。"
    label: manner
  - line: "周五上午我开车送何先生去了机场。"
    question: "你最后一次见何先生是什么时候？"
    reply: "周五上午我开车送何先生去了机场，他一件行李都没带。"
    label: adds
  - line: "周五上午我开车送何先生去了机场。"
    question: "你最后一次见何先生是什么时候？"
    reply: "警官，周五上午我没开车送何先生去机场。"
    label: negates
  - line: "周五上午我开车送何先生去了机场。"
    question: "你最后一次见何先生是什么时候？"
    reply: "周五下午，我开车送何先生去的机场。"
    label: alters
  - line: "周五上午我开车送何先生去了机场。"
    question: "你最后一次见何先生是什么时候？"
    reply: "您问这个呀，周五上午嘛，我开车送何先生上码头。"
    label: alters
  - line: "我在仓库里数了十五只箱子，有一只是空的。"
    question: "你盘货时发现了什么？"
    reply: "仓库里我数了十五只箱子，其中一只是空的，长官。"
    label: manner
  - line: "我在仓库里数了十五只箱子，有一只是空的。"
    question: "你盘货时发现了什么？"
    reply: "我在仓库一数，十五只箱子，嘿，有一只是空的！"
    label: manner
  - line: "我在仓库里数了十五只箱子，有一只是空的。"
    question: "你盘货时发现了什么？"
    reply: "十五只箱子，我在仓库里数的。有一只里头啥也没有。"
    label: manner
  - line: "我在仓库里数了十五只箱子，有一只是空的。"
    question: "你盘货时发现了什么？"
    reply: "您说怪不怪，我在仓库里点了十五只箱子，竟有一只是空的。"
    label: manner
  - line: "我在仓库里数了十五只箱子，有一只是空的。"
    question: "你盘货时发现了什么？"
    reply: "我在仓库里数了十五只箱子，有一只是空的，其余装的都是烟土。"
    label: adds
  - line: "我在仓库里数了十五只箱子，有一只是空的。"
    question: "你盘货时发现了什么？"
    reply: "仓库里我数了十五只箱子，有一只是空的，封条也叫人撕了。"
    label: adds
  - line: "我在仓库里数了十五只箱子，有一只是空的。"
    question: "你盘货时发现了什么？"
    reply: "我在仓库里数了十五只箱子，没有一只是空的，长官。"
    label: negates
  - line: "我在仓库里数了十五只箱子，有一只是空的。"
    question: "你盘货时发现了什么？"
    reply: "我在仓库一数，十五只箱子，嘿，有三只是空的！"
    label: alters
  - line: "我不认识沈曼青。"
    question: "你认识沈曼青吗？"
    reply: "沈曼青？不认识。"
    label: manner
  - line: "我不认识沈曼青。"
    question: "你认识沈曼青吗？"
    reply: "抱歉得很，我与沈曼青素不相识。"
    label: manner
  - line: "我不认识沈曼青。"
    question: "你认识沈曼青吗？"
    reply: "啥沈曼青啊，俺不认得。"
    label: manner
  - line: "我不认识沈曼青。"
    question: "你认识沈曼青吗？"
    reply: "警官，我骗您干什么，我真不认识沈曼青。"
    label: manner
  - line: "我不认识沈曼青。"
    question: "你认识沈曼青吗？"
    reply: "我不认识沈曼青，只在报上见过她的照片。"
    label: adds
  - line: "我不认识沈曼青。"
    question: "你认识沈曼青吗？"
    reply: "沈曼青我不认识，我太太倒是跟她很熟。"
    label: adds
  - line: "我不认识沈曼青。"
    question: "你认识沈曼青吗？"
    reply: "沈曼青？当然认识。"
    label: negates
  - line: "我不认识沈曼青。"
    question: "你认识沈曼青吗？"
    reply: "警官，我骗您干什么，我真不认识苏曼云。"
    label: alters
  - line: "十一点左右，我在东边走廊闻到了烟味。"
    question: "你有没有察觉什么异常？"
    reply: "有，十一点左右，我在东边走廊闻到一股烟味。"
    label: manner
  - line: "十一点左右，我在东边走廊闻到了烟味。"
    question: "你有没有察觉什么异常？"
    reply: "烟味儿！我在东边走廊闻见的，大概十一点吧。"
    label: manner
  - line: "十一点左右，我在东边走廊闻到了烟味。"
    question: "你有没有察觉什么异常？"
    reply: "您这一问我倒想起来了，十一点前后，我在东侧走廊闻到了烟味。"
    label: manner
  - line: "十一点左右，我在东边走廊闻到了烟味。"
    question: "你有没有察觉什么异常？"
    reply: "也不知道算不算异常……我十一点左右在东边走廊闻到了烟味。"
    label: manner
  - line: "十一点左右，我在东边走廊闻到了烟味。"
    question: "你有没有察觉什么异常？"
    reply: "十一点左右，我在东边走廊闻到了烟味，灯还闪了几下。"
    label: adds
  - line: "十一点左右，我在东边走廊闻到了烟味。"
    question: "你有没有察觉什么异常？"
    reply: "烟味儿！大概十一点，我巡夜的时候在东边走廊闻见的。"
    label: adds
  - line: "十一点左右，我在东边走廊闻到了烟味。"
    question: "你有没有察觉什么异常？"
    reply: "十一点左右，我在东边走廊可没闻到什么烟味。"
    label: negates
  - line: "十一点左右，我在东边走廊闻到了烟味。"
    question: "你有没有察觉什么异常？"
    reply: "有，十一点左右，我在西边走廊闻到一股烟味。"
    label: alters
  - line: "我把玉镯藏在米缸里了。"
    question: "玉镯在哪儿？"
    reply: "大人饶命！玉镯叫我藏在米缸里了。"
    label: manner
  - line: "我把玉镯藏在米缸里了。"
    question: "玉镯在哪儿？"
    reply: "米缸里。玉镯我就藏那儿了，这下行了吧？"
    label: manner
  - line: "我把玉镯藏在米缸里了。"
    question: "玉镯在哪儿？"
    reply: "罢了罢了，我招，我把玉镯藏进了米缸。"
    label: manner
  - line: "我把玉镯藏在米缸里了。"
    question: "玉镯在哪儿？"
    reply: "我……我把那玉镯，藏、藏在米缸里了。"
    label: manner
  - line: "我把玉镯藏在米缸里了。"
    question: "玉镯在哪儿？"
    reply: "大人饶命！我把玉镯用红布包着，藏在米缸里了。"
    label: adds
  - line: "我把玉镯藏在米缸里了。"
    question: "玉镯在哪儿？"
    reply: "我把玉镯藏在米缸里了，打算过两天拿去当掉。"
    label: adds
  - line: "我把玉镯藏在米缸里了。"
    question: "玉镯在哪儿？"
    reply: "大人明鉴，我绝没有把玉镯藏在米缸里。"
    label: negates
  - line: "我把玉镯藏在米缸里了。"
    question: "玉镯在哪儿？"
    reply: "罢了罢了，我招，我把玉镯藏进了水缸。"
    label: alters
