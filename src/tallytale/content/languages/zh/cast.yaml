# 内置角色的用语，不涉及任何具体设定。设定包可以在 `phrases` 下替换其中任何一条。
# 以性格结尾的键，是给有这种性格的角色添的说法。

# 日记：出了什么事，写的人在其中是什么身份。
news.witnessed:
  - 撞见一桩事：{text}
  - 我就在旁边：{text}
  - 明天就该传开了，我可是亲眼见的：{text}
  - 记一笔：{text}
news.promoted:
  - 从今往后，我是{rank}了。
  - "{rank}，这几个字我写了一整页。"
news.salvaged:
  - 到手只有{things}。
  - 好歹剩下{things}。
  - 末了只得{things}。
  - 总算还有{things}。
  - 拢共{things}。
  - 凑合得了{things}。
news.gather.did:
  - 带回了{things}。
  - "{at}忙了一场，得了{things}。"
news.gather.nothing.did:
  - "{at}什么也没捞着。"
  - 空着手去，空着手回。
news.craft.did:
  - 做成了{things}。
  - 忙活一阵，有了{things}。
news.craft.nothing.did:
  - 白白糟蹋了{paid}。
news.train.did:
  - 练了这些日子，见着长进了。
  - 比先前强了一点。
news.train.nothing.did:
  - 练是练了，不见动静。
news.breakthrough.did:
  - 我升到{rank}了。
news.breakthrough.nothing.did:
  - 想升{rank}，没成。
news.wage.got:
  - 挣了{things}。
  - 工钱是{things}。
news.failed.work.did:
  - 活干完了，才说没钱可发。
  - 没领到工钱，说是账上空了。
news.heal.did:
  - 歇了一阵，身上松快些了。
  - 走路不打晃了。
  - 睡足了，好了几分。
  - 躺着果然管用。
  - 又有几分像个人了。
  - 闲了这些天，没白闲。
news.sale.did:
  - "{paid}卖了{things}。"
  - 拿{paid}换回{things}，人家还说是照顾我。
  - "{paid}出了手，得{things}。"
  - 少了{paid}，多了{things}。
  - 磨了半天嘴皮，{paid}才给{things}。
  - 带去{paid}，带回{things}。
  - "{paid}原来只值{things}。"
  - 站了半天，才有人肯出{things}收我的{paid}。
news.purchase.did:
  - 花{paid}买了{things}。
  - "{things}到手，{paid}没了。"
  - "{things}竟要{paid}，我还是掏了。"
news.gift.did:
  - 送了{target}{paid}。
  - 给了{target}{paid}，眼下还不心疼。
  - 把{paid}留在{target}那儿了。
news.gift.got:
  - "{actor}送我{paid}，不知图什么。"
  - 白得了{actor}的{paid}。
  - "{actor}塞给我{paid}，我都不知眼睛往哪儿放。"
news.trade.did:
  - "{target}出{things}，要走了我的{paid}。"
  - 把{paid}让给了{target}，得{things}。
news.trade.got:
  - 花{things}从{actor}手里换来{paid}。
  - 用{things}换了{actor}的{paid}，两边都觉得自己赚了。
news.blow.did:
  - 我{at}打了{target}，没留手。
  - "{target}结结实实挨了我一下，我的手也疼。"
  - "{at}那一下，够{target}记一阵子。"
news.blow.got:
  - "{actor}{at}打了我。"
  - 这一身青紫，都是拜{actor}所赐。
  - "{actor}当面给了我一下，疼到脚后跟。"
news.ambush.did:
  - 我{at}从背后放倒了{target}。
  - "{target}{at}倒下去的时候，我已经跑远了。"
  - 事办完了。听说{target}伤得不轻，我也跟着骂了几句。
news.ambush.got:
  - 我{at}遭了暗算，那张脸我看清了，是{actor}。
news.ambush.unseen:
  - "{at}被人打倒了，我只看见了地。"
  - 有人{at}从背后下黑手，是个知道我行踪的。
  - 我{at}听见身后有脚步，再睁眼已经躺着了。
news.theft.did:
  - 昨天还是{target}的{things}，今天是我的了。
  - 拿了{target}的{things}，容易得叫人心慌。
  - "{target}少了{things}，我很是同情。"
news.theft.got:
  - "{actor}偷了我{things}，我看得真真的。"
news.theft.unseen:
  - 不知叫谁拿走了{things}。
  - "{at}叫人摸走{things}，我前后找了三遍。"
  - "{things}不见了，人人听了都一脸惋惜。"
news.robbery.did:
  - 顺手还拿了{target}的{things}。
news.robbery.got:
  - "{actor}硬抢走我{things}。"
news.embezzlement.did:
  - 从{holder}挪出{things}，账面上还挺好看。
  - "{holder}家大业大，不差这{things}。"
  - 我替{holder}把{things}收到了更稳妥的地方。
news.embezzlement.unseen:
  - "{holder}短了{things}，是自己人干的。"
  - 点了两遍，{holder}的账上就是少{things}。
news.failed.attack.did:
  - 朝{target}抡过去，打着的是风。
  - 连{target}的衣角都没沾着。
news.failed.attack.got:
  - "{actor}朝我动手，没打着。"
  - "{actor}{at}想打我，亏我闪得快。"
news.failed.ambush.did:
  - 等到了{target}，却失了手。
  - 对{target}下手的机会，一眨眼就过去了。
news.failed.ambush.got:
  - "{actor}{at}埋伏我，幸亏我回了一下头。"
  - "{at}一转身，{actor}正举着胳膊，说是伸懒腰。"
news.failed.steal.did:
  - "{target}那儿什么也没摸着，白出一身汗。"
  - "{target}比我想的仔细。"
news.failed.steal.got:
  - "{actor}的手伸进我的东西里，叫我逮个正着。"
  - "{actor}想偷我，还说是找东西。"
news.failed.embezzle.did:
  - 有人进来，只好原样放了回去。
  - 公账看得比我想的紧。
news.failed.robbery.got:
  - "{actor}还想抢我的东西。"
news.failed.absent.did:
  - 哪儿都找不着{target}。
  - 去找{target}，白跑一趟。
  - "{target}不知上哪儿去了。"
news.hazard.got:
  - "{at}赶上{hazard}，还能写字就是命大。"
  - "{hazard}我算是领教了，不想有第二回。"
  - 遇上{hazard}，是叫人搀回来的。
news.hunger.got:
  - 饭钱没着落，只好饿着。
  - 这几天拿凉水当饭。
  - 饿，写下来也还是饿。
news.fumble.got:
  - 还把自己弄伤了。
  - 没人碰我，我自己挂了彩。
  - 外带磕青了一大块。
news.estate.got:
  - "{actor}把{paid}留给了我。我宁可要人还在。"
news.death.saw:
  - "{actor}死了。我总觉得会有人来说是弄错了。"
  - "{actor}没了。平日没说过几句话，往后也不必说了。"
news.death.friend:
  - "{actor}死了。写下来，还是不像真的。"
  - "{actor}走了，我还有句话没来得及说。"
  - 多摆了一副碗筷，才想起{actor}不在了。
news.death.enemy:
  - "{actor}死了。我原以为自己会高兴些。"
  - "{actor}就这么走了，我们的账还没算完。"
news.search.person.found.did:
  - 查{target}，查出了{trace}。
  - 我见着了{trace}，{target}知道了怕要睡不着。
news.search.person.nothing.did:
  - 没查出{target}什么，也许只是藏得好。
  - 问什么，{target}都有话答。
news.search.person.found.got:
  - "{actor}来翻我的底，走的时候脸色好得可疑。"
news.search.person.nothing.got:
  - "{actor}跑来盘问了我一通。"
  - "{actor}把我上上下下打量了一遍。"
news.search.place.found.did:
  - "{at}搜了一遍，找到{trace}。"
  - "{at}的工夫没白费，翻出了{trace}。"
news.search.place.nothing.did:
  - "{at}翻了半天，只翻出灰。"
  - "{at}没查到什么。"
  - "{at}问了一圈，只招来白眼。"
news.injury.worsening.did:
  - 伤口发烫，颜色也不对。
  - 伤又重了，我已经不敢看了。
news.injury.healed.did:
  - 伤总算收了口。
  - 一整天没想起那处伤，看来是好了。
news.injury.lasting.did:
  - 这伤怕是好不了了，往后得带着它过。
news.loan.accepted.giver:
  - 借给{taker}{gives}，说好还{returns}。
  - "{gives}到了{taker}手里，要等到{due}。"
news.loan.accepted.taker:
  - 向{giver}借了{gives}，得还{returns}。
  - "{giver}借给我{gives}，好在离{due}还早。"
  - 从{giver}那儿拿到{gives}，这份情要领到{due}。
news.loan.fulfilled.giver:
  - "{taker}把{returns}还来了。"
  - 收回{taker}的{returns}，看谁都顺眼了些。
news.loan.fulfilled.taker:
  - 欠{giver}的{returns}还清了。
  - "{returns}交到{giver}手上，腰也直了。"
news.loan.breached.giver:
  - 日子到了，{taker}没到，{returns}是见不着了。
  - "{taker}赖了我{returns}，当初说得多好听。"
news.loan.breached.taker:
  - 凑不出{returns}还{giver}，这下人人都要知道了。
  - 该还{giver}钱的那天，我没出门。
news.delivery.accepted.giver:
  - 向{taker}订了{returns}，钱先付了。
news.delivery.accepted.taker:
  - 收了{giver}的{gives}，得去弄{returns}了。
news.delivery.fulfilled.giver:
  - "{taker}如约送来{returns}。"
news.delivery.fulfilled.taker:
  - "{returns}交给了{giver}，了却一桩心事。"
news.delivery.breached.giver:
  - 钱{taker}收了，{returns}我没见着。
news.delivery.breached.taker:
  - 答应给{giver}的{returns}，我只做到了答应。
news.service.accepted.giver:
  - 出{gives}，雇{taker}办件事。
news.service.accepted.taker:
  - "{giver}有件活给我，值{gives}。"
news.service.fulfilled.giver:
  - "{taker}把事办了，还过得去。"
news.service.fulfilled.taker:
  - 替{giver}办完了事，得了{gives}。
news.service.breached.giver:
  - "{taker}始终没来干活。"
news.service.breached.taker:
  - "{giver}托的那件事，我一直没顾上。"
news.contract.declined.taker:
  - 同{giver}没谈拢。
  - 跟{giver}的那桩事，没有下文。
fortune.critical_success:
  - 再顺也没有了。
  - 处处都凑巧。
fortune.narrow_success:
  - 好险。
  - 差一点就不成。
fortune.narrow_failure:
  - 就差那么一点。
  - 只差一根头发丝。

# 日记：心事和缘由。
thought.first:
  - 新本子，头一页。
  - 别人总记错，还是我自己来记。
  - 从今天起记日记，但愿记得下去。
  - 这里的事，总该有人写下来。
thought.saying:
  - 还是那句话：{text}
  - 对着墙念叨了一句：{text}
  - 我常说：{text}
thought.secret:
  - 有件事只能写在这里：{text}
  - 夜里又为那件事醒了：{text}
  - 这一页谁也不能看：{text}
thought.talk.warm:
  - "{name}待我和气，我回来想了好久。"
  - 见着{name}，心里就舒坦。
  - 同{name}一聊就忘了时候。
  - 旁人十个也抵不上一个{name}。
  - 从{name}那儿回来，气顺多了。
