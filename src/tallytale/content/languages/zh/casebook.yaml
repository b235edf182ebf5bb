# 访谈与由运行记录生成的案件所用的措辞。一个键有几种说法时，由种子选定一种。
date: "第{year}年{season}"
dated: "{date}，{clause}。"
of_date: "{name}（{date}）"
me.actor: 我
me.target: 我
with: "，同{people}在一起"
harm.grave: 下手很重
harm.slight: 见了血
intro: "{role}，住{at}。"
intro.role: "{role}。"
intro.and: ，
intro.comma: ，
intro.signs: "{signs}。"

theft.clause: "{actor}{at}偷了{target}的{things}"
theft.title: ["{victim}失窃案", "谁动了{victim}的东西", 第三只手]
theft.topic: "{victim}失窃的事"
theft.topic.dated: "{date}{victim}失窃的事"
theft.who: "谁偷了{victim}的东西"
theft.who.dated: "{date}是谁偷了{victim}的东西"
theft.hearsay: "{date}{victim}丢过东西，这我知道，不过我不在场。"
ambush.clause: "{actor}{at}暗算了{target}，{how}"
ambush.title: ["{victim}遇袭案", 暗处的一击, "谁对{victim}下的手"]
ambush.topic: "{victim}遇袭的事"
ambush.topic.dated: "{date}{victim}遇袭的事"
ambush.who: "谁暗算了{victim}"
ambush.who.dated: "{date}是谁暗算了{victim}"
ambush.hearsay: "{date}{victim}遭过暗算，这我知道，不过我不在场。"
embezzlement.clause: "{actor}私吞了{victim}的{things}"
embezzlement.title: ["{victim}亏空案", 对不上的账, "少了{things}"]
embezzlement.topic: "{victim}的亏空"
embezzlement.topic.dated: "{date}{victim}的亏空"
embezzlement.who: "谁私吞了{victim}的公款"
embezzlement.who.dated: "{date}是谁私吞了{victim}的公款"
embezzlement.hearsay: "{date}{victim}的账上短了钱，这我知道。"
blow.clause: "{actor}{at}打了{target}"
blow.topic.dated: "{date}{actor_name}与{victim}动手的事"
blow.hearsay: "听说{date}{actor}打了{target}，我不在场。"
robbery.clause: "{actor}{at}抢了{target}的{things}"
robbery.topic.dated: "{date}{victim}被抢的事"
robbery.hearsay: "听说{date}{actor}抢了{target}，我不在场。"
extort.clause: "{actor}要挟{target}，得了{things}"
extort.topic.dated: "{date}{victim}被要挟的事"
extort.who.dated: "{date}是谁要挟了{victim}"
extort.hearsay: "听说{date}{victim}被人敲了一笔，我不在场。"
gift.clause: "{actor}送了{target}{paid}"
trade.clause: "{actor}拿{paid}跟{target}换了{things}"
loan.accepted.clause: "{actor}借给{target}{gives}"
loan.fulfilled.clause: "{target_as_subject}还了{actor_as_object}{returns}"
loan.breached.clause: "{target_as_subject}欠{actor_as_object}的{returns}到期没还"
service.breached.clause: "{actor}雇{target}办事，事却没办"
death.clause: "{actor}死{at}"
death.age.clause: "{actor}{at}寿终"
death.age.topic: "{actor}之死"
death.topic: "{actor}之死"

log.name: "{log}"
log.text: "{date}这一页上只有这些名字：{people}。"
mark.name: "{mark}"
mark.text: ["出事的地方留着{trace}。", "就在事发之处，有{trace}。"]
loot.name: "{victim}的{item}"
loot.text:
  - "{actor}的东西里藏着{item}，正是{victim}{date}丢的。"
  - "{actor}的箱底压着{item}，认得出是{date}从{victim}那里拿的。"
thing.name: "藏过{item}的痕迹"
thing.text: "{actor}的东西里分明藏过{item}，正是{victim}{date}丢的那件。"
carried.text: "有人把它收得好好的，一看便知：{clause}。"
stain.name: "{actor}的血衣"
stain.text: "{actor}的东西里卷着一件衣裳，上面是{date}暗算{victim}时留下的血迹。"

report.name: "{victim}当时的说法"
report.text: 当时就是这么说的，没说出是谁。

