marks:
  decimal: "."
  thousands: ","
  percent: "%"
  interval: "[{low}, {high}]"
  quoted: “{}”
  letters: a I
list:
  last: "{first} and {last}"
  nor: "{first} or {last}"
  more: "{count} more"
date:
  long: "{day} {month} {year}"
  months: January February March April May June July August September October November December
title: Regression analysis of {response}
contents: Contents
table: Table {number}
figure: Figure {number}
source: "Source: {source}"
of_model: "{title}: {model}"
intercept: Intercept
yes: Yes
no: No
df: df
df_residual: Residual df

verdict:
  good: No evidence against
  bad: Rejected
  minor: Tiny departure
  none: Not tested
skipped:
  exact_fit: the fit is exact
  too_few_rows: there are too few rows
  too_few_rows_limit: it needs at least {limit} rows
  too_many_rows: there are too many rows
  too_many_rows_limit: it is defined for {limit} rows at most
  no_predictors: the model has no predictor
  too_many_terms: the model has too many terms
  degenerate: the model leaves it nothing to measure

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
estimate:
  estimate: Estimate
  std_error: Standard error
  statistic: t
  z: z
  p_value: p-value
  conf_low: "{level} CI\nlower"
  conf_high: "{level} CI\nupper"
fit:
  n: Observations (N)
  r_squared: R²
  adj_r_squared: Adjusted R²
  sigma: Residual SE (σ̂)
  rmse: RMSE
  f_statistic: F
  aic: AIC
  bic: BIC
  log_likelihood: Log-likelihood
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
    one: Row {rows} has a leverage of 1, so the coefficients that depend on it have no robust standard error.
    other: Rows {rows} have a leverage of 1, so the coefficients that depend on them have no robust standard error.

descriptives:
  title: Descriptive statistics
  intro:
    one: The data hold one row.
    other: The data hold {count} rows. Each variable is described on all the rows where it is present.
  spread: Centre and spread of the numeric variables
  spread_note: "SD: standard deviation. Q1 and Q3: first and third quartiles. Each histogram runs from the minimum to the maximum."
  detail: Counts, totals and precision of the means
  detail_note: "SE: standard error. The mean plus or minus the margin is its {level} confidence interval. CV: coefficient of variation, the SD over the mean."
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

walkthrough:
  title: The calculation in matrices
  derivation: From squared errors to the normal equations
  model: With n rows and k coefficients, the model sets the response y equal to the design matrix X times the coefficients β, plus errors e.
  squares: Least squares chooses the β that makes the sum of squared errors smallest. A prime marks a transpose.
  minimum: At the minimum, the derivative with respect to β is zero.
  normal: This gives the normal equations, which have one solution when X′X can be inverted.
  weighted: Each row of both is multiplied by the square root of its weight, {weights}.
  reduced: It is left out, and the steps go on with the other columns (k = {count}).
  se: SE
  tss: TSS
  ess: ESS
  data:
    lead: The data.
    text: The vector y holds {response} in {n} rows. The columns of X are {columns}.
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
  variance:
    lead: The error variance.
    text: Divide the sum of squared residuals by its degrees of freedom.
  covariance:
    lead: Covariances and standard errors.
    text: The standard errors are the square roots of the covariance matrix's diagonal.
  sandwich:
    lead: Covariances and standard errors.
    text: This model uses {errors}, so a sandwich estimate takes the place of σ̂²(X′X)⁻¹.
  variation:
    lead: Total and explained variation.
    text: Both are measured about the mean, ȳ = {mean}. Their ratio is R².
  weighted_variation:
    lead: Total and explained variation.
    text: Both are measured about the weighted mean, ȳ = {mean}, with w for the weights. Their ratio is R².
  uncentred:
    lead: Total and explained variation.
    text: Without an intercept both are measured about zero, and their ratio is the uncentred R².
  agrees:
    lead: Check.
    text: The tables use a QR decomposition, which never forms X′X. The two sets of coefficients agree, to a relative difference of about {difference} or less.
  differs:
    lead: Check.
    text: These coefficients differ from those in the tables by a relative {difference}, because this X′X is too ill-conditioned to invert accurately. The tables use a QR decomposition, and are the ones to trust.

models:
  title: Models
  heading: Model “{model}”
  side_by_side: Regression estimates for {response}
  side_by_side_mixed: Regression estimates, with each model's response under its name
  under_std_error: "In parentheses: {errors}."
  under_interval: "In brackets: {level} confidence intervals, from {errors}."
  sigma_note: σ̂ divides the squared residuals by n − k, and RMSE by n.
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
  f: "The test that all slopes are zero gives F({df},\u00a0{df_residual})\u00a0=\u00a0{f}, {p}."
  f_uncentred: "The test that all coefficients are zero gives F({df},\u00a0{df_residual})\u00a0=\u00a0{f}, {p}."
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

diagnostics:
  title: Diagnostics
  exact: The fit is exact, so there are no residuals to test or plot.
  weighted: Residuals are multiplied by the square root of their weight, {weights}, except where they are set beside the fit's spread or added to a component.
