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
estimates:
  title: Estimaciones a partir de los coeficientes
  quantity: Cantidad
  note: "Cada término representa su coeficiente: {definitions}. Los errores se obtienen por el método delta."
  undefined: Una raya señala lo que estas filas no identifican, lo que no tiene valor finito o un error que dependería de una sola fila o un solo conglomerado.
scenarios:
  title: "Escenarios: {response}, en promedio"
  scenario: Escenario
  baseline: Tal como está
  estimate: Con el cambio
  change: Diferencia
  note: Cada cifra es la predicción media sobre las filas del modelo. El intervalo es el de la diferencia, por el método delta.
  smeared: El logaritmo se deshace con el factor de corrección de Duan, que el intervalo toma como conocido.
predictions:
  as_modelled: "{response}, tal como se modela"
  smeared: En las unidades de la respuesta, la predicción y su intervalo de confianza son los de la media, con el factor de corrección de Duan.
  row: Fila
  of_the_mean: El intervalo de confianza del {level} es para la probabilidad, o el conteo medio, de filas así.
  of_file: Las filas son las de {file}.
  first_of_file: Son las primeras {shown} de {total} filas de {file}. Todas están en los resultados JSON y en una salida CSV de las predicciones.
  unknown:
    one: La fila {first} no tiene predicción, porque su valor de {name} falta, no está definido o es un nivel que el modelo no ha visto.
    other: "{count} filas, empezando por la {first}, no tienen predicción, porque su valor de {name} falta, no está definido o es un nivel que el modelo no ha visto."
  rows_outside:
    one: Una predicción es para una fila fuera del rango de los datos.
    other: "{count} predicciones son para filas fuera del rango de los datos."
  slow_intervals: Con efectos absorbidos o bootstrap, solo las primeras {count} filas tienen intervalos.
  no_interval: Una predicción no tiene intervalo cuando su error dependería de una sola fila o un solo conglomerado.
provenance:
  new_rows: Filas por predecir
