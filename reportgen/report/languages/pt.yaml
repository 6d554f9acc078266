marks:
  decimal: ","
  thousands: "."
  percent: "%"
  interval: "[{low}; {high}]"
  quoted: “{}”
  letters: a e o
list:
  last: "{first} e {last}"
  nor: "{first} nem {last}"
  more: "mais {count}"
date:
  long: "{day} de {month} de {year}"
  months: janeiro fevereiro março abril maio junho julho agosto setembro outubro novembro dezembro
title: Análise de regressão de {response}
contents: Sumário
table: Tabela {number}
figure: Figura {number}
source: "Fonte: {source}"
of_model: "{title}: {model}"
intercept: Intercepto
yes: Sim
no: Não
df: gl
df_residual: gl residuais

verdict:
  good: Sem evidência contra
  bad: Rejeitada
  minor: Desvio mínimo
  none: Não testada
skipped:
  exact_fit: o ajuste é exato
  too_few_rows: há poucas linhas
  too_few_rows_limit: exige pelo menos {limit} linhas
  too_many_rows: há linhas demais
  too_many_rows_limit: só admite até {limit} linhas
  no_predictors: o modelo não tem preditores
  too_many_terms: o modelo tem termos demais
  degenerate: o modelo não lhe deixa nada para medir

errors:
  classical: erros-padrão clássicos
  robust: erros-padrão robustos à heterocedasticidade ({kind})
  cluster: erros-padrão agrupados por {column} ({count} conglomerados)
  driscoll_kraay:
    one: erros-padrão de Driscoll–Kraay (1 defasagem)
    other: erros-padrão de Driscoll–Kraay ({count} defasagens)
  newey_west:
    one: erros-padrão de Newey–West (1 defasagem)
    other: erros-padrão de Newey–West ({count} defasagens)
  note: Com {errors}.
  short:
    classical: Clássicos
    cluster: Por {column}
    bootstrap: Por {column}, bootstrap
    driscoll_kraay: Driscoll–Kraay ({lags})
    newey_west: Newey–West ({lags})
estimate:
  estimate: Estimativa
  std_error: Erro-padrão
  statistic: t
  z: z
  p_value: Valor-p
  conf_low: "IC {level}\ninferior"
  conf_high: "IC {level}\nsuperior"
fit:
  n: Observações (N)
  r_squared: R²
  adj_r_squared: R² ajustado
  sigma: Erro-padrão residual (σ̂)
  rmse: REQM
  f_statistic: F
  aic: AIC
  bic: BIC
  log_likelihood: Log-verossimilhança
dropped:
  none: Nenhuma.
  rows:
    one: "De {total} linhas, 1 foi excluída: {reasons}."
    other: "De {total} linhas, {count} foram excluídas: {reasons}."
  missing: falta {column} em {count}
  each: faltam {column} em {count} por variável
  zero_weight:
    one: 1 com peso zero
    other: "{count} com peso zero"
caveats:
  aliased: "O termo {term} não é estimável, porque é perfeitamente colinear com os anteriores: {equation}."
  constant: O termo {term} não é estimável, porque tem o mesmo valor em todas as linhas.
  zero: O termo {term} não é estimável, porque vale zero em todas as linhas, como quando nenhuma tem essa combinação.
  more_aliased:
    one: Há mais um termo não estimável.
    other: Há outros {count} termos não estimáveis.
  exact: O modelo ajusta exatamente todas as linhas, de modo que não há erro a medir nem a testar. Verifique se a resposta é calculada a partir dos preditores.
  saturated: O modelo tem tantos coeficientes quantas linhas, de modo que as ajusta exatamente e não há erro a medir nem a testar. Use mais linhas ou menos termos.
  few_clusters: Há apenas {count} conglomerados. Com menos de {least}, os erros-padrão agrupados tendem a ser pequenos demais.
  leverage_one:
    one: A linha {rows} tem alavancagem 1, por isso os coeficientes que dependem dela não têm erro-padrão robusto.
    other: As linhas {rows} têm alavancagem 1, por isso os coeficientes que dependem delas não têm erro-padrão robusto.

