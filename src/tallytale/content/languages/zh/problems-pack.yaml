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
no_language: Tallytale 没有“{language}”这种语言。
no_language.fix: 请从这些里选：{languages}。
no_phrase: 没有叫“{key}”的内置用语可以替换。
no_phrase.fix: 请删掉它，或改用 languages/{language}/phrases.yaml 或 cast.yaml 里的键。
