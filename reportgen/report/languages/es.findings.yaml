marks:
  money: "{amount}\u00a0{currency}"
  money_code: "{amount}\u00a0{currency}"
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
  "TRUE": verdadero
  "FALSE": falso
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
  note: Las líneas son intervalos del {level}; el de un marcador hueco falta o incluye el cero.
  typical: Cada incremento es uno típico, de cerca de una desviación estándar.
  omitted:
    one: Queda uno sin dibujar.
    other: Quedan {count} sin dibujar.
  event:
    title: El cambio en {response} antes y después del inicio del tratamiento
    axis: Periodos desde el inicio
    note: Cada punto compara unidades tratadas y no tratadas, respecto al periodo anterior al inicio. Las líneas son intervalos del {level}. A la izquierda de la línea discontinua deberían quedar cerca de cero.
summary:
  title: Resultados principales
  event: Desde su inicio, el tratamiento se asocia en promedio con {change}.
  nothing_clear: Ningún predictor se asocia claramente con {response}, lo que no prueba que ninguno lo haga.
  nothing_tested: Estos datos no permiten decir hasta qué punto es fiable ninguna asociación con {response}.
  no_answer: Con este modelo, estos datos no permiten responder a la pregunta sobre {response}.
  no_single_figure: Este modelo no da una cifra única para {response}.
  relative: De {name}, el modelo solo estima cómo cambia la asociación con {others}, y eso lo da su tabla.
  no_predictor: El modelo no tiene ningún predictor de {response}.
  mean: La media de {response} es {mean} (IC {level}, de {low} a {high}).
  mean_alone: La media de {response} es {mean}.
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
  all_rows: Se usan las {count}.
  some_rows: Se usan {count} de {total}.
  filtered: El modelo toma solo aquellas en que {rule}.
  weighted: Se ponderan por {weights}.
  cause: Causalidad
  not_causal: Son asociaciones, y por sí solas no demuestran causalidad.
  if_parallel: Solo es un efecto si, de otro modo, los grupos habrían evolucionado en paralelo, cosa que los datos no pueden probar.
  if_excluded: Solo es un efecto si la única vía de {instruments} hacia {response} pasa por {names}, cosa que los datos no pueden probar.
