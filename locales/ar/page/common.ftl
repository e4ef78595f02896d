common-language = اللغة
common-no-name = بلا اسم
common-ordinal = { $number }
