format: 1
title: 中元夜的空镖箱
language: zh
briefing: "七月十五，热得连蝉都哑了。威远镖局接下一尊白玉观音，当众验货，封箱过秤，锁进库房，两个人在门外守夜。今早起镖，锁没动，封条没破，箱子却空了。满城都说是鬼节里菩萨自己走了。总镖头不信鬼，她请你来，日落之前问明白三件事：是谁，为什么，怎么拿走的。"

times: [午时, 未时, 申时, 酉时, 子时, 卯时]

places:
  storeroom:
    name: 库房
    aliases: [镖库, 仓库]
    text: 四面石墙，一扇铁门，没有窗。门一开，闷了一夜的热气扑到脸上。
  hall:
    name: 前厅
    aliases: [大厅, 厅堂]
    text: 关老爷像前香还没断。八仙桌上摊着昨天的文书，谁也没心思收。
  kitchen:
    name: 厨房
    aliases: [灶房, 后厨, 冰窖]
    text: 灶上温着绿豆汤。墙角掀开一块木板，底下是个小冰窖，铺满稻糠。
  gatehouse:
    name: 门房
    aliases: [值房, 大门]
    text: 一条长凳，两副铺盖。墙根放着一双没来得及刷的鞋。
  backroom:
    name: 账房里间
    aliases: [账房, 里间]
    needs: [wen/sealing]
    text: 总镖头听完那句话，亲手卸了里间的锁。一床一柜，收拾得像没人住过。

facts:
  statue:
    topic: 那尊玉观音
    cues: [观音, 玉像, 菩萨, 货, 值多少, 真假, 验货, 什么样]
    truth: 白玉观音是真品，值三千两，申时当众验过。
    then: sealing
    values: {what: 验货, when: 申时}
  sealing:
    topic: 封箱的经过
    cues: [封箱, 装箱, 贴封条, 合上盖, 单独, 独处, 画押, 谁在场, 申时]
    truth: 申时验完货，沈掌柜和赵铁山去前厅画押，温先生独自守了箱子一盏茶的工夫。此后没人再开箱看过。
    about: [wen]
    traces: [contract]
    then: weight
    values: {who: wen, what: 独自守着箱子, when: 申时}
  weight:
    topic: 箱子的分量
    cues: [多重, 几斤, 重量, 过秤, 称, 轻, 沉, 抬箱子, 货单]
    truth: 观音重十二斤，封箱后连箱二十斤，今早只剩八斤多。事先见过货单的只有账房。
    traces: [contract, box]
    then: lock
  lock:
    topic: 库房的锁和钥匙
    cues: [钥匙, 门锁, 铁门, 撬, 暗道, 地道, 入库, 进库房]
    truth: 箱子酉时入库，唯一的钥匙在总镖头身上，一夜无人进去。
    then: watch
    values: {what: 入库, where: storeroom, when: 酉时}
  watch:
    topic: 昨晚守夜的情形
    cues: [守夜, 值夜, 看守, 站岗, 离开, 你在哪, 行踪, 夜里, 子时, 半夜, 河灯]
    truth: 子时，赵铁山带小六去河边给小六的爹放灯，走了半个时辰。两人约好谁也不说。
    about: [zhao, liu]
    traces: [shoes, lantern]
    then: opening
    values: {where: 河边, when: 子时}
  opening:
    topic: 今早开箱的情形
    cues: [发现, 早上, 开箱, 起镖, 空了, 不见, 封条破, 卯时]
    truth: 卯时起镖，封条完好，箱子是空的。
    traces: [box]
    values: {what: 发现箱子空了, where: storeroom, when: 卯时}
  puddle:
    topic: 库房的地面
    cues: [水, 水渍, 水印, 湿, 潮, 地上, 漏雨, 屋顶]
    truth: 地上的水是从箱子里渗出来的，屋顶没有漏。
    traces: [stain]
  weather:
    topic: 这几天的天气
    cues: [下雨, 天热, 闷热, 晴, 旱, 月亮, 刮风]
    truth: 已经半个月没下雨，昨夜尤其闷热。
  kitchen:
    topic: 厨房里的事
    cues: [厨房, 灶上, 做饭, 酸梅汤, 丢东西, 少了什么, 买冰, 怪事]
    truth: 午时送来二十斤冰，孙婶未时歇了个晌，醒来少了一大半。
    about: [sun]
    traces: [steelyard]
    then: ice
    values: {what: 冰少了一大半, where: kitchen, when: 未时}
  ice:
    topic: 谁去过冰窖
    cues: [冰窖, 拿冰, 偷冰, 凿冰, 取冰, 冰块, 未时]
    truth: 未时，温先生下冰窖凿了十二斤冰，包在油布里带回账房。
    needs: [sun/kitchen]
    traces: [spectacles, steelyard, oilcloth]
    values: {who: wen, where: kitchen, when: 未时, amount: 十二斤}
  errand:
    topic: 小六白天的差事
    cues: [跑腿, 送信, 白天, 下午, 出门, 出城, 差事]
    truth: 小六午时出城送信，酉时才回来。
    about: [liu]
    traces: [register]
    values: {who: liu, where: 城外, when: 午时}
  night:
    topic: 其余的人在哪儿过夜
    cues: [你在哪, 行踪, 昨晚, 睡觉, 住哪, 客栈, 下棋, 不在场]
    truth: 温先生陪沈掌柜在客栈下了一夜棋，孙婶睡在厨房隔壁。
    about: [wen, shen, sun]
  payout:
    topic: 丢了镖怎么赔
    cues: [赔偿, 赔钱, 赔银, 索赔, 生意, 买卖, 亏本, 得好处]
    truth: 镖局只赔一千五百两。沈掌柜生意亏空，为省镖钱少报了一半货价。
    about: [shen]
    traces: [contract]
  family:
    topic: 各人的家事
    cues: [家里, 家人, 儿子, 孩子, 爹娘, 缺钱, 难处, 急用, 动机]
    truth: 温先生的独子押在府牢，月底前要两千两赎命。
    traces: [letter]
  ghost:
    topic: 闹鬼的传言
    cues: [鬼, 中元, 显灵, 神仙, 邪门, 动静, 声音, 听见]
    truth: 夜里库房中的滴答声和一声闷响，都是箱里的冰在化。
  theft:
    topic: 是谁偷的
    cues: [偷, 贼, 盗, 内鬼, 下落, 藏哪, 怀疑, 谁干的, 掉包]
    truth: 温先生在封箱前用冰换走了观音。
    traces: [oilcloth]

