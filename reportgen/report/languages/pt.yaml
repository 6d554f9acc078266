title: Análise de regressão de {response}
contents: Sumário
table: Tabela {number}
figure: Figura {number}
source: "Fonte: {source}"
of_model: "{title}: {model}"
intercept: Intercepto
yes: Sim
no: Não
TRUE: verdadeiro
FALSE: falso
df: gl
df_residual: gl residuais

marks:
  decimal: ","
  thousands: .
  percent: "%"
  interval: "[{low}; {high}]"
  quoted: “{}”
  letters: a e o
  money: "{currency}\u00a0{amount}"
  money_code: "{currency}\u00a0{amount}"

list:
  last: "{first} e {last}"
  nor: "{first} nem {last}"
  more: mais {count}

date:
  long: "{day} de {month} de {year}"
  months: janeiro fevereiro março abril maio junho julho agosto setembro outubro novembro dezembro

verdict:
  good: Sem evidência contra
  bad: Rejeitada
  minor: Desvio mínimo
  none: Não testada
  inconclusive: Inconclusivo

skipped:
  exact_fit: o ajuste é exato
  too_few_rows: há poucas linhas
  too_few_rows_limit: exige pelo menos {limit} linhas
  too_many_rows: há linhas demais
  too_many_rows_limit: só admite até {limit} linhas
  no_predictors: o modelo não tem preditores
  too_many_terms: o modelo tem termos demais
  degenerate: o modelo não lhe deixa nada para medir
  short_levels: há menos de {limit} linhas para cada efeito absorvido
  too_many_levels: os efeitos absorvidos têm níveis demais para calcular a alavancagem de cada linha
  not_counts: a resposta não é uma contagem de números inteiros
  no_data: estas linhas não dão nada para desenhar
  needs_panel: várias linhas têm o mesmo período, e data.panel não nomeia a coluna das unidades
  no_panel: precisa da coluna das unidades, nomeada em data.panel
  no_pairs: nenhuma unidade tem dois períodos consecutivos
  one_unit: precisa de várias unidades
  unit_effects: os efeitos de unidade o enviesam; o teste de Wooldridge os leva em conta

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
    robust: Robustos ({kind})
    two_way: Por {first} e {second}
  two_way: erros-padrão agrupados por {first} e por {second} ({first_count} e {second_count} conglomerados)
  bootstrap: erros-padrão agrupados por {column} ({count} conglomerados; valores-p e intervalos de {draws} réplicas do bootstrap selvagem)

estimate:
  estimate: Estimativa
  std_error: Erro-padrão
  statistic: t
  z: z
  p_value: Valor-p
  conf_low: "IC {level}\ninferior"
  conf_high: "IC {level}\nsuperior"
  bootstrap_p_value: "Valor-p\nbootstrap"

fit:
  n: Observações (N)
  r_squared: R²
  adj_r_squared: R² ajustado
  sigma: Erro-padrão residual (σ̂)
  rmse: REQM
  at_weight_one: "{statistic} com peso 1"
  f_statistic: F
  aic: AIC
  bic: BIC
  log_likelihood: Log-verossimilhança
  clusters: Conglomerados
  within_r_squared: R² intragrupo
  pseudo_r_squared: Pseudo R²
  auc: Área sob a curva ROC
  chi_squared: χ² de Wald
  first_stage: F do primeiro estágio
  first_stage_of: "F do primeiro estágio: {term}"
  overidentification: Sobreidentificação, valor-p
  pre_trend: Tendências prévias, valor-p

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
  for_other_models:
    one: 1 incompleta para outro modelo
    other: "{count} incompletas para outro modelo"
  all_zero:
    one: 1 de um nível dos efeitos absorvidos cujas contagens são todas zero
    other: "{count} de níveis dos efeitos absorvidos cujas contagens são todas zero"
  lone:
    one: 1 sozinha no seu nível dos efeitos absorvidos
    other: "{count} sozinhas no seu nível dos efeitos absorvidos"
  separated:
    one: 1 com um resultado que o modelo prevê perfeitamente
    other: "{count} com um resultado que o modelo prevê perfeitamente"
  no_baseline:
    one: 1 de uma coorte não observada no período anterior ao seu início
    other: "{count} de coortes não observadas no período anterior ao seu início"
  no_control:
    one: 1 de um período sem unidades não tratadas
    other: "{count} de períodos sem unidades não tratadas"
  lagged:
    one: 1 perdida por defasagens, avanços ou diferenças
    other: "{count} perdidas por defasagens, avanços ou diferenças"
  other_values:
    one: 1 sem algum outro valor
    other: "{count} sem algum outro valor"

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
    one: A linha {names} tem alavancagem 1, por isso os coeficientes que dependem dela não têm erro-padrão robusto.
    other: As linhas {names} têm alavancagem 1, por isso os coeficientes que dependem delas não têm erro-padrão robusto.
  separated: O termo {term} não é estimável, porque prevê perfeitamente o resultado das suas linhas, que ficam de fora.
  absorbed: O termo {term} não é estimável, porque os efeitos de {sets} o absorvem.
  one_period:
    one: O termo {names} não pode ser estimado sem um dos períodos, por isso não tem erro-padrão de Driscoll–Kraay.
    other: Os termos {names} não podem ser estimados sem algum dos períodos, por isso não têm erro-padrão de Driscoll–Kraay.
  one_cluster:
    one: O termo {names} não pode ser estimado sem um dos conglomerados, por isso não tem erro-padrão agrupado.
    other: Os termos {names} não podem ser estimados sem algum dos conglomerados, por isso não têm erro-padrão agrupado.

amounts:
  points:
    one: "{amount} ponto percentual"
    other: "{amount} pontos percentuais"
  points_axis: pontos percentuais
  probability: probabilidade de {name}
  probability_of_level: probabilidade de {name} ser “{level}”
  axis: Variação de {response}
  increase: um aumento de {amount}
  decrease: uma redução de {amount}
  difference: uma diferença de {amount}
  in: "{change} em {response}"
  in_probability: "{change} na {response}"
  interval: "{change} (IC\u00a0{level}, de {low} a {high})"
  spans_zero: "{change} (IC\u00a0{level}, de {low} a {high}, que não se distingue de zero)"
  untested: "{change} (sem um intervalo confiável para avaliar o valor)"

drivers:
  subject:
    rise: Um acréscimo de {step} em {name}
    binary: Um valor de 1 em vez de 0 em {name}
    condition: Ter {name} verdadeiro, em vez de falso,
    level: Em {name}, {level} em vez de {reference}
  plain: "{subject} associa-se a {change}."
  average: "{subject} associa-se, em média, a {change}."
  lasting: "{subject}, se persistir, associa-se no total a {change}, somando as defasagens {first} a {last}."
  later: "{subject} associa-se, {delay} depois, a {change}."
  where: "{change} quando {moderator} é {level}"
  between_groups: "; a "
  extremes: São o maior e o menor de {count} grupos.
  groups_alike: Os dados não mostram com clareza que esses valores difiram entre si.
  depends: O modelo permite que isso varie com {names}.
  next_level: Para {level}, é {change}.
  more_levels:
    one: Resta uma categoria não descrita.
    other: Restam {count} categorias não descritas.
  levels_alike: Em conjunto, as categorias não diferem com clareza.
  peak: Segundo o modelo, {response} atinge o máximo quando {name} está perto de {at}.
  trough: Segundo o modelo, {response} atinge o mínimo quando {name} está perto de {at}.
  curved: A inclinação muda ao longo dos valores.
  difference: "A diferença em diferenças é {change}: é o quanto a variação, quando {period} passa de {before} para {after}, difere onde {treatment} é {treated} em vez de {control}."
  differences: Onde {treatment} é {treated}, essa variação é {own}; onde é {control}, {theirs}.

picture:
  title: O que se associa com {response}, do maior para o menor
  against: "{name}: {level} contra {reference}"
  note: As linhas são intervalos de {level}. Um marcador vazado não se distingue claramente de zero.
  typical: Cada acréscimo é típico, de cerca de um desvio-padrão.
  omitted:
    one: Resta um não desenhado.
    other: Restam {count} não desenhados.
  event:
    no_line: Qualquer outro ponto sem linha depende de poucas unidades para ser avaliado.
    title: A variação de {response} antes e depois do início do tratamento
    axis: Períodos desde o início
    note: Cada ponto compara unidades tratadas e não tratadas, em relação ao período anterior ao início. As linhas são intervalos de {level}. À esquerda do tracejado, deveriam ficar perto de zero.

