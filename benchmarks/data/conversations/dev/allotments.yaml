# Written and labelled by a model that had not seen the code. The questions were written before it read the case's details.
case: allotments
conversations:
- with: maureen
  turns:
  - say: Good morning, Mrs Platt.
    answers: []
  - say: What do you think killed the marrow?
    answers:
    - Mildew, plainly.
  - say: How can you tell?
    answers:
    - Experience.
  - say: What does the winner of the show get?
    answers:
    - The winner gets the riverside plot.
  - say: Did you want it yourself?
    answers: []
    may:
    - Every year.
  - say: And where were you yesterday evening?
    answers:
    - Indoors, typing the minutes.
  - say: Can anyone vouch for that?
    answers:
    - The budgie.
  - say: How long have you been secretary?
    answers: []
    may:
    - Someone must.
  - say: What do you make of Des?
    answers:
    - None.
  - say: Know a good recipe for bone marrow?
    answers: []
    off_topic: true
  - say: I think you poisoned it.
    answers: []
    may:
    - Mildew, plainly.
  - say: That's all for now, thanks.
    answers: []
- with: des
  turns:
  - say: alright des
    answers: []
  - say: who found the marrow
    answers:
    - I found it at 06:30, flat as a tyre.
  - say: when was that again
    answers:
    - <when>
    - I found it at 06:30, flat as a tyre.
  - say: what did it look like
    answers:
    - I found it at 06:30, flat as a tyre.
    may:
    - Like a pig.
  - say: where were u last night
    answers:
    - Down the pub, mate.
  - say: which pub
    answers:
    - The Plough.
  - say: who with
    answers:
    - Some darts blokes.
  - say: dont believe you
    answers: []
    may:
    - Down the pub, mate.
  - say: why's your plot such a mess
    answers: []
    may:
    - Parsnips, mainly.
  - say: who won the football
    answers: []
    off_topic: true
  - say: what do you reckon to maureen
    answers:
    - She sends me letters.
  - say: cheers mate
    answers: []
- with: yusuf
  turns:
  - say: Hello, I don't think we've met. Who are you?
    answers:
    - <intro>
  - say: What were you up to last night?
    answers:
    - Picking slugs off my lettuces.
  - say: In the dark? Why?
    answers: []
    may:
    - Picking slugs off my lettuces.
    - Forty-one.
  - say: Did you see anybody hanging about?
    answers:
    - A tall man was lurking by the beans.
  - say: Can you describe him?
    answers:
    - A long coat.
    may:
    - A tall man was lurking by the beans.
  - say: Did he move or say anything?
    answers:
    - Not a word.
  - say: Could an outsider have got in through the gate?
    answers:
    - It was locked all evening.
    - Not past those brambles.
  - say: Who has keys?
    answers:
    - Only members.
  - say: Sorry, say that again?
    answers:
    - Only members.
  - say: What coffee beans are best for espresso?
    answers: []
    off_topic: true
  - say: There's a scarecrow in a long coat in the bean rows. Could that be your man?
    answers:
    - A scarecrow. I even said good evening.
  - say: How are you settling in here?
    answers: []
    may:
    - March.
- with: maureen
  before:
  - search compost-heap
  - search plot-seven
  turns:
  - say: Remind me how you spent the evening.
    answers:
    - Indoors, typing the minutes.
  - say: Minutes of what?
    answers:
    - The hosepipe meeting.
  - say: Then why was your clog stuck in the mulch on plot seven?
    answers:
    - Indoors, typing the minutes.
    - I went to plot seven.
  - say: What were you doing there?
    answers: []
    may:
    - I went to plot seven.
  - say: Why did the plant die, in your opinion?
    answers:
    - Mildew, plainly.
  - say: You had a sack of salt delivered yesterday.
    answers:
    - Mildew, plainly.
    - It was brine. I mixed it.
  - say: Your thumbprint is on a salty watering can, Maureen.
    answers:
    - Mildew, plainly.
    - It was brine. I mixed it.
  - say: Why would you do such a thing?
    answers:
    - Nine years of coming second.
  - say: Are you sorry?
    answers: []
    may:
    - Nine years of coming second.
  - say: How do I reset my router?
    answers: []
    off_topic: true
  - say: Whats your view of the newcomer?
    answers:
    - He returns tools.
  - say: Goodbye.
    answers: []
- with: des
  before:
  - search sheds
  turns:
  - say: Tell me what happened here.
    answers:
    - <briefing>
    may:
    - I found it at 06:30, flat as a tyre.
  - say: What state was the marrow in, and where were you last night?
    answers:
    - I found it at 06:30, flat as a tyre.
    - Down the pub, mate.
  - say: What time did you leave?
    answers: []
  - say: I found a chip wrapper in your shed, ordered at ten.
    answers:
    - Down the pub, mate.
    - Just nipped in the shed for my supper.
  - say: So what were you really doing?
    answers:
    - Just nipped in the shed for my supper.
    may:
    - Haddock.
    - In my shed, making parsnip brandy.
  - say: Explain the copper still then
    answers:
    - Just nipped in the shed for my supper.
    - In my shed, making parsnip brandy.
  - say: What are you making in it?
    answers:
    - In my shed, making parsnip brandy.
  - say: Does anyone else know?
    answers: []
    may:
    - Only to friends.
    - They'd evict me.
  - say: Did you kill the marow?
    answers: []
  - say: Is Bill Gates still rich?
    answers: []
    off_topic: true
  - say: Got any family?
    answers:
    - Thirty years.
  - say: ok thanks
    answers: []
