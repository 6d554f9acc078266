title: What does a year of school add to wages?
subtitle: Growing up near a college as an instrument
source: National Longitudinal Survey of Young Men, as assembled by Card (1995)
data:
  path: ../examples/schooling.csv
  derive: {age: experience + schooling + 6}
focus: [schooling]
labels: {wage: Hourly wage ($), schooling: Years of school, experience: Years of experience, age: Age,
         near_college: Grew up near a college, black: Black, south: Lives in the South, urban: Lives in a city}
defaults: {se: HC1}
models:
  Simple: log(wage) ~ schooling
  Controls: log(wage) ~ schooling + experience + I(experience^2) + black + south + urban
  By age: log(wage) ~ age + I(age^2) + black + south + urban | schooling ~ near_college
  By experience: log(wage) ~ experience + I(experience^2) + black + south + urban | schooling ~ near_college
table:
  caption: The return to a year of school
  label: "tab:schooling"
  keep: [schooling, experience, age]
  stats: [n, first_stage]
  groups: {Least squares: [Simple, Controls], Instrumented: [By age, By experience]}
  notes: Experience is age less schooling less six, so it shares any error in schooling; age does not.
