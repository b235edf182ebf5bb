# Written and labelled by a model that had not seen the code. The questions were written before it read the case's details.
case: hospice
conversations:
- with: celia
  turns:
  - say: Hello Ms Marsh, I'm very sorry for your loss.
    answers: []
    may:
    - <intro>
  - say: Could you tell me how your uncle passed away?
    answers:
    - He died at
    may:
    - Since the winter
  - say: Where were you during the night?
    answers:
    - I slept on the lounge
  - say: Is there anyone who can vouch for that?
    answers:
    - No. Mine was
  - say: Did you know what was in the new will?
    answers:
    - That is a family
  - say: Are you sure you didn't?
    answers:
    - That is a family
  - say: Do you know how volcanoes form?
    answers: []
    off_topic: true
  - say: Were you close to Arthur?
    answers:
    - Delightful, to
    - I taught geography
    may:
    - <intro>
  - say: Did you hear his bell ring at all?
    answers:
    - Nothing. I had taken
    may:
    - I slept on the lounge
  - say: What do you make of the chaplain?
    answers:
    - He means well
  - say: Which is the best laptop for a student?
    answers: []
    off_topic: true
  - say: Thank you for your time.
    answers: []
- with: grace
  turns:
  - say: Name and job?
    answers:
    - <intro>
    may:
    - I started as
  - say: Time of death?
    answers:
    - He slipped away
    may:
    - <when>
  - say: Who witnessed the will?
    answers: []
  - say: Where was it kept?
    answers:
    - At midnight, under
    - I opened his locker
  - say: When did you notice it gone?
    answers:
    - I opened his locker
    may:
    - At midnight, under
  - say: Tallest mountain in Africa?
    answers: []
    off_topic: true
  - say: Did he ring for you?
    answers: []
    may:
    - I was at my desk
  - say: When?
    answers: []
  - say: Your movements overnight?
    answers:
    - I was at my desk
    may:
    - The drug charts
  - say: I don't believe you.
    answers:
    - I was at my desk
  - say: Rules of cricket?
    answers: []
    off_topic: true
  - say: Where was the niece?
    answers: []
    may:
    - Not a soul
- with: owen
  turns:
  - say: hiya owen
    answers: []
    may:
    - <intro>
  - say: were was u last nite
    answers:
    - I was in the chapel
  - say: all night??
    answers:
    - I was in the chapel
    may:
    - All eight
    - Nobody you could
  - say: did u see arthur sign the will
    answers:
    - I witnessed it
  - say: who gets the money
    answers:
    - The house was to go
    may:
    - Lennie Cole
  - say: how do u know that
    answers:
    - <origin>
    may:
    - I witnessed it
  - say: did u see the nurse about
    answers: []
  - say: why did u become a chaplain
    answers:
    - They were good to
    may:
    - Thirty years
  - say: u like celia?
    answers:
    - Dutiful.
  - say: how do i fix a flat tyre
    answers: []
    off_topic: true
  - say: cheers bye
    answers: []
- with: grace
  turns:
  - say: Morning, nurse. Long night?
    answers: []
    may:
    - <intro>
    - People tell you
  - say: Was anybody with Mr Lisle at the end?
    answers: []
    may:
    - He slipped away
  - say: Did he tell you who he was leaving things to?
    answers: []
  - say: Was Owen around during the night?
    answers: []
    may:
    - Not a soul
  - say: How do you know?
    answers: []
    may:
    - <origin>
  - say: Who painted the Mona Lisa?
    answers: []
    off_topic: true
  - say: Did you leave your station at any point?
    answers:
    - I was at my desk
  - say: Why?
    answers: []
    may:
    - The drug charts
    - I was at my desk
  - say: How long have you worked here?
    answers: []
    may:
    - I started as
    - <intro>
  - say: What do you think of Celia?
    answers:
    - Nobody has asked
  - say: Do sharks ever sleep?
    answers: []
    off_topic: true
  - say: Thanks, get some rest.
    answers: []
- with: celia
  turns:
  - say: What's going on here?
    answers:
    - <briefing>
  - say: Were you there when he signed it yesterday?
    answers:
    - A solicitor came
  - say: Who discovered the envelope was missing?
    answers: []
    may:
    - <briefing>
  - say: What time?
    answers: []
  - say: You stood to lose the inheritance, didn't you?
    answers:
    - That is a family
  - say: You took it from his locker, admit it.
    answers: []
    may:
    - I slept on the lounge
  - say: What's the exchange rate for yen?
    answers: []
    off_topic: true
  - say: Where was Grace while all this happened?
    answers: []
  - say: and Owen?
    answers: []
  - say: What do you do for a living?
    answers:
    - I taught geography
    may:
    - <intro>
  - say: Who's going to win Eurovision?
    answers: []
    off_topic: true
  - say: Fine, we're done for now.
    answers: []
