marks:
  money: "{currency}\u00a0{amount}"
  money_code: "{currency}\u00a0{amount}"
amounts:
  points:
    one: "{amount} ponto percentual"
    other: "{amount} pontos percentuais"
  points_axis: pontos percentuais
  probability: probabilidade de {name}
  probability_of_level: probabilidade de {name} ser “{level}”
  axis: Variação de {response}
  increase: um aumento de {amount}
  decrease: uma redução de {amount}
  difference: uma diferença de {amount}
  in: "{change} em {response}"
  in_probability: "{change} na {response}"
  interval: "{change} (IC\u00a0{level}, de {low} a {high})"
  spans_zero: "{change} (IC\u00a0{level}, de {low} a {high}, que não se distingue de zero)"
  untested: "{change} (sem um intervalo confiável para avaliar o valor)"
drivers:
  "TRUE": verdadeiro
  "FALSE": falso
  subject:
    rise: Um acréscimo de {step} em {name}
    binary: Um valor de 1 em vez de 0 em {name}
    condition: Ter {name} verdadeiro, em vez de falso,
    level: Em {name}, {level} em vez de {reference}
  plain: "{subject} associa-se a {change}."
  average: "{subject} associa-se, em média, a {change}."
  lasting: "{subject}, se persistir, associa-se no total a {change}, somando as defasagens {first} a {last}."
  later: "{subject} associa-se, {delay} depois, a {change}."
  where: "{change} quando {moderator} é {level}"
  between_groups: "; a "
  extremes: São o maior e o menor de {count} grupos.
  groups_alike: Os dados não mostram com clareza que esses valores difiram entre si.
  depends: O modelo permite que isso varie com {names}.
  next_level: Para {level}, é {change}.
  more_levels:
    one: Resta uma categoria não descrita.
    other: Restam {count} categorias não descritas.
  levels_alike: Em conjunto, as categorias não diferem com clareza.
  peak: Segundo o modelo, {response} atinge o máximo quando {name} está perto de {at}.
  trough: Segundo o modelo, {response} atinge o mínimo quando {name} está perto de {at}.
  curved: A inclinação muda ao longo dos valores.
  difference: "A diferença em diferenças é {change}: é o quanto a variação, quando {period} passa de {before} para {after}, difere onde {treatment} é {treated} em vez de {control}."
  differences: Onde {treatment} é {treated}, essa variação é {own}; onde é {control}, {theirs}.
picture:
  title: O que se associa com {response}, do maior para o menor
  against: "{name}: {level} contra {reference}"
  note: As linhas são intervalos de {level}; o de um marcador vazado falta ou inclui o zero.
  typical: Cada acréscimo é um acréscimo típico, de cerca de um desvio-padrão.
  omitted:
    one: Resta um não desenhado.
    other: Restam {count} não desenhados.
  event:
    title: A variação de {response} antes e depois do início do tratamento
    axis: Períodos desde o início
    note: Cada ponto compara unidades tratadas e não tratadas, em relação ao período anterior ao início. As linhas são intervalos de {level}. À esquerda do tracejado, deveriam ficar perto de zero.
summary:
  title: Principais resultados
  event: Desde o seu início, o tratamento associa-se em média a {change}.
  nothing_clear: Nenhum preditor se associa claramente com {response}, o que não prova que nenhum o faça.
  nothing_tested: Estes dados não permitem dizer quão confiável é qualquer associação com {response}.
  no_answer: Com este modelo, estes dados não permitem responder à pergunta sobre {response}.
  no_single_figure: Este modelo não dá um valor único para {response}.
  relative: De {name}, o modelo só estima como a associação muda com {others}, o que a sua tabela mostra.
  no_predictor: O modelo não tem nenhum preditor de {response}.
  mean: A média de {response} é {mean} (IC {level}, de {low} a {high}).
  mean_alone: A média de {response} é {mean}.
  more:
    one: "Resta um preditor não descrito aqui: {names}."
    other: "Restam {count} preditores não descritos aqui: {names}."
  unclear:
    one: Não há associação clara com {names}, o que não prova que ela não exista.
    other: "Não há associação clara com outros {count} preditores, o que não prova que ela não exista: {names}."
  unidentified:
    one: Não se dá valor para {names}, porque estes dados não permitem separar o seu papel do resto do modelo.
    other: Não se dão valores para {names}, porque estes dados não permitem separar o seu papel do resto do modelo.
  model: Modelo
  several: Estes resultados são os de “{model}”, um de {count} modelos.
  controls: Ele controla por {names}.
  others_fixed: Cada valor mantém fixos os demais preditores.
  explains: Explica {share:percent} da variação de {response}.
  explains_uncentred: Sem intercepto, explica {share:percent} da variação de {response} em torno de zero, o que não é comparável à parcela usual.
  explains_within: Explica {share:percent} da variação de {response} que os efeitos fixos deixam.
  discriminates: Dada uma linha de cada resultado, acerta qual é qual em {share} das vezes.
  typical: Uma linha típica fica a cerca de {sigma} do seu valor ajustado.
  typical_ratio: Uma linha típica difere do seu valor ajustado por um fator de cerca de {ratio}.
  no_better: Em conjunto, não está claro que os preditores expliquem mais do que o acaso.
  improves: Ajusta-se claramente melhor que “{model}”.
  no_improvement: Não se ajusta claramente melhor que “{model}”, que é mais simples.
  rows: Linhas
  all_rows: Todas as {count} são usadas.
  some_rows: São usadas {count} de {total}.
  filtered: O modelo toma apenas aquelas em que {rule}.
  weighted: São ponderadas por {weights}.
  cause: Causalidade
  not_causal: São associações, e por si sós não demonstram causalidade.
  if_parallel: Só é um efeito se, de outro modo, os grupos tivessem evoluído em paralelo, o que os dados não podem provar.
  if_excluded: Só é um efeito se o único caminho de {instruments} até {response} passar por {names}, o que os dados não podem provar.
