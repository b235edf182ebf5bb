# Written and labelled by a model that had not seen the code. The questions were written before it read the case's details.
case: circus
conversations:
- with: orlando
  turns:
  - say: Hello there!
    answers: []
  - say: Where were you in the interval?
    answers:
    - I was oiling my chains.
  - say: Why did they need oiling?
    answers: []
  - say: Anyone see you?
    answers: []
    may:
    - No one touches them.
  - say: Did you tamper with the lock on the wagon?
    answers:
    - I never touched that padlock.
  - say: But you could open it, surely?
    answers:
    - So could a child.
  - say: How did you become an escapologist?
    answers: []
    may:
    - Chains and a water tank.
  - say: What do you think of Pepper?
    answers:
    - He was.
  - say: Is Orlando in Florida nice for a holiday?
    answers: []
    off_topic: true
  - say: You stole the takings.
    answers: []
  - say: Where did the money go?
    answers: []
    may:
    - A townie.
  - say: Thanks for your time.
    answers: []
- with: pepper
  turns:
  - say: hey
    answers: []
  - say: how much was taken
    answers:
    - Three thousand, gone.
  - say: who counted it
    answers:
    - Bellini, twice.
  - say: where was it kept
    answers: []
  - say: what were u doing at the interval
    answers:
    - Redoing my face.
  - say: where
    answers: []
    may:
    - Mine.
  - say: how long did that take
    answers: []
  - say: how long have you been a clown
    answers:
    - Since birth.
  - say: do you like orlando
    answers:
    - He owes me fifty.
  - say: is black pepper bad for cats
    answers: []
    off_topic: true
  - say: come on, tell the truth
    answers: []
    may:
    - Redoing my face.
  - say: bye
    answers: []
- with: zita
  turns:
  - say: Good evening. What is it that you do here?
    answers:
    - <intro>
  - say: Why did the lights go out?
    answers:
    - Somebody cut the power cable.
  - say: How do you know?
    answers:
    - It went so suddenly.
  - say: When did it happen?
    answers: []
    may:
    - Five minutes.
  - say: The fuel gauge shows the tank simply ran dry.
    answers:
    - No diesel? Then I was mistaken.
  - say: Where were you during the interval?
    answers:
    - Checking my net.
  - say: Was anything wrong with it?
    answers:
    - One loose knot.
  - say: What's going to become of the circus?
    answers:
    - Bellini is selling up.
  - say: To whom?
    answers:
    - A holiday camp.
  - say: What will you do then?
    answers: []
    may:
    - Not the magic act.
  - say: Aren't you ever afraid up there?
    answers:
    - Only ladders.
  - say: What is twelve times nine?
    answers: []
    off_topic: true
- with: orlando
  before:
  - search ticket-wagon
  - search caravans
  turns:
  - say: Account for yourself between the two halves.
    answers:
    - I was oiling my chains.
  - say: Say again?
    answers:
    - I was oiling my chains.
  - say: Your cufflink was in the ticket wagon.
    answers:
    - I was oiling my chains.
    - I visited the wagon, alas.
  - say: What were you doing there?
    answers: []
    may:
    - I visited the wagon, alas.
  - say: Did you touch the padlock?
    answers:
    - I never touched that padlock.
  - say: Your monogrammed lockpick is snapped off in it.
    answers:
    - I never touched that padlock.
    - I picked it.
  - say: How did it break?
    answers:
    - It broke my best pick.
    may:
    - I picked it.
  - say: The takings were in your trick trunk!
    answers: []
  - say: What did you want the money for?
    answers: []
    may:
    - Las Vegas.
  - say: Recommend me a film.
    answers: []
    off_topic: true
  - say: Did Zita help you?
    answers: []
  - say: You're finished, Orlando.
    answers: []
- with: pepper
  before:
  - search caravans
  - search big-top
  turns:
  - say: Tell me what happened on Saturday.
    answers:
    - <briefing>
    may:
    - Three thousand, gone.
  - say: How much is missing and where were you at half time?
    answers:
    - Three thousand, gone.
    - Redoing my face.
  - say: The gate stub says you signed out.
    answers:
    - Redoing my face.
    - I nipped out for eggs.
  - say: Where did you go?
    answers:
    - I nipped out for eggs.
    - The corner one.
  - say: I found the opticians card, Pepper.
    answers:
    - I nipped out for eggs.
    - At the optician's. My eyes are going.
  - say: How bad is it?
    answers:
    - At the optician's. My eyes are going.
    may:
    - There's a waiting list.
    - Who hires a blind juggler?
  - say: Why didn't you tell anyone?
    answers:
    - Who hires a blind juggler?
  - say: I'm so sorry.
    answers: []
  - say: What's Zita like?
    answers:
    - Fearless.
  - say: How do I charge an electric car?
    answers: []
    off_topic: true
  - say: Who do you suspect?
    answers:
    - One of us.
  - say: Take care.
    answers: []
