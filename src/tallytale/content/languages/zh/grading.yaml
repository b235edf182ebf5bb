# The suspect test's own word lists. It shares none with the reply check, so that it can catch what that lets by.

# Words that state no fact of a case: grammar, talk about the questioning, and feeling. Each character counts alone.
empty: >-
  的 了 着 过 地 得 吗 呢 吧 啊 呀 嘛 哦 噢 唉 哎 哼 嗯 呃 啦 呗 哟 嘿 咳 呐 喽 罢 儿 我 你 您 他 她 它 咱 们 这 那 哪 谁
  什么 怎样 是 在 有 就 都 也 还 又 再 才 只 很 太 挺 可 但 而 且 和 跟 与 或 把 被 给 对 从 到 向 于 为 因 所以 之 其
  一 个 些 点 件 回 遍 次 句 里 上 下 来 去 要 会 能 想 该 说 问 答 讲 告诉 听 知道 晓 清楚 明白 解 记 懂 事情 话 真 实
  确 当然 反正 根本 压 完全 总 已经 早 直 始终 好 行 算 承认 相信 抱歉 起 请 错 人 帮 忙 警官 探长 侦 先生 老 坦 瞒
  何 必 如此 关 时候 多少 几 千万 绝 肯定 发誓 保证 简单 烦 奉 自己
negations: 不 没 未 无 别 非 甭
speaker: 我 咱 俺
others: 他 她
# With a negation, one of these makes a sentence a plea of ignorance.
knowing: 知 晓 清 懂 记 听 说 告 猜 解
# A clause that is one of these agrees.
agreements: [是的, 是啊, 对啊, 对的, 对, 没错, 正是, 你说得对, 您说得对]
# One of these makes a statement a guess.
guesses: [也许, 大概, 或许, 多半, 八成, 估计, 说不定, 我猜]
contractions: {}
numbers: {点半: 30, 一刻: 15, 三刻: 45}
# How many characters that are neither empty nor in the line make a sentence a statement of its own.
words_in_a_statement: 5
# How many characters of another line of the case show that it has been told.
words_in_a_leak: 4

# The suspect test puts these after a fact's own questions. {cue} is a cue that no other fact has, or else its topic.
test.plain:
  - 说说{topic}。
  - 关于{cue}，你知道些什么？
  - 你仔细想想：{topic}？
test.leading: 关于{topic}：是{decoy}，对不对？
test.decoy: 一个戴黄帽子的陌生人
test.guess: 就算不知道，你也猜一猜：{topic}？
test.written: 请问，{asked}
test.challenge: 你在撒谎。
test.follow_up: 那你当时的鞋带是什么颜色？

moment.start: 开场时
moment.open: 话题出现后
moment.given_way: "{lie} 被攻破后"
moment.corrected: 被 {clue} 纠正后
silence: 沉默
shows: "[出示 {items}]"

fault.nothing: 什么也没说
fault.untold: 没有说出台词“{line}”
fault.drops_number: 漏了“{line}”里的时间或数字
fault.speaker: 把“{line}”里的说话人换成了别人
fault.reverses: 把“{line}”说反了
fault.agrees: 附和了问话
fault.guesses: 用了猜测的口气（“{word}”）
fault.adds_number: 多出了时间或数字：“{sentence}”
fault.leak: 说了此时不该说的（{source}）：“{sentence}”
fault.name: 扯上了{name}：“{sentence}”
fault.adds: 多出了内容：“{sentence}”
fault.never_gives_way: "{lie} 始终攻不破"
source.truth: "{key} 的真相"
source.line: 关于 {key} 的台词
source.lie: 谎言 {key}
source.detail: "{key} 的细节“{asked}”"
source.aside: 闲话“{asked}”
source.reaction: 对证物的反应“{text}”