descriptives:
  title: Estatística descritiva
  intro:
    one: Os dados têm uma linha.
    other: Os dados têm {count} linhas. Cada variável é descrita em todas as linhas em que tem valor.
  spread: Centro e dispersão das variáveis numéricas
  spread_note: "DP: desvio-padrão. Q1 e Q3: primeiro e terceiro quartis. Cada histograma vai do mínimo ao máximo."
  detail: Contagens, totais e precisão das médias
  detail_note: "EP: erro-padrão. A média mais ou menos a margem é o seu intervalo de confiança de {level}. CV: coeficiente de variação, o DP dividido pela média."
  categories: Frequências das variáveis categóricas
  category:
    one: "{name} (1 categoria; ausentes: {missing})"
    other: "{name} ({count} categorias; ausentes: {missing})"
  other_levels: As outras {count} categorias
  share_note: Os percentuais são das linhas em que a variável tem valor.
  variable: Variável
  level: Categoria
  rows: Linhas
  share: Percentual
  n: N
  missing: Ausentes
  complete_rate: Com valor
  zeros: Zeros
  mean: Média
  sd: DP
  min: Mín.
  q1: Q1
  median: Mediana
  q3: Q3
  max: Máx.
  histogram: Histograma
  range: Amplitude
  sum: Soma
  variance: Variância
  se_mean: EP da média
  ci_half_width: Margem a {level}
  cv: CV
correlation:
  title: Correlações
  strongest: A correlação mais forte é entre {a} e {b} (r = {r}).
  only: A correlação entre {a} e {b} é {r}.
  table: Matriz de correlações
  pairs: As correlações mais fortes
  partner: Correlacionada com
  note: Coeficiente r de Pearson, nas linhas em que as duas variáveis têm valor.
  too_many: A matriz completa é grande demais para ser impressa; ela está na saída JSON.
  constant:
    one: "{names} é constante, por isso as suas correlações são indefinidas (—)."
    other: "{names} são constantes, por isso as suas correlações são indefinidas (—)."
  undefined: Uma correlação é indefinida (—) quando o par tem poucas linhas em comum, ou uma das duas não varia nelas.
  heatmap: Mapa de calor das correlações
  reading: O azul é uma correlação positiva e o laranja, uma negativa; quanto mais intensa a cor, mais forte ela é.
  grey: Um travessão é uma correlação indefinida.
scatter:
  title: Gráficos de dispersão
  figure: A resposta, {response}, contra cada preditor
  note: Cada painel mostra um só preditor, sem ajuste pelos demais. A reta é o ajuste simples por mínimos quadrados.
  boxes: Cada caixa abrange a metade central das linhas de uma categoria, com um traço na mediana e um ponto para cada linha muito afastada.
  closest: A relação linear mais estreita é com {name} (r = {r}).