common_talk: [这事都传开了。, 你想必也听说了。, 这个人人都知道。]
cannot_say: 这个我可作不了证。
names_nobody: [我不想指认谁。, 我说不出是谁。, 这得你自己去查。]
sent_for: ["{name}咽不下这口气，请你来查。", "托你查这件事的是{name}。"]
fate.killed: "{name}因此丧了命。"
fate.died: "事情还没查清，{name}就过世了。"
briefing:
  - 下手的就在下面几个人里。有事瞒着的未必只有一个，老实人也可能记错。
  - 真凶就在下面几个人当中。说谎的未必有罪，说实话的也未必说得对。
saw_nobody: [是谁干的，我没看见。, 我连个人影都没瞧见。]
blame.guess: ["是{name}，我心里有数。", "就是{name}，不然还能有谁？"]
blame.heard: ["是{name}，{source}告诉我的。", "{source}说是{name}干的，我信。"]
blame.shown: "是{name}，我见过证据。"
blame.seen: "是{name}，我亲眼看见的。"
blame.done: 是我。
blame.corrected: ["这么说不是{name}，是我冤枉了人。", "原来不是{name}。我还一直认定了呢。"]

where.topic: "{name}当时在哪里"
where.truth: "{name}{date}{at}{company}。"
where.company: ["我{at}{company}。", "那时我{at}{company}。"]
where.alone: ["我一个人{at}。", "我{at}，身边没有别人。", "那时我独自{at}。"]
where.apart: ["我{at}，没跟谁搭话。", "那时我{at}，没同谁结伴。"]
where.seen: ["{name}{at}，我们在一处。", "{name}那时跟我一起{at}。"]
where.admission:
  - "我其实{at}，出事时就在跟前。可这不等于是我干的，要搜就搜吧。"
  - "实话说，我当时{at}，就在出事的地方。我的东西随你去翻。"
errand.other: [办我自己的事。, 没什么值得一提的。]
errand.gather: [总得挣口饭吃。, 想去碰碰运气，寻点东西。]
errand.craft: [手上有活要做。]
errand.work: [我在当值挣工钱。, 我在干活。]
errand.train: [我在用功。]
errand.breakthrough: [我想再往上走一步。]
errand.rest: [我在歇着。, 身子乏，歇了一阵。]
errand.sell: [我有货要卖。]
errand.buy: [我有东西要买。]
errand.visit: [我是出门找人的。]
errand.give: [我是去送礼的。]
errand.honour: [我有笔账要了结。]
errand.attack: [我是去找人算账的。]
errand.investigate: [我自己也有点事要查。]

lie.shift: [是我把日子记混了。, 仔细想想，那是另一回。, 方才是我说急了。]
lie.loot: [那是我正经得来的。, 那本来就是我的，放了好些年了。]
lie.thing: [那东西我没碰过，准是别人放的。]
lie.stain: [是我自己摔的，没别的。, 干活时划破的。]
lie.theft: "好吧，原先不是我的。是{victim}自己给我的。"
lie.ambush: "好吧，是动过手。我跟{victim}是当面打的，光明正大。"
lie.embezzlement: "好吧，是{victim}的钱。那是明着支给我的。"
lie.denial: [那事跟我没有半点关系。, 不是我，我根本不在那附近。]

mark.topic: "{mark}是谁留下的"
mark.truth: "受盘问的人里，{mark}可能出自{people}。"
mark.mine: [说是我的也说得通，可这算不得证据。, 兴许是我的。那又怎样？]
mark.not_mine: [不是我的。, 这不是我的，不信你来搜我身上。]
terms.topic: "{name}与{other}的交情"
thinks.topic: "{name}怎么看{other}"
feels.fond: "{name}与{other}交好。"
feels.cool: "{name}对{other}无所谓好恶。"
feels.hostile: "{name}厌恶{other}。"
feels.fond.says: ["我跟{other}处得很好。", "{other}是我看重的人。", "我拿{other}当朋友。"]
feels.cool.says: ["我对{other}说不上好，也说不上坏。", "我跟{other}不算熟。", "{other}的事，我很少放在心上。"]
feels.hostile.says: ["我就是看不惯{other}，这不用瞒。", "我跟{other}合不来。"]
found.topic: "从{name}那里搜出的东西"
found.admission: [我瞒的就是这个，跟你查的案子不相干。, 这下你知道我为什么怕人问了。可这不是你要查的事。]
confession: [再抵赖也没意思了。, 都让你查出来了。]
confession.goal: "我想{goal}，就抄了这条近路。"
confession.grievance: 我是有账要算。
story.other: ["{name}与此案无关，瞒的是另一件事。", "{name}撒谎，是另有隐情。"]
story.mistake: "{name}认定是{other}干的，那是误会，不是撒谎。"
epilogue: "这件事在{title}确实发生过，账本上的编号是 {id}。"
epilogue.diary: "{name}当时的日记写着：“{text}”"

