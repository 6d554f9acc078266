# Os dados e os cálculos do tutorial “Regressão Linear: Matrizes”, de Camila Bezerra (2020).
title: Regressão linear em forma matricial
subtitle: O voto no partido do governo, e um caso de multicolinearidade perfeita
source: Bezerra (2020)
language: pt
data:
  values:
    y: [4.7, 54.3, 53.1, 23.2, 48.6, 46.9, 41.6, 1.2]
    X1: [1.373, 3.628, -1.184, 1.710, 2.835, 6.524, -0.352, 0.328]
    X2: [0, 1, 0, 1, 0, 1, 0, 0]
    X3: [1, 0, 1, 0, 1, 0, 1, 1]
text:
  summary: >
    **y** é o voto no partido do governo no primeiro turno, e **X1**, o PIB per capita (%).
    **X2** vale 1 quando o presidente busca a reeleição, e **X3** vale 1 quando não busca.
models:
  Base: y ~ X1 + X2
  Colinear: y ~ X1 + X2 + X3
sections: [summary, descriptives, correlation, scatter, walkthrough, models, diagnostics]
