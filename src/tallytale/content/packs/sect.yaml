format: 1
title: 半山宗
language: zh
setting: 半山宗三百年没人飞升，如今靠一条骨玉矿、两座旧丹炉和祖师爷的名头过日子。弟子们嘴上求的是长生，夜里数的是灵石，山上没有一笔账是算清了的。

calendar:
  periods: 36
  months: [正月, 二月, 三月, 四月, 五月, 六月, 七月, 八月, 九月, 十月, 冬月, 腊月]
  parts: [上旬, 中旬, 下旬]

# name 紧跟在数字后面，所以带量词；label 是不带量词的名词。
money: {id: spirit-stone, name: 枚灵石, label: 灵石, source: spirit-vein, sink: living}

# price 是坊市的收购价。
goods:
  bone-jade: {name: 块骨玉, label: 骨玉, source: mountain, sink: caravans, price: 1}
  cold-iron: {name: 块寒铁, label: 寒铁, source: mountain, sink: caravans, price: 4}
  herb: {name: 株灵草, label: 灵草, source: soil, sink: apothecaries, price: 3}
  cinnabar: {name: 两朱砂, label: 朱砂, source: mountain, sink: apothecaries, price: 2}
  healing-pill: {name: 颗续骨丹, label: 续骨丹, source: furnace, sink: swallowed, price: 7, heals: 20}
  realm-pill: {name: 颗破障丹, label: 破障丹, source: furnace, sink: swallowed, price: 15}
  sword-blank: {name: 柄剑胚, label: 剑胚, source: anvil, sink: caravans, price: 12}

attributes:
  body: {name: 体魄}
  sense: {name: 神识}
  qi: {name: 修为}
  craft: {name: 火候}

# needs 和 cost 是冲击这一境界的门槛与花费。
ranks:
  - {name: 炼气初期}
  - {name: 炼气后期, needs: {qi: 40}, cost: {spirit-stone: 40}, stipend: 1}
  - {name: 筑基初期, needs: {qi: 55}, cost: {spirit-stone: 100, realm-pill: 1}, stipend: 2}
  - {name: 筑基后期, needs: {qi: 75}, cost: {spirit-stone: 220, realm-pill: 2}, stipend: 3, seats: 25}
  - {name: 金丹期, needs: {qi: 95}, cost: {spirit-stone: 450, realm-pill: 3}, stipend: 4, seats: 13}

# stock 既是开局存量，也是上限；yields 是一次最多能得多少。
# log 记着谁来过、谁走了，查案的人靠它。
places:
  mine:
    name: 骨玉矿
    at: 在骨玉矿
    about: 上古巨兽的一副肋骨，宗门挖到了第七根。出货最多，抬出来的人也最多。
    stock: {bone-jade: 135, cold-iron: 27, spirit-stone: 36}
    regrows: {bone-jade: 45, cold-iron: 9, spirit-stone: 12}
    yields: {bone-jade: 15, cold-iron: 3, spirit-stone: 4}
    log: 矿口的领灯簿
  valley:
    name: 野药谷
    at: 在野药谷
    about: 原是祖师的药园，荒了以后反倒长得好。
    stock: {herb: 48}
    regrows: {herb: 12}
    yields: {herb: 4}
  cliff:
    name: 赤砂崖
    at: 在赤砂崖
    about: 半面山都是红的，下雨天像在淌血。
    stock: {cinnabar: 72}
    regrows: {cinnabar: 18}
    yields: {cinnabar: 6}
  market:
    name: 山脚坊市
    at: 在山脚坊市
    about: 一条街，十四家铺子，九家自称老字号。
    log: 山门玉册
  furnace-room:
    name: 丹房
    at: 在丹房
    about: 两座丹炉，一方铁砧，屋顶是全宗最新的。
    log: 丹房的用火簿
  hall:
    name: 传功殿
    at: 在传功殿
    about: 前殿打坐，后殿管账，祖师像朝着后殿。
    log: 殿前的点卯册
  caves:
    name: 向阳洞府
    at: 在向阳洞府
    about: 四孔石洞，灵气足，墙也厚。
    log: 护洞阵的出入留痕
  bamboo:
    name: 苦竹院
    at: 在苦竹院
    about: 竹子编的墙，一人说梦话，四人知道。
    log: 院门的值夜簿
  bunkhouse:
    name: 杂役寮
    at: 在杂役寮
    about: 紧挨着鹤棚，冬天暖和，夏天不提。
    log: 寮头的查铺册
  old-shrine:
    name: 后山旧观
    at: 在后山旧观
    about: 供的是谁已经没人知道，胜在不收房钱。
    log: 更夫的巡山记
  cell:
    name: 思过洞
    at: 在思过洞
    about: 三面石壁刻满了前人的心得，多半是“冤枉”。

# 工钱和月例都从 income 与 dues 里出。
factions:
  stewards: {name: 执事堂, seat: hall, holdings: {spirit-stone: 400, bone-jade: 30}, income: 24, dues: 2}
  alchemists: {name: 丹鼎堂, seat: furnace-room, holdings: {spirit-stone: 300, healing-pill: 5}, income: 28, dues: 1}

recipes:
  healing-pill: {needs: {herb: 2, cinnabar: 1}, makes: {healing-pill: 3}}
  realm-pill: {needs: {herb: 3, cinnabar: 2, bone-jade: 5}, makes: {realm-pill: 2}}
  sword-blank: {needs: {cold-iron: 2, bone-jade: 4}, makes: {sword-blank: 2}}

