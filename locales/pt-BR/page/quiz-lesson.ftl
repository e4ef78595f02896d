quiz-title = Criar um quiz
quiz-bring = Traga suas perguntas
quiz-idea = Cada jogada traz uma pergunta, e o jogo corrige a resposta. Para experimentar agora, aperte “Tabuadas”.
quiz-open-file = Abrir arquivo
quiz-paste = Colar
quiz-type = Digitar
quiz-tables = Tabuadas
quiz-example = Use uma linha para cada pergunta, assim:
quiz-example-question = Pergunta
quiz-example-answer = Resposta
quiz-example-text = Qual é o maior planeta?
quiz-example-right = Júpiter
quiz-file = Um arquivo Excel, OpenDocument, CSV ou de texto
quiz-formats = Para múltipla escolha, adicione as colunas A, B, C e D. Planilhas do Kahoot, Blooket, Quizizz e Gimkit também funcionam, assim como os formatos Aiken e GIFT do Moodle.
quiz-paste-here = Copie as linhas de uma planilha ou de flashcards e cole aqui.
quiz-read = Ler as perguntas
quiz-reading = Lendo as perguntas…
quiz-was-read =
    { $count ->
        [one] { $count } pergunta foi lida. Confira:
       *[other] { $count } perguntas foram lidas. Confira:
    }
quiz-see-questions = Ver as perguntas
quiz-use-tables = Usar estas tabuadas
quiz-needs-table = Marque pelo menos uma tabuada.
quiz-tables-name = Tabuadas: { $list }
quiz-pasted-name = Perguntas coladas
quiz-typed-name = Minhas perguntas

quiz-count =
    { $count ->
        [0] { $count } perguntas
        [one] { $count } pergunta
       *[other] { $count } perguntas
    }
quiz-questions = As perguntas e suas respostas
quiz-name = Nome deste quiz
quiz-is-right = (resposta certa)
quiz-edit-question = Editar a pergunta { $number }
quiz-add-question = Incluir pergunta
quiz-save-sheet = Salvar planilha
quiz-keep-order = Manter as alternativas nesta ordem
quiz-keep-order-hint = Útil para “todas as anteriores”. Sem isso, elas são embaralhadas para cada aluno.
quiz-not-stored = Este navegador não consegue guardar suas perguntas. Aperte “Salvar planilha” antes de sair da página.

quiz-question-number = Pergunta { $number }
quiz-question = Pergunta
quiz-has-choices = Múltipla escolha
quiz-answers = A resposta (se houver várias certas, uma em cada linha)
quiz-tolerance = Se for um número, a margem de erro aceita
quiz-tick-right = Marque cada alternativa certa.
quiz-choice = Alternativa { $number }
quiz-choice-is-right = A alternativa { $number } está certa
quiz-add-choice = Incluir alternativa
quiz-explanation = Uma explicação para mostrar depois, se quiser
quiz-done = Pronto
quiz-add-another = Incluir outra
quiz-remove-question = Remover a pergunta
quiz-needs-text = Escreva a pergunta.
quiz-needs-answer = Escreva a resposta certa.
quiz-needs-choices = Escreva pelo menos duas alternativas.
quiz-same-choices = Duas alternativas são iguais. Mude uma delas.
quiz-needs-tick = Marque a alternativa certa.

quiz-how = Como a turma vai jogar?
quiz-race = Corrida
quiz-race-hint = Todos ao mesmo tempo, cada um em um aparelho.
quiz-turns = Um de cada vez
quiz-turns-hint = Algumas equipes, cada uma com um aparelho.
quiz-shared = Neste aparelho
quiz-shared-hint = Um de cada vez, na mesma tela.
quiz-homework = Tarefa de casa
quiz-homework-hint = Cada um quando puder, até uma data.
quiz-minutes = Minutos
quiz-teams = Quantas equipes, mais ou menos?
quiz-names = Os nomes dos jogadores ou das equipes, um em cada linha
quiz-due = Aberto até
quiz-keep-running = O servidor precisa ficar ligado até lá, e os alunos precisam conseguir acessá-lo de casa.
quiz-hand-out = Dar nomes divertidos
quiz-hand-out-hint = Ninguém digita o nome, então as notas não mostram quem é quem.
quiz-invite = Convidar a turma
quiz-play = Jogar
quiz-set-homework = Passar a tarefa
quiz-preparing = Criando um tabuleiro sob medida…
quiz-print = Imprimir o jogo
quiz-print-hint = Você recebe um tabuleiro para um grupo de quatro, cartas de perguntas para recortar e um gabarito em folha separada.
quiz-needs-names = Escreva pelo menos um nome.
quiz-past = Esse horário já passou. Escolha outro mais para a frente.
quiz-no-board = Nenhum tabuleiro adequado foi encontrado. Tente de novo ou mude os minutos.
