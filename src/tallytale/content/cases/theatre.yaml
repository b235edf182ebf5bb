format: 1
title: The Envelope Under the Fan
language: en
briefing: >-
  The company's takings vanished from the theatre during tonight's performance. It was the first full house that the
  Halcyon had seen since spring, and the money was to have paid everyone on Friday. Now the audience has gone home
  through the rain, a constable is dripping on the mat, and five people are waiting backstage, each careful not to
  look at the others. One of them is a thief. Remember that a liar need not be a thief, and that a witness who is
  wrong need not be a liar.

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
    traces: [E7]
  F15:
    topic: the director's phone call
    cues: [telephone, ring, rang, talking to, whereabouts, alibi, where were you, what were you doing, second act]
    truth: The director was on the phone to a creditor, asking for another week.
    about: [director]
    traces: [E6]
    values: {who: director, where: office, when: "21:05"}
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

suspects:
  prop-master:
    name: Prop master
    aliases: [Garrick Stubbs, Stubbs, props]
    intro: Garrick Stubbs has made every crown and dagger in this theatre for thirty years.
    persona: Gruff and proud of his craft. Short sentences.
    beliefs:
      F01: {state: known, says: "It was a full house. Counting it isn't my job."}
      F02: {state: known, says: "That safe's been broken since Monday. I offered to fix it. Nobody listened."}
      F04: {state: known, says: "I made that fan. Sandalwood and silk. She treats it like a fly swatter."}
      F05: {state: known, says: "She's on stage the whole second act. You can hear her through the wall."}
      F07:
        state: concealed
        says: "I went in at 21:10 and stayed twelve minutes."
        origin: done
        values: {who: prop-master, where: dressing-room, when: "21:10", amount: twelve minutes}
      F08: {state: known, says: "The doorman doesn't leave his lodge. Never has."}
      F09: {state: concealed}
      F10: {state: known, says: "My card stays in my apron. I don't lend things."}
      F11: {state: known, says: "I heard a scream after the curtain. Best she's done all season."}
      F12:
        state: believes
        says: "The police were called at 22:00."
        values: {what: the police were called, when: "22:00"}
        origin: seen
        corrected_by: [E5]
        corrected_says: "21:40, then. I went by the warehouse clock, and that's a prop."
      F13: {state: known, says: "I saw no strangers. I'd have thrown them out."}
      F14: {state: known, says: "Six weeks without wages. Now they're selling my props."}
      F15: {state: unknown}
      F16: {state: known, says: "My toolbox is padlocked. There's one key, and I wear it."}
    lies:
      L01:
        target: F07
        claim: "I was in the warehouse the whole time."
        break_by: [E3, E8]
        fallback: L02
        values: {who: prop-master, where: warehouse}
      L02:
        target: F07
        claim: "I went in for one minute, to fetch a fan."
        break_by: [E8, E9]
        values: {who: prop-master, where: dressing-room, amount: one minute}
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

  doorman:
    name: Doorman
    aliases: [Alfred Pell, Pell, porter]
    intro: Alfred Pell keeps the stage door, the switchboard and a note of everything.
    persona: Elderly, exact and glad of company.
    beliefs:
      F01:
        state: believes
        says: "Two thousand pounds exactly. I had it from the director himself."
        origin: heard
        heard_from: director
        values: {what: the takings, amount: "2,000 pounds"}
        corrected_by: [E1, cashier/F01]
        corrected_says: "1,840 pounds. I ought to have known that a round number was a rumour."
      F02: {state: known, says: "The safe failed on Monday. The locksmith came, asked about payment, and went away."}
      F05: {state: known, says: "Madam was on stage from 21:00 to 21:35. I have her on the loudspeaker."}
      F06: {state: concealed, refusal: "I gave the young lady my word. You must have that from her."}
      F07: {state: known, says: "I cannot see that door from my stool, but every opening of it is in the door log."}
      F08:
        state: known
        says: "I was in my lodge all evening, as I have been for forty-one years."
        values: {who: doorman, where: lodge}
      F09: {state: known, says: "It has not gone out past me. I believe it is still in the building."}
      F10: {state: known, says: "One card each, and no spares. Nobody has reported one lost."}
      F11: {state: known, says: "The cashier came running to tell me, a few minutes after the curtain."}
      F12:
        state: known
        says: "The police were called at 21:40."
        origin: done
        values: {what: the police were called, when: "21:40"}
      F13: {state: known, says: "Nobody came in and nobody went out. The door from the auditorium was bolted."}
      F14: {state: known, says: "None of us has been paid for six weeks. I come in regardless."}
      F15: {state: known, says: "The office line was lit on my switchboard from 21:05 until the curtain."}
      F16: {state: known, says: "I hold a copy of every key in the building except the one to that toolbox."}
    lines:
      greeting: ["Come in, come in. Do sit down.", "A visitor! How very pleasant."]
      unknown: ["That I cannot say, and I never guess.", "I am sorry to say that I do not know."]
      unclear: ["Would you put that another way? I like to be exact."]
      unmoved: ["Most interesting, but I can add nothing to it."]
      corrected: ["He changes his spectacles, reads it twice, and looks quite wounded."]

  leading-lady:
    name: Leading lady
    aliases: [Vivienne Marsh, Vivienne, Marsh, actress]
    intro: Vivienne Marsh plays the Duchess, on stage and off. The dressing room is hers.
    persona: Grand, amused and never out of the light. Calls everyone darling.
    beliefs:
      F01: {state: known, says: "I never count money, darling. It looked deliciously thick."}
      F02: {state: known, says: "The safe is broken, and mine is the only door backstage that locks."}
      F03:
        state: known
        says: "I watched the cashier seal the notes in and slip them under my fan. We left together."
        origin: seen
      F04: {state: known, says: "I cracked a rib of it in the first act. When I came back, somebody had mended it."}
      F05:
        state: known
        says: "I was on stage from 21:00 to 21:35, dying, before four hundred witnesses."
        values: {who: leading-lady, when: "21:00"}
      F06: {state: known, says: "She met me in the wings at the curtain, rather pink in the face."}
      F07: {state: known, says: "I invited nobody in, but somebody came. My chair had been moved to the lamp."}
      F08: {state: known, says: "The dear man is always in his lodge."}
      F09: {state: known, says: "It was there when I went on and gone when I came off."}
      F10: {state: known, says: "My card was in my bodice throughout, darling."}
      F11:
        state: known
        says: "The cashier and I went in together at 21:36. I lifted the fan, saw bare table, and screamed."
        values: {where: dressing-room, when: "21:36"}
      F12: {state: known, says: "The doorman rang them almost at once. I was being given brandy."}
      F13: {state: known, says: "Not one admirer came round. It is the second crime of the evening."}
      F14: {state: known, says: "We are all owed six weeks. I have been living on bouquets."}
      F15: {state: known, says: "The director's seat in the stalls was empty for the whole of my death. One notices."}
      F16: {state: known, says: "I once asked to borrow his pliers, and he growled at me."}
    lines:
      greeting: ["At last, an audience.", "Do come in, darling."]
      unknown: ["I haven't the faintest idea, darling.", "Nobody tells me anything."]
      unclear: ["Again, darling, and with some conviction."]
      unmoved: ["How drab. Must I look at it?"]

  director:
    name: Director
    aliases: [Julian Crewe, Julian, Crewe]
    intro: Julian Crewe directs the plays, signs the cheques and wears a scarf indoors.
    persona: Breezy, wordy and tired. Treats every question as a note from a critic.
    beliefs:
      F01: {state: known, says: "A little under two thousand pounds. I may have rounded it up in conversation."}
      F02: {state: known, says: "The safe has been out of order since Monday. The matter is in hand."}
      F03: {state: known, says: "I told the cashier to find somewhere with a lock. I never asked where."}
      F04: {state: known, says: "The prop master made that fan. He cannot walk past a broken thing without mending it."}
      F05: {state: known, says: "She is on for the whole second act. It is in her contract."}
      F08: {state: known, says: "The doorman is always at his post. He came with the building."}
      F09: {state: known, says: "I only wish I knew. Without that money we close."}
      F10: {state: known, says: "Everyone has a card of their own. Mine has not left my wallet."}
      F11: {state: known, says: "I heard the scream and ran. The two women were staring at the table."}
      F12: {state: known, says: "I had the doorman ring them, about five minutes after the curtain."}
      F13: {state: known, says: "I should love it to be an outsider, but the doorman would have seen one."}
      F14: {state: known, says: "Wages are six weeks behind, and I have had to put the props up for auction."}
      F15:
        state: concealed
        says: "I was in the office from 21:05, on the phone to a creditor, begging for another week."
        values: {who: director, where: office, when: "21:05"}
      F16: {state: known, says: "Nobody opens that toolbox but the prop master. I would not dare."}
    lies:
      L03:
        target: F15
        claim: "I rang nobody. I watched the second act from my seat in the stalls."
        break_by: [E6, doorman/F15, leading-lady/F15]
        values: {who: director, what: watching the play}
    lines:
      greeting: ["Ah, the critic. Do go on.", "Notes, is it? I am all attention."]
      unknown: ["There you have me.", "I really could not say."]
      unclear: ["I am not getting the sense of that line."]
      unmoved: ["I do not see what it adds to the scene."]
      insists: ["I can only repeat myself."]
      cornered: [He winds the scarf another turn about his neck.]
      admits: ["He takes off the scarf, and looks ten years older without it."]

  cashier:
    name: Cashier
    aliases: [Nell Okafor, Nell, Okafor]
    intro: Nell Okafor runs the box office. She is twenty-two, and has been crying.
    persona: Quick, earnest and anxious to be believed. Apologises too much.
    beliefs:
      F01:
        state: known
        says: "It was 1,840 pounds. I counted it twice."
        values: {what: the takings, amount: "1,840 pounds"}
      F02: {state: known, says: "The safe hasn't locked since Monday, and we can't pay the locksmith."}
      F03:
        state: known
        says: "I put it under the fan in the dressing room at 20:55. The leading lady watched me."
        values: {who: cashier, where: dressing-room, when: "20:55"}
      F04: {state: known, says: "One rib was hanging loose when I put the envelope under it."}
      F05: {state: known, says: "She went straight on stage. I walked her to the wings."}
      F06:
        state: concealed
        says: "I was in the lodge from 21:00, practising for an audition with another company. Please don't tell."
        values: {who: cashier, where: lodge, when: "21:00"}
      F07: {state: known, says: "I didn't go back in until after the curtain. Nobody was meant to."}
      F08: {state: known, says: "He's always in the lodge. He even has his supper there."}
      F09: {state: known, says: "I didn't take it. I'd give anything to know who did."}
      F10: {state: known, says: "Any of our cards opens that door, but it records whose. Mine's round my neck."}
      F11:
        state: known
        says: "We went in together at 21:36. She lifted the fan and the envelope was gone."
        values: {where: dressing-room, when: "21:36"}
      F12: {state: known, says: "I ran to the lodge, and the doorman rang them at 21:40.", values: {when: "21:40"}}
      F13: {state: known, says: "I bolted the door from the auditorium myself, at the interval."}
      F14: {state: known, says: "Everyone's owed six weeks. The prop master took the auction hardest."}
    lies:
      L04:
        target: F06
        claim: "I was in the office for the whole second act, sorting ticket stubs."
        break_by: [E4, director/F15]
        values: {who: cashier, where: office}
    lines:
      greeting: ["Sorry. Yes. Ask me anything.", "Oh! Is there any news?"]
      unknown: ["I don't know. I'm sorry.", "I wish I could tell you."]
      unclear: ["Sorry, I don't follow."]
      unmoved: ["Sorry, should that mean something to me?"]
      insists: ["Honestly."]
      cornered: [The blush starts at her collar and climbs.]
      admits: [She checks that the door is shut.]

solution:
  culprit: prop-master
  proof: [prop-master/F07, E11]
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
