rules-start-off-board = Comece fora do tabuleiro.
rules-start-on-first = Comece na casa 1.
rules-random-order = A ordem dos jogadores é sorteada quando o jogo começa.
rules-take-turns =
    { $dice ->
        [one] Na sua vez, jogue um dado e ande o número de casas que tirar.
       *[other] Na sua vez, jogue { $dice } dados e ande o número de casas que tirar.
    }
rules-free-play =
    { $dice ->
        [one] Quando quiser, jogue um dado e ande o número de casas que tirar.
       *[other] Quando quiser, jogue { $dice } dados e ande o número de casas que tirar.
    }
rules-sides =
    { $dice ->
        [one] O dado tem { $sides } lados.
       *[other] Cada dado tem { $sides } lados.
    }
rules-loaded =
    { $dice ->
        [one] O dado é viciado: alguns números saem mais do que outros.
       *[other] Os dados são viciados: alguns números saem mais do que outros.
    }
rules-earned-rolls = A cada vez, você gasta uma das jogadas que ganhou.
rules-entry =
    { $dice ->
        [one] Você precisa tirar { $totals } para sair do início.
       *[other] Você precisa tirar um total de { $totals } para sair do início.
    }
rules-either = { $others } ou { $last }
rules-entry-places-only = Na jogada em que sai do início, você anda só uma casa.

rules-ladders = Se parar no pé de uma escada, suba por ela.
rules-snakes = Se parar na cabeça de uma cobra, escorregue até a cauda.
rules-chained-jumps = Se com isso chegar a outra escada ou cobra, siga por ela também.
rules-single-jumps = Só vale uma escada ou cobra por jogada.
rules-expiring-jumps = Uma escada ou cobra com a marca “até rodada 3” só vale nas suas 3 primeiras rodadas, e assim por diante.
rules-boosters = Se parar em um raio, jogue de novo.
rules-miss-turn = Se parar em um sinal de pausa, você perde a próxima vez.
rules-shields = Se parar em um escudo, a próxima cobra não pega você.
rules-notes = Se chegar a uma casa com recado, leia em voz alta.

rules-questions-on-marks = Se parar em um ponto de interrogação, responda à pergunta. Se errar, volte para onde estava.
rules-questions-on-jumps = Se parar no pé de uma escada ou na cabeça de uma cobra, responda primeiro a uma pergunta.
rules-questions-everywhere = Em qualquer casa em que parar, responda a uma pergunta. Se errar, volte para onde estava.
rules-answers-on-jumps = Quem acerta sobe a escada ou escapa da cobra. Quem erra fica no pé da escada ou escorrega pela cobra.
rules-pause = Depois de errar uma resposta, espere { $time } para jogar de novo.

rules-again-on-max = Se tirar { $total }, jogue de novo.
rules-again-on-doubles = Se tirar o mesmo número em todos os dados, jogue de novo.
rules-forfeit-turn = Se isso acontecer { $count } vezes seguidas, sua vez acaba: você volta para onde estava no começo da vez.
rules-forfeit-roll = Se isso acontecer { $count } vezes seguidas, sua vez acaba: a última jogada não vale.
rules-forfeit-restart = Se isso acontecer { $count } vezes seguidas, sua vez acaba: você volta para o início.
rules-rolls-in-turn =
    { $count ->
        [one] Ninguém faz mais de uma jogada na mesma vez.
       *[other] Ninguém faz mais de { $count } jogadas na mesma vez.
    }
rules-capture = Se parar na casa de outro peão, ele volta para o início.

rules-finish-exact = Vence quem parar primeiro exatamente na casa { $square }. Se tirar mais do que precisa, fique onde está.
rules-finish-bounce = Vence quem parar primeiro exatamente na casa { $square }. Se tirar mais do que precisa, volte as casas que sobrarem.
rules-finish-pass = Vence quem primeiro alcançar ou ultrapassar a casa { $square }.
rules-one-die-near-end = Quando faltarem menos de { $count } casas, jogue só um dado.
rules-places = Os outros continuam jogando pelas próximas colocações.
rules-roll-limit =
    { $count ->
        [one] Depois de { $count } jogada no total, vence quem estiver na frente.
       *[other] Depois de { $count } jogadas no total, vence quem estiver na frente.
    }

rules-timeout-rolls = Você tem { $time } para cada jogada. Depois disso, a jogada é feita automaticamente.
rules-timeout-skips = Você tem { $time } para cada jogada. Depois disso, perde a vez. Na terceira vez seguida, sai do jogo.
rules-timeout-removes = Você tem { $time } para cada jogada. Depois disso, sai do jogo.
rules-timeout-fails = Você tem { $time } para cada pergunta. Depois disso, ela conta como erro.
rules-duration = O jogo dura no máximo { $time }. Quando o tempo acabar, vence quem estiver na frente.
rules-end-time = O jogo termina, no mais tardar, em { $date }, às { $hour } UTC. Vence quem estiver na frente nessa hora.
rules-seconds =
    { $count ->
        [one] { $count } segundo
       *[other] { $count } segundos
    }
rules-minutes =
    { $count ->
        [one] { $count } minuto
       *[other] { $count } minutos
    }
rules-hours =
    { $count ->
        [one] { $count } hora
       *[other] { $count } horas
    }
rules-days =
    { $count ->
        [one] { $count } dia
       *[other] { $count } dias
    }