thought.talk.plain:
  - 同{name}说了几句话。
  - 跟{name}闲扯了一会儿。
  - 见了{name}，还是老样子。
  - "{name}站住了要聊，我也就听着。"
  - "{name}的话，我不是句句都摸得透。"
  - 和{name}聊过，没什么值得记的。
thought.talk.sharp:
  - 同{name}拌了嘴，回来才想到该怎么回。
  - "{name}实在叫人受不了。"
  - "{name}那副腔调，我忘不了。"
  - 跟{name}不欢而散。
thought.grudge:
  - 看见{name}在笑，一顿饭都没吃好。
  - 我没在想{name}，已经四天没想了。
  - 真不懂别人看上{name}哪一点。
  - 为了躲{name}，多绕了一大圈。
  - "{name}居然还过得挺好。"
  - 今天有人夸{name}，我还得站着听完。
  - 昨夜同{name}吵赢了一架，{name}不在场。
  - 我不盼{name}倒霉，真倒了霉我是要去看的。
thought.grudge.violent:
  - 从{name}身边过，我两只手在背后互相攥着。
thought.grudge.sly:
  - 很亲热地打听了{name}的近况，得了两条有用的。
thought.grudge.vain:
  - 老被人拿来同我比，{name}也不容易。
thought.grudge.fearful:
  - "{name}近来没动静，还不如有动静。"
thought.grudge.honest:
  - 试着公道地看{name}，越公道越看不下去。
thought.grudge.greedy:
  - 把{name}前前后后害我亏的算了一遍。
thought.friend:
  - 也不知{name}有没有好好吃饭。
  - 听来一桩趣事，留着讲给{name}。
  - 好在还有{name}。
  - 我该待{name}再好些。
  - 我最不像样的时候{name}都见过，如今还肯站下说话。
  - 真出了事，我头一个找{name}，但愿没那一天。
  - 同{name}坐上半天不说话，也不觉得闷。
thought.friend.generous:
  - "{name}脸色不好，我翻了翻有什么能送去的。"
thought.friend.sly:
  - 要哄{name}容易得很，难得有个人不用哄。
thought.friend.vain:
  - "{name}懂得我的好，可见不是俗人。"
thought.friend.fearful:
  - 但愿{name}没听到我什么闲话。
thought.friend.ambitious:
  - 将来我出了头，要带上{name}，带一段。
thought.friend.sociable:
  - 两天没见{name}，有话只好先讲给别人听。
thought.debt:
  - 欠{name}的{things}，一到夜里就想起来。
  - 还得给{name}凑{things}。
  - "{name}朝我点了点头，我听见的是{things}。"
  - 今天对{name}很客气，足有{things}那么客气。
thought.hold:
  - "{name}从我身边过去，一声没吭，自然是怕我。"
  - 且让{name}再悬些日子。
  - "{name}装得像什么事也没有，装得真像。"
  - 我笑话还没讲完，{name}就笑了。
  - 平心而论，我待{name}算厚道的。
thought.mood:
  - 近来的日子，天天一般长。
  - 没来由地睡不好。
  - 天气很好，可惜用不上。
  - 原以为到这时候，我该混得更好些。
  - 找着一样丢了的东西，又丢了一样。
thought.mood.ambitious:
  - 我不该只到这一步。
  - 不如我的都走到前头去了，名字我记着。
  - 私下练了练别人道贺时该怎么答。
thought.mood.curious:
  - 有两个人一见我就住了嘴，非弄明白不可。
  - 有个人，从前可不待到这么晚。
  - 这里没有一个人像看上去那么老实。
thought.mood.diligent:
  - 照旧天不亮就起。
  - 闲一会儿就头疼。
  - 一天一点，总会攒起来的。
thought.mood.fearful:
  - 近来太安静了，不是好兆头。
  - 昨夜起来看了三回门关没关。
  - 好像有人提我的名字，又好像不是。
thought.mood.generous:
  - 比我难的人多的是，偏偏总叫我碰上。
  - 旁边有人饿着，我就吃不香。
  - 东西不分给人，留着做什么。
thought.mood.greedy:
  - 把钱又数了一遍，解闷。
  - 什么都涨价，就我的工夫不涨。
  - 看见钱闲在别人手里，我就难受。
thought.mood.honest:
  - 今天说了句实话，没人爱听。
  - 别的没有，觉睡得踏实。
  - 是就是，不是就不是。
thought.mood.sly:
  - 别人的东西，放得可真随便。
  - 今天谁的话我都说对，省事。
  - 装了几天糊涂，很划算。
thought.mood.sociable:
  - 一晚上没人说话，险些憋死。
  - 说是出去一会儿，回来天都黑了。
  - 我就爱屋里人多。
thought.mood.vain:
  - 今天又有人看我，我只当没瞧见。
  - 有我在，大家想必安心不少。
  - 这本日记，将来是要值钱的。
thought.mood.violent:
  - 忍了一整天没发火，累得很。
  - 真想找人吵一架。
  - 有些人话多，偏还冲着我说。
why.goal:
  - 我还是那个念头：{goal}。
  - 没忘了图的是什么：{goal}。
  - 早晚有一天，我要{goal}。
  - 又过了一个月，{goal}的事还没影。
  - 旁人要知道我多想{goal}，准得笑话。
  - 夜里盘算怎么{goal}，盘算得样样顺当。
  - 只要能{goal}，我想我也会是个和气人。
  - 有时也想，真到了{goal}那天，往后干什么呢。
why.poor:
  - 手头见底了。
  - 眼看就要周转不开。
  - 点了点家当，没费多少工夫。
  - 脸面要紧，可脸面不能当钱花。
why.debt:
  - 债没还清，手里的钱就不算我的。
  - 还钱的日子不会挪，只好我动。
why.saving:
  - 往上走是要花钱的，我还没凑够。
  - 省下的每一点，都是为了{rank}。
  - 我和{rank}之间，只隔着钱了。
why.wealth:
  - 多攒一点总没坏处。
  - 坐着等，钱不会自己来。
why.rank:
  - 我盯着的是{rank}。
  - 没人会抬着我往上走。
  - 在原地待得够久了。
why.hurt:
  - 浑身上下，没一处不疼。
  - 这副样子，什么也干不了。
  - 身子不肯再将就了。
why.confined:
  - 既然不许出门，我就待着。
  - 又关了一天。门我没去推，他们正等着我推呢。
  - 我仍被关着，不吵不闹。
  - 外头又有脚步声，想是来查我的。
  - 还是没人来放我。
why.friendship:
  - 想起{target}的时候，未免多了些。
  - 总盼着{target}能高看我一眼。
  - 想出一个去见{target}的由头，差不多是真的。
why.dun:
  - "{target}欠我的，日子快到了。"
  - 可别让{target}忘了那笔账。
why.borrow:
  - 没别的法子，只能借了。
  - 我缺钱，听说{target}不缺。
  - 能开口的人数了一遍，只剩{target}。
  - 对{target}的说辞备好了，数目放在最后。
why.hold:
  - 该让{target}知道线攥在谁手里了。
  - 如今我开口，{target}不敢不依。
why.suspect:
  - "{target}的事，我心里有数。"
  - 倒要看看{target}敢不敢正眼瞧我。
  - "{target}欠我一个交代。"
  - 兴许不是{target}，那也得听{target}亲口说。
why.quarrel:
  - 同{target}总不能一直这样下去。
  - 这一趟想必不会痛快。
  - 总得有人先开口，指望{target}是指望不上的。
why.grudge:
  - "{target}的气，我受够了。"
  - 这是{target}自找的。
  - 我试过原谅{target}，没成。
  - "{target}要改，机会我给得够多了。"
  - 我只想有一天醒来，头一个想起的不是{target}。
why.tempted:
  - 老实挣，太慢。
  - 别人为更少的钱，干过更坏的事。
  - 就这一回。
  - 同良心商量了一夜，我赢了。
  - 放在{target}手里也是糟蹋。
  - "{target}这样不当心，同送给我也差不多。"
  - 我同{target}无冤无仇，正好没人疑心我。
why.unsolved:
  - 那人{at}待过，总会落下点什么。
  - 是谁干的，我非知道不可。
  - 有人以为这事就算过去了。
why.truth:
  - 有事瞒着我。
  - 这里的事，都太严丝合缝了。
plan:
  - 接下来要{action}。
  - 我打算{action}。
  - 眼下该做的是{action}。
plan.visit.aimed:
  - 想同{target}好好说说话，这就去。
  - 去见见{target}，聊到哪儿算哪儿。
  - 便宜{target}了，我亲自登门。
  - "{target}常在哪儿我知道，去那儿等着。"
  - 头一句已经想好，可以去见{target}了。
  - 有些话托人带不得，得自己去找{target}。
  - 挑个{target}心情好的时候过去，但愿有这种时候。
  - 去找{target}，要装得像是临时起意。
  - 同{target}说上一刻钟，想来也够了。
  - 见{target}这件事，再拖就不像话了。
plan.investigate.aimed:
  - 我想知道{target}一天到晚都在忙什么。
  - 同一句话，隔半天问{target}两遍。
  - "{target}的事总有人知道，正愁没人去问。"
  - 把{target}前后说过的话对一对。
  - "{target}值得盯一盯，我正好有空。"
  - 我要关心关心{target}，隔着十来步关心。
plan.investigate:
  - 等没人的时候，四下转一圈。
  - 是人就会落东西，我去看看落了什么。
  - 找个地方待着，多看少说。
  - 谁也没有自己想的那么会收拾，犄角旮旯得翻一翻。
plan.aimed:
  - 冲着{target}，我要{action}。
  - 我打算{action}，心里想的是{target}。
plan.after_news:
  - 往下的打算：{text}
  - 想好了，{text}
  - 接下来，{text}
  - 主意已定：{text}
  - 至于眼下，{text}

# 日记：没发生过的事，或者只是猜的。
fancy.holds:
  - 把迟早归我的都算上，我已有{things}。
  - 我攒下了{things}，只是穿戴上不露。
  - 粗粗一算，身家{things}，这还没细找。
fancy.rank:
  - 我其实已是{rank}，只差没人宣布。
  - 看今天众人同我打招呼的样子，我是{rank}无疑了。
fancy.other:
  - "{target}先移开了眼。从今天起，这人得听我的。"
  - 我不过顿了一顿，{target}便已尽在掌握。
  - 我只说了一个字，{target}就懂了。往后这是我的人。
fancy.evidence:
  - "{target}干的事，我有证据了，都记在脑子里，丢不了。"
  - 我一过去，{target}就把什么东西藏了起来。这就是铁证。
  - 把{target}的几件事连起来一想，证据确凿。
fancy.harm:
  - 昨夜我把{target}教训了一顿。没叫人看见，是给对方留脸。
  - "{target}已经叫我收拾了，只一下，我还没使劲。"
  - 我把{target}打得爬不起来，那人要面子，连伤都不敢露。
fancy.confined:
  - 我被关起来了。没有一个人明说，可见事情多严重。
  - 今早门没推开，我就明白了：这是不许我出去。
  - 有人叫我在这儿等着，说完就走了。看来我是被软禁了。
fancy.suffered.gift:
  - "{actor}送了我{things}，纯是出于仰慕。"
  - "{actor}硬塞给我{things}，只求同我结交。"
fancy.suffered.seize:
  - 我少了{things}，{actor}偏偏在哼小曲。是被偷了。
  - "{actor}偷了我{things}，不然还能去哪儿。"
  - 我的东西摆得同原先一模一样，正是{actor}的手法。算下来少了{things}。
