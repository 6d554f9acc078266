title: Who survived the Titanic?
source: British Board of Trade, Report on the Loss of the Titanic
data:
  path: ../examples/titanic.csv
  reference: {class: Third, sex: male}
focus: [class]
labels: {survived: Survived, class: Class, sex: Sex, age: Age group}
models:
  Linear: {formula: I(survived == "yes") ~ class + sex + age, se: HC1}
  Probit: {formula: survived ~ class + sex + age, family: probit}
  Logit: {formula: survived ~ class + sex + age, family: logit}
  By sex:
    formula: survived ~ class * sex + age
    family: logit
    effects: true
    predict:
      - {class: First, sex: female, age: adult}
      - {class: Third, sex: male, age: adult}
