marks:
  decimal: ","
  thousands: "\u00a0"
  percent: "\u00a0%"
  interval: "[{low}; {high}]"
  quoted: «{}»
  letters: a e o u y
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
title: Análisis de regresión de {response}
contents: Contenido
table: Tabla {number}
figure: Figura {number}
source: "Fuente: {source}"
of_model: "{title}: {model}"
intercept: Intercepto
yes: Sí
no: No
df: gl
df_residual: gl residuales

verdict:
  good: Sin evidencia en contra
  bad: Se rechaza
  minor: Desviación mínima
  none: Sin contrastar
skipped:
  exact_fit: el ajuste es exacto
  too_few_rows: hay muy pocas filas
  too_few_rows_limit: necesita al menos {limit} filas
  too_many_rows: hay demasiadas filas
  too_many_rows_limit: solo admite hasta {limit} filas
  no_predictors: el modelo no tiene predictores
  too_many_terms: el modelo tiene demasiados términos
  degenerate: el modelo no le deja nada que medir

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
estimate:
  estimate: Estimación
  std_error: Error estándar
  statistic: t
  z: z
  p_value: Valor p
  conf_low: "IC {level}\ninferior"
  conf_high: "IC {level}\nsuperior"
fit:
  n: Observaciones (N)
  r_squared: R²
  adj_r_squared: R² ajustado
  sigma: Error estándar residual (σ̂)
  rmse: RECM
  f_statistic: F
  aic: AIC
  bic: BIC
  log_likelihood: Log-verosimilitud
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
    one: La fila {rows} tiene apalancamiento 1, así que los coeficientes que dependen de ella no tienen error estándar robusto.
    other: Las filas {rows} tienen apalancamiento 1, así que los coeficientes que dependen de ellas no tienen error estándar robusto.

descriptives:
  title: Estadística descriptiva
  intro:
    one: Los datos tienen una fila.
    other: Los datos tienen {count} filas. Cada variable se describe sobre todas las filas en que tiene dato.
  spread: Centro y dispersión de las variables numéricas
  spread_note: "DE: desviación estándar. Q1 y Q3: primer y tercer cuartil. Cada histograma va del mínimo al máximo."
  detail: Recuentos, totales y precisión de las medias
  detail_note: "EE: error estándar. La media más o menos el margen es su intervalo de confianza del {level}. CV: coeficiente de variación, la DE dividida por la media."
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

walkthrough:
  title: El cálculo con matrices
  derivation: De los errores al cuadrado a las ecuaciones normales
  model: Con n filas y k coeficientes, el modelo iguala la respuesta y a la matriz de diseño X por los coeficientes β, más los errores e.
  squares: El método de mínimos cuadrados elige el β que minimiza la suma de los errores al cuadrado. La prima indica la transpuesta.
  minimum: En el mínimo, la derivada respecto de β es cero.
  normal: De ahí salen las ecuaciones normales, que tienen solución única cuando X′X es invertible.
  weighted: Cada fila de ambos se multiplica por la raíz cuadrada de su peso, {weights}.
  reduced: Se excluye, y los pasos siguen con las demás columnas (k = {count}).
  se: EE
  tss: SCT
  ess: SCE
  data:
    lead: Los datos.
    text: El vector y contiene {response} en {n} filas. Las columnas de X son {columns}.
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
    text: Como comprobación, su suma es y.
  variance:
    lead: La varianza del error.
    text: Se divide la suma de los residuos al cuadrado entre sus grados de libertad.
  covariance:
    lead: Covarianzas y errores estándar.
    text: Los errores estándar son las raíces cuadradas de la diagonal de la matriz de varianzas y covarianzas.
  sandwich:
    lead: Covarianzas y errores estándar.
    text: Este modelo usa {errors}, así que un estimador sándwich sustituye a σ̂²(X′X)⁻¹.
  variation:
    lead: Variación total y explicada.
    text: Ambas se miden en torno a la media, ȳ = {mean}. Su cociente es R².
  weighted_variation:
    lead: Variación total y explicada.
    text: Ambas se miden en torno a la media ponderada, ȳ = {mean}, donde w son los pesos. Su cociente es R².
  uncentred:
    lead: Variación total y explicada.
    text: Sin intercepto, ambas se miden en torno a cero, y su cociente es el R² no centrado.
  agrees:
    lead: Comprobación.
    text: Las tablas usan una descomposición QR, que nunca forma X′X. Los coeficientes de ambos métodos coinciden, con una diferencia relativa de {difference} o menos.
  differs:
    lead: Comprobación.
    text: Estos coeficientes tienen una diferencia relativa de {difference} con los de las tablas, porque esta X′X está demasiado mal condicionada para invertirla con precisión. Las tablas usan una descomposición QR, y son las fiables.