# 规则驱动的角色用这些句子写日记。谁都可能用到，所以不提具体的人，也不写引擎没有裁定的事。
actions:
  dig:
    act: gather
    name: 下矿挖骨玉和寒铁（收获大，也凶险）
    place: mine
    attribute: body
    chance: 50
    plans:
      - 下矿去。穷比塌方来得准。
      - 去矿口领盏灯，往深处走走。
      - 再下最后一回矿，上回我也是这么说的。
      - 镐头磨好了，这一旬跟那副老骨头耗上。
      - 打坐坐不出灵石，还是得去挖。
      - 给祖师上炷香，然后下矿。
    went_well:
      - 背上来{things}，见了天光才敢喘大气。
      - 这一镐下对了地方，得了{things}。
      - 挖出{things}，一路拿破衣裳盖着回来。
      - 吃了十天灰，换来{things}，值。
      - 出矿一点，有{things}，我又点了一遍。
    went_badly:
      - 挖了十天，多半是替后来的人开路。
      - 灯底下看着块块像玉，背出来大半是石头。
      - 矿脉到我跟前就拐了弯。
      - 筐带大了。
  forage:
    act: gather
    name: 去野药谷采灵草
    place: valley
    attribute: sense
    chance: 60
    plans:
      - 趁露水没干，进谷采药。
      - 去野药谷转转，赶在兔子前头。
      - 背上药篓，找草去。
      - 祖师留下的园子，我不薅也有别人薅。
      - 这一旬去谷里弯腰，总比在人前弯腰强。
    went_well:
      - 采得{things}，一根须子都没断。
      - 背阴的石缝里藏着{things}，都归我了。
      - 带回{things}，在哪儿采的我不说。
      - 蹲得两腿发麻，篓里有了{things}。
    went_badly:
      - 小心翼翼刨了半个时辰，是棵野萝卜。
      - 好药都叫虫先修了仙。
      - 谷里的坑比草多，来晚了。
      - 照着图谱找了十天，画图谱的怕是也没见过。
  scrape:
    act: gather
    name: 上赤砂崖凿朱砂
    place: cliff
    attribute: body
    chance: 65
    plans:
      - 上崖凿砂去，挑件不心疼的衣裳穿。
      - 朱砂价贱，好在总有人收。
      - 还不会御剑，只好拿绳子把自己吊上赤砂崖。
      - 去崖上挂几天，不往下看就是了。
      - 这一旬凿朱砂，挣个辛苦钱。
    went_well:
      - 凿下{things}，擤出来的鼻涕都是红的。
      - 得了{things}，成色正得能点状元。
      - 在崖上吹了十天风，收了{things}。
      - 连袖口里的都抖出来，凑足{things}。
    went_badly:
      - 凿得不少，风收走了大半。
      - 淘洗下来，多是红土。
      - 好砂就在眼前，绳子短了三尺。
      - 崖太硬，凿子太老实。
  refine:
    act: craft
    name: 开炉炼疗伤用的续骨丹
    place: furnace-room
    attribute: craft
    chance: 65
    recipe: healing-pill
    plans:
      - 炼一炉续骨丹。矿不关，这药就不愁卖。
      - 药材齐了，去丹房排队等炉子。
      - 这一旬守炉，觉先欠着。
      - 草卖草价，搓圆了就是丹价，开炉。
      - 照方子炼续骨丹，这回绝不自作聪明。
    went_well:
      - 开炉得了{things}，居然都是圆的。
      - 收了{things}，闻着就苦，是好药。
      - 三夜没合眼，守出{things}。
      - 火候正好，{things}在炉底滴溜溜地转。
    went_badly:
      - 就打了一个盹，炉里便有了锅巴味。
      - 丹方上写“少许”，我和写方子的人想的不一样。
      - 这一炉大半得用铲子起。
      - 文火太文，武火太武。
  distil:
    act: craft
    name: 开炉炼冲关用的破障丹
    place: furnace-room
    attribute: craft
    chance: 55
    recipe: realm-pill
    plans:
      - 家底都在这几味药上了，炼破障丹。
      - 沐浴更衣，开炉。有没有用另说，礼数要到。
      - 想冲关的人多，破障丹亏不了。
      - 骨玉碾了三遍，该下炉了。
    went_well:
      - 炼成{things}，我捧着没敢打喷嚏。
      - 炉盖一揭，{things}，还带着丹纹。
      - 得了{things}，今晚枕着睡。
      - 熬干两盏灯，总算结出{things}。
    went_badly:
      - 凝丹那一下，手抖了。
      - 好些灵石变成一股青烟，倒是挺香。
      - 炉里闷响一声，我的心也跟着凉了半截。
      - 每一步都照着方子来，炉子不认。
  forge:
    act: craft
    name: 用寒铁和骨玉打剑胚
    place: furnace-room
    attribute: craft
    chance: 60
    recipe: sword-blank
    plans:
      - 去丹房借砧子，打剑胚。
      - 山下的少爷人人想佩剑，我成全他们。
      - 寒铁搁着冻脚，不如打了卖钱。
      - 心里有气，正好打铁。
    went_well:
      - 打出{things}，弹一下能响半天。
      - 淬火一声脆响，成了{things}。
      - 抡了三千锤，得了{things}。
      - 打好{things}，眯着眼瞄过，是直的。
    went_badly:
      - 起手是剑，越打越像锅铲。
      - 淬火早了一口气的工夫。
      - 寒铁烧了三天，摸着还是凉的。
      - 骨玉掺多了，打出来比酥饼还脆。
  sweep:
    act: work
    name: 替执事堂洒扫当值，挣一份稳当工钱
    place: hall
    faction: stewards
    amount: 7
    plans:
      - 去执事堂领把扫帚。
      - 扫台阶也是修行，发工钱的时候尤其是。
      - 这一旬在殿上当值，图个安稳。
      - 祖师像又该掸灰了，我去。
      - 长生的事先放放，把饭钱挣了。
    went_well:
      - 从山门扫到殿前，回头又落满了，好在{things}照发。
      - 按了三个手印，领到{things}。
      - 站了十天班，得{things}。
      - 执事堂发下{things}，枚枚都是挑小的给。
  stoke:
    act: work
    name: 替丹鼎堂看炉扇火，挣一份稳当工钱
    place: furnace-room
    faction: alchemists
    amount: 7
    plans:
      - 去丹房扇火，丹吃不着，闻闻也好。
      - 丹鼎堂缺人劈柴，我缺钱。
      - 这一旬替人看炉子。
      - 拿上蒲扇，上工去。
      - 去丹房打下手，炼坏了也不是我的药。
    went_well:
      - 左手扇完换右手，挣了{things}。
      - 领了{things}，外带一脸炉灰。
      - 丹鼎堂结了{things}，还是烫的。
      - 烤了十天火，得{things}，人都干了一圈。
  meditate:
    act: train
    name: 打坐吐纳，增长修为
    place: hall
    attribute: qi
    amount: 2
    cost: {spirit-stone: 1}
    plans:
      - 交一枚灵石的蒲团钱，去殿里打坐。
      - 这一旬只管吐纳，天塌了也等我收功。
      - 别人都在长修为，我躺不住。
      - 早些去，占个离灵脉近的位子。
      - 把心法从头再走一遍。
      - 去坐着。仙人都是坐出来的。
    went_well:
      - 真气走满一个周天，哪儿也没堵。
      - 一睁眼天都黑了，丹田里暖烘烘的。
      - 背了多年的那句口诀，原来是断句断错了。
      - 气海宽了一线，我来回量了好几遍。
      - 坐到忘了饭点，可见是真入定了。
    went_badly:
      - 心如止水，水里漂的全是账。
      - 丹田里有动静，细听是饿的。
      - 入定很深，醒来衣襟上一片口水。
      - 灵气从左边进来，客客气气地从右边走了。
  temper:
    act: train
    name: 背石登崖，打熬体魄
    place: cliff
    attribute: body
    amount: 2
    plans:
      - 背块石头上崖，再把它背下来。
      - 道理讲不通的时候多，得练练筋骨。
      - 去崖下站桩。
      - 先把身子练结实，别没等到长生就散了架。
      - 这一旬练体，好在不花钱。
    went_well:
      - 一口气登到崖顶，还有余力骂人。
      - 常背的那块石头轻了，我查过，没掉角。
      - 站桩两个时辰，腿没跟我商量就撑住了。
      - 一拳出去，袖子有了风声。
    went_badly:
      - 爬到一半，想通了许多不必练体的道理。
      - 石头没怎么样，我快不行了。
      - 马步越扎越高，末了就是站着。
      - 力气没见长，饭量先突破了。
  study:
    act: train
    name: 参读残卷，磨炼神识
    place: hall
    attribute: sense
    amount: 2
    plans:
      - 去殿里翻翻那几卷残经。
      - 闭上眼数梁上的蚂蚁，据说最练神识。
      - 山上人心眼多，我也得添几个。
      - 这一旬读书，虫蛀掉的字自己猜。
      - 把神识放出去遛遛。
    went_well:
      - 闭着眼，数清了香炉里有几根香脚。
      - 缺的那半页，竟叫我推出来了。
      - 神识探出三丈远，还认得回来的路。
      - 读懂一段，回头看前人的批注，他没懂。
    went_badly:
      - 字都认得，它们彼此不认得。
      - 参了三天的那个符，是块霉斑。
      - 神识刚出门就困了。
      - 紧要处写着“余详下卷”，没有下卷。
  ascend:
    act: breakthrough
    name: 闭关冲击下一境界
    place: hall
    attribute: qi
    chance: 42
    plans:
      - 该攒的都攒齐了，闭关。
      - 黄历上说宜破土，破境想来也差不多。
      - 这道关我要撞一撞，先不声张。
      - 再等下去只会更老，冲关。
    went_well:
      - 破境了。出来头一件事，是去改腰牌。
      - 那层关隘一声轻响就开了，我还当是腰。
      - 成了。我在蒲团上多坐了一会儿，等脸上的笑下去。
      - 境界上去了，看山还是那座山，看人都矮了些。
    went_badly:
      - 关没破，产破了。
      - 就差一口气，那口气偏偏岔了。
      - 撞了十天，关隘纹丝不动。出去只说是小睡。
      - 天道收了我的灵石，没给办事。
  rest:
    act: rest
    name: 回住处歇息养伤
    plans:
      - 关门睡觉，对外就说闭关。
      - 这一旬躺着，仙又不会跑。
      - 先把身子养回来，别的账慢慢算。
      - 煮锅粥，晒晒被子，哪儿也不去。
      - 道法自然，我自然是要歇一歇。
  sell:
    act: sell
    name: 去坊市卖货
    place: market
    plans:
      - 下山出货，好的摆上头。
      - 去坊市换灵石，得盯紧那杆秤。
      - 东西囤着不下崽，卖了。
      - 赶个早市，把手里的货清一清。
      - 下山去听掌柜的说行情不好，然后照卖。
  buy:
    act: buy
    name: 去坊市买东西
    place: market
    plans:
      - 下山买{item}，先装作不想要。
      - 手头缺{item}，只好去坊市挨一刀。
      - 去问问{item}的价，问满三家再掏钱。
      - 这趟只买{item}，别的看都不看。
  visit:
    act: visit
    name: 登门找人说话、谈买卖或借钱
    plans:
      - 去{target}那儿坐坐，最好赶上饭点。
      - 有几句话，得当面同{target}说。
      - 找{target}论道，顺便论点别的。
      - 我打算碰巧路过{target}的门口。
      - 去探探{target}的口风。
      - 该同{target}走动走动了。
  give:
    act: give
    name: 送人一份礼
    plans:
      - 给{target}送点东西，就说是多出来的。
      - 备一份薄礼给{target}，是真薄。
      - 匀一些给{target}，山上日子长。
      - 去同{target}结个善缘。
  honour:
    act: honour
    name: 还债，或办妥答应过的事
    plans:
      - 把欠{target}的了结掉，省得日后成心魔。
      - 答应过{target}的，咬牙也得办。
      - 去同{target}清账，往后不必绕着走。
      - 修仙的最怕因果，先把{target}这一桩销了。
  attack:
    act: attack
    name: 当面与人动手
    attribute: body
    amount: 38
    plans:
      - 去向{target}讨教几招，不打算点到为止。
      - 清心咒念了八遍，还是想揍{target}。
      - 门规我抄得起，{target}我非打不可。
      - 同{target}没话可说了，手上见。
  ambush:
    act: ambush
    name: 蒙面埋伏，暗算某人
    attribute: body
    amount: 46
    chance: 45
    plans:
      - 挑个没月亮的晚上，等{target}。
      - 我知道{target}回去走哪条路。
      - 法术认得出师承，给{target}预备的是闷棍。
      - 我算出{target}近日有一劫，时辰由我定。
  steal:
    act: steal
    name: 趁人不备，偷人财物
    attribute: sense
    amount: 60
    chance: 50
    plans:
      - 趁{target}不留神，替人减减负担。
      - 我看{target}有些东西与我有缘。
      - 去摸摸{target}的家底，用手摸。
      - 向{target}借点东西，就不惊动本人了。
  embezzle:
    act: embezzle
    name: 私吞本堂的公款
    attribute: sense
    amount: 60
    chance: 45
    plans:
      - 从公账上挪一点，记作鼠耗。
      - 灵石放久了会跑灵气，少几枚也说得通。
      - 堂里常说要以堂为家，我回家拿点东西。
      - 账上那个“一”字，添一竖不费什么墨。
  investigate:
    act: investigate
    name: 查访线索，追究蹊跷事
    attribute: sense
    chance: 55
    plans:
      - 去翻翻簿册，看那几天谁在哪儿。
      - 这事不对，我得从头捋一遍。
      - 装作闲逛，四下问问。
      - 都还没到踏雪无痕的境界，总会留下点什么。
      - 掐指算不出来，只好用腿查。
  lean:
    act: attempt
    name: 拿把柄要挟人
    aimed: true
    leverage: true
    attribute: sense
    chance: 55
    success: [{effect: begin, item: thumb}, {effect: feel, who: target, about: actor, item: liking, amount: -2}]
    failure: [{effect: feel, who: target, about: actor, item: liking, amount: -3}]
    plans:
      - 替{target}守了这么久的口，该收点保管钱了。
      - 去给{target}讲个故事，只讲上半截。
      - 我近来爱说梦话，这事得让{target}知道。
    went_well:
      - 我才起了个头，{target}就去把门关上了。
      - 价钱我没提，是{target}自己想到的。
      - 认识这么久，{target}头一回给我倒茶。
    went_badly:
      - 我点了又点，{target}说要讲便去殿前讲，还问要不要借锣。
      - 狠话在屋里练得好好的，见了{target}倒像在求人。
      - 把柄是好把柄，可惜{target}不怕疼。
  frame:
    act: attempt
    name: 伪造证据栽赃
    aimed: true
    hidden: true
    attribute: craft
    chance: 40
    cost: {spirit-stone: 2}
    success: [{effect: forge, item: seize, text: 一张画了押的销赃字据}]
    plans:
      - 眼下还没有{target}的罪证，只好我来做一份。
      - 今夜临帖，临{target}的。
      - 事情总得有人认，我看{target}就很合适。
    went_well:
      - 字据写成，拿去给{target}看，本人也得想一想。
      - 用隔夜茶做了旧，再读一遍，连我都对{target}寒了心。
      - 那个墨点是失手滴的，倒数它最像真的。
    went_badly:
      - 笔迹学得十足，落款顺手写了自己。
      - 废了十一张纸，一张比一张像我。
      - 凑到灯上烘干，干得很彻底。
  cover:
    act: attempt
    name: 销毁痕迹
    hidden: true
    attribute: sense
    chance: 55
    success: [{effect: erase}]
    plans:
      - 有些因果，得趁天黑亲手了断。
      - 回头看看自己的脚印，赶在别人前头。
      - 时时勤拂拭，说的就是今晚。
    went_well:
      - 收拾完回头一看，本来无一物。
      - 当值扫地从没这么用心过。
      - 里外过了三遍，我都快信自己清白了。
    went_badly:
      - 刚蹲下就有人问我吃了没有，一晚上问了四回。
      - 擦得太干净，就那一块发亮。
      - 扔下山涧，叫鹤给叼回来了。
  court:
    act: attempt
    name: 讨好拉拢人
    aimed: true
    attribute: sense
    cost: {spirit-stone: 1}
    success: [{effect: feel, who: target, about: actor, item: liking, amount: 2}]
    failure: [{effect: feel, who: target, about: actor, item: trust, amount: -1}]
    plans:
      - 去夸夸{target}，词已经背熟了。
      - 找个我会的问题，去向{target}请教。
      - 称半斤点心，去看{target}。
    went_well:
      - 我说{target}有飞升之相，对方连说胡闹，又叫我展开讲讲。
      - 该点头的地方都点了，{target}一直送到门口。
      - 我统共没说三句，{target}夸我有见地。
    went_badly:
      - 才夸了一句，{target}就问我要借多少。
      - 马屁拍出去，{target}侧身让过了。
      - 点心很受欢迎。
  seek-ruler:
    act: attempt
    name: 争掌律之位
    place: hall
    attribute: qi
    chance: 15
    cost: {spirit-stone: 25}
    success: [{effect: begin, item: judge}]
    plans:
      - 交了擂台钱，去争那把戒尺。
      - 门规总要落在人身上，我想站在拿尺的那头。
      - 掌律轮也该轮到我了，不轮我就去抢。
    went_well:
      - 戒尺到手。再看同门，个个都有些可疑。
      - 当上掌律了，今晚得把门规看一遍。
    went_badly:
      - 上台用了九步，下台只用了一步。
      - 都说我勇气可嘉，擂台钱不退。
  seek-keys:
    act: attempt
    name: 谋库房的差事
    place: furnace-room
    attribute: craft
    chance: 22
    cost: {spirit-stone: 12}
    success: [{effect: begin, item: treasurer}]
    plans:
      - 上下打点一番，去考库房的差事。
      - 那串钥匙挂在我腰上，想必更响。
      - 靠山吃山，我想靠一靠库房。
    went_well:
      - 蒙着眼认全了四十味药，钥匙归我了。
      - 钥匙真沉，坠得我走路都稳重了。
    went_badly:
      - 礼收下了，说我还年轻。
      - 考辨药，我把考官的茶叶也辨了进去。
  escape:
    act: attempt
    name: 逃出思过洞
    needs: confined
    attribute: body
    chance: 30
    success: [{effect: end, item: confined}]
    plans:
      - 过已经思完了，该思一思路了。
      - 洞口的禁制三百年没修，我去试试。
    went_well:
      - 面壁面出一条缝，我便顺着出来了。
      - 禁制早没了灵石，原来一推就开。
    went_badly:
      - 上半身已经自由了，下半身不同意。
      - 全宗就这一处没偷工减料。
  defy:
    act: attempt
    name: 摆脱挟制
    aimed: true
    needs: thumb
    attribute: qi
    chance: 40
    success: [{effect: end, item: thumb}]
    failure: [{effect: feel, who: target, about: actor, item: trust, amount: -2}]
    plans:
      - 去告诉{target}，到此为止。
      - 心魔不除难成大道，我的心魔叫{target}。
    went_well:
      - 同{target}把话说绝了，拐过墙角腿才软。
      - 跟{target}两清，当晚多吃了一碗。
    went_badly:
      - 本是去同{target}翻脸的，末了聊了半天天气。
      - 叫{target}看了一眼，我便说是顺路来问安的。

