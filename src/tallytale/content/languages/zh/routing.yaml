forms: {}
titles: 先生, 女士
roles:
  filler: 的, 了, 吗, 呢, 是, 在, 什, 么, 我, 有, 不, 那, 这
  you: 你, 您
question_types: {who: 谁}
follow_ups: {same: "为什么, 真的吗", next: 然后}
synonyms: {}
related: {}
