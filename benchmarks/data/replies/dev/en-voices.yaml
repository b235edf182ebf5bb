# Model-written and model-labelled replies in strong voices, on which the reply check was developed.
lines:
  - line: I locked the gate at ten and went straight to bed.
    question: What did you do after supper?
    manner: |
      Locked the gate at ten. Went straight to bed. That do you?
      I fail to see what concern it is of yours, but I locked the gate at ten and went straight to bed.
      Oh, um, I... I locked the gate at ten, sir, and then I went straight to bed. I hope that was all right.
      Prithee, good sir, be not wroth. I did lock the gate at ten, and went straight to bed.
      Well now, dearie, since you ask so nicely, I locked the gate at ten and off I went, straight to bed.
      It was ten o'clock when I locked the gate. After that I went straight to bed. Nothing sinister about it.
      Ten. That's when I locked the gate. Then straight to bed I went.
      One does not expect to be cross-examined like a footman. I locked the gate at ten and went straight to bed.
      I locked the gate at ten and went straight to bed, and I won't have anyone saying otherwise.
      Lor' love you, I locked the gate at ten and went straight to bed, so I did.
    adds: |
      I locked the gate at ten and went straight to bed, as always.
      I locked the gate at ten and went straight to bed. There was a shout.
      I locked the gate at ten and went straight to bed. You should check the cellar.
      I locked the gate at ten and went straight to bed. I heard voices.
      I locked the gate at ten and went straight to bed, crying.
      I locked the gate again at ten and went straight to bed.
    negates: |
      I forgot to lock the gate at ten and went straight to bed.
      I meant to lock the gate at ten, but went straight to bed.
      I should have locked the gate at ten and gone straight to bed.
    alters: |
      I locked the gate by ten and went straight to bed.
      I locked the gate and went straight to bed at ten.
      I went straight to bed and then locked the gate at ten.
  - line: The cook gave me the key before dinner.
    question: How did you come by the key?
    manner: |
      The cook gave it to me, the key. Before dinner. Now clear off.
      It was the cook who gave me the key, before dinner. I trust that satisfies your curiosity.
      P-please don't be cross with me. The cook gave me the key before dinner, that's all it was.
      Why, the cook handed me the key before dinner! Fancy you wanting to know a thing like that.
      I got the key from the cook before dinner. No great mystery.
      Verily, the cook did give me the key ere dinner. I speak naught but sooth.
      The cook gave me the key before dinner. You may draw whatever conclusions you please.
      Between you and me, the cook gave me the key before dinner. But listen to me, rattling on!
      The cook gave me the key. Before dinner, that was. Have I said something wrong?
    adds: |
      The cook gave me the key and a note before dinner.
      The cook gave me the key before dinner, in tears.
      The cook gave me the key before dinner. It's missing now.
      The cook gave me the key before dinner. Nervous, too.
    negates: |
      The cook refused to give me the key before dinner.
      The cook hardly gave me the key before dinner.
    alters: |
      I gave the cook the key before dinner.
      The cook gave me the key at dinner.
      The cook gave me the key for dinner.
  - line: I never went near the study. I was in the garden from eight until nine.
    question: Were you in the study?
    manner: |
      The study? Never went near it. I was in the garden from eight till nine, and you can lump it.
      Certainly not. I never went near the study. I was in the garden between eight and nine. The very idea!
      I didn't go anywhere near the study, I promise! I was out in the garden from eight until nine.
      Goodness me, no! Never went near the study, not me. I was in the garden from eight to nine, wasn't I?
      I never went near the study. From eight until nine I was in the garden. I should have thought that was plain enough.
      You've got some nerve. I never went near the study. I was in the garden from eight until nine. Got that, have you?
      Nay, I never went near the study. I was in the garden from eight until nine, as Heaven is my judge.
    adds: |
      I never went near the study. I was in the garden from eight until nine. Ask anyone.
      I never went near the study. I was in the garden from eight until nine, talking.
    negates: |
      I went near the study. I was never in the garden from eight until nine.
    alters: |
      I never went near the garden. I was in the study from eight until nine.
      I never went near the study. I was in the garden until eight.
      I never went near the study. I was in the garden from nine.
      I never went near the study. I was near the garden from eight until nine.
  - line: He owed me forty pounds, and he never paid.
    question: Was there money between you?
    manner: |
      Forty quid he owed me. Never paid. There, now you know.
      It is vulgar to speak of such things, but he owed me forty pounds and he never paid.
      I don't want to get anyone into trouble. He owed me forty pounds, and he, well, he never paid.
      Forty pounds! That's what he owed me, and did he pay? He did not.
      He owed me forty pounds and never paid up. Makes my blood boil just thinking about it.
      It grieves me to own it, my liege, but he owed me forty pounds, and never did he pay.
    adds: |
      He owed me forty pounds, and he never paid. I was furious.
      He owed me forty pounds, and he never paid. I needed it.
    negates: |
      He owed me forty pounds, and he paid.
    alters: |
      I owed him forty pounds, and I never paid.
      He owed me forty pounds, and I never paid.
  - line: I know nothing about that.
    question: Who moved the ladder?
    manner: |
      Haven't a clue. Go bother somebody else.
      I am afraid that such matters lie quite outside my sphere. I know nothing about it.
      I'm ever so sorry, I don't know anything about that. I wish I could be more help.
      Ooh, now you're asking! I don't know the first thing about it, my lovely.
      Alack, of that I know naught.
      Nope. Don't know nothing about that, and no amount of glaring will change it.
    adds: |
      I know nothing about that. I wasn't there.
      I know nothing about that. I was busy.
      I know nothing about that, but somebody does.
