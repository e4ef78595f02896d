common-language = Bahasa
common-no-name = Tanpa nama
common-ordinal = ke-{ $number }
