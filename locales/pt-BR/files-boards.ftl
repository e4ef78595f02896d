files-no-such-board = Não existe arquivo nem modelo com esse nome. Os modelos são: { $presets }.
files-board-no-preset = Não existe o modelo { $name }. Os modelos são: { $presets }.
files-board-unlike-preset = O modelo { $name } tem outro tamanho ou outros saltos. Tire o modelo, ou então o tamanho e os saltos.
files-board-nothing = O arquivo não tem cobras, nem escadas, nem tamanho.
files-board-no-jumps = O arquivo não tem saltos (cobras ou escadas). Escreva um em cada linha, como 16,6.

files-board-sheets-joined = Estas abas foram lidas como um só tabuleiro: { $sheets }.
files-board-rival-sheets = Várias abas podem ser o tabuleiro: { $sheets }. Defina { $hint } como uma delas.
files-board-on-no-sheet = Nenhuma destas abas tem um tabuleiro: { $sheets }. É preciso ter uma coluna com o cabeçalho “Casa” e outra com “Vá para”, “Tipo” ou “Pergunta”.
files-board-unknown-headings = os cabeçalhos { $headings } não descrevem um tabuleiro. É preciso ter uma coluna com o cabeçalho “Casa” e outra com “Vá para”, “Tipo” ou “Pergunta”. Se esta linha for um título, coloque # antes dela.
files-board-above-headings = esta linha está acima dos cabeçalhos. Passe-a para baixo deles ou, se for um título, coloque # antes dela.
files-board-row-left-out = esta linha não indica nenhuma casa, por isso foi ignorada.
files-board-column-of-marks = A coluna { $heading } só tem marcações, por isso foi lida como a indicação das casas que têm pergunta.
files-board-column-of-distances = A coluna { $heading } foi lida como distâncias.

files-board-notes-left-out = Os recados ao lado de uma pergunta ou de outro texto foram ignorados, pois podem revelar uma resposta.
files-board-answers-left-out = As respostas foram ignoradas, então o anfitrião vai corrigir as perguntas.
files-board-answer-alone = esta resposta não tem pergunta, por isso foi ignorada.
files-board-unanswered = As perguntas destas casas não têm resposta, então o anfitrião vai corrigi-las: { $squares }.
files-board-answers-not-shown = As respostas ficaram de fora, pois não fazem parte de um tabuleiro. Para jogar com elas, use o próprio arquivo.

files-board-snake-up = a cobra de { $from } a { $to } sobe. Inverta as casas ou chame-a de escada.
files-board-ladder-down = a escada de { $from } a { $to } desce. Inverta as casas ou chame-a de cobra.
files-board-no-start = a cobra ou escada não tem início.
files-board-no-end = a cobra ou escada não tem destino. Adicione um.
files-board-bare-row = a cobra ou escada não tem destino. Adicione um ou remova a linha.
files-board-no-square = falta a casa.
files-board-unknown-kind = { $text } não é um tipo de casa. Use cobra, escada, perca a vez, jogue de novo, escudo, pergunta, recado, normal ou chegada.
files-board-top-and-bottom = um topo e uma base podem ser de uma cobra ou de uma escada. Adicione um tipo que diga qual das duas é.
files-board-snake-or-ladder = { $text } pode ser da cobra ou da escada. Coloque cada uma em sua própria linha.
files-board-zero = 0 pode querer dizer que não há salto ou que uma cobra leva para fora do tabuleiro. Deixe em branco ou diga que é uma cobra.
files-board-two-signs = { $text } tem dois sinais.
files-board-unsigned-move = o movimento { $length } pode ser uma casa ou uma distância. Escreva +{ $length } ou -{ $length }, ou use na coluna o cabeçalho “Vá para”, “Avance” ou “Volte”.
files-board-wrong-way = { $text } vai no sentido contrário ao que a coluna diz.

files-board-list-word = { $text } não é uma casa. Escreva um salto como 16,6 ou coloque # antes de um título ou comentário.
files-board-list-no-number = { $text } não tem casas. Escreva um salto como 16,6 ou coloque # antes de um comentário.
files-board-list-one-number = { $text } tem um número só, e um salto precisa de dois. Coloque # antes de um comentário ou escreva tamanho: { $number } para dar o tamanho do tabuleiro.
files-board-list-many-numbers = { $text } tem mais de dois números. Adicione cabeçalhos que digam quais são os do salto, como id,de,para.
files-board-list-first-pair = { $one } e { $other } podem ser um salto ou a quantidade de saltos, linhas ou casas do tabuleiro. Se forem um salto, coloque os cabeçalhos de,para acima deles. Se não, remova-os.

