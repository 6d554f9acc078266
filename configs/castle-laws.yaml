title: Did castle-doctrine laws change homicide rates?
subtitle: Fifty US states, 2000 to 2010
source: FBI Uniform Crime Reports, as assembled by Cheng and Hoekstra (2013)
data: {path: ../examples/castle-laws.csv, panel: state, time: year, step: year}
focus: [law, law_year]
labels: {homicides: "Homicides per 100,000", law: Law in force all year, law_year: Year of the law, state: State, year: Year,
         unemployment: Unemployment rate, poverty: Poverty rate, population: Population}
models:
  Pooled: log(homicides) ~ law
  Within: log(homicides) ~ law | state + year
  Controls: log(homicides) ~ law + unemployment + poverty | state + year
  Weighted:
    formula: log(homicides) ~ law + unemployment + poverty | state + year
    weights: population
  Event: log(homicides) ~ event(law_year) | state + year
table:
  caption: Castle-doctrine laws and the logarithm of the homicide rate
  label: "tab:castle"
  stats: [n, clusters, r_squared, within_r_squared, pre_trend]