summary:
  title: Principais resultados
  event: Desde o seu início, o tratamento associa-se em média a {change}.
  nothing_clear: Nenhum preditor se associa claramente com {response}, o que não prova que nenhum o faça.
  nothing_tested: Estes dados não permitem dizer quão confiável é qualquer associação com {response}.
  no_answer: Com este modelo, estes dados não permitem responder à pergunta sobre {response}.
  too_weak: Os instrumentos são fracos demais para que estes dados digam como {response} muda com {names}.
  no_single_figure: Este modelo não dá um valor único para {response}.
  relative: De {name}, o modelo só estima como a associação muda com {others}, o que a sua tabela mostra.
  no_predictor: O modelo não tem nenhum preditor de {response}.
  mean: A média de {response} é {mean}.
  more:
    one: "Resta um preditor não descrito aqui: {names}."
    other: "Restam {count} preditores não descritos aqui: {names}."
  unclear:
    one: Não há associação clara com {names}, o que não prova que ela não exista.
    other: "Não há associação clara com outros {count} preditores, o que não prova que ela não exista: {names}."
  unidentified:
    one: Não se dá valor para {names}, porque estes dados não permitem separar o seu papel do resto do modelo.
    other: Não se dão valores para {names}, porque estes dados não permitem separar o seu papel do resto do modelo.
  model: Modelo
  several: Estes resultados são os de “{model}”, um de {count} modelos.
  controls: Ele controla por {names}.
  others_fixed: Cada valor mantém fixos os demais preditores.
  explains: Explica {share:percent} da variação de {response}.
  explains_uncentred: Sem intercepto, explica {share:percent} da variação de {response} em torno de zero, o que não é comparável à parcela usual.
  explains_within: Explica {share:percent} da variação de {response} que os efeitos fixos deixam.
  discriminates: Dada uma linha de cada resultado, acerta qual é qual em {share} das vezes.
  typical: Uma linha típica fica a cerca de {sigma} do seu valor ajustado.
  typical_ratio: Uma linha típica difere do seu valor ajustado por um fator de cerca de {ratio}.
  no_better: Em conjunto, não está claro que os preditores expliquem mais do que o acaso.
  improves: Ajusta-se claramente melhor que “{model}”.
  no_improvement: Não se ajusta claramente melhor que “{model}”, que é mais simples.
  rows: Linhas
  all_rows: Todas as {count} são usadas.
  some_rows: São usadas {count} de {total}.
  filtered: O modelo toma apenas aquelas em que {rule}.
  weighted: São ponderadas por {weights}.
  cause: Causalidade
  not_causal: São associações, e por si sós não demonstram causalidade.
  if_parallel: Só é um efeito se, de outro modo, os grupos tivessem evoluído em paralelo, o que os dados não podem provar.
  if_excluded: Só é um efeito se o único caminho de {instruments} até {response} passar por {names}, o que os dados não podem provar.

asked:
  of_model: "{label}, no modelo “{model}”"
  more: "Outras {count} respostas não são dadas aqui: {names}."
  no_estimate: Estes dados não permitem estimá-lo com este modelo.
  average: a média de {response}
  moves: O modelo leva {subject} de {before} para {after}, {change}.
  stays: O modelo mantém {subject} em {before}.
  undefined:
    one: Não há número, pois em uma linha isso deixa {name} sem um valor que o modelo possa usar.
    other: Não há número, pois em {count} linhas isso deixa {name} sem um valor que o modelo possa usar.
  unidentified: Não há número, pois estes dados não permitem separar esta mudança do resto do modelo.
  unused: As previsões do modelo não dependem de {names}.
  outside: Em {share} das linhas isso leva {name} além do que se vê nos dados.

checks:
  title: Até onde confiar
  behind: Por trás dos principais resultados
  remedy: "Na configuração:"
  disputed: A verificação principal não encontra indícios de {subject}, mas outra sim.
  inconclusive: Uma verificação dá indícios de {subject}, mas supõe linhas independentes, e aqui pode ser um alarme falso.
  lost: a associação com {names} deixa de ser clara
  gained: a associação com {names} passa a ser clara
  reversed: a associação com {names} muda de sinal
  unknown: a associação com {names} já não pode ser testada
  per: "{name}, a cada {step},"
  shift: Sem essa linha, a estimativa de {name} passa de {before} para {after}.
  verdict:
    good: Nada detectado
    minor: Leve
    bad: Requer atenção
    none: Não verificado
  minor:
    name: Intervalos
    text: Já levam em conta que há {names}.
  good:
    name: Verificações
    others: Outras verificações
    text: Não há indícios de {names}.
  none:
    name: Pendente
    text: Estes dados não permitem verificar se há {names}.
  exact:
    name: Ajuste exato
    failed: O modelo ajusta exatamente todas as linhas, de modo que não há erro a medir. Verifique se a resposta é calculada a partir dos preditores.
    saturated: O modelo tem tantos coeficientes quantas linhas, de modo que as ajusta exatamente e não há erro a medir. Use mais linhas ou menos termos.
  form:
    name: Forma
    subject: curvatura omitida
    failed: O modelo deixa escapar alguma curvatura, por isso os seus valores são médias e podem errar nos extremos.
    tiny: Com tantas linhas, detecta-se uma curvatura pequena demais para importar.
    advice_log: Tente um logaritmo, um quadrado ou uma interação.
    advice_square: Tente um quadrado ou uma interação.
  variance:
    name: Dispersão
    subject: dispersão desigual
    none: Inconclusivo
    failed: Os erros do modelo são mais amplos em algumas linhas do que em outras.
    tiny: Com tantas linhas, detecta-se na dispersão dos erros uma desigualdade pequena demais para importar.
    changes: Com intervalos robustos, que levam isso em conta e convém usar, {changes}.
    same: Os intervalos robustos, que levam isso em conta e convém usar, não mudam nenhuma conclusão.
  binary:
    name: Sim ou não
    advice: Uma reta pode prever probabilidades abaixo de 0 ou acima de 1. Um modelo logit não, e convém mais a esta resposta.
  normality:
    name: Normalidade
    subject: erros distantes de uma curva de sino
    none: Inconclusivo
    failed: Os erros do modelo não seguem uma curva de sino.
    tiny: Com tantas linhas, detecta-se um afastamento da curva de sino pequeno demais para importar.
    large: Com tantas linhas, isso só importa ao prever linhas individuais.
    small: Com apenas {count} linhas, os intervalos são aproximados. Procure valores atípicos ou transforme a resposta.
  serial:
    name: Tempo
    subject: erros que persistem no tempo
    failed: Os erros do modelo persistem de um período para o seguinte.
    tiny: Com tantas linhas, detecta-se nos erros uma persistência pequena demais para importar.
    advice: Os intervalos deixam de ser confiáveis, e costumam ser estreitos demais. Use intervalos que levem isso em conta.
    repeats: Várias linhas compartilham um mesmo momento e as suas unidades não foram indicadas, por isso não se pôde verificar se os erros persistem. Se persistirem, os intervalos podem ser estreitos demais.
    name_units: Indique a coluna das unidades.
  rows:
    name: Linhas influentes
    subject: linhas decisivas
    bad: Uma é decisiva
    minor: Convém examinar
    outlier: A linha {outlier} é atípica.
    changes: Sem a linha {row}, a mais influente, {changes}.
    pulls: A linha {row} influi muito no ajuste.
    same: Sem a linha {row}, a mais influente, nenhuma conclusão muda.
    advice: Verifique se há erro de registro antes de excluir qualquer coisa.
    alone:
      one: A linha {alone} decide sozinha algum coeficiente.
      other: Há {count} linhas, como a {alone}, que decidem sozinhas algum coeficiente.
  collinearity:
    name: Sobreposição
    subject: sobreposição grave entre os preditores
    bad: Grave
    high: A informação de {names} se sobrepõe à de outros preditores, por isso os valores separados são imprecisos. As previsões para linhas como estas não são prejudicadas. Considere retirar ou combinar preditores.
    perfect: Outros preditores determinam exatamente {names}. Retire um deles.
  one_cluster:
    name: Um só grupo
    failed: O resultado de {names} depende de um único valor de {column}, por isso não se distingue do acaso próprio desse grupo.
  clusters:
    name: Grupos
    good: Levado em conta
    few: Há apenas {count} grupos de {column}, por isso os intervalos podem ser estreitos demais.
    advice: Um bootstrap dá intervalos mais confiáveis.
    too_few: "{count} grupos de {column} são poucos demais para um intervalo confiável. São necessários mais."
    resampled: Os intervalos vêm de um bootstrap sobre os {count} grupos de {column}, que é mais confiável quando há poucos.
  trends:
    name: Tendências prévias
    good_text: Em conjunto, os períodos anteriores ao início não dão indícios de que as unidades tratadas e as não tratadas estivessem se afastando.
    apart:
      one: O período {names}, isoladamente, difere, como pode ocorrer por acaso.
      other: Isoladamente, os períodos {names} diferem, como pode ocorrer por acaso.
    bad_text: As unidades tratadas e as não tratadas já se afastavam antes do início, por isso a variação pode não se dever ao tratamento.
    none_text: Estes dados não permitem verificar se as unidades tratadas e as não tratadas se afastavam antes do início.
  within:
    name: Variação
    little: Os efeitos fixos deixam apenas {share:percent} da variação de {name}, por isso os seus erros de medida pesam mais.
  separation:
    name: Linhas certas
    failed:
      one: O resultado é certo com {names}, por isso uma linha fica de fora e o seu valor não é dado.
      other: O resultado é sempre o mesmo com {names}, por isso {count} linhas ficam de fora e o seu valor não é dado.
  strength:
    name: Instrumentos
    subject: instrumentos fracos
    bad: Fracos
    failed: Os instrumentos são fracos, por isso a estimativa pode errar muito.
    valid: O intervalo dado aqui continua válido, e substitui o usual das tabelas.
    unbounded: Não há intervalo limitado em que confiar; são necessários instrumentos mais fortes.
    detail: O F do primeiro estágio é {f}, abaixo de {limit}, por isso a primeira página dá o intervalo de Anderson–Rubin, se for limitado.
  agreement:
    name: Concordância
    subject: instrumentos que discordam
    failed: Os instrumentos apontam para efeitos diferentes, por isso ao menos um é inválido, ou o efeito varia entre as linhas.
  calibration:
    name: Probabilidades
    subject: uma diferença entre as proporções previstas e as observadas
    none: Inconclusivo
    failed: As probabilidades previstas se afastam em alguns trechos das proporções observadas.
    tiny: Com tantas linhas, detecta-se entre as proporções previstas e as observadas uma diferença pequena demais para importar.
    advice: Tente um quadrado ou uma interação.
  dispersion:
    name: Dispersão
    subject: uma dispersão diferente da de uma contagem de Poisson
    failed: As contagens não variam como um modelo de Poisson espera.
    tiny: Com tantas linhas, detecta-se na dispersão das contagens um desvio pequeno demais para importar.
    advice: Os intervalos deixam de ser confiáveis. Use intervalos robustos.

