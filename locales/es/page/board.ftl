board-label = Tablero
board-description =
    Un tablero de { $squares ->
        [one] { $squares } casilla
       *[other] { $squares } casillas
    }, con { $snakes ->
        [one] { $snakes } serpiente
       *[other] { $snakes } serpientes
    } y { $ladders ->
        [one] { $ladders } escalera
       *[other] { $ladders } escaleras
    }.
board-start = Salida
board-whole = Ver todo
board-zoom = Ampliar

board-booster = Tira otra vez
board-miss-turn = Pierde un turno
board-shield = Un escudo, que detiene a una serpiente
board-question = Una pregunta
board-note = Una nota

board-ladder = Casilla { $square }. Una escalera que sube a la { $to }
board-ladder-until = Casilla { $square }. Una escalera que sube a la { $to }, hasta el turno { $turn }
board-snake =
    { $to ->
        [0] Casilla { $square }. Una serpiente que baja a la salida
       *[other] Casilla { $square }. Una serpiente que baja a la { $to }
    }
board-snake-until =
    { $to ->
        [0] Casilla { $square }. Una serpiente que baja a la salida, hasta el turno { $turn }
       *[other] Casilla { $square }. Una serpiente que baja a la { $to }, hasta el turno { $turn }
    }
board-sign = Casilla { $square }. { $sign }
board-question-text = Casilla { $square }. Una pregunta: { $text }
board-note-text = Casilla { $square }. Una nota: { $text }
