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
