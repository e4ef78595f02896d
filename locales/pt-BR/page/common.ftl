common-language = Idioma
common-no-name = Sem nome
common-ordinal = { $number }º
