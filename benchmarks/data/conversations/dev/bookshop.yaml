# Written and labelled by a model that had not seen the code. The questions were written before it read the case's details.
case: bookshop
conversations:
- with: quill
  turns:
  - say: Good morning, I'm sorry about your book.
    answers: []
  - say: When did you notice it was missing?
    answers:
    - I found the cabinet empty at 21:00.
  - say: Was the cabinet forced?
    answers:
    - Not a scratch.
  - say: How much would it fetch?
    answers:
    - Six thousand pounds.
  - say: Is it insured?
    answers:
    - I let that lapse.
  - say: Where were you during the reading?
    answers:
    - On the platform, chairing.
  - say: Did you hear anything odd?
    answers:
    - I heard the back door slam.
  - say: When?
    answers:
    - Around eight.
  - say: How do you know it was the door?
    answers:
    - <origin>
    may:
    - One cannot leave a poet.
  - say: Can you book me a flight to Rome?
    answers: []
    off_topic: true
  - say: Do you trust Tess?
    answers:
    - When she is awake.
  - say: Thank you, you've been helpful.
    answers: []
- with: tess
  turns:
  - say: hi tess
    answers: []
  - say: where were you last night
    answers:
    - I was at the till all evening.
  - say: the whole time?
    answers:
    - I was at the till all evening.
  - say: sell anything?
    answers:
    - A postcard.
  - say: how did you find out the book was gone
    answers:
    - Mrs Quill screamed at 21:00.
  - say: what did she say
    answers: []
    may:
    - Mrs Quill screamed at 21:00.
  - say: who has the key
    answers: []
  - say: do you like working here
    answers:
    - Apart from customers.
  - say: whats mr sayle like
    answers:
    - He sniffs the bindings.
  - say: whats the capital of peru
    answers: []
    off_topic: true
  - say: did you nick it
    answers: []
  - say: ok bye
    answers: []
- with: sayle
  turns:
  - say: Good day, sir. Would you introduce yourself?
    answers:
    - <intro>
  - say: Did you leave the room at any point during the reading?
    answers:
    - I never left my seat.
  - say: Where were you sitting?
    answers:
    - Behind the pillar.
  - say: Who was next to you?
    answers: []
    may:
    - Behind the pillar.
  - say: Have you ever had the key to the cabinet?
    answers:
    - I have never handled the key.
  - say: Who keeps it, then?
    answers:
    - Mrs Quill.
  - say: When was the alarm raised?
    answers:
    - The cry went up at 21:00.
  - say: Would you repeat that, please?
    answers:
    - The cry went up at 21:00.
  - say: Do you miss the auction business?
    answers: []
    may:
    - The firm was sold.
  - say: What do you think of the cabinet reshuffle?
    answers: []
    off_topic: true
  - say: I put it to you that you are lying.
    answers: []
    may:
    - I never left my seat.
    - I have never handled the key.
  - say: What is your opinion of Mrs Quill?
    answers:
    - Devoted.
- with: sayle
  before:
  - search cloakroom
  - search office
  turns:
  - say: Where were you at ten past eight?
    answers:
    - I never left my seat.
  - say: What were the poems about?
    answers: []
    may:
    - The shortest.
  - say: The doorbell camera shows you leaving at 20:10.
    answers:
    - I never left my seat.
    - I stepped out in the interval.
  - say: Where did you go?
    answers:
    - Towards the station.
    may:
    - I stepped out in the interval.
  - say: The cabinet key was in your overcoat. Explain.
    answers:
    - I have never handled the key.
    - I borrowed the key.
  - say: How did you get it?
    answers:
    - I borrowed the key.
    - Under the till.
    may:
    - I neglected to.
  - say: And this parcel reciept with your name on it?
    answers: []
  - say: Who took the book?
    answers:
    - Poets are always poor.
  - say: Why? Do you need money?
    answers: []
    may:
    - A costly son.
  - say: Will it snow tomorrow?
    answers: []
    off_topic: true
  - say: Where is it now?
    answers: []
  - say: We're done here.
    answers: []
- with: tess
  before:
  - search office
  - search cellar
  turns:
  - say: Me again. What happened last night, exactly?
    answers:
    - <briefing>
    may:
    - Mrs Quill screamed at 21:00.
  - say: Were you on the till all evening, and did you hear a noise?
    answers:
    - I was at the till all evening.
  - say: Your mug was by the office printer.
    answers:
    - I was at the till all evening.
    - I popped into the office to do invoices.
  - say: What were you doing in there?
    answers:
    - I popped into the office to do invoices.
    may:
    - School orders.
  - say: I found page 312 of your novel jammed in it.
    answers:
    - I popped into the office to do invoices.
    - I was printing my novel on shop paper.
  - say: What's it about?
    answers:
    - A dreadful employer.
  - say: Why hide it?
    answers: []
    may:
    - A dreadful employer.
    - I was printing my novel on shop paper.
  - say: Does Mrs Quill know?
    answers: []
  - say: pardon?
    answers: []
  - say: What's a good pizza topping?
    answers: []
    off_topic: true
  - say: How do you get on with your boss?
    answers:
    - Exhausting.
  - say: Good luck with it.
    answers: []
