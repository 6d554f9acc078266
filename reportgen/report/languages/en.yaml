title: Regression analysis of {response}
contents: Contents
table: Table {number}
figure: Figure {number}
source: "Source: {source}"
of_model: "{title}: {model}"
intercept: Intercept
yes: Yes
no: No
TRUE: true
FALSE: false
df: df
df_residual: Residual df

marks:
  decimal: .
  thousands: ","
  percent: "%"
  interval: "[{low}, {high}]"
  quoted: “{}”
  letters: a I
  money: "{currency}{amount}"
  money_code: "{currency}\u00a0{amount}"

list:
  last: "{first} and {last}"
  nor: "{first} or {last}"
  more: "{count} more"

date:
  long: "{day} {month} {year}"
  months: January February March April May June July August September October November December

verdict:
  good: No evidence against
  bad: Rejected
  minor: Tiny departure
  none: Not tested
  inconclusive: Inconclusive

skipped:
  exact_fit: the fit is exact
  too_few_rows: there are too few rows
  too_few_rows_limit: it needs at least {limit} rows
  too_many_rows: there are too many rows
  too_many_rows_limit: it is defined for {limit} rows at most
  no_predictors: the model has no predictor
  too_many_terms: the model has too many terms
  degenerate: the model leaves it nothing to measure
  short_levels: there are fewer than {limit} rows for each absorbed effect
  too_many_levels: the absorbed effects have too many levels to compute each row's leverage
  not_counts: the response is not a count of whole numbers
  no_data: these rows give nothing to draw
  needs_panel: several rows share a time, and no column of units is named in data.panel
  no_panel: it needs a column of units, named in data.panel
  no_pairs: no unit has two periods in a row
  one_unit: it needs several units
  unit_effects: unit effects bias it; Wooldridge's test allows for them

errors:
  classical: classical standard errors
  robust: heteroskedasticity-robust standard errors ({kind})
  cluster: standard errors clustered by {column} ({count} clusters)
  driscoll_kraay:
    one: Driscoll–Kraay standard errors (1 lag)
    other: Driscoll–Kraay standard errors ({count} lags)
  newey_west:
    one: Newey–West standard errors (1 lag)
    other: Newey–West standard errors ({count} lags)
  note: Based on {errors}.
  short:
    classical: Classical
    cluster: By {column}
    bootstrap: By {column}, bootstrap
    driscoll_kraay: Driscoll–Kraay ({lags})
    newey_west: Newey–West ({lags})
    robust: Robust ({kind})
    two_way: By {first} and {second}
  two_way: standard errors clustered by {first} and by {second} ({first_count} and {second_count} clusters)
  bootstrap: standard errors clustered by {column} ({count} clusters; p-values and intervals from {draws} draws of the wild bootstrap)

estimate:
  estimate: Estimate
  std_error: Standard error
  statistic: t
  z: z
  p_value: p-value
  conf_low: "{level} CI\nlower"
  conf_high: "{level} CI\nupper"
  bootstrap_p_value: "Bootstrap\np-value"

fit:
  n: Observations (N)
  r_squared: R²
  adj_r_squared: Adjusted R²
  sigma: Residual SE (σ̂)
  rmse: RMSE
  at_weight_one: "{statistic} at weight 1"
  f_statistic: F
  aic: AIC
  bic: BIC
  log_likelihood: Log-likelihood
  clusters: Clusters
  within_r_squared: Within R²
  pseudo_r_squared: Pseudo R²
  auc: Area under the ROC curve
  chi_squared: Wald χ²
  first_stage: First-stage F
  first_stage_of: "First-stage F: {term}"
  overidentification: Overidentification, p-value
  pre_trend: Earlier trends, p-value

dropped:
  none: None.
  rows:
    one: "Of {total} rows, 1 was dropped: {reasons}."
    other: "Of {total} rows, {count} were dropped: {reasons}."
  missing: "{column} is missing in {count}"
  each: "{column} are each missing in {count}"
  zero_weight:
    one: 1 has a weight of zero
    other: "{count} have a weight of zero"
  for_other_models:
    one: 1 is incomplete for another model
    other: "{count} are incomplete for another model"
  all_zero:
    one: 1 is in a level of the absorbed effects whose counts are all zero
    other: "{count} are in levels of the absorbed effects whose counts are all zero"
  lone:
    one: 1 is alone in a level of the absorbed effects
    other: "{count} are alone in a level of the absorbed effects"
  separated:
    one: 1 has an outcome that the model predicts perfectly
    other: "{count} have an outcome that the model predicts perfectly"
  no_baseline:
    one: 1 is of a cohort not seen in the period before its start
    other: "{count} are of cohorts not seen in the period before their start"
  no_control:
    one: 1 is of a period with no untreated unit
    other: "{count} are of periods with no untreated unit"
  lagged:
    one: 1 is lost to lags, leads or differences
    other: "{count} are lost to lags, leads or differences"
  other_values:
    one: 1 lacks some other value
    other: "{count} lack some other value"

caveats:
  aliased: "{term} is not estimable, because it is perfectly collinear with earlier terms: {equation}."
  constant: "{term} is not estimable, because it has the same value in every row."
  zero: "{term} is not estimable, because it is zero in every row, as when no row has that combination."
  more_aliased:
    one: One more term is not estimable.
    other: Another {count} terms are not estimable.
  exact: The model fits every row exactly, so it has no error to measure or test. Check whether the response is computed from the predictors.
  saturated: The model has as many coefficients as rows, so it fits them exactly and has no error to measure or test. Use more rows or fewer terms.
  few_clusters: There are only {count} clusters. With fewer than {least}, clustered standard errors tend to be too small.
  leverage_one:
    one: Row {names} has a leverage of 1, so the coefficients that depend on it have no robust standard error.
    other: Rows {names} have a leverage of 1, so the coefficients that depend on them have no robust standard error.
  separated: "{term} is not estimable, because it predicts the outcome of its rows perfectly; those rows are left out."
  absorbed: "{term} is not estimable, because the effects of {sets} absorb it."
  one_period:
    one: "{names} cannot be estimated without one of the periods, so it has no Driscoll–Kraay standard error."
    other: "{names} cannot be estimated without one of the periods, so they have no Driscoll–Kraay standard errors."
  one_cluster:
    one: "{names} cannot be estimated without one of the clusters, so it has no clustered standard error."
    other: "{names} cannot be estimated without one of the clusters, so they have no clustered standard errors."

amounts:
  points:
    one: "{amount} percentage point"
    other: "{amount} percentage points"
  points_axis: percentage points
  probability: the probability of {name}
  probability_of_level: the probability that {name} is “{level}”
  axis: Change in {response}
  increase: an increase of {amount}
  decrease: a decrease of {amount}
  difference: a difference of {amount}
  in: "{change} in {response}"
  in_probability: "{change} in {response}"
  interval: "{change} ({level}\u00a0CI {low} to {high})"
  spans_zero: "{change} ({level}\u00a0CI {low} to {high}, so not clearly different from zero)"
  untested: "{change} (with no reliable interval to judge it by)"

drivers:
  subject:
    rise: A rise of {step} in {name}
    binary: A value of 1 rather than 0 in {name}
    condition: Having {name} true rather than false
    level: For {name}, {level} rather than {reference}
  plain: "{subject} is associated with {change}."
  average: "{subject} is associated, on average, with {change}."
  lasting: "{subject}, if it lasts, is associated in total with {change}, summed over lags {first} to {last}."
  later: "{subject} is associated, {delay} later, with {change}."
  where: "{change} where {moderator} is {level}"
  between_groups: "; with "
  extremes: These are the highest and the lowest of {count} groups.
  groups_alike: The data do not clearly show that these differ from one another.
  depends: The model lets this vary with {names}.
  next_level: For {level} it is {change}.
  more_levels:
    one: One more level is not described.
    other: Another {count} levels are not described.
  levels_alike: Taken together, the levels do not clearly differ.
  peak: The model puts {response} at its highest where {name} is near {at}.
  trough: The model puts {response} at its lowest where {name} is near {at}.
  curved: The slope changes across the range.
  difference: "The difference in differences is {change}: that is how the change as {period} goes from {before} to {after} differs where {treatment} is {treated} rather than {control}."
  differences: Where {treatment} is {treated}, that change is {own}; where it is {control}, {theirs}.

picture:
  title: What goes with {response}, largest first
  against: "{name}: {level} vs {reference}"
  note: Lines are {level} intervals. A hollow marker is not clearly different from zero.
  typical: Each rise is a typical one, of about a standard deviation.
  omitted:
    one: One more is not drawn.
    other: Another {count} are not drawn.
  event:
    no_line: Any other point without a line rests on too few units to be judged.
    title: The change in {response} before and after the start of treatment
    axis: Periods since the start
    note: Each point compares treated with untreated units, against the period before the start. Lines are {level} intervals. Left of the dashed line they should lie near zero.

