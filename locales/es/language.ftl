# Model-made. No native speaker has reviewed it.
language-name = Español
language-list-separator = { ", " }
