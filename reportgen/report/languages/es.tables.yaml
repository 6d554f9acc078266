errors:
  two_way: errores estándar agrupados por {first} y por {second} ({first_count} y {second_count} conglomerados)
  bootstrap: errores estándar agrupados por {column} ({count} conglomerados; valores p e intervalos de {draws} réplicas del bootstrap salvaje)
  short:
    robust: Robustos ({kind})
    two_way: Por {first} y {second}
estimate:
  bootstrap_p_value: "Valor p\nbootstrap"
estimators:
  weighted: MC ponderados
  linear:
    short: MCO
    fitted: Estimado por mínimos cuadrados ordinarios sobre {count} filas.
  absorbed:
    short: Efectos fijos
    fitted: Estimado por mínimos cuadrados con efectos fijos sobre {count} filas.
  events:
    short: Estudio de eventos
    fitted: Estudio de eventos, estimado por el método de Sun y Abraham sobre {count} filas.
  poisson_events:
    short: Eventos, Poisson
    fitted: Estudio de eventos para recuentos, estimado por el método de Sun y Abraham con verosimilitud de Poisson sobre {count} filas.
  instruments:
    short: MC2E
    fitted: Estimado por mínimos cuadrados en dos etapas sobre {count} filas.
  logit:
    short: Logit
    fitted: Modelo logit, estimado por máxima verosimilitud sobre {count} filas.
  probit:
    short: Probit
    fitted: Modelo probit, estimado por máxima verosimilitud sobre {count} filas.
  poisson:
    short: Poisson
    fitted: Modelo de Poisson, estimado por máxima verosimilitud sobre {count} filas.
scales:
  response:
    axis: Coeficiente en el modelo de {response}
  log_odds:
    axis: Cambio en el logaritmo de los odds de {response}
    note: Los coeficientes logit son cambios en el logaritmo de los odds.
    title: Coeficientes y razones de odds
    ratio: Razón de odds
    ratio_note: La razón de odds, exp(coeficiente), multiplica los odds por cada unidad del término; no es una razón de probabilidades.
    intercept: La del intercepto son los propios odds, con todos los términos en cero.
    levels: Para cada categoría de {name} son los propios odds, con los demás términos en cero.
  probit:
    axis: Cambio en el índice probit de {response}
    note: Los coeficientes probit son cambios en el cuantil normal de la probabilidad, y no en la probabilidad.
  log:
    axis: Cambio en el logaritmo de la media de {response}
    note: Los coeficientes de Poisson son cambios en el logaritmo de la respuesta esperada.
    title: Coeficientes y razones de tasas
    ratio: Razón de tasas
    ratio_note: "La razón de tasas, exp(coeficiente), multiplica la respuesta esperada por cada unidad del término: 1,25 es un 25\u00a0% más."
    intercept: La del intercepto es la propia respuesta esperada, con todos los términos en cero.
    levels: Para cada categoría de {name} es la propia respuesta esperada, con los demás términos en cero.
  interaction: La de una interacción es un cociente de esas razones.
  elasticity: El coeficiente de un logaritmo natural es una elasticidad.
lost:
  aliased:
    short: no estimable
    long: no estimable
  absorbed:
    short: absorbido
    long: absorbido por los efectos de {sets}
    note: Un término absorbido no tiene variación aparte de los efectos fijos.
  separated:
    short: predicción perfecta
    long: predice algunas filas a la perfección; se descartaron
    note: Un término que predice algunas filas a la perfección no tiene coeficiente finito, y esas filas se descartan.
event_time:
  name: Tiempo desde el inicio
  heading: "Tiempo desde el inicio (referencia: {periods} antes)"
  before: "{periods} antes"
  start: En el inicio
  after: "{periods} después"
  average: Promedio desde el inicio
fit:
  clusters: Conglomerados
  within_r_squared: R² intragrupos
  pseudo_r_squared: Pseudo R²
  auc: Área bajo la curva ROC
  chi_squared: χ² de Wald
  first_stage: F de la primera etapa
  first_stage_of: "F de la primera etapa: {term}"
  overidentification: Sobreidentificación, valor p
  pre_trend: Tendencias previas, valor p
fit_notes:
  pseudo_r_squared: El pseudo R² es el de McFadden, y no es comparable con un R².
  first_stage: Un F de la primera etapa menor que 10 señala instrumentos débiles.
