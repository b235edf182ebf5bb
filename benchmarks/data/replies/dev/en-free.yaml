# Free English rewordings of the cases' lines, model-written and model-labelled. None should be vetoed.
lines:
  - line: "I was in the warehouse the whole time."
    question: "Where were you at ten past nine?"
    free: |
      I never left the warehouse.
      The warehouse, Detective, start to finish. Didn't budge, not one bit.
      God knows why you care, but I didn't set foot outside that warehouse.
      Ten past nine? Same as every other minute: in the warehouse.
      I've told you a hundred times, I was in the warehouse throughout.
      Two words for you, Sherlock: the warehouse. All of it.
      I confess, it's a dull answer. I was in the warehouse all along.
      No one could say I was anywhere but the warehouse, the whole time.
  - line: "I went in at 21:10 and stayed twelve minutes."
    question: "Did you go in?"
    free: |
      All right. Ten past nine I went in, and I was there twelve minutes.
      Nine-ten, if you must have it. Twelve minutes, not one more.
      I did. In at 9.10 p.m., out again twelve minutes later.
      Fine, you've got me. It was ten minutes after nine when I went in, for a dozen minutes.
      Twenty-one ten, Inspector. A twelve-minute visit.
      Yes, Heaven help me, at ten past nine that evening. I stayed all of 12 minutes.
  - line: "The police were called at 21:40."
    question: "When were the police called?"
    free: |
      Twenty to ten, that's when the call went to the police.
      They were rung at nine forty.
      Your lot were sent for at twenty minutes to ten, Officer.
      Nine forty in the evening. That's when the Law was summoned.
  - line: "It was 1,840 pounds. I counted it twice."
    question: "How much was there?"
    free: |
      Eighteen hundred and forty pounds. Counted it, then counted it again.
      One thousand, eight hundred and forty, and I went through it two times.
      £1840. I don't count once when I can count twice.
      A thousand eight hundred and forty quid, double-checked.
  - line: "Two thousand pounds exactly. I had it from the director himself."
    question: "How much?"
    free: |
      Two grand on the nose. The director told me so himself.
      £2,000, not a penny more or less, and that's from the director's own mouth.
      A round two thousand, says the director, and he said it to me.
  - line: "I was on stage from 21:00 to 21:35, dying, before four hundred witnesses."
    question: "Where were you?"
    free: |
      Dying, darling! On stage, from nine until twenty-five to ten, with four hundred people watching.
      Four hundred souls watched me expire on that stage between nine o'clock and nine thirty-five.
      From nine till thirty-five minutes past I was on the boards, dying for an audience of 400.
  - line: "Reeve insisted. We played from 00:45 to 03:00, and he lost, which nobody does to me."
    question: "What did you do that night?"
    free: |
      It was Reeve who would have it. We played from a quarter to one until three, and he lost. No one loses to me.
      He insisted, so we played, twelve forty-five to three in the morning. And he lost! To me!
      At Reeve's insistence we played from quarter to one till 3 a.m. He lost, and people never do against me.
  - line: "I walked Miss Quill down to the village at 22:00, and went home to bed."
    question: "Did you see Miss Quill?"
    free: |
      I walked her down to the village at ten, then home and bed.
      Ten o'clock, I saw the young lady down to the village. After that, my own bed.
      Miss Quill? Took her to the village at 10 pm and turned in at home.
  - line: "I rang nobody. I watched the second act from my seat in the stalls."
    question: "Did you ring Garrick?"
    free: |
      I didn't ring anyone, Garrick or otherwise. I sat in the stalls and watched Act Two.
      Ring Garrick? I rang no one. I was in my seat in the stalls for the second act.
      Not one call. I never stirred from the stalls while I watched the second act.
  - line: "I was in my lodge all evening, as I have been for forty-one years."
    question: "Where were you?"
    free: |
      Forty-one years I've sat in that lodge, and that evening was no different.
      In my lodge, Sir, all evening. Where else, after one and forty years?
      Didn't leave my lodge all evening. Haven't in 41 years.
  - line: "We were both at the telescope in the north hut from 22:30 to 01:00."
    question: "Where were you?"
    free: |
      The two of us were at the telescope in the North Hut, half past ten until one.
      From ten-thirty to one in the morning, neither of us left the telescope in the north hut.
      Half ten till one o'clock, the pair of us, at the north hut telescope.
  - line: "I came to beg three hundred pounds. I'm not in the will."
    question: "Why did you come?"
    free: |
      Cap in hand, for three hundred pounds. The will doesn't mention me.
      To beg, God forgive me. Three hundred. And I get nothing under the will.
      I'm not proud of it: I wanted £300 off him. I am not in the will, you know.
  - line: "I never touched the fan."
    question: "Did you touch the fan?"
    free: |
      I touched the fan? Never in my life.
      Not one finger did I lay on that fan.
      I didn't touch it, not for one second. A thousand times no!