summary:
  title: Findings
  event: From its start onwards, treatment is associated on average with {change}.
  nothing_clear: No predictor is clearly associated with {response}, which is not proof that none is.
  nothing_tested: These data cannot say how reliable any association with {response} is.
  no_answer: These data cannot answer the question about {response} with this model.
  too_weak: The instruments are too weak for these data to say how {response} changes with {names}.
  no_single_figure: This model gives no single figure for {response}.
  relative: For {name}, the model estimates only how the association changes with {others}, which its table gives.
  no_predictor: The model has no predictor of {response}.
  mean: The mean of {response} is {mean}.
  more:
    one: "One more predictor is not described here: {names}."
    other: "Another {count} predictors are not described here: {names}."
  unclear:
    one: There is no clear association with {names}, which is not proof that there is none.
    other: "There is no clear association with {count} other predictors, which is not proof that there is none: {names}."
  unidentified:
    one: No figure is given for {names}, as these data cannot separate it from the rest of the model.
    other: No figures are given for {names}, as these data cannot separate them from the rest of the model.
  model: Model
  several: These findings are for “{model}”, one of {count} models.
  controls: It holds fixed {names}.
  others_fixed: Each figure holds the other predictors fixed.
  explains: It accounts for {share:percent} of the variation in {response}.
  explains_uncentred: With no intercept, it accounts for {share:percent} of the variation in {response} about zero, which cannot be compared with the usual share.
  explains_within: It accounts for {share:percent} of the variation in {response} that the fixed effects leave.
  discriminates: Given one row of each outcome, it tells which is which {share} of the time.
  typical: A typical row lies about {sigma} from its fitted value.
  typical_ratio: A typical row differs from its fitted value by a factor of about {ratio}.
  no_better: Taken together, the predictors do not clearly explain more than chance could.
  improves: It fits clearly better than “{model}”.
  no_improvement: It is not a clear improvement on the simpler “{model}”.
  rows: Rows
  all_rows: All {count} are used.
  some_rows: "{count} of {total} are used."
  filtered: The model takes only those where {rule}.
  weighted: They are weighted by {weights}.
  cause: Cause
  not_causal: These are associations, and do not by themselves show a cause.
  if_parallel: This is an effect only if the groups would otherwise have moved in parallel, which the data cannot prove.
  if_excluded: This is an effect only if {instruments} can reach {response} through {names} alone, which the data cannot prove.

asked:
  of_model: "{label}, in the model “{model}”"
  more: "Another {count} answers are not given here: {names}."
  no_estimate: These data cannot estimate it with this model.
  average: average {response}
  moves: The model takes {subject} from {before} to {after}, {change}.
  stays: The model leaves {subject} at {before}.
  undefined:
    one: There is no figure, as in one row this leaves {name} with no value that the model can use.
    other: There is no figure, as in {count} rows this leaves {name} with no value that the model can use.
  unidentified: There is no figure, as these data cannot separate this change from the rest of the model.
  unused: The model's predictions do not depend on {names}.
  outside: In {share} of the rows this takes {name} beyond anything in the data.

checks:
  title: How far to trust this
  behind: Behind the findings
  remedy: "In the config:"
  disputed: The main check finds no evidence of {subject}, but another does.
  inconclusive: A check points to {subject}, but it assumes independent rows, and may be a false alarm here.
  lost: the association with {names} is no longer clear
  gained: the association with {names} becomes clear
  reversed: the association with {names} changes sign
  unknown: the association with {names} can no longer be tested
  per: "{name}, per {step},"
  shift: Without that row, the estimate for {name} moves from {before} to {after}.
  verdict:
    good: Nothing found
    minor: Minor
    bad: Needs attention
    none: Not checked
  minor:
    name: Intervals
    text: They already allow for {names}.
  good:
    name: Checks
    others: Other checks
    text: There is no evidence of {names}.
  none:
    name: Unchecked
    text: These data allow no check of {names}.
  exact:
    name: Exact fit
    failed: The model fits every row exactly, so it has no error to measure. Check whether the response is computed from the predictors.
    saturated: The model has as many coefficients as rows, so it fits them exactly and has no error to measure. Use more rows or fewer terms.
  form:
    name: Shape
    subject: missed curvature
    failed: The model misses some curvature, so its figures are averages and may be off at the extremes.
    tiny: With so many rows, a curvature too small to matter can be detected.
    advice_log: Try a logarithm, a square or an interaction.
    advice_square: Try a square or an interaction.
  variance:
    name: Spread
    subject: uneven spread
    none: Inconclusive
    failed: The model's errors are wider for some rows than for others.
    tiny: With so many rows, an unevenness too small to matter can be detected in the errors' spread.
    changes: With robust intervals, which allow for this and should be used, {changes}.
    same: Robust intervals, which allow for this and should be used, change no conclusion.
  binary:
    name: Yes or no
    advice: A straight line can predict probabilities below 0 or above 1. A logit model cannot, and suits this response better.
  normality:
    name: Bell curve
    subject: errors far from a bell curve
    none: Inconclusive
    failed: The model's errors do not follow a bell curve.
    tiny: With so many rows, a departure from the bell curve too small to matter can be detected.
    large: With this many rows, that matters only for predictions of single rows.
    small: With only {count} rows, the intervals are approximate. Look for outliers, or transform the response.
  serial:
    name: Time
    subject: errors that persist over time
    failed: The model's errors persist from one period to the next.
    tiny: With so many rows, a persistence too small to matter can be detected in the errors.
    advice: The intervals are then unreliable, and usually too narrow. Use ones that allow for it.
    repeats: Several rows share a time, and their units are not named, so errors that persist could not be looked for. If they do, the intervals may be too narrow.
    name_units: Name the column of the units.
  rows:
    name: Single rows
    subject: decisive single rows
    bad: One row matters
    minor: Worth a look
    outlier: Row {outlier} is an outlier.
    changes: Without row {row}, the most influential, {changes}.
    pulls: Row {row} pulls hard on the fit.
    same: Without row {row}, the most influential, no conclusion changes.
    advice: Check for a recording error before dropping anything.
    alone:
      one: Row {alone} alone decides some coefficient.
      other: Each of {count} rows, such as row {alone}, alone decides some coefficient.
  collinearity:
    name: Overlap
    subject: severe overlap among the predictors
    bad: Severe
    high: The information in {names} overlaps with that of other predictors, so the separate figures are imprecise. Predictions for rows like these are unharmed. Consider dropping or combining predictors.
    perfect: Other predictors determine {names} exactly. Drop one of them.
  one_cluster:
    name: One group
    failed: The figure for {names} rests on a single value of {column}, so it cannot be told from that group's own luck.
  clusters:
    name: Groups
    good: Allowed for
    few: There are only {count} groups of {column}, so the intervals may be too narrow.
    advice: A bootstrap gives more reliable ones.
    too_few: "{count} groups of {column} are too few for any reliable interval. More groups are needed."
    resampled: The intervals come from a bootstrap over the {count} groups of {column}, which is more reliable where there are few.
  trends:
    name: Earlier trends
    good_text: Taken together, the periods before the start give no evidence that treated and untreated units were moving apart.
    apart:
      one: Period {names} alone does differ, as may happen by chance.
      other: Taken singly, periods {names} do differ, as may happen by chance.
    bad_text: Treated and untreated units were already moving apart before the start, so the change may not be the treatment's.
    none_text: These data allow no check of whether treated and untreated units were moving apart before the start.
  within:
    name: Variation
    little: The fixed effects leave only {share:percent} of the variation in {name}, so errors in measuring it count for more.
  separation:
    name: Certain rows
    failed:
      one: The outcome is certain given {names}, so one row is set aside and no figure is given for it.
      other: The outcome is always the same given {names}, so {count} rows are set aside and no figure is given for it.
  strength:
    name: Instruments
    subject: weak instruments
    bad: Weak
    failed: The instruments are weak, so the estimate may be far off.
    valid: The interval given here stays valid all the same, and replaces the usual one in the tables.
    unbounded: No interval with two ends can be trusted; stronger instruments are needed.
    detail: The first stage's F is {f}, under {limit}, so page one gives the Anderson–Rubin interval where it has two ends.
  agreement:
    name: Agreement
    subject: instruments that disagree
    failed: The instruments point to different effects, so at least one is invalid, or the effect differs between rows.
  calibration:
    name: Probabilities
    subject: a gap between predicted and observed shares
    none: Inconclusive
    failed: The predicted probabilities miss the observed shares in places.
    tiny: With so many rows, a gap too small to matter can be detected between predicted and observed shares.
    advice: Try a square or an interaction.
  dispersion:
    name: Spread
    subject: a spread unlike a Poisson count's
    failed: The counts do not vary as a Poisson model expects.
    tiny: With so many rows, a departure too small to matter can be detected in the counts' spread.
    advice: The intervals are then unreliable. Use robust ones.

descriptives:
  title: Descriptive statistics
  intro:
    one: The data hold one row.
    other: The data hold {count} rows. Each variable is described on all the rows where it is present.
  spread: Centre and spread of the numeric variables
  spread_note: "SD: standard deviation. Q1 and Q3: first and third quartiles. Each histogram runs from the minimum to the maximum."
  detail: Counts, totals and precision of the means
  detail_note: "SE: standard error. The mean plus or minus the margin is its {level} confidence interval, if the rows are independent. CV: coefficient of variation, the SD over the mean."
  categories: Counts of the categorical variables
  category:
    one: "{name} (1 level; missing: {missing})"
    other: "{name} ({count} levels; missing: {missing})"
  other_levels: The other {count} levels
  share_note: Shares are of the rows where the variable is present.
  variable: Variable
  level: Level
  rows: Rows
  share: Share
  n: N
  missing: Missing
  complete_rate: Complete
  zeros: Zeros
  mean: Mean
  sd: SD
  min: Min.
  q1: Q1
  median: Median
  q3: Q3
  max: Max.
  histogram: Histogram
  range: Range
  sum: Sum
  variance: Variance
  se_mean: SE of mean
  ci_half_width: "{level} margin"
  cv: CV

