title: Análisis de regresión de {response}
contents: Contenido
table: Tabla {number}
figure: Figura {number}
source: "Fuente: {source}"
of_model: "{title}: {model}"
intercept: Intercepto
yes: Sí
no: No
TRUE: verdadero
FALSE: falso
df: gl
df_residual: gl residuales

marks:
  decimal: ","
  thousands: "\u00a0"
  percent: "\u00a0%"
  interval: "[{low}; {high}]"
  quoted: «{}»
  letters: a e o u y
  money: "{amount}\u00a0{currency}"
  money_code: "{amount}\u00a0{currency}"

list:
  last: "{first} y {last}"
  nor: "{first} ni {last}"
  more: "{count} más"
  and: y
  and_becomes: e
  and_changes_before: h?[ií](?![aeou])

date:
  long: "{day} de {month} de {year}"
  months: enero febrero marzo abril mayo junio julio agosto septiembre octubre noviembre diciembre

verdict:
  good: Sin evidencia en contra
  bad: Se rechaza
  minor: Desviación mínima
  none: Sin contrastar
  inconclusive: No concluyente

skipped:
  exact_fit: el ajuste es exacto
  too_few_rows: hay muy pocas filas
  too_few_rows_limit: necesita al menos {limit} filas
  too_many_rows: hay demasiadas filas
  too_many_rows_limit: solo admite hasta {limit} filas
  no_predictors: el modelo no tiene predictores
  too_many_terms: el modelo tiene demasiados términos
  degenerate: el modelo no le deja nada que medir
  short_levels: hay menos de {limit} filas por cada efecto absorbido
  too_many_levels: los efectos absorbidos tienen demasiados niveles para calcular el apalancamiento de cada fila
  not_counts: la respuesta no es un recuento de números enteros
  no_data: estas filas no dan nada que dibujar
  needs_panel: varias filas comparten un periodo, y data.panel no nombra la columna de las unidades
  no_panel: necesita la columna de las unidades, nombrada en data.panel
  no_pairs: ninguna unidad tiene dos periodos consecutivos
  one_unit: necesita varias unidades
  unit_effects: los efectos de unidad la sesgan; la prueba de Wooldridge los tiene en cuenta

errors:
  classical: errores estándar clásicos
  robust: errores estándar robustos a la heterocedasticidad ({kind})
  cluster: errores estándar agrupados por {column} ({count} conglomerados)
  driscoll_kraay:
    one: errores estándar de Driscoll–Kraay (1 rezago)
    other: errores estándar de Driscoll–Kraay ({count} rezagos)
  newey_west:
    one: errores estándar de Newey–West (1 rezago)
    other: errores estándar de Newey–West ({count} rezagos)
  note: Con {errors}.
  short:
    classical: Clásicos
    cluster: Por {column}
    bootstrap: Por {column}, bootstrap
    driscoll_kraay: Driscoll–Kraay ({lags})
    newey_west: Newey–West ({lags})
    robust: Robustos ({kind})
    two_way: Por {first} y {second}
  two_way: errores estándar agrupados por {first} y por {second} ({first_count} y {second_count} conglomerados)
  bootstrap: errores estándar agrupados por {column} ({count} conglomerados; valores p e intervalos de {draws} réplicas del bootstrap salvaje)

estimate:
  estimate: Estimación
  std_error: Error estándar
  statistic: t
  z: z
  p_value: Valor p
  conf_low: "IC {level}\ninferior"
  conf_high: "IC {level}\nsuperior"
  bootstrap_p_value: "Valor p\nbootstrap"

fit:
  n: Observaciones (N)
  r_squared: R²
  adj_r_squared: R² ajustado
  sigma: Error estándar residual (σ̂)
  rmse: RECM
  at_weight_one: "{statistic} con peso 1"
  f_statistic: F
  aic: AIC
  bic: BIC
  log_likelihood: Log-verosimilitud
  clusters: Conglomerados
  within_r_squared: R² intragrupo
  pseudo_r_squared: Pseudo R²
  auc: Área bajo la curva ROC
  chi_squared: χ² de Wald
  first_stage: F de la primera etapa
  first_stage_of: "F de la primera etapa: {term}"
  overidentification: Sobreidentificación, valor p
  pre_trend: Tendencias previas, valor p

dropped:
  none: Ninguna.
  rows:
    one: "De {total} filas se excluyó 1: {reasons}."
    other: "De {total} filas se excluyeron {count}: {reasons}."
  missing: falta {column} en {count}
  each: faltan {column} en {count} por variable
  zero_weight:
    one: 1 con peso cero
    other: "{count} con peso cero"
  for_other_models:
    one: 1 incompleta para otro modelo
    other: "{count} incompletas para otro modelo"
  all_zero:
    one: 1 de un nivel de los efectos absorbidos cuyos recuentos son todos cero
    other: "{count} de niveles de los efectos absorbidos cuyos recuentos son todos cero"
  lone:
    one: 1 sola en su nivel de los efectos absorbidos
    other: "{count} solas en su nivel de los efectos absorbidos"
  separated:
    one: 1 con un resultado que el modelo predice perfectamente
    other: "{count} con un resultado que el modelo predice perfectamente"
  no_baseline:
    one: 1 de una cohorte no observada en el periodo anterior a su inicio
    other: "{count} de cohortes no observadas en el periodo anterior a su inicio"
  no_control:
    one: 1 de un periodo sin unidades no tratadas
    other: "{count} de periodos sin unidades no tratadas"
  lagged:
    one: 1 perdida por rezagos, adelantos o diferencias
    other: "{count} perdidas por rezagos, adelantos o diferencias"
  other_values:
    one: 1 sin algún otro valor
    other: "{count} sin algún otro valor"

caveats:
  aliased: "El término {term} no es estimable, porque es perfectamente colineal con los anteriores: {equation}."
  constant: El término {term} no es estimable, porque vale lo mismo en todas las filas.
  zero: El término {term} no es estimable, porque vale cero en todas las filas, como cuando ninguna tiene esa combinación.
  more_aliased:
    one: Hay otro término no estimable.
    other: Hay otros {count} términos no estimables.
  exact: El modelo ajusta exactamente todas las filas, de modo que no hay error que medir ni contrastar. Compruebe si la respuesta se calcula a partir de los predictores.
  saturated: El modelo tiene tantos coeficientes como filas, de modo que las ajusta exactamente y no hay error que medir ni contrastar. Use más filas o menos términos.
  few_clusters: Solo hay {count} conglomerados. Con menos de {least}, los errores estándar agrupados suelen quedarse cortos.
  leverage_one:
    one: La fila {names} tiene apalancamiento 1, así que los coeficientes que dependen de ella no tienen error estándar robusto.
    other: Las filas {names} tienen apalancamiento 1, así que los coeficientes que dependen de ellas no tienen error estándar robusto.
  separated: El término {term} no es estimable, porque predice perfectamente el resultado de sus filas, que se excluyen.
  absorbed: El término {term} no es estimable, porque lo absorben los efectos de {sets}.
  one_period:
    one: El término {names} no puede estimarse sin uno de los periodos, así que no tiene error estándar de Driscoll–Kraay.
    other: Los términos {names} no pueden estimarse sin alguno de los periodos, así que no tienen error estándar de Driscoll–Kraay.
  one_cluster:
    one: El término {names} no puede estimarse sin uno de los conglomerados, así que no tiene error estándar agrupado.
    other: Los términos {names} no pueden estimarse sin alguno de los conglomerados, así que no tienen error estándar agrupado.

amounts:
  points:
    one: "{amount} punto porcentual"
    other: "{amount} puntos porcentuales"
  points_axis: puntos porcentuales
  probability: la probabilidad de {name}
  probability_of_level: la probabilidad de que {name} sea «{level}»
  axis: Cambio en {response}
  increase: un aumento de {amount}
  decrease: una disminución de {amount}
  difference: una diferencia de {amount}
  in: "{change} en {response}"
  in_probability: "{change} en {response}"
  interval: "{change} (IC\u00a0{level}, de {low} a {high})"
  spans_zero: "{change} (IC\u00a0{level}, de {low} a {high}, que no se distingue de cero)"
  untested: "{change} (sin un intervalo fiable con que valorar la cifra)"

drivers:
  subject:
    rise: Un incremento de {step} en {name}
    binary: Un valor de 1 en lugar de 0 en {name}
    condition: Que se cumpla {name}, frente a que no,
    level: En {name}, {level} en lugar de {reference}
  plain: "{subject} se asocia con {change}."
  average: "{subject} se asocia, en promedio, con {change}."
  lasting: "{subject}, si se mantiene, se asocia en total con {change}, sumando los rezagos {first} a {last}."
  later: "{subject} se asocia, {delay} después, con {change}."
  where: "{change} cuando {moderator} es {level}"
  between_groups: "; con "
  extremes: Son el mayor y el menor de {count} grupos.
  groups_alike: Los datos no muestran con claridad que estas cifras difieran entre sí.
  depends: El modelo permite que esto varíe con {names}.
  next_level: Para {level} es {change}.
  more_levels:
    one: Queda una categoría sin describir.
    other: Quedan {count} categorías sin describir.
  levels_alike: En conjunto, las categorías no difieren con claridad.
  peak: Según el modelo, {response} alcanza su máximo cuando {name} está cerca de {at}.
  trough: Según el modelo, {response} alcanza su mínimo cuando {name} está cerca de {at}.
  curved: La pendiente cambia a lo largo del rango.
  difference: "La diferencia en diferencias es {change}: así difiere el cambio, al pasar {period} de {before} a {after}, cuando {treatment} es {treated} en lugar de {control}."
  differences: Cuando {treatment} es {treated}, ese cambio es {own}; cuando es {control}, {theirs}.

picture:
  title: Qué se asocia con {response}, de mayor a menor
  against: "{name}: {level} frente a {reference}"
  note: Las líneas son intervalos del {level}. Un marcador hueco no se distingue claramente de cero.
  typical: Cada incremento es uno típico, de cerca de una desviación estándar.
  omitted:
    one: Queda uno sin dibujar.
    other: Quedan {count} sin dibujar.
  event:
    no_line: Cualquier otro punto sin línea depende de demasiado pocas unidades para valorarlo.
    title: El cambio en {response} antes y después del inicio del tratamiento
    axis: Periodos desde el inicio
    note: Cada punto compara unidades tratadas y no tratadas, respecto al periodo anterior al inicio. Las líneas son intervalos del {level}. A la izquierda de la línea discontinua deberían quedar cerca de cero.

summary:
  title: Resultados principales
  event: Desde su inicio, el tratamiento se asocia en promedio con {change}.
  nothing_clear: Ningún predictor se asocia claramente con {response}, lo que no prueba que ninguno lo haga.
  nothing_tested: Estos datos no permiten decir hasta qué punto es fiable ninguna asociación con {response}.
  no_answer: Con este modelo, estos datos no permiten responder a la pregunta sobre {response}.
  too_weak: Los instrumentos son demasiado débiles para que estos datos digan cómo cambia {response} con {names}.
  no_single_figure: Este modelo no da una cifra única para {response}.
  relative: De {name}, el modelo solo estima cómo cambia la asociación con {others}, y eso lo da su tabla.
  no_predictor: El modelo no tiene ningún predictor de {response}.
  mean: La media de {response} es {mean}.
  more:
    one: "Queda un predictor sin describir aquí: {names}."
    other: "Quedan {count} predictores sin describir aquí: {names}."
  unclear:
    one: No hay una asociación clara con {names}, lo que no prueba que no exista.
    other: "No hay una asociación clara con otros {count} predictores, lo que no prueba que no exista: {names}."
  unidentified:
    one: No se da cifra para {names}, porque estos datos no permiten separar su papel del resto del modelo.
    other: No se dan cifras para {names}, porque estos datos no permiten separar su papel del resto del modelo.
  model: Modelo
  several: Estos resultados son los de «{model}», uno de {count} modelos.
  controls: Controla por {names}.
  others_fixed: Cada cifra mantiene fijos los demás predictores.
  explains: Explica el {share:percent} de la variación de {response}.
  explains_uncentred: Al no tener intercepto, explica el {share:percent} de la variación de {response} en torno a cero, cifra que no es comparable con la habitual.
  explains_within: Explica el {share:percent} de la variación de {response} que dejan los efectos fijos.
  discriminates: Dada una fila de cada resultado, acierta cuál es cuál el {share} de las veces.
  typical: Una fila típica dista cerca de {sigma} de su valor ajustado.
  typical_ratio: Una fila típica difiere de su valor ajustado en un factor cercano a {ratio}.
  no_better: En conjunto, no está claro que los predictores expliquen más que el azar.
  improves: Se ajusta claramente mejor que «{model}».
  no_improvement: No se ajusta claramente mejor que «{model}», que es más sencillo.
  rows: Filas
  all_rows: Se usan las {count} filas.
  some_rows: Se usan {count} de las {total} filas.
  filtered: El modelo toma solo aquellas en que {rule}.
  weighted: Se ponderan por {weights}.
  cause: Causalidad
  not_causal: Son asociaciones, y por sí solas no demuestran causalidad.
  if_parallel: Solo es un efecto si, de otro modo, los grupos habrían evolucionado en paralelo, cosa que los datos no pueden probar.
  if_excluded: Solo es un efecto si la única vía de {instruments} hacia {response} pasa por {names}, cosa que los datos no pueden probar.

