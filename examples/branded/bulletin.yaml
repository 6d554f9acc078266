title: Field bulletin
subtitle: A report with its own template, style and text
source: Palmer Station LTER
template: bulletin.html.j2
style: brand.css
paper: Letter
text:
  models: |
    The model holds *species* and *sex* fixed, so it compares birds **of the same kind**.
data: ../penguins.csv
labels: {body_mass_g: Body mass (g), flipper_length_mm: Flipper length (mm), species: Species, sex: Sex}
models:
  Mass: {formula: body_mass_g ~ flipper_length_mm + species + sex, se: HC3}
sections: [summary, models]
output: [out/bulletin.pdf, out/bulletin.html]
