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
no_language: the language "{language}" is not one that Tallytale has.
no_language.fix: "Use one of these: {languages}."
no_phrase: there is no built-in phrase "{key}" to replace.
no_phrase.fix: Remove it, or use a key from languages/{language}/phrases.yaml or cast.yaml.
