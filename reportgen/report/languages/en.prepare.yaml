row_counts:
  title: From the rows read to the rows used
  note: Each row counts once, under the first reason that applies to it.
  columns: Values are missing in {columns}.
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
provenance:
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
over_time:
  steps:
    even: {one: 1 period, other: "{count} periods"}
    row: {one: 1 period, other: "{count} periods"}
    day: {one: 1 day, other: "{count} days"}
    weekday: {one: 1 weekday, other: "{count} weekdays"}
    week: {one: 1 week, other: "{count} weeks"}
    month: {one: 1 month, other: "{count} months"}
    quarter: {one: 1 quarter, other: "{count} quarters"}
    year: {one: 1 year, other: "{count} years"}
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
tests:
  wooldridge:
    name: Wooldridge
    null: No serial correlation
    note: Serial correlation is measured within units, between periods that follow each other.
skipped:
  needs_panel: several rows share a time, and no column of units is named in data.panel
  no_panel: it needs a column of units, named in data.panel
  no_pairs: no unit has two periods in a row
  one_unit: it needs several units
  unit_effects: unit effects bias it; Wooldridge's test allows for them
