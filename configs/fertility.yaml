title: Do births fall as countries grow richer?
source: World Bank, World Development Indicators; Gapminder
data:
  path: ../examples/fertility/births.csv
  long: {columns: 1962..2007, names: year, values: fertility}
  join:
    - {path: ../examples/fertility/gapminder.csv, key: [code, year]}
  panel: country
  time: year
  row_label: country
  derive:
    doublings: log2(income / 1000)
labels: {fertility: Births per woman, doublings: Doublings of income, life_expectancy: Life expectancy,
         country: Country, year: Year}
models:
  Pooled: fertility ~ lag(doublings) + lag(life_expectancy)
  Africa:
    formula: fertility ~ lag(doublings) + lag(life_expectancy) | country + year
    filter: continent == "Africa"
  Within: fertility ~ lag(doublings) + lag(life_expectancy) | country + year