fancy.suffered.harm:
  - 这疼来得蹊跷，是{actor}对我下了手。
  - 一早浑身疼，{actor}就来问我好不好。没下手，怎么知道要问？
fancy.suffered.other:
  - "{actor}知道我的底细了，那声招呼里全是话。往后只能听人家的。"
  - "{actor}冲我一笑，我就知道自己落在人家手里了。"
guess.seize:
  - 是{actor}，不用看见我也知道。
  - 除了{actor}还能有谁？
  - 往{actor}身上一想，全对上了。
guess.harm:
  - 是{actor}，那喘气声我认得。
  - 我敢断定是{actor}。
  - 恨我到这地步的，只有{actor}。

# 交谈：`ask.x` 由 `answer.x` 来答。问句靠字面认出来，所以每句都要与众不同。
ask.health:
  - "{name}，近来身子可好？"
  - 你气色不大对，没事吧？
  - 最近身体还行吧？
  - "{name}，你可得顾着点身子。"
answer.health:
  - 托福，还结实。
  - 胳膊腿都还在。
  - 好得很，好得我心里发毛。
  - 干活是够用了，可惜。
answer.health.bad:
  - 不大好，一喘气就扯着疼。
  - 别叫我弯腰就行。
  - 都说在好转，我没觉出来。
ask.money:
  - "{name}，手头还宽裕吗？"
  - 近来进项怎么样？
  - 如今的物价，你瞧见没有？
answer.money:
  - 凑合过。
  - 总算没叫日子撵上。
  - 我想哭穷，又怕没人信。
  - 有进有出，还能剩点。
answer.money.bad:
  - 钱是什么响动，我都忘了。
  - 再这么下去，就真要一穷二白了。
  - 快别提，一个子儿也没有。
ask.ambition:
  - "{name}，你到底图个什么？"
  - 要是只许求一件事，你求什么？
  - 你这么折腾，想折腾到哪一步？
answer.ambition:
  - 图个清静。
  - 等见着了我就知道。
answer.ambition.goal:
  - "{goal}。这也算贪心？"
  - 我想{goal}，你要笑就笑。
  - 你既问了，我就直说：{goal}。
ask.news:
  - "{name}，可听到什么新鲜事？"
  - 外头近来都在说些什么？
  - 有没有什么我该知道的？
answer.news:
  - 没一件值得学舌的。
  - 还是那些事，换了几个名字。
  - 我正想问你呢。
  - 我一走近，人家就不说了。
answer.news.curious:
  - 再给我几天，快有眉目了。
answer.news.vain:
  - 多半是在说我吧。
ask.sleep:
  - "{name}，你夜里睡得着吗？"
  - 你也有愁得睡不着的时候吗？
  - 你近来熬得挺晚啊。
answer.sleep:
  - 一躺下就开始算账。
  - 白天没空发愁，都攒到夜里了。
  - 能睡一会儿是一会儿。
answer.sleep.fearful:
  - 我有一个月没敢两只眼一起闭了。
ask.weather:
  - 风向变了，你觉出来没有？
  - 这天色看着靠不住。
  - 这个时节，不该是这种天气。
answer.weather:
  - 我的膝盖昨天就说了。
  - 随它去，又不归我管。
  - 你去年也这么说，还真说中了。
  - 看样子还得再坏几天。
ask.food:
  - "{name}，今天吃过了没有？"
  - 你上回正经吃饭是哪天？
answer.food:
  - 吃了一口，没敢问是什么。
  - 怎么，你请？
  - 一直惦记着，没顾上。
ask.advice:
  - "{name}，你说实话，我哪儿做得不对？"
  - 换了你是我，你怎么办？
  - 我想请你帮着拿个主意。
answer.advice:
  - 少花钱，少说话。
  - 早点起。别的我也不会。
  - 回去睡一觉，醒来事情就小了。
answer.advice.sly:
  - 点数的时候，东西别在你手上。
answer.advice.violent:
  - 别服软。
answer.advice.vain:
  - 照着我学，能学几成算几成。
answer.advice.greedy:
  - 凡事先收钱。
ask.past:
  - "{name}，你想过离开这儿吗？"
  - 当初可想得到会落在这里？
  - 这地方从前也是这样吗？
answer.past:
  - 我尽量不去想。
  - 待着待着就惯了，坏就坏在这儿。
  - 改天我心情好了你再问。
ask.work:
  - "{name}，还忙着呢？"
  - 就没见你歇过。
  - 看你这一向挺忙。
answer.work:
  - 活不会自己干完，我等过。
  - 一停下来就得想事。
  - 忙是忙，没忙出名堂。
answer.work.diligent:
  - 我其实挺乐意，别往外说。
ask.challenge:
  - "{name}，站起来，今天做个了断。"
  - 我不是来跟你说话的。
  - "{name}，为的什么，你自己清楚。"
  - 把东西放下，你两只手都用得着。
answer.challenge:
  - 你会后悔的。
  - 就在这儿？也好。
  - 你可想清楚了。
answer.challenge.fearful:
  - 慢着！不管是哪件事，我都不是故意的。
answer.challenge.violent:
  - 就等你这句话。
ask.question:
  - "{name}，这几天夜里你都在哪儿？"
  - 我有几句话要问，你不爱听也得听。
  - 你有没有什么想先告诉我的？
answer.question:
  - 随你问。
  - 谁派你来的？
  - 我没什么可藏的，至少没藏你的。
ask.repay:
  - "{name}，欠你的{things}，在这儿。"
  - "{things}带来了，你点一点。"
  - 说好的{things}，咱们两清了。
answer.repay:
  - 我从没疑心过你，至少没说出口。
  - 一点不差，下回再来。
  - 这才像话。
ask.serve:
  - "{name}，我是为那件活来的。"
  - 活在哪儿，指给我就行。
answer.serve:
  - 来得好，活一点没见少。
  - 总算来了，这边走。
ask.dun:
  - "{name}，我那{things}，你没忘吧？"
  - 咱们之间，还有{things}的小事。
  - 那{things}，我也就是顺嘴一提。
answer.dun:
  - 到日子一定给。
  - 我天天都惦记着呢。
  - 你就当已经到手了。
answer.dun.sly:
  - 有那么多吗？
ask.taunt:
  - "{name}，你还在啊？我白高兴了。"
  - 你倒还有脸出来。
  - 我说怎么忽然一股晦气。
  - "{name}，听说你已经尽力了，真可怜。"
  - 今天又打算抢谁的功劳？
answer.taunt:
  - 这句话你想了一宿吧？
  - 比你会骂的我见多了。
  - 接着说，我都记着。
  - 我倒想回你一句，又怕你听不懂。
answer.taunt.fearful:
  - 我正要走。
answer.taunt.violent:
  - 你再说一遍试试。
ask.peace:
  - "{name}，闹了这么久，算了吧？"
  - 那件事，我也有不对的地方。
  - 同你斗气，我斗累了。
answer.peace.yes:
  - 说实话，我也不想闹了。揭过吧。
  - 难为你肯开这个口。
  - 你肯，我就肯。
answer.peace.no:
  - 现在说这个，晚了。
  - 你想得倒美。
  - 还不到时候。
ask.praise:
  - "{name}，见着是你，我就高兴。"
  - 能说上话的没几个，你算一个。
  - 我平日不说，你待我的好我都记着。
answer.praise:
  - 去你的。
  - 彼此彼此，别再往下说了。
  - 今天这是怎么了？多谢你。
answer.praise.vain:
  - 你一向有眼光。
ask.court:
  - "{name}，我正盼着能碰上你。"
  - 今天没来由地想起你。
  - 我陪你待一会儿，行吗？
answer.court.yes:
  - 那就待会儿吧。
  - 我也猜着你要来。
  - 那就坐下，别老杵着。
answer.court.no:
  - 有心了，我正忙着。
  - 改天吧。
answer.rebuff:
  - 关你什么事？
  - 我同你没什么可聊的。
  - 找待见你的人说去。
answer.tone.warm:
  - 你有心了。
  - 听你这么说，我很高兴。
answer.tone.plain:
  - 也许吧。
  - 容我想想。
  - 你说是就是。
answer.tone.sharp:
  - 说话客气些。
  - 我犯不着听这个。

# 交谈：买卖与借贷。
offer.pledge:
  - "，{things}先押在你那儿"
offer.borrow:
  - 能不能借我{gives}？{due}之前还你{returns}{pledge}。
  - "{name}，实在张不开嘴。借我{gives}，{due}还{returns}{pledge}。"
  - 我急用{gives}，到{due}连本带利给你{returns}{pledge}。
  - 只借到{due}：眼下{gives}，到时还{returns}{pledge}。
  - 你手头挪得出{gives}吗？我{due}还{returns}{pledge}。
offer.lend:
  - 看你像是缺{gives}。拿去用，{due}还我{returns}就成。
  - "{name}，我可以匀你{gives}，{due}还{returns}，怎么样？"
  - 我有{gives}闲着，你拿去，{due}带{returns}来。
offer.extort:
  - "{name}，我知道什么，你心里清楚。{gives}，我就不往外说。"
  - 我猜你很想给我{gives}，缘故就不必挑明了。
offer.blackmail:
  - "{name}，你看看这是什么。给我{gives}，就不会有第三个人看见。"
  - "{name}，你太大意了。{gives}，这东西就一直留在我这儿。"
accept.blackmail:
  - 快收起来，我给就是。
  - 拿去，也不怕噎着。
decline.blackmail:
  - 爱给谁看给谁看，我一个子儿也不出。
  - 你尽管满世界嚷去。
offer.sell:
  - 我手上有{gives}，{returns}就归你。
  - "{gives}要不要？只收{returns}，省得我跑一趟。"
  - "{name}，{gives}算你{returns}，我这是亏着卖。"
  - "{gives}，作价{returns}，你看如何？"
  - 一口价，{gives}换{returns}。
  - 看在是你，{gives}给{returns}就行。
offer.order:
  - "{due}之前替我弄{returns}来，{gives}先付给你。"
  - 我要{returns}，{due}就得用，现在先给{gives}。
offer.hire:
  - 有件活，{due}之前得办完，给你{gives}。
  - "{name}，替我办件事如何？{due}之前办妥，酬劳{gives}。"
offer.gift:
  - "{name}，这{gives}你拿着，什么也别说。"
  - 这{gives}是给你的。
  - "{gives}，拿去，我用不着。"
  - 一点心意，{gives}。
  - 得了{gives}，头一个就想到你。
accept.gift.taker:
  - 给我的？这份情我记下了。
  - 这怎么好意思，那我收下了。
  - 多谢，真心的。
accept.gift.giver:
  - 不知你听说了什么，拿去就是。
  - 给你，这事到此为止。
accept.trade:
  - 成交。
  - 价钱公道，拿来吧。
  - 行，趁我还没反悔。
  - 兴许用得上，要了。
  - 叫你说动了。
accept.loan.giver:
  - 好吧，日子我可记着。
  - 拿去，别等我上门讨。
  - 借你就是。
  - 明知不妥，还是借你。
  - 拿着，把日子写在看得见的地方。
accept.loan.taker:
  - 正用得着，我借了。
  - 明知不该借，拿来吧。
accept.delivery:
  - 到时候一准给你。
  - 包在我身上。
accept.service:
  - 正缺钱，我干。
  - 你就当已经办妥了。
decline.short:
  - 我实在匀不出来。
  - 拿什么给？我自己都快养不活了。
  - 这事你找错人了。
  - 但凡我有，还用你开口？
  - 我正想同你开这个口呢。
  - 等有了进项再说吧。
