# 设定包可能出的问题。带 .fix 的条目是改法。
undeclared: "{claim}“{name}”，但没有这个{kind}。"
undeclared.fix: 请把它加到 {section} 下面。
no_asset: "{claim}“{name}”，但它既不是货币，也不是物品。"
no_asset.fix: 请把它加到 goods 下面。
one_of.places: 地点
one_of.goods: 物品
one_of.attributes: 属性
one_of.factions: 势力
one_of.recipes: 配方
one_of.scales: 情感尺度
one_of.marks: 特征
one_of.characters: 角色
rank: 等级 {name}
action: 行动 {name}
action_with_act: "行动 {name}（act: {act}）"
hazard: 险情 {name}
character: 角色 {name}
reaction: 反应 {name}
phrase: 用语 {name}
relationship: "{name} 对 {other} 的关系"
place_stock: 地点 {name} 存有
place_yields: 地点 {name} 出产
place_regrows: 地点 {name} 会再生
seat: 势力 {name} 的驻地是
faction_holds: 势力 {name} 持有
recipe_needs: 配方 {name} 需要
recipe_makes: 配方 {name} 产出
stamina: 衡量体力的属性是
needs: "{subject} 需要"
costs: "{subject} 要花费"
happens_at: "{subject} 的地点是"
uses: "{subject} 用到了"
follows: "{subject} 的配方是"
involves: "{subject} 涉及"
strikes_at: "{subject} 发生在"
is_resisted_with: 抵御{subject} 要靠
lives_at: "{subject} 住在"
belongs_to: "{subject} 属于"
has: "{subject} 具有"
holds: "{subject} 持有"
bears: "{subject} 带有"
heir: "{subject} 的继承人是"
goal: "{subject} 有个目标针对"
tie: "{subject} 有一段关系，对方是"

blank: "{subject} 用了 {blank}，但那里不会填入这个占位符。"
blank.use: 请只用 {blanks}。
blank.remove: 请删掉它。
reserved: "{section} 下面的标识“{name}”是引擎保留的。"
reserved.fix: 请换一个标识，不要用 {reserved}。
reserved.other: 请换一个标识。
shared_id: 标识“{name}”在 {first} 和 {second} 下面都用了。
shared_id.fix: 请给其中一个改名：money、goods、attributes 和 scales 的标识不能重复。
unstocked: "{claim}“{good}”，但它的 stock 里没有这一项。"
unstocked.fix: 请把 {good} 加进 {name} 的 stock。
makes_nothing: 配方 {name} 没有产出。
makes_nothing.fix: 请写上物品和数量。
act_lacks: "{subject}缺少 {key}。"
act_lacks.fix: 请加上“{key}:”，写明{meaning}。
meaning.where: 行动的地点
meaning.stocked: 一个有出产（yields）的地点
meaning.recipe: 所用的配方
meaning.payer: 付工钱的势力
meaning.wage: 工钱，须大于 0
meaning.raised: 要提升的属性
meaning.gain: 提升多少，须大于 0
meaning.blow: 一击最多造成的伤害，从 1 到 {most}
meaning.stakes: 一个列表，写明成功之后会发生什么
meaning.haul: 一次最多拿走多少（折成货币），须大于 0
barren: 行动 {name} 在 {place} 采集，但那里没有出产。
barren.fix: 请给 {place} 写上 stock 和 yields，或换个地点。
heavy_blow: "{subject}的 amount 是 {amount}。"
heavy_blow.fix: 请写{meaning}。
no_higher_rank: "{subject}没有更高的等级可升。"
no_higher_rank.fix: 请在 ranks 下面再加一级，或删掉这个行动。
no_faction: "{subject}没有可以侵吞的势力。"
no_faction.fix: 请在 factions 下面加一个势力，或删掉这个行动。
act_not_offered: 设定包里没有 act 为 {act} 的行动。
act_not_offered.fix: "请在 actions 下面加一个，如 {act}: {act: {act}, name: 名称}。"
beyond_scale: "{subject} 里 {scale} 是 {amount}，超出了这个尺度的 {bound}（{most}）。"
beyond_scale.fix: 请写 -{most} 到 {most} 之间的数，或调高 {scale} 的 {bound}。
no_such_rank: "{subject} 的等级是 {rank}，但最高只有 {most}。"
no_such_rank.fix: 等级从 0 数起；也可以在 ranks 下面多加几级。
themselves: "{claim}自己。"
themselves.fix: 请换成别的角色，或删掉它。
name_taken: “{name}”已经是角色 {bearer} 的名字了。
name_taken.fix: 请改掉或删掉一个，让每个名字只指一个角色。
one_name: “{name}”被读成了一个名字。
one_name.fix: 如果这是几个名字，这里只留一个，其余的写进 aliases。
one_name_for_all: name_format 会让所有增补的角色同名。
one_name_for_all.fix: 请在里面用上 {given}、{family}，或两个都用。
goal_of_extras: 增补角色的目标
secret_of_extras: 增补角色的秘密
extra_names_someone: "{subject}写了 {key}，可是新人到来时，它指的人也许已经不在了。"
extra_names_someone.fix: 请删掉 {key}。
no_extras: lives 会带来新人，却没有可用来生成新人的 extras。
no_extras.fix: "请加上 extras（含 given、family、roles 和 personas），或在 lives 下写 newcomers: false。"
born_old: 新人来时 {young} 岁，并不小于步入老年的 {old} 岁。
born_old.fix: 请在 lives 下让 young 小于 old。
no_language: Tallytale 没有“{language}”这种语言。
no_language.fix: 请从这些里选：{languages}。
no_phrase: 没有叫“{key}”的内置用语可以替换。
no_phrase.fix: 请删掉它，或改用 languages/{language}/phrases.yaml 或 cast.yaml 里的键。

