homework:
  title: Regressão à mão
  points:
    one: "{points} ponto"
    other: "{points} pontos"
  only: Responda apenas para {term}.
  rubric: |
    Dá o sentido e o tamanho de cada inclinação, nas unidades dos dados.
    Diz qual é a precisão das estimativas.
    Não confunde associação com causalidade.
symbols:
  adjusted: aj
  vif: FIV

worksheet:
  instructions: Instruções
  data: Seus dados
  questions: Questões
  own: Estas linhas foram sorteadas para você, por isso suas respostas serão diferentes das dos colegas.
  digits: Mantenha todos os algarismos de um passo para o outro e arredonde só o que escrever; pode dar mais algarismos do que os pedidos.
  follows: Se errar, continue. Os passos coerentes com suas respostas anteriores também valem pontos.
  total: O trabalho vale {points}.
  hand_in: Entregue um só arquivo. Preencha o answers.csv numa planilha, com uma linha por campo, ou digite em worksheet.html e salve suas respostas por lá. Servem a vírgula e o ponto decimal.
  model: Ajuste {formula} por mínimos quadrados às suas n = {n} linhas. O vetor y contém {response}. As k colunas de X são {x}.
  dependent: Estas colunas são linearmente dependentes. Antes de calcular, exclua cada uma que seja combinação das anteriores e numere as demais a partir de 1.
  ones: uns, para o intercepto
  figures: "{count} algarismos significativos"
  long: São linhas demais para imprimir. Elas estão em data.csv.
  download: Baixar data.csv
  save: Salvar respostas
  load: Carregar respostas
  clear: Limpar
  sign: Trocar o sinal
  entry: "{heading}, linha {row}, coluna {column}"
  row: "{heading}, linha {row}"
  no_script: Para salvar é preciso JavaScript. Sem ele, preencha o answers.csv numa planilha.

answering:
  filled: "Respondidas: {filled} de {total}."
  forgetful: Este navegador não vai guardá-las; salve antes de fechar a página.
  saved: Salvo como {file} às {time}, nos seus downloads. Entregue esse arquivo.
  loaded: "Respostas carregadas de {file}: {number}."
  nothing_loaded: "{file} não contém respostas desta tarefa. Escolha um arquivo salvo por esta página."
  not_yours: "{file} foi salvo da tarefa de outro estudante, por isso nada foi carregado."
  replace: "O arquivo difere desta página. Respostas que seriam substituídas: {number}. Carregar?"
  confirm_clear: Apagar todas as suas respostas desta página e deste navegador? Salve-as antes, se ainda precisar delas.
  cleared: Suas respostas foram apagadas deste navegador. Os arquivos que você salvou continuam nos downloads.
  misfit: O que você colou tem {rows} por {columns} e não cabe a partir deste campo. Copie só os números e cole-os no primeiro campo.
  not_a_number: "“{text}” não é um número. Escreva-o como 0,00125 ou 1,25e-3."
  too_long: Esta resposta é longa demais. Só os primeiros {most} caracteres serão corrigidos.

