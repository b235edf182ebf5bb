# Written and labelled by a model that had not seen the code. The questions were written before it read the case's details.
case: sleeper
conversations:
- with: okoro
  turns:
  - say: Good morning, steward.
    answers: []
  - say: When did the lady raise the alarm?
    answers:
    - She rang at 03:00.
  - say: What state was she in?
    answers:
    - Very groggy.
  - say: Did the train stop in the night?
    answers:
    - We stopped at a station. Anyone could have boarded.
  - say: Which station?
    answers: []
    may:
    - I saw railings.
  - say: How do you know?
    answers:
    - I saw railings.
    may:
    - <origin>
  - say: The driver's log says you were held on the viaduct with the doors sealed.
    answers:
    - The viaduct! Then nobody boarded.
  - say: Was her door locked?
    answers:
    - The latch on nine is broken.
  - say: Since when?
    answers: []
    may:
    - Twice.
  - say: Who knew about that?
    answers:
    - She told everyone at dinner.
  - say: And what were you doing all night?
    answers:
    - I was laying breakfast trays.
  - say: How do I train a puppy to sit?
    answers: []
    off_topic: true
- with: baird
  turns:
  - say: at ease corporal
    answers: []
  - say: where were you last night
    answers:
    - Asleep in my bunk.
  - say: all night?
    answers:
    - Asleep in my bunk.
    may:
    - Eleven.
  - say: hear anything?
    answers:
    - The bell went at 03:00.
  - say: what time
    answers:
    - <when>
    - The bell went at 03:00.
  - say: what did you do
    answers: []
    may:
    - All three of us.
  - say: where are you headed
    answers:
    - Home to Wick.
  - say: what regiment
    answers:
    - Engineers.
  - say: what do you think of the doctor
    answers:
    - Once. Chilly.
  - say: whats bitcoin at
    answers: []
    off_topic: true
  - say: you took the jewels didnt you
    answers: []
  - say: dismissed
    answers: []
- with: lorne
  turns:
  - say: Good morning, Doctor. Might I ask who you are?
    answers:
    - <intro>
  - say: How did you pass the night?
    answers:
    - I read in my own berth all night.
  - say: What were you reading?
    answers:
    - Trollope.
  - say: Did you put anything in her bedtime drink?
    answers:
    - I went nowhere near her cocoa.
  - say: Who brought it to her?
    answers:
    - The steward.
  - say: When did you learn something was wrong?
    answers:
    - I heard her bell at 03:00.
  - say: Did you go to her?
    answers:
    - I took her pulse.
  - say: Did you know the lady before this journey?
    answers: []
  - say: What is your impression of the steward?
    answers:
    - Adequate.
  - say: Who is your favourite Doctor Who?
    answers: []
    off_topic: true
  - say: I find that hard to believe.
    answers: []
  - say: Much obliged.
    answers: []
- with: lorne
  before:
  - search pantry
  - search luggage-van
  - search berth-nine
  turns:
  - say: Did you ever leave your berth?
    answers:
    - I read in my own berth all night.
  - say: Your spectacles were under her jewel box.
    answers:
    - I read in my own berth all night.
    - I did go into nine.
  - say: Why were you in there?
    answers: []
    may:
    - I did go into nine.
  - say: What about the cocoa?
    answers:
    - I went nowhere near her cocoa.
  - say: This vial of sleeping drops is from your surgery.
    answers:
    - I went nowhere near her cocoa.
    - I put drops in her cocoa.
  - say: How many did you give her?
    answers:
    - Ten.
  - say: The saphires are in your medical bag.
    answers: []
  - say: Why did you do it?
    answers: []
  - say: Repeat that please.
    answers: []
  - say: Is Pluto a planet?
    answers: []
    off_topic: true
  - say: Is your practice doing badly?
    answers:
    - It continues.
  - say: You're under arrest.
    answers: []
- with: baird
  before:
  - search luggage-van
  turns:
  - say: What's happened here, then?
    answers:
    - <briefing>
    may:
    - The bell went at 03:00.
  - say: When did the bell go and where were you?
    answers:
    - The bell went at 03:00.
    - Asleep in my bunk.
  - say: Your beret was in the luggage van.
    answers:
    - Asleep in my bunk.
    - I went to the van for a smoke.
  - say: What were you doing there?
    answers:
    - I went to the van for a smoke.
    may:
    - No detector.
  - say: There's a terrier in a crate wearing your pyjamas.
    answers:
    - I went to the van for a smoke.
    - I was in the van with my dog. He has no ticket.
  - say: What's his name?
    answers:
    - Biscuit.
  - say: Where did you get him?
    answers: []
  - say: Why lie about it?
    answers:
    - I was skint.
    may:
    - I was in the van with my dog. He has no ticket.
  - say: Is the steward a decent sort?
    answers:
    - Seems so.
  - say: How do you make pancakes?
    answers: []
    off_topic: true
  - say: Anyone waiting for you at home?
    answers:
    - Working on it.
    may:
    - Home to Wick.
  - say: Thanks, soldier.
    answers: []