# scenes 只写险情临头，伤没伤着由骰子定。
hazards:
  cave-in:
    name: 矿道塌方
    places: [mine]
    chance: 5
    harm: 52
    attribute: body
    scenes:
      - "{place}里的耗子忽然一齐往外跑，{target}头顶的撑木响了一声。"
      - 一缕细沙落进{target}的后领，紧跟着，整座{place}都抖了起来。
      - "{place}深处像有什么翻了个身，{target}眼前的灯灭了，碎石劈头而下。"
  blast:
    name: 丹炉炸膛
    places: [furnace-room]
    chance: 3
    harm: 28
    attribute: craft
    scenes:
      - "{place}的老炉子打了个嗝，{target}一抬头，炉盖已经上了房梁。"
      - "{place}里静得反常，{target}眼看着炉肚子一点点鼓了起来。"
  miasma:
    name: 桃花瘴
    places: [valley]
    chance: 3
    harm: 20
    attribute: sense
    scenes:
      - "{target}闻见一阵甜香，才想起{place}里并没有桃树。"
      - "{place}的虫声一下子停了，粉红的雾贴着地皮漫到{target}脚边。"
  gale:
    name: 崖头罡风
    places: [cliff]
    chance: 3
    harm: 30
    attribute: body
    scenes:
      - "{place}顶上一声尖啸，罡风卷着红砂朝{target}压下来。"
      - 风从{place}背后翻过来，{target}手里的绳子一下子横了。

scales:
  trust: {name: 信任, limit: 10, step: 3}
  liking: {name: 好感, limit: 10, step: 3}

# 吃亏或得了好处的一方，心意怎么变。
reactions:
  harmed: {trust: -2, liking: -3}
  robbed: {trust: -3, liking: -2}
  given: {trust: 1, liking: 2}
  traded: {trust: 1}
  repaid: {trust: 2, liking: 1}
  cheated: {trust: -3, liking: -2}