correlation:
  title: Correlations
  strongest: The strongest correlation is between {a} and {b} (r = {r}).
  only: The correlation between {a} and {b} is {r}.
  table: Correlation matrix
  pairs: The strongest correlations
  partner: Correlated with
  note: Pearson's r, over the rows where both variables are present.
  too_many: The whole matrix is too large to print; the JSON output holds it.
  constant:
    one: "{names} is constant, so its correlations are undefined (—)."
    other: "{names} are constant, so their correlations are undefined (—)."
  undefined: A correlation is undefined (—) where the pair shares too few rows, or one of them does not vary there.
  heatmap: Correlation heatmap
  reading: Blue is a positive correlation and orange a negative one; the deeper the colour, the stronger it is.
  grey: A dash is an undefined correlation.

scatter:
  title: Scatter plots
  figure: The response, {response}, against each predictor
  note: Each panel shows one predictor alone, without adjusting for the others. A line is the simple least-squares fit.
  boxes: A box spans the middle half of a level's rows, with a line at the median and a dot for each row far outside it.
  closest: The closest straight-line relation is with {name} (r = {r}).
  shares: A point over a level is the share of its rows with that outcome.

walkthrough:
  title: The calculation in matrices
  reduced: It is left out, and the steps go on with the other columns (k = {count}).
  se: SE
  tss: TSS
  ess: ESS
  transpose:
    lead: The transpose.
    text: The rows of X become columns.
  singular:
    lead: Perfect collinearity.
    text: "Here X′X is singular: its determinant is zero, and it has no inverse."
  products:
    lead: The cross products.
    text: Each entry multiplies two columns, row by row, and adds up the results.
  inverse:
    lead: The inverse.
    text: Keep all these digits, as rounding here can change the coefficients greatly.
  coefficients:
    lead: The coefficients.
    text: They come in the order of the columns of X.
  residuals:
    lead: Fitted values and residuals.
    text: As a check, the two add up to y.
    actual: They come from X itself. Those of the predicted columns would give wrong standard errors.
  variance:
    lead: The error variance.
    text: Divide the sum of squared residuals by its degrees of freedom.
  covariance:
    lead: Covariances and standard errors.
    text: The standard errors are the square roots of the covariance matrix's diagonal.
  variation:
    lead: Total and explained variation.
    text: Both are measured about the mean, ȳ = {mean}. Their ratio is R².
    weighted: Both are measured about the weighted mean, ȳ = {mean}, with w for the weights. Their ratio is R².
    uncentred: Without an intercept both are measured about zero, and their ratio is the uncentred R².
    within: Both are of what the effects leave, so their ratio is the within R².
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
    least_squares:
      title: From squared errors to the normal equations
      model: With n rows and k coefficients, the model sets the response y equal to the design matrix X times the coefficients β, plus errors e.
      squares: Least squares chooses the β that makes the sum of squared errors smallest. A prime marks a transpose.
      minimum: At the minimum, the derivative with respect to β is zero.
      normal: This gives the normal equations, which have one solution when X′X can be inverted.
  columns:
    one: "{x} holds {columns}."
    other: The columns of {x} are {columns}.
  cells:
    one: a dummy for the one cohort and period
    other: "{count} dummies, one for each cohort in each period but the last before its start"
  left_out: "What cannot be estimated is left out: {names}."
  levels:
    one: L numbers each row's level of {names}.
    other: The columns of L number each row's levels of {names}.
  binary: It is 1 where that holds, and otherwise 0.
  weighted_means: Means are weighted by w.
  counted: Here k counts the columns of X ({columns}) and the levels of the effects that are not redundant ({effects}).
  leverage: The residual is first enlarged for the row's leverage h, from the diagonal of the hat matrix.
  clusters: C numbers each row's cluster by {names}.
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
    weighted: Subtract, and multiply each row by the square root of its weight. From here on the steps are those of least squares, with no intercept.
  first_stage:
    lead: The first stage.
    text: Each column of Π regresses a column of X on Z. One that is also in Z predicts itself.
  predicted:
    lead: The predicted columns.
    text: Only the instrumented columns change. They keep the part that Z explains.
  second_stage:
    lead: The second stage.
    text: It is least squares of y on the predicted columns, and starts from their cross products.
  averages:
    lead: From cohorts to periods.
    text: Each period's row of A averages the cohorts' effects by their shares of its rows, or of their weights. The rows are {terms}.
  start:
    lead: The start.
    text: Set the slopes to zero, and the intercept so that μ is the mean of y. Every row then has the same μ, d and v.
    at_zero: Set every coefficient to zero. Every row then has the same μ, d and v.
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
    text: This model uses {errors}, which come from a sandwich. Each row of S is a row of {x} times its entry in {residuals}.
  bread:
    lead: The sandwich.
    text: The bread is the inverse found above, and stands on both sides of the meat. The standard errors are the square roots of the diagonal of V.
  weighted: Each row is multiplied by the square root of its weight, {weights}.
  weights: The vector {symbol} holds the weights, {weights}.
  check:
    lead: Check.
    agrees: The tables use a QR decomposition, which never forms X′X. The two sets of coefficients agree, to a relative difference of about {difference} or less.
    differs: These coefficients differ from those in the tables by a relative {difference}, because this X′X is too ill-conditioned to invert accurately. The tables use a QR decomposition, and are the ones to trust.
  meat:
    lead: The meat.
    rows: It adds up each row's scores times themselves, so every row keeps its own variance.
    clusters: Each row of U adds up the scores of one cluster, so errors may be correlated inside a cluster.
    two_way: Add up the scores by cluster into U, and form U′U for the first way, for the second, and for their pairs. The pairs are counted twice, so subtract them once.
    serial: For two rows that are j periods apart, K holds 1 − j/({lags} + 1), or 0 where that is negative.
  factor:
    lead: The small-sample factor.
    text: Residuals are smaller than the errors, and c makes up for it.
    none: This kind of error has none.
    clusters: G is the number of clusters; with two ways, the smaller.
    times: G is the number of distinct times.

models:
  title: Models
  heading: Model “{model}”
  side_by_side: Regression estimates for {response}
  side_by_side_mixed: Regression estimates, with each model's response under its name
  under_std_error: "In parentheses: {errors}."
  under_interval: "In brackets: {level} confidence intervals, from {errors}."
  sigma_note: σ̂ divides the squared residuals by n − k, and RMSE by n.
  weight_one_note: Figures at weight 1 depend on the weights' unit, and cannot be compared with unweighted ones.
  not_counts: Where a Poisson model's response is not whole counts, the log-likelihood, AIC, BIC and pseudo R² depend on its unit, and are no measure of the fit.
  uncentred: "†\u00a0Uncentred, as the model has no intercept; it cannot be compared with an ordinary R²."
  errors: Standard errors
  weights: Weights
  reference: "{name} (reference: {level})"
  folded: included, not shown
  term: Term
  coefficients: Coefficients
  degrees:
    one: t has 1 degree of freedom.
    other: t has {count} degrees of freedom.
  weighted: Fitted by least squares on {count} rows, weighted by {weights}.
  r_squared: R² is {plain}, and adjusted R² {adjusted}.
  r_squared_uncentred: The uncentred R² is {plain}, and {adjusted} when adjusted.
  sigma:
    one: The residual standard error is {sigma}, on 1 degree of freedom.
    other: The residual standard error is {sigma}, on {count} degrees of freedom.
  weighted_sigma:
    one: For a row of weight 1, the residual standard error is {sigma}, on 1 degree of freedom.
    other: For a row of weight 1, the residual standard error is {sigma}, on {count} degrees of freedom.
  f: "The test that all slopes are zero gives {test}\u00a0=\u00a0{f}, {p}."
  f_uncentred: "The test that all coefficients are zero gives {test}\u00a0=\u00a0{f}, {p}."
  quartiles: The residuals run from {min} to {max}, with quartiles {q1}, {median} and {q3}.
  weighted_quartiles: The weighted residuals run from {min} to {max}, with quartiles {q1}, {median} and {q3}.
  no_f: A dash marks a test that these data and standard errors cannot support, as with a redundant term, a row of leverage 1, or too many restrictions for the clusters.
  anova: Type II analysis of variance
  anova_note: Each term is tested as a whole, after all the others except the interactions that contain it.
  anova_uncentred: Without an intercept, the test of the first categorical variable is that all its levels are zero, not that they are equal.
  sum_squares: Sum of squares
  hypotheses: Linear hypotheses
  nested: F tests between nested models
  nested_note: A small p-value means that the larger model fits better than chance would explain. Based on {errors}.
  restricted: Smaller model
  full: Larger model
  plot: Coefficients with their confidence intervals
  plot_note: Lines are {level} intervals, from {errors}. A filled marker's interval leaves out zero. Each coefficient is in its own predictor's units; the intercept is not shown.
  plot_scales: Each panel has its own scale.
  plot_omitted:
    one: The least significant one is left out.
    other: The {count} least significant are left out.
  estimator: Estimator
  instrumented: Instrumented
  instruments: Instruments
  effects_of: "{name} effects"
  filter: Rows
  all_rows: All
  other_terms: Other controls
  other_terms_note: "The other controls are among: {names}."
  same_other_terms: The other controls are {names}.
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
  absorbs: It absorbs the effects of {names}.
  filtered: It uses only the rows where {filter}.
  pseudo_r_squared: McFadden's pseudo R² is {share}.
  auc: The area under the ROC curve is {area}.
  within_r_squared: Both count the fixed effects; of the variation that those leave, the terms explain a share of {share} (the within R²).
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
  plot_controls: The other terms are in the tables.
  plot_apart:
    one: The model {names} is left out, as it has another response, scale or reference.
    other: The models {names} are left out, as they have another response, scale or reference.
  f_statistic: "F({df},\u00a0{df_residual})"

