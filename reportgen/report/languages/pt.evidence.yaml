diagnostics:
  weighted_rows: No diagnóstico deste modelo, as linhas contam conforme o seu peso, {weights}.
skipped:
  short_levels: os efeitos absorvidos têm em média menos de {limit} linhas por nível
  too_many_levels: os efeitos absorvidos têm níveis demais para calcular a alavancagem de cada linha
  not_counts: a resposta não é uma contagem de números inteiros
  no_data: estas linhas não dão nada para desenhar
left_out:
  title: “{title}”
  foreign:
    one: "{names} não se aplica a este tipo de modelo."
    other: "{names} não se aplicam a este tipo de modelo."
  influence: A influência das linhas não é medida, porque os efeitos absorvidos têm níveis demais para calcular a sua alavancagem.
  undrawn: "Sem desenho, porque {reason}: {names}."
tests:
  allowed: Rejeitada; já prevista
  allowed_note: Se uma rejeição está prevista, os erros-padrão do modelo continuam válidos.
  on_terms: Em {names}, a variância é testada contra os termos do modelo, e não contra os efeitos absorvidos.
  dispersion:
    size: Aqui a variância é cerca de {ratio} vezes a média; pela lei de Poisson, seriam iguais.
vif:
  within: Os termos são medidos depois de descontados os efeitos absorvidos.
  likelihood: Cada linha conta conforme a informação que traz nas estimativas.
influence:
  pearson: Resíduo de Pearson
  pearson_note: "†\u00a0Passa do seu limite em valor absoluto: alavancagem {leverage}; resíduo de Pearson padronizado {studentized}; distância de Cook {cooks_distance}; DFFITS {dffits}; DFBETAS {dfbetas}. Dados sem anomalias também passam deles, por isso uma marca é motivo para olhar, não para apagar. São exibidas no máximo dez linhas, pela distância de Cook."
  binary: As medidas aproximam o ajuste sem a linha com um passo de Newton. Um resultado raro tem resíduo grande mesmo que o modelo esteja certo.
  count: As medidas aproximam o ajuste sem a linha com um passo de Newton, e são escaladas pela dispersão que os resíduos mostram.
  absorbed: A alavancagem inclui a dos efeitos absorvidos, e o DFBETAS se refere aos termos do modelo.
figures:
  with_effects:
    leverage: Uma linha de um nível pequeno também tem alavancagem alta.
    fitted: Os valores ajustados incluem os efeitos absorvidos.
  first_stage:
    title: O primeiro estágio
    net: "{name} | demais"
    several: Instrumentos
    reading: Os dois eixos descontam os demais termos e os efeitos absorvidos, se houver. Quanto mais os pontos seguem a reta, mais fortes são os instrumentos.
shown:
  first_stage:
    one: Aqui o instrumento explica {share:percent} do que resta de {name}.
    other: Aqui os instrumentos, somados com os seus coeficientes, explicam {share:percent} do que resta de {name}.

within:
  title: Variação que os efeitos absorvidos deixam
  overall: DP total
  left: DP intragrupo
  share: Parte da variância que resta
  response: Resposta
  terms: Termos
  effects: Efeitos absorvidos
  dropped: Linhas descartadas
  lone: Sozinhas em um nível
  all_zero: De um nível com todas as contagens em zero
  levels: {one: 1 nível, other: "{count} níveis"}
  rows: {one: 1 linha, other: "{count} linhas"}
  note: "DP: desvio-padrão. As estimativas se apoiam só no que os efeitos deixam; se isso é pouco, elas são imprecisas e sensíveis a erros de medida."
  lone_note: Uma linha sozinha no seu nível não tem com que ser comparada.
  none_lone: Nenhuma linha foi descartada por estar sozinha em um nível.
  weighted: As linhas são ponderadas por {weights}.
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
    null: Os instrumentos não o movem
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
    differs: Mínimos quadrados difere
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
  no_baseline: "Linhas descartadas: coorte não observada logo antes do seu início"
  no_control: "Linhas descartadas: período sem controles"
  note: O efeito é medido em {response}, tal como modelado, em relação ao período anterior ao início de cada unidade, na média das linhas tratadas. Os controles não são tratados em nenhuma linha usada.
  caution: Testa-se, ao nível de {level}, se todos os efeitos anteriores ao período −1 são zero. Passar no teste não mostra que as tendências teriam seguido paralelas; nenhum dado pode mostrar isso.
  no_earlier: As tendências prévias não podem ser testadas, porque nenhuma coorte é observada mais de um período antes do seu início.
  unsupported: As tendências prévias não podem ser testadas com estes erros-padrão, porque há poucos conglomerados ou linhas para tantos períodos.

