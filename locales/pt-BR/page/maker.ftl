maker-title = Criar um tabuleiro
maker-default-name = Seu tabuleiro
maker-not-stored = Este navegador não consegue guardar seu tabuleiro. Aperte “Salvar” antes de sair da página.
maker-undo = Desfazer
maker-open = Abrir arquivo
maker-generate = Gerar
maker-play = Jogar
maker-save = Salvar
maker-print = Imprimir

maker-players = Jogadores
maker-takes =
    Com { $players ->
        [one] { $players } jogador
       *[other] { $players } jogadores
    }, dura cerca de { $minutes ->
        [one] { $minutes } minuto
       *[other] { $minutes } minutos
    }.
maker-luckiest =
    { $rolls ->
        [one] Com toda a sorte, o jogo acaba em { $rolls } jogada.
       *[other] Com toda a sorte, o jogo acaba em { $rolls } jogadas.
    }
maker-pace = O cálculo supõe { $seconds } segundos por vez.
maker-pace-with-questions = O cálculo supõe { $seconds } segundos por vez e metade das respostas certas.

maker-square-title = Mudar uma casa
maker-square-hint = Toque em uma casa. Com o mouse, arraste para cima para criar uma escada ou para baixo para criar uma cobra.
maker-square = Casa
maker-to = Cobra ou escada até
maker-none = Não tem
maker-pick = Escolher destino
maker-picking = Agora toque no destino
maker-clear-square = Limpar a casa
maker-special = É especial?
maker-not-special = Não
maker-note = Recado
maker-is-question = É uma pergunta
maker-is-question-hint = Os jogadores podem ler o recado, então não escreva a resposta nele.
maker-host-judges = Sem uma resposta definida, quem corrige é o anfitrião.
maker-set-answer = Definir resposta
maker-answer-title = A pergunta da casa { $square }
maker-remove-answer = Remover a resposta
maker-type-square = Digite uma casa de 1 a { $last }.
maker-no-square = Não existe a casa { $square }. Digite uma casa de 1 a { $last }.
maker-cannot-lead = A casa { $square } não pode levar à casa { $to }. Digite outra casa de 1 a { $last }, ou 0 para o início.

maker-whole-board = O tabuleiro todo
maker-number-of-squares = Número de casas
maker-clear-board = Limpar o tabuleiro
maker-square-by-square = Casa por casa
maker-spare = De fora até você aumentar o “Número de casas”: { $list }.
maker-spare-snakes =
    { $count ->
        [one] { $count } cobra
       *[other] { $count } cobras
    }
maker-spare-ladders =
    { $count ->
        [one] { $count } escada
       *[other] { $count } escadas
    }
maker-spare-specials =
    { $count ->
        [one] { $count } casa especial
       *[other] { $count } casas especiais
    }
maker-spare-notes =
    { $count ->
        [one] { $count } recado
       *[other] { $count } recados
    }

maker-your-boards = Seus tabuleiros
maker-name = Nome deste tabuleiro
maker-go-to = Ir para
maker-new = Novo tabuleiro
maker-copy = Fazer cópia
maker-delete = Excluir
maker-delete-question = Excluir “{ $name }”?
maker-delete-consequence = Isso apaga só o que está neste navegador. Os arquivos que você salvou ficam.

maker-generate-title = Gerar um tabuleiro
maker-minutes = Minutos
maker-squares = Casas
maker-snakes = Cobras
maker-ladders = Escadas
maker-any = Auto
maker-generate-hint = Os campos vazios são preenchidos de acordo com os minutos. As cobras e as escadas são substituídas. Recados, perguntas e casas especiais ficam.
maker-looking = Procurando um tabuleiro…
maker-needs-squares =
    { $needed ->
        [one] Seus recados e casas especiais precisam de { $needed } casa. Aumente o campo “Casas” ou deixe-o vazio.
       *[other] Seus recados e casas especiais precisam de { $needed } casas. Aumente o campo “Casas” ou deixe-o vazio.
    }