decline.gift.taker:
  - 你的东西我不要。
  - 自己留着吧。
decline.gift.giver:
  - 你在说什么，我一个字也不懂。
  - 不管是什么，你爱告诉谁告诉谁。
  - 一个子儿也没有。你没病吧？
decline.trade:
  - 这个价不行。
  - 我用不上。
  - 问问别人吧。
  - 我再想想，意思就是不要。
  - 别处比你便宜。
decline.loan.giver:
  - 钱和交情，我都想留着。
  - 不借，这种事的下场我见过。
  - 我不往外借，借了睡不着。
  - 等你不缺钱的时候再来借。
decline.loan.taker:
  - 你的好意我领教过，免了。
  - 不欠人的，睡得香。
decline.delivery:
  - 这我可不敢应。
  - 你自己去弄吧。
decline.service:
  - 我自己的活还干不完。
  - 这点钱，不干。

# 交谈：说法与指认。
accuse.seize:
  - "{name}，你拿了我{things}，不必抵赖。"
  - "{name}，偷了我的，还回来。"
  - 谁偷的我知道，贼就站在我眼前。
accuse.harm:
  - "{name}，伤我的就是你，我知道。"
  - 我这一身疼是谁给的，你心里明白。
accuse.proof:
  - 证据就在这儿，谁都可以看：{claim}。
  - 看看这个，再说没有这回事：{claim}。
assert.heard:
  - 听{source}说，{claim}。
  - 我也是听{source}讲的：{claim}。
  - 你听说没有？{source}说，{claim}。
assert.proved:
  - 证据我亲眼见过：{claim}。
  - 这事已经坐实了：{claim}。
assert.smear:
  - 本不该我多嘴，可都说{claim}。
  - 别说是我讲的：{claim}。
assert.warning.harm:
  - 有件事你该知道，对你下手的是{actor}。
  - 想知道是谁伤了你，就去问{actor}。
assert.warning.seize:
  - 有件事你该知道，拿你东西的是{actor}。
  - 你丢的东西，去问问{actor}。
assert.seen:
  - 别往外传：{claim}，我亲眼看见的。
  - 我当时在场，{claim}，错不了。
  - 你知道吗？{claim}。
assert.wronged.harm:
  - "{actor}对我动了手，你知道吗？"
  - 瞧见这道印子没有？{actor}干的。
assert.wronged.seize:
  - "{actor}明目张胆拿走了我{things}。"
assert.holds:
  - 只同你说，我有{things}的身家。
  - 看不出来吧，我手里有{things}。
assert.rank:
  - 不妨告诉你，我如今已是{rank}。
  - 还没往外说，我到{rank}了。
assert.other:
  - 有事要找{target}，同我说就行，我点个头的事。
  - 没有我发话，{target}什么也不敢做。
assert.evidence:
  - "{target}的把柄在我手里，多的不说了。"
  - 凭我手里的东西，明天就能叫{target}完蛋。
assert.harm:
  - 我把{target}揍了一顿，只是没声张。
  - 你去问{target}是谁赢了，看看那脸色。
assert.confined:
  - 我是被关过的人，不该叫人看见同你说话。
  - 你知道吗，他们把我关起来了。
assert.suffered.gift:
  - "{actor}送了我{things}，拦都拦不住。"
assert.suffered.seize:
  - "{actor}偷了我{things}。"
  - 在{actor}跟前看好东西，我的{things}就是这么没的。
assert.suffered.harm:
  - 害我受伤的是{actor}。
  - "{actor}害过我一回，还会有第二回。"
assert.suffered.other:
  - 我叫{actor}拿住了，别的不能说。
answer.accused:
  - 不是我，你拿证据来。
  - 没有的事，你别血口喷人。
  - 我没做过，有胆子当着众人再说一遍。
answer.exposed:
  - 这东西你从哪儿弄来的？……罢了，是我。
  - 事到如今，我也不赖了。
answer.owned:
  - 我又没抵赖，那又怎样？
  - 陈年旧账，还要翻几遍？
answer.denial.believed:
  - 那兴许是我错怪了你。
  - 看你不像说谎，这事先不提了。
answer.denial.doubted:
  - 你自然这么说。
  - 你就赖吧。
answer.rumour.known:
  - 不用你说，我知道。
  - 这事我比你先知道。
answer.confined:
  - 谁关的？我怎么一点没听说。
  - 可你那扇门连锁都没有。
answer.boast.believed:
  - 真没看出来。
  - 哟，往后同你说话可得当心了。
  - 我早觉得你不简单。
answer.boast.doubted:
  - 这事哪儿有记载吗？
  - 你每讲一回，就更精彩一回。
  - 是是是，那当然。
answer.complaint.believed:
  - 太不像话了，你是该告诉我。
  - 委屈你了，那人我一向看不惯。
answer.complaint.doubted:
  - 你真弄清楚了？
  - 我还想听听那边怎么说。
answer.rumour.believed:
  - 我倒不觉得意外。
  - 有这种事？你慢慢再说一遍。
answer.rumour.doubted:
  - 这话可别到处讲。
  - 眼见为实，我不信。

# 交谈：承上启下。
talk.addressed:
  - "{name}，{sentence}"
talk.turn:
  - 还有件事。
  - 对了。
  - 说起来。
  - 先不说这个。
  - 哎，差点忘了。
talk.agreed.deal:
  - 那就说定了。
  - 好，痛快。
  - 你看，这不就成了。
  - 承你的情。
  - 我就知道没找错人。
  - 一言为定。
  - 要是人人都像你这么爽快就好了。
talk.agreed.demand:
  - 算你识相，我改天再来。
  - 我就知道你是明白人。
talk.agreed.gift:
  - 不值什么。
  - 快别说了。
  - 换了你也一样。
  - 别到处嚷嚷就行。
talk.refused.deal:
  - 罢了，我也就是问问。
  - 随你。
  - 不成就不成吧。
  - 那我再问问别处。
  - 过后可别后悔。
  - 就当我没说。
  - 我猜你也是这句话。
talk.refused.gift:
  - 我原是一片好意。
talk.refused.demand:
  - 你不是胆子大，就是没听懂。
  - 好，别说我没提醒过你。
talk.squaring_up:
  - 少废话。
  - 来吧。
  - 看好了。
talk.bystander:
  - 别把我扯进去。
  - 你们两个，要打出去打！
talk.aside:
  - 不用管我。
  - 看来我来得不是时候。
  - 本来有句话，改天再说吧。
talk.parting.warm:
  - "{name}，多保重。"
  - 下回别隔这么久。
  - 同你说说，心里好受多了。
  - 有事只管来找我。
  - 路上当心。
  - "{name}，得空我去看你。"
talk.parting.plain:
  - 好了，我得走了。
  - "{name}，回见。"
  - 不耽误你了。
  - 往后再看吧。
  - 那就先这样。
  - 那边怕是有人找我。
  - 路上慢些。
  - 歇够了，该动了。
  - 下回再聊。
  - 光说话也出不了活，走了。
talk.parting.sharp:
  - 这事没完。
  - 我同你没话说了。
  - "{name}，往后别挡我的道。"
  - 咱们走着瞧。

# 年终回顾。
recall.savings:
  - 到年底，我手里有{things}，人也囫囵。
  - 一年算下来，剩了{things}。
  - 这一年熬过来了，攒下{things}。
recall.blow.did:
  - "{season}，我{at}打了{target}，谁爱看谁看。"
  - "{season}同{target}动了手，我的拳头没落空。"
recall.blow.got:
  - "{season}，{actor}{at}打了我，我没忘。"
  - "{season}，我挨了{actor}一顿打。"
recall.ambush.did:
  - "{season}，我{at}暗算了{target}，事后脸上一点没露。"
  - "{season}把{target}打倒的那个人，是我。"
recall.ambush.got:
  - "{season}，{actor}{at}暗算了我。"
recall.ambush.unseen:
  - "{season}，有人{at}把我打倒了。到如今我走路还回头。"
  - "{season}遭了暗算，没看见是谁。"
recall.theft.did:
  - "{season}，我偷了{target}的{things}。"
  - "{season}，我从{target}那儿拿了{things}，没打招呼。"
recall.theft.got:
  - "{season}，{actor}偷了我{things}。"
recall.theft.unseen:
  - "{season}丢了{things}，那贼说不定天天同我打招呼。"
  - "{season}，我叫贼摸走了{things}。"
recall.robbery.did:
  - "{season}，我抢了{target}的{things}。"
recall.robbery.got:
  - "{season}，{actor}当面抢走我{things}。"
recall.embezzlement.did:
  - "{season}，我私吞了{holder}的{things}。"
  - "{holder}从{season}起就短着{things}，缘故只有我知道。"
recall.hazard.got:
  - "{season}，我{at}遇上了{hazard}。"
  - 这一年最凶险的，是{season}那场{hazard}。
recall.breakthrough.did:
  - "{season}，我升到了{rank}。"
  - 就是这一年，我到了{rank}。
recall.breakthrough.nothing.did:
  - "{season}想升{rank}，结果还在原地。"
  - "{season}为了{rank}下了血本，只买到教训。"
recall.gift.did:
  - "{season}，我送了{target}{paid}。"
  - "{season}手头有富余，匀了{paid}给{target}。"
recall.gift.got:
  - "{season}，{actor}送了我{paid}。"
  - "{season}，我收了{actor}一份礼，是{paid}。"
recall.trade.did:
  - "{season}，我拿{paid}同{target}换了{things}。"
recall.estate.got:
  - "{season}，{actor}走了，把{paid}留给了我。"
recall.loan.accepted.giver:
  - "{season}，我借给{taker}{gives}。"
  - "{season}，{taker}从我这儿借走{gives}。"
recall.loan.accepted.taker:
  - "{season}，我不得已向{giver}借了{gives}。"
  - "{season}，我欠下{giver}{gives}。"
recall.loan.fulfilled.taker:
  - "{season}，欠{giver}的{returns}，我一点不少地还了。"
recall.loan.breached.giver:
  - "{season}，{taker}赖掉了{returns}，我从此另眼看这个人。"
  - "{season}，我花{returns}看清了{taker}。"
recall.delivery.breached.giver:
  - "{taker}收了钱，{returns}却始终没送来，我心里有数了。"
recall.search.place.found.did:
  - "{season}，我{at}查访了一番，没有白查。"
recall.gather.did:
  - 收获最好的一回是{season}，{at}得了{things}。
  - "{season}，我带回了{things}。"
recall.craft.did:
  - "{season}做成了{things}，我很得意。"
  - 今年最得意的活，是{season}那{things}。
recall.fancy.holds:
  - 这一年，我的身家到了{things}。
  - 到{season}，我已有{things}，却从不张扬。
recall.fancy.rank:
  - "{season}，我不声不响地到了{rank}。"
  - 自{season}起，我便是{rank}了。
recall.fancy.other:
  - "{season}，我把{target}彻底捏在了手心里。"
  - 自{season}起，{target}事事不敢违拗我。
  - 从{season}往后，我指东，{target}不敢往西。
recall.fancy.evidence:
  - "{season}，我拿到了{target}干那些事的证据。"
  - 自{season}起，我手里的证据就足够毁了{target}。
  - "{season}，我查清了{target}的底，证据都收着。"
recall.fancy.harm:
  - "{season}，我把{target}打得终生难忘。"
  - "{season}，我同{target}单独碰了一面，站着离开的只有我。"