descriptives:
  title: Estatística descritiva
  intro:
    one: Os dados têm uma linha.
    other: Os dados têm {count} linhas. Cada variável é descrita em todas as linhas em que tem valor.
  spread: Centro e dispersão das variáveis numéricas
  spread_note: "DP: desvio-padrão. Q1 e Q3: primeiro e terceiro quartis. Cada histograma vai do mínimo ao máximo."
  detail: Contagens, totais e precisão das médias
  detail_note: "EP: erro-padrão. A média mais ou menos a margem é o seu intervalo de confiança de {level}, se as linhas são independentes. CV: coeficiente de variação, o DP dividido pela média."
  categories: Frequências das variáveis categóricas
  category:
    one: "{name} (1 categoria; ausentes: {missing})"
    other: "{name} ({count} categorias; ausentes: {missing})"
  other_levels: As outras {count} categorias
  share_note: As porcentagens são das linhas em que a variável tem valor.
  variable: Variável
  level: Categoria
  rows: Linhas
  share: Porcentagem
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
  shares: Um ponto sobre uma categoria é a proporção das suas linhas com esse resultado.

walkthrough:
  title: O cálculo com matrizes
  reduced: Ele é retirado, e os passos seguem com as demais colunas (k = {count}).
  se: EP
  tss: SQT
  ess: SQE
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
    actual: Eles vêm da própria X. Os das colunas previstas dariam erros-padrão errados.
  variance:
    lead: A variância do erro.
    text: Divide-se a soma dos resíduos ao quadrado pelos seus graus de liberdade.
  covariance:
    lead: Covariâncias e erros-padrão.
    text: Os erros-padrão são as raízes quadradas da diagonal da matriz de variâncias e covariâncias.
  variation:
    lead: Variação total e explicada.
    text: As duas são medidas em torno da média, ȳ = {mean}. A razão entre elas é o R².
    weighted: As duas são medidas em torno da média ponderada, ȳ = {mean}, em que w são os pesos. A razão entre elas é o R².
    uncentred: Sem intercepto, as duas são medidas em torno de zero, e a razão entre elas é o R² não centrado.
    within: As duas são do que os efeitos deixam, por isso a razão entre elas é o R² intragrupo.
  derive:
    within:
      title: A absorção de efeitos
      model: Os efeitos α são os coeficientes de D, que tem uma variável indicadora por nível. O subscrito 0 marca os dados originais.
      projection: Pelo teorema de Frisch, Waugh e Lovell, os mínimos quadrados dão o mesmo β com o que as indicadoras deixam de cada coluna. P dá a parte que elas ajustam.
    stages:
      title: Dois estágios
      first: Se uma coluna de X se relaciona com os erros, os mínimos quadrados têm viés. O primeiro estágio é a regressão de X sobre Z, que contém as demais colunas e os instrumentos.
      second: O segundo é a regressão de y sobre essas previsões. Os resíduos vêm da própria X.
    likelihood:
      title: Da verossimilhança ao método de Newton
      model: A média μ de cada linha é uma função do seu preditor linear η, que é a sua linha da matriz de delineamento X vezes os coeficientes β. A inclinação dessa função é d, e a variância da resposta é v.
      logit: Em um modelo logit, a média é uma probabilidade.
      probit: Em um modelo probit, a média é uma probabilidade, dada pela distribuição normal Φ, cuja densidade é φ.
      poisson: Em um modelo de Poisson, a média é uma contagem ou um montante esperado.
      score: As estimativas tornam os dados o mais verossímeis possível. Nesse ponto, o escore g, a derivada da log-verossimilhança, é zero. O apóstrofo indica a transposta, e u é calculado linha a linha.
      step: Nenhuma fórmula resolve isso, então o método de Newton melhora repetidamente um valor inicial β₀. H é a informação, a curvatura esperada da log-verossimilhança.
    least_squares:
      title: Dos erros ao quadrado às equações normais
      model: Com n linhas e k coeficientes, o modelo iguala a resposta y à matriz de delineamento X vezes os coeficientes β, mais os erros e.
      squares: Os mínimos quadrados escolhem o β que minimiza a soma dos erros ao quadrado. O apóstrofo indica a transposta.
      minimum: No mínimo, a derivada em relação a β é zero.
      normal: Daí vêm as equações normais, que têm solução única quando X′X é inversível.
  columns:
    one: "{x} contém {columns}."
    other: As colunas de {x} são {columns}.
  cells:
    one: uma indicadora para a única coorte e período
    other: "{count} indicadoras, uma por coorte e período, exceto o anterior ao seu início"
  left_out: "Fica de fora o que não pode ser estimado: {names}."
  levels:
    one: L numera o nível de {names} de cada linha.
    other: As colunas de L numeram os níveis de {names} de cada linha.
  binary: Vale 1 onde isso ocorre, e 0 nos demais casos.
  weighted_means: As médias são ponderadas por w.
  counted: Aqui k conta as colunas de X ({columns}) e os níveis dos efeitos que não são redundantes ({effects}).
  leverage: Antes, o resíduo é ampliado conforme a alavancagem h da linha, tirada da diagonal da matriz de projeção.
  clusters: C numera o conglomerado de cada linha por {names}.
  clipped: Aqui isso dá uma matriz de covariâncias com autovalores negativos, e M é o recheio depois de igualá-los a zero.
  nested: Os efeitos aninhados nos conglomerados contam como um, por isso aqui k é {k}.
  undefined: Um travessão indica um coeficiente que depende de uma só linha ou de um só conglomerado, de modo que nenhum resíduo mostra o seu erro.
  pairs:
    newey_west: As linhas são contadas na ordem da série.
    panel: Linhas de unidades diferentes recebem 0.
    driscoll_kraay: Linhas do mesmo momento recebem 1, qualquer que seja a unidade.
  given:
    lead: Os dados.
    text: O vetor y{mark} contém {response} em {n} linhas.
  means:
    lead: As médias dos níveis.
    text: Com um só conjunto de efeitos, as indicadoras ajustam cada linha com a média do seu nível.
  several_means:
    lead: O que os efeitos ajustam.
    text: À mão, subtraia as médias por nível de um conjunto de cada vez, e repita até que nada mude. Este é o total subtraído.
  within:
    lead: A transformação intragrupo.
    text: Subtrai-se. Daqui em diante, os passos são os dos mínimos quadrados, sem intercepto.
    weighted: Subtrai-se, e cada linha é multiplicada pela raiz quadrada do seu peso. Daqui em diante, os passos são os dos mínimos quadrados, sem intercepto.
  first_stage:
    lead: O primeiro estágio.
    text: Cada coluna de Π é a regressão de uma coluna de X sobre Z. A que também está em Z prevê a si mesma.
  predicted:
    lead: As colunas previstas.
    text: Só mudam as colunas instrumentadas, que conservam a parte que Z explica.
  second_stage:
    lead: O segundo estágio.
    text: São os mínimos quadrados de y sobre as colunas previstas, a começar pelos seus produtos cruzados.
  averages:
    lead: Das coortes aos períodos.
    text: Em A, a linha de cada período tira a média dos efeitos das coortes conforme a sua parte das linhas, ou dos pesos. As linhas são {terms}.
  start:
    lead: O ponto de partida.
    text: As inclinações são fixadas em zero, e o intercepto, de modo que μ seja a média de y. Todas as linhas têm assim os mesmos μ, d e v.
    at_zero: Todos os coeficientes são fixados em zero. Todas as linhas têm assim os mesmos μ, d e v.
  score:
    lead: O escore e a informação.
    text: O escore diz para onde a verossimilhança sobe, e a informação, quanto ela se curva.
  newton:
    lead: Um passo de Newton.
    text: Cada passo seguinte faz o mesmo a partir dos coeficientes do anterior, com os μ, d e v próprios de cada linha.
  maximum:
    lead: O máximo.
    text: Os passos terminam nos coeficientes das tabelas. Como verificação, agora X′u é zero.
  information:
    lead: A informação no máximo.
    text: W tem os pesos w na sua diagonal.
  last_step:
    lead: O último passo de Newton.
    text: Cada passo equivale a uma regressão ponderada, e o último devolve os coeficientes de que parte. O vetor t contém {response} em {n} linhas, e μ, as suas médias ajustadas.
  working:
    lead: A regressão.
    text: Os seus pesos são w, e a sua resposta é y₀ = η + (t − μ)/d.
  scores:
    lead: Os escores.
    text: Este modelo usa {errors}, que vêm de um estimador sanduíche. Cada linha de S é uma linha de {x} vezes o seu elemento de {residuals}.
  bread:
    lead: O sanduíche.
    text: O pão é a inversa obtida antes, e fica dos dois lados do recheio. Os erros-padrão são as raízes quadradas da diagonal de V.
  weighted: Cada linha é multiplicada pela raiz quadrada do seu peso, {weights}.
  weights: O vetor {symbol} contém os pesos, {weights}.
  check:
    lead: Verificação.
    agrees: As tabelas usam uma decomposição QR, que nunca forma X′X. Os coeficientes dos dois métodos coincidem, com uma diferença relativa de {difference} ou menos.
    differs: Estes coeficientes têm uma diferença relativa de {difference} para os das tabelas, porque esta X′X é mal condicionada demais para ser invertida com precisão. As tabelas usam uma decomposição QR, e são as confiáveis.
  meat:
    lead: O recheio.
    rows: Ele soma os produtos dos escores de cada linha por si mesmos, de modo que cada linha conserva a sua variância.
    clusters: Cada linha de U soma os escores de um conglomerado, de modo que os erros podem ser correlacionados dentro dele.
    two_way: Somam-se em U os escores por conglomerado, e forma-se U′U para a primeira via, para a segunda e para os seus pares. Os pares são contados duas vezes, por isso são subtraídos uma.
    serial: Para duas linhas separadas por j períodos, K contém 1 − j/({lags} + 1), ou 0 se isso for negativo.
  factor:
    lead: O fator de pequenas amostras.
    text: Os resíduos são menores que os erros, e c compensa isso.
    none: Este tipo de erro não leva nenhum.
    clusters: G é o número de conglomerados; com duas vias, o menor.
    times: G é o número de momentos distintos.

