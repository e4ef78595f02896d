files-deck-no-layout = Nenhuma pergunta foi encontrada. Coloque os cabeçalhos “Pergunta” e “Resposta” acima delas. Para múltipla escolha, use os cabeçalhos “Pergunta”, “A”, “B”, “C”, “D” e “Correta”.
files-deck-no-questions = O arquivo não tem nenhuma pergunta com resposta.
files-deck-too-many = O arquivo tem mais de { $max } perguntas. Divida-o.
files-deck-too-long = Somadas, as perguntas são longas demais. Divida o arquivo.
files-deck-on-no-sheet = Nenhuma destas abas tem perguntas: { $sheets }. Coloque os cabeçalhos “Pergunta” e “Resposta” acima das perguntas.
files-deck-rival-sheets = Várias abas têm perguntas: { $sheets }. Defina { $hint } como uma delas.
files-deck-separator-in-doubt = Mais de um sinal pode estar separando as perguntas das respostas. Coloque os cabeçalhos “Pergunta” e “Resposta” acima delas, com o sinal certo entre os dois.
files-deck-json = Este JSON não é uma lista de perguntas: { $cause }. Escreva-o como { $example }.
files-deck-pairs = O arquivo não tem cabeçalhos, por isso cada linha foi lida como uma pergunta seguida da resposta. Confira se a primeira não é um cabeçalho.
files-deck-order-kept = As alternativas não serão embaralhadas, pois uma delas se refere às anteriores.
files-deck-workbook-pictures = As imagens da planilha foram ignoradas. Confira se nenhuma pergunta depende delas.

files-deck-no-key = nenhuma coluna diz qual é a alternativa certa. Adicione uma com o cabeçalho “Correta”. Se todas as respostas estiverem certas, use os cabeçalhos “Correta 1”, “Correta 2” e assim por diante.
files-deck-two-keys = a resposta certa pode estar em { $one } ou em { $other }. Deixe só uma dessas colunas.
files-deck-two-questions = a pergunta pode estar em { $one } ou em { $other }. Deixe só uma dessas colunas.
files-deck-above-headings = esta linha está acima dos cabeçalhos, por isso foi ignorada.

files-deck-key-in-doubt = { $answer } pode indicar a alternativa { $one } ou a alternativa { $other }. Para tirar a dúvida, use na coluna o cabeçalho “Texto correto”, “Letra correta” ou “Número correto”.
files-deck-key-no-text = { $answer } não é uma das alternativas. Escreva a certa do mesmo jeito que ela aparece entre as outras.
files-deck-key-no-letter = { $answer } não é a letra de uma alternativa. Informe a letra da certa, como B.
files-deck-key-no-place = { $answer } não é o número de uma alternativa. Informe o número da certa, contando a partir de 1.
files-deck-key-typed = esta pergunta não tem alternativas, por isso { $answer } foi lida como a resposta a digitar.

files-deck-no-question = falta a pergunta.
files-deck-no-answer = falta a resposta certa.
files-deck-no-pair = aqui há mais do que uma pergunta e sua resposta. Remova o resto ou, se um texto tiver vírgula, coloque-o entre aspas.
files-deck-one-choice = há só uma alternativa. Adicione outra ou remova-a para que a resposta seja digitada.
files-deck-many-choices = há mais de { $max } alternativas. Remova algumas.
files-deck-many-answers = há mais de { $max } respostas certas. Remova algumas.
files-deck-same-choices = a alternativa { $choice } aparece duas vezes. Deixe só uma.
files-deck-blank-choice = uma das alternativas não mostra nada. Remova-a.
files-deck-square-range = a casa deve ser de 1 a { $max }.
files-deck-no-tolerance = { $text } não é uma tolerância. Escreva um número simples, como 0,5.
files-deck-tolerance-misplaced = a tolerância é um número maior ou igual a 0, e só serve para uma resposta digitada que seja um número. Altere-a ou remova-a.
files-deck-question-too-long =
    { $excess ->
        [one] esta pergunta é longa demais. Corte { $excess } caractere.
       *[other] esta pergunta é longa demais. Corte { $excess } caracteres.
    }
files-deck-explanation-too-long =
    { $excess ->
        [one] esta explicação é longa demais. Corte { $excess } caractere.
       *[other] esta explicação é longa demais. Corte { $excess } caracteres.
    }
files-deck-answer-too-long =
    { $excess ->
        [one] { $text } é uma resposta longa demais. Corte { $excess } caractere.
       *[other] { $text } é uma resposta longa demais. Corte { $excess } caracteres.
    }

files-deck-unanswered = isto não tem resposta, por isso foi ignorado.
files-deck-picture = a imagem desta pergunta foi ignorada. Confira se a pergunta faz sentido sem ela.
files-deck-kind-left-out = uma pergunta do tipo { $kind } não pode ser corrigida pelo jogo, por isso foi ignorada.
files-deck-needs-all = esta pergunta pede que várias alternativas sejam marcadas juntas, por isso foi ignorada.

files-deck-aiken-no-answer = falta a resposta depois das alternativas desta pergunta. Deixe cada alternativa em uma linha, em ordem, e depois escreva uma linha como ANSWER: B.
files-deck-aiken-choices = não foi possível separar as alternativas desta pergunta. Coloque cada uma em sua própria linha, em ordem, começando com A. ou B. e assim por diante.
files-deck-gift-braces = uma chave não foi fechada ou não foi aberta. As respostas precisam de uma de cada lado, sem linha em branco no meio.
files-deck-gift-run-together = aqui há vários grupos de respostas. Deixe uma linha em branco entre as perguntas.
files-deck-gift-no-number = { $text } não é um número. Escreva como 3.14, 3.14:0.01 ou 1..5.
files-deck-gift-tolerances = as respostas certas têm tolerâncias diferentes. Use a mesma em todas.
files-deck-gift-essay = uma pergunta dissertativa ou com várias lacunas não pode ser corrigida pelo jogo, por isso foi ignorada.
files-deck-gift-matching = uma pergunta de associação não pode ser feita no jogo, por isso foi ignorada.
files-deck-gift-partial = uma resposta que vale só parte da nota vai contar como errada.
files-deck-gift-feedback = O feedback de cada resposta foi ignorado. O feedback que vem depois de #### vira a explicação.
