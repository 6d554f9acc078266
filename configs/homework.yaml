# Homework: each student gets twelve states of their own. To try it, mark the teacher's keys:
#
#   reportgen assign configs/homework.yaml --roster examples/homework/roster.csv -o out/homework
#   reportgen grade out/homework out/homework/teacher/keys
#
# docs/teaching.md has the rest. The data are in the public domain: the Statistical Abstract of the United States for
# 2009 and the 2010 Census, as statsmodels' `statecrime` has them, without the District of Columbia and with `urban`
# rounded to whole numbers.
title: "Homework 1: regression in matrices"
subtitle: Introduction to econometrics
source: Statistical Abstract of the United States; 2010 Census
data: ../examples/homework/states.csv
labels:
  murder: Murders per 100,000 people
  poverty: Percentage below the poverty line
  urban: Percentage living in urbanized areas
models:
  Murder:
    formula: murder ~ poverty + urban
    predict: [{poverty: 15, urban: 60}]

assignment:
  rows: 12
  precision: 4                  # significant figures
  questions:
    - {ask: xtx, points: 3}     # shared among its nine numbers; without `points`, each is worth one
    - xty
    - {ask: xtx_inverse, points: 4.5}
    - coefficients
    - {ask: sigma2, points: 2}
    - std_errors
    - {ask: r_squared, points: 2}
    - {ask: t_statistics, term: poverty, text: Test whether poverty's coefficient is zero.}
    - {ask: confidence_interval, term: poverty}
    - {ask: prediction, points: 1.5}
    - breusch_pagan
    - ask: interpretation
      text: What do your estimates say about poverty and the murder rate?
      rubric:
        - {text: "Gives the direction and the size of the association, in the data's units.", points: 2}
        - Uses the confidence interval.
        - Does not take an association for a cause.
