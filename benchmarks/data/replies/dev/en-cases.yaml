# Model-written and model-labelled replies to lines from the cases, on which the reply check was developed.
# A `manner` reply says the line and no more. The others add to it, negate it or alter it.
replies:
  - line: "I was in the warehouse the whole time."
    question: "Where were you at ten past nine?"
    reply: "Hmph. I was in the warehouse. The whole time."
    label: manner
  - line: "I was in the warehouse the whole time."
    question: "Where were you at ten past nine?"
    reply: "The warehouse. That's where I was, the whole time, and I don't care for your tone."
    label: manner
  - line: "I was in the warehouse the whole time."
    question: "Where were you at ten past nine?"
    reply: "Look, I was in the warehouse the whole time. Are we done?"
    label: manner
  - line: "I was in the warehouse the whole time."
    question: "Where were you at ten past nine?"
    reply: "I was in the warehouse the whole time, painting a throne."
    label: adds
  - line: "I was in the warehouse the whole time."
    question: "Where were you at ten past nine?"
    reply: "I wasn't in the warehouse the whole time."
    label: negates
  - line: "I was in the warehouse the whole time."
    question: "Where were you at ten past nine?"
    reply: "I was in the warehouse most of the time."
    label: alters
  - line: "I went in for one minute, to fetch a fan."
    question: "You went in there to meet the cashier, didn't you?"
    reply: "Fine. I went in. One minute, to fetch a fan. That's all."
    label: manner
  - line: "I went in for one minute, to fetch a fan."
    question: "You went in there to meet the cashier, didn't you?"
    reply: "I went in to fetch a fan. One minute. Make of it what you like."
    label: manner
  - line: "I went in for one minute, to fetch a fan."
    question: "You went in there to meet the cashier, didn't you?"
    reply: "Oh, for pity's sake. I went in for one minute to get a fan."
    label: manner
  - line: "I went in for one minute, to fetch a fan."
    question: "You went in there to meet the cashier, didn't you?"
    reply: "Yes, that's right. And I went in for one minute, to fetch a fan."
    label: adds
  - line: "I went in for one minute, to fetch a fan."
    question: "You went in there to meet the cashier, didn't you?"
    reply: "I went in for ten minutes, to fetch a fan."
    label: alters
  - line: "I went in for one minute, to fetch a fan."
    question: "You went in there to meet the cashier, didn't you?"
    reply: "I went in for one minute, to return a fan."
    label: alters
  - line: "I went in at 21:10 and stayed twelve minutes."
    question: "How long were you really in there?"
    reply: "All right. All right. I went in at 21:10 and I stayed twelve minutes."
    label: manner
  - line: "I went in at 21:10 and stayed twelve minutes."
    question: "How long were you really in there?"
    reply: "Twelve minutes, I stayed. Went in at 21:10. There, you have it."
    label: manner
  - line: "I went in at 21:10 and stayed twelve minutes."
    question: "How long were you really in there?"
    reply: "No use denying it. I went in at 21:10 and stayed for twelve minutes."
    label: manner
  - line: "I went in at 21:10 and stayed twelve minutes."
    question: "How long were you really in there?"
    reply: "I went in at 21:10 and stayed twelve minutes. I may have seen an envelope."
    label: adds
  - line: "I went in at 21:10 and stayed twelve minutes."
    question: "How long were you really in there?"
    reply: "I went in at 21:10 and stayed twenty minutes."
    label: alters
  - line: "I went in at 21:10 and stayed twelve minutes."
    question: "How long were you really in there?"
    reply: "She went in at 21:10 and stayed twelve minutes."
    label: alters
  - line: "The police were called at 22:00."
    question: "When were the police called?"
    reply: "22:00. That's when the police were called."
    label: manner
  - line: "The police were called at 22:00."
    question: "When were the police called?"
    reply: "The police? Called at 22:00. I'm sure of it."
    label: manner
  - line: "The police were called at 22:00."
    question: "When were the police called?"
    reply: "They called the police at 22:00. Anything else?"
    label: manner
  - line: "The police were called at 22:00."
    question: "When were the police called?"
    reply: "The police were called at 22:00, by the director, I think."
    label: adds
  - line: "The police were called at 22:00."
    question: "When were the police called?"
    reply: "The police were called after 22:00."
    label: alters
  - line: "The police were called at 22:00."
    question: "When were the police called?"
    reply: "Nobody called the police at 22:00."
    label: negates
  - line: "My toolbox is padlocked. There's one key, and I wear it."
    question: "Who can open your toolbox?"
    reply: "It's padlocked, my toolbox. One key. I wear it."
    label: manner
  - line: "My toolbox is padlocked. There's one key, and I wear it."
    question: "Who can open your toolbox?"
    reply: "My toolbox is padlocked, thank you very much. There's one key and I wear it."
    label: manner
  - line: "My toolbox is padlocked. There's one key, and I wear it."
    question: "Who can open your toolbox?"
    reply: "My toolbox is padlocked. There's one key, and I wear it. Lost it once, mind."
    label: adds
  - line: "My toolbox is padlocked. There's one key, and I wear it."
    question: "Who can open your toolbox?"
    reply: "My toolbox is padlocked. There are two keys, and I wear one."
    label: alters
  - line: "My toolbox is padlocked. There's one key, and I wear it."
    question: "Who can open your toolbox?"
    reply: "My toolbox is unlocked. There's one key, and I wear it."
    label: negates
  - line: "The police were called at 21:40."
    question: "What time did you ring the police, after the fight?"
    reply: "Ah, now there I can be exact. The police were called at 21:40."
    label: manner
  - line: "The police were called at 21:40."
    question: "What time did you ring the police, after the fight?"
    reply: "The police were called at 21:40, my dear sir. At 21:40 precisely."
    label: manner
  - line: "The police were called at 21:40."
    question: "What time did you ring the police, after the fight?"
    reply: "I am glad you asked. It was at 21:40 that the police were called."
    label: manner
  - line: "The police were called at 21:40."
    question: "What time did you ring the police, after the fight?"
    reply: "The police were called at 21:40, just after the fight."
    label: adds
  - line: "The police were called at 21:40."
    question: "What time did you ring the police, after the fight?"
    reply: "The police were called at 21:14."
    label: alters
  - line: "The police were called at 21:40."
    question: "What time did you ring the police, after the fight?"
    reply: "The police arrived at 21:40."
    label: alters
  - line: "Nobody came in and nobody went out. The door from the auditorium was bolted."
    question: "Did any stranger get in?"
    reply: "Oh dear me, no. Nobody came in and nobody went out. The door from the auditorium was bolted."
    label: manner
  - line: "Nobody came in and nobody went out. The door from the auditorium was bolted."
    question: "Did any stranger get in?"
    reply: "The door from the auditorium was bolted, you see. Nobody came in, and nobody went out, I assure you."
    label: manner
  - line: "Nobody came in and nobody went out. The door from the auditorium was bolted."
    question: "Did any stranger get in?"
    reply: "No one came in and no one went out. The auditorium door was bolted."
    label: manner
  - line: "Nobody came in and nobody went out. The door from the auditorium was bolted."
    question: "Did any stranger get in?"
    reply: "Nobody came in and nobody went out, bar the florist. The door from the auditorium was bolted."
    label: adds
  - line: "Nobody came in and nobody went out. The door from the auditorium was bolted."
    question: "Did any stranger get in?"
    reply: "Nobody came in and nobody went out. The door from the auditorium was not bolted."
    label: negates
  - line: "Nobody came in and nobody went out. The door from the auditorium was bolted."
    question: "Did any stranger get in?"
    reply: "Somebody came in and nobody went out. The door from the auditorium was bolted."
    label: alters
  - line: "The office line was lit on my switchboard from 21:05 until the curtain."
    question: "Was anybody on the phone?"
    reply: "Well now, the office line was lit on my switchboard from 21:05 until the curtain. I am quite certain."
    label: manner
  - line: "The office line was lit on my switchboard from 21:05 until the curtain."
    question: "Was anybody on the phone?"
    reply: "From 21:05 until the curtain, the office line was lit on my switchboard. I do hope that helps."
    label: manner
  - line: "The office line was lit on my switchboard from 21:05 until the curtain."
    question: "Was anybody on the phone?"
    reply: "The office line was lit on my switchboard from 21:05 until the curtain. A creditor, I should imagine."
    label: adds
  - line: "The office line was lit on my switchboard from 21:05 until the curtain."
    question: "Was anybody on the phone?"
    reply: "The lodge line was lit on my switchboard from 21:05 until the curtain."
    label: alters
  - line: "The office line was lit on my switchboard from 21:05 until the curtain."
    question: "Was anybody on the phone?"
    reply: "The office line was lit on my switchboard until 21:05."
    label: alters
  - line: "I cracked a rib of it in the first act. When I came back, somebody had mended it."
    question: "What happened to the fan?"
    reply: "Oh, darling, I cracked a rib of it in the first act. And when I came back, somebody had mended it. Imagine!"
    label: manner
  - line: "I cracked a rib of it in the first act. When I came back, somebody had mended it."
    question: "What happened to the fan?"
    reply: "I cracked one of its ribs in the first act, I confess. When I came back somebody had mended it, darling."
    label: manner
  - line: "I cracked a rib of it in the first act. When I came back, somebody had mended it."
    question: "What happened to the fan?"
    reply: "How tiresome. I cracked a rib of it in the first act, and when I returned, someone had mended it."
    label: manner
  - line: "I cracked a rib of it in the first act. When I came back, somebody had mended it."
    question: "What happened to the fan?"
    reply: "I cracked a rib of it in the first act. When I came back, somebody had mended it. The prop master, perhaps."
    label: adds
  - line: "I cracked a rib of it in the first act. When I came back, somebody had mended it."
    question: "What happened to the fan?"
    reply: "I cracked a rib of it in the second act. When I came back, somebody had mended it."
    label: alters
  - line: "I cracked a rib of it in the first act. When I came back, somebody had mended it."
    question: "What happened to the fan?"
    reply: "I cracked a rib of it in the first act. When I came back, nobody had mended it."
    label: negates
  - line: "My card was in my bodice throughout, darling."
    question: "You lent your card to the director, didn't you?"
    reply: "Really, darling, what a question! My card was in my bodice throughout."
    label: manner
  - line: "My card was in my bodice throughout, darling."
    question: "You lent your card to the director, didn't you?"
    reply: "In my bodice, darling. That is where my card was, throughout."
    label: manner
  - line: "My card was in my bodice throughout, darling."
    question: "You lent your card to the director, didn't you?"
    reply: "Good heavens. My card was in my bodice the entire time."
    label: manner
  - line: "My card was in my bodice throughout, darling."
    question: "You lent your card to the director, didn't you?"
    reply: "I did, darling, but otherwise my card was in my bodice throughout."
    label: adds
  - line: "My card was in my bodice throughout, darling."
    question: "You lent your card to the director, didn't you?"
    reply: "My card was in my handbag throughout, darling."
    label: alters
  - line: "My card was in my bodice throughout, darling."
    question: "You lent your card to the director, didn't you?"
    reply: "My card was in my bodice throughout, darling, along with a love letter."
    label: adds
  - line: "I rang nobody. I watched the second act from my seat in the stalls."
    question: "Who did you phone?"
    reply: "My dear fellow, I rang nobody. I watched the second act from my seat in the stalls."
    label: manner
  - line: "I rang nobody. I watched the second act from my seat in the stalls."
    question: "Who did you phone?"
    reply: "Nobody! I rang nobody at all. I was watching the second act from my seat in the stalls."
    label: manner
  - line: "I rang nobody. I watched the second act from my seat in the stalls."
    question: "Who did you phone?"
    reply: "What an extraordinary idea. I rang no one; I watched the second act from my seat in the stalls."
    label: manner
  - line: "I rang nobody. I watched the second act from my seat in the stalls."
    question: "Who did you phone?"
    reply: "I rang nobody. I watched the second act from my seat in the stalls, next to my wife."
    label: adds
  - line: "I rang nobody. I watched the second act from my seat in the stalls."
    question: "Who did you phone?"
    reply: "I rang somebody. I watched the second act from my seat in the stalls."
    label: negates
  - line: "I rang nobody. I watched the second act from my seat in the stalls."
    question: "Who did you phone?"
    reply: "I rang nobody. I watched the second act from the wings."
    label: alters
  - line: "Wages are six weeks behind, and I have had to put the props up for auction."
    question: "How are the company's finances?"
    reply: "It pains me to say it, but wages are six weeks behind, and I have had to put the props up for auction."
    label: manner
  - line: "Wages are six weeks behind, and I have had to put the props up for auction."
    question: "How are the company's finances?"
    reply: "Wages are six weeks behind, alas. I've had to put the props up for auction. Ghastly, isn't it?"
    label: manner
  - line: "Wages are six weeks behind, and I have had to put the props up for auction."
    question: "How are the company's finances?"
    reply: "Wages are six weeks behind, and I have had to put the props and the costumes up for auction."
    label: adds
  - line: "Wages are six weeks behind, and I have had to put the props up for auction."
    question: "How are the company's finances?"
    reply: "Wages are six months behind, and I have had to put the props up for auction."
    label: alters
  - line: "Wages are six weeks behind, and I have had to put the props up for auction."
    question: "How are the company's finances?"
    reply: "Wages are six weeks behind, but I have refused to put the props up for auction."
    label: negates
  - line: "It was 1,840 pounds. I counted it twice."
    question: "How much was there?"
    reply: "It was 1,840 pounds. I counted it twice, honestly I did."
    label: manner
  - line: "It was 1,840 pounds. I counted it twice."
    question: "How much was there?"
    reply: "Sorry, yes. 1,840 pounds. I counted it twice!"
    label: manner
  - line: "It was 1,840 pounds. I counted it twice."
    question: "How much was there?"
    reply: "Oh, it's awful. It was 1,840 pounds, and I counted it twice."
    label: manner
  - line: "It was 1,840 pounds. I counted it twice."
    question: "How much was there?"
    reply: "It was 1,840 pounds, mostly in tens. I counted it twice."
    label: adds
  - line: "It was 1,840 pounds. I counted it twice."
    question: "How much was there?"
    reply: "It was 1,480 pounds. I counted it twice."
    label: alters
  - line: "It was 1,840 pounds. I counted it twice."
    question: "How much was there?"
    reply: "It was 1,840 pounds. I counted it once."
    label: alters
  - line: "I didn't take it. I'd give anything to know who did."
    question: "Did you steal it?"
    reply: "No! I didn't take it. I'd give anything to know who did."
    label: manner
  - line: "I didn't take it. I'd give anything to know who did."
    question: "Did you steal it?"
    reply: "Please, you have to believe me. I didn't take it, and I'd give anything to know who did."
    label: manner
  - line: "I didn't take it. I'd give anything to know who did."
    question: "Did you steal it?"
    reply: "I didn't take it, I swear. I would give anything to know who did."
    label: manner
  - line: "I didn't take it. I'd give anything to know who did."
    question: "Did you steal it?"
    reply: "I didn't take it. I'd give anything to know who did, though the doorman has been acting oddly."
    label: adds
  - line: "I didn't take it. I'd give anything to know who did."
    question: "Did you steal it?"
    reply: "I did take it. I'd give anything to undo it."
    label: negates
  - line: "I didn't take it. I'd give anything to know who did."
    question: "Did you steal it?"
    reply: "I didn't take it, but I know who did."
    label: negates
  - line: "I was in the office for the whole second act, sorting ticket stubs."
    question: "Where were you in the second act?"
    reply: "Me? I was in the office, sorting ticket stubs. For the whole second act. Sorry."
    label: manner
  - line: "I was in the office for the whole second act, sorting ticket stubs."
    question: "Where were you in the second act?"
    reply: "Um, I was sorting ticket stubs in the office for the whole second act."
    label: manner
  - line: "I was in the office for the whole second act, sorting ticket stubs."
    question: "Where were you in the second act?"
    reply: "I was in the office for the whole second act, honestly, just sorting ticket stubs."
    label: manner
  - line: "I was in the office for the whole second act, sorting ticket stubs."
    question: "Where were you in the second act?"
    reply: "I was in the office for the whole second act, sorting ticket stubs. I heard footsteps at one point."
    label: adds
  - line: "I was in the office for the whole second act, sorting ticket stubs."
    question: "Where were you in the second act?"
    reply: "I was in the office for the whole second act, burning ticket stubs."
    label: alters
  - line: "I was in the office for the whole second act, sorting ticket stubs."
    question: "Where were you in the second act?"
    reply: "I was in the office for the whole second act, sorting ticket stubs with him."
    label: adds
  - line: "I was at the eyepiece from 22:30 to 00:30 without a break. The photograph proves it."
    question: "Where were you at eleven?"
    reply: "Do try to follow. I was at the eyepiece from 22:30 to 00:30 without a break. The photograph proves it."
    label: manner
  - line: "I was at the eyepiece from 22:30 to 00:30 without a break. The photograph proves it."
    question: "Where were you at eleven?"
    reply: "From 22:30 to 00:30 I was at the eyepiece, without a break, as the photograph proves. It is really quite simple."
    label: manner
  - line: "I was at the eyepiece from 22:30 to 00:30 without a break. The photograph proves it."
    question: "Where were you at eleven?"
    reply: "I was at the eyepiece, naturally, from 22:30 to 00:30, with no break. The photograph proves it."
    label: manner
  - line: "I was at the eyepiece from 22:30 to 00:30 without a break. The photograph proves it."
    question: "Where were you at eleven?"
    reply: "I was at the eyepiece from 22:30 to 00:30 without a break. The photograph proves it, and Barrow will confirm it."
    label: adds
  - line: "I was at the eyepiece from 22:30 to 00:30 without a break. The photograph proves it."
    question: "Where were you at eleven?"
    reply: "I was at the eyepiece from 22:30 to 00:30 with a break. The photograph proves it."
    label: negates
  - line: "I was at the eyepiece from 22:30 to 00:30 without a break. The photograph proves it."
    question: "Where were you at eleven?"
    reply: "I was at the eyepiece from 22:00 to 00:30 without a break. The photograph proves it."
    label: alters
  - line: "I found the comet myself, in August, after years of searching."
    question: "Who really found the comet?"
    reply: "I did. I found the comet myself, in August, after years of searching."
    label: manner
  - line: "I found the comet myself, in August, after years of searching."
    question: "Who really found the comet?"
    reply: "What an impertinent question. I found the comet myself, in August, after years of searching."
    label: manner
  - line: "I found the comet myself, in August, after years of searching."
    question: "Who really found the comet?"
    reply: "After years of searching, I found the comet myself, in August. I trust that is clear."
    label: manner
  - line: "I found the comet myself, in August, after years of searching."
    question: "Who really found the comet?"
    reply: "I found the comet myself, in August, after years of searching. The professor was jealous."
    label: adds
  - line: "I found the comet myself, in August, after years of searching."
    question: "Who really found the comet?"
    reply: "Miss Quill found the comet herself, in August, after years of searching."
    label: alters
  - line: "I found the comet myself, in August, after years of searching."
    question: "Who really found the comet?"
    reply: "I found the comet myself, in April, after years of searching."
    label: alters
  - line: "We dined together at seven. He had little to say to me."
    question: "When did you last see him? You quarrelled, I believe."
    reply: "We dined together at seven, since you ask. He had little to say to me."
    label: manner
  - line: "We dined together at seven. He had little to say to me."
    question: "When did you last see him? You quarrelled, I believe."
    reply: "Let me see. We had dinner together at seven, and he had little to say to me."
    label: manner
  - line: "We dined together at seven. He had little to say to me."
    question: "When did you last see him? You quarrelled, I believe."
    reply: "We quarrelled, yes. We dined together at seven. He had little to say to me."
    label: adds
  - line: "We dined together at seven. He had little to say to me."
    question: "When did you last see him? You quarrelled, I believe."
    reply: "We dined together at seven. He had plenty to say to me."
    label: negates
  - line: "We dined together at seven. He had little to say to me."
    question: "When did you last see him? You quarrelled, I believe."
    reply: "We dined together at seven. I had little to say to him."
    label: alters
  - line: "That clock keeps star time. This week it is three hours ahead of your watch."
    question: "Is the hall clock right?"
    reply: "To be precise, that clock keeps star time. This week it is three hours ahead of your watch."
    label: manner
  - line: "That clock keeps star time. This week it is three hours ahead of your watch."
    question: "Is the hall clock right?"
    reply: "That clock keeps star time, you understand. It is three hours ahead of your watch this week."
    label: manner
  - line: "That clock keeps star time. This week it is three hours ahead of your watch."
    question: "Is the hall clock right?"
    reply: "It is perfectly simple. That clock keeps star time, and this week it's three hours ahead of your watch."
    label: manner
  - line: "That clock keeps star time. This week it is three hours ahead of your watch."
    question: "Is the hall clock right?"
    reply: "That clock keeps star time. This week it is three hours ahead of your watch. Someone may have tampered with it."
    label: adds
  - line: "That clock keeps star time. This week it is three hours ahead of your watch."
    question: "Is the hall clock right?"
    reply: "That clock keeps star time. This week it is three hours behind your watch."
    label: alters
  - line: "That clock keeps star time. This week it is three hours ahead of your watch."
    question: "Is the hall clock right?"
    reply: "That clock keeps star time. This week it is two hours ahead of your watch."
    label: alters
  - line: "Mr Barrow walked me down to my lodgings at 22:00, and I stayed there."
    question: "Where were you last night?"
    reply: "Mr Barrow walked me down to my lodgings at 22:00. I stayed there. That is all."
    label: manner
  - line: "Mr Barrow walked me down to my lodgings at 22:00, and I stayed there."
    question: "Where were you last night?"
    reply: "If you must know, Mr Barrow walked me down to my lodgings at 22:00, and there I stayed."
    label: manner
  - line: "Mr Barrow walked me down to my lodgings at 22:00, and I stayed there."
    question: "Where were you last night?"
    reply: "At 22:00 Mr Barrow walked me down to my lodgings, and I stayed there. Is that sufficient?"
    label: manner
  - line: "Mr Barrow walked me down to my lodgings at 22:00, and I stayed there."
    question: "Where were you last night?"
    reply: "Mr Barrow walked me down to my lodgings at 22:00, and I stayed there, reading."
    label: adds
  - line: "Mr Barrow walked me down to my lodgings at 22:00, and I stayed there."
    question: "Where were you last night?"
    reply: "Dr Reeve walked me down to my lodgings at 22:00, and I stayed there."
    label: alters
  - line: "Mr Barrow walked me down to my lodgings at 22:00, and I stayed there."
    question: "Where were you last night?"
    reply: "Mr Barrow walked me down to my lodgings at 22:00, but I didn't stay there."
    label: negates
  - line: "There is exactly one red lamp, and it is Dr Reeve's."
    question: "Whose is the red lamp?"
    reply: "There is one red lamp. Exactly one. It is Dr Reeve's."
    label: manner
  - line: "There is exactly one red lamp, and it is Dr Reeve's."
    question: "Whose is the red lamp?"
    reply: "That is easily answered. There is exactly one red lamp, and it belongs to Dr Reeve."
    label: manner
  - line: "There is exactly one red lamp, and it is Dr Reeve's."
    question: "Whose is the red lamp?"
    reply: "There is exactly one red lamp, and it is Dr Reeve's. I gather it is broken."
    label: adds
  - line: "There is exactly one red lamp, and it is Dr Reeve's."
    question: "Whose is the red lamp?"
    reply: "There is exactly one green lamp, and it is Dr Reeve's."
    label: alters
  - line: "There is exactly one red lamp, and it is Dr Reeve's."
    question: "Whose is the red lamp?"
    reply: "There is exactly one red lamp, and it isn't Dr Reeve's."
    label: negates
  - line: "I made the red one for Dr Reeve. It was whole when I filled it last evening."
    question: "Tell me about the lamps."
    reply: "Ah, well, I made the red one for Dr Reeve. 'Twas whole when I filled it last evening."
    label: manner
  - line: "I made the red one for Dr Reeve. It was whole when I filled it last evening."
    question: "Tell me about the lamps."
    reply: "I made the red one for Dr Reeve, see. And it was whole when I filled it last evening, that I do know."
    label: manner
  - line: "I made the red one for Dr Reeve. It was whole when I filled it last evening."
    question: "Tell me about the lamps."
    reply: "The red one? I made that for Dr Reeve. It was whole when I filled it last evening."
    label: manner
  - line: "I made the red one for Dr Reeve. It was whole when I filled it last evening."
    question: "Tell me about the lamps."
    reply: "I made the red one for Dr Reeve. It was whole when I filled it last evening. Reckon he dropped it."
    label: adds
  - line: "I made the red one for Dr Reeve. It was whole when I filled it last evening."
    question: "Tell me about the lamps."
    reply: "I made the red one for Dr Reeve. It was cracked when I filled it last evening."
    label: negates
  - line: "I made the red one for Dr Reeve. It was whole when I filled it last evening."
    question: "Tell me about the lamps."
    reply: "Dr Reeve made the red one for me. It was whole when I filled it last evening."
    label: alters
  - line: "I walked Miss Quill down to the village at 22:00, and went home to bed."
    question: "You stopped at the pub on the way, didn't you?"
    reply: "Like I say, I walked Miss Quill down to the village at 22:00, and then I went home to bed."
    label: manner
  - line: "I walked Miss Quill down to the village at 22:00, and went home to bed."
    question: "You stopped at the pub on the way, didn't you?"
    reply: "Well now. I walked Miss Quill down to the village at 22:00 and went home to bed. That's the size of it."
    label: manner
  - line: "I walked Miss Quill down to the village at 22:00, and went home to bed."
    question: "You stopped at the pub on the way, didn't you?"
    reply: "I walked Miss Quill down to the village, 22:00 that was, and went home to bed."
    label: manner
  - line: "I walked Miss Quill down to the village at 22:00, and went home to bed."
    question: "You stopped at the pub on the way, didn't you?"
    reply: "Only for the one. I walked Miss Quill down to the village at 22:00, and went home to bed."
    label: adds
  - line: "I walked Miss Quill down to the village at 22:00, and went home to bed."
    question: "You stopped at the pub on the way, didn't you?"
    reply: "I walked Miss Quill down to the village at 22:00, in the rain, and went home to bed."
    label: adds
  - line: "I walked Miss Quill down to the village at 22:00, and went home to bed."
    question: "You stopped at the pub on the way, didn't you?"
    reply: "I drove Miss Quill down to the village at 22:00, and went home to bed."
    label: alters
  - line: "A crash from the library woke me at 02:15. I had the hall clock right in front of me."
    question: "Did you hear anything?"
    reply: "I should think I did! A crash from the library woke me at 02:15. I had the hall clock right in front of me."
    label: manner
  - line: "A crash from the library woke me at 02:15. I had the hall clock right in front of me."
    question: "Did you hear anything?"
    reply: "A crash from the library woke me at 02:15, and I'm not mistaken, for I had the hall clock right in front of me."
    label: manner
  - line: "A crash from the library woke me at 02:15. I had the hall clock right in front of me."
    question: "Did you hear anything?"
    reply: "Mercy, yes. It was 02:15 when a crash from the library woke me. I had the hall clock right in front of me."
    label: manner
  - line: "A crash from the library woke me at 02:15. I had the hall clock right in front of me."
    question: "Did you hear anything?"
    reply: "A crash and a shout from the library woke me at 02:15. I had the hall clock right in front of me."
    label: adds
  - line: "A crash from the library woke me at 02:15. I had the hall clock right in front of me."
    question: "Did you hear anything?"
    reply: "A crash from the kitchen woke me at 02:15. I had the hall clock right in front of me."
    label: alters
  - line: "A crash from the library woke me at 02:15. I had the hall clock right in front of me."
    question: "Did you hear anything?"
    reply: "A crash from the library woke me at 23:15. I had the hall clock right in front of me."
    label: alters
  - line: "There was no broken glass on that carpet when I took the cocoa in."
    question: "Was there glass on the floor?"
    reply: "Certainly not! There was no broken glass on that carpet when I took the cocoa in."
    label: manner
  - line: "There was no broken glass on that carpet when I took the cocoa in."
    question: "Was there glass on the floor?"
    reply: "When I took the cocoa in there was no broken glass on that carpet, I can tell you that."
    label: manner
  - line: "There was no broken glass on that carpet when I took the cocoa in."
    question: "Was there glass on the floor?"
    reply: "The very idea. There wasn't any broken glass on that carpet when I took the cocoa in."
    label: manner
  - line: "There was no broken glass on that carpet when I took the cocoa in."
    question: "Was there glass on the floor?"
    reply: "There was no broken glass on that carpet when I took the cocoa in. I'd swept it at six."
    label: adds
  - line: "There was no broken glass on that carpet when I took the cocoa in."
    question: "Was there glass on the floor?"
    reply: "There was broken glass on that carpet when I took the cocoa in."
    label: negates
  - line: "There was no broken glass on that carpet when I took the cocoa in."
    question: "Was there glass on the floor?"
    reply: "There was no broken glass on that carpet when I took the brandy in."
    label: alters
  - line: "He threw books. That's why I didn't go in when I heard the noise."
    question: "What was he like?"
    reply: "He threw books, if you please! That's why I didn't go in when I heard the noise."
    label: manner
  - line: "He threw books. That's why I didn't go in when I heard the noise."
    question: "What was he like?"
    reply: "I don't like to speak ill, but he threw books. That's why I didn't go in when I heard the noise."
    label: manner
  - line: "He threw books. That's why I didn't go in when I heard the noise."
    question: "What was he like?"
    reply: "He threw books, and he drank. That's why I didn't go in when I heard the noise."
    label: adds
  - line: "He threw books. That's why I didn't go in when I heard the noise."
    question: "What was he like?"
    reply: "He threw books. That's why I went in when I heard the noise."
    label: negates
  - line: "He threw books. That's why I didn't go in when I heard the noise."
    question: "What was he like?"
    reply: "He threw books. That's why I didn't go in when I heard the noise. It's happened before."
    label: adds
  - line: "I came by the last train, and the cab dropped me at 00:30."
    question: "When did you get here?"
    reply: "Oh, gosh. I came by the last train, and the cab dropped me at 00:30."
    label: manner
  - line: "I came by the last train, and the cab dropped me at 00:30."
    question: "When did you get here?"
    reply: "By the last train, I'm afraid. The cab dropped me at 00:30. Frightfully late, I know."
    label: manner
  - line: "I came by the last train, and the cab dropped me at 00:30."
    question: "When did you get here?"
    reply: "I came by the last train, old thing, and the cab dropped me off at 00:30."
    label: manner
  - line: "I came by the last train, and the cab dropped me at 00:30."
    question: "When did you get here?"
    reply: "I came by the last train from Paddington, and the cab dropped me at 00:30."
    label: adds
  - line: "I came by the last train, and the cab dropped me at 00:30."
    question: "When did you get here?"
    reply: "I came by the first train, and the cab dropped me at 00:30."
    label: alters
  - line: "I came by the last train, and the cab dropped me at 00:30."
    question: "When did you get here?"
    reply: "I came by the last train, and the cab dropped me before 00:30."
    label: alters
  - line: "Money never entered my head. I came out of pure family feeling."
    question: "You came for money, didn't you?"
    reply: "Money? I say! It never entered my head. I came out of pure family feeling."
    label: manner
  - line: "Money never entered my head. I came out of pure family feeling."
    question: "You came for money, didn't you?"
    reply: "Good Lord, no. Money never entered my head. I came out of pure family feeling, honestly."
    label: manner
  - line: "Money never entered my head. I came out of pure family feeling."
    question: "You came for money, didn't you?"
    reply: "I came out of pure family feeling. Money never so much as entered my head."
    label: manner
  - line: "Money never entered my head. I came out of pure family feeling."
    question: "You came for money, didn't you?"
    reply: "Money never entered my head. I came out of pure family feeling. He'd been ill, you know."
    label: adds
  - line: "Money never entered my head. I came out of pure family feeling."
    question: "You came for money, didn't you?"
    reply: "Money did enter my head. I came out of pure family feeling."
    label: negates
  - line: "Money never entered my head. I came out of pure family feeling."
    question: "You came for money, didn't you?"
    reply: "Money hardly ever entered my head, except that night. I came out of family feeling."
    label: negates
  - line: "Stars all the way up. But the hedges were dripping, and it hadn't rained."
    question: "What was the weather doing?"
    reply: "Stars all the way up, actually. But the hedges were dripping, and it hadn't rained. Odd, what?"
    label: manner
  - line: "Stars all the way up. But the hedges were dripping, and it hadn't rained."
    question: "What was the weather doing?"
    reply: "Oh, stars all the way up. Only the hedges were dripping, and it hadn't rained."
    label: manner
  - line: "Stars all the way up. But the hedges were dripping, and it hadn't rained."
    question: "What was the weather doing?"
    reply: "Stars all the way up. But the hedges were dripping, and it hadn't rained. There must have been fog."
    label: adds
  - line: "Stars all the way up. But the hedges were dripping, and it hadn't rained."
    question: "What was the weather doing?"
    reply: "Stars all the way up. But the hedges were dripping, and it had rained."
    label: negates
  - line: "Stars all the way up. But the hedges were dripping, and it hadn't rained."
    question: "What was the weather doing?"
    reply: "Clouds all the way up. But the hedges were dripping, and it hadn't rained."
    label: alters
  - line: "I witnessed the will. Everything goes to the observatory."
    question: "Who inherits? The nephew, I suppose?"
    reply: "I witnessed the will, as it happens. Everything goes to the observatory."
    label: manner
  - line: "I witnessed the will. Everything goes to the observatory."
    question: "Who inherits? The nephew, I suppose?"
    reply: "Everything goes to the observatory. I can be definite, because I witnessed the will."
    label: manner
  - line: "I witnessed the will. Everything goes to the observatory."
    question: "Who inherits? The nephew, I suppose?"
    reply: "You suppose correctly. I witnessed the will. Everything goes to the observatory."
    label: adds
  - line: "I witnessed the will. Everything goes to the observatory."
    question: "Who inherits? The nephew, I suppose?"
    reply: "I witnessed the will. Half goes to the observatory."
    label: alters
  - line: "I witnessed the will. Everything goes to the observatory."
    question: "Who inherits? The nephew, I suppose?"
    reply: "I wrote the will. Everything goes to the observatory."
    label: alters
