# Model-made. No native speaker has reviewed it.

language-name = Bahasa Indonesia
language-list-separator = { ", " }
