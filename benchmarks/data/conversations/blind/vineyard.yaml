# Written and labelled by a model that had not seen the code. The questions were written before it read the case's details.
case: vineyard
conversations:
- with: luc
  turns:
  - say: Good morning, Mr Ferrand.
    answers: []
    may:
    - <intro>
  - say: Could you tell me how you learned the vat was empty?
    answers: []
    may:
    - It did not leak
    - <briefing>
  - say: What time was that?
    answers: []
  - say: And where did you spend the night of the supper?
    answers:
    - I went straight home
  - say: Can anyone confirm that?
    answers:
    - I live alone
  - say: Do you happen to know who won the World Cup in 1998?
    answers: []
    off_topic: true
  - say: Was the reserve in good condition before it was lost?
    answers:
    - I do not discuss
  - say: Are you quite sure about that?
    answers:
    - I do not discuss
  - say: How long have you been making wine?
    answers: []
    may:
    - I was baptised
    - <intro>
  - say: What is your opinion of Helen?
    answers:
    - She puts ice
  - say: Could you recommend a good dentist?
    answers: []
    off_topic: true
  - say: Thank you, you've been very helpful.
    answers: []
- with: helen
  turns:
  - say: Your whereabouts that night?
    answers:
    - I had a bath
  - say: Until when?
    answers: []
    may:
    - Almost at once
    - I had a bath
  - say: Is the estate in debt?
    answers:
    - We're deep in debt
  - say: How much?
    answers:
    - Two hundred thousand
    may:
    - <amount>
  - say: Wine insured?
    answers:
    - We're deep in debt
    may:
    - It was the premium
  - say: You're lying.
    answers:
    - We're deep in debt
    may:
    - It was the premium
  - say: Capital of Peru?
    answers: []
    off_topic: true
  - say: Who opened the vat?
    answers: []
    may:
    - <briefing>
  - say: Did Luc leave the supper?
    answers: []
    may:
    - I announced that
    - The pickers cheered
  - say: Thoughts on Tomas?
    answers:
    - The only one here
  - say: That's all.
    answers: []
- with: tomas
  turns:
  - say: hey tomas
    answers: []
    may:
    - <intro>
  - say: so who found the wine gone
    answers:
    - I found the vat
  - say: how was the supper, good party?
    answers: []
  - say: were u there the whole time
    answers:
    - I walked to the village
  - say: u see luc anywhere that nite
    answers: []
  - say: how do u know
    answers: []
  - say: whats ur favourite pokemon
    answers: []
    off_topic: true
  - say: wat about helen where was she
    answers: []
  - say: u got a family?
    answers:
    - A wife and three
  - say: are the pickers gettin paid ok
    answers:
    - She pays us
  - say: can penguins fly
    answers: []
    off_topic: true
  - say: ok thx
    answers: []
- with: luc
  turns:
  - say: Tell me how somebody would drain that vat.
    answers:
    - It did not leak
  - say: Could it have been an accident?
    answers:
    - It did not leak
  - say: Who has keys to the cellar?
    answers: []
    may:
    - <briefing>
  - say: What was the wine worth?
    answers: []
    may:
    - Four thousand
    - I do not discuss
  - say: How far away is the moon?
    answers: []
    off_topic: true
  - say: Where was Tomas during the supper?
    answers: []
  - say: Why?
    answers: []
  - say: Do you get on with him?
    answers:
    - He grows the grapes
  - say: I think you poured it away yourself.
    answers: []
    may:
    - I went straight home
  - say: Is the vineyard having money trouble?
    answers: []
  - say: Have you seen the new Batman film?
    answers: []
    off_topic: true
  - say: Tell me about those medals.
    answers: []
    may:
    - <intro>
    - I was baptised
- with: helen
  turns:
  - say: Hello Helen, sorry about your wine.
    answers: []
    may:
    - <intro>
  - say: What exactly happened here?
    answers:
    - <briefing>
  - say: Tell me about the harvest supper, who came?
    answers:
    - I announced that
    may:
    - The pickers cheered
  - say: Had you tasted the reserve lately? Was anything wrong with it?
    answers:
    - It was the best
  - say: Who told you that?
    answers:
    - <origin>
  - say: By the way, how do you knit a scarf?
    answers: []
    off_topic: true
  - say: Did you notice where your foreman went that evening?
    answers: []
  - say: How did you come to own this place?
    answers:
    - I was an actuary
    may:
    - <intro>
    - Granny planted
  - say: Do you trust your winemaker?
    answers:
    - A genius
  - say: When did you first hear it had all gone down the drain?
    answers: []
    may:
    - <briefing>
  - say: What's the square root of 144?
    answers: []
    off_topic: true
  - say: Thanks, I'll let you get on.
    answers: []
