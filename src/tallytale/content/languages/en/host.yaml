# How the built-in cast answers whoever plays a character. A key that ends in a trait adds wordings for that trait.
host.greeting: ["{name}. What brings you?", "Oh, it is you, {name}.", "Good day to you, {name}."]
host.thanks: [Think nothing of it., You may thank me when it has done you some good.]
host.puzzle:
  - I could not tell you. Ask me about somebody, and I may do better.
  - You have lost me. If it is news you want, say so.
  - That is beyond me. People I know about, and prices.
host.cover: ["Why do you ask? {text}", "Everybody knows about that. {text}"]
host.self: ["There is little to tell. {text}", "I will tell you what I tell everyone. {text}"]
host.no_idea:
  - I wish I knew. Have you been over the place where it happened?
  - I saw nothing. Whoever it was will have left something behind.
  - It is the first I have heard of it. Have you asked anybody else?
host.no_idea.fearful: [Do not look at me. I was indoors with the door shut.]
host.never: ["Nothing of the kind has happened to me. Who told you that?", "To me? I think I should have noticed. Somebody is spinning you a tale."]
host.happened: ["You will have heard, I suppose. {text}", "I was there for this one. {text}", "Only what everybody saw. {text}"]

host.opinion.dear: ["There is nobody I would sooner see coming, {name}.", You must know that by now.]
host.opinion.friend: ["I count you a friend, {name}, and I do not count high.", "I like you. Do not make me say it twice."]
host.opinion.fair: [You are growing on me., Better than I did. Keep on as you are.]
host.opinion.stranger: [I have not made up my mind., "I cannot say that I have given it much thought, {name}."]
host.opinion.cool: [I have had better reports of other people., I count my change after you have been.]
host.opinion.enemy: [You would not care to hear it., "As little as I can, {name}."]

host.about.friend: ["You will hear nothing against {other} from me.", "{other} has always dealt well by me, and I leave it there."]
host.about.stranger: ["{other}? We nod. I know no harm there, and no good either.", "I have never had much to do with {other}."]
host.about.cool: ["I would not lend {other} anything I wanted back.", "I could never take to {other}. I have nothing to go on."]
host.about.enemy: ["Do not talk to me about {other}. I only wish I could prove something.", "I cross the road for {other}, and not towards."]
host.about.hint: ["I could tell you a thing about {other}, if I knew you better.", "There is more to {other} than shows. Ask me when we are better friends."]
host.about.later: ["Ask me about {other} when we are alone."]

host.thing.price: ["I would take {things} for {thing}, and no less.", "To you, {name}, {thing} is {things}."]
host.thing.price.greedy: ["There has been a good deal of interest in {thing}. Shall we say {things}?"]
host.thing.gone: ["I do not have {thing}. You must ask elsewhere."]
host.thing.kept: ["There is no price on {thing}. Not while I live."]
host.loan.terms: ["I could go to {gives}, for {returns} back.", "{gives}, and you bring me {returns}. That is the best I can do."]
host.loan.owing: [Let us see the last lot back first., "You owe me already, {name}."]
host.loan.distrust: [Not on your word alone. Bring me something to hold., "To you? Only against a pledge."]
host.accept.repayment: [Before the day! Then we are square., I shall strike it out with pleasure.]
host.accept.alms: ["Here. Do not make a habit of it.", "Take it, {name}, and say no more."]
host.no_alms: [I am sorry for you. That is all I can spare., I do not give. I have been known to lend.]
host.paid_once: [I have bought your silence once. It was to last.]
host.too_greedy: [For that much I would sooner tell them myself., You have overreached. Do your worst.]
host.bond.taken: [You are too late. I have given my word elsewhere.]
host.bond.soon: ["Not yet, {name}. I do not say never.", Ask me again when I know you a little better.]
host.bond.no: [I hardly think we are on those terms., "With you? You would have to rise a good way in my opinion."]
