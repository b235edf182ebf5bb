# How a question is understood with no model. Each value is a comma-separated list of words and phrases.

function_words: >-
  a, an, the, is, are, am, be, been, being, was, were, have, has, had, having, do, does, did, it, its, this, that,
  these, those, there, here, of, as, for, at, by, in, on, to, from, with, about, and, but, or, then, yet, though, so,
  too, also, very, only, ever, even, any, own, such, not, never, no, nor, i, me, my, mine, myself, you, your, yours,
  yourself, we, us, our, he, him, his, himself, she, her, hers, herself, they, them, their, what, which, why, how,
  where, who, whom, when, thing, anything