models:
  title: Modelos
  heading: Modelo “{model}”
  side_by_side: Estimativas da regressão de {response}
  side_by_side_mixed: Estimativas das regressões, com a resposta de cada modelo sob o seu nome
  under_std_error: "Entre parênteses: {errors}."
  under_interval: "Entre colchetes: intervalos de confiança de {level}, com {errors}."
  sigma_note: σ̂ divide os resíduos ao quadrado por n − k, e a raiz do erro quadrático médio (REQM), por n.
  weight_one_note: Os valores com peso 1 dependem da unidade dos pesos, e não são comparáveis aos não ponderados.
  not_counts: Se a resposta de um modelo de Poisson não é uma contagem inteira, a log-verossimilhança, o AIC, o BIC e o pseudo R² dependem da sua unidade, e não medem o ajuste.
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
  weighted_sigma:
    one: Para uma linha de peso 1, o erro-padrão residual é {sigma}, com 1 grau de liberdade.
    other: Para uma linha de peso 1, o erro-padrão residual é {sigma}, com {count} graus de liberdade.
  f: "O teste de que todas as inclinações são zero dá {test}\u00a0=\u00a0{f}; {p}."
  f_uncentred: "O teste de que todos os coeficientes são zero dá {test}\u00a0=\u00a0{f}; {p}."
  quartiles: Os resíduos vão de {min} a {max}, com quartis {q1}; {median} e {q3}.
  weighted_quartiles: Os resíduos ponderados vão de {min} a {max}, com quartis {q1}; {median} e {q3}.
  no_f: Um travessão indica um teste que estes dados e erros-padrão não comportam, como ocorre com um termo redundante, uma linha de alavancagem 1 ou restrições demais para os conglomerados.
  anova: Análise de variância do tipo II
  anova_note: Cada termo é testado por inteiro, depois de todos os outros, exceto as interações que o contêm.
  anova_uncentred: Sem intercepto, na primeira variável categórica testa-se se todas as categorias valem zero, e não se são iguais.
  sum_squares: Soma de quadrados
  hypotheses: Hipóteses lineares
  nested: Testes F entre modelos aninhados
  nested_note: Um valor-p pequeno indica que o modelo ampliado se ajusta melhor do que o acaso explicaria. Com {errors}.
  restricted: Modelo restrito
  full: Modelo ampliado
  plot: Coeficientes com os seus intervalos de confiança
  plot_note: Os traços são intervalos de {level}, com {errors}. Se o marcador é cheio, o intervalo exclui o zero. Cada coeficiente está nas unidades do seu preditor; o intercepto não é exibido.
  plot_scales: Cada painel tem a sua própria escala.
  plot_omitted:
    one: O menos significativo foi omitido.
    other: Os {count} menos significativos foram omitidos.
  estimator: Estimador
  instrumented: Termos instrumentados
  instruments: Instrumentos
  effects_of: Efeitos de {name}
  filter: Linhas
  all_rows: Todas
  other_terms: Outros controles
  other_terms_note: "Os outros controles estão entre: {names}."
  same_other_terms: Os outros controles são {names}.
  not_found: Nenhum modelo tem um coeficiente para {names}.
  errors_in_row: os erros-padrão que cada coluna indica
  bootstrap_note: Com o bootstrap, os asteriscos e os intervalos vêm das suas réplicas.
  mixed_scales: Coeficientes em escalas diferentes não são comparáveis em tamanho.
  one_cluster: Um travessão entre parênteses indica uma estimativa que depende de um só conglomerado, e por isso não tem erro agrupado.
  one_period: Um travessão entre parênteses indica uma estimativa que depende de um só período, e por isso não tem erro de Driscoll–Kraay.
  instrumented_r_squared: Com instrumentos, o R² pode ser negativo, e não mede a qualidade do modelo.
  comparable_only: "Os ajustes só são comparáveis entre modelos com as mesmas linhas, resposta, pesos e tipo de verossimilhança: aqui, {sets}."
  none_comparable: Os modelos diferem em linhas, resposta, pesos ou tipo de verossimilhança, de modo que as suas medidas de ajuste não são comparáveis.
  weighted_by: As linhas são ponderadas por {weights}.
  success: Dá a probabilidade de {outcome}.
  instrumented_by: Instrumenta {terms} com {instruments}.
  levels:
    one: "{name} (1 nível)"
    other: "{name} ({count} níveis)"
  absorbs: Absorve os efeitos de {names}.
  filtered: Só usa as linhas em que {filter}.
  pseudo_r_squared: O pseudo R² de McFadden é {share}.
  auc: A área sob a curva ROC é {area}.
  within_r_squared: Ambos incluem os efeitos fixos; da variação que estes deixam, os termos explicam uma proporção de {share} (o R² intragrupo).
  by_bootstrap: "{p} pelo bootstrap"
  not_by_bootstrap: "{p} pela distribuição F, não pelo bootstrap"
  criteria: A log-verossimilhança é {likelihood}; o AIC, {aic}; e o BIC, {bic}.
  coefficient: Coeficiente
  nested_terms_note: Um valor-p pequeno indica que os termos que o modelo ampliado acrescenta não são todos zero. Com {errors}.
  nested_wald: Testes de Wald entre modelos aninhados
  anova_wald: Testes de Wald por termo (tipo II)
  f_or_chi_squared: Um teste sem graus de liberdade residuais é χ².
  resampled: "†\u00a0Do bootstrap selvagem por conglomerados."
  not_resampled: O bootstrap testa uma restrição de cada vez. Um valor-p sem † vem da distribuição F, e com poucos conglomerados tende a ser pequeno demais.
  plot_controls: Os demais termos constam das tabelas.
  plot_apart:
    one: O modelo {names} foi omitido, pois tem outra resposta, escala ou referência.
    other: Os modelos {names} foram omitidos, pois têm outra resposta, escala ou referência.
  f_statistic: "F({df};\u00a0{df_residual})"