diagnostics:
  title: Diagnostics
  exact: The fit is exact, so there are no residuals to test or plot.
  weighted: Residuals are multiplied by the square root of their weight, {weights}, except where they are set beside the fit's spread or added to a component.
  weighted_rows: The rows count by their weights, {weights}, in this model's checks.

tests:
  title: Tests of the assumptions
  test: Test
  null: Null hypothesis
  statistic: Statistic
  verdict: Verdict
  skipped: Not run, as {reason}.
  no_verdict: Statistic only
  by_cluster: "{name}, for dependent rows"
  by_cluster_note: The usual RESET takes the rows for independent, so the verdict rests on a form that compares whole clusters or stretches of time.
  level: Verdicts are at the {level} level.
  caution: No evidence against an assumption is not proof that it holds.
  file_order: Serial correlation is measured in the file's order, and means something only if the rows are a series.
  breusch_pagan:
    name: Breusch–Pagan
    null: Constant variance
    note: Breusch–Pagan assumes normal errors; Koenker's form does not.
  koenker:
    name: Koenker
    null: Constant variance
  white:
    name: White
    null: Constant variance
    saturated: White's test has as many terms as rows here, so it tells nothing.
  shapiro_wilk:
    name: Shapiro–Wilk
    null: Normal errors
  kolmogorov_smirnov:
    name: Kolmogorov–Smirnov
    null: Normal errors
    note: Kolmogorov–Smirnov has Lilliefors' p-value.
  cramer_von_mises:
    name: Cramér–von Mises
    null: Normal errors
  anderson_darling:
    name: Anderson–Darling
    null: Normal errors
  jarque_bera:
    name: Jarque–Bera
    null: Normal errors
  durbin_watson:
    name: Durbin–Watson
    null: No serial correlation
    note: Durbin–Watson is near 2 without serial correlation.
  breusch_godfrey:
    name: Breusch–Godfrey
    null: No serial correlation
  hosmer_lemeshow:
    name: Hosmer–Lemeshow
    null: Calibrated probabilities
  dispersion:
    name: Cameron–Trivedi
    null: No overdispersion
    note: Counts that vary more than the Poisson distribution allows leave the estimates and robust errors valid, but not classical errors.
    size: Here the variance is about {ratio} times the mean, where the Poisson distribution has them equal.
  reset:
    name: Ramsey RESET
    null: Linear form
  outlier:
    name: Bonferroni outlier test
    null: No outlier
  allowed: Rejected; allowed for
  allowed_note: Where a rejection is allowed for, the model's standard errors hold in spite of it.
  dependent_rows: These rows are clustered or persist over time, so tests that assume independent rows reject too often, as {names} may here.
  on_terms: In {names}, the variance is tested against the model's terms, and not against the absorbed effects.
  wooldridge:
    name: Wooldridge
    null: No serial correlation
    note: Serial correlation is measured within units, between periods that follow each other.

vif:
  title: Variance inflation
  vif: VIF
  tolerance: Tolerance
  verdict: Collinearity
  good: Low
  minor: Moderate
  none: Undefined
  omitted: Only the {count} largest are listed.
  within: The terms are measured after the absorbed effects are taken out.
  likelihood: Each row counts by the information that it holds at the estimates.
  generalized: Generalized VIF
  note: The variance inflation factor (VIF) is 1 for a term uncorrelated with the others. Tolerance is its inverse.
  generalized_note: The verdict is on the generalized VIF, which passes over what a variable's own powers, levels and interactions create; above {moderate} is moderate, and above {high} is severe.
  controls: "Controls are not judged: {names}."
  bad: Severe

condition:
  title: Condition indices and variance proportions
  dimension: Dimension
  eigenvalue: Eigenvalue
  index: Condition index
  terms: Terms with a proportion above one half
  note: Under each term is the share of its coefficient's variance in each dimension. An index above {high}, with two or more shares above one half, marks a near dependency among those terms.
  partial: Only the {count} weakest dimensions are listed. An index above {high}, with two or more terms beside it, marks a near dependency among them.
  low: The largest index here is {index}, so there is none.
  high: The largest index here is {index}.
  harmless: These indices are not centred, so they also count an overlap with the intercept, or among one variable's own terms, which does no harm.

influence:
  colour: Where there is colour, it marks the largest of each measure.
  title: The most influential rows
  none: No row passes any threshold of leverage or influence.
  row: Row
  leverage: Leverage
  studentized: Studentized residual
  cooks_distance: Cook's distance
  dffits: DFFITS
  dfbetas: Largest DFBETAS
  term: On the term
  note: "†\u00a0Past its threshold in size: leverage {leverage}, {residual} {studentized}, Cook's distance {cooks_distance}, DFFITS {dffits}, DFBETAS {dfbetas}. Clean data exceed these too, so a flag is a reason to look, not to delete. At most ten rows are listed, by Cook's distance."
  undefined: A dash marks a measure with no finite value, as when a row has a leverage of 1 or the others fit exactly without it.
  pearson: Pearson residual
  binary: The measures approximate a fit without the row by one Newton step. A rare outcome has a large residual even where the model is right.
  count: The measures approximate a fit without the row by one Newton step, and are scaled by the dispersion that the residuals show.
  absorbed: The leverage includes that of the absorbed effects, and DFBETAS is for the model's terms.
  studentized_in_note: studentized residual
  pearson_in_note: standardized Pearson residual

figures:
  density: Shading shows how many rows fall in each cell, darker for more.
  some_levels: Only the {count} commonest levels are drawn.
  omitted:
    one: One more panel is left out.
    other: Another {count} panels are left out.
  residuals_fitted:
    title: Residuals against fitted values
    x: Fitted value
    y: Residual
    reading: The points should form an even band around zero; a bend suggests a missing curve.
  calibration:
    title: Observed against fitted probabilities
    x: Fitted probability
    y: Observed share
    reading: Each point is a group of rows with like probabilities; a well calibrated model keeps them near the line.
    shown: Here the widest gap is {gap:share}.
  roc:
    title: ROC curve
    x: False positive rate
    y: True positive rate
    reading: The nearer the curve comes to the top left corner, the better the model tells the two outcomes apart.
    shown: Here the area under it is {auc:share}, where one half is no better than chance.
  binned_residuals:
    title: Binned residuals
    x: Fitted value
    y: Mean residual
    reading: Each point is a group of rows with like fitted values; if the model is right, about 19 in 20 lie in the band.
    shown: Here {inside:percent} do.
  count_frequencies:
    title: Observed and expected counts
    x: "{response}"
    y: Share of the rows
    reading: The bars are the observed counts, and the line is what the Poisson distribution expects of the fitted means.
    shown: Here {observed_zeros:percent} of the rows are zero, and {expected_zeros:percent} are expected to be.
  qq:
    title: Normal Q–Q plot
    x: Normal quantile
    y: Standardized residual
    reading: Normal errors follow the line; ends that stray from it mean skew or heavy tails.
    shown: Here the points' correlation is {correlation:share}, where 1 is a perfect line.
  scale_location:
    title: Scale and location
    x: Fitted value
    y: √|Standardized residual|
    reading: With constant variance the points keep one level from left to right.
    shown: Here the residuals' spread in the top third of the fitted values is {ratio} times that in the bottom third.
  residual_histogram:
    title: Histogram of the residuals
    x: Residual
    y: Rows
    reading: Normal errors follow the curve, with skewness and excess kurtosis near zero.
    shown: Here they are {skewness:fixed} and {excess_kurtosis:fixed}.
  leverage:
    title: Outliers and leverage
    x: Leverage
    y: Studentized residual
    reading: Rows to the right have unusual predictors; those above or below the dashed lines fit poorly.
    shown: "Rows here with high leverage: {high_leverage:integer}; with a large residual: {large_residual:integer}; with both: {both:integer}."
  cooks_distance:
    title: Cook's distance
    x: Row
    y: Cook's distance
    reading: It measures how far all the fitted values move when one row is left out.
  standardized_residuals:
    title: Standardized residuals
    x: Row
    y: Standardized residual
    reading: About one row in twenty passes the dashed lines by chance.
  studentized_fitted:
    title: Deleted studentized residuals
    x: Fitted value
    y: Studentized residual
    reading: Each residual is scaled by a fit without its row, so that an outlier cannot hide itself.
  observed_fitted:
    title: Observed against fitted values
    x: Fitted value
    y: "{response}"
    reading: The closer the points lie to the diagonal, the better the fit.
    shown: Here their correlation is {correlation:share}.
  residual_box:
    title: Box plot of the residuals
    x: ""
    y: Residual
    reading: The box spans the middle half of the residuals, and should be about symmetric around zero.
    shown: "Rows here beyond the whiskers: {flagged:integer}."
  dffits:
    title: DFFITS
    x: Row
    y: DFFITS
    reading: It measures how far a row's own fitted value moves, in standard errors, when the row is left out.
  autocorrelation:
    title: Autocorrelation of the residuals
    x: Lag
    y: Correlation
    reading: With independent errors, about 19 lags in 20 stay between the dashed lines.
  fit_spread:
    title: Spread of the fit and of the residuals
    x: Cumulative proportion
    y: "{subject}"
    reading: The model explains much where the left panel spreads wider than the right.
    panels:
      fitted: Fitted value minus mean
      residuals: Residual
  dfbetas:
    title: "DFBETAS: each row's pull on each coefficient"
    x: Row
    y: "{subject}"
    reading: Each point is how far a coefficient moves, in standard errors, when that row is left out.
  added_variable:
    title: Added-variable plots
    x: "{subject} | others"
    y: "{response} | others"
    reading: Both axes are net of the other terms, so each line's slope is that term's coefficient.
  component_residual:
    title: Component-plus-residual plots
    x: "{subject}"
    y: Partial residual
    reading: Where the orange trend leaves the model's dark line, that predictor may need a transformation.
  with_effects:
    leverage: A row of a small level has a high leverage too.
    fitted: The fitted values include the absorbed effects.
  first_stage:
    title: The first stage
    net: "{name} | others"
    several: Instruments
    reading: Both axes are net of the other terms and of any absorbed effects. The closer the points follow the line, the stronger the instruments.

