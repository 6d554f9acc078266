title: Sales
data: {path: feed.csv, filter: x > -3, reference: {kind: b}, separator: ",", types: {firm: category}}
models:
  Plain: {formula: y ~ ., se: classical}
  Lagged: {formula: y ~ x, se: {newey_west: 2}}
  M: {formula: y ~  x + kind, weights: W, se: {cluster: firm}}
output: ["out/{date}.json"]
history: {keep: 2}
email: {to: [a@example.org], from: r@example.org, server: "${SMTP_URL}", when: change}
