# 作者的文件可能出的问题。带 .fix 的条目是改法。
warning: 警告：{message}
meant: 是不是想写 {meant}？如果不是，{otherwise}
cut_short: 只列出了前 {most} 个问题。改好这些，才能看到其余的。
comma: 、
either: "{others} 或 {last}"
whole: 文件
item: "{path}（第 {number} 项）"
key: "{path}.{key}"
a_key: "{owner} 的一个键"
quoted: “{text}”
text: 文字
whole_number: 整数
number: 数字
yes_or_no: yes 或 no
suitable: 合适的值
list: 列表
group: 一组键
group_of: 一组键（{keys}）

pack: 设定包
case: 案件
not_found: 找不到名为“{file}”的文件或内置{kind}。
not_found.fix: 请给出 YAML 文件的路径，或一个内置{kind}：{names}。
folder: "{file} 是文件夹。"
folder.fix: 请给出 YAML 文件的路径。
device: "{file} 是设备或管道。"
device.fix: 请给出 YAML 文件的路径。
unread: 无法读取 {file}：{cause}。
unread.fix: 请检查路径和文件的读取权限。
exists: "{file} 已经存在。"
exists.fix: 请换一个文件名；原有内容没有任何改动。
unwritten: 无法写入 {file}：{cause}。
unwritten.fix: 原有内容没有任何改动。
cause.no_folder: 所在的文件夹不存在
cause.forbidden: 没有权限
cause.read_only: 磁盘是只读的
cause.full: 磁盘已满
cause.too_large: 文件超出了允许的大小
cause.folder: 这是一个文件夹

too_large: 文件超过了 {most} KiB 的上限。
too_large.fix: 请确认没有选错文件，或删减内容。
not_utf8: 文件不是 UTF-8 编码的文本。
not_utf8.fix: 请另存一次，编码选 UTF-8。
not_text: 文件不是纯文本。
not_text.fix: 请另存为 UTF-8 编码的纯文本。
empty: 文件是空的。
empty.fix: 请确认已经保存，而且没有选错文件。
newer_format: 文件的格式是 {number}，需要更新的 Tallytale。
newer_format.fix: 请升级：这个版本只能读格式 {known}。
second_document: 这里开始了第二份文档。
second_document.fix: 一个文件只放一份文档：请删掉 --- 这一行，或把后面的内容移走。
many_aliases: 文件里的 *引用 超过了 {most} 个。
many_aliases.fix: 请把一部分值直接写出来。
too_deep: 嵌套超过了 {most} 层。
too_deep.fix: 请检查括号和缩进。
many_values: 文件里的值超过了 {most} 个。
many_values.fix: 请删减内容。*引用 按它代表的全部内容计算。
much_text: 文件里的文字超过了 {most} 个。
much_text.fix: 请删减内容。*引用 按它代表的全部内容计算。

