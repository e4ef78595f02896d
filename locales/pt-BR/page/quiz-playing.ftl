quiz-card = Sua pergunta
quiz-question-for = Uma pergunta para { $name }
quiz-your-answer = Sua resposta
quiz-send = Enviar
quiz-sending = Enviando sua resposta…
quiz-right = Acertou!
quiz-wrong = Não foi desta vez
quiz-you-said = Você respondeu: { $answer }
quiz-solution = Resposta certa: { $answer }
quiz-solution-within = Resposta certa: { $answer }, com margem de { $tolerance } para mais ou para menos
quiz-next-question = Próxima pergunta

quiz-marks = Notas
quiz-by-pupil = Por aluno
quiz-by-question = Por pergunta
quiz-no-marks = Nenhuma pergunta foi respondida ainda.
quiz-pupil = Aluno
quiz-passed = Acertos
quiz-answered = Total
quiz-score = Nota
quiz-left = Saiu
quiz-right-of = Acertos: { $passed } de { $answered }
quiz-said =
    { $count ->
        [one] “{ $answer }”, { $count } vez
       *[other] “{ $answer }”, { $count } vezes
    }
quiz-accept = Aceitar
quiz-accept-answer = Aceitar “{ $answer }”
quiz-download = Baixar como planilha
quiz-download-pupils = Alunos
quiz-download-questions = Perguntas
quiz-download-answers = Respostas
quiz-file-pupils = Notas por aluno
quiz-file-questions = Notas por pergunta
quiz-file-answers = Todas as respostas
quiz-own-score = { $name } acertou { $passed } de { $answered }.
quiz-delete-game = Excluir o jogo e as notas
quiz-delete-game-ask = Excluir o jogo e as notas?
quiz-delete-game-cost = Não é possível desfazer. Suas perguntas e os arquivos que você baixou ficam.