asked:
  of_model: "{label}, en el modelo «{model}»"
  more: "Otras {count} respuestas no se dan aquí: {names}."
  no_estimate: Estos datos no permiten estimarlo con este modelo.
  average: el promedio de {response}
  moves: El modelo lleva {subject} de {before} a {after}, {change}.
  stays: El modelo deja {subject} en {before}.
  undefined:
    one: No hay cifra, porque en una fila esto deja {name} sin un valor que el modelo pueda usar.
    other: No hay cifra, porque en {count} filas esto deja {name} sin un valor que el modelo pueda usar.
  unidentified: No hay cifra, porque estos datos no permiten separar este cambio del resto del modelo.
  unused: Las predicciones del modelo no dependen de {names}.
  outside: En el {share} de las filas esto lleva {name} más allá de lo visto en los datos.

checks:
  title: Hasta dónde es fiable
  behind: Detrás de los resultados principales
  remedy: "En la configuración:"
  disputed: La comprobación principal no halla indicios de {subject}, pero otra sí.
  inconclusive: Una comprobación da indicios de {subject}, pero supone filas independientes, y aquí puede ser una falsa alarma.
  lost: la asociación con {names} deja de ser clara
  gained: la asociación con {names} pasa a ser clara
  reversed: la asociación con {names} cambia de signo
  unknown: la asociación con {names} ya no puede contrastarse
  per: "{name}, por cada {step},"
  shift: Sin esa fila, la estimación de {name} pasa de {before} a {after}.
  verdict:
    good: Nada detectado
    minor: Leve
    bad: Requiere atención
    none: Sin comprobar
  minor:
    name: Intervalos
    text: Ya tienen en cuenta que hay {names}.
  good:
    name: Comprobaciones
    others: Otras comprobaciones
    text: No hay indicios de {names}.
  none:
    name: Pendiente
    text: Estos datos no permiten comprobar si hay {names}.
  exact:
    name: Ajuste exacto
    failed: El modelo ajusta exactamente todas las filas, así que no hay error que medir. Compruebe si la respuesta se calcula a partir de los predictores.
    saturated: El modelo tiene tantos coeficientes como filas, así que las ajusta exactamente y no hay error que medir. Use más filas o menos términos.
  form:
    name: Forma
    subject: curvatura omitida
    failed: El modelo omite cierta curvatura, así que sus cifras son promedios y pueden fallar en los extremos.
    tiny: Con tantas filas se detecta una curvatura demasiado pequeña para importar.
    advice_log: Pruebe un logaritmo, un cuadrado o una interacción.
    advice_square: Pruebe un cuadrado o una interacción.
  variance:
    name: Dispersión
    subject: dispersión desigual
    none: No concluyente
    failed: Los errores del modelo son más amplios en unas filas que en otras.
    tiny: Con tantas filas se detecta en la dispersión de los errores una desigualdad demasiado pequeña para importar.
    changes: Con intervalos robustos, que lo tienen en cuenta y conviene usar, {changes}.
    same: Los intervalos robustos, que lo tienen en cuenta y conviene usar, no cambian ninguna conclusión.
  binary:
    name: Sí o no
    advice: Una recta puede predecir probabilidades menores que 0 o mayores que 1. Un modelo logit no, y conviene más a esta respuesta.
  normality:
    name: Normalidad
    subject: errores alejados de una campana
    none: No concluyente
    failed: Los errores del modelo no siguen una curva de campana.
    tiny: Con tantas filas se detecta un alejamiento de la curva de campana demasiado pequeño para importar.
    large: Con tantas filas, eso solo importa al predecir filas individuales.
    small: Con solo {count} filas, los intervalos son aproximados. Busque valores atípicos o transforme la respuesta.
  serial:
    name: Tiempo
    subject: errores que persisten en el tiempo
    failed: Los errores del modelo persisten de un periodo al siguiente.
    tiny: Con tantas filas se detecta en los errores una persistencia demasiado pequeña para importar.
    advice: Los intervalos no son entonces fiables, y suelen ser demasiado estrechos. Use unos que lo tengan en cuenta.
    repeats: Varias filas comparten un mismo momento y no se han indicado sus unidades, así que no pudo comprobarse si los errores persisten. Si lo hacen, los intervalos pueden ser demasiado estrechos.
    name_units: Indique la columna de las unidades.
  rows:
    name: Filas influyentes
    subject: filas decisivas
    bad: Una es decisiva
    minor: Conviene revisar
    outlier: La fila {outlier} es atípica.
    changes: Sin la fila {row}, la más influyente, {changes}.
    pulls: La fila {row} influye mucho en el ajuste.
    same: Sin la fila {row}, la más influyente, ninguna conclusión cambia.
    advice: Compruebe si hay un error de registro antes de excluir nada.
    alone:
      one: La fila {alone} decide por sí sola algún coeficiente.
      other: Hay {count} filas, como la {alone}, que deciden por sí solas algún coeficiente.
  collinearity:
    name: Solapamiento
    subject: un solapamiento grave entre los predictores
    bad: Grave
    high: La información de {names} se solapa con la de otros predictores, por lo que las cifras separadas son imprecisas. No perjudica a las predicciones para filas como estas. Considere quitar o combinar predictores.
    perfect: Otros predictores determinan exactamente {names}. Quite uno de ellos.
  one_cluster:
    name: Un solo grupo
    failed: La cifra de {names} depende de un único valor de {column}, así que no puede distinguirse del azar propio de ese grupo.
  clusters:
    name: Grupos
    good: Tenido en cuenta
    few: Solo hay {count} grupos de {column}, así que los intervalos pueden ser demasiado estrechos.
    advice: Un bootstrap da otros más fiables.
    too_few: "{count} grupos de {column} son demasiado pocos para un intervalo fiable. Hacen falta más."
    resampled: Los intervalos proceden de un bootstrap sobre los {count} grupos de {column}, que es más fiable cuando hay pocos.
  trends:
    name: Tendencias previas
    good_text: En conjunto, los periodos anteriores al inicio no dan indicios de que las unidades tratadas y las no tratadas se estuvieran separando.
    apart:
      one: El periodo {names}, por sí solo, sí difiere, como puede ocurrir por azar.
      other: Por separado, los periodos {names} sí difieren, como puede ocurrir por azar.
    bad_text: Las unidades tratadas y las no tratadas ya se separaban antes del inicio, así que el cambio puede no deberse al tratamiento.
    none_text: Estos datos no permiten comprobar si las unidades tratadas y las no tratadas se separaban antes del inicio.
  within:
    name: Variación
    little: Los efectos fijos dejan solo el {share:percent} de la variación de {name}, así que sus errores de medida pesan más.
  separation:
    name: Filas seguras
    failed:
      one: El resultado es seguro con {names}, así que se aparta una fila y no se da su cifra.
      other: El resultado es siempre el mismo con {names}, así que se apartan {count} filas y no se da su cifra.
  strength:
    name: Instrumentos
    subject: instrumentos débiles
    bad: Débiles
    failed: Los instrumentos son débiles, así que la estimación puede errar mucho.
    valid: El intervalo que se da aquí sigue siendo válido, y sustituye al habitual de las tablas.
    unbounded: No hay un intervalo acotado en que confiar; hacen falta instrumentos más fuertes.
    detail: La F de la primera etapa es {f}, menor que {limit}, así que la primera página da el intervalo de Anderson–Rubin si está acotado.
  agreement:
    name: Concordancia
    subject: instrumentos que discrepan
    failed: Los instrumentos apuntan a efectos distintos, así que al menos uno no es válido, o el efecto varía entre filas.
  calibration:
    name: Probabilidades
    subject: una brecha entre las proporciones predichas y las observadas
    none: No concluyente
    failed: Las probabilidades predichas se alejan en algunos tramos de las proporciones observadas.
    tiny: Con tantas filas se detecta entre las proporciones predichas y las observadas una brecha demasiado pequeña para importar.
    advice: Pruebe un cuadrado o una interacción.
  dispersion:
    name: Dispersión
    subject: una dispersión distinta de la de un recuento de Poisson
    failed: Los recuentos no varían como espera un modelo de Poisson.
    tiny: Con tantas filas se detecta en la dispersión de los recuentos una desviación demasiado pequeña para importar.
    advice: Los intervalos no son entonces fiables. Use unos robustos.

descriptives:
  title: Estadística descriptiva
  intro:
    one: Los datos tienen una fila.
    other: Los datos tienen {count} filas. Cada variable se describe sobre todas las filas en que tiene dato.
  spread: Centro y dispersión de las variables numéricas
  spread_note: "DE: desviación estándar. Q1 y Q3: primer y tercer cuartil. Cada histograma va del mínimo al máximo."
  detail: Recuentos, totales y precisión de las medias
  detail_note: "EE: error estándar. La media más o menos el margen es su intervalo de confianza del {level}, si las filas son independientes. CV: coeficiente de variación, la DE dividida por la media."
  categories: Frecuencias de las variables categóricas
  category:
    one: "{name} (1 categoría; faltantes: {missing})"
    other: "{name} ({count} categorías; faltantes: {missing})"
  other_levels: Las otras {count} categorías
  share_note: Los porcentajes son de las filas en que la variable tiene dato.
  variable: Variable
  level: Categoría
  rows: Filas
  share: Porcentaje
  n: N
  missing: Faltantes
  complete_rate: Con dato
  zeros: Ceros
  mean: Media
  sd: DE
  min: Mín.
  q1: Q1
  median: Mediana
  q3: Q3
  max: Máx.
  histogram: Histograma
  range: Rango
  sum: Suma
  variance: Varianza
  se_mean: EE de la media
  ci_half_width: Margen al {level}
  cv: CV

correlation:
  title: Correlaciones
  strongest: La correlación más fuerte se da entre {a} y {b} (r = {r}).
  only: La correlación entre {a} y {b} es {r}.
  table: Matriz de correlaciones
  pairs: Las correlaciones más fuertes
  partner: Correlacionada con
  note: Coeficiente r de Pearson, sobre las filas en que ambas variables tienen dato.
  too_many: La matriz completa es demasiado grande para imprimirla; está en la salida JSON.
  constant:
    one: "{names} es constante, así que sus correlaciones no están definidas (—)."
    other: "{names} son constantes, así que sus correlaciones no están definidas (—)."
  undefined: Una correlación no está definida (—) si el par comparte muy pocas filas o una de las dos no varía en ellas.
  heatmap: Mapa de calor de las correlaciones
  reading: El azul es una correlación positiva y el naranja, una negativa; cuanto más intenso el color, más fuerte es.
  grey: Una raya es una correlación no definida.

scatter:
  title: Diagramas de dispersión
  figure: La respuesta, {response}, frente a cada predictor
  note: Cada panel muestra un solo predictor, sin ajustar por los demás. La recta es el ajuste simple por mínimos cuadrados.
  boxes: Cada caja abarca la mitad central de las filas de una categoría, con una línea en la mediana y un punto por cada fila muy alejada.
  closest: La relación lineal más estrecha es con {name} (r = {r}).
  shares: Un punto sobre una categoría es la proporción de sus filas con ese resultado.

