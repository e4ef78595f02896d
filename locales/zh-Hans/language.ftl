# Model-made. No native speaker has reviewed it.

language-name = 简体中文
language-list-separator = 、