topics:
  collinear:
    lead: Multicolinearidade
    text: Qual regressor é mais bem explicado pelos demais e tem, portanto, o maior fator de inflação da variância? Escreva o nome dele.
    exact: Qual coluna de X é uma combinação linear exata das demais? Escreva o nome dela.
  xtx:
    lead: A matriz X′X
    text: Transponha X e multiplique o resultado por X.
  xty:
    lead: O vetor X′y
    text: Multiplique a transposta de X por y.
  xtx_inverse:
    lead: A inversa
    text: Inverta X′X. Arredondar aqui pode mudar muito os coeficientes, por isso continue com todos os algarismos.
  coefficients:
    lead: Os coeficientes
    text: Multiplique a inversa por X′y.
  fitted:
    lead: Os valores ajustados
    text: Multiplique X pelos coeficientes.
  residuals:
    lead: Os resíduos
    text: Subtraia de y os valores ajustados.
  rss:
    lead: A soma dos quadrados dos resíduos
    text: Some os quadrados dos resíduos.
  sigma2:
    lead: A variância do erro
    text: Calcule os resíduos û = y − Xβ̂ e divida a soma de seus quadrados pelos graus de liberdade.
  covariance:
    lead: A matriz de variâncias e covariâncias
    text: Multiplique a inversa de X′X pela variância do erro.
  std_errors:
    lead: Os erros-padrão
    text: Calcule as raízes quadradas da diagonal de σ̂²(X′X)⁻¹.
  tss:
    lead: A variação total
    text: Some os quadrados dos desvios de y em relação à sua média.
    uncentred: Como o modelo não tem intercepto, some os quadrados de y.
  ess:
    lead: A variação explicada
    text: Some os quadrados dos desvios dos valores ajustados em relação à média de y.
    uncentred: Como o modelo não tem intercepto, some os quadrados dos valores ajustados.
  r_squared:
    lead: R²
    text: Divida a variação explicada pela variação total, ambas em relação à média de y.
    uncentred: Divida a variação explicada pela variação total. Como o modelo não tem intercepto, meça ambas em relação a zero.
  adj_r_squared:
    lead: R² ajustado
    text: Corrija o R² pelo número de coeficientes.
    worked: A proporção não explicada é multiplicada pela razão entre os graus de liberdade.
  t_statistics:
    lead: As estatísticas t
    text: Teste se cada coeficiente é zero.
    worked: Cada coeficiente é dividido por seu erro-padrão, com {df} graus de liberdade.
  f_statistic:
    lead: A estatística F
    text: Teste se todas as inclinações são zero.
    worked: As somas de quadrados explicada e residual são divididas pelos respectivos graus de liberdade.
  confidence_interval:
    lead: Intervalos de confiança
    text: Dê os limites inferior e superior do intervalo de {level} de cada coeficiente.
    given: O valor crítico é t* = {value}.
    worked: Cada margem é o erro-padrão vezes o t de Student com {df} graus de liberdade.
  prediction:
    lead: Previsão
    text: Preveja y com seus coeficientes.
    given: Use {points}.
  vif:
    lead: Inflação da variância
    text: Faça a regressão de cada regressor sobre os demais e calcule 1 / (1 − R²).
    worked: Cada R² é o de um regressor sobre os demais.
  breusch_pagan:
    lead: O teste de Breusch–Pagan
    text: Divida os quadrados dos resíduos por sua média e faça a regressão deles sobre uma constante e os valores ajustados. A estatística é metade da soma de quadrados explicada. Depois responda sim ou não, ao nível de {level}.
    given: O valor crítico é χ² = {value}.
    decision: Rejeita-se a homocedasticidade?
    worked: "A estatística é metade da soma de quadrados explicada dos quadrados dos resíduos, reescalados, sobre os valores ajustados. Diante de {critical}, rejeita-se a homocedasticidade? A resposta é {decision}."
  interpretation:
    lead: Interpretação
    text: Explique em poucas frases, a quem não sabe estatística, o que suas estimativas mostram.

solution:
  title: Resolução passo a passo

feedback:
  score: "Sua nota: {score} de {most}"
  provisional: A nota é provisória, pois falta corrigir sua parte escrita.
  legend: Abaixo, {good} está certo, {minor} é coerente com suas respostas anteriores, {bad} está errado e {none} está em branco.
  worked: Depois destas páginas vem a resolução com seus dados.
  question: "{heading}: {earned} de {most}"
  yours: "Sua resposta:"
  right: "Gabarito:"
  comment: "Do docente:"

reasons:
  right: Certo.
  blank: Sem resposta.
  wrong: Não é o valor certo nem decorre de suas respostas anteriores.
  not_own: Decorre de suas respostas anteriores, mas a maioria delas não vem dos seus próprios dados.
  impossible: Nenhum conjunto de dados pode dar este valor. Confira o sinal e o tamanho.
  unreadable: Não foi possível ler como um número.
  undecided: Não foi possível ler como sim ou não.
  pending: Será corrigido pelo docente.
  teacher: Corrigido pelo docente.
  follows: Difere do gabarito, mas decorre de suas respostas anteriores ou do arredondamento delas.
  rounding: "Aceito: difere do gabarito só por arredondamentos intermediários."
  centred: "Aceito: medido em relação à média."
  percentage: "Aceito: escrito como porcentagem."
  absolute: "Aceito: o valor absoluto de t."
  table: "Aceito: com o valor crítico arredondado, como nas tabelas."
  koenker: "Aceito: a versão de Koenker, n·R² sobre os regressores."
  koenker_fitted: "Aceito: a versão de Koenker, n·R² sobre os valores ajustados."
  on_regressors: "Aceito: o teste sobre os regressores, em vez dos valores ajustados."
  same_dependency: "Aceito: esta coluna faz parte da mesma dependência."
  n_for_df: A divisão foi por n. Deve ser pelos graus de liberdade, n − k.
  wrong_df: Os graus de liberdade foram mal contados. São n − k, em que k conta todas as colunas de X.
  variance_for_error: Usou-se uma variância no lugar do erro-padrão, que é sua raiz quadrada.
  root_for_variance: Usou-se σ̂ no lugar da variância, σ̂².
  undivided: É a soma dos quadrados dos resíduos, ainda sem dividir por n − k.
  no_sigma2: A inversa não foi multiplicada por σ̂².
  no_intercept: Falta o intercepto. X precisa de sua coluna de uns.
  adjusted: É o R² ajustado, e pedia-se o R² sem ajuste.
  unadjusted: É o R² sem ajuste, e pedia-se o ajustado.
  rounded_inverse: A inversa foi arredondada cedo demais. Seus elementos pequenos precisam de todos os algarismos significativos.
  few_figures: Tem menos algarismos significativos do que os pedidos.
  reciprocals: Cada elemento foi invertido isoladamente, o que não inverte a matriz.
  adjugate: A adjunta não foi dividida pelo determinante.
  reversed: Os sinais estão trocados. Um resíduo é y − ŷ.
  uncentred: A média não foi subtraída antes de elevar ao quadrado.
  unexplained: Mede a variação não explicada, em vez da explicada.
  correlation: É o R, ainda sem elevar ao quadrado.
  k_for_slopes: A soma de quadrados explicada foi dividida por k. Deve ser pelo número de inclinações, k − 1.
  normal: O valor crítico é o da normal. Com a variância estimada, usa-se o t de Student.
  one_sided: O valor crítico é unilateral, e um intervalo tem duas caudas.
  tolerance: É a tolerância, 1 − R². O fator de inflação é o inverso dela.

