# 侦探游戏自己的用语。无论案件用哪种语言，英文指令都可以用。
list.empty: 无
list.comma: 、
list.last: "{others}和{last}"
list.or: ；或
list.between_sentences: ""

verb.ask: [问, 问问, 询问, 审问, 盘问, 追问]
verb.talk: [找, 交谈, 见]
verb.show: [出示, 展示]
verb.search: [搜查, 搜索, 搜, 调查, 查看]
verb.leave: [离开, 告辞, 再见]
verb.hint: [提示]
verb.accuse: [指控, 指认]
verb.look: [案情, 嫌疑人, 地点]
verb.topics: [话题]
verb.notebook: [笔记, 笔记本, 证据, 证物]
verb.timeline: [时间线]
verb.help: [帮助]
verb.quit: [退出]
filler: [向, 给, 对, 和, 与, 及, 用, 凭, 关于]
about: [关于, about]
note: [笔记, 证词]
pronoun: [我, 你, 您, 一下你, 一下您]

help:
  - "搜查 地点 | 寻找证物。"
  - "找 某人 | 开始谈话。之后直接说话即可：提问、追问、质疑、闲聊都行，也可输入话题编号或追问的字母。"
  - "问 某人 问题 | 用你自己的话提问。"
  - "出示 某人 证据 | 证物写名称，证词写编号，如 #3。"
  - "离开 | 结束这次谈话。"
  - "话题、笔记、时间线、案情 | 翻看已有的线索，不算一步。"
  - "提示 | 先给个方向；再要，就说得更明白。"
  - "指控 某人 证据 证据…… | 指出真凶并举证，可以多带少量证据。"
  - "退出 | 先到这里。每一步都已保存。"
help.interview:
  - "问题 | 用你自己的话提问，或输入话题编号。"
  - "出示 证据 | 证物写名称，证词写编号，如 #3。"
  - "离开 | 结束这次谈话，之后可以再谈。"
  - "话题、笔记、时间线、案情 | 翻看已有的线索。"
  - "退出 | 结束访谈。"
begin: 先搜查一处地方，或找个人谈谈。输入“帮助”可查看全部指令。
begin.accuse: "有把握了就提出指控。共 {tries} 次机会，每次至多举 {most} 件证据。"
source: "出自 {run} 的第{year}年。想看原委（连同真相）：{command}"
begin.interview: 用你自己的话提问，或输入话题编号。输入“帮助”可查看全部指令。
voice.authored: 没有模型在说话：台词照原文念出。
voice.model: "由 {model} 措辞，说什么由引擎决定。"
trouble: "模型出了故障，台词暂时照原文念出，你的进度不受影响。{cause}"
saved: "已保存。继续游戏：{command}"

line.greeting: [有什么事？, 你想问什么？, 问吧。]
line.unknown: [这事我不清楚。, 这我不知道。, 这个我说不上来。]
line.unknown.rest: 别的我就不清楚了。
line.unclear: [我没听明白，你想问什么？, 你把话说明白些。, 你问的是哪件事？]
line.unmoved: [这个我看不出什么。, 这个我说不出什么。]
line.concedes: [那是我弄错了，就以这个为准吧。]
line.insists: [我……我还是那句话。, 这……这说明不了什么。]
line.again: [刚才说过了。, 这个你问过了。, 我再说一遍。]
line.self: [你就这么记吧。]
line.no_answer: [这个我怕是帮不上你。, 你还是问点别的吧。]
line.no_more: [就这些，没别的可说了。, 再多的我也说不出了。, 这事我能说的都说了。]
line.stands_by: [信不信由你，我还是那句话。, 该说的我都说了。, 你要不信，我也没法子。]
line.accused: [这话可不能乱说，你有凭据吗？, 你要这么想，就拿出证据来。]
line.courtesy: [嗯。, 好说。, 还有别的事吗？]
line.small_talk: [还是说正事吧。, 你来不是为了问这个吧。]
line.shaken: ["{name}盯着看了好一会儿。", "{name}僵了一下，答得格外小心。"]
line.cornered: ["{name}被问住了，脸色很难看。", "{name}已无退路，目光躲躲闪闪。"]
line.retreats: ["{name}见瞒不过，改了口。", "{name}迟疑片刻，换了一套说法。"]
line.admits: ["{name}再也无话可推。", "{name}长叹一声，终于松了口。"]
line.corrected: ["{name}看了看，皱起眉，又看了一遍。"]

