diagnostics:
  weighted_rows: The rows count by their weights, {weights}, in this model's checks.
skipped:
  short_levels: the absorbed effects have fewer than {limit} rows a level, on average
  too_many_levels: the absorbed effects have too many levels to compute each row's leverage
  not_counts: the response is not a count of whole numbers
  no_data: these rows give nothing to draw
left_out:
  title: “{title}”
  foreign:
    one: "{names} does not apply to this kind of model."
    other: "{names} do not apply to this kind of model."
  influence: No row's influence is measured, as the absorbed effects have too many levels to compute its leverage.
  undrawn: "Not drawn, as {reason}: {names}."
tests:
  allowed: Rejected; allowed for
  allowed_note: Where a rejection is allowed for, the model's standard errors hold in spite of it.
  on_terms: In {names}, the variance is tested against the model's terms, and not against the absorbed effects.
  dispersion:
    size: Here the variance is about {ratio} times the mean, where Poisson's law has 1.
vif:
  within: The terms are measured after the absorbed effects are taken out.
  likelihood: Each row counts by the information that it holds at the estimates.
influence:
  pearson: Pearson residual
  pearson_note: "†\u00a0Past its threshold in size: leverage {leverage}, standardized Pearson residual {studentized}, Cook's distance {cooks_distance}, DFFITS {dffits}, DFBETAS {dfbetas}. Clean data exceed these too, so a flag is a reason to look, not to delete. At most ten rows are listed, by Cook's distance."
  binary: The measures approximate a fit without the row by one Newton step. A rare outcome has a large residual even where the model is right.
  count: The measures approximate a fit without the row by one Newton step, and are scaled by the dispersion that the residuals show.
  absorbed: The leverage includes that of the absorbed effects, and DFBETAS is for the model's terms.
figures:
  with_effects:
    leverage: A row of a small level has a high leverage too.
    fitted: The fitted values include the absorbed effects.
  first_stage:
    title: The first stage
    net: "{name} | others"
    several: Instruments
    reading: Both axes are net of the other terms and of any absorbed effects. The closer the points follow the line, the stronger the instruments.
shown:
  first_stage:
    one: Here the instrument accounts for {share:percent} of what is left of {name}.
    other: Here the instruments, added up with their coefficients, account for {share:percent} of what is left of {name}.

within:
  title: Variation left within the absorbed effects
  overall: SD overall
  left: SD within
  share: Share of the variance left
  response: Response
  terms: Terms
  effects: Absorbed effects
  dropped: Rows dropped
  lone: Alone in a level
  all_zero: In a level whose counts are all zero
  levels: {one: 1 level, other: "{count} levels"}
  rows: {one: 1 row, other: "{count} rows"}
  note: "SD: standard deviation. The estimates rest only on what the effects leave; where that is little, they are imprecise and sensitive to errors of measurement."
  lone_note: A row alone in its level has nothing to be compared with.
  none_lone: No row was dropped for being alone in a level.
  weighted: Rows are weighted by {weights}.
  by_means: Each row counts by its fitted mean, as it does in the estimates.
  absorbed:
    one: Nothing is left of {names}, so it has no estimate.
    other: Nothing is left of {names}, so they have no estimates.
  omitted: Only the {count} terms with the least left are listed.

