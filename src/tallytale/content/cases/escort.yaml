format: 1
title: 中元夜的空镖箱
language: zh
briefing: "七月十五，热得连蝉都哑了。威远镖局接下一尊白玉观音，当众验货，封箱过秤，锁进库房，两个人在门外守夜。今早起镖，锁没动，封条没破，箱子却空了。满城都说是鬼节里菩萨自己走了。总镖头不信鬼，她请你来，日落之前问明白三件事：是谁，为什么，怎么拿走的。"
improvise: true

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
    traces: [contract, receipt]
  family:
    topic: 各人的家事
    cues: [家里, 家人, 儿子, 孩子, 爹娘, 缺钱, 难处, 急用, 动机]
    truth: 温先生的独子押在府牢，月底前要两千两赎命。
    traces: [letter]
  bracelet:
    topic: 孙婶的银镯子
    cues: [镯子, 手镯, 首饰, 当票]
    truth: 孙婶当掉陪嫁的银镯，悄悄给小六的爹订了一块墓碑。
    about: [sun]
    traces: [pawn]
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
  pawn:
    name: 当票
    aliases: [当铺票]
    found_in: kitchen
    text: 压在盐罐底下：七月初九，孙氏，银镯一只，当银八两。
  receipt:
    name: 报价字据
    aliases: [字据, 条子]
    given_with: wen/payout
    text: 夹在账本里的一张条子：“货价情愿按一千五百两报，镖钱三十两，日后不得反悔。”沈万和亲笔，盖着私印。