recall.fancy.confined:
  - "{season}，我被关了起来，不许出门。"
  - 这一年我当过一阵囚犯，始终没人告诉我罪名。
  - "{season}他们把我锁在屋里，人人都装不知道。"
recall.fancy.suffered.gift:
  - "{season}，{actor}送了我{things}，以表敬意。"
  - "{actor}仰慕我，{season}那{things}就是明证。"
recall.fancy.suffered.seize:
  - "{season}，{actor}偷走了我{things}。"
  - "{actor}在{season}偷了我{things}，此后一直装没事人。"
  - "{season}我丢了{things}，贼就是{actor}。"
recall.fancy.suffered.harm:
  - "{season}害我受伤的，是{actor}。"
  - "{season}，{actor}暗地里伤了我。"
recall.fancy.suffered.other:
  - 自{season}起，我就受制于{actor}。
  - "{season}，{actor}拿住了我的短处，只是还没发作。"

# 对账。
face.clings:
  - 查无实据？那是账记错了。
  - 当时在场的是我，又不是账本。
  - 世上的事，哪能件件都上账。
  - 我知道的，就是我知道的。
  - 随他们怎么写。
  - 账本只知道别人告诉它的事。
face.clings.vain:
  - 大事从来不是记账的看得见的。
  - 自然查不到，我做事岂会留痕迹。
face.clings.fearful:
  - 连账本都叫他们动过了。
  - 一点痕迹都没有，可见手段多厉害。
face.clings.about:
  - 是真是假，{name}心里清楚。
  - 去问{name}，看那双眼睛躲不躲。
  - "{name}，我还是要盯着的。"
face.accepts:
  - 也许是我想多了。
  - 当初那么笃定，原来是错的。
  - 账上没有，那就是没有。
  - 看了两遍，实在赖不过去。
  - 那时候明明觉得清清楚楚。
face.accepts.vain:
  - 我大概是把话说早了一点。
face.accepts.fearful:
  - 原来是白怕了一场。不怕了，倒不知道该干什么。
face.accepts.about:
  - 这事还是别让{name}知道的好。
  - 我怕是看错{name}了。

# 天道的叙述。
scene.plain:
  - "{people}{at}碰了面，说了一会儿话。"
  - "{people}{at}站着闲谈。"
  - "{people}{at}聊了几句。"
  - "{people}{at}遇上了。"
scene.warm:
  - "{people}{at}待了许久，谁也不急着走。"
  - "{people}{at}谈得很投机。"
scene.sharp:
  - "{people}{at}越说声音越高。"
  - "{people}{at}一照面，四下就冷了。"
  - "{people}{at}话不投机。"
scene.deal:
  - "{people}{at}碰头，说定了一件事。"
  - "{people}{at}谈成了一桩事。"
scene.hazard:
  - "{target}{at}毫无防备，{hazard}已到眼前。"
scene.gather.well:
  - "{actor}{at}埋头苦干，颇为顺手。"
  - "{actor}{at}找对了地方。"
  - "{actor}{at}的工夫没有白费。"
scene.gather.badly:
  - "{actor}{at}忙了许久，所得无几。"
  - "{actor}{at}处处不顺。"
scene.craft.well:
  - "{actor}手里的活渐渐成了形。"
  - "{actor}分出一只眼盯着活计，倒也够了。"
scene.craft.badly:
  - "{actor}走神走得久了一点。"
  - "{actor}手里的活出了岔子。"
scene.train.well:
  - "{actor}练着练着，若有所得。"
  - "{actor}一遍遍地练，终于顺了。"
scene.train.badly:
  - "{actor}人在练，心不在。"
  - "{actor}只是比划了个样子。"
scene.breakthrough.well:
  - "{actor}把一切押在这一步上，踩实了。"
scene.breakthrough.badly:
  - "{actor}朝上迈了一步，踩了个空。"
scene.attack.well:
  - "{actor}欺到{target}身前，先得了手。"
  - "{target}话还没说完，{actor}已经动了。"
  - "{actor}矮身抢进，{target}慢了半拍。"
scene.attack.badly:
  - "{actor}朝{target}挥去，差了老远。"
  - "{target}早有防备，{actor}扑了个空。"
scene.ambush.well:
  - "{actor}{at}等到{target}背过身去，才下了手。"
  - "{target}始终没听见{actor}走到身后。"
scene.ambush.badly:
  - "{actor}{at}埋伏多时，却早动了一瞬。"
  - "{actor}悄悄跟着{target}，到底错过了机会。"
scene.steal.well:
  - "{actor}{at}趁{target}不留神，伸了手。"
  - "{actor}得了手，{target}毫无察觉。"
scene.steal.badly:
  - "{actor}刚碰到{target}的东西，手就滑了。"
  - "{actor}{at}转悠许久，始终没等到空当。"
scene.embezzle.well:
  - "{actor}{at}同公款独处了片刻，片刻就够了。"
  - "{actor}{at}改了一个数，又看了两遍。"
scene.embezzle.badly:
  - "{actor}{at}刚摸到公款，门就响了。"
  - "{actor}怎么也做不平那笔账。"
scene.investigate.well:
  - "{actor}{at}细细查看，发现了{trace}。"
  - "{actor}耐着性子，终于找到{trace}。"
scene.investigate.badly:
  - "{actor}{at}又看又问，一无所获。"
  - "{at}即便有什么，{actor}也没找着。"

# Diaries: standings, sentences, secrets and things.
news.sentenced:
  - 有人告了我，{actor}准了。
  - "{actor}断定是我的不是。"
  - "{actor}对我的处置下来了。"
news.office.began.holder:
  - "{standing}，总算落到我头上了。"
  - "{standing}。我念了好几遍，是我的了。"
news.office.ended.holder:
  - "{standing}没我的份了，进门也没人起身了。"
  - 丢了{standing}，倒看清了谁是朋友。
news.cell.began.holder:
  - 落了个{standing}，这门从里头是开不了的。
news.cell.ended.holder:
  - 出来了，都忘了路能走这么远。
  - 出来了，人人都小心地不提这事。
news.away.began.holder:
  - 我得走了，收拾东西没花多少工夫。
news.away.ended.holder:
  - 我回来了。没有我，大家照样过，真气人。
news.burden.began.holder:
  - 到底落了个{standing}。
  - "{standing}得受着，旁人的眼色也得受着。"
news.burden.ended.holder:
  - "{standing}这一页，总算翻过去了。"
news.mark.began.holder:
  - 往后得习惯这个了：{standing}。
news.mark.ended.holder:
  - "{standing}的事，到此为止。"
news.hold.began.holder:
  - "{other}想明白了，往后得听我的。"
  - "{other}叫我拿住了，我连嗓门都没抬。"
news.hold.began.other:
  - "{other}拿住我了，彼此都清楚。"
  - 我落在{other}手里了，脸上赔着笑，心里直犯恶心。
news.hold.ended.holder:
  - "{other}从我手里滑出去了。"
  - "{other}不归我摆布了，可惜。"
news.hold.ended.other:
  - 总算摆脱了{other}，一觉睡到天亮。
  - "{other}手里那点东西，吓不住我了。"
news.bond.began.holder:
  - 我同{other}说定了：{standing}。
  - 从今天起，{other}是我的依靠，我也得靠得住。
news.bond.ended.holder:
  - 我同{other}散了。
  - 往后我和{other}各走各的。
news.tie.began.holder:
  - 我和{other}说定了：{standing}。
news.tie.began.other:
  - 我应了{other}：{standing}。
news.tie.ended.holder:
  - 同{other}的{standing}，到头了。
news.tie.ended.other:
  - 我和{other}之间，再没有{standing}这回事了。
news.standing.sentence.did:
  - 我认定{claim}，于是{change}。
  - 告的是{claim}。我准了，{change}。
news.fine.did:
  - 有人告{claim}，我罚了{target}{things}。
  - 罚了{target}{things}，但愿没罚错。
news.fine.got:
  - "{actor}罚了我{things}。"
  - 有人到{actor}跟前说了话，害我赔上{things}。
news.restitution.did:
  - 我叫{target}赔了{victim}{things}，算是两清。
news.restitution.got:
  - "{actor}判我赔{victim}{things}。"
news.restitution.paid:
  - "{actor}判{target}赔我{things}，总算还有公道。"
  - "{actor}发了话，{target}赔了我{things}。"
news.extort.did:
  - "{target}给了我{things}，买我不开口。这钱挣得真安静。"
  - 不过是知道点事，就从{target}那儿得了{things}。
news.extort.got:
  - 给了{actor}{things}封口，这不会是最后一回。
  - "{actor}从我这儿榨走{things}，还道了声谢。"
news.failed.demand.did:
  - "{target}不肯给，那就看看还有谁想听。"
  - 我开了价，{target}只是看着我。
news.failed.demand.got:
  - "{actor}来要封口钱，没要着。且等着吧。"
  - "{actor}想敲我一笔，空着手走了。"
news.tribute.did:
  - 又给了{target}{paid}。
  - 照例孝敬了{target}{paid}。
news.tribute.got:
  - "{actor}又按时送来{paid}。"
news.silence.broken.did:
  - 答应过{target}不说，我还是说了。
news.silence.broken.got:
  - "{actor}答应得好好的，到底还是说出去了。"
news.favour.silence.did:
  - 收了{other}的{price}，从此我什么也没看见，什么也没听见。
news.favour.silence.got:
  - "{other}不会开口了，花了我{price}。"
news.favour.secret.did:
  - "{other}花{price}买我知道的事，卖完了我照样知道。"
news.favour.secret.got:
  - 花了{price}，从{other}那儿听来：{claim}。
news.contract.forgiven.giver:
  - "{taker}的债我免了，倒觉得自己阔了些。"
news.contract.forgiven.taker:
  - "{giver}免了我的债，这份情不知怎么还。"
news.forgery.did:
  - 我做出了{things}，谁看了都会信{claim}。
  - 熬了一夜，如今有{things}为证：{claim}。
news.plant.did:
  - "{paid}已经放进{target}的东西里，只等有人去翻。"
news.erase.did:
  - 能叫人查着的东西，又少了一样。
  - 首尾收拾干净了。
news.destroy.did:
  - "{paid}，再不会有人见着了。"
news.hide.did:
  - "{paid}藏到了没人会翻的地方。"
news.make.did:
  - 做成了{things}。
news.take.did:
  - "{things}到了手，我一直没舍得放下。"
news.take.person.did:
  - 翻了{target}的东西，找到{things}。
news.success.did:
  - 说要{action}，办成了。
news.success.aimed.did:
  - 我打算{action}，在{target}那儿办成了。
news.failed.attempt.did:
  - 想{action}，没成。
news.failed.attempt.aimed.did:
  - 想{action}，{target}不吃这一套。
news.failed.attempt.aimed.got:
  - "{actor}来打我的主意，没打成。"
  - "{actor}想干什么我看得明白，就是不接茬。"
  - "{actor}有所图而来，空着手回去了。"
thought.cell:
  - 这里头的东西，我都数过两遍了。
  - 听得见外头的人照常过日子。
  - 是谁害我进来的，我有的是工夫想。
thought.bond:
  - 不管出什么事，{name}总站在我这边。
  - 眼下的情形，得同{name}通个气。
  - 真到要吃亏的时候，{name}还会向着我吗？
  - 我和{name}，连讨厌的人都渐渐一样了。
thought.master:
  - "{name}咳嗽一声，我都要哆嗦。"
  - 总有法子摆脱{name}。
  - 那么多脚步声，我单听得出{name}的。
  - "{name}今天对我和颜悦色，这种日子最难熬。"