# 每种痕迹都有好几个人对得上：一条线索只能缩小范围，定不了罪。
marks:
  red-fingers: {name: 朱砂指印, trace: 半枚朱砂指印, sign: 指上常沾朱砂}
  pine-nuts: {name: 松子壳, trace: 几片嗑开的松子壳, sign: 走到哪儿都嗑松子}
  incense: {name: 降真香灰, trace: 一小撮降真香的灰, sign: 袖里总笼着降真香}
  crane-down: {name: 鹤绒, trace: 一绺灰白的鹤绒, sign: 穿一件掉毛的鹤氅}
  straw-shoes: {name: 草鞋印, trace: 一只麻耳草鞋的印子, sign: 四季都穿麻耳草鞋}
  tassel: {name: 青丝穗, trace: 一根挂断的青色丝穗, sign: 腰间系着青丝穗}
  liniment: {name: 药酒渍, trace: 一块气味冲鼻的药酒渍, sign: 身上常带药酒味}

# 有 powers 的能断案。term 按月算；tribute 由 {other} 交给 {holder}。
standings:
  judge:
    name: 掌律之位
    says: "{holder}是掌律，管断案"
    began: "{holder}接过戒尺，当上了掌律"
    ended: "{holder}交出了掌律的戒尺"
    unique: true
    faction: stewards
    pays: 2
    begins: [succession, roll]
    ends: [roll]
    powers: {fine: 20, restitution: 60, begins: [confined, banished], ends: [confined, treasurer, thumb]}
  treasurer:
    name: 库房钥匙
    says: "{holder}管着丹鼎堂的库房钥匙"
    began: "{holder}接管了库房钥匙"
    ended: "{holder}交出了库房钥匙"
    unique: true
    faction: alchemists
    pays: 2
    begins: [succession, roll, consent]
    ends: [roll, power, consent]
    weighs: {craft: 5}
  confined:
    name: 面壁
    says: "{holder}被关在思过洞面壁"
    began: "{holder}被关进了思过洞"
    ended: "{holder}出了思过洞"
    confines: cell
    term: 1
    begins: [power]
    ends: [power, roll]
  banished:
    name: 逐下山
    says: "{holder}被逐在山外"
    began: "{holder}被逐下了山"
    ended: "{holder}回了山"
    away: true
    term: 3
    begins: [power]
  thumb:
    name: 挟制
    says: "{holder}拿捏着{other}"
    began: "{holder}拿捏住了{other}"
    ended: "{other}不再受{holder}拿捏"
    joins: 2
    hold: true
    secret: true
    tribute: 2
    term: 12
    begins: [roll, consent]
    ends: [roll, consent, power]
  allies:
    name: 结盟
    says: "{holder}与{other}是盟友"
    began: "{holder}与{other}结了盟"
    ended: "{holder}与{other}散了伙"
    joins: 2
    mutual: true
    begins: [consent]
    ends: [will, consent]
    weighs: {qi: 4}
  informant:
    name: 眼线
    says: "{holder}有{other}做眼线"
    began: "{holder}收了{other}做眼线"
    ended: "{other}不再给{holder}做眼线"
    joins: 2
    secret: true
    term: 12
    begins: [consent]
    ends: [will, consent]
    weighs: {sense: 5}

# 谁拿着 proves 某人的东西，谁就知道那人的秘密。有 hidden_by 的，得搜才找得到。
things:
  sword:
    name: 本命剑“照雪”
    about: 剑穗上拴着当票，眼下用来压账本。
    holder: wu-mei
    owner: su-qingyue
    price: 90
    proves: su-qingyue
  chess-manual:
    name: 半本棋谱
    about: 号称师门秘传，封底写着“两文，不退”。
    holder: bamboo
    hidden_by: nie-jiu
    proves: nie-jiu
  notebook:
    name: 阿萝的小本子
    about: 记着全宗的把柄，十条里约有一条是真的。
    holder: a-luo
  last-letter:
    name: 师叔的遗书
    about: 写明三百灵石托吴媚转交家人。她没舍得烧，背面还能记账。
    holder: caves
    hidden_by: wu-mei
    proves: wu-mei
  marrow-jade:
    name: 骨髓玉
    about: 早就挖出来了，埋在离矿口三步、还照得见太阳的地方。
    holder: mine
    hidden_by: tu-dayou
    price: 60
  pass:
    name: 秦无衣的下山路引
    about: 三年前就批了，一直没人来领。
    holder: hall
    owner: qin-wuyi
  analects:
    name: 祖师语录原本
    about: 统共一页，还没写满。
    holder: hall
    hidden_by: pei-shouzhuo
    proves: pei-shouzhuo
  pendant:
    name: 柳家的传家玉佩
    about: 柳家最后一件真东西，当铺的人都认得它。
    holder: liu-jiantang
    price: 30
  hammer:
    name: 八十斤的玄铁锤
    about: 竖起来比主人高一寸，这话不能提。
    holder: tong-shiqi
    price: 24

rules:
  accounts_every: 3
  upkeep: 7
  markup: 50
  rank_bonus: 5
  stamina: body
  comfort: 120
  spending: 3

lives: {young: 16, old: 80}

