format: 1
title: 折扇下的信封
language: zh
briefing: "今晚戏还没散，剧团的票款就不见了。开春以来，长乐戏院头一回满座，全团都指着这笔钱周五发工资。如今观众冒雨散尽，民警守在门口，后台剩下五个人，谁也不看谁。贼就在他们中间。记住：撒谎的未必是贼，说错的也未必在撒谎。"

places:
  corridor:
    name: 后台走廊
    aliases: [走廊, 过道, 后台]
    text: 两面砖墙糊满了旧海报。这头是场记的小桌，那头的摄像头一闪一闪。
  dressing-room:
    name: 化妆间
    aliases: [化妆室]
    text: 镜子四周一圈灯泡，瞎了一半。没有窗，只有一扇门，刷卡才开。
  warehouse:
    name: 仓库
    aliases: [库房, 道具间, 工具箱]
    text: 龙椅、刀枪，还有一匹石膏马。案子底下是道具师的工具箱。民警说了，除非他自己的话里露出缘由，否则不能开。
  lodge:
    name: 传达室
    aliases: [门卫室, 值班室]
    text: 一只暖壶，一台总机，一把磨得发亮的藤椅。这屋里的事，件件有账可查。
  office:
    name: 办公室
    aliases: [票房, 团部]
    text: 两张桌子，一张干净，一张埋在纸堆里。保险柜敞着门，里头搁着半个烧饼。

facts:
  F01:
    topic: 丢了多少钱
    cues: [金额, 数目, 总数, 一共, 多少, 几万, 清点, 收入]
    truth: 票款一共18400元。
    traces: [E1]
    then: F02
    values: {what: 票款, amount: 18400元}
  F02:
    topic: 为什么没用保险柜
    cues: [保险柜, 保险箱, 锁起来, 锁匠, 存银行, 柜子]
    truth: 保险柜的锁从周一起就坏了。
    traces: [E1]
    then: F03
  F03:
    topic: 信封原先放在哪儿
    cues: [藏在哪, 放哪, 搁哪, 存放, 保管, 谁放的, 最后见到, 梳妆台]
    truth: 20:55，售票员当着女主角的面，把封好的信封压在梳妆台的折扇下。
    about: [cashier]
    traces: [E9]
    then: F05
    values: {who: cashier, where: dressing-room, when: "20:55"}
  F04:
    topic: 那把折扇
    cues: [扇子, 扇骨, 胶水, 粘, 修补, 修好, 摔裂]
    truth: 幕间休息时折扇断着一根扇骨，散戏时已经用道具胶粘好了。
    traces: [E8]
  F05:
    topic: 女主角当时在哪儿
    cues: [行踪, 不在场证明, 你在哪, 在干什么, 去哪了, 下半场, 台上, 演出]
    truth: 女主角从21:00到21:35一直在台上。
    about: [leading-lady]
    traces: [E2]
    then: F11
    values: {who: leading-lady, when: "21:00"}
  F06:
    topic: 售票员当时在哪儿
    cues: [行踪, 不在场证明, 你在哪, 在干什么, 去哪了, 下半场]
    truth: 下半场售票员一直在传达室，请门房听她练考试用的台词。
    about: [cashier]
    traces: [E4]
    then: F11
    values: {who: cashier, where: lodge, when: "21:00"}
  F07:
    topic: 谁进过化妆间
    cues: [行踪, 不在场证明, 你在哪, 在干什么, 去哪了, 下半场, 化妆室, 进去, 待了多久, "21:10"]
    truth: 道具师21:10进了化妆间，待了十二分钟。
    about: [prop-master]
    traces: [E3, E8, E9]
    values: {who: prop-master, where: dressing-room, when: "21:10", amount: 十二分钟}
  F08:
    topic: 门房当时在哪儿
    cues: [行踪, 不在场证明, 你在哪, 在干什么, 去哪了, 下半场, 值班, 离岗]
    truth: 门房整晚都在传达室。
    about: [doorman]
    then: F12
    values: {who: doorman, where: lodge}
  F09:
    topic: 票款的下落
    cues: [钱, 信封, 偷, 拿走, 小偷, 贼, 现金, 谁干的, 认罪]
    truth: 道具师拿走了压在折扇下的信封。
    traces: [E11]
  F10:
    topic: 门禁卡
    cues: [门卡, 刷卡, 钥匙, 借卡, 备用卡, 开门, 丢卡]
    truth: 每人一张门禁卡，今晚没人借过，也没人丢过。
    traces: [E9]
  F11:
    topic: 失窃是怎么发现的
    cues: [发现, 发觉, 察觉, 不见了, 没了, 尖叫, 散戏, 谢幕]
    truth: 21:36，女主角和售票员一同进屋，拿起折扇，底下已经空了。
    traces: [E9]
    then: F12
    values: {where: dressing-room, when: "21:36"}
  F12:
    topic: 几点报的警
    cues: [报警, 报案, 警察, 民警, 派出所, "110"]
    truth: 报警的时间是21:40。
    traces: [E5]
    values: {what: 报警, when: "21:40"}
  F13:
    topic: 有没有外人来过
    cues: [陌生人, 生人, 观众, 访客, 外面的人, 混进来, 溜进来, 后门, 出入]
    truth: 今晚没有外人进后台，也没有人离开。
  F14:
    topic: 工资和剧团的境况
    cues: [薪水, 欠薪, 拖欠, 发钱, 缺钱, 欠债, 动机, 经营, 倒闭, 散伙]
    truth: 全团六个星期没发工资，道具也要拍卖了。
    traces: [E7]
  F15:
    topic: 导演的电话
    cues: [打电话, 通话, 打给谁, 行踪, 不在场证明, 你在哪, 在干什么, 去哪了, 下半场]
    truth: 导演在给债主打电话，求对方再宽限一个星期。
    about: [director]
    traces: [E6]
    values: {who: director, where: office, when: "21:05"}
  F16:
    topic: 工具箱
    cues: [工具, 箱子, 挂锁, 家伙什]
    truth: 道具师的工具箱总是上着锁，唯一的钥匙他随身带着。
    about: [prop-master]

