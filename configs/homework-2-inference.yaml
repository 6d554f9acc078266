# The second of four problem sets: tests and intervals, with robust errors. Each student gets 400 men of their own.
# homework.yaml says how to issue and mark it.
title: "Homework 2: what is a year of schooling worth?"
subtitle: Introduction to econometrics
source: Card (1995), from the National Longitudinal Survey of Young Men
data: ../examples/schooling.csv
labels:
  wage: Hourly wage, in dollars
  schooling: Years of schooling
  experience: Years of work
  south: Lives in the South
  urban: Lives in a city
models:
  Simple: log(wage) ~ schooling
  Full:
    formula: log(wage) ~ schooling + experience + I(experience^2) + south + urban
    se: HC1
    hypotheses: [[experience = 0, I(experience^2) = 0]]
    predict: [{schooling: 16, experience: 5, south: 0, urban: 1}]

assignment:
  rows: 400
  report_template: true
  questions:
    - models.Simple.coefficients.schooling.estimate
    - models.Full.coefficients.schooling.estimate
    - models.Full.coefficients.schooling.std_error
    - models.Full.coefficients.schooling.conf_low
    - {ask: models.Full.coefficients.south.p_value, text: Test whether wages differ in the South.}
    - {ask: models.Full.coefficients.south, decide: 0.01}
    - {ask: models.Full.hypotheses.1.statistic, text: Test whether experience matters., points: 2}
    - models.Full.predictions.1.estimate
    - models.Full.fit.aic
    - models.Full.tests.koenker.p_value
    - {ask: models.Full.tests.koenker, decide: 0.05}
    - ask: choice
      text: If the errors' variance is not constant, what goes wrong with least squares?
      options: [The coefficients are biased., The classical standard errors are wrong., R² cannot be computed.]
      answer: The classical standard errors are wrong.
    - ask: interpretation
      text: Why does the coefficient of schooling differ between the two models?
      show_rubric: false
      rubric: [Says that men with more schooling have less experience., Gives the sign of the bias.]
