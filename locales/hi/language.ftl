# Model-made. No native speaker has reviewed it.
language-name = हिन्दी
language-list-separator = { ", " }
