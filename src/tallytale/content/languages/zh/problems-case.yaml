# 案件可能出的问题。带 .fix 的条目是改法。
undeclared: "{claim}“{name}”，但没有这个{kind}。"
undeclared.fix: 请把它加到 {section} 下面。
one_of.places: 地点
one_of.facts: 事实
one_of.evidence: 证物
one_of.suspects: 嫌疑人
place_needs: 地点 {key} 需要
fact_trace: 事实 {key} 留下了痕迹
fact_about: 事实 {key} 关系到
fact_then: 事实 {key} 的下文是
fact_needs: 事实 {key} 需要
found_in: 证物 {key} 的发现地点是
evidence_needs: 证物 {key} 需要
belief_about: "{who} 的 beliefs 里写了"
corrected_by: 纠正 {name} 要用
lie_targets: 谎言 {key} 要掩盖
lie_mentions: 谎言 {key} 提到了
broken_by: 戳穿谎言 {key} 要用
given_with: 证物 {key} 的 given_with 写的是
reacts_to: "{name} 的 reactions 里写了"
silence_broken_by: 能打破 {name} 沉默的是
culprit: 真凶写的是
proof_names: 定案的证据要用
testimony_of: "{claim}一条证词，说话的人是"
testimony_about: "{claim}一条证词，说的事是"

too_large: "{section} 下面超过了 {most} 条。"
too_large.fix: 请把案件拆开。
many_lies: "{who} 的谎言超过了 {most} 条。"
many_lies.fix: 请删掉一些。
fact_as_clue: "{claim} {clue}，但它是事实，玩家拿不到事实本身。"
fact_as_clue.fix: 请改写它留下的证物，或某人的证词，写作“嫌疑人/{clue}”。
wordless_mistake: "{name} 是记错的事，却没有台词。"
wordless_mistake.fix: 请加上 says，写出记错的说法。
never_spoken: "{name} 的状态是 unknown（不知道），它的 says 永远不会说出来。"
never_spoken.fix: 请删掉 says，或把 state 改成 known（知道）、believes（记错）或 concealed（隐瞒）。
only_for: "{name} 写了 {field}，但它只用于 {state} 状态。"
only_for.fix: 请删掉 {field}，或修改 state。
no_correction: 没有什么能纠正 {name}。
no_correction.fix: 请加上 corrected_by，写出能指出错误的证物。
untrue: "{name} 是真话，但它的 {part} 与事实 {fact} 里的“{true}”不一致。"
untrue.fix: 请把两处改成一致；如果是真心记错了，请把 state 改成 believes。
empty_entry: 谎言 {lie} 的 break_by 里有一项是空的。
empty_entry.fix: 请删掉它。
not_concealed: 谎言 {lie} 要掩盖 {fact}，但 {who} 并没有隐瞒这件事。
not_concealed.fix: 请在 {who} 的 beliefs 里把 {fact} 的 state 写成 concealed，或修改 target。
not_known: 谎言 {lie} 用到了 {fact}，但 {who} 不知道这件事。
not_known.fix: 请把 {fact} 加进 {who} 的 beliefs，或从谎言里去掉它。
no_fallback: 谎言 {lie} 被戳穿后改口为“{fallback}”，但 {who} 没有这条谎言。
no_fallback.fix: 请把它加到 {who} 的 lies 下面。
two_targets: 谎言 {lie} 掩盖的是 {fact}，它的下一层 {fallback} 掩盖的却是 {other}。
two_targets.fix: 同一串谎言的 target 必须相同。
circle: 谎言 {lie} 所在的一串谎言绕成了圈。
circle.fix: 请删掉最后一条谎言的 fallback，它之后就是招认。
never_told: 谎言 {lie} 永远不会说出来：掩盖 {fact} 的一串谎言是 {ladder}。
never_told.fix: 请用 fallback 把同一件事的谎言一条接一条连起来。
not_given: 证物 {key} 不能这样交出。
not_given.fix: 请把 given_with 写成“嫌疑人/事实”，并且不要再写 found_in。
no_says: "{name} 永远不会说出来，它的 {field} 也就没人听得到。"
no_says.fix: 请把 {field} 移到某条谎言下，或给它写一条谎言或能打破的 refusal。
no_corrected_says: "{name} 写了 {field}，却没有 corrected_says。"
no_corrected_says.fix: 请补上 corrected_says，或删掉 {field}。
no_refusal: "{name} 写了 {field}，但它只用于没有谎言的 refusal。"
no_refusal.fix: 请把 {field} 移到某条谎言下，或用 refusal 代替谎言。
empty_proof: 定案的证据是空的。
empty_proof.fix: 请列出能定案的证物和证词。
no_option: 问题 {key} 的答案是“{answer}”，但选项里没有它。
no_option.fix: 请把它加到 options 下面。

