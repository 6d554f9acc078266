diagnostics:
  weighted_rows: En el diagnóstico de este modelo, las filas cuentan según su peso, {weights}.
skipped:
  short_levels: los efectos absorbidos tienen en promedio menos de {limit} filas por nivel
  too_many_levels: los efectos absorbidos tienen demasiados niveles para calcular el apalancamiento de cada fila
  not_counts: la respuesta no es un recuento de números enteros
  no_data: estas filas no dan nada que dibujar
left_out:
  title: «{title}»
  foreign:
    one: "{names} no se aplica a este tipo de modelo."
    other: "{names} no se aplican a este tipo de modelo."
  influence: No se mide la influencia de las filas, porque los efectos absorbidos tienen demasiados niveles para calcular su apalancamiento.
  undrawn: "Sin dibujar, porque {reason}: {names}."
tests:
  allowed: Se rechaza; ya previsto
  allowed_note: Si un rechazo está previsto, los errores estándar del modelo siguen siendo válidos.
  on_terms: En {names}, la varianza se contrasta frente a los términos del modelo, y no frente a los efectos absorbidos.
  dispersion:
    size: Aquí la varianza es unas {ratio} veces la media; según la ley de Poisson serían iguales.
vif:
  within: Los términos se miden después de descontar los efectos absorbidos.
  likelihood: Cada fila cuenta según la información que aporta en las estimaciones.
influence:
  pearson: Residuo de Pearson
  pearson_note: "†\u00a0Supera su umbral en valor absoluto: apalancamiento {leverage}; residuo de Pearson estandarizado {studentized}; distancia de Cook {cooks_distance}; DFFITS {dffits}; DFBETAS {dfbetas}. También los datos sin anomalías los superan, así que una marca invita a mirar, no a borrar. Se muestran diez filas como máximo, por distancia de Cook."
  binary: Las medidas aproximan el ajuste sin la fila con un paso de Newton. Un resultado raro tiene un residuo grande aunque el modelo sea correcto.
  count: Las medidas aproximan el ajuste sin la fila con un paso de Newton, y se escalan por la dispersión que muestran los residuos.
  absorbed: El apalancamiento incluye el de los efectos absorbidos, y DFBETAS se refiere a los términos del modelo.
figures:
  with_effects:
    leverage: Una fila de un nivel pequeño también tiene un apalancamiento alto.
    fitted: Los valores ajustados incluyen los efectos absorbidos.
  first_stage:
    title: La primera etapa
    net: "{name} | resto"
    several: Instrumentos
    reading: Ambos ejes descuentan los demás términos y los efectos absorbidos, si los hay. Cuanto más siguen los puntos la recta, más fuertes son los instrumentos.
shown:
  first_stage:
    one: Aquí el instrumento explica el {share:percent} de lo que queda de {name}.
    other: Aquí los instrumentos, sumados con sus coeficientes, explican el {share:percent} de lo que queda de {name}.

within:
  title: Variación que dejan los efectos absorbidos
  overall: DE total
  left: DE intragrupo
  share: Parte de la varianza que queda
  response: Respuesta
  terms: Términos
  effects: Efectos absorbidos
  dropped: Filas descartadas
  lone: Solas en un nivel
  all_zero: De un nivel con todos los recuentos en cero
  levels: {one: 1 nivel, other: "{count} niveles"}
  rows: {one: 1 fila, other: "{count} filas"}
  note: "DE: desviación estándar. Las estimaciones se apoyan solo en lo que dejan los efectos; si es poco, son imprecisas y sensibles a los errores de medición."
  lone_note: Una fila sola en su nivel no tiene con qué compararse.
  none_lone: No se descartó ninguna fila por estar sola en un nivel.
  weighted: Las filas se ponderan por {weights}.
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
    null: Los instrumentos no lo mueven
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
    differs: Mínimos cuadrados difiere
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
  no_baseline: "Filas descartadas: cohorte no observada justo antes de su inicio"
  no_control: "Filas descartadas: periodo sin controles"
  note: El efecto se mide en {response}, tal como se modela, frente al periodo anterior al inicio de cada unidad, y se promedia sobre las filas tratadas. Los controles no están tratados en ninguna fila usada.
  caution: Se contrasta, al nivel del {level}, que todos los efectos anteriores al periodo −1 son cero. Superar la prueba no demuestra que las tendencias habrían seguido paralelas; ningún dato puede hacerlo.
  no_earlier: No se pueden contrastar las tendencias previas, porque ninguna cohorte se observa más de un periodo antes de su inicio.
  unsupported: No se pueden contrastar las tendencias previas con estos errores estándar, porque hay muy pocos conglomerados o filas para tantos periodos.

