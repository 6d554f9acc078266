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
  other_title: Lista de exercícios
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
  hand_in: Entregue suas respostas num arquivo chamado {file}. Preencha o answers.csv numa planilha, com uma linha por campo, ou digite em worksheet.html e salve suas respostas por lá. Servem a vírgula e o ponto decimal.
  model: Ajuste {formula} por mínimos quadrados às suas n = {n} linhas. O vetor y contém {response}. As k colunas de X são {x}.
  dependent: Estas colunas são linearmente dependentes. Antes de calcular, exclua cada uma que seja combinação das anteriores e numere as demais a partir de 1.
  ones: uns, para o intercepto
  figures: "{count} algarismos significativos"
  long: As linhas estão em data.csv.
  download: Baixar data.csv
  save: Salvar respostas
  load: Carregar respostas
  clear: Limpar
  sign: Trocar o sinal
  entry: "{heading}, linha {row}, coluna {column}"
  row: "{heading}, linha {row}"
  no_script: Para salvar é preciso JavaScript. Sem ele, preencha o answers.csv numa planilha.
  programs: "Use R, Stata, Python ou reportgen: as convenções de cada um são aceitas."
  template: Você também pode completar o report.yaml, executá-lo com o reportgen e entregar o arquivo de resultados. As questões de escolha e as escritas continuam no arquivo de respostas.
  rows: O data.csv tem as suas {n} linhas. Cada modelo exclui as linhas sem algum valor de que precisa.
  series: O data.csv tem as suas {n} linhas, uma série ordenada por {time}.
  panel: O data.csv tem as suas {n} linhas, um painel que acompanha cada {unit} por {time}.
  derive: "Primeiro crie estas colunas: {definitions}."
  yes_or_no: "Sim ou não:"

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
  decision:
    lead: Decisão
  choice:
    lead: Escolha uma

asking:
  against_zero: O teste é bilateral, contra zero.
  all_slopes: A hipótese nula é que todas as inclinações são zero.
  binary: Use a mudança de 0 para 1, e não a derivada.
  number: Para {subject}.
  in_model: "{subject}, segundo {model}"
  decision: Sua hipótese nula é rejeitada ao nível de {level}?
  against: um modelo, {restricted}, contra outro, {full}
  estimate: É {expression}, em que cada termo representa seu coeficiente.
  scenario: Em cada linha, fixa {changes}.

forms:
  breusch_pagan: (o original, sobre os valores ajustados)
  koenker: (n·R² sobre os regressores)
  white: (com quadrados e produtos cruzados)
  reset: (com quadrados e cubos dos valores ajustados)
  breusch_godfrey: (de ordem 1)

fitting:
  linear: Ajuste {formula} por mínimos quadrados.
  absorbed: Ajuste {formula} por mínimos quadrados.
  events: Ajuste {formula} pelo estimador de Sun e Abraham, contra o período −1.
  instruments: Ajuste {formula} por mínimos quadrados em dois estágios. A última parte indica o que é endógeno e depois seus instrumentos.
  logit: Ajuste {formula} como um logit.
  probit: "Ajuste {formula} como um probit, com a informação esperada: glm no R, glm com irls no Stata ou GLM no statsmodels."
  poisson: Ajuste {formula} como uma regressão de Poisson.
  success: Conte {level} como 1.
  effects: Tem efeitos fixos de {names}.
  filter: Use só as linhas em que {condition}.
  weights: Pondere as linhas por {column}.
  references: "Compare cada categoria com sua referência: {levels}."
  errors:
    classical: Use erros-padrão clássicos.
    robust: Use erros-padrão robustos ({kind}).
    cluster: Agrupe os erros-padrão por {columns}.
    two_way: Agrupe os erros-padrão em duas vias, por {columns}.
    bootstrap: Agrupe por {columns} e use o wild cluster bootstrap do reportgen com {draws} réplicas.
    newey_west: Use erros-padrão de Newey–West, com defasagens até {lags}.
    driscoll_kraay: Use erros-padrão de Driscoll–Kraay, com defasagens até {lags}.

template:
  instructions: Troque cada {gap} por uma configuração, conforme a nota acima do modelo. Depois execute `reportgen report.yaml` e entregue {file}. Responda às questões de escolha e às escritas na folha de exercícios. As questões estão no final.

subjects:
  models: o modelo {name}
  coefficients: o coeficiente de {name}
  anova: o teste conjunto de {name}
  hypotheses: o teste de que {name}
  comparisons: o teste de {name}
  predictions: a previsão com {name}
  natural: o valor nas unidades da resposta, com a correção de Duan
  effects: o efeito marginal médio de {name}
  estimates: a quantidade “{name}”
  scenarios: o cenário “{name}”
  tests: o teste de diagnóstico {name}
  selection: o modelo que {name} seleciona
  absorbed: os efeitos fixos de {name}
  first_stage: os instrumentos excluídos no primeiro estágio de {name}
  least_squares: o coeficiente de mínimos quadrados de {name}
  overidentification: o teste de sobreidentificação (de Sargan com erros clássicos; senão, de Hansen)
  endogeneity: o teste de endogeneidade, que acrescenta aos mínimos quadrados os resíduos do primeiro estágio
  anderson_rubin: o teste de Anderson–Rubin
  average: o efeito médio nos tratados
  pre_trend: o teste conjunto dos períodos anteriores ao evento
  leverage: as alavancagens
  studentized: os resíduos estudentizados absolutos
  cooks_distance: as distâncias de Cook
  dffits: os DFFITS absolutos
  dfbetas: os DFBETAS absolutos
  dropped: as linhas excluídas
  data: os seus dados
  descriptives: "{name}"
  categories: "{name}"

