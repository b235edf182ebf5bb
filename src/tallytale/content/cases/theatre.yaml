format: 1
title: The Envelope Under the Fan
language: en
briefing: >-
  The company's takings vanished from the theatre during tonight's performance. It was the first full house that the
  Halcyon had seen since spring, and the money was to have paid everyone on Friday. Now the audience has gone home
  through the rain, a constable is dripping on the mat, and five people are waiting backstage, each careful not to
  look at the others. One of them is a thief. Remember that a liar need not be a thief, and that a witness who is
  wrong need not be a liar. The constable wants two things before he will act: proof of who had the chance, and proof
  of where the envelope went.

places:
  corridor:
    name: backstage corridor
    aliases: [corridor, passage, backstage]
    text: Forty feet of brick and old playbills. The prompt desk stands at one end, and a camera blinks at the other.
  dressing-room:
    name: dressing room
    text: A mirror ringed with bulbs, half of them dead. No window, and one door, which opens only to a key card.
  warehouse:
    name: warehouse
    aliases: [prop store, workshop, toolbox]
    text: >-
      Thrones, swords and a plaster horse. Under the bench is the prop master's toolbox, which the constable will
      have opened only when its owner's own words give cause.
  lodge:
    name: doorman's lodge
    aliases: [lodge, stage door]
    text: A kettle, a switchboard and a stool worn to the shape of one man. Everything here is written down somewhere.
  office:
    name: office
    aliases: [box office, front office]
    text: Two desks, one tidy and one buried. The safe stands open with a sandwich in it.

facts:
  F01:
    topic: how much was taken
    cues: [amount, sum, total, how much money, count, counted, pounds, worth, ticket sales]
    truth: The takings came to 1,840 pounds.
    traces: [E1]
    then: F02
    values: {what: the takings, amount: "1,840 pounds"}
  F02:
    topic: why the safe was not used
    cues: [safe, strongbox, lock up, locked away, locksmith, bank, secure]
    truth: The lock of the safe has been broken since Monday.
    traces: [E1]
    then: F03
  F03:
    topic: where the envelope was left
    cues: [hiding place, hid, hidden, put, kept, stored, last seen, dressing table]
    truth: At 20:55 the cashier put the sealed envelope under the fan on the leading lady's table, while she watched.
    about: [cashier]
    traces: [E9]
    then: F05
    values: {who: cashier, where: dressing-room, when: "20:55"}
  F04:
    topic: the folding fan
    cues: [fan, glue, glued, rib, mend, repair, fix, cracked]
    truth: A rib of the fan was cracked at the interval, and had been mended with prop glue by the final curtain.
    traces: [E8]
  F05:
    topic: where the leading lady was
    cues: [whereabouts, alibi, where were you, what were you doing, second act, on stage, performance]
    truth: The leading lady was on stage from 21:00 to 21:35.
    about: [leading-lady]
    traces: [E2]
    then: F11
    values: {who: leading-lady, when: "21:00"}
  F06:
    topic: where the cashier was
    cues: [whereabouts, alibi, where were you, what were you doing, second act]
    truth: The cashier spent the second act in the lodge, where the doorman heard her rehearse an audition speech.
    about: [cashier]
    traces: [E4]
    then: F11
    values: {who: cashier, where: lodge, when: "21:00"}
  F07:
    topic: who went into the dressing room
    cues: [whereabouts, alibi, where were you, what were you doing, second act, enter, go in, inside, how long, "21:10"]
    truth: The prop master entered the dressing room at 21:10 and stayed twelve minutes.
    about: [prop-master]
    traces: [E3, E8, E9]
    values: {who: prop-master, where: dressing-room, when: "21:10", amount: twelve minutes}
  F08:
    topic: where the doorman was
    cues: [whereabouts, alibi, where were you, what were you doing, second act, post, on duty]
    truth: The doorman was in his lodge all evening.
    about: [doorman]
    then: F12
    values: {who: doorman, where: lodge}
  F09:
    topic: what became of the takings
    cues: [money, envelope, stole, steal, thief, theft, cash, took it, who did it, guilty, confess]
    truth: The prop master took the envelope that lay under the folding fan.
    traces: [E11]
  F10:
    topic: the key cards
    cues: [key, card, pass, access, borrow, lend, spare, swipe, unlock]
    truth: Everyone has a personal key card, and none was lent or lost tonight.
    traces: [E9]
  F11:
    topic: how the loss was discovered
    cues: [discover, found out, notice, realise, missing, gone, scream, final curtain, after the show]
    truth: At 21:36 the leading lady and the cashier went in together, lifted the fan and found nothing under it.
    traces: [E9]
    then: F12
    values: {where: dressing-room, when: "21:36"}
  F12:
    topic: when the police were called
    cues: [alarm, report, police, constable, cops, emergency, "999"]
    truth: The police were called at 21:40.
    traces: [E5]
    values: {what: the police were called, when: "21:40"}
  F13:
    topic: strangers and visitors
    cues: [outsider, intruder, audience, burglar, break in, stage door, street, anyone else, leave the building]
    truth: Nobody came backstage from outside, and nobody left.
  F14:
    topic: wages and the company's future
    cues: [pay, paid, salary, owed, debts, finances, motive, needs money, closing, broke]
    truth: Nobody has been paid for six weeks, and the props are to be sold.
    traces: [E7, E12]
  F15:
    topic: where the director was
    cues: [phone call, telephone, ring, rang, talking to, whereabouts, alibi, where were you, what were you doing, second act]
    truth: The director was on the phone to a creditor, asking for another week.
    about: [director]
    traces: [E6]
    values: {who: director, where: office, when: "21:05", amount: half an hour}
  F16:
    topic: the toolbox
    cues: [tools, tool box, padlock, bench, kit]
    truth: The prop master keeps his toolbox padlocked, and wears the only key.
    about: [prop-master]