instruments:
  title: Tests of the instruments
  not_shown: The model's other terms and effects are included, but not shown.
  statistics: The statistics are F.
  statistics_mixed: The statistics are F, but for that of overidentification, which is χ².
  level: Endogeneity and any overidentification are judged at the {level} level.
  sargan: Sargan
  hansen: Hansen's J
  first:
    title: First stage
    excluded: Instruments
    others: Other terms
    f: F of the instruments
    r2: Partial R² of the instruments
    note: Each column regresses an instrumented term on the instruments and the other terms. The partial R² is the instruments' share of what the other terms leave unexplained.
  beside:
    title: With and without instruments
    two_stage: Two-stage least squares
    least_squares: Least squares
    note: The same rows and terms. Least squares is biased if an instrumented term is endogenous, and more precise if it is not.
  weak:
    name: "Weak instruments: {term}"
    null: The instruments do not move it
    note: Instruments are called weak where their F is below {limit}, whatever its p-value.
    several: With several instrumented terms, each F can be large while the instruments still fail to tell the terms apart.
    unreliable: With weak instruments, the usual intervals and the tests of endogeneity and overidentification are unreliable.
  agreement:
    name: Overidentification ({term})
    null: The instruments give one answer
  endogeneity:
    name: Endogeneity (Wu–Hausman)
    null: Least squares is not biased
  anderson_rubin:
    name: Anderson–Rubin
    null: "{term} has no effect"
  verdict:
    weak: Weak
    strong: Strong enough
    agree: No evidence of conflict
    conflict: They conflict
    alike: No clear bias
    differs: Least squares differs
    no_effect: No clear effect
    effect: A clear effect
    no_value: No value fits
  set:
    note: Anderson and Rubin's test holds however weak the instruments are. Its {level} confidence set for the coefficient is {values}.
    empty: Anderson and Rubin's {level} confidence set is empty, as no value of the coefficient suits all the instruments.
    between: from {low} to {high}
    below: up to {high}
    above: from {low} up
    all: every number, so the data do not bound it
  untestable_lead: What the data cannot test.
  untestable:
    one: The estimates are causal only if {names} is related to {response} through {endogenous} alone, given the other terms.
    other: The estimates are causal only if {names} are related to {response} through {endogenous} alone, given the other terms.
  just_identified: With as many instruments as instrumented terms, no test can check that; it must be argued from how the data arose.
  overidentified: The test of overidentification only checks that the instruments agree, and they may all be wrong in the same way.

event_tests:
  title: Average effect and earlier trends
  value: Value
  average: Average effect from the start on
  std_error: Standard error
  low: "{level} CI, lower"
  high: "{level} CI, upper"
  clear: Clearly not zero
  unclear: Not clearly different from zero
  trends: Parallel trends before the start
  cohorts: Cohorts (units with the same start)
  controls: Control units
  no_baseline: "Rows dropped: cohort not seen just before its start"
  no_control: "Rows dropped: period with no control"
  note: The effect is in {response}, as modelled, against the period before each unit's start, and averaged over the treated rows. Controls are not treated in any row used.
  caution: The test, at the {level} level, is that all the effects before period −1 are zero. Passing it does not show that the trends would have stayed parallel, which no data can.
  no_earlier: Earlier trends cannot be tested, as no cohort is seen more than one period before its start.
  unsupported: Earlier trends cannot be tested with these standard errors, as there are too few clusters or rows for so many periods.

