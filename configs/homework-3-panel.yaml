# The third of four problem sets: a panel. Each student gets 40 whole states, with all their years.
# homework.yaml says how to issue and mark it.
title: "Homework 3: castle laws and homicide"
subtitle: Introduction to econometrics
source: Cheng and Hoekstra (2013)
data:
  path: ../examples/castle-laws.csv
  panel: state
  time: year
labels:
  homicides: Homicides per 100,000 people
  law: Castle law in force
  unemployment: Unemployment rate
models:
  Pooled: log(homicides) ~ law + unemployment
  Within:
    formula: log(homicides) ~ law + unemployment | state + year
    weights: population

assignment:
  rows: 440
  report_template: true
  questions:
    - models.Within.errors.clusters
    - models.Pooled.coefficients.law.estimate
    - models.Pooled.coefficients.law.std_error
    - {ask: models.Within.coefficients.law.estimate, points: 2}
    - models.Within.coefficients.law.std_error
    - models.Within.coefficients.law.p_value
    - {ask: models.Within.coefficients.law, decide: 0.05, text: "Do the laws change the homicide rate?"}
    - ask: choice
      text: Why cluster the errors by state?
      options:
        - A state's errors are correlated from one year to the next.
        - It removes the bias from what differs between states.
        - It gives large states more weight.
      answer: A state's errors are correlated from one year to the next.
