language: es
data: feed.csv
labels: {x: Precio, kind: Tipo}
models:
  M: {formula: y ~ x + kind + I(2 * x), se: HC1}
by: g
output: out/es-{group}.html
history: {keep: 5}