briefing.alibi: 要让指控成立，先得让真凶亲口承认到过现场。谁认了自己撒谎，才好细搜谁的东西。拿真凶的供词和搜到的东西作证。
briefing.elimination: 赃物是搜不到的，不到铁证面前也没人肯招。现场有两样东西，合起来只剩一个人对得上，两样都要拿来作证。另有两人只差一点，他们的话也要：一个到过现场，要其说明那痕迹不是自己的；一个留得下那痕迹，要其说出当时究竟在哪里。
briefing.witness: 还有人认错了人，得让其改口，这句话也要。
briefing.frame: 先查这桩罪名站不站得住，有谁信了，就让谁改口，那时再细看证物，才看得出门道。拿三样作证：{victim}清白的凭据、证物的破绽，以及能认出造假者的东西。
briefing.blackmail: "{victim}知道是谁，可只要还有顾忌，就不会开口。拿两句供词作证：{victim}怕的是什么事，怕的是什么人。"
briefing.custody: 东西后来转过手，谁也不愿承认沾过。先找到它，再一手一手往回追。每个经手人的供词都要，真凶的也不能少。
story.alibi: "{name}把罪证藏在住处，又谎称自己不在现场。"
story.elimination: "有人到过现场，有人留得下那样的痕迹。受盘问的人里，两样都占的只有{name}。"
story.frame: "{victim}根本没做过那件事。{name}改不掉自己的习惯，这才露了馅。"
story.blackmail: "{victim}不但给了，还替{name}瞒着，直到再没有秘密可守。"
story.custody: "东西{name}没有自己留着。"
killing.title: ["{victim}之死", "谁害了{victim}"]
interview.leaving: "此时是{date}，{name}离开前不久。想问什么都行：回答可能是实话，可能是误会，也可能是谎言。"
aside.faction.none: 我哪一边都不是。
aside.saying.none: 我没什么口头禅。
fate.left: "事情还没查清，{name}就走了，再没回来。"
log.empty: "{date}这一页上一个名字也没有。"
where.owned:
  - "我其实{at}。我只是不想让你查到我头上。要搜就搜吧。"
  - "实话说，我当时{at}。我怕人盘问，自有我的缘故。随你去翻。"
found.secret: ["藏得很严实。这是怎么回事，得问{name}。", "有人特意把它藏了起来，看样子跟{name}有关。"]

forgery.clause: "{actor}{at}伪造了{things}，栽到{target}头上"
forgery.title: ["{victim}蒙冤案", 铁证如山, 白纸黑字]
forgery.who: 证物出自谁手
frame.opening: "有一件证物对{victim}不利：{things}。照它看来，{claim}。"
frame.sentenced: "{judge}已经判了。"
frame.asks: "{victim}抵死不认，只能指望你了。"
frame.exhibit.name: "{things}"
frame.exhibit.text: "乍看之下，它证明{claim}。"
frame.search.name: "搜查{victim}的结果"
frame.search.text: "你把{victim}的东西翻了两遍，没有一样对得上这桩罪名。"
frame.flaws.name: 证物的破绽
frame.flaws.text: "回头细看，这是假的，是{date}{at}做出来的。造假的人有两个习惯：一是{one}，二是{other}。不妨向每人要一份字迹来比。"
frame.habit: [把“己”写成“已”, 落款不写年份, 句末爱多点一点, 写错了字就画圈, 数目底下必画一道]
frame.hand: 要一份字迹
frame.hand.truth: 每人落笔都有两个改不掉的习惯。
frame.hand.says: [拿去，前几天写的。, 这是我列的单子，你看得上就拿走。, 非要不可？看完还我。, 这张条子没送出去，给你吧。]
frame.specimen.name: "{name}的字迹"
frame.specimen.text: "{name}有两个习惯：一是{one}，二是{other}。"
frame.denial: [这事我没沾手。, "不是我。谁跟{victim}有仇，你问谁去。", 反正不是我弄的。]
frame.charge: "{victim}的罪名"
frame.charge.truth: "说{claim}，并无其事。"
frame.protest: 我没干过。我的东西随你翻，翻了就知道。
frame.no_view: [我可没亲眼见着。, 这得你去查，我作不了证。, "看着对{victim}不妙，别的我就不说了。"]
frame.robbed: "我没亲眼见{victim}动手，我知道的也就是证物上那些。"
frame.believed: "白纸黑字摆在那儿，就是{victim}干的。要我不信，你得拿出点什么来。"
frame.corrected: "什么都没搜到？那我凭的就只有那件证物了。我确实没见{victim}干过这种事。"