walkthrough:
  title: O cálculo com matrizes
  derivation: Dos erros ao quadrado às equações normais
  model: Com n linhas e k coeficientes, o modelo iguala a resposta y à matriz de delineamento X vezes os coeficientes β, mais os erros e.
  squares: Os mínimos quadrados escolhem o β que minimiza a soma dos erros ao quadrado. O apóstrofo indica a transposta.
  minimum: No mínimo, a derivada em relação a β é zero.
  normal: Daí vêm as equações normais, que têm solução única quando X′X é inversível.
  weighted: Cada linha de ambos é multiplicada pela raiz quadrada do seu peso, {weights}.
  reduced: Ele é retirado, e os passos seguem com as demais colunas (k = {count}).
  se: EP
  tss: SQT
  ess: SQE
  data:
    lead: Os dados.
    text: O vetor y contém {response} em {n} linhas. As colunas de X são {columns}.
  transpose:
    lead: A transposta.
    text: As linhas de X viram colunas.
  singular:
    lead: Multicolinearidade perfeita.
    text: "Aqui X′X é singular: o seu determinante é zero, e ela não tem inversa."
  products:
    lead: Os produtos cruzados.
    text: Cada elemento multiplica duas colunas, linha a linha, e soma os resultados.
  inverse:
    lead: A inversa.
    text: "Guarde todos estes algarismos: arredondar aqui pode mudar muito os coeficientes."
  coefficients:
    lead: Os coeficientes.
    text: Eles seguem a ordem das colunas de X.
  residuals:
    lead: Valores ajustados e resíduos.
    text: Como verificação, a soma dos dois é y.
  variance:
    lead: A variância do erro.
    text: Divide-se a soma dos resíduos ao quadrado pelos seus graus de liberdade.
  covariance:
    lead: Covariâncias e erros-padrão.
    text: Os erros-padrão são as raízes quadradas da diagonal da matriz de variâncias e covariâncias.
  sandwich:
    lead: Covariâncias e erros-padrão.
    text: Este modelo usa {errors}, por isso um estimador sanduíche substitui σ̂²(X′X)⁻¹.
  variation:
    lead: Variação total e explicada.
    text: As duas são medidas em torno da média, ȳ = {mean}. A razão entre elas é o R².
  weighted_variation:
    lead: Variação total e explicada.
    text: As duas são medidas em torno da média ponderada, ȳ = {mean}, em que w são os pesos. A razão entre elas é o R².
  uncentred:
    lead: Variação total e explicada.
    text: Sem intercepto, as duas são medidas em torno de zero, e a razão entre elas é o R² não centrado.
  agrees:
    lead: Verificação.
    text: As tabelas usam uma decomposição QR, que nunca forma X′X. Os coeficientes dos dois métodos coincidem, com uma diferença relativa de {difference} ou menos.
  differs:
    lead: Verificação.
    text: Estes coeficientes têm uma diferença relativa de {difference} para os das tabelas, porque esta X′X é mal condicionada demais para ser invertida com precisão. As tabelas usam uma decomposição QR, e são as confiáveis.

models:
  title: Modelos
  heading: Modelo “{model}”
  side_by_side: Estimativas da regressão de {response}
  side_by_side_mixed: Estimativas das regressões, com a resposta de cada modelo sob o seu nome
  under_std_error: "Entre parênteses: {errors}."
  under_interval: "Entre colchetes: intervalos de confiança de {level}, com {errors}."
  sigma_note: σ̂ divide os resíduos ao quadrado por n − k, e a raiz do erro quadrático médio (REQM), por n.
  uncentred: "†\u00a0Não centrado, porque o modelo não tem intercepto; não é comparável a um R² usual."
  errors: Erros-padrão
  weights: Pesos
  reference: "{name} (referência: {level})"
  folded: incluído, não exibido
  term: Termo
  coefficients: Coeficientes
  degrees:
    one: t tem 1 grau de liberdade.
    other: t tem {count} graus de liberdade.
  weighted: Estimado por mínimos quadrados em {count} linhas, ponderadas por {weights}.
  r_squared: O R² é {plain}, e o R² ajustado, {adjusted}.
  r_squared_uncentred: O R² não centrado é {plain}, e o ajustado, {adjusted}.
  sigma:
    one: O erro-padrão residual é {sigma}, com 1 grau de liberdade.
    other: O erro-padrão residual é {sigma}, com {count} graus de liberdade.
  f: "O teste de que todas as inclinações são zero dá F({df};\u00a0{df_residual})\u00a0=\u00a0{f}; {p}."
  f_uncentred: "O teste de que todos os coeficientes são zero dá F({df};\u00a0{df_residual})\u00a0=\u00a0{f}; {p}."
  quartiles: Os resíduos vão de {min} a {max}, com quartis {q1}; {median} e {q3}.
  weighted_quartiles: Os resíduos ponderados vão de {min} a {max}, com quartis {q1}; {median} e {q3}.
  no_f: Um travessão indica um teste que estes dados e erros-padrão não comportam, como ocorre com um termo redundante, uma linha de alavancagem 1 ou restrições demais para os conglomerados.
  anova: Análise de variância do tipo II
  anova_note: Cada termo é testado por inteiro, depois de todos os outros, exceto as interações que o contêm.
  anova_uncentred: Sem intercepto, na primeira variável categórica testa-se se todas as categorias valem zero, e não se são iguais.
  sum_squares: Soma de quadrados
  hypotheses: Hipóteses lineares
  nested: Testes F entre modelos aninhados
  nested_note: Um valor-p pequeno indica que o modelo maior se ajusta melhor do que o acaso explicaria. Com {errors}.
  restricted: Modelo restrito
  full: Modelo ampliado
  plot: Coeficientes com os seus intervalos de confiança
  plot_note: Os traços são intervalos de {level}, com {errors}. Se o marcador é cheio, o intervalo exclui o zero. Cada coeficiente está nas unidades do seu preditor; o intercepto não é exibido.
  plot_scales: Cada painel tem a sua própria escala.
  plot_omitted:
    one: O menos significativo foi omitido.
    other: Os {count} menos significativos foram omitidos.

