game-close = Fechar
game-go-back = Voltar

game-heading = Um jogo de Cobras e Escadas
game-reconnecting = Reconectando… O jogo está a salvo no servidor.
game-invite = Convidar
game-invite-title = Convide os jogadores
game-projector = Telão
game-sound = Som

turn-label = A vez
turn-title = Sua vez! Cobras e Escadas
turn-yours = Sua vez, { $name }!
turn-theirs = Vez de { $name }
turn-go = Vai, { $name }!
turn-roll = Jogar
turn-roll-for = Jogar por { $name }
turn-wait = Espere { $time }
turn-no-throw = Nenhuma jogada ainda
turn-throw = Última jogada: { $faces }
turn-again = Jogue de novo!
turn-at-start = No início.
turn-square = Na casa { $square } de { $squares }.
turn-rolls-left =
    { $count ->
        [one] Resta { $count } jogada.
       *[other] Restam { $count } jogadas.
    }
turn-no-rolls = Sem jogadas. O anfitrião pode dar mais.
turn-question-waiting = Há uma pergunta esperando.
turn-placed = Você ficou em { $place } lugar!
turn-watch = Fique para ver os outros.
turn-done = Você terminou e pode fechar esta página.
turn-race = A corrida começou!
turn-race-empty = Esperando o primeiro jogador.
turn-nobody-moved = Ninguém andou ainda.
turn-lead = { $name } está na frente.
turn-first = { $name } chegou primeiro.
turn-all-finished = Todo mundo terminou!
turn-end-it = Aperte “Encerrar” para mostrar o pódio.
turn-own-time = Cada um joga quando puder
turn-finishers =
    { $count ->
        [0] { $count } de { $total } terminaram.
        [one] { $count } de { $total } terminou.
       *[other] { $count } de { $total } terminaram.
    }
turn-clock = { $time } para jogar
turn-game-clock = O jogo acaba em { $time }
turn-open-until = Aberto até { $date }

notes-title = Para { $name }, na casa { $square }
notes-dismiss = Entendi
questions-title = Uma pergunta para { $name }
questions-spoken = O anfitrião vai fazer a pergunta.
questions-right = Acertou
questions-wrong = Não foi desta vez
questions-tell-host = Diga sua resposta ao anfitrião.
questions-host-decides = O anfitrião decide.
questions-more =
    { $count ->
        [one] Há mais { $count } pergunta esperando.
       *[other] Há mais { $count } perguntas esperando.
    }
questions-marks = Notas

host-title = Você comanda o jogo
host-hint = Para um jogador só, escolha o nome na lista.
host-grant-everyone = Uma jogada para todos
host-grant =
    { $count ->
        [one] Dar { $count } jogada
       *[other] Dar { $count } jogadas
    }
host-undo = Desfazer
host-skip = Pular a vez
host-players = Jogadores
host-end = Encerrar
host-end-ask = Encerrar o jogo agora?
host-end-leader = Vence quem estiver na frente.
host-end-places = Quem já terminou mantém a colocação.
host-end-open-questions =
    { $count ->
        [one] Ainda falta corrigir { $count } pergunta. Se você encerrar agora, essa jogada não vale.
       *[other] Ainda falta corrigir { $count } perguntas. Se você encerrar agora, essas jogadas não valem.
    }
host-end-confirm = Encerrar o jogo
host-player-done = O jogo acabou para este jogador.
host-move = Passar para outro aparelho
host-remove = Remover do jogo
host-remove-ask = Remover { $name }?
host-remove-cost = O peão e o nome saem do tabuleiro.
host-remove-confirm = Remover

players-count =
    { $count ->
        [0] { $count } jogadores
        [one] { $count } jogador
       *[other] { $count } jogadores
    }
players-none = Ninguém entrou ainda
players-more =
    { $count ->
        [one] E mais { $count } jogador.
       *[other] E mais { $count } jogadores.
    }
players-show-all = Ver todos
players-show-fewer = Ver menos
players-chances = Chances
players-about-chances = A porcentagem é a chance de vencer.
players-no-chances = Este jogo é grande demais para calcular as chances.
players-you = você

players-square = na casa { $square }
players-shield = tem um escudo
players-misses = perde a vez
players-question = tem uma pergunta
players-rolls =
    { $count ->
        [0] sem jogadas
        [one] { $count } jogada
       *[other] { $count } jogadas
    }
players-chance = { $share } de chance de vencer

log-title = O que aconteceu
log-label = O que aconteceu, do mais recente ao mais antigo
log-left = Alguém saiu do jogo.

ending-winner = { $name } venceu!
ending-cancelled = O jogo foi cancelado
ending-won = Chegou primeiro ao topo!
ending-others-left = Todos os outros saíram.
ending-roll-limit = Estava na frente quando as jogadas acabaram.
ending-stopped = Estava na frente quando o anfitrião encerrou o jogo.
ending-time-up = Estava na frente quando o tempo acabou.
ending-tie = Deu empate! A ordem dos jogadores decide o primeiro lugar.
ending-open-questions = Jogadas com pergunta ainda em aberto não valem.
ending-place = Você ficou em { $place } lugar. Mandou bem!
ending-again = Jogar de novo
ending-new = Novo jogo
ending-stay = Fique aqui: se o anfitrião jogar de novo, você também entra no próximo jogo.

help-title = Como jogar
help-squares = O tabuleiro, casa por casa
help-leave-as = Sair do jogo como { $name }
help-leave-ask = Sair do jogo?
help-leave-cost = Seu peão sai do tabuleiro.
help-leave = Sair

trust-title = Os dados são honestos?
trust-passed = Os dados foram honestos ✓
trust-failed = Os dados não passaram na verificação
trust-sealed = Cada jogada vem de um segredo lacrado antes do jogo. Ele é revelado no fim, para que qualquer pessoa possa verificar que nenhuma jogada foi alterada.
trust-no-secret = Os dados deste jogo não têm um segredo lacrado que permita verificá-los.
trust-imported = Este jogo foi carregado de um registro. Verifique-o com o comando.
trust-plain-http = Com http simples, o navegador não consegue verificar os dados. Use o comando.
trust-long = Este jogo foi longo, então a verificação pode demorar um pouco.
trust-check = Verificar as jogadas
trust-checking = Verificando todas as jogadas…
trust-checked-sealed =
    { $count ->
        [0] Este navegador conferiu { $count } jogadas com o segredo lacrado antes do jogo.
        [one] Este navegador conferiu { $count } jogada com o segredo lacrado antes do jogo.
       *[other] Este navegador conferiu { $count } jogadas com o segredo lacrado antes do jogo.
    }
trust-checked =
    { $count ->
        [0] Este navegador conferiu { $count } jogadas com o segredo que está no registro.
        [one] Este navegador conferiu { $count } jogada com o segredo que está no registro.
       *[other] Este navegador conferiu { $count } jogadas com o segredo que está no registro.
    }
trust-wrong-secret = O segredo dos dados não é o que foi prometido antes do jogo. Baixe o registro e mostre ao anfitrião.
trust-wrong-throw = A jogada { $roll } não bate com o segredo dos dados. Baixe o registro e mostre ao anfitrião.
trust-wrong-order = A ordem dos jogadores não bate com o segredo dos dados. Baixe o registro e mostre ao anfitrião.
trust-download = Baixar o registro
trust-command = Quando o jogo acabar, este comando verifica cada jogada e cada movimento do registro:
