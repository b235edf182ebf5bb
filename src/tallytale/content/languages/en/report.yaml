# What a report says, besides the headings in reader.yaml.
span: "From the beginning to {until}"
about: These people lie, boast and misremember. A ledger recorded all that they really did, so here you can read both.
years: The years
saga.story: "story"
entries: "The entries behind the sagas"
saga.no_entry: "only said or believed"
saga.not_so: "not so"
sagas: "Sagas"
sagas.some: "These are the best {shown} sagas. The run has more."
left: "left"
years.some: "Of the {all} years, {shown} are told here, evenly spaced."
name: Name
role: Calling
rank: Rank
dead: dead
wealth: Wealth
wealth.about: "In {money}, year by year. The heavy line is {name}."
supply: Money supply
supply.about: "All the {money} in use, year by year."
standings.some: "These are the richest {shown} of {all}."
lives: The lives
lives.some: "Here are {shown} lives of {all}, from the first comer to the last."
lives.none: Nobody has yet looked back on a year.
life.count: "Stories told: {all}. Borne out: {objective}. Shown here: {shown}."
life.death: "Year {year}: {text}"
rumour.more: "And so it went on, for {all} tellings in all."
colophon: "Written by Tallytale from the ledger of {name}, seed {seed}."
