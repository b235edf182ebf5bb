# 案件与访谈页面的文字。
case.comma: 、
case.or: ；或
case.and: " + "
case.turn: 第 {turn} 步
case.loading: 正在读取……
case.again: 重试
case.unreachable: 连不上服务器。
case.no_connection: 连接断了。
case.retrying: 这一步已经记下，正在重新发送。
case.language.en: 英文案件
case.language.zh: 中文案件
case.standing.open: 尚未结案
case.standing.solved: 已破案
case.standing.lost: 未能破案
case.standing.interview: 访谈

case.home.title: 接一桩案子
case.home.play: 翻开案卷
case.home.go_on: 接着查
case.home.afresh: 另开一局
case.home.opening: 正在翻开案卷……
case.home.not_opened: 案卷没能打开。
case.home.own: 你的进度
case.home.forget: 移除
case.home.forget_sure: 把“{title}”从列表中移除？之后只能凭网址回到这一局。
case.home.forget_upload: 把“{title}”从这一页移除？已有的进度会保留，以后也可以重新上传。
case.home.upload: 上传自己写的案件……
case.home.upload_about: YAML 格式的案件文件。开始之前会先检查，并验证能否破案。
case.home.uploaded: 你上传的案件
case.home.checking: 正在检查案件，验证能否破案……
case.home.faulty: "{file} 还不能玩。"
case.home.sound: “{title}”可以破案。
case.home.warnings: 建议修改
case.home.play_upload: 开始查案

case.panels: 案卷各部分
case.tab.inquiry: 查问
case.tab.notebook: 笔记
case.tab.timeline: 时间线
case.tab.verdict: 指控
case.tab.ending: 结局
case.tab.author: 作者视角
case.hint: 提示
case.hint.plainer: 再明白些
case.hint.away: 收起提示
case.voice.authored: 没有模型在说话，台词照原文念出
case.voice.model: 由 {model} 措辞，说什么由引擎决定
case.source.model: 模型措辞
case.source.authored: 台词原文
case.source.failed: 模型出了故障，这句照原文念出。

case.rail: 人物与地点
case.rail.asked: "{topics} 个话题，已问 {asked} 个"
case.rail.searched: 已搜查
case.rail.again: 值得再搜
case.briefing: 案情
case.people: 人物
case.places: 地点
case.begin: 先搜查一处地方，或找个人谈谈。谁的说法和证据对不上，就把证据拿给谁看。每一步都会保存。
case.source.leave: "回第{year}年"
case.source: "去看 {run} 的第{year}年（会看到真相）"
case.begin.interview: 想问什么就问，搜到什么都可以出示。这里没有案子要破，也不会改变那个世界。

case.place.search: 搜查
case.place.again: 再搜一遍
case.place.searching: 正在搜查……
case.place.found: 在这里找到
case.place.nothing: 没有新的发现。
case.lead.found: 新证物：
case.lead.topics: 现在可以问：
case.lead.places: 现在可以搜查：
case.lead.revisit: 值得再搜一遍：

case.talk.script: 谈话记录
case.talk.you: 你
case.talk.showing: 出示：
case.talk.understood: 关于：
case.talk.noted: 记为 {ref}
case.talk.thinking: "{name}正在想"
case.talk.first_turn: 第一句回答可能要多等一会儿：新模型要先通过测试才能上场。
case.talk.unsent: 正在等服务器
case.talk.choices: 可以问问
case.talk.follow_ups: 追问
case.talk.small_talk: 闲聊
case.talk.topics: 也可以问
case.talk.asked: （已问过）
case.talk.question: 向{name}提问
case.talk.placeholder: 提问、质疑，或闲聊……
case.talk.ask: 问
case.talk.to_topics: 话题
case.talk.to_tray: 出示…
case.talk.leave: 暂且离开
case.talk.left: 你离开了。

