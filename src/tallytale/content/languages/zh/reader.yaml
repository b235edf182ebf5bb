# 读者看到的标题与标签。
no_model: 没有模型在说话：登场的是按规则行事的内置角色。
some_model: "前 {leads} 位角色由 {model} 扮演，其余是按规则行事的内置角色。"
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
feud: "{one}与{other}结了仇，彼此伤人夺物共 {wrongs} 次。"
deaths: "{cast} 人里，{dead} 人已不在世。"
claims: 他们怎么说，账上怎么记
claims.count: "{total} 条人生大事里，{objective} 条有账可查；其余 {subjective} 条原文保留，只算本人所信。"
claims.some: "下面是其中 {shown} 条。"
story.by: "{name}，第{year}年"
quote: "“{text}”"
objective: 客观
subjective: 主观
no_claim: 其中没有可以对账的说法。
standing: "{role}，{rank}。体力 {health}。持有{holdings}。"
standing.dead: "{role}，{rank}。已故。"
recorded: 账上所记
told: 本人所述
diary: 日记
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