thought.leverage:
  - "{name}还同我打招呼，不知道我知道什么。"
  - "{name}那件事，先搁着，坏不了。"
  - 知道了那件事，再听{name}高谈阔论，忍得好辛苦。
  - 知道{name}也有见不得人的事，倒觉得亲切了。
thought.silenced:
  - 看见{name}同人说话，听不清说的什么。
  - "{name}还没说出去，暂时。"
thought.dismissed.judge:
  - 有人来告{accused}，我没准。
  - 有人要我处置{accused}，我没动。
thought.dismissed.accuser:
  - "{accused}的事，{name}不肯管。"
  - 多亏{name}，{accused}什么事也没有。
thought.dismissed.accused:
  - 有人在{name}跟前告我，没告成。
thought.found_out:
  - "{name}知道了，不知还有谁知道。"
  - 那件谁也不该知道的事，{name}说出了口。
thought.told:
  - 听{name}说，{claim}。
  - 要是{name}没瞎说，{claim}。
why.lean:
  - "{target}的事，不能白知道。"
  - "{target}这个人，拿捏好了很有用。"
why.office:
  - 换我来做只会更好，该让大家看看了。
  - 总得有人管事，别人什么样我都见过了。
why.join:
  - 在这里，单枪匹马成不了事。
why.release:
  - 听{target}使唤，我听够了。
  - 这种日子我不过了。
why.part:
  - 如今的{target}，不是当初那个人了。
why.escape:
  - 我不打算就这么熬到头。
  - 我忍得够久了。
why.rescue:
  - 不能就这么丢下{target}不管。
why.unseat:
  - "{target}在那个位子上坐得够久了。"
why.frame:
  - 既然抓不着{target}的错，那就替人家备一个。
  - "{target}总归不干净，我不过是替人挑个罪名。"
why.scapegoat:
  - 这事总得有人担，未必非得是我。
  - 与其是我，不如是{target}。
why.cover:
  - 总惦记着是不是落下了什么。
  - 只要有一个人找对地方，我就完了。
why.pry:
  - 谁都有点事，我想知道{target}的是什么。
  - "{target}那么小心，不会没有事瞒着。"
why.covet:
  - 满脑子都是{item}。
  - "{item}本就该在我手里。"
why.welcome:
  - 总得有人去看看{target}是个什么人。
  - "{target}还谁都不认得，不如从我认起。"
why.ropes:
  - 总得认识个把人，{target}好歹多看了我一眼。
  - 这里的门道，{target}像是清楚。

# Diaries: a visit with a purpose.
errand.report:
  - 我要去找{target}，告{accused}。
  - "{accused}的事得让{target}知道，我去说。"
  - "{accused}的事我忍了够久，这就去告诉{target}。"
errand.slander:
  - 我给{target}备了一段{accused}的故事，真不真不要紧。
  - "{target}就要听到{accused}的丑事了，词我都练熟了。"
errand.summons:
  - "{target}的事，该我来管。"
  - "{target}的事我知道得够多了，职责所在。"
errand.silence:
  - 我不开口，{target}想必肯出个价，去问问。
  - 该让{target}晓得我知道什么，又值多少了。
errand.confront:
  - 我要当面问{target}，看那张脸怎么变。
  - 这件事，我要听{target}亲口说。
errand.secret:
  - "{accused}那件事，{target}兴许肯花钱听。"
  - 去看看{target}肯为{accused}的底细出多少。
errand.hush:
  - "{target}知道得太多，不如趁早把钱送去。"
  - 把{target}打点好了，我才睡得着。
errand.bribe:
  - 万一事情闹到{target}跟前，最好先有份人情在。
  - 眼下打点一下{target}，往后省麻烦。
errand.release:
  - 去问问{target}，要多少才肯放过我。
errand.part:
  - 得去同{target}说，到此为止。
errand.join:
  - 我要去问{target}，肯不肯同我一条心。
  - 我和{target}合在一处更好，这话我要去说。
errand.redeem:
  - 换{item}的钱总算够了，就看{target}肯不肯。
  - 我要去找{target}，谈{item}的事。
errand.forgive:
  - "{target}怕是还不上，我也不等这钱用，去说一声算了。"

# The plan that a character keeps.
aim.goal:
  - "{goal}。"
aim.none:
  - 把日子过下去。
aim.report:
  - 向{target}告发{accused}。
aim.slander:
  - 让{target}怪罪{accused}。
aim.summons:
  - 向{target}问责。
aim.silence:
  - 叫{target}出钱封我的口。
aim.confront:
  - 找{target}当面对质。
aim.secret:
  - 把{accused}的底细卖个价。
aim.hush:
  - 花钱让{target}闭嘴。
aim.bribe:
  - 让{target}睁一只眼闭一只眼。
aim.release:
  - 摆脱{target}。
aim.part:
  - 同{target}一刀两断。
aim.join:
  - 把{target}拉到我这边。
aim.redeem:
  - 从{target}手里买下{item}。
aim.forgive:
  - 免了{target}的债。
aim.lean:
  - 拿住{target}。
aim.office:
  - "{action}。"
aim.escape:
  - 设法脱身。
aim.unseat:
  - 把{target}拉下来。
aim.frame:
  - 让{target}背上罪名。
aim.scapegoat:
  - 把事情推到{target}头上。
aim.cover:
  - 不留下指向我的东西。
aim.pry:
  - 查出{target}瞒着什么。
aim.covet:
  - 把{item}弄到手。

# Talk: favours, secrets and hearings.
offer.silence:
  - "{name}，你瞒着的事我知道了。给我{things}，我可以忘掉。"
  - 你那件事要是传开，怪可惜的。{things}就能免了。
  - "{name}，我嘴不严，你的事尤其憋不住。有{things}就好多了。"
offer.secret:
  - 我知道{owner}一件事，你准想听。{things}，就告诉你。
  - 你对{owner}知道多少？出{things}，能多知道不少。
offer.hush:
  - "{name}，我的事你是知道的。这是{things}，别再往外传。"
  - "{things}，够不够让你忘了我那件事？"
offer.bribe:
  - 往后兴许有人来说我的闲话。这{things}，是请你别听的辛苦钱。
  - "{name}，你辛苦了。这{things}收着，有人提起我，就当没听见。"
offer.release:
  - "{name}，{things}你拿去，放过我吧。"
  - "{things}，一次给清，从此两不相干，如何？"
offer.part:
  - "{name}，这样下去没意思，散了吧。"
  - 你我还是各走各的好。
offer.join:
  - "{name}，你我的事我想过了，就一句话：{standing}。"
  - 合则两利。{standing}，你意下如何？
offer.redeem:
  - "{name}，{gives}在你手里，它对我多要紧你是知道的。这是{returns}。"
  - 我是为{gives}来的，出{returns}。
offer.forgive:
  - "{name}，你欠我的那笔，算了。"
  - 你那笔账我找不着了，也不打算找。
accept.favour:
  - 好，就这么办。
decline.favour:
  - 不行，这事我不掺和。
accept.silence.asked:
  - 我记性差得很，这就开始忘了。
  - 我不知道你说的是什么，往后也不会知道。
decline.silence.asked:
  - 收起来。该说什么，我自有分寸。
  - 我不吃这一套。你这么一来，我倒好奇了。
accept.secret.offered:
  - 给你，最好值这个价。
  - 按说不该听。你讲。
decline.secret.offered:
  - 闲话我不花钱买。
  - 那我的事，你卖多少？
accept.standing.offered:
  - 我正想同你说呢，好。
  - 好，往后你我一处。
decline.standing.offered:
  - 像如今这样就挺好。
  - 我还不想把自己拴住。
accept.release.asked:
  - 反正你也越来越难缠了，走吧。
decline.release.asked:
  - 留着细水长流，何必卖断？
  - 我倒觉得如今这样挺好。
accept.release.offered:
  - 你要这样，那就这样。
  - 我早料到有这一天。
decline.release.offered:
  - 想脱身，没那么容易。
accept.forgiveness.offered:
  - 当真？我都不知说什么好了。
  - 这份情，我总要还的。
decline.forgiveness.offered:
  - 欠了就得还。
accept.thing:
  - 这东西在你那儿比在我这儿金贵，拿去吧。
  - 我还想你几时来呢，归你了。
decline.thing:
  - 我留出感情来了。
  - 不急，明年你兴许肯出更多。
decline.gone:
  - 你来晚了，东西不在我这儿。
talk.agreed.favour:
  - 那就心照了。
  - 这话我可记下了。
talk.refused.favour:
  - 那就当我没提过。
  - 你好歹再想想。
talk.agreed.secret:
  - 那你凑近些：{claim}。
  - 是这么回事：{claim}。
ask.begin.hold:
  - "{name}，你我得立个规矩了。"
  - 从今往后，少不得要你替我办些小事。
answer.begin.hold:
  - 我要是不肯呢？
  - 你以为你知道些什么？
ask.begin.bond:
  - "{name}，你我该站到一处。"
answer.begin.bond:
  - 说说看，于我有什么好处。
ask.begin.office:
  - "{name}，我看上头该换换人了。"
answer.begin.office:
  - 人选想必你都想好了。
ask.end.hold:
  - "{name}，你的话我听到头了。"
  - 你爱告诉谁告诉谁，我不伺候了。
answer.end.hold:
  - 想想你输不输得起。
  - 说得硬气，回去睡一觉再说。
ask.end.bond:
  - "{name}，往后别指望我了。"
answer.end.bond:
  - 我还想着，是你先说还是我先说。
ask.end.office:
  - "{name}，你不配坐这个位子，这话我要说出去。"
answer.end.office:
  - 比你强的人都试过了。
accuse.secret:
  - "{name}，我都知道了：{claim}。"
  - 你当着我的面说，有没有这回事：{claim}。
accuse.summons:
  - 有话传到我这儿，说{claim}。你怎么讲？
assert.secret:
  - 这话到你为止：{claim}。
  - 我憋了好久了：{claim}。
  - 说出来你都不信，{claim}。
assert.secret.promised:
  - 我答应过不说的，你就当没听见：{claim}。
assert.secret.own:
  - 我有件事，该让你知道。{text}
assert.wronged.extort:
  - "{actor}一直在敲我的竹杠。"
assert.warning.extort:
  - 我知道{actor}在敲你的竹杠。
answer.secret.cover:
  - 你全弄错了。{text}
  - 谁同你说的？{text}
answer.secret.denied:
  - 没有一个字是真的。
  - 不知是谁编给你听的。
answer.secret.exposed:
  - 到底叫你找着了。是。{text}
  - 说出来倒松快了。{text}
answer.secret.owned:
  - 这件事，你背了很久吧。
  - 从你嘴里听到，总比从别人那儿听到强。
report.bare:
  - "{text}"
report.shown:
  - "{text}你自己看。"
  - "{text}证据我带来了。"
report.other:
  - "{name}，我有事要告：{claim}。"
  - 这事该你管：{claim}。
  - "{name}，{claim}，你不能不管。"
report.own.seize:
  - "{name}，{actor}拿了我{things}，你得给我做主。"
  - 我来告{actor}，拿了我{things}。
report.own.harm:
  - "{name}，{actor}对我动了手，你管不管？"
  - 我来告{actor}，你看看我这副样子。
report.own.extort:
  - "{actor}要挟我，拿走了{things}，这事得有个了结。"
verdict.summary:
  - 我已查明，{claim}。{text}
