# Written by a model that had not seen the code.
format: 1
title: A Gap on the Shelf
language: en
briefing: A signed first edition vanished from the cabinet at Quill's bookshop during last night's poetry reading.
places:
  cloakroom:
    name: Cloakroom
  office:
    name: Office
  cellar:
    name: Cellar
facts:
  loss:
    topic: How was the loss discovered?
    cues:
    - missing
    - empty
    - found
    - noticed
    - gone
    truth: The cabinet was found empty at 21:00.
    values:
      when: '21:00'
  worth:
    topic: What is the book worth?
    cues:
    - value
    - price
    - insurance
    truth: It is worth six thousand pounds.
  key:
    topic: Who had the cabinet key?
    cues:
    - keys
    - unlock
    - borrow
    - lock
    truth: Mr Sayle borrowed the key.
    traces:
    - tag
  theft:
    topic: Who took the book?
    cues:
    - steal
    - stole
    - thief
    truth: Mr Sayle posted it to a dealer.
    traces:
    - receipt
  wt:
    topic: Where was Tess?
    cues:
    - where were you
    - whereabouts
    - alibi
    truth: Tess was printing her novel in the office.
    about:
    - tess
    traces:
    - mug
    - pages
  ws:
    topic: Where was Mr Sayle?
    cues:
    - where were you
    - whereabouts
    - alibi
    truth: Mr Sayle left in the interval.
    about:
    - sayle
    traces:
    - cam
  wq:
    topic: Where was Mrs Quill?
    cues:
    - where were you
    - whereabouts
    - alibi
    truth: Mrs Quill was chairing the reading.
    about:
    - quill
  bang:
    topic: What was the noise?
    cues:
    - bang
    - crash
    - sound
    - hear
    truth: A shelf collapsed in the cellar.
    traces:
    - shelf
evidence:
  tag:
    name: key tag
    found_in: cloakroom
    text: The cabinet key and its tag, in Mr Sayle's overcoat.
  receipt:
    name: parcel receipt
    found_in: cloakroom
    text: Locker drop, 20:20. One signed book, sender E. Sayle.
  cam:
    name: doorbell picture
    found_in: office
    text: Mr Sayle leaving at 20:10.
  mug:
    name: mug
    found_in: office
    text: Tess's mug, beside the printer with last night's programme.
  pages:
    name: jammed page
    found_in: office
    text: Page 312 of a novel by Tess, printed at 20:15.
  shelf:
    name: fallen shelf
    found_in: cellar
    text: Rotten brackets and spilt atlases. The back door is painted shut.
suspects:
  quill:
    name: Mrs Quill
    intro: The owner.
    persona: Grand and vague.
    beliefs:
      loss:
        state: known
        says: I found the cabinet empty at 21:00.
        origin: seen
        details:
          Was it forced?: Not a scratch.
          Was anything else taken?: Nothing.
        values:
          when: '21:00'
      worth:
        state: known
        says: Six thousand pounds.
        origin: seen
        details:
          Is it insured?: I let that lapse.
          Who valued it?: Mr Sayle.
      wq:
        state: known
        says: On the platform, chairing.
        origin: done
        details:
          Who was reading?: A man who writes about eels.
          How many came?: Nineteen.
      bang:
        state: believes
        corrected_by:
        - shelf
        says: I heard the back door slam.
        corrected_says: A shelf, then. How silly of me.
        details:
          When did you hear it?: Around eight.
          Did you go and look?: One cannot leave a poet.
    lies: {}
    asides:
      When did you open the shop?: In 1988.
      How is business?: Genteelly dreadful.
      What do you read?: Dead Russians.
      Is Tess a good worker?: When she is awake.
      How do you know Mr Sayle?: He was my husband's friend.
      Whom do you suspect?: A stranger, I hope.
      Do you live here?: Upstairs, with the cat.
  tess:
    name: Tess
    intro: The assistant.
    persona: Shy, apologetic.
    beliefs:
      loss:
        state: known
        says: Mrs Quill screamed at 21:00.
        origin: seen
        details:
          What did you do?: Fetched her brandy.
          Who rang the police?: I did.
        values:
          when: '21:00'
      wt:
        state: concealed
        says: I was printing my novel on shop paper.
        origin: done
        details:
          What is it about?: A dreadful employer.
          How long is it?: Six hundred pages.
    lies:
      wt-1:
        target: wt
        break_by:
        - mug
        claim: I was at the till all evening.
        details:
          Did you sell anything?: A postcard.
          Who bought it?: A lady in a hat.
        fallback: wt-2
      wt-2:
        target: wt
        break_by:
        - pages
        claim: I popped into the office to do invoices.
        details:
          Which invoices?: School orders.
          Why so late?: They were overdue.
    asides:
      Do you like your job?: Apart from customers.
      What are you paid?: The minimum.
      Where did you study?: Leeds.
      What is Mrs Quill like?: Exhausting.
      What about Mr Sayle?: He sniffs the bindings.
      Any suspicions?: A collector, maybe.
      Do you like poetry?: In small doses.
  sayle:
    name: Mr Sayle
    intro: A retired auctioneer.
    persona: Silky and pedantic.
    beliefs:
      loss:
        state: known
        says: The cry went up at 21:00.
        origin: seen
        details:
          Did you examine the cabinet?: Briefly. Only dust remained.
          How did the audience react?: They finished the wine.
        values:
          when: '21:00'
      ws:
        state: concealed
        says: I stepped out in the interval.
        origin: done
        details:
          Which way did you walk?: Towards the station.
          How long were you out?: Twenty minutes.
      key:
        state: concealed
        says: I borrowed the key.
        origin: done
        details:
          Where was it kept?: Under the till.
          Did you ask permission?: I neglected to.
    lies:
      ws-1:
        target: ws
        break_by:
        - cam
        claim: I never left my seat.
        details:
          Where did you sit?: Behind the pillar.
          Which poem did you like?: The shortest.
      key-1:
        target: key
        break_by:
        - tag
        claim: I have never handled the key.
        details:
          Who opens it for you?: Mrs Quill.
          Is there a spare?: I could not say.
    asides:
      What do you collect?: Private presses.
      Do you come here often?: Daily.
      Why did you retire?: The firm was sold.
      Are you fond of Mrs Quill?: Devoted.
      Your opinion of Tess?: She cracks spines.
      Whom do you suspect?: Poets are always poor.
      Have you a family?: A costly son.
solution:
  culprit: sayle
  proof:
  - receipt
  - tag
  story: Mr Sayle took the key and posted the book to a dealer in the interval, to pay his son's debts.
