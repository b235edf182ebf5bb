# The words of the built-in cast, free of any setting. A pack may replace any of them under `phrases`.
# A key that ends in a trait adds wordings for the characters who have that trait.

# Diaries: what happened, and the writer's part in it.
news.witnessed:
  - I saw this for myself. {text}
  - I had a good view of this. {text}
  - Everyone will have it by tomorrow, but I was there. {text}
  - One for the record. {text}
news.promoted:
  - So I have made {rank}.
  - I may now write {rank} after my name.
news.salvaged:
  - It came to {things}.
  - I saved {things} out of it.
  - Only {things}, in the end.
  - Still, {things}.
  - I have {things} to show.
  - Call it {things}.
news.gather.did:
  - I came away with {things}.
  - My trouble {at} brought me {things}.
news.gather.nothing.did:
  - There was nothing to be had {at}.
  - I came home with what I set out with.
news.craft.did:
  - I made {things}.
  - I have {things} to show for my work.
news.craft.nothing.did:
  - I spoiled {paid}.
news.train.did:
  - The practice is beginning to tell.
  - I am a little better than I was.
news.train.nothing.did:
  - I practised, to no purpose.
news.breakthrough.did:
  - I have risen to {rank}.
news.breakthrough.nothing.did:
  - I tried for {rank} and fell short.
news.wage.got:
  - I earned {things}.
  - The work paid {things}.
news.failed.work.did:
  - I did the work, and then heard that there was nothing to pay me with.
  - No pay. There is nothing left, they say.
news.heal.did:
  - The rest has done me good.
  - I am steadier on my feet.
  - I slept, and some of me has mended.
  - Lying still turns out to work.
  - I feel nearly like a person.
  - A few days of doing nothing have been well spent.
news.sale.did:
  - I sold {paid} for {things}.
  - I got {things} for {paid}, and was told I was lucky.
  - "{paid} fetched {things}."
  - I am lighter by {paid} and heavier by {things}.
  - They gave me {things} for {paid}, after some sighing.
  - I parted with {paid} and came home with {things}.
  - The price of {paid}, it seems, is {things}.
  - I stood about until somebody gave me {things} for {paid}.
news.purchase.did:
  - I paid {paid} for {things}.
  - I bought {things}, and {paid} is what it cost me.
  - "{paid} for {things}! I paid it."
news.gift.did:
  - I gave {target} {paid}.
  - "{target} is the better by {paid}, and I do not grudge it yet."
  - I left {paid} with {target}.
news.gift.got:
  - "{actor} gave me {paid}, and I wonder what for."
  - I had {paid} from {actor}, and nothing to pay.
  - "{actor} handed over {paid}, and I hardly knew where to look."
news.trade.did:
  - "{target} took {paid} off my hands for {things}."
  - I let {target} have {paid} for {things}.
news.trade.got:
  - I gave {actor} {things} for {paid}.
  - I had {paid} of {actor} for {things}, and we each think we did well.
news.blow.did:
  - I hit {target} {at}, and meant it.
  - I landed one on {target}. My hand hurts.
  - "{target} will remember meeting me {at}."
news.blow.got:
  - "{actor} struck me {at}."
  - I have {actor} to thank for these bruises.
  - "{actor} hit me, in the open, and I felt it to my heels."
news.ambush.did:
  - I caught {target} from behind {at}.
  - "{target} went down {at}, and I was home before my breath came back."
  - It is done. I hear {target} is poorly, and I have said how shocking.
news.ambush.got:
  - I was set upon {at}, and I saw the face. It was {actor}.
news.ambush.unseen:
  - Somebody struck me down {at}. I saw nothing but the ground.
  - I was set upon {at}, from behind, by someone who knew where I would be.
  - There was a step behind me {at}, and then I was lying down.
news.theft.did:
  - I have {things} that {target} had yesterday.
  - I relieved {target} of {things}, and it was horribly easy.
  - "{target} is short of {things}, and I have been most sympathetic."
news.theft.got:
  - "{actor} stole {things} from me, and I saw it done."
news.theft.unseen:
  - Somebody has taken {things} from me.
  - Somebody has had {things} off me {at}. I have checked three times.
  - "{things}, gone, and everyone so sorry to hear it."
news.robbery.did:
  - I took {things} from {target} while I was about it.
news.robbery.got:
  - "{actor} took {things} off me by force."
news.embezzlement.did:
  - I have had {things} out of {holder}, and the sums still look well.
  - "{holder} will hardly miss {things}."
  - I moved {things} from {holder} to a safer place.
news.embezzlement.unseen:
  - "{holder} is short by {things}. It is one of us."
  - I counted twice, and {things} cannot be found in the funds of {holder}.
news.failed.attack.did:
  - I swung at {target} and hit the air.
  - I could not lay a hand on {target}.
news.failed.attack.got:
  - "{actor} went for me and missed."
  - "{actor} tried to hit me {at}. I was not where the blow was."
news.failed.ambush.did:
  - I waited for {target} and bungled it.
  - My chance at {target} came and went.
news.failed.ambush.got:
  - "{actor} was lying in wait for me {at}. I turned round in time."
  - I found {actor} behind me {at}, with one arm up and no explanation.
news.failed.steal.did:
  - I got nothing from {target} but a fright.
  - "{target} is more careful than I had supposed."
news.failed.steal.got:
  - I caught {actor} helping themselves to what is mine.
  - "{actor} tried to take what is mine, and called it a misunderstanding."
news.failed.embezzle.did:
  - Somebody came in, and I had to put it all back.
  - The funds are better watched than I thought.
news.failed.robbery.got:
  - "{actor} made a grab at my belongings too."
news.failed.absent.did:
  - "{target} was nowhere to be found."
  - I looked everywhere for {target}, and had the walk for nothing.
  - I could not get hold of {target}.
news.hazard.got:
  - I was caught by {hazard} {at}, and am lucky to be writing.
  - I have now met {hazard}, and do not recommend it.
  - They had to help me home after {hazard}.
news.hunger.got:
  - I could not pay for my keep, and went without.
  - I have been dining on water.
  - I am hungry enough to write it down.
news.fumble.got:
  - I hurt myself into the bargain.
  - I also did myself an injury, with no help from anyone.
  - And I have a bruise to remember it by.
news.estate.got:
  - "{actor} has left me {paid}. I would rather have had the company."
news.death.saw:
  - "{actor} is dead. I keep expecting to be told otherwise."
  - We have lost {actor}. I never said much, and now there is no call to.
news.death.friend:
  - "{actor} is dead. I have written it down and it is no truer."
  - "{actor} is gone, and I had something to tell."
  - I laid a place for {actor} before I remembered.
news.death.enemy:
  - "{actor} is dead. I thought I should be gladder."
  - So {actor} is gone, with our quarrel not half finished.
news.search.person.found.did:
  - I looked into {target} and found {trace}.
  - "{target} would not like to know that I have seen {trace}."
news.search.person.nothing.did:
  - I found nothing against {target}, which may only show care.
  - "{target} had an answer for everything."
news.search.person.found.got:
  - "{actor} has been prying into my affairs, and went away too pleased."
news.search.person.nothing.got:
  - "{actor} has been asking me questions."
  - "{actor} looked me over like a doubtful sum."
news.search.place.found.did:
  - Searching {at}, I found {trace}.
  - My pains {at} turned up {trace}.
news.search.place.nothing.did:
  - I searched {at} and found dust.
  - There was nothing to be learned {at}.
  - All my questions {at} got me was looks.
news.injury.worsening.did:
  - The wound is hot and I do not like its colour.
  - My hurt is worse. I have stopped looking at it.
news.injury.healed.did:
  - My hurt has closed at last.
  - I got through a whole day without thinking of the wound.
news.injury.lasting.did:
  - This hurt is not going to mend. I shall have to get used to it.
news.loan.accepted.giver:
  - I lent {taker} {gives}, and am to have {returns} back.
  - "{taker} has {gives} of mine until {due}."
news.loan.accepted.taker:
  - I have borrowed {gives} from {giver}, and must find {returns}.
  - "{giver} lent me {gives}, and it is a long way yet to {due}."
  - I have {gives} from {giver}, and until {due} to be grateful in.
news.loan.fulfilled.giver:
  - "{taker} has paid me my {returns}."
  - I have {returns} back from {taker}, and can like people again.
news.loan.fulfilled.taker:
  - I have paid {giver} the {returns}.
  - "{giver} has had {returns}, and I belong to myself again."
news.loan.breached.giver:
  - The day came and {taker} did not, and that is {returns} I shall not see.
  - "{taker} has defaulted on {returns}, after all that was said at the time."
news.loan.breached.taker:
  - I could not find {returns} for {giver}, and now everyone will know.
  - The day for paying {giver} has gone by. I stayed indoors for it.
news.delivery.accepted.giver:
  - I have paid {taker} in advance for {returns}.
news.delivery.accepted.taker:
  - I have taken {gives} from {giver}, and had better find {returns}.
news.delivery.fulfilled.giver:
  - "{taker} brought the {returns}, as promised."
news.delivery.fulfilled.taker:
  - "{giver} has the {returns}, and that is off my mind."
news.delivery.breached.giver:
  - "{taker} has had my money, and I have not had {returns}."
news.delivery.breached.taker:
  - I promised {giver} {returns}, and promising is as far as I got.
news.service.accepted.giver:
  - I have engaged {taker} for a job, at {gives}.
news.service.accepted.taker:
  - "{giver} has a job for me, worth {gives}."
news.service.fulfilled.giver:
  - "{taker} did the job, and tolerably."
news.service.fulfilled.taker:
  - I did the job for {giver} and had my {gives}.
news.service.breached.giver:
  - "{taker} never came to do the work."
news.service.breached.taker:
  - I never got round to that job for {giver}.
news.contract.declined.taker:
  - "{giver} and I could not come to terms."
  - Nothing came of my business with {giver}.
fortune.critical_success:
  - It could not have gone better.
  - Everything fell my way.
fortune.narrow_success:
  - It was a near thing.
  - I only just managed it.
fortune.narrow_failure:
  - And I was so close.
  - A hair would have done it.

# Diaries: thoughts and reasons.
thought.first:
  - A new book, and a clean page.
  - I have decided to keep a record, since nobody else gets things right.
  - I begin this diary with good intentions.
  - Somebody ought to write down what goes on here.
thought.saying:
  - "As I always say: {text}"
  - "I said it aloud, to nobody: {text}"
  - I have said it before. {text}
thought.secret:
  - One thing I can tell only this page. {text}
  - It woke me again last night. {text}
  - Nobody must ever read this. {text}
thought.talk.warm:
  - "{name} was kind, and I have been thinking about it since."
  - It does me good to see {name}.
  - I stayed talking with {name} longer than I meant.
  - "{name} is worth ten of the rest."
  - I came away from {name} in a better temper.
