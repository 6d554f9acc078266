title: What makes a penguin heavy?
subtitle: Body mass of three species in the Palmer Archipelago, 2007–2009
source: Palmer Station LTER
data: ../examples/penguins.csv
labels:
  body_mass_g: Body mass (g)
  flipper_length_mm: Flipper length (mm)
  bill_length_mm: Bill length (mm)
  bill_depth_mm: Bill depth (mm)
  species: Species
  sex: Sex
models:
  Flipper: body_mass_g ~ flipper_length_mm
  Species: body_mass_g ~ flipper_length_mm + species
  Full:
    formula: body_mass_g ~ flipper_length_mm + bill_length_mm + bill_depth_mm + species + sex
    select: [both_aic]
