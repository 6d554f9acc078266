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
  under_interval: "Los intervalos de confianza del {level} van entre corchetes."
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
