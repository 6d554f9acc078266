# The last of four problem sets: an instrument, and a logit. Each student gets 2,000 men and every column, and derives
# the rest. homework.yaml says how to issue and mark it.
title: "Homework 4: growing up near a college"
subtitle: Introduction to econometrics
source: Card (1995), from the National Longitudinal Survey of Young Men
data:
  path: ../examples/schooling.csv
  derive:
    graduate: ifelse(schooling >= 16, 1, 0)
labels:
  schooling: Years of schooling
  near_college: Grew up near a college
models:
  Instrumented:
    formula: log(wage) ~ experience + black + south + urban | schooling ~ near_college
    se: HC1
  Degree:
    formula: graduate ~ near_college + black + south
    family: logit

assignment:
  rows: 2000
  columns: all
  report_template: true
  questions:
    - {ask: models.Instrumented.instruments.first_stage.schooling.statistic, text: "Is the instrument strong?"}
    - {ask: models.Instrumented.coefficients.schooling.estimate, points: 2}
    - models.Instrumented.coefficients.schooling.std_error
    - models.Degree.coefficients.near_college.estimate
    - models.Degree.coefficients.near_college.p_value
    - {ask: models.Degree.coefficients.near_college, decide: 0.05}
    - models.Degree.effects.near_college.estimate
    - ask: choice
      text: Which assumption behind the instrument can these data not test?
      options: [Distance predicts schooling., Distance affects wages only through schooling., Wages vary.]
      answer: Distance affects wages only through schooling.