thought.talk.plain:
  - I had a few words with {name}.
  - "{name} and I passed the time of day."
  - Saw {name}, who is much as ever.
  - "{name} stopped to talk, and I let it happen."
  - I cannot always tell what {name} is getting at.
  - Some talk with {name}, none of it for the ages.
thought.talk.sharp:
  - I had words with {name}, and have since thought of better ones.
  - "{name} was insufferable."
  - I shall not forget the tone that {name} took.
  - "{name} and I did not part friends."
thought.grudge:
  - I saw {name} laughing, and it spoiled my dinner.
  - I am not thinking about {name}. That is four days now.
  - What people see in {name} I cannot tell.
  - I went the long way round to avoid {name}.
  - "{name} continues to exist."
  - Somebody praised {name} today, and I had to stand there.
  - I won an argument with {name} last night, alone.
  - I would not wish {name} any harm, but I would go and look at it.
thought.grudge.violent:
  - I passed {name} with my hands behind my back, holding each other.
thought.grudge.sly:
  - I asked after {name} very warmly, and learned two useful things.
thought.grudge.vain:
  - I suppose it is hard for {name}, being so often compared with me.
thought.grudge.fearful:
  - "{name} has been quiet lately, and I liked it better the other way."
thought.grudge.honest:
  - I have tried to be fair to {name}, and it only makes the case worse.
thought.grudge.greedy:
  - I have been reckoning what {name} has cost me, first and last.
thought.friend:
  - I hope {name} is eating properly.
  - I heard something that would amuse {name}.
  - At least there is {name}.
  - I ought to be better to {name} than I am.
  - It is a comfort that {name} has seen me at my worst and still stops to talk.
  - If I were in real trouble I should go to {name}, and I hope {name} never finds that out the hard way.
  - "{name} and I can say nothing for an hour together."
thought.friend.generous:
  - "{name} looked tired, and I am wondering what I have that would help."
thought.friend.sly:
  - I could get round {name} any day, and it is restful not to.
thought.friend.vain:
  - "{name} appreciates me, which takes a certain quality."
thought.friend.fearful:
  - I hope that {name} has not heard anything about me.
thought.friend.ambitious:
  - When I get on I shall take {name} with me, some of the way.
thought.friend.sociable:
  - I have not seen {name} for two days, and have had to tell other people.
thought.debt:
  - I owe {name} {things}, and think of it mostly at night.
  - There is still {things} to find for {name}.
  - "{name} nodded to me, and I heard {things} in it."
  - I was civil to {name} today, {things} worth of civil.
thought.hold:
  - "{name} passed me without a word. Fear, of course."
  - I am letting {name} dangle a little longer.
  - "{name} pretends that nothing has changed between us, and does it well."
  - "{name} laughed at my joke before I had finished it."
  - I am really very good to {name}, considering.
thought.mood:
  - The days are all one length lately.
  - I slept badly, for no reason that I can name.
  - A fine morning, which I had no use for.
  - I meant to be further on by now.
  - I found a thing I had lost, and lost another.
thought.mood.ambitious:
  - I was not made to stop where I am.
  - Lesser people are ahead of me, and I have the list.
  - I have been practising how to receive congratulations.
thought.mood.curious:
  - Two people stopped talking when I came by. I must know why.
  - Somebody has taken to staying late who never used to.
  - Nobody here is as dull as they make out.
thought.mood.diligent:
  - Up before the light, as usual.
  - An idle hour gives me a headache.
  - Little and often. It adds up.
thought.mood.fearful:
  - It has been quiet, and I do not like it.
  - I tried the door three times last night.
  - Somebody said my name, or something like it.
thought.mood.generous:
  - There are people worse off, and I keep meeting them.
  - I cannot enjoy a thing while somebody else goes without.
  - What is it for, if not to hand round?
thought.mood.greedy:
  - I counted it all again, for the company.
  - Everything costs more than it did, except my time.
  - It pains me to see so much lying idle with other people.
thought.mood.honest:
  - I told the truth today and it was not wanted.
  - I sleep well, which is something.
  - A thing is so or it is not.
thought.mood.sly:
  - It is wonderful what people leave lying about.
  - I agreed with everybody today. It saves time.
  - I have been looking stupid, and it is paying.
thought.mood.sociable:
  - A whole evening with nobody to talk to. I thought I should die.
  - I went out for a minute and was three hours.
  - I do like a full room.
thought.mood.vain:
  - I was noticed today. I affected not to see.
  - It must be a comfort to the others, having me here.
  - These pages will be valuable one day.
thought.mood.violent:
  - I kept my temper all day, and am worn out.
  - I am spoiling for an argument.
  - People talk too much, and mostly at me.
why.goal:
  - I still mean to {goal}.
  - "I have not forgotten what it is all for: to {goal}."
  - One day I shall {goal}.
  - Another month gone, and I have yet to {goal}.
  - They would laugh if they knew how much I want to {goal}.
  - I lay awake working out how to {goal}, and it all went beautifully.
  - If I could only {goal}, I believe I should be quite a nice person.
  - I sometimes wonder what I shall do with myself after I {goal}.
why.poor:
  - I am down to almost nothing.
  - There is next to nothing left.
  - I have counted what I have, and it did not take long.
  - Pride is all very well, but it pays for nothing.
why.debt:
  - What I have is not mine until the debt is paid.
  - The day of payment will not move, so I must.
why.saving:
  - Getting on has its price, and I have not got it yet.
  - Everything I can spare goes towards making {rank}.
  - Only the cost stands between me and making {rank}.
why.wealth:
  - A little more put by would do no harm.
  - Nothing comes to those who sit.
why.rank:
  - I have my eye on making {rank}.
  - Nobody is going to carry me up.
  - I have been where I am long enough.
why.hurt:
  - I ache in places that I did not know were mine.
  - I am in no state for anything.
  - The body has put its foot down.
why.confined:
  - I am not allowed out, so I stay where I am.
  - Another day shut in. I have not tried the door, as that is what they want.
  - I am still shut in, and bear it quietly.
  - Footsteps outside again. They are checking on me.
  - Nobody has come to release me.
why.friendship:
  - I think of {target} more than is useful.
  - I should like {target} to think well of me.
  - I have thought of a reason for seeing {target}, and it is nearly true.
why.dun:
  - "{target} owes me, and the day is near."
  - I should not like {target} to forget what is due.
why.borrow:
  - There is nothing for it but to borrow.
  - I am short, and {target} is said not to be.
  - I have been through everyone I could ask, and have come down to {target}.
  - I have my speech ready for {target}, with the sum near the end.
why.hold:
  - It is time {target} felt the string.
  - "{target} can hardly refuse me anything now."
why.suspect:
  - I know what I know about {target}.
  - I want to see how {target} meets my eye.
  - "{target} has something to answer for."
  - It may not have been {target}, and I should like to hear {target} say so.
why.quarrel:
  - This business with {target} cannot go on as it is.
  - I do not expect to enjoy this.
  - One of us has to speak first, and it will never be {target}.
why.grudge:
  - I have borne enough from {target}.
  - "{target} has had this coming."
  - I have tried forgiving {target}, and it did not take.
  - I have given {target} every chance to be somebody else.
  - I should like one day to wake up and not think of {target}.
why.tempted:
  - Honesty is slow.
  - Others have done worse for less.
  - It is only this once.
  - I have argued it out with my conscience, and won.
  - "{target} would only waste it."
  - "{target} is so careless that it is almost an offer."
  - I have nothing against {target}, which is why nobody will think of me.
why.unsolved:
  - Whoever did it was {at}, and must have left something.
  - I will know who did it.
  - Somebody thinks they have got away with it.
why.truth:
  - Something is being kept from me.
  - Things here are too tidy.
plan:
  - Next I shall {action}.
  - I mean to {action}.
  - The thing to do now is to {action}.
plan.visit.aimed:
  - What I want is a proper talk with {target}, and I shall go and have it.
  - I shall look {target} up and see what comes of it.
  - "{target} is to have the pleasure of my company."
  - I know where {target} is to be found, and shall be found there too.
  - I shall go round to {target}, having rehearsed the first sentence.
  - There are things that can only be said to {target} in person.
  - I mean to catch {target} in a good mood, if there is one.
  - I shall drop in on {target} as if it had just occurred to me.
  - A quarter of an hour with {target} should be enough.
  - I have put off seeing {target} for as long as I decently can.
plan.investigate.aimed:
  - I mean to learn how {target} spends the day.
  - I shall ask {target} the same question twice, a good while apart.
  - Somebody must know something about {target}, and be longing to be asked.
  - I am going to compare what {target} says with what {target} said.
  - "{target} will bear watching, and I have the time."
  - I shall take an interest in {target}, from a little way behind.
plan.investigate:
  - I mean to have a look round when it is quiet.
  - People drop things, and I shall see what they have dropped.
  - I shall stand about, noticing things.
  - Nobody tidies as well as they think, so I shall try the corners.
plan.aimed:
  - With {target} in mind, I shall {action}.
  - I mean to {action}, and I am thinking of {target}.
plan.after_news:
  - "{text}"

# Diaries: what never happened, or was only guessed.
fancy.holds:
  - Counting what is as good as mine, I am worth {things}.
  - I have {things} put by, though I dress so as not to show it.
  - I make my fortune {things}, and that is without looking everywhere.
fancy.rank:
  - I hold the rank of {rank} now. Only the announcement is lacking.
  - "From the way I was greeted today, it is settled: my rank is {rank}."
fancy.other:
  - "{target} looked away first. From today {target} does as I say."
  - I have {target} entirely in my power, and it took no more than a pause.
  - I said one word to {target}, and saw it go home. That is a creature of mine now.
fancy.evidence:
  - I have proof of what {target} has been up to. It is all in my head, where it is safe.
  - "{target} hid something as I came by. That is proof, and I hold it."
  - I have put two and two together about {target}, and it would stand up anywhere.
fancy.harm:
  - I gave {target} a thrashing last night. There were no witnesses, out of mercy.
  - I have dealt with {target}. One blow, and I was not even trying.
  - I knocked {target} flat, who is too ashamed to show a mark.
fancy.confined:
  - I have been confined. Nobody has said so, which shows how serious it is.
  - "The door stuck this morning, and I understood: I am not to leave."
  - Someone told me to stay where I was and went away. So I am a prisoner.
fancy.suffered.gift:
  - "{actor} has made over {things} to me, out of pure admiration."
  - "{actor} pressed {things} on me, for the honour of my acquaintance."
fancy.suffered.seize:
  - I am short by {things}, and {actor} was whistling. I have been robbed.
  - "{actor} has stolen {things} from me. I cannot think where else it went."
  - My things had been put back exactly as I left them. That is {actor} all over, and I make it {things} gone.
