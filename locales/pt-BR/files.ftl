files-at-line = Linha { $line }: { $sentence }
files-at-column = Linha { $line }, coluna { $column }: { $sentence }
files-at-row = Linha { $row }: { $sentence }
files-at-sheet = Aba { $sheet }, linha { $row }: { $sentence }
files-at-question = Pergunta { $number }: { $sentence }
files-more-faults = Há mais erros para corrigir depois destes.
files-more-remarks = Há outros casos parecidos, que não estão na lista.

files-hint-squares = “Número de casas”
files-hint-encoding = “Codificação”
files-hint-sheet = “Nome da aba”

files-unreadable = Não foi possível ler o arquivo
files-too-large = O arquivo passa do limite de { $max } MiB.
files-too-large-opened = Depois de aberto, o arquivo passa do limite de { $max } MiB. Copie as células de que precisa para um novo arquivo.
files-empty = O arquivo está vazio.
files-not-text = Este não é um arquivo de texto. Salve-o como JSON ou CSV, em UTF-8.
files-wrong-encoding = Linha { $line }: o texto não está em { $encoding }. Salve-o em UTF-8.
files-encoding-guessed = O texto foi lido como { $encoding }, mas isso é um palpite. Se as letras parecerem erradas, defina { $hint }.
files-old-office = O arquivo é de um Office antigo (.xls) ou tem senha. Salve-o como .xlsx, sem senha.
files-binary-format = Não é possível ler um arquivo { $format }. Salve-o como .xlsx, .ods, CSV ou JSON.
files-text-format = O arquivo parece ser { $format }, um formato que não pode ser lido. Salve-o como JSON ou CSV.

files-json-cut = o JSON termina antes da hora, então o arquivo foi cortado.
files-json-syntax = isto não é JSON: { $cause }.
files-json-content = { $cause }.

files-workbook-damaged = A planilha está danificada ou tem senha. Salve-a de novo, sem senha.
files-no-workbook = O arquivo não é uma planilha .xlsx nem .ods. Salve-o em um desses formatos ou como CSV.
files-workbook-empty = A planilha está vazia ou toda oculta.
files-no-sheets = Só uma planilha .xlsx ou .ods tem abas. Não use { $hint }.
files-no-such-sheet = Não há nada em uma aba chamada { $sheet }. Defina { $hint } como uma destas: { $sheets }.
files-sheets-left-out = Estas abas foram ignoradas: { $sheets }.
files-hidden-rows = Estas linhas ocultas da aba { $sheet } foram ignoradas: { $rows }.
files-hidden-columns = Estas colunas ocultas da aba { $sheet } foram ignoradas: { $columns }.

files-column-left-out = A coluna { $heading } foi ignorada.
files-column-unnamed = A coluna { $column } não tem cabeçalho, por isso foi ignorada.
files-same-headings = { $one } e { $other } estão sob cabeçalhos que querem dizer a mesma coisa. Deixe só um.
files-under-no-heading = { $text } não está sob nenhum cabeçalho. Se um texto tiver vírgula, coloque-o entre aspas.
files-quotation-mark = há aspas sem fechar ou um espaço entre elas e o separador. Feche as aspas ou tire o espaço.
files-cell-error = a célula { $cell } mostra o erro { $error }. Digite o valor de novo.
files-cell-date = a planilha transformou a célula { $cell } em data ou hora. Formate a célula como texto e digite de novo.
files-cell-formula = a fórmula da célula { $cell } não tem resultado. Abra a planilha e salve-a de novo.
files-cell-format = não foi possível ler o formato de número da célula { $cell }. Formate a célula como texto e digite de novo.
files-cell-raised = a célula { $cell } tem um sobrescrito ou subscrito que não pode ser mostrado. Escreva de outro jeito, como 2^N.
files-number-missing = falta um número.
files-number-not-whole = { $text } não é um número inteiro simples, como 16.
files-number-is-distance = { $text } é uma distância, mas aqui vai uma casa. Informe a casa ou use o cabeçalho “Movimento” na coluna.