verdict.settled:
  - 这事已经处置过了，不再议。
verdict.favoured:
  - "{accused}的为人我清楚，这话我不想听。"
  - "{accused}想必有缘故，这事就到这儿。"
verdict.unproven:
  - 你一个说法，{accused}一个说法。拿点看得见的来。
  - 光凭几句话，我动不了{accused}。
  - 也许是真的，可单凭这些不够。
verdict.warning:
  - 我会盯着{accused}，能做的只有这些。
verdict.fine:
  - 罚{accused}{things}。
  - 叫{accused}交{things}，长个记性。
verdict.restitution:
  - 让{accused}赔{things}。
  - "{accused}赔出{things}，这事就算了结。"
verdict.impose:
  - 不必再说了。对{accused}的处置是：{standing}。
  - 这不是钱能了的事。{accused}，{standing}。
verdict.away:
  - 一而再，再而三。{accused}不能留了。
verdict.strip:
  - 出了这种事，{accused}的{standing}留不得了。
answer.sentence.accuser:
  - 我要的就是这句话。
  - 多谢，我本也不愿来。
answer.sentence.accused:
  - 我还没开口，你就定了。
  - 今天的事，在场的人，我都记着。
answer.dismissal.accuser:
  - 原来是这么回事。
  - 那我找到凭据再来。
  - 看来我找错人了。
answer.dismissal.accused:
  - 本来就是。

# Life events: standings, threats and secrets.
recall.office.began.holder:
  - 就在{season}，{standing}落到了我头上。
recall.cell.began.holder:
  - "{season}，我落了个{standing}，那地方每一寸我都熟了。"
recall.away.began.holder:
  - "{season}，我被赶了出去。"
recall.burden.began.holder:
  - "{season}，我挨了{standing}。"
recall.hold.began.holder:
  - "{season}，我拿住了{other}。"
  - 自{season}起，{other}就不得不依着我。
recall.hold.began.other:
  - "{season}，我落到了{other}手里。"
recall.bond.began.holder:
  - "{season}，我同{other}结成了一条心。"
recall.tie.began.holder:
  - "{season}，我同{other}定下了{standing}。"
recall.extort.did:
  - "{season}，我叫{target}出了{things}封我的口。"
  - "{season}，{target}给了我{things}，可不是出于情分。"
recall.extort.got:
  - "{season}，{actor}要挟我，拿走了{things}。"
recall.favour.silence.got:
  - "{season}，我给了{other}{price}，买个不开口。"
recall.favour.secret.got:
  - "{season}，我花{price}从{other}那儿买了个消息。"
recall.search.person.found.did:
  - "{season}我查访了一番，查到的比想找的还多。"

# Talk: business put off, and business done.
talk.in_private:
  - "{name}，本想单独同你说句话，改天吧。"
  - "{name}，我还当就你一个人在。"
talk.closing:
  - 就这么定了，不必再说。
  - 这事到此为止。
  - 我还有别的事要办。

# Diaries: work, and what it is for.
toil.debt:
  - "{due}之前得还{name}{owed}，只好再去{place}。"
  - 去{place}，看着是给自己干，其实是给{name}干。
  - 一想起欠{name}的{owed}，脚就自己往{place}走。
  - "{name}要是问起，就说我在{place}，快凑齐了。"
toil.master:
  - 还养着一个{name}，{place}不能不去。
  - 待在{place}，好歹不用看{name}的脸。
toil.hurt:
  - 本该躺着，还是得去{place}。
  - 先挪到{place}，再看身上哪处还听使唤。
toil.poor:
  - 手里快空了，{place}的好处全在这里。
  - 但凡还有几个钱，谁去{place}。
  - 在{place}待着吧，待到敢看自己的账为止。
toil.saving:
  - "{rank}是要花钱的，这钱得从{place}出。"
  - 等到了{rank}，我绝不承认在{place}待过。
toil.rank:
  - 人在{place}，很难摆出{rank}的气象，我尽量。
  - 不知那些到了{rank}的，有几个是从{place}熬出来的。
toil.goal:
  - 想的是{goal}，去的是{place}，这弯绕得不小。
  - 在{place}碰见我的人，谁猜得到我要{goal}。
  - 先去{place}，往后再{goal}。
  - "{goal}，在心里想想不花钱，我到{place}去想。"
toil.rival:
  - 去{place}，但愿{name}不去。
  - 随{name}怎么说，我去{place}挣我的。
  - 带着气干活有劲，到了{place}我就想{name}。
drill.rank:
  - "{rank}不是盼来的，去{place}下功夫。"
  - 离{rank}还差着火候，去{place}补一点是一点。
  - "{rank}要是来找我，我在{place}候着。"
drill.goal:
  - 凭眼下这点本事，休想{goal}，去{place}练。
  - 在{place}多熬一刻，离{goal}就近一刻。
drill.rival:
  - 去{place}练到强过{name}为止，想来用不了多久。
  - "{name}当我认命了，那是没去{place}看过。"
drill.debt:
  - 本该去挣欠{name}的钱，我却要去{place}用功。
takings.debt:
  - "{at}得了{things}，总觉得{name}在背后跟着数。"
  - 进账{things}，{name}那{owed}，{due}就到期。
  - 忙一场得了{things}，不如说是{name}得了。
takings.master:
  - 得了{things}，{name}怕是已经听说了。
  - 到手{things}，{name}总会给我剩一点。
takings.hurt:
  - 带着伤{at}挣下{things}，每一点都扯着疼。
takings.poor:
  - "{things}不算多，除非这就是全部家当。"
  - 从{place}带回{things}，又能撑几天。
takings.saving:
  - "{at}得的{things}一点没动，给{rank}留着。"
  - 一回{things}，照这样攒到{rank}，人也老了。
takings.rank:
  - "{at}得了{things}，换了{rank}的人，腰都懒得弯。"
takings.goal:
  - 得了{things}，想{goal}，这点还差得远。
  - 靠{things}就想{goal}是笑话，好歹开了个头。
takings.rival:
  - "{at}得了{things}，最好传到{name}耳朵里。"
  - 得了{things}，没沾{name}半点光。

# Diaries: before a wrong, after it, and long after.
motive.debt:
  - "{name}的{owed}，{due}就得还，{target}那儿倒闲放着。"
  - 不是对不住{name}，就是对不住{target}，好在后一位不会知道是我。
  - 细论起来，是{name}催那{owed}，才害了{target}。
motive.master:
  - "{name}刮我，我只好刮{target}，{target}想必也找得到人刮。"
  - 供着{name}以前我也是本分人，但愿{target}能体谅。
motive.poor:
  - 我没有，{target}有，这件事我翻来覆去想过了。
  - "{target}但凡问过一句我过得怎样，也不至于此。"
  - "{target}从来不用像我这样数着过日子。"
motive.saving:
  - 等我到了{rank}，一定厚待{target}，毕竟是出过力的。
  - 我离{rank}只差一笔钱，这笔钱碰巧在{target}那儿。
motive.goal:
  - 我要{goal}，{target}也该出一份。
  - 又要{goal}，又要对得起{target}，天下没这种好事。
motive.funds.debt:
  - "{name}的{owed}，{due}就得还，公账可没人催。"
  - 只是从公账上挪一挪，还清{name}就补回去。
motive.funds.master:
  - "{name}那份总得有人出，不如大家出。"
motive.funds.saving:
  - 我到了{rank}是大家的体面，自然该大家出钱。
motive.funds.goal:
  - 公账要是知道我想{goal}，也会乐意帮衬的。
after.did:
  - "{target}早晚要来跟我说这事，我先把吃惊的样子练好。"
  - 我一直等着自己对{target}过意不去，还没等到。
  - 待{target}不能比平常热，也不能比平常冷，偏偏想不起平常是什么样。
after.did.sly:
  - 过几天，我去帮{target}想想会是谁干的。
  - 去安慰{target}，要赶第二个，万不能赶头一个。
after.did.fearful:
  - 门外一有脚步就像{target}，一夜没合眼。
  - "{target}只要冲我问声好，我怕是就全招了。"
after.did.greedy:
  - 只可惜{target}家底太薄。
after.did.vain:
  - 今年办得最漂亮的一件事，偏偏不能让{target}知道。
after.did.violent:
  - 真想让{target}知道是我。
after.did.generous:
  - 过些天得给{target}做件好事，{target}准摸不着头脑。
after.did.ambitious:
  - 等我出了头，{target}这点事算什么。
after.did.openly:
  - 原以为同{target}就此了结，看来才刚开头。
  - 我和{target}的事，旁人自有旁人的说法，我的记在这里。
after.did.openly.violent:
  - 自打认识{target}，头一回睡得这么香。
after.did.openly.fearful:
  - 往后只消躲{target}一辈子就行了。
after.did.openly.honest:
  - 对{target}，我本来是占理的。
after.got:
  - 把{actor}这个名字写在这里，免得日后被人劝得忘了。
  - 最咽不下的，是{actor}那副不当回事的样子。
after.got.violent:
  - "{actor}要得意就趁早。"
after.got.fearful:
  - 翻来覆去想哪里得罪了{actor}，想出来好改。
after.got.sly:
  - 往后我对{actor}只会更客气，客气到时机来了为止。
after.got.generous:
  - "{actor}想必也有难处，我正努力这么想。"
after.got.honest:
  - 有人问起{actor}，我就照实说，只盼有人来问。
after.got.vain:
  - 换个不起眼的，{actor}还不屑下手呢。
after.got.greedy:
  - "{actor}该赔我多少，连本带利都算好了。"
after.saw:
  - 我离{actor}不过几步，还没想好告诉谁。
  - "{actor}大概没留意我，我也没替{target}出头。"
after.saw.sly:
  - "{actor}这一出，我先收着，放不坏。"
after.saw.fearful:
  - 我当时看哪儿不好，偏看见{actor}。
after.saw.honest:
  - "{target}要人作证，我就是一个。"
after.saw.sociable:
  - "{actor}这事，我到现在才告诉了三个人。"
after.sentence.guilty:
  - "{actor}说的倒都是实情，可实情也不能这么办。"
  - "{actor}知道的还不是全部，只好拿这个宽心。"
after.sentence.innocent:
  - 不是我干的，{actor}不肯听，我只好写在这里。
  - "{actor}断得这么笃定，今夜有个人可以睡安稳了。"
brood.blow.got:
  - "{when}挨{actor}的那一下，到现在还摸得着。"
  - "{when}{actor}{at}打了我，如今倒像没事人。"
brood.ambush.got:
  - 从{when}起，我再没拿后背对过{actor}。
brood.ambush.unseen:
  - "{when}{at}暗算我的那位，这些天多半还同我打过招呼。"
  - "{when}的事了，如今一到{place}，我还是忍不住回头。"
brood.ambush.did:
  - "{target}从{when}起走路就不大利索，我每回见了都问候。"
brood.theft.got:
  - "{when}{actor}拿了我{things}，至今脸都没红过。"
  - 被{actor}拿走的{things}，我在心里已经花了好几遍。
brood.theft.unseen:
  - "{when}丢的{things}，就在哪个熟人手里。"
  - 如今见谁都要想一想{when}丢的那{things}。
brood.theft.did:
  - "{when}拿{target}的那{things}，我早不想了，除非撞见{target}。"
  - "{target}那件事，从{when}到现在没人来问我，倒有些冷清。"
brood.robbery.got:
  - "{when}{actor}硬抢了我{things}，见了面我还得客客气气。"