maker-no-room = Não há espaço para tantas cobras e escadas. Peça menos delas ou mais casas.
maker-no-board = Nenhum tabuleiro assim foi encontrado. Peça menos cobras e escadas.
maker-no-long-board =
    { $nearest ->
        [one] Nenhum tabuleiro assim dura tanto. O mais próximo dura cerca de { $nearest } minuto. Peça mais casas, mais cobras ou menos escadas.
       *[other] Nenhum tabuleiro assim dura tanto. O mais próximo dura cerca de { $nearest } minutos. Peça mais casas, mais cobras ou menos escadas.
    }
maker-no-short-board =
    { $nearest ->
        [one] Nenhum tabuleiro assim é tão rápido. O mais próximo dura cerca de { $nearest } minuto. Peça menos casas, menos cobras ou mais escadas.
       *[other] Nenhum tabuleiro assim é tão rápido. O mais próximo dura cerca de { $nearest } minutos. Peça menos casas, menos cobras ou mais escadas.
    }

maker-open-title = Abrir uma planilha
maker-example = Use uma linha para cada casa, assim:
maker-example-square = Casa
maker-example-to = Vá para
maker-file = Um arquivo Excel, OpenDocument, CSV ou de tabuleiro salvo
maker-reading = Lendo o arquivo…
maker-file-too-large = Esse arquivo tem mais de 2 MiB. Copie as linhas para uma nova planilha e abra a nova.
maker-file-changed = Esse arquivo foi alterado ou movido depois que você o escolheu. Escolha-o de novo.
maker-file-empty = Esse arquivo está vazio. Escolha outro.
maker-mend = Nada mudou aqui. Corrija isso e tente de novo.
maker-hints = Se não foi lido como você queria
maker-as-file-says = Conforme o arquivo
maker-sheet = Nome da aba
maker-encoding = Codificação, se as letras saírem erradas
maker-encoding-example = Por exemplo, windows-1252
maker-read-again = Ler de novo
maker-check = Confira:
maker-see-board = Ver o tabuleiro

maker-print-title = Imprimir o tabuleiro
maker-title-field = Título
maker-default-title = Cobras e Escadas
maker-paper = Papel
maker-letter = Carta
maker-laying-out = Montando a página…

maker-unplayable = Ainda não dá para jogar neste tabuleiro.
maker-fault = Casa { $square }: { $fault }
maker-fault-circle = Casa { $square }: As cobras e escadas que saem daqui formam um círculo. Mude uma delas de lugar.
maker-fault-last-jump = Casa { $square }: Nada pode sair da última casa. Deixe vazio o campo “Cobra ou escada até”.
maker-fault-last-special = Casa { $square }: A última casa não pode ser especial. Em “É especial?”, escolha “Não”.
maker-fault-special-jump = Casa { $square }: Uma cobra ou escada não pode começar em uma casa especial. Deixe vazio o campo “Cobra ou escada até” ou, em “É especial?”, escolha “Não”.
maker-fault-long-question =
    { $excess ->
        [one] Casa { $square }: Esta pergunta é longa demais. Corte { $excess } caractere.
       *[other] Casa { $square }: Esta pergunta é longa demais. Corte { $excess } caracteres.
    }
maker-fault-long-note =
    { $excess ->
        [one] Casa { $square }: Este recado é longo demais. Corte { $excess } caractere.
       *[other] Casa { $square }: Este recado é longo demais. Corte { $excess } caracteres.
    }
maker-fault-long-notes =
    { $excess ->
        [one] Somados, os recados são longos demais. Corte { $excess } caractere.
       *[other] Somados, os recados são longos demais. Corte { $excess } caracteres.
    }
maker-fault-wall = Ninguém consegue passar pelas cobras das casas { $first } a { $last }. Mude uma delas de lugar.
maker-fault-trap = Quem chega à casa { $square } nunca consegue passar pelas cobras das casas { $first } a { $last }. Mude uma delas de lugar.
