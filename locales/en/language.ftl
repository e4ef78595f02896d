# The language's own name for itself, for the switch.
language-name = English