diagnostics:
  title: Diagnóstico
  exact: O ajuste é exato, por isso não há resíduos a testar nem a desenhar.
  weighted: Os resíduos são multiplicados pela raiz quadrada do seu peso, {weights}, exceto quando comparados à dispersão do ajuste ou somados a um componente.
  weighted_rows: No diagnóstico deste modelo, as linhas contam conforme o seu peso, {weights}.

tests:
  title: Testes dos pressupostos
  test: Teste
  null: Hipótese nula
  statistic: Estatística
  verdict: Conclusão
  skipped: Não realizado, porque {reason}.
  no_verdict: Só a estatística
  by_cluster: "{name}, com linhas dependentes"
  by_cluster_note: O RESET usual supõe linhas independentes, por isso a conclusão se baseia em uma forma que compara conglomerados ou trechos de tempo inteiros.
  level: As conclusões são ao nível de {level}.
  caution: A falta de evidência contra um pressuposto não prova que ele valha.
  file_order: A autocorrelação é medida na ordem do arquivo, e só faz sentido se as linhas formam uma série.
  breusch_pagan:
    name: Breusch–Pagan
    null: Variância constante
    note: Breusch–Pagan supõe erros normais; a versão de Koenker, não.
  koenker:
    name: Koenker
    null: Variância constante
  white:
    name: White
    null: Variância constante
    saturated: Aqui o teste de White tem tantos termos quantas linhas, por isso nada informa.
  shapiro_wilk:
    name: Shapiro–Wilk
    null: Erros normais
  kolmogorov_smirnov:
    name: Kolmogorov–Smirnov
    null: Erros normais
    note: Kolmogorov–Smirnov traz o valor-p de Lilliefors.
  cramer_von_mises:
    name: Cramér–von Mises
    null: Erros normais
  anderson_darling:
    name: Anderson–Darling
    null: Erros normais
  jarque_bera:
    name: Jarque–Bera
    null: Erros normais
  durbin_watson:
    name: Durbin–Watson
    null: Sem autocorrelação
    note: Sem autocorrelação, Durbin–Watson fica perto de 2.
  breusch_godfrey:
    name: Breusch–Godfrey
    null: Sem autocorrelação
  hosmer_lemeshow:
    name: Hosmer–Lemeshow
    null: Probabilidades calibradas
  dispersion:
    name: Cameron–Trivedi
    null: Sem sobredispersão
    note: Se as contagens variam mais do que a distribuição de Poisson admite, as estimativas e os erros robustos continuam válidos, mas não os clássicos.
    size: Aqui a variância é cerca de {ratio} vezes a média; pela distribuição de Poisson, seriam iguais.
  reset:
    name: RESET de Ramsey
    null: Forma linear
  outlier:
    name: Atípicos (Bonferroni)
    null: Nenhum valor atípico
  allowed: Rejeitada; já considerada
  allowed_note: Se uma rejeição já foi considerada, os erros-padrão do modelo continuam válidos.
  dependent_rows: Estas linhas formam conglomerados ou persistem no tempo, por isso os testes que as supõem independentes rejeitam demais, como pode ocorrer aqui com {names}.
  on_terms: Em {names}, a variância é testada contra os termos do modelo, e não contra os efeitos absorvidos.
  wooldridge:
    name: Wooldridge
    null: Sem autocorrelação
    note: A autocorrelação é medida dentro de cada unidade, entre períodos consecutivos.

vif:
  title: Inflação da variância
  vif: FIV
  tolerance: Tolerância
  verdict: Colinearidade
  good: Baixa
  minor: Moderada
  none: Indefinida
  omitted: Só os {count} maiores são exibidos.
  within: Os termos são medidos depois de descontados os efeitos absorvidos.
  likelihood: Cada linha conta conforme a informação que traz nas estimativas.
  generalized: FIV generalizado
  note: O fator de inflação da variância (FIV) é 1 para um termo não correlacionado com os demais. A tolerância é o seu inverso.
  generalized_note: A conclusão se baseia no FIV generalizado, que desconsidera o que as potências, categorias e interações de uma mesma variável criam; acima de {moderate} é moderada, e de {high}, grave.
  controls: "Os controles não são julgados: {names}."
  bad: Grave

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
  harmless: Estes índices não são centrados, por isso contam também a sobreposição com o intercepto, ou entre os termos de uma mesma variável, que é inofensiva.

influence:
  colour: Se há cor, ela marca o maior valor de cada medida.
  title: As linhas mais influentes
  none: Nenhuma linha passa dos limites de alavancagem ou de influência.
  row: Linha
  leverage: Alavancagem
  studentized: Resíduo estudentizado
  cooks_distance: Distância de Cook
  dffits: DFFITS
  dfbetas: Maior DFBETAS
  term: No termo
  note: "†\u00a0Passa do seu limite em valor absoluto: alavancagem {leverage}; {residual} {studentized}; distância de Cook {cooks_distance}; DFFITS {dffits}; DFBETAS {dfbetas}. Dados sem anomalias também passam deles, por isso uma marca é motivo para olhar, não para apagar. São exibidas no máximo dez linhas, pela distância de Cook."
  undefined: Um travessão indica uma medida sem valor finito, como quando a linha tem alavancagem 1 ou as demais se ajustam exatamente sem ela.
  pearson: Resíduo de Pearson
  binary: As medidas aproximam o ajuste sem a linha com um passo de Newton. Um resultado raro tem resíduo grande mesmo que o modelo esteja certo.
  count: As medidas aproximam o ajuste sem a linha com um passo de Newton, e são escaladas pela dispersão que os resíduos mostram.
  absorbed: A alavancagem inclui a dos efeitos absorvidos, e o DFBETAS se refere aos termos do modelo.
  studentized_in_note: resíduo estudentizado
  pearson_in_note: resíduo de Pearson padronizado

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
    reading: Os pontos devem formar uma faixa uniforme em torno de zero; uma curva sugere que falta um termo não linear.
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
    shown: Aqui ficam nela {inside:percent}.
  count_frequencies:
    title: Contagens observadas e esperadas
    x: "{response}"
    y: Proporção das linhas
    reading: As barras são as contagens observadas, e a curva, o que a distribuição de Poisson espera com as médias ajustadas.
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
    shown: "Linhas com alavancagem alta: {high_leverage:integer}; com resíduo grande: {large_residual:integer}; com ambos: {both:integer}."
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
    shown: "Linhas além das hastes: {flagged:integer}."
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
    reading: O modelo explica muito quando o painel da esquerda se espalha mais que o da direita.
    panels:
      fitted: Valor ajustado menos a média
      residuals: Resíduo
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
  with_effects:
    leverage: Uma linha de um nível pequeno também tem alavancagem alta.
    fitted: Os valores ajustados incluem os efeitos absorvidos.
  first_stage:
    title: O primeiro estágio
    net: "{name} | demais"
    several: Instrumentos
    reading: Os dois eixos descontam os demais termos e os efeitos absorvidos, se houver. Quanto mais os pontos seguem a reta, mais fortes são os instrumentos.