checks:
  title: Até onde confiar
  behind: Por trás dos principais resultados
  remedy: "Na configuração:"
  lost: a associação com {names} deixa de ser clara
  gained: a associação com {names} passa a ser clara
  reversed: a associação com {names} muda de sinal
  unknown: a associação com {names} já não pode ser testada
  per: "{name}, a cada {step},"
  shift: A estimativa de {name} passa de {before} para {after}.
  verdict: {good: Nada detectado, minor: Leve, bad: Requer atenção, none: Não verificado}
  minor: {name: Intervalos, text: "Já levam em conta que há {names}."}
  good: {name: Verificações, text: "Não há indícios de {names}."}
  none: {name: Pendente, text: "Estes dados não permitem verificar se há {names}."}
  exact:
    name: Ajuste exato
    failed: O modelo ajusta exatamente todas as linhas, de modo que não há erro a medir. Verifique se a resposta é calculada a partir dos preditores.
    saturated: O modelo tem tantos coeficientes quantas linhas, de modo que as ajusta exatamente e não há erro a medir. Use mais linhas ou menos termos.
  form:
    name: Forma
    subject: curvatura omitida
    failed: O modelo deixa escapar alguma curvatura, por isso os seus valores são médias e podem errar nos extremos.
    tiny: Com tantas linhas, detecta-se uma curvatura pequena demais para importar.
    advice_log: Tente um logaritmo, um quadrado ou uma interação.
    advice_square: Tente um quadrado ou uma interação.
  variance:
    name: Dispersão
    subject: dispersão desigual
    failed: Os erros do modelo são mais amplos em algumas linhas do que em outras.
    tiny: Com tantas linhas, detecta-se na dispersão dos erros uma desigualdade pequena demais para importar.
    changes: Com intervalos robustos, que levam isso em conta e convém usar, {changes}.
    same: Os intervalos robustos, que levam isso em conta e convém usar, não mudam nenhuma conclusão.
  binary:
    name: Sim ou não
    advice: Uma reta pode prever probabilidades abaixo de 0 ou acima de 1. Um modelo logit não, e convém mais a esta resposta.
  normality:
    name: Curva de sino
    subject: erros distantes de uma curva de sino
    failed: Os erros do modelo não seguem uma curva de sino.
    tiny: Com tantas linhas, detecta-se um afastamento da curva de sino pequeno demais para importar.
    large: Com tantas linhas, isso só importa ao prever linhas individuais.
    small: Com tão poucas linhas, os intervalos são apenas aproximados. Procure valores atípicos ou transforme a resposta.
  serial:
    name: Tempo
    subject: erros que persistem no tempo
    failed: Os erros do modelo persistem de um período para o seguinte.
    tiny: Com tantas linhas, detecta-se nos erros uma persistência pequena demais para importar.
    advice: Os intervalos deixam de ser confiáveis, e costumam ser estreitos demais. Use intervalos que levem isso em conta.
    repeats: Várias linhas compartilham um mesmo momento e as suas unidades não foram indicadas, por isso não se pôde verificar se os erros persistem. Se persistirem, os intervalos podem ser estreitos demais.
    name_units: "Indique a coluna das unidades:"
  rows:
    name: Linhas influentes
    subject: linhas decisivas
    bad: Uma é decisiva
    minor: Convém examinar
    outlier: A linha {outlier} é atípica.
    changes: Sem a linha {row}, a mais influente, {changes}.
    pulls: A linha {row} influi muito no ajuste.
    shift: "{shift}"
    same: Sem a linha {row}, a mais influente, nenhuma conclusão muda.
    advice: Verifique se há erro de registro antes de excluir qualquer coisa.
    alone:
      one: A linha {alone} decide sozinha algum coeficiente.
      other: Há {count} linhas, como a {alone}, que decidem sozinhas algum coeficiente.
  collinearity:
    name: Sobreposição
    subject: sobreposição grave entre os preditores
    bad: Grave
    high: A informação de {high} se sobrepõe à de outros preditores, por isso os valores separados são imprecisos. As previsões para linhas como estas não são prejudicadas. Considere retirar ou combinar preditores.
    perfect: Outros preditores determinam exatamente {lost}. Retire um deles.
  one_cluster:
    name: Um só grupo
    failed: O resultado de {names} depende de um único valor de {column}, por isso não se distingue do acaso próprio desse grupo.
  clusters:
    name: Grupos
    good: Levado em conta
    few: Há apenas {count} grupos de {column}, por isso os intervalos podem ser estreitos demais.
    advice: Um bootstrap dá intervalos mais confiáveis.
    too_few: "{count} grupos de {column} são poucos demais para um intervalo confiável. São necessários mais."
    resampled: Os intervalos vêm de um bootstrap sobre os {count} grupos de {column}, que é mais confiável quando há poucos.
  trends:
    name: Tendências prévias
    passed: Não há indícios de que as unidades tratadas e as não tratadas estivessem se afastando antes do início.
    failed: As unidades tratadas e as não tratadas já se afastavam antes do início, por isso a variação pode não se dever ao tratamento.
    untested: Estes dados não permitem verificar se as unidades tratadas e as não tratadas se afastavam antes do início.
  within:
    name: Variação
    little: Os efeitos fixos deixam apenas {share:percent} da variação de {name}, por isso os seus erros de medida pesam mais.
  separation:
    name: Linhas certas
    failed:
      one: O resultado é certo com {names}, por isso uma linha fica de fora e o seu valor não é dado.
      other: O resultado é sempre o mesmo com {names}, por isso {count} linhas ficam de fora e o seu valor não é dado.
  strength:
    name: Instrumentos
    subject: instrumentos fracos
    bad: Fracos
    failed: Os instrumentos são fracos, por isso a estimativa pode errar muito.
    valid: O intervalo dado aqui continua válido, e substitui o usual das tabelas.
    unbounded: Não há intervalo limitado em que confiar; são necessários instrumentos mais fortes.
    detail: O F do primeiro estágio é {f}, abaixo de {limit}, por isso a primeira página dá o intervalo de Anderson–Rubin, se for limitado.
  agreement:
    name: Concordância
    subject: instrumentos que discordam
    failed: Os instrumentos apontam para efeitos diferentes, por isso ao menos um é inválido, ou o efeito varia entre as linhas.
  calibration:
    name: Probabilidades
    subject: probabilidades distantes das proporções observadas
    failed: As probabilidades previstas se afastam em alguns trechos das proporções observadas.
    tiny: Com tantas linhas, detecta-se entre as proporções previstas e as observadas uma diferença pequena demais para importar.
    advice: Tente um quadrado ou uma interação.
  dispersion:
    name: Dispersão
    subject: contagens mais dispersas do que o modelo espera
    failed: As contagens não variam como um modelo de Poisson espera.
    tiny: Com tantas linhas, detecta-se na dispersão das contagens um desvio pequeno demais para importar.
    advice: Os intervalos deixam de ser confiáveis. Use intervalos robustos.
