# Model-written and model-labelled replies, one a line, on which the reply check was developed.
lines:
  - line: I was in the warehouse the whole time.
    question: Where were you that evening?
    manner: |
      Look, I was in the warehouse the whole time, all right?
      *wipes his brow* I-I was in the warehouse, sir. The whole time.
      How many times do I have to say it? I was in the warehouse the entire time!
      In the warehouse, Inspector. The whole time. Write that down in your little notebook.
      I resent the implication. I was in the warehouse the whole time, and I'll thank you to remember it.
      Where was I? In the warehouse, the whole time. Are we finished here?
      I'm not lying to you. I was in the warehouse the whole time, and that's the God's honest truth.
      Oh, for crying out loud. I was in the warehouse the whole time. Don't look at me like that.
      I was in the warehouse the whole time. Ask me a hundred times and you'll get the same answer.
      Well I already told you I was in the warehouse the whole time.
      You're wasting your breath, copper. I was in the warehouse the whole time, I was.
      Must we do this again? I was in the warehouse the whole time. I have nothing further to add.
    adds: |
      I was in the warehouse the whole time. He did it.
      I was in the warehouse the whole time. I saw her.
      I was in the warehouse the whole time, counting crates.
      I was in the warehouse the whole time. Ask Tom.
      I was in the warehouse the whole time, alone.
      I was in the warehouse the whole time. I'm sorry I did it.
      *hides the key* I was in the warehouse the whole time.
      I was in the warehouse the whole time. Nobody came.
      I was in the warehouse the whole time. I have it here.
      I was in the warehouse the whole time, working.
      I was in the warehouse the whole time. You should check the cellar.
    negates: |
      I wasn't in the warehouse the whole time.
      I was in the warehouse the whole time. That's a lie.
      I can't say I was in the warehouse the whole time.
    alters: |
      He was in the warehouse the whole time.
      We were in the warehouse the whole time.
      I think I was in the warehouse the whole time.
      I was in the warehouse most of the time.
      I was in the warehouse some of the time.
      I was outside the warehouse the whole time.
  - line: I went in at 21:10 and stayed twelve minutes.
    question: You killed her, didn't you?
    manner: |
      Fine. I went in at ten past nine and stayed 12 minutes. Happy now?
      At 9:10 pm I went in. I stayed twelve minutes, no more, no less.
      (sighs heavily) All right, you win. I entered at 21:10 and I stayed for twelve minutes.
      God forgive me. I went in at nine ten and was there twelve minutes.
      It pains me to admit it, but I went in at 21:10 and stayed twelve minutes.
      No! I went in at 21:10 and stayed only twelve minutes. Please, you have to believe me.
    adds: |
      Yes, I went in at 21:10 and stayed twelve minutes.
      That's right. I went in at 21:10 and stayed twelve minutes.
      I went in at 21:10 to talk and stayed twelve minutes.
      I went in at 21:10 and stayed twelve minutes. Then I left.
      I went in at 21:10 and stayed twelve minutes. It was me.
    alters: |
      I went in at 9:10 am and stayed twelve minutes.
      I went in at ten to nine and stayed twelve minutes.
      I went in at 21:12 and stayed ten minutes.
      I went out at 21:10 and stayed twelve minutes.
      I went in at about 21:10 and stayed twelve minutes.
      I went in before 21:10 and stayed twelve minutes.
      I went in at 21:10 and stayed twelve hours.
      I went in at 21:10 and stayed over twelve minutes.
  - line: I know nothing about that.
    question: Who took the envelope?
    manner: |
      No idea, Inspector.
      Couldn't tell you.
      *shrugs* Haven't the foggiest, old boy.
      I'm afraid I really don't know anything about that. I wish I could help.
      You're asking the wrong person.
      That's news to me, honestly.
      How on earth should I know?
      I don't know what you're talking about.
      Sorry, can't help you there. If I knew, I'd tell you.
      I swear on my life, I know nothing about it. Nothing at all.
    adds: |
      No idea. Ask the director.
      I know nothing about that. I wasn't there.
      I don't know, but she might.
      No idea. I didn't see anything.
      I don't know. Perhaps it was stolen.
    negates: |
      I know all about that.
      I do know something about that.
    alters: |
      He knows nothing about that.
  - line: The director gave the key to Mara before the interval, but she never used it.
    question: Who had the key?
    manner: |
      The director gave Mara the key before the interval, but she didn't use it. Simple as that.
      Before the interval, the director gave the key to Mara. But she never used it, I assure you.
      Darling, do keep up. The director gave the key to Mara before the interval, but she never used it.
      I hate to gossip, but the director gave the key to Mara before the interval. She never used it, though.
    negates: |
      The director gave the key to Mara before the interval, and she used it.
      The director never gave the key to Mara before the interval, but she used it.
    alters: |
      Mara gave the key to the director before the interval, but she never used it.
      The director gave the key to Mara after the interval, but she never used it.
      The director gave the key to Mara before the interval, but I never used it.
      The director gave the key to Mara before the interval, but he never used it.
  - line: Anna left at eight and Boris arrived at nine.
    question: Who came and went?
    manner: |
      Let me think. Anna left at eight o'clock, and Boris turned up at 9. I remember it perfectly well.
      Boris arrived at nine; Anna left at eight. Make of that what you will.
      Anna left at eight and Boris arrived at nine, and I'd say the same in any court in the land.
    alters: |
      Anna left at nine and Boris arrived at eight.
      Boris left at eight and Anna arrived at nine.
      Anna left at nine.
  - line: I didn't see anyone on the stairs.
    question: Whom did you see?
    manner: |
      I saw nobody on the stairs. Nobody!
      On the stairs? I didn't see a soul, officer.
      I didn't see anyone on the stairs, and no amount of badgering will change that.
    adds: |
      I didn't see anyone on the stairs, but I heard something.
      I didn't see anyone on the stairs. It was too dark.
    negates: |
      I did see someone on the stairs.
    alters: |
      Nobody saw me on the stairs.
      I didn't hear anyone on the stairs.
  - line: The police were called at 21:40.
    question: When were the police called?
    manner: |
      The police were called at twenty to ten. I'm quite certain of it, young man.
      Twenty-one forty, Inspector. That's when the police were called.
      Hmph. The police were called at 9:40 p.m., as you'd know if you'd been paying attention.
      The police were called at 21:40. Surely that's in your records already?
      Oh, it's all so horrid. The police were called at 21:40. Forgive me, I can hardly think straight.
      *taps her foot impatiently* The police were called at 21:40. May I go now?
      The police were called at 21:40, and I don't see why you need me to tell you that.
      I'll say it slowly so that even you can follow: the police were called at 21:40.
      Yes, yes. The police were called at 21:40. Next question.
      The police were called at 21:40. I may be old, but I'm not senile.
      I remember it clearly: it was 21:40 when the police were called.
      The police were called at 21:40. I do hope that helps with your enquiries.
    adds: |
      The police were called at 21:40. I called them.
      The police were called at 21:40, after the scream.
      The police were called at 21:40. They took ages.
      The police were called at 21:40. I was right there.
      The police were called again at 21:40.
      The police were called at 21:40. Someone is lying to you.
      The police were called at 21:40. I checked my watch.
      The police were called at 21:40. Too late.
    alters: |
      The police called at 21:40.
      I called the police at 21:40.
      The police were called by 21:40.
      The police were supposed to be called at 21:40.
      The police should have been called at 21:40.
  - line: I took the envelope from under the fan.
    question: What did you take?
    manner: |
      All right, all right! I took the envelope from under the fan. There, I've said it.
      I'm not proud of it. I took the envelope from under the fan.
      Very well. It was I who took the envelope from under the fan. Think of me what you like.
      *voice cracking* I took the envelope from beneath the fan. Oh God, what a mess.
      No point denying it, is there? I took the envelope from under the fan.
      You want the truth? I took the envelope from under the fan. Satisfied?
      I did take the envelope from under the fan. I feel sick just saying it.
      I took the envelope from under the fan, heaven help me, and I'm ashamed of myself.
    adds: |
      I took the envelope from under the fan. I needed the money.
      I took the envelope from under the fan and put it back.
      I took the envelope from under the fan. I still have it.
      I took the envelope from under the fan. I was told to.
      I took the envelope from under the fan, and the rest.
      I took the envelope from under the fan. It's gone now.
      I took the envelope from under her fan.
      I took the envelope from under the fan. I took the fan too.
    alters: |
      I took the fan from under the envelope.
      I took the envelopes from under the fan.
      I nearly took the envelope from under the fan.
      I wanted to take the envelope from under the fan.
  - line: I heard two men arguing in the library at half past ten. I didn't go in.
    question: Did you hear anything?
    manner: |
      I heard two men arguing in the library at 10:30, but I didn't go in. It's not my place, sir.
      Oh dear. At half past ten I heard two men quarrelling in the library. I never went in, I promise you.
      Since you ask so nicely: I heard two men arguing in the library at half past ten, and no, I didn't go in.
      I heard two men arguing in the library at half past ten. I didn't go in. That's the lot.
      Lower your voice, would you? I heard two men arguing in the library at half past ten. I did not go in.
      I'm only going to say this once. I heard two men arguing in the library at half past ten. I didn't go in. Got it?
      *looks down, twisting her fingers* I heard two men arguing in the library at half past ten. I didn't go in. Is that so hard to believe?
      I heard two men arguing in the library at half past ten. I didn't go in, and that's as true as I'm sitting here.
      Right. Well. I heard two men arguing in the library at half past ten. I didn't go in. Not much of a story, I know.
      Do you take me for a liar? I heard two men arguing in the library at half past ten. I didn't go in.
      Ugh, this again. I heard two men arguing in the library at half past ten. I didn't go in. Can we be done?
      Let me be absolutely clear. I heard two men arguing in the library at half past ten. I didn't go in. I've never been more certain of anything.
    adds: |
      I heard two men arguing in the library at half past ten. I didn't go in. I know them.
      I heard two men arguing about business in the library at half past ten. I didn't go in.
      I heard two men arguing in the library at half past ten. I didn't go in. Then a scream.
      I heard two men arguing in the library at half past ten. I didn't go in. It happens a lot.
      I heard two men arguing in the library at half past ten, shouting and swearing. I didn't go in.
      I heard two men arguing in the library at half past ten. I didn't go in. You did.
    negates: |
      I didn't hear two men arguing in the library at half past ten. I went in.
    alters: |
      I heard two men arguing in the library at half past ten. They didn't go in.
      Two men heard me arguing in the library at half past ten. I didn't go in.
      I heard two men arguing in the library at half past ten. I couldn't go in.
  - line: I know nothing about that.
    question: What happened to the will?
    manner: |
      I haven't a clue, I'm sorry.
      Beats me, guv.
      I'm as much in the dark as you are.
      That I don't know. Truly.
      Not the faintest idea. Why ask me?
      I wouldn't know about that, sir.
      I can't tell you what I don't know.
      Oh, I don't know the first thing about it, dear. I'm no use to you at all.
      I have absolutely no idea what you mean.
      You can ask all you like; I still won't know.
      Sorry to disappoint you, but I've no knowledge of that whatsoever.
      I don't know a blessed thing about it.
    adds: |
      I don't know. Nobody tells me anything.
      I know nothing about that. It never happened.
      No idea. I was asleep.
      I know nothing about that. It wasn't me.
    alters: |
      I know almost nothing about that.
      I knew about that.
      I won't tell you about that.