evidence:
  box:
    name: 空镖箱
    aliases: [镖箱, 箱子, 空箱]
    found_in: storeroom
    text: 三道封条是今早当众才揭的，骑缝印分毫不差。箱里的棉垫湿透了，粘着几粒稻糠。
  stain:
    name: 水渍
    aliases: [水印]
    found_in: storeroom
    text: 砖地上湿了一大片，正在箱子底下。抬头看，房梁上的积灰又干又厚，箱盖也是干的。
  contract:
    name: 镖单
    aliases: [文书, 契约]
    found_in: hall
    text: 玉观音一尊，十二斤，连箱二十斤；报价一千五百两，失镖照此赔付。末行写着：申时，沈万和、赵铁山于前厅画押，账房未到。
    values: {what: 沈掌柜和赵铁山画押, where: hall, when: 申时}
  register:
    name: 出入簿
    aliases: [门簿]
    found_in: gatehouse
    text: 十五日：小六午时出城送信，酉时回，有对方的回戳。除沈掌柜外，全天没有外客。
    values: {who: liu, where: 城外, when: 午时}
  shoes:
    name: 泥鞋
    aliases: [鞋, 布鞋]
    found_in: gatehouse
    text: 赵铁山的大鞋，糊满了没干的河泥，还滴着一点红蜡。
  lantern:
    name: 河灯底稿
    aliases: [底稿, 灯纸]
    found_in: gatehouse
    text: 从小六枕头下抽出的一张写坏的灯纸：“爹，今夜子时，赵叔带我来看你。”
  spectacles:
    name: 眼镜套
    aliases: [眼镜盒]
    found_in: kitchen
    text: 埋在冰窖的稻糠里，青布面，绣着一个“温”字。
  steelyard:
    name: 小杆秤
    aliases: [秤, 杆秤]
    found_in: kitchen
    text: 靠在冰窖壁上，秤杆刻着“账房”二字。秤钩上挂着湿草绳，秤砣的绳还卡在十二斤的星上。
    values: {where: kitchen, amount: 十二斤}
  oilcloth:
    name: 湿油布
    aliases: [油布]
    found_in: backroom
    text: 塞在床底下，里面还是湿的，满是稻糠，还缠着半截草绳。
  letter:
    name: 家书
    aliases: [信, 书信]
    found_in: backroom
    text: “父亲大人：牢头说，月底凑不齐两千两，儿便在秋决的单子上了。”折痕已经磨得起了毛。

