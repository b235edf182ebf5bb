# Written and labelled by a model that had not seen the code. The questions were written before it read the case's details.
case: lighthouse
conversations:
- with: angus
  turns:
  - say: Good morning, Mr Rennie.
    answers: []
  - say: Could you tell me what time the light went out?
    answers:
    - The light was burning
  - say: And where were you at that moment?
    answers:
    - I was down in the store
  - say: Can anyone confirm that?
    answers: []
    may:
    - I was down in the store
    - <origin>
  - say: What had gone wrong with the burner?
    answers:
    - Nothing ailed
  - say: Could that have happened by accident?
    answers:
    - It takes four
  - say: Do you know a good recipe for lemon tart?
    answers: []
    off_topic: true
  - say: How long have you been keeper here?
    answers:
    - <intro>
    may:
    - Born at one light
  - say: What do you make of your lodger?
    answers:
    - He wipes a chair
  - say: Was your daughter in the house all night?
    answers: []
  - say: Who painted the Mona Lisa?
    answers: []
    off_topic: true
  - say: Thank you, you've been very helpful.
    answers: []
- with: morag
  turns:
  - say: your whereabouts last night
    answers:
    - I was in my room
  - say: all night?
    answers:
    - I was in my room
    may:
    - Darning.
    - I should hope not
  - say: I don't believe you
    answers:
    - I was in my room
    may:
    - I should hope not
  - say: where was your father
    answers: []
  - say: how do you know
    answers: []
    may:
    - <origin>
  - say: capital of Peru
    answers: []
    off_topic: true
  - say: Pell. where was he
    answers: []
  - say: weather?
    answers:
    - Clear, with no moon
  - say: ship's cargo
    answers: []
  - say: best phone to buy
    answers: []
    off_topic: true
  - say: do you like living here
    answers: []
    may:
    - Twenty-three years
    - Do you like your wallpaper
  - say: bye
    answers: []
- with: pell
  turns:
  - say: hiya
    answers: []
  - say: so wat brings u to the lighthouse
    answers:
    - <intro>
    may:
    - Oh, the white ones
    - I was on the north shore
  - say: were was u when it went dark
    answers:
    - I was on the north shore
    may:
    - I really cannot
  - say: birds at night?? come off it
    answers:
    - I was on the north shore
    may:
    - Several, most
    - Oh, the white ones
  - say: whats 12 times 14
    answers: []
    off_topic: true
  - say: wat was the marigold carryin
    answers:
    - I arranged the cover
  - say: was it insured
    answers:
    - I arranged the cover
    may:
    - Northern Mutual
  - say: how much for
    answers: []
    may:
    - I arranged the cover
    - Northern Mutual
  - say: did u see the old man anywhere
    answers: []
    may:
    - It is a solitary
  - say: u play minecraft
    answers: []
    off_topic: true
  - say: whats morag like
    answers:
    - A capable young
  - say: ok ta
    answers: []
- with: angus
  turns:
  - say: Tell me about the shipwreck.
    answers:
    - She struck at
  - say: When was that?
    answers:
    - She struck at
    - <when>
  - say: Was anyone hurt?
    answers:
    - The cook broke
  - say: What sort of night was it?
    answers: []
  - say: Did you leave the lamp at any point?
    answers:
    - I was down in the store
    may:
    - An hour, near
  - say: You're hiding something, Rennie.
    answers:
    - I was down in the store
  - say: How do I renew my passport?
    answers: []
    off_topic: true
  - say: Where was the shipping agent during all this?
    answers: []
  - say: Any idea what was in her hold?
    answers: []
  - say: Why do cats purr?
    answers: []
    off_topic: true
  - say: Do you get on with Morag?
    answers:
    - My daughter has
  - say: That will be all for now.
    answers: []
- with: pell
  turns:
  - say: Mr Pell, I hope I'm not disturbing you.
    answers: []
  - say: When did you first notice the lighthouse was dark?
    answers:
    - I really cannot
  - say: Are you quite sure of that?
    answers:
    - I really cannot
  - say: Did you see the ship strike the rocks?
    answers:
    - It is too distressing
  - say: Do you know anything about how the lamp was put out?
    answers:
    - I really cannot
    may:
    - I was on the north shore
  - say: Which language is easiest to learn, do you think?
    answers: []
    off_topic: true
  - say: Where was Miss Rennie at the time?
    answers: []
  - say: What's your opinion of the keeper?
    answers:
    - A monument
  - say: Was it foggy out there?
    answers:
    - Black as a hat
  - say: How far away is Jupiter?
    answers: []
    off_topic: true
  - say: Did you put out the light yourself?
    answers:
    - I was on the north shore
    may:
    - I really cannot
  - say: Thanks for your time.
    answers: []
