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
  hand_in: Hand in one file. Fill in answers.csv with a spreadsheet, a row for each box below, or type into worksheet.html and save your answers from there. A decimal point or comma will do.
  model: Fit {formula} by least squares to your n = {n} rows. The vector y holds {response}. The k columns of X are {x}.
  dependent: These columns are linearly dependent. Before you calculate, leave out each one that is a combination of those before it, and number the rest from 1.
  ones: ones, for the intercept
  figures: "{count} significant figures"
  long: The rows are too many to print. They are in data.csv.
  download: Download data.csv
  save: Save answers
  load: Load saved answers
  clear: Clear
  sign: Change the sign
  entry: "{heading}, row {row}, column {column}"
  row: "{heading}, row {row}"
  no_script: Saving needs JavaScript. Without it, fill in answers.csv with a spreadsheet.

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

solution:
  title: Worked solution

feedback:
  score: "Your mark: {score} of {most}"
  provisional: This mark is provisional, as your written work has yet to be marked.
  legend: Below, {good} is right, {minor} follows from your own earlier work, {bad} is wrong, and {none} is blank.
  worked: The worked solution for your data comes after these pages.
  question: "{heading}: {earned} of {most}"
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
