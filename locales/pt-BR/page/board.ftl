board-label = Tabuleiro
board-description =
    Um tabuleiro de { $squares ->
        [one] { $squares } casa
       *[other] { $squares } casas
    }, com { $snakes ->
        [0] { $snakes } cobras
        [one] { $snakes } cobra
       *[other] { $snakes } cobras
    } e { $ladders ->
        [0] { $ladders } escadas
        [one] { $ladders } escada
       *[other] { $ladders } escadas
    }.
board-start = Início
board-whole = Ver tudo
board-zoom = Ampliar

board-booster = Jogue de novo
board-miss-turn = Perca a vez
board-shield = Um escudo, que protege de uma cobra
board-question = Uma pergunta
board-note = Um recado

board-ladder = Casa { $square }. Uma escada que sobe até a casa { $to }
board-ladder-until = Casa { $square }. Uma escada que sobe até a casa { $to }, válida até a rodada { $turn }
board-snake =
    { $to ->
        [0] Casa { $square }. Uma cobra que desce até o início
       *[other] Casa { $square }. Uma cobra que desce até a casa { $to }
    }
board-snake-until =
    { $to ->
        [0] Casa { $square }. Uma cobra que desce até o início, válida até a rodada { $turn }
       *[other] Casa { $square }. Uma cobra que desce até a casa { $to }, válida até a rodada { $turn }
    }
board-sign = Casa { $square }. { $sign }
board-question-text = Casa { $square }. Uma pergunta: { $text }
board-note-text = Casa { $square }. Um recado: { $text }