walkthrough:
  derive:
    within:
      title: Absorbing effects
      model: The effects α are the coefficients of D, which has a dummy for each level. A subscript 0 marks the data as they are.
      projection: By Frisch, Waugh and Lovell's theorem, least squares gives the same β on what the dummies leave of each column. P gives the part that they fit.
    stages:
      title: Two stages
      first: Where a column of X is related to the errors, least squares is biased. The first stage regresses X on Z, which holds the other columns and the instruments.
      second: The second regresses y on these predictions. The residuals come from X itself.
    likelihood:
      title: From the likelihood to Newton's method
      model: Each row's mean μ is a function of its linear predictor η, which is its row of the design matrix X times the coefficients β. That function's slope is d, and the response's variance is v.
      logit: In a logit model the mean is a probability.
      probit: In a probit model the mean is a probability, from the normal distribution Φ, whose density is φ.
      poisson: In a Poisson model the mean is an expected count or amount.
      score: The estimates make the data most likely. There the score g, the derivative of the log-likelihood, is zero. A prime marks a transpose, and u is computed row by row.
      step: No formula solves this, so Newton's method improves a guess β₀ again and again. H is the information, the expected curvature of the log-likelihood.
  columns:
    one: "{x} holds {columns}."
    other: The columns of {x} are {columns}.
  instruments: The columns of {z} are {columns}.
  cells:
    one: a dummy for the one cohort and period
    other: "{count} dummies, one for each cohort in each period but the last before its start"
  left_out: "What cannot be estimated is left out: {names}."
  levels:
    one: L numbers each row's level of {sets}.
    other: The columns of L number each row's levels of {sets}.
  binary: It is 1 where that holds, and otherwise 0.
  weighted_all: Each row is multiplied by the square root of its weight, {weights}.
  holds_weights: The vector w holds the weights, {weights}.
  prior_weights: The vector p holds the weights, {weights}.
  weighted_means: Means are weighted by w.
  counted: "Here k counts the columns of X ({columns}) and the levels of the effects that are not redundant ({effects})."
  leverage: The residual is first enlarged for the row's leverage h, from the diagonal of the hat matrix.
  clusters: C numbers each row's cluster by {columns}.
  clipped: Here that gives a covariance matrix with negative eigenvalues, and M is the meat once they are set to zero.
  nested: Effects that are nested in the clusters count as one, so here k is {k}.
  undefined: A dash marks a coefficient that one row or cluster decides alone, so that no residual shows its error.
  pairs:
    newey_west: Rows are counted in the order of the series.
    panel: Rows of different units get 0.
    driscoll_kraay: Rows of the same time get 1, whatever their units.
  given:
    lead: The data.
    text: The vector y{mark} holds {response} in {n} rows.
  means:
    lead: The levels' means.
    text: With one set of effects, the dummies fit each row with the mean of its level.
  several_means:
    lead: What the effects fit.
    text: By hand, subtract the means by level of each set in turn, and repeat until nothing changes. This is the total subtracted.
  within:
    lead: The within transformation.
    text: Subtract. From here on the steps are those of least squares, with no intercept.
  weighted_within:
    lead: The within transformation.
    text: Subtract, and multiply each row by the square root of its weight. From here on the steps are those of least squares, with no intercept.
  within_variation:
    lead: Total and explained variation.
    text: Both are of what the effects leave, so their ratio is the within R².
  first_stage:
    lead: The first stage.
    text: Each column of Π regresses a column of X on Z. One that is also in Z predicts itself.
  predicted:
    lead: The predicted columns.
    text: Only the instrumented columns change. They keep the part that Z explains.
  second_stage:
    lead: The second stage.
    text: It is least squares of y on the predicted columns, and starts from their cross products.
  actual_residuals:
    lead: Fitted values and residuals.
    text: They come from X itself. Those of the predicted columns would give wrong standard errors.
  averages:
    lead: From cohorts to periods.
    text: Each period's row of A averages the cohorts' effects by their shares of its rows, or of their weights. The rows are {terms}.
  start:
    lead: The start.
    text: Set the slopes to zero, and the intercept so that μ is the mean of y. Every row then has the same μ, d and v.
  start_at_zero:
    lead: The start.
    text: Set every coefficient to zero. Every row then has the same μ, d and v.
  score:
    lead: The score and the information.
    text: The score says which way the likelihood rises, and the information how sharply it bends.
  newton:
    lead: One Newton step.
    text: Each further step does the same from the last one's coefficients, with each row's own μ, d and v.
  maximum:
    lead: The maximum.
    text: The steps end at the coefficients of the tables. As a check, X′u is now zero.
  information:
    lead: The information at the maximum.
    text: W has the weights w on its diagonal.
  last_step:
    lead: Newton's last step.
    text: Each step equals a weighted regression, and the last returns the coefficients that it starts from. The vector t holds {response} in {n} rows, and μ its fitted means.
  working:
    lead: The regression.
    text: Its weights are w, and its response is y₀ = η + (t − μ)/d.
  scores:
    lead: The scores.
    text: This model uses {errors}, which come from a sandwich. Each row of S is a row of the regressors times its residual.
  row_meat:
    lead: The meat.
    text: It adds up each row's scores times themselves, so every row keeps its own variance.
  cluster_meat:
    lead: The meat.
    text: Each row of U adds up the scores of one cluster, so errors may be correlated inside a cluster.
  two_way_meat:
    lead: The meat.
    text: Add up the scores by cluster into U, and form U′U for the first way, for the second, and for their pairs. The pairs are counted twice, so subtract them once.
  serial_meat:
    lead: The meat.
    text: For two rows that are j periods apart, K holds 1 − j/({lags} + 1), or 0 where that is negative.
  cluster_factor:
    lead: The small-sample factor.
    text: Residuals are smaller than the errors, and c makes up for it. G is the number of clusters; with two ways, the smaller.
  time_factor:
    lead: The small-sample factor.
    text: Residuals are smaller than the errors, and c makes up for it. G is the number of distinct times.
  row_factor:
    lead: The small-sample factor.
    text: Residuals are smaller than the errors, and c makes up for it.
  no_factor:
    lead: The small-sample factor.
    text: This kind of error has none.
  bread:
    lead: The sandwich.
    text: The bread B is the inverse found above, and stands on both sides of the meat. The standard errors are the square roots of the diagonal of V.
