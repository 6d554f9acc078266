page:
  scroll: Deslice para ver más
  index: Todos los informes