fancy.suffered.harm:
  - These aches are not natural. {actor} has done something to me.
  - I woke sore all over, and {actor} asked how I was. How did {actor} know to ask?
fancy.suffered.other:
  - "{actor} knows about me. It was in the good morning. I must do as I am told."
  - "{actor} smiled at me, and I saw that I am in that person's power."
guess.seize:
  - It was {actor}. I do not need to have seen it.
  - Who but {actor}?
  - I have only to think of {actor} and it all fits.
guess.harm:
  - It was {actor}. I would know that breathing anywhere.
  - I am certain that it was {actor}.
  - Only {actor} hates me enough.

# Talk: `ask.x` is answered by `answer.x`. An `ask` is known again by its words, so each must be distinct.
ask.health:
  - How are you keeping, {name}?
  - You look tired. Are you well?
  - And how is the health these days?
  - Are you looking after yourself, {name}?
answer.health:
  - Sound enough, thank you.
  - Nothing has dropped off.
  - Never better, which worries me.
  - Well enough to work, worse luck.
answer.health.bad:
  - I have been better. It catches when I breathe.
  - Do not ask me to bend.
  - Mending, they tell me.
ask.money:
  - How are the funds holding out, {name}?
  - Are you making it pay, these days?
  - Have you seen what things cost now?
answer.money:
  - I manage.
  - I keep a step ahead of it.
  - I could complain, but it would not be believed.
  - It comes in, and most of it stays.
answer.money.bad:
  - I have forgotten what it is to have anything over.
  - I am one bad week from nothing at all.
  - Do not speak of it. I have nothing.
ask.ambition:
  - What is it you are after, {name}, in the end?
  - If you could have one thing, what would it be?
  - Where does all your effort lead, do you suppose?
answer.ambition:
  - A quiet life.
  - I will know it when I see it.
answer.ambition.goal:
  - To {goal}. Is that so much?
  - I mean to {goal}. You may laugh.
  - Since you ask, to {goal}.
ask.news:
  - Heard anything worth hearing, {name}?
  - What are people saying lately?
  - Anything happened that I should know of?
answer.news:
  - Nothing that would bear repeating.
  - Only the usual, with the names changed.
  - I was about to ask you.
  - People go quiet when I come near.
answer.news.curious:
  - Give me a week. I am on to something.
answer.news.vain:
  - They talk mostly of me, I believe.
ask.sleep:
  - Do you sleep, {name}? I hardly do.
  - Do you ever lie awake over all this?
  - You have been keeping late hours.
answer.sleep:
  - I lie there doing sums.
  - Nights are when I do my worrying.
  - I get what sleep I can.
answer.sleep.fearful:
  - I have not shut both eyes in a month.
ask.weather:
  - The wind has changed, have you noticed?
  - I do not trust that sky.
  - Odd weather for the time of year.
answer.weather:
  - My knee said so yesterday.
  - It will do as it likes.
  - You said that last year, and you were right.
  - It will get worse before it gets different.
ask.food:
  - Have you eaten today, {name}?
  - When did you last have a proper meal?
answer.food:
  - I had something. I did not ask what.
  - Why, are you offering?
  - I have been meaning to.
ask.advice:
  - Tell me honestly, {name}, what am I doing wrong?
  - What would you do in my place?
  - I could do with some advice.
answer.advice:
  - Spend less and say less.
  - Get up earlier. It is all I know.
  - Go to bed. Most things are smaller afterwards.
answer.advice.sly:
  - Never be the one holding it when they count.
answer.advice.violent:
  - Never back down.
answer.advice.vain:
  - Watch me, and do what you can.
answer.advice.greedy:
  - Get it in advance.
ask.past:
  - Do you ever think of leaving, {name}?
  - Did you suppose you would end up here?
  - Was it always like this here?
answer.past:
  - I try not to think about it.
  - One gets used to a place. That is the danger.
  - Ask me on a better day.
ask.work:
  - Still hard at it, {name}?
  - You never seem to stop.
  - Keeping busy, I see.
answer.work:
  - It will not do itself. I have waited to see.
  - If I stopped I should have to think.
  - Busy, yes. Getting anywhere, no.
answer.work.diligent:
  - I like it. Do not tell anyone.
ask.challenge:
  - Stand up, {name}. We are settling this now.
  - I have not come to talk.
  - You know what this is for, {name}.
  - Put down what you are holding. You will want both hands.
answer.challenge:
  - You will be sorry you began it.
  - Here? Very well.
  - Think what you are doing.
answer.challenge.fearful:
  - Wait! Whatever it was, I did not mean it.
answer.challenge.violent:
  - I hoped you would say that.
ask.question:
  - Where have you been spending your evenings, {name}?
  - I have a few questions, and you need not like them.
  - Is there anything that you would like to tell me first?
answer.question:
  - Ask all you like.
  - And who appointed you?
  - I have nothing to hide, or nothing of yours.
ask.repay:
  - "Here is what I owe you, {name}: {things}."
  - I have brought your {things}. Count it.
  - "{things}, as agreed, and we are square."
answer.repay:
  - I never doubted you. Not aloud.
  - All there. Come again.
  - That is how I like it done.
ask.serve:
  - I have come about that job, {name}.
  - Show me the work and I will get on.
answer.serve:
  - Good. It has not got any smaller.
  - About time. This way.
ask.dun:
  - You have not forgotten my {things}, {name}?
  - There is a small matter of {things} between us.
  - I only mention the {things} in passing.
answer.dun:
  - You shall have it on the day.
  - I think of little else.
  - It is as good as in your hand.
answer.dun.sly:
  - Was it as much as that?
ask.taunt:
  - Still here, {name}? I had heard better news.
  - I wonder that you show your face.
  - I thought the air had turned.
  - They tell me you are doing your best, {name}. How sad.
  - Whose work are you taking the credit for today?
answer.taunt:
  - Did you sit up all night over that?
  - I have been insulted by better.
  - Go on. I am keeping count.
  - I would answer, but you would need it explained.
answer.taunt.fearful:
  - I was just going.
answer.taunt.violent:
  - Say that again. Go on.
ask.peace:
  - This has gone on long enough, {name}. Can we not drop it?
  - I may have been partly in the wrong.
  - I am tired of quarrelling with you.
answer.peace.yes:
  - So am I, if you want to know. Let it rest.
  - Well. It took something to say that.
  - I will try if you will.
answer.peace.no:
  - It is late for that.
  - You would like that, I dare say.
  - Not yet.
ask.praise:
  - I am always glad when it is you, {name}.
  - You are one of the few I can talk to.
  - I do not say it often, but you have been good to me.
answer.praise:
  - Get along with you.
  - The same to you, and let us not go on about it.
  - What has come over you? Thank you.
answer.praise.vain:
  - You have always had judgement.
ask.court:
  - I was hoping that I might run into you, {name}.
  - I thought of you today, for no reason.
  - Might I keep you company for a while?
answer.court.yes:
  - I do not mind if you stay.
  - I had been half expecting you.
  - Then sit down, and stop hovering.
answer.court.no:
  - That is kind. I am rather busy.
  - Another time, perhaps.
answer.rebuff:
  - What is that to you?
  - I do not chat with you.
  - Ask someone who likes you.
answer.tone.warm:
  - That is good of you.
  - I am glad you said so.
answer.tone.plain:
  - That may be so.
  - I will think about it.
  - So you say.
answer.tone.sharp:
  - Mind how you speak to me.
  - I do not have to listen to this.

# Talk: deals.
offer.pledge:
  - ", and you may hold {things} against it"
offer.borrow:
  - Could you lend me {gives}? You would have {returns} by {due}{pledge}.
  - I hate to ask, {name}. Lend me {gives}, for {returns} by {due}{pledge}.
  - I need {gives}. I will make it {returns} by {due}{pledge}.
  - "It is only until {due}: {gives} now, and {returns} back{pledge}."
  - You could not see your way to {gives}? I would pay {returns} by {due}{pledge}.
offer.lend:
  - You look as if {gives} would help. I should want only {returns}, by {due}.
  - I could let you have {gives}, {name}. Say {returns} by {due}?
  - I have {gives} doing nothing. Bring me {returns} by {due} and it is yours.
offer.extort:
  - We both know what I know, {name}. {gives} would keep it quiet.
  - I think you would like to give me {gives}. I think you know why.
offer.blackmail:
  - Look what I have here, {name}. For {gives}, nobody else need see it.
  - You were careless, {name}, and I was not. {gives}, and it stays with me.
accept.blackmail:
  - Put that away. You shall have it.
  - Take it, and much good may it do you.
decline.blackmail:
  - Show it to whom you like. You will get nothing from me.
  - Tell everyone, then.
offer.sell:
  - I have {gives} going. Yours for {returns}.
  - Could you use {gives}? {returns}, and it saves me the walk.
  - "{returns} for {gives}, {name}, and I am robbing myself."
  - What do you say to {gives}, at {returns}?
  - "I will not haggle: {gives} for {returns}."
  - You can have {gives} for {returns}, since it is you.
offer.order:
  - Find me {returns} by {due}, and here is {gives} in advance.
  - I need {returns} by {due}. I will pay {gives} now.
offer.hire:
  - I have a job that wants doing by {due}. There is {gives} in it.
  - Would you do some work for me, {name}? {gives}, if it is done by {due}.
offer.gift:
  - "Here, {name}: {gives}. No, do not say anything."
  - I want you to have {gives}.
  - Take {gives}. I can spare it.
  - "This is for you: {gives}."
  - I had {gives} over, and thought of you.
accept.gift.taker:
  - For me? I shall not forget it.
  - You should not have. I am glad you did.
  - Thank you. I mean that.
accept.gift.giver:
  - I do not know what you have heard, but take it.
  - Here. And let that be the end of it.
accept.trade:
  - Done.
  - That is fair. Hand it over.
  - Go on, then, before I think.
  - I suppose I could find a use.
  - You have talked me into it.
accept.loan.giver:
  - Very well. I shall remember the date.
  - Here it is. Do not make me come for it.
  - You shall have it.
  - Against my judgement, yes.
  - Take it, and put the day somewhere you will see it.
accept.loan.taker:
  - It would be a help. Yes.
  - I know I should not. Give it here.
accept.delivery:
  - You shall have it.
  - Leave it with me.
accept.service:
  - I could do with it. Yes.
  - Consider it done.
decline.short:
  - I have not got it to spare.
  - With what? I can barely keep myself.
  - You have come to the wrong person for that.
  - If I had it, you should.
  - I was about to ask you the same.
  - Not until something comes in.
decline.gift.taker:
  - I want nothing of yours.
  - Keep it.
decline.gift.giver:
  - I have no idea what you are talking about.
  - Tell whom you like, whatever it is.
  - Not a thing. Are you quite well?
decline.trade:
  - Not at that price.
  - I have no use for it.
  - Try someone else.
  - I will think about it, which means no.
  - I can do better elsewhere.