files-board-json-not-note = isto não é um recado: { $cause }.
files-board-json-not-jumps = { $text } não é uma lista de saltos.
files-board-json-not-jump = { $text } não é um salto. Escreva [16, 6] ou { $example }.
files-board-json-count =
    { $listed ->
        [0] a quantidade informada é { $count }, mas a lista não tem nenhum salto.
        [one] a quantidade informada é { $count }, mas a lista tem { $listed } salto.
       *[other] a quantidade informada é { $count }, mas a lista tem { $listed } saltos.
    }
files-board-json-settings = um arquivo de tabuleiro não pode definir { $name }. Remova isso ou use este arquivo como as configurações de um jogo.
files-board-json-field = { $name } não faz parte de um tabuleiro. Remova esse campo ou chame-o de squares, jumps, snakes, ladders, specials ou notes.
files-board-json-jump-field = { $name } não faz parte de um salto nem de uma casa. Remova esse campo ou chame-o de from, to ou square.
files-board-json-left-out = O campo { $name } foi ignorado.

files-board-said-twice = aqui está { $value }, mas antes o arquivo dizia { $earlier }. Deixe só um.
files-board-size-clash = o tamanho é { $size }, mas { $hint } é { $asked }. Deixe só um.
files-board-size-range = um tabuleiro tem de { $min } a { $max } casas, e não { $size }.
files-board-hint-range = Defina { $hint } como um número de { $min } a { $max }.
files-board-rows-alone = há o número de linhas, mas não o de colunas. Adicione-o ou informe o tamanho.
files-board-size-not-area = o tamanho é { $size }, mas { $rows } linhas de { $columns } dão { $area }.
files-board-size-from-rows = Há uma linha para cada casa até a { $last }, por isso o tabuleiro ficou com { $last } casas. Para outro tamanho, defina { $hint }.
files-board-size-assumed = O arquivo não informa o tamanho, por isso o tabuleiro ficou com 100 casas. Para outro tamanho, defina { $hint }.
files-board-classic-assumed = O arquivo não informa tamanho nem saltos, por isso foi usado o tabuleiro clássico.
files-board-past-usual = a casa { $square } passa das 100 de costume, e o arquivo não informa o tamanho. Corrija a casa ou defina { $hint }.
files-board-size-is-side = Se { $side } for a medida de um lado, defina { $hint } como { $area }.
files-board-columns-range = o tabuleiro pode ter de 1 a { $last } colunas.

files-board-no-such-square = não existe a casa { $square }. O tabuleiro vai de 1 a { $last }.
files-board-cycle = os saltos formam um ciclo: { $squares }. Remova um deles ou mude-o de lugar.
files-board-snake-on-last = uma cobra não pode começar na última casa, a { $last }. Mude-a de lugar.
files-board-second-jump = a casa { $square } já tem uma cobra ou escada. Deixe só uma.
files-board-past-end = a escada vai até { $to }, mas o tabuleiro termina em { $last }.
files-board-before-start = a cobra vai até { $to }, mas o tabuleiro começa em 0.
files-board-jump-in-place = a cobra ou escada termina na casa { $square }, onde começa. Mude o destino.
files-board-last-turn-range = a última rodada de uma cobra ou escada vai de 1 a { $max }, e não pode ser { $turn }.
files-board-special-without-kind = a casa { $square } é especial, mas falta o tipo.
files-board-special-on-last = a última casa, a { $last }, não pode ser especial.
files-board-special-under-jump = a casa { $square } é especial, e uma cobra ou escada também começa nela. Mude uma delas de lugar.
files-board-second-special = a casa { $square } já é especial. Deixe só um tipo.
files-board-second-note = a casa { $square } já tem um texto. Deixe só um.
files-board-note-too-long =
    { $excess ->
        [one] o texto da casa { $square } é longo demais; corte { $excess } caractere.
       *[other] o texto da casa { $square } é longo demais; corte { $excess } caracteres.
    }
files-board-notes-too-long = As perguntas e os recados são longos demais. Use no máximo { $max } caracteres no total.
