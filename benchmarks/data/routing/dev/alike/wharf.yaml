# Topics that differ only in a person or a date, as in an interview. Model-written and model-labelled.
language: zh
people:
  me: ["葛长顺"]
topics:
  - {id: self, topic: "葛长顺是什么人"}
  - {id: owns, topic: "葛长顺的家当"}
  - {id: wants, topic: "葛长顺想要什么"}
  - {id: health, topic: "葛长顺的身体"}
  - {id: hurt, topic: "葛长顺是否打伤过陆四海"}
  - {id: gave, topic: "陆四海是否给过葛长顺40两银子"}
  - {id: f1, topic: "第5年12月中柯巧云和冷阿茂的争吵"}
  - {id: f2, topic: "第5年11月底葛长顺和陆四海的争吵"}
  - {id: f3, topic: "第3年1月初葛长顺和陆四海的争吵"}
  - {id: f4, topic: "第4年2月底潘素娥和葛长顺的争吵"}
  - {id: r1, topic: "第5年7月初是谁偷了麦秋生的东西"}
  - {id: r2, topic: "第2年4月底是谁偷了崔玉兰的东西"}
  - {id: r3, topic: "第4年9月初葛长顺失窃的事"}
  - {id: a1, topic: "第5年1月初是谁袭击了崔玉兰"}
  - {id: o1, topic: "葛长顺怎么看潘素娥"}
  - {id: o2, topic: "葛长顺怎么看陆四海"}
  - {id: o3, topic: "葛长顺怎么看冷阿茂"}
  - {id: d1, topic: "潘素娥的死"}
  - {id: d2, topic: "崔玉兰的死"}
  - {id: fire, topic: "第3年是谁放火烧了柯巧云的阁楼"}
questions:
  - {to: me, ask: "你这辈子图个什么，有啥心愿", fact: wants}
  - {to: me, ask: "你名下有多少财产", fact: owns}
  - {to: me, ask: "你生过病吗", fact: health}
  - {to: me, ask: "你偷过崔玉兰的钱吗", fact: r2}
  - {to: me, ask: "麦秋生家遭贼是你干的吧", fact: r1}
  - {to: me, ask: "七月那桩盗窃是怎么回事", fact: r1}
  - {to: me, ask: "第二年谁家被偷了", fact: r2}
  - {to: me, ask: "你自己被偷过吗", fact: r3}
  - {to: me, ask: "崔玉兰是被谁殴打的", fact: a1}
  - {to: me, ask: "你把陆四海打伤了？", fact: hurt}
  - {to: me, ask: "第三年你跟陆四海为啥吵架", fact: f3}
  - {to: me, ask: "十一月那回吵的什么", fact: f2}
  - {to: me, ask: "你和潘素娥拌过嘴吗", fact: f4}
  - {to: me, ask: "柯巧云怎么跟冷阿茂闹翻了", fact: f1}
  - {to: me, ask: "你觉得陆四海人怎么样", fact: o2}
  - {to: me, ask: "你恨陆四海吗", fact: o2}
  - {to: me, ask: "你跟冷阿茂交情如何", fact: o3}
  - {to: me, ask: "潘素娥是怎么去世的", fact: d1}
  - {to: me, ask: "谁杀了崔玉兰", fact: d2}
  - {to: me, ask: "陆四海给你银子了？", fact: gave}
  - {to: me, ask: "那把火是谁放的", fact: fire}
off_topic:
  - "十二月去哪里旅游好"
  - "情侣吵架该怎么哄"
  - "银子和金子哪个保值"