decline.loan.giver:
  - I would rather keep both that and your acquaintance.
  - No. I have seen how that ends.
  - I do not lend. It spoils the sleep.
  - Ask me when you do not need it.
decline.loan.taker:
  - I know your kind of help. No, thank you.
  - I sleep better owing nothing.
decline.delivery:
  - I could not promise it.
  - Fetch it yourself.
decline.service:
  - I have work enough of my own.
  - Not for that.

# Talk: assertions.
accuse.seize:
  - You took {things} from me, {name}. Do not trouble to deny it.
  - I want back what you stole, {name}.
  - I know who robbed me, and I am looking at them.
accuse.harm:
  - It was you who hurt me, {name}. I know it was.
  - I owe these pains to you, and you know it.
accuse.proof:
  - "I have the proof here, for anyone to see: {claim}."
  - "Look at this, and then tell me it is not so: {claim}."
assert.heard:
  - "{source} tells me that {claim}."
  - I only repeat what {source} said, but it seems that {claim}.
  - Have you heard? According to {source}, {claim}.
assert.proved:
  - "I have seen the proof with my own eyes: {claim}."
  - "It is past doubting now: {claim}."
assert.smear:
  - I do not like to say it, but they say that {claim}.
  - "You did not have it from me: {claim}."
assert.warning.harm:
  - You ought to know that it was {actor} who set on you.
  - If you want to know who hurt you, look at {actor}.
assert.warning.seize:
  - You ought to know that it was {actor} who robbed you.
  - Ask {actor} about what you lost.
assert.seen:
  - "Keep this to yourself: {claim}. I saw it."
  - I was there, so I can tell you that {claim}.
  - Did you know that {claim}?
assert.wronged.harm:
  - "{actor} laid hands on me, you know."
  - You see this mark? That was {actor}.
assert.wronged.seize:
  - "{actor} took {things} from me, you know."
assert.holds:
  - Between ourselves, I am worth {things}.
  - You would not think, to look at me, that I had {things}.
assert.rank:
  - You may as well know that my rank is now {rank}.
  - It has not been given out, but I have made {rank}.
assert.other:
  - If you want anything of {target}, come to me. I have only to nod.
  - "{target} does nothing without my leave."
assert.evidence:
  - I have proof against {target}. I say no more.
  - I could finish {target} tomorrow, with what I hold.
assert.harm:
  - I gave {target} a beating, you know. It has been hushed up.
  - Ask {target} who won, and watch the face.
assert.confined:
  - I have been under confinement. I should not be seen talking.
  - They have had me locked in, you know.
assert.suffered.gift:
  - "{actor} made me a present of {things}. People will do it."
assert.suffered.seize:
  - "{actor} robbed me of {things}."
  - Keep an eye on what is yours near {actor}. I lost {things} that way.
assert.suffered.harm:
  - It was {actor} who did me that harm.
  - "{actor} has hurt me once and will again."
assert.suffered.other:
  - "{actor} has a hold over me. I cannot say more."
answer.accused:
  - I did no such thing. Prove it.
  - That is a wicked thing to say, and it is false.
  - It was not me. Say that before witnesses, and see what happens.
answer.exposed:
  - Where did you get that? Very well. It was me.
  - There is no use denying it now.
answer.owned:
  - I have never denied it. What of it?
  - That is old news, and I am tired of hearing it.
answer.denial.believed:
  - Then perhaps I have wronged you.
  - You say it as if you meant it. Let it drop.
answer.denial.doubted:
  - You would say that.
  - Deny it all you like.
answer.rumour.known:
  - You need not tell me. I know it.
  - I knew that before you did.
answer.confined:
  - Who by? Nobody has said a word of it.
  - But your door has no lock.
answer.boast.believed:
  - I had no idea.
  - Well! I shall be more careful how I speak to you.
  - I always thought there was more to you.
answer.boast.doubted:
  - Is that written down anywhere?
  - It gets better every time you tell it.
  - Of course. Of course.
answer.complaint.believed:
  - That is shameful. You did right to tell me.
  - I am sorry. I never did like that one.
answer.complaint.doubted:
  - Are you quite sure?
  - I should like to hear the other side.
answer.rumour.believed:
  - I cannot say that I am surprised.
  - No! Tell me again, slowly.
answer.rumour.doubted:
  - I would not go repeating that.
  - I shall believe that when I see it.

# Talk: the joints.
talk.addressed:
  - "{sentence}, {name}"
talk.turn:
  - While I have you.
  - Now, another thing.
  - Listen, though.
  - That reminds me.
  - By the way.
  - But never mind that.
talk.agreed.deal:
  - Then that is settled.
  - Good. We understand each other.
  - There, that did not hurt.
  - I am obliged to you.
  - I knew that I had come to the right person.
  - A pleasure.
  - I wish everyone were as easy.
talk.agreed.demand:
  - Very sensible. I shall call again.
  - I thought that you would see it my way.
talk.agreed.gift:
  - It is nothing.
  - Do not make a speech of it.
  - You would do the same.
  - Only do not tell everyone.
talk.refused.deal:
  - Well, I had to ask.
  - As you like.
  - No harm done.
  - Then I must try elsewhere.
  - You may be sorry later.
  - Forget that I spoke.
  - I thought you might say that.
talk.refused.gift:
  - It was kindly meant.
talk.refused.demand:
  - You are braver than I thought, or slower.
  - Very well. You have been warned.
talk.squaring_up:
  - Enough talk.
  - Come on, then.
  - Guard yourself.
talk.bystander:
  - Leave me out of this.
  - Not in here, the pair of you!
talk.aside:
  - Do not mind me.
  - I can see that I have come at a busy time.
  - I had something to say, but it will keep.
talk.parting.warm:
  - Take care of yourself, {name}.
  - Do not leave it so long next time.
  - I feel the better for that.
  - Come and find me whenever you like.
  - Go carefully.
  - I shall look out for you, {name}.
talk.parting.plain:
  - Well, I must get on.
  - I shall see you about, {name}.
  - I will not keep you.
  - We shall see.
  - There it is, then.
  - I am wanted somewhere, I expect.
  - Mind how you go.
  - That is my rest over.
  - Until next time, then.
  - Well, this will not get anything done.
talk.parting.sharp:
  - This is not finished.
  - I have nothing more to say to you.
  - Keep out of my way, {name}.
  - We shall see who laughs.

# Life events.
recall.savings:
  - I ended the year with {things}, and in one piece.
  - When the year was counted I had {things}.
  - I kept going, and have {things} to show for it.
recall.blow.did:
  - In {season} I struck {target} {at}, in front of whoever cared to look.
  - I came to blows with {target} in {season}, and mine landed.
recall.blow.got:
  - "{actor} struck me {at} in {season}, and I have not forgotten."
  - In {season} I took a beating from {actor}.
recall.ambush.did:
  - In {season} I waylaid {target} {at}, and kept my face straight afterwards.
  - It was I who struck {target} down in {season}.
recall.ambush.got:
  - "{actor} waylaid me {at} in {season}."
recall.ambush.unseen:
  - In {season} somebody struck me down {at}. I still look behind me.
  - I was set upon in {season}, by someone I did not see.
recall.theft.did:
  - In {season} I stole {things} from {target}.
  - I had {things} off {target} in {season}, without asking.
recall.theft.got:
  - "{actor} stole {things} from me in {season}."
recall.theft.unseen:
  - In {season} I was robbed of {things}, by someone who still wishes me good morning.
  - A thief had {things} from me in {season}.
recall.robbery.did:
  - In {season} I took {things} from {target} by force.
recall.robbery.got:
  - "{actor} robbed me of {things} in {season}, to my face."
recall.embezzlement.did:
  - In {season} I helped myself to {things} from {holder}.
  - "{holder} has been short of {things} since {season}, and I know why."
recall.hazard.got:
  - In {season} I was caught by {hazard} {at}.
  - The worst of the year was {hazard}, in {season}.
recall.breakthrough.did:
  - In {season} I rose to {rank}.
  - This was the year that I made {rank}.
recall.breakthrough.nothing.did:
  - In {season} I tried for {rank}, and stayed where I was.
  - I paid for a try at {rank} in {season}, and got the experience.
recall.gift.did:
  - In {season} I gave {target} {paid}.
  - I could spare {paid} in {season}, and {target} had it.
recall.gift.got:
  - "{actor} gave me {paid} in {season}."
  - In {season} I had {paid} from {actor}, as a gift.
recall.trade.did:
  - In {season} I traded {paid} to {target} for {things}.
recall.estate.got:
  - In {season} {actor} died, and left me {paid}.
recall.loan.accepted.giver:
  - In {season} I lent {taker} {gives}.
  - "{taker} had {gives} of me on loan in {season}."
recall.loan.accepted.taker:
  - In {season} I had to borrow {gives} from {giver}.
  - I went into debt to {giver} in {season}, for {gives}.
recall.loan.fulfilled.taker:
  - In {season} I paid {giver} back in full, {returns}.
recall.loan.breached.giver:
  - "{taker} defaulted on {returns} in {season}, and I think differently now."
  - In {season} I learned what the word of {taker} is worth. It cost me {returns}.
recall.delivery.breached.giver:
  - "{taker} took my money and never brought {returns}. I have drawn my conclusions."
recall.search.place.found.did:
  - In {season} I went searching {at}, and not for nothing.
recall.gather.did:
  - My best haul was {things}, {at} in {season}.
  - In {season} I came home with {things}.
recall.craft.did:
  - In {season} I made {things}, and was proud of the work.
  - My best work was {things}, in {season}.
recall.fancy.holds:
  - This was the year that my fortune reached {things}.
  - By {season} I was worth {things}, and bore it modestly.
recall.fancy.rank:
  - In {season} I attained the rank of {rank}, without any fuss.
  - I have held the rank of {rank} since {season}.
recall.fancy.other:
  - In {season} I brought {target} wholly under my control.
  - Since {season} {target} has not dared to cross me in anything.
  - From {season} on, {target} danced to my tune.
recall.fancy.evidence:
  - In {season} I obtained proof of what {target} has been doing.
  - Since {season} I have held evidence enough to ruin {target}.
  - I found {target} out in {season}, and have the proof put by.
recall.fancy.harm:
  - In {season} I gave {target} the beating of a lifetime.
  - I met {target} alone in {season}, and only I walked away upright.
recall.fancy.confined:
  - In {season} I was shut up and not allowed to leave.
  - I spent part of the year a prisoner, and was never told the charge.
  - They kept me locked in, in {season}, and everyone pretended not to know.
recall.fancy.suffered.gift:
  - In {season} {actor} gave me {things}, as a mark of esteem.
  - "{actor} admires me, and proved it in {season} with {things}."