extort.title: [封口费, "{victim}的难言之隐", 破财消灾]
hush.opening: "{date}，{victim}平白少了{things}，问起来支支吾吾。你疑心是有人敲诈。"
hush.sum.name: "{victim}的私账"
hush.sum.text: "给出去的笔笔都写着缘由，只有一笔没写：{date}，{things}，旁边的名字涂掉了。"
hush.paid: "{victim}给出去的东西"
hush.paid.truth: 那是用来堵嘴的。
hush.paid.lie: 那没什么稀奇的，我自己的账上都记得清清楚楚。
hush.paid.admission: 是拿去堵嘴了。你爱怎么翻就怎么翻，缘故休想从我这儿听到。
hush.paid.others: ["你还是去问{victim}吧。", "{victim}的账又不给我看。", "那是{victim}自己的事。"]
hush.secret.admission: 我破财要瞒的就是这个，到头来还是让你知道了。
hush.who: "谁在敲诈{victim}"
hush.refusal: 我一说名字，那件事就捂不住了。只要还捂得住，我就不说。
hush.named: 我也没什么可护着的了。
hush.denial: ["不是我，我从没逼过{victim}。", 我说不上来，反正不是我。, 就算有，也是别人。]
hush.gossip: "{victim}在怕什么"
hush.gossip.truth: "答案就{at}。"
hush.gossip.says: ["我是知道一点，可不能由我来说。你{at}找找看。", "这话轮不到我讲。你不妨{at}搜一搜。"]

proof.clause: "{actor}{at}拿走了{target}藏着的东西：{things}"
proof.title: ["{victim}藏着的东西", 见不得人的失物]
proof.topic: "{victim}丢的东西"
proof.who: "谁拿了{victim}藏的东西"
proof.found: "东西就在这里，压在{actor}的箱底。"
hands.topic: "谁经手过{item}"
hands.title: [几经转手, 谁都没碰过]
hands.found: "东西就在{name}这里。至于怎么来的，还不好说。"
hands.denial: [那东西没经过我的手。, 我从来没拿到过。, 摆在眼前我也认不得。]
hands.had: ["好吧，是到过我手里，可我不是贼。那是{date}从{name}那儿来的。", "我是拿过。{date}从{name}手里得的，我没多问。"]
hands.lost: 丢了以后，我就再没见过。
ask.bargain: 是怎么到你手里的？
cues.proof: [丢了, 不见了]
cues.hands: [哪儿来的, 见过没有, 谁给你的]
cues.specimen: [笔迹, 字迹, 写几个字]
cues.charge: [罪名, 是真的吗, 指控]
cues.gossip: [怕什么, 瞒着, 秘密]

interview: "此时是{date}。想问什么都行：{name}可能说实话，可能记错，也可能撒谎。四处搜一搜，或许能找到可以出示的证据。"
interview.last: "此时是{date}，{name}死前不久。想问什么都行：回答可能是实话，可能是误会，也可能是谎言。"
self.role.topic: "{name}是什么人"
self.role: "{name}是{role}。"
self.role.says: "我是{name}，{role}。"
self.holds.topic: "{name}的家底"
self.holds: "{name}有{things}。"
self.holds.says: "我有{things}。"
self.rank.topic: "{name}的位阶"
self.rank: "{name}如今是{rank}。"
self.rank.says: "我如今是{rank}。"
self.health.topic: "{name}的身体"
self.health: "{name}身体还好。"
self.health.says: 我身体还好。
self.health.poor: "{name}身体很差。"
self.health.poor.says: 我身子很不好。
goals.and: ；还想
self.goals.topic: "{name}的心愿"
self.goals: "{name}想{goals}。"
self.goals.says: "我想{goals}。"
whether: "是否{claim}"
memory.topic: "{name}记得的第{year}年与{people}的事"
memory.truth: 查无实据。
sure: "我敢肯定，{claim}。"
told: "{source}告诉我，{claim}，我信。"
own.harm: "我把{target}揍了一顿。"
own.seize: "我拿了{target}的{things}。"
own.extort: "我吓住了{target}，得了{things}。"
suffered.extort: "{actor}要挟我，拿走了{things}。"
own.gift: "我送了{target}{things}。"
own.holds: "我手里有{things}。"
own.rank: "我如今是{rank}。"
own.evidence: "我手里有{target}的罪证。"
own.confined: 我被关着，他们不让我走。
own.other: "{target}捏在我手心里。"
suffered.harm: "{actor}伤了我。"
suffered.seize: "{actor}拿走了我的{things}。"
suffered.gift: "{actor}送了我{things}。"
suffered.evidence: "{actor}手里有我的罪证。"
suffered.other: "我被{actor}拿捏住了。"