models:
  title: Modelos
  heading: Modelo «{model}»
  side_by_side: Estimaciones de la regresión de {response}
  side_by_side_mixed: Estimaciones de las regresiones, con la respuesta de cada modelo bajo su nombre
  under_std_error: "Entre paréntesis: {errors}."
  under_interval: "Entre corchetes: intervalos de confianza del {level}, con {errors}."
  sigma_note: σ̂ divide los residuos al cuadrado entre n − k, y la raíz del error cuadrático medio (RECM), entre n.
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
  f: "La prueba de que todas las pendientes son cero da F({df};\u00a0{df_residual})\u00a0=\u00a0{f}; {p}."
  f_uncentred: "La prueba de que todos los coeficientes son cero da F({df};\u00a0{df_residual})\u00a0=\u00a0{f}; {p}."
  quartiles: Los residuos van de {min} a {max}, con cuartiles {q1}; {median} y {q3}.
  weighted_quartiles: Los residuos ponderados van de {min} a {max}, con cuartiles {q1}; {median} y {q3}.
  no_f: Una raya señala una prueba que estos datos y errores estándar no permiten, como ocurre con un término redundante, una fila de apalancamiento 1 o demasiadas restricciones para los conglomerados.
  anova: Análisis de varianza de tipo II
  anova_note: Cada término se contrasta entero, después de todos los demás salvo las interacciones que lo contienen.
  anova_uncentred: Sin intercepto, en la primera variable categórica se contrasta que todas sus categorías valgan cero, no que sean iguales.
  sum_squares: Suma de cuadrados
  hypotheses: Hipótesis lineales
  nested: Pruebas F entre modelos anidados
  nested_note: Un valor p pequeño indica que el modelo mayor ajusta mejor de lo que explicaría el azar. Con {errors}.
  restricted: Modelo restringido
  full: Modelo ampliado
  plot: Coeficientes con sus intervalos de confianza
  plot_note: Las líneas son intervalos del {level}, con {errors}. Si el marcador está relleno, el intervalo excluye el cero. Cada coeficiente está en las unidades de su predictor; no se muestra el intercepto.
  plot_scales: Cada panel tiene su propia escala.
  plot_omitted:
    one: Se omite el menos significativo.
    other: Se omiten los {count} menos significativos.

diagnostics:
  title: Diagnóstico
  exact: El ajuste es exacto, así que no hay residuos que contrastar ni dibujar.
  weighted: Los residuos se multiplican por la raíz cuadrada de su peso, {weights}, salvo cuando se comparan con la dispersión del ajuste o se suman a un componente.
tests:
  title: Pruebas de los supuestos
  test: Prueba
  null: Hipótesis nula
  statistic: Estadístico
  verdict: Conclusión
  skipped: No se hizo, porque {reason}.
  no_verdict: Solo el estadístico
  level: Las conclusiones son al nivel del {level}.
  caution: La falta de evidencia contra un supuesto no prueba que se cumpla.
  file_order: La autocorrelación se mide en el orden del archivo, y solo tiene sentido si las filas forman una serie.
  breusch_pagan:
    name: Breusch–Pagan
    null: Varianza constante
    note: Breusch–Pagan supone errores normales; la versión de Koenker, no.
  koenker: {name: Koenker, null: Varianza constante}
  white:
    name: White
    null: Varianza constante
    saturated: Aquí la prueba de White tiene tantos términos como filas, así que no informa de nada.
  shapiro_wilk: {name: Shapiro–Wilk, null: Errores normales}
  kolmogorov_smirnov:
    name: Kolmogórov–Smirnov
    null: Errores normales
    note: Kolmogórov–Smirnov lleva el valor p de Lilliefors.
  cramer_von_mises: {name: Cramér–von Mises, null: Errores normales}
  anderson_darling: {name: Anderson–Darling, null: Errores normales}
  jarque_bera: {name: Jarque–Bera, null: Errores normales}
  durbin_watson:
    name: Durbin–Watson
    null: Sin autocorrelación
    note: Sin autocorrelación, Durbin–Watson vale cerca de 2.
  breusch_godfrey: {name: Breusch–Godfrey, null: Sin autocorrelación}
  hosmer_lemeshow: {name: Hosmer–Lemeshow, null: Probabilidades calibradas}
  dispersion:
    name: Cameron–Trivedi
    null: Sin sobredispersión
    note: Si los recuentos varían más de lo que admite la ley de Poisson, siguen valiendo las estimaciones y los errores robustos, pero no los clásicos.
  reset: {name: RESET de Ramsey, null: Forma lineal}
  outlier: {name: Atípicos (Bonferroni), null: Ningún valor atípico}