walkthrough:
  title: El cálculo con matrices
  reduced: Se excluye, y los pasos siguen con las demás columnas (k = {count}).
  se: EE
  tss: SCT
  ess: SCE
  transpose:
    lead: La transpuesta.
    text: Las filas de X pasan a ser columnas.
  singular:
    lead: Multicolinealidad perfecta.
    text: "Aquí X′X es singular: su determinante es cero y no tiene inversa."
  products:
    lead: Los productos cruzados.
    text: Cada elemento multiplica dos columnas, fila por fila, y suma los resultados.
  inverse:
    lead: La inversa.
    text: "Conserve todas estas cifras: redondear aquí puede cambiar mucho los coeficientes."
  coefficients:
    lead: Los coeficientes.
    text: Siguen el orden de las columnas de X.
  residuals:
    lead: Valores ajustados y residuos.
    text: Como comprobación, su suma es el vector y.
    actual: Salen de la propia X. Los de las columnas predichas darían errores estándar incorrectos.
  variance:
    lead: La varianza del error.
    text: Se divide la suma de los residuos al cuadrado entre sus grados de libertad.
  covariance:
    lead: Covarianzas y errores estándar.
    text: Los errores estándar son las raíces cuadradas de la diagonal de la matriz de varianzas y covarianzas.
  variation:
    lead: Variación total y explicada.
    text: Ambas se miden en torno a la media, ȳ = {mean}. Su cociente es R².
    weighted: Ambas se miden en torno a la media ponderada, ȳ = {mean}, donde w son los pesos. Su cociente es R².
    uncentred: Sin intercepto, ambas se miden en torno a cero, y su cociente es el R² no centrado.
    within: Ambas son de lo que dejan los efectos, así que su cociente es el R² intragrupo.
  derive:
    within:
      title: La absorción de efectos
      model: Los efectos α son los coeficientes de D, que tiene una variable indicadora por nivel. El subíndice 0 señala los datos originales.
      projection: Por el teorema de Frisch, Waugh y Lovell, los mínimos cuadrados dan el mismo β con lo que las indicadoras dejan de cada columna. P da la parte que ellas ajustan.
    stages:
      title: Dos etapas
      first: Si una columna de X se relaciona con los errores, los mínimos cuadrados tienen sesgo. La primera etapa es la regresión de X sobre Z, que contiene las demás columnas y los instrumentos.
      second: La segunda es la regresión de la respuesta sobre esas predicciones. Los residuos salen de la propia X.
    likelihood:
      title: De la verosimilitud al método de Newton
      model: La media μ de cada fila es una función de su predictor lineal η, que es su fila de la matriz de diseño X por los coeficientes β. La pendiente de esa función es d, y la varianza de la respuesta es v.
      logit: En un modelo logit la media es una probabilidad.
      probit: En un modelo probit la media es una probabilidad, dada por la distribución normal Φ, cuya densidad es φ.
      poisson: En un modelo de Poisson la media es un recuento o un monto esperado.
      score: Las estimaciones hacen los datos lo más verosímiles posible. En ese punto el gradiente g, la derivada de la log-verosimilitud, es cero. La prima indica la transpuesta, y u se calcula fila por fila.
      step: Ninguna fórmula lo resuelve, así que el método de Newton mejora una y otra vez un valor inicial β₀. H es la información, la curvatura esperada de la log-verosimilitud.
    least_squares:
      title: De los errores al cuadrado a las ecuaciones normales
      model: Con n filas y k coeficientes, el modelo iguala la respuesta y a la matriz de diseño X por los coeficientes β, más los errores e.
      squares: El método de mínimos cuadrados elige el β que minimiza la suma de los errores al cuadrado. La prima indica la transpuesta.
      minimum: En el mínimo, la derivada respecto de β es cero.
      normal: De ahí salen las ecuaciones normales, que tienen solución única cuando X′X es invertible.
  columns:
    one: "{x} contiene {columns}."
    other: Las columnas de {x} son {columns}.
  cells:
    one: una indicadora para la única cohorte y periodo
    other: "{count} indicadoras, una por cohorte y periodo, salvo el anterior a su inicio"
  left_out: "Se excluye lo que no se puede estimar: {names}."
  levels:
    one: L numera el nivel de {names} de cada fila.
    other: Las columnas de L numeran los niveles de {names} de cada fila.
  binary: Vale 1 donde eso se cumple, y 0 en otro caso.
  weighted_means: Las medias se ponderan por w.
  counted: Aquí k cuenta las columnas de X ({columns}) y los niveles de los efectos que no son redundantes ({effects}).
  leverage: Antes, el residuo se amplía según el apalancamiento h de la fila, tomado de la diagonal de la matriz de proyección.
  clusters: C numera el conglomerado de cada fila por {names}.
  clipped: Aquí eso da una matriz de covarianzas con valores propios negativos, y M es el relleno tras igualarlos a cero.
  nested: Los efectos anidados en los conglomerados cuentan como uno, así que aquí k es {k}.
  undefined: Una raya señala un coeficiente que depende de una sola fila o de un solo conglomerado, de modo que ningún residuo muestra su error.
  pairs:
    newey_west: Las filas se cuentan en el orden de la serie.
    panel: A las filas de unidades distintas les corresponde 0.
    driscoll_kraay: A las filas de un mismo momento les corresponde 1, sea cual sea su unidad.
  given:
    lead: Los datos.
    text: El vector y{mark} contiene {response} en {n} filas.
  means:
    lead: Las medias de los niveles.
    text: Con un solo conjunto de efectos, las indicadoras ajustan cada fila con la media de su nivel.
  several_means:
    lead: Lo que ajustan los efectos.
    text: A mano, reste por turnos las medias por nivel de cada conjunto, y repita hasta que nada cambie. Este es el total restado.
  within:
    lead: La transformación intragrupo.
    text: Se resta. Desde aquí, los pasos son los de mínimos cuadrados, sin intercepto.
    weighted: Se resta, y cada fila se multiplica por la raíz cuadrada de su peso. Desde aquí, los pasos son los de mínimos cuadrados, sin intercepto.
  first_stage:
    lead: La primera etapa.
    text: Cada columna de Π es la regresión de una columna de X sobre Z. La que también está en Z se predice a sí misma.
  predicted:
    lead: Las columnas predichas.
    text: Solo cambian las columnas instrumentadas, que conservan la parte que Z explica.
  second_stage:
    lead: La segunda etapa.
    text: Son mínimos cuadrados de la respuesta sobre las columnas predichas, y empiezan por sus productos cruzados.
  averages:
    lead: De las cohortes a los periodos.
    text: En A, la fila de cada periodo promedia los efectos de las cohortes según su parte de las filas, o de sus pesos. Las filas son {terms}.
  start:
    lead: El punto de partida.
    text: Las pendientes se fijan en cero, y el intercepto, de modo que μ sea la media de la respuesta. Todas las filas tienen así iguales μ, d y v.
    at_zero: Todos los coeficientes se fijan en cero. Todas las filas tienen así iguales μ, d y v.
  score:
    lead: El gradiente y la información.
    text: El gradiente dice hacia dónde sube la verosimilitud, y la información, cuánto se curva.
  newton:
    lead: Un paso de Newton.
    text: Cada paso siguiente hace lo mismo desde los coeficientes del anterior, con los μ, d y v propios de cada fila.
  maximum:
    lead: El máximo.
    text: Los pasos terminan en los coeficientes de las tablas. Como comprobación, ahora X′u es cero.
  information:
    lead: La información en el máximo.
    text: W tiene los pesos w en su diagonal.
  last_step:
    lead: El último paso de Newton.
    text: Cada paso equivale a una regresión ponderada, y el último devuelve los coeficientes de los que parte. El vector t contiene {response} en {n} filas, y μ, sus medias ajustadas.
  working:
    lead: La regresión.
    text: Sus pesos son w, y su respuesta es y₀ = η + (t − μ)/d.
  scores:
    lead: Las contribuciones de las filas.
    text: Este modelo usa {errors}, que salen de un estimador sándwich. Cada fila de S es una fila de {x} por su elemento de {residuals}.
  bread:
    lead: El sándwich.
    text: El pan es la inversa hallada antes, y va a ambos lados del relleno. Los errores estándar son las raíces cuadradas de la diagonal de V.
  weighted: Cada fila se multiplica por la raíz cuadrada de su peso, {weights}.
  weights: El vector {symbol} contiene los pesos, {weights}.
  check:
    lead: Comprobación.
    agrees: Las tablas usan una descomposición QR, que nunca forma X′X. Los coeficientes de ambos métodos coinciden, con una diferencia relativa de {difference} o menos.
    differs: Estos coeficientes tienen una diferencia relativa de {difference} con los de las tablas, porque esta X′X está demasiado mal condicionada para invertirla con precisión. Las tablas usan una descomposición QR, y son las fiables.
  meat:
    lead: El relleno.
    rows: Suma los productos de las contribuciones de cada fila por sí mismas, así que cada fila conserva su propia varianza.
    clusters: Cada fila de U suma las contribuciones de un conglomerado, así que los errores pueden estar correlacionados dentro de él.
    two_way: Se suman en U las contribuciones por conglomerado, y se forma U′U para la primera vía, para la segunda y para sus pares. Los pares se cuentan dos veces, así que se restan una.
    serial: Para dos filas separadas por j periodos, K contiene 1 − j/({lags} + 1), o 0 si eso es negativo.
  factor:
    lead: El factor de muestra pequeña.
    text: Los residuos son menores que los errores, y c lo compensa.
    none: Este tipo de error no lleva ninguno.
    clusters: G es el número de conglomerados; con dos vías, el menor.
    times: G es el número de momentos distintos.

models:
  title: Modelos
  heading: Modelo «{model}»
  side_by_side: Estimaciones de la regresión de {response}
  side_by_side_mixed: Estimaciones de las regresiones, con la respuesta de cada modelo bajo su nombre
  under_std_error: "Entre paréntesis: {errors}."
  under_interval: "Entre corchetes: intervalos de confianza del {level}, con {errors}."
  sigma_note: σ̂ divide los residuos al cuadrado entre n − k, y la raíz del error cuadrático medio (RECM), entre n.
  weight_one_note: Las cifras con peso 1 dependen de la unidad de los pesos, y no son comparables con las no ponderadas.
  not_counts: Si la respuesta de un modelo de Poisson no es un recuento entero, la log-verosimilitud, el AIC, el BIC y el pseudo R² dependen de su unidad, y no miden el ajuste.
  uncentred: "†\u00a0No centrado, porque el modelo no tiene intercepto; no es comparable con un R² ordinario."
  errors: Errores estándar
  weights: Pesos
  reference: "{name} (referencia: {level})"
  folded: incluido, no se muestra
  term: Término
  coefficients: Coeficientes
  degrees:
    one: t tiene 1 grado de libertad.
    other: t tiene {count} grados de libertad.
  weighted: Estimado por mínimos cuadrados sobre {count} filas, ponderadas por {weights}.
  r_squared: El R² es {plain}, y el R² ajustado, {adjusted}.
  r_squared_uncentred: El R² no centrado es {plain}, y el ajustado, {adjusted}.
  sigma:
    one: El error estándar residual es {sigma}, con 1 grado de libertad.
    other: El error estándar residual es {sigma}, con {count} grados de libertad.
  weighted_sigma:
    one: Para una fila de peso 1, el error estándar residual es {sigma}, con 1 grado de libertad.
    other: Para una fila de peso 1, el error estándar residual es {sigma}, con {count} grados de libertad.
  f: "La prueba de que todas las pendientes son cero da {test}\u00a0=\u00a0{f}; {p}."
  f_uncentred: "La prueba de que todos los coeficientes son cero da {test}\u00a0=\u00a0{f}; {p}."
  quartiles: Los residuos van de {min} a {max}, con cuartiles {q1}; {median} y {q3}.
  weighted_quartiles: Los residuos ponderados van de {min} a {max}, con cuartiles {q1}; {median} y {q3}.
  no_f: Una raya señala una prueba que estos datos y errores estándar no permiten, como ocurre con un término redundante, una fila de apalancamiento 1 o demasiadas restricciones para los conglomerados.
  anova: Análisis de varianza de tipo II
  anova_note: Cada término se contrasta en conjunto, después de todos los demás salvo las interacciones que lo contienen.
  anova_uncentred: Sin intercepto, en la primera variable categórica se contrasta que todas sus categorías valgan cero, no que sean iguales.
  sum_squares: Suma de cuadrados
  hypotheses: Hipótesis lineales
  nested: Pruebas F entre modelos anidados
  nested_note: Un valor p pequeño indica que el modelo ampliado ajusta mejor de lo que explicaría el azar. Con {errors}.
  restricted: Modelo restringido
  full: Modelo ampliado
  plot: Coeficientes con sus intervalos de confianza
  plot_note: Las líneas son intervalos del {level}, con {errors}. Si el marcador está relleno, el intervalo excluye el cero. Cada coeficiente está en las unidades de su predictor; no se muestra el intercepto.
  plot_scales: Cada panel tiene su propia escala.
  plot_omitted:
    one: Se omite el menos significativo.
    other: Se omiten los {count} menos significativos.
  estimator: Estimador
  instrumented: Términos instrumentados
  instruments: Instrumentos
  effects_of: Efectos de {name}
  filter: Filas
  all_rows: Todas
  other_terms: Otros controles
  other_terms_note: "Los otros controles están entre: {names}."
  same_other_terms: Los otros controles son {names}.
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
  absorbs: Absorbe los efectos de {names}.
  filtered: Solo usa las filas en que {filter}.
  pseudo_r_squared: El pseudo R² de McFadden es {share}.
  auc: El área bajo la curva ROC es {area}.
  within_r_squared: Ambos incluyen los efectos fijos; de la variación que estos dejan, los términos explican una proporción de {share} (el R² intragrupo).
  by_bootstrap: "{p} según el bootstrap"
  not_by_bootstrap: "{p} según la distribución F, no el bootstrap"
  criteria: La log-verosimilitud es {likelihood}; el AIC, {aic}; y el BIC, {bic}.
  coefficient: Coeficiente
  nested_terms_note: Un valor p pequeño indica que los términos que añade el modelo ampliado no son todos cero. Con {errors}.
  nested_wald: Pruebas de Wald entre modelos anidados
  anova_wald: Pruebas de Wald por término (tipo II)
  f_or_chi_squared: Una prueba sin grados de libertad residuales es χ².
  resampled: "†\u00a0Del bootstrap salvaje por conglomerados."
  not_resampled: El bootstrap contrasta una restricción cada vez. Un valor p sin † procede de la distribución F, y con pocos conglomerados tiende a ser demasiado pequeño.
  plot_controls: Los demás términos figuran en las tablas.
  plot_apart:
    one: Se omite el modelo {names}, porque tiene otra respuesta, escala o referencia.
    other: Se omiten los modelos {names}, porque tienen otra respuesta, escala o referencia.
  f_statistic: "F({df};\u00a0{df_residual})"

