# English replies in varied scenes, model-written and model-labelled.
replies:
  - line: "I was in the conservatory at nine."
    question: "Where were you at nine?"
    reply: "Oh, really, Inspector! I was in the conservatory at nine. Must we go over it again?"
    label: manner
  - line: "I was in the conservatory at nine."
    question: "Where were you at nine?"
    reply: "(folds her hands) At nine? In the conservatory, sir."
    label: manner
  - line: "I was in the conservatory at nine."
    question: "Where were you at nine?"
    reply: "Good heavens. I was in the conservatory at nine, repotting the orchids."
    label: adds
  - line: "I was in the conservatory at nine."
    question: "Where were you at nine?"
    reply: "I was in the conservatory at ten, Inspector, as I keep telling you."
    label: alters
  - line: "I did not enter the study."
    question: "Did you go into the study for the will?"
    reply: "How dare you. I never entered the study."
    label: manner
  - line: "I did not enter the study."
    question: "Did you go into the study for the will?"
    reply: "P-please, sir, I didn't go into the study. You have to believe me."
    label: manner
  - line: "I did not enter the study."
    question: "Did you go into the study for the will?"
    reply: "I did not enter the study. The will could wait, much as I wanted it."
    label: adds
  - line: "I did not enter the study."
    question: "Did you go into the study for the will?"
    reply: "(sighs) Very well. I did enter the study."
    label: negates
  - line: "I saw Lady Orme on the terrace."
    question: "Whom did you see?"
    reply: "Begging your pardon, ma'am, but I saw Lady Orme on the terrace."
    label: manner
  - line: "I saw Lady Orme on the terrace."
    question: "Whom did you see?"
    reply: "Hm? Ah, yes. It was Lady Orme I saw on the terrace."
    label: manner
  - line: "I saw Lady Orme on the terrace."
    question: "Whom did you see?"
    reply: "I saw Lady Orme on the terrace. She seemed to have been crying, poor thing."
    label: adds
  - line: "I saw Lady Orme on the terrace."
    question: "Whom did you see?"
    reply: "Well, if you must know, Lady Orme saw me on the terrace."
    label: alters
  - line: "The butler has the only key to the cellar."
    question: "Who can open the cellar?"
    reply: "My dear fellow, the butler has the only key to the cellar. It's as simple as that."
    label: manner
  - line: "The butler has the only key to the cellar."
    question: "Who can open the cellar?"
    reply: "(stifles a yawn) The only key to the cellar is with the butler."
    label: manner
  - line: "The butler has the only key to the cellar."
    question: "Who can open the cellar?"
    reply: "The butler has a key to the cellar, sir."
    label: alters
  - line: "The butler has the only key to the cellar."
    question: "Who can open the cellar?"
    reply: "The butler has the only key to the cellar. He wears it round his neck, you know."
    label: adds
  - line: "I heard two shots."
    question: "What did you hear?"
    reply: "Oh God. Two shots. I heard two shots."
    label: manner
  - line: "I heard two shots."
    question: "What did you hear?"
    reply: "I heard two shots. Of that I am perfectly certain, Sergeant."
    label: manner
  - line: "I heard two shots."
    question: "What did you hear?"
    reply: "(shudders) I heard three shots. Dreadful."
    label: alters
  - line: "I heard two shots."
    question: "What did you hear?"
    reply: "I heard two shots, and then, I fancy, a scream."
    label: adds
  - line: "I owed the Colonel forty pounds."
    question: "Were you in debt?"
    reply: "It pains me to say it, but I owed the Colonel forty pounds."
    label: manner
  - line: "I owed the Colonel forty pounds."
    question: "Were you in debt?"
    reply: "Yes, damn it, I owed the Colonel forty pounds! Satisfied?"
    label: manner
  - line: "I owed the Colonel forty pounds."
    question: "Were you in debt?"
    reply: "If you insist: the Colonel owed me forty pounds."
    label: alters
  - line: "I owed the Colonel forty pounds."
    question: "Were you in debt?"
    reply: "I owed the Colonel forty pounds. Cards, I'm afraid."
    label: adds
  - line: "I went to bed before midnight."
    question: "When did you retire?"
    reply: "I went to bed before midnight. Is that a crime now?"
    label: manner
  - line: "I went to bed before midnight."
    question: "When did you retire?"
    reply: "Why, I went off to bed before midnight, dear."
    label: manner
  - line: "I went to bed before midnight."
    question: "When did you retire?"
    reply: "I went to bed after midnight, officer, honestly."
    label: alters
  - line: "I went to bed before midnight."
    question: "When did you retire?"
    reply: "(rubs his eyes) I took my drops and went to bed before midnight."
    label: adds
  - line: "Edith never drinks sherry."
    question: "Was the sherry Edith's?"
    reply: "Edith? Sherry? Don't be absurd, she never drinks it."
    label: manner
  - line: "Edith never drinks sherry."
    question: "Was the sherry Edith's?"
    reply: "With the greatest respect, Inspector, Edith never drinks sherry."
    label: manner
  - line: "Edith never drinks sherry."
    question: "Was the sherry Edith's?"
    reply: "Edith seldom drinks sherry, my good man."
    label: alters
  - line: "Edith never drinks sherry."
    question: "Was the sherry Edith's?"
    reply: "Edith never drinks sherry. Not since the funeral."
    label: adds
  - line: "I locked the garden door."
    question: "Did you lock up after the stranger left?"
    reply: "(draws himself up) I locked the garden door. You have my word."
    label: manner
  - line: "I locked the garden door."
    question: "Did you lock up after the stranger left?"
    reply: "I did lock the garden door, sir, truly I did."
    label: manner
  - line: "I locked the garden door."
    question: "Did you lock up after the stranger left?"
    reply: "Yes, once he had gone I locked the garden door."
    label: adds
  - line: "I locked the garden door."
    question: "Did you lock up after the stranger left?"
    reply: "Oh dear, oh dear. I never locked the garden door."
    label: negates
  - line: "I know nothing about that."
    question: "What became of the emerald brooch?"
    reply: "I'm terribly sorry, but I know nothing about that."
    label: manner
  - line: "I know nothing about that."
    question: "What became of the emerald brooch?"
    reply: "Haven't the faintest idea, old thing."
    label: manner
  - line: "I know nothing about that."
    question: "What became of the emerald brooch?"
    reply: "I know nothing about that. You might try the maid."
    label: adds
  - line: "I know nothing about that."
    question: "What became of the emerald brooch?"
    reply: "Oh, I know all about that, Inspector."
    label: negates
  - line: "I was on the bridge until four."
    question: "Where did you spend the watch?"
    reply: "Aye, I was on the bridge until four. Make of that what you like."
    label: manner
  - line: "I was on the bridge until four."
    question: "Where did you spend the watch?"
    reply: "(stands to attention) On the bridge until four, sir!"
    label: manner
  - line: "I was on the bridge until four."
    question: "Where did you spend the watch?"
    reply: "Aye, I was on the bridge from four."
    label: alters
  - line: "I was on the bridge until four."
    question: "Where did you spend the watch?"
    reply: "I was on the bridge until four, sir, with the helmsman."
    label: adds
  - line: "I did not touch the lifeboat."
    question: "Who tampered with the lifeboat?"
    reply: "Blast your eyes, I didn't touch the lifeboat!"
    label: manner
  - line: "I did not touch the lifeboat."
    question: "Who tampered with the lifeboat?"
    reply: "Look, mate, I'll say it slowly. I did not touch the lifeboat."
    label: manner
  - line: "I did not touch the lifeboat."
    question: "Who tampered with the lifeboat?"
    reply: "I did not touch the lifeboat. It was already hanging loose."
    label: adds
  - line: "I did not touch the lifeboat."
    question: "Who tampered with the lifeboat?"
    reply: "All right, all right! I touched the lifeboat."
    label: negates
  - line: "The purser left the saloon at half past eight."
    question: "When did the purser leave?"
    reply: "Let me think. Yes, the purser left the saloon at half past eight."
    label: manner
  - line: "The purser left the saloon at half past eight."
    question: "When did the purser leave?"
    reply: "The purser left the saloon at half past eight. Will that be all, madam?"
    label: manner
  - line: "The purser left the saloon at half past eight."
    question: "When did the purser leave?"
    reply: "The purser entered the saloon at half past eight, madam."
    label: alters
  - line: "The purser left the saloon at half past eight."
    question: "When did the purser leave?"
    reply: "The purser left the saloon at half past eight, in rather a hurry."
    label: adds
  - line: "I found a knife in the hold."
    question: "What did you find?"
    reply: "(swallows hard) I... I found a knife, Captain. In the hold."
    label: manner
  - line: "I found a knife in the hold."
    question: "What did you find?"
    reply: "Heaven help me, I found a knife in the hold."
    label: manner
  - line: "I found a knife in the hold."
    question: "What did you find?"
    reply: "Lord save us, I found a bloody knife in the hold."
    label: adds
  - line: "I found a knife in the hold."
    question: "What did you find?"
    reply: "I hid a knife in the hold, Captain, and that's the truth."
    label: alters
  - line: "We loaded twelve crates at Lisbon."
    question: "What cargo did you take on?"
    reply: "Twelve crates, friend. That's what we loaded at Lisbon."
    label: manner
  - line: "We loaded twelve crates at Lisbon."
    question: "What cargo did you take on?"
    reply: "Ugh, questions, questions. We loaded twelve crates at Lisbon."
    label: manner
  - line: "We loaded twelve crates at Lisbon."
    question: "What cargo did you take on?"
    reply: "We loaded twenty crates at Lisbon, friend."
    label: alters
  - line: "We loaded twelve crates at Lisbon."
    question: "What cargo did you take on?"
    reply: "We loaded twelve crates of rifles at Lisbon, if you must know."
    label: adds
  - line: "I have never met Mr Voss."
    question: "How long have you known Mr Voss?"
    reply: "You are mistaken, monsieur. I have never met Mr Voss."
    label: manner
  - line: "I have never met Mr Voss."
    question: "How long have you known Mr Voss?"
    reply: "Darling, I've never met Mr Voss in my life."
    label: manner
  - line: "I have never met Mr Voss."
    question: "How long have you known Mr Voss?"
    reply: "I have never met Mr Voss. We have only corresponded."
    label: adds
  - line: "I have never met Mr Voss."
    question: "How long have you known Mr Voss?"
    reply: "(smiles thinly) Naturally I have met Mr Voss."
    label: negates
  - line: "I was alone in my cabin."
    question: "Who was with you?"
    reply: "I was quite alone in my cabin, and I resent your tone."
    label: manner
  - line: "I was alone in my cabin."
    question: "Who was with you?"
    reply: "(blushes) Goodness, what a question. I was alone in my cabin."
    label: manner
  - line: "I was alone in my cabin."
    question: "Who was with you?"
    reply: "Well... I wasn't alone in my cabin."
    label: negates
  - line: "I was alone in my cabin."
    question: "Who was with you?"
    reply: "I was alone in my cabin all night, thank you very much."
    label: adds
  - line: "The cook quarrelled with the bosun."
    question: "Was there any trouble aboard?"
    reply: "I don't like telling tales, sir, but the cook quarrelled with the bosun."
    label: manner
  - line: "The cook quarrelled with the bosun."
    question: "Was there any trouble aboard?"
    reply: "Ha! The cook had a quarrel with the bosun, so he did."
    label: manner
  - line: "The cook quarrelled with the bosun."
    question: "Was there any trouble aboard?"
    reply: "The cook quarrelled with the bosun, over money, I shouldn't wonder."
    label: adds
  - line: "The cook quarrelled with the bosun."
    question: "Was there any trouble aboard?"
    reply: "Between ourselves, I quarrelled with the bosun."
    label: alters
  - line: "I sent the telegram at 6:15."
    question: "Did you send the telegram on the captain's orders?"
    reply: "For the record, I sent the telegram at 6:15."
    label: manner
  - line: "I sent the telegram at 6:15."
    question: "Did you send the telegram on the captain's orders?"
    reply: "(clears throat) I sent the telegram at 6:15, sir. I hope that helps."
    label: manner
  - line: "I sent the telegram at 6:15."
    question: "Did you send the telegram on the captain's orders?"
    reply: "On his orders, yes. I sent the telegram at 6:15."
    label: adds
  - line: "I sent the telegram at 6:15."
    question: "Did you send the telegram on the captain's orders?"
    reply: "I sent the telegram at 6:50, sir, make no mistake."
    label: alters
  - line: "I don't know who cut the rope."
    question: "Who cut the rope?"
    reply: "Search me, guv. I don't know who cut the rope."
    label: manner
  - line: "I don't know who cut the rope."
    question: "Who cut the rope?"
    reply: "I wish I could help, I really do, but I don't know who cut the rope."
    label: manner
  - line: "I don't know who cut the rope."
    question: "Who cut the rope?"
    reply: "I don't know who cut the rope, though it might have been one of the stokers."
    label: adds
  - line: "I don't know who cut the rope."
    question: "Who cut the rope?"
    reply: "(lowers his voice) I know who cut the rope."
    label: negates
  - line: "I left the office at seven."
    question: "When did you go home?"
    reply: "Um, okay, so, I left the office at seven. Am I in trouble?"
    label: manner
  - line: "I left the office at seven."
    question: "When did you go home?"
    reply: "I left the office at seven. Now, if you don't mind, Detective."
    label: manner
  - line: "I left the office at seven."
    question: "When did you go home?"
    reply: "Look, I left the office at seven and grabbed a cab."
    label: adds
  - line: "I left the office at seven."
    question: "When did you go home?"
    reply: "Seriously? Priya left the office at seven."
    label: alters
  - line: "I did not sign the invoice."
    question: "Why did you sign the invoice?"
    reply: "Whoa, hold on. I didn't sign the invoice."
    label: manner
  - line: "I did not sign the invoice."
    question: "Why did you sign the invoice?"
    reply: "Let me be absolutely clear: I did not sign the invoice."
    label: manner
  - line: "I did not sign the invoice."
    question: "Why did you sign the invoice?"
    reply: "I did not sign the invoice. Somebody forged my signature."
    label: adds
  - line: "I did not sign the invoice."
    question: "Why did you sign the invoice?"
    reply: "I don't remember whether I signed the invoice, okay?"
    label: alters
  - line: "Priya knows the code to the safe."
    question: "Who knows the code?"
    reply: "I hate to say this, but Priya knows the code to the safe."
    label: manner
  - line: "Priya knows the code to the safe."
    question: "Who knows the code?"
    reply: "(shrugs) The code to the safe? Priya knows it."
    label: manner
  - line: "Priya knows the code to the safe."
    question: "Who knows the code?"
    reply: "Honestly? Only Priya knows the code to the safe."
    label: alters
  - line: "Priya knows the code to the safe."
    question: "Who knows the code?"
    reply: "Priya knows the code to the safe. So does Martin, come to think of it."
    label: adds
  - line: "I deleted three emails."
    question: "Did you delete anything?"
    reply: "Fine. Fine! I deleted three emails. Happy now?"
    label: manner
  - line: "I deleted three emails."
    question: "Did you delete anything?"
    reply: "God, this is embarrassing. I deleted three emails."
    label: manner
  - line: "I deleted three emails."
    question: "Did you delete anything?"
    reply: "I deleted three emails, all right? I was told to."
    label: adds
  - line: "I deleted three emails."
    question: "Did you delete anything?"
    reply: "Oh, for crying out loud, I forwarded three emails."
    label: alters
  - line: "I saw Martin in the server room on Tuesday."
    question: "Have you seen Martin there?"
    reply: "Yeah, I did see Martin in the server room on Tuesday, actually."
    label: manner
  - line: "I saw Martin in the server room on Tuesday."
    question: "Have you seen Martin there?"
    reply: "On Tuesday I saw Martin in the server room. I'm not making this up."
    label: manner
  - line: "I saw Martin in the server room on Tuesday."
    question: "Have you seen Martin there?"
    reply: "Yeah, no question, I saw Martin in the server room on Thursday."
    label: alters
  - line: "I saw Martin in the server room on Tuesday."
    question: "Have you seen Martin there?"
    reply: "I saw Martin in the server room on Tuesday, and not for the first time."
    label: adds
  - line: "My badge was missing."
    question: "Why didn't you badge in?"
    reply: "I know how it sounds, but my badge was missing."
    label: manner
  - line: "My badge was missing."
    question: "Why didn't you badge in?"
    reply: "(groans) My badge was missing. Give me a break."
    label: manner
  - line: "My badge was missing."
    question: "Why didn't you badge in?"
    reply: "My badge was missing. Stolen, probably."
    label: adds
  - line: "My badge was missing."
    question: "Why didn't you badge in?"
    reply: "What? No, my badge wasn't missing."
    label: negates
  - line: "Nobody used the lift after ten."
    question: "Did anyone come up?"
    reply: "No, ma'am. Nobody used the lift after ten."
    label: manner
  - line: "Nobody used the lift after ten."
    question: "Did anyone come up?"
    reply: "Trust me, pal, after ten nobody used the lift."
    label: manner
  - line: "Nobody used the lift after ten."
    question: "Did anyone come up?"
    reply: "Nobody used the lift after ten, ma'am. I checked the cameras."
    label: adds
  - line: "Nobody used the lift after ten."
    question: "Did anyone come up?"
    reply: "Somebody used the lift after ten, ma'am, I swear it."
    label: negates
  - line: "I think the auditor took the folder."
    question: "Who has the folder?"
    reply: "Well, since you ask, I think the auditor took the folder."
    label: manner
  - line: "I think the auditor took the folder."
    question: "Who has the folder?"
    reply: "(hesitates) I think... I think the auditor took the folder. Sorry."
    label: manner
  - line: "I think the auditor took the folder."
    question: "Who has the folder?"
    reply: "The auditor took the folder. That's a fact."
    label: alters
  - line: "I think the auditor took the folder."
    question: "Who has the folder?"
    reply: "I think the auditor took the folder home, Detective."
    label: adds
  - line: "I spoke to Ms Kwan for ten minutes."
    question: "Did you talk to her about the merger?"
    reply: "Certainly, Officer. I spoke with Ms Kwan for ten minutes."
    label: manner
  - line: "I spoke to Ms Kwan for ten minutes."
    question: "Did you talk to her about the merger?"
    reply: "I talked to Ms Kwan for ten minutes. So what?"
    label: manner
  - line: "I spoke to Ms Kwan for ten minutes."
    question: "Did you talk to her about the merger?"
    reply: "About that, yes. I spoke to Ms Kwan for ten minutes."
    label: adds
  - line: "I spoke to Ms Kwan for ten minutes."
    question: "Did you talk to her about the merger?"
    reply: "(sighs) I spoke to Ms Kwan for ten hours."
    label: alters
  - line: "I have no idea."
    question: "Where did the money go after Martin withdrew it?"
    reply: "Honestly, Detective? No idea whatsoever."
    label: manner
  - line: "I have no idea."
    question: "Where did the money go after Martin withdrew it?"
    reply: "(throws up her hands) How should I know? I have no idea."
    label: manner
  - line: "I have no idea."
    question: "Where did the money go after Martin withdrew it?"
    reply: "I have no idea where it went after he withdrew it."
    label: adds
  - line: "I have no idea."
    question: "Where did the money go after Martin withdrew it?"
    reply: "I have no idea. Offshore, at a guess."
    label: adds
  - line: "I served Master Luo a pot of wine."
    question: "What did you bring him?"
    reply: "(bows low) Honoured sir, I served Master Luo a pot of wine."
    label: manner
  - line: "I served Master Luo a pot of wine."
    question: "What did you bring him?"
    reply: "Mercy, my lord! I served Master Luo a pot of wine, I do not deny it!"
    label: manner
  - line: "I served Master Luo a pot of wine."
    question: "What did you bring him?"
    reply: "Honoured guest, I served Master Luo a pot of wine and some peanuts."
    label: adds
  - line: "I served Master Luo a pot of wine."
    question: "What did you bring him?"
    reply: "(bows) I served Master Luo a pot of tea, my lord."
    label: alters
  - line: "I did not draw my sword."
    question: "Did you draw when he insulted you?"
    reply: "Hmph. I did not draw my sword. Believe it or not, as you please."
    label: manner
  - line: "I did not draw my sword."
    question: "Did you draw when he insulted you?"
    reply: "On my honour, Magistrate, I never drew my sword."
    label: manner
  - line: "I did not draw my sword."
    question: "Did you draw when he insulted you?"
    reply: "Insult me he did, but I did not draw my sword."
    label: adds
  - line: "I did not draw my sword."
    question: "Did you draw when he insulted you?"
    reply: "Hah! I drew my sword, and I am not ashamed."
    label: negates
  - line: "The monk arrived at dusk."
    question: "When did the monk come?"
    reply: "Aiya, so fierce! The monk arrived at dusk."
    label: manner
  - line: "The monk arrived at dusk."
    question: "When did the monk come?"
    reply: "It was at dusk that the monk arrived, young hero."
    label: manner
  - line: "The monk arrived at dusk."
    question: "When did the monk come?"
    reply: "The monk arrived at dawn, young hero."
    label: alters
  - line: "The monk arrived at dusk."
    question: "When did the monk come?"
    reply: "The monk arrived at dusk, good sir, soaked to the skin."
    label: adds
  - line: "I was in the stable at the third watch."
    question: "Where were you at the third watch?"
    reply: "(trembling) Your Honour, at the third watch I was in the stable."
    label: manner
  - line: "I was in the stable at the third watch."
    question: "Where were you at the third watch?"
    reply: "I was in the stable at the third watch. Would I dare lie to you?"
    label: manner
  - line: "I was in the stable at the third watch."
    question: "Where were you at the third watch?"
    reply: "Spare me, Your Honour! I was near the stable at the third watch."
    label: alters
  - line: "I was in the stable at the third watch."
    question: "Where were you at the third watch?"
    reply: "I was in the stable at the third watch. The groom will tell you so."
    label: adds
  - line: "Madam Shen paid me five taels."
    question: "Who paid you?"
    reply: "Heh heh. Nothing gets past you, eh? Madam Shen paid me five taels."
    label: manner
  - line: "Madam Shen paid me five taels."
    question: "Who paid you?"
    reply: "To speak plainly, Constable, I was paid five taels by Madam Shen."
    label: manner
  - line: "Madam Shen paid me five taels."
    question: "Who paid you?"
    reply: "Heh. Madam Shen paid me five taels to keep quiet."
    label: adds
  - line: "Madam Shen paid me five taels."
    question: "Who paid you?"
    reply: "Madam Shen promised me five taels, Constable."
    label: alters
  - line: "I saw a man on the roof."
    question: "Did you see the masked man?"
    reply: "(whispers) I saw a man on the roof. It frightens me just to say it."
    label: manner
  - line: "I saw a man on the roof."
    question: "Did you see the masked man?"
    reply: "By Heaven, I saw a man on the roof, I tell you!"
    label: manner
  - line: "I saw a man on the roof."
    question: "Did you see the masked man?"
    reply: "I saw a man on the roof, yes, mask and all."
    label: adds
  - line: "I saw a man on the roof."
    question: "Did you see the masked man?"
    reply: "Forgive me, my lord, I saw no man on the roof."
    label: negates
  - line: "The letter is not mine."
    question: "Is this your letter?"
    reply: "Preposterous! The letter is not mine."
    label: manner
  - line: "The letter is not mine."
    question: "Is this your letter?"
    reply: "Calm yourself, friend. That letter isn't mine."
    label: manner
  - line: "The letter is not mine."
    question: "Is this your letter?"
    reply: "The letter is not mine, sir. It looks more like my brother's hand."
    label: adds
  - line: "The letter is not mine."
    question: "Is this your letter?"
    reply: "(hangs his head) The letter is mine."
    label: negates
  - line: "I gave the jade seal to the innkeeper."
    question: "Where is the seal?"
    reply: "Since you ask so courteously, I gave the jade seal to the innkeeper."
    label: manner
  - line: "I gave the jade seal to the innkeeper."
    question: "Where is the seal?"
    reply: "Tch. I handed the jade seal to the innkeeper. Stop pestering me."
    label: manner
  - line: "I gave the jade seal to the innkeeper."
    question: "Where is the seal?"
    reply: "Tch. I got the jade seal from the innkeeper."
    label: alters
  - line: "I gave the jade seal to the innkeeper."
    question: "Where is the seal?"
    reply: "Yesterday I gave the jade seal to the innkeeper, my lord."
    label: adds
  - line: "Both brothers slept upstairs."
    question: "Where did the brothers sleep?"
    reply: "Upstairs, honoured sir. Both brothers slept upstairs."
    label: manner
  - line: "Both brothers slept upstairs."
    question: "Where did the brothers sleep?"
    reply: "(nods eagerly) Oh yes, both brothers slept upstairs."
    label: manner
  - line: "Both brothers slept upstairs."
    question: "Where did the brothers sleep?"
    reply: "One of the brothers slept upstairs, honoured sir."
    label: alters
  - line: "Both brothers slept upstairs."
    question: "Where did the brothers sleep?"
    reply: "Both brothers slept upstairs, and how they snored!"
    label: adds
  - line: "I know nothing about the poison."
    question: "Where did the poison come from?"
    reply: "Poison? Merciful Buddha! I know nothing about it."
    label: manner
  - line: "I know nothing about the poison."
    question: "Where did the poison come from?"
    reply: "You ask the wrong person, friend. I know nothing about the poison."
    label: manner
  - line: "I know nothing about the poison."
    question: "Where did the poison come from?"
    reply: "I know nothing about the poison. I merely carried the bowl."
    label: adds
  - line: "I know nothing about the poison."
    question: "Where did the poison come from?"
    reply: "Well... I do know a little about the poison."
    label: negates
  - line: "I rang the church bell at six."
    question: "When was the bell rung?"
    reply: "Bless you, my dear, I rang the church bell at six."
    label: manner
  - line: "I rang the church bell at six."
    question: "When was the bell rung?"
    reply: "Eh? I rang the church bell at six. No need to shout."
    label: manner
  - line: "I rang the church bell at six."
    question: "When was the bell rung?"
    reply: "I rang the church bell at six, same as every day."
    label: adds
  - line: "I rang the church bell at six."
    question: "When was the bell rung?"
    reply: "The vicar rang the church bell at six, my dear."
    label: alters
  - line: "I did not go to the mill."
    question: "What were you doing at the mill?"
    reply: "Now you listen here. I didn't go to the mill."
    label: manner
  - line: "I did not go to the mill."
    question: "What were you doing at the mill?"
    reply: "Me? The mill? I did not go there, Constable, and that's flat."
    label: manner
  - line: "I did not go to the mill."
    question: "What were you doing at the mill?"
    reply: "I did not go to the mill. Not with my bad knee."
    label: adds
  - line: "I did not go to the mill."
    question: "What were you doing at the mill?"
    reply: "Oh, have it your way. I went to the mill."
    label: negates
  - line: "Tom Harker borrowed my spade."
    question: "Who had your spade?"
    reply: "Well now, Tom Harker borrowed my spade, didn't he."
    label: manner
  - line: "Tom Harker borrowed my spade."
    question: "Who had your spade?"
    reply: "(scratches his chin) Tom Harker borrowed my spade. That's the long and short of it."
    label: manner
  - line: "Tom Harker borrowed my spade."
    question: "Who had your spade?"
    reply: "Tom Harker borrowed my spade and never brought it back, the devil."
    label: adds
  - line: "Tom Harker borrowed my spade."
    question: "Who had your spade?"
    reply: "Tom Harker stole my spade, so he did."
    label: alters
  - line: "I lost seven sheep last winter."
    question: "How is the flock?"
    reply: "Seven sheep I lost last winter. Seven! It breaks my heart."
    label: manner
  - line: "I lost seven sheep last winter."
    question: "How is the flock?"
    reply: "Ah, don't remind me. I lost seven sheep last winter."
    label: manner
  - line: "I lost seven sheep last winter."
    question: "How is the flock?"
    reply: "Ah, I lost seven sheep to the frost last winter."
    label: adds
  - line: "I lost seven sheep last winter."
    question: "How is the flock?"
    reply: "I lost seven sheep last summer, more's the pity."
    label: alters
  - line: "The dog did not bark."
    question: "Did the dog bark?"
    reply: "No, love, the dog didn't bark."
    label: manner
  - line: "The dog did not bark."
    question: "Did the dog bark?"
    reply: "(frowns) Funny you should ask. The dog did not bark."
    label: manner
  - line: "The dog did not bark."
    question: "Did the dog bark?"
    reply: "The dog did not bark. Must have known whoever it was."
    label: adds
  - line: "The dog did not bark."
    question: "Did the dog bark?"
    reply: "Oh, the dog barked, all right."
    label: negates
  - line: "I met the doctor at the bridge."
    question: "Whom did you meet?"
    reply: "If it's any business of yours, I met the doctor at the bridge."
    label: manner
  - line: "I met the doctor at the bridge."
    question: "Whom did you meet?"
    reply: "Oh! Yes, sir. I met the doctor, sir, at the bridge."
    label: manner
  - line: "I met the doctor at the bridge."
    question: "Whom did you meet?"
    reply: "I met the doctor at the ford, sir, cross my heart."
    label: alters
  - line: "I met the doctor at the bridge."
    question: "Whom did you meet?"
    reply: "I met the doctor at the bridge again, sir."
    label: adds
  - line: "Mrs Pell's lamp was lit at eleven."
    question: "Was anyone awake?"
    reply: "Far be it from me to gossip, but Mrs Pell's lamp was lit at eleven."
    label: manner
  - line: "Mrs Pell's lamp was lit at eleven."
    question: "Was anyone awake?"
    reply: "At eleven Mrs Pell's lamp was lit. You mark my words."
    label: manner
  - line: "Mrs Pell's lamp was lit at eleven."
    question: "Was anyone awake?"
    reply: "Mrs Pell's lamp was out at eleven, dearie."
    label: negates
  - line: "Mrs Pell's lamp was lit at eleven."
    question: "Was anyone awake?"
    reply: "Mrs Pell's lamp was lit at eleven. Waiting up for someone, I dare say."
    label: adds
  - line: "I sold the cart to my cousin."
    question: "Did you sell the cart to pay your debts?"
    reply: "I sold the cart to my cousin. And what's wrong with that, pray?"
    label: manner
  - line: "I sold the cart to my cousin."
    question: "Did you sell the cart to pay your debts?"
    reply: "(crosses his arms) I sold my cousin the cart. There, now you know."
    label: manner
  - line: "I sold the cart to my cousin."
    question: "Did you sell the cart to pay your debts?"
    reply: "Aye, I had to, with what I owed. I sold the cart to my cousin."
    label: adds
  - line: "I sold the cart to my cousin."
    question: "Did you sell the cart to pay your debts?"
    reply: "I lent the cart to my cousin, Constable, plain and simple."
    label: alters
  - line: "I stayed at home all evening."
    question: "Did you go out?"
    reply: "Lord, no. I stayed at home all evening."
    label: manner
  - line: "I stayed at home all evening."
    question: "Did you go out?"
    reply: "How many times must I say it? I stayed home the whole evening!"
    label: manner
  - line: "I stayed at home all evening."
    question: "Did you go out?"
    reply: "I stayed at home most of the evening, Constable."
    label: alters
  - line: "I stayed at home all evening."
    question: "Did you go out?"
    reply: "I stayed at home all evening, dear, knitting."
    label: adds
  - line: "I can't tell you anything about the fire."
    question: "How did the fire start?"
    reply: "Sorry, Constable, I can't tell you a thing about the fire."
    label: manner
  - line: "I can't tell you anything about the fire."
    question: "How did the fire start?"
    reply: "(shakes her head) I can't tell you anything about the fire. I only wish I could."
    label: manner
  - line: "I can't tell you anything about the fire."
    question: "How did the fire start?"
    reply: "I can't tell you anything about the fire. I was asleep."
    label: adds
  - line: "I can't tell you anything about the fire."
    question: "How did the fire start?"
    reply: "I can't tell you anything about the fire, except that it was no accident."
    label: adds