shown:
  none_flagged: Here no row passes the threshold of {threshold}.
  flagged:
    one: Here only row {row} passes the threshold of {threshold}.
    other: Here {count} rows ({share}) pass the threshold of {threshold}, row {row} by the most.
  unbounded: "Here a row is too extreme to draw: without it, the others fit exactly."
  no_trend: Here there are too few rows or distinct values to draw a trend.
  curved: Here the trend's highest and lowest points are {size} residual standard errors apart.
  curved_most: Here it strays most for {name}, over {size} residual standard errors.
  undrawn:
    one: One row has no finite studentized residual, and is not drawn.
    other: "{count} rows have no finite studentized residual, and are not drawn."
  fit_spread: Here the middle 90% of the fitted values span {fitted}, and of the residuals {residuals}.
  lags: Here the first correlation is {first}; the number of lags outside the lines is {count}.
  dfbetas: The dashed lines are at ±{threshold}. Here the largest pull is that of row {row} on {name}, at {size}.
  added: Here the clearest is {name}, with a slope of {slope}.
  first_stage:
    one: Here the instrument accounts for {share:percent} of what is left of {name}.
    other: Here the instruments, added up with their coefficients, account for {share:percent} of what is left of {name}.

selection:
  title: Model selection
  caution: Selection picks the terms that happen to fit these rows best. The p-values and intervals of a model chosen this way are optimistic; confirm it on new data.
  classical: Selection uses classical standard errors, whatever the model's own.
  direction:
    forward: Forward selection by {rule}
    backward: Backward elimination by {rule}
    both: Stepwise selection in both directions by {rule}
    best: The best subset of each size
  by_p: p-value
  rule:
    aic: Each step takes the move that lowers AIC most.
    bic: Each step takes the move that lowers BIC most.
    p: A term enters at p ≤ 0.1 and leaves at p > 0.3.
    subset: The lowest BIC wins.
  step: Step
  terms: Terms
  rss: Residual SS
  ess: Explained SS
  add: Add {term}
  drop: Drop {term}
  empty: Intercept only
  no_terms: No terms
  all: All terms
  kept: "Selected: {names}."
  nothing: No term is selected.

predictions:
  title: Predictions and effects
  table: Predictions of {response}
  inputs: Predictors
  estimate: Prediction
  conf_low: "Mean,\nlower"
  conf_high: "Mean,\nupper"
  pred_low: "New row,\nlower"
  pred_high: "New row,\nupper"
  one_variance: The prediction interval still assumes one error variance for all rows.
  scale: All are on the scale of {response}, as modelled.
  outside: "†\u00a0Outside the range of the data, so this is an extrapolation."
  not_estimable: A dash marks a combination that the data cannot estimate.
  needs_weight: A prediction interval needs the new row's weight, so add {weights} to its values.
  as_modelled: "{response}, as modelled"
  smeared: In the response's own units, the prediction and its confidence interval are of the mean, with Duan's smearing factor.
  row: Row
  of_file: The rows are those of {file}.
  first_of_file: These are the first {shown} of {total} rows from {file}. All of them are in the JSON results, and in a CSV output of the predictions.
  unknown:
    one: Row {first} has no prediction, as its {name} is missing, undefined or a level that the model has not seen.
    other: "{count} rows, starting with row {first}, have no prediction, as their {name} is missing, undefined or a level that the model has not seen."
  rows_outside:
    one: One prediction is for a row outside the range of the data.
    other: "{count} predictions are for rows outside the range of the data."
  slow_intervals: With absorbed effects or a bootstrap, only the first {count} rows have intervals.
  no_interval: A prediction has no interval where its error would rest on a single row or cluster.
  probability: Predicted probability of {response}
  interval:
    number: The {level} confidence interval is for the mean of such rows; the wider prediction interval is for one new row.
    binary: The {level} confidence interval is for the probability in such rows.
    count: The {level} confidence interval is for the expected response of such rows.

effects:
  predictor: Predictor
  level: "{name}: {level} against {reference}"
  undefined: A dash marks what these rows cannot give, as when a combination of levels never occurs or a row has a leverage of 1.
  figure: "{predicted} along each predictor"
  figure_note: Each panel sets one predictor to the value shown, leaves the others as observed, and averages the predictions. Intervals are at {level}, from {errors}.
  from_average: The absorbed effects fix the average prediction, so each interval is for the difference from it.
  probability: Probability

provenance:
  title: Provenance
  source: Source
  data: Data
  inline: Values in the config
  dataframe: A DataFrame
  rows:
    one: "{name}, 1 row."
    other: "{name}, {count} rows."
  read_as: Read as
  encoding: "{value}"
  separator: separator “{value}”
  tab: separated by tabs
  decimal: decimal mark “{value}”
  thousands: thousands mark “{value}”
  sheet: sheet “{value}”
  header_line: header on line {value}
  last_line: data down to line {value}
  filter: Filter
  kept: "{rule} (rows kept: {count})."
  dropped: Rows dropped
  software: Software
  new_rows: Rows to predict
  joined: Joined
  joined_by: Matched by {key}.
  unmatched:
    one: 1 row of the data found no match.
    other: "{count} rows of the data found no match."
  all_matched: Every row of the data found a match.
  stacked: Stacked
  stacked_as: "{columns} as {values}, by {names}."
  derived: Derived
  undefined:
    one: (undefined in 1 row)
    other: (undefined in {count} rows)
  model_filter: Filter of {model}

estimates:
  title: Estimates from the coefficients
  quantity: Quantity
  note: "With each term standing for its coefficient: {definitions}. Errors are by the delta method."
  undefined: A dash marks what these rows do not identify, what has no finite value, or an error that would rest on a single row or cluster.

scenarios:
  title: Scenarios for {response}, on average
  scenario: Scenario
  baseline: As it is
  estimate: With the change
  change: Difference
  note: Each figure is the mean prediction over the model's rows. The interval is the difference's, by the delta method.
  smeared: The logarithm is undone with Duan's smearing factor, which the interval takes as known.

left_out:
  title: “{title}”
  foreign:
    one: "{names} does not apply to this kind of model."
    other: "{names} do not apply to this kind of model."
  influence: No row's influence is measured, as the absorbed effects have too many levels to compute its leverage.
  undrawn: "Not drawn, as {reason}: {names}."

within:
  title: Variation left by the effects of {sets}
  overall: Overall SD
  left: Within SD
  share: Share of the variance left
  response: Response
  terms: Terms
  lone: "Rows dropped as alone in their level, with nothing to be compared with: {count}."
  note: "SD: standard deviation. The estimates rest only on what the effects leave; where that is little, they are imprecise and sensitive to errors of measurement."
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
  note: The effect is in {response}, as modelled, against the period before each unit's start, and averaged over the treated rows. Controls are not treated in any row used.
  caution: The test, at the {level} level, is that all the effects before period −1 are zero. Passing it does not show that the trends would have stayed parallel, which no data can.
  no_earlier: Earlier trends cannot be tested, as no cohort is seen more than one period before its start.
  unsupported: Earlier trends cannot be tested with these standard errors, as there are too few clusters or rows for so many periods.
  partial: The test leaves out the periods that have no standard error.

