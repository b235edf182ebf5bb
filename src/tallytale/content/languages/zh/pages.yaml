# 每个页面都用到的文字。
motto: 故事可以不可靠，状态的变化必须可查。
about: 这些人会说谎、会吹牛、会记错，账本却始终知道真相。你可以盘问他们，也可以看他们过日子。
other_language: English
home: 回到首页
failed: 没有成功
unreachable: 页面无法显示。请确认服务器还在运行，然后刷新。
token.title: 需要口令
token.needed: 请向启动这台服务器的人索取口令。
token.wrong: 口令不对，或者已经换了。请输入现在的口令。
token.enter: 进入
token.sign_out: 退出
no_answer: 服务器没能作出回应（状态码 {status}）。请重试。
stored.title: 这台服务器保存的全部内容
stored.about: 删除后无法恢复。由它分出的世界、由它生成的游戏都会保留。
stored.loading: 正在查看……
stored.none: 还没有任何内容。
stored.run: 世界
stored.game: 游戏 · 第 {steps} 回合
stored.case: 上传的案件
stored.npc: NPC
stored.delete: 删除
stored.sure: 永久删除“{title}”（{name}）？