# 人少时从头取，所以前四人自成一台戏：吹牛的、对头、欠债的、放债的。
characters:
  nie-jiu:
    name: 聂九
    aliases: [聂师兄, 聂老九]
    role: 外门弟子
    age: 27
    persona: 自认是幕后执棋之人，凡事过后都说早已料到。爱背着手说半句话，私下里一枚一枚地攒灵石。
    traits: [vain, ambitious, sly]
    goals:
      - {kind: rank, text: 结成金丹，让全宗追认自己深不可测, actions: [meditate, ascend]}
      - {kind: revenge, text: 叫苏清月为大比上那一脚低头, target: su-qingyue, actions: [investigate, lean, frame]}
      - {kind: standing, text: 把掌律的戒尺弄到自己手里, about: judge, actions: [meditate, seek-ruler]}
    secrets:
      - text: 我逢人便暗示的那位隐世师尊，是个卖了我半本棋谱的货郎。
        told: 聂九那位隐世师尊，其实是个卖旧棋谱的货郎
        topic: 聂九的师承
        cover: 家师不许我提他的名号。你只当没这个人。
        traces:
          - {text: 一张货郎开的条子，写着下半本另算两文}
        known_by: [a-luo]
    sayings:
      - 不急，都在局中。
      - 这一跤，我三天前就打算摔了。
      - 有些事，你还是不知道的好。
      - 我若当真出手……罢了。
      - 成大事者不拘小节，找我的那一枚呢？
    home: bamboo
    faction: stewards
    attributes: {body: 29, sense: 41, qi: 34, craft: 22}
    holdings: {spirit-stone: 46, bone-jade: 6}
    relationships:
      su-qingyue: {trust: -3, liking: -5}
      a-luo: {trust: 4, liking: 3}
      wu-mei: {trust: -2, liking: 1}
    marks: [incense, crane-down]

  su-qingyue:
    name: 苏清月
    aliases: [清月, 苏师姐]
    role: 内门剑修
    age: 23
    persona: 人人当作冷傲，其实多半是没记住对方是谁。话短，出手快，练功的时辰精确到半炷香。
    traits: [ambitious, diligent, violent]
    goals:
      - {kind: rank, text: 赶在家里来催婚之前筑基, actions: [meditate, ascend]}
      - {kind: thing, text: 攒钱从吴媚手里赎回本命剑, target: wu-mei, about: sword, actions: [dig, sell, visit]}
    secrets:
      - text: 我的剑早就当了，鞘里插的是半截竹片，所以大比那天才用的脚。
        told: 苏清月早把宗门赐的本命剑当了，鞘里插的是竹片
        topic: 大比那天的事
        cover: 剑在鞘里。那天的对手不配我拔。
        traces:
          - {text: 剑鞘里的半截竹片}
        offence: true
    standings: [{standing: judge}]
    sayings:
      - 你哪位？
      - 说完了吗？我还差四百下。
      - 这点事，不配我拔剑。
      - 天分是有的，卯时起床的那种。
      - 让开，挡着灵气了。
    home: caves
    faction: stewards
    rank: 1
    attributes: {body: 46, sense: 30, qi: 48, craft: 16}
    holdings: {spirit-stone: 52, cold-iron: 2}
    relationships:
      nie-jiu: {trust: -2, liking: -1}
      wu-mei: {trust: -3, liking: -4}
      bai-ling: {trust: 4, liking: 4}
    marks: [tassel, liniment]

  a-luo:
    name: 阿萝
    aliases: [萝丫头]
    role: 丹房烧火的杂役
    age: 17
    persona: 见谁都甜甜地叫师兄师姐，转身便记进小本子。听见半句能补出全篇，总觉得自己捏着别人的把柄。
    traits: [curious, sly, vain]
    goals:
      - {kind: truth, text: 查清苏清月总往山下跑是去做什么, target: su-qingyue, actions: [investigate, visit]}
      - {kind: wealth, text: 攒够灵石搬出杂役寮, actions: [stoke, lean]}
      - {kind: standing, text: 把库房钥匙挂到自己腰上, about: treasurer, actions: [refine, seek-keys]}
    secrets:
      - text: 入门测灵根那天，验灵碑发亮，是因为我袖子里藏了一把萤火虫。
        told: 阿萝测灵根时作了弊，验灵碑上的光是萤火虫
        topic: 阿萝入门那天
        cover: 碑自己要亮的呀，我也吓了一跳。
        traces:
          - {text: 一只缝了暗袋的旧袖子，里头有干萤火虫, place: bunkhouse}
        known_by: [wu-mei]
        offence: true
    sayings:
      - 我一个烧火的，能知道什么呀。
      - 再宽限几天嘛，我又不会飞。
      - 这话我先替你收着。
      - 炉子后头暖和，听得也清楚。
      - 等我哪天开了口，山上得空一半。
    home: bunkhouse
    faction: alchemists
    attributes: {body: 21, sense: 47, qi: 17, craft: 36}
    holdings: {spirit-stone: 10, herb: 1}
    relationships:
      wu-mei: {trust: 1, liking: -3}
      su-qingyue: {trust: -4, liking: -2}
      nie-jiu: {trust: -2, liking: 1}
      tian-mancang: {trust: 5, liking: 2}
    marks: [pine-nuts, red-fingers]

  wu-mei:
    name: 吴媚
    aliases: [吴师姐, 媚姐]
    role: 放债的丹鼎堂司库
    age: 36
    persona: 未语先笑，算盘打得比掐诀快。最关心欠债人的身体，嘘寒问暖到第三句必定说到利钱。
    traits: [greedy, sly, sociable]
    goals:
      - {kind: wealth, text: 把山脚坊市整条街盘下来, actions: [visit, embezzle]}
      - {kind: standing, text: 让掌律苏清月断案之前先看自己的脸色, target: su-qingyue, about: thumb, actions: [lean, visit]}
    secrets:
      - text: 我的头一笔本钱，是替一位坐化的师叔保管的，他家里人至今不知道。
        told: 吴媚吞了一位坐化师叔托她保管的灵石，拿去放债
        topic: 吴媚的头一笔本钱
        cover: 都是我一枚一枚省下来的，那几年连灯都不点。
        traces:
          - {text: 一封师叔家人来问遗物的信}
        known_by: [qin-wuyi]
        offence: true
    standings: [{standing: treasurer}]
    sayings:
      - 天凉了，多穿些，你可不能有事。
      - 同门之间谈什么钱，按个手印就好。
      - 长生好啊，利钱也长生。
      - 我不催，我就是来看看你。
      - 斩断尘缘可以，先把我这段结了。
    home: caves
    faction: alchemists
    rank: 1
    attributes: {body: 20, sense: 53, qi: 41, craft: 34}
    holdings: {spirit-stone: 150, healing-pill: 1}
    relationships:
      a-luo: {trust: -1, liking: 4}
      nie-jiu: {trust: -3, liking: 1}
      su-qingyue: {trust: 4, liking: -1}
      pei-shouzhuo: {trust: 2, liking: -5}
    marks: [incense, red-fingers]

  bai-ling:
    name: 白灵
    aliases: [白师妹]
    role: 探矿弟子
    age: 22
    persona: 手气奇差而从不灰心，坚信下一镐就是富矿。嗓门亮，东西还没挖到，已经许给了三个人。
    traits: [generous, diligent, ambitious]
    goals:
      - {kind: thing, text: 在矿上找到传说中那块骨髓玉, about: marrow-jade, actions: [dig, investigate]}
      - {kind: rank, text: 追上苏清月的境界, actions: [meditate, ascend]}
      - {kind: friendship, text: 替苏清月分忧，虽然还不知道她忧什么, target: su-qingyue, actions: [give, visit]}
    secrets:
      - text: 三号矿道那年透水，是我多凿了一镐。
        told: 三号矿道那年透水，是白灵多凿了一镐
        topic: 三号矿道的旧事
        cover: 那天我收工早，水是自己来的。
        traces:
          - {text: 半截卡在透水口的镐尖，刻着“白”字, place: mine}
          - {text: 一把缺了尖的旧镐}
        known_by: [nie-jiu]
        offence: true
    sayings:
      - 就差三尺，我听得出来。
      - 霉运也是有数的，我快用完了。
      - 等我挖着了，分你一半！
      - 这块不是，可它旁边那块很有希望。
      - 人还在，镐还在，算赚。
    home: bamboo
    faction: stewards
    heir: tian-mancang
    attributes: {body: 40, sense: 22, qi: 30, craft: 25}
    holdings: {spirit-stone: 16, bone-jade: 4}
    relationships:
      su-qingyue: {trust: 6, liking: 7}
      tu-dayou: {trust: -4, liking: -4}
      tian-mancang: {trust: 5, liking: 4}
    marks: [straw-shoes, liniment]

  qin-wuyi:
    name: 秦无衣
    aliases: [无衣, 秦师兄]
    role: 抄经弟子
    age: 29
    persona: 总疑心自己被人软禁，门开着便是试探，没人看守便是看守高明。说话压着嗓子，先看房梁。
    traits: [fearful, curious]
    goals:
      - {kind: truth, text: 查出究竟是谁不许自己下山, actions: [investigate, visit]}
      - {kind: thing, text: 弄到一张下山的路引, about: pass, actions: [investigate, sweep]}
      - {kind: standing, text: 同白灵结盟，万一要逃，她会挖地道, target: bai-ling, about: allies, actions: [visit, court]}
    secrets:
      - text: 我抄坏过一页镇派心法，自己编了八句补上，如今全宗都在练。
        told: 全宗在练的镇派心法，有八句是秦无衣编的
        topic: 镇派心法的抄本
        cover: 我一字未改。是谁让你来问的？
        traces:
          - {text: 一页泡了墨的心法原文, place: old-shrine}
          - {text: 一张改了又改的八句草稿}
        offence: true
    sayings:
      - 小声些，那只鹤昨天也在。
      - 他们连锁都不上，可见多有把握。
      - 今日无事。这就很不寻常。
      - 是谁让你来问我吃了没有的？
      - 我若哪天不见了，书在褥子底下。
    home: old-shrine
    faction: stewards
    attributes: {body: 19, sense: 50, qi: 37, craft: 27}
    holdings: {spirit-stone: 33, cinnabar: 2}
    relationships:
      pei-shouzhuo: {trust: -7, liking: -3}
      nie-jiu: {trust: -5, liking: -1}
      meng-sangu: {trust: 3, liking: 5}
    marks: [red-fingers, crane-down]

  pei-shouzhuo:
    name: 裴守拙
    aliases: [裴长老]
    role: 执事堂长老
    age: 74
    persona: 仙风道骨全在一把胡子上，每日梳三遍。开口必称祖师有云，云的都是节省开支。
    traits: [vain, greedy, ambitious]
    goals:
      - {kind: rank, text: 抢在葛半炉前头结丹, actions: [meditate, ascend]}
      - {kind: wealth, text: 攒出一座带温泉的洞府, actions: [embezzle, sell]}
      - {kind: standing, text: 把戒尺从小辈手里收回来, about: judge, actions: [seek-ruler]}
    secrets:
      - text: 祖师语录拢共只传下来十一句，其余都是我说的。
        told: 祖师语录只有十一句是真的，其余都是裴守拙编的
        topic: 祖师语录的来历
        cover: 句句都是祖师亲传。祖师有云，不要多问。
        traces:
          - {text: 一册墨迹未干的祖师遗训}
        known_by: [qian-xiaoyi]
        offence: true
    sayings:
      - 祖师有云，灯芯一根就够。
      - 此事容后再议，你们寿元还长。
      - 灵石是身外之物，交给老夫便是。
      - 宗门不会忘记你的。你叫什么来着？
      - 老夫不是不能结丹，是在等一个好年份。
    home: caves
    faction: stewards
    heir: liu-jiantang
    rank: 2
    attributes: {body: 27, sense: 43, qi: 55, craft: 24}
    holdings: {spirit-stone: 132, bone-jade: 10}
    relationships:
      ge-banlu: {trust: -4, liking: -6}
      liu-jiantang: {trust: 3, liking: 6}
      qian-xiaoyi: {trust: 6, liking: 0}
    marks: [incense, crane-down]

  ge-banlu:
    name: 葛半炉
    aliases: [葛长老, 老葛]
    role: 丹鼎堂长老
    age: 77
    persona: 眉毛多年没长齐过，耳朵也震背了，说话像喊山。骂完人就塞一把丹药，顺便问吃了有什么感觉。
    traits: [generous, curious, honest]
    goals:
      - {kind: truth, text: 弄明白山上每一桩怪事的缘故, actions: [investigate, visit]}
      - {kind: wealth, text: 给丹房添一座炸不坏的炉子, actions: [refine, distil, sell]}
    secrets:
      - text: 让我成名的那炉丹，是我睡过了头才炼成的，此后四十年再没睡对过。
        told: 葛半炉成名的那炉丹，是睡过了头碰巧炼成的
        topic: 四十年前那炉丹
        cover: 全凭火候！我七天七夜没合眼！
        traces:
          - {text: 一本记了四十年的试睡时辰表, place: furnace-room}
        known_by: [meng-sangu]
    sayings:
      - 什么？大点声！
      - 那不叫炸，叫开炉开得急。
      - 吃下去，明天要是还能来，告诉我什么味。
      - 冒绿烟不要紧，不冒烟了再跑。
      - 眉毛于大道无用。
    home: old-shrine
    faction: alchemists
    heir: a-luo
    rank: 2
    attributes: {body: 31, sense: 35, qi: 55, craft: 55}
    holdings: {spirit-stone: 84, herb: 4, cinnabar: 2}
    relationships:
      pei-shouzhuo: {trust: -5, liking: -4}
      a-luo: {trust: 4, liking: 6}
      wu-mei: {trust: 5, liking: 1}
    marks: [red-fingers, liniment]

  tu-dayou:
    name: 屠大有
    aliases: [老屠, 屠工头]
    role: 矿上的工头
    age: 52
    persona: 杀猪出身，四十岁才测出灵根，看人仍先看肥瘦。爱说自己是讲道理的人，边说边挽袖子。
    traits: [violent, greedy]
    goals:
      - {kind: wealth, text: 回乡盖一座比县衙高的宅子, actions: [sweep, steal]}
      - {kind: revenge, text: 叫柳见棠把那首打油诗咽回去, target: liu-jiantang, actions: [attack, ambush]}
    secrets:
      - text: 我怕黑。当上工头，就是为了能站在矿口。
        told: 屠大有怕黑，当工头是为了不下矿
        topic: 屠工头为何守在矿口
        cover: 矿口总得有人镇着。我下去了，谁讲道理？
        traces:
          - {text: 贴身藏的七根蜡烛和一道小儿夜啼符}
        known_by: [bai-ling]
    sayings:
      - 我这个人最讲道理，你站近些听。
      - 什么经脉，不就是下水。
      - 过我的手，总得留层油。
      - 成了仙不让吃肉，那成它做甚。
      - 你这身板，出不了三十斤。
    home: bunkhouse
    faction: stewards
    attributes: {body: 55, sense: 20, qi: 24, craft: 30}
    holdings: {spirit-stone: 62, cold-iron: 1}
    relationships:
      liu-jiantang: {trust: -3, liking: -7}
      meng-sangu: {trust: 4, liking: 7}
      bai-ling: {trust: 2, liking: -2}
    marks: [liniment, straw-shoes]

  liu-jiantang:
    name: 柳见棠
    aliases: [见棠, 柳公子]
    role: 裴长老的外甥
    age: 24
    persona: 世家子弟，家道已落，排场未落。站必站在风口上，好让衣袂飘起来；借钱叫作通财之雅。
    traits: [vain, sociable]
    goals:
      - {kind: friendship, text: 让苏清月记住自己的名字, target: su-qingyue, actions: [court, visit]}
      - {kind: wealth, text: 不干活而重振家业, actions: [visit, court]}
      - {kind: thing, text: 把吴媚压账本的那柄好剑弄来，送给心上人, target: wu-mei, about: sword, actions: [visit, steal]}
    secrets:
      - text: 家里每季寄来的那口箱子，是我自己下山寄的，里头装着砖。
        told: 柳家每季寄来的箱子是柳见棠自己寄的，里头全是砖
        topic: 柳家寄来的箱子
        cover: 不过是些家常的金玉，懒得开。
        traces:
          - {text: 一张寄件收件同一笔迹的脚行回单}
          - {text: 床底下码得齐齐整整的青砖, place: caves}
        known_by: [hou-sanqian]
    sayings:
      - 这种东西，我家从前拿来垫桌脚。
      - 飞得快有什么用，要飞得好看。
      - 今日出门急，没带俗物。
      - 此情此景，我又有一首。
      - 不是补丁，是云纹。
    home: caves
    faction: stewards
    attributes: {body: 24, sense: 33, qi: 36, craft: 14}
    holdings: {spirit-stone: 12}
    relationships:
      su-qingyue: {trust: 4, liking: 8}
      tu-dayou: {trust: -2, liking: -3}
      pei-shouzhuo: {trust: 4, liking: -1}
    marks: [tassel, incense]

  tian-mancang:
    name: 田满仓
    aliases: [田师弟]
    role: 种药的杂役
    age: 25
    persona: 把修仙当庄稼种，信节气，信粪肥，不信顿悟。别人说什么都当真，借出去的东西不好意思要。
    traits: [honest, diligent, generous]
    goals:
      - {kind: wealth, text: 给家里买两头牛, actions: [forage, sell]}
      - {kind: friendship, text: 让阿萝过上不用借钱的日子, target: a-luo, actions: [give, visit]}
    secrets:
      - text: 我给家里写信，说我已经会飞了。
        told: 田满仓写信骗家里，说自己已经会飞了
        topic: 田满仓的家书
        cover: 俺就写了些吃得饱、睡得香，没别的。
        traces:
          - {text: 一封家里的回信，叫他飞回去收麦子}
        known_by: [qin-wuyi]
    sayings:
      - 该下雨了，渡劫的那种也行。
      - 你先使着，俺不急。
      - 灵根也是根，得沤。
      - 活一千年，那得吃多少粮食。
      - 俺没听懂，不过你说得真好。
    home: bunkhouse
    faction: alchemists
    heir: a-luo
    attributes: {body: 45, sense: 38, qi: 21, craft: 26}
    holdings: {spirit-stone: 38, herb: 3}
    relationships:
      a-luo: {trust: 7, liking: 8}
      nie-jiu: {trust: 5, liking: 2}
      bai-ling: {trust: 4, liking: 3}
    marks: [straw-shoes, pine-nuts]

  qian-xiaoyi:
    name: 钱小乙
    aliases: [小乙]
    role: 执事堂的账房
    age: 33
    persona: 腰总弯着三分，一听见“对一对”就打嗝。回话从不说死，张口便是大约、似乎、按理说。
    traits: [fearful, greedy, sly]
    goals:
      - {kind: wealth, text: 攒一笔随时能跑路的盘缠, actions: [sweep, embezzle]}
      - {kind: standing, text: 趁还没人查账，靠上吴媚这棵树, target: wu-mei, about: allies, actions: [court, visit]}
    secrets:
      - text: 我接手时账上就差三百枚，没敢问，抹平它用了我六年。
        told: 执事堂的账差过三百枚灵石，是钱小乙花六年做假账抹平的
        topic: 执事堂的旧账
        cover: 账大约一直是平的，按理说。
        traces:
          - {text: 一本记了六年鼠耗的底账, place: hall}
          - {text: 一张从三百倒数到零的纸条}
        offence: true
    sayings:
      - 按理说，大约是有的。
      - 不是我经的手，我只是碰巧拿着笔。
      - 天劫好歹不查账。
      - 您说多少，就似乎是多少。
      - 包袱是一直打好的，图个整齐。
    home: bamboo
    faction: stewards
    attributes: {body: 15, sense: 51, qi: 28, craft: 31}
    holdings: {spirit-stone: 56}
    relationships:
      pei-shouzhuo: {trust: -4, liking: -5}
      yan-tiezhen: {trust: -5, liking: -3}
      wu-mei: {trust: 2, liking: 5}
    marks: [red-fingers, pine-nuts]

  yan-tiezhen:
    name: 严铁珍
    aliases: [铁珍, 严师姐]
    role: 巡山执法弟子
    age: 31
    persona: 三百条门规倒背如流，罚过自己两回。说话先报第几条，笑话要听完了查过门规才决定笑不笑。
    traits: [honest, curious, violent]
    goals:
      - {kind: truth, text: 办成一桩不是偷摘果子的大案, actions: [investigate, visit]}
      - {kind: rank, text: 修到连长老也罚得动, actions: [meditate, ascend]}
      - {kind: standing, text: 当上掌律，把三百条门规都用一遍, about: judge, actions: [seek-ruler]}
    secrets:
      - text: 祖师像的左耳是我掸灰时碰掉的，现在那只是面捏的。
        told: 严铁珍碰掉了祖师像的左耳，拿面捏了一只安上
        topic: 祖师像的修缮
        cover: 祖师像完好。第九十二条，不得盯着祖师看。
        traces:
          - {text: 一只用手帕包着的石耳朵}
          - {text: 祖师像上一只长了霉点的面耳朵, place: hall}
        known_by: [meng-sangu]
        offence: true
    sayings:
      - 第四十七条，自己想。
      - 站住。没事，先站着。
      - 门规里没有“顺手”二字。
      - 我对事不对人，打的时候难免对人。
      - 下不为例这句话，本山已经说了三百年。
    home: bamboo
    faction: stewards
    rank: 1
    attributes: {body: 47, sense: 42, qi: 42, craft: 15}
    holdings: {spirit-stone: 44}
    relationships:
      qian-xiaoyi: {trust: -4, liking: -1}
      hou-sanqian: {trust: -6, liking: -5}
      pei-shouzhuo: {trust: 6, liking: 2}
    marks: [tassel, straw-shoes]

  meng-sangu:
    name: 孟三姑
    aliases: [三姑]
    role: 喂鹤兼掌勺的老杂役
    age: 68
    persona: 在山上待了五十年，见过两位长老挨戒尺的样子。不信有人能成仙，只问吃了没有，勺下从不留情面。
    traits: [generous, sociable, honest]
    goals:
      - {kind: friendship, text: 把秦无衣哄出门晒晒太阳, target: qin-wuyi, actions: [visit, give]}
      - {kind: wealth, text: 攒钱下山开一间面馆, actions: [stoke, refine]}
    secrets:
      - text: 那年说是飞升了的那只老鹤，全宗都喝过它的汤。
        told: 那只说是飞升了的老鹤，是叫孟三姑炖了汤
        topic: 老鹤飞升那年
        cover: 我亲眼看着它走的，一股白气，直往上冒。
        traces:
          - {text: 灶灰里一只刻着宗门字号的鹤脚环, place: bunkhouse}
        known_by: [tu-dayou]
        offence: true
    sayings:
      - 辟谷的那几位，夜里来得最勤。
      - 天才我见多了，后山埋着一坡。
      - 趁热。大道凉了还能悟，面不行。
      - 鹤比人强，吃饱了就不吹。
      - 碗给我送回来。
    home: bunkhouse
    faction: alchemists
    heir: qin-wuyi
    attributes: {body: 35, sense: 39, qi: 14, craft: 48}
    holdings: {spirit-stone: 76, healing-pill: 1}
    relationships:
      qin-wuyi: {trust: 3, liking: 6}
      tu-dayou: {trust: 1, liking: -1}
      pei-shouzhuo: {trust: -4, liking: -2}
    marks: [crane-down, pine-nuts]

  hou-sanqian:
    name: 侯三钱
    aliases: [侯半仙]
    role: 借住的卦师
    age: 49
    persona: 来避一场雨，住了八年。一卦三钱，两头的话都说到，算错了便恭喜对方逆天改命。
    traits: [sly, greedy, fearful]
    goals:
      - {kind: wealth, text: 挣够钱换个没人认得自己的地方, actions: [visit, steal]}
      - {kind: revenge, text: 报严铁珍掀卦摊之仇, target: yan-tiezhen, actions: [frame, investigate]}
    secrets:
      - text: 我这辈子只算准过一卦，为那一卦，青州有人追了我八年。
        told: 侯三钱算准过一卦，为此被青州的人追了八年
        topic: 侯三钱上山之前
        cover: 我在青州没有熟人。我就是等雨停。
        traces:
          - {text: 一张青州的寻人告示，画得很像}
    sayings:
      - 天机不可泄露，可以零卖。
      - 你印堂发黑。也可能是没洗。
      - 此事必成，除非不成。
      - 雨一停我就走。
      - 破财消灾，破给我最近便。
    home: old-shrine
    attributes: {body: 22, sense: 46, qi: 26, craft: 29}
    holdings: {spirit-stone: 14, cinnabar: 3}
    relationships:
      yan-tiezhen: {trust: -3, liking: -6}
      qin-wuyi: {trust: 2, liking: 4}
      wu-mei: {trust: -3, liking: -2}
    marks: [pine-nuts, incense]

  tong-shiqi:
    name: 童十七
    aliases: [童师妹]
    role: 打剑胚的学徒
    age: 15
    persona: 个子最小，锤子最大，最恨被人摸头。凡事都要分个输赢，连吃饭也要报一声自己先吃完了。
    traits: [ambitious, violent, diligent]
    goals:
      - {kind: rank, text: 修到全宗都得改口叫师姐, actions: [meditate, ascend]}
      - {kind: revenge, text: 堂堂正正赢苏清月一回, target: su-qingyue, actions: [temper, attack]}
    secrets:
      - text: 仙师当年挑中的是我十六姐，那天早上我把她反锁在了柴房里。
        told: 童十七把姐姐锁进柴房，顶了她的名额上山
        topic: 仙师去童家那天
        cover: 仙师一眼就挑中了我，十六姐那天没起来。
        traces:
          - {text: 一把柴房的钥匙}
          - {text: 一块把“六”改成“七”的入门木牌, place: old-shrine}
        offence: true
    sayings:
      - 刚才那回不算。
      - 我还会长的。
      - 没有敲不直的东西，只有不够大的锤。
      - 家里十七个孩子，慢一步就只剩汤。
      - 谁让你让着我了？
    home: old-shrine
    faction: alchemists
    attributes: {body: 43, sense: 23, qi: 35, craft: 47}
    holdings: {spirit-stone: 27, cold-iron: 2, bone-jade: 4}
    relationships:
      su-qingyue: {trust: 2, liking: -5}
      ge-banlu: {trust: 6, liking: 5}
      liu-jiantang: {trust: -2, liking: -4}
    marks: [tassel, liniment]

