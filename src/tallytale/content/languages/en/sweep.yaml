shape: "Seeds: {seeds}. Years: {years}. Periods a year: {periods}. Characters: {cast}."
key: "Each blue line is a seed, and the orange one is their median."
left_out: "Failed seeds left out: {failed}."
seed: "seed {seed}"
year: year
failed: failed
lowest: lowest
median: median
highest: highest
column.seed: seed
column.alive: alive
column.inequality: inequality
column.mobility: mobility
column.upsets: upsets
column.subjective: subjective
title.inequality: Inequality
title.mobility: Rank mobility
title.upsets: Upsets
title.subjective: Subjective memories
meaning.inequality: Gini coefficient of the wealth of the living
meaning.mobility: Pairs whose order of rank is not what it was at the opening
meaning.upsets: Open attacks won against the odds, so far
meaning.subjective: Share of life events marked subjective, so far
