# Model-made. No native speaker has reviewed it.

language-name = Português (Brasil)
language-list-separator = { ", " }
