homework:
  title: Regression by hand
  points:
    one: "{points} point"
    other: "{points} points"
  only: Answer for {term} only.
  rubric: |
    Gives the direction and the size of each slope, in the data's units.
    Says how precise the estimates are.
    Does not take an association for a cause.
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
  not_a_number: "“{text}” is not a number. Write it like 0.00125 or 1.25e-3."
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
    worked: "The statistic is half the explained sum of squares of the scaled squared residuals on the fitted values. Against {critical}, is constant variance rejected? The answer is {decision}."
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
  probit: "Fit {formula} as a probit, with the expected information: glm in R, glm with irls in Stata, or GLM in statsmodels."
  poisson: Fit {formula} as a Poisson regression.
  success: Count {level} as 1.
  effects: It has fixed effects for {names}.
  filter: Use only the rows where {condition}.
  weights: Weight the rows by {column}.
  references: "Compare each category with its reference: {levels}."
  errors:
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