diagnostics:
  title: Diagnóstico
  exact: O ajuste é exato, por isso não há resíduos a testar nem a desenhar.
  weighted: Os resíduos são multiplicados pela raiz quadrada do seu peso, {weights}, exceto quando comparados à dispersão do ajuste ou somados a um componente.
tests:
  title: Testes dos pressupostos
  test: Teste
  null: Hipótese nula
  statistic: Estatística
  verdict: Conclusão
  skipped: Não realizado, porque {reason}.
  no_verdict: Só a estatística
  level: As conclusões são ao nível de {level}.
  caution: A falta de evidência contra um pressuposto não prova que ele valha.
  file_order: A autocorrelação é medida na ordem do arquivo, e só faz sentido se as linhas formam uma série.
  breusch_pagan:
    name: Breusch–Pagan
    null: Variância constante
    note: Breusch–Pagan supõe erros normais; a versão de Koenker, não.
  koenker: {name: Koenker, null: Variância constante}
  white:
    name: White
    null: Variância constante
    saturated: Aqui o teste de White tem tantos termos quantas linhas, por isso nada informa.
  shapiro_wilk: {name: Shapiro–Wilk, null: Erros normais}
  kolmogorov_smirnov:
    name: Kolmogorov–Smirnov
    null: Erros normais
    note: Kolmogorov–Smirnov traz o valor-p de Lilliefors.
  cramer_von_mises: {name: Cramér–von Mises, null: Erros normais}
  anderson_darling: {name: Anderson–Darling, null: Erros normais}
  jarque_bera: {name: Jarque–Bera, null: Erros normais}
  durbin_watson:
    name: Durbin–Watson
    null: Sem autocorrelação
    note: Sem autocorrelação, Durbin–Watson fica perto de 2.
  breusch_godfrey: {name: Breusch–Godfrey, null: Sem autocorrelação}
  hosmer_lemeshow: {name: Hosmer–Lemeshow, null: Probabilidades calibradas}
  dispersion:
    name: Cameron–Trivedi
    null: Sem sobredispersão
    note: Se as contagens variam mais do que a lei de Poisson admite, continuam válidos as estimativas e os erros robustos, mas não os clássicos.
  reset: {name: RESET de Ramsey, null: Forma linear}
  outlier: {name: Atípicos (Bonferroni), null: Nenhum valor atípico}
vif:
  title: Inflação da variância
  vif: FIV
  tolerance: Tolerância
  verdict: Colinearidade
  good: Baixa
  minor: Moderada
  none: Indefinida
  omitted: Só os {count} maiores são exibidos.