numbers:
  other: Um número dos resultados
  estimate: Estimativa
  std_error: Erro-padrão
  statistic: Estatística de teste
  p_value: Valor-p
  conf_low: Limite inferior do intervalo de confiança de {level}
  conf_high: Limite superior do intervalo de confiança de {level}
  pred_low: Limite inferior do intervalo de previsão de {level}
  pred_high: Limite superior do intervalo de previsão de {level}
  baseline: Previsão média sem a mudança
  change: Variação da previsão média
  n: Número de linhas usadas
  rows: Número de linhas
  rank: Número de coeficientes
  df: Graus de liberdade
  df_residual: Graus de liberdade dos resíduos
  clusters: Número de clusters
  levels: Número de níveis
  rss: Soma dos quadrados dos resíduos
  sum_squares: Soma de quadrados
  tss: Soma de quadrados total
  ess: Soma de quadrados explicada
  sigma: Erro-padrão dos resíduos
  rmse: Raiz do erro quadrático médio
  r_squared: R²
  adj_r_squared: R² ajustado
  within_r_squared: R² intragrupos
  pseudo_r_squared: Pseudo R² de McFadden
  partial_r_squared: R² parcial
  auc: Área sob a curva ROC
  f_statistic: Estatística do teste conjunto das inclinações
  f_p_value: Valor-p do teste conjunto das inclinações
  f_df: Número de inclinações testadas
  log_likelihood: Log-verossimilhança
  aic: AIC
  bic: BIC
  cp: Cp de Mallows
  xtx: Elemento de X′X
  xty: Elemento de X′y
  xtx_inverse: Elemento de (X′X)⁻¹
  covariance: Elemento da matriz de covariâncias
  fitted: Valor ajustado
  residuals: Resíduo
  vif: Fator de inflação da variância
  tolerance: Tolerância
  generalized_vif: Fator de inflação da variância generalizado
  eigenvalues: Autovalor, do maior ao menor
  condition_indices: Índice de condição
  variance_proportions: Proporção da variância
  correlation: Correlação de Pearson
  missing: Número de valores ausentes
  zeros: Número de zeros
  min: Valor mínimo
  max: Valor máximo
  q1: Primeiro quartil
  q3: Terceiro quartil
  median: Mediana
  range: Amplitude
  sum: Soma
  mean: Média
  se_mean: Erro-padrão da média
  ci_half_width: Semiamplitude do intervalo de {level} da média
  variance: Variância
  sd: Desvio-padrão
  cv: Coeficiente de variação

solution:
  title: Resolução passo a passo
  value: A resposta é {value}.
  rejected: "Sim: o valor-p, {p}, é menor que {level}."
  not_rejected: "Não: o valor-p, {p}, não é menor que {level}."
  statistic: É a estimativa dividida pelo erro-padrão, {estimate} / {std_error}.
  conf_low: É a estimativa menos a margem, {estimate} − {critical} × {std_error}.
  conf_high: É a estimativa mais a margem, {estimate} + {critical} × {std_error}.
  tails:
    t: É a área das duas caudas além de t = {statistic}, com {df} graus de liberdade.
    normal: É a área das duas caudas da normal além de z = {statistic}.
    F: É a área além de F({df}) = {statistic}.
    chi2: É a área além de χ²({df}) = {statistic}.

feedback:
  score: "Sua nota: {score} de {most}"
  provisional: A nota é provisória, pois falta corrigir sua parte escrita.
  legend: Abaixo, {good} está certo, {minor} é coerente com suas respostas anteriores, {bad} está errado e {none} está em branco.
  worked: Depois destas páginas vem a resolução com seus dados.
  question: "{heading}: {earned} de {most}"
  compared: "Sua resposta: {yours}. Gabarito: {right}."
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
  no_option: Não é nenhuma das opções.
  other_option: Não é a opção certa.
  z_for_t: "Aceito: com a normal no lugar do t, ou com os graus de liberdade que outro programa usa."
  chi2_for_f: "Aceito: o mesmo teste como χ² ou como F, conforme outro programa o dá."
  t_for_f: "Aceito: a estatística t, cujo quadrado é esta."
  small_sample: "Aceito: com a correção para amostras pequenas de outro programa."
  stata_aic: "Aceito: como no Stata e no statsmodels, sem contar a variância como parâmetro."
  root_mse: "Aceito: o Root MSE do Stata, que divide por n − k."
  classical_errors: Vem de erros-padrão clássicos, e o modelo pede outros.
  other_errors: Vem de erros-padrão {detail}, e o modelo pede outros.
  no_weights: Faltou ponderar por {detail}.
  no_filter: Todas as linhas foram usadas. O modelo só usa aquelas em que {detail}.
  no_log: Faltou o logaritmo de {detail}.
  log10: O logaritmo é de base 10. Deve ser o natural.
  no_absorbed: Faltam os efeitos fixos de {detail}.
  no_instruments: Vem de mínimos quadrados, sem os instrumentos.
  family_linear: Vem de mínimos quadrados, e o modelo não é linear.
  family_logit: Vem de um logit, e pedia-se um probit.
  family_probit: Vem de um probit, e pedia-se um logit.
  other_model: Vem de outro modelo, {detail}.
  other_number: "É outro número da saída: {detail}."
  one_sided_p: Este valor-p é unilateral, e o teste tem duas caudas.
  odds_ratio: É a razão de chances. O coeficiente é seu logaritmo.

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
  not_results: Não contém resultados que as questões peçam. Peça o JSON que o report.yaml gera.
