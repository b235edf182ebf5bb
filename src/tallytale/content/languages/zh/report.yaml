# 报告里的文字。标题另见 reader.yaml。
span: "从开始到{until}"
about: 这些人会说谎、会吹牛、会记错。他们真正做过的事，账本都记下了。两种说法，这里都能读到。
years: 历年大事
saga.story: "故事"
entries: "传奇所引的账目"
saga.no_entry: "只是说法，账上没有"
saga.not_so: "并非实情"
sagas: "传奇"
sagas.some: "传奇不止这些，这里只讲了最好的 {shown} 段。"
left: "已离开"
years.some: "共 {all} 年，这里等距选了 {shown} 年。"
name: 姓名
role: 身份
rank: 位次
dead: 已故
wealth: 身家
wealth.about: "每人历年的身家合多少{money}。粗线是{name}。"
supply: 货币总量
supply.about: "世上历年流通着多少{money}。"
standings.some: "共 {all} 人，这里列出最富的 {shown} 人。"
lives: 各人生平
lives.some: "前后共 {all} 人，这里按先来后到等距选了 {shown} 人。"
lives.none: 还没有人回顾过这一年。
life.count: "讲过 {all} 件事，{objective} 件有账可查。这里选了 {shown} 件。"
life.death: "第{year}年：{text}"
rumour.more: "就这样传下去，前后说了 {all} 次。"
colophon: "Tallytale 据 {name} 的账本写成，随机种子 {seed}。"
