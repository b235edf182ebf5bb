format: 1
title: 济生堂的老山参
language: zh
briefing: 济生堂镇店的老山参今早要交给买主，匣子一开，里头躺着一根桔梗。昨晚留在铺子里的有三个人。
places:
  store: {name: 细料库, aliases: [库房], text: 四壁都是锡罐，当中一口樟木柜。}
  counter: {name: 柜台, text: 戥子、铜臼，一摞包药的黄纸。}
  yard: {name: 后院, text: 一排药炉，几只晒药的竹匾。}
  clinic: {name: 诊室, needs: [doctor/entry], text: 脉枕摆得端正，桌下搁着出诊的药箱。}
facts:
  entry: {topic: 顾大夫昨晚的行踪, cues: [你在哪, 行踪, 不在场证明], truth: 顾大夫21:00进细料库开了参柜。, about: [doctor], traces: [slip, glasses]}
  pawn: {topic: 钱婶昨晚的行踪, cues: [你在哪, 行踪, 不在场证明], truth: 钱婶去当铺当了镯子，补账上的亏空。, about: [clerk], traces: [umbrella, ticket]}
  nap: {topic: 小满昨晚的行踪, cues: [你在哪, 行踪, 不在场证明], truth: 小满在柴房睡着，熬糊了一锅膏。, about: [boy], traces: [pot, cap]}
  found: {topic: 发现的经过, cues: [谁发现, 开匣子], truth: 钱婶今早七点开匣，发现参被换了。}
  keys: {topic: 库房的钥匙, cues: [锁, 开门], truth: 顾大夫和钱婶各有一把钥匙。}
  worth: {topic: 山参的价钱, cues: [值多少, 买主], truth: 绸缎庄的赵老爷出了八百大洋。}
  rain: {topic: 昨晚的雨, cues: [天气, 下雨], truth: 雨从八点下到十点。, traces: [log]}
  swap: {topic: 山参的下落, cues: [偷, 调包, 拿走], truth: 顾大夫把山参藏进了自己的药箱。, traces: [root]}
evidence:
  slip: {name: 领药单, found_in: counter, text: 顾大夫昨夜写的，领麝香一分，墨迹被雨点洇开了。}
  glasses: {name: 老花镜, aliases: [眼镜], found_in: store, text: 锁在参柜里头，镜腿上刻着顾字。}
  umbrella: {name: 油纸伞, aliases: [雨伞], found_in: counter, text: 钱婶的伞，到现在还是湿的。}
  ticket: {name: 当票, given_with: boy/pawn, text: 昨夜恒通当开的，钱氏当玉镯一只。}
  pot: {name: 糊底的铜锅, aliases: [铜锅], found_in: yard, text: 一锅梨膏烧成了炭，少说一个钟头没人搅。}
  cap: {name: 毡帽, aliases: [帽子], found_in: yard, text: 小满的帽子，落在柴房压出人形的草堆上。}
  log: {name: 晒药簿, found_in: yard, text: 巡街更夫代记的一行：八点落雨，十点雨住。}
  root: {name: 红绸包, found_in: clinic, text: 藏在药箱夹层，裹的正是那支老山参。}
