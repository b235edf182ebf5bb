# What can be wrong with a pack. A key's `.fix` says how to mend it.
undeclared: '{claim} "{name}", which is not {kind}.'
undeclared.fix: Add it under {section}.
no_asset: '{claim} "{name}", which is neither the money nor one of the goods.'
no_asset.fix: Add it under goods.
one_of.places: a place
one_of.goods: one of the goods
one_of.attributes: an attribute
one_of.factions: a faction
one_of.recipes: a recipe
one_of.scales: a scale
one_of.marks: a mark
one_of.characters: a character
rank: rank {name}
action: action {name}
action_with_act: "action {name} (act: {act})"
hazard: hazard {name}
character: character {name}
reaction: reaction {name}
phrase: phrase {name}
relationship: the relationship of {name} with {other}
place_stock: place {name} stocks
place_yields: place {name} yields
place_regrows: place {name} regrows
seat: faction {name} has its seat at
faction_holds: faction {name} holds
recipe_needs: recipe {name} needs
recipe_makes: recipe {name} makes
stamina: stamina is measured by
needs: "{subject} needs"
costs: "{subject} costs"
happens_at: "{subject} happens at"
uses: "{subject} uses"
follows: "{subject} follows"
involves: "{subject} involves"
strikes_at: "{subject} strikes at"
is_resisted_with: "{subject} is resisted with"
lives_at: "{subject} lives at"
belongs_to: "{subject} belongs to"
has: "{subject} has"
holds: "{subject} holds"
bears: "{subject} bears"
heir: "{subject} leaves everything to"
goal: "{subject} has a goal aimed at"
tie: "{subject} has a relationship with"

blank: "{subject} uses {blank}, which is not filled in there."
blank.use: Use only {blanks}.
blank.remove: Remove it.
reserved: the id "{name}" under {section} is reserved for the engine.
reserved.fix: Choose an id other than {reserved}.
reserved.other: Choose another id.
shared_id: the id "{name}" is used under both {first} and {second}.
shared_id.fix: "Rename one: money, goods, attributes and scales share one set of ids."
unstocked: '{claim} "{good}", which is not in its stock.'
unstocked.fix: Add {good} to the stock of {name}.
makes_nothing: recipe {name} makes nothing.
makes_nothing.fix: Name a good and an amount.
act_lacks: "{subject} has no {key}."
act_lacks.fix: Give it "{key}:" with {meaning}.
meaning.where: the place where it happens
meaning.stocked: a place that has yields
meaning.recipe: the recipe that it follows
meaning.payer: the faction that pays
meaning.wage: the wage, above 0
meaning.raised: the attribute that it raises
meaning.gain: how much it adds, above 0
meaning.blow: the most health that one blow takes, from 1 to {most}
meaning.stakes: a list of what success brings about
meaning.haul: the most value, in money, that is taken at once, above 0
barren: action {name} gathers at {place}, which yields nothing.
barren.fix: Give {place} a stock and yields, or gather somewhere else.
heavy_blow: "{subject} has an amount of {amount}."
heavy_blow.fix: Give {meaning}.
no_higher_rank: "{subject} has no higher rank to reach."
no_higher_rank.fix: Add a second rank under ranks, or remove the action.
no_faction: "{subject} has no faction to take from."
no_faction.fix: Add one under factions, or remove the action.
act_not_offered: the pack has no action whose act is {act}.
act_not_offered.fix: "Add one under actions, such as {act}: {act: {act}, name: {act}}."
beyond_scale: "{subject} has {scale} {amount}, beyond that scale's {bound} of {most}."
beyond_scale.fix: Use a number from -{most} to {most}, or raise the {bound} of {scale}.
no_such_rank: "{subject} has rank {rank}, but the highest is {most}."
no_such_rank.fix: Count the ranks from 0, or add more under ranks.
themselves: "{claim} themselves."
themselves.fix: Name another character, or remove it.
name_taken: '"{name}" is already a name of character {bearer}.'
name_taken.fix: Change or remove one, so that each name points to one character.
one_name: '"{name}" is read as one name.'
one_name.fix: If these are several names, keep one here and list the rest under aliases.
one_name_for_all: name_format gives every extra the same name.
one_name_for_all.fix: Use {given}, {family} or both in it.
goal_of_extras: a goal of the extras
secret_of_extras: a secret of the extras
extra_names_someone: "{subject} has {key}, but whoever that names may be gone before a newcomer arrives."
extra_names_someone.fix: Remove {key}.
no_extras: lives brings in newcomers, but there are no extras to make them from.
no_extras.fix: "Add extras, with given, family, roles and personas, or write newcomers: false under lives."
born_old: newcomers arrive at {young}, which is not below the old age of {old}.
born_old.fix: Under lives, make young less than old.
no_language: the language "{language}" is not one that Tallytale has.
no_language.fix: "Use one of these: {languages}."
no_phrase: there is no built-in phrase "{key}" to replace.
no_phrase.fix: Remove it, or use a key from languages/{language}/phrases.yaml or cast.yaml.

