format: 1
title: Death on a Clear Night
language: en
improvise: true
briefing: >-
  November 1931. Professor Thorne, for thirty years the tyrant of Blackdown Observatory, was found at three this
  morning on his library floor, killed by one blow. The doctor will say only that it happened after the cocoa and
  before the finding. There is one road up the hill, and five people used it or slept at the top of it. You are
  the inspector, and must learn which of them did it, and why, and how that person came to seem so safe.

times: ["22:00", "22:30", "22:45", "23:00", "23:10", "23:15", "00:30", "00:45", "02:15", "03:00"]

places:
  library:
    name: library
    aliases: [study, scene]
    text: Star atlases to the ceiling, and a chalk outline on the Turkey carpet. Something crunches under your shoe.
  hall:
    name: hall
    aliases: [hallway, entrance]
    text: A porter's chair, deep enough to sleep in, faces a tall and very handsome clock.
  dome:
    name: great dome
    aliases: [dome, telescope]
    text: Cold as a well. The great telescope leans over you, hung with brass weights like a grocer's scale.
  hut:
    name: north hut
    aliases: [hut, shed]
    text: A shed with a sliding roof and a small telescope. It is supposed to be disused, but the hinges have been oiled.
  vault:
    name: plate vault
    aliases: [vault]
    needs: [quill/pact]
    text: Miss Quill, with nothing left to lose, works the combination. Forty thousand nights stand on edge in paper sleeves.

facts:
  last-seen:
    topic: when the professor was last seen
    cues: [alive, last saw, last time, cocoa, supper, dinner, mood, bedtime]
    truth: Mrs Dunnock took the professor his cocoa at 22:45, and left him writing a letter.
    then: crash
    values: {where: library, when: "22:45"}
  crash:
    topic: noises in the night
    cues: [hear, heard, sound, crash, thud, bang, woke, time of death, when did he die]
    truth: The professor fell at 23:15, and the noise woke Mrs Dunnock in the hall.
    traces: [card]
    then: body
    values: {what: a crash, where: library, when: "23:15"}
  clock:
    topic: the hall clock
    cues: [clock, timepiece, accurate, fast, slow, right time, sidereal, star time]
    truth: The hall clock keeps star time, which this week is three hours ahead of ordinary time.
    traces: [card]
  body:
    topic: the finding of the body
    cues: [found, discover, corpse, dead, raise the alarm, doctor, police]
    truth: Dr Reeve and Felix Thorne found the body at 03:00.
    values: {what: the body was found, where: library, when: "03:00"}
  exposure:
    topic: where Dr Reeve was before midnight
    cues: [whereabouts, alibi, where were you, what were you doing, dome, great telescope, eyepiece, observing]
    truth: Dr Reeve left the dome and went down to the library at 23:10.
    about: [reeve]
    traces: [plate, shard, lamp]
    then: chess
    values: {who: reeve, where: library, when: "23:10"}
  pact:
    topic: where Miss Quill and Barrow were
    cues: [whereabouts, alibi, where were you, what were you doing, village, walk home, lodgings, north hut, together]
    truth: >-
      Miss Quill and Barrow were at the forbidden telescope in the north hut from 22:30 to 01:00, and agreed to say
      that he had walked her home. Fog covered the hill from 23:00 to 23:40.
    about: [quill, barrow]
    traces: [jotter, flask]
    values: {where: hut, when: "22:30"}
  arrival:
    topic: when Felix Thorne arrived
    cues: [whereabouts, alibi, where were you, what were you doing, train, cab, taxi, station, get here, journey]
    truth: Felix Thorne came by the last train, and his cab reached the door at 00:30.
    about: [felix]
    traces: [receipt]
    then: chess
    values: {who: felix, where: hall, when: "00:30"}
  housekeeper:
    topic: where Mrs Dunnock was
    cues: [whereabouts, alibi, where were you, what were you doing, asleep, doze, chair, new here]
    truth: Mrs Dunnock, who came on Monday, fell asleep in the hall chair while waiting for the tray.
    about: [dunnock]
    then: crash
    values: {who: dunnock, where: hall}
  chess:
    topic: the game of chess
    cues: [chess, game, play, after midnight, small hours, sat up, smoking room, "02:15"]
    truth: Dr Reeve and Felix Thorne played chess from 00:45 to 03:00, at Dr Reeve's suggestion.
    then: body
    values: {what: chess, when: "00:45"}
  weather:
    topic: the weather
    cues: [sky, cloud, fog, mist, clear, rain, visibility, stars]
    truth: The night began and ended clear, but fog covered the hill from 23:00 to 23:40.
    traces: [jotter]
  plates:
    topic: how a star photograph is made
    cues: [plate, photograph, picture, exposure, guiding, camera, develop, unattended, fake]
    truth: A plate needs an observer at the eyepiece throughout. Its date is only what is written on it.
    traces: [plate]
  lamps:
    topic: the lamps
    cues: [lamp, lantern, torch, light, red glass, ruby, splinter]
    truth: Only the observer in the great dome carries a lamp with red glass.
    traces: [shard, lamp]
  comet:
    topic: the new comet
    cues: [comet, discovery, medal, credit, prize, society, fame]
    truth: Miss Quill found the comet. Dr Reeve reported it as his own, and the professor had just learned of it.
    traces: [letter]
  will:
    topic: the professor's money
    cues: [will, inherit, heir, legacy, estate, debts, loan, fortune, why did you come]
    truth: The professor left everything to the observatory. Felix came to beg a loan.
    about: [felix]
    traces: [telegram, writ]
  temper:
    topic: what the professor was like
    cues: [character, enemies, get on, like him, hate, grudge, quarrel, rules, employer, motive]
    truth: The professor was harsh and scrupulously honest, and forbade women to use the telescopes.
  killing:
    topic: who killed the professor
    cues: [murder, murderer, kill, killer, weapon, blow, struck, guilty, suspect, who did it]
    truth: Dr Reeve struck the professor with a counterweight from the great telescope.
    traces: [weight]