diagnostics:
  title: Diagnóstico
  exact: El ajuste es exacto, así que no hay residuos que contrastar ni dibujar.
  weighted: Los residuos se multiplican por la raíz cuadrada de su peso, {weights}, salvo cuando se comparan con la dispersión del ajuste o se suman a un componente.
  weighted_rows: En el diagnóstico de este modelo, las filas cuentan según su peso, {weights}.

tests:
  title: Pruebas de los supuestos
  test: Prueba
  null: Hipótesis nula
  statistic: Estadístico
  verdict: Conclusión
  skipped: No se hizo, porque {reason}.
  no_verdict: Solo el estadístico
  by_cluster: "{name}, con filas dependientes"
  by_cluster_note: El RESET habitual supone filas independientes, así que la conclusión se basa en una forma que compara conglomerados o tramos de tiempo enteros.
  level: Las conclusiones son al nivel del {level}.
  caution: La falta de evidencia contra un supuesto no prueba que se cumpla.
  file_order: La autocorrelación se mide en el orden del archivo, y solo tiene sentido si las filas forman una serie.
  breusch_pagan:
    name: Breusch–Pagan
    null: Varianza constante
    note: Breusch–Pagan supone errores normales; la versión de Koenker, no.
  koenker:
    name: Koenker
    null: Varianza constante
  white:
    name: White
    null: Varianza constante
    saturated: Aquí la prueba de White tiene tantos términos como filas, así que no informa de nada.
  shapiro_wilk:
    name: Shapiro–Wilk
    null: Errores normales
  kolmogorov_smirnov:
    name: Kolmogórov–Smirnov
    null: Errores normales
    note: Kolmogórov–Smirnov lleva el valor p de Lilliefors.
  cramer_von_mises:
    name: Cramér–von Mises
    null: Errores normales
  anderson_darling:
    name: Anderson–Darling
    null: Errores normales
  jarque_bera:
    name: Jarque–Bera
    null: Errores normales
  durbin_watson:
    name: Durbin–Watson
    null: Sin autocorrelación
    note: Sin autocorrelación, Durbin–Watson vale cerca de 2.
  breusch_godfrey:
    name: Breusch–Godfrey
    null: Sin autocorrelación
  hosmer_lemeshow:
    name: Hosmer–Lemeshow
    null: Probabilidades calibradas
  dispersion:
    name: Cameron–Trivedi
    null: Sin sobredispersión
    note: Si los recuentos varían más de lo que admite la distribución de Poisson, siguen valiendo las estimaciones y los errores robustos, pero no los clásicos.
    size: Aquí la varianza es unas {ratio} veces la media; según la distribución de Poisson serían iguales.
  reset:
    name: RESET de Ramsey
    null: Forma lineal
  outlier:
    name: Atípicos (Bonferroni)
    null: Ningún valor atípico
  allowed: Se rechaza; ya contemplado
  allowed_note: Si un rechazo ya está contemplado, los errores estándar del modelo siguen siendo válidos.
  dependent_rows: Estas filas forman conglomerados o persisten en el tiempo, así que las pruebas que las suponen independientes rechazan demasiado, como puede ocurrir aquí con {names}.
  on_terms: En {names}, la varianza se contrasta frente a los términos del modelo, y no frente a los efectos absorbidos.
  wooldridge:
    name: Wooldridge
    null: Sin autocorrelación
    note: La autocorrelación se mide dentro de cada unidad, entre periodos consecutivos.

vif:
  title: Inflación de la varianza
  vif: FIV
  tolerance: Tolerancia
  verdict: Colinealidad
  good: Baja
  minor: Moderada
  none: No definida
  omitted: Solo se muestran los {count} mayores.
  within: Los términos se miden después de descontar los efectos absorbidos.
  likelihood: Cada fila cuenta según la información que aporta en las estimaciones.
  generalized: FIV generalizado
  note: El factor de inflación de la varianza (FIV) es 1 para un término no correlacionado con los demás. La tolerancia es su inverso.
  generalized_note: La conclusión se basa en el FIV generalizado, que pasa por alto lo que crean las potencias, categorías e interacciones de una misma variable; por encima de {moderate} es moderada, y de {high}, grave.
  controls: "No se juzgan los controles: {names}."
  bad: Grave

condition:
  title: Índices de condición y proporciones de varianza
  dimension: Dimensión
  eigenvalue: Valor propio
  index: Índice de condición
  terms: Términos con una proporción mayor que un medio
  note: Bajo cada término figura la parte de la varianza de su coeficiente que corresponde a cada dimensión. Un índice mayor que {high}, con dos o más proporciones mayores que un medio, señala una dependencia casi exacta entre esos términos.
  partial: Solo se muestran las {count} dimensiones más débiles. Un índice mayor que {high}, con dos o más términos al lado, señala una dependencia casi exacta entre ellos.
  low: Aquí el mayor índice es {index}, así que no hay ninguna.
  high: Aquí el mayor índice es {index}.
  harmless: Estos índices no están centrados, así que cuentan también el solapamiento con el intercepto, o entre los términos de una misma variable, que es inocuo.

influence:
  colour: Si hay color, señala el mayor valor de cada medida.
  title: Las filas más influyentes
  none: Ninguna fila supera los umbrales de apalancamiento o de influencia.
  row: Fila
  leverage: Apalancamiento
  studentized: Residuo estudentizado
  cooks_distance: Distancia de Cook
  dffits: DFFITS
  dfbetas: Mayor DFBETAS
  term: En el término
  note: "†\u00a0Supera su umbral en valor absoluto: apalancamiento {leverage}; {residual} {studentized}; distancia de Cook {cooks_distance}; DFFITS {dffits}; DFBETAS {dfbetas}. También los datos sin anomalías los superan, así que una marca invita a mirar, no a borrar. Se muestran diez filas como máximo, por distancia de Cook."
  undefined: Una raya señala una medida sin valor finito, como cuando la fila tiene apalancamiento 1 o las demás se ajustan exactamente sin ella.
  pearson: Residuo de Pearson
  binary: Las medidas aproximan el ajuste sin la fila con un paso de Newton. Un resultado raro tiene un residuo grande aunque el modelo sea correcto.
  count: Las medidas aproximan el ajuste sin la fila con un paso de Newton, y se escalan por la dispersión que muestran los residuos.
  absorbed: El apalancamiento incluye el de los efectos absorbidos, y DFBETAS se refiere a los términos del modelo.
  studentized_in_note: residuo estudentizado
  pearson_in_note: residuo de Pearson estandarizado

figures:
  density: El sombreado indica cuántas filas caen en cada celda; más oscuro, más filas.
  some_levels: Solo se dibujan las {count} categorías más frecuentes.
  omitted:
    one: Se omite un panel más.
    other: Se omiten otros {count} paneles.
  residuals_fitted:
    title: Residuos frente a valores ajustados
    x: Valor ajustado
    y: Residuo
    reading: Los puntos deberían formar una banda uniforme en torno a cero; una curva sugiere que falta un término no lineal.
  calibration:
    title: Probabilidades observadas y ajustadas
    x: Probabilidad ajustada
    y: Proporción observada
    reading: Cada punto es un grupo de filas con probabilidades parecidas; un modelo bien calibrado los deja cerca de la recta.
    shown: Aquí la mayor diferencia es {gap:share}.
  roc:
    title: Curva ROC
    x: Tasa de falsos positivos
    y: Tasa de verdaderos positivos
    reading: Cuanto más se acerca la curva a la esquina superior izquierda, mejor distingue el modelo los dos resultados.
    shown: Aquí el área bajo la curva es {auc:share}; un medio equivale al azar.
  binned_residuals:
    title: Residuos por grupos
    x: Valor ajustado
    y: Residuo medio
    reading: Cada punto es un grupo de filas con valores ajustados parecidos; si el modelo es correcto, unos 19 de cada 20 caen en la banda.
    shown: Aquí cae en ella el {inside:percent}.
  count_frequencies:
    title: Recuentos observados y esperados
    x: "{response}"
    y: Proporción de las filas
    reading: Las barras son los recuentos observados, y la línea, lo que espera la distribución de Poisson con las medias ajustadas.
    shown: Aquí vale cero el {observed_zeros:percent} de las filas, y se espera el {expected_zeros:percent}.
  qq:
    title: Gráfico Q–Q normal
    x: Cuantil normal
    y: Residuo estandarizado
    reading: Los errores normales siguen la recta; si los extremos se apartan, hay asimetría o colas pesadas.
    shown: Aquí la correlación de los puntos es {correlation:share}, y 1 sería una recta perfecta.
  scale_location:
    title: Escala y localización
    x: Valor ajustado
    y: √|Residuo estandarizado|
    reading: Con varianza constante, los puntos mantienen el mismo nivel de izquierda a derecha.
    shown: Aquí la dispersión de los residuos en el tercio superior de los valores ajustados es {ratio} veces la del tercio inferior.
  residual_histogram:
    title: Histograma de los residuos
    x: Residuo
    y: Filas
    reading: Los errores normales siguen la curva, con asimetría y exceso de curtosis cercanos a cero.
    shown: Aquí valen {skewness:fixed} y {excess_kurtosis:fixed}.
  leverage:
    title: Valores atípicos y apalancamiento
    x: Apalancamiento
    y: Residuo estudentizado
    reading: Las filas de la derecha tienen predictores inusuales; las que quedan por encima o por debajo de las líneas discontinuas se ajustan mal.
    shown: "Filas con apalancamiento alto: {high_leverage:integer}; con un residuo grande: {large_residual:integer}; con ambos: {both:integer}."
  cooks_distance:
    title: Distancia de Cook
    x: Fila
    y: Distancia de Cook
    reading: Mide cuánto cambian todos los valores ajustados al excluir una fila.
  standardized_residuals:
    title: Residuos estandarizados
    x: Fila
    y: Residuo estandarizado
    reading: Cerca de una fila de cada veinte cruza las líneas discontinuas por azar.
  studentized_fitted:
    title: Residuos estudentizados externamente
    x: Valor ajustado
    y: Residuo estudentizado
    reading: Cada residuo se escala con un ajuste sin su fila, para que un valor atípico no pueda ocultarse.
  observed_fitted:
    title: Valores observados frente a ajustados
    x: Valor ajustado
    y: "{response}"
    reading: Cuanto más cerca de la diagonal están los puntos, mejor es el ajuste.
    shown: Aquí su correlación es {correlation:share}.
  residual_box:
    title: Diagrama de caja de los residuos
    x: ""
    y: Residuo
    reading: La caja abarca la mitad central de los residuos, y debería ser casi simétrica en torno a cero.
    shown: "Filas fuera de los bigotes: {flagged:integer}."
  dffits:
    title: DFFITS
    x: Fila
    y: DFFITS
    reading: Mide cuánto cambia el valor ajustado de una fila, en errores estándar, al excluirla.
  autocorrelation:
    title: Autocorrelación de los residuos
    x: Rezago
    y: Correlación
    reading: Con errores independientes, unos 19 rezagos de cada 20 quedan entre las líneas discontinuas.
  fit_spread:
    title: Dispersión del ajuste y de los residuos
    x: Proporción acumulada
    y: "{subject}"
    reading: El modelo explica mucho si el panel izquierdo se extiende más que el derecho.
    panels:
      fitted: Valor ajustado menos la media
      residuals: Residuo
  dfbetas:
    title: "DFBETAS: la influencia de cada fila en cada coeficiente"
    x: Fila
    y: "{subject}"
    reading: Cada punto es cuánto cambia un coeficiente, en errores estándar, al excluir esa fila.
  added_variable:
    title: Gráficos de variable añadida
    x: "{subject} | resto"
    y: "{response} | resto"
    reading: Ambos ejes descuentan los demás términos, de modo que la pendiente de cada recta es el coeficiente del término.
  component_residual:
    title: Gráficos de componente más residuo
    x: "{subject}"
    y: Residuo parcial
    reading: Donde la tendencia naranja se aparta de la línea oscura del modelo, ese predictor puede necesitar una transformación.
  with_effects:
    leverage: Una fila de un nivel pequeño también tiene un apalancamiento alto.
    fitted: Los valores ajustados incluyen los efectos absorbidos.
  first_stage:
    title: La primera etapa
    net: "{name} | resto"
    several: Instrumentos
    reading: Ambos ejes descuentan los demás términos y los efectos absorbidos, si los hay. Cuanto más siguen los puntos la recta, más fuertes son los instrumentos.

