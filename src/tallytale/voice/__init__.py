"""Language: routes a question, words a line and checks a reply. It is never handed a hidden truth."""