vif:
  title: Inflación de la varianza
  vif: FIV
  tolerance: Tolerancia
  verdict: Colinealidad
  good: Baja
  minor: Moderada
  none: No definida
  omitted: Solo se muestran los {count} mayores.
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
influence:
  colour: El color señala el mayor valor de cada medida.
  title: Las filas más influyentes
  none: Ninguna fila supera los umbrales de apalancamiento o de influencia.
  row: Fila
  leverage: Apalancamiento
  studentized: Residuo estudentizado
  cooks_distance: Distancia de Cook
  dffits: DFFITS
  dfbetas: Mayor DFBETAS
  term: En el término
  note: "†\u00a0Supera su umbral en valor absoluto: apalancamiento {leverage}; residuo estudentizado {studentized}; distancia de Cook {cooks_distance}; DFFITS {dffits}; DFBETAS {dfbetas}. También los datos sin anomalías los superan, así que una marca invita a mirar, no a borrar. Se muestran diez filas como máximo, por distancia de Cook."
  undefined: Una raya señala una medida sin valor finito, como cuando la fila tiene apalancamiento 1 o las demás se ajustan exactamente sin ella.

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
    reading: Los puntos deberían formar una banda uniforme en torno a cero; una curva sugiere que falta un término.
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
    shown: Aquí cae el {inside:percent}.
  count_frequencies:
    title: Recuentos observados y esperados
    x: "{response}"
    y: Proporción de las filas
    reading: Las barras son los recuentos observados, y la línea, lo que espera la ley de Poisson con las medias ajustadas.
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
    fitted: Valor ajustado menos la media
    residuals: Residuo
    reading: El modelo explica mucho si el panel izquierdo se extiende más que el derecho.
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
shown:
  none_flagged: Aquí ninguna fila supera el umbral de {threshold}.
  flagged:
    one: Aquí solo la fila {row} supera el umbral de {threshold}.
    other: Aquí {count} filas ({share}) superan el umbral de {threshold}, sobre todo la fila {row}.
  unbounded: "Aquí hay una fila demasiado extrema para dibujarla: sin ella, las demás se ajustan exactamente."
  no_trend: Aquí hay muy pocas filas o valores distintos para trazar una tendencia.
  curved: Aquí, entre el punto más alto y el más bajo de la tendencia hay {size} errores estándar residuales.
  curved_most: Aquí se aparta más en {name}, con {size} errores estándar residuales.
  leverage: "Filas con apalancamiento alto: {high_leverage}; con un residuo grande: {large_residual}; con ambos: {both}."
  undrawn:
    one: Una fila no tiene residuo estudentizado finito y no se dibuja.
    other: Hay {count} filas sin residuo estudentizado finito, que no se dibujan.
  fit_spread: "Aquí el 90\u00a0% central de los valores ajustados abarca {fitted}, y el de los residuos, {residuals}."
  box_none: Aquí ninguna fila queda fuera de los bigotes.
  box:
    one: Aquí una fila queda fuera de los bigotes.
    other: Aquí {count} filas quedan fuera de los bigotes.
  lags: "Aquí la primera es {first}; el número de rezagos fuera de las líneas es {count}."
  dfbetas: Las líneas discontinuas están en ±{threshold}. Aquí la mayor influencia es la de la fila {row} en {name}, con {size}.
  added: Aquí el más claro es {name}, con una pendiente de {slope}.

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
  kept: "Seleccionados: {terms}."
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
  note: El intervalo de confianza del {level} es para la media de filas así; el de predicción, más ancho, es para una fila nueva.
  one_variance: El intervalo de predicción sigue suponiendo una misma varianza del error en todas las filas.
  scale: Todo está en la escala de {response}, tal como se modela.
  outside: "†\u00a0Fuera del rango de los datos, así que es una extrapolación."
  not_estimable: Una raya señala una combinación que los datos no permiten estimar.
  needs_weight: Un intervalo de predicción necesita el peso de la fila nueva; añada {weights} a sus valores.
effects:
  predictor: Predictor
  level: "{name}: {level} frente a {reference}"
  undefined: Una raya señala lo que estas filas no permiten calcular, como cuando falta una combinación de categorías o una fila tiene apalancamiento 1.
  figure: Predicción de {response} a lo largo de cada predictor
  figure_note: Cada panel fija un predictor en el valor indicado, deja los demás como se observaron y promedia las predicciones. Los intervalos son del {level}, con {errors}.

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
