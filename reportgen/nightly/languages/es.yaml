changes:
  title: Qué ha cambiado
  first: Esta es la primera ejecución registrada, así que aún no hay con qué compararla.
  since: Esta ejecución se compara con la última correcta, del {date}.
  rows:
    same: Los datos tienen {rows} filas, igual que entonces.
    more: Los datos tienen {rows} filas, {count} más que entonces.
    fewer: Los datos tienen {rows} filas, {count} menos que entonces.
    used: «{model}» usa {now} de ellas, frente a {before}.
  calm: Ninguna estimación se movió más de {limit}, y no cambió ningún signo ni veredicto.
  errors:
    one: "{size} error estándar"
    other: "{size} errores estándar"
  moved: La estimación se movió {shift}, de {before} a {now}.
  went: La estimación pasó de {before} a {now}.
  sign: Cambió de signo.
  gained: Ahora se distingue claramente de cero.
  lost: Ya no se distingue claramente de cero.
  verdict: El veredicto de la prueba {test} pasó de «{before}» a «{now}».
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
  columns: {term: Término, before: Antes, now: Ahora, change: Cambio, shift: En EE, reading: Lectura}
  flags: {moved: Se movió, sign: Cambió de signo, gained: Ahora es clara, lost: Ya no es clara, steady: Estable}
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