shown:
  none_flagged: Aquí ninguna fila supera el umbral de {threshold}.
  flagged:
    one: Aquí solo la fila {row} supera el umbral de {threshold}.
    other: Aquí {count} filas ({share}) superan el umbral de {threshold}, sobre todo la fila {row}.
  unbounded: "Aquí hay una fila demasiado extrema para dibujarla: sin ella, las demás se ajustan exactamente."
  no_trend: Aquí hay muy pocas filas o valores distintos para trazar una tendencia.
  curved: Aquí, entre el punto más alto y el más bajo de la tendencia hay {size} errores estándar residuales.
  curved_most: Aquí se aparta más en {name}, con {size} errores estándar residuales.
  undrawn:
    one: Una fila no tiene residuo estudentizado finito y no se dibuja.
    other: Hay {count} filas sin residuo estudentizado finito, que no se dibujan.
  fit_spread: "Aquí el 90\u00a0% central de los valores ajustados abarca {fitted}, y el de los residuos, {residuals}."
  lags: Aquí la primera correlación es {first}; el número de rezagos fuera de las líneas es {count}.
  dfbetas: Las líneas discontinuas están en ±{threshold}. Aquí la mayor influencia es la de la fila {row} en {name}, con {size}.
  added: Aquí el más claro es {name}, con una pendiente de {slope}.
  first_stage:
    one: Aquí el instrumento explica el {share:percent} de lo que queda de {name}.
    other: Aquí los instrumentos, sumados con sus coeficientes, explican el {share:percent} de lo que queda de {name}.

selection:
  title: Selección de modelos
  caution: La selección elige los términos que mejor se ajustan a estas filas en concreto. Los valores p y los intervalos de un modelo así elegido son optimistas; confírmelo con datos nuevos.
  classical: La selección usa errores estándar clásicos, sean cuales sean los del modelo.
  direction:
    forward: Selección hacia adelante por {rule}
    backward: Eliminación hacia atrás por {rule}
    both: Selección paso a paso en ambas direcciones por {rule}
    best: El mejor subconjunto de cada tamaño
  by_p: valor p
  rule:
    aic: Cada paso hace el cambio que más reduce el AIC.
    bic: Cada paso hace el cambio que más reduce el BIC.
    p: Un término entra con p ≤ 0,1 y sale con p > 0,3.
    subset: Gana el menor BIC.
  step: Paso
  terms: Términos
  rss: SC residual
  ess: SC explicada
  add: Entra {term}
  drop: Sale {term}
  empty: Solo el intercepto
  no_terms: Ningún término
  all: Todos los términos
  kept: "Seleccionados: {names}."
  nothing: No se selecciona ningún término.

predictions:
  title: Predicciones y efectos
  table: Predicciones de {response}
  inputs: Predictores
  estimate: Predicción
  conf_low: "Media,\ninferior"
  conf_high: "Media,\nsuperior"
  pred_low: "Fila nueva,\ninferior"
  pred_high: "Fila nueva,\nsuperior"
  one_variance: El intervalo de predicción sigue suponiendo una misma varianza del error en todas las filas.
  scale: Todo está en la escala de {response}, tal como se modela.
  outside: "†\u00a0Fuera del rango de los datos, así que es una extrapolación."
  not_estimable: Una raya señala una combinación que los datos no permiten estimar.
  needs_weight: Un intervalo de predicción necesita el peso de la fila nueva; añada {weights} a sus valores.
  as_modelled: "{response}, tal como se modela"
  smeared: En las unidades de la respuesta, la predicción y su intervalo de confianza son los de la media, con el factor de corrección de Duan.
  row: Fila
  of_file: Las filas son las de {file}.
  first_of_file: Son las primeras {shown} de {total} filas de {file}. Todas están en los resultados JSON y en una salida CSV de las predicciones.
  unknown:
    one: La fila {first} no tiene predicción, porque su valor de {name} falta, no está definido o es una categoría que el modelo no ha visto.
    other: "{count} filas, empezando por la {first}, no tienen predicción, porque su valor de {name} falta, no está definido o es una categoría que el modelo no ha visto."
  rows_outside:
    one: Una predicción es para una fila fuera del rango de los datos.
    other: "{count} predicciones son para filas fuera del rango de los datos."
  slow_intervals: Con efectos absorbidos o bootstrap, solo las primeras {count} filas tienen intervalos.
  no_interval: Una predicción no tiene intervalo cuando su error dependería de una sola fila o un solo conglomerado.
  probability: Probabilidad predicha de {response}
  interval:
    number: El intervalo de confianza del {level} es para la media de filas así; el de predicción, más ancho, es para una fila nueva.
    binary: El intervalo de confianza del {level} es para la probabilidad en filas así.
    count: El intervalo de confianza del {level} es para la respuesta esperada de filas así.

effects:
  predictor: Predictor
  level: "{name}: {level} frente a {reference}"
  undefined: Una raya señala lo que estas filas no permiten calcular, como cuando falta una combinación de categorías o una fila tiene apalancamiento 1.
  figure: "{predicted} a lo largo de cada predictor"
  figure_note: Cada panel fija un predictor en el valor indicado, deja los demás como se observaron y promedia las predicciones. Los intervalos son del {level}, con {errors}.
  from_average: Los efectos absorbidos fijan la predicción media, así que cada intervalo es el de la diferencia respecto a ella.
  probability: Probabilidad

provenance:
  title: Procedencia
  source: Fuente
  data: Datos
  inline: Valores de la configuración
  dataframe: Un DataFrame
  rows:
    one: "{name}, 1 fila."
    other: "{name}, {count} filas."
  read_as: Lectura
  encoding: "{value}"
  separator: separador «{value}»
  tab: separado por tabulaciones
  decimal: separador decimal «{value}»
  thousands: separador de miles «{value}»
  sheet: hoja «{value}»
  header_line: encabezado en la línea {value}
  last_line: datos hasta la línea {value}
  filter: Filtro
  kept: "{rule} (filas conservadas: {count})."
  dropped: Filas excluidas
  software: Programa
  new_rows: Filas por predecir
  joined: Unión
  joined_by: Emparejado por {key}.
  unmatched:
    one: 1 fila de los datos quedó sin correspondencia.
    other: "{count} filas de los datos quedaron sin correspondencia."
  all_matched: Todas las filas de los datos tienen correspondencia.
  stacked: Apilamiento
  stacked_as: "{columns} como {values}, por {names}."
  derived: Derivadas
  undefined:
    one: (sin definir en 1 fila)
    other: (sin definir en {count} filas)
  model_filter: Filtro de {model}

estimates:
  title: Estimaciones a partir de los coeficientes
  quantity: Magnitud
  note: "Cada término representa su coeficiente: {definitions}. Los errores se obtienen por el método delta."
  undefined: Una raya señala lo que estas filas no identifican, lo que no tiene valor finito o un error que dependería de una sola fila o un solo conglomerado.

scenarios:
  title: Escenarios para {response}, en promedio
  scenario: Escenario
  baseline: Tal como está
  estimate: Con el cambio
  change: Diferencia
  note: Cada cifra es la predicción media sobre las filas del modelo. El intervalo es el de la diferencia, por el método delta.
  smeared: El logaritmo se deshace con el factor de corrección de Duan, que el intervalo toma como conocido.

left_out:
  title: «{title}»
  foreign:
    one: "{names} no se aplica a este tipo de modelo."
    other: "{names} no se aplican a este tipo de modelo."
  influence: No se mide la influencia de las filas, porque los efectos absorbidos tienen demasiados niveles para calcular su apalancamiento.
  undrawn: "Sin dibujar, porque {reason}: {names}."

within:
  title: Variación que dejan los efectos de {sets}
  overall: DE total
  left: DE intragrupo
  share: Parte de la varianza que queda
  response: Respuesta
  terms: Términos
  lone: "Filas excluidas por estar solas en su nivel, sin nada con que compararse: {count}."
  note: "DE: desviación estándar. Las estimaciones se apoyan solo en lo que dejan los efectos; si es poco, son imprecisas y sensibles a los errores de medición."
  by_means: Cada fila cuenta según su media ajustada, como en las estimaciones.
  absorbed:
    one: No queda nada de {names}, así que no tiene estimación.
    other: No queda nada de {names}, así que no tienen estimación.
  omitted: Solo se muestran los {count} términos de los que menos queda.