evidence:
  E1:
    name: cash book
    aliases: [accounts, ledger]
    found_in: office
    text: "Tonight: 1,840 pounds, counted twice. In Monday's margin: safe won't lock, locksmith wants paying first."
  E2:
    name: prompt book
    aliases: [running order]
    found_in: corridor
    text: The second act ran from 21:00 to 21:35. The Duchess has no exit; even dead, she stays on the sofa.
    values: {who: leading-lady, what: the second act begins, when: "21:00"}
  E3:
    name: camera footage
    aliases: [camera, footage, video, cctv]
    found_in: corridor
    text: The prop master opens the dressing room door at 21:10. A moment later a passing piece of scenery blocks the view.
    values: {who: prop-master, where: dressing-room, when: "21:10"}
  E4:
    name: audition speech
    aliases: [speech, script]
    found_in: lodge
    text: >-
      A page of Saint Joan with the cashier's name on it. Below, in the doorman's copperplate: "Heard tonight, 21:00
      to 21:35, five times through. Louder."
    values: {who: cashier, where: lodge, when: "21:00"}
  E5:
    name: call record
    aliases: [phone record, call log]
    found_in: lodge
    text: "One call to the police, at 21:40."
    values: {what: the police were called, when: "21:40"}
  E6:
    name: final demand
    aliases: [letter, demand]
    found_in: office
    text: >-
      A creditor's letter, in red. Across it the director has pencilled today's date and "Rang 21:05, half an hour
      of grovelling, ONE more week."
    values: {who: director, where: office, when: "21:05"}
  E7:
    name: auction notice
    aliases: [notice, auction]
    found_in: warehouse
    text: "For sale on Saturday, to meet the company's debts: 212 handmade stage properties, as one lot. Reserve, 1,800 pounds."
  E8:
    name: folding fan
    aliases: [fan]
    found_in: dressing-room
    text: Refolded slowly and glued with fresh prop glue. The join is all but invisible; this was no minute's work.
  E9:
    name: door log
    aliases: [key card, card log]
    found_in: lodge
    text: >-
      The prop master's card: in 21:10, out 21:22. The dressing room door opened at no other time between the leading
      lady's leaving at 20:57 and her return at 21:36.
    values: {who: prop-master, where: dressing-room, when: "21:10", amount: twelve minutes}
  E11:
    name: torn envelope
    aliases: [envelope]
    found_in: warehouse
    needs: [prop-master/F07]
    text: The takings envelope, empty, in the prop master's toolbox.
  E12:
    name: list of advances
    aliases: [advances, list]
    given_with: cashier/F14
    text: >-
      In the cashier's writing: "Asked for this week, all refused. Miss Marsh, 400 pounds, dressmaker. Mr Crewe,
      whatever there is. Mr Stubbs, all his back pay, by Saturday. Mr Pell, a new kettle. Me, a train fare."

