rules-start-off-board = Empieza en la salida, fuera del tablero.
rules-start-on-first = Empieza en la casilla 1.
rules-random-order = El orden de los turnos se sortea al empezar la partida.
rules-take-turns =
    { $dice ->
        [one] En tu turno, tira un dado y avanza tantas casillas como indique.
       *[other] En tu turno, tira { $dice } dados y avanza tantas casillas como sumen.
    }
rules-free-play =
    { $dice ->
        [one] Cuando quieras, tira un dado y avanza tantas casillas como indique.
       *[other] Cuando quieras, tira { $dice } dados y avanza tantas casillas como sumen.
    }
rules-sides =
    { $dice ->
        [one] El dado tiene { $sides } caras.
       *[other] Cada dado tiene { $sides } caras.
    }
rules-loaded =
    { $dice ->
        [one] El dado está trucado, así que unos números salen más que otros.
       *[other] Los dados están trucados, así que unos números salen más que otros.
    }
rules-earned-rolls = En cada turno gastas una de las tiradas que hayas ganado.
rules-entry =
    { $dice ->
        [one] Tienes que sacar { $totals } para dejar la salida.
       *[other] Tienes que sacar un total de { $totals } para dejar la salida.
    }
rules-either =
    { $last ->
        [8] { $others } u { $last }
        [11] { $others } u { $last }
       *[other] { $others } o { $last }
    }
rules-entry-places-only = Con la tirada que te saca de la salida avanzas una sola casilla.

rules-ladders = Si caes al pie de una escalera, sube por ella.
rules-snakes = Si caes en la cabeza de una serpiente, baja hasta su cola.
rules-chained-jumps = Si así llegas a otra escalera o serpiente, síguela también.
rules-single-jumps = Usa solo una escalera o serpiente en cada tirada.
rules-expiring-jumps = Una escalera o serpiente que diga «hasta turno 3» solo funciona en tus 3 primeros turnos, y así con cada número.
rules-boosters = Si te detienes en un rayo, tira otra vez.
rules-miss-turn = Si te detienes en un signo de pausa, pierdes tu próximo turno.
rules-shields = Si te detienes en un escudo, la próxima serpiente no te hará bajar.
rules-notes = Si llegas a una casilla con una nota, léela en voz alta.

rules-questions-on-marks = Si caes en un signo de interrogación, responde. Si fallas, vuelve a donde estabas.
rules-questions-on-jumps = Si caes al pie de una escalera o en la cabeza de una serpiente, responde primero una pregunta.
rules-questions-everywhere = Caigas donde caigas, responde una pregunta. Si fallas, vuelve a donde estabas.
rules-answers-on-jumps = Si aciertas, subes por la escalera o te salvas de la serpiente. Si fallas, te quedas al pie de la escalera o bajas por la serpiente.
rules-pause = Si fallas una respuesta, tienes que esperar { $time } para volver a tirar.

rules-again-on-max = Si sacas { $total }, tira otra vez.
rules-again-on-doubles = Si sacas lo mismo en todos los dados, tira otra vez.
rules-forfeit-turn = Si te pasa { $count } veces seguidas, se acaba tu turno: vuelves a donde lo empezaste.
rules-forfeit-roll = Si te pasa { $count } veces seguidas, se acaba tu turno: la última tirada no cuenta.
rules-forfeit-restart = Si te pasa { $count } veces seguidas, se acaba tu turno: vuelves a la salida.
rules-rolls-in-turn =
    { $count ->
        [one] Nadie tira más de una vez por turno.
       *[other] Nadie tira más de { $count } veces por turno.
    }
rules-capture = Si caes sobre otra ficha, esa ficha vuelve a la salida.

rules-finish-exact = Gana quien caiga primero justo en la casilla { $square }. Si sacas de más, no te mueves.
rules-finish-bounce = Gana quien caiga primero justo en la casilla { $square }. Si sacas de más, rebotas y retrocedes lo que sobre.
rules-finish-pass = Gana quien llegue primero a la casilla { $square } o la pase.
rules-one-die-near-end = Cuando te falten menos de { $count } casillas, tira un solo dado.
rules-places = Los demás siguen jugando por los otros puestos.
rules-roll-limit =
    { $count ->
        [one] Después de { $count } tirada en total, gana quien vaya en cabeza.
       *[other] Después de { $count } tiradas en total, gana quien vaya en cabeza.
    }

rules-timeout-rolls = Tienes { $time } para cada tirada. Pasado ese tiempo, el juego tira por ti.
rules-timeout-skips = Tienes { $time } para cada tirada. Pasado ese tiempo, pierdes el turno. A la tercera vez seguida, quedas fuera de la partida.
rules-timeout-removes = Tienes { $time } para cada tirada. Pasado ese tiempo, quedas fuera de la partida.
rules-timeout-fails = Tienes { $time } para cada pregunta. Pasado ese tiempo, cuenta como incorrecta.
rules-duration = La partida dura { $time } como máximo. Al acabarse el tiempo, gana quien vaya en cabeza.
rules-end-time = La partida termina, a más tardar, el { $date } a las { $hour } UTC. Gana quien vaya en cabeza en ese momento.
rules-seconds =
    { $count ->
        [one] { $count } segundo
       *[other] { $count } segundos
    }
rules-minutes =
    { $count ->
        [one] { $count } minuto
       *[other] { $count } minutos
    }
rules-hours =
    { $count ->
        [one] { $count } hora
       *[other] { $count } horas
    }
rules-days =
    { $count ->
        [one] { $count } día
       *[other] { $count } días
    }