# 作者没有写细节时嫌疑人的回答，以及各自对应的问题。
asked.when: 什么时候？几点？
asked.where: 在哪儿？什么地方？
asked.amount: 多少？多久？
asked.origin: 你怎么知道的？谁告诉你的？
asked.self: 你是谁？你叫什么名字？你是做什么的？
asked.other: "{name}是谁？说说{name}。"
asked.briefing: 发生了什么？出了什么事？
value.when: "是{when}。"
value.where: "在{where}。"
value.amount: "{amount}。"
value.origin.own: 我自己的事，我还能不知道？
value.origin.seen: 是我亲身碰上的。
value.origin.done: 这事我经手的，当然知道。
value.origin.heard: 听人说的。
value.origin.heard_from: "是{source}告诉我的。"
value.origin.shown: 我见过凭据。
value.origin.unstated: 我知道什么就说什么。

testimony: "{name}关于“{topic}”的说法"
item: "{name}：{text}"
numbered: "{name}（{ref}）"
quote: "：“{text}”"
understood: "（问的是：{topics}）"
showing: "（出示：{item}）"
searched: "（搜查：{place}）"
found.nothing: 没有新的发现。
left: 你结束了谈话。
noted: "已记入笔记：{refs}"
choices: 可以问问：
follow_ups: 可以追问：
small_talk: "也可以闲聊：{questions}"
given: "（{name}交出）"
new.topic: "新话题 {number}：{topic}"
new.place: "现在可以搜查：{place}"
revisit: "值得再搜一遍：{place}"
people: 人物
places: 地点
places.searched: （已搜查）
evidence: 证物
topics: 话题
notebook.empty: 笔记还是空的。先搜查一处地方，或找个人谈谈。
timeline.empty: 目前的线索都没有提到时间。
mark.contradicted: "  ✗ 与{clues}矛盾"
mark.withdrawn: "  见到{clues}后已改口"

hint: "提示 {level}/{grades}：{text}"
hint.search.1: 还有东西没被找到。
hint.search.2: 下一条线索是物证。去没搜过的地方，或很久没去的地方看看。
hint.search.3: "搜查{place}。"
hint.ask.1: 有个人还没被问到点子上。
hint.ask.2: "{name}还有话没说。"
hint.ask.3: "向{name}问起“{topic}”。"
hint.press.1: 有人快撑不住了。
hint.press.2: "{name}的说法已经站不住，接着追问。"
hint.press.3: "向{name}问起“{topic}”。"
hint.leave.1: 有人快撑不住了，只是这一回再问也没用。
hint.leave.2: "先晾一晾{name}，回头再来。"
hint.leave.3: "先离开，再向{name}问起“{topic}”。"
hint.show.1: 你手里有样东西，和某人的说法对不上。
hint.show.2: "你手里有样东西，该让{name}看看。"
hint.show.3: "向{name}出示{items}。"
hint.accuse.1: 证据已经够了，再翻翻笔记。
hint.accuse.2: "想一想，{items}指向谁？"
hint.accuse.3: "指控{name}，证据是{items}。{answers}"
hint.answer: "{ask}{answer}"

accusation.failed: "指控不成立。还剩 {tries} 次机会。"
ending.solved: 结案
ending.failed: 指控不成立，机会已经用完
ending.culprit: "真凶：{name}。证据：{proof}。"
ending.count: "共 {moves} 步，用了 {hints} 次提示。"
ending.story: 事情的经过
ending.tries: 你的指控
ending.try: "{number}. 你指控{name}，举证："
lacked.culprit: "不是{name}干的。"
lacked.proof: "证据里缺了：{parts}。"
lacked.untrue: "证词 {ref} 不是实情，什么也证明不了。"
lacked.answer: "“{ask}”答案不是“{answer}”。"
proof_of: "任何能证明“{topic}”的东西"
ending.lie: 你听到的谎言
ending.mistake: 无心之误
ending.defect: 案件本身的缺陷
ending.truth: "真相：{truth}"
ending.shown_up: "破绽：{clues}。"

refused.verb: "“{named}”不是指令。可以先“找”某人或“搜查”某处，或输入“帮助”。"
refused.suspect: "这里没有叫“{named}”的人。在场的有：{names}。"
refused.nobody: "请说明是谁：{names}。"
refused.place: "你不知道有“{named}”这个地方。可以搜查：{names}。"
refused.nowhere: "请说明搜查哪里：{names}。"
refused.item: "你手里没有“{named}”。已有的线索都在笔记里。"
refused.one_item: 一次出示一样，写名称或笔记里的编号。
refused.no_question: 请说出你要问什么。
refused.long: "太长了。一个问题至多 {most} 个字。"
refused.no_proof: "指控要有证据。请在名字后面列出证物的名称和证词的编号，如 #3。"
refused.too_many: "你举了 {count} 件，一次指控至多 {most} 件。这次不算，机会还在。"
refused.same_try: 这个指控你已经原样提过了。这次不算，机会还在。
refused.unanswered: 指控还须回答下面的问题。把所选的一项加在末尾即可，这次不扣机会。
refused.stray_answer: "指控里没有“{named}”这个问题。"
refused.no_case: 这是一次访谈，没有案子要破。
refused.over: 游戏已经结束。笔记和时间线仍可翻看。
