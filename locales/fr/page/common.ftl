common-language = Langue
common-no-name = Sans nom
common-ordinal =
    { NUMBER($number, type: "ordinal") ->
        [one] { $number }er
       *[other] { $number }e
    }
