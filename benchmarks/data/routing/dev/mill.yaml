# A case with almost no cues. Model-written and model-labelled; the router was developed on it.
language: en
people:
  joan: [Joan Pike, the bookkeeper]
  sam: [Sam Tull, the carter]
  ned: [Ned Harker, the nephew]
things:
  - [counting house, office]
  - [mill race]
topics:
  - {id: joan, topic: where Joan was, about: [joan]}
  - {id: sam, topic: where Sam was, about: [sam]}
  - {id: office, topic: who went into the counting house, cues: [whereabouts, alibi], about: [ned]}
  - {id: wages, topic: what became of the wages, cues: [money, stole]}
  - {id: miller, topic: how the miller died}
  - {id: police, topic: when the constable was called, cues: [alarm]}
  - {id: letter, topic: the unsigned letter}
  - {id: call, topic: "Ned's phone call"}
  - {id: wheel, topic: why the wheel stopped}
  - {id: boots, topic: the muddy boots}
  - {id: sale, topic: the sale of the mill}
questions:
  - {to: joan, ask: "Can anyone say you were at home?", fact: joan}
  - {to: joan, ask: "How did you spend the evening?", fact: joan}
  - {to: joan, ask: "What were you doing when the wheel stopped?", fact: joan}
  - {to: joan, ask: "Did you see Sam that night?", fact: sam}
  - {to: sam, ask: "Were you with anyone?", fact: sam}
  - {to: sam, ask: "Tell me about your night.", fact: sam}
  - {to: sam, ask: "Did you go anywhere after supper?", fact: sam}
  - {to: ned, ask: "Where were you around ten?", fact: office}
  - {to: ned, ask: "Did you go in?", fact: office}
  - {to: ned, ask: "What business had you in the office?", fact: office}
  - {to: ned, ask: "Somebody saw you coming out of the counting house.", fact: office}
  - {to: ned, ask: "Did you take it?", fact: wages}
  - {to: ned, ask: "Where's the cash now?", fact: wages}
  - {to: ned, ask: "Hand over the money.", fact: wages}
  - {to: sam, ask: "Who is the thief?", fact: wages}
  - {to: sam, ask: "Was it an accident?", fact: miller}
  - {to: sam, ask: "What killed him?", fact: miller}
  - {to: sam, ask: "What happened to the miller?", fact: miller}
  - {to: sam, ask: "Did he drown?", fact: miller}
  - {to: joan, ask: "Who rang the police?", fact: police}
  - {to: joan, ask: "Why did it take so long to get the law in?", fact: police}
  - {to: joan, ask: "What time was it reported?", fact: police}
  - {to: joan, ask: "Do you recognise this handwriting?", fact: letter}
  - {to: joan, ask: "Who sent the anonymous note?", fact: letter}
  - {to: ned, ask: "Who were you talking to on the telephone?", fact: call}
  - {to: ned, ask: "Who did you call?", fact: call}
  - {to: ned, ask: "You rang someone, didn't you?", fact: call}
  - {to: sam, ask: "What jammed the machinery?", fact: wheel}
  - {to: sam, ask: "Is the waterwheel broken?", fact: wheel}
  - {to: sam, ask: "Why are your shoes so filthy?", fact: boots}
  - {to: sam, ask: "Whose wellingtons are these, caked in mud?", fact: boots}
  - {to: ned, ask: "Was your uncle planning to sell up?", fact: sale}
  - {to: ned, ask: "Is there a buyer lined up?", fact: sale}
off_topic:
  - Do you have any brothers?
  - What's a good name for a cat?
  - How does a steam engine work?
  - I need a new pair of shoes.
  - Who wrote Middlemarch?
  - Can you ride a horse?
  - What do you eat in winter?
  - How much does an elephant weigh?
  - Is gold a good investment?
  - Do you go to church?
  - What's the longest river?
  - Do you sleep well?
  - Tell me about yourself.
  - Where is Brazil?
  - Are you afraid of spiders?