case.tray: 手里的线索
case.tray.evidence: 证物
case.tray.notes: 证词
case.tray.no_evidence: 还没有证物。搜到的东西会摆在这里。
case.tray.no_notes: 还没有证词。别人告诉你的话会记在这里。
case.tray.show: 出示
case.tray.show_to: 向{name}出示{item}
case.tray.given_by: "{name}交出"
case.mark.contradicted: 有矛盾
case.mark.withdrawn: 已改口
case.mark.by: 反证：
case.notebook.by_speaker: 按人物
case.notebook.by_topic: 按话题
case.timeline.about: 提到同一时刻的线索并排放在一起。时间准不准，要看是谁说的。
case.timeline.empty: 目前的线索都没有提到时间。

case.accuse.title: 提出指控
case.accuse.about: 指出真凶，并提出证据，最多 {most} 件。多出的证据不碍事，但证词必须属实才算数。
case.accuse.who: 是谁干的？
case.accuse.proof: 凭什么证据？
case.accuse.nothing: 你手里还没有线索。先去搜一搜、问一问。
case.accuse.no_proof: 请至少选一件证据。
case.accuse.chosen: 已选 {chosen} 件，最多 {most} 件
case.accuse.too_many: 选多了：已选 {chosen} 件，最多 {most} 件
case.accuse.make: 正式指控
case.accuse.tries: 还剩 {tries} 次机会
case.accuse.last_try: 这是最后一次机会。
case.accuse.failed: 指控不成立
case.accuse.think_again: 其中有错，或者缺了什么。到结局时会告诉你。

case.ending.solved: 结案
case.ending.lost: 机会用尽
case.ending.culprit: 真凶
case.ending.proof: 你的证据
case.ending.missed_proof: 本可定案的证据
case.ending.reason: 最后一次指控为什么不成立
case.ending.story: 事情的经过
case.ending.tries: 你的指控
case.ending.accused: 你指控了{name}
case.ending.upheld: 指控成立
case.ending.counted: 算数
case.ending.spare: 没用上
case.ending.effort: 查案经过
case.ending.count: 共 {moves} 步，用了 {hints} 次提示
case.ending.lie: 你听到的谎言
case.ending.mistake: 无心之误
case.ending.defect: 案件本身的缺陷
case.ending.none: 你没有听到过。
case.ending.truth: 真相
case.ending.shown_up: 破绽
case.ending.against: 与之矛盾的证词
case.ending.another: 再接一桩案子

case.author.about: 这里会透露案件的全部秘密。
case.author.table: 谁知道什么
case.author.fact: 事实
case.author.left: 痕迹：
case.author.cites: 出处：
case.author.heard_from: "消息来自 "
case.author.corrected_by: 可纠正：
case.author.details: 细节 {count} 条
case.author.asides: 闲话
case.author.asides_about: 只关乎本人，不算线索。
case.author.asides_count: 闲话 {count} 条
case.author.ladders: 谎言阶梯
case.author.no_ladders: 没有人准备说谎。
case.author.silence: 沉默
case.author.broken_by: 可戳穿：
case.author.gives_way: 压力到 {pressure} 时松口
case.author.admission: 最后的实话
case.author.traces: 每句回答的来由
case.author.no_traces: 还没有问过任何人。
case.author.figures: 压力 {pressure} · 模型调用 {calls} 次
case.author.cornered: 被问住
case.author.purpose: 理解为：
case.author.drawn_on: 依据的台词：
case.purpose.question: 提问
case.purpose.follow_up: 追问
case.purpose.challenge: 质疑
case.purpose.accusation: 指认
case.purpose.evidence: 出示证据
case.purpose.repeat: 要求重说
case.purpose.greeting: 打招呼
case.purpose.courtesy: 客套
case.purpose.small_talk: 闲聊
case.purpose.unclear: 没听懂
case.stance.truth: 实话
case.stance.lie: 谎话
case.stance.mistake: 记错
case.stance.ignorance: 不知情
case.stance.refusal: 拒答
case.stance.concession: 认错
case.stance.admission: 招认
case.stance.correction: 已更正
case.stance.silence: 装作不知
case.state.known: 知道
case.state.unknown: 不知道
case.state.believes: 记错
case.state.concealed: 隐瞒
