forms: {go: "went, gone", take: "took, taken", steal: "stole, stolen"}
titles: mr, mrs, ms, dr
roles:
  filler: a, an, the, of, to, in, into, on, at, is, was, were, are, do, did, what, about, me, tell, and, that, it, i
  you: you, your
question_types: {who: who}
follow_ups: {same: "why, sure, lying, really", next: "after that, then"}
synonyms: {}
related: {}
