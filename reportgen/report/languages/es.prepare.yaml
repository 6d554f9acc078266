row_counts:
  title: De las filas leídas a las filas usadas
  note: Cada fila cuenta una sola vez, bajo el primer motivo que le corresponde.
  columns: Faltan valores en {columns}.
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
provenance:
  joined: Unido
  joined_by: Emparejado por {key}.
  unmatched:
    one: 1 fila de los datos quedó sin correspondencia.
    other: "{count} filas de los datos quedaron sin correspondencia."
  all_matched: Todas las filas de los datos tienen correspondencia.
  stacked: Apilado
  stacked_as: "{columns} como {values}, por {names}."
  derived: Derivadas
  undefined:
    one: (sin definir en 1 fila)
    other: (sin definir en {count} filas)
  model_filter: Filtro de {model}
over_time:
  steps:
    even: {one: 1 periodo, other: "{count} periodos"}
    row: {one: 1 periodo, other: "{count} periodos"}
    day: {one: 1 día, other: "{count} días"}
    weekday: {one: 1 día laborable, other: "{count} días laborables"}
    week: {one: 1 semana, other: "{count} semanas"}
    month: {one: 1 mes, other: "{count} meses"}
    quarter: {one: 1 trimestre, other: "{count} trimestres"}
    year: {one: 1 año, other: "{count} años"}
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
  between: DE entre
  within: DE dentro
  within_share: Parte dentro
  variation_note: "Entre: la desviación estándar de las medias de las unidades. Dentro: la de cada valor menos la media de su unidad. La parte es de la suma de cuadrados total; un modelo con efectos de unidad solo aprende de ella."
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
tests:
  wooldridge:
    name: Wooldridge
    null: Sin autocorrelación
    note: La autocorrelación se mide dentro de cada unidad, entre periodos consecutivos.
skipped:
  needs_panel: varias filas comparten un periodo, y data.panel no nombra la columna de las unidades
  no_panel: necesita la columna de las unidades, nombrada en data.panel
  no_pairs: ninguna unidad tiene dos periodos consecutivos
  one_unit: necesita varias unidades
  unit_effects: los efectos de unidad la sesgan; la prueba de Wooldridge los tiene en cuenta
