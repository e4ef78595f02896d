headings-square = Casa, Número da casa, Nº da casa, N° da casa, Casinha
headings-position = Posição, Célula, Quadrado, Espaço, Campo
headings-from = De, Início, Começo, Origem, Partida, Saída, Da casa, Casa inicial, Casa de origem
headings-to = Vá para, Vai para, Ir para, Para, Até, Destino, Fim, Final, Chegada, Cauda, Rabo, Leva a, Leva para, Vá para a casa, Vai para a casa, Ir para a casa, Para a casa, Casa final, Casa de destino
headings-down-to = Volte para, Volta para, Voltar para, Desça para, Desce para, Descer para, Desça até, Desce até, Volte para a casa, Cauda da cobra, Rabo da cobra, Fim da cobra
headings-up-to = Suba para, Sobe para, Subir para, Suba até, Sobe até, Avance para, Avança para, Avançar para, Avance até, Avance para a casa, Topo da escada, Fim da escada
headings-head = Cabeça, Boca, Cabeça da cobra, Boca da cobra
headings-top = Topo, Alto
headings-bottom = Base, Pé, Pé da escada, Base da escada
headings-move = Movimento, Deslocamento, Mover
headings-forward = Avance, Avançar, Avança, Avanço, Ande, Para a frente, Para frente
headings-back = Volte, Voltar, Volta, Recue, Recuar, Retroceda, Retroceder, Para trás
headings-until-turn = Até a rodada, Até rodada, Até o turno, Última rodada
headings-kind = Tipo
headings-effect = Tipo de casa, Tipo da casa, Casa especial, Especial, Ação, Efeito
headings-question = Pergunta, Perguntas, Questão, Questões, Texto da pergunta, Texto da questão, Desafio
headings-text = Texto, Mensagem, Instrução
headings-note = Recado, Recados, Nota, Notas, Observação, Observações, Obs

headings-snake = Cobra, Serpente, Escorregador
headings-snakes = Cobras, Serpentes, Escorregadores
headings-ladder = Escada
headings-ladders = Escadas
headings-miss-turn = Perca a vez, Perde a vez, Perder a vez, Perdeu a vez, Perca uma vez, Perca a sua vez, Passe a vez, Passa a vez, Passar a vez, Pule a vez, Pula a vez, Pular a vez, Perca uma rodada, Perde uma rodada, Fique uma rodada sem jogar, Fique 1 rodada sem jogar, Fica uma rodada sem jogar, Uma rodada sem jogar, Fique uma vez sem jogar, Pausa
headings-roll-again = Jogue de novo, Joga de novo, Jogar de novo, Jogue novamente, Joga novamente, Jogar novamente, Jogue outra vez, Joga outra vez, Jogar outra vez, Jogue mais uma vez, Jogue o dado de novo, Jogue o dado novamente, De novo, Jogada extra, Raio
headings-shield = Escudo, Proteção
headings-quiz = Quiz
headings-info = Informação, Info, Aviso, Curiosidade
headings-plain = Normal, Comum, Simples, Nenhum, Nenhuma, Nada, Vazia, Vazio, Em branco, Início, Largada, Partida, Saída
headings-finish = Chegada, Fim, Final

headings-size = Casas, Número de casas, Nº de casas, Total de casas, Quantidade de casas, Tamanho, Tamanho do tabuleiro
headings-rows = Linhas, Fileiras, Número de linhas
headings-columns = Colunas, Número de colunas

headings-prompt = Enunciado
headings-choice = Alternativa, Opção, Opção de resposta, Escolha
headings-answer = Resposta, Respostas, Solução, Resp
headings-correct = Correta, Correto, Certa, Certo, Gabarito, Resposta correta, Respostas corretas, Resposta certa, Respostas certas, Alternativa correta, Alternativa certa, Opção correta, Opção certa, Resposta esperada, Também correta
headings-correct-text = Texto correto, Texto da resposta, Texto da resposta correta
headings-correct-letter = Letra correta, Letra certa, Letra da resposta, Letra da resposta correta
headings-correct-number = Número correto, Número certo, Número da resposta, Número da resposta correta
headings-wrong = Resposta errada, Respostas erradas, Errada, Errado, Resposta incorreta, Incorreta, Incorreto, Alternativa errada, Alternativa incorreta, Distrator
headings-explanation = Explicação, Explicação da resposta, Justificativa, Resolução, Feedback
headings-tolerance = Tolerância, Margem, Margem de erro
headings-question-kind = Tipo de pergunta, Tipo da pergunta, Tipo de questão, Tipo da questão
headings-picture = Imagem, Figura, Foto, Ilustração, Link da imagem, URL da imagem

headings-typed = Resposta curta, Preencha a lacuna, Preencher lacunas, Preencher a lacuna, Preencha o espaço em branco, Lacuna, Completar, Digitada, Resposta digitada, Numérica, Numérico
headings-pick-all = Caixa de seleção, Caixas de seleção, Seleção múltipla, Múltiplas respostas, Resposta múltipla
headings-unmarkable = Enquete, Aberta, Pergunta aberta, Questão aberta, Dissertativa, Discursiva, Dissertação, Redação, Desenho, Desenhar, Nuvem de palavras, Associação, Correspondência, Ordenar, Reordenar, Ordenação, Slide

headings-yes = sim
headings-no = não
headings-true = Verdadeiro, Verdadeira
headings-false = Falso, Falsa

headings-letters = A, B, C, D, E, F, G, H
headings-card-side = Termo, Definição, Frente, Verso, Palavra, Significado, Tradução, Conceito, P, R
headings-keep-order = Manter a ordem das alternativas, Manter ordem das alternativas, Manter a ordem das opções, Manter as alternativas nesta ordem
headings-of-the-above = das anteriores, as anteriores, os anteriores, opções anteriores, itens anteriores, das acima, alternativas acima, respostas acima, opções acima, todas acima, todas as acima, anteriores estão corretas, acima estão corretas
headings-secret = resposta, gabarito, solução, soluções, alternativa, opção, opções, correta, correto, correção
