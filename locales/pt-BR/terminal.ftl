terminal-lobby = Na sala de espera
terminal-free-play = Jogo livre
terminal-to-roll = Vez de { $name }
terminal-to-answer = { $name } responde
terminal-ask-verdict = { $name } acertou?
terminal-awaits-verdict = { $name } aguarda a correção
terminal-no-roll = { $name } está sem jogadas
terminal-reconnecting = Reconectando… (q sai)
terminal-unsaved = Este jogo não foi salvo.

terminal-seconds-left = ({ $count } s)
terminal-minutes-left = ({ $count } min)
terminal-hours-left = ({ $count } h)
terminal-days-left =
    { $count ->
        [one] ({ $count } dia)
       *[other] ({ $count } dias)
    }

terminal-key-roll = jogar
terminal-key-answer = responder
terminal-key-yes = sim
terminal-key-no = não
terminal-key-grant = dar jogada
terminal-key-start = começar já
terminal-key-undo = desfazer
terminal-key-scroll = rolar tela
terminal-key-save = salvar
terminal-key-quit = sair
terminal-key-save-and-quit = salvar e sair
terminal-key-quit-anyway = sair sem salvar
terminal-key-play-on = continuar

terminal-heading-square = casa
terminal-heading-chance = chance de vencer

terminal-game = Jogo { $id }
terminal-commands = Enter joga; u desfaz, o mostra as chances de vencer, b mostra o tabuleiro, s salva, q sai.
terminal-commands-in-question = Digite sua resposta e aperte Enter; /s salva, /q sai.
terminal-no-command = { $typed } não é um comando.
terminal-grant-hint = { $name } está sem jogadas; + dá uma.
terminal-unsaved-hint = Este jogo não foi salvo. s salva; q de novo sai.
terminal-unsaved-hint-in-question = Este jogo não foi salvo. /s salva; /q de novo sai.
terminal-chances = Chances de vencer: { $chances }.

terminal-question = Para { $name }: { $question }
terminal-choose = Digite uma letra de { $first } a { $last }.
terminal-right = Acertou!
terminal-wrong = Não foi desta vez. A resposta é: { $answer }
terminal-paused =
    { $seconds ->
        [one] Depois de uma resposta errada, é preciso esperar { $seconds } segundo para jogar.
       *[other] Depois de uma resposta errada, é preciso esperar { $seconds } segundos para jogar.
    }
terminal-marks =
    { $answered ->
        [one] { $name } acertou { $passed } de { $answered } pergunta.
       *[other] { $name } acertou { $passed } de { $answered } perguntas.
    }

terminal-waiting = Esperando o jogo começar.
terminal-invitation =
    { $count ->
        [one] Esperando mais { $count } pessoa, que pode entrar com:
       *[other] Esperando mais { $count } pessoas, que podem entrar com:
    }
terminal-lost-server = A conexão com o servidor caiu; reconectando.
terminal-reconnected = A conexão voltou.
terminal-goes-on = O jogo continua. Para voltar, use --join { $id } e o seu nome.
terminal-saved = Salvo em { $file }.
terminal-saved-and-kept = Salvo em { $file }. O conteúdo anterior ficou guardado em { $kept }.

terminal-not-saved = Não foi salvo: { $cause }.
terminal-no-odds = Não foi possível calcular as chances: { $cause }.
terminal-cannot-roll = Não foi possível jogar: { $cause }.
terminal-cannot-judge = Não foi possível corrigir a resposta: { $cause }.
terminal-cannot-ask = Não foi possível obter a pergunta: { $cause }.
terminal-cannot-answer = Não foi possível responder: { $cause }.
terminal-cannot-grant = Não foi possível dar uma jogada: { $cause }.
terminal-cannot-undo = Não foi possível desfazer: { $cause }.
terminal-cannot-start = Não foi possível começar: { $cause }.

terminal-cannot-save = não foi possível salvar em { $file }
terminal-cannot-resume = não foi possível retomar { $file }
terminal-cannot-join = { $name } não pode entrar
terminal-join-needs-name = --join precisa do nome de quem joga aqui
terminal-seated = no jogo: { $names }
terminal-nobody-seated = não há ninguém no jogo

terminal-default-name = Jogador
