# Written and labelled by a model that had not seen the code. The questions were written before it read the case's details.
case: regatta
conversations:
- with: colin
  turns:
  - say: Afternoon, coach.
    answers: []
  - say: What happened in the final?
    answers:
    - She hit the bank at 14:10.
    may:
    - <briefing>
  - say: Was anyone hurt?
    answers:
    - Only bruises.
  - say: Where were you over lunch?
    answers:
    - I was in the marquee throughout lunch.
  - say: What did you eat?
    answers:
    - Salmon.
  - say: Who can confirm that?
    answers:
    - I stood by myself.
  - say: Did you have money on the race?
    answers:
    - I never gamble.
  - say: Never?
    answers:
    - I never gamble.
    may:
    - It ruined my father.
  - say: How do you rate Priya?
    answers:
    - Sharp and restless.
  - say: What do herons eat?
    answers: []
    off_topic: true
  - say: How long have you been coaching?
    answers:
    - Twelve seasons.
  - say: Thanks, that will do.
    answers: []
- with: priya
  turns:
  - say: hi, you ok?
    answers: []
  - say: tell me about the race
    answers:
    - The steering went slack at 14:10.
  - say: what did you do then
    answers:
    - Yelled at them to stop.
  - say: were you winning
    answers: []
    may:
    - Flat out.
  - say: where were you at lunch
    answers:
    - I was napping in my car.
  - say: where was it parked
    answers:
    - Behind the church.
  - say: for how long
    answers: []
    may:
    - My alarm.
  - say: who cut the line
    answers:
    - Someone who knows boats.
  - say: do you get on with colin
    answers:
    - Distracted lately.
  - say: any good podcasts
    answers: []
    off_topic: true
  - say: i think youre hiding something
    answers: []
    may:
    - I was napping in my car.
  - say: later
    answers: []
- with: alf
  turns:
  - say: Good afternoon. And you are?
    answers:
    - <intro>
  - say: Did you inspect the boat this morning?
    answers:
    - The line was sound at 11:30.
  - say: How did you check it?
    answers:
    - Hung my weight on it.
  - say: What time did you say?
    answers:
    - <when>
    - The line was sound at 11:30.
  - say: Where were you at lunchtime?
    answers:
    - I was out mooring buoys.
  - say: Alone?
    answers: []
    may:
    - The punt.
  - say: Did you notice anybody near the boats?
    answers:
    - I saw an Otter man on the slipway.
  - say: What did he look like?
    answers:
    - Only his back.
    may:
    - I saw an Otter man on the slipway.
  - say: How do you know he was from the Otters?
    answers: []
    may:
    - <origin>
    - Eighty yards.
    - Only his back.
  - say: This press photo shows the jacket says HERON COACH.
    answers:
    - That is our own coach's jacket. I was wrong.
  - say: Have you worked here long?
    answers:
    - Forty years.
  - say: Who won the World Cup final?
    answers: []
    off_topic: true
- with: colin
  before:
  - search marquee
  - search boathouse
  turns:
  - say: Did you leave the marquee at all?
    answers:
    - I was in the marquee throughout lunch.
  - say: Your fob opened the boathouse at 12:55.
    answers:
    - I was in the marquee throughout lunch.
    - I was in the boathouse.
  - say: Why did you go in?
    answers: []
    may:
    - I was in the boathouse.
  - say: Are you a betting man?
    answers:
    - I never gamble.
  - say: 'Here''s your slip: 900 quid on the Heron to lose.'
    answers:
    - I never gamble.
    - I backed us to lose.
  - say: Are you in debt?
    answers:
    - Mortgage arrears.
  - say: Is this your knife? There's rudder cord in the hinge.
    answers: []
  - say: Did you cut the line?
    answers: []
  - say: How could you do that to your crew?
    answers: []
    may:
    - Mortgage arrears.
  - say: Say that again.
    answers: []
    may:
    - Mortgage arrears.
  - say: Whats the best phone to buy?
    answers: []
    off_topic: true
  - say: What do you think of Alf?
    answers:
    - With anything wooden.
- with: priya
  before:
  - search jetty
  turns:
  - say: When did the steering fail, and where were you over lunch?
    answers:
    - The steering went slack at 14:10.
    - I was napping in my car.
  - say: Anyone see you?
    answers: []
    may:
    - My alarm.
  - say: So why do you have a ferry ticket?
    answers:
    - I was napping in my car.
    - I crossed over to visit my aunt.
  - say: What were you doing over the river?
    answers:
    - I crossed over to visit my aunt.
  - say: The Otter trial sheet has your name on it.
    answers:
    - I crossed over to visit my aunt.
    - I had a trial with the Otters.
  - say: Why do you want to leave?
    answers: []
    may:
    - I had a trial with the Otters.
  - say: Did you get in?
    answers:
    - From September.
  - say: Does Colin know?
    answers: []
    may:
    - My crew would never forgive me.
  - say: So you sabotaged the boat for them.
    answers: []
  - say: Tell me a joke.
    answers: []
    off_topic: true
  - say: How did you get into coxing?
    answers:
    - I am small and loud.
  - say: Thanks Priya.
    answers: []
