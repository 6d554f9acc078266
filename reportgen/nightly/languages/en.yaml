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
  columns: {term: Term, before: Before, now: Now, change: Change, shift: In SE, reading: Reading}
  flags: {moved: Moved, sign: Sign flipped, gained: Now clear, lost: No longer clear, steady: Steady}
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
