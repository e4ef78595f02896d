start-game-name = Cobras e Escadas
start-loading = Carregando…
start-title = Vamos jogar!
start-quiz = Criar um quiz
start-quiz-hint = Traga suas perguntas para a turma. O jogo corrige as respostas.

start-code = Tem um código para entrar?
start-code-hint = O código aparece na tela do anfitrião. Se você recebeu um link, é só abri-lo.
start-code-missing = Digite o código primeiro.
start-code-wrong = Nenhum jogo tem esse código. Confira na tela do anfitrião.
start-too-many-tries = Houve muitas tentativas erradas nesta rede. Espere um minuto ou escaneie o QR code.

start-own-game = Comece seu próprio jogo
start-by-invitation = Aqui os jogos são por convite. Para começar um, peça a senha a quem cuida deste servidor.
start-pass = Senha
start-pass-send = Continuar
start-pass-wrong = Essa não é a senha. Confira e tente de novo.
start-pass-changed = A senha do servidor mudou. Recarregue a página e digite a nova.
start-for-operators = Se você cuida deste servidor e quer que qualquer pessoa possa começar um jogo, adicione isto ao comando dele:

start-carry-on = Continue jogando
start-marks = Notas dos quizzes encerrados
start-older-games =
    { $count ->
        [one] { $count } jogo mais antigo
       *[other] { $count } jogos mais antigos
    }
start-players =
    { $count ->
        [0] Nenhum jogador
        [one] { $count } jogador
       *[other] { $count } jogadores
    }
start-quiz-of =
    { $count ->
        [one] Quiz com { $count } pergunta
       *[other] Quiz com { $count } perguntas
    }
start-not-started = Ainda não começou
start-leader-on =
    { $square ->
        [0] Ninguém andou ainda
       *[other] Quem lidera está na casa { $square } de { $squares }
    }

start-who = Quem vai jogar?
start-where = Onde estão os jogadores
start-here = Todos neste aparelho
start-here-hint = Um de cada vez, na mesma tela.
start-own-devices = Cada um no seu aparelho
start-own-devices-hint = Eles entram por código ou link.
start-nicknames = Dar nomes divertidos
start-nicknames-hint = Cada jogador ganha um nome, como Lontra Valente, em vez de digitar um.
start-playing = Eu também vou jogar
start-playing-hint = Se não marcar, você só comanda o jogo.
start-add-person = Incluir pessoa
start-player = Jogador { $number }
start-player-name = Nome do jogador { $number }
start-bot-name = Nome do robô { $number }
start-remove-player = Remover jogador { $number }
start-bot = robô
start-bots-sit-out = Os robôs ficam de fora quando todos jogam ao mesmo tempo.
start-nobody = Inclua uma pessoa ou um robô para jogar.
start-same-names = Dois jogadores têm o mesmo nome. Mude um deles.

start-which-board = Qual tabuleiro?
start-board-quick = Rápido
start-board-adventure = Aventura
start-board-classic = Clássico
start-squares =
    { $count ->
        [one] { $count } casa
       *[other] { $count } casas
    }
start-make-board = Crie seu tabuleiro

start-rules = Regras, jogo em turma e tempo
start-house-rules = Regras do seu jeito
start-again = Tirou 6, joga de novo
start-again-hint = Você ganha outra jogada na mesma hora.
start-again-two = Dados iguais, joga de novo
start-again-two-hint = Os dois dados precisam mostrar o mesmo número.
start-forfeit = Tirou 6 três vezes, perde a vez
start-forfeit-two = Dados iguais três vezes, perde a vez
start-forfeit-hint = Você volta para onde estava no começo da vez. Depende da regra acima.
start-entry = Tirar 6 para começar
start-entry-hint = Ninguém anda antes de conseguir.
start-entry-two = Tirar 7 ou mais para começar
start-entry-two-hint = Os dados são somados, então qualquer jogada com um 6 serve.
start-entry-one = Tirar 1 ou 6 para começar
start-entry-one-hint = Depende da regra acima e só vale com um dado.
start-capture = Captura
start-capture-hint = Se você parar na casa de outro peão, ele volta para o início.
start-finish = Se a jogada passar da última casa
start-finish-exact = Fica e tenta de novo
start-finish-bounce = Bate e volta
start-finish-pass = Vence mesmo assim
start-dice = Dados
start-one-die = Um
start-two-dice = Dois
start-turns = Ordem e jogo em turma
start-shuffle = Sortear a ordem dos jogadores
start-shuffle-hint = Começar é uma vantagem, então a sorte decide. Não vale na corrida.
start-undo = Permitir desfazer jogadas
start-undo-hint = O anfitrião ganha o botão “Desfazer”. Não vale na corrida nem quando é preciso ganhar as jogadas.
start-places = Continuar depois que alguém vence
start-places-hint = Para decidir o segundo lugar, o terceiro e assim por diante.
start-free = Todos jogam ao mesmo tempo
start-free-hint = Uma corrida para até 1.000 pessoas, sem esperar a vez e sem robôs. Quem chegar depois pode entrar.
start-earned = É preciso ganhar as jogadas
start-earned-hint = O anfitrião dá as jogadas, por exemplo, a quem acerta uma resposta.
start-clocks = Tempo
start-turn-clock = Jogar por quem demorar mais de
start-game-clock = Encerrar o jogo depois de
start-no-limit = Sem limite
start-usual-rules = Voltar às regras normais

start-tag-no-undo = Sem desfazer
start-tag-bounce = Bate e volta na última casa
start-tag-pass = Chegada sem número exato
start-tag-two-dice = Dois dados
start-tag-turn-clock =
    { $count ->
        [one] { $count } segundo por vez
       *[other] { $count } segundos por vez
    }
start-tag-game-clock =
    { $count ->
        [one] Acaba em { $count } minuto
       *[other] Acaba em { $count } minutos
    }

start-play = Jogar
start-invite = Convidar jogadores
start-race-takes =
    { $minutes ->
        [one] A corrida dura cerca de { $minutes } minuto.
       *[other] A corrida dura cerca de { $minutes } minutos.
    }
start-game-takes =
    Com { $players ->
        [one] { $players } jogador
       *[other] { $players } jogadores
    }, dura cerca de { $minutes ->
        [one] { $minutes } minuto
       *[other] { $minutes } minutos
    }.