evidence:
  shard:
    name: red splinter
    aliases: [splinter, shard, red glass]
    found_in: library
    text: A curved sliver of ruby glass, lying on top of the spilt cocoa and inside the chalk line.
  telegram:
    name: telegram
    found_in: library
    text: "ARRIVING LAST TRAIN STOP NEED 300 POUNDS STOP DESPERATE STOP FELIX. The professor has written on it: No."
  writ:
    name: bookmaker's writ
    aliases: [writ, summons]
    given_with: dunnock/will
    text: From Felix Thorne's overcoat. He is to pay a bookmaker 300 pounds by Monday, or be made bankrupt.
  card:
    name: clock card
    aliases: [card, clock]
    found_in: hall
    text: "Pinned inside the clock case: SIDEREAL TIME. For ordinary time this week, subtract three hours."
  receipt:
    name: cab receipt
    aliases: [receipt]
    found_in: hall
    text: Met the 00:05 train, set down at Blackdown 00:30. One gentleman. No tip.
    values: {who: felix, where: hall, when: "00:30"}
  plate:
    name: star photograph
    aliases: [plate, photograph]
    found_in: dome
    text: >-
      A flawless glass plate, every star a pinpoint. On the edge, in Dr Reeve's ink, are last night's date and
      "22:30 to 00:30, unbroken. Sky perfect throughout."
  lamp:
    name: observer's lamp
    aliases: [lamp, lantern]
    found_in: vault
    text: A hand lamp engraved with Dr Reeve's name, pushed to the back of a shelf. A curved piece is gone from its ruby glass.
  flask:
    name: tea flask
    aliases: [flask, thermos]
    found_in: hut
    text: Barrow's flask, with two cups. The tea is faintly warm, and it is wrapped in last night's evening paper.
  jotter:
    name: pocket jotter
    aliases: [jotter]
    found_in: hut
    text: Columns of tiny shorthand that only their writer could read. The cover says I. Quill, and the last page has last night's date.
  letter:
    name: unfinished letter
    aliases: [letter]
    found_in: vault
    text: >-
      Crushed behind the plates, and stained with cocoa. "Sirs, the medal must be withheld. I find tonight that the
      comet was discovered by my computer, Miss Quill, and that the man who claims it"
  weight:
    name: brass counterweight
    aliases: [counterweight, weight]
    found_in: vault
    text: A weight from the great telescope, wiped, but not well enough. A card on the vault door says that only Dr Reeve and Miss Quill have the combination.

suspects:
  reeve:
    name: Dr Reeve
    aliases: [Reeve, Lucan, deputy]
    intro: Dr Lucan Reeve, the deputy director, is to have a gold medal next month for his comet.
    persona: Smooth, patient and faintly condescending, as though lecturing to a slow class.
    asides:
      Who are you?: Lucan Reeve, deputy director. The doctorate is not of the kind that would have been any use last night.
      How long have you worked here?: Nineteen years, seventeen of them as the coming man.
      What is your job?: I photograph the sky, Inspector, and then I photograph it again, to see whether it has changed its mind.
      Do you have a family?: A mother at Cheltenham, who keeps a scrapbook of my career. She bought rather a large one.
      How are you feeling?: Cold, chiefly. I keep thinking of things that I must tell him.
      Are you short of money?: I have four hundred a year and nothing to spend it on but overcoats.
      What happened last night?: The best astronomer in England died on his own carpet. I have not yet got much beyond that.
      Who do you suspect?: I have marked too many examination papers to enjoy watching a man guess. I shall not do it myself.
      What do you think of Miss Quill?: The most accurate person I have ever met. It is not a restful quality.
      What do you think of Barrow?: He can hear a dry bearing from the foot of the hill. I have often envied him his hands.
      What do you think of Mrs Dunnock?: She asked me on Tuesday whether I could do her horoscope. I said that I foresaw a journey.
      What do you think of Felix?: An amiable young man, on whom a great deal of schooling has left no mark.
      Will you be the next director?: I doubt it. The Board has always meant to send for a Cambridge man, and has told me so.
      Why did you become an astronomer?: I was shown Saturn from a pier, for a penny, at the age of seven. Nothing since has been such good value.
    beliefs:
      last-seen:
        state: known
        says: "We dined together at seven. He had little to say to me."
        origin: seen
        details:
          What did you talk about at dinner?: The mutton. I attempted the comet, and it was not a success.
          Did he seem worried?: He seemed to be doing a sum. One did not interrupt.
      clock:
        state: concealed
        refusal: "I am an astronomer, Inspector, and not a clock winder."
        break_by: [card, quill/clock, barrow/clock]
        says: "It keeps star time, naturally, and is three hours ahead this week."
        origin: seen
        details:
          Why did you not say so?: You did not seem to be in need of a lecture. It is the first time that I have made that mistake.
          Who else knows about the clock?: Anyone who has worked here for a month.
        refusal_details:
          Who winds the clock?: Barrow, on Sundays. He talks to it.
          Do you ever go by it?: I carry a watch, like other people.
      body:
        state: known
        says: "Young Thorne and I noticed the library light at 03:00, and went in."
        values: {where: library, when: "03:00"}
        origin: seen
        details:
          Why did you go in?: I proposed it. He did not allow lights to be left burning.
          Did you touch anything?: Young Thorne touched his hand. I went to the telephone.
          Can anyone confirm that?: Young Thorne, once he has had some breakfast.
      exposure:
        state: concealed
        says: "I went down to the library at 23:10, and we had words. I shall say no more without a solicitor."
        origin: done
        values: {who: reeve, where: library, when: "23:10"}
        details:
          Why did you go down?: He rang through to the dome and sent for me. One went.
          What did you quarrel about?: That is precisely the sort of question for which one has a solicitor.
          Why did you lie?: Consider how it sounds, Inspector. You are considering it now.
          Did anyone see you?: I think not. I used the garden door, and one could not see one's own feet.
      pact: {state: known, says: "They both go off duty at ten. I do not follow the movements of the staff."}
      arrival:
        state: known
        says: "I let him in myself, at 00:30."
        values: {who: felix, when: "00:30"}
        origin: seen
        details:
          Were you expecting him?: Not in the least. I heard the cab.
          How did he seem?: Like a man outside a dentist's.
      housekeeper: {state: known, says: "The woman is new, and sleeps wherever she is put down."}
      chess:
        state: known
        says: "We played from 00:45 until 03:00. Neither of us left the board."
        values: {what: chess, when: "00:45"}
        origin: done
        details:
          Whose idea was the game?: Mine. I did not feel like sleep, and he did not look like it.
          Who won?: He did. It surprised us both.
          Can anyone confirm that?: Each of us can confirm the other, which I understand to be the usual arrangement.
      weather: {state: known, says: "It was clear at dusk and clear at dawn."}
      plates:
        state: known
        says: "Leave the eyepiece for one minute and every star becomes a streak. A plate is a perfect witness."
        origin: done
        details:
          How long does a plate take?: Two hours, for faint stars. One does not sneeze.
          Who keeps the plates?: They go to the vault. Miss Quill and I have the combination.
      lamps: {state: known, says: "There are lamps all over the hill. I do not keep an inventory."}
      comet:
        state: concealed
        says: "Miss Quill noticed it first. I merely understood what she had noticed."
        origin: done
        details:
          Why did you claim it?: Nineteen years, Inspector, and then it fell to a girl with a magnifying glass. I wrote one word for another in a telegram.
          Did the professor know?: He had sent for her notebooks. He could read as well as anyone.
          Why did you lie?: After a certain number of dinners in one's honour, it becomes difficult to raise the subject.
      will:
        state: known
        says: "I believe that it all goes to the observatory. I gain nothing."
        origin: heard
        details:
          How do you know about the will?: He read it aloud to us one Christmas, in place of a speech.
          Does Felix get anything?: The good opinion of his uncle, I believe, should he ever earn it.
      temper:
        state: known
        says: "He was a great man, and quite incapable of overlooking anything."
        origin: seen
        details:
          Did you like him?: I wanted him to think well of me. After so long, I cannot tell you whether that is the same thing.
          Did he have enemies?: Everyone whose arithmetic he had ever checked.
      killing:
        state: concealed
        refusal: "I do not speculate. I leave that to the newspapers."
        refusal_details:
          Could it have been a stranger?: There is one road and a great deal of heather. I leave the probabilities to you.
          Who gains by his death?: The observatory gets his money and loses him. I should not call that a gain.
    lies:
      at-the-eyepiece:
        target: exposure
        claim: "I was at the eyepiece from 22:30 to 00:30 without a break. The photograph proves it."
        break_by: [[plate, quill/pact], [plate, barrow/pact]]
        fallback: sat-it-out
        mentions: [plates]
        values: {who: reeve, where: dome, when: "22:30"}
        origin: done
        details:
          What were you photographing?: A field in Perseus. Some nine thousand stars, none of them of any interest to the police.
          Can anyone confirm that?: No person. I work alone, and glass has the better memory.
          Did you see or hear anything?: One star, on a cross-wire, and the ticking of the drive.
          Was the sky clear the whole time?: Perfectly. You have only to look at the plate.
        reactions:
          plate: Handsome, is it not? Hold it by the edges.
          shard: Glass, Inspector. An observatory is largely made of it.
      sat-it-out:
        target: exposure
        claim: "The plate is an old one, redated out of vanity. I sat out the fog in the dome, and never went near the library."
        break_by: [[shard, lamp]]
        mentions: [weather]
        values: {who: reeve, where: dome, when: "23:00"}
        origin: done
        details:
          Why did you lie?: I have not lost a night in six years, and I was foolishly proud of the record.
          What did you do during the fog?: I sat on the observing steps and ate a biscuit.
          Can anyone confirm that?: No. Had I known that I should need a witness, I should have had one in.
          Which night is the plate from?: Tuesday. The stars were very much the same.
        reactions:
          plate: Yes, yes. You need not wave it at me.
      my-comet:
        target: comet
        claim: "I found the comet myself, in August, after years of searching."
        break_by: [letter, quill/comet]
        origin: done
        details:
          How did you find it?: As a smudge on a plate, where no smudge had any business to be. One develops an eye.
          Did anyone help you?: Miss Quill did some of the arithmetic afterwards, very nicely.
          Can anyone confirm that?: The Society has seen fit to. It is having it engraved.
    reactions:
      lamp: That has my name on it. I can hardly dispute the spelling.
      shard: Ruby glass. Yes.
      letter: He always did write a beautiful hand.
      weight: Would you put that down, please? Not on the table.
      card: I know what it says. I have walked past it for nineteen years.
      jotter: I never could read her shorthand.
      telegram: He pays by the word, and spends three of them on stop.
    lines:
      greeting: ["Ask, by all means. I shall try to keep it simple.", "Some difficulty, Inspector?"]
      unknown: ["I have no data on the point.", "That lies outside my field."]
      unclear: ["Do try to frame the question precisely."]
      unmoved: ["And what do you suppose follows from that?"]
      insists: ["I shall say it once more, slowly."]
      shaken: ["He polishes his spectacles. By itself it proves nothing, and he is waiting to see what you will put beside it."]
      cornered: ["He checks your reasoning for an error, and you watch him fail to find one."]
      retreats: [He smiles like a man giving up a pawn.]
      admits: [The lecturer's manner leaves him all at once.]
      again: ["Repetition is the soul of teaching.", "For those at the back, then."]
      no_more: ["That exhausts the subject.", "You have the whole of my answer."]
      stands_by: ["Doubt is a healthy instinct. It is not an argument.", "I see no reason to revise it."]
      accused: ["That is a hypothesis, Inspector. Now demonstrate it.", "You will be asked to show your working, you know."]
      courtesy: ["That is good of you.", "I am obliged to you."]
      small_talk: ["A pleasant question, for some other morning.", "We are drifting off the star, I think."]

  quill:
    name: Miss Quill
    aliases: [Quill, Ida, computer]
    intro: Ida Quill measures the plates and does the arithmetic, for thirty shillings a week.
    persona: Dry, precise and guarded. Corrects other people's figures without meaning to.
    asides:
      Who are you?: Ida Quill. I am the computer. It is a post, and not a description, whatever they tell you.
      How long have you worked here?: Eight years and two months.
      What is your job?: The gentlemen photograph the stars, and I tell them where the stars were. About four hundred a day.
      Do you have a family?: My father was a railway clerk, and taught me on timetables. He is dead. I lodge over the saddler's.
      How are you feeling?: I have added the same column three times this morning, and had three answers. That has never happened.
      Are you short of money?: Thirty shillings, less eighteen for board and five to an aunt. You may do the subtraction.
      What happened last night?: Somebody killed the only man here who checked my figures. I took it as a compliment, you know.
      Who do you suspect?: I have too few observations. You would only take it for a result.
      What do you think of Dr Reeve?: He lectures beautifully. I should prefer to leave it there.
      What do you think of Barrow?: Mr Barrow made me a footstool, because the floor is cold. He said that it was an offcut. It has dovetails.
      What do you think of Mrs Dunnock?: She is exact about everything that she understands. I respect that.
      What do you think of Felix?: He once asked me what a logarithm was for, and listened to nearly all of the answer.
      Did you want to be an astronomer?: I passed the examinations at Cambridge. They do not give women the degree, so I have a very nice letter.
      What will you do now?: Finish Thursday's plates. After that I have not calculated.
    beliefs:
      last-seen:
        state: known
        says: "At six. He asked for my August notebooks, and did not say why."
        origin: seen
        details:
          What was in the notebooks?: My measurements, each with its date. I date everything.
          Did he give them back?: No. He began reading before I had shut the door.
          How did he seem?: Quiet. He said thank you, which alarmed me.
      clock:
        state: known
        says: "That clock keeps star time. This week it is three hours ahead of your watch."
        origin: seen
        details:
          What is star time?: Time by the stars instead of the sun. It gains four minutes a day, less four seconds.
          Who knows about the clock?: All of us who work here. It would not occur to anyone to mention it.
      body: {state: known, says: "I was told at breakfast time. Dr Reeve and the nephew found him."}
      exposure:
        state: known
        says: "Dr Reeve had the great dome booked. He always works alone."
        origin: seen
        details:
          Did you see him there?: No. I saw his name in the book.
          Could he have left the dome?: It has a door. But a plate would show it, if he left during one.
      pact:
        state: concealed
        says: "We were both at the telescope in the north hut from 22:30 to 01:00. We lost 23:00 to 23:40 to thick fog."
        origin: done
        values: {where: hut, when: "22:30"}
        details:
          Why did you lie?: Women may not touch the telescopes. I should have been dismissed, and so would Mr Barrow, who has children.
          What were you doing there?: Timing a variable star. It is my forty-third night. Nobody else thinks it worth watching.
          Did the fog cover the great dome too?: The whole hill. No one could have photographed so much as the moon.
          Did either of you leave?: Not for a minute. We sat in the dark and he told me about gear ratios.
      housekeeper: {state: known, says: "She came on Monday. I doubt that anyone has explained the house to her."}
      weather: {state: known, says: "It was clear at dusk. On this hill that promises nothing."}
      plates:
        state: known
        says: "Ten minutes of cloud will spoil a plate. As for the date, it is whatever one writes on the edge."
        origin: done
        details:
          Could a plate be faked?: The stars cannot be. The ink can.
          Have you measured last night's plate?: It has not been given to me. They usually are, by now.
      lamps:
        state: known
        says: "There is exactly one red lamp, and it is Dr Reeve's."
        origin: seen
        details:
          Why is it red?: Red light does not spoil the eye for the dark.
          Does he ever lend it?: I have never known him to.
      comet:
        state: concealed
        refusal: "It has Dr Reeve's name on it. I need my post, and would rather not discuss it."
        break_by: [letter, reeve/comet]
        says: "I found it, on a plate that I was measuring in August. I showed Dr Reeve, and he sent the telegram."
        origin: done
        details:
          Why did you keep quiet?: It would have been my word against a doctor's, and I have an aunt to keep.
          Can you prove it?: It is in my August notebooks, with the date and the hour.
          Did you tell the professor?: No. I think that he must have worked it out. He generally did.
        refusal_details:
          Are you afraid of someone?: I am afraid of being thirty-four with no reference.
          Did you work on the comet?: I computed the orbit. That much is in the footnote.
      will:
        state: known
        says: "I witnessed the will. Everything goes to the observatory."
        origin: seen
        details:
          When was the will made?: Three years ago, in May. He has not altered it.
          Does Felix know?: He was sent a copy. The professor thought it kinder than hope.
      temper:
        state: known
        says: "He forbade women to touch the telescopes. He was unjust, but he was never dishonest."
        origin: seen
        details:
          Did you resent him?: Every day. It is possible to resent a man and set your watch by him.
          What if someone broke his rule?: They went, the same day. He did it to a man who had been here twenty years.
      killing:
        state: known
        says: "I did not kill him, and I do not publish guesses."
        details:
          Did you have a reason to kill him?: Several small ones. They do not sum to it.
          Could it have been a stranger?: It is four miles, uphill, to a house with nothing to steal.
    lies:
      walked-home:
        target: pact
        claim: "Mr Barrow walked me down to my lodgings at 22:00, and I stayed there."
        break_by: [jotter, barrow/pact]
        values: {who: quill, where: the village, when: "22:00"}
        origin: done
        details:
          Can anyone confirm that?: Mr Barrow, as far as the door. My landlady is deaf, and goes to bed at nine.
          What did you do at home?: I read for twenty minutes and put out the lamp.
          Did you see anyone on the way?: Nobody. One does not, on that road.
          Why did he walk you home?: There is no lamp on the hill, and it is on his way.
        reactions:
          flask: That is Mr Barrow's. You had better ask him where he leaves it.
    reactions:
      letter: He wrote that? He put my name? Excuse me. I should like to read it once more.
      jotter: I ought not to date everything.
      plate: It is a very good plate. Remarkably good.
      weight: In the vault? I have the combination. You will have thought of that, so I may as well say it.
      lamp: That is never kept in the vault.
      shard: That is from a lamp. The curve is about two inches in radius.
      card: That is my lettering. I suggested putting it on the outside.
    lines:
      greeting: ["Yes, Inspector?", "I can give you a few minutes."]
      unknown: ["I do not know.", "I should only be estimating."]
      unclear: ["That could mean several things. Which?"]
      unmoved: ["I can draw no conclusion from that."]
      insists: ["My answer is the same."]
      cornered: [She squares a pile of papers that was already square.]
      admits: ["She caps her pen. There is a plate vault, she adds, and she will open it for you if you like."]
      again: ["It will come out the same.", "To repeat."]
      no_more: ["That is all that I have.", "Anything further would be padding."]
      stands_by: ["I have given you my answer.", "You are welcome to check it."]
      accused: ["That is a conclusion. I should like to see the figures.", "Then you will be able to prove it."]
      courtesy: ["Thank you. I am not used to it.", "That is considerate."]
      small_talk: ["I have no small talk. I was never issued with any.", "Is that material?"]

  barrow:
    name: Tom Barrow
    aliases: [Barrow, Tom, mechanic]
    intro: Tom Barrow, the mechanic, keeps nine tons of telescope turning with the sky.
    persona: Slow, warm West Country speech. Happier with machines than with questions.
    asides:
      Who are you?: Tom Barrow. I'm the one with the oil can.
      How long have you worked here?: Twelve years come Lady Day. I was on traction engines before, and lorries in the war.
      What is your job?: The sky goes round, see, and the telescope's got to go round with it. I see that she does.
      Do you have a family?: Two little maids, seven and nine. Their mother went with the pneumonia, so my sister has them nights.
      How are you feeling?: Sick as a cat, to be honest. I've oiled the same hinge three times.
      Are you short of money?: We manage. But the cottage goes with the job, and that's a thing you think about.
      What happened last night?: Somebody's done for the old man, in among his own books. I can't make it fit anywhere.
      Who do you suspect?: I don't like to. You put a name to a thing like that and it never comes off.
      What do you think of Dr Reeve?: Always very civil. Calls me Barrow like it was a thing you push.
      What do you think of Miss Quill?: Cleverest body on this hill, and they've got her sat by the draught. That's all I think. That's plenty.
      What do you think of Mrs Dunnock?: She's had my boots off me at the door every day this week. I like her, mind.
      What do you think of Felix?: He put a frog down the big telescope when he was ten. Cried till we got it out safe.
      Do you like the stars?: I never used to look up. Then somebody told me how far off they were, and I had to sit down.
    beliefs:
      last-seen:
        state: known
        says: "Teatime, that'd be. He told me my boots squeaked."
        origin: seen
        details:
          Where did you see him?: In the passage, outside the library.
          Did you quarrel?: No, no. They do squeak.
      clock:
        state: known
        says: "She's not wrong, she's on star time. Take off three hours and you have it."
        origin: done
        details:
          Has anyone moved the hands?: Not a hair. I wind her, and I checked her this morning.
          Did anyone tell Mrs Dunnock?: Well, now. I never did. I don't suppose anybody thought.
      body: {state: known, says: "I never saw him. They'd put a sheet over by the time I was fetched."}
      exposure:
        state: known
        says: "I opened the dome for Dr Reeve before I knocked off. He had it to himself."
        origin: seen
        details:
          When did you open the dome?: Just short of ten. He was fiddling with the balance.
          Did you see him after that?: Not till this morning.
      pact:
        state: concealed
        says: "I let her into the north hut at 22:30, and we were there till 01:00. Fog was like wool from 23:00 to 23:40."
        origin: done
        values: {where: hut, when: "22:30"}
        details:
          Why did you lie?: It's the sack for both of us, and I lose the cottage. And I'd promised her.
          What were you doing there?: She looks, and I hold the watch and work the roof. That's all it is, whatever folk would say.
          Did either of you leave?: Not once. You'd have walked off the hill in that.
          Could anyone have used the big telescope in that fog?: Never. I couldn't see the dome, and it's forty foot high.
      housekeeper: {state: known, says: "She's only been here since Monday. Makes a good dumpling."}
      weather: {state: known, says: "This hill makes its own weather. It can come and go inside the hour."}
      plates:
        state: known
        says: "You sit with your eye to it the whole while. And you need stars, of course."
        origin: seen
        details:
          What happens if it clouds over?: You shut up and start again. There's no saving it.
          Could the telescope run by itself?: She'll run, but she wanders. Five minutes, and your stars are tadpoles.
      lamps:
        state: known
        says: "I made the red one for Dr Reeve. It was whole when I filled it last evening."
        origin: done
        details:
          When did you fill it?: About six, same as always.
          Where is the lamp now?: It should be on its hook in the dome, and it's not.
          Is there any other red glass here?: Not a scrap. I had to send to Bristol for that.
      comet:
        state: known
        says: "All I know is, Miss Quill didn't clap when it was announced."
        origin: seen
        details:
          Why did she not clap?: You'd have to ask her. She went and sharpened all her pencils.
          When was it announced?: End of August. We had sherry, in the cups.
      temper:
        state: known
        says: "Hard, he was. He'd sack you for a broken rule, and be sorry, and not take it back."
        origin: seen
        details:
          Did he ever threaten to sack you?: Most Fridays.
          Was he ever kind?: He paid for my wife's doctor. Docked me for the morning I took off to bury her, mind.
      killing:
        state: known
        says: "I couldn't say who. But there's a brass weight gone off the big telescope."
        origin: seen
        details:
          When did you last see the weight?: Last evening, when I opened up. It was on its rod then.
          How heavy is it?: Seven pound. Sits in the hand like a flat iron.
          Who could have taken it?: Anybody that was in the dome. Me included, I know that.
    lies:
      saw-her-home:
        target: pact
        claim: "I walked Miss Quill down to the village at 22:00, and went home to bed."
        break_by: [flask, quill/pact]
        values: {who: barrow, where: the village, when: "22:00"}
        origin: done
        details:
          Can anyone confirm that?: Miss Quill can, for the walk. There was nobody home to see me in.
          Did you see anyone on the way?: Only a fox.
          What did you talk about?: Not a lot. She's not one to chatter, and no more am I.
          When did you get home?: Half past ten, near enough, and straight up the stairs.
        reactions:
          jotter: That's not mine. I can't even read it.
    reactions:
      flask: Two cups. I should have thought of that.
      shard: That's off my lamp. I ground that edge myself.
      lamp: Oh, that's a shame. That's had a proper knock.
      weight: That's her. Oh, Lord. I polished that on Wednesday.
      letter: Well, good for the old man. Good for him. Has she seen it?
      plate: That's a lovely plate. You'd want a lovely night for that.
    lines:
      greeting: ["Mind the oil.", "Morning to you."]
      unknown: ["That I couldn't tell you.", "You've got me there."]
      unclear: ["How d'you mean, exactly?"]
      unmoved: ["Can't make much of that."]
      insists: ["Like I said."]
      cornered: [His ears turn the colour of brick.]
      admits: ["He wrings out his cap. It was all his doing, he wants you to know, and none of hers."]
      again: ["I'll go over it again.", "Same as I told you."]
      no_more: ["That's the lot, really.", "I've run dry there."]
      stands_by: ["Well, that's what I'm telling you.", "I can't make it come out different."]
      accused: ["That's a hard thing to say. You'd want to be sure of it.", "You'll have to prove that, Inspector."]
      courtesy: ["That's all right.", "Kind of you, I'm sure."]
      small_talk: ["I'm not much for talk this morning.", "You'd want somebody cleverer for that."]

  dunnock:
    name: Mrs Dunnock
    aliases: [Dunnock, housekeeper]
    intro: Mrs Dunnock, the new housekeeper, has already given notice.
    persona: Voluble, respectable and sure of herself. Disapproves of staying up late.
    asides:
      Who are you?: Mrs Adelaide Dunnock, and I have been in some very good houses, where this sort of thing did not happen.
      How long have you worked here?: Since Monday, and it feels like the Flood. I was eleven years with a bishop.
      What is your job?: Cook and housekeeper, to people who want their breakfast at teatime and their dinner in the dark.
      Do you have a family?: Mr Dunnock was taken in 1919, and I have a son in Canada who writes at Christmas, about wheat.
      How are you feeling?: All of a tremble, not that anyone has asked. I've made three dozen scones and I don't know who for.
      Are you short of money?: I have my burial club and a bit in the Post Office. But who's to pay me for this week, I should like to know?
      What happened last night?: Murder, that's what, and on a carpet I had only just done. It comes of not going to bed.
      Who do you suspect?: I haven't been here long enough to think the worst of anyone in particular.
      How do you get on with Dr Reeve?: Lovely manners, and never looks at you. He leaves his crusts.
      What do you think of Miss Quill?: Too thin. All those figures, and none of her own.
      What do you think of Barrow?: A decent man, under the grease. He mended my mangle without being asked twice.
      What do you think of Felix?: He wants a wife or a good smack. He thanked me for his egg, though, and he was crying.
      Why have you given notice?: I gave it on Wednesday, when he threw an atlas. I don't want it thought that I'm leaving over a trifle like this.
    beliefs:
      last-seen:
        state: known
        says: "I took in his cocoa at 22:45 by the kitchen wireless. He was writing a letter, and very black he looked."
        origin: seen
        values: {where: library, when: "22:45"}
        details:
          Who was the letter to?: It began with Sirs. I don't read other people's letters, and his arm was over the rest.
          Did he say anything?: He said to wait for the tray. Not please.
          Was anyone with him?: Not a soul.
          How can you be sure of the time?: The man on the wireless had just said so, and he wears a dinner jacket.
      crash:
        state: believes
        says: "A crash from the library woke me at 02:15. I had the hall clock right in front of me."
        origin: seen
        values: {what: a crash, where: library, when: "02:15"}
        corrected_by: [card, quill/clock, barrow/clock, reeve/clock]
        corrected_says: "Then the crash was at 23:15. I thought I felt very little rested."
        details:
          What did it sound like?: Something heavy going over, and a tinkle after.
          Why did you not go in?: I thought it was the encyclopaedia again.
          Did you hear voices?: I'd been dreaming of the bishop, so I couldn't swear whose they were.
          Are you sure of the time?: A quarter past two, as plain as your face. I looked at it particularly.
        corrected_details:
          Why were you wrong?: I was not wrong. I said what the clock said, and the clock should be ashamed.
          What did it sound like?: Something heavy going over, and a tinkle after.
          Who did you tell about the time?: Only Dr Reeve, before you. He said I had been most observant.
      clock:
        state: believes
        says: "It's a beautiful clock. In a place like this, it's bound to tell the right time."
        corrected_by: [card, quill/clock, barrow/clock, reeve/clock]
        origin: seen
        details:
          Did you check it against another clock?: With a house full of professors? I shouldn't presume.
          Has anyone explained it to you?: What is there to explain? It has two hands.
      body:
        state: known
        says: "The young gentleman came hammering on my door, as white as lard."
        origin: seen
        details:
          What did you do?: I put on my wrapper and the kettle.
          Did you see the body?: Only the feet. He had a hole in his sock, and it's been on my mind.
      exposure:
        state: known
        says: "He went up to his dome after dinner, with his little red lamp."
        origin: seen
        details:
          Did you see him come down again?: I did not. But he needn't pass me, there being a path through the garden.
          Was the lamp broken?: Not then. It was shining away like a chemist's window.
      pact:
        state: known
        says: "I saw them put their coats on at ten. And he took a flask, which I thought odd."
        origin: seen
        details:
          Did you see them go down the hill?: I saw them go out of the door. After that it's no business of mine.
          Why was the flask odd?: Who takes tea to go home to bed?
      arrival: {state: known, says: "I never let him in. His bag wasn't in the hall when I went up to bed."}
      housekeeper:
        state: known
        says: "I sat down in the hall to wait for the tray, and dropped off. When I woke I went straight up to bed."
        values: {who: dunnock, where: hall}
        origin: done
        details:
          Can anyone confirm that?: I should hope not. I'm not in the habit of being watched asleep.
          How long were you asleep?: It felt like no time, but then it never does.
          Did anyone pass you?: Not to wake me, and I'm a very light sleeper, whatever Mr Dunnock used to say.
      weather: {state: known, says: "I keep the curtains drawn. I don't hold with the sky."}
      lamps:
        state: known
        says: "There was no broken glass on that carpet when I took the cocoa in."
        origin: seen
        details:
          Are you sure about the carpet?: I had been over it on my knees that afternoon, and I looked again, to admire it.
          Had the cocoa been spilt?: Not by me. I set it down full.
      comet:
        state: known
        says: "It came up at dinner, and the professor put down his fork."
        origin: seen
        details:
          Who brought it up?: Dr Reeve. He was wondering what to wear for the medal.
          What did the professor say?: Nothing at all. And it was a nice bit of mutton, wasted.
      will:
        state: known
        says: "There was a telegram about money. He laughed, and it wasn't a nice laugh. And you had better have this paper."
        origin: seen
        details:
          When did the telegram come?: With the tea things.
          Where did you find this paper?: It fell out of the young gentleman's overcoat when I brushed it. I never read it, and it's shocking.
      temper: {state: known, says: "He threw books. That's why I didn't go in when I heard the noise."}
      killing:
        state: known
        says: "I saw nobody. There's a garden door to that library, and it's never locked."
        origin: seen
        details:
          Who knows about the garden door?: All of them. They tramp in and out of it like cattle.
          Did you have a reason to kill him?: I'd given notice. There was no need to go further.
    reactions:
      card: Inside the case! What use is it inside the case?
      shard: On my carpet! Somebody might have had that in their foot.
      letter: That's the one he was writing. And that's my cocoa.
      weight: Take it out of my kitchen. Is that hair?
      flask: There! Didn't I say it was odd?
      telegram: That's the one. I had to give the boy a penny out of my own purse.
      lamp: That's the little red one. It wasn't like that after dinner.
    lines:
      greeting: ["Wipe your feet, please.", "I suppose you'll be wanting tea."]
      unknown: ["I'm sure I couldn't say.", "It's not my place to know."]
      unclear: ["You'll have to speak plainer than that."]
      unmoved: ["Well, don't put it on my clean table."]
      concedes: ["Well! Somebody might have told me."]
      corrected: [Her mouth opens and shuts.]
      again: ["I don't mind saying it twice.", "As I said, if you'd been attending."]
      no_more: ["And that's all I have to say about that.", "I'm not one to embroider."]
      stands_by: ["I'm not accustomed to being doubted.", "I said it, and I'll say it to a judge."]
      accused: ["Well! I hope you can prove that, Inspector.", "I have never been so spoken to. On what grounds?"]
      courtesy: ["Well, that's nicely said.", "Somebody was properly brought up."]
      small_talk: ["I haven't time to stand gossiping.", "That's as may be. I've a range to see to."]

  felix:
    name: Felix Thorne
    aliases: [Felix, nephew]
    intro: Felix Thorne, the professor's nephew, is still in last night's evening clothes.
    persona: Flippant, rattled and rather sweet. Makes jokes and regrets them.
    asides:
      Who are you?: Felix Thorne. The nephew. There's generally one, isn't there, in these cases? Oh, Lord.
      What is your job?: I've been in tea, and I've been in motor cars. At present I'm more or less in the hall.
      How long have you known this place?: All my life. I was sent here for the holidays, and told not to breathe on things.
      Do you have a family?: He was it. My people died when I was nine, and he came to fetch me in the wrong hat.
      How are you feeling?: I keep thinking of funny things to say, and then wanting to be sick.
      Are you short of money?: One doesn't talk about money before lunch. It's about the only thing I learned at school.
      What happened last night?: I sat across the passage playing a board game, and he was lying there. That's the bit I can't get round.
      Who do you suspect?: Well, me, obviously, if I were reading it. I'm no good at these. I always think it's the vicar.
      What do you think of Dr Reeve?: Frightfully clever. Talking to him is like being gently marked out of ten.
      What do you think of Miss Quill?: I proposed to her once, at a garden party. She said that she thought I'd dropped a decimal.
      What do you think of Barrow?: He taught me to ride a bicycle. I wish he'd gone on and taught me the rest.
      What do you think of Mrs Dunnock?: We only met this morning, and she's already looked behind my ears.
      Why are you in evening clothes?: I left a dinner in rather a hurry, and I seem to have packed a tennis shirt and one shoe.
    beliefs:
      last-seen:
        state: known
        says: "Last Christmas. I meant to face him at breakfast."
        origin: seen
        details:
          Why did you not see him when you arrived?: Reeve said that he was working and wasn't to be disturbed. I could have kissed him.
          How did you part at Christmas?: He gave me a book on thrift. I'm afraid I sold it.
      crash:
        state: known
        says: "I didn't hear a thing all night, and we were only across the passage."
        origin: heard
        details:
          Would you have heard a crash?: Rather. We had the door open, and I could hear Reeve swallowing.
          Not even at a quarter past two?: Not a mouse. I was awake, too. It was my move for most of it.
      body:
        state: known
        says: "Reeve suggested that we look in, at 03:00. I touched his hand, and it was quite cold."
        values: {where: library, when: "03:00"}
        origin: seen
        details:
          How cold was he?: Like a banister. I'd always supposed that it took hours.
          What did Reeve do?: Stayed by the door, and then went and telephoned. Jolly sensible, really.
          Did you see a letter?: No. There was a pen on the floor, and cocoa everywhere, but nothing on the blotter.
      exposure:
        state: known
        says: "He said he'd just come off the telescope. He made rather a point of it."
        origin: heard
        heard_from: reeve
        details:
          What exactly did he say?: That he'd been at it two solid hours. He told me twice, and I hadn't asked once.
          How did he look?: Chilly. But they all do, up here.
      arrival:
        state: known
        says: "I came by the last train, and the cab dropped me at 00:30."
        values: {who: felix, where: hall, when: "00:30"}
        origin: done
        details:
          Can anyone confirm that?: The cabman. He'll remember me, I'm afraid. I hadn't anything for a tip.
          Why did you come so late?: I missed two earlier trains, by sitting in the bar and watching them go.
          Did you see anyone on the road?: Not a soul, up or down.
      housekeeper: {state: known, says: "There was nobody in the hall chair when I came in."}
      chess:
        state: known
        says: "Reeve insisted. We played from 00:45 to 03:00, and he lost, which nobody does to me."
        values: {what: chess, when: "00:45"}
        origin: done
        details:
          Did either of you leave the room?: Not for a second. I wanted to, rather badly, but he kept setting them up again.
          How did he come to lose?: He kept looking at his watch. I took his queen with a pawn, and I'd thought it was mine.
      weather:
        state: known
        says: "Stars all the way up. But the hedges were dripping, and it hadn't rained."
        origin: seen
        details:
          Why were the hedges wet?: The cabman said there'd been something on the top earlier. I wasn't really attending.
          Was it clear when you arrived?: As gin.
      lamps: {state: known, says: "Neither of us had one when we went in. The electric light was on."}
      comet: {state: known, says: "I congratulated Reeve on it, and he knocked over his bishop."}
      will:
        state: concealed
        says: "I came to beg three hundred pounds. I'm not in the will, so he was only any use to me alive."
        origin: done
        details:
          Why did you lie?: Penniless nephew, dead uncle. I've read that one, and they hang him.
          What is the money for?: A horse called Certainty.
          Would he have paid?: He always said no, and then he always did. I never once thanked him properly.
      temper:
        state: known
        says: "He terrified me. I find I'm going to miss it."
        origin: seen
        details:
          Did you quarrel with him?: One didn't quarrel. One stood there, and it went on overhead.
          Were you fond of him?: He kept all my school reports. Even I couldn't read those twice.
      killing:
        state: known
        says: "Not I. I can't even manage wasps."
        details:
          Did you have a reason to kill him?: I suppose you'll find one. People are always finding things I've got wrong.
          Could it have been a burglar?: I'd love that. Could it?
    lies:
      family-feeling:
        target: will
        claim: "Money never entered my head. I came out of pure family feeling."
        break_by: [telegram, writ]
        fallback: a-flutter
        origin: done
        details:
          Why come in the middle of the night?: It came over me suddenly. During the fish.
          Did he know you were coming?: I may have dropped him a line. Just love and so on.
          Do you have any debts?: Only to my tailor, and he'd be hurt if I paid.
      a-flutter:
        target: will
        claim: "Well, I did mean to mention a little investment. But I don't owe anyone a penny that matters."
        break_by: [writ]
        origin: done
        details:
          What was the investment?: Oh, a sort of mine. In one of those countries.
          Why did you lie?: It seemed so vulgar, with him under a sheet.
          Why did you say you were desperate?: One has to put something. I'm desperate for a cup of tea, if it comes to that.
          Can anyone confirm that?: My banker could, but he's shy.
        reactions:
          telegram: I do think they might make those things more private.
    reactions:
      telegram: He's written No. Oh, I shall miss him.
      writ: Ah. I wondered where that had got to.
      receipt: He needn't have put that about the tip.
      weight: Is that what did it? I say, might I sit down?
      letter: That's Uncle all over. He'd stop the Last Judgement to correct a name.
      card: So it isn't broken? I've been early for things here all my life.
    lines:
      greeting: ["Is this where I say it's a fair cop? Sorry.", "Oh, hullo."]
      unknown: ["Not a clue, I'm afraid.", "Haven't the foggiest."]
      unclear: ["Sorry, could I have that in smaller words?"]
      unmoved: ["Is it a clue? It looks like one."]
      insists: ["No, really."]
      cornered: [He tries to light the wrong end of a cigarette.]
      admits: [The grin slides off.]
      again: ["Once more, with feeling.", "Same again, I'm afraid."]
      no_more: ["That's the bottom of the barrel.", "I can't tell you any more. I seldom can."]
      stands_by: ["I know, it's my face. But that's my answer.", "Well, I'm sticking to it."]
      accused: ["I say! Don't you have to have proof, or something?", "Oh, crumbs. Is that official?"]
      courtesy: ["That's awfully decent of you.", "Oh, don't. I shall blub."]
      small_talk: ["Any other day I'd talk about that for hours.", "Sorry, the old brain won't turn that way this morning."]
      retreats: ["He laughs, and listens to how it sounded."]
      shaken: ["He feels in all his pockets for nothing in particular."]

solution:
  culprit: reeve
  proof: [reeve/exposure, dunnock/crash]
  alternatives:
    - [reeve/exposure, clock]
    - [reeve/exposure, weight]
    - [shard, lamp, dunnock/crash]
    - [shard, lamp, letter, weight]
    - [reeve/exposure, letter]
    - [reeve/exposure, shard, lamp]
    - [shard, lamp, clock]
    - [shard, lamp, letter]
    - [shard, lamp, weight]
    - [weight, letter, quill/pact]
    - [weight, letter, barrow/pact]
    - [weight, plate, quill/pact]
    - [weight, plate, barrow/pact]
  story: >-
    Miss Quill found the comet, and Dr Reeve reported it as his own. Last night the professor read her notebooks, began
    a letter to the Society and sent for him. Reeve came down through the fog at 23:10, struck him at 23:15 with a
    counterweight, and broke his red lamp in doing it. He hid lamp, weight and letter in the vault, put last night's
    date on an old plate, and kept Felix at the chessboard until 03:00. Mrs Dunnock, reading star time off the hall
    clock, gave him a second alibi by accident. But the plate showed a perfect sky, and two people who should have
    been in bed had sat out the fog in the north hut. They lied to keep their posts, and Felix to hide his debts.
  questions:
    why:
      ask: Why was the professor killed?
      options:
        money: For the money in his will.
        rule: To hide the breaking of his rule about the telescopes.
        credit: To stop him exposing a stolen discovery.
        post: To succeed him as director.
      answer: credit
    how:
      ask: How was the alibi made?
      options:
        clock: The killer moved the hands of the hall clock.
        plate: A photograph from another night was given last night's date.
        friend: An accomplice stayed at the eyepiece.
        train: The killer came by an earlier train.
      answer: plate
  confession: >-
    "He sent for me when the fog came down," says Reeve. "I had been balancing the telescope, and I still had the
    weight in my hand. He did not even look up. He read me the letter as he wrote it." He takes off his spectacles.
    "I had a spare plate from Tuesday, and who was there to say what the sky had done? Everyone with eyes had gone
    home at ten. And then that woman misread the clock, and I had two alibis. I thought it almost excessive."
  epilogue: >-
    The Society debates for five months and then gives the medal to Miss Quill, by post. The new director asks to see
    the rule about women and telescopes, and Barrow regrets that he has used it to light the stove. Felix gets a job.
    Mrs Dunnock stays for nineteen years, and hangs a tea towel over the hall clock every night of them. The comet
    is due back in 2044, under its right name.