ask.errand: 你在那儿做什么？
ask.witness: 有人能证明吗？
ask.sight: 你看见或听见什么没有？
ask.onlookers: 还有谁看见了？
ask.motive: 你为什么这么做？
ask.grounds: 为什么这么看？
ask.belief: 你为什么这么认为？
ask.role: 你叫什么名字，以什么为生？
ask.goals: 你这辈子想要什么？
ask.home: 你住在哪里？
ask.faction: 你是哪个门派、哪一伙的？
ask.saying: 你有什么口头禅？
ask.secrets: 你有什么秘密吗？
ask.friends: 你有哪些朋友？
ask.enemies: 你有仇人吗？
ask.opinion: ["你觉得{name}这个人怎么样？", "你怎么看{name}？"]
witness.some: ["你去问{people}。", "{people}可以作证。"]
witness.none: [只有我这句话。, 我找不出作证的人。]
sight.nothing: [这件事我什么也没瞧见。, 没有什么帮得上你的。]
sight.own: 我没看见是谁。
sight.withheld: 这个我不想再多说。
onlookers.some: "{people}也看见了。"
onlookers.none: 没有别人。
motive.none: 没什么缘故可讲。
grounds.some: 有件事我一直记着。
grounds.none: 说不出是为哪一件事。
belief.guess: 凭据是没有，我就是这么想的。
belief.heard: "{source}是这么告诉我的。"
belief.shown: 因为我见过证据。
belief.seen: 因为我亲眼看见了。
belief.done: 因为我就在场。
aside.home: ["我住{at}。", "我就住{at}。"]
aside.faction: "我是{name}的人。"
aside.secrets: [就算有，也不会告诉你。, 你想问哪件事，直说吧。]
aside.friends: "我跟{people}最要好。"
aside.friends.none: 我没有特别亲近的人。
aside.enemies: "我跟{people}合不来。"
aside.enemies.none: 眼下没有我记恨的人。

charge.anyone: 别人
charge.theft.topic: "{name}是否偷过{victim}的东西"
charge.theft.denial: ["我从没偷过{victim}的东西。", "没有的事，我没拿过{victim}的东西。"]
charge.theft.admission: "是，我偷过{victim}的东西。"
charge.assault.topic: "{name}是否打伤过{victim}"
charge.assault.denial: ["我从没对{victim}动过手。", "没有的事，我没伤过{victim}。"]
charge.assault.admission: "是，我对{victim}下过手。"
charge.embezzlement.topic: "{name}是否私吞过公款"
charge.embezzlement.denial: 公款我一分也没动过。
charge.embezzlement.admission: 是，我动过公款。
charge.extortion.topic: "{name}是否勒索过{victim}"
charge.extortion.denial: "我从没要挟过{victim}。"
charge.extortion.admission: "是，我要挟过{victim}。"
charge.someone: 别人

