# What can be wrong with any author's file. A key's `.fix` says how to mend it.
warning: "warning: {message}"
meant: Did you mean {meant}? Otherwise {otherwise}
cut_short: Stopped after {most} problems. Mend these to see any others.
comma: ", "
either: "{others} or {last}"
whole: the file
item: "{path} (item {number})"
key: "{path}.{key}"
a_key: a key of {owner}
quoted: '"{text}"'
text: text
whole_number: a whole number
number: a number
yes_or_no: yes or no
suitable: a suitable value
list: a list
group: a group of keys
group_of: a group of keys ({keys})

pack: pack
case: case
not_found: There is no file or bundled {kind} called "{file}".
not_found.fix: "Give the path of a YAML file, or a bundled {kind}: {names}."
folder: "{file} is a folder."
folder.fix: Give the path of a YAML file.
device: "{file} is a device or a pipe."
device.fix: Give the path of a YAML file.
unread: "{file} cannot be read: {cause}."
unread.fix: Check the path, and who may read the file.
exists: "{file} already exists."
exists.fix: Name a new file; nothing was changed.
unwritten: "{file} cannot be written: {cause}."
unwritten.fix: Nothing was changed.
cause.no_folder: No such file or directory
cause.forbidden: Permission denied
cause.read_only: Read-only file system
cause.full: No space left on device
cause.too_large: File too large
cause.folder: Is a directory

too_large: the file is larger than the limit of {most} KiB.
too_large.fix: Check that this is the right file, or shorten it.
not_utf8: the file is not UTF-8 text.
not_utf8.fix: Save it again with the encoding UTF-8.
not_text: the file is not plain text.
not_text.fix: Save it as UTF-8 text.
empty: the file is empty.
empty.fix: Check that it was saved, and that this is the right file.
newer_format: the file is in format {number}, which needs a newer Tallytale.
newer_format.fix: "Upgrade: this one reads format {known}."
second_document: a second document starts here.
second_document.fix: "Keep one document in a file: remove the --- line, or move what follows it."
many_aliases: the file uses more than {most} *aliases.
many_aliases.fix: Write some values out.
too_deep: values are nested more than {most} deep.
too_deep.fix: Check the brackets and indentation.
many_values: the file holds more than {most} values.
many_values.fix: Shorten it. An *alias counts as all that it stands for.
much_text: the file holds more than {most} characters.
much_text.fix: Shorten it. An *alias counts as all that it stands for.