class:
  title: Relatório da turma
  students: Estudantes
  spread:
    title: As notas
    counts: "Estudantes com nota: {marked} de {size}. Sem nota, e em branco: {missing}."
    summary: De um total de {most}, a média é {mean} e a mediana, {median}. A metade central fica entre {q1} e {q3}; a menor é {least} e a maior, {best}.
    pending:
      one: Uma resposta escrita aguarda sua nota em marks.csv e, até lá, não vale pontos.
      other: "{count} respostas escritas aguardam sua nota em marks.csv e, até lá, não valem pontos."
    figure: Distribuição das notas
    score: Nota
  outcomes:
    title: As questões
    table: Como cada questão foi respondida
    question: Questão
    points: Pontos
    mean: Média
    right: Certa
    follows: Coerente
    mistake: "Erro\ntípico"
    wrong: Errada
    blank: "Em\nbranco"
    teacher: "À\nmão"
    note: As últimas seis colunas são porcentagens das respostas à questão. “Certa” inclui outras convenções aceitas. Uma resposta é coerente quando decorre corretamente das anteriores do estudante.
  mistakes:
    title: Os erros mais comuns
    table: Erros típicos, pelo número de estudantes que os cometeram
    mistake: Erro
  review:
    title: Para conferir
    text:
      one: Este caso não acarreta penalidade automática. Ele também está em review.csv.
      other: Estes {count} casos não acarretam penalidade automática. Eles também estão em review.csv.
    more: Há mais {count} em review.csv.

notes:
  unreadable: Não foi possível ler este arquivo. {detail}
  unmatched: O nome do arquivo não identifica um estudante. Renomeie-o com o identificador e corrija de novo.
  duplicate: O estudante tem vários arquivos. Vale o melhor, que é {detail}.
  other_key: Estas respostas coincidem com o gabarito de {detail}.
  unknown: "Estas linhas não indicam nenhuma questão e não foram corrigidas: {detail}."
  conflicting: "Foram respondidas duas vezes, e de formas diferentes: {detail}."
  not_understood: "Estas respostas não foram entendidas: {detail}."
  shortened: "Estas respostas passam de 30.000 caracteres e foram cortadas aí. O resto está no arquivo: {detail}."
  other_id: Este arquivo foi salvo da tarefa do identificador {detail}.
  empty: O arquivo não contém respostas.
  outdated: A resposta a {detail} mudou desde que foi corrigida em marks.csv.
  team: O nome e o número desta pasta do Moodle não são os de um estudante. A pasta de uma equipe leva o número do grupo. Desative o envio em grupo, ou dê ao arquivo o identificador do estudante, e corrija de novo.
  anonymous: O Canvas ocultou o nome e o identificador do estudante. Desative a avaliação anônima, baixe as entregas outra vez e corrija de novo.
  identical: Todos os números são iguais aos do arquivo de {detail}.
  not_own: "A maioria dos primeiros passos não vem dos dados deste estudante, por isso estas não pontuaram por coerência: {detail}."

unreadable:
  too_large: Tem mais de 2 MB. Peça só as respostas.
  picture: É um PDF ou uma imagem. Peça o answers.csv ou corrija-o em marks.csv.
  workbook: A planilha é muito maior do que as respostas exigem. Peça-a em CSV.
  encrypted: Está criptografado ou tem uma compressão incomum. Descompacte o zip e corrija a pasta.
  damaged: Está danificado, ou não é CSV nem planilha. Peça-o de novo.
  no_questions: Não contém nenhuma questão desta tarefa. Peça o answers.csv preenchido.
