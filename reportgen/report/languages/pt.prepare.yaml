row_counts:
  title: Das linhas lidas às linhas usadas
  note: Cada linha conta uma só vez, sob o primeiro motivo que se aplica a ela.
  columns: Faltam valores em {columns}.
  read: Linhas lidas
  long: Linhas após empilhar as colunas
  filtered: Excluídas pelo filtro
  other_groups: Em outros grupos
  model_filter: Fora do filtro do modelo
  unmatched: Sem correspondência em {name}
  lagged: Perdidas por defasagens, avanços ou diferenças
  undefined: Um valor derivado é indefinido
  incomplete: Falta um valor
  other_models: Incompletas para outro modelo
  zero_weight: Com peso zero
  lone: Sozinhas em um nível dos efeitos absorvidos
  no_baseline: De uma coorte não observada antes do seu início
  no_control: De um período sem controles
  separated: Previstas perfeitamente
  used: Linhas usadas
provenance:
  joined: Unido
  joined_by: Pareado por {key}.
  unmatched:
    one: 1 linha dos dados ficou sem correspondência.
    other: "{count} linhas dos dados ficaram sem correspondência."
  all_matched: Todas as linhas dos dados têm correspondência.
  stacked: Empilhado
  stacked_as: "{columns} como {values}, por {names}."
  derived: Derivadas
  undefined:
    one: (indefinida em 1 linha)
    other: (indefinida em {count} linhas)
  model_filter: Filtro de {model}
over_time:
  steps:
    even: {one: 1 período, other: "{count} períodos"}
    row: {one: 1 período, other: "{count} períodos"}
    day: {one: 1 dia, other: "{count} dias"}
    weekday: {one: 1 dia útil, other: "{count} dias úteis"}
    week: {one: 1 semana, other: "{count} semanas"}
    month: {one: 1 mês, other: "{count} meses"}
    quarter: {one: 1 trimestre, other: "{count} trimestres"}
    year: {one: 1 ano, other: "{count} anos"}
  span: "{periods}, de {first} a {last}"
  series: As linhas abrangem {span}.
  panel:
    one: O painel acompanha 1 unidade ({unit}) durante {span}.
    other: O painel acompanha {count} unidades ({unit}) durante {span}.
  balanced: "É balanceado: cada unidade tem todos os períodos."
  unbalanced: "Não é balanceado: cada unidade tem de {fewest} a {most} períodos."
  staggered:
    one: "Não é balanceado: cada unidade tem 1 período."
    other: "Não é balanceado: cada unidade tem {count} períodos, mas não os mesmos."
  length: Um período é um passo de {length} em {time}.
  absent:
    one: Um período intermediário não tem nenhuma linha.
    other: "{count} períodos intermediários não têm nenhuma linha."
  variation: Variação entre unidades e dentro delas
  overall: DP total
  between: DP entre
  within: DP dentro
  within_share: Parcela dentro
  variation_note: "Entre: o desvio padrão das médias das unidades. Dentro: o de cada valor menos a média da sua unidade. A parcela é da soma de quadrados total; um modelo com efeitos de unidade só aprende com ela."
  figure: As variáveis ao longo do tempo
  across: A linha é a mediana de cada período, e a faixa contém a metade central das observações.
  runs: Os períodos são agrupados em trechos de {count}.
  share: Em uma variável de 0 e 1, a linha é a proporção de 1.
  runs_range: A linha é a mediana de cada trecho de {count} períodos, e a faixa é a sua amplitude.
shifts:
  earlier: "{name} ({periods} antes)"
  later: "{name} ({periods} depois)"
  change: Variação de {name}
  change_over: Variação de {name} em {periods}
tests:
  wooldridge:
    name: Wooldridge
    null: Sem autocorrelação
    note: A autocorrelação é medida dentro de cada unidade, entre períodos consecutivos.
skipped:
  needs_panel: várias linhas têm o mesmo período, e data.panel não nomeia a coluna das unidades
  no_panel: precisa da coluna das unidades, nomeada em data.panel
  no_pairs: nenhuma unidade tem dois períodos consecutivos
  one_unit: precisa de várias unidades
  unit_effects: os efeitos de unidade o enviesam; o teste de Wooldridge os leva em conta
