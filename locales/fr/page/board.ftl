board-label = Plateau
board-description =
    Un plateau de { $squares ->
        [one] { $squares } case
       *[other] { $squares } cases
    }, avec { $snakes ->
        [one] { $snakes } serpent
       *[other] { $snakes } serpents
    } et { $ladders ->
        [one] { $ladders } échelle
       *[other] { $ladders } échelles
    }.
board-start = Départ
board-whole = Tout voir
board-zoom = Agrandir

board-booster = Rejoue
board-miss-turn = Passe ton tour
board-shield = Un bouclier, qui arrête un serpent
board-question = Une question
board-note = Un message

board-ladder = Case { $square }. Une échelle monte à la case { $to }
board-ladder-until = Case { $square }. Une échelle monte à la case { $to }, jusqu’au tour { $turn }
board-snake =
    { $to ->
        [0] Case { $square }. Un serpent descend au départ
       *[other] Case { $square }. Un serpent descend à la case { $to }
    }
board-snake-until =
    { $to ->
        [0] Case { $square }. Un serpent descend au départ, jusqu’au tour { $turn }
       *[other] Case { $square }. Un serpent descend à la case { $to }, jusqu’au tour { $turn }
    }
board-sign = Case { $square }. { $sign }
board-question-text = Case { $square }. Une question : { $text }
board-note-text = Case { $square }. Un message : { $text }