evidence:
  E1:
    name: 账本
    aliases: [流水账]
    found_in: office
    text: 今晚票款18400元，点过两遍。周一那页的边上写着：保险柜锁不上，锁匠要先结账。
  E2:
    name: 场记本
    aliases: [场记]
    found_in: corridor
    text: 下半场21:00开演，21:35落幕。贵妃从头到尾不下场，咽了气也得躺在台上。
    values: {who: leading-lady, what: 下半场开演, when: "21:00"}
  E3:
    name: 监控录像
    aliases: [监控, 录像, 摄像头]
    found_in: corridor
    text: 21:10，道具师推开了化妆间的门。紧接着一块景片挪过来，挡住了镜头。
    values: {who: prop-master, where: dressing-room, when: "21:10"}
  E4:
    name: 台词稿
    aliases: [台词, 稿子]
    found_in: lodge
    text: 一页《雷雨》，写着售票员的名字。下面是门房的蝇头小楷：“今晚21:00至21:35，听了五遍。声音再大些。”
    values: {who: cashier, where: lodge, when: "21:00"}
  E5:
    name: 通话记录
    aliases: [电话记录]
    found_in: lodge
    text: 报警电话只有一通，时间是21:40。
    values: {what: 报警, when: "21:40"}
  E6:
    name: 催款函
    aliases: [催款单, 催债信]
    found_in: office
    text: 债主的信，盖着红章。导演用铅笔在上头记了今天的日期，还有一行字：“21:05去电，赔了半个钟头的笑，只给一周。”
    values: {who: director, where: office, when: "21:05"}
  E7:
    name: 拍卖告示
    aliases: [告示]
    found_in: warehouse
    text: 为清偿债务，本周六拍卖手工道具212件，整批出让，底价18000元。
  E8:
    name: 折扇
    aliases: [扇子]
    found_in: dressing-room
    text: 一折一折重新理过，道具胶还没干透。接缝几乎看不出来，绝不是一分钟能做完的活。
  E9:
    name: 门禁记录
    aliases: [门禁, 刷卡记录]
    found_in: lodge
    text: 道具师的卡：21:10进，21:22出。从女主角20:57离开到21:36回来，化妆间的门再没为别人开过。
    values: {who: prop-master, where: dressing-room, when: "21:10", amount: 十二分钟}
  E11:
    name: 撕开的信封
    aliases: [信封, 空信封]
    found_in: warehouse
    needs: [prop-master/F07]
    text: 装票款的信封，已经空了，就躺在道具师的工具箱里。

