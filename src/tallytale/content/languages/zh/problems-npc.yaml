# NPC 特有的问题，其余与嫌疑人相同。每个键的 `.fix` 说明如何修改。
which: "须从这些嫌疑人中选一个作为 NPC：{ids}。"
which.fix: 用 who 给出其 id。
no_words: "{fact} 没有可以说出口的话。"
no_words.fix: 给这条 belief 加上 says，或把 {fact} 连同 topic 和 truth 抄到 facts 下。
no_such_clue: 线索“{clue}”不在 evidence 下。
no_such_clue.fix: 把它加到 evidence 下。
not_goods: "{name} 不能这样买卖：health 不能转手，货币也不能当作货物。"
not_goods.fix: 换一个 id。