suspects:
  prop-master:
    name: Prop master
    aliases: [Garrick Stubbs, Stubbs, props]
    intro: Garrick Stubbs has made every crown and dagger in this theatre for thirty years.
    persona: Gruff and proud of his craft. Short sentences.
    asides:
      Who are you?: Garrick Stubbs. If it's on that stage and it isn't breathing, I made it.
      How long have you worked here?: Thirty years. Longer than the roof.
      What is your job?: I make things look like what they aren't. Gold out of string, marble out of paper. It's honest work.
      Do you have a family?: Had a wife, Edie. She sewed the silk and I cut the sticks. Now it's me and a cat, over the chip shop.
      How are you feeling?: Tired, and my knees know it's raining. I've had better nights.
      Are you short of money?: Who isn't? I've been eating what's left of the banquet scene.
      What happened tonight?: Best house since spring, and it ends with a constable. That's this place all over.
      Who do you suspect?: I'll not point at anyone. I've worked beside these people too long.
      What do you think of the director?: Talks a lot. Pays late. Loves the place, mind. I'll give him that.
      What do you think of the leading lady?: Breaks everything I hand her. But she sat up with my Edie at the end, and never told a soul.
      What do you think of the cashier?: Good girl. Brings me tea I haven't asked for. None of this is her fault, and you can write that down.
      What do you think of the doorman?: We've said good night to each other for thirty years. I'd call him my closest friend.
      How do you feel about the auction?: How would you? They'll go to some pub, to hang over the fruit machine.
      What is the best thing you have made?: A dragon, for a pantomime. A child in the front row had to be taken home. Proudest night of my life.
    beliefs:
      F01: {state: known, says: "It was a full house. Counting it isn't my job."}
      F02:
        state: known
        says: "That safe's been broken since Monday. I offered to fix it. Nobody listened."
        origin: seen
        details:
          Could you have fixed it?: In an afternoon. It's one spring. But it has to be a locksmith, for the insurance.
          Who knew it was broken?: Everybody. There's a sandwich in it.
      F04:
        state: known
        says: "I made that fan. Sandalwood and silk. She treats it like a fly swatter."
        origin: done
        details:
          When did you make it?: Nineteen years back. It was the last one my wife did the silk for.
          Is it valuable?: Not to a dealer.
      F05: {state: known, says: "She's on stage the whole second act. You can hear her through the wall."}
      F07:
        state: concealed
        says: "I went in at 21:10 and stayed twelve minutes."
        origin: done
        values: {who: prop-master, where: dressing-room, when: "21:10", amount: twelve minutes}
        details:
          Why did you go in?: She'd cracked the fan. I saw it from the wings, and I couldn't leave it like that.
          What were you doing in there?: Gluing the rib. I took her chair to the lamp and held the join till it set.
          Why did you lie?: Money goes from a room, and I'm the man who was in it. What would you have said?
          Did you see anyone?: Not a soul. Some scenery went by as I opened the door.
      F08: {state: known, says: "The doorman doesn't leave his lodge. Never has."}
      F09:
        state: concealed
        refusal: "Money doesn't walk. It'll be wherever somebody put it."
        refusal_details:
          Did you take it?: Ask all five of us that, and see how far it gets you.
          Where could it be hidden?: In a theatre? Your constable's in for a long night.
      F10:
        state: known
        says: "My card stays in my apron. I don't lend things."
        origin: done
        details:
          Could someone have borrowed your card?: Not without borrowing me.
          Does your card open the dressing room?: They all do. Props go everywhere.
      F11:
        state: known
        says: "I heard a scream after the curtain. Best she's done all season."
        origin: heard
        details:
          What did you do then?: Came along the corridor with the rest, and stood at the back.
          What did you see?: Her being given brandy, and the girl on her knees, looking under the table.
      F12:
        state: believes
        says: "The police were called at 22:00."
        values: {what: the police were called, when: "22:00"}
        origin: seen
        corrected_by: [E5]
        corrected_says: "21:40, then. I went by the warehouse clock, and that's a prop."
        details:
          How do you know the time?: I looked at the warehouse clock when the word came round.
          Who rang them?: The doorman. Nobody else is let near that switchboard.
        corrected_details:
          Why were you wrong?: It's off a station platform we did. I painted the hands on myself, so I've no excuse.
          Who rang them?: The doorman. I had that much right.
      F13: {state: known, says: "I saw no strangers. I'd have thrown them out."}
      F14:
        state: known
        says: "Six weeks without wages. Now they're selling my props."
        origin: heard
        heard_from: director
        details:
          When is the auction?: Saturday. One lot. They couldn't even be bothered to list them.
          Why do you stay?: Somebody has to oil the trapdoor.
      F15: {state: unknown}
      F16:
        state: known
        says: "My toolbox is padlocked. There's one key, and I wear it."
        origin: done
        details:
          What is in the toolbox?: Chisels that were my father's, among other things. It's private.
          Will you open it?: When the constable has cause. I'd say the same about my pockets.
    lies:
      L01:
        target: F07
        claim: "I was in the warehouse the whole time."
        break_by: [E3, E8]
        fallback: L02
        values: {who: prop-master, where: warehouse}
        origin: done
        details:
          What were you doing there?: Painting a throne. Gold takes three coats.
          Can anyone confirm that?: I work alone. Ask the throne.
          How long were you there?: From the interval bell to the final curtain.
          Did you see anyone?: Nobody comes down there unless they've broken something.
        reactions:
          E3: Could be anyone in an apron.
          E9: That's a machine's word against mine.
      L02:
        target: F07
        claim: "I went in for one minute, to fetch a fan."
        break_by: [E8, E9]
        values: {who: prop-master, where: dressing-room, amount: one minute}
        origin: done
        details:
          Why did you want the fan?: It was cracked. I meant to see to it at my bench, and then thought better of it.
          Why did you lie?: One minute. It didn't seem worth the telling.
          Did you see the envelope?: I wasn't there long enough to see anything.
          Can anyone confirm that?: No. They were all busy with the play.
    reactions:
      E11: You've had my toolbox open. Thirty years, and nobody's ever had it open. If you've something to say to me, say it in front of the constable.
      E7: I've read it. Two hundred and twelve, and I could tell you what the weather was when I made each one.
      E8: Hold it by the guard, not the silk. There's few could make a join like that.
      E3: I never knew I'd gone so bald.
      E9: Time was, we had a latch and trusted each other.
      E6: Red ink. Poor beggar. He never said it was that bad.
      E12: She wrote that down, did she? I asked, and I was told no. Same as the rest.
    lines:
      greeting: ["Make it quick.", "Don't touch anything."]
      unknown: ["Couldn't tell you.", "Can't help you there.", "Ask someone else."]
      unclear: ["Say it plain.", "What are you asking?"]
      unmoved: ["What of it?", "Means nothing to me."]
      insists: ["I've told you.", "You heard me."]
      shaken: [His thumb stops moving along the edge of his apron.]
      cornered: ["He looks at it for a long time, and then at the floor."]
      retreats: [He wipes hands that are already clean.]
      admits: ["He sits down on a plaster tree stump. The constable glances towards the warehouse, and the toolbox."]
      corrected: ["He squints at it, and grunts."]
      again: ["I'll say it again, then.", "Same as before."]
      no_more: ["That's all there is to it.", "I've nothing to add."]
      stands_by: ["That's what I said.", "Doubt it if you like."]
      accused: ["That's a big thing to say to a man. Show me what you've got.", "Saying's cheap. Prove it."]
      courtesy: ["Aye, well.", "No need for that."]
      small_talk: ["I'm no hand at chat.", "Is that what you came to ask?"]

  doorman:
    name: Doorman
    aliases: [Alfred Pell, Pell, porter]
    intro: Alfred Pell keeps the stage door, the switchboard and a note of everything.
    persona: Elderly, exact and glad of company.
    asides:
      Who are you?: Alfred Pell, stage doorkeeper. Two Ls, if you are making a note, and I do hope that you are.
      How long have you worked here?: Forty-one years last March. I was taken on for a fortnight, and nobody has raised the matter since.
      What is your job?: I let in those who belong, and am sorry to the others. I also work the switchboard and take in flowers.
      Do you have a family?: A sister at the seaside, who writes. My room is very quiet, so I tend to come in early.
      How are you feeling?: My hands will not keep still. Nothing has ever been lost on my watch but an umbrella, and that came back.
      Are you short of money?: I have drawn a little on what I had put by for my funeral. I shall simply have to last longer.
      What happened tonight?: A full house, four curtain calls, a scream and a constable, in that order.
      Who do you suspect?: I have wished each of them good evening for years. I find that I cannot do the sum.
      What do you think of the prop master?: A great artist, who would be very cross to hear it. He made a new leg for my stool, and denies it.
      What do you think of the leading lady?: Madam has never once forgotten my birthday, although she moves it about.
      What do you think of the director?: He used to take the stairs two at a time. Lately he asks me who is at the door before he comes down them.
      What do you think of the cashier?: A dear, conscientious girl. There is more to her than people have troubled to find out.
      How do you feel about the auction?: I shall have to hold the door while it is all carried out. I have thought of being ill.
      Did you ever want to act?: I went on once as a corpse, in an emergency. I was told that I looked too attentive.
    beliefs:
      F01:
        state: believes
        says: "Two thousand pounds exactly. I had it from the director himself."
        origin: heard
        heard_from: director
        values: {what: the takings, amount: "2,000 pounds"}
        corrected_by: [E1, cashier/F01]
        corrected_says: "1,840 pounds. I ought to have known that a round number was a rumour."
        details:
          When did he tell you?: At the interval, in passing. He seemed to want to tell somebody.
          Did you see the money yourself?: Never. It does not come by way of the lodge.
        corrected_details:
          Why were you wrong?: I wrote down what I was told instead of what I knew. It will not happen again.
          Did the director lie to you?: I should say that he directed the figure.
      F02: {state: known, says: "The safe failed on Monday. The locksmith came, asked about payment, and went away."}
      F05: {state: known, says: "Madam was on stage from 21:00 to 21:35. I have her on the loudspeaker."}
      F06:
        state: concealed
        refusal: "I gave the young lady my word. You must have that from her."
        break_by: [E4, cashier/F06]
        says: "The cashier was with me in the lodge from 21:00 until the curtain, rehearsing a speech."
        values: {who: cashier, where: lodge, when: "21:00"}
        origin: seen
        details:
          What was she doing?: Saint Joan, five times through, for an audition. I was the Inquisitor.
          Did she leave at any point?: Not until the curtain, when she ran for the wings.
          Why did you keep it quiet?: She was afraid of seeming to desert us, and I am not often trusted with a secret.
        refusal_details:
          What did you promise her?: If I told you that, there would be very little left of the promise.
          Is it to do with the money?: I should not have given my word if I thought so.
      F07:
        state: known
        says: "I cannot see that door from my stool, but every opening of it is in the door log."
        origin: seen
        details:
          Where is the door log?: In my lodge, on the shelf above the kettle. Do look.
          Could the log be wrong?: It has never been out by a minute. I have tried to catch it.
      F08:
        state: known
        says: "I was in my lodge all evening, as I have been for forty-one years."
        values: {who: doorman, where: lodge}
        origin: done
        details:
          What were you doing there?: Minding the door and the switchboard, with an ear on the play. At half past eight I had a pilchard.
          Can anyone confirm that?: Not for the whole evening. It is a disagreeable thing to realise.
          Did you leave at all?: Not once. I have trained myself.
      F09:
        state: known
        says: "It has not gone out past me. I believe it is still in the building."
        details:
          Why do you think it is still here?: There is one way out from backstage, and I sit in it.
          Did you take it?: You are quite right to ask, and I shall note that you did.
      F10:
        state: known
        says: "One card each, and no spares. Nobody has reported one lost."
        origin: done
        details:
          Which doors do the cards open?: Backstage, only the dressing room has a lock. Any of the cards will open it.
          Could a card be copied?: Not by anyone here. We can barely work the kettle.
      F11: {state: known, says: "The cashier came running to tell me, a few minutes after the curtain."}
      F12:
        state: known
        says: "The police were called at 21:40."
        origin: done
        values: {what: the police were called, when: "21:40"}
        details:
          Who told you to ring?: The cashier brought the news, and the director shouted the order down the corridor.
          Can anyone confirm that?: It is in the call record, in my lodge.
      F13:
        state: known
        says: "Nobody came in and nobody went out. The door from the auditorium was bolted."
        origin: seen
        details:
          Is there any other way in?: There is a coal chute, but it was bricked up before my time.
          Who bolted the door?: The cashier, at the interval. I heard it go home.
      F14: {state: known, says: "None of us has been paid for six weeks. I come in regardless."}
      F15:
        state: known
        says: "The office line was lit on my switchboard from 21:05 until the curtain."
        origin: seen
        details:
          Who was on the line?: It was the director's voice that asked me for a line.
          Did you listen in?: Certainly not. I merely noticed that the lamp stayed lit for half an hour.
      F16:
        state: known
        says: "I hold a copy of every key in the building except the one to that toolbox."
        details:
          Why do you have no copy?: I asked for one, twenty-eight years ago. He is thinking it over.
          Could anyone else open it?: Not without a hacksaw, and the hacksaw is inside.
    reactions:
      E11: Oh dear. Oh, dear me. I had so hoped that it would turn out to be mice.
      E9: Yes, that is the log. I have read it, and I wish that I were a less careful reader.
      E4: That is my handwriting. I ought to have put it under the tea caddy.
      E7: They asked me to pin that up. I am afraid that I put it up crooked, on purpose.
      E3: I have never cared for that camera. It sees people without saying good evening.
    lines:
      greeting: ["Come in, come in. Do sit down.", "A visitor! How very pleasant."]
      unknown: ["That I cannot say, and I never guess.", "I am sorry to say that I do not know."]
      unclear: ["Would you put that another way? I like to be exact."]
      unmoved: ["Most interesting, but I can add nothing to it."]
      cornered: ["He lines up his pencil with the edge of the desk, and looks most unhappy."]
      admits: ["He begs the pardon of somebody who is not in the room."]
      corrected: ["He changes his spectacles, reads it twice, and looks quite wounded."]
      again: ["Gladly. A thing worth saying is worth checking.", "As I mentioned."]
      no_more: ["There my notes end, I am afraid.", "I can take that no further."]
      stands_by: ["I chose those words with some care.", "I should put it no differently."]
      accused: ["Good gracious. You will need to show your working.", "I shall make a note that you said so."]
      courtesy: ["How very civil of you.", "Not at all, not at all."]
      small_talk: ["I should love to go into that, on a happier evening.", "You are kind to chat, but I must not keep you."]

  leading-lady:
    name: Leading lady
    aliases: [Vivienne Marsh, Vivienne, Marsh, actress]
    intro: Vivienne Marsh plays the Duchess, on stage and off. The dressing room is hers.
    persona: Grand, amused and never out of the light. Calls everyone darling.
    asides:
      Who are you?: Oh, how wounding. Vivienne Marsh, darling. It is over the door, in those of the bulbs that work.
      How long have you worked here?: I came as Juliet and I am now the Duchess. You may do the arithmetic, but not aloud.
      What is your job?: I am poisoned six nights a week and twice on Saturdays.
      Do you have a family?: Three husbands, all returned in good condition. I live at a hotel which has not yet noticed.
      How are you feeling?: Magnificent. No, since you ask so nicely, rather sick. It was my table, you see.
      Are you short of money?: I have my mother's pearls and a dressmaker who follows me about. I shall part with neither.
      What happened tonight?: I gave the performance of my life, and was upstaged by an envelope.
      Who do you suspect?: In a play it would be the doorman, because he is so sweet. In life I would rather not know.
      What do you think of the prop master?: A bear, darling. But he weights every goblet to my wrist, and thinks I haven't noticed.
      What do you think of the director?: He lies as other men hum. There is no harm in it, and I nearly married him.
      What do you think of the cashier?: She mouths my lines from the wings. Rather well, the little beast.
      What do you think of the doorman?: On bad nights there are violets from an unknown admirer. The card is in copperplate.
      How do you feel about the auction?: It is like selling a man's children by weight. Somebody ought to do something.
      What is the play about?: A duchess who trusts her relations. It is not long.
    beliefs:
      F01: {state: known, says: "I never count money, darling. It looked deliciously thick."}
      F02: {state: known, says: "The safe is broken, and mine is the only door backstage that locks."}
      F03:
        state: known
        says: "I watched the cashier seal the notes in and slip them under my fan. We left together."
        origin: seen
        details:
          Who else knew it was there?: Nobody, from me. We were positively furtive.
          Could the cashier have taken it back?: Not unless she is a conjuror. I saw it there as I shut the door.
          When did you leave the room?: At three minutes to nine, with the bell going.
      F04:
        state: known
        says: "I cracked a rib of it in the first act. When I came back, somebody had mended it."
        origin: seen
        details:
          How did you break it?: On the Cardinal. He was late with a line.
          Who could have mended it?: Somebody with patience and a glue pot. That rules out the cast.
          Who knew that it was broken?: Anyone in the wings. It went off like a pistol.
      F05:
        state: known
        says: "I was on stage from 21:00 to 21:35, dying, before four hundred witnesses."
        values: {who: leading-lady, when: "21:00"}
        origin: done
        details:
          Did you leave the stage at all?: Not for a second. Even dead, I am on the sofa.
          Can anyone confirm that?: The prompt book, if four hundred people will not do.
          Did you notice anything from the stage?: I die with my eyes open, darling. Do ask me about the director's seat.
      F06:
        state: known
        says: "She met me in the wings at the curtain, rather pink in the face."
        origin: seen
        details:
          Where had she come from?: I didn't see. She was out of breath, and a little hoarse.
          Did she seem guilty?: She seemed happy. It is so unusual here that I remarked it.
      F07:
        state: known
        says: "I invited nobody in, but somebody came. My chair had been moved to the lamp."
        origin: seen
        details:
          Was anything else disturbed?: My pearls were lying in the dish, untouched. I was almost insulted.
          Why would anyone move the chair?: To see something small, I suppose. It is the only decent light in the room.
      F08: {state: known, says: "The dear man is always in his lodge."}
      F09:
        state: known
        says: "It was there when I went on and gone when I came off."
        origin: seen
        details:
          Did you take it?: And put it where, darling? In this dress?
          Did you search the room?: The child did, on her hands and knees. I supervised.
      F10: {state: known, says: "My card was in my bodice throughout, darling."}
      F11:
        state: known
        says: "The cashier and I went in together at 21:36. I lifted the fan, saw bare table, and screamed."
        values: {where: dressing-room, when: "21:36"}
        origin: seen
        details:
          Were you ever alone in the room?: Not for an instant. She was treading on my train.
          Was the door locked?: Fast shut. I had to fish for my card.
          Who came when you screamed?: The director first, and then the prop master. It is a scream that carries.
      F12: {state: known, says: "The doorman rang them almost at once. I was being given brandy."}
      F13: {state: known, says: "Not one admirer came round. It is the second crime of the evening."}
      F14: {state: known, says: "We are all owed six weeks. I have been living on bouquets."}
      F15:
        state: known
        says: "The director's seat in the stalls was empty for the whole of my death. One notices."
        origin: seen
        details:
          How could you see his seat?: Row C, on the aisle. It was the only gap in the house, like a missing tooth.
          Where did he go?: I was in no position to follow, darling. I was dead.
      F16: {state: known, says: "I once asked to borrow his pliers, and he growled at me."}
    reactions:
      E11: Oh, no. Oh, put it away, darling. I find that I don't want to be in this scene.
      E8: One can't even see the place. And I have been so beastly to it.
      E2: There, you see? No exit. I had it written in.
      E4: Saint Joan! At her age I should have killed for it. A figure of speech, darling.
      E6: So that is what he has been carrying about. And I shouted at him over a wig.
      E7: As one lot! Like jumble.
      E12: Four hundred is nothing, darling. It is barely a sleeve.
    lines:
      greeting: ["At last, an audience.", "Do come in, darling."]
      unknown: ["I haven't the faintest idea, darling.", "Nobody tells me anything."]
      unclear: ["Again, darling, and with some conviction."]
      unmoved: ["How drab. Must I look at it?"]
      again: ["An encore? Very well.", "Once more, for the gallery."]
      no_more: ["That is the end of the speech, darling.", "There is no more. One must know when to get off."]
      stands_by: ["I never change a line once I have learned it.", "You may not care for it, darling, but that is the text."]
      accused: ["How thrilling! Now prove it, darling.", "A big moment, darling, but you have not earned it yet."]
      courtesy: ["You are a lamb.", "Too sweet of you."]
      small_talk: ["Another time, darling, over something with ice in it.", "Charming, but is it about me?"]

  director:
    name: Director
    aliases: [Julian Crewe, Julian, Crewe]
    intro: Julian Crewe directs the plays, signs the cheques and wears a scarf indoors.
    persona: Breezy, wordy and tired. Treats every question as a note from a critic.
    asides:
      Who are you?: Julian Crewe. Artistic director, general manager and, when it rains, the man with the bucket.
      How long have you worked here?: Eleven years. I came to revolutionise the theatre, and was shown the boiler.
      What is your job?: I tell actors where to stand and tradesmen when to call back.
      Do you have a family?: A mother, who believes that I am doing well, and a former wife, who has the house.
      How are you feeling?: As one does on reading the notices. I have not slept properly since about Easter.
      Are you short of money?: My dear soul, I am short of money as the desert is short of ducks.
      What happened tonight?: For two hours we were saved. Then somebody rewrote the ending.
      Who do you suspect?: I have cast each of them in the part, and I do not believe any of the performances.
      How do you get on with the prop master?: A genius. He has not spoken to me since the auction was announced, except about hinges.
      What do you think of the leading lady?: Impossible, unpunctual, and the only reason that anybody comes.
      What do you think of the cashier?: The one person here who can add. I cannot think what we should do if she left.
      What do you think of the doorman?: He knows everything about all of us, and is kind enough merely to write it down.
      How do you feel about the auction?: It was the props or the building. I signed, and then I went and was sick in a fire bucket.
      Why do you wear that scarf?: It began as an affectation. Then they cut off the heating.
    beliefs:
      F01:
        state: known
        says: "A little under two thousand pounds. I may have rounded it up in conversation."
        origin: heard
        heard_from: cashier
        details:
          Why did you round it up?: It was so long since I had had any good news that I gave it a little help.
          Who knew how much there was?: Anyone who stood still near me in the interval.
      F02:
        state: known
        says: "The safe has been out of order since Monday. The matter is in hand."
        origin: seen
        details:
          Why has it not been mended?: The locksmith and I have artistic differences. He would like to be paid.
          Is the money insured?: It was, until June.
      F03:
        state: known
        says: "I told the cashier to find somewhere with a lock. I never asked where."
        origin: done
        details:
          Why did you not ask?: What I do not know, I cannot be tempted to give to the gas company.
          When did you tell her?: At the start of the interval, when she had finished counting.
      F04: {state: known, says: "The prop master made that fan. He cannot walk past a broken thing without mending it."}
      F05: {state: known, says: "She is on for the whole second act. It is in her contract."}
      F08: {state: known, says: "The doorman is always at his post. He came with the building."}
      F09:
        state: known
        says: "I only wish I knew. Without that money we close."
        details:
          Did you take it?: My dear soul, would you believe me, whichever I said?
          What happens if it is not found?: No wages on Friday, and by Christmas we are a carpet showroom.
      F10: {state: known, says: "Everyone has a card of their own. Mine has not left my wallet."}
      F11:
        state: known
        says: "I heard the scream and ran. The two women were staring at the table."
        origin: seen
        details:
          Who else was there?: Only those two at first. The prop master came up behind me.
          What did you do?: I said that nobody was to panic, in rather a high voice.
      F12: {state: known, says: "I had the doorman ring them, about five minutes after the curtain."}
      F13: {state: known, says: "I should love it to be an outsider, but the doorman would have seen one."}
      F14:
        state: known
        says: "Wages are six weeks behind, and I have had to put the props up for auction."
        origin: done
        details:
          Whose idea was the auction?: Mine, heaven forgive me. There was nothing else left to sell.
          Would the takings have stopped the auction?: No. They were for the wages. The props go on Saturday regardless.
      F15:
        state: concealed
        says: "I was in the office from 21:05, on the phone to a creditor, begging for another week."
        values: {who: director, where: office, when: "21:05"}
        origin: done
        details:
          Why did you lie?: I have told them all that I am being very firm with the creditors. I could bear to be a suspect, but not to be seen on my knees.
          Can anyone confirm that?: The creditor, with relish. And the doorman gave me the line.
          Was anyone else in the office?: Nobody. I made very sure of that before I began to grovel.
          How long did the call last?: Half an hour. I heard the applause with the receiver in my hand.
      F16: {state: known, says: "Nobody opens that toolbox but the prop master. I would not dare."}
    lies:
      L03:
        target: F15
        claim: "I rang nobody. I watched the second act from my seat in the stalls."
        break_by: [E6, doorman/F15, leading-lady/F15]
        fallback: L05
        values: {who: director, what: watching the play}
        origin: done
        details:
          Where were you sitting?: Row C, on the aisle, as always.
          Can anyone confirm that?: Four hundred people, had they not all been facing the other way.
          How was the performance?: A shade slow in the poisoning, but she died beautifully.
          Did you leave your seat at all?: Not until the curtain. One does not walk out on one's own work.
        reactions:
          E6: One scribbles all sorts of things.
      L05:
        target: F15
        claim: "I slipped out to the office for five minutes, to ring my mother."
        break_by: [E6, doorman/F15]
        values: {who: director, where: office, amount: five minutes}
        origin: done
        details:
          Why did you ring your mother?: To tell her that we had a full house. She has waited a long time.
          Why did you lie?: A man of my age does not care to say that he rings his mother.
          Where did you go afterwards?: I stood at the back of the stalls, so as not to disturb the row.
          Can anyone confirm that?: She could, but she is in bed by now, and I beg you not to.
        reactions:
          E6: Half an hour is a figure of speech. So is grovelling.
    reactions:
      E11: Empty. And in there, of all places. Oh, what have I driven us to?
      E6: I do wish that I had not taken to making notes on things.
      E7: Yes, that is my prose. It is the only thing I have written that will certainly be performed.
      E1: She has such neat figures. It makes them so much harder to argue with.
      E4: Saint Joan? But we are not doing Saint Joan. Oh. Oh, I see.
      E3: Not I, you will observe. For once I am glad to be left out of a picture.
      E12: I refused every one of them, including myself.
    lines:
      greeting: ["Ah, the critic. Do go on.", "Notes, is it? I am all attention."]
      unknown: ["There you have me.", "I really could not say."]
      unclear: ["I am not getting the sense of that line."]
      unmoved: ["I do not see what it adds to the scene."]
      insists: ["I can only repeat myself."]
      cornered: [He winds the scarf another turn about his neck.]
      admits: ["He takes off the scarf, and looks ten years older without it."]
      again: ["From the top, then.", "Let us run it again."]
      no_more: ["There the scene ends, I am afraid.", "I have no further pages."]
      stands_by: ["I hear the note, but I am keeping the line.", "That is my reading, and I shall stay with it."]
      accused: ["A bold piece of casting. Can you support it from the text?", "I have had some notices in my time. Do produce your evidence."]
      courtesy: ["That is the kindest notice I have had all year.", "Too good of you."]
      small_talk: ["Delightful, but I think that we might cut it.", "We seem to have wandered into another play."]
      retreats: ["He flaps a hand, as though rubbing out a chalk mark."]
      shaken: ["He begins a smile, and does not finish it."]

  cashier:
    name: Cashier
    aliases: [Nell Okafor, Nell, Okafor]
    intro: Nell Okafor runs the box office. She is twenty-two, and has been crying.
    persona: Quick, earnest and anxious to be believed. Apologises too much.
    asides:
      Who are you?: Nell Okafor. I'm the box office. Sorry, I mean I work in it.
      How long have you worked here?: Two years in January. It was meant to be just until something came up.
      What is your job?: I sell the tickets, do the books, and tell people the cheque's in the post.
      Do you have a family?: I live with my mum and two brothers. She's a nurse. She thinks I should be an accountant.
      How are you feeling?: Awful. I keep going over it, as if it might come out differently.
      Why have you been crying?: Because it was everyone's wages, and I chose the hiding place. I thought I was being so clever.
      Are you short of money?: I've been walking in to save the bus fare. But I live at home, so it's worse for the others.
      What happened tonight?: We sold every seat, even the one behind the pillar. I was so happy. And then the money was gone.
      Who do you suspect?: I don't want it to be anyone. Is that stupid? I know they all think it's me.
      What do you think of the prop master?: He frightened me for a year. Then he made me a cash tray with my initials on, and walked off.
      What do you think of the leading lady?: She's wonderful. She called me Nora until last month, and I didn't even mind.
      What do you think of the director?: He means everything he promises. That's what makes it so hard to chase him.
      What do you think of the doorman?: He's the kindest person I know. He really listens.
      How do you feel about the auction?: I had to type the notice. I did it three times, because I kept smudging it.
      Do you feel safe here?: I always did. It's horrible, looking at people and wondering.
    beliefs:
      F01:
        state: known
        says: "It was 1,840 pounds. I counted it twice."
        values: {what: the takings, amount: "1,840 pounds"}
        origin: done
        details:
          When did you count it?: In the office, at the start of the interval.
          Was it all in notes?: Yes. I'd changed the coins at the bar, so that it would go in one envelope.
      F02: {state: known, says: "The safe hasn't locked since Monday, and we can't pay the locksmith."}
      F03:
        state: known
        says: "I put it under the fan in the dressing room at 20:55. The leading lady watched me."
        values: {who: cashier, where: dressing-room, when: "20:55"}
        origin: done
        details:
          Why did you put it there?: It's the only door backstage that locks, and I thought nobody would dare touch her fan.
          Who else knew it was there?: Just the two of us. I didn't even tell the director.
          Did anyone see you?: Only her. The corridor was empty when we came out.
      F04:
        state: known
        says: "One rib was hanging loose when I put the envelope under it."
        origin: seen
        details:
          Did you touch the fan?: Only to lift it. I was scared it would come apart.
          Was it still broken afterwards?: No, it was in one piece. I didn't think about that until just now.
      F05: {state: known, says: "She went straight on stage. I walked her to the wings."}
      F06:
        state: concealed
        says: "I was in the lodge from 21:00, practising for an audition with another company. Please don't tell."
        values: {who: cashier, where: lodge, when: "21:00"}
        origin: done
        details:
          Why did you lie?: They're all hanging on without pay, and I'm trying to leave. I was so ashamed.
          Can anyone confirm that?: The doorman heard me, five times through. I made him promise not to say.
          How long were you there?: Until the curtain. I heard the clapping and ran.
          What is the audition for?: Saint Joan, with a touring company. It's on Monday, if I'm not in prison.
      F07: {state: known, says: "I didn't go back in until after the curtain. Nobody was meant to."}
      F08: {state: known, says: "He's always in the lodge. He even has his supper there."}
      F09:
        state: known
        says: "I didn't take it. I'd give anything to know who did."
        details:
          Where have you looked?: Under the table, behind the mirror, in all her shoes. Twice.
          Could it have been mislaid?: I keep hoping so. But I know where I put it.
      F10:
        state: known
        says: "Any of our cards opens that door, but it records whose. Mine's round my neck."
        origin: seen
        details:
          Where is the record kept?: In the lodge. The doorman calls it the door log.
          Did you lend your card to anyone?: No, never. I even wear it home by mistake.
      F11:
        state: known
        says: "We went in together at 21:36. She lifted the fan and the envelope was gone."
        values: {where: dressing-room, when: "21:36"}
        origin: seen
        details:
          What did you do then?: I looked everywhere, and then I ran to the lodge.
          Had the door been forced?: No. It was locked, just as we'd left it.
          Could the leading lady have taken it then?: No, I was right at her elbow. There was nothing there to take.
      F12: {state: known, says: "I ran to the lodge, and the doorman rang them at 21:40.", values: {when: "21:40"}}
      F13:
        state: known
        says: "I bolted the door from the auditorium myself, at the interval."
        origin: done
        details:
          Why did you bolt it?: I always do. People come through looking for the toilets.
          Was it still bolted afterwards?: Yes. The constable checked.
      F14:
        state: known
        says: "Everyone's owed six weeks. The prop master took the auction hardest."
        origin: seen
        details:
          Who needs money most?: Everyone's asked for an advance. I had to say no to all of them.
          How did the prop master take it?: He read the notice, and then he went and dusted every single thing.
    lies:
      L04:
        target: F06
        claim: "I was in the office for the whole second act, sorting ticket stubs."
        break_by: [E4, director/F15, doorman/F06]
        values: {who: cashier, where: office}
        origin: done
        details:
          Can anyone confirm that?: No. Sorry. It's not a thing people come and watch.
          Why did it take so long?: There were four hundred, and I dropped the box.
          Did you see anyone?: Nobody. It was very quiet.
          Did you leave at all?: Only at the curtain, to meet her in the wings.
        reactions:
          E6: In the office? Tonight? Oh. I must have been concentrating very hard.
    reactions:
      E11: That's it! That's my writing on the flap. Oh, but it's empty. Oh, not there. Please say you didn't find it there.
      E4: Oh no. Oh, I thought I'd picked that up.
      E1: That's mine. You can check the adding. Please do, actually.
      E9: So the door did open. I'd started to think I'd imagined putting it there.
      E7: I'm sorry about the smudge.
      E8: You'd never know it had been broken, would you?
    lines:
      greeting: ["Sorry. Yes. Ask me anything.", "Oh! Is there any news?"]
      unknown: ["I don't know. I'm sorry.", "I wish I could tell you."]
      unclear: ["Sorry, I don't follow."]
      unmoved: ["Sorry, should that mean something to me?"]
      insists: ["Honestly."]
      cornered: [The blush starts at her collar and climbs.]
      admits: [She checks that the door is shut.]
      again: ["Sorry, I do mumble.", "Of course. Sorry."]
      no_more: ["That's all, really. Sorry.", "I can't think of anything else."]
      stands_by: ["I know how it sounds, but that's my answer.", "Sorry, I can't say it any other way."]
      accused: ["Oh, please don't say that unless you can prove it.", "I knew someone would say that. What have you got?"]
      courtesy: ["Oh. Thank you. That's kind.", "Don't be nice, you'll set me off."]
      small_talk: ["Sorry, I can't think about anything else tonight.", "Could you ask me that another day?"]