suspects:
  prop-master:
    name: 道具师
    aliases: [石守义, 老石, 石师傅]
    intro: 石守义。三十年来，这台上的凤冠和宝剑都出自他的手。
    persona: 脾气硬，以手艺为傲。话少，句子短。
    beliefs:
      F01: {state: known, says: 今晚满座。数钱不归我管。}
      F02: {state: known, says: 保险柜周一就坏了。我说我来修，没人搭理。}
      F04: {state: known, says: 扇子是我做的。檀香骨，绢面。她拿它当苍蝇拍使。}
      F05: {state: known, says: 她下半场都在台上。隔着墙都听得见。}
      F07:
        state: concealed
        says: 我21:10进去的，待了十二分钟。
        origin: done
        values: {who: prop-master, where: dressing-room, when: "21:10", amount: 十二分钟}
      F08: {state: known, says: 门房不出传达室。从来不出。}
      F09: {state: concealed}
      F10: {state: known, says: 我的卡在围裙兜里。我的东西不外借。}
      F11: {state: known, says: 落幕后听见一声尖叫。她今年就数这一嗓子好。}
      F12:
        state: believes
        says: 是22:00报的警。
        values: {what: 报警, when: "22:00"}
        origin: seen
        corrected_by: [E5]
        corrected_says: 那就是21:40。我看的是仓库的钟，忘了那是个道具。
      F13: {state: known, says: 没见着生人。见着早轰出去了。}
      F14: {state: known, says: 六个星期没发工资。如今还要卖我的道具。}
      F15: {state: unknown}
      F16: {state: known, says: 工具箱上着锁。钥匙就一把，在我身上。}
    lies:
      L01:
        target: F07
        claim: 我一直在仓库。
        break_by: [E3, E8]
        fallback: L02
        values: {who: prop-master, where: warehouse}
      L02:
        target: F07
        claim: 我就进去了一分钟，拿把扇子。
        break_by: [E8, E9]
        values: {who: prop-master, where: dressing-room, amount: 一分钟}
    lines:
      greeting: [有话快说。, 别乱碰东西。]
      unknown: [说不上来。, 这我帮不了你。, 问别人去。]
      unclear: [说明白点。, 你到底问什么？]
      unmoved: [那又怎样？, 看不出名堂。]
      insists: [说过了。, 还是那句话。]
      shaken: [他搓着围裙边的拇指停住了。]
      cornered: [他盯着看了半晌，又去看地。]
      retreats: [他擦了擦手。那双手本来就不脏。]
      admits: [他在一截假树桩上坐下来。民警朝仓库望了一眼：那只工具箱可以开了。]
      corrected: [他眯起眼瞧了瞧，哼了一声。]

  doorman:
    name: 门房
    aliases: [裴德顺, 裴大爷, 老裴, 门卫]
    intro: 裴德顺。看后门，守总机，凡事都要记上一笔。
    persona: 上了年纪，一丝不苟，巴不得有人陪他说话。
    beliefs:
      F01:
        state: believes
        says: 整整两万元，是导演亲口跟我说的。
        origin: heard
        heard_from: director
        values: {what: 票款, amount: 20000元}
        corrected_by: [E1, cashier/F01]
        corrected_says: 原来是18400元。我早该想到，整数多半靠不住。
      F02: {state: known, says: 保险柜是周一坏的。锁匠来了，问了句谁给钱，又走了。}
      F05: {state: known, says: "她从21:00到21:35都在台上，我这儿的喇叭听得真真的。"}
      F06: {state: concealed, refusal: 我答应过那姑娘。这事您得问她自己。}
      F07: {state: known, says: 我坐这儿瞧不见那扇门，不过它每开一回，门禁记录上都有。}
      F08:
        state: known
        says: 我整晚都在传达室，四十一年了，天天如此。
        values: {who: doorman, where: lodge}
      F09: {state: known, says: 钱没从我眼前出去。依我看，还在这楼里。}
      F10: {state: known, says: 一人一张卡，没有备用的，也没人来挂失。}
      F11: {state: known, says: 落幕没几分钟，售票员就跑来告诉我了。}
      F12:
        state: known
        says: 是21:40报的警。
        origin: done
        values: {what: 报警, when: "21:40"}
      F13: {state: known, says: 没人进来，也没人出去。通观众席的门是闩着的。}
      F14: {state: known, says: 大伙儿六个星期没领工资了。我照样来。}
      F15: {state: known, says: "总机上办公室那条线，从21:05一直亮到落幕。"}
      F16: {state: known, says: 全楼的钥匙我都有一份，唯独没有那只工具箱的。}
    lines:
      greeting: [请进请进，您坐。, 来客人啦？好，好。]
      unknown: [这我不清楚，可不敢乱说。, 对不住，这个我真不知道。]
      unclear: [劳驾换个说法，我怕答岔了。]
      unmoved: [有意思，可我添不上什么话。]
      corrected: [他换了副眼镜，看了两遍，神情很是受伤。]

  leading-lady:
    name: 女主角
    aliases: [梅曼云, 梅老师, 女演员]
    intro: 梅曼云。台上演贵妃，台下也是。化妆间归她一个人用。
    persona: 派头十足，爱打趣，走到哪儿都像有追光跟着。
    beliefs:
      F01: {state: known, says: 我可从来不数钱。瞧着倒是挺厚的。}
      F02: {state: known, says: 保险柜坏了呀，后台就数我那扇门锁得上。}
      F03:
        state: known
        says: 我看着售票员把钱封好，压在我的扇子底下。我们俩一块儿出的门。
        origin: seen
      F04: {state: known, says: 上半场叫我磕断了一根扇骨。等我回来，竟有人给修好了。}
      F05:
        state: known
        says: 从21:00到21:35我都在台上，四百个人看着我死呢。
        values: {who: leading-lady, when: "21:00"}
      F06: {state: known, says: 落幕时她在侧幕等我，小脸红扑扑的。}
      F07: {state: known, says: 我没请谁进去，可准有人来过。我的椅子给挪到灯底下了。}
      F08: {state: known, says: 老爷子什么时候离开过传达室呀。}
      F09: {state: known, says: 我上台时钱还在，下台就没了。}
      F10: {state: known, says: 我的卡一直掖在戏服里。}
      F11:
        state: known
        says: 21:36我和售票员一块儿进屋。我拿起扇子，底下空空的，我就叫了起来。
        values: {where: dressing-room, when: "21:36"}
      F12: {state: known, says: 门房很快就报了警。我那会儿正让人揉心口呢。}
      F13: {state: known, says: 一个来献花的都没有。这是今晚的第二桩案子。}
      F14: {state: known, says: 人人都给欠着六个星期。我是靠掌声活着的。}
      F15: {state: known, says: 我死了整整半场，导演在台下的座位一直空着。我可记着呢。}
      F16: {state: known, says: 有一回我跟他借钳子，他差点咬我。}
    lines:
      greeting: [可算来了位观众。, 哟，来看我呀？]
      unknown: [这我哪儿知道呀。, 什么事都没人告诉我。]
      unclear: [再来一遍，把字咬清楚。]
      unmoved: [灰扑扑的，非叫我看不可吗？]

  director:
    name: 导演
    aliases: [顾怀远, 顾导, 团长]
    intro: 顾怀远。戏归他排，字归他签，进了屋也不摘围巾。
    persona: 爱说场面话，强打精神，把每个问题都当成剧评。
    beliefs:
      F01: {state: known, says: 不到两万元。跟人聊起来，我也许凑了个整。}
      F02: {state: known, says: 保险柜周一出了点故障，正在解决。}
      F03: {state: known, says: 我让售票员找个带锁的地方，没问她放在哪儿。}
      F04: {state: known, says: 扇子是道具师做的。他这个人，见不得东西坏着。}
      F05: {state: known, says: 整个下半场她都在台上，这是写进合同的。}
      F08: {state: known, says: 门房从不离岗。他是跟这栋楼一块儿移交给我的。}
      F09: {state: known, says: 我比谁都想知道。没有这笔钱，剧团就得关门。}
      F10: {state: known, says: 各人有各人的卡。我的没离开过钱包。}
      F11: {state: known, says: 我听见尖叫就跑过去了，她们俩正对着桌子发愣。}
      F12: {state: known, says: 落幕后五分钟左右，我让门房报的警。}
      F13: {state: known, says: 我倒盼着是外人，可外人逃不过门房的眼睛。}
      F14: {state: known, says: 工资拖了六个星期，我只好把道具拿去拍卖。}
      F15:
        state: concealed
        says: 我从21:05起就在办公室给债主打电话，求他再宽限一个星期。
        values: {who: director, where: office, when: "21:05"}
      F16: {state: known, says: 那只工具箱只有道具师能开，我可不敢碰。}
    lies:
      L03:
        target: F15
        claim: 我没打过电话。下半场我一直坐在台下看戏。
        break_by: [E6, doorman/F15, leading-lady/F15]
        values: {who: director, what: 看戏}
    lines:
      greeting: [欢迎批评指正。, 有什么意见，尽管提。]
      unknown: [这可把我问住了。, 这个情况我不掌握。]
      unclear: [您这句词儿，我没领会。]
      unmoved: [我看不出它对剧情有什么帮助。]
      insists: [我只能再说一遍。]
      cornered: [他把围巾又往脖子上绕了一圈。]
      admits: [他摘下围巾，一下子老了十岁。]

  cashier:
    name: 售票员
    aliases: [叶小满, 小满, 小叶, 出纳]
    intro: 叶小满，二十二岁，管票房。眼圈还红着。
    persona: 嘴快，心实，生怕别人不信她，动不动就道歉。
    beliefs:
      F01:
        state: known
        says: 一共18400元，我点了两遍。
        values: {what: 票款, amount: 18400元}
      F02: {state: known, says: 保险柜从周一就锁不上了，我们请不起锁匠。}
      F03:
        state: known
        says: 20:55我把它压在化妆间的扇子底下，女主角看着我放的。
        values: {who: cashier, where: dressing-room, when: "20:55"}
      F04: {state: known, says: 我放信封的时候，有一根扇骨还耷拉着。}
      F05: {state: known, says: 她直接上台了，是我送她到侧幕的。}
      F06:
        state: concealed
        says: 我从21:00起就在传达室练台词，想考别的剧团。求您别说出去。
        values: {who: cashier, where: lodge, when: "21:00"}
      F07: {state: known, says: 落幕以前我没再进去过。按说谁也不该进去。}
      F08: {state: known, says: 他总在传达室，连晚饭都在那儿吃。}
      F09: {state: known, says: 不是我拿的。我真想知道是谁。}
      F10: {state: known, says: 谁的卡都能开那扇门，不过会留记录。我的挂在脖子上。}
      F11:
        state: known
        says: 21:36我们一起进去，她一拿起扇子，信封已经没了。
        values: {where: dressing-room, when: "21:36"}
      F12: {state: known, says: "我跑到传达室，门房21:40报的警。", values: {when: "21:40"}}
      F13: {state: known, says: 通观众席的门，是我幕间休息时亲手闩上的。}
      F14: {state: known, says: 每个人都给欠了六个星期。拍卖的事，道具师最难受。}
    lies:
      L04:
        target: F06
        claim: 整个下半场我都在办公室理票根。
        break_by: [E4, director/F15]
        values: {who: cashier, where: office}
    lines:
      greeting: [对不起，您问吧。, 啊，有消息了吗？]
      unknown: [我不知道，对不起。, 我要是知道就好了。]
      unclear: [对不起，我没听懂。]
      unmoved: [对不起，我看不出什么。]
      insists: [真的。]
      cornered: [她从脖子根一直红到了耳朵尖。]
      admits: [她先回头看了看门关没关严。]

solution:
  culprit: prop-master
  proof: [prop-master/F07, E11]
  confession: "“我在侧幕看见她磕断的。”他说，“进去就是想修扇子。一拿起来，底下是信封。等胶干得拿手捏着，我捏了十二分钟，眼睛没处搁。”他把两只手翻过来看了看。“一万八。我三十年的活儿，整批出让。我就想周六站在最后一排，举一回手。”他朝仓库扬了扬下巴：“在马肚子里。”"
  epilogue: "钱果然在马肚子里，一张不少。导演知道求人是什么滋味，一口咬定是自己人放错了地方；民警浑身湿透，也懒得争。周五发了工资。周六，那批道具被一位戴墨镜、嗓门很亮的女士拍走，此后再没人见她戴过那只翡翠镯子。到了周二，她又把扇子磕断了。"
