errors:
  two_way: erros-padrão agrupados por {first} e por {second} ({first_count} e {second_count} conglomerados)
  bootstrap: erros-padrão agrupados por {column} ({count} conglomerados; valores-p e intervalos de {draws} réplicas do bootstrap selvagem)
  short:
    robust: Robustos ({kind})
    two_way: Por {first} e {second}
estimate:
  bootstrap_p_value: "Valor-p\nbootstrap"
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
    long: prevê algumas linhas perfeitamente; foram descartadas
    note: Um termo que prevê algumas linhas perfeitamente não tem coeficiente finito, e essas linhas são descartadas.
event_time:
  name: Tempo desde o início
  heading: "Tempo desde o início (referência: {periods} antes)"
  before: "{periods} antes"
  start: No início
  after: "{periods} depois"
  average: Média a partir do início
fit:
  clusters: Conglomerados
  within_r_squared: R² intragrupos
  pseudo_r_squared: Pseudo R²
  auc: Área sob a curva ROC
  chi_squared: χ² de Wald
  first_stage: F do primeiro estágio
  first_stage_of: "F do primeiro estágio: {term}"
  overidentification: Sobreidentificação, valor-p
  pre_trend: Tendências prévias, valor-p
fit_notes:
  pseudo_r_squared: O pseudo R² é o de McFadden, e não é comparável a um R².
  first_stage: Um F do primeiro estágio menor que 10 indica instrumentos fracos.
models:
  estimator: Estimador
  instrumented: Instrumentadas
  instruments: Instrumentos
  effects_of: Efeitos de {name}
  filter: Linhas
  all_rows: Todas
  other_terms: Outros controles
  other_terms_note: "Os outros controles estão entre: {terms}."
  same_other_terms: Os outros controles são {terms}.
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
  absorbs: Absorve os efeitos de {sets}.
  cohorts:
    one: Todas as unidades tratadas começam juntas, e as de controle são {controls}.
    other: As unidades tratadas começam em {count} momentos diferentes, e as de controle são {controls}.
  filtered: Só usa as linhas em que {filter}.
  pseudo_r_squared: O pseudo R² de McFadden é {share}.
  auc: A área sob a curva ROC é {area}.
  within_r_squared: Ambos incluem os efeitos fixos; da variação que estes deixam, os termos explicam uma proporção de {share} (o R² intragrupos).
  chi_squared: "O teste de Wald de que todas as inclinações são zero dá χ²({df})\u00a0=\u00a0{f}; {p}."
  chi_squared_uncentred: "O teste de Wald de que todos os coeficientes são zero dá χ²({df})\u00a0=\u00a0{f}; {p}."
  pre_trend: "O teste de que os efeitos anteriores ao início são zero dá F({df};\u00a0{df_residual})\u00a0=\u00a0{f}; {p}."
  pre_trend_chi_squared: "O teste de que os efeitos anteriores ao início são zero dá χ²({df})\u00a0=\u00a0{f}; {p}."
  by_bootstrap: "{p} pelo bootstrap"
  not_by_bootstrap: "{p} pela distribuição F, não pelo bootstrap"
  criteria: A log-verossimilhança é {likelihood}; o AIC, {aic}; e o BIC, {bic}.
  coefficient: Coeficiente
  nested_terms_note: Um valor-p pequeno indica que os termos que o modelo maior acrescenta não são todos zero. Com {errors}.
  nested_wald: Testes de Wald entre modelos aninhados
  anova_wald: Testes de Wald de termos inteiros (tipo II)
  f_or_chi_squared: Um teste sem graus de liberdade residuais é χ².
  resampled: "†\u00a0Do bootstrap selvagem por conglomerados."
  not_resampled: O bootstrap testa uma restrição de cada vez. Um valor-p sem † vem da distribuição F, e com poucos conglomerados tende a ser pequeno demais.
  plot_controls: Os modelos têm mais termos, que constam das suas tabelas.
  plot_apart:
    one: O modelo {models} foi omitido, pois tem outra resposta, escala ou referência.
    other: Os modelos {models} foram omitidos, pois têm outra resposta, escala ou referência.
marginal:
  number:
    title: Efeitos marginais médios
    note: A variação em {response}, tal como modelada, por uma unidade a mais de um preditor ou por uma categoria contra a sua referência, na média das linhas.
  binary:
    title: Efeitos marginais médios, em pontos percentuais
    note: "A variação na probabilidade de {response}, em pontos percentuais, na média das linhas: a inclinação por unidade de um preditor, ou uma categoria contra a sua referência."
  count:
    title: Efeitos marginais médios, em unidades e em porcentagem
    note: "A variação no valor esperado de {response}, na média das linhas: a inclinação por unidade de um preditor, ou uma categoria contra a sua referência. Em porcentagem é 100·(exp(d)\u00a0−\u00a01), em que d é o efeito médio no logaritmo do valor esperado."
  per_cent: Porcentagem
scatter:
  shares: Um ponto sobre uma categoria é a proporção das suas linhas com esse resultado.