suspects:
  wen:
    name: 温先生
    aliases: [温伯言, 老温, 账房先生]
    intro: 温伯言，管账二十年，没错过一文钱。
    persona: 斯文，慢条斯理，自称老朽，说话像在念账。
    beliefs:
      statue: {state: known, says: 羊脂白玉，确是真品。申时在账房验的货。, values: {what: 验货, when: 申时}}
      sealing:
        state: concealed
        says: 他们二位去前厅画押时，老朽独自守了箱子一盏茶的工夫。
        origin: done
        values: {who: wen, what: 独自守着箱子, when: 申时}
      weight: {state: known, says: 封好之后过的秤，连箱二十斤，一两不差。}
      lock: {state: known, says: 钥匙只有一把，在总镖头身上。老朽从不进库房。}
      watch: {state: known, says: 守夜的是赵镖师和小六。夜里的事，该问他们。}
      opening: {state: known, says: 封条是老朽亲手写的，今早验过，原封未动。}
      puddle: {state: concealed, refusal: 老朽只管账，不管洒扫。}
      weather: {state: known, says: 半个月不见雨了，砚台里的墨都存不住。}
      kitchen: {state: known, says: 厨房的开销每日一结，昨日买过二十斤冰。}
      ice:
        state: concealed
        says: 是老朽。未时凿了十二斤冰，带回了账房。
        origin: done
        values: {who: wen, where: kitchen, when: 未时, amount: 十二斤}
      errand: {state: known, says: 那封信是老朽差他去送的。}
      night: {state: known, says: 老朽在客栈陪沈掌柜下棋，从掌灯直到天亮。}
      payout: {state: known, says: 照镖单赔。镖局要伤些元气，还不至于关门。}
      family: {state: concealed, refusal: 家门之事，不足为外人道。}
      ghost: {state: known, says: 子不语怪力乱神。}
      theft: {state: concealed, refusal: 没有凭据的话，老朽不说。}
    lies:
      never-alone:
        target: sealing
        claim: 从验货到贴封条，我们三人都在箱子跟前，谁也没走开。
        break_by: [contract, shen/sealing, zhao/sealing]
        values: {what: 三人都在场, when: 申时}
      never-went:
        target: ice
        claim: 老朽脾胃虚寒，从不沾冰，也没下过冰窖。
        break_by: [spectacles, oilcloth]
        fallback: one-chip
      one-chip:
        target: ice
        claim: 是下去过一回，只敲了核桃大的一块，敷敷额头。
        break_by: [[steelyard, sun/kitchen], oilcloth]
        values: {who: wen, where: kitchen, amount: 核桃大的一块}
    lines:
      greeting: [请坐。容老朽把这一笔记完。, 是哪一笔对不上？]
      unknown: [此事老朽不知。, 这就无从说起了。]
      unclear: [请问得细些。]
      unmoved: [恕老朽眼拙，看不出什么。]
      insists: [老朽方才说过了。]
      shaken: [他拨错了一粒算珠，又悄悄拨了回去。]
      cornered: [笔尖悬在半空，一滴墨落在账上。]
      retreats: [他闭了闭眼，像是在心里重算一笔账。]
      admits: [他把算盘轻轻一摇，归了零。, 他搁下笔，把账本合上了。]

  zhao:
    name: 赵铁山
    aliases: [赵镖师, 老赵, 镖师]
    intro: 镖师，走了十五年镖，头一回在自家院里丢东西。
    persona: 嗓门大，性子直，讲义气，三句话就要拍桌子。
    beliefs:
      statue: {state: known, says: 一尺来高，白得晃眼。我亲眼看着它躺进箱子的。}
      sealing: {state: known, says: 我跟沈掌柜去前厅画了个押。回来箱盖已经扣上，就直接贴了封条。, origin: seen}
      weight: {state: known, says: 昨天是我抱进库的，沉甸甸，贴着肚皮还挺凉快。今早一只手就拎起来了。}
      lock: {state: known, says: 酉时入的库，总镖头亲手上锁。那屋子连耗子都钻不进去。, values: {where: storeroom, when: 酉时}}
      watch:
        state: concealed
        says: 子时我带小六去了河边，给他爹放灯，走了半个时辰。要罚就罚我。
        values: {where: 河边, when: 子时}
      opening: {state: known, says: 卯时我一拎就知道坏了。撕开封条，里头啥也没有。, values: {when: 卯时}}
      puddle:
        state: believes
        says: 那是屋顶漏的水，老房子都这样。
        corrected_by: [stain, sun/weather]
        corrected_says: 不是屋顶漏的？那水就只能是从箱子里出来的。
      weather: {state: known, says: 热！一宿下来，褂子能拧出水。}
      kitchen: {state: known, says: 昨晚的酸梅汤是温的，孙婶骂了一顿饭的工夫。}
      errand: {state: known, says: 那小子跑了一下午，回来时箱子都要入库了。}
      night: {state: known, says: 温先生天没黑就跟沈掌柜走了，今早才一块儿回来。}
      payout: {state: known, says: 赔银子是小事，镖局的招牌砸不起。}
      family: {state: known, says: 我光棍一条。小六他爹是替我挡刀死的，那孩子就是我的家里人。}
      ghost: {state: known, says: 屁的鬼！不过库房里确实滴答滴答响了半宿。}
      theft: {state: known, says: 我要知道是谁，早把他拎来了。}
    lies:
      never-left:
        target: watch
        claim: 我跟小六在库房门口守了一整夜，一步没挪。
        break_by: [shoes, liu/watch]
        values: {where: storeroom, when: 子时}
    lines:
      greeting: [问吧！, 查出来没有？]
      unknown: [这我上哪儿知道去！, 不知道。]
      unclear: [别绕弯子，直说！]
      unmoved: [这玩意儿能说明啥？]
      insists: [我再说一遍！]
      cornered: [他扬起巴掌要拍桌子，却没拍下去。]
      admits: [铁塔似的一个人，慢慢蹲了下去。]
      corrected: [他挠着后脑勺，愣了好一会儿。]

  liu:
    name: 小六
    aliases: [六子, 趟子手]
    intro: 趟子手，十四岁，在镖局里吃百家饭长大。
    persona: 机灵，胆小，一紧张就结巴。
    beliefs:
      statue: {state: known, says: 我没见着。我回来的时候箱子都封好了。}
      weight: {state: known, says: 今早我帮着称的，只剩八斤多。}
      lock: {state: known, says: 钥匙总镖头挂在脖子上，睡觉都不摘。}
      watch:
        state: concealed
        says: 子时我们去河边给我爹放灯了。是我求赵叔的，您别怪他。
        values: {where: 河边, when: 子时}
      opening: {state: known, says: 封条好好的，箱子一开，沈掌柜就坐地上了。}
      puddle: {state: known, says: 入库的时候地还是干的，是我扫的。}
      weather: {state: known, says: 昨晚月亮可圆了，一丝云都没有。}
      kitchen: {state: known, says: 孙婶说丢了东西，揪着我耳朵不撒手。}
      ice: {state: known, says: 不是我！我连冰窖的板子都没掀过。}
      errand:
        state: known
        says: 我午时就出城送信去了，酉时才回来。
        values: {who: liu, where: 城外, when: 午时}
      night: {state: known, says: 孙婶睡得早，呼噜声满院子都听得见。}
      family: {state: known, says: 我家就剩我了。温先生有个儿子，上个月来过信，他看完一天没吃饭。}
      ghost: {state: known, says: 前半夜箱子里咕咚响了一声，像有人翻了个身。}
      theft: {state: known, says: 不是我，也不是赵叔，真的。}
    lies:
      zhao-stayed:
        target: watch
        claim: 赵叔一整夜都守在库房门口，我一直陪着他。
        break_by: [lantern, zhao/watch]
        values: {where: storeroom, when: 子时}
    lines:
      greeting: [您、您找我？, 我在呢。]
      unknown: [我、我不知道。, 没人跟我说过。]
      unclear: [您说啥？我没听明白。]
      unmoved: [这个我看不懂。]
      insists: [真、真的。]
      cornered: [他偷偷朝赵铁山那边瞟。]
      admits: [他拿袖子狠狠抹了一把脸。]

  shen:
    name: 沈掌柜
    aliases: [沈万和, 货主, 掌柜]
    intro: 沈万和，玉器行的东家，观音的主人，一早上已经哭了三回。
    persona: 精明，爱叫苦，什么事都先折成银子。
    beliefs:
      statue: {state: known, says: 那是我的镇店之宝。申时我亲手放进箱子，往后再没碰过。, values: {when: 申时}}
      sealing: {state: known, says: 验完货，我和赵镖师去前厅画押，温先生留下写封条。回来就没再开箱。, origin: seen}
      weight: {state: known, says: 观音净重十二斤。货单三天前就送到了账房，旁人都没见过。}
      lock: {state: known, says: 我亲眼看着上的锁，还拽了两把。}
      watch: {state: known, says: 我花了镖钱，他们就该守着。守没守，我哪里看得见。}
      opening: {state: known, says: 封条上盖着我的私印，一点没走样。可我的观音没了！}
      puddle: {state: known, says: 今早我一屁股坐在地上，绸裤子湿了一大片。}
      weather: {state: known, says: 这么热的天，温先生昨天递笔给我，手指头却是冰凉的。}
      night: {state: known, says: 温先生非要跟我回客栈下棋，一夜没出过房门。}
      payout:
        state: concealed
        says: 我为省镖钱，只报了一千五百两。东西一丢，我净亏一半。
      family: {state: known, says: 一家十几口，都指着这尊观音吃饭呢。}
      ghost: {state: known, says: 就算是菩萨自己走的，镖局也得赔。}
      theft: {state: known, says: 我看准是那两个守夜的，不过我可没有凭据。}
    lies:
      full-price:
        target: payout
        claim: 我报的是足价三千两，镖局一两也不能少赔。
        break_by: [contract]
    lines:
      greeting: [哎哟，您可得替我做主。, 找着了？]
      unknown: [这我哪儿晓得。, 您问错人啦。]
      unclear: [您把话说透些。]
      unmoved: [这东西值几个钱？]
      insists: [做买卖的不说二话。]
      cornered: [他的扇子越摇越快。]
      admits: [他的哭声一下子收住了。]

  sun:
    name: 孙婶
    aliases: [厨娘, 孙大娘]
    intro: 厨娘。镖局上下，没有她不敢骂的人。
    persona: 泼辣，热心，嘴比刀快。
    beliefs:
      statue: {state: known, says: 我想去磕个头，他们都不让我进屋。}
      sealing: {state: known, says: 那会儿我去送茶，账房的门从里头插着。}
      lock: {state: known, says: 那库房是石头砌的，底下是实地，挖都挖不动。}
      watch: {state: known, says: 我给他俩留的夜宵，今早还原样搁着。}
      opening: {state: known, says: 我正和面呢，就听见沈掌柜嚎上了。}
      weather: {state: known, says: 半个月没下一滴雨，我的葱都旱死了。}
      kitchen:
        state: known
        says: 午时送来二十斤冰。我未时歇了个晌，醒来就少了一大半。
        origin: seen
        values: {what: 冰少了一大半, where: kitchen, when: 未时}
      ice:
        state: believes
        says: 是小六那馋猫偷的冰，没跑儿。
        values: {who: liu, where: kitchen, when: 未时}
        corrected_by: [register, liu/errand]
      night: {state: known, says: 我就睡在厨房隔壁，一觉到天亮。}
      payout: {state: known, says: 真要赔，往后大伙儿就顿顿喝粥吧。}
      family: {state: known, says: 我没什么难处。倒是温先生，这个月把皮袄都当了。}
      ghost: {state: known, says: 我烧了三十年纸，没见过哪个鬼稀罕玉的。}
      theft: {state: known, says: 昨天没来过生人，是家贼。}
    lines:
      greeting: [有话快问，锅上还坐着水呢。, 来啦？吃了没有？]
      unknown: [我一个做饭的，哪知道这个。, 不晓得。]
      unclear: [说人话。]
      unmoved: [拿开，别掉锅里。]
      concedes: [哎哟，那是我冤枉人了。]
      corrected: [她举着锅铲，半天没放下来。]

