# Topics that differ only in a person or a date, as in an interview. Model-written and model-labelled.
language: en
people:
  me: ["Enoch Garth"]
topics:
  - {id: self, topic: "who Enoch Garth is"}
  - {id: owns, topic: "what Enoch Garth owns"}
  - {id: wants, topic: "what Enoch Garth wants"}
  - {id: health, topic: "Enoch Garth's health"}
  - {id: hurt, topic: "whether Enoch Garth hurt Silas Rudd"}
  - {id: hold, topic: "whether Enoch Garth has some hold over Amos Leng"}
  - {id: gave, topic: "whether Silas Rudd gave Enoch Garth 40 shillings"}
  - {id: f1, topic: "the fight between Tabitha Cole and Amos Leng in mid December of year 5"}
  - {id: f2, topic: "the fight between Enoch Garth and Silas Rudd in late November of year 5"}
  - {id: f3, topic: "the fight between Enoch Garth and Silas Rudd in early January of year 3"}
  - {id: f4, topic: "the fight between Hester Pyne and Enoch Garth in late February of year 4"}
  - {id: r1, topic: "who robbed Piet Maas in early July of year 5"}
  - {id: r2, topic: "who robbed Martha Crake in late April of year 2"}
  - {id: r3, topic: "the robbery of Enoch Garth in early September of year 4"}
  - {id: a1, topic: "who attacked Martha Crake in early January of year 5"}
  - {id: o1, topic: "what Enoch Garth thinks of Hester Pyne"}
  - {id: o2, topic: "what Enoch Garth thinks of Silas Rudd"}
  - {id: o3, topic: "what Enoch Garth thinks of Amos Leng"}
  - {id: d1, topic: "the death of Hester Pyne"}
  - {id: d2, topic: "the death of Martha Crake"}
  - {id: fire, topic: "who set fire to the loft of Tabitha Cole in year 3"}
questions:
  - {to: me, ask: "What is it you want out of life?", fact: wants}
  - {to: me, ask: "Any ambitions?", fact: wants}
  - {to: me, ask: "What property do you have?", fact: owns}
  - {to: me, ask: "Have you been ill?", fact: health}
  - {to: me, ask: "Did you steal from Martha Crake?", fact: r2}
  - {to: me, ask: "Who took Martha's money?", fact: r2}
  - {to: me, ask: "Was it you who robbed Maas?", fact: r1}
  - {to: me, ask: "What was stolen last July?", fact: r1}
  - {to: me, ask: "Tell me about the theft in April", fact: r2}
  - {to: me, ask: "Have you ever been robbed yourself?", fact: r3}
  - {to: me, ask: "Did you beat up Martha?", fact: a1}
  - {to: me, ask: "Who was behind the assault?", fact: a1}
  - {to: me, ask: "Did you injure Silas?", fact: hurt}
  - {to: me, ask: "Why did you and Rudd quarrel in year 3?", fact: f3}
  - {to: me, ask: "What was the row in November about?", fact: f2}
  - {to: me, ask: "Did you argue with Hester?", fact: f4}
  - {to: me, ask: "Why did Tabitha and Amos fall out?", fact: f1}
  - {to: me, ask: "Do you like Silas?", fact: o2}
  - {to: me, ask: "Do you hate Silas Rudd?", fact: o2}
  - {to: me, ask: "How do you get along with Leng?", fact: o3}
  - {to: me, ask: "What was Hester like?", fact: o1}
  - {to: me, ask: "How did Hester die?", fact: d1}
  - {to: me, ask: "Who killed Martha Crake?", fact: d2}
  - {to: me, ask: "Did Silas pay you 40 shillings?", fact: gave}
  - {to: me, ask: "What hold have you got over Amos?", fact: hold}
  - {to: me, ask: "Who started the fire?", fact: fire}
  - {to: me, ask: "Did you burn down that loft?", fact: fire}
off_topic:
  - "Who won the fight for the heavyweight title?"
  - "Will it snow in December?"
  - "What should I want for my birthday?"
