# 读者看到的标题与标签。
no_model: 没有模型在说话：登场的是按规则行事的内置角色。
some_model: "前 {leads} 位角色由 {model} 扮演，其余是按规则行事的内置角色。"
a_recording: "这是一段录下的运行：每条回复都由大模型经中转写出，所有角色出自同一个模型。"
model_for_seats: "角色由内置规则扮演；与玩家交谈的人，由 {model} 代言。"
seated: "{casting}曾由玩家或程序扮演：{names}。"
all_model: "角色由 {model} 扮演。"
mixed_models: "中途换过扮演者：{models} 没有扮演的部分，都出自按规则行事的内置角色。"
chronicle: "{title}纪事"
year: "第{year}年"
quiet_year: 这一年无事可记。
weightiest: "可记的事共 {all} 件，这里是最要紧的 {shown} 件。"
unseen: 暗中
upset: 以弱胜强
standings: 如今
highest: "{name}位次最高，已是{rank}。"
richest: "{name}最富，身家合{worth}。"
feud: "{one}与{other}结了仇。"
deaths: "{cast} 人里，{count} 人已不在世。"
claims: 他们怎么说，账上怎么记
claims.count: "{total} 条人生大事里，{objective} 条有账可查；其余 {subjective} 条原文保留，只算本人所信。"
claims.some: "下面是其中 {shown} 条。"
story.by: "{name}，第{year}年"
quote: "“{text}”"
objective: 客观
subjective: 主观
no_claim: 其中没有可以对账的说法。
standing: "{role}，{rank}。体力 {health}。持有{holdings}。"
standing.left: "{role}，{rank}。已离开。"
bond.opening.warm: "{name}一开始就与{other}投缘。"
bond.opening.cold: "{name}一开始就看{other}不顺眼。"
bond.meeting.warm: "一番来往之后，{name}与{other}更亲近了。"
bond.meeting.cold: "一番来往之后，{name}对{other}冷了几分。"
bond.secret: "秘密传开（{secret}），{name}从此对{other}有了芥蒂。"
bond.decree: "一开始就是如此。"
arrivals: "这些年先后来了 {count} 个新人。"
leavers: "{cast} 人里，{count} 人已经离开。"
standing.dead: "{role}，{rank}。已故。"
recorded: 账上所记
told: 本人所述
diary: 日记
diary.some: 日记选抄（加 `--year` 可读全年）
clings: "听到“查无实据”，{name}仍不改口："
accepts: "听到“查无实据”，{name}认了："
why.postings: 分录
why.witnesses: 目击者
why.traces: 留下
why.rule: 规则
why.roll: 掷骰
why.rolled: "掷出 {value}，成功线 {chance}：{outcome}"
why.ruling: 裁定
why.fight: 这是还手，前后经过如下
why.asked: 请求
why.talk: 交谈
why.intent: 意图
why.intended: "{name}打算{action}"
why.aimed: "{name}打算{action}（{target}）"
why.follows: 起因
outcome.critical_success: 大成功
outcome.success: 成功
outcome.failure: 失败
outcome.critical_failure: 大失败
rumours: 传言
rumours.none: 没有什么话被人转述过。
rumours.some: "这里只列了传得最广的传言中的 {shown} 条。"
rumour.denial: "否认{claim}"
rumour.began.seen: "源头是{name}，亲眼所见。"
rumour.began.done: "源头是{name}，本人所为。"
rumour.began.shown: "源头是{name}，见过证据。"
rumour.began.imagined: "源头是{name}，并无凭据。"
rumour.began.invented: "源头是{name}，凭空编造。"
rumour.reached: "先后有 {count} 人信了。"
rumour.believed: "{names}信了"
rumour.unbelieved: 没有人当真
rumour.shows: "出示了{traces}"
candour.true: 属实
candour.mistaken: 误信
candour.lie: 谎言
why.way: "缘由"
why.hearing: "审理"
why.story: "故事里的说法（不入账）"
why.plan: "盘算"
why.devised: "{name}自有主意：“{aim}”"
standing.unhurt: "{role}，{rank}。持有{holdings}。"
life.standings: "名分与处境"
life.things: "物件"
life.plan: "盘算"
life.secrets: "秘密"
life.age: "{age} 岁。"
life.arrived: "第{year}年来到这里。"
life.friends: "朋友"
life.enemies: "仇家"
plan: "盘算：{plan}"
held: "{says}。"
held.until: "{says}，到{date}为止"
held.secret: "{says}（外人不知）"
thing.forged: "{thing}（{name}伪造）"
thing.planted: "{thing}（{name}栽赃）"
thing.unawares: "{thing}（{name}暗中塞的，本人还不知道）"
thing.hidden: "{thing}，藏{at}"
secret.kept: "“{text}”还没有别人知道。"
secret.known: "“{text}”知情的有{names}。"
secret.told: "{name}向{hearers}透了底：{secret}。"
secret.confided: "{name}向{hearers}吐露了实情：{secret}。"
secret.sold: "这个秘密是：{secret}。"
secrets.out: "{all} 个秘密里，{out} 个已有别人知道。"
sentences: "前后判罚 {all} 次，其中冤案 {wrongful} 起。"
hearing.reported: "{accuser}向{judge}告发，说{claim}。"
hearing.reported.dismissed: "{accuser}向{judge}告发，说{claim}，结果没有判罚。"
hearing.raised: "{judge}亲自过问，事由是{claim}。"
hearing.raised.dismissed: "{judge}亲自过问，事由是{claim}，结果没有判罚。"
hearing.true: "所告属实。"
hearing.false: "所告不实。"
hearing.innocent: "{name}是冤枉的。"
hearing.doer: "真正下手的是{name}。"
hearing.shown.forged: "那件证物（{thing}）是{name}伪造的。"
hearing.shown.planted: "那件证物（{thing}）是{name}栽的赃。"
hearing.unshown.forged: "{name}曾伪造{thing}来嫁祸。"
hearing.unshown.planted: "{name}曾拿{thing}栽赃。"
move.reports: "告发：{claim}"
move.shows: "出示{things}"
move.none: "裁断：不罚{name}"
move.fine: "裁断：罚{name}的钱"
move.restitution: "裁断：责令{name}赔偿"
move.impose: "裁断：{name}，{standing}"
move.strip: "裁断：免去{name}的{standing}"
venture.free.succeeded: "{name}试了一把，掷骰成功：“{aim}”"
venture.free.failed: "{name}试了一把，掷骰失败：“{aim}”"
venture.free.untried: "{name}动了个念头，却无从下手：“{aim}”"
venture.pack.succeeded: "{name}去{action}，办成了。"
venture.pack.failed: "{name}去{action}，没办成。"
venture.pack.untried: "{name}想{action}，却无从下手。"
objective.claims: "所列说法属实"
claims.unread: "有账可查的当中，{count} 条只核对了所列说法，正文里是否另有别的事，没有人核过。"
story.unread: "只核对了这些说法，正文其余部分未核。"
verdict.standing: "当时确是如此：{claim}。"
verdict.secret.known: "属实，本人确知：{claim}。"
verdict.secret.hearsay: "属实，但本人只是听说：{claim}。"
verdict.secret.unknown: "只是猜疑：本人并没有探到什么，能说明{claim}。"
verdict.secret.unvouched: "秘密不是彼此间的往来，不能替涉及别人的故事作证。"
rumour.began.heard: "源头是{name}，得自别人之口。"
rumour.began.misled: "源头是{name}，错信了所谓的证据。"
rumour.began.secret.done: "源头是{name}，说的是自己的秘密。"
rumour.began.secret.seen: "源头是{name}，本就知情。"
intervention.owner: "这是这段历史的主人出手干预的。"
intervention.pack: "这是设定包里预先排定的事件。"
word.reached: "听到的有{names}。"
word.reached.many: "有{count}人听到。"
rumour.began.intervention: "这话是一次干预放出来的，由{name}传开。"
