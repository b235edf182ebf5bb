# What is known about model servers. Every pattern is a regular expression, matched without regard to case.

# A server is known by its `address` (host:port), or else by a `mark` in the body of an answer.
# `thinking_off` names its entry under `switches`.
# `exact_schemas` is for servers that turn a schema into a grammar, where a new one for each call costs no cache.
servers:
  - {name: Ollama, address: ':11434$', mark: '"fp_ollama"', thinking_off: effort, exact_schemas: true}
  - {name: llama.cpp, mark: '"timings"\s*:', thinking_off: template, exact_schemas: true}
  - {name: vLLM, mark: '"prompt_logprobs"\s*:', thinking_off: template, exact_schemas: true}
  - {name: LM Studio, address: ':1234$', mark: '"stats"\s*:', exact_schemas: true}
  - {name: KoboldCpp, address: ':5001$', mark: '"model"\s*:\s*"koboldcpp', exact_schemas: true}
  - {name: DeepSeek, address: '^api\.deepseek\.com:', mark: '"prompt_cache_miss_tokens"\s*:', thinking_off: thinking}
  - {name: DashScope, address: '^dashscope[\w.-]*\.aliyuncs\.com:', thinking_off: enable}
  - {name: OpenAI, address: '^api\.openai\.com:|\.openai\.azure\.com:'}

# Request fields that switch thinking off, as JSON. On an unknown server, a model seen thinking is sent each in turn.
switches:
  effort: '{"reasoning_effort": "none"}'
  thinking: '{"thinking": {"type": "disabled"}}'
  enable: '{"enable_thinking": false}'
  template: '{"chat_template_kwargs": {"enable_thinking": false}}'

phrases:
  thought_opens:
    - '<(?:\w+:)?(?:think|thinking|thoughts?|reasoning|analysis|scratchpad)>'
    - '\[(?:think|thinking|thought)\]'
    - '◁think▷'
    - '<\|channel\|?>\s*(?:thought|analysis)'
    - '<\|(?:(?:begin|start)_(?:of_)?)?(?:think|thinking|thought|reasoning)\|?>'
  thought_closes:
    - '</(?:\w+:)?(?:think|thinking|thoughts?|reasoning|analysis|scratchpad)>'
    - '\[/(?:think|thinking|thought)\]'
    - '◁/think▷'
    - '<(?:channel|think|thought)\|>'
    - '<\|channel\|>\s*final\s*(?:<\|constrain\|>\s*\w+\s*)?<\|message\|>'
    - '<\|(?:/|end_(?:of_)?)(?:think|thinking|thought|reasoning)\|>'
  answer_markers:
    - '</?(?:answer|response)>'
    - '<\|(?:begin|start|end)_(?:of_)?(?:solution|response|box)\|>'
    - '<\|(?:return|end|im_end|eot_id)\|>|<end_of_turn>|<turn\|>'

  # In the body of an error.
  daily_limit: ['per.?day']
  minute_limit: ['#(?:token|rate)-limit', 'per.?min', '\b[rt]pm\b', 'throttling', 'allocated quota exceeded']
  spending_limit: ['(?:key|spend|spending|budget|credit|billing|monthly).(?:hard.)?limit', 'budget.{0,12}exceeded']
  no_credit:
    - 'insufficient.(?:\w+.)?(?:quota|balance|credit|fund)'
    - '(?:balance|credits?|quota) (?:is |are )?(?:insufficient|not enough|too low|exhausted)'
    - 'arrearage|credit balance|overdue|out of credits|free.?tier.?only'
    - '(?:余额|额度)(?:不足|已用尽)|欠费'
  wrong_key:
    - '(?:invalid|incorrect|missing|expired).api.?key'
    - 'api.?key.(?:is.|was.|has.)?(?:not.valid|invalid|expired|disabled|revoked|reported)'
  no_model: ['model.not.(?:found|exist)', '(?:invalid|unknown|not a valid) model', 'model \S+ not found']
  context: ['context.(?:length|size|window)', '(?:prompt|input) is too long', 'range of input length']
  # llama.cpp, when the calls in flight fill its context together; each would fit alone.
  shared_context_full: ['context size has been exceeded']
  guardrail: ['guardrail', 'request blocked', 'prompt.injection', 'was flagged']
  filtered:
    - 'content.?(?:filter|policy|management|exists risk)'
    - 'data_?inspection|moderation|prohibited.content|inappropriate content|usage polic'
    - '(?<![\w-])(?:safety|recitation|blocklist|spii|sensitive)\b'
    - '敏感|不安全'
  format: ['response_format', 'json.schema', 'grammar']
  system_role:
    - '(?:system|developer)\W{1,3}(?:role|message|instruction|prompt)'
    - 'role.{0,80}\bsystem\b'
    - 'only user and assistant|roles must alternate'
  thinking: ['thinking', 'reasoning', 'chat_template_kwargs']

  # In a reply that a gateway wrote in the model's place.
  error_prose:
    - '\b(?:errors?|exception|quota|credits|billing|subscription|upstream|gateway|servers?|api|tokens?|provider)\b'
    - '\b(?:unavailable|overloaded|unauthori[sz]ed|forbidden|maintenance|deprecated|capacity|requests?|models?)\b'
    - 'rate.?limit|timed out|try again later|went wrong|insufficient|top.up|high demand|access denied|https?://'
    - '错误|异常|余额|额度|配额|充值|令牌|密钥|上游|渠道|服务器|服务暂|不可用|繁忙|稍后[再重]试|请求|模型|维护'
