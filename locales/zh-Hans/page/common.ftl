common-language = 语言
common-no-name = 未命名
common-ordinal = 第{ $number }名
