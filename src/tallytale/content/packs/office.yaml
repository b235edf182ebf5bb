format: 1
title: The Fourth Floor
language: en
setting: >-
  Pellam Systems, Swindon, the present day: a firm that makes software for booking meeting rooms and can never
  get one. Pay is frozen, so people compete for kudos, the points that colleagues award and promotion panels
  count. Nobody is ever hurt here. They are copied in.

calendar:
  periods: 36
  months: [January, February, March, April, May, June, July, August, September, October, November, December]
  parts: [early, mid, late]

# Credit is the currency, so taking the credit is a theft and leaves a theft's traces.
money: {id: kudos, name: kudos, one: kudo, label: kudos, source: head-office, sink: short-memories}

attributes:
  skill: {name: skill}
  polish: {name: polish}
  savvy: {name: savvy}
  profile: {name: profile}

ranks:
  - {name: associate}
  - {name: senior associate, needs: {profile: 40}, cost: {kudos: 40}, stipend: 1}
  - {name: principal, needs: {profile: 55}, cost: {kudos: 100}, stipend: 2}
  - {name: director, needs: {profile: 75}, cost: {kudos: 200}, stipend: 3, seats: 25}
  - {name: vice-president, needs: {profile: 95}, cost: {kudos: 400}, stipend: 4, seats: 15}

places:
  desks:
    name: the open-plan
    at: in the open-plan
    about: Laid out to encourage conversation, and full of people in headphones.
    log: the fourth-floor badge reader
  pod:
    name: the sales pod
    at: in the sales pod
    about: Six desks and a gong.
    stock: {kudos: 72}
    regrows: {kudos: 24}
    yields: {kudos: 11}
    log: the sales pod's badge reader
  corridor:
    name: the glass corridor
    at: in the glass corridor
    about: Offices with transparent walls, where everybody can see who is being supported.
    log: the corridor's badge reader
  basement:
    name: the basement
    at: in the basement
    about: The servers, the post and the last three brand identities.
    stock: {kudos: 54}
    regrows: {kudos: 18}
    yields: {kudos: 9}
    log: the goods lift's swipe record
  kitchen:
    name: the kitchen
    at: in the kitchen
    about: One kettle and eleven notices about it.
    log: the coffee machine's card reader
  atrium:
    name: the atrium
    at: in the atrium
    about: Tiered seating, with the company's values on the wall and one of them peeling.
    log: the turnstile record
  boardroom:
    name: the boardroom
    at: in the boardroom
    about: Booked until further notice by someone who left.
    log: the room-booking screen
  pub:
    name: the Railway Arms
    at: at the Railway Arms
    about: Where the meeting is held after the meeting.

factions:
  product: {name: Product, seat: desks, holdings: {kudos: 300}, income: 53, dues: 1}
  operations: {name: Operations, seat: corridor, holdings: {kudos: 300}, income: 38, dues: 1}

traits:
  conscientious: {name: conscientious, like: [diligent, honest], actions: [ship, fix], shuns: [doctor, undermine]}
  self-promoting: {name: self-promoting, like: [vain, ambitious], actions: [present, network], shuns: [fix]}
  light-fingered: {name: quick to say "we", like: [sly, greedy], actions: [take-credit]}
  political: {name: political, like: [sly, ambitious], actions: [undermine, lean, doctor, bid]}
  procedural: {name: procedural, like: [honest, curious], actions: [audit], shuns: [doctor, lean]}
  anxious: {name: anxious, like: [fearful], actions: [purge], shuns: [present, bid]}
  coasting: {name: coasting, like: [sociable, fearful], actions: [minutes, lunch], shuns: [present, bid]}
  nosy: {name: well informed, like: [curious, sociable], actions: [audit, lunch]}
  kind: {name: kind, like: [generous], actions: [coach, shout-out], shuns: [undermine, lean]}
  keen: {name: keen, like: [ambitious, diligent], actions: [volunteer, course]}

standings:
  head-of-people:
    name: the post of head of people
    says: "{holder} is head of people"
    began: "{holder} became head of people"
    ended: "{holder} ceased to be head of people"
    unique: true
    faction: operations
    pays: 2
    begins: [succession]
    ends: [will]
    powers: {fine: 20, restitution: 60, begins: [plan, suspended], ends: [plan, suspended, team-lead]}
  team-lead:
    name: the team lead's job
    says: "{holder} is team lead"
    began: "{holder} was made team lead"
    ended: "{holder} stepped back from leading the team, to focus on special projects"
    unique: true
    faction: product
    pays: 3
    begins: [roll, succession]
    ends: [roll, power]
    weighs: {profile: 6}
  mentor:
    name: a mentorship
    says: "{holder} is mentoring {other}"
    began: "{holder} became mentor to {other}"
    ended: "{holder} and {other} let the mentoring drop out of the diary"
    joins: 2
    term: 12
    begins: [roll, consent]
    ends: [will, consent]
    weighs: {profile: 3}
  allies:
    name: an alliance
    says: "{holder} and {other} back each other up in meetings"
    began: "{holder} and {other} agreed to back each other up in meetings"
    ended: "{holder} and {other} stopped saving each other a seat"
    joins: 2
    mutual: true
    term: 18
    begins: [consent]
    ends: [will, consent]
    weighs: {savvy: 4}
  hold:
    name: a hold
    says: "{holder} has something on {other}"
    began: "{holder} got a hold over {other}"
    ended: "{holder} lost the hold over {other}"
    joins: 2
    hold: true
    secret: true
    tribute: 2
    term: 9
    begins: [roll, consent]
    ends: [roll, consent]
  plan:
    name: a performance plan
    says: "{holder} is on a performance plan"
    began: "{holder} was put on a performance plan"
    ended: "{holder} came off the performance plan"
    term: 3
    begins: [power]
    ends: [power, roll]
    closes: [panel, bid, present]
    weighs: {profile: -8}
  suspended:
    name: a suspension
    says: "{holder} is suspended"
    began: "{holder} was suspended, and walked to the lift"
    ended: "{holder} came back from suspension"
    away: true
    term: 1
    begins: [power]
    ends: [power]

things:
  award:
    name: the Innovator of the Year trophy
    about: A perspex flame. It was given for Priya Raman's work, and has another name on it.
    holder: callum-frayne
    owner: priya-raman
    price: 120
  list:
    name: the restructuring spreadsheet
    about: Everybody's name, each in one of three colours, with no key.
    holder: maureen-achebe
    price: 30
  notebook:
    name: the notebook of passwords
    about: The only way into the billing system. The cover says Recipes.
    holder: basement
    hidden_by: dennis-pugh
    owner: dennis-pugh
    price: 25
  chair:
    name: the good chair
    about: Ordered for somebody's back in 2019. All of its levers work.
    holder: giles-harcourt
    price: 12