index:
  title: Reports by {column}
  reports: Reports
  count:
    one: "{column} has one value. The rows and R² are those of the model “{model}”."
    other: Each of the {count} values of {column} is analysed on its own. The rows and R² are those of the model “{model}”.
  failed:
    one: This run could not make the report for {names}.
    other: This run could not make the reports for {names}.
  left_out:
    one: One row has no value of {column}, and is in no report.
    other: "{count} rows have no value of {column}, and are in no report."
  rows: Rows
  report: Report
  no_report: No report
  estimates: Estimates compared
  table: Estimates by {column}
  under_std_error: Standard errors are in parentheses.
  under_interval: "{level} confidence intervals are in brackets."
  blank: A blank is a term that the group's data cannot estimate.
  figure: Estimates and intervals by {column}
  figure_note: Lines are {level} confidence intervals, and a point is filled where its interval leaves out zero. Each panel has its own scale.
  omitted:
    one: One more term is not shown.
    other: "{count} more terms are not shown."
  stopped: "This run could make no report: {reason}"
  bug: The program met a fault of its own. The run's log has the details.
  no_rows: No rows since the run of {date}.
  vanished:
    one: "{names} had a report, and now has no rows. Any earlier report of it is out of date."
    other: "{names} had reports, and now have no rows. Any earlier reports of them are out of date."
  pseudo: Pseudo R²

page:
  scroll: Scroll sideways for more
  index: All reports

row_counts:
  title: From the rows read to the rows used
  note: Each row counts once, under the first reason that applies to it.
  columns: Values are missing in {names}.
  read: Rows read
  long: Rows after stacking the columns
  filtered: Removed by the filter
  other_groups: In other groups
  model_filter: Outside the model's own filter
  unmatched: No match in {name}
  lagged: Lost to lags, leads or differences
  undefined: A derived value is undefined
  incomplete: A value is missing
  other_models: Incomplete for another model
  zero_weight: A weight of zero
  lone: Alone in a level of the absorbed effects
  no_baseline: In a cohort not seen before its start
  no_control: In a period with no control
  separated: Predicted perfectly
  used: Rows used
  all_zero: In a level whose counts are all zero

over_time:
  steps:
    even:
      one: 1 period
      other: "{count} periods"
    row:
      one: 1 period
      other: "{count} periods"
    day:
      one: 1 day
      other: "{count} days"
    weekday:
      one: 1 weekday
      other: "{count} weekdays"
    week:
      one: 1 week
      other: "{count} weeks"
    month:
      one: 1 month
      other: "{count} months"
    quarter:
      one: 1 quarter
      other: "{count} quarters"
    year:
      one: 1 year
      other: "{count} years"
  span: "{periods}, from {first} to {last}"
  series: The rows cover {span}.
  panel:
    one: The panel follows 1 unit ({unit}) over {span}.
    other: The panel follows {count} units ({unit}) over {span}.
  balanced: "It is balanced: every unit has every period."
  unbalanced: "It is unbalanced: a unit has from {fewest} to {most} periods."
  staggered:
    one: "It is unbalanced: each unit has 1 period."
    other: "It is unbalanced: each unit has {count} periods, but not the same ones."
  length: One period is a step of {length} in {time}.
  absent:
    one: One period in between has no row.
    other: "{count} periods in between have no row."
  variation: Variation between and within units
  overall: Overall SD
  between: Between SD
  within: Within SD
  within_share: Share within
  variation_note: "Between: the standard deviation of the units' means. Within: that of each value less its unit's mean. The share is of the total sum of squares; a model with unit effects learns only from that part."
  figure: The variables over time
  across: The line is each period's median, and the band holds the middle half of the rows.
  runs: Periods are pooled in runs of {count}.
  share: For a variable of 0 and 1, the line is the share of 1.
  runs_range: The line is the median of each run of {count} periods, and the band is its range.

shifts:
  earlier: "{name} ({periods} earlier)"
  later: "{name} ({periods} later)"
  change: Change in {name}
  change_over: Change in {name} over {periods}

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
  average: Average effect from the start on

fit_notes:
  pseudo_r_squared: The pseudo R² is McFadden's, and cannot be compared with an R².
  first_stage: A first-stage F under 10 marks weak instruments.

marginal:
  number:
    title: Average marginal effects
    note: The change in {response}, as modelled, for one more unit of a predictor or for a level against its reference, averaged over the rows.
  binary:
    title: Average marginal effects, in percentage points
    note: "The change in the probability of {response}, in percentage points, averaged over the rows: the slope per unit of a predictor, or a level against its reference."
  count:
    title: Average marginal effects
    note: "The change in the expected value of {response}, averaged over the rows: the slope per unit of a predictor, or a level against its reference. In per cent it is 100·(exp(d)\u00a0−\u00a01), where d is the average effect on the logarithm of the expected value."
  per_cent: In per cent
  units: In units

changes:
  title: What changed
  first: This is the first run on record, so there is nothing to compare it with yet.
  since: This run is compared with the last good one, of {date}.
  rows:
    same: The data hold {rows} rows, as they did then.
    more: The data hold {rows} rows, {count} more than then.
    fewer: The data hold {rows} rows, {count} fewer than then.
    used: “{model}” uses {now} of them, against {before}.
  calm: No estimate moved by more than {limit}, and no sign or verdict flipped.
  errors:
    one: "{size} standard error"
    other: "{size} standard errors"
  moved: The estimate moved by {shift}, from {before} to {now}.
  went: The estimate went from {before} to {now}.
  sign: Its sign flipped.
  gained: It now differs clearly from zero.
  lost: It no longer differs clearly from zero.
  verdict: The verdict of the {test} test went from “{before}” to “{now}”.
  more:
    one: There is one more change.
    other: There are {count} more changes.
  models:
    added:
      one: The model {names} is new.
      other: The models {names} are new.
    removed:
      one: The model {names} was removed.
      other: The models {names} were removed.
  setting: "The model “{model}” itself changed: its {setting} went from {before} to {now}."
  key: The setting {setting} of “{model}” went from {before} to {now}.
  settings:
    formula: formula
    weights: weights
    se: standard errors
    filter: filter
    data.filter: filter
    reference: reference levels
    sample: sample
    by: grouping
  quoted: “{text}”
  unset: none
  terms:
    added: “{model}” now estimates {names}.
    removed: “{model}” no longer estimates {names}.
  not_alike: So the two runs are not wholly comparable.
  table: Estimates against the last good run
  table_note: Changes are measured in the earlier run's standard errors (SE), and flagged past {limit}. This is a yardstick and not a test, as the two runs may share rows.
  columns:
    term: Term
    before: Before
    now: Now
    change: Change
    shift: In SE
    reading: Reading
  flags:
    moved: Moved
    sign: Sign flipped
    gained: Now clear
    lost: No longer clear
    steady: Steady
  figure: Estimates over time
  figure_note: Each point is one run's estimate, with its {level} confidence interval. A gap is a date with no good run.
  figure_redefined: Runs in which the model was defined otherwise are left out.

mail:
  subject:
    report: "{title}, {date}"
    change: "Changed: {title}, {date}"
    failure: "FAILED: {title}, {date}"
  failed: The run of {config} failed. Where a report could not be made, the last good one still stands.
  too_large: "These reports would make the message too large, and are not attached:"
  cut: The rest of this message was too large for the mail server. It is in the reports.

homework:
  title: Regression by hand
  points:
    one: "{points} point"
    other: "{points} points"
  only: Answer for {term} only.
  rubric: "Gives the direction and the size of each slope, in the data's units.\nSays how precise the estimates are.\nDoes not take an association for a cause.\n"
  other_title: Problem set

symbols:
  adjusted: adj
  vif: VIF

worksheet:
  instructions: What to do
  data: Your data
  questions: Questions
  own: These rows were drawn for you, so your answers will differ from everyone else's.
  digits: Keep all your digits from one step to the next, and round only what you write down; more figures than are asked for are welcome.
  follows: If you slip, carry on. Steps that follow from your own earlier answers still earn marks.
  total: The work is worth {points}.
  hand_in: Hand in your answers as a file named {file}. Fill in answers.csv with a spreadsheet, a row for each box below, or type into worksheet.html and save your answers from there. A decimal point or comma will do.
  model: Fit {formula} by least squares to your n = {n} rows. The vector y holds {response}. The k columns of X are {x}.
  dependent: These columns are linearly dependent. Before you calculate, leave out each one that is a combination of those before it, and number the rest from 1.
  ones: ones, for the intercept
  figures: "{count} significant figures"
  long: The rows are in data.csv.
  download: Download data.csv
  save: Save answers
  load: Load saved answers
  clear: Clear
  sign: Change the sign
  entry: "{heading}, row {row}, column {column}"
  row: "{heading}, row {row}"
  no_script: Saving needs JavaScript. Without it, fill in answers.csv with a spreadsheet.
  programs: "Use R, Stata, Python or reportgen: the conventions of each are accepted."
  template: You may instead fill the gaps in report.yaml, run it with reportgen, and hand in its results file. Any choices and written answers still go in the answers file.
  rows: data.csv has your {n} rows. Each model leaves out any row that lacks a value it needs.
  series: data.csv has your {n} rows, a series in order of {time}.
  panel: data.csv has your {n} rows, a panel that follows each {unit} by {time}.
  derive: "First make these columns: {definitions}."
  yes_or_no: "Yes or no:"

