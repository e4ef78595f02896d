common-language = Idioma
common-no-name = Sin nombre
common-ordinal = { $number }.º