tests:
  title: Tests of the assumptions
  test: Test
  null: Null hypothesis
  statistic: Statistic
  verdict: Verdict
  skipped: Not run, as {reason}.
  no_verdict: Statistic only
  level: Verdicts are at the {level} level.
  caution: No evidence against an assumption is not proof that it holds.
  file_order: Serial correlation is measured in the file's order, and means something only if the rows are a series.
  breusch_pagan:
    name: Breusch–Pagan
    null: Constant variance
    note: Breusch–Pagan assumes normal errors; Koenker's form does not.
  koenker: {name: Koenker, null: Constant variance}
  white:
    name: White
    null: Constant variance
    saturated: White's test has as many terms as rows here, so it tells nothing.
  shapiro_wilk: {name: Shapiro–Wilk, null: Normal errors}
  kolmogorov_smirnov:
    name: Kolmogorov–Smirnov
    null: Normal errors
    note: Kolmogorov–Smirnov has Lilliefors' p-value.
  cramer_von_mises: {name: Cramér–von Mises, null: Normal errors}
  anderson_darling: {name: Anderson–Darling, null: Normal errors}
  jarque_bera: {name: Jarque–Bera, null: Normal errors}
  durbin_watson:
    name: Durbin–Watson
    null: No serial correlation
    note: Durbin–Watson is near 2 without serial correlation.
  breusch_godfrey: {name: Breusch–Godfrey, null: No serial correlation}
  hosmer_lemeshow: {name: Hosmer–Lemeshow, null: Calibrated probabilities}
  dispersion:
    name: Cameron–Trivedi
    null: No overdispersion
    note: Counts that vary more than Poisson's law allows leave the estimates and robust errors valid, but not classical errors.
  reset: {name: Ramsey RESET, null: Linear form}
  outlier: {name: Bonferroni outlier test, null: No outlier}
vif:
  title: Variance inflation
  vif: VIF
  tolerance: Tolerance
  verdict: Collinearity
  good: Low
  minor: Moderate
  none: Undefined
  omitted: Only the {count} largest are listed.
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
influence:
  colour: Colour marks the largest of each measure.
  title: The most influential rows
  none: No row passes any threshold of leverage or influence.
  row: Row
  leverage: Leverage
  studentized: Studentized residual
  cooks_distance: Cook's distance
  dffits: DFFITS
  dfbetas: Largest DFBETAS
  term: On the term
  note: "†\u00a0Past its threshold in size: leverage {leverage}, studentized residual {studentized}, Cook's distance {cooks_distance}, DFFITS {dffits}, DFBETAS {dfbetas}. Clean data exceed these too, so a flag is a reason to look, not to delete. At most ten rows are listed, by Cook's distance."
  undefined: A dash marks a measure with no finite value, as when a row has a leverage of 1 or the others fit exactly without it.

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
    reading: The bars are the observed counts, and the line is what Poisson's law expects of the fitted means.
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
    fitted: Fitted value minus mean
    residuals: Residual
    reading: The model explains much where the left panel spreads wider than the right.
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
shown:
  none_flagged: Here no row passes the threshold of {threshold}.
  flagged:
    one: Here only row {row} passes the threshold of {threshold}.
    other: Here {count} rows ({share}) pass the threshold of {threshold}, row {row} by the most.
  unbounded: "Here a row is too extreme to draw: without it, the others fit exactly."
  no_trend: Here there are too few rows or distinct values to draw a trend.
  curved: Here the trend's highest and lowest points are {size} residual standard errors apart.
  curved_most: Here it strays most for {name}, over {size} residual standard errors.
  leverage: "Rows here with high leverage: {high_leverage}; with a large residual: {large_residual}; with both: {both}."
  undrawn:
    one: One row has no finite studentized residual, and is not drawn.
    other: "{count} rows have no finite studentized residual, and are not drawn."
  fit_spread: Here the middle 90% of the fitted values span {fitted}, and of the residuals {residuals}.
  box_none: Here no row lies beyond the whiskers.
  box:
    one: Here one row lies beyond the whiskers.
    other: Here {count} rows lie beyond the whiskers.
  lags: "Here the first is {first}; the number of lags outside the lines is {count}."
  dfbetas: The dashed lines are at ±{threshold}. Here the largest pull is that of row {row} on {name}, at {size}.
  added: Here the clearest is {name}, with a slope of {slope}.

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
  kept: "Selected: {terms}."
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
  note: The {level} confidence interval is for the mean of such rows; the wider prediction interval is for one new row.
  one_variance: The prediction interval still assumes one error variance for all rows.
  scale: All are on the scale of {response}, as modelled.
  outside: "†\u00a0Outside the range of the data, so this is an extrapolation."
  not_estimable: A dash marks a combination that the data cannot estimate.
  needs_weight: A prediction interval needs the new row's weight, so add {weights} to its values.
effects:
  predictor: Predictor
  level: "{name}: {level} against {reference}"
  undefined: A dash marks what these rows cannot give, as when a combination of levels never occurs or a row has a leverage of 1.
  figure: Predicted {response} along each predictor
  figure_note: Each panel sets one predictor to the value shown, leaves the others as observed, and averages the predictions. Intervals are at {level}, from {errors}.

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