actions:
  ship:
    act: work
    name: do the actual work, for modest kudos
    place: desks
    faction: product
    amount: 7
    plans:
      - I shall put my headphones on, with nothing playing, and do my job.
      - I have found two hours between meetings and mean to work in them.
      - Somebody has to build what has been announced.
      - I am going to close some tickets faster than they open.
      - I have blocked out the week as Dentist, so as to get something done.
    went_well:
      - I finished it, and got {things} and another one.
      - It went out on time, so nobody noticed, apart from {things}.
      - I had {things} and a thumbs-up from somebody in Leeds.
      - Ten days' work came to {things} and a picture of a rocket.
  minutes:
    act: work
    name: sit on a working group, for modest kudos
    place: boardroom
    faction: operations
    amount: 7
    plans:
      - I shall attend things.
      - The working group needs a quorum, and I can be part of one.
      - I mean to sit near the biscuits and say "just to build on that".
      - There is a meeting to prepare for the meeting, and I am in both.
    went_well:
      - I asked who owned the action, and got {things}.
      - We agreed to meet again, and I had {things} for my part in it.
      - I moved a yellow note from one column to the next, for {things}.
      - I was on mute for my best point and still got {things}.
  pitch:
    act: gather
    name: try to win a client
    place: pod
    attribute: polish
    chance: 50
    plans:
      - I shall ring some people who asked me to try again in the new quarter.
      - I mean to show a client the three screens that work.
      - I am going to circle back until somebody gives in.
    went_well:
      - They signed. I hit the gong and collected {things}.
      - I said it was on the roadmap, and came away with {things}.
      - The demo held together, which was worth {things}.
    went_badly:
      - They loved it, and are going with someone else.
      - I shared the wrong window.
      - My contact there has left to keep bees.
  fix:
    act: gather
    name: rescue the old billing system
    place: basement
    attribute: skill
    chance: 55
    plans:
      - Billing is down again, so I am going down after it.
      - I shall have a look at the part marked Temporary, 2011.
      - I mean to find out what the beige server is for.
    went_well:
      - I turned it off and on again, gravely, for {things}.
      - It was a comma. I got {things} and did not say so.
      - The invoices went out, and {things} came in.
    went_badly:
      - I mended one fault, and it had been holding up two others.
      - The manual says to ask Keith. There is no Keith.
      - It works on my machine.
  volunteer:
    act: train
    name: volunteer for something visible, to raise your profile
    place: atrium
    attribute: profile
    amount: 2
    cost: {kudos: 1}
    plans:
      - I shall put my hand up before I hear what for.
      - I mean to be a champion of something. Recycling is free.
      - I am going to organise the quiz.
      - I shall write a post about what a half marathon taught me about invoicing.
    went_well:
      - I am in the newsletter, from the shoulders up.
      - A director said my name, or one very like it.
      - I have been given a second lanyard.
    went_badly:
      - I did it all, and they thanked the committee.
      - I am in the photograph, behind the banner.
      - Two people came, and one had the wrong room.
  course:
    act: train
    name: take a course to improve your skill
    place: desks
    attribute: skill
    amount: 2
    plans:
      - I shall learn the thing that my CV says I know.
      - I mean to watch the training at its proper speed.
    went_well:
      - I understood it, and saw what we have been doing wrong for years.
      - I passed, and printed the certificate on the good paper.
    went_badly:
      - I clicked Next forty times.
      - It was about the version before ours.
  panel:
    act: breakthrough
    name: go before the promotion panel
    place: boardroom
    attribute: profile
    chance: 42
    plans:
      - I shall tell the panel about a time when I showed leadership.
      - I have written nine pages about myself in the third person, and I am handing them in.
      - I am going up for promotion, in the interview shoes.
    went_well:
      - They said yes. I changed my email signature in the lift.
      - I am promoted to the job that I have been doing.
      - It went through. I rang my mother from the stairwell.
    went_badly:
      - It is not a no, they said, it is a not yet. It is a no.
      - I am too valuable where I am.
      - They would like to see more of something, and will know it when they do.
  present:
    act: attempt
    name: present at the all-hands
    place: atrium
    attribute: polish
    chance: 45
    cost: {kudos: 2}
    success: [{effect: train, item: profile, amount: 3}, {effect: earn, item: product, amount: 8}]
    plans:
      - I have five minutes at the all-hands and thirty-one slides.
      - I shall stand up in front of everybody with a line that goes up.
      - I mean to take the whole company on a journey.
    went_well:
      - Somebody photographed one of my slides.
      - They laughed at the joke and not at the forecast.
      - Nobody asked what the axis was.
    went_badly:
      - My laptop chose that moment to update.
      - There was a question, and it was a good one.
      - I was on after the news about the car park.
  network:
    act: attempt
    name: win someone over at after-work drinks
    place: pub
    aimed: true
    attribute: polish
    chance: 50
    cost: {kudos: 2}
    success:
      - {effect: feel, who: target, about: actor, item: liking, amount: 2}
      - {effect: feel, who: target, about: actor, item: trust, amount: 1}
    failure: [{effect: feel, who: target, about: actor, item: liking, amount: -1}]
    plans:
      - I shall buy {target} a drink and find out whom we both dislike.
      - I mean to get {target} on my side by the second round.
    went_well:
      - It turns out that {target} and I have been rolling our eyes at the same things.
      - I split a bag of crisps with {target}, opened flat, as between equals.
    went_badly:
      - It seems that {target} had a train to catch, and knew of an earlier one.
      - I did my impression of a colleague, of whom {target} is fond.
  coach:
    act: attempt
    name: take someone under your wing
    aimed: true
    attribute: skill
    chance: 55
    success: [{effect: begin, item: mentor}, {effect: feel, who: target, about: actor, item: trust, amount: 2}]
    plans:
      - I shall tell {target} what I wish somebody had told me.
      - I mean to show {target} how this place really works.
    went_well:
      - I saw {target} write down something that I said.
      - I have half an hour with {target} on alternate Thursdays.
    went_badly:
      - I gave {target} the benefit of my experience, and got it back unopened.
  undermine:
    act: attempt
    name: undermine someone with a helpful question
    aimed: true
    attribute: savvy
    chance: 45
    success: [{effect: train, item: profile, amount: 2}, {effect: feel, who: target, about: actor, item: liking, amount: -2}]
    failure: [{effect: feel, who: target, about: actor, item: trust, amount: -2}]
    plans:
      - I shall ask {target} where that number came from, with everybody listening.
      - I mean to wonder aloud whether {target} has too much on.
    went_well:
      - I only asked, and {target} had to take it offline.
      - I said that {target} had been very brave, and saw it go home.
    went_badly:
      - It was on the next slide, as {target} was happy to show me.
      - I was thanked by {target} for the question, and given it to look into.
  bid:
    act: attempt
    name: go for the team lead's job
    place: corridor
    attribute: profile
    chance: 8
    cost: {kudos: 25}
    success: [{effect: begin, item: team-lead}]
    plans:
      - I shall mention upstairs that the team needs fresh leadership, and that I am fresh.
      - I have a ninety-day plan for the team, and I am on every page of it.
    went_well:
      - The team is mine. I had not thought about the holiday requests.
      - It was announced on a Friday at five, as a natural evolution.
    went_badly:
      - They admired my appetite and left things as they are.
      - I am to have more responsibility in my present role.
  doctor:
    act: attempt
    name: doctor an email to put the blame on someone
    aimed: true
    hidden: true
    attribute: savvy
    chance: 45
    success: [{effect: forge, item: seize, text: a forwarded email}]
    plans:
      - An email from {target} needs only one more sentence, and I can supply it.
      - I shall forward something of {target}'s, lightly edited for clarity.
    went_well:
      - I even put in the way {target} misspells "definitely".
    went_badly:
      - The pasted part came out in a different font, and I lost my nerve.
      - I could not make it sound like {target}. It kept coming out polite.
  lean:
    act: attempt
    name: let someone know what you know
    aimed: true
    leverage: true
    attribute: savvy
    chance: 50
    success: [{effect: begin, item: hold}, {effect: feel, who: target, about: actor, item: liking, amount: -2}]
    failure: [{effect: feel, who: target, about: actor, item: trust, amount: -3}]
    plans:
      - I shall put fifteen minutes in {target}'s diary, with no subject.
      - I mean to assure {target} that it need go no further.
    went_well:
      - I find {target} very supportive of my work all of a sudden.
      - I said that I would hate it to get about, and {target} would hate it more.
    went_badly:
      - I was invited by {target} to put that in writing.
      - I hinted so delicately that {target} thanked me.
      - I had got as far as the meaning look when somebody needed the room.
      - My invitation came back from {target} marked Tentative.
  purge:
    act: attempt
    name: clear out old emails and papers
    hidden: true
    attribute: savvy
    chance: 50
    success: [{effect: erase}]
    plans:
      - I have become interested in the data retention policy.
      - I shall stay late and keep the shredder company.
    went_well:
      - I deleted things, and then deleted Deleted.
      - The shredder and I have no further questions.
    went_badly:
      - Everything here is backed up, except what we need.
      - The shredder jammed, with the worst part showing.
  recover:
    act: attempt
    name: meet the targets of your performance plan
    place: corridor
    needs: plan
    attribute: skill
    chance: 40
    success: [{effect: end, item: plan}]
    plans:
      - I shall be specific, measurable and in by eight.
    went_well:
      - I am officially adequate.
    went_badly:
      - I met the targets, and they have been refreshed.
  take-credit:
    act: steal
    name: take the credit for someone's work, unseen
    attribute: savvy
    amount: 30
    chance: 50
    plans:
      - I shall tidy up {target}'s slides, starting with the name on the front.
      - I mean to say what {target} said, a little later and louder.
      - That idea of {target}'s needs somebody to have had it.
  self-award:
    act: embezzle
    name: award yourself kudos from your department's pot, unseen
    attribute: savvy
    amount: 40
    chance: 45
    plans:
      - An anonymous colleague is about to think very highly of me.
      - Somebody who left in March can still give kudos, and I know the password.
  audit:
    act: investigate
    name: go through version histories and badge records
    attribute: savvy
    chance: 55
    plans:
      - I shall scroll to the bottom of the thread, where the truth is.
      - Every document remembers who touched it, and I mean to ask.
      - I am going to see what has been left on the printer.
  lunch:
    act: visit
    name: catch someone for a quick word, a favour or a complaint
    plans:
      - I shall ask whether {target} has five minutes, and take forty.
      - I mean to need the kettle at the same time as {target}.
      - This had better not be an email. I shall go and find {target}.
      - I owe {target} a coffee, and want something for it.
  shout-out:
    act: give
    name: give someone a share of your credit
    plans:
      - I shall say in front of people that {target} helped.
      - Nobody has thanked {target} since the move, so I shall.
  honour:
    act: honour
    name: return a favour or repay borrowed kudos
    plans:
      - I told {target} by the end of the day, and it is now the end of a day.
      - I shall settle with {target}, and be able to use the kitchen again.
  rest:
    act: rest
    name: keep your head down
    plans:
      - I shall set myself to Busy and look out of the window.
      - I mean to keep a spreadsheet open and think about Portugal.