walkthrough:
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
      score: As estimativas tornam os dados o mais verossímeis possível. Ali o escore g, a derivada da log-verossimilhança, é zero. O apóstrofo indica a transposta, e u é calculado linha a linha.
      step: Nenhuma fórmula resolve isso, então o método de Newton melhora repetidamente um valor inicial β₀. H é a informação, a curvatura esperada da log-verossimilhança.
  columns:
    one: "{x} contém {columns}."
    other: As colunas de {x} são {columns}.
  instruments: As colunas de {z} são {columns}.
  cells:
    one: uma indicadora para a única coorte e período
    other: "{count} indicadoras, uma por coorte e período, exceto o anterior ao seu início"
  left_out: "Fica de fora o que não pode ser estimado: {names}."
  levels:
    one: L numera o nível de {sets} de cada linha.
    other: As colunas de L numeram os níveis de {sets} de cada linha.
  binary: Vale 1 onde isso ocorre, e 0 nos demais casos.
  weighted_all: Cada linha é multiplicada pela raiz quadrada do seu peso, {weights}.
  holds_weights: O vetor w contém os pesos, {weights}.
  prior_weights: O vetor p contém os pesos, {weights}.
  weighted_means: As médias são ponderadas por w.
  counted: "Aqui k conta as colunas de X ({columns}) e os níveis dos efeitos que não são redundantes ({effects})."
  leverage: Antes, o resíduo é ampliado conforme a alavancagem h da linha, tirada da diagonal da matriz de projeção.
  clusters: C numera o conglomerado de cada linha por {columns}.
  clipped: Aqui isso dá uma matriz de covariâncias com autovalores negativos, e M é o recheio depois de igualá-los a zero.
  nested: Os efeitos aninhados nos conglomerados contam como um, por isso aqui k é {k}.
  undefined: Um travessão indica um coeficiente que uma só linha ou um só conglomerado decide, de modo que nenhum resíduo mostra o seu erro.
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
  weighted_within:
    lead: A transformação intragrupo.
    text: Subtrai-se, e cada linha é multiplicada pela raiz quadrada do seu peso. Daqui em diante, os passos são os dos mínimos quadrados, sem intercepto.
  within_variation:
    lead: Variação total e explicada.
    text: As duas são do que os efeitos deixam, por isso a razão entre elas é o R² intragrupo.
  first_stage:
    lead: O primeiro estágio.
    text: Cada coluna de Π é a regressão de uma coluna de X sobre Z. A que também está em Z prevê a si mesma.
  predicted:
    lead: As colunas previstas.
    text: Só mudam as colunas instrumentadas, que conservam a parte que Z explica.
  second_stage:
    lead: O segundo estágio.
    text: São os mínimos quadrados de y sobre as colunas previstas, a começar pelos seus produtos cruzados.
  actual_residuals:
    lead: Valores ajustados e resíduos.
    text: Eles vêm da própria X. Os das colunas previstas dariam erros-padrão errados.
  averages:
    lead: Das coortes aos períodos.
    text: Em A, a linha de cada período tira a média dos efeitos das coortes conforme a sua parte das linhas, ou dos pesos. As linhas são {terms}.
  start:
    lead: O ponto de partida.
    text: As inclinações são fixadas em zero, e o intercepto, de modo que μ seja a média de y. Todas as linhas têm assim os mesmos μ, d e v.
  start_at_zero:
    lead: O ponto de partida.
    text: Todos os coeficientes são fixados em zero. Todas as linhas têm assim os mesmos μ, d e v.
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
    text: Este modelo usa {errors}, que vêm de um estimador sanduíche. Cada linha de S é uma linha dos regressores vezes o seu resíduo.
  row_meat:
    lead: O recheio.
    text: Ele soma os produtos dos escores de cada linha por si mesmos, de modo que cada linha conserva a sua variância.
  cluster_meat:
    lead: O recheio.
    text: Cada linha de U soma os escores de um conglomerado, de modo que os erros podem ser correlacionados dentro dele.
  two_way_meat:
    lead: O recheio.
    text: Somam-se em U os escores por conglomerado, e forma-se U′U para a primeira via, para a segunda e para os seus pares. Os pares são contados duas vezes, por isso são subtraídos uma.
  serial_meat:
    lead: O recheio.
    text: Para duas linhas separadas por j períodos, K contém 1 − j/({lags} + 1), ou 0 se isso for negativo.
  cluster_factor:
    lead: O fator de pequenas amostras.
    text: Os resíduos são menores que os erros, e c compensa isso. G é o número de conglomerados; com duas vias, o menor.
  time_factor:
    lead: O fator de pequenas amostras.
    text: Os resíduos são menores que os erros, e c compensa isso. G é o número de momentos distintos.
  row_factor:
    lead: O fator de pequenas amostras.
    text: Os resíduos são menores que os erros, e c compensa isso.
  no_factor:
    lead: O fator de pequenas amostras.
    text: Este tipo de erro não leva nenhum.
  bread:
    lead: O sanduíche.
    text: O pão B é a inversa obtida antes, e fica dos dois lados do recheio. Os erros-padrão são as raízes quadradas da diagonal de V.
