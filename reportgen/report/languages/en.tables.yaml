errors:
  two_way: standard errors clustered by {first} and by {second} ({first_count} and {second_count} clusters)
  bootstrap: standard errors clustered by {column} ({count} clusters; p-values and intervals from {draws} draws of the wild bootstrap)
  short:
    robust: Robust ({kind})
    two_way: By {first} and {second}
estimate:
  bootstrap_p_value: "Bootstrap\np-value"
estimators:
  weighted: Weighted least squares
  linear:
    short: OLS
    fitted: Fitted by ordinary least squares on {count} rows.
  absorbed:
    short: Fixed effects
    fitted: Fitted by least squares with fixed effects on {count} rows.
  events:
    short: Event study
    fitted: An event study, fitted by Sun and Abraham's method on {count} rows.
  poisson_events:
    short: Poisson event study
    fitted: An event study of counts, fitted by Sun and Abraham's method with a Poisson likelihood on {count} rows.
  instruments:
    short: 2SLS
    fitted: Fitted by two-stage least squares on {count} rows.
  logit:
    short: Logit
    fitted: A logit model, fitted by maximum likelihood on {count} rows.
  probit:
    short: Probit
    fitted: A probit model, fitted by maximum likelihood on {count} rows.
  poisson:
    short: Poisson
    fitted: A Poisson model, fitted by maximum likelihood on {count} rows.
scales:
  response:
    axis: Coefficient in the model of {response}
  log_odds:
    axis: Change in the log odds of {response}
    note: Logit coefficients are changes in the log odds.
    title: Coefficients and odds ratios
    ratio: Odds ratio
    ratio_note: The odds ratio, exp(coefficient), multiplies the odds for each unit of the term; it is not a ratio of probabilities.
    intercept: The intercept's is the odds themselves, with every term at zero.
    levels: For each level of {name} it is the odds themselves, with the other terms at zero.
  probit:
    axis: Change in the probit index of {response}
    note: Probit coefficients are changes in the probability's normal quantile, and not in the probability.
  log:
    axis: Change in the logarithm of the mean of {response}
    note: Poisson coefficients are changes in the logarithm of the expected response.
    title: Coefficients and rate ratios
    ratio: Rate ratio
    ratio_note: "The rate ratio, exp(coefficient), multiplies the expected response for each unit of the term: 1.25 is 25% more."
    intercept: The intercept's is the expected response itself, with every term at zero.
    levels: For each level of {name} it is the expected response itself, with the other terms at zero.
  interaction: An interaction's is a ratio of such ratios.
  elasticity: The coefficient of a natural logarithm is an elasticity.
lost:
  aliased:
    short: not estimable
    long: not estimable
  absorbed:
    short: absorbed
    long: absorbed by the effects of {sets}
    note: An absorbed term has no variation apart from the fixed effects.
  separated:
    short: predicts perfectly
    long: predicts some rows perfectly; they were dropped
    note: A term that predicts some rows perfectly has no finite coefficient, and those rows are dropped.
event_time:
  name: Time from the start
  heading: "Time from the start (reference: {periods} before)"
  before: "{periods} before"
  start: At the start
  after: "{periods} after"
  average: Average from the start on
fit:
  clusters: Clusters
  within_r_squared: Within R²
  pseudo_r_squared: Pseudo R²
  auc: Area under the ROC curve
  chi_squared: Wald χ²
  first_stage: First-stage F
  first_stage_of: "First-stage F: {term}"
  overidentification: Overidentification, p-value
  pre_trend: Earlier trends, p-value
fit_notes:
  pseudo_r_squared: The pseudo R² is McFadden's, and cannot be compared with an R².
  first_stage: A first-stage F under 10 marks weak instruments.
models:
  estimator: Estimator
  instrumented: Instrumented
  instruments: Instruments
  effects_of: "{name} effects"
  filter: Rows
  all_rows: All
  other_terms: Other controls
  other_terms_note: "The other controls are among: {terms}."
  same_other_terms: The other controls are {terms}.
  not_found: No model has a coefficient for {names}.
  errors_in_row: the standard errors that each column names
  bootstrap_note: With the bootstrap, stars and intervals come from its draws.
  mixed_scales: Coefficients on different scales cannot be compared in size.
  one_cluster: A dash in parentheses marks an estimate that rests on one cluster, and so has no clustered error.
  one_period: A dash in parentheses marks an estimate that rests on one period, and so has no Driscoll–Kraay error.
  instrumented_r_squared: With instruments, R² may be negative, and is no measure of the model.
  comparable_only: "Fits can be compared only where models share their rows, response, weights and kind of likelihood: here, {sets}."
  none_comparable: The models differ in their rows, response, weights or kind of likelihood, so their fit statistics cannot be compared.
  weighted_by: Rows are weighted by {weights}.
  success: It gives the probability of {outcome}.
  instrumented_by: It instruments {terms} with {instruments}.
  levels:
    one: "{name} (1 level)"
    other: "{name} ({count} levels)"
  absorbs: It absorbs the effects of {sets}.
  cohorts:
    one: The treated units all start together, and the control units number {controls}.
    other: The treated units start at {count} different times, and the control units number {controls}.
  filtered: It uses only the rows where {filter}.
  pseudo_r_squared: McFadden's pseudo R² is {share}.
  auc: The area under the ROC curve is {area}.
  within_r_squared: Both count the fixed effects; of the variation that those leave, the terms explain a share of {share} (the within R²).
  chi_squared: "The Wald test that all slopes are zero gives χ²({df})\u00a0=\u00a0{f}, {p}."
  chi_squared_uncentred: "The Wald test that all coefficients are zero gives χ²({df})\u00a0=\u00a0{f}, {p}."
  pre_trend: "The test that the effects before the start are zero gives F({df},\u00a0{df_residual})\u00a0=\u00a0{f}, {p}."
  pre_trend_chi_squared: "The test that the effects before the start are zero gives χ²({df})\u00a0=\u00a0{f}, {p}."
  by_bootstrap: "{p} by the bootstrap"
  not_by_bootstrap: "{p} by the F distribution, not the bootstrap"
  criteria: The log-likelihood is {likelihood}, AIC {aic} and BIC {bic}.
  coefficient: Coefficient
  nested_terms_note: A small p-value means that the larger model's further terms are not all zero. Based on {errors}.
  nested_wald: Wald tests between nested models
  anova_wald: Wald tests of whole terms (type II)
  f_or_chi_squared: A test with no residual degrees of freedom is χ².
  resampled: "†\u00a0From the wild cluster bootstrap."
  not_resampled: The bootstrap tests one restriction at a time. A p-value without † comes from the F distribution, and with few clusters tends to be too small.
  plot_controls: The models have further terms, which their tables give.
  plot_apart:
    one: The model {models} is left out, as it has another response, scale or reference.
    other: The models {models} are left out, as they have another response, scale or reference.
marginal:
  number:
    title: Average marginal effects
    note: The change in {response}, as modelled, for one more unit of a predictor or for a level against its reference, averaged over the rows.
  binary:
    title: Average marginal effects, in percentage points
    note: "The change in the probability of {response}, in percentage points, averaged over the rows: the slope per unit of a predictor, or a level against its reference."
  count:
    title: Average marginal effects, in units and in per cent
    note: "The change in the expected value of {response}, averaged over the rows: the slope per unit of a predictor, or a level against its reference. In per cent it is 100·(exp(d)\u00a0−\u00a01), where d is the average effect on the logarithm of the expected value."
  per_cent: Per cent
scatter:
  shares: A point over a level is the share of its rows with that outcome.