scales:
  trust: {name: trust, limit: 10, step: 3}
  liking: {name: liking, limit: 10, step: 3}

reactions:
  robbed: {trust: -3, liking: -2}
  given: {trust: 1, liking: 2}
  traded: {trust: 1}
  repaid: {trust: 2, liking: 1}
  cheated: {trust: -3, liking: -2}

marks:
  satsuma: {name: satsuma peel, trace: a curl of satsuma peel, sign: is always peeling a satsuma}
  cat: {name: cat hair, trace: a few ginger cat hairs, sign: is covered in ginger cat hair}
  biro: {name: chewed pen lid, trace: a chewed pen lid, sign: chews pen lids}
  tea: {name: mint tea bag, trace: a cold mint tea bag, sign: drinks mint tea}
  marker: {name: green smudge, trace: a smudge of green whiteboard marker, sign: has green marker on one hand}
  oil: {name: chain oil, trace: a smear of bicycle oil, sign: cycles to work}

rules:
  injury: false
  accounts_every: 3
  upkeep: 7
  rank_bonus: 5
  comfort: 100
  spending: 3

lives: {young: 22, old: 56, ends: leaving}

# A small cast is taken from the top. The first six are the one who does the work, the one who gets the credit,
# the boss who needs them both, the judge, the man with no job and the newcomer who has noticed.
characters:
  priya-raman:
    name: Priya Raman
    aliases: [Priya, Raman]
    role: engineer
    age: 33
    persona: Built most of the product and is thanked as "the wider team". Exact, dry and slow to anger, with dates. Apologises before being right.
    traits: [conscientious, keen]
    goals:
      - {kind: standing, about: team-lead, text: lead the team that I already carry, actions: [bid, present, ship]}
      - {kind: thing, about: award, text: get back the trophy that was given for my work}
      - {kind: revenge, target: callum-frayne, text: hear Callum Frayne say whose idea it was, actions: [audit]}
    secrets:
      - text: The great outage that I fixed in one night was my own typing mistake.
        told: Priya Raman caused the great outage that she is famous for fixing
        topic: the great outage
        cover: It was a problem at the supplier's end.
        traces: [{text: a server log with one line highlighted, place: basement}]
        known_by: [dennis-pugh]
        offence: true
    sayings:
      - Sorry, but no, it doesn't.
      - It's in the document. It has always been in the document.
      - I can do it properly or by Thursday.
      - When you say "we", who else was there?
    home: desks
    faction: product
    attributes: {skill: 60, polish: 22, savvy: 32, profile: 30}
    holdings: {kudos: 60}
    relationships:
      callum-frayne: {trust: -6, liking: -5}
      giles-harcourt: {trust: -2, liking: 2}
      dennis-pugh: {trust: 5, liking: 5}
    marks: [tea, cat]

  callum-frayne:
    name: Callum Frayne
    aliases: [Callum, Frayne]
    role: product manager
    age: 35
    persona: Warm, tireless and sincerely unable to remember that an idea was not his. Uses your name a lot. Lies awake in case somebody asks what he does.
    traits: [self-promoting, light-fingered, political]
    goals:
      - {kind: standing, about: team-lead, text: have Giles Harcourt's job by Christmas, actions: [bid, undermine]}
      - {kind: rank, text: make director before my brother does, actions: [present, take-credit]}
    secrets:
      - text: I won Innovator of the Year with Priya's design. All I changed was the name and the font.
        told: Callum Frayne won his award with Priya Raman's design
        topic: the award
        cover: It came to me on a run.
        traces: [{text: the first draft of the winning slides, place: desks}]
        known_by: [giles-harcourt]
        offence: true
    sayings:
      - Love that. I was about to say it.
      - It doesn't matter whose idea it was.
      - I'm more of a why person.
      - Send it over and I'll put a front page on it.
    home: desks
    faction: product
    rank: 1
    attributes: {skill: 18, polish: 55, savvy: 46, profile: 48}
    holdings: {kudos: 70}
    relationships:
      priya-raman: {trust: 6, liking: 1}
      giles-harcourt: {trust: -3, liking: -4}
      maureen-achebe: {trust: -3, liking: 0}
    marks: [marker, oil]

  giles-harcourt:
    name: Giles Harcourt
    aliases: [Giles, Harcourt]
    role: engineering manager
    age: 47
    persona: Has read the first chapter of every book on leadership. Wants badly to be liked, agrees with whoever is in the room and remembers all the birthdays.
    traits: [anxious, self-promoting, kind]
    standings: [{standing: team-lead}]
    goals:
      - {kind: standing, about: team-lead, text: still be team lead when the restructuring is over, actions: [network, bid]}
      - {kind: friendship, target: priya-raman, text: stop Priya Raman from leaving, actions: [shout-out, coach]}
    secrets:
      - text: I never sent in Priya's promotion case, because I cannot manage without her. I told her that the panel said no.
        told: Giles Harcourt never sent in Priya Raman's promotion case
        topic: the promotion case
        cover: I fought very hard for her in that room.
        traces: [{text: an unsent promotion form}]
        known_by: [callum-frayne]
        offence: true
    sayings:
      - My door is always open. It's the hinge.
      - I hear you, and I heard the other person too.
      - Let's not think of it as a decision.
      - Don't see me as a boss. Well, a bit.
    home: corridor
    faction: product
    rank: 2
    attributes: {skill: 28, polish: 42, savvy: 30, profile: 55}
    holdings: {kudos: 90}
    relationships:
      priya-raman: {trust: 7, liking: 6}
      callum-frayne: {trust: -5, liking: -3}
      maureen-achebe: {trust: 2, liking: -1}
    marks: [marker, biro]

  maureen-achebe:
    name: Maureen Achebe
    aliases: [Maureen, Achebe]
    role: personnel manager
    age: 52
    persona: Has heard everything twice and filed it. Calm, fair and alarming, with a box of tissues that she moves an inch towards you. Fonder of them all than policy allows.
    traits: [procedural]
    standings: [{standing: head-of-people}]
    goals:
      - {kind: truth, text: find out who really does the work here, actions: [audit]}
      - {kind: friendship, target: dennis-pugh, text: get Dennis Pugh safely to his pension}
    secrets:
      - text: I was told to make Dennis redundant three years ago, and I have kept the letter in my drawer.
        told: Maureen Achebe has been sitting on Dennis Pugh's redundancy letter for three years
        topic: the last restructuring
        cover: That process is ongoing.
        traces: [{text: a redundancy letter that was never posted, place: corridor}]
    sayings:
      - This is just an informal chat. I shall be taking notes.
      - And how do you feel that went?
      - There is a form for that, and I'm afraid it's because of you.
      - We are not a family. I have met families.
    home: corridor
    faction: operations
    rank: 2
    attributes: {skill: 36, polish: 40, savvy: 56, profile: 55}
    holdings: {kudos: 80}
    relationships:
      dennis-pugh: {trust: 3, liking: 7}
      callum-frayne: {trust: -4, liking: -1}
      tamsin-oakes: {trust: 1, liking: 3}
    marks: [tea, satsuma]

  dennis-pugh:
    name: Dennis Pugh
    aliases: [Dennis, Pugh]
    role: legacy systems coordinator
    age: 55
    persona: Thirty-one years in, and has outlasted nine strategies by standing still. Carries a folder at all times. Gentle, unhurried and the only one who asks how you are and waits.
    traits: [coasting, kind]
    goals:
      - {kind: wealth, text: look useful until my pension, actions: [minutes, fix]}
      - {kind: standing, about: mentor, target: tamsin-oakes, text: pass on what I know to somebody, actions: [coach]}
    secrets:
      - text: The system that I look after was switched off in 2021. I still send the weekly report.
        told: Dennis Pugh reports every week on a system that was switched off in 2021
        topic: the weekly report
        cover: It has been very stable lately.
        traces: [{text: a server with its plug taped to its lid, place: basement}, {text: next year's weekly reports}]
        known_by: [maureen-achebe, tamsin-oakes]
        offence: true
    sayings:
      - We tried that in 2004. It had a different name.
      - I'd leave it till it's urgent. Most things don't get there.
      - Never be good at the printer.
      - I've had eleven managers, and I hope they're all well.
    home: basement
    faction: operations
    rank: 1
    attributes: {skill: 42, polish: 20, savvy: 44, profile: 18}
    holdings: {kudos: 45}
    relationships:
      maureen-achebe: {trust: -2, liking: 5}
      priya-raman: {trust: 6, liking: 6}
      tamsin-oakes: {trust: 5, liking: 5}
    marks: [satsuma, cat, oil]

  tamsin-oakes:
    name: Tamsin Oakes
    aliases: [Tamsin, Oakes]
    role: graduate trainee
    age: 23
    persona: Twenty-three, with a five-year plan and a rent rise. Asks innocent questions and keeps the answers. Has not yet decided what sort of person to be, and is trying both.
    traits: [keen, nosy, political]
    goals:
      - {kind: rank, text: be made permanent and then be made important, actions: [volunteer, network, lean]}
      - {kind: thing, about: list, text: see what colour I am on the restructuring spreadsheet, actions: [audit]}
    secrets:
      - text: The job offer was meant for a different Tamsin Oakes. I realised on the first morning.
        told: Tamsin Oakes was sent a job offer meant for another Tamsin Oakes
        topic: the interview
        cover: People often say that I seemed taller at the interview.
        traces: [{text: a CV with a stranger's photograph, place: corridor}]
        offence: true
    sayings:
      - This is probably a stupid question, but who signed it off?
      - Happy to pick that up!
      - I'm just here to learn. Go on.
      - Is it always like this, or is it a bad decade?
    home: desks
    faction: operations
    attributes: {skill: 34, polish: 38, savvy: 46, profile: 26}
    holdings: {kudos: 20}
    relationships:
      dennis-pugh: {trust: 4, liking: 3}
      callum-frayne: {trust: 1, liking: 4}
      maureen-achebe: {trust: -3, liking: 1}
    marks: [biro, satsuma]

  roz-kowalczyk:
    name: Roz Kowalczyk
    aliases: [Roz, Kowalczyk]
    role: account executive
    age: 39
    persona: Sells things and then tells Product what they are. Loud, lucky and loyal, and takes every call walking.
    traits: [self-promoting, greedy]
    goals:
      - {kind: wealth, text: top the kudos table four quarters running, actions: [pitch, present]}
      - {kind: revenge, target: martin-thirlby, text: pay Martin Thirlby back for querying my lunches, actions: [undermine]}
    secrets:
      - text: Our biggest client is on a free trial. I have renewed it nineteen times.
        told: Roz Kowalczyk's biggest client has never paid a penny
        topic: the big account
        cover: They are on a bespoke arrangement.
        traces: [{text: a contract with no signature, place: pod}]
        known_by: [martin-thirlby]
        offence: true
    sayings:
      - I've told them it does that. How long do you need?
      - No is just yes with a budget cycle.
      - Walk with me.
    home: pod
    faction: operations
    rank: 1
    attributes: {skill: 24, polish: 58, savvy: 38, profile: 46}
    holdings: {kudos: 85}
    relationships:
      martin-thirlby: {trust: -4, liking: -6}
      callum-frayne: {trust: -2, liking: 4}
      owen-baptiste: {trust: 4, liking: 4}
    marks: [biro, tea]

  martin-thirlby:
    name: Martin Thirlby
    aliases: [Martin, Thirlby]
    role: financial controller
    age: 49
    persona: Reads receipts as others read novels, for the characters. Speaks quietly and to two decimal places. Eats the same lunch daily and would like to be asked to the pub.
    traits: [procedural, anxious]
    goals:
      - {kind: truth, text: make the kudos add up, actions: [audit]}
      - {kind: friendship, target: bev-tranter, text: have lunch with Bev Tranter on purpose, actions: [lunch, network]}
    secrets:
      - text: I write the anonymous notices in the kitchen, and also the rude replies.
        told: Martin Thirlby writes both the kitchen notices and the rude replies
        topic: the kitchen notices
        cover: I hardly read them.
        traces: [{text: a half-finished notice in the laminator, place: kitchen}]
        known_by: [bev-tranter]
    sayings:
      - Is there a receipt for that feeling?
      - It isn't the four pounds.
      - I'm not saying no. I'm saying which cost centre.
    home: corridor
    faction: operations
    rank: 1
    attributes: {skill: 48, polish: 16, savvy: 48, profile: 32}
    holdings: {kudos: 70}
    relationships:
      roz-kowalczyk: {trust: -6, liking: -2}
      bev-tranter: {trust: 5, liking: 7}
      hugo-lindqvist: {trust: -5, liking: -4}
    marks: [satsuma, oil]

  bev-tranter:
    name: Bev Tranter
    aliases: [Bev, Tranter]
    role: office manager
    age: 51
    persona: Holds the keys, the diaries and the real organisation chart. Calls everyone "my love" in tones that vary widely. Knows that you are leaving before you do.
    traits: [nosy, kind]
    goals:
      - {kind: truth, text: know it all before it is announced, actions: [lunch, audit]}
      - {kind: thing, about: chair, text: get the good chair back to somebody with a bad back}
    secrets:
      - text: The chief executive has not read an email since last spring. All those decisions were mine.
        told: Bev Tranter has been making the chief executive's decisions
        topic: the chief executive
        cover: He is travelling, but he is across it.
        traces: [{text: a draft of the strategy on a shopping list}]
    sayings:
      - I couldn't possibly say, my love. Shut the door.
      - Sign the card. No, you don't know her.
      - I don't do politics. I do the seating plan.
    home: kitchen
    faction: operations
    rank: 1
    attributes: {skill: 40, polish: 38, savvy: 58, profile: 36}
    holdings: {kudos: 75}
    relationships:
      martin-thirlby: {trust: 5, liking: 3}
      hugo-lindqvist: {trust: -5, liking: -5}
      maureen-achebe: {trust: 5, liking: 4}
    marks: [cat, biro]

  hugo-lindqvist:
    name: Hugo Lindqvist
    aliases: [Hugo, Lindqvist]
    role: transformation consultant
    age: 44
    persona: Came for six weeks, four years ago. Answers any question by drawing a triangle. Has no home life to speak of and dreads the day that the firm is transformed.
    traits: [political, light-fingered]
    goals:
      - {kind: standing, about: hold, text: become impossible to let go, actions: [lean, audit]}
      - {kind: revenge, target: bev-tranter, text: restructure Bev Tranter, actions: [doctor, undermine]}
    secrets:
      - text: My report on the firm is one that I wrote for a dairy. Page forty still mentions the herd.
        told: Hugo Lindqvist's report on the firm was written for a dairy
        topic: the transformation report
        cover: The herd is a metaphor.
        traces: [{text: page forty of the transformation report, place: boardroom}]
        known_by: [yusuf-demir]
        offence: true
    sayings:
      - There are really three things here. I'll think of the third.
      - What would it look like if it were a pyramid?
      - That is very much phase two.
    home: pod
    faction: operations
    rank: 1
    attributes: {skill: 20, polish: 52, savvy: 50, profile: 44}
    holdings: {kudos: 55}
    relationships:
      bev-tranter: {trust: -5, liking: -6}
      giles-harcourt: {trust: 2, liking: 2}
      tamsin-oakes: {trust: 2, liking: 3}
    marks: [marker, tea]

  yusuf-demir:
    name: Yusuf Demir
    aliases: [Yusuf, Demir]
    role: software tester
    age: 29
    persona: Reads everything to the end, and is the only one who does. Delivers bad news with quiet relish and numbered steps. Brings in his mother's baking to make up for it.
    traits: [conscientious, procedural]
    goals:
      - {kind: standing, about: allies, target: priya-raman, text: get the people who do the work to stick together, actions: [network]}
      - {kind: rank, text: be senior enough to stop a release}
    secrets:
      - text: The baking is mine. I invented my mother's part in it, and now people send her cards.
        told: Yusuf Demir does the baking himself
        topic: the baking
        cover: I'll tell her you liked it.
        traces: [{text: a bundle of undelivered thank-you cards}]
    sayings:
      - Interesting. Do that again.
      - I didn't break it. I was there when it became clear.
      - Have a pastry first.
    home: basement
    faction: product
    attributes: {skill: 52, polish: 24, savvy: 38, profile: 28}
    holdings: {kudos: 40}
    relationships:
      priya-raman: {trust: 7, liking: 5}
      callum-frayne: {trust: -4, liking: -3}
      fenella-zhou: {trust: -1, liking: 4}
    marks: [oil, cat]

  fenella-zhou:
    name: Fenella Zhou
    aliases: [Fenella, Zhou]
    role: designer
    age: 31
    persona: Suffers visibly from the carpet. Has been about to resign since her second week, and meanwhile fights for every inch of the place.
    traits: [vain, political]
    goals:
      - {kind: standing, about: team-lead, text: run the team so that it need never be ugly again, actions: [bid, present]}
      - {kind: revenge, target: callum-frayne, text: make Callum Frayne sorry for enlarging the logo, actions: [undermine, doctor]}
    secrets:
      - text: The new logo, which took six months, is the ring that my mug left on the brief.
        told: Fenella Zhou traced the new logo from a coffee ring
        topic: the new logo
        cover: It stands for an unfinished conversation.
        traces: [{text: a design brief with a coffee ring on it, place: desks}]
        known_by: [owen-baptiste]
    sayings:
      - That is not the same grey.
      - I won't be here by then, but no.
      - Who did this? I only want to look at them.
    home: desks
    faction: product
    rank: 1
    attributes: {skill: 46, polish: 46, savvy: 36, profile: 42}
    holdings: {kudos: 55}
    relationships:
      callum-frayne: {trust: -4, liking: -6}
      yusuf-demir: {trust: 4, liking: 2}
      giles-harcourt: {trust: -2, liking: -2}
    marks: [marker, cat]

  owen-baptiste:
    name: Owen Baptiste
    aliases: [Owen, Baptiste]
    role: customer support agent
    age: 26
    persona: Apologises for a living and cannot switch it off. The one person who has met the customers. In trouble over his call times, because he helps.
    traits: [kind, anxious, diligent]
    standings: [{standing: plan}]
    goals:
      - {kind: rank, text: get a job with no headset, actions: [recover, course, volunteer]}
    secrets:
      - text: When a customer is really stuck, I tell them which of our competitors to use.
        told: Owen Baptiste sends customers to the competition
        topic: the lost customers
        cover: Some people just stop having meetings.
        traces: [{text: a Christmas card from a rival firm, place: pod}]
        known_by: [hugo-lindqvist]
        offence: true
    sayings:
      - I'm sorry to hear that. Sorry, habit.
      - Bear with me.
      - Is there anything else I can be blamed for today?
    home: pod
    faction: product
    attributes: {skill: 40, polish: 42, savvy: 24, profile: 22}
    holdings: {kudos: 22}
    relationships:
      roz-kowalczyk: {trust: -3, liking: 3}
      maureen-achebe: {trust: 2, liking: -2}
      fenella-zhou: {trust: 3, liking: 6}
    marks: [tea, biro]

  saskia-boateng:
    name: Saskia Boateng
    aliases: [Saskia, Boateng]
    role: internal communications manager
    age: 36
    persona: Is thrilled to announce things. Can make a closure sound like a picnic, and has lately caught herself doing it at home.
    traits: [self-promoting, nosy]
    goals:
      - {kind: rank, text: be in the room when it is decided and not just afterwards, actions: [present, network]}
    secrets:
      - text: I wrote the one-star review of the firm that I was then asked to answer.
        told: Saskia Boateng wrote the one-star review of the firm
        topic: the one-star review
        cover: We welcome all feedback.
        traces: [{text: a draft headed Cons that runs to six pages}]
        known_by: [tamsin-oakes]
        offence: true
    sayings:
      - It's not bad news, it's an update.
      - Can we say "evolving" instead of "on fire"?
      - Exciting times. Help.
    home: kitchen
    faction: product
    attributes: {skill: 30, polish: 54, savvy: 40, profile: 38}
    holdings: {kudos: 45}
    relationships:
      bev-tranter: {trust: 3, liking: 4}
      hugo-lindqvist: {trust: -2, liking: -3}
      tamsin-oakes: {trust: 3, liking: 2}
    marks: [satsuma, marker]

# New starters, and a cast of more than fourteen, are made from these lists. Any line may fall to anyone.
extras:
  given: [Aisha, Alan, Bronwen, Carys, Colin, Dev, Elaine, Emeka, Farah, Gareth, Hattie, Imran, Joanne, Kasia, Kwame,
          Leila, Lewis, Marta, Neil, Niamh, Oscar, Pauline, Rhys, Ruth, Sanjay, Shona, Theo, Una, Vikram, Zoe]
  family: [Abbott, Adeyemi, Bassett, Chaudhry, Costa, Dunphy, Eastwood, Farrow, Gill, Haddad, Ibbotson, Jessop, Kaur,
           Lomax, Mensah, Novak, Odell, Petrov, Quigley, Rourke, Sandhu, Tapsell, Underhill, Varga, Whitlock, Yeo]
  roles: [data analyst, developer, project coordinator, sales trainee, payroll clerk, copywriter, IT technician, buyer,
          scrum master, legal assistant, recruiter, data protection officer, receptionist, technical writer,
          sustainability lead, customer success manager, security analyst, facilities assistant]
  personas:
    - Replies to all. Usually to ask people to stop replying to all.
    - Is training for something, and can bring any subject round to it.
    - Came from a much bigger firm, where they did it differently.
    - Has a hard stop in five minutes, at all hours of the day.
    - Quiet in meetings and devastating in the chat.
    - Keeps every plant on the floor alive and thinks that nobody knows.
    - Plays devil's advocate, unasked and unpaid.
    - Counts the days to the next holiday aloud, and then checks email throughout it.
    - Took the job as a stopgap and has a novel in a folder called Invoices. Watches everybody a little too fondly.
    - Believes the values on the wall, and is the only one who can say them. Nobody has the heart.
    - Says "quick question" and sits down.
    - Was a teacher, and still waits for silence. Gets it.
    - Has a spreadsheet for everything, including friends. You are amber.
    - Is never seen arriving or leaving. There is always a jacket on the chair.
    - Laughs when frightened, and is thought to be marvellous in a crisis.
    - Takes the side of whoever has left the call. Is trusted by nobody and invited to everything.
    - Survived a start-up, and flinches at free fruit. Asks quietly how much runway there is.
    - Signs off "Best", "Regards" or with an initial, and means each of them.
    - Brings a dog's photograph to difficult meetings and stands it where you can see.
    - Has been on a course about saying no, and is sorry, but it does not seem to have taken.
    - Never lies, and arranges the truth so that you would have preferred it.
    - Organises every leaving do, and is sometimes a little ahead of the announcement.
    - Wears a suit on the days when nothing is happening, to keep them guessing.
    - Asks what the acronym stands for. Has brought down two programmes in this way.
  goals:
    - {kind: wealth, text: "top the kudos table once, and get a screenshot", actions: [pitch, ship]}
    - {kind: wealth, text: be thanked enough to show my parents, actions: [ship, fix]}
    - {kind: wealth, text: get a name for delivery without delivering anything, actions: [take-credit, self-award]}
    - {kind: wealth, text: stay just above the line where they start asking questions, actions: [minutes, lunch]}
    - {kind: rank, text: get a title that my old school friends will have to look up, actions: [volunteer, panel]}
    - {kind: rank, text: be senior enough to cancel the Monday meeting, actions: [present, panel]}
    - {kind: rank, text: outrank the person who interviewed me, actions: [volunteer, present, panel]}
    - {kind: truth, text: find out what happened to the last person at my desk, actions: [audit, lunch]}
    - {kind: truth, text: learn who has had the boardroom booked all this time, actions: [audit, lunch]}
    - {kind: standing, text: "lead the team, and be the boss that I have been describing in the pub", about: team-lead, actions: [bid, present]}
    - {kind: standing, text: know enough about somebody to be safe in a restructure, about: hold, actions: [audit, lean]}
    - {kind: thing, text: "sit in the good chair, by right", about: chair, actions: [lunch, take-credit]}
    - {kind: thing, text: see what colour I am on the restructuring spreadsheet, about: list, actions: [audit, lunch]}
    - {kind: thing, text: find the notebook of passwords and become indispensable, about: notebook, actions: [fix, audit]}
  sayings:
    - That wasn't in the job description. Nor was the job.
    - I'm still waiting for my laptop, in a sense.
    - They said it was like a family, and it is.
    - Sorry, I was on mute. It was for the best.
    - Can I be annoying for a second?
    - I've put some time in to talk about the time.
    - As per my last three emails.
    - Is this the meeting, or are we still before it?
    - I'm happy to own that, if nobody comes for it.
    - Let's park it with the others.
    - I don't have the bandwidth, but I do have the biscuits.
    - It's on my list. It's a lovely list.
    - I only came in for the heating.
    - No worries if not. Some worries.
    - I wasn't listening, but I agree with the tone.
    - Whose yoghurt did that use to be?
    - I'm not job-hunting, I just like the photograph.
    - We should definitely have lunch some year.
    - It was like that when I logged in.
    - I've been here long enough to be the reason for a rule.
    - Just flagging it, so that I've flagged it.
    - I think we're all saying the same thing, except you.
    - I'll give you four minutes back. Spend them wisely.
    - Is it urgent, or is it from upstairs?
    - I had a thought, but it's been deprioritised.
    - Living the dream. The one with the exam.
    - Could you put that in an email that I can lose?
    - I bring my whole self to work. It waits in the car.
    - Good question. Next question.
    - It isn't late, it's in a later phase.
    - I'm told that it gets easier to park.
    - I'd push back, but I'm on wheels.
    - Let me check my diary for a reason.
    - I don't mind who gets the credit. I just write it down.
    - Nearly Friday, in the scheme of things.
    - Thanks in advance, and I mean that as a threat.
  secrets:
    - text: I came in to deliver a parcel, and was shown into an interview.
      told: "{name} only came to deliver a parcel, and was interviewed by mistake"
      topic: the interview
      cover: I was headhunted. It was all very quick.
      traces: [{text: a parcel that has still not been signed for, place: basement}]
    - text: I have another full-time job, and do its meetings from the wellness room.
      told: "{name} has a second full-time job, and does it from the wellness room"
      topic: the wellness room
      cover: I take my wellness very seriously, at ten and at two.
      traces: [{text: another firm's lanyard}]
      offence: true
    - text: I automated my job in my first week. The script has since been praised for its attitude.
      told: "{name} has a script that does the whole job"
      topic: the emails sent at four in the morning
      cover: I am just a very regular sort of person.
      traces: [{text: "a laptop behind the boiler, labelled Do Not Close", place: basement}]
      offence: true
    - text: My reference from my last manager was my aunt, doing a voice.
      told: "{name} got a reference from an aunt doing a voice"
      topic: the glowing reference
      cover: We were very close, as a team.
      traces: [{text: "a birthday card signed \"your line manager, ha ha\""}]
      offence: true
    - text: The big outage was me. I needed the socket for my phone.
      told: "{name} caused the big outage by unplugging a server to charge a phone"
      topic: the big outage
      cover: I understood that it was a sophisticated attack.
      traces: [{text: a phone charger in the socket marked Never, place: basement}]
      offence: true
    - text: I am the chairman's grandchild, sent to learn the business from the bottom. I had no idea.
      told: "{name} is the chairman's grandchild, under another surname"
      topic: the portrait in the boardroom
      cover: A lot of people have this chin.
      traces: [{text: "a note on the chairman's paper, about wearing a vest"}]
    - text: I have been living in the small meeting room since my lease ran out. It is the only booking that has ever worked.
      told: "{name} has been living in the small meeting room"
      topic: who is always first in
      cover: I'm a morning person. These are my work slippers.
      traces: [{text: a sleeping bag inside the projector screen's case, place: boardroom}]
      offence: true
    - text: I write the notices about the kettle. I also write the rude replies.
      told: "{name} writes both the kettle notices and the rude replies"
      topic: the notices in the kitchen
      cover: I think that they are both as bad as each other.
      traces: [{text: a laminating pouch with a notice and its answer in it, place: kitchen}]
    - text: I invented a colleague called Graham to blame things on. He has been shortlisted for an award.
      told: "{name} made up Graham in Compliance"
      topic: Graham in Compliance
      cover: You've just missed him. He's mostly in Leeds.
      traces: [{text: "a pass for Graham, with a face from a knitting pattern", place: desks}]
      offence: true
    - text: I collected for a leaving present, and the person stayed. I have a very nice coat.
      told: "{name} kept the collection for somebody who never left"
      topic: the leaving collection
      cover: It is being held over. People always leave in the end.
      traces: [{text: a much-signed envelope with a coat receipt in it}]
      offence: true
    - text: I said that I spoke German. We have just signed a client in Stuttgart.
      told: "{name} claimed to speak German, and cannot"
      topic: the Stuttgart account
      cover: Mine is more of a northern dialect.
      traces: [{text: "a phrase book, open at At the Chemist's"}]
      offence: true
    - text: I was let go at the end of my probation, but the email went to my junk folder and nobody has followed up.
      told: "{name} was let go after probation, and has simply kept coming in"
      topic: the probation review
      cover: It was a very open conversation, and I've taken it on board.
      traces: [{text: "a printed email that begins \"Unfortunately\"", place: corridor}]
      offence: true
    - text: I run the account that makes fun of the firm. It has more followers than the firm.
      told: "{name} runs the account that makes fun of the firm"
      topic: the joke account
      cover: I find it rather cheap, though the one about the gong was good.
      traces: [{text: a list of jokes on the back of a confidential agenda, place: pub}]
      offence: true
    - text: I won the lottery, modestly, and need never work again. I did not know where else people go.
      told: "{name} won the lottery and only comes in for the company"
      topic: the car parked round the corner
      cover: It's my neighbour's. I keep it warm.
      traces: [{text: "a very large cardboard cheque, folded in eight"}]
    - text: I did not run the marathon that everybody sponsored. I got a bus at mile three, and a personal best.
      told: "{name} did most of the sponsored marathon by bus"
      topic: the sponsored marathon
      cover: It is all a blur after mile three.
      traces: [{text: a race number with a bus ticket stuck to it}]
      offence: true
    - text: The customer whose praise is on our website is me, and so is the one who threatens to leave when I need something done.
      told: "{name} is two of the firm's best-known customers"
      topic: the customer testimonials
      cover: I just have a good feel for what they would say.
      traces: [{text: "a second phone, labelled Angry", place: pod}]
      offence: true
    - text: I still send my weekly update to a manager who left. It is the only place where I say how things are.
      told: "{name} writes every week to a manager who left long ago"
      topic: the Friday update
      cover: It's just a distribution list that nobody has tidied.
      traces: [{text: "a folder of bounced emails, all beginning \"Well\""}]
    - text: I have never used our product. I book rooms by standing in them.
      told: "{name} has never once used the firm's product"
      topic: how the rooms get booked
      cover: I use it all the time. I love the, at the top, the blue part.
      traces: [{text: "a welcome email, with the password still unchanged", place: desks}]

# The engine's words, as an office would put them.
phrases:
  casebook.theft.clause: ["{actor} took the credit {at} for work done by {target}, and with it {things}"]
  casebook.theft.title: ["Credit Where It Is Due", "Whose Idea Was It?"]
  casebook.theft.topic: ["the credit taken from {victim}"]
  casebook.theft.topic.dated: ["the credit taken from {victim} in {date}"]
  casebook.theft.who: ["who took the credit for {victim}'s work"]
  casebook.theft.who.dated: ["who took the credit for {victim}'s work in {date}"]
  casebook.theft.hearsay: ["I know that {victim}'s work went upstairs under another name in {date}."]
  casebook.embezzlement.clause: ["{actor} quietly took {things} out of the {victim} pot"]
  casebook.embezzlement.topic: ["the kudos missing from {victim}"]
  casebook.embezzlement.topic.dated: ["the kudos missing from {victim} in {date}"]
  casebook.loot.name: ["a paper trail from {victim}"]
  casebook.loot.text: ["In {actor}'s files: a paper trail for {item} that belonged to {victim} until {date}."]
  casebook.intro: ["{role}, usually {at}."]
  trace.loot: ["a paper trail for {item} taken from {victim} in {date}"]
  entry.consume: ["{actor} saw {paid} expire."]
  entry.theft: ["{actor} took the credit for {target}'s work {at}, and with it {things}."]
  entry.embezzlement: ["{actor} quietly took {things} out of the {holder} pot."]
  entry.failed.steal: ["{actor} tried to take the credit for {target}'s work {at}, and got none."]
  entry.failed.embezzle: ["{actor} tried to get at the department's kudos {at}, and got none."]
  entry.failed.absent: ["{actor} looked for {target}, who was away from their desk."]
  entry.dues: ["{actor} put {paid} into the {holder} pot."]
  entry.stipend: ["{target} got {things} from {holder}, for seniority."]
  entry.failed.work: ["{actor} worked {at}, but the month's kudos had all been given out."]
  entry.breakthrough: ["{actor} was promoted to {rank}."]
  entry.breakthrough.nothing: ["{actor} went up for {rank}, and was told not yet."]
  entry.loan.breached: ["{taker} never gave {giver} back the {returns}."]
  entry.extort: ["{actor} had a quiet word with {target}, and came away with {things}."]
  entry.failed.demand: ["{actor} leaned on {target}, and got nothing."]
  entry.tribute: ["{actor} gave {target} {paid}, for continued discretion."]
  entry.standing.sentence: ["{actor} upheld the complaint that {claim}, and {change}."]
  entry.fine: ["{actor} docked {target} {things}, on the complaint that {claim}."]
  entry.restitution: ["{actor} made {target} give {victim} {things}, on the complaint that {claim}."]
  entry.forgery: ["{actor} doctored {things}, to make it seem that {claim}."]
  news.promoted: ["That makes me {rank}.", "My email signature now says {rank}."]
  news.failed.work.did: ["I did the work, but the kudos budget is spent until next month."]
  news.theft.did:
    - I said "we" about {target}'s work, and then "I". That was {things}.
    - I have {things} for something that {target} did. I did choose the font.
    - I presented {target}'s idea so well that it seemed fair to keep the {things}.
  news.theft.got: ["{actor} took {things} for my work, with me sitting there."]
  news.theft.unseen:
    - My work has gone upstairs without my name on it. That is {things} to somebody.
    - I was sent my own slides today, as an example to follow. There go {things}.
  news.embezzlement.did:
    - An anonymous admirer in {holder} has given me {things}. I was very touched.
    - I have recognised my own contribution, with {things} from the {holder} pot.
  news.embezzlement.unseen: ["The {holder} pot is short by {things}, and there is to be an email."]
  news.failed.steal.did: ["It turns out that {target} puts a name in the footer.", "I began on {target}'s idea, and somebody had heard it before."]
  news.failed.steal.got: ["I found {actor} in my document, on the title page.", "{actor} began explaining my own idea to me."]
  news.failed.embezzle.did: ["The kudos system wanted a second approver.", "Somebody walked behind my screen, and I had to look at shoes."]
  why.poor: ["I am at the bottom of the kudos table, under someone who has left.", "Nobody has thanked me for anything in weeks."]
  why.saving: ["I need more kudos before I can go up for {rank}."]
  why.wealth: ["A few more kudos would do no harm.", "Reviews are never far off."]
  why.borrow: ["My numbers are thin, and {target} has kudos to spare."]
  fancy.holds: ["Counting what I inspired, I have {things}.", "If everybody who meant to thank me had, I should have {things}. So I have."]
  fancy.suffered.seize:
    - "{actor} used a word that I use. That is {things} of mine, taken."
    - I am {things} short of what I deserve, and {actor} has been looking well.
  ask.money: ["How are your numbers, {name}?", "Have you looked at the kudos table?"]
  answer.money: ["Meeting expectations.", "I never look. Fourth."]
  answer.money.bad: ["I have been thanked once this quarter, by the lift.", "You have to scroll to find me."]
  accuse.seize: ["That was my work, {name}, and those were my {things}.", "You took the credit, {name}. I have the version history."]
  assert.warning.seize: ["You ought to know that it was {actor} who took your credit."]
  assert.holds: ["I don't follow the table, but I am on {things}."]
  assert.suffered.seize: ["{actor} took {things} for my work.", "Send {actor} nothing that can be edited. I lost {things} that way."]
  decline.blackmail: ["Send it to all staff, then.", "Take it to People. I'll hold the door."]
  recall.savings: ["I ended the year with {things}, and a job.", "At the annual review I had {things}."]
  recall.theft.did: ["In {season} I took {things} from {target}, by saying it louder.", "I took {things} from {target} in {season}, and think of it as teamwork."]
  recall.theft.got: ["{actor} took {things} from me in {season}, and thanked me for my input."]
  recall.theft.unseen: ["In {season} somebody took {things} from me, for work that I did.", "Somebody took {things} from me in {season}, and probably signed my birthday card."]
  recall.breakthrough.did: ["In {season} I was promoted to {rank}.", "This was the year that I made {rank}."]
  recall.breakthrough.nothing.did: ["In {season} I tried for {rank}, and was given feedback."]
  recall.fancy.holds: ["By {season} I had {things}, and was humbled to announce it."]
  recall.fancy.suffered.seize: ["In {season} {actor} took {things} from me, for work that was mine.", "{actor} took {things} from me in {season}, and has been friendly ever since."]
  scene.breakthrough.well: ["{actor} gave the panel an example, and the panel wrote it down."]
  scene.breakthrough.badly: ["{actor} was still talking when the panel closed its laptops."]
  scene.steal.well: ["{actor} opened {target}'s slides {at}, and chose Save As."]
  scene.steal.badly: ["{actor} tried {target}'s document {at}, and it was read-only."]
  scene.embezzle.well: ["{actor} found the kudos system logged in {at}, and felt appreciated."]
  scene.embezzle.badly: ["{actor} had the kudos system open {at} when somebody came round with a card to sign."]
  news.sentenced: ["{actor} has upheld a complaint about me.", "I have had a meeting with {actor}, and the tissues were moved."]
  news.fine.did: ["I docked {target} {things}, on the complaint that {claim}."]
  news.fine.got: ["{actor} has docked me {things}, as a learning opportunity."]
  verdict.fine: ["I am taking {things} off {accused}, and it will go on the file."]
  verdict.impose: ["We want to support {accused}. The support will take the form of {standing}."]