# 性格、目标、秘密和物件。
one_of.actions: 行动
one_of.standings: 身份
one_of.things: 物件
trait: 性格 {name}
thing: 物件 {name}
goal_of: "{name} 的目标"
secret_of: "{name} 的秘密"
names: "{subject} 提到了"
drawn_to: "{subject} 偏爱"
shuns: "{subject} 回避"
is_about: "{subject}关乎"
known_by: "{subject}的知情人有"
trace_at: "{subject}把痕迹留在"
thing_holder: "{subject} 的持有者是"
thing_hidden_by: 藏起{subject} 的是
thing_owner: "{subject} 的原主是"
thing_proves: "{subject} 要揭穿的是"
no_trait: 角色 {name} 的性格里有“{trait}”，但没有这种性格。
no_trait.fix: 请把它加到 traits 下面，或改用 {traits}。
torn: "{subject} 既偏爱又回避 {action}。"
torn.fix: 请在 actions 和 shuns 里只留一处。
own_secret: "{subject}把 {name} 本人写进了 known_by。"
own_secret.fix: 这里只写其他知情的人。
no_judge: "{subject}算作罪行，却没有哪个职位能判罚。"
no_judge.fix: 请给某个身份写上 powers，或删掉 offence。
unsearchable: "{subject} 藏在势力 {holder} 名下，谁也搜不到。"
unsearchable.fix: 请把 holder 改成地点（比如该势力的驻地），或删掉 hidden_by。
no_secret: "{subject} 要证明 {name} 的秘密，但此人没有秘密。"
no_secret.fix: 请给 {name} 写一个秘密，或删掉 proves。

# 成败的后果。
stake: 行动 {name} 的效果 {effect}
meaning.id: 一个 {section} 里的标识
meaning.amount: 一个大于 0 的数
meaning.shift: 情感变动多少，如 2 或 -2
meaning.text: 做出或发现的是什么，几个字即可
meaning.mishap: 不超过 {most} 的数，或调高 rules.mishap_harm
lacks: "{subject} 缺少 {key}。"
lacks.fix: 请加上“{key}:”，写明{meaning}。
bad_amount: "{subject} 的 amount 是 {amount}。"
bad_amount.fix: 请写{meaning}。
idle_key: "{subject} 用不到 {key}。"
idle_key.fix: 请删掉它。
idle_key.use_attempt: '请删掉它，或把行动改成 "act: attempt"。'
idle_key.use_stakes: 请删掉它，把后果写在 success 或 failure 下面。
idle_key.use_kind: '请删掉它，或给目标写上 "kind: standing" 或 "kind: thing"。'
unaimed: "{subject} 必须有个针对的人。"
unaimed.fix: '请给行动加上 "aimed: true"。'
unhidden: "{subject} 只能暗中进行。"
unhidden.fix: '请给行动加上 "hidden: true"。'
no_injury: "{subject} 会伤人，但 rules.injury 是 false。"
no_injury.fix: 请删掉它，或把 injury 打开。
gain_by_failure: "{subject} 不能作为失败的后果。"
gain_by_failure.fix: 请把它移到 success 下面。失败的后果只能是 {effects}。
wrong_party: "{subject} 在这里只能落到 {who} 头上。"
wrong_party.fix: '请写 "who: {who}"，或者不写。'
nothing_new: "{subject} 提到了“new”，但在它之前没有做出或拿到任何东西。"
nothing_new.fix: 请在前面加上 make、forge 或 take，或改写一个物件的标识。
not_yielded: "{subject} 要采集 {item}，但那里不出产。"
not_yielded.fix: 请把 {item} 加进行动地点的 stock 和 yields。
self_regard: "{subject} 改变的是一个人对自己的情感。"
self_regard.fix: who 和 about 请一个写 actor，一个写 target。
already_there: "{subject} 要前往 {place}，但行动本来就在那里。"
already_there.fix: 请换个地点，或删掉这个效果。
no_wrong: "{claim}“{name}”，但这不是可以栽赃的罪名。"
elsewhere: "{subject} 关乎 {place}，行动却在别处。"
elsewhere.fix: '请给行动写上 "place: {place}"，或改成势力、物件或 past。'
no_findings: rules.findings 是 0，{subject} 什么也发现不了。
no_findings.fix: 请调高 findings，或删掉这个效果。
touches_record: "{subject} 说到了“{word}”，而这类事只能由账本来记。"
touches_record.fix: 请换个说法，不要提角色、行当、职位、货币或物品。

