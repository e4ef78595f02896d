picture-title = Cobras e Escadas
picture-description =
    { $count ->
        [one] Um tabuleiro de Cobras e Escadas com { $count } casa
       *[other] Um tabuleiro de Cobras e Escadas com { $count } casas
    }
picture-start = INÍCIO
picture-booster = jogue de novo
picture-miss = perca a vez
picture-shield = escudo
picture-until-turn = até rodada { $turn }
picture-more-notes = e mais { $count }

picture-on-square = na casa { $square }
picture-at-start = no início
picture-left = saiu
picture-challenged = em desafio
picture-has-shield = escudo
picture-misses-turn = perde a vez
picture-rolls-in-hand =
    { $count ->
        [0] sem jogadas
        [one] tem { $count } jogada
       *[other] tem { $count } jogadas
    }
picture-place = { $place }º
picture-more-players =
    { $count ->
        [one] e mais { $count } jogador
       *[other] e mais { $count } jogadores
    }
picture-player = Jogador { $number }

picture-sign-booster = raio
picture-sign-miss = pausa
picture-sign-shield = escudo
picture-sign-finish = FIM
picture-key-ladder = ^N: escada que sobe até N
picture-key-snake = vN: cobra que desce até N
picture-key-note = N!: um recado
picture-key-challenge = N?: um desafio
picture-key-booster = { $sign }: jogue de novo
picture-key-miss = { $sign }: perca a vez
picture-key-shield = { $sign }: protege de uma cobra
picture-key-until = de { $from } a { $to } vale até a rodada { $turn }
picture-move =
    { $from ->
        [0] { $name } foi do início para a casa { $to }.
       *[other]
            { $to ->
                [0] { $name } foi da casa { $from } para o início.
               *[other] { $name } foi da casa { $from } para a casa { $to }.
            }
    }

picture-notes-heading = Nas casas
picture-rules-heading = Como jogar
picture-take-a-card = Na hora da pergunta, pegue a carta de cima. Outra pessoa confere sua resposta no gabarito.
picture-take-the-squares-card = Se houver uma carta para a sua casa, responda a essa carta. Outra pessoa confere no gabarito.
picture-cards-title =
    { $sheets ->
        [1] Cartas de perguntas
       *[other] Cartas de perguntas, folha { $sheet } de { $sheets }
    }
picture-answers-title =
    { $sheets ->
        [1] Gabarito
       *[other] Gabarito, folha { $sheet } de { $sheets }
    }
picture-card = Carta { $number }
picture-card-for-square = Carta { $number }, para a casa { $square }
picture-choice-letters = A B C D E F G H
picture-right-choice = { $letter }) { $choice }
picture-tolerance = Vale uma diferença de até { $tolerance }.

picture-no-font-for-language = Nenhuma fonte instalada tem este idioma, por isso a imagem está em inglês.
picture-no-font-for-name = Nenhuma fonte instalada consegue desenhar “{ $name }”, por isso a imagem mostra “{ $shown }”.
picture-no-font-for-text = Nenhuma fonte instalada consegue desenhar caracteres como { $characters }, por isso a imagem mostra quadradinhos. Instale uma fonte que os tenha ou use SVG.