tab: this line is indented with a tab.
tab.fix: Indent with spaces only.
wide_indent: this line is indented with a full-width or non-breaking space.
wide_indent.fix: Use ordinary spaces.
fence: this line is a Markdown fence, not YAML.
fence.fix: Delete the ``` lines at the top and the bottom.
wide_space: the space after the colon is full-width or non-breaking.
wide_space.fix: Type an ordinary space.
wide_colon: this line has a full-width colon after its key.
wide_colon.fix: 'Write an ordinary colon and a space (": ") after the key, not "：".'
no_space: there is no space after the colon.
no_space.fix: "Write it as key: value."
part_quoted: the quotes on this line do not enclose the whole text.
part_quoted.fix: Put one pair of quotes round all of the text, and use the other kind of quote inside it.
sign: the text starts with a sign that has a meaning in YAML.
sign.fix: To keep the sign, put the text in quotes, "like this".
colon_in_text: a colon in the text is read as the start of another key.
colon_in_text.fix: If it is part of the text, put the text in quotes, "like this". Otherwise start a new line for the second key.
backslash: a backslash in double quotes does not stand for a character.
backslash.fix: Write \\ for a backslash, or put the text in single quotes.
tag: YAML tags are not allowed.
tag.fix: Remove the word that starts with !. If it is part of the text, put the text in quotes, "like this".
anchor_name: "& or * starts the name of an anchor here, and the name cannot be read."
anchor_name.fix: Name it with a-z, digits, - and _ only. If the sign is part of the text, put the text in quotes, "like this".
open_quote: a quote is opened here and never closed.
open_quote.fix: Add the closing quote.
brackets: what stands in [ ] or { } here cannot be read.
brackets.fix: Close every bracket, and put ordinary commas between items. If an item holds a colon, a quote or a {placeholder}, put the text in quotes, "like this".
hash_in_brackets: "# starts a comment here, which hides the closing bracket."
hash_in_brackets.fix: 'If the # is part of the text, put the text in quotes, "like this".'
no_colon: "this line is not of the form key: value."
no_colon.fix: Add the colon, or indent text that runs on.
misaligned: this line does not fit with the lines above it.
misaligned.fix: Line it up with the keys or items beside it. If it holds punctuation, put the text in quotes, "like this".
invisible: this line holds the invisible character {character}.
invisible.fix: Delete it.
escaped_invisible: a backslash here makes the invisible character {character}.
escaped_invisible.fix: Remove it, or write \\ if you meant a backslash.
bracketed_key: a key here is in brackets.
bracketed_key.fix: If the brackets are text, put the text in quotes, "like this".
merge: "<< can only bring in a group of keys."
merge.fix: "Write it as <<: *name."
twice: '"{key}" is given twice, on lines {first} and {second}.'
twice.fix: Join the two, or rename or remove one.
no_anchor: "*{name} does not refer to a value that ends above it."
no_anchor.fix: Mark a value above with &{name}, or put the text in quotes, "like this".

unknown_key: '{owner} has an unknown key, "{key}".'
unknown_key.fix: Remove it, or check its indentation. A key here may be {known}.
add_space: Put a space after the colon.
indent_plainly: Indent it with ordinary spaces, not full-width or non-breaking ones.
stray_comma: A comma inside { } starts a new key. If this is the end of a longer text, put the text in quotes, "like this".
missing: "{owner} has no {key}."
missing.fix: Add "{key}:" with {expected}.
no_value: "{subject} is empty."
no_value.fix: Give it {expected}, or remove it.
no_value.in_braces: '{first} A comma inside { } starts a new key. If this is the end of a longer text, put the text in quotes, "like this".'
blank: "{subject} is blank."
blank.fix: Write something there.
long_text: "{subject} is too long."
long_text.fix: Shorten it to {most} characters or fewer.
bad_id: "{subject} is {given}, which cannot be an id."
bad_id.fix: Use one word of letters, digits, - and _, with no spaces.
few_entries: "{subject} has too few entries."
few_entries.fix: Give it at least {least}.
many_entries: "{subject} has {count} entries, which is too many."
many_entries.fix: Keep at most {most}.
out_of_range: "{subject} is {given}, which is out of range."
out_of_range.ge: Make it at least {number}.
out_of_range.gt: Make it more than {number}.
out_of_range.le: Make it at most {number}.
out_of_range.lt: Make it less than {number}.
no_choice: "{subject} is {given}, which is not one of the choices."
no_choice.fix: Use {choices}.
not_allowed: "{subject} is not allowed."
wrong_kind: "{subject} should be {expected}, but is {given}."
wrong_kind.text: If it holds a colon or brackets, put the text in quotes, "like this".
wrong_kind.number: Write it in digits, such as 12, with no fraction, unit or separator.
wrong_kind.list: Write it as [first, second], or start each item on its own line with "- ".
wrong_kind.group: 'Write each entry on its own line as "key: value", with no "- " before it.'
wrong_kind.other: Replace it with {expected}.

two_numbers: "{subject} is {given}, which can be read two ways."
two_numbers.fix: Write {small} or {large}.
cut_at_hash: '"{lost}" is read as a comment, and is left out of {subject}.'
cut_at_hash.fix: 'If it is part of the text, put the text in quotes, "like this". If it is a comment, put two spaces before the # and one after it.'
idle_anchor: '"&{name}" is read as the name of an anchor, and is left out of the text.'
idle_anchor.fix: If it is part of the text, put the text in quotes, "like this". Otherwise remove it, since nothing refers to it.
swallowed_key: this line starts with "{key}", but is read as part of the text of {subject}.
swallowed_key.fix: 'If it is a key, line it up with the keys beside it, and write "{key}: " with an ordinary colon and a space. If it is text, join it to the line above.'
key_in_text: '"{key}" looks like a key, but is read as part of the text of {subject}.'
key_in_text.fix: 'If it is a key, write "{key}: " on a line of its own, or after an ordinary comma inside { }. If it is text, put the text in quotes, "like this".'
swallowed_item: this line is read as part of the item above it, {subject}.
swallowed_item.fix: Line its "-" up with the one above. If it is part of that item, put the text in quotes, "like this".
wide_brackets: '"{text}" is read as one item, with its brackets.'
wide_brackets.fix: "Write a list with ordinary brackets and commas: [first, second]."
one_id: '"{text}" is read as one id.'
one_id.fix: Write ids in [ ], with ordinary commas (,) between them.
one_name: '"{text}" is read as one name.'
one_name.fix: If these are several names, put ordinary commas (,) between them, inside [ ]. If it is one, put the text in quotes, "like this".
one_item: '"{text}" is read as one item.'
one_item.fix: If these are several, put ordinary commas (,) between them. If it is one, put the text in quotes, "like this".
curly_quotes: the curly quotes of {text} are read as part of the text.
curly_quotes.fix: Remove them, or use straight ones. To keep them, put the text in quotes, "like this".
split_quotation: the comma after {text} ends the item, in the middle of a quotation or an aside.
split_quotation.fix: 'Inside [ ] only straight quotes keep a comma in its item: put the text in quotes, "like this".'
split_sentence: the comma after "{text}" ends the item, so what follows is another.
split_sentence.fix: If they are one sentence, put the text in quotes, "like this". If they are two items, put each in quotes.
other_language: the language is en, but the text is mostly Chinese.
other_language.fix: 'Write "language: zh", so that characters speak and understand Chinese.'
