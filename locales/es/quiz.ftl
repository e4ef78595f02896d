quiz-decimal-sign = ,

marks-name = Nombre
marks-answered = Respondidas
marks-right = Aciertos
marks-percent = Porcentaje de aciertos
marks-left = Dejó la partida
marks-yes = sí
marks-question = Pregunta
marks-right-answer = Respuesta correcta
marks-commonest-wrong = Error más frecuente
marks-commonest-count = Veces que se dio
marks-given = Respuesta dada
marks-mark = Puntos