vif:
  generalized: FIV generalizado
  note: O fator de inflação da variância (FIV) é 1 para um termo não correlacionado com os demais. A tolerância é o seu inverso.
  generalized_note: O veredito se baseia no FIV generalizado, que desconsidera o que as potências, categorias e interações de uma mesma variável criam; acima de {moderate} é moderada, e de {high}, grave.
  controls: As variáveis indicadoras de {names} são controles, e não são julgadas.
  bad: Grave
condition:
  harmless: Estes índices não são centrados, por isso contam também a sobreposição com o intercepto, ou entre os termos de uma mesma variável, que é inofensiva.
dropped:
  for_other_models:
    one: 1 incompleta para outro modelo
    other: "{count} incompletas para outro modelo"
  all_zero:
    one: 1 de um nível dos efeitos absorvidos cujas contagens são todas zero
    other: "{count} de níveis dos efeitos absorvidos cujas contagens são todas zero"
  lone:
    one: 1 sozinha no seu nível dos efeitos absorvidos
    other: "{count} sozinhas no seu nível dos efeitos absorvidos"
  separated:
    one: 1 com um resultado que o modelo prevê perfeitamente
    other: "{count} com um resultado que o modelo prevê perfeitamente"
  no_baseline:
    one: 1 de uma coorte não observada no período anterior ao seu início
    other: "{count} de coortes não observadas no período anterior ao seu início"
  no_control:
    one: 1 de um período sem unidades não tratadas
    other: "{count} de períodos sem unidades não tratadas"
caveats:
  separated: O termo {term} não é estimável, porque prevê perfeitamente o resultado das suas linhas, que ficam de fora.
  absorbed: O termo {term} não é estimável, porque os efeitos de {sets} o absorvem.
  one_period:
    one: O termo {terms} não pode ser estimado sem um dos períodos, por isso não tem erro-padrão de Driscoll–Kraay.
    other: Os termos {terms} não podem ser estimados sem algum dos períodos, por isso não têm erro-padrão de Driscoll–Kraay.
  one_cluster:
    one: O termo {terms} não pode ser estimado sem um dos conglomerados, por isso não tem erro-padrão agrupado.
    other: Os termos {terms} não podem ser estimados sem algum dos conglomerados, por isso não têm erro-padrão agrupado.