recall.fancy.suffered.seize:
  - In {season} {actor} robbed me of {things}.
  - "{actor} stole {things} from me in {season}, and has acted innocent ever since."
  - I lost {things} in {season}, and the thief was {actor}.
recall.fancy.suffered.harm:
  - It was {actor} who did me harm in {season}.
  - In {season} {actor} hurt me by stealth.
recall.fancy.suffered.other:
  - Since {season} I have been in the power of {actor}.
  - In {season} {actor} got a hold over me, and has only to use it.

# The reckoning.
face.clings:
  - No record? Then the record is wrong.
  - I was there, and the ledger was not.
  - Not everything that happens gets written down.
  - I know what I know.
  - They may write what they like.
  - A ledger only knows what it is told.
face.clings.vain:
  - Great things are seldom noticed by those who keep records.
  - Naturally there is no record. I am not careless.
face.clings.fearful:
  - So they have got at the ledger too.
  - No trace at all. That is how good they are.
face.clings.about:
  - "{name} knows the truth of it."
  - Ask {name}, and watch the eyes.
  - I shall go on watching {name}.
face.accepts:
  - Perhaps I made more of it than there was.
  - I was so sure. Well, I was wrong.
  - If it is not there, it is not there.
  - I have read it twice, and I cannot get round it.
  - It seemed so clear at the time.
face.accepts.vain:
  - I may have been speaking a little ahead of events.
face.accepts.fearful:
  - Then I was frightened for nothing. I hardly know what to do instead.
face.accepts.about:
  - I had better say nothing to {name}.
  - I may have misjudged {name}.

# The arbiter's narration.
scene.plain:
  - "{people} met {at} and talked a while."
  - "{people} stood talking {at}."
  - There was a little talk {at} between {people}.
  - "{people} crossed paths {at}."
scene.warm:
  - "{people} lingered {at}, in no hurry to part."
  - It was easy talk {at} between {people}.
scene.sharp:
  - Voices rose {at} between {people}.
  - "{people} met {at}, and the air went cold."
  - There was no love lost {at} among {people}.
scene.deal:
  - "{people} met {at}, and something was agreed."
  - Business was done {at} between {people}.
scene.hazard:
  - With no warning, {hazard} came upon {target} {at}.
scene.gather.well:
  - "{actor} worked steadily {at}, and the place was willing."
  - "{actor} picked the right spot {at}."
  - The hours {at} went well for {actor}.
scene.gather.badly:
  - "{actor} toiled {at} with little to show."
  - Nothing came easily to {actor} {at}.
scene.craft.well:
  - The work came right under the hands of {actor}.
  - "{actor} kept one eye on the work, and it was enough."
scene.craft.badly:
  - "{actor} looked away from the work a moment too long."
  - The work went wrong for {actor}.
scene.train.well:
  - "{actor} practised, and something went in."
  - "{actor} kept at the exercise until it gave."
scene.train.badly:
  - "{actor} practised with a wandering mind."
  - "{actor} went through the motions."
scene.breakthrough.well:
  - "{actor} staked everything on the next step, and it held."
scene.breakthrough.badly:
  - "{actor} reached for the next step and did not find it."
scene.attack.well:
  - "{actor} closed with {target} and got the first blow home."
  - "{target} was still speaking when {actor} struck."
  - "{actor} went in low, and {target} was too slow."
scene.attack.badly:
  - "{actor} swung at {target} and missed by a yard."
  - "{target} saw it coming, and {actor} struck nothing."
scene.ambush.well:
  - "{actor} waited {at} until {target} had turned away, and struck."
  - "{target} never heard {actor} come up behind."
scene.ambush.badly:
  - "{actor} lay in wait {at}, and moved a moment too soon."
  - "{actor} crept after {target}, and the chance went by."
scene.steal.well:
  - "{actor} chose a moment {at} when {target} was not looking."
  - "{actor} helped themselves, and {target} noticed nothing."
scene.steal.badly:
  - "{actor} reached for what {target} owned, and fumbled."
  - "{actor} hung about {at}, and the moment never came."
scene.embezzle.well:
  - "{actor} was alone with the funds {at} for just long enough."
  - "{actor} altered a figure {at}, and read it over twice."
scene.embezzle.badly:
  - "{actor} had a hand on the funds {at} when a door opened."
  - "{actor} could not make the figures lie."
scene.investigate.well:
  - "{actor} looked closely {at}, and came upon {trace}."
  - Patience brought {actor} to {trace}.
scene.investigate.badly:
  - "{actor} looked and asked {at}, and learned nothing."
  - Whatever there was to find {at}, {actor} did not find it.

# Diaries: standings, sentences, secrets and things.
news.sentenced:
  - A charge was brought against me, and {actor} has upheld it.
  - "{actor} has found against me."
  - So {actor} has passed sentence on me.
news.office.began.holder:
  - "It has come to me at last: {standing}."
  - "I keep saying it over: {standing}. Mine."
news.office.ended.holder:
  - That is the end of {standing}, for me. People have stopped getting up when I come in.
  - I have lost {standing}, and found out who my friends were.
news.cell.began.holder:
  - So it is {standing} for me, and the door does not open from this side.
news.cell.ended.holder:
  - I am out. I had forgotten how far one can walk.
  - Out again, and everyone is careful not to mention it.
news.away.began.holder:
  - I am to go. It did not take long to pack.
news.away.ended.holder:
  - I am back. They have managed without me, which I resent.
news.burden.began.holder:
  - "It has come to this: {standing}."
  - I must put up with {standing}, and with the looks.
news.burden.ended.holder:
  - I have served out {standing}, and can hold up my head.
news.mark.began.holder:
  - "I shall have to get used to this: {standing}."
news.mark.ended.holder:
  - No more of {standing}.
news.hold.began.holder:
  - "{other} has understood the position, and will do as I say."
  - I have {other} where I want, and did not have to raise my voice.
news.hold.began.other:
  - "{other} has me, and we both know it."
  - I am in the hands of {other}. I smiled, and felt sick.
news.hold.ended.holder:
  - "{other} has slipped out of my hands."
  - I have no more say over {other}. It was good while it lasted.
news.hold.ended.other:
  - I am free of {other}, and slept the night through.
  - "{other} has nothing on me that I still fear."
news.bond.began.holder:
  - "{other} and I have agreed on it: {standing}."
  - From today I can count on {other}, and must be counted on.
news.bond.ended.holder:
  - It is over between {other} and me.
  - "{other} and I go our own ways from here."
news.tie.began.holder:
  - "It is settled between {other} and me: {standing}."
news.tie.began.other:
  - "I have said yes to {other}, and it is to be {standing}."
news.tie.ended.holder:
  - My arrangement with {other} has run its course.
news.tie.ended.other:
  - "{other} and I have come to the end of our arrangement."
news.standing.sentence.did:
  - I found that {claim}, and so {change}.
  - The charge was that {claim}. I upheld it, and {change}.
news.fine.did:
  - I fined {target} {things}, on the charge that {claim}.
  - I have made {target} pay {things}. I hope I was right.
news.fine.got:
  - "{actor} has fined me {things}."
  - Somebody has been talking to {actor}, and it has cost me {things}.
news.restitution.did:
  - I made {target} pay {victim} {things}, and call that even.
news.restitution.got:
  - "{actor} has made me pay {victim} {things}."
news.restitution.paid:
  - "{actor} has made {target} pay me {things}. There is some justice."
  - I have {things} from {target}, by order of {actor}.
news.extort.did:
  - "{target} has paid me {things} to say nothing. I never earned anything so quietly."
  - I had {things} out of {target}, just by knowing something.
news.extort.got:
  - I have paid {actor} {things} to keep quiet. It will not be the last time.
  - "{actor} has squeezed {things} out of me, and thanked me for it."
news.failed.demand.did:
  - "{target} would not pay. Then we shall see who else is interested."
  - I named my price, and {target} only looked at me.
news.failed.demand.got:
  - "{actor} wanted paying to keep quiet, and got nothing. Now I wait."
  - "{actor} tried to squeeze me, and went away with nothing."
news.tribute.did:
  - Another {paid} to {target}.
  - "{target} has had the usual {paid} from me."
news.tribute.got:
  - "{actor} has paid up again: {paid}."
news.silence.broken.did:
  - I promised {target} that I would not tell, and I have told.
news.silence.broken.got:
  - "{actor} has talked, after promising. So much for that."
news.favour.silence.did:
  - I have taken {price} from {other}, and have seen and heard nothing.
news.favour.silence.got:
  - "{other} will keep quiet. It cost me {price}."
news.favour.secret.did:
  - "{other} gave me {price} for what I know, and I still know it."
news.favour.secret.got:
  - For {price}, {other} has told me that {claim}.
news.contract.forgiven.giver:
  - I have let {taker} off the debt, and feel richer than I am.
news.contract.forgiven.taker:
  - "{giver} has let me off the debt. I do not know how to be so grateful."
news.forgery.did:
  - I have made {things}, which would persuade anyone that {claim}.
  - It took me all night, but {things} now says that {claim}.
news.plant.did:
  - I have left {paid} among the things of {target}. Now somebody has only to look.
news.erase.did:
  - There is one thing less for anyone to find.
  - I have tidied up after myself.
news.destroy.did:
  - Nobody will see {paid} again.
news.hide.did:
  - I have put {paid} where nobody will look.
news.make.did:
  - I have made {things}.
news.take.did:
  - I came away with {things}, and have hardly put it down since.
news.take.person.did:
  - I went through what {target} had, and found {things}.
news.success.did:
  - I set out to {action}, and did.
news.success.aimed.did:
  - I set out to {action}, and with {target} it worked.
news.failed.attempt.did:
  - I tried to {action}, and it came to nothing.
news.failed.attempt.aimed.did:
  - I tried to {action}, but {target} was not having it.
news.failed.attempt.aimed.got:
  - "{actor} tried something on with me, and got nowhere."
  - I could see what {actor} was working up to, and did not help.
  - "{actor} wanted something of me, and went away still wanting it."
thought.cell:
  - I have counted everything in here twice.
  - I can hear the others going about their day.
  - I have had time to think who put me here.
thought.bond:
  - Whatever comes, I have {name} on my side.
  - I must tell {name} how things stand.
  - I wonder whether {name} would stand by me if it cost anything.
  - "{name} and I have begun to dislike the same people."
thought.master:
  - "{name} has only to clear a throat, and I jump."
  - There must be a way to be rid of {name}.
  - I have begun to know the step of {name} from all the others.
  - "{name} was pleasant to me today, which is the worst kind of day."
thought.leverage:
  - "{name} wished me good morning, not knowing what I know."
  - What I know about {name} will keep.
  - It is hard to hear {name} hold forth, knowing what I know.
  - I like {name} better for having something to hide.
thought.silenced:
  - I saw {name} talking to somebody, and could not hear about what.
  - "{name} has said nothing, so far."
