seats-join-title = Entre no jogo
seats-your-name = Qual é o seu nome?
seats-name-is-given = Você vai ganhar um nome para jogar.
seats-join = Entrar
seats-name-missing = Digite um nome primeiro.
seats-name-taken = Alguém aqui já tem esse nome. Se for você, peça para o anfitrião escolher seu nome e apertar “Passar para outro aparelho”. Se não for, escolha outro nome.
seats-joining = Entrando…
seats-joining-hint = Deixe esta página aberta. Ela continua tentando até o servidor responder.
seats-you-are-in = Tudo pronto, { $names }!
seats-host-starts = Agora é só esperar o anfitrião começar o jogo.

seats-watching = Você está assistindo
seats-too-late = Não dá mais para entrar. Se você já estava jogando, peça para o anfitrião escolher seu nome e apertar “Passar para outro aparelho”.
seats-full = O jogo está lotado
seats-full-hint = Você pode assistir e entrar se um lugar ficar livre. Se já estava jogando, peça para o anfitrião escolher seu nome e apertar “Passar para outro aparelho”.
seats-you-left = Você saiu do jogo
seats-you-were-removed = Removeram você do jogo
seats-join-again = Você pode entrar de novo, com o peão no início.
seats-only-watch = Você pode assistir, mas não pode entrar de novo agora.
seats-you-moved = Seu lugar passou para outro aparelho
seats-carry-on-there = Continue jogando nele. Se foi engano, avise o anfitrião.
seats-lost = Este aparelho não tem mais um lugar no jogo. Talvez o anfitrião tenha removido você ou passado seu lugar para outro aparelho. Peça um novo link ao anfitrião.
seats-gone = Esse lugar não está mais neste aparelho. Ele passou para outro, ou o jogador foi removido.
seats-no-next-game = Aqui os jogos são por convite. Peça outro a quem enviou este para você.

seats-everyone-here = Todo mundo chegou?
seats-latecomers = Quem chegar depois pode entrar no meio da corrida.
seats-start = Começar o jogo
seats-add-someone = Incluir alguém neste aparelho
seats-add = Incluir
seats-add-bot = Incluir robô
seats-bot-names =
    Faísca
    Bip-Bip
    Parafuso
    Latinha
    Pilha
    Chip
    Pixel
    Turbo
seats-bot-numbered = Robô { $number }
seats-call-off = Cancelar jogo
seats-call-off-ask = Cancelar o jogo?
seats-call-off-effect = Os links dele vão levar a um jogo encerrado.

seats-invite = Convide os jogadores
seats-link-kinds = Tipo de convite
seats-to-play = Para jogar
seats-to-play-hint = Ou envie este link aos jogadores.
seats-to-watch = Para assistir
seats-to-watch-hint = Quem tiver este link só pode assistir.
seats-scan-or-open = Escaneie isto ou abra:
seats-type-code = Depois digite este código:
seats-qr-code = QR code do link
seats-link = Link
seats-copy-link = Copiar link
seats-link-copied = Link copiado. Cole em uma mensagem.
seats-link-selected = Copie o link selecionado.
seats-cancel-link = Cancelar este link
seats-link-cancelled = O convite antigo parou de funcionar, e este é novo. Os jogadores continuam nos seus lugares.
seats-unreachable = Este link não vai funcionar em outro aparelho.
seats-loopback = O servidor só atende este computador. Pare o servidor, inicie-o assim e depois comece um novo jogo:
seats-offline = Este computador está sem rede. Conecte-o a uma.

seats-move-title = Passar { $name } para outro aparelho
seats-move-warning = O aparelho que { $name } usou até agora não vai mais poder jogar. Não mostre o novo link a mais ninguém.
seats-move-link = Criar link para o novo aparelho
seats-move-here = Passar para este aparelho
seats-move-hint = Quem abrir este link joga como { $name }.

seats-host-link = Seu link de anfitrião
seats-host-link-warning = Quem vir este link pode fazer tudo o que você faz e ler todas as respostas. Não o mostre no projetor.
seats-host-link-show = Mostrar o link
seats-host-link-hint = Abra no seu celular ou guarde onde só você tenha acesso.
seats-keep-title = Guarde seu link
seats-keep-why = O navegador pode esquecer um jogo depois de uma semana. Guarde seu link de anfitrião onde só você tenha acesso, para poder voltar sempre.
seats-keep-done = Já guardei
