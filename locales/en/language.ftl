# The language's own name for itself, for the switch.
language-name = English
# What stands between the items of a list, with its space if it has one.
language-list-separator = { ", " }
