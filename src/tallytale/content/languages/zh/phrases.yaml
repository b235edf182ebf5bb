# 引擎自己的用语。设定包可以在 `phrases` 下替换其中任何一条。
list.empty: 无
list.comma: 、
list.last: "{others}和{last}"
list.between_sentences: ""
someone: 有人
somewhere: 在某处
something: 某样东西
nobody: 无人
some: "一些{name}"
at: "在{place}"
health: 体力
rank: 等级
points: "{amount}点{name}"
quantity: "{amount}{name}"
date: "第{year}年{period}"
date.opening: 开局
date.period: "第{period}期"
date.part: "{month}{part}"
date.year: "第{year}年"
# 自述里的日期怎么读：从某时起，到某时止，以及看着像日期却不是的。
date.since: ["{date}以来", "{date}起", "{date}往后"]
date.after: ["{date}以后", "{date}之后"]
date.until: ["{date}以前", "{date}之前", "{date}为止"]
date.none: ["十{date}", "{date}到期", "{date}有余", "{date}之久"]
# 同一个月的各种写法，以及 1、2、3……的写法。
date.months:
  - 正月 / 一月 / 元月 / 1月
  - 二月 / 2月
  - 三月 / 3月
  - 四月 / 4月
  - 五月 / 5月
  - 六月 / 6月
  - 七月 / 7月
  - 八月 / 8月
  - 九月 / 9月
  - 十月 / 10月
  - 冬月 / 十一月 / 11月
  - 腊月 / 臘月 / 十二月 / 12月
date.numbers: [一, 二, 三, 四, 五, 六, 七, 八, 九, 十, 十一, 十二]
date.this_year: [今年, 这一年, 那一年, 这年, 那年]
date.earlier_year: [去年, 前年, 上一年]
date.later_year: [明年, 来年]
date.joins: [的, " "]
dated: "（{date}）{text}"
shift: "{scale}{step}"

luck.critical_success: 事事都顺着你。
luck.success: 你运气不错。
luck.narrow_success: 你险险地成了。
luck.narrow_failure: 运气与你擦肩而过。
luck.failure: 你运气不佳。
luck.critical_failure: 事情糟得不能再糟。

terms.gift: "{giver}送给{taker}{gives}"
terms.trade: "{giver}用{gives}换{taker}的{returns}"
terms.loan: "{giver}借给{taker}{gives}，{periods}{unit}之内还{returns}{pledge}"
terms.delivery: "{giver}预付{taker}{gives}，{periods}{unit}之内交{returns}{pledge}"
terms.service: "{giver}出{gives}雇{taker}办事{task}，{periods}{unit}之内办妥{pledge}"
terms.period: 期
terms.periods: 期
terms.pledge: "，以{things}作抵押"

trace.mark: "{date}留下的{mark}"
trace.log: "{date}的{log}（上面记着{people}）"
trace.wound: "{date}落下的一处伤"
trace.loot: "{victim}在{date}丢的{item}"
trace.stain: "{date}袭击{victim}时留下的痕迹"

claim.harm: "{actor}伤了{target}"
claim.harm.sized: "{actor}伤了{target}，使其损失{amount}点体力"
claim.harm.unknown: "{target}受了伤"
claim.harm.unknown.sized: "{target}受了伤，损失{amount}点体力"
claim.seize: "{actor}从{target}那里拿走了{things}"
claim.seize.alone: "{actor}私自拿走了{things}"
claim.gift: "{actor}送给{target}{things}"
claim.trade: "{actor}把{things}换给了{target}"
claim.transfer: "{actor}付给{target}{things}"
claim.transfer.alone: "{actor}付出了{things}"
claim.relationship: "{actor}对{target}的看法变了"
claim.relationship.up: "{actor}与{target}亲近了些（{scale}+{amount}）"
claim.relationship.down: "{actor}对{target}冷淡了些（{scale}{amount}）"
claim.gain: "{actor}得到了{things}"
claim.investigate: "{actor}查过{target}"
claim.investigate.alone: "{actor}做过查访"
claim.holds: "{actor}有过{things}"
claim.rank: "{actor}已是{rank}"
claim.evidence: "{actor}握有{target}的罪证"
claim.evidence.alone: "{actor}握有证据"
claim.confined: "{actor}遭到关押"
claim.other: "{actor}拿捏着{target}"
claim.other.alone: "{actor}做了账上不记的事"

