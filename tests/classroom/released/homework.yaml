# Issued by the first release, into issued/. Only the record and the students' data are kept.
title: Homework 1
data: ../../../examples/homework/states.csv
models:
  Murder:
    formula: murder ~ poverty + urban
    predict: [{poverty: 15, urban: 60}]
assignment:
  rows: 12
  questions:
    - {ask: xtx, points: 3}
    - xty
    - xtx_inverse
    - coefficients
    - sigma2
    - std_errors
    - r_squared
    - {ask: t_statistics, term: poverty}
    - {ask: confidence_interval, term: poverty}
    - prediction
    - breusch_pagan
    - interpretation
