# Los datos y los cálculos del tutorial «Regresion por matrices», de Juan José Echeverry (2023).
title: Regresión por matrices
subtitle: Mínimos cuadrados paso a paso, con diez observaciones
source: Echeverry (2023)
language: es
data:
  values:
    y: [10, 50, 90, 70, 85, 60, 40, 110, 35, 15]
    x0: [1, 1, 1, 1, 1, 1, 1, 1, 1, 1]
    x1: [5, 25, 45, 35, 42, 33, 20, 55, 17, 8]
    x2: [15, 35, 9, 7, 6, 6, 4, 10, 3, 2]
variables: all
models:
  Simple: y ~ x1
  Múltiple: {formula: y ~ x1 + x2, select: [both_aic, both_p]}
sections: [summary, descriptives, correlation, scatter, walkthrough, models, diagnostics, selection]
diagnostics:
  tests: [breusch_pagan, shapiro_wilk, kolmogorov_smirnov, cramer_von_mises, anderson_darling]
  figures: [coefficients, residuals_fitted, qq, leverage, studentized_fitted, observed_fitted, cooks_distance,
            residual_histogram, residual_box, standardized_residuals, dffits, fit_spread, dfbetas]
