# `tallytale live`. The words under `word.` are what may be typed, and those of every language work in any world.
welcome: "你是{name}，{role}。"
welcome.back: "你是{name}，{role}。眼下是{date}。"
begin: "输入编号或指令。“帮助”列出指令；“退出”随时可走，进度都在。"
recap: "上回说到"
status.between: " · "
health: "体力{amount}"
scene: "{date}。{scene}"
line: "“{text}”"
aside: "（{text}）"
speaker: "{name}："
menu.short: "{name}"
menu.more: "“菜单”说明各有什么用。“一直 编号”就一直做下去，有事再叫你。"
menu.rest: "可以直接说话，或输入编号、“菜单”、“告辞”。"
menu.free: "也可以用自己的话说要做什么。"
menu.back: "空行返回。"
memories: "输入编号；输入“好”就记前{most}件。"
mark.confirmed: "✓"
mark.refuted: "✗"
mark.unconfirmed: "？"
noted: "下一次行动时会写进日记。"
unwritten: "最后那条没有写进日记：日记要随行动一起写。"
no_diary: "今年还什么都没记。"
never_mind: "算了。"
left: "进度都在。接着玩：{command}"
given_up: "{name}不再由你扮演。让世界自己走下去：{command}"
waiting: "等对方走完再来：{command}"
hindsight: "账本上的第{year}年。这些{name}并不知情。"
hindsight.none: "上一年没有留下未经证实的想法。"
hindsight.how: "输入“真相”，可以直接问账本哪些是真的。谜底也就揭开了。"
hindsight.claim: "{claim}。"
hindsight.told.true: "✓ 是真的，{name}没说错。"
hindsight.told.mistaken: "✗ 是假的，不过{name}自己也信。"
hindsight.told.lie: "✗ 是假的，{name}骗了你。"
hindsight.own.true: "✓ 是真的，你猜中了。"
hindsight.own.false: "✗ 那一年并无此事。"
truth: "你知道的只是{name}知道的。全部真相在这里："
truth.life: "你的一生，对照账本：{command}"
truth.rumours: "谁对谁撒了谎：　　　{command}"
truth.sagas: "你错过的故事：　　　{command}"
truth.more: "或者再过一年：　　　{command}"
truth.other: "或者换个人接着过：　{command}"
started: "新世界 {run}：{title}，共{years}年。"
extended: "{run} 已经走完，现在延长到第{years}年。想从头开始：{command}"
model: "与你交谈的人由 {model} 扮演；你用自己的话想出的法子，也由它裁定。"

ask.person: "对谁？"
ask.where: "查谁，或者查哪里？"
ask.item: "哪一样？"
ask.amount: "多少？至多{most}。"
ask.aim: "你想怎么做？"
ask.offer: "哪一种交易？"
ask.give: "你出什么？例如：5{item}。"
ask.get: "你要什么？例如：5{item}。"
ask.periods: "几期之内？"
ask.claim: "{name}做了什么？"
ask.victim: "对谁？"
you: "你"
offer.gift: "送东西"
offer.trade: "交换"
offer.borrow: "借入"
offer.lend: "借出"
offer.beg: "求人接济"
offer.demand: "强要"
offer.order: "预付订货"
offer.hire: "雇人"

refuse.unknown: "这里没法“{given}”。试试“菜单”或“帮助”。"
refuse.hint: "这里没法“{given}”。是不是想说“{hint}”？"
refuse.number: "菜单里没有第{given}项。"
refuse.long: "这一行太长了。"
refuse.nothing: "你没有可用的东西。"
refuse.lot: "请写数目和东西，例如：5{item}"
refuse.no_offer: "没有人向你提议什么。"
refuse.in_talk: "这要单花一期。先输入“告辞”。"
refuse.again: "还没有可以再做一次的事。"
refuse.not_ready: "凭你知道的事，在这里做不了这个。"

help:
  - "每一期做一件事。只有行动和说话才花时间。"
  - "  3、打坐　　　　　　　　按编号或名字里的几个字行动；字母选的是建议"
  - "  一直打坐、照常　　　　　一直做一件活，或者随便度日，有事再叫你"
  - "  再来　　　　　　　　　　把上一次的行动再做一遍"
  - "  拜访吴媚　　　　　　　　还有：送阿萝3灵草、偷聂九、查坊市"
  - "  卖4灵草、全卖　　　　　 一期只卖一种货；“全卖”卖的是最值钱的那种"
  - "  日记 内容、怀疑聂九　　 写下或认定一件事，岁末自有分晓"
  - "交谈时，不是指令的话都会说出口。可以打听人、物件和新鲜事。"
  - "  借20还25 6期　　　　　　还有：借给、还钱、买本命剑 80、卖4灵草 12"
  - "  送5、求5、索要5　　　　 还有：勒索14、答应、回绝"
  - "  指认聂九偷窃　　　　　　还有：告发、否认"
  - "  交易、声称　　　　　　　一步步填出别的交易或说法，真假随你"
  - "  说 内容、告辞　　　　　 把像指令的话说出口；起身离开"
  - "随时可用：菜单、状态、众人、日记、真相、帮助、退出。“代打”替你走一步。"

word.help: [帮助, "？"]
word.quit: [退出]
word.menu: [菜单, 更多]
word.sheet: [状态, 我, 心愿]
word.people: [众人, 人物]
word.diary: [日记, 记下]
word.suspect: [怀疑, 认定]
word.truth: [真相]
word.auto: [代打]
word.again: [再来, 再来一次]
word.keep: [一直, 照常, 照常度日, 继续]
word.go: [去]
word.try: [试着, 尝试, 设法]
word.say: ["说 ", "说：", "说:"]
word.tell: [告诉]
word.ask: [问, 打听]
word.bye: [告辞, 离开, 走]
word.yes: [答应, 好, 好的, 行, 同意, 成交, 是]
word.no: [回绝, 拒绝, 不, 不行, 不要]
word.offer: [交易, 提议]
word.claim: [声称, 撒谎, 造谣]
word.accuse: [指认, 指控, 质问]
word.report: [告发, 举报]
word.deny: [否认]
word.blackmail: [勒索, 敲诈]
word.borrow: [借, 借我, 借给我, 借钱]
word.lend: [借给, 借出]
word.beg: [求, 给我]
word.demand: [索要, 强要]
word.sell: [卖, 出售, 全卖, 卖掉]
word.buy: [买, 赎, 赎回]
word.give: [送, 给, 送给]
word.honour: [还钱, 还债, 还]
word.visit: [拜访, 找, 去找, 见]
word.investigate: [查, 调查, 搜, 搜查, 查访]
word.attack: [动手, 揍]
word.steal: [偷]
word.rest: [休息, 歇息]
word.all: [全部, 全, 所有]
word.self: [我, 自己]
word.secretly: [偷偷, 暗中, 悄悄]
word.force: [用强, 动手, 硬抢]
word.pledge: [抵押, 押]
word.seize: [偷, 抢, 窃, 拿走]
word.harm: [伤, 打, 暗算]
word.extort: [勒索, 敲诈, 要挟]
word.secret: [秘密, 隐瞒]
word.before: [向, 跟, 对, 和, 把]
word.filler: [的, 了, 去, 期, 个, 一下, 还, 换]
numerals: "零一二三四五六七八九十百千两"
