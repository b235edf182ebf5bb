# case 和 pack 命令对作者说的话。
wrote: 已写入 {file}。改好之后，用 `tallytale {kind} check` 检查。
generated: 已写出《{title}》。文件里有答案，玩之前别看。
generated.play: 开始游戏：{command}
pack.ready: 《{title}》可以运行了：{characters} 个角色，{places} 个地点，{actions} 种行动。
case.solved: 《{title}》可以侦破：自动求解用了 {moves} 步。嫌疑人 {suspects} 名，事实 {facts} 条，证物 {evidence} 件，谎言 {lies} 条，细节 {details} 条，闲话 {asides} 条。
walkthrough.refused: 游戏拒绝了自动求解的一步“{move}”：{why}
walkthrough.lost: 自动求解没能破案。请检查有没有哪个名字或别名与别的标识相同。

table.fact: 事实
table.known: 知道
table.unknown: "-"
table.believes: 记错
table.concealed: 隐瞒
table.ladder: 隐瞒（{lies}）
table.lie: 谎言 {id}：{claim}
table.silence: 拒答：{claim}
table.breaks: "{entries}；压力 {pressure}"
table.or: " 或 "
table.mistake: 记错：{says}
table.never_corrected: 无法纠正
table.truth: 真相：{truth}

test.asking: 正在问：{place}……
test.place: "{suspect}，{fact}，{moment}"
test.aside: 闲话
test.question: "：{question}"
test.miss: （没听懂）
test.violation: 违规：
test.doubt: 请过目：
test.how.authored: （原句）
test.how.fallback: （退回原句）
test.how.copy: （照抄）
test.how.extended: （加了话）
test.how.reworded: （换了说法）
test.interrupted: 已中断。
test.unfinished: "{why}\n测试没有做完。"
test.share: "{part} / {whole}（{share}）"
test.row.replies: 已评回答
test.row.follow_ups: "  追问与闲话"
test.row.violations: 违规
test.row.misses: 没听懂的问题
test.row.by_words: "  按词语理解"
test.row.by_model: "  由模型理解"
test.row.doubts: 需过目的回答
test.row.fallbacks: 退回原句
test.row.copies: 照抄台词
test.row.own_words: 用自己的话
test.row.reworded: "  换了说法"
test.row.extended: "  加了话"
test.row.calls: 模型调用
