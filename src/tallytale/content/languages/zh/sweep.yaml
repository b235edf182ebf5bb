shape: "{seeds} 个种子，各 {years} 年，每年 {periods} 期，{cast} 个角色。"
key: "每条蓝线是一个种子，橙线是中位数。"
left_out: "另有 {failed} 个种子失败，未计入。"
seed: "种子 {seed}"
year: 年
failed: 失败
lowest: 最低
median: 中位数
highest: 最高
column.seed: 种子
column.alive: 在世
column.inequality: 贫富差距
column.mobility: 位次流动
column.upsets: 以弱胜强
column.subjective: 主观记忆
title.inequality: 贫富差距
title.mobility: 位次流动
title.upsets: 以弱胜强
title.subjective: 主观记忆
meaning.inequality: 在世者财富的基尼系数
meaning.mobility: 两两相比，等级高低与开局时不同的比例
meaning.upsets: 胜算不大却正面得手的累计次数
meaning.subjective: 历年人生大事中被标为主观的比例