suspects:
  doctor:
    name: 顾大夫
    aliases: [大夫, 顾先生]
    intro: 坐堂三十年，半条街的人是他看着长大的。
    persona: 斯文迟缓，爱掉书袋。
    asides:
      说说你自己吧？: 老朽祖籍徽州，十四岁背汤头歌，如今六十有七，老伴走了五年了。
      你觉得钱婶这人怎么样？: 刀子嘴，肝火旺，心倒不坏。
      你觉得小满这人怎么样？: 鼻子灵，是块料，可惜坐不住。
      你平时有什么消遣？: 养一只画眉，临两页帖。
      你有儿女吗？: 一个闺女，嫁到汉口，一年来两封信。
      你有什么养生的法子？: 饭吃七分饱，闲气不要生。
    beliefs:
      entry:
        state: concealed
        says: 老朽21:00进了细料库，参柜也是我开的。
        details:
          先前为什么撒谎？: 瓜田李下，一辈子的名声，说不出口啊。
          你开柜子做什么？: 好东西要出门了，想再看它一眼。
          你在里面待了多久？: 一炷香的工夫。
      keys:
        state: known
        says: 钥匙两把，老朽一把，钱婶一把。
        details:
          你的钥匙放在哪儿？: 拴在裤腰上，睡觉也不解。
          借给过别人吗？: 从来不曾。
      worth:
        state: known
        says: 赵老爷出八百大洋。
        details:
          他买去做什么？: 摆着给客人看，暴殄天物。
          这参是哪儿来的？: 老东家年轻时从关外背回来的。
      rain:
        state: known
        says: 雨是八点落的，十点便住了。
        details:
          你怎么记得这么清楚？: 楼上有座自鸣钟。
          打雷了吗？: 闷雷两三声而已。
      pawn: {state: concealed, refusal: 人家的私事，老朽不便多嘴。}
      swap: {state: concealed}
    lies:
      reading:
        target: entry
        claim: 老朽整晚在楼上看书，不曾下楼。
        break_by: [slip, glasses]
        fallback: musk
        details:
          看的什么书？: 《伤寒论》，常读常新。
          有谁能作证？: 孤灯一盏而已。
      musk:
        target: entry
        claim: 只在库房门边取了点麝香，没碰柜子。
        break_by: [glasses]
        details:
          取麝香给谁用？: 给码头一个扭了腰的脚夫配膏药。
          当时柜子锁着吗？: 远远瞧着，锁得好好的。
  clerk:
    name: 钱婶
    aliases: [账房]
    intro: 管账的，算盘打得比说话还快。
    persona: 泼辣，急性子，句句带刺。
    asides:
      说说你自己吧？: 二十八守寡，靠一把算盘拉扯大两个儿子，没求过谁。
      你觉得顾大夫这人怎么样？: 脉号得好，就是见了穷人不收钱，叫我怎么做账！
      你觉得小满这人怎么样？: 一顿三碗饭，一天打两只碗。
      铺子生意好吗？: 对街开了西药房，你说好不好？
      你的算盘是跟谁学的？: 我爹，米行的伙计，错一个珠子敲一下手。
      你住在哪儿？: 豆腐巷，忙起来就睡账房。
    beliefs:
      pawn:
        state: concealed
        says: 我去当铺把镯子当了，账上短了钱，我得补。
        details:
          先前为什么撒谎？: 管账的把账管短了，我还要不要脸？
          短了多少钱？: 十二块，收了几张假票子。
          那镯子是哪儿来的？: 我娘给的陪嫁。
      found:
        state: known
        says: 今早七点我一开匣子，里头是根桔梗！
        details:
          然后你做了什么？: 上门板，一个也不许走。
          柜子有没有被撬？: 连道划痕都没有。
      rain:
        state: known
        says: 雨八点下起来，十点才停。
        details:
          雨下得大吗？: 跟瓢泼似的。
          院里的药收了吗？: 天擦黑就收了，还等得到下雨？
    lies:
      books:
        target: pawn
        claim: 我在账房对账，门都没出。
        break_by: [umbrella, ticket]
        fallback: noodles
        details:
          对的什么账？: 端午以来的赊账。
          你忙到几点？: 灯油熬干为止。
      noodles:
        target: pawn
        claim: 我就到巷口吃了碗馄饨。
        break_by: [ticket]
        details:
          花了多少钱？: 六个铜板，这也要报账？
          碰见熟人没有？: 下着雨，哪来的熟人。
  boy:
    name: 小满
    aliases: [学徒]
    intro: 进铺子第二年的学徒。
    persona: 嘴快胆小，一口乡音。
    asides:
      说说你自己吧？: 俺十五，家里排老四，地不够种，舅舅就把俺送来了。
      你觉得顾大夫这人怎么样？: 先生从不打人，还教俺认字。
      你觉得钱婶这人怎么样？: 骂得凶，可俺的棉袄是她缝的。
      你想家吗？: 想，想俺娘烙的饼。
      你将来想干什么？: 回村开个小药铺。
      你有工钱吗？: 管吃管住，过年给双鞋。
    beliefs:
      nap:
        state: concealed
        says: 俺在柴房睡着了，一锅膏全熬糊了。
        details:
          先前为什么撒谎？: 怕撵俺回家。
          你是怎么醒的？: 叫糊味呛醒的。
      pawn:
        state: known
        says: 钱婶昨晚出过门，今早俺扫地捡着这张纸。
        details:
          在哪儿捡到的？: 后门的门槛底下。
          你告诉过别人吗？: 俺哪敢呀。
      rain: {state: believes, says: 雨下了一整宿。, corrected_by: [log, clerk/rain], corrected_says: 那就是十点停的，俺听见的怕是房檐滴水。}
    lies:
      stirring:
        target: nap
        claim: 俺一直守着炉子搅梨膏。
        break_by: [pot, cap]
        fallback: privy
        details:
          梨膏要熬多久？: 三个钟头，手不能停。
          有人陪着你吗？: 就一只花猫。
      privy:
        target: nap
        claim: 俺闹肚子，蹲茅房去了。
        break_by: [cap]
        details:
          你吃坏了什么？: 偷吃了两把生山楂。
          去了几趟？: 三四趟吧。
solution:
  culprit: doctor
  proof: [doctor/entry, root]
  alternatives: [[glasses, root]]
  story: 顾大夫用桔梗换走了山参，要给一个病危的穷孩子吊命。钱婶在当铺，小满在梦里，谁也没瞧见。
  confession: “药是救人的，”他说，“不是摆着看的。”