models:
  estimator: Estimador
  instrumented: Instrumentadas
  instruments: Instrumentos
  effects_of: Efectos de {name}
  filter: Filas
  all_rows: Todas
  other_terms: Otros controles
  other_terms_note: "Los otros controles están entre: {terms}."
  same_other_terms: Los otros controles son {terms}.
  not_found: Ningún modelo tiene un coeficiente para {names}.
  errors_in_row: los errores estándar que indica cada columna
  bootstrap_note: Con el bootstrap, los asteriscos y los intervalos proceden de sus réplicas.
  mixed_scales: Los coeficientes en escalas distintas no son comparables en tamaño.
  one_cluster: Una raya entre paréntesis señala una estimación que depende de un solo conglomerado, y por eso no tiene error agrupado.
  one_period: Una raya entre paréntesis señala una estimación que depende de un solo periodo, y por eso no tiene error de Driscoll–Kraay.
  instrumented_r_squared: Con instrumentos, el R² puede ser negativo, y no mide la calidad del modelo.
  comparable_only: "Los ajustes solo son comparables entre modelos con las mismas filas, respuesta, pesos y tipo de verosimilitud: aquí, {sets}."
  none_comparable: Los modelos difieren en filas, respuesta, pesos o tipo de verosimilitud, así que sus medidas de ajuste no son comparables.
  weighted_by: Las filas se ponderan por {weights}.
  success: Da la probabilidad de {outcome}.
  instrumented_by: Instrumenta {terms} con {instruments}.
  levels:
    one: "{name} (1 nivel)"
    other: "{name} ({count} niveles)"
  absorbs: Absorbe los efectos de {sets}.
  cohorts:
    one: Todas las unidades tratadas empiezan a la vez, y las de control son {controls}.
    other: Las unidades tratadas empiezan en {count} momentos distintos, y las de control son {controls}.
  filtered: Solo usa las filas en que {filter}.
  pseudo_r_squared: El pseudo R² de McFadden es {share}.
  auc: El área bajo la curva ROC es {area}.
  within_r_squared: Ambos incluyen los efectos fijos; de la variación que estos dejan, los términos explican una proporción de {share} (el R² intragrupos).
  chi_squared: "La prueba de Wald de que todas las pendientes son cero da χ²({df})\u00a0=\u00a0{f}; {p}."
  chi_squared_uncentred: "La prueba de Wald de que todos los coeficientes son cero da χ²({df})\u00a0=\u00a0{f}; {p}."
  pre_trend: "La prueba de que los efectos anteriores al inicio son cero da F({df};\u00a0{df_residual})\u00a0=\u00a0{f}; {p}."
  pre_trend_chi_squared: "La prueba de que los efectos anteriores al inicio son cero da χ²({df})\u00a0=\u00a0{f}; {p}."
  by_bootstrap: "{p} según el bootstrap"
  not_by_bootstrap: "{p} según la distribución F, no el bootstrap"
  criteria: La log-verosimilitud es {likelihood}; el AIC, {aic}; y el BIC, {bic}.
  coefficient: Coeficiente
  nested_terms_note: Un valor p pequeño indica que los términos que añade el modelo mayor no son todos cero. Con {errors}.
  nested_wald: Pruebas de Wald entre modelos anidados
  anova_wald: Pruebas de Wald de términos enteros (tipo II)
  f_or_chi_squared: Una prueba sin grados de libertad residuales es χ².
  resampled: "†\u00a0Del bootstrap salvaje por conglomerados."
  not_resampled: El bootstrap contrasta una restricción cada vez. Un valor p sin † procede de la distribución F, y con pocos conglomerados tiende a ser demasiado pequeño.
  plot_controls: Los modelos tienen más términos, que figuran en sus tablas.
  plot_apart:
    one: Se omite el modelo {models}, porque tiene otra respuesta, escala o referencia.
    other: Se omiten los modelos {models}, porque tienen otra respuesta, escala o referencia.
marginal:
  number:
    title: Efectos marginales promedio
    note: El cambio en {response}, tal como se modela, por una unidad más de un predictor o por una categoría frente a su referencia, promediado sobre las filas.
  binary:
    title: Efectos marginales promedio, en puntos porcentuales
    note: "El cambio en la probabilidad de {response}, en puntos porcentuales, promediado sobre las filas: la pendiente por unidad de un predictor, o una categoría frente a su referencia."
  count:
    title: Efectos marginales promedio, en unidades y en porcentaje
    note: "El cambio en el valor esperado de {response}, promediado sobre las filas: la pendiente por unidad de un predictor, o una categoría frente a su referencia. En porcentaje es 100·(exp(d)\u00a0−\u00a01), donde d es el efecto promedio en el logaritmo del valor esperado."
  per_cent: Porcentaje
scatter:
  shares: Un punto sobre una categoría es la proporción de sus filas con ese resultado.