walkthrough:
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
      score: Las estimaciones hacen los datos lo más verosímiles posible. Ahí el gradiente g, la derivada de la log-verosimilitud, es cero. La prima indica la transpuesta, y u se calcula fila por fila.
      step: Ninguna fórmula lo resuelve, así que el método de Newton mejora una y otra vez un valor inicial β₀. H es la información, la curvatura esperada de la log-verosimilitud.
  columns:
    one: "{x} contiene {columns}."
    other: Las columnas de {x} son {columns}.
  instruments: Las columnas de {z} son {columns}.
  cells:
    one: una indicadora para la única cohorte y periodo
    other: "{count} indicadoras, una por cohorte y periodo, salvo el anterior a su inicio"
  left_out: "Se excluye lo que no se puede estimar: {names}."
  levels:
    one: L numera el nivel de {sets} de cada fila.
    other: Las columnas de L numeran los niveles de {sets} de cada fila.
  binary: Vale 1 donde eso se cumple, y 0 en otro caso.
  weighted_all: Cada fila se multiplica por la raíz cuadrada de su peso, {weights}.
  holds_weights: El vector w contiene los pesos, {weights}.
  prior_weights: El vector p contiene los pesos, {weights}.
  weighted_means: Las medias se ponderan por w.
  counted: "Aquí k cuenta las columnas de X ({columns}) y los niveles de los efectos que no son redundantes ({effects})."
  leverage: Antes, el residuo se amplía según el apalancamiento h de la fila, tomado de la diagonal de la matriz de proyección.
  clusters: C numera el conglomerado de cada fila por {columns}.
  clipped: Aquí eso da una matriz de covarianzas con valores propios negativos, y M es el relleno tras igualarlos a cero.
  nested: Los efectos anidados en los conglomerados cuentan como uno, así que aquí k es {k}.
  undefined: Una raya señala un coeficiente que decide una sola fila o un solo conglomerado, de modo que ningún residuo muestra su error.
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
  weighted_within:
    lead: La transformación intragrupo.
    text: Se resta, y cada fila se multiplica por la raíz cuadrada de su peso. Desde aquí, los pasos son los de mínimos cuadrados, sin intercepto.
  within_variation:
    lead: Variación total y explicada.
    text: Ambas son de lo que dejan los efectos, así que su cociente es el R² intragrupo.
  first_stage:
    lead: La primera etapa.
    text: Cada columna de Π es la regresión de una columna de X sobre Z. La que también está en Z se predice a sí misma.
  predicted:
    lead: Las columnas predichas.
    text: Solo cambian las columnas instrumentadas, que conservan la parte que Z explica.
  second_stage:
    lead: La segunda etapa.
    text: Son mínimos cuadrados de la respuesta sobre las columnas predichas, y empiezan por sus productos cruzados.
  actual_residuals:
    lead: Valores ajustados y residuos.
    text: Salen de la propia X. Los de las columnas predichas darían errores estándar incorrectos.
  averages:
    lead: De las cohortes a los periodos.
    text: En A, la fila de cada periodo promedia los efectos de las cohortes según su parte de las filas, o de sus pesos. Las filas son {terms}.
  start:
    lead: El punto de partida.
    text: Las pendientes se fijan en cero, y el intercepto, de modo que μ sea la media de la respuesta. Todas las filas tienen así iguales μ, d y v.
  start_at_zero:
    lead: El punto de partida.
    text: Todos los coeficientes se fijan en cero. Todas las filas tienen así iguales μ, d y v.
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
    text: Este modelo usa {errors}, que salen de un estimador sándwich. Cada fila de S es una fila de los regresores por su residuo.
  row_meat:
    lead: El relleno.
    text: Suma los productos de las contribuciones de cada fila por sí mismas, así que cada fila conserva su propia varianza.
  cluster_meat:
    lead: El relleno.
    text: Cada fila de U suma las contribuciones de un conglomerado, así que los errores pueden estar correlacionados dentro de él.
  two_way_meat:
    lead: El relleno.
    text: Se suman en U las contribuciones por conglomerado, y se forma U′U para la primera vía, para la segunda y para sus pares. Los pares se cuentan dos veces, así que se restan una.
  serial_meat:
    lead: El relleno.
    text: Para dos filas separadas por j periodos, K contiene 1 − j/({lags} + 1), o 0 si eso es negativo.
  cluster_factor:
    lead: El factor de muestra pequeña.
    text: Los residuos son menores que los errores, y c lo compensa. G es el número de conglomerados; con dos vías, el menor.
  time_factor:
    lead: El factor de muestra pequeña.
    text: Los residuos son menores que los errores, y c lo compensa. G es el número de momentos distintos.
  row_factor:
    lead: El factor de muestra pequeña.
    text: Los residuos son menores que los errores, y c lo compensa.
  no_factor:
    lead: El factor de muestra pequeña.
    text: Este tipo de error no lleva ninguno.
  bread:
    lead: El sándwich.
    text: El pan B es la inversa hallada antes, y va a ambos lados del relleno. Los errores estándar son las raíces cuadradas de la diagonal de V.