instruments:
  title: Pruebas de los instrumentos
  not_shown: Los demás términos y efectos del modelo se incluyen, pero no se muestran.
  statistics: Los estadísticos son F.
  statistics_mixed: Los estadísticos son F, salvo el de sobreidentificación, que es χ².
  level: La endogeneidad y, si la hay, la sobreidentificación se juzgan al nivel del {level}.
  sargan: Sargan
  hansen: J de Hansen
  first:
    title: Primera etapa
    excluded: Instrumentos
    others: Otros términos
    f: F de los instrumentos
    r2: R² parcial de los instrumentos
    note: Cada columna es la regresión de un término instrumentado sobre los instrumentos y los demás términos. El R² parcial es la parte que explican los instrumentos de lo que los demás términos dejan sin explicar.
  beside:
    title: Con y sin instrumentos
    two_stage: Mínimos cuadrados en dos etapas
    least_squares: Mínimos cuadrados
    note: Las mismas filas y los mismos términos. Los mínimos cuadrados tienen sesgo si un término instrumentado es endógeno, y son más precisos si no lo es.
  weak:
    name: "Instrumentos débiles: {term}"
    null: Los instrumentos no lo explican
    note: Los instrumentos se consideran débiles si su F es menor que {limit}, sea cual sea el valor p.
    several: Con varios términos instrumentados, cada F puede ser grande sin que los instrumentos logren distinguir unos términos de otros.
    unreliable: Con instrumentos débiles, no son fiables los intervalos habituales ni las pruebas de endogeneidad y sobreidentificación.
  agreement:
    name: Sobreidentificación ({term})
    null: Los instrumentos coinciden
  endogeneity:
    name: Endogeneidad (Wu–Hausman)
    null: Mínimos cuadrados sin sesgo
  anderson_rubin:
    name: Anderson–Rubin
    null: "{term} no tiene efecto"
  verdict:
    weak: Débiles
    strong: Fuerza suficiente
    agree: Sin evidencia de conflicto
    conflict: Se contradicen
    alike: Sin sesgo claro
    differs: Difiere de MCO
    no_effect: Sin efecto claro
    effect: Efecto claro
    no_value: Ningún valor encaja
  set:
    note: "La prueba de Anderson y Rubin vale por débiles que sean los instrumentos. Su conjunto de confianza del {level} para el coeficiente: {values}."
    empty: El conjunto de confianza del {level} de Anderson y Rubin es vacío, porque ningún valor del coeficiente encaja con todos los instrumentos.
    between: de {low} a {high}
    below: hasta {high}
    above: de {low} en adelante
    all: todos los números, así que los datos no lo acotan
  untestable_lead: Lo que los datos no pueden comprobar.
  untestable:
    one: Las estimaciones son causales solo si {names} se relaciona con {response} únicamente a través de {endogenous}, dados los demás términos.
    other: Las estimaciones son causales solo si {names} se relacionan con {response} únicamente a través de {endogenous}, dados los demás términos.
  just_identified: Con tantos instrumentos como términos instrumentados, ninguna prueba puede comprobarlo; hay que argumentarlo a partir del origen de los datos.
  overidentified: La prueba de sobreidentificación solo comprueba que los instrumentos coinciden, y todos pueden fallar de la misma manera.

event_tests:
  title: Efecto medio y tendencias previas
  value: Valor
  average: Efecto medio desde el inicio
  std_error: Error estándar
  low: IC del {level}, inferior
  high: IC del {level}, superior
  clear: Claramente distinto de cero
  unclear: No se distingue de cero
  trends: Tendencias paralelas antes del inicio
  cohorts: Cohortes (unidades con igual inicio)
  controls: Unidades de control
  note: El efecto se mide en {response}, tal como se modela, frente al periodo anterior al inicio de cada unidad, y se promedia sobre las filas tratadas. Los controles no están tratados en ninguna fila usada.
  caution: Se contrasta, al nivel del {level}, que todos los efectos anteriores al periodo −1 son cero. Superar la prueba no demuestra que las tendencias habrían seguido paralelas; ningún dato puede hacerlo.
  no_earlier: No se pueden contrastar las tendencias previas, porque ninguna cohorte se observa más de un periodo antes de su inicio.
  unsupported: No se pueden contrastar las tendencias previas con estos errores estándar, porque hay muy pocos conglomerados o filas para tantos periodos.
  partial: La prueba omite los periodos sin error estándar.

index:
  title: Informes por {column}
  reports: Informes
  count:
    one: "{column} tiene un solo valor. Las filas y el R² son los del modelo «{model}»."
    other: Cada uno de los {count} valores de {column} se analiza por separado. Las filas y el R² son los del modelo «{model}».
  failed:
    one: Esta ejecución no pudo generar el informe de {names}.
    other: Esta ejecución no pudo generar los informes de {names}.
  left_out:
    one: Una fila no tiene valor de {column} y no figura en ningún informe.
    other: "{count} filas no tienen valor de {column} y no figuran en ningún informe."
  rows: Filas
  report: Informe
  no_report: Sin informe
  estimates: Comparación de las estimaciones
  table: Estimaciones por {column}
  under_std_error: Los errores estándar van entre paréntesis.
  under_interval: Los intervalos de confianza del {level} van entre corchetes.
  blank: Una casilla vacía es un término que los datos del grupo no permiten estimar.
  figure: Estimaciones e intervalos por {column}
  figure_note: Las líneas son intervalos de confianza del {level}, y el punto aparece relleno si su intervalo excluye el cero. Cada panel tiene su propia escala.
  omitted:
    one: No se muestra un término más.
    other: No se muestran otros {count} términos.
  stopped: "Esta ejecución no pudo producir ningún informe: {reason}"
  bug: El programa tuvo un fallo propio. El registro de la ejecución tiene los detalles.
  no_rows: Sin filas desde la ejecución del {date}.
  vanished:
    one: "{names} tenía un informe y ahora no tiene filas. Cualquier informe anterior suyo está desactualizado."
    other: "{names} tenían informes y ahora no tienen filas. Sus informes anteriores están desactualizados."
  pseudo: Pseudo R²

page:
  scroll: Deslice para ver más
  index: Todos los informes

row_counts:
  title: De las filas leídas a las filas usadas
  note: Cada fila cuenta una sola vez, bajo el primer motivo que le corresponde.
  columns: Faltan valores en {names}.
  read: Filas leídas
  long: Filas tras apilar las columnas
  filtered: Excluidas por el filtro
  other_groups: En otros grupos
  model_filter: Fuera del filtro del modelo
  unmatched: Sin correspondencia en {name}
  lagged: Perdidas por rezagos, adelantos o diferencias
  undefined: Un valor derivado no está definido
  incomplete: Falta un valor
  other_models: Incompletas para otro modelo
  zero_weight: Con peso cero
  lone: Solas en un nivel de los efectos absorbidos
  no_baseline: De una cohorte no observada antes de su inicio
  no_control: De un periodo sin controles
  separated: Predichas perfectamente
  used: Filas usadas
  all_zero: De un nivel con todos los recuentos en cero

over_time:
  steps:
    even:
      one: 1 periodo
      other: "{count} periodos"
    row:
      one: 1 periodo
      other: "{count} periodos"
    day:
      one: 1 día
      other: "{count} días"
    weekday:
      one: 1 día laborable
      other: "{count} días laborables"
    week:
      one: 1 semana
      other: "{count} semanas"
    month:
      one: 1 mes
      other: "{count} meses"
    quarter:
      one: 1 trimestre
      other: "{count} trimestres"
    year:
      one: 1 año
      other: "{count} años"
  span: "{periods}, de {first} a {last}"
  series: Las filas abarcan {span}.
  panel:
    one: El panel sigue a 1 unidad ({unit}) durante {span}.
    other: El panel sigue a {count} unidades ({unit}) durante {span}.
  balanced: "Está balanceado: cada unidad tiene todos los periodos."
  unbalanced: "No está balanceado: cada unidad tiene de {fewest} a {most} periodos."
  staggered:
    one: "No está balanceado: cada unidad tiene 1 periodo."
    other: "No está balanceado: cada unidad tiene {count} periodos, pero no los mismos."
  length: Un periodo es un paso de {length} en {time}.
  absent:
    one: Un periodo intermedio no tiene ninguna fila.
    other: "{count} periodos intermedios no tienen ninguna fila."
  variation: Variación entre unidades y dentro de ellas
  overall: DE total
  between: DE entre grupos
  within: DE intragrupo
  within_share: Parte intragrupo
  variation_note: "Entre grupos: la desviación estándar de las medias de las unidades. Intragrupo: la de cada valor menos la media de su unidad. La parte es de la suma de cuadrados total; un modelo con efectos de unidad solo aprende de ella."
  figure: Las variables a lo largo del tiempo
  across: La línea es la mediana de cada periodo, y la banda contiene la mitad central de las filas.
  runs: Los periodos se agrupan en tramos de {count}.
  share: En una variable de 0 y 1, la línea es la proporción de 1.
  runs_range: La línea es la mediana de cada tramo de {count} periodos, y la banda es su rango.

shifts:
  earlier: "{name} ({periods} antes)"
  later: "{name} ({periods} después)"
  change: Cambio en {name}
  change_over: Cambio en {name} en {periods}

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
    long: predice algunas filas a la perfección; se excluyeron
    note: Un término que predice algunas filas a la perfección no tiene coeficiente finito, y esas filas se excluyen.

event_time:
  name: Tiempo desde el inicio
  heading: "Tiempo desde el inicio (referencia: {periods} antes)"
  before: "{periods} antes"
  start: En el inicio
  after: "{periods} después"
  average: Efecto medio desde el inicio

fit_notes:
  pseudo_r_squared: El pseudo R² es el de McFadden, y no es comparable con un R².
  first_stage: Un F de la primera etapa menor que 10 señala instrumentos débiles.

marginal:
  number:
    title: Efectos marginales medios
    note: El cambio en {response}, tal como se modela, por una unidad más de un predictor o por una categoría frente a su referencia, promediado sobre las filas.
  binary:
    title: Efectos marginales medios, en puntos porcentuales
    note: "El cambio en la probabilidad de {response}, en puntos porcentuales, promediado sobre las filas: la pendiente por unidad de un predictor, o una categoría frente a su referencia."
  count:
    title: Efectos marginales medios
    note: "El cambio en el valor esperado de {response}, promediado sobre las filas: la pendiente por unidad de un predictor, o una categoría frente a su referencia. En porcentaje es 100·(exp(d)\u00a0−\u00a01), donde d es el efecto medio en el logaritmo del valor esperado."
  per_cent: En porcentaje
  units: En unidades

changes:
  title: Qué ha cambiado
  first: Esta es la primera ejecución registrada, así que aún no hay con qué compararla.
  since: Esta ejecución se compara con la última correcta, del {date}.
  rows:
    same: Los datos tienen {rows} filas, igual que entonces.
    more: Los datos tienen {rows} filas, {count} más que entonces.
    fewer: Los datos tienen {rows} filas, {count} menos que entonces.
    used: «{model}» usa {now} de ellas, frente a {before}.
  calm: Ninguna estimación se movió más de {limit}, y no cambió ningún signo ni conclusión.
  errors:
    one: "{size} error estándar"
    other: "{size} errores estándar"
  moved: La estimación se movió {shift}, de {before} a {now}.
  went: La estimación pasó de {before} a {now}.
  sign: Cambió de signo.
  gained: Ahora se distingue claramente de cero.
  lost: Ya no se distingue claramente de cero.
  verdict: La conclusión de la prueba {test} pasó de «{before}» a «{now}».
  more:
    one: Hay un cambio más.
    other: Hay {count} cambios más.
  models:
    added:
      one: El modelo {names} es nuevo.
      other: Los modelos {names} son nuevos.
    removed:
      one: Se quitó el modelo {names}.
      other: Se quitaron los modelos {names}.
  setting: "El propio modelo «{model}» cambió en {setting}: de {before} a {now}."
  key: El ajuste {setting} de «{model}» pasó de {before} a {now}.
  settings:
    formula: su fórmula
    weights: sus pesos
    se: sus errores estándar
    filter: su filtro
    data.filter: su filtro
    reference: sus niveles de referencia
    sample: su muestra
    by: su agrupación
  quoted: «{text}»
  unset: nada
  terms:
    added: «{model}» estima ahora {names}.
    removed: «{model}» ya no estima {names}.
  not_alike: Por eso las dos ejecuciones no son del todo comparables.
  table: Estimaciones frente a la última ejecución correcta
  table_note: Los cambios se miden en errores estándar (EE) de la ejecución anterior, y se señalan si superan {limit}. Es una referencia y no una prueba, pues las dos ejecuciones pueden compartir filas.
  columns:
    term: Término
    before: Antes
    now: Ahora
    change: Cambio
    shift: En EE
    reading: Lectura
  flags:
    moved: Se movió
    sign: Cambió de signo
    gained: Ahora es clara
    lost: Ya no es clara
    steady: Estable
  figure: Estimaciones a lo largo del tiempo
  figure_note: Cada punto es la estimación de una ejecución, con su intervalo de confianza del {level}. Un hueco es una fecha sin ejecución correcta.
  figure_redefined: Se omiten las ejecuciones en las que el modelo se definía de otro modo.

mail:
  subject:
    report: "{title}, {date}"
    change: "Cambios: {title}, {date}"
    failure: "FALLO: {title}, {date}"
  failed: La ejecución de {config} falló. Donde no se pudo generar un informe, sigue vigente el último correcto.
  too_large: "Estos informes harían el mensaje demasiado grande y no se adjuntan:"
  cut: El resto de este mensaje era demasiado grande para el servidor de correo. Está en los informes.

