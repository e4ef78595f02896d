quiz-card = Tu pregunta
quiz-question-for = Una pregunta para { $name }
quiz-your-answer = Tu respuesta
quiz-send = Enviar
quiz-sending = Enviando tu respuesta…
quiz-right = ¡Correcto!
quiz-wrong = Esta vez no
quiz-you-said = Respondiste: { $answer }
quiz-solution = La respuesta: { $answer }
quiz-solution-within = La respuesta: { $answer }, con un margen de { $tolerance }
quiz-next-question = Siguiente pregunta

quiz-marks = Resultados
quiz-by-pupil = Por estudiante
quiz-by-question = Por pregunta
quiz-no-marks = Aún no se ha respondido ninguna pregunta.
quiz-pupil = Nombre
quiz-passed = Bien
quiz-answered = Total
quiz-score = Nota
quiz-left = Se fue
quiz-right-of = Aciertos: { $passed } de { $answered }
quiz-said =
    { $count ->
        [one] «{ $answer }», { $count } vez
       *[other] «{ $answer }», { $count } veces
    }
quiz-accept = Aceptar
quiz-accept-answer = Aceptar «{ $answer }»
quiz-download = Descargar como hoja de cálculo
quiz-download-pupils = Estudiantes
quiz-download-questions = Preguntas
quiz-download-answers = Respuestas
quiz-file-pupils = Resultados por estudiante
quiz-file-questions = Resultados por pregunta
quiz-file-answers = Todas las respuestas
quiz-own-score = { $name } acertó { $passed } de { $answered }.
quiz-delete-game = Eliminar la partida y sus resultados
quiz-delete-game-ask = ¿Eliminar la partida y sus resultados?
quiz-delete-game-cost = No se puede deshacer. Se conservan tus preguntas y los archivos que hayas descargado.
