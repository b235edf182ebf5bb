# Written by a model that had not seen the code.
format: 1
language: zh
title: 山居少了一幅画
briefing: 暴雨封山的一夜过后，听竹民宿茶室里的一幅古画不见了。你恰好住在这里，房东请你帮忙。
places:
  tea: {name: 茶室}
  park: {name: 停车场}
  front: {name: 前台}
facts:
  found: {topic: 画是什么时候不见的？, cues: [发现, 最后见到], truth: 睡前还在，早上六点没了。}
  art: {topic: 那幅画值钱吗？, cues: [价值, 古画, 谁画的], truth: 是清代山水，估价四十万。}
  power: {topic: 为什么停电？, cues: [断电, 跳闸, 电闸], truth: 雷击造成全村停电。, traces: [notice]}
  road: {topic: 外人进得来吗？, cues: [山路, 塌方, 大门], truth: 山路傍晚就断了。}
  a: {topic: 沈一舟夜里在做什么？, cues: [在哪, 昨晚, 出门], about: [shen], truth: 沈一舟01:00取走了画。, traces: [cap, tube]}
  b: {topic: 阿桃夜里在做什么？, cues: [在哪, 昨晚, 出门], about: [tao], truth: 阿桃把流浪狗藏进空客房。, traces: [card, towel]}
  c: {topic: 顾老师夜里在做什么？, cues: [在哪, 昨晚, 出门], about: [gu], truth: 顾老师在房里听雨。}
  meal: {topic: 晚饭时聊了什么？, cues: [吃饭, 饭桌, 聊天], truth: 房东说了画的估价。}
evidence:
  notice: {name: 供电所短信, found_in: front, text: 因雷击，全村夜间停电。}
  cap: {name: 镜头盖, found_in: tea, text: 写着沈字，落在睡前刚收拾过的茶席上。}
  tube: {name: 三脚架包, found_in: park, text: 锁在沈一舟的车里，里面卷着那幅画。}
  card: {name: 门锁记录, found_in: front, text: 午夜，阿桃的卡开过空着的三号房。}
  towel: {name: 脏浴巾, found_in: front, text: 三号房的，满是狗毛，裹着阿桃的发圈。}
  hook: {name: 挂钩, found_in: tea, text: 完好，伸手就够得着。}
suspects:
  shen:
    name: 沈一舟
    aliases: [摄影师, 沈先生]
    intro: 住一号房的摄影师。
    persona: 随和健谈。
    asides: {你来这儿拍什么？: 云海，结果只等到雨。, 打算住几天？: 三天。, 摄影挣钱吗？: 看年景。, 你一个人来的？: 习惯了。, 对阿桃印象如何？: 手脚麻利。, 对顾老师印象如何？: 逮谁给谁上课。, 你觉得谁可疑？: 熟悉这房子的人吧。}
    beliefs:
      road: {state: known, says: 路傍晚就塌了，谁也进不来。, details: {什么时候能通？: 说是下午。, 有小路吗？: 让溪水淹了。}}
      a: {state: concealed, says: 01:00我下楼把画摘了。, values: {when: "01:00"}, details: {为什么拿？: 工作室欠了一年租。, 早就计划好了？: 听见价钱才动的心。}}
    lies:
      l1: {target: a, claim: 我在房里修图，没下过楼。, break_by: [cap], fallback: l2, details: {电脑还有电吗？: 我带了移动电源。, 几点睡的？: 两点左右。}}
      l2: {target: a, claim: 我去茶室拍闪电，走时画还在。, break_by: [tube], details: {照片呢？: 拍糊了，删了。, 拍了多久？: 十来分钟。}}
  tao:
    name: 阿桃
    aliases: [管家]
    intro: 民宿管家，本村人。
    persona: 腼腆，容易紧张。
    asides: {你在这儿做多久了？: 开业就在。, 以前做什么？: 在杭州卖衣服。, 平时客人多吗？: 周末才满。, 房东好相处吗？: 好，就是有洁癖。, 沈先生怎么样？: 房费还没结呢。, 顾老师怎么样？: 被子都自己叠。, 你怀疑谁？: 我不好说客人的。}
    beliefs:
      found: {state: known, says: 睡前还在，早上六点就没了。, origin: seen, details: {窗户开着吗？: 关得好好的。, 茶室锁门吗？: 不锁，客人随便用。}}
      b: {state: concealed, says: 我把一条流浪狗藏进了三号房。, details: {干吗瞒着？: 房东不许动物进屋。, 狗现在呢？: 挪到柴房了。}}
    lies:
      l1: {target: b, claim: 我十点就睡了，没起来过。, break_by: [card], fallback: l2, details: {你睡哪间？: 厨房隔壁。, 打雷没吵醒你？: 我戴耳塞。}}
      l2: {target: b, claim: 我只是去三号房看漏不漏雨。, break_by: [towel], details: {漏了吗？: 一点点。, 怎么处理的？: 拿盆接着。}}
  gu:
    name: 顾老师
    intro: 退休美术教师。
    persona: 认真，好为人师。
    asides: {您教了多少年书？: 三十五年。, 怎么想到来山里？: 女儿给订的。, 还画画吗？: 每天一张竹子。, 住得惯吗？: 床太软。, 小沈这人怎样？: 聪明，浮躁。, 阿桃这人怎样？: 心软的姑娘。, 您怀疑谁？: 没有根据，我不点名。}
    beliefs:
      art: {state: known, says: 清代的山水，估价四十万。, details: {是真迹吗？: 我看是。, 有多大？: 卷起来不到两尺。}}
      meal: {state: known, says: 房东喝高了，把画的估价说了。}
      c: {state: known, says: 我在房里听雨。, details: {听到别的了吗？: 好像有狗叫。, 几点睡着的？: 十二点半。}}
      power: {state: believes, says: 是有人故意拉了电闸。, corrected_by: [notice], corrected_says: 是雷击停电，我武断了。, details: {您凭什么这么想？: 我听见啪的一声。, 去看过吗？: 太黑，没敢去。}}
solution: {culprit: shen, proof: [tube], story: 沈一舟听说画的价钱后起了意，趁停电摘下画藏进车里。}
