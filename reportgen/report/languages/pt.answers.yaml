asked:
  of_model: "{label}, no modelo “{model}”"
  more: "Outras {count} respostas não são dadas aqui: {names}."
  no_estimate: Estes dados não permitem estimá-lo com este modelo.
  average: a média de {response}
  moves: O modelo leva {subject} de {before} para {after}, {change}.
  stays: O modelo mantém {subject} em {before}.
  undefined:
    one: Não há número, pois em uma linha isso deixa {name} sem um valor que o modelo possa usar.
    other: Não há número, pois em {count} linhas isso deixa {name} sem um valor que o modelo possa usar.
  unidentified: Não há número, pois estes dados não permitem separar esta mudança do resto do modelo.
  unused: As previsões do modelo não dependem de {names}.
  outside: Em {share} das linhas isso leva {name} além do que se vê nos dados.
estimates:
  title: Estimativas a partir dos coeficientes
  quantity: Quantidade
  note: "Cada termo representa o seu coeficiente: {definitions}. Os erros são obtidos pelo método delta."
  undefined: Um travessão indica o que estas linhas não identificam, o que não tem valor finito ou um erro que dependeria de uma só linha ou de um só conglomerado.
scenarios:
  title: "Cenários: {response}, em média"
  scenario: Cenário
  baseline: Como está
  estimate: Com a mudança
  change: Diferença
  note: Cada número é a previsão média sobre as linhas do modelo. O intervalo é o da diferença, pelo método delta.
  smeared: O logaritmo é desfeito com o fator de correção de Duan, que o intervalo toma como conhecido.
predictions:
  as_modelled: "{response}, como no modelo"
  smeared: Nas unidades da resposta, a previsão e o seu intervalo de confiança são os da média, com o fator de correção de Duan.
  row: Linha
  of_the_mean: O intervalo de confiança de {level} é para a probabilidade, ou a contagem média, de linhas assim.
  of_file: As linhas são as de {file}.
  first_of_file: São as primeiras {shown} de {total} linhas de {file}. Todas estão nos resultados JSON e em uma saída CSV das previsões.
  unknown:
    one: A linha {first} não tem previsão, pois o seu valor de {name} falta, não está definido ou é um nível que o modelo não viu.
    other: "{count} linhas, a começar pela {first}, não têm previsão, pois o seu valor de {name} falta, não está definido ou é um nível que o modelo não viu."
  rows_outside:
    one: Uma previsão é para uma linha fora da amplitude dos dados.
    other: "{count} previsões são para linhas fora da amplitude dos dados."
  slow_intervals: Com efeitos absorvidos ou bootstrap, só as primeiras {count} linhas têm intervalos.
  no_interval: Uma previsão não tem intervalo quando o seu erro dependeria de uma só linha ou de um só conglomerado.
provenance:
  new_rows: Linhas a prever
