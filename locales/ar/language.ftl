# Model-made. No native speaker has reviewed it.

language-name = العربية
language-list-separator = { "، " }
