function_words: a an the i you he she it we they was were is are am be been of to in on at and or but that this my his her have had has do did well sir inspector
