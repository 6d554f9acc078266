homework:
  title: Regresión a mano
  points:
    one: "{points} punto"
    other: "{points} puntos"
  only: Responde solo para {term}.
  rubric: |
    Da el sentido y el tamaño de cada pendiente, en las unidades de los datos.
    Dice qué precisión tienen las estimaciones.
    No confunde asociación con causalidad.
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
  not_a_number: "«{text}» no es un número. Escríbelo como 0,00125 o 1,25e-3."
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
    worked: "El estadístico es la mitad de la suma de cuadrados explicada de los residuos al cuadrado, reescalados, sobre los valores ajustados. Frente a {critical}, ¿se rechaza la homocedasticidad? La respuesta es {decision}."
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
  probit: "Ajusta {formula} como un probit, con la información esperada: glm en R, glm con irls en Stata o GLM en statsmodels."
  poisson: Ajusta {formula} como una regresión de Poisson.
  success: Cuenta {level} como 1.
  effects: Tiene efectos fijos de {names}.
  filter: Usa solo las filas donde {condition}.
  weights: Pondera las filas por {column}.
  references: "Compara cada categoría con su referencia: {levels}."
  errors:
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
  within_r_squared: R² intragrupos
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