homework:
  title: Regresión a mano
  points:
    one: "{points} punto"
    other: "{points} puntos"
  only: Responde solo para {term}.
  rubric: "Da el sentido y el tamaño de cada pendiente, en las unidades de los datos.\nDice qué precisión tienen las estimaciones.\nNo confunde asociación con causalidad.\n"
  other_title: Tarea

symbols:
  adjusted: aj
  vif: FIV

worksheet:
  instructions: Instrucciones
  data: Tus datos
  questions: Preguntas
  own: Estas filas se sortearon para ti, así que tus respuestas serán distintas de las de los demás.
  digits: Conserva todas las cifras de un paso al siguiente y redondea solo lo que escribas; puedes dar más cifras de las pedidas.
  follows: Si te equivocas, continúa. Los pasos coherentes con tus respuestas anteriores también puntúan.
  total: El trabajo vale {points}.
  hand_in: Entrega tus respuestas en un archivo llamado {file}. Completa answers.csv en una hoja de cálculo, con una fila por casilla, o escribe en worksheet.html y guarda tus respuestas desde allí. Sirven la coma y el punto decimal.
  model: Ajusta {formula} por mínimos cuadrados a tus n = {n} filas. El vector y contiene {response}. Las k columnas de X son {x}.
  dependent: Estas columnas son linealmente dependientes. Antes de calcular, omite cada una que sea combinación de las anteriores y numera las demás desde 1.
  ones: unos, para el intercepto
  figures: "{count} cifras significativas"
  long: Las filas están en data.csv.
  download: Descargar data.csv
  save: Guardar respuestas
  load: Cargar respuestas
  clear: Borrar
  sign: Cambiar el signo
  entry: "{heading}, fila {row}, columna {column}"
  row: "{heading}, fila {row}"
  no_script: Para guardar hace falta JavaScript. Sin él, completa answers.csv en una hoja de cálculo.
  programs: "Usa R, Stata, Python o reportgen: se aceptan las convenciones de cada uno."
  template: También puedes completar report.yaml, ejecutarlo con reportgen y entregar su archivo de resultados. Las preguntas de opción y las escritas siguen yendo en el archivo de respuestas.
  rows: data.csv tiene tus {n} filas. Cada modelo excluye las filas a las que les falte un valor que necesita.
  series: data.csv tiene tus {n} filas, una serie ordenada por {time}.
  panel: data.csv tiene tus {n} filas, un panel que sigue a cada {unit} por {time}.
  derive: "Primero crea estas columnas: {definitions}."
  yes_or_no: "Sí o no:"

answering:
  filled: "Respondidas: {filled} de {total}."
  forgetful: Este navegador no las recordará; guárdalas antes de cerrar la página.
  saved: Guardado como {file} a las {time}, en tus descargas. Entrega ese archivo.
  loaded: "Respuestas cargadas de {file}: {number}."
  nothing_loaded: "{file} no contiene respuestas a esta tarea. Elige un archivo guardado desde esta página."
  not_yours: "{file} se guardó desde la tarea de otro estudiante, así que no se cargó nada."
  replace: "El archivo difiere de esta página. Respuestas que se reemplazarían: {number}. ¿Cargarlo?"
  confirm_clear: ¿Borrar todas tus respuestas de esta página y de este navegador? Guárdalas antes si aún las necesitas.
  cleared: Tus respuestas se borraron de este navegador. Los archivos que guardaste siguen en las descargas.
  misfit: Lo que pegaste mide {rows} por {columns} y no cabe desde esta casilla. Copia solo los números y pégalos en la primera casilla.
  not_a_number: «{text}» no es un número. Escríbelo como 0,00125 o 1,25e-3.
  too_long: Esta respuesta es demasiado larga. Solo se calificarán sus primeros {most} caracteres.

topics:
  collinear:
    lead: Multicolinealidad
    text: ¿Qué regresor queda mejor explicado por los demás y tiene, por tanto, el mayor factor de inflación de la varianza? Escribe su nombre.
    exact: ¿Qué columna de X es una combinación lineal exacta de las demás? Escribe su nombre.
  xtx:
    lead: La matriz X′X
    text: Transpón X y multiplica el resultado por X.
  xty:
    lead: El vector X′y
    text: Multiplica la transpuesta de X por y.
  xtx_inverse:
    lead: La inversa
    text: Invierte X′X. Redondear aquí puede cambiar mucho los coeficientes, así que continúa con todas sus cifras.
  coefficients:
    lead: Los coeficientes
    text: Multiplica la inversa por X′y.
  fitted:
    lead: Los valores ajustados
    text: Multiplica X por los coeficientes.
  residuals:
    lead: Los residuos
    text: Resta de y los valores ajustados.
  rss:
    lead: La suma de cuadrados residual
    text: Suma los cuadrados de los residuos.
  sigma2:
    lead: La varianza del error
    text: Calcula los residuos û = y − Xβ̂ y divide su suma de cuadrados entre sus grados de libertad.
  covariance:
    lead: La matriz de varianzas y covarianzas
    text: Multiplica la inversa de X′X por la varianza del error.
  std_errors:
    lead: Los errores estándar
    text: Calcula las raíces cuadradas de la diagonal de σ̂²(X′X)⁻¹.
  tss:
    lead: La variación total
    text: Suma los cuadrados de las desviaciones de y respecto de su media.
    uncentred: Como el modelo no tiene intercepto, suma los cuadrados de y.
  ess:
    lead: La variación explicada
    text: Suma los cuadrados de las desviaciones de los valores ajustados respecto de la media de y.
    uncentred: Como el modelo no tiene intercepto, suma los cuadrados de los valores ajustados.
  r_squared:
    lead: R²
    text: Divide la variación explicada entre la variación total, ambas respecto de la media de y.
    uncentred: Divide la variación explicada entre la variación total. Como el modelo no tiene intercepto, mide ambas respecto de cero.
  adj_r_squared:
    lead: R² ajustado
    text: Corrige R² por el número de coeficientes.
    worked: La proporción no explicada se multiplica por el cociente de los grados de libertad.
  t_statistics:
    lead: Los estadísticos t
    text: Contrasta si cada coeficiente es cero.
    worked: Cada coeficiente se divide entre su error estándar, con {df} grados de libertad.
  f_statistic:
    lead: El estadístico F
    text: Contrasta si todas las pendientes son cero.
    worked: Las sumas de cuadrados explicada y residual se dividen entre sus respectivos grados de libertad.
  confidence_interval:
    lead: Intervalos de confianza
    text: Da los límites inferior y superior del intervalo al {level} de cada coeficiente.
    given: El valor crítico es t* = {value}.
    worked: Cada margen es el error estándar por la t de Student con {df} grados de libertad.
  prediction:
    lead: Predicción
    text: Predice y con tus coeficientes.
    given: Toma {points}.
  vif:
    lead: Inflación de la varianza
    text: Haz la regresión de cada regresor sobre los demás y calcula 1 / (1 − R²).
    worked: Cada R² es el de un regresor sobre los demás.
  breusch_pagan:
    lead: La prueba de Breusch–Pagan
    text: Divide los residuos al cuadrado entre su media y haz su regresión sobre una constante y los valores ajustados. El estadístico es la mitad de la suma de cuadrados explicada. Después responde sí o no, al nivel del {level}.
    given: El valor crítico es χ² = {value}.
    decision: ¿Se rechaza la homocedasticidad?
    worked: El estadístico es la mitad de la suma de cuadrados explicada de los residuos al cuadrado, reescalados, sobre los valores ajustados. Frente a {critical}, ¿se rechaza la homocedasticidad? La respuesta es {decision}.
  interpretation:
    lead: Interpretación
    text: Explica en pocas frases, a alguien que no sabe estadística, qué muestran tus estimaciones.
  decision:
    lead: Decisión
  choice:
    lead: Elige una

asking:
  against_zero: La prueba es bilateral, frente a cero.
  all_slopes: La hipótesis nula es que todas las pendientes son cero.
  binary: Toma el cambio de 0 a 1, y no la derivada.
  number: Para {subject}.
  in_model: "{subject}, según {model}"
  decision: ¿Se rechaza su hipótesis nula al nivel del {level}?
  against: un modelo, {restricted}, frente a otro, {full}
  estimate: Es {expression}, donde cada término representa su coeficiente.
  scenario: En cada fila, fija {changes}.

forms:
  breusch_pagan: (la original, sobre los valores ajustados)
  koenker: (n·R² sobre los regresores)
  white: (con cuadrados y productos cruzados)
  reset: (con cuadrados y cubos de los valores ajustados)
  breusch_godfrey: (de orden 1)

fitting:
  linear: Ajusta {formula} por mínimos cuadrados.
  absorbed: Ajusta {formula} por mínimos cuadrados.
  events: Ajusta {formula} con el estimador de Sun y Abraham, frente al periodo −1.
  instruments: Ajusta {formula} por mínimos cuadrados en dos etapas. La última parte nombra lo endógeno y luego sus instrumentos.
  logit: Ajusta {formula} como un logit.
  probit: Ajusta {formula} como un probit.
  poisson: Ajusta {formula} como una regresión de Poisson.
  other: Ajusta {formula} con el estimador «{estimator}» de reportgen.
  wald: Usa las pruebas y los intervalos de Wald, como los de confint.default en R.
  common: Usa solo las filas completas en todos los modelos.
  success: Cuenta {level} como 1.
  effects: Tiene efectos fijos de {names}.
  filter: Usa solo las filas donde {condition}.
  weights: Pondera las filas por {column}.
  references: "Compara cada categoría con su referencia: {levels}."
  errors:
    other: Usa los errores estándar de tipo «{kind}» de reportgen.
    classical: Usa errores estándar clásicos.
    robust: Usa errores estándar robustos ({kind}).
    cluster: Agrupa los errores estándar por {columns}.
    two_way: Agrupa los errores estándar en dos vías, por {columns}.
    bootstrap: Agrupa por {columns} y usa el wild cluster bootstrap de reportgen con {draws} réplicas.
    newey_west: Usa errores estándar de Newey–West, con rezagos hasta {lags}.
    driscoll_kraay: Usa errores estándar de Driscoll–Kraay, con rezagos hasta {lags}.

template:
  instructions: Sustituye cada {gap} por un ajuste, según la nota sobre su modelo. Luego ejecuta `reportgen report.yaml` y entrega {file}. Responde las preguntas de opción y las escritas en la hoja de trabajo. Las preguntas están al final.

subjects:
  models: el modelo {name}
  coefficients: el coeficiente de {name}
  anova: la prueba conjunta de {name}
  hypotheses: la prueba de que {name}
  comparisons: la prueba de {name}
  predictions: la predicción con {name}
  natural: el valor en las unidades de la respuesta, con la corrección de Duan
  effects: el efecto marginal promedio de {name}
  estimates: la cantidad «{name}»
  scenarios: el escenario «{name}»
  tests: la prueba de diagnóstico {name}
  selection: el modelo que selecciona {name}
  absorbed: los efectos fijos de {name}
  first_stage: los instrumentos excluidos en la primera etapa de {name}
  least_squares: el coeficiente de mínimos cuadrados de {name}
  overidentification: la prueba de sobreidentificación (de Sargan con errores clásicos; si no, de Hansen)
  endogeneity: la prueba de endogeneidad, que añade a mínimos cuadrados los residuos de la primera etapa
  anderson_rubin: la prueba de Anderson–Rubin
  average: el efecto promedio en los tratados
  pre_trend: la prueba conjunta de los periodos previos al evento
  leverage: los apalancamientos
  studentized: los residuos estudentizados absolutos
  cooks_distance: las distancias de Cook
  dffits: los DFFITS absolutos
  dfbetas: los DFBETAS absolutos
  dropped: las filas excluidas
  data: tus datos
  descriptives: "{name}"
  categories: "{name}"
  variation: "{name}"

