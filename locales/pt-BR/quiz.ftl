quiz-decimal-sign = ,

marks-name = Nome
marks-answered = Respondidas
marks-right = Acertos
marks-percent = Porcentagem de acertos
marks-left = Saiu do jogo
marks-yes = sim
marks-question = Pergunta
marks-right-answer = Resposta certa
marks-commonest-wrong = Resposta errada mais comum
marks-commonest-count = Quantas vezes
marks-given = Resposta dada
marks-mark = Nota