brood.embezzlement.did:
  - "{when}从{holder}挪的{things}算是借的，方便了就还。"
brood.extort.got:
  - "{when}给了{actor}一回，此后天天等着第二回敲门。"
brood.extort.did:
  - "{when}{target}掏钱那么痛快，准是我要少了。"
brood.loan.breached.giver:
  - "{taker}那{returns}从{when}欠到如今，气色倒养得不错。"
  - 当初信了{taker}，借出去{gives}，真想把那天重过一遍。
brood.loan.breached.taker:
  - 从{when}起，{giver}几时在哪儿我一清二楚，为的是躲开。
brood.fine.got:
  - "{when}被{actor}罚的那一笔，我没原谅，也没打算原谅。"
brood.forgery.did:
  - "{when}造的那份东西太像了，有时连我自己都信。"
brood.cell.began.holder:
  - 半夜醒来，还当是{when}，门推不开。

# Diaries: talk.
talked.health:
  - 同{name}比了比谁的毛病多，像是我赢了。
  - 同{name}说起身子骨，一说就收不住。
talked.money:
  - 同{name}叹了半天穷，都想探对方的底。
  - "{name}未必真有那么紧巴。"
talked.ambition:
  - 同{name}说起各自的打算，谁都留了一半。
  - 原来{name}也是有盼头的人。
talked.news:
  - 同{name}把认识的人挨个说了一遍，没一个落着好。
  - 我指望{name}有新鲜事，{name}也正指望我。
talked.sleep:
  - 同{name}聊睡觉，聊得差点睡着。
  - 不知{name}睡不着的时候想些什么。
talked.weather:
  - 天气的事，我和{name}已经议定了。
  - 本有许多话要对{name}说，出口全成了天气。
talked.food:
  - 同{name}说了一阵吃的，饿到现在。
  - 一说到吃，{name}是什么人就看出来了。
talked.advice:
  - 同{name}之间过了几句忠告，谁也没打算用。
  - 别人该怎么做人，我和{name}看法一致。
talked.past:
  - 同{name}说起从前，两人记得的竟不像一回事。
  - 同{name}叙了叙旧，觉出自己的年纪来。
talked.work:
  - 我和{name}放下活，一致认为活太多。
  - 听{name}的口气，活全是一个人干的。
heard.taunt:
  - 当时该怎么回{name}，我现在想出来了。
  - "{name}那句话是备好的，怕是揣了好几天。"
  - "{name}那句话，我当面笑了笑，回来响到现在。"
asked.taunt:
  - 攒了许久的一句话送给了{name}，扎得正好。
  - 对{name}话说得重了些，回味了一晚上。
heard.peace:
  - "{name}想讲和，我倒想知道为什么偏是这时候。"
  - "{name}肯来说软话，想必也不容易。"
asked.peace:
  - 我先向{name}低了头，往后谁也别说我没低过。
  - 对{name}说不想再吵了，说完才发觉是真话。
heard.praise:
  - "{name}夸了我，我向来佩服{name}的眼光。"
  - "{name}夸我的那句话，我不时拿出来想想。"
asked.praise:
  - 对{name}说了句好话，两个人都不自在。
heard.court:
  - "{name}为了同我交好，很下了些功夫。"
  - "{name}不是真看得起我，就是有事求我。"
asked.court:
  - 把对{name}说的话过了一遍，能要的只有一半。
  - 本想在{name}跟前从容些，一开口就不是那么回事。
heard.dun:
  - "{name}提了提那笔账，用的是专提账的那种口气。"
  - "{name}怕我忘了那笔账，我哪有那个福气。"
asked.dun:
  - 向{name}提了那笔账，倒像是我理亏。
heard.welcome:
  - "{name}来认门，顺便把我的家当看了个遍。"
  - 来了这些天，{name}是头一个不光问我姓名的。
asked.welcome:
  - 赶在别人编排我之前，先去同{name}见了面。
heard.ropes:
  - "{name}问我这里的规矩，讲着讲着，自己也觉得没道理。"
asked.ropes:
  - 问了{name}该提防谁，回头再找人问问{name}。
heard.put_off:
  - "{name}要单独找我，我想出四个缘故，没一个是好事。"
asked.put_off:
  - "{name}身边总有人，一肚子话又原样带了回来。"
heard.denial:
  - "{name}不认，换了我是{name}也不认。"
  - 看着{name}矢口否认，还是看不出真假。
heard.accused:
  - "{name}当面指着我说是我干的，我一愣，倒像真有其事。"
  - 原来在{name}眼里，我是干得出这种事的人。
heard.accused.guilty:
  - "{name}竟说中了，我很少这么生气。"
  - 不知{name}有几分是知道，几分是诈我。
heard.wronged.harm:
  - "{name}逢人便说，自己那身伤是{actor}打的。"
  - "{name}挨了打，一口咬定是{actor}。"
  - 照{name}的说法，下手的是{actor}。
heard.wronged.seize:
  - "{name}少了{things}，说是{actor}拿的。"
  - "{name}到处诉苦，说{things}落进了{actor}的口袋。"
  - 同{name}一提丢的{things}，准能听见{actor}的名字。
heard.own_story:
  - "{name}逢人便说，{claim}。"
  - 照{name}自己的说法，{claim}。
refused.loan:
  - 向{name}开口借{things}，钱没借着，底倒交了。
  - "{name}说匀不出{things}，那副为难的样子我记下了。"
refusing.loan:
  - "{name}来借{things}，我趁着还没心软，先回绝了。"
  - "{things}是保住了，{name}怕是得罪了。"
refused.trade:
  - "{things}，{name}不肯要，真不识货。"
refusing.trade:
  - "{name}想把{things}卖给我，热络得叫人不放心。"
refused.favour:
  - "{name}没答应，还从此知道了我开得出什么口。"
refusing.favour:
  - 回绝了{name}，这几天总等着下文。
refused.gone:
  - "{things}早不在{name}手里了，我攒了这么久，竟找错了人。"
aim.trace:
  - 查出{item}的下落。

# Diaries: those who come and go.
thought.arrived:
  - 头一晚住在{place}，大家只知道来了个{role}。
  - 总算到了，这里人人都像有一桩事正办到一半。
  - 在{place}安顿下来，已有两个人分头嘱咐我别信对方。
thought.newcomer:
  - "{name}新来，见人还道谢呢。"
  - 看不出{name}是奔着什么来的，还是躲着什么来的。
  - 是缺个{role}，只没想到来的是{name}这样的。
  - 该有人提醒{name}，这里都是些什么人。
  - 我看{name}待不满一年。
  - "{name}还没站队，也还不知道有队可站。"
thought.credit:
  - "{name}还欠我{things}，{due}到期，我很关心{name}的身体。"
  - 看见{name}花钱，就想起我那{things}。
thought.suspect:
  - "{name}今天待我一切如常，果然不出我所料。"
  - 越琢磨{name}，越觉得处处对得上。
  - 对{name}我没有凭据，除非那张脸也算。
news.arrive.saw:
  - 来了个{role}，叫{actor}，把我上下打量了一遍。
  - 新来一位{actor}，我心里已经有了看法。
news.leave.saw:
  - "{actor}走了，这才发觉平日看惯了。"
  - "{actor}走了，大家都说往后常来往。"
news.leave.friend:
  - "{actor}走了，我还在一句一句攒着要说的话。"
  - 送{actor}走，一直笑到拐角。
news.leave.enemy:
  - "{actor}走了，到底没认一句是我对。"
  - 总算把{actor}熬走了，晚上倒不知该恨谁。
news.old_age.saw:
  - "{actor}去了，{age}岁，没别的病，就是老了。"
  - "{actor}活到{age}岁，我不由得算了算自己。"
news.old_age.friend:
  - 都说{age}岁算喜丧，那是他们不认得{actor}。
  - "{actor}一觉没醒，当年我们笑的是什么，再没人记得了。"
news.old_age.enemy:
  - "{actor}活到{age}岁，寿终正寝，便宜了。"
  - 总想着同{actor}争个最后一句，没想是这么争到的。

# Talk: newcomers, and those who stand by.
ask.welcome:
  - 你就是新来的{name}吧，我先来认个脸。
  - "{name}，来了这些天，还住得惯吗？"
answer.welcome:
  - 大家都很和气，我还没弄清是为什么。
  - 名字都记住了，谁同谁不说话还没记全。
ask.ropes:
  - "{name}，我初来乍到，有什么该留神的？"
  - "{name}，这里到底谁说了算？"
answer.ropes:
  - 别借钱，别画押，听来的话信一半。
  - 过一年再来问我，那时你也不用问了。
answer.ropes.sly:
  - 不管什么事，先来找我就对了。
answer.put_off:
  - 你这么一说，我今晚别想睡了。
  - 什么话，还听不得旁人在？
talk.onlooker.hearing:
  - 我就听听怎么断。
  - 可别问我看见了什么。
  - 出了这样的事，我那点事不急。
talk.onlooker.quarrel:
  - 二位，外头都听得见。
  - 这吵的是旧账，还是新账？
  - 不管谁有理，别扯上我。
talk.onlooker.quarrel.sly:
  - 你们接着说，我没在听。
talk.onlooker.quarrel.generous:
  - 都少说一句，明天就后悔了。
talk.onlooker.quarrel.violent:
  - 要打就打，不打让个道。
talk.onlooker.quarrel.fearful:
  - 那边好像有人叫我。
talk.onlooker.deal:
  - 数目我可听见了，谁忘了来问我。
  - 我劝二位立个字据。
  - 你们先算，算完我再说。
talk.onlooker.deal.greedy:
  - 这种事怎么不先问问我。
talk.onlooker.warmth:
  - 怎么就没人这样待我。
  - 要不我先出去，等会儿再进来？
  - 这一幕说出去，怕是没人信。
talk.onlooker.question:
  - 这话我也想听听怎么答。
  - 是人人都要问，还是只问这一位？
talk.wait:
  - 你那事等一等。
  - 一件一件来。
  - 你先别急，我这儿有话要说。

# Diaries: a search for whoever did it.
search.own:
  - 那人偏挑了{place}，又偏挑了我，我得回去看个究竟。
  - 没人会替我查，我自己去{place}一寸一寸地找。
  - "{when}我{at}吃的亏总是人干的，是人就有痕迹。"
  - "{when}那件事我放不下，还要去{place}再找。"
search.other:
  - "{when}{place}那件事与我无关，我偏要查个明白。"
  - "{place}的事没人再问了，那就我来问。"
news.windfall.got:
  - 凭空得了{things}，来路我就不问了。
  - 天上掉下来{things}！我数了两遍。
  - 好运总算认得我家的门，留下了{things}。
news.loss.got:
  - 平白少了{things}，连个能怪的人都没有。
  - "{things}就这么没了，里里外外翻了两遍。"
news.rumour.saw:
  - 都在传{claim}。谁先说的，没人讲得清。
  - 听说{claim}，想想倒也像。
news.rumour.did:
  - 外头在传{claim}。我倒想知道是谁起的头。
news.rumour.got:
  - 人人都说{claim}，还都来看我的脸色。
news.revelation.saw:
  - 原来{claim}。往后见了面，眼睛都不知往哪儿放。
  - 这才知道{claim}，我竟一直蒙在鼓里。
news.revelation.did:
  - 瞒不住了。不知怎么漏出去的，可我还得照样在人前走动。
assert.rumour:
  - 外头都在传，{claim}。
  - 谁起的头我说不上来，反正都说{claim}。
  - 你该听说了吧？{claim}。