shown:
  none_flagged: Aqui nenhuma linha passa do limite de {threshold}.
  flagged:
    one: Aqui só a linha {row} passa do limite de {threshold}.
    other: Aqui {count} linhas ({share}) passam do limite de {threshold}, sobretudo a linha {row}.
  unbounded: "Aqui há uma linha extrema demais para ser desenhada: sem ela, as demais se ajustam exatamente."
  no_trend: Aqui há poucas linhas ou valores distintos para traçar uma tendência.
  curved: Aqui, entre o ponto mais alto e o mais baixo da tendência há {size} erros-padrão residuais.
  curved_most: Aqui ela se afasta mais em {name}, com {size} erros-padrão residuais.
  undrawn:
    one: Uma linha não tem resíduo estudentizado finito e não é desenhada.
    other: Há {count} linhas sem resíduo estudentizado finito, que não são desenhadas.
  fit_spread: Aqui os 90% centrais dos valores ajustados abrangem {fitted}, e os dos resíduos, {residuals}.
  lags: Aqui a primeira correlação é {first}; o número de defasagens fora dos tracejados é {count}.
  dfbetas: Os tracejados estão em ±{threshold}. Aqui a maior influência é a da linha {row} em {name}, com {size}.
  added: Aqui o mais claro é {name}, com inclinação de {slope}.
  first_stage:
    one: Aqui o instrumento explica {share:percent} do que resta de {name}.
    other: Aqui os instrumentos, somados com os seus coeficientes, explicam {share:percent} do que resta de {name}.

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
  kept: "Selecionados: {names}."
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
  one_variance: O intervalo de previsão ainda supõe uma mesma variância do erro em todas as linhas.
  scale: Tudo está na escala de {response}, tal como modelada.
  outside: "†\u00a0Fora da amplitude dos dados, portanto é uma extrapolação."
  not_estimable: Um travessão indica uma combinação que os dados não permitem estimar.
  needs_weight: Um intervalo de previsão exige o peso da linha nova; acrescente {weights} aos seus valores.
  as_modelled: "{response}, tal como se modela"
  smeared: Nas unidades da resposta, a previsão e o seu intervalo de confiança são os da média, com o fator de correção de Duan.
  row: Linha
  of_file: As linhas são as de {file}.
  first_of_file: São as primeiras {shown} de {total} linhas de {file}. Todas estão nos resultados JSON e em uma saída CSV das previsões.
  unknown:
    one: A linha {first} não tem previsão, pois o seu valor de {name} falta, não está definido ou é uma categoria que o modelo não viu.
    other: "{count} linhas, a começar pela {first}, não têm previsão, pois o seu valor de {name} falta, não está definido ou é uma categoria que o modelo não viu."
  rows_outside:
    one: Uma previsão é para uma linha fora da amplitude dos dados.
    other: "{count} previsões são para linhas fora da amplitude dos dados."
  slow_intervals: Com efeitos absorvidos ou bootstrap, só as primeiras {count} linhas têm intervalos.
  no_interval: Uma previsão não tem intervalo quando o seu erro dependeria de uma só linha ou de um só conglomerado.
  probability: Probabilidade prevista de {response}
  interval:
    number: O intervalo de confiança de {level} é para a média de linhas assim; o de previsão, mais largo, é para uma linha nova.
    binary: O intervalo de confiança de {level} é para a probabilidade em linhas assim.
    count: O intervalo de confiança de {level} é para a resposta esperada de linhas assim.

effects:
  predictor: Preditor
  level: "{name}: {level} contra {reference}"
  undefined: Um travessão indica o que estas linhas não permitem calcular, como quando falta uma combinação de categorias ou uma linha tem alavancagem 1.
  figure: "{predicted} ao longo de cada preditor"
  figure_note: Cada painel fixa um preditor no valor indicado, deixa os demais como observados e tira a média das previsões. Os intervalos são de {level}, com {errors}.
  from_average: Os efeitos absorvidos fixam a previsão média, por isso cada intervalo é o da diferença em relação a ela.
  probability: Probabilidade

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
  new_rows: Linhas a prever
  joined: Junção
  joined_by: Pareado por {key}.
  unmatched:
    one: 1 linha dos dados ficou sem correspondência.
    other: "{count} linhas dos dados ficaram sem correspondência."
  all_matched: Todas as linhas dos dados têm correspondência.
  stacked: Empilhamento
  stacked_as: "{columns} como {values}, por {names}."
  derived: Derivadas
  undefined:
    one: (indefinida em 1 linha)
    other: (indefinida em {count} linhas)
  model_filter: Filtro de {model}

estimates:
  title: Estimativas a partir dos coeficientes
  quantity: Grandeza
  note: "Cada termo representa o seu coeficiente: {definitions}. Os erros são obtidos pelo método delta."
  undefined: Um travessão indica o que estas linhas não identificam, o que não tem valor finito ou um erro que dependeria de uma só linha ou de um só conglomerado.

scenarios:
  title: Cenários para {response}, em média
  scenario: Cenário
  baseline: Como está
  estimate: Com a mudança
  change: Diferença
  note: Cada número é a previsão média sobre as linhas do modelo. O intervalo é o da diferença, pelo método delta.
  smeared: O logaritmo é desfeito com o fator de correção de Duan, que o intervalo toma como conhecido.

left_out:
  title: “{title}”
  foreign:
    one: "{names} não se aplica a este tipo de modelo."
    other: "{names} não se aplicam a este tipo de modelo."
  influence: A influência das linhas não é medida, porque os efeitos absorvidos têm níveis demais para calcular a sua alavancagem.
  undrawn: "Sem desenho, porque {reason}: {names}."

within:
  title: Variação deixada pelos efeitos de {sets}
  overall: DP total
  left: DP intragrupo
  share: Parte da variância que resta
  response: Resposta
  terms: Termos
  lone: "Linhas excluídas por estarem sozinhas no seu nível, sem ter com que ser comparadas: {count}."
  note: "DP: desvio-padrão. As estimativas se apoiam só no que os efeitos deixam; se isso é pouco, elas são imprecisas e sensíveis a erros de medida."
  by_means: Cada linha conta conforme a sua média ajustada, como nas estimativas.
  absorbed:
    one: Nada resta de {names}, que por isso não tem estimativa.
    other: Nada resta de {names}, que por isso não têm estimativa.
  omitted: Só são exibidos os {count} termos de que menos resta.

