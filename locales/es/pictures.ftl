picture-title = Serpientes y Escaleras
picture-description =
    { $count ->
        [one] Un tablero de Serpientes y Escaleras de { $count } casilla
       *[other] Un tablero de Serpientes y Escaleras de { $count } casillas
    }
picture-start = SALIDA
picture-booster = tira otra vez
picture-miss = pierde turno
picture-shield = escudo
picture-until-turn = hasta turno { $turn }
picture-more-notes = y { $count } más

picture-on-square = en la { $square }
picture-at-start = en la salida
picture-left = se fue
picture-challenged = con reto
picture-has-shield = escudo
picture-misses-turn = pierde un turno
picture-rolls-in-hand =
    { $count ->
        [one] tiene { $count } tirada
       *[other] tiene { $count } tiradas
    }
picture-place = { $place }.º
picture-more-players =
    { $count ->
        [one] y { $count } jugador más
       *[other] y { $count } jugadores más
    }
picture-player = Jugador { $number }

picture-sign-booster = repite
picture-sign-miss = pausa
picture-sign-shield = escudo
picture-sign-finish = META
picture-key-ladder = ^N: escalera que sube a N
picture-key-snake = vN: serpiente que baja a N
picture-key-note = N!: una nota
picture-key-challenge = N?: un reto
picture-key-booster = { $sign }: tira otra vez
picture-key-miss = { $sign }: pierde un turno
picture-key-shield = { $sign }: detiene a una serpiente
picture-key-until = de { $from } a { $to } funciona hasta el turno { $turn }
picture-move =
    { $from ->
        [0] { $name } fue de la salida a la casilla { $to }.
       *[other]
            { $to ->
                [0] { $name } fue de la casilla { $from } a la salida.
               *[other] { $name } fue de la casilla { $from } a la { $to }.
            }
    }

picture-notes-heading = En las casillas
picture-rules-heading = Cómo se juega
picture-take-a-card = Cuando te toque una pregunta, toma la tarjeta de arriba. Otra persona comprueba tu respuesta en la hoja de soluciones.
picture-take-the-squares-card = Si hay una tarjeta para tu casilla, responde esa. Otra persona comprueba tu respuesta en la hoja de soluciones.
picture-cards-title =
    { $sheets ->
        [1] Tarjetas de preguntas
       *[other] Tarjetas de preguntas, hoja { $sheet } de { $sheets }
    }
picture-answers-title =
    { $sheets ->
        [1] Soluciones
       *[other] Soluciones, hoja { $sheet } de { $sheets }
    }
picture-card = Tarjeta { $number }
picture-card-for-square = Tarjeta { $number }, para la casilla { $square }
picture-choice-letters = A B C D E F G H
picture-right-choice = { $letter }. { $choice }
picture-tolerance = Se admite un margen de { $tolerance }.

picture-no-font-for-language = Ninguna fuente instalada incluye este idioma, así que la imagen está en inglés.
picture-no-font-for-name = Ninguna fuente instalada puede dibujar «{ $name }», así que la imagen muestra «{ $shown }».
picture-no-font-for-text = Ninguna fuente instalada puede dibujar caracteres como { $characters }, así que la imagen muestra recuadros. Instala una fuente que los tenga, o usa SVG.
