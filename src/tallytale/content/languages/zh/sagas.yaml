# content/sagas.yaml 中各种故事的措辞：模式.title 是标题，模式.beginning 是开篇，模式.步骤 是引出该步的话。
# 空位可填变量、object（故事里的第一件东西），或 步骤_things、步骤_claim、步骤_count 等。{if_步骤} 与 {if_步骤_标签} 不印出任何字。
# 只有空位全能填上的措辞才会用到：标题任取其一，其余取第一条。
heading: "{title}传奇"
key: 引号里是各人的说法，未必属实；其余都有记录可查。
life: 故事里的身影
more: 还有这些故事
more.how: "`tallytale sagas` 可读全文，`tallytale why 编号` 可追查任何一步。"
none: 眼下还没有哪件事长成故事。
year: "第{first}年"
years: "第{first}至{last}年"
year_end: "第{year}年岁末"
others: "另外{count}人"
numbers: [一, 两, 三, 四, 五, 六, 七, 八, 九, 十, 十一, 十二]
who: "{name}，{role}。"
quoted: "{source}："
source.diary: "{name}的日记"
source.diary.after: "{name}事后的日记"
source.line: "{name}"
source.narration: 旁白
source.narration.own: "{name}自述"
stop: 。
source.memory: "{name}岁末回想"
source.reply: "{name}对账之后"

quote.longest: 90
# 这些词不足以说明日记写的是这一步。
quote.idle: [自己, 没有, 什么, 一个, 了一, 一句, 的事, 主意]
cues.justice: [罚, 判, 告, 罪, 冤, 关, 审]
cues.theft: [偷, 贼, 丢, 少了, 抢, 顺走, 摸, 不见, 得手, 下手]
cues.violence: [打, 伤, 拳, 揍, 疼, 血, 动手, 埋伏, 暗算, 挨]
cues.pressure: [把柄, 拿捏, 要挟, 封口, 勒索, 敲, 孝敬]
cues.debt: [借, 债, 欠, 还钱, 还清, 利息, 抵押]
cues.death: [死, 没了, 去世, 坟, 葬, 人命]
cues.search: [查, 搜, 翻, 证据, 找到]

said.told: "{name}说{claim}，确有其事。"
said.exposed: "{name}当面拿出证据：{claim}，赖也赖不掉。"
said.slander: "{name}对人说{claim}。其实没这回事。"
said.lie: "{name}对人说{claim}。这是瞎编的。"
said.boast: "{name}声称{claim}。其实没这回事。"
said.denied: "{name}不承认{claim}。这是撒谎。"
said.secret.told: "{name}把事情抖了出来：{claim}。"
said.confided: "{name}自己交了底：{claim}。"
said.told.again: "{name}也这么说，确有其事。"
said.slander.again: "{name}把这话传了出去。其实没这回事。"
said.lie.again: "{name}把这话传了出去。这是瞎编的。"
said.boast.again: "{name}把这话说出了口。其实没这回事。"
said.boast.own: "夸下的口是{claim}。其实没这回事。"
said.denied.own: "说的是{claim}。本人不认，这是撒谎。"
said.secret.told.again: "{name}把秘密说了出去。"
said.confided.again: "{name}自己交了底。"
said.fancy.again: "{name}深信不疑。"
said.fancy.own: "照这个想头，{claim}。"
said.fancy.idle.again: "{name}深信不疑。其实没这回事。"
said.fancy.idle.own: "照这个想头，{claim}。其实没这回事。"
said.misremembered.again: 账上查无此事。
said.clung.again: "账上查无此事。{name}听了，就是不认。"
said.believed: "{hearers}信了。"
said.fancy: "{name}认定{claim}。"
said.fancy.idle: "{name}认定{claim}。其实没这回事。"
said.misremembered: "所谓{claim}，账上查无此事。"
said.clung: "所谓{claim}，账上查无此事。{name}听了，就是不认。"