suspects:
  wen:
    name: 温先生
    aliases: [温伯言, 老温, 账房先生]
    intro: 温伯言，管账二十年，没错过一文钱。
    persona: 斯文，慢条斯理，自称老朽，说话像在念账。
    asides:
      你是谁？: 温伯言，镖局的账房。进出的银钱文书，都过老朽的手。
      你在镖局干了多少年？: 二十年。考到第四回还是个秀才，老镖头给了老朽一把算盘。
      你住在哪儿，跟谁过？: 内人走了八年。老朽一个人住账房里间，省一份房钱。
      你现在心里怎么样？: 乏得很。上了年纪，熬一夜，三天也补不回来。
      你一个月挣多少？: 月钱三两，管饭。经手的上万，都是别人的。
      镖局里谁手头紧？: 月月来支钱的是赵镖师。不过吃这碗饭的，谁也不宽裕，老朽也一样。
      到底出了什么事？: 昨日接的镖，今早交不出货。镖局立号四十年，这是头一笔。
      你觉得是谁干的？: 账没对完，不好落笔。落到谁头上都是一辈子。
      你觉得赵铁山这人怎么样？: 命可以托给他，银子不行。不出三天，他就全借给别人了。
      你觉得小六这孩子怎么样？: 聪明。他的字是老朽教的，可惜坐不住。
      你觉得沈掌柜这人怎么样？: 看玉是一等的眼力，下棋是一等的会悔。
      你觉得孙婶这人怎么样？: 骂了老朽二十年，也给老朽留了二十年的热饭。
      总镖头是个什么样的人？: 老镖头的独女，十九岁接的旗。她待老朽不薄。
    beliefs:
      statue:
        state: known
        says: 羊脂白玉，确是真品。申时在账房验的货。
        origin: seen
        values: {what: 验货, when: 申时}
        details:
          观音值多少钱？: 照行市，三千两上下。
          验货时都有谁在？: 沈掌柜、赵镖师，还有老朽。
      sealing:
        state: concealed
        says: 他们二位去前厅画押时，老朽独自守了箱子一盏茶的工夫。
        origin: done
        values: {who: wen, what: 独自守着箱子, when: 申时}
        details:
          那会儿你在屋里做什么？: 封条是那时写的。旁的，老朽不想说。
          有人看见你吗？: 没有。屋里只有老朽。
          先前为什么撒谎？: 独自守过箱子的人，头一个要被疑心。老朽怕了。
        reactions:
          contract: 这一笔，记得不错。
      weight:
        state: known
        says: 封好之后过的秤，连箱二十斤，一两不差。
        origin: seen
        details:
          过秤时谁在场？: 赵镖师挂的钩，沈掌柜看的星，老朽记的数。
          空箱子有多重？: 樟木包铁角，八斤。
      lock:
        state: known
        says: 钥匙只有一把，在总镖头身上。老朽从不进库房。
        origin: seen
        details:
          钥匙能不能另配一把？: 难。锁是京里打的，本城的铜匠配不出。
      watch: {state: known, says: 守夜的是赵镖师和小六。夜里的事，该问他们。}
      opening:
        state: known
        says: 封条是老朽亲手写的，今早验过，原封未动。
        origin: seen
        details:
          封条会不会被人揭过？: 不会。桑皮纸刷的鱼鳔胶，一揭就烂。
      puddle:
        state: concealed
        refusal: 老朽只管账，不管洒扫。
        refusal_details:
          你为什么不肯说？: 说出口的话，同落了账一样，改不得。
      weather: {state: known, says: 半个月不见雨了，砚台里的墨都存不住。}
      kitchen:
        state: known
        says: 厨房的开销每日一结，昨日买过二十斤冰。
        details:
          买冰做什么用？: 给大伙儿镇酸梅汤。入伏以后，逢五逢十各送一回。
      ice:
        state: concealed
        says: 是老朽。未时凿了十二斤冰，带回了账房。
        origin: done
        values: {who: wen, where: kitchen, when: 未时, amount: 十二斤}
        details:
          你拿那么多冰做什么？: 冰，老朽认了。做什么用，请您自己算。
          你怎么带回去的？: 草绳捆了，裹上油布，走的后廊。
          先前为什么不承认？: 认了一笔，就有下一笔。老朽想拖一刻是一刻。
        reactions:
          oilcloth: 包冰用的，就是它。
          steelyard: 十二斤。这杆秤从没错过。
          spectacles: 内人绣的。问完了，还请还给老朽。
      errand:
        state: known
        says: 那封信是老朽差他去送的。
        origin: done
        details:
          送的是什么信？: 给城外骡马行的，订下个月的牲口。
      night:
        state: known
        says: 老朽在客栈陪沈掌柜下棋，从掌灯直到天亮。
        origin: done
        details:
          有谁能作证？: 沈掌柜。还有客栈的伙计，进来添过三回灯油。
          中途出去过吗？: 一步也没有。
          为什么偏偏昨晚去下棋？: 是老朽邀的他。昨夜不想一个人待在镖局。
          谁赢了？: 七盘，老朽输了五盘。
      payout:
        state: known
        says: 照镖单赔。镖局要伤些元气，还不至于关门。
        origin: seen
        details:
          镖钱是怎么算的？: 按报价，百两抽二。报多少，失了镖就赔多少。
      family:
        state: concealed
        refusal: 家门之事，不足为外人道。
        refusal_details:
          为什么不肯说？: 说了，也不过给人添一桩谈资。
        break_by: [letter]
        says: 老朽的独子押在府牢。月底前凑不齐两千两，就是秋决。
        details:
          他犯了什么事？: 替同窗出头，卷进一桩人命官司。他说人不是他打的，老朽信他。
          你凑了多少钱？: 积蓄加上当掉的，一百四十两。
          为什么不找总镖头借？: 镖局有多少现银，老朽最清楚。开了口，不过多一个人睡不着。
        reactions:
          letter: 不必念了。老朽背得出。
      ghost: {state: known, says: 子不语怪力乱神。}
      theft:
        state: concealed
        refusal: 没有凭据的话，老朽不说。
        refusal_details:
          会不会是外人干的？: 昨日谁进谁出，门房的出入簿上都有，您一查便知。
          观音还找得回来吗？: 但愿她完好无损。
      bracelet: {state: known, says: 孙婶那只镯子，有些日子没听见它磕锅沿了。}
    lies:
      never-alone:
        target: sealing
        claim: 从验货到贴封条，我们三人都在箱子跟前，谁也没走开。
        break_by: [contract, shen/sealing, zhao/sealing]
        origin: seen
        values: {what: 三人都在场, when: 申时}
        details:
          那会儿你在做什么？: 研墨，写封条，一共三道。
          前后用了多久？: 两刻钟上下，老朽没看更漏。
          有谁能作证？: 他们二位都在。只是当时忙乱，未必记得真切。
        reactions:
          contract: 镖单末尾那一行，是前厅的伙计添的。
      never-went:
        target: ice
        claim: 老朽脾胃虚寒，从不沾冰，也没下过冰窖。
        break_by: [spectacles, oilcloth]
        fallback: one-chip
        origin: done
        details:
          未时你在哪儿？: 在账房誊上半月的流水。
          有人能作证吗？: 没有。那个钟点，满院子都在歇晌。
          天这么热，你不用冰？: 心静自然凉。老朽三伏天也喝热茶。
        reactions:
          spectacles: 是老朽的东西。这两日正找它。
          steelyard: 账房的秤，平日就挂在门后。
      one-chip:
        target: ice
        claim: 是下去过一回，只敲了核桃大的一块，敷敷额头。
        break_by: [[steelyard, sun/kitchen], oilcloth]
        origin: done
        values: {who: wen, where: kitchen, amount: 核桃大的一块}
        details:
          为什么要敷额头？: 誊账誊得头昏，怕是中了暑气。
          你在冰窖待了多久？: 下去就上来了，没惊动孙婶。
          刚才为什么说没去过？: 管账的私拿公中的东西，说出来不好听。
        reactions:
          spectacles: 原来是落在那儿了。
          steelyard: 秤是账房的，这个老朽不赖。
    reactions:
      box: 樟木的，用了十一年。经这一泡，怕是要走形。
      stain: 好大一片。这砖吃水，得干上几日。
      shoes: 赵镖师的。全镖局只有他穿这个尺寸。
      lantern: 这孩子的字，到底是练出来了。
      receipt: 沈掌柜的亲笔，老朽看着他写的。
      pawn: 八两。这家当铺压价，一向压得狠。
      oilcloth: 床底下的东西，您也翻到了。
      letter: 这是老朽的私信。请您拿轻些。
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
      again: [那老朽再报一遍。, 这一笔方才对过，再对一回也好。]
      no_more: [这一笔到此为止，底下没有了。, 再细的，老朽说不出了。]
      stands_by: [老朽是这么说的，您照录便是。, 您可以再核，老朽不改口。]
      accused: [这话分量不轻。请把凭据一笔一笔摆出来。]
      courtesy: [不敢当。, 您客气。天热，喝口茶。]
      small_talk: [这些闲篇，改日沏了茶再叙。, 这可不在老朽的账上。]

  zhao:
    name: 赵铁山
    aliases: [赵镖师, 老赵, 镖师]
    intro: 镖师，走了十五年镖，头一回在自家院里丢东西。
    persona: 嗓门大，性子直，讲义气，三句话就要拍桌子。
    asides:
      你是谁？: 赵铁山！威远镖局的镖师，使一口单刀。
      你在镖局干了多少年？: 十五年。北到口外，南到江边，身上七道疤。
      你住在哪儿，成家了吗？: 跟小六挤门房。说过一门亲，走了趟镖回来，人家孩子都满月了。
      你现在心里怎么样？: 窝囊！心里直打鼓，见了总镖头都绕着走。
      你缺钱吗？: 缺！月钱五两，到不了初十。酒铺还挂着我六两的账。
      镖局里谁手头紧？: 头一个就是我。别人的钱袋子，我不翻。
      到底出了什么事？: 好好一尊菩萨装进去，过一宿，剩个空箱子！
      你觉得是谁干的？: 我瞧那姓沈的哭得太响。可响也不犯王法。
      你觉得温先生这人怎么样？: 有学问，就是闷。我多支一吊钱，他能念叨到过年。
      你觉得小六这孩子怎么样？: 好孩子，胆儿小。你问他话，别吓着他。
      你觉得沈掌柜这人怎么样？: 一文钱能攥出水来。喝我们的茶，还把茶叶包走了。
      你觉得孙婶这人怎么样？: 山贼我不怕，我怕她。
      总镖头是个什么样的人？: 一杆枪，我在她手底下走不过二十招。服！
    beliefs:
      statue:
        state: known
        says: 一尺来高，白得晃眼。我亲眼看着它躺进箱子的。
        origin: seen
        details:
          会不会是假货？: 玉我不懂。三个人六只眼，拿灯照了半天。
      sealing:
        state: known
        says: 我跟沈掌柜去前厅画了个押。回来箱盖已经扣上，就直接贴了封条。
        origin: seen
        details:
          你们走开了多久？: 一盏茶吧。我那名字笔画多。
          谁留在箱子跟前？: 温先生，他得写封条。
          贴封条前怎么不再看一眼？: 刚看过的东西，谁想得起再看！
      weight:
        state: known
        says: 昨天是我抱进库的，沉甸甸，贴着肚皮还挺凉快。今早一只手就拎起来了。
        origin: done
        details:
          箱子怎么会是凉的？: 都说玉性凉嘛。我还多抱了一会儿。
          路上箱子离过手吗？: 没有，从账房一气儿抱进库房。
      lock:
        state: known
        says: 酉时入的库，总镖头亲手上锁。那屋子连耗子都钻不进去。
        origin: seen
        values: {where: storeroom, when: 酉时}
        details:
          锁有没有被撬过？: 今早我趴上头看的，一道划痕都没有。
      watch:
        state: concealed
        says: 子时我带小六去了河边，给他爹放灯，走了半个时辰。要罚就罚我。
        origin: done
        values: {where: 河边, when: 子时}
        details:
          为什么非要昨晚去？: 中元的灯，过了子时就送不到了。孩子盼了一年。
          有人看见你们吗？: 河边黑压压全是人，没一个认得的。
          回来时库房有没有异样？: 锁好好的，我拽过。
          先前为什么撒谎？: 守夜离岗是要撵出去的。我有地方去，他上哪儿去？
        reactions:
          shoes: 河滩上踩的。早知道就光脚去了。
          lantern: 他写了五六张，才有一张像样的。
      opening:
        state: known
        says: 卯时我一拎就知道坏了。撕开封条，里头啥也没有。
        origin: seen
        values: {when: 卯时}
        details:
          开箱时都有谁在？: 总镖头、温先生、沈掌柜、小六，都瞪眼瞧着。
      puddle:
        state: believes
        says: 那是屋顶漏的水，老房子都这样。
        details:
          你亲眼看见漏了？: 没瞧见。地上有水，不是上头漏的还能是哪儿？
          屋顶以前漏过吗？: 前年漏过，还是我上去补的瓦。
        corrected_by: [stain, sun/weather]
        corrected_says: 不是屋顶漏的？那水就只能是从箱子里出来的。
        corrected_details:
          箱子里怎么会有水？: 我也纳闷！装箱那会儿，棉垫是干的。
      weather: {state: known, says: 热！一宿下来，褂子能拧出水。}
      kitchen: {state: known, says: 昨晚的酸梅汤是温的，孙婶骂了一顿饭的工夫。}
      errand: {state: known, says: 那小子跑了一下午，回来时箱子都要入库了。}
      night:
        state: known
        says: 温先生天没黑就跟沈掌柜走了，今早才一块儿回来。
        origin: seen
        details:
          他们去了哪儿？: 街口的客栈，说是下棋。
      payout: {state: known, says: 赔银子是小事，镖局的招牌砸不起。}
      family:
        state: known
        says: 我光棍一条。小六他爹是替我挡刀死的，那孩子就是我的家里人。
        details:
          小六他爹是怎么死的？: 六年前在黑松岭。那一刀本是冲我后心来的。
      ghost:
        state: known
        says: 屁的鬼！不过库房里确实滴答滴答响了半宿。
        details:
          什么时候开始响的？: 起更以后，越往后滴得越勤。
          你怎么不进去看看？: 没钥匙！为几声响去敲总镖头的门，我丢不起那人。
      theft: {state: known, says: 我要知道是谁，早把他拎来了。}
      bracelet:
        state: known
        says: 前些天我撞见孙婶从当铺出来，腕子上空了，转身就进了石匠铺。
        origin: seen
        details:
          她去石匠铺做什么？: 我刚张嘴，就挨了一句“滚”。
          你跟别人说过吗？: 没有，我还想吃饭呢。
    lies:
      never-left:
        target: watch
        claim: 我跟小六在库房门口守了一整夜，一步没挪。
        break_by: [shoes, liu/watch]
        origin: done
        values: {where: storeroom, when: 子时}
        details:
          一整夜你们都在干什么？: 我擦刀，他打蚊子。
          有谁能作证？: 小六！你问他去。
          看见什么人没有？: 没有，就墙头过去一只猫。
          连茅房都没去？: 汗都出光了，去什么茅房！
        reactions:
          shoes: 鞋是我的。走镖的，谁鞋上没点泥！
          lantern: 孩子的东西，你翻它干啥！
    reactions:
      box: 就是这口箱子。棉垫咋湿成这样？
      contract: 这押是我画的，丑是丑了点。
      spectacles: 温先生的，成天揣在袖子里。
      steelyard: 账房称碎货的，我使不来。
      oilcloth: 盖镖车的油布。大旱天的，咋是湿的？
      letter: 两千两？这么大的事，他咋一声不吭！
      receipt: 好个姓沈的，连镖钱都抠！
    lines:
      greeting: [问吧！, 查出来没有？]
      unknown: [这我上哪儿知道去！, 不知道。]
      unclear: [别绕弯子，直说！]
      unmoved: [这玩意儿能说明啥？]
      insists: [我再说一遍！]
      cornered: [他扬起巴掌要拍桌子，却没拍下去。]
      admits: [铁塔似的一个人，慢慢蹲了下去。]
      corrected: [他挠着后脑勺，愣了好一会儿。]
      again: [咋又问？听好了！, 行，再来一遍。]
      no_more: [就这些，倒不出别的了！, 这我可说不上来！]
      stands_by: [话撂这儿了，信不信由你！]
      accused: [冲我来了？行，拿凭据来！]
      courtesy: [嗐，别来这套虚的。, 你这人，还行。]
      small_talk: [火都上房了，还扯这个！, 改天喝酒再聊。]

  liu:
    name: 小六
    aliases: [六子, 趟子手]
    intro: 趟子手，十四岁，在镖局里吃百家饭长大。
    persona: 机灵，胆小，一紧张就结巴。
    asides:
      你是谁？: 我叫小六，趟子手，就是走在镖车前头喊号的。
      你在镖局待了多久？: 八岁住进来的，六年了。今年才让我跟车。
      你住在哪儿？: 门房，跟赵叔一屋。他睡觉踹人。
      你是不是害怕？: 怕。镖局要是关了门，我就不知道上哪儿吃饭了。
      你有钱吗？: 一个月三百文。攒的那点儿，都买纸和蜡了。
      镖局里谁手头紧？: 赵叔老赊酒。温先生近来连灯油都省着点。
      到底出了什么事？: 菩萨没了。街上的人都说，是她自己走的。
      你觉得是谁干的？: 会、会不会真是鬼？是鬼倒好了，就不用抓人了。
      你觉得赵铁山这人怎么样？: 赵叔最好了。他吃面，总说自己不爱吃肉。
      你觉得温先生对你好不好？: 他教我认字，写错了也不打手心，就叹气。
      你觉得沈掌柜这人怎么样？: 他说要赏我，掏了半天，又把手拿出来了。
      你觉得孙婶这人怎么样？: 手劲儿大。可我的棉袄都是她缝的。
      你长大想做什么？: 当镖师，跟我爹一样。先、先把结巴改了。
    beliefs:
      statue: {state: known, says: 我没见着。我回来的时候箱子都封好了。}
      weight:
        state: known
        says: 今早我帮着称的，只剩八斤多。
        origin: done
        details:
          空箱子本来多重？: 八斤。多出来那点儿，是棉垫湿了。
      lock:
        state: known
        says: 钥匙总镖头挂在脖子上，睡觉都不摘。
        origin: seen
        details:
          有人借过钥匙吗？: 谁、谁敢呀。
      watch:
        state: concealed
        says: 子时我们去河边给我爹放灯了。是我求赵叔的，您别怪他。
        origin: done
        values: {where: 河边, when: 子时}
        details:
          你们去了多久？: 半个时辰。灯一漂远，就跑回来了。
          为什么要去放灯？: 孙婶说，没人放灯的，找不着回家的路。
          有人看见你们吗？: 没碰上熟人，我们翻后墙走的。
          先前为什么撒谎？: 我跟赵叔拉过钩。我怕总镖头撵他走。
        reactions:
          lantern: 这张写坏了，我没舍得扔。
          shoes: 灯卡在芦苇里，赵叔下去推的。
      opening:
        state: known
        says: 封条好好的，箱子一开，沈掌柜就坐地上了。
        origin: seen
        details:
          箱子里还剩什么？: 就剩棉垫，一按一汪水。
      puddle:
        state: known
        says: 入库的时候地还是干的，是我扫的。
        origin: done
        details:
          今早地上是什么样？: 箱子底下湿了一大片，别处都是干的。
          屋顶漏不漏？: 不漏，前年赵叔补过了。
      weather: {state: known, says: 昨晚月亮可圆了，一丝云都没有。}
      kitchen:
        state: known
        says: 孙婶说丢了东西，揪着我耳朵不撒手。
        origin: heard
        heard_from: sun
        details:
          她为什么怀疑你？: 我、我去年偷吃过一回糖瓜。
      ice:
        state: known
        says: 不是我！我连冰窖的板子都没掀过。
        details:
          未时你在哪儿？: 在城外官道上，晒得直冒油。
          你知道是谁拿的吗？: 不知道，我回来才听说。
      errand:
        state: known
        says: 我午时就出城送信去了，酉时才回来。
        origin: done
        values: {who: liu, where: 城外, when: 午时}
        details:
          谁让你去的？: 温先生，给骡马行送信。
          有谁能作证？: 骡马行给盖了回戳，门房的出入簿上记着呢。
          怎么去了那么久？: 来回四十里呢，我没、没偷懒。
      night: {state: known, says: 孙婶睡得早，呼噜声满院子都听得见。}
      family:
        state: known
        says: 我家就剩我了。温先生有个儿子，上个月来过信，他看完一天没吃饭。
        origin: seen
        details:
          温先生的信上写了什么？: 没看着。我一进屋，他就压到算盘底下了。
          你爹娘呢？: 娘我不记得了。爹是走镖没的。
      ghost:
        state: known
        says: 前半夜箱子里咕咚响了一声，像有人翻了个身。
        details:
          那声音像什么？: 像个硬东西滑了一下，磕在木头上。
          你进去看了吗？: 门锁着呢。开着我也不、不敢。
      theft: {state: known, says: 不是我，也不是赵叔，真的。}
      bracelet: {state: known, says: 孙婶说镯子收起来了。我多问了一句，她就拿笤帚撵我。}
    lies:
      zhao-stayed:
        target: watch
        claim: 赵叔一整夜都守在库房门口，我一直陪着他。
        break_by: [lantern, zhao/watch]
        origin: seen
        values: {where: storeroom, when: 子时}
        details:
          你们一夜都在做什么？: 赵叔擦刀，我、我打蚊子。
          你中间睡着过吗？: 没有，我困了就掐大腿。
          有谁能作证？: 赵叔能。别人都睡了。
          看见什么人没有？: 没有人，只有一只猫。
        reactions:
          lantern: 这、这是我枕头底下的，您还我吧。
          shoes: 赵叔的鞋……该我刷的，我忘了。
    reactions:
      box: 这稻糠不是我弄的，我扫得可干净了。
      stain: 就是这儿，箱子就搁在这上头。
      register: 对，这就是我，戳子还在呢。
      spectacles: 是温先生的。他教我写字的时候，就搁在砚台边上。
      letter: 秋决……是、是要杀头吗？
      pawn: 这是孙婶的？她说那镯子要戴进棺材的。
    lines:
      greeting: [您、您找我？, 我在呢。]
      unknown: [我、我不知道。, 没人跟我说过。]
      unclear: [您说啥？我没听明白。]
      unmoved: [这个我看不懂。]
      insists: [真、真的。]
      cornered: [他偷偷朝赵铁山那边瞟。]
      admits: [他拿袖子狠狠抹了一把脸。]
      again: [那、那我再说一回。]
      no_more: [就、就这些了。, 别的我说不上来。]
      stands_by: [您再问，我也是这、这么说。]
      accused: [您、您要抓我？总得有凭据吧？]
      courtesy: [哎。您、您人真好。]
      small_talk: [这个……孙婶不让我跟客人瞎聊。]

  shen:
    name: 沈掌柜
    aliases: [沈万和, 货主, 掌柜]
    intro: 沈万和，玉器行的东家，观音的主人，一早上已经哭了三回。
    persona: 精明，爱叫苦，什么事都先折成银子。
    asides:
      你是谁？: 沈万和，东街万和玉器行，您一打听就知道。
      你做玉器生意多少年了？: 三代了。我七岁摸玉，摸了四十五年。
      你家在哪儿，怎么住客栈？: 家在城外庄上。要赶早送镖，就在街口开了间房，一晚八十文哪。
      你现在心里怎么样？: 心口疼，手也抖。您摸摸，一身的冷汗。
      你最近缺钱吗？: 做买卖的，银子都压在货上，哪天不缺？
      镖局里谁手头紧？: 看袖口就知道，这院里没一个阔的。
      到底出了什么事？: 我交给他们一尊菩萨，他们还我一口空箱子！
      观音要送到哪儿去？: 省城，给一位老太太贺八十大寿。货到才给钱。
      为什么找威远镖局？: 四十年没丢过镖，价钱还比别家低一成。
      你觉得温先生这人怎么样？: 好账房。我出双倍月钱挖过他，他不来。
      你觉得赵铁山这人怎么样？: 一身好力气，一顿五个馒头。养他不划算。
      你觉得小六这孩子怎么样？: 腿脚勤快。可叫个孩子守我的货，像话吗？
      你觉得孙婶这人怎么样？: 绿豆汤熬得好。就是我添第三碗的时候，她说的话不大中听。
    beliefs:
      statue:
        state: known
        says: 那是我的镇店之宝。申时我亲手放进箱子，往后再没碰过。
        origin: done
        values: {when: 申时}
        details:
          观音值多少钱？: 三千两，少一两我都不卖。
          观音是什么样子？: 一尺来高，整块羊脂玉，手里托着净瓶。
          会不会本来就是假的？: 我爷爷传下来的，假一赔十！
      sealing:
        state: known
        says: 验完货，我和赵镖师去前厅画押，温先生留下写封条。回来就没再开箱。
        origin: seen
        details:
          你们走开了多久？: 一盏茶。赵镖师画个押，跟犁地似的。
          为什么要去前厅画押？: 镖局的规矩，得当着关老爷的面。
          回来为什么不开箱再看看？: 盖都扣好了，秤上又一两不差。我悔呀！
      weight:
        state: known
        says: 观音净重十二斤。货单三天前就送到了账房，旁人都没见过。
        origin: done
        details:
          货单上写了什么？: 尺寸、斤两、成色，一样不落。
          货单交给了谁？: 温先生，我亲手递的。
      lock: {state: known, says: 我亲眼看着上的锁，还拽了两把。}
      watch: {state: known, says: 我花了镖钱，他们就该守着。守没守，我哪里看得见。}
      opening:
        state: known
        says: 封条上盖着我的私印，一点没走样。可我的观音没了！
        origin: seen
        details:
          你的私印会不会被人仿了？: 印拴在我裤腰上，角上还有个暗缺，仿不了。
      puddle:
        state: known
        says: 今早我一屁股坐在地上，绸裤子湿了一大片。
        origin: seen
        details:
          那水是什么样的？: 清水，没味儿，漂着两粒糠。
      weather:
        state: known
        says: 这么热的天，温先生昨天递笔给我，手指头却是冰凉的。
        origin: seen
        details:
          那是什么时候的事？: 申时，正要验货那会儿。
          你问过他手为什么凉吗？: 没问。我只当读书人气血虚。
      night:
        state: known
        says: 温先生非要跟我回客栈下棋，一夜没出过房门。
        origin: done
        details:
          温先生中途离开过吗？: 没有。我倒盼他出去一趟，好挪两个子儿。
          有谁能作证？: 客栈伙计，添了三回灯油，都记在我账上。
          他带了什么东西没有？: 就一把折扇，两袖清风。
          你们以前常下棋吗？: 下过几回，下通宵是头一遭。
      payout:
        state: concealed
        says: 我为省镖钱，只报了一千五百两。东西一丢，我净亏一半。
        origin: done
        details:
          少报能省多少钱？: 三十两。为三十两，搭进去一千五！
          你的生意是不是亏了？: 去年赌垮了一批石料，眼下还欠着人家九百两。
          先前为什么撒谎？: 我想着嚷得凶些，镖局脸皮薄，兴许就照三千赔了。
        reactions:
          contract: 一千五，没写错。
      family: {state: known, says: 一家十几口，都指着这尊观音吃饭呢。}
      ghost: {state: known, says: 就算是菩萨自己走的，镖局也得赔。}
      theft:
        state: known
        says: 我看准是那两个守夜的，不过我可没有凭据。
        details:
          你为什么怀疑他们？: 一整夜就他俩挨着库房，不疑他们疑谁？
    lies:
      full-price:
        target: payout
        claim: 我报的是足价三千两，镖局一两也不能少赔。
        break_by: [contract]
        fallback: slip-of-pen
        origin: done
        details:
          你交了多少镖钱？: 六十两，足色的纹银。
          有谁能作证？: 我沈万和三个字，就是凭证。
          你什么时候报的价？: 昨天验货的时候，说得清清楚楚。
        reactions:
          contract: 哎哟，这字怎么这么小。
          receipt: 这条子，他们还留着哪？
      slip-of-pen:
        target: payout
        claim: 单子上是一千五百两，那是镖局写错了。我嘴里说的可是三千。
        break_by: [receipt]
        origin: done
        details:
          写错了你怎么还画押？: 前厅暗，我眼又花，没细看。
          有人听见你说三千吗？: 当时乱哄哄的，谁留神听呢。
          刚才为什么不说？: 我也是才瞧见哪。
        reactions:
          contract: 就是这儿，生生给我写没了一半。
          receipt: 这字……是有几分像我的。
    reactions:
      box: 我的棉垫！新弹的棉花，怎么泡成这样？
      stain: 就是这摊水，毁了我一条裤子。
      steelyard: 十二斤？巧了，跟我的观音一个分量。
      shoes: 这么些泥！库房门口可是砖地。
      letter: 两千两……怪不得他昨晚老走错子。
      pawn: 实心的银镯才当八两？她叫人宰了。
    lines:
      greeting: [哎哟，您可得替我做主。, 找着了？]
      unknown: [这我哪儿晓得。, 您问错人啦。]
      unclear: [您把话说透些。]
      unmoved: [这东西值几个钱？]
      insists: [做买卖的不说二话。]
      cornered: [他的扇子越摇越快。]
      admits: [他的哭声一下子收住了。]
      again: [再说一遍，不另收钱。]
      no_more: [底儿都亮给您了，没存货啦。]
      stands_by: [一口价，不改了。]
      accused: [哎哟，查到苦主头上来了！您的凭据呢？]
      courtesy: [好说好说，您多费心。]
      small_talk: [闲话又不生利钱，咱们说观音吧。]
      retreats: [他把扇子一合，眼珠转了两转。]

  sun:
    name: 孙婶
    aliases: [厨娘, 孙大娘]
    intro: 厨娘。镖局上下，没有她不敢骂的人。
    persona: 泼辣，热心，嘴比刀快。
    asides:
      你是谁？: 姓孙，做饭的。这院里几十张嘴都归我管。
      你在镖局干了多少年？: 二十六年。总镖头换牙那会儿，就吃我蒸的蛋。
      你家里还有什么人？: 男人死得早，闺女嫁到邻县，一年回来一趟，还嫌我话多。
      你现在心里怎么样？: 慌。今早一锅粥，我搁了两回盐。
      你一个月挣多少？: 一两半。吃住不花钱，可也没攒下。
      镖局里谁手头紧？: 老赵是漏勺，存不住。你再瞧瞧温先生，瘦得褂子都晃荡。
      到底出了什么事？: 菩萨丢了，一院子大男人，没一个说得清的。
      你觉得温先生这人怎么样？: 老实人，有苦往肚里咽。近来一顿只吃半碗。
      你觉得赵铁山这人怎么样？: 饭桶。心眼倒是实的。
      你觉得小六这孩子怎么样？: 馋，皮，欠收拾。我骂得，别人可骂不得。
      你觉得沈掌柜这人怎么样？: 哭了三回，没耽误喝我三碗绿豆汤。
      总镖头是个什么样的人？: 嘴硬心软。这院里谁有事，她都当自己的事。
    beliefs:
      statue: {state: known, says: 我想去磕个头，他们都不让我进屋。}
      sealing:
        state: known
        says: 那会儿我去送茶，账房的门从里头插着。
        origin: seen
        details:
          你敲门了吗？: 敲了，里头没应声。我把茶搁窗台上就走了。
          你听见里面有什么动静？: 窸窸窣窣的，像在抖一块厚布。
          账房平时也插门吗？: 大热天的，谁插门哪。
      lock: {state: known, says: 那库房是石头砌的，底下是实地，挖都挖不动。}
      watch:
        state: known
        says: 我给他俩留的夜宵，今早还原样搁着。
        origin: seen
        details:
          夜宵是什么时候放的？: 临睡前搁在灶上，叫他们子时来端。
          他们平时也不吃吗？: 老赵不吃夜宵？太阳打西边出来。
      opening: {state: known, says: 我正和面呢，就听见沈掌柜嚎上了。}
      weather:
        state: known
        says: 半个月没下一滴雨，我的葱都旱死了。
        origin: seen
        details:
          昨晚也没下雨？: 没有。我晾的豆角在院里搁了一宿，干得脆响。
      kitchen:
        state: known
        says: 午时送来二十斤冰。我未时歇了个晌，醒来就少了一大半。
        origin: seen
        values: {what: 冰少了一大半, where: kitchen, when: 未时}
        details:
          到底少了多少？: 十来斤总有，茬口齐齐的，是凿走的。
          会不会是自己化了？: 埋在稻糠里，三天也化不了那么些。
          你睡了多久？: 半个多时辰，在后院槐树底下。
          看见谁进厨房了吗？: 我闭着眼呢，看见谁？
      ice:
        state: believes
        says: 是小六那馋猫偷的冰，没跑儿。
        values: {who: liu, where: kitchen, when: 未时}
        details:
          你亲眼看见了？: 还用看？这院里就数他嘴馋。
          他一个人吃得了那么多？: 半大小子，什么吃不下。
          还有谁知道冰放在哪儿？: 镖局的人都知道，板子又没上锁。
        corrected_by: [register, liu/errand]
      night:
        state: known
        says: 我就睡在厨房隔壁，一觉到天亮。
        origin: done
        details:
          有谁能作证？: 我一个寡妇，你想让谁给我作证？
          夜里听见什么没有？: 没有，我一沾枕头，打雷都不醒。
          你什么时候睡的？: 刷完锅，刚起更。
      payout: {state: known, says: 真要赔，往后大伙儿就顿顿喝粥吧。}
      family:
        state: known
        says: 我没什么难处。倒是温先生，这个月把皮袄都当了。
        origin: seen
        details:
          他为什么当皮袄？: 问了，他说天热用不着。冬天就不来啦？
          你怎么知道的？: 我瞧见他夹着包袱进的当铺。
      ghost: {state: known, says: 我烧了三十年纸，没见过哪个鬼稀罕玉的。}
      theft:
        state: known
        says: 昨天没来过生人，是家贼。
        details:
          你怎么知道没来过生人？: 来个人就得添碗茶，昨天只添了沈掌柜的。
      bracelet:
        state: concealed
        refusal: 我自个儿的镯子，戴不戴的，轮不着你问。
        refusal_details:
          为什么不肯说？: 不乐意。这个理由够不够？
          跟观音有关系吗？: 你查你的菩萨，少打听我的胳膊。
        break_by: [pawn, zhao/bracelet]
        says: 镯子我当了八两，给小六他爹订了块石碑。六年了，坟前还插着块木牌子。
        origin: done
        details:
          为什么要瞒着？: 叫那小子知道了，往后我还怎么骂他？
          有谁能作证？: 西关的石匠，碑还在他院里躺着。
          你还打算赎回来吗？: 赎什么，戴着和面还碍事。
        reactions:
          pawn: 你属耗子的？盐罐底下也翻！
    reactions:
      box: 这糠，跟我冰窖里铺的一个样。
      stain: 这么一大摊，得有小半桶水。
      spectacles: 温先生的，他媳妇的针线。怎么沾了一身糠？
      steelyard: 这不是我的秤，我做饭从来不用称。
      oilcloth: 这草绳是冰铺捆冰的，我认得这个扣。
      shoes: 这是下河摸鱼去了？别往我灶台上搁！
      lantern: 这傻孩子。……烟熏的，看什么看。
      letter: 我不识字，你念。……老天爷，那孩子是我看着长大的。
    lines:
      greeting: [有话快问，锅上还坐着水呢。, 来啦？吃了没有？]
      unknown: [我一个做饭的，哪知道这个。, 不晓得。]
      unclear: [说人话。]
      unmoved: [拿开，别掉锅里。]
      concedes: [哎哟，那是我冤枉人了。]
      corrected: [她举着锅铲，半天没放下来。]
      again: [耳朵落家里了？听着。]
      no_more: [再问我也说不出，锅底都叫你刮干净了。]
      stands_by: [我就这话，爱信不信。]
      accused: [好哇，问到老娘头上了！凭据呢？]
      courtesy: [少嘴甜。汤在锅里，自己盛。]
      small_talk: [我可没工夫陪你磨牙。]
      cornered: [她把锅刷得山响。]
      admits: [她往门外瞅了一眼，头一回压低了嗓门。]