instruments:
  title: Testes dos instrumentos
  not_shown: Os demais termos e efeitos do modelo são incluídos, mas não exibidos.
  statistics: As estatísticas são F.
  statistics_mixed: As estatísticas são F, exceto a de sobreidentificação, que é χ².
  level: A endogeneidade e, se houver, a sobreidentificação são julgadas ao nível de {level}.
  sargan: Sargan
  hansen: J de Hansen
  first:
    title: Primeiro estágio
    excluded: Instrumentos
    others: Outros termos
    f: F dos instrumentos
    r2: R² parcial dos instrumentos
    note: Cada coluna é a regressão de um termo instrumentado sobre os instrumentos e os demais termos. O R² parcial é a parte que os instrumentos explicam do que os demais termos deixam sem explicar.
  beside:
    title: Com e sem instrumentos
    two_stage: Mínimos quadrados em dois estágios
    least_squares: Mínimos quadrados
    note: As mesmas linhas e os mesmos termos. Os mínimos quadrados têm viés se um termo instrumentado é endógeno, e são mais precisos se não é.
  weak:
    name: "Instrumentos fracos: {term}"
    null: Os instrumentos não o explicam
    note: Os instrumentos são considerados fracos se o seu F é menor que {limit}, qualquer que seja o valor-p.
    several: Com vários termos instrumentados, cada F pode ser grande sem que os instrumentos consigam distinguir um termo do outro.
    unreliable: Com instrumentos fracos, não são confiáveis os intervalos usuais nem os testes de endogeneidade e de sobreidentificação.
  agreement:
    name: Sobreidentificação ({term})
    null: Os instrumentos concordam
  endogeneity:
    name: Endogeneidade (Wu–Hausman)
    null: Mínimos quadrados sem viés
  anderson_rubin:
    name: Anderson–Rubin
    null: "{term} não tem efeito"
  verdict:
    weak: Fracos
    strong: Força suficiente
    agree: Sem evidência de conflito
    conflict: Contradizem-se
    alike: Sem viés claro
    differs: Difere de MQO
    no_effect: Sem efeito claro
    effect: Efeito claro
    no_value: Nenhum valor serve
  set:
    note: "O teste de Anderson e Rubin vale por mais fracos que sejam os instrumentos. O seu conjunto de confiança de {level} para o coeficiente: {values}."
    empty: O conjunto de confiança de {level} de Anderson e Rubin é vazio, porque nenhum valor do coeficiente combina com todos os instrumentos.
    between: de {low} a {high}
    below: até {high}
    above: de {low} em diante
    all: todos os números, de modo que os dados não o limitam
  untestable_lead: O que os dados não podem testar.
  untestable:
    one: As estimativas só são causais se {names} se relaciona com {response} apenas por meio de {endogenous}, dados os demais termos.
    other: As estimativas só são causais se {names} se relacionam com {response} apenas por meio de {endogenous}, dados os demais termos.
  just_identified: Com tantos instrumentos quantos termos instrumentados, nenhum teste pode verificar isso; é preciso argumentar a partir da origem dos dados.
  overidentified: O teste de sobreidentificação só verifica se os instrumentos concordam, e todos podem falhar do mesmo modo.

event_tests:
  title: Efeito médio e tendências prévias
  value: Valor
  average: Efeito médio a partir do início
  std_error: Erro-padrão
  low: IC de {level}, inferior
  high: IC de {level}, superior
  clear: Claramente diferente de zero
  unclear: Não se distingue de zero
  trends: Tendências paralelas antes do início
  cohorts: Coortes (unidades com o mesmo início)
  controls: Unidades de controle
  note: O efeito é medido em {response}, tal como modelado, em relação ao período anterior ao início de cada unidade, na média das linhas tratadas. Os controles não são tratados em nenhuma linha usada.
  caution: Testa-se, ao nível de {level}, se todos os efeitos anteriores ao período −1 são zero. Passar no teste não mostra que as tendências teriam seguido paralelas; nenhum dado pode mostrar isso.
  no_earlier: As tendências prévias não podem ser testadas, porque nenhuma coorte é observada mais de um período antes do seu início.
  unsupported: As tendências prévias não podem ser testadas com estes erros-padrão, porque há poucos conglomerados ou linhas para tantos períodos.
  partial: O teste omite os períodos sem erro-padrão.

index:
  title: Relatórios por {column}
  reports: Relatórios
  count:
    one: "{column} tem um único valor. As linhas e o R² são os do modelo “{model}”."
    other: Cada um dos {count} valores de {column} é analisado separadamente. As linhas e o R² são os do modelo “{model}”.
  failed:
    one: Esta execução não conseguiu gerar o relatório de {names}.
    other: Esta execução não conseguiu gerar os relatórios de {names}.
  left_out:
    one: Uma linha não tem valor de {column} e não entra em nenhum relatório.
    other: "{count} linhas não têm valor de {column} e não entram em nenhum relatório."
  rows: Linhas
  report: Relatório
  no_report: Sem relatório
  estimates: Comparação das estimativas
  table: Estimativas por {column}
  under_std_error: Os erros-padrão estão entre parênteses.
  under_interval: Os intervalos de confiança de {level} estão entre colchetes.
  blank: Uma célula vazia é um termo que os dados do grupo não permitem estimar.
  figure: Estimativas e intervalos por {column}
  figure_note: As linhas são intervalos de confiança de {level}, e o ponto é preenchido quando o intervalo exclui o zero. Cada painel tem sua própria escala.
  omitted:
    one: Mais um termo não é mostrado.
    other: Outros {count} termos não são mostrados.
  stopped: "Esta execução não pôde produzir nenhum relatório: {reason}"
  bug: O programa teve uma falha própria. O registro da execução tem os detalhes.
  no_rows: Sem linhas desde a execução de {date}.
  vanished:
    one: "{names} tinha um relatório e agora não tem linhas. Qualquer relatório anterior seu está desatualizado."
    other: "{names} tinham relatórios e agora não têm linhas. Seus relatórios anteriores estão desatualizados."
  pseudo: Pseudo R²

page:
  scroll: Deslize para ver mais
  index: Todos os relatórios

row_counts:
  title: Das linhas lidas às linhas usadas
  note: Cada linha conta uma só vez, sob o primeiro motivo que se aplica a ela.
  columns: Faltam valores em {names}.
  read: Linhas lidas
  long: Linhas após empilhar as colunas
  filtered: Excluídas pelo filtro
  other_groups: Em outros grupos
  model_filter: Fora do filtro do modelo
  unmatched: Sem correspondência em {name}
  lagged: Perdidas por defasagens, avanços ou diferenças
  undefined: Um valor derivado é indefinido
  incomplete: Falta um valor
  other_models: Incompletas para outro modelo
  zero_weight: Com peso zero
  lone: Sozinhas em um nível dos efeitos absorvidos
  no_baseline: De uma coorte não observada antes do seu início
  no_control: De um período sem controles
  separated: Previstas perfeitamente
  used: Linhas usadas
  all_zero: De um nível com todas as contagens em zero

over_time:
  steps:
    even:
      one: 1 período
      other: "{count} períodos"
    row:
      one: 1 período
      other: "{count} períodos"
    day:
      one: 1 dia
      other: "{count} dias"
    weekday:
      one: 1 dia útil
      other: "{count} dias úteis"
    week:
      one: 1 semana
      other: "{count} semanas"
    month:
      one: 1 mês
      other: "{count} meses"
    quarter:
      one: 1 trimestre
      other: "{count} trimestres"
    year:
      one: 1 ano
      other: "{count} anos"
  span: "{periods}, de {first} a {last}"
  series: As linhas abrangem {span}.
  panel:
    one: O painel acompanha 1 unidade ({unit}) durante {span}.
    other: O painel acompanha {count} unidades ({unit}) durante {span}.
  balanced: "É balanceado: cada unidade tem todos os períodos."
  unbalanced: "Não é balanceado: cada unidade tem de {fewest} a {most} períodos."
  staggered:
    one: "Não é balanceado: cada unidade tem 1 período."
    other: "Não é balanceado: cada unidade tem {count} períodos, mas não os mesmos."
  length: Um período é um passo de {length} em {time}.
  absent:
    one: Um período intermediário não tem nenhuma linha.
    other: "{count} períodos intermediários não têm nenhuma linha."
  variation: Variação entre unidades e dentro delas
  overall: DP total
  between: DP entre grupos
  within: DP intragrupo
  within_share: Parte intragrupo
  variation_note: "Entre grupos: o desvio-padrão das médias das unidades. Intragrupo: o de cada valor menos a média da sua unidade. A parte é da soma de quadrados total; um modelo com efeitos de unidade só aprende com ela."
  figure: As variáveis ao longo do tempo
  across: A curva é a mediana de cada período, e a faixa contém a metade central das linhas.
  runs: Os períodos são agrupados em trechos de {count}.
  share: Em uma variável de 0 e 1, a curva é a proporção de 1.
  runs_range: A curva é a mediana de cada trecho de {count} períodos, e a faixa é a sua amplitude.

shifts:
  earlier: "{name} ({periods} antes)"
  later: "{name} ({periods} depois)"
  change: Variação de {name}
  change_over: Variação de {name} em {periods}

estimators:
  weighted: MQ ponderados
  linear:
    short: MQO
    fitted: Estimado por mínimos quadrados ordinários em {count} linhas.
  absorbed:
    short: Efeitos fixos
    fitted: Estimado por mínimos quadrados com efeitos fixos em {count} linhas.
  events:
    short: Estudo de eventos
    fitted: Estudo de eventos, estimado pelo método de Sun e Abraham em {count} linhas.
  poisson_events:
    short: Eventos, Poisson
    fitted: Estudo de eventos para contagens, estimado pelo método de Sun e Abraham com verossimilhança de Poisson em {count} linhas.
  instruments:
    short: MQ2E
    fitted: Estimado por mínimos quadrados em dois estágios em {count} linhas.
  logit:
    short: Logit
    fitted: Modelo logit, estimado por máxima verossimilhança em {count} linhas.
  probit:
    short: Probit
    fitted: Modelo probit, estimado por máxima verossimilhança em {count} linhas.
  poisson:
    short: Poisson
    fitted: Modelo de Poisson, estimado por máxima verossimilhança em {count} linhas.