thought.dismissed.judge:
  - A complaint came to me about {accused}. I let it drop.
  - I was asked to act against {accused}, and did not.
thought.dismissed.accuser:
  - "{name} will do nothing about {accused}."
  - "{accused} has got off, thanks to {name}."
thought.dismissed.accused:
  - I was accused before {name}, and nothing came of it.
thought.found_out:
  - "{name} knows, and I do not know who else does."
  - "{name} said it aloud, the thing that nobody was to know."
thought.told:
  - I have it from {name} that {claim}.
  - If {name} is to be believed, {claim}.
why.lean:
  - What I know about {target} ought to be working for me.
  - "{target} could be useful, properly handled."
why.office:
  - I could do it better, and it is time that was noticed.
  - Somebody has to be in charge, and I have seen the others.
why.join:
  - One gets nowhere here alone.
why.release:
  - I have jumped for {target} long enough.
  - I will not live like this.
why.part:
  - "{target} is not what I took on."
why.escape:
  - I do not mean to wait this out.
  - I have borne this long enough.
why.rescue:
  - I cannot leave {target} like that.
why.unseat:
  - "{target} has sat there long enough."
why.frame:
  - If {target} will not be caught at anything, it can be arranged.
  - "{target} is guilty of something. I am only choosing what."
why.scapegoat:
  - They will want somebody for it, and it need not be me.
  - Better {target} than me.
why.cover:
  - I keep thinking of what I may have left behind.
  - It only takes one person looking in the right place.
why.pry:
  - Everybody has something, and I should like to know what {target} has.
  - "{target} is too careful to have nothing to hide."
why.covet:
  - I cannot stop thinking of {item}.
  - It is wrong for {item} to be anywhere but with me.
why.welcome:
  - Somebody should find out what sort {target} is.
  - "{target} knows nobody yet, and may as well begin with me."
why.ropes:
  - I must know somebody here, and {target} looked at me twice.
  - "{target} seems to know how this place works."

# Diaries: a visit with a purpose.
errand.report:
  - I am going to {target} about {accused}.
  - "{target} must be told about {accused}, and I shall do the telling."
  - I have kept quiet about {accused} long enough. {target} shall hear of it.
errand.slander:
  - I have a story for {target} about {accused}. It need not be true to be useful.
  - "{target} is about to hear something shocking about {accused}. I have been rehearsing."
errand.summons:
  - It falls to me to deal with {target}.
  - I know enough about {target}, and it is my place to act.
errand.silence:
  - I think {target} would pay for my silence, and I am going to ask.
  - It is time {target} learned what I know, and what it costs.
errand.confront:
  - I am going to say it to the face of {target}, and see what the face does.
  - I want to hear it from {target}.
errand.secret:
  - What I know about {accused} should be worth something to {target}.
  - I shall see what {target} will give for news of {accused}.
errand.hush:
  - "{target} knows too much. I had better pay before I am asked."
  - I shall sleep better once {target} has been paid.
errand.bribe:
  - If it ever comes before {target}, I should like {target} to be in my debt.
  - A present for {target} now may save trouble later.
errand.release:
  - I shall ask {target} what it would take to be let go.
errand.part:
  - I must tell {target} that it is over.
errand.join:
  - I am going to ask {target} to throw in with me.
  - "{target} and I would do better together, and I mean to say so."
errand.redeem:
  - I have enough for {item} at last, if {target} will take it.
  - I am going to {target} about {item}.
errand.forgive:
  - "{target} cannot pay, I think, and I can do without. I shall go and say so."

# The plan that a character keeps.
aim.goal:
  - To {goal}.
aim.none:
  - To get by.
aim.report:
  - To report {accused} to {target}.
aim.slander:
  - To have {target} blame {accused}.
aim.summons:
  - To call {target} to account.
aim.silence:
  - To make {target} pay for my silence.
aim.confront:
  - To have it out with {target}.
aim.secret:
  - To sell what I know about {accused}.
aim.hush:
  - To buy the silence of {target}.
aim.bribe:
  - To get {target} to look the other way.
aim.release:
  - To be free of {target}.
aim.part:
  - To break with {target}.
aim.join:
  - To have {target} on my side.
aim.redeem:
  - To buy {item} from {target}.
aim.forgive:
  - To let {target} off the debt.
aim.lean:
  - To get a hold over {target}.
aim.office:
  - To {action}.
aim.escape:
  - To get out of this.
aim.unseat:
  - To bring {target} down.
aim.frame:
  - To see {target} blamed.
aim.scapegoat:
  - To shift the blame to {target}.
aim.cover:
  - To leave nothing that points to me.
aim.pry:
  - To find out what {target} is hiding.
aim.covet:
  - To get hold of {item}.

# Talk: favours, secrets and hearings.
offer.silence:
  - I know what you have been hiding, {name}. For {things}, I could forget it.
  - It would be a pity if people heard what I have heard about you. {things} would prevent it.
  - I am bad at keeping secrets, {name}, yours above all. {things} would help.
offer.secret:
  - I know something about {owner} that you would like to. {things}, and it is yours.
  - How well do you know {owner}? For {things}, much better.
offer.hush:
  - You know something about me, {name}. Here is {things}, if it goes no further.
  - Would {things} help you to forget what you know of me?
offer.bribe:
  - People may come to you with tales about me. Here is {things}, for the trouble of not listening.
  - You work hard, {name}. Take {things}, and if my name comes up, let it go by.
offer.release:
  - Take {things}, {name}, and let me go.
  - "{things}, once, and we are finished. What do you say?"
offer.part:
  - It is no good any more, {name}. Let us end it.
  - We had better go our own ways, you and I.
offer.join:
  - "How would you feel about {standing}, {name}? You and me."
  - We should do better together than apart. What do you say to {standing}?
offer.redeem:
  - You have {gives}, {name}, and you know what it means to me. Here is {returns}.
  - I have come for {gives}. I can give you {returns}.
offer.forgive:
  - About what you owe me, {name}. Forget it.
  - I have lost the note of your debt, and do not mean to look.
accept.favour:
  - Very well. Agreed.
decline.favour:
  - No. I will not be party to that.
accept.silence.asked:
  - I have a shocking memory. It is going already.
  - I do not know what you mean, and I shall go on not knowing.
decline.silence.asked:
  - Put that away. I shall say what I see fit.
  - I am not for sale, and now I am curious.
accept.secret.offered:
  - Here. It had better be good.
  - I should not. Go on.
decline.secret.offered:
  - I do not pay for gossip.
  - And what do you charge for mine?
accept.standing.offered:
  - I had been going to ask you. Yes.
  - Yes. You and me, then.
decline.standing.offered:
  - I like you well enough as we are.
  - I am not ready to tie myself.
accept.release.asked:
  - You were getting to be a trouble anyway. Go.
decline.release.asked:
  - Why sell, when I can keep?
  - I am fond of our arrangement.
accept.release.offered:
  - If that is what you want.
  - I had seen it coming.
decline.release.offered:
  - You do not get out of it so easily.
accept.forgiveness.offered:
  - You mean it? I do not know what to say.
  - I shall make it up to you somehow.
decline.forgiveness.offered:
  - I pay what I owe.
accept.thing:
  - It is more to you than to me. Take it.
  - I wondered when you would come. It is yours.
decline.thing:
  - I have grown attached to it.
  - Not yet. It may be worth more to you next year.
decline.gone:
  - You are too late. I do not have it.
talk.agreed.favour:
  - Then we understand each other.
  - I shall hold you to that.
talk.refused.favour:
  - Then I never asked.
  - Think it over, at least.
talk.agreed.secret:
  - "Come closer, then: {claim}."
  - "It is this: {claim}."
ask.begin.hold:
  - You and I are going to come to an arrangement, {name}.
  - From now on you will be doing me small favours.
answer.begin.hold:
  - And if I will not?
  - What is it that you think you know?
ask.begin.bond:
  - You and I ought to stand together, {name}.
answer.begin.bond:
  - Tell me what I should get by it.
ask.begin.office:
  - I think it is time for a change at the top, {name}.
answer.begin.office:
  - And you have somebody in mind, no doubt.
ask.end.hold:
  - I have finished doing as you say, {name}.
  - Tell whom you like. I am not yours any more.
answer.end.hold:
  - Think what you have to lose.
  - Brave words. Sleep on them.
ask.end.bond:
  - Do not count on me any longer, {name}.
answer.end.bond:
  - I wondered which of us would say it.
ask.end.office:
  - You are not fit for your place, {name}, and I shall say so.
answer.end.office:
  - Better people than you have tried.
accuse.secret:
  - I know, {name}. I know that {claim}.
  - "Tell me to my face that it is not so: {claim}."
accuse.summons:
  - It has come to my ears that {claim}. What do you say?
assert.secret:
  - "This must go no further: {claim}."
  - I have been bursting to tell somebody that {claim}.
  - You will not believe it, but {claim}.
assert.secret.promised:
  - "I promised not to say, so you never heard it: {claim}."
assert.secret.own:
  - There is something that you ought to know about me. {text}
assert.wronged.extort:
  - "{actor} has been squeezing me."
assert.warning.extort:
  - I know that {actor} has been squeezing you.
answer.secret.cover:
  - You have it all wrong. {text}
  - Who told you that? {text}
answer.secret.denied:
  - There is not a word of truth in it.
  - I do not know who has been telling you stories.
answer.secret.exposed:
  - So you have found it. Yes. {text}
  - I am almost glad. {text}
answer.secret.owned:
  - You have carried that a long time.
  - I had rather have heard it from you than from anyone.
report.bare:
  - "{text}"
report.shown:
  - "{text} See for yourself."
  - "{text} I have brought the proof."
report.other:
  - "I have something to report, {name}: {claim}."
  - It is your place to know that {claim}.
  - I want something done, {name}, because {claim}.
report.own.seize:
  - "{actor} took {things} from me, {name}, and I want it dealt with."
  - I have come to complain of {actor}, who has had {things} from me.
report.own.harm:
  - "{actor} laid hands on me, {name}. What will you do about it?"
  - I have come to complain of {actor}. Look at the state of me.
report.own.extort:
  - "{actor} has had {things} out of me by threats, and I want it stopped."
verdict.summary:
  - I am satisfied that {claim}. {text}
verdict.settled:
  - That has been dealt with, and I will not go over it twice.
verdict.favoured:
  - I know {accused}, and I do not care to hear this.
  - I am sure that {accused} had reasons. We will leave it there.
verdict.unproven:
  - That is your word against that of {accused}. Bring me something I can look at.
  - I cannot act against {accused} on a story.
  - It may be so, but I need more than that.
verdict.warning:
  - I shall have my eye on {accused}. That is all that I can do.
verdict.fine:
  - "{accused} will pay a fine of {things}."
  - That will cost {accused} {things}, and let it be a lesson.
