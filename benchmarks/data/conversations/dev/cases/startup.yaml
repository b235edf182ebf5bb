# Written by a model that had not seen the code.
format: 1
title: Runway
language: en
briefing: Hours before Fernly's investor demo, somebody wiped its customer database.
places:
  server-room:
    name: Server room
  reception:
    name: Reception
  desks:
    name: Desks
facts:
  wipe:
    topic: the outage
    cues:
    - crash
    - down
    - alert
    truth: The database vanished at 23:40.
    values:
      when: '23:40'
  cmd:
    topic: who ran the delete command
    cues:
    - wiped
    - erased
    - admin token
    truth: Jonah ran it.
    traces:
    - log
  users:
    topic: the customer numbers
    cues:
    - users
    - growth
    - metrics
    truth: Jonah invented most customers.
    traces:
    - script
  backup:
    topic: the backups
    cues:
    - restore
    - snapshot
    - copy
    truth: Backups were switched off.
    traces:
    - bill
  audit:
    topic: the investors' audit
    cues:
    - diligence
    - funding
    - review
    truth: Auditors were due on Friday.
  wj:
    topic: what Jonah was doing
    cues:
    - where were you
    - alibi
    truth: Jonah was in the office.
    about:
    - jonah
    traces:
    - badge
  wm:
    topic: what Mei was doing
    cues:
    - where were you
    - alibi
    truth: Mei was at a job interview.
    about:
    - mei
    traces:
    - book
    - mail
  wr:
    topic: what Rafa was doing
    cues:
    - where were you
    - alibi
    truth: Rafa was rehearsing at home.
    about:
    - rafa
evidence:
  log:
    name: access log
    found_in: server-room
    text: Delete confirmed with Jonah's fingerprint.
  badge:
    name: badge report
    found_in: reception
    text: Jonah in at 23:20, out at midnight.
  script:
    name: script printout
    found_in: desks
    text: 'Generates fake customers. Author: Jonah.'
  bill:
    name: cloud invoice
    found_in: desks
    text: Backup service cancelled in May.
  book:
    name: booth booking
    found_in: reception
    text: Mei checked into the call booth at 23:00.
  mail:
    name: recruiter email
    found_in: desks
    text: Mei, thanks for interviewing with Seattle last night!
suspects:
  jonah:
    name: Jonah Reiss
    intro: Founder and CEO.
    persona: Relentlessly upbeat.
    beliefs:
      wj:
        state: concealed
        says: Okay, I came in.
        origin: done
        details:
          Which entrance did you use?: The garage.
          Did you meet anyone?: No.
      users:
        state: concealed
        says: Most of them are fake.
        origin: done
        details:
          How many are real?: Two hundred.
          Who else knew?: Nobody.
    lies:
      wj-1:
        target: wj
        break_by:
        - badge
        claim: Home, meditating.
        details:
          For how long?: Two hours.
          Was your phone on?: Airplane mode.
      users-1:
        target: users
        break_by:
        - script
        claim: Fifty thousand users, all organic.
        details:
          Where do they come from?: Word of mouth.
          Do they pay?: They will.
    asides:
      What does Fernly do?: Houseplants as a service.
      Is this your first company?: Third.
      What's your salary?: A dollar.
      How do you rate Mei?: Genius.
      Is Rafa delivering?: Crushing it.
      Who's behind this?: Competitors.
      Any hobbies?: Ice baths.
  mei:
    name: Mei Tan
    intro: Lead engineer.
    persona: Terse.
    beliefs:
      wipe:
        state: known
        says: I got paged at 23:40.
        origin: seen
        details:
          Could it be a bug?: No. It needs confirmation.
          What was lost?: Every customer row.
        values:
          when: '23:40'
      wm:
        state: concealed
        says: Interviewing for another job.
        origin: done
        details:
          Why leave?: Late paychecks.
          Did you get an offer?: Waiting.
    lies:
      wm-1:
        target: wm
        break_by:
        - book
        claim: At the climbing gym.
        details:
          Which gym?: Crux.
          Who with?: Solo.
        fallback: wm-2
      wm-2:
        target: wm
        break_by:
        - mail
        claim: In the booth, calling my mom.
        details:
          Where does she live?: Taipei.
          Why call from work?: Better wifi.
    asides:
      When were you hired?: Day one.
      Do you have equity?: Theoretically.
      What do you work on?: Everything.
      Is Jonah a good boss?: Good talker.
      Thoughts on Rafa?: Harmless.
      Who's your guess?: An admin.
      Do you own plants?: Plastic.
  rafa:
    name: Rafa Ortiz
    intro: Head of sales.
    persona: Chatty and anxious.
    beliefs:
      wr:
        state: known
        says: At home, rehearsing the demo.
        origin: done
        details:
          Who heard you?: My poor husband.
          When did you finish?: One-ish.
      audit:
        state: known
        says: Their auditors come Friday.
        origin: seen
        details:
          What did they want?: To phone customers.
          How big is the round?: Four million.
      backup:
        state: believes
        corrected_by:
        - bill
        says: We back up every night.
        corrected_says: Cancelled? Then we have nothing.
        details:
          Who told you that?: It's on my slides.
          Have you tried restoring?: Not my department.
    lies: {}
    asides:
      Where did you work before?: Selling mattresses.
      Are you on commission?: Sadly.
      Do you have kids?: One on the way.
      Do you trust Jonah?: I have to.
      How's Mei to work with?: Scary.
      Any hunches?: Hackers?
      Will the company survive?: Until March.
solution:
  culprit: jonah
  proof:
  - log
  - users
  story: Jonah wiped the database before auditors could ring his imaginary customers.