never_opens: 地点 {key} 永远不会开放
never_offered: 话题 {key} 永远不会出现
never_found: 证物 {key} 永远找不到
never_proved: 定案的证据凑不齐
never_corrected: 这样纠正不了 {name}
never_broken: 这样戳不穿谎言 {key}
evidence_behind_itself: "{use}：要得到 {clue}，先得有它自己。"
evidence_behind_itself.fix: 请顺着 {clue} 及其地点的 needs 查下去，删掉其中一环。
evidence_locked: "{use}：{clue} 需要的线索拿不到。"
evidence_locked.fix: 请顺着 {clue} 及其地点的 needs 查下去，删掉其中一环。
never_said: "{use}：{who} 不知道 {fact}，所以不会有证词 {clue}。"
never_said.fix: 请让 {who} 知道 {fact}，或换一条线索。
only_a_mistake: "{use}：{clue} 是记错的话，证明不了什么。"
only_a_mistake.fix: 请给它加上 corrected_by 和 corrected_says，或换一条线索。
never_admitted: "{use}：{clue} 被隐瞒着，又没有谎言可戳，所以永远不会招认。"
never_admitted.fix: 请给它写一条谎言，或换一条线索。
testimony_behind_itself: "{use}：要得到 {clue}，先得有它自己。"
testimony_behind_itself.fix: 请给它的谎言或话题另留一个不依赖它的突破口。
testimony_locked: "{use}：{clue} 拿不到。"
testimony_locked.fix: 请修改 {who} 的谎言，或 {fact} 的 needs。
fact_unproved: "{use}：{clue} 的痕迹和真实证词，玩家一样也拿不到。"
fact_unproved.fix: 请给 {clue} 留一件找得到的痕迹，或一个肯说的证人。
unbreakable_silence: "{name} 的沉默永远打不破。"
unbreakable_silence.fix: 请在 break_by 里写一条玩家拿得到的线索，或调低 gives_way_at。
no_trace: 谎言 {lie} 永远戳不穿：{clues} 不是任何事实留下的痕迹。
no_trace.fix: 请把 {clue} 加进 {fact} 的 traces，或在 break_by 里换一件证物。
idle_trace: 戳穿谎言 {lie} 的证物什么也证明不了：{clues} 不是任何事实留下的痕迹。
unbreakable: 谎言 {lie} 永远戳不穿：break_by 里的线索，玩家一项也拿不到。
unbreakable.fix: 请写上找得到的证物，或听得到的证词。
no_own_entry: 谎言 {lie} 永远戳不穿：每一层谎言都要有自己的一项线索。
no_own_entry.fix: 请在它的 break_by 里加一项前几层用不到的线索。
never_gives_way: 谎言 {lie} 永远不会松口：它需要压力 {needed}，而压力最多只有 {most}。
never_gives_way.fix: 请调低 gives_way_at，或调高 pressure 下面的数。
long_ladder: "{who} 掩盖 {fact} 的一串谎言，一次谈话戳不完：需要压力 {needed}，一次谈话只有 {most}。"
long_ladder.fix: 请在某个 break_by 里加一条线索，或调低 gives_way_at。

tell.second_lie: 只有真凶 {who} 有第二条谎言，这等于泄了底。
tell.second_lie.fix: 请给一个无辜的人也写一条带 fallback 的谎言。
tell.no_line: 关于 {fact}，人人都有话说，唯独真凶 {who} 没有。
tell.no_line.fix: 请给 {who} 写一条谎言或 refusal，或让另一个人也无话可说。
tell.no_aside: “{asked}”人人都答得上，唯独真凶 {who} 没有。
tell.no_aside.fix: 请给 {who} 也写上这条闲话。
tell.details_of_lies: 谎言有 details，公开的实话却没有，一看细节就知道是假话。
tell.details_of_lies.fix: 请给一些 known 的说法也写上 details。
tell.details_of_truths: 谎言都没有 details，有细节的就一定是真心话。
tell.details_of_truths.fix: 请给谎言也写上 details。

giveaway: 这里的 {key} 可能泄露秘密 {fact}：“{text}”。
giveaway.fix: 请换个说法。秘密只该写在 truth、says 和证物里。