secret.topic: "{name}是否有事瞒着人"
secret.further: "{name}还瞒了什么"
secret.denial: [我身上没什么值得你打听的。, 没有。我这人乏味得很。]
secret.no_cover: 那里头没什么文章。
secret.exhibit: "{name}不肯示人的东西"
secret.exhibit.text: 一看就明白了。
secret.told: "{told}。"
secret.quoted: "{name}有句话不敢说出口：“{text}”"
secret.nothing: "{name}的私事，我没什么可告诉你的。"
secret.grounds.told: "{source}告诉我的。"
secret.grounds.heard: 有人私下告诉我的。
secret.grounds.shown: 我见过凭据。
secret.grounds.seen: 我早就知道了。
ask.source: 你是怎么知道的？
sentence.topic: "{date}{name}受罚的事"
sentence.fine: "{judge}{wrong}，罚了{accused}{what}"
sentence.restitution: "{judge}{wrong}，判{accused}赔{what}"
sentence.imposed: "{judge}{wrong}处置了{accused}，判的是{what}"
sentence.stripped: "{judge}{wrong}，免了{accused}的{what}"
sentence.for.harm: "以打伤{victim}为由"
sentence.for.harm.alone: 以伤人为由
sentence.for.seize: "以拿了{victim}的东西为由"
sentence.for.seize.alone: 以偷盗为由
sentence.for.extort: "以要挟{victim}为由"
sentence.for.extort.alone: 以勒索为由
sentence.for.secret: 凭着一桩传闻
sentence.protest: [我是冤枉的。, 根本没那回事，到哪儿我都这么说。]
sentence.admission: 这事没冤枉我。
forgery.topic: "{name}是否伪造过证据"
forgery.denial: 我从没造假害过谁。
forgery.admission: "是，指着{people}的那些证据，是我做的手脚。"
forgery.text: "乍看像是{claim}的凭据。细看却是有人故意布置的，出自{name}之手。"
standing.says: "你尽管记下：{clauses}。"
standing.and: ；
standing.none: 眼下没有这样的人。
standing.secret: 这个我没什么可告诉你的。
things.topic: "{name}手里收着什么"
things.says: "我手里收着{things}。"
things.none: 没什么要给你看的。
plan.topic: "{name}下一步的打算"
plan.says: "我是这么盘算的：{plan}"
plan.none: 走一步看一步吧。
finding.topic: "关于{subject}，{name}查到了什么"
finding.says: 这是我自己查出来的。
past: 旧事

cues.charge.theft: ["你偷过{victim}的东西吗", "你是不是偷了{victim}的钱", "你抢过{victim}吗"]
cues.charge.assault: ["你打过{victim}吗", "你是不是暗算了{victim}", "你伤过{victim}吗", "你袭击过{victim}吗"]
cues.charge.embezzlement: [你私吞过公款吗, 你贪污过吗, 你做过假账吗]
cues.report: [说法]
cues.happened: [出了什么事, 案子, 经过]
cues.theft: [失窃, 被偷, 丢了什么]
cues.robbery: [被抢, 抢劫]
cues.ambush: [遇袭, 暗算, 埋伏, 受伤]
cues.blow: [打架, 动手, 打人]
cues.embezzlement: [亏空, 公款, 账目, 私吞]
cues.death: [死了, 过世, 怎么死的]
cues.who: [你觉得是谁干的, 谁干的, 凶手, 怀疑谁]
cues.where: [你在哪, 行踪, 不在场, 和谁在一起]
cues.terms: [你怎么看, 你觉得怎么样, 信任, 关系, 有仇, 恨, 喜欢, 动机, 过节, 看法]
cues.log: [簿子, 记录]
cues.mark: [痕迹]
cues.loot: [赃物]
cues.stain: [血衣, 衣裳]
cues.role: [你是谁, 名字, 身份, 你是做什么的, 说说你自己]
cues.holds: [有多少钱, 家产, 积蓄, 财物]
cues.rank: [境界, 地位, 修为]
cues.health: [你还好吗, 伤势, 生病]
cues.goals: [你这辈子想要什么, 目标, 愿望, 志向, 想要什么]
cues.harm: [打伤, 伤人]
cues.seize: [偷, 拿走]
cues.gift: [送礼, 礼物]
cues.trade: [买卖, 交换]
cues.transfer: [付钱]
cues.relationship: [心意]
cues.gain: [收获]
cues.investigate: [查访]
cues.evidence: [证据, 把柄]
cues.confined: [被关, 囚禁, 软禁]
cues.other: [控制, 拿捏]
cues.extort: [勒索, 要挟, 敲诈]
cues.demand: [索要, 威胁, 逼迫]
cues.charge.extortion: ["你勒索过{victim}吗", "你要挟过{victim}吗"]
cues.standing: [职位, 名分]
cues.oust: [罢免, 撤职, 赶下台]
cues.secret: [你有什么秘密吗, 你在隐瞒什么, 你的秘密]
cues.secret.other: ["{name}有什么秘密", "{name}在隐瞒什么"]
cues.sentence: [受罚, 判决, 处置, 冤枉]
cues.forgery: [你伪造过证据吗, 造假, 栽赃, 陷害]
cues.thing: [赃物]
cues.things: [贵重东西, 随身物件]
cues.plan: [你有什么打算, 计划, 接下来做什么]
cues.finding: [你查到了什么, 发现]
