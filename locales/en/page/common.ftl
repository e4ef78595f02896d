# The list in which a person chooses the page's language.
common-language = Language
# Stands for a player's name that shows nothing.
common-no-name = No name
# A place in a race, as short as it can be.
common-ordinal =
    { NUMBER($number, type: "ordinal") ->
        [one] { $number }st
        [two] { $number }nd
        [few] { $number }rd
       *[other] { $number }th
    }