scales:
  response:
    axis: Coeficiente no modelo de {response}
  log_odds:
    axis: Variação no logaritmo das chances de {response}
    note: Os coeficientes logit são variações no logaritmo das chances.
    title: Coeficientes e razões de chances
    ratio: Razão de chances
    ratio_note: A razão de chances, exp(coeficiente), multiplica as chances a cada unidade do termo; não é uma razão de probabilidades.
    intercept: A do intercepto são as próprias chances, com todos os termos em zero.
    levels: Para cada categoria de {name} são as próprias chances, com os demais termos em zero.
  probit:
    axis: Variação no índice probit de {response}
    note: Os coeficientes probit são variações no quantil normal da probabilidade, e não na probabilidade.
  log:
    axis: Variação no logaritmo da média de {response}
    note: Os coeficientes de Poisson são variações no logaritmo da resposta esperada.
    title: Coeficientes e razões de taxas
    ratio: Razão de taxas
    ratio_note: "A razão de taxas, exp(coeficiente), multiplica a resposta esperada a cada unidade do termo: 1,25 é 25% a mais."
    intercept: A do intercepto é a própria resposta esperada, com todos os termos em zero.
    levels: Para cada categoria de {name} é a própria resposta esperada, com os demais termos em zero.
  interaction: A de uma interação é um quociente dessas razões.
  elasticity: O coeficiente de um logaritmo natural é uma elasticidade.

lost:
  aliased:
    short: não estimável
    long: não estimável
  absorbed:
    short: absorvido
    long: absorvido pelos efeitos de {sets}
    note: Um termo absorvido não tem variação além dos efeitos fixos.
  separated:
    short: previsão perfeita
    long: prevê algumas linhas perfeitamente; foram excluídas
    note: Um termo que prevê algumas linhas perfeitamente não tem coeficiente finito, e essas linhas são excluídas.

event_time:
  name: Tempo desde o início
  heading: "Tempo desde o início (referência: {periods} antes)"
  before: "{periods} antes"
  start: No início
  after: "{periods} depois"
  average: Efeito médio a partir do início

fit_notes:
  pseudo_r_squared: O pseudo R² é o de McFadden, e não é comparável a um R².
  first_stage: Um F do primeiro estágio menor que 10 indica instrumentos fracos.

marginal:
  number:
    title: Efeitos marginais médios
    note: A variação em {response}, tal como modelada, por uma unidade a mais de um preditor ou por uma categoria contra a sua referência, na média das linhas.
  binary:
    title: Efeitos marginais médios, em pontos percentuais
    note: "A variação na probabilidade de {response}, em pontos percentuais, na média das linhas: a inclinação por unidade de um preditor, ou uma categoria contra a sua referência."
  count:
    title: Efeitos marginais médios
    note: "A variação no valor esperado de {response}, na média das linhas: a inclinação por unidade de um preditor, ou uma categoria contra a sua referência. Em porcentagem é 100·(exp(d)\u00a0−\u00a01), em que d é o efeito médio no logaritmo do valor esperado."
  per_cent: Em porcentagem
  units: Em unidades

changes:
  title: O que mudou
  first: Esta é a primeira execução registrada, portanto ainda não há com o que compará-la.
  since: Esta execução é comparada com a última bem-sucedida, de {date}.
  rows:
    same: Os dados têm {rows} linhas, como naquela data.
    more: Os dados têm {rows} linhas, {count} a mais que naquela data.
    fewer: Os dados têm {rows} linhas, {count} a menos que naquela data.
    used: “{model}” usa {now} delas, contra {before}.
  calm: Nenhuma estimativa variou mais de {limit}, e nenhum sinal ou conclusão mudou.
  errors:
    one: "{size} erro-padrão"
    other: "{size} erros-padrão"
  moved: A estimativa variou {shift}, de {before} para {now}.
  went: A estimativa passou de {before} para {now}.
  sign: O sinal se inverteu.
  gained: Agora ela se distingue claramente de zero.
  lost: Ela já não se distingue claramente de zero.
  verdict: A conclusão do teste {test} passou de “{before}” para “{now}”.
  more:
    one: Há mais uma mudança.
    other: Há mais {count} mudanças.
  models:
    added:
      one: O modelo {names} é novo.
      other: Os modelos {names} são novos.
    removed:
      one: O modelo {names} foi removido.
      other: Os modelos {names} foram removidos.
  setting: "O próprio modelo “{model}” mudou {setting}: de {before} para {now}."
  key: A configuração {setting} de “{model}” passou de {before} para {now}.
  settings:
    formula: na fórmula
    weights: nos pesos
    se: nos erros-padrão
    filter: no filtro
    data.filter: no filtro
    reference: nos níveis de referência
    sample: na amostra
    by: no agrupamento
  quoted: “{text}”
  unset: nada
  terms:
    added: “{model}” agora estima {names}.
    removed: “{model}” já não estima {names}.
  not_alike: Por isso, as duas execuções não são inteiramente comparáveis.
  table: Estimativas em relação à última execução bem-sucedida
  table_note: As variações são medidas em erros-padrão (EP) da execução anterior, e assinaladas acima de {limit}. É uma referência e não um teste, pois as duas execuções podem ter linhas em comum.
  columns:
    term: Termo
    before: Antes
    now: Agora
    change: Variação
    shift: Em EP
    reading: Leitura
  flags:
    moved: Variou
    sign: Mudou de sinal
    gained: Agora é clara
    lost: Já não é clara
    steady: Estável
  figure: Estimativas ao longo do tempo
  figure_note: Cada ponto é a estimativa de uma execução, com seu intervalo de confiança de {level}. Uma lacuna é uma data sem execução bem-sucedida.
  figure_redefined: Ficam de fora as execuções em que o modelo era definido de outra forma.

mail:
  subject:
    report: "{title}, {date}"
    change: "Mudanças: {title}, {date}"
    failure: "FALHA: {title}, {date}"
  failed: A execução de {config} falhou. Onde não foi possível gerar um relatório, continua valendo o último bem-sucedido.
  too_large: "Estes relatórios deixariam a mensagem grande demais e não foram anexados:"
  cut: O resto desta mensagem era grande demais para o servidor de e-mail. Está nos relatórios.

homework:
  title: Regressão à mão
  points:
    one: "{points} ponto"
    other: "{points} pontos"
  only: Responda apenas para {term}.
  rubric: "Dá o sentido e o tamanho de cada inclinação, nas unidades dos dados.\nDiz qual é a precisão das estimativas.\nNão confunde associação com causalidade.\n"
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
  not_a_number: “{text}” não é um número. Escreva-o como 0,00125 ou 1,25e-3.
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
    worked: A estatística é metade da soma de quadrados explicada dos quadrados dos resíduos, reescalados, sobre os valores ajustados. Diante de {critical}, rejeita-se a homocedasticidade? A resposta é {decision}.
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
  probit: Ajuste {formula} como um probit.
  poisson: Ajuste {formula} como uma regressão de Poisson.
  other: Ajuste {formula} com o estimador “{estimator}” do reportgen.
  wald: Use os testes e os intervalos de Wald, como os de confint.default no R.
  common: Use só as linhas completas em todos os modelos.
  success: Conte {level} como 1.
  effects: Tem efeitos fixos de {names}.
  filter: Use só as linhas em que {condition}.
  weights: Pondere as linhas por {column}.
  references: "Compare cada categoria com sua referência: {levels}."
  errors:
    other: Use os erros-padrão do tipo “{kind}” do reportgen.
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
  variation: "{name}"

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
  row: Número da linha em data.csv, contando a partir de 1
  threshold: Limiar usual
  flagged: Número de linhas acima do limiar usual
  overall: Desvio-padrão total
  between: Desvio-padrão entre unidades
  within: Desvio-padrão dentro das unidades
  units: Número de unidades
  cohorts: Número de coortes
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
  within_r_squared: R² intragrupo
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
  observed_information: "Aceito: com a informação observada, como no probit do Stata e do statsmodels."
  likelihood_ratio: "Aceito: o teste da razão de verossimilhanças da mesma hipótese."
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