end.year: "到第{year}年岁末：{stands}"
end.latest: "到如今：{stands}"
end.open: 后事如何，记录里没有再提。
end.dead: "{names}已不在人世。"
end.left: "{names}已一去不回。"
end.both.hate: "{names}势同水火。"
end.both.dislike: "{names}彼此看不顺眼。"
end.both.neutral: "{names}谈不上交情，也谈不上仇。"
end.both.like: "{names}处得不错。"
end.both.love: "{names}交情极深。"
end.feels: "{first}，{second}。"
end.feels.hate: "{names}恨透了{other}"
end.feels.dislike: "{names}对{other}心存芥蒂"
end.feels.neutral: "{names}对{other}不冷不热"
end.feels.like: "{names}觉得{other}人不错"
end.feels.love: "{names}把{other}当作至交"
deed.seize: 失窃的事
deed.harm: 那场暗算
deed.it: 这事
end.let_go: "{names}总算放下了这个念头。"
end.blames: "{names}还把{deed}记在{other}头上。"
end.blames.many: "{names}都还把{deed}记在{other}头上。"
end.knows: "{names}认准{deed}是{doer}干的，没有认错。"
end.knows.many: "{names}都认准{deed}是{doer}干的，没有认错。"
end.unsuspected: "没有谁把{deed}算在{doer}头上。"
end.unpunished: "{names}没有受到处罚。"
end.secret.known: "这个秘密，{names}知道。"
end.secret.known.many: "这个秘密，{names}都知道了。"
end.secret.lost: 这个秘密，旁人已不再记得。
end.believes: "{names}仍然信以为真。"
end.believes.many: "{names}都还信以为真。"
end.disbelieved: "这话再没有人信了。"
end.stands: "{says}。"
end.no_hold: 谁也没有拿捏着谁。
end.vacant: 位子还空着。
end.thing.gone: "{thing}已不在世上。"
end.thing.lies: "{thing}还{at}。"
end.thing.held: "{thing}在{holder}手里。"
end.plan: "{names}的打算是：“{plan}”"

innocent.title: ["{accused}蒙冤记", "{accused}替{doer}受过", "{judge}错断一案", "{framer}栽赃，{accused}受罚"]
innocent.beginning:
  - "{judge}罚了{accused}，可事情不是{accused}做的。证据是{framer}一手备下的。"
  - "事是{doer}做的，罚是{accused}挨的。"
  - "{judge}认定{sentence_claim}，当场发落。可惜断错了。"
innocent.deed: 实情是这样的。
innocent.sentence: "案子到了{judge}手里。"
innocent.truth: 真相来迟了一步。
innocent.revenge: "{accused}找上了告状的人。"

frame.title: ["{framer}造证据", "给{accused}备下的罪名", "{framer}算计{accused}"]
frame.beginning: "{framer}想叫人相信{frame_claim}，连证据都备好了。"
frame.grudge: 两人早有过节。
frame.talk: 话传开了。

scapegoat.title: ["{accused}背黑锅", "原来是{doer}", "是谁害了{victim}", "{victim}找错了人{if_revenge}"]
scapegoat.beginning:
  - "对{victim}下手的是{doer}，{victim}找上的却是{accused}。{if_revenge}"
  - "{victim}丢了{deed_things}，黑锅落在{accused}头上。这事本来{doer}一句话就能说清。{if_deed_theft}"
  - "{doer}暗地里对{victim}下了手，传出来的却是{accused}的名字。"
scapegoat.revenge: "{victim}找上的是{accused}。"
scapegoat.truth: 真相这才露头。
scapegoat.cover: "{doer}收拾了首尾。"

delusion.title: ["{dreamer}的一场好梦", "{dreamer}偏不信账", "叫不醒的{dreamer}", "{dreamer}自有一本账"]
delusion.beginning:
  - "据说{memory_claim}。这话{dreamer}前后念叨了{years}个年头，账上可不是这么写的。{if_again}"
  - "据说{memory_claim}。这话是{dreamer}自己说的，账上怎么写都不管用。"
delusion.seed: 起初只是写在日记里。
delusion.meanwhile: 这一桩倒是真的。
delusion.again: 再到岁末，还是老话。

puppeteers.title: ["{one}与{two}，谁捏着谁", "{one}与{two}各牵一根线"]
puppeteers.beginning: "{one}自认把{two}捏在手心里。巧了，{two}也是这么想的。"
puppeteers.mirror: "{two}那边正好反过来。"

upper-hand.title: ["{other}落在{holder}手里", "{holder}占了上风", "{holder}与{other}斗法{if_counter}"]
upper-hand.beginning:
  - "{holder}拿捏住了{other}，{other}打的也是同一个主意。{if_counter}"
  - "{holder}拿捏住了{other}，{other}却不肯就此低头。{if_backlash}"
  - "{holder}拿捏住了{other}，从此有了进项。{if_tribute}"
  - "{holder}拿捏住了{other}。"
upper-hand.counter: 这一手谁不会呢。
upper-hand.tribute: 孝敬从此开了头。

secret.title: ["{finder}摸到了{owner}的底", "{owner}的秘密值几个钱{if_squeeze}", "{owner}瞒着的那件事", "{owner}的秘密上了市{if_sold}"]
secret.beginning:
  - "{secret}。这事叫{finder}知道了，还看出它值钱。{if_squeeze}"
  - "{secret}。这事叫{finder}知道了，而且没有到此为止。"
secret.squeeze: "{finder}没让它闲着。"
secret.sold: 有人肯出价。
secret.cover: "{owner}想把事情捂住。"
secret.judged: 事情闹上了公堂。
secret.backlash: "{owner}还手了。"

