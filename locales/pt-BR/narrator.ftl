narrator-created = O jogo foi criado.
narrator-imported = O jogo foi carregado de um registro.
narrator-joins = { $name } entra no jogo.
narrator-leaves = { $name } sai do jogo.
narrator-starts = O jogo começa.
narrator-order = A ordem dos jogadores é { $names }.
narrator-comma = ,

narrator-granted =
    { $count ->
        [one] { $name } ganha uma jogada.
       *[other] { $name } ganha { $count } jogadas.
    }
narrator-undone = A jogada de { $name } foi desfeita.
narrator-skipped = A vez de { $name } foi pulada.
narrator-late = O tempo de { $name } acaba.
narrator-loses-turn = { $name } fica sem tempo e perde a vez.
narrator-timed-out = { $name } fica sem tempo e sai do jogo.
narrator-rolls-again = { $name } joga de novo.
narrator-misses-turn = { $name } perde a vez.

narrator-moves = { $name } tira { $throw }: vai para a casa { $square }.
narrator-overshoots = { $name } tira { $throw }: é demais, precisa de { $count } para terminar.
narrator-needs = { $name } tira { $throw }: precisa de { $total } para entrar.
narrator-needs-either = { $name } tira { $throw }: precisa de { $low } ou { $high } para entrar.
narrator-cannot-enter = { $name } tira { $throw }: ainda não pode entrar.
narrator-forfeits = { $name } tira { $throw }: sorte demais, não vale.

narrator-bounces = { $name } bate no fim e volta para a casa { $square }.
narrator-bounces-to-start = { $name } bate no fim e volta para o início.
narrator-ladder = { $name } sobe a escada até a casa { $square }.
narrator-snake = { $name } escorrega pela cobra até a casa { $square }.
narrator-snake-to-start = { $name } escorrega pela cobra até o início.
narrator-back = { $name } volta para a casa { $square }.
narrator-back-to-start = { $name } volta para o início.
narrator-captures = { $name } manda { $other } de volta para a casa { $square }.
narrator-captures-to-start = { $name } manda { $other } de volta para o início.
narrator-shield-gained = { $name } pega um escudo.
narrator-shield-used = { $name } se defende da cobra com o escudo.
narrator-booster = { $name } encontra um raio.
narrator-will-miss-turn = { $name } vai perder a próxima vez.
narrator-note = { $name } encontra “{ $note }”.
narrator-finishes = { $name } chega ao fim.

narrator-challenged = { $name } recebe um desafio.
narrator-passes = { $name } passa no desafio.
narrator-fails = { $name } não passa no desafio.
narrator-stays = { $name } fica na casa { $square }.

narrator-cancelled = O jogo foi cancelado.
narrator-wins = { $name } vence!
narrator-wins-alone = { $name } vence: os outros saíram.
narrator-wins-at-roll-limit = { $name } vence: estava na frente quando as jogadas acabaram.
narrator-wins-tie-at-roll-limit = { $name } vence pela ordem dos jogadores: havia empate quando as jogadas acabaram.
narrator-wins-when-stopped = { $name } vence: estava na frente quando o jogo foi encerrado.
narrator-wins-tie-when-stopped = { $name } vence pela ordem dos jogadores: havia empate quando o jogo foi encerrado.
narrator-wins-on-time = { $name } vence: estava na frente quando o tempo acabou.
narrator-wins-tie-on-time = { $name } vence pela ordem dos jogadores: havia empate quando o tempo acabou.