solution:
  culprit: wen
  proof: [wen/sealing, wen/ice]
  alternatives:
    - [wen/ice, box]
    - [wen/sealing, oilcloth]
    - [wen/ice, sealing]
    - [wen/ice, stain]
    - [wen/ice, oilcloth]
    - [wen/ice, shen/weight]
    - [wen/ice, zhao/weight]
    - [wen/ice, zhao/puddle]
    - [oilcloth, sealing]
    - [oilcloth, box]
    - [oilcloth, stain]
    - [oilcloth, steelyard]
    - [spectacles, steelyard, sealing]
    - [spectacles, steelyard, box]
    - [spectacles, steelyard, stain]
    - [spectacles, sealing, box]
    - [spectacles, sealing, stain]
    - [steelyard, sealing, box]
    - [steelyard, sealing, stain]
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
  story: "温先生的独子押在府牢，月底前要两千两赎命。三天前货单送到账房，他记住了一个数：十二斤。十五那天未时，他趁孙婶歇晌，下冰窖称出十二斤冰，裹上油布带回账房，却落下了眼镜套和小杆秤。申时，沈掌柜和赵铁山去前厅画押，他插上门，用冰换下观音。箱子过秤一两不差，贴上封条进了库房，他便拉着沈掌柜下了一夜棋。冰在闷热的库房里滴答了半宿，天亮只剩一摊水。旁人瞒的都是自己的事：赵铁山带小六去放了河灯，沈掌柜少报了货价，孙婶当了镯子，给小六的爹订碑。"
  confession: "温先生把眼镜摘下来，想找套子，才记起已经不在身上。“石头也是十二斤，可石头会留在箱子里，一看便知是封箱前换的。冰不会。等它化了，人人都当观音是夜里丢的，而那一夜，老朽在下棋。”他停了很久。“锁没动，封条没破，本该算到鬼的头上，谁也不连累。老朽没算到，那两个人会去放灯。观音在账房的房梁上，老朽给她垫了棉花。”"
  epilogue: "观音晚了一天上路，沈掌柜补足了镖钱。总镖头没有报官，她收了温先生的账本，自己骑马去了府城，带着镖局的房契和一个相熟的讼师。入秋，那桩案子发回重审。赵铁山和小六各罚扫院子一个月；孙婶每天往小六的酸梅汤里多搁一块冰，一句软话也不说。"
