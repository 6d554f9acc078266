title: Did castle-doctrine laws change homicide rates?
source: FBI Uniform Crime Reports, as assembled by Cheng and Hoekstra (2013)
data: {path: ../examples/castle-laws.csv, panel: state, time: year, step: year}
labels: {homicides: "Homicides per 100,000", law: Law in force, poverty: Poverty rate (%), state: State, year: Year}
models:
  Pooled: log(homicides) ~ law
  Within: log(homicides) ~ law + poverty | state + year
  Weighted: {formula: log(homicides) ~ law + poverty | state + year, weights: population}
  Event: log(homicides) ~ event(law_year) | state + year
