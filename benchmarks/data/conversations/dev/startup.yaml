# Written and labelled by a model that had not seen the code. The questions were written before it read the case's details.
case: startup
conversations:
- with: jonah
  turns:
  - say: Hi Jonah, got a minute?
    answers: []
  - say: What does Fernly actually do?
    answers:
    - Houseplants as a service.
  - say: How many customers do you have?
    answers:
    - Fifty thousand users, all organic.
  - say: How did you get so many?
    answers:
    - Word of mouth.
  - say: Where were you last night?
    answers:
    - Home, meditating.
  - say: Anyone with you?
    answers: []
  - say: Who wiped the database?
    answers:
    - Competitors.
  - say: What do you think of Mei?
    answers:
    - Genius.
  - say: Why did you start the company?
    answers: []
    may:
    - Third.
  - say: How long is the runway at Heathrow?
    answers: []
    off_topic: true
  - say: I think it was you.
    answers: []
  - say: Thanks.
    answers: []
- with: mei
  turns:
  - say: hey
    answers: []
  - say: when did the db go down
    answers:
    - I got paged at 23:40.
  - say: what did you do
    answers: []
  - say: how bad is it
    answers:
    - Every customer row.
  - say: where were you
    answers:
    - At the climbing gym.
  - say: which gym
    answers:
    - Crux.
  - say: with who
    answers:
    - Solo.
  - say: can you restore from backup
    answers: []
  - say: hows jonah as a boss
    answers:
    - Good talker.
  - say: cats or dogs
    answers: []
    off_topic: true
  - say: sounds like bs
    answers: []
    may:
    - At the climbing gym.
  - say: ok ty
    answers: []
- with: rafa
  turns:
  - say: Good morning. What is your role here?
    answers:
    - <intro>
  - say: Are there any backups?
    answers:
    - We back up every night.
  - say: How do you know that?
    answers:
    - It's on my slides.
  - say: Where are they stored?
    answers: []
    may:
    - Not my department.
  - say: This invoice says the backup service was cancelled in May.
    answers:
    - Cancelled? Then we have nothing.
  - say: Are the investors going to check the books?
    answers:
    - Their auditors come Friday.
  - say: What will they be looking at?
    answers:
    - To phone customers.
  - say: Sorry, which day?
    answers:
    - Their auditors come Friday.
  - say: What were you doing last night?
    answers:
    - At home, rehearsing the demo.
  - say: Can anybody confirm it?
    answers:
    - My poor husband.
  - say: Do you enjoy working here?
    answers: []
  - say: Where can I get good sushi?
    answers: []
    off_topic: true
- with: jonah
  before:
  - search server-room
  - search reception
  - search desks
  turns:
  - say: Did you come to the office last night?
    answers:
    - Home, meditating.
  - say: Your badge shows you in at 23:20.
    answers:
    - Home, meditating.
    - Okay, I came in.
  - say: What for?
    answers: []
    may:
    - Okay, I came in.
  - say: Are the user numbers real?
    answers:
    - Fifty thousand users, all organic.
  - say: I found your script for generating fake customers.
    answers:
    - Fifty thousand users, all organic.
    - Most of them are fake.
  - say: How many are genuine?
    answers:
    - Two hundred.
  - say: The delete was confirmed with your fingerprint.
    answers: []
  - say: Why did you do it?
    answers: []
  - say: Was Rafa in on it?
    answers: []
    may:
    - Nobody.
  - say: Write me a haiku about autumn.
    answers: []
    off_topic: true
  - say: What happens to the company now?
    answers: []
  - say: Get a lawyer.
    answers: []
- with: mei
  before:
  - search reception
  - search desks
  turns:
  - say: Fill me in on what happened.
    answers:
    - <briefing>
    may:
    - I got paged at 23:40.
  - say: When were you paged, and where were you at the time?
    answers:
    - I got paged at 23:40.
    - At the climbing gym.
  - say: You checked into the call booth at 23:00.
    answers:
    - At the climbing gym.
    - In the booth, calling my mom.
  - say: Who were you calling?
    answers:
    - In the booth, calling my mom.
  - say: I saw the recruiter's email about Seattle.
    answers:
    - In the booth, calling my mom.
    - Interviewing for another job.
  - say: Why are you leaving?
    answers:
    - Late paychecks.
  - say: Did you get the job?
    answers:
    - Waiting.
  - say: Did you see anyone while you were here?
    answers: []
  - say: come again?
    answers: []
  - say: How tall is Everest?
    answers: []
    off_topic: true
  - say: Whats Rafa like?
    answers:
    - Harmless.
  - say: Appreciate it.
    answers: []