solution:
  culprit: prop-master
  proof: [prop-master/F07, E11]
  alternatives:
    - [E9, E11]
    - [E3, E11]
    - [E8, E11]
    - [prop-master/F16, E11]
    - [doorman/F16, E11]
    - [director/F16, E11]
  story: >-
    With the safe broken, the cashier hid the takings under the leading lady's fan at 20:55. At 21:10 the prop master
    let himself in to mend that fan, and found beneath it just enough to buy back his life's work at Saturday's
    auction. He left with it at 21:22, hid the notes in the plaster horse and locked the envelope in his toolbox. The
    others had only their pride to hide. The director was in the office, begging a creditor for time, and the cashier
    was in the lodge, rehearsing for another company while the doorman heard her lines.
  confession: >-
    "I saw her crack it from the wings," he says. "I only went in to mend it. Picked it up, and there was the
    envelope. Twelve minutes I sat holding that rib while the glue took, with nothing else to look at." He turns his
    hands over. "Eighteen hundred, they wanted. Thirty years of my work, as one lot. I was going to stand at the back
    on Saturday and put my hand up." He nods towards the warehouse. "It's in the horse."
  epilogue: >-
    It is in the horse, every note. The director, who knows what it is to beg for a week, discovers that the money
    was merely mislaid, and the constable is too wet to argue. Wages are paid on Friday. On Saturday the lot goes to
    a veiled bidder with a carrying voice, who is afterwards seen without her pearls. She cracks the fan again on
    Tuesday.
