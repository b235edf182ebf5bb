# Written and labelled by a model that had not seen the code. The questions were written before it read the case's details.
case: stables
conversations:
- with: major
  turns:
  - say: Good morning, Major.
    answers: []
  - say: Who discovered that the horse was lame?
    answers:
    - Dot had me out
  - say: What time was that?
    answers: []
    may:
    - <when>
    - Dot had me out
  - say: What do you think caused the injury?
    answers:
    - Shan't speculate
  - say: Was he sound when you did your rounds last night?
    answers:
    - Went round at
  - say: Can you recommend a good novel?
    answers: []
    off_topic: true
  - say: Where did you spend the rest of the night?
    answers:
    - In my study
  - say: Can anybody vouch for that?
    answers:
    - My word generally
  - say: Did you have money on the race?
    answers:
    - A gentleman doesn't
  - say: How do volcanoes form?
    answers: []
    off_topic: true
  - say: What's your opinion of your jockey?
    answers:
    - Lovely hands
  - say: Thank you, Major, that's all.
    answers: []
- with: dot
  turns:
  - say: where were you last night
    answers:
    - I was in the tack room
  - say: the whole time?
    answers:
    - I was in the tack room
    may:
    - Cleaning bridles
    - Might have, for
  - say: you're lying
    answers:
    - I was in the tack room
  - say: dog bark?
    answers:
    - Biscuit barks
  - say: why not
    answers:
    - Biscuit barks
    may:
    - She won't take food
  - say: square root of 81
    answers: []
    off_topic: true
  - say: what lamed him
    answers:
    - There was a nail
  - say: where was Finn
    answers: []
  - say: who bet against the horse
    answers: []
  - say: best pizza topping
    answers: []
    off_topic: true
  - say: how long have you worked here
    answers:
    - Left school on
    may:
    - <intro>
  - say: thanks
    answers: []
- with: finn
  turns:
  - say: alright finn
    answers: []
  - say: were was u last nite
    answers:
    - I spent the evening
  - say: anyone see u
    answers:
    - Myself and a stick
  - say: did u hear the dog at all
    answers:
    - The dog went for me
  - say: whats the wifi password
    answers: []
    off_topic: true
  - say: who'd make money if kettle dont run
    answers:
    - Somebody put a pile
  - say: how much
    answers: []
    may:
    - Somebody put a pile
    - <amount>
  - say: was dot with the horse or wat
    answers: []
  - say: nah i dont buy that
    answers: []
  - say: whats the major like to work for
    answers:
    - A decent old stick
  - say: cheers mate
    answers: []
- with: dot
  turns:
  - say: Hello Dot, sorry to bother you at a time like this.
    answers: []
  - say: Could you describe how you found Copper Kettle this morning?
    answers:
    - I took his feed
  - say: When exactly?
    answers:
    - I took his feed
    - <when>
  - say: What happened at evening stables?
    answers: []
  - say: Did the Major come back to the yard afterwards?
    answers: []
  - say: How do you know that?
    answers: []
    may:
    - <origin>
  - say: What's the tallest building in the world?
    answers: []
    off_topic: true
  - say: Tell me about the dog.
    answers:
    - Biscuit barks
    may:
    - Right outside his box
  - say: Did you fall asleep on watch?
    answers:
    - Might have, for
  - say: Do you trust Finn?
    answers:
    - Makes me laugh
  - say: Could you help me fix my printer?
    answers: []
    off_topic: true
  - say: I appreciate your help.
    answers: []
- with: finn
  turns:
  - say: Tell me a bit about yourself.
    answers:
    - Youngest of nine
    may:
    - <intro>
  - say: How did you hear the horse was hurt?
    answers: []
  - say: What was done to his leg?
    answers:
    - It's a tendon
  - say: Who checked on the horses last thing?
    answers: []
  - say: Where was Harkaway overnight?
    answers: []
  - say: Are you certain?
    answers: []
  - say: Who was the first man on the moon?
    answers: []
    off_topic: true
  - say: Have you been betting yourself?
    answers:
    - It's not allowed
  - say: You nobbled that horse, didn't you?
    answers:
    - I spent the evening
  - say: How do you get on with the head groom?
    answers:
    - If I come back
  - say: How do I grow tomatoes?
    answers: []
    off_topic: true
  - say: Goodbye.
    answers: []