tab: 这一行用了制表符缩进。
tab.fix: 请只用空格缩进。
wide_indent: 这一行用了全角空格或不换行空格缩进。
wide_indent.fix: 请改用半角空格。
fence: 这一行是 Markdown 的代码块标记，不属于 YAML。
fence.fix: 请删掉开头和结尾的 ``` 两行。
wide_space: 冒号后面是全角空格或不换行空格。
wide_space.fix: 请改用半角空格。
wide_colon: 这一行的键后面用了全角冒号。
wide_colon.fix: '键后面请写半角冒号加一个空格（": "），不要用“：”。'
no_space: 冒号后面没有空格。
no_space.fix: "请写成“键: 值”，冒号后留一个空格。"
part_quoted: 这一行的引号没有括住整段文字。
part_quoted.fix: 请用一对半角引号括住整段文字，里面改用别的引号。
sign: 文字开头的符号在 YAML 里有特殊含义。
sign.fix: 要保留这个符号，请给整段文字加上半角双引号，"像这样"。
colon_in_text: 文字里的半角冒号被当成了另一个键的开头。
colon_in_text.fix: 如果它是文字的一部分，请给整段文字加上半角双引号，"像这样"。否则请把第二个键另起一行。
backslash: 双引号里的反斜杠不代表任何字符。
backslash.fix: 反斜杠请写成 \\，或改用半角单引号。
tag: 不能使用 YAML 标签。
tag.fix: 请删掉以 ! 开头的词。如果它是文字的一部分，请给整段文字加上半角双引号，"像这样"。
anchor_name: 这里的 & 或 * 表示锚点名的开头，但这个名字读不出来。
anchor_name.fix: 锚点名只能用 a-z、数字、- 和 _。如果符号是文字的一部分，请给整段文字加上半角双引号，"像这样"。
open_quote: 这里的引号没有闭合。
open_quote.fix: 请补上后一个半角引号。
brackets: 这里 [ ] 或 { } 里的内容读不出来。
brackets.fix: 请用半角括号闭合，各项之间用半角逗号。如果某一项里有冒号、引号或 {占位符}，请给整段文字加上半角双引号，"像这样"。
hash_in_brackets: "这里的 # 被当成注释的开头，后面的括号因此没有读到。"
hash_in_brackets.fix: '如果 # 是文字的一部分，请给整段文字加上半角双引号，"像这样"。'
no_colon: "这一行不是“键: 值”的形式。"
no_colon.fix: 请补上半角冒号；如果是接着上一行的文字，请多缩进一些。
misaligned: 这一行和上面几行对不上。
misaligned.fix: 请让它与同级的键或列表项对齐。如果里面有半角标点，请给整段文字加上半角双引号，"像这样"。
invisible: 这一行有不可见字符 {character}。
invisible.fix: 请删掉它。
escaped_invisible: 这里的反斜杠产生了不可见字符 {character}。
escaped_invisible.fix: 请删掉它；如果要的就是反斜杠，请写成 \\。
bracketed_key: 这里有个键写在了括号里。
bracketed_key.fix: 如果括号是文字的一部分，请给整段文字加上半角双引号，"像这样"。
merge: "<< 只能引入一组键。"
merge.fix: "请写成 <<: *锚点名。"
twice: “{key}”写了两次，分别在第 {first} 行和第 {second} 行。
twice.fix: 请把两处合并，或把其中一处改名或删掉。
no_anchor: "*{name} 没有指向上文任何一个完整的值。"
no_anchor.fix: 请在上文用 &{name} 标出一个值；如果这只是文字，请给整段文字加上半角双引号，"像这样"。

unknown_key: "{owner} 里有个不认识的键“{key}”。"
unknown_key.fix: 请删掉它，或检查它的缩进。这里可用的键有 {known}。
add_space: 请在冒号后面加一个空格。
indent_plainly: 请用半角空格缩进，不要用全角空格或不换行空格。
stray_comma: '{ } 里的半角逗号表示下一个键。如果这是一段长文字的后半截，请给整段文字加上半角双引号，"像这样"。'
missing: "{owner} 缺少 {key}。"
missing.fix: 请加上“{key}:”，后面写{expected}。
no_value: "{subject} 是空的。"
no_value.fix: 请填上{expected}，或删掉它。
no_value.in_braces: '{first}{ } 里的半角逗号表示下一个键。如果这是一段长文字的后半截，请给整段文字加上半角双引号，"像这样"。'
blank: "{subject} 是空白的。"
blank.fix: 请写上内容。
long_text: "{subject} 太长了。"
long_text.fix: 请缩短到 {most} 个字以内。
bad_id: "{subject} 是{given}，不能用作标识。"
bad_id.fix: 标识只能用文字、数字、- 和 _，不能有空格。
few_entries: "{subject} 的条目太少。"
few_entries.fix: 请至少写 {least} 条。
many_entries: "{subject} 有 {count} 条，太多了。"
many_entries.fix: 最多保留 {most} 条。
out_of_range: "{subject} 是{given}，超出了范围。"
out_of_range.ge: 不能小于 {number}。
out_of_range.gt: 必须大于 {number}。
out_of_range.le: 不能大于 {number}。
out_of_range.lt: 必须小于 {number}。
no_choice: "{subject} 是{given}，不在可选的值里。"
no_choice.fix: 请写 {choices}。
not_allowed: "{subject} 不能这样写。"
wrong_kind: "{subject} 应该是{expected}，写的却是{given}。"
wrong_kind.text: 如果里面有半角冒号或括号，请给整段文字加上半角双引号，"像这样"。
wrong_kind.number: 请用半角数字，如 12，不带小数、单位或分隔符。
wrong_kind.list: 请写成 [甲, 乙]（括号和逗号都用半角），或每项一行，以 "- " 开头。
wrong_kind.group: '请每条一行，写成“键: 值”，前面不加 "- "。'
wrong_kind.other: 请改成{expected}。

two_numbers: "{subject} 是 {given}，有两种读法。"
two_numbers.fix: 请写 {small} 或 {large}。
cut_at_hash: “{lost}”被当成了注释，没有读进 {subject}。
cut_at_hash.fix: '如果它是文字的一部分，请给整段文字加上半角双引号，"像这样"。如果确是注释，请在 # 前留两个空格，后面留一个。'
idle_anchor: “&{name}”被当成了锚点名，没有读进文字。
idle_anchor.fix: 如果它是文字的一部分，请给整段文字加上半角双引号，"像这样"。否则请删掉，没有地方引用它。
swallowed_key: 这一行以“{key}”开头，却被读成了 {subject} 的文字的一部分。
swallowed_key.fix: '如果它是键，请与同级的键对齐，并写成 "{key}: "（半角冒号加空格）。如果它是文字，请接到上一行末尾。'
key_in_text: “{key}”像是一个键，却被读成了 {subject} 的文字的一部分。
key_in_text.fix: '如果它是键，请另起一行写 "{key}: "；在 { } 里则写在半角逗号之后。如果它是文字，请给整段文字加上半角双引号，"像这样"。'
swallowed_item: 这一行被读成了上一项 {subject} 的一部分。
swallowed_item.fix: 请把它的 "-" 与上一项的对齐。如果它确属上一项，请给整段文字加上半角双引号，"像这样"。
wide_brackets: “{text}”连同括号被读成了一项。
wide_brackets.fix: 列表请用半角的方括号和逗号：[甲, 乙]。
one_id: “{text}”被读成了一个标识。
one_id.fix: 请把标识写在 [ ] 里，用半角逗号（,）隔开。
one_name: “{text}”被读成了一项。
one_name.fix: 如果这是几项，请写在 [ ] 里，用半角逗号（,）隔开。如果确是一项，请给整段文字加上半角双引号，"像这样"。
one_item: “{text}”被读成了一项。
one_item.fix: 如果这是几项，请用半角逗号（,）隔开。如果确是一项，请给整段文字加上半角双引号，"像这样"。
curly_quotes: "{text} 两边的弯引号被读成了文字的一部分。"
curly_quotes.fix: 请删掉它们，或改用半角引号。要保留它们，请给整段文字加上半角双引号，"像这样"。
split_quotation: "{text} 后面的半角逗号结束了这一项，引号或括号里的话被截断了。"
split_quotation.fix: 在 [ ] 里，只有半角引号能把逗号留在同一项里：请给整段文字加上半角双引号，"像这样"。
split_sentence: “{text}”后面的半角逗号结束了这一项，后面的话成了另一项。
split_sentence.fix: 如果它们是一句话，请给整段文字加上半角双引号，"像这样"。如果确是两项，请各加一对半角引号。
other_language: language 写的是 en，但正文大多是中文。
other_language.fix: '请改成 "language: zh"，角色才会说中文、听懂中文。'
