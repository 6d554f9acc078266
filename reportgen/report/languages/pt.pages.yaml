page:
  scroll: Deslize para ver mais
  index: Todos os relatórios