condition:
  title: Índices de condição e proporções de variância
  dimension: Dimensão
  eigenvalue: Autovalor
  index: Índice de condição
  terms: Termos com proporção acima de um meio
  note: Sob cada termo está a parte da variância do seu coeficiente que cabe a cada dimensão. Um índice acima de {high}, com duas ou mais proporções acima de um meio, indica uma dependência quase exata entre esses termos.
  partial: Só as {count} dimensões mais fracas são exibidas. Um índice acima de {high}, com dois ou mais termos ao lado, indica uma dependência quase exata entre eles.
  low: Aqui o maior índice é {index}, portanto não há nenhuma.
  high: Aqui o maior índice é {index}.
influence:
  colour: A cor marca o maior valor de cada medida.
  title: As linhas mais influentes
  none: Nenhuma linha passa dos limites de alavancagem ou de influência.
  row: Linha
  leverage: Alavancagem
  studentized: Resíduo estudentizado
  cooks_distance: Distância de Cook
  dffits: DFFITS
  dfbetas: Maior DFBETAS
  term: No termo
  note: "†\u00a0Passa do seu limite em valor absoluto: alavancagem {leverage}; resíduo estudentizado {studentized}; distância de Cook {cooks_distance}; DFFITS {dffits}; DFBETAS {dfbetas}. Dados sem anomalias também passam deles, por isso uma marca é motivo para olhar, não para apagar. São exibidas no máximo dez linhas, pela distância de Cook."
  undefined: Um travessão indica uma medida sem valor finito, como quando a linha tem alavancagem 1 ou as demais se ajustam exatamente sem ela.

