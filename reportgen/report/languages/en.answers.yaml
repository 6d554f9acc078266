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
estimates:
  title: Estimates from the coefficients
  quantity: Quantity
  note: "With each term standing for its coefficient: {definitions}. Errors are by the delta method."
  undefined: A dash marks what these rows do not identify, what has no finite value, or an error that would rest on a single row or cluster.
scenarios:
  title: "Scenarios: {response}, on average"
  scenario: Scenario
  baseline: As it is
  estimate: With the change
  change: Difference
  note: Each figure is the mean prediction over the model's rows. The interval is the difference's, by the delta method.
  smeared: The logarithm is undone with Duan's smearing factor, which the interval takes as known.
predictions:
  as_modelled: "{response}, as modelled"
  smeared: In the response's own units, the prediction and its confidence interval are of the mean, with Duan's smearing factor.
  row: Row
  of_the_mean: The {level} confidence interval is for the probability, or the mean count, of such rows.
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
provenance:
  new_rows: Rows to predict
