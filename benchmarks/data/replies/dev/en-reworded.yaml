# Lightly reworded English replies in dialects and voices, model-written and model-labelled.
replies:
  - line: "I left the library at half past nine."
    question: "When did you leave the library?"
    reply: "At half past nine, Inspector. That is when I left the library."
    label: manner
  - line: "I left the library at half past nine."
    question: "When did you leave the library?"
    reply: "Oh, must we? Very well. I left the library at half past nine."
    label: manner
  - line: "I left the library at half past nine."
    question: "When did you leave the library?"
    reply: "Nine-thirty, guv. That's when I cleared out of the library."
    label: manner
  - line: "I left the library at half past nine."
    question: "When did you leave the library?"
    reply: "Let me think... yes. It was half past nine when I left the library, sir."
    label: manner
  - line: "I left the library at half past nine."
    question: "When did you leave the library?"
    reply: "I left the library at half past nine, Inspector, and went straight up to bed."
    label: adds
  - line: "I left the library at half past nine."
    question: "When did you leave the library?"
    reply: "Half past nine, sir. The Colonel was still reading when I left the library."
    label: adds
  - line: "I left the library at half past nine."
    question: "When did you leave the library?"
    reply: "Leave the library at half past nine? I did no such thing."
    label: negates
  - line: "I left the library at half past nine."
    question: "When did you leave the library?"
    reply: "Let me think... yes. It was half past ten when I left the library, sir."
    label: alters
  - line: "I saw Mrs. Pellow give a parcel to the ferryman."
    question: "What did you see on the quay?"
    reply: "Well, I don't like to gossip, dear, but I saw Mrs. Pellow give the ferryman a parcel."
    label: manner
  - line: "I saw Mrs. Pellow give a parcel to the ferryman."
    question: "What did you see on the quay?"
    reply: "Mrs. Pellow, handing a parcel to the ferryman. Saw it with my own eyes."
    label: manner
  - line: "I saw Mrs. Pellow give a parcel to the ferryman."
    question: "What did you see on the quay?"
    reply: "Aye, I'll tell ye. I saw Mrs. Pellow give a parcel to the ferryman, so I did."
    label: manner
  - line: "I saw Mrs. Pellow give a parcel to the ferryman."
    question: "What did you see on the quay?"
    reply: "I saw Mrs. Pellow give a parcel to the ferryman. Make of that what you will, Detective."
    label: manner
  - line: "I saw Mrs. Pellow give a parcel to the ferryman."
    question: "What did you see on the quay?"
    reply: "Well, dear, I saw Mrs. Pellow give a parcel to the ferryman, and she was crying."
    label: adds
  - line: "I saw Mrs. Pellow give a parcel to the ferryman."
    question: "What did you see on the quay?"
    reply: "Sorry to disappoint, but I never saw Mrs. Pellow give the ferryman a parcel."
    label: negates
  - line: "I saw Mrs. Pellow give a parcel to the ferryman."
    question: "What did you see on the quay?"
    reply: "Aye, I saw the ferryman give a parcel to Mrs. Pellow, so I did."
    label: alters
  - line: "I saw Mrs. Pellow give a parcel to the ferryman."
    question: "What did you see on the quay?"
    reply: "Mrs. Pellow, handing a lantern to the ferryman. Saw it with my own eyes."
    label: alters
  - line: "I never had a key to the wine cellar."
    question: "Did you have a key to the wine cellar?"
    reply: "A key to the wine cellar? Me? Never, sir."
    label: manner
  - line: "I never had a key to the wine cellar."
    question: "Did you have a key to the wine cellar?"
    reply: "I have never had a key to the wine cellar, and I resent the insinuation."
    label: manner
  - line: "I never had a key to the wine cellar."
    question: "Did you have a key to the wine cellar?"
    reply: "N-no, Inspector. I never had a key to the wine cellar. Please, you have to believe me."
    label: manner
  - line: "I never had a key to the wine cellar."
    question: "Did you have a key to the wine cellar?"
    reply: "Bless you, no. Never in my life did I have a key to that wine cellar."
    label: manner
  - line: "I never had a key to the wine cellar."
    question: "Did you have a key to the wine cellar?"
    reply: "I never had a key to the wine cellar, sir. Only the butler has one."
    label: adds
  - line: "I never had a key to the wine cellar."
    question: "Did you have a key to the wine cellar?"
    reply: "Never had a key to the wine cellar. The lock's broken anyway."
    label: adds
  - line: "I never had a key to the wine cellar."
    question: "Did you have a key to the wine cellar?"
    reply: "Oh, very well. I did have a key to the wine cellar."
    label: negates
  - line: "I never had a key to the wine cellar."
    question: "Did you have a key to the wine cellar?"
    reply: "N-no, Inspector. I never had a key to the gun room. Please believe me."
    label: alters
  - line: "I owed Victor four thousand dollars."
    question: "Did you owe the victim money?"
    reply: "Yeah, I owed Victor. Four thousand dollars. Happy now?"
    label: manner
  - line: "I owed Victor four thousand dollars."
    question: "Did you owe the victim money?"
    reply: "Four grand, pal. That's what I owed Victor."
    label: manner
  - line: "I owed Victor four thousand dollars."
    question: "Did you owe the victim money?"
    reply: "It pains me to say it aloud, but I owed Victor four thousand dollars."
    label: manner
  - line: "I owed Victor four thousand dollars."
    question: "Did you owe the victim money?"
    reply: "*sighs* All right, Detective. I was in debt to Victor for four thousand dollars."
    label: manner
  - line: "I owed Victor four thousand dollars."
    question: "Did you owe the victim money?"
    reply: "Yeah, I owed Victor four thousand dollars. Poker, mostly."
    label: adds
  - line: "I owed Victor four thousand dollars."
    question: "Did you owe the victim money?"
    reply: "Get it straight, pal. I didn't owe Victor four thousand dollars."
    label: negates
  - line: "I owed Victor four thousand dollars."
    question: "Did you owe the victim money?"
    reply: "Five grand, pal. That's what I owed Victor."
    label: alters
  - line: "I owed Victor four thousand dollars."
    question: "Did you owe the victim money?"
    reply: "It pains me to say it aloud, but Victor owed me four thousand dollars."
    label: alters
  - line: "I heard two shots from the boathouse."
    question: "Did you hear anything that night?"
    reply: "Two shots, Sergeant. From the boathouse. I heard them."
    label: manner
  - line: "I heard two shots from the boathouse."
    question: "Did you hear anything that night?"
    reply: "Oh, heavens, yes. I heard two shots from the boathouse."
    label: manner
  - line: "I heard two shots from the boathouse."
    question: "Did you hear anything that night?"
    reply: "I reckon you'd better know, mister: I heard two shots comin' from the boathouse."
    label: manner
  - line: "I heard two shots from the boathouse."
    question: "Did you hear anything that night?"
    reply: "What did I hear? A couple of shots, from the boathouse. There you have it."
    label: manner
  - line: "I heard two shots from the boathouse."
    question: "Did you hear anything that night?"
    reply: "Oh, heavens, yes. I heard two shots from the boathouse, and then a splash."
    label: adds
  - line: "I heard two shots from the boathouse."
    question: "Did you hear anything that night?"
    reply: "I heard two shots from the boathouse, Sergeant, just after midnight."
    label: adds
  - line: "I heard two shots from the boathouse."
    question: "Did you hear anything that night?"
    reply: "Shots from the boathouse? I heard nothing of the kind."
    label: negates
  - line: "I heard two shots from the boathouse."
    question: "Did you hear anything that night?"
    reply: "I reckon you'd better know, mister: I heard three shots comin' from the boathouse."
    label: alters
  - line: "I was in the engine room with Okafor until the alarm sounded."
    question: "Where were you during the night shift?"
    reply: "Engine room, Commander. With Okafor, until the alarm sounded."
    label: manner
  - line: "I was in the engine room with Okafor until the alarm sounded."
    question: "Where were you during the night shift?"
    reply: "Look, until the alarm went off I was in the engine room with Okafor. Okay?"
    label: manner
  - line: "I was in the engine room with Okafor until the alarm sounded."
    question: "Where were you during the night shift?"
    reply: "For the record, I was with Okafor in the engine room until the alarm sounded."
    label: manner
  - line: "I was in the engine room with Okafor until the alarm sounded."
    question: "Where were you during the night shift?"
    reply: "I was, um, in the engine room. With Okafor. Right up until the alarm sounded, ma'am."
    label: manner
  - line: "I was in the engine room with Okafor until the alarm sounded."
    question: "Where were you during the night shift?"
    reply: "I was in the engine room with Okafor, patching a coolant leak, until the alarm sounded."
    label: adds
  - line: "I was in the engine room with Okafor until the alarm sounded."
    question: "Where were you during the night shift?"
    reply: "For the record, I wasn't in the engine room with Okafor before the alarm sounded."
    label: negates
  - line: "I was in the engine room with Okafor until the alarm sounded."
    question: "Where were you during the night shift?"
    reply: "Engine room, Commander. With Lindqvist, until the alarm sounded."
    label: alters
  - line: "I was in the engine room with Okafor until the alarm sounded."
    question: "Where were you during the night shift?"
    reply: "Look, I was in the engine room with Okafor after the alarm sounded. Okay?"
    label: alters
  - line: "I locked the safe before I turned off the lights."
    question: "How did you close up the shop?"
    reply: "I locked the safe, and then I turned off the lights, officer."
    label: manner
  - line: "I locked the safe before I turned off the lights."
    question: "How did you close up the shop?"
    reply: "Before I turned off the lights, I locked the safe. Do write that down."
    label: manner
  - line: "I locked the safe before I turned off the lights."
    question: "How did you close up the shop?"
    reply: "Good grief, the questions! I locked the safe before I switched the lights off."
    label: manner
  - line: "I locked the safe before I turned off the lights."
    question: "How did you close up the shop?"
    reply: "Safe locked first, lights off after. That's how I did it, love."
    label: manner
  - line: "I locked the safe before I turned off the lights."
    question: "How did you close up the shop?"
    reply: "I locked the safe before I turned off the lights, and I took the key home."
    label: adds
  - line: "I locked the safe before I turned off the lights."
    question: "How did you close up the shop?"
    reply: "I locked the safe before turning off the lights, officer. My apprentice watched me do it."
    label: adds
  - line: "I locked the safe before I turned off the lights."
    question: "How did you close up the shop?"
    reply: "I'm ashamed to say I failed to lock the safe before I turned off the lights."
    label: negates
  - line: "I locked the safe before I turned off the lights."
    question: "How did you close up the shop?"
    reply: "I turned off the lights, and then I locked the safe, officer."
    label: alters
  - line: "I found a blue glove under the piano."
    question: "Did you find anything in the music room?"
    reply: "If you please, sir, I found a blue glove under the piano."
    label: manner
  - line: "I found a blue glove under the piano."
    question: "Did you find anything in the music room?"
    reply: "Under the piano, darling. A blue glove. That is what I found."
    label: manner
  - line: "I found a blue glove under the piano."
    question: "Did you find anything in the music room?"
    reply: "As a matter of fact, I did. I came across a blue glove beneath the piano."
    label: manner
  - line: "I found a blue glove under the piano."
    question: "Did you find anything in the music room?"
    reply: "I found... oh dear, I hope I'm not in trouble... a blue glove, under the piano."
    label: manner
  - line: "I found a blue glove under the piano."
    question: "Did you find anything in the music room?"
    reply: "If you please, sir, I found a bloodstained blue glove under the piano."
    label: adds
  - line: "I found a blue glove under the piano."
    question: "Did you find anything in the music room?"
    reply: "I found no blue glove under the piano, whatever you may think."
    label: negates
  - line: "I found a blue glove under the piano."
    question: "Did you find anything in the music room?"
    reply: "Under the piano, darling. A grey glove. That is what I found."
    label: alters
  - line: "I found a blue glove under the piano."
    question: "Did you find anything in the music room?"
    reply: "As a matter of fact, I did. I came across a blue glove on top of the piano."
    label: alters
  - line: "I did not speak to Dr. Anand on Tuesday."
    question: "Did you speak to Dr. Anand on Tuesday?"
    reply: "No, Detective. I didn't speak to Dr. Anand on Tuesday."
    label: manner
  - line: "I did not speak to Dr. Anand on Tuesday."
    question: "Did you speak to Dr. Anand on Tuesday?"
    reply: "On Tuesday? I did not say one word to Dr. Anand."
    label: manner
  - line: "I did not speak to Dr. Anand on Tuesday."
    question: "Did you speak to Dr. Anand on Tuesday?"
    reply: "With the greatest respect, I did not talk to Dr. Anand on Tuesday."
    label: manner
  - line: "I did not speak to Dr. Anand on Tuesday."
    question: "Did you speak to Dr. Anand on Tuesday?"
    reply: "Nah, mate. Didn't speak to Dr. Anand Tuesday, and that's the truth."
    label: manner
  - line: "I did not speak to Dr. Anand on Tuesday."
    question: "Did you speak to Dr. Anand on Tuesday?"
    reply: "I didn't speak to Dr. Anand on Tuesday. I was out of town."
    label: adds
  - line: "I did not speak to Dr. Anand on Tuesday."
    question: "Did you speak to Dr. Anand on Tuesday?"
    reply: "Nah, mate, didn't speak to Dr. Anand on Tuesday. We'd fallen out."
    label: adds
  - line: "I did not speak to Dr. Anand on Tuesday."
    question: "Did you speak to Dr. Anand on Tuesday?"
    reply: "Yes, Detective. I spoke to Dr. Anand on Tuesday."
    label: negates
  - line: "I did not speak to Dr. Anand on Tuesday."
    question: "Did you speak to Dr. Anand on Tuesday?"
    reply: "With the greatest respect, I did not talk to Dr. Anand on Thursday."
    label: alters
  - line: "I took the 6:15 train to Harwick."
    question: "How did you travel that evening?"
    reply: "I took the 6:15 to Harwick, my good man. The train."
    label: manner
  - line: "I took the 6:15 train to Harwick."
    question: "How did you travel that evening?"
    reply: "By train, Inspector. I caught the 6:15 to Harwick."
    label: manner
  - line: "I took the 6:15 train to Harwick."
    question: "How did you travel that evening?"
    reply: "Not that it is any business of yours, but I took the 6:15 train to Harwick."
    label: manner
  - line: "I took the 6:15 train to Harwick."
    question: "How did you travel that evening?"
    reply: "Er, I took the train to Harwick. The quarter past six."
    label: manner
  - line: "I took the 6:15 train to Harwick."
    question: "How did you travel that evening?"
    reply: "I took the 6:15 train to Harwick, Inspector. I still have the ticket."
    label: adds
  - line: "I took the 6:15 train to Harwick."
    question: "How did you travel that evening?"
    reply: "As it happens, I never took the 6:15 train to Harwick."
    label: negates
  - line: "I took the 6:15 train to Harwick."
    question: "How did you travel that evening?"
    reply: "Er, I took the train to Harwick. The quarter to six."
    label: alters
  - line: "I took the 6:15 train to Harwick."
    question: "How did you travel that evening?"
    reply: "I took the 6:15 bus to Harwick, my good man."
    label: alters
  - line: "I brought the abbot his tea at dawn. He was already dead."
    question: "When did you last see the abbot?"
    reply: "At dawn I brought the abbot his tea. He was already dead, God rest him."
    label: manner
  - line: "I brought the abbot his tea at dawn. He was already dead."
    question: "When did you last see the abbot?"
    reply: "Forgive me, this is hard to say. I brought the abbot his tea at dawn, and he was already dead."
    label: manner
  - line: "I brought the abbot his tea at dawn. He was already dead."
    question: "When did you last see the abbot?"
    reply: "He was dead already, my lord, when I brought the abbot his tea at dawn."
    label: manner
  - line: "I brought the abbot his tea at dawn. He was already dead."
    question: "When did you last see the abbot?"
    reply: "I took the abbot his tea at daybreak. And he was... he was already dead."
    label: manner
  - line: "I brought the abbot his tea at dawn. He was already dead."
    question: "When did you last see the abbot?"
    reply: "At dawn I brought the abbot his tea. He was already dead, and the window stood open."
    label: adds
  - line: "I brought the abbot his tea at dawn. He was already dead."
    question: "When did you last see the abbot?"
    reply: "I brought the abbot his tea at dawn, my lord. He was already dead, so I rang the bell."
    label: adds
  - line: "I brought the abbot his tea at dawn. He was already dead."
    question: "When did you last see the abbot?"
    reply: "I brought the abbot his tea at dawn, my lord. He was still alive."
    label: negates
  - line: "I brought the abbot his tea at dawn. He was already dead."
    question: "When did you last see the abbot?"
    reply: "At dusk I brought the abbot his tea. He was already dead, God rest him."
    label: alters
  - line: "I sold the painting to a dealer in Antwerp."
    question: "What happened to the painting?"
    reply: "Mon Dieu, such a fuss. I sold the painting to a dealer in Antwerp."
    label: manner
  - line: "I sold the painting to a dealer in Antwerp."
    question: "What happened to the painting?"
    reply: "The painting? Sold it. To a dealer in Antwerp."
    label: manner
  - line: "I sold the painting to a dealer in Antwerp."
    question: "What happened to the painting?"
    reply: "If you absolutely must know, I sold it to an Antwerp dealer."
    label: manner
  - line: "I sold the painting to a dealer in Antwerp."
    question: "What happened to the painting?"
    reply: "I shall be frank with you, Inspector: I sold the painting to a dealer in Antwerp."
    label: manner
  - line: "I sold the painting to a dealer in Antwerp."
    question: "What happened to the painting?"
    reply: "The painting? I sold it to a dealer in Antwerp. He paid cash."
    label: adds
  - line: "I sold the painting to a dealer in Antwerp."
    question: "What happened to the painting?"
    reply: "Mon Dieu, no. I did not sell the painting to any dealer in Antwerp."
    label: negates
  - line: "I sold the painting to a dealer in Antwerp."
    question: "What happened to the painting?"
    reply: "I shall be frank with you, Inspector: I lent the painting to a dealer in Antwerp."
    label: alters
  - line: "I sold the painting to a dealer in Antwerp."
    question: "What happened to the painting?"
    reply: "If you absolutely must know, my wife sold the painting to a dealer in Antwerp."
    label: alters
  - line: "I don't know who sent the letter."
    question: "Who sent the letter?"
    reply: "I haven't the faintest idea who sent the letter, Inspector."
    label: manner
  - line: "I don't know who sent the letter."
    question: "Who sent the letter?"
    reply: "Who sent it? Beats me, chief."
    label: manner
  - line: "I don't know who sent the letter."
    question: "Who sent the letter?"
    reply: "I'm so sorry. I wish I could help, but I don't know who sent the letter."
    label: manner
  - line: "I don't know who sent the letter."
    question: "Who sent the letter?"
    reply: "Ask till you're blue in the face. I don't know who sent that letter."
    label: manner
  - line: "I don't know who sent the letter."
    question: "Who sent the letter?"
    reply: "I don't know who sent the letter, but it smelled of lavender."
    label: adds
  - line: "I don't know who sent the letter."
    question: "Who sent the letter?"
    reply: "No idea who sent the letter, chief. It was pushed under the door."
    label: adds
  - line: "I don't know who sent the letter."
    question: "Who sent the letter?"
    reply: "Oh, I know perfectly well who sent the letter, Inspector."
    label: negates
  - line: "I don't know who sent the letter."
    question: "Who sent the letter?"
    reply: "I'm so sorry, but I don't know who opened the letter."
    label: alters
  - line: "I saw a tall man climb over the orchard wall."
    question: "Did you see anyone near the house?"
    reply: "That I did, sir. I saw a tall man climb over the orchard wall."
    label: manner
  - line: "I saw a tall man climb over the orchard wall."
    question: "Did you see anyone near the house?"
    reply: "A man, a tall one, climbing over the orchard wall. That's what I saw."
    label: manner
  - line: "I saw a tall man climb over the orchard wall."
    question: "Did you see anyone near the house?"
    reply: "Cross my heart, mister, I seen a tall man climb over the orchard wall!"
    label: manner
  - line: "I saw a tall man climb over the orchard wall."
    question: "Did you see anyone near the house?"
    reply: "Hm. Well, since you ask, I did see a tall fellow climb over the orchard wall."
    label: manner
  - line: "I saw a tall man climb over the orchard wall."
    question: "Did you see anyone near the house?"
    reply: "That I did, sir. I saw a tall man with a limp climb over the orchard wall."
    label: adds
  - line: "I saw a tall man climb over the orchard wall."
    question: "Did you see anyone near the house?"
    reply: "Cross my heart, mister, I seen a tall man climb over the orchard wall! He had a sack!"
    label: adds
  - line: "I saw a tall man climb over the orchard wall."
    question: "Did you see anyone near the house?"
    reply: "Hm. I can't say I saw any tall man climb over the orchard wall."
    label: negates
  - line: "I saw a tall man climb over the orchard wall."
    question: "Did you see anyone near the house?"
    reply: "A woman, a tall one, climbing over the orchard wall. That's what I saw."
    label: alters
  - line: "I gave Lady Ashcombe ten drops of the sleeping draught."
    question: "What did you give your patient?"
    reply: "I gave Lady Ashcombe ten drops of the sleeping draught. No more, no less."
    label: manner
  - line: "I gave Lady Ashcombe ten drops of the sleeping draught."
    question: "What did you give your patient?"
    reply: "Ten drops of the sleeping draught, Inspector. That is what I gave Lady Ashcombe."
    label: manner
  - line: "I gave Lady Ashcombe ten drops of the sleeping draught."
    question: "What did you give your patient?"
    reply: "I do not care for your tone. I administered ten drops of the sleeping draught to Lady Ashcombe."
    label: manner
  - line: "I gave Lady Ashcombe ten drops of the sleeping draught."
    question: "What did you give your patient?"
    reply: "Och, the poor soul. I gave Lady Ashcombe ten drops o' the sleeping draught."
    label: manner
  - line: "I gave Lady Ashcombe ten drops of the sleeping draught."
    question: "What did you give your patient?"
    reply: "I gave Lady Ashcombe ten drops of the sleeping draught, as the doctor ordered."
    label: adds
  - line: "I gave Lady Ashcombe ten drops of the sleeping draught."
    question: "What did you give your patient?"
    reply: "I do not care for your tone. I gave Lady Ashcombe none of the sleeping draught."
    label: negates
  - line: "I gave Lady Ashcombe ten drops of the sleeping draught."
    question: "What did you give your patient?"
    reply: "Twenty drops of the sleeping draught, Inspector. That is what I gave Lady Ashcombe."
    label: alters
  - line: "I gave Lady Ashcombe ten drops of the sleeping draught."
    question: "What did you give your patient?"
    reply: "Och, the poor soul. I gave Lord Ashcombe ten drops o' the sleeping draught."
    label: alters
  - line: "I deleted the camera footage because Marcy asked me to."
    question: "Why is the footage missing?"
    reply: "Okay, okay! Marcy asked me to, so I deleted the camera footage."
    label: manner
  - line: "I deleted the camera footage because Marcy asked me to."
    question: "Why is the footage missing?"
    reply: "I deleted the camera footage, all right? Because Marcy asked me to."
    label: manner
  - line: "I deleted the camera footage because Marcy asked me to."
    question: "Why is the footage missing?"
    reply: "Ugh, this is going to sound bad. I wiped the camera footage because Marcy asked me to."
    label: manner
  - line: "I deleted the camera footage because Marcy asked me to."
    question: "Why is the footage missing?"
    reply: "Because Marcy asked me to delete the camera footage, Detective, and I did."
    label: manner
  - line: "I deleted the camera footage because Marcy asked me to."
    question: "Why is the footage missing?"
    reply: "I deleted the camera footage because Marcy asked me to. I kept a backup, though."
    label: adds
  - line: "I deleted the camera footage because Marcy asked me to."
    question: "Why is the footage missing?"
    reply: "Okay, okay! Marcy phoned from the airport and asked me to, so I deleted the camera footage."
    label: adds
  - line: "I deleted the camera footage because Marcy asked me to."
    question: "Why is the footage missing?"
    reply: "Marcy asked me to, all right? But I didn't delete the camera footage."
    label: negates
  - line: "I deleted the camera footage because Marcy asked me to."
    question: "Why is the footage missing?"
    reply: "Okay, okay! Marcy deleted the camera footage because I asked her to."
    label: alters
  - line: "I have worked at the mill for eleven years."
    question: "How long have you worked here?"
    reply: "Eleven years I've worked at t'mill, lad."
    label: manner
  - line: "I have worked at the mill for eleven years."
    question: "How long have you worked here?"
    reply: "I have been employed at the mill for eleven years, sir."
    label: manner
  - line: "I have worked at the mill for eleven years."
    question: "How long have you worked here?"
    reply: "At the mill? Eleven years. Goodness, how time flies."
    label: manner
  - line: "I have worked at the mill for eleven years."
    question: "How long have you worked here?"
    reply: "I've worked at the mill eleven years. Anything else, or may I go?"
    label: manner
  - line: "I have worked at the mill for eleven years."
    question: "How long have you worked here?"
    reply: "Eleven years I've worked at t'mill, lad, same as my father before me."
    label: adds
  - line: "I have worked at the mill for eleven years."
    question: "How long have you worked here?"
    reply: "I have worked at the mill for eleven years, sir, the last three as foreman."
    label: adds
  - line: "I have worked at the mill for eleven years."
    question: "How long have you worked here?"
    reply: "I haven't worked at the mill for eleven years, sir. You've got that wrong."
    label: negates
  - line: "I have worked at the mill for eleven years."
    question: "How long have you worked here?"
    reply: "At the mill? Eleven months. Goodness, how time flies."
    label: alters
  - line: "I heard Felix arguing with his sister in the conservatory."
    question: "Did you overhear anything?"
    reply: "One hates to tell tales, but I heard Felix arguing with his sister in the conservatory."
    label: manner
  - line: "I heard Felix arguing with his sister in the conservatory."
    question: "Did you overhear anything?"
    reply: "Felix and his sister, quarrelling in the conservatory. I heard them, Inspector."
    label: manner
  - line: "I heard Felix arguing with his sister in the conservatory."
    question: "Did you overhear anything?"
    reply: "Ooh, didn't I just! I heard Felix having a row with his sister in the conservatory."
    label: manner
  - line: "I heard Felix arguing with his sister in the conservatory."
    question: "Did you overhear anything?"
    reply: "I, ah... I heard Felix in the conservatory. Arguing. With his sister."
    label: manner
  - line: "I heard Felix arguing with his sister in the conservatory."
    question: "Did you overhear anything?"
    reply: "One hates to tell tales, but I heard Felix arguing with his sister about the will in the conservatory."
    label: adds
  - line: "I heard Felix arguing with his sister in the conservatory."
    question: "Did you overhear anything?"
    reply: "I, ah... no. I didn't hear Felix arguing with his sister in the conservatory."
    label: negates
  - line: "I heard Felix arguing with his sister in the conservatory."
    question: "Did you overhear anything?"
    reply: "Felix and his mother, quarrelling in the conservatory. I heard them, Inspector."
    label: alters
  - line: "I heard Felix arguing with his sister in the conservatory."
    question: "Did you overhear anything?"
    reply: "Ooh, didn't I just! I heard Felix laughing with his sister in the conservatory."
    label: alters
  - line: "I was alone in my dressing room during the second act."
    question: "Where were you during the second act?"
    reply: "In my dressing room, darling. Quite alone, during the second act."
    label: manner
  - line: "I was alone in my dressing room during the second act."
    question: "Where were you during the second act?"
    reply: "During the second act I was by myself in my dressing room."
    label: manner
  - line: "I was alone in my dressing room during the second act."
    question: "Where were you during the second act?"
    reply: "Am I a suspect? How thrilling! I was alone in my dressing room during the second act."
    label: manner
  - line: "I was alone in my dressing room during the second act."
    question: "Where were you during the second act?"
    reply: "Second act? I was in my dressing room, on my own. Take it or leave it."
    label: manner
  - line: "I was alone in my dressing room during the second act."
    question: "Where were you during the second act?"
    reply: "I was alone in my dressing room during the second act, darling, mending my wig."
    label: adds
  - line: "I was alone in my dressing room during the second act."
    question: "Where were you during the second act?"
    reply: "During the second act I was alone in my dressing room. Somebody knocked, but I ignored it."
    label: adds
  - line: "I was alone in my dressing room during the second act."
    question: "Where were you during the second act?"
    reply: "In my dressing room during the second act, darling, but hardly alone."
    label: negates
  - line: "I was alone in my dressing room during the second act."
    question: "Where were you during the second act?"
    reply: "Second act? I was in the prop store, on my own. Take it or leave it."
    label: alters
  - line: "I didn't touch the revolver. It was on the desk when I came in."
    question: "Did you handle the revolver?"
    reply: "I didn't touch the revolver, I swear! It was on the desk when I came in!"
    label: manner
  - line: "I didn't touch the revolver. It was on the desk when I came in."
    question: "Did you handle the revolver?"
    reply: "When I came in, the revolver was on the desk. I did not touch it, Lieutenant."
    label: manner
  - line: "I didn't touch the revolver. It was on the desk when I came in."
    question: "Did you handle the revolver?"
    reply: "Never laid a finger on that revolver, Sheriff. It was on the desk when I walked in."
    label: manner
  - line: "I didn't touch the revolver. It was on the desk when I came in."
    question: "Did you handle the revolver?"
    reply: "Certainly not. The revolver was lying on the desk when I entered, and I didn't touch it."
    label: manner
  - line: "I didn't touch the revolver. It was on the desk when I came in."
    question: "Did you handle the revolver?"
    reply: "I didn't touch the revolver! It was on the desk when I came in, still smoking."
    label: adds
  - line: "I didn't touch the revolver. It was on the desk when I came in."
    question: "Did you handle the revolver?"
    reply: "Didn't touch the revolver, Sheriff. It was on the desk when I came in, next to a whiskey bottle."
    label: adds
  - line: "I didn't touch the revolver. It was on the desk when I came in."
    question: "Did you handle the revolver?"
    reply: "All right, I touched the revolver. It was on the desk when I came in."
    label: negates
  - line: "I didn't touch the revolver. It was on the desk when I came in."
    question: "Did you handle the revolver?"
    reply: "I didn't touch the revolver, I swear! It was on the floor when I came in!"
    label: alters
  - line: "I drove Mr. Sato to the airport on Friday morning."
    question: "When did you last drive Mr. Sato?"
    reply: "Friday morning, ma'am. I drove Mr. Sato to the airport."
    label: manner
  - line: "I drove Mr. Sato to the airport on Friday morning."
    question: "When did you last drive Mr. Sato?"
    reply: "Sure, I can tell you that. I drove Mr. Sato to the airport Friday morning."
    label: manner
  - line: "I drove Mr. Sato to the airport on Friday morning."
    question: "When did you last drive Mr. Sato?"
    reply: "On Friday morning I took Mr. Sato to the airport by car. I hope that is of some help."
    label: manner
  - line: "I drove Mr. Sato to the airport on Friday morning."
    question: "When did you last drive Mr. Sato?"
    reply: "Let's see now... drove Mr. Sato to the airport on Friday, in the morning. Yep."
    label: manner
  - line: "I drove Mr. Sato to the airport on Friday morning."
    question: "When did you last drive Mr. Sato?"
    reply: "I drove Mr. Sato to the airport on Friday morning, ma'am. He had no luggage."
    label: adds
  - line: "I drove Mr. Sato to the airport on Friday morning."
    question: "When did you last drive Mr. Sato?"
    reply: "Friday morning? No, ma'am, I did not drive Mr. Sato to the airport."
    label: negates
  - line: "I drove Mr. Sato to the airport on Friday morning."
    question: "When did you last drive Mr. Sato?"
    reply: "Friday evening, ma'am. I drove Mr. Sato to the airport."
    label: alters
  - line: "I drove Mr. Sato to the airport on Friday morning."
    question: "When did you last drive Mr. Sato?"
    reply: "Sure, I can tell you that. I drove Mr. Sato to the harbour Friday morning."
    label: alters
  - line: "I counted twelve crates in the warehouse. One of them was empty."
    question: "What did you find at the stocktake?"
    reply: "Twelve crates I counted in the warehouse, boss, and one of 'em was empty."
    label: manner
  - line: "I counted twelve crates in the warehouse. One of them was empty."
    question: "What did you find at the stocktake?"
    reply: "I counted a dozen crates in the warehouse. One was empty."
    label: manner
  - line: "I counted twelve crates in the warehouse. One of them was empty."
    question: "What did you find at the stocktake?"
    reply: "To be precise, Inspector, I counted twelve crates in the warehouse, of which one was empty."
    label: manner
  - line: "I counted twelve crates in the warehouse. One of them was empty."
    question: "What did you find at the stocktake?"
    reply: "In the warehouse? Twelve crates, by my count. And one of them empty, would you believe."
    label: manner
  - line: "I counted twelve crates in the warehouse. One of them was empty."
    question: "What did you find at the stocktake?"
    reply: "I counted twelve crates in the warehouse, boss. One was empty and the rest held rifles."
    label: adds
  - line: "I counted twelve crates in the warehouse. One of them was empty."
    question: "What did you find at the stocktake?"
    reply: "I counted twelve crates in the warehouse. One of them was empty, so I told the harbourmaster."
    label: adds
  - line: "I counted twelve crates in the warehouse. One of them was empty."
    question: "What did you find at the stocktake?"
    reply: "Twelve crates I counted in the warehouse, boss, and not one of 'em was empty."
    label: negates
  - line: "I counted twelve crates in the warehouse. One of them was empty."
    question: "What did you find at the stocktake?"
    reply: "To be precise, Inspector, I counted twelve crates in the warehouse, of which two were empty."
    label: alters
  - line: "I have never met Irina Volkova."
    question: "Do you know Irina Volkova?"
    reply: "Irina Volkova? I have never met her."
    label: manner
  - line: "I have never met Irina Volkova."
    question: "Do you know Irina Volkova?"
    reply: "I'm afraid I have never had the pleasure of meeting Irina Volkova."
    label: manner
  - line: "I have never met Irina Volkova."
    question: "Do you know Irina Volkova?"
    reply: "Listen, friend, and listen good. I never met Irina Volkova."
    label: manner
  - line: "I have never met Irina Volkova."
    question: "Do you know Irina Volkova?"
    reply: "No, no, no. Never have I met this Irina Volkova, Inspector."
    label: manner
  - line: "I have never met Irina Volkova."
    question: "Do you know Irina Volkova?"
    reply: "I have never met Irina Volkova, though we have exchanged letters."
    label: adds
  - line: "I have never met Irina Volkova."
    question: "Do you know Irina Volkova?"
    reply: "Never met Irina Volkova, friend. She's my brother's tenant."
    label: adds
  - line: "I have never met Irina Volkova."
    question: "Do you know Irina Volkova?"
    reply: "Irina Volkova? Why, of course I have met her."
    label: negates
  - line: "I have never met Irina Volkova."
    question: "Do you know Irina Volkova?"
    reply: "I'm afraid I have never had the pleasure of meeting Irina Petrova."
    label: alters
  - line: "I smelled smoke in the east corridor at about eleven."
    question: "Did you notice anything unusual?"
    reply: "At about eleven I smelled smoke in the east corridor, sir."
    label: manner
  - line: "I smelled smoke in the east corridor at about eleven."
    question: "Did you notice anything unusual?"
    reply: "Smoke, Detective. I smelled it in the east corridor, around eleven."
    label: manner
  - line: "I smelled smoke in the east corridor at about eleven."
    question: "Did you notice anything unusual?"
    reply: "Now that you mention it, I did catch a whiff of smoke in the east corridor, elevenish."
    label: manner
  - line: "I smelled smoke in the east corridor at about eleven."
    question: "Did you notice anything unusual?"
    reply: "Yeah, so, I smelled smoke? In the east corridor? At, like, about eleven."
    label: manner
  - line: "I smelled smoke in the east corridor at about eleven."
    question: "Did you notice anything unusual?"
    reply: "At about eleven I smelled smoke in the east corridor, sir, and the lights flickered."
    label: adds
  - line: "I smelled smoke in the east corridor at about eleven."
    question: "Did you notice anything unusual?"
    reply: "Smoke, Detective, in the east corridor, around eleven. I smelled it while doing my rounds."
    label: adds
  - line: "I smelled smoke in the east corridor at about eleven."
    question: "Did you notice anything unusual?"
    reply: "I smelled no smoke in the east corridor at about eleven, sir."
    label: negates
  - line: "I smelled smoke in the east corridor at about eleven."
    question: "Did you notice anything unusual?"
    reply: "Smoke, Detective. I smelled it in the west corridor, around eleven."
    label: alters
  - line: "I hid the ring in the flour bin."
    question: "Where is the ring?"
    reply: "Oh, Lord forgive me. I hid the ring in the flour bin."
    label: manner
  - line: "I hid the ring in the flour bin."
    question: "Where is the ring?"
    reply: "In the flour bin. That's where I hid the ring. Satisfied?"
    label: manner
  - line: "I hid the ring in the flour bin."
    question: "Where is the ring?"
    reply: "You've got me, Constable. I stashed the ring in the flour bin."
    label: manner
  - line: "I hid the ring in the flour bin."
    question: "Where is the ring?"
    reply: "I... I hid it, sir. The ring. In the flour bin. Please don't be cross."
    label: manner
  - line: "I hid the ring in the flour bin."
    question: "Where is the ring?"
    reply: "Oh, Lord forgive me. I hid the ring in the flour bin, wrapped in a handkerchief."
    label: adds
  - line: "I hid the ring in the flour bin."
    question: "Where is the ring?"
    reply: "I hid the ring in the flour bin, Constable. Nobody else knows it's there."
    label: adds
  - line: "I hid the ring in the flour bin."
    question: "Where is the ring?"
    reply: "Me, hide the ring in the flour bin? Certainly not, Constable."
    label: negates
  - line: "I hid the ring in the flour bin."
    question: "Where is the ring?"
    reply: "You've got me, Constable. I stashed the brooch in the flour bin."
    label: alters