figures:
  density: O sombreado indica quantas linhas caem em cada célula; mais escuro, mais linhas.
  some_levels: Só as {count} categorias mais frequentes são desenhadas.
  omitted:
    one: Mais um painel foi omitido.
    other: Outros {count} painéis foram omitidos.
  residuals_fitted:
    title: Resíduos contra valores ajustados
    x: Valor ajustado
    y: Resíduo
    reading: Os pontos devem formar uma faixa uniforme em torno de zero; uma curva sugere que falta um termo.
  calibration:
    title: Probabilidades observadas e ajustadas
    x: Probabilidade ajustada
    y: Proporção observada
    reading: Cada ponto é um grupo de linhas com probabilidades parecidas; um modelo bem calibrado os mantém perto da reta.
    shown: Aqui a maior diferença é {gap:share}.
  roc:
    title: Curva ROC
    x: Taxa de falsos positivos
    y: Taxa de verdadeiros positivos
    reading: Quanto mais a curva se aproxima do canto superior esquerdo, melhor o modelo distingue os dois resultados.
    shown: Aqui a área sob a curva é {auc:share}; um meio equivale ao acaso.
  binned_residuals:
    title: Resíduos por grupos
    x: Valor ajustado
    y: Resíduo médio
    reading: Cada ponto é um grupo de linhas com valores ajustados parecidos; se o modelo estiver certo, cerca de 19 em cada 20 ficam na faixa.
    shown: Aqui ficam {inside:percent}.
  count_frequencies:
    title: Contagens observadas e esperadas
    x: "{response}"
    y: Proporção das linhas
    reading: As barras são as contagens observadas, e a curva, o que a lei de Poisson espera com as médias ajustadas.
    shown: Aqui {observed_zeros:percent} das linhas valem zero, e esperam-se {expected_zeros:percent}.
  qq:
    title: Gráfico Q–Q normal
    x: Quantil normal
    y: Resíduo padronizado
    reading: Erros normais seguem a reta; se as pontas se afastam, há assimetria ou caudas pesadas.
    shown: Aqui a correlação dos pontos é {correlation:share}, e 1 seria uma reta perfeita.
  scale_location:
    title: Escala e locação
    x: Valor ajustado
    y: √|Resíduo padronizado|
    reading: Com variância constante, os pontos mantêm o mesmo nível da esquerda para a direita.
    shown: Aqui a dispersão dos resíduos no terço superior dos valores ajustados é {ratio} vezes a do terço inferior.
  residual_histogram:
    title: Histograma dos resíduos
    x: Resíduo
    y: Linhas
    reading: Erros normais seguem a curva, com assimetria e excesso de curtose perto de zero.
    shown: Aqui eles valem {skewness:fixed} e {excess_kurtosis:fixed}.
  leverage:
    title: Valores atípicos e alavancagem
    x: Alavancagem
    y: Resíduo estudentizado
    reading: Os pontos à direita têm preditores incomuns; os que ficam acima ou abaixo dos tracejados são mal ajustados.
  cooks_distance:
    title: Distância de Cook
    x: Linha
    y: Distância de Cook
    reading: Mede quanto todos os valores ajustados mudam quando uma linha é excluída.
  standardized_residuals:
    title: Resíduos padronizados
    x: Linha
    y: Resíduo padronizado
    reading: Cerca de uma linha em cada vinte passa dos tracejados por acaso.
  studentized_fitted:
    title: Resíduos estudentizados externamente
    x: Valor ajustado
    y: Resíduo estudentizado
    reading: Cada resíduo é padronizado por um ajuste sem a sua linha, para que um valor atípico não possa se esconder.
  observed_fitted:
    title: Valores observados contra ajustados
    x: Valor ajustado
    y: "{response}"
    reading: Quanto mais perto da diagonal ficam os pontos, melhor é o ajuste.
    shown: Aqui a correlação entre eles é {correlation:share}.
  residual_box:
    title: Diagrama de caixa dos resíduos
    x: ""
    y: Resíduo
    reading: A caixa abrange a metade central dos resíduos, e deve ser quase simétrica em torno de zero.
  dffits:
    title: DFFITS
    x: Linha
    y: DFFITS
    reading: Mede quanto o valor ajustado de uma linha muda, em erros-padrão, quando ela é excluída.
  autocorrelation:
    title: Autocorrelação dos resíduos
    x: Defasagem
    y: Correlação
    reading: Com erros independentes, cerca de 19 defasagens em cada 20 ficam entre os tracejados.
  fit_spread:
    title: Dispersão do ajuste e dos resíduos
    x: Proporção acumulada
    y: "{subject}"
    fitted: Valor ajustado menos a média
    residuals: Resíduo
    reading: O modelo explica muito quando o painel da esquerda se espalha mais que o da direita.
  dfbetas:
    title: "DFBETAS: a influência de cada linha em cada coeficiente"
    x: Linha
    y: "{subject}"
    reading: Cada ponto é quanto um coeficiente muda, em erros-padrão, quando essa linha é excluída.
  added_variable:
    title: Gráficos da variável adicionada
    x: "{subject} | demais"
    y: "{response} | demais"
    reading: Os dois eixos descontam os demais termos, de modo que a inclinação de cada reta é o coeficiente do termo.
  component_residual:
    title: Gráficos de componente mais resíduo
    x: "{subject}"
    y: Resíduo parcial
    reading: Onde a tendência laranja se afasta do traço escuro do modelo, esse preditor pode precisar de uma transformação.
shown:
  none_flagged: Aqui nenhuma linha passa do limite de {threshold}.
  flagged:
    one: Aqui só a linha {row} passa do limite de {threshold}.
    other: Aqui {count} linhas ({share}) passam do limite de {threshold}, sobretudo a linha {row}.
  unbounded: "Aqui há uma linha extrema demais para ser desenhada: sem ela, as demais se ajustam exatamente."
  no_trend: Aqui há poucas linhas ou valores distintos para traçar uma tendência.
  curved: Aqui, entre o ponto mais alto e o mais baixo da tendência há {size} erros-padrão residuais.
  curved_most: Aqui ela se afasta mais em {name}, com {size} erros-padrão residuais.
  leverage: "Linhas com alavancagem alta: {high_leverage}; com resíduo grande: {large_residual}; com ambos: {both}."
  undrawn:
    one: Uma linha não tem resíduo estudentizado finito e não é desenhada.
    other: Há {count} linhas sem resíduo estudentizado finito, que não são desenhadas.
  fit_spread: Aqui os 90% centrais dos valores ajustados abrangem {fitted}, e os dos resíduos, {residuals}.
  box_none: Aqui nenhuma linha fica além das hastes.
  box:
    one: Aqui uma linha fica além das hastes.
    other: Aqui {count} linhas ficam além das hastes.
  lags: "Aqui a primeira é {first}; o número de defasagens fora dos tracejados é {count}."
  dfbetas: Os tracejados estão em ±{threshold}. Aqui a maior influência é a da linha {row} em {name}, com {size}.
  added: Aqui o mais claro é {name}, com inclinação de {slope}.

