narrator-created = Se crea la partida.
narrator-imported = Se carga la partida desde un registro.
narrator-joins = { $name } se une.
narrator-leaves = { $name } deja la partida.
narrator-starts = Empieza la partida.
narrator-order = El orden de juego es: { $names }.
narrator-comma = ,

narrator-granted =
    { $count ->
        [one] { $name } recibe una tirada.
       *[other] { $name } recibe { $count } tiradas.
    }
narrator-undone = Se deshace la tirada de { $name }.
narrator-skipped = Se salta el turno de { $name }.
narrator-late = { $name } se queda sin tiempo.
narrator-loses-turn = { $name } se queda sin tiempo y pierde el turno.
narrator-timed-out = { $name } se queda sin tiempo y sale de la partida.
narrator-rolls-again = { $name } tira otra vez.
narrator-misses-turn = { $name } pierde un turno.

narrator-moves = { $name } saca { $throw }: avanza a la casilla { $square }.
narrator-overshoots = { $name } saca { $throw }: se pasa, necesita { $count } para llegar.
narrator-needs = { $name } saca { $throw }: necesita { $total } para empezar.
narrator-needs-either =
    { $high ->
        [8] { $name } saca { $throw }: necesita { $low } u { $high } para empezar.
        [11] { $name } saca { $throw }: necesita { $low } u { $high } para empezar.
       *[other] { $name } saca { $throw }: necesita { $low } o { $high } para empezar.
    }
narrator-cannot-enter = { $name } saca { $throw }: aún no puede empezar.
narrator-forfeits = { $name } saca { $throw }: ya es demasiada suerte.

narrator-bounces = { $name } rebota hasta la casilla { $square }.
narrator-bounces-to-start = { $name } rebota hasta la salida.
narrator-ladder = { $name } sube por una escalera a la casilla { $square }.
narrator-snake = { $name } baja por una serpiente a la casilla { $square }.
narrator-snake-to-start = { $name } baja por una serpiente a la salida.
narrator-back = { $name } vuelve a la casilla { $square }.
narrator-back-to-start = { $name } vuelve a la salida.
narrator-captures = { $name } manda a { $other } de vuelta a la casilla { $square }.
narrator-captures-to-start = { $name } manda a { $other } de vuelta a la salida.
narrator-shield-gained = { $name } consigue un escudo.
narrator-shield-used = { $name } detiene a una serpiente con el escudo.
narrator-booster = { $name } encuentra un rayo.
narrator-will-miss-turn = { $name } perderá un turno.
narrator-note = { $name } encuentra «{ $note }».
narrator-finishes = { $name } llega a la meta.

narrator-challenged = { $name } tiene un reto.
narrator-passes = { $name } supera el reto.
narrator-fails = { $name } no supera el reto.
narrator-stays = { $name } se queda en la casilla { $square }.

narrator-cancelled = Se cancela la partida.
narrator-wins = ¡Gana { $name }!
narrator-wins-alone = Gana { $name }: los demás se fueron.
narrator-wins-at-roll-limit = Gana { $name }: iba en cabeza al acabarse las tiradas.
narrator-wins-tie-at-roll-limit = Gana { $name } por orden de juego: había empate al acabarse las tiradas.
narrator-wins-when-stopped = Gana { $name }: iba en cabeza al detenerse la partida.
narrator-wins-tie-when-stopped = Gana { $name } por orden de juego: había empate al detenerse la partida.
narrator-wins-on-time = Gana { $name }: iba en cabeza al acabarse el tiempo.
narrator-wins-tie-on-time = Gana { $name } por orden de juego: había empate al acabarse el tiempo.
