terminal-lobby = En la sala de espera
terminal-free-play = Juego sin turnos
terminal-to-roll = Tira { $name }
terminal-to-answer = Responde { $name }
terminal-ask-verdict = ¿Acertó { $name }?
terminal-awaits-verdict = { $name } espera el veredicto
terminal-no-roll = { $name } no tiene tiradas
terminal-reconnecting = Reconectando… (q para salir)
terminal-unsaved = Partida sin guardar.

terminal-seconds-left = ({ $count } s)
terminal-minutes-left = ({ $count } min)
terminal-hours-left = ({ $count } h)
terminal-days-left =
    { $count ->
        [one] ({ $count } día)
       *[other] ({ $count } días)
    }

terminal-key-roll = tirar
terminal-key-answer = responder
terminal-key-yes = sí
terminal-key-no = no
terminal-key-grant = dar una
terminal-key-start = empezar
terminal-key-undo = deshacer
terminal-key-scroll = mover
terminal-key-save = guardar
terminal-key-quit = salir
terminal-key-save-and-quit = guardar y salir
terminal-key-quit-anyway = salir igual
terminal-key-play-on = seguir

terminal-heading-square = casilla
terminal-heading-chance = prob. de ganar

terminal-game = Partida { $id }
terminal-commands = Pulsa Enter para tirar; u para deshacer, o para ver las probabilidades de ganar, b para ver el tablero, s para guardar, q para salir.
terminal-commands-in-question = Escribe tu respuesta y pulsa Enter; /s para guardar, /q para salir.
terminal-no-command = { $typed } no es un comando.
terminal-grant-hint = { $name } no tiene tiradas; con + le das una.
terminal-unsaved-hint = Esta partida no está guardada. Usa s para guardarla, o q otra vez para salir.
terminal-unsaved-hint-in-question = Esta partida no está guardada. Usa /s para guardarla, o /q otra vez para salir.
terminal-chances = Probabilidades de ganar: { $chances }.

terminal-question = Para { $name }: { $question }
terminal-choose = Escribe una letra de la { $first } a la { $last }.
terminal-right = ¡Correcto!
terminal-wrong = Esta vez no. La respuesta es: { $answer }
terminal-paused =
    { $seconds ->
        [one] Tras una respuesta incorrecta, hay que esperar { $seconds } segundo para tirar.
       *[other] Tras una respuesta incorrecta, hay que esperar { $seconds } segundos para tirar.
    }
terminal-marks =
    { $answered ->
        [one] { $name } acertó { $passed } de { $answered } pregunta.
       *[other] { $name } acertó { $passed } de { $answered } preguntas.
    }

terminal-waiting = Esperando a que empiece la partida.
terminal-invitation =
    { $count ->
        [one] Falta { $count } persona, que puede entrar con:
       *[other] Faltan { $count } personas, que pueden entrar con:
    }
terminal-lost-server = Se perdió la conexión con el servidor; reconectando.
terminal-reconnected = Conexión recuperada.
terminal-goes-on = La partida sigue. Para volver, usa --join { $id } y tu nombre.
terminal-saved = Se guardó en { $file }.
terminal-saved-and-kept = Se guardó en { $file }. Lo que contenía se conserva como { $kept }.

terminal-not-saved = No se guardó: { $cause }.
terminal-no-odds = No hay probabilidades: { $cause }.
terminal-cannot-roll = No se puede tirar: { $cause }.
terminal-cannot-judge = No se puede dar el veredicto: { $cause }.
terminal-cannot-ask = No se puede obtener la pregunta: { $cause }.
terminal-cannot-answer = No se puede responder: { $cause }.
terminal-cannot-grant = No se puede dar una tirada: { $cause }.
terminal-cannot-undo = No se puede deshacer: { $cause }.
terminal-cannot-start = No se puede empezar: { $cause }.

terminal-cannot-save = no se puede guardar en { $file }
terminal-cannot-resume = no se puede reanudar { $file }
terminal-cannot-join = { $name } no puede unirse
terminal-join-needs-name = --join necesita el nombre de quien juega aquí
terminal-seated = en la partida: { $names }
terminal-nobody-seated = no hay nadie en la partida

terminal-default-name = Jugador
