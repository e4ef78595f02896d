common-language = भाषा
common-no-name = बिना नाम
common-ordinal =
    { NUMBER($number, type: "ordinal") ->
        [one] { $number }ला
        [two] { $number }रा
        [few] { $number }था
        [many] { $number }ठा
       *[other] { $number }वाँ
    }