# 身份。
standing: 身份 {name}
shares: "{subject} 的身份 {name}，另一方是"
for_two: "{subject} 用了 {key}，但它只涉及一个人。"
for_two.fix: '请加上 "joins: 2"，或删掉 {key}。'
exclusive: "{subject} 同时写了 {first} 和 {second}。"
exclusive.fix: 请只留一个。
nowhere_left: "{subject} 禁止了所有地点。"
nowhere_left.fix: '请至少留一处。如果是放逐，请写 "away: true"。'
no_rest: "{subject} 禁止了所有休息的行动。"
no_rest.fix: 请至少留一个，让此人总有事可做。
powerless: "{subject} 的 powers 里没有任何权力。"
powerless.fix: 请写上 fine、restitution、begins 或 ends，或删掉它。
way_closed: "{subject} 要求身份 {name} 的 {key} 里有 {way}。"
way_closed.fix: 请把 {way} 加进 {name} 的 {key}。
never_begins: "{subject} 永远不会有人得到。"
never_begins.fix: 请在 begins 里写明怎样得到，或写进某个角色的 standings。
dead_way: "{subject} 的 {key} 里有 {way}，但这永远不会发生。"
dead_way.for_one: 请删掉它。涉及两个人的身份只能由 consent 或 roll 开始。
dead_way.gainful: 请删掉它。失败不能带来俸禄、权力或更高的胜算。
dead_way.no_office: 请把 {name} 加进某个职位的 powers.{key}，或删掉 power。
dead_way.no_action: "有好处的身份只能靠行动赢得：请加一个行动，在 success 里写 {effect: begin, item: {name}}。"
dead_way.handed_over: 单人的身份靠 consent 只能转让：得先有人持有，而且 ends 里也要有 consent。
no_other: "{subject} 开局就有 {name}，它涉及两个人，却没写另一方。"
no_other.fix: 请加上“other:”，写明另一个角色。
idle_other: "{subject} 的 {name} 写了另一方，但它只涉及一个人。"
idle_other.fix: '请删掉 other，或给这个身份加上 "joins: 2"。'
already_held: "{subject} 开局不能有 {name}，因为 {holder} 下面已经写过了。"
already_held.fix: 请删掉一处。mutual 的身份只需写在一方，unique 的身份不能重复持有。

event: 第 {number} 个事件（{kind}）
event.lacks: "{subject}缺少 {field}。"
event.lacks.fix: 请加上 {field}。
event.spare: "{subject}写了 {field}，但用不到它。"
event.spare.fix: 请删去。
event.period: "{subject}排在一年的最后一个时段之后。"
event.period.fix: period 请写 1 到 {most}。
event.oneself: "{subject}的 character 和 other 是同一个人。"
event.oneself.fix: 请换一个人。
event.secret: "{subject}要揭开{name}的第 {number} 个秘密，但此人没有这个秘密。"
event.secret.fix: 请在此人的 secrets 下补上，或改揭别的秘密。
event.name: "{subject}要引入{name}，但此人已经在了。"
event.name.fix: 请给新来的人另起名字。
one_of.hazards: 险情