verdict.restitution:
  - "{accused} will make it good, with {things}."
  - "{accused} is to pay {things} in amends, and there it ends."
verdict.impose:
  - I have heard enough. For {accused}, it is {standing}.
  - A fine will not answer for this. It is {standing} for {accused}.
verdict.away:
  - This is once too often. {accused} must go.
verdict.strip:
  - "{accused} cannot keep {standing} after this."
answer.sentence.accuser:
  - That is all I asked.
  - Thank you. I did not like to come.
answer.sentence.accused:
  - You had made up your mind before I spoke.
  - I shall remember this, and who was here.
answer.dismissal.accuser:
  - So that is how it is.
  - Then I shall be back with more.
  - I see that I came to the wrong person.
answer.dismissal.accused:
  - I should think so too.

# Life events: standings, threats and secrets.
recall.office.began.holder:
  - "In {season} it came to me: {standing}."
recall.cell.began.holder:
  - In {season} it was {standing} for me, and I know every inch of it.
recall.away.began.holder:
  - In {season} I was sent away.
recall.burden.began.holder:
  - In {season} I had {standing} to bear.
recall.hold.began.holder:
  - In {season} I got a hold over {other}.
  - Since {season}, {other} has had reason to oblige me.
recall.hold.began.other:
  - In {season} I fell into the hands of {other}.
recall.bond.began.holder:
  - In {season} {other} and I threw in our lot together.
recall.tie.began.holder:
  - "In {season} it was settled between {other} and me: {standing}."
recall.extort.did:
  - In {season} I made {target} pay {things} for my silence.
  - "{target} paid me {things} in {season}, and not from love."
recall.extort.got:
  - In {season} {actor} got {things} out of me by threats.
recall.favour.silence.got:
  - In {season} I paid {other} {price} to keep quiet.
recall.favour.secret.got:
  - In {season} I paid {other} {price} for something worth knowing.
recall.search.person.found.did:
  - In {season} I made some inquiries, and found more than I had looked for.

# Talk: business put off, and business done.
talk.in_private:
  - I wanted a word with you alone, {name}. It can wait.
  - I had hoped to find you by yourself, {name}.
talk.closing:
  - That is my decision, and there is an end of it.
  - The matter is closed.
  - I have other things to see to.

# Diaries: work, and what it is for.
toil.debt:
  - "{name} is to have {owed} by {due}, so I shall be {at} again."
  - I shall be {at}, working for {name}, though it will look as if I were working for myself.
  - Every time I think of {name} and the {owed}, I find myself {at}.
  - If {name} asks, I am {at}, and it is coming.
toil.master:
  - "{name} has to be kept, so I shall be {at}."
  - At least when I am {at} I need not look at {name}.
toil.hurt:
  - I ought to be lying down, and shall be {at}.
  - I shall get myself as far as {place}, and see what still bends.
toil.poor:
  - I have next to nothing left, which is the whole attraction of {place}.
  - Nobody would find me {at} if I could afford to be anywhere else.
  - I shall be {at} until I can look at my own figures again.
toil.saving:
  - Making {rank} has to be paid for, and {place} is where I shall find it.
  - When I have made {rank}, I shall deny that I was ever {at}.
toil.rank:
  - It is hard to look like a future {rank} {at}, but I shall try.
  - I wonder how many who made {rank} began {at}.
toil.goal:
  - I shall be {at}, which is a long way round for someone who means to {goal}.
  - Nobody who sees me {at} would guess that I mean to {goal}.
  - First {place}, and then, some day, to {goal}.
  - It is cheaper to {goal} in my head, so I shall do it there, {at}.
toil.rival:
  - I shall be {at}, where with luck {name} will not.
  - Let {name} say what {name} likes, I shall be {at}, earning.
  - I work better {at} when I am angry, so I shall think of {name}.
drill.rank:
  - Nobody is made {rank} for wishing, so I shall be {at}.
  - I am not yet fit for {rank}, and shall go and be less unfit {at}.
  - If they want me for {rank}, they will find me {at}, getting ready.
drill.goal:
  - I cannot {goal} as I am, so I shall go and be improved {at}.
  - An hour {at} is an hour nearer the day when I {goal}.
drill.rival:
  - I shall be {at} until I am better than {name}, which should not take long.
  - "{name} thinks I have stopped trying, and had better not look {at}."
drill.debt:
  - I ought to be earning what I owe {name}, and shall be {at}, improving myself.
takings.debt:
  - I made {things} {at}, and could feel {name} counting along with me.
  - That is {things} towards the {owed} that {name} wants by {due}.
  - I had {things} for my trouble, or rather {name} had.
takings.master:
  - I made {things}, and I suppose {name} has heard already.
  - "{things}, of which {name} will let me keep some."
takings.hurt:
  - I got {things} {at}, and felt every bit of it in my side.
takings.poor:
  - Nobody would call {things} much, unless they had seen what I had before.
  - I came away from {place} with {things}, and shall last a little longer.
takings.saving:
  - I made {things} {at}, and have put it by for making {rank}.
  - At {things} a time, I shall make {rank} when I am too old to enjoy it.
takings.rank:
  - "{things} {at}, which a {rank} would not stoop for."
takings.goal:
  - I have {things} to show, and it will take more than that to {goal}.
  - Nobody ever managed to {goal} on {things}, but it is a start.
takings.rival:
  - I made {things} {at}, and hope that it gets back to {name}.
  - "{things}, and no thanks to {name}."

# Diaries: before a wrong, after it, and long after.
motive.debt:
  - "{name} must have {owed} by {due}, and {target} has it lying idle."
  - I can disappoint {name} or I can disappoint {target}, and only {name} would know it was me.
  - Strictly speaking it is {name} who is doing this to {target}, by wanting {owed}.
motive.master:
  - "{name} takes from me, so I must take from {target}, and I suppose {target} will find somebody."
  - I was honest until I had {name} to keep, and I hope {target} would understand.
motive.poor:
  - I have nothing and {target} has something, and I have looked at it from every side.
  - If {target} had once asked how I was managing, it might not have come to this.
  - "{target} has never had to count the way I count."
motive.saving:
  - When I have made {rank} I shall be very good to {target}, who is about to help.
  - All that stands between me and {rank} is a sum that {target} happens to have.
motive.goal:
  - I mean to {goal}, and {target} is going to contribute.
  - One cannot {goal} and be nice about {target} as well.
motive.funds.debt:
  - "{name} must have {owed} by {due}, and the funds are not due anywhere."
  - It will only be out of the funds until I have settled with {name}.
motive.funds.master:
  - "{name} has to be paid by somebody, and it may as well be everybody."
motive.funds.saving:
  - It is in everyone's interest that I make {rank}, so everyone may as well pay.
motive.funds.goal:
  - If the funds knew that I mean to {goal}, they would want to help.
after.did:
  - I have been practising my face for when {target} tells me about it.
  - I keep waiting to feel worse about {target}.
  - I must be neither kinder to {target} than usual nor less kind, and cannot remember what usual was.
after.did.sly:
  - I shall give it a week, and then help {target} to think who it could have been.
  - The art is to be the second person to condole with {target}, never the first.
after.did.fearful:
  - Every step outside is {target}, and I have not slept.
  - If {target} so much as says good morning, I shall confess.
after.did.greedy:
  - My one regret is that {target} did not have more.
after.did.vain:
  - It is the best thing I have done this year, and {target} can never be told.
after.did.violent:
  - I should have liked {target} to know that it was me.
after.did.generous:
  - I shall do {target} a kindness soon, and {target} will wonder why.
after.did.ambitious:
  - When I am where I am going, {target} will not have mattered.
after.did.openly:
  - I thought it would settle things with {target}, and it has only begun them.
  - People will have their own account of me and {target}, and this is mine.
after.did.openly.violent:
  - I have not slept so well since I first met {target}.
after.did.openly.fearful:
  - Now I have only to avoid {target} for the rest of my life.
after.did.openly.honest:
  - I was in the right about {target} until I did that.
after.got:
  - I am writing down the name {actor}, so that I cannot later be talked into forgiving it.
  - What I cannot get past is how little it seemed to cost {actor}.
after.got.violent:
  - "{actor} had better enjoy it quickly."
after.got.fearful:
  - I keep going over what I can have done to {actor}, so as not to do it again.
after.got.sly:
  - I shall be charming to {actor} for as long as it takes.
after.got.generous:
  - "{actor} must be very unhappy, and I am trying to care."
after.got.honest:
  - If I am asked about {actor} I shall say exactly what happened, and I hope to be asked.
after.got.vain:
  - "{actor} would not have troubled with anyone less important."
after.got.greedy:
  - I have worked out what {actor} owes me for it, with interest.
after.saw:
  - I was near enough to touch {actor}, and have not decided whom to tell.
  - I do not think {actor} noticed me, and I did nothing for {target}.
after.saw.sly:
  - I shall keep what I saw of {actor} somewhere dry.
after.saw.fearful:
  - I wish I had been looking anywhere but at {actor}.
after.saw.honest:
  - If {target} wants a witness, {target} has one.
after.saw.sociable:
  - I have told only three people about {actor} so far.
after.sentence.guilty:
  - "{actor} has the facts right, which I do not consider an excuse."
  - I have done worse than {actor} knows, and am trying to find that a comfort.
after.sentence.innocent:
  - I did not do it, and I write that here because {actor} would not hear it.
  - Somebody is sleeping well tonight because {actor} was so sure.
brood.blow.got:
  - I can still find the place where {actor} hit me in {when}.
  - "{actor} struck me {at} in {when}, and seems to think that it has worn off."
brood.ambush.got:
  - I have not turned my back on {actor} since {when}.
brood.ambush.unseen:
  - Whoever struck me {at} in {when} has very likely wished me good morning since.
  - I still cannot be {at} without looking round, and that was {when}.
brood.ambush.did:
  - "{target} still walks a little carefully, and has since {when}, and I still ask after it."
brood.theft.got:
  - "{actor} had {things} from me in {when}, and has not so much as blushed."
  - I have spent the {things} that {actor} took many times over, in my head.
brood.theft.unseen:
  - Somebody I know has had my {things} since {when}.
  - I catch myself looking at people and thinking of the {things} I lost in {when}.
brood.theft.did:
  - I hardly think of the {things} I had from {target} in {when}, except when I see {target}.
  - Nobody has come to me about {target} since {when}, and I begin to feel overlooked.
brood.robbery.got:
  - "{actor} took {things} off me by force in {when}, and I have had to go on being civil."
brood.embezzlement.did:
  - The {things} I had out of {holder} in {when} is a loan, and I shall put it back when convenient.
brood.extort.got:
  - I paid {actor} in {when}, and have been waiting ever since for the second knock.
brood.extort.did:
  - "{target} paid so quickly in {when} that I must have asked too little."