let-out.title: ["{owner}的事包不住了", "{owner}的秘密不胫而走{if_spread}", "{teller}的守口如瓶{if_promise}"]
let-out.beginning:
  - "{secret}。{teller}答应过，不把{owner}的事说出去。{if_promise}"
  - "{secret}。这本该是个秘密。"
let-out.cover: "{owner}想把事情捂住。"
let-out.backlash: "{owner}还手了。"

bad-debt.title: ["{debtor}欠{lender}的那笔账", "{lender}讨债记", "{debtor}失约之后"]
bad-debt.beginning:
  - "{debtor}对{lender}失了约，一笔账就此成了一段仇。{if_revenge}"
  - "{debtor}对{lender}失了约，{lender}可不是肯认亏的人。"
bad-debt.collection: "{lender}换了个法子。"
bad-debt.revenge: "这下{debtor}也有账要算了。"

own-money.title: ["羊毛出在{lender}身上", "{debtor}拿{lender}的钱还{lender}"]
own-money.beginning: "{debtor}把欠{lender}的债还清了，只是先从{lender}那里弄来了{theft_things}。"
own-money.repaid: 然后，债体体面面地还上了。

rumour.title: ["关于{accused}的闲话", "{believer}信了{teller}的话", "一句话害了{accused}"]
rumour.beginning: "有人说{rumour_claim}。话是假的，{believer}却信了，不久便找上了{accused}。"
rumour.seed: 起初只是一个人的念头。
rumour.cost: "{believer}是听过那番话的。"
rumour.revenge: "{accused}还手了。"

feud.title: ["{one}与{two}结怨", "冤家：{one}与{two}", "{one}和{two}没完"]
feud.beginning:
  - "{one}惹了{two}，{two}还了回去。此后两人又斗了{rounds_count}个回合。"
  - "{one}惹了{two}，{two}还了回去。"
feud.peace: 两人也有缓和的时候。

killing.title: ["{victim}之死", "{killer}手上的人命"]
killing.beginning: ["{killer}与{victim}素有过节，最后赔上的是{victim}的命。{if_quarrel}", "{victim}死在{killer}手上。"]

betrayal.title: ["{traitor}这样报答{friend}", "{friend}的好朋友{traitor}", "{traitor}恩将仇报"]
betrayal.beginning:
  - "{friend}待{traitor}不薄，{traitor}下手之前如此，之后还是如此。{if_after}"
  - "{friend}待{traitor}不薄，且看换来了什么。"
betrayal.betrayal: 报答来了。
betrayal.truth: 事情败露了。

wanderings.title: ["{thing}流转记", "{thing}的下落"]
wanderings.beginning: "{thing}在哪里都待不长。"

office.title: ["{holder}浮沉记", "{holder}在位的日子", "{rival}扳倒{holder}"]
office.beginning:
  - "{holder}坐上了位子，又被{rival}拉了下来，却没有死心。{if_comeback}"
  - "{holder}坐上了位子，一直坐到{rival}出手。"
office.abuse: 位子有了，手脚却不干净。
office.fall: 好景不长。
office.comeback: "{holder}没有死心。"

embezzler.title: ["{thief}的手伸进了公账", "{thief}靠山吃山", "{thief}的私房钱"]
embezzler.beginning:
  - "{thief}动了{first_holder}的公款，到底被人问到了头上。{if_caught}"
  - "{thief}动了{first_holder}的公款，有了头一回，就想第二回。{if_more}"
  - "{thief}动了{first_holder}的公款。"
embezzler.cover: "{thief}收拾了首尾。"
embezzler.found: 偏偏有人去查。

found-out.title: ["{finder}查到了{doer}头上", "{doer}露了马脚"]
found-out.beginning: "{doer}暗地里对{victim}下了手，却留了破绽，叫{finder}找着了。"
found-out.revenge: "{victim}没有白吃这个亏。"

quest.title: ["{schemer}的一桩心事", "{schemer}不肯罢休", "{schemer}再试一回"]
quest.beginning: "{schemer}心里搁着一件事，换着法子去办。"

enterprise.title: ["{schemer}的几番折腾", "闲不住的{schemer}", "{schemer}与{object}"]
enterprise.beginning: "{schemer}不是坐等的人。"

designs.title: ["{one}打{two}的主意", "{one}的算盘里有{two}", "{one}、{two}与{object}"]
designs.beginning: "{one}的算盘打到了{two}身上，{two}也没闲着。"

tangle.title: ["{one}与{two}之间", "{one}与{two}的往来账", "{one}、{two}与{object}"]
tangle.beginning:
  - "{one}和{two}，总有打不完的交道，中间还夹着{object}。"
  - "{one}和{two}，总有打不完的交道。"