# 新上山的人，以及十六人以外的角色，都从这些名单里来。哪一条都可能落到任何人头上。
extras:
  name_format: "{family}{given}"
  given: [伯樵, 采芹, 长庚, 承露, 春航, 存朴, 得禄, 冬青, 拂衣, 观棋,
          含章, 鹤年, 怀瓦, 惠娘, 季常, 见山, 敬亭, 九皋, 兰舟, 连翘,
          茂林, 梅生, 木樨, 南星, 念慈, 平仲, 巧云, 秋石, 去病, 茹芝,
          少棠, 拾得, 素娥, 听松, 望舒, 问渠, 细辛, 砚秋, 玉竹, 芸生]
  family: [安, 包, 卞, 蔡, 曹, 岑, 柴, 程, 崔, 戴, 邓, 窦, 杜, 樊, 冯, 傅, 甘, 耿, 龚, 郝,
           贺, 纪, 贾, 蒋, 焦, 邝, 廖, 鲁, 骆, 缪, 倪, 潘, 祁, 阮, 邵, 陶, 翁, 邢, 尹, 邹]
  roles: [外门弟子, 记名弟子, 矿上的杂役, 采药弟子, 看炉弟子, 守山弟子, 挑水的杂役, 挂单的散修,
          敲钟的道童, 画符弟子, 守经阁的弟子, 知客弟子, 补屋顶的杂役, 试药弟子,
          养灵蚕的弟子, 跑腿送信的弟子, 带艺投师的镖师, 落第的秀才, 看坟的杂役, 别派来借读的弟子]
  personas:
    - 逢人便说下个月要闭关，说了六年。为人和气，从不请客。
    - 极重养生，走路怕费真气。话也省着说。
    - 消息灵通而多半不准，开口总是“我只告诉你一个”。
    - 资质平平，笔记极工整。爱纠正别人的口诀。
    - 上山是为了躲一门亲事，如今有些后悔。常叹气，饭量好。
    - 什么都要赌一把，输了就说是在历练心境。
    - 刀子嘴，干活麻利，帮完忙一定要数落几句。
    - 看什么都像机缘，捡了一屋子破烂。说话神神秘秘。
    - 谁说得响就信谁，一天能改三回主意。
    - 慢性子，别人吵完了才想起该回什么，便记到下回用。
    - 认定自己是话本里的主角，受了气便暗自高兴，觉得快要翻身了。
    - 本想投隔壁的大宗门，爬错了山。至今嘴硬，说是看中这里清净。
    - 立志修无情道，可是见不得人哭，连鹤掉根毛都要难过半天。
    - 凡事先问有没有先例。没有便不敢做，有了又嫌不新鲜。
    - 家里开当铺，看什么都先估个价，夸人也是“九成新”。
    - 每天给自己写一句评语，口气像是后人在给仙人立传。
    - 一害怕就笑，因此落下个胆大的名声，险事都来找。
    - 礼数周全得吓人，动手之前要先问三遍方不方便。
    - 只读过一本书，偏偏什么事都用得上。
    - 专替不在场的人说话，所以谁都不当自己人，又谁都离不了。
    - 睡得极少，并且务必让人人知道。黑眼圈当作道行来养。
    - 借了东西必定擦得比原先干净再还，还的时候看你一眼。
    - 从不撒谎，只是实话挑着说，听完的人宁可被骗。
    - 自称看破红尘，山下谁家娶亲、随了多少礼却一清二楚。
  goals:
    - {kind: wealth, text: "攒够灵石，把当初退婚的那家对门买下来", actions: [dig, sell]}
    - {kind: wealth, text: "往家里寄的钱，要对得上信里吹的牛", actions: [sweep, stoke]}
    - {kind: wealth, text: "买一柄真能飞的剑，旧的也行", actions: [forage, refine, sell]}
    - {kind: wealth, text: "趁还没人查来历，先捞够本", actions: [steal, embezzle]}
    - {kind: rank, text: 修到有人肯记住自己的名字, actions: [meditate, ascend]}
    - {kind: rank, text: "熬成长老，头一件事便是废了早课", actions: [meditate, ascend]}
    - {kind: rank, text: "结成金丹，回村里慢慢走一圈", actions: [meditate, distil, ascend]}
    - {kind: truth, text: "弄清楚为什么自己一进门，大家就不说了", actions: [investigate, visit]}
    - {kind: truth, text: "给半山宗写一部实录，谁想删一段就得出钱", actions: [investigate, lean]}
    - {kind: standing, text: "当上掌律，尝尝站着听别人解释的滋味", about: judge, actions: [meditate, seek-ruler]}
    - {kind: standing, text: "管上库房，亲眼看看里头到底还剩什么", about: treasurer, actions: [stoke, seek-keys]}
    - {kind: thing, text: "找到骨髓玉，叫前头挖了几十年的人都闭嘴", about: marrow-jade, actions: [dig, investigate]}
    - {kind: thing, text: "把名剑照雪弄到手，会不会使另说", about: sword, actions: [visit, steal]}
    - {kind: thing, text: 亲眼看看祖师语录的原本上写了什么, about: analects, actions: [investigate, sweep]}
  sayings:
    - 招徒的告示上不是这么画的。
    - 我的铺盖还没全打开呢。
    - 来都来了。
    - 说好的包吃住，原来是包吃苦。
    - 莫欺少年穷，过几年再欺也一样。
    - 我不是打听，是墙太薄。
    - 先记账上，我命长。
    - 大道三千，怎么条条都要钱。
    - 我娘说了，别站在个子高的人旁边，招雷。
    - 这不是偷懒，是无为。
    - 我跟天道不熟，不好开口。
    - 吃亏是福，这福气让给你。
    - 等我飞升了，这个盆留给你。
    - 心魔昨晚来过，看了看又走了。
    - 我原谅你了，日子我也记下了。
    - 此事说来话长，管饭么？
    - 别人一日千里，我胜在认路。
    - 仙缘是有的，就是不太熟。
    - 我碰它之前，它就是这样的。
    - 山上什么都好，就是在山上。
    - 早知道就在家学木匠了。
    - 话我只说一半，另一半还没想好。
    - 因果我认，利钱不认。
    - 道心稳得很，一动不动好几年了。
    - 有人生来有灵根，我生来有耐心。
    - 看破不说破，说破另算钱。
    - 先喝口热的，喝完兴许就不是真的了。
    - 我这人不爱抱怨，都攒着呢。
    - 师父领进门，然后就没见过。
    - 我来得够久了，已经有事能赖到我头上了。
    - 天塌下来，先砸金丹的。
    - 人情我都记得，统共也没几笔。
    - 小心台阶，丹房一半的生意靠它。
    - 万般皆是命，这一般我想再商量商量。
    - 长生不急，先把这个月过了。
    - 我发过誓的，不过那天没打雷。
  secrets:
    - text: 测灵根那天，我袖子里藏了一罐萤火虫。
      told: "{name}测灵根时亮的那一下，是袖子里的萤火虫"
      topic: 测灵根那天的绿光
      cover: 木灵根本来就是一闪一闪的。
      traces: [{text: 一只盖上扎了气孔的小罐}]
      offence: true
    - text: 我是隔壁宗门派来的卧底，可那边好像已经把我忘了。
      told: "{name}是隔壁宗门派来的卧底，密信一直没人回"
      topic: 往山外飞的信鸽
      cover: 我就是爱喂鸽子，它们飞哪儿我管不着。
      traces: [{text: "一沓原样退回的密信，批着“查无此人”", place: old-shrine}]
      offence: true
    - text: 我戒指里那位老前辈是我自己捏着嗓子装的，装久了，有事我也问他。
      told: "{name}戒指里的老前辈，是自己捏着嗓子装的"
      topic: 戒指里的老前辈
      cover: 他老人家怕生，我喝水的时候尤其不爱说话。
      traces: [{text: "一包润喉的胖大海，和一张写满“老夫”的词"}]
    - text: 矿里半夜哭的那个鬼是我，为的是独占一条好矿道。
      told: "{name}在矿里装鬼，好独占一条矿道"
      topic: 矿里的哭声
      cover: 我也撞见过，比我高得多。
      traces: [{text: 一件扑了面粉的长衫和一截假舌头, place: mine}]
      offence: true
    - text: 我家有十三间绸缎庄。我装穷上山，想看看有没有人真心待我，眼下还没有。
      told: "{name}家里有十三间绸缎庄，穷是装的"
      topic: 山下来的那顶轿子
      cover: 那是来讨债的，只是人比较客气。
      traces: [{text: 一封老管家求少东家回去继承家业的信}]
    - text: 我同时拜了三个宗门，每月领三份月例，最怕三家论剑。
      told: "{name}同时拜了三个宗门，领着三份月例"
      topic: 每月那几天假
      cover: 我回去看外婆。外婆住得比较分散。
      traces: [{text: 三块不同宗门的腰牌}]
      offence: true
    - text: 坊市里卖的《半山秘闻》是我写的，连名字都没怎么改。
      told: "{name}把同门的事写成话本，在坊市里卖"
      topic: 那本《半山秘闻》
      cover: 那种东西我从来不看，只听说文笔极好。
      traces: [{text: 一卷还没写完的《半山秘闻》下册, place: market}]
    - text: 护山大阵的灵石是我抠下来的，换上了染色的鹅卵石，至今没人来攻山。
      told: "{name}把护山大阵的灵石换成了鹅卵石"
      topic: 护山大阵为何不亮
      cover: 大阵好好的。真正厉害的阵，都是不亮的。
      traces: [{text: 半碗染石头用的靛青, place: cliff}]
      offence: true
    - text: 我斩的那头妖兽是邻村走丢的猪，赏钱我领了，肉也分了。
      told: "{name}领赏的那头妖兽，是邻村走丢的猪"
      topic: 山道上斩妖的事
      cover: 它当时已经快化形了，你们没看见那眼神。
      traces: [{text: "一张寻猪启事，花色全对得上"}]
      offence: true
    - text: 上回祖师显灵，是我躲在像后头偷吃供果，噎着了。
      told: "{name}偷吃供果噎出了声，全宗当成祖师显灵"
      topic: 祖师显灵那一夜
      cover: 我也听见了，那一声长叹，分明是放心不下我们。
      traces: [{text: 祖师像背后的一堆枣核, place: hall}]
      offence: true
    - text: 夜里往杂役门口放炭的是我。炭是丹房的。
      told: "{name}偷丹房的炭，夜里分给杂役"
      topic: 杂役门口的炭
      cover: 想是天道酬勤，就别细问了。
      traces: [{text: 一把用汤匙磨成的炭房钥匙, place: furnace-room}]
      offence: true
    - text: 我怕高。万一真修到能御剑就瞒不住了，所以打坐时总悄悄漏掉一句口诀。
      told: "{name}怕高，为了不学御剑故意练错口诀"
      topic: 总也背不全的那句口诀
      cover: 我是想把根基打牢，脚踏实地。
      traces: [{text: 一条上崖时蒙眼用的黑布}]
    - text: 我把同一块风水宝地卖给了两位师叔，好在他们都还硬朗。
      told: "{name}把后山同一块坟地卖给了两个人"
      topic: 后山那块宝地
      cover: 那块地很深，上下不相干。
      traces: [{text: 两张四至一模一样的地契}]
      offence: true
    - text: 鹤会骂长老的那几句，是我一个字一个字教的。
      told: "{name}教会了鹤骂长老"
      topic: 鹤说的那几句话
      cover: 灵禽自己开了窍，见解也是它自己的。
      traces: [{text: "一张注了声调的骂人话，沾着鱼腥", place: bunkhouse}]
    - text: 荐书上的人不是我。那人半路想通回家了，把荐书和名字都给了我。
      told: "{name}的荐书和名字，都是半路上别人给的"
      topic: 那封荐书
      cover: 画像是不太像，我上山以后长开了。
      traces: [{text: 一张反复练同一个名字的纸}]
      offence: true
    - text: 每逢十五我都去山门口坐着。有人说好了晚我一步上山。
      told: "{name}每逢十五在山门等一个不会来的人"
      topic: 每月十五的山门
      cover: 那儿月亮好，我去吸点精华。
      traces: [{text: "两双新布鞋，有一双从没沾过地"}]
    - text: 药谷那株千年灵参叫我浇死了，现在埋着的是根萝卜，每月换一回。
      told: "{name}浇死了千年灵参，一直拿萝卜顶着"
      topic: 药谷的千年灵参
      cover: 灵参返老还童，自然白胖些。
      traces: [{text: "一堆蔫萝卜，根根系着红绳", place: valley}]
      offence: true
    - text: 我不识字。心法是看旁人的口型学的，竟也练出了气感。
      told: "{name}不识字，心法是照着别人的口型蒙的"
      topic: 那本拿倒了的心法
      cover: 倒着读另有一层意思，你们还没到。
      traces: [{text: 一本只描到第三页的《千字文》, place: bamboo}]
