changes:
  title: O que mudou
  first: Esta é a primeira execução registrada, portanto ainda não há com o que compará-la.
  since: Esta execução é comparada com a última bem-sucedida, de {date}.
  rows:
    same: Os dados têm {rows} linhas, como naquela data.
    more: Os dados têm {rows} linhas, {count} a mais que naquela data.
    fewer: Os dados têm {rows} linhas, {count} a menos que naquela data.
    used: “{model}” usa {now} delas, contra {before}.
  calm: Nenhuma estimativa variou mais de {limit}, e nenhum sinal ou veredito mudou.
  errors:
    one: "{size} erro-padrão"
    other: "{size} erros-padrão"
  moved: A estimativa variou {shift}, de {before} para {now}.
  went: A estimativa passou de {before} para {now}.
  sign: O sinal se inverteu.
  gained: Agora ela se distingue claramente de zero.
  lost: Ela já não se distingue claramente de zero.
  verdict: O veredito do teste {test} passou de “{before}” para “{now}”.
  more:
    one: Há mais uma mudança.
    other: Há mais {count} mudanças.
  models:
    added:
      one: O modelo {names} é novo.
      other: Os modelos {names} são novos.
    removed:
      one: O modelo {names} foi removido.
      other: Os modelos {names} foram removidos.
  setting: "O próprio modelo “{model}” mudou {setting}: de {before} para {now}."
  key: A configuração {setting} de “{model}” passou de {before} para {now}.
  settings:
    formula: na fórmula
    weights: nos pesos
    se: nos erros-padrão
    filter: no filtro
    data.filter: no filtro
    reference: nos níveis de referência
    sample: na amostra
    by: no agrupamento
  quoted: “{text}”
  unset: nada
  terms:
    added: “{model}” agora estima {names}.
    removed: “{model}” já não estima {names}.
  not_alike: Por isso, as duas execuções não são inteiramente comparáveis.
  table: Estimativas em relação à última execução bem-sucedida
  table_note: As variações são medidas em erros-padrão (EP) da execução anterior, e assinaladas acima de {limit}. É uma referência e não um teste, pois as duas execuções podem ter linhas em comum.
  columns: {term: Termo, before: Antes, now: Agora, change: Variação, shift: Em EP, reading: Leitura}
  flags: {moved: Variou, sign: Mudou de sinal, gained: Agora é clara, lost: Já não é clara, steady: Estável}
  figure: Estimativas ao longo do tempo
  figure_note: Cada ponto é a estimativa de uma execução, com seu intervalo de confiança de {level}. Uma lacuna é uma data sem execução bem-sucedida.
  figure_redefined: Ficam de fora as execuções em que o modelo era definido de outra forma.
mail:
  subject:
    report: "{title}, {date}"
    change: "Mudanças: {title}, {date}"
    failure: "FALHA: {title}, {date}"
  failed: A execução de {config} falhou. Onde não foi possível gerar um relatório, continua valendo o último bem-sucedido.
  too_large: "Estes relatórios deixariam a mensagem grande demais e não foram anexados:"
  cut: O resto desta mensagem era grande demais para o servidor de e-mail. Está nos relatórios.