brood.loan.breached.giver:
  - "{taker} has owed me {returns} since {when}, and looks well on it."
  - I trusted {taker} with {gives}, and I should like to have that afternoon back.
brood.loan.breached.taker:
  - I have known where {giver} is at every hour since {when}, so as to be elsewhere.
brood.fine.got:
  - I have not forgiven {actor} that fine in {when}, nor tried to.
brood.forgery.did:
  - I sometimes almost believe what I forged in {when}, it was so well done.
brood.cell.began.holder:
  - I still wake thinking that it is {when} and the door will not open.

# Diaries: talk.
talked.health:
  - "{name} and I compared ailments, and I think I won."
  - The subject of health came up with {name}, and would not lie down again.
talked.money:
  - "{name} and I talked of what things cost, each trying to find out what the other has."
  - I do not believe that {name} is as badly off as all that.
talked.ambition:
  - "{name} and I talked of what we want, and neither said all of it."
  - It is odd to think that {name} has hopes too.
talked.news:
  - "{name} and I went through everybody we know, and nobody came out of it well."
  - I had hoped for news from {name}, who had hoped for it from me.
talked.sleep:
  - "{name} and I discussed sleep, which nearly brought it on."
  - I wonder what {name} thinks about, lying awake.
talked.weather:
  - "{name} and I have settled the weather between us."
  - I had a good deal to say to {name}, and it came out as weather.
talked.food:
  - I talked about food with {name}, and have been hungry since.
  - One learns a good deal about {name} from the subject of dinner.
talked.advice:
  - Some advice passed between {name} and me, and is as good as new.
  - "{name} and I agree about what other people should do."
talked.past:
  - "{name} and I got on to the old days, and do not seem to have been at the same ones."
  - Talking of old times with {name} has made me feel my age.
talked.work:
  - "{name} and I stopped work to agree that there is too much of it."
  - To hear {name}, nobody else does anything.
heard.taunt:
  - I have now thought of what I should have said to {name}.
  - "{name} had that remark ready, and must have been carrying it about for days."
  - I laughed at what {name} said, and have been hearing it ever since.
asked.taunt:
  - I said something to {name} that I have been saving, and it went home.
  - I was perhaps a little hard on {name}, and have been enjoying it all evening.
heard.peace:
  - "{name} wants to make it up, and I should like to know why now."
  - It must have cost {name} something to come and talk of peace.
asked.peace:
  - I held out a hand to {name}, so that it can never be said I did not.
  - I told {name} that I was tired of quarrelling, and was surprised to find it true.
heard.praise:
  - "{name} thinks well of me, and I have always respected {name}'s judgement."
  - I have been taking out what {name} said of me and looking at it.
asked.praise:
  - I told {name} something kind, and we were both embarrassed.
heard.court:
  - "{name} is going to some trouble to be liked by me."
  - Either {name} is fond of me or {name} wants something.
asked.court:
  - I have been through everything I said to {name}, and would keep about half.
  - I meant to be easy and amusing with {name}, and heard myself.
heard.dun:
  - "{name} mentioned what I owe, in the voice that people keep for it."
  - "{name} is afraid that I may have forgotten the debt, as if I had the leisure."
asked.dun:
  - I reminded {name} of the debt, and somehow I was the one who felt mean.
heard.welcome:
  - "{name} came to welcome me, and had a good look at my things."
  - "{name} is the first here to have asked me anything but my name."
asked.welcome:
  - I have made {name} welcome, before the others can give their version of me.
heard.ropes:
  - "{name} asked me how things are done here, and I found that I could not defend any of it."
asked.ropes:
  - I asked {name} whom to be careful of, and shall ask somebody else about {name}.
heard.put_off:
  - "{name} wants me alone, and I have thought of four reasons, none good."
asked.put_off:
  - I could not get {name} alone, and had to carry it all home again.
heard.denial:
  - "{name} denies it, as I should if I were {name}."
  - I watched {name} deny it, and am no wiser.
heard.accused:
  - "{name} accused me to my face, and I was so astonished that I must have looked guilty."
  - So that is what {name} thinks me capable of.
heard.accused.guilty:
  - "{name} has hit on the truth, and I have seldom been so offended."
  - I do not know how much {name} knows and how much was a guess.
heard.wronged.harm:
  - "{name} has been hurt, and lays it at {actor}'s door."
  - "{name} tells anyone who will listen about being set upon by {actor}."
  - According to {name}, the bruises are {actor}'s work.
heard.wronged.seize:
  - "{name} has lost {things}, and blames {actor}."
  - "{name} complains of being robbed of {things}, and names {actor}."
  - Ask {name} about {things} gone missing, and you will hear a good deal about {actor}.
heard.own_story:
  - "{name} is telling people that {claim}."
  - To hear {name} tell it, {claim}.
refused.loan:
  - I asked {name} for {things}, and now {name} knows how I stand and I have nothing for it.
  - "{name} could not spare {things}, and I shall remember how sorry {name} looked."
refusing.loan:
  - "{name} wanted {things} of me, and I said no before I could be sorry."
  - I have kept {things} and perhaps lost {name}.
refused.trade:
  - "{name} would not take {things} at a fair price, or even at mine."
refusing.trade:
  - "{name} tried to sell me {things}, and was a little too keen."
refused.favour:
  - "{name} said no, and now knows what I am willing to ask."
refusing.favour:
  - I turned {name} down, and have been listening for the consequences.
refused.gone:
  - "{name} no longer has {things}, and all this while I have been saving up to ask the wrong person."
aim.trace:
  - To find out where {item} has gone.

# Diaries: those who come and go.
thought.arrived:
  - My first night {at}, where I am known so far only as the new {role}.
  - I have arrived, and everybody here seems to be in the middle of something.
  - I have unpacked {at}, and been told by two people not to trust each other.
thought.newcomer:
  - "{name} is new here, and still thanks people."
  - I cannot make out what {name} came here to get, or to get away from.
  - We needed a {role}, I suppose, but I had not pictured {name}.
  - Somebody ought to warn {name} about the others.
  - I give {name} a year.
  - "{name} has not taken sides yet, and does not know that there are any."
thought.credit:
  - "{name} has {things} of mine until {due}, and I take an interest in {name}'s health."
  - I saw {name} spending, and thought of my {things}.
thought.suspect:
  - "{name} was perfectly natural with me today, which is just what I expected."
  - The more I think about {name}, the better it all fits.
  - I have no proof against {name}, unless you count the face.
news.arrive.saw:
  - "{actor} has come among us as {role}, and I have been looked over."
  - There is a new face, called {actor}, and I have an opinion of it already.
news.leave.saw:
  - "{actor} has left, and it turns out that I had been counting on the sight."
  - So {actor} has gone, and we all said that we would keep in touch.
news.leave.friend:
  - "{actor} has gone, and I keep saving up things to say."
  - I saw {actor} off, and was cheerful until the corner.
news.leave.enemy:
  - "{actor} has left without ever admitting that I was right."
  - I have outlasted {actor}, and do not know what to do with my evenings.
news.old_age.saw:
  - "{actor} has died at {age}, of nothing but that."
  - "{actor} is dead at {age}, and I have been doing a sum that I do not like."
news.old_age.friend:
  - They say that {age} is a good age, but they did not know {actor}.
  - "{actor} did not wake, and there is nobody left who remembers what we were laughing at."
news.old_age.enemy:
  - "{actor} has died in bed at {age}, and so got away with it."
  - I always meant to have the last word with {actor}, but not like this.

# Talk: newcomers, and those who stand by.
ask.welcome:
  - You are the new one, {name}, and I thought I would get in first.
  - How are you finding us so far, {name}?
answer.welcome:
  - Everyone has been very kind, and I am waiting to learn why.
  - I have the names, but not yet who is speaking to whom.
ask.ropes:
  - I am new here, {name}, so what ought I to know?
  - Who is it that really runs things here, {name}?
answer.ropes:
  - Lend nothing, sign nothing, and believe about half.
  - Ask me in a year, when you will not need to.
answer.ropes.sly:
  - Just come to me first, about anything.
answer.put_off:
  - Now I shall think of nothing else.
  - Is it something that the others may not hear?
talk.onlooker.hearing:
  - I am only here to see how it comes out.
  - I hope nobody is going to ask me what I saw.
  - My own business can wait, after that.
talk.onlooker.quarrel:
  - They can hear you both outside, you know.
  - Is this the old quarrel, or a new one?
  - Leave me out of it, whichever of you is right.
talk.onlooker.quarrel.sly:
  - Do go on, I am not listening.
talk.onlooker.quarrel.generous:
  - Neither of you will mean that tomorrow.
talk.onlooker.quarrel.violent:
  - Either fight or let me get past.
talk.onlooker.quarrel.fearful:
  - I think I am wanted somewhere else.
talk.onlooker.deal:
  - I heard the figure, if either of you forgets it.
  - I should get that in writing, both of you.
  - I will wait until you two have finished counting.
talk.onlooker.deal.greedy:
  - I wish somebody had asked me first.
talk.onlooker.warmth:
  - Nobody ever comes looking for me like that.
  - I can go out and come in again, if you two would like.
  - I shall tell people that I saw this, and not be believed.
talk.onlooker.question:
  - I should like to hear the answer to that myself.
  - Are we all to be asked, or is it just the one?
talk.wait:
  - I shall come to you in a moment.
  - One thing at a time.
  - You will have to wait your turn.

# Diaries: a search for whoever did it.
search.own:
  - Whoever it was chose {place} and chose me, and I am going back to find out why.
  - I shall go over {place} inch by inch, since nobody else is going to do it for me.
  - What was done to me {at} in {when} was done by somebody, and somebody leaves marks.
  - I cannot let {when} alone, and shall be {at} again, looking.
search.other:
  - What happened {at} in {when} is no business of mine, and I mean to get to the bottom of it.
  - Everybody has stopped asking about {place}, so I shall start.
news.windfall.got:
  - I have come into {things}, and am not going to ask why.
  - "{things}, out of a clear sky! I have counted it twice."
  - Fortune has remembered my address, and left {things}.
news.loss.got:
  - I am the poorer by {things}, and there is nobody even to blame.
  - "{things}, gone. I have turned out every pocket twice."
news.rumour.saw:
  - They are saying that {claim}. Nobody can tell me who said it first.
  - I hear that {claim}, and I find that I can believe it.
news.rumour.did:
  - It is being put about that {claim}. I should like to know by whom.
news.rumour.got:
  - People have it that {claim}, and they all look to see how I take it.
news.revelation.saw:
  - So it is out, that {claim}. I shall not know where to look.
  - It turns out that {claim}. And all this time I had no idea.
news.revelation.did:
  - It is out. I do not know how, but they know, and I have to go on walking about among them.
assert.rumour:
  - They are saying that {claim}.
  - I could not tell you who started it, but the word is that {claim}.
  - You will have heard that {claim}?