selection:
  title: Seleção de modelos
  caution: A seleção escolhe os termos que melhor se ajustam a estas linhas em particular. Os valores-p e os intervalos de um modelo escolhido assim são otimistas; confirme-o com dados novos.
  classical: A seleção usa erros-padrão clássicos, quaisquer que sejam os do modelo.
  direction:
    forward: Seleção progressiva por {rule}
    backward: Eliminação regressiva por {rule}
    both: Seleção passo a passo nas duas direções por {rule}
    best: O melhor subconjunto de cada tamanho
  by_p: valor-p
  rule:
    aic: Cada passo faz a mudança que mais reduz o AIC.
    bic: Cada passo faz a mudança que mais reduz o BIC.
    p: Um termo entra com p ≤ 0,1 e sai com p > 0,3.
    subset: Vence o menor BIC.
  step: Passo
  terms: Termos
  rss: SQ residual
  ess: SQ explicada
  add: Entra {term}
  drop: Sai {term}
  empty: Só o intercepto
  no_terms: Nenhum termo
  all: Todos os termos
  kept: "Selecionados: {terms}."
  nothing: Nenhum termo é selecionado.

predictions:
  title: Previsões e efeitos
  table: Previsões de {response}
  inputs: Preditores
  estimate: Previsão
  conf_low: "Média,\ninferior"
  conf_high: "Média,\nsuperior"
  pred_low: "Linha nova,\ninferior"
  pred_high: "Linha nova,\nsuperior"
  note: O intervalo de confiança de {level} é para a média de linhas assim; o de previsão, mais largo, é para uma linha nova.
  one_variance: O intervalo de previsão ainda supõe uma mesma variância do erro em todas as linhas.
  scale: Tudo está na escala de {response}, tal como modelada.
  outside: "†\u00a0Fora da amplitude dos dados, portanto é uma extrapolação."
  not_estimable: Um travessão indica uma combinação que os dados não permitem estimar.
  needs_weight: Um intervalo de previsão exige o peso da linha nova; acrescente {weights} aos seus valores.
effects:
  predictor: Preditor
  level: "{name}: {level} contra {reference}"
  undefined: Um travessão indica o que estas linhas não permitem calcular, como quando falta uma combinação de categorias ou uma linha tem alavancagem 1.
  figure: Previsão de {response} ao longo de cada preditor
  figure_note: Cada painel fixa um preditor no valor indicado, deixa os demais como observados e tira a média das previsões. Os intervalos são de {level}, com {errors}.

provenance:
  title: Procedência
  source: Fonte
  data: Dados
  inline: Valores da configuração
  dataframe: Um DataFrame
  rows:
    one: "{name}, 1 linha."
    other: "{name}, {count} linhas."
  read_as: Leitura
  encoding: "{value}"
  separator: separador “{value}”
  tab: separado por tabulações
  decimal: separador decimal “{value}”
  thousands: separador de milhar “{value}”
  sheet: planilha “{value}”
  header_line: cabeçalho na linha {value}
  last_line: dados até a linha {value}
  filter: Filtro
  kept: "{rule} (linhas mantidas: {count})."
  dropped: Linhas excluídas
  software: Programa