verdict.confirmed: "查有实据：{claim}。"
verdict.lucky: "碰巧猜中：{claim}，但本人无从得知。"
verdict.no_record: "查无实据：{claim}。"
verdict.wrong.count: "次数不符：{date}{claim}，但这笔账已经印证了另一条说法。"
verdict.wrong.date: "日期不符：{claim}，但账上记的是{date}。"
verdict.wrong.year: "年份不符：{claim}，说的是别的年份，而一年的回忆只凭当年的账印证。"
verdict.wrong.amount: "数目不符：账上记的是{instead}。"
verdict.wrong.asset: "东西不符：账上记的是{instead}。"
verdict.wrong.direction: "说反了：账上记的是{date}{instead}。"
verdict.wrong.actor: "做的人不符：账上记的是{date}{instead}。"
verdict.wrong.target: "对象不符：账上记的是{date}{instead}。"
verdict.unvouched: "就本人而言不假：{claim}。至于对方如何，须有两人之间的往来才能印证。"
verdict.unclaimed: "其中说到{people}的部分，没有可以对账的说法。"

entry.opening: "{holder}起初有{things}。"
entry.opening.feeling: "{actor}起初对{target}的看法：{shifts}。"
entry.move: "{actor}{at}。"
entry.supply: "{holder}添了{things}。"
entry.consume: "{actor}过日子花了{paid}。"
entry.relationship: "{actor}对{target}的看法变了：{shifts}。"
entry.gift: "{actor}送给{target}{paid}。"
entry.trade: "{actor}用{paid}换了{target}的{things}。"
entry.blow: "{actor}{at}打伤{target}，使其损失{health}点体力。"
entry.ambush: "{actor}{at}暗算{target}，使其损失{health}点体力。"
entry.theft: "{actor}{at}偷了{target}的{things}。"
entry.robbery: "{actor}{at}抢了{target}的{things}。"
entry.embezzlement: "{actor}私吞了{holder}的{things}。"
entry.failed.attack: "{actor}{at}对{target}动手，没有打中。"
entry.failed.ambush: "{actor}{at}埋伏{target}，没有得手。"
entry.failed.steal: "{actor}{at}想偷{target}的东西，没有得手。"
entry.failed.embezzle: "{actor}{at}想私吞公款，没有得手。"
entry.failed.robbery: "{actor}{at}想抢{target}的东西，没有得手。"
entry.failed.absent: "{actor}去找{target}，没有找到。"
entry.hazard: "{target}{at}遇上{hazard}，损失{health}点体力。"
entry.hunger: "{target}挨了饿，损失{health}点体力。"
entry.fumble: "{target}{at}失手伤了自己，损失{health}点体力。"
entry.dues: "{actor}向{holder}交了{paid}的份钱。"
entry.estate: "{actor}留下的{paid}归了{target}。"
entry.wage: "{target}从{holder}挣得{things}。"
entry.stipend: "{target}从{holder}领了{things}的例钱。"
entry.failed.work: "{actor}{at}干了活，账上却发不出工钱。"
entry.gather: "{actor}{at}得了{things}。"
entry.gather.nothing: "{actor}{at}一无所获。"
entry.craft: "{actor}用{paid}做成了{things}。"
entry.craft.nothing: "{actor}白费了{paid}。"
entry.train: "{actor}练出了{things}。"
entry.train.nothing: "{actor}练了一场，没有长进。"
entry.breakthrough: "{actor}升到了{rank}。"
entry.breakthrough.nothing: "{actor}想升{rank}，没有成功。"
entry.heal: "{actor}歇息一阵，恢复了{things}。"
entry.sale: "{actor}卖掉{paid}，得了{things}。"
entry.purchase: "{actor}花{paid}买了{things}。"
entry.search.person.found: "{actor}查了{target}，发现{trace}。"
entry.search.person.nothing: "{actor}查了{target}，没有发现什么。"
entry.search.place.found: "{actor}{at}搜查，发现{trace}。"
entry.search.place.nothing: "{actor}{at}搜查，没有发现什么。"
entry.injury.healing: "{actor}的伤开始好转。"
entry.injury.worsening: "{actor}的伤势加重了。"
entry.injury.healed: "{actor}的伤好了。"
entry.injury.lasting: "{actor}的伤落下了病根。"
entry.injury.fatal: "{actor}伤重不治。"
entry.death: "{actor}{at}去世。"
entry.death.cause: "死因：{cause}"
entry.death.wound: "死因是{date}落下的伤：{cause}"
entry.contract.offered: "有人提议：{terms}。"
entry.contract.declined: "提议遭到回绝：{terms}。"
entry.contract.lapsed: "提议没有下文：{terms}。"
entry.contract.cancelled: "{giver}与{taker}的约定，因一方去世而作罢。"
entry.loan.accepted: "{giver}借给{taker}{gives}，约定{due}之前还{returns}{pledge}。"
entry.loan.fulfilled: "{taker}还给{giver}{returns}。"
entry.loan.breached: "{taker}到期没有还上欠{giver}的{returns}。"
entry.delivery.accepted: "{giver}预付{taker}{gives}，约定{due}之前交{returns}{pledge}。"
entry.delivery.fulfilled: "{taker}把{returns}交给了{giver}。"
entry.delivery.breached: "{taker}到期没有把{returns}交给{giver}。"
entry.service.accepted: "{giver}出{gives}雇{taker}办事{task}，约定{due}之前办妥{pledge}。"
entry.service.fulfilled: "{taker}替{giver}办妥了事{task}，得了{gives}。"
entry.service.breached: "{giver}出{gives}托办的事{task}，{taker}始终没有办。"