solution:
  culprit: wen
  proof: [wen/sealing, wen/ice]
  alternatives:
    - [wen/ice, box]
    - [wen/sealing, oilcloth]
  questions:
    why:
      ask: 为什么要偷观音？
      options:
        payout: 骗镖局的赔银。
        grudge: 报旧仇，砸镖局的招牌。
        ransom: 凑钱救牢里的亲人。
        gambling: 还赌债。
      answer: ransom
    how:
      ask: 观音是怎么离开箱子的？
      options:
        key: 趁夜里无人看守，用私配的钥匙开了库房。
        ice: 封箱前就换成了一样重的冰。
        seal: 揭下封条取走，再贴上仿造的。
        twin: 入库路上换了一只同样的箱子。
      answer: ice
  confession: "温先生把眼镜摘下来，想找套子，才记起已经不在身上。“石头也是十二斤，可石头会留在箱子里，一看便知是封箱前换的。冰不会。等它化了，人人都当观音是夜里丢的，而那一夜，老朽在下棋。”他停了很久。“锁没动，封条没破，本该算到鬼的头上，谁也不连累。老朽没算到，那两个人会去放灯。观音在账房的房梁上，老朽给她垫了棉花。”"
  epilogue: "观音晚了一天上路，沈掌柜补足了镖钱。总镖头没有报官，她收了温先生的账本，自己骑马去了府城，带着镖局的房契和一个相熟的讼师。入秋，那桩案子发回重审。赵铁山和小六各罚扫院子一个月；孙婶每天往小六的酸梅汤里多搁一块冰，一句软话也不说。"