answering:
  filled: "{filled} of {total} answered."
  forgetful: This browser will not remember them, so save before you close the page.
  saved: Saved as {file} at {time}, among your downloads. Hand in that file.
  loaded: "Answers loaded from {file}: {number}."
  nothing_loaded: "{file} holds no answers to this worksheet. Choose a file that this page saved."
  not_yours: "{file} was saved from another student's worksheet, so nothing was loaded."
  replace: "The file differs from this page. Answers that would be replaced: {number}. Load it?"
  confirm_clear: Remove all your answers from this page and this browser? Save them first if you still need them.
  cleared: Your answers are gone from this browser. Any file that you saved is still among the downloads.
  misfit: What you pasted is {rows} by {columns}, and does not fit from this box. Copy the numbers alone, and paste them into the first box.
  not_a_number: “{text}” is not a number. Write it like 0.00125 or 1.25e-3.
  too_long: This answer is too long. Only its first {most} characters will be marked.

topics:
  collinear:
    lead: Collinearity
    text: Which predictor do the others explain best, and so has the largest variance inflation factor? Write its name.
    exact: Which column of X is an exact linear combination of the others? Write its name.
  xtx:
    lead: The matrix X′X
    text: Transpose X, and multiply the result by X.
  xty:
    lead: The vector X′y
    text: Multiply the transpose of X by y.
  xtx_inverse:
    lead: The inverse
    text: Invert X′X. Rounding here can change the coefficients greatly, so go on with all its digits.
  coefficients:
    lead: The coefficients
    text: Multiply the inverse by X′y.
  fitted:
    lead: The fitted values
    text: Multiply X by the coefficients.
  residuals:
    lead: The residuals
    text: Subtract the fitted values from y.
  rss:
    lead: The residual sum of squares
    text: Add up the squares of the residuals.
  sigma2:
    lead: The error variance
    text: Find the residuals û = y − Xβ̂, and divide their sum of squares by its degrees of freedom.
  covariance:
    lead: The covariance matrix
    text: Multiply the inverse of X′X by the error variance.
  std_errors:
    lead: The standard errors
    text: Take the square roots of the diagonal of σ̂²(X′X)⁻¹.
  tss:
    lead: The total variation
    text: Add up the squared distances of y from its mean.
    uncentred: As the model has no intercept, add up the squares of y.
  ess:
    lead: The explained variation
    text: Add up the squared distances of the fitted values from the mean of y.
    uncentred: As the model has no intercept, add up the squares of the fitted values.
  r_squared:
    lead: R²
    text: Divide the explained variation by the total variation, both measured about the mean of y.
    uncentred: Divide the explained variation by the total variation. As the model has no intercept, measure both about zero.
  adj_r_squared:
    lead: Adjusted R²
    text: Correct R² for the number of coefficients.
    worked: The share left unexplained is scaled by the ratio of the degrees of freedom.
  t_statistics:
    lead: The t statistics
    text: Test each coefficient against zero.
    worked: Each coefficient is divided by its standard error, with {df} degrees of freedom.
  f_statistic:
    lead: The F statistic
    text: Test whether all the slopes are zero.
    worked: The explained and the residual sums of squares are each divided by their degrees of freedom.
  confidence_interval:
    lead: Confidence intervals
    text: Give the lower and the upper end of each coefficient's {level} interval.
    given: The critical value is t* = {value}.
    worked: Each margin is the standard error times Student's t with {df} degrees of freedom.
  prediction:
    lead: Prediction
    text: Predict y from your coefficients.
    given: Take {points}.
  vif:
    lead: Variance inflation
    text: Regress each predictor on the others, and give 1 / (1 − R²).
    worked: Each R² is that of one predictor on the others.
  breusch_pagan:
    lead: The Breusch–Pagan test
    text: Divide the squared residuals by their mean, and regress them on a constant and the fitted values. The statistic is half the explained sum of squares. Then answer yes or no, at the {level} level.
    given: The critical value is χ² = {value}.
    decision: Is constant variance rejected?
    worked: The statistic is half the explained sum of squares of the scaled squared residuals on the fitted values. Against {critical}, is constant variance rejected? The answer is {decision}.
  interpretation:
    lead: Interpretation
    text: In a few sentences, tell a reader who knows no statistics what your estimates show.
  decision:
    lead: Decision
  choice:
    lead: Choose one

asking:
  against_zero: The test is two-sided, against zero.
  all_slopes: The null hypothesis is that all the slopes are zero.
  binary: Take the change from 0 to 1, and not the derivative.
  number: For {subject}.
  in_model: "{subject} in {model}"
  decision: Is its null hypothesis rejected at the {level} level?
  against: model {restricted} against model {full}
  estimate: It is {expression}, where each term stands for its coefficient.
  scenario: In every row, it sets {changes}.

forms:
  breusch_pagan: (the original, on the fitted values)
  koenker: (n·R² on the predictors)
  white: (with squares and cross products)
  reset: (with squares and cubes of the fitted values)
  breusch_godfrey: (of order 1)

fitting:
  linear: Fit {formula} by least squares.
  absorbed: Fit {formula} by least squares.
  events: Fit {formula} by Sun and Abraham's estimator, against period −1.
  instruments: Fit {formula} by two-stage least squares. The last part names what is endogenous, then its instruments.
  logit: Fit {formula} as a logit.
  probit: Fit {formula} as a probit.
  poisson: Fit {formula} as a Poisson regression.
  other: Fit {formula} with reportgen's estimator “{estimator}”.
  wald: Take Wald's tests and intervals, as from confint.default in R.
  common: Use only the rows that are complete for all the models.
  success: Count {level} as 1.
  effects: It has fixed effects for {names}.
  filter: Use only the rows where {condition}.
  weights: Weight the rows by {column}.
  references: "Compare each category with its reference: {levels}."
  errors:
    other: Use reportgen's standard errors of the kind “{kind}”.
    classical: Use classical standard errors.
    robust: Use robust standard errors ({kind}).
    cluster: Cluster the standard errors by {columns}.
    two_way: Cluster the standard errors both ways, by {columns}.
    bootstrap: Cluster by {columns}, and test by reportgen's wild cluster bootstrap with {draws} draws.
    newey_west: Use Newey–West standard errors, with lags up to {lags}.
    driscoll_kraay: Use Driscoll–Kraay standard errors, with lags up to {lags}.

template:
  instructions: Put a setting in place of each {gap}, as the note above its model says. Then run `reportgen report.yaml`, and hand in {file}. Give choices and written answers in the worksheet. The questions are at the end.

subjects:
  models: model {name}
  coefficients: the coefficient of {name}
  anova: the joint test of {name}
  hypotheses: the test that {name}
  comparisons: the test of {name}
  predictions: the prediction at {name}
  natural: the value in the response's own units, by Duan's smearing
  effects: the average marginal effect of {name}
  estimates: the quantity “{name}”
  scenarios: the scenario “{name}”
  tests: the diagnostic test {name}
  selection: the model that {name} selects
  absorbed: the fixed effects of {name}
  first_stage: the excluded instruments in the first stage of {name}
  least_squares: the least-squares coefficient of {name}
  overidentification: the test of overidentification (Sargan's with classical errors, else Hansen's)
  endogeneity: the test of endogeneity, which adds the first-stage residuals to least squares
  anderson_rubin: the Anderson–Rubin test
  average: the average effect on the treated
  pre_trend: the joint test of the periods before the event
  leverage: the leverages
  studentized: the absolute studentized residuals
  cooks_distance: Cook's distances
  dffits: the absolute DFFITS
  dfbetas: the absolute DFBETAS
  dropped: the rows left out
  data: your data
  descriptives: "{name}"
  categories: "{name}"
  variation: "{name}"

numbers:
  other: A number of the results
  estimate: Estimate
  std_error: Standard error
  statistic: Test statistic
  p_value: p-value
  conf_low: Lower end of the {level} confidence interval
  conf_high: Upper end of the {level} confidence interval
  pred_low: Lower end of the {level} prediction interval
  pred_high: Upper end of the {level} prediction interval
  baseline: Mean prediction as things are
  change: Change in the mean prediction
  n: Number of rows used
  rows: Number of rows
  row: Number of the row in data.csv, counted from 1
  threshold: Usual threshold
  flagged: Number of rows past the usual threshold
  overall: Overall standard deviation
  between: Standard deviation between units
  within: Standard deviation within units
  units: Number of units
  cohorts: Number of cohorts
  rank: Number of coefficients
  df: Degrees of freedom
  df_residual: Residual degrees of freedom
  clusters: Number of clusters
  levels: Number of levels
  rss: Residual sum of squares
  sum_squares: Sum of squares
  tss: Total sum of squares
  ess: Explained sum of squares
  sigma: Residual standard error
  rmse: Root mean squared error
  r_squared: R²
  adj_r_squared: Adjusted R²
  within_r_squared: Within R²
  pseudo_r_squared: McFadden's pseudo R²
  partial_r_squared: Partial R²
  auc: Area under the ROC curve
  f_statistic: Statistic of the joint test of all slopes
  f_p_value: p-value of the joint test of all slopes
  f_df: Number of slopes tested
  log_likelihood: Log-likelihood
  aic: AIC
  bic: BIC
  cp: Mallows' Cp
  xtx: Entry of X′X
  xty: Entry of X′y
  xtx_inverse: Entry of (X′X)⁻¹
  covariance: Entry of the covariance matrix
  fitted: Fitted value
  residuals: Residual
  vif: Variance inflation factor
  tolerance: Tolerance
  generalized_vif: Generalized variance inflation factor
  eigenvalues: Eigenvalue, largest first
  condition_indices: Condition index
  variance_proportions: Variance proportion
  correlation: Pearson's correlation
  missing: Number of missing values
  zeros: Number of zeros
  min: Smallest value
  max: Largest value
  q1: First quartile
  q3: Third quartile
  median: Median
  range: Range
  sum: Sum
  mean: Mean
  se_mean: Standard error of the mean
  ci_half_width: Half the width of the mean's {level} interval
  variance: Variance
  sd: Standard deviation
  cv: Coefficient of variation