# Traits, goals, secrets and things.
one_of.actions: an action
one_of.standings: a standing
one_of.things: a thing
trait: trait {name}
thing: thing {name}
goal_of: a goal of {name}
secret_of: a secret of {name}
names: "{subject} names"
drawn_to: "{subject} is drawn to"
shuns: "{subject} shuns"
is_about: "{subject} is about"
known_by: "{subject} is known by"
trace_at: "{subject} leaves a trace at"
thing_holder: "{subject} is held by"
thing_hidden_by: "{subject} was hidden by"
thing_owner: "{subject} belongs to"
thing_proves: "{subject} proves the secret of"
no_trait: 'character {name} has "{trait}", which is not a trait.'
no_trait.fix: Add it under traits, or use {traits}.
torn: "{subject} both seeks and shuns {action}."
torn.fix: Keep it under actions or under shuns.
own_secret: "{subject} lists {name} under known_by."
own_secret.fix: List only the others who know it.
no_judge: "{subject} is an offence, but no office can pass sentence."
no_judge.fix: Give a standing powers, or remove offence.
unsearchable: "{subject} is hidden with faction {holder}, which nobody can search."
unsearchable.fix: Make its holder a place, such as the faction's seat, or remove hidden_by.
no_secret: "{subject} proves a secret of {name}, who has none."
no_secret.fix: Give {name} a secret, or remove proves.

# Stakes.
stake: the effect {effect} of action {name}
meaning.id: an id from {section}
meaning.amount: a number above 0
meaning.shift: how far the feeling moves, such as 2 or -2
meaning.text: what is made or found, in a few words
meaning.mishap: at most {most}, which is rules.mishap_harm, or raise that
lacks: "{subject} has no {key}."
lacks.fix: Give it "{key}:" with {meaning}.
bad_amount: "{subject} has an amount of {amount}."
bad_amount.fix: Give {meaning}.
idle_key: "{subject} makes no use of {key}."
idle_key.fix: Remove it.
idle_key.use_attempt: 'Remove it, or write the action with "act: attempt".'
idle_key.use_stakes: Remove it, and say what happens under success or failure.
idle_key.use_kind: 'Remove it, or give the goal "kind: standing" or "kind: thing".'
unaimed: "{subject} needs someone to be aimed at."
unaimed.fix: 'Give the action "aimed: true".'
unhidden: "{subject} can only be done unseen."
unhidden.fix: 'Give the action "hidden: true".'
no_injury: "{subject} does harm, but rules.injury is false."
no_injury.fix: Remove it, or turn injury on.
gain_by_failure: "{subject} cannot follow from failure."
gain_by_failure.fix: Move it to success. Failure may have {effects}.
wrong_party: "{subject} can only fall on the {who} here."
wrong_party.fix: 'Write "who: {who}", or leave it out.'
nothing_new: '{subject} names "new", but nothing is made or taken before it.'
nothing_new.fix: Put make, forge or take first, or name one of the things.
not_yielded: "{subject} gathers {item}, which is not to be had there."
not_yielded.fix: Add {item} to the stock and yields of the place where the action happens.
self_regard: "{subject} gives someone a feeling about themselves."
self_regard.fix: Of who and about, make one actor and the other target.
already_there: "{subject} moves to {place}, where the action happens."
already_there.fix: Name another place, or remove the effect.
no_wrong: '{claim} "{name}", which is not a wrong that can be pinned on someone.'
elsewhere: "{subject} is about {place}, but the action happens elsewhere."
elsewhere.fix: 'Give the action "place: {place}", or name a faction, a thing or past.'
no_findings: "{subject} can find nothing while rules.findings is 0."
no_findings.fix: Raise findings, or remove the effect.
touches_record: '{subject} speaks of "{word}", which only the ledger may do.'
touches_record.fix: Word it without any character, role, office, money or goods.

# Standings.
standing: standing {name}
shares: "{subject} shares {name} with"
for_two: "{subject} has {key}, but joins only one character."
for_two.fix: 'Give it "joins: 2", or remove {key}.'
exclusive: "{subject} has both {first} and {second}."
exclusive.fix: Keep one of them.
nowhere_left: "{subject} closes every place."
nowhere_left.fix: 'Leave one open. For banishment, write "away: true".'
no_rest: "{subject} closes every way to rest."
no_rest.fix: Leave one open, so that its holder always has something to do.
powerless: "{subject} has no powers under powers."
powerless.fix: Give fine, restitution, begins or ends, or remove it.
way_closed: "{subject} needs standing {name} to have {way} under {key}."
way_closed.fix: Add {way} to the {key} of {name}.
never_begins: "{subject} can never begin."
never_begins.fix: Say how under begins, or give it to a character under their standings.
dead_way: "{subject} has {way} under {key}, but that can never happen."
dead_way.for_one: Remove it. A standing that joins two begins by consent or by a roll.
dead_way.gainful: Remove it. Failure cannot bring pay, powers or better chances.
dead_way.no_office: Add {name} to powers.{key} of an office, or remove power.
dead_way.no_action: "What brings a gain is won only by an action: add one whose success has {effect: begin, item: {name}}."
dead_way.handed_over: "By consent, a standing for one is only handed on: it needs a first holder, and consent under ends too."
no_other: "{subject} starts with {name}, which joins two, but with nobody else."
no_other.fix: Give it "other:" with the second character.
idle_other: "{subject} shares {name}, which joins only one character."
idle_other.fix: 'Remove other, or give the standing "joins: 2".'
already_held: "{subject} cannot start with {name}, since it is already given under {holder}."
already_held.fix: Remove one. A mutual standing is written on one side only, and a unique one cannot be held twice.

event: event {number} ({kind})
event.lacks: "{subject} has no {field}."
event.lacks.fix: Add {field}.
event.spare: "{subject} has {field}, which it does not use."
event.spare.fix: Remove it.
event.period: "{subject} falls after the last period of the year."
event.period.fix: Give a period from 1 to {most}.
event.oneself: "{subject} names one person as both character and other."
event.oneself.fix: Name someone else.
event.secret: "{subject} reveals secret {number} of {name}, who has no such secret."
event.secret.fix: Add it under that character's secrets, or reveal another.
event.name: "{subject} brings in {name}, who is there already."
event.name.fix: Give the newcomer another name.
one_of.hazards: a hazard