checks:
  title: Hasta dónde es fiable
  behind: Detrás de los resultados principales
  remedy: "En la configuración:"
  lost: la asociación con {names} deja de ser clara
  gained: la asociación con {names} pasa a ser clara
  reversed: la asociación con {names} cambia de signo
  unknown: la asociación con {names} ya no puede contrastarse
  per: "{name}, por cada {step},"
  shift: La estimación de {name} pasa de {before} a {after}.
  verdict: {good: Nada detectado, minor: Leve, bad: Requiere atención, none: Sin comprobar}
  minor: {name: Intervalos, text: "Ya tienen en cuenta que hay {names}."}
  good: {name: Comprobaciones, text: "No hay indicios de {names}."}
  none: {name: Pendiente, text: "Estos datos no permiten comprobar si hay {names}."}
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
    failed: Los errores del modelo son más amplios en unas filas que en otras.
    tiny: Con tantas filas se detecta en la dispersión de los errores una desigualdad demasiado pequeña para importar.
    changes: Con intervalos robustos, que lo tienen en cuenta y conviene usar, {changes}.
    same: Los intervalos robustos, que lo tienen en cuenta y conviene usar, no cambian ninguna conclusión.
  binary:
    name: Sí o no
    advice: Una recta puede predecir probabilidades menores que 0 o mayores que 1. Un modelo logit no, y conviene más a esta respuesta.
  normality:
    name: Campana
    subject: errores alejados de una campana
    failed: Los errores del modelo no siguen una curva de campana.
    tiny: Con tantas filas se detecta un alejamiento de la curva de campana demasiado pequeño para importar.
    large: Con tantas filas, eso solo importa al predecir filas individuales.
    small: Con tan pocas filas, los intervalos son solo aproximados. Busque valores atípicos o transforme la respuesta.
  serial:
    name: Tiempo
    subject: errores que persisten en el tiempo
    failed: Los errores del modelo persisten de un periodo al siguiente.
    tiny: Con tantas filas se detecta en los errores una persistencia demasiado pequeña para importar.
    advice: Los intervalos no son entonces fiables, y suelen ser demasiado estrechos. Use unos que lo tengan en cuenta.
    repeats: Varias filas comparten un mismo momento y no se han indicado sus unidades, así que no pudo comprobarse si los errores persisten. Si lo hacen, los intervalos pueden ser demasiado estrechos.
    name_units: "Indique la columna de las unidades:"
  rows:
    name: Filas influyentes
    subject: filas decisivas
    bad: Una es decisiva
    minor: Conviene revisar
    outlier: La fila {outlier} es atípica.
    changes: Sin la fila {row}, la más influyente, {changes}.
    pulls: La fila {row} influye mucho en el ajuste.
    shift: "{shift}"
    same: Sin la fila {row}, la más influyente, ninguna conclusión cambia.
    advice: Compruebe si hay un error de registro antes de excluir nada.
    alone:
      one: La fila {alone} decide por sí sola algún coeficiente.
      other: Hay {count} filas, como la {alone}, que deciden por sí solas algún coeficiente.
  collinearity:
    name: Solapamiento
    subject: un solapamiento grave entre los predictores
    bad: Grave
    high: La información de {high} se solapa con la de otros predictores, por lo que las cifras separadas son imprecisas. No perjudica a las predicciones para filas como estas. Considere quitar o combinar predictores.
    perfect: Otros predictores determinan exactamente {lost}. Quite uno de ellos.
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
    passed: No hay indicios de que las unidades tratadas y las no tratadas se estuvieran separando antes del inicio.
    failed: Las unidades tratadas y las no tratadas ya se separaban antes del inicio, así que el cambio puede no deberse al tratamiento.
    untested: Estos datos no permiten comprobar si las unidades tratadas y las no tratadas se separaban antes del inicio.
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
    subject: probabilidades alejadas de las proporciones observadas
    failed: Las probabilidades predichas se alejan en algunos tramos de las proporciones observadas.
    tiny: Con tantas filas se detecta entre las proporciones predichas y las observadas una brecha demasiado pequeña para importar.
    advice: Pruebe un cuadrado o una interacción.
  dispersion:
    name: Dispersión
    subject: conteos más dispersos de lo que el modelo espera
    failed: Los conteos no varían como espera un modelo de Poisson.
    tiny: Con tantas filas se detecta en la dispersión de los conteos una desviación demasiado pequeña para importar.
    advice: Los intervalos no son entonces fiables. Use unos robustos.
vif:
  generalized: FIV generalizado
  note: El factor de inflación de la varianza (FIV) es 1 para un término no correlacionado con los demás. La tolerancia es su inverso.
  generalized_note: El veredicto se basa en el FIV generalizado, que pasa por alto lo que crean las potencias, categorías e interacciones de una misma variable; por encima de {moderate} es moderada, y de {high}, grave.
  controls: Las variables ficticias de {names} son controles, y no se juzgan.
  bad: Grave
condition:
  harmless: Estos índices no están centrados, así que cuentan también el solapamiento con el intercepto, o entre los términos de una misma variable, que es inocuo.
dropped:
  for_other_models:
    one: 1 incompleta para otro modelo
    other: "{count} incompletas para otro modelo"
  all_zero:
    one: 1 de un nivel de los efectos absorbidos cuyos conteos son todos cero
    other: "{count} de niveles de los efectos absorbidos cuyos conteos son todos cero"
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
caveats:
  separated: El término {term} no es estimable, porque predice perfectamente el resultado de sus filas, que se excluyen.
  absorbed: El término {term} no es estimable, porque lo absorben los efectos de {sets}.
  one_period:
    one: El término {terms} no puede estimarse sin uno de los periodos, así que no tiene error estándar de Driscoll–Kraay.
    other: Los términos {terms} no pueden estimarse sin alguno de los periodos, así que no tienen error estándar de Driscoll–Kraay.
  one_cluster:
    one: El término {terms} no puede estimarse sin uno de los conglomerados, así que no tiene error estándar agrupado.
    other: Los términos {terms} no pueden estimarse sin alguno de los conglomerados, así que no tienen error estándar agrupado.