solution:
  title: Worked solution
  value: The answer is {value}.
  rejected: "Yes: the p-value, {p}, is below {level}."
  not_rejected: "No: the p-value, {p}, is not below {level}."
  statistic: It is the estimate over its standard error, {estimate} / {std_error}.
  conf_low: It is the estimate less its margin, {estimate} − {critical} × {std_error}.
  conf_high: It is the estimate plus its margin, {estimate} + {critical} × {std_error}.
  tails:
    t: It is the area of both tails beyond t = {statistic}, with {df} degrees of freedom.
    normal: It is the area of both normal tails beyond z = {statistic}.
    F: It is the area beyond F({df}) = {statistic}.
    chi2: It is the area beyond χ²({df}) = {statistic}.

feedback:
  score: "Your mark: {score} of {most}"
  provisional: This mark is provisional, as your written work has yet to be marked.
  legend: Below, {good} is right, {minor} follows from your own earlier work, {bad} is wrong, and {none} is blank.
  worked: The worked solution for your data comes after these pages.
  question: "{heading}: {earned} of {most}"
  compared: "Yours: {yours}. Right: {right}."
  yours: "Yours:"
  right: "Right:"
  comment: "From your teacher:"

reasons:
  right: Right.
  blank: No answer was given.
  wrong: This is not the right value, and does not follow from your earlier answers.
  not_own: This follows from your earlier answers, but most of those do not come from your own data.
  impossible: No data could give this value. Check its sign and its size.
  unreadable: This could not be read as one number.
  undecided: This could not be read as yes or no.
  pending: Your teacher will mark this.
  teacher: Marked by your teacher.
  follows: This differs from the key, but follows from your own earlier answers or their rounding.
  rounding: "Accepted: it differs from the key only by rounding along the way."
  centred: "Accepted: measured about the mean."
  percentage: "Accepted: written as a percentage."
  absolute: "Accepted: the size of t, without its sign."
  table: "Accepted: with the critical value rounded, as in a printed table."
  koenker: "Accepted: Koenker's form of the test, n·R² on the predictors."
  koenker_fitted: "Accepted: Koenker's form of the test, n·R² on the fitted values."
  on_regressors: "Accepted: the test on the predictors, in place of the fitted values."
  same_dependency: "Accepted: this column is part of the same dependency."
  n_for_df: The divisor used is n. It should be the degrees of freedom, n − k.
  wrong_df: The degrees of freedom are miscounted. They are n − k, where k counts every column of X.
  variance_for_error: A variance stands in place of a standard error, which is its square root.
  root_for_variance: σ̂ stands in place of the variance, σ̂².
  undivided: This is the sum of squared residuals, not yet divided by n − k.
  no_sigma2: The inverse was not multiplied by σ̂².
  no_intercept: The intercept is missing. X needs its column of ones.
  adjusted: This is the adjusted R², and the plain one was asked for.
  unadjusted: This is the plain R², and the adjusted one was asked for.
  rounded_inverse: The inverse was rounded too early. Its small entries need all their significant figures.
  few_figures: This is rounded to fewer significant figures than were asked for.
  reciprocals: Each entry was inverted alone, which does not invert the matrix.
  adjugate: The adjugate was not divided by the determinant.
  reversed: The signs are reversed. A residual is y − ŷ.
  uncentred: The mean was not subtracted before squaring.
  unexplained: This measures the variation left unexplained, not the explained one.
  correlation: This is R, not yet squared.
  k_for_slopes: The explained sum of squares is divided by k. It should be the number of slopes, k − 1.
  normal: The critical value is the normal distribution's. With an estimated variance it is Student's t.
  one_sided: The critical value is for one tail, and an interval has two.
  tolerance: This is the tolerance, 1 − R². The inflation factor is its reciprocal.
  no_option: This is none of the options.
  other_option: This is not the right option.
  z_for_t: "Accepted: with the normal distribution for t, or the degrees of freedom that another program takes."
  chi2_for_f: "Accepted: the same test as χ² or as F, as another program gives it."
  t_for_f: "Accepted: the t statistic, whose square this is."
  observed_information: "Accepted: with the observed information, as the probit of Stata and statsmodels has it."
  likelihood_ratio: "Accepted: the likelihood-ratio test of the same hypothesis."
  small_sample: "Accepted: with another program's small-sample correction."
  stata_aic: "Accepted: as Stata and statsmodels give it, without counting the variance as a parameter."
  root_mse: "Accepted: Stata's Root MSE, which divides by n − k."
  classical_errors: This comes from classical standard errors, and the model asks for others.
  other_errors: This comes from {detail} standard errors, and the model asks for others.
  no_weights: The weights, {detail}, were left out.
  no_filter: All the rows were used. The model takes only those where {detail}.
  no_log: The logarithm of {detail} was not taken.
  log10: The logarithm is to base 10. It should be the natural one.
  no_absorbed: The fixed effects of {detail} were left out.
  no_instruments: This comes from least squares, without the instruments.
  family_linear: This comes from least squares, and the model is not linear.
  family_logit: This comes from a logit, and a probit was asked for.
  family_probit: This comes from a probit, and a logit was asked for.
  other_model: This comes from another model, {detail}.
  other_number: "This is another number of the output: {detail}."
  one_sided_p: This p-value is for one tail, and the test has two.
  odds_ratio: This is the odds ratio. The coefficient is its logarithm.

class:
  title: Class report
  students: Students
  spread:
    title: The marks
    counts: "Students with a mark: {marked} of {size}. Without one, and left blank: {missing}."
    summary: Out of {most}, the mean is {mean} and the median {median}. The middle half lie between {q1} and {q3}, the lowest is {least}, and the highest {best}.
    pending:
      one: One written answer awaits your mark in marks.csv, and counts for nothing until then.
      other: "{count} written answers await your marks in marks.csv, and count for nothing until then."
    figure: The spread of marks
    score: Mark
  outcomes:
    title: The questions
    table: How each question was answered
    question: Question
    points: Points
    mean: Mean
    right: Right
    follows: Follows
    mistake: "Named\nmistake"
    wrong: Wrong
    blank: Blank
    teacher: "By\nhand"
    note: The last six columns are percentages of the question's answers. Right includes other accepted conventions. An answer follows when it is correctly worked from the student's own earlier ones.
  mistakes:
    title: The commonest mistakes
    table: Named mistakes, by the number of students who made each
    mistake: Mistake
  review:
    title: For you to look at
    text:
      one: This carries no automatic penalty. It is also in review.csv.
      other: These {count} items carry no automatic penalty. They are also in review.csv.
    more: review.csv has {count} more.

notes:
  unreadable: This file could not be read. {detail}
  unmatched: This file's name matches no one student. Rename it with the student's id, and mark again.
  duplicate: The student has several files. The best one counts, which is {detail}.
  other_key: These answers match the key of {detail}.
  unknown: "These rows name no question, and were not marked: {detail}."
  conflicting: "These were answered twice, and differently: {detail}."
  not_understood: "These answers could not be understood: {detail}."
  shortened: "These answers pass 30,000 characters, and were cut there. The file has the rest: {detail}."
  other_id: This file was saved from the worksheet of the id {detail}.
  empty: The file holds no answers.
  outdated: The answer to {detail} has changed since you marked it in marks.csv.
  team: This Moodle folder's name and number are not those of one student. A team's folder bears the group's number. Turn off group submission, or name the file with the student's id, and mark again.
  anonymous: Canvas hid this student's name and id. Turn off anonymous grading, download the submissions again, and mark again.
  identical: Every number is the same as in the file of {detail}.
  not_own: "Most of the first steps are not from this student's data, so these earned nothing by follow-through: {detail}."

unreadable:
  too_large: It is over 2 MB. Ask for the answers alone.
  picture: It is a PDF or a picture. Ask for answers.csv, or mark it yourself in marks.csv.
  workbook: The workbook is far larger than its answers need. Ask for it as CSV.
  encrypted: It is encrypted, or unusually compressed. Unpack the zip, and mark the folder.
  damaged: It is damaged, or is neither CSV nor a workbook. Ask for it again.
  no_questions: It holds none of this worksheet's questions. Ask for the filled-in answers.csv.
  not_results: It holds no results that the questions ask for. Ask for the JSON that report.yaml writes.