numbers:
  other: Un número de los resultados
  estimate: Estimación
  std_error: Error estándar
  statistic: Estadístico de prueba
  p_value: Valor p
  conf_low: Extremo inferior del intervalo de confianza del {level}
  conf_high: Extremo superior del intervalo de confianza del {level}
  pred_low: Extremo inferior del intervalo de predicción del {level}
  pred_high: Extremo superior del intervalo de predicción del {level}
  baseline: Predicción media sin el cambio
  change: Cambio en la predicción media
  n: Número de filas usadas
  rows: Número de filas
  row: Número de la fila en data.csv, contando desde 1
  threshold: Umbral habitual
  flagged: Número de filas que superan el umbral habitual
  overall: Desviación estándar total
  between: Desviación estándar entre unidades
  within: Desviación estándar dentro de las unidades
  units: Número de unidades
  cohorts: Número de cohortes
  rank: Número de coeficientes
  df: Grados de libertad
  df_residual: Grados de libertad residuales
  clusters: Número de conglomerados
  levels: Número de niveles
  rss: Suma de cuadrados residual
  sum_squares: Suma de cuadrados
  tss: Suma de cuadrados total
  ess: Suma de cuadrados explicada
  sigma: Error estándar residual
  rmse: Raíz del error cuadrático medio
  r_squared: R²
  adj_r_squared: R² ajustado
  within_r_squared: R² intragrupo
  pseudo_r_squared: Pseudo R² de McFadden
  partial_r_squared: R² parcial
  auc: Área bajo la curva ROC
  f_statistic: Estadístico de la prueba conjunta de las pendientes
  f_p_value: Valor p de la prueba conjunta de las pendientes
  f_df: Número de pendientes probadas
  log_likelihood: Log-verosimilitud
  aic: AIC
  bic: BIC
  cp: Cp de Mallows
  xtx: Elemento de X′X
  xty: Elemento de X′y
  xtx_inverse: Elemento de (X′X)⁻¹
  covariance: Elemento de la matriz de covarianzas
  fitted: Valor ajustado
  residuals: Residuo
  vif: Factor de inflación de la varianza
  tolerance: Tolerancia
  generalized_vif: Factor de inflación de la varianza generalizado
  eigenvalues: Valor propio, de mayor a menor
  condition_indices: Índice de condición
  variance_proportions: Proporción de la varianza
  correlation: Correlación de Pearson
  missing: Número de valores faltantes
  zeros: Número de ceros
  min: Valor mínimo
  max: Valor máximo
  q1: Primer cuartil
  q3: Tercer cuartil
  median: Mediana
  range: Rango
  sum: Suma
  mean: Media
  se_mean: Error estándar de la media
  ci_half_width: Semiamplitud del intervalo del {level} de la media
  variance: Varianza
  sd: Desviación estándar
  cv: Coeficiente de variación

solution:
  title: Solución paso a paso
  value: La respuesta es {value}.
  rejected: "Sí: el valor p, {p}, es menor que {level}."
  not_rejected: "No: el valor p, {p}, no es menor que {level}."
  statistic: Es la estimación dividida entre su error estándar, {estimate} / {std_error}.
  conf_low: Es la estimación menos su margen, {estimate} − {critical} × {std_error}.
  conf_high: Es la estimación más su margen, {estimate} + {critical} × {std_error}.
  tails:
    t: Es el área de las dos colas más allá de t = {statistic}, con {df} grados de libertad.
    normal: Es el área de las dos colas de la normal más allá de z = {statistic}.
    F: Es el área más allá de F({df}) = {statistic}.
    chi2: Es el área más allá de χ²({df}) = {statistic}.

feedback:
  score: "Tu calificación: {score} de {most}"
  provisional: Es provisional, pues falta calificar tu parte escrita.
  legend: Abajo, {good} es correcto, {minor} es coherente con tus respuestas anteriores, {bad} es incorrecto y {none} está en blanco.
  worked: Después de estas páginas viene la solución con tus datos.
  question: "{heading}: {earned} de {most}"
  compared: "Tu respuesta: {yours}. Correcta: {right}."
  yours: "Tu respuesta:"
  right: "Correcta:"
  comment: "De tu docente:"

reasons:
  right: Correcto.
  blank: Sin respuesta.
  wrong: No es el valor correcto ni se deduce de tus respuestas anteriores.
  not_own: Se deduce de tus respuestas anteriores, pero la mayoría de ellas no proviene de tus propios datos.
  impossible: Ningún conjunto de datos puede dar este valor. Revisa su signo y su tamaño.
  unreadable: No se pudo leer como un número.
  undecided: No se pudo leer como sí o no.
  pending: Lo calificará tu docente.
  teacher: Calificado por tu docente.
  follows: Difiere de la solución, pero se deduce de tus respuestas anteriores o de su redondeo.
  rounding: "Se acepta: solo difiere de la solución por redondeos intermedios."
  centred: "Se acepta: medido respecto de la media."
  percentage: "Se acepta: escrito como porcentaje."
  absolute: "Se acepta: el valor absoluto de t."
  table: "Se acepta: con el valor crítico redondeado, como en las tablas."
  koenker: "Se acepta: la versión de Koenker, n·R² sobre los regresores."
  koenker_fitted: "Se acepta: la versión de Koenker, n·R² sobre los valores ajustados."
  on_regressors: "Se acepta: la prueba sobre los regresores, en lugar de los valores ajustados."
  same_dependency: "Se acepta: esta columna forma parte de la misma dependencia."
  n_for_df: Se dividió entre n. Hay que dividir entre los grados de libertad, n − k.
  wrong_df: Los grados de libertad están mal contados. Son n − k, donde k cuenta todas las columnas de X.
  variance_for_error: Se usó una varianza en lugar del error estándar, que es su raíz cuadrada.
  root_for_variance: Se usó σ̂ en lugar de la varianza, σ̂².
  undivided: Es la suma de cuadrados residual, aún sin dividir entre n − k.
  no_sigma2: La inversa no se multiplicó por σ̂².
  no_intercept: Falta el intercepto. X necesita su columna de unos.
  adjusted: Es el R² ajustado, y se pedía el R² sin ajustar.
  unadjusted: Es el R² sin ajustar, y se pedía el ajustado.
  rounded_inverse: La inversa se redondeó demasiado pronto. Sus elementos pequeños necesitan todas sus cifras significativas.
  few_figures: Tiene menos cifras significativas de las pedidas.
  reciprocals: Se invirtió cada elemento por separado, lo que no invierte la matriz.
  adjugate: La adjunta no se dividió entre el determinante.
  reversed: Los signos están cambiados. Un residuo es y − ŷ.
  uncentred: No se restó la media antes de elevar al cuadrado.
  unexplained: Mide la variación no explicada, en lugar de la explicada.
  correlation: Es R, aún sin elevar al cuadrado.
  k_for_slopes: La suma de cuadrados explicada se dividió entre k. Hay que dividirla entre el número de pendientes, k − 1.
  normal: El valor crítico es el de la normal. Con la varianza estimada corresponde la t de Student.
  one_sided: El valor crítico es de una cola, y un intervalo tiene dos.
  tolerance: Es la tolerancia, 1 − R². El factor de inflación es su inverso.
  no_option: No es ninguna de las opciones.
  other_option: No es la opción correcta.
  z_for_t: "Se acepta: con la normal en lugar de la t, o con los grados de libertad que usa otro programa."
  chi2_for_f: "Se acepta: la misma prueba como χ² o como F, según la da otro programa."
  t_for_f: "Se acepta: el estadístico t, cuyo cuadrado es este."
  observed_information: "Se acepta: con la información observada, como en el probit de Stata y statsmodels."
  likelihood_ratio: "Se acepta: la prueba de razón de verosimilitudes de la misma hipótesis."
  small_sample: "Se acepta: con la corrección por muestra pequeña de otro programa."
  stata_aic: "Se acepta: como lo dan Stata y statsmodels, sin contar la varianza como parámetro."
  root_mse: "Se acepta: el Root MSE de Stata, que divide entre n − k."
  classical_errors: Proviene de errores estándar clásicos, y el modelo pide otros.
  other_errors: Proviene de errores estándar {detail}, y el modelo pide otros.
  no_weights: Faltó ponderar por {detail}.
  no_filter: Se usaron todas las filas. El modelo solo usa aquellas donde {detail}.
  no_log: Faltó el logaritmo de {detail}.
  log10: El logaritmo es de base 10. Debe ser el natural.
  no_absorbed: Faltan los efectos fijos de {detail}.
  no_instruments: Proviene de mínimos cuadrados, sin los instrumentos.
  family_linear: Proviene de mínimos cuadrados, y el modelo no es lineal.
  family_logit: Proviene de un logit, y se pedía un probit.
  family_probit: Proviene de un probit, y se pedía un logit.
  other_model: Proviene de otro modelo, {detail}.
  other_number: "Es otro número de la salida: {detail}."
  one_sided_p: Este valor p es de una cola, y la prueba tiene dos.
  odds_ratio: Es la razón de momios. El coeficiente es su logaritmo.

class:
  title: Informe del grupo
  students: Estudiantes
  spread:
    title: Las calificaciones
    counts: "Estudiantes con calificación: {marked} de {size}. Sin ella, y en blanco: {missing}."
    summary: Sobre {most}, la media es {mean} y la mediana, {median}. La mitad central está entre {q1} y {q3}; la mínima es {least} y la máxima, {best}.
    pending:
      one: Una respuesta escrita espera su calificación en marks.csv y, mientras tanto, no puntúa.
      other: "{count} respuestas escritas esperan su calificación en marks.csv y, mientras tanto, no puntúan."
    figure: Distribución de las calificaciones
    score: Calificación
  outcomes:
    title: Las preguntas
    table: Cómo se respondió cada pregunta
    question: Pregunta
    points: Puntos
    mean: Media
    right: Bien
    follows: Arrastre
    mistake: "Error\ntípico"
    wrong: Mal
    blank: "En\nblanco"
    teacher: "A\nmano"
    note: Las últimas seis columnas son porcentajes de las respuestas a la pregunta. «Bien» incluye otras convenciones aceptadas. Hay arrastre cuando la respuesta se deduce correctamente de las anteriores del estudiante.
  mistakes:
    title: Los errores más frecuentes
    table: Errores típicos, según cuántos estudiantes los cometieron
    mistake: Error
  review:
    title: Para revisar
    text:
      one: Este caso no conlleva penalización automática. También está en review.csv.
      other: Estos {count} casos no conllevan penalización automática. También están en review.csv.
    more: En review.csv hay {count} más.

notes:
  unreadable: No se pudo leer este archivo. {detail}
  unmatched: El nombre del archivo no identifica a un estudiante. Póngale su identificador y vuelva a calificar.
  duplicate: El estudiante tiene varios archivos. Cuenta el mejor, que es {detail}.
  other_key: Estas respuestas coinciden con la solución de {detail}.
  unknown: "Estas filas no nombran ninguna pregunta y no se calificaron: {detail}."
  conflicting: "Se respondieron dos veces, y de forma distinta: {detail}."
  not_understood: "No se entendieron estas respuestas: {detail}."
  shortened: "Estas respuestas pasan de 30.000 caracteres y se cortaron ahí. El resto está en el archivo: {detail}."
  other_id: Este archivo se guardó desde la tarea del identificador {detail}.
  empty: El archivo no contiene respuestas.
  outdated: La respuesta a {detail} ha cambiado desde que se calificó en marks.csv.
  team: El nombre y el número de esta carpeta de Moodle no son los de un estudiante. La carpeta de un equipo lleva el número del grupo. Desactive la entrega por grupos, o ponga al archivo el identificador del estudiante, y vuelva a calificar.
  anonymous: Canvas ocultó el nombre y el identificador del estudiante. Desactive la calificación anónima, descargue de nuevo las entregas y vuelva a calificar.
  identical: Todos los números son iguales a los del archivo de {detail}.
  not_own: "La mayoría de los primeros pasos no proviene de los datos de este estudiante, así que estas no puntuaron por arrastre: {detail}."

unreadable:
  too_large: Ocupa más de 2 MB. Pida solo las respuestas.
  picture: Es un PDF o una imagen. Pida answers.csv o califíquelo en marks.csv.
  workbook: El libro es mucho mayor de lo que sus respuestas necesitan. Pídalo como CSV.
  encrypted: Está cifrado o tiene una compresión poco habitual. Descomprima el zip y califique la carpeta.
  damaged: Está dañado, o no es un CSV ni un libro de cálculo. Pídalo de nuevo.
  no_questions: No contiene ninguna pregunta de esta tarea. Pida el answers.csv completado.
  not_results: No contiene resultados que las preguntas pidan. Pida el JSON que escribe report.yaml.
