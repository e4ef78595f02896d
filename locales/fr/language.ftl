# Model-made. No native speaker has reviewed it.

language-name = Français
language-list-separator = { ", " }