action.free: 照自己的主意行事
silence.name: 守口之约
silence.says: "{holder}答应替{other}守口如瓶"
silence.began: "{holder}答应不把{other}的事说出去"
silence.ended: "{holder}替{other}保密的约定到期了"
standing.began: "从这天起，{says}"
standing.ended: "“{says}”已成往事"
secret.quoted: "{owner}瞒着一件事：“{text}”"
thing.proof: "{name}的把柄"
terms.task: "（“{task}”）"
favour.secret: "{owner}的一个秘密"
favour.silence: 一句守口如瓶的承诺
favour.standing: "一个名分（{name}）"
favour.release: "一句准话（了结{name}）"
favour.forgiveness: 旧债一笔勾销
trace.secret: "一件证物，可证{secret}"
trace.secret.named: "{name}，可证{secret}"
claim.extort: "{actor}从{target}那里勒索到了{things}"
claim.standing: "{actor}有某种名分"
claim.demand: "{actor}要挟过{target}"
claim.sentence: "{actor}判罚过{target}"
claim.oust: "{actor}夺了{target}的名分"
claim.secret: "{actor}有见不得人的事"
verdict.uncovered: "文中还说{claim}，却没有哪条有据的说法对得上。"
entry.success: "{actor}{at}{action}，成了。"
entry.success.aimed: "{actor}冲着{target}去{action}，成了。"
entry.failed.attempt: "{actor}{at}想{action}，没成。"
entry.failed.attempt.aimed: "{actor}冲着{target}去{action}，没成。"
entry.failed.demand: "{actor}向{target}张口要挟，什么也没要到。"
entry.extort: "{actor}从{target}那里勒索到了{things}。"
entry.tribute: "{actor}向{target}交了{paid}，买个太平。"
entry.standing: "{change}。"
entry.standing.by: "经{actor}之手，{change}。"
entry.standing.sentence: "{actor}以“{claim}”定罪，{change}。"
entry.silence.broken: "{actor}食了言，把{target}的事说了出去。"
entry.fine: "{actor}以“{claim}”定罪，罚了{target}{things}。"
entry.restitution: "{actor}以“{claim}”定罪，判{target}赔给{victim}{things}。"
entry.make: "{actor}做出了{things}。"
entry.proof: "{actor}收好了{things}。"
entry.forgery: "{actor}伪造了{things}，要让人以为{claim}。"
entry.take: "{actor}{at}拿到了{things}。"
entry.take.person: "{actor}从{target}那里搜出了{things}。"
entry.hide: "{actor}{at}藏起了{paid}。"
entry.plant: "{actor}把{paid}栽到了{target}那里。"
entry.destroy: "{actor}毁掉了{paid}。"
entry.erase: "{actor}销毁了{trace}。"
entry.decay: "年深日久，{things}已不堪用。"
entry.find: "{actor}{at}有所发现：“{finding}”"
entry.contract.forgiven: "{giver}免了{taker}的债。"
entry.arrive: "来了一位新人：{role}{actor}。"
entry.leave: "{actor}从此离去，时年{age}岁。"
entry.death.age: "{actor}{at}寿终，享年{age}岁。"
entry.consume.faction: "{holder}花掉了{things}。"
entry.windfall: "{target}交了好运，凭空得了{things}。"
entry.loss: "{target}走了背运，平白丢了{things}。"
entry.rumour: "有传言说，{claim}。"
entry.revelation: "一桩隐情传了出来：{claim}。"
