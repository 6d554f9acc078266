marks:
  money: "{currency}{amount}"
  money_code: "{currency}\u00a0{amount}"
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
  "TRUE": "true"
  "FALSE": "false"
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
  note: Lines are {level} intervals; a hollow marker's is missing or includes zero.
  typical: Each rise is a typical one, of about a standard deviation.
  omitted:
    one: One more is not drawn.
    other: Another {count} are not drawn.
  event:
    title: The change in {response} before and after the start of treatment
    axis: Periods since the start
    note: Each point compares treated with untreated units, against the period before the start. Lines are {level} intervals. Left of the dashed line they should lie near zero.
summary:
  title: Findings
  event: From its start onwards, treatment is associated on average with {change}.
  nothing_clear: No predictor is clearly associated with {response}, which is not proof that none is.
  nothing_tested: These data cannot say how reliable any association with {response} is.
  no_answer: These data cannot answer the question about {response} with this model.
  no_single_figure: This model gives no single figure for {response}.
  relative: For {name}, the model estimates only how the association changes with {others}, which its table gives.
  no_predictor: The model has no predictor of {response}.
  mean: The mean of {response} is {mean} ({level} CI {low} to {high}).
  mean_alone: The mean of {response} is {mean}.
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
checks:
  title: How far to trust this
  behind: Behind the findings
  remedy: "In the config:"
  lost: the association with {names} is no longer clear
  gained: the association with {names} becomes clear
  reversed: the association with {names} changes sign
  unknown: the association with {names} can no longer be tested
  per: "{name}, per {step},"
  shift: The estimate for {name} moves from {before} to {after}.
  verdict: {good: Nothing found, minor: Minor, bad: Needs attention, none: Not checked}
  minor: {name: Intervals, text: "They already allow for {names}."}
  good: {name: Checks, text: "There is no evidence of {names}."}
  none: {name: Unchecked, text: "These data allow no check of {names}."}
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
    failed: The model's errors do not follow a bell curve.
    tiny: With so many rows, a departure from the bell curve too small to matter can be detected.
    large: With this many rows, that matters only for predictions of single rows.
    small: With so few rows, the intervals are only approximate. Look for outliers, or transform the response.
  serial:
    name: Time
    subject: errors that persist over time
    failed: The model's errors persist from one period to the next.
    tiny: With so many rows, a persistence too small to matter can be detected in the errors.
    advice: The intervals are then unreliable, and usually too narrow. Use ones that allow for it.
    repeats: Several rows share a time, and their units are not named, so errors that persist could not be looked for. If they do, the intervals may be too narrow.
    name_units: "Name the column of the units:"
  rows:
    name: Single rows
    subject: decisive single rows
    bad: One row matters
    minor: Worth a look
    outlier: Row {outlier} is an outlier.
    changes: Without row {row}, the most influential, {changes}.
    pulls: Row {row} pulls hard on the fit.
    shift: "{shift}"
    same: Without row {row}, the most influential, no conclusion changes.
    advice: Check for a recording error before dropping anything.
    alone:
      one: Row {alone} alone decides some coefficient.
      other: Each of {count} rows, such as row {alone}, alone decides some coefficient.
  collinearity:
    name: Overlap
    subject: severe overlap among the predictors
    bad: Severe
    high: The information in {high} overlaps with that of other predictors, so the separate figures are imprecise. Predictions for rows like these are unharmed. Consider dropping or combining predictors.
    perfect: Other predictors determine {lost} exactly. Drop one of them.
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
    passed: There is no evidence that treated and untreated units were moving apart before the start.
    failed: Treated and untreated units were already moving apart before the start, so the change may not be the treatment's.
    untested: These data allow no check of whether treated and untreated units were moving apart before the start.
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
    subject: probabilities that miss the observed shares
    failed: The predicted probabilities miss the observed shares in places.
    tiny: With so many rows, a gap too small to matter can be detected between predicted and observed shares.
    advice: Try a square or an interaction.
  dispersion:
    name: Spread
    subject: counts that vary more than the model expects
    failed: The counts do not vary as a Poisson model expects.
    tiny: With so many rows, a departure too small to matter can be detected in the counts' spread.
    advice: The intervals are then unreliable. Use robust ones.
vif:
  generalized: Generalized VIF
  note: The variance inflation factor (VIF) is 1 for a term uncorrelated with the others. Tolerance is its inverse.
  generalized_note: The verdict is on the generalized VIF, which passes over what a variable's own powers, levels and interactions create; above {moderate} is moderate, and above {high} is severe.
  controls: The dummies of {names} are controls, and are not judged.
  bad: Severe
condition:
  harmless: These indices are not centred, so they also count an overlap with the intercept, or among one variable's own terms, which does no harm.
dropped:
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
caveats:
  separated: "{term} is not estimable, because it predicts the outcome of its rows perfectly; those rows are left out."
  absorbed: "{term} is not estimable, because the effects of {sets} absorb it."
  one_period:
    one: "{terms} cannot be estimated without one of the periods, so it has no Driscoll–Kraay standard error."
    other: "{terms} cannot be estimated without one of the periods, so they have no Driscoll–Kraay standard errors."
  one_cluster:
    one: "{terms} cannot be estimated without one of the clusters, so it has no clustered standard error."
    other: "{terms} cannot be estimated without one of the clusters, so they have no clustered standard errors."
